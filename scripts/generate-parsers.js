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

/**
 * Cuts what an LL(1) parser that stops at its first error never runs, so that no start-up has to read it: the
 * transition network, error recovery, and the accessors of a tree that is not built.
 */
function trimmed(source, grammar) {
  if (source.includes('adaptivePredict')) {
    throw new Error(`${grammar}.g4 has a decision that needs more than one token of lookahead`);
  }
  const body = source
    .slice(source.indexOf('export default class'))
    .replace('Token.EOF', '-1')
    .replace(/^\tpublic static readonly literalNames[^]*?(?=\tconstructor)/m, '')
    .replace(/^\t\tthis\._interp = .*\n/m, '')
    .replace(/^\tpublic get serializedATN.*\n/m, '')
    .replace(/^\tpublic static readonly _serializedATN[^]*?static DecisionsToDFA.*\n/m, '')
    .replace(/^\t+this\._errHandler\.sync\(this\);\n/gm, '')
    .replace(/^\t+this\.(_errHandler\.reportMatch|enterOuterAlt)\(.*\n/gm, '')
    .replace(/^\t\tcatch \(re\) \{[^]*?^\t\t\}\n/gm, '')
    .replace(
      /throw new NoViableAltException\(this\)|this\._errHandler\.recoverInline\(this\)/g,
      'this.fail()',
    )
    .replace(/^\t+this\.state = \d+;\n/gm, '')
    .replace(/^\tpublic \w+\(.*\).* \{\n.*return this\.get(Token|TypedRuleContext)s?\(.*\n\t\}\n/gm, '');
  return `${banner(grammar)}// @ts-nocheck
import { ParserRuleContext } from 'antlr4';
import { QueryParser } from '../query-parser';
import type { Token, TokenStream } from '../token-stream';

${body}`;
}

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
  for (const grammar of files.map((file) => file.replace('.g4', ''))) {
    const read = (extension) => readFileSync(join(scratch, `${grammar}.${extension}`), 'utf8');
    const source = grammar.endsWith('Lexer')
      ? banner(grammar) + lexerTable(read('interp'))
      : trimmed(read('ts'), grammar);
    writeFileSync(join(OUTPUT, `${grammar}.ts`), source);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
