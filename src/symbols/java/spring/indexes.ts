// IndexOperations, and the definitions that it takes.
import { Frame } from '../../../evaluator/driver/frame';
import { keywordOf, namespace } from '../../../evaluator/signatures';
import type { Site, Symbols, Term } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { documentWith, entriesOf } from '../../typed/documents';
import type { Pair } from '../../typed/documents';
import { enumOf } from '../../typed/methods';
import type { Terms } from '../../typed/methods';
import type { Settings } from '../../typed/settings';
import { MICROSECONDS } from '../../typed/times';
import { amountIn } from '../time-units';
import { current, eachNamed, factory, SpringClass, taking } from './classes';
import type { SpringMethod } from './classes';
import { filterOf } from './criteria';
import { settleEarly } from './early';
import { Mapper } from './mapping';
import { listed, sendAt, withCollation } from './operations';
import type { Place } from './operations';

interface Index {
  readonly keys: Pair[];
  readonly settings: Settings;
  readonly frame: Frame;
}

const changing = (
  least: number,
  most: number,
  change: (index: Index, terms: Terms, site: Site) => unknown,
): SpringMethod<Index> =>
  taking(least, most, (index, terms, site) => {
    site.evaluation.recording.change(index.frame, site);
    change(index, terms, site);
  });

const setting = (
  name: string,
  count: number,
  valueOf: (terms: Terms, site: Site) => Term = ([term]) => term,
): SpringMethod<Index> =>
  changing(Math.min(count, 1), count, ({ settings }, terms, site) =>
    settings.set(name, keywordOf(name, valueOf(terms, site))),
  );

function secondsOf(terms: Terms, site: Site): Term {
  if (terms.length > 1) return amountIn('SECONDS', terms, site);
  const known = site.evaluation.constant(terms[0]);
  return known.kind === 'duration'
    ? build.integer(known.microseconds / MICROSECONDS.seconds, site)
    : terms[0];
}

const INDEX = new SpringClass<Index>('an Index', {
  on: changing(2, 2, ({ keys }, [key, direction]) => keys.push([key, direction])),
  ...eachNamed('unique sparse background hidden', (name) =>
    setting(name, 0, (_, site) => build.boolean(true, site)),
  ),
  named: setting('name', 1),
  typed: changing(1, 1, ({ keys }, [type]) => (keys[0] = [keys[0]![0], type])),
  onField: changing(1, 1, ({ keys }, [key], site) => keys.push([key, build.string('text', site)])),
  withDefaultLanguage: setting('default_language', 1),
  build: taking(0, 0, () => {}),
  collation: setting('collation', 1),
  expire: setting('expireAfterSeconds', 2, secondsOf),
  partial: setting('partialFilterExpression', 1),
});

const newIndex = (keys: Pair[], site: Site): Term =>
  INDEX.make({ keys, settings: new Map(), frame: site.evaluation.recording.frame }, site);

const CREATE = taking(1, 1, (place: Place, [definition], site) => {
  const { keys, settings } = INDEX.required(definition, site);
  const mapper = new Mapper(place.entity, site);
  const options = [...settings.values()].map((keyword) => {
    const value = current(site.evaluation.toValue(keyword.value), site);
    return {
      ...keyword,
      value: keyword.name === 'partialFilterExpression' ? mapper.map(value, 'filter') : value,
    };
  });
  const sent = mapper.map(current(documentWith(keys, site), site), 'keys');
  settleEarly(mapper);
  return sendAt(place, 'createIndex', [sent], withCollation(options, mapper), site);
});

export const INDEX_OPERATIONS = new SpringClass<Place>('IndexOperations', {
  ensureIndex: CREATE,
  createIndex: CREATE,
  dropIndex: taking(1, 1, (place, terms, site) => sendAt(place, 'dropIndex', terms, [], site)),
  dropAllIndexes: taking(0, 0, (place, _, site) => sendAt(place, 'dropIndexes', [], [], site)),
  getIndexInfo: taking(0, 0, (place, _, site) =>
    listed(place, sendAt({ ...place, model: undefined }, 'listIndexes', [], [], site), site),
  ),
});

const NEW_TEXT_INDEX = factory(0, 0, (_, site) => newIndex([], site));

export const INDEX_CLASSES: Symbols = {
  GeospatialIndex: factory(1, 1, ([key], site) => newIndex([[key, build.string('2d', site)]], site)),
  GeoSpatialIndexType: enumOf({ GEO_2D: '2d', GEO_2DSPHERE: '2dsphere' }),
  TextIndexDefinition: namespace({ builder: NEW_TEXT_INDEX, TextIndexDefinitionBuilder: NEW_TEXT_INDEX }),
  TextIndexDefinitionBuilder: NEW_TEXT_INDEX,
  Index: factory(0, 2, ([key, direction], site) =>
    newIndex(key ? [[key, direction ?? build.int32(1, site)]] : [], site),
  ),
  CompoundIndexDefinition: factory(1, 1, ([keys], site) =>
    newIndex(
      entriesOf(keys, site).map(({ key, value }) => [key, value]),
      site,
    ),
  ),
  HashedIndex: namespace({
    hashed: factory(1, 1, ([key], site) => newIndex([[key, build.string('hashed', site)]], site)),
  }),
  PartialIndexFilter: namespace({ of: factory(1, 1, ([filter], site) => filterOf(filter, site)) }),
};
