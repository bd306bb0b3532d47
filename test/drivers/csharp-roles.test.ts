// The driver converts a string to a filter, an update and the like by parsing it as JSON.
import assert from 'node:assert/strict';
import { testEachLanguage } from './harness/trial';

const cases = Object.entries({
  filter: 'db.c.deleteMany(given)',
  update: 'db.c.updateOne({}, given)',
  projection: 'db.c.find({}, given)',
  sort: 'db.c.find().sort(given)',
  keys: 'db.c.createIndex(given, { name: "i" })',
  command: 'db.runCommand(given)',
  'array filter': 'db.c.updateOne({}, { $set: { a: 1 } }, { arrayFilters: [given] })',
  'array filters': 'db.c.updateOne({}, { $set: { a: 1 } }, { arrayFilters: several })',
}).map(([name, text]) => ({ name: `role/${name}`, from: 'shell' as const, text }));

testEachLanguage('roles', cases, { statements: true, languages: ['csharp'] }, async (trial, chosen) => {
  const snippets = trial.translate(chosen);
  const buildWith = (value: string) => {
    const declarations = `var given = ${value};\nvar several = new[] { given };\n`;
    return trial.build(
      trial.adapter.embed(snippets.map((each) => ({ ...each, code: declarations + each.code }))),
    );
  };
  await buildWith('new MongoDB.Bson.BsonDocument()');
  const errors = await buildWith('"{}"').then(
    () => '',
    (error) => error.message,
  );
  for (const [index, snippet] of snippets.entries())
    await trial.judge(snippet, () =>
      assert.match(errors, new RegExp(`Case${index}\\.cs.*CS1061.*AsBsonDocument`)),
    );
});
