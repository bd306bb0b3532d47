// The values and documents that Mongoose makes of what it is given.
import { markHeld, readAt } from '../../evaluator/fresh-values';
import { isRunTime } from '../../evaluator/run-time/types';
import { isUndefined } from '../../evaluator/terms';
import type { Evaluation } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { fieldOf, isEmpty } from '../../ir/values';
import type { DocumentValue, Entry, Value } from '../../ir/values';
import { isPath, keepsStray, pathAt } from './paths';
import { assumedId, castScalar, contentOf, idsAtRunTime, warnOfRunTime } from './scalars';
import type { Casting, Path, Schema } from './vocabulary';
import { warnOfLeftOut, warnOfWhole } from './warnings';

/** A document with each entry changed, or left out for undefined. The value itself where nothing changes. */
export function mapEntries(
  value: Value,
  content: DocumentValue,
  change: (entry: Entry) => Value | undefined,
): Value {
  const entries = content.entries.flatMap((entry) => {
    const changed = change(entry);
    return changed === entry.value ? entry : changed ? { ...entry, value: changed } : [];
  });
  const isSame = content.entries.every((entry, index) => entry === entries[index]);
  return isSame ? value : build.document(entries, value);
}

export function mapItems(value: Value, items: readonly Value[], change: (item: Value) => Value): Value {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? value : build.array(changed, value);
}

export const currentTime = (at: Span, { recording }: Evaluation): Value =>
  readAt(recording.tick, build.now(0, at));

export function newId(at: Span): Value {
  const id = build.bare('newObjectId', { start: at.start, end: at.start });
  markHeld(id);
  return id;
}

export function castValue(value: Value, path: Path, casting: Casting): Value {
  const { model, evaluation } = casting;
  const content = contentOf(value, evaluation);
  if (path.leftOut) warnOfLeftOut(path.leftOut, model, value, evaluation);
  if (path.type === 'mixed' || content.kind === 'null') return value;
  if (path.type === 'other') {
    const message = `this is not cast to the type that ${model.name}'s schema gives it`;
    if (!/^(binary|decimal128|int64)$/.test(content.kind)) evaluation.warn('lossy-output', message, value);
    return value;
  }
  if (path.type !== 'array' && path.type !== 'nested' && path.type !== 'subdocument')
    return castScalar(value, path.type, path, casting);
  if (isRunTime(content)) {
    if (path.item?.type === 'objectId') return idsAtRunTime(value, evaluation);
    if (path.item?.type !== 'mixed') warnOfRunTime(value, casting);
    return value;
  }
  const { item, schema } = path;
  if (item)
    return content.kind === 'array'
      ? mapItems(value, content.elements, (each) => castValue(each, item, casting))
      : build.array([castValue(value, item, casting)], value);
  if (content.kind !== 'document')
    refuse('invalid-value', `${model.name}'s schema has a document here, and this is none`, value);
  const entries = entriesFor(content, schema!, casting, path.type === 'nested');
  return build.document([...entries, ...timestampsFor(entries, schema!, value, evaluation)], value);
}

/** What a path holds where it is given nothing. */
export function defaultOf(key: string, path: Path, { start }: Span, casting: Casting): Value | undefined {
  const { model, evaluation } = casting;
  const { fallback, type } = path;
  const at = { start, end: start };
  if (fallback === 'fresh') return type === 'date' ? currentTime(at, evaluation) : newId(at);
  if (fallback === 'computed') return void warnOfLeftOut(`default for ${key}`, model, at, evaluation);
  if (fallback === 'none') return undefined;
  if (fallback) return castValue({ ...fallback, ...at }, path, casting);
  if (type !== 'nested') return type === 'array' ? build.array([], at) : undefined;
  const inner = entriesFor(build.document([], at), path.schema!, casting, true);
  return inner.length ? build.document(inner, at) : undefined;
}

/** `"a.b": 1` sets the field b of a. */
function withDotsFollowed({ entries }: DocumentValue, schema: Schema): Map<string, Entry> {
  const given = new Map<string, Entry>();
  for (const entry of entries) {
    if (isUndefined(entry.value)) continue;
    const [first = '', ...rest] = entry.key.split('.');
    const earlier = given.get(first)?.value;
    if (!rest.length || !schema.paths.has(first)) given.set(entry.key, entry);
    else {
      const inner = [
        ...(earlier?.kind === 'document' ? earlier.entries : []),
        { ...entry, key: rest.join('.') },
      ];
      given.set(first, build.entry(first, build.document(inner, entry)));
    }
  }
  return given;
}

/** Mongoose puts the fields in the schema's order, and after them the defaults that it has to make. */
function entriesFor(document: DocumentValue, schema: Schema, casting: Casting, isNested = false): Entry[] {
  const given = withDotsFollowed(document, schema);
  const early: Entry[] = [];
  const late: Entry[] = [];
  for (const [key, path] of schema.paths) {
    const entry = given.get(key);
    given.delete(key);
    const value = entry ? castValue(entry.value, path, casting) : defaultOf(key, path, document, casting);
    if (!value || (schema.minimizes && value.kind === 'document' && isEmpty(value))) continue;
    const isLate = !entry && (isNested || path.fallback === 'fresh' || Boolean(path.item?.schema));
    if (isLate && key === '_id') late.unshift(build.entry(key, value));
    else (isLate ? late : early).push({ ...(entry ?? build.entry(key, value)), value });
  }
  const strays = [...given.values()].filter(
    (entry) => isPath(pathAt(schema, entry.key)) || keepsStray(schema, entry.key, entry, casting),
  );
  return [...early, ...strays, ...late];
}

function timestampsFor(
  entries: readonly Entry[],
  schema: Schema,
  { start }: Span,
  evaluation: Evaluation,
): Entry[] {
  const has = (name?: string): Entry | undefined => entries.find(({ key }) => key === name);
  const time = has(schema.createdAt)?.value ?? currentTime({ start, end: start }, evaluation);
  return [schema.createdAt, schema.updatedAt].flatMap((key) =>
    key && !has(key) ? build.entry(key, { ...time }) : [],
  );
}

export interface Making {
  /** Each puts the version key and the timestamps in another place. */
  readonly by: 'save' | 'insertMany' | 'replaceOne' | 'findOneAndReplace';
  readonly hasTimestamps?: boolean;
  readonly validates?: boolean;
}

function checkRequired(entries: readonly Entry[], { model }: Casting, at: Span): void {
  const { paths, hooks, leftOut } = model.schema!;
  if (hooks.size || leftOut.size) return;
  for (const [key, { isRequired, fallback }] of paths)
    if (isRequired && !fallback && !entries.some((entry) => entry.key === key))
      refuse('invalid-value', `${model.name}'s schema requires ${key}, so Mongoose does not store this`, at);
}

/** The whole document that is stored. It has no `_id` unless it is given one. */
export function storedDocument(
  value: Value,
  { by, hasTimestamps = true, validates }: Making,
  casting: Casting,
): Value {
  const { model, evaluation } = casting;
  const { schema } = model;
  const content = contentOf(value, evaluation);
  if (content.kind !== 'document') return (warnOfWhole('document', casting, value), value);
  if (!schema)
    return mapEntries(value, content, (entry) => {
      if (isUndefined(entry.value)) return undefined;
      return entry.key === '_id' ? assumedId(entry.value, casting) : entry.value;
    });
  const id = schema.paths.get('_id');
  const makesId =
    (id?.type === 'objectId' || id?.fallback === 'fresh') && id.type !== 'date' && !fieldOf(content, '_id');
  const entries = entriesFor(content, schema, casting).filter(({ key }) => key !== '_id' || !makesId);
  if (validates) checkRequired(entries, casting, value);
  const times = hasTimestamps ? timestampsFor(entries, schema, value, evaluation) : [];
  const { versionKey } = schema;
  const version =
    versionKey && by !== 'findOneAndReplace' && !fieldOf(content, versionKey)
      ? [build.entry(versionKey, build.int32(0, { start: value.start, end: value.start }))]
      : [];
  return build.document(
    [...entries, ...(by === 'insertMany' ? [...version, ...times] : [...times, ...version])],
    value,
  );
}
