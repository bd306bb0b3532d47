import { asyncPython, python as generator } from '../generators/python';
import { OutputLanguage } from '../library/output-language';

export const python = new OutputLanguage({
  name: 'python',
  aliases: ['py'],
  generator,
  styles: { async: asyncPython },
});
export default python;
