import { snakeCase } from '../../ir/text';
import { code } from '../../layout';
import { imports, including } from '../families/c/includes';
import { comment, PAGE } from '../families/c/literals';
import { C_WORDS } from '../families/c/words';
import type { Generator } from '../generator';
import { words } from '../names';
import { lacks } from './calls';
import { argument, standalone } from './conversions';
import { flow } from './flow';
import { FUNCTION_NAMES } from './functions';
import { program } from './program';
import { spellings } from './spellings';
import { statements } from './statements';
import { values } from './values';

const reserved = words(`
  ${C_WORDS} ${FUNCTION_NAMES.join(' ')}
  and and_eq bitand bitor catch char8_t char16_t char32_t class co_await co_return co_yield compl concept const_cast
  consteval constinit decltype delete dynamic_cast explicit export friend mutable namespace new noexcept not not_eq
  operator or or_eq private protected public reinterpret_cast requires static_cast template this throw try typeid
  typename using virtual wchar_t xor xor_eq std bsoncxx mongocxx kvp make_array make_document make_value doc element uri
  b_binary b_code b_codewscope b_date b_dbpointer b_maxkey b_minkey b_null b_regex b_symbol b_timestamp b_undefined
  b_array b_bool b_document b_double b_int32 b_int64 b_oid b_string
`);

export const cpp: Generator = {
  title: 'C++',
  page: PAGE,
  naming: {
    reserved,
    casing: snakeCase,
    legalize: (name) => (/^(BSONCXX_|MONGOCXX_|_[_A-Z])/.test(name) ? `my_${name}` : name),
  },
  comment,
  // Clang takes 256 nested brackets, and a document opens two.
  maxDepth: 127,
  values,
  standalone,
  imports,
  database: ({ name }, context) => including('mongocxx/client.hpp', code`client[${argument(name, context)}]`),
  collection: ({ database, name }, context) =>
    including('mongocxx/database.hpp', code`${context.target(database)}[${argument(name, context)}]`),
  statements,
  flow,
  spellings,
  lacks,
  program,
};
