import { cpSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, fillOnce, writeFiles } from './cache';
import { execute, start, type Child, type StartOptions } from './child';
import type { Driver } from './driver';
import { buildsPath } from './locations';
import type { BuildOptions, Command, Environment, Files } from './toolchain';

export interface Build {
  folder: string;
  /** Runs the program from any working directory, given `env`. */
  command: Command;
  env: Environment;
  start(args?: string[], options?: StartOptions): Child;
}

function share(from: string, to: string): void {
  rmSync(to, { force: true });
  if (statSync(from).isDirectory()) symlinkSync(from, to);
  else cpSync(from, to);
}

/** Builds the sources beside the toolchain's manifest, unless the same content was built before. */
export async function build(
  { toolchain, recipe, version, dependencies, env }: Driver,
  sources: Files,
  { signal, optimised, strict }: BuildOptions & { signal?: AbortSignal } = {},
): Promise<Build> {
  const { language, exclusive } = toolchain;
  const files = { ...toolchain.manifest, ...sources, ...recipe.manifest };
  const context = { dependencies, sources: Object.keys(sources), optimised, strict };
  const content = [files, dependencies, version, recipe.build?.({ ...context, project: '' })];
  const folder = cacheFolder('projects', language, content);

  const fill = async (): Promise<void> => {
    writeFiles(folder, files);
    for (const name of recipe.shares ?? []) share(join(dependencies, name), join(folder, name));
    for (const command of recipe.build?.({ ...context, project: folder }) ?? []) {
      await execute(command, { cwd: folder, env, signal });
    }
  };
  await fillOnce(folder, fill, { signal, lock: exclusive ? buildsPath(language) : folder });

  const command = recipe.run({ ...context, project: folder });
  return {
    folder,
    command,
    env,
    start: (args = [], options = {}) =>
      start([...command, ...args], { cwd: folder, ...options, env: { ...env, ...options.env } }),
  };
}
