import { InvalidArgumentError } from 'commander';
import { checkServerOption } from '../../runner/cluster';
import { MAX_THREADS } from '../../workloads/definition/schema';
import { languagesNamed } from '../../workloads/language-names';
import { commaList, positiveInteger } from '../arguments';

function asUsage<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

/** The names as they were given, once each is known to be a language with a harness, or `all`. */
export function languageList(text: string, earlier: string[] = []): string[] {
  const names = commaList(text);
  asUsage(() => languagesNamed(names.length ? names : [text]));
  return [...earlier, ...names];
}

export function threadList(text: string): number[] {
  const levels = commaList(text).map(positiveInteger);
  if (!levels.length || levels.some((level) => level > MAX_THREADS)) {
    throw new InvalidArgumentError(`Each must be from 1 to ${MAX_THREADS}.`);
  }
  return [...new Set(levels)];
}

export function scale(text: string): number {
  const factor = Number(text);
  if (factor > 0 && Number.isFinite(factor)) return factor;
  throw new InvalidArgumentError('It must be a number above 0, such as 0.1.');
}

export function serverOption(text: string, earlier: string[] = []): string[] {
  const option = text.trim().replace(/^(--[\w.]+)\s+/, '$1=');
  asUsage(() => checkServerOption(option));
  return [...earlier, option];
}
