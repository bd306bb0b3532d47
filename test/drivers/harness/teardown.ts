import { complaintAbout } from '../../skips/check.cjs';
import { skips, summary } from './tally';

export default async function teardown() {
  await globalThis.stopTestServer?.();
  process.stderr.write(summary());
  const complaint = complaintAbout(skips());
  if (complaint) throw new Error(complaint);
}
