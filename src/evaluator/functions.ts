import { applicationLogic } from '../ir/application-logic';
import type { Span } from '../ir/node';
import type { Evaluation } from './evaluation';
import { inert, placed } from './terms';
import type { Arguments, Term, TermOf } from './vocabulary';

const MAX_BODY_DEPTH = 32;
const MAX_CALLS = 1000;

/** A script's own functions. A body is read at each call, so that its operations are recorded where they run. */
export class Functions {
  private readonly declared = new Map<number, { name: string; term: TermOf<'function'> }>();
  private readonly used = new Set<number>();
  private depth = 0;
  private calls = 0;

  constructor(
    private readonly text: string,
    private readonly evaluation: Evaluation,
  ) {}

  /** `visit` binds the parameters and reads the body. It has no arguments for a function that is never called. */
  term(
    { start, end }: Span,
    visit: (args: Arguments | undefined, at: Span) => Term | undefined,
  ): TermOf<'function'> {
    const { scope } = this.evaluation;
    const source = (): string => {
      this.used.add(start);
      return this.text.slice(start, end).replace(/\r\n/g, '\n');
    };
    const run = (args: Arguments | undefined, at: Span): Term => {
      if (++this.calls > MAX_CALLS) applicationLogic(`calling functions more than ${MAX_CALLS} times`, at);
      this.used.add(start);
      return placed(this.evaluation.scoped(() => visit(args, at), scope) ?? inert(at), at);
    };
    return { kind: 'function', source, run, start, end };
  }

  declare(name: string, term: TermOf<'function'>): void {
    this.declared.set(term.start, { name, term });
  }

  inBody(body: Span, visit: () => void): void {
    if (++this.depth > MAX_BODY_DEPTH)
      applicationLogic(`nesting or recursion deeper than ${MAX_BODY_DEPTH} blocks`, body);
    this.evaluation.expansion.grow(body.end - body.start, body);
    this.evaluation.scoped(visit);
    this.depth--;
  }

  /** Functions pasted without a call are all there is to read. Those that no other one calls go first. */
  visitUnused(visit: (term: TermOf<'function'>) => void): void {
    const isAllThereIs = this.evaluation.recording.operations === 0;
    const called = new Set(
      [...this.declared.values()].flatMap(({ name, term }) =>
        [...this.text.slice(term.start, term.end).matchAll(/\b\w+(?=\()/g)]
          .flat()
          .filter((each) => each !== name),
      ),
    );
    for (const isCalled of [false, true]) {
      for (const { name, term } of this.declared.values()) {
        if (this.used.has(term.start) || called.has(name) !== isCalled) continue;
        if (isAllThereIs) visit(term);
        else this.evaluation.warn('ignored-setup', 'a function that is never called is left out', term);
      }
    }
  }
}
