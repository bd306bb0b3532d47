import {
  Binary,
  BSONRegExp,
  BSONSymbol,
  Code,
  Decimal128,
  Double,
  Int32,
  Long,
  MaxKey,
  MinKey,
  ObjectId,
  Timestamp,
} from 'bson';

const counting = (length: number) => Uint8Array.from({ length }, (_, index) => 0xf0 - 7 * index);

/** Each BSON type at its edges. No two parts of a value are alike, so that swapping them shows. */
export const TYPED_VALUES: Record<string, unknown[]> = {
  string: ['', 'text'],
  int32: [0, 7, -(2 ** 31), 2 ** 31 - 1].map((value) => new Int32(value)),
  int64: [0n, -7n, 2n ** 31n, 2n ** 53n + 1n, -(2n ** 63n), 2n ** 63n - 1n].map((value) =>
    Long.fromBigInt(value),
  ),
  double: [0, 7, -1.5, 0.1, 1e21, 1e-7, 2 ** 53, Number.MIN_VALUE, Number.MAX_VALUE].map(
    (value) => new Double(value),
  ),
  'special double': [-0, Infinity, -Infinity, NaN].map((value) => new Double(value)),
  decimal128: ['1.10', '-7', '1E+3', '1234567890123456789012345678901234', '1E-6176'].map((text) =>
    Decimal128.fromString(text),
  ),
  'special decimal128': ['-0', 'Infinity', '-Infinity', 'NaN'].map((text) => Decimal128.fromString(text)),
  boolean: [true, false],
  null: [null],
  date: ['2019-02-13T11:31:14.828Z', '2019-02-13T11:31:14Z', '2019-02-13T11:31Z', '2019-02-13'].map(
    (text) => new Date(text),
  ),
  'early date': [0, -1, -284643869501].map((milliseconds) => new Date(milliseconds)),
  'date after 9999': [new Date(253402300800001)],
  'date before 1': [new Date(-62135596800001)],
  objectId: [new ObjectId('5ab901c29ee65f5c8550c5b9')],
  binary: [new Binary(counting(0)), new Binary(counting(5))],
  'binary subtypes': [1, 6, 7, 8, 0x80, 0xfe].map((subtype) => new Binary(counting(3), subtype)),
  'old binary': [new Binary(counting(3), 2)],
  'old UUID': [new Binary(counting(16), 3)],
  UUID: [new Binary(counting(16), 4)],
  MD5: [new Binary(counting(16), 5)],
  vector: [Binary.fromInt8Array(Int8Array.of(1, -2)), Binary.fromFloat32Array(Float32Array.of(1.5, -2))],
  regex: [new BSONRegExp('^a\\.b/c$'), new BSONRegExp('', 'i')],
  'regex flags': [...'imsx', 'imsx'].map((flags) => new BSONRegExp('a.b', flags)),
  'rare regex flags': [...'lu'].map((flags) => new BSONRegExp('a.b', flags)),
  timestamp: [new Timestamp({ t: 1550057474, i: 3 }), new Timestamp({ t: 2 ** 32 - 1, i: 2 ** 31 })],
  code: [new Code('function () { return 1; }')],
  'code with scope': [new Code('x + y', { x: new Int32(1), y: 'two' }), new Code('x', {})],
  minKey: [new MinKey()],
  maxKey: [new MaxKey()],
  symbol: [new BSONSymbol('name')],
};

/** The types that the `bson` package cannot encode, each as a document and its bytes. */
export const DEPRECATED_VALUES = {
  undefined: { text: '{"a": {"$undefined": true}}', hex: '08000000' + '066100' + '00' },
  dbPointer: {
    text: '{"a": {"$dbPointer": {"$ref": "d.c", "$id": {"$oid": "5ab901c29ee65f5c8550c5b9"}}}}',
    hex: '1c000000' + '0c6100' + '04000000642e6300' + '5ab901c29ee65f5c8550c5b9' + '00',
  },
};
