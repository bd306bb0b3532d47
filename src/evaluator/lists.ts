// The lists and argument lists that hold more than literals.
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Value } from '../ir/values';
import type { ExpressionOf } from '../syntax/tree';
import { cannotSpread } from './documents';
import { keywordsOf } from './driver/concerns';
import { printable } from './driver/printing';
import { asList, joinLists } from './run-time/documents';
import { isRunTime, operandOf } from './run-time/types';
import { describe, isDeferred, runTimeValue } from './terms';
import type { Arguments, Evaluation, Keyword, Term, Walker } from './vocabulary';

function spreadElements(term: Term, onto: Term[], evaluation: Evaluation): void {
  const list = evaluation.constant(term);
  if (list.kind !== 'array') cannotSpread(list);
  evaluation.expansion.growBy(list.elements.length, term);
  for (const element of list.elements) onto.push(element);
}

export function evaluateList(node: ExpressionOf<'list'>, walker: Walker): Term {
  const { evaluation } = walker;
  let terms: Term[] = [];
  const lists: Value[] = [];
  const flush = (): Value =>
    build.array(
      terms.map((term) => evaluation.toValue(term)),
      node,
    );
  for (const element of node.elements) {
    const term = walker.evaluate(element.kind === 'spread' ? element.value : element);
    if (element.kind !== 'spread')
      terms.push(
        node.isTuple || term.kind === 'promise' || isDeferred(term) ? term : evaluation.toValue(term),
      );
    else if (!isRunTime(evaluation.constant(term))) spreadElements(term, terms, evaluation);
    else {
      lists.push(...(terms.length ? [flush()] : []), asList(operandOf(term, evaluation)!, evaluation)[0]);
      terms = [];
    }
  }
  if (lists.length) return joinLists([...lists, ...(terms.length ? [flush()] : [])], node, evaluation);
  // A list of promises waits for Promise.all, and in `"%s and %s" % (a, b)` a tuple holds what only printing can use.
  if (
    terms.some(
      ({ kind }) =>
        kind === 'promise' ||
        kind === 'printable' ||
        kind === 'handle' ||
        kind === 'builtin' ||
        (kind === 'result' && node.isTuple),
    )
  )
    return { ...printable([], node, evaluation), what: 'this list', items: terms };
  return node.isTuple ? flush() : build.array(terms.slice() as Value[], node);
}

export function evaluateArguments(node: ExpressionOf<'call'>, walker: Walker): Arguments {
  const { evaluation } = walker;
  const positional: Term[] = [];
  const keywords: Keyword[] = [];
  for (const argument of node.arguments) {
    if (argument.kind === 'spread') {
      const list = walker.evaluate(argument.value);
      if (!isRunTime(evaluation.constant(list))) spreadElements(list, positional, evaluation);
      else positional.push(runTimeValue(`spreading ${describe(list)}`, list, { spread: list }));
    } else if (argument.kind !== 'named') positional.push(walker.evaluate(argument));
    else {
      const { name, start, end } = argument;
      const value = walker.evaluate(argument.value);
      if (name) keywords.push({ name, value, start, end });
      else for (const keyword of keywordsOf(value, 'what ** unpacks', evaluation)) keywords.push(keyword);
    }
  }
  const seen = keywords.length > 1 && new Set<string>();
  const repeat = seen && keywords.find(({ name }) => seen.size === seen.add(name).size);
  if (repeat) refuse('syntax', `the argument ${repeat.name} is given twice`, repeat);
  return { positional, keywords, types: node.types };
}
