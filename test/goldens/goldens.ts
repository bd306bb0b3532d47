import { createHash } from 'node:crypto';
import { transpile, TranspileError, type TranspileOptions } from '../../src';
import { folderOf } from '../../src/workloads/registry';
import { isStyle, TARGETS } from '../targets';
import { SUITES, type Suite } from './suites';

export const FOLDER = 'test/golden';
export const HEADING = '━━━ ';

const LONGEST = 12_000;
const EXCERPT = 400;

/** Git would take some of these characters for binary data or rewrite them, and a diff would hide the rest. */
const visible = (text: string) =>
  text.replace(
    /(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}\p{Cs}\p{Noncharacter_Code_Point}‹━]/gu,
    (character) => `‹U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}›`,
  );

function abridged(code: string): string {
  if (code.length <= LONGEST) return code;
  const digest = createHash('sha256').update(code).digest('hex');
  return `${code.slice(0, EXCERPT)}\n… ${code.length} characters in all, SHA-256 ${digest} …\n${code.slice(-EXCERPT)}`;
}

function outcome(text: string, options: TranspileOptions): string[] {
  try {
    const { code, imports, warnings } = transpile(text, options);
    const repeated = options.program && imports.length > 0 && imports.every((line) => code.includes(line));
    return [
      ...warnings.map((warning) => `│ warning: ${warning.code}`),
      ...(repeated ? [`│ imports: ${imports.length}, as below`] : imports.map((line) => `│ ${line}`)),
      abridged(code),
    ];
  } catch (error) {
    if (error instanceof TranspileError) return [`│ refused: ${error.code}`];
    throw error;
  }
}

function contentOf(to: string, { cases, options }: Suite): string {
  return cases
    .map(({ name, text, from, db }) => {
      const lines = outcome(text, { from, to, db, ...options });
      return `${HEADING}${name}\n${visible(lines.join('\n'))}\n`;
    })
    .join('\n');
}

/** A file for each output language and suite, by its path inside FOLDER. */
export const GOLDENS = TARGETS.flatMap((target) =>
  Object.entries(SUITES)
    .filter(([, { forStyles }]) => forStyles || !isStyle(target))
    .map(([name, suite]) => ({
      path: `${folderOf(target)}/${name}.txt`,
      content: () => contentOf(target, suite),
    })),
);
