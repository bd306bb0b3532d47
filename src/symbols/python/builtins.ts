// Python's own functions and the few of its standard library that queries use.
import { FORMATTER, print, PRINT, printable, warnOfSimplifying } from '../../evaluator/driver/printing';
import { collect, nextDocument } from '../../evaluator/driver/results';
import { EXIT } from '../../evaluator/flow/exits';
import { readAt } from '../../evaluator/fresh-values';
import { truthOf } from '../../evaluator/operators';
import {
  anything,
  bytes,
  either,
  fields,
  items,
  numberIn,
  ofKind,
  optional,
  text,
} from '../../evaluator/params';
import type { Param } from '../../evaluator/params';
import { awaited } from '../../evaluator/promises';
import { isWhole } from '../../evaluator/run-time/numbers';
import { compute, demand, operandOf, typeOfHeld } from '../../evaluator/run-time/types';
import { constant, mistake, namespace, readArguments, signature } from '../../evaluator/signatures';
import type { ArgumentsFor } from '../../evaluator/signatures';
import { builtinTerm, inert, unknown } from '../../evaluator/terms';
import type { Arguments, Builtin, Keyword, Site, Symbols, Term, TermOf } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { toUtf8 } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import { mapValues } from '../../ir/tables';
import type { Entry, Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { documentOf, entriesOfPairs } from '../../values/documents';
import { millisecondsFrom } from '../clock';
import { orAtRunTime, parsedNumber } from '../run-time';
import { machinery } from '../set-up';
import { nextOrRaise } from './cursors';
import { JSON_LOADS } from './json';
import { int, intIn, toText } from './operators';
import { lengthAtRunTime, listFrom, OS, RUN_TIME_BUILTINS, SLEEP, textOf } from './run-time/builtins';
import { onlyForMembership } from './run-time/membership';
import { SET_UP } from './set-up';

/** A function whose other keywords become fields, as in `dict(a=1)`. */
export function withKeywordFields<const Params extends readonly Param<unknown>[]>(
  params: Params,
  process: (args: ArgumentsFor<Params>, extra: Entry[], site: Site) => Term,
): Builtin {
  const isOwn = ({ name }: Keyword): boolean => params.some((param) => param.name === name);
  const call = ({ positional, keywords }: Arguments, site: Site): Term => {
    const extra = keywords
      .filter((keyword) => !isOwn(keyword))
      .map((keyword) => build.entry(keyword.name, site.evaluation.toValue(keyword.value), keyword));
    return process(
      readArguments(params, { positional, keywords: keywords.filter(isOwn) }, site),
      extra,
      site,
    );
  };
  return { call };
}

export const DICT = withKeywordFields(
  [optional(either(fields('first argument'), items('first argument')))],
  ([source = []], extra, site) => {
    const entries = 'entries' in source && 'kind' in source ? source.entries : entriesOfPairs(source);
    site.evaluation.expansion.growBy(entries.length, site);
    return documentOf([...documentOf(entries, site, site.evaluation.warn).entries, ...extra], site);
  },
);

export const INT = signature(
  [optional(ofKind('x', 'a number or a string', 'string', 'int32', 'int64', 'integer', 'double', 'boolean'))],
  ([value], site) => {
    if (value?.kind === 'string')
      return int(bson.parseInteger(value.value.trim().replace(/(?<=\d)_(?=\d)/g, ''), value), site);
    if (value?.kind !== 'double') return int(value ? intIn(value)! : 0n, site);
    return Number.isFinite(value.value)
      ? int(BigInt(Math.trunc(value.value)), site)
      : refuse('invalid-argument', `${site.name} needs a finite number`, value);
  },
);

const TIME_NS = signature([], (_, { evaluation, start, end }) =>
  readAt<Term>(evaluation.recording.tick, {
    kind: 'nowField',
    field: 'nanoseconds',
    offset: 0,
    added: 0,
    start,
    end,
  }),
);

const SECONDS: Builtin = {
  value: mistake(
    'the current time cannot be translated as a number; write datetime.now(timezone.utc), or use a variable',
  ).value,
  members: {},
};

/** Scripts mostly read it to print how long they took, and that is all that they may do with it. */
const CLOCK = signature([], (_, site) => builtinTerm('the time in seconds', SECONDS, site));

const FLOATABLE: Param<string | number | TermOf<'nowField'>> = {
  name: 'x',
  expected: 'a string or a number',
  read: (term) =>
    term.kind === 'string'
      ? term.value
      : term.kind === 'nowField' && term.field === 'milliseconds'
        ? term
        : numberIn(term),
};

const FLOAT = signature([FLOATABLE], ([value], site) => {
  if (typeof value === 'object') return millisecondsFrom(value, value.added, site);
  if (typeof value === 'number') return build.double(value, site);
  const spelled = value
    .trim()
    .replace(/(?<=\d)_(?=\d)/g, '')
    .replace(/inf(inity)?$/i, 'Infinity')
    .replace(/^[+-]?nan$/i, 'NaN');
  return build.double(bson.parseDouble(spelled, site), site);
});

export const UTF8: Param<string | undefined> = optional({
  name: 'encoding',
  expected: 'UTF-8',
  read: (term) => (term.kind === 'string' && /^utf[-_]?8$/i.test(term.value) ? term.value : undefined),
});

const BYTES = signature(
  [optional(either(bytes('source'), text('source'))), UTF8],
  ([source = ''], site) => build.binary(0, typeof source === 'string' ? toUtf8(source) : source, site),
  {
    fromhex: signature([text('string')], ([hex], site) =>
      build.binary(0, bson.hexBytes(hex.replace(/\s/g, ''), site), site),
    ),
  },
);

const B64DECODE = signature([either(text('s'), bytes('s'))], ([data], site) =>
  build.binary(
    0,
    bson.base64Bytes(typeof data === 'string' ? data : new TextDecoder().decode(data), site),
    site,
  ),
);

const LIST = signature(
  [optional(ofKind('iterable', 'a list or a cursor', 'array', 'result'))],
  ([source], site) =>
    source?.kind === 'result' ? collect(source.step, site) : build.array(source?.elements ?? [], site),
);

const STR = signature([anything('object')], ([value], site) => {
  if (value.kind === 'builtin' && value.builtin.isSetUp) return value;
  if (value.kind === 'newObjectId') return textOf(value, site);
  const constantText = toText(value);
  return constantText === undefined
    ? FORMATTER.call!({ positional: [value], keywords: [] }, site)
    : build.string(constantText, site);
});

const LEN = signature([anything('obj')], ([value], site) => {
  if (value.kind === 'array' || value.kind === 'string')
    return int(BigInt(value.kind === 'array' ? value.elements.length : [...value.value].length), site);
  return value.kind === 'document'
    ? int(BigInt(value.entries.length), site)
    : printable([value], site, site.evaluation);
});

const AWAITED = signature([anything('main')], ([value], site) => awaited(value, site, site.evaluation));
const EVENT_LOOP = machinery('an event loop', /^close$/, { run_until_complete: AWAITED });
const FLOAT_CONSTANTS = mapValues({ inf: Infinity, nan: NaN, pi: Math.PI, e: Math.E }, (value) =>
  constant((site) => build.double(value, site)),
);

function jsonLiteral(own: string, value: boolean | null): Builtin {
  return constant((site) => {
    site.evaluation.warn('json-literal', `${site.name} is not Python; it is read as ${own}`, site);
    return value === null ? build.bare('null', site) : build.boolean(value, site);
  });
}

export const BUILTINS: Symbols = {
  true: jsonLiteral('True', true),
  false: jsonLiteral('False', false),
  null: jsonLiteral('None', null),
  __name__: constant((site) => build.string(site.evaluation.hasEntry ? 'module' : '__main__', site)),

  dict: orAtRunTime(DICT, (source, site, { keywords }) =>
    compute(
      'merge',
      [
        demand(source, 'document', site.evaluation),
        ...(keywords.length ? [DICT.call!({ positional: [], keywords }, site) as Value] : []),
      ],
      'document',
      site,
    ),
  ),
  OrderedDict: DICT,
  collections: namespace({ OrderedDict: DICT }),
  list: {
    call: (args, site) => {
      const [source] = args.positional;
      const isLate = source && source.kind !== 'result' && site.evaluation.constant(source).kind !== 'array';
      return !isLate ? LIST.call!(args, site) : source.kind === 'computed' ? source : listFrom(source, site);
    },
  },
  tuple: LIST,
  set: {
    call: (args, site) => {
      const [source] = args.positional;
      const list = source && source.kind !== 'array' && operandOf(source, site.evaluation);
      return list && isListType(typeOfHeld(list))
        ? onlyForMembership('using a set for more than "in"', list, site)
        : mistake('BSON has no set; write a list').call!(args, site);
    },
  },
  int: orAtRunTime(INT, (value, site) => (isWhole(value) ? value : parsedNumber(value, 'int64', site))),
  float: orAtRunTime(FLOAT, (value, site) => parsedNumber(value, 'double', site)),
  bool: signature([anything('x')], ([value], site) => truthOf(value, site.evaluation)),
  str: orAtRunTime(STR, textOf),
  len: { ...orAtRunTime(LEN, lengthAtRunTime), onlyCounts: true },
  bytes: BYTES,
  next: signature(
    [ofKind('iterator', 'a cursor', 'result'), optional(ofKind('default', 'None', 'null'))],
    ([{ step }, fallback], site) =>
      (fallback ? nextDocument : nextOrRaise)(step, { positional: [], keywords: [] }, site),
  ),
  b64decode: B64DECODE,
  base64: namespace({ b64decode: B64DECODE }),
  math: namespace(FLOAT_CONSTANTS),

  print: {
    ...PRINT,
    call: ({ positional, keywords }, site) => {
      const { evaluation } = site;
      if (keywords.some(({ name }) => name === 'sep' || name === 'end')) warnOfSimplifying(site, evaluation);
      return print(
        positional,
        site,
        evaluation,
        keywords.some(
          ({ name, value }) =>
            name === 'file' && !(value.kind === 'builtin' && value.name.endsWith('stdout')),
        ),
      );
    },
  },
  pprint: { ...PRINT, members: { pprint: PRINT, pp: PRINT, pformat: FORMATTER } },
  repr: FORMATTER,
  dumps: FORMATTER,
  json: namespace({ dumps: FORMATTER, loads: JSON_LOADS }),
  os: OS,
  ...RUN_TIME_BUILTINS,
  sys: namespace({
    exit: EXIT,
    stderr: constant(inert),
    stdout: {},
    path: machinery('the search path', /^(insert|append)$/),
  }),
  exit: EXIT,
  quit: EXIT,
  SystemExit: EXIT,
  time_ns: TIME_NS,
  time: {
    members: {
      time_ns: TIME_NS,
      sleep: SLEEP,
      time: CLOCK,
      perf_counter: CLOCK,
      monotonic: CLOCK,
    },
    otherMembers: (name, at) => unknown(['time', name], at),
  },
  ...SET_UP,
  asyncio: namespace({ run: AWAITED, sleep: SLEEP, get_event_loop: EVENT_LOOP, new_event_loop: EVENT_LOOP }),
};
