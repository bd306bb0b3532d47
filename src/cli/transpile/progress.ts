import type { Input } from './input';
import type { Output } from './output';

const PROGRESS_MILLISECONDS = 200;

/** One line on a terminal that the code itself is not going to. */
export function progressLine(
  input: Input,
  output: Output,
  unit: string,
): { show(count: number): void; clear(): void } {
  const isShown = process.stderr.isTTY && !output.isTerminal;
  let last = Date.now();
  return {
    show: (count) => {
      if (!isShown || Date.now() - last < PROGRESS_MILLISECONDS) return;
      last = Date.now();
      process.stderr.write(`\r${count.toLocaleString('en')} ${unit}, ${(input.bytes / 1e6).toFixed(1)} MB`);
    },
    clear: () => void (isShown && process.stderr.write('\r\x1b[K')),
  };
}
