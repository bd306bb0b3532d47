import { calculateObjectSize } from 'bson';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/package-path';
import { findWorkload, shippedNames } from '../../src/workloads/catalogue';
import { fillCommands, steps } from '../../src/workloads/data/draws';
import { readDefinition } from '../../src/workloads/definition';
import { HARNESSES } from '../../src/workloads/registry';
import { scaled } from '../../src/workloads/scale';
import { jsonSchema } from '../../src/workloads/definition/schema';
import { sourcesOf } from '../../src/workloads/project/sources';

test.each(shippedNames())('%s is valid, and is written in every language', (name) => {
  const workload = scaled(findWorkload(name), 1);
  expect(workload).toMatchObject({ name, description: expect.stringMatching(/\.$/), warnings: [] });
  for (const [language, { file }] of Object.entries(HARNESSES)) {
    const source = sourcesOf(workload, language, () => {})[file];
    for (const { name, body } of workload.operations) if (body) expect(source).toContain(name);
  }
});

test.each(shippedNames().filter((name) => /^(bson|driver)-(?!hello)/.test(name)))(
  '%s scores by the true size of its documents',
  (name) => {
    const workload = findWorkload(name);
    const [source] = name.includes('find') ? fillCommands(workload) : steps(workload);
    const given =
      source instanceof Map
        ? source.get('documents')
        : [...source.parameters.values()].find((value) => typeof value === 'object');
    const document = Array.isArray(given) ? given[0] : given;
    expect(workload.documentBytes).toBe(
      ArrayBuffer.isView(document) ? document.byteLength : calculateObjectSize(document),
    );
  },
);

test.each([
  ['ycsb-a', { read: 50, update: 50 }],
  ['ycsb-b', { read: 95, update: 5 }],
  ['ycsb-c', { read: 100 }],
  ['ycsb-d', { read: 95, insert: 5 }],
  ['ycsb-e', { scan: 95, insert: 5 }],
  ['ycsb-f', { read: 50, readModifyWrite: 50 }],
])('%s draws the mix %j', (name, percentages) => {
  const drawn = [...steps(findWorkload(name))].map(({ operation }) => operation);
  for (const [operation, percentage] of Object.entries(percentages)) {
    expect(drawn.filter((each) => each === operation).length / drawn.length).toBeCloseTo(
      percentage / 100,
      1.6,
    );
  }
});

test('workloads/schema.json is current (npm run schema)', () => {
  expect(JSON.parse(readFileSync(packagePath('workloads', 'schema.json'), 'utf8'))).toEqual(jsonSchema());
});

test("the manual's definition is valid", () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync(packagePath('docs', 'workloads.md'), 'utf8'))!;
  expect(readDefinition(text, 'workloads.md').warnings).toEqual([]);
});
