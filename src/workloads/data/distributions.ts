import { Binary, Double, Long } from 'bson';
import { reference } from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { INT32_MAX, INT32_MIN } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { Arguments } from './distribution-arguments';
import { arrayType, DISTRIBUTED, documentOf, ELEMENT_BYTES, seededObjectId } from './template';
import type { Drawing, Template } from './template';
import { scatter, YCSB_CONSTANT, zipfianRank } from './zipfian';

const MAX_FIELDS = 100_000;
const MAX_VALUE_BYTES = 64 * 1024 * 1024;

const int32 = (draw: (drawing: Drawing) => number, max?: number): Template => ({
  type: 'int32',
  bytes: 4,
  max,
  draw,
});

function sequence(args: Arguments): Template {
  args.atMost(1);
  const name = args.collection();
  const advance = <K>(counters: Map<K, number>, key: K): number => {
    const count = counters.get(key) ?? 0;
    counters.set(key, count + 1);
    return count;
  };
  if (name !== undefined) {
    return int32(({ filling, sequences, counts }) =>
      filling === name ? advance(sequences, args) : advance(counts, name),
    );
  }
  const start = args.values.length ? args.integer(0, INT32_MIN, 2 ** 30) : 0;
  return int32(({ sequences }) => start + advance(sequences, args));
}

function uniform(args: Arguments): Template {
  const [{ min, max, size }, next] = args.range(INT32_MIN, INT32_MAX);
  args.atMost(next);
  return int32((drawing) => min + drawing.random.integer(0, size(drawing) - 1), max);
}

const skewed =
  (place: (rank: number, size: number) => number) =>
  (args: Arguments): Template => {
    const [range, next] = args.range(INT32_MIN, INT32_MAX);
    args.atMost(next + 1);
    const constant = args.values.length > next ? args.number(next, 0, 10) : YCSB_CONSTANT;
    return int32((drawing) => {
      const size = range.size(drawing);
      return range.min + place(zipfianRank(drawing.random, size, constant), size);
    }, range.max);
  };

function long(args: Arguments): Template {
  args.atMost(2);
  const min = args.integer(0, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const max = args.integer(1, min, Number.MAX_SAFE_INTEGER);
  return { type: 'int64', bytes: 8, draw: ({ random }) => Long.fromNumber(random.integer(min, max)) };
}

function double(args: Arguments): Template {
  args.atMost(2);
  const min = args.number(0);
  const max = args.number(1, min);
  return {
    type: 'double',
    bytes: 8,
    draw: ({ random }) => new Double(min + random.fraction() * (max - min)),
  };
}

function date(args: Arguments): Template {
  args.atMost(2);
  const [from, to] = [args.milliseconds(0), args.milliseconds(1)];
  if (to <= from) args.refuse('a later date', 1);
  return { type: 'date', bytes: 8, draw: ({ random }) => new Date(random.integer(from, to - 1)) };
}

function choice(choices: readonly { template: Template; weight: number }[]): Template {
  const templates = choices.map(({ template }) => template);
  const { type } = templates[0]!;
  const greatest = templates.reduce((most, { max = NaN }) => Math.max(most, max), -Infinity);
  return {
    type: templates.every((template) => template.type === type) ? type : 'any',
    bytes: templates.reduce((most, { bytes }) => Math.max(most, bytes), 0),
    max: Number.isNaN(greatest) ? undefined : greatest,
    draw: (drawing) => drawing.random.weighted(choices).template.draw(drawing),
  };
}

function weighted(args: Arguments): Template {
  return choice(
    args.templates(0).map((_, index) => {
      const pair = args.inside(index);
      pair.atMost(2);
      return { template: pair.templates(0)[0]!, weight: pair.number(1, 0) };
    }),
  );
}

function string(args: Arguments): Template {
  args.atMost(1);
  const length = args.length(0);
  return {
    type: 'string',
    bytes: length.max + 5,
    draw: (drawing) => drawing.random.letters(length.draw(drawing)),
  };
}

function bytes(args: Arguments): Template {
  args.atMost(1);
  const length = args.length(0);
  return {
    type: 'binary',
    bytes: length.max + 5,
    draw: (drawing) => new Binary(drawing.random.bytes(length.draw(drawing))),
  };
}

function concat(args: Arguments): Template {
  const parts = args.templates(0);
  parts.forEach(({ type }, index) => {
    if (!['string', 'int32', 'int64'].includes(type)) args.refuse('text or a whole number', index);
  });
  return {
    type: 'string',
    bytes: parts.reduce((sum, part) => sum + (part.type === 'string' ? part.bytes : 20), 0),
    draw: (drawing) => parts.map((part) => String(part.draw(drawing))).join(''),
  };
}

function array(args: Arguments): Template {
  args.atMost(2);
  const length = args.length(0);
  const element = args.templates(1)[0]!;
  return {
    type: arrayType([element]),
    bytes: length.max * (ELEMENT_BYTES + element.bytes) + 5,
    draw: (drawing) => Array.from({ length: length.draw(drawing) }, () => element.draw(drawing)),
  };
}

function fields(args: Arguments): Template {
  const length = args.integer(0, 0, MAX_FIELDS);
  const values = args.templates(1);
  return documentOf(Array.from({ length }, (_, index) => [`field${index}`, values[index % values.length]!]));
}

function objectId(args: Arguments): Template {
  args.atMost(0);
  return seededObjectId;
}

const DISTRIBUTIONS: Record<string, [usage: string, make: (args: Arguments) => Template]> = {
  sequence: ['sequence(), sequence(100) or sequence("orders")', sequence],
  int: ['int(1, 100) or int("orders")', uniform],
  zipfian: ['zipfian(1, 100) or zipfian("orders", 0.99)', skewed(scatter)],
  latest: ['latest(1, 100) or latest("orders", 0.99)', skewed((rank, size) => size - 1 - rank)],
  long: ['long(1, 100)', long],
  double: ['double(0, 9.5)', double],
  date: ['date("2024-01-01", "2025-01-01")', date],
  pick: [
    'pick("new", "paid")',
    (args) => choice(args.templates(0).map((template) => ({ template, weight: 1 }))),
  ],
  weighted: ['weighted(["new", 9], ["paid", 1])', weighted],
  string: ['string(100) or string(int(5, 20))', string],
  bytes: ['bytes(100)', bytes],
  concat: ['concat("user", sequence())', concat],
  objectId: ['objectId()', objectId],
  array: ['array(3, int(1, 100))', array],
  fields: ['fields(10, string(100))', fields],
};

export type Functions = Record<string, (args: Value[], at: Span) => Value>;

/** The distributions as the shell reader calls them, given each collection's count. */
export function distributions(counts: ReadonlyMap<string, number>): Functions {
  return Object.fromEntries(
    Object.entries(DISTRIBUTIONS).map(([name, [usage, make]]) => [
      name,
      (values: Value[], at: Span): Value => {
        const template = make(new Arguments(values, at, usage, counts));
        if (template.bytes > MAX_VALUE_BYTES)
          refuse('limit-exceeded', 'this can pass the limit of 64 MiB', at);
        const variable: Variable = { name: `${name}Value`, type: 'any', origin: 'free' };
        DISTRIBUTED.set(variable, template);
        return reference(variable, at);
      },
    ]),
  );
}
