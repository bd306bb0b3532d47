import { Long, ObjectId } from 'mongodb';

const id = (digit: number) => new ObjectId(`5ab901c29ee65f5c8550c5b${digit}`);

const VALUES = [
  ...[null, 0, '', [], {}, false],
  ...[true, 1, '1', 0.5, 'text', [0], { a: 1 }, new Date(0), id(1), Long.fromString('9007199254740993')],
];

/** No double is whole and no int64 is small, as JavaScript would give those another type by merely copying them. */
export const STARTING_DATA = {
  users: [
    {
      _id: 1,
      name: 'Ada',
      email: ' Ada@Example.COM ',
      age: 36,
      status: 'active',
      tags: ['admin', 'ops'],
      address: { city: 'Oslo', zip: '0150' },
      score: 1.5,
      visits: 2147483647,
      joined: new Date('2024-01-31T09:05:00Z'),
      team: id(1),
    },
    {
      _id: 2,
      name: 'Bob',
      email: null,
      age: 0,
      status: '',
      tags: [],
      address: {},
      score: 0.25,
      visits: 3,
      joined: new Date('2020-02-29T23:59:59.123Z'),
      team: id(2),
    },
    {
      _id: 3,
      name: 'Cy',
      age: 17,
      tags: ['ops'],
      score: -2.5,
      visits: -7,
      joined: new Date('1999-12-31T00:00:00Z'),
      team: id(1),
    },
    {
      _id: 4,
      name: 'Dée 😀',
      email: 'dee@example.org',
      age: 52,
      status: null,
      tags: ['dev'],
      address: null,
      score: 2.5,
      visits: 0,
      joined: new Date('2024-06-01T12:00:00.500Z'),
      team: id(3),
    },
    {
      _id: 5,
      name: 'Eve',
      email: '',
      age: 18,
      address: { city: '' },
      tags: ['dev', 'ops', 'dev'],
      score: 99.99,
      visits: 10,
      joined: new Date('2023-03-03T03:03:03Z'),
      team: id(2),
    },
  ],
  accounts: [
    { _id: 'a', owner: 1, balance: 100 },
    { _id: 'b', owner: 2, balance: 20 },
    { _id: 'c', owner: 9, balance: 0 },
  ],
  things: [{ _id: 0 }, ...VALUES.map((value, index) => ({ _id: index + 1, value }))],
  imports: [
    {
      _id: 1,
      count: '42',
      price: '19.90',
      day: '2024-02-29',
      team: id(1).toHexString(),
      path: 'a,b,,c',
      pattern: '^a',
    },
    {
      _id: 2,
      count: '-7',
      price: '3',
      day: '2024-01-31T09:05:00.250+02:00',
      team: id(3).toHexString(),
      path: '',
      pattern: 'E$',
    },
  ],
  log: [],
};
