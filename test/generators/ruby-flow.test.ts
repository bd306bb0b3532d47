import { transpile } from '../../src';

const ruby = (text: string, from = 'shell') => transpile(text, { from, to: 'ruby' }).code.trimEnd();

/** What the statements become, in a loop over documents named `user`. */
function inLoop(body: string, from = 'shell'): string {
  const text =
    from === 'python'
      ? `for user in db.users.find():\n    ${body}`
      : `for (const user of db.users.find()) { ${body} }`;
  return ruby(text, from).split('\n').slice(1, -1).join('\n').replace(/^ {2}/gm, '');
}

describe('a condition in Ruby', () => {
  test.each([
    ['user.name', "unless [nil, false, 0, ''].include?(user['name'])"],
    ['user.name === undefined', "unless user.key?('name')"],
    ['user.age < 18', "if user.key?('age') && (user['age'] || 0) < 18"],
    ['Object.keys(user).length > 0', 'unless user.empty?'],
    ['process.env.DEBUG', "unless ENV.fetch('DEBUG', '').empty?"],
  ])('%s is written %s', (test, modifier) =>
    expect(inLoop(`if (${test}) print("yes");`)).toBe(`puts 'yes' ${modifier}`),
  );

  test("Python's in is include?, whatever the field holds", () =>
    expect(inLoop('if "ops" in user["tags"]: print("yes")', 'python')).toBe(
      "puts 'yes' if user.fetch('tags').include?('ops')",
    ));

  test('a long one breaks between its operands', () =>
    expect(
      inLoop(
        'if (user.firstName === "Ada" && user.lastName === "Lovelace" && user.country === "United Kingdom") print("yes");',
      ),
    ).toBe(`if user['firstName'] == 'Ada' &&
   user['lastName'] == 'Lovelace' &&
   user['country'] == 'United Kingdom'
  puts 'yes'
end`));
});

describe('a field of unknown type in Ruby', () => {
  test('is checked once, and again after a change', () => {
    const code = inLoop(
      'const a = -user.age; const b = user.age * 2; user.age = user.name; const c = user.age * 2;',
    );
    expect(code.split('\n')).toEqual([
      "user['age'] => Integer | Float",
      "a = -user['age']",
      "b = user['age'] * 2",
      "user['age'] = user['name']",
      "user['age'] => Integer | Float",
      "c = user['age'] * 2",
    ]);
  });

  test('is converted by a case, which raises an error for other types', () =>
    expect(inLoop('n = int(user["n"])', 'python')).toBe(`n = case user.fetch('n')
in String
  Integer(user.fetch('n'), 10)
in Integer | Float
  user.fetch('n').to_i
end`));
});

describe('a method in Ruby', () => {
  const credit = (amount: string) =>
    ruby(`function credit(n) { db.a.updateOne({}, { $inc: { n } }); }\ncredit(0.5); credit(${amount});`);

  test('chooses the type of a number only where a caller may give the wrong one', () => {
    expect(credit('5')).toContain("{ '$inc' => { 'n' => n } }");
    expect(credit('3000000000')).toContain("{ 'n' => js_number(n) }");
  });

  test("does not hide one of Object's", () =>
    expect(ruby('function open(id) { return db.a.findOne({ _id: id }); }')).toMatch(/^def open_\(db, id\)/));
});

describe('a block in Ruby', () => {
  test('takes a rescue without a begin', () =>
    expect(
      ruby(
        'for (const id of [1, 2]) { try { db.a.insertOne({ _id: id }); } catch (e) { if (e.code !== 11000) throw e; } }',
      ),
    ).toBe(`[1, 2].each do |id|
  db[:a].insert_one({ '_id' => id })
rescue Mongo::Error::OperationFailure => e
  raise unless e.code == 11000
end`));

  test('has a variable declared before it, which an if does not need', () => {
    const assignment = 'if (db.a.countDocuments() > 0) { n = 1; } else { n = 2; }';
    const around = (middle: string) => ruby(`let n; ${middle} db.b.insertOne({ n });`);
    expect(around(assignment)).not.toContain('n = nil');
    expect(around(`while (true) { ${assignment} break; }`)).toMatch(/^n = nil/);
  });
});

test('a method ends in a question mark only if it answers without writing', () => {
  const text = `function isTaken(id) { return db.a.countDocuments({ _id: id }) > 0 }
function remove(id) { return db.a.deleteOne({ _id: id }).deletedCount > 0 }
function present(id) { return isTaken(id) }`;
  expect(transpile(text, { from: 'shell', to: 'ruby' }).code.match(/(?<=def )[\w?]+/g)).toEqual([
    'is_taken?',
    'remove',
    'present',
  ]);
});
