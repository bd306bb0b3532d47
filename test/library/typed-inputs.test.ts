// Java, C# and Go work wherever an input does.
import { createTranspiler } from '../../src/core';
import { transpile, transpileQuery } from '../../src';
import { INPUTS, OUTPUTS } from '../../src/registry';
import { inputSuites } from '../drivers/cases/inputs';
import { runnable } from '../drivers/cases/scripts';
import { outcome } from './outcome';

const FIND = 'db.orders.find({ total: { $gte: NumberLong("100") } }).sort({ at: -1 });';

const LANGUAGES = [
  {
    from: 'java',
    tags: ['java'],
    filename: 'Orders.java',
    statement: 'db.getCollection("orders").find(gte("total", 100L))\n  .sort(descending("at"));',
    fields: { filter: 'Filters.gte("total", 100L)', sort: 'new Document("at", -1)' },
  },
  {
    from: 'csharp',
    tags: ['csharp', 'cs', 'c#'],
    filename: 'Orders.cs',
    statement:
      'db.GetCollection<BsonDocument>("orders").Find(Builders<BsonDocument>.Filter.Gte("total", 100L))\n  .Sort("{ at: -1 }");',
    fields: {
      filter: 'Builders<BsonDocument>.Filter.Gte("total", 100L)',
      sort: 'new BsonDocument { { "at", -1 } }',
    },
  },
  {
    from: 'go',
    tags: ['go', 'golang'],
    filename: 'orders.go',
    statement:
      'db.Collection("orders").Find(ctx, bson.M{"total": bson.M{"$gte": int64(100)}},\n  options.Find().SetSort(bson.D{{"at", -1}}))',
    fields: { filter: 'bson.M{"total": bson.M{"$gte": int64(100)}}', sort: 'bson.D{{"at", -1}}' },
  },
];

describe.each(LANGUAGES)('$from', ({ from, tags, filename, statement, fields }) => {
  const shellOf = (text, options = {}) => transpile(text, { to: 'shell', ...options }).code;

  test('is detected, with or without the name of its file', () => {
    expect([shellOf(statement), shellOf(statement, { filename })]).toEqual([FIND, FIND]);
  });

  test.each(tags)('is read from a fence tagged %s', (tag) => {
    expect(shellOf(`Try this:\n\n\`\`\`${tag}\n${statement}\n\`\`\`\n\nIt works.`)).toBe(FIND);
  });

  test('is read with a BOM, CRLF and non-breaking spaces', () => {
    const saved = `\ufeff${statement.replace('\n  ', '\r\n\u00a0\u00a0')}\r\n`;
    expect([shellOf(saved), shellOf(saved, { from })]).toEqual([FIND, FIND]);
  });

  test.each([from, undefined])('fills the fields of a query, from %s', (named) => {
    expect(transpileQuery({ collection: 'orders', ...fields }, { from: named, to: 'shell' }).code).toBe(FIND);
  });
});

test('detection gives what it gives without these readers, wherever that converts', () => {
  const inputs = INPUTS.filter(({ definition }) => !definition.hints);
  const without = createTranspiler({ inputs, outputs: OUTPUTS }).transpile;
  const lookAlikes = ['orders.find({ set: "x => x.Age", n: 5 })', 'List.length', '{ a: System.time }'];
  const converted = [...runnable.map(({ text }) => text), ...lookAlikes]
    .map((text) => [text, outcome(without, text)])
    .filter(([, result]) => typeof result !== 'string');
  expect(converted.length).toBeGreaterThan(100);
  for (const [text, result] of converted) expect(outcome(transpile, text)).toEqual(result);
});

test.each(inputSuites)('the whole files of $title are detected', ({ language, texts, program }) => {
  for (const text of texts.filter((_, index) => index % 10 === 0).map(program))
    expect(outcome(transpile, text)).toEqual(outcome(transpile, text, language));
});
