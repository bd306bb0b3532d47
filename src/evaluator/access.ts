// Member access, indexing and calls, which mean the same in every input language.
import { applicationLogic, TRANSLATABLE } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import { checkSize } from '../ir/limits';
import type { Span } from '../ir/node';
import { didYouMean } from '../ir/suggestions';
import { lookUp } from '../ir/tables';
import { fieldOf } from '../ir/values';
import { assumedHandle } from './driver/assumed-handles';
import { handleMember, subHandle, unknownMethod } from './driver/handles';
import { printable } from './driver/printing';
import { fieldIn, holdsFields, longer, memberIn } from './driver/result-fields';
import type { Holder } from './driver/result-fields';
import { resultMember } from './driver/results';
import { numberIn } from './params';
import { describe, placed } from './terms';
import type { Arguments, Evaluation, Term, TermOf } from './vocabulary';

/** The methods of JavaScript's and Python's values that only read them. Any other may change a result, or save it. */
const ONLY_READS = new RegExp(
  `^(${[
    'to[A-Z]\\w*|tojson|get[A-Z]\\w*|get|valueOf|hasOwnProperty|pretty|copy|as_\\w+',
    'keys|values|items|entries|at|slice|concat|join|includes|indexOf|index|count',
    'trim\\w*|[lr]?strip|pad\\w+|[lr]just|center|zfill|repeat|substr(ing)?|split|replace(All)?|(starts|ends)[wW]ith',
    'upper|lower|title|capitalize|format|(en|de)code|hex|isoformat|strftime|timestamp|date|total_seconds',
  ].join('|')})$`,
);

export function member(written: Term, name: string, at: Span, evaluation: Evaluation): Term {
  const receiver = evaluation.constant(written);
  switch (receiver.kind) {
    case 'unknown':
      return { ...receiver, path: longer(receiver.path, name, at), start: at.start, end: at.end };
    case 'handle':
      return handleMember(receiver, name, at, evaluation);
    case 'result':
      return resultMember(receiver, name, at, evaluation);
    case 'promise': {
      const found = evaluation.rules.member(receiver, name, written);
      const message = `this gives a promise, which has no ${name}; await it before using its result, and give the call its options as an argument`;
      return found ? evaluation.builtin(name, found, at) : refuse('invalid-value', message, receiver);
    }
    case 'printable':
      return { ...printable([receiver], at, evaluation), what: receiver.what, member: name };
    case 'field':
      return memberIn(receiver, name, at, evaluation);
    case 'builtin': {
      const { members, otherMembers } = receiver.builtin;
      const found = lookUp(members, name);
      if (found) return evaluation.builtin(`${receiver.name}.${name}`, found, at);
      if (otherMembers) return otherMembers(name, at);
      return refuse(
        'unknown-name',
        `${receiver.name}.${name} cannot be translated${didYouMean(name, Object.keys(members ?? {}))}`,
        at,
      );
    }
    default: {
      const found = evaluation.rules.member(receiver, name, written);
      if (found) return evaluation.builtin(name, found, at);
      return applicationLogic(`using .${name} of ${describe(receiver)}`, at);
    }
  }
}

export function index(written: Term, writtenKey: Term, at: Span, evaluation: Evaluation): Term {
  const receiver = evaluation.constant(written);
  const key = evaluation.constant(writtenKey);
  if (receiver.kind === 'handle') return subHandle(receiver, writtenKey, at, evaluation);
  if (receiver.kind === 'builtin' && receiver.builtin.index) {
    return receiver.builtin.index(key, { name: receiver.name, evaluation, start: at.start, end: at.end });
  }
  if (receiver.kind === 'unknown') {
    const handle = assumedHandle(receiver, undefined, evaluation);
    if (handle) return subHandle(handle, writtenKey, at, evaluation);
  }
  if (receiver.kind === 'printable') return printable([receiver], at, evaluation);
  if (key.kind === 'string' && holdsFields(receiver))
    return fieldIn(receiver as Holder, key.value, at, evaluation);
  if (key.kind === 'string' && ['unknown', 'result'].includes(receiver.kind))
    return member(receiver, key.value, at, evaluation);

  const position = numberIn(key);
  const found =
    receiver.kind === 'document' && key.kind === 'string'
      ? fieldOf(receiver, key.value)
      : receiver.kind === 'array' && position !== undefined && receiver.elements[position];
  return found ? placed(found, at) : applicationLogic(`indexing ${describe(receiver)}`, at);
}

/** In a loop or a handler, a call of the application's is left out only where its name says that it reports. */
export const onlyReports = ({ path }: TermOf<'unknown'>): boolean =>
  /^(log|info|debug|warn(ing)?|error|exception|critical|trace|print\w*|write|toString|dumps|inspect|format)$/.test(
    path.at(-1)!,
  );

function callUnknown(callee: TermOf<'unknown'>, args: Arguments, at: Span, evaluation: Evaluation): Term {
  const name = callee.path.at(-1)!;
  if (callee.path.length === 1) {
    const hint = didYouMean(name, Object.keys(evaluation.rules.globals)) || `; ${TRANSLATABLE}`;
    return refuse('unknown-name', `there is no function named ${name}${hint}`, callee);
  }
  const owner = { ...callee, path: callee.path.slice(0, -1) };
  const handle = assumedHandle(owner, name, evaluation);
  if (handle) return call(handleMember(handle, name, callee, evaluation), args, at, evaluation);
  if (evaluation.recording.isPrintingOnly && onlyReports(callee)) return printable([], at, evaluation);
  const methods = evaluation.rules.driver.collection;
  const hint = !lookUp(methods, name) && didYouMean(name, Object.keys(methods));
  return hint
    ? refuse('unknown-name', `a collection has no method ${name}${hint}`, callee)
    : applicationLogic(`calling ${callee.path.join('.')}`, callee);
}

function callAtRunTime(
  callee: TermOf<'printable' | 'field'>,
  args: Arguments,
  at: Span,
  evaluation: Evaluation,
): Term {
  if (args.positional.some(({ kind }) => kind === 'function'))
    applicationLogic('processing results with a function', at);
  const name = callee.kind === 'field' ? callee.path.at(-1)! : (callee.member ?? 'this');
  if (!ONLY_READS.test(name)) applicationLogic(`calling ${name}, which may be changing a result,`, at);
  return printable([callee], at, evaluation);
}

export function call(callee: Term, args: Arguments, at: Span, evaluation: Evaluation, isNew = false): Term {
  switch (callee.kind) {
    case 'builtin':
      if (!callee.builtin.call) break;
      return callee.builtin.call(args, {
        name: callee.name,
        evaluation,
        isNew,
        start: at.start,
        end: at.end,
      });
    case 'unknown':
      return callUnknown(callee, args, at, evaluation);
    case 'handle':
      return unknownMethod(callee, evaluation);
    case 'function':
      return isNew ? applicationLogic('making an object with a function', at) : callee.run(args, at);
    case 'printable':
    case 'field':
      return callAtRunTime(callee, args, at, evaluation);
  }
  if (callee.kind === 'builtin')
    return refuse('unknown-name', `calling ${callee.name} cannot be translated`, callee);
  return refuse('invalid-value', `${describe(callee)} cannot be called`, callee);
}

/** Text joined from parts: a string where all are constant, else something that can only be printed. */
export function joinText(parts: readonly (Term | string)[], at: Span, evaluation: Evaluation): Term {
  let joined = '';
  for (const part of parts) {
    const text =
      typeof part === 'string' ? part : evaluation.rules.operators.textOf(evaluation.constant(part));
    if (text === undefined) {
      const terms = parts.filter((each) => typeof each !== 'string');
      return { ...printable(terms, at, evaluation), what: 'making text at run time' };
    }
    joined += text;
    checkSize(joined.length, 'this string', at);
  }
  return build.string(joined, at);
}
