// JavaScript has two empty values, and the output one. A strict comparison needs to know which a value may be.
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import type { Facts } from '../hindsight';
import { isUndefined } from '../terms';
import type { Evaluation } from '../vocabulary';

export type Absence = Pick<Facts, 'mayBeNull' | 'mayBeUndefined'>;

const NULL: Absence = { mayBeNull: true };
const UNDEFINED: Absence = { mayBeUndefined: true };
const EITHER: Absence = { ...NULL, ...UNDEFINED };

export const absenceOfAny = (values: readonly Value[], evaluation: Evaluation): Absence =>
  Object.assign({}, ...values.map((each) => absenceOf(each, evaluation)));

function absenceIn(variable: Variable, evaluation: Evaluation): Absence {
  const { known, source, absence } = evaluation.variables.of(variable);
  const origin = (known ?? source) as Value | undefined;
  if (origin) return absenceOf(origin, evaluation);
  if (absence) return absence;
  const { mayBeNull, mayBeUndefined } = evaluation.variables.factsOf(variable);
  const isResult = variable.type === 'optionalDocument' && !mayBeUndefined;
  return { ...((mayBeNull || isResult) && NULL), ...(mayBeUndefined && UNDEFINED) };
}

export function absenceOf(value: Value, evaluation: Evaluation): Absence {
  if (value.kind === 'null') return isUndefined(value) ? UNDEFINED : NULL;
  if (value.kind === 'field') return EITHER;
  if (value.kind === 'variable') return absenceIn(value.variable, evaluation);
  if (value.kind !== 'computed' || (value.type !== 'any' && value.type !== 'optionalDocument')) return {};
  if (value.absence) return value.absence === 'null' ? NULL : UNDEFINED;
  const { operator, operands } = value;
  if (operator === 'choose' || operator === 'orElse') return absenceOfAny(operands.slice(1), evaluation);
  if (operator === 'at') return absenceOfItems(operands[0]!, evaluation);
  return operator === 'get' ? EITHER : NULL;
}

/** A list from the server holds no `undefined`, but one that the script fills may. */
export function absenceOfItems(list: Value, evaluation: Evaluation): Absence {
  if (list.kind === 'array') return absenceOfAny(list.elements, evaluation);
  if (list.kind === 'computed') {
    if (list.operator === 'map') return absenceOf(list.operands[1]!, evaluation);
    return list.operator === 'as' ? absenceOfItems(list.operands[0]!, evaluation) : EITHER;
  }
  if (list.kind !== 'variable') return NULL;
  const { variable } = list;
  const { known, source } = evaluation.variables.of(variable);
  const origin = (known ?? source) as Value | undefined;
  if (variable.isChanged || variable.isAssigned) return EITHER;
  return origin ? absenceOfItems(origin, evaluation) : NULL;
}

/** For a variable of our own, which holds one of these. */
export function noteAbsence(variable: Variable, values: readonly Value[], evaluation: Evaluation): void {
  evaluation.variables.of(variable).absence = absenceOfAny(values, evaluation);
}
