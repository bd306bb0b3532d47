// The parameters and the results of a function.
import { refuse } from '../../ir/diagnostics';
import type { ParametersContext, SignatureContext } from '../../parsers/generated/GoParser';
import { spanOf } from '../../parsers/query-parser';
import { name } from '../../syntax/nodes';
import type { Name, Parameter } from '../../syntax/tree';
import type { TypeVisitor } from './types';

type Typed = Parameter & { readonly pattern: Name; readonly annotation: string; readonly isNamed?: boolean };

/** In `(a, b int)` the parser takes `a` for a type, and it is a name with the type of the next. */
export function visitParameters({ _items: items }: ParametersContext, types: TypeVisitor): Typed[] {
  const isNamed = items.some((item) => item._name);
  let annotation = '';
  return items
    .toReversed()
    .map((item): Typed => {
      const { _name: own, _rest: rest, _type_: type } = item;
      if (own || !isNamed) annotation = (rest ? '[]' : '') + types.visit(type);
      else if (!annotation || type.start !== type.stop)
        refuse('syntax', 'either every parameter has a name, or none has', spanOf(item));
      const token = own ?? type.start;
      const text = isNamed && token.text !== '_' ? token.text : `unused ${items.indexOf(item) + 1}`;
      return { pattern: name(text, token), annotation, collects: rest && 'positional', isNamed };
    })
    .reverse();
}

export function visitResults(
  { _results: list, _result: only }: SignatureContext,
  types: TypeVisitor,
): Typed[] {
  if (list) return visitParameters(list, types);
  return only ? [{ pattern: name('', spanOf(only)), annotation: types.visitBare(only) }] : [];
}
