import * as Plot from '@observablehq/plot';
import { formatCount, formatPValue, formatShare, formatValue } from '../../figures';
import { distinct, groupBy } from '../../grouping';
import { describeSubject } from '../../wording';
import type { ResultData } from '../data';
import type { Chart } from './elements';
import { FRAME, valueAxis } from './frame';

const ROW_HEIGHT = 24;
const LETTER_WIDTH = 6;
const MAX_LABEL_WIDTH = 0.46 * FRAME.width;
/** The built-in schemes have ten colours, and there are more languages than that. */
const COLOURS = Array.from(
  { length: 12 },
  (_, i) => `oklch(${i % 2 ? 0.76 : 0.6} 0.15 ${(260 + i * 150) % 360})`,
);

const threadsOf = ({ threads }: ResultData) => formatCount(threads!, 'thread');
const joined = (...parts: string[]) => parts.filter(Boolean).join(', ');

/** Each chart of a report gives a language the same colour, and its legend lists only those that it draws. */
function languageColours(drawn: ResultData[], all: ResultData[]): Plot.ScaleOptions {
  const languagesOf = (results: ResultData[]) => distinct(results.map(({ language }) => language));
  const [domain, order] = [languagesOf(drawn), languagesOf(all)];
  const range = domain.map((language) => COLOURS[order.indexOf(language) % COLOURS.length]);
  return { type: 'categorical', domain, range };
}

export function driverCharts(results: ResultData[]): Chart[] {
  return groupBy(results, ({ workload, metric }) => [workload, metric]).map((group) => {
    const { workload, metric, unit, lowerIsBetter } = group[0]!;
    const rows = group.toSorted(
      (a, b) => a.threads! - b.threads! || (b.median - a.median) * (lowerIsBetter ? -1 : 1),
    );
    const y = (row: ResultData) => joined(row.language!, threadsOf(row), row.configuration);
    const labelWidth = Math.min(
      MAX_LABEL_WIDTH,
      LETTER_WIDTH * Math.max(...rows.map((row) => y(row).length)),
    );
    const title = (row: ResultData) =>
      `${y(row)}\nmin ${formatValue(row.min)}, median ${formatValue(row.median)}, max ${formatValue(row.max)}\n` +
      `${formatCount(row.trials, 'trial')}, noise ${formatShare(row.noise)}`;
    const draw = () =>
      Plot.plot({
        ...FRAME,
        height: rows.length * ROW_HEIGHT + 48,
        marginTop: 8,
        marginLeft: labelWidth + 14,
        marginRight: 64,
        x: valueAxis(unit),
        y: { domain: rows.map(y) },
        color: languageColours(group, results),
        marks: [
          Plot.axisY({ label: null, tickSize: 0, textOverflow: 'ellipsis', lineWidth: MAX_LABEL_WIDTH / 11 }),
          Plot.barX(rows, { x: 'median', y, fill: 'language', fillOpacity: 0.75, title }),
          Plot.ruleY(rows, {
            x1: 'min',
            x2: 'max',
            y,
            marker: 'tick',
            strokeWidth: 1.4,
            className: 'whiskers',
          }),
          Plot.text(rows, {
            x: 'max',
            y,
            text: ({ median }) => formatValue(median),
            textAnchor: 'start',
            dx: 6,
          }),
        ],
      });
    return { caption: workload!, remark: `${metric}, ${lowerIsBetter ? 'lower' : 'higher'} is better`, draw };
  });
}

export function latencyCharts(results: ResultData[]): Chart[] {
  const timed = results.filter(({ latencies }) => latencies.length > 0);
  return groupBy(timed, ({ workload, threads, configuration }) => [workload, threads, configuration]).map(
    (group) => {
      const rows = groupBy(group, ({ language }) => language).flatMap(([result]) =>
        result!.latencies.map(({ percentile, micros }) => ({
          language: result!.language,
          percentile: `p${percentile}`,
          micros,
        })),
      );
      const channels = { x: 'percentile', y: 'micros' };
      const title = ({ language, percentile, micros }: (typeof rows)[number]) =>
        `${language} ${percentile}: ${formatValue(micros, 'µs')}`;
      const draw = () =>
        Plot.plot({
          ...FRAME,
          x: {
            type: 'point',
            label: null,
            domain: distinct(rows.map(({ percentile }) => percentile)).sort(),
          },
          y: {
            ...valueAxis('µs'),
            type: rows.every(({ micros }) => micros > 0) ? 'log' : 'linear',
            nice: false,
          },
          color: { ...languageColours(group, results), legend: true },
          marks: [
            Plot.lineY(rows, { ...channels, stroke: 'language' }),
            Plot.dot(rows, { ...channels, fill: 'language', title }),
          ],
        });
      return { caption: joined(group[0]!.workload!, threadsOf(group[0]!), group[0]!.configuration), draw };
    },
  );
}

export function clusterChart(result: ResultData): Chart {
  const rows = result.clusters.flatMap((values, cluster) =>
    values.map((value, trial) => ({
      value,
      cluster: cluster + 1,
      x: cluster + 0.75 + (trial + 0.5) / values.length / 2,
    })),
  );
  const count = result.clusters.length;
  const findings = [
    `noise ${formatShare(result.noise)}${result.noisy ? ', too high' : ''}`,
    result.clustersDiffer ? `clusters differ (p ${formatPValue(result.anova!.pValue)})` : '',
  ];
  const draw = () =>
    Plot.plot({
      ...FRAME,
      height: 160,
      x: {
        label: 'cluster',
        labelArrow: 'none',
        domain: [0.5, count + 0.5],
        ticks: distinct(rows.map(({ cluster }) => cluster)).filter(
          (cluster) => cluster % Math.ceil(count / 10) === 0,
        ),
        tickFormat: 'd',
      },
      y: { ...valueAxis(result.unit), inset: 6, ticks: 4 },
      marks: [
        Plot.ruleY([result.median], { strokeDasharray: '4 3', strokeOpacity: 0.5 }),
        Plot.dot(rows, {
          x: 'x',
          y: 'value',
          fill: result.noisy ? 'var(--regression)' : 'var(--line)',
          title: ({ cluster, value }) => `cluster ${cluster}: ${formatValue(value, result.unit)}`,
        }),
      ],
    });
  return {
    caption: joined(describeSubject(result), result.configuration),
    remark: joined(...findings),
    draw,
  };
}
