import { group } from './case';

const { shell, node, python } = group('building');

export default [
  shell(
    'a change that depends on the document',
    `
    db.users.find().forEach((user) => {
      const changes = {};
      if (!user.status) changes.status = "new";
      if (user.age >= 18) changes.adult = true;
      if (user.email === null) changes["contact.missing"] = true;
      if (Object.keys(changes).length > 0) db.users.updateOne({ _id: user._id }, { $set: changes });
    });`,
    { isSnippetToo: true },
  ),
  shell(
    'a found document is changed and saved',
    `
    db.users.find({ _id: { $lte: 2 } }).forEach((user) => {
      user.name = "anonymous";
      user.address.country = "NO";
      user.tags.push("seen");
      user.version = 2;
      delete user.email;
      db.users.replaceOne({ _id: user._id }, user);
    });`,
  ),
  shell(
    'bulk writes in batches',
    `
    let writes = [];
    db.users.find().forEach((user) => {
      if (user.age === 0) {
        writes.push({ deleteOne: { filter: { _id: user._id } } });
      } else {
        writes.push({ updateOne: { filter: { _id: user._id }, update: { $set: { label: user.name } } } });
      }
      if (writes.length === 2) {
        db.users.bulkWrite(writes);
        writes = [];
      }
    });
    if (writes.length) db.users.bulkWrite(writes, { ordered: false });`,
    { isSnippetToo: true },
  ),
  node(
    'a filter and a pipeline from parameters',
    `
    async function report(tag, minAge, limit = 0) {
      const match = { age: { $gte: 0 } };
      if (tag) match.tags = tag;
      if (minAge > 0) match.age.$gte = minAge;
      const pipeline = [{ $match: match }, { $sort: { _id: 1 } }];
      if (limit > 0) pipeline.push({ $limit: limit });
      const users = await db.collection("users").aggregate(pipeline).toArray();
      console.log("found", users.length);
    }
    await report("ops", 18, 1);
    await report("", 0);`,
  ),
  node(
    'spreads and computed keys',
    `
    const defaults = { status: "none", plan: "free" };
    for await (const user of db.collection("users").find({}, { projection: { name: 1, status: 1 } })) {
      await db.collection("log").insertOne({ ...defaults, ...user, plan: "paid", [user.name]: true });
    }
    const balances = {};
    const ids = [];
    for await (const account of db.collection("accounts").find()) {
      balances[account._id] = account.balance;
      ids.push(account.owner);
    }
    await db.collection("users").updateMany({ _id: { $in: [...ids, 5] } }, { $set: { balances } });`,
  ),
  node(
    'documents gathered for insertMany',
    `
    const entries = [];
    for (let i = 1; i <= 3; i++) {
      entries.push({ n: i, even: i % 2 === 0 });
    }
    const result = await db.collection("log").insertMany(entries);
    console.log(\`inserted \${result.insertedCount}\`);`,
  ),
  python(
    'a query, keywords and a list of requests',
    `
    from pymongo import DeleteMany, InsertOne, ReplaceOne, UpdateOne

    def count(status=None, **extra):
        query = {**extra}
        if status is not None:
            query["status"] = status
        return db.users.count_documents(query)

    print("counts", count(), count("active"), count(age=17))
    requests = []
    for account in db.accounts.find():
        requests.append(InsertOne({"_id": account["_id"]}))
        requests.append(UpdateOne({"_id": account["owner"]}, {"$set": {"rich": account["balance"] > 50}}, upsert=True))
    requests.append(ReplaceOne({"_id": "a"}, {"replaced": True}))
    requests.append(DeleteMany({"rich": False}))
    if requests:
        result = db.log.bulk_write(requests)
        print("upserted", result.upserted_count)`,
  ),
  python(
    'append, update and del',
    `
    names = []
    for user in db.users.find({"age": {"$gt": 17}}, {"name": 1, "age": 1, "score": 1}):
        names.append(user["name"])
        user.update({"age": None, "copied": True})
        del user["score"]
        db.log.insert_one(user)
    added = db.log.insert_many([{"_id": "x"}, {"_id": "y"}])
    db.log.insert_one({"_id": "all", "names": names, "text": ", ".join(names), "ids": added.inserted_ids})`,
  ),
  shell(
    'the items of a field, changed in a loop',
    `
    db.log.insertOne({ _id: 1, lines: [{ sku: "a", price: 2 }, { sku: "b", isFree: true }], note: "x" });
    db.log.find().toArray().forEach((order) => {
      order.lines.forEach((line) => {
        if (line.isFree) return;
        line.net = line.price;
        delete line.price;
      });
      db.log.replaceOne({ _id: order._id }, order);
    });`,
  ),
  python(
    'a list whose documents are changed before it is inserted',
    `
    entries = [{"_id": 1}, {"_id": 2, "kind": "old"}]
    first = second = 0
    for entry in entries:
        entry.setdefault("kind", "new")
        first += 1
    db.log.insert_many(entries)
    print("counted", first, second)`,
  ),
  shell(
    'a bulk that is renewed after each batch',
    `
    let bulk = db.users.initializeUnorderedBulkOp();
    let count = 0;
    db.users.find().forEach((user) => {
      bulk.find({ _id: user._id }).updateOne({ $set: { place: count } });
      count++;
      if (count % 2 === 0) {
        bulk.execute();
        bulk = db.users.initializeUnorderedBulkOp();
      }
    });
    if (count % 2 !== 0) bulk.execute();`,
  ),
  shell(
    'the items of a field that has a name of its own',
    `
    db.log.insertOne({ _id: 1, lines: [{ sku: "a" }], total: Long("5") });
    db.log.find().toArray().forEach((order) => {
      const lines = order.lines;
      lines.forEach((line) => { line.isSeen = true; });
      if (order.total) db.log.updateOne({ _id: order._id }, { $set: { lines, copy: order.total } });
    });`,
  ),
  node(
    'the rest of a document, and a list that is emptied',
    `
    const batch = [];
    for (const account of await db.collection("accounts").find().toArray()) {
      const { owner, ...rest } = account;
      batch.push(rest);
      if (batch.length === 2) {
        await db.collection("log").insertMany(batch);
        batch.length = 0;
      }
    }
    if (batch.length) await db.collection("log").insertMany(batch);`,
  ),
  python(
    'a limit and a skip under conditions',
    `
    def show_page(size: int, start: int):
        cursor = db.users.find().sort("_id", 1)
        if size > 0:
            cursor = cursor.limit(size)
        if start > 0:
            cursor.skip(start)
        for user in cursor:
            print("user", user["name"])
    show_page(0, 3)
    show_page(2, 0)`,
    { isSnippetToo: true },
  ),
];
