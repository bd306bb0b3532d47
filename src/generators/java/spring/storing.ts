// What Spring's converter would change in a document that a template inserts, or puts in the place of another.
import { childrenOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import type { Mapping } from './mapping';
import { isScalar, sourcesOf } from './origins';

/** The converter looks at a document's own keys and into its lists, but into no document inside it. */
export function storageOf(documents: Value, context: Context): Omit<Mapping, 'value'> {
  let isBlocked = false;
  const doubts: Value[] = [];
  const seen = { whole: new Set<readonly Value[]>(), field: new Set<readonly Value[]>() };
  const visit = (value: Value, level: keyof typeof seen): void => {
    const sources = value.kind === 'array' ? childrenOf(value) : sourcesOf(value, context);
    if (sources) {
      if (seen[level].has(sources)) return;
      seen[level].add(sources);
      for (const source of sources) visit(source, level);
    } else if (level === 'field') {
      isBlocked ||= /^m(in|ax)Key$/.test(value.kind);
      const isOpen = /^(any|array)$/.test(heldType(value)) && !isOperator(value, 'environment');
      if (isOpen && !isScalar(value, context)) doubts.push(value);
    } else if (value.kind !== 'document') doubts.push(value);
    else
      for (const { key, value: field } of value.entries) {
        isBlocked ||= key.includes('.') || (key === '_id' && resolved(field).kind === 'null');
        visit(field, 'field');
      }
  };
  visit(documents, 'whole');
  return { isBlocked, doubts };
}

const DOUBT =
  'Spring would store a MinKey or a MaxKey here as a document, leave out an _id that is null, and refuse a key with a dot';

export function warnOfStorage(documents: Value, context: Context): void {
  for (const doubt of storageOf(documents, context).doubts) context.warn('assumed-type', DOUBT, doubt);
}
