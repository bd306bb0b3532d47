// The functions of numbers that each standard library has.
import { text } from '../../evaluator/params';
import { arithmetic } from '../../evaluator/run-time/numbers';
import { convertNumber, demand, valueOf } from '../../evaluator/run-time/types';
import { signature } from '../../evaluator/signatures';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { orAtRunTime, parsedNumber } from '../run-time';
import { toWidth } from './conversions';
import { method } from './methods';
import { isFixed, onNumbers, signed } from './numbers';
import type { Width } from './numbers';
import { numberOf } from './operators';

export const extreme = (operator: 'min' | 'max'): Builtin =>
  method(2, 2, (terms, site) => {
    const { evaluation } = site;
    const [a, b] = terms.map((term) => evaluation.constant(term)) as [Term, Term];
    if (!isFixed(a) || !isFixed(b))
      return arithmetic(
        operator,
        terms.map((term) => numberOf(valueOf(term, evaluation), evaluation)),
        site,
        evaluation,
      );
    const { kind } = onNumbers('+', a, b, site)!;
    return toWidth(a.value < b.value === (operator === 'min') ? a : b, kind as Width, site, evaluation);
  });

export const ABSOLUTE = method(1, 1, ([term], site) => {
  const known = site.evaluation.constant(term);
  if (isFixed(known)) return signed(known.value < 0 ? '-' : '+', known, site)!;
  return arithmetic(
    'abs',
    [numberOf(valueOf(term, site.evaluation), site.evaluation)],
    site,
    site.evaluation,
  );
});

export const ofWidth = (width: Width, value: number | bigint, site: Site): Value =>
  width === 'double' ? build.double(Number(value), site) : bson[width](BigInt(value), site);

/** The function that makes a number of its text. */
export const parsing = (width: Width): Builtin =>
  orAtRunTime(
    signature([text('text')], ([digits], site) =>
      ofWidth(
        width,
        width === 'double' ? bson.parseDouble(digits.trim(), site) : bson.parseInteger(digits, site),
        site,
      ),
    ),
    (value, site) =>
      convertNumber(
        parsedNumber(demand(value, 'string', site.evaluation), width === 'double' ? width : 'int64', site),
        width,
      ),
  );
