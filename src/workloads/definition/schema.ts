import { z } from 'zod';
import { READ_LEVELS, READ_MODES } from '../../ir/calls';
import { BUILT_INS } from './built-ins';

const WORKLOAD_FORMAT_VERSION = 1;
export const TOPOLOGIES = ['standalone', 'replica-set', 'sharded'] as const;
export const MAX_THREADS = 1024;
export const MAX_COUNT = 1_000_000_000;

export type Topology = (typeof TOPOLOGIES)[number];

const IN_QUOTES = 'expected shell syntax as text: put it in quotes, or after |';
const shell = z.string({ error: ({ input }) => (input === undefined ? undefined : IN_QUOTES) }).min(1);
const count = z.int().min(0).max(MAX_COUNT);
const threads = z.int().min(1).max(MAX_THREADS);
const identifier = z.string().regex(/^[A-Za-z]\w{0,63}$/, 'a name is a letter, then letters, digits or _');
const collectionName = z
  .string()
  .regex(/^(?!system\.)[^$\0.][^$\0]{0,199}$/, 'a collection cannot have this name');

const formatVersion = z.literal(WORKLOAD_FORMAT_VERSION, {
  error: ({ input }) =>
    typeof input === 'number' && input > WORKLOAD_FORMAT_VERSION
      ? `this release reads up to ${WORKLOAD_FORMAT_VERSION}; upgrade bson-transpile`
      : `expected the number ${WORKLOAD_FORMAT_VERSION}`,
});

/** Shows the form of a part that is not a map, where zod would speak of objects and records. */
const asIn = (example: string) => ({
  error: ({ code }: z.core.$ZodRawIssue) =>
    code === 'invalid_type' ? `expected a map, as in ${example}` : undefined,
});

const concerns = {
  readConcern: z.enum(READ_LEVELS).optional().describe('For each read that sets none.'),
  writeConcern: z
    .strictObject(
      {
        w: z
          .union([z.int().min(1), z.string()], 'w is a number from 1, or a name such as majority')
          .optional(),
        j: z.boolean().optional(),
        wtimeout: z.int().min(0).optional(),
      },
      asIn('{ w: majority }'),
    )
    .optional()
    .describe('For each write that sets none.'),
  readPreference: z.enum(READ_MODES).optional().describe('For each read that sets none.'),
  session: z.boolean().optional().describe("Pass each call its thread's causally consistent session."),
};

const collection = z.strictObject(
  {
    count: count.default(0).describe('How many documents to load. --scale multiplies it.'),
    document: shell.optional().describe('The template of each document, in shell syntax with distributions.'),
    shardKey: shell.optional().describe('Shards the collection by this key on a sharded cluster.'),
  },
  asIn(`{ count: 100, document: '{ _id: sequence() }' }, or {} for an empty collection`),
);

const operation = z.strictObject(
  {
    weight: z.number().positive().default(1).describe("This operation's share of the mix."),
    parameters: z
      .record(identifier, z.union([shell, z.number(), z.boolean()], IN_QUOTES), asIn(`{ id: 'int(1, 100)' }`))
      .default({})
      .describe('Templates, drawn afresh for each call.'),
    run: shell.optional().describe('Statements in shell syntax, timed together.'),
    builtin: z.enum(Object.keys(BUILT_INS)).optional().describe('A built-in of the harness, instead of run.'),
    ...concerns,
  },
  asIn(`{ run: 'db.orders.findOne()' }`),
);

export const definitionSchema = z
  .strictObject({
    formatVersion,
    name: z.string().regex(/^[A-Za-z0-9][\w.-]{0,99}$/, 'a name has only letters, digits, ".", "_" and "-"'),
    description: z.string().nullish(),
    seed: z.int().default(1).describe('The same seed gives the same data and the same calls.'),
    topology: z.enum(TOPOLOGIES).default('standalone').describe('The least deployment that this needs.'),
    collections: z.record(collectionName, collection, asIn('{ orders: {} }')).default({}),
    setup: z
      .union([shell, z.array(shell)], IN_QUOTES)
      .default([])
      .describe('Statements that run once the data is loaded, untimed.'),
    operations: z
      .record(identifier, operation, asIn(`{ read: { run: 'db.orders.findOne()' } }`))
      .refine((operations) => Object.keys(operations).length > 0, 'there must be at least one operation'),
    iterations: count.min(1).default(1000).describe('Timed operations in a trial, over all threads.'),
    warmup: count.optional().describe('Untimed operations before them. A tenth as many by default.'),
    threads: z
      .union(
        [threads, z.array(threads).min(1)],
        `expected a number from 1 to ${MAX_THREADS}, or a list such as [1, 4]`,
      )
      .default([1])
      .describe('The thread levels to measure.'),
    documentBytes: count.min(1).optional().describe("A document's size, for a score in MB/s."),
    ...concerns,
  })
  .meta({ title: 'bson-transpile workload' });

export const SETTING_NAMES = [definitionSchema, collection, operation].flatMap(({ shape }) =>
  Object.keys(shape),
);

export type Definition = z.output<typeof definitionSchema>;
export type OperationDefinition = z.output<typeof operation>;
export type CallSettings = Pick<Definition, keyof typeof concerns>;

/** What workloads/schema.json holds. */
export function jsonSchema(): object {
  return z.toJSONSchema(definitionSchema, { io: 'input', target: 'draft-7' });
}
