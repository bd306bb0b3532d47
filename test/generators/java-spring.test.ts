import { transpile } from '../../src';

const spring = (text: string, more = {}) => transpile(text, { from: 'shell', to: 'java:spring', ...more });

test.each([
  ['{ a: { $gt: 1, $lt: 5 } }', 'Criteria.where("a").gt(1).lt(5)'],
  ['{ $inc: { n: 1 } }', 'new Update().inc("n", 1)'],
  ['[{ $limit: 3 }]', 'Aggregation.newAggregation(Aggregation.limit(3))'],
  ['{ a: 1 }', 'new Document("a", 1)'],
  ['{ a: { $gt: MinKey() } }', 'new Document("a", new Document("$gt", new MinKey()))'],
])('%s alone is %s', (text, code) => expect(spring(text).code).toBe(code));

test("a variable is a builder unless a call of the driver's needs its document", () => {
  const text = 'const filter = { a: 1 }; db.c.deleteMany(filter)';
  expect(spring(text).code).toMatch(/^Criteria filter = /);
  const { code } = spring(`${text}; db.c.deleteMany(filter, { hint: "i" })`);
  expect(code).toMatch(/^Document filter = /);
  expect(code).toContain('mongoTemplate.remove(new BasicQuery(filter), "c")');
});

test("a collection that the application supplies is a name in the template's database", () => {
  expect(spring('users.drop()').code).toBe('mongoTemplate.dropCollection(users);');
  expect(spring('function clear(users) { users.deleteMany({}) }\nclear(db.a); clear(db.b)').code).toContain(
    'clear(MongoTemplate mongoTemplate, String users)',
  );
});

test('ordinary variables bring no warning', () => {
  const { warnings } = spring(`db.c.find({ _id: id, email, age: { $in: ages } }).skip(skip).limit(limit);
    db.c.updateOne({ email }, { $set: { name }, $max: { seen }, $push: { tags: tag } });
    db.c.insertOne({ name }); db.c.insertMany(users)`);
  expect(warnings).toEqual([]);
});

test('the builders flag changes nothing', () => {
  const text = 'const filter = { a: 1 }; db.c.deleteMany(filter, { hint: "i" })';
  expect(spring(text, { builders: true }).code).toBe(spring(text).code);
});

test('a tailable cursor is never read into a list', () => {
  const { code } = spring(
    'function tail() { return db.log.find().tailable() }\nfor (const line of tail()) print(line.a)',
  );
  expect(code).toContain('CursorType.Tailable');
  expect(code).not.toContain('ArrayList');
});

test('a transaction with a loop reads back, and a method of ours that was changed is no longer known', () => {
  const { code, imports } = spring(`const session = db.getMongo().startSession();
    const users = session.getDatabase("shop").users;
    session.withTransaction(() => users.find().forEach((user) => users.deleteOne({ _id: user._id })));
    session.endSession()`);
  const back = (text: string) =>
    transpile([...imports, text].join('\n'), { from: 'java', to: 'python' }).code;
  expect(back(code)).toMatch(/delete_one\(\s*{"_id": user\["_id"\]},\s*session=session/);
  expect(() => back(code.replace('id instanceof UUID', 'id instanceof Long'))).toThrow(/this class/);
});
