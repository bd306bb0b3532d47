// Whether the parsers of javac, Roslyn and Go take a text, as statements or as values.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../../src/toolchains/cache';
import { toolEnvironment } from '../../../src/toolchains/locations';
import { compileCSharp } from '../harness/roslyn';
import { runState } from '../harness/run-state';

const JAVA = `import com.sun.source.util.JavacTask;
import java.io.File;
import java.util.List;
import javax.tools.*;

class Check {
    public static void main(String[] args) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, null, java.nio.charset.StandardCharsets.UTF_8);
        DiagnosticListener<JavaFileObject> listener = found -> {
            // A value may stand where a statement does.
            if (found.getKind() == Diagnostic.Kind.ERROR && !found.getCode().equals("compiler.err.not.stmt"))
                System.out.println(found.getSource().getName());
        };
        var sources = files.getJavaFileObjects(new File("texts").listFiles());
        ((JavacTask) compiler.getTask(null, files, listener, List.of("-Xmaxerrs", "1000000"), null, sources)).parse();
    }
}`;

const GO = `package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"path/filepath"
)

func main() {
	paths, _ := filepath.Glob("texts/*")
	for _, path := range paths {
		if _, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution); err != nil {
			fmt.Println(path)
		}
	}
}`;

function run(folder: string, file: string, source: string, command: string[]): string {
  writeFiles(folder, { [file]: source });
  const [program, ...args] = command;
  return execFileSync(program, [...args, file], {
    cwd: folder,
    env: toolEnvironment(),
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
}

/** For each language, the files in which a text may stand, and the names of those in a folder that do not parse. */
export const COMPILERS = {
  java: {
    tool: 'java',
    extension: 'java',
    // At the start of a statement javac takes `a < b` for a type, and `a <= b` for a value.
    forms: (text) => [
      ...[text, text.replaceAll(' < ', ' <= ')].map((each) => `class A { void a() {\n${each}\n; } }`),
      `class A { Object[] a = {\n${text}\n}; }`,
    ],
    faults: (folder) => run(folder, 'Check.java', JAVA, ['java']),
  },
  csharp: {
    tool: 'dotnet',
    extension: 'cs',
    forms: (text) => [
      `${text}\n;`,
      `class A { async void A() {\n${text}\n; } }`,
      `class A { object[] a = {\n${text}\n}; }`,
    ],
    // The compiler goes on to look names up unless some file fails to parse.
    faults: (folder) => (writeFiles(folder, { 'broken.cs': '"' }), compileCSharp(folder).join('\n')),
  },
  go: {
    tool: 'go',
    extension: 'go',
    forms: (text) => [
      // We take a list of arguments that lacks its last comma, as examples often do.
      ...[text, text.replace(/(?<=[^,(\s])(?=\s*\n\s*\))/g, ',')].map(
        (each) => `package a\nfunc a() {\n${each}\n}`,
      ),
      `package a\nvar a = []any{\n${text.trimEnd().replace(/,?$/, ',')}\n}`,
    ],
    faults: (folder) => run(folder, 'check.go', GO, ['go', 'run']),
  },
};

export function compilerTakes(from: string, texts: string[]): boolean[] {
  if (!texts.length) return [];
  const { extension, forms, faults } = COMPILERS[from];
  const folder = mkdtempSync(join(runState().folder, 'fuzz-'));
  const all = texts.map((text, index) =>
    forms(text).map((form, place) => [`texts/${index}-${place}.${extension}`, form]),
  );
  writeFiles(folder, Object.fromEntries(all.flat()));
  const rejected = new Set(faults(folder).match(/texts\/\d+-\d+\.\w+/g));
  rmSync(folder, { recursive: true });
  return all.map((files) => files.some(([name]) => !rejected.has(name)));
}
