// A query or an aggregation is built by its methods, and sent only when it is awaited.
import type { Frame } from '../../evaluator/driver/frame';
import { collect } from '../../evaluator/driver/results';
import { isWrite } from '../../evaluator/driver/step';
import type { Step } from '../../evaluator/driver/step';
import { afterSending } from '../../evaluator/promises';
import { builtinTerm } from '../../evaluator/terms';
import type { Builtin, Evaluation, Site, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { didYouMean } from '../../ir/suggestions';
import type { Value } from '../../ir/values';
import { positional } from '../javascript/driver-methods';
import { siteAt } from './vocabulary';

/** The cursors that Mongoose has opened, which have methods of their own. */
export const OPENED = new WeakSet<Step>();

const unsent = new WeakMap<Evaluation, Set<Deferred>>();

/** A text that only builds a query means that query. Beside other operations, one that is never awaited is not sent. */
function finish(waiting: readonly Deferred[], { recording, warn }: Evaluation): void {
  const isAll =
    !recording.operations &&
    waiting.every(({ frame, writes }) => frame === recording.outermost && (!writes || waiting.length === 1));
  for (const each of waiting) {
    const never = 'this is never awaited, so Mongoose does not send it';
    if (!isAll && each.writes) refuse('application-logic', `${never}; await it`, each.at);
    if (!isAll) warn('unread-cursor', `${never}, and it is left out`, each.at);
    else if (each.writes) warn('unawaited-operation', 'Mongoose sends this only once it is awaited', each.at);
    if (isAll) each.begin(each.at, !each.writes && each.isStream);
  }
}

/** The promise of an operation that has just been recorded. A cursor is read into a list. */
export function promised(result: TermOf<'result'>, site: Site): Term {
  const { step } = result;
  const whole = step.shape === 'cursor' ? collect(step, site) : result;
  return afterSending(whole, isWrite(step), site.evaluation);
}

export abstract class Deferred {
  readonly evaluation: Evaluation;
  readonly frame: Frame;
  readonly builtin: Builtin;
  /** All of its chain so far. */
  at: Span;
  private isSent = false;
  private readonly checks: (() => boolean)[] = [];

  abstract readonly writes: boolean;
  abstract readonly isStream: boolean;
  protected abstract method(name: string): Builtin | undefined;
  protected abstract readonly methodNames: readonly string[];
  protected abstract send(site: Site, asCursor: boolean): Term;

  constructor(
    private readonly title: string,
    { start, end, evaluation }: Site,
  ) {
    this.evaluation = evaluation;
    this.frame = evaluation.recording.frame;
    this.at = { start, end };
    if (!unsent.has(evaluation)) {
      unsent.set(evaluation, new Set());
      evaluation.recording.outermost.atEnd.push(() => finish([...unsent.get(evaluation)!], evaluation));
    }
    unsent.get(evaluation)!.add(this);
    this.builtin = {
      instance: this,
      begin: (at, asCursor) => this.begin(at, asCursor),
      renew: (next) => next === this.builtin,
      members: {
        exec: { call: (args, site) => (positional(args, 0, site), this.begin(site)) },
      },
      otherMembers: (name, at) => this.member(name, at),
    };
  }

  private member(name: string, at: Span): Term {
    const method = this.method(name);
    if (method) return builtinTerm(name, method, at);
    const hint = didYouMean(name, this.methodNames) || '; await it before using its result';
    return refuse('unknown-name', `${this.title} has no ${name} that can be translated${hint}`, {
      start: at.end - name.length,
      end: at.end,
    });
  }

  /** What a method of its chain gives. */
  term(at: Span): Term {
    if (at.start <= this.at.start) this.at = { start: this.at.start, end: at.end };
    return builtinTerm(this.title, this.builtin, at);
  }

  /** Makes ready for a change, which must be sure to happen once unless it `mayBeSkipped`. */
  reopen(site: Site, mayBeSkipped = false): void {
    if (this.isSent) refuse('application-logic', `${site.name} comes after this has been sent`, site);
    if (!mayBeSkipped) this.evaluation.recording.change(this.frame, site);
  }

  /** A value that is given now and written out when this is sent, by when its variables must not have changed. */
  keep(term: Term): Value {
    const value = this.evaluation.toValue(term);
    this.watch(value);
    return value;
  }

  watch(term: Term): void {
    const { variables } = this.evaluation;
    const depends =
      /^(variable|field|computed|document|array)$/.test(term.kind) && variables.mutableIn(term as Value);
    if (depends) this.checks.push(() => variables.isUnchanged(depends));
  }

  /** Gives a copy of this the same checks. This one then need not be sent. */
  protected handOver(copy: Deferred): void {
    copy.checks.push(...this.checks);
    unsent.get(this.evaluation)!.delete(this);
  }

  begin(at: Span, asCursor = false): Term {
    const { evaluation } = this;
    if (this.isSent) applicationLogic(`sending ${this.title} a second time`, at);
    if (!this.frame.isOpen || evaluation.recording.frame.repeatsIn(this.frame))
      applicationLogic(
        `sending ${this.title} that was made outside this loop or function, or in another block,`,
        at,
      );
    if (!this.checks.every((check) => check()))
      applicationLogic(`sending ${this.title} after one of its variables has changed`, at);
    if (asCursor && !this.isStream)
      refuse('invalid-argument', 'only a find or an aggregation has a cursor', at);
    this.isSent = true;
    unsent.get(evaluation)!.delete(this);
    const term = this.send(siteAt(this.title, at, evaluation), asCursor);
    if (term.kind === 'result') OPENED.add(term.step);
    return term;
  }
}
