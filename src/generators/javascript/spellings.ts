import {
  AGGREGATING,
  CHANGING,
  COLLECTION,
  CURSOR,
  EVERY,
  FINDING,
  INDEX,
  INSERTING,
  MATCHING,
  MODIFYING,
  WATCHING,
} from '../families/ecmascript/spellings';
import { method } from '../spellings';
import type { Spellings } from '../spellings';

/**
 * The driver's methods and option keys. It leaves a comment out of every administrative command but `create`, and
 * maxTimeMS out of createIndexes.
 */
export const spellings: Spellings = {
  find: method('find', { ...FINDING, ...CURSOR }),
  findOne: method('findOne', FINDING),
  aggregate: method('aggregate', AGGREGATING),
  countDocuments: method('countDocuments', {
    ...EVERY,
    collation: 'collation',
    hint: 'hint',
    skip: 'skip',
    limit: 'limit',
  }),
  estimatedDocumentCount: method('estimatedDocumentCount', EVERY),
  distinct: method('distinct', { ...EVERY, collation: 'collation', hint: 'hint' }),
  watch: method('watch', WATCHING),

  insertOne: method('insertOne', INSERTING),
  insertMany: method('insertMany', { ...INSERTING, ordered: 'ordered' }),
  updateOne: method('updateOne', { ...CHANGING, arrayFilters: 'arrayFilters', sort: 'sort' }),
  updateMany: method('updateMany', { ...CHANGING, arrayFilters: 'arrayFilters' }),
  replaceOne: method('replaceOne', { ...CHANGING, sort: 'sort' }),
  deleteOne: method('deleteOne', MATCHING),
  deleteMany: method('deleteMany', MATCHING),
  findOneAndUpdate: method('findOneAndUpdate', { ...MODIFYING, arrayFilters: 'arrayFilters' }),
  findOneAndReplace: method('findOneAndReplace', MODIFYING),
  findOneAndDelete: method('findOneAndDelete', { ...MATCHING, projection: 'projection', sort: 'sort' }),
  bulkWrite: method('bulkWrite', { ...INSERTING, ordered: 'ordered', let: 'let' }),

  createIndex: method('createIndex', {
    ...INDEX,
    comment: null,
    maxTimeMS: 'maxTimeMS',
    commitQuorum: 'commitQuorum',
  }),
  createIndexes: method('createIndexes', { comment: null, maxTimeMS: null, commitQuorum: 'commitQuorum' }),
  dropIndex: method('dropIndex', { comment: null, maxTimeMS: 'maxTimeMS' }),
  dropIndexes: method('dropIndexes', { comment: null, maxTimeMS: 'maxTimeMS' }),
  listIndexes: method('listIndexes', { comment: 'comment', batchSize: 'batchSize' }),
  drop: method('drop', { comment: null }),
  createCollection: method('createCollection', COLLECTION),
  createView: method('createCollection', { collation: 'collation', comment: 'comment' }),
  dropDatabase: method('dropDatabase', { comment: null }),
  listCollections: method('listCollections', {
    nameOnly: 'nameOnly',
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  listCollectionNames: method('listCollections', {
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  runCommand: method('command', {}),
};
