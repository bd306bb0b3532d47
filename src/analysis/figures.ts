const SIGNIFICANT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4 });
const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const ABSENT = 'n/a';

export function formatValue(value: number, unit = ''): string {
  return `${(Math.abs(value) < 1000 ? SIGNIFICANT : WHOLE).format(value)} ${unit}`.trim();
}

export function formatShare(share: number | null): string {
  return share === null ? ABSENT : `${(share * 100).toFixed(1)}%`;
}

export function formatChange(share: number | null): string {
  return `${share !== null && share > 0 ? '+' : ''}${formatShare(share)}`;
}

export function formatConfidence(confidence: number): string {
  return confidence > 0.999 ? '>99.9%' : formatShare(confidence);
}

export function formatPValue(pValue: number): string {
  return pValue < 0.001 ? '<0.001' : pValue.toFixed(3);
}

/** Shortens a whole Git hash, and leaves any other name alone. */
export function formatCommit(commit: string): string {
  return /^[0-9a-f]{40,64}$/i.test(commit) ? commit.slice(0, 10) : commit;
}

export function formatCount(count: number, noun: string): string {
  return `${WHOLE.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}
