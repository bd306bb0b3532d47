import { Decimal128 } from 'bson';
import { transpile } from '../../src';
import { decimalText } from '../../src/values/decimals';
import { attempt, decimalTexts } from '../drivers/cases/decimals';

/** The same for every spelling of one number: its sign, its digits without zeros around them, and their exponent. */
function valueOf(text) {
  const [, sign, whole, fraction = '', power = 0] = /^\+?(-?)(\d*)(?:\.(\d*))?(?:e(.+))?$/i.exec(text)!;
  const digits = (whole + fraction).replace(/0+$/, '');
  return digits ? `${sign}${BigInt(digits)}e${Number(power) + whole.length - digits.length}` : `${sign}0`;
}

test('a number keeps its value, and has the text that bson gives wherever bson keeps the value too', () => {
  for (const text of decimalTexts) {
    const ours = attempt(() => decimalText(text));
    const theirs = attempt(() => Decimal128.fromString(text));
    if (theirs && valueOf(theirs) === valueOf(text)) expect(ours).toBe(theirs);
    if (!ours) continue;
    expect(valueOf(ours)).toBe(valueOf(text));
    expect(Decimal128.fromString(ours).toString()).toBe(ours);
  }
});

test.each([
  [`1.${'0'.repeat(33)}5`, `1.${'0'.repeat(33)}`],
  [`1.${'0'.repeat(32)}15`, `1.${'0'.repeat(32)}2`],
  [`1.${'0'.repeat(33)}51`, `1.${'0'.repeat(32)}1`],
  ['9'.repeat(35), `1.${'0'.repeat(33)}E+35`],
  ['5e-6177', '0E-6176'],
  ['-15e-6177', '-2E-6176'],
  [`${'9'.repeat(35)}e6110`, null],
])('%s is rounded to the nearest, and a tie to even', (text, rounded) =>
  expect(attempt(() => decimalText(text, true))).toBe(rounded),
);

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
  '1e99999999999999999999',
  '1e-99999999999999999999',
  '040000000000000.0000000000000000000005',
])('"%s" is refused', (text) => {
  expect(() => transpile(`NumberDecimal("${text}")`, { from: 'shell', to: 'ejson' })).toThrow(
    /is not a decimal number|cannot be held exactly/,
  );
});
