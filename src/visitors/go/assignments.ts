// Declarations and assignments, of one value or of several.
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { assigned } from '../../syntax/assignments';
import { intrinsicCall, name, opaque, typedCall } from '../../syntax/nodes';
import { someNode } from '../../syntax/search';
import type { Expression, ExpressionOf, Name, Statement } from '../../syntax/tree';
import { actionOf, checked } from './errors';
import { partsOf } from './expressions';

export interface Assignment extends Span {
  readonly targets: readonly Expression[];
  readonly values: readonly Expression[];
  /** Set for a declaration: its type, `var` where that is its value's, or empty for a constant that has none. */
  readonly type?: string;
  /** Whether its last target is an error. */
  readonly hasError: boolean;
}

const isBlank = (node: Expression): boolean => node.kind === 'name' && node.name === '_';

/** The target as the tree's own members and elements, which are what can be changed. */
export function placeOf(node: Expression): Expression {
  const [first, key] = partsOf(node, '(index)') ?? partsOf(node, '(assert)') ?? [];
  if (first)
    return key
      ? { kind: 'index', first: placeOf(first), key, start: node.start, end: node.end }
      : placeOf(first);
  return node.kind === 'member' ? { ...node, first: placeOf(node.first) } : node;
}

export const appendTo = (
  list: Expression,
  items: ExpressionOf<'call'>['arguments'],
  { end }: Span,
): Expression => ({
  kind: 'call',
  first: { kind: 'member', first: list, name: '(append)', start: list.start, end: list.end },
  arguments: items,
  start: list.start,
  end,
});

/** `list = append(list, …)` adds to that list. */
export function appending(target: Expression, value: Expression): Expression | undefined {
  if (
    target.kind !== 'name' ||
    value.kind !== 'call' ||
    value.first.kind !== 'name' ||
    value.first.name !== 'append'
  )
    return undefined;
  const [list, ...items] = value.arguments;
  if (list?.kind !== 'name' || list.name !== target.name) return undefined;
  return appendTo(target, items, value);
}

function single(
  target: Expression,
  value: Expression,
  type: string | undefined,
  { start, end }: Span,
): Statement {
  const at = { start, end };
  if (isBlank(target)) return intrinsicCall('(discard)', [value], at);
  if (type === undefined) return appending(target, value) ?? assigned(placeOf(target), '', value, at);
  if (target.kind !== 'name') refuse('syntax', 'only names can come before :=', target);
  return { kind: 'declaration', pattern: target, value, reach: 'block', annotation: type, ...at };
}

/** The targets that are not blank take their parts of a value that has several. */
function several(
  targets: readonly Expression[],
  whole: Expression,
  type: string | undefined,
  at: Span,
): Statement[] {
  const wanted = targets.filter((target) => !isBlank(target));
  const mask = build.string(targets.map((target) => Number(!isBlank(target))).join(''), at);
  const value = intrinsicCall('(pick)', [whole, mask], whole);
  if (wanted.length < 2) return [single(wanted[0] ?? targets[0]!, value, type, at)];
  // Each is worked out before any is assigned. No name of the input's has a space.
  const elements = wanted.map((target, place): Name =>
    type !== undefined && target.kind === 'name' ? target : name(`result ${place + 1}`, target),
  );
  const declaration: Statement = {
    kind: 'declaration',
    pattern: { kind: 'elements', elements, ...at },
    value,
    reach: 'block',
    ...at,
  };
  return [
    declaration,
    ...wanted.flatMap((target, place) =>
      target === elements[place]
        ? []
        : single(target, elements[place]!, type, { start: target.start, end: at.end }),
    ),
  ];
}

/** `value, ok := document[key]`, and the same for a type assertion. */
function withPresence(value: Expression): Expression | undefined {
  if (value.kind !== 'call' || value.first.kind !== 'intrinsic') return undefined;
  return { ...value, first: { ...value.first, name: value.first.name.replace(')', ', ok)') } };
}

export function assignment({ targets, values, type, hasError, start, end }: Assignment): Statement[] {
  const at = { start, end };
  const [value, second] = values as [Expression, Expression?];
  if (second || (targets.length === 1 && !hasError && !(isBlank(targets[0]!) && value.kind === 'call'))) {
    if (values.length !== targets.length)
      return [opaque('an assignment with more or fewer values than names', at, [...targets, ...values])];
    // Where no value can depend on a name that is being given one, each is a statement of its own.
    const names = new Set(targets.map((target) => (target.kind === 'name' ? target.name : '')));
    const areApart =
      !second ||
      (!names.has('') &&
        !someNode(
          values,
          (node) => node.kind === 'function' || (node.kind === 'name' && names.has(node.name)),
        ));
    return !areApart
      ? several(targets, intrinsicCall('(results)', values, at), type, at)
      : targets.map((target, place) =>
          single(target, values[place]!, type, second ? { start: target.start, end } : at),
        );
  }
  const present = targets.length === 2 && withPresence(value);
  if (present) return several(targets, present, type, at);
  const last = targets.at(-1)!;
  if (!hasError && !isBlank(last)) return several(targets, value, type, at);
  const results = targets.slice(0, -1);
  const declares = results.some((target) => !isBlank(target));
  const action = !results.length
    ? actionOf(value)
    : declares
      ? several(results, value, type, at)
      : [intrinsicCall('(discard)', [value], value)];
  const error = hasError ? (last as Name).name : '';
  return [checked(error, action, value, at, { declares, isOuter: hasError && type === undefined })];
}

/** `var name T`. */
export const zeroed = (target: Name, type: string, at: Span): Statement[] =>
  type === 'error' || isBlank(target)
    ? []
    : [single(target, typedCall('(zero)', type, [build.string(target.name, target)], at), type, at)];
