// Calls of the Node driver that a model would send otherwise. `things` stands for the collection, or for its model.

const HEX = '5ab901c29ee65f5c8550c5b9';
const FOUND = 'const found = await things.findOne({ _id: 1 });';

/** A model changes these even where its schema asks for no change. */
export const avoided = {
  'a key named constructor in a filter': 'await things.deleteMany({ constructor: "Lotus" })',
  'a key named prototype in an update': 'await things.updateOne({}, { $set: { a: { prototype: true } } })',
  'a key named toString in a filter': 'await things.updateOne({ toString: 1 }, { $set: { a: 1 } })',
  'a key named valueOf in a replacement': 'await things.findOneAndReplace({}, { valueOf: 1 })',
  'a key named toObject in a document': 'await things.insertOne({ _id: 2, toObject: { a: 1 } })',
  'a key with a dot in a document': 'await things.insertOne({ _id: 2, "a.b": 1 })',
  'a key with a dot in a bulk':
    'await things.bulkWrite([{ replaceOne: { filter: {}, replacement: { "a.b": 1 } } }])',
  'a key with a dot in a copied document': `${FOUND} await things.replaceOne({}, found.dotted)`,
  'a Map as a filter': 'await things.deleteMany(new Map([["b", 1], ["2", 1]]))',
  'a Symbol': 'await things.updateOne({}, { $set: { a: new BSONSymbol("s") } })',
  'a list for an _id': 'await things.deleteMany({ _id: [1, 2] })',
  'an empty $or': 'await things.deleteMany({ $or: [] })',
  'an $or that stays empty': `${FOUND} const any = []; if (found.missing) any.push({ a: 2 }); await things.deleteMany({ $or: any })`,
  '$in with a path in $expr': 'await things.countDocuments({ $expr: { $in: ["a", "$tags"] } })',
  'a decimal in $expr':
    'await things.countDocuments({ $expr: { $gt: [{ $multiply: ["$a", new Decimal128("1.5")] }, 1] } })',
  'an int64 in $expr':
    'await things.countDocuments({ $expr: { $gt: [{ $mod: ["$a", Long.fromNumber(2)] }, 1] } })',
  'a list for $size in $expr': 'await things.countDocuments({ $expr: { $gt: [{ $size: ["$tags"] }, 1] } })',
  'Code for $where': 'await things.findOne({ $where: new Code("true") })',
  'a number for $comment': 'await things.findOne({ $comment: 5 })',
  'a collection of shapes':
    'await things.findOne({ at: { $geoWithin: { $geometry: { type: "GeometryCollection", geometries: [] } } } })',
  'an int64 in $inc': 'await things.updateOne({}, { $inc: { a: Long.fromNumber(1) } })',
  'a whole double in $inc': 'await things.updateOne({}, { $inc: { a: new Double(1) } })',
  'a decimal in $inc': 'await things.updateOne({}, { $inc: { a: new Decimal128("0.1") } })',
  'a stored decimal in $inc': `${FOUND} await things.updateOne({}, { $inc: { a: found.price } })`,
  'an empty $set': 'await things.updateOne({}, { $set: {} })',
  'an empty $set beside another operator': 'await things.findOneAndUpdate({}, { $set: {}, $inc: { a: 1 } })',
  'a $set that stays empty': `${FOUND} const changes = {}; if (found.missing) changes.a = 2; await things.updateOne({}, { $set: changes })`,
  'fields outside an operator': `${FOUND} await things.updateOne({}, found.changes)`,
  'an array filter that is not used':
    'await things.updateOne({}, { $set: { a: 2 } }, { arrayFilters: [{ x: 1 }] })',
  'a pipeline as an update': 'await things.updateOne({}, [{ $set: { a: 2 } }])',
  'a missing value in an update': `${FOUND} await things.updateOne({}, { $set: { a: found.missing, b: 1 } })`,
  'a missing value in a document': `${FOUND} await things.insertMany([{ _id: 2, a: { b: found.missing } }])`,
  'a missing value in a variable': `${FOUND} const next = { _id: 2, a: found.missing }; await things.insertOne(next)`,
  'an empty list of documents': `${FOUND} await things.insertMany(found.none)`,
  'an empty pipeline': 'await things.aggregate([]).toArray()',
  'the options of an insert': 'await things.insertOne({ _id: 2 }, { comment: "why" })',
  'the journal of an insert': 'await things.insertOne({ _id: 2 }, { writeConcern: { w: 1, journal: true } })',
  'a list as a comment': 'await things.deleteOne({}, { comment: ["a", "b"] })',
  'allowDiskUse turned off':
    'for await (const each of things.find({}).sort({ a: 1 }).allowDiskUse(false)) console.log(each._id)',
  'a sign in a projection': 'await things.findOneAndDelete({}, { projection: { "-a": 1 } })',
};

/** An application's schema changes these. Each has the text at which the warning stands. */
export const warned = {
  'a hex string': [`await things.deleteOne({ _id: "${HEX}" })`, `"${HEX}"`],
  'a whole double': ['await things.updateOne({}, { $set: { a: new Double(1) } })', 'new Double(1)'],
  'an int64': ['await things.findOne({ a: Long.fromNumber(1) })', 'Long.fromNumber(1)'],
  'a field named id': ['await things.updateOne({}, { $set: { a: 1, id: 5 } })', 'id: 5'],
  'the version of a document': [`await things.insertOne({ a: 1, _id: new ObjectId("${HEX}") })`, '{ a: 1'],
  'the version of a replacement': ['await things.replaceOne({}, { a: 1 })', '{ a: 1'],
  'the version of an upsert': ['await things.updateOne({}, { $set: { a: 1 } }, { upsert: true })', 'true'],
  'an empty document': ['await things.findOneAndReplace({}, { a: 1, extra: {} })', 'extra: {}'],
};

/** A model sends these in another order, and the data is the same. */
export const reordered = {
  'the operators of an update':
    'await things.updateOne({ _id: 2 }, { $set: { z: 1 }, $inc: { b: 1 } }, { upsert: true })',
  '$and in the filter of an upsert':
    'await things.updateOne({ _id: 2, $and: [{ b: 1 }] }, { $set: { c: 1 } }, { upsert: true })',
  '$or in a filter': 'await things.deleteMany({ a: 1, $or: [{ _id: 1 }] })',
  'the _id of a document': 'await things.insertOne({ a: 1, _id: 2 })',
};

/** A model sends these as they are, though an older one or another library would not. */
export const kept = {
  'id in a filter': 'await things.findOne({ id: 1 })',
  'id in a document': 'await things.insertOne({ _id: 2, id: 1, __v: 3, empty: {} })',
  'a hex string': `await things.deleteOne({ _id: "${HEX}" })`,
  'an upsert': 'await things.updateOne({ a: 2 }, { $setOnInsert: { _id: 2 } }, { upsert: true })',
  'the document before a change':
    'const before = await things.findOneAndUpdate({}, { $inc: { a: 1 } }); await things.deleteOne({ a: before.a })',
  'a hint for distinct': 'await things.distinct("a", {}, { hint: "_id_" })',
  'a whole double as a coordinate':
    'await things.findOne({ at: { $geoWithin: { $center: [[new Double(1), 2], 3] } } })',
  'dots inside an update': 'await things.updateOne({}, { $pull: { none: { "a.b": 1 } } })',
  'numbers of other types':
    'await things.updateOne({}, { $set: { a: new Double(1), b: Long.fromNumber(2) } })',
};
