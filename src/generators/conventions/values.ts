import type { DocumentValue, Value, ValueOf } from '../../ir/values';
import { list } from '../../layout';
import type { Doc, ListStyle } from '../../layout';
import type { Context } from '../context';
import type { ValueEmitters } from '../generator';

const deprecated =
  (type: string) =>
  (node: Value, context: Context): never =>
    context.refuseType(`the deprecated ${type} type`, node);

type UsualKind = 'string' | 'int32' | 'boolean' | 'null' | 'symbol' | 'undefined' | 'dbPointer' | 'variable';

/** What most languages spell alike, given their string literals. Each replaces those that it spells otherwise. */
export function usualValues(quote: (text: string) => Doc): Pick<ValueEmitters, UsualKind> {
  return {
    string: ({ value }) => quote(value),
    int32: ({ value }) => String(value),
    boolean: ({ value }) => String(value),
    null: () => 'null',
    symbol: deprecated('Symbol'),
    undefined: deprecated('Undefined'),
    dbPointer: deprecated('DBPointer'),
    variable: ({ variable }, context) => context.name(variable),
  };
}

/** A document as a map literal, with `keyed` writing each entry. */
export function entryList(
  node: DocumentValue,
  style: ListStyle,
  keyed: (key: string, value: Doc) => Doc,
  context: Context,
): Doc {
  return list(
    style,
    context.entries(node, (key, value) => keyed(key, context.value(value))),
  );
}

/** For the drivers that check a UUID's length themselves. */
export function refuseOddUuid(node: ValueOf<'binary'>, context: Context): void {
  if ((node.subtype === 3 || node.subtype === 4) && node.bytes.length !== 16)
    context.refuseType('a UUID that is not 16 bytes long', node);
}
