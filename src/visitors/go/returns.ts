// `return`, whose last value may be an error.
import type { Span } from '../../ir/node';
import { intrinsicCall, name } from '../../syntax/nodes';
import { nodesIn } from '../../syntax/search';
import type { Expression, Name, Statement } from '../../syntax/tree';
import { actionOf, checked, isSureError, throwing } from './errors';

/** What a function gives. */
export interface Results {
  readonly count: number;
  /** The names of its results, where they have any. */
  readonly names: readonly Name[];
  readonly givesError: boolean;
}

function returning(values: readonly Expression[], at: Span): Statement {
  return {
    kind: 'return',
    value: values.length > 1 ? intrinsicCall('(results)', values, at) : values[0],
    ...at,
  };
}

function unlessNil(error: Name, thrown: Expression, at: Span): Statement {
  const test: Expression = {
    kind: 'operator',
    first: error,
    operator: '!=',
    second: { kind: 'null', ...at },
    ...at,
  };
  return { kind: 'if', test, whenTrue: throwing(thrown, at), ...at };
}

/** `results` is absent outside any function, where only the values themselves show whether the last is an error. */
export function returnStatements(
  written: readonly Expression[],
  results: Results | undefined,
  isError: (name: string) => boolean,
  at: Span,
): Statement[] {
  const values = written.length ? written : (results?.names ?? []).map((each) => name(each.name, at));
  const last = values.at(-1);
  if (!last) return [returning([], at)];
  const isErrorVariable = (node: Statement): node is Name => node.kind === 'name' && isError(node.name);
  const wrapped =
    isErrorVariable(last) || last.kind === 'call'
      ? [...nodesIn([last], ({ kind }) => kind === 'function')].find(isErrorVariable)
      : undefined;
  const givesError = results
    ? results.givesError && values.length === results.count
    : last.kind === 'null' || wrapped || isSureError(last);
  if (!givesError) return [returning(values, at)];
  const others = values.slice(0, -1);
  const plain = returning(!results && others.every(({ kind }) => kind === 'null') ? [] : others, at);
  if (last.kind === 'null') return [plain];
  if (!isErrorVariable(last) && (last.kind !== 'call' || isSureError(last))) return [throwing(last, at)];
  // What wraps an error gives nil for nil.

  if (wrapped)
    return [{ kind: 'checked', error: wrapped.name, checks: [unlessNil(wrapped, last, at), plain], ...at }];
  const error = name('returned error', last);
  return [checked(error.name, actionOf(last), last, at, { checks: [unlessNil(error, error, at), plain] })];
}
