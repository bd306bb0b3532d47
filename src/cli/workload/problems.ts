import { readFileSync, statSync } from 'node:fs';
import type { Problem } from '../../workloads';
import { describeProblem } from '../../workloads/problems';

const CONTEXT = 60;

function excerptOf({ file, line, column, endLine, endColumn }: Problem): string[] {
  // A pipe cannot be read twice.
  if (!statSync(file).isFile()) return [];
  const text = new TextDecoder().decode(readFileSync(file)).split(/\r\n?|\n/)[line - 1] ?? '';
  const from = Math.max(0, column - 1 - CONTEXT);
  const shown = text.slice(from, column - 1 + CONTEXT).replace(/\p{Cc}/gu, ' ');
  const indent = column - 1 - from;
  const length = Math.min(endLine === line ? endColumn - column : Infinity, shown.length - indent);
  const margin = ' '.repeat(String(line).length);
  return [` ${line} | ${shown}`, ` ${margin} | ${' '.repeat(indent)}${'^'.repeat(Math.max(1, length))}`];
}

export function showProblems(severity: 'error' | 'warning', problems: readonly Problem[]): void {
  for (const problem of problems) {
    process.stderr.write(
      `${[`${severity}: ${describeProblem(problem)}`, ...excerptOf(problem)].join('\n')}\n`,
    );
  }
}
