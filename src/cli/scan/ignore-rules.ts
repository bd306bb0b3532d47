import ignore from 'ignore';
import type { Ignore } from 'ignore';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** The nearest folder at or above this absolute path that is a Git repository. */
export function repositoryOf(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path;
  return dirname(path) === path ? undefined : repositoryOf(dirname(path));
}

/** One .gitignore, with the way from its folder to the one that is being read. */
interface Level {
  readonly rules: Ignore;
  readonly way: readonly string[];
}

const noRules = (): Ignore => ignore({ ignorecase: false, allowRelativePaths: true });

/** Like Git, this takes a .gitignore that cannot be read for an empty one. */
function levelsIn(folder: string): Level[] {
  const path = join(folder, '.gitignore');
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
    return [{ rules: noRules().add(new TextDecoder().decode(readFileSync(path))), way: [] }];
  } catch {
    return [];
  }
}

/** The .gitignore files that govern one folder, the nearest first. */
export class IgnoreRules {
  private constructor(
    private readonly folder: string,
    private readonly levels: readonly Level[],
  ) {}

  /** Outside a repository, the current folder stands in for its root. */
  static of(realFolder: string): IgnoreRules {
    const isBelowCurrent = realFolder.startsWith(process.cwd() + sep);
    const root = repositoryOf(realFolder) ?? (isBelowCurrent ? process.cwd() : realFolder);
    return relative(root, realFolder)
      .split(sep)
      .filter(Boolean)
      .reduce((rules, name) => rules.enter(name), new IgnoreRules(root, levelsIn(root)));
  }

  enter(name: string): IgnoreRules {
    const folder = join(this.folder, name);
    const outer = existsSync(join(folder, '.git')) ? [] : this.levels;
    // The library ignores all that is in an ignored folder, but this one was named, or let in again by a nearer file.
    const inherited = outer.map(({ rules, way }) => ({
      rules: noRules().add([rules, `!${'/*'.repeat(way.length + 1)}/`]),
      way: [...way, name],
    }));
    return new IgnoreRules(folder, [...levelsIn(folder), ...inherited]);
  }

  ignores(name: string, isFolder: boolean): boolean {
    for (const { rules, way } of this.levels) {
      const { ignored, unignored } = rules.test([...way, name].join('/') + (isFolder ? '/' : ''));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}
