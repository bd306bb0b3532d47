import { BSONRegExp, Code, Double, Int32, Long, ObjectId } from 'bson';
import type { ValueSnippet } from '../adapter';
import type { Case } from '../harness/trial';
import { HOSTILE_KEYS, HOSTILE_TEXT } from './hostile';
import { array, document, hexOf, randomDocuments, scalar, type Sample } from './samples';
import { readSpecification } from './specifications';
import { DEPRECATED_VALUES, TYPED_VALUES } from './types';

export interface ValueCase extends Case {
  shape: ValueSnippet['shape'];
  hex: string;
  /** The text does not hold all of the bytes, such as a NaN's payload. */
  lossy?: boolean;
}

const int = (value: number) => scalar(new Int32(value));
const single = (key: string, value: Sample) => document([[key, value]]);

function valueCase(name: string, sample: Sample, shape?: ValueCase['shape']): ValueCase {
  shape ??= sample.value instanceof Map ? 'document' : Array.isArray(sample.value) ? 'array' : 'scalar';
  return { name, from: 'ejson', text: sample.text, shape, hex: hexOf(sample) };
}

const specification = readSpecification('bson-corpus');

export const corpus = {
  missing: specification.missing,
  cases: specification.files.flatMap(({ name, text }): ValueCase[] =>
    (JSON.parse(text).valid ?? []).map((valid, index) => ({
      name: `corpus/${name}/${index}: ${valid.description}`,
      from: 'ejson',
      text: valid.canonical_extjson,
      shape: 'document',
      hex: valid.canonical_bson.toLowerCase(),
      lossy: valid.lossy,
    })),
  ),
};

const random = randomDocuments(120).map((sample, index) => valueCase(`random/${index}`, sample));

function commented(name: string, comment: string): ValueCase {
  const lines = comment.split(/[\n\r\u2028\u2029]/).map((line) => `//${line}\n`);
  const block = `/*${comment.replaceAll('*/', '* /')} */`;
  const text = `{\n${lines.join('')}a: 1, ${lines[0]}${block}\nb: [\n${lines[0]}2, ${block}\n3 ${lines[0]}], c: 4 ${lines[0]}}`;
  const expected = document([
    ['a', int(1)],
    ['b', array([int(2), int(3)])],
    ['c', int(4)],
  ]);
  return { ...valueCase(`hostile/comment: ${name}`, expected), from: 'shell', text };
}

const hostile = [
  ...Object.entries(HOSTILE_TEXT).flatMap(([name, text]) => [
    valueCase(`hostile/string: ${name}`, single('a', scalar(text))),
    valueCase(`hostile/key: ${name}`, single(text, int(1))),
    valueCase(`hostile/regex: ${name}`, single('a', scalar(new BSONRegExp(text, 'i')))),
    valueCase(`hostile/code: ${name}`, single('a', scalar(new Code(text)))),
    commented(name, text),
  ]),
  ...Object.entries(HOSTILE_KEYS).flatMap(([name, keys]) => {
    const keyed = document(keys.map((key, index) => [key, int(index)]));
    return [
      valueCase(`hostile/keys: ${name}`, keyed),
      valueCase(`hostile/nested keys: ${name}`, single('a', keyed)),
    ];
  }),
  valueCase('hostile/string: NUL', single('a', scalar('a\0' + '1\0'))),
];

const nested = (depth: number): Sample =>
  depth === 0 ? int(1) : depth % 3 === 1 ? array([nested(depth - 1)]) : single('a', nested(depth - 1));

const stages = [
  single('$match', single('a', single('$gt', int(1)))),
  single(
    '$group',
    document([
      ['_id', scalar(null)],
      ['n', single('$sum', scalar('$a'))],
    ]),
  ),
  single('$limit', scalar(Long.fromInt(5))),
];

const shapes = [
  valueCase('shape/deep', nested(90)),
  valueCase('shape/wide', document(Array.from({ length: 300 }, (_, index) => [`k${index}`, int(index)]))),
  valueCase('shape/long array', single('a', array(Array.from({ length: 500 }, (_, index) => int(index))))),
  valueCase('shape/long string', single('a', scalar('é long line '.repeat(6000)))),
  valueCase('shape/empty document', document([])),
  valueCase(
    'shape/empties',
    document([
      ['a', document([])],
      ['b', array([])],
      ['c', array([document([]), array([])])],
    ]),
  ),
  valueCase('shape/pipeline', array(stages), 'pipeline'),
  valueCase('shape/array', array([int(1), scalar('a'), scalar(null), array([scalar(new Double(2))])])),
  valueCase('shape/array of one null', single('a', array([scalar(null)]))),
  valueCase('shape/array of one array', single('a', array([array([int(1), int(2)])]))),
  valueCase(
    'shape/mixed numbers',
    single('a', array([int(1), scalar(Long.fromInt(2)), scalar(new Double(3))])),
  ),
  ...Object.entries({
    string: 'text',
    int32: new Int32(-5),
    int64: Long.fromInt(5),
    double: new Double(5),
    boolean: true,
    null: null,
    date: new Date('2019-02-12T11:31:14.828Z'),
    objectId: new ObjectId('5ab901c29ee65f5c8550c5b9'),
    regex: new BSONRegExp('^a/b', 'i'),
  }).map(([name, value]) => valueCase(`shape/bare ${name}`, scalar(value))),
];

const types: ValueCase[] = [
  ...Object.entries(TYPED_VALUES).map(([name, values]) =>
    valueCase(`type/${name}`, document(values.map((value, index) => ['abcdefghij'[index], scalar(value)]))),
  ),
  ...Object.entries(DEPRECATED_VALUES).map(([name, value]): ValueCase => ({
    name: `type/${name}`,
    from: 'ejson',
    shape: 'document',
    ...value,
  })),
];

export const ownValues = [...random, ...types, ...hostile, ...shapes];
