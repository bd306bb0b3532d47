// Which expressions of a query are left to the application, and so become its parameters.
import { isValue } from '../syntax/literals';
import type { Binding } from './bindings';
import type { Frame, SourceFile, Spot } from './file';
import { isFresh, isMadeForQuery } from './freshness';
import { historyOf } from './history';
import type { History } from './history';
import { mapAt } from './maps';
import { resultOf } from './own-functions';
import {
  around,
  calledName,
  covers,
  encloses,
  firstOf,
  functionAround,
  givesTheSame,
  is,
  placesIn,
  receiverOf,
  rootName,
  unwrapped,
} from './places';
import type { Node, NodeOf, Place } from './places';
import type { Site } from './search';

/** The methods of a parameter that are worth translating. What any other gives is a parameter itself. */
const PLAIN_METHOD =
  /^(trim|strip|lower|upper|to(Lower|Upper)(Case|Invariant)?|split|map|includes|contains|isEmpty|isBlank|size|Any)$/i;
const MAKES_BSON = /ObjectI[dD]|Date|Reg[eE]x|Pattern|Decimal|UUID|Uuid|Guid|Long\b/;
const IS_SET_UP = /Client$|^(start_?session|connect)(Async)?$/i;

export class Givens {
  private readonly answers = new Map<Frame, Map<Node, boolean>>();

  constructor(
    private readonly file: SourceFile,
    private readonly site: Site,
    private readonly queries: ReadonlySet<Node>,
    /** The expressions and variables that an earlier attempt could not translate. */
    private readonly conceded: { has(frame: Frame, part: Node | Binding): boolean },
  ) {}

  has(spot: Spot): boolean {
    const { place, frame } = spot;
    if (isValue(place.node)) return false;
    const answers = mapAt(this.answers, frame);
    // What leads back to itself is not known.
    if (!answers.has(place.node)) answers.set(place.node, true).set(place.node, this.decide(spot));
    return answers.get(place.node)!;
  }

  private decide(spot: Spot): boolean {
    const { place, frame } = spot;
    if (this.conceded.has(frame, place.node) || is(place, 'opaque', 'assignment', 'change', 'delete'))
      return true;
    if (place.node === this.site.call.node || place.node === this.site.origin.making?.node) return false;
    const inner = unwrapped(place);
    if (inner) return this.has({ place: inner, frame });
    if (is(place, 'call')) return this.isCallGiven(place, frame);
    if (!is(place, 'name', 'member', 'index')) return false;
    if (this.constantOf(spot)) return false;
    if (this.file.calleeOf(place)) return this.isResultGiven(spot);
    const binding = this.file.bindings.of(place);
    if (binding) return this.isVariableGiven(binding, spot);
    if (is(place, 'name'))
      return !this.file.isGlobal(place.node.name) && !this.file.isMappedClass(place.node.name);
    return is(place, 'member', 'index') && this.has({ place: firstOf(place), frame });
  }

  private isCallGiven(place: Place<NodeOf<'call'>>, frame: Frame): boolean {
    const { node } = place;
    if (this.queries.has(node)) return true;
    if (node.first.kind === 'intrinsic') return false;
    if (this.file.calleeOf(place)) return this.isResultGiven({ place, frame });
    if (IS_SET_UP.test(calledName(node))) return true;
    const receiver = receiverOf(place);
    if (!receiver) return this.has({ place: firstOf(place), frame });
    return this.has({ place: receiver, frame }) && !PLAIN_METHOD.test(calledName(node));
  }

  private isResultGiven(spot: Spot): boolean {
    const result = resultOf(spot, this.file);
    return !result || this.has(result);
  }

  /** The literal that a constant from outside the query's function stands for. */
  constantOf(spot: Spot): Spot | undefined {
    const { file } = this;
    const binding = file.bindings.of(spot.place);
    if (binding && !this.isOuter(binding, spot.place)) return undefined;
    const definition = file.definitionOf(spot);
    if (!definition || !/^(string|int32|boolean|number)$/.test(definition.place.node.kind)) return undefined;
    if (binding?.annotation && !/^(string|str|int|bool|boolean|number)$/i.test(binding.annotation))
      return undefined;
    const root = binding ?? file.bindings.named(rootName(spot.place.node), spot.place);
    const isKept = !binding || this.historyOf(binding, spot);
    return isKept && root && this.isOuter(root, spot.place) ? definition : undefined;
  }

  private isOuter({ form, scope }: Binding, place: Place): boolean {
    return form === 'field' || (!scope.parent && functionAround(place).parent !== undefined);
  }

  historyOf(binding: Binding, { place, frame }: Spot): History | undefined {
    return historyOf(binding, place, this.file.frameOf(binding, frame).goal, this.file);
  }

  /** Whether it is bound by a lambda or a loop that the query keeps. */
  isBound(binding: Binding, frame: Frame): boolean {
    const { scope, form } = binding;
    const isKept =
      form === 'item'
        ? is(scope, 'for', 'comprehension')
        : form === 'parameter' && scope.slot === 'arguments';
    return isKept && !encloses(scope, this.file.frameOf(binding, frame).goal);
  }

  /** Whether no parameter goes into it. */
  isConstant({ place, frame }: Spot): boolean {
    const isOpen = (part: Place): boolean => {
      const spot = { place: part, frame };
      if (part.slot === 'first' && is(part.parent, 'call')) return false;
      if (this.has(spot) || /^(process|os|System|Environment)$/.test(rootName(part.node))) return true;
      const definition =
        !this.constantOf(spot) && (resultOf(spot, this.file) ?? this.file.definitionOf(spot));
      return Boolean(definition && !this.isConstant(definition));
    };
    const isWhole = (part: Place): boolean =>
      Boolean(this.constantOf({ place: part, frame }) ?? this.file.bindings.of(part));
    return isWhole(place) ? !isOpen(place) : !placesIn(place, isWhole).some(isOpen);
  }

  private isVariableGiven(binding: Binding, spot: Spot): boolean {
    const { file } = this;
    const frame = file.frameOf(binding, spot.frame);
    const module = file.moduleOf(binding);
    if (module !== undefined) return !this.isLibrary(binding, module);
    if (this.isBound(binding, frame)) return false;
    if (this.conceded.has(frame, binding)) return true;
    if (file.isMappedClass(binding.name)) return false;
    const argument = file.definitionOf(spot);
    if (binding.form === 'parameter' && argument) return this.has(argument);
    const history = this.historyOf(binding, spot);
    return !history || !this.isWorthKeeping(binding, history, { place: spot.place, frame });
  }

  private isWorthKeeping(binding: Binding, { first, steps }: History, { place, frame }: Spot): boolean {
    const { file } = this;
    const isGiven = (value: Place): boolean =>
      (is(value, 'function') && !file.rules.hasPredicates) || this.has({ place: value, frame });
    const values = [first, ...steps].flatMap((use) => use?.value ?? []);
    if (values.every(isGiven)) return false;
    if (first?.value && isGiven(first.value)) return steps.every(({ effect }) => effect === 'write');
    const [value] = values as [Place];
    const text = file.outline.textOf(value.node);
    const isOuter = this.isOuter(binding, place);
    if (isFresh(text) && (isOuter || !isMadeForQuery(value, frame.goal, file, this.queries))) return false;
    if (steps.length || file.isStructure(value) || this.isConstant({ place: value, frame })) return true;
    // What is worked out of parameters is plainer as one, unless it gives them a type of BSON's or makes a query.
    return (
      !isOuter &&
      (MAKES_BSON.test(text) || !is(value, 'operator', 'unary', 'conditional') || /[{[]/.test(text))
    );
  }

  /** Whether the evaluator knows what is imported, under whatever name the file gives it. */
  private isLibrary({ path, name }: Binding, module: string): boolean {
    const { file } = this;
    const whole = file.language.types ? path!.join('.') : module;
    return file.rules.libraries.test(whole) || file.isGlobal(path?.at(-1) ?? name);
  }

  /** Whether one parameter can stand for it, which it cannot for what differs from turn to turn. */
  canReplace({ place, frame }: Spot): boolean {
    const { bindings, uses, rules } = this.file;
    const repeats = (outer: Place): boolean =>
      is(outer, 'for', 'comprehension') || (is(outer, 'function') && outer.slot === 'arguments');
    const loops = [...around(place)].filter((outer) => repeats(outer) && !encloses(outer, frame.goal));
    const inLoop = (inner: Place): boolean => loops.some((loop) => encloses(loop, inner));
    if (
      !loops.length ||
      loops.every((loop) => is(loop, 'for', 'comprehension') && covers(loop.node.subject, place.node))
    )
      return true;
    // The driver works out what a C# predicate captures only once.
    const isOnce = rules.hasPredicates && loops.every((loop) => is(loop, 'function'));
    if (!isOnce && !givesTheSame(place.node)) return false;
    return placesIn(place).every((part) => {
      const binding = is(part, 'name') && bindings.of(part);
      if (!binding || covers(place.node, binding.scope.node)) return true;
      return (
        !inLoop(binding.scope) &&
        !uses.of(binding).some((use) => use.effect !== 'read' && use.effect !== 'escape' && inLoop(use.place))
      );
    });
  }
}
