// The lexer tables against ANTLR's own lexer. It needs Java, and the tool that `npm run grammars` fetches.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  ATNDeserializer,
  CharStream,
  DFA,
  LexerATNSimulator,
  PredictionContextCache,
  RecognitionException,
} from 'antlr4';
import { EXAMPLES } from '../../playground/examples';
import { packagePath } from '../../src/package-path';
import { Scanner } from '../../src/parsers/scanner';
import { findTool } from '../../src/toolchains';
import { scratchFolders } from '../cli/command';
import { randomFrom } from './fuzz/inputs';

const JAR = packagePath('node_modules/.cache/antlr/antlr4-4.13.2-complete.jar');
const LEXERS = readdirSync(packagePath('grammars'))
  .filter((file) => file.endsWith('Lexer.g4'))
  .map((file) => basename(file, '.g4'));

const HONOURED = {
  NonGreedy: String.raw`COMMENT: '/*' .*? '*/'; TAG: '<' .+? '>' '!'??; OTHER: .;`,
  Letters: String.raw`LETTER: [\p{ID_Continue}]; SPACE: [\p{Zs}\uFEFF]; BREAK: [\u2028\u2029];`,
};

/** Each with what is said of its rule BAD. */
const REFUSED = [
  ...['skip', 'channel(HIDDEN)', 'mode(INNER)', 'pushMode(INNER)', 'popMode', 'more', 'type(GOOD)'].map(
    (command) => [`BAD: 'b' -> ${command}; mode INNER; INSIDE: 'c';`, 'has a command or an action'],
  ),
  [`BAD: 'b' { count++; };`, 'has a command or an action'],
  [`mode INNER; BAD: 'b' -> skip;`, 'has a command or an action'],
  [`BAD: { isOn }? 'b';`, 'has a predicate'],
  [`USER: BAD; fragment BAD: 'b' { isOn }?;`, 'has a predicate'],
  [`BAD: 'b' EOF;`, 'matches EOF'],
  [String.raw`BAD: '#' .*? ('\n' | EOF);`, 'matches EOF'],
  [`BAD: '(' (BAD | 'b')* ')';`, 'is recursive'],
  [`BAD: '(' INSIDE* ')'; fragment INSIDE: BAD | 'b';`, 'is recursive'],
  [`BAD: 'b'*;`, 'matches the empty text'],
  [String.raw`BAD: '\u00E9';`, 'tells U+00AA from U+00E9'],
  [String.raw`BAD: ~[\u201C];`, 'tells U+0080 from U+201C'],
  [String.raw`BAD: '\u2028';`, 'tells U+2028 from U+2029'],
  [String.raw`BAD: [\p{Zs}];`, 'tells U+00A0 from U+FEFF'],
  [String.raw`BAD: [\p{L}];`, 'tells U+00AA from U+00B7'],
  [String.raw`BAD: [\u0080-\uFFFF];`, 'tells U+00AA from U+10000'],
  [String.raw`BAD: ~[\P{ID_Continue}\u{10000}-\u{10FFFF}];`, 'all letters are alike'],
  [String.raw`BAD: '\u{20BB7}';`, 'tells U+00AA from U+20BB7'],
];

const folder = scratchFolders()({
  ...Object.fromEntries(
    Object.entries(HONOURED).map(([name, rules]) => [`${name}.g4`, `lexer grammar ${name}; ${rules}`]),
  ),
  ...Object.fromEntries(
    REFUSED.map(([rules], index) => [
      `Refused${index}.g4`,
      `lexer grammar Refused${index}; GOOD: 'a'; ${rules}`,
    ]),
  ),
  ...Object.fromEntries(
    LEXERS.map((name) => [`${name}.g4`, readFileSync(packagePath('grammars', `${name}.g4`))]),
  ),
});

/** A process of its own runs the script, which is an ES module. */
function runLexerTable(name) {
  const script = `import { readFileSync } from 'node:fs';
    import { lexerTable } from './scripts/lexer-table.js';
    process.stdout.write(lexerTable(readFileSync(0, 'utf8')));`;
  const input = readFileSync(join(folder, `${name}.interp`));
  return spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: packagePath(),
    input,
    encoding: 'utf8',
  });
}

function tableOf(name) {
  if (LEXERS.includes(name)) return jest.requireActual(`../../src/parsers/generated/${name}`);
  const { stdout, stderr } = runLexerTable(name);
  expect(stderr).toBe('');
  writeFileSync(join(folder, `${name}-table.ts`), stdout);
  return jest.requireActual(join(folder, `${name}-table.ts`));
}

/** ANTLR's lexer. It counts code points, and its answers are put in the scanner's UTF-16 units. */
function antlrLexer(name) {
  const interp = readFileSync(join(folder, `${name}.interp`), 'utf8');
  const section = (title) => interp.split(`${title}:\n`)[1].split('\n\n')[0].trim();
  const atn = new ATNDeserializer().deserialize(JSON.parse(section('atn')));
  const dfas = atn.decisionToState.map((state, index) => new DFA(state, index));
  const simulator = new LexerATNSimulator(null, atn, dfas, new PredictionContextCache());
  const over = (text) => {
    const stream = new CharStream(text, true);
    const offsets = [0];
    for (const character of text) offsets.push(offsets.at(-1) + character.length);
    const match = (index, mode) => {
      stream.seek(0);
      stream.seek(index);
      try {
        return { type: simulator.match(stream, mode), next: stream.index };
      } catch (error) {
        if (!(error instanceof RecognitionException)) throw error;
        return { type: 0, next: index };
      }
    };
    return { offsets, match };
  };
  const literals = section('token literal names').match(/(?<=^').*(?='$)/gm) ?? [];
  return { modes: section('mode names').split('\n'), literals, over };
}

/** Compares every mode at each character, or only where a token of the default mode starts. */
function compare(name, texts, { atEveryCharacter }) {
  const { MODES, AUTOMATON } = tableOf(name);
  const scanner = new Scanner(AUTOMATON);
  const { modes, over } = antlrLexer(name);
  expect(Object.keys(MODES)).toEqual(modes);
  const differences = [];
  const matched = new Set();
  for (const text of texts) {
    const { offsets, match } = over(text);
    // What lies past the limit must not count, even half of a character.
    const padded = `${text}\udc00a"`;
    for (let index = 0; index < offsets.length - 1;) {
      const start = offsets[index];
      const tokens = modes.map((mode, number) => {
        const { type, next } = match(index, number);
        const found = scanner.scan(padded, start, text.length, MODES[mode]);
        if (type) matched.add(mode);
        if (found !== type || scanner.end !== offsets[next])
          differences.push({
            mode,
            text: text.slice(start, start + 40),
            antlr: [type, offsets[next] - start],
            table: [found, scanner.end - start],
          });
        return next;
      });
      index = atEveryCharacter ? index + 1 : Math.max(tokens[0], index + 1);
    }
  }
  expect(differences.slice(0, 10)).toEqual([]);
  return { unmatchedModes: modes.filter((mode) => !matched.has(mode)) };
}

const PIECES = [
  ...Array.from({ length: 128 }, (_, code) => String.fromCharCode(code)),
  ...'\u0085\u00a0\u2003\ufeff\u2028\u2029é中\u0301\u0663“€😀𠮷𝟘\udc00\ud800',
  ...String.raw`" ' " ' """ ''' \ \" \' \u00e9 \u{1F} / /* */ // <!-- --> < > 0 1 0x 0b1 0o7 1_0 1e 1e-5 .5 1n rb f $`.split(
    ' ',
  ),
  ...['`', '`', '${', '}', '}', '\r\n', ' ', ' ', 'use ', 'show ', 'use', 'db'],
];

function randomTexts(name) {
  const random = randomFrom(12);
  const sources = [PIECES, PIECES.slice(128), [...antlrLexer(name).literals, ' ']];
  const piece = () => {
    const source = sources[random(sources.length)];
    return source[random(source.length)];
  };
  return Array.from({ length: 4000 }, () => Array.from({ length: 1 + random(12) }, piece).join(''));
}

function realTexts() {
  const files = ['harnesses/python', 'harnesses/javascript', 'harnesses/shell', 'test/drivers/cases'].flatMap(
    (path) =>
      readdirSync(packagePath(path), { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => join(path, name)),
  );
  return [
    ...EXAMPLES.map(({ text }) => text),
    ...[...files, 'workloads/schema.json'].map((path) => readFileSync(packagePath(path), 'utf8')),
  ];
}

/** All of the first plane, and a sample of the others. */
function foreignCharacters() {
  const characters = [];
  for (let point = 0x80; point <= 0x10ffff; point += point < 0x10000 ? 1 : 61)
    characters.push(String.fromCodePoint(point));
  return characters;
}

const lacking = !findTool('java')
  ? 'java is not on PATH'
  : !existsSync(JAR) && 'npm run grammars has not fetched ANTLR';

(lacking ? describe.skip : describe)(`the lexer table${lacking ? ` (${lacking})` : ''}`, () => {
  let characters;

  beforeAll(() => {
    const flags = ['-jar', JAR, '-Dlanguage=JavaScript', '-o', folder];
    execFileSync(findTool('java'), [...flags, ...readdirSync(folder)], { cwd: folder, stdio: 'pipe' });
    // The scanner knows the letters that Unicode gained after ANTLR's release, as the input languages do.
    const { over } = antlrLexer('Letters');
    const isNewLetter = (character) =>
      /\p{ID_Continue}/u.test(character) && !over(character).match(0, 0).type;
    characters = foreignCharacters().filter((character) => !isNewLetter(character));
    expect(characters.length).toBeGreaterThan(0.99 * foreignCharacters().length);
  });

  describe.each([...LEXERS, ...Object.keys(HONOURED)])(
    "of %s gives the types and ends of ANTLR's lexer",
    (name) => {
      test('in seeded random text, where every mode finds a token', () => {
        expect(compare(name, randomTexts(name), { atEveryCharacter: true })).toEqual({ unmatchedModes: [] });
      });

      test('in real text', () => {
        compare(name, realTexts(), { atEveryCharacter: false });
      });

      test('for characters beyond ASCII', () => {
        compare(name, characters, { atEveryCharacter: true });
      });
    },
  );

  test.each(REFUSED.map((refused, index) => [...refused, index]))('refuses %s', (_, fault, index) => {
    const { status, stderr } = runLexerTable(`Refused${index}`);
    const message = /^Error: (.*)/m.exec(stderr)?.[1];
    expect(status).toBe(1);
    expect(message).toContain('the rule BAD, which');
    expect(message).toContain(fault);
  });
});
