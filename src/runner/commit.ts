import { CommandError, execute } from './toolchains';

/** The commit that was named, or else the working folder's, with its time where git knows it. */
export async function describeCommit(
  named: string | undefined,
): Promise<{ commit?: string; commitTime?: string }> {
  const revision = `${named ?? 'HEAD'}^{commit}`;
  try {
    const { stdout } = await execute([
      'git',
      'log',
      '-1',
      '--no-show-signature',
      '--format=%H %cI',
      '--end-of-options',
      revision,
      '--',
    ]);
    const [hash, commitTime] = stdout.trim().split(' ');
    return { commit: named && !named.startsWith('HEAD') ? named : hash, commitTime };
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return { commit: named };
  }
}
