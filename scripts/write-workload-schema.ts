import { writeFileSync } from 'node:fs';
import { jsonSchema } from '../src/workloads/schema';

writeFileSync('workloads/schema.json', JSON.stringify(jsonSchema(), null, 2));
