import type { ParserRuleContext } from 'antlr4';
import { refuse } from '../../ir/diagnostics';
import T, {
  SimpleStatementsContext,
  SuffixContext,
  SuiteContext,
} from '../../parsers/generated/PythonParser';
import type { TokenStream } from '../../parsers/token-stream';

const STARTS_A_BLOCK = new Set([T.ASYNC, T.CLASS, T.DEF, T.FOR, T.IF, T.TRY, T.WHILE, T.WITH]);

/** Refuses the mistakes that people make in queries in words of their own, and returns for any other. */
export function refuseKnownMistake({ current, previous }: TokenStream, rule: ParserRuleContext): void {
  const { type } = current;
  if (rule instanceof SuiteContext && previous.type === T.NEWLINE && rule.start.start === previous.start)
    refuse('syntax', 'this needs an indented block after it', {
      start: rule.parentCtx!.start.start,
      end: previous.end,
    });
  if (STARTS_A_BLOCK.has(type) && (previous.type === T.SEMICOLON || previous.type === T.COLON))
    refuse('syntax', 'a block must start on a line of its own', current);
  if (type === T.EXCEPT || type === T.FINALLY)
    refuse('syntax', `${current.text} needs a try before it`, current);
  if ((type === T.ELSE || type === T.ELIF) && (previous.type === T.NEWLINE || previous.type === T.DEDENT))
    refuse('syntax', `${current.text} needs an if before it`, current);
  if (current.text === '<')
    refuse('syntax', 'a placeholder in angle brackets needs a real value in its place', current);
  if (type === T.COLON && /^["']\$/.test(previous.text))
    refuse(
      'syntax',
      `an operator needs braces of its own: write {${previous.text.slice(0, 40)}: …}`,
      previous,
    );
  if (type === T.COLON && rule instanceof SuffixContext)
    refuse('syntax', `fields need braces around them: write ({${previous.text.slice(0, 40)}: …})`, previous);
  if (type === T.ASSIGN && rule instanceof SimpleStatementsContext)
    refuse(
      'unsupported-syntax',
      'this cannot be assigned here; give each assignment a line of its own',
      current,
    );
  if (previous.text === 'new')
    refuse('syntax', 'Python has no "new"; if this is JavaScript, use --from js', previous);
}
