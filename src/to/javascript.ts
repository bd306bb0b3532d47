import { javascript as generator } from '../generators/javascript';
import { OutputLanguage } from '../library/output-language';

export const javascript = new OutputLanguage({ name: 'javascript', aliases: ['js', 'node'], generator });
export default javascript;
