import type { Concerns, ReadPreference, WriteConcern } from '../../../ir/calls';
import { pascalCase } from '../../../ir/text';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import { use } from './classes';
import { create, invoke } from './syntax';
import type { JvmSyntax } from './syntax';

export const MILLISECONDS = use('TimeUnit', '.MILLISECONDS');
export const SECONDS = use('TimeUnit', '.SECONDS');

function acknowledgement(w: WriteConcern['w'], syntax: JvmSyntax): Doc {
  if (w === undefined) return use('WriteConcern', '.ACKNOWLEDGED');
  const constant =
    w === 'majority' ? 'MAJORITY' : typeof w === 'number' && ['UNACKNOWLEDGED', 'W1', 'W2', 'W3'][w];
  if (constant) return use('WriteConcern', `.${constant}`);
  return create(syntax, 'WriteConcern', [typeof w === 'string' ? syntax.string(w) : `${w}`]);
}

function writeConcern({ w, journal, wtimeoutMS }: WriteConcern, syntax: JvmSyntax): Doc {
  return chain(acknowledgement(w, syntax), [
    ...(journal === undefined ? [] : [`.withJournal(${journal})`]),
    ...(wtimeoutMS === undefined ? [] : [code`.withWTimeout(${wtimeoutMS}, ${MILLISECONDS})`]),
  ]);
}

const seconds = (amount: number, { wrapper }: JvmSyntax): Doc[] =>
  wrapper ? [wrapper.seconds(amount)] : [`${amount}`, SECONDS];

export function readPreference(
  { mode, tagSets, maxStalenessSeconds }: ReadPreference,
  syntax: JvmSyntax,
): Doc {
  const sets = (tagSets ?? []).map((pairs) => {
    const tags = pairs.map((pair) => create(syntax, 'Tag', pair.map(syntax.string)));
    return create(syntax, 'TagSet', tags.length > 1 ? [syntax.list(tags)] : tags);
  });
  return invoke(syntax, use('ReadPreference', `.${mode}`), [
    ...(sets.length > 1 ? [syntax.list(sets)] : sets),
    ...(maxStalenessSeconds === undefined ? [] : seconds(maxStalenessSeconds, syntax)),
  ]);
}

/** The calls that give a collection, a database or a client with these concerns, or that set them by another `method`. */
export function concernLinks(
  concerns: Concerns,
  syntax: JvmSyntax,
  method = (concern: string): string => `with${pascalCase(concern)}`,
): Doc[] {
  return [
    concerns.readConcern &&
      code`.${method('readConcern')}(${use('ReadConcern', `.${concerns.readConcern.toUpperCase()}`)})`,
    concerns.writeConcern &&
      invoke(syntax, `.${method('writeConcern')}`, [writeConcern(concerns.writeConcern, syntax)]),
    concerns.readPreference &&
      invoke(syntax, `.${method('readPreference')}`, [readPreference(concerns.readPreference, syntax)]),
  ].filter((link) => link !== undefined);
}
