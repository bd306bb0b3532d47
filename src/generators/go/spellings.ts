import { classed, method } from '../spellings';
import type { Models, Spellings } from '../spellings';

/** Stands for a time limit that has no setter, and goes in the call's context. */
export const DEADLINE = 'context.WithTimeout';

const EVERY = { comment: 'SetComment', maxTimeMS: DEADLINE };
const MATCHING = { ...EVERY, collation: 'SetCollation', hint: 'SetHint', let: 'SetLet' };
const FINDING = {
  ...MATCHING,
  projection: 'SetProjection',
  sort: 'SetSort',
  skip: 'SetSkip',
  allowDiskUse: 'SetAllowDiskUse',
  allowPartialResults: 'SetAllowPartialResults',
  max: 'SetMax',
  min: 'SetMin',
  returnKey: 'SetReturnKey',
  showRecordId: 'SetShowRecordID',
};
const INSERTING = { ...EVERY, bypassDocumentValidation: 'SetBypassDocumentValidation' };
const CHANGING = {
  ...MATCHING,
  upsert: 'SetUpsert',
  bypassDocumentValidation: 'SetBypassDocumentValidation',
};
const MODIFYING = {
  ...CHANGING,
  projection: 'SetProjection',
  sort: 'SetSort',
  returnDocument: 'SetReturnDocument',
};

/** The driver's methods, the functions in its `options` package, and their setters. */
export const spellings: Spellings = {
  find: classed('Find', 'Find', {
    ...FINDING,
    limit: 'SetLimit',
    batchSize: 'SetBatchSize',
    noCursorTimeout: 'SetNoCursorTimeout',
    cursorType: 'SetCursorType',
    maxAwaitTimeMS: 'SetMaxAwaitTime',
  }),
  findOne: classed('FindOne', 'FindOne', { ...FINDING, let: null, allowDiskUse: null }),
  aggregate: classed('Aggregate', 'Aggregate', {
    ...MATCHING,
    maxTimeMS: 'SetCustom',
    allowDiskUse: 'SetAllowDiskUse',
    batchSize: 'SetBatchSize',
    bypassDocumentValidation: 'SetBypassDocumentValidation',
    maxAwaitTimeMS: 'SetMaxAwaitTime',
  }),
  countDocuments: classed('CountDocuments', 'Count', {
    ...EVERY,
    collation: 'SetCollation',
    hint: 'SetHint',
    skip: 'SetSkip',
    limit: 'SetLimit',
  }),
  estimatedDocumentCount: classed('EstimatedDocumentCount', 'EstimatedDocumentCount', EVERY),
  distinct: classed('Distinct', 'Distinct', { ...EVERY, collation: 'SetCollation', hint: 'SetHint' }),
  watch: classed('Watch', 'ChangeStream', {
    fullDocument: 'SetFullDocument',
    fullDocumentBeforeChange: 'SetFullDocumentBeforeChange',
    resumeAfter: 'SetResumeAfter',
    startAfter: 'SetStartAfter',
    startAtOperationTime: 'SetStartAtOperationTime',
    showExpandedEvents: 'SetShowExpandedEvents',
    batchSize: 'SetBatchSize',
    maxAwaitTimeMS: 'SetMaxAwaitTime',
    collation: 'SetCollation',
    comment: 'SetComment',
  }),

  insertOne: classed('InsertOne', 'InsertOne', INSERTING),
  insertMany: classed('InsertMany', 'InsertMany', { ...INSERTING, ordered: 'SetOrdered' }),
  updateOne: classed('UpdateOne', 'UpdateOne', {
    ...CHANGING,
    arrayFilters: 'SetArrayFilters',
    sort: 'SetSort',
  }),
  updateMany: classed('UpdateMany', 'UpdateMany', { ...CHANGING, arrayFilters: 'SetArrayFilters' }),
  replaceOne: classed('ReplaceOne', 'Replace', { ...CHANGING, sort: 'SetSort' }),
  deleteOne: classed('DeleteOne', 'DeleteOne', MATCHING),
  deleteMany: classed('DeleteMany', 'DeleteMany', MATCHING),
  findOneAndUpdate: classed('FindOneAndUpdate', 'FindOneAndUpdate', {
    ...MODIFYING,
    arrayFilters: 'SetArrayFilters',
  }),
  findOneAndReplace: classed('FindOneAndReplace', 'FindOneAndReplace', MODIFYING),
  findOneAndDelete: classed('FindOneAndDelete', 'FindOneAndDelete', {
    ...MATCHING,
    projection: 'SetProjection',
    sort: 'SetSort',
  }),
  bulkWrite: classed('BulkWrite', 'BulkWrite', { ...INSERTING, ordered: 'SetOrdered', let: 'SetLet' }),

  createIndex: classed('Indexes().CreateOne', 'CreateIndexes', {
    name: 'SetName',
    unique: 'SetUnique',
    sparse: 'SetSparse',
    hidden: 'SetHidden',
    background: null,
    expireAfterSeconds: 'SetExpireAfterSeconds',
    partialFilterExpression: 'SetPartialFilterExpression',
    collation: 'SetCollation',
    wildcardProjection: 'SetWildcardProjection',
    weights: 'SetWeights',
    defaultLanguage: 'SetDefaultLanguage',
    languageOverride: 'SetLanguageOverride',
    textIndexVersion: 'SetTextVersion',
    '2dsphereIndexVersion': 'SetSphereVersion',
    bits: 'SetBits',
    minLocation: 'SetMin',
    maxLocation: 'SetMax',
    storageEngine: 'SetStorageEngine',
    comment: null,
    maxTimeMS: null,
    commitQuorum: 'SetCommitQuorum',
  }),
  createIndexes: classed('Indexes().CreateMany', 'CreateIndexes', {
    comment: null,
    maxTimeMS: null,
    commitQuorum: 'SetCommitQuorum',
  }),
  dropIndex: method('Indexes().DropOne', { comment: null, maxTimeMS: null }),
  dropIndexes: method('Indexes().DropAll', { comment: null, maxTimeMS: null }),
  listIndexes: classed('Indexes().List', 'ListIndexes', { comment: null, batchSize: 'SetBatchSize' }),
  drop: method('Drop', { comment: null }),
  createCollection: classed('CreateCollection', 'CreateCollection', {
    capped: 'SetCapped',
    size: 'SetSizeInBytes',
    maxDocuments: 'SetMaxDocuments',
    validator: 'SetValidator',
    validationLevel: 'SetValidationLevel',
    validationAction: 'SetValidationAction',
    collation: 'SetCollation',
    timeseries: 'SetTimeSeriesOptions',
    expireAfterSeconds: 'SetExpireAfterSeconds',
    clusteredIndex: 'SetClusteredIndex',
    changeStreamPreAndPostImages: 'SetChangeStreamPreAndPostImages',
    storageEngine: 'SetStorageEngine',
    indexOptionDefaults: null,
    comment: null,
  }),
  createView: classed('CreateView', 'CreateView', { collation: 'SetCollation', comment: null }),
  dropDatabase: method('Drop', { comment: null }),
  listCollections: classed('ListCollections', 'ListCollections', {
    nameOnly: 'SetNameOnly',
    authorizedCollections: 'SetAuthorizedCollections',
    comment: null,
  }),
  listCollectionNames: classed('ListCollectionNames', 'ListCollections', {
    authorizedCollections: 'SetAuthorizedCollections',
    comment: null,
  }),
  runCommand: classed('RunCommand', 'RunCmd', {}),
};

export const MODELS: Models = {
  insertOne: 'NewInsertOneModel',
  updateOne: 'NewUpdateOneModel',
  updateMany: 'NewUpdateManyModel',
  replaceOne: 'NewReplaceOneModel',
  deleteOne: 'NewDeleteOneModel',
  deleteMany: 'NewDeleteManyModel',
};
