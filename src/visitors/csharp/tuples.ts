// Tuples, and the other ways in which an expression gives variables their values out of sight.
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import type {
  ArgumentContext,
  ArgumentListContext,
  ForeachStatementContext,
  TupleTypeContext,
} from '../../parsers/generated/CSharpParser';
import { spanOf } from '../../parsers/query-parser';
import { assigned } from '../../syntax/assignments';
import { opaque } from '../../syntax/nodes';
import { binding, valuesIn } from '../../syntax/opaques';
import type { Expression, Name, Opaque } from '../../syntax/tree';
import { visitName } from './literals';
import type { PartVisitor } from './parts';

const TAKING_APART = 'taking a value apart';

/** The items of `var (a, b)`, which reads as a call. */
const declaredIn = (node: Expression): Expression[] | undefined =>
  node.kind === 'call' && node.first.kind === 'name' && node.first.name === 'var'
    ? valuesIn(node.arguments)
    : undefined;

export class TupleVisitor {
  private readonly items = new WeakMap<Expression, readonly Expression[]>();

  constructor(private readonly expressions: PartVisitor) {}

  private leavesOf(items: readonly Expression[]): Expression[] {
    return items.flatMap((item) => (this.items.has(item) ? this.leavesOf(this.items.get(item)!) : item));
  }

  private namesIn(items: readonly Expression[]): Name[] {
    return this.leavesOf(items).filter((leaf) => leaf.kind === 'name');
  }

  /** What parentheses hold. */
  visitGroup(node: ArgumentListContext): Expression {
    const written = this.expressions.visitArguments(node);
    const [only, second] = written;
    if (!only) refuse('syntax', 'these parentheses hold nothing', spanOf(node));
    if (!second && only.kind !== 'named') return only;
    const items = valuesIn(written);
    const tuple = opaque('a tuple', spanOf(node), items);
    this.items.set(tuple, items);
    return tuple;
  }

  /** `(var a, int b)`. An item without a type is a variable that the tree does not show, so its one part is hidden code. */
  visitDeclared(node: TupleTypeContext): Opaque {
    const at = spanOf(node);
    return binding(opaque(TAKING_APART, at, [opaque(TAKING_APART, at)]), node._names.map(visitName));
  }

  visitItem({ _parts: parts, _type_: type }: ForeachStatementContext): Opaque {
    const names = parts
      ? this.namesIn(valuesIn(this.expressions.visitArguments(parts)))
      : (type._tuple?._names.map(visitName) ?? []);
    return binding(opaque('taking an item apart', spanOf(parts ?? type)), names);
  }

  /** An assignment to a tuple. Undefined for any other target. */
  takenApart(target: Expression, value: Expression, at: Span): Expression | undefined {
    const declared = declaredIn(target);
    if (declared) return binding(opaque(TAKING_APART, at, [value]), this.namesIn(declared));
    if (!this.items.has(target)) return undefined;
    const changes = this.leavesOf([target]).map((leaf) =>
      assigned(leaf, '', opaque(TAKING_APART, leaf, []), leaf),
    );
    return opaque(TAKING_APART, at, [value, ...changes]);
  }

  /** An argument with `ref`, `out` or `in`. */
  visitPassed(node: ArgumentContext): Expression {
    const what = `an argument with "${node._passing.text}"`;
    if (node._variable) return binding(opaque(what, spanOf(node)), [visitName(node._variable)]);
    return opaque(what, spanOf(node), [this.expressions.visit(node._value)]);
  }
}
