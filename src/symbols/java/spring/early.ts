// A part of a query that the output builds at run time must be rewritten there and then, before the walk has come to
// the operation that names its entity. So all such parts of a text share one entity, which the walk learns.
import { Hindsight } from '../../../evaluator/hindsight';
import type { Evaluation, Site } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { current } from './classes';
import { entityOf } from './entities';
import type { Entity } from './entities';
import { Mapper, markedEarly } from './mapping';
import type { Usage } from './mapping';

interface Early {
  /** The name of their entity's class. */
  model?: string;
  /** Each gives one part as a mapper rewrites it. */
  readonly parts: ((mapper: Mapper) => Value)[];
}

const models = new WeakMap<Hindsight, { model?: string }>();
const earlies = new WeakMap<Evaluation, Early>();

function earlyOf(evaluation: Evaluation): Early {
  if (!earlies.has(evaluation)) earlies.set(evaluation, { ...models.get(evaluation.hindsight), parts: [] });
  return earlies.get(evaluation)!;
}

/** Rewrites a part now, by the entity that the walk has learnt. */
export function early(part: (mapper: Mapper) => Value, site: Site): Value {
  const { evaluation } = site;
  const { model, parts } = earlyOf(evaluation);
  parts.push(part);
  return markedEarly(current(part(new Mapper(entityOf(model, evaluation), site)), site));
}

export const mappedEarly = (value: Value, usage: Usage, site: Site): Value =>
  early((mapper) => mapper.map(value, usage), site);

/** What a value says, as far as mapping can change it. */
export function outline(value: Value): string {
  const known = resolved(value);
  if (known.kind === 'document')
    return `{${known.entries.map((entry) => `${entry.key}:${outline(entry.value)}`).join()}}`;
  if (known.kind === 'array') return `[${known.elements.map(outline).join()}]`;
  return known.kind === 'string'
    ? JSON.stringify(known.value)
    : known.kind === 'computed'
      ? known.operator
      : known.kind;
}

/** Works something out in a block that the output does not get. */
export function inScratch({ evaluation }: Site, holds: () => boolean): boolean {
  let result = false;
  evaluation.block('branch', () => void (result = holds()));
  return result;
}

function areAlike(parts: Early['parts'], entities: (Entity | undefined)[], site: Site): boolean {
  const mappers = entities.map((entity) => new Mapper(entity, site));
  return inScratch(site, () =>
    parts.every((part) => new Set(mappers.map((mapper) => outline(part(mapper)))).size === 1),
  );
}

/** Comes after a mapper has rewritten all that an operation sends. */
export function settleEarly({ entity, hasMetEarly, site }: Mapper): void {
  const { evaluation } = site;
  const { hindsight } = evaluation;
  const { model, parts } = earlyOf(evaluation);
  if (!hasMetEarly || !parts.length) return;
  if (!models.has(hindsight)) {
    models.set(hindsight, { model: entity?.name });
    if (entity) hindsight.learn('the entity of what is built at run time', { isChanged: true });
  }
  if (model !== entity?.name && !areAlike(parts, [entityOf(model, evaluation), entity], site))
    applicationLogic('building queries at run time for two classes that are mapped differently', site);
}
