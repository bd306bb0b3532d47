// An option that is set only under a condition. Where some value means the same as none, it becomes a variable that
// starts with that.
import type { Frame } from '../../evaluator/driver/frame';
import { inRole } from '../../evaluator/driver/roles';
import type { Step } from '../../evaluator/driver/step';
import { keywordOf } from '../../evaluator/signatures';
import type { Keyword, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { OPTIONS } from '../../ir/options';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { warnIfUnordered } from '../typed/order';
import type { Settings } from '../typed/settings';

const chosen = new WeakSet<Variable>();

const chosenIn = (term: Term | undefined): Variable | undefined =>
  term?.kind === 'variable' && chosen.has(term.variable) ? term.variable : undefined;

/** `home` is the block that made the settings. False for any other option or place. */
export function setsInBranch(
  settings: Settings,
  { name, value: term }: Keyword,
  home: Frame,
  site: Site,
): boolean {
  const { evaluation, start, end } = site;
  const { recording, variables, sharing } = evaluation;
  const between = recording.frame.upTo(home);
  if (!between.length || between.some(({ kind }) => kind !== 'branch')) return false;
  if (name !== 'limit' && name !== 'skip' && name !== 'sort' && name !== 'projection') return false;
  const type = OPTIONS[name] === 'int32' ? 'int32' : 'document';
  const valueOf = (each: Term): Value => {
    if (name === 'sort') warnIfUnordered(each, 'a sort', evaluation);
    return inRole(each, OPTIONS[name], name, evaluation);
  };
  const before = settings.get(name)?.value;
  let variable = chosenIn(before);
  if (!variable) {
    const at = { start, end: start };
    const first = before
      ? valueOf(before)
      : type === 'document'
        ? build.document([], at)
        : build.int32(0, at);
    variable = {
      name: `chosen ${name}`,
      type,
      origin: 'generated',
      isAssigned: true,
    };
    variables.add(variable, `${name} ${start}`, home);
    recording.add({ kind: 'value', variable, value: first, ...at }, home);
    chosen.add(variable);
    settings.set(name, keywordOf(name, build.reference(variable, site)));
  }
  const value = valueOf(term);
  evaluation.names.assignments.change(variable, site);
  sharing.hold(variable, value);
  recording.add({ kind: 'assign', variable, value, start, end });
  return true;
}

/** Only to a find is a limit of 0 or an empty sort the same as none. */
export function checkChosen({ operation, options }: Step): void {
  const option = operation !== 'find' && options.find(({ value }) => chosenIn(value));
  if (option) applicationLogic(`setting the ${option.name} of this operation only under a condition`, option);
}
