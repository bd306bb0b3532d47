import { php as generator } from '../generators/php';
import { OutputLanguage } from '../library/output-language';

export const php = new OutputLanguage({ name: 'php', generator });
export default php;
