import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** Replaces the file in one step, so that a failure leaves what was there before. */
export function writeWhole(path: string, content: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
