import { ejson, relaxedEjson } from './ejson';
import type { ValueGenerator } from './generator';
import { python } from './python';

/** Each output language: its generator, then the other names that it goes by. */
export const GENERATORS: Readonly<Record<string, readonly [ValueGenerator, ...aliases: string[]]>> = {
  python: [python, 'py'],
  ejson: [ejson],
  'ejson-relaxed': [relaxedEjson],
};
