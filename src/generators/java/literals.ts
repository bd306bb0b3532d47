import { pascalCase } from '../../ir/text';
import { block, code, list, needs, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import { guard, lastKeyOf, noField, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { CLOSED_ARGUMENTS, filled, PARENTHESES } from '../conventions/lists';
import { quoter, slashComment } from '../conventions/literals';
import { enclosed } from '../expressions';
import { isSettled } from '../families/jvm/checks';
import { source, use } from '../families/jvm/classes';
import { continued } from '../families/jvm/forms';
import { invoke } from '../families/jvm/syntax';
import type { JvmSyntax, ListLiteral, Wanted } from '../families/jvm/syntax';
import { CASTS } from '../families/jvm/types';
import { RANK, ranked } from '../flow-generator';
import type { Expression, Ranked } from '../flow-generator';

const CALL: ListStyle = { ...CLOSED_ARGUMENTS, hug: 'alone' };

const PRIMITIVES = { int32: 'int', int64: 'long', double: 'double' };

/** A constant holds 65,535 bytes, and a UTF-16 unit takes up to three. */
const MAX_CONSTANT = 21_000;

export const quote = quoter({ quote: '"', escapes: { '\b': '\\b', '\f': '\\f' } });

function string(text: string): Doc {
  if (text.length <= MAX_CONSTANT) return quote(text);
  // Joined with +, the pieces would be folded into one constant again.
  const pieces = text.match(new RegExp(`.{1,${MAX_CONSTANT / 2}}`, 'gsu'))!;
  return pair('String.join', list(CALL, ['""', ...pieces.map(quote)]));
}

function listOf(items: readonly Doc[], { fill = false, widened }: ListLiteral = {}): Doc {
  if (!items.length) return use('Collections', '.emptyList()');
  const elements = list(filled(PARENTHESES, fill), items);
  if (widened && items.length === 1) return use('Collections', pair('.singletonList', elements));
  return use('Arrays', pair(widened ? '.<Object>asList' : '.asList', elements));
}

function cast(doc: Doc, type: Wanted): Doc {
  if (type in PRIMITIVES)
    return code`((Number) ${doc}).${PRIMITIVES[type as keyof typeof PRIMITIVES]}Value()`;
  const name = CASTS[type];
  if (name) return code`(${source(name)}) ${doc}`;
  const list = code`(${use('List')}<?>) ${doc}`;
  return type === 'array' ? list : castItems(code`(${list})`, type === 'strings' ? 'String' : 'Document');
}

/** A cast to a list of one class would be unchecked. */
export const castItems = (list: Doc, name: string): Doc =>
  code`${list}.stream().map(${source(name)}.class::cast).toList()`;

/** getEmbedded would give null for a missing document on the way, as it does for a missing field. */
export const holderOf = (node: Field, context: Context): string =>
  context.name(node.variable) +
  parentsOf(node)
    .map((key) => `.get(${quote(key)}, Document.class)`)
    .join('');

export const stopIf = (isMissing: Doc, message: Doc): Doc =>
  block(code`if (${isMissing}) {`, [code`throw new ${use('NoSuchElementException')}(${message});`], '}');

function field(node: Field, context: Context): Doc {
  const holder = holderOf(node, context);
  const key = quote(lastKeyOf(node));
  if (node.ifMissing === 'error' && !isSettled(node, context)) {
    const isMissing = `!${holder}.containsKey(${key})`;
    const check = stopIf(isMissing, quote(noField(node)));
    if (node.variable.isAssigned || node.variable.isChanged) context.setUp(check);
    else guard(isMissing, check, context);
  }
  const lookup = `${holder}.get(${key})`;
  return node.path.length > 1 ? needs('Document', lookup) : lookup;
}

function choice(test: Expression, whenTrue: Expression, whenFalse: Expression): Ranked {
  const sides = [code`? ${enclosed(whenTrue, RANK.or)}`, code`: ${enclosed(whenFalse, RANK.choice)}`];
  return ranked(RANK.choice, continued(enclosed(test, RANK.or), ...sides));
}

export const syntax: JvmSyntax = {
  arguments: CALL,
  string,
  pattern: string,
  integer: ({ kind, value }) => (kind === 'int64' ? `${value}L` : `${value}`),
  narrowed: (literal, type) => `(${type}) ${literal}`,
  constructorOf: (name, holds) => needs(name, `new ${name}${holds ? '<>' : ''}`),
  list: listOf,
  cast,
  convertNumber: (doc, type) => code`(${PRIMITIVES[type]}) ${doc}`,
  nonNull: (value, context) => context.value(value),
  present: (doc) => doc,
  choice,
  item: (map, key) => code`${map}.get(${key})`,
  untypedLocal: (name, value, isList) =>
    code`${isList ? use('List', '<Object>') : 'Object'} ${name} = ${value};`,
  field,
  getter: (property) => `.get${pascalCase(property)}()`,
  method: (name) => name,
  distinct: (args) => invoke(syntax, '.distinct', [...args, use('BsonValue', '.class')]),
  copies: (documents) => code`${documents}.stream().map(${use('Document')}::new).toList()`,
  getCollection: '.getCollection',
  anyClass: 'Object.class',
  size: '.size()',
  first: '.first()',
  toList: needs('ArrayList', '.into(new ArrayList<>())'),
  asDocuments: needs('Document', '.withDocumentClass(Document.class)'),
};

/** The compiler reads a Unicode escape even in a comment, unless its backslash is itself escaped. */
export function comment(text: string): string {
  return slashComment(
    text.replace(/\\+u?/g, (run) => (run.endsWith('u') && run.length % 2 === 0 ? `\\${run}` : run)),
  );
}
