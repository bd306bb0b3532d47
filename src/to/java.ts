import { java as generator } from '../generators/java';
import { springData as spring } from '../generators/java/spring';
import { OutputLanguage } from '../library/output-language';

export const java = new OutputLanguage({ name: 'java', generator, styles: { spring } });
export default java;
