// New ids and readings of the clock, which give something else each time that they are worked out.
import type { SourceFile } from './file';
import { around, encloses, functionAround, is, isStatement, placesIn } from './places';
import type { Node, Place } from './places';

export const isFresh = (text: string): boolean =>
  /\b(utc)?now|today|random|uuid|guid|time\(|new \w+\(\s*\)|ObjectI[dD]\(\s*\)/i.test(text);

/** Whether the value is made once for each run of the query at `goal`, with no other work between the two. */
export function isMadeForQuery(
  value: Place,
  goal: Place,
  file: SourceFile,
  queries: ReadonlySet<Node>,
): boolean {
  if (file.isStructure(value)) return true;
  const repeats = (outer: Place): boolean => is(outer, 'for', 'while', 'function') && !encloses(outer, value);
  if ([...around(goal)].some(repeats)) return false;
  const [from, to] = [value.node.end, goal.node.start];
  const takesTime = (place: Place): boolean =>
    is(place, 'await') ||
    queries.has(place.node) ||
    (is(place, 'call') && isStatement(place) && place.node.first.kind === 'name');
  return !placesIn(functionAround(value), ({ node }) => node.end <= from || node.start >= to).some(
    (place) => place.node.start >= from && place.node.end <= to && takesTime(place),
  );
}
