// What the languages share in telling a query from a call that only has its name.
import type { ClassMember, Statement } from '../../syntax/tree';

export const NAMED_LIKE_COLLECTION = /(^|[a-z_])([cC]oll(ection)?|_col|Col)(Async)?$|^_?col$/;
export const NAMED_LIKE_DATABASE = /^_?(db|database|\w+(Db|DB|Database|_db|_database))$/;
/** An application's own layer, whose methods are often named after the driver's. */
export const NAMED_LIKE_LAYER =
  /(service|svc|repo|repository|controller|dao|dal|api|store|manager|handler|helper|adapter|factory|usecase|cache|client|mock|utils?|provider|gateway|prisma)s?$/i;
/** The methods that hardly any other library has. */
export const IS_DRIVERS =
  /^(insert_?(one|many)|(update|delete|replace)_?one|find_?one_?and_?\w+|count_?documents|estimated_?document_?count|bulk_?write)(Async)?$/i;
export const LOOKS_LIKE_A_QUERY = /\$[a-z]\w+["']?\s*[:,]|\b_id\b|ObjectI[dD]/;

/** A table's methods, without those that send nothing. */
export const sending = (methods: object, idle: RegExp): string[] =>
  Object.keys(methods).filter((name) => !idle.test(name));

export const hoisted = (classes: readonly ClassMember[]): Statement[] =>
  classes.map(({ name, value, start, end }) => ({
    kind: 'declaration',
    pattern: { kind: 'name', name, start, end },
    value,
    reach: 'hoisted',
    start,
    end,
  }));
