import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import killTree from 'tree-kill';
import { toolEnvironment } from './locations';
import type { Command, Environment } from './toolchain';

export interface StartOptions {
  cwd?: string;
  env?: Environment;
  /** Stops the process. */
  signal?: AbortSignal;
}

export interface Exit {
  /** Null where a signal ended the process, or it could not start. */
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface Child {
  process: ChildProcessWithoutNullStreams;
  /** Never rejects. */
  exited: Promise<Exit>;
  /** Kills the process, and those that it started, by their ids. */
  stop(): Promise<Exit>;
}

export function start([program, ...args]: Command, { cwd, env, signal }: StartOptions = {}): Child {
  signal?.throwIfAborted();
  const child = spawn(program, args, { cwd, env: toolEnvironment(env) });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  // A process may end without reading its input; its exit status tells the story.
  child.stdin.on('error', () => {});

  const exited = new Promise<Exit>((resolve) => {
    child.on('error', ({ code, message }: NodeJS.ErrnoException) =>
      resolve({
        status: null,
        stdout: '',
        stderr: code === 'ENOENT' ? `${program} is not on PATH` : message,
      }),
    );
    child.on('close', (status, cause) =>
      resolve({
        ...output,
        status,
        stderr: output.stderr + (cause ? `${program} was ended by ${cause}` : ''),
      }),
    );
  });
  const stop = (): Promise<Exit> => {
    const running = child.exitCode === null && child.signalCode === null;
    if (running && child.pid) killTree(child.pid, 'SIGKILL');
    return exited;
  };
  signal?.addEventListener('abort', stop);
  void exited.then(() => signal?.removeEventListener('abort', stop));
  return { process: child, exited, stop };
}

export class CommandError extends Error {
  /** All that the command printed. */
  readonly output: string;

  constructor([program]: Command, { stdout, stderr }: Exit, cwd?: string) {
    const output = (stdout + stderr).trim();
    super(`${program} failed${cwd ? ` in ${cwd}` : ''}:\n${output.slice(0, 6000)}`);
    this.output = output;
  }
}

/** Runs a command to its end, and throws a CommandError unless it succeeds. */
export async function execute(command: Command, options: StartOptions = {}): Promise<Exit> {
  const child = start(command, options);
  child.process.stdin.end();
  const exit = await child.exited;
  options.signal?.throwIfAborted();
  if (exit.status !== 0) throw new CommandError(command, exit, options.cwd);
  return exit;
}
