import type { Value } from '../../ir/values';
import { repeatsFreshValue, somePart } from '../families/jvm/operands';

/** Whether an operand that may be skipped needs a name for one of its parts, and so becomes an `if`. */
export const needsStatements = (value: Value): boolean => somePart(value, repeatsFreshValue);
