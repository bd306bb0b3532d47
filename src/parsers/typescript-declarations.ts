// The declarations that are all types, and so leave no code.
import T from './generated/JavaScriptParser';
import { isWord } from './javascript-frames';
import type { TypeScanner } from './typescript-types';

const AMBIENT =
  /^(?:const|let|var|function|async|class|abstract|enum|namespace|module|global|type|interface)$/;

function alias(types: TypeScanner): boolean {
  const next = types.peek();
  if (!next.continuesWith(T.NAME) || !/^[=<]$/.test(next.next().text)) return false;
  types.advance();
  types.advance();
  types.typeParameters();
  types.expect('=');
  types.type();
  return true;
}

function heritage(types: TypeScanner): void {
  types.advance();
  types.word();
  types.typeParameters();
  while (types.accept('extends') || types.accept('implements')) types.types();
}

function contract(types: TypeScanner): boolean {
  if (!types.peek().continuesWith(T.NAME)) return false;
  heritage(types);
  types.members();
  return true;
}

function ambientVariables(types: TypeScanner): void {
  types.advance();
  do {
    types.binding();
    types.annotation();
    // The value is a literal or an enum's member, which is spelled as its type is.
    if (types.accept('=')) types.type();
  } while (types.accept(','));
}

function ambient(types: TypeScanner): boolean {
  const { text, isOnNewLine } = types.peek();
  if (isOnNewLine || !AMBIENT.test(text)) return false;
  types.advance();
  // The members of a `const enum` are written into the code that uses them.
  if (text === 'const' && types.peek().text === 'enum') return false;
  if (text === 'type') return alias(types);
  if (text === 'interface') return contract(types);
  if (!types.accept('abstract')) types.accept('async');
  if (types.token.type === T.DECLARE) ambientVariables(types);
  else if (types.accept('function')) {
    types.word();
    types.signature();
    types.annotation();
  } else if (types.text === 'class') {
    heritage(types);
    types.brackets();
  } else {
    if (text !== 'global') types.advance();
    do types.advance();
    while (types.accept('.'));
    if (text !== 'module' || types.text === '{') types.brackets();
  }
  return true;
}

/** What follows `import type` or `export type`. */
function clause(types: TypeScanner): void {
  if (types.text === '{') types.brackets();
  else if (!types.accept('*') || types.accept('as')) types.word();
  if (types.accept('=')) {
    types.type();
    if (types.text === '(' && !types.token.isOnNewLine) types.brackets();
  } else if (types.text === 'from' && types.peek().type === T.STRING) {
    types.advance();
    types.advance();
    if (types.acceptOnLine('with') || types.acceptOnLine('assert')) types.brackets();
  }
}

function importOfTypes(types: TypeScanner): boolean {
  types.advance();
  if (!types.accept('type')) return false;
  // In `import type from "a"`, the word is the name of a value.
  const isNamed = isWord(types.token.type) && types.peek().type !== T.STRING;
  if (!isNamed && !/^[{*]$/.test(types.text)) return false;
  clause(types);
  return true;
}

function exportOfTypes(types: TypeScanner): boolean {
  types.advance();
  if (types.accept('as')) {
    types.expect('namespace');
    types.word();
  } else if (types.text === 'type' && /^[{*]$/.test(types.peek().text)) {
    types.advance();
    clause(types);
  } else {
    types.accept('default');
    return types.text !== 'export' && passDeclaration(types);
  }
  return true;
}

/** Goes past the declaration that the scanner stands at, if it is one of these. */
export function passDeclaration(types: TypeScanner): boolean {
  switch (types.text) {
    case 'type':
      return alias(types);
    case 'interface':
      return contract(types);
    case 'declare':
      return ambient(types);
    case 'import':
      return importOfTypes(types);
    case 'export':
      return exportOfTypes(types);
    default:
      return false;
  }
}
