import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { reportData } from '../../analysis/report/data';
import { reportHtml } from '../../analysis/report/html';
import { packagePath } from '../../package-path';
import { examples } from '../program';
import { addDetectionOptions, detectForDisplay, type DetectionOptions } from './detection';
import { STANDARD_STREAM, writeOutput } from './files';
import { print, printJson } from './terminal';

interface ReportOptions extends DetectionOptions {
  output: string;
  title: string;
  json?: true;
}

function report(files: string[], options: ReportOptions): void {
  const { title, output, json } = options;
  const { history, report, triagePath } = detectForDisplay(files, options);
  const asset = (extension: string) => readFileSync(packagePath('dist', `report-page.${extension}`), 'utf8');
  const html = reportHtml(reportData(title, history, report), { script: asset('js'), style: asset('css') });
  writeOutput(output, html, [...files, triagePath]);
  if (output === STANDARD_STREAM) return;
  if (json) printJson({ file: output });
  else print(`Wrote ${output}.`);
}

export function addReport(program: Command): void {
  const command = program
    .command('report')
    .description('draw results and their history in one HTML file that works offline')
    .argument('<files...>', 'result files or CSV histories')
    .option('-o, --output <file>', 'the HTML file, or - for standard output', 'report.html')
    .option('--title <text>', 'the heading', 'Performance report')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('perf', 'report results.jsonl -o report.html', 'report history.csv --title Nightly'),
    );
  addDetectionOptions(command).action(report);
}
