// Java's declared types, its casts and its class literals.
import { simpleName } from '../../evaluator/classes';
import { integerIn } from '../../evaluator/params';
import { isOfType } from '../../evaluator/run-time/conditions';
import { isRunTime, valueOf } from '../../evaluator/run-time/types';
import { boxed, builtinTerm, isBoxed, placed, runTimeValue } from '../../evaluator/terms';
import type { Evaluation, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { isNumberType } from '../../ir/operators';
import type { TestedType } from '../../ir/operators';
import { lookUp } from '../../ir/tables';
import type { VariableType } from '../../ir/variables';
import { nullable, toWidth, typeArguments, typeRulesOf } from '../typed/conversions';
import type { TypeTable } from '../typed/conversions';
import { isFixed } from '../typed/numbers';
import type { Width } from '../typed/numbers';
import { noteReactive } from './context';
import { asOptional } from './optionals';

const PRIMITIVES: Readonly<Record<string, VariableType>> = {
  boolean: 'boolean',
  byte: 'int32',
  short: 'int32',
  int: 'int32',
  long: 'int64',
  float: 'double',
  double: 'double',
};

const CLASSES: Readonly<Record<string, VariableType>> = {
  Boolean: 'boolean',
  Integer: 'int32',
  Long: 'int64',
  Double: 'double',
  String: 'string',
  Date: 'date',
  Instant: 'date',
  LocalDate: 'date',
  LocalDateTime: 'date',
  ObjectId: 'objectId',
  Document: 'document',
  Bson: 'document',
  BsonDocument: 'document',
  BasicDBObject: 'document',
  DBObject: 'document',
  Map: 'document',
  MongoClient: 'client',
  MongoDatabase: 'database',
  MongoCollection: 'collection',
  ClientSession: 'session',
  InsertOneResult: 'insertOneResult',
  InsertManyResult: 'insertManyResult',
  UpdateResult: 'updateResult',
  DeleteResult: 'deleteResult',
  BulkWriteResult: 'bulkWriteResult',
};

const LIST = /^(List|ArrayList|Collection|Iterable|Set)$/;
const OF_DOCUMENTS = /^(MongoCollection|MongoCursor|Optional|Mono|Flux|Stream|\w*(Iterable|Publisher))$/;
const NO_MODEL =
  /^(var|Object|Number|Big\w+|UUID|Bson\w+|RawBsonDocument|ChangeStreamDocument|\w+(Model|Options)|[a-z]\w*|)$|\[\]$/;

function itemType(type: string): string | undefined {
  if (type.endsWith('[]')) return type.slice(0, -2);
  return LIST.test(simpleName(type)) ? (typeArguments(type)[0]?.replace('?extends', '') ?? '') : undefined;
}

export function kindOf(type: string): VariableType | undefined {
  const item = type === 'byte[]' ? undefined : itemType(type);
  if (item === undefined) return lookUp(PRIMITIVES, type) ?? lookUp(CLASSES, simpleName(type));
  const kind = kindOf(item);
  return kind === 'string' ? 'strings' : kind === 'document' ? 'documents' : 'array';
}

export function modelOf(type: string): string | undefined {
  const inner = OF_DOCUMENTS.test(simpleName(type)) ? (typeArguments(type)[0] ?? '') : itemType(type);
  if (inner !== undefined) return modelOf(inner);
  return kindOf(type) || NO_MODEL.test(simpleName(type)) ? undefined : type;
}

/** An array, unlike a list, is spread where a method takes any number of arguments. */
const ARRAY = Symbol('array');
export const isJavaArray = (term: Term, evaluation: Evaluation): boolean =>
  ARRAY in term || ARRAY in evaluation.constant(term);

function asArray(term: Term, item: string, evaluation: Evaluation): Term {
  if (term.kind !== 'array') return item === 'byte' ? term : Object.assign({ ...term }, { [ARRAY]: true });
  if (item === 'byte') {
    const bytes = term.elements.map(
      (each) => integerIn(evaluation.constant(each)) ?? applicationLogic('a byte that is not constant', each),
    );
    return build.binary(0, Uint8Array.from(bytes, Number), term);
  }
  const elements = term.elements.map((each) => evaluation.toValue(TYPES.converted(each, item, evaluation)));
  return Object.assign(build.array(elements, term), { [ARRAY]: true });
}

const BITS: Readonly<Record<string, number>> = { byte: 8, short: 16 };

/** What a function returns keeps its own form, so that an operation stays the last thing in it. */
function optionalOf(term: Term, type: string, evaluation: Evaluation): Term | undefined {
  if (term.kind === 'result') return undefined;
  const model = modelOf(type);
  if (model && term.kind === 'variable') evaluation.variables.of(term.variable).model = model;
  const kind = kindOf(typeArguments(type)[0] ?? '');
  const optional = asOptional(term, evaluation);
  return kind ? nullable(optional, kind) : optional;
}

/** A float is sent as the double that holds it exactly. */
function own(term: Term, type: string, evaluation: Evaluation): Term | undefined {
  if (term.kind === 'result' && !term.step.isCold && /^(Mono|Flux|\w*Publisher)$/.test(simpleName(type)))
    noteReactive(evaluation);
  if (type.endsWith('[]')) return asArray(term, type.slice(0, -2), evaluation);
  if (simpleName(type) === 'Optional') return optionalOf(term, type, evaluation);
  const known = evaluation.constant(term);
  if (known.kind === 'string' && isBoxed(known) && isNumberType(lookUp(PRIMITIVES, type) ?? ''))
    return TYPES.converted(build.int32(known.value.charCodeAt(0), term), type, evaluation);
  const [bits, whole] = [lookUp(BITS, type), integerIn(known)];
  const wrapped = bits && whole !== undefined ? BigInt.asIntN(bits, whole) : whole;
  if (wrapped !== whole) return build.int32(Number(wrapped), term);
  if (type !== 'float' || !isFixed(known)) return undefined;
  return isBoxed(known) ? term : boxed(build.double(Math.fround(Number(known.value)), term));
}

const QUERY =
  /\b(Filters|Updates|Aggregates|Projections|Sorts|Indexes|Bson|BasicDBObject)\b|\bnew\s+(Bson)?Document\b|\bDocument\.parse\b/;
const OPERATION =
  /\.\s*(find(One\w*)?|aggregate|count(Documents)?|estimatedDocumentCount|distinct|watch|(insert|update|delete)(One|Many)|replaceOne|bulkWrite|(create|drop|list)(Search)?(Index|Collection|View|Database)\w*|renameCollection|drop|runCommand)\s*\(/;

export const TYPE_TABLE: TypeTable = {
  main: 'main',
  widths: { int32: 'int', int64: 'long', double: 'double' },
  kindOf,
  modelOf,
  own,
  isNullable: (type) => !Object.hasOwn(PRIMITIVES, type),
  holdsQuery: (source) => OPERATION.test(source) || QUERY.test(source),
};

export const TYPES = typeRulesOf(TYPE_TABLE);

function cast(term: Term, type: string, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  if (type === 'char')
    return known.kind === 'string'
      ? boxed(placed(known, site))
      : applicationLogic('making a character of a number', site);
  if (/^(byte|short|float)$/.test(type) && isRunTime(known))
    applicationLogic(`a cast to ${type} at run time`, site);
  const kind = type === 'float' ? undefined : lookUp(PRIMITIVES, type);
  if (!kind || !isNumberType(kind)) return placed(TYPES.converted(term, type, evaluation), site);
  const number = toWidth(
    known.kind === 'string' ? (own(term, type, evaluation) ?? term) : term,
    kind as Width,
    site,
    evaluation,
  );
  return own(number, type, evaluation) ?? number;
}

const TESTED: Readonly<Record<string, TestedType>> = {
  String: 'string',
  Number: 'number',
  Boolean: 'boolean',
  List: 'array',
  Document: 'document',
  Map: 'document',
  Date: 'date',
  ObjectId: 'objectId',
};

class ClassLiteral {
  constructor(readonly type: string) {}
}

/** The type in a term such as `User.class`. */
export const typeIn = (term: Term | undefined): string | undefined =>
  term?.kind === 'builtin' && term.builtin.instance instanceof ClassLiteral
    ? term.builtin.instance.type
    : undefined;

function newArray(size: Term, type: string, site: Site): Term {
  const length = integerIn(site.evaluation.constant(size));
  if (length === 0n && type !== 'byte') return build.array([], site);
  if (type !== 'byte' || length === undefined) return runTimeValue('an array that is filled later', site);
  if (length < 0n) refuse('invalid-value', "an array's length cannot be negative", size);
  site.evaluation.expansion.grow(Number(length), site);
  return build.binary(0, new Uint8Array(Number(length)), site);
}

/** What the visitor makes of the syntax that takes a type. */
export const TYPE_SYNTAX: Symbols = {
  '(annotated)': { call: (_, site) => applicationLogic('calling a method that has no body here', site) },
  '(cast)': { call: ({ positional: [term], types }, site) => cast(term!, types![0]!, site) },
  '(array)': { call: ({ positional: [size], types }, site) => newArray(size!, types![0]!, site) },
  '(class)': {
    call: ({ types }, site) =>
      builtinTerm(`${types![0]}.class`, { instance: new ClassLiteral(types![0]!) }, site),
  },
  '(is)': {
    call: ({ positional: [term], types }, site) => {
      const tested =
        lookUp(TESTED, simpleName(types![0]!)) ?? applicationLogic('asking for this class', site);
      return isOfType(valueOf(term!, site.evaluation), tested, site, site.evaluation);
    },
  },
};
