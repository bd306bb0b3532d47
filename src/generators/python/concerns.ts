import type { Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { constantCase, pascalCase } from '../../ir/text';
import { pair } from '../../layout';
import type { Doc } from '../../layout';
import { tagSetList } from '../conventions/calls';
import { imported } from '../conventions/imports';
import { BRACKETS, present } from '../conventions/lists';
import { fromPymongo } from './imports';
import { DICT, keyed, quote } from './literals';
import { call, shortCall } from './wrapping';

const keywords = (fields: Readonly<Record<string, Doc | undefined>>): Doc[] =>
  present(fields, (name, value) => pair(`${name}=`, value));

function writeConcern({ w, journal, wtimeoutMS }: WriteConcern): Doc {
  const settings = keywords({
    w: typeof w === 'string' ? quote(w) : w?.toString(),
    j: journal === undefined ? undefined : pascalCase(String(journal)),
    wtimeout: wtimeoutMS?.toString(),
  });
  return shortCall(fromPymongo('WriteConcern'), settings);
}

function readPreference(preference: ReadPreference): Doc {
  const { mode, maxStalenessSeconds } = preference;
  const settings = keywords({
    tag_sets: tagSetList(preference, [BRACKETS, DICT], (name, value) => keyed(name, quote(value))),
    max_staleness: maxStalenessSeconds?.toString(),
  });
  if (!settings.length) return fromPymongo('ReadPreference', `.${constantCase(mode)}`);
  return call(imported('pymongo.read_preferences', pascalCase(mode)), settings);
}

/** The keyword arguments of `with_options`. */
export function concernKeywords(concerns: Concerns): Doc[] {
  return keywords({
    read_concern:
      concerns.readConcern && imported('pymongo.read_concern', 'ReadConcern', `("${concerns.readConcern}")`),
    write_concern: concerns.writeConcern && writeConcern(concerns.writeConcern),
    read_preference: concerns.readPreference && readPreference(concerns.readPreference),
  });
}
