import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';

export const returnIf = (condition: Doc): Doc => block(code`if ${condition} {`, ['return err'], '}');

/** Declares `name` from a call that also returns an error. */
export function assignChecked(name: string, call: Doc): Doc {
  return lines([code`${name}, err := ${call}`, returnIf('err != nil')]);
}

/** Runs a call that returns only an error. */
export const checked = (call: Doc): Doc => returnIf(code`err := ${call}; err != nil`);
