import type { ScaleOptions } from '@observablehq/plot';

/** A chart is scaled to its box, so on a phone a wide one would have unreadably small text. */
const WIDTH = Math.min(Math.max(window.innerWidth - 50, 340), 520);

export const FRAME = {
  width: WIDTH,
  height: 220,
  marginLeft: 52,
  marginRight: 24,
  marginBottom: 36,
  style: { fontSize: '11px' },
};

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

export function valueAxis(unit: string): ScaleOptions {
  return {
    label: unit || null,
    labelArrow: 'none',
    grid: true,
    ticks: 5,
    tickFormat: (value: number) => COMPACT.format(value),
  };
}
