import { Option, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { changesOf, type ChangeOptions, type ChangeReport } from '../../analysis/changes';
import { DETECTORS } from '../../analysis/detect-changes';
import { buildHistory, type History } from '../../analysis/history';
import { parseTriage, withTriage, type TriageEntry } from '../../analysis/triage';
import { percentage, probability, seed } from './arguments';
import { aboutFile, readText } from './files';
import { addInputOptions, readSeries, type InputOptions } from './input';

const TRIAGE_FILE = 'perf-triage.json';

export interface DetectionOptions extends InputOptions, ChangeOptions {
  triage?: string;
}

export interface Detection {
  history: History;
  report: ChangeReport;
  triagePath: string;
  entries: TriageEntry[];
}

export function addDetectionOptions(command: Command): Command {
  command
    .optionsGroup('Finding changes:')
    .addOption(
      new Option('--detector <name>', 'how to find changes')
        .choices(Object.keys(DETECTORS))
        .default('robust'),
    )
    .option('--alpha <p>', 'the largest p-value to report (default: 0.02; 0.05 for e-divisive)', probability)
    .option('--seed <n>', "seeds e-divisive's permutations (default: 1)", seed)
    .option('--min-change <percent>', 'leave out smaller changes', percentage)
    .option('--triage <file>', `the triage file (default: ${TRIAGE_FILE} beside the first input)`);
  return addInputOptions(command);
}

export function detectIn(paths: string[], options: DetectionOptions): Detection {
  const history = buildHistory(readSeries(paths, options));
  const triagePath = options.triage ?? join(dirname(paths[0]!), TRIAGE_FILE);
  const entries = existsSync(triagePath)
    ? aboutFile(triagePath, () => parseTriage(readText(triagePath)))
    : [];
  return { history, report: withTriage(changesOf(history, options), entries, history), triagePath, entries };
}
