import { readdirSync, realpathSync, statSync } from 'node:fs';
import type { Dirent } from 'node:fs';
import { join, normalize } from 'node:path';
import { languageOfFile } from '../../sites/files';
import { reasonOf } from '../output-file';
import { printable } from '../plain-text';
import { isProjectFile, isToolFolder, looksVendoredOrBuilt } from './foreign-code';
import { IgnoreRules } from './ignore-rules';
import type { SourceFile } from './results';

export interface Listing {
  /** In the order of their paths. */
  readonly files: readonly SourceFile[];
  /** Folders that were passed over although they may hold the application's code. */
  readonly skipped: readonly string[];
  readonly unreadable: readonly { readonly path: string; readonly reason: string }[];
}

/** By code unit, so that the order is the same in every locale. */
const byPath = (a: { path: string }, b: { path: string }): number =>
  a.path < b.path ? -1 : Number(a.path > b.path);

class Walk {
  /** By real path, so that a file is scanned once however many ways lead to it. */
  private readonly files = new Map<string, SourceFile>();
  private readonly entered = new Set<string>();
  private readonly skipped = new Map<string, string>();
  private readonly links: string[] = [];
  private readonly unreadable = new Map<string, string>();

  addNamed(path: string): void {
    const real = realpathSync.native(path);
    if (statSync(real).isDirectory()) this.enter(path, real, IgnoreRules.of(real), true);
    else this.files.set(real, { path: normalize(path), isNamed: true });
  }

  finish(): Listing {
    for (const path of this.links.sort()) this.follow(path);
    return {
      files: [...this.files.values()].sort(byPath),
      skipped: [...this.skipped].flatMap(([real, path]) => (this.entered.has(real) ? [] : path)).sort(),
      unreadable: [...this.unreadable].map(([path, reason]) => ({ path, reason })).sort(byPath),
    };
  }

  private enter(folder: string, real: string, rules: IgnoreRules, isNamed = false): void {
    this.entered.add(real);
    const entries = this.entriesOf(folder);
    const isProject = isNamed || entries.some(({ name }) => isProjectFile(name));
    for (const entry of entries) {
      const { name } = entry;
      const isCandidate = entry.isDirectory() || entry.isSymbolicLink() || languageOfFile(name);
      if (!isCandidate || rules.ignores(name, entry.isDirectory())) continue;
      const [path, realPath] = [join(folder, name), join(real, name)];
      if (entry.isFile()) this.add(realPath, path);
      else if (isToolFolder(folder, name)) continue;
      else if (entry.isSymbolicLink()) this.links.push(path);
      else if (!entry.isDirectory()) this.add(realPath, path);
      else if (looksVendoredOrBuilt(name, isProject)) this.skipped.set(realPath, path);
      else this.enter(path, realPath, rules.enter(name));
    }
  }

  private entriesOf(folder: string): Dirent[] {
    try {
      return readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      this.unreadable.set(normalize(folder), reasonOf(error));
      return [];
    }
  }

  /** A link to a folder may lead in a circle or far out of the application, so only links to files are followed. */
  private follow(path: string): void {
    try {
      const real = realpathSync.native(path);
      if (statSync(real).isDirectory()) this.skipped.set(real, path);
      else if (languageOfFile(path)) this.add(real, path);
    } catch (error) {
      if (languageOfFile(path)) this.unreadable.set(path, reasonOf(error));
    }
  }

  private add(real: string, path: string): void {
    if (!this.files.has(real)) this.files.set(real, { path, isNamed: false });
  }
}

/** The source files in and below these paths. It throws if one of the paths is not there. */
export function listSources(paths: readonly string[]): Listing {
  const walk = new Walk();
  for (const path of paths) {
    try {
      walk.addNamed(path);
    } catch (error) {
      throw new Error(`cannot read ${printable(path)}: ${reasonOf(error)}`, { cause: error });
    }
  }
  return walk.finish();
}
