// The global functions that have work to do at run time.
import { call } from '../../../evaluator/access';
import { branch } from '../../../evaluator/flow/branches';
import { keyOf } from '../../../evaluator/flow/changes';
import { mapped } from '../../../evaluator/flow/mapping';
import { messageOf, raise } from '../../../evaluator/flow/throwing';
import { truthOf } from '../../../evaluator/operators';
import { text } from '../../../evaluator/params';
import { choice, isOfType, not } from '../../../evaluator/run-time/conditions';
import { hasKey } from '../../../evaluator/run-time/documents';
import { arithmetic, asInt32, rounded } from '../../../evaluator/run-time/numbers';
import {
  compute,
  demand,
  isOperator,
  isRunTime,
  typeOfHeld,
  valueOf,
} from '../../../evaluator/run-time/types';
import { signature } from '../../../evaluator/signatures';
import { inert, runTimeValue, undefinedValue } from '../../../evaluator/terms';
import { joinText } from '../../../evaluator/texts';
import type { Builtin, Sequence, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { isNumberType } from '../../../ir/operators';
import { fieldOf } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { environment, parsedNumber, taking, written } from '../../run-time';
import { map } from './lists';
import { toNumber } from './numbers';

export const ERROR: Builtin = {
  onlyPrints: true,
  call: ({ positional: [text] }, site) => {
    const message = messageOf(text, site, site.evaluation);
    return runTimeValue('an error', site, { message, parts: [message], isText: true, exact: true });
  },
};

export const ENVIRONMENT: Builtin = {
  index: (name, site) => environment(name, site, 'undefined', site.evaluation),
  otherMembers: (name, at, evaluation) => environment(build.string(name, at), at, 'undefined', evaluation),
};

/** The old shell gave the empty string for one that is not set. */
export const GET_ENV = signature([text('name')], ([name], site) =>
  compute('environmentOr', [build.string(name, site), build.string('', site)], 'string', site),
);

export const ASSERT: Builtin = {
  call: ({ positional: [claim, reason] }, site) => {
    const { evaluation } = site;
    const fails = not(truthOf(claim ?? undefinedValue(site), evaluation));
    const fail = (): void => raise(reason ?? build.string('an assertion failed', site), site, evaluation);
    if (fails.kind !== 'boolean') branch(fails, fail, () => {}, site, evaluation);
    else if (fails.value) fail();
    return inert(site);
  },
};

const sequenceTerm = (sequence: Sequence, site: Site): Term =>
  runTimeValue(`using ${site.name} in this way`, site, { sequence }) as Term;

const ofDocument = (kind: 'keys' | 'values' | 'entries'): Builtin => ({
  call: ({ positional: [subject] }, site) => {
    const { evaluation } = site;
    if (subject?.kind === 'builtin' && subject.builtin.listOf && kind !== 'entries')
      return subject.builtin.listOf(site);
    const value = valueOf(subject ?? applicationLogic(`${site.name} of nothing`, site), evaluation);
    const known = evaluation.constant(value);
    if (known.kind === 'document' && kind !== 'entries')
      return build.array(
        known.entries.map(({ key, value: each }) => (kind === 'keys' ? build.string(key, each) : each)),
        site,
      );
    const document = demand(value, 'document', evaluation);
    if (kind === 'keys') return compute('keys', [document], 'strings', site);
    const sequence = sequenceTerm({ kind, document }, site);
    return kind === 'entries' ? sequence : mapped(sequence, (item, _, give) => give(item), site, evaluation);
  },
});

export const OBJECT_MEMBERS: Symbols = {
  keys: ofDocument('keys'),
  values: ofDocument('values'),
  entries: ofDocument('entries'),
  hasOwn: taking(2, 2, ([holder, key], site) =>
    hasKey(holder!, keyOf(key!, site.evaluation), site, site.evaluation),
  ),
};

export const ARRAY: Builtin = {
  members: {
    isArray: taking(1, 1, ([value], site) => isOfType(value!, 'array', site, site.evaluation)),
    from: {
      call: ({ positional: [source, action] }, site) => {
        const { evaluation } = site;
        const length =
          source?.kind === 'document' && source.entries.length === 1 && fieldOf(source, 'length');
        if (!length || !action)
          return source && action
            ? map(source, action, site)
            : applicationLogic('this use of Array.from', site);
        const range = sequenceTerm(
          { kind: 'range', from: build.int32(0, site), to: asInt32(length, evaluation), step: 1 },
          site,
        );
        return mapped(
          range,
          (i, _, give) =>
            give(
              call(action, { positional: [build.bare('null', site), i], keywords: [] }, action, evaluation),
            ),
          site,
          evaluation,
        );
      },
    },
  },
};

export const BOOLEAN: Builtin = {
  call: ({ positional: [value] }, site) =>
    value ? truthOf(value, site.evaluation) : build.boolean(false, site),
};

const NOT_A_NUMBER =
  'this is taken to be a number or its plain digits; for anything else JavaScript would go on, and the output stops';

export function numberFrom(value: Value, site: Site): Value {
  if (typeOfHeld(value) === 'date' || isNumberType(typeOfHeld(value)))
    return toNumber(value, site.evaluation);
  const number = parsedNumber(value, 'double', site, NOT_A_NUMBER);
  return isOperator(number, 'choose') ? { ...number, native: number.operands[2] } : number;
}

/** What `parseInt` or `parseFloat` makes of the value, which JavaScript takes for a text whatever it is. */
export function leadingNumber(value: Value, type: 'int64' | 'double', site: Site): Value {
  const number = parsedNumber(value, type, site, NOT_A_NUMBER);
  if (isNumberType(typeOfHeld(value)) || number.kind !== 'computed') return number;
  const parse = number.operator === 'choose' ? number.operands[1]! : number;
  return isOperator(parse, 'parseNumber') ? { ...number, native: { ...parse, ignoresRest: true } } : number;
}

export const integerFrom = (value: Value, site: Site): Value =>
  parsedNumber(value, 'int64', site, NOT_A_NUMBER);

export function mathAtRunTime(name: string, values: readonly Value[], site: Site): Term {
  const { evaluation } = site;
  const numbers = values.map((value) => toNumber(value, evaluation));
  const [first] = numbers as [Value];
  if (name === 'floor' || name === 'ceil' || name === 'round') return rounded(name, first, site, evaluation);
  if (name === 'abs') return arithmetic(name, [first], site, evaluation);
  if (name === 'min' || name === 'max')
    return numbers.reduce((a, b) => arithmetic(name, [a, b], site, evaluation));
  return name === 'trunc'
    ? written(demand(first, 'int64', evaluation), site)
    : applicationLogic(`${site.name} of a number that is not constant`, site);
}

export const RANDOM = taking(0, 0, (_, site) => {
  site.evaluation.hindsight.hasRandom = true;
  return compute('random', [], 'double', site);
});

const ISO_ONLY =
  'this text is taken to be a date in ISO 8601 form, in UTC unless it has an offset; for any other the output stops';

export function dateFromValue(value: Value, site: Site): Value {
  const { evaluation } = site;
  const type = typeOfHeld(value);
  const parse = (text: Value): Value => ({
    ...compute('parseDate', [text], 'date', site),
    assumption: ISO_ONLY,
  });
  const count = (number: Value): Value =>
    compute('toDate', [demand(number, 'int64', evaluation)], 'date', site);
  if (type === 'date') return value;
  if (isNumberType(type)) return count(value);
  const isSupplied = value.kind === 'variable' && evaluation.variables.of(value.variable).isOpen;
  if (type !== 'any' || isSupplied || isOperator(value, 'environment'))
    return parse(demand(value, 'string', evaluation));
  const as = (wanted: 'string' | 'date' | 'double'): Value => demand(value, wanted, evaluation);
  const is = (tested: 'string' | 'date'): Value => isOfType(value, tested, site, evaluation);
  const whole = choice(
    is('string'),
    parse(as('string')),
    choice(is('date'), as('date'), count(as('double')), site, evaluation),
    site,
    evaluation,
  );
  return isRunTime(whole) && whole.kind === 'computed'
    ? { ...whole, native: parse(compute('as', [value], 'string', value)) }
    : whole;
}

export const textFrom = (value: Value, site: Site): Value =>
  valueOf(joinText([value], site, site.evaluation), site.evaluation);
