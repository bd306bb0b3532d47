import { Linter } from 'eslint';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import typescript from 'typescript-eslint';

function lint(folder: string, files: RegExp, config: Linter.Config): void {
  const linter = new Linter();
  const problems = readdirSync(folder)
    .filter((name) => files.test(name))
    .flatMap((name) => {
      const source = readFileSync(join(folder, name), 'utf8');
      // A snippet's results are for the code after it, so only what it imports or defines for itself must be used.
      const isOurs = (line: number): boolean =>
        /^(import|interface) |require\(|^ {2}(type )?[A-Z]\w*,$/.test(source.split('\n')[line - 1]);
      return linter
        .verify(source, config)
        .filter(({ ruleId, line }) => !ruleId?.endsWith('no-unused-vars') || isOurs(line))
        .map(({ message }) => `${join(folder, name)}: ${message}`);
    });
  if (problems.length > 0) throw new Error(problems.join('\n'));
}

/** JavaScript has no compiler to find a missing or unused import, so ESLint does. */
export function lintCases(folder: string, globalNames: string[]): void {
  const globals = Object.fromEntries(globalNames.map((name) => [name, 'writable' as const]));
  lint(folder, /^case/, { languageOptions: { globals }, rules: { 'no-undef': 2, 'no-unused-vars': 2 } });
}

/** The ways to satisfy the compiler without a type, and what it leaves unchecked. */
export function lintTypeScript(folder: string): void {
  const rules = ['no-explicit-any', 'ban-ts-comment', 'explicit-module-boundary-types', 'no-unused-vars'];
  lint(folder, /^case\d+\.ts$/, {
    languageOptions: { parser: typescript.parser },
    plugins: { typescript: typescript.plugin },
    rules: Object.fromEntries(rules.map((rule) => [`typescript/${rule}`, 2])),
  });
}
