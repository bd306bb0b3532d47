// Builds the static page that `bson-transpile playground` serves.
import { copyFileSync } from 'node:fs';
import { buildPage } from './build-page.js';

export async function buildPlayground() {
  await buildPage('playground', {
    style: 'dist/playground/style.css',
    script: 'dist/playground/main.js',
    packages: 'CodeMirror and the other bundled packages',
  });
  copyFileSync('playground/index.html', 'dist/playground/index.html');
}
