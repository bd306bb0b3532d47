// Values as the code holds them, where that differs from how they stand in a document that is only sent.
import { isListType } from '../../ir/operators';
import { INT64_MIN } from '../../ir/values';
import type { ArrayValue, DocumentValue, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { VariableType } from '../../ir/variables';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { styleFor } from '../conventions/lists';
import { enclosed } from '../expressions';
import { signed, wholeDigits } from '../families/scripting/numbers';
import { noteKeys } from '../families/scripting/temporaries';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { using } from './imports';
import { ARRAY, call, keyed } from './literals';
import { read } from './lookups';
import { isArray, isListLike, mayBeList } from './shapes';
import { variableName } from './targets';

/** A document that takes brackets, and is still sent as a document when it is empty. */
export const bsonDocument = (array?: Doc): Doc =>
  call(using('Model', 'BSONDocument', 'new BSONDocument'), array ? [array] : []);

export function asArray(document: Value, context: Context): Doc {
  const doc = context.operand(document);
  return isArray(document, context) ? doc : code`iterator_to_array(${doc})`;
}

function container(node: DocumentValue | ArrayValue, isOnlySent: boolean, context: Context): Doc {
  const inner = (value: Value): Doc => nested(value, isOnlySent, context);
  if (node.kind === 'array') return list(styleFor(node, ARRAY), context.elements(node, inner));
  noteKeys(node);
  return list(
    ARRAY,
    context.entries(node, (key, value) => keyed(key, inner(value))),
  );
}

/** A value whose type nothing will show any more, so that a document has to differ from a list by itself. */
export function nested(value: Value, isOnlySent: boolean, context: Context): Doc {
  if (isOnlySent) return context.value(value);
  if (value.kind === 'array' || (value.kind === 'document' && !isListLike(value)))
    return container(value, false, context);
  if (value.kind === 'document' && !value.entries.length) return bsonDocument();
  return mayBeList(value, context) ? bsonDocument(asArray(value, context)) : context.value(value);
}

/** A value for a variable, a parameter or a result of that type. */
export function typed(value: Value, type: VariableType, context: Context, isOnlySent = false): Expression {
  const isLiteral = value.kind === 'document' || value.kind === 'array';
  if (isLiteral && (type === 'document' || type === 'pipeline' || type === 'writes' || isListType(type)))
    return container(value, isOnlySent, context);
  const losesType = type === 'any' || type === 'optionalDocument';
  if (losesType && (isLiteral || (heldType(value) === 'document' && mayBeList(value, context))))
    return ranked(RANK.prefix, nested(value, isOnlySent, context));
  return losesType && (value.kind === 'int64' || value.kind === 'double')
    ? ranked(RANK.prefix, context.value(value))
    : context.expression(value);
}

export const whole = (expression: Expression): Doc => enclosed(expression, 0);

export const receiver = (value: Value, context: Context): Doc => context.operand(value, RANK.atom);

export function operand(value: Value, context: Context): Expression | undefined {
  const digits = wholeDigits(value, context);
  if (digits !== undefined) return digits === String(INT64_MIN) ? 'PHP_INT_MIN' : signed(digits);
  switch (value.kind) {
    case 'document':
    case 'array':
      return container(value, false, context);
    case 'field':
      return read(value, context);
    case 'variable':
      return variableName(value.variable, context);
    case 'nowMilliseconds':
    case 'millisecondsFrom':
      return ranked(RANK.sum, context.value(value));
    case 'string':
    case 'boolean':
    case 'null':
    case 'insertedId':
      return undefined;
    case 'double':
      return value.value > 0 || Object.is(value.value, 0)
        ? undefined
        : ranked(RANK.prefix, context.value(value));
    default:
      // A method can be called on a `new` only after parentheses.
      return ranked(RANK.prefix, context.value(value));
  }
}
