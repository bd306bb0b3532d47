// What a declared type or a conversion does to a value, and the value that a type starts with.
import { keyOf } from '../../evaluator/flow/assignments';
import { demand, isRunTime, typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import { evaluatePackage, hasMethod, newInstance, shapeNamed } from '../../evaluator/structs';
import { builtinTerm, copied, modelled, modelOf, placed, unknown } from '../../evaluator/terms';
import type { Evaluation, Shape, Site, Term, TermOf, TypeRules } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { toUtf8 } from '../../ir/bytes';
import { checkDepth } from '../../ir/limits';
import { isListType, isNumberType } from '../../ir/operators';
import { lookUp } from '../../ir/tables';
import * as bson from '../../values/bson-types';
import { declaredKind, nullable, toWidth, typeRulesOf } from '../typed/conversions';
import type { TypeTable } from '../typed/conversions';
import { instant } from '../typed/times';
import { noteNil } from './nil-slices';
import { asType, isNumeric, NUMBER_TYPES, typeOfNumber } from './numbers';
import { DECODED, keyOfField } from './tags';
import {
  declaredType,
  isDeclared,
  isPointer,
  itemType,
  kindOf,
  mapTypes,
  pointedBy,
  pointer,
  structOf,
  underlying,
} from './types';

type Instance = TermOf<'object'>;

/** The start of the year 1. */
const ZERO_TIME = -62_135_596_800_000_000n;

/** The fields of a struct that is embedded are also those of the one around it. */
export function promote(instance: Instance): Instance {
  const { bindings } = instance.members;
  for (const { name, modifiers } of instance.shape!.fields) {
    const inner = modifiers && bindings.get(name)?.content;
    if (inner?.kind === 'object')
      for (const [own, slot] of inner.members.bindings) if (!bindings.has(own)) bindings.set(own, slot);
  }
  return instance;
}

/** Whether any field of the struct may be other than zero. */
export const hasValues = ({ members }: Instance, site: Site): boolean =>
  [...members.bindings.values()].some(({ content }) => {
    if (!content || content.kind === 'function') return false;
    if (content.kind === 'object') return !isPointer(content) ? hasValues(content, site) : true;
    const known = site.evaluation.constant(content);
    if (known.kind === 'datetime') return known.microseconds !== ZERO_TIME;
    if (known.kind === 'objectId') return /[^0]/.test(known.hex);
    return 'value' in known
      ? Boolean(known.value)
      : isRunTime(known) || /^(array|document)$/.test(known.kind);
  });

/** A struct with these fields, and the zero value in each other that is known. */
export function structWith(shape: Shape, fields: ReadonlyMap<string, Term>, site: Site, depth = 0): Term {
  const { evaluation } = site;
  checkDepth(depth * 8, site);
  // One that is only there to be decoded into needs none of its own values.
  if (evaluation.hindsight.of(`struct ${site.start}`).isLeftOut && !depth)
    return modelled(build.bare('null', site), DECODED + shape.name);
  const instance = newInstance(shape, site, evaluation);
  const give = (name: string, term: Term): void =>
    evaluation.names.assignMember(instance.members, name, term, term);
  for (const { name, annotation } of shape.fields)
    give(name, fields.get(name) ?? zeroOf(annotation!, site, depth + 1));
  if (!isDeclared(shape)) fields.forEach((term, name) => give(name, term));
  return promote(instance);
}

export function zeroOf(written: string, site: Site, depth = 0): Term {
  const type = underlying(written, site, site.evaluation);
  const shape = structOf(type, site.evaluation);
  if (shape) return structWith(shape, new Map(), site, depth);
  if (lookUp(NUMBER_TYPES, type)) return asType(build.int32(0, site), type, site);
  if (
    /^(any|error|func|chan|\*.*|\[\].*|map\[.*|bson\.(D|Raw)|mongo\.(Session|WriteModel)|context\.Context)$/.test(
      type,
    )
  )
    return build.bare('null', site);
  switch (type) {
    case 'string':
      return build.string('', site);
    case 'bool':
      return build.boolean(false, site);
    case 'time.Time':
      return instant(ZERO_TIME, 0, site);
    case 'bson.DateTime':
      return build.date(0n, site);
    case 'time.Duration':
      return { kind: 'duration', microseconds: 0n, start: site.start, end: site.end };
    case 'bson.ObjectID':
      return bson.objectId('0'.repeat(24), site);
    case 'bson.Decimal128':
      return bson.decimal128('0E-6176', site);
    default:
      return builtinTerm(type, { value: (at) => applicationLogic(`the zero value of ${type}`, at) }, site);
  }
}

/** What `var name T` starts with. A slice or a map that is filled later is empty, and any other is nil. */
export function declaredZero(type: string, name: string, site: Site): Term {
  const kind = kindOf(underlying(type, site, site.evaluation));
  if (/^(client|database|collection)$/.test(kind ?? '') || type === 'context.Context')
    return unknown([name], site);
  const zero = zeroOf(type, site);
  // A name that is also assigned in a branch has its variable under the second key.
  const keys = [site.start, keyOf(site.evaluation.names, name)];
  if (zero.kind !== 'null' || !kind || !keys.some((key) => site.evaluation.hindsight.of(key).isChanged))
    return zero;
  for (const key of keys)
    noteNil(key, site, mapTypes(underlying(type, site, site.evaluation)) ? 'map' : 'slice');
  return kind === 'document' ? build.document([], site) : build.array([], site);
}

/** The structs that a variable or a field holds. */
const held = new WeakSet<Instance['members']>();

function copyOfStruct(instance: Instance, evaluation: Evaluation): Term {
  const { names } = evaluation;
  const { members, shape } = instance;
  if (!held.has(members)) return (held.add(members), pointer(instance, false));
  const copy = newInstance(shape!, instance, evaluation);
  held.add(copy.members);
  for (const name of isDeclared(shape!) ? shape!.fields.map((field) => field.name) : members.bindings.keys())
    if (!hasMethod(shape!, name))
      names.assignMember(copy.members, name, names.memberOf(members, name, instance)!, instance);
  return promote(copy);
}

/** Takes note of the type whose fields a document, or each document of a list, has. */
function withModel(term: Term, type: string, evaluation: Evaluation): Term {
  const own = underlying(pointedBy(itemType(type) ?? type), term, evaluation);
  const isStruct = structOf(own, evaluation);
  if ((!isStruct && own !== 'bson.D' && !mapTypes(own)) || modelOf(term, evaluation)) return term;
  const isOwn =
    term.kind === 'variable' ? term.variable.isSupplied || term.variable.origin === 'free' : !isRunTime(term);
  const model = isOwn || !isStruct ? own : DECODED + own;
  if (term.kind === 'result') term.step.model = model;
  else if (term.kind === 'variable') evaluation.variables.of(term.variable).model = model;
  else if (/^(array|document|field|computed)$/.test(term.kind)) return modelled(term, model);
  return term;
}

const OWN_TEXT = Symbol('own text');

/** Whether `fmt` would call a method of the value's type to write it. */
export const hasOwnText = (term: Term, evaluation: Evaluation): boolean =>
  OWN_TEXT in term || OWN_TEXT in evaluation.constant(term);

export const marshalsItself = (shape: Shape): boolean =>
  hasMethod(shape, 'MarshalBSON') || hasMethod(shape, 'MarshalBSONValue');

const LIST_TYPE = Symbol('list type');

/** What is appended to a slice, or assigned in a struct, does not show through another name for it. */
function isCopiedWhole(term: Term, evaluation: Evaluation): boolean {
  if (term.kind !== 'variable' || evaluation.variables.of(term.variable).isNameless) return false;
  const model = modelOf(term, evaluation);
  return (
    isListType(typeOfHeld(term)) ||
    term.variable.type === 'writes' ||
    (model !== undefined && !mapTypes(model))
  );
}

function converted(term: Term, written: string, evaluation: Evaluation): Term {
  const named = shapeNamed(pointedBy(written), evaluation);
  const type = underlying(pointedBy(written), term, evaluation);
  const known = evaluation.constant(term);
  if (term.kind === 'object') {
    if (!term.shape || !structOf(type, evaluation)) return term;
    return written.startsWith('*') ? pointer(term) : copyOfStruct(term, evaluation);
  }
  if (named && marshalsItself(named))
    applicationLogic(`using a ${named.name}, which has its own way into BSON,`, term);
  if (known.kind === 'null') return term;
  const isNew = isNumeric(known) && lookUp(NUMBER_TYPES, type) && typeOfNumber(known) !== type;
  const own = isNew
    ? asType(known, type, term)
    : isNumeric(known)
      ? term
      : SHARED.converted(term, written.startsWith('*') && term.kind !== 'unknown' ? 'any' : type, evaluation);
  if (named && (hasMethod(named, 'String') || hasMethod(named, 'Error')))
    return Object.assign({ ...own }, { [OWN_TEXT]: true });
  const kind = written.startsWith('*') ? undefined : kindOf(type);
  const isUntyped = kind && (own.kind === 'field' || own.kind === 'computed') && typeOfHeld(own) === 'any';
  const whole = withModel(isUntyped ? nullable(own, kind) : own, type, evaluation);
  if (whole.kind === 'array' && itemType(type)) return Object.assign({ ...whole }, { [LIST_TYPE]: type });
  return isCopiedWhole(whole, evaluation) ? copied(whole) : whole;
}

/** A field that its struct declares as a string, as one that the output knows to be a string too. */
export function asDeclaredText(term: Term, evaluation: Evaluation): Term {
  const isText = term.kind !== 'unknown' && declaredKind(term, evaluation) === 'string';
  return isText ? demand(valueOf(term, evaluation), 'string', evaluation) : term;
}

/** `T(x)`. */
export function cast(term: Term, written: string, site: Site): Term {
  const { evaluation } = site;
  const type = underlying(written, site, evaluation);
  const [known, number] = [evaluation.constant(term), lookUp(NUMBER_TYPES, type)];
  if (type === '[]byte' && known.kind === 'string') return build.binary(0, toUtf8(known.value), site);
  if (type === '[]byte' && isRunTime(known)) applicationLogic('making bytes at run time', site);
  if (type === '[]rune' || (type === 'string' && (isNumeric(known) || known.kind === 'binary')))
    applicationLogic(`this conversion to ${type}`, site);
  if (!number) return placed(converted(term, written, evaluation), site);
  if (known.kind === 'duration')
    return asType(
      { kind: 'integer', value: known.microseconds * 1000n, start: site.start, end: site.end },
      type,
      site,
    );
  if (isNumeric(known)) return asType(known, type, site);
  if (number.bits < 32 || type === 'float32') applicationLogic(`a conversion to ${type} at run time`, site);
  return toWidth(term, number.width, site, evaluation);
}

const OPERATION =
  /\.\s*(Find(One\w*)?|Aggregate|(Estimated)?(Count)?Documents?(Count)?|Distinct|Watch|(Insert|Update|Delete)(One|Many)|UpdateByID|ReplaceOne|BulkWrite|(Search)?Indexes|Create(Collection|View)|List(Collection|Database)\w*|Drop|RunCommand(Cursor)?)\(/;
const holdsQuery = (source: string): boolean =>
  OPERATION.test(source) || /\b(bson\.[DMAE]|mongo\.Pipeline)\s*\{/.test(source);

export const TYPE_TABLE: TypeTable = {
  main: 'main',
  widths: { int32: 'int', int64: 'int64', double: 'float64' },
  kindOf,
  modelOf: () => undefined,
  holdsQuery,
  isNullable: (type) =>
    !/^(string|boolean|date|objectId)$/.test(kindOf(type) ?? '') && !isNumberType(kindOf(type) ?? ''),
};

const SHARED = typeRulesOf(TYPE_TABLE);

function inferred(term: Term, evaluation: Evaluation): string | undefined {
  if (term.kind === 'object') return term.shape && (isPointer(term) ? '*' : '') + term.shape.name;
  const known = evaluation.constant(term);
  if (isNumeric(known)) return typeOfNumber(known) ?? (known.kind === 'double' ? 'float64' : 'int');
  if (term.kind === 'result') return undefined;
  const listType = (known as { [LIST_TYPE]?: string })[LIST_TYPE];
  if (listType) return listType;
  const model = term.kind === 'null' || term.kind === 'document' ? modelOf(term, evaluation) : undefined;
  if (model) return model.replace(DECODED, '');
  return isCopiedWhole(term, evaluation)
    ? (declaredType((term as TermOf<'variable'>).variable, evaluation) ?? 'any')
    : SHARED.inferred(term, evaluation);
}

export const TYPES: TypeRules = {
  ...SHARED,
  converted,
  inferred,
  keyOfField,
  isAmbient: (type) => type === 'context.Context',
  evaluateClass: (node, walker) => evaluatePackage(node, walker, holdsQuery),
};
