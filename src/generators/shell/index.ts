import { slashComment } from '../conventions/literals';
import { KEYWORDS, PAGE } from '../families/ecmascript/literals';
import type { Generator } from '../generator';
import { words } from '../names';
import { explains, lacks } from './calls';
import { flow } from './flow';
import { program } from './program';
import { spellings } from './spellings';
import { statements } from './statements';
import { target } from './targets';
import { values } from './values';

const reserved = words(`${KEYWORDS}
  BSONRegExp BSONSymbol BinData Code Double EJSON ISODate MaxKey MinKey Mongo NumberDecimal NumberLong ObjectId Timestamp UUID
  print printjson use it exit quit rs sh sp sleep util Long
`);

export const shell: Generator = {
  title: 'mongosh',
  page: PAGE,
  naming: { reserved, keepsCapitals: true },
  comment: slashComment,
  values,
  imports: () => [],
  database: target,
  collection: target,
  statements,
  flow,
  spellings,
  unnamedReads: 'leave',
  explains,
  lacks,
  program,
};
