// A change in place gives the variable a changed copy.
import { reference } from '../../ir/build';
import type { StatementOf } from '../../ir/statements';
import { code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import type { FlowEmitters } from '../flow-generator';
import { model } from './calls';
import { converted, held } from './conversions';
import { below, lookupIn, required } from './lookups';
import type { Lookup } from './lookups';
import { ANY, FOUND, itemOf, seqOf, shapeOfVariable } from './shapes';
import { entry } from './values';

/** An entry to add to a document, or a key to take from it. */
type Edit = [sign: '+' | '-', operand: Doc];

const edited = (holder: Doc, [sign, operand]: Edit): Doc =>
  sign === '+' ? code`${holder} + (${operand})` : code`${holder} - ${operand}`;

function change(
  statement: StatementOf<'set' | 'unset' | 'append'>,
  last: (place: Lookup) => Edit,
  context: Context,
): Doc {
  const { variable, path } = statement;
  const [first, ...rest] = path.map((key) => held(key, 'String', context, RANK.atom));
  const editOf = (place: Lookup, [key, ...deeper]: Doc[]): Edit => {
    if (!key) return last(place);
    const inner = below(place, key);
    return ['+', code`${place.key} -> (${edited(inner.holder, editOf(inner, deeper))})`];
  };
  const top = lookupIn(reference(variable, statement), first!, context);
  const edit = editOf(top, rest);
  const name = context.name(variable);
  return shapeOfVariable(variable, context) === FOUND
    ? code`${name} = Some(${edited(top.holder, edit)})`
    : code`${name} ${edit[0]}= ${edit[1]}`;
}

function append(statement: StatementOf<'append'>, context: Context): Doc {
  const { variable, path, value } = statement;
  if (!path.length)
    return code`${context.name(variable)} :+= ${held(value, itemOf(shapeOfVariable(variable, context))!, context, RANK.or)}`;
  const longer = (place: Lookup): Edit => {
    const items = enclosed(converted(required(place), ANY, seqOf(ANY)), RANK.atom);
    return ['+', code`${place.key} -> (${items} :+ ${held(value, ANY, context, RANK.atom)})`];
  };
  return change(statement, longer, context);
}

export const changes = {
  set: (statement, context) =>
    change(statement, ({ key }) => ['+', entry(key, statement.value, context)], context),
  unset: (statement, context) => change(statement, ({ key }) => ['-', key], context),
  append,
  addWrite: ({ variable, request }, context) =>
    code`${context.name(variable)} :+= ${model(request, context)}`,
} satisfies Partial<FlowEmitters>;
