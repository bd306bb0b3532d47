import type { Harness } from './harness';
import { c } from './languages/c';
import { cpp } from './languages/cpp';
import { csharp } from './languages/csharp';
import { java } from './languages/java';
import { javascript } from './languages/javascript';
import { kotlin } from './languages/kotlin';
import { php } from './languages/php';
import { go } from './languages/go';
import { python } from './languages/python';
import { ruby } from './languages/ruby';
import { rust } from './languages/rust';
import { shell } from './languages/shell';

/** By the language's name in the generators' registry, which is also its folder in harnesses/. */
export const HARNESSES: Readonly<Record<string, Harness>> = {
  shell,
  javascript,
  python,
  java,
  kotlin,
  csharp,
  ruby,
  php,
  go,
  rust,
  c,
  cpp,
};
