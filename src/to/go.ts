import { go as generator } from '../generators/go';
import { OutputLanguage } from '../library/output-language';

export const go = new OutputLanguage({ name: 'go', aliases: ['golang'], generator });
export default go;
