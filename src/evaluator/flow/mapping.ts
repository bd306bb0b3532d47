// A list that is made from another: `map`, `filter` and comprehensions.
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import type { HeldType } from '../../ir/operators';
import type { Statement } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { compute, operandOf } from '../run-time/types';
import type { Evaluation, Term } from '../vocabulary';
import { branch } from './branches';
import { append, setKey } from './changes';
import { eachOf } from './loops';
import type { LoopSite } from './loops';

/** What one item comes to. It calls `give` with its result, and `where` around that if only some items have one. */
export type Mapper = (
  item: Term,
  position: () => Term,
  give: (result: Term, key?: Term) => void,
  where: (test: Value, run: () => void) => void,
) => void;

/** The one expression that says what a loop says, if all that it does is add to the list. */
function asExpression(list: Variable, loop: Statement | undefined, at: Span): Value | undefined {
  if (loop?.kind !== 'forEach' || loop.body.length !== 1 || loop.item.isChanged) return undefined;
  if (loop.subject.kind === 'variable' && /^(cursor|changeStream)$/.test(loop.subject.variable.type))
    return undefined;
  const [only] = loop.body as [Statement];
  const isFiltered = only.kind === 'if' && only.whenTrue.length === 1 && !only.whenFalse.length;
  const add = isFiltered ? only.whenTrue[0]! : only;
  if (add.kind !== 'append' || add.variable !== list) return undefined;
  const item = Object.assign(loop.item, { isItem: true });
  const operands = [loop.subject, add.value, ...(isFiltered ? [only.test] : [])];
  return { ...compute('map', operands, list.type as HeldType, at), item };
}

/** The list of what each item comes to or, with `isDocument`, the document. */
export function mapped(
  subject: Term,
  mapper: Mapper,
  at: LoopSite,
  evaluation: Evaluation,
  isDocument = false,
): Term {
  const { variables, recording, hindsight } = evaluation;
  const { start, end } = at;
  const key = `list ${start} ${end}`;
  // The subject is read before the list is declared, so that the two statements stand together.
  const source = subject.kind === 'result' ? operandOf(subject, evaluation)! : subject;
  const list = variables.generate(
    isDocument ? 'fields' : 'items',
    isDocument ? 'document' : (hindsight.of(key).type ?? 'array'),
    key,
    { isChanged: true },
  );
  Object.assign(variables.of(list), { isNameless: true, startsEmpty: true });
  const declaration: Statement = {
    kind: 'value',
    variable: list,
    value: isDocument ? build.document([], at) : build.array([], at),
    start,
    end: start,
  };
  recording.add(declaration);
  const { entries } = recording.frame;
  const { size } = entries;
  const give = (result: Term, name?: Term): void => {
    if (name) return setKey(list, [name], result, at, evaluation);
    append(list, [], result, at, evaluation);
  };
  const where = (test: Value, run: () => void): void =>
    test.kind === 'boolean' ? (test.value ? run() : undefined) : branch(test, run, () => {}, at, evaluation);
  eachOf(source, (item, position) => mapper(item, position, give, where), at, evaluation);

  const loop = entries.size === size + 1 ? (recording.last as Statement) : undefined;
  const expression = asExpression(list, loop, at);
  if (!expression) return build.reference(list, at);
  for (const statement of [declaration, loop!]) entries.delete(statement);
  return expression;
}
