import type { Harness } from './harness';
import { javascript } from './languages/javascript';
import { python } from './languages/python';
import { ruby } from './languages/ruby';
import { shell } from './languages/shell';

/** By the language's name in the generators' registry, which is also its folder in harnesses/. */
export const HARNESSES: Readonly<Record<string, Harness>> = {
  shell,
  javascript,
  python,
  ruby,
};
