import { inputs, outputs } from 'virtual:language-loaders';
import type { Loader } from 'virtual:language-loaders';
import type { InputLanguage, OutputLanguage, TranspilerOptions } from '../../core';

export const INPUT_NAMES = inputs.map(({ names }) => names[0]);
export const OUTPUT_NAMES = outputs.map(({ names }) => names[0]);
export const STYLE_HELP = outputs
  .flatMap(({ names, styles }) => (styles.length ? `${styles.join(' or ')} for ${names[0]}` : []))
  .join(', ');

/** Without a name that is known, it loads them all: to detect among them, or to word the error. */
function load<Language>(loaders: readonly Loader<Language>[], name?: string): Promise<Language[]> {
  const named = loaders.find(({ names }) => name !== undefined && names.includes(name.toLowerCase()));
  return Promise.all((named ? [named] : loaders).map(async (loader) => (await loader.load()).default));
}

/** Only the languages of one run, as compiling the others would take a fifth of its time. */
export async function loadLanguages(from: string | undefined, to: string): Promise<TranspilerOptions> {
  const wanted = from === undefined ? inputs.filter(({ isLate }) => !isLate) : inputs;
  return { inputs: await load(wanted, from), outputs: await loadOutputs(to) };
}

export const loadOutputs = (to: string): Promise<OutputLanguage[]> => load(outputs, to.split(':')[0]);

/** Those that detection needs for a text which the usual ones refuse. */
export const loadAllInputs = (): Promise<InputLanguage[]> => load(inputs);
