import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { RANK } from '../flow-generator';
import { held } from './held';
import { bson, linq, system } from './imports';
import { initialized } from './literals';
import { isUntyped } from './supplied';

const DOCUMENTS = linq(bson('.Cast<BsonDocument>().ToArray()'));

const ACCESSORS: Partial<Record<VariableType, Doc>> = {
  document: '.AsBsonDocument',
  array: '.AsBsonArray',
  documents: pair('.AsBsonArray', DOCUMENTS),
  pipeline: pair('.AsBsonArray', DOCUMENTS),
  string: '.AsString',
  int32: '.ToInt32()',
  int64: '.ToInt64()',
  double: '.ToDouble()',
  boolean: '.AsBoolean',
  objectId: '.AsObjectId',
  date: '.AsBsonDateTime.ToUniversalTime()',
  strings: linq('.AsBsonArray.Select(item => item.AsString).ToList()'),
  timestamp: '.AsBsonTimestamp',
};

/** A BsonValue as the C# type that stands for `type`. */
export function unwrapped(bsonValue: Doc, type: VariableType): Doc {
  return pair(bsonValue, ACCESSORS[type] ?? '');
}

/** A value where C# wants the type that stands for `type`: a `BsonDocument[]` for a pipeline, a `string`, and so on. */
export function typed(value: Value, type: VariableType, context: Context): Doc {
  const actual = typeOf(value);
  const wantsDocuments = type === 'pipeline' || type === 'documents';
  if (wantsDocuments && value.kind === 'array') {
    if (!value.elements.length) return system(bson('Array.Empty<BsonDocument>()'));
    const elements = context.elements(value, (element) => typed(element, 'document', context));
    return initialized(bson('new[]'), elements);
  }
  const isExpression =
    value.kind === 'computed' || (value.kind === 'variable' && context.isInlined(value.variable));
  if (type === 'strings' || (isExpression && actual === type)) return held(value, type, context);
  const doc = isExpression
    ? context.operand(value, RANK.atom)
    : value.kind === 'variable'
      ? context.name(value.variable)
      : context.value(value);
  if (actual === 'any' && !isUntyped(value, context)) return unwrapped(doc, type);
  if (wantsDocuments && (actual === 'array' || actual === 'values')) return pair(doc, DOCUMENTS);
  if (type === 'int32' && (actual === 'int64' || actual === 'double')) return code`(int)${doc}`;
  return type === 'int64' && actual === 'double' ? code`(long)${doc}` : doc;
}
