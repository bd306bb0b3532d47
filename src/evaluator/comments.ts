// Gives each comment to the nearest entry, element, write request or statement. It runs on the finished IR, so a
// comment inside something that was folded away still finds a home.
import { blocksIn } from '../ir/blocks';
import type { Request } from '../ir/calls';
import type { Comments, Node, Span } from '../ir/node';
import { valuesOf } from '../ir/statements';
import type { Source, Statement } from '../ir/statements';
import { UNSEEN } from '../ir/text';
import { childrenOf } from '../ir/values';
import type { Entry, Value } from '../ir/values';
import type { SyntaxTree } from '../syntax/tree';

type Owner = Statement | Request | Entry | Value;

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const EVERY_UNSEEN = new RegExp(`[${UNSEEN}]`, 'g');

const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;
const byStart = (a: Span, b: Span): number => a.start - b.start;
const commentsOf = (node: Node): Comments => (node.comments ??= { above: [], below: [] });

function linesOf(text: string, { start, end }: Span): string[] {
  const written = text.slice(start, end).toWellFormed();
  const isBlock = written.startsWith('/*');
  const lines = isBlock
    ? written
        .slice(2, -2)
        .split(LINE_BREAK)
        .map((line) => line.replace(/^\s*\*?/, '').trim())
    : written.replace(/^(\/\/|#|<!--|-->) ?/, '').split(LINE_BREAK);
  const cleaned = lines.map((line) => line.replace(EVERY_UNSEEN, ' ').trimEnd());
  return isBlock
    ? cleaned.filter((line, index) => line || (index > 0 && index < cleaned.length - 1))
    : cleaned;
}

/** Of the statements that one line of input makes, the first is the one that its comments are about. */
const firstOfEachLine = (owners: readonly Owner[]): Owner[] =>
  owners
    .toSorted(byStart)
    .filter((owner, index, all) => index === 0 || all[index - 1]!.start !== owner.start);

/** The groups of siblings directly inside an owner, each with the span that holds it. */
function groupsIn(owner: Owner): { span: Span; owners: readonly Owner[] }[] {
  if ('operation' in owner) {
    const written = valuesOf({ ...owner, options: owner.options.filter(({ name }) => name !== 'collation') });
    return written.flatMap(groupsIn);
  }
  if (!('kind' in owner)) return groupsIn(owner.value);
  const blocks = blocksIn(owner as Statement);
  if (blocks.length) return [{ span: owner, owners: firstOfEachLine(blocks.flat()) }];
  switch (owner.kind) {
    case 'call':
      return owner.call.requests.length
        ? [{ span: owner, owners: owner.call.requests }]
        : groupsIn(owner.call);
    case 'value':
    case 'assign':
    case 'set':
    case 'append':
    case 'printValue':
      return groupsIn(owner.value);
    case 'document':
      return [{ span: owner, owners: owner.entries }];
    case 'array':
      return [{ span: owner, owners: owner.elements }];
    case 'code':
      return childrenOf(owner).flatMap(groupsIn);
    default:
      return [];
  }
}

class Placer {
  constructor(private readonly text: string) {}

  /** Both lists are in the order of the text. */
  among(owners: readonly Owner[], comments: readonly Span[]): void {
    let index = -1;
    for (let next = 0; next < comments.length;) {
      const comment = comments[next]!;
      while (index + 1 < owners.length && owners[index + 1]!.start <= comment.start) index++;
      const owner = owners[index];
      const first = next++;
      if (!owner || !contains(owner, comment)) {
        this.between(owner, owners[index + 1], comment);
        continue;
      }
      while (
        next < comments.length &&
        contains(owner, comments[next]!) &&
        !(owners[index + 1] && owners[index + 1]!.start <= comments[next]!.start)
      )
        next++;
      this.inside(owner, comments.slice(first, next));
    }
  }

  private inside(owner: Owner, comments: readonly Span[]): void {
    let left = comments;
    for (const { span, owners } of groupsIn(owner)) {
      const own = owners.filter((each) => contains(span, each)).sort((a, b) => a.start - b.start);
      if (!own.length) continue;
      this.among(
        own,
        left.filter((comment) => contains(span, comment)),
      );
      left = left.filter((comment) => !contains(span, comment));
    }
    for (const comment of left) this.add(commentsOf(owner).above, comment);
  }

  private between(previous: Owner | undefined, next: Owner | undefined, comment: Span): void {
    const lines = linesOf(this.text, comment);
    const isOnOneLine = (from: number, to: number): boolean =>
      to - from < 200 && !this.text.slice(from, to).includes('\n');
    const trails =
      previous && isOnOneLine(previous.end, comment.start) && !(next && isOnOneLine(comment.end, next.start));
    if (trails && lines.length === 1 && previous.comments?.beside === undefined)
      commentsOf(previous).beside = lines[0];
    else this.add(next && !trails ? commentsOf(next).above : commentsOf(previous!).below, comment);
  }

  private add(to: string[], comment: Span): void {
    for (const line of linesOf(this.text, comment)) to.push(line);
  }
}

/** A value's outer comments move inside its brackets, so that the output stays one expression. */
function ownersOfValue(value: Value): readonly Owner[] {
  const owners = groupsIn(value)[0]?.owners.filter((owner) => contains(value, owner));
  return owners?.length && value.kind !== 'code' ? owners : [value];
}

/** The places, each with the comments on the lines right above it. */
export function withCommentsAbove(places: readonly Span[], { text, comments }: SyntaxTree): Span[] {
  if (!places.length) return [];
  const lineStart = (offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
  const above = new Map(comments.map((comment) => [text.indexOf('\n', comment.end - 1) + 1, comment]));
  return places.map(({ start, end }) => {
    let top = start;
    for (let comment; lineStart(top) && (comment = above.get(lineStart(top))); top = comment.start)
      if (text.slice(lineStart(comment.start), comment.start).trim()) break;
    return { start: top, end };
  });
}

/** The comments that stand in none of the stretches. */
export function commentsOutside(comments: readonly Span[], stretches: readonly Span[]): Span[] {
  const ordered = stretches.toSorted(byStart);
  let [next, reach] = [0, 0];
  return comments.toSorted(byStart).filter(({ start }) => {
    for (; next < ordered.length && ordered[next]!.start <= start; next++)
      reach = Math.max(reach, ordered[next]!.end);
    return start >= reach;
  });
}

/** The comments are in the order of the text. */
export function attachComments(source: Source, comments: readonly Span[], text: string): void {
  const owners = source.kind === 'script' ? source.statements : source.values.flatMap(ownersOfValue);
  new Placer(text).among(firstOfEachLine(owners), comments);
}
