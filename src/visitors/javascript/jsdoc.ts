import type { FunctionNode } from '../../syntax/tree';

/** A type may hold one level of braces. An optional parameter is in brackets, and `options.a` is no parameter. */
const PARAMETER = /@param\s*\{((?:[^{}@]|\{[^{}@]*\})*)\}\s*\[?([\w$]+)(?![\w$.[])/g;

function annotated(node: FunctionNode, comment: string): FunctionNode {
  const types = new Map([...comment.matchAll(PARAMETER)].map(([, type, name]) => [name, type!.trim()]));
  const parameters = node.parameters.map((parameter) => {
    const annotation =
      !parameter.annotation && parameter.pattern.kind === 'name' && types.get(parameter.pattern.name);
    return annotation ? { ...parameter, annotation } : parameter;
  });
  return { ...node, parameters };
}

/** Gives the types in a JSDoc comment to the function that the declaration, export or member after it holds. */
export function documented<Holder extends object>(holder: Holder, comment: string | undefined): Holder {
  if (!comment) return holder;
  const { value } = holder as { value?: Partial<FunctionNode> };
  return value?.kind === 'function'
    ? { ...holder, value: annotated(value as FunctionNode, comment) }
    : holder;
}
