// The bson package's parser changes some numbers without a word: it reads 1e-99999 as 1E-6176, and "-" as -0.

const PRECISION = 34;
const LEAST_EXPONENT = -6176;
const GREATEST_EXPONENT = 6111;

/** The number is `digits` times ten to the `exponent`. Zero has no digits. */
interface Parts {
  readonly sign: string;
  readonly digits: string;
  readonly exponent: number;
}

function partsOf(text: string): Parts {
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(text);
  if (!match) throw new RangeError('this is not a decimal number');
  const [, sign, whole, fraction = '', exponent = 0] = match;
  return {
    sign: sign === '-' ? sign : '',
    digits: (whole + fraction).replace(/^0+/, ''),
    exponent: Number(exponent) - fraction.length,
  };
}

/** Brings a number within the format's digits and exponents. Rounding is to the nearest, and a tie to even. */
function fitted({ sign, digits, exponent }: Parts, mayRound: boolean): Parts {
  if (!digits)
    return { sign, digits, exponent: Math.min(Math.max(exponent, LEAST_EXPONENT), GREATEST_EXPONENT) };
  const excess = Math.max(digits.length - PRECISION, LEAST_EXPONENT - exponent);
  if (excess > 0) {
    const kept = digits.slice(0, -excess);
    const dropped = (excess > digits.length ? '0' : '') + digits.slice(-excess);
    if (!mayRound && /[1-9]/.test(dropped)) throw new RangeError('this would be rounded');
    const roundsUp = /^50*$/.test(dropped) ? /[13579]$/.test(kept) : dropped >= '5';
    const rounded = String(BigInt(kept) + BigInt(roundsUp)).replace(/^0/, '');
    return fitted(
      { sign, digits: rounded, exponent: Math.max(exponent + excess || 0, LEAST_EXPONENT) },
      mayRound,
    );
  }
  const padding = Math.max(exponent - GREATEST_EXPONENT, 0);
  if (digits.length + padding > PRECISION) throw new RangeError('this is too large');
  return { sign, digits: digits + '0'.repeat(padding), exponent: exponent - padding };
}

function textOf(parts: Parts): string {
  const { sign, exponent } = parts;
  const digits = parts.digits || '0';
  const scientific = exponent + digits.length - 1;
  if (exponent > 0 || scientific < -6)
    return `${sign}${digits.replace(/^\d(?=\d)/, '$&.')}E${scientific < 0 ? '' : '+'}${scientific}`;
  if (exponent === 0) return sign + digits;
  const padded = digits.padStart(1 - exponent, '0');
  return `${sign}${padded.slice(0, exponent)}.${padded.slice(exponent)}`;
}

/** The canonical text of the Decimal128 that holds a number. Throws a RangeError where none does. */
export function decimalText(text: string, mayRound = false): string {
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith('-') ? '-Infinity' : 'Infinity';
  return /^[+-]?nan$/i.test(text) ? 'NaN' : textOf(fitted(partsOf(text), mayRound));
}
