import { join } from 'node:path';
import type { Recipe, Toolchain } from '../toolchain';

const MODULE = 'go.mongodb.org/mongo-driver/v2';
const GO_MOD = `module example\n\ngo 1.25.0\n\nrequire ${MODULE} v2.10.1\n`;

const registry: Recipe = {
  origin: 'registry',
  // `go mod tidy` records only what some source file imports.
  scaffold: { 'imports.go': `package main\n\nimport _ "${MODULE}/mongo"\n` },
  resolve: [['go', 'mod', 'tidy']],
  version: ['go', 'list', '-m', MODULE],
  shares: ['go.mod', 'go.sum'],
  build: () => [['go', 'build', '-buildvcs=false', '-o', 'main', '.']],
  run: ({ project }) => [join(project, 'main')],
};

export const go: Toolchain = {
  language: 'go',
  probes: [['go', 'version']],
  install: 'Install a current Go (go.dev/dl).',
  driver: MODULE,
  entry: 'main.go',
  manifest: { 'go.mod': GO_MOD },
  standalone: ['go mod tidy', 'go run .'],
  recipes: [registry],
  local: (folder) => ({
    ...registry,
    origin: 'local',
    manifest: { 'go.mod': `${GO_MOD}\nreplace ${MODULE} => ${JSON.stringify(folder)}\n` },
  }),
};
