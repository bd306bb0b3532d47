import { c as generator } from '../generators/c';
import { OutputLanguage } from '../library/output-language';

export const c = new OutputLanguage({ name: 'c', generator });
export default c;
