import { classed, method } from '../spellings';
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
const INSERTING = {
  comment: 'comment',
  maxTimeMS: null,
  bypassDocumentValidation: 'bypassDocumentValidation',
};
const DELETING = { ...MATCHING, maxTimeMS: null };
const CHANGING = { ...DELETING, upsert: 'upsert', bypassDocumentValidation: 'bypassDocumentValidation' };
const MODIFYING = {
  ...CHANGING,
  maxTimeMS: 'maxTimeMS',
  projection: 'projection',
  sort: 'sort',
  returnDocument: 'returnDocument',
};

/** The library's methods and the keys of their options. It ignores a key that it does not know, without a word. */
export const spellings: Spellings = {
  find: classed('find', 'Find', {
    ...FINDING,
    limit: 'limit',
    batchSize: 'batchSize',
    noCursorTimeout: 'noCursorTimeout',
    cursorType: 'cursorType',
    maxAwaitTimeMS: 'maxAwaitTimeMS',
  }),
  findOne: method('findOne', FINDING),
  aggregate: method('aggregate', {
    ...MATCHING,
    allowDiskUse: 'allowDiskUse',
    batchSize: 'batchSize',
    bypassDocumentValidation: 'bypassDocumentValidation',
    maxAwaitTimeMS: 'maxAwaitTimeMS',
  }),
  countDocuments: method('countDocuments', {
    ...EVERY,
    collation: 'collation',
    hint: 'hint',
    skip: 'skip',
    limit: 'limit',
  }),
  estimatedDocumentCount: method('estimatedDocumentCount', EVERY),
  distinct: method('distinct', { ...EVERY, collation: 'collation', hint: 'hint' }),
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

  insertOne: method('insertOne', INSERTING),
  insertMany: method('insertMany', { ...INSERTING, ordered: 'ordered' }),
  updateOne: method('updateOne', { ...CHANGING, arrayFilters: 'arrayFilters', sort: 'sort' }),
  updateMany: method('updateMany', { ...CHANGING, arrayFilters: 'arrayFilters' }),
  replaceOne: method('replaceOne', { ...CHANGING, sort: 'sort' }),
  deleteOne: method('deleteOne', DELETING),
  deleteMany: method('deleteMany', DELETING),
  findOneAndUpdate: classed('findOneAndUpdate', 'FindOneAndUpdate', {
    ...MODIFYING,
    arrayFilters: 'arrayFilters',
  }),
  findOneAndReplace: classed('findOneAndReplace', 'FindOneAndReplace', MODIFYING),
  findOneAndDelete: method('findOneAndDelete', { ...MATCHING, projection: 'projection', sort: 'sort' }),
  bulkWrite: method('bulkWrite', { ...INSERTING, ordered: 'ordered', let: 'let' }),

  createIndex: method('createIndex', {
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
  createIndexes: method('createIndexes', { ...EVERY, commitQuorum: 'commitQuorum' }),
  dropIndex: method('dropIndex', EVERY),
  dropIndexes: method('dropIndexes', EVERY),
  listIndexes: method('listIndexes', { comment: 'comment', batchSize: null }),
  drop: method('drop', { comment: 'comment' }),
  createCollection: method('createCollection', {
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
  createView: method('createCollection', { collation: 'collation', comment: 'comment' }),
  dropDatabase: method('drop', { comment: 'comment' }),
  listCollections: method('listCollections', {
    nameOnly: null,
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  listCollectionNames: method('listCollectionNames', {
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  runCommand: method('command', {}),
};

export const MODELS: Models = {
  insertOne: 'insertOne',
  updateOne: 'updateOne',
  updateMany: 'updateMany',
  replaceOne: 'replaceOne',
  deleteOne: 'deleteOne',
  deleteMany: 'deleteMany',
};
