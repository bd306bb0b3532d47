import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import type { Environment } from './toolchain';

const home = (name: string): string => join(homedir(), '.cache', 'bson-transpile', name);

/** A path under the folder that scripts/install-toolchains.sh fills. */
export function toolchainsPath(...parts: string[]): string {
  return resolve(process.env.BSON_TRANSPILE_TOOLCHAINS || home('toolchains'), ...parts);
}

export function buildsPath(...parts: string[]): string {
  return resolve(process.env.BSON_TRANSPILE_BUILDS || home('builds'), ...parts);
}

export function pathList(...folders: (string | undefined)[]): string {
  return folders.filter(Boolean).join(delimiter);
}

const searchPath = (): string => pathList(process.env.PATH, toolchainsPath('bin'));

const NO_TELEMETRY_OR_UPDATE_CHECKS = {
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  DOTNET_NOLOGO: '1',
  GOTOOLCHAIN: 'local',
  MONGOSH_FORCE_DISABLE_TELEMETRY_FOR_TESTING: '1',
  npm_config_update_notifier: 'false',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
};

export function toolEnvironment(more: Environment = {}): NodeJS.ProcessEnv {
  return { ...process.env, PATH: searchPath(), ...NO_TELEMETRY_OR_UPDATE_CHECKS, ...more };
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The program's path, from PATH or else the toolchains folder. */
export function findTool(name: string): string | undefined {
  return searchPath()
    .split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(isExecutable);
}
