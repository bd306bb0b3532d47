import fc from 'fast-check';
import { transpile, TranspileError } from '../../../src';

const SEED = Number(process.env.SEED ?? 1);
const PER_LANGUAGE = 300;

/** Constant expressions with few parentheses, so that precedence is what is tried. */
function expressions(operators: string[], prefixes: string[], atoms: string[]) {
  const atom = fc.oneof(fc.integer({ min: 0, max: 40 }).map(String), fc.constantFrom(...atoms));
  return fc.letrec((tie) => ({
    operand: fc
      .tuple(
        fc.constantFrom('', '', '', ...prefixes),
        fc.oneof(
          { maxDepth: 2 },
          atom,
          atom,
          tie('chain').map((text) => `(${text})`),
        ),
      )
      .map((parts) => parts.join('')),
    chain: fc
      .tuple(
        tie('operand'),
        fc.array(fc.tuple(fc.constantFrom(...operators), tie('operand')), { minLength: 1, maxLength: 3 }),
      )
      .map(([first, rest]) => [first, ...rest.flat()].join(' ')),
  })).chain as fc.Arbitrary<string>;
}

const ARITHMETIC = ['+', '-', '*', '/', '%', '+', '-', '*', '&', '|', '^', '<<', '>>', '<', '>=', '==', '!='];
const NUMBERS = ['0.5', '2.25', '1e3', '0x7fffffff', '4294967296'];
const JAVASCRIPT = expressions(
  [...ARITHMETIC, '>>>', '===', '&&', '||'],
  ['-', '~', '!'],
  [...NUMBERS, '"7"', 'true'],
);
const GRAMMARS = {
  shell: JAVASCRIPT,
  javascript: JAVASCRIPT,
  python: expressions([...ARITHMETIC, '//', 'and', 'or'], ['-', '~'], [...NUMBERS, 'True', '2 ** 3']),
};

function isFolded(from: string, text: string) {
  try {
    // NaN has many encodings, and which one arithmetic gives depends on the processor.
    return !transpile(text, { from, to: 'ejson' }).code.includes('NaN');
  } catch (error) {
    if (error instanceof TranspileError) return false;
    throw error;
  }
}

/** Seeded expressions that we fold. Those that we refuse make no claim for a runtime to check. */
export const randomExpressions = Object.entries(GRAMMARS).flatMap(([from, grammar], index) =>
  [...new Set(fc.sample(grammar, { seed: SEED + index, numRuns: PER_LANGUAGE }))]
    .filter((text) => isFolded(from, text))
    .map((text) => ({ from, text })),
);
