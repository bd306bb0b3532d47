// The value that the driver stores for a member, which its type and its attributes decide.
import { classNamed } from '../../evaluator/classes';
import { mapped } from '../../evaluator/flow/mapping';
import { compute, isOperator, isRunTime } from '../../evaluator/run-time/types';
import { describe, runTimeValue } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Evaluation, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { lookUp } from '../../ir/tables';
import { fieldOf, resolved } from '../../ir/values';
import type { Entry, Value } from '../../ir/values';
import { uuidIn } from '../typed/bson';
import { nullable } from '../typed/conversions';
import { argumentOf, attributeOf } from '../typed/instances';
import { isFixed } from '../typed/numbers';
import { asArgument } from '../typed/sending';
import { field, kindOf } from '../typed/values';
import { asBsonValue, bsonTypeName, guidText, NEW_ID } from './bson-classes';
import { contextOf } from './context';
import { constantName } from './enums';
import { ANONYMOUS, checkAttributes, itemMember } from './mapping';
import type { MappedMember } from './mapping';
import {
  asType,
  hasType,
  itemType,
  kindOfType,
  madeIn,
  modelOf,
  nameOfType,
  ofType,
  staticType,
} from './static-types';

const RANKS = ['int', 'long', 'float', 'double', 'decimal'];
const STORED_NUMBERS: Readonly<Record<string, string>> = {
  Int32: 'int',
  Int64: 'long',
  Double: 'double',
  Decimal128: 'decimal',
};

function argumentIn({ declared }: MappedMember, name: string, evaluation: Evaluation): Term | undefined {
  return (
    declared && argumentOf(attributeOf(declared.field, name), declared.shape, evaluation, 'representation')
  );
}

const isEnum = ({ type }: MappedMember, evaluation: Evaluation): boolean =>
  classNamed(type, evaluation)?.shape?.form === 'enum';

/** The name of the BSON type that a member is stored as, where that is not its own. */
export function representationOf(member: MappedMember, evaluation: Evaluation): string | undefined {
  const written = argumentIn(member, 'BsonRepresentation', evaluation);
  if (!written) return isEnum(member, evaluation) ? contextOf(evaluation).enumRepresentation : undefined;
  const name = bsonTypeName(written);
  const own = nameOfType(member.type ?? '');
  return own === name || own === (lookUp(STORED_NUMBERS, name) ?? name.toLowerCase()) ? undefined : name;
}

function checkOptions({ declared }: MappedMember): void {
  if (!declared) return;
  checkAttributes(declared.field);
  const stray = attributeOf(declared.field, 'BsonDateTimeOptions')?.arguments.find(
    (each) => each.kind !== 'named' || each.name !== 'Kind',
  );
  if (stray) applicationLogic('storing a date in this way', stray);
}

/** The compiler widens a number to its member's type, and leaves one that is wider as it is. */
function widened(term: Term, type: string, { evaluation }: Site): Term {
  const known = evaluation.constant(term);
  const kind =
    isFixed(known) || (isRunTime(known) && known.kind !== 'unknown') ? kindOf(term, evaluation) : undefined;
  const rank = kind === 'int32' ? 0 : kind === 'int64' ? 1 : Infinity;
  return RANKS.indexOf(nameOfType(type)) > rank ? asType(term, type, evaluation) : term;
}

function asText(term: Term, member: MappedMember, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  const own = nameOfType(member.type ?? '');
  const digits =
    known.kind === 'decimal' ? known.digits : known.kind === 'decimal128' ? known.text : guidText(known);
  if (digits) return build.string(digits, term);
  if (known.kind === 'string') return term;
  if (!isEnum(member, evaluation) && /^(int|long|ObjectId)$/.test(own))
    return joinText([term], term, evaluation);
  if (isRunTime(known) && (own === 'Guid' || !RANKS.includes(own)) && own !== 'DateTime' && own !== 'bool') {
    evaluation.warn(
      'assumed-type',
      `${member.key} is stored as text, so this is taken to be that text`,
      term,
    );
    return term;
  }
  const name = constantName(asType(known, own, evaluation));
  return name ? build.string(name, term) : applicationLogic(`storing ${describe(known)} as text`, term);
}

const ID_TEXT = 'IdText';

/** The string that a member holds for a stored ObjectId. */
export const textOfId = (id: Value): Value =>
  id.kind === 'objectId' ? build.string(id.hex, id) : ofType(compute('text', [id], 'string', id), ID_TEXT);

function represented(term: Term, representation: string, member: MappedMember, site: Site): Term {
  const { evaluation } = site;
  if (representation === 'String') return asText(term, member, site);
  if (representation === 'ObjectId') {
    const source =
      term.kind === 'variable'
        ? (evaluation.variables.of(term.variable).source ?? term)
        : asArgument(term, site);
    return isOperator(source, 'text') && hasType(source, ID_TEXT, evaluation)
      ? source.operands[0]!
      : NEW_ID.call!({ positional: [term], keywords: [] }, site);
  }
  const number = lookUp(STORED_NUMBERS, representation);
  const known = evaluation.constant(term);
  if (number === 'double' && known.kind === 'decimal') return build.double(Number(known.digits), term);
  return number
    ? asType(term, number, evaluation)
    : applicationLogic(`storing ${member.key} as ${representation}`, term);
}

/** The id of each document whose object has none yet. An insert makes a new one, and anything else sends this. */
export const emptyIds = new WeakMap<readonly Entry[], Value>();

export function withEmptyId(value: Value): Value {
  const content = resolved(value);
  const id = content.kind === 'document' && emptyIds.get(content.entries);
  return id && !fieldOf(content, '_id')
    ? build.document([build.entry('_id', id), ...content.entries], value)
    : value;
}

/** The driver adds the name of an object's class where its place has another. */
export function checkClassOf(term: Term, type: string, { evaluation }: Site): void {
  const known = evaluation.constant(term);
  for (const each of known.kind === 'array' ? known.elements : [known]) {
    const own =
      each.kind === 'object'
        ? each.shape!.name
        : each.kind === 'document' && modelOf(staticType(each, evaluation));
    const isOther = own && nameOfType(own) !== nameOfType(type) && (own !== ANONYMOUS || type === 'object');
    if (isOther && !/^(T([A-Z]\w*)?|Bson\w+)$/.test(type))
      applicationLogic(
        `storing a ${own} as a ${type}, for which the driver adds the name of its class,`,
        term,
      );
  }
}

function eachStored(list: Term, item: MappedMember, isWidened: boolean, site: Site): Value {
  const { evaluation } = site;
  const known = evaluation.constant(list);
  const store = (term: Term): Value => stored(term, item, isWidened, site);
  if (known.kind === 'printable' && known.items) return build.array(known.items.map(store), list);
  if (known.kind === 'array') {
    const elements = known.elements.map(store);
    return elements.every((each, place) => each === known.elements[place])
      ? evaluation.toValue(list)
      : build.array(elements, list);
  }
  const representation = representationOf(item, evaluation);
  if (!representation || isEnum(item, evaluation)) return store(list);
  return mapped(
    list,
    (each, _, give) => give(store(each)),
    { start: list.start, end: list.end },
    evaluation,
  ) as Value;
}

/** A list of values for a member, or for its items. */
export const storedList = (list: Term, member: MappedMember, isWidened: boolean, site: Site): Value =>
  eachStored(
    list,
    member.type && itemType(member.type) !== undefined ? itemMember(member) : member,
    isWidened,
    site,
  );

/** The types that the driver stores as another's number. */
const STORED_AS: Readonly<Record<string, string>> = { char: 'int', uint: 'int', ulong: 'long' };
/** The types that it stores in forms of their own, such as a document of three fields for a DateTimeOffset. */
const OWN_FORM = /^(DateTimeOffset|TimeSpan|DateOnly|TimeOnly)$/;

/** `isWidened` is false where a text names the field, so that the compiler does not know its type. */
export function stored(written: Term, member: MappedMember, isWidened: boolean, site: Site): Value {
  const { evaluation } = site;
  const { type } = member;
  const term = madeIn(written, type ?? 'UnnamedClass', site);
  const known = evaluation.constant(term);
  const name = nameOfType(type ?? '');
  const number = lookUp(STORED_AS, name);
  const isValue = (number ?? OWN_FORM.test(name)) && !type!.endsWith('?');
  if (known.kind === 'null' && !isValue) return evaluation.toValue(term);
  checkOptions(member);
  const representation = representationOf(member, evaluation);
  if (OWN_FORM.test(name) && (representation !== 'String' || !isRunTime(known)))
    applicationLogic(`storing a ${name}, which the driver gives a form of its own,`, term);
  if (number && !representation) {
    const own = known.kind === 'null' ? build.int32(0, term) : asBsonValue(term, site);
    return evaluation.toValue(asType(own, number, evaluation));
  }
  if (type && itemType(type) !== undefined) {
    const isList =
      known.kind === 'array' ||
      known.kind === 'printable' ||
      (isRunTime(known) && !/^(string|int..|objectId)$/.test(kindOf(term, evaluation)));
    return (isList ? eachStored : stored)(term, itemMember(member), isWidened, site);
  }
  if (representation && representation !== 'Binary')
    return evaluation.toValue(represented(term, representation, member, site));
  const guidForm = argumentIn(member, 'BsonGuidRepresentation', evaluation);
  if (guidForm?.kind === 'string' && known.kind === 'uuid') return uuidIn(known, guidForm.value, term);
  const form = guidForm?.kind === 'string' ? guidForm.value : contextOf(evaluation).guidRepresentation;
  if (name === 'Guid' && form && form !== 'standard' && known.kind !== 'uuid')
    evaluation.warn(
      'assumed-type',
      `${member.key} is stored as a legacy UUID, so this is taken to be in that form`,
      term,
    );
  if (type) checkClassOf(term, type, site);
  return withEmptyId(
    evaluation.toValue(type && isWidened ? widened(term, type, site) : asBsonValue(term, site)),
  );
}

/** What a member holds once the driver has read it from a document. */
export function loaded(document: Term, member: MappedMember, site: Site): Term {
  const { evaluation } = site;
  const value = field(document, build.string(member.key, site), site);
  const isList = member.type && itemType(member.type) !== undefined;
  const representation = representationOf(isList ? itemMember(member) : member, evaluation);
  if (representation === 'ObjectId' && !isList) return textOfId(value);
  if (representation)
    return runTimeValue(`using a member that is stored as ${representation}`, site, {
      parts: [value],
      exact: true,
    });
  const kind = member.type && kindOfType(member.type);
  return ofType(kind ? nullable(value, kind) : value, member.type);
}
