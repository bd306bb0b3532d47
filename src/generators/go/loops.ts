import type { Block } from '../../ir/flow';
import type { StatementOf } from '../../ir/statements';
import { heldType } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { isStream } from '../conventions/streams';
import { assuming, blockOf, noteChangesIn, repeating } from '../families/typed/knowledge';
import { isNumberLiteral } from '../families/typed/numbers';
import { condition } from './conditions';
import { ranged } from './containers';
import { held, numberAs } from './conversions';
import { runChecked } from './errors';
import { bson } from './imports';
import { noteOrigin, originOf } from './origins';
import { innerDepth, scopeOf } from './scope';
import { bare, binary } from './spacing';
import { goTypeOf, MAP, MAPS, usualType } from './types';
import { isOnlyLookedInto, usageOf } from './usage';

function loopBody(body: Block, context: Context): Doc[] {
  const scope = scopeOf(context);
  scope.frame.loops.push(innerDepth(context));
  const docs = blockOf(body, context);
  scope.frame.loops.pop();
  return docs;
}

/** gofmt keeps the braces of an empty block on two lines, with none between. */
export const braced = (head: Doc, body: readonly Doc[]): Doc =>
  body.length ? block(code`${head} {`, body, '}') : lines([code`${head} {`, '}']);

function overCursor({ item, subject, body }: StatementOf<'forEach'>, context: Context): Doc {
  const cursor = context.operand(subject);
  const { goTypes, cursors, read } = scopeOf(context);
  const { used } = usageOf(body);
  const isMap = isOnlyLookedInto(item, body);
  if (isMap) goTypes.set(item, MAP);
  noteOrigin(item, 'server', context);
  if (subject.kind === 'variable' && !used.has(subject.variable)) cursors.set(item, cursor);
  const docs = context.binding([item], (name) => {
    const rest = loopBody(body, context);
    const isNeeded = isMap ? read.has(item) : used.has(item) || item.isAssigned;
    if (!isNeeded) return rest;
    return [
      code`var ${name} ${bson(isMap ? 'M' : 'D')}`,
      runChecked(code`${cursor}.Decode(&${name})`, 'driver', context),
      ...rest,
    ];
  });
  return lines([
    braced(code`for ${cursor}.Next(ctx)`, docs),
    runChecked(code`${cursor}.Err()`, 'driver', context),
  ]);
}

export function forEach(statement: StatementOf<'forEach'>, context: Context): Doc {
  const { item, subject, body } = statement;
  if (isStream(heldType(subject))) return repeating(overCursor)(statement, context);
  const goType = item.type === 'any' ? 'bson.A' : `[]${usualType(item.type)}`;
  const list = ranged(subject, goType, context);
  if (goTypeOf(subject, context) === MAPS) scopeOf(context).goTypes.set(item, MAP);
  noteOrigin(item, originOf(subject, context), context);
  noteChangesIn(statement, context);
  return context.binding([item], (name) => {
    const isUsed = usageOf(body).used.has(item);
    const head = code`for ${isUsed || item.isAssigned ? `_, ${name} := ` : ''}range ${list}`;
    return braced(head, [...(item.isAssigned && !isUsed ? [`_ = ${name}`] : []), ...loopBody(body, context)]);
  });
}

export function count(statement: StatementOf<'count'>, context: Context): Doc {
  const { counter, from, to, isInclusive, step, body } = statement;
  const goType = usualType(counter.type);
  const isRange = isNumberLiteral(from) && !from.value && step === 1 && !isInclusive;
  // A literal gives the counter its type only where it is written with one.
  const typed = (value: typeof from): Doc =>
    isNumberLiteral(value) && goType !== 'int'
      ? `${goType}(${value.value})`
      : held(value, counter.type, context);
  const [start, end] = isRange ? [typed(to), ''] : [typed(from), numberAs(to, goType, context)];
  noteChangesIn(statement, context);
  return context.binding([counter], (name) => {
    const sign = step > 0 ? '+' : '-';
    const advance = Math.abs(step) === 1 ? name + sign + sign : `${name} ${sign}= ${Math.abs(step)}`;
    const test = binary(name, (step > 0 ? '<' : '>') + (isInclusive ? '=' : ''), end);
    const head = isRange
      ? code`for ${usageOf(body).used.has(counter) ? `${name} := ` : ''}range ${start}`
      : code`for ${name} := ${start}; ${bare(test)}; ${advance}`;
    return braced(head, loopBody(body, context));
  });
}

export function whileLoop({ test, body }: StatementOf<'while'>, context: Context): Doc {
  if (test.kind === 'boolean' && test.value) return braced('for', loopBody(body, context));
  const needsSetUp = context.apart(() => condition(test, true, context)).setUps.length > 0;
  const { result, setUps } = context.apart(() => ({
    check: bare(condition(test, !needsSetUp, context)),
    docs: assuming(test, true, context, () => loopBody(body, context)),
  }));
  const { check, docs } = result;
  if (!needsSetUp) return braced(code`for ${check}`, docs);
  return braced('for', [...setUps, braced(code`if ${check}`, ['break']), ...docs]);
}
