// Templates and concatenation.
import * as build from '../ir/build';
import { checkSize } from '../ir/limits';
import type { Span } from '../ir/node';
import { printableText } from './driver/printing';
import { isStream } from './driver/step';
import { concat } from './run-time/text';
import { compute, operandOf, typeOfHeld } from './run-time/types';
import type { Evaluation, Term } from './vocabulary';

/** Text joined from parts: a string where all are constant, else an expression, or something that can only be printed. */
export function joinText(parts: readonly (Term | string)[], at: Span, evaluation: Evaluation): Term {
  let joined = '';
  for (const part of parts) {
    const text =
      typeof part === 'string' ? part : evaluation.rules.operators.textOf(evaluation.constant(part));
    if (text === undefined)
      return joinAtRunTime(
        parts.map((each) => (typeof each === 'string' ? build.string(each, at) : each)),
        at,
        evaluation,
      );
    joined += text;
    checkSize(joined.length, 'this string', at);
  }
  return build.string(joined, at);
}

function joinAtRunTime(parts: readonly Term[], at: Span, evaluation: Evaluation): Term {
  const values = parts.map((part) => {
    const isNamed = part.kind === 'variable' && /^(string|int32)$/.test(part.variable.type);
    const text = isNamed ? undefined : evaluation.rules.operators.textOf(evaluation.constant(part));
    if (text !== undefined) return build.string(text, part);
    const value = part.kind === 'result' && isStream(part.step) ? undefined : operandOf(part, evaluation);
    return value && typeOfHeld(value) === 'error' ? compute('errorMessage', [value], 'string', part) : value;
  });
  const whole = values.every((value) => value !== undefined) && concat(values, at, evaluation);
  return whole || printableText(parts, at, evaluation);
}
