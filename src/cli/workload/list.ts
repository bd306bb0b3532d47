import type { Command } from 'commander';
import { listWorkloads } from '../../workloads';
import { printJson, printTable } from '../perf/terminal';

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the workloads that ship in the package')
    .option('--json', 'print [{ name, description }]')
    .action(({ json }: { json?: true }) => {
      const workloads = listWorkloads();
      if (json) return printJson(workloads);
      printTable(workloads, [
        ['name', ({ name }) => name],
        ['description', ({ description }) => description],
      ]);
    });
}
