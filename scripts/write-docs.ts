import { writeFileSync } from 'node:fs';
import { operationsPage } from './operations-page';

writeFileSync('docs/operations.md', operationsPage());
