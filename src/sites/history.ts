// The statements that make a variable what it is at one place.
import { someNode } from '../syntax/search';
import type { Statement } from '../syntax/tree';
import type { Binding } from './bindings';
import type { SourceFile } from './file';
import { around, calledName, covers, encloses, functionAround, is, rootName } from './places';
import type { Place } from './places';
import { isLoop, reachOf } from './reach';
import type { Use } from './uses';

export interface History {
  /** The last write that is sure to have run. Without one, the variable starts empty. */
  readonly first?: Use;
  /** The writes and changes after it, each of which may stand under conditions or in a loop. */
  readonly steps: readonly Use[];
}

/** A date can be changed, but what is given one hardly ever does so. */
const NEVER_CHANGES = /ObjectI[dD]|Date|RegExp|Decimal|UUID|Guid|Long|Int32|Double|Binary|Timestamp/;
const IS_FIXED = /^(final|readonly|const|private)$/;
const IS_CONSTRUCTOR = /^(constructor|__init__|<init>\(\))$/;

/** Whether what it is passed to may change it. A name in capitals says that nothing does. */
function isMutable(value: Place, { name }: Binding, file: SourceFile): boolean {
  if (/^[A-Z][A-Z\d_]+$/.test(name) || file.rules.immutable?.test(rootName(value.node))) return false;
  if (is(value, 'call') && value.node.isNew) return !NEVER_CHANGES.test(calledName(value.node));
  if (file.isStructure(value) || is(value, 'name', 'conditional')) return true;
  return is(value, 'call') && (Boolean(file.calleeOf(value)) || rootName(value.node) === '(zero)');
}

/** A field is followed where it gets its one value with its object, and nothing outside the class may set it. */
function historyOfField(binding: Binding, file: SourceFile): History | undefined {
  const uses = file.uses.of(binding).filter(({ effect }) => effect !== 'read');
  const [first, second] = uses.filter(({ effect }) => effect !== 'escape');
  if (!first?.value || second || (uses.length > 1 && isMutable(first.value, binding, file))) return undefined;
  const [{ modifiers = [], attributes = [] } = {}] = binding.members!;
  const isFixed = !file.language.types || modifiers.some((word) => IS_FIXED.test(word));
  const { name = '' } = (functionAround(first.place).holder ?? {}) as { name?: string };
  const isEarly =
    first.place.slot === 'members' || (IS_CONSTRUCTOR.test(name) && first.place.slot === 'body');
  return isFixed && isEarly && !attributes.length ? { first, steps: [] } : undefined;
}

class Variable {
  private readonly owner: Place;
  /** Whether it is read in a function inside its own, which may run at any later time. */
  private readonly isCaptured: boolean;

  constructor(
    private readonly binding: Binding,
    private readonly read: Place,
    private readonly goal: Place,
    private readonly file: SourceFile,
  ) {
    this.owner = is(binding.scope, 'function') ? binding.scope : functionAround(binding.scope);
    this.isCaptured = !this.isOwn(read);
  }

  private isOwn(place: Place): boolean {
    return functionAround(place).node === this.owner.node;
  }

  private usesItself({ value }: Use): boolean {
    const isItself = (node: Statement): boolean => node.kind === 'name' && node.name === this.binding.name;
    return value !== undefined && someNode([value.node as Statement], isItself);
  }

  /** A write such as `a = f(a)` is a step where what came before it is known, and else the start. */
  history(): History | undefined {
    const { binding, read } = this;
    const writes = this.file.uses.of(binding).filter(({ effect }) => effect === 'write');
    const isEarlier = (place: Place): boolean =>
      place.node.end <= read.node.start || (this.isCaptured && writes.length === 1 && !encloses(place, read));
    const sure = writes.filter(
      ({ place }) => isEarlier(place) && this.isOwn(place) && reachOf(place, read) === 'always',
    );
    const [fresh, last] = [sure.findLast((use) => !this.usesItself(use)), sure.at(-1)];
    const whole = fresh || binding.form === 'local' ? this.since(fresh) : undefined;
    return whole ?? (last === fresh ? undefined : this.since(last));
  }

  /** Whether a later turn of a loop around the read may see what this use did. */
  private isCarried({ place }: Use, start: Place): boolean {
    return [...around(this.read)].some(
      (loop) => isLoop(loop) && encloses(loop, place) && !encloses(loop, start),
    );
  }

  /** Whether the use is a `step` of the history, has no bearing on it, or makes it `unknown`. */
  private bearingOf(use: Use, first: Use | undefined): 'step' | 'none' | 'unknown' {
    const { effect, place } = use;
    if (!this.isOwn(place) || this.isCarried(use, first?.place ?? this.binding.scope)) return 'unknown';
    if (first && place.node.start < first.place.node.start) return 'none';
    if (place.node.end > this.read.node.start) return this.isCaptured ? 'unknown' : 'none';
    const reach = reachOf(place, this.read);
    if (reach === 'never') return 'none';
    return reach !== 'unknown' && (effect === 'write' || effect === 'change') ? 'step' : 'unknown';
  }

  private since(first: Use | undefined): History | undefined {
    const { binding, file, goal } = this;
    const uses = file.uses.of(binding);
    const mayChange = uses.some(({ value }) => value && isMutable(value, binding, file));
    const steps: Use[] = [];
    for (const use of uses) {
      const isHarmless =
        use.effect === 'escape' ? !mayChange || encloses(goal, use.place) : use.effect === 'read';
      if (isHarmless || use === first || use.place.node === this.read.node) continue;
      const bearing = this.bearingOf(use, first);
      if (bearing === 'unknown') return undefined;
      if (bearing === 'step') steps.push(use);
    }
    return first || steps.length ? { first, steps } : undefined;
  }
}

/**
 * Undefined where the variable may hold something that the statements of its own function do not show. `goal` is the
 * query, which may pass the variable on.
 */
export function historyOf(
  binding: Binding,
  mention: Place,
  goal: Place,
  file: SourceFile,
): History | undefined {
  if (binding.form === 'field') return historyOfField(binding, file);
  // A loop that is kept is kept whole, so a read in it of an outer variable needs all that its turns do.
  const isOuter = (loop: Place): boolean =>
    file.uses
      .of(binding)
      .some(({ effect, place }) => effect === 'write' && place.node.end <= loop.node.start);
  const loop = [...around(mention)].findLast(
    (outer) =>
      isLoop(outer) && !encloses(outer, goal) && covers(binding.scope.node, outer.node) && isOuter(outer),
  );
  const { end } = loop?.node ?? mention.node;
  const read: Place = loop ? { ...loop, node: { kind: 'null', start: end, end } } : mention;
  return new Variable(binding, read, goal, file).history();
}
