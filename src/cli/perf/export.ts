import { Option, type Command } from 'commander';
import { toBencher, toEvergreen, toGithubActionBenchmark, toOtavaCsv } from '../../analysis/exports';
import { buildHistory, findRevision, type History } from '../../analysis/history';
import { snapshot } from '../../analysis/snapshot';
import { examples } from '../program';
import { STANDARD_STREAM, writeOutput } from './files';
import { addInputOptions, type InputOptions } from './input-options';
import { readSeries } from './selection';
import { formatJson, warn } from './terminal';

const JSON_FORMATS = {
  'github-action-benchmark': toGithubActionBenchmark,
  bencher: toBencher,
  evergreen: toEvergreen,
};

interface ExportOptions extends InputOptions {
  format: keyof typeof JSON_FORMATS | 'csv';
  commit?: string;
  output: string;
  json?: true;
}

function formatHistory(history: History, { format, commit }: ExportOptions): string {
  if (format !== 'csv') {
    const measurements = snapshot(history, commit === undefined ? undefined : findRevision(history, commit));
    return formatJson(JSON_FORMATS[format](measurements));
  }
  if (history.revisions.some(({ time }) => time === undefined)) {
    warn('Some commits have no time, so they were given times in 1970 that keep their order.');
  }
  return toOtavaCsv(history);
}

function exportResults(files: string[], options: ExportOptions, command: Command): void {
  if (options.format === 'csv' && (options.json || options.commit !== undefined)) {
    command.error('error: --format csv holds the whole history, and takes neither --commit nor --json');
  }
  const text = formatHistory(buildHistory(readSeries(files, options)), options);
  writeOutput(options.output, text, files);
}

export function addExport(program: Command): void {
  const format = new Option(
    '--format <format>',
    'csv is the whole history, as Otava reads it; the others are one commit',
  );
  const command = program
    .command('export')
    .description('write results for another benchmark tracker')
    .argument('<files...>', 'result files or CSV histories')
    .addOption(format.choices([...Object.keys(JSON_FORMATS), 'csv']).makeOptionMandatory())
    .option('--commit <commit>', 'the commit to export (default: the newest)')
    .option('-o, --output <file>', 'the file to write, or - for standard output', STANDARD_STREAM)
    .option('--json', 'accepted for the formats that are JSON already')
    .addHelpText(
      'after',
      examples(
        'perf',
        'export results.jsonl --format github-action-benchmark -o benchmarks.json',
        'export results.jsonl --format bencher --metric opsPerSecond,p99',
        'export results.jsonl --format csv -o history.csv',
      ),
    );
  addInputOptions(command).action(exportResults);
}
