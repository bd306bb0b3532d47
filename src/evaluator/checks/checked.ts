// A call whose error is a value, with the statements that look at it. Those run once for each thing that the error may
// be. Where a failure is only passed on or reported, the output needs no handler.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Value } from '../../ir/values';
import { block } from '../../syntax/nodes';
import { looksAt } from '../../syntax/search';
import type { Statement, StatementOf } from '../../syntax/tree';
import { isStream } from '../driver/step';
import type { EvaluationState } from '../evaluation';
import { attempt, warnOfHandler } from '../flow/attempts';
import type { Attempt } from '../flow/attempts';
import { branch } from '../flow/branches';
import { raise } from '../flow/throwing';
import { attemptBefore } from '../flow/written-attempts';
import { isNull } from '../run-time/conditions';
import { valueOf } from '../run-time/types';
import type { Statements } from '../statements';
import type { Term } from '../vocabulary';
import { chooses, Paths } from './paths';
import type { Ending, State } from './paths';
import { noteSurvival } from './survivals';
import { failuresOf } from './table';
import type { Absence, CheckTable } from './table';

/** What a failure comes to. */
interface Failure {
  readonly path: readonly Statement[];
  readonly ending: Ending;
  readonly isQuiet: boolean;
  /** Whether stopping with the error is all that it does. */
  readonly passesOn: boolean;
}

export class Checked {
  private readonly evaluation: EvaluationState;
  private readonly paths: Paths;
  private readonly key: string;

  constructor(
    private readonly node: StatementOf<'checked'>,
    private readonly table: CheckTable,
    private readonly walk: Statements,
  ) {
    this.evaluation = walk.evaluation;
    this.paths = new Paths(table, walk.evaluation);
    this.key = `check ${node.start}`;
  }

  private pathFor(state: State): Statement[] {
    return this.paths.taken(this.node.checks, this.node.error, state);
  }

  private failure(): Failure {
    const { node, paths } = this;
    const path = this.pathFor(node.call && this.table.tellsAbsence(node.call) ? 'failed' : 'any');
    const [ending, isQuiet] = [paths.endingOf(path), paths.isQuiet(path)];
    const skipsCleanUp =
      ending === 'exit' && this.evaluation.recording.frame.upTo().some(({ hasCleanUp }) => hasCleanUp);
    const passesOn = isQuiet && !chooses(path) && /^(raises|panic|exit)$/.test(ending ?? '') && !skipsCleanUp;
    return { path, ending, isQuiet: isQuiet && !skipsCleanUp, passesOn };
  }

  /** Runs statements in the current scope, with the error's name bound to the term. */
  private runAll(statements: readonly Statement[], error?: Term): Term | undefined {
    const { names, recording } = this.evaluation;
    if (error && this.node.error) names.bind(this.node.error, error);
    for (const statement of statements) {
      const returned = this.walk.run(statement);
      if (returned || recording.frame.hasEnded) return returned;
    }
    return undefined;
  }

  /** Where what a quiet path reports cannot be translated, only its way of ending is kept. */
  private runReporting(path: readonly Statement[], error: Term, key: string): void {
    const { evaluation, paths } = this;
    const [first, last] = [path[0], path.at(-1)];
    const run = (): void => void this.walk.scoped(first ?? this.node, () => this.runAll(path, error));
    if (!first || !paths.isQuiet(path) || chooses(path)) return void this.runAll(path, error);
    if (!evaluation.hindsight.of(key).isLeftOut)
      return evaluation.hindsight.attempt(key, { isLeftOut: true }, run);
    evaluation.warn(
      'ignored-setup',
      'how this error is reported cannot be translated, and is left out',
      block(path, { start: first.start, end: last!.end }),
    );
    const ending = paths.endingOf(path);
    if (ending === 'leaves' || ending === 'jumps') this.runAll([lastOf(last!)], error);
    else if (ending) raise(error, last!, evaluation);
  }

  /** The checks, for an action that has not failed. */
  private settle(absence: Absence | undefined): Term | undefined {
    const { node, evaluation } = this;
    const none = build.bare('null', node);
    const found = (): Term | undefined => this.runAll(this.pathFor('none'), none);
    if (!absence) return found();
    const missing = this.pathFor('absent');
    const document = (): Value =>
      absence.name ? valueOf(evaluation.names.lookUp(absence.name, node), evaluation) : absence.document;
    if (!missing.length && !this.pathFor('none').length) return found();
    const tested = document();
    const holding = evaluation.variables.of((tested as Value & { kind: 'variable' }).variable);
    evaluation.names.assignments.pending = [];
    let isRuledOut = false;
    const whenMissing = (): void => {
      this.runReporting(missing, this.table.absence(node), `absence ${node.start}`);
      isRuledOut = evaluation.recording.frame.hasEnded;
    };
    const whenFound = (): void => {
      holding.isThere = true;
      if (!isRuledOut) found();
      holding.isThere = isRuledOut;
    };
    branch(isNull(tested, node, evaluation), whenMissing, whenFound, node, evaluation);
    return isRuledOut ? found() : this.runAll([], none);
  }

  /** Runs the action, and tells what it did. */
  private act(): { absence?: Absence; mayFail: boolean; stops: boolean; returned?: Term } {
    const { node, evaluation } = this;
    const failures = failuresOf(evaluation);
    const { sent } = evaluation.recording;
    const [before, fallible, { stops }] = [sent.all, evaluation.recording.fallible, failures];
    failures.absence = undefined;
    const returned = this.runAll(node.action!);
    const { absence } = failures;
    failures.absence = undefined;
    const callee = node.call && this.walk.functions.callees.get(node.call.end);
    if (callee && failures.stops > stops) failures.stopping.add(callee);
    else if (callee && failures.stopping.has(callee)) failures.stops++;

    const hasActed =
      sent.all > before ||
      Boolean(absence) ||
      (Boolean(node.error) && evaluation.recording.fallible > fallible);
    const mayFail = callee ? Boolean(callee.givesError) && (hasActed || Boolean(node.error)) : hasActed;
    if (!mayFail && !callee && node.declares && evaluation.recording.fallible > fallible)
      evaluation.warn('lossy-output', 'this error is ignored, and the output stops where it occurs', node);
    return { absence, mayFail, stops: failures.stops > stops, returned };
  }

  private withHandler({ path }: Failure): Term | undefined {
    const { node, evaluation } = this;
    const { recording, names } = evaluation;
    const { start, end } = node;
    const outer = recording.frame;
    const [first] = node.action!;
    // A count that fails is 0. Of any other result there is nothing that the input could go on with.
    if (evaluation.hindsight.of(this.key).type && first?.kind === 'declaration')
      this.walk.run({ ...first, value: build.int64(0n, first), end: first.start });
    let absence: Absence | undefined;
    const body = (): void => {
      const { all } = recording.sent;
      const done = this.act();
      ({ absence } = done);
      if (done.stops)
        applicationLogic('handling the error of a function that may also end the program', node);
      if (absence && recording.sent.all === all)
        applicationLogic('handling an error this far from its operation', node);
      if (
        absence &&
        !absence.name &&
        recording.frame !== outer &&
        this.pathFor('absent').length + this.pathFor('none').length
      )
        absence = {
          document: valueOf(names.assignments.carryOut(absence.document, outer, node), evaluation),
        };
    };
    const run = (error: Term): void =>
      this.walk.scoped(path[0] ?? node, () =>
        this.runReporting(
          path,
          evaluation.named(/^\w+$/.test(node.error) ? node.error : 'err', error, node),
          `report ${start}`,
        ),
      );
    const written: Attempt = {
      body,
      handlers: [{ catches: { catches: 'any' }, run, start: path[0]?.start ?? end, end }],
      start,
      end,
    };
    const hasMore =
      this.pathFor('none').length > 0 ||
      (node.call && this.table.tellsAbsence(node.call) && this.pathFor('absent').length > 0);
    if (hasMore) return attemptBefore(written, { start: end, end }, evaluation)(() => this.settle(absence));
    attempt(written, evaluation);
    return this.runAll([], build.bare('null', node));
  }

  private withoutHandler({ path, ending, passesOn }: Failure): Term | undefined {
    const { node, evaluation, walk } = this;
    const { recording } = evaluation;
    const failures = failuresOf(evaluation);
    const { absence, mayFail, returned } = this.act();
    const hasEnded = returned !== undefined || recording.frame.hasEnded;
    if (hasEnded && !passesOn && node.action![0]?.kind === 'throw')
      evaluation.hindsight.learn(this.key, { isAssigned: true });
    if (hasEnded) return returned;
    if (mayFail && (ending === 'panic' || ending === 'exit')) failures.stops++;
    if (mayFail && !passesOn) {
      if (path.length) warnOfHandler({ start: path[0]!.start, end: path.at(-1)!.end }, evaluation);
      // A cursor that failed is nil, and its first use ends the program.
      const stopsAtUse = !ending && node.declares && recording.latest && isStream(recording.latest);
      if (recording.latest?.shape === 'count') evaluation.hindsight.note(this.key, { type: 'int64' });
      if (!stopsAtUse) noteSurvival(this.key, ending === 'leaves', walk);
      this.noteUnsettled(ending);
    }
    return this.settle(absence);
  }

  private noteUnsettled(ending: Ending): void {
    if ((this.node.isOuter || !this.node.checks.length) && (!ending || ending === 'jumps'))
      failuresOf(this.evaluation).unsettled.add(this.node.error);
  }

  /** Checks of an error that was given its value in another block. */
  private runApart(): Term | undefined {
    const { node, evaluation } = this;
    const bound = evaluation.names.scope.find(node.error)?.content;
    if (bound && bound.kind !== 'null') {
      const isKnown =
        bound.kind === 'printable' || (bound.kind === 'variable' && bound.variable.type === 'error');
      return this.runAll(isKnown ? this.pathFor('any') : node.checks);
    }
    if (failuresOf(evaluation).unsettled.has(node.error) || !this.failure().isQuiet)
      applicationLogic(`looking at ${node.error} outside the block of the call that gives it`, node);
    return this.settle(undefined);
  }

  run(): Term | undefined {
    const { node, evaluation, key } = this;
    const { hindsight } = evaluation;
    if (!node.action) return this.runApart();
    // What was in the name is replaced, unless this happens only in some cases.
    if (!evaluation.recording.frame.nearest('branch', 'loop'))
      failuresOf(evaluation).unsettled.delete(node.error);
    const failure = this.failure();
    const { path, ending, isQuiet, passesOn } = failure;
    if (passesOn) return this.withoutHandler(failure);
    const { isAssigned: isSurvived, isDissolved } = hindsight.of(key);
    const success = this.pathFor('none');
    const keepsError = success.some((each) => each.kind === 'declaration' && looksAt([each], node.error));
    const differs =
      !ending && (keepsError || !this.paths.isQuiet(success) || Boolean(this.paths.endingOf(success)));
    const isNeeded = isSurvived || !isQuiet || differs;
    const isWanted =
      !isDissolved && !hindsight.isFlat && path.length > 0 && (!node.declares || chooses(path));
    if (!isNeeded && !isWanted) return this.withoutHandler(failure);
    this.noteUnsettled(ending);
    return isNeeded
      ? this.withHandler(failure)
      : hindsight.attempt(key, { isDissolved: true }, () => this.withHandler(failure));
  }
}

const lastOf = (statement: Statement): Statement =>
  statement.kind === 'block' ? lastOf(statement.statements.at(-1)!) : statement;
