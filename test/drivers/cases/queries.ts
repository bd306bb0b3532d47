import { Decimal128, Double, Long, type Document } from 'bson';
import fc from 'fast-check';
import type { ProgramCase } from '../harness/programs';

/** A statement, and the command that it stands for. */
export interface Query extends ProgramCase {
  command: Document;
}

export const DATABASE = 'builders';
const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number) =>
  fc.sample(arbitrary, { numRuns, seed: Number(process.env.SEED ?? 1) });

function shell(value): string {
  if (value instanceof RegExp) return String(value);
  if (value instanceof Date) return `ISODate("${value.toISOString()}")`;
  if (value instanceof Long) return `NumberLong("${value}")`;
  if (value instanceof Double) return `Double(${value.value})`;
  if (value instanceof Decimal128) return `NumberDecimal("${value}")`;
  if (Array.isArray(value)) return `[${value.map(shell).join(', ')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${shell(field)}`);
  return `{ ${entries.join(', ')} }`;
}

const query = (name: string, text: string, command: Document): Query => ({
  name: `builders/${name}`,
  from: 'shell',
  db: DATABASE,
  text,
  command,
});

function find(name: string, filter: Document, projection?: Document, sort: Document = { _id: 1 }): Query {
  const text = `db.items.find(${[filter, projection].filter(Boolean).map(shell).join(', ')}).sort(${shell(sort)})`;
  return query(name, text, { find: 'items', filter, sort, ...(projection && { projection }) });
}

const aggregate = (name: string, ...pipeline: Document[]) =>
  query(name, `db.items.aggregate(${shell(pipeline)})`, { aggregate: 'items', pipeline, cursor: {} });

function update(name: string, q: Document, u: Document, upsert = false): Query {
  const text = `db.items.updateMany(${shell(q)}, ${shell(u)}${upsert ? ', { upsert: true }' : ''})`;
  return query(name, text, { update: 'items', updates: [{ q, u, multi: true, upsert }] });
}

const index = (name: string, key: Document) =>
  query(name, `db.items.createIndex(${shell(key)}, { name: "i" })`, {
    createIndexes: 'items',
    indexes: [{ key, name: 'i' }],
  });

const written = (text: string, { name, command }: Query) => ({ ...query('', text, command), name });

/** The same query, as a text whose free variables or parameters are given these values. */
const supplied = (text: string, values: Document, original: Query, entry?: string): Query => ({
  ...written(text, original),
  entry,
  env: Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`PARAM_${name}`, JSON.stringify(value)]),
  ),
});

const small = fc.nat(4);
const word = fc.constantFrom('ant', 'Bee', 'cat', 'a.b');
const pair = fc.record({ b: fc.nat(1), c: fc.nat(1) });
const some = <T>(item: fc.Arbitrary<T>, minLength = 1) => fc.array(item, { minLength, maxLength: 3 });
const merged = (parts: Document[]) => Object.assign({}, ...parts);
const oneOf = (choices: Record<string, fc.Arbitrary<unknown>>) =>
  fc.oneof(...Object.entries(choices).map(([key, value]) => value.map((chosen) => ({ [key]: chosen }))));
const several = (choices: Record<string, fc.Arbitrary<unknown>>) => some(oneOf(choices)).map(merged);

const anything = fc.oneof(
  small,
  word,
  pair,
  some(small, 0),
  fc.constant(null),
  small.map(Long.fromInt.bind(Long)),
);

/** Fields that are missing, null, of several types, and arrays, which is where two forms of a filter could differ. */
export const items = sample(
  fc.record(
    { n: small, s: word, tags: some(small, 0), parts: some(pair, 0), a: anything },
    { requiredKeys: ['n', 'tags'] },
  ),
  60,
).map((item, _id) => ({ _id, ...item }));

const comparisons = { $gt: small, $gte: small, $lt: small, $lte: small, $ne: anything, $eq: anything };
const operators = {
  ...comparisons,
  $in: some(anything, 0),
  $nin: some(small, 0),
  $all: some(small),
  $exists: fc.constantFrom(true, false, 1),
  $type: fc.constantFrom('int', 'array', 2),
  $size: fc.nat(2),
  $mod: fc.constant([2, 0]),
};
const pattern = fc.constantFrom(/^a/, /b/i, /\./);
const condition = fc.oneof(
  anything,
  pattern,
  oneOf(operators),
  several(comparisons),
  oneOf({ $not: fc.oneof(oneOf(operators), several(comparisons), pattern), $eq: pattern }),
  fc.constant({ $regex: '^b', $options: 'i' }),
  oneOf({ $elemMatch: fc.oneof(several(comparisons), several({ b: small, c: oneOf(comparisons) })) }),
);

const { filter } = fc.letrec<{ filter: Document }>((tie) => ({
  filter: fc
    .array(
      fc.oneof(
        { maxDepth: 2, depthIdentifier: 'clauses' },
        {
          weight: 2,
          arbitrary: oneOf({
            a: condition,
            n: condition,
            tags: condition,
            'parts.b': condition,
            s: condition,
          }),
        },
        oneOf({ $or: some(tie('filter'), 2), $nor: some(tie('filter')), $and: some(tie('filter')) }),
        fc.constant({ $expr: { $gt: ['$n', 1] } }),
      ),
      { minLength: 1, maxLength: 2 },
    )
    .map(merged),
}));

const projection = fc.oneof(
  several({
    n: fc.constantFrom(1, true),
    'a.b': fc.constant(1),
    _id: fc.nat(1),
    twice: fc.constant({ $add: ['$n', '$n'] }),
  }),
  several({ n: fc.constant(0), s: fc.constantFrom(0, false), _id: fc.constant(0) }),
);
const direction = fc.constantFrom(1, -1);
const sort = several({ n: direction, s: direction }).map((keys) => ({ ...keys, _id: 1 }));

/** Each operator has fields of its own, since the server refuses two changes to one. */
const changes = several({
  $set: several({ a: anything, 'x.y': anything }),
  $unset: oneOf({ s: fc.constantFrom('', 1) }),
  $inc: several({ n: small, m: small.map((value) => new Double(value)) }),
  $max: oneOf({ high: anything }),
  $push: oneOf({
    parts: fc.oneof(pair, fc.record({ $each: some(pair), $slice: small }, { requiredKeys: ['$each'] })),
  }),
  $pull: oneOf({ tags: fc.oneof(small, several(comparisons)) }),
  $addToSet: oneOf({ seen: fc.oneof(anything, oneOf({ $each: some(small) })) }),
});

const grouping = fc
  .tuple(
    fc.constantFrom(null, '$n', { n: '$n', s: '$s' }),
    several({
      total: oneOf({ $sum: small, $avg: fc.constant('$n') }),
      all: oneOf({ $push: fc.constant({ n: '$n', s: '$s' }), $count: fc.constant({}) }),
    }),
  )
  .map(([_id, fields]) => [{ $sort: { _id: 1 } }, { $group: { _id, ...fields } }, { $sort: { _id: 1 } }]);

const stages = fc.oneof(
  grouping,
  fc
    .tuple(sort, small, projection)
    .map(([$sort, $skip, $project]) => [{ $sort }, { $skip }, { $limit: 9 }, { $project }]),
  several({ a: anything.map(($literal) => ({ $literal })), s: word }).map(($set) => [
    { $unwind: '$tags' },
    { $set },
  ]),
);

export const randomQueries = [
  ...sample(filter, 70).map((where, number) => find(`random filter/${number}`, where)),
  ...sample(fc.tuple(filter, projection, sort), 20).map((parts, number) =>
    find(`random find/${number}`, ...parts),
  ),
  ...sample(fc.tuple(filter, changes), 30).map((parts, number) =>
    update(`random update/${number}`, ...parts),
  ),
  ...sample(fc.tuple(filter, stages), 30).map(([$match, rest], number) =>
    aggregate(`random pipeline/${number}`, { $match }, ...rest),
  ),
];

const SQUARE = { type: 'Polygon', coordinates: [[[0, 0], [0, 1], [1, 1], [0, 0]]] }; // prettier-ignore
const BY_ID = { $sort: { _id: 1 } };
const FEW = [{ $match: { n: 1, s: 'ant' } }, BY_ID, { $limit: 2 }];

export const chosenQueries = [
  find('two subdocuments of one field', { $and: [{ a: { b: 1 } }, { a: { c: 1 } }] }),
  find('$or inside $or', { $or: [{ $or: [{ n: 1 }, { n: 2 }] }, { $and: [{ $or: [{ s: 'ant' }] }] }] }),
  update(
    'lists of one',
    {},
    { $pullAll: { parts: [{ b: 1 }] }, $addToSet: { tags: { $each: [9] } }, $inc: { n: 1 } },
  ),
  find('empty filter', {}),
  find('subdocument', { a: { b: 1, c: 0 } }),
  find('subdocument beside a field', { a: { b: 1, c: 0 }, n: { $gte: 0, $lt: 4 } }),
  find('null operands', { a: { $ne: null, $gte: null }, s: null, n: { $in: [null] } }),
  find('lists of mixed numbers', { n: { $in: [1, Long.fromInt(2), new Double(3)], $nin: [[1, 2]] } }),
  find('list of one string', { s: { $in: ['ant'] }, tags: { $nin: [] } }),
  find('dollar field under $eq', { a: { $eq: { $gt: 1 } } }),
  find('$comment', { n: 1, $comment: 'kept' }),
  find('$where and $jsonSchema', { $where: 'this.n > 1', $jsonSchema: { required: ['s'] } }),
  find('geometry', {
    $or: [{ at: { $geoWithin: { $geometry: SQUARE } } }, { at: { $geoIntersects: { $geometry: SQUARE } } }],
  }),
  find(
    'text',
    { $text: { $search: 'ant' }, n: 1 },
    { score: { $meta: 'textScore' } },
    { score: { $meta: 'textScore' }, _id: -1 },
  ),
  find('slices', {}, { tags: { $slice: [1, 2] }, a: { $slice: -1 }, parts: { $elemMatch: { b: 1, c: 0 } } }),
  find('positional projection', { tags: { $gt: 0, $lt: 3 } }, { 'tags.$': 1, _id: 0 }),

  update('$set and $inc', {}, { $set: { a: { b: 1, c: 2 }, s: null }, $inc: { n: 1 } }),
  update('null in each place', {}, { $min: { a: null }, $push: { parts: null }, $pull: { tags: null } }),
  update('object in $push', { n: 1 }, { $push: { parts: { b: 1, c: 2 } } }),
  update(
    'modifiers of $push',
    {},
    {
      $push: {
        tags: { $each: [9, 8], $position: 0, $slice: 3, $sort: -1 },
        parts: { $each: [], $sort: { b: 1, c: 1 } },
      },
    },
  ),
  update(
    'modifiers in another order',
    {},
    { $push: { tags: { $each: [9], $slice: 2, $position: 0 }, other: 1 } },
  ),
  update(
    'other operators',
    {},
    {
      $mul: { n: Decimal128.fromString('1.50') },
      $min: { low: new Date(0) },
      $rename: { s: 't' },
      $pop: { tags: -1, parts: 1 },
      $pullAll: { other: [1, Long.fromInt(2)] },
      $bit: { flags: { or: 1 } },
    },
  ),
  update(
    'clock',
    { n: 99 },
    { $currentDate: { at: true, tick: { $type: 'timestamp' }, day: { $type: 'date' } } },
  ),
  update(
    'upsert from sibling fields',
    { _id: 99, n: { $eq: 1 }, s: { $gt: 'a' } },
    { $setOnInsert: { a: 1 } },
    true,
  ),
  update('positional', { tags: { $gte: 1, $lte: 3 }, n: 1 }, { $set: { 'tags.$': 7 } }),
  update('pipeline', { n: 1 }, [{ $set: { a: { $add: ['$n', 1] } } }, { $unset: ['s', 'tags'] }]),

  aggregate(
    'compound _id',
    BY_ID,
    {
      $group: {
        _id: { n: '$n', s: '$s' },
        ...merged(
          'first last max min stdDevPop stdDevSamp'
            .split(' ')
            .map((name) => ({ [name]: { [`$${name}`]: '$n' } })),
        ),
        set: { $addToSet: '$n' },
        none: { $first: null },
        merged: { $mergeObjects: { n: '$n' } },
      },
    },
    BY_ID,
  ),
  aggregate('_id last', { $group: { total: { $sum: 1 }, _id: null } }),
  aggregate(
    'unwind',
    { $unwind: { path: '$tags', preserveNullAndEmptyArrays: true, includeArrayIndex: 'i' } },
    { $unwind: { path: '$parts' } },
    { $count: 'n' },
  ),
  aggregate(
    'reshaping',
    ...FEW,
    { $addFields: { x: null, y: [1] } },
    { $unset: 'a' },
    { $unset: ['s'] },
    { $replaceRoot: { newRoot: { old: '$$ROOT' } } },
    { $replaceWith: '$old' },
  ),
  aggregate('lookup by field', ...FEW, {
    $lookup: { from: 'items', localField: 'n', foreignField: '_id', as: 'found' },
  }),
  aggregate(
    'lookup by pipeline',
    ...FEW,
    {
      $lookup: {
        from: 'items',
        let: { n: '$n', one: 1, two: Long.fromInt(2), none: null, next: { $add: ['$n', 1] } },
        pipeline: [{ $match: { $expr: { $eq: ['$_id', '$$next'] }, n: { $gte: 0 } } }],
        as: 'next',
      },
    },
    { $lookup: { from: 'absent', pipeline: [], as: 'none' } },
  ),
  aggregate(
    'facet and union',
    { $unionWith: { coll: 'items', pipeline: FEW } },
    { $facet: { few: FEW, counted: [{ $match: { n: 2 } }, { $sortByCount: '$n' }] } },
  ),
  aggregate('bucket', {
    $bucket: { groupBy: '$n', boundaries: [0, 2, 4], default: 'more', output: { n: { $sum: 1 } } },
  }),
  aggregate('bucket with a null default', { $bucket: { groupBy: '$n', boundaries: [0, 2], default: null } }),
  aggregate('sample', { $sample: { size: 3 } }, { $limit: Long.fromInt(2) }, { $count: 'n' }),
  aggregate('out', ...FEW, { $out: 'copy' }),

  index('compound index', { n: 1, s: 1, a: -1, at: '2dsphere' }),
  index('hashed index', { s: 'hashed' }),
  index('flat index', { at: '2d' }),

  written(
    `const least = 1, names = ["ant", "cat"]
     const filter = { n: { $gte: least }, s: { $in: names } }, order = { _id: -1 }
     db.items.find(filter).sort(order)`,
    find('variables', { n: { $gte: 1 }, s: { $in: ['ant', 'cat'] } }, undefined, { _id: -1 }),
  ),
  supplied(
    `db.items.find(
       { n: { $in: ns, $type: type }, s: { $nin: words, $exists: has }, tags: { $all: tags, $size: size } },
       { parts: { $slice: size } },
     ).sort({ _id: 1 })`,
    { ns: [1, 2, null, [3]], type: 'int', words: ['ant'], has: true, tags: [1], size: 2 },
    find(
      'free variables in a filter',
      {
        n: { $in: [1, 2, null, [3]], $type: 'int' },
        s: { $nin: ['ant'], $exists: true },
        tags: { $all: [1], $size: 2 },
      },
      { parts: { $slice: 2 } },
    ),
  ),
  supplied(
    `function change(ns, by, more, at, name) {
       db.items.updateMany({ n: { $in: ns } }, {
         $inc: { n: by }, $mul: { m: by }, $max: { high: by }, $rename: { s: name },
         $push: { tags: { $each: more, $position: at } }, $addToSet: { seen: { $each: more } }, $pullAll: { parts: ns },
       })
     }`,
    { ns: [1, 2], by: 1.5, more: [7, 'x'], at: 0, name: 't' },
    update(
      'parameters in an update',
      { n: { $in: [1, 2] } },
      {
        $inc: { n: 1.5 },
        $mul: { m: 1.5 },
        $max: { high: 1.5 },
        $rename: { s: 't' },
        $push: { tags: { $each: [7, 'x'], $position: 0 } },
        $addToSet: { seen: { $each: [7, 'x'] } },
        $pullAll: { parts: [1, 2] },
      },
    ),
    'change',
  ),
  written(
    `const first = { $match: { n: 1, s: "ant" } }
     const pipeline = [first, { $sort: { _id: 1 } }, { $limit: 2 }]
     db.items.aggregate(pipeline)`,
    aggregate('stage in a variable', ...FEW),
  ),
  written(
    `db.items.updateMany({
       // above
       n: { $gt: 0, /* inside */ $lt: 3 }, // beside
       $or: [ // first
         { s: "ant" }, { s: "cat" /* last */ } ]
     }, { // operator
       $set: { a: 1 // only
     } })`,
    update('comments', { n: { $gt: 0, $lt: 3 }, $or: [{ s: 'ant' }, { s: 'cat' }] }, { $set: { a: 1 } }),
  ),
  written(
    `db.items.aggregate([
       // stage
       { $match: { n: 1 // lone
       } },
       { $group: { _id: null, // key
         n: { $sum: 1 } // accumulator
       } }, // after
     ])`,
    aggregate('comments in stages', { $match: { n: 1 } }, { $group: { _id: null, n: { $sum: 1 } } }),
  ),
];

/** These convert or compute their operands as they run, so they do not read back to the same text. */
export const convertingQueries = [
  supplied(
    `db.items.aggregate([
       { $match: where }, { $sort: order }, { $skip: skip }, { $limit: size }, { $unwind: path },
       { $facet: { some: [{ $sample: { size } }, { $count: name }], all: [{ $bucket: { groupBy: "$n", boundaries: bounds } }] } },
     ])`,
    { where: { n: 1 }, order: { _id: 1 }, skip: 1, size: 3, path: '$tags', name: 'total', bounds: [0, 9] },
    aggregate(
      'free variables in stages',
      { $match: { n: 1 } },
      BY_ID,
      { $skip: 1 },
      { $limit: 3 },
      { $unwind: '$tags' },
      {
        $facet: {
          some: [{ $sample: { size: 3 } }, { $count: 'total' }],
          all: [{ $bucket: { groupBy: '$n', boundaries: [0, 9] } }],
        },
      },
    ),
  ),
  supplied(
    `for (const change of changes) {
       const ns = change.ns
       db.items.updateMany({ n: { $in: ns }, _id: { $nin: ns }, tags: { $nin: change.ns } }, {
         $inc: { n: change.by, m: -rate, k: rate / 4 },
       })
     }`,
    { changes: [{ ns: [1, 2], by: 3 }], rate: 2 },
    update(
      'operands of unknown type',
      { n: { $in: [1, 2] }, _id: { $nin: [1, 2] }, tags: { $nin: [1, 2] } },
      { $inc: { n: 3, m: -2, k: 0.5 } },
    ),
  ),
];
