import { needs, widthOf } from './doc';
import type { Doc } from './doc';

/** The doc on one line. The imports that it asks for are added to `needed`. */
export function flat(doc: Doc, needed: Set<string>): string {
  if (typeof doc === 'string') return doc;
  switch (doc.kind) {
    case 'sequence':
      return flatAll(doc.parts, '', needed);
    case 'list': {
      const { open, close, padded, separator, optional } = doc.style;
      const items = flatAll(doc.items, separator === undefined ? ', ' : `${separator} `, needed);
      if (optional) return items;
      return padded ? `${open} ${items} ${close}` : open + items + close;
    }
    case 'chain':
      return flat(doc.head, needed) + doc.dot + flatAll(doc.links, doc.dot, needed);
    case 'needs':
      needed.add(doc.name);
      return flat(doc.doc, needed);
    case 'nested':
    case 'placed':
      return flat(doc.doc, needed);
    default:
      throw new Error(`a ${doc.kind} node never fits on one line`);
  }
}

function flatAll(docs: readonly Doc[], separator: string, needed: Set<string>): string {
  let text = docs.length ? flat(docs[0]!, needed) : '';
  for (let index = 1; index < docs.length; index++) text += separator + flat(docs[index]!, needed);
  return text;
}

const SHORT = 60;
const SHARED_TEXTS = 4096;

function shared(text: string, texts: Map<string, string>): string {
  // The engine keeps a concatenation as a tree until the text is read.
  text.charCodeAt(0);
  const earlier = texts.get(text);
  if (earlier === undefined && texts.size < SHARED_TEXTS) texts.set(text, text);
  return earlier ?? text;
}

/**
 * Makes a function that turns each short item of one list into its text, which takes a fraction of the memory and
 * can no longer be broken. Only the first item to need an import still asks for it. The densest input repeats itself,
 * so items that read the same share one of `texts`.
 */
export function flattener(texts: Map<string, string>): (item: Doc) => Doc {
  const needed = new Set<string>();
  return (item) => {
    if (widthOf(item) > SHORT) return item;
    const known = needed.size;
    const text = shared(flat(item, needed), texts);
    return needed.size === known ? text : [...needed].reduce<Doc>((doc, name) => needs(name, doc), text);
  };
}
