// The tokens of RFC 8259. Rules have no actions, so that they compile to one table.
lexer grammar JsonLexer;

SPACE: [\p{Zs}\t\r\n\uFEFF]+;

OPEN_BRACE: '{';
CLOSE_BRACE: '}';
OPEN_BRACKET: '[';
CLOSE_BRACKET: ']';
COMMA: ',';
COLON: ':';

TRUE: 'true';
FALSE: 'false';
NULL: 'null';
NAME: [a-zA-Z_$] [a-zA-Z0-9_$]*;

INTEGER: '-'? WHOLE;
FLOAT: '-'? WHOLE ('.' [0-9]+ EXPONENT? | EXPONENT);
MALFORMED_NUMBER: '-'? [0-9] [0-9a-zA-Z_.]*;

STRING: '"' (~["\\\u0000-\u001F] | '\\' ~[\u0000-\u001F])* '"';

// Without this, a character that no rule takes would be skipped in silence.
UNEXPECTED: .;

fragment WHOLE: '0' | [1-9] [0-9]*;
fragment EXPONENT: [eE] [+-]? [0-9]+;
