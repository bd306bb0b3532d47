// Updates.combine, whose list may be filled under conditions and must then be merged at run time.
import { giveValue } from '../../../evaluator/flow/changed-variables';
import { setKey } from '../../../evaluator/flow/changes';
import { eachOf } from '../../../evaluator/flow/loops';
import { orElse } from '../../../evaluator/run-time/conditions';
import { compute, demand, valueOf } from '../../../evaluator/run-time/types';
import type { Site, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { combinedUpdate, itemsOf } from '../../typed/documents';
import { field, keysOf } from '../../typed/values';

/** The lists that are added to in another block than their own. */
export const filledInBlocks = new WeakSet<Variable>();

function mergedAtRunTime(list: Term, site: Site): Value {
  const { evaluation, start, end } = site;
  const empty = (): Value => build.document([], site);
  evaluation.variables.needSharing();
  const variable = evaluation.variables.generate('update', 'document', `update ${start}`, {
    isChanged: true,
  });
  giveValue('value', variable, empty(), { start, end: start }, evaluation);
  const whole = build.reference(variable, site);
  const add = (update: Term, operator: Term): void => {
    const parts = [
      orElse(field(whole, operator, site), empty(), site, evaluation),
      field(update, operator, site),
    ];
    const fields = parts.map((part) => demand(valueOf(part, evaluation), 'document', evaluation));
    setKey(variable, [operator], compute('merge', fields, 'document', site), site, evaluation);
  };
  eachOf(
    list,
    (update) =>
      eachOf(keysOf(update, site), (operator) => add(update, operator), { start: end, end }, evaluation),
    { start, end },
    evaluation,
  );
  return whole;
}

export const combined = (list: Term, site: Site): Value =>
  list.kind === 'variable' && filledInBlocks.has(list.variable)
    ? mergedAtRunTime(list, site)
    : combinedUpdate(itemsOf(list, site), site);
