// The stored bytes are compared, since reading them into JavaScript would itself lose types and order.
import { serialize, type Document } from 'bson';
import assert from 'node:assert/strict';
import { parameters, withinLimits } from './cases/parameters';
import { assertSame } from './harness/printed';
import { assertSucceeded, tryPrograms } from './harness/programs';
import { onStage } from './harness/stage';
import { testEachLanguage } from './harness/trial';

const hex = (bytes) => Buffer.from(bytes).toString('hex');

testEachLanguage('parameters', parameters, { statements: true }, (trial, cases) =>
  onStage(async ({ client }) => {
    const sent = client.db('parameters').collection<Document>('sent');
    const expectations = cases.map((item) => withinLimits(item, trial.language));
    try {
      await tryPrograms(trial, expectations, process.env.MONGODB_URI, async (item, run) => {
        const before = { _id: 0 };
        await sent.deleteMany({});
        await sent.insertOne(before as Document);
        const outcome = await run();
        const value = item.mayFail && outcome.failed ? undefined : item.value;
        if (value === undefined) assert(outcome.failed, `it should fail, and printed ${outcome.lines}`);
        else assertSucceeded(outcome);
        const expected = value === undefined ? [before] : [before, { _id: 1, v: value }];
        const found = await sent.find({}, { raw: true, sort: { _id: 1 } }).toArray();
        assertSame(
          'what was stored',
          found.map(hex),
          expected.map((document) => hex(serialize(document))),
        );
      });
    } finally {
      await client.db('parameters').dropDatabase();
    }
  }),
);
