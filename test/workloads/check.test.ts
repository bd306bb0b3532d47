import { readDefinition } from '../../src/workloads/definition';
import { callsIn } from '../../src/workloads/definition/work';
import { WorkloadError } from '../../src/workloads/problems';
import { definition, workload } from './definitions';

const HEAD = 'formatVersion: 1\nname: sample\n';

/** Each problem's message, and the text that it points to. */
function problemsIn(text: string): [string, string][] {
  try {
    readDefinition(text, 'sample.yaml');
    return [];
  } catch (error) {
    if (!(error instanceof WorkloadError)) throw error;
    const lines = text.split('\n');
    return error.problems.map(({ line, column, endLine, endColumn, message }) => [
      lines[line - 1].slice(column - 1, endLine === line ? endColumn - 1 : undefined),
      message,
    ]);
  }
}

const running = (run: string, more = {}) => definition({ operations: { read: { run, ...more } } });
const holding = (document: string) => definition({ collections: { items: { count: 1, document } } });

describe('a mistake inside a statement is placed in the file', () => {
  const spellings = {
    plain: 'run: db.items.countDocuments(   missing)',
    'single quotes': `run: 'db.items.find({ a: ''it is'', b: missing })'`,
    'double quotes': String.raw`run: "db.items.find({\n a: \"\u00e9\t😀\", \
      b: missing })"`,
    'a literal block': 'run: | # a comment\n      db.items.find()\n\n      db.items.find({ a: missing })',
    'a folded block': 'run: >-\n      db.items\n      .find({ a:\n      missing })',
  };
  describe.each(['\n', '\r\n'])('with %j between lines', (newline) => {
    test.each(Object.entries(spellings))('in %s', (_, run) => {
      const text = `${HEAD}operations:\n  read:\n    ${run}\n`.replaceAll('\n', newline);
      expect(problemsIn(text)).toEqual([['missing', "missing is not among this operation's parameters"]]);
    });
  });
});

test.each([
  [
    'an unknown setting',
    definition({ iteration: 5 }),
    'iteration',
    /named "iteration" here; did you mean iterations/,
  ],
  ['a wrong type', definition({ iterations: 'many' }), 'many', /iterations: expected number/],
  ['a later format', definition({ formatVersion: 2, novelty: true }), '2', /reads up to 1; upgrade/],
  ['a format in quotes', definition({ formatVersion: '1' }), '"1"', /expected the number 1/],
  [
    'an unquoted statement',
    `${HEAD}operations:\n  a:\n    run: db.a.find({ n: 1 })\n`,
    'db.a.find({ n',
    /single quotes/,
  ],
  [
    'an unquoted range',
    `${HEAD}operations:\n  a:\n    parameters: { n: int(1, 9) }\n`,
    'int(1',
    /single quotes/,
  ],
  [
    'unquoted choices',
    `${HEAD}operations:\n  a:\n    parameters: { n: pick("a", "b") }\n`,
    'pick("a"',
    /single quotes/,
  ],
  ['two workloads', `${definition({})}---\nname: other\n`, '---', /one workload/],
  ['a list of operations', definition({ operations: ['a'] }), '- a', /expected a map, as in \{ read/],
  [
    'a concern without its key',
    definition({ writeConcern: 'majority' }),
    'majority',
    /as in \{ w: majority \}/,
  ],
  ['a bare date', running('db.a.find({ d })', { parameters: { d: '2024-11-12' } }), '2024-11-12', /ISODate/],
  ['bare text', running('db.a.find({ s })', { parameters: { s: 'paid' } }), 'paid', /as in '"paid"'/],
  [
    'an unknown distribution',
    holding('{a:randomInt(1,5)}'),
    'randomInt',
    /draws its values with sequence, int/,
  ],
  ['Math.random', holding('{a:Math.random()}'), 'Math.random()', /no seed; .* sequence, int/],
  ['no operations', HEAD, '', /operations is missing/],
  ['an empty file', '', '', /expected a workload/],
  ['a no-break space', 'formatVersion:\u00a01\nname: sample\n', '\u00a0', /no-break space/],
  ['a Markdown fence', `\`\`\`yaml\n${definition({})}\`\`\`\n`, '```yaml', /Markdown fence/],
  ['a repeated key', `${HEAD}name: other\n`, 'n', /unique/],
  ['a name that is not one', definition({ operations: { 'a-b': { builtin: 'noop' } } }), 'a-b', /a letter/],
  [
    'an unquoted template',
    `${definition({})}collections:\n  a:\n    document: { a: 1 }\n`,
    '{ a: 1 }',
    /in quotes/,
  ],
  [
    'a count with no document',
    definition({ collections: { items: { count: 1 } } }),
    'items',
    /needs a document/,
  ],
  ['both run and builtin', running('db.a.find()', { builtin: 'noop' }), 'read', /either run or builtin/],
  [
    'a built-in without its parameter',
    definition({ operations: { nap: { builtin: 'sleep' } } }),
    'nap',
    /takes milliseconds/,
  ],
  [
    'a parameter of the wrong type',
    running('db.a.find().limit(n)', { parameters: { n: 'string(3)' } }),
    'n',
    /int32/,
  ],
  ['a statement that calls nothing', running('1 + 1'), '1 + 1', /expected a call/],
  ['a template that is no document', holding('int(1, 2)'), 'int(1, 2)', /of type document/],
  ['a backward range', holding('{a:int(5, 2)}'), '2', /at least 5, as in int\(1, 100\)/],
  ['an unknown collection', holding('{a:zipfian("itms")}'), '"itms"', /a name from collections/],
  ['an ambiguous date', holding('{a:date("01/02/2024", "2025-01-01")}'), '"01/02/2024"', /year first/],
  ['a day that does not exist', holding('{a:date("2023-02-30", "2025-01-01")}'), '"2023-02-30"', /date/],
  ['the current time in data', holding('{a:new Date()}'), 'new Date()', /differ between runs/],
  ['a huge value', holding('{a:array(1e6, string(1e6))}'), 'array(1e6, string(1e6))', /64 MiB/],
  ['a huge document', holding('{a:string(2e7)}'), '{a:string(2e7)}', /16 MiB/],
])('%s', (_, text, place, message) => {
  expect(problemsIn(text)).toEqual([[place || expect.any(String), expect.stringMatching(message)]]);
});

describe.each([
  ['an operation', running],
  ['the set-up', (setup: string) => definition({ setup })],
])('%s may not leave its database, nor do what cannot be measured', (_, around) => {
  test.each([
    ['db.getSiblingDB("shop").orders.drop()', /only in db/],
    ['const other = db.getSiblingDB("shop"); other.orders.drop()', /only in db/],
    ['db = db.getSiblingDB("shop"); db.orders.drop()', /only in db/],
    ['use shop\ndb.orders.drop()', /only in db/],
    ['db.adminCommand({ ping: 1 })', /only in db/],
    ['db.dropDatabase()', /may not drop/],
    ['db.runCommand({ dropDatabase: 1 })', /only the commands/],
    ['db.a.aggregate([{ $out: { db: "shop", coll: "orders" } }])', /only in db/],
    ['const into = { db: "shop", coll: "orders" }; db.a.aggregate([{ $merge: { into } }])', /only in db/],
    ['db.a.aggregate([{ $out: pick({ db: "shop", coll: "orders" }) }])', /write this out/],
    ['db.a.insertOne({}, { writeConcern: { w: 0 } })', /count as throughput/],
    ['db.a.watch()', /never ends/],
    ['db.a.find().tailable()', /never ends/],
  ])('%s', (statement, message) => {
    expect(problemsIn(around(statement)).map(([, text]) => text)).toEqual([expect.stringMatching(message)]);
  });
});

test('the mistakes of different parts are all reported', () => {
  const operations = { a: { run: 'db.a.find({ x })' }, b: { run: 'db.a.find({ y })' } };
  expect(problemsIn(definition({ operations })).map(([place]) => place)).toEqual(['x', 'y']);
});

test('an unused parameter is a warning, and is not drawn', () => {
  const { warnings, operations } = readDefinition(
    running('db.a.insertOne({})', { parameters: { id: 1 } }),
    'sample.yaml',
  );
  expect(warnings).toMatchObject([{ message: 'id is never used' }]);
  expect(operations[0].parameters.size).toBe(0);
});

describe('a collection that is not there', () => {
  const warningsOf = (run: string, setup: string[] = []) =>
    workload({ collections: { users: {} }, setup, operations: { read: { run } } }).warnings.map(
      ({ message }) => message,
    );

  test.each([
    'db.user.find()',
    'db.user.updateOne({}, { $set: { a: 1 } })',
    'const c = db.user; c.deleteOne({})',
  ])('is a warning in %s', (run) =>
    expect(warningsOf(run)).toEqual([
      'user is not in collections, and no statement makes it; did you mean users?',
    ]),
  );

  test.each([
    'db.made.insertOne({})',
    'db.made.updateOne({}, { $set: { a: 1 } }, { upsert: true })',
    'db.createCollection("made")',
    'db.createView("made", "users", [])',
    'db.users.aggregate([{ $merge: { into: "made" } }])',
  ])('is made by %s', (statement) => {
    expect(warningsOf('db.made.find()', [statement])).toEqual([]);
    expect(warningsOf(`${statement}; db.made.find()`)).toEqual([]);
  });
});

test.each([
  ['db.a.find()', false],
  ['db.a.aggregate([{ $match: {} }])', false],
  ['db.a.aggregate([{ $out: "b" }])', true],
  ['db.a.findOneAndDelete({})', true],
  ['db.a.createIndex({ a: 1 })', true],
])('whether %s needs its data restored: %s', (run, writes) => {
  expect(workload({ operations: { read: { run } } }).operations[0].writes).toBe(writes);
});

describe('a workload runs its calls one after another, so it refuses', () => {
  test.each([
    [
      'db.items.findOne(); if (db.items.findOne()) db.items.drop()',
      'if (db.items.findOne()) db.items.drop()',
      /^a condition/,
    ],
    [
      'db.items.find().forEach((d) => db.copies.insertOne(d))',
      'db.items.find().forEach((d) => db.copies.insertOne(d))',
      /^a loop/,
    ],
    ['db.items.findOne(); sleep(5)', 'sleep(5)', /^a pause/],
    ['db.items.findOne(); throw new Error("no")', 'throw new Error("no")', /^this statement/],
    ['db.items.find({ n: int(1, 9) + 1 })', 'int(1, 9) + 1', /^this expression .* computes nothing/],
    ['db.items.aggregate([{ $out: process.env.OUT || "a" }])', 'process.env.OUT || "a"', /^this expression/],
    ['db.items.find({ n: Math.random() })', 'Math.random()', /no seed/],
    ['db.items.insertOne({}, { session })', 'db.items.insertOne({}, { session })', /session: true/],
  ])('%s', (text, place, message) => {
    const problems = [[place, expect.stringMatching(message)]];
    expect(problemsIn(running(text))).toEqual(problems);
    expect(problemsIn(definition({ setup: text }))).toEqual(problems);
  });
});

test.each([
  ['db.items.find().forEach((d) => print("name", d.name))', ['find']],
  ['const d = db.items.findOne(); if (d) print("found")', ['findOne']],
  ['function f(n) { db.items.insertOne({ n }) }\nf(1); f(2)', ['insertOne', 'insertOne']],
  ['try { db.items.findOne() } catch (e) { print(e) }', ['findOne']],
])('the work of %j is %j', (run, operations) => {
  const [{ body }] = workload({ operations: { read: { run } } }).operations;
  expect(callsIn(body.statements).map(({ operation }) => operation)).toEqual(operations);
});
