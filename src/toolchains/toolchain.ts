/** File contents by path, relative to a project's folder. */
export type Files = Record<string, string>;
/** A program and its arguments. No shell reads it. */
export type Command = readonly [program: string, ...args: string[]];
export type Environment = Record<string, string>;

export interface BuildOptions {
  /** Build as for production. The default builds quickly instead. */
  optimised?: boolean;
  /** Compiler warnings fail the build. */
  strict?: boolean;
}

export interface BuildContext extends BuildOptions {
  /** The folder in which the recipe's `resolve` commands ran. */
  dependencies: string;
  project: string;
  /** The paths of the project's files. */
  sources: string[];
}

/** One way to get a driver, and to build and run a project with it. */
export interface Recipe {
  origin: 'registry' | 'system' | 'local';
  /** What this driver lacks to run statements, where it can only encode values. */
  lacks?: string;
  env?: (dependencies: string) => Environment;
  /** Replaces files of the manifest. */
  manifest?: Files;
  /** Further files that `resolve` and `version` need. */
  scaffold?: Files;
  /** Run once per manifest, in a folder that holds it. */
  resolve?: Command[];
  /** Run in that folder. The first version number that it prints, or `versionPattern`'s group, is the driver's. */
  version: Command;
  versionPattern?: RegExp;
  /** Whose version it is, where not that of the driver's package. */
  versionOf?: string;
  /** What `resolve` made that each project needs beside its sources. */
  shares?: string[];
  /** Run in the project's folder. */
  build?: (context: BuildContext) => Command[];
  run: (context: BuildContext) => Command;
}

export interface Toolchain {
  /** Names its caches and the variable for a local build. A style with a driver of its own is `kotlin-coroutines`. */
  language: string;
  /** Each must succeed, and prints its tool's version. */
  probes: Command[];
  /** How to get the tools. */
  install: string;
  /** The driver's package. */
  driver: string;
  /** The source file in which a program starts. */
  entry: string;
  manifest: Files;
  /** The shell lines that build and run a project without this package. */
  standalone: string[];
  /** Builds share an output folder, so they must take turns. */
  exclusive?: boolean;
  /** In order of preference. */
  recipes: Recipe[];
  /** The only recipe when BSON_TRANSPILE_DRIVER_<LANG> names a folder. */
  local: (folder: string) => Recipe;
}

export function withExtension(paths: string[], extension: string): string[] {
  return paths.filter((path) => path.endsWith(extension));
}
