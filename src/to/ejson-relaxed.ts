import { relaxedEjson as generator } from '../generators/ejson';
import { OutputLanguage } from '../library/output-language';

export const ejsonRelaxed = new OutputLanguage({ name: 'ejson-relaxed', generator });
export default ejsonRelaxed;
