// One query as a small tree of its own: the statements that build it, with a parameter for all that they do not show.
import { checkDepth } from '../ir/limits';
import type { Span } from '../ir/node';
import { isValue } from '../syntax/literals';
import { localsOf } from '../syntax/locals';
import { name as nameNode } from '../syntax/nodes';
import type { Body, Expression, ExpressionOf, Statement } from '../syntax/tree';
import type { Binding } from './bindings';
import { declarationsFor } from './declarations';
import type { Frame, SourceFile, Spot } from './file';
import type { Givens } from './givens';
import { Naming } from './naming';
import { Parameters } from './parameters';
import { argumentsOf, copyOf, is, lastNameIn, withParts } from './places';
import type { Node, Place } from './places';
import { receiverFor } from './receivers';
import type { Site } from './search';
import { Skeleton } from './skeleton';
import type { Use } from './uses';

interface Local {
  readonly name: string;
  readonly done: Set<Use>;
}

const spanOf = ({ start, end }: Span): Span => ({ start, end });

export class Excerpt {
  readonly parameters: Parameters;
  /** Every expression that was copied as it is written, for whichever of them turns out not to translate. */
  readonly copied: Spot[] = [];
  /** The variable that each kept statement belongs to. */
  readonly kept: (Spot & { readonly binding: Binding })[] = [];
  readonly body: Body;
  readonly naming: Naming;
  private readonly skeleton = new Skeleton((spot) => this.copy(spot));
  private readonly locals = new Map<Frame, Map<Use | Binding, Local>>();
  private depth = 0;

  constructor(
    readonly file: SourceFile,
    private readonly site: Site,
    readonly frame: Frame,
    readonly givens: Givens,
  ) {
    this.naming = new Naming(file.language.runTime.dialect === 'python');
    this.parameters = new Parameters(file, this.naming);
    const { last } = site.sending ?? site.chain;
    const query = this.copy({ place: last, frame }) as Expression;
    // A Python script that awaits nothing uses the synchronous client.
    const isAwaited = file.language.promises !== 'coroutines' || is(last.parent, 'await');
    const at = spanOf(last.node);
    const value: Expression = isAwaited ? { kind: 'await', first: query, ...at } : query;
    const own: Statement[] = [...this.skeleton.statements, { kind: 'return', value, ...at }];
    this.body = { statements: [...declarationsFor(own, file), ...own], locals: localsOf(own) };
  }

  copy(spot: Spot): Node {
    checkDepth(++this.depth / 2, spot.place.node);
    const node = this.copyOnce(spot);
    this.depth--;
    return node;
  }

  private copyOnce(spot: Spot): Node {
    const { file, givens, site } = this;
    const { place, frame } = spot;
    const { node } = place;
    if (isValue(node)) return copyOf(place);
    if (node === site.call.node) return this.query();
    if (place.slot === 'first' && place.parent!.node === site.origin.making?.node)
      return receiverFor(site, this);
    const isCallee = place.slot === 'first' && is(place.parent, 'call');
    const isTarget =
      place.slot === 'target' ||
      place.slot === 'pattern' ||
      place.slot === 'item' ||
      place.slot === 'parameters' ||
      is(place.parent, 'members', 'elements');
    if (!isCallee && !isTarget && !is(place, 'named', 'spread', 'return', 'intrinsic')) {
      if (givens.has(spot) && givens.canReplace(spot)) return this.parameters.nodeFor(spot, givens);
      this.copied.push(spot);
    }
    const definition = !isTarget && !isCallee && (givens.constantOf(spot) ?? givens.resultOf(spot));
    if (definition)
      return isValue(definition.place.node)
        ? { ...copyOf(definition.place), ...spanOf(node) }
        : this.copy(definition);
    const binding = (is(place, 'name') || !isCallee) && file.bindings.of(place);
    if (binding) return this.variable(binding, spot);
    return withParts(place, (part) => this.copy({ place: part, frame }));
  }

  /** The operation's own call, on a receiver that is written anew. */
  private query(): Expression {
    const { file, site, frame } = this;
    const { call, receiver } = site;
    const args = argumentsOf(call);
    if (file.rules.takesCallback && args.length && this.isCallback(args.at(-1)!)) args.pop();
    const copies = args.map((place, position) => {
      if (position > 0 || !file.rules.takesContext) return this.copy({ place, frame });
      const name = is(place, 'name') ? place.node.name : 'ctx';
      const annotation = file.bindings.of(place)?.annotation ?? 'context.Context';
      return { kind: 'supplied', name, annotation, ...spanOf(place.node) };
    }) as ExpressionOf<'call'>['arguments'];
    const callee = call.node.first as ExpressionOf<'member'>;
    const first = receiver
      ? {
          ...callee,
          isOptional: false,
          first: site.origin.making
            ? (this.copy({ place: receiver, frame }) as Expression)
            : receiverFor(site, this),
        }
      : callee;
    return { ...call.node, first, arguments: copies };
  }

  private isCallback(place: Place): boolean {
    const definition = this.file.definitionOf({ place, frame: this.frame })?.place ?? place;
    return is(definition, 'function') || /^(cb|\w*[cC]allback|done|next)$/.test(lastNameIn(place.node));
  }

  private localFor(key: Use | Binding, { name }: Binding, frame: Frame): Local & { isNew: boolean } {
    if (!this.locals.has(frame)) this.locals.set(frame, new Map());
    const locals = this.locals.get(frame)!;
    const isNew = !locals.has(key);
    if (isNew) locals.set(key, { name: this.naming.unique(name), done: new Set() });
    return { ...locals.get(key)!, isNew };
  }

  private variable(binding: Binding, spot: Spot): Node {
    const { file, givens } = this;
    const { place } = spot;
    const frame = file.frameOf(binding, spot.frame);
    if (givens.isBound(binding, frame))
      return nameNode(this.localFor(binding, binding, frame).name, place.node);
    if (file.moduleOf(binding) !== undefined || file.bindings.classNamed(binding.name)) return copyOf(place);
    const argument = binding.form === 'parameter' && file.definitionOf(spot);
    if (argument) return this.argument(binding, argument, spot);
    const history = givens.historyOf(binding, spot);
    if (!history)
      return {
        kind: 'opaque',
        code: 'application-logic',
        message: `${binding.name} may hold what this file does not show`,
        ...spanOf(place.node),
      };
    const { first, steps } = history;
    const { name, done, isNew } = this.localFor(first ?? binding, binding, frame);
    if (isNew) this.declare(name, binding, first, frame);
    for (const step of steps) {
      if (done.has(step)) continue;
      done.add(step);
      this.keep({ place: step.place, frame }, binding, this.step(name, binding, step, frame));
    }
    return nameNode(name, place.node);
  }

  /** A helper's argument is worked out once, before its body. */
  private argument(binding: Binding, argument: Spot, { place, frame }: Spot): Node {
    if (is(argument.place, 'name') || isValue(argument.place.node)) return this.copy(argument);
    const { name, isNew } = this.localFor(binding, binding, this.file.frameOf(binding, frame));
    if (isNew)
      this.keep(argument, binding, this.declaration(name, binding, argument.place, this.copy(argument)));
    return nameNode(name, place.node);
  }

  private declaration(name: string, { annotation }: Binding, { node }: Place, value?: Node): Statement {
    const { types, functions } = this.file.language;
    const reach = functions.selfName || types ? 'block' : 'function';
    const pattern = nameNode(name, node);
    return {
      kind: 'declaration',
      pattern,
      value: value as Expression,
      reach,
      annotation: annotation ?? (types && 'var'),
      ...spanOf(node),
    };
  }

  private declare(name: string, binding: Binding, first: Use | undefined, frame: Frame): void {
    const value = first?.value && this.copy({ place: first.value, frame });
    if (!first)
      return void (
        this.file.language.functions.selfName &&
        this.skeleton.addFirst(this.declaration(name, binding, binding.scope))
      );
    const at =
      is(first.value, 'member') && first.value.node.start < first.value.node.first.start
        ? first.value
        : first.place;
    const statement = this.declaration(name, binding, at, value);
    const isOuter =
      binding.form === 'field' || (!binding.scope.parent && first.place.node.start > frame.goal.node.start);
    if (!isOuter) return this.keep({ place: first.place, frame }, binding, statement);
    this.kept.push({ place: first.place, frame, binding });
    this.skeleton.addFirst(statement);
  }

  private keep(spot: Spot, binding: Binding, statement: Statement): void {
    this.kept.push({ ...spot, binding });
    this.skeleton.add(spot, statement);
  }

  private step(name: string, binding: Binding, { effect, place, value }: Use, frame: Frame): Statement {
    const at = spanOf(place.node);
    if (effect === 'write') {
      const copy = value ? (this.copy({ place: value, frame }) as Expression) : undefined;
      if (
        !copy ||
        (is(place, 'declaration') &&
          place.node.reach === 'function' &&
          !this.file.language.functions.selfName)
      )
        return this.declaration(name, binding, place, copy);
      return { kind: 'assignment', target: nameNode(name, at), value: copy, ...at };
    }
    // What is changed stays the variable, and each call on it stays a call.
    const spine = (link: Place): Node => {
      if (this.file.bindings.of(link) === binding) return nameNode(name, link.node);
      const isOnSpine = ({ slot }: Place): boolean => slot === 'first' || slot === 'target';
      return withParts(link, (part) =>
        (isOnSpine(part) && !is(part, 'name')) || this.file.bindings.of(part) === binding
          ? spine(part)
          : this.copy({ place: part, frame }),
      );
    };
    return spine(place) as Statement;
  }
}
