import { javascript as generator } from '../generators/javascript';
import { mongoose } from '../generators/javascript/mongoose';
import { typescript } from '../generators/javascript/typescript';
import { OutputLanguage } from '../library/output-language';

export const javascript = new OutputLanguage({
  name: 'javascript',
  aliases: ['js', 'node'],
  generator,
  styles: { typescript, mongoose },
});
export default javascript;
