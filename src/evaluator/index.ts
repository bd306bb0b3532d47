import { Notices, Refusal, refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Meaning, ReaderOptions } from '../ir/meaning';
import { NOWHERE } from '../ir/node';
import type { SyntaxTree } from '../syntax/tree';
import { attachComments, commentsOutside, withCommentsAbove } from './comments';
import { EvaluationState } from './evaluation';
import { takeAsSent } from './excerpts';
import { runEntry, runUncalled } from './functions/entry';
import { Hindsight, Rethink } from './hindsight';
import { Statements } from './statements';
import type { LanguageRules } from './vocabulary';

/** A text of any size gets the first few walks. After those, all its walks may read so many characters between them. */
const FREE_WALKS = 8;
const MAX_REREADING = 10_000_000;
const MAX_WALKS = 2000;

function walk(
  tree: SyntaxTree,
  statements: Statements,
  evaluation: EvaluationState,
  { entry, isExcerpt }: ReaderOptions,
): Meaning {
  const { functions, outcome, expressions } = statements;
  evaluation.statements = tree.body.statements;
  // A function's body, pasted alone, may return what it is about.
  const returned = statements.runBody(tree.body);
  if (returned && isExcerpt) takeAsSent(returned, evaluation);
  if (returned) outcome.expression(returned, isExcerpt ? 'incidental' : 'value');
  if (!isExcerpt) {
    if (entry === undefined) runUncalled(statements, evaluation);
    else runEntry(entry, statements, evaluation);
    functions.finish();
  }
  for (const action of evaluation.recording.outermost.atEnd) action();
  const source = outcome.finish(tree);
  evaluation.free.finish(evaluation.warn);
  if (tree.comments.length) {
    const ends = new Set([...functions.called].map(({ end }) => end));
    const neverRun = tree.functions.filter(({ end }) => !ends.has(end));
    const leftOut = withCommentsAbove(
      [...functions.unused.map(({ term }) => term.node), ...expressions.unread],
      tree,
    );
    attachComments(
      source,
      commentsOutside(tree.comments, [...neverRun, ...leftOut, ...expressions.skipped]),
      tree.text,
    );
  }
  const { isUnmistakable } = evaluation.recording;
  return { source, hasVariables: evaluation.hasVariables, ...(isUnmistakable && { isUnmistakable }) };
}

/** A walk changes the literals of its tree, so each has a tree of its own. Only the last one's warnings count. */
function walkUntilSettled(
  parse: () => SyntaxTree,
  rules: LanguageRules,
  warn: Warn,
  hindsight: Hindsight,
  options: ReaderOptions,
): Meaning {
  for (let walks = 1; ; walks++) {
    const tree = parse();
    const notices = new Notices();
    const evaluation = new EvaluationState(rules, notices.warn, options.entry !== undefined, hindsight);
    const statements = new Statements(tree.text, evaluation);
    try {
      const meaning = walk(tree, statements, evaluation, options);
      for (const { code, message, at, count } of notices.all) warn(code, message, at, count);
      return meaning;
    } catch (error) {
      // The parser came to the end of the text, and the evaluator then came this far.
      if (error instanceof Refusal) error.reached = tree.text.length + 1 + statements.expressions.furthest;
      if (!(error instanceof Rethink)) throw error;
    }
    if (walks >= MAX_WALKS || (walks >= FREE_WALKS && walks * tree.text.length > MAX_REREADING))
      refuse(
        'limit-exceeded',
        'this has more changing variables and functions than the limit for its size; convert it in parts',
        NOWHERE,
      );
  }
}

/** Works out what a text sends, by its language's rules. Nothing in it is executed. */
export function evaluate(
  parse: () => SyntaxTree,
  rules: LanguageRules,
  warn: Warn,
  options: ReaderOptions = {},
): Meaning {
  const { isFlat } = options;
  const hindsight = new Hindsight(isFlat);
  const flat = (cause: Refusal): Meaning =>
    walkUntilSettled(parse, rules, warn, new Hindsight(true, cause), options);
  try {
    const meaning = walkUntilSettled(parse, rules, warn, hindsight, options);
    return hindsight.hasStructure && !isFlat ? { ...meaning, hasStructure: true } : meaning;
  } catch (error) {
    if (!(error instanceof Refusal) || !hindsight.hasStructure || isFlat) throw error;
    try {
      return flat(error);
    } catch (second) {
      throw second instanceof Refusal ? error : second;
    }
  }
}
