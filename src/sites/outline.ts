// What one walk over a file's tree finds, so that nothing later needs another.
import type { Span } from '../ir/node';
import type { ClassMember, FunctionNode, Opaque, SyntaxTree } from '../syntax/tree';
import { addTo } from './maps';
import { calledName, eachPart, is } from './places';
import type { NodeOf, Place } from './places';

const MAX_BALANCED = 2000;

export class Outline {
  readonly root: Place<FunctionNode>;
  /** The text as it was parsed, without damage and TypeScript's types. */
  readonly code: string;
  /** Each name, and each member or named argument, by how it is spelled. */
  readonly names = new Map<string, Place[]>();
  readonly members = new Map<string, Place[]>();
  readonly calls: Place<NodeOf<'call'>>[] = [];
  readonly classes = new Map<string, Place<NodeOf<'class'>>[]>();
  /** Go's struct literals, by their type. */
  readonly composites = new Map<string, Place<NodeOf<'call'>>[]>();
  /** Code of which the tree holds nothing, and which may so do anything with the names in it. */
  readonly hidden: Span[] = [];
  readonly faults: Opaque[] = [];
  private readonly signs = new Map<string, boolean>();

  /** `text` is the file as it is written, of which the tree may lack the damaged parts. */
  constructor(
    readonly text: string,
    tree: SyntaxTree,
    private readonly isWanted: (method: string) => boolean,
  ) {
    const { body } = tree;
    this.code = tree.text;
    const node: FunctionNode = {
      kind: 'function',
      parameters: [],
      body,
      isAsync: true,
      start: 0,
      end: text.length,
    };
    this.root = { node };
    const waiting: Place[] = [this.root];
    const wait = (part: Place): void => void waiting.push(part);
    for (let place = waiting.pop(); place; place = waiting.pop()) {
      this.note(place);
      eachPart(place, wait);
    }
    this.calls.sort((a, b) => a.node.end - b.node.end);
  }

  /** Whether the file has it anywhere. */
  readonly mentions = (pattern: RegExp): boolean => {
    if (!this.signs.has(pattern.source)) this.signs.set(pattern.source, pattern.test(this.text));
    return this.signs.get(pattern.source)!;
  };

  /** In JavaScript's tree, a chain that is awaited starts with its `await`. */
  spanOf({ kind, start, end }: Span & { readonly kind?: string }): Span {
    const [prefix = ''] = (kind !== 'await' && /^await\s+/.exec(this.text.slice(start, start + 40))) || [];
    return { start: start + prefix.length, end };
  }

  /** A node's span leaves out the parentheses around its first and last operands, and its text has them. */
  textOf(node: Span): string {
    const { start, end } = this.spanOf(node);
    const text = this.text.slice(start, end);
    if (
      !('kind' in node) ||
      !/^(operator|unary|conditional|member|index|call|await)$/.test(node.kind as string)
    )
      return text;
    let [depth, lowest] = [0, 0];
    for (const [token] of text.length < MAX_BALANCED
      ? text.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|\\.|[()]/g)
      : [])
      lowest = Math.min(lowest, (depth += Number(token === '(') - Number(token === ')')));
    return '('.repeat(-lowest) + text + ')'.repeat(depth - lowest);
  }

  private note(place: Place): void {
    const { node } = place;
    if (node.kind === 'name') addTo(this.names, node.name, place);
    else if (node.kind === 'member') addTo(this.members, node.name, place);
    else if (is(place, 'call')) this.noteCall(place);
    else if (is(place, 'class')) this.noteClass(place);
    else if (node.kind === 'opaque' && node.code === 'syntax') this.faults.push(node);
    else if (node.kind === 'opaque' && !node.parts && !node.names) this.hidden.push(node);
  }

  private noteCall(place: Place<NodeOf<'call'>>): void {
    const { node } = place;
    const name = calledName(node);
    const [first] = node.arguments;
    if (node.first.kind !== 'name' && this.isWanted(name)) this.calls.push(place);
    else if (name === '(composite)') addTo(this.composites, node.types?.[0] ?? '', place);
    // Go's `Decode(&user)` has its variable as a string.
    else if (name === '(place)' && first?.kind === 'string') addTo(this.names, first.value, place);
  }

  private noteClass(place: Place<NodeOf<'class'>>): void {
    const { node, parent, holder } = place;
    const declared =
      is(parent, 'declaration') && parent.node.pattern.kind === 'name' && parent.node.pattern.name;
    const name = node.head?.name ?? (declared || (holder as ClassMember | undefined)?.name);
    if (name) addTo(this.classes, name, place);
  }
}
