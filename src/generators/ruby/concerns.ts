import type { Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { list } from '../../layout';
import type { Doc } from '../../layout';
import { tagSetList } from '../conventions/calls';
import { ARRAY, choice, HASH, keyed, keywords, quote } from './literals';

function writeConcern({ w, journal, wtimeoutMS }: WriteConcern): Doc {
  const members = w === 'majority' ? ':majority' : typeof w === 'string' ? quote(w) : w?.toString();
  return list(HASH, keywords({ w: members, j: journal?.toString(), wtimeout: wtimeoutMS?.toString() }));
}

function readPreference(preference: ReadPreference): Doc {
  return list(
    HASH,
    keywords({
      mode: choice(preference.mode),
      tag_sets: tagSetList(preference, [ARRAY, HASH], (name, value) => keyed(name, quote(value))),
      max_staleness: preference.maxStalenessSeconds?.toString(),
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
