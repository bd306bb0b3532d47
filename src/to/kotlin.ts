import { kotlin as generator } from '../generators/kotlin';
import { OutputLanguage } from '../library/output-language';

export const kotlin = new OutputLanguage({ name: 'kotlin', aliases: ['kt'], generator });
export default kotlin;
