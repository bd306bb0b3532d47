import { transpile } from '../../src';

const rust = (text: string, options = {}) =>
  transpile(text, { from: 'shell', to: 'rust', width: 200, ...options });
const refusal = (code: string) => expect.objectContaining({ code });
const numbers = (length: number) => Array.from({ length }, (_, index) => index);

describe('a value in Rust', () => {
  test.each([
    ['{ a: { b: [1, null, Double(2)] } }', 'doc! { "a": { "b": [1, null, 2.0] } }'],
    ['[{ $limit: 5 }]', 'vec![doc! { "$limit": 5 }]'],
    ['[1, 2]', 'vec![1, 2]'],
    ['[1, "a"]', 'bson!([1, "a"])'],
    ['null', 'Bson::Null'],
    ['NumberLong("5")', '5_i64'],
    ['NumberDecimal("1.10")', '"1.10".parse::<Decimal128>()?'],
    ['ISODate("2019-02-12T11:31:14.028Z")', 'DateTime::parse_rfc3339_str("2019-02-12T11:31:14.028Z")?'],
    ['new Date(253402300800000)', 'DateTime::from_millis(253402300800000)'],
    ['new Date(Date.now() - 9e4)', 'DateTime::now().saturating_add_millis(-90 * 1000)'],
    ['/^"\\d/i', 'Regex { pattern: r#"^"\\d"#.into(), options: "i".into() }'],
    ['BinData(129, "YWJj")', 'Binary::from_base64("YWJj", BinarySubtype::UserDefined(0x81))?'],
    ['"\\u202e"', '"\\u{202e}"'],
    ['{ a: userId, b: type }', 'doc! { "a": &user_id, "b": &type_ }'],
  ])('%s is written %s', (shell, code) => expect(rust(shell).code).toBe(code));

  test('imports only what it uses, in the order of rustfmt', () => {
    expect(rust('{ a: ObjectId(), b: new Date() }').imports).toEqual([
      'use mongodb::bson::oid::ObjectId;',
      'use mongodb::bson::{DateTime, doc};',
    ]);
  });

  test("an array too long for the macro's recursion becomes a vector", () => {
    expect(rust(`{ a: { $in: [${numbers(200)}] } }`).code).toMatch(/^doc! \{\s+"a": \{\s+"\$in": vec!\[/);
  });

  test("a document too wide for the macro's recursion is built from its pairs", () => {
    const { code } = rust(`{ ${numbers(50).map((index) => `k${index}: { a: 1 }`)} }`);
    expect(code).toMatch(/^Document::from_iter\(\[\s+\("k0".into\(\), Bson::from\(doc! \{ "a": 1 \}\)\),/);
  });

  test('a DBPointer is refused', () => {
    const text = '{"a": {"$dbPointer": {"$ref": "b", "$id": {"$oid": "5ab901c29ee65f5c8550c5b9"}}}}';
    expect(() => rust(text, { from: 'ejson' })).toThrow(refusal('unsupported-type'));
  });
});

describe('a statement in Rust', () => {
  test('options are chained before the await', () => {
    expect(rust('db.a.deleteOne({ b: 1 }, { hint: "b_1", writeConcern: { w: "majority" } })').code).toBe(
      `db.collection::<Document>("a")
    .delete_one(doc! { "b": 1 })
    .hint(Hint::Name("b_1".to_string()))
    .write_concern(WriteConcern::majority())
    .await?;`,
    );
  });

  test('a value is moved when it is used once, and cloned or lent otherwise', () => {
    expect(rust('const f = { b: 1 }; db.a.deleteOne(f)').code).toContain('delete_one(f)');
    const { code } = rust('const f = { b: 1 }; db.a.deleteOne(f); db.a.insertOne(f)');
    expect(code).toContain('delete_one(f.clone())');
    expect(code).toContain('insert_one(&f)');
  });

  test("the application's variables are never moved", () => {
    expect(rust('db.a.deleteOne(filter)').code).toContain('delete_one(filter.clone())');
  });

  test('a field of a document that was not found is an error, not null', () => {
    expect(rust('const user = db.a.findOne(); db.b.deleteMany({ c: user._id })').code).toContain(
      '.await?\n    .ok_or("user holds no document")?;',
    );
  });

  test('printed text is not a format string', () => {
    expect(rust('db.a.drop(); print("{db}")').code).toContain('println!("{{db}}");');
  });

  test('a bulk write warns that it needs a recent server', () => {
    expect(rust('db.a.bulkWrite([{ deleteOne: { filter: {} } }])').warnings).toMatchObject([
      { code: 'target-limit' },
    ]);
  });

  test.each(['{ writeConcern: { w: 0 } }', '{ maxTimeMS: 5 }'])('a write with %s is refused', (options) => {
    expect(() => rust(`db.a.deleteOne({}, ${options})`)).toThrow(refusal('unsupported-option'));
  });

  test("a change stream's comment is refused, as the server would reject what the driver sends", () => {
    expect(() => rust('db.a.watch([], { comment: "c" })')).toThrow(refusal('unsupported-option'));
  });

  test('a program that only prints a value needs no runtime', () => {
    expect(rust('{ a: 1 }', { program: true }).code).not.toContain('tokio');
    expect(rust('db.a.drop()', { program: true }).code).toContain('#[tokio::main]');
  });
});
