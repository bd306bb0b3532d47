// Changing a document or a list in place.
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { isListType, ITEM_TYPES } from '../../ir/operators';
import { fieldOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { checkedKey, documentOf } from '../../values/documents';
import type { Entry } from '../driver/frame';
import { isStream } from '../driver/step';
import { absenceOf } from '../run-time/absence';
import { asKey } from '../run-time/documents';
import { concat } from '../run-time/text';
import {
  demand,
  inferType,
  inWords,
  joinTypes,
  listTypeOf,
  operandOf,
  typeOfHeld,
  valueOf,
} from '../run-time/types';
import { describe } from '../terms';
import type { Evaluation, Term } from '../vocabulary';
import { addWrite, giveValue, isWriteModel, pathsOf } from './changed-variables';

/** A key as the string that it is sent as. */
export function keyOf(term: Term, evaluation: Evaluation): Value {
  const { rules } = evaluation;
  const text = rules.keys.textOf(evaluation.constant(term));
  if (text !== undefined) return build.string(checkedKey(text, term), term);
  const value = valueOf(term, evaluation);
  if (value.kind === 'variable') inferType(value.variable, 'string', evaluation);
  // Only JavaScript makes text of any other key.
  const key = rules.keys.sortsIntegers ? concat([value], term, evaluation) : asKey(value, evaluation);
  return key ?? applicationLogic(`a key that is ${inWords(typeOfHeld(value))}`, term);
}

/** The variable whose content a change reaches. */
export function changedVariable(term: Term, at: Span, evaluation: Evaluation): Variable {
  const value = term.kind === 'variable' ? term : operandOf(term, evaluation);
  if (value?.kind !== 'variable') return applicationLogic(`changing ${describe(term)}`, at);
  const { variable } = value;
  if (variable.origin === 'free')
    applicationLogic(`changing ${variable.name}, which is not defined here,`, at);
  evaluation.variables.learn(variable, { isChanged: true });
  return variable;
}

type Edit = (container: Value) => Value | undefined;

function edited(value: Value, [key, ...rest]: readonly Value[], edit: Edit): Value | undefined {
  if (!key) return edit(value);
  const field = key.kind === 'string' && value.kind === 'document' && fieldOf(value, key.value);
  const inner = field && edited(field, rest, edit);
  return inner ? documentOf([...value.entries, build.entry(key.value, inner)], value) : undefined;
}

/** Makes a change on the literal itself, for a variable that must be written out. False for any other. */
function folds(
  variable: Variable,
  path: readonly Value[],
  edit: Edit,
  at: Span,
  evaluation: Evaluation,
): boolean {
  if (variable.isChanged) return false;
  const { variables, names, sharing } = evaluation;
  const known = variables.known(variable, at) as Value | undefined;
  const value =
    known && variables.of(variable).frame === evaluation.recording.frame && edited(known, path, edit);
  if (!value)
    return applicationLogic(
      `changing ${variable.name} in this way, as an operation needs it written out,`,
      at,
    );
  const isUnread = (entry: Entry): boolean =>
    entry.kind === 'step' && isStream(entry) && Boolean(entry.variable) && !entry.consumed;
  if ([...evaluation.recording.frame.entries.keys()].some(isUnread))
    applicationLogic(`changing ${variable.name} while a cursor is yet to be read`, at);
  sharing.change(variable, path.length ? true : undefined, at);
  sharing.spoil(variable, undefined);
  evaluation.hindsight.note(at.start, { isFolded: true, isChanged: true });
  names.replace(variable, value, at);
  return true;
}

function begin(
  variable: Variable,
  path: readonly Value[],
  depth: number,
  at: Span,
  evaluation: Evaluation,
): void {
  const { sharing, names } = evaluation;
  const [first] = path;
  if (first) sharing.checkField(variable, first, at);
  else sharing.checkWhole(variable, at);
  names.assignments.change(variable, at);
  sharing.change(
    variable,
    path.length > depth ? (first!.kind === 'string' ? first!.value : true) : undefined,
    at,
  );
}

function asDocument(variable: Variable, at: Span, evaluation: Evaluation): void {
  if (variable.type === 'any' && !variable.isAssigned)
    evaluation.variables.learn(variable, { type: 'document' });
  if (!/^(document|optionalDocument|reply)$/.test(variable.type))
    applicationLogic(`changing a part of ${inWords(variable.type)}`, at);
}

const textOf = (path: readonly Value[]): string | undefined =>
  path.every((key) => key.kind === 'string') ? path.map(({ value }) => value).join('\0') : undefined;

export function setKey(
  variable: Variable,
  keys: readonly Term[],
  term: Term,
  at: Span,
  evaluation: Evaluation,
): void {
  const { variables, recording, sharing } = evaluation;
  const path = keys.map((key) => keyOf(key, evaluation));
  const last = path.at(-1)!;
  const value = evaluation.toValue(term);
  const edit: Edit = (container) =>
    container.kind === 'document' && last.kind === 'string'
      ? documentOf([...container.entries, build.entry(last.value, value)], container)
      : undefined;
  if (folds(variable, path.slice(0, -1), edit, at, evaluation)) return;
  asDocument(variable, at, evaluation);
  begin(variable, path, 1, at, evaluation);
  const holding = variables.of(variable);
  const text = textOf(path);
  const { paths } = holding;
  const isOpaque = (): boolean =>
    path.some((_, depth) => depth > 0 && paths!.has(`${textOf(path.slice(0, depth))}\0*`));
  const isNew = Boolean(
    paths && text && !paths.has(text) && !isOpaque() && !recording.frame.repeatsIn(holding.frame),
  );
  if (text !== undefined && absenceOf(value, evaluation).mayBeUndefined)
    (holding.undefinedAt ??= new Set()).add(text);
  if (text === undefined) holding.paths = undefined;
  else if (paths) pathsOf(value, `${text}\0`, paths.add(text));
  if (text === '_id' && recording.frame === holding.frame) holding.hasId = true;
  sharing.hold(variable, value, { key: path[0]!.kind === 'string' ? path[0]!.value : undefined });
  recording.add({ kind: 'set', variable, path, value, isNew, start: at.start, end: at.end });
}

export function unsetKey(variable: Variable, keys: readonly Term[], at: Span, evaluation: Evaluation): void {
  const path = keys.map((key) => keyOf(key, evaluation));
  const last = path.at(-1)!;
  const edit: Edit = (container) =>
    container.kind === 'document' && last.kind === 'string'
      ? { ...container, entries: container.entries.filter(({ key }) => key !== last.value) }
      : undefined;
  if (folds(variable, path.slice(0, -1), edit, at, evaluation)) return;
  asDocument(variable, at, evaluation);
  begin(variable, path, 1, at, evaluation);
  if (path.length === 1 && (textOf(path) ?? '_id') === '_id')
    Object.assign(evaluation.variables.of(variable), { hasLostId: true, hasId: false });
  evaluation.recording.add({ kind: 'unset', variable, path, start: at.start, end: at.end });
}

/** Learns the type of a list from what is added to it. */
function widenList(variable: Variable, item: Term, at: Span, evaluation: Evaluation): void {
  const { variables } = evaluation;
  const before =
    variables.factsOf(variable).type ??
    (variables.of(variable).startsEmpty || variable.isAssigned ? undefined : variable.type);
  if (before === 'any' && variable.isAssigned)
    applicationLogic(`adding to ${variable.name}, which may be no list,`, at);
  const own = isWriteModel(item, evaluation) ? 'writes' : listTypeOf([typeOfHeld(evaluation.toValue(item))]);
  const type = before === 'any' ? 'array' : before ? joinTypes(before, own, evaluation) : own;
  if (!type || (!isListType(type) && type !== 'writes'))
    applicationLogic(`adding this to ${inWords(variable.type)}`, at);
  if (type === variable.type) evaluation.hindsight.note(variables.of(variable).key, { type });
  else variables.learn(variable, { type });
  if (type !== variable.type) applicationLogic(`adding to ${variable.name}, which may be no list,`, at);
}

export function append(
  variable: Variable,
  keys: readonly Term[],
  term: Term,
  at: Span,
  evaluation: Evaluation,
): void {
  const { recording, sharing, variables } = evaluation;
  const path = keys.map((key) => keyOf(key, evaluation));
  if (term.kind === 'promise' && !keys.length && variables.of(variable).startsEmpty)
    variables.learn(variable, { holdsPromises: true });
  const known = evaluation.constant(term);
  // A pipeline that writes is sent in another way, so its last stage must be in sight.
  if (known.kind === 'document' && /^\$(out|merge)$/.test(known.entries[0]?.key ?? '')) {
    if (variable.isChanged) variables.learn(variable, { isFolded: true });
    if (variable.isChanged) applicationLogic('adding a stage that writes in this way', at);
  }
  const edit: Edit = (container) =>
    container.kind === 'array'
      ? { ...container, elements: [...container.elements, evaluation.toValue(term)] }
      : undefined;
  if (folds(variable, path, edit, at, evaluation)) return;
  if (path.length) asDocument(variable, at, evaluation);
  else widenList(variable, term, at, evaluation);
  begin(variable, path, 0, at, evaluation);
  if (variable.type === 'writes') return addWrite(variable, term, at, evaluation);
  const sent = evaluation.toValue(term);
  const value = isListType(variable.type) ? demand(sent, ITEM_TYPES[variable.type], evaluation) : sent;
  sharing.hold(variable, value, {});
  recording.add({ kind: 'append', variable, path, value, start: at.start, end: at.end });
}

/** Empties a list, which is then a new one in the output. */
export function clear(variable: Variable, keys: readonly Term[], at: Span, evaluation: Evaluation): void {
  if (keys.length || !(isListType(variable.type) || variable.type === 'writes'))
    applicationLogic('emptying anything but a list with a name', at);
  evaluation.variables.learn(variable, { isAssigned: true });
  if (!variable.isAssigned) applicationLogic(`emptying ${variable.name}`, at);
  begin(variable, [], 0, at, evaluation);
  giveValue('assign', variable, build.array([], at), at, evaluation);
}
