import { reaches } from '../../ir/blocks';
import { resultOf } from '../../ir/calls';
import type { Block } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { heldType, typeOf } from '../../ir/variables';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { binding, braces, isUsedIn } from '../families/c/control';
import { LOOP, scoped } from '../families/c/frames';
import { INITIALIZER } from '../families/c/literals';
import { bsonOf, textOf } from './bcon';
import { use } from './functions';
import { eachChange } from './printing';
import { checkCursor } from './reads';
import { DOCUMENT, lasting, pointee, shared } from './scope';
import { isIterated, readScalar, SCALARS } from './types';

type Loop = StatementOf<'forEach'>;

/** Whether the block's own code may need the scratch variable `doc`. */
const readsDocuments = (body: Block): boolean =>
  reaches(body, (each) =>
    each.kind === 'call'
      ? resultOf(each.call) === 'cursor' || each.call.operation === 'findOne'
      : /^(collect|printResult|forEach)$/.test(each.kind),
  );

function overCursor({ item, subject, body }: Loop, context: Context): void {
  const cursor = context.operand(subject) as string;
  const isShared = item.name === 'doc' && !readsDocuments(body);
  // The item is declared outside the loop, so it keeps its name to the end of the block around that.
  if (item.name === 'doc') context.alias(item, isShared ? shared('doc', context) : context.fresh('document'));
  const name = context.name(item);
  if (!isShared) context.setUp(`const bson_t *${name};`);
  const inside = (): Doc[] => scoped(body, context, { landings: LOOP });
  if (heldType(subject) === 'changeStream')
    return eachChange(cursor, name, (test) => [...test, ...inside()], context);
  context.setUp(braces(`while (mongoc_cursor_next(${cursor}, &${name})) {`, inside(), '}'));
  checkCursor('Reading the cursor', cursor, false, context);
}

/** Over a C array of strings that ends in NULL. */
function overNames({ item, subject, body }: Loop, context: Context): Doc {
  const names =
    subject.kind === 'variable' ? context.name(subject.variable) : context.fresh(`${item.name}List`);
  if (subject.kind === 'array') {
    const items = context.elements(subject, (element) => textOf(element, context));
    context.setUp(code`const char *${names}[] = ${list(INITIALIZER, [...items, 'NULL'])};`);
  }
  const index = { name: 'i', type: 'int32', origin: 'generated' } as const;
  const write = (i: string, name: string): Doc => {
    const first = isUsedIn(body, item) ? [`const char *${name} = ${names}[${i}];`] : [];
    const inside = [...first, ...scoped(body, context, { landings: LOOP })];
    return braces(`for (size_t ${i} = 0; ${names}[${i}]; ${i}++) {`, inside, '}');
  };
  return binding(index, 'i', (i) => context.binding([item], (name) => write(i, name)), context);
}

function overArray({ item, subject, body }: Loop, context: Context): Doc {
  const source = bsonOf(subject, `${item.name}List`, context);
  const { type } = item;
  const iterator = isIterated(type) ? context.name(item) : context.fresh(`${item.name}Iter`);
  context.setUp(`bson_iter_t ${iterator};`);
  const enter = (): void => {
    if (isIterated(type) || !isUsedIn(body, item)) return;
    if (item.name === 'doc') context.alias(item, context.fresh('document'));
    const [name, scalar] = [context.name(item), SCALARS[type]];
    if (!scalar)
      return void lasting(DOCUMENT, name, `${use('copy_embedded', context)}(&${iterator})`, context);
    const read = readScalar(type, `&${iterator}`);
    context.setUp(`${scalar.declared}${name} = ${scalar.addressed ? pointee(read) : read};`);
  };
  const inside = scoped(body, context, { landings: LOOP, enter });
  return braces(
    `for (bson_iter_init(&${iterator}, ${source}); bson_iter_next(&${iterator});) {`,
    inside,
    '}',
  );
}

export function forEach(loop: Loop, context: Context): Doc {
  const { item, subject } = loop;
  if (/^(cursor|changeStream)$/.test(heldType(subject))) {
    overCursor(loop, context);
    return '';
  }
  const isNames = subject.kind === 'array' ? item.type === 'string' : typeOf(subject) === 'names';
  return (isNames ? overNames : overArray)(loop, context);
}
