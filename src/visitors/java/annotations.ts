// What a framework learns of a class or a method by reflection, as nodes that the tables can read.
import type { ParserRuleContext } from 'antlr4';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { ClassDeclarationContext, FunctionBodyContext } from '../../parsers/generated/JavaParser';
import { opaque } from '../../syntax/nodes';
import type { Attribute, Body, Name, NamedArgument, Parameter } from '../../syntax/tree';

/** The classes around a node, the innermost first. */
export function classesAround(node: ParserRuleContext): ClassDeclarationContext[] {
  const classes = [];
  for (let each: ParserRuleContext | undefined = node; each; each = each.parentCtx)
    if (each instanceof ClassDeclarationContext) classes.push(each);
  return classes;
}

/** The attribute `(name)`, which is what `getName` gives for the class. */
export function binaryName(
  node: ClassDeclarationContext,
  packageName: string,
  { start, end }: Span,
): Attribute {
  let isLocal = false;
  for (let each = node.parentCtx; each; each = each.parentCtx)
    isLocal ||= each instanceof FunctionBodyContext;
  const own = classesAround(node)
    .map(({ _name: { text } }) => text)
    .reverse()
    .join('$');
  const value = isLocal
    ? opaque('the name of a class inside a method', { start, end })
    : build.string(packageName ? `${packageName}.${own}` : own, { start, end });
  return { name: '(name)', arguments: [value], start, end };
}

/**
 * The body of a method that has only annotations, which calls `(annotated)` with the method's arguments. Each annotation
 * is a named argument, as is each of its own, such as `Query.fields`. The types are those in `head`, and then each
 * parameter's with its name.
 */
export function annotatedBody(
  head: readonly string[],
  parameters: readonly Parameter[],
  attributes: readonly Attribute[],
  at: Span,
): Body {
  const named = attributes.flatMap(({ name: owner, arguments: args, start, end }): NamedArgument[] => [
    { kind: 'named', name: owner, value: build.boolean(true, { start, end }), start, end },
    ...args.map((each): NamedArgument =>
      each.kind === 'named'
        ? { ...each, name: `${owner}.${each.name}` }
        : { kind: 'named', name: `${owner}.value`, value: each, start, end },
    ),
  ]);
  const names = parameters.map(({ pattern }) => pattern as Name);
  const types = [
    ...head,
    ...parameters.map(({ annotation }, place) => `${annotation} ${names[place]!.name}`),
  ];
  const first = { kind: 'intrinsic' as const, name: '(annotated)', ...at };
  return {
    statements: [
      {
        kind: 'return',
        value: { kind: 'call', first, arguments: [...names, ...named], types, ...at },
        ...at,
      },
    ],
    locals: [],
  };
}
