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
    | thrown=THROW expression
    | returned=RETURN values+=expression?
    | declaration=variables
    | values+=expression (comma=COMMA values+=expression?)*
    )? (SEMICOLON | NEWLINE)
  | exporting=exportDeclaration
  | declared=functionDeclaration
  | nested=block
  | choice=ifStatement
  | loop=loopStatement
  | attempt=tryStatement
  ;

block locals [unknown built]: OPEN_BLOCK statement* CLOSE_BLOCK;
functionBody locals [unknown built]: OPEN_BLOCK statement* CLOSE_BLOCK;
// The one statement of an `if`, an `else` or a loop.
branch locals [unknown built]: statement;

variables: keyword=DECLARE declarators+=declarator (COMMA declarators+=declarator)*;
declarator: name=NAME (ASSIGN value=expression)? | pattern=object ASSIGN value=expression;

functionDeclaration: first=DECLARES_FUNCTION FUNCTION? generator=STAR? name=NAME parameters=parenthesized body=functionBody;

importDeclaration: IMPORT (clauses+=importClause (COMMA clauses+=importClause)* NAME)? specifier=STRING;
importClause: name=NAME | STAR NAME name=NAME | pattern=bindings;
bindings: OPEN_BRACE (names+=binding (COMMA names+=binding?)*)? CLOSE_BRACE;
binding: name=(NAME | KEYWORD | DEFAULT) (NAME alias=(NAME | DEFAULT))?;

exportDeclaration
  : EXPORT (
      declared=functionDeclaration
    | (declaration=variables | names=bindings) (SEMICOLON | NEWLINE)
    | DEFAULT (declared=functionDeclaration | value=expression (SEMICOLON | NEWLINE))
    )
  ;

ifStatement: IF OPEN_PAREN test=expression CLOSE_PAREN whenTrue=branch (ELSE whenFalse=branch)?;

loopStatement
  : (FOR awaited=AWAIT? OPEN_PAREN keyword=DECLARE? item=NAME preposition=NAME | WHILE OPEN_PAREN)
    subject=expression CLOSE_PAREN body=branch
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

operation: operator=(SIGN | STAR | SLASH | OPERATOR) right=operand;

operand
  : prefixes+=(SIGN | NOT | NEW | AWAIT | ASYNC)*
    (
      token=(NAME | STRING | NUMBER | REGEX | TEMPLATE)
    | document=object
    | list=array
    | group=parenthesized
    | text=template
    | keyword=FUNCTION generator=STAR? functionName=NAME? parameters=parenthesized body=functionBody
    )
    suffixes+=suffix*
  ;

suffix
  : DOT member=NAME
  | OPEN_BRACKET index=expression CLOSE_BRACKET
  | call=parenthesized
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
        NAME | STRING | NUMBER | KEYWORD | AWAIT | CATCH | DECLARE | DEFAULT | ELSE | EXPORT | FINALLY | FOR | FUNCTION
        | IF | IMPORT | NEW | RETURN | THROW | TRY | WHILE
      )
    | modifier=ASYNC key=NAME?
    | OPEN_BRACKET computed=expression CLOSE_BRACKET
    )
    (COLON value=expression | fallback=ASSIGN expression | parameters=parenthesized body=functionBody)?
  ;

array locals [unknown built]: OPEN_BRACKET (element (COMMA element?)*)? CLOSE_BRACKET;
element: spread=SPREAD? value=expression;
