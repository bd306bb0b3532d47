import { translates } from './jvm';

const writes = translates('java');

test('the false values are one constant, above the methods', () => {
  writes(
    `
    function mark(user) { db.log.insertOne(user); }
    function check() { db.users.find().forEach((user) => { if (user.email) mark(user); }); }
    check(); check();`,
    `
    private static final List<Object> FALSY =
        Arrays.asList(null, false, "", 0, 0L, 0.0, -0.0, Double.NaN);

    private static void mark(MongoDatabase db, Document user) {
        db.getCollection("log").insertOne(new Document(user));
    }

    private static void check(MongoDatabase db) {
        for (Document user : db.getCollection("users").find()) {
            if (!FALSY.contains(user.get("email"))) {
                mark(db, user);
            }
        }
    }

    check(db);
    check(db);`,
  );
});

test('a snippet without a block declares no constant', () => {
  writes(
    `
    db.users.insertOne({ name: db.log.findOne().name || "none" })`,
    `
    Document result = db.getCollection("log").find().first();

    db.getCollection("users").insertOne(
        new Document("name",
            Arrays.asList(null, false, "", 0, 0L, 0.0, -0.0, Double.NaN).contains(result.get("name"))
                ? "none"
                : result.get("name")));`,
  );
});

test('a key is checked only where no test has found it, and again after a change', () => {
  writes(
    `
    for user in db.users.find():
        if "a" in user:
            db.log.insert_one({"a": user["a"]})
            user.pop("a", None)
            db.log.insert_one({"a": user["a"]})`,
    `
    for (Document user : db.getCollection("users").find()) {
        if (user.containsKey("a")) {
            db.getCollection("log").insertOne(new Document("a", user.get("a")));
            user.remove("a");
            if (!user.containsKey("a")) {
                throw new NoSuchElementException("user has no field a");
            }
            db.getCollection("log").insertOne(new Document("a", user.get("a")));
        }
    }`,
    'python',
  );
});

test('a test before a loop says nothing of what the loop assigns', () => {
  writes(
    `
    let user = db.users.findOne();
    if (user) {
      db.log.insertOne({ user });
      db.copies.replaceOne({}, user);
      for (let i = 0; i < 2; i++) { db.copies.replaceOne({}, user); user = db.users.findOne(); }
    }`,
    `
    Document user = db.getCollection("users").find().first();

    if (user != null) {
        db.getCollection("log").insertOne(new Document("user", user));
        db.getCollection("copies").replaceOne(new Document(), user);
        for (int i = 0; i < 2; i++) {
            db.getCollection("copies").replaceOne(new Document(), Objects.requireNonNull(user));
            user = db.getCollection("users").find().first();
        }
    }`,
  );
});

test("nor does a loop's own test, after a break", () => {
  writes(
    `
    job = db.jobs.find_one()
    while job["state"] == "old":
        job = db.jobs.find_one({"state": None})
        if db.log.count_documents({}) > 0:
            break
    db.log.insert_one({"state": job["state"]})`,
    `
    Document job = db.getCollection("jobs").find().first();

    while (true) {
        if (!job.containsKey("state")) {
            throw new NoSuchElementException("job has no field state");
        }
        if (!"old".equals(job.get("state"))) {
            break;
        }
        job = db.getCollection("jobs").find(new Document("state", null)).first();
        if (db.getCollection("log").countDocuments() > 0) {
            break;
        }
    }

    if (!job.containsKey("state")) {
        throw new NoSuchElementException("job has no field state");
    }
    db.getCollection("log").insertOne(new Document("state", job.get("state")));`,
    'python',
  );
});

test('ids that are only counted or sent stay as the driver gives them', () => {
  writes(
    `
    const result = db.a.insertMany([{}, {}]);
    db.b.insertOne({ first: result.insertedIds[0], count: Object.keys(result.insertedIds).length });`,
    `
    InsertManyResult result = db.getCollection("a").insertMany(Arrays.asList(
        new Document(),
        new Document()));

    db.getCollection("b").insertOne(
        new Document("first", result.getInsertedIds().get(0))
            .append("count", result.getInsertedIds().size()));`,
  );
});

test('an upserted id is decoded only where it may be false', () => {
  writes(
    `
    const made = db.a.updateOne({ k: 1 }, { $set: { n: 1 } }, { upsert: true });
    if (made.upsertedId) print("made");
    const zero = db.a.updateOne({ _id: 0 }, { $set: { n: 1 } }, { upsert: true });
    if (zero.upsertedId) print("true");`,
    `
    private static final List<Object> FALSY =
        Arrays.asList(null, false, "", 0, 0L, 0.0, -0.0, Double.NaN);

    UpdateResult made = db.getCollection("a").updateOne(
        new Document("k", 1),
        new Document("$set", new Document("n", 1)),
        new UpdateOptions().upsert(true));

    if (made.getUpsertedId() != null) {
        System.out.println("made");
    }

    UpdateResult zero = db.getCollection("a").updateOne(
        new Document("_id", 0),
        new Document("$set", new Document("n", 1)),
        new UpdateOptions().upsert(true));

    Object upsertedId = new DocumentCodec()
        .decode(
            new Document("value", zero.getUpsertedId()).toBsonDocument().asBsonReader(),
            DecoderContext.builder().build())
        .get("value");
    if (!FALSY.contains(upsertedId)) {
        System.out.println("true");
    }`,
  );
});

test('a variable that a transaction assigns lives in a holder', () => {
  writes(
    `
    const session = db.getMongo().startSession();
    let runs = 0;
    session.withTransaction(() => { runs++; session.getDatabase("a").b.deleteOne({}); });
    print("runs: " + runs);
    session.endSession();`,
    `
    try (ClientSession session = client.startSession()) {
        AtomicInteger runs = new AtomicInteger(0);
        session.withTransaction(() -> {
            runs.incrementAndGet();
            client.getDatabase("a").getCollection("b").deleteOne(session, new Document());
            return null;
        });
        System.out.println("runs: " + runs.get());
    }`,
  );
});

test('a duplicate key in a bulk is read from its first write error', () => {
  writes(
    `
    try { db.a.insertMany([{ _id: 1 }]); } catch (e) { if (e.code !== 11000) throw e; }`,
    `
    try {
        db.getCollection("a").insertMany(Arrays.asList(new Document("_id", 1)));
    } catch (MongoBulkWriteException e) {
        if (e.getWriteErrors().isEmpty() || e.getWriteErrors().get(0).getCode() != 11000) {
            throw e;
        }
    }`,
  );
});

test('a date is worked out in longs, as an int would overflow', () => {
  writes(
    `
    function expire(days) { db.a.deleteMany({ at: new Date(Date.now() - days * 86400000) }); }
    expire(30); expire(90);`,
    `
    private static void expire(MongoDatabase db, int days) {
        db.getCollection("a").deleteMany(
            new Document("at", new Date(System.currentTimeMillis() - (long) days * 86400000)));
    }

    expire(db, 30);
    expire(db, 90);`,
  );
});

test('a whole double is printed as JavaScript prints it', () => {
  writes(
    `
    let sum = 0;
    db.a.find().forEach((a) => { sum += a.n * 2; });
    print("sum", sum);`,
    `
    double sum = 0;

    for (Document a : db.getCollection("a").find()) {
        sum += a.get("n", Number.class).doubleValue() * 2;
    }

    System.out.println("sum " + (sum == (long) sum ? (Object) (long) sum : sum));`,
  );
});

test('a loop that may end early closes its cursor', () => {
  writes(
    `
    for (const user of db.users.find()) { if (user.last === true) break; db.log.insertOne({ _id: user._id }); }`,
    `
    try (MongoCursor<Document> cursor = db.getCollection("users").find().cursor()) {
        while (cursor.hasNext()) {
            Document user = cursor.next();
            if (Boolean.TRUE.equals(user.get("last"))) {
                break;
            }
            db.getCollection("log").insertOne(new Document("_id", user.get("_id")));
        }
    }`,
  );
});
