// The variable that a call such as `Decode(&result)` fills.
import { text } from '../../evaluator/params';
import { isRunTime } from '../../evaluator/run-time/types';
import { signature } from '../../evaluator/signatures';
import { builtinTerm } from '../../evaluator/terms';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';

class Place {
  constructor(readonly name: string) {}
}

export const PLACE: Builtin = signature([text('name')], ([name], site) =>
  builtinTerm(`a pointer to ${name}`, { instance: new Place(name) }, site),
);

/** Gives the variable's name. */
export function fill(place: Term, term: Term, site: Site): string {
  const { names, hindsight, recording } = site.evaluation;
  const instance = place.kind === 'builtin' && place.builtin.instance;
  if (!(instance instanceof Place)) return applicationLogic('decoding into anything but a variable', place);
  const { name } = instance;
  const slot = names.scope.find(name);
  const before = slot?.content;
  if (before?.kind === 'variable' && before.variable.isParameter)
    applicationLogic("decoding into a function's argument", place);
  if (before?.kind === 'object' && !isRunTime(term)) applicationLogic('decoding JSON into a struct', place);
  if (before?.kind === 'object' && slot!.frame !== recording.frame)
    hindsight.learn(`struct ${before.members.id}`, { isLeftOut: true });
  // The value that it was declared with is not written where nothing else has used it.
  if (before?.kind === 'variable') names.mentioned.add(before.variable);
  names.assignments.pending = [];
  names.assign(name, term, site);
  return name;
}
