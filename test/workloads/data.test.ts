import { EJSON, deserialize, serialize } from 'bson';
import { createCommands, fillCommands, steps } from '../../src/workloads/data/draws';
import { Random } from '../../src/workloads/data/random';
import { scaled } from '../../src/workloads/scale';
import { scatter, zipfianRank } from '../../src/workloads/data/zipfian';
import { workload } from './definitions';

const plain = (document: object, options = {}) => deserialize(serialize(document), options);

function documents(document: string, count: number, settings = {}, options = {}) {
  const commands = fillCommands(workload({ collections: { items: { count, document } }, ...settings }));
  return [...commands].flatMap((command) => plain(command, options).documents);
}

const values = (template: string, count: number) => documents(`{ v: ${template} }`, count).map(({ v }) => v);
const share = (all: unknown[], value: unknown) => all.filter((each) => each === value).length / all.length;

const EVERY = `{ _id: sequence(5), i: int(1, 9), z: zipfian(1, 9), r: latest(1, 9), l: long(1, 9), d: double(2, 2), s: concat("u", string(3)),
  b: bytes(2), t: date("2024-01-01", "2025-01-01"), o: objectId(), p: pick(1, "a"), a: array(2, { w: weighted([1, 1], [2, 1]) }),
  f: fields(2, true, null), u: UUID() }`;

test('a seed gives the same data in every release', () => {
  const [first] = documents(EVERY, 1, {}, { promoteValues: false });
  expect(EJSON.stringify(first, { relaxed: false })).toMatchInlineSnapshot(
    `"{"_id":{"$numberInt":"5"},"i":{"$numberInt":"2"},"z":{"$numberInt":"3"},"r":{"$numberInt":"8"},"l":{"$numberLong":"4"},"d":{"$numberDouble":"2.0"},"s":"uG5d","b":{"$binary":{"base64":"WIk=","subType":"00"}},"t":{"$date":{"$numberLong":"1724761283851"}},"o":{"$oid":"166b8de77ea1ae7d79956b88"},"p":"a","a":[{"w":{"$numberInt":"2"}},{"w":{"$numberInt":"2"}}],"f":{"field0":true,"field1":null},"u":{"$binary":{"base64":"KqSQ7yA4SRe0IfxqR3xiNg==","subType":"04"}}}"`,
  );
  expect(documents(EVERY, 3, { seed: 2 })).not.toEqual(documents(EVERY, 3));
});

test("one collection's data does not depend on another's", () => {
  const items = { count: 3, document: EVERY };
  const commands = [...fillCommands(workload({ collections: { other: items, items } }))];
  expect(plain(commands[1]).documents).toEqual(documents(EVERY, 3));
  expect(plain(commands[0]).documents).not.toEqual(documents(EVERY, 3));
});

test.each(['sequence()', 'sequence("items")'])(
  '%s numbers the documents from 0, across batches',
  (template) => {
    expect(values(template, 2500)).toEqual(Array.from({ length: 2500 }, (_, index) => index));
  },
);

test('uniform and weighted choices have their shares', () => {
  const dice = values('int(1, 4)', 20_000);
  for (const face of [1, 2, 3, 4]) expect(share(dice, face)).toBeCloseTo(0.25, 1.7);
  expect(share(values('weighted(["a", 9], ["b", 1], ["c", 0])', 20_000), 'b')).toBeCloseTo(0.1, 2);
  expect(new Set(values('string(int(2, 4))', 200).map(({ length }) => length))).toEqual(new Set([2, 3, 4]));
});

test.each([0, 0.99, 1, 2])('zipfian ranks follow the power law of constant %d', (constant) => {
  const random = new Random(1, 'test');
  const ranks = Array.from({ length: 50_000 }, () => zipfianRank(random, 100, constant));
  const weights = Array.from({ length: 100 }, (_, rank) => (rank + 1) ** -constant);
  const total = weights.reduce((sum, weight) => sum + weight);
  for (const rank of [0, 1, 2, 9, 99]) expect(share(ranks, rank)).toBeCloseTo(weights[rank] / total, 2);
});

test.each([1, 2, 3, 64, 1000, 4097])('scattering %d ranks loses no key', (size) => {
  const ranks = Array.from({ length: size }, (_, rank) => rank);
  expect(ranks.map((rank) => scatter(rank, size)).sort((a, b) => a - b)).toEqual(ranks);
});

test('popular keys lie apart', () => {
  const tenths = Array.from({ length: 30 }, (_, rank) => Math.floor(scatter(rank, 100_000) / 10_000));
  expect(new Set(tenths).size).toBeGreaterThan(6);
});

test('keys follow the scaled count, and latest favours what was just inserted', () => {
  const mixed = workload({
    collections: { items: { count: 10_000, document: '{ _id: sequence() }' } },
    operations: {
      insert: { weight: 1, parameters: { id: 'sequence("items")' }, run: 'db.items.insertOne({ _id: id })' },
      read: { weight: 9, parameters: { id: 'latest("items")' }, run: 'db.items.findOne({ _id: id })' },
    },
    iterations: 100_000,
  });
  let count = 500;
  const ages: number[] = [];
  for (const { operation, parameters } of steps(scaled(mixed, 0.05))) {
    if (operation === 'insert') expect(parameters.get('id')).toBe(count++);
    else ages.push(count - 1 - Number(parameters.get('id')));
  }
  expect(ages.length / 5500).toBeCloseTo(0.9, 1);
  expect(Math.min(...ages)).toBe(0);
  expect(share(ages, 0)).toBeGreaterThan(0.1);
});

test('a distribution in a statement becomes a parameter of its own', () => {
  const run = 'db.items.find({ a: int(1, 1), b: int(2, 2), c: intValue })';
  const [step] = steps(workload({ operations: { read: { run, parameters: { intValue: 3 } } } }));
  expect([...step.parameters.values()]).toEqual([1, 2, 3]);
});

test('createCollection comes before the data, and other set-up after it', () => {
  const capped = workload({
    collections: { log: { count: 1, document: '{}' }, empty: {} },
    setup: ['db.log.createIndex({ a: 1 })', 'db.createCollection("log", { capped: true, size: 4096 })'],
  });
  expect([...createCommands(capped), ...fillCommands(capped)].map((command) => plain(command))).toMatchObject(
    [{ create: 'log', capped: true }, { create: 'empty' }, { insert: 'log' }, { createIndexes: 'log' }],
  );
});

test('a trial that no harness could hold is refused before it is generated', () => {
  expect(() => scaled(workload({}), 1e5)).toThrow(/10 million operations/);
  const operations = { write: { run: 'db.a.insertOne({ a: string(1e7) })' } };
  expect(() => scaled(workload({ operations }), 1)).toThrow(/1 GiB/);
});
