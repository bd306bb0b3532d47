// What shows that a call is Mongoose's, and not the driver's.
import type { Arguments, Evaluation, Term } from '../../evaluator/vocabulary';
import type { Entry } from '../../ir/values';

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
