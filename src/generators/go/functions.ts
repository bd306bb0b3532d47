import { reaches } from '../../ir/blocks';
import type { Routine, RoutineParameter } from '../../ir/flow';
import { commentLines } from '../../ir/node';
import type { Statement, StatementOf } from '../../ir/statements';
import { pascalCase } from '../../ir/text';
import { heldType } from '../../ir/variables';
import { block, code, joined, lines, list, print } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { ARGUMENTS } from '../conventions/lists';
import { isStream } from '../conventions/streams';
import { refuseUnknownType } from '../expressions';
import type { Producer } from '../inlining';
import { emitCall, passed } from './calls';
import { held } from './conversions';
import { keptResult, markUsed } from './declarations';
import { assignWithError, checkedOutcome, FAILED } from './errors';
import type { Outcome } from './errors';
import { from } from './imports';
import { inFrame, jump, terminates } from './jumps';
import { comment } from './literals';
import { failuresOfRoutine } from './rehearsal';
import { newScope, scopeOf, setScope } from './scope';
import { applied } from './spacing';
import { closingOf } from './statements';
import { declareSessionContext } from './transactions';
import { declareParameters, heldTypeName, usualType, zeroOf } from './types';

/** Go gives the first two a meaning of its own, and a program has the third. */
const TAKEN: Record<string, string> = { main: 'runMain', init: 'initialize', run: 'runScript' };

const mixedCaps = (name: string): string =>
  name.replace(/(?<=[a-z\d])_+([a-z\d])/g, (_, initial: string) => initial.toUpperCase());

export const withInitials = (name: string): string =>
  name.replace(/(Id|Db|Url|Uri|Uuid|Json|Api|Http|Ip|Ttl)(?=s?(?:[A-Z\d]|$))/g, (initials) =>
    initials.toUpperCase(),
  );

export const functionName = (name: string): string =>
  Object.hasOwn(TAKEN, name) ? TAKEN[name]! : withInitials(mixedCaps(name));

/** Go offers a function to other code by a capital letter. One may be called above itself, so all are named at once. */
function exportPublic(context: Context): void {
  context.handle('exports', () => {
    for (const statement of context.script) {
      if (statement.kind !== 'function' || !statement.routine.isPublic) continue;
      const { variable } = statement.routine;
      const name = withInitials(pascalCase(mixedCaps(variable.name)));
      if (name !== context.name(variable)) context.alias(variable, context.name({ ...variable, name }));
    }
    return '';
  });
}

function usesContext(statement: Statement): boolean {
  if (statement.kind === 'forEach') return isStream(heldType(statement.subject));
  if (statement.kind === 'printResult') return isStream(statement.result.type);
  if (statement.kind === 'invoke') return isStream(statement.routine.returns);
  return /^(call|collect|session|transaction|commitTransaction|abortTransaction)$/.test(statement.kind);
}

const takesContext = ({ body }: Routine): boolean => reaches(body, usesContext);

const canFail = (routine: Routine, context: Context): boolean =>
  failuresOfRoutine(routine, context).causes.length > 0;

/** Go has no defaults, so each call passes them. */
function defaultOf({ variable, fallback }: RoutineParameter, context: Context): string[] {
  if (!fallback) return [];
  const { result, setUps } = context.apart(() => held(fallback, variable.type, context));
  const { text } = print(result, { width: 1000, indent: '' });
  return setUps.length || text.includes('\n')
    ? []
    : [`The usual value of ${context.name(variable)} is ${text}.`];
}

/** gofmt rewrites what it takes for a list, a heading, code or a pair of quotes in a function's comment. */
const docComment = (texts: readonly string[]): Doc[] =>
  texts.flatMap((text) => (text.trim() ? comment(text.trim().replace(/(['`])(?=\1)/g, '$1 ')) : []));

function definition(statement: StatementOf<'function'>, name: string, context: Context): Doc {
  const { routine } = statement;
  const { body, returns, parameters } = routine;
  for (const type of [returns, ...parameters.map(({ variable }) => variable.type)])
    if (type === 'number') refuseUnknownType({ ...statement, kind: 'null' }, context);
  const declared = parameters.map(
    ({ variable }) => code`${context.name(variable)} ${heldTypeName(variable.type)}`,
  );
  if (takesContext(routine)) declared.unshift(code`ctx ${from('context', 'Context')}`);

  const fails = canFail(routine, context);
  const zeros = returns === 'none' ? [] : [zeroOf(returns)];
  const leave = (_: unknown, value: Doc | undefined = zeros[0]): Doc[] => {
    const given = [...(value ? [value] : []), ...(fails ? ['nil'] : [])];
    return [given.length ? code`return ${joined(given)}` : 'return'];
  };
  const types = [...zeros.map(() => heldTypeName(returns)), ...(fails ? ['error'] : [])];
  const results = types.length > 1 ? code` (${joined(types)})` : types.length ? code` ${types[0]!}` : '';

  const docs = [
    ...parameters.flatMap(({ variable }) => declareSessionContext(variable, body, context)),
    ...inFrame({ body, zeros, leave }, context),
    ...(types.length && !terminates(body) ? leave('return') : []),
  ];
  const head = code`func ${name}${list(ARGUMENTS, declared)}${results} {`;
  return lines([
    ...docComment([...commentLines(statement), ...parameters.flatMap((each) => defaultOf(each, context))]),
    docs.length ? block(head, docs, '}') : code`${head}}`,
  ]);
}

export function functionStatement(statement: StatementOf<'function'>, context: Context): Doc {
  const { routine } = statement;
  if (!context.program) exportPublic(context);
  const name = context.name(routine.variable);
  const outer = scopeOf(context);
  declareParameters(routine, setScope(context, { ...newScope(routine.body), returns: routine.returns }));
  const doc = context.inFunction(routine, () => definition(statement, name, context));
  setScope(context, outer);
  context.define(name, doc);
  return '';
}

function callOf({ routine, arguments: given }: StatementOf<'invoke'>, context: Context): Doc {
  const args = routine.parameters.map(({ variable, fallback }, index) => {
    const value = given[index] ?? fallback!;
    return passed(value, held(value, variable.type, context), variable.name, true, context);
  });
  return applied(context.name(routine.variable), ...(takesContext(routine) ? ['ctx', ...args] : args));
}

/** The call of a function that can fail. */
export function invocation(statement: StatementOf<'invoke'>, context: Context): Outcome {
  const { routine } = statement;
  const variable = keptResult(statement, context);
  const call = callOf(statement, context);
  if (!variable)
    return {
      before: [],
      head: code`${routine.returns === 'none' ? '' : '_, '}err := ${call}`,
      failed: FAILED,
    };
  const unused = markUsed(variable, context);
  return {
    before: [assignWithError(context.name(variable), call, context)],
    failed: FAILED,
    after: () => (isStream(variable.type) ? [...closingOf(variable, context)] : unused),
  };
}

export function invoke(statement: StatementOf<'invoke'>, context: Context): Doc {
  const variable = keptResult(statement, context);
  const { causes } = failuresOfRoutine(statement.routine, context);
  if (causes.length) return checkedOutcome(invocation(statement, context), causes, context);
  const call = callOf(statement, context);
  return variable
    ? lines([code`${context.name(variable)} := ${call}`, ...markUsed(variable, context)])
    : call;
}

/** The results that a call of the driver gives along with its error, as a function of ours does. */
const GIVEN_WITH_ERROR = /^(count|cursor|changeStream|names?|\w+Result)$/;

/** A call whose two results the function returns as they are. */
export function tailCall(statement: Producer, context: Context): Doc | undefined {
  const { next, routine } = context;
  const { frame } = scopeOf(context);
  const { type } = statement.variable!;
  if (next?.kind !== 'return' || next.value?.kind !== 'variable' || !routine) return undefined;
  if (frame.body !== routine.body || frame.loops.length || usualType(type) !== usualType(routine.returns))
    return undefined;
  if (statement.kind === 'invoke')
    return canFail(statement.routine, context) ? callOf(statement, context) : undefined;
  return statement.kind === 'call' && GIVEN_WITH_ERROR.test(type)
    ? emitCall(statement.call, context)
    : undefined;
}

export function returnStatement({ value }: StatementOf<'return'>, context: Context): Doc {
  if (value?.kind === 'variable' && context.isInlined(value.variable))
    return code`return ${context.operand(value)}`;
  return lines(jump('return', context, value && held(value, scopeOf(context).returns, context)));
}
