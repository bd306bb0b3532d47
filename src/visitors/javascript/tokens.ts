// The operands that are one token.
import type { Token } from 'antlr4';
import * as build from '../../ir/build';
import T from '../../parsers/generated/JavaScriptParser';
import { intrinsicCall, name, opaque } from '../../syntax/nodes';
import type { Expression } from '../../syntax/tree';
import { unsupported } from './dialects';
import { nameIn, numberLiteral, stringIn, templateText } from './literals';

/** The token stream makes names of these where they stand as operands. */
const UNMODELLED = new Set(['arguments', 'super', 'new', 'yield', 'debugger']);

export function visitName(token: Token): Expression {
  const text = nameIn(token);
  if (text === 'true' || text === 'false') return build.boolean(text === 'true', token);
  if (text === 'null') return { kind: 'null', start: token.start, end: token.end };
  if (text === 'import') return unsupported('import can be translated only as a declaration', token);
  return UNMODELLED.has(text) ? opaque(`using "${text}"`, token) : name(text, token);
}

export function visitToken(token: Token): Expression {
  switch (token.type) {
    case T.STRING:
      return build.string(stringIn(token), token);
    case T.NUMBER:
      return numberLiteral(token.text, token);
    case T.NAME:
      return visitName(token);
    case T.TEMPLATE:
      return build.string(templateText(token), token);
    case T.MARKUP:
      return opaque('JSX', token);
    default: {
      const { text } = token;
      const slash = text.lastIndexOf('/');
      const parts = [text.slice(1, slash), text.slice(slash + 1)].map((part) => build.string(part, token));
      return intrinsicCall('RegExp', parts, token);
    }
  }
}
