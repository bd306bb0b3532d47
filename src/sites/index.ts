// Finds the queries in a file of an application, and reads each on its own.
import { Refusal } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { collectionOfModel } from '../symbols/mongoose/names';
import { parseTolerantly } from './damage';
import { SourceFile } from './file';
import { islandsIn } from './islands';
import { Outline } from './outline';
import { argumentsOf, calledName, inside, is } from './places';
import type { NodeOf, Place } from './places';
import { SiteReader } from './reading';
import type { Reading } from './reading';
import { assumedModel } from './receivers';
import type { SiteRules } from './rules';
import { sitesIn } from './search';
import type { Site } from './search';

export interface Found {
  readonly span: Span;
  readonly method: string;
  readonly receiver: string;
  /** The collection's name, as far as it shows without a reading. */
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

/** The name that the file shows where it opens the collection, or that its model has by default. */
function collectionOf(site: Site, file: SourceFile): string | undefined {
  const model = assumedModel(site, file.rules);
  if (model) return collectionOfModel(model);
  const { role, opening } = site.origin.making ? site.origin.base! : site.origin;
  if (!opening || role === 'database') return undefined;
  const { place, frame } = opening;
  if (is(place, 'member')) return place.node.name;
  const args = is(place, 'index')
    ? [inside(place, 'key', place.node.key)]
    : argumentsOf(place as Place<NodeOf<'call'>>);
  const isOfModel = role === 'model' && !args[2];
  const written = role === 'model' ? (args[2] ?? args[0]!) : args[0]!;
  const { node } = file.definitionOf({ place: written, frame })?.place ?? written;
  if (node.kind !== 'string' || (isOfModel && file.outline.mentions(/\bcollection\s*:/))) return undefined;
  return isOfModel ? collectionOfModel(node.value) : node.value;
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

  private mayHoldQuery(text: string): boolean {
    const { lookAlikes, sign, annotated } = this.rules;
    const isSigned = sign?.test(text);
    for (const { index } of text.matchAll(this.calls))
      if (isSigned || !lookAlikes.test(text.slice(index + 1, index + 100))) return true;
    return Boolean(annotated?.sign.test(text));
  }

  find(text: string): Found[] {
    const { rules } = this;
    if (!this.mayHoldQuery(text)) return [];
    const { outline, damage } = parseTolerantly(text, rules, this.isWanted);
    for (const { index: start, 0: code } of rules.unsure ? text.matchAll(rules.unsure) : [])
      outline.hidden.push({ start, end: start + code.length });
    const islands = islandsIn(text, damage, this.calls, (code) => this.parsedAlone(code, text));
    // Two calls in one damaged statement are both found by the parse of each.
    const stranded = new Map(
      islands.flatMap((each) => this.read(each.outline, each.refusal)).map((each) => [each.span.start, each]),
    );
    return [...this.read(outline), ...stranded.values()].sort((a, b) => a.span.start - b.span.start);
  }

  private read(outline: Outline, refusal?: Refusal): Found[] {
    if (!outline.calls.length) return [];
    const { rules } = this;
    const file = new SourceFile(outline, rules, rules.rulesFor(outline.text), this.isWanted);
    const sites = sitesIn(file);
    const others = new Set(sites.map(({ call }) => call.node));
    return sites.map((site) => ({
      span: outline.spanOf(site.span),
      method: site.receiver ? calledName(site.call.node) : 'find',
      receiver: site.receiver ? outline.textOf(site.receiver.node) : '',
      collection: collectionOf(site, file),
      reading: refusal ?? refusalOf(() => new SiteReader(file, site, others).read()),
    }));
  }

  private parsedAlone(code: string, text: string): Outline | undefined {
    const outline = refusalOf(() => new Outline(text, this.rules.visit(code), this.isWanted));
    return outline instanceof Refusal || outline.faults.length ? undefined : outline;
  }
}
