// What Spring's converter would change in a document that a template inserts, or puts in the place of another.
import { childrenOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Context } from '../../context';
import { sourcesOf } from './origins';

/** The converter looks at a document's own keys and into its lists, but into no document inside it. */
export function isChangedWhenStored(documents: Value, context: Context): boolean {
  const seen = { whole: new Set<readonly Value[]>(), field: new Set<readonly Value[]>() };
  const isChanged = (value: Value, level: keyof typeof seen): boolean => {
    const sources = value.kind === 'array' ? childrenOf(value) : sourcesOf(value, context);
    if (sources) {
      if (seen[level].has(sources)) return false;
      seen[level].add(sources);
      return sources.some((source) => isChanged(source, level));
    }
    if (level === 'field') return /^m(in|ax)Key$/.test(value.kind);
    return (
      value.kind === 'document' &&
      value.entries.some(
        ({ key, value: field }) =>
          key.includes('.') ||
          (key === '_id' && resolved(field).kind === 'null') ||
          isChanged(field, 'field'),
      )
    );
  };
  return isChanged(documents, 'whole');
}
