import { shell as generator } from '../generators/shell';
import { OutputLanguage } from '../library/output-language';

export const shell = new OutputLanguage({ name: 'shell', aliases: ['mongosh'], generator });
export default shell;
