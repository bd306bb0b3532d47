// Loops that write.
import { means, refusesAt } from './sending';

means(
  'forEach skips a document with return',
  {
    shell: `
      db.users.find().forEach((user) => {
        if ("slug" in user) return;
        db.users.updateOne({ _id: user._id }, { $set: { slug: user.name } });
      });`,
  },
  {
    python: `
      for user in db["users"].find():
          if "slug" in user:
              continue
          db["users"].update_one({"_id": user["_id"]}, {"$set": {"slug": user.get("name")}})`,
    shell: `
      for (const user of db.users.find()) {
        if ("slug" in user) {
          continue;
        }
        db.users.updateOne({ _id: user._id }, { $set: { slug: user.name } });
      }`,
  },
);

means(
  'hasNext and next are a loop over the cursor',
  {
    shell: `
      const cursor = db.a.find();
      while (cursor.hasNext()) {
        const doc = cursor.next();
        db.b.insertOne(doc);
      }`,
  },
  {
    python: `
      cursor = db["a"].find()
      for doc in cursor:
          db["b"].insert_one(doc)`,
  },
);

means(
  'for await reads a cursor',
  {
    javascript: `
      for await (const doc of db.collection("a").find()) {
        await db.collection("b").deleteOne({ _id: doc._id });
      }`,
  },
  {
    python: `
      for doc in db["a"].find():
          db["b"].delete_one({"_id": doc["_id"]})`,
  },
);

means(
  'a list is read to its end before the first write',
  {
    javascript: `
      const docs = await db.collection("a").find().toArray();
      for (const doc of docs) await db.collection("a").insertOne({ copyOf: doc._id });`,
  },
  {
    python: `
      docs = list(db["a"].find())
      for doc in docs:
          db["a"].insert_one({"copyOf": doc["_id"]})`,
  },
);

means(
  'a loop over constants stays a loop',
  {
    shell: `
      for (const name of ["a", "b"]) db.getCollection(name).drop();`,
  },
  {
    python: `
      for name in ["a", "b"]:
          db[name].drop()`,
  },
);

means(
  'a counted loop includes its end with <=',
  {
    shell: `
      for (let i = 1; i <= 3; i++) db.a.insertOne({ i });`,
  },
  {
    python: `
      for i in range(1, 4):
          db["a"].insert_one({"i": i})`,
  },
);

means(
  'a counted loop may go down in steps',
  {
    shell: `
      for (let i = 10; i >= 0; i -= 5) db.a.insertOne({ i });`,
  },
  {
    python: `
      for i in range(10, -1, -5):
          db["a"].insert_one({"i": i})`,
  },
);

means(
  'range leaves out its end',
  {
    python: `
      for i in range(2, 10, 3):
          db.a.insert_one({"i": i})`,
  },
  {
    shell: `
      for (let i = 2; i < 10; i += 3) {
        db.a.insertOne({ i });
      }`,
  },
);

means(
  'enumerate counts from its start',
  {
    python: `
      for rank, doc in enumerate(db.a.find(), 1):
          db.a.update_one({"_id": doc["_id"]}, {"$set": {"rank": rank}})`,
  },
  {
    shell: `
      const cursor = db.a.find();
      let position = 0;
      for (const doc of cursor) {
        position += 1;
        const rank = position;
        db.a.updateOne({ _id: doc._id }, { $set: { rank } });
      }`,
  },
);

means(
  'break and continue belong to the nearest loop',
  {
    python: `
      for a in db.a.find():
          for b in db.b.find():
              if "last" in b:
                  break
              if "skip" in b:
                  continue
              db.c.insert_one({"a": a["_id"], "b": b["_id"]})`,
  },
  {
    shell: `
      for (const a of db.a.find()) {
        const cursor = db.b.find();
        while (cursor.hasNext()) {
          const b = cursor.next();
          if ("last" in b) {
            break;
          }
          if ("skip" in b) {
            continue;
          }
          db.c.insertOne({ a: a._id, b: b._id });
        }
      }`,
  },
);

means(
  'a counter is read after its loop',
  {
    python: `
      n = 0
      for doc in db.a.find():
          n += 1
      db.totals.insert_one({"n": n})`,
  },
  {
    shell: `
      let n = 0;
      for (const doc of db.a.find()) {
        n += 1;
      }
      db.totals.insertOne({ n });`,
  },
);

means(
  'a new id is made each time round',
  {
    shell: `
      for (let i = 0; i < 2; i++) db.a.insertOne({ key: new ObjectId() });`,
  },
  {
    python: `
      for i in range(2):
          db["a"].insert_one({"key": ObjectId()})`,
  },
);

means(
  "for … in gives a document's keys",
  {
    shell: `
      for (const doc of db.a.find()) {
        for (const key in doc) db.keys.insertOne({ key });
      }`,
  },
  {
    shell: `
      for (const doc of db.a.find()) {
        const keys = Object.keys(doc);
        for (const key of keys) {
          db.keys.insertOne({ key });
        }
      }`,
  },
);

means(
  'the test of a while is sent again each time',
  {
    shell: `
      while (db.queue.findOne()) db.queue.deleteOne({});`,
  },
  {
    shell: `
      while (true) {
        if (!db.queue.findOne()) {
          break;
        }
        db.queue.deleteOne({});
      }`,
  },
);

means(
  'do … while runs once before its test',
  {
    shell: `
      let result;
      do {
        result = db.queue.deleteOne({});
      } while (result.deletedCount !== 0);`,
  },
  {
    python: `
      while True:
          result = db["queue"].delete_one({})
          if result.deleted_count == 0:
              break`,
  },
);

means(
  'continue takes the step of a loop whose body moves its counter',
  {
    shell: `
      for (let i = 0; i < 9; i++) {
        if (db.a.findOne({ i })) continue;
        i++;
        db.b.insertOne({ i });
      }`,
  },
  {
    python: `
      i = 0
      while i < 9:
          if db["a"].find_one({"i": i}) is not None:
              i += 1
              continue
          i += 1
          db["b"].insert_one({"i": i})
          i += 1`,
  },
);

means(
  'i++ gives the value from before',
  {
    shell: `
      let i = 0;
      db.a.find().forEach(() => db.b.insertOne({ before: i++, after: i }));`,
  },
  {
    python: `
      i = 0
      for doc in db["a"].find():
          previous = i
          i += 1
          db["b"].insert_one({"before": previous, "after": i})`,
  },
);

means(
  'mongosh leaves a document without its _id, so it can be inserted again',
  {
    shell: `
      const doc = { n: 1 };
      for (let i = 0; i < 2; i++) db.a.insertOne(doc);`,
  },
  {
    python: `
      doc = {"n": 1}
      for i in range(2):
          db["a"].insert_one(doc.copy())`,
  },
);

means(
  'a swap takes both values first',
  {
    python: `
      a = 1
      b = 2
      for doc in db.a.find():
          a, b = b, a
      db.c.insert_one({"a": a, "b": b})`,
  },
  {
    shell: `
      let a = 1;
      let b = 2;
      for (const doc of db.a.find()) {
        const held = a;
        a = b;
        b = held;
      }
      db.c.insertOne({ a, b });`,
  },
);

refusesAt('shell', [
  [
    'outer: for (const a of db.a.find()) { for (const b of db.b.find()) { db.c.drop(); «break outer» } }',
    'application-logic',
    'break with a label',
  ],
  [
    'const docs = db.a.find().toArray(); «for (const d of docs) docs.push(d);» db.b.insertMany(docs)',
    'application-logic',
    'changing a list inside a loop over it',
  ],
  [
    'const c = db.a.find(); while (c.hasNext()) { db.b.insertOne(c.next()); db.c.insertOne(«c.next()») }',
    'application-logic',
    'taking the next document at this place',
  ],
  [
    'for (const k in «["a", "b"]») db.a.insertOne({ k })',
    'application-logic',
    '"for … in" over anything but a document',
  ],
  [
    'const c = «db.a.find()»; for (const d of c) db.b.insertOne(d); for (const d of c) db.c.insertOne(d)',
    'application-logic',
    'this cursor has been read already',
  ],
]);

refusesAt('python', [
  [
    '«for» d in db.a.find():\n    db.b.insert_one(d)\n    break\nelse:\n    db.c.drop()',
    'application-logic',
    'a loop with an else',
  ],
  [
    'for i in «range(0, 9, step)»:\n    db.a.insert_one({"i": i})',
    'application-logic',
    'a range whose step is not constant',
  ],
  [
    'd = {"n": 1}\nfor i in range(2):\n    db.a.insert_one(«d»)',
    'application-logic',
    'inserting one document again, after the driver gave it an _id',
  ],
]);
