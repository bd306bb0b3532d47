// The constants of the input's own enums, which are numbers that know their names.
import { classNamed } from '../../evaluator/classes';
import { integerIn } from '../../evaluator/params';
import { placed } from '../../evaluator/terms';
import type { Shape, Site, Term } from '../../evaluator/vocabulary';
import type { ValueOf } from '../../ir/values';
import { toWidth } from '../typed/conversions';
import { method } from '../typed/methods';
import { isFixed } from '../typed/numbers';

/** A property, unlike a map's entry, goes with each copy. */
const NAME = Symbol('name');
type Constant = Term & { readonly [NAME]?: string };

export const constantName = (term: Constant): string | undefined => term[NAME];
export const withoutName = (term: Term): Constant => ({ ...term, [NAME]: undefined });

export const ENUM_CONSTANT = method(2, 2, ([name, number], { evaluation }): Constant => ({
  ...evaluation.constant(number),
  [NAME]: (name as ValueOf<'string'>).value,
}));

/** A number as the first constant that has it. Any other term is itself. */
export function asConstantOf(shape: Shape, term: Term, { evaluation }: Site): Term {
  const known = evaluation.constant(term);
  if (!isFixed(known) || constantName(known)) return term;
  shape.prepare();
  const { bindings } = classNamed(shape.name, evaluation)!.members;
  const found = [...bindings.values()].find(({ content }) => integerIn(content!) === integerIn(known));
  if (found) return placed(found.content!, term);
  const isLong = [...bindings.values()].some(({ content }) => content!.kind === 'int64');
  return isLong ? toWidth(term, 'int64', term, evaluation) : term;
}
