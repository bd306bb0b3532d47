import { isListType } from '../../../ir/operators';
import type { Value } from '../../../ir/values';
import { heldType, typeOf } from '../../../ir/variables';
import type { VariableType } from '../../../ir/variables';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { doubleText } from '../../conventions/literals';
import { RANK } from '../../flow-generator';
import { invoke } from './syntax';
import type { JvmSyntax, Jvm, NumberType, Wanted } from './syntax';

const isNumberType = (type: string): type is NumberType =>
  type === 'int32' || type === 'int64' || type === 'double';

/** A value as an argument of a declared type. A free variable in a snippet is trusted to have it. */
export function typed(value: Value, wanted: Wanted, jvm: Jvm): Doc {
  const { context } = jvm;
  if (jvm.wrapper) return jvm.wrapper.argument(value, wanted, context);
  if (value.kind === 'array' && (wanted === 'documents' || wanted === 'pipeline'))
    return jvm.list(
      context.elements(value, (element) => typed(element, 'document', jvm)),
      { inferred: true },
    );
  if (value.kind === 'int32' && wanted === 'int64') return `${value.value}L`;
  if ((value.kind === 'int32' || value.kind === 'int64') && wanted === 'double')
    return doubleText(Number(value.value));
  const actual = heldType(value);
  const isApplications = value.kind === 'variable' && value.variable.origin === 'free' && !context.program;
  if (actual === 'any' && !isApplications) return jvm.cast(receiver(value, context), wanted);
  const isOtherNumber = isNumberType(wanted) && isNumberType(actual) && actual !== wanted;
  return isOtherNumber ? jvm.convertNumber(receiver(value, context), wanted) : context.value(value);
}

/** A value that a call of a method, or a cast, can take as it is. */
export const receiver = (value: Value, context: Context): Doc =>
  value.kind === 'computed' ? context.operand(value, RANK.atom) : context.value(value);

/** A document as the `BsonDocument` that a few of the driver's methods insist on. */
export function bsonDocument(value: Value, jvm: Jvm): Doc {
  const isCast = typeOf(value) === 'any';
  return chain(isCast ? code`(${typed(value, 'document', jvm)})` : receiver(value, jvm.context), [
    invoke(jvm, '.toBsonDocument'),
  ]);
}

/** The class that a value of no known type is cast to. The rest of what may be wanted are numbers and lists. */
export const CASTS: Partial<Record<VariableType, string>> = {
  string: 'String',
  boolean: 'Boolean',
  timestamp: 'BsonTimestamp',
  objectId: 'ObjectId',
  date: 'Date',
  document: 'Document',
  optionalDocument: 'Document',
};

export const isCastable = (type: VariableType): boolean =>
  isNumberType(type) || type in CASTS || isListType(type) || type === 'pipeline';

/** A decoded value as a free variable of that type holds it. */
export function asDeclared(doc: Doc, type: VariableType, syntax: JvmSyntax): Doc {
  return isCastable(type) ? syntax.cast(doc, type as Wanted) : doc;
}
