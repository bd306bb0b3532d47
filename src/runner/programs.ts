import type { RecordedTrial } from '../analysis/trial';
import { describeProblem } from '../workloads/problems';
import { sourcesOf } from '../workloads/project/sources';
import type { Workload } from '../workloads/workload';
import { build, driverName, findDriver, UnavailableError } from '../toolchains';
import type { Build, Driver } from '../toolchains';
import { toolchainFor } from '../workloads/registry';

export interface Reporter {
  /** What is being done now. */
  progress(message: string): void;
  warn(message: string): void;
}

export interface BuildSettings {
  readonly languages: readonly string[];
  /** Leaves out a language whose toolchain is missing, instead of refusing to start. */
  readonly skipMissing?: boolean;
  /** Builds as for production. Without it builds are quicker, and their figures mean little. */
  readonly optimised: boolean;
  readonly signal: AbortSignal;
}

/** One workload's harness in one language. It can also replay any workload that has only built-ins. */
export interface Program {
  readonly language: string;
  readonly driver: RecordedTrial['driver'];
  readonly build: Build;
}

async function findWholeDriver(language: string, signal: AbortSignal): Promise<Driver> {
  const driver = await findDriver(toolchainFor(language), { signal });
  if (driver.recipe.lacks) throw new UnavailableError(driver.caveat);
  return driver;
}

/** Each language's driver. It names every missing toolchain at once, before any work is done. */
export async function findDrivers(
  { languages, skipMissing, signal }: BuildSettings,
  reporter: Reporter,
): Promise<Map<string, Driver>> {
  const drivers = new Map<string, Driver>();
  const missing: string[] = [];
  for (const language of languages) {
    reporter.progress(`finding the ${language} driver`);
    try {
      drivers.set(language, await findWholeDriver(language, signal));
    } catch (error) {
      if (!(error instanceof UnavailableError)) throw error;
      missing.push(`${language} cannot run: ${error.message}`);
    }
  }
  if (missing.length && !(skipMissing && drivers.size)) throw new UnavailableError(missing.join('\n'));
  for (const message of missing) reporter.warn(message);
  for (const { caveat } of drivers.values()) if (caveat) reporter.warn(caveat);
  return drivers;
}

export async function buildPrograms(
  workload: Workload,
  drivers: ReadonlyMap<string, Driver>,
  { optimised, signal }: BuildSettings,
  reporter: Reporter,
): Promise<Program[]> {
  const programs: Program[] = [];
  for (const [language, driver] of drivers) {
    const { toolchain, version, tools } = driver;
    reporter.progress(`building ${workload.name} in ${language}`);
    const runtime = tools[0] ? `${tools[0].name} ${tools[0].version}` : `${toolchain.driver} ${version}`;
    const sources = sourcesOf(workload, language, (problem) => reporter.warn(describeProblem(problem)));
    programs.push({
      language,
      driver: { name: driverName(driver), version, runtime },
      build: await build(driver, sources, { optimised, signal }),
    });
  }
  return programs;
}
