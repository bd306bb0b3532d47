// What JavaScript makes of values that exist only at run time.
import { append, keyOf } from '../../../evaluator/flow/changes';
import { eachOf } from '../../../evaluator/flow/loops';
import { equal, not, test, truthOf } from '../../../evaluator/run-time/conditions';
import {
  asList,
  contains,
  hasKey,
  itemAt,
  joinLists,
  lengthOf,
  ofTextOrList,
} from '../../../evaluator/run-time/documents';
import { constantIn } from '../../../evaluator/run-time/numbers';
import {
  compute,
  demand,
  isRunTime,
  typeOfHeld,
  valueOf,
  withAssumption,
} from '../../../evaluator/run-time/types';
import { constant } from '../../../evaluator/signatures';
import { inert, placed, runTimeValue } from '../../../evaluator/terms';
import { joinText } from '../../../evaluator/texts';
import type {
  Builtin,
  Change,
  Evaluation,
  RunTimeRules,
  Site,
  Symbols,
  Term,
} from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { isListType } from '../../../ir/operators';
import { lookUp } from '../../../ir/tables';
import type { Value } from '../../../ir/values';
import type { VariableType } from '../../../ir/variables';
import { forEach } from '../../callbacks';
import {
  collectedFrom,
  comparable,
  onStrings,
  position,
  resultMembers,
  splitting,
  taking,
} from '../../run-time';
import { isMissing } from './comparisons';
import { callbackMethods, map } from './lists';
import { binary, fallback, index, unary } from './operators';
import { errorMembers, manyMembers, resultMember } from './results';

const BY_VALUE =
  'the items are compared by value, where JavaScript takes no two ids, dates or documents for equal';
const A_DOCUMENT =
  'this is taken to be a document; for a list or null JavaScript would go on, and the output stops';

const includes = (receiver: Value, item: Value, site: Site): Value =>
  ofTextOrList(
    receiver,
    (text) =>
      test(
        'includes',
        [text, typeOfHeld(item) === 'string' ? item : compute('as', [item], 'string', item)],
        site,
      ),
    (list) =>
      withAssumption(
        contains(list, item, site, site.evaluation),
        /^(any|objectId|date|document)$/.test(typeOfHeld(item)) && typeOfHeld(list) !== 'strings' && BY_VALUE,
      ),
    site,
    site.evaluation,
  );

/** `indexOf` is translated where it only asks whether the item is there. */
function isFound(operator: string, other: Term): boolean | undefined {
  const number = other.kind === 'number' ? other.value : other.kind === 'int32' ? other.value : undefined;
  const key = `${operator.slice(0, 2)} ${number}`;
  return /^(!= -1|> -1|>= 0)$/.test(key) ? true : /^(== -1|< 0|<= -1)$/.test(key) ? false : undefined;
}

const toText = (receiver: Value): Builtin =>
  taking(0, 0, (_, site) => joinText([receiver], site, site.evaluation));

function methodsOf(receiver: Value): Symbols {
  const date = (site: Site): Value => demand(receiver, 'date', site.evaluation);
  return {
    ...callbackMethods(receiver),
    toLowerCase: onStrings('lower', receiver, 0, 'string'),
    toUpperCase: onStrings('upper', receiver, 0, 'string'),
    trim: onStrings('trim', receiver, 0, 'string'),
    startsWith: onStrings('startsWith', receiver, 1, 'boolean'),
    endsWith: onStrings('endsWith', receiver, 1, 'boolean'),
    split: splitting(receiver),
    toString: toText(receiver),
    toHexString: toText(receiver),
    includes: taking(1, 1, ([item], site) => includes(receiver, item!, site)),
    indexOf: taking(1, 1, ([item], site) =>
      comparable('using a position from indexOf', receiver, site, (operator, other) => {
        const wanted = isFound(operator, other);
        const holds = wanted === undefined ? undefined : includes(receiver, item!, site);
        return holds && (wanted ? holds : not(holds));
      }),
    ),
    join: taking(0, 1, ([separator], site) => {
      const { evaluation } = site;
      if (typeOfHeld(receiver) === 'documents') return runTimeValue('joining documents', site);
      return compute(
        'join',
        [
          demand(receiver, 'strings', evaluation),
          demand(separator ?? build.string(',', site), 'string', evaluation),
        ],
        'string',
        site,
      );
    }),
    concat: taking(1, 100, (others, site) => {
      if (typeOfHeld(receiver) === 'string') return joinText([receiver, ...others], site, site.evaluation);
      return joinLists(
        [receiver, ...others].map((each) => asList(each, site.evaluation)[0]),
        site,
        site.evaluation,
      );
    }),
    at: taking(1, 1, ([place], site) => {
      const [list] = asList(receiver, site.evaluation);
      return (constantIn(place!) ?? 0) < 0
        ? itemAt(list, position(list, place!, true, site.evaluation), site, site.evaluation)
        : index(list, place!, site, site.evaluation)!;
    }),
    hasOwnProperty: taking(1, 1, ([key], site) =>
      hasKey(receiver, keyOf(key!, site.evaluation), site, site.evaluation),
    ),
    equals: taking(1, 1, ([other], site) =>
      typeOfHeld(other!) === 'string'
        ? equal(joinText([receiver], site, site.evaluation) as Value, other!, site, site.evaluation)
        : equal(receiver, other!, site, site.evaluation),
    ),
    getTime: taking(0, 0, (_, site) => compute('milliseconds', [date(site)], 'int64', site)),
    toISOString: taking(0, 0, (_, site) => compute('isoText', [date(site)], 'string', site)),
  };
}

function member(
  receiver: Value,
  name: string,
  isCalled: boolean,
  evaluation: Evaluation,
): Builtin | undefined {
  const type = typeOfHeld(receiver);
  if (type === 'error') return lookUp(errorMembers(receiver), name);
  if (type.endsWith('Result'))
    return resultMember(
      { ...resultMembers(receiver, evaluation), ...(type === 'insertManyResult' && manyMembers(receiver)) },
      name,
      evaluation,
    );
  if (type === 'cursor') return cursorMember(receiver, name);
  if (isCalled) return lookUp(methodsOf(receiver), name);
  if (
    name === 'value' &&
    receiver.kind === 'variable' &&
    !evaluation.rules.driver.hasOwnDatabase &&
    evaluation.variables.of(receiver.variable).isModified
  )
    evaluation.warn(
      'legacy-operation',
      'this is read as the field named value; before version 6, the driver gave the whole document under that name',
      receiver,
    );
  if (name === 'str' && receiver.kind === 'field' && receiver.path.at(-1) === '_id') return undefined;
  if (name !== 'length' || /ocument$/.test(type)) return undefined;
  const ofText = (site: Site) => (text: Value) => compute('unitCount', [text], 'int32', site);
  return constant((site) =>
    ofTextOrList(receiver, ofText(site), (list) => lengthOf(list, site, evaluation), site, evaluation),
  );
}

/** A cursor that a function gives can only be read. */
function cursorMember(cursor: Value, name: string): Builtin | undefined {
  if (name === 'forEach')
    return { call: ({ positional: [action] }, site) => forEach(cursor, action, true, site) };
  if (name === 'map') return { call: ({ positional: [action] }, site) => map(cursor, action!, site) };
  return name === 'toArray' ? taking(0, 0, (_, site) => collectedFrom(cursor, site)) : undefined;
}

const push: Change = ({ variable, keys }, { positional }, site) => {
  const { evaluation } = site;
  if (!variable.isChanged && positional.length > 1)
    applicationLogic('adding several items at once to a list that must be written out', site);
  for (const term of positional) {
    const add = (item: Term): void => append(variable, keys, item, site, evaluation);
    if (term.kind === 'printable' && term.spread)
      eachOf(term.spread, add, { start: term.start, end: term.end }, evaluation);
    else add(term);
  }
  return inert(site);
};

const ANNOTATIONS: Readonly<Record<string, VariableType>> = {
  string: 'string',
  number: 'double',
  boolean: 'boolean',
  date: 'date',
  objectid: 'objectId',
  object: 'document',
  document: 'document',
  array: 'array',
  'string[]': 'strings',
  'array<string>': 'strings',
  'object[]': 'documents',
  'array<object>': 'documents',
  clientsession: 'session',
};

export const RUN_TIME: RunTimeRules = {
  dialect: 'javascript',
  hasIntegers: false,
  advice: 'convert it with Number(…) or String(…), or give a parameter its type in a JSDoc comment',
  unary,
  binary,
  fallback,
  index,
  isMissing,
  member,
  changes: { push },
  truth: (value, evaluation) => truthOf(value, false, evaluation),
  typeNamed: (annotation) => lookUp(ANNOTATIONS, annotation.toLowerCase().replace(/\s/g, '')),
  keysOf: (term, evaluation) => {
    const value = valueOf(term, evaluation);
    // The keys of a list are its positions, as text.
    if (isListType(typeOfHeld(value)) || (!isRunTime(value) && value.kind !== 'document'))
      applicationLogic('"for … in" over anything but a document; for a list write "for … of"; this', term);
    const document =
      typeOfHeld(value) === 'document' ? value : demand(value, 'document', evaluation, A_DOCUMENT);
    return placed(runTimeValue('these keys', term, { sequence: { kind: 'keys', document } }), term);
  },
};
