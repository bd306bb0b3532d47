import { transpile } from '../../src';

const read = (text: string) => transpile(text, { from: 'python', to: 'shell' });

test.each([
  ['await db.a.find().limit(n).to_list(length=n)', 'db.a.find().limit(n).toArray()', []],
  ['await db.a.find().limit(0).to_list(5)', 'db.a.find().limit(5).toArray()', []],
  ['await db.a.aggregate([]).to_list(5)', 'db.a.aggregate([{ $limit: 5 }]).toArray()', ['lossy-output']],
  ['await motor.MotorClient(io_loop=loop).b.a.drop()', 'db.getSiblingDB("b").a.drop()', []],
  ['async def f(): await db.a.drop()\nasyncio.get_event_loop().run_until_complete(f())', 'db.a.drop()', []],
  ['mongo = PyMongo(app, "mongodb://h/b")\nmongo.db.a.drop()', 'db.getSiblingDB("b").a.drop()', []],
  ['mongo.db.a.find_one_or_404({})', 'throw new Error("404 Not Found")', []],
  ['db.a.save({"b": 1})', 'db.a.insertOne({ b: 1 })', ['legacy-operation']],
  ['db.a.remove("b")', 'db.a.deleteMany({ _id: "b" })', ['legacy-operation']],
  [
    'collection.update(query, change, multi=True)',
    'collection.updateMany(query, change)',
    ['legacy-operation'],
  ],
])('%j is read', (text, written, codes) => {
  const { code, warnings } = read(text);
  expect(code).toContain(written);
  expect(warnings.map((warning) => warning.code)).toEqual(codes);
});

test.each([
  ['await db.a.find().to_list(0)', 'a length of 1 or more'],
  ['await db.a.find().limit(m).to_list(n)', 'has a limit already'],
  ['a = PyMongo(app)\nb = PyMongo(other)\nb.db.c.drop()', 'without an address'],
  ['db.a.insert(b)', 'write insert_one or insert_many'],
  ['db.a.update({}, b)', 'write update_one'],
  ['db.a.update({}, {"$set": {"b": 1}}, multi=c)', 'write update_one'],
  ['db.a.remove(b)', 'write delete_one or delete_many'],
  ['db.a.remove({}, w=0)', 'write delete_one or delete_many'],
  ['db.a.save(b)', 'write insert_one or replace_one'],
  ['items.remove({"a": 1})', 'may be no collection'],
])('%j is refused', (text, words) => expect(() => read(text)).toThrow(words));
