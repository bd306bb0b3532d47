import type { Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { snakeCase } from '../../ir/text';
import { list } from '../../layout';
import type { Doc } from '../../layout';
import { ARRAY, keyed, newDriver, quote } from './literals';

export const constantCase = (name: string): string => snakeCase(name).toUpperCase();

// libmongoc's value for "not set", which the constructor accepts although it has no constant for it.
const DEFAULT_W = -2;

function writeConcern({ w = DEFAULT_W, journal, wtimeoutMS }: WriteConcern): Doc {
  const args = [w === 'majority' ? 'WriteConcern::MAJORITY' : typeof w === 'string' ? quote(w) : `${w}`];
  // Skipping wtimeout to name journal raises a deprecation notice.
  if (wtimeoutMS !== undefined || journal !== undefined) args.push(`wtimeout: ${wtimeoutMS ?? 0}`);
  if (journal !== undefined) args.push(`journal: ${journal}`);
  return newDriver('WriteConcern', ...args);
}

function readPreference({ mode, tagSets, maxStalenessSeconds }: ReadPreference): Doc {
  const args: Doc[] = [`ReadPreference::${constantCase(mode)}`];
  if (tagSets) {
    const sets = tagSets.map((tags) =>
      list(
        ARRAY,
        tags.map(([name, value]) => keyed(name, quote(value))),
      ),
    );
    args.push(list(ARRAY, sets));
  }
  if (maxStalenessSeconds !== undefined)
    args.push(`options: ['maxStalenessSeconds' => ${maxStalenessSeconds}]`);
  return newDriver('ReadPreference', ...args);
}

/** The concerns as entries of a call's options. */
export function concernEntries(concerns: Concerns): Doc[] {
  return [
    concerns.readConcern &&
      keyed('readConcern', newDriver('ReadConcern', `ReadConcern::${constantCase(concerns.readConcern)}`)),
    concerns.writeConcern && keyed('writeConcern', writeConcern(concerns.writeConcern)),
    concerns.readPreference && keyed('readPreference', readPreference(concerns.readPreference)),
  ].filter((entry) => entry !== undefined);
}
