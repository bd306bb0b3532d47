// The way from a run-time expression to its language's table of operators.
import { allStatements } from '../ir/blocks';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Block } from '../ir/flow';
import { valuesIn } from '../ir/statements';
import type { Dialect, Statement } from '../ir/statements';
import { partsOf, someValue } from '../ir/values';
import type { Computed, Value } from '../ir/values';
import { heldType } from '../ir/variables';
import type { Variable } from '../ir/variables';
import { parenthesized } from '../layout';
import type { Doc } from '../layout';
import type { Context } from './context';
import { isRanked } from './flow-generator';
import type { Expression, FlowGenerator } from './flow-generator';

const NEEDS_TYPES = /^(add|less|lessOrEqual|greater|greaterOrEqual)$/;

const SETTLED_BY: Record<Dialect, string> = {
  javascript: 'convert it with Number(…) or String(…), or give a parameter its type in a JSDoc comment',
  python: 'convert it with int(…), float(…) or str(…), or annotate the parameter',
  typed: 'declare the variable, or cast it',
};

export function enclosed(expression: Expression, rank: number): Doc {
  if (!isRanked(expression)) return expression;
  return expression.rank < rank ? parenthesized(expression.code) : expression.code;
}

export function refuseUnknownType(at: Value, context: Context): never {
  const message = `${context.title} needs a type here, and nothing shows one; ${SETTLED_BY[context.dialect]}`;
  return refuse('unknown-type', message, at);
}

/** The input's own language goes on as the input does, and every other may stop. */
export function warnOfAssumptions(statements: Block, warn: Warn): void {
  const visit = (value: Value): void => {
    if (value.kind === 'computed' && value.assumption) warn('assumed-type', value.assumption, value);
    partsOf(value).forEach(visit);
  };
  for (const statement of allStatements(statements)) valuesIn(statement).forEach(visit);
}

export function computedExpression(node: Computed, flow: FlowGenerator, context: Context): Expression {
  const { operator, operands, type } = node;
  if (node.native && flow.dialect === context.dialect) return context.expression(node.native);
  const emit = flow.operators[operator];
  if (!emit)
    return refuse(
      'unsupported-operation',
      `this run-time expression cannot be written in ${context.title}`,
      node,
    );
  if (flow.isTyped && (type === 'number' || (NEEDS_TYPES.test(operator) && heldType(operands[0]!) === 'any')))
    refuseUnknownType(node, context);
  return emit(node, context);
}

const differsEachTime = (value: Value): boolean =>
  value.kind === 'computed' ? value.operator === 'random' : /^(new|now)/.test(value.kind);

/**
 * For an operand that the code repeats. It is worked out before the statement, under a name from the camelCase `base`,
 * unless it is a constant or a name, or stands where it may never be worked out.
 */
export function once(value: Value, base: string, context: Context): Value {
  if (value.kind !== 'computed' && value.kind !== 'field' && !differsEachTime(value)) return value;
  if (context.isConditional) {
    const differs = (each: Value): boolean => each.kind !== 'variable' && differsEachTime(each);
    if (value.kind === 'field' || !someValue(value, differs)) return value;
    refuse('application-logic', `${context.title} needs this value twice; give it a name first`, value);
  }
  const variable: Variable = { name: base, type: heldType(value), origin: 'generated' };
  context.setUpWith([{ kind: 'value', variable, value, start: value.start, end: value.end }], variable);
  return build.reference(variable, value);
}

function statementsFor(node: Computed, variable: Variable): Statement[] {
  const [first, second, third] = node.operands as [Value, Value, Value?];
  const at = { start: node.start, end: node.end };
  const own = build.reference(variable, at);
  const start = (value: Value): Statement => ({ kind: 'value', variable, value, ...at });
  const assign = (value: Value): Statement[] => [{ kind: 'assign', variable, value, ...at }];
  const when = (test: Value, whenTrue: Statement[], whenFalse: Statement[] = []): Statement => ({
    kind: 'if',
    test,
    whenTrue,
    whenFalse,
    ...at,
  });
  switch (node.operator) {
    case 'and':
      return [start(first), when(own, assign(second))];
    case 'or':
      return [start(first), when(build.computed('not', [own], 'boolean', at), assign(second))];
    case 'orElse':
      return [start(first), when(build.computed('isNull', [own], 'boolean', at), assign(second))];
    case 'choose':
      return [{ kind: 'declare', variable, ...at }, when(first, assign(second), assign(third!))];
    default: {
      const add: Statement = { kind: 'append', variable, path: [], value: second, ...at };
      const body = [third ? when(third, [add]) : add];
      return [start(build.array([], at)), { kind: 'forEach', item: node.item!, subject: first, body, ...at }];
    }
  }
}

/** Writes an `and`, an `or`, an `orElse`, a `choose` or a `map` as statements before this one, and gives their variable. */
export function byStatements(node: Computed, base: string, context: Context): Value {
  const isList = node.operator === 'map';
  const variable: Variable = {
    name: base,
    type: node.type,
    origin: 'generated',
    isAssigned: !isList,
    isChanged: isList,
  };
  context.setUpWith(statementsFor(node, variable), variable);
  return build.reference(variable, node);
}
