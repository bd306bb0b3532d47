import { join } from 'node:path';
import type { Adapter } from '../adapter';
import { runState } from './run-state';

/** Why a workload cannot run in the language here. `named` is a case's name, a line break and its text. */
export function whyNoWorkloads(language: string, named: string): string | undefined {
  const { noServer, languages } = runState();
  const driver = languages[language];
  if (driver.missing !== undefined) return driver.missing;
  const adapter = jest.requireActual<{ default: Adapter }>(join(__dirname, '../languages', language)).default;
  return noServer ?? driver.lacks ?? adapter.skips?.(driver).find(({ cases }) => cases.test(named))?.reason;
}
