import * as build from '../../ir/build';
import type { Block } from '../../ir/flow';
import type { Statement, StatementOf } from '../../ir/statements';
import { typeOf } from '../../ir/variables';
import type { Variable } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import { holds, testOf } from './conditions';
import { nextOf } from './cursors';
import { soughtBy, usageInBlock, whereFound } from './found';
import { iterated } from './held';
import { beside } from './numbers';
import { braced } from './rustfmt';
import { declared, inScope } from './scopes';
import { references } from './variables';

/** A loop with a variable, whose heading is made from the pattern that binds it. */
function loop(
  statement: Statement & { body: Block },
  item: Variable,
  heading: (pattern: string) => Doc,
  context: Context,
): Doc {
  return inScope({ kind: 'loop', loop: statement }, context, () =>
    context.binding([item], (name) => {
      declared(item, context);
      const isMutable = item.isAssigned || item.isChanged;
      const pattern = isMutable ? `mut ${name}` : context.usesOf(item) ? name : '_';
      return braced(heading(pattern), context.block(statement.body));
    }),
  );
}

export function forEach(statement: StatementOf<'forEach'>, context: Context): Doc {
  const { item, subject } = statement;
  references.delete(item);
  if (subject.kind === 'variable' && /^(cursor|changeStream)$/.test(typeOf(subject))) {
    const next = nextOf(subject.variable, context);
    return loop(
      statement,
      item,
      (pattern) =>
        pattern === '_' ? code`while ${next}.is_some()` : code`while let Some(${pattern}) = ${next}`,
      context,
    );
  }
  const [source, areLent] = iterated(subject, item, context);
  if (areLent) references.add(item);
  return loop(statement, item, (pattern) => code`for ${pattern} in ${enclosed(source, 0)}`, context);
}

export function count(statement: StatementOf<'count'>, context: Context): Doc {
  const { counter, from, to, isInclusive, step } = statement;
  const [start, end] = [beside(from, to, RANK.sum, context), beside(to, from, RANK.sum, context)];
  const above = to.kind === 'int32' ? context.operand(build.int32(to.value + 1, to)) : code`${end} + 1`;
  const range =
    step > 0
      ? code`${start}..${isInclusive ? '=' : ''}${end}`
      : code`${isInclusive ? end : above}..=${start}`;
  const links = (step > 0 ? '' : '.rev()') + (Math.abs(step) === 1 ? '' : `.step_by(${Math.abs(step)})`);
  return loop(
    statement,
    counter,
    (name) => code`for ${name} in ${links ? code`(${range})${links}` : range}`,
    context,
  );
}

export function whileStatement(statement: StatementOf<'while'>, context: Context): Doc {
  const { test, body } = statement;
  return inScope({ kind: 'loop', loop: statement }, context, () => {
    if (test.kind === 'boolean' && test.value) return braced('loop', context.block(body));
    const sought = soughtBy(test, context);
    const usage = sought?.isFound && usageInBlock(body, sought.variable);
    if (usage && usage.reads)
      return whereFound(sought.variable, usage, context, (pattern) =>
        braced(`while ${pattern}`, context.block(body)),
      );
    const { result, setUps } = context.apart(() => testOf(test, context));
    if (!setUps.length) return braced(pair('while ', result), context.block(body));
    const over = context.apart(() => [enclosed(holds(test, false, context), 0), ...context.block(body)]);
    const [stop, ...rest] = over.result;
    return braced('loop', [...over.setUps, braced(pair('if ', stop!), ['break;']), ...rest]);
  });
}
