import { transpile } from '../../src';

const read = (text, from?) => transpile(text, { from, to: 'shell', width: 1000 }).code;

/** The code and its warnings, apart from comments and layout. */
function meaning(text, from?) {
  const { code, warnings } = transpile(text, { from, to: 'shell' });
  return [code.replace(/^ *\/\/.*|,(?=\s*[\]})])|\s/gm, ''), warnings.map(({ code }) => code)];
}

function refusal(text, from?) {
  try {
    return read(text, from);
  } catch (error) {
    return error.toJSON();
  }
}

const FIND = 'db.orders.find({ qty: { $gt: 5 } })';
const PYTHON_FIND = 'db.orders.find_one({"qty": None})';
const PRINTED = "[\n  { _id: 1, note: 'it\\'s ` {' }\n]";

describe.each([
  ['a BOM and CRLF', 'shell', '\ufeff{\r\n a: 1\r\n}\r\n', '{a: 1}'],
  ['a BOM and CRLF in JSON', 'ejson', '\ufeff{\r\n "a": 1\r\n}\r\n', '{"a": 1}'],
  ['non-breaking spaces', 'shell', '{\xa0a:\xa01 }', '{a: 1}'],
  ['non-breaking spaces in JSON', 'ejson', '{\xa0"a":\xa01 }', '{"a": 1}'],
  ['indented Python', 'python', `    x = 1\n    ${PYTHON_FIND}`, `x = 1\n${PYTHON_FIND}`],
  [
    'indented Python after a comment',
    'python',
    `# one\n    x = 1\n    ${PYTHON_FIND}`,
    `x = 1\n${PYTHON_FIND}`,
  ],
  [
    'Python indented with non-breaking spaces',
    'python',
    `\xa0\xa0x = 1\n\xa0\xa0${PYTHON_FIND}`,
    `x = 1\n${PYTHON_FIND}`,
  ],
  ['bare fields', 'shell', 'a: 1, b: 2', '{a: 1, b: 2}'],
  ['bare fields after a comment', 'shell', '// note\n/* more */ a: 1,\nb: 2', '{a: 1, b: 2}'],
  ['bare fields in Python after a comment', 'python', '# note\n"a": None, "b": 2', '{"a": None, "b": 2}'],
  [
    'bare fields in JSON',
    'ejson',
    '"a": {"$numberLong": "1"}, "b": 2',
    '{"a": {"$numberLong": "1"}, "b": 2}',
  ],
  ['bare stages', 'shell', '// note\n{$match: {}},\n{$limit: 1},', '[{$match: {}}, {$limit: 1}]'],
  [
    'bare stages in Python',
    'python',
    '# note\n{"$match": {"a": None}},\n{"$limit": 1}',
    '[{"$match": {"a": None}}, {"$limit": 1}]',
  ],
  [
    'bare stages in JSON',
    'ejson',
    '{"$match": {"a": {"$numberLong": "1"}}},\n{"$limit": 1}',
    '[{"$match": {"a": {"$numberLong": "1"}}}, {"$limit": 1}]',
  ],
  ['a fence', 'shell', `\`\`\`js\n${FIND}\n\`\`\`\n`, FIND],
  ['a fence with no language', 'shell', `\`\`\`\r\n${FIND}\r\n\`\`\``, FIND],
  ['a fence of tildes in prose', 'shell', `Here's \`my\` query:\n\n~~~javascript\n${FIND}\n~~~\nWhy?`, FIND],
  ['a fence on one line', 'shell', `\`\`\`${FIND}\`\`\``, FIND],
  ['single backticks', 'shell', `\`${FIND}\`\n`, FIND],
  ['single backticks around a document', 'shell', '`{ a: 1 }`', '{a: 1}'],
  ['single backticks around Python', 'python', `\`${PYTHON_FIND}\``, PYTHON_FIND],
  ['a string in backticks', 'shell', '`[draft] a.b(1)`', '"[draft] a.b(1)"'],
  ['only the closing fence', 'shell', `${FIND}\n\`\`\``, FIND],
  [
    'a fence around JSON',
    'ejson',
    '```json\n{"a": {"$numberLong": "1"}}\n```',
    '{"a": {"$numberLong": "1"}}',
  ],
  ['a fence that names the wrong language', 'shell', '```json\n{a: 1}\n```', '{a: 1}'],
  ['a fence around a command', 'log', '```\n{"find": "a", "$db": "b"}\n```', '{"find": "a", "$db": "b"}'],
  ...[
    'test>',
    '>',
    'my-shop>',
    'rs0 [direct: primary] shop>',
    'Atlas atlas-x1-shard-0 [primary] shop>',
    'Enterprise [direct: mongos] test>',
    'Enterprise test>',
    'MongoDB Enterprise rs0:PRIMARY>',
    'MongoDB Enterprise >',
  ].map((prompt) => [`the prompt ${prompt}`, 'shell', `${prompt} ${FIND}\n${PRINTED}\n${prompt} `, FIND]),
  [
    'a prompt that a grammar takes for a comparison',
    'shell',
    `db.a.drop()\ntest> ${FIND}`,
    `db.a.drop()\n${FIND}`,
  ],
  ['continued lines', 'shell', 'test> db.orders.find({\n... qty: { $gt: 5 }\n| })\n[]', FIND],
  [
    'lines pasted at one prompt',
    'shell',
    `test> db.a.find({\n  a: 1\n})\n  .limit(1)\n${FIND}`,
    `db.a.find({a: 1}).limit(1)\n${FIND}`,
  ],
  [
    'a whole transcript',
    'shell',
    `$ mongosh\nUsing MongoDB: 8.0.1\n\ntest> use shop\nswitched to db shop\nshop> ${FIND}\n[\n  { a: [Object] },\n  ... 3 more items\n]\nType "it" for more\nshop> it\n${PRINTED}\nshop> db.a.countDocuments()\n4\nshop> exit`,
    `use shop\n${FIND}\ndb.a.countDocuments()`,
  ],
  [
    "Python's prompts",
    'python',
    `>>> for d in db.a.find({\n...   "a": None}):\n...     print(d)\n...\n{'_id': 1}\n>>> ${PYTHON_FIND}`,
    `for d in db.a.find({"a": None}):\n  print(d)\n${PYTHON_FIND}`,
  ],
  [
    "IPython's prompts",
    'python',
    `In [9]: q = {\n   ...:  "qty": None}\n\nIn [10]: db.orders.find_one(q)\nOut[10]: {'_id': 1}`,
    'q = {"qty": None}\ndb.orders.find_one(q)',
  ],
  [
    'printed output',
    'shell',
    "[\n  {\n    a: 'one\\n' +\n      'two',\n    n: Long('5')\n  }\n]\nType \"it\" for more\ntest> ",
    '[{a: "one\\ntwo", n: NumberLong(5)}]',
  ],
  [
    'look-alikes in strings',
    'shell',
    'test> ({a: "[Object]", b: `\nType "it" for more\ntest> x`})',
    '{a: "[Object]", b: \'\\nType "it" for more\\ntest> x\'}',
  ],
  ['a fence in a string', 'python', '```py\n{"a": """\n```\n"""}\n```', '{"a": "\\n```\\n"}'],
])('%s', (_, from, pasted, clean) => {
  test('reads as the clean text', () => expect(meaning(pasted, from)).toEqual(meaning(clean, from)));
  test('is detected', () => expect(meaning(pasted)).toEqual(meaning(clean, from)));
});

test.each([
  ['```python\n{"a": 4 / 2}\n```', 'Double(2)'],
  ['>>> {"a": 4 / 2}', 'Double(2)'],
  ['```js\n{"a": 4 / 2}\n```', 'a: 2'],
])('%j settles a language that is otherwise in doubt', (text, type) => {
  expect(refusal('{"a": 4 / 2}').code).toBe('ambiguous-language');
  expect(read(text)).toContain(type);
});

test.each([
  ['{ a: [Object] }', 'truncated-query', /\[Object\]/, 1, 6],
  ['{ a: [Array] }', 'truncated-query', /\[Array\]/, 1, 6],
  ['[\n  1,\n  ... 20 more items\n]', 'truncated-query', /20 more items/, 3, 3],
  ["{ a: 'x'... 5 more characters }", 'truncated-query', /5 more characters/, 1, 9],
  ['test> db.a.drop()\ntrue\nprod> db.a.drop()', 'syntax', /add "use prod"/, 3, 1],
  ['{ a: “x” }', 'syntax', /curly quote/, 1, 6],
  ['```js\ntest> db.a.find({ a: @ })\n```', 'syntax', /@/, 2, 22],
  ['>>> x = 1\n>>> db.a.find({"a": x, "b": “c”})', 'syntax', /curly quote/, 2, 29],
  ['test> db.a.find({ a: `x\n... y` })', 'syntax', /remove the prompts/, 2, 1],
  ['```js\n{a: 1}\n```\n```python\n{}\n```', 'syntax', /another language/, 4, 1],
])('%j is refused with its cause and place', (text, code, message, line, column) => {
  expect(refusal(text)).toMatchObject({ code, message: expect.stringMatching(message), line, column });
});

test('JSON names curly quotes too', () =>
  expect(refusal('{“a”: 1}', 'ejson').message).toMatch(/curly quote/));

test('a line of code without a prompt is not taken for printed output', () =>
  expect(meaning('test> var q = {}\nq = { a: 1 }\ndb.a.deleteMany(q)')).toEqual(
    meaning('var q = {}\nq = { a: 1 }\ndb.a.deleteMany(q)', 'shell'),
  ));

test('text is not given to the shell once its own language has refused it', () =>
  expect(refusal('await users.findOne({}, { name: 1 })').message).toContain('under projection'));

test("Node's session is not taken for the shell's projection", () =>
  expect(refusal('await users.findOne({ a: 1 }, { session })').code).toBe('ambiguous-language'));

test("PyMongo's keywords are not taken for the shell's assignments", () =>
  expect(transpile('db.c.aggregate(pipeline=[{"$out": "o"}], session=s)', { to: 'python' }).code).toBe(
    'results = list(db["c"].aggregate([{"$out": "o"}], session=s))',
  ));

test('readers that differ only in naming a collection agree', () => {
  const text = 'const pets = await db.createCollection("pets")';
  expect(meaning(text)).toEqual(meaning(text, 'javascript'));
});
