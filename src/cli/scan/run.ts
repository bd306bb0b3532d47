import { printable } from '../plain-text';
import type { Output } from '../transpile/output';
import { Progress } from '../progress';
import { scanFiles } from './pool';
import type { FileResult, Format, Target } from './results';
import type { Summary } from './summary';
import type { Listing } from './walk';
import { counted, number } from './wording';

const PROGRESS_MILLISECONDS = 200;

/** Scans the files, and writes each one's queries as soon as those before it are written. */
export async function scan(
  { files, unreadable }: Listing,
  target: Target,
  { format, summary, output }: { format: Format; summary: Summary; output: Output },
): Promise<void> {
  const progress = new Progress();
  let done = 0;
  const showProgress = (): void => {
    const found = counted(summary.queries, 'query', 'queries');
    progress.show(
      `${number(done)} of ${counted(files.length, 'file')}, ${found}: ${printable(files[done]?.path ?? '')}`,
    );
  };
  const timer = process.stderr.isTTY ? setInterval(showProgress, PROGRESS_MILLISECONDS) : undefined;

  async function report(path: string, result: FileResult): Promise<void> {
    summary.add(path, result);
    if (result.kind === 'unreadable') {
      progress.clear();
      process.stderr.write(`${printable(`warning: cannot scan ${path}: ${result.reason}`)}\n`);
    } else if (result.kind === 'scanned' && result.queries.length) {
      if (output.isTerminal) progress.clear();
      await output.write(result.queries.map((query) => format.query(path, query)).join(''));
    }
  }

  try {
    await output.write(format.start?.() ?? '');
    for (const { path, reason } of unreadable) await report(path, { kind: 'unreadable', reason });
    for await (const [{ path }, result] of scanFiles(files, target)) {
      await report(path, result);
      done++;
    }
  } finally {
    clearInterval(timer);
    progress.clear();
  }
  await output.write(format.end?.() ?? '');
  output.commit();
}
