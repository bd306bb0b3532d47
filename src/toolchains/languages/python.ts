import { join } from 'node:path';
import type { Recipe, Toolchain } from '../toolchain';

const system: Recipe = {
  origin: 'system',
  version: ['python3', '-c', 'import pymongo; print(pymongo.version)'],
  run: ({ project }) => ['python3', join(project, 'main.py')],
};

export const python: Toolchain = {
  language: 'python',
  probes: [['python3', '--version']],
  install: 'Install Python 3.10 or later, with pip (apt install python3-pip).',
  driver: 'pymongo',
  entry: 'main.py',
  manifest: { 'requirements.txt': 'pymongo>=4.20,<5\n' },
  standalone: [
    'python3 -m venv .venv',
    '.venv/bin/pip install -r requirements.txt',
    '.venv/bin/python main.py',
  ],
  recipes: [
    {
      ...system,
      origin: 'registry',
      env: (dependencies) => ({ PYTHONPATH: join(dependencies, 'packages') }),
      resolve: [
        ['python3', '-m', 'pip', 'install', '--quiet', '--target', 'packages', '-r', 'requirements.txt'],
      ],
    },
    system,
  ],
  local: (folder) => ({ ...system, origin: 'local', env: () => ({ PYTHONPATH: folder }) }),
};
