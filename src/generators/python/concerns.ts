import type { Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { pascalCase, snakeCase } from '../../ir/text';
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import { fromPymongo, imported } from './imports';
import { call, DICT, LIST, quote } from './literals';

function writeConcern({ w, journal, wtimeoutMS }: WriteConcern): Doc {
  const keywords = [
    w !== undefined && `w=${typeof w === 'string' ? quote(w) : w}`,
    journal !== undefined && `j=${journal ? 'True' : 'False'}`,
    wtimeoutMS !== undefined && `wtimeout=${wtimeoutMS}`,
  ];
  return fromPymongo('WriteConcern', `(${keywords.filter(Boolean).join(', ')})`);
}

function readPreference({ mode, tagSets, maxStalenessSeconds }: ReadPreference): Doc {
  const keywords: Doc[] = [];
  if (tagSets) {
    const dicts = tagSets.map((tags) =>
      list(
        DICT,
        tags.map(([name, value]) => `${quote(name)}: ${quote(value)}`),
      ),
    );
    keywords.push(code`tag_sets=${list(LIST, dicts)}`);
  }
  if (maxStalenessSeconds !== undefined) keywords.push(`max_staleness=${maxStalenessSeconds}`);
  if (!keywords.length) return fromPymongo('ReadPreference', `.${snakeCase(mode).toUpperCase()}`);
  return call(imported('pymongo.read_preferences', pascalCase(mode)), keywords);
}

/** The keyword arguments of `with_options`. */
export function concernKeywords(concerns: Concerns): Doc[] {
  return [
    concerns.readConcern &&
      code`read_concern=${imported('pymongo.read_concern', 'ReadConcern', `("${concerns.readConcern}")`)}`,
    concerns.writeConcern && code`write_concern=${writeConcern(concerns.writeConcern)}`,
    concerns.readPreference && code`read_preference=${readPreference(concerns.readPreference)}`,
  ].filter((keyword) => keyword !== undefined);
}
