// Filters, pipelines and bulk writes that are built in steps.
import { means, refusesAt } from './sending';

means(
  'a key is set under a condition',
  {
    python: `
      def search(db, city=None):
          query = {"active": True}
          if city is not None:
              query["city"] = city
          return list(db.users.find(query))`,
  },
  {
    python: `
      def search(db: Database, city=None) -> list[dict]:
          query = {"active": True}
          if city is not None:
              query["city"] = city
          return list(db["users"].find(query))`,
    shell: `
      function search(db, city = null) {
        const query = { active: true };
        if (city != null) {
          query.city = city;
        }
        return db.users.find(query).toArray();
      }`,
  },
);

means(
  'an operation sees the document as it is then',
  {
    shell: `
      const q = { a: 1 };
      db.a.deleteMany(q);
      q.b = 2;
      db.b.deleteMany(q);
      delete q.a;
      db.c.deleteMany(q);`,
  },
  {
    python: `
      q = {"a": 1}
      db["a"].delete_many(q)
      q["b"] = 2
      db["b"].delete_many(q)
      q.pop("a", None)
      db["c"].delete_many(q)`,
  },
);

means(
  'a key may be known only at run time',
  {
    shell: `
      const q = {};
      for (const name of db.getCollectionNames()) q[name] = 1;
      db.totals.insertOne(q);`,
  },
  {
    python: `
      q = {}
      for name in db.list_collection_names():
          q[name] = 1
      db["totals"].insert_one(q.copy())`,
  },
);

means(
  'a nested key is set',
  {
    shell: `
      const update = { $set: { seen: true } };
      if (db.a.findOne()) update.$set.first = false;
      db.b.updateMany({}, update);`,
  },
  {
    python: `
      update = {"$set": {"seen": True}}
      if db["a"].find_one() is not None:
          update["$set"]["first"] = False
      db["b"].update_many({}, update)`,
  },
);

means(
  'a stage is added under a condition',
  {
    shell: `
      const pipeline = [{ $match: { paid: true } }];
      if (db.orders.countDocuments() > 100) pipeline.push({ $limit: 100 });
      db.orders.aggregate(pipeline).toArray();`,
  },
  {
    python: `
      pipeline = [{"$match": {"paid": True}}]
      if db["orders"].count_documents({}) > 100:
          pipeline.append({"$limit": 100})
      results = list(db["orders"].aggregate(pipeline))`,
  },
);

means(
  'a change through another name reaches the same document',
  {
    shell: `
      const q = { a: 1 };
      const same = q;
      same.b = 2;
      db.a.deleteMany(q);`,
  },
  {
    python: `
      q = {"a": 1}
      q["b"] = 2
      db["a"].delete_many(q)`,
  },
);

means(
  'a spread copies, and a later key wins',
  {
    shell: `
      for (const doc of db.a.find()) db.b.insertOne({ ...doc, copied: true });`,
  },
  {
    python: `
      for doc in db["a"].find():
          db["b"].insert_one({**doc, "copied": True})`,
  },
);

means(
  '** copies',
  {
    python: `
      def find(db, **fields):
          return db.a.find_one({"active": True, **fields})`,
  },
  {
    shell: `
      function find(db, fields = {}) {
        return db.a.findOne({ active: true, ...fields });
      }`,
  },
);

means(
  'a list of writes is filled in a loop',
  {
    shell: `
      const writes = [];
      db.a.find().forEach((doc) => {
        writes.push({ updateOne: { filter: { _id: doc._id }, update: { $set: { n: 0 } } } });
      });
      if (writes.length > 0) db.a.bulkWrite(writes, { ordered: false });`,
  },
  {
    python: `
      writes = []
      for doc in db["a"].find():
          writes.append(UpdateOne({"_id": doc["_id"]}, {"$set": {"n": 0}}))
      if writes:
          db["a"].bulk_write(writes, ordered=False)`,
    shell: `
      const writes = [];
      for (const doc of db.a.find()) {
        writes.push({
          updateOne: { filter: { _id: doc._id }, update: { $set: { n: 0 } } },
        });
      }
      if (writes.length > 0) {
        db.a.bulkWrite(writes, { ordered: false });
      }`,
  },
);

means(
  'a list of writes is sent in batches',
  {
    python: `
      writes = []
      for doc in db.a.find():
          writes.append(DeleteOne({"_id": doc["_id"]}))
          if len(writes) == 500:
              db.a.bulk_write(writes)
              writes = []
      if writes:
          db.a.bulk_write(writes)`,
  },
  {
    shell: `
      let writes = [];
      for (const doc of db.a.find()) {
        writes.push({ deleteOne: { filter: { _id: doc._id } } });
        if (writes.length === 500) {
          db.a.bulkWrite(writes);
          writes = [];
        }
      }
      if (writes.length > 0) {
        db.a.bulkWrite(writes);
      }`,
  },
);

means(
  'a list of documents is filled in a loop',
  {
    python: `
      docs = []
      for i in range(3):
          docs.append({"i": i})
      db.a.insert_many(docs)`,
  },
  {
    shell: `
      const docs = [];
      for (let i = 0; i < 3; i++) {
        docs.push({ i });
      }
      db.a.insertMany(docs);`,
  },
);

means(
  'a document that was found is changed and stored',
  {
    python: `
      for doc in db.a.find():
          doc.pop("old", None)
          doc["copy"] = True
          db.b.insert_one(doc)`,
  },
  {
    shell: `
      for (const doc of db.a.find()) {
        delete doc.old;
        doc.copy = true;
        db.b.insertOne(doc);
      }`,
  },
);

means(
  'a field that was read keeps its value after a change',
  {
    shell: `
      const doc = db.a.findOne();
      const before = doc.n;
      doc.n = 5;
      db.b.insertOne({ before, after: doc.n });`,
  },
  {
    python: `
      doc = db["a"].find_one()
      before = doc.get("n")
      doc["n"] = 5
      db["b"].insert_one({"before": before, "after": doc.get("n")})`,
  },
);

refusesAt('shell', [
  [
    'const inner = {}; const q = { inner }; if (db.a.findOne()) inner.n = 1; db.b.deleteMany(«q»)',
    'application-logic',
    'using q, which shares a part with something that is changed in place',
  ],
  [
    'const d = { n: 0 }, docs = []; for (const a of db.a.find()) { d.n = a.n; docs.push(«d») } db.b.insertMany(docs)',
    'application-logic',
    'using d, which shares a part with something that is changed in place',
  ],
  [
    'const options = {}; if (db.a.findOne()) «options.upsert = true»; db.b.updateOne({}, { $set: { n: 1 } }, options)',
    'application-logic',
    'changing options in this way, as an operation needs it written out',
  ],
  [
    'const p = [{ $limit: 1 }]; if (db.a.findOne()) «p.splice»(0, 1); db.b.aggregate(p).toArray()',
    'application-logic',
    'using .splice of an array',
  ],
]);

refusesAt('python', [
  [
    'writes = []\nfor d in db.a.find():\n    «writes.append(d)»\ndb.b.bulk_write(writes)',
    'application-logic',
    'changing writes in this way, as an operation needs it written out',
  ],
]);
