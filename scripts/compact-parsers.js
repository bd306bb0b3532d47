// An esbuild plugin for the browser's and the command's builds. It takes from the parsers what a minifier must keep: the names of token
// types, and the arguments of ANTLR's runtime that src/parsers/antlr4-base.ts has no use for.
import { readFileSync } from 'node:fs';

const TOKEN_TYPE = /\b(?:T|\w+Parser)\.([A-Z_]+)\b/g;

function withNumberedTokens(source, parser) {
  return source.replace(TOKEN_TYPE, (written, name) => {
    const number = new RegExp(` ${name} = (-?\\d+);`).exec(parser)?.[1];
    if (!number) throw new Error(`${written} is not a token type`);
    return number;
  });
}

function compacted(parser) {
  return withNumberedTokens(parser, parser)
    .replace(/^\tpublic static .* = -?\d+;\n/gm, '')
    .replace(/^\tconstructor\(parser\?[^]*?^\t\}\n/gm, '')
    .replace(/^ +public get ruleIndex[^]*?^\t\}\n/gm, '')
    .replaceAll('Context(this, this._ctx, this.state)', 'Context(this._ctx)')
    .replace(/enterRule\(localctx, .*\)/g, 'enterRule(localctx)');
}

export const compactParsers = {
  name: 'compact-parsers',
  setup: (bundler) =>
    bundler.onLoad({ filter: /src[\\/](parsers|visitors)[\\/].*\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (/generated[\\/]\w+Parser\.ts$/.test(path)) return { contents: compacted(source), loader: 'ts' };
      const grammar = /generated\/(\w+Parser)'/.exec(source)?.[1];
      const parser = grammar && readFileSync(`src/parsers/generated/${grammar}.ts`, 'utf8');
      return parser && { contents: withNumberedTokens(source, parser), loader: 'ts' };
    }),
};
