// Functions that stay functions.
import { means, refusesAt } from './sending';

means(
  'a function keeps its parameters, their defaults and its result',
  {
    shell: `
      function newest(status, n = 10) {
        return db.orders.find({ status }).sort({ at: -1 }).limit(n).toArray();
      }`,
  },
  {
    python: `
      def newest(status, n: int = 10) -> list[dict]:
          return list(db["orders"].find({"status": status}, sort=[("at", -1)], limit=n))`,
    shell: `
      function newest(status, n = 10) {
        return db.orders.find({ status }).sort({ at: -1 }).limit(n).toArray();
      }`,
  },
);

means(
  'a function may be called above its declaration',
  {
    shell: `
      add("a");
      add("b");
      function add(name) { db.tags.insertOne({ name }); }`,
  },
  {
    python: `
      def add(name: str) -> None:
          db["tags"].insert_one({"name": name})
      add("a")
      add("b")`,
  },
);

means(
  'an early return leaves the rest out',
  {
    shell: `
      function seed() {
        if (db.users.countDocuments() > 0) return;
        db.users.insertOne({ name: "root" });
      }
      seed();`,
  },
  {
    python: `
      def seed() -> None:
          if db["users"].count_documents({}) > 0:
              return
          db["users"].insert_one({"name": "root"})
      seed()`,
  },
);

means(
  'a result is used by the caller',
  {
    javascript: `
      async function userOf(db, name) {
        return await db.collection("users").findOne({ name });
      }
      const user = await userOf(db, "ada");
      if (user) await db.collection("visits").insertOne({ user: user._id });`,
  },
  {
    python: `
      def user_of(db: Database, name: str) -> dict | None:
          return db["users"].find_one({"name": name})
      user = user_of(db, "ada")
      if user is not None:
          db["visits"].insert_one({"user": user.get("_id")})`,
  },
);

means(
  'annotations give the types',
  {
    python: `
      def count(db: Database, city: str, least: int = 18) -> int:
          return db.users.count_documents({"city": city, "age": {"$gte": least}})`,
  },
  {
    python: `
      def count(db: Database, city: str, least: int = 18) -> int:
          return db["users"].count_documents({"city": city, "age": {"$gte": least}})`,
    javascript: `
      export async function count(db, city, least = 18) {
        return await db
          .collection("users")
          .countDocuments({ city, age: { $gte: least } });
      }`,
  },
);

means(
  'arguments by name go to their parameters',
  {
    python: `
      def move(source, target):
          db.items.update_many({"at": source}, {"$set": {"at": target}})
      move(target="b", source="a")`,
  },
  {
    shell: `
      function move(source, target) {
        db.items.updateMany({ at: source }, { $set: { at: target } });
      }
      move("a", "b");`,
  },
);

means(
  'a skipped argument takes its default',
  {
    python: `
      def tag(name="new", rank=1):
          db.tags.insert_one({"name": name, "rank": rank})
      tag(rank=2)`,
  },
  {
    shell: `
      function tag(name = "new", rank = 1) {
        db.tags.insertOne({ name, rank });
      }
      tag("new", 2);`,
  },
);

means(
  'the methods of an exported object are functions',
  {
    javascript: `
      module.exports = {
        async up(db) { await db.collection("a").createIndex({ n: 1 }); },
        async down(db) { await db.collection("a").dropIndex("n_1"); },
      };`,
  },
  {
    python: `
      def up(db: Database) -> None:
          db["a"].create_index([("n", 1)])
      def down(db: Database) -> None:
          db["a"].drop_index("n_1")`,
  },
);

means(
  'the methods of a class are functions',
  {
    python: `
      class Users:
          def __init__(self, db):
              self.users = db.users
          def remove(self, name):
              self.users.delete_one({"name": name})`,
  },
  {
    shell: `
      const users = db.users;
      function remove(name) {
        users.deleteOne({ name });
      }`,
  },
);

means(
  'a collection may be a parameter',
  {
    shell: `
      function empty(collection) { collection.deleteMany({}); }
      empty(db.a);
      empty(db.b);`,
  },
  {
    python: `
      a = db["a"]
      def empty(collection: Collection) -> None:
          collection.delete_many({})
      empty(a)
      b = db["b"]
      empty(b)`,
  },
);

means(
  'a function that changes an outer variable is written where it is called',
  {
    shell: `
      let n = 0;
      function next() { n += 1; db.a.insertOne({ n }); }
      next();
      next();`,
  },
  {
    python: `
      n = 1
      db["a"].insert_one({"n": n})
      n2 = 2
      db["a"].insert_one({"n": n2})`,
  },
);

means(
  'a function reads an outer variable as it is at the call',
  {
    shell: `
      let state = "a";
      function mark() { db.a.insertOne({ state }); }
      mark();
      state = "b";
      mark();`,
  },
  {
    python: `
      state = "a"
      def mark() -> None:
          db["a"].insert_one({"state": state})
      mark()
      state = "b"
      mark()`,
  },
);

means(
  'mongosh leaves an argument without its _id, so it can be inserted again',
  {
    shell: `
      function add(doc) { db.a.insertOne(doc); }
      const doc = { n: 1 };
      add(doc);
      add(doc);`,
  },
  {
    python: `
      doc = {"n": 1}
      def add(doc: dict) -> None:
          db["a"].insert_one(doc.copy())
      add(doc)
      add(doc)`,
  },
);

means(
  'a default in Python is made once',
  {
    python: `
      def add(batch=ObjectId()):
          db.a.insert_one({"batch": batch})
      add()
      add()`,
  },
  {
    shell: `
      const batch = ObjectId();
      db.a.insertOne({ batch });
      const batch2 = batch;
      db.a.insertOne({ batch: batch2 });`,
  },
);

means(
  'a change to an argument is seen by the caller',
  {
    shell: `
      function scope(filter) { filter.tenant = 1; }
      const q = { old: true };
      scope(q);
      db.a.deleteMany(q);`,
  },
  {
    python: `
      q = {"old": True}
      q["tenant"] = 1
      db["a"].delete_many(q)`,
  },
);

refusesAt('shell', [
  [
    'function f(n) { if (n > 0) «f(n - 1)»; db.a.drop() } f(x)',
    'application-logic',
    'recursion deeper than 32 calls',
  ],
  [
    'function a() { b() } function b() { «a()»; db.c.drop() } a()',
    'application-logic',
    'recursion deeper than 32 calls',
  ],
  [
    'function«*» ids() { yield 1 } for (const id of ids()) db.a.deleteOne({ id })',
    'application-logic',
    'a generator',
  ],
  ['function f() { db.a.find({ n: «arguments»[0] }) } f(1)', 'application-logic', 'using "arguments"'],
]);

refusesAt('python', [
  ['def f(a):\n    db.a.find({"a": a})\nf(1, «b=2»)', 'invalid-argument', 'f has no argument named b'],
  ['«@retry»\ndef f():\n    db.a.drop()\nf()', 'application-logic', 'a decorator'],
  [
    'def f(xs=«[]»):\n    xs.append(1)\n    db.a.insert_one({"xs": xs})\nf()\nf()',
    'application-logic',
    'changing a default, which all calls share',
  ],
]);

means(
  'a member of a client that a function returns is a database',
  {
    python: `
      def pick():
          db.a.drop()
          return client.depot
      pick().b.drop()`,
  },
  {
    python: `
      db["a"].drop()
      client["depot"]["b"].drop()`,
  },
);
