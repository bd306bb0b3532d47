/** scripts/build-command.js makes this from src/registry.ts, so that the command can name a language before loading it. */
declare module 'virtual:language-loaders' {
  export interface Loader<Language> {
    /** Its own name, then its aliases. */
    readonly names: readonly [string, ...string[]];
    readonly styles: readonly string[];
    /** Whether detection tries it only after the others have refused. */
    readonly isLate: boolean;
    load(): Promise<{ default: Language }>;
  }

  export const inputs: readonly Loader<import('../../core').InputLanguage>[];
  export const outputs: readonly Loader<import('../../core').OutputLanguage>[];
}
