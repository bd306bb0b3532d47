// From a Bson or an Option to the type that the code needs, with an error where it holds something else.
import * as build from '../../ir/build';
import { isListType, isNumberType } from '../../ir/operators';
import type { Computed, Value } from '../../ir/values';
import { heldType } from '../../ir/variables';
import type { Variable, VariableType } from '../../ir/variables';
import { chain, code, pair } from '../../layout';
import type { Context } from '../context';
import { isOperator } from '../conventions/conditions';
import { lastKeyOf } from '../conventions/fields';
import { enclosed } from '../expressions';
import { RANK } from '../flow-generator';
import type { Expression } from '../flow-generator';
import { choose, matched } from './choices';
import { GETTERS, setting } from './conditions';
import { BSON, inOwnType, owned, ownedExpression, typeName } from './held';
import { matching, quote } from './literals';
import { isLiteral, numberFrom } from './numbers';
import { foundOf, tried } from './scopes';
import { borrowed, named, namedTerm, place, readTwice, receiver, reference, wordFor } from './terms';
import { holderOf, isCopied, isReference, unwrapped } from './variables';

const NOUNS: Partial<Record<VariableType, string>> = { objectId: 'an ObjectId', array: 'an array' };

const isLentOften = (variable: Variable, context: Context): boolean =>
  isReference(variable, context) && !variable.isAssigned && !variable.isItem && context.usesOf(variable) > 1;

/** A Bson's content, which a document has a getter for where the value is one of its fields. */
function content(value: Value, type: VariableType, context: Context): Expression {
  const known = matched.get(value);
  if (known?.type === type) return reference(known.bind());
  const getter = GETTERS[type]!;
  const get = getter.replace('as_', '.get_');
  const noun = NOUNS[type] ?? `a ${type}`;
  const lookup =
    value.kind === 'field'
      ? `${holderOf(value, context)}${get}(${quote(lastKeyOf(value))})`
      : isOperator(value, 'get', 'require')
        ? code`${receiver(value.operands[0]!, context)}${get}(${borrowed(value.operands[1]!, context)})`
        : chain(receiver(value, context), [
            `.${getter}()`,
            `.ok_or(${quote(`${wordFor(value) ?? 'the value'} is not ${noun}`)})`,
          ]);
  const found = tried(lookup, context);
  // A borrowed document whose fields are read is looked at once.
  if (type === 'document' && value.kind === 'variable' && isLentOften(value.variable, context)) {
    const name = context.name(value.variable);
    return reference(context.handle(`fields of ${name}`, () => named(`${name}_fields`, found, context)));
  }
  if (type === 'date') return pair(found, '.to_owned()');
  return isCopied(type) ? found : reference(found);
}

function foundDocument(value: Value, context: Context): Expression {
  if (value.kind === 'variable' && !context.isInlined(value.variable)) {
    const document = unwrapped(value.variable, context);
    const holding = foundOf(value.variable, context)?.holding;
    if (holding === 'mutable') return place(`*${document}`, RANK.prefix);
    return holding === 'owned' ? place(document) : reference(document);
  }
  const term = namedTerm(value, context);
  const message = quote(`${wordFor(value) ?? 'the result'} holds no document`);
  const lending = term.mode === 'place' ? '.as_ref()' : '';
  const found = tried(code`${enclosed(term, RANK.atom)}${lending}.ok_or(${message})`, context);
  return term.mode === 'value' ? found : reference(found);
}

/** A Bson with a default or a choice, where the other value has the wanted type already. */
function withDefault(value: Value, { type }: Computed, context: Context): Expression | undefined {
  if (!isOperator(value, 'orElse', 'choose')) return undefined;
  const [first, second] = value.operands.slice(-2) as [Value, Value];
  if (value.operator === 'orElse' && type === 'double' && isLiteral(second) && heldType(first) === 'any') {
    const number = tried(numberFrom(owned(first, 'any', context), 'Option<f64>'), context);
    return code`${number}.unwrap_or(${context.operand(build.double(Number(second.value), second))})`;
  }
  const types = [first, second].map(heldType);
  if (!types.includes(type) || types.some((each) => each !== type && each !== 'any')) return undefined;
  if (value.operator === 'choose') return choose(value, context, type);
  const given = readTwice(first, context);
  const test = build.computed('isNull', [given], 'boolean', value);
  return choose(build.computed('choose', [test, second, given], 'any', value), context, type);
}

export function as(node: Computed, context: Context): Expression {
  const { type } = node;
  const value = inOwnType(node.operands[0]!, type, context);
  const from = heldType(value);
  if (from === type) return context.expression(value);
  if (from === 'optionalDocument' && type === 'document') return foundDocument(value, context);
  if (from !== 'any' || type === 'any') return ownedExpression(value, type, context);
  if (type === 'string' && isOperator(value, 'environment')) {
    const message = quote(`${wordFor(value) ?? 'a variable of the environment'} is not set`);
    return tried(code`${setting(value, context)}.map_err(|_| ${message})`, context);
  }
  const chosen = withDefault(value, node, context);
  if (chosen) return chosen;
  if (isNumberType(type)) return tried(numberFrom(owned(value, 'any', context), typeName(type)), context);
  if (isListType(type) && type !== 'array')
    return ownedExpression(build.computed('as', [value], 'array', node), type, context);
  if (type !== 'optionalDocument') return content(value, type, context);
  const found = tried('value.as_document().ok_or("the value is not a document")', context);
  return matching(borrowed(value, context), [
    code`${BSON}::Null => None`,
    code`value => Some(${found}.clone())`,
  ]);
}
