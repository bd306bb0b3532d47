import { method } from '../spellings';
import type { Models, Spellings } from '../spellings';

const EVERY = { comment: 'comment', maxTimeMS: 'max_time' };
const MATCHING = { ...EVERY, collation: 'collation', hint: 'hint', let: 'let_vars' };
const FINDING = {
  ...MATCHING,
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

/** The driver's methods and setters. */
export const spellings: Spellings = {
  find: method('find', {
    ...FINDING,
    limit: 'limit',
    batchSize: 'batch_size',
    noCursorTimeout: 'no_cursor_timeout',
    cursorType: 'cursor_type',
    maxAwaitTimeMS: 'max_await_time',
  }),
  findOne: method('find_one', { ...FINDING, allowDiskUse: null }),
  aggregate: method('aggregate', {
    ...MATCHING,
    allowDiskUse: 'allow_disk_use',
    batchSize: 'batch_size',
    bypassDocumentValidation: 'bypass_document_validation',
    maxAwaitTimeMS: 'max_await_time',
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
  // The driver would put a comment inside the $changeStream stage, which the server rejects.
  watch: method('watch', {
    fullDocument: 'full_document',
    fullDocumentBeforeChange: 'full_document_before_change',
    resumeAfter: 'resume_after',
    startAfter: 'start_after',
    startAtOperationTime: 'start_at_operation_time',
    showExpandedEvents: 'show_expanded_events',
    batchSize: 'batch_size',
    maxAwaitTimeMS: 'max_await_time',
    collation: 'collation',
    comment: null,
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
  bulkWrite: method('bulk_write', { ...INSERTING, ordered: 'ordered', let: 'let_vars' }),

  // The setter for background is deprecated.
  createIndex: method('create_index', {
    ...EVERY,
    name: 'name',
    unique: 'unique',
    sparse: 'sparse',
    hidden: 'hidden',
    background: null,
    expireAfterSeconds: 'expire_after',
    partialFilterExpression: 'partial_filter_expression',
    collation: 'collation',
    wildcardProjection: 'wildcard_projection',
    weights: 'weights',
    defaultLanguage: 'default_language',
    languageOverride: 'language_override',
    textIndexVersion: 'text_index_version',
    '2dsphereIndexVersion': 'sphere_2d_index_version',
    bits: 'bits',
    minLocation: 'min',
    maxLocation: 'max',
    storageEngine: 'storage_engine',
    commitQuorum: 'commit_quorum',
  }),
  createIndexes: method('create_indexes', { ...EVERY, commitQuorum: 'commit_quorum' }),
  dropIndex: method('drop_index', EVERY),
  dropIndexes: method('drop_indexes', EVERY),
  listIndexes: method('list_indexes', { comment: 'comment', batchSize: 'batch_size' }),
  drop: method('drop', { comment: null }),
  createCollection: method('create_collection', {
    capped: 'capped',
    size: 'size',
    maxDocuments: 'max',
    validator: 'validator',
    validationLevel: 'validation_level',
    validationAction: 'validation_action',
    collation: 'collation',
    timeseries: 'timeseries',
    expireAfterSeconds: 'expire_after_seconds',
    clusteredIndex: null,
    changeStreamPreAndPostImages: null,
    storageEngine: 'storage_engine',
    indexOptionDefaults: null,
    comment: 'comment',
  }),
  createView: method('create_collection', { collation: 'collation', comment: 'comment' }),
  dropDatabase: method('drop', { comment: null }),
  listCollections: method('list_collections', {
    nameOnly: null,
    authorizedCollections: 'authorized_collections',
    comment: 'comment',
  }),
  listCollectionNames: method('list_collection_names', {
    authorizedCollections: 'authorized_collections',
    comment: 'comment',
  }),
  runCommand: method('run_command', {}),
};

export const MODELS: Models = {
  insertOne: 'InsertOneModel',
  updateOne: 'UpdateOneModel',
  updateMany: 'UpdateManyModel',
  replaceOne: 'ReplaceOneModel',
  deleteOne: 'DeleteOneModel',
  deleteMany: 'DeleteManyModel',
};
