// One meaning, and the spellings that read into it. test/drivers/readers.test.ts has the real runtimes confirm each.
const r = String.raw;

export const int = (value) => ({ $numberInt: String(value) });
export const long = (value) => ({ $numberLong: String(value) });
export const double = (value) => ({ $numberDouble: value });
export const date = (iso) => ({ $date: long(Date.parse(iso)) });
export const binary = (base64, subType = '00') => ({ $binary: { base64, subType } });
export const regex = (pattern, options = '') => ({ $regularExpression: { pattern, options } });

export const OID = '5ab901c29ee65f5c8550c5b9';
export const UUID = '00112233-4455-6677-8899-aabbccddeeff';
export const UUID_BINARY = binary('ABEiM0RVZneImaq7zN3u/w==', '04');

export interface Spelling {
  from: 'shell' | 'javascript' | 'python';
  text: string;
  meaning: unknown;
}

export const spellings: Spelling[] = [];

/** `both` holds for shell and JavaScript alike. */
function means(meaning, { both = [], shell = [], javascript = [], python = [] }) {
  const all = { shell: [...both, ...shell], javascript: [...both, ...javascript], python };
  for (const [from, texts] of Object.entries(all)) {
    for (const text of texts) spellings.push({ from, text, meaning } as Spelling);
  }
}

means(int(1000), {
  both: [
    '1000',
    '1e3',
    '1_000',
    '0x3E8',
    '0o1750',
    '0b1111101000',
    '+1000',
    '- -1000',
    '2000 / 2',
    '10 ** 3',
    '125 << 3',
    '~-1001',
    'new Int32(1000.9)',
    'new Int32("1000")',
    'Int32.fromString("1000")',
    'Number("1e3")',
    'parseInt("1000px")',
    'Math.floor(1000.5)',
    '2 + 998 * 1',
    '(2 + 3) * 200',
    '2 ** 3 ** 2 + 488',
    'true ? 1000 : 1',
    '0 || 1000',
    'null ?? 1000',
    '"10" * "100"',
    '[5, 1000][1]',
    '({ a: 1000 }).a',
  ],
  shell: ['NumberInt(1000)', 'NumberInt("1000")', 'Int32(1000)', '01750'],
  python: [
    '1000',
    '1_000',
    '0x3E8',
    '0O1750',
    '0b11_1110_1000',
    '2001 // 2',
    '10 ** 3',
    'int("1_000")',
    'int(1000.9)',
    '(1000)',
    '1000 if 1 < 2 else 1',
    '0 or 1000',
    '-(-10) ** 3',
    'True * 1000',
    '2 ** 70 // 2 ** 70 * 1000',
    '{"a": 1000}["a"]',
  ],
});
means(int(-1), { both: ['-7 % 3', '0xFFFFFFFF | 0'], python: ['-1 ** 2', '7 % -2', '-1 // 2', '~0'] });
means(int(2), { both: ['4 / 2'], python: ['-7 % 3'] });
means(int(-2147483648), { both: ['-2147483648'], python: ['-2147483648'] });
means(double('2.0'), {
  both: ['new Double(2)', 'new Double(2.0)', 'Double.fromString("2")'],
  shell: ['Double(2)'],
  python: ['2.0', '2.', '4 / 2', '.2e1', 'float(2)', 'float(" 2 ")', '-7.0 % 3', '5 // 2.0', '0.5 ** -1'],
});
means(double('0.30000000000000004'), { both: ['0.1 + .2'], python: ['0.1 + .2'] });
means(double('2147483648.0'), { both: ['2147483648', '2 ** 31', '1 << 31 >>> 0'], python: ['2147483648.0'] });
means(double('9007199254740992.0'), { both: ['9007199254740992', 'new Double(9007199254740993)'] });
means(double('-0.0'), { both: ['-0', '0 * -1'], python: ['-0.0', '0.0 * -1', '3.0 % -1'] });
means(double('Infinity'), {
  both: ['Infinity', '1 / 0', '1e999', 'Number.POSITIVE_INFINITY'],
  python: ['float("inf")', 'math.inf', '1e999'],
});
means(double('-Infinity'), { both: ['-Infinity'], python: ['float("-Infinity")', '-math.inf'] });
means(double('NaN'), { both: ['NaN'], python: ['float("nan")', 'math.nan'] });
means(long(5), {
  both: [
    '5n',
    '2n + 3n',
    '11n / 2n',
    'BigInt(5)',
    'new Long(5)',
    'new Long(5, 0)',
    'new Long("5")',
    'new Long(5n)',
    'Long.fromNumber(5)',
    'Long.fromInt(5)',
    'Long.fromBigInt(5n)',
    'Long.fromString("101", false, 2)',
    'Long.fromBits(5, 0)',
  ],
  shell: ['NumberLong(5)', 'NumberLong("5")', 'Long("5")', 'new NumberLong(5.9)'],
  javascript: ['new mongodb.Long(5)', 'BSON.Long.fromString("5")'],
  python: ['Int64(5)', 'Int64("5")', 'bson.Int64(5)', 'bson.int64.Int64(5)'],
});
means(long('9007199254740993'), {
  both: ['9007199254740993n', 'Long.fromString("9007199254740993")', 'new Long(1, 2097152)'],
  python: ['9007199254740993', '2 ** 53 + 1'],
});
means(long('-9223372036854775808'), { both: ['Long.MIN_VALUE', '-(2n ** 63n)'], python: ['-2 ** 63'] });
means(
  { $numberDecimal: '1.10' },
  {
    both: ['new Decimal128("1.10")', 'Decimal128.fromString("110e-2")'],
    shell: ['NumberDecimal("1.10")', 'Decimal128("1.10")'],
    python: [
      'Decimal128("1.10")',
      'Decimal128(Decimal("1.10"))',
      'bson.decimal128.Decimal128(decimal.Decimal("1.10"))',
    ],
  },
);
means({ $numberDecimal: '1.5' }, { shell: ['NumberDecimal(1.5)'] });

means('a"b\'c\\\n\té😀', {
  both: [
    r`"a\"b'c\\\n\té😀"`,
    r`'a"b\'c\\\x0a\u0009\u{e9}\ud83d\ude00'`,
    '`a"b\'c\\\\\n\té😀`',
    r`"a\"" + "b'c\\" + '\n\té\u{1F600}'`,
  ],
  python: [
    r`"a\"b'c\\\n\té😀"`,
    r`'a"b\'c\\\x0a\011\u00e9\U0001F600'`,
    '"""a"b\'c\\\\\n\té😀"""',
    r`("a\"" "b'c\\" u'\n\té😀')`,
  ],
});
means('a\\d', { both: [r`"a\\d"`, 'String.raw`a\\d`'], python: [r`r"a\d"`, r`R'''a\d'''`, r`rf"{'a'}\d"`] });
means('ab', {
  both: ['"a\\\nb"', '`${"a"}b`', '`${`${"a"}`}${"b"}`', '"AB".toLowerCase()'],
  python: ['"a\\\nb"', 'f"{\'a\'}b"', '"AB".lower()'],
});
means('d', { both: [r`"\d"`] });
means('n1.5true', { both: ['"n" + 1.5 + true', '`n${3 / 2}${1 < 2}`'] });
means('{3}', { python: ['f"{{{1 + 2}}}"', '"{" + str(3) + "}"'] });
means('aaa', { python: ['"a" * 3'] });
means('a\0b', { both: [r`"a\0b"`], python: [r`"a\0b"`] });
means(true, {
  both: ['true', '!0', '1 == "1"', '1 !== "1"', '"a" < "b"'],
  python: ['True', 'not 0', '1 == 1.0', 'not 1 == 2'],
});
means(null, { both: ['null', 'undefined'], python: ['None'] });

means(date('2019-02-12T11:31:14.828Z'), {
  both: [
    'new Date("2019-02-12T11:31:14.828Z")',
    'new Date("2019-02-12T13:01:14.8289+01:30")',
    'new Date(1549971074828)',
    'new Date(Date.UTC(2019, 1, 12, 11, 31, 14, 828))',
    'new Date(new Date("2019-02-13T11:31:14.828Z").getTime() - 864e5)',
    'new Date(new Date("2019-02-12T11:31:15.828Z") - 1000)',
    'new Date(Date.parse("Feb 12, 2019 11:31:14.828 UTC"))',
  ],
  shell: [
    'ISODate("2019-02-12T11:31:14.828Z")',
    'ISODate("2019-02-12 11:31:14.828")',
    'ISODate("20190212T113114.828")',
    'new ISODate("2019-02-12T06:31:14.828-0500")',
  ],
  python: [
    'datetime(2019, 2, 12, 11, 31, 14, 828000)',
    'datetime(2019, 2, 12, 11, 31, 14, 828999, timezone.utc)',
    'datetime(year=2019, month=2, day=12, hour=13, minute=31, second=14, microsecond=828000, tzinfo=timezone(timedelta(hours=2)))',
    'datetime(2019, 2, 12, 11, 31, 14, 828000, tzinfo=FixedOffset(timedelta(0), "UTC"))',
    'datetime(2019, 2, 12, 13, 31, 14, 828000, tzinfo=FixedOffset(120, "EET"))',
    'datetime.fromisoformat("2019-02-12T11:31:14.828Z")',
    'datetime.fromtimestamp(1549971074.828, tz=timezone.utc)',
    'datetime(2019, 2, 11, 23, 31, 14) + timedelta(days=0.5, milliseconds=828)',
    'datetime.strptime("12 Feb 2019 11:31:14.828", "%d %b %Y %H:%M:%S.%f")',
    'datetime(2020, 2, 12, 11, 31, 14, 828000).replace(year=2019, tzinfo=timezone.utc)',
    'DatetimeMS(1549971074828)',
  ],
});
means(date('2020-01-01T00:00:00Z'), {
  both: [
    'new Date("2020")',
    'new Date("2020-01-01")',
    'new Date(Date.UTC(2019, 12, 1))',
    'new Date("Tue, 31 Dec 2019 19:00:00 EST")',
    'new Date("12/31/2019 11:00 PM GMT-0100")',
  ],
  shell: ['ISODate("2020-01-01")'],
  python: [
    'datetime(2020, 1, 1)',
    'datetime(2019, 12, 25) + 7 * timedelta(1)',
    'datetime(2020, 1, 8) - timedelta(weeks=1)',
  ],
});
means(date('1969-12-31T23:59:59.999Z'), {
  both: ['new Date(-1)', 'new Date(-1.9)'],
  python: ['datetime(1969, 12, 31, 23, 59, 59, 999001)'],
});
means(date('0001-01-01T00:00:00Z'), {
  both: ['new Date("0001-01-01")'],
  python: ['datetime(1, 1, 1)', 'datetime.min'],
});
means(date('+010000-01-01T00:00:00Z'), { both: ['new Date("+010000-01-01T00:00:00Z")'] });

means(
  { $oid: OID },
  {
    both: [
      `new ObjectId("${OID}")`,
      `new ObjectId('${OID.toUpperCase()}')`,
      `ObjectId.createFromHexString("${OID}")`,
      'ObjectId.createFromBase64("WrkBwp7mX1yFUMW5")',
    ],
    shell: [`ObjectId("${OID}")`],
    python: [
      `ObjectId("${OID}")`,
      `bson.objectid.ObjectId(oid="${OID}")`,
      `ObjectId(bytes.fromhex("${OID}"))`,
    ],
  },
);
means(
  { $oid: '5e0be1000000000000000000' },
  { both: ['ObjectId.createFromTime(1577836800)'], python: ['ObjectId.from_datetime(datetime(2020, 1, 1))'] },
);
means(binary('YWJj'), {
  both: [
    'Buffer.from("abc")',
    'Buffer.from("616263", "hex")',
    'Buffer.from([97, 98, 99])',
    'new Binary(Buffer.from("YWJj", "base64"))',
    'Binary.createFromBase64("YWJj")',
  ],
  shell: ['BinData(0, "YWJj")', 'HexData(0, "616263")'],
  javascript: ['new Uint8Array([97, 98, 99])'],
  python: [
    'b"abc"',
    r`b'\x61\142' b"c"`,
    '"abc".encode("utf-8")',
    'bytes([97, 98, 99])',
    'Binary(b"abc")',
    'base64.b64decode("YWJj")',
  ],
});
means(binary('YWJj', '80'), {
  both: ['Binary.createFromHexString("616263", Binary.SUBTYPE_USER_DEFINED)'],
  python: ['Binary(b"abc", subtype=0x80)'],
});
means(binary('YWJj', '02'), { shell: ['BinData(2, "YWJj")'], python: ['Binary(b"abc", 2)'] });
means(binary('ABEiM0RVZneImaq7zN3u/w==', '05'), { shell: ['MD5("00112233445566778899aabbccddeeff")'] });
means(UUID_BINARY, {
  both: [`new UUID("${UUID}")`],
  shell: [`UUID("${UUID.replaceAll('-', '')}")`],
  python: [
    `Binary.from_uuid(UUID("${UUID}"))`,
    `Binary.from_uuid(uuid.UUID("{${UUID}}"), UuidRepresentation.STANDARD)`,
  ],
});
means(binary('d2ZVRDMiEQD/7t3Mu6qZiA==', '03'), {
  shell: [`LegacyJavaUUID("${UUID}")`],
  python: [`Binary.from_uuid(UUID("${UUID}"), UuidRepresentation.JAVA_LEGACY)`],
});
means(binary('MyIRAFVEd2aImaq7zN3u/w==', '03'), {
  shell: [`LegacyCSharpUUID("${UUID}")`],
  python: [`Binary.from_uuid(UUID("${UUID}"), UuidRepresentation.CSHARP_LEGACY)`],
});
means(binary('ABEiM0RVZneImaq7zN3u/w==', '03'), { shell: [`LegacyPythonUUID("${UUID}")`] });
means(binary('AwAB/w==', '09'), {
  javascript: ['Binary.fromInt8Array(new Int8Array([1, -1]))'],
  python: ['Binary.from_vector([1, -1], BinaryVectorDtype.INT8)'],
});
means(binary('JwAAAMA/', '09'), {
  javascript: ['Binary.fromFloat32Array(new Float32Array([1.5]))'],
  python: ['Binary.from_vector([1.5], BinaryVectorDtype.FLOAT32)'],
});

means(regex('^\\d+"', 'im'), {
  both: [
    r`/^\d+"/mi`,
    r`new RegExp('^\\d+"', "im")`,
    r`new RegExp(/^\d+"/, "im")`,
    r`new BSONRegExp('^\\d+"', "mi")`,
  ],
  python: [
    r`Regex(r'^\d+"', "mi")`,
    r`Regex(r'^\d+"', re.I | re.MULTILINE)`,
    r`re.compile(r'^\d+"', re.A | re.I | re.M)`,
  ],
});
means(regex('a\\/b'), { both: [r`/a\/b/`, 'new RegExp("a/b")'] });
means(regex('[/]'), { both: ['/[/]/'] });
means(regex('(?i)a\\.', 'iu'), { python: ['re.compile("(?i)" + re.escape("a."), re.U)'] });
means(
  { $timestamp: { t: 4294967295, i: 2 } },
  {
    both: [
      'new Timestamp({ t: 4294967295, i: 2 })',
      'Timestamp.fromBits(2, 4294967295)',
      'new Timestamp(Long.fromBits(2, -1, true))',
    ],
    shell: ['Timestamp(4294967295, 2)', 'Timestamp({ t: 4294967295, i: 2 })'],
    python: ['Timestamp(4294967295, 2)', 'Timestamp(time=2 ** 32 - 1, inc=2)'],
  },
);
means({ $code: 'x + 1' }, { both: ['new Code("x + 1")'], python: ['Code("x + 1")'] });
means(
  { $code: 'x', $scope: { x: int(1) } },
  { both: ['new Code("x", { x: 1 })'], python: ['Code("x", {"x": 1})', 'Code("x", x=1)'] },
);
means(
  { $code: 'function (a) { return /}/.test(`${a}}`); }' },
  { javascript: ['new Code(function (a) { return /}/.test(`${a}}`); })'] },
);
means({ $code: 'function () { return this.a > 1; }' }, { shell: ['(function () { return this.a > 1; })'] });
means(
  { $minKey: 1 },
  {
    both: ['new MinKey()', 'new MinKey'],
    shell: ['MinKey', 'MinKey()'],
    python: ['MinKey()', 'bson.min_key.MinKey()'],
  },
);
means({ $maxKey: 1 }, { both: ['new MaxKey()'], shell: ['MaxKey'], python: ['MaxKey()'] });
means({ $symbol: 'a' }, { both: ['new BSONSymbol("a")'] });
means(
  { $ref: 'b', $id: int(1), $db: 'a' },
  {
    both: ['new DBRef("b", 1, "a")', 'new DBRef("a.b", 1)'],
    python: ['DBRef("b", 1, "a")', 'DBRef("b", 1, database="a")'],
  },
);

means(
  { a: int(1), 'b.c': [int(2), {}], new: [] },
  {
    both: [
      '({ a: 1, "b.c": [2, {}], new: [] })',
      "({ 'a': 1, /* b */ [`b.${'c'}`]: [2, {},], // c\n new: [], })",
      '({ ...{ a: 1 }, "b.c": [...[2], {}], new: [] })',
      'new Map([["a", 1], ["b.c", [2, new Map()]], ["new", []]])',
      'Object.assign({}, { a: 1 }, Object.fromEntries([["b.c", [2, {}]], ["new", []]]))',
    ],
    python: [
      '{"a": 1, "b.c": [2, {}], "new": []}',
      "{'a': 1,  # b\n 'b' + '.c': (2, {},), 'new': (), }",
      '{**{"a": 1}, "b.c": [*[2], dict()], "new": list()}',
      'SON([("a", 1), ("b.c", [2] + [{}]), ("new", [])])',
      'dict({"a": 1, "b.c": [2, {}]}, new=[])',
      'OrderedDict(a=1) | {"b.c": [2, {}], "new": []}',
    ],
  },
);
means([int(1)], { python: ['(1,)'] });
means({ 16: int(1), 1.5: int(2) }, { both: ['({ 0x10: 1, 1.50: 2 })'] });
