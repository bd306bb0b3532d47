import { measureNoise } from '../../src/perf';
import { trials } from './synthetic-results';

test('flags noise above 10%, per workload, language and thread level', () => {
  const { results } = measureNoise([
    ...trials([95, 100, 105]),
    ...trials([90, 100, 105], { language: 'java' }),
    ...trials([300], { threads: 4 }),
  ]);
  expect(results).toMatchObject([
    { name: 'orders/go/1', noise: 0.1, noisy: false, anova: null },
    { name: 'orders/java/1', noise: 0.15, noisy: true },
    { name: 'orders/go/4', noise: null, noisy: false },
  ]);
});

test('says whether the cluster explains the variation', () => {
  const clusters = (...groups) =>
    measureNoise(groups.flatMap((rates, i) => trials(rates, { cluster: i + 1 }))).results[0];
  expect(clusters([1, 2, 3], [4, 5, 6], [7, 8, 9])).toMatchObject({
    anova: {
      groups: 3,
      f: expect.closeTo(27),
      pValue: expect.closeTo(0.001, 6),
      explained: expect.closeTo(0.9),
    },
    clustersDiffer: true,
  });
  expect(clusters([1, 2, 3], [3, 1, 2])).toMatchObject({ anova: { pValue: 1 }, clustersDiffer: false });
  expect(clusters([5, 5], [5, 5]).clustersDiffer).toBe(false);
  expect(clusters([5, 5], [6, 6]).clustersDiffer).toBe(true);
});

test('marks the thread levels after the one that saturates', () => {
  const levels = Object.entries({ 1: 100, 2: 101, 4: 390, 8: 400, 16: 350 });
  const { results } = measureNoise(
    levels.flatMap(([threads, rate]) => trials([rate], { threads: +threads })),
  );
  expect(results.filter(({ pastSaturation }) => pastSaturation).map(({ threads }) => threads)).toEqual([
    8, 16,
  ]);
});

describe('configurations', () => {
  const results = [
    ...trials([180, 200, 220], { labels: { smt: 'on', site: 'lab', day: '1' } }),
    ...trials([149, 150, 152], { labels: { smt: 'off', site: 'lab', day: '2' } }),
  ];

  test('are compared on noise and speed', () => {
    expect(measureNoise(results, { by: ['smt'] }).configurations).toMatchObject([
      { configuration: 'smt=on', medianNoise: 0.2, noisy: 1, gain: 0 },
      { configuration: 'smt=off', medianNoise: 0.02, noisy: 0, gain: -0.25 },
    ]);
  });

  test('are by default made of the labels that vary', () => {
    expect(measureNoise(results).results[0].configuration).toBe('smt=on, day=1');
  });

  test('cannot be made of a label that no result has', () => {
    expect(() => measureNoise(results, { by: ['smtp'] })).toThrow('label named "smtp"');
  });
});

test('advises once on each setting that adds noise', () => {
  const advised = (settings) =>
    measureNoise(trials([1, 2], { machine: { settings } })).advice.map(({ setting }) => setting);
  const loud = {
    governor: 'powersave',
    turbo: true,
    smt: true,
    sleepStates: true,
    sockets: 2,
    virtualized: true,
    disk: 'network',
  };
  const quiet = {
    governor: 'performance',
    turbo: false,
    smt: false,
    sleepStates: false,
    sockets: 1,
    disk: 'ssd',
  };
  expect(advised(loud)).toEqual(Object.keys(loud));
  expect(advised(quiet)).toEqual([]);
  expect(advised(undefined)).toEqual([]);
});
