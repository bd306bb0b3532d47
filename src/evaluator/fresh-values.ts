// `ObjectId()`, `UUID()` and `new Date()` give another value each time, so one that folding has copied needs a name.
import type { Statement } from '../ir/statements';
import { childrenOf } from '../ir/values';
import type { Value } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { Variable } from '../ir/variables';

/** A property, unlike a map's entry, goes with each copy. */
const IDENTITY = Symbol('identity');
type Marked = Value & { [IDENTITY]?: object };

/** Whether a variable has been declared with this value in it. */
export const isHeld = (value: Marked): boolean => IDENTITY in value;

export function markIfFresh(value: Marked): void {
  if (value.kind.startsWith('new') || value.kind.startsWith('now')) value[IDENTITY] ??= {};
}

export function withCopiesNamed(
  statements: readonly Statement[],
  valuesIn: (statement: Statement) => readonly Value[],
): Statement[] {
  const places = new Map<object, { first: Statement; copies: Value[] }>();
  const visit = (value: Marked, first: Statement): void => {
    const identity = value[IDENTITY];
    if (identity && !places.get(identity)?.copies.push(value))
      places.set(identity, { first, copies: [value] });
    for (const child of childrenOf(value)) visit(child, first);
  };
  for (const statement of statements) for (const value of valuesIn(statement)) visit(value, statement);

  const declarations = new Map(statements.map((statement) => [statement, [] as Statement[]]));
  for (const { first, copies } of places.values()) {
    if (copies.length < 2) continue;
    const value = { ...copies[0]! };
    const isNamed = first.kind === 'value' && first.value === copies[0];
    const name = value.kind.startsWith('now') ? 'now' : 'newId';
    const variable: Variable = isNamed
      ? first.variable
      : { name, type: typeOf(value), value, origin: 'generated' };
    if (!isNamed)
      declarations.get(first)!.push({ kind: 'value', variable, value, start: first.start, end: first.start });
    // In place, as each variable's own record of its value holds these too.
    for (const copy of copies)
      if (copy !== variable.value) Object.assign(copy, { kind: 'variable', variable });
  }
  return statements.flatMap((statement) => [...declarations.get(statement)!, statement]);
}
