// What Python makes of values that exist only at run time.
import { joinText } from '../../../evaluator/access';
import { errorCode } from '../../../evaluator/flow/attempts';
import { branch } from '../../../evaluator/flow/branches';
import { append, setKey, unsetKey } from '../../../evaluator/flow/changes';
import { eachOf } from '../../../evaluator/flow/loops';
import { choice, isNull, not, truthOf } from '../../../evaluator/run-time/conditions';
import { fieldIn, hasKey } from '../../../evaluator/run-time/documents';
import { compute, demand, isOperator, typeOfHeld, valueOf } from '../../../evaluator/run-time/types';
import { constant } from '../../../evaluator/signatures';
import { inert, runTimeValue } from '../../../evaluator/terms';
import type {
  Builtin,
  Change,
  ErrorClass,
  Evaluation,
  RunTimeRules,
  Site,
  Symbols,
  Term,
} from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { lookUp } from '../../../ir/tables';
import { snakeCase } from '../../../ir/text';
import type { Value } from '../../../ir/values';
import type { VariableType } from '../../../ir/variables';
import { errorMessage, insertedIds, onStrings, resultMembers, splitting, taking } from '../../run-time';
import { binary, index, unary } from './operators';

function get(receiver: Value, [key, fallback]: Value[], site: Site): Value {
  const { evaluation } = site;
  const name = demand(
    evaluation.constant(key!).kind === 'string' ? (evaluation.constant(key!) as Value) : key!,
    'string',
    evaluation,
  );
  const field = fieldIn(receiver, name, 'null', site, evaluation);
  if (!fallback || fallback.kind === 'null') return field;
  return choice(
    hasKey(receiver, name, site, evaluation),
    fieldIn(receiver, name, 'error', site, evaluation),
    fallback,
    site,
    evaluation,
  );
}

const sequence = (kind: 'entries' | 'values', receiver: Value): Builtin =>
  taking(
    0,
    0,
    (_, site) =>
      runTimeValue(`using ${site.name} in this way`, site, {
        sequence: { kind, document: demand(receiver, 'document', site.evaluation) },
      }) as Term,
  );

/** `"{} of {name}".format(…)`, where no hole has a format of its own. */
const FORMAT = (receiver: Value): Builtin => ({
  call: ({ positional, keywords }, site) => {
    const text = site.evaluation.constant(receiver);
    if (text.kind !== 'string') return applicationLogic('a format that is not constant', site);
    let next = 0;
    const parts = text.value.split(/(\{\{|\}\}|\{[^{}]*\})/).map((piece, place): Term | string => {
      if (place % 2 === 0 || piece === '{{' || piece === '}}') return place % 2 ? piece[0]! : piece;
      const [, name = '', format] = /^\{(\w*)(.*)\}$/.exec(piece)!;
      const term = /^\d*$/.test(name)
        ? positional[name ? Number(name) : next++]
        : keywords.find((each) => each.name === name)?.value;
      return term && !format ? term : runTimeValue('making text with a format', site);
    });
    return joinText(parts, site, site.evaluation);
  },
});

function methodsOf(receiver: Value): Symbols {
  return {
    lower: onStrings('lower', receiver, 0, 'string'),
    upper: onStrings('upper', receiver, 0, 'string'),
    strip: onStrings('trim', receiver, 0, 'string'),
    startswith: onStrings('startsWith', receiver, 1, 'boolean'),
    endswith: onStrings('endsWith', receiver, 1, 'boolean'),
    split: splitting(receiver),
    format: FORMAT(receiver),
    join: taking(1, 1, ([list], site) =>
      compute(
        'join',
        [demand(list!, 'strings', site.evaluation), demand(receiver, 'string', site.evaluation)],
        'string',
        site,
      ),
    ),
    get: taking(1, 2, (values, site) => get(receiver, values, site)),
    keys: taking(0, 0, (_, site) =>
      compute('keys', [demand(receiver, 'document', site.evaluation)], 'strings', site),
    ),
    values: sequence('values', receiver),
    items: sequence('entries', receiver),
    copy: taking(0, 0, (_, site) => {
      const type = typeOfHeld(receiver);
      if (type === 'array' || type === 'documents' || type === 'strings')
        return compute('concatLists', [receiver], type, site);
      return compute('merge', [demand(receiver, 'document', site.evaluation)], 'document', site);
    }),
  };
}

function member(
  receiver: Value,
  name: string,
  isCalled: boolean,
  evaluation: Evaluation,
): Builtin | undefined {
  const type = typeOfHeld(receiver);
  if (type === 'error') {
    if (name === 'code') return constant((site) => errorCode(receiver, site));
    return name === 'details'
      ? constant(
          (site) =>
            runTimeValue("using an error's details", site, {
              parts: [errorMessage(receiver, site)],
              isText: true,
            }) as Term,
        )
      : undefined;
  }
  if (type === 'insertManyResult' && name === 'inserted_ids')
    return constant((site) => insertedIds(receiver, site));
  if (type === 'updateResult' && name === 'did_upsert')
    return constant((site) => not(isNull(compute('upsertedId', [receiver], 'any', site), site, evaluation)));
  if (type.endsWith('Result'))
    return Object.entries(resultMembers(receiver, evaluation)).find(([key]) => snakeCase(key) === name)?.[1];
  return isCalled ? lookUp(methodsOf(receiver), name) : undefined;
}

const only = ([first, second]: readonly Term[], site: Site): Term =>
  first && !second ? first : applicationLogic(`calling ${site.name} with these arguments`, site);

const CHANGES: Readonly<Record<string, Change>> = {
  append: ({ variable, keys }, { positional }, site) => (
    append(variable, keys, only(positional, site), site, site.evaluation),
    inert(site)
  ),
  extend: ({ variable, keys }, { positional }, site) => {
    const list = only(positional, site);
    eachOf(
      list,
      (item) => append(variable, keys, item, site, site.evaluation),
      { start: list.start, end: list.end },
      site.evaluation,
    );
    return inert(site);
  },
  update: ({ variable, keys }, { positional: [source, extra], keywords }, site) => {
    const { evaluation } = site;
    const set = (key: Term, value: Term): void => setKey(variable, [...keys, key], value, site, evaluation);
    const known = source && evaluation.constant(source);
    if (
      extra ||
      (!variable.isChanged && (known?.kind !== 'document' || known.entries.length + keywords.length > 1))
    )
      applicationLogic('this update', site);
    if (known?.kind === 'document')
      for (const { key, value } of known.entries) set(build.string(key, value), value);
    else if (source) {
      const entries = runTimeValue('these entries', source, {
        sequence: { kind: 'keys', document: demand(valueOf(source, evaluation), 'document', evaluation) },
      });
      eachOf(
        entries,
        (key, value) => set(key, value()),
        { start: source.start, end: source.end },
        evaluation,
      );
    }
    for (const keyword of keywords) set(build.string(keyword.name, keyword), keyword.value);
    return inert(site);
  },
  pop: ({ variable, keys }, { positional: [key, fallback] }, site) => {
    const { evaluation, start, end } = site;
    if (!key || keys.length || !/ocument$/.test(variable.type))
      return applicationLogic('taking an item out of this', site);
    const holder = build.reference(variable, site);
    const name = valueOf(key, evaluation);
    const slot = `popped ${start}`;
    const isWanted = evaluation.hindsight.of(slot).isAssigned || !fallback;
    const value =
      isWanted &&
      evaluation.named(
        'value',
        fallback
          ? get(holder, [name, valueOf(fallback, evaluation)], site)
          : fieldIn(holder, name, 'error', site, evaluation),
        { start, end: start },
      );
    unsetKey(variable, [key], site, evaluation);
    return value || runTimeValue('what pop gives', { start, end }, { wanted: slot, isIncidental: true });
  },
  setdefault: ({ variable, keys }, { positional: [key, value] }, site) => {
    const { evaluation } = site;
    if (!key || !value || keys.length) return applicationLogic('this use of setdefault', site);
    const isThere = hasKey(build.reference(variable, site), valueOf(key, evaluation), site, evaluation);
    branch(
      not(isThere),
      () => setKey(variable, [key], value, site, evaluation),
      () => {},
      site,
      evaluation,
    );
    return runTimeValue('what setdefault gives', site, { isIncidental: true });
  },
};

const TYPES: Readonly<Record<string, VariableType>> = {
  str: 'string',
  int: 'int32',
  float: 'double',
  bool: 'boolean',
  datetime: 'date',
  objectid: 'objectId',
  dict: 'document',
  mapping: 'document',
  list: 'array',
  sequence: 'array',
  clientsession: 'session',
};

function typeNamed(annotation: string): VariableType | undefined {
  const [, outer = '', inner = ''] =
    /^(?:\w+\.)*(\w+)(?:\[(\w*).*\])?$/.exec(annotation.toLowerCase().replace(/[\s"']/g, '')) ?? [];
  const type = lookUp(TYPES, outer);
  return type === 'array'
    ? inner === 'str'
      ? 'strings'
      : lookUp(TYPES, inner) === 'document'
        ? 'documents'
        : type
    : type;
}

const ERRORS: Readonly<Record<string, ErrorClass>> = {
  Exception: { catches: 'any' },
  BaseException: { catches: 'any', catchesExit: true },
  PyMongoError: { catches: 'driver' },
  OperationFailure: { catches: 'driver', code: true },
  DuplicateKeyError: { catches: 'duplicateKey' },
  BulkWriteError: { catches: 'bulkWrite' },
  CollectionInvalid: { catches: 'driver', code: 48, isOfCreating: true },
  KeyboardInterrupt: 'unrelated',
  ImportError: 'unrelated',
  ConnectionFailure: 'unrelated',
  ServerSelectionTimeoutError: 'unrelated',
  ConfigurationError: 'unrelated',
};

export const RUN_TIME: RunTimeRules = {
  dialect: 'python',
  hasIntegers: true,
  advice: 'convert it with int(…), float(…) or str(…), or annotate the parameter',
  unary,
  binary,
  index,
  member,
  changes: CHANGES,
  typeNamed,
  truth: (value, evaluation) => truthOf(value, true, evaluation),
  errorsOf: (name) => lookUp(ERRORS, name),
  fallback: (operator, first, second, at) =>
    operator === 'or' && isOperator(first, 'environment') && typeOfHeld(second) === 'string'
      ? compute('environmentOrIfEmpty', [first.operands[0]!, second], 'string', at)
      : undefined,
};
