// How the driver maps records and POJOs to documents.
import { classNamed, simpleName } from '../../evaluator/classes';
import { inert } from '../../evaluator/terms';
import type { Builtin, Evaluation, Shape, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { pascalCase } from '../../ir/text';
import type { Entry, Value } from '../../ir/values';
import type { ClassMember } from '../../syntax/tree';
import { attributeOf, fieldValue, mappedDocument, textArgumentOf, warnOfMapping } from '../typed/instances';
import { method } from '../typed/methods';

/** The property that a getter gives, such as `name` for `getName`. */
export const propertyOf = (getter: string): string | undefined =>
  /^(?:get|is)([A-Z].*)/.exec(getter)?.[1]!.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());

const gettersOf = ({ name }: ClassMember, shape: Shape): ClassMember[] =>
  shape.members.filter(
    (member) => member.name === `get${pascalCase(name)}()` || member.name === `is${pascalCase(name)}()`,
  );

/** A field's annotations, with those of its getter. */
const withGetter = (field: ClassMember, shape: Shape): Pick<ClassMember, 'attributes'> => ({
  attributes: [field, ...gettersOf(field, shape)].flatMap(({ attributes = [] }) => attributes),
});

function keyOf(field: ClassMember, shape: Shape, evaluation: Evaluation): string {
  const owner = withGetter(field, shape);
  const named = textArgumentOf(attributeOf(owner, 'BsonProperty'), shape, evaluation, 'value');
  const isOnlyId =
    shape.form !== 'record' &&
    field.name === 'id' &&
    !named &&
    !shape.fields.some((each) => attributeOf(withGetter(each, shape), 'BsonId'));
  return attributeOf(owner, 'BsonId') || isOnlyId ? '_id' : named || field.name;
}

/** The key under which the documents of a class keep a property. */
export function keyOfProperty(model: string, property: string, at: Span, evaluation: Evaluation): string {
  const shape = classNamed(model, evaluation)?.shape;
  const field = shape?.fields.find(({ name }) => name === property);
  if (field) return keyOf(field, shape!, evaluation);
  warnOfMapping(
    `${model} is not declared here, so its properties are taken for fields of the same names, and id for _id`,
    at,
    evaluation,
  );
  return property === 'id' ? '_id' : property;
}

/** Whether the text declares this base, or it is one of Java's that have no properties. */
export const isKnownBase = (base: string, evaluation: Evaluation): boolean =>
  /^(Serializable|Cloneable|Comparable)$/.test(simpleName(base)) || Boolean(classNamed(base, evaluation));

function mayGiveProperties(base: string, evaluation: Evaluation): boolean {
  const shape = classNamed(base, evaluation)?.shape;
  if (!shape) return !isKnownBase(base, evaluation);
  return shape.fields.length > 0 || (shape.form !== 'interface' && shape.bases.length > 0);
}

/** The fields that the POJO codec sees, in its order. One that a getter works out is not known to us. */
function propertiesOf(shape: Shape, at: Span, evaluation: Evaluation): ClassMember[] {
  const hasLombok = attributeOf(shape, 'Data', 'Getter', 'Value');
  const stray = shape.members.find(({ name, value, isStatic, modifiers, attributes }) => {
    const property = propertyOf(name.replace('()', ''));
    const isGetter =
      property &&
      value?.kind === 'function' &&
      !value.parameters.length &&
      !isStatic &&
      modifiers?.includes('public');
    if (!isGetter || attributeOf({ attributes }, 'BsonIgnore')) return false;
    const [only, second] = value.body.statements;
    const given = only?.kind === 'return' && !second ? only.value : undefined;
    return !(given?.kind === 'name' || given?.kind === 'member') || given.name !== property;
  });
  if (stray)
    applicationLogic(`sending a ${shape.name}, whose ${stray.name} does more than give its field,`, at);
  if (shape.bases.some((base) => mayGiveProperties(base, evaluation)))
    applicationLogic(`sending a ${shape.name}, which may inherit properties,`, at);
  warnOfMapping(`${shape.name} is mapped as the driver's POJO codec does by default`, at, evaluation);
  return shape.fields
    .filter(
      (field) =>
        !field.modifiers?.includes('transient') && !attributeOf(withGetter(field, shape), 'BsonIgnore'),
    )
    .filter((field) => hasLombok || field.modifiers?.includes('public') || gettersOf(field, shape).length)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function representedAsId(value: Term, field: ClassMember, shape: Shape, evaluation: Evaluation): Term {
  if (!attributeOf(withGetter(field, shape), 'BsonRepresentation')) return value;
  const site = { name: 'ObjectId', evaluation, start: value.start, end: value.end };
  return evaluation.rules.globals.ObjectId!.call!({ positional: [value], keywords: [] }, site);
}

/** Both codecs put the id first, and leave out what is null. */
export function documentOfInstance(instance: TermOf<'object'>, evaluation: Evaluation): Value {
  const shape = instance.shape!;
  if (!instance.isInstance || attributeOf(shape, 'BsonDiscriminator'))
    applicationLogic(`sending ${shape.name}`, instance);
  const fields = shape.form === 'record' ? shape.fields : propertiesOf(shape, instance, evaluation);
  const id = fields.find((field) => keyOf(field, shape, evaluation) === '_id');
  const entries = [...(id ? [id] : []), ...fields.filter((field) => field !== id)].flatMap(
    (field): Entry | [] => {
      const term = fieldValue(instance, field, evaluation);
      if (evaluation.constant(term).kind === 'null') return [];
      if (
        /^(unknown|variable|field)$/.test(evaluation.constant(term).kind) &&
        evaluation.rules.types!.isNullable(field.annotation!)
      )
        evaluation.warn(
          'lossy-output',
          'the driver leaves out a property that is null, and the output sends the null',
          term,
        );
      return build.entry(
        keyOf(field, shape, evaluation),
        evaluation.toValue(representedAsId(term, field, shape, evaluation)),
        instance,
      );
    },
  );
  const isGenerated = shape.form !== 'record' && id?.annotation === 'ObjectId';
  if (shape.form !== 'record' && id?.annotation === 'String' && entries[0]?.key !== '_id')
    applicationLogic(`sending a ${shape.name} without its id, which the driver makes as a text,`, instance);
  return mappedDocument(instance, entries, isGenerated ? id.name : undefined);
}

/** The getters and setters that Lombok writes. */
export function accessorOf(instance: TermOf<'object'>, name: string): Builtin | undefined {
  const property = propertyOf(name.replace(/^set/, 'get'));
  const field = instance.isInstance && instance.shape!.fields.find((each) => each.name === property);
  if (!field) return undefined;
  if (!name.startsWith('set'))
    return method(0, 0, (_, { evaluation }) => fieldValue(instance, field, evaluation));
  return method(
    1,
    1,
    ([value], site) => (
      site.evaluation.names.assignMember(instance.members, field.name, value, site),
      inert(site)
    ),
  );
}
