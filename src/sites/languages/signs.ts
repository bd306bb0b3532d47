// What the languages share in telling a query from a call that only has its name.
import type { ClassMember, Statement } from '../../syntax/tree';
import type { Clue, Doubt } from '../rules';

export const clue = (role: Clue['role'], holds: Clue['holds']): Clue => ({ role, holds });

export const isNamedLikeCollection = ({ name }: Doubt): boolean =>
  /(^|[a-z_])([cC]oll(ection)?|_col|Col)(Async)?$|^_?col$|COLLECTION$/.test(name);

export const isNamedLikeDatabase = ({ name }: Doubt): boolean =>
  /^_?(db|DB|[dD]atabase|\w+(Db|DB|Database|_db|_database))$/.test(name);

/** An application's own layer, whose methods are often named after the driver's. */
export const isNamedLikeLayer = ({ name }: Doubt): boolean =>
  /(service|svc|repo|repository|controller|dao|dal|api|store|storage|manager|handler|helper|adapter|factory|usecase|cache|client|mock|util|provider|gateway)s?$/i.test(
    name,
  );

/** Whether it is a method that hardly any other library has. */
export const isDrivers = ({ method }: Doubt): boolean =>
  /^(insert_?(one|many)|(update|delete|replace)_?one|find_?one_?and_?\w+|count_?documents|estimated_?document_?count|bulk_?write)(Async)?$/i.test(
    method,
  );

export const hasOperator = ({ written }: Doubt): boolean => /\$[a-z]\w+["']?\s*:/.test(written);

export const looksLikeQuery = (doubt: Doubt): boolean =>
  hasOperator(doubt) || /\b_id\b|ObjectI[dD]/.test(doubt.written);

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
