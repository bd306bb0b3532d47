// Branches that the data decides.
import { means, refusesAt } from './sending';

means(
  'a write depends on whether a document was found',
  {
    shell: `
      if (!db.users.findOne({ name: "root" })) db.users.insertOne({ name: "root" });`,
  },
  {
    python: `
      if db["users"].find_one({"name": "root"}) is None:
          db["users"].insert_one({"name": "root"})`,
    shell: `
      if (!db.users.findOne({ name: "root" })) {
        db.users.insertOne({ name: "root" });
      }`,
  },
);

means(
  'None is null',
  {
    python: `
      if db.users.find_one({"name": "root"}) is None:
          db.users.insert_one({"name": "root"})`,
  },
  {
    shell: `
      if (!db.users.findOne({ name: "root" })) {
        db.users.insertOne({ name: "root" });
      }`,
  },
);

means(
  'an empty document is false in Python',
  {
    python: `
      if db.a.find_one({}, {"_id": 0}):
          db.b.drop()`,
  },
  {
    shell: `
      const result = db.a.findOne({}, { _id: 0 });
      if (Object.keys(result ?? {}).length > 0) {
        db.b.drop();
      }`,
  },
);

means(
  'an empty list is true in JavaScript',
  {
    shell: `
      const doc = db.a.findOne();
      if (doc.tags) db.b.drop();`,
  },
  {
    python: `
      doc = db["a"].find_one()
      if doc.get("tags") not in (None, False, 0, ""):
          db["b"].drop()`,
  },
);

means(
  'counts are compared in a chain',
  {
    shell: `
      const n = db.a.countDocuments();
      if (n === 0) db.a.drop();
      else if (n < 10) db.b.drop();
      else db.c.drop();`,
  },
  {
    python: `
      n = db["a"].count_documents({})
      if n == 0:
          db["a"].drop()
      elif n < 10:
          db["b"].drop()
      else:
          db["c"].drop()`,
  },
);

means(
  "a write's result is tested",
  {
    python: `
      result = db.a.update_one({"_id": 1}, {"$set": {"n": 1}})
      if result.matched_count == 0:
          db.a.insert_one({"_id": 1, "n": 1})`,
  },
  {
    shell: `
      const result = db.a.updateOne({ _id: 1 }, { $set: { n: 1 } });
      if (result.matchedCount === 0) {
        db.a.insertOne({ _id: 1, n: 1 });
      }`,
  },
);

means(
  'undefined is a missing field, and null is a present one',
  {
    shell: `
      const doc = db.a.findOne();
      if (doc.x === undefined) db.missing.drop();
      if (doc.x === null) db.nulls.drop();
      if (doc.x == null) db.either.drop();`,
  },
  {
    python: `
      doc = db["a"].find_one()
      if doc is None:
          raise TypeError("doc is not a document")
      if "x" not in doc:
          db["missing"].drop()
      if "x" in doc and doc.get("x") is None:
          db["nulls"].drop()
      if doc.get("x") is None:
          db["either"].drop()`,
  },
);

means(
  'the second operand is sent only where it decides',
  {
    shell: `
      if (db.a.findOne() && db.b.findOne()) db.c.drop();`,
  },
  {
    python: `
      result = db["a"].find_one()
      if result is None:
          chosen = False
      else:
          chosen = db["b"].find_one() is not None
      if chosen:
          db["c"].drop()`,
  },
);

means(
  '|| runs its right side where the left is false',
  {
    shell: `
      db.a.findOne() || db.a.insertOne({});`,
  },
  {
    python: `
      if db["a"].find_one() is None:
          db["a"].insert_one({})`,
  },
);

means(
  'a conditional expression may choose an operation',
  {
    python: `
      db.a.drop() if db.b.count_documents({}) else db.c.drop()`,
  },
  {
    shell: `
      const count = db.b.countDocuments();
      if (count) {
        db.a.drop();
      } else {
        db.c.drop();
      }`,
  },
);

means(
  'a variable has the value of the branch that ran',
  {
    shell: `
      let role = "user";
      if (db.users.countDocuments() === 0) role = "admin";
      db.users.insertOne({ role });`,
  },
  {
    python: `
      role = "user"
      if db["users"].count_documents({}) == 0:
          role = "admin"
      db["users"].insert_one({"role": role})`,
  },
);

means(
  'a name that both branches assign outlives them',
  {
    python: `
      if db.a.count_documents({}) > 5:
          size = "large"
      else:
          size = "small"
      db.b.insert_one({"size": size})`,
  },
  {
    shell: `
      const count = db.a.countDocuments();
      let size;
      if (count > 5) {
        size = "large";
      } else {
        size = "small";
      }
      db.b.insertOne({ size });`,
  },
);

means(
  'a switch is a chain of tests',
  {
    shell: `
      const doc = db.a.findOne();
      switch (doc.kind) {
        case "a":
        case "b":
          db.x.drop();
          break;
        default:
          db.y.drop();
      }`,
  },
  {
    python: `
      doc = db["a"].find_one()
      if doc.get("kind") == "a" or doc.get("kind") == "b":
          db["x"].drop()
      else:
          db["y"].drop()`,
  },
);

means(
  'a collection is made unless it is there',
  {
    shell: `
      if (!db.getCollectionNames().includes("a")) db.createCollection("a");`,
  },
  {
    python: `
      names = db.list_collection_names()
      if "a" not in names:
          db.create_collection("a", check_exists=False)`,
  },
);

means(
  "a field's type is tested",
  {
    shell: `
      const doc = db.a.findOne();
      if (typeof doc.n === "string") db.a.deleteOne({ _id: doc._id });`,
  },
  {
    python: `
      doc = db["a"].find_one()
      if isinstance(doc.get("n"), str):
          db["a"].delete_one({"_id": doc["_id"]})`,
  },
);

means(
  'comparisons chain in Python',
  {
    python: `
      n = db.a.count_documents({})
      if 0 < n < 10:
          db.a.drop()`,
  },
  {
    shell: `
      const n = db.a.countDocuments();
      if (0 < n && n < 10) {
        db.a.drop();
      }`,
  },
);

means(
  '== is taken for ===, with a warning',
  {
    shell: `
      const doc = db.a.findOne();
      if (doc.n == "1") db.b.drop();`,
  },
  {
    python: `
      doc = db["a"].find_one()
      if doc.get("n") == "1":
          db["b"].drop()`,
    warnings: ['assumed-type'],
  },
);

means(
  'a missing field is not greater than a number',
  {
    shell: `
      const doc = db.a.findOne();
      if (doc.n > 5) db.b.drop();`,
  },
  {
    python: `
      doc = db["a"].find_one()
      if doc.get("n") is not None and doc.get("n") > 5:
          db["b"].drop()`,
    warnings: ['assumed-type'],
  },
);

refusesAt('shell', [
  [
    'if («db.a.findOne() === db.b.findOne()») db.b.drop()',
    'application-logic',
    'JavaScript compares two objects by their identity',
  ],
  [
    'if (db.a.findOne()) «use("other")»; db.b.drop()',
    'application-logic',
    'giving db a database, where it is assigned under a condition or in a loop',
  ],
  [
    '«switch (db.a.findOne().n) { case 1: db.b.drop() }»',
    'application-logic',
    'a switch on anything but names, members and literals',
  ],
]);

refusesAt('python', [
  [
    'if db.a.find_one():\n    n = 1\ndb.b.delete_many({"n": «n»})',
    'invalid-value',
    'n may be used here before it is given a value',
  ],
  [
    'if «0 < db.a.count_documents({}) < 10»:\n    db.a.drop()',
    'unsupported-syntax',
    'this chain of comparisons cannot be translated',
  ],
]);
