// `return`, whose last value may be an error.
import type { Span } from '../../ir/node';
import { block, intrinsicCall, name, opaque } from '../../syntax/nodes';
import { nodesIn } from '../../syntax/search';
import type { Expression, Name, Statement } from '../../syntax/tree';
import { actionOf, checked, isSureError, throwing } from './errors';
import type { SideEffects } from './side-effects';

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

function unlessNil(error: Name, failing: readonly Statement[], at: Span): Statement {
  const test: Expression = {
    kind: 'operator',
    first: error,
    operator: '!=',
    second: { kind: 'null', ...at },
    ...at,
  };
  return { kind: 'if', test, whenTrue: block(failing, at), ...at };
}

/** `results` is absent outside any function, where only the values themselves show whether the last is an error. */
export function returnStatements(
  written: readonly Expression[],
  results: Results | undefined,
  isError: (name: string) => boolean,
  effects: SideEffects,
  at: Span,
): Statement[] {
  const values = written.length ? written : (results?.names ?? []).map((each) => name(each.name, at));
  const last = values.at(-1);
  if (!last) return [returning([], at)];
  const isErrorVariable = (node: Statement): node is Name => node.kind === 'name' && isError(node.name);
  const wrapped =
    isErrorVariable(last) || last.kind === 'call'
      ? [...nodesIn([last], ({ kind }) => kind === 'function')].filter(isErrorVariable)
      : [];
  const givesError = results
    ? results.givesError && values.length === results.count
    : last.kind === 'null' || wrapped.length > 0 || isSureError(last);
  if (!givesError) return [returning(values, at)];
  const others = values.slice(0, -1);
  const plain = returning(!results && others.every(({ kind }) => kind === 'null') ? [] : others, at);
  if (last.kind === 'null') return [plain];
  // What comes with an error is lost, but not what making it sends.
  const kept = others
    .filter((each) => effects.areIn(each))
    .map((each) => intrinsicCall('(discard)', [each], each));
  const acts = effects.areIn(last);
  const error = name('returned error', last);
  if (!isErrorVariable(last) && (last.kind !== 'call' || isSureError(last)))
    return acts
      ? [
          ...kept,
          { kind: 'declaration', pattern: error, value: last, reach: 'block', ...at },
          throwing(error, at),
        ]
      : [...kept, throwing(last, at)];
  const [first] = wrapped;
  if (wrapped.some((each) => each.name !== first!.name))
    return [opaque('returning several errors as one', at, values)];
  // What wraps an error gives nil for nil.
  if (first && !acts) {
    const failing = effects.mayForgive(last) ? actionOf(last) : [throwing(last, at)];
    return [
      {
        kind: 'checked',
        error: first.name,
        checks: [unlessNil(first, [...kept, ...failing], at), plain],
        ...at,
      },
    ];
  }
  if (kept.length)
    return [opaque('returning the results of several calls that may send something', at, values)];
  return [
    checked(error.name, actionOf(last), last, at, {
      checks: [unlessNil(error, [throwing(error, at)], at), plain],
    }),
  ];
}
