import type { ArrayValue } from '../../ir/values';
import { list, pair } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';

export const BRACES: ListStyle = { open: '{', close: '}', trailing: true, block: true };
export const PADDED_BRACES: ListStyle = { ...BRACES, padded: true };
export const BRACKETS: ListStyle = { open: '[', close: ']', trailing: true, block: true };

/** Arguments that end in a comma and a line for the parenthesis when they break. */
export const ARGUMENTS: ListStyle = { open: '(', close: ')', trailing: true, hug: 'last' };
/** Arguments in a language that allows no comma after the last. */
export const CLOSED_ARGUMENTS: ListStyle = { open: '(', close: ')', closeInline: true, hug: 'last' };

/** Items between parentheses that read as a block, with no comma after the last. */
export const PARENTHESES: ListStyle = { open: '(', close: ')', closeInline: true, block: true };

/** Makes the function that writes a language's calls. */
export function caller(style: ListStyle): (callee: Doc, args?: readonly Doc[]) => Doc {
  return (callee, args = []) => pair(callee, list(style, args));
}

/** Numbers read better several to a line. */
export const isNumberList = ({ elements }: ArrayValue): boolean =>
  elements.every(({ kind }) => kind === 'int32' || kind === 'double');

export const filled = (style: ListStyle, fill = true): ListStyle => (fill ? { ...style, fill } : style);

/** The style for a list of these values. */
export const styleFor = (node: ArrayValue, style: ListStyle): ListStyle => filled(style, isNumberList(node));

/** An array as a list of its elements. */
export function elementList(node: ArrayValue, style: ListStyle, context: Context): Doc {
  return list(styleFor(node, style), context.elements(node));
}

/** What `spell` makes of each of the fields that has a value. */
export function present<V>(
  fields: Readonly<Record<string, V | undefined>>,
  spell: (name: string, value: V) => Doc,
): Doc[] {
  return Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : spell(name, value)));
}
