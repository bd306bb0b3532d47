// Go's predeclared names, and what scripts use of the standard library.
import { printable } from '../../evaluator/driver/printing';
import { numeric, text } from '../../evaluator/params';
import { contains } from '../../evaluator/run-time/documents';
import { compute, demand, isOperator, valueOf } from '../../evaluator/run-time/types';
import { constant, INERT, namespace, signature } from '../../evaluator/signatures';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { mapValues } from '../../ir/tables';
import type { Value } from '../../ir/values';
import { environment, splitting } from '../run-time';
import { ABSOLUTE, extreme, parsing } from '../typed/math';
import { method } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import { onText } from '../typed/values';
import { cast } from './conversions';
import { asType, isNumeric, NUMBER_TYPES, whole } from './numbers';
import { EXIT_PROGRAM, STREAMS } from './printing';
import { READ_RANDOM } from './random-bytes';

const ofText = (operation: ValueMethod): Builtin =>
  method(1, 2, ([first, ...positional], site) =>
    first.kind === 'printable' ? first : operation(first, { positional, keywords: [] }, site),
  );

/** Go maps one letter to one, so a letter whose other case is longer stays. */
const byLetter =
  (change: (letter: string) => string) =>
  (word: string): string =>
    [...word].map((letter) => (change(letter).length > letter.length ? letter : change(letter))).join('');

const JOIN = method(2, 2, ([list, separator], site) => {
  const { evaluation } = site;
  const known = evaluation.constant(list);
  if (known.kind === 'printable') return { ...printable([known], site, evaluation), what: known.what };
  if (known.kind === 'array')
    return joinText(
      known.elements.flatMap((each, place) => (place ? [separator, each] : [each])),
      site,
      evaluation,
    );
  return compute(
    'join',
    [
      demand(valueOf(list, evaluation), 'strings', evaluation),
      demand(valueOf(separator, evaluation), 'string', evaluation),
    ],
    'string',
    site,
  );
});

const STRINGS = namespace({
  ToLower: ofText(
    onText(
      'lower',
      0,
      'string',
      byLetter((letter) => letter.toLowerCase()),
    ),
  ),
  ToUpper: ofText(
    onText(
      'upper',
      0,
      'string',
      byLetter((letter) => letter.toUpperCase()),
    ),
  ),
  TrimSpace: ofText(onText('trim', 0, 'string', (word) => word.trim())),
  HasPrefix: ofText(onText('startsWith', 1, 'boolean', (word, other) => word.startsWith(other))),
  HasSuffix: ofText(onText('endsWith', 1, 'boolean', (word, other) => word.endsWith(other))),
  Contains: ofText(onText('includes', 1, 'boolean', (word, other) => word.includes(other))),
  Split: method(2, 2, ([word, separator], site) =>
    splitting(valueOf(word, site.evaluation)).call!({ positional: [separator], keywords: [] }, site),
  ),
  Join: JOIN,
});

const inBaseTen = (process: Builtin): Builtin =>
  method(2, 3, ([term, base], site) => {
    const known = site.evaluation.constant(base);
    return known.kind === 'int32' && known.value === 10
      ? process.call!({ positional: [term], keywords: [] }, site)
      : applicationLogic('a base that is not 10', base);
  });

const TO_TEXT = method(1, 1, (terms, site) => joinText(terms, site, site.evaluation));

/** Parsing is the one thing here that can fail. */
const parsed = (width: 'int32' | 'int64' | 'double', type: string): Builtin =>
  method(1, 2, ([digits], site) => {
    const number = parsing(width).call!({ positional: [digits], keywords: [] }, site);
    if (isNumeric(number)) return asType(number, type, site);
    site.evaluation.recording.fallible++;
    return number;
  });

const float = (value: number, site: Site): Term => asType(build.double(value, site), 'float64', site);
const LIMITS = {
  MaxInt8: 7n,
  MaxInt16: 15n,
  MaxInt32: 31n,
  MaxInt64: 63n,
  MaxInt: 63n,
  MaxUint8: 8n,
  MaxUint16: 16n,
  MaxUint32: 32n,
};

const MATH = namespace({
  ...mapValues(LIMITS, (bits) => constant((site) => whole(2n ** bits - 1n, site))),
  ...mapValues({ MinInt32: 31n, MinInt64: 63n, MinInt: 63n }, (bits) =>
    constant((site) => whole(-(2n ** bits), site)),
  ),
  ...mapValues(
    { Pi: Math.PI, MaxFloat64: Number.MAX_VALUE, SmallestNonzeroFloat64: Number.MIN_VALUE },
    (value) => constant((site) => build.double(value, site)),
  ),
  Inf: signature([numeric('sign')], ([sign], site) => float(sign < 0 ? -Infinity : Infinity, site)),
  NaN: method(0, 0, (_, site) => float(NaN, site)),
  Copysign: signature([numeric('size'), numeric('sign')], ([size, sign], site) =>
    float(Math.abs(size) * (sign < 0 || Object.is(sign, -0) ? -1 : 1), site),
  ),
  Float64frombits: method(1, 1, ([bits], site) =>
    isNumeric(bits) && bits.kind !== 'double'
      ? float(new Float64Array(BigUint64Array.of(BigInt(bits.value)).buffer)[0]!, site)
      : applicationLogic('these bits', bits),
  ),
  ...mapValues({ Abs: ABSOLUTE, Min: extreme('min'), Max: extreme('max') }, (builtin) =>
    method(1, 2, (terms, site) =>
      cast(builtin.call!({ positional: terms, keywords: [] }, site), 'float64', site),
    ),
  ),
});

const variableOr = (
  name: Term,
  fallback: Value,
  operator: 'environmentOr' | 'environmentOrIfEmpty',
  site: Site,
): Value =>
  compute(
    operator,
    [
      (environment(name, site, 'null', site.evaluation) as Value & { operands: Value[] }).operands[0]!,
      fallback,
    ],
    'string',
    site,
  );

const FIRST_FILLED = method(2, 2, ([first, second], site) =>
  isOperator(first, 'environmentOr')
    ? variableOr(
        first.operands[0]!,
        demand(valueOf(second, site.evaluation), 'string', site.evaluation),
        'environmentOrIfEmpty',
        site,
      )
    : applicationLogic('this use of cmp.Or', site),
);

export const STANDARD: Symbols = {
  ...mapValues({ ...NUMBER_TYPES, string: 0, bool: 0, any: 0 }, (_, type) =>
    method(1, 1, ([term], site) => cast(term, type, site)),
  ),
  min: extreme('min'),
  max: extreme('max'),
  strings: STRINGS,
  math: MATH,
  strconv: namespace({
    Itoa: TO_TEXT,
    FormatInt: inBaseTen(TO_TEXT),
    Atoi: parsed('int32', 'int'),
    ParseInt: inBaseTen(parsed('int64', 'int64')),
    ParseFloat: parsed('double', 'float64'),
  }),
  regexp: namespace({
    QuoteMeta: signature([text('text')], ([plain], site) =>
      build.string(plain.replace(/[\\.+*?()|[\]{}^$]/g, '\\$&'), site),
    ),
  }),
  slices: namespace({
    Contains: method(2, 2, ([list, item], site) =>
      contains(valueOf(list, site.evaluation), valueOf(item, site.evaluation), site, site.evaluation),
    ),
  }),
  cmp: namespace({ Or: FIRST_FILLED }),
  rand: namespace({ Read: READ_RANDOM }),
  os: namespace({
    ...STREAMS,
    Exit: EXIT_PROGRAM,
    Getenv: method(1, 1, ([name], site) => variableOr(name, build.string('', site), 'environmentOr', site)),
  }),
  godotenv: namespace({ Load: INERT }),
};
