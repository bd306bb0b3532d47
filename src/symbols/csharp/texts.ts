// What C# makes of a value inside a string.
import { printable } from '../../evaluator/driver/printing';
import { isBoxed } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Site, Term } from '../../evaluator/vocabulary';
import { excerpt, refuse } from '../../ir/diagnostics';
import { guidText } from './bson-classes';
import { constantName } from './enums';

export function textOf(term: Term): string | undefined {
  switch (term.kind) {
    case 'string':
      return term.value;
    case 'int32':
    case 'int64':
      return constantName(term) ?? String(term.value);
    case 'double':
      return isBoxed(term) || !/^-?\d{1,15}(\.(?!0000)\d+)?$/.test(String(term.value))
        ? undefined
        : String(term.value);
    case 'decimal':
      return /^-?\d+(\.\d+)?$/.test(term.digits) ? term.digits : undefined;
    case 'boolean':
      return term.value ? 'True' : 'False';
    case 'null':
      return '';
    case 'objectId':
      return term.hex;
    case 'uuid':
      return guidText(term);
    default:
      return undefined;
  }
}

/** A value with a format, which a print shows without it. */
export const withFormat = (term: Term, site: Site): Term => ({
  ...printable([term], site, site.evaluation),
  what: 'making text with a format',
});

/** `string.Format`, whose holes are numbered. With `isInOrder` they are named, as a logger's are. */
export function formatted(format: Term, terms: readonly Term[], site: Site, isInOrder = false): Term {
  const { evaluation } = site;
  const known = evaluation.constant(format);
  if (known.kind !== 'string') return joinText([withFormat(format, site), ...terms], site, evaluation);
  let next = 0;
  const parts = known.value.split(/(\{\{|\}\}|\{[^{}]*\})/).map((piece, place): Term | string => {
    if (place % 2 === 0) return piece;
    if (piece === '{{' || piece === '}}') return piece[0]!;
    const term = terms[isInOrder ? next++ : parseInt(piece.slice(1), 10)];
    if (!term)
      return isInOrder ? piece : refuse('invalid-argument', `nothing is given for ${excerpt(piece)}`, format);
    return /[:,]/.test(piece) ? withFormat(term, site) : term;
  });
  return joinText(parts, site, evaluation);
}
