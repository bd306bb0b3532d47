import type { Command } from 'commander';
import { emitWorkload } from '../../workloads';
import { print } from '../perf/terminal';
import { examples } from '../program';
import { languageList, scale } from './arguments';
import { showProblems } from './problems';

async function emit(
  workload: string,
  options: { to: string[]; output: string; scale?: number },
): Promise<void> {
  const { projects, warnings } = await emitWorkload(workload, { ...options, directory: options.output });
  showProblems('warning', warnings);
  for (const { folder, commands } of projects) print(folder, ...commands.map((command) => `  ${command}`));
}

export function addEmit(program: Command): void {
  program
    .command('emit')
    .description('write a project for each language that builds and runs without this package')
    .argument('<workload>', 'a shipped name or a YAML file')
    .requiredOption('--to <languages>', 'languages, separated by commas, or all', languageList)
    .requiredOption('-o, --output <folder>', 'each project goes in a folder of its own in here')
    .option('--scale <factor>', 'multiply counts and iterations', scale)
    .addHelpText(
      'after',
      examples(
        'workload',
        'emit ycsb-a --to go,rust -o projects',
        'emit orders.yaml --to all -o projects --scale 0.1',
      ),
    )
    .action(emit);
}
