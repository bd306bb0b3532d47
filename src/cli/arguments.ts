// Parsers of the option values that several commands take.
import { InvalidArgumentError } from 'commander';

export function commaList(text: string, earlier: string[] = []): string[] {
  const names = text.split(',').map((name) => name.trim());
  return [...new Set([...earlier, ...names])].filter(Boolean);
}

export function label(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('It must be KEY=VALUE.');
  return [...earlier, [key, value!]];
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}
