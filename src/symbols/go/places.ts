// The variable that a call such as `Decode(&result)` fills.
import { flag, text } from '../../evaluator/params';
import { isRunTime } from '../../evaluator/run-time/types';
import { signature } from '../../evaluator/signatures';
import { builtinTerm } from '../../evaluator/terms';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { noteNil } from './nil-slices';

class Place {
  constructor(
    readonly name: string,
    readonly isShared: boolean,
  ) {}
}

export const PLACE: Builtin = signature([text('name'), flag('isShared')], ([name, isShared], site) =>
  builtinTerm(`a pointer to ${name}`, { instance: new Place(name, isShared) }, site),
);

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
  if (before?.kind === 'object' && slot!.frame !== recording.frame)
    hindsight.learn(`struct ${before.members.id}`, { isLeftOut: true });
  // The value that it was declared with is not written where nothing else has used it.
  if (before?.kind === 'variable') names.mentioned.add(before.variable);
  if (term.kind === 'result' && before && site.evaluation.constant(before).kind === 'null')
    noteNil(`${term.step.start} all`, site);
  names.assignments.pending = [];
  names.assign(name, term, site);
  return name;
}
