// What scripts use of java.lang and java.util besides collections and times.
import { call, member } from '../../evaluator/access';
import { print, PRINT, PRINT_ERROR } from '../../evaluator/driver/printing';
import { changedVariable } from '../../evaluator/flow/changes';
import { EXIT } from '../../evaluator/flow/exits';
import { applyBinary } from '../../evaluator/operators';
import { compute, demand, isRunTime, typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import { constant, INERT, literal, namespace } from '../../evaluator/signatures';
import { builtinTerm, inert, placed, unknown } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { lookUp, mapValues } from '../../ir/tables';
import { INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN } from '../../ir/values';
import type { Value } from '../../ir/values';
import { now } from '../clock';
import { environment, sleep } from '../run-time';
import { machinery } from '../set-up';
import { nullable, toWidth } from '../typed/conversions';
import { ABSOLUTE, extreme, ofWidth, parsing } from '../typed/math';
import { method } from '../typed/methods';
import type { Width } from '../typed/numbers';
import { epochOf } from '../typed/times';
import { JOIN, withDefault } from '../typed/values';
import { declaredClass } from './declared';
import { OPTIONAL_CLASS } from './optionals';
import { formatted } from './texts';

function stream(line: Builtin): Builtin {
  const printf: Builtin = {
    onlyPrints: true,
    call: ({ positional: [format, ...terms] }, site) => {
      const known = format && site.evaluation.constant(format);
      const plain =
        known?.kind === 'string' ? build.string(known.value.replace(/(%n|\n)$/, ''), known) : format;
      return line.call!({ positional: plain ? [formatted(plain, terms, site)] : [], keywords: [] }, site);
    },
  };
  return { isSetUp: true, members: { println: line, print: line, printf, format: printf, flush: INERT } };
}

/** SLF4J fills each `{}` of its message. */
const LOG: Builtin = {
  onlyPrints: true,
  call: ({ positional: [message, ...terms] }, site) => {
    const { evaluation } = site;
    evaluation.warn(
      'simplified-print',
      'logging is not translated, so what it logs is printed as an error',
      site,
    );
    const known = message && evaluation.constant(message);
    if (known?.kind !== 'string') return print(message ? [message, ...terms] : [], site, evaluation, true);
    const pieces = known.value.split('{}');
    const parts = pieces.flatMap((piece, place) => [
      piece,
      ...(place < pieces.length - 1 ? terms.slice(place, place + 1) : []),
    ]);
    return print(
      [joinText(parts, site, evaluation), ...terms.slice(pieces.length - 1)],
      site,
      evaluation,
      true,
    );
  },
};
const LOGGER = machinery('a logger', /^set[A-Z]/, {
  ...mapValues({ info: 0, warn: 0, warning: 0, error: 0, severe: 0 }, () => LOG),
  debug: INERT,
  trace: INERT,
});
const LOGGERS = namespace({ getLogger: { call: (_, site) => builtinTerm('a logger', LOGGER, site) } });

const variableOf = (name: Term, site: Site): Term =>
  nullable(environment(name, site, 'null', site.evaluation), 'string');
const ENVIRONMENT = namespace({
  get: method(1, 1, ([name], site) => variableOf(name, site)),
  getOrDefault: method(2, 2, ([name, fallback], site) => {
    const { evaluation } = site;
    const [key] = (environment(name, site, 'null', evaluation) as Value & { operands: Value[] }).operands;
    return compute(
      'environmentOr',
      [key!, demand(valueOf(fallback, evaluation), 'string', evaluation)],
      'string',
      site,
    );
  }),
});

/** No other language has these, so each is a variable that the application supplies. */
const SYSTEM_PROPERTY = method(1, 2, ([key, fallback], site) => {
  const known = site.evaluation.constant(key);
  if (known.kind !== 'string' || !/^[a-z][\w.-]*$/i.test(known.value))
    return applicationLogic('reading this system property', key);
  const words = /[.-]/.test(known.value) ? known.value : `${known.value}.property`;
  const name = words.replace(/[.-]+(\w?)/g, (_, first: string) => first.toUpperCase());
  const value = nullable(unknown([name], site, `property ${known.value}`), 'string');
  return fallback ? withDefault(valueOf(value, site.evaluation), fallback, site) : value;
});

function numberClass(width: Width, constants: Readonly<Record<string, number | bigint>>): Builtin {
  const parse = parsing(width);
  const valueOfEither = method(1, 1, (terms, site) => {
    const isText = typeOfHeld(valueOf(terms[0], site.evaluation)) === 'string';
    return isText
      ? parse.call!({ positional: terms, keywords: [] }, site)
      : toWidth(terms[0], width, site, site.evaluation);
  });
  const parser = { int32: 'parseInt', int64: 'parseLong', double: 'parseDouble' }[width];
  return {
    ...valueOfEither,
    members: {
      ...mapValues(constants, (value) => constant((site) => ofWidth(width, value, site))),
      valueOf: valueOfEither,
      [parser]: parse,
      toString: TO_TEXT,
    },
  };
}

const TO_TEXT = method(1, 1, (terms, site) => joinText(terms, site, site.evaluation));

const comparedWithNull = (operator: string): Builtin =>
  method(1, 1, ([term], site) =>
    applyBinary(operator, term, build.bare('null', site), site, site.evaluation),
  );

/** `Main::show` calls that method with the item, and `Document::toJson` calls the item's own. */
const REFERENCE = method(2, 2, ([owner, written], at) => {
  const { value: name } = written as Term & { value: string };
  const hasOwn =
    owner.kind === 'builtin'
      ? (owner.builtin.instance ?? lookUp(owner.builtin.members, name))
      : owner.kind === 'object' && (owner.isInstance || owner.members.bindings.has(`${name}()`));
  const isType =
    !hasOwn &&
    (owner.kind === 'builtin' ||
      owner.kind === 'object' ||
      (owner.kind === 'unknown' && /^[A-Z]/.test(owner.path.at(-1)!)));
  if (name !== 'new' && !isType && /^(variable|result)$/.test(owner.kind) && /^(add|put|remove)/.test(name))
    return builtinTerm(name, changing(owner, name), at);
  const run: Builtin['call'] = (args, site) => {
    const { evaluation } = site;
    if (name === 'new') return call(owner, args, site, evaluation, true);
    const [receiver = owner, ...rest] = isType ? args.positional : [owner, ...args.positional];
    return call(
      member(receiver, name, site, evaluation, true),
      { positional: rest, keywords: [] },
      site,
      evaluation,
    );
  };
  return builtinTerm(name, { call: run }, at);
});

const changing = (owner: Term, name: string): Builtin => ({
  call: (args, site) => {
    const change =
      lookUp(site.evaluation.rules.runTime.changes, name) ?? applicationLogic(`calling ${name}`, site);
    return change({ variable: changedVariable(owner, site, site.evaluation), keys: [] }, args, site);
  },
});

/** A case names an enum's constant without its enum. */
const LABELS: Builtin = {
  otherMembers: (name, at, evaluation) => {
    const { classes, names } = evaluation;
    const owner = [...classes.values()].find(
      ({ shape }) => shape?.form === 'enum' && shape.members.some((each) => each.name === name),
    );
    return owner && !names.scope.find(name) ? member(owner, name, at, evaluation) : names.lookUp(name, at);
  },
};

/** A text that is known not to be null needs no check before it is compared with the empty one. */
const IS_EMPTY_AFTER_TEST = method(1, 1, ([term], site) => {
  const { evaluation } = site;
  return declaredClass(term, evaluation) === 'String'
    ? applyBinary('===', term, build.string('', site), site, evaluation)
    : call(
        member(term, 'isEmpty', site, evaluation, true),
        { positional: [], keywords: [] },
        site,
        evaluation,
      );
});

export const STANDARD: Symbols = {
  '(::)': REFERENCE,
  '(labels)': LABELS,
  '(empty)': IS_EMPTY_AFTER_TEST,
  System: namespace({
    out: stream(PRINT),
    err: stream(PRINT_ERROR),
    exit: EXIT,
    currentTimeMillis: method(0, 0, (_, site) => epochOf(now(site), site)),
    getenv: method(0, 1, ([name], site) =>
      name ? variableOf(name, site) : builtinTerm('the environment', ENVIRONMENT, site),
    ),
    getProperty: SYSTEM_PROPERTY,
    lineSeparator: method(0, 0, (_, site) => build.string('\n', site)),
  }),
  PrintStream: method(1, 3, ([inner], site) =>
    inner.kind === 'builtin' && inner.builtin.members?.println
      ? inner
      : applicationLogic('printing elsewhere', site),
  ),
  StandardCharsets: namespace({ UTF_8: literal('UTF-8') }),
  LoggerFactory: LOGGERS,
  LogManager: LOGGERS,
  Logger: LOGGERS,
  String: namespace({
    valueOf: TO_TEXT,
    format: method(1, Infinity, ([format, ...terms], site) => formatted(format, terms, site)),
    join: JOIN,
  }),
  Integer: numberClass('int32', { MAX_VALUE: INT32_MAX, MIN_VALUE: INT32_MIN }),
  Long: numberClass('int64', { MAX_VALUE: INT64_MAX, MIN_VALUE: INT64_MIN }),
  Double: numberClass('double', {
    MAX_VALUE: Number.MAX_VALUE,
    MIN_VALUE: Number.MIN_VALUE,
    NaN,
    POSITIVE_INFINITY: Infinity,
    NEGATIVE_INFINITY: -Infinity,
  }),
  Boolean: namespace({ TRUE: literal(true), FALSE: literal(false) }),
  Math: namespace({
    PI: constant((site) => build.double(Math.PI, site)),
    min: extreme('min'),
    max: extreme('max'),
    abs: ABSOLUTE,
    toIntExact: method(1, 1, ([term], site) => toWidth(term, 'int32', site, site.evaluation)),
    random: method(
      0,
      0,
      (_, site) => ((site.evaluation.hindsight.hasRandom = true), compute('random', [], 'double', site)),
    ),
  }),
  Objects: namespace({
    isNull: comparedWithNull('=='),
    nonNull: comparedWithNull('!='),
    equals: method(2, 2, ([a, b], site) => applyBinary('===', a, b, site, site.evaluation)),
    requireNonNull: method(1, 2, ([term], site) => {
      if (term.kind !== 'unknown' && isRunTime(site.evaluation.constant(term)))
        site.evaluation.warn('lossy-output', 'the output does not stop where this is null', site);
      return placed(term, site);
    }),
  }),
  Optional: OPTIONAL_CLASS,
  Collectors: namespace({ toList: method(0, 0, (_, site) => builtinTerm('toList', {}, site)) }),
  Thread: namespace({
    sleep: method(1, 1, ([time], site) => (sleep(valueOf(time, site.evaluation), site), inert(site))),
  }),
};
