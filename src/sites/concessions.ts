// What to leave to the application after the evaluator has refused a query: the least that holds the fault.
import { Notices } from '../ir/diagnostics';
import type { Refusal } from '../ir/diagnostics';
import type { Binding } from './bindings';
import type { Excerpt } from './excerpt';
import type { Frame, SourceFile, Spot } from './file';
import { covers, encloses, is, wrapped } from './places';
import type { Node, Place } from './places';
import type { Site } from './search';

/** Another try would only hide these. */
const IS_FINAL = /^(unknown-option|limit-exceeded|syntax)$/;

const lengthOf = ({ place: { node } }: Spot): number => node.end - node.start;

export class Concessions {
  /** Says why something that is written out has become a parameter. */
  readonly notices = new Notices();
  private readonly made = new Map<Frame, Set<Node | Binding>>();

  constructor(
    private readonly file: SourceFile,
    private readonly site: Site,
  ) {}

  has(frame: Frame, part: Node | Binding): boolean {
    return Boolean(this.made.get(frame)?.has(part));
  }

  private add(frame: Frame, part: Node | Binding): void {
    this.made.set(frame, (this.made.get(frame) ?? new Set<Node | Binding>()).add(part));
  }

  /** Whether it is the query itself, or leads to it. */
  private isOfQuery(place: Place): boolean {
    const { call, sending, origin, receiver } = this.site;
    const isLink =
      sending && place.node.start === sending.last.node.start && covers(sending.last.node, place.node);
    const isMade = origin.making && (encloses(place, origin.making) || place.node === receiver!.node);
    return encloses(place, call) || Boolean(isLink) || Boolean(isMade);
  }

  /** An argument that is written out in the query is what the user wants to see, and a mistake in a document is one to mend. */
  private isPinned({ place }: Spot, { code }: Refusal): boolean {
    // Python's `a |= b` is a statement, and no value to ask for.
    if (this.isOfQuery(place) || (is(place, 'operator') && /^[^=!<>]+=$/.test(place.node.operator)))
      return true;
    if (!this.file.isStructure(place)) return false;
    const { parent, slot } = wrapped(is(place.parent, 'named') ? place.parent : place);
    return (
      (slot === 'arguments' && this.isOfQuery(parent!)) || code.startsWith('invalid') || is(place, 'function')
    );
  }

  private concedeExpression(spot: Spot, { message }: Refusal): boolean {
    const { file } = this;
    const { place } = spot;
    const binding = is(place, 'name') ? file.bindings.of(place) : undefined;
    const [frame, part] =
      binding?.form === 'local' ? [file.frameOf(binding, spot.frame), binding] : [spot.frame, place.node];
    if (this.has(frame, part)) return false;
    this.add(frame, part);
    if (file.isStructure(place))
      this.notices.warn('ignored-setup', `this becomes a parameter, since ${message}`, place.node);
    return true;
  }

  private concedeVariable({ at, message }: Refusal, { kept }: Excerpt): boolean {
    const open = kept.filter(({ binding, frame }) => {
      const holdsQuery = this.file.uses.of(binding).some(({ value }) => value && this.isOfQuery(value));
      return !holdsQuery && !this.has(frame, binding);
    });
    // A condition's test stands before the statements that it guards.
    const statement =
      open.find(({ place }) => covers(place.node, at)) ??
      open.find(({ place }) => place.node.end >= at.start) ??
      open.at(-1);
    if (!statement) return false;
    this.add(statement.frame, statement.binding);
    this.notices.warn('ignored-setup', `${statement.binding.name} becomes a parameter, since ${message}`, at);
    return true;
  }

  /** Gives whether what it leaves is `plain` application code or something `written` for the query, or undefined if nothing would help. */
  concede(refusal: Refusal, excerpt: Excerpt): 'plain' | 'written' | undefined {
    const { code, at } = refusal;
    if (IS_FINAL.test(code)) return undefined;
    const holders = excerpt.copied
      .filter(({ place }) => covers(place.node, at))
      .sort((a, b) => lengthOf(a) - lengthOf(b));
    for (const spot of holders) {
      if (this.isPinned(spot, refusal) || !excerpt.givens.canReplace(spot)) continue;
      if (this.concedeExpression(spot, refusal))
        return this.file.isStructure(spot.place) || is(spot.place, 'name') ? 'written' : 'plain';
    }
    const isInQuery = holders.some(({ place }) => this.isOfQuery(place));
    const isMistake = code.startsWith('invalid') && holders.some(({ place }) => this.file.isStructure(place));
    return !isInQuery && !isMistake && this.concedeVariable(refusal, excerpt) ? 'written' : undefined;
  }
}
