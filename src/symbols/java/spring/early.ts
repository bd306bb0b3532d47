// A part of a query that the output builds at run time must be rewritten there and then, before the walk has come to
// the operation that names its entity. So the walk learns each part's entity from the first operation that may send it.
import { Frame } from '../../../evaluator/driver/frame';
import { Hindsight } from '../../../evaluator/hindsight';
import type { Evaluation, Site } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { current } from './classes';
import { entityOf } from './entities';
import { Mapper, markedEarly } from './mapping';
import type { Usage } from './mapping';

interface Part {
  readonly start: number;
  /** The name of the class by which it has been rewritten. */
  readonly model: string | undefined;
  readonly rewrite: (mapper: Mapper) => Value;
  readonly function: Frame | undefined;
  /** Set once the function that makes it has sent it. */
  isSent?: boolean;
}

/** The class that was learnt last is the first guess for a new part, which saves most texts a walk for each method. */
const LATEST = -1;

/** Each part's class, by the part's place. */
const models = new WeakMap<Hindsight, Map<number, string | undefined>>();
const parts = new WeakMap<Evaluation, Part[]>();

/** Rewrites a part now, by the entity that the walk has learnt. */
export function early(rewrite: Part['rewrite'], site: Site): Value {
  const { evaluation, start } = site;
  const known = models.get(evaluation.hindsight);
  const model = known?.get(known.has(start) ? start : LATEST);
  const part = { start, model, rewrite, function: evaluation.recording.frame.nearest('function') };
  if (!parts.get(evaluation)?.push(part)) parts.set(evaluation, [part]);
  return markedEarly(current(rewrite(new Mapper(entityOf(model, evaluation), site)), site));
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

/** Comes after a mapper has rewritten all that an operation sends. */
export function settleEarly({ entity, hasMetEarly, site }: Mapper): void {
  if (!hasMetEarly) return;
  const { evaluation } = site;
  const { hindsight, recording } = evaluation;
  const open = (parts.get(evaluation) ?? []).filter(
    (part) => !part.isSent || part.function?.isOpen !== false,
  );
  const known = models.get(hindsight) ?? new Map<number, string | undefined>();
  parts.set(evaluation, open);
  models.set(hindsight, known);
  const isAlike = ({ model, rewrite }: Part): boolean =>
    model === entity?.name ||
    inScratch(
      site,
      () =>
        outline(rewrite(new Mapper(entityOf(model, evaluation), site))) ===
        outline(rewrite(new Mapper(entity, site))),
    );
  const unlike = open.filter((part) => !isAlike(part));
  if (unlike.some(({ start }) => known.has(start)))
    applicationLogic('building queries at run time for two classes that are mapped differently', site);
  for (const part of open) {
    if (!known.has(part.start)) known.set(part.start, entity?.name);
    part.isSent ||= part.function === recording.frame.nearest('function');
  }
  if (unlike.length) known.set(LATEST, entity?.name);
  if (unlike.length) hindsight.learn(`the class of ${unlike[0]!.start}`, { isChanged: true });
}
