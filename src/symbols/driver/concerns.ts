import { READ_LEVELS, READ_MODES } from '../../ir/calls';
import type { Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { fieldOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { numberIn } from '../params';
import type { Reading } from '../reading';
import { keywordsIn } from '../signatures';
import type { Keyword } from '../signatures';
import { describe } from '../terms';
import type { Term } from '../terms';
import { choice, constantDocument } from './roles';

export function keywordsOf(term: Term, what: string, reading: Reading): Keyword[] {
  return keywordsIn(constantDocument(term, { what, reading }).entries);
}

function notConstant({ name, value }: Keyword, expected: string): never {
  return refuse('invalid-argument', `${name} must be ${expected}, and this is ${describe(value)}`, value);
}

function count(keyword: Keyword, reading: Reading): number {
  const value = numberIn(reading.constant(keyword.value));
  return value !== undefined && value === (value | 0) && value >= 0
    ? value
    : notConstant(keyword, 'a constant whole number');
}

function writeConcernField(keyword: Keyword, reading: Reading): WriteConcern | undefined {
  const value = reading.constant(keyword.value);
  switch (keyword.name) {
    case 'w':
      return { w: value.kind === 'string' ? value.value : count(keyword, reading) };
    case 'j':
    case 'journal':
      return { journal: value.kind === 'boolean' ? value.value : Boolean(count(keyword, reading)) };
    case 'wtimeout':
    case 'wtimeoutMS':
    case 'wTimeoutMS':
      return { wtimeoutMS: count(keyword, reading) };
    default:
      return undefined;
  }
}

function writeConcern(term: Term, reading: Reading): WriteConcern | undefined {
  const fields = keywordsOf(term, 'writeConcern', reading).map(
    (keyword) =>
      writeConcernField(keyword, reading) ??
      refuse('unknown-option', `a write concern has w, j and wtimeout, but no ${keyword.name}`, keyword),
  );
  return fields.length ? Object.assign({}, ...fields) : undefined;
}

function readConcern(term: Term, reading: Reading): Concerns['readConcern'] {
  const written = reading.constant(term);
  const level = written.kind === 'document' ? fieldOf(written, 'level') : term;
  const stray = written.kind === 'document' && written.entries.find(({ key }) => key !== 'level');
  if (stray)
    refuse('unknown-option', `only a read concern's level can be translated, not its ${stray.key}`, stray);
  return level && choice(level, READ_LEVELS, { what: 'a read concern', reading });
}

function tagSets(keyword: Keyword, reading: Reading): ReadPreference['tagSets'] {
  const sets = reading.constant(keyword.value);
  const tag = (value: Value): string => {
    const text = resolved(value);
    return text.kind === 'string' ? text.value : notConstant({ ...keyword, value }, 'constant strings');
  };
  if (sets.kind !== 'array') return notConstant(keyword, 'a list of documents');
  return sets.elements.map((set) =>
    constantDocument(set, { what: 'a tag set', reading }).entries.map(({ key, value }) => [key, tag(value)]),
  );
}

function readPreference(term: Term, reading: Reading): ReadPreference {
  const place = { what: 'a read preference', reading };
  if (reading.constant(term).kind !== 'document') return { mode: choice(term, READ_MODES, place) };
  let preference: ReadPreference = { mode: 'primary' };
  for (const keyword of keywordsOf(term, place.what, reading)) {
    if (keyword.name === 'mode')
      preference = { ...preference, mode: choice(keyword.value, READ_MODES, place) };
    else if (/^tag(s|Sets?|_sets)$/.test(keyword.name))
      preference = { ...preference, tagSets: tagSets(keyword, reading) };
    else if (/^max(StalenessSeconds|_staleness)$/.test(keyword.name))
      preference = { ...preference, maxStalenessSeconds: count(keyword, reading) };
    else refuse('unknown-option', `a read preference's ${keyword.name} cannot be translated`, keyword);
  }
  if (preference.mode === 'primary' && Object.keys(preference).length > 1)
    refuse('invalid-argument', 'the primary read preference takes no tags or staleness', term);
  return preference;
}

/** The concerns with this option applied, or undefined where it is not one of theirs. */
export function withConcern(concerns: Concerns, keyword: Keyword, reading: Reading): Concerns | undefined {
  switch (keyword.name) {
    case 'writeConcern':
    case 'write_concern':
      return { ...concerns, writeConcern: writeConcern(keyword.value, reading) };
    case 'readConcern':
    case 'read_concern':
    case 'readConcernLevel':
      return { ...concerns, readConcern: readConcern(keyword.value, reading) };
    case 'readPreference':
    case 'read_preference':
      return { ...concerns, readPreference: readPreference(keyword.value, reading) };
    default: {
      const field = writeConcernField(keyword, reading);
      return field && { ...concerns, writeConcern: { ...concerns.writeConcern, ...field } };
    }
  }
}
