// C#, from a value to a whole file. Members may stand outside a class, as people paste them. A method's body that
// does not parse is passed over, and refused only if the method runs.
// Precedence is left to the visitor, so a chain of operators is a flat list. Prediction tells a declaration from an
// expression. Unlabelled statements are visited as they end, then let go.
parser grammar CSharpParser;

options {
    tokenVocab = CSharpLexer;
    superClass = QueryParser;
}

script: statement* END? EOF;

statement
    : CHECKED? nested=block
    | choice=ifStatement
    | loop=whileStatement
    | counted=forStatement
    | each=foreachStatement
    | attempt=tryStatement
    | selection=switchStatement
    | using=usingStatement
    | LOCK OPEN_PAREN lock=expression CLOSE_PAREN locked=branch
    | NAMESPACE type (SEMICOLON | OPEN_BRACE statement* CLOSE_BRACE)
    | label=NAME COLON
    | OPEN_GLOBAL NAME COLON attribute (COMMA attribute?)* CLOSE_BRACKET
    | declaring=declaration
    | (
        keyword=(RETURN | THROW) value=expression?
        | keyword=JUMP
        | keyword=YIELD (RETURN value=expression | JUMP)
        | keyword=GOTO CASE? expression
        | values+=expression (comma=COMMA values+=expression?)*
    ) (SEMICOLON | END)
    | SEMICOLON
    ;

block locals [unknown built]: OPEN_BRACE statement* CLOSE_BRACE;
functionBody locals [unknown built]: OPEN_BRACE statement* CLOSE_BRACE;
// The one statement of an `if`, an `else` or a loop.
branch locals [unknown built]: statement;

// Outside a class, only its modifiers tell a constructor from a call.
declaration: modifiers+=modifier+ (creator=constructor | rest=declared) | rest=declared;
member: modifiers+=modifier* (NOT? creator=constructor | rest=declared | operator=operatorRest) | SEMICOLON;

declared
    : definition=classDeclaration
    | DELEGATE type NAME typeArguments? parameters constraint* SEMICOLON
    | type_=type (
        operator=operatorRest
        | (NAME typeArguments? DOT)* THIS OPEN_BRACKET keys+=parameter (COMMA keys+=parameter)* CLOSE_BRACKET indexer=propertyBody
        | name=memberName (
            list=parameters constraint* body=methodBody
            | property=propertyBody
            | (ASSIGN value=initialValue)? (COMMA others+=declarator)* (SEMICOLON | END)
        )
    )
    ;

// One that an interface's name comes before has several parts.
memberName: last=NAME typeArguments? (DOT last=NAME typeArguments?)*;
declarator: name=NAME (ASSIGN value=initialValue)?;
modifier: word=MODIFIER | OPEN_ATTRIBUTES (target=(NAME | RETURN) COLON)? list+=attribute (COMMA list+=attribute?)* CLOSE_BRACKET;
attribute: name=type call=argumentList?;

constructor: name=NAME list=parameters (COLON chained=THIS call=argumentList)? body=methodBody;
// The token stream passes over the operator's name.
operatorRest: OPERATOR_WORD list=parameters body=methodBody;
methodBody: statements=functionBody | (ARROW result=expression)? (SEMICOLON | END);
propertyBody
    : OPEN_BRACE accessors+=accessor+ CLOSE_BRACE (ASSIGN value=initialValue (SEMICOLON | END))?
    | ARROW result=expression (SEMICOLON | END)
    ;
accessor: modifiers+=modifier* name=NAME body=methodBody;

classDeclaration
    : (keyword=CLASS | keyword=RECORD CLASS?) name=NAME typeArguments? components=parameters? (
        COLON bases+=type call=argumentList? (COMMA bases+=type)*
    )? constraint* (OPEN_BRACE members+=member* CLOSE_BRACE | SEMICOLON)
    | keyword=ENUM name=NAME (COLON base=type)? OPEN_BRACE (constants+=enumConstant (COMMA constants+=enumConstant?)*)? CLOSE_BRACE
    ;
enumConstant: modifier* name=NAME (ASSIGN value=expression)?;
constraint: WHERE NAME COLON bound (COMMA bound)*;
bound: type | CLASS (NULLABLE | QUESTION)? | DEFAULT | NEW OPEN_PAREN CLOSE_PAREN;

parameters: (OPEN_PAREN | OPEN_PARAMETERS) (items+=parameter (COMMA items+=parameter)*)? CLOSE_PAREN;
parameter: modifiers+=modifier* (passing+=(PASSING | IN | THIS) MODIFIER?)* type_=type name=NAME (ASSIGN fallback=expression)?;

// In a pattern, a constant such as `int.MaxValue` is read as a type too.
type: (PRIMITIVE (DOT NAME)? | NAME typeArguments? (DOT NAME typeArguments?)* | tuple=tupleType) (NULLABLE | DIMENSION)*;
tupleType: OPEN_TUPLE type names+=NAME? (COMMA type names+=NAME?)+ CLOSE_PAREN;
typeArguments: OPEN_TYPES (PASSING | IN)? items+=type? (COMMA (PASSING | IN)? items+=type?)* CLOSE_TYPES;

ifStatement: IF OPEN_PAREN test=expression CLOSE_PAREN whenTrue=branch (ELSE whenFalse=branch)?;
whileStatement
    : WHILE OPEN_PAREN test=expression CLOSE_PAREN body=branch
    | testsLast=DO body=branch WHILE OPEN_PAREN test=expression CLOSE_PAREN (SEMICOLON | END)
    ;
forStatement
    : FOR OPEN_PAREN (variables=localVariables | setUp+=expression (COMMA setUp+=expression)*)? semicolon=SEMICOLON
        test=expression? SEMICOLON (steps+=expression (COMMA steps+=expression)*)? CLOSE_PAREN body=branch
    ;
foreachStatement: FOREACH OPEN_PAREN (PASSING MODIFIER?)? type_=type (name=NAME | parts=argumentList)? IN subject=expression CLOSE_PAREN body=branch;
localVariables: type_=type variables+=declarator (COMMA variables+=declarator)*;

usingStatement
    : USING (
        OPEN_PAREN (variables=localVariables | resource=expression) CLOSE_PAREN body=branch
        | (variables=localVariables | isStatic=MODIFIER? (alias=NAME ASSIGN)? imported=type) (SEMICOLON | END)
    )
    ;

tryStatement: TRY body=block handlers+=catchClause* (FINALLY cleanUp=block)?;
catchClause: CATCH (OPEN_PAREN caught=type name=NAME? CLOSE_PAREN)? (WHEN OPEN_PAREN test=expression CLOSE_PAREN)? body=block;

switchStatement: SWITCH subject=argumentList OPEN_BRACE cases+=switchCase* CLOSE_BRACE;
switchCase locals [unknown built]: (CASE test=pattern (WHEN guard=chain)? | DEFAULT_LABEL) COLON statement*;
arm: test=pattern (WHEN guard=chain)? ARROW result=expression;

pattern: terms+=patternTerm (words+=COMBINATOR terms+=patternTerm)*;
patternTerm
    : negations+=NEGATION* (
        relation=(LESS | GREATER | BOUND) limit=operand
        | sign=SIGN? token=(CONSTANT | INTEGER | REAL | STRING | CHARACTER)
        | (type_=type parts=partPatterns? | parts=partPatterns) fields=fieldPatterns? name=NAME?
        | fields=fieldPatterns name=NAME?
        | (OPEN_BRACKET items+=subpattern (COMMA items+=subpattern?)* CLOSE_BRACKET | DIMENSION | OPEN_RANGE) name=NAME?
        | RANGE slice=patternTerm
        | OPEN_CAST type CLOSE_PAREN limit=operand
    )
    ;
partPatterns: (OPEN_PAREN | OPEN_PARAMETERS) items+=subpattern (COMMA items+=subpattern)* CLOSE_PAREN;
fieldPatterns: OPEN_BRACE (items+=subpattern (COMMA items+=subpattern?)*)? CLOSE_BRACE;
subpattern: (path+=NAME (DOT path+=NAME)* COLON)? test=pattern;

expression
    : first=operand rest+=operation* (
        QUESTION whenTrue=expression COLON whenFalse=expression
        | assignment=(ASSIGN | COMPOUND_ASSIGN) assigned=initialValue
        | arrow=ARROW (body=functionBody | result=expression)
    )?
    ;
chain: first=operand rest+=operation*;

operation
    : (operator=(SIGN | LESS | BOUND | OPERATOR | RANGE) | operator=GREATER shifts+=GREATER*) right=operand
    | operator=IS test=pattern
    | operator=AS type_=type
    | operator=SWITCH OPEN_BRACE arms+=arm (COMMA arms+=arm?)* CLOSE_BRACE
    | operator=WITH changes=initializer
    | operator=OPEN_RANGE
    ;

operand
    : prefixes+=prefix* (
        token=NAME types=typeArguments?
        | token=(CONSTANT | THIS | INTEGER | REAL | STRING | RAW_STRING | TEMPLATE | CHARACTER | PRIMITIVE | QUERY | DEFAULT | OPEN_RANGE)
        | pieces+=TEMPLATE_HEAD holes+=expression (pieces+=TEMPLATE_MIDDLE holes+=expression)* pieces+=TEMPLATE_TAIL
        | CHECKED? group=argumentList
        | lambda=OPEN_PARAMETERS (parameterList+=lambdaParameter (COMMA parameterList+=lambdaParameter)*)? CLOSE_PAREN
        | keyword=TYPEOF OPEN_PAREN type_=type CLOSE_PAREN
        | keyword=DELEGATE signature=parameters? body=functionBody
        | declaring=tupleType
        | list=DIMENSION
        | list=OPEN_BRACKET items+=expression (COMMA items+=expression?)* CLOSE_BRACKET
        | created=creation
    ) suffixes+=suffix* postfix=INCREMENT?
    ;

prefix: operator=(SIGN | NOT | INCREMENT | AWAIT | RANGE | THROW_VALUE | LAMBDA_MODIFIER | REFERENCE) | OPEN_CAST cast=type CLOSE_PAREN;
lambdaParameter: typed=parameter | name=NAME;

creation
    : NEW (type_=type | implied=DIMENSION)? (
        call=argumentList filled=initializer?
        | OPEN_BRACKET sizes+=expression (COMMA sizes+=expression)* CLOSE_BRACKET DIMENSION* filled=initializer?
        | filled=initializer
    )
    ;
// `Name = 1` and `["name"] = 1` are expressions, which the visitor tells from the others.
initializer: OPEN_BRACE (items+=initialValue (COMMA items+=initialValue?)*)? CLOSE_BRACE;
initialValue: nested=initializer | value=expression;

suffix
    : dot=(DOT | OPTIONAL_DOT | POINTER_DOT) name=NAME types=typeArguments?
    | call=argumentList
    | optional=OPTIONAL? OPEN_BRACKET keys+=expression (COMMA keys+=expression)* CLOSE_BRACKET
    ;

argumentList: OPEN_PAREN (items+=argument (COMMA items+=argument)*)? CLOSE_PAREN;
argument: (name=NAME COLON)? (passing=(PASSING | IN) (type variable=NAME | value=expression) | value=expression);
