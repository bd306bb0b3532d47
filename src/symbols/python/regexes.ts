import { either, numeric, ofKind, optional, text } from '../../evaluator/params';
import { literal, namespace, signature } from '../../evaluator/signatures';
import { placed } from '../../evaluator/terms';
import type { Builtin } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { mapValues } from '../../ir/tables';
import * as bson from '../../values/bson-types';
import { orAtRunTime, toRegex } from '../run-time';

const BITS = { i: 2, l: 4, m: 8, s: 16, u: 32, x: 64 };
const ASCII = 256;
const FLAGS = {
  NOFLAG: 0,
  I: 2,
  IGNORECASE: 2,
  L: 4,
  LOCALE: 4,
  M: 8,
  MULTILINE: 8,
  S: 16,
  DOTALL: 16,
  U: 32,
  UNICODE: 32,
  X: 64,
  VERBOSE: 64,
  A: ASCII,
  ASCII,
};

const lettersOf = (bits: number): string =>
  Object.entries(BITS).reduce((letters, [letter, bit]) => (bits & bit ? letters + letter : letters), '');

const COMPILE = signature([text('pattern'), optional(numeric('flags'))], ([pattern, bits = 0], site) => {
  // Python adds a pattern's leading inline flags to the ones that it was given.
  const inline = /^(?:\(\?[aimsux]+\))+/.exec(pattern)?.[0] ?? '';
  const flags = lettersOf(bits) + inline.replace(/[^imsux]/g, '');
  if (!flags.includes('u') && !(bits & ASCII) && !inline.includes('a')) {
    site.evaluation.warn(
      'regex-flags',
      'PyMongo would add the flag u to a compiled pattern; only the written flags are kept',
      site,
    );
  }
  return bson.regex(pattern, flags, site);
});

/** The flags are worked out as for a constant pattern. */
const atRunTime = (builtin: Builtin): Builtin =>
  orAtRunTime(builtin, (pattern, site, { positional, keywords }) => {
    const sample = builtin.call!(
      { positional: [build.string('a', site), ...positional.slice(1)], keywords },
      site,
    );
    return toRegex(pattern, sample.kind === 'regex' ? sample.flags : '', site);
  });

export const RE: Builtin = namespace({
  ...mapValues(FLAGS, literal),
  compile: atRunTime(COMPILE),
  escape: signature([text('pattern')], ([literal], site) =>
    build.string(literal.replace(/[()[\]{}?*+\-|^$\\.&~# \t\n\r\v\f]/g, '\\$&'), site),
  ),
});

export const REGEX = atRunTime(
  signature(
    [text('pattern'), optional(either(text('flags'), numeric('flags')))],
    ([pattern, flags = ''], site) =>
      bson.regex(pattern, typeof flags === 'string' ? flags : lettersOf(flags), site),
    {
      from_native: signature([ofKind('regex', 'a compiled pattern', 'regex')], ([regex], site) =>
        placed(regex, site),
      ),
    },
  ),
);
