import type { Document } from 'bson';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Toolchain } from '../../../src/toolchains';
import { toolchainFor } from '../../../src/workloads/registry';
import type { Adapter } from '../adapter';
import { lintCases } from '../harness/lint-javascript';
import javascript from './javascript';

const node = toolchainFor('javascript');

export const toolchain: Toolchain = {
  ...node,
  language: 'javascript-mongoose',
  driver: 'mongoose',
  manifest: {
    'package.json': JSON.stringify({ private: true, type: 'module', dependencies: { mongoose: '^9.14.1' } }),
  },
  recipes: node.recipes.map((recipe) => ({
    ...recipe,
    version: ['node', '--print', 'require("./node_modules/mongoose/package.json").version'],
  })),
};

// In the commands that are read from a text, a marker stands for whatever is known only at run time.
const listed = (items, change) =>
  Array.isArray(items) ? items.map((item, index) => change(item, index)) : items;

const inOrder = (document, rank: (key: string) => string) =>
  typeof document === 'string'
    ? document
    : Object.fromEntries(Object.entries(document).sort(([a], [b]) => rank(a).localeCompare(rank(b))));

const first = (document: Document, ...keys: string[]) =>
  inOrder(document, (key) => String(keys.includes(key) ? keys.indexOf(key) : keys.length));

const update = (given) =>
  Array.isArray(given)
    ? given
    : Object.keys(given)[0]?.startsWith('$')
      ? inOrder(given, String)
      : first(given, '_id');

const filter = (given: Document) => first(given, '$and', '$or');

const PARTS: Record<string, (value) => unknown> = {
  filter,
  query: filter,
  q: filter,
  update,
  u: update,
  explain: comparable,
  updates: (writes) => listed(writes, comparable),
  deletes: (writes) => listed(writes, comparable),
  documents: (documents) => listed(documents, (document) => first(document, '_id')),
  // That of countDocuments starts with its filter.
  pipeline: (stages) =>
    listed(stages, (stage, index) => (!index && stage.$match ? { $match: filter(stage.$match) } : stage)),
};

/** Mongoose moves a filter's $and and $or and a document's _id to the front, and reverses an update's operators. */
function comparable(command: Document): Document {
  return Object.fromEntries(
    Object.entries(command).map(([key, value]) => [
      key,
      value && Object.hasOwn(PARTS, key) ? PARTS[key](value) : value,
    ]),
  );
}

const MODEL =
  /\b[A-Z]\w*(?=\s*\.(collection|find\w*|aggregate|\w+Count|count\w+|distinct|create|bulkWrite|\w+(One|Many))\b)/g;

/** The names that the snippets in a folder use as models. */
const modelsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.startsWith('case'))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').match(MODEL) ?? []);

export default {
  toolchain,

  // A process can define a model only once.
  bundle: (programs) => {
    const files = javascript.bundle(programs);
    const forgetting = files['main.js'].replace('  try {', '  mongoose.deleteModel(/./);\n$&');
    return { ...files, 'main.js': `import mongoose from 'mongoose';\n${forgetting}` };
  },

  embed: javascript.embed,

  async check({ kind, build }) {
    if (kind === 'snippets')
      lintCases(build.folder, [...modelsIn(build.folder), 'console', 'Buffer', 'process', 'setTimeout']);
  },

  comparable,
  refusals: [
    ...javascript.refusals,
    {
      cases: /^parameter\/the order of keys/,
      code: 'assumed-type',
      reason: 'Mongoose copies a value without its __proto__, and with its integer keys first',
    },
  ],
} satisfies Adapter;
