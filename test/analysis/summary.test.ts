import { median, noise, summarizeLatencies } from '../../src/analysis/summary';
import { upTo } from './synthetic-results';

test('the median sorts numerically and averages the middle two', () => {
  expect(median([100, 9, 20])).toBe(20);
  expect(median([100, 9, 20, 30])).toBe(25);
  expect(() => median([])).toThrow('no values');
});

test('noise is the range over the median', () => {
  expect(noise([95, 100, 110])).toBeCloseTo(0.15);
  expect(noise([0, 0])).toBe(0);
});

test('percentiles are by nearest rank', () => {
  expect(summarizeLatencies(upTo(200).reverse())).toEqual({
    p10: 20,
    p25: 50,
    p50: 100,
    p75: 150,
    p90: 180,
    p95: 190,
    p98: 196,
    p99: 198,
    min: 1,
    max: 200,
    mean: 100.5,
  });
  expect(summarizeLatencies([7])).toMatchObject({ p10: 7, p99: 7 });
});
