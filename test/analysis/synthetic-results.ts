import { sampler } from '../../bench/changes.series.cjs';

const HOUR = 3_600_000;
const START = Date.parse('2025-03-01T00:00:00Z');
const LATENCY_SHAPE = {
  min: 0.5,
  p10: 0.7,
  p25: 0.8,
  p50: 0.9,
  p75: 1.1,
  p90: 1.4,
  p95: 1.7,
  p98: 2.2,
  p99: 2.8,
  max: 9,
  mean: 1,
};

const commitName = (number) => `c${String(number).padStart(2, '0')}`;
export const hoursIn = (hours) => new Date(START + hours * HOUR).toISOString();
export const toLines = (trials) => trials.map((each) => `${JSON.stringify(each)}\n`).join('');

/** A line with only the required fields, and whatever is given. */
export function trial(fields = {}) {
  const digest = { operations: { read: 1000 }, returned: 1000, changed: 0 };
  return {
    formatVersion: 1,
    workload: 'orders',
    language: 'go',
    threads: 1,
    trial: 1,
    operations: 1000,
    opsPerSecond: 1000,
    digest,
    ...fields,
  };
}

export function trials(rates, fields = {}) {
  return rates.map((opsPerSecond, i) => trial({ trial: i + 1, opsPerSecond, ...fields }));
}

/**
 * One run for each entry of `commits`, an hour apart. Each series is `{ rate(commit, run), ...fields }`, where
 * both count from 1.
 */
export function history(series, { commits = upTo(30), clusters = 1, seed = 1, deviation = 0.01 } = {}) {
  const random = sampler(seed);
  return commits.flatMap((commit, i) =>
    series.flatMap(({ rate, ...fields }) =>
      upTo(3 * clusters).map((n) => {
        const opsPerSecond = rate(commit, i + 1) * (1 + deviation * random.normal());
        const latencies = Object.entries(LATENCY_SHAPE).map(([name, share]) => [
          name,
          (share * 1e6) / opsPerSecond,
        ]);
        return trial({
          trial: ((n - 1) % 3) + 1,
          cluster: Math.ceil(n / 3),
          opsPerSecond,
          latencyMicros: Object.fromEntries(latencies),
          runId: `run-${i + 1}`,
          startedAt: hoursIn(i),
          labels: { commit: commitName(commit) },
          ...fields,
        });
      }),
    ),
  );
}

export function upTo(last) {
  return Array.from({ length: last }, (_, i) => i + 1);
}

/** A regression at c16, an improvement at c08, and a machine that slows from the 24th run on. */
export function eventfulHistory() {
  const machine = (run) => (run >= 24 ? 0.85 : 1);
  const drivers = Object.entries({ go: 5200, python: 2100 });
  const series = [
    ...drivers.map(([language, speed]) => ({
      language,
      rate: (commit, run) => speed * (commit >= 16 ? 0.4 : 1) * machine(run),
    })),
    ...drivers.map(([language, speed]) => ({
      workload: 'ycsb-a',
      language,
      threads: 4,
      rate: (commit, run) => 3 * speed * (commit >= 8 && language === 'python' ? 1.2 : 1) * machine(run),
    })),
    { workload: 'canary-cpu', canary: true, rate: (_, run) => 90_000 * machine(run) },
    { workload: 'canary-ping', canary: true, rate: () => 12_000 },
  ];
  return history(series, { clusters: 3, deviation: 0.025 });
}
