import type { Value } from '../../../ir/values';
import { typeOf } from '../../../ir/variables';
import type { VariableType } from '../../../ir/variables';
import { chain, code } from '../../../layout';
import type { Doc } from '../../../layout';
import { doubleText } from '../../conventions/literals';
import { invoke } from './syntax';
import type { JvmSyntax, Jvm, NumberType, Wanted } from './syntax';

const isNumberType = (type: string): type is NumberType =>
  type === 'int32' || type === 'int64' || type === 'double';

/** A value as an argument of a declared type. A free variable in a snippet is trusted to have it. */
export function typed(value: Value, wanted: Wanted, jvm: Jvm): Doc {
  const { context } = jvm;
  if (value.kind === 'array' && (wanted === 'documents' || wanted === 'pipeline'))
    return jvm.list(
      context.elements(value, (element) => typed(element, 'document', jvm)),
      { inferred: true },
    );
  if (value.kind === 'int32' && wanted === 'int64') return `${value.value}L`;
  if ((value.kind === 'int32' || value.kind === 'int64') && wanted === 'double')
    return doubleText(Number(value.value));
  const doc = context.value(value);
  const actual = typeOf(value);
  const isApplications = value.kind === 'variable' && value.variable.origin === 'free' && !context.program;
  if (actual === 'any') return isApplications ? doc : jvm.cast(doc, wanted);
  const isOtherNumber = isNumberType(wanted) && isNumberType(actual) && actual !== wanted;
  return isOtherNumber ? jvm.convertNumber(doc, wanted) : doc;
}

/** A document as the `BsonDocument` that a few of the driver's methods insist on. */
export function bsonDocument(value: Value, jvm: Jvm): Doc {
  const doc = typed(value, 'document', jvm);
  const isCast = typeOf(value) === 'any';
  return chain(isCast ? code`(${doc})` : doc, [invoke(jvm, '.toBsonDocument')]);
}

/** The class that a value of no known type is cast to. The rest of what may be wanted are numbers and lists. */
export const CASTS: Partial<Record<VariableType, string>> = {
  string: 'String',
  boolean: 'Boolean',
  timestamp: 'BsonTimestamp',
  document: 'Document',
};

/** A decoded value as a free variable of that type holds it. */
export function asDeclared(doc: Doc, type: VariableType, syntax: JvmSyntax): Doc {
  const isCastable = isNumberType(type) || type in CASTS || type === 'documents' || type === 'pipeline';
  return isCastable ? syntax.cast(doc, type as Wanted) : doc;
}
