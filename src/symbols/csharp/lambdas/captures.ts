// The driver reads a variable that a predicate captures when it sends the filter, and the output where the predicate is written.
import type { Step } from '../../../evaluator/driver/step';
import { isMutable } from '../../../evaluator/variables';
import type { Evaluation, Site } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import type { Span } from '../../../ir/node';
import { childrenOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { contextOf } from '../context';

export function noteCaptures(lambda: Span, names: Iterable<string>, evaluation: Evaluation): void {
  const watched = [...names].flatMap((name) => {
    const binding = evaluation.names.scope.find(name);
    const content = binding?.content;
    if (!binding || !content) return [];
    const versionOf = (): number | false =>
      content.kind === 'variable' &&
      isMutable(content.variable) &&
      evaluation.variables.of(content.variable).version;
    const version = versionOf();
    return { name, hasChanged: () => binding.content !== content || versionOf() !== version };
  });
  const changed = (): string | undefined => watched.find(({ hasChanged }) => hasChanged())?.name;
  if (watched.length) contextOf(evaluation).captures.set(lambda.start, { at: lambda, changed });
}

/** Whether a value may hold the filter of that lambda. A document or a list that changes may hold any. */
function mayHold(value: Value, lambda: Span, evaluation: Evaluation): boolean {
  const content = resolved(value);
  if (content.start >= lambda.start && content.end <= lambda.end) return true;
  if (content.kind !== 'variable')
    return (content.kind === 'computed' ? content.operands : childrenOf(content)).some((each) =>
      mayHold(each, lambda, evaluation),
    );
  if (isMutable(content.variable)) return /^(documents?|writes|array)$/.test(content.variable.type);
  const { source, known } = evaluation.variables.of(content.variable);
  const first = source ?? (known as Value | undefined);
  return first !== undefined && mayHold(first, lambda, evaluation);
}

export function checkCaptures(step: Step, { evaluation }: Site): void {
  for (const { at, changed } of contextOf(evaluation).captures.values()) {
    const name = changed();
    const values = name ? [step, ...step.requests].flatMap((each) => each.arguments) : [];
    if (values.some((value) => mayHold(value, at, evaluation)))
      applicationLogic(`changing ${name} after a predicate has captured it, and before that is sent,`, at);
  }
}
