// The bson package's parser changes some numbers without a word: it reads 1e-99999 as 1E-6176, and "-" as -0.
import { Decimal } from 'decimal.js';

const PRECISION = 34;
const LEAST_EXPONENT = -6176;
const GREATEST_EXPONENT = 6111;

/** The application may have set other limits on the package's shared class. */
const Exact = Decimal.clone({ defaults: true, rounding: Decimal.ROUND_HALF_EVEN });

/** decimal.js drops trailing zeros, so the `exponent` of the last digit is kept beside the value. */
interface Scaled {
  readonly value: Decimal;
  readonly exponent: number;
}

function scaledOf(text: string, mayRound: boolean): Scaled {
  const match = /^[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(text);
  if (!match) throw new RangeError('this is not a decimal number');
  const [, whole, fraction = '', power = 0] = match;
  const written = new Exact(text);
  const value =
    written.e - PRECISION < LEAST_EXPONENT
      ? written.toDecimalPlaces(-LEAST_EXPONENT)
      : written.toSignificantDigits(PRECISION);
  if (!value.isFinite() || value.e >= GREATEST_EXPONENT + PRECISION)
    throw new RangeError('this is too large');
  // decimal.js itself reads a number below 1e-9000000000000000 as zero.
  const isExact = value.isZero() ? !/[1-9]/.test(whole + fraction) : value.equals(written);
  if (!isExact && !mayRound) throw new RangeError('this would be rounded');
  const least = value.isZero() ? LEAST_EXPONENT : Math.max(value.e - PRECISION + 1, LEAST_EXPONENT);
  return { value, exponent: Math.min(Math.max(Number(power) - fraction.length, least), GREATEST_EXPONENT) };
}

function textOf({ value, exponent }: Scaled): string {
  const sign = value.isNegative() ? '-' : '';
  if (exponent <= 0 && (value.isZero() ? exponent : value.e) >= -6)
    return sign + value.abs().toFixed(-exponent);
  if (value.isZero()) return `${sign}0E${exponent > 0 ? '+' : ''}${exponent}`;
  return value.toExponential(value.e - exponent).toUpperCase();
}

/** The canonical text of the Decimal128 that holds a number. Throws a RangeError where none does. */
export function decimalText(text: string, mayRound = false): string {
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith('-') ? '-Infinity' : 'Infinity';
  return /^[+-]?nan$/i.test(text) ? 'NaN' : textOf(scaledOf(text, mayRound));
}

/** Whether a double is exactly the whole number that these digits spell. */
export function isExactly(double: number, digits: string): boolean {
  return Number.isFinite(double) && new Exact(digits).equals(BigInt(double));
}
