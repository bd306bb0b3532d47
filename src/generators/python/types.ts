// Python's classes for the held types: in annotations, in tests, and in the checks that stop the code.
import type { TestedType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { block, code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { imported } from '../conventions/imports';
import { check, repeatable } from '../families/dynamic/checks';
import { described, first, isImplied, isInteger, TYPE_WORDS } from '../families/dynamic/conversions';
import { isKnownAs, noteType } from '../families/dynamic/narrowing';
import { RANK } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { builtin } from './builtins';
import { fromBson } from './imports';
import { quote } from './literals';
import { both, call, outermost, shortCall } from './wrapping';

const result = (name: string): Doc => imported('pymongo.results', name);

const CLASSES: Partial<Record<VariableType, Doc>> = {
  int32: 'int',
  int64: 'int',
  count: 'int',
  double: 'float',
  number: 'float',
  objectId: fromBson('ObjectId'),
  date: imported('datetime', 'datetime'),
  document: 'dict',
  reply: 'dict',
  optionalDocument: 'dict | None',
  array: 'list',
  values: 'list',
  writes: 'list',
  documents: 'list[dict]',
  pipeline: 'list[dict]',
  insertOneResult: result('InsertOneResult'),
  insertManyResult: result('InsertManyResult'),
  updateResult: result('UpdateResult'),
  deleteResult: result('DeleteResult'),
  bulkWriteResult: result('BulkWriteResult'),
};

export function annotation(type: VariableType, context: Context): Doc | undefined {
  if (type === 'boolean') return builtin('bool', context);
  if (type === 'string' || type === 'name') return builtin('str', context);
  if (type === 'strings' || type === 'names') return code`list[${builtin('str', context)}]`;
  return CLASSES[type];
}

function classOf(type: VariableType, context: Context): Doc {
  if (type === 'double' || type === 'number') return '(int, float)';
  return type === 'documents' || type === 'strings' ? 'list' : annotation(type, context)!;
}

/** A bool is an int to Python. */
export function isOfType(value: Value, type: TestedType, context: Context): Expression {
  const test = (each: Value, as: VariableType): Doc =>
    shortCall('isinstance', [context.operand(each), classOf(as, context)]);
  if (type !== 'number' || context.dialect === 'python') return test(value, type);
  const named = repeatable(value, context);
  return both(test(named, type), code`not ${test(named, 'boolean')}`);
}

export const stopIf = (condition: Doc, error: string, message: string): Doc =>
  block(code`if ${outermost(condition)}:`, [call(`raise ${error}`, [quote(message)])]);

export function asType(node: Computed, context: Context): Expression {
  const { type } = node;
  const value = first(node);
  if (context.dialect === 'python') {
    if (isOperator(value, 'environment'))
      return needs('os', code`os.environ[${context.operand(first(value))}]`);
    const isCalled = !isImplied(node) && (isInteger(node) || type === 'double');
    return isCalled ? code`${CLASSES[type]!}(${context.operand(value)})` : context.expression(value);
  }
  const from = heldType(value);
  if (((type === 'array' || type === 'double') && from !== 'any') || isKnownAs(value, type, context))
    return context.expression(value);
  const named = repeatable(value, context);
  const name = context.operand(named, RANK.atom);
  const stop = (condition: Doc): void =>
    check(named, stopIf(condition, 'TypeError', `${described(value)} is not ${TYPE_WORDS[type]}`), context);
  if (from === 'optionalDocument') stop(code`${name} is None`);
  else if (from !== 'array') stop(shortCall('not isinstance', [name, classOf(type, context)]));
  noteType(value, type === 'double' ? 'number' : type, context);
  if (type === 'documents' || type === 'strings') {
    const item = classOf(type === 'strings' ? 'string' : 'document', context);
    stop(call(code`not ${builtin('all', context)}`, [code`isinstance(item, ${item}) for item in ${name}`]));
  }
  return name;
}
