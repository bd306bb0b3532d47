import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathList } from '../locations';
import type { Recipe, Toolchain } from '../toolchain';

const system: Recipe = {
  origin: 'system',
  version: ['ruby', '-W0', '-e', 'require "mongo"; puts Mongo::VERSION'],
  run: ({ project }) => ['ruby', join(project, 'main.rb')],
};

/** The `lib` of the folder and of each gem in it. */
const libraries = (folder: string): string[] =>
  ['.', ...readdirSync(folder)].map((gem) => join(folder, gem, 'lib')).filter((path) => existsSync(path));

export const ruby: Toolchain = {
  language: 'ruby',
  probes: [['ruby', '--version']],
  install:
    'Install Ruby 3 or later, its headers, Bundler and a C compiler (apt install ruby-dev ruby-bundler build-essential).',
  driver: 'mongo',
  entry: 'main.rb',
  manifest: { Gemfile: "source 'https://rubygems.org'\n\ngem 'mongo', '~> 2.21'\n" },
  standalone: ['bundle install', 'bundle exec ruby main.rb'],
  recipes: [
    {
      origin: 'registry',
      env: (dependencies) => ({
        BUNDLE_GEMFILE: join(dependencies, 'Gemfile'),
        BUNDLE_PATH: join(dependencies, 'gems'),
        BUNDLE_DISABLE_VERSION_CHECK: 'true',
      }),
      resolve: [['bundle', 'install', '--quiet']],
      version: ['bundle', 'exec', ...system.version],
      run: (context) => ['bundle', 'exec', ...system.run(context)],
    },
    system,
  ],
  local: (folder) => ({
    ...system,
    origin: 'local',
    env: () => ({ RUBYLIB: pathList(...libraries(folder)) }),
  }),
};
