// The parameters of one query: one for each thing that the application supplies.
import type { Span } from '../ir/node';
import type { Expression } from '../syntax/tree';
import type { SourceFile, Spot } from './file';
import type { Givens } from './givens';
import { wordsFor } from './naming';
import type { Naming } from './naming';
import { calledName, firstOf, givesTheSame, is, isTakenApart, rootName, unwrapped } from './places';

export interface Parameter {
  readonly name: string;
  /** The expression of the input that gives its value. */
  readonly source: string;
}

export class Parameters {
  private readonly byIdentity = new Map<string, Parameter>();
  /** Where each one stands. */
  readonly spans: Span[] = [];

  constructor(
    private readonly file: SourceFile,
    private readonly naming: Naming,
    private readonly givens: Givens,
  ) {}

  get all(): Parameter[] {
    return [...this.byIdentity.values()];
  }

  /** A helper's parameter is what its argument is. */
  private outermost(spot: Spot): Spot {
    const binding = this.file.bindings.of(spot.place);
    const argument = binding?.form === 'parameter' && this.file.definitionOf(spot);
    return argument && is(argument.place, 'name', 'member', 'index', 'call')
      ? this.outermost(argument)
      : spot;
  }

  private textOf(written: Spot): string {
    const { place, frame } = this.outermost(written);
    const inner = !is(place, 'await') && unwrapped(place);
    if (inner && calledName(place.node as never) !== '(*)') return this.textOf({ place: inner, frame });
    if (is(place, 'member') && (isTakenApart(place.node) || frame.caller)) {
      const owner = this.textOf({ place: firstOf(place), frame });
      return `${is(firstOf(place), 'await') ? `(${owner})` : owner}.${place.node.name}`;
    }
    return this.file.outline.textOf(place.node);
  }

  /** A variable that is only another name for an expression has that as its source. */
  private sourceOf(spot: Spot): string {
    const { file } = this;
    const binding = is(spot.place, 'name') && file.bindings.of(spot.place);
    if (!binding || binding.form !== 'local' || file.moduleOf(binding) !== undefined)
      return this.textOf(spot);
    const { first, steps } = this.givens.historyOf(binding, spot) ?? {};
    const value = !steps?.length && first?.value;
    const isNothing = value && (is(value, 'null') || rootName(value.node) === '(zero)');
    return this.textOf(
      value && !isNothing ? { place: value, frame: file.frameOf(binding, spot.frame) } : spot,
    );
  }

  /** Two paths are one parameter where they start from the same variable, and nothing changes that between them. */
  private identityOf(spot: Spot): string {
    const { place, frame } = spot;
    const { bindings, uses } = this.file;
    const call = frame.caller?.call.node.end ?? '';
    if (!givesTheSame(place.node)) return `${place.node.start} ${place.node.end} ${call}`;
    const root = bindings.named(rootName(place.node), place);
    const changes = root
      ? uses
          .of(root)
          .filter(
            (use) => /^(write|change|unknown)$/.test(use.effect) && use.place.node.end <= place.node.start,
          )
      : [];
    const isHelpers = root && this.file.frameOf(root, frame).caller && !this.file.argumentFor(root, frame);
    return `${this.textOf(spot)} ${isHelpers ? call : ''} ${changes.length} ${root?.form === 'local' ? root.scope.node.start : ''}`;
  }

  nodeFor(written: Spot): Expression {
    const spot = this.outermost(written);
    const { place } = spot;
    const identity = this.identityOf(spot);
    let parameter = this.byIdentity.get(identity);
    if (!parameter) {
      const own = is(place, 'name', 'member') ? place.node.name : '';
      const keepsName = is(place, 'name') ? /^[a-z]/i.test(own) : /^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(own);
      const name = keepsName ? this.naming.unique(own) : this.naming.from(wordsFor(place, this.textOf(spot)));
      this.byIdentity.set(identity, (parameter = { name, source: this.sourceOf(spot) }));
    }
    const { start, end } = written.place.node;
    this.spans.push({ start, end });
    const { annotation } = this.file.bindings.of(unwrapped(place) ?? place) ?? {};
    return { kind: 'supplied', name: parameter.name, annotation, start, end };
  }
}
