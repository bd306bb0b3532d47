// Finds the queries in a file of an application, and reads each on its own.
import { Refusal } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { blanked, Lines, parseTolerantly } from './damage';
import type { Damage } from './damage';
import { SourceFile } from './file';
import { Outline } from './outline';
import { calledName } from './places';
import { SiteReader } from './reading';
import type { Reading } from './reading';
import type { SiteRules } from './rules';
import { sitesIn } from './search';
import type { Site } from './search';

/** Each query in a damaged statement costs a parse. */
const MAX_ISLANDS = 200;

export interface Found {
  readonly span: Span;
  readonly method: string;
  readonly receiver: string;
  /** The collection's name, for a query that is refused. */
  readonly collection?: string;
  readonly reading: Reading | Refusal;
}

function refusalOf<T>(step: () => T): T | Refusal {
  try {
    return step();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function collectionOf({ origin: { opening, role } }: Site, file: SourceFile): string | undefined {
  const node = role === 'collection' ? opening?.place.node : undefined;
  if (node?.kind === 'member') return node.name;
  const key = node?.kind === 'index' ? node.key : node?.kind === 'call' && node.arguments[0];
  if (!key) return undefined;
  let spot = { ...opening!, place: { node: key, parent: opening!.place } } as typeof opening;
  for (let steps = 0; spot && spot.place.node.kind !== 'string' && steps < 4; steps++)
    spot = file.definitionOf(spot);
  return spot?.place.node.kind === 'string' ? spot.place.node.value : undefined;
}

export class QueryFinder {
  private readonly methods: ReadonlySet<string>;
  private readonly calls: RegExp;

  constructor(private readonly rules: SiteRules) {
    const names = Object.values(rules.operations).flat();
    this.methods = new Set([...names, rules.annotated?.intrinsic ?? '']);
    this.calls = new RegExp(`\\.\\s*(${[...new Set(names)].join('|')})\\s*[(<]`, 'g');
  }

  private readonly isWanted = (method: string): boolean => this.methods.has(method);

  find(text: string): Found[] {
    const { rules } = this;
    if (text.search(this.calls) < 0 && !rules.annotated?.sign.test(text)) return [];
    const { outline, damage } = parseTolerantly(text, rules, this.isWanted);
    const found = [...this.read(outline), ...this.among(damage, outline)];
    return found.sort((a, b) => a.span.start - b.span.start);
  }

  private read(outline: Outline, refusal?: Refusal): Found[] {
    if (!outline.calls.length) return [];
    const { rules } = this;
    const file = new SourceFile(outline, rules, rules.rulesFor(outline.text), this.isWanted);
    const sites = sitesIn(file);
    const others = new Set(sites.map(({ call }) => call.node));
    return sites.map((site) => ({
      span: site.span,
      method: site.receiver ? calledName(site.call.node) : 'find',
      receiver: site.receiver ? outline.textOf(site.receiver.node) : '',
      collection: collectionOf(site, file),
      reading: refusal ?? refusalOf(() => new SiteReader(file, site, others).read()),
    }));
  }

  /** The queries in damaged statements. One that parses alone is read so, and any other has the damage's error. */
  private among(damage: readonly Damage[], { text }: Outline): Found[] {
    const lines = damage.length ? new Lines(text) : undefined;
    const calls = damage.flatMap((each) =>
      [...text.slice(each.start, each.end).matchAll(this.calls)].map((match) => ({
        each,
        at: each.start + match.index,
        end: each.start + match.index + match[0].length - 1,
      })),
    );
    const found = calls.slice(0, MAX_ISLANDS).flatMap(({ each, at, end }) => {
      const statement = lines!.statementAt(at);
      const start = Math.max(statement.start, text.lastIndexOf(';', at) + 1);
      const alone = (code: string): Outline | Refusal =>
        refusalOf(() => new Outline(text, this.rules.visit(this.placed(code, start, text)), this.isWanted));
      const whole = alone(text.slice(start, statement.end));
      if (!(whole instanceof Refusal) && !whole.faults.length) return this.read(whole);
      const bare = alone(
        `${text.slice(start, end).replace(/^[^]*(?:[=(,]|\b(?:return|await))(?=\s*[\w$]+\s*[.[(])(?![^(]*\))/, blanked)}()`,
      );
      return bare instanceof Refusal ? [] : this.read(bare, each.refusal);
    });
    return [...new Map(found.map((each) => [each.span.start, each])).values()];
  }

  /** The code at its own offset, with nothing around it. */
  private placed(code: string, offset: number, text: string): string {
    const indent = code.length - code.trimStart().length;
    return '\n'.repeat(Math.min(offset + indent, text.length)) + code.trimStart();
  }
}
