// JSON in a string means what the runtime's own reader makes of it, which is not always what `--from ejson` does.
import { binary, date, double, int, long, OID, regex, UUID, UUID_BINARY } from './spellings';

type Reader = 'JSON.parse' | 'EJSON.parse' | 'strict' | 'json.loads' | 'json_util.loads';

export const jsonStrings: { from: string; text: string; meaning: unknown }[] = [];

function gives(json: string, meanings: Partial<Record<Reader, unknown>>) {
  const quoted = JSON.stringify(json);
  for (const [reader, meaning] of Object.entries(meanings)) {
    const text = reader === 'strict' ? `EJSON.parse(${quoted}, { relaxed: false })` : `${reader}(${quoted})`;
    for (const from of reader.endsWith('loads') ? ['python'] : ['shell', 'javascript'])
      jsonStrings.push({ from, text, meaning });
  }
}

const alike = (json: string, meaning) =>
  gives(json, { 'EJSON.parse': meaning, strict: meaning, 'json_util.loads': meaning });

const AS_DOUBLES = [int(1), double('2147483648.0'), double('-0.0'), double('1.5'), null, true, 'é'];
const AS_WRITTEN = [double('1.0'), long(2147483648), int(0), double('1.5'), null, true, 'é'];
gives('[1.0, 2147483648, -0, 1.5, null, true, "\\u00e9"]', {
  'JSON.parse': AS_DOUBLES,
  'EJSON.parse': AS_DOUBLES,
  strict: AS_DOUBLES.with(1, long(2147483648)),
  'json.loads': AS_WRITTEN,
  'json_util.loads': AS_WRITTEN,
});
gives('{"a": 1, "b": 2, "a": 3}', {
  'JSON.parse': { a: int(3), b: int(2) },
  'json.loads': { a: int(3), b: int(2) },
});
gives('[{"$numberLong": "5"}, {"$numberDouble": "1.0"}, {"$numberInt": "2"}]', {
  'EJSON.parse': [int(5), int(1), int(2)],
  strict: [long(5), double('1.0'), int(2)],
  'json_util.loads': [long(5), double('1.0'), int(2)],
});
gives('{"$numberLong": "9007199254740993"}', {
  'EJSON.parse': double('9007199254740992.0'),
  strict: long('9007199254740993'),
  'json_util.loads': long('9007199254740993'),
});
gives('9007199254740993', {
  'JSON.parse': double('9007199254740992.0'),
  'json.loads': long('9007199254740993'),
});
gives('{"$date": 5}', {
  'EJSON.parse': date('1970-01-01T00:00:00.005Z'),
  'json_util.loads': date('1970-01-01T00:00:00.005Z'),
});
gives('{"$date": "2024-01-05T10:00:00"}', { 'json_util.loads': date('2024-01-05T10:00Z') });
gives('{"$symbol": "a"}', { 'EJSON.parse': { $symbol: 'a' }, 'json_util.loads': 'a' });
gives('{"$binary": "YQ==", "$type": "80"}', { 'json_util.loads': binary('YQ==', '80') });
alike(`{"$oid": "${OID}"}`, { $oid: OID });
alike('{"$date": "2024-01-05T10:00:00.125+02:00"}', date('2024-01-05T08:00:00.125Z'));
alike('{"$date": {"$numberLong": "1704448800000"}}', date('2024-01-05T10:00Z'));
alike('{"$regex": "^a", "$options": "mi"}', regex('^a', 'im'));
alike('{"$undefined": true}', null);
alike(`{"$uuid": "${UUID}"}`, UUID_BINARY);
alike('{"$numberDecimal": "1.10"}', { $numberDecimal: '1.10' });
alike('{"$timestamp": {"t": 4000000000, "i": 1}}', { $timestamp: { t: 4000000000, i: 1 } });
alike('{"x": "y", "$id": "k", "$ref": "a"}', { $ref: 'a', $id: 'k', x: 'y' });
