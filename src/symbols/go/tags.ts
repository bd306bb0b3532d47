// The keys under which the driver keeps a struct's fields.
import type { Evaluation, Shape } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import type { Span } from '../../ir/node';
import type { Variable } from '../../ir/variables';
import type { ClassMember } from '../../syntax/tree';
import { isDeclared, pointedBy, structOf, underlying } from './types';

/** Starts the model of a document from the server, which may have other fields than its struct, and lack some. */
export const DECODED = 'decoded ';

export interface Tagged {
  readonly field: ClassMember;
  readonly key: string;
  readonly flags: readonly string[];
}

/** The fields that the driver sees, in their order. */
export function taggedFields({ fields }: Shape): Tagged[] {
  return fields.flatMap((field) => {
    const [text] = field.attributes!.find(({ name }) => name === 'bson')?.arguments ?? [];
    const tag = text?.kind === 'string' ? text.value : '';
    const flags = tag.split(',');
    return tag === '-' || !/^\p{Lu}/u.test(field.name)
      ? []
      : { field, key: flags[0] || field.name.toLowerCase(), flags };
  });
}

/** The keys that lead to a field, which may be that of an embedded struct. Undefined for one that the driver does not see. */
export function pathOfField(
  shape: Shape,
  name: string,
  evaluation: Evaluation,
  depth = 0,
): { keys: string[]; type: string; mayBeLeftOut: boolean } | undefined {
  const all = taggedFields(shape);
  const keysOf = ({ key, flags }: Tagged): string[] => (flags.includes('inline') ? [] : [key]);
  const own = all.find(({ field }) => field.name === name);
  if (own)
    return { keys: keysOf(own), type: own.field.annotation!, mayBeLeftOut: own.flags.includes('omitempty') };
  for (const each of depth < 4 ? all.filter(({ field }) => field.modifiers) : []) {
    const inner = structOf(underlying(pointedBy(each.field.annotation!), each.field, evaluation), evaluation);
    const found = inner && pathOfField(inner, name, evaluation, depth + 1);
    if (found) return { ...found, keys: [...keysOf(each), ...found.keys] };
  }
  return undefined;
}

export const shapeOfModel = (model: string | undefined, evaluation: Evaluation): Shape | undefined =>
  model === undefined ? undefined : structOf(model.replace(DECODED, ''), evaluation);

export function keyOfField(variable: Variable, name: string, at: Span, evaluation: Evaluation): string {
  const { model, isThere } = evaluation.variables.of(variable);
  const shape = shapeOfModel(model, evaluation);
  if (!shape || !isDeclared(shape))
    return applicationLogic(`changing ${name} of a struct that is not declared here`, at);
  if (variable.type === 'optionalDocument' && isThere === false)
    applicationLogic('changing a struct that may not have been found', at);
  // A loop's item is a copy, so the output may not write a change back into the list.
  for (const [list, items] of evaluation.sharing.remedies)
    if (items.includes(variable)) evaluation.sharing.remedies.delete(list);
  const [key, second] = pathOfField(shape, name, evaluation)?.keys ?? [];
  return key !== undefined && !second ? key : applicationLogic(`changing ${name} in this way`, at);
}
