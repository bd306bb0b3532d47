import { breaksOut } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf, isOperator } from '../conventions/conditions';
import { clauses, linesOf } from '../families/jvm/forms';
import type { Clause } from '../families/jvm/forms';
import { chained, not, withFilledBranch } from '../families/jvm/operands';
import { mentions } from '../families/jvm/reachability';
import { perEmit } from '../families/jvm/survey';
import { RANK } from '../flow-generator';
import { waits } from './composition';
import { returnsEarly } from './jumps';
import { call, caseOf, headed, isPatternVariable, quote, withArgument, withBlock } from './literals';
import { asPresence, isNeededBy, optionOf, whereFound } from './presence';
import type { Presence } from './presence';
import { noteShape } from './shapes';
import { asChosen } from './variables';

type If = StatementOf<'if'>;

/** What writes a branch: `linesOf`, unless the branch is to give a Future. */
export type BlockWriter = (block: Block, context: Context) => Doc[];

const sidesOf = ({ whenTrue, whenFalse }: If, { outcome }: Presence): [found: Block, missing: Block] =>
  outcome ? [whenTrue, whenFalse] : [whenFalse, whenTrue];

/** The guards that were written with the statement before them. */
const absorbed = perEmit(() => new Set<Statement>());

const onlyStops = (block: Block): boolean =>
  /^(throw|exit)$/.test(block.at(-1)?.kind ?? '') &&
  !(waits(block) || returnsEarly(block) || breaksOut(block) || breaksOut(block, 'continue'));

/** A result that may be no document, as the document itself where the next statement stops without one. */
export function withGuard(variable: Variable, result: Doc, context: Context): Doc {
  const { next } = context;
  if (next && isNeededBy(next, variable, context)) {
    noteShape(variable, 'Document', context);
    const missing = variable.origin === 'generated' ? 'the document' : context.name(variable);
    const error = call('throw new NoSuchElementException', quote(`${missing} was not found`));
    return call(pair(result, '.getOrElse'), error);
  }
  const presence = next?.kind === 'if' && !next.comments && asPresence(next.test, context);
  if (!presence || presence.variable !== variable) return result;
  const [found, missing] = sidesOf(next, presence);
  if (found.length || !onlyStops(missing) || mentions(missing, variable)) return result;
  const docs = linesOf(missing, context);
  absorbed(context).add(next);
  noteShape(variable, 'Document', context);
  return withArgument(pair(result, `${presence.filter}.getOrElse`), missing, docs);
}

/** A test that begins by asking for a document: that question, and what else must hold of the document. */
function asPattern(test: Value, context: Context): [Presence, guard?: Value] | undefined {
  const whole = asPresence(test, context);
  if (whole || !isOperator(test, 'and', 'or')) return whole && [whole];
  const [first, ...rest] = chained(test, test.operator);
  const presence = asPresence(first!, context);
  if (presence?.outcome !== (test.operator === 'and')) return undefined;
  const guard = rest.reduce((left, right) => ({ ...test, operands: [left, right] }));
  return [presence, presence.outcome ? guard : not(guard)];
}

function matched(statement: If, write: BlockWriter, context: Context): Doc | undefined {
  const [presence, guard] = asPattern(statement.test, context) ?? [];
  if (!presence || presence.variable.isChanged) return undefined;
  const [found, missing] = sidesOf(statement, presence);
  const [option, name] = [optionOf(presence, context), context.name(presence.variable)];
  if (!mentions(found, presence.variable) || !isPatternVariable(name)) return undefined;
  const body = (): Doc[] => whereFound(presence, context, () => write(found, context));
  if (!guard && !missing.length && write === linesOf && !returnsEarly(found))
    return withBlock(`${option}.foreach`, body(), name);
  const condition =
    guard &&
    whereFound(presence, context, () => context.conditionally(() => context.operand(guard, RANK.or)));
  const some = (): Doc => caseOf(condition ? code`Some(${name}) if ${condition}` : `Some(${name})`, body());
  const none = (): Doc => caseOf(guard ? '_' : 'None', write(missing, context));
  return withBlock(code`${option} match`, presence.outcome || guard ? [some(), none()] : [none(), some()]);
}

function branches(written: If, keyword: string, write: BlockWriter, context: Context): Clause[] {
  const statement = withFilledBranch(written);
  const isConditional = keyword !== 'if' || context.isConditional;
  const condition = context.conditionally(() => context.expression(statement.test), isConditional);
  const first: Clause = [headed(keyword, condition), write(statement.whenTrue, context)];
  const next = elseIf(statement);
  if (next && !asPattern(next.test, context)) return [first, ...branches(next, 'else if', write, context)];
  const otherwise = write(statement.whenFalse, context);
  return otherwise.length ? [first, ['else', otherwise]] : [first];
}

export function ifStatement(statement: If, context: Context, write: BlockWriter = linesOf): Doc {
  if (absorbed(context).has(statement)) return '';
  const doc = matched(statement, write, context) ?? clauses(branches(statement, 'if', write, context));
  return asChosen(statement, doc, context);
}
