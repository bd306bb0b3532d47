import type { Concerns, ReadPreference, WriteConcern } from '../../../ir/calls';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import { use } from './classes';
import { create, invoke } from './dialect';
import type { Dialect } from './dialect';

export const MILLISECONDS = use('TimeUnit', '.MILLISECONDS');
export const SECONDS = use('TimeUnit', '.SECONDS');

function acknowledgement(w: WriteConcern['w'], dialect: Dialect): Doc {
  if (w === undefined) return use('WriteConcern', '.ACKNOWLEDGED');
  const constant =
    w === 'majority' ? 'MAJORITY' : typeof w === 'number' && ['UNACKNOWLEDGED', 'W1', 'W2', 'W3'][w];
  if (constant) return use('WriteConcern', `.${constant}`);
  return create(dialect, 'WriteConcern', [typeof w === 'string' ? dialect.string(w) : `${w}`]);
}

function writeConcern({ w, journal, wtimeoutMS }: WriteConcern, dialect: Dialect): Doc {
  return chain(acknowledgement(w, dialect), [
    ...(journal === undefined ? [] : [`.withJournal(${journal})`]),
    ...(wtimeoutMS === undefined ? [] : [code`.withWTimeout(${wtimeoutMS}, ${MILLISECONDS})`]),
  ]);
}

export function readPreference(
  { mode, tagSets, maxStalenessSeconds }: ReadPreference,
  dialect: Dialect,
): Doc {
  const sets = (tagSets ?? []).map((pairs) => {
    const tags = pairs.map((pair) => create(dialect, 'Tag', pair.map(dialect.string)));
    return create(dialect, 'TagSet', tags.length > 1 ? [dialect.list(tags)] : tags);
  });
  return invoke(dialect, use('ReadPreference', `.${mode}`), [
    ...(sets.length > 1 ? [dialect.list(sets)] : sets),
    ...(maxStalenessSeconds === undefined ? [] : [`${maxStalenessSeconds}`, SECONDS]),
  ]);
}

/** The calls that give a collection, a database or a client with these concerns. */
export function concernLinks(concerns: Concerns, dialect: Dialect): Doc[] {
  return [
    concerns.readConcern &&
      code`.withReadConcern(${use('ReadConcern', `.${concerns.readConcern.toUpperCase()}`)})`,
    concerns.writeConcern &&
      invoke(dialect, '.withWriteConcern', [writeConcern(concerns.writeConcern, dialect)]),
    concerns.readPreference &&
      invoke(dialect, '.withReadPreference', [readPreference(concerns.readPreference, dialect)]),
  ].filter((link) => link !== undefined);
}
