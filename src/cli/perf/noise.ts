import type { Command } from 'commander';
import { formatChange, formatPValue, formatShare, formatValue } from '../../analysis/figures';
import { noiseOf, type Noise, type NoiseReport, type NoiseSettings } from '../../analysis/noise';
import { NOISE_LIMIT } from '../../analysis/summary';
import { describeSubject } from '../../analysis/wording';
import { commaList } from '../arguments';
import { examples } from '../program';
import { addInputOptions, type InputOptions } from './input-options';
import { readSeries } from './selection';
import { listed, print, printJson, printTable } from './terminal';

const UNLABELLED = '(no labels)';

function notesOn({ noisy, trials, clustersDiffer, anova, pastSaturation }: Noise): string {
  return listed(
    noisy && 'noisy',
    trials === 1 && 'one trial shows no noise',
    clustersDiffer && `clusters explain ${formatShare(anova!.explained)}`,
    pastSaturation && 'past saturation',
  );
}

function printNoise({ results, configurations, advice }: NoiseReport): void {
  printTable(results, [
    ['series', describeSubject],
    ['configuration', ({ configuration }) => configuration],
    ['trials', ({ trials }) => String(trials), 'right'],
    ['min', ({ min }) => formatValue(min), 'right'],
    ['median', ({ median }) => formatValue(median), 'right'],
    ['max', ({ max }) => formatValue(max), 'right'],
    ['unit', ({ unit }) => unit],
    ['noise', ({ noise }) => formatShare(noise), 'right'],
    ['clusters', ({ anova }) => String(anova?.groups ?? ''), 'right'],
    ['ANOVA p', ({ anova }) => (anova ? formatPValue(anova.pValue) : ''), 'right'],
    ['notes', notesOn],
  ]);
  print(
    '',
    `${results.filter(({ noisy }) => noisy).length} of ${results.length} are noisier than ${NOISE_LIMIT * 100}%.`,
  );
  if (results.some(({ clustersDiffer }) => clustersDiffer)) {
    print('Where clusters explain the variation, add clusters rather than trials.');
  }
  if (results.some(({ pastSaturation }) => pastSaturation)) {
    print('Thread levels past saturation gain under 5% and add only noise: drop them.');
  }

  if (configurations.length > 1) {
    print('');
    printTable(configurations, [
      ['configuration', ({ configuration }) => configuration || UNLABELLED],
      ['median noise', ({ medianNoise }) => formatShare(medianNoise), 'right'],
      ['worst noise', ({ worstNoise }) => formatShare(worstNoise), 'right'],
      ['noisy', ({ noisy, series }) => `${noisy} of ${series}`, 'right'],
      ['speed against the first', ({ gain }) => formatChange(gain), 'right'],
    ]);
  }
  if (advice.length > 0) {
    print('', 'Machine settings that add noise:');
    printTable(advice, [
      ['host', ({ hostname = '' }) => hostname],
      ['setting', ({ setting, value }) => `${setting}: ${value}`],
      ['advice', ({ advice }) => advice],
    ]);
  }
}

export function addNoise(program: Command): void {
  const command = program
    .command('noise')
    .description('measure how repeatable results are, and what makes them vary')
    .argument('<files...>', 'result files or CSV histories')
    .option('--by <labels>', 'the labels that make a configuration (default: all that vary)', commaList)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('perf', 'noise results.jsonl', 'noise smt-on.jsonl smt-off.jsonl --by smt'),
    );
  addInputOptions(command).action(
    (files: string[], options: InputOptions & NoiseSettings & { json?: true }) => {
      (options.json ? printJson : printNoise)(noiseOf(readSeries(files, options), options));
    },
  );
}
