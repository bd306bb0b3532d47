import { group } from './case';

const { shell, node, python } = group('loops');

export default [
  shell(
    'forEach that copies fields and documents',
    `
    db.users.find().sort({ _id: 1 }).batchSize(2).forEach(function (user) {
      db.log.insertOne({ _id: user._id, email: user.email, address: user.address, score: user.score, visits: user.visits });
    });
    db.things.find().forEach((thing) => db.users.updateOne({ _id: 1 }, { $push: { things: thing } }));`,
    { isSnippetToo: true },
  ),
  shell(
    'hasNext with break and continue',
    `
    const cursor = db.users.aggregate([{ $sort: { age: 1 } }]);
    let seen = 0;
    while (cursor.hasNext()) {
      const user = cursor.next();
      if (user.age === 0) continue;
      if (user.age > 40) break;
      seen += 1;
      db.users.updateOne({ _id: user._id }, { $set: { rank: seen } });
    }
    print("ranked " + seen + " users");`,
  ),
  shell(
    'counted',
    `
    for (let i = 0; i < 3; i++) db.log.insertOne({ up: i });
    for (var j = 10; j >= 0; j -= 5) db.log.insertOne({ down: j });
    const total = db.accounts.countDocuments();
    for (let n = 1; n <= total; n++) {
      if (n === 2) continue;
      db.log.insertOne({ n });
    }`,
  ),
  shell(
    'collections by name',
    `
    ["users", "accounts"].forEach((name) => {
      db.getCollection(name).updateMany({}, { $set: { source: name } });
    });
    for (const name of db.getCollectionNames()) {
      if (name === "imports") db[name].drop();
    }`,
  ),
  shell(
    'the keys of a document',
    `
    const user = db.users.findOne({ _id: 3 });
    for (const key in user) {
      if (key !== "_id") db.log.insertOne({ _id: key, value: user[key] });
    }`,
  ),
  node(
    'a list of documents to seed',
    `
    const roles = [
      { name: "admin", level: 3 },
      { name: "guest", level: 0, temporary: true },
    ];
    for (const role of roles) {
      const result = await db.collection("log").updateOne({ _id: role.name }, { $set: role }, { upsert: true });
      console.log(\`\${role.name}: \${result.upsertedCount} added\`);
    }`,
    { isSnippetToo: true },
  ),
  node(
    'nested, over a field',
    `
    const users = await db.collection("users").find().sort({ _id: 1 }).toArray();
    for (const user of users) {
      for (const tag of user.tags) {
        if (tag === "admin") break;
        await db.collection("log").updateOne({ _id: tag }, { $addToSet: { users: user._id } }, { upsert: true });
      }
    }
    console.log("users:", users.length);`,
  ),
  node(
    'while until nothing is left',
    `
    let rounds = 0;
    while (true) {
      const account = await db.collection("accounts").findOneAndDelete({}, { sort: { balance: 1 } });
      if (!account) break;
      await db.collection("log").insertOne(account);
      rounds++;
    }
    while ((await db.collection("users").countDocuments()) > 3) {
      await db.collection("users").deleteOne({});
    }
    console.log("rounds:", rounds);`,
  ),
  python(
    'ranges, lists and distinct values',
    `
    for i in range(2):
        for j in range(6, i, -3):
            db.log.insert_one({"i": i, "j": j})
    for size in [1, 2.5, "big", None]:
        db.log.insert_one({"size": size})
    for team in db.users.distinct("team"):
        db.log.insert_one({"_id": team, "members": db.users.count_documents({"team": team})})`,
    { isSnippetToo: true },
  ),
  python(
    'enumerate, items and a variable that outlives the loop',
    `
    last = None
    for position, user in enumerate(db.users.find({"age": {"$gt": 17}}).sort("age")):
        db.users.update_one({"_id": user["_id"]}, {"$set": {"position": position, "after": last}})
        last = user["name"]
    for key, value in db.accounts.find_one({"_id": "b"}).items():
        db.log.insert_one({"_id": key, "value": value, "last": last})`,
  ),
  python(
    'while with a document that is found again',
    `
    job = db.accounts.find_one({"done": {"$exists": False}})
    while job is not None:
        db.accounts.update_one({"_id": job["_id"]}, {"$set": {"done": True}})
        print("done", job["_id"])
        job = db.accounts.find_one({"done": {"$exists": False}})`,
  ),
  python(
    'a missing key stops the loop',
    `
    for user in db.users.find().sort("_id", 1):
        db.log.insert_one({"_id": user["_id"], "email": user["email"]})`,
    { fails: true },
  ),
  shell(
    'over a list by its index',
    `
    var names = ["users", "accounts"];
    for (var i = 0; i < names.length; i++) {
      var name = names[i];
      db.log.insertOne({ _id: i, name: name });
    }
    db.users.find().forEach(function (user) {
      for (var j = 0; j < user.tags.length; j++) {
        if (user.tags[j] === "dev") continue;
        db.log.insertOne({ user: user._id, tag: user.tags[j] });
      }
    });`,
  ),
  python(
    'a cursor inside another loop',
    `
    for status in ["active", ""]:
        for user in db.users.find({"status": status}):
            for account in db.accounts.aggregate([{"$match": {"owner": user["_id"]}}]):
                db.log.insert_one({"_id": account["_id"], "status": status})
            for account in db.accounts.find({"owner": user["_id"]}):
                print(account)`,
  ),
];
