import type { Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { constantCase } from '../../ir/text';
import type { Doc } from '../../layout';
import { tagSetList } from '../conventions/calls';
import { present } from '../conventions/lists';
import { ARRAY, keyed, newDriver, quote } from './literals';

// libmongoc's value for "not set", which the constructor accepts although it has no constant for it.
const DEFAULT_W = -2;

function writeConcern({ w = DEFAULT_W, journal, wtimeoutMS }: WriteConcern): Doc {
  const args = [w === 'majority' ? 'WriteConcern::MAJORITY' : typeof w === 'string' ? quote(w) : `${w}`];
  // Skipping wtimeout to name journal raises a deprecation notice.
  if (wtimeoutMS !== undefined || journal !== undefined) args.push(`wtimeout: ${wtimeoutMS ?? 0}`);
  if (journal !== undefined) args.push(`journal: ${journal}`);
  return newDriver('WriteConcern', ...args);
}

function readPreference(preference: ReadPreference): Doc {
  const { mode, maxStalenessSeconds } = preference;
  const tagSets = tagSetList(preference, [ARRAY, ARRAY], (name, value) => keyed(name, quote(value)));
  const args = [`ReadPreference::${constantCase(mode)}`, ...(tagSets ? [tagSets] : [])];
  if (maxStalenessSeconds !== undefined)
    args.push(`options: ['maxStalenessSeconds' => ${maxStalenessSeconds}]`);
  return newDriver('ReadPreference', ...args);
}

/** The concerns as entries of a call's options. */
export function concernEntries(concerns: Concerns): Doc[] {
  return present(
    {
      readConcern:
        concerns.readConcern &&
        newDriver('ReadConcern', `ReadConcern::${constantCase(concerns.readConcern)}`),
      writeConcern: concerns.writeConcern && writeConcern(concerns.writeConcern),
      readPreference: concerns.readPreference && readPreference(concerns.readPreference),
    },
    keyed,
  );
}
