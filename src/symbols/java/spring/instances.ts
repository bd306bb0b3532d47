// How Spring writes an object of an entity's class.
import { setMember } from '../../../evaluator/objects';
import { compute, isRunTime, typeOfHeld } from '../../../evaluator/run-time/types';
import { builtinTerm, describe } from '../../../evaluator/terms';
import type { Evaluation, Shape, Site, Term, TermOf } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { Span } from '../../../ir/node';
import { isListType } from '../../../ir/operators';
import { childrenOf, resolved } from '../../../ir/values';
import type { DocumentValue, Entry, Value } from '../../../ir/values';
import type { ClassMember } from '../../../syntax/tree';
import { declaredKind, toWidth } from '../../typed/conversions';
import {
  attributeOf,
  fieldValue,
  mappedDocument,
  textArgumentOf,
  warnOfMapping,
} from '../../typed/instances';
import { field } from '../../typed/values';
import type { PropertyReader } from '../run-time';
import { kindOf } from '../types';
import { entityOf, idFieldOf, isShown, lineageOf, propertyAt, propertyOfField, versionOf } from './entities';
import type { Entity } from './entities';
import { asId, asIds } from './ids';

type Instance = TermOf<'object'>;

/** A property, unlike a map's entry, goes with each copy. */
const SOURCE = Symbol('source');
type Mapped = Term & { readonly [SOURCE]?: Instance };

/** The object that a document was made of. */
export const sourceOf = (term: Term): Instance | undefined =>
  term.kind === 'object' ? term : (resolved(term as Value) as Mapped)[SOURCE];

const AUDITED = ['CreatedDate', 'LastModifiedDate', 'CreatedBy', 'LastModifiedBy'];

/** Spring writes the id, then a class's own properties, and then those of its bases. */
function writtenFields(shape: Shape, at: Span, evaluation: Evaluation): ClassMember[] {
  if (!isShown({ name: shape.name, shape }, evaluation))
    applicationLogic(`sending a ${shape.name}, whose base is not declared here,`, at);
  const all = new Set(shape.fields);
  const id = idFieldOf(shape, evaluation);
  const fields = lineageOf(shape, evaluation)
    .flatMap(({ members }) => members.filter((member) => all.has(member) && member !== id))
    .filter(
      (field) =>
        !field.modifiers?.includes('transient') && !attributeOf(field, 'Transient', 'ReadOnlyProperty'),
    );
  const audited = fields.find((field) => attributeOf(field, ...AUDITED));
  if (audited) applicationLogic(`sending a ${shape.name}, whose ${audited.name} Spring may fill in,`, at);
  return id ? [id, ...fields] : fields;
}

/** Where an object is not of the class that its place declares, Spring adds its class, by rules that differ with the place. */
export function checkDeclared(value: Value, entity: Entity | undefined): void {
  const known = resolved(value);
  const source = sourceOf(known);
  if (source && source.shape !== entity?.shape)
    applicationLogic(`storing a ${source.shape!.name} in a property that is not declared here as one`, value);
  if (!source && /^(array|document)$/.test(known.kind))
    for (const child of childrenOf(known)) checkDeclared(child, entity);
}

function entryOf(field: ClassMember, instance: Instance, site: Site): Entry | [] {
  const { evaluation } = site;
  const term = fieldValue(instance, field, evaluation);
  const known = evaluation.constant(term);
  const always = attributeOf(field, 'Field')?.arguments.some(
    (each) => each.kind === 'named' && /^(write|order|nameType)$/.test(each.name!),
  );
  if (always) applicationLogic(`this @Field of ${field.name}`, field);
  if (known.kind === 'null') return [];
  const { key, holdsId, entity } = propertyOfField(field, instance.shape!, evaluation);
  const value = evaluation.toValue(term);
  const mayBeNull =
    isRunTime(known) && typeOfHeld(value) === 'any' && evaluation.rules.types!.isNullable(field.annotation!);
  if (
    mayBeNull ||
    (known.kind === 'variable' &&
      known.variable.isParameter &&
      evaluation.rules.types!.isNullable(field.annotation!))
  )
    evaluation.warn(
      'lossy-output',
      'Spring leaves out a property that is null, and the output sends the null',
      term,
    );
  checkDeclared(value, entity);
  if (!holdsId) return build.entry(key, value, instance);
  return build.entry(
    key,
    isListType(kindOf(field.annotation!) ?? '') ? asIds(value, site) : asId(value, site),
    instance,
  );
}

/** An object as a part of another value, where it has no `_class`. */
export function documentOfEntity(instance: Instance, evaluation: Evaluation): Value {
  const shape = instance.shape!;
  if (!instance.isInstance) applicationLogic(`sending ${shape.name}`, instance);
  const site = { name: shape.name, evaluation, start: instance.start, end: instance.end };
  const entries = writtenFields(shape, instance, evaluation).flatMap((field) =>
    entryOf(field, instance, site),
  );
  return Object.assign(mappedDocument(instance, entries), { [SOURCE]: instance });
}

function classNameOf(shape: Shape, { evaluation, start, end }: Site): string {
  const alias = textArgumentOf(attributeOf(shape, 'TypeAlias'), shape, evaluation, 'value');
  if (alias) return alias;
  const name = textArgumentOf(attributeOf(shape, '(name)'), shape, evaluation)!;
  if (!name.includes('.'))
    warnOfMapping(
      `this text names no package, so the _class of ${shape.name} is taken to be "${name}"`,
      { start, end },
      evaluation,
    );
  return name;
}

/** An insert starts a version at 0, or at 1 where it is a primitive, whose 0 stands for a new object. */
export function startVersion(instance: Instance, site: Site): void {
  const { evaluation } = site;
  const field = versionOf({ name: '', shape: instance.shape });
  if (!field) return;
  const first = build.int32(Number(!evaluation.rules.types!.isNullable(field.annotation!)), site);
  if (instance.members.frame !== evaluation.recording.frame || instance.members.isFrozen)
    applicationLogic(`setting the version of this ${instance.shape!.name} here`, site);
  setMember(
    instance,
    field.name,
    toWidth(first, kindOf(field.annotation!) === 'int32' ? 'int32' : 'int64', site, evaluation),
  );
}

/** What is stored of an object, or of a document, as a whole. */
export function storedDocument(term: Term, site: Site): Value {
  const { evaluation } = site;
  const instance = sourceOf(term);
  const value = evaluation.toValue(term);
  if (!instance) {
    const type = declaredKind(term, evaluation) ?? typeOfHeld(value);
    const isEntity = value.kind === 'variable' && evaluation.variables.of(value.variable).model;
    if (/^(optionalD|d)ocument$/.test(type) && !isEntity) return value;
    return applicationLogic(`writing ${describe(term)}, whose properties and class are not in sight,`, term);
  }
  const shape = instance.shape!;
  const { entries } = resolved(value) as DocumentValue;
  const id = idFieldOf(shape, evaluation);
  const isGenerated = id && entries[0]?.key !== '_id';
  if (attributeOf(shape, 'Sharded')) applicationLogic(`writing the sharded ${shape.name}`, site);
  if (
    isGenerated &&
    !(/^(String|ObjectId)$/.test(id.annotation!) && propertyOfField(id, shape, evaluation).holdsId)
  )
    applicationLogic(`writing a ${shape.name} without its id, which is no ObjectId,`, site);
  const type = build.entry('_class', build.string(classNameOf(shape, site), site));
  return mappedDocument(
    instance,
    [...entries, type],
    isGenerated && shape.form !== 'record' ? id.name : undefined,
  );
}

/** A String holds the new id as its hex digits. */
export function spellNewId(instance: Instance, site: Site): void {
  const { evaluation } = site;
  const id = idFieldOf(instance.shape!, evaluation);
  const made = id?.annotation === 'String' && instance.members.bindings.get(id.name)?.content;
  if (!made || made.kind !== 'builtin') return;
  const value = (at: Site): Term => compute('text', [evaluation.toValue(made)], 'string', at);
  setMember(instance, id.name, builtinTerm('a new id', { value }, site));
}

/** What a getter gives of a document that Spring has read into a class. */
export const readProperty: PropertyReader = (document, model, name, site) => {
  const { evaluation } = site;
  const entity = entityOf(model, evaluation);
  const { key, holdsId } = propertyAt(name, entity, site, evaluation);
  const value = field(document, build.string(key, site), site);
  if (holdsId && !entity?.shape)
    evaluation.warn(
      'assumed-type',
      `this id is taken as it is stored; if ${model} holds it as a String, Spring gives its hex digits`,
      site,
    );
  const isText = holdsId && entity?.shape?.fields.find((each) => each.name === name)?.annotation === 'String';
  return isText ? compute('text', [value], 'string', site) : value;
};
