import { applicationLogic } from '../ir/application-logic';
import { refuse } from '../ir/diagnostics';
import { refuseTooManyNames } from '../ir/limits';
import type { Span } from '../ir/node';
import { isValue } from '../syntax/literals';
import type { Expression, ExpressionOf, FunctionNode, Link, Statement } from '../syntax/tree';
import { call, index, joinText, member } from './access';
import { copyOf, evaluateArguments, evaluateList, evaluateObject } from './containers';
import { printable } from './driver/printing';
import { isStream } from './driver/step';
import type { EvaluationState } from './evaluation';
import { applyOperator, applyUnary, choose } from './operators';
import type { BranchWalker } from './operators';
import { afterSending, awaited, promiseMethod } from './promises';
import { builtinTerm, placed } from './terms';
import type { Term } from './vocabulary';

/** Guards the stack against what nests without brackets, such as `2 ** 2 ** 2 …`. */
const MAX_NESTING = 900;

/** Guards a heap of 1 GiB. The syntax tree, the statements and the free variables count for the memory that they keep. */
const MAX_STEPS = 4_400_000;
const STEPS_OF = { character: 1 / 8, field: 1 / 2, statement: 4, freeVariable: 3 };

/** What evaluating an expression needs of the walk over statements. */
export interface Functions {
  /** Whether a function is running, whose literals are then made anew. */
  readonly isRunning: boolean;
  term(node: FunctionNode): Term;
  /** Takes note that the input gives this term a name. */
  declare(name: string, term: Term): void;
}

export class Expressions implements BranchWalker {
  /** The code that never runs. */
  readonly skipped: Span[] = [];
  /** The end of the last expression in the text that has been evaluated whole. */
  furthest = 0;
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
    const term = 'first' in node ? this.chain(node) : this.single(node);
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

  private countStep(at: Span): void {
    const { recording, free } = this.evaluation;
    const kept = recording.entries.size * STEPS_OF.statement + free.size * STEPS_OF.freeVariable;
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
      case 'assignment': {
        const term = this.evaluate(node.value);
        this.functions.declare(node.target.name, term);
        return placed(evaluation.names.assign(node.target.name, term, node), node);
      }
      case 'function':
        return this.functions.term(node);
      case 'change':
      case 'delete':
        return applicationLogic('changing part of a value', node);
      case 'comprehension':
      case 'class':
        return applicationLogic(`a ${node.kind}`, node);
      case 'opaque':
        return refuse(node.code, node.message, node);
      case 'number':
      case 'bigint':
      case 'integer':
        return node;
      default:
        return this.functions.isRunning ? copyOf(node) : node;
    }
  }

  /** A chain may be of any length, so it is followed by a loop. */
  private chain(last: Link): Term {
    const { names, recording } = this.evaluation;
    const links = [last];
    let head = last.first;
    for (; 'first' in head; head = head.first) links.push(head);
    const { kind } = links.at(-1)!;
    const sent = recording.sent.all;
    const isReceiver = kind === 'member' || kind === 'index';
    let term = head.kind === 'name' && isReceiver ? names.lookUpReceiver(head.name, head) : this.single(head);
    while (links.length) term = this.follow(links.pop()!, term, sent);
    return term;
  }

  private follow(link: Link, first: Term, sent: number): Term {
    const { evaluation } = this;
    this.countStep(link);
    switch (link.kind) {
      case 'member':
        return this.member(link, first);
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
        if (evaluation.rules.promises === 'coroutines' && first.kind !== 'promise') this.noteAwait(sent);
        return awaited(first, link, evaluation);
    }
  }

  /** Awaiting anything but the script's own coroutine shows that its client is an async one. */
  private noteAwait(sent: number): void {
    const { recording } = this.evaluation;
    const step = recording.sent.all > sent && recording.latest;
    recording.isAsync = true;
    if (step) step.awaits = { ...step.awaits, [isStream(step) ? 'call' : 'result']: true };
  }

  private member(link: ExpressionOf<'member'>, first: Term): Term {
    const { evaluation } = this;
    const { name } = link;
    const method = promiseMethod(first, name, link, evaluation);
    if (method) return builtinTerm(name, method, link);
    const mayBeAbsent =
      first.kind === 'field' || (first.kind === 'result' && first.step.shape === 'optionalDocument');
    if (link.isOptional && mayBeAbsent)
      return { ...printable([first], link, evaluation), what: 'using ?. on a result' };
    return member(name === '_id' ? this.seen(first) : first, name, link, evaluation);
  }

  private call(link: ExpressionOf<'call'>, callee: Term): Term {
    const { evaluation } = this;
    const { recording } = evaluation;
    const onlyCounts = callee.kind === 'builtin' && callee.builtin.onlyCounts;
    const args = evaluateArguments(
      link,
      onlyCounts ? { evaluation, evaluate: (node) => this.unseen(node) } : this,
    );
    const { operations } = recording;
    const { all, writes } = recording.sent;
    const term = call(callee, args, link, evaluation, link.isNew);
    if (callee.kind === 'function' || term.kind === 'promise' || recording.sent.all === all) return term;
    if (recording.operations > operations)
      evaluation.insertedIds.note(recording.latest!, recording.tick, evaluation.rules.driver.ids);
    return afterSending(term, recording.sent.writes > writes, evaluation);
  }
}
