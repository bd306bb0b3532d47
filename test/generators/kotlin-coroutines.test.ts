import { transpile } from '../../src';

const written = (text: string) =>
  transpile(text, { from: 'shell', to: 'kotlin:coroutines', width: 400 }).code;

test('only a function that waits is suspend', () => {
  const code = written(
    'function all() { return db.a.find(); } function count() { return db.a.countDocuments(); }',
  );
  expect(code).toMatch(/^fun all\(db: MongoDatabase\): Flow<Document> =/m);
  expect(code).toMatch(/^suspend fun count\(/m);
});

test('a loop inside another of its kind has a label of its own', () => {
  const code = written(
    'for (const a of db.a.find()) for (const b of db.b.find()) { if (b.x === null) continue; db.c.insertOne({ a, b }); }',
  );
  expect(code).toMatch(/\.collect b@\{ b ->\n.* return@b\n/);
});

test('a change stream that would miss a write is refused', () => {
  const loop = 'for (const change of stream) db.log.insertOne(change);';
  expect(() => written(`const stream = db.a.watch(); db.a.insertOne({}); ${loop}`)).toThrow(
    /would miss the writes/,
  );
  expect(written(`db.a.insertOne({}); const stream = db.a.watch(); ${loop}`)).toContain(
    'stream.collect { change ->',
  );
});

test('createIndexes is collected, as its flow would otherwise send nothing', () => {
  expect(written('db.a.createIndexes([{ a: 1 }, { b: 1 }])')).toMatch(/\.createIndexes\(.*\)\.toList\(\)$/);
});
