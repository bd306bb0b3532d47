import type { Computed, Value } from '../../ir/values';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import type { OperatorEmitters } from '../flow-generator';
import { choose, orElse } from './choices';
import { conditions, setting } from './conditions';
import { as } from './conversions';
import { errorCode } from './errors';
import { assigned, BSON, collected, owned, ownedExpression, typeName } from './held';
import { lists } from './lists';
import { call, matching, quote } from './literals';
import { numbers } from './numbers';
import { results } from './results';
import { setUp } from './rustfmt';
import { tried } from './scopes';
import { borrowed, builderName, lazily, namedTerm, place, receiver, reference, wordFor } from './terms';
import { text } from './text';

function merge(node: Computed, context: Context): Doc {
  const [start, ...more] = node.operands.map((each) => owned(each, 'document', context));
  if (!more.length) return start!;
  const name = builderName(node, 'merged', context);
  setUp(
    context,
    code`let mut ${name} = ${start!};`,
    ...more.map((each) => code`${call(`${name}.extend`, each)};`),
  );
  return name;
}

/** Indexing takes nothing but a &str. */
function keyOf(key: Value, context: Context): Doc {
  const term = namedTerm(key, context);
  const text = enclosed(term, RANK.atom);
  return term.mode === 'reference' ? code`&${text}[..]` : pair(text, '.as_str()');
}

const fallback = ({ operands }: Computed, context: Context): Doc =>
  enclosed(
    lazily(() => ownedExpression(operands[1]!, 'string', context), context),
    0,
  );

export const operators: OperatorEmitters = {
  ...conditions,
  ...numbers,
  ...text,
  ...lists,
  ...results,
  as,
  choose,
  orElse,

  has: ({ operands: [document, key] }, context) =>
    code`${receiver(document!, context)}.contains_key(${borrowed(key!, context)})`,
  // Indexing gives null for a missing key.
  get: ({ operands: [document, key] }, context) => {
    const name = key!.kind === 'string' ? quote(key!.value) : keyOf(key!, context);
    return place(code`${receiver(document!, context)}[${name}]`);
  },
  require: ({ operands: [document, key] }, context) => {
    const field = key!.kind === 'string' ? `field ${key!.value}` : 'such field';
    const message = quote(`${wordFor(document!) ?? 'the document'} has no ${field}`);
    const lookup = code`${receiver(document!, context)}.get(${borrowed(key!, context)})`;
    return reference(tried(code`${lookup}.ok_or(${message})`, context));
  },
  keys: ({ operands }, context) => collected([receiver(operands[0]!, context), '.keys()', '.cloned()']),
  merge,

  toDate: ({ operands }, context) =>
    code`${typeName('date')}::from_millis(${assigned(operands[0]!, 'int64', context)})`,
  milliseconds: ({ operands }, context) => pair(receiver(operands[0]!, context), '.timestamp_millis()'),

  errorCode,
  errorMessage: ({ operands }, context) => pair(receiver(operands[0]!, context), '.to_string()'),

  environment: (node, context) => code`${BSON}::from(${setting(node, context)}.ok())`,
  environmentOr: (node, context) =>
    node.operands[1]!.kind === 'string'
      ? code`${setting(node, context)}.unwrap_or_else(|_| ${fallback(node, context)})`
      : matching(setting(node, context), ['Ok(value) => value', code`Err(_) => ${fallback(node, context)}`]),
  environmentOrIfEmpty: (node, context) =>
    matching(setting(node, context), [
      'Ok(value) if !value.is_empty() => value',
      code`_ => ${fallback(node, context)}`,
    ]),
  databaseName: ({ operands }, context) => reference(pair(receiver(operands[0]!, context), '.name()')),
};
