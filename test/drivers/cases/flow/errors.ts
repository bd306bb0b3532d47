import { group } from './case';

const { shell, node, python } = group('errors');

export default [
  shell(
    'a duplicate key',
    `
    let skipped = 0;
    for (const id of ["a", "d", "b"]) {
      try {
        db.accounts.insertOne({ _id: id, balance: 0 });
        print("opened", id);
      } catch (e) {
        if (e.code !== 11000) throw e;
        skipped++;
      }
    }
    print("skipped", skipped);`,
    { isSnippetToo: true },
  ),
  shell(
    'another error is thrown again, after finally',
    `
    try {
      db.users.updateOne({ _id: 1 }, { $inc: { name: 1 } });
    } catch (e) {
      if (e.code === 11000) {
        print("duplicate");
      } else {
        print("code", e.code);
        throw e;
      }
    } finally {
      db.log.insertOne({ _id: "finally" });
    }
    db.log.insertOne({ _id: "after" });`,
    { fails: true },
  ),
  shell(
    'an error that is ignored',
    `
    try {
      db.users.dropIndex("absent_1");
    } catch (e) {}
    db.users.createIndex({ name: 1 }, { unique: true });
    try {
      db.users.updateOne({ _id: 2 }, { $set: { name: "Ada" } });
    } catch (e) {
      if (e.code === 11000) db.log.insertOne({ _id: "taken" });
    }
    try {
      db.users.findOneAndUpdate({ _id: 2 }, { $set: { name: "Cy" } });
    } catch (e) {
      if (e.code === 11000) db.log.insertOne({ _id: "taken too" });
    }`,
  ),
  node(
    'duplicate keys in insertMany',
    `
    try {
      await db.collection("accounts").insertMany([{ _id: "d" }, { _id: "a" }, { _id: "e" }], { ordered: false });
      console.log("all new");
    } catch (error) {
      if (error.code !== 11000) throw error;
      console.log("some were there");
    }`,
  ),
  node(
    'finally after return, continue and break',
    `
    async function open(id) {
      try {
        await db.collection("accounts").insertOne({ _id: id });
        return true;
      } catch (error) {
        return false;
      } finally {
        await db.collection("log").insertOne({ tried: id });
      }
    }
    for (const id of ["a", "d", "e"]) {
      try {
        if (!(await open(id))) continue;
        break;
      } finally {
        console.log("finished", id);
      }
    }`,
    { isSnippetToo: true },
  ),
  node(
    'a throw from a function, and a failed lookup',
    `
    import { MongoServerError } from "mongodb";

    async function mustExist(id) {
      const user = await db.collection("users").findOne({ _id: id });
      if (!user) throw new Error("no such user");
    }
    try {
      await mustExist(1);
      await mustExist(99);
    } catch (error) {
      if (error instanceof MongoServerError) throw error;
      await db.collection("log").insertOne({ _id: 1, message: error.message });
    }
    for await (const user of db.collection("users").find({ _id: { $in: [1, 3, 4] } })) {
      try {
        await db.collection("log").insertOne({ city: user.address.city });
      } catch {
        console.error("no address");
        console.log("passed over", user.name);
      }
    }`,
    { complaint: 'no address' },
  ),
  python(
    'handlers by class',
    `
    from pymongo.errors import BulkWriteError, DuplicateKeyError, PyMongoError

    try:
        db.accounts.insert_one({"_id": "a"})
    except DuplicateKeyError:
        db.accounts.update_one({"_id": "a"}, {"$inc": {"balance": 1}})
    try:
        db.accounts.insert_many([{"_id": "d"}, {"_id": "b"}, {"_id": "e"}])
    except BulkWriteError:
        print("some failed")
    try:
        db.users.update_one({"_id": 1}, {"$inc": {"name": 1}})
    except DuplicateKeyError:
        print("duplicate")
    except PyMongoError:
        print("another error")
    finally:
        db.log.insert_one({"_id": "finally"})`,
    { isSnippetToo: true },
  ),
  python(
    'a handler that does not fit',
    `
    from pymongo.errors import PyMongoError

    try:
        try:
            if db.accounts.count_documents({"balance": 0}) > 0:
                raise RuntimeError("an account is empty")
        except PyMongoError:
            db.log.insert_one({"_id": "handler"})
        finally:
            db.log.insert_one({"_id": "inner"})
    except Exception:
        db.log.insert_one({"_id": "outer"})
        raise`,
    { fails: true, complaint: 'an account is empty' },
  ),
];
