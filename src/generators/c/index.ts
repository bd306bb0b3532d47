import { snakeCase } from '../../ir/text';
import { imports } from '../families/c/includes';
import { comment, PAGE } from '../families/c/literals';
import { C_WORDS } from '../families/c/words';
import type { Generator } from '../generator';
import { words } from '../names';
import { isUnspelled } from '../spellings';
import { flow } from './flow';
import { FUNCTION_NAMES } from './functions';
import { program } from './program';
import { BSON, enclose, MONGOC } from './scope';
import { spellings } from './spellings';
import { statements } from './statements';
import { openCollection, openDatabase } from './targets';
import { standalone, values } from './values';

const reserved = words(`
  ${C_WORDS} ${FUNCTION_NAMES.join(' ')} doc error ok exit_status i i_key
  fprintf printf puts strcmp strlen size_t int32_t int64_t uint8_t uint32_t PRId64
  exit getenv nanosleep signbit fmod floor ceil strpbrk strtod strtoll
`);

export const c: Generator = {
  title: 'C',
  page: PAGE,
  naming: {
    reserved,
    casing: snakeCase,
    legalize: (name) => (/^(bson_|mongoc_|BSON_|BCON|MONGOC_|_[_A-Z])/.test(name) ? `my_${name}` : name),
  },
  comment,
  values,
  standalone,
  imports: (needed) => imports(needed.filter((line) => line !== BSON || !needed.includes(MONGOC))),
  database: openDatabase,
  collection: openCollection,
  statements,
  flow,
  spellings,
  lacks: (call) => isUnspelled(call, spellings),
  enclose,
  program,
};
