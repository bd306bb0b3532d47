// The documents that hold more than literals.
import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { excerpt, refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { Entry, Value } from '../ir/values';
import type { Expression, ExpressionOf, Property } from '../syntax/tree';
import { checkedKey, documentOf, warnOfKeyOrder, warnOfWrapper } from '../values/documents';
import { giveValue } from './flow/changed-variables';
import { setKey } from './flow/changes';
import { newObject, setMember } from './objects';
import { choice, isNull } from './run-time/conditions';
import { asInt32 } from './run-time/numbers';
import { inferFromKey } from './run-time/places';
import {
  compute,
  demand,
  inferType,
  isOperator,
  isRunTime,
  isSendable,
  operandOf,
  typeOfHeld,
} from './run-time/types';
import { describe } from './terms';
import type { Evaluation, Term, TermOf, Walker } from './vocabulary';

export function cannotSpread(term: Term): never {
  const isRunTime = ['unknown', 'variable', 'result', 'field', 'printable'].includes(term.kind);
  return isRunTime
    ? applicationLogic(`spreading ${describe(term)}`, term)
    : refuse('invalid-value', `${describe(term)} cannot be spread here`, term);
}

function computedKey(node: Expression, walker: Walker): string | Term {
  const { evaluation } = walker;
  const written = walker.evaluate(node);
  const key = evaluation.constant(written);
  const text = evaluation.rules.keys.textOf(key);
  if (text !== undefined) return checkedKey(text, key);
  if (!isRunTime(key))
    return refuse('invalid-value', `a key must be a string, and this is ${describe(key)}`, key);
  // In Python a key that has lost its quotes is far more likely than one that the application supplies.
  if (key.kind !== 'unknown' || evaluation.rules.keys.sortsIntegers) return written;
  const message = `a key must be constant; for the field ${excerpt(key.path.join('.'))}, put quotes around it`;
  return refuse('application-logic', message, key);
}

function warnOfForm({ form, start, end }: Property, key: string, { warn }: Evaluation): void {
  if (form === 'shorthand' && key.startsWith('$'))
    warn('operator-as-variable', `${key} has no colon after it, so it is read as a variable`, { start, end });
  if (form === 'prototype')
    warn(
      'prototype-key',
      'JavaScript would take __proto__ for the prototype and not send it; it is kept as a key',
      { start, end },
    );
}

/** The keys under which a function is code for the server. */
const TAKES_CODE = /^(\$|(body|init|accumulate|merge|finalize|map|reduce|value|keyf)$)/;

/** Whether the term makes its object something else than a document. */
function isMember(term: Term, key: string, property: Property, { rules }: Evaluation): boolean {
  if (term.kind === 'function')
    return (
      !TAKES_CODE.test(key) &&
      (term.node.isAsync ||
        term.start === property.start ||
        property.form === 'shorthand' ||
        !rules.functions.isCode?.(term.peek()))
    );
  return (
    term.kind === 'handle' ||
    term.kind === 'object' ||
    (term.kind === 'builtin' && Boolean(term.builtin.isSetUp)) ||
    (term.kind === 'result' && !isSendable(term.step.shape))
  );
}

/** The entries of a document, and the run-time documents and keys among them. */
export type Piece = Entry | { readonly spread: Value } | { readonly key: Term; readonly value: Value };

export function documentAtRunTime(pieces: readonly Piece[], at: Span, evaluation: Evaluation): Value {
  const { variables } = evaluation;
  const parts: Value[] = [];
  let entries: Entry[] = [];
  const flush = (): void => void (entries.length && parts.push(documentOf(entries.splice(0), at)));
  for (const piece of pieces) {
    if ('spread' in piece) {
      flush();
      parts.push(piece.spread);
    } else if (typeof piece.key === 'string') entries.push(piece as Entry);
    else {
      const variable = variables.generate('fields', 'document', `keyed ${piece.value.start}`, {
        isChanged: true,
      });
      giveValue('value', variable, documentOf(entries, at), { start: at.start, end: at.start }, evaluation);
      entries = [];
      setKey(variable, [piece.key], piece.value, piece.value, evaluation);
      variables.of(variable).isNameless = true;
      parts.push(build.reference(variable, at));
    }
  }
  flush();
  return parts.length === 1 && !pieces.some((piece) => 'spread' in piece)
    ? parts[0]!
    : compute('merge', parts, 'document', at);
}

function spreadPieces(term: Term, onto: Piece[], evaluation: Evaluation): boolean {
  const document = evaluation.constant(term);
  if (document.kind === 'document') {
    evaluation.expansion.growBy(document.entries.length, term);
    for (const entry of document.entries) onto.push(entry);
    return false;
  }
  const isLenient = evaluation.rules.fields.followDots;
  if (isLenient && (document.kind === 'null' || document.kind === 'boolean')) return false;
  const value = isRunTime(document) ? operandOf(term, evaluation)! : cannotSpread(document);
  const empty = build.document([], term);
  // JavaScript spreads nothing of what is no object, as in `...(test && { a: 1 })`.
  const asDocument = (each: Value): Value => {
    if (isLenient && isOperator(each, 'choose')) {
      const [test, ...sides] = each.operands as [Value, Value, Value];
      const isTested = isOperator(test, 'isTruthy') ? sides[1] === test.operands[0] : sides[1] === test;
      return compute(
        'choose',
        [test, asDocument(sides[0]), isTested ? empty : asDocument(sides[1])],
        'document',
        each,
      );
    }
    if (each.kind === 'variable') inferType(each.variable, 'document', evaluation);
    if (!isLenient || typeOfHeld(each) === 'document') return demand(each, 'document', evaluation);
    if (!/^(any|optionalDocument)$/.test(typeOfHeld(each)) || each.kind === 'null') return empty;
    return choice(
      isNull(each, each, evaluation),
      empty,
      demand(each, 'document', evaluation),
      each,
      evaluation,
    );
  };
  onto.push({ spread: asDocument(value) });
  return true;
}

export function evaluateObject(node: ExpressionOf<'object'>, walker: Walker): Term {
  const { evaluation } = walker;
  const pieces: Piece[] = [];
  let object: TermOf<'object'> | undefined;
  let isAtRunTime = false;
  for (const entry of node.entries) {
    if (!('key' in entry)) {
      isAtRunTime = spreadPieces(walker.evaluate(entry.value), pieces, evaluation) || isAtRunTime;
      continue;
    }
    const key = typeof entry.key === 'string' ? entry.key : computedKey(entry.key, walker);
    const term = walker.evaluate(entry.value);
    if (typeof key !== 'string') {
      pieces.push({ key, value: evaluation.toValue(term) });
      isAtRunTime = true;
    } else if (isMember(term, key, entry, evaluation)) {
      const own = (object ??= newObject(node, evaluation));
      setMember(own, key, term);
      if (term.kind === 'function') walker.declareMethod(key, term, () => own);
    } else {
      warnOfForm(entry, key, evaluation);
      pieces.push({
        key,
        value: asField(key, evaluation.toValue(term), evaluation),
        start: entry.start,
        end: entry.end,
      });
    }
  }
  if (isAtRunTime)
    return object
      ? applicationLogic('spreading into an object with methods', node)
      : documentAtRunTime(pieces, node, evaluation);
  const entries = pieces as Entry[];
  if (object)
    for (const { key, value } of entries)
      setMember(
        object,
        key,
        evaluation.variables.mutableIn(value) ? evaluation.named(key, value, value) : value,
      );
  if (object) return object;
  // An array that was grown by pushing keeps room to spare, which adds up over a million documents.
  const document = documentOf(entries.slice(), node, evaluation.warn);
  if (evaluation.rules.keys.sortsIntegers) warnOfKeyOrder(document, evaluation.warn);
  warnOfWrapper(document, evaluation.warn);
  return document;
}

function asField(key: string, value: Value, evaluation: Evaluation): Value {
  inferFromKey(key, value, evaluation);
  // These stages take only whole numbers.
  return value.kind === 'computed' &&
    (key === '$skip' || key === '$limit') &&
    value.operator.startsWith('store')
    ? asInt32(value, evaluation)
    : value;
}
