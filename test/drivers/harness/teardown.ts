import { summary } from './tally';

export default async function teardown() {
  await globalThis.stopTestServer?.();
  process.stderr.write(summary());
}
