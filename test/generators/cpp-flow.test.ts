import { transpile } from '../../src';

const cpp = (text: string) => transpile(text, { from: 'shell', to: 'cpp' }).code;
const inLoop = (body: string) => `for (const user of db.users.find()) { ${body} }`;

describe('a condition in C++', () => {
  test.each([
    ['"status" in user', 'user["status"]'],
    ['user.status != null', 'user["status"] && user["status"].type() != bsoncxx::type::k_null'],
    ['user.status == null', '!user["status"] || user["status"].type() == bsoncxx::type::k_null'],
    ['user.status === "new"', 'value_or_null(user["status"]) == b_string{"new"}'],
    ['user.age !== 1', 'user_age != b_int32{1} && user_age != b_int64{1} && user_age != b_double{1}'],
    ['user.age > 40', 'user_age.type() != bsoncxx::type::k_null && user_age_number > 40.0'],
    ['!process.env.DRY', '!dry_env || !*dry_env'],
  ])('%s is written %s', (shell, code) => {
    expect(cpp(inLoop(`if (${shell}) print("yes");`))).toContain(`if (${code}) {`);
  });

  test('a vector is asked whether it is empty', () => {
    expect(cpp('const all = db.users.find().toArray(); if (all.length === 0) print("none");')).toContain(
      'if (all.empty()) {',
    );
  });
});

describe('ownership in C++', () => {
  test('a field is a view while its document lives, and a copy where it outlives that', () => {
    expect(cpp(inLoop('const name = user.name; db.log.insertOne({ name });'))).toContain(
      'auto name = value_or_null(user["name"]);',
    );
    expect(cpp(`let last = null; ${inLoop('last = user.name;')} db.log.insertOne({ last });`)).toContain(
      'last = bsoncxx::types::bson_value::value{value_or_null(user["name"])};',
    );
  });

  test('a write’s count is an int32 already', () => {
    expect(cpp('const gone = db.users.deleteMany({}); db.log.insertOne({ n: gone.deletedCount });')).toBe(
      `auto gone = db["users"].delete_many(make_document());
db["log"].insert_one(make_document(kvp("n", gone.value().deleted_count())));`,
    );
  });
});

describe('an error in C++', () => {
  test('a duplicate key is told by its code', () => {
    expect(cpp('try { db.a.insertOne({ _id: 1 }); } catch (e) { if (e.code !== 11000) throw e; }'))
      .toBe(`try {
    db["a"].insert_one(make_document(kvp("_id", 1)));
} catch (const mongocxx::operation_exception& e) {
    if (e.code().value() != 11000) {
        throw;
    }
}`);
  });

  test('it waits while a finally runs', () => {
    expect(cpp('try { db.a.drop(); } finally { print("done"); }')).toBe(`std::exception_ptr pending;
try {
    db["a"].drop();
} catch (...) {
    pending = std::current_exception();
}
std::cout << "done\\n";
if (pending) {
    std::rethrow_exception(pending);
}`);
  });
});
