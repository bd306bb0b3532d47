import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { preProcessFile } from 'typescript';
import { packagePath } from '../../src/package-path';

const READING = ['values', 'syntax', 'visitors', 'evaluator', 'symbols', 'inputs', 'logs'];

/** Each file with those that it imports, types included. */
function importGraph(): Map<string, string[]> {
  const files = READING.flatMap((folder) =>
    readdirSync(packagePath('src', folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => join(folder, file)),
  );
  const importsOf = (file) =>
    preProcessFile(readFileSync(packagePath('src', file), 'utf8'))
      .importedFiles.map(({ fileName }) => join(dirname(file), fileName))
      .flatMap((path) => files.filter((each) => each === `${path}.ts` || each === join(path, 'index.ts')));
  return new Map(files.map((file) => [file, importsOf(file)]));
}

/** The files that are in a circle, or that import one. */
function tangled(graph: Map<string, string[]>): string[] {
  const left = new Map(graph);
  for (let size; size !== left.size;) {
    size = left.size;
    for (const [file, imports] of left) if (!imports.some((each) => left.has(each))) left.delete(file);
  }
  return [...left.keys()];
}

test('no files of the reading half import each other in a circle', () => {
  const graph = importGraph();
  expect(tangled(graph)).toEqual([]);

  graph.get(join('evaluator', 'vocabulary.ts'))!.push(join('evaluator', 'index.ts'));
  expect(tangled(graph)).toContain(join('evaluator', 'index.ts'));
});
