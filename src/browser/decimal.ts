// What the browser build has in place of decimal.js, 13 KB gzipped, of which the readers use one comparison.
import { partsOf } from '../symbols/decimals';

function shortest(text: string): string {
  if (/Infinity$/.test(text)) return text;
  const { sign, digits, exponent } = partsOf(text);
  const significant = digits.replace(/0+$/, '');
  return significant && `${sign}${significant}e${exponent + digits.length - significant.length}`;
}

export class Decimal {
  constructor(private readonly text: string) {}

  equals(other: string): boolean {
    return shortest(this.text) === shortest(other);
  }
}
