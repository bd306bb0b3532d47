// What Spring's mapping takes from an entity's class: its collection, and the key of each property.
import { classNamed, simpleName } from '../../../evaluator/classes';
import { unknown } from '../../../evaluator/terms';
import type { Evaluation, Shape, Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { Span } from '../../../ir/node';
import type { ClassMember } from '../../../syntax/tree';
import { typeArguments } from '../../typed/conversions';
import { argumentOf, attributeOf, textArgumentOf, warnOfMapping } from '../../typed/instances';
import { isKnownBase } from '../mapping';
import { modelOf } from '../types';

/** A class whose documents an operation reaches. It has a `shape` where the text declares it. */
export interface Entity {
  readonly name: string;
  readonly shape?: Shape;
}

export interface Property {
  readonly key: string;
  /** Whether a text of 24 hex digits is sent as an ObjectId. */
  readonly holdsId?: boolean;
  /** The class of its value, or of that value's items. */
  readonly entity?: Entity;
}

/** These make a property's key or value depend on code that we do not read. */
const UNREAD = [
  'DBRef',
  'DocumentReference',
  'Unwrapped',
  'Empty',
  'ValueConverter',
  'ExplicitEncrypted',
  'TextScore',
];

/** Undefined for a type that Spring does not map, such as Document. */
export function entityOf(type: string | undefined, evaluation: Evaluation): Entity | undefined {
  const model = type && modelOf(type);
  const shape = model ? classNamed(model, evaluation)?.shape : undefined;
  return model && shape?.form !== 'enum' ? { name: simpleName(model), shape } : undefined;
}

/** The class, and then each of its bases that the text declares. */
export function lineageOf(shape: Shape, evaluation: Evaluation): Shape[] {
  const lineage = new Set([shape]);
  for (const each of lineage)
    for (const base of each.bases) lineage.add(classNamed(base, evaluation)?.shape ?? shape);
  return [...lineage];
}

/** Whether the text shows all of the class. A base that it does not declare may add properties. */
export const isShown = ({ shape }: Entity, evaluation: Evaluation): boolean =>
  shape !== undefined &&
  lineageOf(shape, evaluation).every(({ bases }) => bases.every((base) => isKnownBase(base, evaluation)));

export function idFieldOf(shape: Shape, evaluation: Evaluation): ClassMember | undefined {
  const { fields } = shape;
  return (
    fields.find((field) => attributeOf(field, 'Id', 'MongoId')) ??
    fields.find(
      (field) => (explicitKey(field, shape, evaluation) ?? field.name.replace(/^id$/, '_id')) === '_id',
    )
  );
}

const explicitKey = (field: ClassMember, shape: Shape, evaluation: Evaluation): string | undefined =>
  textArgumentOf(attributeOf(field, 'Field'), shape, evaluation, 'value', 'name');

function holdsId(field: ClassMember, isId: boolean, shape: Shape, evaluation: Evaluation): boolean {
  const [own, named] = [attributeOf(field, 'MongoId'), attributeOf(field, 'Field')];
  const written = own
    ? argumentOf(own, shape, evaluation, 'value', 'targetType')
    : argumentOf(
        named && { ...named, arguments: named.arguments.filter(({ kind }) => kind === 'named') },
        shape,
        evaluation,
        'targetType',
      );
  const target = written?.kind === 'string' ? written.value : 'IMPLICIT';
  if (target === 'IMPLICIT') return isId && (field.annotation === 'ObjectId' || !(own ?? named));
  if (target === 'STRING' && field.annotation === 'String') return false;
  return target === 'OBJECT_ID' || applicationLogic(`storing ${field.name} as ${target}`, field);
}

export function propertyOfField(field: ClassMember, shape: Shape, evaluation: Evaluation): Property {
  const unread = attributeOf(field, ...UNREAD);
  if (unread) applicationLogic(`mapping ${field.name} by @${unread.name}`, unread);
  const isId = field === idFieldOf(shape, evaluation);
  return {
    key: isId ? '_id' : (explicitKey(field, shape, evaluation) ?? field.name),
    holdsId: holdsId(field, isId, shape, evaluation),
    entity: entityOf(field.annotation, evaluation),
  };
}

export function warnIfUnshown(entity: Entity | undefined, at: Span, evaluation: Evaluation): void {
  if (entity && !isShown(entity, evaluation))
    warnOfMapping(
      `${entity.name} is not declared here in full, so its properties are taken for fields of the same names, id for _id, and none for a version`,
      at,
      evaluation,
    );
}

/** Undefined for a name that is no property of a class which the text shows. */
function propertyNamed(name: string, entity: Entity, at: Span, evaluation: Evaluation): Property | undefined {
  const { shape } = entity;
  const field =
    shape &&
    (name === '_id' ? idFieldOf(shape, evaluation) : shape.fields.find((each) => each.name === name));
  if (field) return propertyOfField(field, shape, evaluation);
  if (isShown(entity, evaluation)) return undefined;
  if (entity.name) warnIfUnshown(entity, at, evaluation);
  return /^_?id$/.test(name) ? { key: '_id', holdsId: true } : { key: name, entity: { name: '' } };
}

/** A path of which any part is no property stays as it is written. */
export function propertyAt(
  path: string,
  root: Entity | undefined,
  at: Span,
  evaluation: Evaluation,
): Property {
  const isOwnId =
    path === '_id' || (path === 'id' && root?.shape !== undefined && !idFieldOf(root.shape, evaluation));
  const unmapped = { key: path, holdsId: isOwnId };
  const keys: string[] = [];
  let property: Property | undefined = { key: '', entity: root };
  for (const name of path.split('.')) {
    const isPosition: boolean = keys.length > 0 && /^(\d+$|\$$|\$\[)/.test(name);
    if (!isPosition) property = property.entity && propertyNamed(name, property.entity, at, evaluation);
    if (!property) return { ...unmapped, key: keyInMap(path, root, evaluation) };
    keys.push(isPosition ? name : property.key);
  }
  return { ...property, key: keys.join('.') };
}

/** A path into a map has keys of its own after the map's. */
function keyInMap(path: string, root: Entity | undefined, evaluation: Evaluation): string {
  const [first] = path.split('.');
  const field = root?.shape?.fields.find(
    ({ name, annotation }) => name === first && /^\w*Map</.test(annotation!),
  );
  if (!field) return path;
  const { key } = propertyOfField(field, root!.shape!, evaluation);
  const holdsEntities =
    entityOf(typeArguments(field.annotation!)[1], evaluation) && path.split('.').length > 2;
  return key === first && !holdsEntities ? path : applicationLogic(`mapping a path through ${first}`, field);
}

/** An argument of the `@Document` that the class has or inherits. */
export function documentSetting(
  { shape }: Entity,
  evaluation: Evaluation,
  ...names: string[]
): string | undefined {
  const owner =
    shape && lineageOf(shape, evaluation).find((each) => attributeOf(each, 'Document', 'TimeSeries'));
  const attribute = owner && attributeOf(owner, 'Document', 'TimeSeries')!;
  if (!attribute) return undefined;
  const args = attribute.arguments.filter(({ kind }) => kind === 'named' || names.includes('value'));
  const setting = textArgumentOf({ ...attribute, arguments: args }, owner, evaluation, ...names);
  return setting && /[#$]\{/.test(setting)
    ? applicationLogic('an expression of Spring in @Document', attribute)
    : setting || undefined;
}

/**
 * The name of the class's collection. Where the text does not show it, a read takes Spring's default. A write may not
 * go to a guess, so a text that has one leaves the name for the application to supply.
 */
export function collectionOf(entity: Entity, isWrite: boolean, site: Site): Term {
  const { evaluation } = site;
  const usual = entity.name.replace(/^./, (first) => first.toLowerCase());
  const written = documentSetting(entity, evaluation, 'collection', 'value');
  const isSettled = entity.shape && (attributeOf(entity.shape, 'Document') || isShown(entity, evaluation));
  if (written || isSettled) return build.string(written ?? usual, site);
  const key = `collection of ${entity.name}`;
  if (isWrite) evaluation.hindsight.learn(key, { isChanged: true });
  if (!evaluation.hindsight.of(key).isChanged) {
    warnOfMapping(
      `${entity.name} is not declared here in full, so its collection is taken to be "${usual}"`,
      site,
      evaluation,
    );
    return build.string(usual, site);
  }
  evaluation.warn(
    'assumed-mapping',
    `nothing here shows the collection of ${entity.name}, so its name is the variable ${usual}Collection; declare the class, or name the collection`,
    site,
  );
  return unknown([`${usual}Collection`], site, `the class ${entity.name}`);
}

export const versionOf = (entity: Entity | undefined): ClassMember | undefined =>
  entity?.shape?.fields.find((field) => attributeOf(field, 'Version'));
