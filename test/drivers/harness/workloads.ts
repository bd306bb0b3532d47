import { HARNESSES } from '../../../src/workloads/registry';
import { adapterOf } from './adapters';
import { runState } from './run-state';

/** The selected languages and styles that are workload targets. */
export const workloadLanguages = () => Object.keys(runState().languages).filter((name) => name in HARNESSES);

/** Why a workload cannot run in the language here. `named` is a case's name, a line break and its text. */
export function whyNoWorkloads(language: string, named: string): string | undefined {
  const { noServer, languages } = runState();
  const driver = languages[language];
  if (driver.missing !== undefined) return driver.missing;
  const skips = adapterOf(language).skips?.(driver);
  return noServer ?? driver.lacks ?? skips?.find(({ cases }) => cases.test(named))?.reason;
}
