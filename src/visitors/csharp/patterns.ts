// A pattern is the comparisons that it stands for.
import * as build from '../../ir/build';
import { checkDepth } from '../../ir/limits';
import type { Span } from '../../ir/node';
import type { ArmContext, PatternContext, PatternTermContext } from '../../parsers/generated/CSharpParser';
import { spanOf } from '../../parsers/query-parser';
import { isRepeatable, name, opaque, typedCall } from '../../syntax/nodes';
import { prefixed } from '../../syntax/precedence';
import type { Expression } from '../../syntax/tree';
import { visitToken, wordOf } from './literals';
import type { PartVisitor } from './parts';

const operation = (first: Expression, operator: string, second: Expression, at: Span): Expression => ({
  kind: 'operator',
  first,
  operator,
  second,
  ...at,
});

export const negated = (first: Expression): Expression => ({
  kind: 'unary',
  first,
  operator: '!',
  start: first.start,
  end: first.end,
});

export const joined = (operator: string, tests: readonly Expression[], at: Span): Expression =>
  tests.reduce((first, second) => operation(first, operator, second, at));

export const memberPath = (first: Expression, names: readonly string[], { start, end }: Span): Expression =>
  names.reduce(
    (owner: Expression, each): Expression => ({ kind: 'member', first: owner, name: each, start, end }),
    first,
  );

const isBare = (term: PatternTermContext): boolean =>
  !term._negations.length && !term._fields && !term._parts && !term._name;

export class PatternVisitor {
  constructor(private readonly expressions: PartVisitor) {}

  /** The types that a pattern such as `A or B` lists. Undefined for any other. */
  typesIn({ _terms: terms, _words: words }: PatternContext): string[] | undefined {
    const areTypes =
      terms.every((term) => term._type_ && isBare(term)) && words.every(({ text }) => text === 'or');
    return areTypes ? terms.map((term) => this.expressions.typeOf(term._type_)) : undefined;
  }

  /** The constant of a `case`. */
  visitConstant(node: PatternContext): Expression {
    const [term, second] = node._terms as [PatternTermContext, PatternTermContext?];
    return (!second && isBare(term) && this.constantIn(term)) || opaque('this pattern', spanOf(node));
  }

  private constantIn(term: PatternTermContext): Expression | undefined {
    const at = spanOf(term);
    if (term._token)
      return term._sign ? prefixed(term._sign.text, visitToken(term._token), at) : visitToken(term._token);
    if (!term._type_) return undefined;
    const [first, ...rest] = this.expressions.typeOf(term._type_).split('.');
    return memberPath(name(first!, at), rest, at);
  }

  visit(subject: Expression, node: PatternContext): Expression {
    const at = { start: Math.min(subject.start, node.start.start), end: node.stop!.end };
    const { _terms: terms, _words: words } = node;
    const isOneTest = terms.length === 1 && !terms[0]!._fields && !terms[0]!._parts;
    if (!isOneTest && !isRepeatable(subject))
      return opaque('this pattern on anything but a name or a member', at);
    const groups: Expression[][] = [];
    terms.forEach((term, place) => {
      if (words[place - 1]?.text !== 'and') groups.push([]);
      groups.at(-1)!.push(term._negations.reduce(negated, this.visitTerm(subject, term, at)));
    });
    return joined(
      '||',
      groups.map((tests) => joined('&&', tests, at)),
      at,
    );
  }

  private visitTerm(subject: Expression, term: PatternTermContext, at: Span): Expression {
    const { _type_: written, _fields: fields, _parts: parts } = term;
    if (term._name) return opaque('a pattern that declares a variable', at);
    if (term._relation)
      return operation(subject, term._relation.text, this.expressions.visitOperand(term._limit), at);
    const type = written && this.expressions.typeOf(written);
    if (type === '_') return build.boolean(true, at);
    // A name with a dot is an enum's constant far more often than it is a type.
    if (term._token || (type?.includes('.') && !fields))
      return operation(subject, '==', this.constantIn(term)!, at);
    const [only, second] = parts?._items ?? [];
    if (only && !second && !type && !fields && !only._path.length) return this.visit(subject, only._test);
    if (parts || !(type || fields)) return opaque('this pattern', at);
    const first = type
      ? typedCall('(is)', type, [subject], at)
      : operation(subject, '!=', { kind: 'null', ...at }, at);
    const rest = (fields?._items ?? []).map((item) =>
      this.visit(memberPath(subject, item._path.map(wordOf), spanOf(item)), item._test),
    );
    return joined('&&', [first, ...rest], at);
  }

  /** A switch that gives a value. */
  visitArms(subject: Expression, arms: readonly ArmContext[], at: Span): Expression {
    const last = arms.at(-1)!;
    if (!isRepeatable(subject) || last._guard || this.typesIn(last._test)?.join() !== '_')
      return opaque('a switch on anything but a name or a member, or without a last case of _', at);
    checkDepth(arms.length, at);
    const { expressions } = this;
    return arms.slice(0, -1).reduceRight((whenFalse: Expression, arm): Expression => {
      const place = { start: arm.start.start, end: at.end };
      const guards = arm._guard ? [expressions.visitChain(arm._guard)] : [];
      const test = joined('&&', [this.visit(subject, arm._test), ...guards], place);
      return { kind: 'conditional', test, whenTrue: expressions.visit(arm._result), whenFalse, ...place };
    }, expressions.visit(last._result));
  }
}
