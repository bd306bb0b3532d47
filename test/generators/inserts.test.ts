import type { Value } from '../../src/ir/values';
import type { StatementOf } from '../../src/ir/statements';
import { AT, call, declared, record, result, use, written } from './ir';

test.each([
  ['shell', '{ ...d }'],
  ['javascript', '{ ...d }'],
  ['python', 'InsertOne(d.copy())'],
  ['java', 'new Document(d)'],
  ['kotlin', 'Document(d)'],
  ['csharp', 'new BsonDocument(d)'],
])('in %s, bulkWrite is given a copy of a shared document', (to, copy) => {
  const [d, declaration] = declared('d', record({ a: 1 }));
  const [insertion, bulk] = [call('insertOne', [use(d)]), call('bulkWrite', [])] as StatementOf<'call'>[];
  const twice = { ...bulk, call: { ...bulk.call, requests: [insertion.call, insertion.call] } };
  expect(written([declaration, twice], { to }).code.split(copy)).toHaveLength(3);
});

test.each([
  ['javascript', '{ ...found.inner }'],
  ['python', 'found.get("inner").copy()'],
  ['java', 'new Document((Document) found.get("inner"))'],
])('in %s, a document taken from a shared result is copied', (to, copy) => {
  const variable = result('found', 'optionalDocument');
  const inner: Value = { kind: 'field', variable, path: ['inner'], ifMissing: 'null', ...AT };
  const insertion = call('insertOne', [inner]);
  expect(written([call('findOne', [record()], { variable }), insertion, insertion], { to }).code).toContain(
    copy,
  );
});
