import { BROKEN, widthOf } from './doc';
import type { Doc, List } from './doc';

/** The width of `parts` from `index` up to the first place where a line may break; `rest` follows them. */
export function widthToBreak(parts: readonly Doc[], index: number, rest: number): number {
  let width = 0;
  for (let next = index; next < parts.length; next++) {
    const lead = leadOf(parts[next]!);
    if (lead !== undefined) return width + lead;
    width += widthOf(parts[next]!);
  }
  return width + rest;
}

/** The width before a doc's first possible break, or undefined where it has none. */
export function leadOf(doc: Doc): number | undefined {
  if (typeof doc === 'string') return undefined;
  switch (doc.kind) {
    case 'list':
      return doc.style.open.length;
    case 'needs':
    case 'nested':
      return leadOf(doc.doc);
    case 'chain':
      return widthToBreak([doc.head], 0, 0);
    case 'sequence': {
      const width = widthToBreak(doc.parts, 0, 0);
      return width < doc.width ? width : undefined;
    }
    default:
      return 0;
  }
}

function isBlock(doc: Doc): boolean {
  if (typeof doc === 'string') return false;
  if (doc.kind === 'needs') return isBlock(doc.doc);
  if (doc.kind === 'list') return doc.style.block === true || hugs(doc);
  if (doc.kind !== 'sequence') return false;
  const breakable = doc.parts.findLast((part) => leadOf(part) !== undefined);
  return breakable !== undefined && isBlock(breakable);
}

export function hugs({ style, items }: List): boolean {
  if (style.hug === 'always') return true;
  if (!style.hug || (style.hug === 'alone' && items.length > 1)) return false;
  return items.every((item, index) =>
    index < items.length - 1 ? leadOf(item) === undefined : isBlock(item),
  );
}

/** The width of a broken doc's first line, where each list hugs that can. */
export function openingOf(doc: Doc): number {
  if (typeof doc === 'string') return doc.length;
  if (doc.kind === 'needs') return openingOf(doc.doc);
  if (doc.kind === 'list' && hugs(doc))
    return doc.items.reduce(
      (width, item, index) => width + (index < doc.items.length - 1 ? widthOf(item) + 2 : openingOf(item)),
      doc.style.open.length,
    );
  if (doc.kind !== 'sequence') return leadOf(doc) ?? doc.width;
  let width = 0;
  for (const part of doc.parts) {
    width += openingOf(part);
    if (leadOf(part) !== undefined) break;
  }
  return width;
}

/** Whether the doc breaks a list in braces, on lines that have `room` columns, of which its first has `taken` in use. */
export function breaksBraces(doc: Doc, room: number, taken: number, indent: number): boolean {
  if (typeof doc === 'string' || doc.width + taken <= room) return false;
  if (doc.width >= BROKEN) return true;
  switch (doc.kind) {
    case 'needs':
    case 'nested':
      return breaksBraces(doc.doc, room, taken, indent);
    case 'sequence':
      return doc.parts.some((part) => breaksBraces(part, room, taken + doc.width - widthOf(part), indent));
    case 'list':
      if (doc.style.open === '{') return true;
      return hugs(doc)
        ? breaksBraces(doc.items.at(-1)!, room, room, indent)
        : doc.items.some((item) => breaksBraces(item, room - indent, 1, indent));
    default:
      return false;
  }
}

/** Whether the doc takes several lines of a page this wide, when it starts at the margin. */
export function isTall(doc: Doc, width: number): boolean {
  if (typeof doc !== 'string' && doc.kind === 'commented')
    return doc.above.length + doc.below.length > 0 || isTall(doc.doc, width);
  return widthOf(doc) > width && leadOf(doc) !== undefined;
}
