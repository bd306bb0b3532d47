import { ejson as reader } from '../inputs/ejson';
import { InputLanguage } from '../library/input-language';

export const ejson = new InputLanguage({
  name: 'ejson',
  title: 'Extended JSON',
  aliases: ['ejson-relaxed', 'json'],
  reader,
});
export default ejson;
