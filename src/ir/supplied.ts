import type { Value } from './values';

/**
 * Whether a number is the application's own, at most negated or moved by a whole constant. In a language whose numbers
 * carry their type, it then needs no `storeFitted`: it is sent as the kind of number that the application gave.
 */
export function keepsItsKind(value: Value): boolean {
  if (value.kind === 'variable') {
    const { variable } = value;
    return variable.value
      ? keepsItsKind(variable.value)
      : variable.origin === 'free' || Boolean(variable.isSupplied);
  }
  if (value.kind !== 'computed' || !/^(negate|add|subtract|as)$/.test(value.operator)) return false;
  const isWhole = (each: Value): boolean => 'value' in each && Number.isInteger(each.value);
  const [only, second] = value.operands.filter((each) => !isWhole(each));
  return only !== undefined && !second && keepsItsKind(only);
}
