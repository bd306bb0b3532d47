import { method } from '../spellings';
import type { Models, Spellings } from '../spellings';

const EVERY = { comment: 'comment', maxTimeMS: 'max_time_ms' };
const MATCHING = { ...EVERY, collation: 'collation', hint: 'hint', let: 'let' };
const FINDING = {
  ...MATCHING,
  projection: 'projection',
  sort: 'sort',
  skip: 'skip',
  allowDiskUse: 'allow_disk_use',
  allowPartialResults: 'allow_partial_results',
  max: 'max_value',
  min: 'min_value',
  returnKey: 'return_key',
  showRecordId: 'show_disk_loc',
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
  maxTimeMS: 'max_time_ms',
  projection: 'projection',
  sort: 'sort',
  returnDocument: 'return_document',
};

/**
 * The driver's methods and keywords. It hands those in camelCase to the server as they are, and would ignore most
 * of those marked null without a word.
 */
export const spellings: Spellings = {
  find: method('find', {
    ...FINDING,
    limit: 'limit',
    batchSize: 'batch_size',
    noCursorTimeout: 'no_cursor_timeout',
    cursorType: 'cursor_type',
    maxAwaitTimeMS: 'max_await_time_ms',
  }),
  findOne: method('find', FINDING),
  // The driver would send maxAwaitTimeMS as maxTimeMS.
  aggregate: method('aggregate', {
    ...MATCHING,
    allowDiskUse: 'allow_disk_use',
    batchSize: 'batch_size',
    bypassDocumentValidation: 'bypass_document_validation',
    maxAwaitTimeMS: null,
  }),
  countDocuments: method('count_documents', {
    ...EVERY,
    collation: 'collation',
    hint: 'hint',
    skip: 'skip',
    limit: 'limit',
  }),
  estimatedDocumentCount: method('estimated_document_count', EVERY),
  distinct: method('distinct', { ...EVERY, collation: 'collation', hint: null }),
  watch: method('watch', {
    fullDocument: 'full_document',
    fullDocumentBeforeChange: 'full_document_before_change',
    resumeAfter: 'resume_after',
    startAfter: 'start_after',
    startAtOperationTime: 'start_at_operation_time',
    showExpandedEvents: 'show_expanded_events',
    batchSize: 'batch_size',
    maxAwaitTimeMS: 'max_await_time_ms',
    collation: 'collation',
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

  createIndex: method('indexes.create_one', {
    name: 'name',
    unique: 'unique',
    sparse: 'sparse',
    hidden: null,
    background: 'background',
    expireAfterSeconds: 'expire_after',
    partialFilterExpression: 'partial_filter_expression',
    collation: 'collation',
    wildcardProjection: 'wildcard_projection',
    weights: 'weights',
    defaultLanguage: 'default_language',
    languageOverride: 'language_override',
    textIndexVersion: 'text_version',
    '2dsphereIndexVersion': 'sphere_version',
    bits: 'bits',
    minLocation: 'min',
    maxLocation: 'max',
    storageEngine: 'storage_engine',
    comment: 'comment',
    maxTimeMS: null,
    commitQuorum: 'commit_quorum',
  }),
  createIndexes: method('indexes.create_many', {
    comment: 'comment',
    maxTimeMS: null,
    commitQuorum: 'commit_quorum',
  }),
  dropIndex: method('indexes.drop_one', { comment: 'comment', maxTimeMS: null }),
  dropIndexes: method('indexes.drop_all', { comment: 'comment', maxTimeMS: null }),
  listIndexes: method('indexes', { comment: null, batchSize: 'batch_size' }),
  drop: method('drop', { comment: null }),
  createCollection: method('create', {
    capped: 'capped',
    size: 'size',
    maxDocuments: 'max',
    validator: 'validator',
    validationLevel: 'validationLevel',
    validationAction: 'validationAction',
    collation: 'collation',
    timeseries: 'time_series',
    expireAfterSeconds: 'expire_after',
    clusteredIndex: 'clustered_index',
    changeStreamPreAndPostImages: 'change_stream_pre_and_post_images',
    storageEngine: 'storageEngine',
    indexOptionDefaults: 'indexOptionDefaults',
    comment: 'comment',
  }),
  createView: method('create', { collation: 'collation', comment: 'comment' }),
  dropDatabase: method('drop', { comment: null }),
  listCollections: method('list_collections', {
    nameOnly: 'name_only',
    authorizedCollections: 'authorized_collections',
    comment: 'comment',
  }),
  listCollectionNames: method('collection_names', {
    authorizedCollections: 'authorized_collections',
    comment: 'comment',
  }),
  runCommand: method('command', {}),
};

export const MODELS: Models = {
  insertOne: 'insert_one',
  updateOne: 'update_one',
  updateMany: 'update_many',
  replaceOne: 'replace_one',
  deleteOne: 'delete_one',
  deleteMany: 'delete_many',
};
