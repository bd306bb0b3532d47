// The tokens of Java. src/parsers/java-tokens.ts makes those that depend on what stands around them.
lexer grammar JavaLexer;

tokens {
  // The end of the text, where a pasted value has no semicolon.
  END,
  // The parenthesis that starts a cast, and the one that starts a lambda's parameters.
  OPEN_CAST,
  OPEN_PARAMETERS,
  // The `<` that starts type arguments.
  OPEN_TYPES,
  // The `switch` that is an expression.
  SWITCH_VALUE,
  // `record`, `module` and `yield` are names anywhere else.
  RECORD,
  MODULE,
  YIELD
}

SPACE: [\p{Zs}\t\f\r\n\uFEFF]+;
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
REFERENCE: '::';
QUESTION: '?';
ARROW: '->';
AT: '@';
ASSIGN: '=';
SIGN: [+-];
NOT: [!~];
STAR: '*';
AMPERSAND: '&';
BAR: '|';
LESS: '<';
// A shift to the right is two or three of these, since they may also close type arguments.
GREATER: '>';
OPERATOR: [/%^] | '<<' | [<>=!] '=' | '&&' | '||';
COMPOUND_ASSIGN: ([-+*/%&|^] | '<<' | '>>' | '>>>') '=';
INCREMENT: '++' | '--';

ASSERT: 'assert';
CASE: 'case';
CATCH: 'catch';
CLASS: 'class';
DEFAULT: 'default';
DO: 'do';
ELSE: 'else';
ENUM: 'enum';
EXTENDS: 'extends' | 'implements' | 'permits';
FINALLY: 'finally';
FOR: 'for';
IF: 'if';
IMPORT: 'import';
INSTANCEOF: 'instanceof';
INTERFACE: '@'? 'interface';
JUMP: 'break' | 'continue';
MODIFIER
  : 'public' | 'protected' | 'private' | 'static' | 'final' | 'abstract' | 'transient' | 'volatile' | 'native'
  | 'strictfp' | 'non-sealed'
  ;
NEW: 'new';
PACKAGE: 'package';
RETURN: 'return';
SUPER: 'super';
SWITCH: 'switch';
SYNCHRONIZED: 'synchronized';
THROW: 'throw';
THROWS: 'throws';
TRY: 'try';
WHILE: 'while';
CONSTANT: 'true' | 'false' | 'null' | 'this';
PRIMITIVE: 'boolean' | 'byte' | 'char' | 'short' | 'int' | 'long' | 'float' | 'double' | 'void';
RESERVED: 'const' | 'goto';
NAME: NAME_START (NAME_START | [0-9])*;

INTEGER
  : ('0' ('_'* [0-7])* | [1-9] ('_'* [0-9])* | '0' [xX] HEX ('_'* HEX)* | '0' [bB] [01] ('_'* [01])*) [lL]?
  ;
FLOAT: (DIGITS '.' DIGITS? | '.' DIGITS) EXPONENT? [fFdD]? | DIGITS (EXPONENT [fFdD]? | [fFdD]);
HEX_FLOAT: '0' [xX] (HEX | [_.])+ [pP] [+-]? DIGITS [fFdD]?;
MALFORMED_NUMBER: [0-9] (NAME_START | [0-9])*;

TEXT_BLOCK: '"""' [ \t\f]* [\r\n] ('"'? '"'? (~["\\] | '\\' .))* '"""';
STRING: '"' (~["\\\r\n] | '\\' ~[\r\n])* '"';
CHARACTER: '\'' (~['\\\r\n] | '\\' ~[\r\n])* '\'';

// Without this, a character that no rule takes would be skipped in silence.
UNEXPECTED: .;

fragment NAME_START: [a-zA-Z_$] | ~[\u0000-\u007F\P{ID_Continue}];
fragment DIGITS: [0-9] ('_'* [0-9])*;
fragment EXPONENT: [eE] [+-]? DIGITS;
fragment HEX: [0-9a-fA-F];
