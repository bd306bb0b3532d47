import { Option, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { changesOf, type ChangeSettings, type ChangeReport } from '../../analysis/changes';
import { DETECTORS } from '../../analysis/detect-changes';
import { buildHistory, type History } from '../../analysis/history';
import { parseTriage, type TriageFile } from '../../analysis/input/triage-file';
import { withTriage } from '../../analysis/triage';
import { percentage, probability, seed } from './arguments';
import { aboutFile, readText } from './files';
import { addInputOptions, type InputOptions } from './input-options';
import { readSeries } from './selection';
import { warn } from './terminal';

const TRIAGE_FILE = 'perf-triage.json';

export interface DetectionOptions extends InputOptions, ChangeSettings {
  triage?: string;
}

export interface Detection {
  history: History;
  report: ChangeReport;
  triagePath: string;
  /** Absent until the first triage is recorded. */
  triage?: TriageFile;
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
  const triage = existsSync(triagePath)
    ? aboutFile(triagePath, () => parseTriage(readText(triagePath)))
    : undefined;
  const report = withTriage(changesOf(history, options), triage?.entries ?? [], history);
  return { history, report, triagePath, triage };
}

/** For the commands that only show triage, where a missing `--triage` file is probably a mistyped one. */
export function detectForDisplay(paths: string[], options: DetectionOptions): Detection {
  const detection = detectIn(paths, options);
  if (options.triage !== undefined && !detection.triage) warn(`There is no triage file ${options.triage}.`);
  return detection;
}
