import { refuse } from '../ir/diagnostics';
import type { Pasted } from '.';
import { blank, bracketBalance, linesOf, outline } from './outline';

const PYTHON_PROMPT = /^\s*(?:>>>|In \[\d*\]:)[ \xa0]?/;
/** The edition, the replica set and the member's state, then the database. A line that starts with `-->` is a comment. */
const SHELL_PROMPT =
  /^(?!\s*-->)\s*(?:(?:MongoDB|Enterprise|Atlas\w*) ){0,3}(?:(?:[\w.-]+ )?\[[\w: ]+\] )?[\w.:-]*>(?![>=])[ \xa0]?/;
const CONTINUATION = /^\s*(?:\.{3,}:?|\|)(?:[ \xa0]|(?=[\r\n]|$))/;
const BANNER = /^(?:Current Mongosh Log ID|Using Mongo(?:DB|sh):|MongoDB shell version|I?Python \d)/m;
/** No shell prints these, so they are code that was pasted at one prompt. */
const MORE_CODE =
  /^\s*(?:db[.[]|\.\w+\(|(?:const|let|var) \w+ =|use \w+\s*$|[\w$]+ ?=(?!=)|(?:if|for|while) ?\(|(?:if|for|while|def) .*:\s*$|(?:await|function) \w|(?!datetime\.|bson\.|pymongo\.)[a-z_$][\w$]*(?:\.[\w$]+)+\()/;
const CHOOSES_A_DATABASE = /\b(?:use\b|db ?=)/;
const FOR_THE_SHELL_ITSELF = /^\s*(?:it|cls|exit|quit)(?:\(\))?;?\s*$/;

/** Keeps what was typed in a transcript, and blanks the prompts and what the shell printed. */
export function withoutPrompts(text: string): Pasted {
  let [kept, closer] = ['', ''];
  let depth = 0;
  let isJoined = false;
  let extension: string | undefined;
  /** The one that the last prompt names, and where that prompt is. */
  let database: { name: string; at: number } | undefined;
  let state: 'before' | 'typed' | 'printed' = 'before';

  for (const line of linesOf(text)) {
    const isOpen = depth > 0 || closer !== '';
    const mayPrompt = state !== 'before' || !isOpen;
    const python = mayPrompt ? PYTHON_PROMPT.exec(line) : null;
    const first = python ?? (mayPrompt && !closer ? SHELL_PROMPT.exec(line) : null);
    const prompt = (first ?? (state === 'typed' ? CONTINUATION.exec(line) : null))?.[0] ?? '';
    const rest = line.slice(prompt.length);
    if (prompt && closer && closer !== '*/') {
      const at = { start: kept.length, end: kept.length + prompt.length };
      refuse('syntax', "this may be a shell's prompt or a part of the string; remove the prompts", at);
    }
    if (first && !extension) {
      extension = python ? 'py' : 'mongodb';
      if (BANNER.test(kept)) kept = blank(kept);
    }
    const named = first && !python ? /(?:^|\s)([\w.-]+)>/.exec(first[0])?.[1] : undefined;
    if (named && database && named !== database.name && !CHOOSES_A_DATABASE.test(kept.slice(database.at))) {
      const at = { start: kept.length, end: kept.length + prompt.length };
      refuse('syntax', `this prompt is of another database than the one before; add "use ${named}"`, at);
    }
    if (named) database = { name: named, at: kept.length };
    if (first && (FOR_THE_SHELL_ITSELF.test(rest) || !rest.trim())) {
      kept += blank(line);
      continue;
    }
    if (prompt || (state !== 'before' && MORE_CODE.test(line))) state = 'typed';
    else if (state === 'typed' && !isOpen) state = 'printed';
    if (state === 'printed') {
      kept += blank(line);
      continue;
    }
    // Python's prompts differ in width, so a line break ends the blank and no indentation is left.
    const isBroken = extension === 'py' && prompt && !isOpen && !isJoined;
    kept += (isBroken ? `${blank(prompt.slice(1))}\n` : blank(prompt)) + rest;
    const outlined = outline(rest, closer);
    closer = outlined.closer;
    isJoined = outlined.code.trimEnd().endsWith('\\');
    depth = Math.max(depth + bracketBalance(outlined.code), 0);
  }
  return { text: kept, extension };
}
