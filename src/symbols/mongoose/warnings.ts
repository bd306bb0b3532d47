// What a schema would change and the output does not.
import type { Evaluation, Site } from '../../evaluator/vocabulary';
import type { Span } from '../../ir/node';
import { stateOf } from './state';
import type { Casting, Model, Schema } from './vocabulary';

export function warnOfLeftOut(what: string, { name }: Model, at: Span, { warn }: Evaluation): void {
  warn('lossy-output', `the output leaves out the ${what} of ${name}'s schema`, at);
}

/** Whether it takes every value as it is, and adds at most an `_id`. */
const isOpen = ({ paths, strict, minimizes, versionKey }: Schema): boolean =>
  !strict &&
  !minimizes &&
  !versionKey &&
  [...paths].every(([key, { type }]) => key === '_id' && type === 'mixed');

/** For a filter, an update or a document that is not written out. */
export function warnOfWhole(what: string, { model, evaluation, isWrite }: Casting, at: Span): void {
  if (!model.schema || isOpen(model.schema)) return;
  const lost = isWrite ? 'casts, defaults, timestamps and dropping of unknown fields' : 'casts';
  const message = `this ${what} is known only at run time, so it is sent without the ${lost} of ${model.name}'s schema`;
  evaluation.warn('lossy-output', message, at);
}

const WRITES_VALUES = /^(save|insertMany|bulkWrite|update|replace|findOneAnd(Update|Replace))/;

/** `event` is the operation's name among Mongoose's hooks. With `hasValues` it holds something that a schema may change. */
export function warnOfSchema(
  model: Model,
  event: string,
  site: Site,
  { hasValues = true, validates = false } = {},
): void {
  const { evaluation } = site;
  const { name, schema } = model;
  if (!schema) {
    const lost = WRITES_VALUES.test(event)
      ? 'casts, defaults, timestamps, __v, validators and hooks'
      : `casts${event.startsWith('find') ? ', hidden fields' : ''} and hooks`;
    if (hasValues)
      evaluation.warn(
        'assumed-mapping',
        `the schema of ${name} is not shown, so its ${lost} are left out`,
        site,
      );
    return;
  }
  const { hooks } = schema;
  const lost = [
    ...(validates && schema.hasValidators ? ['validators'] : []),
    ...(hooks.has(event) || hooks.has('') || (validates && hooks.has('validate')) ? ['hooks'] : []),
    ...(schema.hasUnseenOptions ? ['options that are not shown'] : []),
    ...new Set([...schema.leftOut, ...(stateOf(evaluation).hasPlugins ? ['plugins'] : [])]),
  ];
  if (lost.length) warnOfLeftOut(new Intl.ListFormat('en-GB').format(lost), model, site, evaluation);
}
