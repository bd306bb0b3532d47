// `ObjectId()`, `UUID()` and `new Date()` give another value each time, so one that folding has copied needs a name.
import * as build from '../ir/build';
import type { Span } from '../ir/node';
import { valuesIn } from '../ir/statements';
import type { Statement } from '../ir/statements';
import { partsOf } from '../ir/values';
import type { Value, ValueOf } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { Variable } from '../ir/variables';

/** One making of an id, or one reading of the clock. */
interface Making {
  /** For the clock, the recording's tick at which it was read. */
  readonly tick?: number;
  /** The input's name for it. */
  name?: string;
}

/** A property, unlike a map's entry, goes with each copy. */
const MAKING = Symbol('making');
const HELD = Symbol('held');
type Marked<T = unknown> = T & { [MAKING]?: Making; [HELD]?: true };
type Clock = ValueOf<'now' | 'nowMilliseconds'>;

const isClock = (value: Value): value is Clock => value.kind === 'now' || value.kind === 'nowMilliseconds';

/** Whether a variable has been declared with this value in it. */
export const isHeld = (value: Marked<Value>): boolean => HELD in value;

/** Marks what could be changed in place, or would be made again if it were copied. */
export function markHeld(value: Marked<Value>): void {
  const isFresh = value.kind === 'newObjectId' || value.kind === 'newUuid' || isClock(value);
  if (isFresh) value[MAKING] ??= {};
  if (isFresh || value.kind === 'document') value[HELD] = true;
}

export function noteName(value: Marked<Value>, name: string): void {
  if (isClock(value) && value.offset === 0 && value[MAKING]) value[MAKING].name ??= name;
}

/** A time that comes from a new reading of the clock. */
export const readAt = <T extends Span>(tick: number, time: T): T => ({ ...time, [MAKING]: { tick } });

/** A time that comes from the same reading of the clock as `source`. */
export const derivedFrom = <T extends Span>(source: Marked<Span>, time: T): T => ({
  ...time,
  [MAKING]: source[MAKING],
});

interface Uses {
  /** The index of the first statement that holds it. */
  readonly first: number;
  readonly copies: Value[];
}

function usesByMaking(statements: readonly Statement[]): Map<Making, Uses> {
  const uses = new Map<Making, Uses>();
  const visit = (value: Marked<Value>, first: number): void => {
    const making = value[MAKING];
    if (making && !uses.get(making)?.copies.push(value)) uses.set(making, { first, copies: [value] });
    for (const child of partsOf(value)) visit(child, first);
  };
  statements.forEach((statement, index) => valuesIn(statement).forEach((value) => visit(value, index)));
  return uses;
}

/** The variable in place of a copy, or for a time, what the copy makes of it. */
function replacement(copy: Value, variable: Variable): object {
  const base = variable.value!;
  if (!isClock(copy) || !isClock(base) || (copy.kind === base.kind && copy.offset === base.offset))
    return { kind: 'variable', variable };
  return {
    kind: copy.kind === 'now' ? 'dateFrom' : 'millisecondsFrom',
    variable,
    offset: copy.offset - base.offset,
  };
}

/** Whether the statement declares the first copy, in a form from which the others follow. */
function declares(statement: Statement, [first, ...others]: readonly Value[]): Variable | undefined {
  if (statement.kind !== 'value' || statement.value !== first) return undefined;
  const isSame = (other: Value): boolean =>
    other.kind === first.kind && (other as Clock).offset === (first as Clock).offset;
  return first.kind !== 'nowMilliseconds' || others.every(isSame) ? statement.variable : undefined;
}

/** For each tick, the index of the first statement that sends something after it. */
function nextSending(
  statements: readonly Statement[],
  tickOf: (statement: Statement) => number,
): (tick: number) => number {
  const sending = statements.flatMap((statement, index) => (statement.kind === 'call' ? index : []));
  return (tick) => {
    let [low, high] = [0, sending.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tickOf(statements[sending[middle]!]!) > tick) high = middle;
      else low = middle + 1;
    }
    return sending[low] ?? statements.length;
  };
}

/** Makes each id once, and reads the clock once for each time that the input does, and on the same side of every operation. */
export function withFreshValuesNamed(
  statements: readonly Statement[],
  tickOf: (statement: Statement) => number,
): readonly Statement[] {
  const uses = usesByMaking(statements);
  if (!uses.size) return statements;
  const sendingAfter = nextSending(statements, tickOf);
  const declarations = new Map<number, Statement[]>();
  for (const [making, { first, copies }] of uses) {
    const place = making.tick === undefined ? first : Math.min(first, sendingAfter(making.tick));
    if (copies.length < 2 && place === first) continue;
    let variable = place === first ? declares(statements[first]!, copies) : undefined;
    if (!variable) {
      const { start } = statements[place]!;
      const value = isClock(copies[0]!) ? build.now(0, copies[0]) : { ...copies[0]! };
      const name = isClock(value) ? (making.name ?? 'now') : 'newId';
      variable = { name, type: typeOf(value), value, origin: 'generated' };
      const declaration: Statement = { kind: 'value', variable, value, start, end: start };
      if (!declarations.get(place)?.push(declaration)) declarations.set(place, [declaration]);
    }
    // In place, as each variable's own record of its value holds these too.
    for (const copy of new Set(copies))
      if (copy !== variable.value) Object.assign(copy, replacement(copy, variable));
  }
  return statements.flatMap((statement, index) => [...(declarations.get(index) ?? []), statement]);
}
