import { languages, transpile } from '../../src';

const convert = (text, from?) => transpile(text, { from, to: 'shell', width: 1000 });
const ORDERS = 'use shop\ndb.orders';

function refusal(text) {
  try {
    return convert(text, 'log');
  } catch (error) {
    return error.toJSON();
  }
}

const slow = (attr, more = '') =>
  `{"t":{"$date":"2026-01-05T10:00:00.000+00:00"},"s":"I",  "c":"COMMAND",  "id":51803,   "ctx":"conn2","msg":"Slow query","attr":${attr}${more}}`;
const spring = (message) =>
  `2026-01-05T10:00:00.000Z DEBUG 1 --- [nio-8080-exec-1] o.s.data.mongodb.core.MongoTemplate      : ${message}`;
const FIND =
  '{"find":"orders","filter":{"a":1},"lsid":{"id":{"$uuid":"4845d7b1-4dcb-446b-a2a5-c36b18ecc31a"}},"$db":"shop"}';
const SLOW_FIND = slow(`{"type":"command","ns":"shop.orders","command":${FIND}}`);

test('log is an input only', () => {
  expect(languages.find(({ name }) => name === 'log')).toMatchObject({
    title: 'Logs and commands',
    input: true,
    output: false,
  });
});

test.each([
  [FIND, `${ORDERS}.find({a: 1})`],
  [
    '{\n  aggregate: "orders",\n  pipeline: [\n{ $limit: 1 }],\n  cursor: {},\n  txnNumber: Long(1),\n  $clusterTime: {},\n  $db: "shop"\n}',
    `${ORDERS}.aggregate([{$limit: 1}])`,
  ],
  [
    '{"count":"orders","query":{"a":1},"lsid":{},"$db":"shop"}',
    'use shop\ndb.runCommand({count: "orders", query: {a: 1}})',
  ],
  [
    '{"find":"orders","oplogReplay":true,"$db":"shop"}',
    'use shop\ndb.runCommand({find: "orders", oplogReplay: true})',
  ],
  ['{"find":"orders","readConcern":{"afterClusterTime":1},"$db":"shop"}', `${ORDERS}.find()`],
  ['{"whatsmyuri":1,"apiVersion":"1","$db":"admin"}', 'db.adminCommand({whatsmyuri: 1})'],
  [SLOW_FIND, `${ORDERS}.find({a: 1})`],
  [`mongo-1  | ${SLOW_FIND}`, `${ORDERS}.find({a: 1})`],
  [
    slow(`{"ns":"shop.orders","command":{"getMore":5,"$db":"shop"},"originatingCommand":${FIND}}`),
    `${ORDERS}.find({a: 1})`,
  ],
  [slow(`{"ns":"shop.orders","command":${FIND}}`, ',"truncated":{"errMsg":{}}'), `${ORDERS}.find({a: 1})`],
  [
    slow('{"type":"remove","ns":"shop.a.b","command":{"q":{"a":1},"limit":0}}'),
    'use shop\ndb.a.b.deleteMany({a: 1})',
  ],
  [
    "[\n  {\n    op: 'update',\n    ns: 'shop.orders',\n    command: { q: { n: Long('5') }, u: { a: 1 }, multi: false, upsert: true },\n    execStats: { inputStage: [Object] },\n    millis: 0\n  }\n]",
    `${ORDERS}.replaceOne({n: Long(5)}, {a: 1}, {upsert: true})`,
  ],
  [
    `{"inprog":[{"op":"none","command":{}},{"lsid":{},"op":"getmore","command":{"getMore":1},"cursor":{"originatingCommand":${FIND}}}],"ok":1}`,
    `${ORDERS}.find({a: 1})`,
  ],
  [
    "\x1b[0;36mMongoose:\x1b[0m user-list.find({ a: \x1b[32m'[Object]'\x1b[39m }, { limit: \x1b[33m3\x1b[39m })",
    'db["user-list"].find({a: "[Object]"}).limit(3)',
  ],
  [
    `Mongoose: a.b.insertOne({ b: <Buffer 68 69>, c: 'BinData(0, "aGk=")', d: [ 1970-01-01T00:00:00.005Z ], e: ISODate("Thu, 01 Jan 1970 00:00:01 GMT") }, { session: ClientSession("48") })`,
    'db.a.b.insertOne({b: BinData(0, "aGk="), c: BinData(0, "aGk="), d: [new Date(5)], e: new Date(1000)})',
  ],
  [
    "Mongoose: a.findOneAndUpdate({}, { '$inc': { n: 1 } }, { returnOriginal: false, runValidators: true })",
    'db.a.findOneAndUpdate({}, {$inc: {n: 1}}, {returnDocument: "after"})',
  ],
  [
    spring(
      'find using query: { "a" : "x fields: y"} fields: Document{{a=1, b.c=Document{{$slice=[1, -2]}}}} sort: { "a" : -1} for class: class com.shop.Order in collection: orders',
    ),
    'db.orders.find({a: "x fields: y"}, {a: 1, "b.c": {$slice: [1, -2]}}).sort({a: -1})',
  ],
  [
    spring('findOne using query: { "n" : 1.0} fields: Document{{}} for class: class A in collection: a'),
    'db.a.findOne({n: Double(1)})',
  ],
  [spring('Executing query: {} fields: Document{{}} sort: null in collection: a'), 'db.a.find()'],
  [spring('Executing aggregation: [{ "$limit" : 1}] in collection a'), 'db.a.aggregate([{$limit: 1}])'],
  [spring('Streaming aggregation: [{ "$limit" : 1}] in collection a'), 'db.a.aggregate([{$limit: 1}])'],
  [
    spring('Executing aggregation: { "aggregate" : "a", "pipeline" : [], "allowDiskUse" : true}'),
    'db.a.aggregate([], {allowDiskUse: true})',
  ],
  [spring('Executing count: { "a" : 1} in collection: a'), 'db.a.countDocuments({a: 1})'],
  [spring('Executing findDistinct using query {} for field: b.c in collection: a'), 'db.a.distinct("b.c")'],
  [
    spring('Calling update using query: {} and update: { "$set" : { "a" : 1}} in collection: a'),
    'db.a.updateOne({}, {$set: {a: 1}})',
  ],
  [spring('Remove using query: { "a" : 1} in collection: a.'), 'db.a.deleteMany({a: 1})'],
  [
    spring(
      'findAndModify using query: {} fields: Document{{}} sort: null for class: class A and update: { "$inc" : { "a" : 1}} in collection: a',
    ),
    'db.a.findOneAndUpdate({}, {$inc: {a: 1}})',
  ],
  [
    spring(
      'findAndReplace using query: {} fields: {} sort: {} for class: class A and replacement: { "a" : 1} in collection: a',
    ),
    'db.a.findOneAndReplace({}, {a: 1})',
  ],
  [
    spring(
      'findAndRemove using query: {} fields: Document{{}} sort: null for class: class A in collection: a',
    ),
    'db.a.findOneAndDelete({})',
  ],
])('%s', (line, statement) => {
  const commands = (text, from) => transpile(text, { from, to: 'ejson' }).code;
  expect(commands(line, 'log')).toBe(commands(statement, 'shell'));
  expect(convert(`\ufeff${line}\r\n`).code).toBe(convert(line, 'log').code);
});

test.each([
  [slow(`{"command":${FIND}}`, ',"truncated":{"command":{}}')],
  [slow(`{"command":{"getMore":1},"originatingCommand":${FIND}}`, ',"truncated":{"originatingCommand":{}}')],
  [slow('{"command":{"insert":"orders","ordered":true,"$db":"shop"}}')],
  [slow('{"command":{"find":"###","$db":"###"}}')],
  [SLOW_FIND.slice(0, -60)],
  ['{"op":"query","ns":"a.b","command":{"$truncated":"{ find: ..."}}'],
  ["{ op: 'query', ns: 'a.b', command: { find: 'b', filter: { a: [Array] } } }"],
  ["Mongoose: a.find({ a: { '$in': [ 1, ... 2 more items ] }}, {})"],
  ['Mongoose: a.find({ a: <Buffer 68 69 ... 9 more bytes> })'],
  ["Mongoose: a.find({ a: 'x'... 10 more characters}, {})"],
  ['Mongoose: a.deleteMany({ a: 1 }, '],
  ['Mongoose: a.deleteMany({ a: ObjectId("6b2e6538d22c2d1cde078ef9")'],
  [
    spring(
      'find using query: { "a" : { "$java" : Point [x=1] }} fields: Document{{}} for class: A in collection: a',
    ),
  ],
  [spring('find using query: { "a" : 1} fields: Document{{}} for cl')],
])('%s is reported as truncated', (line) => expect(refusal(line).code).toBe('truncated-query'));

test('a whole log is one script, with what was left out in its place', () => {
  const log = [
    'listening',
    SLOW_FIND,
    '{"level":30,"msg":"hi"}',
    'Mongoose: a.find({ a: [Object] })',
    '{"find": "cut',
    '',
    FIND,
  ].join('\n');
  const { code, warnings } = convert(log);
  expect(code.match(/orders\.find\(\{ a: 1 \}\)/g)).toHaveLength(2);
  expect(warnings).toMatchObject([
    { code: 'skipped-line', line: 1, count: 2 },
    { code: 'untranslated-line', line: 4, column: 23 },
    { code: 'untranslated-line', line: 5 },
  ]);
});

test('what a logger leaves unsaid is a warning', () => {
  const lines = [
    'Mongoose: a.find({ d: new Date("Thu, 01 Jan 1970 00:20:34 GMT") })',
    spring('Calling update using query: {} and update: { "$set" : {}} in collection: a'),
  ];
  expect(convert(lines.join('\n')).warnings.map(({ code, line }) => [code, line])).toEqual([
    ['incomplete-log', 1],
    ['incomplete-log', 2],
  ]);
});

test("Spring Data's findOne names Java's properties, and its replace has no replacement", () => {
  const findOne = spring(
    'findOne using query: { "id" : "1"} fields: Document{{}} for class: class A in collection: a',
  );
  expect(convert(findOne).warnings).toMatchObject([
    { code: 'incomplete-log', message: expect.stringContaining('_id') },
  ]);
  expect(
    refusal(spring('replace one using query: { "a" : 7} for class: class A in collection: a')).code,
  ).toBe('truncated-query');
});

describe('what the server reports twice', () => {
  const STATEMENT = '{"q":{"a":1},"u":{"$inc":{"n":1}}}';
  const statement = slow(`{"type":"update","ns":"shop.orders","command":${STATEMENT}}`);
  const command = (fields) => slow(`{"ns":"shop.$cmd","command":{"update":"orders",${fields}"$db":"shop"}}`);
  const whole = command(`"updates":[${STATEMENT}],`);
  const more = (id) =>
    slow(`{"ns":"shop.orders","command":{"getMore":${id}},"originatingCommand":${FIND},"cursorid":${id}}`);
  const calls = (lines) =>
    convert(lines.join('\n'))
      .code.match(/(?<=orders\.)\w+/g)
      .join(' ');

  test.each([
    ['a getMore', [slow(`{"command":${FIND},"cursorid":5}`), more(5), more(5)], 'find'],
    ['cursors whose first batch was quick', [more(5), more(6), more(5)], 'find find'],
    ['an update run twice', [statement, whole, statement, whole], 'updateOne updateOne'],
    ['a command without its list', [statement, statement, command('')], 'updateOne updateOne'],
    ["another connection's command", [statement, whole.replace('conn2', 'conn3')], 'updateOne updateOne'],
    [
      'a command that holds more',
      [statement, command(`"updates":[${STATEMENT},${STATEMENT}],`)],
      'updateOne bulkWrite',
    ],
  ])('%s', (_, lines, expected) => expect(calls(lines)).toBe(expected));

  test('an option that only the command has is a warning', () => {
    const { warnings } = convert(`${statement}\n${command('"let":{"x":1},')}`);
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'incomplete-log', line: 2 }));
  });
});

test("an old server's log is named as that", () => {
  const line =
    '2019-01-05T10:00:00.000+0000 I  COMMAND  [conn2] command shop.orders command: find { find: "orders" } 12ms';
  expect(() => convert(line)).toThrow('before 4.4');
});

test('a log without a query says so', () => expect(refusal('started\n{"level":30}').code).toBe('no-query'));

test.each([
  '{ owner: { $ref: "a", $id: 1, $db: "b" } }',
  '{ $ref: "a", $id: 1, $db: "b" }',
  '{ message: "Mongoose: a.find({})" }',
  '// Mongoose: a.find({})\ndb.b.find()',
  '{ op: "query", ns: "a.b", millis: { $gt: 5 } }',
])('%j is not taken for a log', (text) => expect(convert(text).code).toBe(convert(text, 'shell').code));

describe('what --to ejson writes reads back', () => {
  test.each(
    [
      'find({a: 1}, {b: 1}).sort({c: 1}).skip(1).limit(1).hint("i").tailable()',
      'find().readPref("nearest", [{dc: "a"}]).readConcern("majority")',
      'find().explain("executionStats")',
      'findOne({a: 1})',
      'aggregate([{$match: {}}], {batchSize: 2, allowDiskUse: true})',
      'countDocuments({a: 1}, {skip: 1, limit: 2})',
      'estimatedDocumentCount()',
      'distinct("a", {b: 1})',
      'watch([{$match: {}}], {fullDocument: "updateLookup"})',
      'insertOne({a: 1}, {writeConcern: {w: 2, j: true}})',
      'insertMany([{a: 1}, {a: 2}], {ordered: false})',
      'updateOne({}, [{$set: {a: 1}}], {upsert: true})',
      'updateMany({}, {$set: {a: 1}}, {arrayFilters: [{a: 1}]})',
      'replaceOne({}, {})',
      'deleteOne({})',
      'deleteMany({}, {collation: {locale: "fr"}})',
      'findOneAndUpdate({}, {$set: {a: 1}}, {projection: {a: 1}, returnDocument: "after"})',
      'findOneAndReplace({}, {a: 1})',
      'findOneAndDelete({})',
      'bulkWrite([{updateMany: {filter: {}, update: {$set: {a: 1}}}}, {replaceOne: {filter: {}, replacement: {}}}])',
      'createIndex({a: 1}, {unique: true})',
      'createIndex({a: "text"}, {name: "n", default_language: "fr"})',
      'createIndexes([{a: 1}, {b: 1}])',
      'dropIndex("a_1")',
      'dropIndexes()',
      'drop()',
    ]
      .map((call) => `db.orders.${call}`)
      .concat(
        'db.createCollection("a", {capped: true, size: 10, max: 2})',
        'db.createView("a", "b", [])',
        'db.getSiblingDB("x").dropDatabase()',
        'db.getCollectionNames()',
        'db.aggregate([{$currentOp: {}}])',
        'db.getMongo().watch()',
        'db.runCommand({ping: 1})',
      ),
  )('%s to the same operation', (statement) => {
    expect(convert(transpile(statement, { from: 'shell', to: 'ejson' }).code, 'log').code).toBe(
      convert(statement, 'shell').code,
    );
  });
});
