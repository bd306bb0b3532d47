import { entry } from '../../../ir/build';
import type { Call, Request } from '../../../ir/calls';
import { childrenOf, resolved } from '../../../ir/values';
import type { Entry, Value } from '../../../ir/values';

function withEmptyKey(value: Value): Value | undefined {
  const content = resolved(value);
  if (content.kind === 'document' && content.entries.some(({ key }) => key === '')) return value;
  return childrenOf(content).find(withEmptyKey);
}

/** The part of what a request writes that libmongoc's own check would reject, though the server takes it. */
export function failingValidation({ operation, arguments: args }: Request): Value | undefined {
  return /^(insert|update|replace)/.test(operation) ? withEmptyKey(args.at(-1)!) : undefined;
}

/** What a createView adds to the options of a createCollection. */
export function viewEntries({ arguments: [, viewOn, pipeline] }: Call): Entry[] {
  return viewOn ? [entry('viewOn', viewOn), entry('pipeline', pipeline!)] : [];
}
