import assert from 'node:assert/strict';
import { assertSame, readPrinted } from '../harness/printed';
import type { ProgramCase } from '../harness/programs';
import { ownValues } from './values';

export interface ValueProgram extends ProgramCase {
  /** Checks the one line printed. Without it, the program must fail. */
  verify?(printed, during: { start: number; end: number }): void;
}

const prints = (line: string) => (printed) => assertSame('the line printed', printed, readPrinted(line));

const PRINTED_VALUES = /^shape\/(bare|empt|pipeline|array$|mixed)|^hostile\/string|^random\/\d$/;

const literals = ownValues
  .filter(({ name }) => PRINTED_VALUES.test(name))
  .map(({ name, from, text, shape }) => ({
    name: `program/${name}`,
    from,
    text,
    verify: prints(shape === 'document' ? text : `{"value": ${text}}`),
  }));

function assertAbout(milliseconds: number, { start, end }, tolerance = 1): void {
  assert(milliseconds >= start - tolerance && milliseconds <= end + tolerance, `${milliseconds} is not now`);
}

const now = (name: string, expression: string, offset: number): ValueProgram => ({
  name: `program/${name}`,
  from: 'shell',
  text: `{ at: ${expression} }`,
  verify: ({ at }, during) => assertAbout(Number(at.$date.$numberLong) - offset, during),
});

/** The last two land before 1970, and further on than a count of nanoseconds reaches. */
const OFFSETS = [1, -1500, 90 * 60_000, 400 * 864e5, -80 * 365 * 864e5, 400 * 365 * 864e5 + 1];

const PARAMETERS = {
  string: '"a \\"b\\" é"',
  int32: '{"$numberInt": "5"}',
  int64: '{"$numberLong": "9007199254740993"}',
  date: '{"$date": {"$numberLong": "1549971074828"}}',
  id: '{"$oid": "5ab901c29ee65f5c8550c5b9"}',
  list: '[{"$numberDouble": "1.5"}, null, true]',
  nested: '{"b": {}, "a": []}',
};

export const valuePrograms: ValueProgram[] = [
  ...literals,
  now('now', 'new Date()', 0),
  now('now minus a day', 'new Date(Date.now() - 864e5)', -864e5),
  now('now plus 90 days and a bit', 'new Date(Date.now() + 90 * 864e5 + 1500)', 90 * 864e5 + 1500),
  {
    name: 'program/now in milliseconds',
    from: 'shell',
    text: '{ at: Date.now() - 1500 }',
    verify: ({ at }, during) => assertAbout(Number(at.$numberDouble) + 1500, during),
  },
  {
    name: 'program/ObjectId of a parameter',
    from: 'shell',
    text: '{ a: ObjectId(digits) }',
    env: { PARAM_digits: '"5ab901c29ee65f5c8550c5b9"' },
    verify: prints('{"a": {"$oid": "5ab901c29ee65f5c8550c5b9"}}'),
  },
  {
    name: 'program/one reading of the clock',
    from: 'shell',
    text: `const now = new Date()
const week = new Date(now.getTime() - 7 * 864e5)
const times = {
  now,
  dates: [week, ${OFFSETS.map((offset) => `new Date(now.getTime() + ${offset})`).join(', ')}],
  numbers: [now.getTime(), now.getTime() - 1500],
}`,
    verify({ now, dates, numbers }, during) {
      const start = Number(now.$date.$numberLong);
      assertAbout(start, during);
      assertSame(
        'the dates',
        dates.map(({ $date }) => $date.$numberLong - start),
        [-7 * 864e5, ...OFFSETS],
      );
      assertSame(
        'the numbers',
        numbers.map(({ $numberDouble }) => $numberDouble - start),
        [0, -1500],
      );
    },
  },
  {
    name: 'program/new ObjectId',
    from: 'shell',
    text: '{ a: ObjectId(), b: [ObjectId()] }',
    verify({ a, b: [b] }, during) {
      assertAbout(parseInt(a.$oid.slice(0, 8), 16) * 1000, during, 1000);
      assert.match(b.$oid, /^[\da-f]{24}$/);
      assert.notEqual(a.$oid, b.$oid);
    },
  },
  {
    name: 'program/new UUID',
    from: 'shell',
    text: '{ a: UUID(), b: UUID() }',
    verify({ a, b }) {
      assert.equal(a.$binary.subType, 4);
      assert.match(Buffer.from(a.$binary.base64, 'base64').toString('hex'), /^.{12}4.{3}[89ab].{15}$/);
      assert.notEqual(a.$binary.base64, b.$binary.base64);
    },
  },
  {
    name: 'program/parameters of each type',
    from: 'shell',
    text: `{ ${Object.keys(PARAMETERS).map((name) => `${name}: ${name}Value`)} }`,
    env: Object.fromEntries(Object.entries(PARAMETERS).map(([name, text]) => [`PARAM_${name}Value`, text])),
    verify: prints(`{${Object.entries(PARAMETERS).map(([name, text]) => `"${name}": ${text}`)}}`),
  },
  {
    name: 'program/parameters named like keywords',
    from: 'shell',
    text: '{ a: [type, end, lambda, fn, int, object], b: { $in: [user_id, userId, type] }, c: [value, document, bson, main] }',
    env: Object.fromEntries(
      'type end lambda fn int object user_id userId value document bson main'
        .split(' ')
        .map((name) => [`PARAM_${name}`, `"${name}"`]),
    ),
    verify: prints(`{"a": ["type", "end", "lambda", "fn", "int", "object"],
      "b": {"$in": ["user_id", "userId", "type"]}, "c": ["value", "document", "bson", "main"]}`),
  },
  {
    name: 'program/relaxed parameter',
    from: 'shell',
    text: '{ a: limit }',
    env: { PARAM_limit: '5' },
    verify: prints('{"a": {"$numberInt": "5"}}'),
  },
  { name: 'program/missing parameter', from: 'shell', text: '{ a: absent }', env: {} },
  {
    name: 'program/malformed parameter',
    from: 'shell',
    text: '{ a: broken }',
    env: { PARAM_broken: '{"a":' },
  },
];
