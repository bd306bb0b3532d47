import { camelCase, pascalCase } from '../../../ir/text';
import { reserved } from './reserved';

/** The first that matches counts. */
const SINGULARS: readonly (readonly [RegExp, string])[] = [
  [/(ss|us|is|news|series|species|analytics|statistics)$/i, '$1'],
  [/(p)eople$/i, '$1erson'],
  [/(child)ren$/i, '$1'],
  [/(analys)es$/i, '$1is'],
  [/(movie|cookie|calorie|cache|niche)s$/i, '$1'],
  [/(?<=..)ies$/, 'y'],
  [/(alias|bus|status|virus|potato|tomato|ch|sh|ss|x)es$/i, '$1'],
  [/(?<=..)s$/, ''],
];

/** Our code needs none of these, but the application's may. */
const OTHER_MEANING = /^(Buffer|Database|Function|Reflect|Schema|Symbol)$/;

/** Any text as a name that starts with a capital, or as nothing. */
export const titleOf = (text: string): string =>
  pascalCase(camelCase(text.replace(/[^A-Za-z\d]+/g, '_').replace(/^[_\d]+|_$/g, '')));

/** What a model of this collection would be called: `OrderItem` for `order_items`. */
export function modelNameOf(collection: string): string {
  const title = titleOf(collection);
  const singular = SINGULARS.find(([ending]) => ending.test(title));
  const name = singular ? title.replace(...singular) : title;
  return name.length < 2 || reserved.has(name) || OTHER_MEANING.test(name) ? `${name}Model` : name;
}

/** The same for a variable, whose name may say that it holds a collection. */
export const modelNameFor = (variable: string): string =>
  modelNameOf(variable.replace(/(^c|_c|C)(ol|oll|ollection)\d*$/, ''));
