// In the input two names may share one document, and see each other's changes. In some targets they would not. So
// after a change, whatever shares the changed part is spoiled, and may not be used again.
import { applicationLogic } from '../../ir/application-logic';
import type { Span } from '../../ir/node';
import { isListType } from '../../ir/operators';
import { eachVariableIn } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import type { Frame } from '../driver/frame';
import type { Recording } from '../driver/recording';
import type { Variables } from '../variables';

/** `outer` holds what `inner` does, under `key` if that is known, or is that very thing if it `isSame`. */
interface Link {
  readonly outer: Variable;
  readonly inner: Variable;
  readonly key?: string;
  readonly isSame?: boolean;
  readonly frame: Frame;
}

interface Spoiling {
  /** The keys under which it is spoiled. Undefined stands for all. */
  readonly keys: Set<string | undefined>;
  /** The result of the insertOne that gave it an `_id`. */
  insert?: () => Variable | undefined;
}

const MAY_BE_SHARED =
  /^(any|document|optionalDocument|reply|array|documents|strings|pipeline|values|names|writes)$/;

export class Sharing {
  private readonly links = new Map<Variable, Link[]>();
  private readonly spoiled = new Map<Variable, Spoiling>();
  /** For each variable, the frames in which it has been changed, and whether below its first level. */
  private readonly changes = new Map<Variable, { frame: Frame; below?: string | true }[]>();
  /** The lists whose documents may have been given ids. Their length is still known. */
  private readonly stampedLists = new Set<Variable>();
  /** For a list, or a document that has one, the items of the loops that change what it holds. */
  readonly remedies = new Map<Variable, Variable[]>();
  private readonly spoiledIn = new Map<Variable, Frame>();
  /** Set while a text is only printed, where a stale part does no harm to what is sent. */
  isLenient = false;

  constructor(
    private readonly variables: Variables,
    private readonly recording: Recording,
  ) {}

  private link(link: Omit<Link, 'frame'>, at: Span): void {
    const { outer, inner } = link;
    if (outer === inner || !MAY_BE_SHARED.test(outer.type) || !MAY_BE_SHARED.test(inner.type)) return;
    const { frame } = this.recording;
    const whole = { ...link, frame };
    for (const variable of [outer, inner]) {
      if (!this.links.get(variable)?.push(whole)) this.links.set(variable, [whole]);
      // The next turn of a loop makes the changes above this point again.
      const loops = frame.upTo(this.variables.of(variable).frame).filter(({ kind }) => kind === 'loop');
      for (const { frame: place, below } of this.changes.get(variable) ?? [])
        if (place.upTo().some((each) => loops.includes(each)) && reachesAcross(whole, variable, below))
          this.refuse(variable, at);
    }
  }

  /** Takes note that `holder` now is the value or, with `under`, has it as a part. */
  hold(holder: Variable, value: Value, under?: { key?: string }): void {
    if (!this.variables.hasMutable) return;
    if (value.kind === 'variable')
      return this.link({ outer: holder, inner: value.variable, key: under?.key, isSame: !under }, value);
    if (value.kind === 'field') {
      // Two documents with a part in common are linked through a variable that stands for the part.
      const part = under ? this.variables.generate(value.path.join('.'), 'any', 'a part') : holder;
      this.link({ outer: value.variable, inner: part, key: value.path[0] }, value);
      return this.link({ outer: holder, inner: part, key: under?.key }, value);
    }
    if (value.kind === 'document')
      return value.entries.forEach((entry) => this.hold(holder, entry.value, under ?? { key: entry.key }));
    const isComputed = value.kind === 'computed';
    if (isComputed && !MAY_BE_SHARED.test(value.type)) return;
    const isCopy = !isComputed || /^(merge|concatLists|map|keys|split)$/.test(value.operator);
    for (const part of partsOf(value)) this.hold(holder, part, under ?? (isCopy ? {} : undefined));
  }

  /** Takes note that `item` is in turn each item of a list. */
  holdItem(item: Variable, list: Value): void {
    if (this.hasStampedItems(list)) this.spoil(item, '_id');
    if (!this.variables.hasMutable) return;
    if ('variable' in list)
      this.link(
        { outer: list.variable, inner: item, key: list.kind === 'field' ? list.path[0] : undefined },
        list,
      );
    else for (const part of partsOf(list)) this.holdItem(item, part);
  }

  /** A variable that is given a new value shares nothing from before, if that is sure to happen. */
  release(variable: Variable): void {
    const { frame } = this.recording;
    if (this.spoiledIn.get(variable) === frame)
      for (const each of [this.spoiled, this.stampedLists]) each.delete(variable);
    if (frame !== this.variables.of(variable).frame) return;
    this.stampedLists.delete(variable);
    this.links.delete(variable);
    this.spoiled.delete(variable);
  }

  /** `below` is the key under which the change is made, true for one that is not known, and absent at the first level. */
  change(variable: Variable, below: string | true | undefined, at: Span): void {
    const change = { frame: this.recording.frame, below };
    if (!this.changes.get(variable)?.push(change)) this.changes.set(variable, [change]);
    this.spread(variable, below, at, new Set([variable]));
  }

  private spread(variable: Variable, below: string | true | undefined, at: Span, seen: Set<Variable>): void {
    for (const link of this.links.get(variable) ?? []) {
      const isUpwards = link.inner === variable;
      const other = isUpwards ? link.outer : link.inner;
      if (seen.has(other) || !reachesAcross(link, variable, below)) continue;
      if (link.frame.repeatsIn(this.variables.of(other).frame) && link.frame.isOpen && !this.isItem(link))
        this.refuse(other, at);
      if (other.isParameter && !other.isSupplied) applicationLogic("changing a function's argument", at);
      const key = isUpwards && !link.isSame ? link.key : undefined;
      this.spoil(other, key);
      this.spread(other, link.isSame ? below : (key ?? true), at, seen.add(other));
    }
  }

  /** Each turn of a loop has an item of its own, so a change to one is not seen by the next. */
  private isItem({ inner, outer, frame, isSame }: Link): boolean {
    const { parent } = frame;
    return (
      !isSame &&
      this.variables.of(inner).frame === frame &&
      inner.isLoopItem === true &&
      !parent!.repeatsIn(this.variables.of(outer).frame)
    );
  }

  spoil(variable: Variable, key: string | undefined, insert?: Spoiling['insert']): void {
    const spoiling = this.spoiled.get(variable) ?? { keys: new Set() };
    spoiling.keys.add(key);
    spoiling.insert ??= insert;
    this.spoiled.set(variable, spoiling);
    this.variables.of(variable).known = undefined;
  }

  /** For a field that is out of date until `run` has ended. */
  whileSpoiled<T>(variable: Variable, key: string, run: () => T): T {
    const keys = this.spoiled.get(variable)?.keys;
    const wasSpoiled = keys?.has(key);
    this.spoil(variable, key);
    const result = run();
    if (wasSpoiled) return result;
    const spoiling = this.spoiled.get(variable)!;
    spoiling.keys.delete(key);
    if (!spoiling.keys.size) this.spoiled.delete(variable);
    return result;
  }

  /** A driver has given the document an `_id`, and with it each document that it is, or is a part of. */
  stamp(variable: Variable, insert: Spoiling['insert'], at: Span): void {
    const { frame } = this.variables.of(variable);
    const message = 'inserting one document again, after the driver gave it an _id,';
    // The rest of the block may yet empty a list, which makes it a variable that is assigned.
    if (this.recording.frame.repeatsIn(frame) && !variable.isAssigned)
      this.recording.frame.atEnd.push(() => applicationLogic(message, at));
    this.spoiledIn.set(variable, this.recording.frame);
    if (/^(any|document|optionalDocument)$/.test(variable.type)) this.spoil(variable, '_id', insert);
    else this.stampItems(variable);
    this.variables.needSharing();
    this.stampHolders(variable, () => true);
  }

  /** A literal can be written with its `_id`, and so can the literals that hold it. What is filled in steps cannot. */
  stampChangedHolders(variable: Variable): void {
    this.stampHolders(variable, (holder) => !holder.value);
  }

  /** Whatever is or holds the variable has seen that too. */
  private stampHolders(
    variable: Variable,
    counts: (holder: Variable) => boolean,
    seen = new Set([variable]),
  ): void {
    for (const { outer, inner, isSame, key } of this.links.get(variable) ?? []) {
      const other = inner === variable ? outer : inner;
      if (seen.has(other) || (other === inner && !isSame)) continue;
      if (counts(other) && isListType(other.type)) this.stampItems(other);
      else if (counts(other)) this.spoil(other, isSame && !isListType(variable.type) ? '_id' : key);
      this.stampHolders(other, counts, seen.add(other));
    }
  }

  /** A driver has given the list's documents ids, which the output's list may lack. */
  stampItems(list: Variable): void {
    this.stampedLists.add(list);
    this.variables.of(list).known = undefined;
  }

  hasStampedItems(list: Value): boolean {
    let isStamped = false;
    if (this.stampedLists.size)
      eachVariableIn(list, (variable) => (isStamped ||= this.stampedLists.has(variable)));
    return isStamped;
  }

  isStamped(variable: Variable): boolean {
    return this.spoiledIn.has(variable);
  }

  checkWhole(variable: Variable, at: Span): void {
    const spoiling = !this.isLenient && this.spoiled.get(variable);
    if (!spoiling) return;
    if (spoiling.insert && spoiling.keys.size === 1)
      this.variables.learn(variable, { isChanged: true, showsId: true });
    this.refuse(variable, at);
  }

  checkSent(variable: Variable, at: Span): void {
    this.checkWhole(variable, at);
    if (this.stampedLists.has(variable) && !this.isLenient)
      applicationLogic(`sending ${variable.name} again, after the driver gave its documents ids,`, at);
  }

  /** Gives the inserted id, where that is the field. */
  checkField(variable: Variable, key: Value, at: Span): Value | undefined {
    const spoiling = this.spoiled.get(variable);
    if (!spoiling) return undefined;
    const { keys } = spoiling;
    if (key.kind === 'string' && !keys.has(key.value) && !keys.has(undefined)) return undefined;
    const result = key.kind === 'string' && key.value === '_id' && spoiling.insert?.();
    if (result) return { kind: 'insertedId', variable: result, start: at.start, end: at.end };
    return void this.checkWhole(variable, at);
  }

  private refuse(variable: Variable, at: Span): never {
    const { name } = variable;
    for (const item of this.remedies.get(variable) ?? []) this.variables.learn(item, { isWrittenBack: true });
    const isOfId = this.spoiled.get(variable)?.keys.has('_id');
    return applicationLogic(
      `using ${name}, ${isOfId ? 'after the driver gave it an _id,' : 'which shares a part with something that is changed in place,'}`,
      at,
    );
  }
}

/** Whether a change to one end of a link shows at its other end. */
function reachesAcross(link: Link, changed: Variable, below: string | true | undefined): boolean {
  if (link.isSame || link.inner === changed) return true;
  return below !== undefined && (below === true || link.key === undefined || link.key === below);
}
