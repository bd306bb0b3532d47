// From the Go type that a value has to the one that its place needs.
import * as build from '../../ir/build';
import { isListType, ITEM_TYPES } from '../../ir/operators';
import type { HeldType, ListType, TestedType } from '../../ir/operators';
import type { Statement } from '../../ir/statements';
import type { ArrayValue, Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { block, code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { styleFor } from '../conventions/lists';
import type { Expression } from '../flow-generator';
import { RANK } from '../flow-generator';
import { elements } from './documents';
import { failIf, runChecked } from './errors';
import { baseOf, decoded, described, rawValue, remembered, requireDocument } from './fields';
import { bson, from } from './imports';
import { ELEMENTS } from './literals';
import { nameFor, repeatable, scopeOf, spareName } from './scope';
import { applied, bare, within } from './spacing';
import { goTypeOf, isNumeric, RAW, RAW_VALUE, spelled, usualType } from './types';

const LISTS: Record<string, ListType> = {
  'bson.A': 'array',
  '[]any': 'array',
  '[]bson.D': 'documents',
  'mongo.Pipeline': 'documents',
  '[]string': 'strings',
};

/** The type of list that a Go type holds. */
export const listTypeOf = (goType: string): ListType | undefined => LISTS[goType];

export const isNumberLiteral = (value: Value): value is Value & { value: number | bigint } =>
  value.kind === 'int32' ||
  value.kind === 'int64' ||
  (value.kind === 'double' && Number.isFinite(value.value) && !Object.is(value.value, -0));

/** A number of this Go type. A literal takes its type from its place. */
export function numberAs(value: Value, goType: string, context: Context): Expression {
  if (isNumberLiteral(value)) return context.expression({ ...value, kind: 'int32' } as Value);
  const expression = context.expression(value);
  return goTypeOf(value, context) === goType ? expression : applied(goType, expression);
}

export function listLiteral(node: ArrayValue, goType: string, context: Context): Doc {
  const type = ITEM_TYPES[listTypeOf(goType) ?? 'array'];
  const items = context.elements(node, (item) =>
    type === 'document' && item.kind === 'document' ? elements(item, context) : held(item, type, context),
  );
  return pair(spelled(goType), list(styleFor(node, ELEMENTS), items));
}

/** Writes a `map` as a loop before the statement, and gives the name of its list. */
export function mapped(node: Computed, base: string, context: Context, named: Value = node): string {
  const [subject, result, test] = node.operands as [Value, Value, Value?];
  const at = { start: node.start, end: node.end };
  const variable: Variable = { name: base, type: node.type, origin: 'generated', isChanged: true };
  const name = nameFor(named, base, context);
  context.alias(variable, name);
  const add: Statement = { kind: 'append', variable, path: [], value: result, ...at };
  const body = [test ? { kind: 'if' as const, test, whenTrue: [add], whenFalse: [], ...at } : add];
  context.setUpWith(
    [
      { kind: 'value', variable, value: build.array([], at), ...at },
      { kind: 'forEach', item: node.item!, subject, body, ...at },
    ],
    variable,
  );
  return name;
}

/** Go converts no slice to one of another element type. */
function copied(value: Value, type: ListType, context: Context): string {
  const own = ITEM_TYPES[listTypeOf(goTypeOf(value, context)) ?? 'array'];
  const item: Variable = { name: 'item', type: own, origin: 'generated', isItem: true };
  const each = build.reference(item, value);
  const result = type === 'array' ? each : build.computed('as', [each], ITEM_TYPES[type], value);
  const node = { ...build.computed('map', [value, result], type, value), item };
  return mapped(node, type === 'array' ? 'items' : type === 'strings' ? 'texts' : type, context, value);
}

const mayBeAbsent = (value: Value, context: Context): boolean =>
  heldType(value) === 'optionalDocument' &&
  !(value.kind === 'variable' && scopeOf(context).present.has(value.variable));

function unmarshalled(value: Value, context: Context): string {
  const raw = repeatable('raw', context.operand(value), context);
  const name = nameFor(value, `${baseOf(value, 'document')} fields`, context);
  const decode = runChecked(applied(bson('Unmarshal'), raw, `&${name}`), 'own', context);
  context.setUp(
    code`var ${name} ${bson('D')}`,
    mayBeAbsent(value, context) ? block(`if ${raw} != nil {`, [decode], '}') : decode,
  );
  return name;
}

function asAny(value: Value, context: Context): Expression {
  if (goTypeOf(value, context) === RAW_VALUE) return decoded(value, context);
  if (!mayBeAbsent(value, context)) return context.expression(value);
  const document = repeatable('document', context.operand(value), context);
  const name = nameFor(value, `${document} orNil`, context);
  context.setUp(`var ${name} any`, block(`if ${document} != nil {`, [`${name} = ${document}`], '}'));
  return name;
}

export function heldExpression(value: Value, type: VariableType, context: Context): Expression {
  const [actual, wanted] = [goTypeOf(value, context), usualType(type)];
  if (value.kind === 'array') return listLiteral(value, wanted === 'any' ? 'bson.A' : wanted, context);
  if (wanted === 'any') return asAny(value, context);
  if (isNumeric(wanted)) return numberAs(value, wanted, context);
  if (actual === RAW) return unmarshalled(value, context);
  const listType = listTypeOf(wanted);
  return listType && listType !== listTypeOf(actual)
    ? copied(value, listType, context)
    : context.expression(value);
}

/** A value with the usual Go type of `type`. */
export const held = (value: Value, type: VariableType, context: Context): Doc =>
  bare(heldExpression(value, type, context));

/** Whether what `held` writes for an `any` has that as its static type, and not only one that fits it. */
export function isInterface(value: Value, context: Context): boolean {
  const goType = goTypeOf(value, context);
  if (goType === RAW_VALUE || mayBeAbsent(value, context)) return true;
  if (value.kind === 'computed') {
    const { operator, operands } = value;
    if (operator === 'storeFitted') return heldType(operands[0]!) !== 'int32';
    if (/^(store|toDecimal|toRegex)/.test(operator)) return false;
  }
  return goType === 'any' && heldType(value) === 'any';
}

/** A value as an interface, which can be compared with anything and asked for its type. */
export function boxed(value: Value, context: Context): Doc {
  const expression = heldExpression(value, 'any', context);
  return isInterface(value, context) ? within(expression, RANK.atom) : applied('any', expression);
}

type Scalar = Exclude<TestedType, 'array'>;

const ACCESSORS: Record<Scalar, string> = {
  string: 'StringValueOK',
  boolean: 'BooleanOK',
  objectId: 'ObjectIDOK',
  number: 'AsFloat64OK',
  date: 'TimeOK',
  document: 'DocumentOK',
};

/** These have one Go type each. Any other may have several, which only the driver's encoder knows. */
const ASSERTED: readonly Scalar[] = ['string', 'boolean', 'objectId'];

/** An expression with two results: an `any` as this type, and whether it has it. */
export function attempted(value: Value, type: Scalar, context: Context): Doc {
  if (goTypeOf(value, context) === RAW_VALUE || !ASSERTED.includes(type))
    return code`${rawValue(value, context)}.${ACCESSORS[type]}()`;
  return code`${boxed(value, context)}.(${spelled(usualType(type))})`;
}

const WORDS: Partial<Record<HeldType, string>> = {
  objectId: 'an ObjectId',
  double: 'a number',
  int32: 'an integer',
  int64: 'an integer',
  array: 'an array',
};

const isNot = (value: Value, type: HeldType): string =>
  `${described(value)} is not ${WORDS[type] ?? `a ${type}`}`;

function asArray(node: Computed, value: Value, context: Context): string {
  const raw = repeatable(`${baseOf(value)} raw`, rawValue(value, context), context);
  const name = nameFor(node, baseOf(value, 'items'), context);
  context.setUp(
    failIf(code`${raw}.Type != ${bson('TypeArray')}`, isNot(value, 'array'), context),
    code`var ${name} ${bson('A')}`,
    runChecked(`${raw}.Unmarshal(&${name})`, 'own', context),
  );
  return name;
}

/** Stops where a number is outside the range of an integer type, or is NaN. */
export function requireRange(name: string, own: string, type: HeldType, context: Context): void {
  const bits = type === 'int32' ? 32 : 64;
  const [least, most] = [from('math', `MinInt${bits}`), `math.MaxInt${bits}`];
  const isOutside =
    own === 'float64'
      ? code`!(${name} >= ${least} && ${name} ${bits === 32 ? '<=' : '<'} ${most})`
      : code`${name} < ${least} || ${name} > ${most}`;
  context.setUp(failIf(isOutside, `${name} does not fit an ${type}`, context));
}

function asInteger(value: Value, type: HeldType, context: Context): Doc {
  const raw = repeatable(`${baseOf(value)} raw`, rawValue(value, context), context);
  const isOther = code`${raw}.Type != ${bson('TypeInt32')} && ${raw}.Type != bson.TypeInt64`;
  context.setUp(failIf(isOther, isNot(value, type), context));
  if (type === 'int64') return `${raw}.AsInt64()`;
  const name = repeatable(baseOf(value), `${raw}.AsInt64()`, context);
  requireRange(name, 'int64', type, context);
  return `int(${name})`;
}

function asScalar(node: Computed, value: Value, context: Context): string {
  const declare = (): string => {
    const attempt = attempted(value, node.type === 'double' ? 'number' : (node.type as Scalar), context);
    const [name, ok] = [nameFor(node, baseOf(value), context), spareName('ok', context)];
    context.setUp(code`${name}, ${ok} := ${attempt}`, failIf(`!${ok}`, isNot(value, node.type), context));
    return name;
  };
  return scopeOf(context).destination?.value === node
    ? declare()
    : remembered(value, node.type, context, declare);
}

function asPresent(value: Value, context: Context): Doc {
  if (value.kind === 'variable') requireDocument(value.variable, context);
  const name = repeatable('document', context.operand(value), context);
  if (value.kind !== 'variable') context.setUp(failIf(`${name} == nil`, isNot(value, 'document'), context));
  return name;
}

export function as(node: Computed, context: Context): Expression {
  const { type, operands } = node;
  const value = operands[0]!;
  const actual = goTypeOf(value, context);
  if (actual === RAW || actual === 'bson.D') return asPresent(value, context);
  if (actual !== 'any' && actual !== RAW_VALUE) return heldExpression(value, type, context);
  if (type === 'array') return asArray(node, value, context);
  if (isListType(type)) return copied({ ...node, type: 'array' }, type, context);
  return type === 'int32' || type === 'int64'
    ? asInteger(value, type, context)
    : asScalar(node, value, context);
}
