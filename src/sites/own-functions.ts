// The small functions of a file's own that a query is read through.
import type { Frame, SourceFile, Spot } from './file';
import { inside, is, placesIn } from './places';
import type { NodeOf, Place } from './places';

type Callee = Place<NodeOf<'function'>>;

const MAX_LENGTH = 2500;

/** Whether each of its parameters is a plain name, which the call fills and the body leaves as it is. */
function takesPlainly(callee: Callee, frame: Frame, file: SourceFile): boolean {
  return callee.node.parameters.every(({ pattern }) => {
    const place = inside(callee, 'parameters', pattern);
    const binding = pattern.kind === 'name' && file.bindings.of(place);
    if (!binding) return false;
    const uses = file.uses.of(binding);
    const isOwnObject = file.bindings.classOf(place) && !file.argumentFor(binding, frame);
    if (isOwnObject || uses.length === 1) return true;
    return (
      file.argumentFor(binding, frame) && uses.every(({ effect }) => effect === 'read' || effect === 'escape')
    );
  });
}

const mayGiveNothing = (callee: Callee): boolean =>
  placesIn(callee, (place) => is(place, 'function')).some(
    (place) => is(place, 'return') && !place.node.value,
  );

/** What the call or the property gives, where its function has one `return` that is sure to run. */
export function resultOf(spot: Spot, file: SourceFile): Spot | undefined {
  const callee = file.calleeOf(spot.place);
  if (!callee || callee.node.end - callee.node.start > MAX_LENGTH) return undefined;
  const [only, second] = file.resultsOf(spot, callee) ?? [];
  if (!only || second || only.frame.goal.parent!.node !== callee.node) return undefined;
  return !mayGiveNothing(callee) && takesPlainly(callee, only.frame, file) ? only : undefined;
}
