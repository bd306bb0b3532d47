// What find, aggregate and their like give. An iterable sends nothing until it is read, and then sends it each time.
import { explain, verbosity } from '../../evaluator/driver/options';
import { collect, nextDocument, reopen, resultTerm, withCursorOption } from '../../evaluator/driver/results';
import { inRole } from '../../evaluator/driver/roles';
import { isStream } from '../../evaluator/driver/step';
import type { Step } from '../../evaluator/driver/step';
import { valueOf } from '../../evaluator/run-time/types';
import { inert, runTimeValue } from '../../evaluator/terms';
import type { Method, Methods, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { writesOutput } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { OPERATIONS } from '../../ir/operations';
import { mapValues } from '../../ir/tables';
import { forEach } from '../callbacks';
import { firstOrNull } from '../run-time';
import { eachMapped } from '../typed/callbacks';
import { counted } from '../typed/methods';
import { warnInFilter } from '../typed/order';
import { asArgument } from '../typed/sending';
import { keywordsSetBy, same } from '../typed/settings';
import { into } from './methods';
import { SHARED_SETTERS } from './options';
import { typeIn } from './types';

/** The steps whose cursor has been opened, and that are so sent already. */
const opened = new WeakSet<Step>();

export const isLazy = (step: Step): boolean => !opened.has(step);

const SETTERS = mapValues(
  {
    ...SHARED_SETTERS,
    ...same(
      'cursorType fullDocument fullDocumentBeforeChange resumeAfter startAfter startAtOperationTime showExpandedEvents authorizedCollections',
    ),
    partial: 'allowPartialResults',
  },
  (setter): Method<Step> =>
    (step, { positional }, site) => {
      for (const { name, value } of keywordsSetBy(setter, positional, site))
        withCursorOption(step, name, asArgument(value, site), site);
      return resultTerm(step, site);
    },
);

/** After a pipeline that writes, the driver goes on to read the collection that it wrote. */
function beginReading(step: Step, site: Site): Term {
  if (step.isCold) applicationLogic(`${site.name} of a publisher`, site);
  if (writesOutput(step))
    site.evaluation.warn(
      'lossy-output',
      'the Java driver then finds the documents that this pipeline wrote, and the output gives none',
      site,
    );
  return resultTerm(step, site);
}

export function readAll(step: Step, site: Site): Term {
  beginReading(step, site);
  if (!step.isIterable) return collect(step, site);
  reopen(step, site);
  step.isIterable = false;
  return resultTerm(step, site);
}

const open: Method<Step> = (step, args, site) => {
  counted(args, 0, 0, site);
  if (!isStream(step)) return resultTerm(step, site);
  if (step.variable) return beginReading(step, site);
  reopen(step, site);
  opened.add(step);
  return beginReading(step, site);
};

const first: Method<Step> = (step, args, site) => {
  const { evaluation } = site;
  if (step.isCold && step.operation !== 'find')
    applicationLogic(`first of a reactive ${step.operation}`, site);
  if (step.operation !== 'find') return firstOrNull(valueOf(readAll(step, site), evaluation), site);
  if (!step.variable) return nextDocument(step, args, site);
  // An iterable that has a name may be read again, so this is a find of its own.
  if (step.isCurrent?.() === false)
    applicationLogic('reading a cursor after a variable of its query has changed', site);
  const again = { ...step, variable: undefined, consumed: false, start: site.start, end: site.end };
  evaluation.recording.add(again);
  return nextDocument(again, args, site);
};

const next: Method<Step> = (step, args, site) => {
  if (!step.takeItem)
    site.evaluation.warn(
      'lossy-output',
      'next fails where there is no document, and the output goes on with none',
      site,
    );
  return nextDocument(step, args, site);
};

const each: Method<Step> = (step, args, site) =>
  forEach(beginReading(step, site), counted(args, 1, 1, site)[0], false, site);

export const ITERABLE: Methods<Step> = {
  ...SETTERS,
  filter: (step, args, site) => {
    const place = OPERATIONS[step.operation].parameters.findIndex(({ role }) => role === 'filter');
    if (place < 0) refuse('unknown-name', `${step.operation} has no filter`, site);
    const [filter] = counted(args, 1, 1, site) as [Term];
    reopen(step, site);
    const { evaluation } = site;
    const isNull = evaluation.constant(filter).kind === 'null';
    step.arguments[place] = isNull
      ? build.document([], filter)
      : inRole(asArgument(filter, site), 'filter', 'the filter', evaluation);
    warnInFilter(step.arguments[place], evaluation);
    const depends = evaluation.variables.mutableIn(step.arguments[place]);
    const { isCurrent } = step;
    if (depends) step.isCurrent = () => isCurrent?.() !== false && evaluation.variables.isUnchanged(depends);
    return resultTerm(step, site);
  },
  first,
  into: (step, args, site) => into(readAll(step, site), counted(args, 1, 1, site)[0]!, site),
  iterator: open,
  cursor: open,
  forEach: each,
  forEachRemaining: each,
  map: (step, args, site) => eachMapped(beginReading(step, site), counted(args, 1, 1, site)[0]!, site),
  hasNext: (step, _, site) =>
    runTimeValue('asking for hasNext outside the head of a while loop', site, { loopsOver: step }),
  next,
  tryNext: nextDocument,
  toCollection: (step, _, site) => {
    if (!writesOutput(step))
      refuse('invalid-argument', 'toCollection needs a pipeline that ends in $out or $merge', site);
    reopen(step, site);
    Object.assign(step, { isBare: true, consumed: true });
    return step.isCold ? resultTerm(step, site) : inert(site);
  },
  explain: (step, args, site) => {
    const level = counted(args, 0, 2, site).find((term) => !typeIn(term));
    reopen(step, site);
    explain(step, level ? verbosity(level, site.evaluation) : 'allPlansExecution');
    return resultTerm(step, site);
  },
  withDocumentClass: (step, _, site) => resultTerm(step, site),
  close: (_, __, site) => inert(site),
};
