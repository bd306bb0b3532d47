// From one shape to another: into a `BsonValue`, out of one, and between lists, options and numbers.
import type { ArrayValue, Value } from '../../ir/values';
import { code, needs, pair, print, verbatim } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isNumberList } from '../conventions/lists';
import { doubleText } from '../conventions/literals';
import { enclosed } from '../expressions';
import { use } from '../families/jvm/classes';
import type { Expression } from '../flow-generator';
import { extension, source } from './classes';
import { applied, call, member } from './literals';
import { ANY, contentOf, isBoxed, isNumeric, itemOf, seqOf, shapeOf } from './shapes';
import type { Shape } from './shapes';
import { countBytecode } from './size';

export const NULL = use('BsonNull', '()');

/** What follows `Bson` in the class that holds each shape, and `as` in the method that casts to it. */
const BOXES: Record<Shape, string> = {
  String: 'String',
  Boolean: 'Boolean',
  Int: 'Int32',
  Long: 'Int64',
  Double: 'Double',
  ObjectId: 'ObjectId',
  Date: 'DateTime',
};

const ONE_LINE = { width: 100_000, indent: '  ' };

/** Code that has no line break of its own, as text. */
export function onOneLine(doc: Doc): { text: string; needed: ReadonlySet<string> } {
  return print(doc, ONE_LINE);
}

/** A conversion as a method's argument. */
function conversion(from: Shape, to: Shape): Doc {
  const { text, needed } = onOneLine(enclosed(converted('item', from, to), 0));
  const isBrief = /^(item[.\w]+|\w+\(item\))$/.test(text);
  return verbatim(isBrief ? `(${text.replace('item', '_')})` : `(item => ${text})`, needed);
}

function boxed(value: Expression, from: Shape): Expression {
  if (isBoxed(from)) return value;
  if (from === 'Document') return member(value, '.toBsonDocument');
  const content = contentOf(from);
  if (content && isBoxed(content)) return member(value, code`.getOrElse(${NULL})`);
  if (content) return member(value, code`.fold[${use(ANY)}](${NULL})`, conversion(content, ANY));
  if (!itemOf(from)) return call(use(`Bson${BOXES[from]}`), enclosed(value, 0));
  return call(use('BsonArray', '.fromIterable'), enclosed(converted(value, from, seqOf(ANY)), 0));
}

/** Each fails on a value of another type. */
function unboxed(value: Expression, from: Shape, to: Shape): Expression {
  if (itemOf(to)) {
    const items = member(value, from === 'BsonArray' ? '' : '.asArray', extension('asScala', '.toSeq'));
    return converted(items, seqOf(ANY), to);
  }
  const content = contentOf(to);
  if (content) return code`Some(${enclosed(value, 0)}).filterNot(_.isNull).map${conversion(ANY, content)}`;
  if (isNumeric(to)) return member(value, `.asNumber.${to.toLowerCase()}Value`);
  if (to === 'Document') return call(use('Document'), member(value, '.asDocument'));
  if (isBoxed(to)) return member(value, `.as${to.slice('Bson'.length)}`);
  const plain = member(value, `.as${BOXES[to]}.getValue`);
  return to === 'Date' ? call(needs('Date', 'new Date'), plain) : plain;
}

export function converted(value: Expression, from: Shape, to: Shape): Expression {
  if (from === to) return value;
  if (to === ANY) return boxed(value, from);
  if (isBoxed(from)) return unboxed(value, from, to);
  if (isNumeric(from) && isNumeric(to)) return member(value, `.to${to}`);
  if (contentOf(from) === to) return member(value, '.get');
  if (contentOf(to) === from) return call('Some', enclosed(value, 0));
  const [item, wanted] = [itemOf(from), itemOf(to)];
  if (item && wanted) return member(value, '.map', conversion(item, wanted));
  return unboxed(boxed(value, from), ANY, to);
}

/** A `BsonValue` that the application supplies, in that shape. A conversion would send 5.5 as 5. */
export const exactly = (value: Doc, shape: Shape): Doc =>
  shape === 'Int' ? member(value, '.asInt32.getValue') : enclosed(converted(value, ANY, shape), 0);

/** A literal list whose items all have this shape. */
export function sequenceOf(node: ArrayValue, item: Shape, context: Context, collection = 'Seq'): Doc {
  if (!node.elements.length) return code`${collection}.empty[${source(item)}]`;
  countBytecode(node, context);
  const items = context.elements(node, (each) => held(each, item, context));
  return applied(item === ANY ? source(`${collection}[${ANY}]`) : collection, items, isNumberList(node));
}

/** A literal list of anything. A lone `Seq` in it would be taken for the items themselves. */
export function bsonArray(node: ArrayValue, context: Context): Doc {
  countBytecode(node, context);
  const items = context.elements(node, (each) =>
    node.elements.length === 1 && itemOf(shapeOf(each, context))
      ? held(each, ANY, context)
      : context.operand(each),
  );
  return applied(use('BsonArray'), items, isNumberList(node));
}

/** The value as an expression of that shape. */
export function shaped(value: Value, shape: Shape, context: Context): Expression {
  const item = itemOf(shape);
  if (value.kind === 'array' && item) return sequenceOf(value, item, context);
  if (value.kind === 'array' && isBoxed(shape)) return bsonArray(value, context);
  if (value.kind === 'null' && contentOf(shape)) return 'None';
  if (value.kind === 'int32' && shape === 'Long') return pair(`${value.value}`, 'L');
  if (value.kind === 'int32' && shape === 'Double') return doubleText(value.value);
  return converted(context.expression(value), shapeOf(value, context), shape);
}

/** The same, in parentheses unless it binds as tightly as `rank`. */
export const held = (value: Value, shape: Shape, context: Context, rank = 0): Doc =>
  enclosed(shaped(value, shape, context), rank);
