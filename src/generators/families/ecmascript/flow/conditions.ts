import { isListType } from '../../../../ir/operators';
import type { Computed, Value } from '../../../../ir/values';
import { heldType } from '../../../../ir/variables';
import { code } from '../../../../layout';
import type { Doc } from '../../../../layout';
import type { Context } from '../../../context';
import { asFallback, isOperator } from '../../../conventions/conditions';
import { enclosed } from '../../../expressions';
import { RANK } from '../../../flow-generator';
import type { Expression, OperatorEmitter, OperatorEmitters } from '../../../flow-generator';
import { repeatable } from '../../dynamic/checks';
import { constantOf, first, nativeOf, unconverted } from '../../dynamic/conversions';
import { chosen, continued } from '../../dynamic/laziness';
import type { Syntax } from '../../dynamic/laziness';
import { call } from '../breaking';
import type { Host } from './host';
import { modulo } from './numbers';
import { optionalChain, optionalChainOf } from './optional-chains';
import { assignment, both, braced, choice, compared, either, not, nullish, SYNTAX, tight } from './syntax';
import { classNameOf, isForeign, isOfType, twoOfAKind } from './types';

const mayBeContainer = (value: Value): boolean =>
  /^(any|document|optionalDocument|writes)$/.test(heldType(value)) || isListType(heldType(value));

/** Whether JavaScript's own truth is what the test asks for. Python takes an empty list or document for false. */
function isOwnTruth(test: Value): boolean {
  if (!isOperator(test, 'isTruthy', 'isFilled')) return false;
  return (
    test.operator === 'isTruthy' || !mayBeContainer(first(test)) || isOperator(first(test), 'environment')
  );
}

function isFilled({ typing }: Host, context: Context): string {
  const [parameter, result] = ['unknown', 'boolean'].map((type) => typing?.annotation(type) ?? '');
  return context.define(
    'isFilled',
    braced(code`function isFilled(value${parameter!})${result!}`, [
      '// An empty list or document counts as false.',
      code`const type = ${classNameOf('value')};`,
      'if (type !== "Array" && type !== "Object") return Boolean(value);',
      'return Object.keys(Object(value)).length > 0;',
    ]),
  );
}

/** Whether `===` would compare two of these by identity, or find a missing one unequal to null. */
const isUnknown = (value: Value): boolean =>
  heldType(value) === 'any' && /^(variable|field|computed|insertedId)$/.test(value.kind);

/** What is only tested need not be a boolean, nor of one type. */
const OF_TRUTHS: Syntax = {
  ...SYNTAX,
  declare: (name, value) => [assignment(`let ${name}: unknown =`, value!)],
};

type Test = 'isTruthy' | 'isFilled' | 'isNull' | 'is' | 'equal';
type Ordering = `${'less' | 'greater'}${'' | 'OrEqual'}`;

/** The tests of one host, with the opposite of each. */
export class Conditions {
  constructor(private readonly host: Host) {}

  private filled(value: Expression, type: string, context: Context, isNegated = false): Expression {
    const size = (items: Doc): Expression => compared(code`${items}.length`, isNegated ? '===' : '>', '0');
    if (type === 'document') return size(call('Object.keys', [enclosed(value, 0)]));
    if (type === 'optionalDocument') return size(call('Object.keys', [enclosed(nullish(value, '{}'), 0)]));
    if (type !== 'any') return size(tight(value));
    const test = call(isFilled(this.host, context), [enclosed(value, 0)]);
    return isNegated ? not(test) : test;
  }

  /** A boolean where only its truth matters. */
  test(value: Value, context: Context): Expression {
    if (value.kind !== 'computed') return context.expression(value);
    if (nativeOf(value) && !isForeign(context)) return this.test(nativeOf(value)!, context);
    if (isOwnTruth(value)) return context.expression(first(value));
    if (value.operator === 'not') return this.opposite(first(value), context, true);
    const isLogical = value.operator === 'and' || value.operator === 'or';
    return isLogical
      ? this.logical(
          value,
          context,
          (each) => this.test(each, context),
          this.host.typing ? OF_TRUTHS : SYNTAX,
        )
      : context.expression(value);
  }

  opposite(value: Value, context: Context, isTest = false): Expression {
    if (value.kind !== 'computed') return not(context.expression(value));
    if (nativeOf(value) && !isForeign(context)) return this.opposite(nativeOf(value)!, context, isTest);
    if (value.operator === 'not') return context.expression(first(value));
    if (isTest && value.operator === 'isNull' && heldType(first(value)) === 'optionalDocument')
      return context.expression(first(value));
    return this.negatable(value, true, context) ?? not(this.test(value, context));
  }

  private negatable(node: Computed, isNegated: boolean, context: Context): Expression | undefined {
    const value = first(node);
    switch (node.operator) {
      case 'isNull':
        if (isNegated || heldType(value) !== 'optionalDocument')
          return compared(context.expression(value), isNegated ? '!=' : '==', 'null');
        return not(context.expression(value));
      case 'is':
        return isOfType(context.expression(value), node.tested!, isNegated, this.host);
      case 'equal':
        return this.equal(node, isNegated, context);
      case 'isFilled': {
        if (isOwnTruth(node)) return undefined;
        return this.filled(context.expression(value), heldType(value), context, isNegated);
      }
      default:
        return undefined;
    }
  }

  private equal({ operands, assumption }: Computed, isNegated: boolean, context: Context): Expression {
    const [left, right] = operands as [Value, Value];
    const type = heldType(right);
    const sign = isNegated ? '!==' : '===';
    const negatable = (test: Expression): Expression => (isNegated ? not(test) : test);
    const member = (value: Value, rest: Doc): Doc => code`${context.operand(value, RANK.atom)}${rest}`;
    if (type === 'objectId' || type === 'date') {
      const same = (value: Value, by: string): Expression =>
        type === 'date'
          ? compared(member(value, '.getTime()'), by, member(right, '.getTime()'))
          : member(value, code`.equals(${context.operand(right)})`);
      if (!isUnknown(left)) return type === 'date' ? same(left, sign) : negatable(same(left, sign));
      const named = repeatable(left, context);
      return negatable(both(isOfType(context.expression(named), type, false, this.host), same(named, '===')));
    }
    // Only the server's errors have a number for their code.
    if (isOperator(left, 'errorCode') && constantOf(right) === 0)
      return compared(
        code`typeof ${context.operand(first(left), RANK.atom)}.code`,
        isNegated ? '===' : '!==',
        '"number"',
      );
    if (isUnknown(right) && heldType(left) === 'any' && (isForeign(context) || !assumption)) {
      if (!isForeign(context)) return negatable(member(left, code`.equals(${context.operand(right)})`));
      const [a, b] = [left, right].map((each) => enclosed(this.orNull(each, context), 0));
      return negatable(call(this.host.deepEqual, [a!, b!]));
    }
    const number = unconverted(left);
    const isDivisibility = constantOf(right) === 0 && isOperator(number, 'modulo');
    return compared(
      isDivisibility ? modulo(number, context, true) : context.expression(left),
      sign,
      context.expression(right),
    );
  }

  /** For a place that tells a missing field's `undefined` from null. */
  orNull(value: Value, context: Context): Expression {
    const isThere =
      value.kind === 'field'
        ? value.ifMissing === 'error'
        : !isUnknown(value) || isOperator(value, 'require');
    return isThere ? context.expression(value) : nullish(context.expression(value), 'null');
  }

  private logical(
    node: Computed,
    context: Context,
    write: (value: Value) => Expression,
    syntax = SYNTAX,
  ): Expression {
    const left = write(first(node));
    const isAnd = node.operator === 'and';
    return continued(node, syntax, context, {
      left,
      right: () => write(node.operands[1]!),
      join: (right) => (isAnd ? both : either)(left, right),
      goesOn: (name) => (isAnd ? name : not(name)),
    });
  }

  private choose(node: Computed, context: Context): Expression {
    const [test, whenTrue, whenFalse] = node.operands as [Value, Value, Value];
    const chain = !isForeign(context) && optionalChainOf(node);
    if (chain) return optionalChain(chain, context);
    if (!asFallback(node)) {
      const written = this.test(test, context);
      return chosen(node, written, SYNTAX, context, (yes, no) => choice(written, yes, no));
    }
    const isOwn = isOwnTruth(test);
    const type = heldType(whenTrue);
    const left = context.expression(isOwn ? whenTrue : repeatable(whenTrue, context));
    return continued(node, SYNTAX, context, {
      left,
      right: () => context.expression(whenFalse),
      join: (right) => (isOwn ? either(left, right) : choice(this.filled(left, type, context), left, right)),
      goesOn: (name) => (isOwn ? not(name) : this.filled(name, type, context, true)),
    });
  }

  get operators(): Pick<OperatorEmitters, Test | Ordering | 'not' | 'and' | 'or' | 'choose' | 'orElse'> {
    const affirmed: OperatorEmitter = (node, context) =>
      this.negatable(node, false, context) ?? code`Boolean(${context.operand(first(node))})`;
    const logical: OperatorEmitter = (node, context) =>
      this.logical(node, context, (each) => context.expression(each));
    const ordering =
      (sign: string): OperatorEmitter =>
      ({ operands }, context) => {
        const [left, right] =
          isForeign(context) && heldType(operands[0]!) === 'any'
            ? twoOfAKind(operands, /Number|String|Date/, context)
            : operands.map((each) => context.expression(each));
        return compared(left!, sign, right!);
      };
    return {
      not: (node, context) => this.opposite(first(node), context),
      and: logical,
      or: logical,
      choose: (node, context) => this.choose(node, context),
      orElse: (node, context) => {
        const left = context.expression(first(node));
        return continued(node, SYNTAX, context, {
          left,
          right: () => context.expression(node.operands[1]!),
          join: (right) => nullish(left, right),
          goesOn: (name) => compared(name, '==', 'null'),
        });
      },
      isTruthy: affirmed,
      isFilled: affirmed,
      isNull: affirmed,
      is: affirmed,
      equal: affirmed,
      less: ordering('<'),
      lessOrEqual: ordering('<='),
      greater: ordering('>'),
      greaterOrEqual: ordering('>='),
    };
  }
}
