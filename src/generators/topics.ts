// What a statement is about, in words that tell its made-up names from those of the statements before it.
import { indexesOf } from '../ir/calls';
import type { Call } from '../ir/calls';
import { OPERATIONS } from '../ir/operations';
import { camelCase, pascalCase } from '../ir/text';
import { resolved } from '../ir/values';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';

/** The user's text as part of a name, if it is short and plain. */
function word(text: string | undefined): string | undefined {
  const isPlain = text !== undefined && /^_?[A-Za-z][\w.-]{0,19}$/.test(text);
  return isPlain ? camelCase(text.replace(/^_/, '').replace(/[.-]/g, '_')) : undefined;
}

function firstField(value: Value | undefined): string | undefined {
  const document = value && resolved(value);
  return document?.kind === 'document' ? word(document.entries[0]?.key) : undefined;
}

/** The first field of its filter, or of its index. */
function fieldOf(call: Call): string | undefined {
  const [index] = indexesOf(call);
  if (index) return firstField(index.arguments[0]);
  const place = OPERATIONS[call.operation].parameters.findIndex(({ role }) => role === 'filter');
  return firstField(call.arguments[place]);
}

function collectionOf({ target }: Call): string | undefined {
  if (target.kind !== 'collection') return undefined;
  const name = resolved(target.name);
  return word(name.kind === 'string' ? name.value : target.variable?.name);
}

const verbOf = ({ operation, arguments: [command] }: Call): string | undefined =>
  operation === 'runCommand' ? firstField(command) : /^[a-z]+/.exec(operation)![0];

const joined = (first: string | undefined, second: string | undefined): string | undefined =>
  first && second && first + pascalCase(second);

/** The words that may go before `base`, the most telling first: `emailIndex`, `updateOptions`, `ordersCursor`. */
export function topicsOf(base: string, call: Call, result: Variable | undefined): string[] {
  const apart = (topic: string | undefined): string | undefined =>
    topic && !base.toLowerCase().includes(topic.toLowerCase()) ? topic : undefined;
  const [collection, field] = [apart(collectionOf(call)), apart(fieldOf(call))];
  const verb = apart(verbOf(call));
  const named = apart(result?.origin === 'declared' ? word(result.name) : undefined);
  const longer = [joined(collection, verb), joined(field, verb), joined(collection, field)];
  const topics = indexesOf(call).length
    ? [field, joined(collection, field)]
    : /^(opts|options|result|reply)$/.test(base) && verb !== 'find'
      ? [verb, ...longer]
      : [named, collection, field, verb, ...longer];
  return topics.filter((topic) => topic !== undefined);
}
