// Reading, building and changing documents and lists.
import type { Computed, Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isSettled } from '../families/jvm/checks';
import { model } from '../families/jvm/calls';
import { use } from '../families/jvm/classes';
import { asInsertedCount, counted, lastOf } from '../families/jvm/lists';
import { noteKey, repeatable } from '../families/jvm/operands';
import { extended, filledLists } from '../families/jvm/operators';
import { fitted, itemType, withGrowableLists } from '../families/jvm/slots';
import { invoke, keyed } from '../families/jvm/syntax';
import { opensBlock } from '../families/jvm/values';
import type { Expression, FlowEmitters, OperatorEmitter, OperatorEmitters } from '../flow-generator';
import { receiver } from './casts';
import { putsAll } from './laziness';
import { stopIf, syntax } from './literals';
import { map } from './maps';
import { callSyntax } from './narrowing';
import { declare, growableCopy } from './variables';

const put = (holder: Doc, key: Doc, value: Value, context: Context): Doc =>
  code`${holder}.put${keyed(key, context.value(value), opensBlock(value))};`;

/** The statements that declare a variable with the entries of a `merge`. */
export function mergedInto(variable: Variable, { operands }: Computed, context: Context): Doc[] {
  const whole = operands.findIndex(({ kind }, index) => index > 0 && kind !== 'document');
  const jvm = { ...syntax, context };
  const all = operands.map((operand) => withGrowableLists(operand, variable, jvm));
  const declaration = declare(
    variable,
    extended(whole < 0 ? all : all.slice(0, whole), syntax, context),
    context,
  );
  const name = context.name(variable);
  const changes = (whole < 0 ? [] : all.slice(whole)).flatMap((operand) =>
    operand.kind === 'document'
      ? context.entries(operand, (key, value) => put(name, syntax.string(key), value, context))
      : code`${name}.putAll(${context.operand(operand)});`,
  );
  return [declaration, ...changes];
}

function merge(node: Computed, context: Context): Doc {
  if (!putsAll(node)) return extended(node.operands, syntax, context);
  const variable: Variable = { name: 'merged', type: 'document', origin: 'generated' };
  context.setUp(...mergedInto(variable, node, context));
  return context.name(variable);
}

function required(node: Computed, context: Context): Expression {
  const { operands } = node;
  if (isSettled(node, context)) return lookup('get')(node, context);
  const holder = receiver(repeatable(operands[0]!, 'holder', context), context);
  const key = context.operand(repeatable(operands[1]!, 'key', context));
  context.setUp(stopIf(code`!${holder}.containsKey(${key})`, key));
  return code`${holder}.get(${key})`;
}

function concatLists(node: Computed, context: Context): Doc {
  const lists = filledLists(node);
  if (lists.length < 2) return growableCopy(lists[0] && context.operand(lists[0]));
  const streams = lists.map((list) => pair(receiver(list, context), '.stream()'));
  return pair(
    streams.reduce((first, second) => invoke(syntax, use('Stream', '.concat'), [first, second])),
    '.toList()',
  );
}

const lookup =
  (method: string): OperatorEmitter =>
  ({ operands: [holder, key] }, context) =>
    code`${receiver(holder!, context)}.${method}(${context.operand(key!)})`;

export const containerOperators = {
  has: lookup('containsKey'),
  get: lookup('get'),
  at: (node, context) => {
    const written = lastOf(node);
    if (!written) return lookup('get')(node, context);
    const list = receiver(repeatable(written, 'items', context), context);
    return code`${list}.get(${list}.size() - 1)`;
  },
  require: required,
  keys: ({ operands: [holder] }, context) => growableCopy(pair(receiver(holder!, context), '.keySet()')),
  length: (node, context) => {
    const count = asInsertedCount(node);
    return count ? context.expression(count) : pair(receiver(counted(node.operands[0]!), context), '.size()');
  },
  merge,
  concatLists,
  map,
} satisfies Partial<OperatorEmitters>;

/** The document that the keys lead to from the variable. */
function holderAt(variable: Variable, keys: readonly Value[], context: Context): Doc {
  return keys.reduce<Doc>(
    (holder, key) => code`${holder}.get(${context.operand(key)}, ${use('Document')}.class)`,
    context.name(variable),
  );
}

export const changes = {
  set: ({ variable, path, value }, context) => {
    const key = path.at(-1)!;
    if (key.kind === 'string') noteKey(value, key.value);
    const stored = withGrowableLists(value, variable, { ...syntax, context }, path);
    return put(holderAt(variable, path.slice(0, -1), context), context.operand(key), stored, context);
  },
  unset: ({ variable, path }, context) =>
    code`${holderAt(variable, path.slice(0, -1), context)}.remove(${context.operand(path.at(-1)!)});`,
  append: ({ variable, path, value }, context) => {
    const holder = holderAt(variable, path.slice(0, -1), context);
    const list = path.length
      ? code`${holder}.getList(${context.operand(path.at(-1)!)}, Object.class)`
      : holder;
    const item = fitted(value, path.length ? 'any' : itemType(variable.type), { ...syntax, context });
    return pair(invoke(syntax, pair(list, '.add'), [item]), ';');
  },
  addWrite: ({ variable, request }, context) =>
    pair(invoke(syntax, `${context.name(variable)}.add`, [model(request, { ...callSyntax, context })]), ';'),
} satisfies Partial<FlowEmitters>;
