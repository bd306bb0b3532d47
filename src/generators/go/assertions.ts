// From an `any` to the Go type that it holds.
import { isListType, isNumberType } from '../../ir/operators';
import type { HeldType, TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { changesTo, isKnown, remembered } from '../families/typed/knowledge';
import { pathOf } from '../families/typed/paths';
import type { Expression } from '../flow-generator';
import { requiredSetting } from './choices';
import { boxed, copied, heldExpression } from './conversions';
import { baseOf, described } from './descriptions';
import { assignChecked, failIf, failWith, runChecked } from './errors';
import { requireDocument, unchecked } from './fields';
import { bson } from './imports';
import { quote } from './literals';
import { originOf } from './origins';
import { nameFor, repeatable, scopeOf, spareName } from './scope';
import { spelled, usualType } from './types';

type Asserted = Exclude<TestedType, 'number'>;

const WORDS: Partial<Record<HeldType, string>> = {
  objectId: 'an ObjectId',
  double: 'a number',
  int32: 'an integer',
  int64: 'an integer',
  array: 'an array',
};

const isNot = (value: Value, type: HeldType): string =>
  `${described(value)} is not ${WORDS[type] ?? `a ${type}`}`;

/** An array, a document or a date that the server did not send may have any Go type that the driver encodes as one. */
function asDecoded(value: Value, context: Context): string {
  return remembered(value, 'decoded', context, () => {
    const base = baseOf(value);
    // MarshalValue takes no nil, but does take a pointer to one.
    const held = repeatable(base, boxed(value, context), context);
    const encoded = `${context.fresh(`${base} type`)}, ${context.fresh(`${base} data`)}`;
    const name = context.fresh(`${base} decoded`);
    context.setUp(
      assignChecked(encoded, bson(`MarshalValue(&${held})`), 'own', context),
      `var ${name} any`,
      runChecked(`bson.UnmarshalValue(${encoded}, &${name})`, 'own', context),
    );
    return name;
  });
}

export function assertion(value: Value, type: Asserted, context: Context): Doc {
  const isOpen = /^(array|document|date)$/.test(type) && !originOf(value, context);
  const subject = isOpen ? asDecoded(value, context) : boxed(value, context);
  return code`${subject}.(${type === 'date' ? bson('DateTime') : spelled(usualType(type))})`;
}

/** The raw form has a method for a number of any type, and a cursor keeps that form of the document that it stands at. */
function rawNumber(value: Value, context: Context): Doc | undefined {
  const path = pathOf(value);
  const cursor =
    path?.keys.length === 1 && !changesTo(path, context) && scopeOf(context).cursors.get(path.variable);
  return cursor ? code`${cursor}.Current.Lookup(${quote(path.keys[0]!)}).AsFloat64OK()` : undefined;
}

/** The Go types of the integers that the value may hold. */
export const integerTypesOf = (value: Value, context: Context): string[] => [
  ...(originOf(value, context) === 'server' ? [] : ['int']),
  'int32',
  'int64',
];

export function typeSwitch(
  subject: Doc,
  name: string,
  cases: readonly (readonly [label: Doc, body: Doc[]])[],
): Doc {
  return lines([
    code`switch ${name} := ${subject}.(type) {`,
    ...cases.map(([label, body]) => (body.length ? block(code`${label}:`, body) : code`${label}:`)),
    '}',
  ]);
}

/** Gives `name` the value as a number of this Go type. `others` are the cases for anything else. */
function numberSwitch(
  subject: Doc,
  value: Value,
  [name, goType]: [string, string],
  others: [label: string, body: Doc[]][],
  context: Context,
): Doc {
  const number = spareName('number', context);
  const types = [...integerTypesOf(value, context), ...(goType === 'float64' ? [goType] : [])];
  const cases = types.map((type): [string, Doc[]] => [
    `case ${type}`,
    [`${name} = ${type === goType ? number : `${goType}(${number})`}`],
  ]);
  return typeSwitch(subject, number, [...cases, ...others]);
}

/** Declares an `any` as a `float64`, or zero, and whether it is a number. */
export function triedNumber(value: Value, context: Context): [number: string, isNumber: string] {
  const raw = value === unchecked(value) && rawNumber(value, context);
  const subject = raw || boxed(value, context);
  const [name, flag] = [context.fresh(`${baseOf(value)} number`), context.fresh('isNumber')];
  if (raw) context.setUp(code`${name}, ${flag} := ${raw}`);
  else
    context.setUp(
      `${name}, ${flag} := 0.0, true`,
      numberSwitch(subject, value, [name, 'float64'], [['default', [`${flag} = false`]]], context),
    );
  return [name, flag];
}

function declareNumber(node: Computed, value: Value, allowsNull: boolean, context: Context): string {
  const subject = boxed(value, context);
  const name = nameFor(node, baseOf(value, 'number'), context);
  const goType = usualType(node.type);
  const others: [string, Doc[]][] =
    isKnown(value, 'number', context) && goType === 'float64'
      ? []
      : [['default', failWith(isNot(value, node.type), context)]];
  if (allowsNull) others.unshift(['case nil', []]);
  context.setUp(`var ${name} ${goType}`, numberSwitch(subject, value, [name, goType], others, context));
  return name;
}

function declareChecked(node: Computed, value: Value, allowsNull: boolean, context: Context): string {
  const { type } = node;
  const raw = type === 'double' ? rawNumber(value, context) : undefined;
  if (isNumberType(type) && !raw) return declareNumber(node, value, allowsNull, context);
  // Our own documents are all `bson.D`, and one of the application's that is not stops the code here.
  const attempt =
    raw ??
    (usualType(type) === 'bson.D'
      ? code`${boxed(value, context)}.(${bson('D')})`
      : assertion(value, type as Asserted, context));
  const present = allowsNull ? code` && ${boxed(value, context)} != nil` : '';
  const name = type === 'date' ? context.fresh(baseOf(value), 'Date') : nameFor(node, baseOf(value), context);
  const ok = spareName('ok', context);
  context.setUp(
    code`${name}, ${ok} := ${attempt}`,
    failIf(code`!${ok}${present}`, isNot(value, type), context),
  );
  return type === 'date' ? `${name}.Time()` : name;
}

/** The `any` as the node's type. With `allowsNull`, a null or a missing field comes as that type's zero. */
export function asserted(node: Computed, value: Value, allowsNull: boolean, context: Context): Doc {
  const { type } = node;
  if (!isNumberType(type) && isKnown(value, type as Asserted, context)) {
    const { failures } = scopeOf(context);
    if (failures) failures.reliesOnTests = true;
    return code`${assertion(value, type as Asserted, context)}${type === 'date' ? '.Time()' : ''}`;
  }
  const declare = (): string => declareChecked(node, value, allowsNull, context);
  return scopeOf(context).destination?.value === node
    ? declare()
    : remembered(value, `${type}${allowsNull ? ' or zero' : ''}`, context, declare);
}

function asPresent(value: Value, context: Context): Doc {
  if (value.kind === 'variable') {
    requireDocument(value.variable, context);
    return context.operand(value);
  }
  const name = repeatable('document', context.operand(value), context);
  context.setUp(failIf(`${name} == nil`, isNot(value, 'document'), context));
  return name;
}

export function as(node: Computed, context: Context): Expression {
  const { type, operands } = node;
  const value = operands[0]!;
  if (heldType(value) === 'optionalDocument' && type === 'document') return asPresent(value, context);
  if (heldType(value) !== 'any') return heldExpression(value, type, context);
  if (type === 'string' && isOperator(value, 'environment')) return requiredSetting(node, value, context);
  if (isListType(type) && type !== 'array') return copied({ ...node, type: 'array' }, type, context);
  return asserted(node, unchecked(value), type === 'optionalDocument', context);
}
