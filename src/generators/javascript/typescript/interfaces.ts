// The interface that a collection's documents are given.
import { pascalCase } from '../../../ir/text';
import { block, code, needs } from '../../../layout';
import type { Doc } from '../../../layout';
import { keyText } from '../../families/ecmascript/literals';
import { words } from '../../names';
import type { Field, Schema } from './cells';

const DRIVER_TYPES = words(`
  AbstractCursor AggregationCursor AnyBulkWriteOperation BSONRegExp BSONSymbol Binary BulkWriteResult ChangeStream
  ClientSession Code Collection CreateCollectionOptions Db Decimal128 DeleteResult Document Double Filter
  FindCursor InsertManyResult InsertOneResult Long MaxKey MinKey MongoClient MongoError ObjectId Sort Timestamp
  UUID UpdateFilter UpdateResult W WithId
`);
const OTHER_TYPES = words(`
  Array Boolean Date Error Function Map MongoBulkWriteError MongoServerError Number Object Promise Proxy RangeError
  ReadPreference Record RegExp Set String Symbol TypeError
`);

/** A type's text, with the imports that it needs. */
export const typeDoc = (text: string): Doc =>
  text
    .split(/\W+/)
    .reduce<Doc>((doc, name) => (DRIVER_TYPES.has(name) ? needs(`type ${name}`, doc) : doc), text);

const singular = (name: string): string =>
  name
    .replace(/(?<=[^aeiouv])(?<!ser|spec|cook)ies$/i, 'y')
    .replace(/(?<=ss|x|[cs]h|tatus)es$|(?<=[^isu])(?<!series|species|news)s$/i, '');

const isOptional = (field: Field, { inserts, hasOtherFields }: Schema): boolean =>
  hasOtherFields || field.inserts < inserts || field.isTested || (field.isOptional && !field.isRead);

function isDeclared(key: string, { cell, isLeftOut, limits }: Field): boolean {
  if (key === '_id') return true;
  const isInherited = key in Object.prototype;
  return !isLeftOut && !isInherited && [...limits].every((limit) => limit.test(cell.text([])));
}

/** Gives each cell the kinds that follow from all that is known of the schema. */
export function settle(schema: Schema): void {
  const { cell: id } = schema.field('_id');
  if (id.isUnknown) {
    const isOpen = id.kinds.delete('unknown') || id.root.isSupplied;
    for (const kind of isOpen ? ['ObjectId', 'string', 'number'] : ['ObjectId']) id.kinds.add(kind);
  }
  for (const [key, field] of schema.fields)
    if (key !== '_id' && field.isRead && isOptional(field, schema)) field.cell.kinds.add('undefined');
}

/** Whether its interface lists every field that the code inserts or reads, and so need not allow others. */
export function isClosed({ root: schema }: Schema): boolean {
  if (!schema.changesLists || schema.hasOtherFields || schema.isReplaced || schema.isGiven) return false;
  return [...schema.fields].every(
    ([key, field]) => isDeclared(key, field) || !(field.inserts || field.isRead),
  );
}

/** Whether the interface gives the field a type. Any other is read from a `Document`. */
export function isTyped(schema: Schema, key: string): boolean {
  const field = schema.field(key);
  const isNeeded = (field.inserts > 0 || field.isRead) && field.cell.isUnknown && isClosed(schema);
  return (
    key === '_id' || (!schema.root.isGiven && isDeclared(key, field) && (!field.cell.isUnknown || isNeeded))
  );
}

function members(schema: Schema): Doc[] {
  const all = [...schema.fields].flatMap(([key, field]) => {
    const { cell } = field;
    const type = cell.text(['null']);
    if (key === '_id' && type === 'ObjectId') return [];
    if (!isTyped(schema, key)) return [];
    // The driver's types take a required `_id` that is any document for a mistake.
    const mayLack =
      isOptional(field, schema) ||
      cell.kinds.has('undefined') ||
      (key === '_id' && cell.kinds.has('Document'));
    return code`${keyText(key)}${mayLack ? '?' : ''}: ${typeDoc(type)};`;
  });
  return all.length || !isClosed(schema) ? all : [code`_id?: ${typeDoc('ObjectId')};`];
}

/** Names the schemas of one script, and gives `define` the interface of each when it is first named. */
export class Interfaces {
  readonly definitions = new Set<Doc>();
  private readonly names = new Map<Schema, string>();
  private readonly taken = new Set<string>();

  constructor(private readonly define: (name: string, definition: Doc) => void) {}

  nameOf({ root: schema }: Schema): string {
    if (!this.names.has(schema)) this.names.set(schema, this.declare(schema));
    return this.names.get(schema)!;
  }

  private declare(schema: Schema): string {
    const lines = schema.isGiven ? [] : members(schema);
    if (!lines.length) return 'Document';
    const title = singular(schema.title).replace(/[^A-Za-z\d]+(.?)/g, (_, next: string) =>
      next.toUpperCase(),
    );
    const word = pascalCase(title.replace(/^\d+/, '')) || 'Item';
    const base =
      DRIVER_TYPES.has(word) || OTHER_TYPES.has(word) || !/[a-z]/.test(word) ? `${word}Document` : word;
    let name = base;
    for (let repeat = 2; this.taken.has(name); repeat++) name = base + repeat;
    this.taken.add(name);
    const head = code`interface ${name}${isClosed(schema) ? '' : code` extends ${typeDoc('Document')}`} {`;
    const definition = block(head, lines, '}');
    this.definitions.add(definition);
    this.define(`interface ${name}`, definition);
    return name;
  }
}
