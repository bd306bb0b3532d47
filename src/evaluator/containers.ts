// The documents, arrays and argument lists that hold more than literals.
import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { excerpt, refuse } from '../ir/diagnostics';
import type { Entry, Value } from '../ir/values';
import type { Expression, ExpressionOf, Property } from '../syntax/tree';
import { checkedKey, documentOf, warnOfKeyOrder, warnOfWrapper } from '../values/documents';
import { keywordsOf } from './driver/concerns';
import { printable } from './driver/printing';
import { describe } from './terms';
import type { Arguments, Evaluation, Keyword, Term } from './vocabulary';

export interface Walker {
  readonly evaluation: Evaluation;
  evaluate(node: Expression): Term;
}

function cannotSpread(term: Term): never {
  const isRunTime = ['unknown', 'variable', 'result', 'field', 'printable'].includes(term.kind);
  return isRunTime
    ? applicationLogic(`spreading ${describe(term)}`, term)
    : refuse('invalid-value', `${describe(term)} cannot be spread here`, term);
}

function spreadElements(term: Term, onto: Term[], evaluation: Evaluation): void {
  const list = evaluation.constant(term);
  if (list.kind !== 'array') cannotSpread(list);
  evaluation.expansion.growBy(list.elements.length, term);
  for (const element of list.elements) onto.push(element);
}

function spreadEntries(term: Term, onto: Entry[], evaluation: Evaluation): void {
  const document = evaluation.constant(term);
  if (document.kind !== 'document') cannotSpread(document);
  evaluation.expansion.growBy(document.entries.length, term);
  for (const entry of document.entries) onto.push(entry);
}

function computedKey(node: Expression, walker: Walker): string {
  const key = walker.evaluation.constant(walker.evaluate(node));
  const text = walker.evaluation.rules.keys.textOf(key);
  if (text !== undefined) return checkedKey(text, key);
  if (key.kind !== 'unknown')
    return refuse('invalid-value', `a key must be a string, and this is ${describe(key)}`, key);
  const message = `a key must be constant; for the field ${excerpt(key.path.join('.'))}, put quotes around it`;
  return refuse('application-logic', message, key);
}

function entryOf(property: Property, walker: Walker): Entry {
  const { evaluation } = walker;
  const { form, start, end } = property;
  const key = typeof property.key === 'string' ? property.key : computedKey(property.key, walker);
  if (form === 'shorthand' && key.startsWith('$'))
    evaluation.warn(
      'operator-as-variable',
      `${key} has no colon after it, so it is read as a variable`,
      property,
    );
  if (form === 'prototype') {
    const message = 'JavaScript would take __proto__ for the prototype and not send it; it is kept as a key';
    evaluation.warn('prototype-key', message, property);
  }
  return { key, value: evaluation.toValue(walker.evaluate(property.value)), start, end };
}

export function evaluateObject(node: ExpressionOf<'object'>, walker: Walker): Value {
  const { evaluation } = walker;
  const entries: Entry[] = [];
  for (const entry of node.entries) {
    if ('key' in entry) entries.push(entryOf(entry, walker));
    else spreadEntries(walker.evaluate(entry.value), entries, evaluation);
  }
  // An array that was grown by pushing keeps room to spare, which adds up over a million documents.
  const document = documentOf(entries.slice(), node, evaluation.warn);
  if (evaluation.rules.keys.sortsIntegers) warnOfKeyOrder(document, evaluation.warn);
  warnOfWrapper(document, evaluation.warn);
  return document;
}

export function evaluateList(node: ExpressionOf<'list'>, walker: Walker): Term {
  const { evaluation } = walker;
  const terms: Term[] = [];
  for (const element of node.elements) {
    if (element.kind === 'spread') spreadElements(walker.evaluate(element.value), terms, evaluation);
    else terms.push(node.isTuple ? walker.evaluate(element) : evaluation.toValue(walker.evaluate(element)));
  }
  if (!node.isTuple) return build.array(terms.slice() as Value[], node);
  // In `"%s and %s" % (a, b)` the tuple holds what only printing can use.
  if (terms.some(({ kind }) => kind === 'printable' || kind === 'result'))
    return printable(terms, node, evaluation);
  return build.array(
    terms.map((term) => evaluation.toValue(term)),
    node,
  );
}

export function evaluateArguments(node: ExpressionOf<'call'>, walker: Walker): Arguments {
  const { evaluation } = walker;
  const positional: Term[] = [];
  const keywords: Keyword[] = [];
  for (const argument of node.arguments) {
    if (argument.kind === 'spread') spreadElements(walker.evaluate(argument.value), positional, evaluation);
    else if (argument.kind !== 'named') positional.push(walker.evaluate(argument));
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
  return { positional, keywords };
}

/** A literal in a function is made anew at each call, and each copy has an identity of its own. */
export function copyOf(value: Value): Value {
  if (value.kind === 'array') return build.array(value.elements.map(copyOf), value);
  if (value.kind !== 'document') return { ...value };
  return build.document(
    value.entries.map((entry) => build.entry(entry.key, copyOf(entry.value), entry)),
    value,
  );
}
