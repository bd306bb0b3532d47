import type { Models } from '../../spellings';

// The keys of the Node.js driver's options, which the shell hands on to it.
export const EVERY = { comment: 'comment', maxTimeMS: 'maxTimeMS' };
export const MATCHING = { ...EVERY, collation: 'collation', hint: 'hint', let: 'let' };
export const FINDING = {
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
export const INSERTING = { ...EVERY, bypassDocumentValidation: 'bypassDocumentValidation' };
export const CHANGING = {
  ...MATCHING,
  upsert: 'upsert',
  bypassDocumentValidation: 'bypassDocumentValidation',
};
export const MODIFYING = {
  ...CHANGING,
  projection: 'projection',
  sort: 'sort',
  returnDocument: 'returnDocument',
};
export const CURSOR = {
  limit: 'limit',
  batchSize: 'batchSize',
  noCursorTimeout: 'noCursorTimeout',
  cursorType: 'tailable',
  maxAwaitTimeMS: 'maxAwaitTimeMS',
};
export const AGGREGATING = {
  ...MATCHING,
  allowDiskUse: 'allowDiskUse',
  batchSize: 'batchSize',
  bypassDocumentValidation: 'bypassDocumentValidation',
  maxAwaitTimeMS: 'maxAwaitTimeMS',
};
export const WATCHING = {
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
};
export const INDEX = {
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
};
export const COLLECTION = {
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
};

export const MODELS: Models = {
  insertOne: 'insertOne',
  updateOne: 'updateOne',
  updateMany: 'updateMany',
  replaceOne: 'replaceOne',
  deleteOne: 'deleteOne',
  deleteMany: 'deleteMany',
};
