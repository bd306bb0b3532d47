import type { ParserRuleContext } from 'antlr4';
import type {
  ArgumentListContext,
  ChainContext,
  ExpressionContext,
  OperandContext,
} from '../../parsers/generated/CSharpParser';
import type { Expression, NamedArgument } from '../../syntax/tree';

export type Chain = Pick<ChainContext, '_first' | '_rest'>;

/** What patterns and initializers need of the visitor of the expressions inside them. */
export interface PartVisitor {
  typeOf(node: ParserRuleContext): string;
  visit(node: ExpressionContext): Expression;
  visitChain(node: Chain): Expression;
  visitOperand(node: OperandContext): Expression;
  visitArguments(node: ArgumentListContext): (Expression | NamedArgument)[];
}
