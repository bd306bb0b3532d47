import { reference } from '../../ir/build';
import type { Statement } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import { INT32_MIN, INT64_MIN } from '../../ir/values';
import type { Value } from '../../ir/values';
import { block, code, list, needs, pair, widthOf } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { lastKeyOf, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { ARGUMENTS, filled } from '../conventions/lists';
import { isPrintable, quoter } from '../conventions/literals';
import { enclosed } from '../expressions';
import { source, use } from '../families/jvm/classes';
import { clauses, headed } from '../families/jvm/forms';
import type { Clause } from '../families/jvm/forms';
import { invoke } from '../families/jvm/syntax';
import type { JvmSyntax, ListLiteral, Wanted } from '../families/jvm/syntax';
import { CASTS } from '../families/jvm/types';
import { isRanked, RANK } from '../flow-generator';
import type { Expression, Ranked } from '../flow-generator';
import { nonNull } from './nulls';
import { isTestedVar, NOT_NULL, noteCast, sureClass } from './smart-casts';
import { itemName, typeName } from './types';

const CALL: ListStyle = { ...ARGUMENTS, hug: 'alone' };
const ELEMENTS: ListStyle = { open: '(', close: ')', trailing: true, block: true };

const TYPE_ARGUMENTS = { implied: '', documents: needs('Document', '<Document>'), anything: '<Any?>' };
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
  if (type in CASTS || type === 'array')
    return code`${doc} as ${source(type === 'array' ? 'List<*>' : typeName(type))}`;
  return code`(${doc} as List<*>).map { it as ${source(itemName(type))} }`;
}

/** The document that an `optionalDocument` holds. */
export function found(value: Value, context: Context, use: Value | Statement = value): Doc {
  const isTested = value.kind === 'variable' && isTestedVar(value.variable, use, context);
  if (isTested || sureClass(value, context)) return context.operand(value, RANK.atom);
  noteCast(value, NOT_NULL, context, false);
  return code`checkNotNull(${context.operand(value)})`;
}

/** getEmbedded would give null for a missing document on the way, as it does for a missing field. */
function field(node: Field, context: Context): Doc {
  const { variable } = node;
  const holder = parentsOf(node).reduce(
    (outer: Doc, key) => code`(${outer}[${quote(key)}] as ${use('Document')})`,
    variable.type === 'optionalDocument'
      ? found(reference(variable, node), context, node)
      : context.name(variable),
  );
  const key = quote(lastKeyOf(node));
  return pair(holder, node.ifMissing === 'error' ? `.getValue(${key})` : `[${key}]`);
}

interface Choice extends Ranked {
  /** The last has no test. */
  readonly branches: readonly (readonly [test: Expression | undefined, value: Doc])[];
}

/** Past this width a choice takes several lines, and then needs braces. */
const WIDE_CHOICE = 72;

function choice(test: Expression, whenTrue: Expression, whenFalse: Expression): Choice {
  const [first, second] = [enclosed(whenTrue, 0), enclosed(whenFalse, 0)];
  const later = isRanked(whenFalse) ? (whenFalse as Partial<Choice>).branches : undefined;
  const branches: Choice['branches'] = [[test, first], ...(later ?? [[undefined, second] as const])];
  const flat = code`if (${enclosed(test, 0)}) ${enclosed(whenTrue, RANK.or)} else ${second}`;
  if (widthOf(flat) <= WIDE_CHOICE) return { rank: RANK.choice, code: flat, branches };
  if (branches.length > 2) {
    const cases = branches.map(([test, value]) => code`${test ? enclosed(test, 0) : 'else'} -> ${value}`);
    return { rank: RANK.choice, code: block('when {', cases, '}'), branches };
  }
  const all = branches.map(([test, value]): Clause => [test ? headed('if', test) : 'else', [value]]);
  return { rank: RANK.choice, code: clauses(all), branches };
}

export const syntax: JvmSyntax = {
  arguments: CALL,
  entry: ARGUMENTS,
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
  nonNull,
  present: (doc) => code`checkNotNull(${doc})`,
  choice,
  item: (map, key) => code`${map}[${key}]`,
  untypedLocal: (name, value, isList) => code`val ${name}: ${isList ? 'List<Any?>' : 'Any?'} = ${value}`,
  field,
  getter: (property) => `.${property}`,
  method: (name) => (name === 'in' ? '`in`' : name),
  distinct: (args) => invoke(syntax, needs('BsonValue', '.distinct<BsonValue>'), args),
  copies: (documents) => code`${documents}.map { ${use('Document')}(it) }`,
  getCollection: needs('Document', '.getCollection<Document>'),
  anyClass: 'Any::class.java',
  size: '.size',
  first: '.firstOrNull()',
  toList: '.toList()',
  asDocuments: needs('Document', '.withDocumentClass<Document>()'),
};
