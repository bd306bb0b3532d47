// The statements that make a variable what it is at one place.
import { someNode } from '../syntax/search';
import type { Statement } from '../syntax/tree';
import type { Binding } from './bindings';
import type { Use } from './effects';
import type { SourceFile } from './file';
import { around, calledName, covers, encloses, firstOf, functionAround, is, rootName } from './places';
import type { NodeOf, Place } from './places';
import { isLoop, reachOf } from './reach';

export interface History {
  /** The last write that is sure to have run. Without one, the variable starts empty. */
  readonly first?: Use;
  /** The writes and changes after it, each of which may stand under conditions or in a loop. */
  readonly steps: readonly Use[];
}

/** A date can be changed, but what is given one hardly ever does so. */
const NEVER_CHANGES = /ObjectI[dD]|Date|RegExp|Decimal|UUID|Guid|Long|Int32|Double|Binary|Timestamp/;
const IS_FIXED = /^(final|readonly|const)$/;
const IS_CONSTANT = /^[A-Z][A-Z\d_]+$/;
const MAKES_SETTERS = /^(Data|Setter|Builder|ConfigurationProperties|AllArgsConstructor)$/;
/** A variable that is changed more often is a parameter. */
const MAX_STEPS = 100;
const IS_CONSTRUCTOR = /^(constructor|__init__|<init>\(\))$/;

/** Whether what it is passed to may change it. A name in capitals says that nothing does. */
function isMutable(value: Place, { name }: Binding, file: SourceFile): boolean {
  if (IS_CONSTANT.test(name) || file.rules.immutable?.test(rootName(value.node))) return false;
  if (is(value, 'call') && value.node.isNew) return !NEVER_CHANGES.test(calledName(value.node));
  if (file.isStructure(value) || is(value, 'name', 'conditional')) return true;
  return is(value, 'call') && (Boolean(file.calleeOf(value)) || rootName(value.node) === '(zero)');
}

/** Whether code outside its class, or a library, may set it. */
function isOpen({ name, members, scope }: Binding, { outline, language }: SourceFile): boolean {
  const [{ modifiers = [], attributes = [], annotation } = {}] = members!;
  if (attributes.length) return true;
  if (modifiers.some((word) => IS_FIXED.test(word)) || IS_CONSTANT.test(name)) return false;
  const { head } = scope.node as NodeOf<'class'>;
  if (language.types)
    return (
      !modifiers.includes('private') ||
      Boolean(head?.attributes.some((each) => MAKES_SETTERS.test(each.name)))
    );
  // In Python's data classes, a value beside a type is only a default.
  if (annotation && !language.functions.selfName) return true;
  return (
    (outline.members.get(name) ?? []).filter(({ slot }) => slot === 'target').length >
    Number(!members!.length)
  );
}

/** A field is followed where it is the object's own, and gets its one value with that object. */
function historyOfField(binding: Binding, mention: Place, file: SourceFile): History | undefined {
  const owner = is(mention, 'member') ? firstOf(mention) : undefined;
  const isOfAnother =
    owner && !/^(this|self|cls)$/.test(rootName(owner.node)) && file.bindings.of(owner)?.annotation;
  const uses = file.uses.of(binding).filter(({ effect }) => effect !== 'read');
  const [first, second] = uses.filter(({ effect }) => effect !== 'escape');
  if (isOfAnother || !first?.value || second || isOpen(binding, file)) return undefined;
  const { name = '' } = (functionAround(first.place).holder ?? {}) as { name?: string };
  const isEarly =
    first.place.slot === 'members' || (IS_CONSTRUCTOR.test(name) && first.place.slot === 'body');
  return isEarly && (uses.length === 1 || !isMutable(first.value, binding, file))
    ? { first, steps: [] }
    : undefined;
}

class Variable {
  private readonly owner: Place;
  /** Whether it is read in a function inside its own, which may run at any later time. */
  private readonly isCaptured: boolean;
  private readonly mayChange: boolean;
  /** Up to where its uses count. What has been put into another document can still be changed, up to the query. */
  private readonly horizon: Place;

  constructor(
    private readonly binding: Binding,
    private readonly read: Place,
    private readonly goal: Place,
    private readonly file: SourceFile,
  ) {
    this.owner = is(binding.scope, 'function') ? binding.scope : functionAround(binding.scope);
    this.isCaptured = !this.isOwn(read);
    const uses = file.uses.of(binding);
    this.mayChange = uses.some(({ value }) => value && isMutable(value, binding, file));
    const changesLater = uses.some(
      ({ effect, place }) => effect !== 'read' && effect !== 'write' && place.node.end > read.node.end,
    );
    this.horizon = this.mayChange && changesLater && read.node.end <= goal.node.start ? goal : read;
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
    const isSure = ({ place }: Use): boolean =>
      isEarlier(place) &&
      this.isOwn(place) &&
      [read, this.horizon].every((seen) => reachOf(place, seen) === 'always');
    const [fresh, last] = [
      writes.findLast((use) => isSure(use) && !this.usesItself(use)),
      writes.findLast(isSure),
    ];
    const whole = fresh || binding.form === 'local' ? this.since(fresh) : undefined;
    return whole ?? (last === fresh ? undefined : this.since(last));
  }

  /** Whether a later turn of a loop around the place may see what this use did. */
  private isCarried({ place }: Use, start: Place, seen: Place): boolean {
    return [...around(seen)].some((loop) => isLoop(loop) && encloses(loop, place) && !encloses(loop, start));
  }

  /** Whether the use is a `step` of the history, has no bearing on it, or makes it `unknown`. */
  private bearingOf(use: Use, first: Use | undefined, seen: Place): 'step' | 'none' | 'unknown' {
    const { effect, place } = use;
    if (!this.isOwn(place) || this.isCarried(use, first?.place ?? this.binding.scope, seen)) return 'unknown';
    if (first && place.node.start < first.place.node.start) return 'none';
    if (place.node.end > seen.node.start) return this.isOwn(seen) ? 'none' : 'unknown';
    const reach = reachOf(place, seen);
    if (reach === 'never') return 'none';
    return reach !== 'unknown' && (effect === 'write' || effect === 'change') ? 'step' : 'unknown';
  }

  private since(first: Use | undefined): History | undefined {
    const { binding, file, goal, mayChange } = this;
    const steps: Use[] = [];
    for (const use of file.uses.of(binding)) {
      const { effect, place } = use;
      const isHarmless = effect === 'escape' ? !mayChange || encloses(goal, place) : effect === 'read';
      // A change that holds the query gives a schema one of its methods.
      if (isHarmless || use === first || (effect === 'change' && encloses(place, goal))) continue;
      const bearing = this.bearingOf(use, first, this.horizon);
      if (bearing === 'unknown' || (bearing === 'step' && steps.push(use) > MAX_STEPS)) return undefined;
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
  if (binding.form === 'field') return historyOfField(binding, mention, file);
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
