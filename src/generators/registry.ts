import type { ValueGenerator } from './generator';
import { shell } from './shell';
import { javascript } from './javascript';
import { python } from './python';
import { ruby } from './ruby';
import { php } from './php';
import { java } from './java';
import { kotlin } from './kotlin';
import { csharp } from './csharp';
import { go } from './go';
import { rust } from './rust';
import { c } from './c';
import { cpp } from './cpp';
import { ejson, relaxedEjson } from './ejson';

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
