// What a harness costs beside a plain loop of the same findOne: npm run bench:harness [-- PAIRS [LANGUAGE...]]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { welch } from '../src/analysis/inference';
import { median } from '../src/analysis/summary';
import { packagePath } from '../src/package-path';
import { startCluster } from '../src/runner/cluster';
import { Deployment } from '../src/runner/deployment';
import { prepareSteps, replay, type Steps } from '../src/runner/replay';
import { build, findDriver } from '../src/toolchains';
import { findWorkload } from '../src/workloads/catalogue';
import { readDefinition } from '../src/workloads/definition';
import { sourcesOf } from '../src/workloads/project/sources';
import { toolchainFor } from '../src/workloads/registry';

const [pairs = '20', ...named] = process.argv.slice(2);
const WARMUP = 3000;
const ITERATIONS = 3000;
const signal = new AbortController().signal;

const FIND_ONE = `
formatVersion: 1
name: find-one
collections:
  items: { count: ${WARMUP + ITERATIONS}, document: '{ _id: sequence(), text: string(100) }' }
operations:
  find: { parameters: { id: sequence() }, run: 'db.items.findOne({ _id: id })' }
warmup: ${WARMUP}
iterations: ${ITERATIONS}
`;

const percent = (logRatio: number): string => `${(100 * Math.expm1(logRatio)).toFixed(1)}%`;
const micros = (seconds: number[]): string => ((median(seconds) / ITERATIONS) * 1e6).toFixed(1);

async function measure(language: string, steps: Steps, idle: Steps, deployment: Deployment): Promise<object> {
  const driver = await findDriver(toolchainFor(language));
  const { entry } = driver.toolchain;
  const source = readFileSync(packagePath('bench', 'harness-loops', language, entry), 'utf8');
  const loop = await build(driver, { [entry]: source }, { optimised: true });
  const harness = await build(driver, sourcesOf(steps.workload, language, console.warn), { optimised: true });
  const [plain, harnessed]: [number[], number[]] = [[], []];
  const turns = [
    async (): Promise<void> => {
      const env = { MONGODB_URI: deployment.uri, WORKLOAD_DATABASE: deployment.databaseName };
      const { status, stdout, stderr } = await loop.start([`${WARMUP}`, `${ITERATIONS}`], { env }).exited;
      if (status !== 0) throw new Error(stderr);
      plain.push(Number(stdout));
    },
    async (): Promise<void> => void harnessed.push((await replay(harness, steps, 1, deployment)).seconds),
  ];
  for (let pair = 0; pair < Number(pairs); pair++) {
    for (const turn of turns.reverse()) await turn();
  }

  // Against a constant, Welch's test is the t-test of the pairs' log ratios.
  const ratios = harnessed.map((seconds, pair) => Math.log(seconds / plain[pair]!));
  const { difference, low, high } = welch([0, 0], ratios, 0.05);
  const { opsPerSecond } = await replay(harness, idle, 1, deployment);
  return {
    driver: driver.version,
    'loop µs': micros(plain),
    'harness µs': micros(harnessed),
    cost: percent(difference),
    '95% interval': `${percent(low)} to ${percent(high)}`,
    'empty step µs': (1e6 / opsPerSecond).toFixed(2),
  };
}

async function main(): Promise<void> {
  const parent = mkdtempSync(join(tmpdir(), 'bench-harness-'));
  process.on('exit', () => rmSync(parent, { recursive: true }));
  const steps = await prepareSteps(readDefinition(FIND_ONE, 'find-one.yaml'), parent);
  const idle = await prepareSteps(findWorkload('canary-noop'), parent);

  const cluster = await startCluster('standalone', {}, signal);
  const deployment = await Deployment.connect(cluster.uri, signal);
  await deployment.load(steps.workload, signal);
  const rows: Record<string, object> = {};
  for (const language of named.length ? named : ['javascript', 'python', 'java']) {
    rows[language] = await measure(language, steps, idle, deployment);
  }
  console.log(`${cpus().length} × ${cpus()[0]!.model}, mongod ${deployment.version}, ${pairs} pairs`);
  console.table(rows);
  await deployment.close();
  await cluster.stop();
}

void main();
