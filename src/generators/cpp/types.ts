import type { VariableType } from '../../ir/variables';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import { including } from '../families/c/includes';
import { ANY, bsonName, DOCUMENT, DOCUMENTS, driverClass, PIPELINE, STRING } from './names';

const optional = (type: Doc): Doc =>
  including('bsoncxx/stdx/optional.hpp', code`bsoncxx::stdx::optional<${type}>`);

export const NULLOPT = including('bsoncxx/stdx/optional.hpp', 'bsoncxx::stdx::nullopt');
export const ARRAY = driverClass('bsoncxx::array::value');
export const STRINGS = including('vector', code`std::vector<${STRING}>`);

const INT64 = including('cstdint', 'std::int64_t');
const result = (name: string): Doc => optional(driverClass(`mongocxx::result::${name}`));

/** These are passed by value. */
const SCALARS: Partial<Record<VariableType, Doc>> = {
  boolean: 'bool',
  int32: including('cstdint', 'std::int32_t'),
  int64: INT64,
  count: INT64,
  double: 'double',
  date: bsonName('date'),
  objectId: driverClass('bsoncxx::oid'),
  decimal128: driverClass('bsoncxx::decimal128'),
};

/** These are passed by a reference that is not const, as their methods are not. */
const OBJECTS: Partial<Record<VariableType, Doc>> = {
  client: driverClass('mongocxx::client'),
  database: driverClass('mongocxx::database'),
  collection: driverClass('mongocxx::collection'),
  session: driverClass('mongocxx::client_session'),
  cursor: driverClass('mongocxx::cursor'),
  changeStream: driverClass('mongocxx::change_stream'),
};

const OTHERS: Partial<Record<VariableType, Doc>> = {
  string: STRING,
  name: STRING,
  document: DOCUMENT,
  reply: DOCUMENT,
  optionalDocument: optional(DOCUMENT),
  array: ARRAY,
  values: ARRAY,
  documents: DOCUMENTS,
  strings: STRINGS,
  names: STRINGS,
  pipeline: PIPELINE,
  insertOneResult: result('insert_one'),
  insertManyResult: result('insert_many'),
  updateResult: result('update'),
  deleteResult: optional(driverClass('mongocxx::result::delete_result', 'mongocxx::result::delete')),
  bulkWriteResult: result('bulk_write'),
  error: including('exception', 'std::exception'),
};

/** The type of a variable or a result. Whatever has none of its own is a `bson_value::value`. */
export const ownedType = (type: VariableType): Doc => SCALARS[type] ?? OBJECTS[type] ?? OTHERS[type] ?? ANY;

export const isScalar = (type: VariableType): boolean => Object.hasOwn(SCALARS, type);
export const isObject = (type: VariableType): boolean => Object.hasOwn(OBJECTS, type);
export const isAny = (type: VariableType): boolean => ownedType(type) === ANY;

const VIEWS = new Map<Doc, Doc>([
  [ANY, driverClass('bsoncxx::types::bson_value::view')],
  [DOCUMENT, driverClass('bsoncxx::document::view')],
  [ARRAY, driverClass('bsoncxx::array::view')],
]);

export const hasView = (type: VariableType): boolean => VIEWS.has(ownedType(type));

/** The type of a parameter. */
export function lentType(type: VariableType): Doc {
  const owner = ownedType(type);
  return VIEWS.get(owner) ?? SCALARS[type] ?? code`${isObject(type) ? '' : 'const '}${owner}&`;
}

/** An enumerator of `bsoncxx::type`. */
export const typeTag = (name: string): Doc => including('bsoncxx/types.hpp', `bsoncxx::type::k_${name}`);
