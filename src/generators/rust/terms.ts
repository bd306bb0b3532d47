// Rust expressions that know whether they own their value, and the ways from one kind to another.
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { block, code, pair, print } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf } from '../conventions/fields';
import { enclosed } from '../expressions';
import { isRanked, RANK, ranked } from '../flow-generator';
import type { Expression, Ranked } from '../flow-generator';
import { bson } from './imports';
import { call, quote } from './literals';
import { field, holderOf, isCopied, isReference, mayTake } from './variables';

/** A `value` is the expression's own, a `place` belongs to something else, and a `reference` points to one. */
type Mode = 'value' | 'place' | 'reference';

export interface Term extends Ranked {
  readonly mode: Mode;
}

/** Where `as` stands. */
export const CAST = RANK.product + 0.5;

export const reference = (code: Doc, rank: number = RANK.atom): Term => ({ code, rank, mode: 'reference' });
export const place = (code: Doc): Term => ({ code, rank: RANK.atom, mode: 'place' });

export const cast = (expression: Expression, type: string): Ranked =>
  ranked(CAST, code`${enclosed(expression, CAST)} as ${type}`);

export const textOf = (doc: Doc): string => print(doc, { width: 1 << 20, indent: '' }).text;

/** What a value is called in a name or a message, where the input gives it a word. */
export function wordFor(value: Value): string | undefined {
  if (value.kind === 'variable') return value.variable.name;
  const key = isOperator(value, 'get', 'require') ? resolved(value.operands[1]!) : undefined;
  const word = value.kind === 'field' ? lastKeyOf(value) : key?.kind === 'string' ? key.value : '';
  return /^_?[a-z]\w*$/i.test(word) ? word : undefined;
}

/** Whether this is the application's own value, which may be anything that converts to a Bson. */
const isUntyped = (value: Value, context: Context): boolean =>
  value.kind === 'variable' &&
  value.variable.origin === 'free' &&
  value.variable.type === 'any' &&
  !context.program &&
  !context.routine;

export function operand(value: Exclude<Value, Computed>, context: Context): Expression | undefined {
  switch (value.kind) {
    case 'variable': {
      const name = context.name(value.variable);
      if (isUntyped(value, context)) return bson('Bson', `::from(&${name})`);
      if (value.variable.type === 'count') return cast(name, 'i64');
      return isReference(value.variable, context) ? reference(name) : place(name);
    }
    case 'string':
      return reference(quote(value.value));
    case 'field':
      // Indexing gives null for a missing key.
      return value.ifMissing === 'null'
        ? place(`${holderOf(value, context)}[${quote(lastKeyOf(value))}]`)
        : reference(field(value, context));
    case 'insertedId':
      return place(`${context.name(value.variable)}.inserted_id`);
    case 'int32':
    case 'int64':
    case 'double':
      return value.value < 0 || Object.is(value.value, -0)
        ? ranked(RANK.prefix, context.value(value))
        : undefined;
    case 'nowMilliseconds':
    case 'millisecondsFrom':
      return ranked(CAST, context.value(value));
    default:
      return undefined;
  }
}

export function termOf(value: Value, context: Context): Term {
  const expression = context.expression(value);
  return { mode: 'value', ...(isRanked(expression) ? expression : ranked(RANK.atom, expression)) };
}

/** What a method is called on. */
export const receiver = (value: Value, context: Context): Doc => context.operand(value, RANK.atom);

export function referenceTo(term: Term): Ranked {
  return term.mode === 'reference' ? term : ranked(RANK.prefix, pair('&', enclosed(term, RANK.prefix)));
}

/** A reference to the value in its own type. */
export const borrowed = (value: Value, context: Context): Doc => referenceTo(termOf(value, context)).code;

const COPIERS: Partial<Record<VariableType, string>> = {
  string: '.to_string()',
  optionalDocument: '.cloned()',
  array: '.to_vec()',
  documents: '.to_vec()',
  strings: '.to_vec()',
  writes: '.to_vec()',
};

const isTaken = (value: Value, term: Term, context: Context): boolean =>
  term.mode === 'value' ||
  isCopied(heldType(value)) ||
  (value.kind === 'variable' && mayTake(value.variable, context));

/** The value in its own type, taken where nothing needs it later and else cloned. */
export function taken(value: Value, context: Context): Expression {
  const term = termOf(value, context);
  if (isTaken(value, term, context)) return ranked(term.rank, term.code);
  const type = heldType(value);
  if (type === 'string' && term.rank < RANK.atom) return call('String::from', term.code);
  return pair(enclosed(term, RANK.atom), (term.mode === 'reference' && COPIERS[type]) || '.clone()');
}

/** What converts into a Bson. */
export function convertible(value: Value, context: Context): Doc {
  if (value.kind !== 'computed') return context.value(value);
  if (/^store(Int64|Double)$/.test(value.operator)) return context.operand(value.operands[0]!);
  const term = termOf(value, context);
  return isTaken(value, term, context) ? term.code : referenceTo(term).code;
}

/** An expression that may never be worked out, so that it keeps its set-up in a block of its own. */
export function lazily(write: () => Expression, context: Context): Expression {
  const { result, setUps } = context.apart(write);
  return setUps.length ? block('{', [...setUps, enclosed(result, 0)], '}') : result;
}
