// Spring's collations, and the options of its operations.
import { literal, namespace } from '../../../evaluator/signatures';
import type { Builtin, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { documentWith, merged } from '../../typed/documents';
import type { Pair } from '../../typed/documents';
import { enumOf, method } from '../../typed/methods';
import { onlyArgument, same, SettingsClass } from '../../typed/settings';
import type { Setter } from '../../typed/settings';
import { millisecondsIn } from '../../typed/times';
import { parsedJson } from '../documents';
import { builtClass, OPTION_CLASSES } from '../options';
import { eachNamed, factory, SpringClass, taking } from './classes';
import type { SpringMethod } from './classes';

/** A setter that may be called without its argument, to turn something on. */
const switching =
  (name: string, value: string | boolean = true): Setter =>
  (terms, site) => ({ [name]: terms.length ? onlyArgument(terms, site) : build.scalar(value, site) });

const asMilliseconds: Setter = (terms, site) => ({
  maxTimeMS: millisecondsIn(onlyArgument(terms, site), site),
});

/** A hint is an index's name, or its keys as a document or as JSON. */
export function hintOf(term: Term, site: Site): Term {
  const known = site.evaluation.constant(term);
  return known.kind === 'string' && /^\s*\{/.test(known.value) ? parsedJson(term, site) : term;
}

const changed = (name: string, value?: string | boolean): SpringMethod<readonly Pair[]> =>
  taking(value === undefined ? 1 : 0, value === undefined ? 1 : 0, (pairs, [term], site) => {
    const added = value === undefined ? term : build.scalar(value, site);
    return COLLATION.make([...pairs, [name, added]], site);
  });

const COLLATION: SpringClass<readonly Pair[]> = new SpringClass<readonly Pair[]>(
  'a Collation',
  {
    ...eachNamed(
      'strength caseLevel caseFirst numericOrdering alternate backwards normalization maxVariable',
      (name) => changed(name),
    ),
    numericOrderingEnabled: changed('numericOrdering', true),
    numericOrderingDisabled: changed('numericOrdering', false),
    normalizationEnabled: changed('normalization', true),
  },
  {
    value: (pairs, site) =>
      merged(
        pairs.map((pair) => documentWith([pair], site)),
        site,
      ),
  },
);

/** A locale, or a whole collation as JSON. */
export function collationIn(term: Term, site: Site): Term {
  const parsed = hintOf(term, site);
  return parsed === term ? COLLATION.make([['locale', term]], site) : parsed;
}

const LEVELS = namespace(
  Object.fromEntries(
    ['primary', 'secondary', 'tertiary', 'quaternary', 'identical'].map((name, place) => [
      name,
      method(0, 0, (_, site) => build.int32(place + 1, site)),
    ]),
  ),
);

const returning = (isNew: Term, site: Site): Term => {
  const known = site.evaluation.constant(isNew);
  return known.kind === 'boolean'
    ? build.string(known.value ? 'after' : 'before', site)
    : applicationLogic('choosing at run time which document is returned', isNew);
};

/** FindAndModifyOptions, FindAndReplaceOptions and ReplaceOptions. */
export const WRITE_OPTIONS = new SettingsClass('these options', {
  ...same('remove collation'),
  upsert: switching('upsert'),
  returnNew: ([isNew], site) => ({ returnDocument: returning(isNew ?? build.boolean(true, site), site) }),
});

const NEW_OPTIONS = method(0, 0, (_, site) => WRITE_OPTIONS.create(site));
const optionsClass = (names: string): Builtin => ({
  ...NEW_OPTIONS,
  members: eachNamed(names, () => NEW_OPTIONS),
});

export const [AGGREGATION_OPTIONS, AGGREGATION_OPTIONS_CLASS] = builtClass('AggregationOptions', {
  ...same('allowDiskUse collation comment readConcern readPreference'),
  cursorBatchSize: 'batchSize',
  hint: (terms, site) => ({ hint: hintOf(onlyArgument(terms, site), site) }),
  maxTime: asMilliseconds,
  skipOutput: switching('skipOutput'),
});

export const COLLECTION_OPTIONS = new SettingsClass('CollectionOptions', {
  ...same('size collation'),
  capped: switching('capped'),
  maxDocuments: 'max',
});

export const SPRING_OPTIONS: Symbols = {
  Collation: namespace({
    ...OPTION_CLASSES.Collation!.members,
    of: factory(1, 1, ([locale], site) => COLLATION.make([['locale', locale]], site)),
    simple: factory(0, 0, (_, site) => COLLATION.make([['locale', build.string('simple', site)]], site)),
    parse: factory(1, 1, ([term], site) => collationIn(term, site)),
    ComparisonLevel: LEVELS,
  }),
  ComparisonLevel: LEVELS,
  Locale: namespace({
    ...enumOf({ ENGLISH: 'en', FRENCH: 'fr', GERMAN: 'de', ITALIAN: 'it', US: 'en_US' }).members,
    ROOT: {},
  }),
  FindAndModifyOptions: optionsClass('options none'),
  FindAndReplaceOptions: optionsClass('options none empty'),
  ReplaceOptions: { ...optionsClass('replaceOptions none'), call: OPTION_CLASSES.ReplaceOptions!.call },
  AggregationOptions: AGGREGATION_OPTIONS_CLASS,
  CollectionOptions: namespace({
    empty: method(0, 0, (_, site) => COLLECTION_OPTIONS.create(site)),
    just: method(1, 1, ([collation], site) => COLLECTION_OPTIONS.create(site, { collation })),
  }),
  FieldType: namespace(
    eachNamed(
      'IMPLICIT STRING OBJECT_ID DOUBLE INT32 INT64 DECIMAL128 DATE_TIME TIMESTAMP BOOLEAN BINARY ARRAY PATTERN SCRIPT',
      literal,
    ),
  ),
};
