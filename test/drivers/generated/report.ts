import type { Judgement } from './judge';
import { SOURCES } from './program';

const OUTCOMES = ['agreed', 'repaired', 'refused', 'differed'] as const;

/** Leaves out a message's advice and its variables' numbers, so that refusals of one kind are counted together. */
function kindOf({ outcome, detail }: Judgement): string {
  if (outcome === 'differed') return detail!.split('\n')[0].replace(/^command \d+/, 'a command');
  return detail!.split(';')[0].replace(/\b([a-z]{3,})(?<!int)\d+\b/g, '$1N');
}

function row(cells: (string | number)[]): string {
  return cells.map((cell, index) => (index ? String(cell).padStart(10) : String(cell).padEnd(12))).join('');
}

function counts(label: string, judgements: Judgement[]): string {
  const each = OUTCOMES.map((wanted) => judgements.filter(({ outcome }) => outcome === wanted).length);
  return row([label, judgements.length, ...each]);
}

function reasons(judgements: Judgement[]): string[] {
  const tally = new Map<string, number>();
  for (const judgement of judgements.filter(({ detail }) => detail)) {
    const reason = `${judgement.outcome}: ${kindOf(judgement)}`;
    tally.set(reason, (tally.get(reason) ?? 0) + 1);
  }
  return [...tally]
    .sort((a, b) => b[1] - a[1])
    .map(([reason, count]) => `${String(count).padStart(6)} ${reason}`);
}

export const writtenIn = (source: string, judgements: Judgement[]) =>
  judgements.filter(({ script }) => script.from === source);

/** The outcomes by source and by target, then the reasons for all but agreement. */
export function table(judgements: Judgement[]): string {
  const targets = [...new Set(judgements.map(({ script }) => script.to))].sort();
  return [
    row(['from', 'scripts', ...OUTCOMES]),
    ...SOURCES.map((source) => counts(source, writtenIn(source, judgements))),
    counts('all', judgements),
    '',
    row(['to', 'scripts', ...OUTCOMES]),
    ...targets.map((target) =>
      counts(
        target,
        judgements.filter(({ script }) => script.to === target),
      ),
    ),
    ...SOURCES.flatMap((source) => ['', source, ...reasons(writtenIn(source, judgements))]),
  ].join('\n');
}

export function account({ script, detail, output }: Judgement, seed: string, count: number): string {
  return [
    `=== ${script.from} to ${script.to}: LANGUAGES=${script.to} SEED=${seed} SCRIPTS=${count} CASES='^${script.name}$'`,
    script.text,
    `--- output\n${output ?? 'none'}`,
    `--- ${detail}`,
  ].join('\n');
}
