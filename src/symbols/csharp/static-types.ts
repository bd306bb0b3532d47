// The texts of C#'s types, and the type that a term is known to have, which chooses its methods.
import { simpleName } from '../../evaluator/classes';
import { isMutable } from '../../evaluator/variables';
import type { Arguments, Evaluation, Site, Term } from '../../evaluator/vocabulary';
import { lookUp } from '../../ir/tables';
import type { Variable, VariableType } from '../../ir/variables';
import { typeArguments } from '../typed/conversions';

const VALUE_TYPES: Readonly<Record<string, VariableType | undefined>> = {
  bool: 'boolean',
  byte: 'int32',
  sbyte: 'int32',
  short: 'int32',
  ushort: 'int32',
  int: 'int32',
  long: 'int64',
  float: 'double',
  double: 'double',
  decimal: undefined,
  DateTime: 'date',
  ObjectId: 'objectId',
  Guid: undefined,
};

const CLASSES: Readonly<Record<string, VariableType>> = {
  string: 'string',
  BsonArray: 'array',
  BsonDocument: 'document',
  Dictionary: 'document',
  IDictionary: 'document',
  IReadOnlyDictionary: 'document',
  FilterDefinition: 'document',
  SortDefinition: 'document',
  ProjectionDefinition: 'document',
  IndexKeysDefinition: 'document',
  PipelineDefinition: 'documents',
  MongoClient: 'client',
  IMongoClient: 'client',
  IMongoDatabase: 'database',
  IMongoCollection: 'collection',
  IClientSession: 'session',
  IClientSessionHandle: 'session',
  UpdateResult: 'updateResult',
  ReplaceOneResult: 'updateResult',
  DeleteResult: 'deleteResult',
  BulkWriteResult: 'bulkWriteResult',
};

const KEYWORDS: Readonly<Record<string, string>> = {
  Boolean: 'bool',
  Int32: 'int',
  Int64: 'long',
  Single: 'float',
  Double: 'double',
  Decimal: 'decimal',
  String: 'string',
  Object: 'object',
};

const LIST = /^(I?List|I?Collection|IEnumerable|IReadOnly(List|Collection)|HashSet|ISet)$/;
const OF_DOCUMENTS =
  /^(IMongoCollection|IAsyncCursor|I(Ordered)?(Find|Aggregate)Fluent|IChangeStreamCursor)$/;
const NO_MODEL =
  /^([a-z]\w*|Bson\w+|Decimal128|Guid|TimeSpan|DateTimeOffset|DateOnly|TimeOnly|CancellationToken|Func|Action|Expression|Task|\w+(Definition|Options|Result)|)$/;

/** By convention, `T` or a `T` before a word. */
export const TYPE_PARAMETER = /^T\d?$|^T[A-Z][a-z]/;

/** A type's own name, as its keyword where it has one. */
export function nameOfType(type: string): string {
  const name = /^\w+$/.test(type) ? type : simpleName(type);
  return lookUp(KEYWORDS, name) ?? name;
}

/** What a task gives, and any other type as it is. */
export const awaitedType = (type: string): string =>
  /^(Value)?Task</.test(type) ? typeArguments(type)[0]! : type;

/** Undefined for a type that is no list. An array of bytes is binary data. */
export function itemType(type: string): string | undefined {
  const [, element, commas] = /^(.*)\[(,*)\]\??$/.exec(type) ?? [];
  if (element !== undefined)
    return commas ? `${element}[${commas.slice(1)}]` : element === 'byte' ? undefined : element;
  return LIST.test(nameOfType(type)) ? (typeArguments(type)[0] ?? '') : undefined;
}

export function kindOfType(written: string): VariableType | undefined {
  const type = awaitedType(written);
  const item = itemType(type);
  if (item === undefined) return lookUp(VALUE_TYPES, nameOfType(type)) ?? lookUp(CLASSES, nameOfType(type));
  const kind = kindOfType(item);
  return kind === 'string' ? 'strings' : kind === 'document' ? 'documents' : 'array';
}

export const isNullable = (type: string): boolean =>
  type.endsWith('?') || !Object.hasOwn(VALUE_TYPES, nameOfType(type));

/** The class of the application's that a type is, or whose objects it holds. */
export function modelOf(written = ''): string | undefined {
  const type = awaitedType(written);
  const inner = OF_DOCUMENTS.test(nameOfType(type)) ? (typeArguments(type).at(-1) ?? '') : itemType(type);
  if (inner !== undefined) return modelOf(inner);
  return kindOfType(type) || NO_MODEL.test(nameOfType(type)) ? undefined : type;
}

/** A property, unlike a map's entry, goes with each copy. */
const TYPE = Symbol('type');
type Typed = Term & { readonly [TYPE]?: string };

export const ofType = <T extends Term>(term: T, type: string | undefined): T => ({ ...term, [TYPE]: type });

/** The statement that gives each changing variable its first value, of the blocks in which one has been looked for. */
const firstValues = new WeakMap<Variable, Typed | undefined>();

function firstValueOf(variable: Variable, { variables }: Evaluation): Typed | undefined {
  const { frame, source, known } = variables.of(variable);
  if (!isMutable(variable)) return source ?? known;
  if (!firstValues.has(variable))
    for (const entry of frame.entries.keys())
      if ((entry.kind === 'value' || entry.kind === 'assign') && !firstValues.get(entry.variable))
        firstValues.set(entry.variable, entry.value);
  return firstValues.get(variable);
}

/** Undefined where the text does not show it, and for a type that changes no method's meaning. */
export function staticType(term: Typed, evaluation: Evaluation): string | undefined {
  if (term[TYPE] || term.kind !== 'variable') return term[TYPE];
  const first = firstValueOf(term.variable, evaluation);
  return first && staticType(first, evaluation);
}

export const hasType = (term: Term, name: string, evaluation: Evaluation): boolean =>
  nameOfType(staticType(term, evaluation) ?? '') === name;

/** The term as a place of that type holds it. */
export const asType = (term: Term, type: string, evaluation: Evaluation): Term =>
  evaluation.rules.types!.converted(term, type, evaluation);

/** A `new` whose type its place has yet to give, or whose class is not declared here. */
export class Unmade {
  constructor(
    readonly type: string,
    readonly args: Arguments,
    readonly items?: Arguments,
  ) {}
}

export const unmadeIn = (term: Term): Unmade | undefined =>
  term.kind === 'builtin' && term.builtin.instance instanceof Unmade ? term.builtin.instance : undefined;

/** What a `new()` makes in a place of that type. Any other term is itself. */
export const madeIn = (term: Term, type: string, { evaluation }: Site): Term =>
  unmadeIn(term)?.type === '' ? asType(term, type, evaluation) : term;
