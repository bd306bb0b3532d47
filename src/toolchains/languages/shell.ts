import { join } from 'node:path';
import type { Recipe, Toolchain } from '../toolchain';

/** mongosh keeps its settings and logs under HOME. A home of its own leaves the user's as they are. */
const SETTINGS = { enableTelemetry: false, disableLogging: true, disableGreetingMessage: true };

const using = (origin: Recipe['origin'], mongosh: string): Recipe => ({
  origin,
  env: (dependencies) => ({ HOME: dependencies }),
  scaffold: {
    '.mongodb/mongosh/config': JSON.stringify({ ...SETTINGS, updateURL: '', snippetIndexSourceURLs: '' }),
  },
  version: [mongosh, '--version'],
  run: ({ project }) => [mongosh, '--nodb', '--quiet', '--norc', '--file', join(project, 'main.js')],
});

export const shell: Toolchain = {
  language: 'shell',
  probes: [],
  install: 'Install mongosh (npm install --global mongosh).',
  driver: 'mongosh',
  entry: 'main.js',
  manifest: {},
  standalone: ['mongosh --nodb --quiet --file main.js'],
  recipes: [using('system', 'mongosh')],
  local: (folder) => using('local', join(folder, 'mongosh')),
};
