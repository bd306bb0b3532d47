import type { Variable } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { streamMethod } from './imports';
import { awaits } from './scopes';
import { lentSession } from './variables';

/** The sessions of the cursors that functions return. */
export const cursorSessions = new WeakMap<Variable, Variable>();

/** A cursor that was opened in a session needs that session for each batch. */
export const sessionVariableOf = (result: Variable, context: Context): Variable | undefined =>
  context.callOf(result)?.session ?? cursorSessions.get(result);

export function sessionOf(result: Variable, context: Context): string | undefined {
  const session = sessionVariableOf(result, context);
  return session && lentSession(session, context);
}

/** Everything up to the last `?`. */
export function collectLinks(session: string | undefined): Doc[] {
  return [...(session ? [`.stream(${session})`] : []), streamMethod('.try_collect()'), '.await'];
}

/** An Option of the next document of a cursor or a change stream. */
export function nextOf(cursor: Variable, context: Context): Doc {
  const session = sessionOf(cursor, context);
  const next = !session
    ? streamMethod('try_next().await?')
    : `next(${session}).await${cursor.type === 'cursor' ? '.transpose()' : ''}?`;
  awaits(context);
  return code`${context.name(cursor)}.${next}`;
}

/** A loop over what is left of a cursor or a change stream. */
export function drain(cursor: Variable, item: string, body: Doc, context: Context): Doc {
  return block(code`while let Some(${item}) = ${nextOf(cursor, context)} {`, [body], '}');
}
