import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command, Recipe, Toolchain } from '../toolchain';

const AUTOLOAD = 'vendor/autoload.php';

const LOCAL_AUTOLOADER = `<?php
$library = getenv('MONGODB_LIBRARY');
if (is_file("$library/${AUTOLOAD}")) {
    return require_once "$library/${AUTOLOAD}";
}
spl_autoload_register(function (string $class) use ($library): void {
    $file = "$library/src/" . strtr(substr($class, strlen('MongoDB\\\\')), '\\\\', '/') . '.php';
    if (str_starts_with($class, 'MongoDB\\\\') && is_file($file)) {
        require $file;
    }
});
require_once "$library/src/functions.php";
`;

/** The library has no version constant, so the version reported is that of the extension under it. */
const using = (php: Command): Pick<Recipe, 'version' | 'versionOf' | 'shares' | 'run'> => ({
  version: [...php, '-r', `require '${AUTOLOAD}'; echo phpversion('mongodb');`],
  versionOf: 'ext-mongodb',
  shares: ['vendor'],
  run: ({ project }) => [...php, '-d', 'display_errors=stderr', join(project, 'main.php')],
});

export const php: Toolchain = {
  language: 'php',
  probes: [['php', '--version']],
  install:
    'Install PHP 8.1 or later, its mongodb extension (pie install mongodb/mongodb-extension) and Composer.',
  driver: 'mongodb/mongodb',
  entry: 'main.php',
  manifest: { 'composer.json': `${JSON.stringify({ require: { 'mongodb/mongodb': '^2.1' } }, null, 4)}\n` },
  standalone: ['composer install', 'php main.php'],
  recipes: [
    {
      ...using(['php']),
      origin: 'registry',
      resolve: [['composer', 'update', '--no-interaction', '--no-audit']],
    },
    {
      ...using(['php']),
      origin: 'system',
      lacks: 'only the PHP extension is installed, without the mongodb/mongodb library (it needs Composer)',
      scaffold: { [AUTOLOAD]: '<?php\n' },
    },
  ],
  local(folder) {
    const extension = join(folder, 'mongodb.so');
    return {
      ...using(existsSync(extension) ? ['php', '-n', '-d', `extension=${extension}`] : ['php']),
      origin: 'local',
      env: () => ({ MONGODB_LIBRARY: folder }),
      scaffold: { [AUTOLOAD]: LOCAL_AUTOLOADER },
    };
  },
};
