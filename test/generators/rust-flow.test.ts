import { transpile } from '../../src';

/** The code on one line, without the type that every collection has. */
const rust = (text: string, from = 'shell') =>
  transpile(text, { from, to: 'rust', width: 200 })
    .code.replace(/\n *\./g, '.')
    .replace(/\s+/g, ' ')
    .replaceAll('::<Document>', '');

const FIND = 'let user = db.users.findOne({});';

describe('a document that was sought, in Rust', () => {
  test.each([
    [
      'by a pattern',
      `${FIND} if (user) db.log.insertOne({ a: user.a });`,
      'if let Some(user) = &user { db.collection("log").insert_one(doc! { "a": user.get("a") }).await?; }',
    ],
    [
      'by a pattern that leaves',
      `${FIND} if (!user) quit(1); db.log.insertOne({ a: user.a });`,
      'let Some(user) = &user else { process::exit(1); };',
    ],
    [
      'by a pattern that may change it',
      `${FIND} if (user) { user.a = 1; db.log.insertOne(user); }`,
      'if let Some(user) = &mut user { user.insert("a", 1);',
    ],
    [
      'where it is found, if the next statement needs it',
      `${FIND} db.log.insertOne({ a: user.a });`,
      '.find_one(doc! {}).await?.ok_or("user holds no document")?;',
    ],
    [
      'under another name, while the Option is still needed',
      `${FIND} while (user) { user = db.users.findOne({ _id: user.next }); }`,
      'while let Some(found_user) = &user {',
    ],
    [
      'under another name in a clean-up, which has no braces',
      `${FIND} try { db.a.drop(); } finally { db.b.insertOne({ a: user.a, b: user.b }); }`,
      'let found_user = user.as_ref().ok_or("user holds no document")?;',
    ],
  ])('leaves its Option %s', (_, script, code) => expect(rust(script)).toContain(code));

  test('stays in its Option where the read may never happen', () => {
    const code = rust(`${FIND} db.a.find().forEach((a) => db.b.insertOne({ a: a.a && user.a }));`);
    expect(code).toContain('let user = db.collection("users").find_one(doc! {}).await?;');
    expect(code).not.toContain('let user = user');
  });
});

describe('errors in Rust', () => {
  test("a try around one call looks at that call's Result", () => {
    expect(rust('try { db.a.drop(); } catch (e) { print("no"); }')).toBe(
      'let outcome = db.collection("a").drop().await; if outcome.is_err() { println!("no"); }',
    );
  });

  test('a call whose argument can fail too needs an async block', () => {
    expect(
      rust('try { db.a.insertOne({ at: ISODate("2020-01-01") }); } catch (e) { print("no"); }'),
    ).toContain('let outcome: Result<(), Box<dyn Error>> = async {');
  });

  test("a driver's error is boxed only in a function that has others too", () => {
    const drop = (more: string) =>
      rust(`function f() { try { db.a.drop(); } catch (e) { print("no"); throw e; } ${more} }`);
    expect(drop('')).toMatch(/-> mongodb::error::Result<\(\)> .* return Err\(e\);/);
    expect(drop('throw new Error("x");')).toMatch(/Box<dyn Error>> .* return Err\(e\.into\(\)\);/);
  });

  test("a throw in a transaction is the driver's custom error", () => {
    const code = rust(`const s = db.getMongo().startSession();
      s.withTransaction(() => { if (s.getDatabase("d").a.countDocuments({}) > 1) throw new Error("many"); });`);
    expect(code).toContain('return Err(mongodb::error::Error::custom("many".to_string()));');
    expect(code).toContain('error.get_custom::<String>()');
  });
});

describe('a session in Rust', () => {
  const WRITE = 's.getDatabase("d").a.insertOne({});';
  const START = 's.startTransaction();';

  test.each([
    ['an error', `${START} ${WRITE} s.commitTransaction();`, true],
    ['its end', `${START} try { ${WRITE} } catch (e) { s.abortTransaction(); }`, true],
    [
      'nothing',
      `${START} try { ${WRITE} s.commitTransaction(); } catch (e) { s.abortTransaction(); }`,
      false,
    ],
    ['nothing, with withTransaction', `s.withTransaction(() => { ${WRITE} });`, false],
  ])('aborts a transaction that %s may leave open', (_, script, aborts) => {
    const code = rust(`const s = db.getMongo().startSession(); ${script}`);
    expect(code.includes('let _ = s.abort_transaction().await;')).toBe(aborts);
  });
});

describe('expressions in Rust', () => {
  test("each language's false values are listed once", () => {
    const shell = rust('db.a.find().forEach((a) => { if (a.x) print("x"); if (!a.y) print("y"); });');
    expect(shell.match(/static FALSY/g)).toHaveLength(1);
    expect(shell).toContain('if !FALSY.contains(&a["x"]) { println!("x"); } if FALSY.contains(&a["y"]) {');
    expect(rust('for a in db.a.find():\n    if a.get("x"):\n        print("x")', 'python')).toMatch(
      /Bson::Array\(Vec::new\(\)\).* if !EMPTY\.contains\(&a\["x"\]\)/,
    );
  });

  test('an if that only chooses a value is an expression', () => {
    expect(
      rust('const n = db.a.countDocuments({}); let v; if (n > 1) v = 1; else v = 2; db.b.insertOne({ v });'),
    ).toContain('let v = if n > 1 { 1 } else { 2 };');
  });
});

describe("Rust's warnings", () => {
  test('a client that the function does not use is marked so', () => {
    const code = rust(
      'exports.up = async (db, client) => { await db.collection("client").drop(); };',
      'javascript',
    );
    expect(code).toContain('pub async fn up(db: &Database, _client: &Client)');
  });

  test("a snippet's results are left for the code around it", () => {
    expect(
      rust(`${FIND} let n = 0; db.a.find().forEach(() => { n += 1 }); db.a.countDocuments();`),
    ).not.toMatch(/let _|println/);
  });

  test('a sum that nothing reads is marked as read', () => {
    expect(
      rust('function f() { let n = 0; db.a.find().forEach((a) => { n += 1; db.b.insertOne(a); }); }'),
    ).toContain('n += 1; let _ = &n;');
  });
});

test("an error that is passed on is converted for a failure that comes later in Rust's function", () => {
  const text = `function f(hex) {
    try { db.a.insertOne({}) } catch (error) { if (error.code !== 11000) throw error }
    db.b.insertOne({ id: ObjectId(hex) })
  }`;
  expect(rust(text)).toContain('Err(error) => return Err(error.into()),');
});
