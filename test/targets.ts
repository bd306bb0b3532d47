import { languages } from '../src';

/** Every output, with each of its styles as `python:async`. */
export const TARGETS = languages
  .filter(({ output }) => output)
  .flatMap(({ name, styles }) => [name, ...styles.map((style) => `${name}:${style}`)]);

/** Those that write statements for a driver or a library. */
export const DRIVER_TARGETS = TARGETS.filter((target) => !target.startsWith('ejson'));

export const isStyle = (target: string) => target.includes(':');

export const languageOf = (target: string) => target.split(':')[0];
