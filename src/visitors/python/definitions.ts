// What `def` and `class` declare.
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type { CompoundStatementContext } from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { isRepeatable, opaque } from '../../syntax/nodes';
import type { Body, ClassMember, Declaration, Expression, Parameter, Statement } from '../../syntax/tree';
import type { ExpressionVisitor } from './expressions';
import { nameOf } from './patterns';

/** A declaration in a class's body, until the class takes it as a member. */
interface MemberDeclaration extends Declaration {
  readonly isStatic?: boolean;
}

function declaration(node: CompoundStatementContext, value: Expression): Declaration {
  return { kind: 'declaration', pattern: nameOf(node._name), value, reach: 'function', ...spanOf(node) };
}

/** A function that is refused only if it is called. */
function unusable(what: string, place: Span, parameters: readonly Parameter[], at: Span): Expression {
  const body = { statements: [opaque(what, place)], locals: [] };
  return { kind: 'function', parameters, body, isAsync: false, ...at };
}

/** Undefined where the body does more than give names their values. */
function membersIn({ statements }: Body): ClassMember[] | undefined {
  const members: ClassMember[] = [];
  for (const statement of statements) {
    if (statement.kind === 'string') continue;
    if (statement.kind !== 'declaration' || statement.pattern.kind !== 'name') return undefined;
    const { value, isStatic = false, start, end } = statement as MemberDeclaration;
    members.push({ name: statement.pattern.name, value: value!, isStatic, start, end });
  }
  return members;
}

export class DefinitionVisitor {
  constructor(private readonly expressions: ExpressionVisitor) {}

  visitFunction(node: CompoundStatementContext, isInClass: boolean): MemberDeclaration {
    const { _decorators: decorators } = node;
    const at = spanOf(node);
    const parameters = this.visitParameters(node);
    const isStatic =
      isInClass &&
      decorators.length === 1 &&
      this.expressions.textOf(decorators[0]!._value) === 'staticmethod';
    if (!decorators[0] || isStatic) {
      const body = node._definition.built as Body;
      const plain = declaration(node, {
        kind: 'function',
        parameters,
        body,
        isAsync: Boolean(node._modifier),
        ...at,
      });
      return isStatic ? { ...plain, isStatic } : plain;
    }
    const place = spanOf(decorators[0]);
    return declaration(
      node,
      isInClass ? opaque('a decorator', place) : unusable('a decorator', place, parameters, at),
    );
  }

  /** A bare * or / only says how the parameters around it may be given. */
  private visitParameters({ _parameters: written }: CompoundStatementContext): Parameter[] {
    return written.flatMap((node) => {
      if (!node._name && !/^[*/]$/.test(node.start.text))
        refuse('syntax', 'a parameter needs a name', node.start);
      if (!node._name) return [];
      const annotation = node._annotation && this.expressions.textOf(node._annotation);
      return { ...this.expressions.visitParameter(node), annotation };
    });
  }

  visitClass(node: CompoundStatementContext): Statement {
    const { _name: own, _bases: written, _decorators: decorators } = node;
    const body = node._definition.built as Body;
    const at = spanOf(node);
    // A TypedDict only describes documents, and calling it makes one.
    const isTypedDict = /^(\w+\.)?TypedDict(,total=(True|False))?$/.test(
      written.map((base) => this.expressions.textOf(base)).join(),
    );
    if (isTypedDict && body.statements.every(({ kind }) => kind === 'opaque' || kind === 'string'))
      return declaration(node, { kind: 'intrinsic', name: 'dict', start: own.start, end: own.end });
    const members = membersIn(body);
    const head = { start: at.start, end: own.end };
    if (!members) return opaque('a class that holds more than methods and fields', head);
    if (written.some((base) => base._spread ?? base._keywordValue ?? base._generator))
      return opaque('a class with anything but classes as its bases', head);
    const bases = written.map((base) => this.expressions.visit(base._value));
    if (!decorators[0]) return declaration(node, { kind: 'class', members, bases, ...at });
    // Defining the class evaluates its fields, so it can be passed over only where that does nothing.
    const isInert = members.every(({ value }) => value!.kind === 'function' || isRepeatable(value!));
    const place = spanOf(decorators[0]);
    return isInert ? declaration(node, unusable('a decorator', place, [], at)) : opaque('a decorator', place);
  }
}
