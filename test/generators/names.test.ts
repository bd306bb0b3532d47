import { transpile } from '../../src';

const code = (text: string, to: string, options = {}) =>
  transpile(text, { from: 'shell', to, ...options }).code;

describe('a name that the input declares', () => {
  const text =
    'const pageSize = 5, user_id = 7, MAX_AGE = 9; db.c.deleteMany({ pageSize, user_id, MAX_AGE })';

  test.each([
    ['python', 'page_size = 5', 'user_id = 7', 'MAX_AGE = 9'],
    ['javascript', 'pageSize = 5', 'userId = 7', 'MAX_AGE = 9'],
    ['java', 'pageSize = 5', 'userId = 7', 'maxAge = 9'],
    ['go', 'pageSize := 5', 'userID := 7', 'maxAge := 9'],
    ['php', '$pageSize = 5', '$userId = 7', '$maxAge = 9'],
  ])('is in the case of %s', (to, ...declarations) => {
    for (const declaration of declarations) expect(code(text, to)).toContain(declaration);
  });

  test('stays apart from one that differs only in its case, and from a free one', () => {
    expect(code('const aB = 1, AB = 2; db.c.deleteMany({ x: aB, y: AB, z: a_b })', 'ruby')).toMatch(
      "{ 'x' => a_b2, 'y' => ab, 'z' => a_b }",
    );
  });

  test("changes as a parameter, while the program's PARAM_ name does not", () => {
    const text = 'function purge(minAge) { db.c.deleteMany({ age: minAge }) }';
    const program = code(text, 'python', { program: true, entry: 'purge' });
    expect(program).toContain('def purge(min_age');
    expect(program).toMatch(/PARAM_minAge|parameter\("minAge"\)/);
  });
});

test('a free variable keeps its spelling', () => {
  expect(code('{ a: pageSize }', 'python')).toBe('{"a": pageSize}');
  expect(code('{ a: page_size }', 'javascript')).toBe('{ a: page_size }');
});

test('a second made-up name says what it belongs to', () => {
  const text = `db.users.countDocuments(); db.orders.countDocuments();
    db.users.createIndex({ name: 1 }); db.users.createIndex({ email: 1 });
    db.users.insertOne({ a: 1 }); db.users.deleteOne({ a: 1 })`;
  const program = code(text, 'python', { program: true });
  for (const name of ['orders_count', 'email_index_name', 'delete_result'])
    expect(program).toContain(`${name} = `);
});

test("a collection's odd name never reaches an identifier", () => {
  const text = 'db.a.countDocuments(); db.getCollection("x; drop()").countDocuments()';
  expect(code(text, 'python')).toContain('count2 = ');
});
