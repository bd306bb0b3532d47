import { code, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import { caller, CLOSED_ARGUMENTS } from '../conventions/lists';
import { including } from '../families/c/includes';
import { call } from '../families/c/literals';

const BASIC = 'bsoncxx::builder::basic';

const basic = (name: string, header: string): Doc =>
  needs(`using ${BASIC}::${name};`, including(`bsoncxx/builder/basic/${header}.hpp`, name));

export const KVP = basic('kvp', 'kvp');
export const MAKE_DOCUMENT = basic('make_document', 'document');
export const MAKE_ARRAY = basic('make_array', 'array');

/** A class of the driver's, whose header is named after it. */
export function driverClass(name: string, header = name): Doc {
  return including(`${header.replaceAll('::', '/')}.hpp`, name);
}

export const DOCUMENT = driverClass('bsoncxx::document::value');
export const ANY = driverClass('bsoncxx::types::bson_value::value');
export const PIPELINE = driverClass('mongocxx::pipeline');
export const DOCUMENTS = including('vector', pair('std::vector<', pair(DOCUMENT, '>')));
export const STRING = including('string', 'std::string');
export const builder = (kind: string): Doc => driverClass(`${BASIC}::${kind}`);

const initialized = caller({ ...CLOSED_ARGUMENTS, open: '{', close: '}' });

export const braced = (type: Doc, ...args: Doc[]): Doc => initialized(type, args);

/** A statement that calls a method. */
export const invocation = (object: string, method: string, ...args: Doc[]): Doc =>
  code`${call(`${object}.${method}`, args)};`;

export const bsonName = (name: string): Doc =>
  needs(`using bsoncxx::types::b_${name};`, including('bsoncxx/types.hpp', `b_${name}`));

export const bsonType = (name: string, ...args: Doc[]): Doc => braced(bsonName(name), ...args);

export function duration(unit: string, amount: Doc): Doc {
  return pair(including('chrono', `std::chrono::${unit}{`), pair(amount, '}'));
}

const MAKE_VALUE = needs(
  'using bsoncxx::types::bson_value::make_value;',
  including('bsoncxx/types/bson_value/make_value.hpp', 'make_value'),
);

export const makeValue = (value: Doc): Doc => call(MAKE_VALUE, [value]);
