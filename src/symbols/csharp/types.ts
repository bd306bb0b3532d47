// What C#'s declared types and its casts do to a value.
import { classNamed, simpleName } from '../../evaluator/classes';
import { integerIn } from '../../evaluator/params';
import { choice, isOfType } from '../../evaluator/run-time/conditions';
import { isRunTime, valueOf } from '../../evaluator/run-time/types';
import { constant, literal } from '../../evaluator/signatures';
import { boxed, builtinTerm, isBoxed, placed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Evaluation, Site, Symbols, Term, TypeRules } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { isNumberType } from '../../ir/operators';
import type { TestedType } from '../../ir/operators';
import { lookUp } from '../../ir/tables';
import type { ArrayValue, Value } from '../../ir/values';
import { decimal, toDecimal } from '../typed/bson';
import { toWidth, typeArguments, typeRulesOf } from '../typed/conversions';
import type { TypeTable } from '../typed/conversions';
import { listOf } from '../typed/documents';
import { isFixed } from '../typed/numbers';
import type { Width } from '../typed/numbers';
import { kindOf } from '../typed/values';
import { emptyGuid, emptyId, patternOf } from './bson-classes';
import { definitionOf, pipelineOf } from './builders/definitions';
import { madeAs } from './creations';
import { newArray } from './documents';
import { asConstantOf, withoutName } from './enums';
import { Generic, siteOf } from './signatures';
import {
  awaitedType,
  isNullable,
  itemType,
  kindOfType,
  modelOf,
  nameOfType,
  ofType,
  TYPE_PARAMETER,
  unmadeIn,
} from './static-types';
import { earliest } from './times';

const DEFINITION = /^(Filter|Update|Sort|Projection|IndexKeys|ArrayFilter|PipelineStage)Definition$/;
const NUMBERS = ['int32', 'int64', 'double'] as const;

function defaultOf(type: string, site: Site): Term {
  const name = type.endsWith('?') ? '' : nameOfType(type);
  if (name === 'bool') return build.boolean(false, site);
  if (name === 'DateTime') return earliest(site);
  if (name === 'ObjectId') return emptyId(site);
  if (name === 'Guid') return emptyGuid(site);
  const shape = classNamed(name, site.evaluation)?.shape;
  if (shape?.form === 'struct') return applicationLogic(`the default of ${name}`, site);
  return shape?.form === 'enum' || !isNullable(name)
    ? TYPES.converted(build.int32(0, site), type, site.evaluation)
    : build.bare('null', site);
}

/** The items of `new[] { 1, 2.5 }` all take the widest of their types. */
function impliedItem(items: readonly Term[], evaluation: Evaluation): string {
  const kinds = items.map((item) => evaluation.constant(item).kind);
  if (kinds.includes('decimal128')) return 'decimal';
  const widest =
    kinds.every((kind) => NUMBERS.includes(kind as Width)) &&
    NUMBERS.findLast((width) => kinds.includes(width));
  return widest ? TYPE_TABLE.widths[widest] : '';
}

function asItems(term: Term, item: string, type: string, site: Site): Term | undefined {
  const { evaluation } = site;
  const items = term.kind === 'array' ? term.elements : term.kind === 'printable' && term.items;
  if (!items || items.some(({ kind }) => kind === 'promise')) return undefined;
  const each = item || impliedItem(items, evaluation);
  const converted = items.map((one) => (each ? TYPES.converted(one, each, evaluation) : one));
  const isSame = term.kind === 'array' && converted.every((one, place) => one === items[place]);
  return ofType(isSame ? term : listOf(converted, site), type);
}

function asBytes({ elements }: ArrayValue, site: Site): Value {
  const bytes = elements.map(
    (each) =>
      integerIn(site.evaluation.constant(each)) ?? applicationLogic('a byte that is not constant', each),
  );
  return build.binary(0, Uint8Array.from(bytes, Number), site);
}

/** A float is sent as the double that holds it exactly. */
function asNumber(term: Term, name: 'float' | 'decimal', { evaluation }: Site): Term | undefined {
  const known = evaluation.constant(term);
  if (name === 'float')
    return isFixed(known)
      ? isBoxed(known)
        ? term
        : boxed(build.double(Math.fround(Number(known.value)), term))
      : undefined;
  if (isFixed(known))
    return decimal(
      known.kind === 'double'
        ? String(Number(known.value.toPrecision(isBoxed(known) ? 7 : 15)))
        : String(known.value),
      term,
    );
  const kind = isRunTime(known) && known.kind !== 'unknown' && kindOf(term, evaluation);
  if (kind === 'double') applicationLogic('making a decimal of a double at run time', term);
  if (kind !== 'int32' && kind !== 'int64') return undefined;
  const site = siteOf(term, evaluation);
  return toDecimal(evaluation.toValue(joinText([term], site, evaluation)), site);
}

const RANGES: Readonly<Record<string, readonly [bigint, bigint]>> = {
  byte: [0n, 255n],
  sbyte: [-128n, 127n],
  short: [-32_768n, 32_767n],
  ushort: [0n, 65_535n],
  uint: [0n, 2n ** 32n - 1n],
  ulong: [0n, 2n ** 64n - 1n],
};

/** These are held as an int or a long, which do not wrap where they do. */
function checkRange(term: Term, name: string, evaluation: Evaluation): void {
  const [least, most] = RANGES[name]!;
  const number = integerIn(evaluation.constant(term));
  if (number !== undefined && (number < least || number > most))
    applicationLogic(`a ${name} that overflows`, term);
}

function own(term: Term, written: string, evaluation: Evaluation): Term | undefined {
  const type = awaitedType(written);
  const name = nameOfType(type);
  const site = siteOf(term, evaluation, name);
  if (unmadeIn(term)?.type === '') return TYPES.converted(madeAs(term, type, site), type, evaluation);
  if (name === 'CancellationToken') return ofType(term, name);
  if (term.kind === 'null') {
    const value = defaultOf(type, site);
    return value.kind === 'null' ? undefined : value;
  }
  if (term.kind === 'promise') return term;
  if (DEFINITION.test(name))
    return ofType(
      term.kind === 'unknown'
        ? term
        : definitionOf(term, { ...site, model: modelOf(typeArguments(type)[0]) }),
      type,
    );
  if (name === 'PipelineDefinition') return ofType(pipelineOf(term, site), type);
  if (name === 'BsonRegularExpression') return patternOf(term, site);
  if (name === 'BsonArray' && term.kind === 'array') return ofType(term, name);
  if (Object.hasOwn(RANGES, name)) checkRange(term, name, evaluation);
  if (name === 'byte[]' && term.kind === 'array') return asBytes(term, site);
  if (name === 'float' || name === 'decimal') return asNumber(term, name, site);
  const shape = classNamed(name, evaluation)?.shape;
  if (shape?.form === 'enum') return asConstantOf(shape, term, site);
  const item = itemType(type);
  return item === undefined ? undefined : asItems(term, item, type, site);
}

const QUERY =
  /\bBuilders\s*<|\bnew\s+BsonDocument\b|\bBsonDocument\.Parse\b|\b(ConventionRegistry|BsonClassMap)\b/;
const OPERATION =
  /\.\s*(Find(Sync|OneAnd\w+)?|Aggregate\w*|CountDocuments|EstimatedDocumentCount|Distinct(?!\(\))|Watch|(Insert|Update|Delete|Create|Drop)(One|Many)|ReplaceOne|BulkWrite|(Create|Drop|Rename|List)(Collection|View|Database)\w*|RunCommand|AsQueryable|Indexes\s*\.\s*\w+)(Async)?\s*[(<]/;

export const TYPE_TABLE: TypeTable = {
  main: 'Main',
  widths: { int32: 'int', int64: 'long', double: 'double' },
  kindOf: kindOfType,
  modelOf,
  own,
  isNullable,
  holdsQuery: (source) => OPERATION.test(source) || QUERY.test(source),
};

export const TYPES: TypeRules = {
  ...typeRulesOf(TYPE_TABLE),
  isAmbient: (type) => nameOfType(type) === 'CancellationToken',
};

const SMALL: Readonly<Record<string, (value: bigint) => bigint>> = {
  byte: (value) => BigInt.asUintN(8, value),
  sbyte: (value) => BigInt.asIntN(8, value),
  short: (value) => BigInt.asIntN(16, value),
  ushort: (value) => BigInt.asUintN(16, value),
};

/** A cast of a BsonValue checks it, and one of a number converts that. */
function cast(term: Term, type: string, site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(term);
  const name = nameOfType(type);
  if (name === 'char')
    return known.kind === 'string'
      ? boxed(placed(known, site))
      : applicationLogic('making a character of a number', site);
  if (/^u(int|long)$/.test(name) || ((name === 'float' || Object.hasOwn(SMALL, name)) && isRunTime(known)))
    applicationLogic(`this cast to ${name}`, site);
  const kind = kindOfType(type);
  if (!kind || !isNumberType(kind) || name === 'float' || known.kind === 'null' || type.endsWith('?'))
    return placed(TYPES.converted(term, type, evaluation), site);
  const number = toWidth(isFixed(known) ? withoutName(known) : term, kind as Width, site, evaluation);
  const narrowed = lookUp(SMALL, name)?.(integerIn(number)!);
  return narrowed === undefined ? number : build.int32(Number(narrowed), site);
}

const TESTED: Readonly<Record<string, TestedType>> = {
  string: 'string',
  BsonString: 'string',
  bool: 'boolean',
  BsonBoolean: 'boolean',
  BsonArray: 'array',
  BsonDocument: 'document',
  BsonDateTime: 'date',
  BsonObjectId: 'objectId',
};

const isOf = (term: Term, type: string, site: Site): Value =>
  isOfType(
    valueOf(term, site.evaluation),
    lookUp(TESTED, nameOfType(type)) ?? applicationLogic('asking for this class', site),
    site,
    site.evaluation,
  );

const withType = (process: (term: Term, type: string, site: Site) => Term): Builtin => ({
  call: ({ positional: [term], types }, site) => process(term!, types![0]!, site),
});

function nameOfClass(type: string, { evaluation }: Site): Builtin {
  const isPlain = /^(\w+\.)*[A-Z]\w*$/.test(type);
  return isPlain && (classNamed(type, evaluation) ?? !TYPE_PARAMETER.test(type))
    ? literal(simpleName(type))
    : constant((site) => applicationLogic(`the class of ${type}, which only a run tells,`, site));
}

/** What the visitor makes of the syntax that takes a type. */
export const TYPE_SYNTAX: Symbols = {
  '(cast)': withType(cast),
  '(array)': withType(newArray),
  '(is)': withType(isOf),
  '(as)': withType((term, type, site) =>
    isRunTime(site.evaluation.constant(term))
      ? choice(
          isOf(term, type, site),
          valueOf(term, site.evaluation),
          build.bare('null', site),
          site,
          site.evaluation,
        )
      : applicationLogic('"as" on a constant', site),
  ),
  '(default)': withType((_, type, site) => defaultOf(type, site)),
  '(typeof)': withType((_, type, site) =>
    builtinTerm(`typeof(${type})`, { members: { Name: nameOfClass(type, site) } }, site),
  ),
  '(generic)': {
    call: ({ positional: [owner], types }, site) =>
      owner!.kind === 'builtin' && owner!.builtin.instance instanceof Generic
        ? builtinTerm(owner!.name, owner!.builtin.instance.of(types!), site)
        : owner!,
  },
};
