import { snakeCase } from '../../ir/text';
import { code } from '../../layout';
import type { Generator } from '../generator';
import { words } from '../names';
import { collection, explains, lacks } from './calls';
import { flow } from './flow';
import { imports } from './imports';
import { comment } from './literals';
import { program } from './program';
import { spellings } from './spellings';
import { statements } from './statements';
import { values } from './values';

const reserved = words(`
  __ENCODING__ __END__ __FILE__ __LINE__ _1 _2 _3 _4 _5 _6 _7 _8 _9 alias and begin break case class def do else elsif
  end ensure false for if in module next nil not or redo rescue retry return self super then true undef unless until
  when while yield client raise
`);

export const ruby: Generator = {
  title: 'Ruby',
  page: { width: 100, indent: '  ' },
  naming: {
    reserved,
    casing: snakeCase,
    // A name that starts with a capital is a constant, which a method cannot assign.
    legalize: (name) => (/^[\p{Lu}\p{Lt}]/u.test(name) ? snakeCase(name) : name),
  },
  comment,
  values,
  imports,
  database: ({ name }, context) => code`client.use(${context.value(name)}).database`,
  collection,
  statements,
  flow,
  spellings,
  explains,
  lacks,
  program,
};
