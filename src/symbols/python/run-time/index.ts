// What Python makes of values that exist only at run time.
import { errorCode } from '../../../evaluator/flow/attempts';
import { isNull, not, truthOf } from '../../../evaluator/run-time/conditions';
import { compute, demand, isOperator, typeOfHeld } from '../../../evaluator/run-time/types';
import { constant } from '../../../evaluator/signatures';
import { runTimeValue } from '../../../evaluator/terms';
import { joinText } from '../../../evaluator/texts';
import type { Builtin, Evaluation, RunTimeRules, Symbols, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { lookUp } from '../../../ir/tables';
import { snakeCase } from '../../../ir/text';
import type { Value } from '../../../ir/values';
import { errorMessage, insertedIds, onStrings, resultMembers, splitting, taking } from '../../run-time';
import { CHANGES, get } from './changes';
import { ERRORS, typeNamed } from './classes';
import { binary, index, unary } from './operators';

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
