// Member access, indexing and calls, which mean the same in every input language.
import { applicationLogic, TRANSLATABLE } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import { didYouMean } from '../ir/suggestions';
import { lookUp } from '../ir/tables';
import { fieldOf } from '../ir/values';
import type { Value } from '../ir/values';
import { assumedHandle } from './driver/assumed-handles';
import { handleMember, subHandle, unknownMethod } from './driver/handles';
import { print, printable } from './driver/printing';
import { cursorMember } from './driver/results';
import { objectMember } from './objects';
import { numberIn } from './params';
import { fieldIn, longer } from './run-time/documents';
import { inWords, isOpen, isRunTime, operandOf, typeOfHeld } from './run-time/types';
import { describe, placed, undefinedValue } from './terms';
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

function runTimeMember(
  value: Value,
  name: string,
  isCalled: boolean,
  at: Span,
  evaluation: Evaluation,
): Term {
  const { rules } = evaluation;
  const isSupplied = isCalled && isOpen(value, evaluation);
  if (
    isSupplied &&
    lookUp(rules.driver.session, name) &&
    evaluation.variables.factsOf(value.variable).mayBeNull
  )
    applicationLogic('using a session that may be missing', at);
  if (isSupplied && isHandleMethod(name, evaluation))
    evaluation.variables.learn(
      value.variable,
      lookUp(rules.driver.session, name) ? { type: 'session', isInferred: true } : { isHandle: true },
    );
  const root = value.kind === 'field' ? build.reference(value.variable, at) : undefined;
  if (
    isCalled &&
    root &&
    isOpen(root, evaluation) &&
    root.variable.isParameter &&
    isHandleMethod(name, evaluation)
  )
    evaluation.variables.learn(root.variable, { isHandle: true });
  const type = typeOfHeld(value);
  const method = type === 'session' && value.kind === 'variable' && lookUp(rules.driver.session, name);
  if (method)
    return evaluation.builtin(
      name,
      {
        call: (args, site) => method(value.variable, args, site),
        value: isCalled
          ? undefined
          : (site) => method(value.variable, { positional: [], keywords: [] }, site),
      },
      at,
    );
  const found = rules.runTime.member(value, name, isCalled, evaluation);
  if (found) return evaluation.builtin(name, found, at);
  const holdsFields = /^(any|document|optionalDocument)$/.test(type) && rules.fields.followDots && !isCalled;
  if (holdsFields && !rules.fields.isProperty(name, value.kind === 'field' ? value.path : []))
    return fieldIn(value, build.string(name, at), rules.fields.ifMissing, at, evaluation);
  if (
    !rules.fields.followDots &&
    value.kind === 'variable' &&
    isOpen(value, evaluation) &&
    value.variable.isParameter &&
    !isCalled
  )
    evaluation.variables.learn(value.variable, { isHandle: true });
  return { ...printable([value], at, evaluation), what: `using .${name} of ${inWords(type)}`, member: name };
}

/** Whether only a client, a database, a collection or a session has a method of that name. */
function isHandleMethod(name: string, { rules: { driver } }: Evaluation): boolean {
  const { client, database, collection, session } = driver;
  return (
    !/^(count|close|update|remove|insert|save|rename)$/.test(name) &&
    [client, database, collection, session].some((methods) => Object.hasOwn(methods, name))
  );
}

export function member(
  written: Term,
  name: string,
  at: Span,
  evaluation: Evaluation,
  isCalled = false,
): Term {
  const receiver = evaluation.constant(written);
  switch (receiver.kind) {
    case 'unknown': {
      if (name === 'length' && evaluation.rules.fields.followDots && !receiver.isModule) break;
      const property = !isCalled && evaluation.rules.suppliedProperty?.(receiver, name, evaluation);
      if (property) return evaluation.builtin(name, property, at);
      return { ...receiver, path: longer(receiver.path, name, at), start: at.start, end: at.end };
    }
    case 'handle':
      return handleMember(receiver, name, at, evaluation);
    case 'object':
      return objectMember(receiver, name, at, evaluation, isCalled);
    case 'result': {
      const method = cursorMember(receiver, name, at, evaluation);
      if (method || receiver.step.shape === 'none')
        return method ?? { ...printable([], at, evaluation), member: name };
      return runTimeMember(
        build.reference(evaluation.resultOf(receiver.step), receiver),
        name,
        isCalled,
        at,
        evaluation,
      );
    }
    case 'promise': {
      evaluation.rules.noteStrayMember?.(name, evaluation);
      const found = evaluation.rules.member(receiver, name, written);
      const message = `this gives a promise, which has no ${name}; await it before using its result, and give the call its options as an argument`;
      return found ? evaluation.builtin(name, found, at) : refuse('invalid-value', message, receiver);
    }
    case 'printable': {
      operandOf(receiver, evaluation);
      const found =
        (receiver.sequence ?? receiver.pair ?? receiver.message) &&
        evaluation.rules.member(receiver, name, written);
      if (found) return evaluation.builtin(name, found, at);
      if (receiver.message && name === 'message') return placed(receiver.message, at);
      return { ...printable([receiver], at, evaluation), what: receiver.what, member: name };
    }
    case 'builtin': {
      const { members, otherMembers } = receiver.builtin;
      const found = lookUp(members, name);
      if (found) return evaluation.builtin(`${receiver.name}.${name}`, found, at);
      if (otherMembers) return otherMembers(name, at, evaluation);
      return refuse(
        'unknown-name',
        `${receiver.name}.${name} cannot be translated${didYouMean(name, Object.keys(members ?? {}))}`,
        at,
      );
    }
  }
  const found = !isRunTime(receiver) && evaluation.rules.member(receiver, name, written, isCalled);
  if (found) return evaluation.builtin(name, found, at);
  if (
    receiver.kind === 'document' &&
    !isCalled &&
    evaluation.rules.fields.followDots &&
    !(name in Object.prototype)
  )
    return undefinedValue(at);
  const isPlain = written.kind === 'variable' && (receiver.kind !== 'field' || isCalled);
  const value =
    receiver.kind === 'null'
      ? undefined
      : isPlain && !written.variable.value
        ? written
        : operandOf(isPlain ? written : receiver, evaluation);
  const term = value && runTimeMember(value, name, isCalled, at, evaluation);
  if (
    term &&
    (term.kind !== 'printable' ||
      isRunTime(receiver) ||
      evaluation.sharing.isLenient ||
      ONLY_READS.test(name))
  )
    return term;
  return applicationLogic(`using .${name} of ${describe(receiver)}`, at);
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
  if (receiver.kind === 'printable' && !operandOf(receiver, evaluation)) {
    const part = receiver.pair?.[numberIn(key) ?? -1];
    return part ?? { ...printable([receiver], at, evaluation), what: receiver.what };
  }
  if (key.kind === 'string' && (receiver.kind === 'unknown' || receiver.kind === 'object'))
    return member(receiver, key.value, at, evaluation);

  const position = numberIn(key);
  const name = receiver.kind === 'document' ? evaluation.rules.keys.textOf(key) : undefined;
  const found =
    receiver.kind === 'document'
      ? name !== undefined &&
        (fieldOf(receiver, name) ?? (evaluation.rules.fields.followDots && undefinedValue(at)))
      : receiver.kind === 'array' && position !== undefined && receiver.elements[position];
  if (found) return placed(found, at);
  if (
    isOpen(receiver as Value, evaluation) &&
    HANDLE_HINT.test((receiver as TermOf<'variable'>).variable.name)
  )
    evaluation.variables.learn((receiver as TermOf<'variable'>).variable, { isHandle: true });
  const holder =
    receiver.kind === 'field'
      ? receiver
      : written.kind === 'variable' && !written.variable.value
        ? written
        : operandOf(written, evaluation);
  const by = operandOf(key.kind === 'string' ? key : writtenKey, evaluation);
  const isKnown = !isRunTime(receiver) && !isRunTime(key);
  const term = holder && by && !isKnown && evaluation.rules.runTime.index(holder, by, at, evaluation);
  return term || applicationLogic(`indexing ${describe(receiver)}`, at);
}

const HANDLE_HINT = /db|database|client|conn/i;

/** In a loop or a handler, a call of the application's is left out only where its name says that it reports. */
export const onlyReports = ({ path }: TermOf<'unknown'>): boolean =>
  /^(log|info|debug|warn(ing)?|error|exception|critical|trace|print\w*|write|toString|dumps|inspect|format)$/.test(
    path.at(-1)!,
  );

function refuseClass(callee: TermOf<'unknown'>, { rules }: Evaluation): never {
  const name = callee.path.join('.');
  const hint = didYouMean(name, Object.keys(rules.globals)) || '; if it is yours, paste it too';
  return refuse(
    'unknown-name',
    `the class ${name} is not declared here, so it cannot be translated${hint}`,
    callee,
  );
}

function callUnknown(callee: TermOf<'unknown'>, args: Arguments, at: Span, evaluation: Evaluation): Term {
  const name = callee.path.at(-1)!;
  if (callee.path.length === 1) {
    const globals = Object.keys(evaluation.rules.globals);
    // Java's methods have names that end in (), apart from its classes and variables.
    if (name.endsWith('()')) {
      const methods = globals.flatMap((each) => (each.endsWith('()') ? each.slice(0, -2) : []));
      const hint = didYouMean(name.slice(0, -2), methods) || '; paste it too, or write what it gives';
      refuse('unknown-name', `the method ${name.slice(0, -2)} is not declared here${hint}`, callee);
    }
    const hint = didYouMean(name, globals) || `; ${TRANSLATABLE}`;
    return refuse('unknown-name', `there is no function named ${name}${hint}`, callee);
  }
  const owner = { ...callee, path: callee.path.slice(0, -1) };
  const method = evaluation.rules.suppliedMethod?.(owner, name, args, evaluation);
  if (method) return call(evaluation.builtin(name, method, callee), args, at, evaluation);
  const handle = assumedHandle(owner, name, evaluation);
  if (handle) return call(handleMember(handle, name, callee, evaluation), args, at, evaluation);
  if (onlyReports(callee) && /log|console/i.test(owner.path.at(-1)!)) {
    evaluation.warn(
      'simplified-print',
      `${owner.path.join('.')} is not translated, so what it logs is printed`,
      callee,
    );
    return print(args.positional, at, evaluation, /^(warn|error|exception|critical)/.test(name));
  }
  if (
    lookUp(evaluation.rules.driver.session, name) ||
    (!owner.isModule &&
      evaluation.rules.runTime.member(build.computed('environment', [], 'any', at), name, true, evaluation))
  )
    return call(
      runTimeMember(evaluation.freeValue(owner), name, true, callee, evaluation),
      args,
      at,
      evaluation,
    );
  if (evaluation.recording.frame.nearest('handler') && onlyReports(callee))
    return printable([], at, evaluation);
  const methods = evaluation.rules.driver.collection;
  const hint = !lookUp(methods, name) && didYouMean(name, Object.keys(methods));
  return hint
    ? refuse('unknown-name', `a collection has no method ${name}${hint}`, callee)
    : applicationLogic(`calling ${callee.path.join('.')}`, callee);
}

function callAtRunTime(callee: TermOf<'printable'>, args: Arguments, at: Span, evaluation: Evaluation): Term {
  if (args.positional.some(({ kind }) => kind === 'function'))
    applicationLogic('processing results with a function', at);
  const name = callee.member ?? 'this';
  if (!ONLY_READS.test(name)) applicationLogic(`calling ${name}, which may be changing a result,`, at);
  return { ...printable([callee], at, evaluation), what: callee.what };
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
      if (isNew && evaluation.rules.types) refuseClass(callee, evaluation);
      return (
        (isNew && evaluation.rules.suppliedInstance?.(callee, args, at, evaluation)) ||
        callUnknown(callee, args, at, evaluation)
      );
    case 'handle':
      return unknownMethod(callee, evaluation);
    case 'function':
      return isNew
        ? applicationLogic('making an object with a function', at)
        : callee.run(args, at, { self: callee.self });
    case 'object':
      if (callee.makes) return callee.makes(args, at);
      break;
    case 'printable':
      return callAtRunTime(callee, args, at, evaluation);
  }
  if (callee.kind === 'builtin')
    return refuse('unknown-name', `calling ${callee.name} cannot be translated`, callee);
  return refuse('invalid-value', `${describe(callee)} cannot be called`, callee);
}
