import type { ProgramCase } from '../../harness/programs';
import type { TransientCommand } from '../../harness/transactions';

export const DATABASE = 'bank';

export interface FlowCase extends ProgramCase {
  /** What the source's runtime runs after the text, to call the function that a program calls by itself. */
  call?: string;
  fails?: boolean;
  /** The exit status that the script chooses. */
  status?: number;
  /** Text that must be on standard error. */
  complaint?: string;
  /** The first such command fails with a TransientTransactionError. */
  transient?: TransientCommand;
  /** It is also compiled as a snippet. */
  isSnippetToo?: boolean;
}

function outdented(text: string): string {
  const [margin] = /^\n */.exec(text)!;
  return text.replaceAll(margin, '\n').trim();
}

/** Makes the cases of one group, for each source language. A text starts on a line of its own. */
export function group(title: string) {
  const writtenFor =
    (from: FlowCase['from'], runtime: string) =>
    (name: string, text: string, more: Partial<FlowCase> = {}): FlowCase => ({
      name: `flow/${title}: ${name} (${runtime})`,
      from,
      db: DATABASE,
      text: outdented(text),
      ...more,
    });
  return {
    shell: writtenFor('shell', 'mongosh'),
    node: writtenFor('javascript', 'Node'),
    python: writtenFor('python', 'PyMongo'),
  };
}
