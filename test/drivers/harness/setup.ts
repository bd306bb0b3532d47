import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findDriver, findMongod, findTool, UnavailableError } from '../../../src/toolchains';
import { ADAPTED, toolchainOf } from './adapters';
import { publishRunState, type Availability } from './run-state';
import { startServer } from './server';

/** The test files that run for each language. Finding every driver takes seconds that the others are spared. */
const LANGUAGE_TESTS = readdirSync(join(__dirname, '..'))
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => join(__dirname, '..', name))
  .filter((path) => /harness\/(trial|run-state)'/.test(readFileSync(path, 'utf8')));

function reasonOf(error: unknown): string {
  if (error instanceof UnavailableError) return error.message;
  throw error;
}

function selectedLanguages(): string[] {
  const selected = process.env.LANGUAGES ? process.env.LANGUAGES.split(',') : ADAPTED;
  const unknown = selected.filter((language) => !ADAPTED.includes(language));
  if (unknown.length > 0)
    throw new Error(`LANGUAGES names ${unknown}, and there are adapters for ${ADAPTED}`);
  return selected;
}

function availabilityOf(language: string): Promise<Availability> {
  return findDriver(toolchainOf(language)).then(
    ({ version, recipe: { origin, lacks } }) => ({ version, origin, lacks }),
    (error) => ({ missing: reasonOf(error) }),
  );
}

export default async function setup({ testPathPatterns, rootDir }) {
  const selection = testPathPatterns.toExecutor({ rootDir });
  const needed = LANGUAGE_TESTS.some((path) => selection.isMatch(path)) ? selectedLanguages() : [];
  const found = await Promise.all(needed.map(async (language) => [language, await availabilityOf(language)]));
  const noMongosh = findTool('mongosh') ? undefined : 'mongosh, the reference, is not installed';
  const noServer = await findMongod().then(() => undefined, reasonOf);

  const folder = mkdtempSync(join(tmpdir(), 'driver-tests-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const server = noServer ? undefined : await startServer(folder);
  globalThis.stopTestServer = server?.stop;
  // Without a server, an address that no driver accepts keeps programs from their default one.
  process.env.MONGODB_URI = server?.uri ?? 'none';
  publishRunState({ folder, noServer, noMongosh, languages: Object.fromEntries(found) });
}
