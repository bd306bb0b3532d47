import type { Doc } from './doc';

/** What a node and its array of children take in V8, in bytes. */
const NODE = 104;
const WRAPPER = 56;
const POINTER = 8;
const STRING = 20;

function childrenOf(doc: Exclude<Doc, string>): readonly Doc[] {
  switch (doc.kind) {
    case 'sequence':
      return doc.parts;
    case 'list':
      return doc.items;
    case 'chain':
      return doc.links;
    case 'lines':
      return doc.lines;
    case 'commented':
      return [doc.doc, doc.above.join(), doc.beside ?? '', doc.below.join()];
    case 'label':
    case 'draft':
      return [];
    default:
      return [doc.doc];
  }
}

/** Roughly the bytes of memory that a doc and a pointer to it take. Counting stops once it passes `enough`. */
export function sizeOf(doc: Doc, enough: number): number {
  // The engine shares strings of one character.
  if (typeof doc === 'string') return doc.length > 1 ? POINTER + STRING + doc.length : POINTER;
  if (doc.kind === 'needs' || doc.kind === 'indented') return WRAPPER + sizeOf(doc.doc, enough - WRAPPER);
  const children = childrenOf(doc);
  let size = NODE + children.length * POINTER + (doc.kind === 'chain' ? sizeOf(doc.head, enough) : 0);
  for (const child of children) {
    if (size > enough) break;
    size += sizeOf(child, enough - size) - POINTER;
  }
  return size;
}
