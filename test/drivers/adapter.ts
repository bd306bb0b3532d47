import type { Document } from 'bson';
import type { Build, Driver, Files, Toolchain } from '../../src/toolchains';

export type { Files };

/** What `transpile` returned. */
export interface Snippet {
  code: string;
  imports: string[];
}

export interface ValueSnippet extends Snippet {
  /** A pipeline is an array of stages, which has the type that the driver's `aggregate` takes. */
  shape: 'document' | 'pipeline' | 'array' | 'scalar';
}

export interface Gap {
  /** Tried on each case's name, a line break, and its input text. */
  cases: RegExp;
  reason: string;
}

export interface Refusal extends Gap {
  /** The code of the error, or of the warning that says the bytes differ. */
  code: string;
}

export interface Built {
  kind: 'values' | 'programs' | 'snippets';
  build: Build;
  /** Of `programs`: those that passed, and that end by themselves with nothing set but MONGODB_URI. */
  repeatable: number[];
  /** The test server, where the cases needed one. */
  uri?: string;
}

/** How one language's output is compiled and run. See docs/toolchains.md. */
export interface Adapter {
  /** For a style that is no workload target, and so has no toolchain in src/. */
  toolchain?: Toolchain;
  /**
   * A program that prints one line per snippet: the hex of its BSON, or else why it has none.
   * A document is encoded as it is, and any other shape as `{ v: value }`.
   * A style that writes values as its language does has none.
   */
  encode?(snippets: ValueSnippet[]): Files;
  /**
   * A program that reads an index from a line of standard input and runs that `--program` output.
   * Then it either exits as that program would, or prints the line `#done` (`#failed` after an
   * exception, `#failed 3` for a status of 3 that `main` returned), flushes, and reads the next index.
   */
  bundle(programs: string[]): Files;
  /**
   * An application with `client` and `db` that holds each snippet with exactly its imports.
   * It must build, then exit with 0; it need not run the snippets.
   */
  embed(snippets: Snippet[]): Files;
  /** Further checks of each build, such as a formatter or a leak detector. Throws to fail. */
  check?(built: Built): Promise<void>;
  /** What a program prints for this expected line, where the driver reports less than the specification does. */
  reported?(expected: Document): Document;
  /** A command in a form that hides an order which the library changes and the server ignores. */
  comparable?(command: Document): Document;
  /** What the driver cannot express. A matching case that is not refused must pass like any other. */
  refusals?: Refusal[];
  /** What the installed driver cannot run. These cases are left out of every build. */
  skips?(driver: Pick<Driver, 'version'> & Pick<Driver['recipe'], 'origin'>): Gap[];
}

/** What a script or its translation did, with the commands as the adapter compares them. */
export const comparedBy = <T extends { commands: Document[] }>({ comparable }: Adapter, observation: T): T =>
  comparable ? { ...observation, commands: observation.commands.map(comparable) } : observation;

export function allImports(snippets: Snippet[]): string[] {
  return [...new Set(snippets.flatMap(({ imports }) => imports))];
}

export const withImports = ({ imports }: Snippet, code: string): string => [...imports, code, ''].join('\n');

/** One file for each item. */
export function filePer<T>(
  items: T[],
  file: (item: T, index: number) => [path: string, content: string],
): Files {
  return Object.fromEntries(items.map(file));
}
