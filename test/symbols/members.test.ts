import * as bson from 'bson';
import { runInThisContext } from 'node:vm';
import { execFileSync } from 'node:child_process';
import { parse, toBSON, transpile } from '../../src';

const CLASSES = ['ObjectId', 'Long', 'Timestamp', 'DBRef', 'Code', 'Int32', 'Double', 'BSONSymbol'];
const canonical = (v) =>
  bson.EJSON.stringify(
    bson.deserialize(bson.serialize({ v }, { ignoreUndefined: false }), { promoteValues: false }),
    { relaxed: false },
  );
const folded = (expression) => toBSON(parse(`[${expression}]`, { from: 'javascript' }))[0];
const run = (expression) =>
  runInThisContext(`(${CLASSES}) => ${expression}`)(...CLASSES.map((name) => bson[name]));
const warnings = (text) => transpile(text, { from: 'shell', to: 'ejson' }).warnings.map(({ code }) => code);
const words = (text) => text.trim().split(/\s+/);

function expectAsRun(expressions) {
  const results = (evaluate) => expressions.map((each) => `${each} is ${canonical(evaluate(each))}`);
  expect(results(folded)).toEqual(results(run));
}

const calls = (receivers, names, operands = ['']) =>
  receivers.flatMap((receiver) =>
    words(names).flatMap((name) => operands.map((operand) => `${receiver}.${name}(${operand})`)),
  );
const accesses = (receivers, names) =>
  receivers.flatMap((receiver) => words(names).map((name) => `${receiver}.${name}`));

const LONGS = [
  '0',
  '1',
  '-1',
  '-7',
  '4294967296',
  '2147483648',
  '9007199254740993',
  '9223372036854775807',
  '-9223372036854775808',
].map((digits) => `Long.fromString("${digits}")`);
const TIMESTAMPS = [
  [0, 0],
  [1, 2],
  [1, 4294967295],
  [4294967295, 3],
].map(([t, i]) => `new Timestamp({ t: ${t}, i: ${i} })`);
const ACCESSORS = `toInt toNumber toBigInt toString getLowBits getLowBitsUnsigned getHighBits getHighBitsUnsigned
  getNumBitsAbs isZero eqz isNegative isPositive isOdd isEven`;
const COMPARISONS = `compare comp equals eq notEquals neq ne lessThan lt lessThanOrEqual lte le
  greaterThan gt greaterThanOrEqual gte ge`;
const ID = 'new ObjectId("5ab901c29ee65f5c8550c5b9")';
const DATES = ['0', '-1', '1549971074828', '-62198755200000', '253402300800000'].map(
  (time) => `new Date(${time})`,
);
const FIELDS = 'FullYear Month Date Day Hours Minutes Seconds Milliseconds';

describe('a folded member gives what the real class gives', () => {
  test('Long', () => {
    const operands = [...LONGS.slice(1), '3', '-2.9', '"12"'];
    expectAsRun([
      ...accesses(LONGS, 'low high unsigned'),
      ...calls(LONGS, `${ACCESSORS} negate neg not toSigned`),
      ...calls(LONGS, 'toString', ['2', '16', '36']),
      ...calls(
        LONGS,
        `${COMPARISONS} add subtract sub multiply mul divide div modulo mod rem and or xor`,
        operands,
      ),
      ...calls(LONGS, 'shiftLeft shl shiftRight shr shiftRightUnsigned shru shr_u', [
        '0',
        '1',
        '32',
        '63',
        '65',
        '-1',
        'Long.fromInt(4)',
      ]),
    ]);
  });

  test('Timestamp', () => {
    expectAsRun([
      ...accesses(TIMESTAMPS, 't i low high unsigned'),
      ...calls(TIMESTAMPS, ACCESSORS.replace('toBigInt', '')),
      ...calls(TIMESTAMPS, COMPARISONS, TIMESTAMPS),
    ]);
  });

  test('ObjectId', () => {
    const others = [
      ID,
      '"5AB901C29EE65F5C8550C5B9"',
      '"x"',
      'null',
      'new ObjectId("000000000000000000000000")',
    ];
    expectAsRun([
      ...calls([ID], 'toString toHexString toJSON getTimestamp'),
      ...calls([ID], 'equals', others),
    ]);
  });

  test('DBRef, Code and the wrappers', () => {
    const references = [`new DBRef("c", ${ID})`, `new DBRef("c", 1, "d", { x: 1 })`, 'new DBRef("d.c", 1)'];
    expectAsRun([
      ...accesses(references, 'collection namespace oid db fields'),
      ...accesses(['new Code("f()")', 'new Code("f(a)", { a: 1 })'], 'code scope'),
      ...calls(['new Int32(4)', 'new Double(4.5)', 'new BSONSymbol("s")'], 'valueOf toString'),
    ]);
  });

  test('Date', () => {
    const names = `${FIELDS.replace(/\w+/g, 'getUTC$&')} getTime valueOf toISOString toJSON toUTCString toGMTString`;
    expectAsRun(calls(DATES, names));
    expect(calls([DATES[0]], names).flatMap(warnings)).toEqual([]);
  });

  test('Date in local time, on a machine in UTC, with a warning', () => {
    const names = `${FIELDS.replace(/\w+/g, 'get$&')} getYear getTimezoneOffset toString toDateString toTimeString`;
    const expressions = calls(DATES, names);
    const inUtc = execFileSync(process.execPath, ['-p', `JSON.stringify([${expressions}])`], {
      env: { TZ: 'UTC' },
      encoding: 'utf8',
    });
    expect(expressions.map((each) => folded(each).valueOf())).toEqual(JSON.parse(inUtc));
    for (const each of expressions) expect(warnings(each)).toEqual(['assumed-utc']);
  });

  test('a chain', () => {
    expectAsRun([
      `${ID}.getTimestamp().getUTCFullYear() + 1`,
      `${LONGS[6]}.add(1).shl(2).toString(16).length`,
    ]);
  });
});

test.each([
  [`${ID}.str`, '5ab901c29ee65f5c8550c5b9'],
  ['NumberLong("4294967298").top', 1],
  ['NumberLong("4294967298").bottom', 2],
  ['NumberLong(5).floatApprox', 5],
  ['Timestamp(7, 8).getTime()', 7],
  ['Timestamp(7, 8).getInc()', 8],
  ['DBRef("c", 1, "d").getCollection()', 'c'],
  ['DBRef("c", 1, "d").getRef()', 'c'],
  ['DBRef("c", 1, "d").getId()', 1],
  ['DBRef("c", 1, "d").getDb()', 'd'],
])("the legacy shell's %s is read as meant, with a warning", (expression, value) => {
  expect(folded(expression).valueOf()).toBe(value);
  expect(warnings(expression)).toEqual(['legacy-operation']);
});

test.each([
  ['NumberLong(1).divide(0)', /divides by zero/],
  ['NumberLong(1).mod(0.5)', /divides by zero/],
  ['NumberLong(1).toString(1)', /radix/],
  ['NumberLong(1).add(NaN)', /finite number/],
  ['NumberLong(1).add(1e30)', /does not fit/],
  ['NumberLong(1).add(n)', /known only at run time/],
  ['NumberLong(1).constructor', /using \.constructor/],
  ['new Date(0).toLocaleDateString()', /using \.toLocaleDateString/],
  ['new Date().getFullYear()', /the current time/],
  ['new Date(0).setHours(1)', /changed in place/],
])('%s is refused', (expression, message) => {
  expect(() => folded(expression)).toThrow(message);
});

test("a plain object has none of a DBRef's members", () => expectAsRun(['({ a: 1 }).oid === undefined']));
