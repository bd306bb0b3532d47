// Reading what an operation gives: a cursor, a single result, or the values of `Distinct`.
import { failuresOf } from '../../evaluator/checks/table';
import { collect } from '../../evaluator/driver/results';
import type { Step } from '../../evaluator/driver/step';
import { INERT } from '../../evaluator/signatures';
import { inert, runTimeValue } from '../../evaluator/terms';
import type { Method, Methods, Site, Symbols } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import type { ValueOf } from '../../ir/values';
import { counted, method } from '../typed/methods';
import { fill } from './places';

const NOTHING: Method<Step> = (_, __, site) => inert(site);

/** Some drivers send a query only when its cursor is read. */
function checkCurrent(step: Step, site: Site): void {
  if (step.isCurrent?.() === false)
    applicationLogic('reading a cursor after a variable of its query has changed', site);
}

const all: Method<Step> = (step, args, site) => {
  checkCurrent(step, site);
  const { recording } = site.evaluation;
  // A cursor that is read straight after its operation needs no name.
  const isAlone = recording.latest === step && recording.frameOf(step) === recording.frame && !step.consumed;
  if (isAlone) step.variable = undefined;
  fill(counted(args, 2, 2, site)[1]!, collect(step, site), site);
  return inert(site);
};

const decode: Method<Step> = (step, args, site) => {
  const item =
    step.takeItem?.(site) ?? applicationLogic("decoding a cursor's document outside a loop over it", site);
  fill(counted(args, 1, 1, site)[0]!, item, site);
  return inert(site);
};

export const CURSOR: Methods<Step> = {
  All: all,
  Decode: decode,
  Next: (step, _, site) => {
    checkCurrent(step, site);
    step.advances = true;
    return runTimeValue('calling Next outside the head of a loop', site, { loopsOver: step });
  },
  Err: NOTHING,
  Close: NOTHING,
};

/** The methods of a result that is no cursor. Where it may have no document, they give that as their error. */
export function resultMethods(result: ValueOf<'variable'>): Symbols {
  const { variable } = result;
  const noteAbsence = ({ evaluation }: Site, name?: string): void => {
    const holding = evaluation.variables.of(variable);
    if (variable.type !== 'optionalDocument' || holding.isThere) return;
    holding.isThere = false;
    failuresOf(evaluation).absence = { document: result, name };
  };
  const raw = method(0, 0, (_, site) => (noteAbsence(site), result));
  return {
    Decode: method(1, 1, ([place], site) => {
      const { variables, names } = site.evaluation;
      variables.of(variable).isNameless = !variable.isParameter;
      const name = fill(place, result, site);
      noteAbsence(site, name);
      const filled = names.scope.find(name)!.content!;
      if (filled.kind === 'variable') variables.of(filled.variable).isThere = variables.of(variable).isThere;
      return inert(site);
    }),
    Err: method(0, 0, (_, site) => (noteAbsence(site), inert(site))),
    Raw: raw,
    DecodeBytes: raw,
    Close: INERT,
  };
}
