// PHP goes on with null, 0 or text where other languages stop, so the code tests first.
import { block, code, indented, lines, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { enclosed } from '../expressions';
import { choiceOperand, chooser, jointOperand, opposite, tester } from '../families/scripting/tests';
import type { Test } from '../families/scripting/tests';
import { RANK, ranked } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { quote } from './literals';

export const truth = tester('! ');

export const ternary = chooser((test, first, second) => {
  const branches = lines([code`? ${choiceOperand(first)}`, code`: ${choiceOperand(second)}`]);
  return ranked(RANK.choice, code`${choiceOperand(test)}${indented(branches)}`);
});

/** `??` binds more loosely than `||`, and more tightly than `? :`. */
export const COALESCE = (RANK.choice + RANK.or) / 2;

/** A call of one of PHP's own functions, which is too short to gain from a line break. */
export function builtin(name: string, ...args: Expression[]): Doc {
  const docs = args.map((each) => enclosed(each, 0));
  return code`${name}(${docs.reduce((all, each) => code`${all}, ${each}`)})`;
}

/** A keyword and its test, as in `if (…)`. */
export function headed(keyword: string, { yes, joint }: Test): Doc {
  if (!joint) return code`${keyword} (${enclosed(yes, 0)})`;
  return pair(
    `${keyword} `,
    list({ open: '(', close: ')', separator: ` ${joint.sign}` }, joint.tests.map(jointOperand)),
  );
}

export type Clause = readonly [head: Doc, body: readonly Doc[]];

/** Clauses such as `if` and `else`, each with its lines between braces. */
export function braced(...clauses: Clause[]): Doc {
  const docs = clauses.map(([head, body], index) => {
    const open = code`${index ? '} ' : ''}${head} {`;
    return body.length ? block(open, body) : open;
  });
  return lines([...docs, '}']);
}

export const failure = (message: string): string => `throw new \\UnexpectedValueException(${quote(message)})`;

/** `result`, where the code has stopped unless the test holds. */
export function checked(test: Test, message: string, result: () => Expression, context: Context): Expression {
  if (context.isConditional) return ternary(test, result(), failure(message));
  context.setUp(braced([headed('if', opposite(test)), [`${failure(message)};`]]));
  return result();
}

export const cast = (type: string, value: Expression): Expression =>
  ranked(RANK.prefix, code`(${type}) ${enclosed(value, RANK.prefix)}`);
