// `Model.bulkWrite`, which casts each write as the method of its name does.
import type { Method, Site } from '../../evaluator/vocabulary';
import { refuse } from '../../ir/diagnostics';
import { fieldOf } from '../../ir/values';
import type { DocumentValue, Value } from '../../ir/values';
import { positional } from '../javascript/driver-methods';
import { callOptions, isOn } from '../javascript/driver-options';
import { mapEntries, mapItems, storedDocument } from './documents';
import { castArrayFilters, castFilter } from './filters';
import { insert } from './inserts';
import { OWN_OPTIONS } from './query';
import { contentOf } from './scalars';
import { castUpdate } from './updates';
import type { Model } from './vocabulary';
import { warnOfSchema } from './warnings';

function castWrite(write: Value, content: DocumentValue, model: Model, site: Site): Value {
  const { evaluation } = site;
  const casting = { model, evaluation, isWrite: true };
  const flag = (name: string, fallback: boolean): boolean => {
    const given = model.schema && fieldOf(content, name);
    return given ? isOn(given, site) : fallback;
  };
  const hasTimestamps = flag('timestamps', true);
  return mapEntries(write, content, ({ key, value }) => {
    if (key === 'filter') return castFilter(value, { model, evaluation });
    if (key === 'arrayFilters')
      return castArrayFilters(value, fieldOf(content, 'update') ?? value, { model, evaluation });
    if (key === 'document') return storedDocument(value, { by: 'save', hasTimestamps }, casting);
    if (key === 'replacement') return storedDocument(value, { by: 'replaceOne', hasTimestamps }, casting);
    if (key !== 'update') return OWN_OPTIONS.test(key) ? undefined : value;
    const filter =
      fieldOf(content, 'filter') ?? refuse('invalid-argument', 'this write needs its filter', write);
    const how = {
      filter,
      hasTimestamps,
      isUpsert: flag('upsert', false),
      setsDefaults: flag('setDefaultsOnInsert', true),
    };
    return castUpdate(value, how, casting);
  });
}

export const bulkWrite: Method<Model> = (model, args, site) => {
  const { evaluation } = site;
  const [given = refuse('invalid-argument', `${site.name} needs its writes`, site), options] = positional(
    args,
    2,
    site,
  );
  warnOfSchema(model, 'bulkWrite', site, { validates: true });
  const inside = (value: Value, change: (value: Value, content: DocumentValue) => Value): Value => {
    const content = contentOf(value, evaluation);
    return content.kind === 'document' ? change(value, content) : value;
  };
  const cast = (request: Value): Value =>
    inside(request, (whole, content) =>
      mapEntries(whole, content, ({ value }) =>
        inside(value, (write, fields) => castWrite(write, fields, model, site)),
      ),
    );
  const list =
    given.kind === 'variable' && given.variable.type === 'writes' ? given : evaluation.toValue(given);
  const content = contentOf(list, evaluation);
  if (content.kind !== 'array')
    evaluation.warn(
      'lossy-output',
      'writes that are collected at run time are sent as they are, without casts, even of an _id',
      list,
    );
  const writes = content.kind === 'array' ? mapItems(list, content.elements, cast) : list;
  return insert('bulkWrite', model, writes, callOptions(options, site), site);
};
