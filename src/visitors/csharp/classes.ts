// Classes, records, structs, enums and interfaces, and the methods, properties and fields that they hold.
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { TO_BSON_VALUE } from '../../ir/written-functions';
import T from '../../parsers/generated/CSharpParser';
import type {
  ClassDeclarationContext,
  ConstructorContext,
  DeclarationContext,
  InitialValueContext,
  MemberContext,
  MethodBodyContext,
  ModifierContext,
  ParameterContext,
  ParametersContext,
  PropertyBodyContext,
} from '../../parsers/generated/CSharpParser';
import { spanOf } from '../../parsers/query-parser';
import { BASE, CONSTRUCTOR, storing } from '../../syntax/classes';
import { intrinsicCall, lambda, name, opaque, typedCall } from '../../syntax/nodes';
import type {
  Body,
  ClassHead,
  ClassMember,
  Expression,
  FunctionNode,
  NamedArgument,
  Statement,
} from '../../syntax/tree';
import { ExpressionVisitor } from './expressions';
import { visitName, wordOf } from './literals';
import { joined } from './patterns';

type Traits = Required<Pick<ClassMember, 'modifiers' | 'attributes' | 'isStatic'>>;

const GIVES_A_TASK = /^(?:[\w.]+\.)?(?:Value)?Task\b/;

const isOurConversion = (text: string): boolean =>
  text.replace(/\s+/g, ' ') === TO_BSON_VALUE.replace(/\s+/g, ' ');

const calling = (callee: string, args: readonly (Expression | NamedArgument)[], at: Span): Statement => ({
  kind: 'call',
  first: name(callee, at),
  arguments: args,
  ...at,
});

const isChangeable = ({ annotation, isStatic, modifiers = [] }: ClassMember): boolean =>
  annotation !== undefined &&
  !isStatic &&
  (modifiers.includes('get') ? modifiers.includes('set') : !modifiers.includes('readonly'));

export class ClassVisitor {
  private readonly declared = new Set<string>();

  constructor(
    private readonly expressions: ExpressionVisitor,
    private readonly clashes: Statement[],
    private readonly unread: Statement[],
  ) {}

  private visitTraits(written: readonly ModifierContext[]): Traits {
    const modifiers = written.flatMap(({ _word: word }) => word?.text ?? []);
    const attributes = written
      .flatMap(({ _list: all }) => all)
      .map((node) => ({
        name: this.expressions.typeOf(node._name).replace(/^.*\.|Attribute$/g, ''),
        arguments: (node._call ? this.expressions.visitArguments(node._call) : []).map((each) =>
          each.kind === 'assignment'
            ? {
                kind: 'named' as const,
                name: each.target.name,
                value: each.value,
                start: each.start,
                end: each.end,
              }
            : each,
        ),
        ...spanOf(node),
      }));
    return { modifiers, attributes, isStatic: modifiers.includes('static') || modifiers.includes('const') };
  }

  /** A class, a constructor, a method, a property, or each of several fields or variables. */
  visitDeclaration(node: DeclarationContext | MemberContext): ClassMember[] {
    const { _creator: creator, _rest: rest } = node;
    const own = { ...this.visitTraits(node._modifiers), ...spanOf(node) };
    const at = spanOf(node);
    if (creator) return this.visitConstructor(creator, own, node.start.text === '~');
    if (rest?._definition) {
      const value = this.visitClass(rest._definition, own, at);
      return [{ name: wordOf(rest._definition._name), value, isStatic: true, ...at }];
    }
    // Delegates, operators and indexers have no name, and using one is refused.
    const operator = (node as MemberContext)._operator ?? rest?._operator;
    if (operator)
      this.unread.push(this.visitMethod(operator._list, this.visitBody(operator._body, false), at));
    if (rest?._indexer) this.keepAccessors(rest._indexer, rest._keys);
    if (!rest?._name) return [];
    const type = this.expressions.typeOf(rest._type_);
    const first = wordOf(rest._name._last);
    if (rest._property)
      return [this.visitProperty(rest._property, { name: first, annotation: type, ...own })];
    if (first === 'ToBsonValue' && isOurConversion(this.expressions.textOf(at))) return [];
    if (rest._list) {
      const isAsync = own.modifiers.includes('async') || GIVES_A_TASK.test(type);
      const condition = own.attributes.find((each) => each.name === 'Conditional');
      const code = this.visitBody(rest._body, type === 'void');
      const body = condition
        ? [opaque('a method that is compiled only under a symbol', condition), ...code]
        : code;
      const value = {
        ...this.visitMethod(rest._list, body, at),
        isAsync,
        returns: type,
      };
      this.expressions.hideTypes(rest._name._last, at);
      return [{ name: first, value, ...own }];
    }
    const variable = (word: string, written: InitialValueContext | undefined, place: Span): ClassMember => ({
      name: word,
      value: written && this.expressions.creations.visitValue(written),
      annotation: type,
      ...own,
      ...place,
    });
    return [
      variable(
        first,
        rest._value,
        rest._others[0] ? { start: at.start, end: rest._others[0].start.start } : at,
      ),
      ...rest._others.map((each) => variable(wordOf(each._name), each._value, spanOf(each))),
    ];
  }

  private visitBody(node: MethodBodyContext, isVoid: boolean): readonly Statement[] {
    if (node._statements) return (node._statements.built as Body).statements;
    if (!node._result) return [opaque('calling a method that has no body here', spanOf(node))];
    return [
      isVoid
        ? this.expressions.visitEffect(node._result)
        : { kind: 'return', value: this.expressions.visit(node._result), ...spanOf(node._result) },
    ];
  }

  private visitMethod(
    node: ParametersContext | undefined,
    statements: readonly Statement[],
    at: Span,
  ): FunctionNode {
    const parameters = (node?._items ?? []).map((item) => this.expressions.visitParameter(item));
    return { kind: 'function', parameters, body: { statements, locals: [] }, isAsync: false, ...at };
  }

  private visitConstructor(
    node: ConstructorContext,
    own: Traits & Span,
    isDestructor: boolean,
  ): ClassMember[] {
    const at = { start: own.start, end: own.end };
    const body = this.visitBody(node._body, true);
    if (isDestructor) {
      this.unread.push(this.visitMethod(undefined, body, at));
      return [];
    }
    if (own.isStatic)
      return [
        {
          ...own,
          name: '',
          value: { kind: 'call', first: this.visitMethod(undefined, body, at), arguments: [], ...at },
        },
      ];
    const first =
      node._chained &&
      calling(
        node._chained.text === 'this' ? CONSTRUCTOR : BASE,
        this.expressions.visitArguments(node._call),
        spanOf(node._call),
      );
    return [
      { ...own, name: CONSTRUCTOR, value: this.visitMethod(node._list, first ? [first, ...body] : body, at) },
    ];
  }

  /** Its accessors are among its modifiers. One whose getter has a body is that function, and any other is a field. */
  private visitProperty(node: PropertyBodyContext, member: ClassMember): ClassMember {
    const { _accessors: accessors, _result: result } = node;
    const at = spanOf(node);
    const modifiers = [
      ...member.modifiers!,
      ...(result ? ['get'] : accessors.map(({ _name: word }) => word.text)),
    ];
    const hasCode = accessors.some(({ _body: body }) => body._statements ?? body._result);
    if (!result && !hasCode)
      return {
        ...member,
        modifiers,
        value: node._value && this.expressions.creations.visitValue(node._value),
      };
    const getter = accessors.find(({ _name: word }) => word.text === 'get');
    this.keepAccessors({ _accessors: accessors.filter((each) => each !== getter) });
    if (node._value) this.unread.push(this.expressions.creations.visitValue(node._value));
    const statements: readonly Statement[] = result
      ? [{ kind: 'return', value: this.expressions.visit(result), ...at }]
      : getter
        ? this.visitBody(getter._body, false)
        : [opaque('reading a property that has no getter', at)];
    return {
      ...member,
      modifiers,
      annotation: undefined,
      value: { ...this.visitMethod(undefined, statements, at), returns: member.annotation },
    };
  }

  private keepAccessors(
    {
      _accessors: accessors,
      _result: result,
    }: Pick<PropertyBodyContext, '_accessors'> & Partial<Pick<PropertyBodyContext, '_result'>>,
    keys: readonly ParameterContext[] = [],
  ): void {
    const parameters = keys.map((key) => this.expressions.visitParameter(key));
    if (result) this.unread.push(lambda(parameters, this.expressions.visit(result), spanOf(result)));
    for (const { _name: word, _body: body } of accessors) {
      const own = word.text === 'get' ? parameters : [...parameters, { pattern: name('value', word) }];
      this.unread.push(
        lambda(own, { statements: this.visitBody(body, word.text !== 'get'), locals: [] }, spanOf(body)),
      );
    }
  }

  /** A constant without a number has the next one. */
  private visitConstants({ _constants: constants, _base: base }: ClassDeclarationContext): ClassMember[] {
    const type = base ? this.expressions.typeOf(base) : 'int';
    return constants.map((node, place) => {
      const at = spanOf(node);
      const before = constants[place - 1];
      const next: Expression = before
        ? joined('+', [visitName(before._name), build.int32(1, at)], at)
        : build.int32(0, at);
      const number = node._value ? this.expressions.visit(node._value) : next;
      const value = intrinsicCall(
        '(enum)',
        [build.string(wordOf(node._name), at), typedCall('(cast)', type, [number], at)],
        at,
      );
      return {
        name: wordOf(node._name),
        value,
        annotation: 'var',
        modifiers: ['const'],
        isStatic: true,
        ...at,
      };
    });
  }

  /** The parameters after a class's name are fields too. The other fields may use them, and so are set in that constructor. */
  private withComponents(node: ClassDeclarationContext, members: readonly ClassMember[]): ClassMember[] {
    const at = spanOf(node._components);
    const modifiers = node._keyword.type === T.RECORD ? ['public', 'get', 'init'] : ['private'];
    const fields = node._components._items
      .map((item) => ({
        name: wordOf(item._name),
        annotation: this.expressions.typeOf(item._type_),
        ...this.visitTraits(item._modifiers),
        modifiers,
        ...spanOf(item),
      }))
      .filter((field) => !members.some((member) => member.name === field.name));
    const isLate = ({ annotation, value, isStatic }: ClassMember): boolean =>
      Boolean(annotation && value && !isStatic);
    const statements = [
      ...fields.map((field) => storing(field, name(field.name, field))),
      ...members.filter(isLate).map((field) => storing(field, field.value!)),
      ...(node._call ? [calling(BASE, this.expressions.visitArguments(node._call), spanOf(node._call))] : []),
    ];
    return [
      ...fields,
      ...members.map((member) => (isLate(member) ? { ...member, value: undefined } : member)),
      {
        name: CONSTRUCTOR,
        value: this.visitMethod(node._components, statements, at),
        isStatic: false,
        ...at,
      },
    ];
  }

  private visitClass(node: ClassDeclarationContext, { attributes, modifiers }: Traits, at: Span): Expression {
    const from = this.unread.length;
    const own: ClassMember[] = [
      ...this.visitConstants(node),
      ...node._members.flatMap((member) => this.visitDeclaration(member)),
    ];
    const head = {
      name: wordOf(node._name),
      form: node._keyword.text as ClassHead['form'],
      bases: node._bases.map((type) => this.expressions.typeOf(type)),
      attributes,
    };
    // A class is known by its own name alone, whatever it is inside.
    if (this.declared.has(head.name))
      this.clashes.push(
        opaque(`a second class named ${head.name}, or a second part of one,`, node._name, []),
      );
    this.declared.add(head.name);
    const isStruct = this.expressions
      .textOf({ start: node._keyword.start, end: node._name.start })
      .includes('struct');
    this.expressions.hideTypes(node._name, at);
    if (isStruct && (node._components ?? own.some(isChangeable)) && !modifiers.includes('readonly'))
      own.push({
        name: '',
        value: opaque('making a struct that can be changed, which C# copies at each assignment,', at),
        isStatic: false,
        ...at,
      });
    return {
      kind: 'class',
      members: node._components ? this.withComponents(node, own) : own,
      bases: [],
      head,
      ...(this.unread.length > from && { unread: this.unread.splice(from) }),
      ...at,
    };
  }
}
