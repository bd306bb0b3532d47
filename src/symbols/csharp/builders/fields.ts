// Builders<T>.Projection, Sort and IndexKeys, whose methods each give one field a value.
import { compute, demand, isRunTime, valueOf } from '../../../evaluator/run-time/types';
import { joinText } from '../../../evaluator/texts';
import type { Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { pascalCase } from '../../../ir/text';
import { fieldOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { listOf, merged, nested } from '../../typed/documents';
import { fieldFor, keyFor } from '../lambdas/paths';
import { boundBy, maker } from '../signatures';
import type { Maker } from '../signatures';
import { hasType } from '../static-types';
import { ELEMENT_MATCH } from './filters';

const marking = (mark: string | number): Maker =>
  maker('field', ([name], site) => nested([fieldFor(name, site).place], build.scalar(mark, site), site));

const meta = (kind: string): Maker =>
  maker('field', ([name], site) =>
    nested([fieldFor(name, site).place, '$meta'], build.string(kind, site), site),
  );

const METAS =
  'textScore score scoreDetails searchHighlights searchScore searchScoreDetails searchSequenceToken vectorSearchScore'.split(
    ' ',
  );

export const PROJECTIONS: Readonly<Record<string, Maker>> = {
  ...Object.fromEntries(METAS.map((kind) => [`Meta${pascalCase(kind)}`, meta(kind)])),
  Include: marking(1),
  Exclude: marking(0),
  ElemMatch: ELEMENT_MATCH,
  SearchMeta: marking('$$SEARCH_META'),
  Meta: maker('field metaFieldName', ([name, kind], site) =>
    nested([fieldFor(name, site).place, '$meta'], kind, site),
  ),
  Slice: (args, site) => {
    const hasSkip = args.positional.length + args.keywords.length > 2;
    const [name, ...range] = boundBy(hasSkip ? 'field skip limit' : 'field limit', args, site);
    return nested([fieldFor(name, site).place, '$slice'], hasSkip ? listOf(range, site) : range[0], site);
  },
};

/** In a pipeline the builder's `$slice` is the operator of that name, which takes the field first. */
export function projectionInStage(projection: Term, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(projection);
  if (known.kind !== 'document' || !hasType(projection, 'ProjectionDefinition', evaluation))
    return projection;
  const entries = known.entries.map((entry) => {
    const range = entry.value.kind === 'document' && fieldOf(entry.value, '$slice');
    const parts = range && (range.kind === 'array' ? range.elements : [range]);
    if (!parts || parts[0]!.kind === 'string') return entry;
    return {
      ...entry,
      value: nested(['$slice'], listOf([build.string(`$${entry.key}`, entry), ...parts], site), site),
    };
  });
  return entries.every((entry, place) => entry === known.entries[place])
    ? projection
    : build.document(entries, projection);
}

const DIRECTIONS = { Ascending: marking(1), Descending: marking(-1) };

export const SORTS: Readonly<Record<string, Maker>> = { ...DIRECTIONS, MetaTextScore: meta('textScore') };

export const INDEX_KEYS: Readonly<Record<string, Maker>> = {
  ...DIRECTIONS,
  Geo2D: marking('2d'),
  Geo2DSphere: marking('2dsphere'),
  Hashed: marking('hashed'),
  Text: marking('text'),
  Wildcard: maker('field?', ([name], site) =>
    nested(
      [name ? joinText([keyFor(name, site), '.$**'], site, site.evaluation) : '$**'],
      build.int32(1, site),
      site,
    ),
  ),
};

/** A field that is named again takes its last place. */
export function combinedFields(parts: readonly Term[] | Value, site: Site): Value {
  const { evaluation } = site;
  if ('kind' in parts)
    return applicationLogic(`giving ${site.name} a list that is filled under a condition`, parts);
  if (parts.every((part) => !isRunTime(evaluation.constant(part)))) return merged(parts, site, true);
  return compute(
    'merge',
    parts.map((part) => demand(valueOf(part, evaluation), 'document', evaluation)),
    'document',
    site,
  );
}
