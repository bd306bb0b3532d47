import { transpile } from '../../src';
import { jsonStrings } from './json-strings';
import { OID, UUID } from './spellings';

const ejson = (from, text) => transpile(text, { from, to: 'ejson', width: 1000 });
const compact = (from, text) => ejson(from, text).code.replaceAll(' ', '');

describe('JSON in a string', () => {
  test.each(jsonStrings)('in $from, $text', ({ from, text, meaning }) =>
    expect(compact(from, text)).toBe(JSON.stringify(meaning)),
  );

  test('has integer-like keys first in JavaScript, and in the written order in Python', () => {
    expect(compact('shell', `JSON.parse('{"b": "", "1": ""}')`)).toBe('{"1":"","b":""}');
    expect(compact('python', `json.loads('{"b": "", "1": ""}')`)).toBe('{"b":"","1":""}');
  });

  test.each([
    ['shell', 'JSON.parse'],
    ['python', 'json.loads'],
  ])('has no wrappers in %s for %s', (from, reader) =>
    expect(transpile(`${reader}('{"$oid": "${OID}"}')`, { from, to: 'python' }).code).toBe(
      `{"$oid": "${OID}"}`,
    ),
  );

  test('warns where JavaScript may round a number', () =>
    expect(ejson('shell', 'JSON.parse("9007199254740993")').warnings).toMatchObject([
      { code: 'exact-number' },
    ]));

  test.each([
    ['shell', 'JSON.parse("{} {}")', 'not JSON'],
    ['python', `json.loads('"a": 1')`, 'not JSON'],
    ['shell', 'JSON.parse(text)', 'needs a constant'],
    ['shell', 'JSON.parse("1", (key, value) => 2)', 'at most 1 argument'],
    ['shell', 'EJSON.parse("1", { legacy: true })', 'only relaxed'],
    ['shell', `EJSON.parse('{"$date": "2024-01-05T10:00:00"}')`, 'with its zone'],
    ['shell', `EJSON.parse('{"$binary": "YQ==", "$type": "00"}')`, 'base64 and subType'],
    ['shell', `EJSON.parse('{"$ref": "a.b", "$id": 1}')`, 'at the dot'],
    ['python', `json_util.loads('{"$regex": "a", "$ne": "ab"}')`, 'beside $regex'],
    ['python', `json_util.loads('{"$date": "2024-01-05"}')`, 'a date and a time'],
    ['python', `json.loads("${'9'.repeat(20)}")`, '64-bit'],
    ['shell', `JSON.parse("${'['.repeat(300)}${']'.repeat(300)}")`, 'nested deeper'],
    ['python', `json.loads("${'['.repeat(300)}${']'.repeat(300)}")`, 'nested deeper'],
  ])('in %s, case %# is refused at the call', (from, text, words) =>
    expect(() => ejson(from, `x = 1\ny = ${text}`)).toThrow(
      expect.objectContaining({ line: 2, message: expect.stringContaining(words) }),
    ),
  );
});

test.each([
  ['NUUID', 'MyIRAFVEd2aImaq7zN3u/w=='],
  ['CSUUID', 'MyIRAFVEd2aImaq7zN3u/w=='],
  ['JUUID', 'd2ZVRDMiEQD/7t3Mu6qZiA=='],
  ['PYUUID', 'ABEiM0RVZneImaq7zN3u/w=='],
  ['LUUID', 'ABEiM0RVZneImaq7zN3u/w=='],
])("Robo 3T's %s has its driver's byte order", (name, base64) =>
  expect(JSON.parse(ejson('shell', `${name}("${UUID}")`).code)).toEqual({
    $binary: { base64, subType: '03' },
  }),
);

test("the advice for a wrapper in a statement gives the wrapper's value, in both languages", () => {
  const [{ message }] = transpile(`db.a.find({ _id: { $oid: "${OID}" } })`, {
    from: 'shell',
    to: 'python',
  }).warnings;
  const [, shell, python] = /write (.+), or (.+) in Python/.exec(message.replaceAll('…', OID))!;
  expect([compact('shell', shell), compact('python', python)]).toEqual(Array(2).fill(`{"$oid":"${OID}"}`));
});
