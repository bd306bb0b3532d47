// Bundles src/ into dist/. Whatever uses src/package-path.ts must sit directly in that folder.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { buildCommand } from './build-command.js';
import { buildLibrary } from './build-library.js';
import { buildPlayground } from './build-playground.js';
import { buildReportPage } from './build-report-page.js';

// The types take far longer, and scripts/build-types.js replaces them itself.
mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) if (name !== 'types') rmSync(`dist/${name}`, { recursive: true });

await Promise.all([buildLibrary().then(buildCommand), buildReportPage(), buildPlayground()]);
