import {
  Binary,
  BSONRegExp,
  Code,
  Decimal128,
  Double,
  Int32,
  Long,
  MaxKey,
  MinKey,
  ObjectId,
  Timestamp,
  UUID,
} from 'bson';
import { languageOf } from '../../targets';
import type { ProgramCase } from '../harness/programs';

export interface Parameter extends ProgramCase {
  /** What the program must store as `v`. Without it, the program must fail and change nothing. */
  value?: unknown;
  /** A language with static types may instead fail, and change nothing. */
  mayFail?: boolean;
  /** What the driver's own parser makes of it instead, by language. docs/statements.md lists these. */
  limits?: Record<string, { value?: unknown }>;
}

type Pair = [json: string, value: unknown];

const stored = (name: string, [json, value]: Pair, limits?: Parameter['limits']): Parameter => ({
  name: `parameter/${name}`,
  from: 'shell',
  db: 'parameters',
  text: 'db.sent.insertOne({ _id: 1, v: given })',
  env: { PARAM_given: json },
  value,
  limits,
});

const listOf = (...pairs: Pair[]): Pair => [
  `[${pairs.map(([json]) => json)}]`,
  pairs.map(([, value]) => value),
];

const HEX = '5ab901c29ee65f5c8550c5b9';
const UUID_BYTES = '"base64": "DjsqHH1ESlibHj9qjC1ecA=="';
const uuid = new UUID('0e3b2a1c-7d44-4a58-9b1e-3f6a8c2d5e70');
const ordered = (...entries: [string, unknown][]) => new Map(entries);

const REJECTED = {};

const exact = [
  stored('UUID', [`{"$binary": {${UUID_BYTES}, "subType": "04"}}`, uuid]),
  stored('a bare integer past 2^53', ['9007199254740993', Long.fromString('9007199254740993')]),
  stored('null', ['null', null]),
  stored(
    'relaxed',
    listOf(
      ['1', new Int32(1)],
      ['1.0', new Double(1)],
      ['1e3', new Double(1000)],
      ['0.1', new Double(0.1)],
      ['-2147483648', new Int32(-2147483648)],
      ['2147483648', Long.fromNumber(2147483648)],
      ['9223372036854775807', Long.MAX_VALUE],
      ['{"$date": "2019-02-12T11:31:14.828Z"}', new Date(1549971074828)],
      [`{"$uuid": "${uuid}"}`, uuid],
      ['"1.0 \\"a\\": 2 é \\ud83d\\ude00 \\\\"', '1.0 "a": 2 é 😀 \\'],
      ['"2019-02-12T11:31:14Z"', '2019-02-12T11:31:14Z'],
      ['true', true],
      ['{}', {}],
      ['[]', []],
    ),
  ),
  stored(
    'canonical',
    listOf(
      ['{"$numberInt": "5"}', new Int32(5)],
      ['{"$numberLong": "5"}', Long.fromNumber(5)],
      ['{"$numberDouble": "5.0"}', new Double(5)],
      ['{"$numberDouble": "-Infinity"}', new Double(-Infinity)],
      ['{"$numberDecimal": "1.10"}', Decimal128.fromString('1.10')],
      ['{"$date": {"$numberLong": "-1001"}}', new Date(-1001)],
      [`{"$oid": "${HEX}"}`, new ObjectId(HEX)],
      ['{"$binary": {"base64": "/wA=", "subType": "00"}}', new Binary(Uint8Array.of(255, 0))],
      ['{"$binary": {"base64": "/wA=", "subType": "80"}}', new Binary(Uint8Array.of(255, 0), 0x80)],
      [`{"$binary": {${UUID_BYTES}, "subType": "03"}}`, new Binary(uuid.buffer, 3)],
      ['{"$regularExpression": {"pattern": "^a/b", "options": "isx"}}', new BSONRegExp('^a/b', 'isx')],
      ['{"$timestamp": {"t": 4000000000, "i": 2}}', new Timestamp({ t: 4000000000, i: 2 })],
      ['{"f": {"$code": "f()"}}', { f: new Code('f()') }],
      ['{"f": {"$code": "f(x)", "$scope": {"x": 1.0}}}', { f: new Code('f(x)', { x: new Double(1) }) }],
    ),
  ),
  stored('MinKey and MaxKey', listOf(['{"$minKey": 1}', new MinKey()], ['{"$maxKey": 1}', new MaxKey()]), {
    'java:spring': { value: ['Min', 'Max'].map((end) => ({ _class: `org.bson.types.${end}Key` })) },
  }),
  stored('a negative zero', ['-0.0', new Double(-0)], { csharp: { value: new Double(0) } }),
  stored('a date after the year 9999', ['{"$date": {"$numberLong": "300000000000000"}}', new Date(3e14)]),
  stored(
    'the order of keys',
    listOf(
      ['{"b": "x", "2": "y", "1": "z", "~": "w"}', ordered(['b', 'x'], ['2', 'y'], ['1', 'z'], ['~', 'w'])],
      ['{"0": "x", "1": "y"}', ordered(['0', 'x'], ['1', 'y'])],
      ['{"z": "x", "_id": "y", "__proto__": "z"}', ordered(['z', 'x'], ['_id', 'y'], ['__proto__', 'z'])],
    ),
  ),
  stored('a DBRef', [
    '{"$ref": "a.b", "$id": "x", "note": "y"}',
    ordered(['$ref', 'a.b'], ['$id', 'x'], ['note', 'y']),
  ]),
  stored('$regex as an operator', ['{"$regex": "^a", "$ne": "ab"}', { $regex: '^a', $ne: 'ab' }], {
    csharp: REJECTED,
    ruby: REJECTED,
    php: REJECTED,
    c: REJECTED,
    cpp: REJECTED,
  }),
  stored('$type as an operator', ['{"$type": "string", "$ne": "ab"}', { $type: 'string', $ne: 'ab' }]),
];

/** A driver may take any of these for the filter that matches everything. */
const notFilters = ['"{}"', 'null', '[]'].map((json): Parameter => ({
  name: `parameter/${json} as a filter`,
  from: 'shell',
  db: 'parameters',
  text: 'db.sent.deleteMany(given)',
  env: { PARAM_given: json },
}));

const after = (read: string, item: Parameter): Parameter => ({
  ...item,
  text: `${read}.toArray(); ${item.text}`,
});
const LIMITED = 'db.none.aggregate([{ $limit: given }])';

/** Where its place gives a variable a type, a value of another type is never converted. */
const typed = [
  after(LIMITED, stored('an int32 as a limit', ['5', new Int32(5)])),
  after(LIMITED, { ...stored('a double as a limit', ['5.0', new Double(5)]), mayFail: true }),
  after(LIMITED, {
    ...stored('an int64 as a limit', ['{"$numberLong": "5"}', Long.fromNumber(5)]),
    mayFail: true,
  }),
  after('db.none.find({ a: { $regex: given } })', stored('null as a pattern', ['null', undefined])),
];

export const parameters = [...exact, ...notFilters, ...typed];

/** The case as it must go in one language. */
export function withinLimits(item: Parameter, language: string): Parameter {
  const limit = item.limits?.[language] ?? item.limits?.[languageOf(language)];
  return limit ? { ...item, value: limit.value, caveat: "shows a limit of the driver's parser" } : item;
}
