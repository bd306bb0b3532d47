// Readable names for the parameters and the variables of one query.
import { pascalCase, snakeCase } from '../ir/text';
import type { Property } from '../syntax/tree';
import { calledName, is, unwrapped } from './places';
import type { Node, Place } from './places';

/** Members that say little without what they belong to. */
const VAGUE =
  /^_?(id|name|value|type|key|code|text|length|size|count|data|from|to|in|class|default|start|end|string|hex)$/i;
/** What only carries values. */
const CARRIER =
  /^(this|self|cls|req|request|params|body|query|args|data|dto|input|options|opts|props|ctx|payload|form|env|json|[a-z])$/i;
const SAYS_NOTHING =
  /^(get|to|as|of|from|new|parse|create|build|make|valueOf|value|toString|String|str|int|Param|Query|collect|stream|map|toList|ToList|toArray|ToArray|list|dict|model_dump|Integer|Hex)$/;
/** Words that some target reserves, or that its output uses itself. */
const RESERVED =
  /^(db|client|ctx|err|bson|mongo|type|class|default|from|in|is|as|new|this|self|func|function|range|map|object|string|int|long|var|val|let|const|fn|ref|match|end|package|import|return|lambda|public|private|switch|case|event|params|base)$/;

/** The names along a path, such as `req`, `user` and `id` in `req.getUser()["id"]`. */
function wordsOf(node: Node): string[] {
  const words: string[] = [];
  for (
    let link: Node | undefined = node;
    link && words.length < 3;
    link = 'first' in link ? link.first : undefined
  ) {
    const key = link.kind === 'index' ? link.key : link.kind === 'call' && link.arguments[0];
    const isKeyed = key && key.kind === 'string' && /^[a-z_][\w-]*$/i.test(key.value);
    if (isKeyed && (link.kind === 'index' || /^(get|param|query|form)/i.test(calledName(link as never)))) {
      words.unshift(key.value);
      if (link.kind === 'call') link = link.first;
    } else if (link.kind === 'name' || link.kind === 'member') {
      const word = link.name.replace(/\(\)$/, '');
      if (!SAYS_NOTHING.test(word))
        words.unshift(
          word.replace(/^([gG]et|[tT]o|build|create|make)(?=[A-Z])|^(get|build|create|make)_/, ''),
        );
    }
  }
  return words;
}

/** Whether its own names say what it is, as those of members, getters and lookups by a key do. */
function isPath(node: Node): boolean {
  if (node.kind !== 'call')
    return node.kind === 'name' || ((node.kind === 'member' || node.kind === 'index') && isPath(node.first));
  const [key] = node.arguments;
  return (
    node.first.kind === 'member' &&
    (!key || key.kind === 'string') &&
    /^(get|is|has|param|query)/i.test(calledName(node)) &&
    isPath(node.first)
  );
}

/** The key or the method whose value this is. */
function purposeOf({ parent, holder, slot }: Place): string | undefined {
  const { key } = (holder ?? {}) as Partial<Property>;
  if (key === '$set') return 'changes';
  if (typeof key === 'string')
    return /^\$(limit|skip|sort)$/.test(key)
      ? key.slice(1)
      : key.startsWith('$')
        ? parent && purposeOf(parent)
        : key.split('.').at(-1);
  if (is(parent, 'named')) return parent.node.name;
  if (is(parent, 'change') && slot === 'value') return wordsOf(parent.node.target).at(-1);
  const method = is(parent, 'call') && slot === 'arguments' ? calledName(parent.node) : '';
  const [field] = is(parent, 'call') && slot === 'arguments' ? parent.node.arguments : [];
  if (field?.kind === 'string' && /^[a-z_][\w.]*$/i.test(field.value)) return field.value.split('.').at(-1);
  return /^(?:set)?(limit|skip|sort)$/i.exec(method)?.[1];
}

/** The words for what an expression gives. Its `source` may start further out than it does, at a helper's argument. */
export function wordsFor(written: Place, source: string): string[] {
  let place = written;
  for (let inner = unwrapped(place); inner; inner = unwrapped(place)) place = inner;
  const purpose = !isPath(place.node) && purposeOf(written);
  if (purpose) return [purpose];
  const words = /^[\w$.]+$/.test(source) ? source.split('.') : wordsOf(place.node);
  const [last, owner] = [words.at(-1), words.at(-2)];
  if (!last || !('first' in place.node || place.node.kind === 'name') || is(place, 'operator', 'unary'))
    return [written.slot === 'test' ? 'condition' : 'value'];
  return owner && VAGUE.test(last) && !CARRIER.test(owner) ? [owner, last] : [last];
}

export class Naming {
  private readonly taken = new Set<string>();

  constructor(private readonly isSnakeCase: boolean) {}

  private spelled(words: readonly string[]): string {
    const parts = words.flatMap((word) => snakeCase(word).split(/[^\p{L}\p{N}]+/u)).filter(Boolean);
    if (!/^\p{L}/u.test(parts[0] ?? '')) return 'value';
    return this.isSnakeCase ? parts.join('_') : parts[0]! + parts.slice(1).map(pascalCase).join('');
  }

  /** The name as it is written, unless something else has it. */
  unique(written: string): string {
    const base = RESERVED.test(written) ? this.spelled([written, 'value']) : written;
    let name = base;
    for (let number = 2; this.taken.has(name); number++) name = `${base}${number}`;
    this.taken.add(name);
    return name;
  }

  from(words: readonly string[]): string {
    return this.unique(this.spelled(words));
  }
}
