import { ruby as generator } from '../generators/ruby';
import { OutputLanguage } from '../library/output-language';

export const ruby = new OutputLanguage({ name: 'ruby', generator });
export default ruby;
