// Gives a value a variable of the output.
import * as build from '../ir/build';
import type { Span } from '../ir/node';
import { isListType, isNumberType } from '../ir/operators';
import { keepsItsKind } from '../ir/supplied';
import { someValue } from '../ir/values';
import type { Value } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { Variable, VariableType } from '../ir/variables';
import { declareChanged } from './flow/changed-variables';
import { isHeld, markHeld, noteName } from './fresh-values';
import { asInt32IfPlain, boundOf } from './run-time/numbers';
import { isOperator, operandOf, typeOfHeld } from './run-time/types';
import { inert, isCopied, modelOf } from './terms';
import { isMutable } from './variables';
import type { Evaluation, Term } from './vocabulary';

const MAY_CHANGE =
  /^(any|document|optionalDocument|reply|array|documents|strings|pipeline|values|names|writes)$/;

/** A variable that we named for a call or a session takes the first name that the input gives it. */
function adopt(name: string, variable: Variable, { variables }: Evaluation): boolean {
  const holding = variables.of(variable);
  if (!holding.isNameless) return false;
  holding.isNameless = false;
  Object.assign(variable, { name, origin: 'declared' });
  return true;
}

/** Whether another name for the variable needs no variable of its own. */
function isOnlyAlias(variable: Variable, at: Span, { hindsight }: Evaluation): boolean {
  if (variable.isAssigned) return false;
  if (variable.isChanged || !MAY_CHANGE.test(variable.type))
    return Boolean(variable.isChanged) || /^(session|error|cursor|\w+Result)$/.test(variable.type);
  return Boolean(hindsight.of(at.start).isChanged);
}

function declareComputed(name: string, written: Value, at: Span, evaluation: Evaluation): Term {
  const { variables, hindsight, recording, sharing } = evaluation;
  const value = hindsight.of(at.start).type === 'int32' ? asInt32IfPlain(written, evaluation) : written;
  const variable: Variable = {
    name,
    type: typeOfHeld(value),
    origin: 'declared',
    isSupplied: keepsItsKind(value),
  };
  const holding = variables.add(variable, at.start);
  if (isNumberType(variable.type)) holding.bound = boundOf(value, evaluation);
  holding.source = value;
  holding.model = modelOf(value, evaluation);
  holding.depends = variables.mutableIn(value);
  if (isOperator(value, 'databaseName')) variables.databaseNames.set(variable, value);
  sharing.hold(variable, value);
  recording.add({ kind: 'value', variable, value, start: at.start, end: at.end });
  return build.reference(variable, at);
}

/** The term itself where writing it later gives the same, and else a variable. */
export function held(name: string, term: Term, at: Span, evaluation: Evaluation): Term {
  const needsName = /^(result|handle|promise|computed|printable|field)$/.test(term.kind);
  if (needsName || evaluation.variables.mutableIn(term as Value)) return evaluation.named(name, term, at);
  markHeld(term as Value);
  return term;
}

export function declareValue(name: string, term: Term, at: Span, evaluation: Evaluation): Term {
  const { variables, hindsight, recording, expansion } = evaluation;
  if (term.kind === 'variable' && !isCopied(term)) {
    const { variable } = term;
    if (adopt(name, variable, evaluation)) return term;
    if (isOnlyAlias(variable, at, evaluation)) {
      if (!variable.isChanged && MAY_CHANGE.test(variable.type))
        variables.learn(variable, { isChanged: true });
      return term;
    }
  }
  const facts = hindsight.of(at.start);
  if (facts.holdsPromises)
    return { kind: 'promise', isList: true, settled: inert(at), start: at.start, end: at.end };
  const isFolded = facts.isFolded || (hindsight.isFlat && !facts.showsId);
  if (facts.isChanged && !isFolded) return declareChanged(name, operandOf(term, evaluation)!, at, evaluation);
  const isNative =
    term.kind === 'variable' &&
    !term.variable.value &&
    (isMutable(term.variable) || isNumberType(typeOfHeld(term)));
  if (term.kind === 'computed' || isNative)
    return declareComputed(name, operandOf(term, evaluation)!, at, evaluation);

  const written = evaluation.toValue(term);
  const isUnshared = written.kind === 'now' && !isHeld(written);
  // One term may be named twice, as a Python default is, and each variable needs a copy of its own.
  markHeld(written);
  const value = { ...written };
  const depends = variables.mutableIn(value);
  const isRandom = hindsight.hasRandom && someValue(value, (each) => isOperator(each, 'random'));
  const isSettled = !depends && !isRandom;
  const own = typeOfHeld(value);
  const type: VariableType = isSettled || !isListType(own) ? typeOf(value) : own;
  const variable: Variable = { name, type, value: isSettled ? value : undefined, origin: 'declared' };
  if (isUnshared) evaluation.unshared.add(variable);
  noteName(value, name);
  const known = isRandom ? undefined : evaluation.constant(term);
  Object.assign(variables.add(variable, at.start), { known, depends, model: modelOf(value, evaluation) });
  variable.isChanged = undefined;
  evaluation.sharing.hold(variable, value);
  expansion.declare(variable, value, at);
  recording.add({ kind: 'value', variable, value, start: at.start, end: at.end });
  return build.reference(variable, at);
}
