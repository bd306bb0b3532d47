import { execFileSync, spawnSync } from 'node:child_process';
import { sampler } from '../../bench/changes.series.cjs';
import { summarizeLatencies } from '../../src/analysis/summary';
import { compareResults, measureNoise } from '../../src/perf';
import { findTool, toolchainsPath } from '../../src/toolchains';
import { trials, upTo } from '../analysis/synthetic-results';

const python = [toolchainsPath('python', 'bin', 'python'), findTool('python3')].find(
  (path) => path && spawnSync(path, ['-c', 'import scipy']).status === 0,
);

/** Evaluates a Python expression of `case` for each of the cases. */
function scipy(expression, cases) {
  const program = `import json, sys, numpy as np\nfrom scipy import stats\nprint(json.dumps([${expression} for case in json.load(sys.stdin)]))`;
  return JSON.parse(
    execFileSync(python, ['-c', program], { input: JSON.stringify(cases), encoding: 'utf8' }),
  );
}

function expectSixDigits(ours, theirs) {
  expect(ours.map((row) => row.length)).toEqual(theirs.map((row) => row.length));
  const errors = ours.flat().map((value, i) => Math.abs(value / theirs.flat()[i] - 1));
  expect(Math.max(...errors)).toBeLessThan(1e-6);
}

const random = sampler(8);
function sample(level, length = random.whole(3, 25)) {
  const deviation = random.between(0.005, 0.1);
  return upTo(length).map(() => level * Math.exp(deviation * random.normal()));
}

(python ? describe : describe.skip)(
  `agreement with SciPy${python ? '' : ' (no Python here has scipy)'}`,
  () => {
    test.each([1, 12, 200])("Welch's test and its interval, corrected for %d comparisons", (count) => {
      const cases = upTo(count).map(() => [sample(1000), sample(random.between(700, 1300))]);
      const side = (which) => cases.flatMap((pair, i) => trials(pair[which], { workload: `w${i}` }));
      const ours = compareResults(side(0), side(1)).comparisons.map(({ change, interval, pValue }) => [
        1 + change,
        ...interval.map((end) => 1 + end),
        pValue,
      ]);
      const theirs = scipy(
        `[stats.gmean(case[1]) / stats.gmean(case[0]),
        *np.exp((t := stats.ttest_ind(np.log(case[1]), np.log(case[0]), equal_var=False)).confidence_interval(1 - 0.05 / ${count})),
        min(1, t.pvalue * ${count})]`,
        cases,
      );
      expectSixDigits(ours, theirs);
    });

    test('noise and ANOVA', () => {
      const cases = upTo(100).map(() =>
        upTo(random.whole(2, 6)).map(() => sample(random.between(950, 1050))),
      );
      const ours = cases.map((clusters) => {
        const [{ noise, anova }] = measureNoise(
          clusters.flatMap((rates, i) => trials(rates, { cluster: i + 1 })),
        ).results;
        return [noise, anova.f, anova.pValue];
      });
      expectSixDigits(
        ours,
        scipy('[np.ptp(sum(case, [])) / np.median(sum(case, [])), *stats.f_oneway(*case)]', cases),
      );
    });

    test('latency percentiles', () => {
      const cases = [1, 2, 7, 101, 1003].map((length) => sample(500, length));
      const ours = cases.map((latencies) => Object.values(summarizeLatencies(latencies)));
      const ranks = '[10, 25, 50, 75, 90, 95, 98, 99, 0, 100]';
      expectSixDigits(
        ours,
        scipy(`[*np.percentile(case, ${ranks}, method='inverted_cdf'), np.mean(case)]`, cases),
      );
    });
  },
);
