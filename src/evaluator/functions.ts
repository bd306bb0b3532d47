import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Statement } from '../ir/statements';
import type { Value } from '../ir/values';
import type { Variable } from '../ir/variables';
import { namesIn } from '../syntax/locals';
import type { Body, Expression, FunctionNode, Parameter, Pattern } from '../syntax/tree';
import type { Frame } from './driver/frame';
import type { EvaluationState } from './evaluation';
import type { Functions } from './expressions';
import { withoutReturns } from './flow/early-returns';
import { define, invoke } from './flow/routines';
import type { Kept } from './flow/routines';
import { afterWaiting, started } from './promises';
import { noteAbsence } from './run-time/absence';
import { fit, operandOf, typeOfAll } from './run-time/types';
import { bind } from './signatures';
import { inert, isUndefined, placed, runTimeValue, undefinedValue } from './terms';
import type { Arguments, Caller, CallSettings, Term, TermOf } from './vocabulary';

const MAX_CALL_DEPTH = 32;
const MAX_CALLS = 1000;

/** What a function's call needs of the rest of the walk. */
export interface BodyWalker {
  evaluate(node: Expression): Term;
  bindParameter(pattern: Pattern, term: Term): void;
  /** The term, or what the default gives where the term is missing. */
  withFallback(term: Term, fallback: () => Term, at: Span): Term;
  /** Runs the statements in the current scope, and gives what they are sure to return. */
  runBody(body: Body): Term | undefined;
}

export interface DeclaredFunction {
  readonly name: string;
  readonly term: TermOf<'function'>;
  readonly isOutermost: boolean;
}

/** A function that is running. */
interface Activation {
  readonly node: FunctionNode;
  readonly frame: Frame;
  /** Takes a `return`. Without it, the function is sure to return from its own frame. */
  readonly leave?: CallSettings['leave'];
}

interface Closure {
  readonly term: TermOf<'function'>;
  readonly scope: EvaluationState['names']['scope'];
  /** The defaults, in a language that works them out once. */
  readonly early?: readonly (Term | undefined)[];
  kept?: Kept;
}

/** A script's own functions. One with a name stays a function where it can, and any other is replaced by what it does. */
export class ScriptFunctions implements Functions {
  private readonly declared = new Map<FunctionNode, DeclaredFunction>();
  readonly called = new Set<FunctionNode>();
  /** Those that are taken as values. */
  private readonly sent = new Set<FunctionNode>();
  private readonly unawaited = new Set<Span>();
  private readonly running: Activation[] = [];
  private readonly closures = new Map<FunctionNode, Closure>();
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
    const source = (): string => {
      this.sent.add(node);
      return this.text.slice(start, end).replace(/\r\n/g, '\n');
    };
    const run = (caller: Caller, at: Span, settings: CallSettings = {}): Term => {
      this.called.add(node);
      const enter = (): Term => this.run(closure, caller, settings, at);
      if (!node.isAsync || caller === 'library') return enter();
      return rules.promises === 'coroutines'
        ? this.coroutine(enter, at)
        : started(enter, at, this.evaluation);
    };
    const term: TermOf<'function'> = {
      kind: 'function',
      node,
      source,
      peek: () => this.text.slice(start, end),
      run,
      start,
      end,
    };
    const closure: Closure = { term, scope: names.scope, early };
    // Two closures of one function see different variables.
    if (this.closures.get(node)?.kept) hindsight.learn(start, { isDissolved: true });
    this.closures.set(node, closure);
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

  private run(closure: Closure, caller: Caller, settings: CallSettings, at: Span): Term {
    const { hindsight, expansion } = this.evaluation;
    const { node } = closure.term;
    const name = this.declared.get(node)?.name.replace(/^default$/, node.name ?? 'run');
    const isKept =
      name &&
      !settings.leave &&
      !settings.isInline &&
      !hindsight.isFlat &&
      !hindsight.of(node.start).isDissolved;
    if (!closure.kept) {
      if (++this.calls > MAX_CALLS) applicationLogic(`calling functions more than ${MAX_CALLS} times`, at);
      expansion.grow(node.end - node.start, node);
    }
    if (this.running.length >= MAX_CALL_DEPTH)
      applicationLogic(`recursion deeper than ${MAX_CALL_DEPTH} calls`, at);
    const given = typeof caller === 'string' ? undefined : this.matched(node, caller, settings, at);
    if (!isKept) return this.inline(closure, given, caller, settings, at);
    hindsight.hasStructure = true;
    if (!given) return this.offer(closure, name, caller, settings, at);
    return hindsight.attempt(node.start, { isDissolved: true }, () =>
      this.call(closure, name, given, settings, at),
    );
  }

  /** The parameters that a call fills. A method's object is not one of them. */
  private ownParameters({ parameters }: FunctionNode, { self }: CallSettings): readonly Parameter[] {
    return self && !this.evaluation.rules.functions.selfName ? parameters.slice(1) : parameters;
  }

  private within<T>({ term, scope }: Closure, { self }: CallSettings, run: () => T): T {
    const { names, rules } = this.evaluation;
    const { node } = term;
    return names.within(scope, node, () => {
      if (node.name) names.bind(node.name, term);
      const [own] = rules.functions.selfName
        ? [rules.functions.selfName]
        : node.parameters[0]
          ? namesIn(node.parameters[0].pattern)
          : [];
      if (self && own && !node.isArrow) names.bind(own, self);
      return run();
    });
  }

  private fallbackOf({ term, early }: Closure, parameter: Parameter): Term | undefined {
    const { fallback } = parameter;
    return early
      ? early[term.node.parameters.indexOf(parameter)]
      : fallback && this.walker.evaluate(fallback);
  }

  private define(
    closure: Closure,
    name: string,
    given: readonly (Term | undefined)[] | undefined,
    settings: CallSettings,
  ): Kept {
    const { evaluation, walker } = this;
    const { names } = evaluation;
    const { node } = closure.term;
    if (this.running.some((each) => each.node === node))
      applicationLogic('a function that calls itself', node);
    const parameters = this.ownParameters(node, settings);
    const { scope } = names;
    const { pending } = names.assignments;
    names.assignments.pending = [];
    let isEntered = false;
    const enter = (): void => {
      if (isEntered) return;
      isEntered = true;
      // The scope belongs to the function's own frame, which exists only now.
      this.within(closure, settings, () => (inner = names.scope));
      names.scope = inner;
    };
    let inner = scope;
    const kept = define(
      name,
      { ...node, parameters },
      settings.self?.kind === 'object' && settings.self.members,
      given,
      {
        evaluation,
        fallbackOf: (position) => (enter(), this.fallbackOf(closure, parameters[position]!)),
        bind: (parameter, term, isPlain) => {
          enter();
          const { pattern } = parameter;
          const whole = isPlain
            ? term
            : walker.withFallback(term, () => this.fallbackOf(closure, parameter)!, pattern);
          const isItself =
            whole === term &&
            pattern.kind === 'name' &&
            !('isCopied' in term) &&
            !names.assignments.isAssignedIn(names.scope, pattern.name);
          if (isItself)
            names.bind(
              pattern.name,
              term.kind === 'unknown' && pattern.name === 'db' ? evaluation.freeDatabase(term) : term,
            );
          else walker.bindParameter(pattern, whole);
        },
        runBody: (leave) => {
          enter();
          this.running.push({ node, frame: evaluation.recording.frame, leave });
          walker.runBody(node.body);
          this.running.pop();
        },
      },
    );
    names.scope = scope;
    names.assignments.pending = pending;
    return (closure.kept = kept);
  }

  private call(
    closure: Closure,
    name: string,
    given: readonly (Term | undefined)[],
    settings: CallSettings,
    at: Span,
  ): Term {
    const { evaluation } = this;
    const { recording } = evaluation;
    const { node } = closure.term;
    const known = closure.kept;
    const kept = known ?? this.define(closure, name, given, settings);
    if (kept.self !== (settings.self?.kind === 'object' && settings.self.members))
      applicationLogic('a method of two objects', at);
    if (known?.sends) {
      if (node.isAsync) recording.tasks.wait();
      recording.sendAgain(known.writes, at);
    }
    const result = invoke(kept, node, given, at, evaluation);
    return kept.givesPromise && !node.isAsync ? afterWaiting(result, at, evaluation) : result;
  }

  /** A function that the application calls. A program calls it too, if it is the entry or all that was pasted. */
  private offer(closure: Closure, name: string, caller: Caller, settings: CallSettings, at: Span): Term {
    const { evaluation } = this;
    const { node } = closure.term;
    const kept =
      closure.kept ?? evaluation.recording.tasks.apart(() => this.define(closure, name, undefined, settings));
    kept.routine.isPublic = true;
    if (caller === 'library') return inert(at);
    const given = this.ownParameters(node, settings).map(({ pattern, fallback, collects }) => {
      if (collects || (fallback && caller === 'entry')) return undefined;
      return {
        kind: 'unknown' as const,
        path: [pattern.kind === 'name' ? pattern.name : 'options'],
        start: pattern.start,
        end: pattern.end,
        origin: undefined,
      };
    });
    return evaluation.asEntry(() => invoke(kept, node, given, at, evaluation));
  }

  private inline(
    closure: Closure,
    given: readonly (Term | undefined)[] | undefined,
    caller: Caller,
    settings: CallSettings,
    at: Span,
  ): Term {
    const { evaluation, walker } = this;
    const { node } = closure.term;
    const run = (leave?: CallSettings['leave']): Term | undefined =>
      this.within(closure, settings, () => {
        this.ownParameters(node, settings).forEach((parameter, position) => {
          const { pattern, fallback } = parameter;
          let term = given?.[position];
          const preset = (): Term => this.fallbackOf(closure, parameter)!;
          if (fallback && caller !== 'paste')
            term = !term || isUndefined(term) ? preset() : walker.withFallback(term, preset, pattern);
          if (term) walker.bindParameter(pattern, term);
          else this.bindMissing(node, pattern, caller, at);
        });
        this.running.push({ node, frame: evaluation.recording.frame, leave });
        const returned = walker.runBody(node.body);
        this.running.pop();
        return returned;
      });
    if (settings.leave || !evaluation.hindsight.of(node.start).leavesEarly)
      return placed(run(settings.leave) ?? inert(at), at);
    return this.withEarlyReturns(run, at);
  }

  /** Each `return` leaves its value in one variable, if anything uses that. */
  private withEarlyReturns(run: (leave: CallSettings['leave']) => void, at: Span): Term {
    const { evaluation } = this;
    const { recording, hindsight, variables } = evaluation;
    const key = `returned ${at.start} ${at.end}`;
    const isWanted = hindsight.of(key).isAssigned;
    const variable: Variable = { name: 'outcome', type: 'any', origin: 'generated', isAssigned: true };
    const own = new Set<Statement>();
    const assignments: { kind: 'assign'; variable: Variable; value: Value; start: number; end: number }[] =
      [];
    const leave = (returned: Term, { start, end }: Span): void => {
      const term = returned.kind === 'promise' ? evaluation.awaited(returned, returned) : returned;
      const value =
        isWanted &&
        (term.kind === 'inert'
          ? (undefinedValue(term) as Value)
          : (operandOf(term, evaluation) ?? evaluation.toValue(term)));
      if (value)
        recording.add(assignments[assignments.push({ kind: 'assign', variable, value, start, end }) - 1]!);
      const statement: Statement = { kind: 'return', start, end };
      own.add(statement);
      recording.addFlow(statement);
    };
    const body = evaluation.block('call', (frame) => {
      run(leave);
      if (!frame.hasEnded) leave(inert(at), { start: at.end, end: at.end });
    });
    if (isWanted) {
      variable.type =
        typeOfAll(
          assignments.map(({ value }) => value),
          evaluation,
        ) ?? applicationLogic('a function that gives results of different kinds', at);
      variables.add(variable, key).isNameless = true;
      noteAbsence(
        variable,
        assignments.map(({ value }) => value),
        evaluation,
      );
      for (const each of assignments)
        evaluation.sharing.hold(variable, (each.value = fit(each.value, variable.type, evaluation)));
      recording.add({ kind: 'declare', variable, start: at.start, end: at.start });
    }
    for (const statement of withoutReturns(body, (each) => own.has(each))) recording.addFlow(statement);
    return isWanted
      ? build.reference(variable, at)
      : ({ ...runTimeValue('what this function gives', at), wanted: key, isIncidental: true } as Term);
  }

  /** Runs a `return`. Gives the term where the function is sure to return it, and undefined where that is recorded. */
  leave(term: Term, at: Span): Term | undefined {
    const { recording, hindsight } = this.evaluation;
    const current = this.running.at(-1);
    const frame = current?.frame ?? recording.outermost;
    if (recording.frame.upTo(frame).some(({ kind }) => kind === 'clean-up'))
      applicationLogic('returning from a "finally"', at);
    if (current?.leave) return void current.leave(term, at);
    if (recording.frame === frame) return term;
    if (current) hindsight.learn(current.node.start, { leavesEarly: true });
    if (current || term.kind !== 'inert')
      applicationLogic('returning under a condition, outside any function,', at);
    return void recording.addFlow({ kind: 'exit', status: 0, start: at.start, end: at.end });
  }

  private nameOf(node: FunctionNode): string {
    return this.declared.get(node)?.name ?? 'this function';
  }

  private matched(
    node: FunctionNode,
    args: Arguments,
    settings: CallSettings,
    { start, end }: Span,
  ): readonly (Term | undefined)[] {
    const { evaluation } = this;
    const parameters = this.ownParameters(node, settings);
    const rest = parameters.findIndex(({ collects }) => collects === 'positional');
    const listed = (terms: readonly Term[]): Term =>
      build.array(
        terms.map((term) => evaluation.toValue(term)),
        { start, end },
      );
    const positional =
      rest < 0
        ? args.positional
        : [
            ...Array.from({ length: rest }, (_, index) => args.positional[index]!),
            listed(args.positional.slice(rest)),
          ];
    if (!evaluation.rules.functions.checksArguments) return positional;
    const name = this.nameOf(node);
    const names = parameters.map(({ pattern, collects }) => (collects ? '' : (namesIn(pattern)[0] ?? '')));
    const { bound, others } = bind({ ...args, positional }, names, { name, evaluation, start, end });
    const named = parameters.findIndex(({ collects }) => collects === 'named');
    if (named >= 0)
      bound[named] = build.document(
        others.map((each) => build.entry(each.name, evaluation.toValue(each.value), each)),
        { start, end },
      );
    else if (others[0])
      refuse('invalid-argument', `${name} has no argument named ${others[0].name}`, others[0]);
    const missing = parameters.findIndex(({ fallback }, index) => !fallback && !bound[index]);
    return missing < 0
      ? bound
      : refuse('invalid-argument', `${name} needs its ${names[missing]}`, { start, end });
  }

  /** Where the caller is not in the input, a parameter is whatever that caller supplies. */
  private bindMissing(node: FunctionNode, pattern: Pattern, caller: Caller, at: Span): void {
    const { names } = this.evaluation;
    if (pattern.kind === 'opaque') refuse(pattern.code, pattern.message, pattern);
    const isCalled = typeof caller !== 'string';
    if (isCalled && pattern.kind !== 'name')
      refuse('invalid-argument', `${this.nameOf(node)} needs a value to take apart`, at);
    for (const name of namesIn(pattern)) {
      if (isCalled) names.declare(name, undefinedValue(at), pattern);
      else names.bind(name, names.free(name, pattern, 'a parameter'));
    }
  }

  declare(name: string, term: Term, isOutermost = this.evaluation.names.isOutermost): void {
    if (term.kind === 'function' && !this.declared.has(term.node))
      this.declared.set(term.node, { name, term, isOutermost });
  }

  /** `owner` gives the object for a method that nothing calls. */
  declareMethod(name: string, term: TermOf<'function'>, owner: () => Term | undefined): void {
    this.declare(name, term);
    this.owners.set(term.node, owner);
  }

  ownerOf({ node }: TermOf<'function'>): Term | undefined {
    return this.owners.get(node)?.();
  }

  hasRun({ node }: TermOf<'function'>): boolean {
    return this.called.has(node);
  }

  keptAs({ node }: TermOf<'function'>): Kept | undefined {
    return this.closures.get(node)?.kept;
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
