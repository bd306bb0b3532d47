// Makes the picture of the report for the docs: node scripts/picture-report.js RESULTS [PICTURE [HEIGHT]]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const [results, picture = 'docs/images/report.png', height = '1720'] = process.argv.slice(2);
if (!results) {
  console.error('usage: node scripts/picture-report.js RESULTS [PICTURE [HEIGHT]]');
  process.exit(2);
}

const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
const folder = mkdtempSync(join(tmpdir(), 'report-'));
try {
  const report = join(folder, 'report.html');
  execFileSync(process.execPath, ['bin/bson-transpile.cjs', 'perf', 'report', results, '-o', report]);
  const page = await browser.newPage({ viewport: { width: 1200, height: Number(height) } });
  await page.goto(pathToFileURL(report).href);
  await page.screenshot({ path: picture });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
