function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++)
      next.push(Math.min(row[j + 1]! + 1, next[j]! + 1, row[j]! + Number(from[i] !== to[j])));
    row = next;
  }
  return row[to.length]!;
}

const folded = (name: string): string => name.toLowerCase().replaceAll('_', '');

/** The end of a message that offers the nearest known name, or nothing where none is near. */
export function didYouMean(name: string, known: Iterable<string>): string {
  if (name.length > 60) return '';
  let best = '';
  let least = Math.min(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of known) {
    const distance = editDistance(folded(name), folded(candidate));
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best && `; did you mean ${best}?`;
}
