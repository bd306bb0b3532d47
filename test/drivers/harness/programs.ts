import type { Build, Child, Environment } from '../../../src/toolchains';
import type { Case, Translated, Trial } from './trial';

export interface Outcome {
  /** The program threw, or exited with a status other than 0. */
  failed: boolean;
  /** The exit status, where the bundle ended with the program or told its status. */
  status?: number;
  lines: string[];
  stderr: string;
}

export interface ProgramCase extends Case {
  /** A case with an environment of its own gets a process of its own. */
  env?: Environment;
  /** It does not end until the test acts. */
  waits?: boolean;
}

const CASE_TIMEOUT_MS = 90_000;
const END = /^#(done|failed)(?: (\d+))?\r?\n/m;

/** Runs the programs of an adapter's bundle, in as few processes as the bundle allows. */
export class Bundle {
  private child?: Child;

  constructor(
    private readonly build: Build,
    private readonly env: Environment,
  ) {}

  async run(index: number): Promise<Outcome> {
    const child = (this.child ??= this.build.start([], { env: this.env }));
    let [stdout, stderr] = ['', ''];
    const onError = (text: string) => (stderr += text);
    let onOutput: (text: string) => void;
    const ended = new Promise<Pick<Outcome, 'failed' | 'status'>>((resolve) => {
      onOutput = (text) => {
        const end = END.exec((stdout += text));
        // The two pipes are read apart, so what was written to standard error gets one more turn to arrive.
        if (end) setImmediate(resolve, { failed: end[1] === 'failed', status: end[2] ? +end[2] : undefined });
      };
    });
    const exited = child.exited.then((exit) => {
      if (this.child === child) this.child = undefined;
      if (exit.status === null) throw new Error(`the program crashed or hung: ${exit.stderr.slice(-1000)}`);
      return { failed: exit.status !== 0, status: exit.status };
    });
    child.process.stdout.on('data', onOutput!);
    child.process.stderr.on('data', onError);
    const timer = setTimeout(child.stop, CASE_TIMEOUT_MS);
    child.process.stdin.write(`${index}\n`);
    try {
      const end = await Promise.race([ended, exited]);
      return { ...end, lines: stdout.replace(END, '').split(/\r?\n/).filter(Boolean), stderr };
    } finally {
      clearTimeout(timer);
      child.process.stdout.off('data', onOutput!);
      child.process.stderr.off('data', onError);
    }
  }

  async stop(): Promise<void> {
    await this.child?.stop();
  }
}

export function assertSucceeded({ failed, lines, stderr }: Outcome): void {
  if (failed) throw new Error(`the program failed: ${[stderr, ...lines].join('\n')}`);
}

/** Builds the cases' `--program` outputs as one bundle, and judges each by `check`, which runs it. */
export async function tryPrograms<C extends ProgramCase>(
  trial: Trial,
  cases: C[],
  uri: string | undefined,
  check: (item: Translated<C>, run: () => Promise<Outcome>) => Promise<void>,
  options: { builders?: boolean } = {},
): Promise<void> {
  const programs = trial.translate(cases, { ...options, program: true });
  if (programs.length === 0) return;
  const build = await trial.build(trial.adapter.bundle(programs.map(({ code }) => code)));
  // An odd zone shows output that depends on the zone.
  const env = { MONGODB_URI: uri ?? 'none', TZ: 'Asia/Kathmandu', LC_ALL: 'C.UTF-8' };
  const shared = new Bundle(build, env);
  const repeatable: number[] = [];
  try {
    for (const [index, item] of programs.entries()) {
      const bundle = item.env ? new Bundle(build, { ...env, ...item.env }) : shared;
      let outcome: Outcome | undefined;
      const passed = await trial.judge(item, () =>
        check(item, async () => (outcome = await bundle.run(index))),
      );
      if (item.env) await bundle.stop();
      else if (passed && !item.waits && !outcome?.failed) repeatable.push(index);
    }
  } finally {
    await shared.stop();
  }
  await trial.adapter.check?.({ kind: 'programs', build, repeatable, uri });
}
