import { slashComment } from '../conventions/literals';
import type { Generator } from '../generator';
import { words } from '../names';
import { lacks } from './calls';
import { flow } from './flow';
import { imports } from './imports';
import { WIDTH } from './literals';
import { program } from './program';
import { spellings } from './spellings';
import { statements } from './statements';
import { member } from './targets';
import { values } from './values';

const reserved = words(`
  $this $GLOBALS $_SERVER $_GET $_POST $_FILES $_COOKIE $_SESSION $_REQUEST $_ENV $client $uri
`);

const withSigil = (name: string): string => (name.startsWith('$') ? name : `$${name}`);

export const php: Generator = {
  title: 'PHP',
  page: { width: WIDTH, indent: '    ' },
  naming: { reserved, casing: withSigil, legalize: withSigil },
  // A closing tag ends the script even inside a line comment.
  comment: (text) => slashComment(text.replaceAll('?>', '? >')),
  values,
  imports,
  database: ({ name }, context) => member('$client', 'getDatabase', name, context),
  collection: ({ database, name }, context) =>
    member(context.target(database), 'getCollection', name, context),
  statements,
  flow,
  spellings,
  lacks,
  program,
};
