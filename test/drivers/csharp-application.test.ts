// What only an application around a snippet can show: values of its own types, and its cancellation token.
import type { Document } from 'bson';
import assert from 'node:assert/strict';
import { transpile } from '../../src';
import { onStage } from './harness/stage';
import { testEachLanguage, type Trial } from './harness/trial';

const GUID = 'Guid.Parse("00112233-4455-6677-8899-aabbccddeeff")';
const uuid = (base64: string, subType: number) => ({ $binary: { base64, subType } });
const STANDARD = uuid('ABEiM0RVZneImaq7zN3u/w==', 4);
const LEGACY = uuid('MyIRAFVEd2aImaq7zN3u/w==', 3);
const int = (value: number) => ({ $numberInt: `${value}` });
const LINE = { Sku: 'a', qty: int(2) };

const TYPES = `using MongoDB.Bson.Serialization.Attributes;
enum Status { Open, Paid }
record Line(string Sku, [property: BsonElement("qty")] int Quantity);
class Order { public int Id { get; set; } public Line[] Lines { get; set; } }
`;

/** Each value in C#, and what must be stored for it where the application registers nothing for a Guid. */
const VALUES: [string, unknown][] = [
  [GUID, STANDARD],
  [`(Guid?)${GUID}`, STANDARD],
  [`new List<Guid> { ${GUID} }`, [STANDARD]],
  [`new Dictionary<string, object> { ["ids"] = new[] { ${GUID} } }`, { ids: [STANDARD] }],
  ['new Line("a", 2)', LINE],
  ['new[] { new Line("a", 2), null }', [LINE, null]],
  ['new Order { Id = 7, Lines = [new("a", 2)] }', { _id: int(7), Lines: [LINE] }],
  ['new { city = "Oslo" }', { city: 'Oslo' }],
  ['DateTime.UnixEpoch.AddSeconds(1)', { $date: { $numberLong: '1000' } }],
  ['1.50m', { $numberDecimal: '1.50' }],
  ['Status.Paid', int(1)],
  ['new HashSet<Status> { Status.Paid }', [int(1)]],
  ['new[] { 1L, 2L }.Where(each => each > 1)', [{ $numberLong: '2' }]],
  ['(string)null', null],
  ['"{ a: 1 }"', '{ a: 1 }'],
  ['new byte[] { 1 }', uuid('AQ==', 0)],
  ['new BsonArray { BsonNull.Value }', [null]],
];

const REGISTERED: [string, unknown][] = [
  [GUID, LEGACY],
  [`new List<Guid> { ${GUID} }`, [LEGACY]],
];

const USINGS = [
  'System',
  'System.Collections.Generic',
  'System.Linq',
  'System.Threading',
  'MongoDB.Bson',
  'MongoDB.Driver',
]
  .map((name) => `using ${name};\n`)
  .join('');

function application(trial: Trial) {
  const isAsync = trial.language.endsWith(':async');
  const written = (text: string, builders = false) =>
    transpile(text, { from: 'javascript', to: trial.language, builders });
  const [modifier, wait, suffix] = isAsync
    ? ['async System.Threading.Tasks.Task', 'await ', 'Async']
    : ['void', '', ''];
  /** A class whose `Run` has this snippet for its body, and the snippet's variables for its parameters. */
  const around = (name: string, signature: string, text: string, builders = false) => {
    const { imports, code } = written(text, builders);
    return `${imports.join('\n')}\nstatic class ${name} { public static ${modifier} Run${signature} {\n${code}\n} }`;
  };
  const members = (name: string, text: string) => {
    const { imports, code } = written(text);
    return `${imports.join('\n')}\nstatic class ${name} {\n${code}\n}`;
  };
  const SET = 'await db.collection("values").updateOne({ _id: 1 }, { $set: { v } })';
  const sendEach = (values: [string, unknown][], ways: string[]) =>
    values.flatMap(([value]) => ways.map((way) => `${wait}${way}(db, ${value});`)).join('\n');
  const ways = ['Free.Run', 'Built.Run', `Functions.Store${suffix}`];
  return {
    'Types.cs': TYPES,
    'Free.cs': around('Free', '<T>(MongoDB.Driver.IMongoDatabase db, T v)', SET),
    'Built.cs': around('Built', '<T>(MongoDB.Driver.IMongoDatabase db, T v)', SET, true),
    'Whole.cs': around(
      'Whole',
      '(MongoDB.Driver.IMongoDatabase db, Order order, Order again, Line[] lines)',
      `await db.collection("orders").insertOne(order);
       await db.collection("orders").replaceOne({ _id: 7 }, again);
       await db.collection("orders").insertMany(lines);`,
    ),
    'Operands.cs': around(
      'Operands',
      '(MongoDB.Driver.IMongoDatabase db, Status[] states, decimal fee, Guid id, Guid[] ids)',
      'await db.collection("orders").updateMany({ state: { $in: states }, a: id, b: { $nin: ids } }, { $inc: { total: fee } })',
      true,
    ),
    'Clause.cs': around(
      'Clause',
      '(MongoDB.Driver.IMongoDatabase db, MongoDB.Driver.FilterDefinition<Order> filter)',
      'await db.collection("orders").deleteMany({ $and: [filter] })',
    ),
    'Functions.cs': members(
      'Functions',
      `export async function store(db, v) { ${SET} }
       export async function edit(db, name, team) {
         const changes = { n: 1 };
         if (name) changes.name = name;
         if (team) changes.team = team;
         await db.collection("values").updateOne({ _id: 1 }, { $set: changes });
       }
       export async function work(db) {
         try {
           try { await db.collection("jobs").deleteOne({}); } catch (error) { console.log("swallowed"); }
         } finally {
           await db.collection("locks").deleteOne({ _id: 1 });
         }
       }`,
    ),
    'Program.cs': `${USINGS}
var db = new MongoClient(Environment.GetEnvironmentVariable("MONGODB_URI")).GetDatabase("application");
switch (args[0])
{
    case "values":
        ${sendEach(VALUES, ways)}
        break;
    case "registered":
        MongoDB.Bson.Serialization.BsonSerializer.RegisterSerializer(
            new MongoDB.Bson.Serialization.Serializers.GuidSerializer(GuidRepresentation.CSharpLegacy));
        ${sendEach(REGISTERED, ways)}
        break;
    case "whole":
        ${wait}Whole.Run(db, new Order { Id = 7 }, new Order { Id = 7 }, [new("a", 2)]);
        break;
    case "operands":
        ${wait}Operands.Run(db, [Status.Paid], 1.50m, ${GUID}, [${GUID}]);
        break;
    case "optional":
        ${wait}Functions.Edit${suffix}(db, null, ${GUID});
        break;
    case "clause":
        ${wait}Clause.Run(db, Builders<Order>.Filter.Eq(order => order.Id, 7));
        break;
    ${isAsync ? 'case "cancelled": await Functions.WorkAsync(db, new CancellationToken(true)); break;' : ''}
}
`,
  };
}

type Sent = { commands: Document[]; stdout: string; stderr: string };

const storing =
  (values: [string, unknown][], ways: number) =>
  ({ commands, stderr }: Sent) => {
    assert.equal(stderr, '');
    assert.deepEqual(
      commands.map(({ updates }) => updates[0].u.$set.v),
      values.flatMap(([, stored]) => Array(ways).fill(stored)),
    );
  };

const CHECKS: Record<string, (sent: Sent) => void> = {
  values: storing(VALUES, 3),
  registered: storing(REGISTERED, 3),
  whole: ({ commands: [one, replaced, many] }) => {
    const order = { _id: int(7), Lines: null };
    assert.deepEqual([one.documents, replaced.updates[0].u], [[order], order]);
    assert.deepEqual(many.documents, [{ _id: many.documents[0]._id, ...LINE }]);
  },
  operands: ({ commands: [{ updates }] }) =>
    assert.deepEqual(
      [updates[0].q, updates[0].u],
      [
        { state: { $in: [int(1)] }, a: STANDARD, b: { $nin: [STANDARD] } },
        { $inc: { total: { $numberDecimal: '1.50' } } },
      ],
    ),
  optional: ({ commands: [{ updates }] }) =>
    assert.deepEqual(updates[0].u, { $set: { n: int(1), team: STANDARD } }),
  clause: ({ commands, stderr }) => {
    assert.match(stderr, /FilterDefinition.* cannot be mapped to a BsonValue/);
    assert.deepEqual(commands, []);
  },
  cancelled: ({ commands, stdout, stderr }) => {
    assert.match(stderr, /CanceledException/);
    assert.deepEqual([stdout, commands.map((command) => command.delete)], ['', ['locks']]);
  },
};

const cases = Object.keys(CHECKS).map((name) => ({ name, from: 'javascript' as const, text: name }));

for (const language of ['csharp', 'csharp:async']) {
  const own = cases.filter(({ name }) => name !== 'cancelled' || language !== 'csharp');
  testEachLanguage('application', own, { statements: true, languages: [language] }, async (trial, chosen) => {
    const build = await trial.build(application(trial));
    await onStage(async ({ client, proxy, uri }) => {
      await client.db('application').dropDatabase();
      for (const item of chosen) {
        proxy.take();
        const { stdout, stderr } = await build.start([item.name], { env: { MONGODB_URI: uri } }).exited;
        const commands = proxy.take().map(({ command }) => command);
        await trial.judge({ ...item, code: '', imports: [] }, () =>
          CHECKS[item.name]({ commands, stdout, stderr }),
        );
      }
    });
  });
}
