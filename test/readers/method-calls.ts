// Calls whose arguments a runtime takes in a way of its own. The unit tests check our reading of each, and the
// driver tests check that the real runtime does what is said here. `c` is the collection `orders` of `db`.
import type { Document } from 'bson';

type Language = 'shell' | 'javascript' | 'python';

export interface MethodCall {
  from: Language;
  text: string;
  /** As relaxed Extended JSON. For a repair, this is what the runtime does not send. */
  commands?: Document[];
  /** Words of the warning that makes it a repair. */
  repair?: string;
  /** Words of the warning for an option that the runtime ignores, and the commands leave out. */
  ignored?: string;
  /** Words of the error. */
  refusal?: string;
  /** What the runtime sends for a refused call. Without it, the runtime throws. */
  instead?: Document[];
}

export const methodCalls: MethodCall[] = [];

const SET_UP = {
  shell: 'const c = db.orders;',
  javascript: 'const c = db.collection("orders");',
  python: 'c = db.orders',
};

function add(from: Language, text: string, outcome: Partial<MethodCall>) {
  methodCalls.push({ from, text: `${SET_UP[from]}\n${text}`, ...outcome });
}

const of = (from: Language) => ({
  sends: (text: string, ...commands: Document[]) => add(from, text, { commands }),
  repairs: (text: string, repair: string, ...commands: Document[]) => add(from, text, { commands, repair }),
  ignores: (text: string, ignored: string, ...commands: Document[]) => add(from, text, { commands, ignored }),
  refuses: (text: string, refusal: string, ...instead: Document[]) =>
    add(from, text, { refusal, instead: instead.length ? instead : undefined }),
});
const [shell, node, python] = [of('shell'), of('javascript'), of('python')];

const OID = '660000000000000000000001';
const SET = '{ $set: { b: 1 } }';
const find = (fields = {}) => ({ find: 'orders', filter: {}, ...fields });
const findOne = (filter) => find({ filter, limit: 1, singleBatch: true });
const update = (fields = {}, more = {}) => ({
  update: 'orders',
  updates: [{ q: {}, u: { $set: { b: 1 } }, ...fields }],
  ...more,
});
const remove = (limit) => ({ delete: 'orders', deletes: [{ q: {}, limit }] });
const insert = (more = {}) => ({ insert: 'orders', documents: [{ _id: 9 }], ...more });
const modify = (fields = {}) => ({
  findAndModify: 'orders',
  query: {},
  update: { $set: { b: 1 } },
  ...fields,
});
const aggregate = (...pipeline) => ({ aggregate: 'orders', pipeline, cursor: {} });
const count = (filter, ...window) =>
  aggregate({ $match: filter }, ...window, { $group: { _id: 1, n: { $sum: 1 } } });
const explained = (explain) => ({ explain, verbosity: 'queryPlanner' });
const rename = (fields = {}) => ({
  renameCollection: 'shop.orders',
  to: 'shop.sales',
  ...fields,
  $db: 'admin',
});
const searchIndex = (index) => ({ createSearchIndexes: 'orders', indexes: [index] });
const W1 = { writeConcern: { w: 1 } };

// The old shell's forms.
shell.repairs(`c.update({}, ${SET}, false, true)`, 'updates one document', update({ multi: true }));
shell.repairs(`c.update({}, ${SET}, 1)`, 'inserts nothing', update({ upsert: true }));
shell.repairs('c.update({}, { b: 1 })', 'throws', update({ u: { b: 1 } }));
shell.repairs(`c.update({}, ${SET}, { upsert: 1 })`, 'ignores upsert: 1', update({ upsert: true }));
shell.repairs(`c.findOneAndUpdate({}, ${SET}, { upsert: 1 })`, 'ignores upsert: 1', modify({ upsert: true }));
shell.repairs(
  `c.bulkWrite([{ updateOne: { filter: {}, update: ${SET}, upsert: 1 } }])`,
  'ignores upsert: 1',
  update({ upsert: true }),
);
shell.repairs('c.insertMany([{ _id: 9 }], { ordered: 0 })', 'ignores ordered: 0', insert({ ordered: false }));
shell.repairs('c.remove({}, 1)', 'deletes every match', remove(1));
shell.repairs('c.save({ _id: 9 })', 'has no save', update({ q: { _id: 9 }, u: { _id: 9 }, upsert: true }));
shell.repairs('c.insertOne({ _id: 9 }, { w: 1 })', 'outside writeConcern', insert(W1));
shell.repairs(
  'const b = c.initializeOrderedBulkOp(); b.insert({ _id: 9 }); b.execute({ w: 1 })',
  'write concern',
  insert(W1),
);
shell.repairs('c.find().returnKey().toArray()', 'sends nothing', find({ returnKey: true }));
shell.repairs(
  'c.find().allowPartialResults().toArray()',
  'sends nothing',
  find({ allowPartialResults: true }),
);
shell.repairs('c.find().showDiskLoc().toArray()', 'throws', find({ showRecordId: true }));
shell.repairs('c.find().allowDiskUse().toArray()', 'before a sort', find({ allowDiskUse: true }));
shell.repairs(
  'c.find({}, null, { noCursorTimeout: true }).toArray()',
  'the opposite',
  find({ noCursorTimeout: true }),
);
shell.repairs('db.getCollectionInfos({}, true, true)', 'flags', {
  listCollections: 1,
  filter: {},
  nameOnly: true,
  authorizedCollections: true,
});
shell.sends(`c.update({}, ${SET}, false, false)`, update());
shell.sends(`c.update({}, ${SET}, { multi: 1, upsert: 0 })`, update({ multi: true }));
shell.sends(
  'c.remove({}, { justOne: 1 }); c.remove({}, true); c.remove({}, 0)',
  remove(1),
  remove(1),
  remove(0),
);
shell.refuses(`c.update({}, ${SET}, {}, true)`, 'put multi among them', update());
shell.refuses('c.update({}, { b: 1, $set: { a: 1 } })', 'needs operators');
shell.refuses('c.updateOne({}, [])', 'at least one stage');
node.ignores(`await c.updateOne({}, ${SET}, { upsert: 1 })`, 'write true', update());
node.sends(`await c.updateOne({}, ${SET}, { upsert: 0 })`, update());
node.repairs('await c.insertOne({ _id: 9 }, { w: 1 })', 'outside writeConcern', insert(W1));
node.refuses('await c.insertOne({ _id: 9 }, { write_concern: { w: 1 } })', 'ignores', insert());
python.refuses('c.update_one({}, {"$set": {"b": 1}}, upsert=1)', 'True or False');
python.refuses('c.insert_many([{"_id": 9}], ordered=0)', 'True or False');

// Finding and modifying.
shell.sends(`c.findOneAndUpdate({}, ${SET}, { new: true })`, modify({ new: true }));
shell.sends(
  `c.findOneAndUpdate({}, ${SET}, { returnDocument: "before", returnNewDocument: true })`,
  modify(),
);
shell.sends(
  `c.findOneAndUpdate({}, ${SET}, { returnOriginal: false, returnNewDocument: false })`,
  modify({ new: true }),
);
shell.sends(`c.findAndModify({ query: {}, update: ${SET}, returnNewDocument: 0, new: true })`, modify());
shell.sends('c.findAndModify({ query: {}, remove: 1, new: false, upsert: false })', {
  findAndModify: 'orders',
  query: {},
  remove: true,
});
shell.refuses('c.findAndModify({ remove: true })', 'query: {}');
shell.refuses('c.findAndModify({ query: {}, remove: true, fields: {}, projection: {} })', 'not both');
shell.refuses('c.findOneAndDelete({}, { projection: ["a"] })', 'must be a document');

// Queries.
shell.sends('c.find({}, { a: 1 }, { projection: { b: 1 } }).toArray()', find({ projection: { a: 1 } }));
shell.sends('c.find({}, null, { projection: { b: 1 } }).toArray()', find({ projection: { b: 1 } }));
shell.sends('c.find({}, []).toArray()', find({ projection: { _id: 1 } }));
node.sends('await c.find().project([]).toArray()', find({ projection: { _id: 1 } }));
python.sends('list(c.find({}, []))', find());
shell.sends(`c.find(ObjectId("${OID}")).toArray()`, find({ filter: { _id: { $oid: OID } } }));
node.sends(`await c.findOne(new ObjectId("${OID}"))`, findOne({ _id: { $oid: OID } }));
python.sends('c.find_one("a")', findOne({ _id: 'a' }));
node.sends('await c.find().sort({ a: "-1", b: "ASC" }).toArray()', find({ sort: { a: -1, b: 1 } }));
shell.sends('c.find().sort({ a: Double(-1), b: Long("1") }).toArray()', find({ sort: { a: -1, b: 1 } }));
shell.refuses('c.find().sort({ a: 0 }).toArray()', 'must be 1, -1');
shell.refuses('c.find().sort("a", -1).toArray()', 'second argument', find({ sort: { a: 1 } }));
node.refuses('await c.find().sort("-at").toArray()', '{ "at": -1 }', find({ sort: { '-at': 1 } }));
python.refuses('list(c.find().sort(["a", "-at"]))', '{ "at": -1 }', find({ sort: { a: 1, '-at': 1 } }));
shell.refuses('c.find().showRecordId(false).toArray()', 'ignores the argument', find({ showRecordId: true }));
shell.sends(
  'c.find().sort({ a: 1 }).allowDiskUse(1).noCursorTimeout().toArray()',
  find({ sort: { a: 1 }, allowDiskUse: true, noCursorTimeout: true }),
);
node.refuses('await c.find().allowDiskUse().toArray()', 'unless a sort');
node.refuses('await c.find().noCursorTimeout().toArray()', 'noCursorTimeout');
node.sends(
  'await c.find().addCursorFlag("noCursorTimeout", true).toArray()',
  find({ noCursorTimeout: true }),
);
node.refuses('await c.find().addCursorFlag("partial", true).toArray()', 'not one of', find());
shell.refuses('c.countDocuments({}, { limit: 0 })', 'above 0');
shell.sends('db.client.orders.deleteMany({})', { ...remove(0), delete: 'client.orders' });
shell.sends('c.database.a.deleteMany({})', { ...remove(0), delete: 'orders.database.a' });
node.sends('await c.db.collection("a").deleteMany({})', { ...remove(0), delete: 'a' });

// Aggregations.
shell.sends(
  'c.aggregate([]).sort({ a: 1 }).skip(1).projection({ a: 1 }).toArray()',
  aggregate({ $sort: { a: 1 } }, { $skip: 1 }, { $project: { a: 1 } }),
);
shell.sends('c.aggregate([{ $out: "o" }]).itcount()', aggregate({ $out: 'o' }));
shell.repairs(
  'c.aggregate([{ $unwind: "$tags" }]).itcount()',
  '$count',
  aggregate({ $unwind: '$tags' }, { $count: 'count' }),
);
shell.refuses('c.aggregate([]).hint("qty_1")', 'has no hint');
node.refuses('await c.aggregate([]).collation({ locale: "en" }).toArray()', 'has no collation');
shell.refuses(
  'c.aggregate([{ $out: "o" }]).explain()',
  'explain().aggregate',
  aggregate({ $out: 'o' }),
  explained(aggregate({ $out: 'o' })),
);

node.refuses(
  'const p = []; await c.aggregate(p).limit(1).toArray(); await c.aggregate(p).toArray()',
  'added a stage',
  aggregate({ $limit: 1 }),
  aggregate({ $limit: 1 }),
);
node.sends(
  'async function f() { const p = [{ $skip: 1 }]; await c.aggregate(p).limit(1).toArray() }\nawait f(); await f()',
  aggregate({ $skip: 1 }, { $limit: 1 }),
  aggregate({ $skip: 1 }, { $limit: 1 }),
);

// What is only explained must not run.
shell.sends('c.explain().remove({})', explained(remove(0)));
shell.sends(
  'c.explain().count({ a: 1 }, { limit: 2 })',
  explained({ count: 'orders', query: { a: 1 }, limit: 2 }),
);
shell.sends(
  'c.explain().mapReduce("m", "r", "o")',
  explained({ mapReduce: 'orders', map: 'm', reduce: 'r', out: 'o' }),
);
shell.refuses('c.explain().renameCollection("sales")', 'cannot be translated');
shell.refuses('c.explain().a.drop()', 'cannot be translated');
shell.refuses('c.deleteMany({}, { explain: false })', 'still explains', explained(remove(0)));
node.refuses('await c.deleteMany({}, { explain: false })', 'still explains', explained(remove(0)));

// The bulk builders.
const BULK = 'const b = c.initializeOrderedBulkOp();';
shell.sends(
  `${BULK} const f = b.find({}), g = f.upsert(); f.updateOne(${SET}); b.execute()`,
  update({ upsert: true }),
);
shell.sends(`${BULK} const f = b.find({ a: 1 }), g = b.find({}); f.removeOne(); b.execute()`, remove(1));
shell.refuses(
  `${BULK} const f = b.find({}); f.update(${SET}); f.update(${SET}); b.execute()`,
  'a find of its own',
);
shell.refuses(`${BULK} b.find({}).update(${SET}); b.execute(); b.execute()`, 'only once');
node.sends(
  `${BULK} b.find({}).update(${SET}); await b.execute({ writeConcern: { w: 1 } })`,
  update({ multi: true }, W1),
);
node.refuses(`${BULK} b.find({}).remove(); await b.execute()`, 'remove');

// Indexes.
shell.sends('c.createIndex({ a: 1.5 })', {
  createIndexes: 'orders',
  indexes: [{ key: { a: 1.5 }, name: 'a_1.5' }],
});
shell.refuses('c.createIndex("a")', 'a document of keys');
shell.refuses('c.dropIndex("*")', 'dropIndexes');
shell.refuses('c.dropIndex(["qty_1"])', 'dropIndexes');
shell.sends(
  'c.createSearchIndex({ name: "v", type: "vectorSearch", definition: { fields: [] } })',
  searchIndex({ name: 'v', type: 'vectorSearch', definition: { fields: [] } }),
);
shell.sends(
  'c.createSearchIndex("v", "vectorSearch", { fields: [] })',
  searchIndex({ name: 'v', type: 'vectorSearch', definition: { fields: [] } }),
);
shell.sends(
  'c.createSearchIndex("v", "search", { mappings: {} })',
  searchIndex({ name: 'v', definition: { mappings: {} } }),
);
shell.sends(
  'c.createSearchIndex({ mappings: {} })',
  searchIndex({ name: 'default', definition: { mappings: {} } }),
);
shell.sends('c.getSearchIndexes({ comment: "x" })', {
  ...aggregate({ $listSearchIndexes: {} }),
  comment: 'x',
});

// Collections and databases.
shell.sends('c.renameCollection("sales", 1)', rename({ dropTarget: true }));
shell.sends('c.renameCollection("sales", { dropTarget: true })', rename({ dropTarget: true }));
shell.refuses(
  'c.renameCollection("sales", { dropTarget: false })',
  'any document',
  rename({ dropTarget: true }),
);
node.refuses('await c.rename("sales", true)', 'must be a document', rename({ dropTarget: false }));
node.sends(
  'await (await db.renameCollection("orders", "sales", { dropTarget: true })).deleteMany({})',
  rename({ dropTarget: true }),
  { ...remove(0), delete: 'sales' },
);
python.sends(
  'c.with_options(write_concern=WriteConcern(w=1)).rename("sales", dropTarget=True)',
  rename({ ...W1, dropTarget: true }),
);
shell.sends('db.dropDatabase({ w: 1 })', { dropDatabase: 1, ...W1 });
shell.refuses('db.dropDatabase({ writeConcern: { w: 1 } })', 'a write concern has', { dropDatabase: 1 });
shell.refuses('db.createCollection("a").insertOne({})', 'insertOne');
shell.refuses('db.createView("v", "orders", [], { writeConcern: { w: 1 } })', 'ignores writeConcern', {
  create: 'v',
  viewOn: 'orders',
  pipeline: [],
});
shell.refuses(
  'db.getCollection("orders", { writeConcern: { w: 1 } }).deleteMany({})',
  'at most 1',
  remove(0),
);
shell.refuses('db.getSiblingDB().dropDatabase()', 'needs a name');
shell.refuses('db.getCollectionNames({ name: "a" })', 'no arguments', { listCollections: 1, nameOnly: true });
shell.refuses('c.rename("sales")', 'renameCollection');
shell.refuses('c.listIndexes()', 'getIndexes');
shell.refuses('db.listCollections()', 'getCollectionInfos');
node.refuses('await db.runCommand({ ping: 1 })', 'write command');
node.refuses('await db.createView("v", "orders", [])', 'viewOn');

// Helpers that spell a command.
shell.sends('db.stats(1024)', { dbStats: 1, scale: 1024 });
node.sends('await db.stats({ scale: 1024 })', { dbStats: true, scale: 1024 });
node.refuses('await db.stats({ freeStorage: 1 })', 'no option freeStorage', { dbStats: true });
shell.sends('c.validate(true)', { validate: 'orders', full: true });
python.sends('db.validate_collection("orders", False, True)', {
  validate: 'orders',
  scandata: false,
  full: true,
});
shell.sends('rs.status()', { replSetGetStatus: 1, $db: 'admin' });
shell.sends('db.setProfilingLevel(0, 100)', { profile: 0, slowms: 100 });
shell.refuses('db.setProfilingLevel(3)', '0, 1 or 2');
shell.sends('c.mapReduce("m", "r", "o")', { mapReduce: 'orders', map: 'm', reduce: 'r', out: 'o' });
shell.refuses('c.mapReduce("m", "r", {})', 'needs its out');
shell.sends('c.runCommand("count", { limit: 1 })', { count: 'orders', limit: 1 });
shell.refuses('c.runCommand({ drop: "orders" }, { comment: "x" })', 'at most 1');
shell.refuses('db.runCommand("dbStats", { scale: 2 })', 'put it in the command', { dbStats: 1 });
shell.sends(
  'db.createUser({ user: "u", pwd: "p", roles: [], passwordDigestor: "server" }, { w: 1 }); db.updateUser("u", { roles: [] }, { w: 1 }); db.grantRolesToUser("u", ["read"], { w: 1 }); db.dropUser("u", { w: 1 })',
  { createUser: 'u', pwd: 'p', roles: [], ...W1, digestPassword: true },
  { updateUser: 'u', roles: [], ...W1 },
  { grantRolesToUser: 'u', roles: ['read'], ...W1 },
  { dropUser: 'u', ...W1 },
);
shell.sends('db.updateRole("r", { roles: [] }, { w: 1 })', { updateRole: 'r', roles: [], ...W1 });
shell.refuses('db.createUser({ user: "u", pwd: "p" })', 'needs its roles');

/** Calls that are read as another command with the same answer, so that no runtime can be compared with them. */
export const equivalentCalls: [text: string, command: Document][] = [
  ['db.orders.count({}, { limit: 0 })', count({})],
  ['db.orders.count({}, { limit: -2 })', count({}, { $limit: 2 })],
  ['db.orders.aggregate([]).itcount()', count({})],
  ['db.orders.aggregate({ $match: { a: 1 } }).itcount()', count({ a: 1 })],
  ['db.orders.find().hint({}).min({})', find()],
  ['db.orders.stats(1024)', { collStats: 'orders', scale: 1024 }],
  ['db.currentOp(true)', { currentOp: 1, $all: true, $db: 'admin' }],
  ['show roles', { rolesInfo: 1, showBuiltinRoles: true }],
];
