import type { Query } from './results';

export const number = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;

/** Source text on one line, cut to this length. */
export function oneLine(source: string, length: number): string {
  const text = source.replace(/\s+/g, ' ').replace(/ (?=\??\.\w)/g, '');
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}

/** Its collection, or where that is unknown, what it is called on. */
export const subjectOf = ({ collection, receiver }: Query): string =>
  collection ?? `(${oneLine(receiver, 50) || 'unknown'})`;

/** A line for each parameter that stands for other text, and one for all that kept their names. */
export function parameterLines({ parameters }: Query): string[] {
  const plain = parameters.filter(({ name, source }) => name === source).map(({ name }) => name);
  const others = parameters.filter(({ name, source }) => name !== source);
  return [
    ...(plain.length ? [plain.join(', ')] : []),
    ...others.map(({ name, source }) => `${name} = ${oneLine(source, 100)}`),
  ];
}
