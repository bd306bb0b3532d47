import { breaksOut } from '../../ir/blocks';
import { refuse } from '../../ir/diagnostics';
import type { StatementOf } from '../../ir/statements';
import { typeOf } from '../../ir/variables';
import { block, code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { binding, braces, isUsedIn, readsAssigned } from '../families/c/control';
import { LOOP, scoped } from '../families/c/frames';
import { including } from '../families/c/includes';
import { holdsNul, INITIALIZER } from '../families/c/literals';
import { isVector } from './lists';
import { braced } from './names';
import { named, owned, viewOf } from './ownership';
import { isNotInvalidate } from './printing';
import { stringIn } from './readers';
import { scopeOf } from './scope';
import { ARRAY, hasView, ownedType } from './types';

type Loop = StatementOf<'forEach'>;

const attribute = ({ item, body }: Loop): string => (isUsedIn(body, item) ? '' : '[[maybe_unused]] ');

function over(loop: Loop, type: Doc, range: Doc, context: Context): Doc {
  const write = (name: string): Doc =>
    braces(
      code`for (${attribute(loop)}${type} ${name} : ${range}) {`,
      scoped(loop.body, context, { landings: LOOP }),
      '}',
    );
  return binding(loop.item, 'doc', write, context);
}

/** One pass over a change stream ends as soon as no change is waiting. */
function overChanges({ item, subject, body }: Loop, context: Context): Doc {
  const open = context.fresh('isOpen');
  const landings = { ...LOOP, break: (): Doc[] => [`${open} = false;`, 'break;'] };
  const write = (name: string): Doc => {
    const inside = [`${open} = ${isNotInvalidate(name)};`, ...scoped(body, context, { landings })];
    return block(code`for (const auto& ${name} : ${context.operand(subject)}) {`, inside, '}');
  };
  return block(`for (bool ${open} = true; ${open};) {`, [binding(item, 'doc', write, context)], '}');
}

const READERS: Partial<Record<Loop['item']['type'], string>> = {
  document: 'get_document().value',
  int32: 'get_int32().value',
  int64: 'get_int64().value',
  double: 'get_double().value',
  boolean: 'get_bool().value',
  objectId: 'get_oid().value',
  date: 'get_date()',
};

function overArray(loop: Loop, context: Context): Doc {
  const { item, subject, body } = loop;
  const view = viewOf(subject, 'array', context);
  // The body may assign the variable that the array is in.
  const range =
    subject.kind !== 'variable' && readsAssigned(subject)
      ? `${named('list', braced(ARRAY, view), context)}.view()`
      : view;
  const read =
    item.type === 'string' ? stringIn('element') : `element.${READERS[item.type] ?? 'get_value()'}`;
  const write = (name: string): Doc => {
    const first = isUsedIn(body, item) ? [code`auto ${name} = ${read};`] : [];
    const inside = [...first, ...scoped(body, context, { landings: LOOP })];
    return braces(code`for (${attribute(loop)}const auto& element : ${range}) {`, inside, '}');
  };
  return binding(item, 'doc', write, context);
}

export function forEach(loop: Loop, context: Context): Doc {
  const { item, subject, body } = loop;
  const type = typeOf(subject);
  if (subject.kind === 'array' && subject.elements.length) {
    if (
      /^(string|int32|double)$/.test(item.type) &&
      subject.elements.every((each) => each.kind === item.type && !holdsNul(each))
    )
      return over(loop, ownedType(item.type), list(INITIALIZER, context.elements(subject)), context);
    if (/^(int64|double|boolean)$/.test(item.type)) {
      const items = context.elements(subject, (each) => owned(each, item.type, context));
      const range = including(
        'vector',
        code`std::vector<${ownedType(item.type)}>${list(INITIALIZER, items)}`,
      );
      return over(loop, ownedType(item.type), range, context);
    }
  }
  if (subject.kind !== 'array' && item.type !== 'any' && isVector(subject))
    return over(loop, 'const auto&', context.operand(subject), context);
  if (hasView(item.type)) scopeOf(context).views.add(item);
  if (type !== 'cursor' && type !== 'changeStream') return overArray(loop, context);
  if (subject.kind === 'variable' && breaksOut(body) && context.usesOf(subject.variable) > 1)
    refuse(
      'unsupported-operation',
      'after a break, mongocxx would give the same document of this cursor again',
      loop,
    );
  return type === 'cursor'
    ? over(loop, 'const auto&', context.operand(subject), context)
    : overChanges(loop, context);
}
