// The fields of a document that an operation gave.
import { applicationLogic } from '../../ir/application-logic';
import type { Span } from '../../ir/node';
import { anything, optional } from '../params';
import { signature } from '../signatures';
import { builtinTerm } from '../terms';
import type { Evaluation, Term, TermOf } from '../vocabulary';
import { printable } from './printing';

const MAX_PATH = 32;

export type Holder = TermOf<'result' | 'field'>;

export const holdsFields = (term: Term): boolean =>
  term.kind === 'field' ||
  (term.kind === 'result' && (term.step.shape === 'optionalDocument' || term.step.shape === 'reply'));

export function longer(path: readonly string[], name: string, at: Span): string[] {
  return path.length < MAX_PATH ? [...path, name] : applicationLogic('a path this long', at);
}

export function fieldIn(
  holder: Holder,
  key: string,
  at: Span,
  evaluation: Evaluation,
  mayLack = false,
): Term {
  const { fields } = evaluation.rules;
  const above = holder.kind === 'field' ? holder.path : [];
  if (fields.isProperty(key, above))
    return { ...printable([holder], at, evaluation), what: `using .${key} of a result's field`, member: key };
  const variable = holder.kind === 'field' ? holder.variable : evaluation.recording.consume(holder.step);
  evaluation.recording.fallible++;
  const ifMissing = mayLack ? 'null' : fields.ifMissing;
  return { kind: 'field', variable, path: longer(above, key, at), ifMissing, start: at.start, end: at.end };
}

/** What a dot gives, which is a field only in some languages. */
export function memberIn(holder: Holder, name: string, at: Span, evaluation: Evaluation): Term {
  const { fields } = evaluation.rules;
  if (fields.followDots) return fieldIn(holder, name, at, evaluation);
  const unknowable = (what: string, span: Span): TermOf<'printable'> => ({
    ...printable([holder], span, evaluation),
    what,
  });
  if (name !== fields.getter) return { ...unknowable(`using .${name} of a result`, at), member: name };
  const getter = signature([anything('key'), optional(anything('default'))], ([key, fallback], site) =>
    key.kind === 'string' && (!fallback || fallback.kind === 'null')
      ? fieldIn(holder, key.value, site, evaluation, true)
      : unknowable(`${name} with a default or a key that is not constant`, site),
  );
  return builtinTerm(name, getter, at);
}
