// A smaller limit lets small input reach it.
jest.mock('../../src/ir/limits', () => ({
  ...jest.requireActual('../../src/ir/limits'),
  MAX_WORKING_MEMORY: 24 * 1024 * 1024,
  MAX_MEMORY: 28 * 1024 * 1024,
}));
const { transpile } = jest.requireActual('../../src');
const { DRIVER_TARGETS, isStyle } = jest.requireActual('../targets');

const LANGUAGES = DRIVER_TARGETS.filter((target) => !isStyle(target));
const convert = (text, to, options = {}) => transpile(text, { from: 'shell', to, ...options });

describe.each(LANGUAGES)('in %s', (to) => {
  // These lines grow by a column each, so one of them fits the page exactly whatever the margin.
  const growing = Array.from({ length: 90 }, (_, n) => `db.c.deleteOne({ a: "${'x'.repeat(n)}" }) // ${n}`);
  const head = [...growing, 'db.c.deleteOne({ a: ObjectId() })', 'db.c.deleteOne({ a: "zzz" })'].join('\n');

  test.each([false, true])('a long script is laid out as a short one is, with program: %s', (program) => {
    const [short, long] = [1, 1000].map((count) =>
      convert(head + '\ndb.c.drop()'.repeat(count), to, { program }),
    );
    const start = ({ code }) => code.slice(code.indexOf('xx'), code.indexOf('zzz'));
    expect(start(short).length).toBeGreaterThan(5000);
    expect(start(long).replace(/(?<=[a-z])\d+/g, '')).toBe(start(short).replace(/(?<=[a-z])\d+/g, ''));
    expect(long.imports).toEqual(short.imports);
  });
});

test('short items of a very large value still ask for their imports', () => {
  const { code, imports } = convert(`[[${'1,'.repeat(100_000)}], [{ a: [MinKey()] }], [MaxKey()]]`, 'python');
  expect(code).toContain('[{"a": [MinKey()]}],\n    [MaxKey()],');
  expect(imports.join()).toMatch(/MaxKey[^]*MinKey/);
});

describe('the limit on memory', () => {
  test.each(['java', 'csharp'])("counts what %s's builders recognise", (to) => {
    const filter = `db.c.find({ $or: [${'{ a: 1 },'.repeat(50_000)}] })`;
    expect(() => convert(filter, to)).not.toThrow();
    expect(() => convert(filter, to, { builders: true })).toThrow(
      expect.objectContaining({ code: 'limit-exceeded' }),
    );
  });

  const deep = (count, item) => `${'['.repeat(200)}${item.repeat(count)}${']'.repeat(200)}`;

  test.each([
    ['many statements', 'c', (count) => 'db.c.find()\n'.repeat(count), 2000, 40_000],
    ['many values', 'ejson', (count) => `[${'1,'.repeat(count)}]`, 100_000, 300_000],
    ['many set-up statements', 'go', (count) => `[${'UUID(),'.repeat(count)}]`, 1000, 110_000],
    ['deep indentation', 'python', (count) => deep(count, '"a",'), 10_000, 20_000],
    ['text of two bytes a character', 'python', (count) => deep(count, '"€",'), 5000, 10_000],
  ])('refuses %s to %s', (_, to, input, fits, tooMany) => {
    expect(() => convert(input(fits), to, { program: to === 'c' })).not.toThrow();
    expect(() => convert(input(tooMany), to, { program: to === 'c' })).toThrow(
      expect.objectContaining({ code: 'limit-exceeded' }),
    );
  });
});
