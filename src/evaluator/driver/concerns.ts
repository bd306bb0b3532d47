import { READ_LEVELS, READ_MODES } from '../../ir/calls';
import type { Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { fieldOf, resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import { numberIn } from '../params';
import { keywordsIn } from '../signatures';
import { describe } from '../terms';
import type { Evaluation, Keyword, Term } from '../vocabulary';
import { choice, constantDocument } from './roles';

export function keywordsOf(term: Term, what: string, evaluation: Evaluation): Keyword[] {
  return keywordsIn(constantDocument(term, { what, evaluation }).entries);
}

function notConstant({ name, value }: Keyword, expected: string): never {
  return refuse('invalid-argument', `${name} must be ${expected}, and this is ${describe(value)}`, value);
}

function count(keyword: Keyword, evaluation: Evaluation): number {
  const value = numberIn(evaluation.constant(keyword.value));
  return value !== undefined && value === (value | 0) && value >= 0
    ? value
    : notConstant(keyword, 'a constant whole number');
}

function writeConcernField(keyword: Keyword, evaluation: Evaluation): WriteConcern | undefined {
  const value = evaluation.constant(keyword.value);
  switch (keyword.name) {
    case 'w':
      return { w: value.kind === 'string' ? value.value : count(keyword, evaluation) };
    case 'j':
    case 'journal':
      return { journal: value.kind === 'boolean' ? value.value : Boolean(count(keyword, evaluation)) };
    case 'wtimeout':
    case 'wtimeoutMS':
    case 'wTimeoutMS':
      return { wtimeoutMS: count(keyword, evaluation) };
    default:
      return undefined;
  }
}

function writeConcern(term: Term, evaluation: Evaluation): WriteConcern | undefined {
  const fields = keywordsOf(term, 'writeConcern', evaluation).map(
    (keyword) =>
      writeConcernField(keyword, evaluation) ??
      refuse('unknown-option', `a write concern has w, j and wtimeout, but no ${keyword.name}`, keyword),
  );
  return fields.length ? Object.assign({}, ...fields) : undefined;
}

function readConcern(term: Term, evaluation: Evaluation): Concerns['readConcern'] {
  const written = evaluation.constant(term);
  const level = written.kind === 'document' ? fieldOf(written, 'level') : term;
  const stray = written.kind === 'document' && written.entries.find(({ key }) => key !== 'level');
  if (stray)
    refuse('unknown-option', `only a read concern's level can be translated, not its ${stray.key}`, stray);
  return level && choice(level, READ_LEVELS, { what: 'a read concern', evaluation });
}

function tagSets(keyword: Keyword, evaluation: Evaluation): ReadPreference['tagSets'] {
  const sets = evaluation.constant(keyword.value);
  const tag = (value: Value): string => {
    const text = resolved(value);
    return text.kind === 'string' ? text.value : notConstant({ ...keyword, value }, 'constant strings');
  };
  if (sets.kind !== 'array') return notConstant(keyword, 'a list of documents');
  return sets.elements.map((set) =>
    constantDocument(set, { what: 'a tag set', evaluation }).entries.map(({ key, value }) => [
      key,
      tag(value),
    ]),
  );
}

function readPreference(term: Term, evaluation: Evaluation): ReadPreference {
  const place = { what: 'a read preference', evaluation };
  if (evaluation.constant(term).kind !== 'document') return { mode: choice(term, READ_MODES, place) };
  let preference: ReadPreference = { mode: 'primary' };
  for (const keyword of keywordsOf(term, place.what, evaluation)) {
    if (keyword.name === 'mode')
      preference = { ...preference, mode: choice(keyword.value, READ_MODES, place) };
    else if (/^tag(s|Sets?|_sets)$/.test(keyword.name))
      preference = { ...preference, tagSets: tagSets(keyword, evaluation) };
    else if (/^max(StalenessSeconds|_staleness)$/.test(keyword.name))
      preference = { ...preference, maxStalenessSeconds: count(keyword, evaluation) };
    else refuse('unknown-option', `a read preference's ${keyword.name} cannot be translated`, keyword);
  }
  if (preference.mode === 'primary' && Object.keys(preference).length > 1)
    refuse('invalid-argument', 'the primary read preference takes no tags or staleness', term);
  return preference;
}

/** The concerns with this option applied, or undefined where it is not one of theirs. */
export function withConcern(
  concerns: Concerns,
  keyword: Keyword,
  evaluation: Evaluation,
): Concerns | undefined {
  switch (keyword.name) {
    case 'writeConcern':
    case 'write_concern':
      return { ...concerns, writeConcern: writeConcern(keyword.value, evaluation) };
    case 'readConcern':
    case 'read_concern':
    case 'readConcernLevel':
      return { ...concerns, readConcern: readConcern(keyword.value, evaluation) };
    case 'readPreference':
    case 'read_preference':
      return { ...concerns, readPreference: readPreference(keyword.value, evaluation) };
    default: {
      const field = writeConcernField(keyword, evaluation);
      return field && { ...concerns, writeConcern: { ...concerns.writeConcern, ...field } };
    }
  }
}
