// How the driver maps structs to documents, and documents to structs.
import { documentAtRunTime } from '../../evaluator/documents';
import type { Piece } from '../../evaluator/documents';
import { applyBinary, truthOf } from '../../evaluator/operators';
import { choice, isNull, not, orElse, test } from '../../evaluator/run-time/conditions';
import { compute, demand, isRunTime, typeOfHeld, valueOf } from '../../evaluator/run-time/types';
import { hasMethod } from '../../evaluator/structs';
import { modelled, modelOf, runTimeValue } from '../../evaluator/terms';
import type { Evaluation, Shape, Site, Term, TermOf } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { excerpt, refuse } from '../../ir/diagnostics';
import { isListType } from '../../ir/operators';
import { childrenOf, resolved } from '../../ir/values';
import type { Entry, Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { declaredKind } from '../typed/conversions';
import { isEntry } from '../typed/documents';
import { mappedDocument, warnOfMapping } from '../typed/instances';
import { warnIfUnordered } from '../typed/order';
import { field } from '../typed/values';
import { marshalsItself, TYPES, zeroOf } from './conversions';
import { orNull } from './nil-slices';
import { mayBeUnfilled } from './places';
import { DECODED, pathOfField, shapeOfModel, taggedFields } from './tags';
import type { Tagged } from './tags';
import {
  isDeclared,
  isPointer,
  itemType,
  kindOf,
  mapTypes,
  pointedBy,
  structOf,
  titleOf,
  underlying,
} from './types';

/** The entries of documents whose keys are only the driver's default for a struct that the text does not declare. */
const assumed = new WeakSet<readonly Entry[]>();

export const isAssumed = (value: Value): boolean => {
  const content = resolved(value);
  return (content.kind === 'document' && assumed.has(content.entries)) || childrenOf(content).some(isAssumed);
};

/** The driver would send a key twice, which no other can. */
export function documentOfPieces(pieces: readonly Piece[], site: Site): Value {
  const keys = new Set<string>();
  const repeat = pieces.filter(isEntry).find(({ key }) => keys.size === keys.add(key).size);
  if (repeat) refuseRepeat(repeat.key, repeat);
  const at = { start: site.start, end: site.end };
  const { recording } = site.evaluation;
  const sort = pieces.filter(isEntry).find(({ key }) => key === '$sort');
  // An operation looks at the order of its own stages, but a stage may also be all that the text holds.
  if (sort)
    recording.outermost.atEnd.push(
      () => recording.operations || warnIfUnordered(sort.value, 'a sort', site.evaluation),
    );
  return pieces.every(isEntry) ? build.document(pieces, at) : documentAtRunTime(pieces, at, site.evaluation);
}

export const refuseRepeat = (key: string, at: Entry | Site): never =>
  refuse(
    'invalid-value',
    `the key ${excerpt(key)} would be sent twice, which other drivers cannot do; join the two, as with $and`,
    at,
  );

/** The test of whether `omitempty` keeps the value. */
function isFilled(term: Term, written: string, site: Site): Value {
  const { evaluation } = site;
  const type = underlying(written, site, evaluation);
  const known = evaluation.constant(term);
  const shape = term.kind === 'object' ? term.shape : structOf(type, evaluation);
  if (shape && hasMethod(shape, 'IsZero'))
    applicationLogic(`sending a ${titleOf(shape)}, which says itself when it is empty,`, site);
  if (known.kind === 'null') return build.boolean(false, site);
  if (term.kind === 'object' || (shape && isDeclared(shape))) return build.boolean(true, site);
  if (shape)
    applicationLogic(`leaving out a ${titleOf(shape)}, which is not declared here, where it is empty`, term);
  const value = evaluation.toValue(known);
  if (type === 'any' || type.startsWith('*')) return not(isNull(value, site, evaluation));
  if (value.kind === 'binary') return build.boolean(value.bytes.length > 0 || value.subtype > 0, site);
  if (itemType(type) || mapTypes(type) || type === 'bson.D')
    return isRunTime(value)
      ? test('isFilled', [valueOf(term, evaluation)], site)
      : build.boolean(childrenOf(value).length > 0, site);
  if (/^(now|newObjectId|regex|timestamp|dateFrom)$/.test(value.kind)) return build.boolean(true, site);
  if (type === 'bool') return truthOf(term, evaluation);
  return truthOf(applyBinary('!=', term, zeroOf(type, site), site, evaluation), evaluation);
}

function piecesOf({ field: { annotation }, key, flags }: Tagged, term: Term, site: Site): Piece[] {
  const { evaluation } = site;
  const isKept =
    flags.includes('omitempty') && !flags.includes('inline')
      ? isFilled(term, annotation!, site)
      : build.boolean(true, site);
  if (isKept.kind === 'boolean' && !isKept.value) return [];
  const sent = evaluation.toValue(orNull(asSent(term, site), site));
  const known = resolved(sent);
  if (flags.includes('inline'))
    return known.kind === 'null'
      ? []
      : known.kind === 'document'
        ? [...known.entries]
        : [{ spread: demand(sent, 'document', evaluation) }];
  const isLong = flags.includes('minsize') && kindOf(annotation!) === 'int64';
  if (flags.includes('minsize') && !isLong && known.kind !== 'int32')
    applicationLogic('minsize on anything but an integer', term);
  const value = !isLong
    ? sent
    : known.kind === 'int64'
      ? build.integer(known.value, sent)
      : compute('storeInteger', [demand(valueOf(term, evaluation), 'int64', evaluation)], 'any', sent);
  const entry = build.entry(key, value, term);
  return isKept.kind === 'boolean'
    ? [entry]
    : [{ spread: choice(isKept, build.document([entry], term), build.document([], term), site, evaluation) }];
}

function documentOfFields(shape: Shape, read: (name: string) => Term, site: Site): Value {
  if (marshalsItself(shape))
    applicationLogic(`sending a ${titleOf(shape)}, which has its own way into BSON,`, site);
  const pieces = taggedFields(shape).flatMap((tagged) => piecesOf(tagged, read(tagged.field.name), site));
  return modelled(documentOfPieces(pieces, site), shape.name);
}

/** Without its declaration, only the fields that the text sets are known, and none of their tags. */
function assumedDocument(instance: TermOf<'object'>, site: Site): Value {
  const { evaluation } = site;
  const title = titleOf(instance.shape!);
  const names = [...instance.members.bindings].flatMap(([name, { content }]) =>
    content?.kind === 'function' ? [] : name,
  );
  if (
    !names.length ||
    names.some((name) => /^(id|[a-z_].*)$/i.test(name) && !/^(?!I[Dd]$)[A-Z]/.test(name)) ||
    marshalsItself(instance.shape!)
  )
    refuse(
      'application-logic',
      `${title} is not declared here, and what is sent depends on its fields and tags; add its declaration`,
      site,
    );
  warnOfMapping(
    `${title} is not declared here, so it is taken to have only these fields, under their names in lower case`,
    site,
    evaluation,
  );
  const valueNamed = (name: string): Value =>
    evaluation.toValue(asSent(evaluation.names.memberOf(instance.members, name, site)!, site));
  const entries = names.map((name) => build.entry(name.toLowerCase(), valueNamed(name)));
  assumed.add(entries);
  return build.document(entries, site);
}

export function documentOfStruct(instance: TermOf<'object'>, site: Site): Value {
  const { members, shape } = instance;
  const holdsHandle = [...members.bindings.values()].some(({ content }) => content?.kind === 'handle');
  if (!instance.isInstance || holdsHandle) applicationLogic(`sending ${titleOf(shape!)}`, site);
  const read = (name: string): Term => site.evaluation.names.memberOf(members, name, site)!;
  const document = isDeclared(shape!)
    ? documentOfFields(shape!, read, site)
    : assumedDocument(instance, site);
  // What a pointer leads to may not change while its copy waits to be sent.
  if (isPointer(instance)) mappedDocument(instance, []);
  return document;
}

/** A document that may be missing, where Go has an empty struct or map. */
export function orEmpty(document: Term, { evaluation, start, end }: Site): Term {
  const mayLack =
    document.kind === 'variable' &&
    (evaluation.variables.of(document.variable).isThere === false || mayBeUnfilled(document.variable));
  return mayLack
    ? orElse(document, build.document([], { start, end }), { start, end }, evaluation)
    : document;
}

/** A field of the struct that a document stands for. One that the document lacks has its zero value. */
export function fieldOfStruct(document: Term, model: string, name: string, site: Site): Term {
  const { evaluation } = site;
  const shape = shapeOfModel(model, evaluation)!;
  if (!isDeclared(shape)) {
    warnOfMapping(
      `${titleOf(shape)} is not declared here, so its fields are taken to have their names in lower case`,
      site,
      evaluation,
    );
    const parts = [
      field(document, build.string(/^id$/i.test(name) ? '_id' : name.toLowerCase(), site), site),
    ];
    return runTimeValue(`using a field of ${titleOf(shape)}, which is not declared here,`, site, {
      parts,
      exact: true,
    });
  }
  const { keys, type, mayBeLeftOut } =
    pathOfField(shape, name, evaluation) ??
    applicationLogic(
      `using ${name}, which the driver does not store, of a struct that is supplied, decoded or in a list,`,
      site,
    );
  const isDecoded = model.startsWith(DECODED);
  const found = keys.reduce((holder: Term, key, place) => {
    const whole =
      place && isDecoded
        ? orElse(holder as Value, build.document([], site), site, evaluation)
        : orEmpty(holder, site);
    return field(whole, build.string(key, site), site);
  }, document) as Value;
  const own = underlying(pointedBy(type), site, evaluation);
  const isStruct = structOf(own, evaluation);
  const mayLack = isRunTime(found)
    ? (isDecoded || mayBeLeftOut) && keys[0] !== '_id' && !evaluation.sharing.isLenient
    : found.kind === 'null';
  const zero =
    !mayLack || type.startsWith('*')
      ? undefined
      : isStruct
        ? build.document([], site)
        : evaluation.toValue(zeroOf(type, site));
  const value = !zero || zero.kind === 'null' ? found : orElse(found, zero, site, evaluation);
  if (isStruct) return modelled(value, (isDecoded ? DECODED : '') + own);
  return evaluation.sharing.isLenient && isRunTime(value) && !itemType(own)
    ? value
    : TYPES.converted(value, type, evaluation);
}

/** A struct that was decoded has lost the fields that it does not declare, and has gained those that were missing. */
export function asSent(term: Term, site: Site): Term {
  const { evaluation } = site;
  const model = term.kind === 'result' ? term.step.model : modelOf(term, evaluation);
  if (!model?.startsWith(DECODED) || evaluation.constant(term).kind === 'null') return term;
  const shape = shapeOfModel(model, evaluation)!;
  const value = valueOf(term, evaluation);
  const isList = isListType(typeOfHeld(value)) || isListType(declaredKind(value, evaluation) ?? '');
  if (!isDeclared(shape) || isList)
    applicationLogic(
      isList
        ? 'sending a list of structs that were decoded'
        : `sending a decoded ${titleOf(shape)}, which is not declared here,`,
      term,
    );
  const at = { ...site, start: term.start, end: term.end };
  return documentOfFields(shape, (name) => fieldOfStruct(value, model, name, at), at);
}

/** A struct that is a document by now would keep the key of a field that `omitempty` leaves out. */
function checkFilled(term: Term, type: string, site: Site): void {
  const isKept = isFilled(term, type, site);
  if (isKept.kind === 'boolean' && !isKept.value)
    applicationLogic('emptying a field with omitempty, in a struct that the application supplies,', term);
  if (isKept.kind !== 'boolean' && kindOf(type) !== 'objectId')
    site.evaluation.warn(
      'lossy-output',
      'where this is empty, Go leaves its field out and the output does not',
      term,
    );
}

/** What is assigned to a key of a map, or to a field of a struct that is a document by now. */
export function asPart(variable: Variable, key: Term, term: Term, evaluation: Evaluation): Term {
  const site = { name: 'this assignment', evaluation, start: term.start, end: term.end };
  const [{ model }, name] = [evaluation.variables.of(variable), evaluation.constant(key)];
  const shape = shapeOfModel(model, evaluation);
  const tagged =
    shape && taggedFields(shape).find((each) => name.kind === 'string' && each.key === name.value);
  const type = tagged?.field.annotation ?? mapTypes(model ?? '')?.[1] ?? 'any';
  const own = type === 'any' ? term : TYPES.converted(term, type, evaluation);
  if (tagged?.flags.includes('omitempty') && !model!.startsWith(DECODED)) checkFilled(own, type, site);
  return orNull(asSent(own, site), site);
}
