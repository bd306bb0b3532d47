// What shows that a call is Mongoose's, and not the driver's.
import type { Arguments, Evaluation, Term } from '../../evaluator/vocabulary';
import type { Entry } from '../../ir/values';
import { isValue } from '../../syntax/literals';
import { someNode } from '../../syntax/search';
import type { Statement } from '../../syntax/tree';
import { modelNamedBy } from './names';
import { stateOf } from './state';

const OWN_OPTION =
  /^(new|lean|populate|select|runValidators|setDefaultsOnInsert|useFindAndModify|timestamps|strict|updatePipeline)$/;

/** The options of the driver's find, which stand where Mongoose has its projection. */
const DRIVER_OPTION =
  /^(projection|fields|sort|limit|skip|hint|session|collation|comment|explain|batchSize|min|max|let|timeout|tailable|awaitData|returnKey|showRecordId|noCursorTimeout|allow[A-Z]\w+|read[A-Z]\w+|\w+MS)$/;

export function showsMongoose(method: string, { positional }: Arguments, evaluation: Evaluation): boolean {
  if (!Object.hasOwn(evaluation.rules.driver.collection, method)) return method !== 'startSession';
  const [, second, third] = positional.map((term) => evaluation.constant(term));
  const keysOf = (term: Term | undefined): readonly Entry[] =>
    term?.kind === 'document' ? term.entries : [];
  if (method === 'find' || method === 'findOne')
    return (
      second?.kind === 'string' ||
      third?.kind === 'document' ||
      keysOf(second).some(({ key, value }) => !DRIVER_OPTION.test(key) && value.kind === 'int32')
    );
  // The old shell's update without operators replaced the document.
  const hasFields =
    /^(update(One|Many)|findOneAndUpdate)$/.test(method) &&
    keysOf(second).some(({ key }) => !key.startsWith('$'));
  return hasFields || (method !== 'findAndModify' && keysOf(third).some(({ key }) => OWN_OPTION.test(key)));
}

const OWN_METHOD = /^(findById\w*|create|exists|where)$/;
const OWN_IN_CHAIN = /^(lean|exec|populate|select|orFail)$/;

function isSign(node: Statement, { rules }: Evaluation): boolean {
  if (node.kind === 'import') return node.path[0] === 'mongoose';
  if (node.kind === 'name') return node.name === 'mongoose';
  if (node.kind !== 'call' || node.first.kind !== 'member') return false;
  const isChained = OWN_IN_CHAIN.test(node.first.name);
  if (!isChained && !OWN_METHOD.test(node.first.name)) return false;
  let receiver = node.first.first;
  if (isChained && receiver.kind !== 'call') return false;
  // Where a chain has a second such method, that one is asked instead, so a long chain is followed only once.
  while (
    isChained &&
    receiver.kind === 'call' &&
    receiver.first.kind === 'member' &&
    !OWN_IN_CHAIN.test(receiver.first.name)
  )
    receiver = receiver.first.first;
  const name = receiver.kind === 'name' || receiver.kind === 'member' ? receiver.name : '';
  return Boolean(modelNamedBy(name)) && !Object.hasOwn(rules.globals, name);
}

/** The walk may never reach a sign, if it takes a model for a collection first. The first model asks for all. */
export const textShowsMongoose = (evaluation: Evaluation): boolean =>
  !stateOf(evaluation).hasPassedOver &&
  someNode(evaluation.statements, (node) => isSign(node, evaluation), isValue);
