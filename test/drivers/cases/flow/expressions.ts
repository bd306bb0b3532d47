import { group } from './case';

const { shell, node, python } = group('expressions');

export default [
  shell(
    'arithmetic and the type of its result',
    `
    db.users.find().forEach((user) => {
      db.log.insertOne({
        _id: user._id,
        next: user.visits + 1,
        twice: user.score * 2,
        less: user.age - user.score,
        half: user.age / 2,
        rest: (user.visits - 1) % 5,
        owed: -user.score,
        rounded: [Math.floor(user.score), Math.ceil(user.score), Math.round(user.score), Math.abs(user.visits)],
        bounded: Math.min(Math.max(user.age, 10), 40),
      });
    });`,
  ),
  shell(
    'a sum, and explicit types',
    `
    let total = 0;
    db.users.find().forEach((user) => {
      total += user.score;
    });
    const count = db.users.countDocuments();
    db.log.insertOne({ _id: 1, total, mean: total / count, whole: NumberInt(count), long: Long.fromNumber(count), real: Double(count) });
    const chance = Math.random();
    if (chance >= 0 && chance < 1) print("in range");`,
  ),
  shell(
    'conversions of text',
    `
    db.imports.find().forEach((row) => {
      const day = new Date(row.day);
      db.log.insertOne({
        _id: row._id,
        count: parseInt(row.count),
        price: parseFloat(row.price),
        exact: NumberDecimal(row.price),
        team: ObjectId(row.team),
        day,
        later: new Date(day.getTime() + 86400000),
        text: day.toISOString(),
        matches: db.users.countDocuments({ name: new RegExp(row.pattern, "i") }),
      });
    });`,
  ),
  node(
    'pages and amounts',
    `
    async function page(number, size = 2) {
      return db.collection("users").find().sort({ _id: 1 }).skip((number - 1) * size).limit(size).toArray();
    }
    async function withdraw(id, amount) {
      await db.collection("accounts").updateOne({ _id: id }, { $inc: { balance: -amount } });
    }
    for (let number = 2; number <= 3; number++) {
      const users = await page(number);
      console.log(\`page \${number} starts with \${users[0].name}\`);
    }
    await withdraw("a", 30);
    await withdraw("b", 0.5);`,
    { isSnippetToo: true },
  ),
  node(
    'text',
    `
    for await (const user of db.collection("users").find()) {
      const email = (user.email || "none").trim().toLowerCase();
      await db.collection("log").insertOne({
        _id: "user-" + user._id,
        email,
        parts: email.split("@"),
        shout: user.name.toUpperCase(),
        units: user.name.length,
        key: \`\${user.team.toString()}/\${user.name}\`,
        tags: user.tags.join("+"),
        tests: [email.startsWith("ada"), email.endsWith(".org"), email.includes("@"), user.tags.includes("ops")],
      });
    }`,
  ),
  node(
    'defaults and choices',
    `
    for await (const user of db.collection("users").find()) {
      await db.collection("log").insertOne({
        _id: user._id,
        city: user.address?.city ?? "unknown",
        town: user.address?.city || "unknown",
        status: user.status ?? "unset",
        age: user.age || 99,
        group: user.age >= 18 ? "adult" : "minor",
        tags: user.tags.length,
        reachable: !!user.email,
      });
    }
    const nobody = await db.collection("users").findOne({ _id: 99 });
    await db.collection("log").insertOne({ _id: 99, name: nobody?.name ?? null });`,
  ),
  node(
    'ids from a map',
    `
    import { ObjectId } from "mongodb";

    const rows = await db.collection("imports").find().toArray();
    const teams = rows.map((row) => new ObjectId(row.team));
    const users = await db.collection("users").find({ team: { $in: teams } }).toArray();
    const adults = users.filter((user) => user.age >= 18).map((user) => user._id);
    await db.collection("accounts").deleteMany({ owner: { $in: adults } });
    await db.collection("log").insertMany(rows.map((row) => ({ _id: row._id, path: row.path.split(",") })));`,
    { isSnippetToo: true },
  ),
  python(
    'arithmetic and the type of its result',
    `
    for user in db.users.find():
        visits = int(user["visits"])
        score = float(user["score"])
        db.log.insert_one({
            "_id": user["_id"],
            "next": visits + 1,
            "half": visits / 2,
            "floor": visits // 2,
            "rest": visits % 5,
            "owed": -visits,
            "twice": score * 2,
            "cut": int(score),
            "most": max(abs(visits), 5),
        })`,
  ),
  python(
    'text and comprehensions',
    `
    from bson import ObjectId

    for user in db.users.find():
        email = (user.get("email") or "none").strip().upper()
        db.log.insert_one({
            "_id": f"{user['name']}-{user['_id']}",
            "host": email.split("@")[0],
            "points": len(user["name"].lower()),
            "team": str(user["team"]),
            "status": user.get("status", "unset"),
            "group": "ops" if "ops" in user["tags"] else "other",
            "tags": [tag for tag in user["tags"] if tag != "dev"],
        })
    teams = [ObjectId(row["team"]) for row in db.imports.find()]
    db.users.delete_many({"team": {"$in": teams + [None]}})`,
  ),
  python(
    'dates and typed parameters',
    `
    from datetime import datetime, timedelta, timezone

    def expire(days: int, price: str):
        cutoff = datetime.now(timezone.utc) - timedelta(days=days)
        db.users.update_many({"joined": {"$lt": cutoff}}, {"$set": {"price": float(price), "hours": days * 24}})`,
    { env: { PARAM_days: '30', PARAM_price: '"3"' }, call: 'expire(30, "3")' },
  ),
  python(
    'text that is no number stops the script',
    `
    for row in db.imports.find():
        db.log.insert_one({"_id": int(row["count"])})
        db.log.insert_one({"_id": int(row["path"])})`,
    { fails: true },
  ),
  node(
    'whether a collection or an index is there',
    `
    for (const name of ["users", "absent"]) {
      if (await db.listCollections({ name }).hasNext()) console.log(name, "is there");
    }
    for (const name of ["_id_", "name_1"]) {
      if (!(await db.collection("users").indexExists(name))) console.log(name, "is missing");
    }
    try {
      await db.collection("users").dropIndex("name_1");
    } catch (error) {
      if (!/Index not found|ns not found/i.test(error.message)) throw error;
    }`,
  ),
  python(
    "the names that PyMongo's helpers give",
    `
    if "_id_" in db.users.index_information() and "name_1" not in db.users.index_information():
        db.users.create_index("name")
    if "bank" in client.list_database_names():
        print("the database is there")
    existing = set(db.list_collection_names())
    for name in ("users", "absent"):
        if name not in existing:
            db.create_collection(name, check_exists=False)
    if any(index["name"] == "name_1" for index in db.users.list_indexes()):
        db.users.drop_index("name_1")`,
  ),
  node(
    'null among the items of a list',
    `
    await db.collection("log").insertOne({ _id: 1, marks: [1, null, 0] });
    const entry = await db.collection("log").findOne({ _id: 1 });
    for (const mark of entry.marks) console.log(mark === null ? "no mark" : "a mark");`,
  ),
  shell(
    'a large rounded number in a text',
    `
    const user = db.users.findOne({ _id: 1 });
    db.log.insertOne({ _id: "c_" + Math.floor(user.visits * 1.5) });`,
  ),
  shell(
    'an int64 from a text whose digits a double would round',
    `
    db.log.insertOne({ _id: 1, id: "9007199254740993" });
    const row = db.log.findOne({ _id: 1 });
    db.log.updateOne({ _id: 1 }, { $set: { id: NumberLong(row.id) } });`,
  ),
];
