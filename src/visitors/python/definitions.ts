// What `def` and `class` declare.
import type { Span } from '../../ir/node';
import type { CompoundStatementContext } from '../../parsers/generated/PythonParser';
import { spanOf } from '../../parsers/query-parser';
import { localsOf } from '../../syntax/locals';
import { isRepeatable, lambda, opaque } from '../../syntax/nodes';
import { valuesIn } from '../../syntax/opaques';
import { someNode } from '../../syntax/search';
import type {
  Body,
  ClassMember,
  Declaration,
  Expression,
  FunctionNode,
  Name,
  Opaque,
  Parameter,
  Statement,
} from '../../syntax/tree';
import type { ExpressionVisitor } from './expressions';
import { nameOf } from './patterns';

/** A declaration in a class's body, until the class takes it as a member. */
interface MemberDeclaration extends Declaration, Partial<Pick<ClassMember, 'isStatic' | 'modifiers'>> {
  readonly pattern: Name;
}

function declaration(node: CompoundStatementContext, value: Expression): MemberDeclaration {
  return { kind: 'declaration', pattern: nameOf(node._name), value, reach: 'function', ...spanOf(node) };
}

/** A function that is refused only if it is called. */
export function unusable(
  refusal: Opaque,
  parameters: readonly Parameter[] = [],
  { start, end }: Span = refusal,
): Expression {
  return {
    kind: 'function',
    parameters,
    body: { statements: [refusal], locals: [] },
    isAsync: false,
    start,
    end,
  };
}

const isMember = (statement: Statement): statement is MemberDeclaration =>
  statement.kind === 'declaration' && statement.pattern.kind === 'name';

function memberOf({
  pattern,
  value,
  isStatic = false,
  annotation,
  modifiers,
  start,
  end,
}: MemberDeclaration): ClassMember {
  return { name: pattern.name, value, isStatic, annotation, modifiers, start, end };
}

/** An opaque member is refused only where it is used, but a field's calls are made when the class is defined. */
const hidesCall = ({ value, start }: ClassMember): boolean =>
  value?.kind === 'opaque' && value.start !== start && someNode([value], ({ kind }) => kind === 'call');

function accessorOf(decorators: readonly string[]): string[] | undefined {
  if (decorators.some((text) => /^(\w+\.)?(cached_)?property$/.test(text))) return ['get'];
  return decorators.some((text) => /^\w+\.setter$/.test(text)) ? ['set'] : undefined;
}

export class DefinitionVisitor {
  constructor(private readonly expressions: ExpressionVisitor) {}

  private decorated({ _decorators: decorators }: CompoundStatementContext, definition: Statement): Opaque {
    const values = decorators.map((decorator) => this.expressions.visit(decorator._value));
    return opaque('a decorator', spanOf(decorators[0]!), [...values, definition]);
  }

  visitFunction(node: CompoundStatementContext, isInClass: boolean): MemberDeclaration {
    const { expressions } = this;
    const decorators = node._decorators.map((decorator) => expressions.textOf(decorator._value));
    const plain: FunctionNode = {
      kind: 'function',
      parameters: expressions.visitParameters(node._parameters),
      body: node._definition.built as Body,
      isAsync: Boolean(node._modifier),
      returns: node._result && expressions.textOf(node._result),
      ...spanOf(node),
    };
    if (!decorators.length) return declaration(node, plain);
    if (isInClass && decorators.join() === 'staticmethod')
      return { ...declaration(node, plain), isStatic: true };
    const refusal = this.decorated(node, plain);
    return isInClass
      ? { ...declaration(node, refusal), modifiers: accessorOf(decorators) }
      : declaration(node, unusable(refusal, plain.parameters, plain));
  }

  visitClass(node: CompoundStatementContext): Statement {
    const { _name: own, _bases: written } = node;
    const { statements } = node._definition.built as Body;
    const at = spanOf(node);
    const members = statements.filter(isMember).map(memberOf);
    const others = statements.filter((statement) => !isMember(statement) && statement.kind !== 'string');
    // A TypedDict only describes documents, and calling it makes one.
    const isTypedDict = /^(\w+\.)?TypedDict(,total=(True|False))?$/.test(
      written.map((base) => this.expressions.textOf(base)).join(),
    );
    if (
      isTypedDict &&
      members.every(({ value }) => !value) &&
      others.every((each) => each.kind === 'opaque' && !each.parts)
    )
      return declaration(node, { kind: 'intrinsic', name: 'dict', start: own.start, end: own.end });

    const bases = valuesIn(this.expressions.visitArguments(written));
    const plain: Expression = { kind: 'class', members, bases, ...at };
    const refusal = node._decorators.length ? this.decorated(node, plain) : undefined;
    // The names that the rest of the body assigns are the class's, and not those of the code around it.
    const apart = others.length ? [lambda([], { statements: others, locals: localsOf(others) }, at)] : [];
    const refused = (what: string): Statement =>
      opaque(what, { start: at.start, end: own.end }, [declaration(node, refusal ?? plain), ...apart]);
    if (others.length || members.some(hidesCall))
      return refused('a class that holds more than methods and fields');
    if (written.some((base) => base._spread ?? base._keywordValue ?? base._generator))
      return refused('a class with anything but classes as its bases');
    if (!refusal) return declaration(node, plain);
    // Defining the class evaluates its fields, so it can be passed over only where that does nothing.
    const isInert = members.every(({ value }) => !value || value.kind === 'function' || isRepeatable(value));
    return isInert
      ? declaration(node, unusable(refusal, [], at))
      : opaque('a decorator', refusal, [declaration(node, refusal)]);
  }
}
