// Types, each as a text that means the same wherever it stands, and the declarations of those that the input defines.
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/GoParser';
import type {
  BareTypeContext,
  FieldContext,
  TypeContext,
  TypeLiteralContext,
  TypeSpecContext,
} from '../../parsers/generated/GoParser';
import { spanOf } from '../../parsers/query-parser';
import type { Attribute, ClassMember, ExpressionOf } from '../../syntax/tree';
import { visitString } from './literals';

/** The last name in a type, such as `User` in `*models.User`. */
export const ownName = (type: string): string => /([^*.@]*)(@\d+)?$/.exec(type)![1]!;

/** A tag without any key is the whole of what `bson` would say. */
function visitTag({ _tag: token }: FieldContext): Attribute[] {
  const tag = token && visitString(token);
  if (tag?.kind !== 'string') return [];
  const pairs = tag.value.includes(':')
    ? [...tag.value.matchAll(/(?<![^ ])([^\s:"]+):"((?:[^"\\]|\\.)*)"/g)]
    : [['', 'bson', tag.value]];
  return pairs.map(([, name, text]) => ({
    name: name!,
    arguments: [build.string(text!, tag)],
    start: tag.start,
    end: tag.end,
  }));
}

export class TypeVisitor {
  /** Every type that the text defines. One that is local, or has no name, has its place in its name. */
  readonly declared = new Map<string, ExpressionOf<'class'>>();
  /** The package's own name for each name under which one is imported. */
  readonly packages = new Map<string, string>();
  /** The types of the function that is being visited. */
  local: Map<string, string> | undefined;

  named(name: string, member?: string): string {
    return member ? `${this.packages.get(name) ?? name}.${member}` : (this.local?.get(name) ?? name);
  }

  visit(node: TypeContext): string {
    return node._inner ? this.visit(node._inner) : this.visitBare(node._bare);
  }

  visitBare(node: BareTypeContext): string {
    if (node._name) return this.named(node._name.text, node._member?.text);
    if (node._pointed) return `*${this.visit(node._pointed)}`;
    return node._literal ? this.visitLiteral(node._literal) : 'func';
  }

  visitLiteral(node: TypeLiteralContext): string {
    if (node._key) return `map[${this.visit(node._key)}]${this.visit(node._item)}`;
    if (node._item) return `[${node._size ? node._size.start.text : ''}]${this.visit(node._item)}`;
    if (node.start.type !== T.STRUCT) return node.start.type === T.INTERFACE ? 'any' : 'chan';
    const at = spanOf(node);
    return this.define(`struct@${at.start}`, undefined, this.visitFields(node), at);
  }

  private visitFields(node: TypeLiteralContext): ClassMember[] {
    return node._fields.flatMap((field) => {
      const traits = {
        annotation: this.visitBare(field._type_),
        attributes: visitTag(field),
        isStatic: false,
      };
      if (!field._names.length)
        return { name: ownName(traits.annotation), modifiers: ['embedded'], ...traits, ...spanOf(field) };
      return field._names.map(({ text, start, end }) => ({ name: text, ...traits, start, end }));
    });
  }

  /** A type that is no struct has the one that it stands for as its base. */
  define(name: string, base: string | undefined, members: readonly ClassMember[], at: Span): string {
    const head = {
      name,
      form: base ? ('class' as const) : ('struct' as const),
      bases: base ? [base] : [],
      attributes: [],
    };
    this.declared.set(name, { kind: 'class', members, bases: [], head, ...at });
    return name;
  }

  visitSpec(node: TypeSpecContext): void {
    const at = spanOf(node);
    const { text } = node._name;
    this.local?.set(text, `${text}@${at.start}`);
    const literal = node._type_._bare?._literal;
    const isStruct = literal?.start.type === T.STRUCT;
    this.define(
      this.named(text),
      isStruct ? undefined : this.visit(node._type_),
      isStruct ? this.visitFields(literal) : [],
      at,
    );
  }
}
