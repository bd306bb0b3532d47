// Reading from documents, and naming what is read. PHP only warns of a missing key or a null, and goes on with null.
import * as build from '../../ir/build';
import { isListType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf, noField, noHolder, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { enclosed, once } from '../expressions';
import { baseFor } from '../families/scripting/temporaries';
import { comparison } from '../families/scripting/tests';
import type { Test } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { isKnown, nameOfPlace, note, noteName, placeOf, placeUnder } from '../families/scripting/facts';
import type { Fact, Place } from '../families/scripting/facts';
import { builtin, checked, COALESCE, truth } from './guards';
import { quote } from './literals';
import { isArray, isFound } from './shapes';

/** Gives the code for each use of one value. The uses must be asked for in the order in which they run. */
export type Subject = () => Expression;

const isLookup = (value: Value): value is Field | Computed =>
  value.kind === 'field' || isOperator(value, 'get', 'require');

const holderOf = (node: Field, context: Context): string =>
  context.name(node.variable) +
  parentsOf(node)
    .map((key) => `[${quote(key)}]`)
    .join('');

/** isset would also be false for a key that holds null. */
export function hasKey(
  document: Value,
  holder: Expression,
  key: Expression,
  context: Context,
  arrow = '->',
): Test {
  if (isFound(document, context))
    return truth(code`${enclosed(holder, RANK.atom)}${arrow}${builtin('offsetExists', key)}`);
  return truth(
    builtin(
      'array_key_exists',
      key,
      isArray(document, context) ? holder : builtin('iterator_to_array', holder),
    ),
  );
}

function subscript(holder: Doc, key: Doc, place: Place | undefined, context: Context): Expression {
  const item = code`${holder}[${key}]`;
  return (
    nameOfPlace(place, context) ??
    (isKnown(place, 'present', context) ? item : ranked(COALESCE, code`${item} ?? null`))
  );
}

/** What a key holds, or null wherever something on the way to it is missing. */
function peek(node: Field | Computed, context: Context): Expression {
  const place = placeOf(node, context);
  if (node.kind === 'field')
    return subscript(holderOf(node, context), quote(lastKeyOf(node)), place, context);
  const [document, key] = node.operands as [Value, Value];
  return subscript(context.operand(document, RANK.atom), context.operand(key), place, context);
}

function field(node: Field, context: Context): Expression {
  const root = build.reference(node.variable, node);
  const [holder, key] = [holderOf(node, context), quote(lastKeyOf(node))];
  const isNested = node.path.length > 1;
  const place = placeOf(node, context);
  const holderPlace = placeUnder(placeOf(root, context)!, parentsOf(node));
  const mayLackHolder = isNested || node.variable.type !== 'document';
  const after = (known: Place | undefined, fact: Fact, result: () => Expression) => () => {
    if (!context.isConditional) note(known, fact, context);
    return result();
  };
  if (node.isPresent && (!mayLackHolder || isKnown(holderPlace, 'filled', context)))
    note(place, 'present', context);
  if (isKnown(place, 'present', context)) return peek(node, context);
  if (node.ifMissing === 'error') {
    const document = isNested ? { ...node, path: parentsOf(node) } : root;
    const test = hasKey(document, holder, key, context, mayLackHolder ? '?->' : '->');
    return checked(
      test,
      noField(node),
      after(place, 'present', () => `${holder}[${key}]`),
      context,
    );
  }
  const fact = isNested ? 'document' : 'filled';
  if (!mayLackHolder || (node.variable.type === 'reply' && !isNested) || isKnown(holderPlace, fact, context))
    return peek(node, context);
  const test = isNested
    ? truth(`${isFound(root, context) ? 'is_object' : 'is_iterable'}(${holder} ?? null)`)
    : comparison(holder, ['!==', '==='], 'null');
  return checked(
    test,
    noHolder(node),
    after(holderPlace, fact, () => peek(node, context)),
    context,
  );
}

function required(node: Computed, context: Context): Expression {
  const place = placeOf(node, context);
  if (isKnown(place, 'present', context)) return peek(node, context);
  const [document, key] = node.operands as [Value, Value];
  const [holder, name] = subjects(document, key, context);
  const message = key.kind === 'string' ? `there is no field ${key.value}` : 'a field is missing';
  const result = (): Doc => {
    if (!context.isConditional) note(place, 'present', context);
    return code`${enclosed(holder(), RANK.atom)}[${enclosed(name(), 0)}]`;
  };
  return checked(hasKey(document, holder(), name(), context), message, result, context);
}

/** A `field`, a `get` or a `require`. */
export function read(node: Field | Computed, context: Context): Expression {
  if (node.kind === 'field') return field(node, context);
  return node.operator === 'require' ? required(node, context) : peek(node, context);
}

/** For a value that is about to be checked for a type, which also stops the code where it is missing. */
export const leniently = (value: Value, context: Context): Expression =>
  isLookup(value) ? peek(value, context) : context.expression(value);

const isSimple = (expression: Expression): boolean =>
  typeof expression === 'string' && /^(\$[\p{L}\d_]+|'[^']*'|[\w.]+)$/u.test(expression);

/** For a value that the code uses more than once. Where no statement can name it first, its first use does. */
export function subject(
  value: Value,
  base: string,
  context: Context,
  expression = context.expression(value),
): Subject {
  if (isSimple(expression) || 'value' in value) return () => expression;
  const name = context.fresh(baseFor(value, base));
  const naming = code`${name} = ${enclosed(expression, 0)}`;
  if (context.isConditional) {
    let uses = 0;
    return () => (uses++ ? name : ranked(0, naming));
  }
  context.setUp(code`${naming};`);
  if (isLookup(value)) noteName(placeOf(value, context), name, context);
  return () => name;
}

/** The same for two values, whose uses may come in any order. */
export function subjects(first: Value, second: Value, context: Context): [Subject, Subject] {
  const one = (value: Value, base: string): Subject => {
    if (!context.isConditional) return subject(value, base, context);
    const expression = context.expression(once(value, base, context));
    return () => expression;
  };
  return [one(first, isListType(heldType(first)) ? 'items' : 'first'), one(second, 'second')];
}
