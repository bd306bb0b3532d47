// JavaScript's own Number, BigInt and Math.
import { either, numberIn, numeric, optional, text, whole } from '../../evaluator/params';
import { valueOf } from '../../evaluator/run-time/types';
import { constant, namespace, signature } from '../../evaluator/signatures';
import { boxed, number } from '../../evaluator/terms';
import type { Builtin, Symbols } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import * as bson from '../../values/bson-types';
import { orAtRunTime } from '../run-time';
import { toNumber } from './operators';
import { leadingNumber, mathAtRunTime, numberFrom, RANDOM } from './run-time/globals';

const numberConstant = (value: number): Builtin => constant((site) => number(value, site));

function math(apply: (...values: number[]) => number, name: string): Builtin {
  return {
    call: ({ positional }, site) => {
      if (positional.some((term) => numberIn(site.evaluation.constant(term)) === undefined))
        return mathAtRunTime(
          name,
          positional.map((term) => valueOf(term, site.evaluation)),
          site,
        );
      const values = positional.map(
        (term) =>
          numberIn(site.evaluation.constant(term)) ??
          refuse('application-logic', `${site.name} needs constant numbers`, term),
      );
      return number(values.length > 1000 ? values.reduce((a, b) => apply(a, b)) : apply(...values), site);
    },
  };
}

const convertible = { name: 'value', expected: 'a constant', read: toNumber };

const PARSE_CONSTANT_INT = signature(
  [either(text('text'), numeric('text')), optional(numeric('radix'))],
  ([value, radix], site) => number(parseInt(String(value), radix), site),
);

const PARSE_INT = orAtRunTime(PARSE_CONSTANT_INT, (value, site, { positional: [, radix] }) =>
  !radix || numberIn(radix) === 10
    ? leadingNumber(value, 'int64', site)
    : refuse('application-logic', 'only the radix 10 can be translated here', radix),
);

const PARSE_FLOAT = orAtRunTime(
  signature([either(text('text'), numeric('text'))], ([value], site) =>
    number(parseFloat(String(value)), site),
  ),
  (value, site) => leadingNumber(value, 'double', site),
);

const { abs, ceil, floor, max, min, pow, round, sign, sqrt, trunc, PI, E } = Math;
const NUMBER_CONSTANTS = [
  'MAX_SAFE_INTEGER',
  'MIN_SAFE_INTEGER',
  'MAX_VALUE',
  'MIN_VALUE',
  'EPSILON',
  'POSITIVE_INFINITY',
  'NEGATIVE_INFINITY',
  'NaN',
] as const;

export const LANGUAGE_NUMBERS: Symbols = {
  NaN: numberConstant(NaN),
  Infinity: numberConstant(Infinity),
  Number: orAtRunTime(
    signature(
      [optional(convertible)],
      ([value = 0], site) => (site.isNew ? boxed(number(value, site)) : number(value, site)),
      {
        ...Object.fromEntries(NUMBER_CONSTANTS.map((name) => [name, numberConstant(Number[name])])),
        parseInt: PARSE_INT,
        parseFloat: PARSE_FLOAT,
      },
    ),
    numberFrom,
  ),
  BigInt: signature([either(text('value'), whole('value'))], ([value], site) => ({
    kind: 'bigint',
    value: typeof value === 'string' ? bson.parseInteger(value.trim(), site) : value,
    start: site.start,
    end: site.end,
  })),
  parseInt: PARSE_INT,
  parseFloat: PARSE_FLOAT,
  Math: namespace({
    ...mapValues({ abs, ceil, floor, max, min, pow, round, sign, sqrt, trunc }, math),
    random: RANDOM,
    ...mapValues({ PI, E }, numberConstant),
  }),
};
