import { widthOf } from './doc';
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
  if (!style.hug || (style.hug === 'alone' && items.length > 1)) return false;
  return items.every((item, index) =>
    index < items.length - 1 ? leadOf(item) === undefined : isBlock(item),
  );
}

/** Whether the doc takes several lines of a page this wide, when it starts at the margin. */
export function isTall(doc: Doc, width: number): boolean {
  if (typeof doc !== 'string' && doc.kind === 'commented')
    return doc.above.length + doc.below.length > 0 || isTall(doc.doc, width);
  return widthOf(doc) > width && leadOf(doc) !== undefined;
}
