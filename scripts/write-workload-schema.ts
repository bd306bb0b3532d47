import { writeFileSync } from 'node:fs';
import { jsonSchema } from '../src/workloads/definition/schema';

writeFileSync('workloads/schema.json', JSON.stringify(jsonSchema(), null, 2));
