import { slashComment } from '../conventions/literals';
import { KEYWORDS } from '../families/ecmascript/literals';
import type { Generator } from '../generator';
import { words } from '../names';
import { explains, lacks } from './calls';
import { flow } from './flow';
import { program } from './program';
import { spellings } from './spellings';
import { statements } from './statements';
import { collection, database } from './targets';
import { values } from './values';

const reserved = words(`${KEYWORDS}
  BSONRegExp BSONSymbol BinData Code Double EJSON ISODate MaxKey MinKey Mongo NumberDecimal NumberLong ObjectId Timestamp UUID
  print printjson use it exit quit rs sh sp sleep util Long
`);

export const shell: Generator = {
  title: 'mongosh',
  page: { width: 80, indent: '  ' },
  naming: { reserved, keepsCapitals: true },
  comment: slashComment,
  values,
  imports: () => [],
  database,
  collection,
  statements,
  flow,
  spellings,
  unnamedReads: 'leave',
  explains,
  lacks,
  program,
};
