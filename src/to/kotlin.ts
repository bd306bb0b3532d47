import { kotlin as generator } from '../generators/kotlin';
import { kotlinCoroutines as coroutines } from '../generators/kotlin/coroutines';
import { OutputLanguage } from '../library/output-language';

export const kotlin = new OutputLanguage({
  name: 'kotlin',
  aliases: ['kt'],
  generator,
  styles: { coroutines },
});
export default kotlin;
