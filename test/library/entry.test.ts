import { run } from '../cli/command';

jest.mock('../../src/inputs/shell', () => {
  const actual = jest.requireActual('../../src/inputs/shell');
  return { ...actual, shell: jest.fn((text, warn) => actual.shell(text, warn)) };
});
const { parse } = jest.requireActual('../../src');
const { shell } = jest.requireMock('../../src/inputs/shell');

const JSON_TEXT = '{"n": {"$numberLong": "1"}}\n';
const LOG = 'Mongoose: a.find({ n: 1 }, {})\n';

test.each([
  ['named', 'db.a.drop()', { from: 'shell' }],
  ['detected', 'db.a.drop()', { filename: 'a.mongosh' }],
  ['named and pasted', '```\ndb.a.drop()\n```', { from: 'shell' }],
  ['detected and pasted', '```mongosh\ndb.a.drop()\n```', {}],
])('the entry reaches the reader of a language that is %s', (_, text, options) => {
  shell.mockClear();
  parse(text, { ...options, entry: 'up' });
  expect(shell).toHaveBeenCalled();
  for (const [, , given] of shell.mock.calls) expect(given).toEqual({ entry: 'up' });
});

test.each([
  ['JSON', JSON_TEXT, 'ejson'],
  ['JSON', JSON_TEXT, undefined],
  ['a log', LOG, 'log'],
  ['a log', LOG, undefined],
])('%s refuses an entry', (what, text, from) => {
  expect(() => parse(text, { from, entry: 'up' })).toThrow(`${what} has no functions, so "up" cannot be`);
});

test.each(['', 1])('%p is not the name of an entry', (entry) => {
  expect(() => parse('1', { entry })).toThrow("the entry must be a function's name");
});

test.each([
  ['JSON', JSON_TEXT],
  ['a log', LOG],
  ['a dump', JSON_TEXT.repeat(100_000)],
])('the command refuses --entry for %s', (what, input) => {
  expect(run(['--to', 'python', '--entry', 'up'], { input })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(`error[invalid-argument]: ${what} has no functions`),
  });
});
