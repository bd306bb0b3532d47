// What the code has already tested or named at the point being written, so that it need not do so again.
import { neverEnds, outerVariables } from '../../../ir/blocks';
import type { Block } from '../../../ir/flow';
import type { TestedType } from '../../../ir/operators';
import type { StatementOf } from '../../../ir/statements';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';

export type Kind = TestedType | 'integer';

/** `present` says that a key exists, and `filled` that a value is not null. */
export type Fact = Kind | `${Kind} or null` | 'present' | 'filled';

/** A variable, or what some keys lead to from one. */
export interface Place {
  readonly text: string;
  readonly variables: readonly Variable[];
}

interface Entry {
  readonly place: Place;
  readonly facts: Set<string>;
  name?: string;
}

interface Scope {
  readonly entries: Map<string, Entry>;
  /** A closure cannot see the names around it. */
  readonly isClosure?: boolean;
}

const SCOPES = new WeakMap<Context, Scope[]>();

/** The innermost first. */
function scopesOf(context: Context): Scope[] {
  if (!SCOPES.has(context)) SCOPES.set(context, [{ entries: new Map() }]);
  return SCOPES.get(context)!;
}

export const placeUnder = (place: Place, keys: readonly string[]): Place => ({
  ...place,
  text: place.text + keys.map((key) => `[${JSON.stringify(key)}]`).join(''),
});

export function placeIn(document: Value, key: Value, context: Context): Place | undefined {
  const holder = placeOf(document, context);
  if (key.kind === 'string') return holder && placeUnder(holder, [key.value]);
  const named = placeOf(key, context);
  return (
    holder &&
    named && { text: `${holder.text}[${named.text}]`, variables: [...holder.variables, ...named.variables] }
  );
}

export function placeOf(value: Value, context: Context): Place | undefined {
  if (isOperator(value, 'get', 'require', 'as')) {
    const [holder, key] = value.operands as [Value, Value?];
    return key ? placeIn(holder, key, context) : placeOf(holder, context);
  }
  if ((value.kind !== 'variable' && value.kind !== 'field') || context.isInlined(value.variable))
    return undefined;
  const root = { text: context.name(value.variable), variables: [value.variable] };
  return value.kind === 'field' ? placeUnder(root, value.path) : root;
}

export function isSamePlace(first: Value, second: Value, context: Context): boolean {
  const place = placeOf(first, context);
  return place !== undefined && place.text === placeOf(second, context)?.text;
}

export function isKnown(place: Place | undefined, fact: Fact, context: Context): boolean {
  const has = (each: string): boolean =>
    scopesOf(context).some(({ entries }) => entries.get(place!.text)?.facts.has(each));
  return place !== undefined && (has(fact) || (has(`${fact} or null`) && has('filled')));
}

function entryFor(place: Place, context: Context): Entry {
  const { entries } = scopesOf(context)[0]!;
  if (!entries.has(place.text)) entries.set(place.text, { place, facts: new Set() });
  return entries.get(place.text)!;
}

export function note(place: Place | undefined, fact: Fact, context: Context): void {
  if (!place) return;
  const { facts } = entryFor(place, context);
  facts.add(fact);
  if (fact.endsWith(' or null')) return;
  facts.add('present');
  if (fact !== 'present') facts.add('filled');
}

export function nameOfPlace(place: Place | undefined, context: Context): string | undefined {
  for (const { entries, isClosure } of scopesOf(context)) {
    const name = place && entries.get(place.text)?.name;
    if (name || isClosure) return name;
  }
  return undefined;
}

export function noteName(place: Place | undefined, name: string, context: Context): void {
  if (place) entryFor(place, context).name = name;
}

/** Whether a test only asks again that a value is not null, or that a key is there. */
export function isCertain(test: Value, context: Context): boolean {
  if (test.kind !== 'computed') return false;
  const [first, second] = test.operands as [Value, Value];
  if (test.operator === 'has') return isKnown(placeIn(first, second, context), 'present', context);
  const isNotNull = test.operator === 'not' && isOperator(first, 'isNull');
  return isNotNull && isKnown(placeOf(first.operands[0]!, context), 'filled', context);
}

/** Notes what follows from a test's outcome. */
function learn(test: Value, outcome: boolean, context: Context): void {
  if (test.kind !== 'computed') return;
  const { operator, operands } = test;
  const [first, second] = operands as [Value, Value];
  if (operator === 'not') learn(first, !outcome, context);
  else if (operator === (outcome ? 'and' : 'or')) for (const each of operands) learn(each, outcome, context);
  else if (outcome ? operator === 'isTruthy' || operator === 'isFilled' : operator === 'isNull')
    note(placeOf(first, context), 'filled', context);
  else if (outcome && operator === 'is') note(placeOf(first, context), test.tested!, context);
  else if (outcome && operator === 'has') note(placeIn(first, second, context), 'present', context);
}

function forget(variable: Variable, context: Context): void {
  for (const { entries } of scopesOf(context))
    for (const [text, { place }] of entries) if (place.variables.includes(variable)) entries.delete(text);
}

/** Comes after a statement that changes a variable. A change in place shows that it is not null. */
export function noteChange(
  { kind, variable }: StatementOf<'assign' | 'set' | 'unset' | 'append'>,
  context: Context,
): void {
  forget(variable, context);
  if (kind !== 'assign') note({ text: context.name(variable), variables: [variable] }, 'filled', context);
}

/** Comes before a block that may run again, as its end then precedes its start. */
export function forgetChanged(block: Block, context: Context): void {
  for (const variable of outerVariables(block).changed) forget(variable, context);
}

/** Where one branch never ends, the code after an `if` runs only after the other. */
export function learnAfter({ test, whenTrue, whenFalse }: StatementOf<'if'>, context: Context): void {
  const [leavesIfTrue, leavesIfFalse] = [neverEnds(whenTrue), neverEnds(whenFalse)];
  if (!leavesIfTrue && !leavesIfFalse) return;
  learn(test, leavesIfFalse, context);
  forgetChanged(leavesIfTrue ? whenFalse : whenTrue, context);
}

/** What `write` notes holds only while it runs. */
export function scoped<T>(context: Context, write: () => T, isClosure = false): T {
  const scopes = scopesOf(context);
  scopes.unshift({ entries: new Map(), isClosure });
  const result = write();
  scopes.shift();
  return result;
}

/** Writes code that runs only after a test has had this outcome. */
export function assuming<T>(test: Value, outcome: boolean, context: Context, write: () => T): T {
  return scoped(context, () => {
    learn(test, outcome, context);
    return write();
  });
}

/** Writes code that runs only where a value is of this kind. */
export function knowing<T>(value: Value, fact: Fact, context: Context, write: () => T): T {
  return scoped(context, () => {
    note(placeOf(value, context), fact, context);
    return write();
  });
}

/** Writes a function, which knows nothing of the code around it. */
export function withoutFacts<T>(context: Context, write: () => T): T {
  const scopes = scopesOf(context);
  SCOPES.delete(context);
  const result = write();
  SCOPES.set(context, scopes);
  return result;
}
