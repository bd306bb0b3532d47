// The tokens of JavaScript and TypeScript. src/parsers/javascript-tokens.ts chooses the mode and makes
// the tokens that depend on what came before. Rules have no actions, so that they compile to one table.
lexer grammar JavaScriptLexer;

tokens {
  // A line break that ends a statement.
  NEWLINE,
  // The braces around statements, as opposed to those of an object.
  OPEN_BLOCK,
  CLOSE_BLOCK,
  // The `function` or `async` that starts a function's declaration.
  DECLARES_FUNCTION,
  // The `class` that starts a class's declaration.
  DECLARES_CLASS,
  // A statement's name, with its colon.
  LABEL,
  // `++` or `--` after its operand.
  POSTFIX,
  // `?.` before a bracket.
  OPTIONAL,
  // A comma with nothing before it.
  EXTRA_COMMA,
  // A reserved word that names a member.
  KEY,
  // What stands before a member or a parameter, such as `static`, `get`, `*` or `private`.
  MODIFIER,
  // The `of` or `in` of a loop.
  PREPOSITION,
  // The `with` or `assert` after a module's name.
  ATTRIBUTES,

  // Only src/parsers/typescript-tokens.ts makes the rest.
  // A declaration that is all types, or the place of the body that an overload lacks.
  ERASED,
  ENUM,
  // `namespace`, with its dotted name.
  NAMESPACE,
  // A decorator's name, where arguments follow.
  CALLED_DECORATOR,
  // It has no width, and comes before the decorators of a class that is a value.
  DECORATED_VALUE,
  // JSX, which its holes cut up as a template's do.
  MARKUP,
  MARKUP_HEAD,
  MARKUP_MIDDLE,
  MARKUP_TAIL
}

SPACE: [\p{Zs}\t\u000B\f\uFEFF]+;
LINE_BREAK: [\r\n\u2028\u2029] [\r\n \t]*;
LINE_COMMENT: ('//' | '#!' | '<!--') ~[\r\n\u2028\u2029]*;
BLOCK_COMMENT: '/*' (~'*' | '*'+ ~[*/])* '*'+ '/';
UNCLOSED_COMMENT: '/*';

OPEN_BRACE: '{';
CLOSE_BRACE: '}';
OPEN_BRACKET: '[';
CLOSE_BRACKET: ']';
OPEN_PAREN: '(';
CLOSE_PAREN: ')';
COMMA: ',';
COLON: ':';
SEMICOLON: ';';
DOT: '.' | '?.';
SPREAD: '...';
QUESTION: '?';
ARROW: '=>';
ASSIGN: '=';
SIGN: [+-];
NOT: [!~];
STAR: '*';
SLASH: '/';
OPERATOR: '**' | [%&|^<>] | '<<' | '>>' | '>>>' | '<=' | '>=' | [=!] '=' '='? | '&&' | '||' | '??';
COMPOUND_ASSIGN: ([-+*/%&|^] | '**' | '<<' | '>>' | '>>>' | '&&' | '||' | '??') '=';
INCREMENT: '++' | '--';

ASYNC: 'async';
AWAIT: 'await';
CASE: 'case';
CATCH: 'catch';
CLASS: 'class';
DECLARE: 'const' | 'let' | 'var';
DEFAULT: 'default';
DO: 'do';
ELSE: 'else';
EXPORT: 'export';
EXTENDS: 'extends';
FINALLY: 'finally';
FOR: 'for';
FUNCTION: 'function';
IF: 'if';
IMPORT: 'import';
JUMP: 'break' | 'continue';
NEW: 'new';
PREFIX: 'delete' | 'typeof' | 'void';
RELATION: 'in' | 'instanceof';
RETURN: 'return';
SWITCH: 'switch';
THROW: 'throw';
TRY: 'try';
WHILE: 'while';
YIELD: 'yield';
KEYWORD: 'debugger' | 'enum' | 'with';
NAME: 'import.meta' | WORD;
PRIVATE_NAME: '#' WORD;
DECORATOR: '@' (WORD ('.' WORD)*)?;

NUMBER
  : ('0' | [1-9] ('_'? [0-9])*) ('n' | ('.' DIGITS?)? EXPONENT?)
  | '.' DIGITS EXPONENT?
  | '0' [0-9]+
  | '0' ([xX] HEX ('_'? HEX)* | [oO] [0-7] ('_'? [0-7])* | [bB] [01] ('_'? [01])*) 'n'?
  ;
MALFORMED_NUMBER: [0-9] (NAME_START | [0-9])*;

STRING: '"' (~["\\\r\n] | ESCAPE)* '"' | '\'' (~['\\\r\n] | ESCAPE)* '\'';
TEMPLATE: '`' TEMPLATE_TEXT '`';
TEMPLATE_HEAD: '`' TEMPLATE_TEXT '${';

// Without this, a character that no rule takes would be skipped in silence.
UNEXPECTED: .;

fragment WORD: NAME_START (NAME_START | [0-9])*;
fragment NAME_START: [a-zA-Z_$] | ~[\u0000-\u007F\P{ID_Continue}] | '\\u' (HEX HEX HEX HEX | '{' HEX+ '}');
fragment DIGITS: [0-9] ('_'? [0-9])*;
fragment EXPONENT: [eE] [+-]? DIGITS;
fragment HEX: [0-9a-fA-F];
fragment ESCAPE: '\\' ('\r\n' | .);
fragment TEMPLATE_TEXT: ('$'* ESCAPE | '$'+ ~[`\\${] | ~[`\\$])* '$'*;

mode AFTER_TEMPLATE_HOLE;
TEMPLATE_MIDDLE: '}' TEMPLATE_TEXT '${';
TEMPLATE_TAIL: '}' TEMPLATE_TEXT '`';

mode WHERE_A_VALUE_STARTS;
REGEX: '/' (~[/\\[\r\n\u2028\u2029] | REGEX_ESCAPE | '[' (~[\]\\\r\n\u2028\u2029] | REGEX_ESCAPE)* ']')+ '/' [a-zA-Z]*;
fragment REGEX_ESCAPE: '\\' ~[\r\n\u2028\u2029];

mode WHERE_A_LINE_STARTS;
CLOSING_HTML_COMMENT: '-->' ~[\r\n\u2028\u2029]*;

mode WHERE_A_STATEMENT_STARTS;
SHELL_COMMAND: ('use' | 'show') [\p{Zs}\t\uFEFF]+ ~[\p{Zs}\t\uFEFF\r\n(=.;/] ~[\p{Zs}\t\uFEFF\r\n;/]*;
