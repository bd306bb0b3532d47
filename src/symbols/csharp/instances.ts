// The documents that the driver makes of the input's objects.
import { classNamed, isProperty } from '../../evaluator/classes';
import { isRunTime } from '../../evaluator/run-time/types';
import type { Evaluation, Keyword, Shape, Site, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import type { Entry, Value } from '../../ir/values';
import type { ClassMember } from '../../syntax/tree';
import { attributeOf, fieldValue, mappedDocument, warnOfMapping } from '../typed/instances';
import { isFixed } from '../typed/numbers';
import { guidText } from './bson-classes';
import { contextOf } from './context';
import { ANONYMOUS, checkAttributes, defaultKey, mappedField } from './mapping';
import { emptyIds, representationOf, stored, textOfId } from './serializers';
import { siteOf } from './signatures';
import { isNullable, modelOf, nameOfType, ofType } from './static-types';
import { earliest } from './times';

type Instance = TermOf<'object'>;

export function setProperty(instance: Instance, name: string, value: Term, site: Site): void {
  if (!instance.members.bindings.has(name))
    applicationLogic(`setting ${name}, which ${instance.shape!.name} does not declare here,`, site);
  site.evaluation.names.assignMember(instance.members, name, value, site);
}

const has = ({ modifiers = [] }: ClassMember, ...words: string[]): boolean =>
  words.some((word) => modifiers.includes(word));
const isAsked = (member: ClassMember): boolean => Boolean(attributeOf(member, 'BsonElement', 'BsonId'));
const isWritable = (member: ClassMember): boolean =>
  has(member, 'public') && (isProperty(member) ? has(member, 'set', 'init') : !has(member, 'readonly'));

/** The members that the driver maps, in its order: a base's first, fields before properties, and last those that only an attribute asks for. */
function membersOf(shape: Shape, at: Span, evaluation: Evaluation): ClassMember[] {
  const refuseClass = (why: string): never => applicationLogic(`sending a ${shape.name}, ${why},`, at);
  const [first] = shape.bases;
  const base = classNamed(first, evaluation)?.shape;
  if (first && !base && !/^I[A-Z]/.test(nameOfType(first)))
    refuseClass(`whose base ${first} is not declared here`);
  checkAttributes(shape);
  if (attributeOf(shape, 'BsonDiscriminator')?.arguments.some(({ kind }) => kind === 'named'))
    refuseClass('which the driver marks with its class');
  const own = shape.members.filter(
    (member) =>
      member.name &&
      !member.isStatic &&
      !attributeOf(member, 'BsonIgnore') &&
      (member.annotation ?? isProperty(member)),
  );
  const isOdd = (member: ClassMember): unknown =>
    attributeOf(member, 'BsonExtraElements') ??
    (attributeOf(member, 'BsonElement', 'BsonId')?.arguments.some(
      (each) => each.kind === 'named' && each.name !== 'elementName',
    ) ||
      // A property without a setter is mapped only if a constructor sets it.
      (member.annotation &&
        has(member, 'get') &&
        has(member, 'public') &&
        !isWritable(member) &&
        !isAsked(member) &&
        !member.value));
  const odd = own.find(isOdd) ?? shape.members.find(({ name }) => name.startsWith('ShouldSerialize'));
  if (odd) refuseClass(`whose ${odd.name} is mapped in a way of its own`);
  const rank = (member: ClassMember): number => Number(isProperty(member)) + (isWritable(member) ? 0 : 2);
  const members = own
    .filter((member) => isWritable(member) || isAsked(member))
    .sort((a, b) => rank(a) - rank(b));
  const inherited =
    base && base !== shape && base.form !== 'interface' ? membersOf(base, at, evaluation) : [];
  const repeated = members.find(({ name }) => inherited.some((each) => each.name === name));
  if (repeated) refuseClass(`whose base has a ${repeated.name} too`);
  return [...inherited, ...members];
}

export function isLeftOut(member: ClassMember, term: Term, evaluation: Evaluation): boolean {
  const known = evaluation.constant(term);
  const ifDefault = attributeOf(member, 'BsonIgnoreIfDefault');
  const ifNull = attributeOf(member, 'BsonIgnoreIfNull') ?? contextOf(evaluation).ignoresNull;
  const [setting] = [ifDefault, ifNull].flatMap((each) => (typeof each === 'object' ? each.arguments : []));
  if (setting && (setting.kind !== 'boolean' || !setting.value))
    applicationLogic('turning off what leaves out a member', setting);
  if (ifDefault && attributeOf(member, 'BsonDefaultValue'))
    applicationLogic('leaving out a member that has a default of its own', ifDefault);
  if (isRunTime(known) && (ifDefault ?? (ifNull && isNullable(member.annotation ?? ''))))
    evaluation.warn(
      'lossy-output',
      `the driver leaves out ${member.name} where it is ${ifDefault ? 'its default' : 'null'}, and the output sends it`,
      term,
    );
  if (known.kind === 'null') return Boolean(ifDefault ?? ifNull);
  return Boolean(ifDefault) && !member.annotation?.endsWith('?') && isZero(known);
}

export function isZero(known: Term): boolean {
  if (known.kind === 'datetime') return known.microseconds === earliest(known).microseconds;
  const digits =
    known.kind === 'objectId' ? known.hex : known.kind === 'decimal' ? known.digits : guidText(known);
  return digits ? /^[0.-]+$/.test(digits) : (known.kind === 'boolean' || isFixed(known)) && !known.value;
}

const mayBeEnum = (type: string, evaluation: Evaluation): boolean =>
  /^[\w.]+$/.test(type) && modelOf(type) === type && !classNamed(type, evaluation);

export function documentOfInstance(instance: Instance, evaluation: Evaluation): Value {
  const shape = instance.shape!;
  if (!instance.isInstance) applicationLogic(`sending ${shape.name}`, instance);
  const site = siteOf(instance, evaluation, shape.name);
  const members = membersOf(shape, instance, evaluation).map((each) => mappedField(each, shape, evaluation));
  const id = members.find(({ key }) => key === '_id');
  let empty: Value | undefined;
  const entries = [...(id ? [id] : []), ...members.filter((each) => each !== id)].flatMap(
    (member): Entry | [] => {
      const { field: declared } = member.declared!;
      const term = fieldValue(instance, declared, evaluation);
      const known = evaluation.constant(term);
      const isUnset = member === id && (known.kind === 'null' || isZero(known));
      if (isUnset && known.kind === 'uuid')
        applicationLogic(`sending a ${shape.name} without its Guid, which the driver makes,`, instance);
      const isGenerated =
        isUnset &&
        (nameOfType(member.type ?? '') === 'ObjectId' || representationOf(member, evaluation) === 'ObjectId');
      if (isLeftOut(declared, term, evaluation)) return [];
      if (known.kind === 'null' && mayBeEnum(member.type ?? '', evaluation))
        warnOfMapping(
          `${member.type} is not declared here, so ${declared.name} is taken to be null, and no enum's 0`,
          instance,
          evaluation,
        );
      const value = stored(term, member, true, site);
      if (isGenerated) empty = value;
      return isGenerated ? [] : build.entry(member.key, value, instance);
    },
  );
  if (empty) emptyIds.set(entries, empty);
  const isNew = id && entries[0]?.key !== '_id';
  return ofType(
    mappedDocument(
      instance,
      entries,
      isNew ? id.declared!.field.name : undefined,
      representationOf(id ?? { key: '' }, evaluation) ? textOfId : undefined,
    ),
    shape.name,
  );
}

function documentOfMembers(keywords: readonly Keyword[], type: string, site: Site): Value {
  const entries = keywords.map((each) => {
    const key = defaultKey(each.name, site.evaluation);
    return build.entry(key, stored(each.value, { key }, false, site), each);
  });
  return ofType(
    build.document(
      entries.toSorted((a, b) => Number(b.key === '_id') - Number(a.key === '_id')),
      site,
    ),
    type,
  );
}

export const anonymousObject = (keywords: readonly Keyword[], site: Site): Value =>
  documentOfMembers(keywords, ANONYMOUS, site);

export function undeclaredObject(type: string, keywords: readonly Keyword[], site: Site): Value {
  warnOfMapping(
    `${type} is not declared here, so only the members that are set are sent, under their own names and with Id as _id`,
    site,
    site.evaluation,
  );
  return documentOfMembers(keywords, type, site);
}
