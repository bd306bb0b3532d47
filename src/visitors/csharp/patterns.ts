// A pattern is the comparisons that it stands for.
import * as build from '../../ir/build';
import { MAX_DEPTH } from '../../ir/limits';
import type { Span } from '../../ir/node';
import type { ArmContext, PatternContext, PatternTermContext } from '../../parsers/generated/CSharpParser';
import { spanOf } from '../../parsers/query-parser';
import { isRepeatable, name, opaque, typedCall } from '../../syntax/nodes';
import { binding, possibly, tooDeep } from '../../syntax/opaques';
import { prefixed } from '../../syntax/precedence';
import type { Expression, Name, Statement } from '../../syntax/tree';
import { visitName, visitToken, wordOf } from './literals';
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

/** `var (a, b)` declares what would be types after any other word. */
function namesIn(terms: readonly PatternTermContext[], isDeclaring = false): Name[] {
  return terms.flatMap((term) => {
    const { _name: own, _type_: type, _slice: slice } = term;
    if (isDeclaring && type) return visitName(type.start);
    const inner = [...(term._parts?._items ?? []), ...(term._fields?._items ?? []), ...term._items].flatMap(
      ({ _test: test }) => test._terms,
    );
    return [
      ...namesIn(slice ? [slice] : inner, isDeclaring || type?.start.text === 'var'),
      ...(own ? [visitName(own)] : []),
    ];
  });
}

const unread = (
  what: string,
  at: Span,
  terms: readonly PatternTermContext[],
  parts: readonly Statement[],
): Expression => binding(opaque(what, at, parts), namesIn(terms));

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
    return (
      (!second && isBare(term) && this.constantIn(term)) ||
      unread('this pattern', spanOf(node), node._terms, [])
    );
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
      return unread('this pattern on anything but a name or a member', at, terms, [subject]);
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
    if (term._name) return unread('a pattern that declares a variable', at, [term], [subject]);
    if (term._relation)
      return operation(subject, term._relation.text, this.expressions.visitOperand(term._limit), at);
    const type = written && this.expressions.typeOf(written);
    if (type === '_' && isRepeatable(subject)) return build.boolean(true, at);
    // A name with a dot is an enum's constant far more often than it is a type.
    if (term._token || (type?.includes('.') && !fields))
      return operation(subject, '==', this.constantIn(term)!, at);
    const [only, second] = parts?._items ?? [];
    if (only && !second && !type && !fields && !only._path.length) return this.visit(subject, only._test);
    if (parts || !(type || fields)) return unread('this pattern', at, [term], [subject]);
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
    const { expressions } = this;
    const last = arms.at(-1)!;
    const parts = (): Statement[] => [
      subject,
      ...arms.map((arm) => {
        const guards = arm._guard ? [expressions.visitChain(arm._guard)] : [];
        return possibly(
          [this.visitConstant(arm._test), ...guards],
          [expressions.visit(arm._result)],
          spanOf(arm),
        );
      }),
    ];
    if (!isRepeatable(subject) || last._guard || this.typesIn(last._test)?.join() !== '_')
      return opaque('a switch on anything but a name or a member, or without a last case of _', at, parts());
    if (arms.length > MAX_DEPTH) return tooDeep(at, parts());
    return arms.slice(0, -1).reduceRight((whenFalse: Expression, arm): Expression => {
      const place = { start: arm.start.start, end: at.end };
      const guards = arm._guard ? [expressions.visitChain(arm._guard)] : [];
      const test = joined('&&', [this.visit(subject, arm._test), ...guards], place);
      return { kind: 'conditional', test, whenTrue: expressions.visit(arm._result), whenFalse, ...place };
    }, expressions.visit(last._result));
  }
}
