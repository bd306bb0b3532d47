/** Controls, and characters that are invisible or reorder the text around them, as the inside of a class. */
export const UNSEEN =
  '\\x00-\\x1f\\x7f-\\xa0\\xad\\u061c\\u200b-\\u200f\\u2028-\\u202f\\u2060-\\u2069\\ufeff\\ufff9-\\uffff';

export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, '_').toLowerCase();
}

export function pascalCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** From any case. Underscores stay at either end, and before a digit, where no capital can stand for them. */
export const camelCase = (name: string): string =>
  snakeCase(name).replace(/(?<=[^_])_+([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** The name of a constant, from camelCase. */
export const constantCase = (name: string): string => snakeCase(name).toUpperCase();
