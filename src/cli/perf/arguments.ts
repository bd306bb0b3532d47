import { InvalidArgumentError } from 'commander';

export function probability(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value < 1)) throw new InvalidArgumentError('It must lie between 0 and 1, such as 0.05.');
  return value;
}

/** `5` or `5%`, as 0.05. */
export function percentage(text: string): number {
  if (!/^\d+(\.\d+)?%?$/.test(text)) throw new InvalidArgumentError('It must be a percentage, such as 5.');
  return parseFloat(text) / 100;
}

export function seed(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number of up to 9 digits.');
  return Number(text);
}
