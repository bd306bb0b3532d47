// The variables that one query keeps, each with the statements that make it what it is.
import { isValue } from '../syntax/literals';
import { name as nameNode, opaque } from '../syntax/nodes';
import type { Expression, Statement } from '../syntax/tree';
import type { Binding } from './bindings';
import type { Use } from './effects';
import type { Frame, SourceFile, Spot } from './file';
import type { Givens } from './givens';
import { mapAt } from './maps';
import type { Naming } from './naming';
import { copyOf, is, isTakenApart, spanOf, withParts } from './places';
import type { Node, Place } from './places';
import { Skeleton } from './skeleton';

/** What is needed of the excerpt. */
export interface Copier {
  readonly file: SourceFile;
  readonly givens: Givens;
  readonly naming: Naming;
  /** That of the query's own function. */
  readonly frame: Frame;
  copy(spot: Spot): Node;
  expression(spot: Spot): Expression;
}

interface Local {
  readonly name: string;
  /** The steps that have been written. */
  readonly done: Set<Use>;
}

export class Locals {
  readonly kept: (Spot & { readonly binding: Binding })[] = [];
  private readonly skeleton: Skeleton;
  /** A variable starts anew with each write that is sure to run. */
  private readonly locals = new Map<Frame, Map<Use | Binding, Local>>();

  constructor(private readonly copier: Copier) {
    this.skeleton = new Skeleton((spot) => copier.copy(spot));
  }

  get statements(): Statement[] {
    return this.skeleton.statements;
  }

  /** Python's variables belong to their function, and need no declaration before a branch assigns them. */
  private get needsDeclarations(): boolean {
    return this.copier.file.language.runTime.dialect !== 'python';
  }

  /** `declare` runs the first time. */
  private localFor(
    key: Use | Binding,
    { name }: Binding,
    frame: Frame,
    declare?: (name: string) => void,
  ): Local {
    const locals = mapAt(this.locals, frame);
    if (!locals.has(key)) {
      locals.set(key, { name: this.copier.naming.unique(name), done: new Set() });
      declare?.(locals.get(key)!.name);
    }
    return locals.get(key)!;
  }

  /** For a variable that is no parameter of the query. */
  nodeFor(binding: Binding, spot: Spot): Node {
    const { file, givens } = this.copier;
    const { place } = spot;
    const frame = file.frameOf(binding, spot.frame);
    if (givens.isBound(binding, frame))
      return nameNode(this.localFor(binding, binding, frame).name, place.node);
    if (file.moduleOf(binding) !== undefined || file.isMappedClass(binding.name)) return copyOf(place);
    if (givens.has(spot)) return opaque(`using ${binding.name} in this way`, place.node);
    const argument = binding.form === 'parameter' && file.definitionOf(spot);
    if (argument) return this.argument(binding, argument, { place, frame });
    const { first, steps } = givens.historyOf(binding, spot)!;
    const { name, done } = this.localFor(first ?? binding, binding, frame, (own) =>
      this.declare(own, binding, first, frame),
    );
    for (const step of steps) {
      if (done.has(step)) continue;
      done.add(step);
      this.keep({ place: step.place, frame }, binding, this.step(name, binding, step, frame));
    }
    return nameNode(name, place.node);
  }

  /** A helper's argument is worked out once, before its body. */
  private argument(binding: Binding, argument: Spot, { place, frame }: Spot): Node {
    const { copier } = this;
    if (is(argument.place, 'name') || isValue(argument.place.node)) return copier.copy(argument);
    const declare = (name: string): void =>
      this.keep(
        argument,
        binding,
        this.declaration(name, binding, argument.place, copier.expression(argument)),
      );
    return nameNode(this.localFor(binding, binding, frame, declare).name, place.node);
  }

  private declaration(name: string, binding: Binding, { node }: Place, value?: Expression): Statement {
    const annotation = binding.annotation ?? (this.copier.file.language.types && 'var');
    const reach = this.needsDeclarations ? 'block' : 'function';
    return { kind: 'declaration', pattern: nameNode(name, node), value, reach, annotation, ...spanOf(node) };
  }

  private declare(name: string, binding: Binding, first: Use | undefined, frame: Frame): void {
    const { copier, skeleton } = this;
    if (!first)
      return void (
        this.needsDeclarations && skeleton.addFirst(this.declaration(name, binding, binding.scope))
      );
    const value = first.value && copier.expression({ place: first.value, frame });
    const at = first.value && isTakenApart(first.value.node) ? first.value : first.place;
    const statement = this.declaration(name, binding, at, value);
    const isLater = !frame.caller && first.place.node.start > frame.goal.node.start;
    if (binding.form !== 'field' && !isLater)
      return this.keep({ place: first.place, frame }, binding, statement);
    this.kept.push({ place: first.place, frame, binding });
    skeleton.addFirst(statement);
  }

  private keep(spot: Spot, binding: Binding, statement: Statement): void {
    this.kept.push({ ...spot, binding });
    this.skeleton.add(spot, statement);
  }

  private step(name: string, binding: Binding, { effect, place, value }: Use, frame: Frame): Statement {
    if (effect === 'change') return this.change(name, binding, { place, frame }) as Statement;
    const copy = value && this.copier.expression({ place: value, frame });
    if (!copy || !this.needsDeclarations) return this.declaration(name, binding, place, copy);
    return { kind: 'assignment', target: nameNode(name, place.node), value: copy, ...spanOf(place.node) };
  }

  /** What is changed stays the variable, and each call on it stays a call. */
  private change(name: string, binding: Binding, { place, frame }: Spot): Node {
    const { bindings } = this.copier.file;
    if (bindings.of(place) === binding) return nameNode(name, place.node);
    return withParts(place, (part) => {
      const leadsToIt = /^(first|target)$/.test(part.slot!) && !is(part, 'name');
      const spot = { place: part, frame };
      return leadsToIt || bindings.of(part) === binding
        ? this.change(name, binding, spot)
        : this.copier.copy(spot);
    });
  }
}
