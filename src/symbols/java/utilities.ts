// The tests for emptiness that Spring and Apache Commons share, with which a query's conditions are often written.
import { applyBinary } from '../../evaluator/operators';
import { and, isNull, isOfType, not, or, test } from '../../evaluator/run-time/conditions';
import { compute, typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import { namespace } from '../../evaluator/signatures';
import type { Builtin, Site, Symbols } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { isListType } from '../../ir/operators';
import type { HeldType } from '../../ir/operators';
import { isEmpty, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { declaredKind } from '../typed/conversions';
import { method } from '../typed/methods';

type Emptiness = (value: Value, site: Site) => Value;

const typed = (value: Value, type: HeldType): Value =>
  typeOfHeld(value) === 'any' ? compute('as', [value], type, value) : value;

const isNoText: Emptiness = (value, site) =>
  applyBinary('===', value, build.string('', site), site, site.evaluation) as Value;

const isBlank: Emptiness = (value, site) => {
  const known = resolved(value);
  return known.kind === 'string'
    ? build.boolean(!known.value.trim(), site)
    : isNoText(compute('trim', [typed(value, 'string')], 'string', site), site);
};

const hasNoItems: Emptiness = (value, site) => {
  const known = resolved(value);
  return known.kind === 'array' || known.kind === 'document'
    ? build.boolean(isEmpty(known), site)
    : not(test('isFilled', [value], site));
};

/** A number or a boolean is never empty. */
const isEmptyObject: Emptiness = (value, site) => {
  const { evaluation } = site;
  const type = declaredKind(value, evaluation) ?? typeOfHeld(value);
  if (type === 'string') return isNoText(value, site);
  if (isListType(type) || type === 'document') return hasNoItems(value, site);
  if (type !== 'any' && type !== 'optionalDocument') return build.boolean(false, site);
  const isScalar = or(
    isOfType(value, 'number', site, evaluation),
    isOfType(value, 'boolean', site, evaluation),
    site,
  );
  return and(not(isScalar), hasNoItems(value, site), site);
};

/** Null is empty too. */
const testing = (emptiness: Emptiness, isNegated = false): Builtin =>
  method(1, 1, ([term], site) => {
    const value = valueOf(term, site.evaluation);
    const isAbsent = isNull(value, site, site.evaluation);
    const holds =
      isAbsent.kind === 'boolean' && isAbsent.value ? isAbsent : or(isAbsent, emptiness(value, site), site);
    return isNegated ? not(holds, site) : holds;
  });

const emptiness = (isEmpty: Emptiness): Symbols => ({
  isEmpty: testing(isEmpty),
  isNotEmpty: testing(isEmpty, true),
});

export const UTILITIES: Symbols = {
  StringUtils: namespace({
    ...emptiness(isNoText),
    hasLength: testing(isNoText, true),
    isBlank: testing(isBlank),
    isNotBlank: testing(isBlank, true),
    hasText: testing(isBlank, true),
  }),
  CollectionUtils: namespace(emptiness(hasNoItems)),
  ObjectUtils: namespace(emptiness(isEmptyObject)),
};
