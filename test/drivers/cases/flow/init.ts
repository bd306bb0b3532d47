import { group } from './case';

const { shell, node, python } = group('init');

const env = { APP_OWNER: 'Zoë "Z" $HOME %s', APP_EMPTY: '', APP_COLLECTION: 'log' };

export default [
  shell(
    'environment variables',
    `
    const owner = process.env.APP_OWNER || "nobody";
    const empty = process.env.APP_EMPTY || "fallback";
    const kept = process.env.APP_EMPTY ?? "fallback";
    const unset = process.env.APP_UNSET || "fallback";
    db.getCollection(process.env.APP_COLLECTION || "other").insertOne({ _id: 1, owner, empty, kept, unset });
    if (!process.env.APP_UNSET) print("APP_UNSET is not set");
    print(\`owner: \${owner}\`);`,
    { env },
  ),
  python(
    'environment variables',
    `
    import os

    owner = os.environ["APP_OWNER"]
    empty = os.environ.get("APP_EMPTY", "fallback")
    filled = os.getenv("APP_EMPTY") or "fallback"
    db.log.insert_one({"_id": 1, "owner": owner, "empty": empty, "filled": filled, "unset": os.getenv("APP_UNSET")})
    db.log.insert_one({"_id": 2, "needed": os.environ["APP_UNSET"]})`,
    { env, fails: true },
  ),
  shell(
    'text, blocks and sleep',
    `
    print("Starting: 100% {sure} \\"quoted\\" \\\\ $x #{y} é");
    db = db.getSiblingDB("bank");
    {
      const name = "first";
      db.log.insertOne({ _id: name });
    }
    sleep(5);
    {
      const name = "second";
      db.log.insertOne({ _id: name });
    }
    print("Done with " + db.getName());`,
    { isSnippetToo: true },
  ),
  shell(
    'getUser and quit',
    `
    if (db.getUser("app") === null) {
      print("there is no user");
      db.log.insertOne({ _id: 1 });
      quit(3);
    }
    db.log.insertOne({ _id: 2 });`,
    { status: 3 },
  ),
  node(
    'an exit that is no failure',
    `
    if ((await db.collection("users").estimatedDocumentCount()) > 0) {
      console.log("already seeded");
      process.exit(0);
    }
    await db.collection("users").insertOne({ _id: 9 });`,
  ),
  python(
    'sleep and exit',
    `
    import sys
    import time

    def check():
        if db.accounts.find_one({"balance": 0}):
            print("an account is empty", file=sys.stderr)
            sys.exit(2)

    time.sleep(0.01)
    print(f"checking {db.name}")
    check()
    db.accounts.drop()`,
    { status: 2, complaint: 'an account is empty' },
  ),
  shell(
    'rs.initiate on a set that is running',
    `
    try {
      rs.initiate();
      print("initiated");
    } catch (error) {
      print("already initiated");
    }
    db.log.insertOne({ _id: 1 });`,
  ),
  node(
    'options that the driver ignores',
    `
    const users = db.collection("users");
    await users.createIndex({ name: 1 }, { unique: true, dropDups: true, safe: true });
    await users.updateOne({}, { $set: { a: 1 } }, { multi: true, runValidators: true, strict: false });
    await users.updateMany({ _id: 9 }, { $set: { b: 1 } }, { upsert: 1 });
    await users.updateMany({ _id: 9 }, { $set: { c: 1 } }, true, true);
    await users.findOneAndUpdate({ _id: 1 }, { $set: { d: 1 } }, { new: true, returnOriginal: false, returnNewDocument: true, useFindAndModify: false });
    await users.deleteMany({ age: { $lt: 18 } }, { justOne: true, upsert: true });
    await users.dropIndex("name_1", { background: true });`,
  ),
  shell(
    'options that the driver ignores',
    `
    db.users.createIndex({ name: 1 }, { dropDups: true, safe: true });
    db.users.updateOne({}, { $set: { a: 1 } }, { multi: true, new: true, returnNewDocument: true });
    db.users.updateMany({ _id: 9 }, { $set: { c: 1 } }, true, true);
    db.users.deleteMany({ age: { $lt: 18 } }, { justOne: true });
    assert(db.users.countDocuments({ a: 1 }) === 1, "more than one was updated");
    db.users.renameCollection("people", true);`,
  ),
  node(
    'an exit status from a handler',
    `
    try {
      await db.collection("users").insertOne({ _id: 1 });
    } catch {
      process.exitCode = 4;
      console.log("failed");
    }`,
    { status: 4 },
  ),
];
