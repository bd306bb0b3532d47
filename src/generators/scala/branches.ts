import { breaksOut } from '../../ir/blocks';
import type { Statement, StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf } from '../conventions/conditions';
import { clauses, linesOf } from '../families/jvm/forms';
import type { Clause } from '../families/jvm/forms';
import { withFilledBranch } from '../families/jvm/operands';
import { mentions } from '../families/jvm/reachability';
import { perEmit } from '../families/jvm/survey';
import { returnsEarly } from './jumps';
import { call, caseOf, headed, withBlock } from './literals';
import { asPresence, optionOf, whereFound } from './presence';
import type { Presence } from './presence';
import { noteShape } from './shapes';

type If = StatementOf<'if'>;

const sidesOf = ({ whenTrue, whenFalse }: If, { outcome }: Presence): If['whenTrue'][] =>
  outcome ? [whenTrue, whenFalse] : [whenFalse, whenTrue];

/** The guards that were written with the statement before them. */
const absorbed = perEmit(() => new Set<Statement>());

/** A result that may be no document, as the document itself where the next statement stops without one. */
export function withGuard(variable: Variable, result: Doc, context: Context): Doc {
  const { next } = context;
  const presence = next?.kind === 'if' && !next.comments && asPresence(next.test, context);
  if (!presence || presence.variable !== variable) return result;
  const [found, missing] = sidesOf(next, presence) as [If['whenTrue'], If['whenTrue']];
  const stops = /^(throw|exit)$/.test(missing.at(-1)?.kind ?? '') && !returnsEarly(missing);
  if (found.length || !stops || mentions(missing, variable) || breaksLoop(missing)) return result;
  const docs = linesOf(missing, context);
  absorbed(context).add(next);
  noteShape(variable, 'Document', context);
  const head = pair(result, `${presence.filter}.getOrElse`);
  return missing.length === 1 && !missing[0]!.comments && docs.length === 1
    ? call(head, docs[0]!)
    : withBlock(head, docs);
}

const breaksLoop = (block: If['whenTrue']): boolean => breaksOut(block) || breaksOut(block, 'continue');

function matched(statement: If, context: Context): Doc | undefined {
  const presence = asPresence(statement.test, context);
  if (!presence || presence.variable.isChanged) return undefined;
  const [found, missing] = sidesOf(statement, presence) as [If['whenTrue'], If['whenTrue']];
  if (!mentions(found, presence.variable)) return undefined;
  const [option, name] = [optionOf(presence, context), context.name(presence.variable)];
  if (!/^[\p{Ll}_]/u.test(name)) return undefined;
  const body = (): Doc[] => whereFound(presence, context, () => linesOf(found, context));
  if (!missing.length && !returnsEarly(found)) return withBlock(`${option}.foreach`, body(), name);
  const some = (): Doc => caseOf(`Some(${name})`, body());
  const none = (): Doc => caseOf('None', linesOf(missing, context));
  return withBlock(code`${option} match`, presence.outcome ? [some(), none()] : [none(), some()]);
}

function branches(statement: If, keyword: string, context: Context): Clause[] {
  const { test, whenTrue, whenFalse } = statement;
  const condition = context.conditionally(() => context.expression(test), keyword !== 'if');
  const first: Clause = [headed(keyword, condition), linesOf(whenTrue, context)];
  const next = elseIf(statement);
  if (next && !asPresence(next.test, context))
    return [first, ...branches(withFilledBranch(next), 'else if', context)];
  return whenFalse.length ? [first, ['else', linesOf(whenFalse, context)]] : [first];
}

export function ifStatement(statement: If, context: Context): Doc {
  if (absorbed(context).has(statement)) return '';
  return matched(statement, context) ?? clauses(branches(withFilledBranch(statement), 'if', context));
}
