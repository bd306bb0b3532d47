import { asyncCSharp, csharp as generator } from '../generators/csharp';
import { OutputLanguage } from '../library/output-language';

export const csharp = new OutputLanguage({
  name: 'csharp',
  aliases: ['cs', 'c#'],
  generator,
  styles: { async: asyncCSharp },
});
export default csharp;
