// One query as a small tree of its own: the statements that build it, with a parameter for all that they do not show.
import { checkDepth } from '../ir/limits';
import { isValue } from '../syntax/literals';
import { localsOf } from '../syntax/locals';
import type { Body, Expression, ExpressionOf, Statement } from '../syntax/tree';
import { declarationsFor } from './declarations';
import type { Frame, SourceFile, Spot } from './file';
import type { Givens } from './givens';
import { Locals } from './locals';
import { Naming } from './naming';
import { resultOf } from './own-functions';
import { Parameters } from './parameters';
import { argumentsOf, copyOf, is, lastNameIn, spanOf, withParts } from './places';
import type { Node, Place } from './places';
import { receiverFor } from './receivers';
import type { Site } from './search';

const NAMED_LIKE_CALLBACK = /^(cb|\w*[cC]allback|done|next)$/;

/** Whether a parameter could stand where it does. */
function givesValue(place: Place): boolean {
  const { slot, parent } = place;
  if (/^(target|pattern|item|parameters)$/.test(slot!) || is(parent, 'members', 'elements')) return false;
  return !(slot === 'first' && is(parent, 'call')) && !is(place, 'named', 'spread', 'return', 'intrinsic');
}

export class Excerpt {
  readonly naming: Naming;
  readonly parameters: Parameters;
  /** Every expression that was copied as it is written, for whichever of them turns out not to translate. */
  readonly copied: Spot[] = [];
  readonly body: Body;
  private readonly locals: Locals;
  private depth = 0;

  constructor(
    readonly file: SourceFile,
    private readonly site: Site,
    readonly frame: Frame,
    readonly givens: Givens,
  ) {
    this.naming = new Naming(file.language.runTime.dialect === 'python');
    this.parameters = new Parameters(file, this.naming, givens);
    this.locals = new Locals(this);
    const { goal } = frame;
    const query = this.expression({ place: goal, frame });
    // A Python script that awaits nothing uses the synchronous client.
    const isAwaited = file.language.promises !== 'coroutines' || is(goal.parent, 'await');
    const at = spanOf(goal.node);
    const value: Expression = isAwaited ? { kind: 'await', first: query, ...at } : query;
    const own: Statement[] = [...this.locals.statements, { kind: 'return', value, ...at }];
    this.body = { statements: [...declarationsFor(own, file), ...own], locals: localsOf(own) };
  }

  /** The variable that each statement before the query belongs to. */
  get kept(): Locals['kept'] {
    return this.locals.kept;
  }

  expression(spot: Spot): Expression {
    return this.copy(spot) as Expression;
  }

  copy(spot: Spot): Node {
    checkDepth(++this.depth / 2, spot.place.node);
    const node = this.ofQuery(spot.place) ?? this.replacement(spot) ?? this.asWritten(spot);
    this.depth--;
    return node;
  }

  /** The operation's own call, and the model of a document that it saves. */
  private ofQuery({ node, parent, slot }: Place): Node | undefined {
    const { call, origin } = this.site;
    if (node === call.node) return this.query();
    return slot === 'first' && parent!.node === origin.making?.node
      ? receiverFor(this.site, this)
      : undefined;
  }

  /** A parameter, or what a constant or a helper gives. */
  private replacement(spot: Spot): Node | undefined {
    const { givens } = this;
    const { place } = spot;
    if (isValue(place.node) || !givesValue(place)) return undefined;
    if (givens.has(spot) && givens.canReplace(spot)) return this.parameters.nodeFor(spot);
    this.copied.push(spot);
    const definition = givens.constantOf(spot) ?? resultOf(spot, this.file);
    if (!definition) return undefined;
    return isValue(definition.place.node)
      ? { ...copyOf(definition.place), ...spanOf(place.node) }
      : this.copy(definition);
  }

  private asWritten(spot: Spot): Node {
    const { place, frame } = spot;
    if (isValue(place.node)) return copyOf(place);
    const binding = (is(place, 'name') || givesValue(place)) && this.file.bindings.of(place);
    return binding
      ? this.locals.nodeFor(binding, spot)
      : withParts(place, (part) => this.copy({ place: part, frame }));
  }

  private isCallback(place: Place): boolean {
    const definition = this.file.definitionOf({ place, frame: this.frame })?.place ?? place;
    return is(definition, 'function') || NAMED_LIKE_CALLBACK.test(lastNameIn(place.node));
  }

  /** Only its name can show that a context carries a session. */
  private context(place: Place): Expression {
    const annotation = this.file.bindings.of(place)?.annotation ?? 'context.Context';
    return {
      kind: 'supplied',
      name: is(place, 'name') ? place.node.name : 'ctx',
      annotation,
      ...spanOf(place.node),
    };
  }

  private query(): Expression {
    const { file, site, frame } = this;
    const { call, receiver, origin } = site;
    const args = argumentsOf(call);
    if (file.rules.takesCallback && args.length && this.isCallback(args.at(-1)!)) args.pop();
    const copies = args.map((place, position) =>
      file.rules.takesContext && !position ? this.context(place) : this.expression({ place, frame }),
    );
    if (!receiver) return { ...call.node, arguments: copies };
    const first = origin.making ? this.expression({ place: receiver, frame }) : receiverFor(site, this);
    const callee = { ...(call.node.first as ExpressionOf<'member'>), isOptional: false, first };
    return { ...call.node, first: callee, arguments: copies };
  }
}
