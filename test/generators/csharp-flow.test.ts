import { transpile } from '../../src';

const csharp = (text: string, width = 400) => transpile(text, { from: 'shell', to: 'csharp', width }).code;
const flush = (code: string) => code.replace(/^ +/gm, '');
const eachUser = (body: string) => flush(csharp(`db.users.find().forEach((user) => { ${body} })`));
const lines = (...texts: string[]) => texts.join('\n');

describe('a field in C#', () => {
  test('is looked up once for a chain of tests', () => {
    expect(eachUser('if (user.role === "a") print("a"); else if (user.role === "b") print("b")')).toContain(
      lines('var role = user.GetValue("role", BsonNull.Value);', 'if (role == "a")'),
    );
  });

  test('is looked up again after it has changed', () => {
    const code = eachUser('if (user.n === 1 || user.n === 2) user.n = 3; db.log.insertOne({ n: user.n })');
    expect(code).toContain('new BsonDocument("n", user.GetValue("n", BsonNull.Value))');
  });

  test('is not looked up ahead of the test for its document', () => {
    const code = csharp(
      'const user = db.users.findOne(); if (user && (user.n === 1 || user.n === 2)) print("yes")',
    );
    expect(code).toContain('if (user is not null && (user.GetValue("n", BsonNull.Value) == 1 ||');
  });

  test('is checked before it is compared as a number, as ToDouble would parse a string', () => {
    expect(eachUser('if (user.age > 40) print("yes")')).toContain(
      lines(
        'if (!age.IsNumeric && !age.IsBsonNull)',
        '{',
        'throw new InvalidCastException("age is not a number");',
        '}',
        'if (!age.IsBsonNull && age.ToDouble() > 40)',
      ),
    );
  });
});

describe("an error's code", () => {
  const handling = (call: string) =>
    csharp(`try { db.users.${call}; } catch (error) { if (error.code === 27) print("absent"); }`);

  test('is a pattern over the classes that the operation throws', () => {
    expect(handling('dropIndex("a_1")')).toContain('if (error is MongoCommandException { Code: 27 })');
    expect(handling('deleteOne({})')).toContain(
      'if (error is MongoWriteException { WriteError.Code: 27 } or MongoCommandException { Code: 27 })',
    );
  });
});

test('a collection is named above the loop that uses it, and leaves the loop its own names', () => {
  const code = flush(csharp('for (const tag of db.users.distinct("tags")) db.tag.insertOne({ tag })'));
  expect(code).toContain(
    lines('var tagCollection = db.GetCollection<BsonDocument>("tag");', 'foreach (var tag in'),
  );
});

test('a long condition breaks before each operator', () => {
  const text =
    'db.users.find().forEach((user) => { if ("first" in user && "second" in user) print("both") })';
  expect(csharp(text, 44)).toContain(
    lines('    if (user.Contains("first")', '        && user.Contains("second"))'),
  );
});
