import type { Variable } from '../../ir/variables';
import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { streamMethod } from './imports';

/** A cursor that was opened in a session needs that session for each batch. */
export function sessionOf(result: Variable, context: Context): string | undefined {
  const session = context.callOf(result)?.session;
  return session && `&mut *${context.name(session)}`;
}

export function collectLinks(session: string | undefined): Doc[] {
  return [...(session ? [`.stream(${session})`] : []), streamMethod('.try_collect()'), '.await?'];
}

/** A loop over what is left of a cursor or a change stream. */
export function drain(cursor: Variable, item: string, body: Doc, context: Context): Doc {
  const name = context.name(cursor);
  const session = sessionOf(cursor, context);
  const next = !session
    ? streamMethod('try_next().await?')
    : `next(${session}).await${cursor.type === 'cursor' ? '.transpose()' : ''}?`;
  return block(code`while let Some(${item}) = ${name}.${next} {`, [body], '}');
}
