import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { FunctionNode } from '../../syntax/tree';
import type { Frame } from '../driver/frame';
import type { EvaluationState } from '../evaluation';
import type { Functions } from '../expressions';
import { refuseLostResult } from '../flow/attempts';
import { afterWaiting, started } from '../promises';
import { begun, inert, unknown } from '../terms';
import type { Caller, CallSettings, Term, TermOf } from '../vocabulary';
import { Activation } from './activation';
import type { BodyWalker, Closure, Running } from './activation';
import { matched } from './arguments';
import type { Given } from './arguments';
import { inline } from './inlining';
import { invoke } from './invocations';
import { nameOf } from './parameters';
import { define } from './routines';
import type { Kept } from './routines';

const MAX_CALL_DEPTH = 32;
const MAX_CALLS = 1000;

/** In mongosh, a function that first waits in a `finally` loses what it has returned. */
function checkKeepsResult(frames: readonly Frame[], at: Span): void {
  const waits = ({ entries }: Frame): boolean =>
    [...entries.keys()].some(({ kind }) => kind === 'step' || kind === 'transaction');
  if (frames.some(({ hasCleanUp }) => hasCleanUp) && !frames.some(waits)) refuseLostResult(at);
}

export interface DeclaredFunction {
  readonly name: string;
  readonly term: TermOf<'function'>;
  readonly isOutermost: boolean;
}

/** A script's own functions. One with a name stays a function where it can, and any other is replaced by what it does. */
export class ScriptFunctions implements Functions {
  private readonly declared = new Map<FunctionNode, DeclaredFunction>();
  readonly called = new Set<FunctionNode>();
  /** Those that are taken as values. */
  private readonly sent = new Set<FunctionNode>();
  private readonly made = new Set<FunctionNode>();
  /** Those of which there is more than one closure. */
  private readonly repeated = new Set<FunctionNode>();
  private readonly unawaited = new Set<Span>();
  readonly running: Running[] = [];
  /** The function that each call in the text has run, by the end of that call. */
  readonly callees = new Map<number, FunctionNode>();
  private readonly kept = new Map<FunctionNode, Kept>();
  private readonly owners = new Map<FunctionNode, () => Term | undefined>();
  private calls = 0;

  constructor(
    private readonly text: string,
    private readonly evaluation: EvaluationState,
    private readonly walker: BodyWalker,
  ) {}

  get isRunning(): boolean {
    return this.running.length > 0;
  }

  term(node: FunctionNode): Term {
    const { names, rules, hindsight } = this.evaluation;
    const { start, end } = node;
    const early = rules.functions.evaluatesDefaultsOnce
      ? node.parameters.map(({ fallback }) => fallback && this.walker.evaluate(fallback))
      : undefined;
    const peek = (): string => this.text.slice(start, end);
    const source = (): string => {
      this.sent.add(node);
      return peek().replace(/\r\n/g, '\n');
    };
    const run = (caller: Caller, at: Span, settings: CallSettings = {}): Term => {
      this.called.add(node);
      if (typeof caller !== 'string') this.callees.set(at.end, node);
      const enter = (): Term =>
        this.run(new Activation(closure, settings, this.walker, this.running), caller, at);
      if (!node.isAsync || caller === 'library') return enter();
      return rules.promises === 'coroutines'
        ? this.coroutine(enter, at)
        : started(enter, at, this.evaluation);
    };
    const evaluate: TermOf<'function'>['evaluate'] = (part) =>
      names.within(closure.scope, part, () => this.walker.evaluate(part));
    const term: TermOf<'function'> = { kind: 'function', node, source, peek, run, evaluate, start, end };
    const closure: Closure = { term, scope: names.scope, early };
    // Two closures of one function see different variables.
    if (this.made.has(node)) this.repeated.add(node);
    if (this.kept.has(node)) hindsight.learn(start, { isDissolved: true });
    this.made.add(node);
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

  private run(activation: Activation, caller: Caller, at: Span): Term {
    const { hindsight, expansion } = this.evaluation;
    const { node, settings } = activation;
    if (!this.kept.has(node)) {
      if (++this.calls > MAX_CALLS) applicationLogic(`calling functions more than ${MAX_CALLS} times`, at);
      expansion.grow(node.end - node.start, node);
    }
    if (this.running.length >= MAX_CALL_DEPTH)
      applicationLogic(`recursion deeper than ${MAX_CALL_DEPTH} calls`, at);
    const declared = this.declared.get(node)?.name;
    const title = declared ?? 'this function';
    const given = typeof caller === 'string' ? undefined : matched(title, caller, activation, at);
    if (
      !declared ||
      settings.leave ||
      settings.isInline ||
      hindsight.isFlat ||
      hindsight.of(node.start).isDissolved
    )
      return inline(title, caller, given, activation, at);

    hindsight.hasStructure = true;
    const name = declared === 'default' ? (node.name ?? 'run') : declared;
    if (!given) return this.offer(name, activation, caller, at);
    return hindsight.attempt(node.start, { isDissolved: true }, () => this.call(name, activation, given, at));
  }

  private define(name: string, activation: Activation, given?: Given): Kept {
    const { node } = activation;
    if (this.running.some((each) => each.node === node))
      applicationLogic('a function that calls itself', node);
    if (this.repeated.has(node))
      applicationLogic('a function that is made anew for each call of another', node);
    const kept = define(name, activation, given);
    this.kept.set(node, kept);
    return kept;
  }

  private call(name: string, activation: Activation, given: Given, at: Span): Term {
    const { evaluation } = this;
    const { recording } = evaluation;
    const { node } = activation;
    const known = this.kept.get(node);
    const kept = known ?? this.define(name, activation, given);
    if (kept.owner !== activation.owner) applicationLogic('a method of two objects', at);
    if (known?.sends) {
      if (node.isAsync) recording.tasks.wait();
      recording.sendAgain(known.writes, at);
    }
    const result = invoke(kept, node, given, at, evaluation);
    return kept.givesPromise && !node.isAsync ? afterWaiting(result, at, evaluation) : result;
  }

  /** A function that the application calls. A program calls it too, if it is the entry or all that was pasted. */
  private offer(name: string, activation: Activation, caller: Caller, at: Span): Term {
    const { evaluation } = this;
    const { node } = activation;
    const kept = this.kept.get(node) ?? evaluation.recording.tasks.apart(() => this.define(name, activation));
    kept.routine.isPublic = true;
    if (caller === 'library') return inert(at);
    const given = activation.parameters.map((parameter) => {
      const isLeftOut = parameter.collects || (parameter.fallback && caller === 'entry');
      return isLeftOut ? undefined : unknown([nameOf(parameter)], parameter.pattern);
    });
    return evaluation.asEntry(() => invoke(kept, node, given, at, evaluation));
  }

  /** Runs a `return`. Gives the term where the function is sure to return it, and undefined where that is recorded. */
  leave(written: Term, at: Span): Term | undefined {
    const { recording, hindsight, rules } = this.evaluation;
    const current = this.running.at(-1);
    const type = current?.node.returns;
    const given = current?.node.isAsync ? begun(written) : written;
    const term = type && rules.types ? rules.types.converted(given, type, this.evaluation) : given;
    const frame = current?.frame ?? recording.outermost;
    if (recording.frame.upTo(frame).some(({ kind }) => kind === 'clean-up'))
      applicationLogic('returning from a "finally"', at);
    if (current && term.kind !== 'inert' && this.evaluation.rules.promises === 'implicit')
      checkKeepsResult(recording.frame.upTo(frame.parent), at);
    if (current?.leave) return void current.leave(term, at);
    if (recording.frame === frame) return term;
    if (current) hindsight.learn(current.node.start, { leavesEarly: true });
    if (current || term.kind !== 'inert')
      applicationLogic('returning under a condition, outside any function,', at);
    return void recording.addFlow({ kind: 'exit', status: 0, start: at.start, end: at.end });
  }

  declare(name: string, term: Term, isOutermost = this.evaluation.names.isOutermost): void {
    if (term.kind === 'function' && !this.declared.has(term.node))
      this.declared.set(term.node, { name: name.replace('()', ''), term, isOutermost });
  }

  /** `owner` gives the object for a method that nothing calls. */
  declareMethod(
    name: string,
    term: TermOf<'function'>,
    owner: () => Term | undefined,
    isHelper = false,
  ): void {
    this.declare(name, term, this.evaluation.names.isOutermost && !isHelper);
    this.owners.set(term.node, owner);
  }

  ownerOf({ node }: TermOf<'function'>): Term | undefined {
    return this.owners.get(node)?.();
  }

  hasRun({ node }: TermOf<'function'>): boolean {
    return this.called.has(node);
  }

  keptAs({ node }: TermOf<'function'>): Kept | undefined {
    return this.kept.get(node);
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
