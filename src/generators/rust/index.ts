import { snakeCase } from '../../ir/text';
import { code, sequence } from '../../layout';
import { slashComment } from '../conventions/literals';
import type { Generator } from '../generator';
import { words } from '../names';
import { collectionLinks, lacks } from './calls';
import { flow } from './flow';
import { unwrappingFirst } from './found';
import { imports } from './imports';
import { program } from './program';
import { spellings } from './spellings';
import { statements } from './statements';
import { borrowed } from './terms';
import { standalone } from './types';
import { values } from './values';

const reserved = words(`
  abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen if impl
  in let loop macro match mod move mut override priv pub ref return self static struct super trait true try type typeof
  unsafe unsized use virtual where while yield null from_bson from_document client uri show parameter
`);

export const rust: Generator = {
  title: 'Rust',
  page: { width: 100, indent: '    ' },
  // rustc warns of any variable that is not in snake case.
  naming: { reserved, casing: snakeCase, legalize: (name) => snakeCase(name).replace(/(?<=[^_]_)_+/g, '') },
  comment: slashComment,
  values,
  standalone,
  imports,
  database: ({ name }, context) => code`client.database(${borrowed(name, context)})`,
  collection: (collection, context) => sequence(collectionLinks(collection, context)),
  statements: unwrappingFirst(statements),
  flow,
  spellings,
  lacks,
  program,
};
