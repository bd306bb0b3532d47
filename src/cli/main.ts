import { EXIT_BAD_INPUT, standardOutput } from './program';
import { run as transpileCommand } from './transpile';

interface Subcommand {
  run(args: string[]): Promise<void>;
}

const SUBCOMMANDS = new Map<string, () => Promise<Subcommand>>([
  ['scan', () => import('./commands/scan')],
  ['languages', () => import('./commands/languages')],
  ['doctor', () => import('./commands/doctor')],
  ['playground', () => import('./commands/playground')],
  ['workload', () => import('./commands/workload')],
  ['perf', () => import('./commands/perf')],
]);

async function main(args: string[]): Promise<void> {
  const load = SUBCOMMANDS.get(args[0] ?? '');
  if (!load) return transpileCommand(args);
  standardOutput();
  await (await load()).run(args.slice(1));
}

main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.stderr.write(`error: ${error.message}\n`);
  process.exitCode = EXIT_BAD_INPUT;
});
