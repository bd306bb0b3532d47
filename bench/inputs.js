// The Java, C# and Go readers beside the shell's, on one query and as their input grows. Each converts to Python.
import { cpus } from 'node:os';
import { transpile } from '../dist/index.js';
import { median, time } from './timing.js';

const ROUNDS = 7;
const MOST_MILLISECONDS = 1;
const MOST_GROWTH = 12;
const SMALL = 1000;

const times = (count, item, separator) =>
  Array.from({ length: count }, (_, index) => item(index)).join(separator);

/** The same statement in each language, with a document of many fields and a list of many items. */
const INPUTS = {
  shell: {
    statement:
      'orders.find({ $and: [{ status: "paid" }, { total: { $gte: NumberLong(100) } }] }).sort({ at: -1 }).limit(5);',
    fields: (count) => `c.insertOne({ a: 0${times(count, (index) => `, f${index}: ${index}`, '')} })`,
    items: (count) => `c.find({ a: { $in: [${times(count, (index) => `"s${index}"`, ', ')}] } })`,
  },
  java: {
    statement: 'orders.find(and(eq("status", "paid"), gte("total", 100L))).sort(descending("at")).limit(5);',
    fields: (count) =>
      `c.insertOne(new Document("a", 0)${times(count, (index) => `.append("f${index}", ${index})`, '')})`,
    items: (count) => `c.find(in("a", ${times(count, (index) => `"s${index}"`, ', ')}))`,
  },
  csharp: {
    statement:
      'orders.Find(x => x.Status == "paid" && x.Total >= 100L).SortByDescending(x => x.At).Limit(5).ToList();',
    fields: (count) =>
      `c.InsertOne(new BsonDocument { { "a", 0 }${times(count, (index) => `, { "f${index}", ${index} }`, '')} })`,
    items: (count) =>
      `c.Find(Builders<BsonDocument>.Filter.In("a", new[] { ${times(count, (index) => `"s${index}"`, ', ')} }))`,
  },
  go: {
    statement:
      'orders.Find(ctx, bson.D{{"status", "paid"}, {"total", bson.M{"$gte": int64(100)}}}, options.Find().SetSort(bson.D{{"at", -1}}).SetLimit(5))',
    fields: (count) =>
      `c.InsertOne(ctx, bson.D{{"a", 0}${times(count, (index) => `, {"f${index}", ${index}}`, '')}})`,
    items: (count) =>
      `c.Find(ctx, bson.M{"a": bson.M{"$in": bson.A{${times(count, (index) => `"s${index}"`, ', ')}}}})`,
  },
};

/** The milliseconds that each text takes, as medians of interleaved rounds. */
function measure(from, texts) {
  const convert = (text) => transpile(text, { from, to: 'python' }).code;
  for (const text of texts) time(convert, text, 700);
  const rounds = Array.from({ length: ROUNDS }, () => texts.map((text) => time(convert, text, 200)));
  return texts.map((_, index) => median(rounds.map((round) => round[index])));
}

function growthOf(from, textOf) {
  const [small, large] = measure(from, [textOf(SMALL), textOf(10 * SMALL)]);
  return Number((large / small).toFixed(1));
}

const results = Object.fromEntries(
  Object.entries(INPUTS).map(([from, { statement, fields, items }]) => [
    from,
    {
      'a statement (ms)': Number(measure(from, [statement])[0].toPrecision(2)),
      statements: growthOf(from, (count) => times(count / 10, () => statement, '\n')),
      fields: growthOf(from, fields),
      items: growthOf(from, items),
    },
  ]),
);

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}; the last columns are the cost of ten times as many`,
);
console.table(results);

const { shell: _, ...readers } = results;
const targets = Object.entries(readers).flatMap(([from, { 'a statement (ms)': one, ...growth }]) => [
  { title: `${from}: a statement in under ${MOST_MILLISECONDS} ms`, isMet: one < MOST_MILLISECONDS },
  {
    title: `${from}: ten times the input in ${MOST_GROWTH} times the time`,
    isMet: Math.max(...Object.values(growth)) <= MOST_GROWTH,
  },
]);
for (const { title, isMet } of targets) console.log(`${isMet ? 'met    ' : 'NOT MET'}  ${title}`);
if (!targets.every(({ isMet }) => isMet)) process.exitCode = 1;
