import { transpile } from '../../src';
import { repairs } from './repairs';
import { int, OID, spellings } from './spellings';

const read = (from, text) => transpile(text, { from, to: 'ejson', width: 1000 });
const codes = ({ warnings }) => [...new Set(warnings.map(({ code }) => code))];
const inShell = (from, text) => transpile(text, { from, to: 'shell' }).code;

test.each(spellings)('in $from, $text reads as its runtime sends it', ({ from, text, meaning }) => {
  const result = read(from, text);
  expect(JSON.stringify(JSON.parse(result.code))).toBe(JSON.stringify(meaning));
  expect(result.warnings).toEqual([]);
});

test.each(repairs)('in %s, %s is kept as written, with a warning', (from, text, meaning, warning) => {
  const result = read(from, text);
  expect(JSON.stringify(JSON.parse(result.code))).toBe(JSON.stringify(meaning));
  expect(codes(result)).toEqual([warning]);
});

describe('keys', () => {
  test('integer-like keys keep their written order', () => {
    const result = transpile('{ b: 1, "2": 1 }', { from: 'js', to: 'python' });
    expect([result.code, codes(result)]).toEqual(['{"b": 1, "2": 1}', ['key-order']]);
  });

  test.each(['shell', 'python', 'ejson'])(
    'in %s a repeated key keeps its last value at its first position',
    (from) => {
      const result = transpile('{"a": 1, "b": 2, "a": 3}', { from, to: 'python' });
      expect([result.code, codes(result)]).toEqual(['{"a": 3, "b": 2}', ['duplicate-key']]);
    },
  );

  test('overriding what a spread brought is not a mistake', () => {
    const result = transpile('const base = { a: 1, b: 2 }; ({ ...base, a: 3 })', {
      from: 'js',
      to: 'python',
    });
    expect([result.code, result.warnings]).toEqual(['query = {"a": 3, "b": 2}', []]);
  });

  test('a wrapper outside Extended JSON stays a document', () => {
    const result = transpile(`{ $oid: "${OID}" }`, { from: 'shell', to: 'python' });
    expect([result.code, codes(result)]).toEqual([`{"$oid": "${OID}"}`, ['extended-json-wrapper']]);
  });
});

test('a whole number spelled with a point is an int32, and one warning counts the repeats', () => {
  const { code, warnings } = read('javascript', '[1.0,\n 2.0]');
  expect(JSON.parse(code)).toEqual([int(1), int(2)]);
  expect(warnings).toEqual([
    {
      code: 'whole-number',
      message: expect.stringContaining('new Double(1)'),
      line: 1,
      column: 2,
      endLine: 1,
      endColumn: 5,
      count: 2,
    },
  ]);
});

test.each([
  ['shell', 'ISODate()', 'datetime.now(timezone.utc)'],
  ['javascript', 'new Date(Date.now() - 864e5)', 'datetime.now(timezone.utc) - timedelta(days=1)'],
  ['shell', 'new Date(new Date() - 90 * 60 * 1000)', 'datetime.now(timezone.utc) - timedelta(minutes=90)'],
  ['shell', 'new Date(1000 + new Date().getTime())', 'datetime.now(timezone.utc) + timedelta(seconds=1)'],
  [
    'python',
    'datetime.datetime.utcnow() - 2 * datetime.timedelta(hours=1)',
    'datetime.now(timezone.utc) - timedelta(hours=2)',
  ],
  ['shell', 'Date.now()', 'float(time_ns() // 1_000_000)'],
  ['shell', '[ObjectId(), UUID()]', '[ObjectId(), Binary.from_uuid(uuid4())]'],
  [
    'javascript',
    '({ _id: new ObjectId(id), lambda, $el })',
    '{"_id": ObjectId(id), "lambda": lambda_, "$el": el}',
  ],
  ['python', '{"at": date, "n": list}', '{"at": date, "n": list_}'],
])('in %s, %s stays a run-time value', (from, text, python) => {
  expect(transpile(text, { from, to: 'python' }).code).toBe(python);
});

test.each([
  ['{"$date": "2019-02-12T12:31:14.828+01:00"}', 'ISODate("2019-02-12T11:31:14.828Z")'],
  ['{"$date": 1549971074828}', 'ISODate("2019-02-12T11:31:14.828Z")'],
  ['{"$type": "80", "$binary": "YWJj"}', inShell('shell', 'BinData(128, "YWJj")')],
  ['[1.0, 9007199254740993]', inShell('python', '[1.0, 9007199254740993]')],
  [
    '{"a": {"$regex": "^a", "$options": "i"}, "b": {"$type": 2}}',
    '{ a: { $regex: "^a", $options: "i" }, b: { $type: 2 } }',
  ],
])('Extended JSON %s is %s', (text, shell) => expect(inShell('ejson', text)).toBe(shell));

describe('without a language', () => {
  const detected = (text, filename?) => transpile(text, { to: 'shell', filename }).code;

  test.each([
    [`{"_id": {"$oid": "${OID}"}}`, `{ _id: ObjectId("${OID}") }`],
    ['{ a: 1.5 }', '{ a: 1.5 }'],
    ['{"a": None}', '{ a: null }'],
    ['{"a": NaN}', '{ a: NaN }'],
    ['db.a.find_one({"b": 1})', 'db.a.findOne({ b: 1 });'],
    ['await db.collection("a").findOne({}, { projection: { b: 1 } })', 'db.a.findOne({}, { b: 1 });'],
  ])('%s is read as %s', (text, shell) => expect(detected(text)).toBe(shell));

  test('readers that disagree ask for the language, unless the file name settles it', () => {
    expect(() => detected('{"a": 1.0}')).toThrow(expect.objectContaining({ code: 'ambiguous-language' }));
    expect(detected('{"a": 1.0}', 'query.PY')).toBe('{ a: Double(1) }');
    expect(detected('{"a": 1.0}', 'query.js')).toBe('{ a: 1 }');
  });
});
