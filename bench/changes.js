// The change point detectors beside MongoDB's, on the same seeded series: node bench/changes.js [SEED [COUNT]]
import { execFileSync } from 'node:child_process';
import { cpus, tmpdir } from 'node:os';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { detectChanges } from '../dist/perf.js';
import { alarmRate, CORRELATIONS, NOISES, score, seededSeries } from './changes.series.cjs';

const PEER = 'signal-processing-algorithms==2.1.6';
/** The default detector's constants were tuned on seed 1, so figures are reported for another. */
const [seed = 2, count = 240] = process.argv.slice(2).map(Number);

function timed(series, options) {
  const start = process.cpuUsage();
  const found = series.map(({ values }) => detectChanges(values, options).map(({ index }) => index));
  const { user, system } = process.cpuUsage(start);
  return { found, seconds: (user + system) / 1e6 };
}

function timedPeer(series) {
  const venv = mkdtempSync(join(tmpdir(), 'changes-peer-'));
  const python = join(venv, 'bin', 'python');
  try {
    execFileSync('python3', ['-m', 'venv', venv]);
    execFileSync(python, ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', PEER]);
    const input = JSON.stringify(series.map(({ values }) => values));
    // Idle BLAS threads spin, and their CPU time would count against the peer.
    const env = { ...process.env, OPENBLAS_NUM_THREADS: '1' };
    return JSON.parse(
      execFileSync(python, [fileURLToPath(new URL('changes.py', import.meta.url))], { input, env }),
    );
  } finally {
    rmSync(venv, { recursive: true });
  }
}

const rounded = (value) => Number(value.toFixed(3));
const withFindings = (series, found) => series.map((each, i) => ({ ...each, found: found[i] }));

function byKind(results, measure) {
  const kinds = [
    ...NOISES.map((kind) => [kind, results.filter(({ noise }) => noise === kind)]),
    ...CORRELATIONS.map((kind) => [`ρ ${kind}`, results.filter(({ rho }) => rho === kind)]),
  ];
  return Object.fromEntries(
    [['all', results], ...kinds].map(([name, some]) => [name, rounded(measure(some))]),
  );
}

const stepped = seededSeries({ seed, count });
const series = [...stepped, ...seededSeries({ seed: seed + 1000, count: count / 2, steps: [0, 0] })];
const runs = {
  robust: timed(series),
  'e-divisive': timed(series, { detector: 'e-divisive' }),
  [PEER]: timedPeer(series),
};

const summary = {};
const f1ByKind = {};
for (const [name, { found, seconds }] of Object.entries(runs)) {
  const results = withFindings(series, found);
  const { precision, recall, f1 } = score(results.slice(0, count));
  const figures = {
    F1: f1,
    precision,
    recall,
    'flat alarms': alarmRate(results.slice(count)),
    'CPU ms a series': (1000 * seconds) / series.length,
  };
  summary[name] = Object.fromEntries(
    Object.entries(figures).map(([figure, value]) => [figure, rounded(value)]),
  );
  f1ByKind[name] = byKind(results.slice(0, count), (some) => score(some).f1);
}
console.log(
  `${cpus()[0].model}, Node ${process.version}, seed ${seed}: ${count} series with 0 to 4 steps, ${count / 2} flat`,
);
console.table(summary);
console.log('F1 by kind of noise');
console.table(f1ByKind);

const large = seededSeries({ seed: seed + 2000, count: 10_000, lengths: [300, 300] });
const flatAlarms = (lengths) => {
  const flat = seededSeries({ seed: seed + 3000, count: 6000, steps: [0, 0], lengths });
  return byKind(withFindings(flat, timed(flat).found), alarmRate);
};
const alarms = { '100 to 500 points': flatAlarms([100, 500]), '8 to 50 points': flatAlarms([8, 50]) };
console.log("The default detector's alarms on 6,000 flat series");
console.table(alarms);

const lead = summary.robust.F1 - summary[PEER].F1;
const alarmShare = alarms['100 to 500 points'].all;
const speedUp = runs[PEER].seconds / runs.robust.seconds;
const { seconds } = timed(large);
const targets = [
  [lead >= 0.05, `F1 is ${rounded(lead)} above the peer's (target: 0.05)`],
  [alarmShare <= 0.05, `${alarmShare} of flat series raise an alarm (target: 0.05)`],
  [speedUp >= 20, `${Math.round(speedUp)} times as fast as the peer (target: 20)`],
  [seconds < 60, `10,000 series of 300 points take ${seconds.toFixed(1)} s of CPU (target: 60)`],
];
for (const [met, text] of targets) console.log(`${met ? 'met   ' : 'MISSED'}  ${text}`);
if (targets.some(([met]) => !met)) process.exitCode = 1;
