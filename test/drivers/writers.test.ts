import { deserialize, EJSON } from 'bson';
import assert from 'node:assert/strict';
import { execute } from '../../src/toolchains';
import { valuePrograms } from './cases/value-programs';
import { corpus, ownValues, type ValueCase } from './cases/values';
import { ADAPTED, adapterOf } from './harness/adapters';
import { assertSame, readPrinted } from './harness/printed';
import { assertSucceeded, tryPrograms } from './harness/programs';
import { testEachLanguage, type Trial } from './harness/trial';

const asText = (hex: string) =>
  EJSON.stringify(deserialize(Buffer.from(hex, 'hex'), { promoteValues: false }), { relaxed: false });

async function encodeAll(trial: Trial, cases: ValueCase[]) {
  const snippets = trial.translate(cases);
  if (snippets.length === 0) return;
  const build = await trial.build(trial.adapter.encode!(snippets));
  const { stdout } = await execute(build.command, {
    cwd: build.folder,
    env: { ...build.env, TZ: 'Asia/Kathmandu' },
  });
  const lines = stdout.trimEnd().split(/\r?\n/);
  assert.equal(
    lines.length,
    snippets.length,
    `${build.folder} printed ${lines.length} lines for ${snippets.length}`,
  );
  for (const [index, item] of snippets.entries()) {
    await trial.judge(item, () => {
      assert(/^[\da-f]+$/i.test(lines[index]), `not encoded: ${lines[index]}`);
      if (item.lossy) assertSame('the value', asText(lines[index]), asText(item.hex));
      else assertSame('the BSON', lines[index].toLowerCase(), item.hex);
    });
  }
  await trial.adapter.check?.({ kind: 'values', build, repeatable: [] });
}

const languages = ADAPTED.filter((language) => adapterOf(language).encode);

testEachLanguage('corpus', corpus.cases, { languages, missing: corpus.missing }, encodeAll);

testEachLanguage('values', ownValues, { languages }, encodeAll);

testEachLanguage('value programs', valuePrograms, { languages }, (trial, cases) =>
  tryPrograms(trial, cases, undefined, async ({ verify }, run) => {
    const start = Date.now();
    const outcome = await run();
    if (!verify) return assert(outcome.failed, `it should fail, and printed ${outcome.lines}`);
    assertSucceeded(outcome);
    assert.equal(
      outcome.lines.length,
      1,
      `it should print one line, and printed:\n${outcome.lines.join('\n')}`,
    );
    verify(readPrinted(outcome.lines[0]), { start, end: Date.now() });
  }),
);
