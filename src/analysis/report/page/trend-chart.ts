import * as Plot from '@observablehq/plot';
import type { Change } from '../../changes';
import { formatChange, formatCommit, formatCount, formatValue } from '../../figures';
import { describeSubject } from '../../wording';
import type { TrendData } from '../data';
import type { Chart } from './elements';
import { FRAME, valueAxis } from './frame';

/** As many commits' names as fit side by side. The table of change points lists them all. */
const MAX_LABELS = Math.floor(FRAME.width / 100);
const TICK_LENGTH = 10;
/** Past this many points, dots hide the line. */
const MAX_DOTS = 120;

export function kindOf({ triage, machine, direction }: Change): string {
  if (triage?.status === 'noise') return 'noise';
  return machine && triage?.status !== 'confirmed' ? 'machine' : direction;
}

/** The largest changes, each with a place near its line that keeps its label clear of the others and the edges. */
function spaceLabels(changes: Change[], length: number): (Change & { x: number })[] {
  const width = length / MAX_LABELS;
  const labelled = changes
    .toSorted((a, b) => Math.abs(b.change ?? 1) - Math.abs(a.change ?? 1))
    .slice(0, MAX_LABELS)
    .sort((a, b) => a.index - b.index);
  let x = -width / 2;
  return labelled.map((change, i) => {
    const rightmost = length - (labelled.length - i - 0.75) * width;
    x = Math.min(Math.max(change.index, x + width), rightmost);
    return { ...change, x: x - 0.5 };
  });
}

function draw({ subject, points, changes, canaryShifts }: TrendData): Element {
  const rows = points.map((point, index) => ({ ...point, index }));
  const stride = Math.ceil(points.length / MAX_LABELS);
  const ticks = rows.filter(({ index }) => index % stride === 0).map(({ index }) => index);
  const nameAt = (index: number) => {
    const { commit, time } = points[index]!;
    const byDate = time !== undefined && (subject.canary || commit === time);
    if (!byDate) return commit.slice(0, TICK_LENGTH);
    return `${time.slice(0, 10)}${time.includes('T00:00:00') ? '' : `\n${time.slice(11, 16)}`}`;
  };
  const between = ({ index }: { index: number }) => index - 0.5;
  const colour = (change: Change) => `var(--${kindOf(change)})`;
  const tip = ({ commit, time, min, median, max, trials }: (typeof rows)[number]) =>
    [
      formatCommit(commit),
      ...(time && time !== commit ? [time] : []),
      formatValue(median, subject.unit),
      ...(trials > 1
        ? [`${formatValue(min)} to ${formatValue(max)} in ${formatCount(trials, 'trial')}`]
        : []),
    ].join('\n');

  return Plot.plot({
    ...FRAME,
    marginTop: 36,
    x: { label: null, domain: [-0.5, points.length - 0.5], ticks, tickFormat: nameAt },
    y: { ...valueAxis(subject.unit), insetTop: 4, insetBottom: 12 },
    color: { type: 'identity' },
    marks: [
      Plot.areaY(rows, { x: 'index', y1: 'min', y2: 'max', fill: 'var(--line)', fillOpacity: 0.15 }),
      Plot.lineY(rows, { x: 'index', y: 'median', stroke: 'var(--line)', strokeWidth: 1.4 }),
      points.length <= MAX_DOTS
        ? Plot.dot(rows, { x: 'index', y: 'median', fill: 'var(--line)', r: 2 })
        : null,
      Plot.ruleX(changes, { x: between, stroke: colour, strokeWidth: 2, className: 'change-points' }),
      Plot.text(spaceLabels(changes, points.length), {
        x: 'x',
        text: ({ change, commit }) => `${formatChange(change)}\n${commit.slice(0, TICK_LENGTH)}`,
        fill: colour,
        frameAnchor: 'top',
        dy: -26,
        fontWeight: 600,
        className: 'change-labels',
      }),
      Plot.dot(canaryShifts, {
        x: between,
        frameAnchor: 'bottom',
        dy: -4,
        symbol: 'triangle',
        r: 5,
        fill: 'var(--machine)',
        title: ({ name, change }) => `${name} ${formatChange(change)}`,
        className: 'canary-shifts',
      }),
      Plot.tip(rows, Plot.pointerX({ x: 'index', y: 'median', title: tip })),
    ],
  });
}

export function trendChart(trend: TrendData): Chart {
  return {
    caption: describeSubject(trend.subject),
    remark: trend.subject.lowerIsBetter ? 'lower is better' : 'higher is better',
    draw: () => draw(trend),
  };
}
