// How code uses a document that was sought, and so may be missing.
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { isOperator } from './conditions';

const soughtOf = (value: Value): Variable | undefined =>
  (value.kind === 'variable' || value.kind === 'field') && value.variable.type === 'optionalDocument'
    ? value.variable
    : undefined;

/** A variable for each use that needs its document. With `isCertain`, only the uses that are always worked out. */
export function readsIn(value: Value, isCertain = false): Variable[] {
  const isUnwrapping = isOperator(value, 'as') && value.type === 'document';
  const source = isUnwrapping ? value.operands[0]! : value;
  const read = source.kind === (isUnwrapping ? 'variable' : 'field') && soughtOf(source);
  if (read) return [read];
  const isLazy = isOperator(
    value,
    'and',
    'or',
    'choose',
    'orElse',
    'map',
    'environmentOr',
    'environmentOrIfEmpty',
  );
  return partsOf(value)
    .slice(0, isCertain && isLazy ? 1 : undefined)
    .flatMap((part) => readsIn(part, isCertain));
}

export interface Asked {
  readonly variable: Variable;
  /** What a true answer means. */
  readonly isFound: boolean;
}

/** For a test that only asks whether a variable's document was found. */
export function askedBy(test: Value): Asked | undefined {
  if (!isOperator(test, 'not', 'isNull', 'isTruthy')) return undefined;
  const [operand] = test.operands as [Value];
  if (test.operator === 'not') {
    const inner = askedBy(operand);
    return inner && { ...inner, isFound: !inner.isFound };
  }
  const variable = operand.kind === 'variable' ? soughtOf(operand) : undefined;
  return variable && { variable, isFound: test.operator === 'isTruthy' };
}
