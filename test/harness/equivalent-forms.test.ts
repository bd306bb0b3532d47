import { clauses } from '../drivers/harness/equivalent-forms';

const REGEX = { $regularExpression: { pattern: 'x', options: '' } };
const both = (first, second) => ({ $and: [{ a: first }, { a: second }] });

test.each([
  [{ a: 1, b: 2 }, { $and: [{ a: 1 }, { b: 2 }] }],
  [{ a: { $gt: 1, $lt: 2 } }, both({ $gt: 1 }, { $lt: 2 })],
  [{ a: { $eq: 1 } }, { a: 1 }],
  [{ a: { $elemMatch: { b: 1, c: 2 } } }, { a: { $elemMatch: { $and: [{ b: 1 }, { c: 2 }] } } }],
])('%j may be rendered as %j', (written, rendered) => expect(clauses(rendered)).toEqual(clauses(written)));

test.each([
  [{ a: { b: 1, c: 2 } }, { a: { $and: [{ b: 1 }, { c: 2 }] } }],
  [{ a: { b: 1, c: 2 } }, { $and: [{ 'a.b': 1 }, { 'a.c': 2 }] }],
  [{ a: { $eq: { $gt: 1 } } }, { a: { $gt: 1 } }],
  [{ a: { $eq: REGEX } }, { a: REGEX }],
  [{ a: 1, b: 2 }, { $and: [{ b: 2 }, { a: 1 }] }],
  [{ a: 1, b: 2 }, { $or: [{ a: 1 }, { b: 2 }] }],
  [{}, { $and: [] }],
  [{}, { a: {} }],
  [{ a: { b: 1, $gt: 2 } }, both({ b: 1 }, { $gt: 2 })],
  [{ a: { $ref: 'c', $id: 1 } }, both({ $ref: 'c' }, { $id: 1 })],
  [{ a: { $code: 'x', $scope: {} } }, both({ $code: 'x' }, { $scope: {} })],
  [{ a: { $regex: 'x', $options: 'i' } }, both({ $regex: 'x' }, { $options: 'i' })],
  [{ a: { $geoNear: [0, 0], $maxDistance: 1 } }, both({ $geoNear: [0, 0] }, { $maxDistance: 1 })],
  [{ a: { $not: { $gt: 1, $lt: 2 } } }, both({ $not: { $gt: 1 } }, { $not: { $lt: 2 } })],
  [{ a: { $elemMatch: { b: 1, c: 2 } } }, both({ $elemMatch: { b: 1 } }, { $elemMatch: { c: 2 } })],
])('%j may not be rendered as %j', (written, rendered) =>
  expect(clauses(rendered)).not.toEqual(clauses(written)),
);
