// Where the runtime would corrupt what was plainly meant, we keep what was written, and warn.
import { date, int, long, regex, UUID, UUID_BINARY } from './spellings';

export const repairs = [
  ['shell', '9007199254740993', long('9007199254740993'), 'exact-number'],
  ['javascript', '-9007199254740993', long('-9007199254740993'), 'exact-number'],
  ['shell', 'NumberLong(9007199254740993)', long('9007199254740993'), 'exact-number'],
  ['shell', 'NumberDecimal(1.10)', { $numberDecimal: '1.10' }, 'exact-number'],
  ['javascript', 'new Long(-5)', long(-5), 'exact-number'],
  ['javascript', '/a.b/s', regex('a.b', 's'), 'regex-flags'],
  ['shell', '/a/u', regex('a', 'u'), 'regex-flags'],
  ['javascript', '/a/gi', regex('a', 'i'), 'regex-flags'],
  ['python', 're.compile("a")', regex('a'), 'regex-flags'],
  ['javascript', '({ $where: () => this.a })', { $where: { $code: '() => this.a' } }, 'function-as-code'],
  ['shell', 'Date("2019-02-12")', date('2019-02-12'), 'date-without-new'],
  ['javascript', 'new Date(2019, 12, 1)', date('2020-01-01'), 'assumed-utc'],
  ['shell', 'new Date("2019-02-12 11:31")', date('2019-02-12T11:31Z'), 'assumed-utc'],
  ['shell', 'new Date("2019-2-3")', date('2019-02-03'), 'assumed-utc'],
  ['python', 'datetime.fromtimestamp(0)', date('1970-01-01'), 'assumed-utc'],
  ['python', `uuid.UUID("${UUID}")`, UUID_BINARY, 'bare-uuid'],
  ['python', '[true, null]', [true, null], 'json-literal'],
  ['javascript', '({ __proto__: 1 })', { ['__proto__']: int(1) }, 'prototype-key'],
] as const;
