import { block, code } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { guard, lastKeyOf, noHolder, parentsOf } from '../conventions/fields';
import type { Field } from '../conventions/fields';
import { assignChecked } from './errors';
import { bson, from, mongo } from './imports';
import { quote } from './literals';

const keys = (path: readonly string[]): string => path.map(quote).join(', ');

/** Lookup gives the same empty value whichever part of the path is missing, the document itself included. */
function requireHolder(node: Field, source: string, context: Context): void {
  const parents = parentsOf(node);
  const returnIf = (condition: string, error: Doc): void =>
    guard(condition, block(`if ${condition} {`, [code`return ${error}`], '}'), context);
  if (parents.length)
    returnIf(
      `${source}.Lookup(${keys(parents)}).Type != bson.TypeEmbeddedDocument`,
      from('errors', `New(${quote(noHolder(node))})`),
    );
  else if (node.variable.type === 'optionalDocument') returnIf(`${source} == nil`, mongo('ErrNoDocuments'));
}

/** Looks the field up before the statement, and gives the name of its `bson.RawValue`. */
export function field(node: Field, context: Context): string {
  const source = context.name(node.variable);
  const path = keys(node.path);
  return context.handle(`field ${source} ${node.ifMissing} ${path}`, () => {
    const name = context.fresh(`${source} ${lastKeyOf(node)}`);
    if (node.ifMissing === 'error') {
      context.setUp(assignChecked(name, `${source}.LookupErr(${path})`));
    } else {
      requireHolder(node, source, context);
      context.setUp(
        `${name} := ${source}.Lookup(${path})`,
        block(`if ${name}.IsZero() {`, [code`${name}.Type = ${bson('TypeNull')}`], '}'),
      );
    }
    return name;
  });
}
