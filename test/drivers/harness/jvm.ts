import assert from 'node:assert/strict';
import { filePer, type Files, type Refusal, type Snippet } from '../adapter';

export const NO_REACTIVE_TIME_LIMIT: Refusal = {
  cases: /^script\/findOneAnd[^]*maxTimeMS/,
  code: 'unsupported-option',
  reason:
    'the driver never sends the maxTime of a findOneAndUpdate, a findOneAndReplace or a findOneAndDelete',
};

/** Neither compiler minds an import that nothing uses, so it is checked here. */
export function caseFile(index: number, { code, imports }: Snippet, body: string): string {
  for (const line of imports) {
    const name = /(\w+);?$/.exec(line)![1];
    assert.match(code, new RegExp(`\\b${name}\\b`), `unused: ${line}`);
  }
  return [`package case${index};`, ...imports, body, ''].join('\n');
}

const START = /(?:public|private) static |(?:private )?(?:suspend )?fun |private (?:const )?val /;
/** A member goes on over the lines that are indented or close a bracket, and the blank lines before those. */
const MEMBER = new RegExp(`^(?:${START.source}).*(?:\\n+[ })].*)*`, 'gm');

/** A snippet's constants and functions, and the statements after them. */
export function membersAndBody({ code }: Snippet): [members: string, body: string] {
  const last = [...code.matchAll(MEMBER)].at(-1);
  const end = last ? last.index + last[0].length : 0;
  return [code.slice(0, end), code.slice(end)];
}

/** Makes an adapter's `embed` for the Kotlin driver in this package, with each snippet in a function of this kind. */
export const embedKotlin =
  (driver: string, kind: string) =>
  (snippets: Snippet[]): Files => ({
    ...filePer(snippets, (snippet, index) => {
      const [members, body] = membersAndBody(snippet);
      const application = `class Case(val client: ${driver}.MongoClient, val db: ${driver}.MongoDatabase) {
    ${kind} snippet() {
${body}
    }
}`;
      return [`case${index}/Case.kt`, caseFile(index, snippet, `${members}\n\n${application}`)];
    }),
    'Main.kt': 'fun main() {}\n',
  });
