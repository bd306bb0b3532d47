import type { Handler } from '../../../../ir/flow';
import type { StatementOf } from '../../../../ir/statements';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { enclosed } from '../../../expressions';
import type { Expression } from '../../../flow-generator';
import { countUses } from '../../../../ir/uses';
import { noteHandlers } from '../../dynamic/surroundings';
import { guarded, tested } from '../breaking';
import type { Host } from './host';
import { clauses, compared, linesOf } from './syntax';

type Clause = readonly [Doc, Doc[]];

export const hasDuplicateCode = (error: string, isNegated: boolean): Expression =>
  compared(`${error}.code`, isNegated ? '!==' : '===', '11000');

function catchClause(written: readonly Handler[], host: Host, context: Context): Clause {
  const general = written.findIndex(({ catches }) => catches === 'any');
  const handlers = general < 0 ? written : written.slice(0, general + 1);
  const [{ error, body }] = handlers as [Handler];
  if (general === 0 && !countUses(body).has(error)) return ['catch', linesOf(body, context)];
  return context.binding([error], (name) => {
    for (const handler of handlers) context.alias(handler.error, name!);
    if (general === 0) return [`catch (${name})`, linesOf(body, context)];
    const test = (catches: Exclude<Handler['catches'], 'any'>, isNegated: boolean): Doc =>
      enclosed(
        catches === 'duplicateKey'
          ? (host.isDuplicateKey ?? hasDuplicateCode)(name!, isNegated)
          : host.isError(name!, catches, isNegated),
        0,
      );
    const [only, second] = handlers;
    if (!second && only!.catches !== 'any')
      return [
        `catch (${name})`,
        [guarded(test(only!.catches, true), `throw ${name!};`), ...linesOf(body, context)],
      ];
    const branches = handlers.map(({ catches, body }, index): Clause => [
      catches === 'any' ? 'else' : tested(index ? 'else if' : 'if', test(catches, false)),
      linesOf(body, context),
    ]);
    if (general < 0) branches.push(['else', [`throw ${name};`]]);
    return [`catch (${name})`, [clauses(branches)]];
  });
}

export function emitTry(statement: StatementOf<'try'>, host: Host, context: Context): Doc {
  const { body, handlers, cleanUp } = statement;
  noteHandlers(statement);
  const parts: Clause[] = [['try', linesOf(body, context)]];
  if (handlers.length) parts.push(catchClause(handlers, host, context));
  if (cleanUp.length || !handlers.length) parts.push(['finally', linesOf(cleanUp, context)]);
  return clauses(parts);
}
