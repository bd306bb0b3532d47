// The standard library's UUID and Decimal, which the bson classes take.
import { bytes, either, optional, text, whole } from '../../evaluator/params';
import { namespace, signature } from '../../evaluator/signatures';
import type { Symbols, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { toHex } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { Value } from '../../ir/values';
import * as bson from '../../values/bson-types';

const uuidTerm = (value: Value, { start, end }: Span): Term => ({ kind: 'uuid', value, start, end });

const UUID = signature(
  [optional(text('hex')), optional(bytes('bytes')), optional(bytes('bytes_le')), optional(whole('int'))],
  ([hex, data, swapped, whole], site) => {
    const digits =
      hex ?? (data && toHex(data)) ?? (swapped && toHex(swapped)) ?? whole?.toString(16).padStart(32, '0');
    const written = bson.uuidBytes(
      digits ?? refuse('invalid-argument', 'UUID needs its hex digits; for a new one write uuid4()', site),
      site,
    );
    return uuidTerm(
      build.binary(4, swapped ? bson.legacyUuid(written, 'csharp', site).bytes : written, site),
      site,
    );
  },
);

const UUID_MODULE: Symbols = {
  UUID,
  uuid4: signature([], (_, site) => uuidTerm(build.bare('newUuid', site), site)),
};

/** A Decimal is not BSON, so it stays a term that only Decimal128 takes. */
const DECIMAL = signature([either(text('value'), whole('value'))], ([digits], { start, end }) => ({
  kind: 'decimal',
  digits: String(digits),
  start,
  end,
}));

export const STANDARD_TYPES: Symbols = {
  ...UUID_MODULE,
  uuid: namespace(UUID_MODULE),
  Decimal: DECIMAL,
  decimal: namespace({ Decimal: DECIMAL }),
};
