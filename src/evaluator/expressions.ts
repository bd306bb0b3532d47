import { applicationLogic } from '../ir/application-logic';
import { refuse } from '../ir/diagnostics';
import { refuseTooManyNames } from '../ir/limits';
import type { Span } from '../ir/node';
import { lookUp } from '../ir/tables';
import { isValue } from '../syntax/literals';
import type { Expression, ExpressionOf, FunctionNode, Link, Pattern, Statement } from '../syntax/tree';
import { call, index, member } from './access';
import { copyOf } from './copies';
import { evaluateObject } from './documents';
import { isStream } from './driver/step';
import type { EvaluationState } from './evaluation';
import { suppliedTerm } from './excerpts';
import { evaluateGuard, isGuard } from './flow/guarded';
import type { Guard } from './flow/guarded';
import { mapped } from './flow/mapping';
import type { Mapper } from './flow/mapping';
import { evaluateChange, evaluateDelete, operandOfChange, placeOf } from './flow/written-changes';
import { evaluateArguments, evaluateList } from './lists';
import { evaluateClass } from './objects';
import { applyOperator, applyUnary, choose, evaluateTest, unlessAbsent } from './operators';
import type { BranchWalker } from './operators';
import { afterSending, awaited, promiseMethod } from './promises';
import { builtinTerm, copied, placed } from './terms';
import { joinText } from './texts';
import type { Arguments, Change, Term, Walker } from './vocabulary';

/** Guards the stack against what nests without brackets, such as `2 ** 2 ** 2 …`. */
const MAX_NESTING = 900;

/** Guards a heap of 1 GiB. The syntax tree, the statements and the free variables count for the memory that they keep. */
const MAX_STEPS = 4_400_000;
const STEPS_OF = { character: 1 / 8, field: 1 / 2, statement: 4, freeVariable: 3 };

/** Whether working it out can send nothing. */
const isPath = (node: { kind: string }): boolean => node.kind !== 'call' && node.kind !== 'await';

/** What evaluating an expression needs of the walk over statements. */
export interface Functions {
  /** Whether a function is running, whose literals are then made anew. */
  readonly isRunning: boolean;
  term(node: FunctionNode): Term;
  /** Takes note that the input gives this term a name. */
  declare(name: string, term: Term): void;
  declareMethod: Walker['declareMethod'];
}

export class Expressions implements BranchWalker {
  /** The code that never runs. */
  readonly skipped: Span[] = [];
  /** The set-up code that is taken as it is written, such as a schema. */
  readonly unread: Span[] = [];
  /** The end of the last expression in the text that has been evaluated whole. */
  furthest = 0;
  /** Set by whoever can take a value apart. */
  bindItem!: (pattern: Pattern, term: Term) => void;
  private depth = 0;
  private steps: number;

  constructor(
    readonly text: string,
    readonly evaluation: EvaluationState,
    private readonly functions: Functions,
  ) {
    this.steps = text.length * STEPS_OF.character;
  }

  skip(dead: Statement): void {
    const { hasSurvivedFailure, recoveries } = this.evaluation.recording;
    if (isValue(dead) || dead.kind === 'number') return;
    // We follow the path on which nothing fails, and what is constant on that path may differ on another.
    if (hasSurvivedFailure || recoveries) applicationLogic('code that may run only after an error', dead);
    this.skipped.push({ start: dead.start, end: dead.end });
  }

  evaluate(node: Expression): Term {
    return this.seen(this.unseen(node));
  }

  private unseen(node: Expression): Term {
    if (++this.depth > MAX_NESTING) refuse('limit-exceeded', 'this is nested deeper than the limit', node);
    const term = 'first' in node && !this.isGuard(node) ? this.chain(node) : this.head(node, false);
    this.depth--;
    if (node.end > this.furthest) this.furthest = node.end;
    return term;
  }

  /** What the input takes as a whole may show the ids that a driver wrote into it. */
  private seen(term: Term): Term {
    const { insertedIds } = this.evaluation;
    if (
      insertedIds.hasHidden &&
      (term.kind === 'variable' || term.kind === 'document' || term.kind === 'array')
    )
      insertedIds.showIn(term, term);
    return term;
  }

  declareMethod(...declaration: Parameters<Walker['declareMethod']>): void {
    this.functions.declareMethod(...declaration);
  }

  /** What is only printed may be a little stale. */
  forPrinting<T>(run: () => T): T {
    const { sharing } = this.evaluation;
    const { isLenient } = sharing;
    sharing.isLenient = true;
    const result = run();
    sharing.isLenient = isLenient;
    return result;
  }

  private isGuard(node: Expression): node is Guard {
    return node.kind === 'call' && isGuard(node) && this.evaluation.rules.promises !== 'coroutines';
  }

  /** The method that changes its receiver in place, where the receiver is a name or a part of one. */
  private changeIn(node: Expression): Change | undefined {
    if (node.kind !== 'call' || node.first.kind !== 'member') return undefined;
    return lookUp(this.evaluation.rules.runTime.changes, node.first.name);
  }

  private head(node: Expression, isAwaited: boolean): Term {
    return this.isGuard(node)
      ? evaluateGuard(node, isAwaited, this)
      : this.single(node as Exclude<Expression, Link>);
  }

  private assign(node: ExpressionOf<'assignment'>): Term {
    const { evaluation } = this;
    const { target } = node;
    const old =
      node.givesOld &&
      evaluation.named('previous', copied(this.evaluate(target)), {
        start: node.end,
        end: node.end,
      });
    if (old) evaluation.names.assignments.pending.pop();
    const term = operandOfChange(() => this.evaluate(node.value), this);
    this.functions.declare(target.name, term);
    const assigned = evaluation.names.assign(target.name, term, node);
    if (old) evaluation.names.assignments.pending.pop();
    return placed(old || assigned, node);
  }

  private comprehension(node: ExpressionOf<'comprehension'>): Term {
    const { evaluation } = this;
    const { names } = evaluation;
    const { key, where: test, start, end } = node;
    const mapper: Mapper = (item, _, give, where) =>
      names.within(names.scope, node, () => {
        this.bindItem(node.item, item);
        const run = (): void => give(this.evaluate(node.result), key && this.evaluate(key));
        if (test) where(evaluateTest(test, this), run);
        else run();
      });
    return mapped(this.evaluate(node.subject), mapper, { start, end }, evaluation, Boolean(key));
  }

  private countStep(at: Span): void {
    const { recording, free } = this.evaluation;
    const kept = recording.size * STEPS_OF.statement + free.size * STEPS_OF.freeVariable;
    if (++this.steps + kept > MAX_STEPS) refuseTooManyNames(at);
  }

  private single(node: Exclude<Expression, Link>): Term {
    const { evaluation } = this;
    if (!isValue(node) && node.kind !== 'number') this.countStep(node);
    switch (node.kind) {
      case 'name':
        return evaluation.names.lookUp(node.name, node);
      case 'intrinsic':
        return evaluation.names.global(node.name, node);
      case 'supplied':
        return suppliedTerm(node, evaluation);
      case 'object':
        this.steps += node.entries.length * STEPS_OF.field;
        return evaluateObject(node, this);
      case 'list':
        return evaluateList(node, this);
      case 'template': {
        const parts = node.parts.map((part) => (typeof part === 'string' ? part : this.evaluate(part)));
        return joinText(parts, node, evaluation);
      }
      case 'conditional':
        return choose(node, this);
      case 'assignment':
        return this.assign(node);
      case 'function':
        return this.functions.term(node);
      case 'change':
        return evaluateChange(node, this);
      case 'delete':
        return evaluateDelete(node, this);
      case 'comprehension':
        return this.comprehension(node);
      case 'class':
        return (evaluation.rules.types?.evaluateClass ?? evaluateClass)(node, this);
      case 'opaque':
        return refuse(node.code, node.message, node);
      case 'number':
      case 'bigint':
      case 'integer':
        return node;
      default:
        return this.functions.isRunning || evaluation.recording.frame.isUnrolling ? copyOf(node) : node;
    }
  }

  /** A chain may be of any length, so it is followed by a loop. */
  private chain(last: Link): Term {
    const { names, recording } = this.evaluation;
    const links = [last];
    let head = last.first;
    for (; 'first' in head && !this.isGuard(head); head = head.first) links.push(head);
    const { kind } = links.at(-1)!;
    const sent = recording.sent.all;
    const isReceiver = kind === 'member' || kind === 'index';
    let term =
      head.kind === 'name' && isReceiver
        ? names.lookUpReceiver(head.name, head)
        : this.head(head, kind === 'await');
    const isOwn =
      isReceiver &&
      (term.kind === 'object' ||
        term.kind === 'variable' ||
        (term.kind === 'result' && !isStream(term.step)));
    const changing = isOwn ? links.findLastIndex((link) => link.kind === 'call') : -1;
    const changed = changing >= 0 && this.change(links[changing] as ExpressionOf<'call'>, term);
    if (changed) [term, links.length] = [changed, changing];
    return this.followAll(links, term, sent);
  }

  /** The call of a method that changes a list or a document. Undefined for any other call. */
  private change(link: ExpressionOf<'call'>, root: Term): Term | undefined {
    const { evaluation } = this;
    const change = this.changeIn(link);
    if (!change) return undefined;
    const { first: receiver, name } = link.first as ExpressionOf<'member'>;
    if (
      root.kind === 'variable' &&
      (root.variable.type === 'session' || (root.variable.isParameter && name === 'update'))
    )
      return undefined;
    if (
      root.kind === 'object' &&
      (receiver.kind === 'name' ||
        !/^(variable|result)$/.test(operandOfChange(() => this.unseen(receiver), this).kind))
    )
      return undefined;
    if (root.kind === 'variable' && root.variable.isChanged) evaluation.names.assignments.pending.pop();
    const [place, args] = operandOfChange(
      () => [placeOf(receiver, true, this), evaluateArguments(link, this)] as const,
      this,
    );
    return 'variable' in place
      ? change(place, args, { name, evaluation, start: link.start, end: link.end })
      : undefined;
  }

  private followAll(links: Link[], first: Term, sent: number): Term {
    const { evaluation } = this;
    let term = first;
    while (links.length) {
      const link = links.pop()!;
      const isOptional = (link.kind === 'member' || link.kind === 'index') && link.isOptional;
      if (!isOptional) {
        term = this.follow(link, term, sent, links.at(-1)?.kind === 'call');
        continue;
      }
      // The rest of the members and calls is skipped where there is nothing before `?.`.
      const rest = links.splice(
        links.findLastIndex(({ kind }) => kind !== 'member' && kind !== 'index' && kind !== 'call') + 1,
      );
      const receiver = term;
      const goOn = (): Term =>
        this.followAll([...rest, { ...link, isOptional: false } as Link], receiver, sent);
      term = unlessAbsent(receiver, goOn, { start: link.start, end: (rest[0] ?? link).end }, evaluation);
    }
    return term;
  }

  private follow(link: Link, first: Term, sent: number, isCalled: boolean): Term {
    const { evaluation } = this;
    this.countStep(link);
    switch (link.kind) {
      case 'member':
        return this.member(link, first, isCalled);
      case 'index': {
        const key = this.evaluate(link.key);
        const written = evaluation.constant(key);
        return index(
          written.kind === 'string' && written.value === '_id' ? this.seen(first) : first,
          key,
          link,
          evaluation,
        );
      }
      case 'call':
        return this.call(link, first);
      case 'unary':
        return applyUnary(link, first, evaluation);
      case 'operator':
        return applyOperator(link, this.seen(first), this);
      case 'await':
        if (first.kind === 'printable' && first.loopsOver) return first;
        if (evaluation.rules.promises === 'coroutines' && first.kind !== 'promise')
          this.noteAwait(first, sent);
        return awaited(first, link, evaluation);
    }
  }

  /** Awaiting anything but the script's own coroutine shows that its client is an async one. */
  private noteAwait(term: Term, sent: number): void {
    const { recording } = this.evaluation;
    const step = recording.sent.all > sent && recording.latest;
    recording.isAsync = true;
    if (step) step.awaits = { ...step.awaits, [isStream(step) ? 'call' : 'result']: true };
    const isSession = term.kind === 'variable' && term.variable.type === 'session';
    if (isSession || (term.kind === 'builtin' && term.builtin.transactionOf))
      (recording.awaitedStarts ??= new Set()).add(isSession ? 'session' : 'transaction');
  }

  private member(link: ExpressionOf<'member'>, first: Term, isCalled: boolean): Term {
    const { evaluation } = this;
    const { name } = link;
    const method = promiseMethod(first, name, link, evaluation);
    if (method) return builtinTerm(name, method, link);
    return member(
      name === '_id' || name === 'get' || evaluation.rules.types ? this.seen(first) : first,
      name,
      link,
      evaluation,
      isCalled,
    );
  }

  private call(link: ExpressionOf<'call'>, callee: Term): Term {
    const { evaluation } = this;
    const { recording } = evaluation;
    if (callee.kind === 'builtin' && callee.builtin.callUnread) {
      const { start, end, isNew } = link;
      const site = { name: callee.name, evaluation, isNew, start, end };
      const made = callee.builtin.callUnread(link.arguments, this, site);
      if (made.kind === 'builtin' && made.builtin.isSetUp && made.builtin.instance) this.unread.push(link);
      return made;
    }
    const onlyCounts = callee.kind === 'builtin' && callee.builtin.onlyCounts;
    const walker: Walker = onlyCounts
      ? { evaluation, evaluate: (node) => this.unseen(node), declareMethod: () => {} }
      : this;
    if (
      callee.kind === 'builtin' &&
      callee.builtin.onlyPrints &&
      !evaluation.sharing.isLenient &&
      link.arguments.every(isPath)
    )
      return this.forPrinting(() => this.call(link, callee));
    const read = (): Arguments => evaluateArguments(link, walker);
    // A function's parameters take what its arguments hold before its body runs.
    const args = callee.kind === 'function' ? operandOfChange(read, this) : read();
    const { operations } = recording;
    const { all, writes } = recording.sent;
    const term = call(callee, args, link, evaluation, link.isNew);
    if (
      callee.kind === 'function' ||
      callee.kind === 'object' ||
      args.positional.some(({ kind }) => kind === 'function' && term.kind !== 'result') ||
      term.kind === 'promise' ||
      recording.sent.all === all
    )
      return term;
    if (recording.operations > operations)
      evaluation.insertedIds.note(recording.latest!, recording.tick, evaluation.rules.driver.ids);
    return afterSending(term, recording.sent.writes > writes, evaluation);
  }
}
