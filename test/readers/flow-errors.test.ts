// Handlers, clean-ups and errors of the input's own.
import { means, refusesAt } from './sending';

means(
  'a duplicate key is caught, and any other error goes on',
  {
    shell: `
      try {
        db.a.insertOne({ _id: 1 });
      } catch (e) {
        if (e.code !== 11000) throw e;
        db.a.updateOne({ _id: 1 }, { $inc: { n: 1 } });
      }`,
  },
  {
    python: `
      try:
          db["a"].insert_one({"_id": 1})
      except DuplicateKeyError:
          db["a"].update_one({"_id": 1}, {"$inc": {"n": 1}})`,
    shell: `
      try {
        db.a.insertOne({ _id: 1 });
      } catch (e) {
        if (e.code !== 11000) throw e;
        db.a.updateOne({ _id: 1 }, { $inc: { n: 1 } });
      }`,
  },
);

means(
  "PyMongo's class for a duplicate key is its code",
  {
    python: `
      try:
          db.a.insert_one({"_id": 1})
      except DuplicateKeyError:
          print("already there")`,
  },
  {
    shell: `
      try {
        db.a.insertOne({ _id: 1 });
      } catch (error) {
        if (error.code !== 11000) throw error;
        print("already there");
      }`,
  },
);

means(
  'handlers are tried in their order',
  {
    python: `
      try:
          db.a.insert_one({"_id": 1})
      except DuplicateKeyError:
          db.repeats.insert_one({})
      except PyMongoError as error:
          print(error)`,
  },
  {
    python: `
      try:
          db["a"].insert_one({"_id": 1})
      except DuplicateKeyError:
          db["repeats"].insert_one({})
      except PyMongoError as error:
          print(error)`,
    shell: `
      try {
        db.a.insertOne({ _id: 1 });
      } catch (error) {
        if (error.code === 11000) {
          db.repeats.insertOne({});
        } else if (error.name.startsWith("Mongo")) {
          print(error.message);
        } else {
          throw error;
        }
      }`,
  },
);

means(
  'another code is tested as it is',
  {
    javascript: `
      try {
        await db.collection("a").dropIndex("n_1");
      } catch (error) {
        if (error.code !== 27) throw error;
      }`,
  },
  {
    python: `
      try:
          db["a"].drop_index("n_1")
      except Exception as error:
          if (getattr(error, "code", None) or 0) != 27:
              raise`,
  },
);

means(
  'finally runs after a return too',
  {
    shell: `
      function locked() {
        try {
          return db.a.countDocuments();
        } finally {
          db.locks.deleteMany({});
        }
      }`,
  },
  {
    python: `
      def locked() -> int:
          try:
              return db["a"].count_documents({})
          finally:
              db["locks"].delete_many({})`,
  },
);

means(
  "an else runs only where nothing failed, and outside the handler's reach",
  {
    python: `
      try:
          db.a.drop()
      except PyMongoError:
          print("failed")
      else:
          db.b.drop()`,
  },
  {
    shell: `
      let succeeded = true;
      try {
        db.a.drop();
      } catch (error) {
        if (!error.name.startsWith("Mongo")) throw error;
        print("failed");
        succeeded = false;
      }
      if (succeeded) {
        db.b.drop();
      }`,
  },
);

means(
  "an error's message may be stored",
  {
    shell: `
      try {
        db.a.drop();
      } catch (e) {
        db.log.insertOne({ message: e.message });
      }`,
  },
  {
    python: `
      try:
          db["a"].drop()
      except Exception as e:
          db["log"].insert_one({"message": str(e)})`,
    warnings: ['lossy-output'],
  },
);

means(
  'throw stops the script',
  {
    shell: `
      if (db.a.countDocuments() > 0) throw new Error("a is not empty");
      db.a.drop();`,
  },
  {
    python: `
      if db["a"].count_documents({}) > 0:
          raise RuntimeError("a is not empty")
      db["a"].drop()`,
  },
);

means(
  'raise stops the script',
  {
    python: `
      if db.a.find_one() is None:
          raise ValueError("a is empty")
      db.b.drop()`,
  },
  {
    shell: `
      if (!db.a.findOne()) {
        throw new Error("a is empty");
      }
      db.b.drop();`,
  },
);

means(
  'a handler in a loop lets the loop go on',
  {
    shell: `
      for (const doc of db.a.find()) {
        try {
          db.b.insertOne(doc);
        } catch {
          continue;
        }
        db.a.deleteOne({ _id: doc._id });
      }`,
  },
  {
    python: `
      for doc in db["a"].find():
          try:
              db["b"].insert_one(doc.copy())
          except Exception:
              continue
          db["a"].delete_one({"_id": doc["_id"]})`,
  },
);

means(
  'a finally that only closes the client goes',
  {
    javascript: `
      const client = new MongoClient("mongodb://localhost");
      try {
        await client.db("shop").collection("a").drop();
      } finally {
        await client.close();
      }`,
  },
  {
    python: `
      client["shop"]["a"].drop()`,
  },
);

refusesAt('python', [
  [
    'try:\n    db.a.insert_many([{"_id": 1}])\n«except DuplicateKeyError:»\n    db.b.drop()',
    'application-logic',
    'a bulk raises BulkWriteError, which this handler does not catch',
  ],
  [
    'try:\n    db.a.drop()\nexcept «KeyError»:\n    db.b.drop()',
    'application-logic',
    'catching this class of errors',
  ],
  [
    'try:\n    if db.a.find_one(): raise «PyMongoError("x")»\nexcept PyMongoError:\n    db.b.drop()',
    'application-logic',
    "raising one of the driver's errors",
  ],
  [
    'try:\n    db.a.drop()\n    sys.exit(1)\n«except:»\n    db.b.drop()',
    'application-logic',
    'this handler also catches the exit before it',
  ],
]);

refusesAt('shell', [
  [
    '«try { db.a.drop(); quit(1) } finally { db.b.drop() }»',
    'application-logic',
    'ending the script inside a "try" whose clean-up sends something',
  ],
  [
    'try { db.a.drop(); «use("other")» } finally { db.b.drop() }',
    'application-logic',
    'giving db a database, where it is assigned under a condition or in a loop',
  ],
  [
    'let last; try { db.a.drop() } catch (e) { last = «e» } db.b.drop(); if (last) throw last',
    'application-logic',
    'giving last an error, where it is assigned under a condition or in a loop',
  ],
  [
    'try { throw «{ code: 11000 }» } catch (e) { if (e.code === 11000) db.a.drop() }',
    'application-logic',
    'throwing anything but an error or a message',
  ],
  [
    'function f() { try { db.a.drop() } finally { «return 1» } } db.b.insertOne({ n: f() })',
    'application-logic',
    'returning from a "finally"',
  ],
]);

refusesAt('javascript', [
  [
    '«try { a.insertOne({}) } catch (e) { await b.drop() }»',
    'application-logic',
    'leaving a "try" while a write is not awaited may stop that write',
  ],
]);
