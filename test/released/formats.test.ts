import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromFragment } from '../../playground/settings';
import { parseResults } from '../../src/perf';
import { ResultFile } from '../../src/runner/result-file';
import { checkWorkload, emitWorkload } from '../../src/workloads';
import { run, scratchFolders } from '../cli/command';

const FIXTURES = join(__dirname, 'fixtures');
const DEFINITION = join(FIXTURES, 'orders.yaml');
const folderWith = scratchFolders();

const textOf = (...path: string[]) => readFileSync(join(...path), 'utf8');
const linesOf = (...path: string[]) =>
  textOf(...path)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function copyOfFixtures(): string {
  const folder = folderWith();
  cpSync(FIXTURES, folder, { recursive: true });
  return folder;
}

function perf(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = run(['perf', ...args, '--json'], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

describe('a workload definition of format 1', () => {
  test('is valid', () => expect(checkWorkload(DEFINITION)).toMatchObject({ name: 'orders', warnings: [] }));

  test('draws the data and the calls that the release drew from its seed', async () => {
    const directory = folderWith();
    await emitWorkload(DEFINITION, { to: 'python', directory });
    for (const file of ['python/data/load.bson', 'python/data/steps.bson']) {
      expect(readFileSync(join(directory, file), 'hex')).toBe(
        readFileSync(join(FIXTURES, 'emitted', file), 'hex'),
      );
    }
  });
});

describe("the release's list of what it emitted", () => {
  function emitAnother(folder: string) {
    const other = join(folder, 'other.yaml');
    writeFileSync(other, textOf(DEFINITION).replace('  newest:', '  freshest:'));
    return emitWorkload(other, { to: 'python', directory: join(folder, 'emitted') });
  }

  test('lets those files be replaced', async () => {
    const folder = copyOfFixtures();
    await emitAnother(folder);
    expect(textOf(folder, 'emitted/python/operations.py')).toContain('freshest');
  });

  test('protects one that was edited', async () => {
    const folder = copyOfFixtures();
    appendFileSync(join(folder, 'emitted/python/operations.py'), '# mine\n');
    await expect(emitAnother(folder)).rejects.toThrow('operations.py');
    expect(textOf(folder, 'emitted/python/operations.py')).toContain('# mine');
  });
});

describe('a result file of format 1', () => {
  const written = linesOf(FIXTURES, 'results.jsonl');

  test('is read with every field', () => {
    expect(parseResults(textOf(FIXTURES, 'results.jsonl'))).toMatchObject({ trials: written, warnings: [] });
  });

  test('can be added to', () => {
    const folder = copyOfFixtures();
    const file = new ResultFile(join(folder, 'results.jsonl'));
    file.append(written[0]);
    file.close();
    expect(linesOf(folder, 'results.jsonl')).toEqual([...written, written[0]]);
  });
});

describe('a triage file of format 1', () => {
  const changesIn = (folder: string) =>
    perf(folder, 'changes', 'history.jsonl').groups.flatMap(({ changes }) => changes);

  test('still marks its change in the history', () => {
    expect(changesIn(FIXTURES)).toMatchObject([
      { commit: 'c07', direction: 'regression', triage: { status: 'confirmed', note: 'The wait grew' } },
    ]);
  });

  test('keeps its note when the verdict changes', () => {
    const folder = copyOfFixtures();
    perf(folder, 'triage', 'history.jsonl', '--commit', 'c07', '--status', 'noise');
    expect(changesIn(folder)).toMatchObject([{ triage: { status: 'noise', note: 'The wait grew' } }]);
  });
});

test.each<{ link: string; settings: object }>(JSON.parse(textOf(FIXTURES, 'playground-links.json')))(
  'the playground opens $link',
  ({ link, settings }) => expect(fromFragment(link)).toMatchObject(settings),
);
