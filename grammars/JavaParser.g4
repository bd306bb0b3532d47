// Java, from a value to a whole file. Members may stand outside a class, as people paste them. A method's body that
// does not parse is passed over, and refused only if the method runs.
// Precedence is left to the visitor, so a chain of operators is a flat list. Prediction tells a declaration from an
// expression. Unlabelled statements are visited as they end, then let go.
parser grammar JavaParser;

options {
  tokenVocab = JavaLexer;
  superClass = QueryParser;
}

script: statement* END? EOF;

statement
  : nested=block
  | choice=ifStatement
  | loop=whileStatement
  | counted=forStatement
  | attempt=tryStatement
  | SWITCH selection=switchBlock
  | SYNCHRONIZED OPEN_PAREN lock=expression CLOSE_PAREN nested=block
  | label=NAME COLON labelled=branch
  | declared=declaration
  | annotation* MODULE qualifiedName OPEN_BRACE ~CLOSE_BRACE* CLOSE_BRACE
  | ( annotation* PACKAGE packageName=qualifiedName
    | IMPORT keyword=(MODIFIER | MODULE)? importing=qualifiedName (DOT everything=STAR)?
    | keyword=(THROW | YIELD | ASSERT) value=expression (COLON reason=expression)?
    | keyword=RETURN value=expression?
    | keyword=JUMP label=NAME?
    | values+=expression (comma=COMMA values+=expression?)*
    ) (SEMICOLON | END)
  | SEMICOLON
  ;

block locals [unknown built]: OPEN_BRACE statement* CLOSE_BRACE;
functionBody locals [unknown built]: OPEN_BRACE statement* CLOSE_BRACE;
// The one statement of an `if`, an `else` or a loop.
branch locals [unknown built]: statement;

declaration: modifiers+=modifier* (definition=classDeclaration | typeParameters? typed=typedDeclaration);
typedDeclaration
  : type_=type (method=methodRest | variables+=declarator (COMMA variables+=declarator)* (SEMICOLON | END))
  ;
// A record's compact constructor is a name and a body.
member
  : modifiers+=modifier* (
      definition=classDeclaration
    | typeParameters? (creator=methodRest | typed=typedDeclaration)
    | compact=NAME? body=functionBody
    )
  | SEMICOLON
  ;
modifier: word=(MODIFIER | DEFAULT | SYNCHRONIZED) | attribute=annotation;
annotation: AT name=qualifiedName (OPEN_PAREN (items+=annotationItem (COMMA items+=annotationItem)*)? CLOSE_PAREN)?;
annotationItem: (name=NAME ASSIGN)? value=annotationValue;
annotationValue
  : inner=annotation
  | list=OPEN_BRACE (items+=annotationValue (COMMA items+=annotationValue?)*)? CLOSE_BRACE
  | value=expression
  ;

classDeclaration
  : (keyword=(CLASS | INTERFACE) name=NAME typeParameters? | keyword=RECORD name=NAME typeParameters? components=parameters)
    bases+=supertypes* body=classBody
  | keyword=ENUM name=NAME bases+=supertypes*
    OPEN_BRACE (constants+=enumConstant (COMMA constants+=enumConstant?)*)? (SEMICOLON members+=member*)? CLOSE_BRACE
  ;
supertypes: keyword=EXTENDS types+=type (COMMA types+=type)*;
classBody: OPEN_BRACE members+=member* CLOSE_BRACE;
enumConstant: annotation* name=NAME call=argumentList? body=classBody?;

methodRest
  : name=NAME list=parameters DIMENSION* (THROWS annotation* type (COMMA annotation* type)*)?
    (body=functionBody | (DEFAULT annotationValue)? (SEMICOLON | END))
  ;
parameters: OPEN_PAREN (items+=parameter (COMMA items+=parameter)*)? CLOSE_PAREN;
parameter: modifiers+=modifier* type_=type rest=ELLIPSIS? name=(NAME | CONSTANT) dimensions+=DIMENSION*;
declarator: name=NAME dimensions+=DIMENSION* (ASSIGN value=initializer)?;
initializer: list=OPEN_BRACE (items+=initializer (COMMA items+=initializer?)*)? CLOSE_BRACE | value=expression;

qualifiedName: parts+=NAME (DOT parts+=NAME)*;
type: elementType DIMENSION*;
elementType: PRIMITIVE | parts+=NAME typeArguments? (DOT parts+=NAME typeArguments?)*;
typeArguments: OPEN_TYPES (typeArgument (COMMA typeArgument)*)? GREATER;
typeArgument: type | QUESTION ((EXTENDS | SUPER) type)?;
typeParameters: OPEN_TYPES typeParameter (COMMA typeParameter)* GREATER;
typeParameter: NAME (EXTENDS type (AMPERSAND type)*)?;

ifStatement: IF OPEN_PAREN test=expression CLOSE_PAREN whenTrue=branch (ELSE whenFalse=branch)?;
whileStatement
  : WHILE OPEN_PAREN test=expression CLOSE_PAREN body=branch
  | testsLast=DO body=branch WHILE OPEN_PAREN test=expression CLOSE_PAREN (SEMICOLON | END)
  ;
forStatement
  : FOR OPEN_PAREN (
      item=parameter COLON subject=expression
    | (variables=localVariables | setUp+=expression (COMMA setUp+=expression)*)?
      semicolon=SEMICOLON test=expression? SEMICOLON (steps+=expression (COMMA steps+=expression)*)?
    ) CLOSE_PAREN body=branch
  ;
localVariables: modifiers+=modifier* type_=type variables+=declarator (COMMA variables+=declarator)*;

tryStatement
  : TRY (OPEN_PAREN resources+=resource (SEMICOLON resources+=resource?)* CLOSE_PAREN)?
    body=block handlers+=catchClause* (FINALLY cleanUp=block)?
  ;
resource: variables=localVariables | used=operand;
catchClause: CATCH OPEN_PAREN modifier* caught+=qualifiedName (BAR caught+=qualifiedName)* name=NAME CLOSE_PAREN body=block;

switchBlock: OPEN_PAREN subject=expression CLOSE_PAREN OPEN_BRACE cases+=switchCase* CLOSE_BRACE;
switchCase locals [unknown built]
  : (CASE labels+=caseLabel (COMMA labels+=caseLabel)* | DEFAULT) (COLON statement* | arrow=ARROW statement)
  ;
// The name after a pattern is `when`.
caseLabel
  : fallback=DEFAULT
  | matched=pattern (NAME first=operand rest+=operation*)?
  | first=operand rest+=operation*
  ;
pattern: modifier* type (name=NAME | OPEN_PAREN (items+=component (COMMA items+=component)*)? CLOSE_PAREN);
component: inner=pattern | NAME;

expression
  : first=operand rest+=operation* (
      QUESTION whenTrue=expression COLON whenFalse=expression
    | assignment=(ASSIGN | COMPOUND_ASSIGN) assigned=expression
    | arrow=ARROW (body=functionBody | result=expression)
    )?
  ;
operation
  : (operator=(SIGN | STAR | AMPERSAND | BAR | LESS | OPERATOR) | operator=GREATER shifts+=GREATER*) right=operand
  | operator=INSTANCEOF (tested=type | matched=pattern)
  ;

operand
  : prefixes+=prefix* (
      token=(NAME | CONSTANT | SUPER | INTEGER | FLOAT | HEX_FLOAT | STRING | TEXT_BLOCK | CHARACTER | PRIMITIVE)
    | OPEN_PAREN group=expression CLOSE_PAREN
    | lambda=OPEN_PARAMETERS (parameterList+=lambdaParameter (COMMA parameterList+=lambdaParameter)*)? CLOSE_PAREN
    | created=creation
    | SWITCH_VALUE selection=switchBlock
    ) suffixes+=suffix* postfix=INCREMENT?
  ;
prefix: operator=(SIGN | NOT | INCREMENT) | OPEN_CAST cast=type (AMPERSAND type)* CLOSE_PAREN;
lambdaParameter: typed=parameter | name=NAME;
creation
  : NEW typeArguments? type_=elementType (
      call=argumentList body=classBody?
    | dimensions+=DIMENSION+ list=OPEN_BRACE (items+=initializer (COMMA items+=initializer?)*)? CLOSE_BRACE
    | OPEN_BRACKET size=expression CLOSE_BRACKET
    )
  ;
suffix
  : DOT (typeArguments? name=NAME | literal=CLASS | self=(CONSTANT | SUPER) | inner=creation)
  | call=argumentList
  | OPEN_BRACKET index=expression CLOSE_BRACKET
  | dimension=DIMENSION
  | (typeArguments DIMENSION*)? REFERENCE typeArguments? reference=(NAME | NEW)
  ;
argumentList: OPEN_PAREN (items+=expression (COMMA items+=expression)*)? CLOSE_PAREN;
