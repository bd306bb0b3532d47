/** What generators build. Strings hold no line break; each other node knows its width on one line. */
export type Doc =
  string | Sequence | List | Chain | Lines | Indented | Nested | Label | Needs | Commented | Placed | Draft;

export interface Sequence {
  readonly kind: 'sequence';
  readonly width: number;
  readonly parts: readonly Doc[];
}

export interface ListStyle {
  readonly open: string;
  readonly close: string;
  /** A comma by default. */
  readonly separator?: string;
  /** Spaces inside the brackets on one line. */
  readonly padded?: boolean;
  /** A separator after the last item when broken. */
  readonly trailing?: boolean;
  /** The closing bracket follows the last item instead of taking a line. */
  readonly closeInline?: boolean;
  /** The opening bracket takes a line of its own when broken, as in C#. */
  readonly openBelow?: boolean;
  /** Reads as a block, so that a list around it may hug it. */
  readonly block?: boolean;
  /**
   * A last item that is a block opens on this list's line, when it is alone or follows only unbreakable items.
   * With `always`, any last item does, where the line has room for its start.
   */
  readonly hug?: 'alone' | 'last' | 'always';
  /** When broken, as many items on each line as fit. */
  readonly fill?: boolean;
  /** When broken, the items still share one line if all of them fit on it. */
  readonly together?: boolean;
  /** The brackets are written only when broken, as around a long condition in Python. */
  readonly optional?: boolean;
}

export interface List {
  readonly kind: 'list';
  readonly width: number;
  readonly style: ListStyle;
  readonly items: readonly Doc[];
}

export interface ChainStyle {
  /** When broken, the links stand under the head's line without indentation. */
  readonly flush?: boolean;
  /** It stays on the head's line where its last link must break a list in braces anyway. */
  readonly hug?: boolean;
  /** A link that fits where the text before it ends stays there. */
  readonly fill?: boolean;
  /** Broken even where it would fit on one line. */
  readonly broken?: boolean;
}

export interface Chain {
  readonly kind: 'chain';
  readonly width: number;
  readonly head: Doc;
  readonly links: readonly Doc[];
  readonly dot: string;
  readonly style?: ChainStyle;
}

export interface Lines {
  readonly kind: 'lines';
  readonly width: number;
  readonly lines: readonly Doc[];
}

export interface Indented {
  readonly kind: 'indented';
  readonly width: number;
  readonly doc: Doc;
}

export interface Nested {
  readonly kind: 'nested';
  readonly width: number;
  readonly doc: Doc;
}

export interface Label {
  readonly kind: 'label';
  readonly width: number;
  readonly text: string;
}

export interface Needs {
  readonly kind: 'needs';
  readonly width: number;
  readonly name: string;
  readonly doc: Doc;
}

export interface Commented {
  readonly kind: 'commented';
  readonly width: number;
  readonly above: readonly string[];
  readonly beside?: string;
  readonly below: readonly string[];
  readonly doc: Doc;
}

/** The page from the current margin on: its width, how much of the line is used, and how much must follow the doc. */
export interface Room {
  readonly width: number;
  readonly used: number;
  readonly rest: number;
}

export interface Placed {
  readonly kind: 'placed';
  readonly width: number;
  readonly doc: Doc;
  readonly broken: (room: Room) => Doc;
}

/** Lines that are laid out already. Printing empties `pieces`, so that the text is never held twice. */
export interface Draft {
  readonly kind: 'draft';
  readonly width: number;
  readonly pieces: string[];
  readonly needed: ReadonlySet<string>;
}

/** The width of whatever cannot stand on one line. Small enough that sums of it stay integers to the engine. */
export const BROKEN = 1 << 24;

export function widthOf(doc: Doc): number {
  return typeof doc === 'string' ? doc.length : doc.width;
}

function totalWidth(docs: readonly Doc[], extra: number): number {
  let width = extra;
  for (const doc of docs) width += widthOf(doc);
  return Math.min(width, BROKEN);
}

export function sequence(parts: readonly Doc[]): Doc {
  return { kind: 'sequence', width: totalWidth(parts, 0), parts };
}

/** Two parts in a row: the cheap way to put a key before its value. */
export function pair(first: Doc, second: Doc): Doc {
  return typeof first === 'string' && typeof second === 'string' ? first + second : sequence([first, second]);
}

/** A template whose holes are docs. A plain template would print `[object Object]`. */
export function code(texts: TemplateStringsArray, ...holes: readonly (Doc | number | bigint)[]): Doc {
  const parts: Doc[] = [];
  let text = texts[0]!;
  holes.forEach((hole, index) => {
    if (typeof hole === 'object') {
      parts.push(text, hole);
      text = '';
    } else text += hole;
    text += texts[index + 1]!;
  });
  if (!parts.length) return text;
  parts.push(text);
  // An array that grew has room for sixteen more items, and a copy of it has none.
  return sequence(parts.slice());
}

const between = (docs: readonly Doc[], separator: string): Doc[] =>
  docs.flatMap((doc, index) => (index ? [separator, doc] : [doc]));

/** Docs with a separator between them and no place to break. */
export function joined(docs: readonly Doc[], separator = ', '): Doc {
  return sequence(between(docs, separator));
}

/** Bracketed items: on one line where they fit, else one to a line. */
export function list(style: ListStyle, items: readonly Doc[]): Doc {
  if (!items.length) return style.open + style.close;
  const separators = (items.length - 1) * ((style.separator ?? ',').length + 1);
  const brackets = style.optional ? 0 : style.open.length + style.close.length + (style.padded ? 2 : 0);
  return { kind: 'list', width: totalWidth(items, separators + brackets), style, items };
}

/** The doc in parentheses. Optional ones that it has already become those. */
export function parenthesized(doc: Doc): Doc {
  const hasOwn = typeof doc !== 'string' && doc.kind === 'list' && doc.style.optional;
  return hasOwn ? list({ ...doc.style, optional: false }, doc.items) : code`(${doc})`;
}

/** The same list, one item to a line even where it would fit on one. */
export function brokenList(style: ListStyle, items: readonly Doc[]): Doc {
  return items.length ? { kind: 'list', width: BROKEN, style, items } : style.open + style.close;
}

/**
 * Method calls: on one line where they fit, else each link on its own. Links bring their own dot, unless the
 * language needs it at the end of the line before, as Go does: then pass it as `dot`.
 */
export function chain(head: Doc, links: readonly Doc[], dot = '', style?: ChainStyle): Doc {
  if (!links.length) return head;
  return {
    kind: 'chain',
    width: style?.broken ? BROKEN : totalWidth(links, widthOf(head) + links.length * dot.length),
    head,
    links,
    dot,
    style,
  };
}

/** The doc where it fits on its line, unless it `isBroken`, and otherwise what `broken` makes for the room there is. */
export function placed(doc: Doc, broken: Placed['broken'], isBroken = false): Doc {
  return { kind: 'placed', width: isBroken ? BROKEN : widthOf(doc), doc, broken };
}

/** One below the other. An empty string is a blank line; `undefined` and `false` are left out. */
export function lines(docs: readonly (Doc | undefined | false)[]): Doc {
  const present = docs.filter((doc) => doc !== undefined && doc !== false);
  return present.length === 1 ? present[0]! : { kind: 'lines', width: BROKEN, lines: present.slice() };
}

/** The docs one below the other, with a blank line between each two. */
export function apart(docs: readonly Doc[]): Doc {
  return docs.length === 1 ? docs[0]! : lines(between(docs, ''));
}

/** Fixed source text of any number of lines, with the imports that it needs. */
export function verbatim(text: string, needed: Iterable<string> = []): Doc {
  return [...needed].reduce((doc, name) => needs(name, doc), lines(text.split('\n')));
}

/** Starts a new line one level deeper. */
export function indented(doc: Doc): Doc {
  return { kind: 'indented', width: BROKEN, doc };
}

/** Goes on in the current line, and has any further lines one level deeper. */
export function nested(doc: Doc): Doc {
  return typeof doc === 'string' ? doc : { kind: 'nested', width: doc.width, doc };
}

/** A whole line that stands one level left of its neighbours. */
export function label(text: string): Doc {
  return { kind: 'label', width: BROKEN, text };
}

export function block(open: Doc, body: readonly (Doc | undefined | false)[], close?: Doc): Doc {
  return lines([pair(open, indented(lines(body))), close]);
}

/** Asks for an import, which counts only if this doc is printed. Each generator gives the names their meaning. */
export function needs(name: string, doc: Doc): Doc {
  return { kind: 'needs', width: widthOf(doc), name, doc };
}

/** The comments are whole line comments of the target. `beside` and `below` wait for the end of the line. */
export function commented(doc: Doc, comments: Pick<Commented, 'above' | 'beside' | 'below'>): Doc {
  return {
    kind: 'commented',
    width: BROKEN,
    above: comments.above,
    beside: comments.beside,
    below: comments.below,
    doc,
  };
}
