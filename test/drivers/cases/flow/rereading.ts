import { group } from './case';

const { shell, node, python } = group('rereading');

export default [
  shell(
    'a field that a later round, a branch or a handler has changed',
    `
    const state = db.users.findOne({ _id: 1 });
    state.last = "none";
    for (const tag of db.users.distinct("tags")) {
      if (state.last === "admin") db.log.insertOne({ after: state.last, name: state.name });
      state.last = tag;
    }
    if (state.age > 30) {
      state.status = "old";
    } else if (state.status) {
      print("has a status");
    }
    if (state.status === "old" || state.status === "older") db.log.insertOne({ status: state.status });
    try {
      state.name = "tried";
      db.users.insertOne({ _id: 1 });
    } catch (error) {
      db.log.insertOne({ name: state.name });
    } finally {
      print("name", state.name);
    }`,
  ),
  shell(
    'a type that a test has shown, until the field changes',
    `
    db.things.find().forEach((thing) => {
      if (Array.isArray(thing.value) && thing.value.includes(thing._id)) print(thing._id, "lists itself");
      if (typeof thing.value === "string" && thing.value.length > 1) {
        thing.value = thing.value.split("x");
        thing.size = thing.value.length;
        db.things.replaceOne({ _id: thing._id }, thing);
      }
    });`,
  ),
  node(
    'the first of a list, and lists inside our own documents',
    `
    const totals = await db.collection("accounts").aggregate([{ $group: { _id: null, sum: { $sum: "$balance" } } }]).toArray();
    const top = totals[0];
    if (top && top.sum > 100) await db.collection("log").insertOne({ _id: "sum", sum: top.sum });
    const none = await db.collection("log").find({ _id: "absent" }).toArray();
    if (!none[0]) console.log("none");
    async function spread(team) {
      for (const member of team.members) await db.collection("log").insertOne({ member, since: team.meta.since });
    }
    for await (const row of db.collection("imports").find()) {
      await spread({ members: row.path.split(","), meta: { since: new Date(0) } });
    }
    for await (const user of db.collection("users").find()) {
      for (const tag of user.labels || []) await db.collection("log").insertOne({ tag });
      if (user.address?.city) await db.collection("log").insertOne({ address: user.address });
    }`,
  ),
  node(
    'numbers of two fields, and zero with a sign',
    `
    const users = await db.collection("users").find().sort({ _id: 1 }).toArray();
    for await (const account of db.collection("accounts").find()) {
      for (const user of users) {
        if (user._id === account.owner && (user.score < 0 || user.score > 1)) console.log(user.name, "owns", account._id);
      }
      await db.collection("log").insertOne({ _id: account._id, owed: -account.balance });
    }`,
  ),
  node(
    'a document that is found again',
    `
    let job = await db.collection("accounts").findOne({ done: null });
    let last = null;
    while (job) {
      if (job.balance > 50 && job.balance < 500) console.log("large", job._id);
      await db.collection("accounts").updateOne({ _id: job._id }, { $set: { done: true, last } });
      last = job._id;
      job = await db.collection("accounts").findOne({ done: null });
      if (job && job.owner === 9) console.log("next is", job._id);
    }`,
  ),
  python(
    'a key that is there, until it is deleted',
    `
    for user in db.users.find():
        if "email" in user and user["email"] is not None:
            user["contact"] = user["email"].strip()
            del user["email"]
            db.log.insert_one({"had": user.get("email"), "contact": user["contact"]})
        elif user.get("address") and user["address"].get("city"):
            print("city", user["address"]["city"])
        if isinstance(user["name"], str) and user["age"] >= 18:
            db.users.replace_one({"_id": user["_id"]}, user)`,
  ),
];
