// The tokens of the JSON that the Java and C# drivers read from a string, which also has the old shell's spellings.
lexer grammar ShellJsonLexer;

tokens {
  // This JSON has no comments.
  COMMENT,
  UNCLOSED_COMMENT
}

SPACE: [ \t\r\n\f\u000B]+;

OPEN_BRACE: '{';
CLOSE_BRACE: '}';
OPEN_BRACKET: '[';
CLOSE_BRACKET: ']';
OPEN_PAREN: '(';
CLOSE_PAREN: ')';
COMMA: ',';
COLON: ':';

NEW: 'new';
NAME: NAME_START (NAME_START | [0-9])*;
INTEGER: '-'? [0-9]+;
FLOAT: '-'? [0-9]+ ('.' [0-9]+)? ([eE] [+-]? [0-9]+)? | '-Infinity';
MALFORMED_NUMBER: '-'? [0-9] (NAME_START | [0-9.])*;
STRING: '"' (~["\\] | '\\' .)* '"' | '\'' (~['\\] | '\\' .)* '\'';
REGEX: '/' (~[/\\] | '\\' .)+ '/' [a-z]*;
// Spring Data's parameter, by its position or as an expression.
PLACEHOLDER: '?' [0-9]+ | [?:] '#{' ~'}'* '}';

// Without this, a character that no rule takes would be skipped in silence.
UNEXPECTED: .;

fragment NAME_START: [a-zA-Z_$] | ~[\u0000-\u007F\P{ID_Continue}];
