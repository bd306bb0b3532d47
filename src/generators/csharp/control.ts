// Branches and loops.
import type { StatementOf } from '../../ir/statements';
import type { Value } from '../../ir/values';
import { typeOf } from '../../ir/variables';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { elseIf, isOperator } from '../conventions/conditions';
import { once } from '../expressions';
import { assuming, blockOf, changesTo, inBranch, noteChangesIn, noteIf } from '../families/typed/knowledge';
import { pathOf } from '../families/typed/paths';
import { RANK } from '../flow-generator';
import type { Api } from './api';
import { assigned, items, typeName } from './held';
import { braced } from './literals';
import { isWrapped } from './program';
import { fieldsIn, nameRepeatedFields } from './repeats';

function branches(statement: StatementOf<'if'>, context: Context, isLater = false): Doc {
  const { test, whenTrue, whenFalse } = statement;
  const condition = isLater ? context.conditionally(() => context.operand(test)) : context.operand(test);
  const body = inBranch(context, () => assuming(test, true, context, () => blockOf(whenTrue, context)));
  const first = braced(code`${isLater ? 'else ' : ''}if (${condition})`, body);
  if (!whenFalse.length) return first;
  const next = elseIf(statement);
  const rest = (): Doc =>
    next ? branches(next, context, true) : braced('else', blockOf(whenFalse, context));
  return lines([first, assuming(test, false, context, rest)]);
}

function testsOf(statement: StatementOf<'if'> | undefined): Value[] {
  return statement ? [statement.test, ...testsOf(elseIf(statement))] : [];
}

export function ifStatement(statement: StatementOf<'if'>, context: Context): Doc {
  nameRepeatedFields(testsOf(statement), context);
  const doc = inBranch(context, () => branches(statement, context));
  noteIf(statement, context);
  return doc;
}

export function forEach(statement: StatementOf<'forEach'>, api: Api, context: Context): Doc {
  const { item, subject, body } = statement;
  const isCursor = /^(cursor|changeStream)$/.test(typeOf(subject));
  const source = isCursor ? context.operand(subject, RANK.atom) : items(subject, item.type, context);
  const member =
    subject.kind === 'variable' && isWrapped(subject.variable, context) ? '.BackingDocument' : '';
  noteChangesIn(statement, context);
  return context.binding([item], (name) => {
    // The variable of a foreach cannot be assigned.
    const each = member ? context.fresh('changeEvent') : item.isAssigned ? context.fresh('each') : name;
    const type = item.isAssigned ? typeName(item.type) : 'var';
    const copy = each === name ? [] : [code`${type} ${name} = ${each}${member};`];
    const heading = isCursor ? api.forEach(each, source, context) : code`foreach (var ${each} in ${source})`;
    return braced(heading, [...copy, ...blockOf(body, context)]);
  });
}

export function count(statement: StatementOf<'count'>, context: Context): Doc {
  const { counter, from, to, isInclusive, step, body } = statement;
  const start = assigned(from, counter.type, context);
  const isCheap = isOperator(to, 'length', 'convert') && to.operands[0]!.kind === 'variable';
  const last = isCheap ? to : once(to, 'end', context);
  const end =
    isOperator(last, 'convert') || last.kind === 'int64'
      ? assigned(last, counter.type, context)
      : context.operand(last);
  const sign = step > 0 ? '+' : '-';
  noteChangesIn(statement, context);
  return context.binding([counter], (name) => {
    const test = code`${name} ${step > 0 ? '<' : '>'}${isInclusive ? '=' : ''} ${end}`;
    const next = Math.abs(step) === 1 ? name + sign + sign : `${name} ${sign}= ${Math.abs(step)}`;
    const type = counter.type === 'int32' ? 'var' : typeName(counter.type);
    return braced(code`for (${type} ${name} = ${start}; ${test}; ${next})`, blockOf(body, context));
  });
}

export function whileLoop({ test, body }: StatementOf<'while'>, context: Context): Doc {
  if (fieldsIn(test).every((field) => !changesTo(pathOf(field)!, context)))
    nameRepeatedFields([test], context);
  const condition = context.conditionally(() => context.operand(test));
  return braced(
    code`while (${condition})`,
    assuming(test, true, context, () => blockOf(body, context)),
  );
}
