import type { Toolchain } from '../toolchains';
import type { Harness } from './harness';
import { c } from './languages/c';
import { cpp } from './languages/cpp';
import { csharp, csharpAsync } from './languages/csharp';
import { go } from './languages/go';
import { java } from './languages/java';
import { javascript } from './languages/javascript';
import { kotlin, kotlinCoroutines } from './languages/kotlin';
import { php } from './languages/php';
import { python, pythonAsync } from './languages/python';
import { ruby } from './languages/ruby';
import { rust } from './languages/rust';
import { scala } from './languages/scala';
import { shell } from './languages/shell';

/** By the language's name in src/registry.ts, with its style after a colon. */
export const HARNESSES: Readonly<Record<string, Harness>> = {
  shell,
  javascript,
  python,
  'python:async': pythonAsync,
  java,
  kotlin,
  'kotlin:coroutines': kotlinCoroutines,
  scala,
  csharp,
  'csharp:async': csharpAsync,
  ruby,
  php,
  go,
  rust,
  c,
  cpp,
};

/** The name of a language's folder, in harnesses/ and among emitted projects. A colon would split a class path. */
export const folderOf = (language: string): string => language.replace(':', '-');

export const toolchainFor = (language: string): Toolchain => HARNESSES[language]!.toolchain;
