import { StreamLanguage } from '@codemirror/language';
import type { StreamParser } from '@codemirror/language';
import { c, clike, cpp, csharp, java, kotlin, scala } from '@codemirror/legacy-modes/mode/clike';
import { go } from '@codemirror/legacy-modes/mode/go';
import { javascript, json, typescript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { ruby } from '@codemirror/legacy-modes/mode/ruby';
import { rust } from '@codemirror/legacy-modes/mode/rust';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

const words = (list: string): Record<string, boolean> =>
  Object.fromEntries(list.split(' ').map((word) => [word, true]));

const php = clike({
  name: 'php',
  keywords: words('as echo fn foreach function if new require return use'),
  atoms: words('true false null'),
});

const MODES: Readonly<Record<string, StreamParser<unknown>>> = {
  c,
  cpp,
  csharp,
  ejson: json,
  'ejson-relaxed': json,
  go,
  java,
  kotlin,
  php,
  python,
  ruby,
  rust,
  scala,
  typescript,
};

// The JavaScript mode calls a quoted key "string property", and CodeMirror has no tag of that second name.
const tokenTable = { property: tags.propertyName };

export const highlighting = (language: string): Extension =>
  StreamLanguage.define({ ...(MODES[language] ?? javascript), tokenTable });
