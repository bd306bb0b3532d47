// What Java makes of a value inside a string.
import { isWhole } from '../../evaluator/run-time/numbers';
import { operandOf, typeOfHeld } from '../../evaluator/run-time/types';
import { isBoxed, runTimeValue } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Site, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';

export function doubleText(value: number): string {
  const size = Math.abs(value);
  if (!Number.isFinite(value)) return String(value);
  const [digits, exponent] =
    size === 0 || (size >= 1e-3 && size < 1e7)
      ? [Object.is(value, -0) ? '-0' : String(value)]
      : value.toExponential().split('e');
  return (digits!.includes('.') ? digits! : `${digits}.0`) + (exponent ? `E${Number(exponent)}` : '');
}

export function textOf(term: Term): string | undefined {
  switch (term.kind) {
    case 'string':
    case 'boolean':
    case 'int32':
    case 'int64':
      return String(term.value);
    case 'double':
      return isBoxed(term) ? undefined : doubleText(term.value);
    case 'null':
      return 'null';
    case 'objectId':
      return term.hex;
    default:
      return undefined;
  }
}

/** `String.format`, where no hole has more than its letter. */
export function formatted(format: Term, terms: readonly Term[], site: Site): Term {
  const { evaluation } = site;
  const known = evaluation.constant(format);
  if (known.kind !== 'string')
    return joinText([runTimeValue('making text with a format', site), ...terms], site, evaluation);
  let next = 0;
  const parts = known.value.split(/(%[^a-zA-Z%]*[a-zA-Z%])/).map((piece, place): Term | string => {
    if (place % 2 === 0) return piece;
    if (piece === '%%' || piece === '%n') return piece === '%n' ? '\n' : '%';
    const term = terms[next++];
    const value = piece === '%d' && term && (operandOf(term, evaluation) ?? build.bare('null', site));
    const isPlain = piece === '%s' || (value && (isWhole(value) || typeOfHeld(value) === 'any'));
    return term && isPlain ? term : runTimeValue('making text with a format', site);
  });
  return joinText(parts, site, evaluation);
}

/** Java trims the space and the control characters, and no other white space. */
export function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && text[start]! <= ' ') start++;
  while (end > start && text[end - 1]! <= ' ') end--;
  return text.slice(start, end);
}
