// The tokens of Go. src/parsers/go-tokens.ts makes those that depend on what stands around them.
lexer grammar GoLexer;

tokens {
  // The brace that starts statements, as opposed to a composite literal or a type's members.
  OPEN_BLOCK,
  // The same for a function's body.
  OPEN_BODY,
  // The `func` that declares a function or a method, as opposed to starting a literal or a type.
  DECLARE_FUNC
}

SPACE: [\p{Zs}\t\r\n\uFEFF]+;
COMMENT: '//' ~[\r\n]* | '/*' (~'*' | '*'+ ~[*/])* '*'+ '/';
UNCLOSED_COMMENT: '/*';

OPEN_BRACE: '{';
CLOSE_BRACE: '}';
OPEN_BRACKET: '[';
CLOSE_BRACKET: ']';
OPEN_PAREN: '(';
CLOSE_PAREN: ')';
DIMENSION: '[' [ \t]* ']';
COMMA: ',';
COLON: ':';
SEMICOLON: ';';
DOT: '.';
ELLIPSIS: '...';
ARROW: '<-';
ASSIGN: '=';
DEFINE: ':=';
SIGN: [-+^&];
NOT: '!';
STAR: '*';
BAR: '|';
TILDE: '~';
OPERATOR: [/%<>] | '<<' | '>>' | '&^' | [<>=!] '=' | '&&' | '||';
COMPOUND_ASSIGN: ([-+*/%&|^] | '<<' | '>>' | '&^') '=';
INCREMENT: '++' | '--';

CASE: 'case';
CHAN: 'chan';
CONST: 'const';
DEFAULT: 'default';
ELSE: 'else';
FALLTHROUGH: 'fallthrough';
FOR: 'for';
FUNC: 'func';
GOTO: 'goto';
IF: 'if';
IMPORT: 'import';
INTERFACE: 'interface';
JUMP: 'break' | 'continue';
LATER: 'defer' | 'go';
MAP: 'map';
PACKAGE: 'package';
RANGE: 'range';
RETURN: 'return';
SELECT: 'select';
STRUCT: 'struct';
SWITCH: 'switch';
TYPE: 'type';
VAR: 'var';
NAME: NAME_START (NAME_START | [0-9])*;

INTEGER: '0' [oO]? ('_'? [0-7])+ | '0' | [1-9] ('_'? [0-9])* | '0' [xX] ('_'? HEX)+ | '0' [bB] ('_'? [01])+;
FLOAT: (DIGITS '.' DIGITS? | '.' DIGITS) EXPONENT? | DIGITS EXPONENT;
// An imaginary number, or a fraction in hex digits.
RARE_NUMBER: (DIGITS | FLOAT) 'i' | '0' [xX] ('_'? HEX)* ('.' HEX*)? [pP] [+-]? DIGITS;
MALFORMED_NUMBER: [0-9] (NAME_START | [0-9])*;

STRING: '"' (~["\\\r\n] | '\\' ~[\r\n])* '"' | '`' ~'`'* '`';
RUNE: '\'' (~['\\\r\n] | '\\' ~[\r\n])* '\'';

// Without this, a character that no rule takes would be skipped in silence.
UNEXPECTED: .;

fragment NAME_START: [a-zA-Z_] | ~[\u0000-\u007F\P{ID_Continue}];
fragment DIGITS: [0-9] ('_'? [0-9])*;
fragment EXPONENT: [eE] [+-]? DIGITS;
fragment HEX: [0-9a-fA-F];
