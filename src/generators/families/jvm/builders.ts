import type {
  Change,
  Filter,
  Idiom,
  KeyPart,
  OperandType,
  Parts,
  ProjectionPart,
  SortPart,
  Update,
} from '../../../idioms';
import type { ArrayValue, Value } from '../../../ir/values';
import { typeOf } from '../../../ir/variables';
import { pair } from '../../../layout';
import type { Doc } from '../../../layout';
import { present } from '../../conventions/lists';
import { use } from './classes';
import { narrowed, narrowedType, warnOfUndeclaredList } from './narrowing';
import { noteKey } from './operands';
import { create, entryArguments, invoke } from './syntax';
import type { Jvm } from './syntax';
import { typed } from './types';
import { opensBlock } from './values';

/** A list of arguments is passed whole, as the user's may be too long to spread into a call. */
export type Arguments = (Doc | readonly Doc[])[];

export const build = (jvm: Jvm, owner: string, method: string, ...args: Arguments): Doc =>
  invoke(jvm, use(owner, `.${jvm.method(method)}`), args.flat());

/** The builders whose value is declared nullable. */
const TAKES_NULL = /^(eq|ne|set|setOnInsert|push|addToSet|pull)$/;

export const operand = (value: Value, jvm: Jvm): Doc => jvm.nonNull(value, jvm.context);

/** A call whose arguments are a field's name and its value. */
export function onField(jvm: Jvm, callee: Doc, field: string, value: Value, takesNull = false): Doc {
  noteKey(value, field);
  const doc = takesNull ? jvm.context.value(value) : operand(value, jvm);
  return pair(callee, entryArguments(jvm, field, doc, opensBlock(value)));
}

/** The same, where the builder declares the value's type. */
function onFieldAs(type: OperandType, jvm: Jvm, callee: Doc, field: string, value: Value): Doc {
  noteKey(value, field);
  return pair(callee, entryArguments(jvm, field, narrowed(value, type, jvm), opensBlock(value)));
}

export function plain({ source }: Idiom<string>, jvm: Jvm): Doc {
  const isDeclared = source.kind === 'variable' && narrowedType(source.variable, jvm.context);
  return isDeclared ? jvm.context.value(source) : typed(source, 'document', jvm);
}

export function commented<I extends Idiom<string>>(
  idiom: I,
  write: (idiom: I, jvm: Jvm) => Doc,
  jvm: Jvm,
): Doc {
  return jvm.context.commented({ ...idiom.source, comments: idiom.comments }, write(idiom, jvm));
}

/** One part stands alone, unless it has comments, which need a line of their own. */
function combined<I extends Idiom<string>>(
  [owner, method]: [string, string],
  parts: readonly I[],
  write: (idiom: I, jvm: Jvm) => Doc,
  jvm: Jvm,
): Doc {
  const docs = parts.map((part) => commented(part, write, jvm));
  return parts.length === 1 && !parts[0]!.comments ? docs[0]! : build(jvm, owner, method, docs);
}

export function setters(jvm: Jvm, values: Readonly<Record<string, Value | undefined>>): Doc[] {
  return present(values, (name, value) => invoke(jvm, `.${name}`, [jvm.context.value(value)]));
}

/** Only then do varargs mean the same as the list. */
function areAlike(values: Value): values is ArrayValue {
  const kinds = new Set(values.kind === 'array' ? values.elements.map(({ kind }) => kind) : []);
  return (
    kinds.size === 1 &&
    ['string', 'int32', 'double', 'objectId'].some((kind) => kinds.has(kind as Value['kind']))
  );
}

export function filterCall(node: Filter, jvm: Jvm): Doc {
  const own = jvm.wrapper?.filter(node, jvm);
  if (own) return own;
  const { context } = jvm;
  const call = (...args: Arguments): Doc => build(jvm, 'Filters', node.kind, ...args);
  switch (node.kind) {
    case 'plain':
      return plain(node, jvm);
    case 'empty':
      return call();
    case 'and':
    case 'or':
    case 'nor':
      return call(node.clauses.map((clause) => commented(clause, filterCall, jvm)));
    case 'in':
    case 'nin':
    case 'all': {
      const isShort = areAlike(node.values) && node.values.elements.length <= 5;
      if (isShort) return call(jvm.string(node.field), context.elements(node.values as ArrayValue));
      warnOfUndeclaredList(node.values, jvm);
      return onFieldAs('list', jvm, use('Filters', `.${jvm.method(node.kind)}`), node.field, node.values);
    }
    case 'regex':
      return call(jvm.string(node.field), jvm.pattern(node.pattern), node.flags ? [`"${node.flags}"`] : []);
    case 'elemMatch':
      return call(jvm.string(node.field), commented(node.filter, filterCall, jvm));
    case 'not':
      return call(filterCall(node.filter, jvm));
    case 'geoWithin':
    case 'geoIntersects':
      return onField(jvm, use('Filters', `.${node.kind}`), node.field, node.geometry);
    case 'text':
    case 'where':
    case 'expr':
    case 'jsonSchema':
      return call(operand(node.value, jvm));
    default:
      if (node.kind === 'exists' && node.value.kind === 'boolean' && node.value.value)
        return call(jvm.string(node.field));
      return onField(
        jvm,
        use('Filters', `.${node.kind}`),
        node.field,
        node.value,
        TAKES_NULL.test(node.kind),
      );
  }
}

function change(node: Change, jvm: Jvm): Doc {
  const own = jvm.wrapper?.change(node, jvm);
  if (own) return own;
  if (node.kind === 'plain') return plain(node, jvm);
  const callee = use('Updates', `.${node.kind}`);
  if (node.kind === 'pushEach' && (node.position ?? node.slice ?? node.sort)) {
    const { position, slice, sort } = node;
    const links = setters(jvm, {
      position,
      slice,
      [sort && typeOf(sort) === 'document' ? 'sortDocument' : 'sort']: sort,
    });
    return invoke(jvm, callee, [
      jvm.string(node.field),
      narrowed(node.values, 'list', jvm),
      create(jvm, 'PushOptions', [], links),
    ]);
  }
  if ('values' in node) return onFieldAs('list', jvm, callee, node.field, node.values);
  if (node.kind === 'inc' || node.kind === 'mul')
    return onFieldAs('number', jvm, callee, node.field, node.value);
  return 'value' in node
    ? onField(jvm, callee, node.field, node.value, TAKES_NULL.test(node.kind))
    : invoke(jvm, callee, [jvm.string(node.field)]);
}

function parts(
  [owner, method]: [string, string],
  node: Parts<ProjectionPart | SortPart | KeyPart>,
  jvm: Jvm,
): Doc {
  const write = (part: ProjectionPart | SortPart | KeyPart): Doc => {
    if (part.kind === 'plain') return plain(part, jvm);
    if (part.kind === 'computed') return onField(jvm, use(owner, '.computed'), part.field, part.value);
    const fields = 'fields' in part ? part.fields : 'field' in part ? [part.field] : [];
    const more =
      part.kind === 'slice'
        ? jvm.context.values(part.range)
        : part.kind === 'elemMatch'
          ? [commented(part.filter, filterCall, jvm)]
          : [];
    return build(jvm, owner, part.kind, fields.map(jvm.string), more);
  };
  return node.kind === 'plain' ? plain(node, jvm) : combined([owner, method], node.parts, write, jvm);
}

export const projection = (node: Parts<ProjectionPart>, jvm: Jvm): Doc =>
  parts(['Projections', 'fields'], node, jvm);
export const sort = (node: Parts<SortPart>, jvm: Jvm): Doc => parts(['Sorts', 'orderBy'], node, jvm);
export const keys = (node: Parts<KeyPart>, jvm: Jvm): Doc => parts(['Indexes', 'compoundIndex'], node, jvm);

export function update(node: Update, jvm: Jvm): Doc {
  return node.kind === 'plain'
    ? plain(node, jvm)
    : combined(['Updates', 'combine'], node.changes, change, jvm);
}
