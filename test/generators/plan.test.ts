import { transpile } from '../../src';
import { string } from '../../src/ir/build';
import type { Statement } from '../../src/ir/statements';
import { AT, call, collection, free, list, record, result, written } from './ir';

const PROGRAM = { to: 'python', program: true };
const WITHOUT_AN_APPLICATION = [PROGRAM, { to: 'ejson' }];

describe('targets that the script never defines', () => {
  const [archive, live] = [free('archiveDb', 'database'), free('liveDb', 'database')];
  const insertion = call('insertOne', [record()], { target: collection('u', archive) });
  const twoDatabases = [insertion, call('deleteMany', [record()], { target: collection('u', live) })];
  const inFree = (isAmbiguous: boolean) => {
    const variable = { ...free('users', 'collection'), isAmbiguous };
    return call('drop', [], { target: { ...collection('users'), variable } });
  };
  const refusal = (message: RegExp) =>
    expect.objectContaining({ code: 'free-variable', message: expect.stringMatching(message) });

  test.each(WITHOUT_AN_APPLICATION)('two databases are refused with %j', (options) =>
    expect(() => written(twoDatabases, options)).toThrow(refusal(/archiveDb and liveDb .* name each/)),
  );

  test.each(WITHOUT_AN_APPLICATION)('an ambiguous collection is refused with %j', (options) =>
    expect(() => written([inFree(true)], options)).toThrow(refusal(/users .* name the collection/)),
  );

  test.each(WITHOUT_AN_APPLICATION)(
    'one may stand beside a named one and a collection with %j',
    (options) => {
      const named = call('dropDatabase', [], { target: { kind: 'database', name: string('old', AT) } });
      expect(written([insertion, named, inFree(false), insertion], options).code).toContain('"old"');
    },
  );

  test('a program cannot be given a session', () =>
    expect(() =>
      transpile('db.a.deleteMany({}, { session })', { from: 'shell', to: 'java', program: true }),
    ).toThrow(refusal(/start its own session/)));

  test('a snippet keeps them apart', () =>
    expect(written([...twoDatabases, inFree(true)], { to: 'python' }).code).toBe(
      'archiveDb["u"].insert_one({})\nliveDb["u"].delete_many({})\nusers.drop()',
    ));
});

describe('a cursor that the input never reads', () => {
  const unread = { variable: result('unread', 'cursor'), unread: true };
  const find = call('find', [record()], unread);
  const deletion = call('deleteMany', [record()]);
  const count = call('countDocuments', [record()]);
  const outcome = (statements: Statement[], options = PROGRAM) => {
    const { code, warnings } = written(statements, options);
    return [code.includes('unread = '), warnings.map((warning) => warning.code)];
  };

  test('a program prints it, with a warning, where no write follows', () =>
    expect(outcome([deletion, find, count])).toEqual([true, ['unread-cursor']]));

  test.each([
    ['a write', deletion],
    ['an administrative call', call('drop', [])],
    ['a command', call('runCommand', [record({ ping: 1 })], { target: collection('c').database })],
    ['a pipeline that writes', call('aggregate', [list(record({ $merge: 'o' }))])],
  ])('a program leaves it out before %s', (_, later) => expect(outcome([find, later])).toEqual([false, []]));

  test('a snippet keeps it', () =>
    expect(outcome([find, deletion], { to: 'python', program: false })).toEqual([true, []]));
});
