// A test of whether a document was found becomes a match or a method of its `Option`, inside which it is plain.
import { valuesIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { somePart } from '../families/jvm/operands';
import { FOUND, shapeOfVariable, withShapes } from './shapes';

export interface Presence {
  readonly variable: Variable;
  /** What the test gives where the document is there. */
  readonly outcome: boolean;
  /** What follows the option to leave out a document that the test takes for false. */
  readonly filter: string;
}

export function asPresence(test: Value, context: Context): Presence | undefined {
  if (!isOperator(test, 'not', 'isNull', 'isTruthy', 'isFilled')) return undefined;
  const [subject] = test.operands as [Value];
  if (test.operator === 'not') {
    const inner = asPresence(subject, context);
    return inner && { ...inner, outcome: !inner.outcome };
  }
  if (subject.kind !== 'variable') return undefined;
  const { variable } = subject;
  if (shapeOfVariable(variable, context) !== FOUND || variable.isAssigned || context.isInlined(variable))
    return undefined;
  const filter = test.operator === 'isFilled' ? '.filter(_.nonEmpty)' : '';
  return { variable, outcome: test.operator !== 'isNull', filter };
}

export const optionOf = ({ variable, filter }: Presence, context: Context): string =>
  context.name(variable) + filter;

/** Writes code in which the variable's name stands for the document itself. */
export const whereFound = <T>({ variable }: Presence, context: Context, write: () => T): T =>
  withShapes([[variable, 'Document']], context, write);

const SKIPS = /^(and|or|choose|orElse|map|environmentOr|environmentOrIfEmpty)$/;

function surelyOpens(value: Value, variable: Variable): boolean {
  if (value.kind === 'field') return value.variable === variable;
  const parts = partsOf(value);
  if (isOperator(value, 'as') && parts[0]!.kind === 'variable') return parts[0]!.variable === variable;
  const sure = value.kind === 'computed' && SKIPS.test(value.operator) ? parts.slice(0, 1) : parts;
  return sure.some((part) => surelyOpens(part, variable));
}

/** Whether the statement stops before it does anything, unless the variable holds a document. */
export const isNeededBy = (statement: Statement, variable: Variable, context: Context): boolean =>
  shapeOfVariable(variable, context) === FOUND &&
  !variable.isAssigned &&
  valuesIn(statement).some((value) => surelyOpens(value, variable));

export const isReadBy = ({ variable }: Presence, value: Value): boolean =>
  somePart(value, (part) => 'variable' in part && part.variable === variable);
