// The queries and scripts of PyMongo. A block's header is a statement of its own, and the visitor follows the
// indentation, so a snippet may start at any depth.
// Every decision takes one token of lookahead. Precedence is left to the visitor, so a chain of operators is a
// flat list. Unlabelled statements, entries and elements are visited as they end, then let go.
parser grammar PythonParser;

options { tokenVocab = PythonLexer; superClass = QueryParser; }

script: (statement | NEWLINE)* EOF;

// Fields pasted without their braces.
fields: entry (COMMA entry?)* NEWLINE EOF;

// What a pair of braces in an f-string holds.
hole: value=expression NEWLINE EOF;

statement
  : (
      importing=importStatement
    | PASS
    | raised=RAISE (expression (FROM expression)?)?
    | returned=RETURN values+=expression?
    | values+=expression
      (
        (COMMA values+=expression?)+
      | (COLON annotation=expression)? (ASSIGN assigned+=expression (comma=COMMA assigned+=expression?)*)?
      )
    ) (SEMICOLON | NEWLINE)
  | opening=header COLON
  ;

header
  : ASYNC? (
      keyword=FOR item=NAME IN subject=expression
    | keyword=WITH resources+=resource (COMMA resources+=resource)*
    | keyword=DEF name=NAME OPEN_PAREN (parameters+=parameter (COMMA parameters+=parameter?)*)? CLOSE_PAREN (ARROW expression)?
    )
  | keyword=CLASS name=NAME bases=parentheses?
  | keyword=IF subject=expression
  | keyword=EXCEPT resource?
  | keyword=(TRY | FINALLY)
  ;

resource: value=expression (AS name=NAME)?;
parameter: name=NAME (COLON expression)? (ASSIGN fallback=expression)?;

importStatement
  : IMPORT names+=importName (COMMA names+=importName)*
  | FROM origin=importName IMPORT
    (STAR | names+=importName (COMMA names+=importName)* | OPEN_PAREN names+=importName (COMMA names+=importName?)* CLOSE_PAREN)
  ;
importName: path+=NAME (DOT path+=NAME)* (AS alias=NAME)?;

expression: first=operand rest+=operation* (IF condition=operand tests+=operation* ELSE otherwise=expression)?;

operation: operator=(SIGN | STAR | POWER | OPERATOR) right=operand;

operand
  : prefixes+=(SIGN | NOT | AWAIT)*
    (token=(NAME | INTEGER | FLOAT) | strings+=STRING+ | dict=braces | list=brackets | tuple=parentheses)
    suffixes+=suffix*
  ;

suffix
  : DOT member=NAME
  | OPEN_BRACKET index=expression (COMMA moreIndexes+=expression)* CLOSE_BRACKET
  | call=OPEN_PAREN (items+=argument (COMMA items+=argument?)*)? CLOSE_PAREN
  ;

argument: spread=(STAR | POWER) value=expression | value=expression (ASSIGN keywordValue=expression)?;

braces locals [unknown built]: OPEN_BRACE (entry (COMMA entry?)*)? CLOSE_BRACE;
// An entry with no value is a set's element, which the visitor refuses in better words than the parser could.
entry: spread=POWER value=expression | key=expression (COLON value=expression)?;

brackets locals [unknown built]: OPEN_BRACKET (element (COMMA element?)*)? CLOSE_BRACKET;
element: spread=STAR? value=expression;

parentheses: OPEN_PAREN (items+=tupleItem (comma=COMMA items+=tupleItem?)*)? CLOSE_PAREN;
tupleItem: spread=STAR? value=expression;
