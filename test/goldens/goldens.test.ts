import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER, GOLDENS, HEADING } from './goldens';

const ROOT = join(__dirname, '../..', FOLDER);
const CASES_SHOWN = 5;

const casesOf = (content: string) => content.split(new RegExp(`^(?=${HEADING})`, 'm'));

/** The first few cases that the other text lacks, so that a failure names them and stays short. */
function onlyIn(content: string, other: string): string {
  const known = new Set(casesOf(other));
  const unknown = casesOf(content).filter((item) => !known.has(item));
  return unknown.slice(0, CASES_SHOWN).join('');
}

describe('the goldens, which `npm run goldens` rewrites', () => {
  test('are one file for each output language and suite, and no other', () => {
    const found = readdirSync(ROOT).flatMap((language) =>
      readdirSync(join(ROOT, language)).map((name) => `${language}/${name}`),
    );
    expect(found.sort()).toEqual(GOLDENS.map(({ path }) => path).sort());
  });

  test.each(GOLDENS.map(({ path, content }) => [path, content] as const))('hold %s', (path, content) => {
    const [written, golden] = [content(), readFileSync(join(ROOT, path), 'utf8')];
    expect(onlyIn(written, golden)).toBe(onlyIn(golden, written));
    expect(written).toBe(golden);
  });
});
