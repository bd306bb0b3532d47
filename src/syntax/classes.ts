// The members that a compiler writes for a class.
import type { Span } from '../ir/node';
import { name } from './nodes';
import type { ClassMember, Expression, Statement } from './tree';

/** The name of every constructor in a language with declared types. No method can have it. */
export const CONSTRUCTOR = '<init>()';

export const ownMember = (member: string, { start, end }: Span): Expression & { kind: 'member' } => ({
  kind: 'member',
  first: name('this', { start, end }),
  name: member,
  start,
  end,
});

/** A constructor that takes a value for each field, as a record's does. `first` runs before it stores them. */
export function fillingConstructor(
  fields: readonly ClassMember[],
  { start, end }: Span,
  first: readonly Statement[] = [],
): ClassMember {
  const parameters = fields.map((field) => ({
    pattern: name(field.name, field),
    annotation: field.annotation,
  }));
  const stores = parameters.map(({ pattern: value }): Statement => ({
    kind: 'change',
    target: ownMember(value.name, value),
    value,
    start: value.start,
    end: value.end,
  }));
  const body = { statements: [...first, ...stores], locals: [] };
  const value: Expression = { kind: 'function', parameters, body, isAsync: false, start, end };
  return { name: CONSTRUCTOR, value, isStatic: false, start, end };
}

/** Imports come first and classes next, since a class exists before any statement of its file runs. */
export function inRunningOrder(statements: readonly Statement[]): Statement[] {
  const rank = (statement: Statement): number =>
    statement.kind === 'import'
      ? 0
      : statement.kind === 'declaration' && statement.value?.kind === 'class'
        ? 1
        : 2;
  return statements.toSorted((a, b) => rank(a) - rank(b));
}
