import type { ParserRuleContext } from 'antlr4';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/CSharpParser';
import type {
  ArgumentListContext,
  ExpressionContext,
  OperandContext,
  OperationContext,
  ParameterContext,
  PrefixContext,
  SuffixContext,
} from '../../parsers/generated/CSharpParser';
import { QueryToken } from '../../parsers/csharp-queries';
import { spanOf } from '../../parsers/query-parser';
import { assigned, incremented, incrementedAfter } from '../../syntax/assignments';
import { intrinsicCall, lambda, name, opaque, typedCall } from '../../syntax/nodes';
import { binding } from '../../syntax/opaques';
import { byPrecedence, ranksOf } from '../../syntax/precedence';
import type { Operand } from '../../syntax/precedence';
import type {
  Body,
  Expression,
  ExpressionOf,
  NamedArgument,
  Parameter,
  Spread,
  Statement,
} from '../../syntax/tree';
import { CreationVisitor, itemList } from './creations';
import { signedLiteral, visitName, visitTemplate, visitToken, wordOf } from './literals';
import type { Chain, PartVisitor } from './parts';
import { PatternVisitor } from './patterns';
import { TupleVisitor } from './tuples';

const RANKS = ranksOf([
  '??',
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== !=',
  '< > <= >=',
  '<< >> >>>',
  '+ -',
  '* / %',
  '..',
]);
const NAMESPACE =
  /^(?:System(?:\.(?:Text(?:\.RegularExpressions)?|Threading(?:\.Tasks)?|Collections\.Generic|Globalization|Linq))?|MongoDB\.(?:Driver|Bson)(?:\.(?:IO|Serialization(?:\.\w+s)?|GeoJsonObjectModel|Search))?)(?=\.[A-Z])/;

/** `throw` inside an expression is a function that does so, and is called in its place. */
const throwing = (value: Expression, at: Span): Expression => ({
  kind: 'call',
  first: lambda([], { statements: [{ kind: 'throw', value, ...at }], locals: [] }, at),
  arguments: [],
  ...at,
});

/** What is thrown is known by its class's name and its message. */
export function asThrown(value: Expression): Expression {
  const isNew = value.kind === 'call' && value.first.kind === 'intrinsic' && value.first.name === '(new)';
  return isNew ? { ...value, first: name(value.types![0]!.split('.').at(-1)!, value) } : value;
}

export class ExpressionVisitor implements PartVisitor {
  readonly patterns = new PatternVisitor(this);
  readonly creations = new CreationVisitor(this);
  readonly tuples = new TupleVisitor(this);
  /** The expressions that only throw, each with its function. */
  private readonly throws = new WeakMap<Expression, Expression>();
  private readonly typeNames: { type: string; node: Expression }[] = [];

  constructor(
    private readonly text: string,
    private readonly readPiece: (range: Span) => Statement[],
  ) {}

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  typeOf(node: ParserRuleContext): string {
    return this.text.slice(node.start.start, node.stop!.end).replace(/\s+|global::/g, '');
  }

  visit(node: ExpressionContext): Expression {
    if (node._arrow) return this.visitLambda(node);
    const first = this.visitChain(node);
    const at = spanOf(node);
    if (node._assignment) {
      const [operator, value] = [
        node._assignment.text.slice(0, -1),
        this.creations.visitValue(node._assigned),
      ];
      return first.kind === 'name' && first.name === '_' && !operator
        ? value
        : (this.tuples.takenApart(first, value, at) ?? assigned(first, operator, value, at));
    }
    if (!node._whenTrue) return first;
    const [whenTrue, whenFalse] = [this.visit(node._whenTrue), this.visit(node._whenFalse)];
    return { kind: 'conditional', test: first, whenTrue, whenFalse, ...at };
  }

  /** An expression whose value nothing uses, where `x++` is `++x`. */
  visitEffect(node: ExpressionContext): Expression {
    const { _postfix: postfix, _prefixes: prefixes } = node._first;
    if (!postfix || prefixes.length || node.stop !== postfix) return this.visit(node);
    return incremented(this.visitSuffixed(node._first), postfix.text, spanOf(node));
  }

  visitParameter(node: ParameterContext): Parameter {
    const passing = node._passing.map(({ text }) => text);
    return {
      pattern:
        passing.includes('ref') || passing.includes('out')
          ? binding(opaque('a parameter that is passed by reference', spanOf(node)), [visitName(node._name)])
          : visitName(node._name),
      annotation: this.typeOf(node._type_),
      fallback:
        node._fallback &&
        typedCall('(cast)', this.typeOf(node._type_), [this.visit(node._fallback)], spanOf(node._fallback)),
      collects: passing.includes('params') ? 'positional' : undefined,
    };
  }

  private visitLambda(node: ExpressionContext): Expression {
    const { _first: head } = node;
    const isAlone = !node._rest.length && !head._suffixes.length && !head._postfix;
    if (!isAlone || (!head._lambda && head._token?.type !== T.NAME))
      refuse('syntax', 'only parameters can come before =>', node._arrow);
    const parameters = head._lambda
      ? head._parameterList.map(({ _typed: typed, _name: own }) =>
          typed ? this.visitParameter(typed) : { pattern: visitName(own) },
        )
      : [{ pattern: visitName(head._token) }];
    return {
      ...lambda(parameters, node._body ? (node._body.built as Body) : this.visit(node._result), spanOf(node)),
      isAsync: head._prefixes.some(({ _operator: word }) => word?.text === 'async'),
    };
  }

  visitChain({ _first: first, _rest: rest }: Chain): Expression {
    const value = this.visitOperand(first);
    if (!rest.length) return value;
    const operands: Operand[] = [{ prefixes: [], value }];
    for (const operation of rest) {
      const { _operator: sign, _shifts: shifts, _right: right } = operation;
      const { start, end } = { start: sign.start, end: (shifts.at(-1) ?? sign).end };
      if (!right) operands.push(this.visitPostfix(operands, operation));
      else if (shifts.length > 2 || (shifts.length && end - start > shifts.length + 1))
        refuse('syntax', 'this is no operator', { start, end });
      else
        operands.push({
          operator: { text: this.text.slice(start, end), start, end },
          prefixes: [],
          value: this.visitOperand(right),
        });
    }
    const whole = byPrecedence(operands, RANKS);
    const failure = whole.kind === 'operator' && whole.operator === '??' && this.throws.get(whole.second);
    return failure ? intrinsicCall('(required)', [whole.first, failure], whole) : whole;
  }

  /** Takes the operands that an operator without a second one applies to. `is` and `as` rank with `<`. */
  private visitPostfix(operands: Operand[], node: OperationContext): Operand {
    const { _test: test, _type_: type, _arms: arms, _operator: word } = node;
    const rank = test || type ? RANKS.get('<')! : Infinity;
    const taken = operands.splice(
      operands.findLastIndex(({ operator }) => !operator || RANKS.get(operator.text)! < rank),
    );
    const subject = byPrecedence(taken.with(0, { ...taken[0]!, operator: undefined }), RANKS);
    const at = { start: subject.start, end: node.stop!.end };
    const as = (value: Expression): Operand => ({ ...taken[0]!, value });
    if (test) return as(this.patterns.visit(subject, test));
    if (type) return as(typedCall('(as)', this.typeOf(type), [subject], at));
    if (arms.length) return as(this.patterns.visitArms(subject, arms, at));
    const changes =
      node._changes?._items.map((item) => this.creations.visitValue(item._value?._assigned ?? item)) ?? [];
    return as(opaque(`"${word.text}"`, at, [subject, ...changes]));
  }

  visitOperand(node: OperandContext): Expression {
    const suffixed = this.visitSuffixed(node);
    const { end } = node.stop!;
    const value = node._postfix
      ? incrementedAfter(suffixed, node._postfix.text, { start: suffixed.start, end })
      : suffixed;
    return node._prefixes.reduceRight((operand, prefix) => this.visitPrefix(prefix, operand, end), value);
  }

  private visitPrefix(node: PrefixContext, operand: Expression, end: number): Expression {
    const at = { start: node.start.start, end };
    if (node._cast) return typedCall('(cast)', this.typeOf(node._cast), [operand], at);
    const { text, type } = node._operator;
    if (type === T.INCREMENT) return incremented(operand, text, at);
    if (type === T.REFERENCE) return opaque('a reference or a pointer', at, [operand]);
    if (type === T.AWAIT) return { kind: 'await', first: operand, ...at };
    if (type !== T.THROW_VALUE) return signedLiteral(text, operand, this.text, at);
    const failure = throwing(asThrown(operand), at);
    this.throws.set(failure, (failure as ExpressionOf<'call'>).first);
    return failure;
  }

  private visitSuffixed(node: OperandContext): Expression {
    const { _token: token, _suffixes: suffixes } = node;
    const { start } =
      (node._prefixes.length && (token ?? node._created?.start ?? node._group?.start)) || node.start;
    let [value, taken] = (token && suffixes.length && this.visitNamed(node)) || [this.visitPrimary(node), 0];
    let types = (taken ? suffixes[taken - 1]! : node)._types;
    for (; taken < suffixes.length; taken++) {
      const suffix = suffixes[taken]!;
      const texts = types?._items.map((each) => this.typeOf(each));
      const { end } = suffix.stop!;
      // Without a call, type arguments belong to a class, as in `Builders<Book>.Filter`.
      if (texts && !suffix._call)
        value = {
          kind: 'call',
          first: { kind: 'intrinsic', name: '(generic)', start, end },
          arguments: [value],
          types: texts,
          start,
          end: types.stop!.end,
        };
      value = suffix._call
        ? {
            kind: 'call',
            first: value,
            arguments: this.visitArguments(suffix._call),
            types: texts,
            start,
            end,
          }
        : this.visitPart(value, suffix, { start, end });
      types = suffix._types;
    }
    return value;
  }

  /** What a word is together with its first suffixes, with how many of those that takes. */
  private visitNamed({
    _token: token,
    _suffixes: suffixes,
  }: OperandContext): [Expression, number] | undefined {
    const upTo = (last: number): Span => ({ start: token.start, end: suffixes[last]!.stop!.end });
    const { text } = token;
    const [only] = suffixes[0]!._call?._items ?? [];
    if (only && text === 'default') return [typedCall('(default)', this.typeOf(only), [], upTo(0)), 1];
    if (only && text === 'nameof') return [build.string(this.typeOf(only).split(/[.@]/).at(-1)!, upTo(0)), 1];
    if (text !== 'System' && text !== 'MongoDB') return undefined;
    const last =
      (NAMESPACE.exec(this.text.slice(token.start, token.start + 80))?.[0].split('.').length ?? 0) - 1;
    const own = suffixes[last]?._name;
    return own && [{ kind: 'intrinsic', name: own.text, ...upTo(last) }, last + 1];
  }

  private visitPrimary(node: OperandContext): Expression {
    const at = spanOf(node);
    if (node._token instanceof QueryToken) {
      const { clauses, names } = node._token;
      return binding(
        opaque('a LINQ query', node._token, clauses.flatMap(this.readPiece)),
        names.map(visitName),
      );
    }
    if (node._token) return visitToken(node._token);
    if (node._declaring) return this.tuples.visitDeclared(node._declaring);
    if (node._created) return this.creations.visit(node._created);
    if (node._group) return this.tuples.visitGroup(node._group);
    if (node._pieces[0])
      return visitTemplate(
        node._pieces,
        node._holes.map((hole) => this.visit(hole)),
        { start: node._pieces[0].start, end: node._pieces.at(-1)!.end },
      );
    if (node._list)
      return itemList(
        node._items.map((item) => this.visitElement(item)),
        at,
      );
    if (node._lambda) refuse('syntax', 'this lambda needs a body', node._lambda);
    if (node._body) {
      const parameters = node._signature?._items.map((item) => this.visitParameter(item)) ?? [];
      return opaque('"delegate"', at, [lambda(parameters, node._body.built as Body, at)]);
    }
    if (node._keyword.text !== 'typeof') return opaque(`"${node._keyword.text}"`, at);
    const type = this.typeOf(node._type_);
    this.typeNames.push({ type, node: typedCall('(typeof)', type, [], at) });
    return this.typeNames.at(-1)!.node;
  }

  /** A declaration is visited after its bodies, so only now is it known which `typeof` in them is of a type parameter. */
  hideTypes(declared: Span, { start, end }: Span): void {
    const names = /^\s*<([^>]*)>/.exec(this.textOf({ start: declared.end, end }))?.[1]!.split(/[\s,]+/);
    if (!names) return;
    const from = this.typeNames.findLastIndex(({ node }) => node.start < start) + 1;
    for (const { type, node } of this.typeNames.slice(from))
      if (names.includes(type))
        Object.assign(node, { first: opaque(`the class of ${type}, which only a run tells,`, node) });
  }

  private visitElement(node: ExpressionContext): Expression | Spread {
    const value = this.visit(node);
    return value.kind === 'unary' && value.operator === '..'
      ? { kind: 'spread', value: value.first, ...spanOf(node) }
      : value;
  }

  private visitPart(first: Expression, node: SuffixContext, at: Span): Expression {
    if (node._dot?.type === T.POINTER_DOT) return opaque('a reference or a pointer', at, [first]);
    if (node._name)
      return {
        kind: 'member',
        first,
        name: wordOf(node._name),
        isOptional: node._dot.type === T.OPTIONAL_DOT,
        ...at,
      };
    const [key, second] = node._keys;
    if (second)
      return opaque('an index of several parts', at, [first, ...node._keys.map((each) => this.visit(each))]);
    return { kind: 'index', first, key: this.visit(key!), isOptional: Boolean(node._optional), ...at };
  }

  visitArguments(node: ArgumentListContext): (Expression | NamedArgument)[] {
    return node._items.map((item) => {
      const value = item._passing ? this.tuples.visitPassed(item) : this.visit(item._value);
      return item._name ? { kind: 'named', name: wordOf(item._name), value, ...spanOf(item) } : value;
    });
  }
}
