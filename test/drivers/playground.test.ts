import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { EXAMPLES } from '../../playground/examples';
import { transpile } from '../../src';
import { packagePath } from '../../src/package-path';
import { describeInChromium, launchChromium } from './harness/chromium';

const COMMAND = [packagePath('bin', 'bson-transpile.cjs'), 'playground', '--port'];

let server;
let url;

beforeAll(async () => {
  server = spawn(process.execPath, [...COMMAND, '0']);
  url = String((await once(server.stdout, 'data'))[0]).trim();
});
afterAll(() => server?.kill());

describe('the command', () => {
  test('serves the page on loopback, and nothing else', async () => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect((await fetch(url)).status).toBe(200);
    expect((await fetch(`${url}package.json`)).status).toBe(404);
    expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  });

  test('says when its port is taken or is no port', () => {
    const run = (port) =>
      spawnSync(process.execPath, [...COMMAND, port], { encoding: 'utf8', timeout: 30_000 });
    expect(run(new URL(url).port)).toMatchObject({ status: 1, stderr: expect.stringMatching(/is in use/) });
    expect(run('70000').status).toBe(2);
  });
});

describeInChromium('the page', () => {
  let browser;
  let page;
  let problems;

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });

  /** Any request but for the page's own files, script error or breach of its policy fails the test. */
  async function open(fragment = '', settings = {}) {
    problems = [];
    page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...settings });
    const own = ['', 'main.js', 'style.css'].map((name) => url + name);
    page.on('request', (request) => own.includes(request.url()) || problems.push(request.url()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => problems.push(message.text()));
    await page.goto(url + fragment);
  }

  const shown = async (id) => (await page.locator(`#${id} .cm-line`).allTextContents()).join('\n');
  const input = () => page.getByRole('textbox', { name: 'Input' });

  async function copied(button) {
    await page.getByRole('button', { name: `Copy ${button}` }).click();
    await page.getByRole('status').getByText(`${button} copied`).waitFor();
    return page.evaluate('navigator.clipboard.readText()');
  }

  test('converts on each keystroke, and underlines an error in place', async () => {
    await open('#from=shell&to=python&text=');
    await input().pressSequentially('{ a: true }');
    expect(await shown('output')).toBe('{"a": True}');
    await input().fill('{\n  a: ObjectId("1") }');
    expect((await page.locator('.cm-lintRange-error').allTextContents()).join('')).toBe('ObjectId("1")');
    expect(await page.locator('#problems').textContent()).toMatch(/^Error at 2:6 ObjectId needs 24/);
    expect(await page.locator('#copy').isDisabled()).toBe(true);
  });

  test('underlines a warning, and selects it from the list', async () => {
    await open('#from=shell&text={ a: 1.0 }');
    expect(await page.locator('.cm-lintRange-warning').textContent()).toBe('1.0');
    await page.locator('#problems button').press('Enter');
    await page.keyboard.type('2');
    expect(await shown('output')).toBe('{"a": 2}');
    expect(await page.locator('#problems li').count()).toBe(0);
  });

  test('converts each example without an error', async () => {
    await open('#to=go&program=1');
    for (const { title, from, text } of EXAMPLES) {
      await page.getByLabel('Example').selectOption(title);
      expect(await page.locator('#from').inputValue()).toBe(from);
      expect(await page.locator('#problems .error').count()).toBe(0);
      expect(await shown('input')).toBe(text);
    }
  });

  test('undo brings back what an example replaced', async () => {
    await open('#text=');
    await input().pressSequentially('{ mine: 1 }');
    await page.getByLabel('Example').selectOption(EXAMPLES[1].title);
    await input().press('ControlOrMeta+z');
    expect(await shown('input')).toBe('{ mine: 1 }');
  });

  test('copies the whole code, as the switches have it', async () => {
    await open('#to=java');
    const { text, from } = EXAMPLES[0];
    await page.getByLabel('Builders').check();
    const { code, imports } = transpile(text, { from, to: 'java', builders: true });
    expect(await shown('output')).toContain(imports[0]);
    await page.getByLabel('Imports').uncheck();
    expect(await shown('output')).toBe(code);
    await page.getByLabel('Program').check();
    expect(await copied('code')).toBe(
      transpile(text, { from, to: 'java', builders: true, program: true }).code,
    );
  });

  test("offers each language's styles, and keeps the choice in a link", async () => {
    await open('#from=shell&to=python&imports=0&text=db.a.drop()');
    const style = page.getByLabel('Style');
    await style.selectOption('async');
    expect(await shown('output')).toBe('await db["a"].drop()');
    const link = await copied('link');
    await page.locator('#to').selectOption('java');
    expect(await style.locator('option').allTextContents()).toEqual(['Plain driver', 'spring']);
    expect(await style.inputValue()).toBe('');
    await page.locator('#to').selectOption('go');
    expect(await style.isVisible()).toBe(false);
    await page.goto('about:blank');
    await page.goto(link);
    expect(await shown('output')).toBe('await db["a"].drop()');
  });

  test('shares everything in a link, whose text stays text', async () => {
    await open('#from=python&to=csharp&builders=1&imports=0');
    const text = '{"a": {"$gt": "<img src=x> & é+%#"}}\n# b';
    await input().fill(text);
    const [link, output] = [await copied('link'), await shown('output')];
    await page.goto('about:blank');
    await page.goto(link);
    expect([await shown('input'), await shown('output')]).toEqual([text, output]);
    expect(output).toContain('Builders<BsonDocument>');
  });

  test('opens a damaged link', async () => {
    await open('#from=cobol&to=%E0%A4%A&text=%EF%BB%BF{%0D%0Aa: 1}');
    expect(await shown('output')).toBe('{"a": 1}');
  });

  test('is walked through by Tab alone', async () => {
    await open('#to=java');
    const stops = [];
    for (let step = 0; step < 11; step++) {
      await page.keyboard.press('Tab');
      stops.push(await page.evaluate('document.activeElement.id || document.activeElement.ariaLabel'));
    }
    expect(stops.join(' ')).toBe('example share from Input to style imports program builders copy Output');
  });

  test('follows the colour scheme, and fits a narrow screen', async () => {
    await open('#to=rust&program=1', { viewport: { width: 320, height: 640 } });
    const red = async () =>
      Number(/\d+/.exec(await page.evaluate('getComputedStyle(document.body).backgroundColor'))[0]);
    expect(await red()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await red()).toBeLessThan(50);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
    const hidden = await page
      .locator('.cm-scroller')
      .evaluateAll((nodes) => nodes.map((node) => node.scrollWidth - node.clientWidth));
    expect(hidden).toEqual([0, 0]);
  });
});
