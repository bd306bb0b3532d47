import { method } from '../spellings';
import type { Models, Spellings } from '../spellings';

const EVERY = { comment: 'comment', maxTimeMS: 'maxTimeMS' };
const MATCHING = { ...EVERY, collation: 'collation', hint: 'hint', let: 'let' };
const FINDING = {
  ...MATCHING,
  projection: 'projection',
  sort: 'sort',
  skip: 'skip',
  allowDiskUse: 'allowDiskUse',
  allowPartialResults: 'allowPartialResults',
  max: 'max',
  min: 'min',
  returnKey: 'returnKey',
  showRecordId: 'showRecordId',
};
const INSERTING = { ...EVERY, bypassDocumentValidation: 'bypassDocumentValidation' };
const DELETING = { ...MATCHING, maxTimeMS: null };
const CHANGING = { ...DELETING, upsert: 'upsert', bypassDocumentValidation: 'bypassDocumentValidation' };
const MODIFYING = {
  ...CHANGING,
  maxTimeMS: 'maxTimeMS',
  projection: 'fields',
  sort: 'sort',
  returnDocument: 'new',
};

/**
 * libmongoc's functions, each after `mongoc_collection_` or the like, and the keys of their `opts`. An operation
 * that has no function in every version is sent as its command.
 */
export const spellings: Spellings = {
  find: method('find_with_opts', {
    ...FINDING,
    limit: 'limit',
    batchSize: 'batchSize',
    noCursorTimeout: 'noCursorTimeout',
    cursorType: 'tailable',
    maxAwaitTimeMS: 'maxAwaitTimeMS',
  }),
  findOne: method('find_with_opts', FINDING),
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
  distinct: method('read_command_with_opts', { ...EVERY, collation: 'collation', hint: 'hint' }),
  watch: method('watch', {
    fullDocument: 'fullDocument',
    fullDocumentBeforeChange: 'fullDocumentBeforeChange',
    resumeAfter: 'resumeAfter',
    startAfter: 'startAfter',
    startAtOperationTime: 'startAtOperationTime',
    showExpandedEvents: 'showExpandedEvents',
    batchSize: 'batchSize',
    maxAwaitTimeMS: 'maxAwaitTimeMS',
    collation: 'collation',
    comment: 'comment',
  }),

  insertOne: method('insert_one', INSERTING),
  insertMany: method('insert_many', { ...INSERTING, ordered: 'ordered' }),
  // libmongoc would put the maxTimeMS of a change inside its statement, where the server rejects it.
  updateOne: method('update_one', { ...CHANGING, arrayFilters: 'arrayFilters', sort: 'sort' }),
  updateMany: method('update_many', { ...CHANGING, arrayFilters: 'arrayFilters' }),
  replaceOne: method('replace_one', { ...CHANGING, sort: 'sort' }),
  deleteOne: method('delete_one', DELETING),
  deleteMany: method('delete_many', DELETING),
  findOneAndUpdate: method('find_and_modify_with_opts', { ...MODIFYING, arrayFilters: 'arrayFilters' }),
  findOneAndReplace: method('find_and_modify_with_opts', MODIFYING),
  findOneAndDelete: method('find_and_modify_with_opts', { ...MATCHING, projection: 'fields', sort: 'sort' }),
  bulkWrite: method('create_bulk_operation_with_opts', {
    ...INSERTING,
    maxTimeMS: null,
    ordered: 'ordered',
    let: 'let',
  }),

  createIndex: method('write_command_with_opts', {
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
    commitQuorum: 'commitQuorum',
  }),
  createIndexes: method('write_command_with_opts', { ...EVERY, commitQuorum: 'commitQuorum' }),
  dropIndex: method('drop_index_with_opts', EVERY),
  dropIndexes: method('drop_index_with_opts', EVERY),
  listIndexes: method('find_indexes_with_opts', { comment: 'comment', batchSize: 'batchSize' }),
  drop: method('drop_with_opts', { comment: 'comment' }),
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
  dropDatabase: method('drop_with_opts', { comment: 'comment' }),
  listCollections: method('find_collections_with_opts', {
    nameOnly: 'nameOnly',
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  listCollectionNames: method('get_collection_names_with_opts', {
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  runCommand: method('command_with_opts', {}),
};

/** The functions after `mongoc_bulk_operation_`. */
export const MODELS: Models = {
  insertOne: 'insert_with_opts',
  updateOne: 'update_one_with_opts',
  updateMany: 'update_many_with_opts',
  replaceOne: 'replace_one_with_opts',
  deleteOne: 'remove_one_with_opts',
  deleteMany: 'remove_many_with_opts',
};
