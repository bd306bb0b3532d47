// The values that a driver turns into BSON types.
import { fields, optional, text, whole } from '../../evaluator/params';
import { compute, demand, valueOf } from '../../evaluator/run-time/types';
import { signature } from '../../evaluator/signatures';
import type { Builtin, Site, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { toRegex } from '../run-time';
import { toWidth } from './conversions';
import { method } from './methods';
import type { Width } from './numbers';

export const decimal = (digits: string, { start, end }: Span): Term => ({
  kind: 'decimal',
  digits,
  start,
  end,
});
export const uuid = (value: Value, { start, end }: Span): Term => ({ kind: 'uuid', value, start, end });
export const numberOf = (width: Width): Builtin =>
  method(1, 1, ([term], site) => toWidth(term, width, site, site.evaluation));
export const bare = (kind: Parameters<typeof build.bare>[0]): Builtin =>
  method(0, 0, (_, site) => build.bare(kind, site));

export const toDecimal = (value: Value, site: Site): Value =>
  compute('toDecimal', [demand(value, 'string', site.evaluation)], 'any', site);
export function uuidIn({ value }: TermOf<'uuid'>, representation: string, at: Span): Value {
  if (representation === 'standard') return { ...value, start: at.start, end: at.end };
  const isLegacy = representation === 'java' || representation === 'csharp' || representation === 'python';
  return isLegacy && value.kind === 'binary'
    ? bson.legacyUuid(value.bytes, representation, at)
    : refuse('invalid-argument', 'this UUID cannot be written in that representation', at);
}

export function regexOf(pattern: Term, flags: Term | undefined, site: Site): Value {
  const { evaluation } = site;
  const [source, options] = [evaluation.constant(pattern), flags && evaluation.constant(flags)];
  const letters =
    !options || options.kind === 'null'
      ? ''
      : options.kind === 'string'
        ? options.value
        : applicationLogic("a pattern's flags that are not constant", options);
  return source.kind === 'string'
    ? bson.regex(source.value, letters, site)
    : toRegex(valueOf(pattern, evaluation), letters, site);
}

export const TIMESTAMP = signature(
  [optional(whole('seconds')), optional(whole('increment'))],
  ([first = 0n, second], site) =>
    second === undefined
      ? bson.timestamp(BigInt.asUintN(32, first >> 32n), BigInt.asUintN(32, first), site)
      : bson.timestamp(BigInt.asUintN(32, first), BigInt.asUintN(32, second), site),
);
export const CODE = signature([text('code'), optional(fields('scope'))], ([source, scope], site) =>
  bson.code(source, scope, site),
);
export const SYMBOL = signature([text('symbol')], ([name], site) => bson.symbol(name, site));
export const TYPE_NUMBERS =
  'DOUBLE STRING DOCUMENT ARRAY BINARY UNDEFINED OBJECT_ID BOOLEAN DATE_TIME NULL REGULAR_EXPRESSION DB_POINTER JAVASCRIPT SYMBOL JAVASCRIPT_WITH_SCOPE INT32 TIMESTAMP INT64 DECIMAL128';
