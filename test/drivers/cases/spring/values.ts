import { aggregating, avoided, documented, built, finding, HEX, same, updating, warned, where } from './case';

const ids = [
  avoided('a hex _id', `db.c.find({ _id: ${HEX} })`, where(`where("_id").is(${HEX})`), true),
  avoided(
    'hex in $in',
    `db.c.find({ _id: { $in: [${HEX}, 1] } })`,
    where(`where("_id").in(${HEX}, 1)`),
    true,
  ),
  avoided(
    'a date as _id',
    'db.c.find({ _id: { $gt: new Date(0) } })',
    where('where("_id").gt(new Date(0))'),
    true,
  ),
  avoided(
    'hex inside an _id',
    `db.c.find({ _id: { a: ${HEX} } })`,
    where(`where("_id").is(new Document("a", ${HEX}))`),
    true,
  ),
  avoided(
    'an inner _id',
    `db.c.find({ a: { _id: ${HEX} } })`,
    where(`where("a").is(new Document("_id", ${HEX}))`),
    true,
  ),
  avoided(
    'a list as _id',
    `db.c.find({ _id: [ObjectId(${HEX})] })`,
    where(`where("_id").is(List.of(new ObjectId(${HEX})))`),
  ),
  avoided(
    'an _id that is set',
    `db.c.updateMany({}, { $set: { a: { _id: ${HEX} } } })`,
    updating(`new Update().set("a", new Document("_id", ${HEX}))`),
    true,
  ),
  avoided(
    'an _id in $match',
    `db.c.aggregate([{ $match: { _id: ${HEX} } }])`,
    aggregating(`match(where("_id").is(${HEX}))`),
    true,
  ),
  avoided(
    'an _id in $addFields',
    `db.c.aggregate([{ $addFields: { a: { _id: ${HEX} } } }])`,
    aggregating(`addFields().addFieldWithValue("a", new Document("_id", ${HEX})).build()`),
    true,
  ),
  built(
    'ids at run time',
    'db.c.find({ $or: [{ _id: hex }, { _id: day }, { _id: owner }, { _id: among }, { _id: least }, { _id: nothing }, { _id: size }, { _id: tags }, { _id: { $nin: hexes } }] })',
  ),
  built(
    'an _id of a found document',
    `db.c.insertOne({ _id: ${HEX} }); db.c.find().forEach((doc) => db.c.deleteOne({ _id: doc._id }))`,
  ),
  built(
    'an inserted id',
    `const added = db.c.insertOne({ _id: hex }); db.c.deleteOne({ _id: added.insertedId })`,
  ),
  built(
    'ids in variables',
    `const id = ${HEX}, filter = { _id: id }, inner = { _id: id }; db.c.deleteMany(filter); db.c.find({ inner })`,
  ),
  built(
    'ids in a pull, a push and a bulk',
    `db.c.bulkWrite([{ updateOne: { filter: { _id: hex }, update: { $pull: { a: { _id: hex } }, $push: { b: { $each: [{ _id: hex }] } } } } }])`,
  ),
  built(
    'a filter that grows',
    `const filter = { $or: [{ a: 1 }, { b: 1 }] }; if (size) filter._id = hex; if (back) filter.c = { $in: tags };
    db.c.find(filter, { a: 1 }).sort({ a: 1 }).limit(1); db.c.deleteMany(filter)`,
  ),
  same(
    'a filter that grows, with a raw projection',
    'const filter = {}; if (size) filter._id = hex; db.c.find(filter, { a: { $slice: 1 } })',
  ),
  same(
    'a filter that is built with an _id',
    'const filter = { _id: 1 }; if (size) filter._id = hex; db.c.find(filter); db.c.deleteMany(filter)',
  ),
  same('a filter that the application gives to a write', 'db.c.deleteMany(owner)'),
  same('an _id in a raw stage', `db.c.aggregate([{ $replaceWith: { _id: ${HEX} } }, { $match: owner }])`),
  built(
    'id, _class and a path to an _id',
    `db.c.find({ id: ${HEX}, _class: "A", "a._id": ${HEX}, "a.id": 1 }, { id: 1 }).sort({ id: 1 })`,
  ),
  built(
    'no _class in what is stored',
    `db.c.insertOne({ id: ${HEX}, a: { b: 1 } }); db.c.insertMany([{ _id: ${HEX} }]); db.c.replaceOne({}, { id: 1 })`,
  ),
  built(
    'a stored _class',
    'db.c.insertOne({ _id: 1, _class: "java.lang.Thread" }); db.c.insertOne({ _id: db.c.findOne()._class })',
  ),
];

const values = [
  avoided('MinKey', 'db.c.find({ a: { $gt: MinKey() } })', where('where("a").gt(new MinKey())')),
  avoided(
    'MaxKey in a list',
    'db.c.updateMany({}, { $set: { a: [MaxKey()] } })',
    updating('new Update().set("a", List.of(new MaxKey()))'),
  ),
  built(
    'every other type',
    `const all = [NumberLong(1), 1.5, NumberDecimal("1.50"), new Date(0), ObjectId(${HEX}), UUID("3b241101-e2bb-4255-8caf-4136c566a962"),
      BinData(0, "AQ=="), Timestamp(1, 2), /a/i, null, Code("1"), [[]], { b: {} }];
    db.c.find({ a: { $in: all } }); db.c.updateMany({}, { $set: { all } });
    db.c.find({ _id: { $in: [NumberLong(1), 1.5, NumberDecimal("1.50"), BinData(0, "AAAAAAAAAAAAAAAA"), Timestamp(1, 2), /a/i, null, true] } })`,
  ),
  avoided('a blank key', 'db.c.find({ "": 1 })', finding('new BasicQuery(new Document("", 1))')),
  avoided(
    'an inline flag',
    'db.c.find({ a: new BSONRegExp("(?i)a") })',
    where('where("a").regex("(?i)a")'),
    true,
  ),
  built(
    'patterns',
    String.raw`db.c.find({ a: /^[a-z\d]+{/, b: /^(a|b)\.c$/im, c: { $not: /x/ }, $or: [{ d: { $not: /y/s } }] })`,
  ),
  documented('a document at run time', 'db.c.updateMany({}, { $set: { by: owner } })'),
  documented('MinKey at run time', 'db.c.find({ a: { $gt: least } })'),
  warned('a clause that the application gives to a read', 'db.c.find({ $or: [owner, { a: 1 }] })', 'owner'),
  same('a clause that the application gives to a write', 'db.c.deleteMany({ $and: [owner] })'),
  avoided(
    'fields that the application gives to $set',
    'db.c.updateMany({}, { $set: owner })',
    updating(`new BasicUpdate(new Document("$set", new Document("_id", ${HEX})))`),
  ),
  warned(
    'a found document in an update',
    `db.d.insertOne({ _id: ${HEX} }); for (const one of db.d.find()) db.c.updateMany({}, { $set: { by: one } })`,
    'one }',
  ),
  same('an id in capitals', `db.c.find({ _ID: ${HEX} }); db.c.updateMany({}, { $set: { _Id: ${HEX} } })`),
  same('ids under a path', `db.c.find({ "a._id": ${HEX}, "b.$id": hex, c: { $elemMatch: { _id: hex } } })`),
  warned('a filter that the application gives to a read', 'db.c.find(owner)', 'owner'),
  documented('a limit that is negative at run time', 'db.c.find().limit(back)'),
  documented('an empty list at run time', 'db.c.insertMany(none)'),
  documented('a null for $max at run time', 'db.c.updateMany({}, { $max: { a: nothing } })'),
];

const inserting = (document: string) => `template.insert(${document}, "c");`;

const documents = [
  avoided(
    'a stored MinKey',
    'db.c.insertOne({ a: [[MinKey()]] })',
    inserting('new Document("a", List.of(List.of(new MinKey())))'),
  ),
  avoided(
    'a key with a dot',
    'db.c.insertMany([{ "a.b": 1 }])',
    inserting('List.of(new Document("a.b", 1))'),
  ),
  avoided(
    'a null _id',
    'db.c.replaceOne({}, { _id: null })',
    'template.replace(new Query(), new Document("_id", null), "c");',
  ),
  built(
    'all of those further inside',
    'db.c.insertOne({ a: { "b.c": MinKey(), _id: null }, d: [{ "e.f": MaxKey() }] })',
  ),
  documented('a stored MinKey at run time', 'db.c.findOneAndReplace({}, { a: least })'),
  documented('a null _id at run time', 'db.c.insertOne({ _id: nothing })'),
  documented('a key with a dot at run time', 'db.c.insertOne(dotted)'),
];

export default [...ids, ...values, ...documents];
