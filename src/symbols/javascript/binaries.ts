import { bytes, either, items, numeric, optional, text, whole } from '../../evaluator/params';
import { literal, signature } from '../../evaluator/signatures';
import type { Builtin, Site, Symbols } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { fromLatin1, toUtf8 } from '../../ir/bytes';
import { excerpt, refuse } from '../../ir/diagnostics';
import { mapValues } from '../../ir/tables';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';
import { vector } from '../vectors';

const subtype = optional(whole('subtype'));

function encode(written: string, encoding: string, site: Site): Uint8Array {
  switch (encoding.toLowerCase()) {
    case 'utf8':
    case 'utf-8':
      return toUtf8(written);
    case 'hex':
      return bson.hexBytes(written, site);
    case 'base64':
    case 'base64url':
      return bson.base64Bytes(written.replaceAll('-', '+').replaceAll('_', '/'), site);
    case 'latin1':
    case 'binary':
    case 'ascii':
      return fromLatin1(written);
    default:
      return refuse(
        'invalid-argument',
        `the encoding ${excerpt(encoding)} cannot be translated; use utf8, hex or base64`,
        site,
      );
  }
}

const ZEROS_OR_BYTES = signature(
  [optional(either(whole('length'), bytes('bytes')))],
  ([content = 0n], site) => {
    if (typeof content !== 'bigint') return build.binary(0, content, site);
    site.evaluation.expansion.grow(content < 0n ? Infinity : Number(content), site);
    return build.binary(0, new Uint8Array(Number(content)), site);
  },
);
const FROM = signature(
  [either(text('data'), bytes('data')), optional(text('encoding'))],
  ([data, encoding = 'utf8'], site) =>
    build.binary(0, typeof data === 'string' ? encode(data, encoding, site) : data, site),
);

/** These matter only as the argument of a vector's constructor, which checks the elements. */
const TYPED_ARRAY = signature([items('elements')], ([elements], site) => build.array(elements, site));

export const LANGUAGE_BINARIES: Symbols = {
  Buffer: { ...FROM, members: { from: FROM, alloc: ZEROS_OR_BYTES } },
  Uint8Array: { ...ZEROS_OR_BYTES, members: { from: ZEROS_OR_BYTES } },
  Int8Array: { ...TYPED_ARRAY, members: { from: TYPED_ARRAY } },
  Float32Array: { ...TYPED_ARRAY, members: { from: TYPED_ARRAY } },
};

const decoded = (decode: typeof bson.hexBytes): Builtin =>
  signature([text('data'), subtype], ([data, type = 0n], site) =>
    bson.binary(type, decode(data, site), site),
  );
const SUBTYPES = {
  DEFAULT: 0,
  FUNCTION: 1,
  BYTE_ARRAY: 2,
  UUID_OLD: 3,
  UUID: 4,
  MD5: 5,
  ENCRYPTED: 6,
  COLUMN: 7,
  SENSITIVE: 8,
  VECTOR: 9,
  USER_DEFINED: 128,
};

export const BINARY = signature(
  [optional(bytes('bytes')), subtype],
  ([data = new Uint8Array(), type = 0n], site) => bson.binary(type, data, site),
  {
    createFromBase64: decoded(bson.base64Bytes),
    createFromHexString: decoded(bson.hexBytes),
    fromInt8Array: signature([items('elements')], ([elements], site) => vector('int8', elements, 0, site)),
    fromFloat32Array: signature([items('elements')], ([elements], site) =>
      vector('float32', elements, 0, site),
    ),
    fromPackedBits: signature([bytes('bytes'), optional(numeric('padding'))], ([data, padding = 0], site) =>
      vector(
        'packedBit',
        Array.from(data, (byte) => build.int32(byte, site)),
        padding,
        site,
      ),
    ),
    ...Object.fromEntries(
      Object.entries(SUBTYPES).map(([name, value]) => [`SUBTYPE_${name}`, literal(value)]),
    ),
  },
);

function uuid(data: string | Uint8Array | undefined, site: Site): Value {
  if (data === undefined) return build.bare('newUuid', site);
  if (typeof data !== 'string' && data.length !== 16)
    refuse('invalid-argument', `a UUID has 16 bytes, and this has ${data.length}`, site);
  return build.binary(4, typeof data === 'string' ? bson.uuidBytes(data, site) : data, site);
}

const FROM_TEXT_OR_BYTES = signature([optional(either(text('digits'), bytes('digits')))], ([data], site) =>
  uuid(data, site),
);

export const UUID: Builtin = {
  ...FROM_TEXT_OR_BYTES,
  members: {
    createFromHexString: FROM_TEXT_OR_BYTES,
    createFromBase64: signature([text('data')], ([data], site) => uuid(bson.base64Bytes(data, site), site)),
  },
};

/** mongosh's names, then those that Robo 3T and Studio 3T print. LUUID has the bytes as they are stored. */
const LEGACY_UUIDS = {
  LegacyJavaUUID: 'java',
  LegacyCSharpUUID: 'csharp',
  LegacyPythonUUID: 'python',
  JUUID: 'java',
  CSUUID: 'csharp',
  NUUID: 'csharp',
  PYUUID: 'python',
  LUUID: 'python',
} as const;

export const SHELL_BINARIES: Symbols = {
  ...mapValues({ BinData: bson.base64Bytes, HexData: bson.hexBytes }, (decode) =>
    signature([whole('subtype'), text('data')], ([type, data], site) =>
      bson.binary(type, decode(data, site), site),
    ),
  ),
  MD5: signature([text('digits')], ([digits], site) => build.binary(5, bson.hexBytes(digits, site), site)),
  ...mapValues(LEGACY_UUIDS, (driver) =>
    signature([text('digits')], ([digits], site) =>
      bson.legacyUuid(bson.uuidBytes(digits, site), driver, site),
    ),
  ),
};
