// The type of a variable that is given several values, which hindsight learns from each of them.
import { applicationLogic } from '../../ir/application-logic';
import type { Span } from '../../ir/node';
import { isListType } from '../../ir/operators';
import { resolved } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import type { Facts, Key } from '../hindsight';
import { absenceOf } from '../run-time/absence';
import { typeForAccumulating } from '../run-time/numbers';
import { inWords, isEmptyList, joinTypes } from '../run-time/types';
import type { Evaluation } from '../vocabulary';
import { isWriteModel } from './changed-variables';

/** The type that a variable with these facts has. */
function typeWith({ type, mayBeNull, mayBeUndefined, startsNull }: Facts): VariableType {
  if (!mayBeNull && !mayBeUndefined && !startsNull) return type ?? 'any';
  return type === 'document' || type === 'optionalDocument' ? 'optionalDocument' : 'any';
}

/** Learns that the variable of this key must hold the value too. */
export function widen(key: Key, value: Value, isDeclared: boolean, at: Span, evaluation: Evaluation): void {
  const { hindsight } = evaluation;
  const before = hindsight.of(key).type;
  const facts: { -readonly [K in keyof Facts]: Facts[K] } = { ...absenceOf(value, evaluation) };
  const isWrites = value.kind === 'array' && value.elements.some((each) => isWriteModel(each, evaluation));
  const own = isWrites ? 'writes' : typeForAccumulating(value, evaluation);
  if (isEmptyList(value)) facts.holdsList = true;
  else if (resolved(value).kind !== 'null') facts.type = before ? joinTypes(before, own, evaluation) : own;
  if (before && 'type' in facts && !facts.type)
    applicationLogic(`giving ${inWords(own)} to a variable that has held ${inWords(before)}`, at);
  if (isDeclared) hindsight.learn(key, facts);
  else hindsight.note(key, facts);
}

export function variableType(facts: Facts): VariableType {
  const { type, holdsList } = facts;
  const isList = !type || isListType(type) || type === 'writes';
  return typeWith(holdsList ? { ...facts, type: isList ? (type ?? 'array') : 'any' } : facts);
}
