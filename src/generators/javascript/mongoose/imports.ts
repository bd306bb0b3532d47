import { code, list, needs, print } from '../../../layout';
import type { Doc } from '../../../layout';
import { OBJECT, PAGE } from '../../families/ecmascript/literals';
import { javascript } from '..';

const MONGOOSE = 'mongoose';

/** Code that uses the module itself. */
export const fromMongoose = (doc: Doc): Doc => needs(MONGOOSE, doc);

const OWN_TYPE = /^(Decimal128|Double|ObjectId|UUID)$/;

const takenFrom = (member: string, names: readonly string[]): string[] =>
  names.length ? [print(code`const ${list(OBJECT, names)} = mongoose.${member};`, PAGE).text] : [];

/** The driver's classes come from Mongoose's own copy of it, since that takes no values of another version. */
export function imports(needed: readonly string[], program: boolean): string[] {
  const classes = needed.filter((name) => /^[A-Z]/.test(name));
  const others = needed.filter((name) => name !== MONGOOSE && !classes.includes(name));
  return [
    ...javascript.imports(others, program),
    ...(others.length < needed.length ? ['import mongoose from "mongoose";'] : []),
    ...takenFrom(
      'Types',
      classes.filter((name) => OWN_TYPE.test(name)),
    ),
    ...takenFrom(
      'mongo',
      classes.filter((name) => !OWN_TYPE.test(name)),
    ),
  ];
}
