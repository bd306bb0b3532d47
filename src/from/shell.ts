import { shell as reader } from '../inputs/shell';
import { InputLanguage } from '../library/input-language';

export const shell = new InputLanguage({ name: 'shell', title: 'mongosh', aliases: ['mongosh'], reader });
export default shell;
