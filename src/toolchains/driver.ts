import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { cacheFolder, fillOnce, isComplete, lastChange, writeFiles } from './cache';
import { CommandError, execute } from './child';
import { findTool } from './locations';
import type { Command, Environment, Recipe, Toolchain } from './toolchain';

export interface Tool {
  name: string;
  path: string;
  version: string;
}

/** A driver that is ready to build with. */
export interface Driver {
  toolchain: Toolchain;
  tools: Tool[];
  recipe: Recipe;
  version: string;
  dependencies: string;
  env: Environment;
  /** What it lacks, or why it is not the driver that the toolchain prefers, and how to get that one. */
  caveat?: string;
}

/** The package whose version `version` is. */
export const driverName = ({ toolchain, recipe }: Driver): string => recipe.versionOf ?? toolchain.driver;

/** A tool or a driver is missing. The message says which, and how to get it. */
export class UnavailableError extends Error {}

interface FindOptions {
  signal?: AbortSignal;
}

const VERSION = /(\d+\.\d+(?:\.\d+)?)/;

const firstLine = ({ output }: CommandError): string => output.split('\n')[0]!.slice(0, 200);

function localDriverVariable({ language }: Toolchain): string {
  return `BSON_TRANSPILE_DRIVER_${language.toUpperCase().replace('-', '_')}`;
}

async function probe(command: Command, install: string, { signal }: FindOptions = {}): Promise<Tool> {
  const [name] = command;
  const path = findTool(name);
  if (!path) throw new UnavailableError(`${name} is not on PATH. ${install}`);
  try {
    const { stdout, stderr } = await execute(command, { signal });
    return { name, path, version: VERSION.exec(stdout + stderr)?.[1] ?? 'unknown' };
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    throw new UnavailableError(`${path} does not run (${firstLine(error)}). ${install}`);
  }
}

export function findMongod(options?: FindOptions): Promise<Tool> {
  const install = 'Install MongoDB Community Server, or the conda-forge package mongodb.';
  return probe(['mongod', '--version'], install, options);
}

export function findTools({ probes, install }: Toolchain, options?: FindOptions): Promise<Tool[]> {
  return Promise.all(probes.map((command) => probe(command, install, options)));
}

function localFolder(toolchain: Toolchain): string | undefined {
  const variable = localDriverVariable(toolchain);
  const folder = process.env[variable];
  if (folder && !existsSync(`${folder}/`)) {
    throw new UnavailableError(`${variable} names ${folder}, which is not a folder.`);
  }
  return folder ? resolve(folder) : undefined;
}

function caveatOf({ toolchain, recipe, version }: Driver, failures: readonly string[]): string | undefined {
  const { language, driver, install } = toolchain;
  if (recipe.lacks) return `${recipe.lacks}. ${install}`;
  if (!failures.length) return undefined;
  return `${language} uses the installed ${driver} ${version}, since a current one could not be fetched (${failures.join('; ')}). ${install}`;
}

/**
 * The first driver that a recipe supplies. With `fetch: false` no registry is asked, and the result is
 * undefined where one would have to be.
 */
async function tryRecipes(
  toolchain: Toolchain,
  tools: Tool[],
  { signal, fetch }: FindOptions & { fetch: boolean },
): Promise<Driver | undefined> {
  const local = localFolder(toolchain);
  const failures: string[] = [];
  for (const recipe of local ? [toolchain.local(local)] : toolchain.recipes) {
    const { resolve: commands = [], origin } = recipe;
    const files = { ...toolchain.manifest, ...recipe.manifest, ...recipe.scaffold };
    const content = [files, commands, tools, local, local && lastChange(local)];
    const dependencies = cacheFolder('dependencies', toolchain.language, content);
    const fetches = origin === 'registry' && commands.every(([program]) => findTool(program));
    if (fetches && !fetch && !isComplete(dependencies)) return undefined;

    const env = recipe.env?.(dependencies) ?? {};
    const options = { cwd: dependencies, env, signal };
    const fill = async (): Promise<void> => {
      writeFiles(dependencies, files);
      for (const command of commands) await execute(command, options);
    };
    try {
      await fillOnce(dependencies, fill, { signal });
      const { stdout } = await execute(recipe.version, options);
      const version = (recipe.versionPattern ?? VERSION).exec(stdout)?.[1];
      if (version) {
        const driver = { toolchain, tools, recipe, version, dependencies, env };
        return { ...driver, caveat: caveatOf(driver, failures) };
      }
      failures.push(`${origin}: not there`);
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      failures.push(`${origin}: ${firstLine(error).replaceAll(`${dependencies}/`, '')}`);
    }
  }
  const variable = localDriverVariable(toolchain);
  const advice = local ? `Check ${variable}.` : `${toolchain.install} Or set ${variable} to a local build.`;
  throw new UnavailableError(`${toolchain.driver} is not available (${failures.join('; ')}). ${advice}`);
}

/** Finds the tools and gets the driver, or throws an UnavailableError. */
export async function findDriver(toolchain: Toolchain, options: FindOptions = {}): Promise<Driver> {
  return (await tryRecipes(toolchain, await findTools(toolchain, options), { ...options, fetch: true }))!;
}

/** As findDriver, but undefined where the driver has yet to be fetched from its registry. */
export function findDriverOffline(toolchain: Toolchain, tools: Tool[]): Promise<Driver | undefined> {
  return tryRecipes(toolchain, tools, { fetch: false });
}
