import fc from 'fast-check';

const digits = fc.string({ unit: fc.constantFrom(...'00000145599'), maxLength: 30, size: 'max' });
const exponents = fc.oneof(
  fc.integer({ min: -45, max: 45 }),
  fc.integer({ min: -6230, max: -6140 }),
  fc.integer({ min: 6070, max: 6190 }),
);

/** Numbers near the limits of a Decimal128's digits and exponents, with many ties. */
export const decimalTexts = fc.sample(
  fc
    .tuple(fc.constantFrom('', '-', '+'), digits, fc.option(digits), fc.option(exponents))
    .filter(([, whole, fraction]) => Boolean(whole || fraction))
    .map(
      ([sign, whole, fraction, power]) =>
        sign + whole + (fraction === null ? '' : `.${fraction}`) + (power === null ? '' : `e${power}`),
    ),
  { seed: 1, numRuns: 4000 },
);

/** The text that `read` gives, or null where it throws. */
export function attempt(read) {
  try {
    return read().toString();
  } catch {
    return null;
  }
}
