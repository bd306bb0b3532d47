import { applicationLogic } from '../ir/application-logic';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { namesIn } from '../syntax/locals';
import type { Body, Expression, FunctionNode, Pattern } from '../syntax/tree';
import type { EvaluationState } from './evaluation';
import type { Functions } from './expressions';
import { started } from './promises';
import { bind } from './signatures';
import { inert, isUndefined, placed, undefinedValue } from './terms';
import type { Arguments, Caller, Term, TermOf } from './vocabulary';

const MAX_CALL_DEPTH = 32;
const MAX_CALLS = 1000;

/** What a function's call needs of the rest of the walk. */
export interface BodyWalker {
  evaluate(node: Expression): Term;
  bindParameter(pattern: Pattern, term: Term): void;
  /** Runs the statements in the current scope, and gives what they return. */
  runBody(body: Body): Term | undefined;
}

export interface DeclaredFunction {
  readonly name: string;
  readonly term: TermOf<'function'>;
  readonly isOutermost: boolean;
}

/** A script's own functions. A body is evaluated at each call, so that its operations are recorded where they run. */
export class ScriptFunctions implements Functions {
  private readonly declared = new Map<FunctionNode, DeclaredFunction>();
  readonly called = new Set<FunctionNode>();
  /** Those that are taken as values. */
  private readonly sent = new Set<FunctionNode>();
  private readonly unawaited = new Set<Span>();
  private depth = 0;
  private calls = 0;

  constructor(
    private readonly text: string,
    private readonly evaluation: EvaluationState,
    private readonly walker: BodyWalker,
  ) {}

  get isRunning(): boolean {
    return this.depth > 0;
  }

  term(node: FunctionNode): Term {
    const { names, rules } = this.evaluation;
    const { start, end } = node;
    const { scope } = names;
    const early = rules.functions.evaluatesDefaultsOnce
      ? node.parameters.map(({ fallback }) => fallback && this.walker.evaluate(fallback))
      : undefined;
    const source = (): string => {
      this.sent.add(node);
      return this.text.slice(start, end).replace(/\r\n/g, '\n');
    };
    const run = (caller: Caller, at: Span): Term => {
      this.called.add(node);
      const enter = (): Term => names.within(scope, () => this.run(term, caller, early, at));
      if (!node.isAsync) return enter();
      return rules.promises === 'coroutines'
        ? this.coroutine(enter, at)
        : started(enter, at, this.evaluation);
    };
    const term: TermOf<'function'> = { kind: 'function', node, source, run, start, end };
    return term;
  }

  /** In Python the call of an async function does nothing until it is awaited. */
  private coroutine(enter: () => Term, { start, end }: Span): Term {
    const call = { start, end };
    this.unawaited.add(call);
    const run = (at: Span): Term =>
      this.unawaited.delete(call) ? enter() : refuse('invalid-value', 'this has been awaited already', at);
    return { kind: 'promise', run, start, end };
  }

  private run(
    own: TermOf<'function'>,
    caller: Caller,
    early: (Term | undefined)[] | undefined,
    at: Span,
  ): Term {
    const { names, expansion } = this.evaluation;
    const { node } = own;
    if (++this.calls > MAX_CALLS) applicationLogic(`calling functions more than ${MAX_CALLS} times`, at);
    if (++this.depth > MAX_CALL_DEPTH) applicationLogic(`recursion deeper than ${MAX_CALL_DEPTH} calls`, at);
    expansion.grow(node.end - node.start, node);
    if (node.name) names.bind(node.name, own);
    const given = typeof caller === 'string' ? [] : this.matched(node, caller, at);
    node.parameters.forEach(({ pattern, fallback }, position) => {
      let term = given[position];
      if (fallback && caller !== 'paste' && (!term || isUndefined(term)))
        term = early ? early[position] : this.walker.evaluate(fallback);
      if (term) this.walker.bindParameter(pattern, term);
      else this.bindMissing(node, pattern, caller, at);
    });
    const returned = this.walker.runBody(node.body);
    this.depth--;
    return placed(returned ?? inert(at), at);
  }

  private nameOf(node: FunctionNode): string {
    return this.declared.get(node)?.name ?? 'this function';
  }

  private matched(node: FunctionNode, args: Arguments, { start, end }: Span): readonly (Term | undefined)[] {
    const { evaluation } = this;
    if (!evaluation.rules.functions.checksArguments) return args.positional;
    const name = this.nameOf(node);
    const parameters = node.parameters.flatMap(({ pattern }) => namesIn(pattern));
    const {
      bound,
      others: [stray],
    } = bind(args, parameters, { name, evaluation, start, end });
    return stray ? refuse('invalid-argument', `${name} has no argument named ${stray.name}`, stray) : bound;
  }

  /** Where the caller is not in the input, or is an error's, a parameter is whatever that caller supplies. */
  private bindMissing(node: FunctionNode, pattern: Pattern, caller: Caller, at: Span): void {
    const { names, rules, recording } = this.evaluation;
    if (pattern.kind === 'opaque') refuse(pattern.code, pattern.message, pattern);
    const isCalled = typeof caller !== 'string';
    if (isCalled && rules.functions.checksArguments)
      refuse('invalid-argument', `${this.nameOf(node)} needs its ${namesIn(pattern)[0]}`, at);
    if (isCalled && !recording.isPrintingOnly && pattern.kind === 'members')
      refuse('invalid-argument', `${this.nameOf(node)} needs a value to take apart`, at);
    for (const name of namesIn(pattern))
      names.bind(
        name,
        isCalled && !recording.isPrintingOnly ? undefinedValue(at) : names.free(name, pattern, 'a parameter'),
      );
  }

  declare(name: string, term: Term): void {
    if (term.kind === 'function' && !this.declared.has(term.node))
      this.declared.set(term.node, { name, term, isOutermost: this.evaluation.names.isOutermost });
  }

  hasRun({ node }: TermOf<'function'>): boolean {
    return this.called.has(node);
  }

  /** The functions that have a name, and have been neither called nor taken as a value. */
  get unused(): DeclaredFunction[] {
    return [...this.declared.values()].filter(({ term }) => !this.hasRun(term) && !this.sent.has(term.node));
  }

  finish(): void {
    for (const call of this.unawaited)
      refuse('application-logic', 'this call is never awaited, so its function does not run; await it', call);
    // Choosing an entry says that the others are not wanted.
    if (this.evaluation.hasEntry) return;
    const message = 'a function that is never called is left out';
    for (const { term, isOutermost } of this.unused)
      this.evaluation.warn(
        'ignored-setup',
        isOutermost ? `${message}; --entry calls one` : message,
        term.node,
      );
  }
}
