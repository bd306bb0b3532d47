import { transpile } from '../../src';

const go = (text: string, from = 'shell') => transpile(text, { from, to: 'go' }).code.replace(/^\t+/gm, '');
const eachUser = (body: string) => go(`db.users.find().forEach((user) => { ${body} })`);
const lines = (...texts: string[]) => texts.join('\n');
const count = (code: string, text: string) => code.split(text).length - 1;

describe('a document from the server', () => {
  test('is a map where only its fields are read', () => {
    const code = eachUser('db.log.insertOne({ name: user.name })');
    expect(code).toContain('var user bson.M');
    expect(code).toContain('{Key: "name", Value: user["name"]}');
  });

  test.each([
    'db.log.insertOne({ name: user.name, user })',
    'user.seen = user.name',
    'for (const key in user) print(key, user.name)',
    'const same = user; db.log.insertOne({ name: user.name, same })',
  ])('keeps its order for %s', (body) => expect(eachUser(body)).toContain('var user bson.D'));

  test('decides the type of the list that it is in', () => {
    const list = 'const users = db.users.find().toArray();';
    expect(go(`${list} print("first", users[0].name)`)).toContain('var users []bson.M');
    expect(go(`${list} for (const user of users) db.log.insertOne({ n: user.name, user })`)).toContain(
      'users := []bson.D{}',
    );
  });

  test('is copied into a map again only for a field that has changed', () => {
    const maps = (body: string) => count(eachUser(`print("a", user.a); user.b = 1; ${body}`), ':= bson.M{}');
    expect([maps('print("a", user.a)'), maps('print("b", user.b)')]).toEqual([1, 2]);
  });
});

describe('a test of a field', () => {
  test.each([
    ['user.status === "new"', 'if user["status"] == "new" {'],
    ['user.status == null', 'if user["status"] == nil {'],
    ['!("status" in user)', 'if _, ok := user["status"]; !ok {'],
    ['Array.isArray(user.tags)', 'if _, ok := user["tags"].(bson.A); ok {'],
    ['user.age === 7', 'if slices.Contains([]any{int32(7), int64(7), 7.0}, user["age"]) {'],
  ])('%s is written %s', (test, code) => expect(eachUser(`if (${test}) print("yes")`)).toContain(code));

  test('of size lets a null through, and stops at another type', () => {
    expect(eachUser('if (user.age > 40) print("yes")')).toContain(
      lines(
        'userAge, ok := cursor.Current.Lookup("age").AsFloat64OK()',
        'if !ok && user["age"] != nil {',
        'return errors.New("user.age is not a number")',
        '}',
        'if userAge > 40 {',
      ),
    );
  });

  test('comes before an assertion that would panic without it', () => {
    const code = eachUser('if (Array.isArray(user.tags) && user.tags.includes(user.main)) print("yes")');
    expect(code).toContain(lines('if _, ok := user["tags"].(bson.A); ok {', 'isListed := false'));
  });
});

describe('a function', () => {
  test('returns a call with its error', () => {
    expect(go('function total(db) { return db.users.countDocuments({}); }', 'javascript').trim()).toBe(
      lines(
        'func Total(ctx context.Context, db *mongo.Database) (int64, error) {',
        'return db.Collection("users").CountDocuments(ctx, bson.D{})',
        '}',
      ),
    );
  });

  test('closes a cursor inside a loop without a defer', () => {
    const code = eachUser('db.log.find({ user: user._id }).forEach((entry) => print("at", entry.at))');
    expect(code.match(/^.*\.Close\(ctx\)$/gm)).toEqual([
      'defer cursor.Close(ctx)',
      ...Array(3).fill('logCursor.Close(ctx)'),
    ]);
  });
});
