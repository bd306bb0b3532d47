import { method } from '../spellings';
import type { Models, Spellings } from '../spellings';

const EVERY = { comment: 'comment', maxTimeMS: 'maxTimeMS' };
const MATCHING = { ...EVERY, collation: 'collation', hint: 'hint', let: 'let' };
const FINDING = {
  ...MATCHING,
  maxTimeMS: 'max_time_ms',
  projection: 'projection',
  sort: 'sort',
  skip: 'skip',
  allowDiskUse: 'allow_disk_use',
  allowPartialResults: 'allow_partial_results',
  max: 'max',
  min: 'min',
  returnKey: 'return_key',
  showRecordId: 'show_record_id',
};
const INSERTING = {
  comment: 'comment',
  maxTimeMS: null,
  bypassDocumentValidation: 'bypass_document_validation',
};
const DELETING = { ...MATCHING, maxTimeMS: null };
const CHANGING = { ...DELETING, upsert: 'upsert', bypassDocumentValidation: 'bypass_document_validation' };
const MODIFYING = {
  ...MATCHING,
  upsert: 'upsert',
  bypassDocumentValidation: 'bypassDocumentValidation',
  projection: 'projection',
  sort: 'sort',
  returnDocument: 'return_document',
};

/** PyMongo's methods and keywords. It passes those in camelCase to the server as they are. */
export const spellings: Spellings = {
  find: method('find', {
    ...FINDING,
    limit: 'limit',
    batchSize: 'batch_size',
    noCursorTimeout: 'no_cursor_timeout',
    cursorType: 'cursor_type',
    maxAwaitTimeMS: 'max_await_time_ms',
  }),
  findOne: method('find_one', FINDING),
  aggregate: method('aggregate', {
    ...MATCHING,
    allowDiskUse: 'allowDiskUse',
    batchSize: 'batchSize',
    bypassDocumentValidation: 'bypassDocumentValidation',
    maxAwaitTimeMS: 'maxAwaitTimeMS',
  }),
  countDocuments: method('count_documents', {
    ...EVERY,
    collation: 'collation',
    hint: 'hint',
    skip: 'skip',
    limit: 'limit',
  }),
  estimatedDocumentCount: method('estimated_document_count', EVERY),
  distinct: method('distinct', { ...EVERY, collation: 'collation', hint: 'hint' }),
  // PyMongo takes a collation here and never sends it.
  watch: method('watch', {
    fullDocument: 'full_document',
    fullDocumentBeforeChange: 'full_document_before_change',
    resumeAfter: 'resume_after',
    startAfter: 'start_after',
    startAtOperationTime: 'start_at_operation_time',
    showExpandedEvents: 'show_expanded_events',
    batchSize: 'batch_size',
    maxAwaitTimeMS: 'max_await_time_ms',
    collation: null,
    comment: 'comment',
  }),

  insertOne: method('insert_one', INSERTING),
  insertMany: method('insert_many', { ...INSERTING, ordered: 'ordered' }),
  updateOne: method('update_one', { ...CHANGING, arrayFilters: 'array_filters', sort: 'sort' }),
  updateMany: method('update_many', { ...CHANGING, arrayFilters: 'array_filters' }),
  replaceOne: method('replace_one', { ...CHANGING, sort: 'sort' }),
  deleteOne: method('delete_one', DELETING),
  deleteMany: method('delete_many', DELETING),
  findOneAndUpdate: method('find_one_and_update', { ...MODIFYING, arrayFilters: 'array_filters' }),
  findOneAndReplace: method('find_one_and_replace', MODIFYING),
  findOneAndDelete: method('find_one_and_delete', { ...MATCHING, projection: 'projection', sort: 'sort' }),
  bulkWrite: method('bulk_write', { ...INSERTING, ordered: 'ordered', let: 'let' }),

  // PyMongo would put commitQuorum inside the index.
  createIndex: method('create_index', {
    ...EVERY,
    name: 'name',
    unique: 'unique',
    sparse: 'sparse',
    hidden: 'hidden',
    background: 'background',
    expireAfterSeconds: 'expireAfterSeconds',
    partialFilterExpression: 'partialFilterExpression',
    collation: 'collation',
    wildcardProjection: 'wildcardProjection',
    weights: 'weights',
    defaultLanguage: 'default_language',
    languageOverride: 'language_override',
    textIndexVersion: 'textIndexVersion',
    '2dsphereIndexVersion': '2dsphereIndexVersion',
    bits: 'bits',
    minLocation: 'min',
    maxLocation: 'max',
    storageEngine: 'storageEngine',
    commitQuorum: null,
  }),
  createIndexes: method('create_indexes', { ...EVERY, commitQuorum: 'commitQuorum' }),
  dropIndex: method('drop_index', EVERY),
  dropIndexes: method('drop_indexes', EVERY),
  listIndexes: method('list_indexes', { comment: 'comment', batchSize: null }),
  drop: method('drop', { comment: 'comment' }),
  createCollection: method('create_collection', {
    capped: 'capped',
    size: 'size',
    maxDocuments: 'max',
    validator: 'validator',
    validationLevel: 'validationLevel',
    validationAction: 'validationAction',
    collation: 'collation',
    timeseries: 'timeseries',
    expireAfterSeconds: 'expireAfterSeconds',
    clusteredIndex: 'clusteredIndex',
    changeStreamPreAndPostImages: 'changeStreamPreAndPostImages',
    storageEngine: 'storageEngine',
    indexOptionDefaults: 'indexOptionDefaults',
    comment: 'comment',
  }),
  createView: method('create_collection', { collation: 'collation', comment: 'comment' }),
  dropDatabase: method('client.drop_database', { comment: 'comment' }),
  listCollections: method('list_collections', {
    nameOnly: 'nameOnly',
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  listCollectionNames: method('list_collection_names', {
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  runCommand: method('command', {}),
};

export const MODELS: Models = {
  insertOne: 'InsertOne',
  updateOne: 'UpdateOne',
  updateMany: 'UpdateMany',
  replaceOne: 'ReplaceOne',
  deleteOne: 'DeleteOne',
  deleteMany: 'DeleteMany',
};
