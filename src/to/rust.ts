import { rust as generator } from '../generators/rust';
import { OutputLanguage } from '../library/output-language';

export const rust = new OutputLanguage({ name: 'rust', aliases: ['rs'], generator });
export default rust;
