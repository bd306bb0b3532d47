import { Option, type Command } from 'commander';
import type { CsvOptions } from '../../analysis/input/csv-history';
import { METRICS, THROUGHPUT } from '../../analysis/series';
import { commaList, label } from '../arguments';

export interface InputOptions extends CsvOptions {
  metric?: string[];
  workload?: string[];
  language?: string[];
  label?: [key: string, value: string][];
}

export function addInputOptions(command: Command, metrics = [THROUGHPUT]): Command {
  return command
    .optionsGroup('Choosing results:')
    .option(
      '--metric <names>',
      `${[...METRICS.keys()].join(', ')}, or a CSV's columns (default: ${metrics.join(',')}, and every column)`,
      commaList,
    )
    .option('--workload <names>', 'only these workloads, and the canaries', commaList)
    .option('--language <names>', 'only these languages, and the canaries', commaList)
    .option('--label <key=value>', 'only trials with this label, commit, hostname, topology or scale', label)
    .optionsGroup('Reading a CSV:')
    .option('--lower-is-better <columns>', 'the metrics that improve by falling', commaList)
    .option('--time-column <name>', 'the column of times, where its name is unusual')
    .option('--commit-column <name>', 'the column of commits, where its name is unusual')
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2025').choices(['dmy', 'mdy']))
    .addOption(new Option('--decimal <mark>', 'how to read 1,234').choices(['point', 'comma']));
}
