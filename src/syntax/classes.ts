// The members that a compiler writes for a class, and the class around members that are pasted alone.
import type { Span } from '../ir/node';
import { name } from './nodes';
import type { ClassMember, Declaration, Expression, Statement } from './tree';

/** The name of every constructor in a language with declared types. No method can have it. */
export const CONSTRUCTOR = '<init>()';

/** The name by which a constructor calls that of its base class. */
export const BASE = '<base>()';

export const ownMember = (member: string, { start, end }: Span): Expression & { kind: 'member' } => ({
  kind: 'member',
  first: name('this', { start, end }),
  name: member,
  start,
  end,
});

export const storing = (field: Span & { name: string }, value: Expression): Statement => ({
  kind: 'change',
  target: ownMember(field.name, field),
  value,
  start: field.start,
  end: field.end,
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
  const stores = parameters.map(({ pattern }) => storing(pattern, pattern));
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

/** A declaration that is also known as the member which it would be in a class. */
type MemberDeclaration = Declaration & { readonly member: ClassMember };

export function declarationOf(member: ClassMember): MemberDeclaration {
  const { annotation, modifiers = [], attributes = [], start, end } = member;
  // A field that is pasted without a value is the application's to set.
  const isField = attributes.length > 0 || modifiers.some((word) => word !== 'final');
  const value = member.value ?? (isField ? { kind: 'intrinsic', name: member.name, start, end } : undefined);
  const pattern = name(member.name, member);
  return {
    kind: 'declaration',
    pattern,
    value,
    reach: annotation ? 'block' : 'hoisted',
    annotation,
    member,
    start,
    end,
  };
}

const isMember = (statement: Statement): statement is MemberDeclaration => 'member' in statement;

/** Methods that are pasted with nothing but other members around them are those of one class. */
export function withClass(statements: readonly Statement[], end: number): readonly Statement[] {
  const rest = statements.filter(({ kind }) => kind !== 'import');
  if (!rest.every(isMember) || !rest.some(({ value }) => value?.kind === 'function')) return statements;
  const at = { start: 0, end };
  const head = { name: 'this class', form: 'class' as const, bases: [], attributes: [] };
  const value = { kind: 'class' as const, members: rest.map(({ member }) => member), bases: [], head, ...at };
  const imports = statements.filter(({ kind }) => kind === 'import');
  return [...imports, { kind: 'declaration', pattern: name(head.name, at), value, reach: 'hoisted', ...at }];
}
