// A filter as a Criteria. `is` takes any document, so a condition that has no method stays inside the chain.
import { heldType } from '../../../ir/variables';
import type { DocumentValue, Entry, Value, ValueOf } from '../../../ir/values';
import { chain, pair, sequence } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { noteKey } from '../../families/jvm/operands';
import { opensBlock } from '../../families/jvm/values';
import { syntax } from '../literals';
import { link, newObject, of } from './classes';
import { isNumber, itemsOf, mayBeList } from './operands';

/** What java.util.regex is sure to compile, and to give back unchanged. */
const PLAIN_PATTERN = /^(?:[\w ^$.*+?|@:,=/)-]|\\[dswDSW./\\$^*+?()|-]|\((?![?*])|\[\^?[\w .@-]+\])*$/;

const isKeyword = ({ key }: Entry): boolean => key.startsWith('$');

const isJoin = ({ key, value }: Entry): boolean =>
  /^\$(and|n?or)$/.test(key) &&
  value.kind === 'array' &&
  value.elements.length > 0 &&
  value.elements.every(({ kind }) => kind === 'document');

/** A link that takes one value, which opens on the link's line if it can break by itself. */
function taking(method: string, value: Value, context: Context): Doc {
  const doc = context.value(value);
  return opensBlock(value) ? sequence([`.${method}(`, doc, ')']) : link(method, doc);
}

function regex(node: ValueOf<'regex'>, context: Context): Doc {
  const { pattern, flags } = node;
  if (pattern.length > 200 || !PLAIN_PATTERN.test(pattern) || !/^[ims]*$/.test(flags))
    return link('regex', context.value(node));
  return link('regex', syntax.string(pattern), ...(flags ? [`"${flags}"`] : []));
}

type Writer = (context: Context) => Doc;

/** Undefined where Criteria has no method that sends just this. */
function operatorOf({ key, value, comments }: Entry): Writer | undefined {
  if (comments) return undefined;
  const method = key.slice(1);
  const plainly: Writer = (context) => taking(method, value, context);
  if (/^\$(ne|gte?|lte?)$/.test(key)) return plainly;
  if (/^\$(n?in|all)$/.test(key) && mayBeList(value))
    return (context) =>
      value.kind === 'array' && value.elements.length > 5
        ? plainly(context)
        : link(method, ...itemsOf(value, context));
  if (heldType(value) === { $exists: 'boolean', $size: 'int32', $type: 'int32' }[key]) return plainly;
  if (key === '$mod' && value.kind === 'array' && value.elements.length === 2)
    return value.elements.every(isNumber) ? (context) => link(method, ...context.elements(value)) : undefined;
  if (key !== '$elemMatch' || value.kind !== 'document') return undefined;
  if (value.entries.every((entry) => !isKeyword(entry) || isJoin(entry)))
    return (context) => link(method, criteria(value, context));
  const inner = operatorsOf(value);
  return inner && ((context) => link(method, pair(newObject('Criteria'), inner(context))));
}

function operatorsOf({ entries }: DocumentValue): Writer | undefined {
  const writers = entries.map(operatorOf);
  if (!writers.length || writers.includes(undefined)) return undefined;
  return (context) => sequence(writers.map((write) => write!(context)));
}

/** Spring refuses a join after `not().regex(…)`. */
function negationOf({ entries: [only, second] }: DocumentValue, isBeforeJoin: boolean): Writer | undefined {
  if (only?.key !== '$not' || second || only.comments) return undefined;
  const { value } = only;
  const inner: Writer | undefined | false =
    value.kind === 'regex'
      ? !isBeforeJoin && ((context) => regex(value, context))
      : value.kind === 'document' && value.entries.length === 1 && operatorsOf(value);
  return inner ? (context) => pair('.not()', inner(context)) : undefined;
}

function condition({ key, value }: Entry, isBeforeJoin: boolean, context: Context): Doc {
  noteKey(value, key);
  if (key.startsWith('$')) return taking('is', value, context);
  if (value.kind === 'regex') return regex(value, context);
  const operators = value.kind === 'document' && (operatorsOf(value) ?? negationOf(value, isBeforeJoin));
  return operators ? operators(context) : taking('is', value, context);
}

/** The filter's keys must all be plain. */
export function criteria({ entries }: DocumentValue, context: Context): Doc {
  const [first] = entries;
  const startsEmpty = !first || isJoin(first) || Boolean(first.comments);
  const links = context.items(entries, (entry, index) => {
    const { key, value } = entry;
    if (isJoin(entry)) {
      const clauses = context.elements(value as ValueOf<'array'>, (each) =>
        criteria(each as DocumentValue, context),
      );
      return link(`${key.slice(1)}Operator`, ...clauses);
    }
    const name = syntax.string(key);
    const next = entries[index + 1];
    const start = index || startsEmpty ? link('and', name) : of('Criteria', 'where', [name]);
    return pair(start, condition(entry, Boolean(next && isJoin(next)), context));
  });
  if (!startsEmpty) return chain(links[0]!, links.slice(1));
  const head = newObject('Criteria');
  return links.length === 1 && !first!.comments ? pair(head, links[0]!) : chain(head, links);
}
