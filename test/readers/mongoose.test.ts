// What test/drivers/inputs.test.ts cannot show of Mongoose: warnings, refusals, supplied values and detection.
import { transpile } from '../../src';
import { collectionOfModel, modelNamedBy } from '../../src/symbols/mongoose/names';
import { becomes, codesOf, python, refusesAt } from './sending';

const js = (cases: string[][]) => cases.map((each) => ['javascript', ...each]);
const declaring = (paths: string, options = '{}') =>
  `const schema = new mongoose.Schema(${paths}, ${options});\nconst User = mongoose.model("User", schema);\n`;

test.each([
  ['User', 'User'],
  ['userModel', 'User'],
  ['_BlogPostModel', 'BlogPost'],
  ['users', undefined],
  ['USERS', undefined],
  ['NestFactory', undefined],
])('the variable %s names the model %s', (variable, model) => expect(modelNamedBy(variable)).toBe(model));

test('a collection is the plural of its model', () =>
  expect(['Person', 'Category', 'Status', 'BlogPost'].map(collectionOfModel)).toEqual([
    'people',
    'categories',
    'status',
    'blogposts',
  ]));

describe('what the application supplies', () =>
  becomes(
    js([
      ['await User.findById(id)', 'result = users.find_one({"_id": ObjectId(id)})'],
      ['await this.userModel.create(body)', 'users.insert_one(body)'],
      ['await User.create(newUsers, { ordered: true })', 'users.insert_many(newUsers, ordered=True)'],
      ['await User.updateOne({}, body).exec()', 'users.update_one({}, {"$set": body})'],
      [
        'await User.exists({ "lines._id": id })',
        'result = users.find_one({"lines._id": ObjectId(id)}, projection={"_id": 1})',
      ],
      ['await mongoose.model("User", schema, "all").deleteMany()', 'db["all"].delete_many({})'],
    ]),
  ));

describe('a name like that of a model', () =>
  becomes(
    js([
      ['await User.deleteMany({})', 'User.delete_many({})'],
      ['await User.deleteMany({}).exec()', 'users.delete_many({})'],
      [
        'import "mongoose"; import mongoose from "mongoose"; await User.deleteMany({})',
        'users.delete_many({})',
      ],
      ['await User.updateOne({}, { a: 1 })', 'users.update_one({}, {"$set": {"a": 1}})'],
      ['await users.deleteMany({}).exec()', 'users.delete_many({})'],
    ]),
  ));

describe('the removed methods', () =>
  test.each([
    ['update({}, { a: 1 })', 'update_one'],
    ['update({}, { a: 1 }, { multi: true })', 'update_many'],
    ['remove({ a: 1 })', 'delete_many'],
    ['remove({ a: 1 }, { single: true })', 'delete_one'],
    ['count({})', 'count_documents'],
    ['findByIdAndRemove(1)', 'find_one_and_delete'],
  ])('%s is %s', (call, method) => {
    const result = python('javascript', `await User.${call}.exec()`);
    expect(result.code).toContain(`users.${method}(`);
    expect(codesOf(result)).toContain('legacy-operation');
  }));

describe('warnings', () =>
  test.each([
    ['await User.aggregate([{ $limit: 1 }]).exec()', []],
    ['await User.findById(id)', ['is not shown', 'taken to be an ObjectId']],
    ['User.findByIdAndDelete(1)', ['only once it is awaited', 'is not shown']],
    ['User.find().lean(); await User.deleteMany()', ['never awaited']],
    [`${declaring('{ a: Number }')}await User.find({ a: "1" })`, []],
    [`${declaring('{ a: Number }')}await User.find({ a })`, ['is not cast']],
    [`${declaring('{ a: Number }')}await User.find().populate({ path: "a", model: Other })`, ['populate']],
    [`${declaring('{ a: Number }')}await User.create({ b: 1 })`, ['no path "b"']],
    [`${declaring('{ ...base }')}await User.create({ b: 1 })`, ['kept all the same']],
    [
      `${declaring('{ a: { type: String, default: () => uuid() } }')}await User.create({})`,
      ['default for a'],
    ],
    [`${declaring('{ a: { type: Number, min: 1 } }')}await User.updateOne({}, { a: 0 })`, []],
    [
      `${declaring('{ a: { type: Number, min: 1 } }')}await User.updateOne({}, { a: 0 }, { runValidators: true })`,
      ['validators'],
    ],
    [`${declaring('{}')}schema.pre("save", hash); await User.find()`, []],
    [`${declaring('{}')}schema.pre("save", hash); await User.create({})`, ['hooks']],
    [`${declaring('{}')}schema.plugin(require("paging")); await User.find()`, ['plugins']],
    [`${declaring('{}', 'options')}await User.find()`, ['options that are not shown', 'taken to be users']],
    [`${declaring('{ a: { type: String, unique: true } }')}await User.find()`, ['indexes']],
    [
      `${declaring('{}', '{ timestamps: true }')}await User.updateOne({}, body)`,
      ['under $set', 'timestamps'],
    ],
  ])('%j', (text, words) =>
    expect(python('javascript', text).warnings.map(({ message }) => message)).toEqual(
      words.map((each) => expect.stringContaining(each)),
    ),
  ));

refusesAt('javascript', [
  ['const u = await User.findById(1); await «u».save()', 'application-logic', 'write updateOne'],
  ['«User.deleteMany({})»; await User.findById(1)', 'application-logic', 'never awaited'],
  ['const q = User.findById(1); await q; await «q»', 'application-logic', 'a second time'],
  ['const q = User.find().lean(); if (a) «q.sort("a")»; await q', 'application-logic', 'under a condition'],
  [
    'let n = 1; if (a) n = 2; const q = User.where("n", n); n++; await «q»',
    'application-logic',
    'has changed',
  ],
  ['await User.findById(1).«selct»("a")', 'unknown-name', 'select'],
  ['await User.findByIdAndUpdate(1, «{}»)', 'invalid-argument', 'changes nothing'],
  ['await User.findById(1, «(error, user) => {}»)', 'application-logic', 'a callback'],
  ['«User.find().lean().gt(1)»', 'invalid-argument', 'put where before it'],
  [
    'const money = new «Money»({ a: 1 }); await db.a.insertOne({ money })',
    'unknown-name',
    'no function named Money',
  ],
  [`${declaring('{ a: Number }')}await User.find({ a: «"x"» })`, 'invalid-value', 'cannot cast'],
  [
    `${declaring('{ a: { type: Number, required: true } }')}await User.create(«{}»)`,
    'invalid-value',
    'requires a',
  ],
  [`${declaring('{}')}«User.paginate»({})`, 'unsupported-operation', 'write the query'],
]);

describe('detection', () =>
  test.each([
    'User.find({ a: 1 }).sort("-a")',
    'User.findOneAndUpdate({ a: 1 }, { $set: { b: 1 } }, { new: true })',
    'const mongoose = require("mongoose");\nawait User.find({})',
    'function get(id) { return User.findById(id); }',
  ])('%j is Mongoose', (text) => {
    const { code } = transpile(text, { to: 'python' });
    expect(code).toContain('users.find');
    expect(code).toBe(python('javascript', text).code);
  }));

test("a schema's comments go with it", () => {
  const text = `${declaring('{\n// the age\na: Number }')}// hashes\nschema.pre("save", hash);\n// all\nawait User.deleteMany()`;
  expect(python('javascript', text).code).toBe('# all\ndb["users"].delete_many({})');
});
