// What the text of a Go type stands for.
import { isOpenShape, openShape, shapeNamed } from '../../evaluator/structs';
import type { Evaluation, Shape, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import type { Variable, VariableType } from '../../ir/variables';
import { NUMBER_TYPES } from './numbers';

const MAP = 'map[string]any';
const ALIASES: Readonly<Record<string, string>> = {
  'bson.M': MAP,
  'gin.H': MAP,
  'echo.Map': MAP,
  'fiber.Map': MAP,
  'bson.A': '[]any',
  '[]bson.E': 'bson.D',
  'mongo.Pipeline': '[]bson.D',
  '[]uint8': '[]byte',
};

const KINDS: Readonly<Record<string, VariableType>> = {
  string: 'string',
  bool: 'boolean',
  'time.Time': 'date',
  'bson.DateTime': 'date',
  'bson.ObjectID': 'objectId',
  'bson.D': 'document',
  'bson.Raw': 'document',
  'mongo.Client': 'client',
  'mongo.Database': 'database',
  'mongo.Collection': 'collection',
  'mongo.Session': 'session',
  'mongo.SessionContext': 'session',
};

/** Version 1 of the driver has its BSON types in `primitive`. */
function canonical(type: string): string {
  const own = type.replaceAll('primitive.', 'bson.');
  return lookUp(ALIASES, own) ?? own;
}

export const pointedBy = (type: string): string => type.replace(/^\*+/, '');

/** The type itself, or the one that the input has defined it as. */
export function underlying(type: string, at: Span, evaluation: Evaluation): string {
  for (let own = type, steps = 0; steps < 32; steps++) {
    const [base] = shapeNamed(own, evaluation)?.bases ?? [];
    if (!base) return canonical(own);
    own = base;
  }
  return applicationLogic('a type that is defined as itself', at);
}

/** The type of the items of a slice or an array. */
export const itemType = (type: string): string | undefined => /^\[\w*\](.+)/.exec(type)?.[1];
/** The types of a map's keys and values. */
export const mapTypes = (type: string): string[] | undefined => /^map\[([^\]]*)\](.+)/.exec(type)?.slice(1);

/** What a type holds, as far as its text shows. */
export function kindOf(written: string): VariableType | undefined {
  const type = canonical(pointedBy(written));
  const item = itemType(type);
  if (item === 'byte') return undefined;
  if (item) return item === 'string' ? 'strings' : kindOf(item) === 'document' ? 'documents' : 'array';
  if (mapTypes(type)) return 'document';
  // What a pointer to a value points to may be missing.
  const kind = lookUp(NUMBER_TYPES, type)?.width ?? lookUp(KINDS, type);
  return written === pointedBy(written) || type.startsWith('mongo.') ? kind : undefined;
}

const NO_STRUCT =
  /^(any|error|func|chan|string|bool|[[*].*|map\[.*|(bson|mongo|options|time|context|uuid|readpref|readconcern|writeconcern)\..*|)$/;

/** The struct that an underlying type is. One that the text does not declare is taken for a struct. */
export function structOf(type: string, evaluation: Evaluation): Shape | undefined {
  if (NO_STRUCT.test(type) || lookUp(NUMBER_TYPES, type)) return undefined;
  return shapeNamed(type, evaluation) ?? openShape(type);
}

/** The type with which the name that holds a variable was declared, where that name is in sight. */
export const declaredType = ({ name }: Variable, { names }: Evaluation): string | undefined =>
  names.scope.find(name)?.scope.types?.get(name) || undefined;

export const isDeclared = (shape: Shape): boolean => !isOpenShape(shape);

/** The type as the user wrote it. */
export const titleOf = ({ name }: Shape): string => name.replace(/@\d+$/, '');

const POINTER = Symbol('pointer');

/** A struct is copied where it is assigned, unless this marks the term. */
export const pointer = (term: Term, isSet = true): Term => Object.assign({ ...term }, { [POINTER]: isSet });
export const isPointer = (term: Term & { readonly [POINTER]?: boolean }): boolean => Boolean(term[POINTER]);
