import { join } from 'node:path';
import type { Recipe, Toolchain } from '../toolchain';

const manifest = (mongodb: string) => ({
  'package.json': `${JSON.stringify({ private: true, type: 'module', dependencies: { mongodb } }, null, 2)}\n`,
});

const registry: Recipe = {
  origin: 'registry',
  resolve: [['npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']],
  version: ['node', '--print', 'require("./node_modules/mongodb/package.json").version'],
  shares: ['node_modules'],
  run: ({ project }) => ['node', join(project, 'main.js')],
};

export const javascript: Toolchain = {
  language: 'javascript',
  probes: [['node', '--version']],
  install: 'Install Node.js 20.19 or later, with npm.',
  driver: 'mongodb',
  entry: 'main.js',
  manifest: manifest('^7.10.1'),
  standalone: ['npm install', 'node main.js'],
  recipes: [registry],
  local: (folder) => ({ ...registry, origin: 'local', manifest: manifest(`file:${folder}`) }),
};
