import { c } from './c';
import { cpp } from './cpp';
import { csharp } from './csharp';
import { ejson, relaxedEjson } from './ejson';
import type { ValueGenerator } from './generator';
import { java } from './java';
import { go } from './go';
import { javascript } from './javascript';
import { kotlin } from './kotlin';
import { php } from './php';
import { python } from './python';
import { ruby } from './ruby';
import { rust } from './rust';
import { shell } from './shell';

/** Each output language: a function for its generator, so that the command loads only the one it uses, then its other names. */
export const GENERATORS: Readonly<Record<string, readonly [() => ValueGenerator, ...aliases: string[]]>> = {
  shell: [() => shell, 'mongosh'],
  javascript: [() => javascript, 'js', 'node'],
  python: [() => python, 'py'],
  java: [() => java],
  kotlin: [() => kotlin, 'kt'],
  ruby: [() => ruby],
  csharp: [() => csharp, 'cs', 'c#'],
  php: [() => php],
  go: [() => go, 'golang'],
  rust: [() => rust, 'rs'],
  c: [() => c],
  cpp: [() => cpp, 'c++', 'cxx'],
  ejson: [() => ejson],
  'ejson-relaxed': [() => relaxedEjson],
};
