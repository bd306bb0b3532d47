// The places in a document that say what a value of the application's must be.
import { lookUp } from '../../ir/tables';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { HeldType } from '../../ir/operators';
import type { Evaluation } from '../vocabulary';
import { inferType } from './types';

interface Places {
  readonly [key: string]: HeldType | Places;
}

const PLACES: Places = {
  $limit: 'int32',
  $skip: 'int32',
  $sample: { size: 'int32' },
  $count: 'string',
  $lookup: { from: 'string', localField: 'string', foreignField: 'string', as: 'string' },
  $match: 'document',
  $regex: 'string',
  $options: 'string',
  $text: { $search: 'string', $language: 'string' },
  $exists: 'boolean',
};

export function inferFromKey(key: string, written: Value, evaluation: Evaluation, places = PLACES): void {
  const place = lookUp(places, key);
  if (!place) return;
  const value = resolved(written);
  if (key === '$match') inferFromFilter(value, evaluation);
  if (typeof place === 'string') {
    if (value.kind === 'variable') inferType(value.variable, place, evaluation);
  } else if (value.kind === 'document')
    for (const entry of value.entries) inferFromKey(entry.key, entry.value, evaluation, place);
}

/** Only in a filter is `$size` a number. In an expression it is a list. */
export function inferFromFilter(written: Value, evaluation: Evaluation): void {
  const filter = resolved(written);
  if (filter.kind === 'array') for (const clause of filter.elements) inferFromFilter(clause, evaluation);
  if (filter.kind !== 'document') return;
  for (const { key, value } of filter.entries) {
    if (key === '$size') inferFromKey(key, value, evaluation, { $size: 'int32' });
    else if (key !== '$expr') inferFromFilter(value, evaluation);
  }
}
