// Go, from a value to a whole file. Statements may stand outside a function, as people paste them. A function's body
// that does not parse is passed over, and refused only if the function runs.
// Precedence is left to the visitor, so a chain of operators is a flat list. A type that starts with a name is read as
// an expression wherever one could stand. Each part of the script is visited as it ends, then let go.
parser grammar GoParser;

options {
  tokenVocab = GoLexer;
  superClass = QueryParser;
}

script: part? (SEMICOLON part?)* EOF;

part
  : PACKAGE packageName=NAME
  | IMPORT (imports+=importSpec | OPEN_PAREN (imports+=importSpec (SEMICOLON imports+=importSpec)* SEMICOLON?)? CLOSE_PAREN)
  | DECLARE_FUNC receiver=parameters? name=NAME typeParameters? head=signature body=functionBody?
  | other=statement
  ;
importSpec: alias=(NAME | DOT)? path=STRING;

statement
  : keyword=(VAR | CONST)
    (values+=valueSpec | OPEN_PAREN (values+=valueSpec (SEMICOLON values+=valueSpec)* SEMICOLON?)? CLOSE_PAREN)
  | keyword=TYPE (types+=typeSpec | OPEN_PAREN (types+=typeSpec (SEMICOLON types+=typeSpec)* SEMICOLON?)? CLOSE_PAREN)
  | keyword=RETURN results=expressions?
  | keyword=JUMP label=NAME?
  | keyword=GOTO label=NAME
  | keyword=FALLTHROUGH
  | keyword=LATER later=expression
  | nested=block
  | choice=ifStatement
  | loop=forStatement
  | selection=switchStatement
  | label=NAME COLON labelled=statement?
  | plain=simple
  ;
simple
  : left=expressions (
      operator=(ASSIGN | DEFINE) range=RANGE? right=expressions
    | operator=(COMPOUND_ASSIGN | ARROW) right=expressions
    | operator=INCREMENT
    )?
  ;
valueSpec: names+=NAME (COMMA names+=NAME)* type_=type? (ASSIGN values=expressions)?;
typeSpec: name=NAME typeParameters? ASSIGN? type_=type;

statements: items+=statement? (SEMICOLON items+=statement?)*;
block: OPEN_BLOCK list=statements CLOSE_BRACE;
functionBody locals [unknown refusal]: OPEN_BODY list=statements CLOSE_BRACE;

ifStatement
  : IF first=simple (SEMICOLON test=expression)? whenTrue=block (ELSE (next=ifStatement | whenFalse=block))?
  ;
forStatement
  : FOR (RANGE subject=expression | first=simple? (semicolon=SEMICOLON test=expression? SEMICOLON step=simple?)?) body=block
  ;
switchStatement
  : (keyword=SWITCH first=simple? (semicolon=SEMICOLON second=simple?)? | keyword=SELECT)
    OPEN_BLOCK cases+=switchCase* CLOSE_BRACE
  ;
switchCase: (CASE labels=simple | DEFAULT) COLON list=statements;

type: bare=bareType | OPEN_PAREN inner=type CLOSE_PAREN;
bareType
  : name=NAME (DOT member=NAME)? (OPEN_BRACKET type (COMMA type)* CLOSE_BRACKET)?
  | STAR pointed=type
  | literal=typeLiteral
  | FUNC signature
  | ARROW CHAN type
  ;
typeLiteral
  : (DIMENSION | OPEN_BRACKET (size=expression | ELLIPSIS) CLOSE_BRACKET | MAP OPEN_BRACKET key=type CLOSE_BRACKET) item=type
  | CHAN ARROW? type
  | STRUCT OPEN_BRACE (fields+=field (SEMICOLON fields+=field)* SEMICOLON?)? CLOSE_BRACE
  | INTERFACE OPEN_BRACE (interfaceMember (SEMICOLON interfaceMember)* SEMICOLON?)? CLOSE_BRACE
  ;
field: (names+=NAME (COMMA names+=NAME)*)? type_=bareType tag=STRING?;
interfaceMember: NAME signature | constraint;
constraint: TILDE? bareType (BAR TILDE? bareType)*;
typeParameters: OPEN_BRACKET typeParameter (COMMA typeParameter)* COMMA? CLOSE_BRACKET;
typeParameter: NAME (COMMA NAME)* constraint;

signature: list=parameters (results=parameters | result=bareType)?;
parameters: OPEN_PAREN (items+=parameter (COMMA items+=parameter)* COMMA?)? CLOSE_PAREN;
parameter: name=NAME? rest=ELLIPSIS? type_=type;

expressions: items+=expression (COMMA items+=expression)*;
expression: operands+=operand (operators+=(SIGN | STAR | BAR | OPERATOR) operands+=operand)*;
operand
  : prefixes+=(SIGN | NOT | STAR | ARROW)* (
      token=(NAME | INTEGER | FLOAT | RARE_NUMBER | STRING | RUNE) suffixes+=suffix*
    | OPEN_PAREN group=expression CLOSE_PAREN suffixes+=suffix*
    | keyword=FUNC head=signature (body=functionBody suffixes+=suffix*)?
    | literal=typeLiteral ((content=composite | converted=argumentList) suffixes+=suffix*)?
    )
  ;
suffix
  : DOT (name=NAME | OPEN_PAREN (asserted=type | TYPE) CLOSE_PAREN)
  | call=argumentList
  | content=composite
  | OPEN_BRACKET (index=expression (range=slice | (COMMA expression)*) | range=slice) CLOSE_BRACKET
  ;
slice: COLON (to=expression (COLON capacity=expression)?)?;
argumentList: OPEN_PAREN (items+=expression (COMMA items+=expression)* rest=ELLIPSIS? COMMA?)? CLOSE_PAREN;
composite: OPEN_BRACE (items+=element (COMMA items+=element)* COMMA?)? CLOSE_BRACE;
element: (first=expression | firstElided=composite) (COLON (second=expression | secondElided=composite))?;
