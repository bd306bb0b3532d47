import type { Token } from 'antlr4';
import type {
  ExpressionContext,
  OperandContext,
  OperationContext,
} from '../../parsers/generated/PythonParser';
import type { Expression, Spread } from '../../syntax/tree';

/** What patterns and brackets need of the visitor of the expressions inside them. */
export interface PartVisitor {
  visit(node: ExpressionContext): Expression;
  visitChain(first: OperandContext, rest: readonly OperationContext[]): Expression;
  visitItem(spread: Token | undefined, node: ExpressionContext): Expression | Spread;
}
