import { CommandError, execute } from '../toolchains';

/**
 * The commit that was named, or else the working folder's, with its time where git knows it. A tag or a hash stays
 * as it was given. A name that moves, such as a branch's, would make every run seem to be of one commit.
 */
export async function describeCommit(
  named: string | undefined,
  cwd?: string,
): Promise<{ commit?: string; commitTime?: string }> {
  const revision = `${named ?? 'HEAD'}^{commit}`;
  try {
    const { stdout } = await execute(
      [
        'git',
        'log',
        '-1',
        '--no-show-signature',
        '--format=%H %cI %D',
        '--decorate-refs=refs/tags',
        '--end-of-options',
        revision,
        '--',
      ],
      { cwd },
    );
    const [hash, commitTime, ...tags] = stdout.trim().split(/,? (?:tag: )?/);
    const isFixed = named && (hash!.startsWith(named) || tags.includes(named));
    return { commit: isFixed ? named : hash, commitTime };
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return { commit: named };
  }
}
