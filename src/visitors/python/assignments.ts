// Assigning a name anywhere in a function makes it that function's.
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { SimpleStatementContext } from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { isPart, isRepeatable, opaque } from '../../syntax/nodes';
import { refusing } from '../../syntax/opaques';
import type { Expression, Statement } from '../../syntax/tree';
import type { ExpressionVisitor } from './expressions';
import { isTuple, patternOf } from './patterns';

/** The innermost definition that a statement stands in. */
export type Owner = 'module' | 'class' | 'function';

const CHAIN = 'a chain of assignments to anything but names';

/** `operator` is one such as "+=". */
function assignment(
  target: Expression,
  second: Expression,
  at: Span,
  operator?: string,
  annotation?: string,
): Statement {
  if (isTuple(target) && !operator && !annotation)
    return { kind: 'declaration', pattern: patternOf(target), value: second, reach: 'function', ...at };
  if (isPart(target))
    return { kind: 'change', target, operator: operator?.slice(0, -1), value: second, ...at };
  if (target.kind !== 'name')
    return opaque('assigning to anything but a name, a key or a member', at, [target, second]);
  const value: Expression = operator ? { kind: 'operator', first: target, operator, second, ...at } : second;
  return { kind: 'declaration', pattern: target, value, reach: 'function', annotation, ...at };
}

/** In `a = b = 0` the value is worked out once, and each target after the first gets what the first has. */
function chain(targets: readonly Expression[], value: Expression, at: Span): Statement[] {
  const first = targets[0]!;
  const isScalar = /^(int32|double|string|boolean|null)$/.test(value.kind);
  const again = isRepeatable(first) ? first : opaque(CHAIN, value);
  const each = targets.map((target, index) =>
    assignment(target, isScalar || !index ? { ...value } : again, {
      start: target.start,
      end: index ? target.end : at.end,
    }),
  );
  return targets.every(({ kind }) => kind === 'name') ? each : [opaque(CHAIN, at, each)];
}

/** A type without a value does nothing. Outside any definition it is more often a field that was pasted bare. */
function onlyTyped(target: Expression, annotation: string, owner: Owner, at: Span): Statement[] {
  if (owner === 'class' && target.kind === 'name')
    return [{ kind: 'declaration', pattern: target, reach: 'function', annotation, ...at }];
  if (owner !== 'module' && isRepeatable(target)) return [];
  const message = 'a field needs quotes around its name, and braces around it';
  return [refusing('unsupported-syntax', message, at, [target])];
}

export function visitAssignment(
  expressions: ExpressionVisitor,
  node: SimpleStatementContext,
  owner: Owner,
): Statement[] {
  const at = spanOf(node);
  const operator = node._compound?.text;
  const annotation = node._annotation && expressions.textOf(node._annotation);
  const { _comma: comma } = node._values;
  if (comma && (operator ?? annotation))
    refuse('syntax', `only one name can come before ${operator ?? 'a type'}`, comma);
  const target = expressions.visitValues(node._values);
  if (!node._assigned) return onlyTyped(target, annotation, owner, at);
  const values = [node._assigned, ...node._chained].map((each) => expressions.visitValues(each));
  const value = values.pop()!;
  if (values.length && annotation) refuse('syntax', 'a chain of assignments cannot have a type', at);
  if (values.length) return chain([target, ...values], value, at);
  const whole = assignment(target, value, at, operator, annotation);
  return [operator === '@=' ? opaque('multiplying matrices with @', at, [whole]) : whole];
}
