// Shell to Python beside bson-transpilers, and beside a parser that only parses. No tool caches a result.
import { parse as parseOnly } from '@mongodb-js/shell-bson-parser';
import peer from 'bson-transpilers';
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { transpile } from '../dist/index.js';
import { FILTER, PIPELINE, pipelineOf } from './queries.js';
import { median, time } from './timing.js';

const ROUNDS = 7;
const ROUND_MILLISECONDS = 300;
const WARM_UP_MILLISECONDS = 1500;
const COLD_RUNS = 41;

const TOOLS = {
  ours: (text) => transpile(text, { from: 'shell', to: 'python' }).code,
  peer: (text) => peer.shell.python.compile(text),
  parser: (text) => parseOnly(text),
};
/** The floor is how many times as fast as bson-transpilers it must be. */
const INPUTS = {
  'small filter': { text: FILTER, floor: 400 },
  '12-stage pipeline': { text: PIPELINE, floor: 400 },
  '64 KB pipeline': { text: pipelineOf(64_000), floor: 300 },
};
/** How many times as long as `node -e 0` the command may take. */
const COLD_LIMIT = 3;

function measure(text) {
  const tools = Object.values(TOOLS);
  for (const tool of tools) time(tool, text, WARM_UP_MILLISECONDS);
  const rounds = Array.from({ length: ROUNDS }, () =>
    tools.map((tool) => time(tool, text, ROUND_MILLISECONDS)),
  );
  const [ours, peerTime, parser] = tools.map((_, index) => median(rounds.map((round) => round[index])));
  return {
    bytes: text.length,
    'bson-transpile (ms)': Number(ours.toPrecision(3)),
    'bson-transpilers (ms)': Number(peerTime.toPrecision(3)),
    'times as fast': Math.floor(peerTime / ours),
    'shell-bson-parser (ms)': Number(parser.toPrecision(3)),
  };
}

// Node reads these certificates at every start, which would hide the command's own time.
const { NODE_EXTRA_CA_CERTS: _, ...coldEnvironment } = process.env;

function coldRun(args) {
  const start = performance.now();
  if (spawnSync(process.execPath, args, { env: coldEnvironment }).status !== 0)
    throw new Error(`node ${args.join(' ')} failed`);
  return performance.now() - start;
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}; medians of ${ROUNDS} interleaved rounds`,
);
const results = Object.fromEntries(Object.entries(INPUTS).map(([name, { text }]) => [name, measure(text)]));
console.table(results);

const command = ['bin/bson-transpile.cjs', '--from', 'shell', '--to', 'python', '-e', FILTER];
const runs = Array.from({ length: COLD_RUNS }, () => [coldRun(['-e', '0']), coldRun(command)]);
const [bare, cli] = [0, 1].map((index) => median(runs.map((run) => run[index])));
console.log(
  `Cold start, medians of ${COLD_RUNS} with NODE_EXTRA_CA_CERTS unset: node -e 0 ${bare.toFixed(1)} ms, the command ${cli.toFixed(1)} ms, ${(cli / bare).toFixed(2)} times`,
);

const targets = [
  ...Object.entries(INPUTS).map(([name, { floor }]) => ({
    title: `${name}: at least ${floor} times as fast as bson-transpilers`,
    isMet: results[name]['times as fast'] >= floor,
  })),
  { title: `cold start: within ${COLD_LIMIT} times node -e 0`, isMet: cli / bare <= COLD_LIMIT },
];
console.log();
for (const { title, isMet } of targets) console.log(`${isMet ? 'met    ' : 'NOT MET'}  ${title}`);
if (!targets.every(({ isMet }) => isMet)) process.exitCode = 1;
