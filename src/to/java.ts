import { java as generator } from '../generators/java';
import { OutputLanguage } from '../library/output-language';

export const java = new OutputLanguage({ name: 'java', generator });
export default java;
