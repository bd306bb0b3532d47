// The Rust type that holds each type of run-time value, and the conversions to it.
import { allStatements } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import { isListType, ITEM_TYPES } from '../../ir/operators';
import type { HeldType, ListType } from '../../ir/operators';
import { valuesIn } from '../../ir/statements';
import { partsOf, resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType, typeOf } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { chain, code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { styleFor } from '../conventions/lists';
import { enclosed } from '../expressions';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { bson, DOCUMENT, options } from './imports';
import { call, ELEMENTS, vec, textOf } from './literals';
import { outermostScript, tried } from './scopes';
import { borrowed, cast, convertible, namedTerm, receiver, referenceTo, taken, termOf } from './terms';
import { isCopied, isParameter, isStaticText, mayTake } from './variables';

export const BSON = bson('Bson');
const result = (name: string): Doc => imported('mongodb::results', name);

const TYPES: Partial<Record<VariableType, Doc>> = {
  none: '()',
  boolean: 'bool',
  string: 'String',
  int32: 'i32',
  int64: 'i64',
  count: 'u64',
  double: 'f64',
  objectId: imported('mongodb::bson::oid', 'ObjectId'),
  date: bson('DateTime'),
  document: DOCUMENT,
  optionalDocument: code`Option<${DOCUMENT}>`,
  array: code`Vec<${BSON}>`,
  documents: code`Vec<${DOCUMENT}>`,
  strings: 'Vec<String>',
  writes: code`Vec<${options('WriteModel')}>`,
  cursor: imported('mongodb', 'Cursor', code`<${DOCUMENT}>`),
  changeStream: imported('mongodb::change_stream', 'ChangeStream', code`<${DOCUMENT}>`),
  insertOneResult: result('InsertOneResult'),
  insertManyResult: result('InsertManyResult'),
  updateResult: result('UpdateResult'),
  deleteResult: result('DeleteResult'),
  client: imported('mongodb', 'Client'),
  database: imported('mongodb', 'Database'),
  collection: imported('mongodb', 'Collection', code`<${DOCUMENT}>`),
  session: imported('mongodb', 'ClientSession'),
};

const ALIKE: Partial<Record<VariableType, VariableType>> = {
  name: 'string',
  names: 'strings',
  values: 'array',
  reply: 'document',
  pipeline: 'documents',
};

export const plainType = (type: VariableType): VariableType => ALIKE[type] ?? type;

/** Only the verbose results of a bulk write hold the upserted ids, which a program prints. */
export function typeName(type: VariableType, context?: Context): Doc {
  if (type === 'bulkWriteResult') return result(`${context?.program ? 'Verbose' : 'Summary'}BulkWriteResult`);
  return TYPES[plainType(type)] ?? BSON;
}

export const isBson = (type: VariableType): boolean => typeName(type) === BSON;

export function parameterType(written: VariableType, context: Context): Doc {
  const type = plainType(written);
  if (isBson(type)) return pair('&', BSON);
  if (isCopied(type)) return typeName(type);
  if (type === 'string') return '&str';
  if (type === 'optionalDocument') return code`Option<&${DOCUMENT}>`;
  if (isListType(type)) return code`&[${typeName(ITEM_TYPES[type])}]`;
  return pair(/^(session|cursor|changeStream)$/.test(type) ? '&mut ' : '&', typeName(type, context));
}

const operandsByScript = new WeakMap<Block, Set<Value>>();

/** Whether a constant list is used as a list, and not only inside documents, so that it must be a Vec. */
export function isUsedAsList(literal: Value, context: Context): boolean {
  const script = outermostScript(context);
  if (!operandsByScript.has(script)) {
    const operands = new Set<Value>();
    const visit = (value: Value, isOperand: boolean): void => {
      if (isOperand && value.kind === 'variable') operands.add(resolved(value));
      for (const part of partsOf(value)) visit(part, value.kind === 'computed');
    };
    for (const statement of allStatements(script)) {
      const { kind } = statement;
      const isPlain =
        kind === 'value' ? statement.variable.value : /^(call|set|addWrite|printValue)$/.test(kind);
      for (const value of valuesIn(statement)) visit(value, !isPlain);
    }
    operandsByScript.set(script, operands);
  }
  return operandsByScript.get(script)!.has(literal);
}

/** A `slice` is a `&str`, as in a constant list of strings. */
export type Element = VariableType | 'slice';

/** What the list really holds. A constant one keeps the type that all its elements have. */
export function elementOf(value: Value, context: Context): Element {
  const type = heldType(value);
  let source = value;
  while (source.kind === 'variable' && source.variable.value && !isParameter(source.variable, context))
    source = source.variable.value;
  if (source.kind === 'array' && source.elements.length) {
    if (source.elements.every(({ kind }) => kind === 'string')) return 'slice';
    if (source.elements.every((element) => typeOf(element) === 'document')) return 'document';
  }
  return isListType(type) ? ITEM_TYPES[type] : 'any';
}

/** An item of a constant list is of unknown type to the input, but the Vec may hold just the type that is wanted. */
export function inOwnType(value: Value, wanted: HeldType, context: Context): Value {
  if (!isOperator(value, 'at')) return value;
  const element = elementOf(value.operands[0]!, context);
  return (element === 'slice' ? 'string' : element) === wanted ? { ...value, type: wanted } : value;
}

/** An iterator that is still to be collected or consumed. */
export type Iteration = [head: Doc, ...links: Doc[]];

export const collected = ([head, ...links]: Iteration): Doc =>
  chain(head, [...links, '.collect::<Vec<_>>()']);

/** The items of a list, each owned and of this type. */
export function ownedItems(value: Value, type: VariableType, context: Context): Iteration {
  const element = elementOf(value, context);
  if (value.kind === 'array') return [arrayOf(value, type, context), '.into_iter()'];
  const items = receiver(value, context);
  if (element === type) return [items, '.iter()', '.cloned()'];
  if (type === 'any') return [items, '.iter()', code`.map(${BSON}::from)`];
  if (element === 'slice') return [items, '.iter()', '.map(ToString::to_string)'];
  const getter = type === 'string' ? 'as_str().map(String::from)' : 'as_document().cloned()';
  const links = [
    '.iter()',
    `.map(|item| item.${getter})`,
    '.collect::<Option<Vec<_>>>()',
    `.ok_or("an item of the list is not a ${type}")`,
  ];
  return [tried(chain(items, links), context), '.into_iter()'];
}

export function arrayOf(node: Value & { kind: 'array' }, type: VariableType, context: Context): Doc {
  return list(
    styleFor(node, ELEMENTS),
    context.elements(node, (element) => owned(element, type, context)),
  );
}

function ownedList(value: Value, type: ListType, context: Context): Expression {
  const item = ITEM_TYPES[type];
  if (value.kind === 'array')
    return value.elements.length
      ? pair('vec!', arrayOf(value, item, context))
      : code`Vec::<${typeName(item)}>::new()`;
  if (elementOf(value, context) === item) return taken(value, context);
  const iteration = ownedItems(value, item, context);
  return iteration[1] === '.into_iter()' ? iteration[0] : collected(iteration);
}

export const isWidening = (value: Value): value is Computed & { operator: 'convert' } =>
  isOperator(value, 'convert') && (value.type === 'double' || heldType(value.operands[0]!) === 'int32');

/** A count as the u64 that the driver gives, where the value is one. */
export function unsignedResult(value: Value, context: Context): Doc | undefined {
  if (typeOf(value) !== 'count' || value.kind !== 'variable') return undefined;
  return inlinedCounts.get(value.variable) ?? context.name(value.variable);
}

export const inlinedCounts = new WeakMap<Variable, Doc>();

/** A value of `typeName(type)`. */
export function ownedExpression(value: Value, written: VariableType, context: Context): Expression {
  const [type, actual] = [plainType(written), heldType(value)];
  if (isListType(type) && actual !== 'any') return ownedList(value, type, context);
  if (type === 'writes' && value.kind === 'array') return 'Vec::new()';
  if (type === 'count') return unsignedResult(value, context) ?? cast(context.expression(value), 'u64');
  if (type === 'optionalDocument' && actual !== type)
    return actual === 'null' ? 'None' : call('Some', owned(value, 'document', context));
  if (type !== 'any' || actual === 'any') return taken(value, context);
  if (value.kind === 'null') return context.value(value);
  if (value.kind === 'array' && !value.elements.length) return code`${BSON}::Array(Vec::new())`;
  const given = convertible(value, context);
  return value.kind === 'array' && textOf(given).startsWith('bson!')
    ? given
    : call(code`${BSON}::from`, given);
}

export const owned = (value: Value, type: VariableType, context: Context): Doc =>
  enclosed(ownedExpression(value, type, context), 0);

/** The same, for a place whose declared type gives a literal its own. */
export const assigned = (value: Value, type: VariableType, context: Context): Doc =>
  value.kind === 'int64' && type === 'int64' ? String(value.value) : owned(value, type, context);

/** A value of `parameterType(type)`. */
export function passed(value: Value, written: VariableType, context: Context): Doc {
  const [type, actual] = [plainType(written), heldType(value)];
  const lentCopy = (as: VariableType): Doc =>
    pair('&', enclosed(ownedExpression(value, as, context), RANK.prefix));
  if (isBson(type)) {
    const isOne =
      actual === 'any' ||
      (value.kind === 'variable' && isParameter(value.variable, context) && isBson(actual));
    return isOne ? borrowed(value, context) : lentCopy('any');
  }
  if (isCopied(type)) return assigned(value, type, context);
  if (type === 'optionalDocument') {
    if (actual !== type) return actual === 'null' ? 'None' : call('Some', borrowed(value, context));
    const term = termOf(value, context);
    return term.mode === 'reference' ? term.code : pair(enclosed(term, RANK.atom), '.as_ref()');
  }
  if (isListType(type)) {
    if (value.kind === 'array') return pair('&', arrayOf(value, ITEM_TYPES[type], context));
    if (elementOf(value, context) !== ITEM_TYPES[type]) return lentCopy(type);
  }
  return borrowed(value, context);
}

/** What a loop goes over, and whether its items are references. */
export function iterated(
  value: Value,
  item: Variable,
  context: Context,
): [source: Expression, areLent: boolean] {
  const { type } = item;
  const mustOwn = item.isAssigned || item.isChanged;
  if (value.kind === 'array') {
    if (!value.elements.length) return [code`Vec::<${typeName(type)}>::new()`, false];
    const areSlices = type === 'string' && !mustOwn && value.elements.every(isStaticText);
    return areSlices
      ? [list(ELEMENTS, context.elements(value)), true]
      : [arrayOf(value, type, context), false];
  }
  const element = elementOf(value, context);
  if (element === 'slice' && type === 'string' && !mustOwn) {
    const isLast = value.kind === 'variable' && mayTake(value.variable, context);
    return [pair(receiver(value, context), isLast ? '' : '.iter().copied()'), true];
  }
  if (element !== type) {
    const [head, ...links] = ownedItems(value, type, context);
    return [links[0] === '.into_iter()' ? head : chain(head, links), false];
  }
  if (
    mustOwn ||
    (value.kind === 'variable' && !context.isInlined(value.variable) && mayTake(value.variable, context))
  )
    return [taken(value, context), false];
  const term = namedTerm(value, context);
  return term.mode === 'value' ? [ranked(term.rank, term.code), false] : [referenceTo(term), true];
}

/** A constant list that is used as a list. */
export function constantList(node: Value & { kind: 'array' }, type: VariableType, context: Context): Doc {
  const element = elementOf(node, context);
  if (element === 'slice') return vec(context.elements(node));
  return owned(node, element === 'document' ? 'documents' : type, context);
}
