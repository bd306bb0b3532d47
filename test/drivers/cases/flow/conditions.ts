import { group } from './case';

const { shell, node, python } = group('conditions');

export default [
  shell(
    'found or not',
    `
    if (!db.users.findOne({ name: "Zed" })) {
      db.users.insertOne({ _id: 6, name: "Zed" });
    }
    const ada = db.users.findOne({ name: "Ada" });
    if (ada == null) {
      print("no Ada");
    } else if (ada.address && ada.address.city === "Oslo") {
      print("Ada is in Oslo");
    } else {
      print("Ada is elsewhere");
    }
    if (!db.getCollectionNames().includes("audit")) db.createCollection("audit");`,
    { isSnippetToo: true },
  ),
  shell(
    'truth, null and presence of every value',
    `
    db.things.find().forEach((thing) => {
      if (thing.value) print(thing._id, "is true");
      if (thing.value === null) print(thing._id, "is null");
      if (thing.value == null) print(thing._id, "is null or missing");
      if (thing.value === undefined) print(thing._id, "is missing");
      if (thing.value === 1) print(thing._id, "is one");
      if (thing.value === "1") print(thing._id, "is the digit");
      if (thing.value === false) print(thing._id, "is false");
      if (thing.value === 0.5) print(thing._id, "is a half");
    });`,
  ),
  node(
    'the type of every value',
    `
    import { ObjectId } from "mongodb";

    for await (const thing of db.collection("things").find({ _id: { $lt: 16 } })) {
      let kind = "other";
      if (typeof thing.value === "string") kind = "string";
      else if (typeof thing.value === "number") kind = "number";
      else if (typeof thing.value === "boolean") kind = "boolean";
      else if (Array.isArray(thing.value)) kind = "array";
      else if (thing.value instanceof Date) kind = "date";
      else if (thing.value instanceof ObjectId) kind = "id";
      await db.collection("things").updateOne({ _id: thing._id }, { $set: { kind } });
    }`,
  ),
  node(
    'the results of writes',
    `
    const log = db.collection("log");
    const update = await db.collection("users").updateMany({ age: { $lt: 18 } }, { $set: { age: 17 } });
    if (update.matchedCount > update.modifiedCount) console.log("some were already 17");
    const upsert = await log.updateOne({ _id: "x" }, { $set: { n: 1 } }, { upsert: true });
    if (upsert.upsertedId) await log.insertOne({ _id: "y", after: upsert.upsertedId });
    const again = await log.updateOne({ _id: "x" }, { $set: { n: 1 } }, { upsert: true });
    if (again.upsertedId === null && !again.modifiedCount) console.log("nothing changed");
    const many = await log.insertMany([{ _id: 1 }, { _id: 2 }]);
    const removal = await log.deleteMany({ _id: { $in: [1, 3] } });
    if (many.insertedCount !== removal.deletedCount) {
      await log.insertOne({ _id: "counts", added: many.insertedCount, removed: removal.deletedCount });
    }
    const bulk = await log.bulkWrite([{ insertOne: { document: { _id: 7 } } }, { deleteOne: { filter: { _id: 2 } } }]);
    console.log(\`\${bulk.insertedCount} in, \${bulk.deletedCount} out, \${bulk.upsertedCount} upserted\`);`,
    { isSnippetToo: true },
  ),
  node(
    'comparisons',
    `
    const cutoff = new Date("2024-01-31T09:05:00Z");
    const ada = await db.collection("users").findOne({ _id: 1 });
    for await (const user of db.collection("users").find()) {
      if (user.age >= 18 && user.age <= 36) console.log(user.name, "is of age");
      if (user.score < 0 || user.score > 2) console.log(user.name, "is far out");
      if (user.joined < cutoff) console.log(user.name, "is early");
      if (user.name > "Cy") console.log(user.name, "is late in the alphabet");
      if (user.team.equals(ada.team) && user._id !== 1) console.log(user.name, "works with Ada");
    }`,
  ),
  node(
    'a branch chooses a value',
    `
    const total = await db.collection("accounts").countDocuments({ balance: { $gt: 0 } });
    let level;
    if (total > 2) {
      level = "high";
    } else {
      level = "low";
    }
    const isEmpty = total === 0;
    await db.collection("log").insertOne({ _id: 1, level, isEmpty, total });`,
  ),
  python(
    'truth, None and presence of every value',
    `
    for thing in db.things.find():
        if thing.get("value"):
            print(thing["_id"], "is true")
        if "value" not in thing:
            print(thing["_id"], "is missing")
        elif thing["value"] is None:
            print(thing["_id"], "is None")
        elif thing["value"] == "text":
            print(thing["_id"], "is the text")
        elif isinstance(thing["value"], dict):
            print(thing["_id"], "is a dict")
        elif isinstance(thing["value"], list):
            print(thing["_id"], "is a list")`,
  ),
  python(
    'a lookup that only the condition makes safe',
    `
    for user_id in [1, 2, 3, 4, 99]:
        user = db.users.find_one({"_id": user_id})
        if user and user.get("address") and user["address"]["city"] == "Oslo":
            db.log.insert_one({"_id": user_id, "zip": user["address"]["zip"]})
        elif not user or 0 < user["age"] < 18:
            print("skipped", user_id)
    if "log" in db.list_collection_names() and not list(db.log.find({"_id": 2})):
        print("2 is not logged")`,
  ),
  shell(
    'switch',
    `
    db.users.find().forEach((user) => {
      switch (user.status) {
        case "active":
          db.log.insertOne({ _id: user._id, isActive: true });
          break;
        case "":
        case null:
          print(user.name, "has a blank status");
          break;
        default:
          db.users.deleteOne({ _id: user._id });
      }
    });`,
  ),
  shell(
    'two choices in one statement, and a Long among plain numbers',
    `
    function note(name, size) {
      db.log.insertOne({ _id: name, size });
    }
    const user = db.users.findOne({ _id: 1 });
    db.log.insertOne({ _id: 1, users: user ? db.users.countDocuments({}) : 0, accounts: user ? db.accounts.countDocuments({}) : 0 });
    note("plain", 1);
    note("long", NumberLong("1"));`,
  ),
  shell(
    'the id of an upsert',
    `
    for (const id of ["a", "new"]) {
      const result = db.accounts.updateOne({ _id: id }, { $set: { owner: 0 } }, { upsert: true });
      if (result.insertedId) db.log.insertOne({ _id: result.insertedId });
    }`,
  ),
];
