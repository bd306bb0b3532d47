import { classed, method } from '../spellings';
import type { Models, Spellings } from '../spellings';

const EVERY = { comment: 'Comment', maxTimeMS: 'MaxTime' };
const MATCHING = { ...EVERY, collation: 'Collation', hint: 'Hint', let: 'Let' };
const FINDING = {
  ...MATCHING,
  projection: 'Projection',
  sort: 'Sort',
  skip: 'Skip',
  allowDiskUse: 'AllowDiskUse',
  allowPartialResults: 'AllowPartialResults',
  max: 'Max',
  min: 'Min',
  returnKey: 'ReturnKey',
  showRecordId: 'ShowRecordId',
};
const INSERTING = {
  comment: 'Comment',
  maxTimeMS: null,
  bypassDocumentValidation: 'BypassDocumentValidation',
};
const DELETING = { ...MATCHING, maxTimeMS: null };
const CHANGING = { ...DELETING, upsert: 'IsUpsert', bypassDocumentValidation: 'BypassDocumentValidation' };
const MODIFYING = {
  ...CHANGING,
  maxTimeMS: 'MaxTime',
  projection: 'Projection',
  sort: 'Sort',
  returnDocument: 'ReturnDocument',
};

/** The driver's methods, its classes of options, and their properties. */
export const spellings: Spellings = {
  find: classed('Find', 'FindOptions', {
    ...FINDING,
    limit: 'Limit',
    batchSize: 'BatchSize',
    noCursorTimeout: 'NoCursorTimeout',
    cursorType: 'CursorType',
    maxAwaitTimeMS: 'MaxAwaitTime',
  }),
  findOne: classed('Find', 'FindOptions', FINDING),
  aggregate: classed('Aggregate<BsonDocument>', 'AggregateOptions', {
    ...MATCHING,
    allowDiskUse: 'AllowDiskUse',
    batchSize: 'BatchSize',
    bypassDocumentValidation: 'BypassDocumentValidation',
    maxAwaitTimeMS: 'MaxAwaitTime',
  }),
  countDocuments: classed('CountDocuments', 'CountOptions', {
    ...EVERY,
    collation: 'Collation',
    hint: 'Hint',
    skip: 'Skip',
    limit: 'Limit',
  }),
  estimatedDocumentCount: classed('EstimatedDocumentCount', 'EstimatedDocumentCountOptions', EVERY),
  distinct: classed('Distinct<BsonValue>', 'DistinctOptions', {
    ...EVERY,
    collation: 'Collation',
    hint: null,
  }),
  watch: classed('Watch', 'ChangeStreamOptions', {
    fullDocument: 'FullDocument',
    fullDocumentBeforeChange: 'FullDocumentBeforeChange',
    resumeAfter: 'ResumeAfter',
    startAfter: 'StartAfter',
    startAtOperationTime: 'StartAtOperationTime',
    showExpandedEvents: 'ShowExpandedEvents',
    batchSize: 'BatchSize',
    maxAwaitTimeMS: 'MaxAwaitTime',
    collation: 'Collation',
    comment: 'Comment',
  }),

  insertOne: classed('InsertOne', 'InsertOneOptions', INSERTING),
  insertMany: classed('InsertMany', 'InsertManyOptions', { ...INSERTING, ordered: 'IsOrdered' }),
  updateOne: classed('UpdateOne', 'UpdateOptions', {
    ...CHANGING,
    arrayFilters: 'ArrayFilters',
    sort: 'Sort',
  }),
  updateMany: classed('UpdateMany', 'UpdateOptions', { ...CHANGING, arrayFilters: 'ArrayFilters' }),
  replaceOne: classed('ReplaceOne', 'ReplaceOptions', { ...CHANGING, sort: 'Sort' }),
  deleteOne: classed('DeleteOne', 'DeleteOptions', DELETING),
  deleteMany: classed('DeleteMany', 'DeleteOptions', DELETING),
  findOneAndUpdate: classed('FindOneAndUpdate', 'FindOneAndUpdateOptions', {
    ...MODIFYING,
    arrayFilters: 'ArrayFilters',
  }),
  findOneAndReplace: classed('FindOneAndReplace', 'FindOneAndReplaceOptions', MODIFYING),
  findOneAndDelete: classed('FindOneAndDelete', 'FindOneAndDeleteOptions', {
    ...MATCHING,
    projection: 'Projection',
    sort: 'Sort',
  }),
  bulkWrite: classed('BulkWrite', 'BulkWriteOptions', { ...INSERTING, ordered: 'IsOrdered', let: 'Let' }),

  createIndex: classed('Indexes.CreateOne', 'CreateOneIndexOptions', {
    name: 'Name',
    unique: 'Unique',
    sparse: 'Sparse',
    hidden: 'Hidden',
    background: 'Background',
    expireAfterSeconds: 'ExpireAfter',
    partialFilterExpression: 'PartialFilterExpression',
    collation: 'Collation',
    wildcardProjection: 'WildcardProjection',
    weights: 'Weights',
    defaultLanguage: 'DefaultLanguage',
    languageOverride: 'LanguageOverride',
    textIndexVersion: 'TextIndexVersion',
    '2dsphereIndexVersion': 'SphereIndexVersion',
    bits: 'Bits',
    minLocation: 'Min',
    maxLocation: 'Max',
    storageEngine: 'StorageEngine',
    comment: null,
    maxTimeMS: 'MaxTime',
    commitQuorum: 'CommitQuorum',
  }),
  createIndexes: classed('Indexes.CreateMany', 'CreateManyIndexesOptions', {
    ...EVERY,
    commitQuorum: 'CommitQuorum',
  }),
  dropIndex: classed('Indexes.DropOne', 'DropIndexOptions', EVERY),
  dropIndexes: classed('Indexes.DropAll', 'DropIndexOptions', EVERY),
  listIndexes: classed('Indexes.List', 'ListIndexesOptions', { comment: 'Comment', batchSize: 'BatchSize' }),
  drop: method('DropCollection', { comment: null }),
  createCollection: classed('CreateCollection', 'CreateCollectionOptions', {
    capped: 'Capped',
    size: 'MaxSize',
    maxDocuments: 'MaxDocuments',
    validator: 'Validator',
    validationLevel: 'ValidationLevel',
    validationAction: 'ValidationAction',
    collation: 'Collation',
    timeseries: 'TimeSeriesOptions',
    expireAfterSeconds: 'ExpireAfter',
    clusteredIndex: null,
    changeStreamPreAndPostImages: null,
    storageEngine: 'StorageEngine',
    indexOptionDefaults: null,
    comment: null,
  }),
  createView: classed('CreateView<BsonDocument, BsonDocument>', 'CreateViewOptions', {
    collation: 'Collation',
    comment: null,
  }),
  dropDatabase: method('DropDatabase', { comment: null }),
  listCollections: classed('ListCollections', 'ListCollectionsOptions', {
    nameOnly: null,
    authorizedCollections: null,
    comment: 'Comment',
  }),
  listCollectionNames: classed('ListCollectionNames', 'ListCollectionNamesOptions', {
    authorizedCollections: 'AuthorizedCollections',
    comment: 'Comment',
  }),
  runCommand: method('RunCommand<BsonDocument>', {}),
};

export const MODELS: Models = {
  insertOne: 'InsertOneModel',
  updateOne: 'UpdateOneModel',
  updateMany: 'UpdateManyModel',
  replaceOne: 'ReplaceOneModel',
  deleteOne: 'DeleteOneModel',
  deleteMany: 'DeleteManyModel',
};
