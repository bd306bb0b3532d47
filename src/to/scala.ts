import { scala as generator } from '../generators/scala';
import { OutputLanguage } from '../library/output-language';

export const scala = new OutputLanguage({ name: 'scala', generator });
export default scala;
