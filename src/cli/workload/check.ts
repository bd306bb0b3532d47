import type { Command } from 'commander';
import { checkWorkload, WorkloadError } from '../../workloads';
import { print } from '../perf/terminal';
import { examples, EXIT_BAD_INPUT } from '../program';
import { showProblems } from './problems';

function check(file: string): void {
  try {
    const { name, warnings } = checkWorkload(file);
    showProblems('warning', warnings);
    print(`${file}: ${name} is valid`);
  } catch (error) {
    if (error instanceof WorkloadError) showProblems('error', error.problems);
    else process.stderr.write(`error: ${(error as Error).message}\n`);
    process.exitCode = EXIT_BAD_INPUT;
  }
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check definitions, and point to each mistake')
    .argument('<files...>', 'YAML definitions')
    .addHelpText('after', examples('workload', 'check orders.yaml', 'check workloads/*.yaml'))
    .action((files: string[]) => files.forEach(check));
}
