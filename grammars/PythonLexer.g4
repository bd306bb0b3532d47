// The tokens of Python. src/parsers/python-tokens.ts makes those that depend on what came before.
// Rules have no actions, so that they compile to one table.
lexer grammar PythonLexer;

tokens {
  // A line break outside brackets.
  NEWLINE,
  // Where a block's indentation starts and ends.
  INDENT,
  DEDENT,
  // The second of two commas in a row.
  EXTRA_COMMA,
  // The names that are keywords only where they start their statement.
  MATCH,
  CASE,
  TYPE
}

SPACE: ([\p{Zs}\t\f\uFEFF] | '\\' ('\r'? '\n' | '\r'))+;
LINE_BREAK: [\r\n] [\r\n \t]*;
LINE_COMMENT: '#' ~[\r\n]*;

OPEN_BRACE: '{';
CLOSE_BRACE: '}';
OPEN_BRACKET: '[';
CLOSE_BRACKET: ']';
OPEN_PAREN: '(';
CLOSE_PAREN: ')';
COMMA: ',';
COLON: ':';
SEMICOLON: ';';
DOT: '.';
ELLIPSIS: '...';
AT: '@';
ARROW: '->';
ASSIGN: '=';
SIGN: [+-];
STAR: '*';
POWER: '**';
OPERATOR: [/%&|^<>] | '//' | '<<' | '>>' | [<>=!] '=' | 'and' | 'or' | 'is';
NOT: '~' | 'not';
COMPOUND_ASSIGN: ([-+*/%&|^@] | '**' | '//' | '<<' | '>>') '=';
MUTATION: ':=';

AS: 'as';
ASSERT: 'assert';
ASYNC: 'async';
AWAIT: 'await';
CLASS: 'class';
DEF: 'def';
DEL: 'del';
ELIF: 'elif';
ELSE: 'else';
EXCEPT: 'except';
FINALLY: 'finally';
FOR: 'for';
FROM: 'from';
IF: 'if';
IMPORT: 'import';
IN: 'in';
JUMP: 'break' | 'continue';
LAMBDA: 'lambda';
OUTER: 'global' | 'nonlocal';
PASS: 'pass';
RAISE: 'raise';
RETURN: 'return';
TRY: 'try';
WHILE: 'while';
WITH: 'with';
YIELD: 'yield';
NAME: NAME_START (NAME_START | [0-9])*;

INTEGER
  : [1-9] ('_'? [0-9])*
  | '0' ('_'? '0')*
  | '0' ([xX] ('_'? [0-9a-fA-F])+ | [oO] ('_'? [0-7])+ | [bB] ('_'? [01])+)
  ;
FLOAT: (DIGITS '.' DIGITS? | '.' DIGITS) EXPONENT? | DIGITS EXPONENT;
IMAGINARY: (FLOAT | DIGITS) [jJ];
MALFORMED_NUMBER: [0-9] (NAME_START | [0-9])*;

STRING
  : PREFIX?
    (
      '"' (~["\\\r\n] | ESCAPE)* '"'
    | '\'' (~['\\\r\n] | ESCAPE)* '\''
    | '"""' ('"'? '"'? (~["\\] | ESCAPE))* '"""'
    | '\'\'\'' ('\''? '\''? (~['\\] | ESCAPE))* '\'\'\''
    )
  ;
UNCLOSED_STRING: PREFIX? ('"""' | '\'\'\'');
// An f-string may hold any code, so src/parsers/python-strings.ts finds its end.
FORMAT_START: ([fF] [rR]? | [rR] [fF]) ["'];

// Without this, a character that no rule takes would be skipped in silence.
UNEXPECTED: .;

fragment NAME_START: [a-zA-Z_] | ~[\u0000-\u007F\P{ID_Continue}];
fragment PREFIX: [uU] | [rR] [bB]? | [bB] [rR]?;
fragment DIGITS: [0-9] ('_'? [0-9])*;
fragment EXPONENT: [eE] [+-]? DIGITS;
fragment ESCAPE: '\\' ('\r\n' | .);
