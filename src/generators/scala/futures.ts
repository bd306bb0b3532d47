// The body of a function that gives a Future, as a `for` over its operations.
import { declaredBy, neverEnds, reaches } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import type { Statement } from '../../ir/statements';
import { code, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { use } from '../families/jvm/classes';
import { clauses, linesOf, linked } from '../families/jvm/forms';
import { ifStatement, withGuard } from './branches';
import { future, TO_FUTURE } from './calls';
import { isStep, partsOf, returnedStep, waits } from './composition';
import type { Parts, Step } from './composition';
import { casesOf } from './errors';
import { application } from './invocations';
import { call, soleExpression, withArgument, withBlock } from './literals';
import { chosenBy, ENUMERATORS } from './variables';

function futureOf(step: Step, context: Context): Doc {
  if (step.kind === 'call') return future(step.call, context);
  return step.kind === 'collect' ? pair(context.name(step.cursor), TO_FUTURE) : application(step, context);
}

/** An `if` or a `try` whose branches each give a Future. Without `delegate`, an error before the first step would escape. */
function fork(statement: Statement, context: Context): Doc {
  if (statement.kind === 'if') return ifStatement(statement, context, futureLines);
  if (statement.kind !== 'try') return futureOf(statement as Step, context);
  const attempt = withBlock(use('Future', '.delegate'), futureLines(statement.body, context));
  const goesOn = statement.handlers.some(({ body }) => waits(body));
  const cases = casesOf(statement, context, goesOn ? futureLines : linesOf);
  return withBlock(pair(attempt, goesOn ? '.recoverWith' : '.recover'), cases);
}

type Writer = (statement: Statement, usual: () => Doc) => Doc;

/** How each block that is a row of steps has its statements written. */
const WRITERS = new WeakMap<Block, Writer>();

export const isAmongSteps = (context: Context): boolean => WRITERS.has(context.script);

/** The same emitters, each of which gives way where its statement stands among steps. No set-up could stand there. */
export function composing<Emitters extends object>(emitters: Emitters): Emitters {
  const all = Object.entries(emitters as Record<string, (statement: Statement, context: Context) => Doc>);
  const wrapped = all.map(([kind, emit]) => [
    kind,
    (statement: Statement, context: Context): Doc => {
      const write = WRITERS.get(context.script);
      if (!write) return emit(statement, context);
      return context.conditionally(() => write(statement, () => emit(statement, context)));
    },
  ]);
  return Object.fromEntries(wrapped) as Emitters;
}

function written(steps: Block, writer: Writer, context: Context): Doc[] {
  WRITERS.set(steps, writer);
  return linesOf(steps, context);
}

function comprehension({ steps, after }: Parts, context: Context): Doc {
  const outcome = !after.length && context.routine!.returns !== 'none' ? context.fresh('outcome') : undefined;
  let last: Doc[] = [];
  const enumerator: Writer = (statement, usual) => {
    const variable = declaredBy(statement);
    if (!waits([statement])) {
      const doc = usual();
      return variable || chosenBy(statement, context) || doc === '' ? doc : code`_ = ${doc}`;
    }
    const own = fork(statement, context);
    if (!variable) return code`${(!isStep(statement) && outcome) || '_'} <- ${own}`;
    const guard = withGuard(variable, '_', context);
    return code`${context.name(variable)} <- ${guard === '_' ? own : linked(own, call('.map', guard))}`;
  };
  ENUMERATORS.add(steps);
  // What is yielded is written while the steps still have their names, so that it hides none of them.
  const writer: Writer = (statement, usual) => {
    const doc = enumerator(statement, usual);
    if (statement === steps.at(-1) && after.length) last = linesOf(after, context);
    return doc;
  };
  const head = clauses([['for', written(steps, writer, context)]], '} yield');
  const only = after.length ? soleExpression(after, last) : (outcome ?? '()');
  return only ? code`${head} ${only}` : withBlock(head, last);
}

function completed(block: Block, context: Context): Doc[] {
  if (!block.length) return [use('Future', '.unit')];
  const docs = linesOf(block, context);
  const onlyFails = neverEnds(block) && !reaches(block, ({ kind }) => kind === 'return');
  return onlyFails ? docs : [withArgument(use('Future', '.successful'), block, docs)];
}

/** The lines of a block whose value is to be a Future. */
export function futureLines(block: Block, context: Context): Doc[] {
  if (!waits(block)) return completed(block, context);
  const parts = partsOf(block);
  const { before, steps, after } = parts;
  // The opening is written as a block of its own, but its names outlive that.
  for (const variable of before.flatMap((each) => declaredBy(each) ?? [])) context.name(variable);
  const opening = linesOf(before, context);
  const alone = (...more: Doc[]): Doc[] => [
    ...opening,
    ...written(steps, (statement) => linked(fork(statement, context), ...more), context),
  ];
  if (returnedStep(parts, context.routine!)) return alone();
  if (steps.length > 1 || after.length) return [...opening, comprehension(parts, context)];
  return isStep(steps[0]!) ? alone('.map(_ => ())') : alone();
}
