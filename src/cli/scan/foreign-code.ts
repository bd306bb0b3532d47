// Tells the application's own code from what was installed, copied or built.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const TOOL_FOLDERS = new Set(
  `node_modules bower_components jspm_packages site-packages __pycache__ .git .hg .svn .venv .tox .nox .eggs
  .yarn .pnpm-store .next .nuxt .output .svelte-kit .angular .turbo .vercel .serverless .webpack .cache .gradle
  .terraform`.split(/\s+/),
);
const ENVIRONMENT_MARKS = ['pyvenv.cfg', 'conda-meta'];

const VENDORED_FOLDERS = new Set(['vendor', 'third_party', 'third-party', 'dist', 'venv']);
/** These are also ordinary names of packages, as in `adapter/out/persistence`. */
const OUTPUT_FOLDERS = new Set(['build', 'out', 'target', 'obj', 'coverage']);
const PROJECT_FILE = /^(package\.json|pom\.xml|build\.gradle(\.kts)?|pyproject\.toml|setup\.py|.*\.csproj)$/;

/** A folder of some tool's, which nobody expects to be scanned. */
export function isToolFolder(parent: string, name: string): boolean {
  return TOOL_FOLDERS.has(name) || ENVIRONMENT_MARKS.some((mark) => existsSync(join(parent, name, mark)));
}

export const isProjectFile = (name: string): boolean => PROJECT_FILE.test(name);

/** A folder that only its name speaks against, so that the user is told of it. */
export function looksVendoredOrBuilt(name: string, isAtTopOfProject: boolean): boolean {
  return VENDORED_FOLDERS.has(name) || (isAtTopOfProject && OUTPUT_FOLDERS.has(name));
}

export const hasBundleName = (path: string): boolean => /([.-]min|\.bundle|\.chunk)\.[cm]?js$/.test(path);

const BUNDLER_MARK =
  /^\/\/# sourceMappingURL=|^(\/\*+\/)?\s{0,8}function __webpack_require__\(|^var __commonJS =/m;
const MINIFIED_LINE_LENGTH = 500;

export function isBundle(path: string, text: string): boolean {
  if (!/\.[cm]?js$/.test(path)) return false;
  const mostLines = Math.ceil(text.length / MINIFIED_LINE_LENGTH);
  return text.trimEnd().split('\n', mostLines).length < mostLines || BUNDLER_MARK.test(text);
}
