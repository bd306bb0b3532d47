import { group } from './case';

const { shell, node, python } = group('transactions');

const shellMigration = (name: string, hasField: string, more = {}) =>
  shell(
    `a migration, ${name}`,
    `
    const session = db.getMongo().startSession();
    const users = session.getDatabase("bank").users;
    let migrated = 0;
    session.withTransaction(() => {
      users.find().sort({ _id: 1 }).forEach((user) => {
        if (${hasField}) return;
        users.updateOne({ _id: user._id }, { $set: { status: "pending", was: user.name } });
        migrated++;
      });
    });
    session.endSession();
    print("migrated", migrated);`,
    more,
  );

const nodeMigration = (name: string, hasField: string, more = {}) =>
  node(
    `a migration, ${name}`,
    `
    const users = db.collection("users");
    const session = client.startSession();
    try {
      await session.withTransaction(async () => {
        for await (const user of users.find({}, { session })) {
          if (${hasField}) continue;
          await users.updateOne({ _id: user._id }, { $set: { status: "pending" } }, { session });
        }
      });
    } finally {
      await session.endSession();
    }`,
    more,
  );

const pythonMigration = (name: string, hasField: string, more = {}) =>
  python(
    `a migration, ${name}`,
    `
    def migrate(session):
        for user in db.users.find({}, session=session):
            if ${hasField}:
                continue
            db.users.update_one({"_id": user["_id"]}, {"$set": {"status": "pending"}}, session=session)

    with client.start_session() as session:
        session.with_transaction(migrate)`,
    more,
  );

export default [
  shellMigration('!== undefined', 'user.status !== undefined', { isSnippetToo: true }),
  shellMigration('hasOwnProperty, retried', 'user.hasOwnProperty("status")', { transient: 'update' }),
  shellMigration('truth', 'user.status'),
  nodeMigration('in', '"status" in user', { isSnippetToo: true }),
  nodeMigration('!= null, retried at the commit', 'user.status != null', { transient: 'commitTransaction' }),
  pythonMigration('in, retried', '"status" in user', { transient: 'update', isSnippetToo: true }),
  pythonMigration('is not None', 'user.get("status") is not None'),
  shell(
    'a migration, started and committed by hand',
    `
    const session = db.getMongo().startSession();
    session.startTransaction({ readConcern: { level: "snapshot" }, writeConcern: { w: "majority" } });
    try {
      const users = session.getDatabase("bank").getCollection("users");
      const cursor = users.find({});
      while (cursor.hasNext()) {
        const user = cursor.next();
        if (typeof user.email !== "undefined") continue;
        users.updateOne({ _id: user._id }, { $set: { email: null } });
      }
      session.commitTransaction();
    } catch (error) {
      session.abortTransaction();
      throw error;
    } finally {
      session.endSession();
    }`,
    { isSnippetToo: true },
  ),
  shell(
    'an abort by hand',
    `
    const session = db.getMongo().startSession();
    const accounts = session.getDatabase("bank").accounts;
    for (const id of ["a", "b"]) {
      session.startTransaction();
      accounts.updateOne({ _id: "c" }, { $inc: { balance: 50 } });
      const debit = accounts.updateOne({ _id: id, balance: { $gte: 50 } }, { $inc: { balance: -50 } });
      if (debit.modifiedCount === 0) {
        session.abortTransaction();
        print("too little in", id);
      } else {
        session.commitTransaction();
      }
    }
    session.endSession();`,
  ),
  node(
    'an abort by a throw',
    `
    await client.withSession(async (session) => {
      await session.withTransaction(async () => {
        await db.collection("accounts").updateOne({ _id: "a" }, { $inc: { balance: 30 } }, { session });
        const account = await db.collection("accounts").findOne({ _id: "b" }, { session });
        if (account.balance < 30) throw new Error("insufficient funds");
        await db.collection("accounts").updateOne({ _id: "b" }, { $inc: { balance: -30 } }, { session });
      });
    });
    console.log("not reached");`,
    { fails: true, complaint: 'insufficient funds' },
  ),
  node(
    'options, and a function that takes the session',
    `
    async function note(session, id) {
      await db.collection("log").insertOne({ _id: id }, { session });
    }
    const session = client.startSession();
    try {
      await session.withTransaction(
        async () => {
          await db.collection("accounts").deleteOne({ _id: "c" }, { session });
          await note(session, 1);
          await note(session, 2);
        },
        { readPreference: "primary", readConcern: { level: "local" }, writeConcern: { w: "majority" } },
      );
    } finally {
      await session.endSession();
    }`,
    { transient: 'insert' },
  ),
  node(
    'a duplicate key aborts, and the script goes on',
    `
    const session = client.startSession();
    try {
      session.startTransaction();
      await db.collection("log").insertOne({ _id: 1 }, { session });
      await db.collection("accounts").insertOne({ _id: "a" }, { session });
      await session.commitTransaction();
    } catch (error) {
      await session.abortTransaction();
      console.log("rolled back");
    } finally {
      await session.endSession();
    }
    await db.collection("log").insertOne({ _id: 2 });`,
  ),
  node(
    'the end of a session aborts',
    `
    const session = client.startSession();
    session.startTransaction();
    await db.collection("accounts").deleteMany({}, { session });
    await db.collection("log").insertOne({ _id: "outside" });
    await session.endSession();`,
  ),
  python(
    'every operation',
    `
    from pymongo import DeleteOne, InsertOne

    with client.start_session() as session:
        with session.start_transaction():
            db.log.insert_many([{"_id": 1}, {"_id": 2}], session=session)
            db.log.update_many({}, {"$set": {"seen": True}}, session=session)
            db.log.replace_one({"_id": 1}, {"fresh": True}, session=session)
            db.log.find_one_and_update({"_id": 2}, {"$set": {"n": 1}}, session=session)
            db.log.find_one_and_replace({"_id": 2}, {"n": 2}, session=session)
            db.accounts.find_one_and_delete({"_id": "c"}, session=session)
            db.log.bulk_write([InsertOne({"_id": 3}), DeleteOne({"_id": 1})], session=session)
            db.command({"delete": "users", "deletes": [{"q": {"_id": 5}, "limit": 1}]}, session=session)
            total = db.log.count_documents({}, session=session)
            owners = db.accounts.distinct("owner", session=session)
            db.users.delete_many({"_id": {"$in": owners}}, session=session)
            for row in db.log.aggregate([{"$sort": {"_id": 1}}], session=session):
                db.things.delete_one({"_id": row["_id"]}, session=session)
            db.create_collection("made", session=session)
            db.made.create_index("n", session=session)
            print("entries:", total)`,
  ),
  python(
    'options, and a raise that is caught outside',
    `
    from pymongo import WriteConcern
    from pymongo.read_concern import ReadConcern

    def empty(session):
        db.accounts.update_many({}, {"$set": {"balance": 0}}, session=session)
        if db.accounts.count_documents({"owner": 9}, session=session):
            raise ValueError("an account has no owner")

    with client.start_session() as session:
        try:
            session.with_transaction(empty, read_concern=ReadConcern("snapshot"), write_concern=WriteConcern(w=1))
        except Exception as error:
            print(f"failed: {error}")`,
  ),
  python(
    'maxCommitTimeMS',
    `
    with client.start_session() as session:
        with session.start_transaction(max_commit_time_ms=60000):
            db.log.insert_one({"_id": 1}, session=session)`,
  ),
  python(
    'sessions without a transaction',
    `
    with client.start_session(causal_consistency=True) as session:
        db.log.insert_one({"_id": 1}, session=session)
        db.log.find_one({"_id": 1}, session=session)
        db.log.find_one({"_id": 2})
    with client.start_session(causal_consistency=False) as session:
        db.log.insert_one({"_id": 2}, session=session)
        db.log.find_one({"_id": 2}, session=session)`,
  ),
  python(
    'a session that ends inside a try, with its transaction open',
    `
    try:
        with client.start_session() as session:
            session.start_transaction()
            db.accounts.update_one({"_id": "a"}, {"$set": {"balance": 0}}, session=session)
        db.accounts.update_one({"_id": "a"}, {"$inc": {"balance": 1}})
    except Exception:
        print("failed")`,
  ),
  node(
    'a handler that asks whether the transaction is open',
    `
    const session = client.startSession();
    try {
      session.startTransaction();
      await db.collection("accounts").deleteOne({ _id: "c" }, { session });
      await db.collection("accounts").insertOne({ _id: "a" }, { session });
      await session.commitTransaction();
    } catch {
      if (session.inTransaction()) await session.abortTransaction();
      if (!session.inTransaction()) console.log("rolled back");
    } finally {
      await session.endSession();
    }`,
  ),
  shell(
    'a pipeline of eight stages with variables, and an upsert for each of its results',
    `
    function rankTags(minAge, tags, pageSize) {
      const page = 0;
      const ranking = db.users.aggregate([
        { $match: { age: { $gte: minAge }, tags: { $in: tags } } },
        { $lookup: { from: "accounts", localField: "_id", foreignField: "owner", as: "accounts" } },
        { $unwind: "$tags" },
        { $group: { _id: "$tags", users: { $sum: 1 }, money: { $sum: { $sum: "$accounts.balance" } } } },
        { $sort: { users: -1, _id: 1 } },
        { $skip: page },
        { $limit: pageSize },
        { $project: { users: 1, money: 1 } },
      ]).toArray();
      const session = db.getMongo().startSession();
      const bank = session.getDatabase("bank");
      session.withTransaction(() => {
        for (const tag of ranking) {
          bank.log.updateOne(
            { _id: tag._id },
            { $set: { users: tag.users, money: tag.money }, $inc: { runs: 1 } },
            { upsert: true },
          );
        }
        bank.accounts.updateOne({ _id: "a" }, { $inc: { balance: -5 } });
      });
      session.endSession();
    }`,
    {
      entry: 'rankTags',
      env: { PARAM_minAge: '17', PARAM_tags: '["ops", "dev"]', PARAM_pageSize: '2' },
      call: 'rankTags(17, ["ops", "dev"], 2)',
      isSnippetToo: true,
    },
  ),
];
