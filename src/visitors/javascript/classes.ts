import { excerpt, refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/JavaScriptParser';
import type {
  ClassDeclarationContext,
  ClassExpressionContext,
  ClassMemberContext,
  DecoratorContext,
  PreambleContext,
} from '../../parsers/generated/JavaScriptParser';
import { spanOf } from '../../parsers/query-parser';
import { storing } from '../../syntax/classes';
import { name, opaque } from '../../syntax/nodes';
import { someNode } from '../../syntax/search';
import type { Attribute, Body, ClassMember, Expression, FunctionNode, Statement } from '../../syntax/tree';
import { marksOf } from './dialects';
import { visitExpression, visitFunction, visitItem } from './expressions';
import { numberLiteral, textIn } from './literals';

const OF_TYPES = /\b(?:public|private|protected|readonly|override|abstract|declare) /g;
const BEFORE_A_METHOD = /^(static )?(get |set |(async )?(\* )?)$/;
const BEFORE_A_FIELD = /^(static )?(accessor )?$/;

export const modifiersOf = (head: PreambleContext | undefined): string[] =>
  head?._modifiers.map(({ text }) => text) ?? [];

export const starIn = (head: PreambleContext | undefined): Span | undefined =>
  head?._modifiers.find(({ text }) => text === '*');

function visitDecorator(node: DecoratorContext): Attribute {
  const items = node._call?._items.map(visitItem) ?? [];
  const args = items.map((item) => (item.kind === 'spread' ? opaque('spreading', item, [item.value]) : item));
  return { name: node._name.text.slice(1), arguments: args, ...spanOf(node) };
}

function described(head: PreambleContext | undefined): Pick<ClassMember, 'modifiers' | 'attributes'> {
  return head ? { modifiers: modifiersOf(head), attributes: head._decorators.map(visitDecorator) } : {};
}

const unset = ({ start, end }: Span): Expression => ({
  kind: 'intrinsic',
  name: 'undefined',
  start,
  end,
});

/** The fields that a constructor declares among its parameters, as in `constructor(private db: Db)`. */
function parameterProperties(node: ClassMemberContext, { parameters }: FunctionNode): ClassMember[] {
  return node._parameters._items.flatMap(({ _head: head }, position) => {
    if (!head?._modifiers.length) return [];
    const { pattern, annotation } = parameters[position] ?? {};
    if (pattern?.kind !== 'name') return refuse('syntax', 'only a name can be a field too', spanOf(head));
    const { name, start, end } = pattern;
    return { name, value: unset(pattern), isStatic: false, annotation, ...described(head), start, end };
  });
}

const callsBase = (statement: Statement): boolean =>
  statement.kind === 'call' && statement.first.kind === 'opaque';

/** A member that the tree has no name for stands under one in brackets, which refuses its class. */
function unnamed(what: string, node: ClassMemberContext, parts: readonly Statement[]): ClassMember {
  const at = spanOf(node);
  return { name: `[${what}]`, value: opaque(what, at, parts), isStatic: true, ...at };
}

function nameOf({ _key: key }: ClassMemberContext): string {
  return key.type === T.NUMBER
    ? String((numberLiteral(key.text, key) as { value: unknown }).value)
    : textIn(key);
}

/** An overload or an index signature is no member, and a constructor may be several. */
export function visitClassMember(node: ClassMemberContext): ClassMember[] {
  const at = spanOf(node);
  const modifiers = modifiersOf(node._head);
  if (node._setUp) {
    const body = node._setUp.built as Body;
    return [
      unnamed('a static block', node, [{ kind: 'function', parameters: [], body, isAsync: false, ...at }]),
    ];
  }
  if (node.stop!.type === T.ERASED) return [];
  const written = modifiers.map((word) => `${word} `).join('');
  if (!(node._body ? BEFORE_A_METHOD : BEFORE_A_FIELD).test(written.replace(OF_TYPES, '')))
    refuse('syntax', `${excerpt(written.trim())} cannot stand here in a class`, spanOf(node._head));
  const method = node._body && visitFunction(node, modifiers.includes('async'), starIn(node._head), at);
  const value = method ?? (node._value ? visitExpression(node._value) : unset(at));
  if (node._computed)
    return [unnamed('a member with a computed name', node, [visitExpression(node._computed), value])];
  const { annotation, mark } = marksOf(node._key);
  const member: ClassMember = {
    name: nameOf(node),
    value,
    isStatic: modifiers.includes('static'),
    annotation,
    ...described(node._head),
    ...(mark === '!' && { modifiers: [...modifiers, mark] }),
    ...at,
  };
  const fields = method && member.name === 'constructor' ? parameterProperties(node, method) : [];
  return [...fields, member];
}

const usesThis = ({ value }: ClassMember): boolean =>
  someNode([value!], (node) => node.kind === 'name' && node.name === 'this');

/** The constructor stores the fields among its parameters, and then those whose first values may use them. */
function withStores(members: readonly ClassMember[]): readonly ClassMember[] {
  const maker = members.find(({ name, value }) => name === 'constructor' && value?.kind === 'function');
  const own = members.filter(
    (each) => maker && each !== maker && each.start >= maker.start && each.end <= maker.end,
  );
  if (!maker || !own.length) return members;
  const fields = members.filter(
    ({ isStatic, value }) => !isStatic && !/^(function|intrinsic)$/.test(value!.kind),
  );
  const from = fields.findIndex(usesThis);
  const late = new Set(from < 0 ? [] : fields.slice(from));
  const stores = [
    ...own.map((each) => storing(each, name(each.name, each))),
    ...[...late].map((each) => storing(each, each.value!)),
  ];
  const method = maker.value as FunctionNode;
  const { statements } = method.body;
  const first = statements.findIndex(callsBase) + 1;
  const body = {
    ...method.body,
    statements: [...statements.slice(0, first), ...stores, ...statements.slice(first)],
  };
  return members.map((each) =>
    each === maker
      ? { ...each, value: { ...method, body } }
      : late.has(each)
        ? { ...each, value: unset(each) }
        : each,
  );
}

export function visitClass(node: ClassDeclarationContext | ClassExpressionContext): Expression {
  const { _base: base, _members: written } = node._definition;
  const members = withStores(written.flatMap(({ built }) => built as ClassMember[]));
  const whole = {
    kind: 'class' as const,
    members,
    bases: base ? [visitExpression(base)] : [],
    ...spanOf(node),
  };
  if (!node._decorators.length) return whole;
  const attributes = node._decorators.map(visitDecorator);
  return { ...whole, head: { name: node._name?.text ?? '', form: 'class', bases: [], attributes } };
}
