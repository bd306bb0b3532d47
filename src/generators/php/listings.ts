// listIndexes and listCollections give IndexInfo and CollectionInfo objects. Those take brackets, but are not documents.
import { allStatements } from '../../ir/blocks';
import type { Block } from '../../ir/flow';
import { valuesIn } from '../../ir/statements';
import { partsOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable } from '../../ir/variables';
import { isOperator } from '../conventions/conditions';

const isAmong = (variables: ReadonlySet<Variable>, value: Value): boolean =>
  value.kind === 'variable' && variables.has(value.variable);

/** Whether the block only counts the entries of a listing, and reads their names. */
export function readsOnlyNames(listing: Variable, block: Block): boolean {
  const [lists, entries] = [new Set([listing]), new Set<Variable>()];

  function isHarmless(value: Value): boolean {
    if (value.kind === 'variable') return !lists.has(value.variable) && !entries.has(value.variable);
    if (value.kind === 'field') return !entries.has(value.variable) || value.path.join('.') === 'name';
    const [first, ...rest] = partsOf(value);
    if (isOperator(value, 'get', 'require') && isAmong(entries, first!))
      return rest[0]!.kind === 'string' && rest[0]!.value === 'name';
    if (!isOperator(value, 'map', 'length') || !isAmong(lists, first!))
      return partsOf(value).every(isHarmless);
    if (value.item) entries.add(value.item);
    return rest.every(isHarmless);
  }

  return allStatements(block).every((statement) => {
    if (statement.kind === 'collect' && lists.has(statement.cursor)) lists.add(statement.variable);
    else if (statement.kind === 'forEach' && isAmong(lists, statement.subject)) entries.add(statement.item);
    else return valuesIn(statement).every(isHarmless);
    return true;
  });
}
