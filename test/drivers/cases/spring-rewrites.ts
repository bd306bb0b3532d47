// What Spring would change on the way out. Each script must send what it sends with the plain driver.
import type { Case } from '../harness/trial';

export interface Rewrite extends Case {
  /** What a person might write for the script, and which Spring does rewrite. */
  naive?: string;
  /** The text at which the output warns, as it does rewrite this. */
  warnsAt?: string;
  /** Whether all of it must be said by Spring's builders. */
  isBuilt?: boolean;
}

export const DATABASE = 'spring';

const DIGITS = '5ab901c29ee65f5c8550c5b9';
const HEX = `"${DIGITS}"`;

export const PARAMETERS = {
  PARAM_hex: HEX,
  PARAM_hexes: `[${HEX}, 1, { "$date": "2020-01-01T00:00:00Z" }]`,
  PARAM_day: '{ "$date": "2020-01-01T00:00:00Z" }',
  PARAM_owner: `{ "_id": ${HEX} }`,
  PARAM_among: `{ "$in": [${HEX}] }`,
  PARAM_least: '{ "$minKey": 1 }',
  PARAM_changes: '{ "$inc": { "n": 1 }, "a": 1 }',
  PARAM_fields: '{ "a": 1 }',
  PARAM_dotted: '{ "a.b": 1 }',
  PARAM_back: '-2',
  PARAM_size: '2',
  PARAM_amount: '{ "$numberLong": "3" }',
  PARAM_tags: '["a", "b"]',
  PARAM_none: '[]',
  PARAM_nothing: 'null',
};

const script = (name: string, text: string, more: Partial<Rewrite>): Rewrite => ({
  name: `spring/${name}`,
  from: 'shell',
  db: DATABASE,
  text,
  ...more,
});

const avoided = (name: string, text: string, naive: string, isBuilt = false) =>
  script(name, text, { naive, isBuilt });
const warned = (name: string, text: string, warnsAt: string) => script(name, text, { warnsAt });
const built = (name: string, text: string) => script(name, text, { isBuilt: true });
const same = (name: string, text: string) => script(name, text, {});

const finding = (query: string) => `template.find(${query}, Document.class, "c");`;
const where = (criteria: string) => finding(`query(${criteria})`);
const updating = (update: string) => `template.updateMulti(new Query(), ${update}, "c");`;
const aggregating = (stages: string) => `template.aggregate(newAggregation(${stages}), "c", Document.class);`;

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
  warned('a document at run time', 'db.c.updateMany({}, { $set: { by: owner } })', 'owner'),
  warned('MinKey at run time', 'db.c.find({ a: { $gt: least } })', 'least'),
  warned('a filter that the application gives to a read', 'db.c.find(owner)', 'owner'),
  warned('a limit that is negative at run time', 'db.c.find().limit(back)', 'back'),
  warned('an empty list at run time', 'db.c.insertMany(none)', 'none'),
  warned('a null for $max at run time', 'db.c.updateMany({}, { $max: { a: nothing } })', 'nothing'),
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
  warned('a stored MinKey at run time', 'db.c.findOneAndReplace({}, { a: least })', 'least'),
  warned('a null _id at run time', 'db.c.insertOne({ _id: nothing })', 'nothing'),
  warned('a key with a dot at run time', 'db.c.insertOne(dotted)', 'dotted'),
];

const updates = [
  avoided(
    '$set wrapping inside $pull',
    'db.c.updateMany({}, { $pull: { a: { b: 1, $or: [{ c: 1 }] } } })',
    updating('new Update().pull("a", new Document("b", 1).append("$or", List.of(new Document("c", 1))))'),
  ),
  avoided(
    '$set wrapping at run time',
    'db.c.updateMany({}, changes)',
    updating('new BasicUpdate("{ $inc: { n: 1 }, a: 1 }")'),
  ),
  avoided(
    'an update that turns out to be a replacement',
    'db.c.updateMany({}, fields)',
    updating('new BasicUpdate("{ a: 1 }")'),
  ),
  avoided('$mul', 'db.c.updateMany({}, { $mul: { a: 2 } })', updating('new Update().multiply("a", 2)')),
  avoided(
    'a null for $min',
    'db.c.updateMany({}, { $min: { a: null } })',
    updating('new Update().min("a", null)'),
  ),
  built(
    'variables in an update',
    'db.c.updateOne({ a: { $in: tags } }, { $inc: { n: amount, m: size * 2 }, $addToSet: { b: { $each: tags } }, $pullAll: { c: tags } })',
  ),
  built(
    'array filters',
    `db.c.updateMany({}, { $set: { "a.$[e].b": 1 } }, { arrayFilters: [{ "e._id": ${HEX} }] })`,
  ),
  built(
    'an update by stages',
    'db.c.updateMany({}, [{ $set: { a: "$b", c: { $add: ["$c", 1] } } }, { $unset: "b" }])',
  ),
];

const options = [
  avoided('a negative limit', 'db.c.find().limit(-2)', finding('new Query().limit(-2)')),
  avoided(
    '$near in a count',
    'db.c.countDocuments({ a: { $near: [1, 2] } })',
    'template.count(new BasicQuery("{ a: { $near: [1, 2] } }"), "c");',
  ),
  avoided(
    'a hint for a deletion',
    'db.c.deleteMany({}, { hint: "_id_" })',
    'template.remove(new Query().withHint("_id_"), "c");',
  ),
  avoided(
    'a comment on an update',
    'db.c.updateMany({}, { $set: { a: 1 } }, { comment: "c" })',
    'template.updateMulti(new Query().comment("c"), new Update().set("a", 1), "c");',
  ),
  avoided(
    'caseLevel',
    'db.c.find().collation({ locale: "en", caseLevel: true })',
    finding('new Query().collation(Collation.of("en").caseLevel(true))'),
  ),
  avoided(
    'an upsert in a bulk',
    'db.c.bulkWrite([{ updateOne: { filter: {}, update: { $set: { _id: 1 } }, upsert: true } }])',
    'template.bulkOps(BulkOperations.BulkMode.ORDERED, "c").upsert(new Query(), new Update().set("_id", 1)).execute();',
  ),
  avoided('deleting one', 'db.c.deleteOne({})', 'template.remove(new Query().limit(1), "c");', true),
  avoided('$out', 'db.c.aggregate([{ $out: "d" }])', aggregating('out("d")'), true),
  same(
    "both libraries' Collation",
    'db.c.find().collation({ locale: "en" }); db.c.find().collation({ locale: "en", caseLevel: true })',
  ),
  same(
    "both libraries' ReplaceOptions",
    'db.c.replaceOne({}, { _id: 1 }, { upsert: true }); db.c.replaceOne({}, { _id: 1 }, { comment: "c" })',
  ),
  built(
    'the options of a query',
    'db.c.find({}, { b: 1, a: 1 }).sort({ a: 1, b: -1 }).skip(size).limit(size).hint({ _id: 1 }).comment("c").maxTimeMS(9000).collation({ locale: "en", strength: 2 })',
  ),
  built(
    'an index',
    'db.c.createIndex({ a: 1, b: -1 }, { name: "i", unique: true, partialFilterExpression: { a: { $gt: 1 } } }); db.c.dropIndex("i")',
  ),
];

const BY_A = '{ $group: { _id: "$a", n: { $sum: 1 } } }';
const GROUPING = 'group("a").count().as("n")';

const stages = [
  avoided(
    'a sort by what was grouped',
    `db.c.aggregate([${BY_A}, { $sort: { a: 1 } }])`,
    aggregating(`${GROUPING}, sort(Sort.by("a"))`),
  ),
  avoided(
    'a projection of what was grouped',
    `db.c.aggregate([${BY_A}, { $project: { a: 1 } }])`,
    aggregating(`${GROUPING}, project("a")`),
  ),
  avoided(
    'a projection of a path',
    'db.c.aggregate([{ $project: { "a.b": 1 } }])',
    aggregating('project("a.b")'),
  ),
  avoided(
    'a field of its own value',
    'db.c.aggregate([{ $project: { a: "$a" } }])',
    aggregating('project().and("a").as("a")'),
  ),
  avoided(
    'a group by a document of one field',
    'db.c.aggregate([{ $group: { _id: { k: "$a" } } }])',
    aggregating('group(Fields.from(Fields.field("k", "a")))'),
  ),
  built('a field named like a variable', 'db.c.aggregate([{ $group: { _id: null, n: { $max: "$NOW" } } }])'),
  avoided(
    'a new field at a path',
    'db.c.aggregate([{ $addFields: { "a.b": 1 } }, { $sort: { b: 1 } }])',
    aggregating('addFields().addFieldWithValue("a.b", 1).build(), sort(Sort.by("b"))'),
  ),
  avoided(
    'a name after replaceRoot',
    `db.c.aggregate([{ $replaceRoot: { newRoot: "$r" } }, ${BY_A}, { $sort: { b: 1 } }])`,
    aggregating(`replaceRoot("r"), ${GROUPING}, sort(Sort.by("b"))`),
  ),
  same(
    'what was grouped, in later stages',
    `db.c.aggregate([{ $group: { _id: "$a.b" } }, { $unwind: "$b" }, { $facet: { f: [{ $sortByCount: "$a.b" }] } }]);
    db.c.aggregate([${BY_A}, { $project: { n: 0 } }, { $set: { c: { $abs: "$a" } } }, { $unset: "a" }, { $group: { _id: "$a" } }])`,
  ),
  built(
    'a report',
    `const recent = { at: { $gte: day } }, first = { $match: recent };
    db.c.aggregate([first, { $unwind: { path: "$lines", preserveNullAndEmptyArrays: true } },
      { $group: { _id: { sku: "$lines.sku", shop: "$shop.id" }, total: { $sum: { $multiply: ["$lines.qty", "$lines.price"] } }, all: { $push: "$$ROOT" } } },
      { $project: { _id: 0, sku: "$_id.sku", total: 1, lines: { $size: "$all" }, half: { $divide: [{ $add: ["$total", 1] }, 2] } } },
      { $sort: { sku: 1 } }, { $skip: size }, { $limit: size },
      { $facet: { counted: [{ $count: "n" }], some: [{ $sample: { size: 2 } }] } }], { allowDiskUse: true })`,
  ),
  built(
    'each expression',
    `db.c.aggregate([{ $project: { ${'abs ceil floor sum avg min max year month dayOfMonth dayOfWeek hour toLower toUpper size'
      .split(' ')
      .map(
        (name) => `${name}: { $${name}: "$a" }`,
      )}, a: { $subtract: ["$a", "$b"] }, b: { $add: [{ $add: ["$a", 1] }, { $multiply: ["$a", 1.5] }] } } }])`,
  ),
];

const noting = (action: string) =>
  `db.c.insertOne({ _id: 1 }); try { ${action} } catch (e) { if (e.code !== 11000) throw e; db.d.insertOne({ _id: e.code }) }`;

const errors = [
  built('a duplicate key in a bulk', noting('db.c.bulkWrite([{ insertOne: { document: { _id: 1 } } }])')),
  same(
    "a duplicate key from the driver's collection",
    noting('db.c.insertOne({ _id: 1 }, { comment: "c" })'),
  ),
  same('a duplicate key from either', noting('db.c.findOne(); db.c.insertOne({ _id: 1 }, { comment: "c" })')),
  built(
    'another error in a bulk',
    noting('db.c.bulkWrite([{ updateOne: { filter: {}, update: { $inc: { _id: 1 } } } }])'),
  ),
];

const collections = [
  built(
    'collections of two databases as arguments',
    `function copy(from, to) { to.insertOne({ _id: from.countDocuments() }); }
    function twice(from, to) { copy(from, to); copy(to, from); }
    twice(db.c, db.getSiblingDB("spring_other").c); copy(db.c, db.d)`,
  ),
];

export const rewrites = [
  ...ids,
  ...values,
  ...documents,
  ...updates,
  ...options,
  ...stages,
  ...errors,
  ...collections,
];
