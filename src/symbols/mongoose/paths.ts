import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Casting, Path, Schema } from './vocabulary';
import { warnOfLeftOut } from './warnings';

const POSITION = /^(\d+|\$(\[\w*\])?)$/;

/** The path that a dotted key leads to or, where there is none, the schema that lacks it. */
export function pathAt(root: Schema, key: string): Path | Schema {
  let path: Path = { type: 'nested', schema: root };
  for (const part of key.split('.')) {
    if (path.item && POSITION.test(part)) {
      path = path.item;
      continue;
    }
    while (path.item) path = path.item;
    if (!path.schema) return path.type === 'mixed' || path.type === 'other' ? { type: path.type } : root;
    const inner = path.schema.paths.get(part);
    if (!inner) return part === root.versionKey && path.schema === root ? { type: 'number' } : path.schema;
    path = inner;
  }
  return path;
}

export const isPath = (found: Path | Schema): found is Path => 'type' in found;

/** Whether Mongoose stores a field that the schema lacks. */
export function keepsStray(schema: Schema, key: string, at: Span, casting: Casting): boolean {
  const { model, evaluation, strict = schema.strict } = casting;
  const root = model.schema!;
  if (root.virtuals.has(key)) {
    warnOfLeftOut(`virtual ${key}`, model, at, evaluation);
    return false;
  }
  if (!strict) return true;
  const lacks = `${model.name}'s schema has no path ${excerpt(key)}`;
  if (schema.isPartial || root.isPartial || root.hasUnseenOptions) {
    evaluation.warn('assumed-mapping', `what is shown of ${lacks}, which is kept all the same`, at);
    return true;
  }
  if (strict === 'throw') refuse('invalid-value', `${lacks}, so Mongoose throws`, at);
  evaluation.warn('lossy-output', `${lacks}, so it is left out, as Mongoose does`, at);
  return false;
}

/** Each path with its dotted key. With `isDeep`, also those of subdocuments. */
export function pathsOf(schema: Schema, isDeep: boolean, above: readonly Schema[] = []): [string, Path][] {
  if (above.includes(schema)) return [];
  return [...schema.paths].flatMap(([key, path]): [string, Path][] => {
    const inner = path.type === 'nested' || isDeep ? (path.item ?? path).schema : undefined;
    const below = inner ? pathsOf(inner, isDeep, [...above, schema]) : [];
    const own: [string, Path][] = path.type === 'nested' ? [] : [[key, path]];
    return [...own, ...below.map(([rest, each]): [string, Path] => [`${key}.${rest}`, each])];
  });
}
