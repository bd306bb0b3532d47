import { languages, transpile, TranspileError } from '../../src';
import { readSpecification } from '../drivers/cases/specifications';
import { refusesAt } from './sending';

function errorOf(from, text, to = 'python') {
  try {
    transpile(text, { from, to });
  } catch (error) {
    if (error instanceof TranspileError) return error;
    throw error;
  }
  throw new Error('it was accepted');
}

refusesAt('shell', [
  [
    '{ _id: «ObjectId("5ab901c29ee65f5c8550c5b")» }',
    'invalid-argument',
    'needs 24 hex digits, and this has 23',
  ],
  ['{ a: «IsoDate»("2020-01-01") }', 'unknown-name', 'did you mean ISODate?'],
  ['{ a: «constructor»(1) }', 'unknown-name', 'no function named constructor'],
  ['{ a: 1 «b»: 2 }', 'syntax', 'a comma or a colon is missing'],
  ['{ a: [1, 2«}»', 'syntax', 'expected ] to close'],
  ['«{» a: 1', 'syntax', 'never closed'],
  ['{ a: «"»b }', 'syntax', 'string is never closed'],
  ['{ a: «“»b” }', 'syntax', 'curly quote'],
  ['{ «a.»b: 1 }', 'syntax', 'needs quotes'],
  ['{ a «=» 1 }', 'syntax', 'expected a colon'],
  ['{ a: «}»', 'syntax', 'expected a value'],
  ['[1,«,»2]', 'syntax', 'nothing before this comma'],
  ['{ a: «@»1 }', 'syntax', 'no meaning here'],
  ['{ a: «5ab9» }', 'syntax', 'not a number'],
  ['"«\\u»12"', 'syntax', 'not a whole escape'],
  ['a = 1; db.a.find()«,»', 'syntax', 'nothing after this comma'],
  ['{ a: 1 }«,»;', 'syntax', 'nothing after this comma'],
  ['«export» db.a.find()', 'syntax', 'needs a declaration'],
  ['«await 2» ** 3', 'syntax', 'needs parentheses'],
  ['connect(«"mongodb://localhost/100%"»)', 'invalid-argument', '%25'],
  ['«async» a.b', 'syntax', 'cannot come before'],
  ['1 ?? 2 «||» 3', 'syntax', 'parentheses'],
  ['a = {} «b» = {}', 'syntax', 'cannot follow'],
  ['«(a,)»', 'syntax', 'one value'],
  ['const «a»', 'syntax', 'needs a value'],
  ['«/(?i)a/»', 'syntax', 'BSONRegExp'],
  ['{ a: «True» }', 'invalid-value', '--from python'],
  ['«ISODate("2019-02-30")»', 'invalid-value', 'day must be from 1 to 28'],
  ['«new Date("soon")»', 'invalid-value', 'not a date'],
  ['«NumberInt(2147483648)»', 'invalid-value', '32-bit'],
  ['«NumberLong("9223372036854775808")»', 'invalid-value', '64-bit'],
  ['«NumberLong(5) + 1»', 'invalid-value', 'exact'],
  ['«NumberDecimal("1.00000000000000000000000000000000001")»', 'invalid-argument', 'exactly'],
  ['«BinData(0, "a!")»', 'invalid-argument', 'not base64'],
  ['«HexData(0, "abc")»', 'invalid-argument', 'hex digits'],
  ['BinData(«"0"», "YQ==")', 'invalid-argument', 'needs a whole number as its subtype, and this is a string'],
  ['"«\\ud800»"', 'invalid-value', 'surrogate'],
  ['{ «"a\\0"»: 1 }', 'invalid-value', 'NUL'],
  ['«BSONRegExp("a\\0")»', 'invalid-value', 'NUL'],
  ['«new Date() + 1»', 'invalid-value', 'getTime'],
  ['db.a.find().limit(1).«skp»(1)', 'unknown-name', 'did you mean skip?'],
  ['«db.a.fnd»({})', 'unknown-name', 'did you mean find?'],
  ['db.a.updateOne({}, «{ a: 1 }»)', 'invalid-argument', 'replaceOne'],
  ['db.a.replaceOne({}, «{ $set: { a: 1 } }»)', 'invalid-argument', 'updateOne'],
  ['db.a.updateOne({}, { $set: { a: 1 } }, { «upsrt: true» })', 'unknown-option', 'did you mean upsert?'],
  ['db.a.find().limit(«"5"»)', 'invalid-argument', 'whole number'],
  ['«db.a.deleteMany()»', 'invalid-argument', 'needs its filter'],
  [
    'const r = db.a.find().toArray().map(«(d) => db.b.drop()»)',
    'application-logic',
    'this result cannot be used',
  ],
]);

refusesAt('javascript', [
  ['db.collection("a").find({}, { «name: 1» })', 'unknown-option', 'under projection'],
  ['db.collection("a").findOne({}, «(error) => {}»)', 'application-logic', 'callback'],
]);

refusesAt('python', [
  ['{"a": «{"$gt", 5}»}', 'invalid-value', 'write a colon'],
  ['{«a»: 1}', 'application-logic', 'put quotes around it'],
  ['{«1»: 1}', 'invalid-value', 'must be a string'],
  ['{"a": «date(2020, 1, 1)»}', 'invalid-value', 'write datetime('],
  ['{"a": «Decimal("1.5")»}', 'invalid-value', 'write Decimal128("1.5")'],
  ['«2 ** 63»', 'invalid-value', '64-bit'],
  ['«1 / 0»', 'invalid-value', 'zero'],
  ['«datetime(2019, 13, 1)»', 'invalid-value', 'month'],
  ['datetime(2019, 1, 1, «tz=None»)', 'invalid-argument', 'no argument named tz'],
  ['1 + «not» 0', 'syntax', 'parentheses'],
  ['«try:» pass', 'syntax', 'except or a finally'],
  ['import re; «try»: pass', 'syntax', 'line of its own'],
  ['[*«[1] or [2]»]', 'syntax', 'parentheses'],
  ['import re; «def» f(): pass', 'syntax', 'line of its own'],
  ['"«\0»"', 'syntax', 'NUL'],
  ['from re as «r» import I', 'syntax', 'cannot follow'],
  [`«r'''»a'`, 'syntax', 'never closed'],
  ['from a import b.«c»', 'syntax', 'cannot follow'],
  ['«007»', 'syntax', 'not a number'],
  ['db.a.find(limit=1, «{}»)', 'syntax', 'without a name'],
  ['print(f"«{»a#}")', 'syntax', 'is never closed'],
  ['print(f"{a«!»x}")', 'syntax', 'only with !r'],
  ['print(f"{a:{«,»}}")', 'syntax', 'cannot start'],
  ['1 «# \ud800»', 'syntax', 'half of a surrogate pair'],
  ['«for d in db.a.find():»', 'syntax', 'indented block'],
]);

refusesAt('ejson', [
  ['{} «/»/ why', 'syntax', 'no comments'],
  ['{«a»: 1}', 'syntax', '--from shell'],
  ['{"a": 1«,»}', 'syntax', 'no comma'],
  ['{"$oid": «5»}', 'invalid-value', 'must be a string'],
]);

test('a position counts lines, and UTF-16 units after a BOM', () => {
  expect(errorOf('shell', '\ufeff{ "😀": @ }')).toMatchObject({ line: 1, column: 9 });
  expect(errorOf('shell', '{\r\n  a: 1,\r\n  b: f(\r\n  2)\r\n}')).toMatchObject({
    line: 3,
    column: 6,
    endLine: 3,
    endColumn: 7,
  });
});

test.each(['', ' \n', '// only a comment'])('%j has nothing to translate', (text) => {
  expect(errorOf('shell', text).code).toBe('syntax');
});

test('an unknown language is named, with the nearest known one', () => {
  expect(errorOf('shell', '1', 'pyton')).toMatchObject({
    code: 'unknown-language',
    message: expect.stringContaining('python?'),
  });
  expect(errorOf('rust', '1').code).toBe('unknown-language');
});

describe('limits', () => {
  const nested = (depth, open = '[', close = ']') => open.repeat(depth) + close.repeat(depth);
  const doubling = (first, step) =>
    [
      `a0 = ${first}`,
      ...Array.from({ length: 40 }, (_, n) => `a${n + 1} = ${step.replaceAll('@', `a${n}`)}`),
    ].join('\n');

  test.each(['shell', 'python', 'ejson'])('%s takes 256 levels and no more', (from) => {
    expect(transpile(nested(256), { from, to: 'ejson' }).code.replace(/\s/g, '')).toBe(nested(256));
    expect(errorOf(from, nested(257)).code).toBe('limit-exceeded');
    expect(errorOf(from, nested(100_000)).code).toBe('limit-exceeded');
  });

  test.each([
    ['too much text', 'shell', `"${'a'.repeat(16 * 1024 * 1024)}"`],
    ['too many statements', 'python', 'a\n'.repeat(500_001)],
    ['deep parentheses', 'python', nested(100_000, '(', ')')],
    ['a long run of conditionals', 'shell', `${'1 ? 1 : '.repeat(100_000)}1`],
    [
      'nesting through variables',
      'shell',
      Array.from({ length: 300 }, (_, n) => `a${n + 1} = [a${n}]`).join('\n'),
    ],
    ['arrays that double', 'shell', doubling('[1]', '[@, @]')],
    ['spreads that double', 'shell', doubling('[1]', '[...@, ...@]')],
    ['strings that double', 'python', doubling('"ab"', '@ + @')],
    ['lists that double', 'python', doubling('[1]', '@ + @')],
    ['a repeated string', 'python', '"a" * 10 ** 12'],
    ['a tower of powers', 'python', '9 ** 9 ** 9'],
    ['a tower of BigInt powers', 'javascript', '9n ** 9n ** 9n'],
  ])('%s is refused', (_, from, text) => expect(errorOf(from, text).code).toBe('limit-exceeded'));

  test('calls count for what they do only where they are written out', () => {
    const text = `function f() { ${'c.drop();'.repeat(501)} } ${'f();'.repeat(1000)}`;
    expect(transpile(text, { from: 'shell', to: 'python' }).code.match(/drop/g)).toHaveLength(501);
    expect(errorOf('shell', text, 'ejson').code).toBe('limit-exceeded');
  });

  test.each(['shell', 'python'])('a long chain of operators in %s is no danger', (from) => {
    expect(transpile(`${'1 + '.repeat(50_000)}${'- '.repeat(50_000)}1`, { from, to: 'python' }).code).toBe(
      '50001',
    );
  });

  test('a function that calls itself is refused', () => {
    expect(errorOf('javascript', 'function f() { f(); } f()').code).toBe('application-logic');
  });
});

const corpus = readSpecification('bson-corpus');
const parseErrors = corpus.files.flatMap(({ name, text }) =>
  (JSON.parse(text).parseErrors ?? []).map(({ description, string }) => ({
    name: `${name}: ${description}`,
    text: name.startsWith('decimal128') ? JSON.stringify({ $numberDecimal: string }) : string,
  })),
);

if (corpus.missing) test.skip(`the corpus's parse errors: ${corpus.missing}`, () => {});
else {
  test.each(parseErrors)('the corpus case $name is refused', ({ text }) => {
    expect(errorOf('ejson', text, 'ejson').code).toMatch(/^(invalid-|syntax)/);
  });
}

refusesAt('shell', [
  ['r = db.a.find().toArray(); «r.pop()»; db.b.insertMany(r)', 'application-logic', 'changing a result'],
  [
    'connect("localhost:1/a").a.drop(); «connect("localhost:2/a").a.drop()»',
    'application-logic',
    'a second server',
  ],
  ['d = new Date(); q = { d }; «d.setDate(d.getDate() - 1)»', 'application-logic', 'used elsewhere'],
  ['q = { d: new Date() }; «q.d.setDate(q.d.getDate() - 1)»', 'application-logic', 'used elsewhere'],
  ['d = new Date(); «d.setMonth(d.getMonth() - 1)»', 'application-logic', 'can only be moved'],
  ['db.a.find().count(«{ limit: 1 }»)', 'unknown-option', 'takes no options'],
  ['«EJSON.parse("{a: 1}")»', 'invalid-argument', 'not JSON'],
]);

refusesAt('python', [
  ['«[ObjectId()] * 2»', 'invalid-value', 'repeats one id'],
  ['int(«time.time()»)', 'invalid-value', 'datetime.now'],
  ['«db.a.find()[2:5]»', 'unsupported-syntax', 'skip'],
  ['db.a.find().limit(2, other=«3»)', 'invalid-argument', 'at most 1 argument'],
]);

test("many copies of a variable's large part are refused", () => {
  const text = `a = [[1]];${'a = [[a[0], a[0]]];'.repeat(16)}${'b = a[0];'.repeat(400)}db.a.find()`;
  expect(errorOf('shell', text).code).toBe('limit-exceeded');
});

test('endless chains are refused', () => {
  expect(errorOf('shell', `db.a.findOne()${'.a'.repeat(100)}`).message).toContain('a path this long');
  expect(errorOf('javascript', `c.aggregate([])${'.limit(1)'.repeat(5000)}`).code).toBe('limit-exceeded');
});

test.each([
  ['db.users.fnd({a: 1})', 'did you mean find?'],
  ['db.users.find({a: 1}).sort(5)', 'sort must be'],
  ['{a: ObjectId("1")}', '24 hex digits'],
  ['db.users.find({"a": f"^{prefix:>5}"})', 'making this text at run time'],
  ['{"a": datetime(2020, 13, 1)}', 'month must be'],
  ['db.users.find_one({"a": True}, limt=1)', 'no option limt'],
])('with no language named, the error in %s is that of its own language', (text, words) =>
  expect(errorOf(undefined, text).message).toContain(words),
);

test('a chain of variables is refused before any generator could overflow the stack on it', () => {
  const chain = (length) =>
    `a0 = {}\n${Array.from({ length }, (_, n) => `a${n + 1} = a${n}\n`).join('')}db.a.find(a${length})`;
  for (const { name: to, output } of languages)
    if (output) transpile(chain(255), { from: 'shell', to, builders: true });
  expect(errorOf('shell', chain(256))).toMatchObject({ code: 'limit-exceeded', line: 257 });
});

test.each([
  ['{qty: $gt: 5}', 'write { $gt: … }'],
  ['db.a.find(a: 1)', 'write ({ a: … })'],
  ['{qty: > 5}', '> is written { $gt: … }'],
  ['{qty: < 5}', '< is written { $lt: … }'],
  ['{qty: <quantity>}', 'placeholder'],
  ['db.a.find_one({"qty": "$gt": True})', 'braces of its own'],
])('the error in %s says what to write', (text, words) =>
  expect(errorOf(undefined, text).message).toContain(words),
);
