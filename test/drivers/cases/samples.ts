import {
  Binary,
  BSONRegExp,
  Code,
  Decimal128,
  Double,
  EJSON,
  Int32,
  Long,
  MaxKey,
  MinKey,
  ObjectId,
  serialize,
  Timestamp,
} from 'bson';
import fc from 'fast-check';

/** A value as canonical Extended JSON, and as the `bson` package holds it. Documents are Maps, to keep their order. */
export interface Sample {
  text: string;
  value: unknown;
}

export const scalar = (value: unknown): Sample => ({
  text: EJSON.stringify(value, { relaxed: false }),
  value,
});

export const array = (items: Sample[]): Sample => ({
  text: `[${items.map(({ text }) => text).join(', ')}]`,
  value: items.map(({ value }) => value),
});

export const document = (entries: [string, Sample][]): Sample => ({
  text: `{${entries.map(([key, { text }]) => `${JSON.stringify(key)}: ${text}`).join(', ')}}`,
  value: new Map(entries.map(([key, { value }]) => [key, value])),
});

export function hexOf({ value }: Sample): string {
  return Buffer.from(serialize(value instanceof Map ? value : { v: value })).toString('hex');
}

const text = fc.oneof(
  fc.string(),
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.string({ unit: 'binary-ascii' }),
);
const cString = text.filter((candidate) => !candidate.includes('\0'));
const key = fc.oneof(cString, fc.nat(20).map(String), fc.constantFrom('_id', 'a.b', '$gt', 'name'));
const bytes = (minLength: number, maxLength: number) => fc.uint8Array({ minLength, maxLength });
const uint32 = fc.nat(2 ** 32 - 1);

const scalars = fc.oneof(
  text,
  fc.constantFrom(null, true, false, new MinKey(), new MaxKey()),
  fc.integer().map((value) => new Int32(value)),
  fc
    .oneof(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.bigInt(-9n, 9n))
    .map((value) => Long.fromBigInt(value)),
  fc.oneof(fc.double({ noNaN: true }), fc.integer()).map((value) => new Double(value)),
  fc
    .tuple(fc.bigInt(1n - 10n ** 34n, 10n ** 34n - 1n), fc.integer({ min: -60, max: 60 }))
    .map(([digits, exponent]) => Decimal128.fromString(`${digits}E${exponent}`)),
  fc.date({ min: new Date('0001-01-01'), max: new Date('9999-12-31'), noInvalidDate: true }),
  bytes(12, 12).map((id) => new ObjectId(id)),
  fc.tuple(bytes(0, 40), fc.constantFrom(0, 1, 0x80)).map(([data, subtype]) => new Binary(data, subtype)),
  fc.tuple(bytes(16, 16), fc.constantFrom(3, 4, 5)).map(([data, subtype]) => new Binary(data, subtype)),
  fc
    .tuple(cString, fc.subarray([...'imsx']))
    .map(([pattern, flags]) => new BSONRegExp(pattern, flags.join(''))),
  fc.record({ t: uint32, i: uint32 }).map((parts) => new Timestamp(parts)),
  cString.map((code) => new Code(code)),
);

const { documents } = fc.letrec<{ values: Sample; documents: Sample }>((tie) => ({
  values: fc.oneof(
    { maxDepth: 3, depthIdentifier: 'nesting' },
    { arbitrary: scalars.map(scalar), weight: 5 },
    fc.array(tie('values'), { maxLength: 4 }).map(array),
    tie('documents'),
  ),
  documents: fc
    .uniqueArray(fc.tuple(key, tie('values')), { maxLength: 6, selector: ([name]) => name })
    .map(document),
}));

export function randomDocuments(count: number): Sample[] {
  return fc.sample(documents, { numRuns: count, seed: Number(process.env.SEED ?? 1) });
}
