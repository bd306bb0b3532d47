import { transpile } from '../../src';

const built = (text: string) =>
  transpile(text, { from: 'shell', to: 'java', width: 400, builders: true }).code;
const inside = (call: string, text: string) =>
  new RegExp(`\\.${call}\\((.*?)\\)(\\.into.*)?;$`).exec(built(text))![1];

describe('a filter', () => {
  test.each([
    [
      '{ a: 1, b: { $gt: 1, $lt: 5 } }',
      'Filters.and(Filters.eq("a", 1), Filters.gt("b", 1), Filters.lt("b", 5))',
    ],
    ['{ a: { b: 1, c: 2 } }', 'Filters.eq("a", new Document("b", 1).append("c", 2))'],
    ['{ a: { $eq: 1 } }', 'Filters.eq("a", 1)'],
    ['{ a: { $not: /x/i } }', 'Filters.not(Filters.regex("a", "x", "i"))'],
    [
      '{ a: { $elemMatch: { $gt: 1, $lt: 5 } } }',
      'Filters.elemMatch("a", new Document("$gt", 1).append("$lt", 5))',
    ],
    ['{ a: { $in: [[1, 2]] } }', 'Filters.in("a", Arrays.asList(Arrays.asList(1, 2)))'],
    [
      '{ a: 1, b: { $mod: [2, 0] } }',
      'Filters.and(Filters.eq("a", 1), new Document("b", new Document("$mod", Arrays.asList(2, 0))))',
    ],
  ])('%s is written %s', (filter, code) =>
    expect(inside('deleteMany', `db.c.deleteMany(${filter})`)).toBe(code),
  );

  test.each([
    ['{ a: { $eq: untrusted } }', 'without $eq, the variable could hold operators'],
    ['{ a: { $eq: /x/ } }', 'without $eq, the regex would match by pattern'],
    ['{ a: { $regex: "x", $options: "i" } }', 'the two operators belong together'],
    ['{ a: 1, $comment: "x" }', 'no builder knows the operator'],
  ])('%s stays a document: %s', (filter) =>
    expect(built(`db.c.deleteMany(${filter})`)).not.toMatch('Filters'),
  );
});

describe('an update', () => {
  test.each([
    [
      '{ $set: { a: 1, b: 2 }, $inc: { n: 1 } }',
      'Updates.combine(Updates.set("a", 1), Updates.set("b", 2), Updates.inc("n", 1))',
    ],
    ['{ $push: { a: { b: 1, c: 2 } } }', 'Updates.push("a", new Document("b", 1).append("c", 2))'],
    ['{ $unset: { a: 1 } }', 'new Document("$unset", new Document("a", 1))'],
    ['[{ $set: { a: 1 } }]', 'Arrays.asList(Aggregates.set(new Field<>("a", 1)))'],
  ])('%s is written %s', (update, code) =>
    expect(inside('updateOne', `db.c.updateOne({}, ${update})`)).toBe(`Filters.empty(), ${code}`),
  );
});

describe('a value with no call around it', () => {
  test.each([
    ['{ a: { $gt: 1 } }', 'Filters.gt("a", 1)'],
    ['{ $or: [{ a: 1 }, { b: 1 }] }', 'Filters.or(Filters.eq("a", 1), Filters.eq("b", 1))'],
    ['{ $inc: { n: 1 } }', 'Updates.inc("n", 1)'],
    [
      '{ $sort: { a: 1, b: 1, c: -1 } }',
      'Aggregates.sort(Sorts.orderBy(Sorts.ascending("a", "b"), Sorts.descending("c")))',
    ],
    [
      '[{ $group: { _id: { a: "$a", b: "$b" }, n: { $sum: 1 } } }]',
      'Arrays.asList(Aggregates.group(new Document("a", "$a").append("b", "$b"), Accumulators.sum("n", 1)))',
    ],
  ])('%s can play one role, and is written %s', (text, code) => expect(built(text)).toBe(code));

  test.each([
    '{ a: 1, b: 1 }',
    '{ a: { $gt: ["$x", 1] }, b: 1 }',
    '{ $and: ["$a", "$b"] }',
    '{ a: { $in: ["$x", "$y"] } }',
  ])('%s may be no filter, and stays a document', (text) => expect(built(text)).toMatch(/^new Document/));
});

describe('a variable', () => {
  test.each([
    ['db.c.deleteMany({ a: { $in: ids } })', 'Filters.in("a", ids)'],
    [
      'function f(ids, by) { db.c.updateOne({ a: { $nin: ids } }, { $inc: { n: by } }) }',
      'List<?> ids, Number by)',
    ],
    [
      'function f(ids) { if (ids !== null) db.c.deleteMany({ a: { $nin: ids } }) }',
      'Filters.nin("a", (List<?>) ids)',
    ],
    [
      'const u = db.u.findOne(); db.c.updateOne({}, { $mul: { n: u.by } })',
      'Updates.mul("n", u.get("by", Number.class))',
    ],
  ])('of unknown type is given the one that its builder declares: %s', (text, code) =>
    expect(built(text)).toContain(code),
  );

  test.each([
    ['db.c.deleteMany({ a: { $nin: ids } })', {}, ['assumed-type']],
    ['db.c.deleteMany({ a: { $all: ids } })', { to: 'kotlin' }, ['assumed-type']],
    ['{ a: { $in: ids } }', {}, ['assumed-type']],
    ['db.c.deleteMany({ a: { $in: ids } })', { program: true }, []],
    ['function f(ids) { db.c.deleteMany({ a: { $in: ids } }) }', {}, []],
  ])('is warned of where only the application can declare it as a list: %s %j', (text, options, codes) => {
    const { warnings } = transpile(text, { from: 'shell', to: 'java', builders: true, ...options });
    expect(warnings.map(({ code }) => code)).toEqual(codes);
  });

  test('that may hold an int64 is not given to a builder that would send an int32', () => {
    expect(built('const u = db.u.findOne(); db.c.aggregate([{ $limit: u.size }])')).toContain(
      'new Document("$limit", u.get("size"))',
    );
  });

  test('that is only ever a filter is built as one', () => {
    expect(built('const f = { a: 1 }; db.c.find(f); db.c.deleteOne(f)')).toMatch(
      'Bson f = Filters.eq("a", 1);',
    );
  });

  test('that is also inserted stays a document', () => {
    expect(built('const f = { a: 1, b: 2 }; db.c.find(f); db.c.insertOne(f)')).toMatch(
      'Document f = new Document(',
    );
  });
});

test.each([
  'db.c.insertOne({ a: { $gt: 1 } })',
  'db.createView("v", "c", [{ $match: { a: 1, b: 2 } }])',
  'db.createCollection("c", { validator: { a: 1, b: 2 } })',
])('what the server stores is sent as it was written: %s', (text) =>
  expect(built(text)).not.toMatch('Filters'),
);

test('every comment is kept, once', () => {
  const code = built(`db.c.aggregate([
    // one
    { /* two */ $match: { // three
      a: { $gt: 1, /* four */ $lt: 5 }, $or: [ /* five */ { b: 1 /* six */ } ] } },
    { $project: { a: 1, /* seven */ b: 1, c: { $elemMatch: { /* eight */ d: 1 } } } },
    { $group: { /* nine */ _id: 1, n: { /* ten */ $sum: 1 } } },
  ])`);
  expect(code.match(/(?<=\/\/ )\w+/g)!.sort()).toEqual(
    'one two three four five six seven eight nine ten'.split(' ').sort(),
  );
});

test('a filter of more clauses than a call can spread is written', () => {
  const clauses = Array.from({ length: 130_000 }, () => '{"a":1}');
  const { code } = transpile(`{"$nor":[${clauses}]}`, { from: 'ejson', to: 'java', builders: true });
  expect(code.match(/Filters\.eq/g)).toHaveLength(clauses.length);
});
