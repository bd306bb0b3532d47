import { snakeCase } from '../../ir/text';
import { list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import { present } from '../conventions/lists';
import { hashComment, isPrintable, quoter } from '../conventions/literals';

export const HASH: ListStyle = { open: '{', close: '}', padded: true, block: true };
export const ARRAY: ListStyle = { open: '[', close: ']', block: true };
const ARGUMENTS: ListStyle = { open: '(', close: ')', hug: 'last' };

export function call(callee: Doc, args: readonly Doc[]): Doc {
  return args.length ? pair(callee, list(ARGUMENTS, args)) : callee;
}

export const doubleQuoted = quoter({ quote: '"', escapes: { '#{': '\\#{', '#$': '\\#$', '#@': '\\#@' } });

/** Between single quotes, a backslash needs escaping only before another or before the closing quote. */
export function quote(text: string): string {
  if (text.includes("'") || !isPrintable(text)) return doubleQuoted(text);
  return `'${/\\(\\|$)/.test(text) ? text.replaceAll('\\', '\\\\') : text}'`;
}

export const keyed = (key: string, value: Doc): Doc => pair(`${quote(key)} => `, value);

/** One of the driver's own choices, from its camelCase name. */
export const choice = (name: string): string => `:${snakeCase(name)}`;

/** Keyword arguments, or the entries of a hash of options. Undefined ones are left out. */
export function keywords(fields: Readonly<Record<string, Doc | undefined>>): Doc[] {
  return present(fields, (key, value) => pair(`${key}: `, value));
}

const MAGIC_COMMENT = /(coding|frozen.string.literal|warn.indent|shareable.constant.value)\s*[:=]/gi;

export const comment = (text: string): string => hashComment(text.replace(MAGIC_COMMENT, '$1 -'));
