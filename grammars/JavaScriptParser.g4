// The queries and scripts of mongosh and Node, which share their syntax.
// Every decision takes one token of lookahead. Precedence is left to the visitor, so a chain of operators is a
// flat list. Unlabelled statements, declarators, entries and elements are visited as they end, then let go.
parser grammar JavaScriptParser;

options { tokenVocab = JavaScriptLexer; superClass = QueryParser; }

script: (statement | SEMICOLON | NEWLINE)* EOF;

// Fields pasted without their braces.
fields: entry (COMMA entry?)* NEWLINE EOF;

// The body of an arrow function that has no braces.
arrowBody: value=expression NEWLINE EOF;

statement
  : (
      command=SHELL_COMMAND
    | importing=importDeclaration
    | thrown=THROW expression
    | returned=RETURN values+=expression?
    | exported=EXPORT? (DECLARE declarator (COMMA declarator)* | values+=expression (comma=COMMA values+=expression?)*)
    ) (SEMICOLON | NEWLINE)
  | loop=loopStatement
  | attempt=tryStatement
  ;

declarator: name=NAME (ASSIGN value=expression)? | pattern=bindings ASSIGN value=expression;

importDeclaration: IMPORT (clauses+=importClause (COMMA clauses+=importClause)* NAME)? specifier=STRING;
importClause: name=NAME | STAR NAME name=NAME | pattern=bindings;
bindings: OPEN_BRACE (names+=binding (COMMA names+=binding?)*)? CLOSE_BRACE;
binding: name=(NAME | KEYWORD) ((COLON | NAME) alias=NAME)?;

loopStatement
  : (FOR AWAIT? OPEN_PAREN DECLARE? item=NAME preposition=NAME | WHILE OPEN_PAREN) subject=expression CLOSE_PAREN
    NEWLINE? (body=BODY | action=expression (SEMICOLON | NEWLINE))
  ;

tryStatement
  : TRY body=BODY (CATCH (OPEN_PAREN NAME CLOSE_PAREN)? handler=BODY)? (FINALLY cleanUp=BODY)?
  ;

expression
  : first=operand rest+=operation* (QUESTION whenTrue=expression COLON whenFalse=expression)?
  ;

operation: operator=(SIGN | STAR | SLASH | OPERATOR | ASSIGN) right=operand;

operand
  : prefixes+=(SIGN | NOT | NEW | AWAIT | ASYNC)*
    (
      token=(NAME | STRING | NUMBER | REGEX | TEMPLATE)
    | document=object
    | list=array
    | group=parenthesized
    | text=template
    | keyword=FUNCTION functionName=NAME? parameters=parenthesized body=BODY
    )
    suffixes+=suffix*
  ;

suffix
  : DOT member=NAME
  | OPEN_BRACKET index=expression CLOSE_BRACKET
  | call=parenthesized
  | tagged=TEMPLATE
  | ARROW body=BODY
  ;

parenthesized: OPEN_PAREN (items+=argument (comma=COMMA items+=argument?)*)? CLOSE_PAREN;
argument: spread=SPREAD? value=expression;

template: texts+=TEMPLATE_HEAD holes+=expression (texts+=TEMPLATE_MIDDLE holes+=expression)* texts+=TEMPLATE_TAIL;

object locals [unknown built]: OPEN_BRACE (entry (COMMA entry?)*)? CLOSE_BRACE;

entry
  : spread=SPREAD value=expression
  | (
      key=(
        NAME | STRING | NUMBER | KEYWORD | ASYNC | AWAIT | CATCH | DECLARE | EXPORT | FINALLY | FOR | FUNCTION | IMPORT
        | NEW | RETURN | THROW | TRY | WHILE
      )
    | OPEN_BRACKET computed=expression CLOSE_BRACKET
    )
    (COLON value=expression | parameters=parenthesized body=BODY)?
  ;

array locals [unknown built]: OPEN_BRACKET (element (COMMA element?)*)? CLOSE_BRACKET;
element: spread=SPREAD? value=expression;
