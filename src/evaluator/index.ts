import { Refusal } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Meaning, ReaderOptions } from '../ir/meaning';
import type { SyntaxTree } from '../syntax/tree';
import { attachComments, commentsOutside } from './comments';
import { runEntry, runLoneFunction } from './entry';
import { EvaluationState } from './evaluation';
import { Statements } from './statements';
import type { LanguageRules } from './vocabulary';

function walk(
  tree: SyntaxTree,
  statements: Statements,
  evaluation: EvaluationState,
  entry?: string,
): Meaning {
  const { functions, outcome, expressions } = statements;
  // A function's body, pasted alone, may return what it is about.
  const returned = statements.runBody(tree.body);
  if (returned) outcome.expression(returned, 'value');
  if (entry === undefined) runLoneFunction(statements, evaluation);
  else runEntry(entry, statements, evaluation);
  functions.finish();
  const source = outcome.finish(tree);
  evaluation.free.finish(evaluation.warn);
  if (tree.comments.length) {
    const ends = new Set([...functions.called].map(({ end }) => end));
    const neverRun = tree.functions.filter(({ end }) => !ends.has(end));
    attachComments(source, commentsOutside(tree.comments, [...neverRun, ...expressions.skipped]), tree.text);
  }
  return { source, hasVariables: evaluation.hasVariables };
}

/** Works out what a text sends, by its language's rules. Nothing in it is executed. */
export function evaluate(
  tree: SyntaxTree,
  rules: LanguageRules,
  warn: Warn,
  { entry }: ReaderOptions = {},
): Meaning {
  const evaluation = new EvaluationState(rules, warn, entry !== undefined);
  const statements = new Statements(tree.text, evaluation);
  try {
    return walk(tree, statements, evaluation, entry);
  } catch (error) {
    // The parser came to the end of the text, and the evaluator then came this far.
    if (error instanceof Refusal) error.reached = tree.text.length + 1 + statements.expressions.furthest;
    throw error;
  }
}
