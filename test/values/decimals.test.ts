import { Decimal128 } from 'bson';
import { Decimal } from 'decimal.js';
import fc from 'fast-check';
import { transpile } from '../../src';
import { decimalText } from '../../src/values/decimals';

function attempt(parse) {
  try {
    return parse().toString();
  } catch {
    return undefined;
  }
}

const digits = fc.string({ unit: fc.constantFrom(...'00000145599'), maxLength: 30, size: 'max' });
const exponents = fc.oneof(
  fc.integer({ min: -45, max: 45 }),
  fc.integer({ min: -6230, max: -6140 }),
  fc.integer({ min: 6070, max: 6190 }),
);
const numbers = fc
  .tuple(fc.constantFrom('', '-', '+'), digits, fc.option(digits), fc.option(exponents))
  .filter(([, whole, fraction]) => Boolean(whole || fraction))
  .map(
    ([sign, whole, fraction, power]) =>
      sign + whole + (fraction === null ? '' : `.${fraction}`) + (power === null ? '' : `e${power}`),
  );
const holds = (check) => fc.assert(fc.property(numbers, check), { seed: 1, numRuns: 4000 });

test('a number keeps its value, and has the text that bson gives wherever bson keeps the value too', () => {
  holds((text) => {
    const ours = attempt(() => decimalText(text));
    const theirs = attempt(() => Decimal128.fromString(text));
    if (theirs && new Decimal(theirs).equals(text)) expect(ours).toBe(theirs);
    if (!ours) return;
    expect(new Decimal(ours).equals(text)).toBe(true);
    expect(Decimal128.fromString(ours).toString()).toBe(ours);
  });
});

test('rounding is to the nearest, and a tie to even', () => {
  holds((text) => {
    const exact = new Decimal(text);
    const nearest =
      exact.e - 33 < -6176
        ? exact.toDecimalPlaces(6176, Decimal.ROUND_HALF_EVEN)
        : exact.toSignificantDigits(34, Decimal.ROUND_HALF_EVEN);
    const ours = attempt(() => decimalText(text, true));
    expect(ours && new Decimal(ours).toString()).toBe(nearest.e > 6144 ? undefined : nearest.toString());
  });
});

test.each(['inf', '-Infinity', 'nan', '-NaN', '-0', '0e99999', '0e-99999', '1E+3', '.5', '5.'])(
  '%s is read as bson reads it',
  (text) => {
    expect(decimalText(text)).toBe(Decimal128.fromString(text).toString());
  },
);

test.each([
  '',
  '.',
  '-',
  'e5',
  '1e',
  '1.2.3',
  ' 1',
  '0x10',
  '1e99999',
  '1e-99999',
  '040000000000000.0000000000000000000005',
])('"%s" is refused', (text) => {
  expect(() => transpile(`NumberDecimal("${text}")`, { from: 'shell', to: 'ejson' })).toThrow(
    /is not a decimal number|cannot be held exactly/,
  );
});
