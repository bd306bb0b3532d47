import { transpile } from '../../src';

const go = (text: string, options = {}) => transpile(text, { from: 'shell', to: 'go', ...options });
const CHECK = 'if err != nil {\n\treturn err\n}';

describe('a value in Go', () => {
  test.each([
    ['{ a: 1, b: [null, Double(2)] }', 'bson.D{{Key: "a", Value: 1}, {Key: "b", Value: bson.A{nil, 2.0}}}'],
    ['[{ $limit: 5 }]', 'mongo.Pipeline{{{Key: "$limit", Value: 5}}}'],
    ['NumberLong("5")', 'int64(5)'],
    ['-0', 'math.Copysign(0, -1)'],
    ['NaN', 'math.Float64frombits(0x7ff8000000000000)'],
    [
      'ISODate("2019-02-12T11:31:14.028Z")',
      'time.Date(2019, time.February, 12, 11, 31, 14, 28_000_000, time.UTC)',
    ],
    ['new Date(253402300800000)', 'bson.DateTime(253402300800000)'],
    ['new Date(Date.now() - 7 * 864e5)', 'time.Now().UTC().AddDate(0, 0, -7)'],
    ['new Date(Date.now() - 9e4)', 'time.Now().Add(-90 * time.Second)'],
    ['/^a\\d/i', 'bson.Regex{Pattern: `^a\\d`, Options: "i"}'],
    ['/`\\d/', 'bson.Regex{Pattern: "`\\\\d"}'],
    ['"\\x80\\0"', '"\\u0080\\x00"'],
    ['BinData(0, "YWJj")', 'bson.Binary{Subtype: 0x00, Data: []byte("abc")}'],
    ['[type, time]', 'bson.A{type_, time_}'],
  ])('%s is written %s', (shell, code) => expect(go(shell).code).toBe(code));

  test('an ObjectId is parsed first, under the name of its field, and its error is checked', () => {
    expect(go('{ userId: ObjectId("5ab901c29ee65f5c8550c5b9") }').code).toBe(
      `userID, err := bson.ObjectIDFromHex("5ab901c29ee65f5c8550c5b9")\n${CHECK}\nquery := bson.D{{Key: "userId", Value: userID}}`,
    );
  });

  test('imports the standard library before the driver, and only what it uses', () => {
    expect(go('{ at: new Date() }').imports).toEqual([
      'import "time"',
      'import "go.mongodb.org/mongo-driver/v2/bson"',
    ]);
    expect(go('5').imports).toEqual([]);
  });

  test('a comment cannot become a build constraint', () => {
    expect(go('// +build ignore\n5').code).toBe('// + build ignore\n5');
  });
});

describe('a statement in Go', () => {
  test('a query names its arguments and reads its cursor to the end', () => {
    expect(go('db.a.find({ b: 1 }).limit(most)').code).toBe(`filter := bson.D{{Key: "b", Value: 1}}
opts := options.Find().SetLimit(int64(most))
cursor, err := db.Collection("a").Find(ctx, filter, opts)
${CHECK}
var results []bson.D
if err := cursor.All(ctx, &results); err != nil {
	return err
}`);
  });

  test.each([
    ['is no error', 'db.a.findOne()', 'ErrNoDocuments) {\n\tresult = nil'],
    [
      'is the error where the input fails too',
      'const a = db.a.findOne(); db.b.insertOne({ n: a.n })',
      'Decode(&a); err != nil {',
    ],
    [
      'runs the branch that the input has for it',
      'if (!db.a.findOne()) db.b.drop()',
      'ErrNoDocuments) {\n\tif err := db.Collection("b").Drop',
    ],
    ['returns nil', 'function f() { return db.a.findOne() }', 'ErrNoDocuments) {\n\t\treturn nil, nil'],
  ])('finding no document %s', (_, script, code) => expect(go(script).code).toContain(code));

  test.each([
    'const limit = 3; const total = db.a.countDocuments(); db.b.countDocuments()',
    'function f() { const limit = 3; const total = db.a.countDocuments(); db.b.countDocuments() }',
  ])('what nothing uses is neither printed nor marked in %j', (script) =>
    expect(go(script).code).not.toMatch(/_ = |Print/),
  );

  test('an empty result is sent again as an empty array, not as null', () => {
    const { code } = go('const all = db.a.find().toArray(); db.b.insertOne({ all })');
    expect(code).toContain('all := []bson.D{}');
  });

  test('maxTimeMS becomes a deadline, with a warning', () => {
    const { code, warnings } = go('db.a.countDocuments({}, { maxTimeMS: 5000 })');
    expect(code).toContain('timeoutCtx, cancel := context.WithTimeout(ctx, 5*time.Second)\ndefer cancel()');
    expect(code).toContain('CountDocuments(timeoutCtx, bson.D{})');
    expect(warnings).toMatchObject([{ code: 'lossy-output' }]);
  });

  test('a collation setting that the driver would omit is warned of', () => {
    const { warnings } = go('db.a.find().collation({ locale: "fr_CA", backwards: false })');
    expect(warnings).toMatchObject([{ code: 'lossy-output' }]);
  });

  test('an option that the driver lacks is refused', () => {
    expect(() => go('db.a.findOne({}, {}, { let: { a: 1 } })')).toThrow(
      expect.objectContaining({ code: 'unsupported-option' }),
    );
  });

  test('an index that the helper cannot say is built by its command', () => {
    expect(go('db.a.createIndex({ b: 1 }, { background: true })').code).toContain(
      'db.RunCommand(ctx, command)',
    );
  });

  test('fields line up as gofmt has them', () => {
    expect(go('db.a.createIndex({ b: 1, c: 1 }, { unique: true })').code).toContain(
      '\tKeys:    bson.D{{Key: "b", Value: 1}, {Key: "c", Value: 1}},\n\tOptions: options.Index().SetUnique(true),\n',
    );
  });

  test('a program reads each free variable as the type that its place needs', () => {
    const { code } = go('db.a.find({ b }).limit(most)', { program: true });
    expect(code).toContain('b := parameter[any]("PARAM_b")');
    expect(code).toContain('most := plainParameter[int32]("PARAM_most")');
  });
});
