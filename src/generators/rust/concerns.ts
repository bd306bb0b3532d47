import type { Span } from '../../ir/node';
import type { Call, Concerns, ReadPreference, WriteConcern } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { pascalCase } from '../../ir/text';
import { code, list, pair } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { duration, options } from './imports';
import { built, call, ELEMENTS, FIELDS, quote, vec } from './literals';

function writeConcern({ w, journal, wtimeoutMS }: WriteConcern, at: Span): Doc {
  if (w === 0) refuse('unsupported-option', 'the Rust driver sends no unacknowledged writes (w: 0)', at);
  const [kind, level] =
    typeof w !== 'string' ? ['nodes', String(w)] : w === 'majority' ? [w, ''] : ['custom', quote(w)];
  if (w !== undefined && journal === undefined && wtimeoutMS === undefined)
    return options('WriteConcern', `::${kind}(${level})`);
  const variant = kind === 'majority' ? '::Majority' : `::${kind === 'nodes' ? 'Nodes' : 'from'}(${level})`;
  const setters = [
    w !== undefined && call('.w', options('Acknowledgment', variant)),
    journal !== undefined && `.journal(${journal})`,
    wtimeoutMS !== undefined && call('.w_timeout', duration(`::from_millis(${wtimeoutMS})`)),
  ];
  return built(
    options('WriteConcern'),
    setters.filter((setter) => setter !== false),
  );
}

function readPreference({ mode, tagSets, maxStalenessSeconds }: ReadPreference): Doc {
  const variant = options('ReadPreference', `::${pascalCase(mode)}`);
  if (mode === 'primary') return variant;
  const setters: Doc[] = [];
  if (tagSets) {
    const sets = tagSets.map((tags) => {
      const pairs = tags.map(([name, value]) => `(${quote(name)}.into(), ${quote(value)}.into())`);
      return call(options('TagSet', '::from'), list(ELEMENTS, pairs));
    });
    setters.push(call('.tag_sets', vec(sets)));
  }
  if (maxStalenessSeconds !== undefined && maxStalenessSeconds > 0)
    setters.push(call('.max_staleness', duration(`::from_secs(${maxStalenessSeconds})`)));
  const settings = setters.length ? call('Some', built(options('ReadPreferenceOptions'), setters)) : 'None';
  return code`${variant} ${list(FIELDS, [pair('options: ', settings)])}`;
}

export function concernSetters(node: Call, context: Context): Doc[] {
  // Listings take no concerns and always go to the primary, in every driver.
  return node.operation.startsWith('list') ? [] : settersOfConcerns(node.concerns, node, context);
}

export function settersOfConcerns(concerns: Concerns, node: Span, context: Context): Doc[] {
  if (concerns.readPreference?.tagSets)
    context.warn(
      'lossy-output',
      'the Rust driver sends tag sets as tagSets, not tags, so mongos may not apply them',
      node,
    );
  return [
    concerns.readConcern && call('.read_concern', options('ReadConcern', `::${concerns.readConcern}()`)),
    concerns.writeConcern && call('.write_concern', writeConcern(concerns.writeConcern, node)),
    concerns.readPreference && code`.selection_criteria(${readPreference(concerns.readPreference)}.into())`,
  ].filter((setter) => setter !== undefined);
}
