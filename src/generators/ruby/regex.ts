import type { ValueOf } from '../../ir/values';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { fromBson } from './imports';
import { quote } from './literals';

/** `(?P<name>`, `(?|`, the inline flags s, J and U, and a look-behind of no fixed length. */
const SERVER_ONLY = /\(\?([P|]|[imx-]*[sJU]|<[=!][^)]*[*+?])/;
const ESCAPE = /\\(u[\da-fA-F]{4}|u\{[\da-fA-F ]+\}|x[\da-fA-F]|[^ux])/g;
/** Inline flags, atomic groups and possessive quantifiers, which Ruby has and JavaScript lacks. */
const RUBY_ONLY = /\(\?[imx-]+\)|(?<=\()\?(>|[imx-]+:)|(?<=[*+?}])\+/g;

/** An estimate, from where Ruby's syntax differs from the server's and from this engine's. */
function compilesInRuby(pattern: string): boolean {
  const unescaped = pattern.replace(ESCAPE, '_');
  if (unescaped.includes('\\') || SERVER_ONLY.test(unescaped)) return false;
  try {
    new RegExp(pattern.replace(RUBY_ONLY, ''));
    return true;
  } catch {
    return false;
  }
}

/** Never a literal: that is always sent with the m flag, and would match other documents. */
export function regex(node: ValueOf<'regex'>, context: Context): Doc {
  const { pattern, flags } = node;
  if (!compilesInRuby(pattern)) {
    const message = 'the bson gem compiles each pattern that it sends, and Ruby may refuse this one';
    context.warn('target-limit', message, node);
  }
  return fromBson('Regexp::Raw', `.new(${quote(pattern)}${flags && `, '${flags}'`})`);
}
