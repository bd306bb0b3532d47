// Scripts built straight from the IR, for what a generator must do whichever language they came from.
import { emit, type EmitOptions } from '../../src';
import * as build from '../../src/ir/build';
import type { Call, Collection, Target } from '../../src/ir/calls';
import type { OperationName } from '../../src/ir/operations';
import type { Script, Statement, StatementOf } from '../../src/ir/statements';
import type { Value } from '../../src/ir/values';
import { typeOf, type Variable } from '../../src/ir/variables';
import { asParsed } from '../../src/library/transpile';

export const AT = { start: 0, end: 0 };

export const record = (fields: Record<string, build.Field> = {}) => build.record(fields, AT);
export const list = (...elements: Value[]) => build.array(elements, AT);
export const use = (variable: Variable) => build.reference(variable, AT);

export const free = (name: string, type: Variable['type']): Variable => ({ name, type, origin: 'free' });
export const result = (name: string, type: Variable['type']): Variable => ({
  name,
  type,
  origin: 'declared',
});

export function declared(name: string, value: Value): [Variable, Statement] {
  const variable: Variable = { name, type: typeOf(value), value, origin: 'declared' };
  return [variable, { kind: 'value', variable, value, ...AT }];
}

export const DB = free('db', 'database');

export const collection = (name: string, database = DB): Collection => ({
  kind: 'collection',
  database: { kind: 'database', variable: database },
  name: build.string(name, AT),
});

export function call(
  operation: OperationName,
  args: Value[],
  {
    target = collection('c'),
    awaited,
    ...more
  }: Partial<StatementOf<'call'> & { target: Target; awaited: boolean }> = {},
): Statement {
  const node: Call = {
    operation,
    arguments: args,
    options: [],
    requests: [],
    concerns: {},
    target,
    awaited,
    ...AT,
  };
  return { kind: 'call', call: node, ...AT, ...more };
}

export const parsed = (statements: Statement[], more: Partial<Script> = {}) =>
  asParsed({ text: '', source: { kind: 'script', statements, ...more }, hasVariables: true, notices: [] });

export const written = (statements: Statement[], options: EmitOptions, more?: Partial<Script>) =>
  emit(parsed(statements, more), options);
