import { emit, parse, transpile } from '../../src';

const code = (text: string, to: string) => transpile(text, { from: 'shell', to }).code;

describe('names', () => {
  test.each([
    ['csharp', 'var users = usersCollection.Find('],
    ['c', 'bson_t *users = bson_new();'],
  ])("in %s, a collection's variable gives way to a result of its name", (to, line) => {
    const written = code('const users = db.users.find().toArray()', to);
    expect(written).toContain(line);
    expect(written).toMatch(/users(Collection|_collection) = /);
  });

  test.each([
    ['go', 'filter, err := '],
    ['c', 'int64_t filter = '],
  ])('in %s, a result that only later code uses keeps its name', (to, start) =>
    expect(code('const filter = db.a.countDocuments({ status: "shipped", a: 1 })', to)).toContain(start),
  );

  test("Go's own names keep initials in capitals", () =>
    expect(code('use blog\ndb.posts.drop()', 'go')).toContain('blogDB := '));
});

describe('a list that is inserted twice', () => {
  const twice = 'db.a.insertMany(batch)\ndb.b.insertMany(batch)';

  test.each([
    ['javascript', 'batch.map((document) => ({ ...document }))'],
    ['python', '[document.copy() for document in batch]'],
    ['java', 'batch.stream().map(Document::new).toList()'],
    ['kotlin', 'batch.map { Document(it) }'],
    ['csharp', 'batch.Select(item => new BsonDocument(item'],
  ])('in %s, is copied unless it is known to have its ids', (to, copy) => {
    expect(code(twice, to)).toContain(copy);
    expect(code(`const batch = db.c.find().toArray()\n${twice}`, to)).toContain(copy);
    expect(code(`const batch = [{ _id: 1 }]\n${twice}`, to)).not.toContain(copy);
  });
});

describe('a document that an insert would write its _id into', () => {
  const shared = 'const d = { a: 1 }\nconst x = d\n';

  test.each([
    ['javascript', '{ ...x }'],
    ['python', 'x.copy()'],
    ['java', 'new Document(x)'],
    ['kotlin', 'Document(x)'],
    ['csharp', 'new BsonDocument(x)'],
  ])('in %s, is copied only if another of its names is used', (to, copy) => {
    expect(code(`${shared}db.e.insertOne(x)\ndb.c.deleteMany(d)`, to)).toContain(copy);
    expect(code(`${shared}db.e.insertOne(x)`, to)).not.toContain(copy);
  });

  test('in Node, is copied beside a Map, and where its _id is null', () => {
    const beside = 'const d = { a: 1 }\nconst all = [d, d, { b: 1, 2: 1 }]\ndb.e.insertMany(all)';
    expect(code(beside, 'javascript')).toContain(
      'document instanceof Map ? new Map(document) : { ...document }',
    );
    const twice = 'const d = { _id: id }\ndb.e.insertOne(d)\ndb.c.insertOne(d)';
    expect(code(twice, 'javascript')).toContain('insertOne({ ...d })');
  });
});

test('each emit has imports of its own', () => {
  const id = parse('{ a: ObjectId() }', { from: 'shell' });
  emit(id, { to: 'java' }).imports.length = 0;
  expect(emit(id, { to: 'java' }).imports).toEqual([
    'import org.bson.Document;',
    'import org.bson.types.ObjectId;',
  ]);
  expect(emit(id, { to: 'kotlin' }).imports).toEqual([
    'import org.bson.Document',
    'import org.bson.types.ObjectId',
  ]);
  expect(transpile('{ a: 1 }', { from: 'shell', to: 'kotlin' }).imports).toEqual([
    'import org.bson.Document',
  ]);
});
