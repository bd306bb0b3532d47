// A result that we named only because a call is a statement in the IR may go straight into the statement after it.
import { valuesIn } from '../ir/statements';
import type { Statement, StatementOf } from '../ir/statements';
import { childrenOf } from '../ir/values';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';

/** The operators that every language writes with each operand once, and whatever the other is. */
const PLAIN = /^(not|isNull|less|lessOrEqual|greater|greaterOrEqual|length|countOf|convert)$/;

function standsIn(value: Value, variable: Variable, inContainers: boolean): boolean {
  if (value.kind === 'variable') return value.variable === variable;
  if (value.kind !== 'computed')
    return inContainers && childrenOf(value).some((child) => standsIn(child, variable, true));
  const isPlain = PLAIN.test(value.operator) || (value.operator === 'equal' && variable.type === 'count');
  return isPlain && value.operands.some((operand) => standsIn(operand, variable, false));
}

export type Producer = StatementOf<'call' | 'collect' | 'invoke'>;

/** Whether the next statement works out the result's variable exactly once, if that is its only use. */
export function goesInto(statement: Statement, next: Statement | undefined): statement is Producer {
  const { kind } = statement;
  if (kind !== 'call' && kind !== 'collect' && kind !== 'invoke') return false;
  const { variable } = statement;
  if (variable?.origin !== 'generated' || !next) return false;
  if (next.kind === 'value' && next.value.kind === 'variable' && next.variable.isAssigned)
    return next.value.variable === variable;
  const isOfFunction = kind === 'invoke';
  const takes =
    /^(return|assign|if|invoke|forEach)$/.test(next.kind) || (isOfFunction && next.kind !== 'while');
  return takes && valuesIn(next).some((value) => standsIn(value, variable, isOfFunction));
}
