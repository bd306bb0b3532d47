import { javascript as reader } from '../inputs/javascript';
import { InputLanguage } from '../library/input-language';

export const javascript = new InputLanguage({
  name: 'javascript',
  title: 'JavaScript',
  aliases: ['js', 'node'],
  reader,
});
export default javascript;
