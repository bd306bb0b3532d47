import { TranspileError } from '../../src';

/** The text as the shell's, or the code of its refusal. */
export function outcome(transpiler, text, from?) {
  try {
    return transpiler(text, { from, to: 'shell' });
  } catch (error) {
    if (error instanceof TranspileError) return error.code;
    throw error;
  }
}
