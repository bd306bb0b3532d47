import { Option, type Command } from 'commander';
import { allChanges } from '../../analysis/changes';
import { formatCommit, formatCount } from '../../analysis/figures';
import { findRevision } from '../../analysis/history';
import { NO_TRIAGE } from '../../analysis/input/triage-file';
import { recordTriage, TRIAGE_STATUSES, type Judgement } from '../../analysis/triage';
import { examples } from '../program';
import { addDetectionOptions, detectIn, type DetectionOptions } from './detection';
import { writeOutput } from './files';
import { formatJson, print, printJson } from './terminal';

interface TriageOptions extends DetectionOptions, Judgement {
  commit: string;
  forget?: true;
  json?: true;
}

function triage(files: string[], options: TriageOptions, command: Command): void {
  const { status, note, forget } = options;
  if (!status && note === undefined && !forget) command.error('error: give --status, --note or --forget');

  const { history, report, triagePath, triage: file = NO_TRIAGE } = detectIn(files, options);
  const { name } = findRevision(history, options.commit);
  const chosen = allChanges(report).filter(({ commit }) => commit === name);
  if (chosen.length === 0) {
    const commits = report.groups.map(({ commit }) => formatCommit(commit)).join(', ');
    throw new Error(`There is no change point at ${name}.${commits && ` They are at ${commits}.`}`);
  }
  const entries = recordTriage(file.entries, { history, report, chosen }, forget ? null : { status, note });
  writeOutput(triagePath, formatJson({ ...file, entries }), files);
  if (options.json) return printJson({ file: triagePath, commit: name, changes: chosen.length });
  print(
    `${forget ? 'Forgot' : 'Recorded'} the triage of ${formatCount(chosen.length, 'change point')} at ${formatCommit(name)} in ${triagePath}.`,
  );
}

export function addTriage(program: Command): void {
  const command = program
    .command('triage')
    .description("record whether a commit's change points are real")
    .argument('<files...>', 'result files or CSV histories')
    .requiredOption('--commit <commit>', 'the commit that perf changes names, or its start')
    .addOption(new Option('--status <status>', 'the verdict').choices(TRIAGE_STATUSES))
    .option('--note <text>', 'a note to show beside the change')
    .addOption(new Option('--forget', 'remove the status and the note').conflicts(['status', 'note']))
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'perf',
        'triage results.jsonl --commit 4f2a91c --status confirmed --note "Index dropped"',
        'triage results.jsonl --commit 77d0e3b --workload ycsb-a --status noise',
      ),
    );
  addDetectionOptions(command).action(triage);
}
