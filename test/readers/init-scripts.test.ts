// What the scripts that set up a server do besides operations.
import { means, refusesAt } from './sending';

means(
  '|| takes a default for an empty variable too',
  {
    shell: `
      db.a.insertOne({ name: process.env.APP_USER || "app" });`,
  },
  {
    python: `
      db["a"].insert_one({"name": os.environ.get("APP_USER") or "app"})`,
  },
);

means(
  '?? takes a default only for one that is not set',
  {
    shell: `
      db.a.insertOne({ name: process.env.APP_USER ?? "app" });`,
  },
  {
    python: `
      db["a"].insert_one({"name": os.environ.get("APP_USER", "app")})`,
  },
);

means(
  'os.environ stops where a variable is not set, and getenv does not',
  {
    python: `
      import os
      db.a.insert_one({"a": os.environ["A"], "b": os.getenv("B"), "c": os.environ.get("C", "c")})`,
  },
  {
    shell: `
      const value = process.env.A;
      if (typeof value !== "string") {
        throw new TypeError("a value is not a string");
      }
      db.a.insertOne({ a: value, b: process.env.B, c: process.env.C ?? "c" });`,
  },
);

means(
  'the environment names the database',
  {
    shell: `
      db = db.getSiblingDB(process.env.APP_DB || "app");
      db.createCollection("a");`,
  },
  {
    python: `
      db = client[os.environ.get("APP_DB") or "app"]
      db.create_collection("a", check_exists=False)`,
  },
);

means(
  'a user is made unless it is there',
  {
    shell: `
      if (!db.getUser("app")) db.createUser({ user: "app", pwd: "example", roles: ["readWrite"] });`,
  },
  {
    python: `
      reply = db.command({"usersInfo": "app"})
      if not isinstance(reply["users"], list):
          raise TypeError("reply.users is not a list")
      if len(reply["users"]) <= 0:
          db.command({"createUser": "app", "pwd": "example", "roles": ["readWrite"]})`,
  },
);

means(
  'logging in is left to the connection',
  {
    shell: `
      db.auth("root", "example");
      db.a.drop();`,
  },
  {
    python: `
      db["a"].drop()`,
    warnings: ['ignored-setup'],
  },
);

means(
  'a replica set is started',
  {
    shell: `
      rs.initiate({ _id: "rs0", members: [{ _id: 0, host: "localhost:27017" }] });`,
  },
  {
    python: `
      reply = client["admin"].command(
          {
              "replSetInitiate": {
                  "_id": "rs0",
                  "members": [{"_id": 0, "host": "localhost:27017"}],
              },
          }
      )`,
  },
);

means(
  'sleep takes milliseconds',
  {
    shell: `
      while (!db.hello().isWritablePrimary) sleep(500);`,
  },
  {
    python: `
      while True:
          reply = db.command({"hello": 1})
          if reply.get("isWritablePrimary") not in (None, False, 0, ""):
              break
          sleep(0.5)`,
  },
);

means(
  'time.sleep takes seconds',
  {
    python: `
      import time
      time.sleep(1.5)
      db.a.drop()`,
  },
  {
    shell: `
      sleep(1500);
      db.a.drop();`,
  },
);

means(
  'quit ends the script with its status',
  {
    shell: `
      if (db.a.findOne()) quit(1);
      db.a.insertOne({});`,
  },
  {
    python: `
      if db["a"].find_one() is not None:
          sys.exit(1)
      db["a"].insert_one({})`,
  },
);

means(
  'nothing runs after quit',
  {
    shell: `
      db.a.drop();
      quit();
      db.b.drop();`,
  },
  {
    python: `
      db["a"].drop()`,
    warnings: ['ignored-setup'],
  },
);

means(
  'printed text stays text',
  {
    shell: `
      print("Removed", db.a.deleteMany({}).deletedCount, "documents");
      console.error("done");`,
  },
  {
    python: `
      result = db["a"].delete_many({})
      print(f"Removed {result.deleted_count} documents")
      print("done", file=sys.stderr)`,
  },
);

means(
  'a bare block is a scope',
  {
    shell: `
      {
        const name = "a";
        db.tags.insertOne({ name });
      }
      {
        const name = "b";
        db.tags.insertOne({ name });
      }`,
  },
  {
    python: `
      name = "a"
      db["tags"].insert_one({"name": name})
      name2 = "b"
      db["tags"].insert_one({"name": name2})`,
  },
);

means(
  'an option that the driver ignores is left out',
  {
    javascript: `
      await db.collection("a").updateMany({}, { $set: { n: 1 } }, { multi: true });`,
  },
  {
    python: `
      db["a"].update_many({}, {"$set": {"n": 1}})`,
    warnings: ['ignored-option'],
  },
);

refusesAt('shell', [
  ['«load»("other.js"); db.a.drop()', 'unknown-name', 'there is no function named load'],
  [
    'db.a.insertOne({ name: process.env[«db.b.findOne().key»] })',
    'application-logic',
    'an environment variable whose name is not constant',
  ],
  [
    '«process.env.NAME» = "a"; db.a.insertOne({ name: process.env.NAME })',
    'application-logic',
    'changing process itself',
  ],
  ['quit(«db.a.countDocuments()»)', 'application-logic', 'the status of an exit must be a constant number'],
  [
    'db.createUser({ user: "app", pwd: «passwordPrompt»(), roles: [] })',
    'unknown-name',
    'there is no function named passwordPrompt',
  ],
]);

refusesAt('javascript', [
  [
    'const docs = JSON.parse(«fs.readFileSync»("a.json")); await a.insertMany(docs)',
    'application-logic',
    'calling fs.readFileSync',
  ],
]);
