import type { ParserRuleContext } from 'antlr4';
import { applicationLogic } from '../../ir/application-logic';
import { excerpt, refuse } from '../../ir/diagnostics';
import T, {
  ExportDeclarationContext,
  ObjectContext,
  ParenthesizedContext,
} from '../../parsers/generated/JavaScriptParser';
import type { TokenStream } from '../../parsers/token-stream';

const COMPARISONS: Readonly<Record<string, string>> = {
  '>': '$gt',
  '>=': '$gte',
  '<': '$lt',
  '<=': '$lte',
  '!=': '$ne',
  '!==': '$ne',
  '==': '$eq',
  '===': '$eq',
};

/** A collection's name, such as `logs-2024` or `2024`, that only getCollection can say. */
const ODD_COLLECTION = /(?:^|[^\w$.])db\.([\w.]*-[\w.-]*?|\d[\w.-]*?)\.\w+\(/;

/** Refuses the mistakes that people make in queries in words of their own, and returns for any other. */
export function refuseKnownMistake({ current, previous, text }: TokenStream, rule: ParserRuleContext): void {
  if (current.type === T.KEYWORD || current.type === T.ELSE) applicationLogic(excerpt(current.text), current);
  if (rule instanceof ExportDeclarationContext && previous.type === T.EXPORT)
    refuse('syntax', 'export needs a declaration after it', previous);
  if (current.type === T.SPREAD || previous.type === T.SPREAD)
    refuse(
      'syntax',
      '"..." needs something to spread; if it marks text that was left out, remove it',
      current,
    );
  if (current.text === '<' && /^<[^\s\d=].{0,80}?>/.test(text.slice(current.start, current.start + 90)))
    refuse('syntax', 'a placeholder in angle brackets needs a real value in its place', current);
  if (previous.type === T.COLON && current.type === T.OPERATOR && COMPARISONS[current.text])
    refuse('syntax', `in a filter, ${current.text} is written { ${COMPARISONS[current.text]}: … }`, current);
  if (current.type === T.COLON && rule instanceof ObjectContext && /^["']?\$/.test(previous.text))
    refuse('syntax', `an operator needs braces of its own: write { ${previous.text}: … }`, previous);
  if (current.type === T.COLON && rule instanceof ParenthesizedContext)
    refuse(
      'syntax',
      `fields need braces around them: write ({ ${previous.text.slice(0, 40)}: … })`,
      previous,
    );
  const [, collection] =
    ODD_COLLECTION.exec(text.slice(Math.max(previous.start - 80, 0), current.end + 80)) ?? [];
  if (collection)
    refuse('syntax', `for this collection's name write db.getCollection("${collection}")`, current);
}
