import { ejson as generator } from '../generators/ejson';
import { OutputLanguage } from '../library/output-language';

export const ejson = new OutputLanguage({ name: 'ejson', generator });
export default ejson;
