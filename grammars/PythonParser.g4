// The queries and scripts of PyMongo. A function's body that holds anything else is passed over, and refused only if
// the function runs.
// Precedence is left to the visitor, so a chain of operators is a flat list. Unlabelled statements, entries and
// elements are visited as they end, then let go.
parser grammar PythonParser;

options { tokenVocab = PythonLexer; superClass = QueryParser; }

script: (statement | NEWLINE)* EOF;

// Fields pasted without their braces.
fields: entry (COMMA entry?)* NEWLINE EOF;

// What a pair of braces in an f-string holds.
hole: value=expression NEWLINE EOF;

statement: simpleStatements | compoundStatement;

simpleStatements: simpleStatement (SEMICOLON simpleStatement?)* NEWLINE;

simpleStatement
  : importing=importStatement
  | PASS
  | outer=OUTER names+=NAME (COMMA names+=NAME)*
  | raised=RAISE (expression (FROM expression)?)?
  | returned=RETURN values+=expression?
  | values+=expression
    (
      (COMMA values+=expression?)+
    | compound=COMPOUND_ASSIGN assigned+=expression
    | (COLON annotation=expression)? (ASSIGN assigned+=expression (comma=COMMA assigned+=expression?)*)?
    )
  ;

compoundStatement
  : modifier=ASYNC? (
      keyword=FOR item=NAME IN subject=expression COLON body=suite
    | keyword=WITH resources+=resource (COMMA resources+=resource)* COLON body=suite
    | keyword=DEF name=NAME OPEN_PAREN (parameters+=parameter (COMMA parameters+=parameter?)*)? CLOSE_PAREN
      (ARROW expression)? COLON definition=functionBody
    )
  | keyword=CLASS name=NAME bases=parentheses? COLON definition=functionBody
  | keyword=IF branches+=branch (ELIF branches+=branch)* (ELSE COLON otherwise=suite)?
  | keyword=TRY COLON body=suite handlers+=handler* (FINALLY COLON cleanUp=suite)?
  ;

suite locals [unknown built]: simpleStatements | NEWLINE INDENT statement+ DEDENT;
functionBody locals [unknown built]: suite;
branch: test=expression COLON body=suite;
handler: EXCEPT caught=resource? COLON body=suite;

resource: value=expression (AS name=NAME)?;
parameter: name=NAME (COLON expression)? (ASSIGN fallback=expression)? | rest=(STAR | POWER) (name=NAME (COLON expression)?)?;

importStatement
  : IMPORT names+=importName (COMMA names+=importName)*
  | FROM (dots+=DOT+ origin=importName? | origin=importName) IMPORT
    (everything=STAR | names+=importName (COMMA names+=importName)* | OPEN_PAREN names+=importName (COMMA names+=importName?)* CLOSE_PAREN)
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
