// The stages that give documents new fields. Each is undefined where its builder would send something else.
import type { DocumentValue, Entry, Value } from '../../../ir/values';
import { chain, code, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { syntax } from '../literals';
import { link, newObject, of, spring } from './classes';
import { guarded, mappingOf } from './mapping';
import { onField } from './operands';
import { isName, keepsPlace, pathOf, referenceOf } from './references';
import type { Moved, Writer } from './references';

export interface Built {
  readonly write: Writer;
  /** What is moved after the stage, if that changes. */
  readonly moved?: Moved;
}

export const NONE_MOVED: Moved = new Set();

const as = (key: string): Doc => link('as', syntax.string(key));

const isInt = (value: Value, number: number): boolean => value.kind === 'int32' && value.value === number;

const without = (moved: Moved, entries: readonly Entry[]): Moved =>
  new Set([...moved].filter((name) => !entries.some(({ key }) => key === name)));

const linksOf = (
  entries: readonly Entry[],
  writers: readonly (Writer | undefined)[],
  context: Context,
): Doc[] => context.items(entries, (_, index) => writers[index]!(context));

function accumulatorOf({ key, value }: Entry, moved: Moved): Writer | undefined {
  const [only, second] = value.kind === 'document' ? value.entries : [];
  if (!only || second || only.comments || !isName(key)) return undefined;
  const method = /^\$(sum|avg|min|max|first|last|push|addToSet|stdDev(Pop|Samp))$/.exec(only.key)?.[1];
  if (!method) return undefined;
  const { value: operand } = only;
  if (method === 'sum' && isInt(operand, 1)) return () => pair('.count()', as(key));
  const isRoot = operand.kind === 'string' && operand.value === '$$ROOT';
  const takesAny = (method === 'push' || method === 'addToSet') && operand.kind === 'document';
  const argument: Writer | undefined = isRoot
    ? () => spring('Aggregation', '.ROOT')
    : (referenceOf(operand, moved) ?? (takesAny ? (context) => context.value(operand) : undefined));
  return argument && ((context) => pair(link(method, argument(context)), as(key)));
}

/** The name and the path of each field to group by. Spring sends a lone one without a document around it. */
function keysOf(id: Value, moved: Moved): (readonly [string, string | undefined])[] {
  if (id.kind === 'null') return [];
  if (
    id.kind === 'document' &&
    id.entries.length > 1 &&
    id.entries.every((each) => isName(each.key) && !each.comments)
  )
    return id.entries.map(({ key, value }) => [key, pathOf(value, moved)]);
  const path = pathOf(id, moved);
  return [[path?.slice(path.indexOf('.') + 1) ?? '', path]];
}

export function group({ entries: [id, ...outputs] }: DocumentValue, moved: Moved): Built | undefined {
  if (id?.key !== '_id' || id.comments) return undefined;
  const keys = keysOf(id.value, moved);
  const accumulators = outputs.map((entry) => accumulatorOf(entry, moved));
  if (keys.some(([, path]) => !path) || accumulators.includes(undefined)) return undefined;
  const areImplied = keys.every(([name, path]) => name === path!.slice(path!.indexOf('.') + 1));
  const named = keys.map(([name, path]) => of('Fields', 'field', [name, path!].map(syntax.string)));
  const fields = areImplied ? keys.map(([, path]) => syntax.string(path!)) : [of('Fields', 'from', named)];
  return {
    write: (context) => chain(of('Aggregation', 'group', fields), linksOf(outputs, accumulators, context)),
    moved: without(new Set((keys.flat() as string[]).filter((name) => name !== '_id')), outputs),
  };
}

/** Neighbours that are all included, or all excluded, share a call. */
function runsOf(entries: readonly Entry[]): Entry[][] {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const last = runs.at(-1)?.[0];
    const joins = last && !last.comments && !entry.comments;
    if (joins && [0, 1].some((mark) => isInt(last.value, mark) && isInt(entry.value, mark)))
      runs.at(-1)!.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

export function project({ entries }: DocumentValue, moved: Moved): Built | undefined {
  if (!entries.length || !entries.every(({ key }) => isName(key))) return undefined;
  const runs = runsOf(entries);
  const namesOf = (run: readonly Entry[]): Doc[] => run.map(({ key }) => syntax.string(key));
  const writers = runs.map((run): Writer | undefined => {
    const { key, value } = run[0]!;
    if (isInt(value, 0)) return () => link('andExclude', ...namesOf(run));
    if (isInt(value, 1))
      return run.every((each) => keepsPlace(each.key, moved))
        ? () => link('andInclude', ...namesOf(run))
        : undefined;
    // A field that is given its own value would be sent as a 1.
    const reference = pathOf(value, moved) === key ? undefined : referenceOf(value, moved);
    return reference && ((context) => pair(link('and', reference(context)), as(key)));
  });
  if (writers.includes(undefined)) return undefined;
  const heads = runs.map((run) => run[0]!);
  const opens = isInt(heads[0]!.value, 1) && !heads[0]!.comments ? 1 : 0;
  return {
    write: (context) =>
      chain(
        of('Aggregation', 'project', opens ? namesOf(runs[0]!) : []),
        linksOf(heads.slice(opens), writers.slice(opens), context),
      ),
    moved: entries.some(({ value }) => isInt(value, 0)) ? without(moved, entries) : NONE_MOVED,
  };
}

/** `$addFields` and `$set` take any value, which then goes through the mapper. */
export function adding(
  operator: string,
  fields: DocumentValue,
  moved: Moved,
  context: Context,
): Built | undefined {
  const { entries } = fields;
  const isPlain = entries.length > 0 && entries.every(({ key }) => isName(key) && key !== '_id');
  if (
    !isPlain ||
    (operator === '$set' && entries[0]!.comments) ||
    mappingOf(fields, 'filter', context).isBlocked
  )
    return undefined;
  const after = without(moved, entries);
  const write: Writer = () => {
    const links = context.entries(
      guarded(fields, 'filter', context) as DocumentValue,
      (key, value, index) => {
        const expression = value.kind === 'document' ? referenceOf(value, after) : undefined;
        const argument = (): Doc => expression?.(context) ?? context.value(value);
        if (operator === '$addFields') return onField('addFieldWithValue', key, value, context, argument);
        return index
          ? onField('set', key, value, context, argument)
          : newObject('SetOperation', syntax.string(key), argument());
      },
    );
    if (operator === '$set') return chain(links[0]!, links.slice(1));
    return chain(code`${spring('Aggregation')}.addFields()`, [...links, '.build()']);
  };
  return { write, moved: after };
}
