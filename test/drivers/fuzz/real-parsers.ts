// Whether the language's own parser takes a text, as it is or in one of the pasted forms of docs/pasting.md.
import { parse as parseModule } from 'acorn';
import { spawnSync } from 'node:child_process';
import ts from 'typescript';
import { findTool } from '../../../src/toolchains';
import { COMPILERS, compilerTakes } from './compilers';

function passes(parse: () => unknown) {
  try {
    parse();
    return true;
  } catch {
    return false;
  }
}

const JAVASCRIPT = {
  ecmaVersion: 'latest',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true,
} as const;

/** At a prompt, a statement that starts with a brace is a document, and a name may be declared again. */
function isJavaScript(text: string) {
  const redeclarable = text
    .replace(/\b(const|let)\b(?=\s+[^\s=]+\s*=)/g, 'var')
    .replace(/\bclass\s+(?!extends\b)\w+/g, (head, at) => head + at);
  const forms = [
    text,
    redeclarable,
    `({${text}\n})`,
    `[${text}\n]`,
    `[${text.replace(/\}\s*\{/g, '},{')}\n]`,
  ];
  return (
    forms.some((form) => passes(() => parseModule(form, JAVASCRIPT))) || isJavaScriptAtAPrompt(redeclarable)
  );
}

function isJavaScriptAtAPrompt(text: string, repairs = 0): boolean {
  if (passes(() => parseModule(text, JAVASCRIPT))) return true;
  const braces = [...text.matchAll(/(?<=(?:^|[;\n\r\u2028}{]|\*\/)\s*)\{/g)].slice(0, 6);
  return (
    repairs < 3 &&
    braces.some(({ index }) =>
      isJavaScriptAtAPrompt(`${text.slice(0, index)};0,${text.slice(index)}`, repairs + 1),
    )
  );
}

/** The compiler's parser leaves most of JavaScript's rules to its checker, so this judges little more than the types. */
function isTypeScript(text: string) {
  const parses = (form: string, name: string) =>
    !(ts.createSourceFile(name, form, ts.ScriptTarget.Latest) as unknown as { parseDiagnostics: unknown[] })
      .parseDiagnostics.length;
  const forms = [
    text,
    `({${text}\n})`,
    `[${text}\n]`,
    text.replace(/(?<=(?:^|[;\n\r\u2028}]|\*\/)\s*)\{/g, ';0,{'),
  ];
  // We take casts and JSX in one text, which the compiler does not.
  const withoutJsx = (form: string) => form.replaceAll('<a b={', '(').replaceAll('}>c</a>', ')');
  return (
    isJavaScript(text) || forms.some((form) => parses(withoutJsx(form), 'a.ts') || parses(form, 'a.tsx'))
  );
}

const PYTHON = `
import ast, json, re, sys, warnings
warnings.simplefilter("ignore")
def parses(text):
    try:
        ast.parse(text)
        return True
    except (SyntaxError, ValueError):
        return False
def forms(text):
    yield text
    yield "{" + text + "\\n}"
    # Indented Python, whose first line may have another depth than the rest.
    first = re.match(r"(?:[ \\t]*(?:#[^\\r\\n]*|\\\\)?[\\r\\n]+)*([ \\t]*)", text)
    for indent in set(re.findall(r"(?:^|[\\r\\n])([ \\t]*)", text)) | {""}:
        yield ("if 1:\\n" if indent else "") + indent + text[first.end():]
print(json.dumps([any(map(parses, forms(t))) for t in json.load(sys.stdin)]))
`;

function isJson(text: string) {
  const withoutLastComma = text.replace(/,\s*$/, '');
  const inARow = withoutLastComma.replace(/([}\]])\s*(?=[{[])/g, '$1,');
  return [text, `[${inARow}]`, `{${withoutLastComma}}`].some((form) => passes(() => JSON.parse(form)));
}

/** The program that a language's parser needs, where it is not installed. */
export function missingTool(from: string): string | undefined {
  const tool = from === 'python' ? 'python3' : COMPILERS[from]?.tool;
  return tool && !findTool(tool) ? tool : undefined;
}

export function realParserTakes(from: string, texts: string[]): boolean[] {
  if (from in COMPILERS) return compilerTakes(from, texts);
  if (from === 'typescript') return texts.map(isTypeScript);
  if (from !== 'python') return texts.map((text) => (from === 'ejson' ? isJson(text) : isJavaScript(text)));
  return JSON.parse(
    spawnSync('python3', ['-c', PYTHON], { input: JSON.stringify(texts), encoding: 'utf8' }).stdout,
  );
}
