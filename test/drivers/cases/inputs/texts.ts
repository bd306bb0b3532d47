// Texts in Java, C#, Go and Mongoose as people write them. Each runs against the data of harness/shop.ts, whose database is `db`.
import type { Document } from 'bson';
import type { Build } from '../../../../src/toolchains';
import type { Trial } from '../../harness/trial';

export interface InputText {
  name: string;
  /** What stands outside any function, such as a class that the statements use. */
  declarations: string;
  statements: string;
  /** The codes of the warnings that reading it gives. */
  warnings: string[];
}

export interface InputSuite {
  title: string;
  /** The input language, which is also the toolchain that runs it. */
  language: string;
  texts: InputText[];
  /** The whole file, with its imports, that connects to MONGODB_URI and runs the text. */
  program(text: InputText): string;
  /** For a suite that needs more libraries than the driver. It builds the programs as an adapter's bundle. */
  build?(trial: Trial, programs: string[]): Promise<Build>;
  /** Takes out of a command what the library's own choice is, and changes nothing that it does. */
  comparable?(command: Document): Document;
}

/**
 * The texts of one topic, with an empty line between each two. A line of `---` ends a text's declarations, and a last
 * line that starts with `!` lists its warnings.
 */
export function texts(topic: string, all: string): InputText[] {
  return all
    .trim()
    .split(/\n\n+/)
    .map((text, index) => {
      const [code, warnings] = text.split(/\n! /);
      const parts = code.split('\n---\n');
      const statements = parts.pop();
      return {
        name: `${topic}/${index + 1}`,
        declarations: parts[0] ?? '',
        statements,
        warnings: warnings?.split(' ') ?? [],
      };
    });
}

/** The text as someone would paste it, without its imports. */
export const pasted = ({ declarations, statements }: InputText): string =>
  `${declarations}\n${statements}`.trim();
