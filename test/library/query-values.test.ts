import { Double, Int32, Long, ObjectId, serialize } from 'bson';
import { parse, toBSON } from '../../src';

const read = (text, from = 'python') => toBSON(parse(text, { from }));

test('toBSON gives objects that serialize to the types that were written', () => {
  const hex = '5ab901c29ee65f5c8550c5b9';
  const value = read(
    `{"a": 1, "b": 1.0, "c": [Int64(2), None], "d": ObjectId("${hex}"), "e": datetime(1970, 1, 2)}`,
  );
  const expected = {
    a: new Int32(1),
    b: new Double(1),
    c: [Long.fromInt(2), null],
    d: new ObjectId(hex),
    e: new Date(86_400_000),
  };
  expect(serialize(value)).toEqual(serialize(expected));
});

test('toBSON gives a Map where an object would reorder the keys', () => {
  expect([...read('{"b": 1, "2": 1}').keys()]).toEqual(['b', '2']);
});

test('toBSON looks through declarations', () => {
  expect(read('least = {"$gt": "a"}\nquery = {"name": least}')).toEqual({ name: { $gt: 'a' } });
});

test('toBSON makes a new id at each call', () => {
  const parsed = parse('ObjectId()', { from: 'shell' });
  expect(toBSON(parsed).equals(toBSON(parsed))).toBe(false);
});

test.each([
  ['{"a":\n  user}', 'free-variable', 2, 3],
  ['db.orders.find({})', 'unsupported-operation', 1, 1],
  ['{"a": 1}\n{"a": 2}', 'invalid-value', 2, 1],
])('toBSON refuses %j', (text, code, line, column) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ name: 'TranspileError', code, line, column }));
});
