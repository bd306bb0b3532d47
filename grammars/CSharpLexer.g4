// The tokens of C#. src/parsers/csharp-tokens.ts makes those that depend on what stands around them.
lexer grammar CSharpLexer;

tokens {
    // The end of the text, where a pasted value has no semicolon.
    END,
    // The parentheses that start a cast, a lambda's parameters and a tuple's type, and the bracket of attributes.
    OPEN_CAST, OPEN_PARAMETERS, OPEN_TUPLE, OPEN_ATTRIBUTES,
    // The angle brackets of type arguments, the `?` of a type, and the `?` of `list?[0]`.
    OPEN_TYPES, CLOSE_TYPES, NULLABLE, OPTIONAL,
    // The bracket of an assembly's attributes, a `ref` before a value, and the `*` or `&` of a pointer before one.
    OPEN_GLOBAL, REFERENCE,
    // A `..` that nothing follows.
    OPEN_RANGE,
    // A string in three or more quotes, and an interpolated string or its parts around the holes.
    RAW_STRING, TEMPLATE, TEMPLATE_HEAD, TEMPLATE_MIDDLE, TEMPLATE_TAIL,
    // All of `from … select …`.
    QUERY,
    // The `default` of a switch, and a `throw` inside an expression.
    DEFAULT_LABEL, THROW_VALUE,
    // These are names anywhere else. A LAMBDA_MODIFIER is the `async` or `static` of a lambda.
    RECORD, YIELD, WHEN, WHERE, WITH, NEGATION, COMBINATOR, LAMBDA_MODIFIER
}

SPACE: [\p{Zs}\t\f\r\n\uFEFF]+;
COMMENT: '//' ~[\r\n]* | '/*' (~'*' | '*'+ ~[*/])* '*'+ '/';
UNCLOSED_COMMENT: '/*';
DIRECTIVE: '#' ~[\r\n]*;

OPEN_BRACE: '{';
CLOSE_BRACE: '}';
OPEN_BRACKET: '[';
CLOSE_BRACKET: ']';
OPEN_PAREN: '(';
CLOSE_PAREN: ')';
DIMENSION: '[' [ \t,]* ']';
COMMA: ',';
COLON: ':';
SEMICOLON: ';';
DOT: '.' | '::';
POINTER_DOT: '->';
OPTIONAL_DOT: '?.';
RANGE: '..';
ELLIPSIS: '...';
QUESTION: '?';
ARROW: '=>';
ASSIGN: '=';
SIGN: [-+^];
NOT: [!~];
LESS: '<';
// A shift to the right is two or three of these, since they may also close type arguments.
GREATER: '>';
BOUND: [<>] '=';
OPERATOR: [*/%&|] | '<<' | [=!] '=' | '&&' | '||' | '??';
COMPOUND_ASSIGN: ([-+*/%&|^] | '<<' | '>>' | '>>>' | '??') '=';
INCREMENT: '++' | '--';
GLOBAL: 'global::';

AS: 'as';
AWAIT: 'await';
CASE: 'case';
CATCH: 'catch';
CHECKED: 'checked' | 'unchecked';
CLASS: 'class' | 'struct' | 'interface';
DEFAULT: 'default';
DELEGATE: 'delegate';
DO: 'do';
ELSE: 'else';
ENUM: 'enum';
FINALLY: 'finally';
FOR: 'for';
FOREACH: 'foreach';
GOTO: 'goto';
IF: 'if';
IN: 'in';
IS: 'is';
JUMP: 'break' | 'continue';
LOCK: 'lock';
MODIFIER
    : 'public' | 'protected' | 'private' | 'internal' | 'static' | 'readonly' | 'const' | 'abstract' | 'sealed'
    | 'virtual' | 'override' | 'extern' | 'volatile' | 'unsafe' | 'event' | 'implicit' | 'explicit'
    ;
NAMESPACE: 'namespace';
NEW: 'new' | 'stackalloc';
OPERATOR_WORD: 'operator';
PASSING: 'ref' | 'out' | 'params';
RETURN: 'return';
SWITCH: 'switch';
THIS: 'this' | 'base';
THROW: 'throw';
TRY: 'try';
TYPEOF: 'typeof' | 'sizeof';
USING: 'using';
WHILE: 'while';
CONSTANT: 'true' | 'false' | 'null';
PRIMITIVE
    : 'bool' | 's'? 'byte' | 'char' | 'u'? ('short' | 'int' | 'long') | 'float' | 'double' | 'decimal' | 'string'
    | 'object' | 'void'
    ;
NAME: '@'? NAME_START (NAME_START | [0-9])*;

INTEGER: (DIGITS | '0' [xX] ('_'* [0-9a-fA-F])+ | '0' [bB] ('_'* [01])+) ([lL] [uU]? | [uU] [lL]?)?;
REAL: DIGITS? '.' DIGITS EXPONENT? [fFdDmM]? | DIGITS (EXPONENT [fFdDmM]? | [fFdDmM]);
MALFORMED_NUMBER: [0-9] (NAME_START | [0-9])*;

STRING: ('"' (~["\\\r\n] | '\\' ~[\r\n])* '"' | '@"' (~'"' | '""')* '"') 'u8'?;
CHARACTER: '\'' (~['\\\r\n] | '\\' ~[\r\n])* '\'';
// Where such a string ends depends on how it starts.
OPEN_STRING: '$'* '"""' '"'* | '$"' | '$@"' | '@$"';

// Without this, a character that no rule takes would be skipped in silence.
UNEXPECTED: .;

fragment NAME_START: [a-zA-Z_] | ~[\u0000-\u007F\P{ID_Continue}];
fragment DIGITS: [0-9] ('_'* [0-9])*;
fragment EXPONENT: [eE] [+-]? DIGITS;
