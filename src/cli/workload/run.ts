import { Option } from 'commander';
import type { Command } from 'commander';
import { constants } from 'node:os';
import type { RecordedTrial } from '../../analysis/trial';
import { disagreements, fruitless } from '../../runner/digests';
import { ResultFile } from '../../runner/result-file';
import { runWorkloads } from '../../runner/run';
import type { RunReporter, RunSettings } from '../../runner/run';
import { findWorkload } from '../../workloads/catalogue';
import { TOPOLOGIES } from '../../workloads/definition/schema';
import { languagesNamed } from '../../workloads/language-names';
import { label, positiveInteger } from '../arguments';
import { reasonOf } from '../output-file';
import { warn } from '../perf/terminal';
import { examples } from '../program';
import { languageList, scale, serverOption, threadList } from './arguments';
import { printComparison } from './comparison';
import { showProblems } from './problems';
import { Progress } from '../progress';

type Passed =
  'uri' | 'topology' | 'threads' | 'trials' | 'clusters' | 'scale' | 'canaries' | 'commit' | 'serverFolder';

interface Options extends Pick<RunSettings, Passed> {
  to: string[];
  uriEnv?: string;
  serverOption?: string[];
  label?: [key: string, value: string][];
  output?: string;
  json?: true;
}

const DEFAULT_OUTPUT = 'results.jsonl';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The first signal ends the run in good order. A second has its usual effect. */
function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals): void => {
    for (const other of SIGNALS) process.off(other, abort);
    process.exitCode = 128 + constants.signals[name];
    controller.abort(new Error(`interrupted by ${name}`));
  };
  for (const name of SIGNALS) process.on(name, abort);
  // A closed pipe, as after `| head`, would otherwise exit at once and leave the database.
  process.stdout.removeAllListeners('error').on('error', () => abort('SIGPIPE'));
  return controller.signal;
}

function settingsOf(names: string[], options: Options): RunSettings {
  const uri = options.uriEnv ? process.env[options.uriEnv] : options.uri;
  if (options.uriEnv && !uri) throw new Error('the variable that --uri-env names is not set');
  if (uri !== undefined && !/^mongodb(\+srv)?:\/\//.test(uri)) {
    throw new Error('a connection string starts with mongodb:// or mongodb+srv://');
  }
  const workloads = [...new Set(names)].map(findWorkload);
  workloads.forEach(({ name, warnings }, index) => {
    if (workloads.findIndex((other) => other.name === name) < index)
      throw new Error(`two workloads are named ${name}`);
    showProblems('warning', warnings);
  });
  return {
    ...options,
    workloads,
    uri,
    languages: languagesNamed(options.to),
    skipMissing: options.to.some((name) => name.toLowerCase() === 'all'),
    serverOptions: options.serverOption,
    labels: Object.fromEntries(options.label ?? []),
    optimised: true,
    signal: abortOnSignals(),
  };
}

function openResults(path: string): ResultFile {
  try {
    return new ResultFile(path);
  } catch (error) {
    throw new Error(`cannot add to ${path}: ${reasonOf(error)}`, { cause: error });
  }
}

async function run(names: string[], options: Options): Promise<void> {
  // This hides the arguments, and any password in them, from `ps`.
  if (options.uri) process.title = 'bson-transpile workload run';
  const settings = settingsOf(names, options);
  const output = options.output ?? (options.json ? undefined : DEFAULT_OUTPUT);
  const file = output === undefined ? undefined : openResults(output);
  const progress = new Progress();
  const trials: RecordedTrial[] = [];
  const reporter: RunReporter = {
    progress: (message) => progress.show(message),
    warn(message) {
      progress.clear();
      warn(message);
    },
    trial(trial) {
      trials.push(trial);
      file?.append(trial);
      progress.clear();
      if (options.json) process.stdout.write(`${JSON.stringify(trial)}\n`);
    },
  };

  try {
    await runWorkloads(settings, reporter);
  } catch (error) {
    if (!settings.signal.aborted) throw error;
  } finally {
    file?.close();
    progress.clear();
    if (!options.json) printComparison(trials);
    if (file && trials.length)
      process.stderr.write(
        `\nAdded ${trials.length} finished ${trials.length === 1 ? 'trial' : 'trials'} to ${output}; see bson-transpile perf --help.\n`,
      );
  }
  if (settings.signal.aborted) return void process.stderr.write(`error: ${settings.signal.reason.message}\n`);
  fruitless(settings.workloads, trials).forEach(warn);
  const differences = disagreements(trials);
  if (differences.length) throw new Error(differences.join('\n'));
}

export function addRun(program: Command): void {
  const throwaway = (flags: string, description: string): Option =>
    new Option(flags, description).conflicts(['uri', 'uriEnv']);
  program
    .command('run')
    .description('build, load and run workloads, and compare the languages')
    .argument('<workloads...>', 'shipped names or YAML files')
    .requiredOption(
      '--to <languages>',
      'languages, separated by commas, or all that are installed',
      languageList,
    )
    .option('--uri <uri>', 'an existing deployment, instead of a throwaway one')
    .addOption(
      new Option(
        '--uri-env <name>',
        'the same from an environment variable, for one with a password',
      ).conflicts('uri'),
    )
    .addOption(
      throwaway('--topology <kind>', "the throwaway deployment (default: the workload's)").choices(
        TOPOLOGIES,
      ),
    )
    .addOption(
      throwaway('--clusters <n>', 'repeat on this many fresh deployments')
        .argParser(positiveInteger)
        .default(1),
    )
    .addOption(
      throwaway('--server-option <option>', 'an option for mongod; repeatable').argParser(serverOption),
    )
    .addOption(throwaway('--server-folder <folder>', 'where mongod and mongos are (default: PATH)'))
    .option('--trials <n>', 'trials of each language and thread level', positiveInteger, 5)
    .option('--threads <n,...>', "thread levels (default: the workload's)", threadList)
    .option('--scale <factor>', 'multiply counts and iterations', scale, 1)
    .option('--no-canaries', 'leave out the canaries')
    .option('--label <key=value>', 'record this with each trial; repeatable', label)
    .option('--commit <revision>', "the commit under test (default: a commit label, or git's HEAD)")
    .option(
      '-o, --output <file>',
      `the result file to add to (default: ${DEFAULT_OUTPUT}, or none with --json)`,
    )
    .option('--json', 'print the result lines instead of a table')
    .addHelpText(
      'after',
      examples(
        'workload',
        'run ycsb-a --to js,python,java,go',
        'run orders.yaml --to all --scale 0.1 --threads 1,8',
        'run ycsb-c --to go --uri-env MONGODB_URI --label tier=m10',
        'run ycsb-a --to go --clusters 5 --server-option=--wiredTigerCacheSizeGB=1',
      ),
    )
    .action(run);
}
