import { cpp as generator } from '../generators/cpp';
import { OutputLanguage } from '../library/output-language';

export const cpp = new OutputLanguage({ name: 'cpp', aliases: ['c++', 'cxx'], generator });
export default cpp;
