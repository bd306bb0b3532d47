// What the tables of several languages share for values that exist only at run time.
import { fieldOfResult } from '../evaluator/driver/adapted-results';
import { printable } from '../evaluator/driver/printing';
import { mapped } from '../evaluator/flow/mapping';
import { choice, test } from '../evaluator/run-time/conditions';
import { itemAt, lengthOf } from '../evaluator/run-time/documents';
import { asInt32, constantIn } from '../evaluator/run-time/numbers';
import { compute, demand, isRunTime, operandOf, typeOfHeld, valueOf } from '../evaluator/run-time/types';
import { constant } from '../evaluator/signatures';
import type { Arguments, Builtin, Evaluation, Site, Symbols, Term } from '../evaluator/vocabulary';
import { applicationLogic } from '../ir/application-logic';
import * as build from '../ir/build';
import { refuse } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { CountName, HeldType, Operator } from '../ir/operators';
import type { Value } from '../ir/values';

/** A function that folds constants, with what it does for a first argument that is none. */
export function orAtRunTime(
  builtin: Builtin,
  atRunTime: (value: Value, site: Site, args: Arguments) => Term,
): Builtin {
  const call: Builtin['call'] = (args, site) => {
    const { evaluation } = site;
    const [first] = args.positional;
    const isLate =
      first &&
      (isRunTime(evaluation.constant(first)) || (first.kind === 'printable' && operandOf(first, evaluation)));
    return isLate ? atRunTime(valueOf(first, evaluation), site, args) : builtin.call!(args, site);
  };
  return { ...builtin, call };
}

/** A method that takes values, of which the first `needed` must be given. */
export function taking(
  needed: number,
  most: number,
  process: (values: Value[], site: Site) => Term,
): Builtin {
  return {
    call: ({ positional, keywords }, site) => {
      if (positional.length < needed || positional.length > most || keywords.length)
        applicationLogic(`calling ${site.name} with these arguments`, site);
      return process(
        positional.map((term) => valueOf(term, site.evaluation)),
        site,
      );
    },
  };
}

/** An operator whose operands are all strings. */
export function onStrings(operator: Operator, receiver: Value, more: number, type: HeldType): Builtin {
  return taking(more, more, (values, site) =>
    compute(
      operator,
      [receiver, ...values].map((each) => demand(each, 'string', site.evaluation)),
      type,
      site,
    ),
  );
}

export function splitting(receiver: Value): Builtin {
  return taking(1, 1, ([given], site) => {
    const separator = site.evaluation.constant(given!);
    if (separator.kind !== 'string' || !separator.value)
      applicationLogic('splitting at anything but a constant text', given!);
    return compute('split', [demand(receiver, 'string', site.evaluation), separator], 'strings', site);
  });
}

/** A conversion that the input writes, and so has the call's place. */
export const written = (value: Value, { start, end }: Span): Value =>
  value.kind === 'computed' ? { ...value, start, end } : value;

export function environment(
  name: Term,
  at: Span,
  absence: 'null' | 'undefined',
  evaluation: Evaluation,
): Value {
  const text = evaluation.constant(name);
  if (text.kind !== 'string')
    return applicationLogic('an environment variable whose name is not constant', name);
  return { ...compute('environment', [text], 'any', at), absence };
}

/** Text in the form of a number, or a number of any type. */
export function parsedNumber(value: Value, type: 'int64' | 'double', site: Site, assumption?: string): Value {
  const { evaluation } = site;
  const parse = (text: Value): Value => ({ ...compute('parseNumber', [text], type, site), assumption });
  const isText =
    typeOfHeld(value) === 'string' || (value.kind === 'computed' && value.operator === 'environment');
  if (isText) return parse(demand(value, 'string', evaluation));
  const convert = (number: Value): Value => written(demand(number, type, evaluation), site);
  if (typeOfHeld(value) !== 'any') return convert(value);
  if (value.kind === 'variable') evaluation.variables.of(value.variable).isUsedUntyped = true;
  const isString = { ...compute('is', [value], 'boolean', site), tested: 'string' as const };
  const number = { ...compute('as', [value], 'double', value), assumption };
  return compute(
    'choose',
    [isString, parse(compute('as', [value], 'string', value)), convert(number)],
    type,
    site,
  );
}

export function toRegex(pattern: Value, flags: string, site: Site): Value {
  const { evaluation } = site;
  return compute(
    'toRegex',
    [demand(pattern, 'string', evaluation), build.string([...flags].sort().join(''), site)],
    'any',
    site,
  );
}

export function sleep(milliseconds: Value, { evaluation, start, end }: Site): void {
  const whole = constantIn(milliseconds);
  const time =
    whole !== undefined
      ? build.int32(Math.max(Math.round(whole), 0) | 0, milliseconds)
      : typeOfHeld(milliseconds) === 'int32'
        ? milliseconds
        : demand(milliseconds, 'double', evaluation);
  evaluation.recording.add({ kind: 'sleep', milliseconds: time, start, end });
}

const COUNTS: Readonly<Record<string, readonly CountName[]>> = {
  updateResult: ['matchedCount', 'modifiedCount', 'upsertedCount'],
  deleteResult: ['deletedCount'],
  bulkWriteResult: ['insertedCount', 'matchedCount', 'modifiedCount', 'deletedCount', 'upsertedCount'],
};

export const insertedIds = (result: Value, at: Span): Value => compute('insertedIds', [result], 'array', at);

/** The members of a write's result, by the CRUD specification's names. */
export function resultMembers(result: Value, evaluation: Evaluation): Symbols {
  const type = typeOfHeld(result);
  if (result.kind !== 'variable' || !type.endsWith('Result')) return {};
  if (evaluation.variables.of(result.variable).isUnacknowledged)
    refuse('application-logic', 'a write that is not acknowledged has no result to look at', result);
  const { variable } = result;
  return {
    acknowledged: constant((site) => build.boolean(true, site)),
    ...Object.fromEntries(
      (COUNTS[type] ?? []).map((counted) => [
        counted,
        constant((site) => ({ ...compute('countOf', [result], 'int64', site), counted })),
      ]),
    ),
    ...(type === 'insertOneResult' && {
      insertedId: constant(({ start, end }) => ({ kind: 'insertedId', variable, start, end })),
    }),
    ...(type === 'updateResult' && {
      upsertedId: constant((site) => compute('upsertedId', [result], 'any', site)),
    }),
  };
}

export const hasAny = (list: Value, site: Site): Value =>
  test('greater', [lengthOf(list, site, site.evaluation), build.int32(0, site)], site);

/** Reads the rest of the cursor that a variable holds into a list. */
export function collectedFrom(cursor: Value, { evaluation, start, end }: Site): Value {
  if (cursor.kind !== 'variable') return applicationLogic('reading this cursor', cursor);
  const variable = evaluation.variables.generate('results', 'documents', `list ${end}`);
  evaluation.variables.of(variable).isNameless = true;
  evaluation.recording.add({ kind: 'collect', variable, cursor: cursor.variable, start, end });
  return build.reference(variable, { start, end });
}

/** The `name` of each document in a list. */
export const namesIn = (list: Value, site: Site): Value =>
  mapped(
    list,
    (item, _, give) => give(fieldOfResult('name')(item as Value, site)),
    site,
    site.evaluation,
  ) as Value;

/** A position in a list, which may count from its end where the language has that. */
export function position(list: Value, index: Value, countsBack: boolean, evaluation: Evaluation): Value {
  const fixed = constantIn(index);
  if (fixed === undefined || fixed >= 0 || !countsBack) return asInt32(index, evaluation);
  return compute(
    'subtract',
    [compute('length', [list], 'int32', index), build.int32(-fixed, index)],
    'int32',
    index,
  );
}

/** Something that only a comparison can make a value of. */
export function comparable(
  what: string,
  source: Term,
  site: Span & { evaluation: Evaluation },
  compare: (operator: string, other: Term) => Value | undefined,
): Term {
  return { ...printable([source], site, site.evaluation), what, compare };
}

export const errorMessage = (error: Value, at: Span): Value => compute('errorMessage', [error], 'string', at);

export function firstOrNull(list: Value, site: Site): Value {
  const { evaluation } = site;
  const first = demand(itemAt(list, build.int32(0, site), site, evaluation), 'document', evaluation);
  return choice(hasAny(list, site), first, build.bare('null', site), site, evaluation);
}
