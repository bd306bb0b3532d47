import { translates } from './jvm';

const writes = translates('kotlin');

test("a list's type is Kotlin's own, with no import", () => {
  const { imports } = writes(
    `
    function all() { return db.a.find().toArray(); }
    print("n " + all().length);`,
    `
    private fun all(db: MongoDatabase): List<Document> = db.getCollection<Document>("a").find().toList()

    println("n \${all(db).size}")`,
  );
  expect(imports).toEqual(['import com.mongodb.kotlin.client.MongoDatabase', 'import org.bson.Document']);
});

test('a tested var is smart cast', () => {
  writes(
    `
    let job = db.jobs.findOne();
    while (job) { db.jobs.deleteOne({ _id: job._id }); job = db.jobs.findOne(); }`,
    `
    var job = db.getCollection<Document>("jobs").find().firstOrNull()

    while (job != null) {
        db.getCollection<Document>("jobs").deleteOne(Document("_id", job["_id"]))
        job = db.getCollection<Document>("jobs").find().firstOrNull()
    }`,
  );
});

test('a var that a lambda assigns is not', () => {
  writes(
    `
    let job = db.jobs.findOne();
    db.a.find().forEach((a) => { job = db.jobs.findOne({ a }); });
    if (job) db.jobs.deleteOne({ _id: job._id });`,
    `
    var job = db.getCollection<Document>("jobs").find().firstOrNull()

    db.getCollection<Document>("a").find().forEach { a ->
        job = db.getCollection<Document>("jobs").find(Document("a", a)).firstOrNull()
    }

    if (job != null) {
        db.getCollection<Document>("jobs").deleteOne(Document("_id", checkNotNull(job)["_id"]))
    }`,
  );
});

test('optional chaining is a safe call', () => {
  writes(
    `
    const user = db.users.findOne();
    db.log.insertOne({ name: user?.name ?? "none" });`,
    `
    val user = db.getCollection<Document>("users").find().firstOrNull()
    db.getCollection<Document>("log").insertOne(Document("name", user?.get("name") ?: "none"))`,
  );
});

test('a variable that each branch assigns once is the value of the if', () => {
  writes(
    `
    let level;
    if (db.a.countDocuments() > 2) { level = "high"; } else { level = "low"; }
    db.log.insertOne({ level });`,
    `
    val level = if (db.getCollection<Document>("a").countDocuments() > 2) {
        "high"
    } else {
        "low"
    }

    db.getCollection<Document>("log").insertOne(Document("level", level))`,
  );
});

test('a loop that skips returns from its lambda', () => {
  writes(
    `
    for (const user of db.users.find()) { if (!user.email) continue; db.log.insertOne({ _id: user._id }); }`,
    `
    private val FALSY = setOf<Any?>(null, false, "", 0, 0L, 0.0, -0.0, Double.NaN)

    db.getCollection<Document>("users").find().forEach { user ->
        if (user["email"] in FALSY) return@forEach
        db.getCollection<Document>("log").insertOne(Document("_id", user["_id"]))
    }`,
  );
});

test('a long choice of three is a when', () => {
  writes(
    `
    db.users.find().forEach((user) => {
      const kind = user.kind === "a" ? "the first of the kinds" : user.kind === "b" ? "the second" : "another";
      db.log.insertOne({ kind });
    });`,
    `
    db.getCollection<Document>("users").find().forEach { user ->
        val kind = when {
            user["kind"] == "a" -> "the first of the kinds"
            user["kind"] == "b" -> "the second"
            else -> "another"
        }
        db.getCollection<Document>("log").insertOne(Document("kind", kind))
    }`,
  );
});

test('a constant in capitals stands above the functions, and a guard follows the call that it tests', () => {
  writes(
    `
    const MAX_TRIES = 3;
    function retry(id) {
      const job = db.jobs.findOne({ _id: id });
      if (!job) throw new Error("no job");
      db.log.insertOne({ job: job._id, left: MAX_TRIES, cost: job.cost * 2 });
    }`,
    `
    private const val MAX_TRIES = 3

    fun retry(db: MongoDatabase, id: Any?) {
        val job = db.getCollection<Document>("jobs").find(Document("_id", id)).firstOrNull()
            ?: error("no job")
        db.getCollection<Document>("log").insertOne(
            Document("job", job["_id"])
                .append("left", MAX_TRIES)
                .append("cost", ((job["cost"] as Number).toDouble() * 2).toIntIfWhole()),
        )
    }

    // A whole number is stored as an int32. Unlike ==, equals keeps -0.0 apart from 0.
    private fun Double.toIntIfWhole(): Number = if (equals(toInt().toDouble())) toInt() else this`,
  );
});
