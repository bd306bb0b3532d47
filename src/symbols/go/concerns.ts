// The packages `readpref`, `readconcern`, `writeconcern` and `tag`. Each of their values is read as a document.
import { integerIn } from '../../evaluator/params';
import { namespace } from '../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { READ_LEVELS, READ_MODES } from '../../ir/calls';
import { pascalCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { documentWith, listOf, merged, nested } from '../typed/documents';
import type { Pair } from '../typed/documents';
import { method } from '../typed/methods';
import { millisecondsIn } from '../typed/times';
import { struct } from './fields';
import type { StructLiteral } from './fields';
import { asDuration } from './times';

export const inMilliseconds = (length: Term, site: Site): Value =>
  millisecondsIn(asDuration(length, site), site);

export const inSeconds = (length: Term, site: Site): Value =>
  build.integer(
    (integerIn(inMilliseconds(length, site)) ??
      applicationLogic('a length of time that is not constant', length)) / 1000n,
    length,
  );

const fixed = (fields: Record<string, build.Field>): Builtin =>
  method(0, 0, (_, site) => build.record(fields, site));
const under = (key: string, valueOf = (term: Term, _: Site): Term => term): Builtin =>
  method(1, 1, ([term], site) => nested([key], valueOf(term, site), site));

const preference = (mode: string): Builtin =>
  method(0, Infinity, (settings, site) => merged([build.record({ mode }, site), ...settings], site));

const WITH_TAGS = method(0, Infinity, (terms, site) => {
  if (terms.length % 2) applicationLogic('a tag without a value', site);
  const pairs = terms.flatMap((name, place): Pair[] => (place % 2 ? [] : [[name, terms[place + 1]!]]));
  return nested(['tags'], listOf([documentWith(pairs, site)], site), site);
});

export const CONCERN_PACKAGES: Symbols = {
  readpref: namespace({
    ...Object.fromEntries(READ_MODES.map((mode) => [pascalCase(mode), preference(mode)])),
    WithMaxStaleness: under('maxStalenessSeconds', inSeconds),
    WithTags: WITH_TAGS,
    WithTagSets: method(0, Infinity, (sets, site) => nested(['tags'], listOf(sets, site), site)),
  }),
  readconcern: namespace({
    ...Object.fromEntries(READ_LEVELS.map((level) => [pascalCase(level), fixed({ level })])),
    New: method(0, Infinity, (settings, site) => merged(settings, site)),
    Level: under('level'),
  }),
  writeconcern: namespace({
    Majority: fixed({ w: 'majority' }),
    W1: fixed({ w: 1 }),
    Unacknowledged: fixed({ w: 0 }),
    Journaled: fixed({ j: true }),
    Custom: under('w'),
    New: method(0, Infinity, (settings, site) => merged(settings, site)),
    W: under('w'),
    WMajority: fixed({ w: 'majority' }),
    WTagSet: under('w'),
    J: under('j'),
    WTimeout: under('wtimeout', inMilliseconds),
  }),
};

export const CONCERN_STRUCTS: Readonly<Record<string, StructLiteral>> = {
  'writeconcern.WriteConcern': struct('W Journal WTimeout', ({ W, Journal, WTimeout }, site) => {
    const all = [
      ['w', W],
      ['j', Journal],
      ['wtimeout', WTimeout && inMilliseconds(WTimeout, site)],
    ] as const;
    return documentWith(
      all.filter((pair): pair is typeof pair & Pair => pair[1] !== undefined),
      site,
    );
  }),
  'readconcern.ReadConcern': struct('Level', ({ Level }, site) =>
    documentWith(Level ? [['level', Level]] : [], site),
  ),
  'tag.Tag': struct('Name Value', ({ Name, Value }, site) =>
    nested([Name ?? ''], Value ?? build.string('', site), site),
  ),
};
