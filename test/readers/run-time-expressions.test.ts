// Expressions that the output works out, each with the meaning that it has in its own language.
import { means, refusesAt } from './sending';

means(
  'a page is skipped',
  {
    shell: `
      db.a.find().skip((page - 1) * size).limit(size).toArray();`,
  },
  {
    python: `
      results = list(db["a"].find(skip=(page - 1) * size, limit=size))`,
  },
);

means(
  'a whole number in JavaScript is sent as an int32',
  {
    shell: `
      db.a.insertOne({ half: db.b.countDocuments() / 2 });`,
  },
  {
    python: `
      def js_number(number: float) -> int | float:
          """An int32 where JavaScript's driver would store one, and otherwise a double."""
          if number % 1 == 0 and -(2**31) <= number < 2**31:
              return int(number)
          return float(number)
      count = db["b"].count_documents({})
      db["a"].insert_one({"half": js_number(count / 2)})`,
  },
);

means(
  '/ in Python gives a double, and // rounds down',
  {
    python: `
      n = db.b.count_documents({})
      db.a.insert_one({"half": n / 2, "pairs": n // 2})`,
  },
  {
    shell: `
      const n = db.b.countDocuments();
      db.a.insertOne({ half: Double(n / 2), pairs: Math.floor(n / 2) || 0 });`,
  },
);

means(
  '% takes the sign of its first operand in JavaScript',
  {
    shell: `
      for (let i = -2; i < 2; i++) db.a.insertOne({ rest: i % 2 });`,
  },
  {
    python: `
      for i in range(-2, 2):
          db["a"].insert_one({"rest": int(math.fmod(i, 2))})`,
  },
);

means(
  '% takes the sign of its second operand in Python',
  {
    python: `
      for i in range(-2, 2):
          db.a.insert_one({"rest": i % 2})`,
  },
  {
    shell: `
      for (let i = -2; i < 2; i++) {
        db.a.insertOne({ rest: ((i % 2) + 2) % 2 });
      }`,
  },
);

means(
  'a number is negated',
  {
    python: `
      def debit(db, amount: float):
          db.a.update_one({}, {"$inc": {"balance": -amount}})`,
  },
  {
    shell: `
      function debit(db, amount) {
        db.a.updateOne({}, { $inc: { balance: Double(-amount) } });
      }`,
  },
);

means(
  'a template joins text and numbers',
  {
    shell: `
      for (let i = 0; i < 2; i++) db.a.insertOne({ name: \`user\${i}\`, mail: "u" + i + "@example.com" });`,
  },
  {
    python: `
      for i in range(2):
          db["a"].insert_one({"name": f"user{i}", "mail": f"u{i}@example.com"})`,
  },
);

means(
  'an f-string joins text and numbers',
  {
    python: `
      for i in range(2):
          db.a.insert_one({"name": f"user{i}"})`,
  },
  {
    shell: `
      for (let i = 0; i < 2; i++) {
        db.a.insertOne({ name: \`user\${i}\` });
      }`,
  },
);

means(
  'text is trimmed, lowered and split',
  {
    shell: `
      db.a.insertOne({ tags: line.trim().toLowerCase().split(",") });`,
  },
  {
    python: `
      db["a"].insert_one({"tags": line.strip().lower().split(",")})`,
  },
);

means(
  'a length counts UTF-16 units in JavaScript',
  {
    shell: `
      db.a.insertOne({ n: name.trim().length });`,
  },
  {
    python: `
      db["a"].insert_one({"n": len(name.strip().encode("utf-16-le")) // 2})`,
  },
);

means(
  'a length counts code points in Python',
  {
    python: `
      db.a.insert_one({"n": len(name.strip())})`,
  },
  {
    shell: `
      db.a.insertOne({ n: [...name.trim()].length });`,
  },
);

means(
  '?? takes its default only for null',
  {
    shell: `
      db.b.insertOne({ n: db.a.findOne().n ?? 5 });`,
  },
  {
    python: `
      result = db["a"].find_one()
      db["b"].insert_one({"n": result.get("n") if result.get("n") is not None else 5})`,
  },
);

means(
  '|| takes its default for zero and empty text too',
  {
    shell: `
      db.b.insertOne({ n: db.a.findOne().n || 5 });`,
  },
  {
    python: `
      result = db["a"].find_one()
      db["b"].insert_one(
          {"n": result.get("n") if result.get("n") not in (None, False, 0, "") else 5}
      )`,
  },
);

means(
  'get takes its default only for a missing key',
  {
    python: `
      for doc in db.a.find():
          db.b.insert_one({"n": doc.get("n", 5)})`,
  },
  {
    python: `
      for doc in db["a"].find():
          db["b"].insert_one({"n": doc.get("n", 5)})`,
  },
);

means(
  'a map makes ids',
  {
    javascript: `
      await a.deleteMany({ _id: { $in: ids.map((id) => new ObjectId(id)) } });`,
  },
  {
    python: `
      a.delete_many({"_id": {"$in": [ObjectId(str(id)) for id in ids]}})`,
  },
);

means(
  'a comprehension chooses its items',
  {
    python: `
      ids = [doc["_id"] for doc in db.a.find() if "old" in doc]
      db.b.delete_many({"a": {"$in": ids}})`,
  },
  {
    shell: `
      const cursor = db.a.find();
      const ids = [];
      for (const doc of cursor) {
        if ("old" in doc) {
          ids.push(doc._id);
        }
      }
      db.b.deleteMany({ a: { $in: ids } });`,
  },
);

means(
  'an id becomes text',
  {
    python: `
      def link(db, key: ObjectId):
          db.b.insert_one({"text": str(key)})`,
  },
  {
    shell: `
      function link(db, key) {
        db.b.insertOne({ text: String(key) });
      }`,
  },
);

means(
  'a pattern is made of text',
  {
    shell: `
      db.a.find({ name: new RegExp("^" + prefix.trim(), "i") }).toArray();`,
  },
  {
    python: `
      results = list(db["a"].find({"name": Regex(f"^{prefix.strip()}", "i")}))`,
  },
);

means(
  'a date is made of text',
  {
    shell: `
      db.a.deleteMany({ at: { $lt: new Date(day.trim()) } });`,
  },
  {
    python: `
      db["a"].delete_many({"at": {"$lt": datetime.fromisoformat(day.strip())}})`,
    warnings: ['assumed-type'],
  },
);

means(
  'an integer that a caller gives may be too large for an int32',
  {
    python: `
      def debit(db, amount: int):
          db.a.update_one({}, {"$inc": {"balance": -amount}})`,
  },
  {
    shell: `
      function debit(db, amount) {
        db.a.updateOne({}, { $inc: { balance: -amount || 0 } });
      }`,
  },
);

means(
  'a new id and its text are of one id',
  {
    python: `
      key = ObjectId()
      db.b.insert_one({"key": key, "text": str(key)})`,
  },
  {
    shell: `
      const key = ObjectId();
      db.b.insertOne({ key, text: String(key) });`,
  },
);

refusesAt('shell', [
  [
    'db.a.insertOne({ n: «db.b.countDocuments() << 2» })',
    'application-logic',
    "using << on an operation's result and a number",
  ],
  ['db.a.insertOne({ s: «name.trim().padStart(5)» })', 'application-logic', 'using .padStart of a string'],
  [
    'db.a.insertOne({ s: name.trim().split(«/,/») })',
    'application-logic',
    'splitting at anything but a constant text',
  ],
  [
    'db.a.find({ name: new RegExp(text, «flags») })',
    'application-logic',
    'RegExp needs a constant here, and the variable flags is known only at run time',
  ],
  [
    'db.a.insertOne({ n: «db.b.distinct("n").reduce((a, b) => a + b)» })',
    'application-logic',
    'processing results with a function',
  ],
]);

refusesAt('python', [
  ['db.a.insert_one({"s": «f"{price:.2f}"»})', 'application-logic', 'making this text at run time'],
  [
    'db.a.insert_one({"s": «name.strip().split()»})',
    'application-logic',
    'calling split with these arguments',
  ],
  ['db.a.insert_one({"s": «name.strip()[1:]»})', 'unsupported-syntax', 'a slice cannot be translated'],
  [
    'db.a.insert_one({"n": «round»(db.b.count_documents({}) / 2)})',
    'unknown-name',
    'there is no function named round',
  ],
]);
