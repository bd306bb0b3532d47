import { excerpt, refuse } from '../../ir/diagnostics';
import T from '../../parsers/generated/JavaScriptParser';
import type { ClassMemberContext } from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { opaque } from '../../syntax/nodes';
import type { ClassMember, Expression } from '../../syntax/tree';
import { bodyOf, visitExpression, visitParameters } from './expressions';
import { functionOf } from './functions';
import { nameIn, stringIn } from './literals';

const BEFORE_A_METHOD = /^(static )?(get |set |(async )?(\* )?)$/;
const BEFORE_A_FIELD = /^(static )?$/;

function visitValue(node: ClassMemberContext, modifiers: string): Expression {
  const at = spanOf(node);
  if (!node._body)
    return node._value ? visitExpression(node._value) : { kind: 'intrinsic', name: 'undefined', ...at };
  if (/[gs]et/.test(modifiers)) return opaque('a getter or a setter', at);
  const generator = node._words.find(({ start }) => start.type === T.STAR)?.start;
  return functionOf(
    visitParameters(node._parameters),
    bodyOf(node._body, generator),
    modifiers.includes('async'),
    at,
  );
}

export function visitClassMember(node: ClassMemberContext): ClassMember {
  const words = node._words.map(({ start }) => start);
  const own = words.pop()!;
  const modifiers = words.map(({ text }) => `${text} `).join('');
  if (own.type === T.STAR || !(node._body ? BEFORE_A_METHOD : BEFORE_A_FIELD).test(modifiers))
    refuse('syntax', `${excerpt(own.text)} cannot stand here in a class`, own);
  return {
    name: own.type === T.STRING ? stringIn(own) : nameIn(own),
    value: visitValue(node, modifiers),
    isStatic: modifiers.startsWith('static'),
    ...spanOf(node),
  };
}
