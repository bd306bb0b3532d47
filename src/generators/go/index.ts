import { code } from '../../layout';
import type { Generator } from '../generator';
import { words } from '../names';
import { lacks } from './calls';
import { flow } from './flow';
import { withInitials } from './functions';
import { imports } from './imports';
import { comment } from './literals';
import { program } from './program';
import { spellings } from './spellings';
import { statements } from './statements';
import { standalone, values } from './values';

const reserved = words(`
  break case chan const continue default defer else fallthrough for func go goto if import interface map package range
  return select struct switch type var any append bool byte error false float64 int int32 int64 make nil string true
  base64 bson cmp context errors fmt hex json log maps math mongo options os rand readconcern readpref slices tag time
  writeconcern client ctx err uri parameter plainParameter show len new panic rune mathrand reflect strconv strings utf8 utf16
`);

export const go: Generator = {
  title: 'Go',
  page: { width: 100, indent: '\t' },
  naming: {
    reserved,
    casing: withInitials,
  },
  comment,
  // gofmt would line up the comments of neighbouring lines.
  commentGap: false,
  values,
  standalone,
  imports,
  database: ({ name }, context) => code`client.Database(${context.value(name)})`,
  collection: ({ database, name }, context) =>
    code`${context.target(database)}.Collection(${context.value(name)})`,
  statements,
  flow,
  spellings,
  lacks,
  program,
};
