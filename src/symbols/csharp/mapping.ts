// How the driver maps the members of a class to the fields of a document.
import { classNamed } from '../../evaluator/classes';
import type { Evaluation, Shape } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import type { ClassMember } from '../../syntax/tree';
import { typeArguments } from '../typed/conversions';
import { attributeOf, textArgumentOf, warnOfMapping } from '../typed/instances';
import { contextOf } from './context';
import { itemType, modelOf, nameOfType } from './static-types';

/** A member as the driver stores it. Of one whose class is not declared here, only the key is known. */
export interface MappedMember {
  readonly key: string;
  readonly type?: string;
  readonly declared?: { readonly field: ClassMember; readonly shape: Shape };
}

export const ANONYMOUS = 'AnonymousType';
/** What `Count` and `SortByCount` give. */
export const COUNT_RESULT = 'AggregateCount';

const ID = /^(Id|id|_id)$/;
/** The attributes that change no value, or that are read here. */
const KNOWN_ATTRIBUTE =
  /^(?!Bson)|^Bson(Element|Id|Ignore\w*|Representation|GuidRepresentation|DateTimeOptions|DefaultValue|Required|Constructor|KnownTypes|Discriminator|NoId|ExtraElements)$/;

export function checkAttributes({ attributes = [] }: Pick<ClassMember, 'attributes'>): void {
  const stray = attributes.find(({ name }) => !KNOWN_ATTRIBUTE.test(name));
  if (stray) applicationLogic(`mapping with [${stray.name}]`, stray);
}

function conventionalKey(name: string, evaluation: Evaluation): string {
  const context = contextOf(evaluation);
  context.hasMapped = true;
  return context.isCamelCase ? name.charAt(0).toLowerCase() + name.slice(1) : name;
}

export const defaultKey = (name: string, evaluation: Evaluation): string =>
  ID.test(name) ? '_id' : conventionalKey(name, evaluation);

export function mappedField(field: ClassMember, shape: Shape, evaluation: Evaluation): MappedMember {
  const named = textArgumentOf(attributeOf(field, 'BsonElement'), shape, evaluation, 'elementName');
  const isId =
    attributeOf(field, 'BsonId') ??
    (ID.test(field.name) &&
      !attributeOf(shape, 'BsonNoId') &&
      !shape.fields.some((each) => attributeOf(each, 'BsonId')));
  const key = isId ? '_id' : (named ?? conventionalKey(field.name, evaluation));
  return { key, type: field.annotation, declared: { field, shape } };
}

/** A member of one of the driver's own classes of results. */
function resultMember(model: string, name: string): MappedMember | undefined {
  if (model === COUNT_RESULT)
    return name === 'Count' ? { key: 'count', type: 'long' } : name === 'Id' ? { key: '_id' } : undefined;
  if (nameOfType(model) !== 'ChangeStreamDocument') return undefined;
  if (name.startsWith('FullDocument')) return { key: `f${name.slice(1)}`, type: typeArguments(model)[0] };
  return lookUp<MappedMember>(
    {
      OperationType: { key: 'operationType' },
      DocumentKey: { key: 'documentKey', type: 'BsonDocument' },
      ResumeToken: { key: '_id' },
      ClusterTime: { key: 'clusterTime' },
      WallTime: { key: 'wallTime' },
    },
    name,
  );
}

/** Without a class, it is the member of that name in any that the text declares, if they all store it alike. */
export function declaredMember(
  model: string | undefined,
  name: string,
  evaluation: Evaluation,
): MappedMember | undefined {
  const classes = model ? [classNamed(model, evaluation)] : [...evaluation.classes.values()];
  const found = classes.flatMap((each) => {
    const shape = each?.shape?.form === 'interface' && !model ? undefined : each?.shape;
    const field = shape?.fields.find((one) => one.name === name);
    return field ? mappedField(field, shape!, evaluation) : [];
  });
  return found.every(({ key }) => key === found[0]!.key)
    ? (found[0] ?? (model ? resultMember(model, name) : undefined))
    : undefined;
}

export function memberNamed(
  model: string | undefined,
  name: string,
  at: Span,
  evaluation: Evaluation,
): MappedMember {
  const found = declaredMember(model, name, evaluation);
  if (found?.declared && attributeOf(found.declared.field, 'BsonIgnore'))
    refuse('invalid-argument', `${name} is not stored, as it has [BsonIgnore]`, at);
  if (found && model) return found;
  const shape = classNamed(model, evaluation)?.shape;
  const isWhole =
    shape?.bases.every((base) => /^I[A-Z]/.test(base) || classNamed(base, evaluation)) &&
    shape.form !== 'interface';
  if (isWhole || nameOfType(model ?? '') === 'ChangeStreamDocument')
    applicationLogic(`using ${name}, which is no stored member of ${model},`, at);
  if (found)
    warnOfMapping(`${name} is taken for the member of ${found.declared!.shape.name}`, at, evaluation);
  else if (model !== ANONYMOUS)
    warnOfMapping(
      `${model ?? 'a class'} is not declared here, so its members are taken for fields of the same names, Id for _id, and each value as it is written`,
      at,
      evaluation,
    );
  return found ?? { key: defaultKey(name, evaluation) };
}

/** An item of a list, or a value of a dictionary, which the attributes of their member apply to. */
export function itemMember(member: MappedMember, key = member.key): MappedMember {
  const { type } = member;
  if (type && /^Bson(Document|Array|Value)$/.test(nameOfType(type))) return { key, type: 'BsonValue' };
  return { ...member, key, type: type && (itemType(type) ?? typeArguments(type)[1]) };
}

/** The field that a text names. The driver replaces each name of a member, up to the first part that is none. */
export function memberAt(
  model: string | undefined,
  path: string,
  at: Span,
  evaluation: Evaluation,
): MappedMember {
  const keys = path.split('.');
  let member: MappedMember = { key: '', type: model };
  for (const [place, part] of model ? keys.entries() : []) {
    const owner = modelOf(member.type);
    const isPosition = place > 0 && /^(\$|\d+)$/.test(part);
    const isAssumed = !classNamed(owner, evaluation) && (owner ?? !member.type) && /^[A-Z]/.test(part);
    const next = isPosition
      ? itemMember(member, part)
      : isAssumed
        ? memberNamed(owner, part, at, evaluation)
        : owner && declaredMember(owner, part, evaluation);
    if (!next) return { key: keys.join('.') };
    member = next;
    keys[place] = member.key;
  }
  return model ? { ...member, key: keys.join('.') } : { key: path };
}
