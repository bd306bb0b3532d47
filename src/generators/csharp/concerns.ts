import type { Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { pascalCase } from '../../ir/text';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import { driver, system } from './imports';
import { call, initialized, quote } from './literals';

const NAMED_WRITE_CONCERNS = new Map<WriteConcern['w'], string>([
  [0, 'Unacknowledged'],
  [1, 'W1'],
  [2, 'W2'],
  [3, 'W3'],
  ['majority', 'WMajority'],
]);

export function writeConcern({ w, journal, wtimeoutMS }: WriteConcern): Doc {
  const settings: Doc[] = [];
  // The driver rejects a timeout of zero, which means none.
  if (wtimeoutMS) settings.push(system(`wTimeout: TimeSpan.FromMilliseconds(${wtimeoutMS})`));
  if (journal !== undefined) settings.push(`journal: ${journal}`);
  const name = NAMED_WRITE_CONCERNS.get(w);
  if (name) return settings.length ? call(`WriteConcern.${name}.With`, settings) : `WriteConcern.${name}`;
  if (w !== undefined) settings.unshift(typeof w === 'string' ? quote(w) : `${w}`);
  return call('new WriteConcern', settings);
}

export function readPreference({ mode, tagSets, maxStalenessSeconds }: ReadPreference): Doc {
  const settings: Doc[] = [];
  if (tagSets?.length) {
    const sets = tagSets.map((tags) => {
      const created = tags.map(([name, value]) => `new Tag(${quote(name)}, ${quote(value)})`);
      return call('new TagSet', tags.length ? [initialized('new[]', created)] : []);
    });
    settings.push(initialized('tagSets: new[]', sets));
  }
  if (maxStalenessSeconds !== undefined)
    settings.push(system(`maxStaleness: TimeSpan.FromSeconds(${maxStalenessSeconds})`));
  if (!settings.length) return driver(`ReadPreference.${pascalCase(mode)}`);
  return call(driver('new ReadPreference'), [`ReadPreferenceMode.${pascalCase(mode)}`, ...settings]);
}

/** The calls that give a client, a database or a collection these concerns. */
export function concernLinks(concerns: Concerns): Doc[] {
  return [
    concerns.readConcern && code`.WithReadConcern(ReadConcern.${pascalCase(concerns.readConcern)})`,
    concerns.writeConcern && call('.WithWriteConcern', [writeConcern(concerns.writeConcern)]),
    concerns.readPreference && call('.WithReadPreference', [readPreference(concerns.readPreference)]),
  ]
    .filter((link) => link !== undefined)
    .map(driver);
}
