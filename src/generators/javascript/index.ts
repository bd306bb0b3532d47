import { code } from '../../layout';
import { slashComment } from '../conventions/literals';
import { KEYWORDS } from '../families/ecmascript/literals';
import type { Generator } from '../generator';
import { words } from '../names';
import { explains, lacks } from './calls';
import { flow } from './flow';
import { imports } from './imports';
import { program } from './program';
import { spellings } from './spellings';
import { statements } from './statements';
import { values } from './values';

const reserved = words(`${KEYWORDS}
  BSON BSONRegExp BSONSymbol Binary Code Decimal128 Double Long MaxKey MinKey MongoClient ObjectId Timestamp UUID
  MongoBulkWriteError MongoError isDeepStrictEqual setTimeout
`);

export const javascript: Generator = {
  title: 'JavaScript',
  page: { width: 80, indent: '  ' },
  naming: { reserved, keepsCapitals: true },
  comment: slashComment,
  values,
  imports,
  database: ({ name }, context) => code`client.db(${context.value(name)})`,
  collection: ({ database, name }, context) =>
    code`${context.target(database)}.collection(${context.value(name)})`,
  statements,
  flow,
  spellings,
  explains,
  lacks,
  program,
};
