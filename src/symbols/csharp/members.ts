// The methods and the properties of C#'s values, whether constant or known only at run time.
import { index } from '../../evaluator/access';
import { classNamed } from '../../evaluator/classes';
import { FORMATTER, printable } from '../../evaluator/driver/printing';
import { applyBinary } from '../../evaluator/operators';
import { choice, isOfType, not, test } from '../../evaluator/run-time/conditions';
import { contains, hasKey } from '../../evaluator/run-time/documents';
import { demand, inWords, isRunTime, refuseUntyped, valueOf } from '../../evaluator/run-time/types';
import { constant } from '../../evaluator/signatures';
import { describe, placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Evaluation, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { isListType } from '../../ir/operators';
import type { HeldType, TestedType } from '../../ir/operators';
import { lookUp } from '../../ir/tables';
import { fieldOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { splitting } from '../run-time';
import { nullable, toWidth } from '../typed/conversions';
import { whileMapped } from '../typed/instances';
import { boundTo, counted, valueMethod } from '../typed/methods';
import type { ValueMethod } from '../typed/methods';
import type { Width } from '../typed/numbers';
import { field, keysOf, kindOf, onText, sizeOf, withDefault } from '../typed/values';
import { definitionMethod, isDefinitionMethod } from './builders';
import { ADD, MERGE, SET } from './documents';
import { TIME_PART } from './lambdas/paths';
import { LIST_METHODS } from './lists';
import { declaredMember, memberNamed } from './mapping';
import { loaded, withEmptyId } from './serializers';
import { modelOf, ofType, staticType } from './static-types';
import { withFormat } from './texts';
import { TIME_METHODS } from './times';

type Property = (receiver: Term, site: Site) => Term;

const isNothing: Property = (term, site) =>
  applyBinary('==', term, build.bare('null', site), site, site.evaluation);

/** A BsonValue is read as the value that it holds. */
const held =
  (type: HeldType): Property =>
  (term, site) =>
    term.kind === 'unknown' || term.kind === 'field'
      ? nullable(placed(term, site), type)
      : placed(
          isRunTime(site.evaluation.constant(term))
            ? demand(valueOf(term, site.evaluation), type, site.evaluation)
            : term,
          site,
        );

const sized =
  (width: Width): Property =>
  (term, site) =>
    toWidth(term, width, site, site.evaluation);
const tested =
  (type: TestedType): Property =>
  (term, site) =>
    isOfType(valueOf(term, site.evaluation), type, site, site.evaluation);

const OF_BSON_VALUES: Readonly<Record<string, Property>> = {
  AsString: held('string'),
  AsBoolean: held('boolean'),
  AsObjectId: held('objectId'),
  AsBsonDocument: held('document'),
  AsBsonArray: held('array'),
  AsBsonDateTime: held('date'),
  AsBsonTimestamp: placed,
  AsBsonValue: placed,
  AsDecimal: placed,
  AsDecimal128: placed,
  AsInt32: sized('int32'),
  AsInt64: sized('int64'),
  AsDouble: sized('double'),
  IsBsonNull: isNothing,
  IsString: tested('string'),
  IsBoolean: tested('boolean'),
  IsObjectId: tested('objectId'),
  IsBsonDocument: tested('document'),
  IsBsonArray: tested('array'),
  IsBsonDateTime: tested('date'),
  HasValue: (term, site) => not(isNothing(term, site) as Value, site),
  Value: (term, site) => ofType(placed(term, site), staticType(term, site.evaluation)?.replace(/\?$/, '')),
};

const PROPERTIES: Readonly<Record<string, Property>> = {
  ...OF_BSON_VALUES,
  Count: sizeOf,
  ElementCount: (document, site) => sizeOf(nullable(document, 'document'), site),
  Length: (term, site) => {
    if (kindOf(term, site.evaluation) === 'any')
      refuseUntyped('nothing shows whether this is a text or a list', term, site.evaluation);
    return sizeOf(term, site);
  },
  Names: keysOf,
  Keys: keysOf,
};

export const suppliedProperty = (owner: Term, name: string): Builtin | undefined => {
  const property = lookUp(OF_BSON_VALUES, name) ?? (name === 'Count' ? sizeOf : undefined);
  return property && constant((site) => property(owner, site));
};

const asMethod = (property: Property): ValueMethod =>
  valueMethod(0, 0, (receiver, _, site) => property(receiver, site));

const hasField = valueMethod(1, 1, (holder, [key], site) => {
  const { evaluation } = site;
  const [known, name] = [evaluation.constant(holder), evaluation.constant(key)];
  if (known.kind === 'document' && name.kind === 'string')
    return build.boolean(Boolean(fieldOf(known, name.value)), site);
  return hasKey(valueOf(holder, evaluation), valueOf(key, evaluation), site, evaluation);
});

/** Only an ordinal comparison is the same everywhere, and the other kinds differ from it in little else than case. */
const comparingText =
  (compare: ValueMethod): ValueMethod =>
  (receiver, args, site) => {
    const [text, mode] = counted(args, 1, 2, site);
    const known = mode && site.evaluation.constant(mode);
    if (known && (known.kind !== 'string' || known.value.endsWith('IgnoreCase')))
      applicationLogic('comparing texts in this way', mode);
    return compare(receiver, { positional: [text!], keywords: [] }, site);
  };

const INCLUDES = comparingText(onText('includes', 1, 'boolean', (text, other) => text.includes(other)));
const LOWER = onText('lower', 0, 'string', (text) => text.toLowerCase());
const UPPER = onText('upper', 0, 'string', (text) => text.toUpperCase());
export const TRIM = onText('trim', 0, 'string', (text) => text.trim());

const METHODS: Readonly<Record<string, ValueMethod>> = {
  ...TIME_METHODS,
  ...LIST_METHODS,
  Add: ADD,
  Merge: MERGE,
  Set: SET,
  GetValue: valueMethod(1, 2, (holder, terms, site) => {
    const { evaluation } = site;
    const [key, fallback] = terms;
    if (!fallback) return index(holder, key, site, evaluation);
    if (evaluation.constant(fallback).kind === 'null') return field(holder, key, site);
    const isThere = hasField(holder, { positional: [key], keywords: [] }, site) as Value;
    return choice(isThere, field(holder, key, site), valueOf(fallback, evaluation), site, evaluation);
  }),
  ContainsKey: hasField,
  Contains: (receiver, args, site) => {
    const { evaluation } = site;
    const kind = kindOf(receiver, evaluation);
    if (kind === 'any')
      refuseUntyped('nothing shows whether this is a text, a list or a document', receiver, evaluation);
    if (!isListType(kind)) return (kind === 'string' ? INCLUDES : hasField)(receiver, args, site);
    return contains(
      valueOf(receiver, evaluation),
      valueOf(counted(args, 1, 1, site)[0]!, evaluation),
      site,
      evaluation,
    );
  },
  Equals: comparingText(
    valueMethod(1, 1, (receiver, [other], site) => applyBinary('==', receiver, other, site, site.evaluation)),
  ),
  StartsWith: comparingText(onText('startsWith', 1, 'boolean', (text, other) => text.startsWith(other))),
  EndsWith: comparingText(onText('endsWith', 1, 'boolean', (text, other) => text.endsWith(other))),
  ToLower: LOWER,
  ToLowerInvariant: LOWER,
  ToUpper: UPPER,
  ToUpperInvariant: UPPER,
  Trim: TRIM,
  Split: (receiver, args, site) => splitting(valueOf(receiver, site.evaluation)).call!(args, site),
  ToString: valueMethod(0, 2, (receiver, [format], site) =>
    joinText([format ? withFormat(receiver, site) : receiver], site, site.evaluation),
  ),
  ToJson: (receiver, _, site) => FORMATTER.call!({ positional: [receiver], keywords: [] }, site),
  ToBsonDocument: asMethod((term, site) => {
    const { evaluation } = site;
    if (term.kind === 'object' || term.kind === 'document')
      return ofType(withEmptyId(whileMapped([term], () => evaluation.toValue(term))), 'BsonDocument');
    const isOfAnyType = term.kind === 'variable' && term.variable.type === 'any';
    return placed(isOfAnyType ? demand(term, 'document', evaluation) : term, site);
  }),
  ToInt32: asMethod(sized('int32')),
  ToInt64: asMethod(sized('int64')),
  ToDouble: asMethod(sized('double')),
  ToBoolean: asMethod((term, site) => test('isTruthy', [valueOf(term, site.evaluation)], site)),
  GetValueOrDefault: valueMethod(1, 1, (term, [fallback], site) =>
    /ocument$/.test(kindOf(term, site.evaluation))
      ? field(term, fallback, site)
      : withDefault(valueOf(term, site.evaluation), fallback, site),
  ),
};

export const hasMethod = (name: string): boolean => Object.hasOwn(METHODS, name);

/** The class whose document a term is, where the text shows one. */
function modelIn(term: Term, evaluation: Evaluation): string | undefined {
  if (isListType(kindOf(term, evaluation))) return undefined;
  return (
    modelOf(staticType(term, evaluation)) ??
    (term.kind === 'variable' ? evaluation.variables.of(term.variable).model : undefined)
  );
}

function propertyOf(receiver: Term, name: string, site: Site): Term {
  const { evaluation } = site;
  const model = modelIn(receiver, evaluation);
  if (name === 'BackingDocument') return placed(receiver, site);
  const kind = kindOf(receiver, evaluation);
  const isClass =
    model &&
    classNamed(model, evaluation)?.shape?.form !== 'enum' &&
    (kind !== 'any' || classNamed(model, evaluation) || !Object.hasOwn(OF_BSON_VALUES, name));
  const isDeclared =
    !model &&
    kind === 'any' &&
    !staticType(receiver, evaluation) &&
    declaredMember(undefined, name, evaluation);
  const property = !isClass && !isDeclared && lookUp(PROPERTIES, name);
  if (property) return property(receiver, site);
  const mayBeMapped =
    /^(any|document|optionalDocument)$/.test(kind) &&
    (isClass ||
      isDeclared ||
      !(staticType(receiver, evaluation) ?? (kind === 'any' && NOT_MAPPED.test(name))));
  if (mayBeMapped) return loaded(receiver, memberNamed(model, name, site, evaluation), site);
  return { ...printable([receiver], site, evaluation), what: `using .${name} of ${inWords(kind)}` };
}

/** The properties of .NET's and the driver's own types that are not read here, and that so must not be taken for fields. */
const NOT_MAPPED = new RegExp(
  `${TIME_PART.source}|^(As[A-Z]\\w*|Is(Bson\\w+|Int32|Int64|Double|Decimal128|Numeric|Guid)|BsonType|Values|Elements|Timestamp|CreationTime|Pattern|Bytes)$`,
);

export function valueMember(receiver: Term, name: string, isCalled: boolean): Builtin | undefined {
  if (!isCalled) return constant((site) => propertyOf(receiver, name, site));
  const own = boundTo(receiver, lookUp(METHODS, name));
  if (!own && !isDefinitionMethod(name)) return undefined;
  return {
    call: (args, site) =>
      (
        definitionMethod(receiver, name, site.evaluation) ??
        own ??
        applicationLogic(`calling ${name} of ${describe(receiver)}`, site)
      ).call!(args, site),
  };
}
