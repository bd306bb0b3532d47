import type { OptionName, Role } from './options';

export type ResultShape =
  | 'cursor'
  | 'changeStream'
  /** A collected cursor. */
  | 'documents'
  | 'optionalDocument'
  /** A command's answer: a document that is always there. */
  | 'reply'
  | 'count'
  /** What distinct gives. */
  | 'values'
  | 'name'
  | 'names'
  | 'insertOneResult'
  | 'insertManyResult'
  | 'updateResult'
  | 'deleteResult'
  | 'bulkWriteResult'
  | 'none';

export interface Parameter {
  readonly name: string;
  readonly role: Role;
  /** When left out of the input it is empty in the IR, never missing. */
  readonly optional?: true;
}

export interface Operation<Option extends OptionName = OptionName> {
  readonly on: readonly ('collection' | 'database' | 'client')[];
  readonly parameters: readonly Parameter[];
  readonly options: readonly Option[];
  readonly result: ResultShape;
  /** Decides which concerns apply. A driver that lacks an `administration` helper runs its command instead. */
  readonly access: 'read' | 'write' | 'administration' | 'command';
}

const required = (name: string, role: Role): Parameter => ({ name, role });
const FILTER = required('filter', 'filter');
const ANY_FILTER: Parameter = { ...FILTER, optional: true };
const UPDATE = required('update', 'update');
const REPLACEMENT = required('replacement', 'replacement');
const PIPELINE = required('pipeline', 'pipeline');
const NAME = required('name', 'string');

const EVERY = ['comment', 'maxTimeMS'] as const;
const MATCHING = [...EVERY, 'collation', 'hint', 'let'] as const;
const FINDING = [
  ...MATCHING,
  'projection',
  'sort',
  'skip',
  'allowDiskUse',
  'allowPartialResults',
  'max',
  'min',
  'returnKey',
  'showRecordId',
] as const;
const CHANGING = [...MATCHING, 'upsert', 'bypassDocumentValidation'] as const;
const INSERTING = [...EVERY, 'bypassDocumentValidation'] as const;
const MODIFYING = [...CHANGING, 'projection', 'sort', 'returnDocument'] as const;

/** The options of one index, as opposed to those of the command that builds it. */
export const INDEX_OPTIONS = [
  'name',
  'unique',
  'sparse',
  'hidden',
  'background',
  'expireAfterSeconds',
  'partialFilterExpression',
  'collation',
  'wildcardProjection',
  'weights',
  'defaultLanguage',
  'languageOverride',
  'textIndexVersion',
  '2dsphereIndexVersion',
  'bits',
  'minLocation',
  'maxLocation',
  'storageEngine',
] as const satisfies OptionName[];

const define =
  (access: Operation['access'], ...on: Operation['on']) =>
  <Option extends OptionName = never>(
    parameters: Parameter[],
    options: readonly Option[],
    result: ResultShape,
  ): Operation<Option> => ({
    on,
    parameters,
    options,
    result,
    access,
  });

const read = define('read', 'collection');
const write = define('write', 'collection');
const administer = define('administration', 'collection');
const administerDatabase = define('administration', 'database');
const readDatabase = define('read', 'database');

const DEFINITIONS = {
  find: read(
    [ANY_FILTER],
    [...FINDING, 'limit', 'batchSize', 'noCursorTimeout', 'cursorType', 'maxAwaitTimeMS'],
    'cursor',
  ),
  findOne: read([ANY_FILTER], FINDING, 'optionalDocument'),
  aggregate: define('read', 'collection', 'database')(
    [{ ...PIPELINE, optional: true }],
    [...MATCHING, 'allowDiskUse', 'batchSize', 'bypassDocumentValidation', 'maxAwaitTimeMS'],
    'cursor',
  ),
  countDocuments: read([ANY_FILTER], [...EVERY, 'collation', 'hint', 'skip', 'limit'], 'count'),
  estimatedDocumentCount: read([], EVERY, 'count'),
  distinct: read([required('fieldName', 'string'), ANY_FILTER], [...EVERY, 'collation', 'hint'], 'values'),
  watch: define(
    'read',
    'collection',
    'database',
    'client',
  )(
    [{ ...PIPELINE, optional: true }],
    [
      'fullDocument',
      'fullDocumentBeforeChange',
      'resumeAfter',
      'startAfter',
      'startAtOperationTime',
      'showExpandedEvents',
      'batchSize',
      'maxAwaitTimeMS',
      'collation',
      'comment',
    ],
    'changeStream',
  ),

  insertOne: write([required('document', 'document')], INSERTING, 'insertOneResult'),
  insertMany: write([required('documents', 'documents')], [...INSERTING, 'ordered'], 'insertManyResult'),
  updateOne: write([FILTER, UPDATE], [...CHANGING, 'arrayFilters', 'sort'], 'updateResult'),
  updateMany: write([FILTER, UPDATE], [...CHANGING, 'arrayFilters'], 'updateResult'),
  replaceOne: write([FILTER, REPLACEMENT], [...CHANGING, 'sort'], 'updateResult'),
  deleteOne: write([FILTER], MATCHING, 'deleteResult'),
  deleteMany: write([FILTER], MATCHING, 'deleteResult'),
  findOneAndUpdate: write([FILTER, UPDATE], [...MODIFYING, 'arrayFilters'], 'optionalDocument'),
  findOneAndReplace: write([FILTER, REPLACEMENT], MODIFYING, 'optionalDocument'),
  findOneAndDelete: write([FILTER], [...MATCHING, 'projection', 'sort'], 'optionalDocument'),
  /** Its writes are the call's `requests`. */
  bulkWrite: write([], [...INSERTING, 'ordered', 'let'], 'bulkWriteResult'),

  createIndex: administer([required('keys', 'keys')], [...INDEX_OPTIONS, ...EVERY, 'commitQuorum'], 'name'),
  /** Its indexes are the call's `requests`, each a createIndex. */
  createIndexes: administer([], [...EVERY, 'commitQuorum'], 'names'),
  dropIndex: administer([required('index', 'hint')], EVERY, 'none'),
  dropIndexes: administer([], EVERY, 'none'),
  listIndexes: read([], ['comment', 'batchSize'], 'cursor'),
  drop: administer([], ['comment'], 'none'),
  createCollection: administerDatabase(
    [NAME],
    [
      'capped',
      'size',
      'maxDocuments',
      'validator',
      'validationLevel',
      'validationAction',
      'collation',
      'timeseries',
      'expireAfterSeconds',
      'clusteredIndex',
      'changeStreamPreAndPostImages',
      'storageEngine',
      'indexOptionDefaults',
      'comment',
    ],
    'none',
  ),
  createView: administerDatabase(
    [NAME, required('viewOn', 'string'), PIPELINE],
    ['collation', 'comment'],
    'none',
  ),
  dropDatabase: administerDatabase([], ['comment'], 'none'),
  listCollections: readDatabase([ANY_FILTER], ['nameOnly', 'authorizedCollections', 'comment'], 'cursor'),
  listCollectionNames: readDatabase([ANY_FILTER], ['authorizedCollections', 'comment'], 'names'),
  runCommand: define('command', 'database')([required('command', 'document')], [], 'reply'),
};

export type OperationName = keyof typeof DEFINITIONS;

/** The options that one operation takes. */
export type OptionNameOf<Name extends OperationName> = (typeof DEFINITIONS)[Name]['options'][number];

/** The one table that every visitor reads into and every generator writes from. */
export const OPERATIONS: Readonly<Record<OperationName, Operation>> = DEFINITIONS;

/** The writes that a bulkWrite may hold, with the options that belong to each one. */
export const WRITE_REQUESTS = {
  insertOne: [],
  updateOne: ['upsert', 'arrayFilters', 'collation', 'hint', 'sort'],
  updateMany: ['upsert', 'arrayFilters', 'collation', 'hint'],
  replaceOne: ['upsert', 'collation', 'hint', 'sort'],
  deleteOne: ['collation', 'hint'],
  deleteMany: ['collation', 'hint'],
} as const satisfies Partial<Record<OperationName, readonly OptionName[]>>;

export type WriteName = keyof typeof WRITE_REQUESTS;
