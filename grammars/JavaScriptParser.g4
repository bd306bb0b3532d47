// The queries and scripts of mongosh and Node, which share their syntax. A function's body that holds anything else
// is passed over, and refused only if the function runs.
// Precedence is left to the visitor, so a chain of operators is a flat list. Unlabelled statements, entries and
// elements are visited as they end, then let go.
parser grammar JavaScriptParser;

options { tokenVocab = JavaScriptLexer; superClass = QueryParser; }

script: statement* EOF;

// Fields pasted without their braces.
fields: entry (COMMA entry?)* NEWLINE EOF;

statement
  : (
      command=SHELL_COMMAND
    | importing=importDeclaration
    | THROW thrown=expression
    | jump=JUMP target=NAME?
    | returned=RETURN values+=expression?
    | declaration=variables
    | values+=expression (comma=COMMA values+=expression?)*
    )? (SEMICOLON | NEWLINE)
  | exporting=exportDeclaration
  | declared=functionDeclaration
  | nested=block
  | choice=ifStatement
  | definition=classDeclaration
  | selection=switchStatement
  | LABEL? (counted=forStatement | loop=whileStatement)
  | attempt=tryStatement
  ;

block locals [unknown built]: OPEN_BLOCK statement* CLOSE_BLOCK;
functionBody locals [unknown built]: OPEN_BLOCK statement* CLOSE_BLOCK;
// The one statement of an `if`, an `else` or a loop.
branch locals [unknown built]: statement;

variables: keyword=DECLARE declarators+=declarator (COMMA declarators+=declarator)*;
declarator: (name=NAME | members=object | elements=array) (ASSIGN value=expression)?;

functionDeclaration: first=DECLARES_FUNCTION FUNCTION? generator=STAR? name=NAME parameters=parenthesized body=functionBody;

classDeclaration: DECLARES_CLASS name=NAME definition=classBody;
classBody: (EXTENDS base=expression)? OPEN_BLOCK (members+=classMember | SEMICOLON | NEWLINE)* CLOSE_BLOCK;
// The last word is the member's name, and those before it are such as `static` and `get`.
classMember locals [unknown built]
  : words+=word+ (parameters=parenthesized body=functionBody | (ASSIGN value=expression)? (SEMICOLON | NEWLINE))
  ;
word
  : NAME | STRING | STAR | KEYWORD | ASYNC | AWAIT | CASE | CATCH | CLASS | DECLARE | DEFAULT | DO | ELSE | EXPORT | EXTENDS
  | FINALLY | FOR | FUNCTION | IF | IMPORT | JUMP | NEW | PREFIX | RELATION | RETURN | SWITCH | THROW | TRY | WHILE
  ;

importDeclaration: IMPORT (clauses+=importClause (COMMA clauses+=importClause)* NAME)? specifier=STRING;
importClause: name=NAME | STAR NAME name=NAME | pattern=bindings;
bindings: OPEN_BRACE (names+=binding (COMMA names+=binding?)*)? CLOSE_BRACE;
binding: name=(NAME | KEYWORD | DEFAULT | PREFIX) (NAME alias=(NAME | DEFAULT))?;

exportDeclaration
  : EXPORT (
      declared=functionDeclaration
    | definition=classDeclaration
    | (declaration=variables | names=bindings) (SEMICOLON | NEWLINE)
    | DEFAULT (declared=functionDeclaration | definition=classDeclaration | value=expression (SEMICOLON | NEWLINE))
    )
  ;

ifStatement: IF OPEN_PAREN test=expression CLOSE_PAREN whenTrue=branch (ELSE whenFalse=branch)?;

switchStatement: SWITCH OPEN_PAREN subject=expression CLOSE_PAREN OPEN_BLOCK cases+=switchCase* CLOSE_BLOCK;
switchCase locals [unknown built]: (CASE test=expression | DEFAULT) COLON statement*;

// The token stream makes a NAME of the `in` that is no operator.
forStatement
  : FOR awaited=AWAIT? OPEN_PAREN
    (
      (declaration=variables | setUp+=expression (COMMA setUp+=expression)*)
      (preposition=NAME subject=expression | counting=testAndSteps)
    | counting=testAndSteps
    )
    CLOSE_PAREN body=branch
  ;
testAndSteps: SEMICOLON test=expression? SEMICOLON (steps+=expression (COMMA steps+=expression)*)?;

whileStatement
  : WHILE OPEN_PAREN test=expression CLOSE_PAREN body=branch
  | testsLast=DO body=branch WHILE OPEN_PAREN test=expression CLOSE_PAREN
  ;

tryStatement
  : TRY body=block (CATCH (OPEN_PAREN error=NAME CLOSE_PAREN)? handler=block)? (FINALLY cleanUp=block)?
  ;

expression
  : first=operand rest+=operation*
    (
      QUESTION whenTrue=expression COLON whenFalse=expression
    | assignment=(ASSIGN | COMPOUND_ASSIGN) assigned=expression
    | arrow=ARROW (body=functionBody | result=expression)
    )?
  ;

operation: operator=(SIGN | STAR | SLASH | OPERATOR | RELATION) right=operand;

operand
  : prefixes+=(SIGN | NOT | PREFIX | INCREMENT | NEW | AWAIT | ASYNC)*
    (
      token=(NAME | STRING | NUMBER | REGEX | TEMPLATE)
    | document=object
    | list=array
    | group=parenthesized
    | text=template
    | keyword=FUNCTION generator=STAR? functionName=NAME? parameters=parenthesized body=functionBody
    | CLASS NAME? definition=classBody
    )
    suffixes+=suffix* postfix=POSTFIX?
  ;

suffix
  : DOT member=NAME
  | OPEN_BRACKET index=expression CLOSE_BRACKET
  | call=parenthesized
  | optional=OPTIONAL (OPEN_BRACKET index=expression CLOSE_BRACKET | call=parenthesized)
  | tagged=TEMPLATE
  ;

parenthesized: OPEN_PAREN (items+=argument (comma=COMMA items+=argument?)*)? CLOSE_PAREN;
argument: spread=SPREAD? value=expression;

template: texts+=TEMPLATE_HEAD holes+=expression (texts+=TEMPLATE_MIDDLE holes+=expression)* texts+=TEMPLATE_TAIL;

object locals [unknown built]: OPEN_BRACE (entry (COMMA entry?)*)? CLOSE_BRACE;

entry
  : spread=SPREAD value=expression
  | (
      key=(
        NAME | STRING | NUMBER | KEYWORD | AWAIT | CASE | CATCH | CLASS | DECLARE | DEFAULT | DO | ELSE | EXPORT | EXTENDS
        | FINALLY | FOR | FUNCTION | IF | IMPORT | JUMP | NEW | PREFIX | RELATION | RETURN | SWITCH | THROW | TRY | WHILE
      )
    | modifier=ASYNC key=(NAME | PREFIX)?
    | OPEN_BRACKET computed=expression CLOSE_BRACKET
    )
    (COLON value=expression | equals=ASSIGN fallback=expression | parameters=parenthesized body=functionBody)?
  ;

array locals [unknown built]: OPEN_BRACKET (element (COMMA element?)*)? CLOSE_BRACKET;
element: spread=SPREAD? value=expression;
