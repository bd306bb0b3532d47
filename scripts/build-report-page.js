// Bundles the script and the style that `perf report` puts inside its HTML file.
import { buildPage } from './build-page.js';

export function buildReportPage() {
  return buildPage('src/analysis/report/page', {
    style: 'dist/report-page.css',
    script: 'dist/report-page.js',
    packages: 'Observable Plot, D3 and their dependencies',
  });
}
