import * as build from '../../ir/build';
import { isListType, isNumberType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf } from '../conventions/fields';
import { enclosed } from '../expressions';
import type { Expression, OperatorEmitters } from '../flow-generator';
import { conditions, GETTERS, setting } from './conditions';
import { errorCode } from './errors';
import { assigned, BSON, collected, owned, ownedExpression, typeName } from './held';
import { call, matching, quote } from './literals';
import { lists } from './lists';
import { numberFrom, numbers } from './numbers';
import { results } from './results';
import { tried } from './scopes';
import { borrowed, lazily, place, receiver, reference, termOf, wordFor } from './terms';
import { text } from './text';
import { holderOf, isCopied } from './variables';

const NOUNS: Partial<Record<VariableType, string>> = { objectId: 'an ObjectId', array: 'an array' };

/** A Bson's content, which a document has a getter for where the value is one of its fields. */
function content(value: Value, type: VariableType, context: Context): Expression {
  const getter = GETTERS[type]!;
  const get = getter.replace('as_', '.get_');
  const noun = NOUNS[type] ?? `a ${type}`;
  const lookup =
    value.kind === 'field'
      ? `${holderOf(value, context)}${get}(${quote(lastKeyOf(value))})`
      : isOperator(value, 'get', 'require')
        ? code`${receiver(value.operands[0]!, context)}${get}(${borrowed(value.operands[1]!, context)})`
        : code`${receiver(value, context)}.${getter}().ok_or(${quote(`${wordFor(value) ?? 'the value'} is not ${noun}`)})`;
  const found = tried(lookup, context);
  if (type === 'date') return pair(found, '.to_owned()');
  return isCopied(type) ? found : reference(found);
}

function as(node: Computed, context: Context): Expression {
  const { type } = node;
  const [value] = node.operands as [Value];
  const from = heldType(value);
  if (from === 'optionalDocument' && type === 'document') {
    const message = quote(`${wordFor(value) ?? 'the result'} holds no document`);
    const term = termOf(value, context);
    const isLent = term.mode !== 'value';
    const found = tried(
      code`${term.code}${term.mode === 'place' ? '.as_ref()' : ''}.ok_or(${message})`,
      context,
    );
    return isLent ? reference(found) : found;
  }
  if (from !== 'any' || type === 'any') return ownedExpression(value, type, context);
  if (isNumberType(type)) return tried(numberFrom(owned(value, 'any', context), typeName(type)), context);
  if (isListType(type) && type !== 'array')
    return ownedExpression(build.computed('as', [value], 'array', node), type, context);
  if (type !== 'optionalDocument') return content(value, type, context);
  const found = tried('value.as_document().ok_or("the value is not a document")', context);
  return matching(borrowed(value, context), [
    code`${BSON}::Null => None`,
    code`value => Some(${found}.clone())`,
  ]);
}

function merge({ operands: [first, ...rest] }: Computed, context: Context): Doc {
  const start = owned(first!, 'document', context);
  const more = rest.map((each) => owned(each, 'document', context));
  const name = context.fresh('merged');
  context.setUp(
    code`let ${more.length ? 'mut ' : ''}${name} = ${start};`,
    ...more.map((each) => code`${call(`${name}.extend`, each)};`),
  );
  return name;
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

  has: ({ operands: [document, key] }, context) =>
    code`${receiver(document!, context)}.contains_key(${borrowed(key!, context)})`,
  // Indexing takes nothing but a &str, and gives null for a missing key.
  get: ({ operands: [document, key] }, context) => {
    const name = key!.kind === 'string' ? quote(key!.value) : code`&${receiver(key!, context)}[..]`;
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
