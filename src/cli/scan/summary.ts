import { tableLines } from '../plain-text';
import type { FileResult, Query } from './results';
import { counted, number, subjectOf } from './wording';

interface Tally {
  converted: number;
  unknownFilter: number;
  refused: number;
}

interface Group extends Tally {
  readonly isKnown: boolean;
  readonly subject: string;
  readonly operations: Map<string, number>;
}

const MAX_FOLDERS_NAMED = 8;

const totalOf = (tally: Tally): number => tally.converted + tally.unknownFilter + tally.refused;
const increment = (counts: Map<string, number>, key: string): unknown =>
  counts.set(key, (counts.get(key) ?? 0) + 1);
const mostFirst = (counts: Map<string, number>): string =>
  [...counts]
    .sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1))
    .map(([name, count]) => `${name} ${number(count)}`)
    .join(', ');

/** Counts what a scan finds, and words it. */
export class Summary {
  readonly unreadable: { path: string; reason: string }[] = [];
  private readonly groups = new Map<string, Group>();
  private readonly total: Tally = { converted: 0, unknownFilter: 0, refused: 0 };
  private readonly warnings = new Map<string, number>();
  private readonly errors = new Map<string, number>();
  private scanned = 0;
  private withQueries = 0;
  private readonly skipped: string[];

  constructor(skippedFolders: readonly string[]) {
    this.skipped = skippedFolders.map((folder) => `${folder}/`);
  }

  get queries(): number {
    return totalOf(this.total);
  }

  add(path: string, result: FileResult): void {
    if (result.kind === 'bundle') this.skipped.push(path);
    else if (result.kind === 'unreadable') this.unreadable.push({ path, reason: result.reason });
    else {
      this.scanned++;
      if (result.queries.length) this.withQueries++;
      for (const query of result.queries) this.addQuery(query);
    }
  }

  /** The queries by collection and operation, with unknown collections last. */
  table(): string[] {
    const groups = [...this.groups.values()].sort(
      (a, b) =>
        Number(b.isKnown) - Number(a.isKnown) || totalOf(b) - totalOf(a) || (a.subject < b.subject ? -1 : 1),
    );
    const unlessZero = (count: number): string => (count ? number(count) : '');
    const hasUnknown = groups.some(({ isKnown }) => !isKnown);
    return tableLines(groups, [
      [hasUnknown ? 'COLLECTION or (RECEIVER)' : 'COLLECTION', ({ subject }) => subject],
      ['QUERIES', (group) => number(totalOf(group)), 'right'],
      ['UNKNOWN FILTER', ({ unknownFilter }) => unlessZero(unknownFilter), 'right'],
      ['NOT CONVERTED', ({ refused }) => unlessZero(refused), 'right'],
      ['OPERATIONS', ({ operations }) => mostFirst(operations)],
    ]);
  }

  totals(): string[] {
    const { converted, unknownFilter, refused } = this.total;
    const files = counted(this.scanned, 'file');
    const found = this.queries
      ? `Found ${counted(this.queries, 'query', 'queries')} in ${number(this.withQueries)} of ${files}: ` +
        `${number(converted)} converted, ${number(unknownFilter)} with an unknown filter, ${number(refused)} not converted.`
      : `Found no queries in ${files}.`;
    const unnamed = this.skipped.length - MAX_FOLDERS_NAMED;
    const skipped =
      this.skipped.slice(0, MAX_FOLDERS_NAMED).join(', ') +
      (unnamed > 0 ? ` and ${number(unnamed)} more` : '');
    return [
      found,
      this.errors.size ? `Errors: ${mostFirst(this.errors)}.` : '',
      this.warnings.size ? `Warnings: ${mostFirst(this.warnings)}.` : '',
      this.unreadable.length ? `Could not scan ${counted(this.unreadable.length, 'path')}.` : '',
      skipped && `Skipped as vendored, built or linked (name one to scan it): ${skipped}`,
    ].filter(Boolean);
  }

  private addQuery(query: Query): void {
    const [isKnown, subject] = [query.collection !== null, subjectOf(query)];
    const key = `${isKnown} ${query.collection ?? query.receiver.replace(/\s+/g, '')}`;
    if (!this.groups.has(key))
      this.groups.set(key, {
        isKnown,
        subject,
        operations: new Map(),
        converted: 0,
        unknownFilter: 0,
        refused: 0,
      });
    const group = this.groups.get(key)!;
    const outcome = 'error' in query ? 'refused' : query.hasUnknownFilter ? 'unknownFilter' : 'converted';
    group[outcome]++;
    this.total[outcome]++;
    increment(group.operations, query.operation);
    if ('error' in query) increment(this.errors, query.error.code);
    for (const code of new Set(query.warnings.map(({ code }) => code))) increment(this.warnings, code);
  }
}
