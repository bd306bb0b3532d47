import { stringify } from 'yaml';
import { readDefinition } from '../../src/workloads/definition';

/** A definition's text, with what every one needs. */
export function definition(settings: object): string {
  return stringify({
    formatVersion: 1,
    name: 'sample',
    operations: { read: { run: 'db.items.findOne()' } },
    ...settings,
  });
}

export const workload = (settings: object) => readDefinition(definition(settings), 'sample.yaml');
