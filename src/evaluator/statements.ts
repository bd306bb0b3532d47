import { applicationLogic } from '../ir/application-logic';
import { checkDepth } from '../ir/limits';
import type { Span } from '../ir/node';
import type { Body, Expression, Pattern, Statement, StatementOf } from '../syntax/tree';
import { Declarations } from './declarations';
import type { EvaluationState } from './evaluation';
import { Expressions } from './expressions';
import { branch } from './flow/branches';
import { jump } from './flow/loops';
import type { StatementWalker } from './flow/statement-walker';
import { throwStatement, tryStatement, withStatement } from './flow/written-attempts';
import { forLoop, whileLoop } from './flow/written-loops';
import { ScriptFunctions } from './functions';
import type { BodyWalker } from './functions/activation';
import { evaluateTest } from './operators';
import { Outcome } from './outcome';
import { inert, isCopied } from './terms';
import type { Term } from './vocabulary';

/** What a statement returns from its function. Undefined where the next statement runs. */
type Returned = Term | undefined;

/** The walk over statements, in the order in which they run. */
export class Statements implements BodyWalker, StatementWalker {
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
      const guarded = !isBlock && this.evaluation.rules.checks?.deferring(statements, index, this.evaluation);
      if (guarded) return this.run(guarded);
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

  run(node: Statement): Returned {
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
        this.hasChosen = true;
        return tryStatement(node, this);
      case 'with':
        return withStatement(node, this);
      case 'checked':
      case 'defer':
        return evaluation.rules.checks!.run(node, this);
      case 'return': {
        const term = node.value ? this.evaluate(node.value) : inert(node);
        return evaluation.recording.frame.hasEnded ? undefined : this.functions.leave(term, node);
      }
      case 'throw':
        return void throwStatement(node, this);
      default:
        return void this.expression(node);
    }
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
}
