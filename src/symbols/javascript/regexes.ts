import { either, ofKind, optional, text } from '../../evaluator/params';
import { signature } from '../../evaluator/signatures';
import { excerpt, refuse } from '../../ir/diagnostics';
import type { Warn } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';

/** The pattern as the driver sends it, with `/` and line breaks escaped. Compiling it checks it and runs nothing. */
function sourceOf(pattern: string, flags: string, at: Span): string {
  try {
    return new RegExp(pattern, flags).source;
  } catch (error) {
    const reason = (error as Error).message.replace(/^[^]*: /, '').toLowerCase();
    const problem = /^[dgimsuvy]*$/.test(flags) ? reason : `it has no flags ${excerpt(flags)}`;
    return refuse(
      'syntax',
      `JavaScript refuses this regular expression: ${problem}; BSONRegExp takes any pattern that MongoDB does`,
      at,
    );
  }
}

export function nativeRegex(pattern: string, flags: string, at: Span, warn: Warn): Value {
  const source = sourceOf(pattern, flags, at);
  if (flags.includes('v')) refuse('invalid-value', 'BSON has no regular expression flag v; use u', at);
  if (/[gyd]/.test(flags))
    warn(
      'regex-flags',
      'the flags g, y and d mean nothing in a query and are dropped; the Node driver would send g as s',
      at,
    );
  if (/[su]/.test(flags))
    warn('regex-flags', 'the Node driver and mongosh would drop the flags s and u; they are kept here', at);
  return bson.regex(source, flags.replace(/[gyd]/g, ''), at);
}

export const REG_EXP = signature(
  [
    optional(either(text('pattern'), ofKind('pattern', 'a regular expression', 'regex'))),
    optional(text('flags')),
  ],
  ([pattern = '', flags], site) =>
    typeof pattern === 'string'
      ? nativeRegex(pattern, flags ?? '', site, site.evaluation.warn)
      : nativeRegex(pattern.pattern, flags ?? pattern.flags, site, site.evaluation.warn),
);

export const BSON_REG_EXP = signature(
  [text('pattern'), optional(text('flags'))],
  ([pattern, flags = ''], site) => bson.regex(pattern, flags, site),
);
