// The built-in functions that have work to do at run time.
import { mapped } from '../../../evaluator/flow/mapping';
import { messageOf } from '../../../evaluator/flow/throwing';
import { truthOf } from '../../../evaluator/operators';
import { isOfType, not, or, orElse } from '../../../evaluator/run-time/conditions';
import { lengthOf, ofTextOrList } from '../../../evaluator/run-time/documents';
import { alike, arithmetic, asInt32, constantIn, isWhole } from '../../../evaluator/run-time/numbers';
import { compute, demand, typeOfHeld, valueOf } from '../../../evaluator/run-time/types';
import { namespace } from '../../../evaluator/signatures';
import { inert, runTimeValue } from '../../../evaluator/terms';
import { joinText } from '../../../evaluator/texts';
import type { Builtin, Sequence, Site, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { reaches } from '../../../ir/blocks';
import * as build from '../../../ir/build';
import { MILLISECONDS_IN } from '../../../ir/dates';
import type { TestedType } from '../../../ir/operators';
import { lookUp } from '../../../ir/tables';
import type { Value } from '../../../ir/values';
import { toNumber } from '../../arithmetic';
import { environment, hasAny, sleep, taking } from '../../run-time';
import { PATH } from '../set-up';

const sequenceTerm = (sequence: Sequence, site: Site): Term =>
  runTimeValue(`using ${site.name} in this way`, site, { sequence }) as Term;

export function lengthAtRunTime(value: Value, site: Site): Value {
  const { evaluation } = site;
  if (/ocument$/.test(typeOfHeld(value)))
    return lengthOf(
      compute('keys', [demand(value, 'document', evaluation)], 'strings', site),
      site,
      evaluation,
    );
  return ofTextOrList(
    value,
    (text) => compute('codePointCount', [text], 'int32', site),
    (list) => lengthOf(list, site, evaluation),
    site,
    evaluation,
  );
}

export const listFrom = (source: Term, site: Site): Term =>
  mapped(source, (item, _, give) => give(item), site, site.evaluation);

const GETENV: Builtin = {
  call: ({ positional: [name, given], keywords: [keyword] }, site) => {
    const { evaluation } = site;
    const value = environment(
      name ?? applicationLogic(`${site.name} without a name`, site),
      site,
      'null',
      evaluation,
    );
    const term = given ?? keyword?.value;
    const fallback = term && valueOf(term, evaluation);
    if (!fallback || fallback.kind === 'null') return value;
    if (typeOfHeld(fallback) !== 'string') return orElse(value, fallback, site, evaluation);
    return compute('environmentOr', [evaluation.constant(name!) as Value, fallback], 'string', site);
  },
};

export const OS = namespace({
  getenv: GETENV,
  path: PATH,
  getcwd: PATH,
  environ: {
    members: { get: GETENV },
    index: (key, site) => demand(environment(key, site, 'null', site.evaluation), 'string', site.evaluation),
  },
});

export const SLEEP = taking(1, 1, ([seconds], site) => {
  const fixed = constantIn(seconds!);
  const { evaluation } = site;
  sleep(
    fixed === undefined
      ? arithmetic(
          'multiply',
          [demand(seconds!, 'double', evaluation), build.int32(1000, site)],
          site,
          evaluation,
        )
      : build.double(fixed * 1000, site),
    site,
  );
  return inert(site);
});

/** A `timedelta` whose length is known only at run time can only move a date. */
export function durationAtRunTime(keywords: readonly { name: string; value: Term }[], site: Site): Term {
  const { evaluation } = site;
  const parts = keywords.map(({ name, value }) => {
    const unit =
      name === 'weeks'
        ? 7 * MILLISECONDS_IN.days
        : (lookUp<number>(MILLISECONDS_IN, name) ?? applicationLogic(`a run-time number of ${name}`, value));
    const amount = valueOf(value, evaluation);
    return arithmetic(
      'multiply',
      [isWhole(amount) ? amount : demand(amount, 'double', evaluation), build.integer(BigInt(unit), value)],
      site,
      evaluation,
    );
  });
  return runTimeValue('using a timedelta in this way', site, {
    milliseconds: parts.reduce((a, b) => arithmetic('add', [a, b], site, evaluation)),
  });
}

const CLASSES: Readonly<Record<string, TestedType>> = {
  str: 'string',
  list: 'array',
  dict: 'document',
  bool: 'boolean',
  datetime: 'date',
  ObjectId: 'objectId',
};

const RANDOM = taking(0, 0, (_, site) => {
  site.evaluation.hindsight.hasRandom = true;
  return compute('random', [], 'double', site);
});

/** A whole number from 0 up to, but without, `count`. */
const below = (count: Value, site: Site): Value =>
  compute(
    'floor',
    [
      arithmetic(
        'multiply',
        [RANDOM.call!({ positional: [], keywords: [] }, site) as Value, count],
        site,
        site.evaluation,
      ),
    ],
    'int32',
    site,
  );

const extreme = (operator: 'min' | 'max'): Builtin =>
  taking(2, 100, (values, site) =>
    values
      .map((each) => toNumber(each, site.evaluation))
      .reduce((a, b) => arithmetic(operator, [a, b], site, site.evaluation)),
  );

/** Whether an item of the list has this truth. Python stops at the first, so no item may send anything. */
function hasItem(list: Value, truth: boolean, site: Site): Value {
  const { evaluation } = site;
  const wanted = (item: Term): Value => (truth ? truthOf(item, evaluation) : not(truthOf(item, evaluation)));
  if (
    list.kind === 'variable' &&
    evaluation.variables.of(list.variable).isNameless &&
    list.variable.isChanged
  ) {
    const loop = evaluation.recording.last;
    if (loop?.kind !== 'forEach' || reaches(loop.body, ({ kind }) => kind === 'call'))
      applicationLogic(`an operation inside ${site.name}`, site);
  }
  const chosen = mapped(
    list,
    (item, _, give, where) => where(wanted(item), () => give(item)),
    site,
    evaluation,
  );
  return hasAny(chosen as Value, site);
}

const AN_ERROR: Builtin = {
  call: ({ positional: [text] }, site) =>
    runTimeValue('an error', site, { message: messageOf(text, site, site.evaluation) }) as Term,
};

export const RUN_TIME_BUILTINS: Symbols = {
  range: taking(1, 3, ([first, second, third], site) => {
    const { evaluation } = site;
    const step = third ? constantIn(third) : 1;
    if (!step) return applicationLogic('a range whose step is not constant', site);
    const [from, to] = alike(
      ...([second ? first! : build.int32(0, site), second ?? first!].map((each) =>
        isWhole(each) ? each : asInt32(each, evaluation),
      ) as [Value, Value]),
    );
    return sequenceTerm({ kind: 'range', from, to, step }, site);
  }),
  enumerate: {
    call: ({ positional: [list, given], keywords: [keyword] }, site) => {
      const first = given ?? keyword?.value;
      const start = first ? constantIn(valueOf(first, site.evaluation)) : 0;
      return list && start !== undefined
        ? sequenceTerm({ kind: 'numbered', list, start }, site)
        : applicationLogic('this use of enumerate', site);
    },
  },
  isinstance: {
    call: ({ positional: [subject, classes] }, site) => {
      const { evaluation } = site;
      const names = (classes?.kind === 'printable' ? (classes.items ?? []) : [classes]).map((each) =>
        each?.kind === 'builtin' ? each.name.split('.').at(-1)! : '',
      );
      const isNumber = names.includes('int') && names.includes('float');
      const tested = [
        ...(isNumber ? (['number', 'boolean'] as const) : []),
        ...names
          .filter((name) => !isNumber || (name !== 'int' && name !== 'float'))
          .map((name) => lookUp(CLASSES, name) ?? applicationLogic('asking for this class', classes ?? site)),
      ];
      return tested
        .map((type) => isOfType(valueOf(subject!, evaluation), type, site, evaluation))
        .reduce((a, b) => or(a, b, site));
    },
  },
  abs: taking(1, 1, ([value], site) =>
    arithmetic('abs', [toNumber(value!, site.evaluation)], site, site.evaluation),
  ),
  any: taking(1, 1, ([list], site) => hasItem(list!, true, site)),
  all: taking(1, 1, ([list], site) => not(hasItem(list!, false, site))),
  min: extreme('min'),
  max: extreme('max'),
  random: namespace({
    random: RANDOM,
    randint: taking(2, 2, (ends, site) => {
      const [low, high] = ends.map((each) => asInt32(each, site.evaluation)) as [Value, Value];
      const [a, b] = [constantIn(low), constantIn(high)];
      const count =
        a !== undefined && b !== undefined
          ? build.int32(b - a + 1, site)
          : compute(
              'add',
              [compute('subtract', [high, low], 'int32', site), build.int32(1, site)],
              'int32',
              site,
            );
      return a === 0 ? below(count, site) : compute('add', [low, below(count, site)], 'int32', site);
    }),
    choice: taking(1, 1, ([list], site) =>
      site.evaluation.rules.runTime.index(
        list!,
        below(
          lengthAtRunTime(
            demand(
              list!,
              /^(strings|documents)$/.test(typeOfHeld(list!)) ? (typeOfHeld(list!) as 'strings') : 'array',
              site.evaluation,
            ),
            site,
          ),
          site,
        ),
        site,
        site.evaluation,
      )!,
    ),
  }),
  Exception: AN_ERROR,
  AssertionError: AN_ERROR,
};

export const textOf = (value: Value, site: Site): Term => joinText([value], site, site.evaluation);
