// The time and memory that a million generated documents take: npm run bench:data [-- COUNT]
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { emitWorkload } from '../dist/workloads.js';

const count = Number(process.argv[2] ?? 1_000_000);
const fields = Array.from({ length: 10 }, (_, index) => `field${index}: string(100)`);
const definition = {
  formatVersion: 1,
  name: 'records',
  collections: { records: { count, document: `{ _id: sequence(), ${fields.join(', ')} }` } },
  operations: { read: { run: 'db.records.findOne({ _id: zipfian("records") })' } },
};

const directory = mkdtempSync(join(tmpdir(), 'bench-data-'));
try {
  writeFileSync(join(directory, 'records.yaml'), JSON.stringify(definition));
  const start = performance.now();
  await emitWorkload(join(directory, 'records.yaml'), { to: 'python', directory });
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
  console.table({
    'YCSB records': {
      documents: count,
      'MB written': Math.round(statSync(join(directory, 'python/data/load.bson')).size / 1e6),
      seconds: Math.round((performance.now() - start) / 100) / 10,
      'CPU seconds': Math.round((userCPUTime + systemCPUTime) / 1e5) / 10,
      'peak MB': Math.round((maxRSS * 1024) / 1e6),
    },
  });
} finally {
  rmSync(directory, { recursive: true });
}
