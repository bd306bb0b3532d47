// The syntax that mongosh, Node and TypeScript share. Types never reach it, as the token stream takes them out. A function's
// body that holds anything else is passed over, and refused only if the function runs.
// Precedence is left to the visitor, so a chain of operators is a flat list. Unlabelled statements, entries and
// elements are visited as they end, then let go.
parser grammar JavaScriptParser;

options { tokenVocab = JavaScriptLexer; superClass = QueryParser; }

script: statement* EOF;

// Fields pasted without their braces.
fields: entry (COMMA entry?)* EOF;

statement
  : (
      command=SHELL_COMMAND
    | importing=importDeclaration
    | THROW thrown=sequence
    | jump=JUMP target=NAME?
    | returned=RETURN result=sequence?
    | declaration=variables
    | values+=expression (comma=COMMA values+=expression?)*
    )? (SEMICOLON | NEWLINE)
  | exporting=exportDeclaration
  | declared=functionDeclaration
  | nested=block
  | choice=ifStatement
  | definition=classDeclaration
  | selection=switchStatement
  | counted=forStatement
  | loop=whileStatement
  | attempt=tryStatement
  | label=LABEL labelled=branch
  | enumeration=enumDeclaration
  | space=namespaceDeclaration
  | ERASED
  ;

block locals [unknown built]: OPEN_BLOCK statement* CLOSE_BLOCK;
functionBody locals [unknown built]: OPEN_BLOCK statement* CLOSE_BLOCK;
// The one statement of an `if`, an `else` or a loop.
branch locals [unknown built]: statement;

variables: keyword=DECLARE declarators+=declarator (COMMA declarators+=declarator)*;
declarator: (name=NAME | members=object | elements=array) (ASSIGN value=expression)?;

// Only a default export has no name.
functionDeclaration
  : first=DECLARES_FUNCTION FUNCTION? generator=STAR? name=NAME? parameters=parenthesized (body=functionBody | ERASED)
  ;

classDeclaration: (decorators+=decorator+ (exported=EXPORT DEFAULT?)?)? DECLARES_CLASS name=NAME? definition=classBody;
classExpression locals [unknown built]
  : (DECORATED_VALUE decorators+=decorator+)? CLASS name=NAME? definition=classBody
  ;
classBody: (EXTENDS base=expression)? OPEN_BLOCK (members+=classMember | SEMICOLON | NEWLINE)* CLOSE_BLOCK;
classMember locals [unknown built]
  : head=preamble? (
      (key=(NAME | STRING | NUMBER | KEY) | OPEN_BRACKET computed=expression CLOSE_BRACKET)
      (parameters=parenthesized (body=functionBody | ERASED) | (ASSIGN value=expression)? (SEMICOLON | NEWLINE))
    | setUp=functionBody
    | ERASED
    )
  ;
preamble: (decorators+=decorator | modifiers+=MODIFIER)+;
decorator: name=DECORATOR | name=CALLED_DECORATOR call=parenthesized;

enumDeclaration locals [unknown built]
  : ENUM name=NAME OPEN_BRACE (members+=enumMember (COMMA members+=enumMember?)*)? CLOSE_BRACE
  ;
enumMember: key=(NAME | STRING | KEY) (ASSIGN value=expression)?;
namespaceDeclaration locals [unknown built]: head=NAMESPACE body=block;

// Every word between `import` and the module's name is a NAME.
importDeclaration: IMPORT (clauses+=importClause (COMMA clauses+=importClause)* NAME)? source=moduleName;
importClause: name=NAME | STAR NAME name=NAME | pattern=bindings;
bindings: OPEN_BRACE (names+=binding (COMMA names+=binding?)*)? CLOSE_BRACE;
binding: words+=(NAME | STRING)+;
moduleName: specifier=STRING (ATTRIBUTES object)?;

exportDeclaration
  : EXPORT (
      declared=functionDeclaration
    | definition=classDeclaration
    | enumeration=enumDeclaration
    | space=namespaceDeclaration
    | (declaration=variables | names=bindings (NAME source=moduleName)? | all=STAR whole=binding (ATTRIBUTES object)?) (SEMICOLON | NEWLINE)
    | DEFAULT (declared=functionDeclaration | definition=classDeclaration | value=expression (SEMICOLON | NEWLINE))
    )
  ;

ifStatement: IF OPEN_PAREN test=sequence CLOSE_PAREN whenTrue=branch (ELSE whenFalse=branch)?;

switchStatement: SWITCH OPEN_PAREN subject=sequence CLOSE_PAREN OPEN_BLOCK cases+=switchCase* CLOSE_BLOCK;
switchCase locals [unknown built]: (CASE test=sequence | DEFAULT) COLON statement*;

forStatement
  : FOR awaited=AWAIT? OPEN_PAREN
    (
      (declaration=variables | setUp+=expression (COMMA setUp+=expression)*)
      (preposition=PREPOSITION subject=sequence | counting=testAndSteps)
    | counting=testAndSteps
    )
    CLOSE_PAREN body=branch
  ;
testAndSteps: SEMICOLON test=sequence? SEMICOLON (steps+=expression (COMMA steps+=expression)*)?;

// The token stream also makes a WHILE of `with`.
whileStatement
  : WHILE OPEN_PAREN test=sequence CLOSE_PAREN body=branch
  | testsLast=DO body=branch WHILE OPEN_PAREN test=sequence CLOSE_PAREN
  ;

tryStatement
  : TRY body=block (CATCH (OPEN_PAREN error=declarator CLOSE_PAREN)? handler=block)? (FINALLY cleanUp=block)?
  ;

sequence: items+=expression (COMMA items+=expression)*;

expression
  : first=operand rest+=operation*
    (
      QUESTION whenTrue=expression COLON whenFalse=expression
    | assignment=(ASSIGN | COMPOUND_ASSIGN) assigned=expression
    | arrow=ARROW (body=functionBody | result=expression)
    )?
  | YIELD STAR? yielded=expression
  ;

operation: operator=(SIGN | STAR | SLASH | OPERATOR | RELATION) right=operand;

operand
  : prefixes+=(SIGN | NOT | PREFIX | INCREMENT | NEW | AWAIT | ASYNC)*
    (
      token=(NAME | STRING | NUMBER | REGEX | TEMPLATE | MARKUP)
    | document=object
    | list=array
    | group=parenthesized
    | text=template
    | tags=markup
    | keyword=FUNCTION generator=STAR? functionName=NAME? parameters=parenthesized body=functionBody
    | definition=classExpression
    )
    suffixes+=suffix* postfix=POSTFIX?
  ;

suffix
  : DOT member=NAME
  | OPEN_BRACKET index=sequence CLOSE_BRACKET
  | call=parenthesized
  | optional=OPTIONAL (OPEN_BRACKET index=sequence CLOSE_BRACKET | call=parenthesized)
  | tagged=TEMPLATE
  | filled=template
  ;

parenthesized: OPEN_PAREN (items+=argument (comma=COMMA items+=argument?)*)? CLOSE_PAREN;
argument: head=preamble? spread=SPREAD? value=expression;

template: texts+=TEMPLATE_HEAD holes+=sequence (texts+=TEMPLATE_MIDDLE holes+=sequence)* texts+=TEMPLATE_TAIL;
markup: MARKUP_HEAD (SPREAD? holes+=sequence)? (MARKUP_MIDDLE (SPREAD? holes+=sequence)?)* MARKUP_TAIL;

object locals [unknown built]: OPEN_BRACE (entry (COMMA entry?)*)? CLOSE_BRACE;

entry
  : spread=SPREAD value=expression
  | head=preamble? (key=(NAME | STRING | NUMBER | KEY) | OPEN_BRACKET computed=expression CLOSE_BRACKET)
    (COLON value=expression | equals=ASSIGN fallback=expression | parameters=parenthesized body=functionBody)?
  ;

array locals [unknown built]: OPEN_BRACKET hole* (element (COMMA hole* element?)*)? CLOSE_BRACKET;
hole: EXTRA_COMMA;
element: spread=SPREAD? value=expression;
