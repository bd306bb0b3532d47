// Python 3.13, from a value to a whole file. A function's body that does not parse is passed over, and refused only if
// the function runs.
// Precedence is left to the visitor, so a chain of operators is a flat list. Unlabelled statements, entries and
// elements are visited as they end, then let go.
parser grammar PythonParser;

options { tokenVocab = PythonLexer; superClass = QueryParser; }

script: (statement | NEWLINE)* EOF;

// Fields pasted without their braces.
fields: entry (COMMA entry?)* NEWLINE EOF;

// What a pair of braces in an f-string holds.
hole: value=expressionList NEWLINE EOF;

statement: simpleStatements | compoundStatement;

simpleStatements: simpleStatement (SEMICOLON simpleStatement?)* NEWLINE;

simpleStatement
  : importing=importStatement
  | PASS
  | outer=OUTER names+=NAME (COMMA names+=NAME)*
  | jump=JUMP
  | raised=RAISE (error=expression (FROM cause=expression)?)?
  | ASSERT asserted=expression (COMMA reason=expression)?
  | DEL deleted=expressionList
  | returned=RETURN result=expressionList?
  | TYPE alias=NAME typeParameters? ASSIGN aliased=expression
  | values=expressionList
    (compound=COMPOUND_ASSIGN assigned=expressionList | (COLON annotation=expression)? (ASSIGN assigned=expressionList (ASSIGN chained+=expressionList)*)?)
  ;
expressionList: items+=item (comma=COMMA items+=item?)* | yielded=yieldValue;
item: spread=STAR? value=expression;
yieldValue: YIELD (FROM source=expression | values=expressionList)?;

compoundStatement
  : decorators+=decorator* (
      modifier=ASYNC? (
        keyword=FOR bound=targets IN subject=expressionList COLON body=suite (ELSE COLON otherwise=suite)?
      | keyword=WITH resources+=resource (COMMA resources+=resource)* COLON body=suite
      | keyword=DEF name=NAME typeParameters? OPEN_PAREN (parameters+=parameter (COMMA parameters+=parameter?)*)? CLOSE_PAREN
        (ARROW result=expression)? COLON definition=functionBody
      )
    | keyword=CLASS name=NAME typeParameters? (OPEN_PAREN (bases+=argument (COMMA bases+=argument?)*)? CLOSE_PAREN)?
      COLON definition=functionBody
    )
  | keyword=IF branches+=branch (ELIF branches+=branch)* (ELSE COLON otherwise=suite)?
  | keyword=WHILE loop=branch (ELSE COLON otherwise=suite)?
  | keyword=TRY COLON body=suite handlers+=handler* (ELSE COLON otherwise=suite)? (FINALLY COLON cleanUp=suite)?
  | keyword=MATCH subject=expressionList COLON NEWLINE INDENT cases+=matchCase+ DEDENT
  ;

decorator: AT value=expression NEWLINE;

targets: items+=target (comma=COMMA items+=target?)*;
target: spread=STAR? value=operand;

typeParameters: OPEN_BRACKET typeParameter (COMMA typeParameter?)* CLOSE_BRACKET;
typeParameter: (STAR | POWER)? NAME (COLON expression)? (ASSIGN item)?;

matchCase: CASE patterns+=pattern (COMMA patterns+=pattern?)* (IF guard=expression)? COLON body=suite;
pattern: terms+=patternTerm ((OPERATOR | SIGN) terms+=patternTerm)* (AS alias=NAME)?;
patternTerm
  : (STAR | POWER) name=NAME
  | SIGN? (INTEGER | FLOAT | IMAGINARY)
  | STRING+
  | name=NAME (DOT member=NAME)* (call=OPEN_PAREN inner=subpatterns? CLOSE_PAREN)?
  // The token stream sees to it that brackets match.
  | (OPEN_PAREN | OPEN_BRACKET | OPEN_BRACE) inner=subpatterns? (CLOSE_PAREN | CLOSE_BRACKET | CLOSE_BRACE)
  ;
subpatterns: items+=subpattern (COMMA items+=subpattern?)*;
subpattern: first=pattern ((COLON | ASSIGN) second=pattern)?;

suite locals [unknown built]: simpleStatements | NEWLINE INDENT statement+ DEDENT;
functionBody locals [unknown built]: suite;
branch: test=expression COLON body=suite;
handler: EXCEPT (group=STAR? caught=expression (AS name=NAME)?)? COLON body=suite;

resource: value=expression (AS bound=operand)?;
parameter
  : name=NAME (COLON annotation=expression)? (ASSIGN fallback=expression)?
  | rest=(STAR | POWER) (name=NAME (COLON STAR? annotation=expression)?)?
  | slash=OPERATOR
  ;
lambdaParameter: name=NAME (ASSIGN fallback=expression)? | rest=(STAR | POWER) name=NAME? | slash=OPERATOR;

importStatement
  : IMPORT names+=importName (COMMA names+=importName)*
  | FROM (dots+=(DOT | ELLIPSIS)+ origin=importName? | origin=importName) IMPORT
    (everything=STAR | names+=importName (COMMA names+=importName)* | OPEN_PAREN names+=importName (COMMA names+=importName?)* CLOSE_PAREN)
  ;
importName: path+=NAME (DOT path+=NAME)* (AS alias=NAME)?;

expression
  : first=operand rest+=operation*
    (IF condition=operand tests+=operation* ELSE otherwise=expression | walrus=MUTATION assigned=expression)?
  | anonymous=lambda
  ;

lambda: LAMBDA (parameters+=lambdaParameter (COMMA parameters+=lambdaParameter?)*)? COLON result=expression;

operation: (operator=(SIGN | STAR | POWER | OPERATOR | AT | IN) | negation=NOT operator=IN) right=operand;

// What follows a comprehension's result. Its `if` has no `else`, so its parts cannot be whole expressions.
clauses: loops+=loopClause+;
loopClause: ASYNC? FOR bound=targets IN subject=chain (IF tests+=chain)*;
chain: first=operand rest+=operation*;

operand
  : prefixes+=(SIGN | NOT | AWAIT)*
    (token=(NAME | INTEGER | FLOAT | IMAGINARY | ELLIPSIS) | strings+=STRING+ | dict=braces | list=brackets | tuple=parentheses)
    suffixes+=suffix*
  ;

suffix
  : DOT member=NAME
  | OPEN_BRACKET keys+=subscript (comma=COMMA keys+=subscript?)* CLOSE_BRACKET
  | call=OPEN_PAREN (items+=argument (comma=COMMA items+=argument?)*)? CLOSE_PAREN
  ;

subscript: spread=STAR? value=expression range=slice? | range=slice;
slice: COLON bounds+=expression? (COLON bounds+=expression?)?;

argument: spread=(STAR | POWER) value=expression | value=expression (ASSIGN keywordValue=expression | generator=clauses)?;

braces locals [unknown built, boolean isSet]: OPEN_BRACE (entry (COMMA entry?)*)? CLOSE_BRACE;
// An entry with no value is a set's element.
entry: spread=(POWER | STAR) value=expression | key=expression (COLON value=expression)? generator=clauses?;

brackets locals [unknown built]: OPEN_BRACKET (element (COMMA element?)*)? CLOSE_BRACKET;
element: spread=STAR value=expression | value=expression generator=clauses?;

parentheses: OPEN_PAREN (items+=tupleItem (comma=COMMA items+=tupleItem?)* | yielded=yieldValue)? CLOSE_PAREN;
// Only the parentheses after `with` may hold an `as`.
tupleItem: spread=STAR value=expression | value=expression (generator=clauses | AS bound=operand)?;
