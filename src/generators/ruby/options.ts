import type { Request } from '../../ir/calls';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { choice } from './literals';

export function optionKeywords(request: Request, context: Context): Doc[] {
  return context.options(request, ({ name, value }, keyword) => {
    if (request.operation === 'watch' && name === 'maxAwaitTimeMS') {
      const message = 'the Ruby driver also applies maxAwaitTimeMS to the command that opens the stream';
      context.warn('target-limit', message, value);
    }
    const isChoice = (name === 'returnDocument' || name === 'cursorType') && value.kind === 'string';
    return code`${keyword}: ${isChoice ? choice(value.value) : context.standalone(value)}`;
  });
}
