// Classes, records, enums and interfaces, and the methods and fields that they hold.
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import T from '../../parsers/generated/JavaParser';
import type {
  AnnotationContext,
  AnnotationValueContext,
  ClassBodyContext,
  ClassDeclarationContext,
  CreationContext,
  DeclarationContext,
  EnumConstantContext,
  MemberContext,
  MethodRestContext,
  ModifierContext,
} from '../../parsers/generated/JavaParser';
import { spanOf } from '../../parsers/query-parser';
import { CONSTRUCTOR, fillingConstructor, ownMember } from '../../syntax/classes';
import { list } from '../../syntax/literals';
import { lambda, name, opaque } from '../../syntax/nodes';
import { callsMethod } from '../../syntax/opaques';
import type {
  Attribute,
  Body,
  ClassHead,
  ClassMember,
  Expression,
  ExpressionOf,
  Statement,
} from '../../syntax/tree';
import { annotatedBody, binaryName, classesAround } from './annotations';
import type { ExpressionVisitor } from './expressions';

type Traits = Required<Pick<ClassMember, 'modifiers' | 'attributes' | 'isStatic'>>;

const isField = ({ annotation, isStatic }: ClassMember): boolean => annotation !== undefined && !isStatic;

const arityOf = ({ name: own, value }: ClassMember): number | undefined =>
  own === CONSTRUCTOR && value?.kind === 'function' ? value.parameters.length : undefined;

/** The statement with its first call made on `receiver`, as in the inner braces of `new HashMap<>() {{ put(…); }}`. */
function calledOn(receiver: Expression, statement: Statement): Statement {
  if (statement.kind === 'name' && statement.name.endsWith('()'))
    return { ...statement, kind: 'member', first: receiver, name: statement.name.slice(0, -2) };
  if (statement.kind === 'call' || statement.kind === 'member')
    return { ...statement, first: calledOn(receiver, statement.first) as Expression };
  return opaque('anything but a call in these braces', statement, [statement]);
}

export class ClassVisitor {
  /** The package that the text has declared. */
  packageName = '';

  constructor(private readonly expressions: ExpressionVisitor) {}

  private visitTraits(written: readonly ModifierContext[]): Traits {
    const modifiers = written.flatMap(({ _word: word }) => word?.text ?? []);
    const attributes = written.flatMap(({ _attribute: node }) => (node ? this.visitAttribute(node) : []));
    return { modifiers, attributes, isStatic: modifiers.includes('static') };
  }

  private visitAttribute(node: AnnotationContext): Attribute {
    const args = node._items.map((item) => {
      const value = this.visitAttributeValue(item._value);
      return item._name ? { kind: 'named' as const, name: item._name.text, value, ...spanOf(item) } : value;
    });
    return { name: node._name._parts.at(-1)!.text, arguments: args, ...spanOf(node) };
  }

  private visitAttributeValue(node: AnnotationValueContext): Expression {
    if (node._inner) return opaque('an annotation inside another', spanOf(node));
    if (!node._list) return this.expressions.visit(node._value);
    return list(
      node._items.map((item) => this.visitAttributeValue(item)),
      spanOf(node),
    );
  }

  /** A class, a method, or each of several fields or variables. */
  visitDeclaration(node: DeclarationContext | MemberContext): ClassMember[] {
    const traits = this.visitTraits(node._modifiers);
    const at = spanOf(node);
    if (node._definition) {
      const value = this.visitClass(node._definition, traits.attributes, at);
      return [{ name: node._definition._name.text, value, isStatic: true, ...at }];
    }
    const { _type_: written, _method: method, _variables: variables } = node._typed;
    const type = this.expressions.typeOf(written);
    if (method)
      return [
        {
          name: `${method._name.text}()`,
          value: this.visitMethod(method, at, type, traits.attributes),
          ...traits,
          ...at,
        },
      ];
    return variables.map((variable) => ({
      name: variable._name.text,
      value: variable._value && this.expressions.visitInitializer(variable._value),
      annotation: type + '[]'.repeat(variable._dimensions.length),
      ...traits,
      ...(variables.length > 1 ? spanOf(variable) : at),
    }));
  }

  private visitMethod(
    node: MethodRestContext,
    at: Span,
    returns?: string,
    attributes: readonly Attribute[] = [],
  ): Expression {
    const parameters = node._list._items.map((item) => this.expressions.visitParameter(item));
    const body = node._body
      ? (node._body.built as Body)
      : returns && attributes.length
        ? annotatedBody(
            [node._name.text, returns, this.basesOf(classesAround(node)[0]).join(' ')],
            parameters,
            attributes,
            at,
          )
        : { statements: [opaque('calling a method that has no body here', at)], locals: [] };
    return { kind: 'function', parameters, body, isAsync: false, returns, ...at };
  }

  private visitMember(node: MemberContext, components: readonly ClassMember[]): ClassMember[] {
    if (node._definition ?? node._typed) return this.visitDeclaration(node);
    const at = spanOf(node);
    const traits = this.visitTraits(node._modifiers);
    if (node._creator)
      return [{ name: CONSTRUCTOR, value: this.visitMethod(node._creator, at), ...traits, ...at }];
    if (!node._body) return [];
    const body = node._body.built as Body;
    if (node._compact) return [fillingConstructor(components, at, body.statements)];
    return [
      {
        name: '',
        value: { kind: 'call', first: lambda([], body, at), arguments: [], ...at },
        ...traits,
        ...at,
      },
    ];
  }

  /** A record's components are fields, each with a method that gives it. */
  private visitComponents({ _components: written }: ClassDeclarationContext): ClassMember[] {
    return (written?._items ?? []).map((item) => ({
      name: item._name.text,
      annotation: this.expressions.visitParameter(item).annotation,
      ...this.visitTraits(item._modifiers),
      ...spanOf(item),
    }));
  }

  /** An enum's constant is its name, unless the enum gives it another text. */
  private visitConstants(node: ClassDeclarationContext, members: readonly ClassMember[]): ClassMember[] {
    const isRenamed = members.some((member) => member.name === 'toString()');
    return node._constants.map(({ _name: own, _body: body }) => ({
      name: own.text,
      value:
        isRenamed || body
          ? opaque('an enum with a text or a body of its own', own)
          : build.string(own.text, own),
      annotation: 'String',
      isStatic: true,
      start: own.start,
      end: own.end,
    }));
  }

  private codeOf({ _call: call, _body: body }: EnumConstantContext): Expression[] {
    return [
      ...(call ? this.expressions.visitArguments(call) : []),
      ...(body ? [this.visitBody(body, [])] : []),
    ];
  }

  /** A class that has no name. */
  private visitBody(node: ClassBodyContext, bases: readonly string[]): ExpressionOf<'class'> {
    const members = node._members.flatMap((member) => this.visitMember(member, []));
    return {
      kind: 'class',
      members,
      bases: [],
      head: { name: '', form: 'class', bases, attributes: [] },
      ...spanOf(node),
    };
  }

  private basesOf(node: ClassDeclarationContext | undefined): string[] {
    return (node?._bases ?? [])
      .filter(({ _keyword: keyword }) => keyword.text !== 'permits')
      .flatMap(({ _types: types }) => types.map((type) => this.expressions.typeOf(type)));
  }

  private visitClass(node: ClassDeclarationContext, attributes: readonly Attribute[], at: Span): Expression {
    const form = node._keyword.type === T.INTERFACE ? 'interface' : (node._keyword.text as ClassHead['form']);
    const components = this.visitComponents(node);
    const own = (node._body?._members ?? node._members)
      .flatMap((member) => this.visitMember(member, components))
      .map((member) => (form === 'interface' && isField(member) ? { ...member, isStatic: true } : member));
    const accessors = components
      .map((each) => ({
        name: `${each.name}()`,
        value: lambda([], ownMember(each.name, each), each),
        isStatic: false,
        start: each.start,
        end: each.end,
      }))
      .filter((accessor) => !own.some((member) => member.name === accessor.name));
    const members = [...components, ...this.visitConstants(node, own), ...own, ...accessors];
    // Lombok writes the same constructor for a class that asks for it.
    const isFilled =
      form === 'record' || attributes.some((each) => /^(AllArgsConstructor|Value)$/.test(each.name));
    const fields = members.filter(isField);
    if (isFilled && !members.some((member) => arityOf(member) === fields.length))
      members.push(fillingConstructor(fields, node._name));
    if (isFilled && attributes.some((each) => each.name === 'NoArgsConstructor'))
      members.push(fillingConstructor([], node._keyword));
    const all = [...attributes, binaryName(node, this.packageName, node._name)];
    return {
      kind: 'class',
      members,
      bases: [],
      ...(node._constants.length > 0 && { unread: node._constants.flatMap((each) => this.codeOf(each)) }),
      head: { name: node._name.text, form, bases: this.basesOf(node), attributes: all },
      ...at,
    };
  }

  /** One with a single method is the lambda that it stands for, and one with only an initializer is what that fills. */
  visitAnonymous(node: CreationContext, made: Expression): Expression {
    const at = spanOf(node);
    const whole = this.visitBody(node._body, [this.expressions.typeOf(node._type_)]);
    const [only, second] = whole.members;
    const value = second ? undefined : only?.value;
    if (value?.kind === 'function' && !callsMethod([made])) return { ...value, isArrow: true };
    if (only?.name !== '' || value?.kind !== 'call' || value.first.kind !== 'function')
      return opaque('an anonymous class', at, [made, whole]);
    const self = name('fields', spanOf(node._type_));
    const statements: Statement[] = value.first.body.statements.map((statement) => calledOn(self, statement));
    statements.push({ kind: 'return', value: self, ...at });
    return {
      ...value,
      first: lambda([{ pattern: self }], { statements, locals: [] }, at),
      arguments: [made],
      ...at,
    };
  }
}
