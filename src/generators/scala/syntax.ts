// How the shared writers of options and builders spell things in Scala.
import type { Option, Request } from '../../ir/calls';
import { pascalCase } from '../../ir/text';
import { isFree } from '../../ir/values';
import type { Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import { code, needs, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import { takesOptionsObject } from '../families/jvm/options';
import type { Jvm, JvmSyntax, Wanted } from '../families/jvm/syntax';
import { RANK } from '../flow-generator';
import { amount, change, filter, stage } from './builders';
import { extension, source } from './classes';
import { converted, held } from './conversions';
import { callDefined } from './definitions';
import { applied, ARGUMENTS, ascribed, call, choice, pattern, string } from './literals';
import { lookup } from './lookups';
import { ANY, itemOf, seqOf, shapeFor, shapeOf } from './shapes';

/** The classes that have no companion with an `apply` for what we pass. */
const NEEDS_NEW =
  /^(BsonBinary|BsonDbPointer|BsonSymbol|CreateIndexOptions|Date|DateTimeFormatterBuilder|DropIndexOptions|ObjectId)$/;

/** A free variable in a snippet is trusted to have the type that its place needs. */
function argument(value: Value, wanted: Wanted, context: Context, rank = 0): Doc {
  if (isFree(value) && !context.program && heldType(value) === 'any') return context.operand(value);
  const shape = shapeOf(value, context);
  const isPipeline = wanted === 'document' && (itemOf(shape) !== undefined || shape === 'BsonArray');
  return held(value, shapeFor(isPipeline ? 'pipeline' : wanted), context, rank);
}

function setterArguments({ name, value }: Option, request: Request, jvm: Jvm): Doc[] | undefined {
  const { context } = jvm;
  switch (name) {
    case 'maxTimeMS':
    case 'maxAwaitTimeMS': {
      if (takesOptionsObject(request, jvm)) return undefined;
      const type = heldType(value) === 'int32' ? 'int32' : 'int64';
      return [pair(argument(value, type, context, RANK.atom), extension('millis'))];
    }
    case 'arrayFilters':
      return [pair(argument(value, 'documents', context, RANK.atom), extension('asJava'))];
    case 'resumeAfter':
    case 'startAfter':
      return [argument(value, 'document', context)];
    case 'comment':
      return [held(value, heldType(value) === 'string' ? 'String' : ANY, context)];
    default:
      return undefined;
  }
}

export const syntax: JvmSyntax = {
  arguments: ARGUMENTS,
  entry: { ...ARGUMENTS, hug: 'last' },
  wrapper: {
    argument,
    setterArguments,
    seconds: (count) => pair(`${count}`, extension('seconds')),
    filter,
    change,
    stage,
  },
  string,
  pattern,
  integer: ({ kind, value }) => (kind === 'int32' ? `${value}` : `${value}L`),
  narrowed: (literal, type) => `${literal}.to${pascalCase(type)}`,
  constructorOf: (name, holds) =>
    needs(name, `${NEEDS_NEW.test(name) ? 'new ' : ''}${name}${holds === 'anything' ? '[Any]' : ''}`),
  list: (items, { fill } = {}) => (items.length ? applied('Seq', items, fill) : 'Seq.empty'),
  cast: (doc, type) => enclosed(converted(doc, ANY, shapeFor(type)), 0),
  narrow: (value, type, context) =>
    type === 'number' ? amount(value, context) : held(value, seqOf(ANY), context),
  documentOrNull: (value, context) => callDefined('documentOrNull', context, held(value, ANY, context)),
  convertNumber: (doc, type) => code`${doc}.to${shapeFor(type)}`,
  nonNull: (value, context) => context.value(value),
  present: (doc) => doc,
  choice,
  item: (map, key) => code`${map}.get(${key})`,
  untypedLocal: (name, value, isList) =>
    code`val ${ascribed(name, source(isList ? seqOf(ANY) : ANY))} = ${value}`,
  field: lookup,
  getter: (property) => `.get${pascalCase(property)}`,
  copies: (documents) => documents,
  method: (name) => (name === 'match' ? 'filter' : name),
  distinct: (args) => call(code`.distinct[${use(ANY)}]`, ...args),
  getCollection: '.getCollection',
  anyClass: 'classOf[Any]',
  size: '.size',
  first: '.first()',
  toList: extension('toFuture', '()'),
  asDocuments: source('.withDocumentClass(classOf[Document])'),
};
