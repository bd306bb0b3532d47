import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runState } from './run-state';

export interface Verdict {
  language: string;
  suite: string;
  status: 'passed' | 'refused' | 'skipped' | 'failed';
  reason?: string;
}

const STATUSES = ['passed', 'refused', 'skipped', 'failed'] as const;
const tallyFile = () => join(runState().folder, 'tally.jsonl');

export function record(verdict: Verdict): void {
  appendFileSync(tallyFile(), `${JSON.stringify(verdict)}\n`);
}

function recorded(): Verdict[] {
  if (!existsSync(tallyFile())) return [];
  const lines = readFileSync(tallyFile(), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** Each skipped case, worded as the title of a skipped suite is. */
export function skips(): string[] {
  return recorded()
    .filter(({ status }) => status === 'skipped')
    .map(({ language, suite, reason }) => `${language} ${suite}: ${reason}`);
}

function grouped(verdicts: Verdict[], keyOf: (verdict: Verdict) => string): [string, Verdict[]][] {
  const keys = [...new Set(verdicts.map(keyOf))];
  return keys.map((key) => [key, verdicts.filter((verdict) => keyOf(verdict) === key)]);
}

function suiteLines([suite, verdicts]: [string, Verdict[]]): string[] {
  const counts = STATUSES.map((status) => [
    verdicts.filter((verdict) => verdict.status === status).length,
    status,
  ])
    .filter(([count]) => count)
    .map((pair) => pair.join(' '));
  const reasons = grouped(
    verdicts.filter(({ reason }) => reason),
    ({ status, reason }) => `${status}: ${reason}`,
  );
  return [
    `  ${suite}: ${counts.join(', ')}`,
    ...reasons.map(([why, { length }]) => `      ${length} ${why}`),
  ];
}

/** The counts of cases by language and suite, with the reason for each one refused or skipped. */
export function summary(): string {
  const verdicts = recorded();
  if (verdicts.length === 0) return '';
  const sections = grouped(verdicts, ({ language }) => language).map(([language, own]) => {
    const driver = runState().languages[language];
    const title = driver.missing === undefined ? `driver ${driver.version}, ${driver.origin}` : 'no driver';
    return [`${language} (${title})`, ...grouped(own, ({ suite }) => suite).flatMap(suiteLines)].join('\n');
  });
  return `\n${sections.join('\n')}\n`;
}
