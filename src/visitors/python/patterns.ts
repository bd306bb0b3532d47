// What an assignment, a loop or a `case` binds.
import type { Token } from 'antlr4';
import { refuse } from '../../ir/diagnostics';
import type { PatternContext, TargetsContext } from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { isPart, name, opaque } from '../../syntax/nodes';
import { binding, valuesIn } from '../../syntax/opaques';
import type { Expression, Name, Pattern, Spread, Statement } from '../../syntax/tree';
import type { PartVisitor } from './parts';

const TAKING_APART = 'taking a value apart in this way';

export const nameOf = (token: Token): Name => name(token.text, token);

export const isTuple = ({ kind }: Expression): boolean => kind === 'list' || kind === 'array';

function leavesOf(target: Expression): Expression[] {
  if (target.kind === 'list') return valuesIn(target.elements).flatMap(leavesOf);
  return target.kind === 'array' && !target.elements.length ? [] : [target];
}

function changeOf(target: Expression): Statement {
  const { start, end } = target;
  if (isPart(target)) return { kind: 'change', target, value: opaque(TAKING_APART, target), start, end };
  return target.kind === 'opaque' ? target : refuse('syntax', 'this cannot be assigned a value', target);
}

export function patternOf(target: Expression): Pattern {
  if (target.kind === 'name') return target;
  const { start, end } = target;
  if (target.kind === 'list' && target.elements.every((element) => element.kind === 'name'))
    return { kind: 'elements', elements: target.elements, start, end };
  const leaves = leavesOf(target);
  return binding(
    opaque(TAKING_APART, target, leaves.filter(({ kind }) => kind !== 'name').map(changeOf)),
    leaves.filter((leaf) => leaf.kind === 'name'),
  );
}

/** What stands between `for` and `in`. */
export function visitTargets(expressions: PartVisitor, node: TargetsContext): Pattern {
  const elements = node._items.map((item): Expression | Spread => {
    const value = expressions.visitChain(item._value, []);
    return item._spread ? { kind: 'spread', value, ...spanOf(item) } : value;
  });
  const only = elements[0]!;
  return patternOf(
    node._comma || only.kind === 'spread' ? { kind: 'list', elements, ...spanOf(node) } : only,
  );
}

/** The names that a pattern of a `case` gives a value. */
export function capturesIn({ _terms: terms, _alias: alias }: PatternContext): Name[] {
  const names = terms.flatMap(({ _name: own, _member: member, _call: call, _inner: inner }) => {
    if (inner) return inner._items.flatMap((item) => capturesIn(item._second ?? item._first));
    return own && !member && !call && !/^(_|None|True|False)$/.test(own.text) ? [nameOf(own)] : [];
  });
  return alias ? [...names, nameOf(alias)] : names;
}
