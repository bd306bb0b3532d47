import { aggregating, avoided, built, finding, HEX, same, updating } from './case';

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

export default [...updates, ...options, ...stages, ...errors, ...collections];
