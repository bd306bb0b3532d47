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

/** The shell's methods and option keys. */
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
    maxTimeMS: null,
    commitQuorum: 'commitQuorum',
  }),
  createIndexes: method('createIndexes', { comment: null, maxTimeMS: null, commitQuorum: 'commitQuorum' }),
  dropIndex: method('dropIndex', { comment: null, maxTimeMS: null }),
  dropIndexes: method('dropIndexes', { comment: null, maxTimeMS: null }),
  listIndexes: method('getIndexes', { comment: null, batchSize: null }),
  drop: method('drop', { comment: null }),
  createCollection: method('createCollection', COLLECTION),
  createView: method('createView', { collation: 'collation', comment: null }),
  dropDatabase: method('dropDatabase', { comment: null }),
  listCollections: method('getCollectionInfos', {
    nameOnly: 'nameOnly',
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  listCollectionNames: method('getCollectionInfos', {
    authorizedCollections: 'authorizedCollections',
    comment: 'comment',
  }),
  runCommand: method('runCommand', {}),
};
