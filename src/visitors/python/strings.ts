import type { Token } from 'antlr4';
import * as build from '../../ir/build';
import { fromLatin1 } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import { checkDepth } from '../../ir/limits';
import type { Span } from '../../ir/node';
import type { Expression } from '../../syntax/tree';
import { checkedText } from '../../values/bson-types';
import { partsOf, unescape } from './literals';
import type { StringParts } from './literals';

/** Where a hole's expression ends, and where the hole does. A conversion or a format may stand between. */
function endsOfHole(text: string, start: number, limit: number): [expression: number, hole: number] {
  let expressionEnd: number | undefined;
  let depth = 0;
  for (let offset = start; offset < limit; offset++) {
    const character = text[offset]!;
    if ('"\''.includes(character) && expressionEnd === undefined)
      offset = Math.max(text.indexOf(character, offset + 1), offset);
    else if (character === '#' && expressionEnd === undefined)
      refuse('syntax', "an f-string's braces cannot hold a comment", { start: offset, end: offset + 1 });
    else if ('([{'.includes(character)) depth++;
    else if (depth > 0 && ')]}'.includes(character)) depth--;
    else if (character === '}') return [expressionEnd ?? offset, offset + 1];
    else if (depth === 0 && (character === ':' || /^(![^=]|=[}:!])/.test(text.slice(offset, offset + 2))))
      expressionEnd ??= offset;
  }
  return refuse('syntax', 'this { in an f-string is never closed; for a brace itself write {{', {
    start: start - 1,
    end: start,
  });
}

export class StringVisitor {
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly visitHole: (range: Span) => Expression,
  ) {}

  /** Literals in a row are one string. */
  visit(tokens: readonly Token[]): Expression {
    const at = { start: tokens[0]!.start, end: tokens.at(-1)!.end };
    const all = tokens.map(partsOf);
    const isBytes = all[0]!.isBytes;
    if (all.some((parts) => parts.isBytes !== isBytes))
      refuse('syntax', 'bytes and text cannot be joined', at);
    const pieces = all.flatMap((parts) =>
      parts.isFormatted ? this.formatted(parts) : [this.plain(parts.inside, parts)],
    );
    if (isBytes) return build.binary(0, fromLatin1(pieces.join('')), at);
    return pieces.every((piece) => typeof piece === 'string')
      ? build.string(pieces.join(''), at)
      : { kind: 'template', parts: pieces, ...at };
  }

  private plain(range: Span, parts: StringParts): string {
    return checkedText(unescape(this.text.slice(range.start, range.end), parts, range), range);
  }

  /** What follows a hole's expression. Its format may have holes of its own. */
  private checkFormat({ start, end }: Span, parts: StringParts): void {
    const before = /^(=\s*)?(![rsa])?(:|$)/.exec(this.text.slice(start, end))?.[0];
    if (before === undefined) refuse('syntax', 'an f-string converts only with !r, !s or !a', { start, end });
    checkDepth(++this.depth, { start, end });
    this.formatted({ ...parts, inside: { start: start + before.length, end } });
    this.depth--;
  }

  private formatted(parts: StringParts): (Expression | string)[] {
    const { text } = this;
    const { end } = parts.inside;
    const pieces: (Expression | string)[] = [];
    let start = parts.inside.start;
    for (let offset = start; offset < end; offset++) {
      const brace = text[offset]!;
      if (brace !== '{' && brace !== '}') continue;
      pieces.push(this.plain({ start, end: offset }, parts));
      if (text[offset + 1] === brace && offset + 1 < end) {
        start = ++offset;
        continue;
      }
      if (brace === '}')
        refuse('syntax', 'a lone } in an f-string must be written }}', { start: offset, end: offset + 1 });
      const [expressionEnd, holeEnd] = endsOfHole(text, offset + 1, end);
      const first = this.visitHole({ start: offset + 1, end: expressionEnd });
      this.checkFormat({ start: expressionEnd, end: holeEnd - 1 }, parts);
      const isPlain = holeEnd === expressionEnd + 1;
      pieces.push(
        isPlain ? first : { kind: 'unary', operator: 'a format', first, start: offset, end: holeEnd },
      );
      start = holeEnd;
      offset = holeEnd - 1;
    }
    return [...pieces, this.plain({ start, end }, parts)];
  }
}
