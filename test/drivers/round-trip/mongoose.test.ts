import { transpile } from '../../../src';
import adapter from '../languages/javascript-mongoose';
import { PARAMETERS, testStatementsReadBack, type Unread } from './statements';

const MUST_NAME = /^the schema of (\w+) must name the collection (".*")$/;

/** The application imports Mongoose, and declares the models whose collections are not their plurals as it is told to. */
function around({ code, imports, warnings }: ReturnType<typeof transpile>): string {
  const models = warnings.flatMap(({ message }) => {
    const [, name, collection] = MUST_NAME.exec(message) ?? [];
    return name ? `const ${name} = mongoose.model("${name}", schema, ${collection});` : [];
  });
  return [...new Set(['import mongoose from "mongoose";', ...imports]), ...models, code].join('\n');
}

const UNREAD: Unread[] = [
  PARAMETERS,
  {
    code: /(in|up)sertedIds: /,
    reason: "a program prints a write's ids by their positions, which no other language's output can give",
  },
  { code: /\.closed\) break/, reason: 'a program asks whether its change stream has ended' },
  { code: /found\.constructor/, reason: 'every object of JavaScript has a constructor, so that is no field' },
  {
    code: /const (\w+) = await \w+\.create\([^]*\b\1\._id/,
    reason: 'a document whose _id is used is given that before it is sent, as Mongoose does',
    differs: true,
  },
];

testStatementsReadBack('javascript:mongoose', UNREAD, {
  forms: [{}, { program: true }],
  around,
  comparable: adapter.comparable,
});
