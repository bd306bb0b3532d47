import { chromium } from 'playwright-core';
import { findTool } from '../../../src/toolchains';

const executablePath = findTool('chromium');

export const launchChromium = () =>
  chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });

/** Tests that need a browser. Without one they are skipped, and their title says why. */
export function describeInChromium(title: string, tests: () => void) {
  if (executablePath) describe(title, tests);
  else describe.skip(`${title} (chromium is not on PATH)`, tests);
}
