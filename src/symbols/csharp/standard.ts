// What scripts use of System besides collections, times and tasks.
import { call } from '../../evaluator/access';
import { print, PRINT, PRINT_ERROR } from '../../evaluator/driver/printing';
import { branch } from '../../evaluator/flow/branches';
import { EXIT } from '../../evaluator/flow/exits';
import { applyBinary } from '../../evaluator/operators';
import { text } from '../../evaluator/params';
import { isNull, or } from '../../evaluator/run-time/conditions';
import { isRunTime, valueOf } from '../../evaluator/run-time/types';
import { constant, INERT, literal, namespace, signature } from '../../evaluator/signatures';
import { inert, runTimeValue } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { toUtf8 } from '../../ir/bytes';
import type { Span } from '../../ir/node';
import { mapValues } from '../../ir/tables';
import { INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN } from '../../ir/values';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { environment, orAtRunTime } from '../run-time';
import { machinery } from '../set-up';
import { decimal, toDecimal } from '../typed/bson';
import { nullable, toWidth } from '../typed/conversions';
import { ABSOLUTE, extreme, ofWidth, parsing } from '../typed/math';
import { method } from '../typed/methods';
import type { Width } from '../typed/numbers';
import { JOIN, kindOf } from '../typed/values';
import { ENUM_CONSTANT } from './enums';
import { failWhere } from './lists';
import { TRIM } from './members';
import { wordsOf } from './signatures';
import { formatted, withFormat } from './texts';

function writer(line: Builtin): Symbols {
  const write: Builtin = {
    onlyPrints: true,
    call: ({ positional: [first, ...rest] }, site) =>
      line.call!(
        { positional: first ? [rest.length ? formatted(first, rest, site) : first] : [], keywords: [] },
        site,
      ),
  };
  return { WriteLine: write, Write: write, WriteLineAsync: write };
}

const WAIT_FOR_KEY: Builtin = {
  call: (_, site) => runTimeValue('what is typed', site, { isIncidental: true }),
};

/** The methods of an ILogger, whose first argument may be an error. */
export function loggerMethod(name: string): Builtin | undefined {
  if (/^Log(Debug|Trace)$/.test(name)) return INERT;
  if (!/^Log(Information|Warning|Error|Critical)$/.test(name)) return undefined;
  return {
    onlyPrints: true,
    call: ({ positional }, site) => {
      const { evaluation } = site;
      evaluation.warn(
        'simplified-print',
        'logging is not translated, so what it logs is printed as an error',
        site,
      );
      const errors = positional.filter(
        (term, place) => !place && term.kind === 'variable' && term.variable.type === 'error',
      );
      const [message, ...terms] = positional.slice(errors.length);
      return print(
        [...(message ? [formatted(message, terms, site, true)] : []), ...errors],
        site,
        evaluation,
        true,
      );
    },
  };
}

const isBlank = (trims: boolean): Builtin =>
  method(1, 1, ([term], site) => {
    const { evaluation } = site;
    const equals = (text: Term, other: Value): Value =>
      applyBinary('==', text, other, site, evaluation) as Value;
    const isAbsent = equals(term, build.bare('null', site));
    if (isAbsent.kind === 'boolean' && isAbsent.value) return isAbsent;
    return or(
      isAbsent,
      equals(trims ? TRIM(term, { positional: [], keywords: [] }, site) : term, build.string('', site)),
      site,
    );
  });

const STRING = namespace({
  Empty: literal(''),
  IsNullOrEmpty: isBlank(false),
  IsNullOrWhiteSpace: isBlank(true),
  Format: method(1, Infinity, ([format, ...terms], site) => formatted(format, terms, site)),
  Concat: method(2, Infinity, (terms, site) => joinText(terms, site, site.evaluation)),
  Join: JOIN,
});

/** The culture that may follow the text is taken for the invariant one. */
const parser = (parse: Builtin): Builtin =>
  method(1, 3, ([digits], site) => parse.call!({ positional: [digits], keywords: [] }, site));

const numberClass = (width: Width, constants: Readonly<Record<string, number | bigint>>): Builtin =>
  namespace({
    ...mapValues(constants, (value) => constant((site) => ofWidth(width, value, site))),
    Parse: parser(parsing(width)),
  });

const INT = numberClass('int32', { MaxValue: INT32_MAX, MinValue: INT32_MIN });
const LONG = numberClass('int64', { MaxValue: INT64_MAX, MinValue: INT64_MIN });
const DOUBLE = numberClass('double', {
  MaxValue: Number.MAX_VALUE,
  MinValue: -Number.MAX_VALUE,
  Epsilon: Number.MIN_VALUE,
  NaN,
  PositiveInfinity: Infinity,
  NegativeInfinity: -Infinity,
});
const DECIMAL = namespace({
  Zero: constant((site) => decimal('0', site)),
  Parse: parser(
    orAtRunTime(
      signature([text('s')], ([digits], site) => decimal(digits, site)),
      toDecimal,
    ),
  ),
});

/** Unlike a cast, it rounds a fraction. */
const converting = (width: Width): Builtin =>
  method(1, 1, (terms, site) => {
    const kind = kindOf(terms[0], site.evaluation);
    if (kind === 'string') return parsing(width).call!({ positional: terms, keywords: [] }, site);
    return kind.startsWith('int') || (kind === 'double' && width === kind)
      ? toWidth(terms[0], width, site, site.evaluation)
      : applicationLogic(`${site.name} of this`, site);
  });

const binaryOf = (read: (text: string, at: Span) => Uint8Array): Builtin =>
  signature([text('s')], ([digits], site) => build.binary(0, read(digits, site), site));

/** `value ?? throw …`. What the application supplies is taken to be there. */
const REQUIRED = method(2, 2, ([term, failure], site) => {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  const fail = (): void => void call(failure, { positional: [], keywords: [] }, failure, evaluation);
  if (known.kind === 'null') fail();
  const value = isRunTime(known) && known.kind !== 'unknown' ? valueOf(term, evaluation) : undefined;
  if (!value) return term;
  const held =
    value.kind === 'computed'
      ? (evaluation.named('value', value, { start: site.end, end: site.end }) as Value)
      : value;
  const test = isNull(held, site, evaluation);
  if (test.kind !== 'boolean') branch(test, fail, () => {}, site, evaluation);
  return held;
});

export const STANDARD: Symbols = {
  '(enum)': ENUM_CONSTANT,
  '(format)': method(1, 1, ([term], site) => withFormat(term, site)),
  '(required)': REQUIRED,
  '(items)': method(1, 1, ([list], { evaluation }) => {
    const known = evaluation.constant(list);
    const isDocument =
      known.kind === 'document' ||
      ((known.kind === 'variable' || known.kind === 'field') && /ocument$/.test(kindOf(list, evaluation)));
    return isDocument ? applicationLogic("a loop over a document's elements", list) : list;
  }),
  Console: namespace({
    ...writer(PRINT),
    Out: namespace(writer(PRINT)),
    Error: namespace(writer(PRINT_ERROR)),
    ReadKey: WAIT_FOR_KEY,
    ReadLine: WAIT_FOR_KEY,
  }),
  Environment: namespace({
    GetEnvironmentVariable: method(1, 1, ([name], site) =>
      nullable(environment(name, site, 'null', site.evaluation), 'string'),
    ),
    Exit: EXIT,
    NewLine: literal('\n'),
  }),
  ArgumentNullException: namespace({
    ThrowIfNull: method(1, 2, ([term], site) => {
      if (term.kind === 'variable')
        failWhere(isNull(term, site, site.evaluation), 'Value cannot be null.', site);
      return inert(site);
    }),
  }),
  string: STRING,
  String: STRING,
  int: INT,
  Int32: INT,
  long: LONG,
  Int64: LONG,
  double: DOUBLE,
  Double: DOUBLE,
  decimal: DECIMAL,
  StringComparison: wordsOf(
    'ordinal ordinalIgnoreCase currentCulture currentCultureIgnoreCase invariantCulture invariantCultureIgnoreCase',
  ),
  CultureInfo: namespace({ InvariantCulture: machinery('a culture', /^$/) }),
  NumberStyles: machinery('a style of numbers', /./),
  Math: namespace({
    PI: constant((site) => build.double(Math.PI, site)),
    Min: extreme('min'),
    Max: extreme('max'),
    Abs: ABSOLUTE,
  }),
  Convert: namespace({
    ToInt32: converting('int32'),
    ToInt64: converting('int64'),
    ToDouble: converting('double'),
    FromBase64String: binaryOf(bson.base64Bytes),
    FromHexString: binaryOf(bson.hexBytes),
  }),
  Encoding: namespace({ UTF8: namespace({ GetBytes: binaryOf(toUtf8) }) }),
};
