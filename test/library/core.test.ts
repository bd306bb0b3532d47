import { readdirSync } from 'node:fs';
import * as main from '../../src';
import * as core from '../../src/core';
import fromEjson from '../../src/from/ejson';
import fromJavaScript from '../../src/from/javascript';
import fromLog from '../../src/from/log';
import fromPython from '../../src/from/python';
import fromShell from '../../src/from/shell';
import { packagePath } from '../../src/package-path';
import { INPUTS, OUTPUTS } from '../../src/registry';
import toGo from '../../src/to/go';
import toPython from '../../src/to/python';

const { createTranspiler } = core;
const shellToPython = createTranspiler({ inputs: [fromShell], outputs: [toPython] });
const LOG = 'Mongoose: a.find({ n: 1 }, {})';

test('the public names are these', () => {
  expect(Object.keys(core).sort()).toEqual(['QueryError', 'TranspileError', 'createTranspiler']);
  expect(Object.keys(shellToPython).sort()).toEqual([
    'emit',
    'languages',
    'parse',
    'transpile',
    'transpileQuery',
  ]);
});

test.each([
  ['from', INPUTS],
  ['to', OUTPUTS],
])('each file of src/%s is in the registry under its own name', (folder, registry) => {
  expect(registry.map(({ definition }) => `${definition.name}.ts`).sort()).toEqual(
    readdirSync(packagePath('src', folder)).sort(),
  );
});

test('it lists only its own languages', () => {
  expect(shellToPython.languages).toEqual([
    { name: 'shell', title: 'mongosh', aliases: ['mongosh'], input: true, output: false, styles: [] },
    {
      name: 'python',
      title: 'Python',
      aliases: ['py'],
      input: false,
      output: true,
      styles: expect.any(Array),
    },
  ]);
});

test('its functions give what those of the main entry point do, and need no receiver', () => {
  const { transpile, parse, emit, transpileQuery } = shellToPython;
  const text = 'db.a.find({ n: NumberLong(1) })';
  const options = { from: 'mongosh', to: 'PY', program: true };
  expect(transpile(text, options)).toEqual(main.transpile(text, options));
  expect(emit(parse(text), options)).toEqual(main.transpile(text, options));
  const fields = { collection: 'a', filter: '{ n: 1 }' };
  expect(transpileQuery(fields, { to: 'py' })).toEqual(main.transpileQuery(fields, { to: 'py' }));
});

test.each([
  [{ from: 'python', to: 'python' }, '"python" is not an input language; choose from shell'],
  [{ from: 'shell', to: 'go' }, '"go" is not an output language; choose from python'],
])('a language that it was not given is refused: %j', (options, message) => {
  const refusal = expect.objectContaining({ code: 'unknown-language', message });
  expect(() => shellToPython.transpile('1', options)).toThrow(refusal);
  expect(() => shellToPython.transpileQuery({}, options)).toThrow(refusal);
});

test('one transpiler writes what another read', () => {
  const writer = createTranspiler({ inputs: [], outputs: [toGo] });
  expect(writer.emit(shellToPython.parse('"a"'), { to: 'go' }).code).toBe('"a"');
  expect(() => writer.parse('1')).toThrow('this transpiler has no input language');
});

describe('detection', () => {
  const detecting = (inputs, text, filename?) =>
    createTranspiler({ inputs, outputs: [toPython] }).transpile(text, { to: 'python', filename }).code;

  test.each([
    [[fromShell, fromPython], '{"a": None}', 'python'],
    [[fromShell, fromPython], '{ a: NumberLong(1) }', 'shell'],
    [[fromJavaScript], '{ a: 1n }', 'javascript'],
    [[fromEjson], '{"a": 1.0}', 'ejson'],
    [[fromShell, fromEjson], '{"a": {"$numberLong": "1"}}', 'ejson'],
    [[fromShell, fromLog], LOG, 'log'],
    [[fromShell, fromLog], `\`\`\`\n${LOG}\n\`\`\``, 'log'],
  ])('chooses among the inputs given, case %#', (inputs, text, from) => {
    expect(detecting(inputs, text)).toBe(main.transpile(text, { from, to: 'python' }).code);
  });

  test('never tries another', () => {
    expect(() => detecting([fromPython], '{ a: /b/ }')).toThrow(core.TranspileError);
  });

  test('passes over an extension whose language was not given', () => {
    expect(detecting([fromShell], '{ a: 1 }', 'a.json')).toBe('{"a": 1}');
  });
});

test.each([
  [{ inputs: [toPython], outputs: [] }, /^inputs must list/],
  [{ inputs: ['shell'], outputs: [] }, /^inputs must list/],
  [{ inputs: [fromShell], outputs: [{ default: toPython }] }, /^outputs must list/],
  [{ inputs: [fromShell] }, /^outputs must list/],
])('what is not a list of languages is refused, case %#', (options, message) => {
  expect(() => createTranspiler(options)).toThrow(message);
});
