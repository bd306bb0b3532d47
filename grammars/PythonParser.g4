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
  | jump=JUMP
  | raised=RAISE (error=expression (FROM expression)?)?
  | ASSERT asserted=expression (COMMA reason=expression)?
  | DEL deleted=expressionList
  | returned=RETURN result=expressionList?
  | values+=expression (comma=COMMA values+=expression?)*
    (compound=COMPOUND_ASSIGN assigned=expressionList | (COLON annotation=expression)? (ASSIGN assigned=expressionList (ASSIGN chained+=expressionList)*)?)
  ;
expressionList: items+=expression (comma=COMMA items+=expression?)*;

compoundStatement
  : decorators+=decorator* (
      modifier=ASYNC? (
        keyword=FOR item=targets IN subject=expressionList COLON body=suite (ELSE COLON otherwise=suite)?
      | keyword=WITH resources+=resource (COMMA resources+=resource)* COLON body=suite
      | keyword=DEF name=NAME OPEN_PAREN (parameters+=parameter (COMMA parameters+=parameter?)*)? CLOSE_PAREN
        (ARROW expression)? COLON definition=functionBody
      )
    | keyword=CLASS name=NAME (OPEN_PAREN (bases+=argument (COMMA bases+=argument?)*)? CLOSE_PAREN)?
      COLON definition=functionBody
    )
  | keyword=IF branches+=branch (ELIF branches+=branch)* (ELSE COLON otherwise=suite)?
  | keyword=WHILE loop=branch (ELSE COLON otherwise=suite)?
  | keyword=TRY COLON body=suite handlers+=handler* (ELSE COLON otherwise=suite)? (FINALLY COLON cleanUp=suite)?
  ;

decorator: AT value=expression NEWLINE;

targets: items+=target (comma=COMMA items+=target?)*;
target: spread=STAR? name=NAME | OPEN_PAREN inner=targets CLOSE_PAREN;

suite locals [unknown built]: simpleStatements | NEWLINE INDENT statement+ DEDENT;
functionBody locals [unknown built]: suite;
branch: test=expression COLON body=suite;
handler: EXCEPT caught=resource? COLON body=suite;

resource: value=expression (AS name=NAME)?;
parameter
  : name=NAME (COLON annotation=expression)? (ASSIGN fallback=expression)?
  | rest=(STAR | POWER) (name=NAME (COLON annotation=expression)?)?
  | slash=OPERATOR
  ;
lambdaParameter: name=NAME (ASSIGN fallback=expression)? | rest=(STAR | POWER) name=NAME;

importStatement
  : IMPORT names+=importName (COMMA names+=importName)*
  | FROM (dots+=DOT+ origin=importName? | origin=importName) IMPORT
    (everything=STAR | names+=importName (COMMA names+=importName)* | OPEN_PAREN names+=importName (COMMA names+=importName?)* CLOSE_PAREN)
  ;
importName: path+=NAME (DOT path+=NAME)* (AS alias=NAME)?;

expression
  : first=operand rest+=operation* (IF condition=operand tests+=operation* ELSE otherwise=expression)?
  | anonymous=lambda
  ;

lambda: LAMBDA (parameters+=lambdaParameter (COMMA parameters+=lambdaParameter?)*)? COLON result=expression;

operation: (operator=(SIGN | STAR | POWER | OPERATOR | IN) | negation=NOT operator=IN) right=operand;

// What follows a comprehension's result. Its `if` has no `else`, so its parts cannot be whole expressions.
clauses: loops+=loopClause+;
loopClause: ASYNC? FOR item=targets IN subject=chain (IF tests+=chain)*;
chain: first=operand rest+=operation*;

operand
  : prefixes+=(SIGN | NOT | AWAIT)*
    (token=(NAME | INTEGER | FLOAT) | strings+=STRING+ | dict=braces | list=brackets | tuple=parentheses)
    suffixes+=suffix*
  ;

suffix
  : DOT member=NAME
  | OPEN_BRACKET (index=expression range=slice? | range=slice) (COMMA moreIndexes+=expression)* CLOSE_BRACKET
  | call=OPEN_PAREN (items+=argument (comma=COMMA items+=argument?)*)? CLOSE_PAREN
  ;

slice: COLON expression? (COLON expression?)?;

argument: spread=(STAR | POWER) value=expression | value=expression (ASSIGN keywordValue=expression | generator=clauses)?;

braces locals [unknown built]: OPEN_BRACE (entry (COMMA entry?)*)? CLOSE_BRACE;
// An entry with no value is a set's element, which the visitor refuses in better words than the parser could.
entry: spread=POWER value=expression | key=expression (COLON value=expression)? generator=clauses?;

brackets locals [unknown built]: OPEN_BRACKET (element (COMMA element?)*)? CLOSE_BRACKET;
element: spread=STAR value=expression | value=expression generator=clauses?;

parentheses: OPEN_PAREN (items+=tupleItem (comma=COMMA items+=tupleItem?)*)? CLOSE_PAREN;
tupleItem: spread=STAR value=expression | value=expression generator=clauses?;
