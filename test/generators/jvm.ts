import { transpile } from '../../src';

const outdented = (text: string): string => text.replace(/^ {4}/gm, '').trim();

/** Makes the check that an input is written as exactly this code. Both texts are indented by four spaces. */
export const translates =
  (to: 'java' | 'kotlin') =>
  (input: string, code: string, from: 'shell' | 'python' = 'shell') => {
    const result = transpile(outdented(input), { from, to });
    expect(result.code.trim()).toBe(outdented(code));
    return result;
  };
