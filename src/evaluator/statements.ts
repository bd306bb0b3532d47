import { applicationLogic } from '../ir/application-logic';
import { checkDepth } from '../ir/limits';
import type { Span } from '../ir/node';
import type { Body, Expression, Pattern, Statement, StatementOf } from '../syntax/tree';
import { Declarations } from './declarations';
import { closeClient } from './driver/connections';
import { resultTerm } from './driver/results';
import type { EvaluationState } from './evaluation';
import { Expressions } from './expressions';
import { ScriptFunctions } from './functions';
import type { BodyWalker } from './functions';
import { Outcome } from './outcome';
import { inert, unknown } from './terms';
import { cleanUp, eachResultOf, handleError, warnOfHandler } from './uncertain';
import type { Term } from './vocabulary';

/** What a statement returns from its function. Undefined where the next statement runs. */
type Returned = Term | undefined;

/** The walk over statements, in the order in which they run. */
export class Statements implements BodyWalker {
  readonly functions: ScriptFunctions;
  readonly expressions: Expressions;
  readonly outcome: Outcome;
  readonly exports = new Map<string, () => Term>();
  /** Whether an `if` or a `try` has run. */
  hasChosen = false;
  private readonly declarations: Declarations;
  /** How many statements are running, through all calls. */
  private depth = 0;

  constructor(
    text: string,
    private readonly evaluation: EvaluationState,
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
    this.declarations.bind(pattern, term, 'block', term);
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
      if (!returned) continue;
      for (const rest of statements.slice(index + 1))
        if (rest.kind !== 'declaration' || rest.reach !== 'hoisted') this.leaveOut(rest);
      return returned;
    }
    return undefined;
  }

  private leaveOut(dead: Statement): void {
    this.expressions.skip(dead);
    this.declarations.checkDead(dead);
    if (!this.evaluation.recording.restriction)
      this.evaluation.warn('ignored-setup', 'code that never runs is left out', dead);
  }

  private scoped<T>(run: () => T): T {
    const { names } = this.evaluation;
    return names.within(names.scope, run);
  }

  private run(node: Statement): Returned {
    checkDepth(++this.depth, node);
    const returned = this.step(node);
    this.depth--;
    return returned;
  }

  private step(node: Statement): Returned {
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
        return this.scoped(() => this.runAll(node.statements, true));
      case 'if':
        return this.if(node);
      case 'for':
      case 'while':
        return void this.loop(node);
      case 'try':
        return this.try(node);
      case 'with':
        return this.with(node);
      case 'return':
        return node.value ? this.evaluate(node.value) : inert(node);
      case 'break':
      case 'continue':
        return applicationLogic('leaving a loop early', node);
      case 'throw':
        return this.throw(node);
      default:
        return void this.expression(node);
    }
  }

  private expression(node: Expression): void {
    const { names } = this.evaluation;
    const { changes } = names;
    const term = this.evaluate(node);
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
    this.hasChosen = true;
    const test = this.evaluate(node.test);
    const holds = evaluation.rules.operators.truth(evaluation.constant(test));
    if (holds === undefined)
      applicationLogic('an "if" that is decided at run time', { start: node.start, end: node.test.end });
    const [taken, dead] = holds ? [node.whenTrue, node.whenFalse] : [node.whenFalse, node.whenTrue];
    if (dead) this.leaveOut(dead);
    return taken && this.run(taken);
  }

  private loop(node: StatementOf<'for' | 'while'>): void {
    const { evaluation } = this;
    const { names, recording, rules } = evaluation;
    if (node.kind === 'for' ? node.isOverKeys : node.setUp || node.testsLast)
      applicationLogic('this loop', node);
    const head = this.evaluate(node.kind === 'for' ? node.subject : node.test);
    const cursor = head.kind === 'printable' && head.loopsOver;
    const subject = node.kind === 'for' ? head : cursor ? resultTerm(cursor, head) : inert(head);
    eachResultOf(subject, node, evaluation, (item) =>
      this.scoped(() => {
        if (node.kind === 'for' && node.reach) this.declarations.bind(node.item, item, node.reach, node.item);
        else if (node.kind === 'for' && node.item.kind === 'name')
          names.assign(node.item.name, item, node.item);
        if (this.run(node.body)) applicationLogic('leaving a loop early', node);
      }),
    );
    if (node.kind === 'for' && node.isAsync && rules.promises === 'coroutines') recording.isAsync = true;
    if ((node.kind === 'for' && node.isAsync) || rules.promises === 'implicit') recording.tasks.wait();
  }

  private try(node: StatementOf<'try'>): Returned {
    const { evaluation } = this;
    const { recording, names } = evaluation;
    const { fallible } = recording;
    if (node.otherwise) applicationLogic('"else" after "try"', node);
    this.hasChosen = true;
    const returned = this.run(node.body);
    const mayFail = recording.fallible > fallible;
    for (const handler of node.handlers) {
      const { error, body } = handler;
      const handle = (): void =>
        this.scoped(() => {
          if (error) names.bind(error.name, unknown([error.name], error));
          this.run(body);
        });
      handleError(handle, mayFail, evaluation);
      warnOfHandler(handler, evaluation);
    }
    const last = node.cleanUp;
    const overriding = last && cleanUp(() => this.run(last), mayFail, evaluation);
    // A return from a `finally` drops the error on its way.
    if (overriding && mayFail) recording.hasSurvivedFailure = true;
    return overriding ?? returned;
  }

  private with(node: StatementOf<'with'>): Returned {
    const { evaluation } = this;
    const term = this.evaluate(node.resource);
    if (term.kind !== 'handle' && term.kind !== 'result')
      applicationLogic('"with" on anything but a client or a cursor', node.resource);
    if (node.isAsync) evaluation.recording.isAsync = true;
    if (node.name)
      evaluation.names.declareLocal(node.name.name, term, { start: node.start, end: node.name.end });
    const returned = this.run(node.body);
    if (term.kind === 'handle') closeClient(term, node, evaluation);
    return returned;
  }

  private throw(node: Span): Term {
    const { restriction } = this.evaluation.recording;
    if (restriction?.what !== 'an error handler') applicationLogic('throwing an error', node);
    restriction.ends = true;
    return inert(node);
  }
}
