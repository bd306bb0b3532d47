import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/GoParser';
import type {
  ArgumentListContext,
  CompositeContext,
  ExpressionContext,
  ExpressionsContext,
  OperandContext,
  SuffixContext,
} from '../../parsers/generated/GoParser';
import { spanOf } from '../../parsers/query-parser';
import { intrinsicCall, name, opaque, typedCall } from '../../syntax/nodes';
import { callsMethod } from '../../syntax/opaques';
import { byPrecedence, prefixed, ranksOf } from '../../syntax/precedence';
import type { Expression, NamedArgument, Spread } from '../../syntax/tree';
import { visitString, visitToken } from './literals';
import type { TypeVisitor } from './types';

const RANKS = ranksOf(['||', '&&', '== != < > <= >=', '+ - | ^', '* / % << >> & &^']);
/** The methods and functions that fill their last argument. */
const FILLS = /^(Decode|All|UnmarshalExtJSON)$/;

export class ExpressionVisitor {
  /** The value of `iota`, inside a declaration of constants. */
  iota: number | undefined;
  /** The calls such as `result.Err()` that the `if` being visited has made once, and that stand for their errors. */
  readonly asked = new Set<string>();
  /** The names that were declared with a new struct or map, or a pointer to one. */
  readonly fresh = new Set<string>();
  /** Set inside `if cursor.Next(ctx)`, which is read as a loop but decodes only once. */
  isFirst = false;

  constructor(
    private readonly types: TypeVisitor,
    private readonly visitFunction: (node: OperandContext) => Expression,
  ) {}

  visit({ _operands: operands, _operators: operators }: ExpressionContext): Expression {
    if (!operators.length) return this.visitOperand(operands[0]!);
    const chain = operands.map((each, place) => ({
      operator: operators[place - 1],
      prefixes: [],
      value: this.visitOperand(each),
    }));
    return byPrecedence(chain, RANKS);
  }

  visitAll(node: ExpressionsContext | undefined): Expression[] {
    return node?._items.map((item) => this.visit(item)) ?? [];
  }

  private visitOperand(node: OperandContext): Expression {
    const { end } = node.stop!;
    let value = this.visitPrimary(node);
    const { start } = node._token ?? (node._prefixes.length ? value : node.start);
    for (const suffix of node._suffixes)
      value = this.visitSuffix(value, suffix, { start, end: suffix.stop!.end });
    return node._prefixes.reduceRight((operand, { text, start }) => {
      if (text === '<-') return opaque('receiving from a channel', { start, end }, [operand]);
      if (text === '&' || text === '*') return intrinsicCall(`(${text})`, [operand], { start, end });
      // A constant has no negative zero.
      return text === '-' && operand.kind === 'double' && !operand.value
        ? operand
        : prefixed(text, operand, { start, end });
    }, value);
  }

  private visitPrimary(node: OperandContext): Expression {
    const { _token: token, _literal: literal, _converted: converted } = node;
    if (token)
      return this.iota !== undefined && token.text === 'iota'
        ? build.int32(this.iota, token)
        : visitToken(token);
    if (node._group) return this.visit(node._group);
    if (!literal)
      return node._body ? this.visitFunction(node) : typedCall('(type)', 'func', [], spanOf(node));
    const type = this.types.visitLiteral(literal);
    const at = { start: literal.start.start, end: (node._content ?? converted ?? literal).stop!.end };
    if (node._content) return this.visitComposite(type, node._content, at);
    if (!converted) return typedCall('(type)', type, [], at);
    const only = converted._items.length === 1 && converted._items[0]!;
    const isBytes = only && type === '[]byte' && only.start === only.stop && only.start.type === T.STRING;
    return typedCall(
      '(cast)',
      type,
      isBytes ? [visitString(only.start)] : converted._items.map((item) => this.visit(item)),
      at,
    );
  }

  /** The type that an expression such as `bson.D` or `Page[User]` names. */
  private typeIn(node: Expression): string | undefined {
    if (node.kind === 'name') return this.types.named(node.name);
    const [generic] = partsOf(node, '(index)') ?? [];
    if (generic) return this.typeIn(generic);
    if (node.kind === 'member' && node.first.kind === 'name')
      return this.types.named(node.first.name, node.name);
    return node.kind === 'call' && intrinsicOf(node) === '(type)' ? node.types![0] : undefined;
  }

  /** A key that is a name is a field's, unless the type turns out to be a map. Any other key comes before its value. */
  private visitComposite(type: string, node: CompositeContext, at: Span): Expression {
    const side = (value: ExpressionContext | undefined, elided: CompositeContext): Expression =>
      value ? this.visit(value) : this.visitComposite('', elided, spanOf(elided));
    const keys = node._items.map((item) => side(item._first, item._firstElided));
    const values = node._items.flatMap((item) =>
      item._second || item._secondElided ? side(item._second, item._secondElided) : [],
    );
    if (!values.length) return typedCall('(composite)', type, keys, at);
    if (values.length < keys.length)
      return opaque('a literal with keys for only some of its items', at, [...keys, ...values]);
    const areNames = keys.every((key) => key.kind === 'name');
    if (!areNames)
      return typedCall(
        '(keyed)',
        type,
        keys.flatMap((key, place) => [key, values[place]!]),
        at,
      );
    const fields = keys.map(({ name: own, start }, place): NamedArgument => ({
      kind: 'named',
      name: own,
      value: values[place]!,
      start,
      end: values[place]!.end,
    }));
    return {
      kind: 'call',
      first: { kind: 'intrinsic', name: '(composite)', ...at },
      arguments: fields,
      types: [type],
      ...at,
    };
  }

  private visitSuffix(first: Expression, node: SuffixContext, at: Span): Expression {
    if (node._name) return { kind: 'member', first, name: node._name.text, ...at };
    if (node._call) return this.visitCall(first, node._call, at);
    if (node._content) {
      const type =
        this.typeIn(first) ?? refuse('syntax', 'only a type can come before this brace', node.start);
      return this.visitComposite(type, node._content, at);
    }
    if (node._range) {
      const [from, to, capacity] = [node._index, node._range._to, node._range._capacity].map(
        (each) => each && this.visit(each),
      );
      if (from || (to && (to.kind !== 'int32' || to.value || callsMethod([first, capacity ?? to]))))
        return opaque(
          'taking a part of a slice or a string',
          at,
          [first, from ?? [], to ?? [], capacity ?? []].flat(),
        );
      return to ? build.array([], at) : first;
    }
    if (node._index) return intrinsicCall('(index)', [first, this.visit(node._index)], at);
    return node._asserted
      ? typedCall('(assert)', this.types.visit(node._asserted), [first], at)
      : opaque('a switch on a type', at, [first]);
  }

  private visitCall(first: Expression, node: ArgumentListContext, at: Span): Expression {
    const args: (Expression | Spread)[] = node._items.map((item) => this.visit(item));
    const last = args.at(-1) as Expression | undefined;
    const own = first.kind === 'name' ? first.name : '';
    if (last && (own === 'make' || own === 'new'))
      return typedCall(
        `(${own})`,
        this.typeIn(args[0] as Expression) ?? '',
        args.slice(1) as Expression[],
        at,
      );
    if (this.types.local?.has(own))
      return typedCall('(cast)', this.types.named(own), args as Expression[], at);
    if (
      first.kind === 'member' &&
      first.first.kind === 'name' &&
      this.asked.has(`${first.first.name}.${first.name}()`)
    )
      return name(`${first.first.name}.${first.name}()`, at);
    if (last && node._rest)
      args[args.length - 1] =
        own === 'append'
          ? intrinsicCall('(...)', [last], last)
          : { kind: 'spread', value: last, start: last.start, end: last.end };
    else if (last && first.kind === 'member' && FILLS.test(first.name))
      args[args.length - 1] = this.placeIn(last);
    return { kind: 'call', first, arguments: args, ...at };
  }

  /** `&result`, or a name that is a pointer already, as the variable to fill, with whether another name may see that. */
  private placeIn(argument: Expression): Expression {
    const target = partsOf(argument, '(&)')?.[0] ?? argument;
    if (target.kind !== 'name') return argument;
    const isShared = build.boolean(target === argument && !this.fresh.has(target.name), target);
    return intrinsicCall(
      '(place)',
      [build.string(target.name, target), isShared, build.boolean(this.isFirst, target)],
      argument,
    );
  }
}

/** For one of the calls that syntax stands for, its name. */
export const intrinsicOf = (node: Expression): string =>
  node.kind === 'call' && node.first.kind === 'intrinsic' ? node.first.name : '';

/** The arguments of such a call. Undefined for any other node. */
export const partsOf = (node: Expression, intrinsic: string): readonly Expression[] | undefined =>
  node.kind === 'call' && intrinsicOf(node) === intrinsic ? (node.arguments as Expression[]) : undefined;
