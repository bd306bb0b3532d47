// Reads a schema's paths and options.
import { NOWHERE } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import type { Path, Schema } from './vocabulary';
import { constantOf, scalarOf } from './written';
import type { Written } from './written';

const TYPES: Readonly<Record<string, Path['type']>> = {
  string: 'string',
  number: 'number',
  boolean: 'boolean',
  bool: 'boolean',
  date: 'date',
  objectid: 'objectId',
  mixed: 'mixed',
  object: 'mixed',
  array: 'array',
};
const SETTERS = { lowercase: 'lower', uppercase: 'upper', trim: 'trim' } as const;
const VALIDATORS = /^(required|validate|enum|match|min|max|(min|max)[lL]ength)$/;
const INDEXES = /^(index|unique|sparse|text|expires)$/;
const LEFT_OUT: Readonly<Record<string, string>> = {
  set: 'setter',
  cast: 'cast',
  alias: 'alias',
  immutable: 'immutable option',
};
const CURRENT_TIME = /^(Date\.now|\(\)\s*=>\s*(Date\.now|new Date)\(\))$/;
const NEW_ID = /^\(\)\s*=>\s*new (\w+\.)*ObjectId\(\)$/;

/** The options that change nothing which an operation sends. */
const QUIET_OPTIONS =
  /^(toJSON|toObject|id|auto(Index|Create|SearchIndex)|buffer\w+|capped|timeseries|expire\w+|methods|statics|query|virtuals|validateBeforeSave|optimisticConcurrency|suppress\w+|usePushEach|discriminatorKey|selectPopulatedPaths|strictPopulate|typeKey|_id)$/;

const emptySchema = (): Schema => ({
  paths: new Map(),
  strict: true,
  minimizes: true,
  hooks: new Set(),
  virtuals: new Set(),
  leftOut: new Set(),
});

function withId(schema: Schema, hasId: boolean): Schema {
  if (hasId && !schema.paths.has('_id')) schema.paths.set('_id', { type: 'objectId', fallback: 'fresh' });
  return schema;
}

function fallbackOf(written: Written, { type }: Path): Path['fallback'] {
  const text = written.kind === 'name' ? written.name : written.kind === 'code' && written.text;
  if (text === 'undefined') return 'none';
  if ((type === 'objectId' || type === 'mixed') && NEW_ID.test(text || '')) return 'fresh';
  return type === 'date' && CURRENT_TIME.test(text || '')
    ? 'fresh'
    : (constantOf(written, NOWHERE) ?? 'computed');
}

class Definitions {
  constructor(
    private readonly root: Schema,
    private readonly typeKey: string,
  ) {}

  addTo(schema: Schema, written: Written | undefined): Schema {
    if (written?.kind === 'schema')
      for (const [key, path] of written.schema.paths) schema.paths.set(key, path);
    else if (written?.kind === 'fields')
      for (const [key, field] of written.fields) {
        if (key === '_id' && scalarOf(field) === false) continue;
        const keys = key.split('.');
        const last = keys.pop()!;
        keys.reduce((outer, each) => this.nested(outer, each), schema).paths.set(last, this.path(field));
      }
    const shown = written?.kind === 'schema' ? written.schema : written?.kind === 'fields' && written;
    if (written && (!shown || shown.isPartial)) schema.isPartial = true;
    return schema;
  }

  private inner(): Schema {
    return { ...emptySchema(), strict: this.root.strict };
  }

  private nested({ paths }: Schema, key: string): Schema {
    if (!paths.get(key)?.schema) paths.set(key, { type: 'nested', schema: this.inner() });
    return paths.get(key)!.schema!;
  }

  /** `{ type: { type: String } }` is a field that is called "type". */
  private typeIn(written: Written): Written | undefined {
    const type = written.kind === 'fields' ? written.fields.get(this.typeKey) : undefined;
    return type?.kind === 'fields' && this.typeKey === 'type' && type.fields.has('type') ? undefined : type;
  }

  private bare(written: Written, isSubdocument: boolean): Path {
    switch (written.kind) {
      case 'schema':
        this.root.hasValidators ||= written.schema.hasValidators;
        this.root.hasIndexes ||= written.schema.hasIndexes;
        for (const hook of written.schema.hooks) this.root.hooks.add(hook);
        return { type: 'subdocument', schema: written.schema };
      case 'list':
        return {
          type: 'array',
          item: written.items[0] ? this.path(written.items[0], true) : { type: 'mixed' },
        };
      case 'fields': {
        if (!written.fields.size && !written.isPartial) return { type: 'mixed' };
        const schema = this.addTo(this.inner(), written);
        if (!isSubdocument) return { type: 'nested', schema };
        return { type: 'subdocument', schema: withId(schema, scalarOf(written.fields.get('_id')) !== false) };
      }
      default: {
        const name = written.kind === 'name' ? written.name.split('.').at(-1) : scalarOf(written);
        const type = lookUp(TYPES, String(name).toLowerCase()) ?? 'other';
        return type === 'array' ? { type, item: { type: 'mixed' } } : { type };
      }
    }
  }

  private path(written: Written, isItem = false): Path {
    const type = this.typeIn(written);
    if (!type || written.kind !== 'fields') return this.bare(written, isItem);
    const path = this.bare(type, true);
    if (written.isPartial) path.leftOut = 'options that are not shown';
    for (const [name, option] of written.fields) {
      const scalar = scalarOf(option);
      const setter = lookUp(SETTERS, name);
      if (name === 'default') path.fallback = fallbackOf(option, path);
      else if (name === 'select' && typeof scalar === 'boolean') path.isSelected = scalar;
      else if (name === '_id' && scalar === false) this.withoutId(path.item ?? path);
      else if (scalar === false) continue;
      else if (name === 'auto' && path.type === 'objectId') path.fallback = 'fresh';
      else if (setter) ((path.item ?? path).setters ??= []).push(setter);
      else if (INDEXES.test(name)) this.root.hasIndexes = true;
      else if (VALIDATORS.test(name)) this.root.hasValidators = true;
      path.leftOut ??= lookUp(LEFT_OUT, name);
      if (name === 'required')
        path.isRequired = scalarOf(option.kind === 'list' ? option.items[0] : option) === true;
    }
    return path;
  }

  private withoutId(path: Path): void {
    if (!path.schema) return;
    path.schema = { ...path.schema, paths: new Map(path.schema.paths) };
    path.schema.paths.delete('_id');
  }
}

function setTimestamps(schema: Schema, written: Written): void {
  if (written.kind !== 'fields' && typeof scalarOf(written) !== 'boolean')
    return void schema.leftOut.add('timestamps');
  const fields = written.kind === 'fields' ? written.fields : undefined;
  if (fields?.has('currentTime')) schema.leftOut.add('currentTime option');
  for (const role of ['createdAt', 'updatedAt'] as const) {
    const given = fields ? (scalarOf(fields.get(role)) ?? true) : scalarOf(written);
    const name = (schema[role] = typeof given === 'string' ? given : given ? role : undefined);
    if (name && !schema.paths.has(name)) schema.paths.set(name, { type: 'date' });
  }
}

export function setSchemaOption(schema: Schema, name: string, written: Written): void {
  const scalar = scalarOf(written);
  if (name === 'timestamps') setTimestamps(schema, written);
  else if (name === 'collection') {
    schema.collection = constantOf(written, NOWHERE);
    schema.hasUnseenOptions ||= !schema.collection;
  } else if (name === 'versionKey' && scalar !== undefined)
    schema.versionKey = typeof scalar === 'string' ? scalar : scalar ? '__v' : undefined;
  else if (name === 'strict' && (typeof scalar === 'boolean' || scalar === 'throw')) schema.strict = scalar;
  else if (name === 'strictQuery' && typeof scalar === 'boolean') schema.strictQuery = scalar;
  else if (name === 'minimize' && typeof scalar === 'boolean') schema.minimizes = scalar;
  else if (!QUIET_OPTIONS.test(name)) schema.leftOut.add(`${name} option`);
  if (name === 'virtuals' && written.kind === 'fields')
    for (const virtual of written.fields.keys()) schema.virtuals.add(virtual);
}

export function addPaths(schema: Schema, written: Written | undefined): void {
  new Definitions(schema, 'type').addTo(schema, written);
}

export function schemaOf(definition: Written | undefined, options?: Written): Schema {
  const schema: Schema = { ...emptySchema(), versionKey: '__v' };
  const given = options?.kind === 'fields' ? options.fields : new Map<string, Written>();
  schema.hasUnseenOptions = options && (options.kind !== 'fields' || options.isPartial);
  // Nested paths take `strict` from the schema, and the timestamps come after its own paths.
  const strict = given.get('strict');
  if (strict) setSchemaOption(schema, 'strict', strict);
  new Definitions(schema, String(scalarOf(given.get('typeKey')) ?? 'type')).addTo(schema, definition);
  const ids = [given.get('_id'), definition?.kind === 'fields' ? definition.fields.get('_id') : undefined];
  withId(
    schema,
    ids.every((each) => scalarOf(each) !== false),
  );
  for (const [name, option] of given) setSchemaOption(schema, name, option);
  return schema;
}
