import { pascalCase } from '../../ir/text';
import { INT32_MIN, INT64_MIN } from '../../ir/values';
import { code, list, needs, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { ARGUMENTS, filled } from '../conventions/lists';
import { isPrintable, quoter } from '../conventions/literals';
import { source, use } from '../families/jvm/classes';
import { invoke } from '../families/jvm/syntax';
import type { JvmSyntax, ListLiteral, Wanted } from '../families/jvm/syntax';
import { CASTS } from '../families/jvm/types';

const CALL: ListStyle = { ...ARGUMENTS, hug: 'alone' };
const ELEMENTS: ListStyle = { open: '(', close: ')', trailing: true, block: true };

const TYPE_ARGUMENTS = { implied: '', documents: needs('Document', '<Document>'), anything: '<Any?>' };
const BSON_NULL = use('BsonNull', '.VALUE');
const CONVERSIONS = { int32: 'toInt', int64: 'toLong', double: 'toDouble' };

export const quote = quoter({ quote: '"', escapes: { $: '\\$', '\b': '\\b' } });

/** A raw string has no escapes, so it cannot hold a quote, or a dollar that would start a template. */
function pattern(text: string): string {
  const isRaw = text.includes('\\') && isPrintable(text) && !/"|\$[^|)]/.test(text);
  return isRaw ? `"""${text}"""` : quote(text);
}

function listOf(items: readonly Doc[], { fill = false, widened, inferred }: ListLiteral = {}): Doc {
  if (!items.length) return inferred ? 'emptyList()' : 'emptyList<Any>()';
  return pair(widened ? 'listOf<Any?>' : 'listOf', list(filled(ELEMENTS, fill), items));
}

function cast(doc: Doc, type: Wanted): Doc {
  if (type in CONVERSIONS) return code`(${doc} as Number).${CONVERSIONS[type as keyof typeof CONVERSIONS]}()`;
  const name = CASTS[type];
  return name ? code`${doc} as ${source(name)}` : code`(${doc} as List<*>).map { it as ${use('Document')} }`;
}

/** getEmbedded would give null for a missing document on the way, as it does for a missing field. */
function field(node: Field, context: Context): Doc {
  const name = context.name(node.variable);
  const holder = parentsOf(node).reduce(
    (outer: Doc, key) => code`(${outer}[${quote(key)}] as ${use('Document')})`,
    node.variable.type === 'optionalDocument' ? `checkNotNull(${name})` : name,
  );
  const key = quote(lastKeyOf(node));
  return pair(holder, node.ifMissing === 'error' ? `.getValue(${key})` : `[${key}]`);
}

export const syntax: JvmSyntax = {
  arguments: CALL,
  string: quote,
  pattern,
  // A minus is an operator here, and the digits after it would be out of range.
  integer: ({ kind, value }) => {
    if (kind === 'int32') return value === INT32_MIN ? 'Int.MIN_VALUE' : `${value}`;
    return value === INT64_MIN ? 'Long.MIN_VALUE' : `${value}L`;
  },
  narrowed: (literal, type) => `${literal}.to${pascalCase(type)}()`,
  constructorOf: (name, holds = 'implied') => use(name, TYPE_ARGUMENTS[holds]),
  list: listOf,
  cast,
  convertNumber: (doc, type) => code`${doc}.${CONVERSIONS[type]}()`,
  nonNull: (doc) => (doc === 'null' ? BSON_NULL : code`${doc} ?: ${BSON_NULL}`),
  field,
  millisecondsOf: (date) => `${date}.time`,
  insertedId: (result) => `${result}.insertedId`,
  method: (name) => (name === 'in' ? '`in`' : name),
  distinct: (args) => invoke(syntax, needs('BsonValue', '.distinct<BsonValue>'), args),
  copies: (documents) => code`${documents}.map { ${use('Document')}(it) }`,
  getCollection: needs('Document', '.getCollection<Document>'),
  first: '.firstOrNull()',
  toList: '.toList()',
  asDocuments: needs('Document', '.withDocumentClass<Document>()'),
};
