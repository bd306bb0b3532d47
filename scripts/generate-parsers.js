// Writes src/parsers/generated/ from grammars/. Needs Java, and Maven to fetch the ANTLR tool once.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { lexerTable } from './lexer-table.js';

const VERSION = '4.13.2';
const CACHE = resolve('node_modules/.cache/antlr');
const JAR = join(CACHE, `antlr4-${VERSION}-complete.jar`);
const OUTPUT = 'src/parsers/generated';

const banner = (grammar) => `// Generated from grammars/${grammar}.g4 by "npm run grammars". Do not edit.\n`;

if (!existsSync(JAR)) {
  const artifact = `-Dartifact=org.antlr:antlr4:${VERSION}:jar:complete`;
  execFileSync('mvn', ['-q', '-B', 'dependency:copy', artifact, `-DoutputDirectory=${CACHE}`], {
    stdio: 'inherit',
  });
}

const scratch = mkdtempSync(join(tmpdir(), 'antlr-'));
try {
  const files = readdirSync('grammars').sort();
  const flags = ['-Werror', '-Dlanguage=TypeScript', '-no-listener', '-o', scratch];
  execFileSync('java', ['-jar', JAR, ...flags, ...files], { cwd: 'grammars', stdio: 'inherit' });
  mkdirSync(OUTPUT, { recursive: true });
  // ANTLR looks for a parser's base class beside it.
  writeFileSync(
    join(OUTPUT, 'QueryParser.ts'),
    "export { QueryParser as default } from '../query-parser';\n",
  );
  for (const grammar of files.map((file) => file.replace('.g4', ''))) {
    const read = (extension) => readFileSync(join(scratch, `${grammar}.${extension}`), 'utf8');
    const source = grammar.endsWith('Lexer')
      ? banner(grammar) + lexerTable(read('interp'))
      : `${banner(grammar)}// @ts-nocheck\n${read('ts')}`;
    writeFileSync(join(OUTPUT, `${grammar}.ts`), source);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
