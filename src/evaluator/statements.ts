import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { checkDepth } from '../ir/limits';
import type { Span } from '../ir/node';
import type { Body, Expression, Pattern, Statement, StatementOf } from '../syntax/tree';
import { Declarations } from './declarations';
import { closeClient } from './driver/connections';
import { endSession } from './driver/sessions';
import { committing } from './driver/transactions';
import type { EvaluationState } from './evaluation';
import { Expressions } from './expressions';
import { attempt, raise } from './flow/attempts';
import { branch } from './flow/branches';
import { jump } from './flow/loops';
import { forLoop, whileLoop } from './flow/written-loops';
import type { LoopWalker } from './flow/written-loops';
import { ScriptFunctions } from './functions';
import type { BodyWalker } from './functions/activation';
import { evaluateTest } from './operators';
import { Outcome } from './outcome';
import { inert, isCopied } from './terms';
import type { ErrorClass, Term } from './vocabulary';

/** What a statement returns from its function. Undefined where the next statement runs. */
type Returned = Term | undefined;

/** The walk over statements, in the order in which they run. */
export class Statements implements BodyWalker, LoopWalker {
  readonly functions: ScriptFunctions;
  readonly expressions: Expressions;
  readonly outcome: Outcome;
  readonly exports = new Map<string, () => Term>();
  /** Whether an `if` or a `try` has run. */
  hasChosen = false;
  readonly declarations: Declarations;
  /** How many statements are running, through all calls. */
  private depth = 0;

  constructor(
    text: string,
    readonly evaluation: EvaluationState,
  ) {
    this.functions = new ScriptFunctions(text, evaluation, this);
    this.expressions = new Expressions(text, evaluation, this.functions);
    this.declarations = new Declarations(this.expressions, this.functions);
    this.outcome = new Outcome(evaluation);
  }

  evaluate(node: Expression): Term {
    return this.expressions.evaluate(node);
  }

  bindParameter(pattern: Pattern, term: Term): void {
    this.declarations.bind(
      pattern,
      term,
      'block',
      pattern.kind === 'name' && isCopied(term) ? pattern : term,
    );
  }

  runBody({ statements, locals, globals = [] }: Body): Returned {
    const { names } = this.evaluation;
    for (const name of locals) if (name !== 'db' || !names.isOutermost) names.hoistLocal(name);
    for (const name of globals) names.useGlobal(name);
    return this.runAll(statements, false);
  }

  private runAll(statements: readonly Statement[], isBlock: boolean): Returned {
    this.declarations.hoist(statements, isBlock);
    for (let index = 0; index < statements.length; index++) {
      const returned = this.run(statements[index]!);
      if (!returned && !this.evaluation.recording.frame.hasEnded) continue;
      for (const rest of statements.slice(index + 1))
        if (rest.kind !== 'declaration' || rest.reach !== 'hoisted') this.leaveOut(rest);
      return returned;
    }
    return undefined;
  }

  private leaveOut(dead: Statement): void {
    this.expressions.skip(dead);
    this.declarations.checkDead(dead);
    this.evaluation.warn('ignored-setup', 'code that never runs is left out', dead);
  }

  scoped<T>(at: Span, run: () => T): T {
    const { names } = this.evaluation;
    return names.within(names.scope, at, run);
  }

  private run(node: Statement): Returned {
    const { assignments } = this.evaluation.names;
    const { pending } = assignments;
    checkDepth(++this.depth, node);
    const { length } = pending;
    const returned = this.step(node);
    if (!returned) pending.length = Math.min(length, pending.length);
    assignments.pending = pending;
    this.depth--;
    return returned;
  }

  runInside(node: Statement): void {
    if (this.run(node)) applicationLogic('returning from a loop that is written out turn by turn', node);
  }

  private step(node: Statement): Returned {
    const { evaluation } = this;
    switch (node.kind) {
      case 'values':
        return void this.outcome.list(
          node.values.map((value) => this.evaluate(value)),
          node,
        );
      case 'declaration':
        return void this.declarations.declare(node);
      case 'import':
        return void this.declarations.import(node);
      case 'export':
        return void this.export(node);
      case 'block':
        return this.scoped(node, () => this.runAll(node.statements, true));
      case 'if':
        return this.if(node);
      case 'for':
        return void forLoop(node, this);
      case 'while':
        return void whileLoop(node, this);
      case 'break':
      case 'continue':
        return void jump(node.kind, node, evaluation);
      case 'try':
        return this.try(node);
      case 'with':
        return this.with(node);
      case 'return': {
        const term = node.value ? this.evaluate(node.value) : inert(node);
        return evaluation.recording.frame.hasEnded ? undefined : this.functions.leave(term, node);
      }
      case 'throw':
        return void raise(node.value && this.thrown(node.value), node, evaluation);
      default:
        return void this.expression(node);
    }
  }

  /** An error of any class is known by its message. */
  private thrown(node: Expression): Term {
    const { first: made } = node.kind === 'call' ? node : { first: node };
    const name =
      made.kind === 'member' ? made.name : made.kind === 'name' || made.kind === 'intrinsic' ? made.name : '';
    if (name === 'SystemExit') return this.evaluate(node);
    if (!/^[A-Z]/.test(name) || /^[A-Z_]+$/.test(name)) return this.evaluate(node);
    const known = this.evaluation.rules.runTime.errorsOf?.(name);
    if (known && known !== 'unrelated' && known.catches !== 'any')
      applicationLogic("raising one of the driver's errors", node);
    const [message] = node.kind === 'call' ? node.arguments : [];
    const isPlain = message && message.kind !== 'spread' && message.kind !== 'named';
    return isPlain ? this.expressions.forPrinting(() => this.evaluate(message)) : build.string(name, node);
  }

  private expression(node: Expression): void {
    const { names } = this.evaluation;
    const { changes } = names;
    const term = this.evaluate(node.kind === 'assignment' ? { ...node, givesOld: false } : node);
    if (node.kind === 'assignment' || (node.kind === 'string' && this.functions.isRunning)) return;
    // What a date's setter gives is of no use alone.
    if (term.kind === 'nowMilliseconds' && names.changes > changes) return;
    const isIncidental =
      node.kind === 'call' ||
      node.kind === 'await' ||
      node.kind === 'conditional' ||
      node.kind === 'operator';
    this.outcome.expression(term, node.kind === 'name' ? 'name' : isIncidental ? 'incidental' : 'value');
  }

  private export({ name, value, isLive }: StatementOf<'export'>): void {
    const term = isLive ? undefined : this.evaluate(value);
    if (term) this.functions.declare(name, term);
    this.exports.set(name, () => term ?? this.evaluate(value));
  }

  private if(node: StatementOf<'if'>): Returned {
    const { evaluation } = this;
    const { whenTrue, whenFalse } = node;
    const { assignments } = evaluation.names;
    this.hasChosen = true;
    const { length } = assignments.pending;
    const test = evaluateTest(node.test, this.expressions);
    assignments.pending.length = length;
    if (test.kind !== 'boolean')
      return void branch(
        test,
        () => this.run(whenTrue),
        () => whenFalse && this.run(whenFalse),
        node,
        evaluation,
      );
    const [taken, dead] = test.value ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
    if (dead) this.leaveOut(dead);
    return taken && this.run(taken);
  }

  private errorClassOf(caught: Expression | undefined): ErrorClass {
    if (!caught) return this.evaluation.rules.runTime.errorsOf?.('BaseException') ?? { catches: 'any' };
    const classes = (caught.kind === 'list' ? caught.elements : [caught]).map((each) => {
      const known =
        (each.kind === 'name' || each.kind === 'member') &&
        this.evaluation.rules.runTime.errorsOf?.(each.name);
      return known || applicationLogic('catching this class of errors', each);
    });
    const related = classes.filter((each) => each !== 'unrelated');
    const widest = related.find(({ catches, code }) => catches === 'any' || (catches === 'driver' && !code));
    return (
      widest ??
      (related[1]
        ? applicationLogic('catching these classes of errors together', caught)
        : (related[0] ?? 'unrelated'))
    );
  }

  private try(node: StatementOf<'try'>): Returned {
    const { evaluation } = this;
    const { recording, names, variables } = evaluation;
    const { otherwise, cleanUp, start, end } = node;
    this.hasChosen = true;
    let returned: Returned;
    // What follows a body that did not fail is told by a flag, unless every handler leaves.
    const key = `else ${start}`;
    const flag =
      otherwise && evaluation.hindsight.of(key).isAssigned
        ? variables.generate('succeeded', 'boolean', key, { isAssigned: true })
        : undefined;
    if (otherwise && cleanUp)
      return this.try({
        kind: 'try',
        body: { ...node, cleanUp: undefined, end: otherwise.end },
        handlers: [],
        cleanUp,
        start,
        end,
      });
    if (flag)
      recording.add({ kind: 'value', variable: flag, value: build.boolean(true, node), start, end: start });
    const handlers = node.handlers.map(({ error, caught, body, start, end }) => ({
      start,
      end,
      catches: this.errorClassOf(caught),
      run: (term: Term) =>
        this.scoped(body, () => {
          if (error) names.declare(error.name, term, error);
          if (flag)
            recording.add({
              kind: 'assign',
              variable: flag,
              value: build.boolean(false, node),
              start,
              end: start,
            });
          this.run(body);
          if (otherwise && !recording.frame.hasEnded) evaluation.hindsight.learn(key, { isAssigned: true });
        }),
    }));
    let after: typeof recording.assigned | undefined;
    const body = (): void => {
      returned = this.run(node.body);
      after = recording.assigned;
    };
    attempt(
      {
        body,
        handlers,
        cleanUp:
          cleanUp &&
          (() => void (this.run(cleanUp) && applicationLogic('returning from a "finally"', cleanUp))),
        start,
        end,
      },
      evaluation,
    );
    if (!otherwise || returned || recording.frame.hasEnded) return returned;
    if (!flag) return this.run(otherwise);
    const rest = (): void => {
      for (const variable of after!)
        variable.isAssigned &&
          recording.needsValue.has(variable) &&
          evaluation.hindsight.learn(variables.of(variable).key, { startsNull: true });
      this.run(otherwise);
    };
    return void branch(build.reference(flag, otherwise), rest, () => {}, otherwise, evaluation);
  }

  private with(node: StatementOf<'with'>): Returned {
    const { evaluation } = this;
    const { frame } = evaluation.recording;
    frame.isEntering = true;
    const term = evaluation.awaited(this.evaluate(node.resource), node);
    frame.isEntering = false;
    if (node.isAsync) evaluation.recording.isAsync = true;
    const session = term.kind === 'builtin' && term.builtin.transactionOf;
    if (session) {
      const body = evaluation.block('try', () => this.run(node.body));
      evaluation.sessions.of(session).isInTransaction = false;
      const [guarded, commit] = committing(body, session, node);
      evaluation.recording.addFlow(guarded!);
      return void (evaluation.recording.frame.hasEnded || evaluation.recording.add(commit!));
    }
    const isSession = term.kind === 'variable' && term.variable.type === 'session';
    if (term.kind !== 'handle' && term.kind !== 'result' && !isSession)
      applicationLogic(
        '"with" on anything but a client, a session, a transaction or a cursor',
        node.resource,
      );
    if (node.name)
      evaluation.names.declareLocal(node.name.name, term, { start: node.start, end: node.name.end });
    const returned = this.run(node.body);
    if (term.kind === 'handle') closeClient(term, node, evaluation);
    if (isSession) endSession(term.variable, { start: node.end, end: node.end }, evaluation);
    return returned;
  }
}
