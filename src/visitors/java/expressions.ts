import type { ParserRuleContext } from 'antlr4';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/JavaParser';
import type {
  ArgumentListContext,
  CreationContext,
  ExpressionContext,
  InitializerContext,
  OperandContext,
  OperationContext,
  ParameterContext,
  PatternContext,
  PrefixContext,
  SuffixContext,
  SwitchBlockContext,
} from '../../parsers/generated/JavaParser';
import { ANNOTATION } from '../../parsers/java-tokens';
import { spanOf } from '../../parsers/query-parser';
import { assigned, incremented, incrementedAfter } from '../../syntax/assignments';
import { CONSTRUCTOR } from '../../syntax/classes';
import { list } from '../../syntax/literals';
import { intrinsicCall, lambda, name, opaque, typedCall } from '../../syntax/nodes';
import { binding, callsMethod } from '../../syntax/opaques';
import { byPrecedence, prefixed, ranksOf } from '../../syntax/precedence';
import type { Operand } from '../../syntax/precedence';
import type { Body, Expression, Name, Parameter } from '../../syntax/tree';
import * as build from '../../ir/build';
import { afterNullTest, throwing } from './idioms';
import { visitToken } from './literals';

const RANKS = ranksOf(['||', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >> >>>', '+ -', '* / %']);
const BESIDE_A_TYPE = new RegExp(`${ANNOTATION.source}|\\s+`, 'g');
const PACKAGE = /^(com|org|java|javax|reactor)$/;

/** What an expression may hold that only the visitors of statements and classes can read. */
export interface Nested {
  anonymousClass(node: CreationContext, made: Expression): Expression;
  switchValue(node: SwitchBlockContext): Expression;
}

export const namesBoundBy = ({ _name: own, _items: items }: PatternContext): Name[] =>
  own ? [name(own.text, own)] : items.flatMap(({ _inner: inner }) => (inner ? namesBoundBy(inner) : []));

export class ExpressionVisitor {
  constructor(
    private readonly text: string,
    private readonly nested: Nested,
  ) {}

  typeOf(node: ParserRuleContext): string {
    return this.text.slice(node.start.start, node.stop!.end).replace(BESIDE_A_TYPE, '');
  }

  visit(node: ExpressionContext): Expression {
    if (node._arrow) return this.visitLambda(node);
    const first = this.visitChain(node._first, node._rest);
    if (node._assignment)
      return assigned(first, node._assignment.text.slice(0, -1), this.visit(node._assigned), spanOf(node));
    if (!node._whenTrue) return first;
    const [whenTrue, whenFalse] = [this.visit(node._whenTrue), this.visit(node._whenFalse)];
    return { kind: 'conditional', test: first, whenTrue, whenFalse, ...spanOf(node) };
  }

  /** An expression whose value nothing uses, where `x++` is `++x`. */
  visitEffect(node: ExpressionContext): Expression {
    const { _postfix: postfix, _prefixes: prefixes } = node._first;
    if (!postfix || prefixes.length || node.stop !== postfix) return this.visit(node);
    return incremented(this.visitSuffixed(node._first), postfix.text, spanOf(node));
  }

  visitParameter(node: ParameterContext): Parameter {
    const annotation = this.typeOf(node._type_) + '[]'.repeat(node._dimensions.length + Number(!!node._rest));
    return { pattern: name(node._name.text, node._name), annotation, collects: node._rest && 'positional' };
  }

  visitInitializer(node: InitializerContext): Expression {
    return node._value ? this.visit(node._value) : this.visitElements(node);
  }

  private visitElements(node: InitializerContext | CreationContext): Expression {
    return list(
      node._items.map((item) => this.visitInitializer(item)),
      spanOf(node),
    );
  }

  private visitLambda(node: ExpressionContext): Expression {
    const { _first: head } = node;
    const isAlone = !node._rest.length && !head._suffixes.length && !head._postfix;
    if (!isAlone || (!head._lambda && head._token?.type !== T.NAME))
      refuse('syntax', 'only parameters can come before ->', node._arrow);
    const parameters = head._lambda
      ? head._parameterList.map(({ _typed: typed, _name: own }) =>
          typed ? this.visitParameter(typed) : { pattern: name(own.text, own) },
        )
      : [{ pattern: name(head._token.text, head._token) }];
    return lambda(
      parameters,
      node._body ? (node._body.built as Body) : this.visit(node._result),
      spanOf(node),
    );
  }

  visitChain(first: OperandContext, rest: readonly OperationContext[]): Expression {
    const value = this.visitOperand(first);
    if (!rest.length) return value;
    const operands: Operand[] = [{ prefixes: [], value }];
    for (const operation of rest) {
      const { _operator: sign, _shifts: shifts } = operation;
      const { start, end } = { start: sign.start, end: (shifts.at(-1) ?? sign).end };
      if (sign.type === T.INSTANCEOF) operands.push(this.visitInstanceOf(operands.pop()!, operation));
      else if (shifts.length > 2 || (shifts.length && end - start > shifts.length + 1))
        refuse('syntax', 'this is no operator', { start, end });
      else {
        const operator = { text: this.text.slice(start, end), start, end };
        operands.push({ operator, prefixes: [], value: this.visitOperand(operation._right) });
      }
    }
    return byPrecedence(operands.map(afterNullTest), RANKS);
  }

  private visitInstanceOf(operand: Operand, node: OperationContext): Operand {
    const at = { start: operand.value.start, end: node.stop!.end };
    const isAlone = !operand.operator || RANKS.get(operand.operator.text)! < RANKS.get('<')!;
    const value =
      isAlone && node._tested
        ? typedCall('(is)', this.typeOf(node._tested), [operand.value], at)
        : binding(
            opaque('this use of instanceof', at, [operand.value]),
            node._matched ? namesBoundBy(node._matched) : [],
          );
    return { ...operand, value };
  }

  private visitOperand(node: OperandContext): Expression {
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
    return type === T.INCREMENT ? incremented(operand, text, at) : prefixed(text, operand, at);
  }

  private visitSuffixed(node: OperandContext): Expression {
    const { _token: token, _suffixes: suffixes } = node;
    const start = node._prefixes.length
      ? (token ?? node._created?.start ?? node.start).start
      : node.start.start;
    let [value, taken] = (token && suffixes.length && this.visitNamed(node)) || [this.visitPrimary(node), 0];
    for (; taken < suffixes.length; taken++) value = this.visitSuffix(value, suffixes[taken]!, start);
    return value;
  }

  /** What a word is together with its first suffixes, with how many of those that takes. */
  private visitNamed({
    _token: token,
    _suffixes: suffixes,
  }: OperandContext): [Expression, number] | undefined {
    const upTo = (last: number): Span => ({ start: token.start, end: suffixes[last]!.stop!.end });
    const literal = suffixes.findIndex((suffix) => !suffix._name && !suffix._dimension);
    if (suffixes[literal]?._literal) {
      const type = this.text.slice(token.start, suffixes[literal].start.start).replace(/\s+/g, '');
      return [typedCall('(class)', type, [], upTo(literal)), literal + 1];
    }
    if (token.type === T.PRIMITIVE && suffixes[literal]?._reference)
      return [opaque('a reference to the constructor of an array', upTo(literal)), literal + 1];
    // A method's name is apart from a variable's, as in `Bson match = match(…)`.
    if (suffixes[0]!._call && token.type === T.NAME) return [name(`${token.text}()`, token), 0];
    if (suffixes[0]!._call && token.text === 'this') return [name(CONSTRUCTOR, token), 0];
    if (!PACKAGE.test(token.text)) return undefined;
    const last = suffixes.findIndex(({ _name: own }) => !own || /^[A-Z]/.test(own.text));
    if (last < 1 || !suffixes[last]!._name) return undefined;
    const path = [token, ...suffixes.slice(0, last + 1).map(({ _name: own }) => own)].map(({ text }) => text);
    return [{ kind: 'intrinsic', name: path.join('.'), ...upTo(last) }, last + 1];
  }

  private visitPrimary(node: OperandContext): Expression {
    if (node._token) return visitToken(node._token);
    if (node._group) return this.visit(node._group);
    if (node._selection) return this.nested.switchValue(node._selection);
    return node._created
      ? this.visitCreation(node._created)
      : refuse('syntax', 'this lambda needs a body', node._lambda);
  }

  private visitCreation(node: CreationContext): Expression {
    const at = spanOf(node);
    const type = this.typeOf(node._type_);
    if (node._list)
      return typedCall('(cast)', type + '[]'.repeat(node._dimensions.length), [this.visitElements(node)], at);
    if (node._size) return typedCall('(array)', type, [this.visit(node._size)], at);
    const [head, ...rest] = node._type_._parts;
    if (!head) refuse('syntax', `${type} is no class`, node._type_.start);
    const place = spanOf(node._type_);
    const first =
      /^[a-z]/.test(head.text) && rest.length
        ? ({ kind: 'intrinsic', name: [head, ...rest].map(({ text }) => text).join('.'), ...place } as const)
        : rest.reduce(
            (owner: Expression, { text }): Expression => ({
              kind: 'member',
              first: owner,
              name: text,
              ...place,
            }),
            name(head.text, head),
          );
    const made: Expression = {
      kind: 'call',
      first,
      arguments: this.visitArguments(node._call),
      isNew: true,
      ...at,
    };
    return node._body ? this.nested.anonymousClass(node, made) : made;
  }

  private visitSuffix(first: Expression, node: SuffixContext, start: number): Expression {
    const { end } = node.stop!;
    if (node._name) return { kind: 'member', first, name: node._name.text, start, end };
    if (node._call) {
      const args = this.visitArguments(node._call);
      if (first.kind === 'opaque') return { ...first, parts: [...(first.parts ?? []), ...args] };
      if (first.kind !== 'member' && first.kind !== 'name')
        refuse('syntax', 'only a method can be called', node.start);
      return {
        kind: 'call',
        first,
        arguments: first.name === 'orElseThrow' ? args.map(throwing) : args,
        start,
        end,
      };
    }
    if (node._index) return { kind: 'index', first, key: this.visit(node._index), start, end };
    if (node._reference)
      return intrinsicCall('(::)', [first, build.string(node._reference.text, node._reference)], {
        start,
        end,
      });
    if (node._dimension)
      return callsMethod([first])
        ? opaque('an array that is filled later', { start, end }, [first])
        : typedCall('(class)', 'Object[]', [], { start, end });
    if (node._inner)
      return opaque('making an object of an inner class', { start, end }, [
        first,
        this.visitCreation(node._inner),
      ]);
    if (/^(this|super)$/.test(node._self?.text ?? '')) return opaque('this use of a type', { start, end });
    return refuse('syntax', 'only a type can come before this', spanOf(node));
  }

  visitArguments(node: ArgumentListContext): Expression[] {
    return node._items.map((item) => this.visit(item));
  }
}
