import { alarmRate, sampler, score, seededSeries } from '../../bench/changes.series.cjs';
import { detectChanges } from '../../src/perf';

const flat = (level, length) => Array(length).fill(level);
const indices = (values, options?) => detectChanges(values, options).map(({ index }) => index);

function noisy(levels, deviation = 1) {
  const random = sampler(3);
  return levels.map((level) => level + deviation * random.normal());
}

describe.each(['robust', 'e-divisive'])('the %s detector', (detector) => {
  test.each([
    ['nothing', []],
    ['one point', [5]],
    ['two points', [1, 100]],
    ['a constant', flat(7, 50)],
    ['zeros', flat(0, 50)],
    ['only gaps', [null, NaN, undefined, Infinity]],
    ['one spike in a constant', [...flat(5, 20), 500, ...flat(5, 20)]],
  ])('finds no change in %s', (_, values) => {
    expect(detectChanges(values, { detector })).toEqual([]);
  });

  test.each([
    ['without noise', [...flat(100, 20), ...flat(80, 20)], { before: 100, after: 80, change: -0.2 }],
    ['from zero', [...flat(0, 20), ...flat(5, 20)], { before: 0, after: 5, change: null }],
    ['to zero', [...flat(5, 20), ...flat(0, 20)], { before: 5, after: 0, change: -1 }],
    ['between negative levels', [...flat(-10, 20), ...flat(-5, 20)], { before: -10, after: -5, change: 0.5 }],
    ['in noise', noisy([...flat(100, 20), ...flat(90, 20)]), { before: expect.closeTo(100, -0.3) }],
    ['across zero', noisy([...flat(-6, 20), ...flat(6, 20)]), { after: expect.closeTo(6, -0.3) }],
    ['in huge values', noisy([...flat(-100, 20), ...flat(-90, 20)]).map((value) => value * 1e200), {}],
    ['in tiny values', noisy([...flat(-100, 20), ...flat(-90, 20)]).map((value) => value * 1e-200), {}],
  ])('finds a step %s', (_, values, expected) => {
    expect(detectChanges(values, { detector })).toMatchObject([{ index: 20, ...expected }]);
  });

  test('counts gaps in the index', () => {
    const values = [null, ...flat(10, 15), NaN, undefined, ...flat(20, 15), NaN];
    expect(indices(values, { detector })).toEqual([18]);
  });
});

describe('the default detector', () => {
  test.each([
    ['six clean points', [10, 10, 10, 20, 20, 20], [3]],
    ['eight noisy points', [100, 101, 99, 100, 50, 51, 49, 50], [4]],
    ['a collapse in the last two points', [...noisy(flat(100, 28)), 10, 10.1], [28]],
    ['a regression and its fix', noisy([...flat(100, 40), ...flat(85, 12), ...flat(100, 40)]), [40, 52]],
    ['a step into louder noise', [...noisy(flat(1000, 40), 5), ...noisy(flat(100, 25), 8)], [40]],
    ['a collapse in the last point alone, which may be an outlier', noisy([...flat(100, 29), 10]), []],
    ['a failed run recorded as zero', noisy([...flat(100, 15), ...flat(80, 15)]).with(5, 0), [15]],
    ['coarsely rounded values', noisy([...flat(10, 60), ...flat(12, 60)], 0.3).map(Math.round), [60]],
    [
      'coarsely rounded values and a wild one',
      noisy([...flat(10, 60), ...flat(12, 60)], 0.3)
        .map(Math.round)
        .with(9, 1e6),
      [60],
    ],
    ['rounding error', [...flat(-0.3, 20), ...flat(-0.1 - 0.2, 20)], []],
  ])('reads %s', (_, values, expected) => {
    expect(indices(values)).toEqual(expected);
  });

  const run = (series) => series.map((each) => ({ ...each, found: indices(each.values) }));

  test('finds most steps in correlated, heavy-tailed and spiky noise', () => {
    expect(score(run(seededSeries({ seed: 11, count: 96 }))).f1).toBeGreaterThan(0.85);
  });

  test.each([[[100, 500]], [[8, 50]]])('seldom raises an alarm on flat series of %j points', (lengths) => {
    expect(alarmRate(run(seededSeries({ seed: 12, count: 240, steps: [0, 0], lengths })))).toBeLessThan(0.05);
  });

  test('leaves its input alone', () => {
    const values = Float64Array.from([...flat(-2, 10), ...flat(1, 10)]);
    detectChanges(values);
    expect([...values]).toEqual([...flat(-2, 10), ...flat(1, 10)]);
  });
});

test("E-Divisive's answer depends on its seed and nothing else", () => {
  const values = noisy([...flat(100, 30), ...flat(100.7, 30)]);
  const answer = (seed) => detectChanges(values, { detector: 'e-divisive', seed, alpha: 0.3 });
  expect(answer(4)).toEqual(answer(4));
  expect(new Set([1, 2, 3, 4, 5].map((seed) => JSON.stringify(answer(seed)))).size).toBeGreaterThan(1);
});

test.each([
  [[1, '2'], {}, 'values[1] is not a number'],
  [null, {}, 'array of numbers'],
  [[1], { detector: 'pelt' }, 'Unknown detector "pelt"'],
  [[1], { alpha: 5 }, 'between 0 and 1'],
  [[1], { detector: 'e-divisive', alpha: 0.001 }, 'cannot show a p-value below'],
  [flat(1, 5001), { detector: 'e-divisive' }, 'at most 5000'],
])('refuses bad input %#', (values, options, message) => {
  expect(() => detectChanges(values, options)).toThrow(message);
});
