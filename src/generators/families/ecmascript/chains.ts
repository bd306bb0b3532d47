// Chains of method calls, broken as Prettier breaks them.
import { chain, flat, pair, sequence, widthOf } from '../../../layout';
import type { Doc } from '../../../layout';

const TEXTS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`/g;
/** An operator, an arrow, a spread, a regex of some length, or brackets that hold something inside two others. */
const INTRICATE =
  / [-+*/%?|&<>=!]+ |\.\.\.|[ ([]\/(?:[^/\\]|\\.){6}|\((?:[^()[\]{}]|[[{][^()[\]{}]*[\]}])*[([{][^()[\]{}]*[([{][^)\]}]/;

function isIntricate(link: Doc): boolean {
  const width = widthOf(link);
  if (width < 12 || width > 500) return width > 500;
  return INTRICATE.test(
    flat(link, new Set())
      .replace(TEXTS, '""')
      .replace(/\(\)|\[]|{}/g, ''),
  );
}

const isMember = (part: Doc): part is string => typeof part === 'string' && /^\.[\w$]+$/.test(part);

/**
 * A receiver and what follows it, where each part is a member such as `.orders`, or a method's call. A long chain has
 * a line for each call, and so has one of three calls that is not plain. `isStatement` says that nothing comes before it.
 */
export function methodChain([receiver, ...parts]: readonly Doc[], isStatement = false): Doc {
  let head = receiver!;
  const links: Doc[] = [];
  let members = '';
  for (const part of parts) {
    if (!isMember(part)) {
      links.push(members ? pair(members, part) : part);
      members = '';
    } else if (links.length) members += part;
    else head = pair(head, part);
  }
  // A class, or a name no longer than an indent, is not left alone on its line.
  const keepsFirst =
    typeof head === 'string' && (/(^|\.)[A-Z][\w$]*$/.test(head) || (isStatement && head.length <= 2));
  if (links.length <= (keepsFirst ? 2 : 1)) return sequence([head, ...links, members]);
  const style = links.length > 2 && links.some(isIntricate) ? { broken: true } : { hug: true };
  const calls = chain(keepsFirst ? pair(head, links.shift()!) : head, links, '', style);
  return members ? pair(calls, members) : calls;
}

const partsOf = new WeakMap<Exclude<Doc, string>, readonly Doc[]>();

/** Calls on a value, which go on with the chain that this has made of it, if any. */
export function chained(receiver: Doc, ...calls: Doc[]): Doc {
  const parts = [...((typeof receiver !== 'string' && partsOf.get(receiver)) || [receiver]), ...calls];
  const doc = methodChain(parts);
  if (typeof doc !== 'string') partsOf.set(doc, parts);
  return doc;
}
