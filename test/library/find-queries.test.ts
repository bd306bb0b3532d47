import { emit, findQueries, TranspileError } from '../../src';
import { DRIVER_TARGETS } from '../targets';

const TEXT = `import { ObjectId } from 'mongodb';
export async function rename(db, user) {
  await db
    .collection('users')
    .updateOne({ _id: new ObjectId(user.id) }, { $set: { name: user.name } });
  return db.collection('log').find(user.filter).paginate(2);
}`;

test('a query has its place, its collection and its parameters', () => {
  expect(findQueries(TEXT, { filename: 'src/users.TS' })).toEqual([
    {
      ...{ line: 3, column: 9, endLine: 5, endColumn: 78, language: 'typescript' },
      operation: 'updateOne',
      collection: 'users',
      receiver: "db\n    .collection('users')",
      parameters: [
        { name: 'userId', source: 'user.id' },
        { name: 'userName', source: 'user.name' },
      ],
      hasUnknownFilter: false,
      parsed: expect.anything(),
    },
    expect.objectContaining({ line: 6, hasUnknownFilter: true }),
  ]);
});

test('its warnings have their places in the file', () => {
  const [, { parsed }] = findQueries(TEXT, { from: 'js' });
  expect(emit(parsed, { to: 'go' }).warnings).toMatchObject([
    { code: 'ignored-setup', line: 6, message: expect.stringContaining('paginate') },
  ]);
});

test('it can be written in every language that has variables', () => {
  const [{ parsed }] = findQueries(TEXT, { from: 'js' });
  for (const name of DRIVER_TARGETS) expect(emit(parsed, { to: name }).code).toMatch(/user_?name/i);
});

test('a BOM and CRLF change nothing', () => {
  const plain = (text) =>
    findQueries(text, { from: 'js' }).map(({ parsed, receiver: _, ...rest }) => ({
      ...rest,
      ...emit(parsed, { to: 'go' }),
    }));
  expect(plain(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)).toEqual(plain(TEXT));
});

test.each([{}, { filename: 'a.rb' }, { from: 'log' }])('with %j the language is not known', (options) => {
  expect(() => findQueries(TEXT, options)).toThrow(TranspileError);
  expect(() => findQueries(TEXT, options)).toThrow('choose from javascript, typescript');
});
