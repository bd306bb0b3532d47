import type { ReportData } from './data';

export interface PageAssets {
  script: string;
  style: string;
}

const OFFLINE = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** Names and labels reach the page only as JSON without a `<`, and the page sets them only as text. */
export function reportHtml(data: ReportData, { script, style }: PageAssets): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${OFFLINE}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Performance report</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This report draws its charts with JavaScript.</noscript>
<script type="application/json" id="report-data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}
