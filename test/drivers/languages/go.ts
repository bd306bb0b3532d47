import assert from 'node:assert/strict';
import { execute } from '../../../src/toolchains';
import { filePer, type Adapter, type Snippet } from '../adapter';
import { BATCH_SIZE_AS_GIVEN } from '../harness/gaps';

const BSON = 'import "go.mongodb.org/mongo-driver/v2/bson"';
const indented = (code: string) => code.replace(/^(?=.)/gm, '\t');
const file = ({ imports }: Snippet, declaration: string) =>
  ['package main', imports.join('\n'), declaration].filter(Boolean).join('\n\n') + '\n';
const names = (items: unknown[], prefix: string) =>
  items.map((_, index) => `\t${prefix}${index},\n`).join('');

/** A value is one expression, or statements of which the last declares it. */
function returning(code: string): string {
  const declared = [...code.matchAll(/^(\w+)(?:, err)? := /gm)].at(-1)?.[1];
  if (declared) return `${code}\n*out = ${declared}`;
  return code.replace(/^(?!\/\/)/m, '*out = ');
}

const TEXT_OR_CALLEE = /"(?:\\.|[^"\\])*"|`[^`]*`|\/\/.*|(?<![.\p{L}\d_])[\p{L}\d_]+(?=[([])/gu;

/** Gives each case's functions names of their own, so that one package and one compile hold them all. */
function numbered(code: string, index: number): string {
  const functions = new Set(Array.from(code.matchAll(/^func ([^([]+)/gm), ([, name]) => name));
  return code.replace(TEXT_OR_CALLEE, (word) => (functions.has(word) ? `${word}_${index}` : word));
}

const FUNCTION = /^(?:\/\/.*\n)*func (?:.*\{\}|[^]*?\n\})(?:\n+|$)/gm;

const DECLARATION = /^(?:var ([\p{L}\d_]+)|([\p{L}\d_]+)(?:, \w+)* :=).*(?:\n+[\t})].*)*/gmu;

/** The application goes on to use what a snippet declares. */
const withUses = (code: string) =>
  code.replace(DECLARATION, (all, typed, name) => `${all}\n_ = ${typed ?? name}`);

/** A snippet's functions stand at the top level, and the rest in a function. That may end in a return of its own. */
function embedded(snippet: string, index: number): string {
  const code = numbered(`${snippet}\n`, index);
  const functions = Array.from(code.matchAll(FUNCTION), ([text]) => text.trimEnd());
  const rest = withUses(code.replace(FUNCTION, '').trimEnd());
  const host = `func snippet${index}() error {\n${indented(`if ctx != nil {\n${indented(rest)}\n}`)}\n\treturn nil\n}`;
  return [...functions, ...(rest ? [host] : [])].join('\n\n');
}

export default {
  encode: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `case${index}.go`,
      file(
        snippet,
        `func value${index}(out *any) error {\n${indented(returning(snippet.code))}\n\treturn nil\n}`,
      ),
    ]),
    'main.go': `package main

import "fmt"
${BSON}

var values = []func(*any) error{
${names(snippets, 'value')}}

const isDocument = "${snippets.map(({ shape }) => Number(shape === 'document')).join('')}"

func encode(index int) ([]byte, error) {
	var value any
	if err := values[index](&value); err != nil {
		return nil, err
	}
	if isDocument[index] == '0' {
		value = bson.D{{Key: "v", Value: value}}
	}
	return bson.Marshal(value)
}

func main() {
	for index := range values {
		if bytes, err := encode(index); err != nil {
			fmt.Printf("%q\\n", err)
		} else {
			fmt.Printf("%x\\n", bytes)
		}
	}
}
`,
  }),

  bundle: (programs) => ({
    ...filePer(programs, (program, index) => [`case${index}.go`, `${numbered(program, index)}\n`]),
    'main.go': `package main

import "fmt"

var programs = []func(){
${names(programs, 'main_')}}

func main() {
	for {
		var index int
		if _, err := fmt.Scanln(&index); err != nil {
			return
		}
		programs[index]()
		fmt.Println("#done")
	}
}
`,
  }),

  embed: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `case${index}.go`,
      file(snippet, embedded(snippet.code, index)),
    ]),
    'main.go': `package main

import "context"
import "go.mongodb.org/mongo-driver/v2/mongo"

var ctx context.Context
var client *mongo.Client
var db *mongo.Database

func main() {}
`,
  }),

  async check({ build: { folder: cwd, env } }) {
    const { stdout } = await execute(['gofmt', '-s', '-l', '.'], { cwd, env });
    assert.equal(stdout, '', `gofmt would change files in ${cwd}:\n${stdout}`);
    await execute(['go', 'vet', '.'], { cwd, env });
  },

  refusals: [
    {
      cases: /maxTimeMS|wtimeout/,
      code: 'lossy-output',
      reason: 'the driver has neither maxTimeMS nor wtimeout, so the context gets a deadline',
    },
    {
      cases: /maxCommitTimeMS/,
      code: 'lossy-output',
      reason: 'the driver has no maxCommitTimeMS, so the commit has no time limit',
    },
    {
      cases: /normalization: false/,
      code: 'lossy-output',
      reason: "the driver omits a collation's false, so the locale's default applies",
    },
  ],

  skips: () => [BATCH_SIZE_AS_GIVEN],
} satisfies Adapter;
