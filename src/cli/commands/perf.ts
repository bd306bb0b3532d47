import { addChanges } from '../perf/changes';
import { addCompare } from '../perf/compare';
import { addExport } from '../perf/export';
import { addNoise } from '../perf/noise';
import { addReport } from '../perf/report';
import { addTriage } from '../perf/triage';
import { createProgram, examples } from '../program';

export async function run(args: string[]): Promise<void> {
  const program = createProgram('bson-transpile perf')
    .description('Finds out which differences between benchmark results are real.')
    .addHelpText(
      'after',
      examples(
        'perf',
        'noise results.jsonl',
        'compare base.jsonl patch.jsonl',
        'changes results.jsonl',
        'report results.jsonl -o report.html',
      ),
    );
  for (const add of [addNoise, addCompare, addChanges, addTriage, addReport, addExport]) add(program);
  await program.parseAsync(args, { from: 'user' });
}
