import { transpile } from '../../src';

const php = (text: string, from = 'shell') => transpile(text, { from, to: 'php' }).code.trimEnd();

/** What the statements become, in a loop over documents named `user`. */
const inLoop = (body: string, cursor = 'db.users.find()'): string =>
  php(`for (const user of ${cursor}) { ${body} }`).split('\n').slice(1, -1).join('\n').replace(/^ {4}/gm, '');

describe('a condition in PHP', () => {
  test.each([
    ['user.name === undefined', "! $user->offsetExists('name')"],
    ['user.age === 0', "in_array($user['age'] ?? null, [0, 0.0], true)"],
    ['user.address?.city === "Oslo"', "($user['address']['city'] ?? null) === 'Oslo'"],
    ['process.env.DEBUG', "(string) getenv('DEBUG') !== ''"],
  ])('%s is written %s', (test, code) =>
    expect(inLoop(`if (${test}) print("yes");`).split('\n')[0]).toBe(`if (${code}) {`),
  );

  test("takes '0' for true", () =>
    expect(inLoop('if (user.name) print("yes");')).toContain("if ($name || $name === '0') {"));

  test('checks the type of a field once, before comparing it', () =>
    expect(inLoop('if (user.age > 17) print("adult"); if (user.age > 64) print("senior");'))
      .toBe(`$age = $user['age'] ?? null;
if ($age !== null && ! is_int($age) && ! is_float($age)) {
    throw new \\UnexpectedValueException('age is not a number');
}
if ($age !== null && $age > 17) {
    echo "adult\\n";
}
if ($age !== null && $age > 64) {
    echo "senior\\n";
}`));
});

describe('a document in PHP', () => {
  test.each([
    ['db.users.find()', "$user['_id']"],
    ['db.users.find({}, { _id: 0 })', "$user['_id'] ?? null"],
    ['db.users.aggregate([])', "$user['_id'] ?? null"],
  ])('of %s has its _id read as %s', (cursor, code) =>
    expect(inLoop('db.log.insertOne({ of: user._id });', cursor)).toBe(
      `$db->log->insertOne(['of' => ${code}]);`,
    ),
  );

  test('that may stay empty is cast, so that it is not sent as a list', () =>
    expect(inLoop('const more = {}; if (user.a === "x") more.a = 1; db.log.insertOne({ more });')).toContain(
      "['more' => (object) $more]",
    ));

  test('of a listing comes from a command, unless only its name is read', () => {
    const reading = (key: string) =>
      php(`for (const index of db.a.getIndexes()) db.log.insertOne({ v: index.${key} });`);
    expect(reading('name')).toContain('$db->a->listIndexes()');
    expect(reading('key')).toContain("$db->command(['listIndexes' => 'a'");
  });
});

describe('a closure in PHP', () => {
  test('takes by reference only what it changes', () =>
    expect(
      php(
        `const session = client.startSession();
        let n = 0;
        await session.withTransaction(async () => { await db.collection("a").deleteOne({}, { session }); n++; });
        console.log("n", n);`,
        'javascript',
      ),
    ).toContain('with_transaction($session, function (Session $session) use ($db, &$n): void {'));
});

describe("a handler for a bulk's error in PHP", () => {
  const trying = (write: string) =>
    php(
      `from pymongo.errors import BulkWriteError\ntry:\n    db.a.insert_many([{}])\n    ${write}\nexcept BulkWriteError:\n    print("failed")`,
      'python',
    );

  test("lets a single write's error pass, which has the same class", () => {
    expect(trying('db.a.insert_one({})')).toContain("array_column($error->getTrace(), 'function', 'class')");
    expect(trying('db.a.find_one({})')).toContain('} catch (BulkWriteException) {\n    echo "failed\\n";');
  });
});
