import { classed, method } from '../spellings';
import type { Models, Spellings } from '../spellings';

const EVERY = { comment: 'comment', maxTimeMS: 'max_time' };
const MATCHING = { ...EVERY, collation: 'collation', hint: 'hint', let: 'let' };
const FINDING = {
  ...MATCHING,
  comment: 'comment_option',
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
  ...CHANGING,
  maxTimeMS: 'max_time',
  projection: 'projection',
  sort: 'sort',
  returnDocument: 'return_document',
};

/**
 * The driver's methods, their classes in mongocxx::options, and the setters that both 3.7 and 4.x have. A method
 * with no class takes its options as a document, under the server's names.
 */
export const spellings: Spellings = {
  find: classed('find', 'find', {
    ...FINDING,
    limit: 'limit',
    batchSize: 'batch_size',
    noCursorTimeout: 'no_cursor_timeout',
    cursorType: 'cursor_type',
    maxAwaitTimeMS: 'max_await_time',
  }),
  findOne: classed('find_one', 'find', FINDING),
  aggregate: classed('aggregate', 'aggregate', {
    ...MATCHING,
    allowDiskUse: 'allow_disk_use',
    batchSize: 'batch_size',
    bypassDocumentValidation: 'bypass_document_validation',
    maxAwaitTimeMS: null,
  }),
  countDocuments: classed('count_documents', 'count', {
    ...EVERY,
    collation: 'collation',
    hint: 'hint',
    skip: 'skip',
    limit: 'limit',
  }),
  estimatedDocumentCount: classed('estimated_document_count', 'estimated_document_count', EVERY),
  distinct: classed('distinct', 'distinct', { ...EVERY, collation: 'collation', hint: null }),
  watch: classed('watch', 'change_stream', {
    fullDocument: 'full_document',
    fullDocumentBeforeChange: 'full_document_before_change',
    resumeAfter: 'resume_after',
    startAfter: 'start_after',
    startAtOperationTime: 'start_at_operation_time',
    showExpandedEvents: null,
    batchSize: 'batch_size',
    maxAwaitTimeMS: 'max_await_time',
    collation: 'collation',
    comment: 'comment',
  }),

  insertOne: classed('insert_one', 'insert', INSERTING),
  insertMany: classed('insert_many', 'insert', { ...INSERTING, ordered: 'ordered' }),
  updateOne: classed('update_one', 'update', { ...CHANGING, arrayFilters: 'array_filters', sort: null }),
  updateMany: classed('update_many', 'update', { ...CHANGING, arrayFilters: 'array_filters' }),
  replaceOne: classed('replace_one', 'replace', { ...CHANGING, sort: null }),
  deleteOne: classed('delete_one', 'delete_options', DELETING),
  deleteMany: classed('delete_many', 'delete_options', DELETING),
  findOneAndUpdate: classed('find_one_and_update', 'find_one_and_update', {
    ...MODIFYING,
    arrayFilters: 'array_filters',
  }),
  findOneAndReplace: classed('find_one_and_replace', 'find_one_and_replace', MODIFYING),
  findOneAndDelete: classed('find_one_and_delete', 'find_one_and_delete', {
    ...MATCHING,
    projection: 'projection',
    sort: 'sort',
  }),
  bulkWrite: classed('create_bulk_write', 'bulk_write', { ...INSERTING, ordered: 'ordered', let: 'let' }),

  createIndex: method('create_index', {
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
    comment: null,
    maxTimeMS: null,
    commitQuorum: null,
  }),
  createIndexes: method('indexes().create_many', { comment: null, maxTimeMS: null, commitQuorum: null }),
  dropIndex: method('indexes().drop_one', { comment: null, maxTimeMS: null }),
  dropIndexes: method('indexes().drop_all', { comment: null, maxTimeMS: null }),
  listIndexes: method('list_indexes', { comment: null, batchSize: null }),
  drop: method('drop', { comment: null }),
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
  dropDatabase: method('drop', { comment: null }),
  listCollections: method('list_collections', { nameOnly: null, authorizedCollections: null, comment: null }),
  listCollectionNames: method('list_collection_names', { authorizedCollections: null, comment: null }),
  runCommand: method('run_command', {}),
};

export const MODELS: Models = {
  insertOne: 'insert_one',
  updateOne: 'update_one',
  updateMany: 'update_many',
  replaceOne: 'replace_one',
  deleteOne: 'delete_one',
  deleteMany: 'delete_many',
};
