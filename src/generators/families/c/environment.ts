// Environment variables, which both languages get as a pointer that may be null.
import * as build from '../../../ir/build';
import type { Computed, Value } from '../../../ir/values';
import { code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import type { Expression, OperatorEmitter } from '../../flow-generator';
import type { Numbers } from './arithmetic';
import { isFound, recalled, remembered, settingName } from './facts';
import { quoteWhole } from './literals';
import { allOf, ternary } from './logic';

/** Whether working it out can neither fail nor cost anything. */
const isHarmless = (value: Value): boolean =>
  isOperator(value, 'environmentOr', 'environmentOrIfEmpty')
    ? isHarmless(value.operands[1]!)
    : value.kind === 'string' || value.kind === 'variable';

export class Environment {
  constructor(private readonly numbers: Numbers) {}

  /** The pointer, for one use. */
  read(node: Computed, context: Context): Doc {
    const name = quoteWhole(settingName(node), 'a name', node, context);
    return (
      recalled(settingName(node), 'pointer', context) ??
      code`${this.numbers.library('stdlib', 'getenv')}(${name})`
    );
  }

  named(node: Computed, context: Context): string {
    const declare = (): string => {
      const name = context.fresh(`${settingName(node).toLowerCase()}Env`);
      context.setUp(code`${this.numbers.pointer('const char')}${name} = ${this.read(node, context)};`);
      return name;
    };
    return remembered(settingName(node), 'pointer', declare, context);
  }

  isFilled(node: Computed, context: Context): Expression {
    const setting = this.named(node, context);
    return allOf(setting, `*${setting}`);
  }

  required(node: Computed, context: Context): string {
    const setting = this.named(node, context);
    if (!isFound(settingName(node), context))
      this.numbers.stopIf(`!${setting}`, `${settingName(node)} is not set`, context);
    return setting;
  }

  readonly withDefault: OperatorEmitter = (node, context) => {
    const [name, fallback] = node.operands as [Value, Value];
    const setting = this.named(node, context);
    const takesEmpty = node.operator === 'environmentOr';
    if (isHarmless(fallback))
      return ternary(
        takesEmpty ? setting : this.isFilled(node, context),
        setting,
        context.expression(fallback),
      );
    const given = build.computed('environment', [name], 'any', node);
    const test = (operator: 'not' | 'isNull' | 'isTruthy', operand: Value): Value =>
      build.computed(operator, [operand], 'boolean', node);
    const isSet = takesEmpty ? test('not', test('isNull', given)) : test('isTruthy', given);
    const choices = [isSet, build.computed('as', [given], 'string', node), fallback];
    return context.expression(build.computed('choose', choices, 'string', node));
  };
}
