// The methods of mongosh's cursors.
import { adapted, fieldOfResult } from '../../evaluator/driver/adapted-results';
import {
  collect,
  countCursor,
  cursorOption,
  unchanged,
  withCursorOption,
} from '../../evaluator/driver/results';
import type { Step } from '../../evaluator/driver/step';
import { choice } from '../../evaluator/run-time/conditions';
import { itemAt } from '../../evaluator/run-time/documents';
import { demand } from '../../evaluator/run-time/types';
import type { Method, Methods, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { writesOutput } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import { fieldOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { collectedFrom, hasAny } from '../run-time';
import {
  addStage,
  CURSOR,
  diskUse,
  explainCursor,
  onlyOnFind,
  readPreference,
  stage,
} from './cursor-methods';
import { positional } from './driver-methods';
import { isOn, optionsIn } from './driver-options';
import { warnOfOldForm } from './shell-legacy';

/** A method that sets its option whatever it is given. `instead` is what mongosh does, where it does not. */
function switchOn(name: string, instead?: string): Method<Step> {
  return (step, args, site) => {
    const [given] = positional(args, 1, site);
    if (given && !isOn(given, site))
      refuse('invalid-argument', `mongosh ignores the argument of ${site.name}; leave the call out`, given);
    if (instead) warnOfOldForm(instead, site, site.evaluation);
    return withCursorOption(step, name, build.boolean(true, site), site);
  };
}

const sort: Method<Step> = (step, args, site) => {
  const [, direction] = args.positional;
  if (direction)
    refuse(
      'invalid-argument',
      "mongosh ignores sort's second argument; write sort({ field: -1 })",
      direction,
    );
  return stage('sort', CURSOR.sort)(step, args, site);
};

/** No driver counts a cursor's documents, so the server is asked to. */
const itcount: Method<Step> = (step, args, site) => {
  positional(args, 0, site);
  if (step.operation !== 'aggregate') return countCursor(step, true, site);
  if (writesOutput(step)) return adapted<Step>(() => collect(step, site))(step, args, site);
  const stages = resolved(step.arguments[0]!);
  const [first = build.record({ $match: build.document([], site) }, site), second] =
    stages.kind === 'array' ? stages.elements.map(resolved) : [stages];
  const filter =
    !second && first.kind === 'document' && first.entries.length === 1 && fieldOf(first, '$match');
  if (filter && step.target.kind === 'collection' && !step.options.length) {
    step.operation = 'find';
    step.arguments = [filter];
    return countCursor(step, true, site);
  }
  const message =
    'mongosh fetches the documents and counts them; a $count stage is added instead, which gives { count } or, for none, no document';
  const count = (): Term => addStage(step, 'count', build.string('count', site), site);
  const number = (cursor: Value): Value => {
    const { evaluation } = site;
    const counts = collectedFrom(cursor, site);
    const first = fieldOfResult('count')(itemAt(counts, build.int32(0, site), site, evaluation), site);
    return choice(
      hasAny(counts, site),
      demand(first, 'int32', evaluation),
      build.int32(0, site),
      site,
      evaluation,
    );
  };
  const result = adapted<Step>(count, number)(step, args, site);
  if (result.kind === 'printable') site.evaluation.warn('legacy-operation', message, site);
  return result;
};

/** mongosh runs an aggregation that writes at once, before any method of its cursor. */
function beforeSending(method: Method<Step>): Method<Step> {
  return (step, args, site): Term => {
    if (writesOutput(step) && !step.explain) {
      const advice =
        site.name === 'explain' ? 'write explain().aggregate(…)' : 'put it in the call of aggregate';
      refuse(
        'invalid-argument',
        `mongosh runs $out and $merge before it comes to ${site.name}; ${advice}`,
        site,
      );
    }
    return method(step, args, site);
  };
}

export const SHELL_CURSOR: Methods<Step> = {
  ...CURSOR,
  ...mapValues(
    {
      sort,
      skip: stage('skip', CURSOR.skip),
      projection: stage('project', cursorOption('projection')),
      batchSize: CURSOR.batchSize!,
      maxTimeMS: CURSOR.maxTimeMS!,
      explain: explainCursor('queryPlanner'),
    },
    beforeSending,
  ),
  ...mapValues(
    {
      allowDiskUse: diskUse((site) =>
        warnOfOldForm('throws for allowDiskUse before a sort', site, site.evaluation),
      ),
      allowPartialResults: switchOn('allowPartialResults', 'sends nothing for allowPartialResults()'),
      noCursorTimeout: switchOn('noCursorTimeout'),
      showRecordId: switchOn('showRecordId'),
      showDiskLoc: switchOn('showRecordId', 'has no showDiskLoc, and throws'),
      returnKey: (step, args, site) =>
        (args.positional.length
          ? cursorOption('returnKey')
          : switchOn('returnKey', 'sends nothing for returnKey() without true'))(step, args, site),
      readPref: readPreference,
      readConcern: cursorOption('readConcern'),
      tailable: (step, args, site) => {
        const [options] = positional(args, 1, site);
        const wait = optionsIn(options, site).find(({ name }) => name === 'awaitData');
        const flag = isOn(wait?.value, site) ? 'awaitData' : 'tailable';
        return withCursorOption(step, flag, build.boolean(true, site), site);
      },
      size: CURSOR.count!,
    } satisfies Methods<Step>,
    onlyOnFind,
  ),
  itcount,
  snapshot: (step, args, site) => {
    site.evaluation.warn(
      'legacy-operation',
      'servers no longer have snapshot(), so it is left out; a cursor may meet a changed document twice',
      site,
    );
    return unchanged(step, args, site);
  },
  pretty: unchanged,
  finish: unchanged,
};
