// Sessions and transactions.
import { means, refusesAt } from './sending';

means(
  'withTransaction keeps its options',
  {
    javascript: `
      const session = client.startSession();
      try {
        await session.withTransaction(async () => {
          await db.collection("a").deleteOne({ _id: 1 }, { session });
          await db.collection("b").insertOne({ _id: 1 }, { session });
        }, { readConcern: { level: "snapshot" }, writeConcern: { w: "majority" } });
      } finally {
        await session.endSession();
      }`,
  },
  {
    python: `
      with client.start_session() as session:
          def callback(session):
              db["a"].delete_one({"_id": 1}, session=session)
              db["b"].insert_one({"_id": 1}, session=session)
          session.with_transaction(
              callback,
              read_concern=ReadConcern("snapshot"),
              write_concern=WriteConcern(w="majority"),
          )`,
    shell: `
      const session = db.getMongo().startSession();
      try {
        session.withTransaction(
          () => {
            const sessionDb = session.getDatabase(db.getName());
            sessionDb.a.deleteOne({ _id: 1 });
            sessionDb.b.insertOne({ _id: 1 });
          },
          { readConcern: { level: "snapshot" }, writeConcern: { w: "majority" } },
        );
      } finally {
        session.endSession();
      }`,
  },
);

means(
  'an operation without the session stays outside the transaction',
  {
    javascript: `
      await client.withSession((session) => session.withTransaction(async () => {
        await db.collection("a").insertOne({}, { session });
        await db.collection("log").insertOne({});
      }));`,
  },
  {
    python: `
      with client.start_session() as session:
          def callback(session):
              db["a"].insert_one({}, session=session)
              db["log"].insert_one({})
          session.with_transaction(callback)`,
  },
);

means(
  "a session's database passes the session on",
  {
    shell: `
      const session = db.getMongo().startSession();
      const shop = session.getDatabase("shop");
      session.startTransaction();
      try {
        shop.a.insertOne({});
        session.commitTransaction();
      } catch (e) {
        session.abortTransaction();
        throw e;
      } finally {
        session.endSession();
      }`,
  },
  {
    python: `
      with client.start_session() as session:
          shop = client["shop"]
          session.start_transaction()
          try:
              shop["a"].insert_one({}, session=session)
              session.commit_transaction()
          except Exception:
              session.abort_transaction()
              raise`,
  },
);

means(
  'with_transaction takes a function',
  {
    python: `
      def move(session):
          db.a.delete_one({"_id": 1}, session=session)
      with client.start_session() as session:
          session.with_transaction(move, max_commit_time_ms=500)`,
  },
  {
    javascript: `
      async function move(session) {
        await db.collection("a").deleteOne({ _id: 1 }, { session });
      }
      const session = client.startSession();
      try {
        await session.withTransaction(
          async () => {
            await move(session);
          },
          { maxCommitTimeMS: 500 },
        );
      } finally {
        await session.endSession();
      }`,
  },
);

means(
  'a with block commits at its end, and is not tried again',
  {
    python: `
      with client.start_session() as session:
          with session.start_transaction():
              db.a.insert_one({}, session=session)`,
  },
  {
    javascript: `
      const session = client.startSession();
      try {
        session.startTransaction();
        try {
          await db.collection("a").insertOne({}, { session });
        } catch (error) {
          await session.abortTransaction();
          throw error;
        }
        await session.commitTransaction();
      } finally {
        await session.endSession();
      }`,
  },
);

means(
  'a loop and a condition stand inside a transaction',
  {
    shell: `
      const session = db.getMongo().startSession();
      session.withTransaction(() => {
        const users = session.getDatabase("shop").users;
        users.find().forEach((user) => {
          if (user.plan !== undefined) return;
          users.updateOne({ _id: user._id }, { $set: { plan: "free" } });
        });
      });
      session.endSession();`,
  },
  {
    python: `
      with client.start_session() as session:
          def callback(session):
              users = client["shop"]["users"]
              for user in users.find(session=session):
                  if "plan" in user:
                      continue
                  users.update_one(
                      {"_id": user["_id"]},
                      {"$set": {"plan": "free"}},
                      session=session,
                  )
          session.with_transaction(callback)`,
  },
);

means(
  'the data decides between commit and abort',
  {
    python: `
      with client.start_session(causal_consistency=False) as session:
          session.start_transaction()
          if db.a.delete_one({}, session=session).deleted_count:
              session.commit_transaction()
          else:
              session.abort_transaction()`,
  },
  {
    javascript: `
      const session = client.startSession({ causalConsistency: false });
      try {
        session.startTransaction();
        const result = await db.collection("a").deleteOne({}, { session });
        if (result.deletedCount) {
          await session.commitTransaction();
        } else {
          await session.abortTransaction();
        }
      } finally {
        await session.endSession();
      }`,
  },
);

means(
  "a session may be the application's",
  {
    javascript: `
      await db.collection("a").insertOne({}, { session });`,
  },
  {
    python: `
      db["a"].insert_one({}, session=session)`,
  },
);

means(
  'a session may be a parameter',
  {
    python: `
      def add(db, session):
          db.a.insert_one({}, session=session)`,
  },
  {
    javascript: `
      export async function add(db, session) {
        await db.collection("a").insertOne({}, { session });
      }`,
  },
);

refusesAt('javascript', [
  [
    'const s = client.startSession(); await s.endSession(); «await a.insertOne({}, { session: s })»',
    'application-logic',
    'this comes after its session has ended',
  ],
  [
    'const s = client.startSession(); await s.withTransaction(async () => { await a.insertOne({}, { session: s }) }, { «retries: 3» })',
    'unknown-option',
    'a transaction has no option retries that can be translated',
  ],
  [
    'const s = client.startSession(); «await s.withTransaction(async () => { a.insertOne({}, { session: s }) })»',
    'application-logic',
    'committing the transaction while a write is not awaited may stop that write',
  ],
  [
    'await a.insertOne({}, { session: «"s"» })',
    'invalid-argument',
    'this must be a session that is always there, and it is a string',
  ],
  [
    'const s = client.startSession(); s.withTransaction(async () => { await a.insertOne({}, { session: s }) }); «await s.endSession()»',
    'application-logic',
    'ending the session while a write is not awaited may stop that write',
  ],
]);

refusesAt('python', [
  [
    'with client.start_session(«snapshot=True») as s:\n    db.a.find_one({}, session=s)',
    'unknown-option',
    'a session has no option snapshot that can be translated',
  ],
]);
