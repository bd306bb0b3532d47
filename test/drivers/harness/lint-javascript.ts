import { Linter } from 'eslint';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** JavaScript has no compiler to find a missing or unused import, so ESLint does. */
export function lintCases(folder: string, globalNames: string[]): void {
  const linter = new Linter();
  const globals = Object.fromEntries(globalNames.map((name) => [name, 'writable' as const]));
  const config: Linter.Config = {
    languageOptions: { globals },
    rules: { 'no-undef': 2, 'no-unused-vars': 2 },
  };
  const problems = readdirSync(folder)
    .filter((name) => name.startsWith('case'))
    .flatMap((name) => {
      const source = readFileSync(join(folder, name), 'utf8');
      const lines = source.split('\n');
      return linter
        .verify(source, config)
        .filter(
          ({ ruleId, line }) => ruleId !== 'no-unused-vars' || /^import |require\(/.test(lines[line - 1]),
        )
        .map(({ message }) => `${join(folder, name)}: ${message}`);
    });
  if (problems.length > 0) throw new Error(problems.join('\n'));
}
