import { transpile } from '../../src';

const cpp = (text: string, options = {}) =>
  transpile(text, { from: 'shell', to: 'c++', width: 200, ...options });
const refusedAs = (code: string) => expect.objectContaining({ code });

describe('a value in C++', () => {
  test.each([
    ['{ a: [1, Double(1), null] }', 'make_document(kvp("a", make_array(1, 1.0, b_null{})))'],
    ['NumberLong("5")', 'std::int64_t{5}'],
    ['-2147483648', 'INT32_MIN'],
    ['-Infinity', '-std::numeric_limits<double>::infinity()'],
    ['Timestamp(1, 2)', 'b_timestamp{/* increment */ 2, /* seconds */ 1}'],
    [
      'new Date(Date.now() - 7 * 864e5)',
      'b_date{std::chrono::system_clock::now() - std::chrono::hours{7 * 24}}',
    ],
    ['"é\\0"', 'std::string{"é\\000", 3}'],
    ['{ a: template, b: kvp }', 'make_document(kvp("a", template_), kvp("b", kvp_))'],
  ])('%s is written %s', (shell, code) => expect(cpp(shell).code).toBe(code));

  test("a stage uses the pipeline's own method only where that sends the same BSON", () => {
    expect(cpp('[{ $limit: 5 }, { $limit: NumberLong("5") }, { $unwind: "$a" }]').code)
      .toBe(`mongocxx::pipeline pipeline;
pipeline.limit(5);
pipeline.append_stage(make_document(kvp("$limit", std::int64_t{5})));
pipeline.unwind("$a");`);
  });

  test('a long array is appended in parts', () => {
    expect(cpp(`[${Array(130).fill(1)}]`).code.match(/builder\.append\(/g)).toHaveLength(3);
  });

  test('nesting past what Clang takes is warned of', () => {
    expect(cpp(`${'{ a: '.repeat(130)}1${' }'.repeat(130)}`).warnings).toMatchObject([
      { code: 'target-limit' },
    ]);
  });

  test('headers come before using-declarations, and only those used', () => {
    expect(cpp('{ a: NumberLong("1") }').imports).toEqual([
      '#include <cstdint>',
      '#include <bsoncxx/builder/basic/document.hpp>',
      '#include <bsoncxx/builder/basic/kvp.hpp>',
      'using bsoncxx::builder::basic::kvp;',
      'using bsoncxx::builder::basic::make_document;',
    ]);
  });
});

describe('statements in C++', () => {
  test('options are set on their own object', () => {
    expect(cpp('db.a.deleteOne(filter, { hint: "a_1" })').code)
      .toBe(`mongocxx::options::delete_options options;
options.hint(mongocxx::hint{"a_1"});
db["a"].delete_one(filter.view(), options);`);
  });

  test("a concern is set on a copy, so the application's collection keeps its own", () => {
    expect(cpp('orders.insertOne({}, { writeConcern: { w: 2 } })').code).toBe(`auto collection = orders;
mongocxx::write_concern write_concern;
write_concern.nodes(2);
collection.write_concern(write_concern);
collection.insert_one(make_document());`);
  });

  test('an index whose direction is a double is named here', () => {
    expect(cpp('db.a.createIndex({ a: Double(1) })').code).toContain('make_document(kvp("name", "a_1"))');
  });

  test('an aggregation that writes is run though its cursor is unused', () => {
    expect(cpp('const unused = db.a.aggregate([{ $out: "b" }])').code).toMatch(
      /aggregate\(pipeline\)\.begin\(\);$/,
    );
  });

  test('code with a scope is copied into its variable, which outlives the scope', () => {
    expect(cpp('const f = Code("x", { x: 1 }); db.a.insertOne({ f })').code).toMatch(
      /^auto f = .*make_value\(b_codewscope/,
    );
  });

  test.each([
    ['db.a.updateOne({}, { $set: {} }, { sort: { a: 1 } })', 'unsupported-option'],
    ['db.a.find().readPref("secondary").explain()', 'unsupported-option'],
    ['db.a.insertOne({ "": 1 })', 'unsupported-type'],
  ])('%s is refused', (shell, code) => expect(() => cpp(shell)).toThrow(refusedAs(code)));
});
