import { lookUp } from '../ir/tables';

const LANGUAGES: Readonly<Record<string, string>> = {
  js: 'javascript',
  jsx: 'javascript',
  mjs: 'javascript',
  cjs: 'javascript',
  ts: 'typescript',
  tsx: 'typescript',
  mts: 'typescript',
  cts: 'typescript',
  py: 'python',
  java: 'java',
  cs: 'csharp',
  go: 'go',
};

/** The language of a source file, going by its extension. */
export const languageOfFile = (filename: string): string | undefined =>
  lookUp(LANGUAGES, /\.(\w+)$/.exec(filename)?.[1]?.toLowerCase() ?? '');
