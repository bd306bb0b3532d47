import { group } from './case';

const { shell, node, python } = group('functions');

export default [
  shell(
    'parameters and defaults',
    `
    function grant(id, role = "reader", level = 1) {
      const result = db.users.updateOne({ _id: id }, { $set: { role, level } });
      return result.modifiedCount;
    }
    const first = grant(1);
    const second = grant(2, "writer");
    const third = grant(99, "owner", 3);
    print("granted", first, second, third);`,
    { isSnippetToo: true },
  ),
  shell(
    'called above its declaration',
    `
    for (const user of db.users.find().sort({ _id: 1 })) {
      if (hasAccount(user._id)) note(user.name);
    }
    function hasAccount(owner) {
      return db.accounts.countDocuments({ owner }) > 0;
    }
    function note(name) {
      if (name === "Bob") return;
      db.log.insertOne({ name });
    }`,
  ),
  shell(
    'a constant of the script, and a function that calls another',
    `
    const ADULT = 18;
    const users = db.getCollection("users");
    const adults = () => users.countDocuments({ age: { $gte: ADULT } });
    function record(label) {
      const total = adults();
      db.log.insertOne({ _id: label, total });
    }
    record("before");
    users.deleteOne({ age: ADULT });
    record("after");`,
  ),
  node(
    'returns of each shape',
    `
    async function findUser(id) {
      return db.collection("users").findOne({ _id: id });
    }
    async function olderThan(age) {
      return await db.collection("users").find({ age: { $gt: age } }).sort({ _id: 1 }).toArray();
    }
    function accountsOf(owner) {
      return db.collection("accounts").find({ owner });
    }
    async function rename(id, name) {
      return db.collection("users").updateOne({ _id: id }, { $set: { name } });
    }
    const nobody = await findUser(99);
    if (!nobody) console.log("no such user");
    for (const user of await olderThan(30)) {
      for await (const account of accountsOf(user._id)) {
        await db.collection("log").insertOne({ _id: account._id, name: user.name });
      }
    }
    const result = await rename(2, "Rob");
    console.log("renamed", result.modifiedCount);`,
    { isSnippetToo: true },
  ),
  node(
    'early returns',
    `
    async function classify(users, id) {
      const user = await users.findOne({ _id: id });
      if (user === null) return "unknown";
      if (user.age < 18) {
        return "minor";
      }
      return "adult";
    }
    for (const id of [1, 3, 99]) {
      const kind = await classify(db.collection("users"), id);
      await db.collection("log").insertOne({ _id: id, kind });
    }`,
  ),
  node(
    'a return from a loop',
    `
    async function firstWithout(db) {
      for await (const user of db.collection("users").find().sort({ _id: 1 })) {
        if (!user.email) return user;
      }
      return null;
    }
    const user = await firstWithout(db);
    if (user) await db.collection("users").deleteOne({ _id: user._id });`,
  ),
  node(
    'an entry of module.exports',
    `
    module.exports = {
      async up(db, client) {
        const users = await db.collection("users").find({ status: { $exists: false } }).toArray();
        for (const user of users) {
          await db.collection("users").updateOne({ _id: user._id }, { $set: { status: "new" } });
        }
      },
      async down(db, client) {
        await db.collection("users").updateMany({ status: "new" }, { $unset: { status: "" } });
      },
    };`,
    { entry: 'up', call: 'await module.exports.up(db, client);' },
  ),
  node(
    'an exported entry',
    `
    async function close(db, id) {
      const { deletedCount } = await db.collection("accounts").deleteOne({ _id: id, balance: 0 });
      return deletedCount === 1;
    }
    export async function up(db) {
      await db.collection("accounts").drop();
    }
    export const down = async (db) => {
      if (await close(db, "a")) console.log("closed a");
      if (await close(db, "c")) console.log("closed c");
    };`,
    { entry: 'down', call: 'await down(db);' },
  ),
  node(
    'a lone function',
    `
    async function deactivate(db, name, reason = "idle") {
      const user = await db.collection("users").findOne({ name });
      if (!user) throw new Error("no such user");
      await db.collection("users").updateOne({ _id: user._id }, { $set: { status: "off", reason } });
    }`,
    {
      env: { PARAM_name: '"Cy"', PARAM_reason: '"left"' },
      call: 'await deactivate(db, "Cy", "left");',
      isSnippetToo: true,
    },
  ),
  node(
    'a class',
    `
    class Accounts {
      constructor(db) {
        this.accounts = db.collection("accounts");
      }
      async exists(id) {
        return (await this.accounts.countDocuments({ _id: id })) > 0;
      }
      async open(id, balance = 0) {
        if (await this.exists(id)) return false;
        await this.accounts.insertOne({ _id: id, balance });
        return true;
      }
    }
    const accounts = new Accounts(db);
    if (!(await accounts.open("a"))) console.log("a is taken");
    await accounts.open("d", 5);`,
  ),
  node(
    'a main function that connects',
    `
    const { MongoClient } = require("mongodb");

    async function main() {
      const client = new MongoClient(process.env.MONGODB_URI);
      try {
        await client.connect();
        const log = client.db("bank").collection("log");
        if ((await log.countDocuments()) === 0) {
          await log.insertMany([{ _id: 1 }, { _id: 2 }]);
          console.log("seeded");
        }
      } finally {
        await client.close();
      }
    }

    main().catch((error) => {
      console.error(error);
      process.exit(1);
    });`,
  ),
  python(
    'annotations, defaults and keywords',
    `
    def tag(user_id: int, label: str = "new", pinned: bool = False, weight: float = 1.0) -> bool:
        """Gives a user a label."""
        change = {"$set": {"label": label, "pinned": pinned, "weight": weight}}
        return db.users.update_one({"_id": user_id}, change).matched_count == 1

    tag(1)
    tag(2, pinned=True)
    if not tag(99, "old", weight=0.5):
        print("no user 99")`,
    { isSnippetToo: true },
  ),
  python(
    'a lone function',
    `
    def archive(db, query: dict, limit: int):
        for user in db.users.find(query).sort("_id", 1).limit(limit):
            db.log.insert_one(user)
            db.users.delete_one({"_id": user["_id"]})`,
    { env: { PARAM_query: '{"tags": "ops"}', PARAM_limit: '2' }, call: 'archive(db, {"tags": "ops"}, 2)' },
  ),
  python(
    'a class',
    `
    class UserRepository:
        def __init__(self, db):
            self.users = db["users"]

        def get(self, user_id):
            return self.users.find_one({"_id": user_id})

        def remove(self, user_id):
            if self.get(user_id) is None:
                return 0
            return self.users.delete_one({"_id": user_id}).deleted_count

    repository = UserRepository(db)
    print("removed", repository.remove(2))
    print("removed", repository.remove(2))`,
  ),
  python(
    'a document that is inserted at each call',
    `
    def add(collection, entry):
        return collection.insert_one(entry).inserted_id

    def main():
        for name in ["x", "y"]:
            entry_id = add(db.log, {"name": name})
            db.accounts.update_one({"_id": "a"}, {"$push": {"entries": entry_id}})

    if __name__ == "__main__":
        main()`,
  ),
  shell(
    'the methods of an object',
    `
    const ledger = {
      has(id) {
        return db.accounts.findOne({ _id: id }) !== null;
      },
      credit(id, amount) {
        if (this.has(id)) db.accounts.updateOne({ _id: id }, { $inc: { balance: amount } });
      },
    };
    ledger.credit("a", 5);
    ledger.credit("z", 5);
    ledger.credit("b", 0.5);`,
  ),
  python(
    'a function inside another, which uses its variable',
    `
    def main():
        count = db.users.count_documents({})
        total = count
        def note(name):
            db.log.insert_one({"_id": name, "total": total})
        note("a")
        note("b")
    main()`,
  ),
  node(
    "functions that are named like a program's own parts",
    `
    function uri() { return "a"; }
    function show() { return "b"; }
    function run() { return "c"; }
    async function main() {
      await db.collection("log").insertOne({ _id: 1, names: [uri(), show(), run()] });
    }
    await main();`,
  ),
];
