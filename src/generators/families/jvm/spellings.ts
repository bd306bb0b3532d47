import { classed, method } from '../../spellings';
import type { Models, Spellings } from '../../spellings';

const EVERY = { comment: 'comment', maxTimeMS: 'maxTime' };
const MATCHING = { ...EVERY, collation: 'collation', hint: 'hint', let: 'let' };
const FINDING = {
  ...MATCHING,
  projection: 'projection',
  sort: 'sort',
  skip: 'skip',
  allowDiskUse: 'allowDiskUse',
  allowPartialResults: 'partial',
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
  maxTimeMS: 'maxTime',
  projection: 'projection',
  sort: 'sort',
  returnDocument: 'returnDocument',
};

/**
 * The driver's methods, its classes of options, and their setters. A method with no class returns an iterable,
 * which has the setters.
 */
export const spellings: Spellings = {
  find: method('find', {
    ...FINDING,
    limit: 'limit',
    batchSize: 'batchSize',
    noCursorTimeout: 'noCursorTimeout',
    cursorType: 'cursorType',
    maxAwaitTimeMS: 'maxAwaitTime',
  }),
  findOne: method('find', FINDING),
  aggregate: method('aggregate', {
    ...MATCHING,
    allowDiskUse: 'allowDiskUse',
    batchSize: 'batchSize',
    bypassDocumentValidation: 'bypassDocumentValidation',
    maxAwaitTimeMS: 'maxAwaitTime',
  }),
  countDocuments: classed('countDocuments', 'CountOptions', {
    ...EVERY,
    collation: 'collation',
    hint: 'hint',
    skip: 'skip',
    limit: 'limit',
  }),
  estimatedDocumentCount: classed('estimatedDocumentCount', 'EstimatedDocumentCountOptions', EVERY),
  distinct: method('distinct', { ...EVERY, collation: 'collation', hint: 'hint' }),
  watch: method('watch', {
    fullDocument: 'fullDocument',
    fullDocumentBeforeChange: 'fullDocumentBeforeChange',
    resumeAfter: 'resumeAfter',
    startAfter: 'startAfter',
    startAtOperationTime: 'startAtOperationTime',
    showExpandedEvents: 'showExpandedEvents',
    batchSize: 'batchSize',
    maxAwaitTimeMS: 'maxAwaitTime',
    collation: 'collation',
    comment: 'comment',
  }),

  insertOne: classed('insertOne', 'InsertOneOptions', INSERTING),
  insertMany: classed('insertMany', 'InsertManyOptions', { ...INSERTING, ordered: 'ordered' }),
  updateOne: classed('updateOne', 'UpdateOptions', {
    ...CHANGING,
    arrayFilters: 'arrayFilters',
    sort: 'sort',
  }),
  updateMany: classed('updateMany', 'UpdateOptions', { ...CHANGING, arrayFilters: 'arrayFilters' }),
  replaceOne: classed('replaceOne', 'ReplaceOptions', { ...CHANGING, sort: 'sort' }),
  deleteOne: classed('deleteOne', 'DeleteOptions', DELETING),
  deleteMany: classed('deleteMany', 'DeleteOptions', DELETING),
  findOneAndUpdate: classed('findOneAndUpdate', 'FindOneAndUpdateOptions', {
    ...MODIFYING,
    arrayFilters: 'arrayFilters',
  }),
  findOneAndReplace: classed('findOneAndReplace', 'FindOneAndReplaceOptions', MODIFYING),
  findOneAndDelete: classed('findOneAndDelete', 'FindOneAndDeleteOptions', {
    ...MATCHING,
    projection: 'projection',
    sort: 'sort',
  }),
  bulkWrite: classed('bulkWrite', 'BulkWriteOptions', { ...INSERTING, ordered: 'ordered', let: 'let' }),

  createIndex: classed('createIndex', 'IndexOptions', {
    name: 'name',
    unique: 'unique',
    sparse: 'sparse',
    hidden: 'hidden',
    background: 'background',
    expireAfterSeconds: 'expireAfter',
    partialFilterExpression: 'partialFilterExpression',
    collation: 'collation',
    wildcardProjection: 'wildcardProjection',
    weights: 'weights',
    defaultLanguage: 'defaultLanguage',
    languageOverride: 'languageOverride',
    textIndexVersion: 'textVersion',
    '2dsphereIndexVersion': 'sphereVersion',
    bits: 'bits',
    minLocation: 'min',
    maxLocation: 'max',
    storageEngine: 'storageEngine',
    comment: null,
    maxTimeMS: null,
    commitQuorum: null,
  }),
  createIndexes: classed('createIndexes', 'CreateIndexOptions', {
    comment: null,
    maxTimeMS: 'maxTime',
    commitQuorum: 'commitQuorum',
  }),
  dropIndex: classed('dropIndex', 'DropIndexOptions', { comment: null, maxTimeMS: 'maxTime' }),
  dropIndexes: classed('dropIndexes', 'DropIndexOptions', { comment: null, maxTimeMS: 'maxTime' }),
  listIndexes: method('listIndexes', { comment: 'comment', batchSize: 'batchSize' }),
  drop: method('drop', { comment: null }),
  createCollection: classed('createCollection', 'CreateCollectionOptions', {
    capped: 'capped',
    size: 'sizeInBytes',
    maxDocuments: 'maxDocuments',
    validator: 'validator',
    validationLevel: 'validationLevel',
    validationAction: 'validationAction',
    collation: 'collation',
    timeseries: 'timeSeriesOptions',
    expireAfterSeconds: 'expireAfter',
    clusteredIndex: null,
    changeStreamPreAndPostImages: 'changeStreamPreAndPostImagesOptions',
    storageEngine: 'storageEngineOptions',
    indexOptionDefaults: null,
    comment: null,
  }),
  createView: classed('createView', 'CreateViewOptions', { collation: 'collation', comment: null }),
  dropDatabase: method('drop', { comment: null }),
  listCollections: method('listCollections', {
    nameOnly: null,
    authorizedCollections: null,
    comment: 'comment',
  }),
  listCollectionNames: method('listCollectionNames', {
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  runCommand: method('runCommand', {}),
};

export const MODELS: Models = {
  insertOne: 'InsertOneModel',
  updateOne: 'UpdateOneModel',
  updateMany: 'UpdateManyModel',
  replaceOne: 'ReplaceOneModel',
  deleteOne: 'DeleteOneModel',
  deleteMany: 'DeleteManyModel',
};
