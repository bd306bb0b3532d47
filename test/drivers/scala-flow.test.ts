// What Scala writes in a way of its own, and no shared case reaches: endless cursors, jumps, and functions of Futures.
import assert from 'node:assert/strict';
import { isText } from './harness/printed';
import { assertSucceeded, tryPrograms } from './harness/programs';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';

const DATABASE = 'scala_flow';
const prints = (name: string, text: string, lines: string[]) => ({
  name: `scala/${name}`,
  from: 'shell' as const,
  db: DATABASE,
  text,
  lines,
});

const LOG = `db.createCollection("log", { capped: true, size: 4096 })
  db.log.insertMany([{ n: 1 }, { n: 2 }, { n: 3 }])`;

const cases = [
  prints(
    'a tailable cursor sees what its own loop writes, until a break',
    `${LOG}
    for (const entry of db.log.find().tailable({ awaitData: true })) {
      print("saw " + entry.n)
      if (entry.n === 9) break
      if (entry.n === 1) db.log.insertOne({ n: 9 })
    }`,
    ['saw 1', 'saw 2', 'saw 3', 'saw 9'],
  ),
  prints(
    'a return leaves a tailable cursor',
    `${LOG}
    function second() {
      for (const entry of db.log.find().tailable({ awaitData: true })) if (entry.n === 2) return entry
      return null
    }
    print("found " + (second()?.n ?? "none"))`,
    ['found 2'],
  ),
  prints(
    'a loop continues, breaks and returns',
    `db.a.insertMany([{ n: 1, odd: true }, { n: 2 }, { n: 3, odd: true }, { n: 4 }])
    function walk(wanted) {
      for (const each of db.a.find()) {
        if (each.odd) { if (each.n === 1) continue; if (each.n === wanted) return "returned"; break }
        print("passed " + each.n)
      }
      return "broke"
    }
    print(walk(3))
    print(walk(4))`,
    ['passed 2', 'returned', 'passed 2', 'broke'],
  ),
  prints(
    'Futures finish in order, and recover from an error before their first step',
    `function add(id) {
      try { db.a.insertOne({ _id: ObjectId(id) }); return "added" }
      catch (e) { db.errors.insertOne({ id }); return "failed" }
    }
    function report(id) {
      const outcome = add(id)
      let word
      if (outcome === "added") word = "new"; else word = "bad"
      const errors = db.errors.countDocuments()
      print(word + " " + errors)
    }
    db.ids.insertMany([{ id: "5ab901c29ee65f5c8550c5b9" }, { id: "5ab901c29ee65f5c8550c5b9" }, { id: "x" }])
    for (const each of db.ids.find()) report(each.id)`,
    ['new 0', 'bad 1', 'bad 2'],
  ),
];

testEachLanguage(
  'streams, jumps and Futures',
  cases,
  { statements: true, languages: ['scala'] },
  (trial, chosen) =>
    onStage(({ client, uri }) =>
      tryPrograms(trial, chosen, uri, async ({ lines }, run) => {
        const outcome = await run().finally(() => client.db(DATABASE).dropDatabase());
        assertSucceeded(outcome);
        assert.deepEqual(outcome.lines.filter(isText), lines);
      }),
    ),
);
