// The variable that a call such as `Decode(&result)` fills.
import type { Frame } from '../../evaluator/driver/frame';
import { flag, text } from '../../evaluator/params';
import { isRunTime } from '../../evaluator/run-time/types';
import { signature } from '../../evaluator/signatures';
import { builtinTerm } from '../../evaluator/terms';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import type { Variable } from '../../ir/variables';
import { hasValues } from './conversions';
import { noteNil } from './nil-slices';

class Place {
  constructor(
    readonly name: string,
    readonly isShared: boolean,
    readonly isFirst: boolean,
  ) {}
}

/** The variables that have been decoded into, each with the branch or the loop in which that was. */
const decoded = new WeakMap<Variable, Frame | undefined>();

export const mayBeUnfilled = (variable: Variable): boolean => decoded.get(variable)?.isOpen === false;

export const PLACE: Builtin = signature(
  [text('name'), flag('isShared'), flag('isFirst')],
  ([name, isShared, isFirst], site) =>
    builtinTerm(`a pointer to ${name}`, { instance: new Place(name, isShared, isFirst) }, site),
);

/** Whether the variable may still hold an earlier document. A `bson.D` and a slice are emptied first. */
function holdsEarlier({ name, isFirst }: Place, term: Term, { evaluation }: Site): boolean {
  const { content, scope, frame } = evaluation.names.scope.find(name) ?? {};
  const type = scope?.types?.get(name) ?? '';
  const isList = term.kind === 'result' && term.step.shape === 'documents';
  if (!content || !isRunTime(term) || isList || /^\*?(bson\.(D|Raw)|any|\[.*)$/.test(type)) return false;
  if (frame && !isFirst && evaluation.recording.frame.repeatsIn(frame)) return true;
  if (content.kind === 'variable') return decoded.has(content.variable);
  return content.kind === 'document' && content.entries.length > 0;
}

/** Gives the variable's name. */
export function fill(place: Term, term: Term, site: Site): string {
  const { names, hindsight, recording } = site.evaluation;
  const instance = place.kind === 'builtin' && place.builtin.instance;
  if (!(instance instanceof Place)) return applicationLogic('decoding into anything but a variable', place);
  const { name } = instance;
  const slot = names.scope.find(name);
  const before = slot?.content;
  if (instance.isShared && before && before.kind !== 'unknown')
    applicationLogic('decoding through a pointer that leads elsewhere', place);
  if (before?.kind === 'object' && !isRunTime(term)) applicationLogic('decoding JSON into a struct', place);
  const isPreset = before?.kind === 'object' && hasValues(before, site);
  if (before?.kind === 'object' && slot!.frame !== recording.frame) {
    if (isPreset)
      applicationLogic('decoding into a struct that keeps its own values where nothing is decoded', place);
    hindsight.learn(`struct ${before.members.id}`, { isLeftOut: true });
  }
  if (isPreset || holdsEarlier(instance, term, site))
    site.evaluation.warn(
      'lossy-output',
      'where a decoded document lacks a field, Go keeps what this held before, and the output does not',
      place,
    );
  // The value that it was declared with is not written where nothing else has used it.
  if (before?.kind === 'variable') names.mentioned.add(before.variable);
  if (term.kind === 'result' && before && site.evaluation.constant(before).kind === 'null')
    noteNil(`${term.step.start} all`, site);
  if (term.kind === 'result' && before?.kind === 'variable' && before.variable.type === 'any')
    noteNil(site.evaluation.variables.of(before.variable).key, site);
  names.assignments.pending = [];
  names.assign(name, term, site);
  const after = names.scope.find(name)?.content;
  if (after?.kind === 'variable') decoded.set(after.variable, recording.frame.nearest('branch', 'loop'));
  return name;
}
