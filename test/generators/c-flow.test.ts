import { transpile } from '../../src';

const c = (text: string) => transpile(text, { from: 'shell', to: 'c' }).code;

/** The lines without their margins, so that a part can be looked for at any depth. */
const flat = (code: string) => code.replace(/^ +/gm, '').replace(/\n+/g, '\n').trim();
const writes = (text: string, part: string) => expect(flat(c(text))).toContain(flat(part));
const inLoop = (body: string) => `for (const user of db.users.find()) { ${body} }`;

describe('a condition in C', () => {
  test('a field is looked up and checked once in its block', () => {
    const code = c(inLoop('if (user.age >= 18 && user.age <= 36) db.log.insertOne({ age: user.age });'));
    expect(code.match(/find_or_null\(&/g)).toHaveLength(1);
    expect(code.match(/age is not a number/g)).toHaveLength(1);
    expect(code).toContain('BCON_NEW("age", BCON_ITER(&user_age))');
  });

  test('a document that is assigned again is looked up again', () => {
    const code = c(`let job = db.jobs.findOne();
      while (job) {
        db.log.insertOne({ of: job.name });
        job = db.jobs.findOneAndDelete({});
        if (job) db.log.insertOne({ next: job.name });
      }`);
    expect(code.match(/find_or_null\(&/g)).toHaveLength(2);
  });

  test('a test that needs statements is nested in the one that makes it safe', () => {
    writes(
      'const user = db.users.findOne(); if (user && user.age > 3) print("old");',
      `if (user != NULL) {
           bson_iter_t user_age;
           bson_iter_init(&user_age, user);`,
    );
  });

  test('a list is not counted to tell whether it is empty', () => {
    writes('if (db.users.distinct("team").length > 0) print("some");', 'if (!bson_empty(values)) {');
  });

  test('an integer is not compared with itself, which compilers warn of', () => {
    writes('const n = db.users.countDocuments(); if (n < n) print("odd");', '(void) n;\nif (false) {');
  });

  test('all of a text must be the number', () => {
    writes(
      'if (Number(process.env.PORT || "1") > 1024) print("high");',
      `double number = strtod(text, &end);
       if (end == text || *end || strpbrk(text, "xXnN")) {`,
    );
  });
});

describe('a failure in C', () => {
  test('a try around one write is that write’s own check', () => {
    writes(
      inLoop('try { db.log.insertOne(user); } catch (e) { if (e.code !== 11000) throw e; }'),
      `if (!mongoc_collection_insert_one(log, user, NULL, NULL, &error)
           && error.code != MONGOC_ERROR_DUPLICATE_KEY) {
           fprintf(stderr, "%s\\n", error.message);
           goto cleanup;
       }`,
    );
  });

  test('a longer try frees what it holds, and jumps to its handler', () => {
    writes(
      'try { for (const user of db.users.find()) db.log.insertOne(user); } catch (e) { print(e.message); }',
      `if (!mongoc_collection_insert_one(log, user, NULL, NULL, &error)) {
           mongoc_cursor_destroy(cursor);
           goto failed;
       }`,
    );
  });

  test('a handler copies its error only if another call may overwrite it', () => {
    const handled = (body: string) => c(`try { db.a.drop(); } catch (e) { ${body} }`);
    expect(handled('print("failed: " + e.message);')).not.toContain('caught');
    expect(handled('db.b.drop(); print("failed: " + e.message);')).toContain(
      'const bson_error_t caught = error;',
    );
  });

  test('a function that ends in a call returns its outcome', () => {
    writes(
      'function empty(name) { db[name].deleteMany({}); } function both() { empty("a"); empty("b"); } both(); both();',
      `if (!empty(db, "a", error)) {
           return false;
       }
       return empty(db, "b", error);`,
    );
  });
});

describe('a transaction in C', () => {
  const text = `const session = db.getMongo().startSession();
    let tries = 0;
    session.withTransaction(() => { tries++; session.getDatabase("shop").users.deleteMany({}); });
    print("tries: " + tries);`;

  test('the callback gets its variables in a struct, and they are copied back', () => {
    writes(
      text,
      `struct run_transaction_state state = {.tries = tries};
       ok = mongoc_client_session_with_transaction(session, run_transaction, NULL, &state, NULL, &error);
       tries = state.tries;`,
    );
  });

  test('the reply of a failed write goes to the driver, for its labels', () => {
    writes(text, 'if (!ok) {\nbson_concat(*reply, &answer);');
  });
});

test('building in steps is refused in C', () => {
  expect(() => c(inLoop('user.seen = true; db.log.insertOne(user);'))).toThrow('cannot be built in steps');
});

test.each(['{ a: 1 }', '[1]'])('a stored value is compared with %s by its bytes', (other) => {
  writes(`if (db.c.distinct("a").includes(${other})) db.c.drop();`, 'bson_equal(compared, compared2)');
});

test('a function for the application takes plain values, and a bson_value_t for any other', () => {
  const text =
    'function f(status, most) { db.a.aggregate([{ $match: { status } }, { $limit: most }, { $out: "b" }]).toArray() }';
  writes(text, 'const bson_value_t *status, int32_t most');
  writes(text, 'hold_value(status, &status_iter);');
});

test("the fields of a list's item are read without a copy", () => {
  const text = 'function f(items) { for (const item of items) db.a.insertOne({ a: item.a, b: item.b }) }';
  expect(c(text)).not.toContain('copy_embedded');
  expect(c(text).match(/HOLDS_DOCUMENT/g)).toHaveLength(1);
});
