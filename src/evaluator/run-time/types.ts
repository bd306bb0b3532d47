// The types of run-time values, and the conversions that make each use of one explicit.
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { checkDepth } from '../../ir/limits';
import type { Span } from '../../ir/node';
import { isListType, isNumberType } from '../../ir/operators';
import type { HeldType, ListType, Operator } from '../../ir/operators';
import { fitsInt32, isEmpty, resolved } from '../../ir/values';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { boxed, isBoxed } from '../terms';
import type { Evaluation, Term } from '../vocabulary';

/** A property, unlike a map's entry, goes with each copy. */
const DEPTH = Symbol('depth');
type Nested = Value & { [DEPTH]?: number };

export function compute(operator: Operator, operands: readonly Value[], type: HeldType, at: Span): Computed {
  const depth = operands.reduce((most, each: Nested) => Math.max(most, each[DEPTH] ?? 0), 0) + 1;
  checkDepth(depth * 2, at);
  return Object.assign(build.computed(operator, operands, type, at), { [DEPTH]: depth });
}

export const isOperator = <O extends Operator>(
  term: Term,
  ...operators: O[]
): term is Computed & { operator: O } => term.kind === 'computed' && operators.includes(term.operator as O);

/** Whether only a run would tell what it is. */
export const isRunTime = ({ kind }: Term): boolean =>
  /^(computed|variable|unknown|field|insertedId|objectIdFrom|result|dateFrom|millisecondsFrom)$/.test(kind);

const NOT_A_VALUE =
  /^(function|promise|builtin|handle|printable|inert|object|nowField|duration|zone|decimal|bigint)$/;

/** A term as an operator or a variable takes it: a number is the language's own. Undefined where it is no value. */
export function operandOf(term: Term, evaluation: Evaluation): Value | undefined {
  switch (term.kind) {
    case 'computed':
      return term;
    case 'number':
      return Number.isInteger(term.value) && fitsInt32(term.value) && !Object.is(term.value, -0)
        ? build.int32(term.value, term)
        : build.double(term.value, term);
    case 'result':
      return term.step.shape === 'none' ? undefined : build.reference(evaluation.resultOf(term.step), term);
    case 'printable':
      if (term.wanted) evaluation.hindsight.learn(term.wanted, { isAssigned: true });
      return undefined;
    case 'unknown':
      return evaluation.freeValue(term);
    case 'variable': {
      evaluation.sharing.checkWhole(term.variable, term);
      // Some languages hold these in a class of the driver's, on which their operators do not work.
      const held = resolved(term);
      const isWrapped = held.kind === 'int64' || (held.kind === 'double' && Number.isInteger(held.value));
      return isWrapped
        ? (operandOf({ ...held, start: term.start, end: term.end }, evaluation) ?? term)
        : term;
    }
    case 'int64':
      return evaluation.rules.types ? term : (boxed(term) as Value);
    default:
      if (term.kind === 'builtin' && term.builtin.isOperand) return evaluation.toValue(term);
      return NOT_A_VALUE.test(term.kind) ? undefined : evaluation.toValue(term);
  }
}

/** The same, refusing what is no value. */
export const valueOf = (term: Term, evaluation: Evaluation): Value =>
  operandOf(term, evaluation) ?? evaluation.toValue(term);

const HELD =
  /^(boolean|string|int32|int64|double|number|objectId|date|document|optionalDocument|array|documents|strings|writes|session|error|cursor|changeStream|\w+Result)$/;

export function listTypeOf(items: readonly VariableType[]): ListType {
  if (items.length && items.every((type) => type === 'document')) return 'documents';
  return items.length && items.every((type) => type === 'string') ? 'strings' : 'array';
}

/** The type of a variable that could hold the value. Those that no operator tells apart are all `any`. */
export function typeOfHeld(value: Value): VariableType {
  if (value.kind === 'array') return listTypeOf(value.elements.map(heldType));
  const type = heldType(value);
  return HELD.test(type) ? type : 'any';
}

/** The same for a variable that must give it back as it is. The language's own number would lose a class of the driver's. */
export const typeToKeep = (value: Value): VariableType =>
  isBoxed(value) && value.kind !== 'int32' && value.kind !== 'string' ? 'any' : typeOfHeld(value);

/** Whether a value of the type may stand in a document, in some form. */
export const isSendable = (type: VariableType): boolean =>
  !/^(writes|session|error|cursor|changeStream|\w+Result)$/.test(type);

const WIDTHS = ['int32', 'int64', 'double'];

/** The narrowest type that holds the values of both. Undefined where there is none. */
export function joinTypes(a: VariableType, b: VariableType, { rules }: Evaluation): VariableType | undefined {
  if (a === b) return a;
  if (!isSendable(a) || !isSendable(b)) return undefined;
  if (isNumberType(a) && isNumberType(b)) {
    if (a === 'number' || b === 'number') return 'number';
    const wider = WIDTHS.indexOf(a) > WIDTHS.indexOf(b) ? a : b;
    return wider === 'double' && rules.runTime.hasIntegers ? 'number' : wider;
  }
  const isDocument = (type: string): boolean => /^(document|optionalDocument|null)$/.test(type);
  if (isDocument(a) && isDocument(b)) return 'optionalDocument';
  return isListType(a) && isListType(b) ? 'array' : 'any';
}

export const isEmptyList = (value: Value): boolean => value.kind === 'array' && isEmpty(value);

/** The type that holds all of these. An empty list fits any list, and a null an optional document. */
export function typeOfAll(values: readonly Value[], evaluation: Evaluation): VariableType | undefined {
  const hasList = values.some(
    (value) => !isEmptyList(value) && /^(documents|strings|writes)$/.test(typeOfHeld(value)),
  );
  const types = values.flatMap((value) => {
    if (hasList && isEmptyList(value)) return [];
    return value.kind === 'null' ? 'null' : typeToKeep(value);
  });
  const type = types.reduce<VariableType | undefined>(
    (all, each) => all && joinTypes(all, each, evaluation),
    types[0],
  );
  return type === 'null' ? 'any' : type;
}

const WORDS: Partial<Record<VariableType, string>> = {
  int32: 'a whole number',
  int64: 'a whole number',
  double: 'a number',
  objectId: 'an ObjectId',
  optionalDocument: 'a document',
  array: 'a list',
  documents: 'a list of documents',
  strings: 'a list of strings',
  writes: 'a list of writes',
  error: 'an error',
  any: 'a value of no known type',
};

export const inWords = (type: VariableType): string =>
  WORDS[type] ?? (type.endsWith('Result') ? "a write's result" : `a ${type}`);

export const isOpen = (value: Value, { variables }: Evaluation): value is Value & { variable: Variable } =>
  value.kind === 'variable' && Boolean(variables.of(value.variable).isOpen);

/** Gives what the application supplies the type that a use shows, if it may still take one. */
export function inferType(variable: Variable, type: VariableType, evaluation: Evaluation): void {
  const { variables, hindsight } = evaluation;
  const holding = variables.of(variable);
  const { mayBeNull, mayBeUndefined, isInferred } = hindsight.of(holding.key);
  const narrows =
    variable.type === 'any' ||
    (isInferred && type === 'int32' && /^(double|number)$/.test(variable.type)) ||
    (isInferred && variable.type === 'array' && /^(documents|pipeline|strings)$/.test(type));
  if (!holding.isOpen || !narrows || type === 'number' || mayBeNull || mayBeUndefined) return;
  const isSeen =
    holding.isUsedUntyped || variable.type !== 'any' || type === 'double' || variable.origin !== 'free';
  if (isSeen) hindsight.learn(holding.key, { type, isInferred: true });
  variable.type = type;
}

/** A test for null shows that what the application supplies may be missing, so that no other use gives it a type. */
export function allowAbsence(value: Value, evaluation: Evaluation): void {
  if (value.kind !== 'variable') return;
  const { variables, hindsight, rules } = evaluation;
  const facts = { mayBeNull: true, mayBeUndefined: true };
  // A declared type may hold null, and so may each variable or list that the value has come from.
  const reached = new Set([value.variable]);
  for (const variable of reached) {
    const { key, isOpen: isSupplied, source, givers = [], list } = variables.of(variable);
    if (isSupplied && variable.type === 'any') hindsight.note(key, facts);
    else if (isSupplied) hindsight.learn(key, { ...facts, type: undefined, isInferred: undefined });
    if (!rules.types || variable.type === 'any') continue;
    const first = variable.value ?? source;
    for (const giver of first?.kind === 'variable' ? [first.variable, ...givers] : givers) reached.add(giver);
    if (list?.isParameter && list.isSupplied && /^(strings|documents)$/.test(list.type))
      variables.learn(list, { type: 'array', isInferred: undefined });
  }
}

export function convertNumber(value: Value, type: HeldType): Value {
  if (typeOfHeld(value) === type || type === 'number') return value;
  const constant = value.kind === 'int32' || value.kind === 'int64' ? Number(value.value) : undefined;
  if (constant !== undefined && type === 'double') return build.double(constant, value);
  if (value.kind === 'int32' && type === 'int64') return build.int64(BigInt(value.value), value);
  return compute('convert', [value], type, value);
}

/**
 * The value as one of the type. Where nothing shows that it has that type, the output checks. `assumption` is given
 * where the source would go on with something else.
 */
export function demand(value: Value, type: HeldType, evaluation: Evaluation, assumption?: string): Value {
  if (value.kind === 'variable') inferType(value.variable, type, evaluation);
  const actual = typeOfHeld(value);
  if (type === 'any') return evaluation.toValue(value);
  if (actual === type || (type === 'optionalDocument' && (actual === 'document' || value.kind === 'null'))) {
    // A list that is written out has its type from its place, and a variable has the one that it was declared with.
    return value;
  }
  if (isNumberType(actual) && isNumberType(type))
    return actual === 'number' ? compute('as', [value], type, value) : convertNumber(value, type);
  if (value.kind === 'array' && (isListType(type) || isEmpty(value))) {
    const item = type === 'documents' ? 'document' : type === 'strings' ? 'string' : 'any';
    return { ...value, elements: value.elements.map((each) => demand(each, item, evaluation)) };
  }
  const isUnknown = actual === 'any' && isRunTime(resolved(value));
  const isNarrower =
    (actual === 'optionalDocument' && type === 'document') ||
    (isListType(actual) && isListType(type) && (actual === 'array' || type === 'array'));
  if (!isUnknown && !isNarrower) {
    const found = actual === 'any' ? `a ${resolved(value).kind}` : inWords(actual);
    refuse('invalid-value', `this must be ${inWords(type)}, and it is ${found}`, value);
  }
  if (value.kind === 'variable') evaluation.variables.of(value.variable).isUsedUntyped = true;
  return { ...compute('as', [value], type, value), assumption };
}

export const withAssumption = (value: Value, assumption: string | false): Value =>
  assumption && value.kind === 'computed' ? { ...value, assumption } : value;

/** A value for a variable, a parameter or a choice of a type that holds it. */
export const fit = (value: Value, type: VariableType, evaluation: Evaluation): Value =>
  isSendable(type) ? demand(value, type as HeldType, evaluation) : value;

export function refuseUntyped(what: string, at: Span, { rules }: Evaluation): never {
  return refuse('unknown-type', `${what}; ${rules.runTime.advice}`, at);
}
