// Some targets hand a loop copies of a list's documents. So where the list is used after a loop has changed those,
// they are collected in a new list, which takes its place.
import { applicationLogic } from '../../ir/application-logic';
import { allStatements, breaksOut, neverEnds, withSteps } from '../../ir/blocks';
import * as build from '../../ir/build';
import type { Block } from '../../ir/flow';
import type { Span } from '../../ir/node';
import type { Statement } from '../../ir/statements';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { demand, typeOfHeld } from '../run-time/types';
import type { Evaluation } from '../vocabulary';
import { setKey } from './changes';

/** Records the loop over a list of documents. `finish` has the last word on its body. */
export type ItemLoop = (list: Value, finish: (body: Block, item: Variable) => Block) => void;

function collected(
  name: string,
  list: Value,
  loop: ItemLoop,
  at: Span,
  { variables, recording, sharing }: Evaluation,
): Value {
  const [start, end] = [at.start, at.end].map((offset) => ({ start: offset, end: offset })) as [Span, Span];
  const variable = variables.generate(`changed ${name}`, 'documents', `changed ${at.start}`, {
    isChanged: true,
  });
  recording.add({ kind: 'value', variable, value: build.array([], start), ...start });
  loop(list, (body, item) => {
    if (breaksOut(body) || allStatements(body).some(({ kind }) => kind === 'return'))
      applicationLogic('leaving a loop that changes its items', at);
    sharing.checkWhole(item, at);
    const add: Statement = { kind: 'append', variable, path: [], value: build.reference(item, end), ...end };
    return [...withSteps(body, [add]), ...(neverEnds(body) ? [] : [add])];
  });
  return build.reference(variable, end);
}

export function withItemsWrittenBack(subject: Value, loop: ItemLoop, at: Span, evaluation: Evaluation): void {
  const { variables, sharing, names, recording } = evaluation;
  const end = { start: at.end, end: at.end };
  if (subject.kind === 'variable' && subject.variable.value?.kind === 'array')
    subject.variable.type = typeOfHeld(subject.variable.value);
  const list = demand(subject, 'documents', evaluation);
  if (subject.kind === 'variable')
    return names.reassign(
      subject.variable,
      collected(subject.variable.name, list, loop, at, evaluation),
      end,
    );
  if (subject.kind !== 'field') return applicationLogic('changing the items of this list', at);
  const { variable: parent, path } = subject;
  const name = path.at(-1)!;
  variables.learn(parent, { isChanged: true });
  names.assignments.pending = names.assignments.pending.filter((each) => each !== parent);
  const source = variables.generate(name, 'documents', `source ${at.start}`);
  recording.add({ kind: 'value', variable: source, value: list, start: at.start, end: at.start });
  sharing.change(parent, path[0], at);
  const changed = sharing.whileSpoiled(parent, path[0]!, () =>
    collected(name, build.reference(source, subject), loop, at, evaluation),
  );
  setKey(
    parent,
    path.map((key) => build.string(key, end)),
    changed,
    end,
    evaluation,
  );
}
