import { formatChange, formatCommit, formatConfidence, formatValue } from '../../figures';
import { describeFindings, describeNotes, describeRange, describeSubject } from '../../wording';
import type { ReportData } from '../data';
import { chartGrid, element, section, table, type Chart } from './elements';
import { clusterChart, driverCharts, latencyCharts } from './result-charts';
import { kindOf, trendChart } from './trend-chart';

function changeSection({ changes: report, trends }: ReportData): HTMLElement[] {
  if (trends.length === 0) return [];
  const rows = report.groups.flatMap(({ changes }) =>
    changes.map((change, i) => [
      i > 0 ? '' : element('strong', '', formatCommit(change.commit)),
      describeSubject(change),
      element('span', kindOf(change), `${change.direction} ${formatChange(change.change)}`),
      `${formatValue(change.before)} → ${formatValue(change.after, change.unit)}`,
      formatConfidence(change.confidence),
      describeRange(change),
      describeNotes(change),
    ]),
  );
  const headings = ['Commit', 'Series', 'Change', 'Level', 'Confidence', 'Range', 'Notes'];
  const explanation = [describeFindings(report), ...report.warnings].join(' ');
  return [
    section('changes', 'Change points', explanation, ...(rows.length > 0 ? [table(headings, rows)] : [])),
  ];
}

function adviceSection({ advice }: ReportData): HTMLElement[] {
  if (advice.length === 0) return [];
  const rows = advice.map(({ hostname = '', setting, value, advice }) => [
    hostname,
    `${setting}: ${value}`,
    advice,
  ]);
  return [
    section(
      'machine',
      'Machine',
      'Recorded settings that are known to add noise.',
      table(['Host', 'Setting', 'Advice'], rows),
    ),
  ];
}

function chartSection(id: string, heading: string, explanation: string, charts: Chart[]): HTMLElement[] {
  return charts.length > 0 ? [section(id, heading, explanation, chartGrid(charts))] : [];
}

function chartSections({ trends, results, commit }: ReportData): HTMLElement[] {
  const measured = results.filter(({ canary }) => !canary);
  const at = commit === undefined ? '' : ` At commit ${formatCommit(commit)}.`;
  const trendCharts = (canary: boolean) =>
    trends
      .filter(({ subject }) => subject.canary === canary)
      .sort((a, b) => Math.sign(b.changes.length) - Math.sign(a.changes.length))
      .map(trendChart);
  return [
    ...chartSection(
      'trends',
      'Trends',
      "Each commit's median, in a band from its slowest to its fastest trial. A red line is a regression, a green one an improvement, an amber one the machine's, and a grey one triaged as noise. ▲ marks a canary's shift.",
      trendCharts(false),
    ),
    ...chartSection(
      'canaries',
      'Canaries',
      'These measure the machine, so they are in the order that they ran.',
      trendCharts(true),
    ),
    ...chartSection(
      'drivers',
      'Drivers',
      `Bars are medians. Whiskers run from the minimum to the maximum.${at}`,
      driverCharts(measured),
    ),
    ...chartSection(
      'latency',
      'Latency',
      `Each percentile's median over the trials, on a logarithmic scale.${at}`,
      latencyCharts(measured),
    ),
    ...chartSection(
      'clusters',
      'Trials by cluster',
      `A dot is a trial, and the dashed line is the median of all.${at}`,
      measured.map(clusterChart),
    ),
  ];
}

function navigation(sections: HTMLElement[]): HTMLElement {
  const links = sections.map(({ id, firstChild }) =>
    Object.assign(element('a', '', firstChild!.textContent!), { href: `#${id}` }),
  );
  const filter = Object.assign(document.createElement('input'), {
    type: 'search',
    placeholder: 'Filter charts',
    ariaLabel: 'Filter charts',
  });
  filter.addEventListener('input', () => {
    for (const chart of document.querySelectorAll<HTMLElement>('.chart')) {
      chart.hidden = !chart.dataset.name!.includes(filter.value.trim().toLowerCase());
    }
  });
  return element('nav', '', ...links, filter);
}

const data: ReportData = JSON.parse(document.getElementById('report-data')!.textContent!);
const sections = [...changeSection(data), ...chartSections(data), ...adviceSection(data)];
document.title = data.title;
document.body.append(
  element('header', '', element('h1', '', data.title), element('p', 'note', data.environment.join(' · '))),
  navigation(sections),
  element('main', '', ...sections),
);
