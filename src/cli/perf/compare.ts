import type { Command } from 'commander';
import {
  COMPARED_METRICS,
  compareSeries,
  hasMoved,
  MIN_TRIALS,
  type CompareSettings,
  type Comparison,
  type ComparisonReport,
} from '../../analysis/compare';
import { formatChange, formatCount, formatPValue, formatValue } from '../../analysis/figures';
import { describeSubject } from '../../analysis/wording';
import { examples, EXIT_BAD_INPUT } from '../program';
import { percentage, probability } from './arguments';
import { readInput } from './input';
import { addInputOptions, type InputOptions } from './input-options';
import { selectSeries } from './selection';
import { listed, print, printJson, printTable, warn } from './terminal';

const VERDICTS = ['worse', 'better', 'no evidence', 'too few trials'] as const;

function printComparisons(report: ComparisonReport): void {
  const { comparisons, canaries, alpha, onlyInBase, onlyInPatch } = report;
  const moved = canaries.filter(hasMoved);
  const notes = ({ digestsDiffer, testedOn }: Comparison) =>
    listed(digestsDiffer && 'digests differ', testedOn === 'clusters' && 'tested on cluster means');
  printTable(
    [...comparisons, ...moved],
    [
      ['series', describeSubject],
      ['base', ({ base }) => formatValue(base.median), 'right'],
      ['patch', ({ patch }) => formatValue(patch.median), 'right'],
      ['unit', ({ unit }) => unit],
      ['trials', ({ base, patch }) => `${base.trials}/${patch.trials}`, 'right'],
      ['change', ({ change }) => formatChange(change), 'right'],
      [
        `${+(100 - alpha * 100).toFixed(6)}% interval`,
        ({ interval }) => interval?.map(formatChange).join(' to ') ?? '',
        'right',
      ],
      ['p', ({ pValue }) => (pValue === null ? '' : formatPValue(pValue)), 'right'],
      ['verdict', ({ canary, verdict }) => (canary ? 'canary moved' : verdict)],
      ['notes', notes],
    ],
  );

  const count = (wanted: string) => comparisons.filter(({ verdict }) => verdict === wanted).length;
  const tally = VERDICTS.filter(count).map((verdict) => `${count(verdict)} ${verdict}`);
  const tested = comparisons.length - count('too few trials');
  const judged = canaries.filter(({ verdict }) => verdict !== 'too few trials');
  const findings = [
    `${tally.join(', ') || 'Only canaries were compared'}.`,
    tested > 1 && `Intervals and p-values are corrected for ${formatCount(tested, 'comparison')}.`,
    count('too few trials') > 0 && `A verdict needs at least ${MIN_TRIALS} trials on each side.`,
    moved.length > 0 && 'The canaries moved too: suspect the machine, and run both sides again.',
    moved.length === 0 && judged.length > 0 && 'No canary moved.',
    comparisons.some(({ digestsDiffer }) => digestsDiffer) &&
      'Where digests differ, the two sides did different work, so their speeds are not comparable.',
    onlyInBase.length > 0 && `Only in the base: ${onlyInBase.join(', ')}.`,
    onlyInPatch.length > 0 && `Only in the patch: ${onlyInPatch.join(', ')}.`,
  ];
  print('', ...findings.filter((finding) => finding !== false));
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('say whether a patch is better or worse than its base; exit 1 if worse')
    .argument('<base>', 'the result file from before')
    .argument('<patch>', 'the result file from after')
    .option('--alpha <p>', 'the chance of any false verdict (default: 0.05)', probability)
    .option(
      '--min-change <percent>',
      'give a verdict only where the whole interval lies beyond this',
      percentage,
    )
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'perf',
        'compare base.jsonl patch.jsonl',
        'compare base.jsonl patch.jsonl --metric opsPerSecond --min-change 3',
      ),
    );
  addInputOptions(command, COMPARED_METRICS).action(
    (base: string, patch: string, options: InputOptions & CompareSettings & { json?: true }) => {
      const inputs = [base, patch].map((path) => readInput([path], options));
      const [before, after] = selectSeries(inputs, options, COMPARED_METRICS);
      const report = compareSeries(before!, after!, options);
      report.warnings.forEach(warn);
      if (report.regressions > 0) process.exitCode = EXIT_BAD_INPUT;
      (options.json ? printJson : printComparisons)(report);
    },
  );
}
