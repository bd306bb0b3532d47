import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolders } from '../cli/command';
import { publishRunState } from '../drivers/harness/run-state';
import { record } from '../drivers/harness/tally';
import teardown from '../drivers/harness/teardown';

const folderWith = scratchFolders();

describe('a test that Jest skips', () => {
  function jestOn(tests: string, CHECK_SKIPS: string) {
    const rootDir = folderWith({ 'a.test.js': `test('runs', () => {});\n${tests}` });
    const reporters = ['default', resolve(__dirname, 'reporter.cjs')];
    const settings = JSON.stringify({ rootDir, reporters, transform: {} });
    return spawnSync(process.execPath, [require.resolve('jest/bin/jest'), '--config', settings], {
      encoding: 'utf8',
      env: { ...process.env, CHECK_SKIPS },
    });
  }

  const LISTED = `test.skip('csharp values: MongoDB.Driver is not available (no NuGet)', () => {});`;
  const UNLISTED = `test.skip('go values: go is not on PATH', () => {});
    describe.skip('a group', () => test('inside', () => {}));
    test.todo('for later');`;

  test('fails CI unless it is listed', () => {
    const { status, stderr } = jestOn(LISTED + UNLISTED, '1');
    expect(status).toBe(1);
    expect(stderr).toContain('allowed.cjs:\n  go values: go is not on PATH\n  a group inside\n  for later\n');
  });

  test('passes CI if it is listed', () => expect(jestOn(LISTED, '1').status).toBe(0));
  test('passes any other run', () => expect(jestOn(UNLISTED, '').status).toBe(0));
});

describe('a case that the driver tests tally as skipped', () => {
  afterEach(() => jest.restoreAllMocks());

  function finishWith(language: string, reason: string, CHECK_SKIPS: string) {
    jest.replaceProperty(process, 'env', { ...process.env, CHECK_SKIPS });
    jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    publishRunState({ folder: folderWith(), languages: { [language]: { missing: reason } } });
    record({ language, suite: 'crud', status: 'refused', reason: 'a refusal is no skip' });
    record({ language, suite: 'crud', status: 'skipped', reason });
    return teardown();
  }

  test('fails CI unless it is listed for its language', () =>
    expect(finishWith('go', 'libmongoc 1.23 has no sort', '1')).rejects.toThrow(
      /allowed\.cjs:\n {2}go crud: libmongoc 1\.23 has no sort$/,
    ));

  test('passes CI if it is listed', () =>
    expect(finishWith('c', 'libmongoc 1.23 has no sort', '1')).resolves.toBeUndefined());

  test('passes any other run', () => expect(finishWith('go', 'no reason', '')).resolves.toBeUndefined());
});
