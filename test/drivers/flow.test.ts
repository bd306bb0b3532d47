import assert from 'node:assert/strict';
import { execute } from '../../src/toolchains';
import { comparedBy } from './adapter';
import { flowCases } from './cases/flow';
import { DATABASE, type FlowCase } from './cases/flow/case';
import { STARTING_DATA } from './cases/flow/data';
import { comparableCommands } from './harness/comparable';
import { difference, repeatable, type Observation } from './harness/observation';
import { isText } from './harness/printed';
import { assertSucceeded, Bundle, tryPrograms, type Outcome } from './harness/programs';
import { runState } from './harness/run-state';
import { buildAsWritten } from './harness/source-runtimes';
import { onStage } from './harness/stage';
import { Stock } from './harness/stock';
import { endTransactions, failingOnce } from './harness/transactions';
import { chosen, testEachLanguage } from './harness/trial';

type Observe = (item: FlowCase, language: string, run: () => Promise<Outcome>) => Promise<Observation>;

/** mongosh's `console.error` prints to standard output. */
function assertEnding({ fails, status, complaint }: FlowCase, language: string, outcome: Outcome): void {
  if (status)
    assert.equal(
      outcome.status,
      status,
      `it should exit with ${status}, not ${outcome.status}: ${outcome.stderr}`,
    );
  else if (fails) assert(outcome.failed, 'it should fail');
  else assertSucceeded(outcome);
  const complaints = [outcome.stderr, ...(language === 'shell' ? outcome.lines : [])].join('\n');
  if (complaint) assert(complaints.includes(complaint), `"${complaint}" is not in: ${complaints}`);
}

function observing<T>(act: (observe: Observe, uri: string) => Promise<T>): Promise<T> {
  return onStage(async ({ client, proxy, uri }) => {
    const stock = new Stock(client, DATABASE, STARTING_DATA);
    const observe: Observe = async (item, language, run) => {
      const [[outcome, exchanges], data] = await stock.during(async () => {
        proxy.take();
        const outcome = await (item.transient ? failingOnce(client, item.transient, run) : run());
        const exchanges = proxy.take();
        await endTransactions(client, exchanges);
        return [outcome, exchanges] as const;
      });
      assertEnding(item, language, outcome);
      const commands = comparableCommands(exchanges).filter(({ $db }) => $db);
      const printed = outcome.lines.filter(
        (line) => isText(line) && !(language === 'shell' && line === item.complaint),
      );
      return repeatable({ failed: outcome.failed, commands, printed, data }, Date.now());
    };
    try {
      return await act(observe, uri);
    } finally {
      await stock.drop();
    }
  });
}

function runAsWritten(cases: FlowCase[]): Promise<Observation[]> {
  return observing(async (observe, uri) => {
    const observations: Observation[] = [];
    for (const language of new Set(cases.map(({ from }) => from))) {
      const own = cases.filter(({ from }) => from === language);
      const texts = own.map(({ text, call = '' }) => `${text}\n${call}\n`);
      const build = await buildAsWritten(language, texts, DATABASE);
      const shared = new Bundle(build, { MONGODB_URI: uri });
      try {
        for (const [index, item] of own.entries()) {
          const bundle = item.env ? new Bundle(build, { MONGODB_URI: uri, ...item.env }) : shared;
          observations[cases.indexOf(item)] = await observe(item, language, () => bundle.run(index))
            .catch((error) => assert.fail(`${language} itself, on ${item.name}: ${error.message}`))
            .finally(() => item.env && bundle.stop());
        }
      } finally {
        await shared.stop();
      }
    }
    return observations;
  });
}

const { noServer, noMongosh } = runState();
let asWritten: Promise<Observation[]> | undefined;

testEachLanguage('flow', flowCases, { statements: true, missing: noMongosh }, async (trial, cases) => {
  const references = await (asWritten ??= runAsWritten(cases));
  await observing((observe, uri) =>
    tryPrograms(trial, cases, uri, async (item, run) => {
      const expected = references[cases.findIndex(({ name }) => name === item.name)];
      const received = await observe(item, trial.language, run);
      const found = difference(comparedBy(trial.adapter, expected), comparedBy(trial.adapter, received));
      if (found) throw new Error(found);
    }),
  );
});

const snippetCases = flowCases.filter(({ isSnippetToo }) => isSnippetToo);

testEachLanguage('flow snippets', snippetCases, { statements: true }, async (trial, cases) => {
  const snippets = trial.translate(cases);
  if (snippets.length === 0) return;
  const application = await trial.build(trial.adapter.embed(snippets));
  await execute(application.command, { cwd: application.folder, env: application.env });
  await trial.adapter.check?.({ kind: 'snippets', build: application, repeatable: [] });
  snippets.forEach((snippet) => trial.settle(snippet, 'passed'));
});

const RIGHT = `with client.start_session() as session:
    with session.start_transaction(max_commit_time_ms=9000):
        db.accounts.update_one({"_id": "a"}, {"$inc": {"balance": 1}}, session=session)
        db.accounts.find_one({"_id": "b"}, session=session)
    db.accounts.find_one({"_id": "c"}, session=session)
print("done")`;

const FAULTS = [
  ['"b"}, session=session', '"b"}'],
  ['"c"}, session=session', '"c"}'],
  ['max_commit_time_ms=9000', ''],
  ['"balance": 1}', '"balance": 1.0}'],
  ['    db.accounts.find_one({"_id": "c"}', '        session.abort_transaction()\n$&'],
  ['"done"', '"done "'],
];

// With CASES set, only the named cases are wanted.
const control: FlowCase = { name: 'flow/control', from: 'python', text: RIGHT };

(noServer || chosen([control]).length === 0 ? test.skip : test)(
  'the comparison finds a lost session, a lost option, another type, an abort and other text',
  async () => {
    const texts = [RIGHT, RIGHT, ...FAULTS.map(([right, wrong]) => RIGHT.replace(right, wrong))];
    const [expected, ...others] = await runAsWritten(texts.map((text) => ({ ...control, text })));
    const differs = others.map((received) => difference(expected, received) !== undefined);
    expect(differs).toEqual([false, ...FAULTS.map(() => true)]);
  },
);
