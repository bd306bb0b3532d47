import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/package-path';
import { eventfulHistory, history, toLines, trials, upTo } from '../analysis/synthetic-results';
import { describeInChromium, launchChromium } from './harness/chromium';

describeInChromium('the report', () => {
  let browser;
  let folder;
  let problems;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'report-'));
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });
  afterEach(() => expect(problems).toEqual([]));

  /** Any request, script error or complaint from the plotting library fails the test. */
  async function open(content, ...args) {
    problems = [];
    const [input, output] = [join(folder, 'input'), join(folder, 'report.html')];
    writeFileSync(input, Array.isArray(content) ? toLines(content) : content);
    execFileSync(process.execPath, [
      packagePath('bin', 'bson-transpile.cjs'),
      'perf',
      'report',
      input,
      '-o',
      output,
      ...args,
    ]);
    const url = pathToFileURL(output).href;
    const page = await browser.newPage({ offline: true });
    page.on('request', (request) => request.url() === url || problems.push(request.url()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => problems.push(message.text()));
    await page.goto(url);
    return page;
  }

  const headings = (page) => page.locator('h2').allTextContents();

  test('draws every section offline, with change points where they happened', async () => {
    const page = await open(eventfulHistory());
    expect(await headings(page)).toEqual([
      'Change points',
      'Trends',
      'Canaries',
      'Drivers',
      'Latency',
      'Trials by cluster',
    ]);
    expect(await page.locator('#changes tbody tr').count()).toBe(7);
    expect(await page.locator('#drivers .whiskers line').count()).toBe(4);
    expect(await page.locator('#latency circle').count()).toBe(4 * 8);
    expect(await page.locator('#clusters circle').count()).toBe(4 * 9);

    const trend = page.locator('#trends .chart').first();
    const positions = (selector, name) =>
      trend
        .locator(selector)
        .evaluateAll((nodes, name) => nodes.map((node) => +node.getAttribute(name)), name);
    const dots = await positions('circle', 'cx');
    const rules = await positions('.change-points line', 'x1');
    expect(rules.map((x) => dots.filter((dot) => dot < x).length)).toEqual([15, 23]);
    expect(await trend.locator('.change-labels').textContent()).toContain('c16');
    expect(await trend.locator('.canary-shifts title').textContent()).toContain('canary-cpu');

    await trend.locator('circle').nth(15).hover();
    await expect(trend.locator('[aria-label=tip] text').textContent()).resolves.toContain('c16');
  });

  test('shows names and labels as text', async () => {
    const markup = '</script><b id="injected">&amp;<!--';
    const fields = {
      workload: markup,
      language: markup,
      machine: { hostname: markup, cpu: markup, settings: { governor: markup } },
    };
    const lines = history([{ ...fields, rate: (commit) => (commit > 15 ? 5 : 10) }]).map((line) => ({
      ...line,
      labels: { commit: line.labels.commit + markup, [markup]: `${markup}${line.trial}` },
    }));
    const page = await open(lines, '--title', markup);
    expect(await page.locator('#injected').count()).toBe(0);
    expect(await page.title()).toBe(markup);
    for (const id of ['changes', 'trends', 'drivers', 'latency', 'clusters', 'machine']) {
      expect(await page.locator(`#${id}`).textContent()).toContain(markup);
    }
  });

  test("a legend lists only its chart's languages, each in one colour throughout", async () => {
    const latencyMicros = { p50: 900, p99: 2000 };
    const page = await open([
      ...trials([1], { language: 'go', latencyMicros }),
      ...trials([1], { language: 'java', latencyMicros }),
      ...trials([1], { workload: 'cart', language: 'java', latencyMicros }),
    ]);
    const legends = page.locator('#latency [class$=swatches-wrap]');
    expect(await legends.locator('> span').allTextContents()).toEqual(['go', 'java', 'java']);
    const fills = await legends
      .locator('svg')
      .evaluateAll((nodes) => nodes.map((node) => node.getAttribute('fill')));
    expect(fills.map((fill) => fills.indexOf(fill))).toEqual([0, 1, 1]);
  });

  test('fits a phone, with charts near their drawn size and headings in view', async () => {
    const page = await open(eventfulHistory());
    await page.setViewportSize({ width: 375, height: 700 });
    await page.reload();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
    const chart = page.locator('#trends svg').first();
    expect((await chart.boundingBox()).width / (await chart.getAttribute('width'))).toBeGreaterThan(0.9);
    await page.getByRole('link', { name: 'Drivers' }).click();
    const [bar, heading] = [
      await page.locator('nav').boundingBox(),
      await page.locator('#drivers h2').boundingBox(),
    ];
    expect(heading.y).toBeGreaterThanOrEqual(bar.y + bar.height);
  });

  test('draws a single trial, and a CSV history', async () => {
    expect(await headings(await open(trials([0])))).toEqual(['Drivers', 'Trials by cluster']);
    const rows = upTo(20).map((day) => `2025-01-${day + 10},${day > 10 ? -8 : 5}`);
    expect(await headings(await open(['date,score', ...rows].join('\n')))).toEqual([
      'Change points',
      'Trends',
    ]);
  });

  test("draws a large suite's later charts once the filter brings them into view", async () => {
    const page = await open(upTo(60).flatMap((n) => trials([1, 2], { workload: `w${n}` })));
    const last = page.locator('#drivers .chart').last();
    expect(await last.locator('svg').count()).toBe(0);
    await page.getByLabel('Filter charts').fill('W60');
    await last.locator('svg').waitFor();
    expect(await page.locator('#drivers .chart:visible').count()).toBe(1);
  });
});
