import { allStatements, neverEnds, reaches } from '../../ir/blocks';
import { refuse } from '../../ir/diagnostics';
import type { Routine } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { block, code, lines, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { imported } from '../conventions/imports';
import { refuseUnknownType } from '../expressions';
import { cursorSessions, sessionVariableOf } from './cursors';
import { resultType } from './errors';
import { assigned, parameterType, passed, typeName } from './held';
import { DOCUMENT } from './imports';
import { asStatement, jump } from './jumps';
import { bareCodeOf, call, textOf } from './literals';
import { LAID_OUT } from './rustfmt';
import { awaits, exitOf, fails, inFunction, isTail, newExit, scopesOf } from './scopes';
import type { Exit } from './scopes';
import { isParameter, lentSession } from './variables';

interface Written {
  readonly exit: Exit;
  readonly doc: Doc;
  /** The session of the cursor that it returns. */
  readonly session?: Variable;
}

const written = new WeakMap<Routine, Written>();

/** For a result that is written inside the next statement: the driver's Result, before its `?`. */
export const inlinedResults = new WeakMap<Variable, { result: Doc; failure: Exit['failure'] }>();

/** A cursor that was opened in a session has a type of its own. */
function returnedSession({ body }: Routine): Variable | undefined {
  const all = allStatements(body);
  const returned = all.flatMap((each) =>
    each.kind === 'return' && each.value?.kind === 'variable' ? [each.value.variable] : [],
  );
  for (const each of all) {
    if (each.kind !== 'call' || !each.variable || !returned.includes(each.variable)) continue;
    if (/^(cursor|changeStream)$/.test(each.variable.type) && each.call.session) return each.call.session;
  }
  return undefined;
}

export function returnType(context: Context): Doc {
  const routine = context.routine!;
  if (!returnedSession(routine)) return typeName(routine.returns, context);
  return routine.returns === 'cursor'
    ? imported('mongodb', 'SessionCursor', code`<${DOCUMENT}>`)
    : imported('mongodb::change_stream::session', 'SessionChangeStream', code`<${DOCUMENT}>`);
}

/** Rust has no defaults, so each call passes them, and the comment tells other callers. */
function defaultsComment({ parameters }: Routine, context: Context): Doc[] {
  return parameters.flatMap(({ variable, fallback }) => {
    if (!fallback) return [];
    const value =
      fallback.kind === 'null' ? 'null' : textOf(context.apart(() => context.value(fallback)).result);
    return [`/// The usual \`${context.name(variable)}\` is \`${value.replace(/\n/g, ' ')}\`.`];
  });
}

function write(routine: Routine, canFail: boolean, context: Context): Written {
  const { parameters, returns, body } = routine;
  const name = context.name(routine.variable);
  const exit = newExit((_, value) => (canFail ? call('Ok', value ?? '()') : (value ?? '')));
  const doc = context.inFunction(routine, () => {
    const comment = inFunction(newExit(), body, context, () => defaultsComment(routine, context));
    const statements = inFunction(exit, body, context, () => context.block(body));
    const declared = parameters.map(({ variable }) => {
      // A database that is named on the client is no use of a variable.
      const isUsed =
        variable.type === 'client'
          ? /(?<![.\w])client\b/.test(bareCodeOf(lines(statements)))
          : context.usesOf(variable);
      return code`${isUsed ? '' : '_'}${context.name(variable)}: ${parameterType(variable.type, context)}`;
    });
    const value = returnType(context);
    const result = canFail
      ? code` -> ${resultType(value, exit.failure)}`
      : returns === 'none'
        ? ''
        : code` -> ${value}`;
    const head = `${routine.isPublic && !context.program ? 'pub ' : ''}${exit.awaits ? 'async ' : ''}fn ${name}`;
    const end = canFail && !neverEnds(body) ? ['Ok(())'] : [];
    const signature = code`${head}${list(LAID_OUT, declared)}${result} {`;
    const all = [...statements, ...end];
    return lines([...comment, all.length ? block(signature, all, '}') : pair(signature, '}')]);
  });
  if (!canFail && exit.failure !== 'none') return write(routine, true, context);
  if (canFail && exit.failure === 'none') exit.failure = 'driver';
  return { exit, doc, session: returnedSession(routine) };
}

/** A call shows whether its function is async and how it fails, so that is written first. */
function writeOnce(routine: Routine, context: Context): Written {
  if (written.has(routine)) return written.get(routine)!;
  for (const each of allStatements(routine.body))
    if (each.kind === 'invoke') writeOnce(each.routine, context);
  const canFail = reaches(routine.body, ({ kind }) => /^(call|session|throw|\w*[tT]ransaction)$/.test(kind));
  written.set(routine, write(routine, canFail, context));
  return written.get(routine)!;
}

export function functionStatement(statement: StatementOf<'function'>, context: Context): Doc {
  const { routine, start, end } = statement;
  if ([routine.returns, ...routine.parameters.map(({ variable }) => variable.type)].includes('number'))
    refuseUnknownType({ kind: 'variable', variable: routine.variable, start, end }, context);
  const { doc } = writeOnce(routine, context);
  context.define(context.name(routine.variable), context.withOwnComments(statement, doc));
  return '';
}

function argument(value: Value, { type }: Variable, context: Context): Doc {
  if (value.kind !== 'variable' || !/^(session|cursor|changeStream)$/.test(type))
    return passed(value, type, context);
  const { variable } = value;
  if (type === 'session') return lentSession(variable, context).replace('&mut *', '');
  if (sessionVariableOf(variable, context))
    refuse(
      'application-logic',
      'Rust cannot pass a cursor of a session to a function; read it into a list',
      value,
    );
  return (isParameter(variable, context) ? '' : '&mut ') + context.name(variable);
}

/** The call, and the `?` that it needs. */
export function invocation(statement: StatementOf<'invoke'>, context: Context): [result: Doc, mark: string] {
  const { routine, variable } = statement;
  const { exit, session } = written.get(routine)!;
  const values = routine.parameters.map(({ fallback }, index) => statement.arguments[index] ?? fallback!);
  const args = routine.parameters.map((each, index) => argument(values[index]!, each.variable, context));
  if (session && variable) {
    const given = values[routine.parameters.findIndex((each) => each.variable === session)];
    if (given?.kind !== 'variable')
      return refuse(
        'application-logic',
        'this cursor outlives its session, so Rust cannot read it',
        statement,
      );
    cursorSessions.set(variable, given.variable);
  }
  if (exit.awaits) awaits(context, 'none');
  fails(exit.failure, context);
  const result = call(context.name(routine.variable), ...args);
  return [exit.awaits ? pair(result, '.await') : result, exit.failure === 'none' ? '' : '?'];
}

export const failureOf = (routine: Routine): Exit['failure'] => written.get(routine)!.exit.failure;
export const isAsync = (routine: Routine): boolean => written.get(routine)!.exit.awaits;

/** A function's last call gives its own Result, where that has the type which the function has come to. */
export function returnStatement({ value }: StatementOf<'return'>, context: Context): Doc {
  const { returns } = context.routine!;
  const own =
    value?.kind === 'variable' && value.variable.type === returns && inlinedResults.get(value.variable);
  const isDirect = isTail(context) && !scopesOf(context).open.length;
  if (own && isDirect && own.failure === exitOf(context).failure) return own.result;
  return asStatement(jump('return', context, value && assigned(value, returns, context)), context);
}
