// An enum is the object that TypeScript's compiler makes of it.
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import type { EnumDeclarationContext } from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { name, opaque } from '../../syntax/nodes';
import type { Declaration, Expression, Property } from '../../syntax/tree';
import { ARITHMETIC } from '../../values/doubles';
import { visitExpression } from './expressions';
import { nameIn, textIn } from './literals';

type Constant = string | number;

/** A string that doubles with each member must not outgrow the text. */
const MAX_LENGTH = 1000;
const MAX_DEPTH = 200;

const SIGNS: Readonly<Record<string, (a: number) => number>> = {
  '+': (a) => a,
  '-': (a) => -a,
  '~': (a) => ~a,
};

function joined(parts: readonly (Constant | undefined)[]): string | undefined {
  const length = parts.reduce((sum: number, part) => sum + String(part).length, 0);
  return parts.includes(undefined) || length > MAX_LENGTH ? undefined : parts.join('');
}

/** The compiler works out a member's value itself, since the next member's depends on it. */
function constantOf(
  node: Expression,
  owner: string,
  earlier: Map<string, Constant>,
  depth = 0,
): Constant | undefined {
  const inner = (part: Expression): Constant | undefined =>
    depth < MAX_DEPTH ? constantOf(part, owner, earlier, depth + 1) : undefined;
  switch (node.kind) {
    case 'string':
    case 'int32':
    case 'double':
    case 'number':
      return node.value;
    case 'name':
      return earlier.get(node.name);
    case 'member':
      return node.first.kind === 'name' && node.first.name === owner ? earlier.get(node.name) : undefined;
    case 'template':
      return joined(node.parts.map((part) => (typeof part === 'string' ? part : inner(part))));
    case 'unary': {
      const value = inner(node.first);
      return typeof value === 'number' ? SIGNS[node.operator]?.(value) : undefined;
    }
    case 'operator': {
      const [a, b] = [inner(node.first), inner(node.second)];
      if (typeof a === 'number' && typeof b === 'number') return ARITHMETIC[node.operator]?.(a, b);
      return node.operator === '+' ? joined([a, b]) : undefined;
    }
    default:
      return undefined;
  }
}

function entry(key: string, constant: Constant, { start, end }: Span): Property {
  const value: Expression =
    typeof constant === 'string'
      ? build.string(constant, { start, end })
      : { kind: 'number', value: constant, start, end };
  return { key, value, start, end };
}

function valueOf(node: EnumDeclarationContext): Expression {
  const values = node._members.map(({ _value: value }) => value && visitExpression(value));
  const earlier = new Map<string, Constant>();
  const entries = new Map<string, Property>();
  let previous: Constant = -1;
  for (const [position, member] of node._members.entries()) {
    const written = values[position];
    const next: number | undefined = typeof previous === 'number' ? previous + 1 : undefined;
    const value: Constant | undefined = written ? constantOf(written, nameIn(node._name), earlier) : next;
    if (value === undefined)
      return opaque('an enum whose members are not all constants', spanOf(node), values.filter(Boolean));
    const key = textIn(member._key);
    earlier.set(key, (previous = value));
    entries.set(key, entry(key, value, spanOf(member)));
    // A number also leads back to its name.
    if (typeof value === 'number') entries.set(String(value), entry(String(value), key, spanOf(member)));
  }
  // An object keeps its keys in JavaScript's order, which has whole numbers first.
  return { kind: 'object', entries: Object.values(Object.fromEntries(entries)), ...spanOf(node) };
}

export function visitEnum(node: EnumDeclarationContext): Declaration {
  const pattern = name(nameIn(node._name), node._name);
  return { kind: 'declaration', pattern, value: valueOf(node), reach: 'constant', ...spanOf(node) };
}
