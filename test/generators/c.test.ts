import { transpile } from '../../src';

const c = (text: string, options = {}) => transpile(text, { from: 'shell', to: 'c', width: 200, ...options });
const refusedAs = (code: string) => expect.objectContaining({ code });

describe('a value in C', () => {
  test.each([
    ['{}', 'bson_new()'],
    [
      '{ a: { b: [1, "x"] }, c: {} }',
      'BCON_NEW("a", "{", "b", "[", BCON_INT32(1), BCON_UTF8("x"), "]", "}", "c", "{", "}")',
    ],
    ['[{ $limit: 1 }]', 'BCON_NEW("pipeline", "[", "{", "$limit", BCON_INT32(1), "}", "]")'],
    ['[true, null]', 'BCON_NEW("0", BCON_BOOL(true), "1", BCON_NULL)'],
    ['{ "[a": "}" }', 'BCON_NEW(BCON_UTF8("[a"), BCON_UTF8("}"))'],
    ['NumberLong("-9223372036854775808")', 'BCON_INT64(INT64_MIN)'],
    ['Timestamp(4000000000, 2)', 'BCON_TIMESTAMP((int32_t) 4000000000u, 2)'],
    ['ISODate("2019-02-12")', 'BCON_DATE_TIME(1549929600000 /* 2019-02-12T00:00:00Z */)'],
    ['"???/ \\x011"', 'BCON_UTF8("??\\?/ \\0011")'],
    ['{ a: errno, b: bson_new }', 'BCON_NEW("a", BCON_ITER(&errno_), "b", BCON_ITER(&my_bson_new))'],
  ])('%s is written %s', (shell, code) => expect(c(shell).code).toBe(code));

  test('an ObjectId is filled first, and the caller owns the document', () => {
    expect(c('{ _id: ObjectId() }').code).toBe(
      'bson_oid_t oid;\nbson_oid_init(&oid, NULL);\nbson_t *query = BCON_NEW("_id", BCON_OID(&oid));',
    );
  });

  test('a string with NUL is appended with its length in bytes', () => {
    expect(c('{ a: "é\\0" }').code).toContain('bson_append_utf8(value_bson, "v", -1, "é\\000", 3);');
  });

  test("what lies deeper than BCON's stack is built apart", () => {
    const { code } = c(`${'{ a: '.repeat(120)}1${' }'.repeat(120)}`);
    expect(code.match(/BCON_NEW|BCON_DOCUMENT\(inner\)/g)).toEqual([
      'BCON_NEW',
      'BCON_NEW',
      'BCON_DOCUMENT(inner)',
    ]);
  });

  test('includes only what it uses', () => {
    expect(c('{ a: NaN }').imports).toEqual(['#include <math.h>', '#include <bson/bson.h>']);
    expect(c('db.a.drop()').imports).toEqual(['#include <stdio.h>', '#include <mongoc/mongoc.h>']);
  });
});

describe('statements in C', () => {
  test('one statement reports its failure and frees everything, with no jump', () => {
    expect(c('db.orders.deleteMany({ a: 1 }) // old').code).toBe(`bson_error_t error;

// old
mongoc_collection_t *orders = mongoc_database_get_collection(db, "orders");
bson_t *filter = BCON_NEW("a", BCON_INT32(1));
if (!mongoc_collection_delete_many(orders, filter, NULL, NULL, &error)) {
    fprintf(stderr, "deleteMany failed: %s\\n", error.message);
}
bson_destroy(filter);
mongoc_collection_destroy(orders);`);
  });

  test('a failure frees its own documents, then jumps over the later statements', () => {
    expect(c('db.a.deleteOne({}); db.b.drop()').code).toMatch(
      /bson_destroy\(filter\);\nif \(!ok\) \{\n.*\n {4}goto cleanup;[^]*\ncleanup:\nmongoc_collection_destroy\(b\);/,
    );
  });

  test('what a jump could skip starts as NULL', () => {
    expect(c('db.a.drop(); db.b.drop()').code).toMatch(/^mongoc_collection_t \*b = NULL;/);
  });

  test('a collection is opened once', () => {
    expect(c('db.a.drop(); db.a.drop()').code.match(/get_collection/g)).toHaveLength(1);
  });

  test('a pipeline that an update also takes is a true array', () => {
    const declaration = 'const p = [{ $set: {} }]; db.a.aggregate(p);';
    expect(c(declaration).code).toContain('*p = BCON_NEW("pipeline", "[",');
    expect(c(`${declaration} db.a.updateOne({}, p)`).code).toContain('*p = BCON_NEW("0", "{",');
  });

  test('an aggregation that writes is run though its cursor is unused', () => {
    expect(c('const unused = db.a.aggregate([{ $out: "b" }])').code).toContain(
      'mongoc_cursor_next(unused, &doc);',
    );
  });

  test("an empty key turns off the driver's own validation", () => {
    expect(c('db.a.insertOne({ a: { "": 1 } })').code).toContain('BCON_NEW("validate", BCON_BOOL(false))');
  });

  test("a program's label stands left of its statements", () => {
    expect(c('db.a.drop()', { program: true }).code).toContain(
      '    exit_status = EXIT_SUCCESS;\n\ncleanup:\n    mongoc_',
    );
  });

  test('a comment cannot continue on the next line', () => {
    expect(c('// C:\\\ndb.a.drop()').code).toContain('// C:\\ //\n');
  });

  test.each([
    ['db.a.updateOne({}, { $set: {} }, { maxTimeMS: 1 })', 'unsupported-option'],
    ['Code("a\\0")', 'unsupported-type'],
  ])('%s is refused', (shell, code) => expect(() => c(shell)).toThrow(refusedAs(code)));
});
