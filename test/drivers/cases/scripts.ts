import type { ProgramCase } from '../harness/programs';
import { HOSTILE_TEXT } from './hostile';

export interface Script extends ProgramCase {
  /** What mongosh does in its own way, and is not compared. */
  differs?: ('commands' | 'printed')[];
  fails?: boolean;
}

/** A statement to a line, run in the database `shop` of harness/shop.ts. */
const script = (name: string, text: string, more: Partial<Script> = {}): Script => ({
  name: `script/${name}`,
  from: 'shell',
  db: 'shop',
  text: text.trim().replace(/^ +/gm, ''),
  ...more,
});

const scripts = (texts: Record<string, string>, more?: Partial<Script>) =>
  Object.entries(texts).map(([name, text]) => script(name, text, more));

const COLLATION = '{ locale: "en", strength: 2 }';
const LET = 'let: { least: 5 }';
const USING_LET = '{ $expr: { $gt: ["$qty", "$$least"] } }';

const reads = scripts({
  find: `db.orders.find()
    db.orders.find({ qty: { $gt: 5 }, at: { $lt: ISODate("2024-03-01T00:00:00.123Z") } }, { item: 1, _id: 0 })
    db.orders.find({ item: /^p/i, tags: { $in: ["red", null] } }).pretty()
    db.orders.find({ item: "none" })`,
  'find sort skip limit': `db.orders.find({ status: "A" }).sort({ qty: -1, _id: 1 }).skip(1).limit(2)
    db.orders.find().projection({ tags: { $slice: 1 } }).sort({ _id: 1 }).batchSize(2).toArray()`,
  'find hint': 'db.orders.find().hint("qty_1")\ndb.orders.find().hint({ qty: 1 })',
  'find min max': 'db.orders.find().hint({ qty: 1 }).min({ qty: 2 }).max({ qty: 20 })',
  'find returnKey': 'db.orders.find({ qty: 10 }).returnKey(true)',
  'find showRecordId': 'db.orders.find({ _id: 99 }).showRecordId()',
  'find maxTimeMS comment': 'db.orders.find().maxTimeMS(60000).comment("a note")',
  'find allowDiskUse': 'db.orders.find().sort({ item: 1 }).allowDiskUse()',
  'find noCursorTimeout': 'db.orders.find().noCursorTimeout()',
  'find tailable noCursorTimeout': `db.createCollection("log", { capped: true, size: 4096 })
    db.log.find().tailable().noCursorTimeout()`,
  'find allowPartialResults': 'db.orders.find({}, { item: 1 }, { allowPartialResults: true })',
  'find let': `db.orders.find(${USING_LET}, { item: 1 }, { ${LET} })`,
  'find collation': `db.orders.find().sort({ item: 1 }).collation({ locale: "fr", caseLevel: true, caseFirst: "upper", strength: 2, numericOrdering: true, alternate: "shifted", maxVariable: "space", normalization: true, backwards: true })`,
  'find collation turned off': `db.orders.find().collation({ locale: "vi", normalization: false })`,
  'find tailable': `db.createCollection("log", { capped: true, size: 4096 })
    db.log.find().tailable()
    db.log.find().tailable({ awaitData: true }).maxAwaitTimeMS(10)`,
  'find $where': 'db.orders.find({ $where: "this.qty > 5" })',
  findOne: `db.orders.findOne()
    db.orders.findOne({ _id: 2 }, { item: 1 })
    db.orders.findOne({ _id: 99 })`,
  'findOne options': `db.orders.findOne({ status: "a" }, { qty: 1 }, { sort: { qty: -1 }, skip: 1, collation: ${COLLATION}, maxTimeMS: 60000, comment: "c", hint: "qty_1" })`,
  aggregate: `db.orders.aggregate([{ $match: { status: "A" } }, { $unwind: "$tags" }, { $group: { _id: "$tags", n: { $sum: "$qty" } } }, { $sort: { _id: 1 } }])
    db.orders.aggregate({ $sort: { _id: -1 } }, { $limit: 1 })
    db.orders.aggregate([])`,
  'aggregate options': `db.orders.aggregate([{ $match: { item: "PEN" } }], { allowDiskUse: true, batchSize: 2, collation: ${COLLATION}, hint: { qty: 1 }, maxTimeMS: 60000, comment: "c" })`,
  'aggregate let': `db.orders.aggregate([{ $match: ${USING_LET} }], { ${LET} })`,
  'aggregate $out': `db.orders.aggregate([{ $match: { status: "A" } }, { $out: "active" }], { bypassDocumentValidation: true })
    db.orders.aggregate([{ $project: { qty: 1 } }, { $merge: { into: "active" } }])`,
  'aggregate database': 'db.aggregate([{ $documents: [{ a: 1 }, { a: 2 }] }, { $match: { a: 2 } }])',
  counts: `db.orders.countDocuments()
    db.orders.countDocuments({ status: "A" })
    db.orders.countDocuments({ status: "none" })
    db.orders.estimatedDocumentCount()`,
  'countDocuments options': `db.orders.countDocuments({ status: "a" }, { skip: 1, limit: 5, hint: "qty_1", collation: ${COLLATION}, maxTimeMS: 60000, comment: "c" })`,
  'estimatedDocumentCount options': 'db.orders.estimatedDocumentCount({ maxTimeMS: 60000 })',
  distinct: `db.orders.distinct("status")
    db.orders.distinct("tags", { qty: { $gt: 1 } })
    db.orders.distinct("none")`,
  'distinct of mixed types': 'db.orders.distinct("extra")',
  'distinct options': `db.orders.distinct("qty", { item: "PEN" }, { collation: ${COLLATION}, maxTimeMS: 60000 })`,
  'explain after': 'db.orders.find({ qty: 10 }).sort({ item: 1 }).limit(2).explain("executionStats")',
  'explain before': `db.orders.explain("queryPlanner").find({ qty: 10 })
    db.orders.explain("executionStats").aggregate([{ $match: { qty: 10 } }])`,
});

const writes = scripts({
  insertOne: `db.orders.insertOne({ _id: "a", n: NumberLong("9007199254740993"), d: Double(1), m: NumberDecimal("1.10"), at: new Date(0), id: ObjectId("5ab901c29ee65f5c8550c5b9"), u: UUID("0e3b2a1c-7d44-4a58-9b1e-3f6a8c2d5e70"), e: {}, l: [], z: null })
    db.orders.findOne({ _id: "a" })`,
  insertMany: `db.orders.insertMany([{ _id: 11 }, { _id: "b", a: [1] }, { _id: { k: 1 } }])
    db.orders.insertMany([{ _id: 13 }], { ordered: false })`,
  'insert bypassDocumentValidation': `db.orders.insertOne({ _id: 11 }, { bypassDocumentValidation: true })
    db.orders.insertMany([{ _id: 12 }], { bypassDocumentValidation: true })`,
  update: `db.orders.updateOne({ _id: 1 }, { $set: { status: "B" }, $inc: { qty: NumberLong(1) } })
    db.orders.updateMany({ status: "A" }, { $push: { tags: { $each: ["x"], $position: 0 } } })
    db.orders.updateMany({}, [{ $set: { twice: { $multiply: ["$qty", 2] } } }, { $unset: "tags" }])
    db.orders.updateOne({ _id: "new" }, { $setOnInsert: { qty: 0 } }, { upsert: true })`,
  'update options': `db.orders.updateMany({ item: "PEN" }, { $set: { "tags.$[t]": "pink" } }, { arrayFilters: [{ t: "red" }], collation: ${COLLATION}, hint: "qty_1", bypassDocumentValidation: true, comment: "c" })`,
  'update let': `db.orders.updateMany(${USING_LET}, { $set: { big: true } }, { ${LET} })`,
  'update sort': 'db.orders.updateOne({}, { $set: { top: true } }, { sort: { qty: -1 } })',
  'write maxTimeMS': `db.orders.updateOne({ _id: 1 }, { $set: { a: 1 } }, { maxTimeMS: 60000 })
    db.orders.deleteOne({ _id: 2 }, { maxTimeMS: 60000 })`,
  replaceOne: `db.orders.replaceOne({ _id: 1 }, { item: "ink" })
    db.orders.replaceOne({ _id: 12 }, {}, { upsert: true, hint: { _id: 1 }, collation: ${COLLATION} })`,
  delete: `db.orders.deleteOne({ status: "A" })
    db.orders.deleteMany({ item: "PAD" }, { collation: ${COLLATION}, hint: "qty_1" })
    db.orders.deleteMany({})`,
  findOneAndUpdate: `db.orders.findOneAndUpdate({ _id: 1 }, { $inc: { qty: 1 } })
    db.orders.findOneAndUpdate({ status: "A" }, [{ $set: { qty: 0 } }], { sort: { qty: -1 }, projection: { qty: 1 }, returnDocument: "after" })
    db.orders.findOneAndUpdate({ _id: 12 }, { $set: { a: 1 } }, { upsert: true, returnNewDocument: true })
    db.orders.findOneAndUpdate({ _id: 99 }, { $set: { a: 1 } })`,
  'findOneAndUpdate options': `db.orders.findOneAndUpdate({ item: "PEN" }, { $set: { "tags.$[t]": 1 } }, { arrayFilters: [{ t: "red" }], collation: ${COLLATION}, hint: "qty_1", maxTimeMS: 60000, bypassDocumentValidation: true })`,
  findOneAndReplace: `db.orders.findOneAndReplace({ status: "A" }, { item: "ink" }, { sort: { qty: 1 }, projection: { _id: 0 }, returnDocument: "after", upsert: true, maxTimeMS: 60000 })`,
  findOneAndDelete: `db.orders.findOneAndDelete({ status: "a" }, { sort: { qty: 1 }, projection: { item: 1 }, collation: ${COLLATION}, maxTimeMS: 60000 })`,
  bulkWrite: `db.orders.bulkWrite([{ insertOne: { document: { _id: 11, tags: [1] } } }, { updateOne: { filter: { _id: 12 }, update: { $set: { a: 1 } }, upsert: true } }, { updateMany: { filter: { _id: 11 }, update: { $set: { "tags.$[t]": 2 } }, arrayFilters: [{ t: 1 }] } }, { replaceOne: { filter: { _id: 1 }, replacement: { a: 2 } } }, { deleteOne: { filter: { item: "PAD" }, collation: ${COLLATION} } }, { deleteMany: { filter: { status: "D" } } }])`,
  'bulkWrite options': `db.orders.bulkWrite([{ updateOne: { filter: { _id: 1 }, update: [{ $set: { a: 1 } }], hint: "_id_" } }], { ordered: false, bypassDocumentValidation: true })`,
});

const failures = scripts(
  {
    'duplicate key': 'db.orders.insertMany([{ _id: 11 }, { _id: 1 }, { _id: 12 }])\ndb.orders.deleteMany({})',
    'bad query': 'db.orders.find({ qty: { $nope: 1 } })\ndb.orders.deleteMany({})',
    'bad command': 'db.runCommand({ nope: 1 })\ndb.orders.deleteMany({})',
  },
  { fails: true },
);

const legacy = [
  ...scripts(
    {
      'legacy count': `db.orders.count({ status: "A" })
        db.orders.find({ status: "A" }).count()`,
      'legacy findAndModify': `db.orders.findAndModify({ query: { status: "A" }, sort: { qty: 1 }, update: { $inc: { qty: 1 } }, new: true, fields: { qty: 1 } })
        db.orders.findAndModify({ query: { _id: 2 }, remove: true })`,
    },
    { differs: ['commands'] },
  ),
  ...scripts(
    {
      'legacy writes': `db.orders.insert({ _id: 11 })
        db.orders.insert([{ _id: 12 }, { _id: 13 }])
        db.orders.update({ status: "A" }, { $set: { one: true } })
        db.orders.update({ status: "A" }, { $set: { all: true } }, { multi: true })
        db.orders.update({ _id: 14 }, { $set: { a: 1 } }, { upsert: true })
        db.orders.remove({ status: "A" }, true)
        db.orders.remove({ status: "D" })
        db.orders.ensureIndex({ item: 1 })`,
    },
    { differs: ['printed'] },
  ),
];

const administration = scripts({
  indexes: `db.orders.createIndex({ item: 1, qty: -1 })
    db.orders.createIndex({ at: 1 }, { name: "expiry", expireAfterSeconds: 2000000000, sparse: true })
    db.orders.createIndex({ item: -1 }, { unique: true, partialFilterExpression: { qty: { $gt: 5 } }, collation: ${COLLATION} })
    db.orders.getIndexes()`,
  'index hidden': 'db.orders.createIndex({ item: "hashed" }, { hidden: true, background: true })',
  'index text': `db.orders.createIndex({ item: "text", status: "text" }, { weights: { item: 5 }, default_language: "french", language_override: "tongue", textIndexVersion: 3 })
    db.orders.find({ $text: { $search: "pen" } }, { score: { $meta: "textScore" } }).sort({ score: { $meta: "textScore" } })`,
  'index geo': `db.orders.createIndex({ spot: "2d" }, { bits: 20, min: -90.5, max: 90.5 })
    db.orders.createIndex({ area: "2dsphere" }, { "2dsphereIndexVersion": 3 })`,
  'index with a fraction': 'db.orders.createIndex({ item: 1.5 })',
  renameCollection: 'db.orders.renameCollection("sales", true)',
  'index wildcard': 'db.orders.createIndex({ "$**": 1 }, { wildcardProjection: { item: 1 } })',
  'index storageEngine':
    'db.orders.createIndex({ item: 1 }, { storageEngine: { wiredTiger: { configString: "" } } })',
  'index commitQuorum': 'db.orders.createIndex({ item: 1 }, {}, "majority")',
  createIndexes: 'db.orders.createIndexes([{ item: 1 }, { status: 1, at: -1 }], { sparse: true })',
  'dropIndex by name': 'db.orders.dropIndex("qty_1")',
  dropIndexes: 'db.orders.dropIndexes()',
  createCollection: `db.createCollection("plain")
    db.createCollection("capped", { capped: true, size: 4096, max: 10 })
    db.createCollection("checked", { validator: { $jsonSchema: { required: ["a"] } }, validationLevel: "moderate", validationAction: "warn", collation: ${COLLATION} })`,
  'createCollection timeseries': `db.createCollection("readings", { timeseries: { timeField: "at", metaField: "sensor", granularity: "hours" }, expireAfterSeconds: 86400 })`,
  'createCollection clustered': `db.createCollection("clustered", { clusteredIndex: { key: { _id: 1 }, unique: true }, changeStreamPreAndPostImages: { enabled: true } })`,
  'createCollection storageEngine': `db.createCollection("tuned", { storageEngine: { wiredTiger: { configString: "" } }, indexOptionDefaults: { storageEngine: { wiredTiger: { configString: "" } } } })`,
  createView: `db.createView("active", "orders", [{ $match: { status: "a" } }], { collation: ${COLLATION} })
    db.active.find()`,
  drop: 'db.orders.drop()\ndb.absent.drop()',
  dropDatabase: 'db.dropDatabase()',
  'list collections': `db.getCollectionNames()
    db.getCollectionInfos({ name: "orders" })`,
  commands: `db.runCommand({ count: "orders", query: { status: "A" } })
    db.runCommand({ collMod: "orders", validationLevel: "moderate" })
    db.adminCommand({ renameCollection: "shop.orders", to: "shop.sales" })`,
});

const concerns = scripts({
  'write concern': `db.orders.insertOne({ _id: 11 }, { writeConcern: { w: "majority", wtimeout: 50000 } })
    db.orders.updateOne({ _id: 11 }, { $set: { a: 1 } }, { writeConcern: { w: 1, j: true } })
    db.orders.findOneAndDelete({ _id: 11 }, { writeConcern: { w: 1 } })
    db.orders.deleteOne({ _id: 1 })`,
  'write concern j': `db.orders.insertOne({ _id: 11 }, { writeConcern: { j: true } })
    db.orders.insertOne({ _id: 12 }, { writeConcern: { w: 1, j: false } })
    db.orders.insertOne({ _id: 13 }, { writeConcern: { w: "majority", j: true } })`,
  'write concern of bulkWrite':
    'db.orders.bulkWrite([{ deleteOne: { filter: { _id: 1 } } }], { writeConcern: { w: 1 } })',
  'write concern of $out': 'db.orders.aggregate([{ $out: "copy" }], { writeConcern: { w: 1 } })',
  'write concern of createCollection': 'db.createCollection("safe", { writeConcern: { w: 1 } })',
  'read concern': `db.orders.find({ _id: 1 }).readConcern("local")
    db.orders.aggregate([{ $limit: 1 }], { readConcern: { level: "available" } })
    db.orders.countDocuments({}, { readConcern: { level: "local" } })
    db.orders.find({ _id: 2 })`,
  'read preference': `db.orders.find({ _id: 1 }).readPref("secondaryPreferred", [{ dc: "east" }, {}])
    db.orders.find({ _id: 2 }).readPref("nearest")`,
  'read preference for the primary': `db.orders.find({ _id: 1 }).readPref("primaryPreferred")
    db.orders.find({ _id: 2 }).readPref("primary")`,
  'read preference maxStalenessSeconds':
    'db.orders.find({ _id: 1 }, {}, { readPreference: { mode: "nearest", maxStalenessSeconds: 120 } })',
});

const variables = scripts({
  'value variables': `const least = 5
    const filter = { qty: { $gt: least }, status: "A" }
    const order = { qty: -1 }
    const stages = [{ $match: filter }, { $sort: order }, { $limit: least }]
    db.orders.find(filter).sort(order).limit(least)
    db.orders.aggregate(stages)
    db.orders.countDocuments(filter)`,
  'variables used twice': `const id = ObjectId("5ab901c29ee65f5c8550c5b9")
    const name = "ink"
    const when = ISODate("2020-01-01")
    const tags = ["a", "b"]
    const item = { _id: id, name, when, tags }
    const change = { $set: { name, tags, copy: item } }
    const more = [{ _id: 21, name }, { _id: 22, tags }]
    db.orders.insertOne(item)
    db.orders.insertMany(more)
    db.orders.updateOne({ _id: id }, change)
    db.orders.updateMany({ when }, change)`,
  'collection variables': `const archive = db.getSiblingDB("archive")
    const orders = db.orders
    const old = archive.getCollection("old")
    old.insertOne({ _id: 1 })
    orders.findOne({ _id: 1 })
    archive.old.find()
    old.countDocuments()`,
  'result variables': `const cursor = db.orders.find({ status: "A" })
    cursor.forEach(printjson)
    const all = db.orders.find({ status: "D" }).toArray()
    printjson(all)
    const one = db.orders.findOne({ _id: 1 })
    printjson(one)
    const n = db.orders.countDocuments()
    print(n)
    const result = db.orders.deleteOne({ _id: 1 })
    printjson(result)`,
  "a result's fields": `const one = db.orders.findOne({ _id: 1 })
    db.orders.find({ qty: one.qty })
    const added = db.orders.insertOne({ _id: 11 })
    db.orders.findOne({ _id: added.insertedId })`,
  'printing loops': `const cursor = db.orders.find()
    const docs = cursor.toArray()
    for (const doc of docs) { printjson(doc) }
    db.orders.find({ _id: 1 }).forEach(doc => printjson(doc))`,
  'variables named like keywords': `const type = "A"
    const end = 5
    const client = { status: type }
    const result = { qty: { $gt: end } }
    const err = [client, result]
    const error = db.orders.find({ $and: err })
    error.forEach(printjson)
    db.orders.countDocuments(result)`,
  'sibling databases': `db.getSiblingDB("archive").orders.insertOne({ _id: 1 })
    db.orders.countDocuments()
    use archive
    db.orders.insertOne({ _id: 2 })
    db.orders.find()`,
  'collection names': `db["a-b"].insertOne({ _id: 1 })
    db.logs.errors.insertOne({ _id: 1 })
    db.getCollection("name").insertOne({ _id: 1 })
    db.getCollection("class").findOne()`,
  'hostile names': `db.getCollection(${JSON.stringify('a"b\'\\u0022 #{x} %s */ ?> ??/ é😀\n')}).insertOne({ _id: 1 })
    db.getSiblingDB("shop-é'#{x}%s").getCollection("_ x").insertOne({ _id: 1 })
    db.orders.createIndex({ "a\\"b": 1 }, { name: ${JSON.stringify(HOSTILE_TEXT.interpolation)} })
    db.orders.find({ _id: 1 }).comment(${JSON.stringify(HOSTILE_TEXT.quotes)})
    db.orders.distinct("#{x}\\"")`,
  comments: `// ${HOSTILE_TEXT['comment ends']} ${HOSTILE_TEXT['php tags']}
    db.orders.countDocuments()
    // ${HOSTILE_TEXT['trailing backslash']}
    db.orders.find({ /* ${HOSTILE_TEXT['unicode escapes']} */ _id: 1 })
    // the end`,
});

const FOUND = 'const found = db.orders.findOne({ _id: 3 })';
const NOT_FOUND = 'const found = db.orders.findOne({ _id: 99 })';

const fields = [
  ...scripts({
    'fields that are present, null and missing': `${FOUND}
        const absent = found.nope
        db.orders.insertOne({ _id: 11, item: found.item, extra: found.extra, inner: found.extra.a, absent, list: [found.extra.nope], odd: found["a'\\"$b %s"] })
        db.orders.deleteMany({ price: found.nope, status: found.status })`,
    'fields of unnamed results': `db.orders.deleteMany({ item: db.orders.findOne({ _id: 1 }).item })
        const reply = db.runCommand({ count: "orders" })
        db.orders.insertOne({ _id: 11, n: reply.n, absent: reply.nope })`,
  }),
  ...scripts(
    {
      'field of no document': `${NOT_FOUND}\ndb.orders.deleteMany({ price: found.price })`,
      'inner field of no document': `${NOT_FOUND}\ndb.orders.deleteMany({ price: found.extra.a })`,
      'field of a missing field': `${FOUND}\ndb.orders.deleteMany({ price: found.nope.a })`,
      'field of a null field': `${FOUND}\ndb.orders.deleteMany({ price: found.extra.a.b })`,
    },
    { fails: true },
  ),
];

/** Each driver makes its own ids, so the server counts the documents, and then they are dropped. */
const identity = Object.entries({
  'an alias': `const note = { text: "a" }
    const same = note
    db.notes.insertOne(same)
    db.notes.insertOne({ text: "a" })
    db.notes.deleteMany(note)`,
  'two aliases': `const note = { text: "a" }
    const first = note
    const second = note
    db.notes.insertOne(first)
    db.notes.insertOne(second)`,
  "a function's parameter": `const note = { text: "a" }
    const add = (each) => db.notes.insertOne(each)
    add(note)
    add(note)`,
  'a list that holds a shared document': `const note = { text: "a" }
    const notes = [note, { text: "a" }]
    db.notes.insertMany(notes)
    db.notes.deleteMany(note)`,
  'a list that holds one document twice': `const note = { text: "a" }
    const notes = [note, note]
    db.notes.insertMany(notes)`,
  'an alias of a list': `const notes = [{ text: "a" }]
    const same = notes
    db.notes.insertMany(same)
    db.notes.insertMany(notes)`,
  'a document inside another': `const note = { text: "a" }
    const same = note
    const outer = { note }
    db.notes.insertOne(same)
    db.notes.insertOne(outer)
    db.notes.deleteMany({ note: { text: "a" } })`,
  'found documents without ids': `const items = db.orders.find({}, { _id: 0, item: 1 }).toArray()
    db.notes.insertMany(items)
    db.notes.insertMany(items)`,
}).map(([name, text]) =>
  script(
    `inserting ${name}`,
    `${text}
    db.orders.insertOne({ _id: 11, left: db.notes.aggregate([{ $count: "notes" }]).toArray() })
    db.notes.drop()`,
    { differs: ['commands', 'printed'] },
  ),
);

/** PyMongo is the judge of these. */
const fromPython = (name: string, text: string, fails = false): Script =>
  script(`Python: ${name}`, text, { from: 'python', differs: ['printed'], fails });

const keyed = (id: number, keys: string) =>
  `found = db.orders.find_one({"_id": ${id}})\ndb.orders.delete_many({"price": found${keys}})`;

const python = [
  fromPython(
    'fields that are present and null',
    `found = db.orders.find_one({"_id": 3})
    empty = found["extra"]["a"]
    db.orders.insert_one({"_id": 11, "item": found["item"], "extra": found["extra"], "empty": empty})
    again = db.orders.find_one({"_id": 11})
    db.orders.delete_many({"price": again["empty"], "status": found["status"], "size": found["extra"]["a"]})`,
  ),
  fromPython('get of a missing field', keyed(3, '["extra"].get("nope")')),
  fromPython('a missing field', keyed(3, '["nope"]'), true),
  fromPython('a missing field that objects inherit', keyed(3, '["constructor"]'), true),
  fromPython('a missing inner field', keyed(3, '["extra"]["nope"]'), true),
  fromPython('field of no document', keyed(99, '["price"]'), true),
  fromPython('field of a missing field', keyed(3, '["nope"]["a"]'), true),
  fromPython('field of a null field', keyed(3, '["extra"]["a"]["b"]'), true),
  fromPython('field of a string', keyed(3, '["item"]["pen"]'), true),
  fromPython('length of a list', keyed(3, '["tags"]["length"]'), true),
];

const WATCHED = '[{ $project: { operationType: 1, fullDocument: 1 } }]';

const watches = scripts(
  {
    watch: `db.orders.watch(${WATCHED})`,
    'watch options': `db.orders.watch(${WATCHED}, { fullDocument: "updateLookup", batchSize: 5, maxAwaitTimeMS: 200, collation: ${COLLATION} })`,
    'watch newer options': `db.orders.watch(${WATCHED}, { fullDocumentBeforeChange: "whenAvailable", showExpandedEvents: true, comment: "c" })`,
    'watch database': `db.watch(${WATCHED})`,
  },
  { waits: true },
);

const TIME_LIMIT = ', maxTimeMS: 60000';

/** A driver without maxTimeMS must still be tried on the options beside it. */
const untimed = [...reads, ...writes]
  .filter(({ text }) => text.includes(TIME_LIMIT))
  .map((timed) => ({
    ...timed,
    name: `${timed.name}, untimed`,
    text: timed.text.replaceAll(TIME_LIMIT, ''),
  }));

export const runnable: Script[] = [
  ...reads,
  ...writes,
  ...untimed,
  ...failures,
  ...legacy,
  ...administration,
  ...concerns,
  ...variables,
  ...fields,
  ...identity,
  ...python,
  ...watches,
  script('dropIndex by keys', 'db.orders.dropIndex({ qty: 1 })', { differs: ['commands'] }),
  // Each driver makes its own ids. One that reused an id would fail on a duplicate key.
  script(
    'a variable inserted twice',
    `const note = { text: "again" }
    const notes = [{ text: "one" }, { text: "two" }]
    db.notes.insertOne(note)
    db.notes.insertMany([note, note])
    db.notes.insertMany(notes)
    db.notes.insertMany(notes)
    db.notes.countDocuments(note)
    db.notes.drop()`,
    { differs: ['commands', 'printed'] },
  ),
  script(
    'a parameter inserted twice',
    `db.notes.insertMany(batch)
    db.notes.insertMany(batch)
    db.notes.countDocuments()
    db.notes.drop()`,
    { differs: ['commands', 'printed'], env: { PARAM_batch: '[{"text": "one"}, {"text": "two"}]' } },
  ),
  script('unacknowledged write', 'db.orders.deleteOne({ _id: 99 }, { writeConcern: { w: 0 } })'),
  script(
    'parameters',
    `db.orders.find({ status, qty: { $in: quantities } }).limit(most)
    db.orders.countDocuments(filter)
    db.orders.aggregate(stages)
    db.getCollection(target).insertOne(item)`,
    {
      env: {
        PARAM_status: '"A"',
        PARAM_quantities: '[2, 10, 25]',
        PARAM_most: '2',
        PARAM_filter: '{"at": {"$gt": {"$date": "2024-02-01T00:00:00Z"}}}',
        PARAM_stages: '[{"$sort": {"qty": 1}}, {"$limit": 1}]',
        PARAM_target: '"items"',
        PARAM_item: '{"_id": {"$numberLong": "7"}}',
      },
    },
  ),
];

/** Scripts that would never end, or need a token of the server's, are only compiled. */
export const compilable: Script[] = [
  ...runnable.filter(({ env }) => !env),
  ...scripts({
    'watch client': 'db.getMongo().watch([{ $match: { operationType: "insert" } }])',
    'watch resumeAfter': 'db.orders.watch([], { resumeAfter: { _data: "82" } })',
    'watch startAfter': 'db.orders.watch([], { startAfter: { _data: "82" } })',
    'watch startAtOperationTime': 'db.orders.watch([], { startAtOperationTime: Timestamp(1, 2) })',
  }),
];
