// C# reads what a predicate or a LINQ query captures only when that is sent, and the output where it is written.
import type { Step } from '../../../evaluator/driver/step';
import { isMutable } from '../../../evaluator/variables';
import type { Evaluation, Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import type { Span } from '../../../ir/node';
import { childrenOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import type { Terms } from '../../typed/methods';
import { contextOf } from '../context';
import type { Capture } from '../context';
import { capturedBy } from './paths';

/** A `for` has one counter for all its turns, and leaves it past its last value. */
function isSpentCounter(variable: Variable, { variables }: Evaluation): boolean {
  const { frame } = variables.of(variable);
  if (!variable.isLoopItem || frame.isOpen) return false;
  return [...frame.parent!.entries.keys()].some((each) => each.kind === 'count' && each.counter === variable);
}

/** Gives the test of whether the content of a term has changed since. */
function watching(term: Term | undefined, evaluation: Evaluation): () => boolean {
  if (term?.kind !== 'variable' || term.variable.origin === 'free') return () => false;
  const holding = evaluation.variables.of(term.variable);
  const { version } = holding;
  return () => holding.version !== version || isSpentCounter(term.variable, evaluation);
}

function firstChanged(names: Iterable<string>, evaluation: Evaluation): Capture['changed'] {
  const watched = [...names].map((name) => {
    const binding = evaluation.names.scope.find(name);
    const content = binding?.content;
    const isChanged = watching(content, evaluation);
    return { name, hasChanged: () => binding?.content !== content || isChanged() };
  });
  return () => watched.find(({ hasChanged }) => hasChanged())?.name;
}

export function notePredicate(lambda: Span, names: ReadonlySet<string>, evaluation: Evaluation): void {
  if (names.size)
    contextOf(evaluation).captures.set(lambda.start, {
      at: lambda,
      changed: firstChanged(names, evaluation),
      isIn: ({ type }) => /^(documents?|writes|array)$/.test(type),
    });
}

/** `Select` or `Where`, which goes through its list only when its result is used. */
export const deferred =
  (run: (list: Term, action: Term, site: Site) => Term) =>
  (list: Term, [action]: Terms, site: Site): Term => {
    const { evaluation } = site;
    const result = run(list, action, site);
    const names = action.kind === 'function' ? capturedBy(action.node) : new Set<string>();
    if (list.kind === 'variable' && !isMutable(list.variable)) names.add(list.variable.name);
    const [changed, hasListChanged] = [firstChanged(names, evaluation), watching(list, evaluation)];
    contextOf(evaluation).captures.set(action.start, {
      at: site,
      changed: () => changed() ?? (hasListChanged() ? 'a list' : undefined),
      isIn: (variable) => result.kind === 'variable' && variable === result.variable,
    });
    return result;
  };

/** What is written inside a call that uses it at once is not read again. */
export function settleCaptures({ start, end, evaluation }: Site): void {
  const { captures } = contextOf(evaluation);
  for (const [key, { at }] of captures) if (at.start >= start && at.end <= end) captures.delete(key);
}

function mayHold(value: Value, capture: Capture, evaluation: Evaluation): boolean {
  const content = resolved(value);
  if (content.start >= capture.at.start && content.end <= capture.at.end) return true;
  if (content.kind !== 'variable')
    return (content.kind === 'computed' ? content.operands : childrenOf(content)).some((each) =>
      mayHold(each, capture, evaluation),
    );
  if (isMutable(content.variable)) return capture.isIn(content.variable);
  const { source, known } = evaluation.variables.of(content.variable);
  const first = source ?? (known as Value | undefined);
  return first !== undefined && mayHold(first, capture, evaluation);
}

export function checkCaptures(step: Step, { evaluation }: Site): void {
  for (const capture of contextOf(evaluation).captures.values()) {
    const name = capture.changed();
    if (!name) continue;
    const values = [step, ...step.requests].flatMap((each) => each.arguments);
    if (
      (step.writes && capture.isIn(step.writes)) ||
      values.some((value) => mayHold(value, capture, evaluation))
    )
      applicationLogic(`changing ${name} after this has captured it, and before this is sent,`, capture.at);
  }
}
