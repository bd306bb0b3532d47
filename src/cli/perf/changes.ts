import type { Command } from 'commander';
import { allChanges, type Change, type ChangeReport } from '../../analysis/changes';
import { formatChange, formatCommit, formatConfidence, formatValue } from '../../analysis/figures';
import { describeFindings, describeNotes, describeRange, describeSubject } from '../../analysis/wording';
import { examples } from '../program';
import type { Column } from '../plain-text';
import { addDetectionOptions, detectForDisplay, type DetectionOptions } from './detection';
import { print, printJson, printTable, warn } from './terminal';

const SIZE: Column<Change>[] = [
  ['change', ({ change }) => formatChange(change), 'right'],
  ['before', ({ before }) => formatValue(before), 'right'],
  ['after', ({ after }) => formatValue(after), 'right'],
  ['unit', ({ unit }) => unit],
  ['confidence', ({ confidence }) => formatConfidence(confidence), 'right'],
];

function printChanges(report: ChangeReport): void {
  const changes = allChanges(report);
  const firsts = new Set(report.groups.map(({ changes }) => changes[0]));

  printTable(changes, [
    ['commit', (change) => (firsts.has(change) ? formatCommit(change.commit) : '')],
    ['series', describeSubject],
    ['direction', ({ direction }) => direction],
    ...SIZE,
    ['range', describeRange],
    ['notes', describeNotes],
  ]);
  if (changes.length > 0) print('');
  print(describeFindings(report));

  if (report.canaries.length === 0) return;
  print('', 'The machine shifted:');
  printTable(report.canaries, [
    ['canary', describeSubject],
    ['from', ({ time }) => time ?? ''],
    ['running', ({ commit }) => formatCommit(commit)],
    ...SIZE,
  ]);
}

export function addChanges(program: Command): void {
  const command = program
    .command('changes')
    .description('find the commits at which performance changed')
    .argument('<files...>', 'result files or CSV histories')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'perf',
        'changes results.jsonl',
        'changes results.jsonl --metric opsPerSecond,p99 --min-change 5',
        'changes history.csv --lower-is-better latency --detector e-divisive --seed 7',
      ),
    );
  addDetectionOptions(command).action((files: string[], options: DetectionOptions & { json?: true }) => {
    const { report } = detectForDisplay(files, options);
    report.warnings.forEach(warn);
    (options.json ? printJson : printChanges)(report);
  });
}
