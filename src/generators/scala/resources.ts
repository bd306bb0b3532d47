import type { Block } from '../../ir/flow';
import type { Variable } from '../../ir/variables';
import { code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { use } from '../families/jvm/classes';
import { clauses } from '../families/jvm/forms';
import { returnsEarly } from './jumps';
import { call, withBlock } from './literals';

interface Resource {
  readonly variable: Variable;
  readonly opened: Doc;
  /** What must run before it is closed. */
  lastStep?(name: string): Doc;
}

/** Code that has something open, which is closed however the block is left. */
export function using(
  { variable, opened, lastStep }: Resource,
  body: Block,
  context: Context,
  write: (name: string) => Doc[],
): Doc {
  if (!lastStep && !returnsEarly(body))
    return context.binding([variable], (name) =>
      withBlock(call(use('Using', '.resource'), opened), write(name), name),
    );
  const name = context.name(variable);
  const inside = write(name);
  const ending = [...(lastStep ? [lastStep(name)] : []), `${name}.close()`];
  return lines([
    code`val ${name} = ${opened}`,
    clauses([
      ['try', inside],
      ['finally', ending],
    ]),
  ]);
}
