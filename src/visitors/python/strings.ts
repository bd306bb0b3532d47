import type { Token } from 'antlr4';
import * as build from '../../ir/build';
import { fromLatin1 } from '../../ir/bytes';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { formattedAt } from '../../parsers/python-strings';
import type { Hole } from '../../parsers/python-strings';
import { opaque } from '../../syntax/nodes';
import { callsMethod, deferring } from '../../syntax/opaques';
import type { Expression } from '../../syntax/tree';
import { checkedText } from '../../values/bson-types';
import { partsOf, unescape } from './literals';
import type { StringParts } from './literals';

export class StringVisitor {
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
    const holes = all.map(({ isFormatted }, index) =>
      isFormatted ? formattedAt(this.text, tokens[index]!.start, at.end).holes : [],
    );
    const values = holes.map((own) => own.map((hole) => this.filled(hole)));
    const join = (): Expression => {
      const pieces = all.flatMap((parts, index) => this.piecesOf(parts, holes[index]!, values[index]!));
      if (isBytes) return build.binary(0, fromLatin1(pieces.join('')), at);
      return pieces.every((piece) => typeof piece === 'string')
        ? build.string(pieces.join(''), at)
        : { kind: 'template', parts: pieces, ...at };
    };
    return deferring(join, at, values.flat());
  }

  private plain(range: Span, parts: StringParts): string {
    const written = this.text.slice(range.start, range.end);
    const single = parts.isFormatted ? written.replace(/([{}])\1/g, '$1') : written;
    return checkedText(unescape(single, parts, range), range);
  }

  private piecesOf(
    parts: StringParts,
    holes: readonly Hole[],
    values: readonly Expression[],
  ): (Expression | string)[] {
    const pieces: (Expression | string)[] = [];
    let { start } = parts.inside;
    for (const [index, hole] of holes.entries()) {
      pieces.push(this.plain({ start, end: hole.start }, parts), values[index]!);
      start = hole.end;
    }
    pieces.push(this.plain({ start, end: parts.inside.end }, parts));
    return pieces;
  }

  private filled({ start, end, code, inner }: Hole): Expression {
    const first = this.visitHole(code);
    if (code.end === end - 1) return first;
    const widths = inner.map((hole) => this.filled(hole));
    return callsMethod(widths)
      ? opaque('a format that calls a method', { start, end }, [first, ...widths])
      : { kind: 'unary', operator: 'a format', first, start, end };
  }
}
