// Functions that the text never calls.
import { codesOf, linesOf, python, sends, sent } from './sending';

const UP = 'await db.collection("a").insertOne({ n: 1 })';
const DOWN = 'await db.collection("a").drop()';

describe.each([
  [
    'javascript',
    `export const up = async (db) => { ${UP} };\nexport const down = async (db) => { ${DOWN} };`,
  ],
  ['javascript', `export async function up(db) { ${UP} }\nexport async function down(db) { ${DOWN} }`],
  ['javascript', `module.exports = { async up(db) { ${UP} }, down: async function (db) { ${DOWN} } };`],
  ['javascript', `exports.up = async ({ db }) => ${UP}\nmodule.exports.down = async ({ db }) => ${DOWN}`],
  [
    'javascript',
    `async function a(db) { ${UP} }\nasync function down(db) { ${DOWN} }\nexport { a as up, down }`,
  ],
  ['python', 'def up(db, n=1):\n    db.a.insert_one({"n": n})\ndef down(db):\n    db.a.drop()'],
])('in %s, %j', (from, text) => {
  test('sends only what its entry does', () => {
    expect(sent(from, text, { entry: 'up' })).toEqual(['insert a {n:1}']);
    expect(sent(undefined, text, { entry: 'down' })).toEqual(['drop a']);
    expect(python(from, text, { entry: 'up' }).warnings).toEqual([]);
  });

  test('is two functions, and calls neither', () => {
    const outermost = linesOf(python(from, text)).filter((line) => !line.startsWith(' '));
    expect(outermost).toEqual([
      expect.stringMatching(/^(async )?def (up|a)\(/),
      expect.stringMatching(/def down\(/),
    ]);
  });

  test('needs an entry to be a program or a list of commands', () => {
    const refusal = expect.objectContaining({ code: 'no-entry' });
    expect(() => python(from, text, { program: true })).toThrow(refusal);
    expect(() => sent(from, text)).toThrow(refusal);
  });

  test('says what a mistyped entry may have meant', () =>
    expect(() => python(from, text, { entry: 'donw' })).toThrow(/did you mean down|choose from/));
});

test('an entry that the script calls itself runs once', () =>
  expect(sent('shell', 'function main() { db.a.drop() }\nmain()', { entry: 'main' })).toEqual(['drop a']));

test('with an entry, a Python file is imported and not run', () => {
  const text =
    'def up():\n    db.a.drop()\ndef main():\n    db.b.drop()\nif __name__ == "__main__":\n    main()';
  expect(sent('python', text, { entry: 'up' })).toEqual(['drop a']);
  expect(sent('python', text)).toEqual(['drop b']);
});

describe('one function and its set-up', () => {
  sends([
    ['shell', '"use strict"; const n = 1; function f() { db.a.find({ n }) }', ['find a {n:1}']],
    [
      'javascript',
      `import { MongoClient } from "mongodb"\nexport default async function (db) { ${DOWN} }`,
      ['drop a'],
    ],
    [
      'python',
      '"""A task."""\nimport pymongo\nasync def f(db):\n    """Drops."""\n    await db.a.drop()',
      ['drop a'],
    ],
  ]);

  test.each([
    ['shell', 'function wipe() { db.c.deleteMany({}) } print("loaded")'],
    ['python', 'def wipe():\n    db.c.delete_many({})\nprint("loaded")'],
  ])('is not what %s %j is', (from, text) => {
    const result = python(from, text, { program: true });
    expect(result.code.trim()).toBe('print("loaded")');
    expect(codesOf(result)).toEqual(['ignored-setup']);
  });

  test.each([
    ['shell', 'function wipe() { db.c.drop() }\nif (false) wipe()', '--entry: wipe'],
    [
      'shell',
      'const DRY = true; if (!DRY) db.a.insertOne({}); function rollback() { db.a.drop() }',
      '--entry: rollback',
    ],
    [
      'javascript',
      'module.exports = { async up(db) {}, async down(db) { await a.drop() } }',
      '--entry: up, down',
    ],
    ['shell', 'function wipe() { db.c.drop() }\nconst r = true ? 0 : wipe()', '--entry: wipe'],
  ])('in %s, %j does not call what the script leaves uncalled', (from, text, words) => {
    expect(() => sent(from, text)).toThrow(words);
    expect(() => python(from, text, { program: true })).toThrow(words);
  });

  test('nor does a program of a script that calls another, empty one', () => {
    const text = 'def up(): pass\ndef down(): db.a.drop()\nup()';
    expect(() => sent('python', text)).toThrow('--entry: down');
    const program = python('python', text, { program: true });
    expect(linesOf(program)).toEqual(['def up() -> None:', '    pass', 'up()']);
    expect(codesOf(program)).toEqual(['ignored-setup']);
  });
});

test('require.main is the module only where no entry is named', () => {
  const text = 'async function up() { await a.drop() }\nif (require.main === module) b.drop()';
  expect(sent('javascript', text, { entry: 'up' })).toEqual(['drop a']);
  expect(sent('javascript', text)).toEqual(['drop b']);
});

test('an export follows what its name is assigned later', () => {
  const text = 'export let up = () => a.drop(); up = () => b.drop()';
  expect(sent('javascript', text, { entry: 'up' })).toEqual(['drop b']);
});

test('an entry that sends nothing is refused', () =>
  expect(() => sent('javascript', 'export function down() {}', { entry: 'down' })).toThrow(
    'down sends nothing',
  ));
