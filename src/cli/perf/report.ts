import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { reportData } from '../../analysis/report/data';
import { reportHtml } from '../../analysis/report/html';
import { packagePath } from '../../package-path';
import { examples } from './arguments';
import { addDetectionOptions, detectIn, type DetectionOptions } from './detection';
import { writeOutput } from './files';
import { print, printJson } from './terminal';

interface ReportOptions extends DetectionOptions {
  output?: string;
  title: string;
  json?: true;
}

const DEFAULT_OUTPUT = 'report.html';

function report(files: string[], options: ReportOptions): void {
  const { history, report, triagePath } = detectIn(files, options);
  const data = reportData(options.title, history, report);
  if (options.json) printJson(data);
  if (options.json && options.output === undefined) return;

  const { output = DEFAULT_OUTPUT } = options;
  const asset = (extension: string) => readFileSync(packagePath('dist', `report-page.${extension}`), 'utf8');
  writeOutput(output, reportHtml(data, { script: asset('js'), style: asset('css') }), [...files, triagePath]);
  if (!options.json) print(`Wrote ${output}.`);
}

export function addReport(program: Command): void {
  const command = program
    .command('report')
    .description('draw results and their history in one HTML file that works offline')
    .argument('<files...>', 'result files or CSV histories')
    .option('-o, --output <file>', `the HTML file (default: ${DEFAULT_OUTPUT})`)
    .option('--title <text>', 'the heading', 'Performance report')
    .option('--json', 'print the data behind the charts; a page is then written only with -o')
    .addHelpText(
      'after',
      examples('report results.jsonl -o report.html', 'report history.csv --title Nightly'),
    );
  addDetectionOptions(command).action(report);
}
