import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { fractionMicroseconds, MONTHS, zoneMinutes } from '../../values/calendar';
import type { WrittenTime } from '../../values/calendar';

const MONTH = '1[0-2]|0?[1-9]';
const DIRECTIVES: Readonly<Record<string, string>> = {
  Y: '\\d{4}',
  y: '\\d\\d',
  m: MONTH,
  d: '3[01]|[12]\\d|0?[1-9]',
  H: '2[0-3]|[01]?\\d',
  I: MONTH,
  M: '[0-5]?\\d',
  S: '[0-5]?\\d',
  f: '\\d{1,6}',
  p: '[ap]m',
  z: 'Z|[+-]\\d\\d:?\\d\\d',
  b: MONTHS.map((month) => month.slice(0, 3)).join('|'),
  B: MONTHS.join('|'),
};

/** The directives whose meaning does not depend on the machine, with English names for the months. */
export function strptime(text: string, format: string, at: Span): WrittenTime {
  const used = new Set<string>();
  const pattern = format.replace(/%(.?)|(\s+)|[^\w\s]/g, (match, directive?: string, space?: string) => {
    if (directive === undefined || directive === '%') return space ? '\\s+' : `\\${match[0]}`;
    if (!DIRECTIVES[directive] || used.has(directive))
      refuse('invalid-argument', `the directive ${match} cannot be translated here`, at);
    used.add(directive);
    return `(?<${directive}>${DIRECTIVES[directive]})`;
  });
  const match =
    new RegExp(`^${pattern}$`, 'i').exec(text) ??
    refuse('invalid-value', `${excerpt(text)} does not match the format ${excerpt(format)}`, at);
  const { Y, y, m, b, B, d, H, I, M, S, f, p, z } = match.groups ?? {};
  const monthName = (b ?? B)?.toLowerCase();
  return {
    year: Number(Y ?? (y ? Number(y) + (Number(y) < 69 ? 2000 : 1900) : 1900)),
    month: monthName ? MONTHS.findIndex((month) => month.startsWith(monthName)) + 1 : Number(m ?? 1),
    day: Number(d ?? 1),
    hour: I ? (Number(I) % 12) + (p?.toLowerCase() === 'pm' ? 12 : 0) : Number(H ?? 0),
    minute: Number(M ?? 0),
    second: Number(S ?? 0),
    microsecond: fractionMicroseconds(f),
    offsetMinutes: zoneMinutes(z),
  };
}
