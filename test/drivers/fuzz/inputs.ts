import { spellings } from '../../readers/spellings';
import { SPLICED_LANGUAGES, splicedInput } from './spliced';

export type Random = (below: number) => number;

/** mulberry32: small, seeded and the same everywhere. */
export function randomFrom(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below;
  };
}

const atoms = (from: string) =>
  spellings.filter((spelling) => spelling.from === from).map(({ text }) => text);
const OPTIONS = [
  'limit',
  'sort',
  'hint',
  'upsert',
  'collation',
  'comment',
  'projection',
  'let',
  'w',
  'name',
  'skip',
];

/** Grammars of our own, in which «name» stands for one of that rule's alternatives. The first of each must end soonest. */
const javascript = (from: string) => ({
  input: ['«value»', '«statement»', '«statement»«end»«input»'],
  end: ['\n', ';', ';\n', ' // note\n', '\r\n'],
  statement: [
    '«call»',
    'const «name» = «value»',
    '«name» = «call»',
    'var «name» = db.«name»',
    'print(«name», «value»)',
    'await «call»',
    '«name».«method»',
    'for (const d of «call») { printjson(d) }',
    'try { «statement» } finally { «statement» }',
    '«call».forEach(print)',
    'db = db.getSiblingDB(«value»)',
    'for (let i = 0; i < 2; i++) { «inLoop» }',
    'for (const «pattern» of «value») «inLoop»',
    'for (const «name» in «document») { «inLoop» }',
    'do { «inLoop» } while («value»)',
    'if («value») { «statement» } else «statement»',
    'if (false) { «statement» }\n«call»',
    'switch («name») { case 1: «statement»; break; default: «statement» }',
    'const «pattern» = «value»',
    'let q = «document»; «change»; db.a.find(q)',
    'class A { static a = «value» }',
  ],
  inLoop: [
    '«statement»',
    'if («value») break; «statement»',
    'if («value») continue\n«statement»',
    'throw «value»',
  ],
  pattern: ['«name»', '[a, b]', '{ a, b = «value» }'],
  change: ['q.a = «value»', 'q[«value»] ??= «value»', 'delete q.a', 'q.a++', '--q.a', 'q ||= «value»'],
  call: ['«collection».«method»', '«call».«cursor»', '«collection».«method»'],
  collection: [
    'db.a',
    'db.collection("a")',
    'db.getCollection(«value»)',
    '«name»',
    'client.db("b").collection("a")',
    'db',
  ],
  method: [
    'find()',
    'find(«document», «document»)',
    'findOne(«value»)',
    'aggregate([«document», «value»], «options»)',
    'insertOne(«document», «options»)',
    'insertMany(«value»)',
    'updateOne(«document», { $set: «document» }, «options»)',
    'deleteMany(«document», «options»)',
    'distinct(«value», «document»)',
    'createIndex(«value», «options»)',
    'dropIndex(«value»)',
    'bulkWrite([{ deleteOne: { filter: «value» } }, { insertOne: «document» }])',
    'findOneAndUpdate(«document», [«document»], «options»)',
    'watch()',
    'runCommand(«value»)',
    'countDocuments(«value», «options»)',
    'drop()',
  ],
  cursor: [
    'toArray()',
    'sort(«value»)',
    'limit(«value»)',
    'hint(«value»)',
    'explain()',
    'count()',
    'next()',
    'insertedId',
    'a',
    'collation({ locale: "fr" })',
  ],
  options: ['{}', '{ «option»: «value» }', '{ «option»: 1, «option»: «document» }'],
  option: OPTIONS,
  value: [
    '«atom»',
    '«document»',
    '[«value», «value»]',
    '«name»',
    '«value» «operator» «value»',
    '(«value»)',
    '-«value»',
    '[...«value»]',
    '`a${«value»}`',
    '«name».a',
    '«name»?.[«value»]',
    'typeof «value»',
    'new Date(«value»)',
    'ObjectId(«value»)',
    '"a"',
    '1',
  ],
  document: ['{}', '{ «entry» }', '{ «entry», «entry», }', '{\n// why\n«entry», /* and */ «entry» // so\n}'],
  entry: [
    'a: «value»',
    '"b.c": «value»',
    '$in: «value»',
    '«name»',
    '...«value»',
    '[«value»]: 1',
    '1: «value»',
  ],
  operator: ['+', '-', '*', '/', '%', '**', '<', '==', '&&', '||', '??', '|', '<<', 'in', 'instanceof'],
  name: ['a', 'b', 'result', 'type', '$x', 'é'],
  atom: atoms(from),
});

const python = {
  input: ['«value»', '«statement»', '«statement»«end»«input»'],
  end: ['\n', '; ', '\n\n', '  # note\n', '\r\n'],
  statement: [
    '«call»',
    '«name» = «value»',
    '«name» = «call»',
    '«name» = db.«name»',
    'print(«name», f"{«name»}")',
    'import bson',
    'from datetime import datetime as «name»',
    'for d in «call»:\n    print(d)\npass',
    'try:\n    «call»\nexcept Exception as e:\n    print(e)\npass',
    'def f(«name»):\n    «call»\npass',
    'list(«call»)',
    'for «targets» in «value»:\n    «inLoop»\npass',
    'while «value»:\n    «inLoop»\npass',
    'if False: «inLoop»\n«call»',
    'try:\n    «call»\nexcept KeyError:\n    raise\nelse:\n    «call»\npass',
    '«targets» = «value», «value»',
    'q = «document»; «change»; db.a.find(q)',
    'assert «value», «value»',
    'class A:\n    a: int = «value»\npass',
  ],
  inLoop: ['«call»', 'break', 'continue', 'raise ValueError(«value»)', '«change»'],
  targets: ['«name»', 'a, b', '(a, b)'],
  change: ['q["a"] = «value»', 'q[«value»] += «value»', 'del q["a"]'],
  call: ['«collection».«method»', '«call».«cursor»', '«collection».«method»'],
  collection: ['db.a', 'db[«value»]', '«name»', 'client["b"]["a"]', 'db'],
  method: [
    'find()',
    'find(«document», «option»=«value»)',
    'find_one(«value»)',
    'aggregate([«document»], «option»=«value»)',
    'insert_one(«document»)',
    'insert_many(«value»)',
    'update_one(«document», {"$set": «document»}, «option»=«value»)',
    'create_index(«value», **«document»)',
    'bulk_write([DeleteOne(«value»)])',
    'command(«value», «value»)',
    'distinct(«value»)',
  ],
  cursor: ['to_list()', 'sort(«value», «value»)', 'limit(«value»)', 'explain()', 'inserted_id'],
  option: OPTIONS,
  value: [
    '«atom»',
    '«document»',
    '[«value», «value»]',
    '(«value», «value»)',
    '«name»',
    '«value» «operator» «value»',
    '(«value»)',
    '-«value»',
    'not «value»',
    '[*«value»]',
    '«value» if «value» else «value»',
    'timedelta(«value»)',
    '«name»["a"]',
    '[«value» for «targets» in «value» if «value»]',
    '{«value»: «value» for «targets» in «value»}',
    '"a"',
    '1',
  ],
  document: ['{}', '{«entry»}', '{«entry», «entry»,}', 'dict(a=«value»)', '{\n# why\n«entry»  # so\n}'],
  entry: ['"a": «value»', '"$in": «value»', '**«value»', '«value»: 1'],
  operator: ['+', '-', '*', '/', '//', '%', '**', '<', '==', 'and', 'or', '|', '<<', 'in', 'not in'],
  name: ['a', 'b', 'result', 'type', 'é'],
  atom: atoms('python'),
};

const ejson = {
  input: ['«value»'],
  value: ['«atom»', '{"«key»": «value»}', '{"«key»": «value», "«key»": «value»}', '[«value», «value»]', '[]'],
  key: [
    'a',
    'b',
    '$date',
    '$oid',
    '$numberLong',
    '$binary',
    '$type',
    '$code',
    '$scope',
    '$timestamp',
    't',
    '\\u0041',
  ],
  atom: [
    '1',
    '-0',
    '1.5e3',
    'null',
    '"1"',
    '"a\\n"',
    ...spellings.map(({ meaning }) => JSON.stringify(meaning)),
  ],
};

const node = javascript('javascript');
const typescript = {
  ...node,
  statement: [
    ...node.statement,
    'const «name»: «type» = «value»',
    'type T<U = «type»> = «type»',
    'interface I { a?: «type»; b(c: «type»): «type» }',
    'enum E { A, B = «value» }',
    'function f<T>(a: «type», b?: «type»): «type» { «statement» }',
    'class C { x?: «type»; constructor(@D() private y: «type») { «statement» } }',
    'db.collection<«type»>("a").find(«value»)',
  ],
  value: [...node.value, '(«value» as «type»)', '(<«type»>«value»)', '«name»!', '<a b={«value»}>c</a>'],
  type: [
    'string',
    'A.B<«type»>',
    '«type» | null',
    '«type»[]',
    '{ a: «type» }',
    '[«type», 1]',
    '((a: «type») => «type»)',
    '(A extends B ? «type» : "c")',
  ],
};

const GRAMMARS = { shell: javascript('shell'), javascript: node, typescript, python, ejson };
export const INPUT_LANGUAGES = [...Object.keys(GRAMMARS), ...SPLICED_LANGUAGES];

const SCRAPS = [
  ...'{}[]()"\'`\\/*#,:;.=+-!~?<>&|$_ \n\t0919eExnjbrf\0é\u2028\ud800',
  '...',
  '=>',
  '${',
  '/*',
  '//',
  '"""',
  ' new ',
  ' await ',
  ' not ',
  ' in ',
  ' if ',
  'async ',
  'export ',
  '\n  ',
  '\n\t',
];

function mutated(text: string, random: Random): string {
  const at = random(text.length + 1);
  const length = 1 + random(4);
  const from = random(text.length + 1);
  const inserted = ['', SCRAPS[random(SCRAPS.length)], text.slice(from, from + 1 + random(12))][random(3)];
  return text.slice(0, at) + inserted + text.slice(at + (inserted && random(2) ? 0 : length));
}

/** A sentence of the language, and half the time a damaged one. */
export function randomInput(from: string, random: Random): string {
  const expand = (rule: string, depth: number): string => {
    const alternatives = GRAMMARS[from][rule];
    const chosen = alternatives[depth > 7 && rule !== 'atom' ? 0 : random(alternatives.length)];
    return chosen.replace(/«(\w+)»/g, (_, inner) => expand(inner, depth + 1));
  };
  let text = from in GRAMMARS ? expand('input', 0) : splicedInput(from, random);
  for (let mutations = Math.max(random(6) - 2, 0); mutations > 0; mutations--) text = mutated(text, random);
  return text;
}
