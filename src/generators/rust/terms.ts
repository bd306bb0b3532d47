// Rust expressions that know whether they own their value, and the ways from one kind to another.
import { resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { block, code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf } from '../conventions/fields';
import { enclosed, once } from '../expressions';
import { isRanked, RANK, ranked } from '../flow-generator';
import type { Expression, Ranked } from '../flow-generator';
import { bson } from './imports';
import { call, quote } from './literals';
import { currentStatement } from './liveness';
import { setUp } from './rustfmt';
import { field, holderOf, isCopied, isReference, mayTake } from './variables';

/** A `value` is the expression's own, a `place` belongs to something else, and a `reference` points to one. */
type Mode = 'value' | 'place' | 'reference';

export interface Term extends Ranked {
  readonly mode: Mode;
}

/** Where `as` stands. */
export const CAST = RANK.product + 0.5;

export const reference = (code: Doc, rank: number = RANK.atom): Term => ({ code, rank, mode: 'reference' });
export const place = (code: Doc, rank: number = RANK.atom): Term => ({ code, rank, mode: 'place' });

export const cast = (expression: Expression, type: string): Ranked =>
  ranked(CAST, code`${enclosed(expression, CAST)} as ${type}`);

function wordIn({ operator, operands }: Computed): string | undefined {
  if (/^(text|as|convert|orElse|at)$/.test(operator)) return wordFor(operands[0]!);
  if (/^(length|unitCount|codePointCount)$/.test(operator)) return 'length';
  if (operator === 'choose') return wordFor(operands[1]!) ?? wordFor(operands[2]!);
  const key = /^(get|require|environment\w*)$/.test(operator) && operands[operator.startsWith('env') ? 0 : 1];
  const name = key && resolved(key);
  return name && name.kind === 'string' ? name.value : undefined;
}

/** What a value is called in a name or a message, where the input gives it a word. */
export function wordFor(value: Value): string | undefined {
  if (value.kind === 'variable') return value.variable.name;
  const word =
    value.kind === 'field' ? lastKeyOf(value) : value.kind === 'computed' ? wordIn(value) : undefined;
  return word && /^_?[a-z]\w*$/i.test(word) ? word : undefined;
}

/** What to call a variable of ours that holds the value. */
export function baseFor(value: Value, otherwise: string): string {
  const word = wordFor(value)?.replace(/^_/, '') ?? otherwise;
  return word === word.toUpperCase() ? word.toLowerCase() : word;
}

/** Declares a variable before the statement, and gives its name. */
export function named(base: string, value: Doc, context: Context, annotation: Doc = ''): string {
  const name = context.fresh(base);
  setUp(context, code`let ${name}${annotation} = ${value};`);
  return name;
}

/** The name for a value that statements put together: that of the variable which it is for, where it has one. */
export function builderName(node: Computed, base: string, context: Context): string {
  const statement = currentStatement(context);
  const isDeclared =
    statement?.kind === 'value' && statement.value === node && !statement.variable.isAssigned;
  return isDeclared ? context.name(statement.variable) : context.fresh(base);
}

/** A value for code that only reads it more than once. A field costs less to look up again than to clone. */
export const readTwice = (value: Value, context: Context): Value =>
  value.kind === 'field' ? value : once(value, baseFor(value, 'value'), context);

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

/** The same, for use inside another expression, where an `if` or a `match` would be hard to read and so gets a name. */
export function namedTerm(value: Value, context: Context): Term {
  const term = termOf(value, context);
  if (term.rank !== RANK.choice) return term;
  const type = heldType(value);
  const base = baseFor(value, type === 'boolean' ? 'holds' : 'value');
  const name = context.fresh(base, type === 'string' ? 'Text' : '');
  setUp(context, code`let ${name} = ${term.code};`);
  return { ...term, code: name, rank: RANK.atom };
}

export const inner = (value: Value, rank: number, context: Context): Doc =>
  enclosed(namedTerm(value, context), rank);

/** What a method is called on. */
export const receiver = (value: Value, context: Context): Doc => inner(value, RANK.atom, context);

/** The same, where it is repeated or stands in a closure. A reference that gets a name stays one. */
export function reusable(value: Value, base: string, context: Context): Doc {
  const term = namedTerm(value, context);
  if (typeof term.code === 'string' && /^\w+$/.test(term.code)) return term.code;
  return named(base, term.mode === 'place' ? referenceTo(term).code : term.code, context);
}

export function referenceTo(term: Term): Ranked {
  return term.mode === 'reference' ? term : ranked(RANK.prefix, pair('&', enclosed(term, RANK.prefix)));
}

/** A reference to the value in its own type. */
export const borrowed = (value: Value, context: Context): Doc => referenceTo(namedTerm(value, context)).code;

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
  if (value.kind === 'string' && !value.value) return 'String::new()';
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
