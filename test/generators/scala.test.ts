import { transpile } from '../../src';

const written = (text: string, options = {}) => transpile(text, { from: 'shell', to: 'scala', ...options });

test.each([
  [
    'mixed numbers keep their types',
    '{ a: [1, 2.5], b: [1, 2] }',
    '"a" -> BsonArray(1, 2.5), "b" -> Seq(1, 2)',
  ],
  ['a dollar is doubled only in an interpolation', 'print("$a " + db.a.countDocuments())', 's"$$a $count"'],
  [
    'a raw pattern holds no unicode escape',
    '{ a: /\\d/, b: /\\\\u/ }',
    '("""\\d"""), "b" -> BsonRegularExpression("\\\\\\\\u")',
  ],
  ['a colon does not join a name', 'function f(type) { db.a.insertOne({ type }) }', 'type_ : BsonValue'],
  [
    'a choice is no operand without parentheses',
    'let n = 0; for (const d of db.a.find()) n += d.a ? 1 : 2; print(n)',
    'n += (if (d.get("a").exists(isTruthy))',
  ],
  [
    'what a continue skips is an else',
    'for (const d of db.a.find()) { if (d.a) continue; db.b.insertOne(d) }',
    'if (!d.get("a").exists(isTruthy)) {',
  ],
  [
    'a loop with both jumps tells them apart',
    'for (const d of db.a.find()) { if (d.a) { if (d.b) continue; if (d.c) break; } db.b.insertOne(d) }',
    'loop.break()',
  ],
  [
    'a check for a document goes with its query',
    'const d = db.a.findOne(); if (!d) throw new Error("none"); db.b.insertOne(d)',
    '.getOrElse(throw new IllegalStateException("none"))',
  ],
  [
    'a function of one operation needs no ExecutionContext',
    'function all() { return db.a.find().toArray() }',
    'def all(db: MongoDatabase): Future[Seq[Document]] =',
  ],
  [
    'a function with an operation in a loop waits',
    'function copy() { for (const d of db.a.find()) db.b.insertOne(d) }',
    'def copy(db: MongoDatabase): Unit =',
  ],
])('%s', (_, text, code) => {
  expect(
    written(text)
      .code.replace(/(?<=\()\n\s*|\n\s*(?=\))/g, '')
      .replace(/,\n\s*/g, ', '),
  ).toContain(code);
});

test("a builder is not given a Seq of documents, which the driver's codec would send as lists of pairs", () => {
  const { code } = written('db.a.updateOne({}, { $set: { b: [{ c: 1 }] } })', { builders: true });
  expect(code).toContain('Updates.set("b", BsonArray(Document("c" -> 1)))');
});

test('a write before a change stream is first read is warned of', () => {
  const codesOf = (between: string) =>
    written(`const s = db.a.watch(); ${between}; for (const e of s) print(e.operationType)`).warnings.map(
      ({ code }) => code,
    );
  expect(codesOf('db.a.insertOne({})')).toContain('target-limit');
  expect(codesOf('db.a.countDocuments()')).not.toContain('target-limit');
});

test('an index operation keeps its time limit, which the driver would drop', () => {
  const { code } = written('db.collection("a").dropIndex("b_1", { maxTimeMS: 50 })', { from: 'javascript' });
  expect(code).toMatch(/runCommand\([^]*"maxTimeMS" -> 50/);
});
