import type { ArrayValue, DocumentValue, Kind, Value } from '../../ir/values';
import { code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { styleFor } from '../conventions/lists';
import { bson } from './imports';
import { call, ELEMENTS, FIELDS, quote, quoteRaw, struct } from './literals';

/**
 * `doc!` and `bson!` expand by recursion, a few levels for each entry, and rustc stops at 128. What would pass this
 * budget is written with constructors instead. The rest is left for macros around the code.
 */
const MACRO_LEVELS = 112;
const LEVELS_PER_ENTRY = 3;
const LEVELS_PER_VEC = 3;

const ONE_RUST_TYPE: readonly Kind[] = [
  'document',
  'string',
  'int32',
  'int64',
  'double',
  'boolean',
  'date',
  'objectId',
];

/** Where a value stands: how many macros are open around it, and whether it is in their own syntax. */
interface Place {
  readonly levels: number;
  readonly inMacro: boolean;
}

const TOP: Place = { levels: 0, inMacro: false };

function nested(value: Value, place: Place, context: Context): Doc {
  if (value.kind === 'document') return document(value, context, place);
  if (value.kind === 'array') return array(value, context, place);
  if (value.kind === 'code' && value.scope)
    return codeWithScope(value.source, value.scope, context, place.levels);
  return value.kind === 'null' && place.inMacro ? 'null' : context.value(value);
}

function asBson(value: Value, levels: number, context: Context): Doc {
  const doc = nested(value, { levels, inMacro: false }, context);
  return value.kind === 'null' ? doc : call(bson('Bson', '::from'), doc);
}

export function codeWithScope(source: string, scope: DocumentValue, context: Context, levels = 0): Doc {
  const fields = [
    `code: ${quoteRaw(source)}.into()`,
    code`scope: ${document(scope, context, { ...TOP, levels })}`,
  ];
  return struct('JavaScriptCodeWithScope', fields);
}

export function document(node: DocumentValue, context: Context, { levels, inMacro } = TOP): Doc {
  const levelsAt = (index: number): number => levels + LEVELS_PER_ENTRY * (index + 2);
  if (node.entries.length && levelsAt(node.entries.length) > MACRO_LEVELS) {
    const pairs = context.entries(
      node,
      (key, value) => code`(${quote(key)}.into(), ${asBson(value, levels, context)})`,
    );
    return call(bson('Document', '::from_iter'), list(ELEMENTS, pairs));
  }
  const entries = context.entries(node, (key, value, index) =>
    pair(`${quote(key)}: `, nested(value, { levels: levelsAt(index), inMacro: true }, context)),
  );
  return inMacro ? list(FIELDS, entries) : bson('doc', pair('! ', list(FIELDS, entries)));
}

export function array(node: ArrayValue, context: Context, { levels, inMacro } = TOP): Doc {
  const { elements } = node;
  const style = styleFor(node, ELEMENTS);
  const isUniform = elements.every(({ kind }) => kind === elements[0]!.kind && ONE_RUST_TYPE.includes(kind));
  const inner = levels + 2 * elements.length + 2 + LEVELS_PER_VEC;
  if (!elements.length || (inner <= MACRO_LEVELS && (inMacro || !isUniform))) {
    const items = list(
      style,
      context.elements(node, (value) => nested(value, { levels: inner, inMacro: true }, context)),
    );
    return inMacro ? items : bson('bson', code`!(${items})`);
  }
  const hasRoom = levels + LEVELS_PER_VEC <= MACRO_LEVELS;
  const place = { ...TOP, levels: hasRoom ? levels + LEVELS_PER_VEC : levels };
  const items = context.elements(node, (value) =>
    isUniform ? nested(value, place, context) : asBson(value, place.levels, context),
  );
  return hasRoom ? pair('vec!', list(style, items)) : call('Vec::from', list(style, items));
}
