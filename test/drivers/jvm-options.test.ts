// A projection or a sort that is null at run time leaves the option out.
import assert from 'node:assert/strict';
import { isText } from './harness/printed';
import { assertSucceeded, tryPrograms } from './harness/programs';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';

const DATABASE = 'jvm_options';

const cases = [
  {
    name: 'options/a projection that may be None',
    from: 'python' as const,
    db: DATABASE,
    text: `db.a.insert_many([{"n": "a", "other": "b"}, {"n": "c", "other": "d"}])
db.views.insert_many([{}, {"fields": {"n": "$other"}}])
for view in db.views.find():
    fields = view.get("fields")
    found = db.a.find_one({}, fields or None)
    taken = db.a.find_one_and_delete({}, projection=fields)
    print(f"found {found['n']} and took {taken['n']}")`,
    lines: ['found a and took a', 'found d and took d'],
  },
  {
    name: 'options/a sort that a document may lack',
    from: 'javascript' as const,
    db: DATABASE,
    text: `await db.collection("a").insertMany([{ _id: 1, order: { _id: -1 } }, { _id: 2 }]);
for (const each of await db.collection("a").find().toArray()) {
  const found = await db.collection("a").findOne({}, { sort: each.order });
  console.log("first " + found._id);
}`,
    lines: ['first 2', 'first 1'],
  },
];

testEachLanguage(
  'null options',
  cases,
  { statements: true, languages: ['java', 'kotlin', 'scala'] },
  (trial, chosen) =>
    onStage(({ client, uri }) =>
      tryPrograms(trial, chosen, uri, async ({ lines }, run) => {
        const outcome = await run().finally(() => client.db(DATABASE).dropDatabase());
        assertSucceeded(outcome);
        assert.deepEqual(outcome.lines.filter(isText), lines);
      }),
    ),
);
