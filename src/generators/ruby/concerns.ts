import type { Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { list } from '../../layout';
import type { Doc } from '../../layout';
import { ARRAY, choice, HASH, keywords, quote } from './literals';

function writeConcern({ w, journal, wtimeoutMS }: WriteConcern): Doc {
  const members = w === 'majority' ? ':majority' : typeof w === 'string' ? quote(w) : w?.toString();
  return list(HASH, keywords({ w: members, j: journal?.toString(), wtimeout: wtimeoutMS?.toString() }));
}

function readPreference({ mode, tagSets, maxStalenessSeconds }: ReadPreference): Doc {
  const hashes = tagSets?.map((tags) =>
    list(
      HASH,
      tags.map(([name, value]) => `${quote(name)} => ${quote(value)}`),
    ),
  );
  return list(
    HASH,
    keywords({
      mode: choice(mode),
      tag_sets: hashes && list(ARRAY, hashes),
      max_staleness: maxStalenessSeconds?.toString(),
    }),
  );
}

/** The keyword arguments of `with`. */
export function concernKeywords(concerns: Concerns): Doc[] {
  return keywords({
    read: concerns.readPreference && readPreference(concerns.readPreference),
    read_concern: concerns.readConcern && `{ level: ${choice(concerns.readConcern)} }`,
    write_concern: concerns.writeConcern && writeConcern(concerns.writeConcern),
  });
}
