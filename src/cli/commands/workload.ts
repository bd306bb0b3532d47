import { WorkloadError } from '../../workloads';
import { createProgram, examples, EXIT_BAD_INPUT } from '../program';
import { addCheck } from '../workload/check';
import { addEmit } from '../workload/emit';
import { addList } from '../workload/list';
import { showProblems } from '../workload/problems';
import { addRun } from '../workload/run';

export async function run(args: string[]): Promise<void> {
  const program = createProgram('bson-transpile workload')
    .description('Write a benchmark once, in shell syntax, and run it through every driver.')
    .addHelpText(
      'after',
      examples(
        'workload',
        'list',
        'run ycsb-a --to js,python,java,go',
        'check orders.yaml',
        'emit orders.yaml --to go -o projects',
      ),
    );
  for (const add of [addList, addCheck, addEmit, addRun]) add(program);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof WorkloadError)) throw error;
    showProblems('error', error.problems);
    process.exitCode = EXIT_BAD_INPUT;
  }
}
