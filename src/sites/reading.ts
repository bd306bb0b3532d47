// Evaluates one query. What the evaluator refuses in it becomes a parameter, and it is evaluated again.
import { evaluate } from '../evaluator';
import { allStatements } from '../ir/blocks';
import type { Call } from '../ir/calls';
import { Notices, Refusal, refuse } from '../ir/diagnostics';
import type { Notice } from '../ir/diagnostics';
import type { Meaning } from '../ir/meaning';
import { NOWHERE, type Span } from '../ir/node';
import type { Statement } from '../ir/statements';
import type { Binding } from './bindings';
import { Excerpt } from './excerpt';
import type { Frame, SourceFile, Spot } from './file';
import { Givens } from './givens';
import type { GivenUp } from './givens';
import type { Parameter } from './parameters';
import { calledName, copyOf, covers, encloses, is, wrapped } from './places';
import type { Node } from './places';
import type { Site } from './search';

const MAX_ATTEMPTS = 60;

export interface Reading extends Meaning {
  readonly notices: readonly Notice[];
  readonly parameters: readonly Parameter[];
  readonly statements: readonly Statement[];
  readonly call: Call;
  /** Reads it again with each change made on the literal, for an output that has no statements. */
  readonly flat: () => Meaning & { readonly notices: readonly Notice[] };
}

const lengthOf = ({ place: { node } }: Spot): number => node.end - node.start;

export class SiteReader {
  private readonly givenUp: GivenUp = new Map();
  private readonly frame: Frame;
  private readonly notices = new Notices();

  /** `others` are the calls of all the file's queries. */
  constructor(
    private readonly file: SourceFile,
    private readonly site: Site,
    private readonly others: ReadonlySet<Node>,
  ) {
    this.frame = { goal: (site.sending ?? site.chain).last };
  }

  read(): Reading {
    const { origin, receiver, span } = this.site;
    const isNew =
      origin.making &&
      !new Givens(this.file, this.site, this.others, this.givenUp).has({
        place: receiver!,
        frame: this.frame,
      });
    if (origin.role === 'document' && !isNew)
      refuse(
        'application-logic',
        'this saves the paths of a document that have changed, and nothing here shows which they are; write it with updateOne',
        span,
      );
    let cause: Refusal | undefined;
    let replaced: Span | undefined;
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      const givens = new Givens(this.file, this.site, this.others, this.givenUp);
      const excerpt = new Excerpt(this.file, this.site, this.frame, givens);
      try {
        return this.evaluate(excerpt);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // Where the parameter itself does not fit, what it took the place of says more.
        if (!replaced || !covers(replaced, error.at)) cause = error;
        replaced = this.giveUp(error, excerpt);
        if (!replaced) throw cause;
      }
    }
    return refuse(
      'limit-exceeded',
      `more than ${MAX_ATTEMPTS} parts of this query cannot be translated`,
      this.site.span,
    );
  }

  private evaluate({ body, parameters }: Excerpt): Reading {
    const { file, site } = this;
    const { text } = file.outline;
    const tree = () => ({
      text,
      body: { ...body, statements: body.statements.map((node) => copyOf({ node })) },
      comments: [],
      functions: [],
      depth: 0,
    });
    const run = (isFlat: boolean): Meaning & { notices: Notice[] } => {
      const notices = new Notices();
      const meaning = evaluate(tree, file.language, notices.warn, { isExcerpt: true, isFlat });
      const { stray } = site.sending ?? site.chain;
      if (stray)
        notices.warn(
          'ignored-setup',
          `${calledName(stray.node)}(…) is not known, so it is left out, though it may change the query`,
          stray.node,
        );
      if (file.rules.caveat && file.outline.mentions(file.rules.caveat.sign))
        notices.warn('assumed-mapping', file.rules.caveat.message, site.span);
      return {
        ...meaning,
        notices: [...notices.all.filter(({ code }) => code !== 'renamed-variable'), ...this.notices.all],
      };
    };
    const meaning = run(false);
    const statements = meaning.source.kind === 'script' ? meaning.source.statements : [];
    const calls = allStatements(statements).flatMap((each) => (each.kind === 'call' ? each : []));
    const own = {
      start: site.call.node.start,
      end: Math.max(site.chain.last.node.end, this.frame.goal.node.end),
    };
    const foreign = calls.find((each) => !covers(own, each.call));
    if (foreign) refuse('application-logic', 'this is another query', foreign.call);
    if (!calls.length)
      refuse('application-logic', 'how this query is built and sent cannot be followed', site.span);
    return {
      ...meaning,
      statements,
      call: calls.at(-1)!.call,
      parameters: parameters.all,
      flat: () => run(true),
    };
  }

  /** An argument that is written out in the query is what the user wants to see, and so stays. */
  private isPinned(spot: Spot, { code }: Refusal): boolean {
    const { place, frame } = spot;
    const { site, file } = this;
    if (frame === this.frame && (encloses(place, site.call) || this.isLinkOf(spot))) return true;
    if (site.origin.making && (encloses(place, site.origin.making) || place.node === site.receiver!.node))
      return true;
    if (!file.isStructure(place)) return false;
    const { parent, slot } = wrapped(is(place.parent, 'named') ? place.parent : place);
    const isArgument =
      slot === 'arguments' && (parent!.node === site.call.node || encloses(parent!, site.call));
    return isArgument || code.startsWith('invalid') || is(place, 'function');
  }

  /** Whether it is the variable that holds the query, or a call on that. */
  private isLinkOf({ place }: Spot): boolean {
    const { sending } = this.site;
    return (
      sending !== undefined &&
      place.node.start === sending.last.node.start &&
      covers(sending.last.node, place.node)
    );
  }

  /** Leaves the least that holds the fault to the application, and gives its place. */
  private giveUp(refusal: Refusal, { copied, kept, givens }: Excerpt): Span | undefined {
    const { code, at, message } = refusal;
    if (/^(unknown-option|limit-exceeded|syntax)$/.test(code)) return undefined;
    const add = (frame: Frame, part: Node | Binding): boolean => {
      const known = this.givenUp.get(frame) ?? new Set();
      return !known.has(part) && Boolean(this.givenUp.set(frame, known.add(part)));
    };
    const holders = copied
      .filter(({ place }) => covers(place.node, at))
      .sort((a, b) => lengthOf(a) - lengthOf(b));
    for (const spot of holders) {
      const { place, frame } = spot;
      if (this.isPinned(spot, refusal) || !givens.canReplace(spot)) continue;
      const binding = is(place, 'name') && this.file.bindings.of(place);
      const isVariable = binding && binding.form === 'local';
      if (!add(isVariable ? this.file.frameOf(binding, frame) : frame, isVariable ? binding : place.node))
        continue;
      if (this.file.isStructure(place))
        this.notices.warn('ignored-setup', `this becomes a parameter, since ${message}`, place.node);
      return this.file.isStructure(place) || isVariable ? this.frameSpan(spot) : NOWHERE;
    }
    if (code.startsWith('invalid') && holders.some(({ place }) => this.file.isStructure(place)))
      return undefined;
    const statement =
      kept.find(({ place }) => covers(place.node, at)) ??
      kept.findLast(({ place }) => place.node.start >= at.start);
    const holdsQuery =
      statement &&
      this.site.sending &&
      this.file.uses.of(statement.binding).some(({ place }) => encloses(place, this.site.call));
    if (!statement || holdsQuery || !add(statement.frame, statement.binding)) return undefined;
    this.notices.warn('ignored-setup', `${statement.binding.name} becomes a parameter, since ${message}`, at);
    return this.frameSpan(statement);
  }

  /** What a variable's value stands in is the query, and else the expression itself. */
  private frameSpan({ place, frame }: Spot): Span {
    return frame === this.frame && covers(this.frame.goal.node, place.node)
      ? place.node
      : this.frame.goal.node;
  }
}
