// Generated from grammars/CSharpParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
// Generated from CSharpParser.g4 by ANTLR 4.13.2
// noinspection ES6UnusedImports,JSUnusedGlobalSymbols,JSUnusedLocalSymbols

import {
	ATN,
	ATNDeserializer, DecisionState, DFA, FailedPredicateException,
	RecognitionException, NoViableAltException, BailErrorStrategy,
	Parser, ParserATNSimulator,
	RuleContext, ParserRuleContext, PredictionMode, PredictionContextCache,
	TerminalNode, RuleNode,
	Token, TokenStream,
	Interval, IntervalSet
} from 'antlr4';
// for running tests with parameters, TODO: discuss strategy for typed parameters in CI
// eslint-disable-next-line no-unused-vars
type int = number;

import QueryParser from './QueryParser.js';

export default class CSharpParser extends QueryParser {
	public static readonly END = 1;
	public static readonly OPEN_CAST = 2;
	public static readonly OPEN_PARAMETERS = 3;
	public static readonly OPEN_TUPLE = 4;
	public static readonly OPEN_ATTRIBUTES = 5;
	public static readonly OPEN_TYPES = 6;
	public static readonly CLOSE_TYPES = 7;
	public static readonly NULLABLE = 8;
	public static readonly OPTIONAL = 9;
	public static readonly OPEN_RANGE = 10;
	public static readonly RAW_STRING = 11;
	public static readonly TEMPLATE = 12;
	public static readonly TEMPLATE_HEAD = 13;
	public static readonly TEMPLATE_MIDDLE = 14;
	public static readonly TEMPLATE_TAIL = 15;
	public static readonly QUERY = 16;
	public static readonly DEFAULT_LABEL = 17;
	public static readonly THROW_VALUE = 18;
	public static readonly RECORD = 19;
	public static readonly YIELD = 20;
	public static readonly WHEN = 21;
	public static readonly WHERE = 22;
	public static readonly WITH = 23;
	public static readonly NEGATION = 24;
	public static readonly COMBINATOR = 25;
	public static readonly LAMBDA_MODIFIER = 26;
	public static readonly SPACE = 27;
	public static readonly COMMENT = 28;
	public static readonly UNCLOSED_COMMENT = 29;
	public static readonly DIRECTIVE = 30;
	public static readonly OPEN_BRACE = 31;
	public static readonly CLOSE_BRACE = 32;
	public static readonly OPEN_BRACKET = 33;
	public static readonly CLOSE_BRACKET = 34;
	public static readonly OPEN_PAREN = 35;
	public static readonly CLOSE_PAREN = 36;
	public static readonly DIMENSION = 37;
	public static readonly COMMA = 38;
	public static readonly COLON = 39;
	public static readonly SEMICOLON = 40;
	public static readonly DOT = 41;
	public static readonly OPTIONAL_DOT = 42;
	public static readonly RANGE = 43;
	public static readonly ELLIPSIS = 44;
	public static readonly QUESTION = 45;
	public static readonly ARROW = 46;
	public static readonly ASSIGN = 47;
	public static readonly SIGN = 48;
	public static readonly NOT = 49;
	public static readonly LESS = 50;
	public static readonly GREATER = 51;
	public static readonly BOUND = 52;
	public static readonly OPERATOR = 53;
	public static readonly COMPOUND_ASSIGN = 54;
	public static readonly INCREMENT = 55;
	public static readonly GLOBAL = 56;
	public static readonly AS = 57;
	public static readonly AWAIT = 58;
	public static readonly CASE = 59;
	public static readonly CATCH = 60;
	public static readonly CHECKED = 61;
	public static readonly CLASS = 62;
	public static readonly DEFAULT = 63;
	public static readonly DELEGATE = 64;
	public static readonly DO = 65;
	public static readonly ELSE = 66;
	public static readonly ENUM = 67;
	public static readonly FINALLY = 68;
	public static readonly FOR = 69;
	public static readonly FOREACH = 70;
	public static readonly GOTO = 71;
	public static readonly IF = 72;
	public static readonly IN = 73;
	public static readonly IS = 74;
	public static readonly JUMP = 75;
	public static readonly LOCK = 76;
	public static readonly MODIFIER = 77;
	public static readonly NAMESPACE = 78;
	public static readonly NEW = 79;
	public static readonly OPERATOR_WORD = 80;
	public static readonly PASSING = 81;
	public static readonly RETURN = 82;
	public static readonly SWITCH = 83;
	public static readonly THIS = 84;
	public static readonly THROW = 85;
	public static readonly TRY = 86;
	public static readonly TYPEOF = 87;
	public static readonly USING = 88;
	public static readonly WHILE = 89;
	public static readonly CONSTANT = 90;
	public static readonly PRIMITIVE = 91;
	public static readonly NAME = 92;
	public static readonly INTEGER = 93;
	public static readonly REAL = 94;
	public static readonly MALFORMED_NUMBER = 95;
	public static readonly STRING = 96;
	public static readonly CHARACTER = 97;
	public static readonly OPEN_STRING = 98;
	public static readonly UNEXPECTED = 99;
	public static override readonly EOF = Token.EOF;
	public static readonly RULE_script = 0;
	public static readonly RULE_statement = 1;
	public static readonly RULE_block = 2;
	public static readonly RULE_functionBody = 3;
	public static readonly RULE_branch = 4;
	public static readonly RULE_declaration = 5;
	public static readonly RULE_member = 6;
	public static readonly RULE_declared = 7;
	public static readonly RULE_memberName = 8;
	public static readonly RULE_declarator = 9;
	public static readonly RULE_modifier = 10;
	public static readonly RULE_attribute = 11;
	public static readonly RULE_constructor = 12;
	public static readonly RULE_operatorRest = 13;
	public static readonly RULE_methodBody = 14;
	public static readonly RULE_propertyBody = 15;
	public static readonly RULE_accessor = 16;
	public static readonly RULE_classDeclaration = 17;
	public static readonly RULE_enumConstant = 18;
	public static readonly RULE_constraint = 19;
	public static readonly RULE_bound = 20;
	public static readonly RULE_parameters = 21;
	public static readonly RULE_parameter = 22;
	public static readonly RULE_type = 23;
	public static readonly RULE_tupleType = 24;
	public static readonly RULE_typeArguments = 25;
	public static readonly RULE_ifStatement = 26;
	public static readonly RULE_whileStatement = 27;
	public static readonly RULE_forStatement = 28;
	public static readonly RULE_foreachStatement = 29;
	public static readonly RULE_localVariables = 30;
	public static readonly RULE_usingStatement = 31;
	public static readonly RULE_tryStatement = 32;
	public static readonly RULE_catchClause = 33;
	public static readonly RULE_switchStatement = 34;
	public static readonly RULE_switchCase = 35;
	public static readonly RULE_arm = 36;
	public static readonly RULE_pattern = 37;
	public static readonly RULE_patternTerm = 38;
	public static readonly RULE_partPatterns = 39;
	public static readonly RULE_fieldPatterns = 40;
	public static readonly RULE_subpattern = 41;
	public static readonly RULE_expression = 42;
	public static readonly RULE_chain = 43;
	public static readonly RULE_operation = 44;
	public static readonly RULE_operand = 45;
	public static readonly RULE_prefix = 46;
	public static readonly RULE_lambdaParameter = 47;
	public static readonly RULE_creation = 48;
	public static readonly RULE_initializer = 49;
	public static readonly RULE_initialValue = 50;
	public static readonly RULE_suffix = 51;
	public static readonly RULE_argumentList = 52;
	public static readonly RULE_argument = 53;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, "'/*'", 
                                                            null, "'{'", 
                                                            "'}'", "'['", 
                                                            "']'", "'('", 
                                                            "')'", null, 
                                                            "','", "':'", 
                                                            "';'", "'.'", 
                                                            "'?.'", "'..'", 
                                                            "'...'", "'?'", 
                                                            "'=>'", "'='", 
                                                            null, null, 
                                                            "'<'", "'>'", 
                                                            null, null, 
                                                            null, null, 
                                                            "'global::'", 
                                                            "'as'", "'await'", 
                                                            "'case'", "'catch'", 
                                                            null, null, 
                                                            "'default'", 
                                                            "'delegate'", 
                                                            "'do'", "'else'", 
                                                            "'enum'", "'finally'", 
                                                            "'for'", "'foreach'", 
                                                            "'goto'", "'if'", 
                                                            "'in'", "'is'", 
                                                            null, "'lock'", 
                                                            null, "'namespace'", 
                                                            null, "'operator'", 
                                                            null, "'return'", 
                                                            "'switch'", 
                                                            null, "'throw'", 
                                                            "'try'", null, 
                                                            "'using'", "'while'" ];
	public static readonly symbolicNames: (string | null)[] = [ null, "END", 
                                                             "OPEN_CAST", 
                                                             "OPEN_PARAMETERS", 
                                                             "OPEN_TUPLE", 
                                                             "OPEN_ATTRIBUTES", 
                                                             "OPEN_TYPES", 
                                                             "CLOSE_TYPES", 
                                                             "NULLABLE", 
                                                             "OPTIONAL", 
                                                             "OPEN_RANGE", 
                                                             "RAW_STRING", 
                                                             "TEMPLATE", 
                                                             "TEMPLATE_HEAD", 
                                                             "TEMPLATE_MIDDLE", 
                                                             "TEMPLATE_TAIL", 
                                                             "QUERY", "DEFAULT_LABEL", 
                                                             "THROW_VALUE", 
                                                             "RECORD", "YIELD", 
                                                             "WHEN", "WHERE", 
                                                             "WITH", "NEGATION", 
                                                             "COMBINATOR", 
                                                             "LAMBDA_MODIFIER", 
                                                             "SPACE", "COMMENT", 
                                                             "UNCLOSED_COMMENT", 
                                                             "DIRECTIVE", 
                                                             "OPEN_BRACE", 
                                                             "CLOSE_BRACE", 
                                                             "OPEN_BRACKET", 
                                                             "CLOSE_BRACKET", 
                                                             "OPEN_PAREN", 
                                                             "CLOSE_PAREN", 
                                                             "DIMENSION", 
                                                             "COMMA", "COLON", 
                                                             "SEMICOLON", 
                                                             "DOT", "OPTIONAL_DOT", 
                                                             "RANGE", "ELLIPSIS", 
                                                             "QUESTION", 
                                                             "ARROW", "ASSIGN", 
                                                             "SIGN", "NOT", 
                                                             "LESS", "GREATER", 
                                                             "BOUND", "OPERATOR", 
                                                             "COMPOUND_ASSIGN", 
                                                             "INCREMENT", 
                                                             "GLOBAL", "AS", 
                                                             "AWAIT", "CASE", 
                                                             "CATCH", "CHECKED", 
                                                             "CLASS", "DEFAULT", 
                                                             "DELEGATE", 
                                                             "DO", "ELSE", 
                                                             "ENUM", "FINALLY", 
                                                             "FOR", "FOREACH", 
                                                             "GOTO", "IF", 
                                                             "IN", "IS", 
                                                             "JUMP", "LOCK", 
                                                             "MODIFIER", 
                                                             "NAMESPACE", 
                                                             "NEW", "OPERATOR_WORD", 
                                                             "PASSING", 
                                                             "RETURN", "SWITCH", 
                                                             "THIS", "THROW", 
                                                             "TRY", "TYPEOF", 
                                                             "USING", "WHILE", 
                                                             "CONSTANT", 
                                                             "PRIMITIVE", 
                                                             "NAME", "INTEGER", 
                                                             "REAL", "MALFORMED_NUMBER", 
                                                             "STRING", "CHARACTER", 
                                                             "OPEN_STRING", 
                                                             "UNEXPECTED" ];
	// tslint:disable:no-trailing-whitespace
	public static readonly ruleNames: string[] = [
		"script", "statement", "block", "functionBody", "branch", "declaration", 
		"member", "declared", "memberName", "declarator", "modifier", "attribute", 
		"constructor", "operatorRest", "methodBody", "propertyBody", "accessor", 
		"classDeclaration", "enumConstant", "constraint", "bound", "parameters", 
		"parameter", "type", "tupleType", "typeArguments", "ifStatement", "whileStatement", 
		"forStatement", "foreachStatement", "localVariables", "usingStatement", 
		"tryStatement", "catchClause", "switchStatement", "switchCase", "arm", 
		"pattern", "patternTerm", "partPatterns", "fieldPatterns", "subpattern", 
		"expression", "chain", "operation", "operand", "prefix", "lambdaParameter", 
		"creation", "initializer", "initialValue", "suffix", "argumentList", "argument",
	];
	public get grammarFileName(): string { return "CSharpParser.g4"; }
	public get literalNames(): (string | null)[] { return CSharpParser.literalNames; }
	public get symbolicNames(): (string | null)[] { return CSharpParser.symbolicNames; }
	public get ruleNames(): string[] { return CSharpParser.ruleNames; }
	public get serializedATN(): number[] { return CSharpParser._serializedATN; }

	protected createFailedPredicateException(predicate?: string, message?: string): FailedPredicateException {
		return new FailedPredicateException(this, predicate, message);
	}

	constructor(input: TokenStream) {
		super(input);
		this._interp = new ParserATNSimulator(this, CSharpParser._ATN, CSharpParser.DecisionsToDFA, new PredictionContextCache());
	}
	// @RuleVersion(0)
	public script(): ScriptContext {
		let localctx: ScriptContext = new ScriptContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, CSharpParser.RULE_script);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 111;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 2)) & ~0x1F) === 0 && ((1 << (_la - 2)) & 2701610767) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2089836837) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 1879023421) !== 0)) {
				{
				{
				this.state = 108;
				this.statement();
				}
				}
				this.state = 113;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 115;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===1) {
				{
				this.state = 114;
				this.match(CSharpParser.END);
				}
			}

			this.state = 117;
			this.match(CSharpParser.EOF);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public statement(): StatementContext {
		let localctx: StatementContext = new StatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 2, CSharpParser.RULE_statement);
		let _la: number;
		try {
			this.state = 182;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 11, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 120;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===61) {
					{
					this.state = 119;
					this.match(CSharpParser.CHECKED);
					}
				}

				this.state = 122;
				localctx._nested = this.block();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 123;
				localctx._choice = this.ifStatement();
				}
				break;
			case 3:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 124;
				localctx._loop = this.whileStatement();
				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 125;
				localctx._counted = this.forStatement();
				}
				break;
			case 5:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 126;
				localctx._each = this.foreachStatement();
				}
				break;
			case 6:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 127;
				localctx._attempt = this.tryStatement();
				}
				break;
			case 7:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 128;
				localctx._selection = this.switchStatement();
				}
				break;
			case 8:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 129;
				localctx._using = this.usingStatement();
				}
				break;
			case 9:
				this.enterOuterAlt(localctx, 9);
				{
				this.state = 130;
				this.match(CSharpParser.LOCK);
				this.state = 131;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 132;
				this.expression();
				this.state = 133;
				this.match(CSharpParser.CLOSE_PAREN);
				this.state = 134;
				localctx._locked = this.branch();
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 10);
				{
				this.state = 136;
				this.match(CSharpParser.NAMESPACE);
				this.state = 137;
				this.type_();
				this.state = 147;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 40:
					{
					this.state = 138;
					this.match(CSharpParser.SEMICOLON);
					}
					break;
				case 31:
					{
					this.state = 139;
					this.match(CSharpParser.OPEN_BRACE);
					this.state = 143;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (((((_la - 2)) & ~0x1F) === 0 && ((1 << (_la - 2)) & 2701610767) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2089836837) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 1879023421) !== 0)) {
						{
						{
						this.state = 140;
						this.statement();
						}
						}
						this.state = 145;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 146;
					this.match(CSharpParser.CLOSE_BRACE);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 11);
				{
				this.state = 149;
				localctx._label = this.match(CSharpParser.NAME);
				this.state = 150;
				this.match(CSharpParser.COLON);
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 12);
				{
				this.state = 151;
				localctx._declaring = this.declaration();
				}
				break;
			case 13:
				this.enterOuterAlt(localctx, 13);
				{
				this.state = 178;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 82:
				case 85:
					{
					this.state = 152;
					localctx._keyword = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===82 || _la===85)) {
					    localctx._keyword = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 154;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67451916) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 3527509013) !== 0) || ((((_la - 79)) & ~0x1F) === 0 && ((1 << (_la - 79)) & 456993) !== 0)) {
						{
						this.state = 153;
						localctx._value = this.expression();
						}
					}

					}
					break;
				case 75:
					{
					this.state = 156;
					localctx._keyword = this.match(CSharpParser.JUMP);
					}
					break;
				case 20:
					{
					this.state = 157;
					localctx._keyword = this.match(CSharpParser.YIELD);
					this.state = 161;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 82:
						{
						this.state = 158;
						this.match(CSharpParser.RETURN);
						this.state = 159;
						this.expression();
						}
						break;
					case 75:
						{
						this.state = 160;
						this.match(CSharpParser.JUMP);
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					}
					break;
				case 71:
					{
					this.state = 163;
					localctx._keyword = this.match(CSharpParser.GOTO);
					this.state = 165;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===59) {
						{
						this.state = 164;
						this.match(CSharpParser.CASE);
						}
					}

					this.state = 167;
					this.expression();
					}
					break;
				case 2:
				case 3:
				case 10:
				case 11:
				case 12:
				case 13:
				case 16:
				case 18:
				case 26:
				case 33:
				case 35:
				case 37:
				case 43:
				case 48:
				case 49:
				case 55:
				case 58:
				case 61:
				case 63:
				case 64:
				case 79:
				case 84:
				case 87:
				case 90:
				case 91:
				case 92:
				case 93:
				case 94:
				case 96:
				case 97:
					{
					this.state = 168;
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					this.state = 175;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===38) {
						{
						{
						this.state = 169;
						localctx._comma = this.match(CSharpParser.COMMA);
						this.state = 171;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67451916) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 3527509013) !== 0) || ((((_la - 79)) & ~0x1F) === 0 && ((1 << (_la - 79)) & 456993) !== 0)) {
							{
							this.state = 170;
							localctx._expression = this.expression();
							localctx._values.push(localctx._expression);
							}
						}

						}
						}
						this.state = 177;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 180;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===40)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 14:
				this.enterOuterAlt(localctx, 14);
				{
				this.state = 181;
				this.match(CSharpParser.SEMICOLON);
				}
				break;
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public block(): BlockContext {
		let localctx: BlockContext = new BlockContext(this, this._ctx, this.state);
		this.enterRule(localctx, 4, CSharpParser.RULE_block);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 184;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 188;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 2)) & ~0x1F) === 0 && ((1 << (_la - 2)) & 2701610767) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2089836837) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 1879023421) !== 0)) {
				{
				{
				this.state = 185;
				this.statement();
				}
				}
				this.state = 190;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 191;
			this.match(CSharpParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public functionBody(): FunctionBodyContext {
		let localctx: FunctionBodyContext = new FunctionBodyContext(this, this._ctx, this.state);
		this.enterRule(localctx, 6, CSharpParser.RULE_functionBody);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 193;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 197;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 2)) & ~0x1F) === 0 && ((1 << (_la - 2)) & 2701610767) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2089836837) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 1879023421) !== 0)) {
				{
				{
				this.state = 194;
				this.statement();
				}
				}
				this.state = 199;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 200;
			this.match(CSharpParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public branch(): BranchContext {
		let localctx: BranchContext = new BranchContext(this, this._ctx, this.state);
		this.enterRule(localctx, 8, CSharpParser.RULE_branch);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 202;
			this.statement();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public declaration(): DeclarationContext {
		let localctx: DeclarationContext = new DeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 10, CSharpParser.RULE_declaration);
		let _la: number;
		try {
			this.state = 214;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 5:
			case 77:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 205;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 204;
					localctx._modifier = this.modifier();
					localctx._modifiers.push(localctx._modifier);
					}
					}
					this.state = 207;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===5 || _la===77);
				this.state = 211;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 15, this._ctx) ) {
				case 1:
					{
					this.state = 209;
					localctx._creator = this.constructor_();
					}
					break;
				case 2:
					{
					this.state = 210;
					localctx._rest = this.declared();
					}
					break;
				}
				}
				break;
			case 4:
			case 19:
			case 62:
			case 64:
			case 67:
			case 91:
			case 92:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 213;
				localctx._rest = this.declared();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public member(): MemberContext {
		let localctx: MemberContext = new MemberContext(this, this._ctx, this.state);
		this.enterRule(localctx, 12, CSharpParser.RULE_member);
		let _la: number;
		try {
			this.state = 231;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
			case 5:
			case 19:
			case 49:
			case 62:
			case 64:
			case 67:
			case 77:
			case 80:
			case 91:
			case 92:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 219;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===5 || _la===77) {
					{
					{
					this.state = 216;
					localctx._modifier = this.modifier();
					localctx._modifiers.push(localctx._modifier);
					}
					}
					this.state = 221;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 228;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 19, this._ctx) ) {
				case 1:
					{
					this.state = 223;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===49) {
						{
						this.state = 222;
						this.match(CSharpParser.NOT);
						}
					}

					this.state = 225;
					localctx._creator = this.constructor_();
					}
					break;
				case 2:
					{
					this.state = 226;
					localctx._rest = this.declared();
					}
					break;
				case 3:
					{
					this.state = 227;
					localctx._operator = this.operatorRest();
					}
					break;
				}
				}
				break;
			case 40:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 230;
				this.match(CSharpParser.SEMICOLON);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public declared(): DeclaredContext {
		let localctx: DeclaredContext = new DeclaredContext(this, this._ctx, this.state);
		this.enterRule(localctx, 14, CSharpParser.RULE_declared);
		let _la: number;
		try {
			this.state = 291;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 19:
			case 62:
			case 67:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 233;
				localctx._definition = this.classDeclaration();
				}
				break;
			case 64:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 234;
				this.match(CSharpParser.DELEGATE);
				this.state = 235;
				this.type_();
				this.state = 236;
				this.match(CSharpParser.NAME);
				this.state = 238;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 237;
					this.typeArguments();
					}
				}

				this.state = 240;
				this.parameters();
				this.state = 244;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===22) {
					{
					{
					this.state = 241;
					this.constraint();
					}
					}
					this.state = 246;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 247;
				this.match(CSharpParser.SEMICOLON);
				}
				break;
			case 4:
			case 91:
			case 92:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 249;
				localctx._type_ = this.type_();
				this.state = 289;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 80:
					{
					this.state = 250;
					localctx._operator = this.operatorRest();
					}
					break;
				case 84:
					{
					this.state = 251;
					this.match(CSharpParser.THIS);
					this.state = 252;
					this.match(CSharpParser.OPEN_BRACKET);
					this.state = 253;
					this.parameter();
					this.state = 258;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===38) {
						{
						{
						this.state = 254;
						this.match(CSharpParser.COMMA);
						this.state = 255;
						this.parameter();
						}
						}
						this.state = 260;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 261;
					this.match(CSharpParser.CLOSE_BRACKET);
					this.state = 262;
					this.propertyBody();
					}
					break;
				case 92:
					{
					this.state = 264;
					localctx._name = this.memberName();
					this.state = 287;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 3:
					case 35:
						{
						this.state = 265;
						localctx._list = this.parameters();
						this.state = 269;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===22) {
							{
							{
							this.state = 266;
							this.constraint();
							}
							}
							this.state = 271;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						this.state = 272;
						localctx._body = this.methodBody();
						}
						break;
					case 31:
					case 46:
						{
						this.state = 274;
						localctx._property = this.propertyBody();
						}
						break;
					case 1:
					case 38:
					case 40:
					case 47:
						{
						this.state = 277;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===47) {
							{
							this.state = 275;
							this.match(CSharpParser.ASSIGN);
							this.state = 276;
							localctx._value = this.initialValue();
							}
						}

						this.state = 283;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===38) {
							{
							{
							this.state = 279;
							this.match(CSharpParser.COMMA);
							this.state = 280;
							localctx._declarator = this.declarator();
							localctx._others.push(localctx._declarator);
							}
							}
							this.state = 285;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						this.state = 286;
						_la = this._input.LA(1);
						if(!(_la===1 || _la===40)) {
						this._errHandler.recoverInline(this);
						}
						else {
							this._errHandler.reportMatch(this);
						    this.consume();
						}
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public memberName(): MemberNameContext {
		let localctx: MemberNameContext = new MemberNameContext(this, this._ctx, this.state);
		this.enterRule(localctx, 16, CSharpParser.RULE_memberName);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 293;
			localctx._last = this.match(CSharpParser.NAME);
			this.state = 295;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===6) {
				{
				this.state = 294;
				this.typeArguments();
				}
			}

			this.state = 304;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===41) {
				{
				{
				this.state = 297;
				this.match(CSharpParser.DOT);
				this.state = 298;
				localctx._last = this.match(CSharpParser.NAME);
				this.state = 300;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 299;
					this.typeArguments();
					}
				}

				}
				}
				this.state = 306;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public declarator(): DeclaratorContext {
		let localctx: DeclaratorContext = new DeclaratorContext(this, this._ctx, this.state);
		this.enterRule(localctx, 18, CSharpParser.RULE_declarator);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 307;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 310;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===47) {
				{
				this.state = 308;
				this.match(CSharpParser.ASSIGN);
				this.state = 309;
				localctx._value = this.initialValue();
				}
			}

			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public modifier(): ModifierContext {
		let localctx: ModifierContext = new ModifierContext(this, this._ctx, this.state);
		this.enterRule(localctx, 20, CSharpParser.RULE_modifier);
		let _la: number;
		try {
			this.state = 328;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 77:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 312;
				localctx._word = this.match(CSharpParser.MODIFIER);
				}
				break;
			case 5:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 313;
				this.match(CSharpParser.OPEN_ATTRIBUTES);
				this.state = 316;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 34, this._ctx) ) {
				case 1:
					{
					this.state = 314;
					localctx._target = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===82 || _la===92)) {
					    localctx._target = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 315;
					this.match(CSharpParser.COLON);
					}
					break;
				}
				this.state = 318;
				localctx._attribute = this.attribute();
				localctx._list.push(localctx._attribute);
				this.state = 323;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 319;
					this.match(CSharpParser.COMMA);
					this.state = 320;
					localctx._attribute = this.attribute();
					localctx._list.push(localctx._attribute);
					}
					}
					this.state = 325;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 326;
				this.match(CSharpParser.CLOSE_BRACKET);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public attribute(): AttributeContext {
		let localctx: AttributeContext = new AttributeContext(this, this._ctx, this.state);
		this.enterRule(localctx, 22, CSharpParser.RULE_attribute);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 330;
			localctx._name = this.type_();
			this.state = 332;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===35) {
				{
				this.state = 331;
				localctx._call = this.argumentList();
				}
			}

			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public constructor_(): ConstructorContext {
		let localctx: ConstructorContext = new ConstructorContext(this, this._ctx, this.state);
		this.enterRule(localctx, 24, CSharpParser.RULE_constructor);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 334;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 335;
			localctx._list = this.parameters();
			this.state = 339;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===39) {
				{
				this.state = 336;
				this.match(CSharpParser.COLON);
				this.state = 337;
				localctx._chained = this.match(CSharpParser.THIS);
				this.state = 338;
				localctx._call = this.argumentList();
				}
			}

			this.state = 341;
			localctx._body = this.methodBody();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public operatorRest(): OperatorRestContext {
		let localctx: OperatorRestContext = new OperatorRestContext(this, this._ctx, this.state);
		this.enterRule(localctx, 26, CSharpParser.RULE_operatorRest);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 343;
			this.match(CSharpParser.OPERATOR_WORD);
			this.state = 350;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
			case 91:
			case 92:
				{
				this.state = 344;
				this.type_();
				}
				break;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 55:
			case 90:
				{
				this.state = 346;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 345;
					_la = this._input.LA(1);
					if(!(((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 191) !== 0) || _la===90)) {
					this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					}
					this.state = 348;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 191) !== 0) || _la===90);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 352;
			this.parameters();
			this.state = 353;
			this.methodBody();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public methodBody(): MethodBodyContext {
		let localctx: MethodBodyContext = new MethodBodyContext(this, this._ctx, this.state);
		this.enterRule(localctx, 28, CSharpParser.RULE_methodBody);
		let _la: number;
		try {
			this.state = 361;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 31:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 355;
				localctx._statements = this.functionBody();
				}
				break;
			case 1:
			case 40:
			case 46:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 358;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===46) {
					{
					this.state = 356;
					this.match(CSharpParser.ARROW);
					this.state = 357;
					localctx._result = this.expression();
					}
				}

				this.state = 360;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===40)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public propertyBody(): PropertyBodyContext {
		let localctx: PropertyBodyContext = new PropertyBodyContext(this, this._ctx, this.state);
		this.enterRule(localctx, 30, CSharpParser.RULE_propertyBody);
		let _la: number;
		try {
			this.state = 380;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 31:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 363;
				this.match(CSharpParser.OPEN_BRACE);
				this.state = 365;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 364;
					localctx._accessor = this.accessor();
					localctx._accessors.push(localctx._accessor);
					}
					}
					this.state = 367;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===5 || _la===77 || _la===92);
				this.state = 369;
				this.match(CSharpParser.CLOSE_BRACE);
				this.state = 374;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===47) {
					{
					this.state = 370;
					this.match(CSharpParser.ASSIGN);
					this.state = 371;
					localctx._value = this.initialValue();
					this.state = 372;
					_la = this._input.LA(1);
					if(!(_la===1 || _la===40)) {
					this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
				}

				}
				break;
			case 46:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 376;
				this.match(CSharpParser.ARROW);
				this.state = 377;
				localctx._result = this.expression();
				this.state = 378;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===40)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public accessor(): AccessorContext {
		let localctx: AccessorContext = new AccessorContext(this, this._ctx, this.state);
		this.enterRule(localctx, 32, CSharpParser.RULE_accessor);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 385;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===5 || _la===77) {
				{
				{
				this.state = 382;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 387;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 388;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 389;
			localctx._body = this.methodBody();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public classDeclaration(): ClassDeclarationContext {
		let localctx: ClassDeclarationContext = new ClassDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 34, CSharpParser.RULE_classDeclaration);
		let _la: number;
		try {
			this.state = 456;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 19:
			case 62:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 396;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 62:
					{
					this.state = 391;
					localctx._keyword = this.match(CSharpParser.CLASS);
					}
					break;
				case 19:
					{
					this.state = 392;
					localctx._keyword = this.match(CSharpParser.RECORD);
					this.state = 394;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===62) {
						{
						this.state = 393;
						this.match(CSharpParser.CLASS);
						}
					}

					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 398;
				localctx._name = this.match(CSharpParser.NAME);
				this.state = 400;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 399;
					this.typeArguments();
					}
				}

				this.state = 403;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===3 || _la===35) {
					{
					this.state = 402;
					localctx._components = this.parameters();
					}
				}

				this.state = 417;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===39) {
					{
					this.state = 405;
					this.match(CSharpParser.COLON);
					this.state = 406;
					localctx._type_ = this.type_();
					localctx._bases.push(localctx._type_);
					this.state = 408;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===35) {
						{
						this.state = 407;
						localctx._call = this.argumentList();
						}
					}

					this.state = 414;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===38) {
						{
						{
						this.state = 410;
						this.match(CSharpParser.COMMA);
						this.state = 411;
						localctx._type_ = this.type_();
						localctx._bases.push(localctx._type_);
						}
						}
						this.state = 416;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 422;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===22) {
					{
					{
					this.state = 419;
					this.constraint();
					}
					}
					this.state = 424;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 434;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 31:
					{
					this.state = 425;
					this.match(CSharpParser.OPEN_BRACE);
					this.state = 429;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 524336) !== 0) || ((((_la - 40)) & ~0x1F) === 0 && ((1 << (_la - 40)) & 155189761) !== 0) || ((((_la - 77)) & ~0x1F) === 0 && ((1 << (_la - 77)) & 49161) !== 0)) {
						{
						{
						this.state = 426;
						localctx._member = this.member();
						localctx._members.push(localctx._member);
						}
						}
						this.state = 431;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 432;
					this.match(CSharpParser.CLOSE_BRACE);
					}
					break;
				case 40:
					{
					this.state = 433;
					this.match(CSharpParser.SEMICOLON);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 67:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 436;
				localctx._keyword = this.match(CSharpParser.ENUM);
				this.state = 437;
				localctx._name = this.match(CSharpParser.NAME);
				this.state = 440;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===39) {
					{
					this.state = 438;
					this.match(CSharpParser.COLON);
					this.state = 439;
					localctx._base = this.type_();
					}
				}

				this.state = 442;
				this.match(CSharpParser.OPEN_BRACE);
				this.state = 453;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===5 || _la===77 || _la===92) {
					{
					this.state = 443;
					localctx._enumConstant = this.enumConstant();
					localctx._constants.push(localctx._enumConstant);
					this.state = 450;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===38) {
						{
						{
						this.state = 444;
						this.match(CSharpParser.COMMA);
						this.state = 446;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===5 || _la===77 || _la===92) {
							{
							this.state = 445;
							localctx._enumConstant = this.enumConstant();
							localctx._constants.push(localctx._enumConstant);
							}
						}

						}
						}
						this.state = 452;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 455;
				this.match(CSharpParser.CLOSE_BRACE);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public enumConstant(): EnumConstantContext {
		let localctx: EnumConstantContext = new EnumConstantContext(this, this._ctx, this.state);
		this.enterRule(localctx, 36, CSharpParser.RULE_enumConstant);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 461;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===5 || _la===77) {
				{
				{
				this.state = 458;
				this.modifier();
				}
				}
				this.state = 463;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 464;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 467;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===47) {
				{
				this.state = 465;
				this.match(CSharpParser.ASSIGN);
				this.state = 466;
				localctx._value = this.expression();
				}
			}

			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public constraint(): ConstraintContext {
		let localctx: ConstraintContext = new ConstraintContext(this, this._ctx, this.state);
		this.enterRule(localctx, 38, CSharpParser.RULE_constraint);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 469;
			this.match(CSharpParser.WHERE);
			this.state = 470;
			this.match(CSharpParser.NAME);
			this.state = 471;
			this.match(CSharpParser.COLON);
			this.state = 472;
			this.bound();
			this.state = 477;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===38) {
				{
				{
				this.state = 473;
				this.match(CSharpParser.COMMA);
				this.state = 474;
				this.bound();
				}
				}
				this.state = 479;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public bound(): BoundContext {
		let localctx: BoundContext = new BoundContext(this, this._ctx, this.state);
		this.enterRule(localctx, 40, CSharpParser.RULE_bound);
		let _la: number;
		try {
			this.state = 489;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
			case 91:
			case 92:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 480;
				this.type_();
				}
				break;
			case 62:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 481;
				this.match(CSharpParser.CLASS);
				this.state = 483;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===8 || _la===45) {
					{
					this.state = 482;
					_la = this._input.LA(1);
					if(!(_la===8 || _la===45)) {
					this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
				}

				}
				break;
			case 63:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 485;
				this.match(CSharpParser.DEFAULT);
				}
				break;
			case 79:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 486;
				this.match(CSharpParser.NEW);
				this.state = 487;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 488;
				this.match(CSharpParser.CLOSE_PAREN);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public parameters(): ParametersContext {
		let localctx: ParametersContext = new ParametersContext(this, this._ctx, this.state);
		this.enterRule(localctx, 42, CSharpParser.RULE_parameters);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 491;
			_la = this._input.LA(1);
			if(!(_la===3 || _la===35)) {
			this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 500;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===4 || _la===5 || ((((_la - 73)) & ~0x1F) === 0 && ((1 << (_la - 73)) & 788753) !== 0)) {
				{
				this.state = 492;
				localctx._parameter = this.parameter();
				localctx._items.push(localctx._parameter);
				this.state = 497;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 493;
					this.match(CSharpParser.COMMA);
					this.state = 494;
					localctx._parameter = this.parameter();
					localctx._items.push(localctx._parameter);
					}
					}
					this.state = 499;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 502;
			this.match(CSharpParser.CLOSE_PAREN);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public parameter(): ParameterContext {
		let localctx: ParameterContext = new ParameterContext(this, this._ctx, this.state);
		this.enterRule(localctx, 44, CSharpParser.RULE_parameter);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 507;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===5 || _la===77) {
				{
				{
				this.state = 504;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 509;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 513;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 73)) & ~0x1F) === 0 && ((1 << (_la - 73)) & 2305) !== 0)) {
				{
				{
				this.state = 510;
				localctx.__tset945 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 73)) & ~0x1F) === 0 && ((1 << (_la - 73)) & 2305) !== 0))) {
				    localctx.__tset945 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._passing.push(localctx.__tset945);
				}
				}
				this.state = 515;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 516;
			localctx._type_ = this.type_();
			this.state = 517;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 520;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===47) {
				{
				this.state = 518;
				this.match(CSharpParser.ASSIGN);
				this.state = 519;
				localctx._fallback = this.expression();
				}
			}

			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public type_(): TypeContext {
		let localctx: TypeContext = new TypeContext(this, this._ctx, this.state);
		this.enterRule(localctx, 46, CSharpParser.RULE_type);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 538;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 91:
				{
				this.state = 522;
				this.match(CSharpParser.PRIMITIVE);
				}
				break;
			case 92:
				{
				this.state = 523;
				this.match(CSharpParser.NAME);
				this.state = 525;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 524;
					this.typeArguments();
					}
				}

				this.state = 534;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===41) {
					{
					{
					this.state = 527;
					this.match(CSharpParser.DOT);
					this.state = 528;
					this.match(CSharpParser.NAME);
					this.state = 530;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===6) {
						{
						this.state = 529;
						this.typeArguments();
						}
					}

					}
					}
					this.state = 536;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 4:
				{
				this.state = 537;
				this.tupleType();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 543;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===8 || _la===37) {
				{
				{
				this.state = 540;
				_la = this._input.LA(1);
				if(!(_la===8 || _la===37)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				}
				this.state = 545;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public tupleType(): TupleTypeContext {
		let localctx: TupleTypeContext = new TupleTypeContext(this, this._ctx, this.state);
		this.enterRule(localctx, 48, CSharpParser.RULE_tupleType);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 546;
			this.match(CSharpParser.OPEN_TUPLE);
			this.state = 547;
			this.type_();
			this.state = 549;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===92) {
				{
				this.state = 548;
				this.match(CSharpParser.NAME);
				}
			}

			this.state = 556;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			do {
				{
				{
				this.state = 551;
				this.match(CSharpParser.COMMA);
				this.state = 552;
				this.type_();
				this.state = 554;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===92) {
					{
					this.state = 553;
					this.match(CSharpParser.NAME);
					}
				}

				}
				}
				this.state = 558;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			} while (_la===38);
			this.state = 560;
			this.match(CSharpParser.CLOSE_PAREN);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public typeArguments(): TypeArgumentsContext {
		let localctx: TypeArgumentsContext = new TypeArgumentsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 50, CSharpParser.RULE_typeArguments);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 562;
			this.match(CSharpParser.OPEN_TYPES);
			this.state = 564;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===73 || _la===81) {
				{
				this.state = 563;
				_la = this._input.LA(1);
				if(!(_la===73 || _la===81)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
			}

			this.state = 567;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===4 || _la===91 || _la===92) {
				{
				this.state = 566;
				localctx._type_ = this.type_();
				localctx._items.push(localctx._type_);
				}
			}

			this.state = 578;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===38) {
				{
				{
				this.state = 569;
				this.match(CSharpParser.COMMA);
				this.state = 571;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===73 || _la===81) {
					{
					this.state = 570;
					_la = this._input.LA(1);
					if(!(_la===73 || _la===81)) {
					this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
				}

				this.state = 574;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4 || _la===91 || _la===92) {
					{
					this.state = 573;
					localctx._type_ = this.type_();
					localctx._items.push(localctx._type_);
					}
				}

				}
				}
				this.state = 580;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 581;
			this.match(CSharpParser.CLOSE_TYPES);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public ifStatement(): IfStatementContext {
		let localctx: IfStatementContext = new IfStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 52, CSharpParser.RULE_ifStatement);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 583;
			this.match(CSharpParser.IF);
			this.state = 584;
			this.match(CSharpParser.OPEN_PAREN);
			this.state = 585;
			localctx._test = this.expression();
			this.state = 586;
			this.match(CSharpParser.CLOSE_PAREN);
			this.state = 587;
			localctx._whenTrue = this.branch();
			this.state = 590;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 85, this._ctx) ) {
			case 1:
				{
				this.state = 588;
				this.match(CSharpParser.ELSE);
				this.state = 589;
				localctx._whenFalse = this.branch();
				}
				break;
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public whileStatement(): WhileStatementContext {
		let localctx: WhileStatementContext = new WhileStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 54, CSharpParser.RULE_whileStatement);
		let _la: number;
		try {
			this.state = 606;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 89:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 592;
				this.match(CSharpParser.WHILE);
				this.state = 593;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 594;
				localctx._test = this.expression();
				this.state = 595;
				this.match(CSharpParser.CLOSE_PAREN);
				this.state = 596;
				localctx._body = this.branch();
				}
				break;
			case 65:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 598;
				localctx._testsLast = this.match(CSharpParser.DO);
				this.state = 599;
				localctx._body = this.branch();
				this.state = 600;
				this.match(CSharpParser.WHILE);
				this.state = 601;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 602;
				localctx._test = this.expression();
				this.state = 603;
				this.match(CSharpParser.CLOSE_PAREN);
				this.state = 604;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===40)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public forStatement(): ForStatementContext {
		let localctx: ForStatementContext = new ForStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 56, CSharpParser.RULE_forStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 608;
			this.match(CSharpParser.FOR);
			this.state = 609;
			this.match(CSharpParser.OPEN_PAREN);
			this.state = 619;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 88, this._ctx) ) {
			case 1:
				{
				this.state = 610;
				localctx._variables = this.localVariables();
				}
				break;
			case 2:
				{
				this.state = 611;
				localctx._expression = this.expression();
				localctx._setUp.push(localctx._expression);
				this.state = 616;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 612;
					this.match(CSharpParser.COMMA);
					this.state = 613;
					localctx._expression = this.expression();
					localctx._setUp.push(localctx._expression);
					}
					}
					this.state = 618;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			}
			this.state = 621;
			localctx._semicolon = this.match(CSharpParser.SEMICOLON);
			this.state = 623;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67451916) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 3527509013) !== 0) || ((((_la - 79)) & ~0x1F) === 0 && ((1 << (_la - 79)) & 456993) !== 0)) {
				{
				this.state = 622;
				localctx._test = this.expression();
				}
			}

			this.state = 625;
			this.match(CSharpParser.SEMICOLON);
			this.state = 634;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67451916) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 3527509013) !== 0) || ((((_la - 79)) & ~0x1F) === 0 && ((1 << (_la - 79)) & 456993) !== 0)) {
				{
				this.state = 626;
				localctx._expression = this.expression();
				localctx._steps.push(localctx._expression);
				this.state = 631;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 627;
					this.match(CSharpParser.COMMA);
					this.state = 628;
					localctx._expression = this.expression();
					localctx._steps.push(localctx._expression);
					}
					}
					this.state = 633;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 636;
			this.match(CSharpParser.CLOSE_PAREN);
			this.state = 637;
			localctx._body = this.branch();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public foreachStatement(): ForeachStatementContext {
		let localctx: ForeachStatementContext = new ForeachStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 58, CSharpParser.RULE_foreachStatement);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 639;
			this.match(CSharpParser.FOREACH);
			this.state = 640;
			this.match(CSharpParser.OPEN_PAREN);
			this.state = 641;
			localctx._type_ = this.type_();
			this.state = 644;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 92:
				{
				this.state = 642;
				localctx._name = this.match(CSharpParser.NAME);
				}
				break;
			case 35:
				{
				this.state = 643;
				localctx._parts = this.argumentList();
				}
				break;
			case 73:
				break;
			default:
				break;
			}
			this.state = 646;
			this.match(CSharpParser.IN);
			this.state = 647;
			localctx._subject = this.expression();
			this.state = 648;
			this.match(CSharpParser.CLOSE_PAREN);
			this.state = 649;
			localctx._body = this.branch();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public localVariables(): LocalVariablesContext {
		let localctx: LocalVariablesContext = new LocalVariablesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 60, CSharpParser.RULE_localVariables);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 651;
			localctx._type_ = this.type_();
			this.state = 652;
			localctx._declarator = this.declarator();
			localctx._variables.push(localctx._declarator);
			this.state = 657;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===38) {
				{
				{
				this.state = 653;
				this.match(CSharpParser.COMMA);
				this.state = 654;
				localctx._declarator = this.declarator();
				localctx._variables.push(localctx._declarator);
				}
				}
				this.state = 659;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public usingStatement(): UsingStatementContext {
		let localctx: UsingStatementContext = new UsingStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 62, CSharpParser.RULE_usingStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 660;
			this.match(CSharpParser.USING);
			this.state = 682;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 35:
				{
				this.state = 661;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 664;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 94, this._ctx) ) {
				case 1:
					{
					this.state = 662;
					localctx._variables = this.localVariables();
					}
					break;
				case 2:
					{
					this.state = 663;
					localctx._resource = this.expression();
					}
					break;
				}
				this.state = 666;
				this.match(CSharpParser.CLOSE_PAREN);
				this.state = 667;
				localctx._body = this.branch();
				}
				break;
			case 4:
			case 77:
			case 91:
			case 92:
				{
				this.state = 678;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 97, this._ctx) ) {
				case 1:
					{
					this.state = 669;
					localctx._variables = this.localVariables();
					}
					break;
				case 2:
					{
					this.state = 671;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===77) {
						{
						this.state = 670;
						localctx._isStatic = this.match(CSharpParser.MODIFIER);
						}
					}

					this.state = 675;
					this._errHandler.sync(this);
					switch ( this._interp.adaptivePredict(this._input, 96, this._ctx) ) {
					case 1:
						{
						this.state = 673;
						localctx._alias = this.match(CSharpParser.NAME);
						this.state = 674;
						this.match(CSharpParser.ASSIGN);
						}
						break;
					}
					this.state = 677;
					localctx._imported = this.type_();
					}
					break;
				}
				this.state = 680;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===40)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public tryStatement(): TryStatementContext {
		let localctx: TryStatementContext = new TryStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 64, CSharpParser.RULE_tryStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 684;
			this.match(CSharpParser.TRY);
			this.state = 685;
			localctx._body = this.block();
			this.state = 689;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===60) {
				{
				{
				this.state = 686;
				localctx._catchClause = this.catchClause();
				localctx._handlers.push(localctx._catchClause);
				}
				}
				this.state = 691;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 694;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===68) {
				{
				this.state = 692;
				this.match(CSharpParser.FINALLY);
				this.state = 693;
				localctx._cleanUp = this.block();
				}
			}

			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public catchClause(): CatchClauseContext {
		let localctx: CatchClauseContext = new CatchClauseContext(this, this._ctx, this.state);
		this.enterRule(localctx, 66, CSharpParser.RULE_catchClause);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 696;
			this.match(CSharpParser.CATCH);
			this.state = 704;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===35) {
				{
				this.state = 697;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 698;
				localctx._caught = this.type_();
				this.state = 700;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===92) {
					{
					this.state = 699;
					localctx._name = this.match(CSharpParser.NAME);
					}
				}

				this.state = 702;
				this.match(CSharpParser.CLOSE_PAREN);
				}
			}

			this.state = 711;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===21) {
				{
				this.state = 706;
				this.match(CSharpParser.WHEN);
				this.state = 707;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 708;
				localctx._test = this.expression();
				this.state = 709;
				this.match(CSharpParser.CLOSE_PAREN);
				}
			}

			this.state = 713;
			localctx._body = this.block();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public switchStatement(): SwitchStatementContext {
		let localctx: SwitchStatementContext = new SwitchStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 68, CSharpParser.RULE_switchStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 715;
			this.match(CSharpParser.SWITCH);
			this.state = 716;
			localctx._subject = this.argumentList();
			this.state = 717;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 721;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17 || _la===59) {
				{
				{
				this.state = 718;
				localctx._switchCase = this.switchCase();
				localctx._cases.push(localctx._switchCase);
				}
				}
				this.state = 723;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 724;
			this.match(CSharpParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public switchCase(): SwitchCaseContext {
		let localctx: SwitchCaseContext = new SwitchCaseContext(this, this._ctx, this.state);
		this.enterRule(localctx, 70, CSharpParser.RULE_switchCase);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 733;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 59:
				{
				this.state = 726;
				this.match(CSharpParser.CASE);
				this.state = 727;
				localctx._test = this.pattern();
				this.state = 730;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===21) {
					{
					this.state = 728;
					this.match(CSharpParser.WHEN);
					this.state = 729;
					localctx._guard = this.chain();
					}
				}

				}
				break;
			case 17:
				{
				this.state = 732;
				this.match(CSharpParser.DEFAULT_LABEL);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 735;
			this.match(CSharpParser.COLON);
			this.state = 739;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 2)) & ~0x1F) === 0 && ((1 << (_la - 2)) & 2701610767) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2089836837) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 1879023421) !== 0)) {
				{
				{
				this.state = 736;
				this.statement();
				}
				}
				this.state = 741;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public arm(): ArmContext {
		let localctx: ArmContext = new ArmContext(this, this._ctx, this.state);
		this.enterRule(localctx, 72, CSharpParser.RULE_arm);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 742;
			localctx._test = this.pattern();
			this.state = 745;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===21) {
				{
				this.state = 743;
				this.match(CSharpParser.WHEN);
				this.state = 744;
				localctx._guard = this.chain();
				}
			}

			this.state = 747;
			this.match(CSharpParser.ARROW);
			this.state = 748;
			localctx._result = this.expression();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public pattern(): PatternContext {
		let localctx: PatternContext = new PatternContext(this, this._ctx, this.state);
		this.enterRule(localctx, 74, CSharpParser.RULE_pattern);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 750;
			localctx._patternTerm = this.patternTerm();
			localctx._terms.push(localctx._patternTerm);
			this.state = 755;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===25) {
				{
				{
				this.state = 751;
				localctx._COMBINATOR = this.match(CSharpParser.COMBINATOR);
				localctx._words.push(localctx._COMBINATOR);
				this.state = 752;
				localctx._patternTerm = this.patternTerm();
				localctx._terms.push(localctx._patternTerm);
				}
				}
				this.state = 757;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public patternTerm(): PatternTermContext {
		let localctx: PatternTermContext = new PatternTermContext(this, this._ctx, this.state);
		this.enterRule(localctx, 76, CSharpParser.RULE_patternTerm);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 761;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===24) {
				{
				{
				this.state = 758;
				localctx._NEGATION = this.match(CSharpParser.NEGATION);
				localctx._negations.push(localctx._NEGATION);
				}
				}
				this.state = 763;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 806;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 50:
			case 51:
			case 52:
				{
				this.state = 764;
				localctx._relation = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 50)) & ~0x1F) === 0 && ((1 << (_la - 50)) & 7) !== 0))) {
				    localctx._relation = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 765;
				localctx._limit = this.operand();
				}
				break;
			case 48:
			case 90:
			case 93:
			case 94:
			case 96:
			case 97:
				{
				this.state = 767;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===48) {
					{
					this.state = 766;
					localctx._sign = this.match(CSharpParser.SIGN);
					}
				}

				this.state = 769;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 90)) & ~0x1F) === 0 && ((1 << (_la - 90)) & 217) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 3:
			case 4:
			case 35:
			case 91:
			case 92:
				{
				this.state = 775;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 4:
				case 91:
				case 92:
					{
					this.state = 770;
					localctx._type_ = this.type_();
					this.state = 772;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===3 || _la===35) {
						{
						this.state = 771;
						localctx._parts = this.partPatterns();
						}
					}

					}
					break;
				case 3:
				case 35:
					{
					this.state = 774;
					localctx._parts = this.partPatterns();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 778;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===31) {
					{
					this.state = 777;
					localctx._fields = this.fieldPatterns();
					}
				}

				this.state = 781;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===92) {
					{
					this.state = 780;
					localctx._name = this.match(CSharpParser.NAME);
					}
				}

				}
				break;
			case 31:
				{
				this.state = 783;
				localctx._fields = this.fieldPatterns();
				this.state = 785;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===92) {
					{
					this.state = 784;
					localctx._name = this.match(CSharpParser.NAME);
					}
				}

				}
				break;
			case 10:
			case 33:
			case 37:
			case 43:
				{
				this.state = 801;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 33:
					{
					this.state = 787;
					this.match(CSharpParser.OPEN_BRACKET);
					this.state = 788;
					this.subpattern();
					this.state = 793;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===38) {
						{
						{
						this.state = 789;
						this.match(CSharpParser.COMMA);
						this.state = 790;
						this.subpattern();
						}
						}
						this.state = 795;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 796;
					this.match(CSharpParser.CLOSE_BRACKET);
					}
					break;
				case 37:
					{
					this.state = 798;
					this.match(CSharpParser.DIMENSION);
					}
					break;
				case 43:
					{
					this.state = 799;
					this.match(CSharpParser.RANGE);
					}
					break;
				case 10:
					{
					this.state = 800;
					this.match(CSharpParser.OPEN_RANGE);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 804;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===92) {
					{
					this.state = 803;
					localctx._name = this.match(CSharpParser.NAME);
					}
				}

				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public partPatterns(): PartPatternsContext {
		let localctx: PartPatternsContext = new PartPatternsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 78, CSharpParser.RULE_partPatterns);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 808;
			_la = this._input.LA(1);
			if(!(_la===3 || _la===35)) {
			this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 809;
			localctx._subpattern = this.subpattern();
			localctx._items.push(localctx._subpattern);
			this.state = 814;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===38) {
				{
				{
				this.state = 810;
				this.match(CSharpParser.COMMA);
				this.state = 811;
				localctx._subpattern = this.subpattern();
				localctx._items.push(localctx._subpattern);
				}
				}
				this.state = 816;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 817;
			this.match(CSharpParser.CLOSE_PAREN);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public fieldPatterns(): FieldPatternsContext {
		let localctx: FieldPatternsContext = new FieldPatternsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 80, CSharpParser.RULE_fieldPatterns);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 819;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 830;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2164261912) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 951317) !== 0) || ((((_la - 90)) & ~0x1F) === 0 && ((1 << (_la - 90)) & 223) !== 0)) {
				{
				this.state = 820;
				localctx._subpattern = this.subpattern();
				localctx._items.push(localctx._subpattern);
				this.state = 827;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 821;
					this.match(CSharpParser.COMMA);
					this.state = 823;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2164261912) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 951317) !== 0) || ((((_la - 90)) & ~0x1F) === 0 && ((1 << (_la - 90)) & 223) !== 0)) {
						{
						this.state = 822;
						localctx._subpattern = this.subpattern();
						localctx._items.push(localctx._subpattern);
						}
					}

					}
					}
					this.state = 829;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 832;
			this.match(CSharpParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public subpattern(): SubpatternContext {
		let localctx: SubpatternContext = new SubpatternContext(this, this._ctx, this.state);
		this.enterRule(localctx, 82, CSharpParser.RULE_subpattern);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 843;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 126, this._ctx) ) {
			case 1:
				{
				this.state = 834;
				localctx._NAME = this.match(CSharpParser.NAME);
				localctx._path.push(localctx._NAME);
				this.state = 839;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===41) {
					{
					{
					this.state = 835;
					this.match(CSharpParser.DOT);
					this.state = 836;
					localctx._NAME = this.match(CSharpParser.NAME);
					localctx._path.push(localctx._NAME);
					}
					}
					this.state = 841;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 842;
				this.match(CSharpParser.COLON);
				}
				break;
			}
			this.state = 845;
			localctx._test = this.pattern();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public expression(): ExpressionContext {
		let localctx: ExpressionContext = new ExpressionContext(this, this._ctx, this.state);
		this.enterRule(localctx, 84, CSharpParser.RULE_expression);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 847;
			localctx._first = this.operand();
			this.state = 851;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===10 || _la===23 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 2147501985) !== 0) || _la===83) {
				{
				{
				this.state = 848;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 853;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 866;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 45:
				{
				this.state = 854;
				this.match(CSharpParser.QUESTION);
				this.state = 855;
				localctx._whenTrue = this.expression();
				this.state = 856;
				this.match(CSharpParser.COLON);
				this.state = 857;
				localctx._whenFalse = this.expression();
				}
				break;
			case 47:
			case 54:
				{
				this.state = 859;
				localctx._assignment = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===47 || _la===54)) {
				    localctx._assignment = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 860;
				localctx._assigned = this.initialValue();
				}
				break;
			case 46:
				{
				this.state = 861;
				localctx._arrow = this.match(CSharpParser.ARROW);
				this.state = 864;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 31:
					{
					this.state = 862;
					localctx._body = this.functionBody();
					}
					break;
				case 2:
				case 3:
				case 10:
				case 11:
				case 12:
				case 13:
				case 16:
				case 18:
				case 26:
				case 33:
				case 35:
				case 37:
				case 43:
				case 48:
				case 49:
				case 55:
				case 58:
				case 61:
				case 63:
				case 64:
				case 79:
				case 84:
				case 87:
				case 90:
				case 91:
				case 92:
				case 93:
				case 94:
				case 96:
				case 97:
					{
					this.state = 863;
					localctx._result = this.expression();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 1:
			case 14:
			case 15:
			case 32:
			case 34:
			case 36:
			case 38:
			case 39:
			case 40:
				break;
			default:
				break;
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public chain(): ChainContext {
		let localctx: ChainContext = new ChainContext(this, this._ctx, this.state);
		this.enterRule(localctx, 86, CSharpParser.RULE_chain);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 868;
			localctx._first = this.operand();
			this.state = 872;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===10 || _la===23 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 2147501985) !== 0) || _la===83) {
				{
				{
				this.state = 869;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 874;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public operation(): OperationContext {
		let localctx: OperationContext = new OperationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 88, CSharpParser.RULE_operation);
		let _la: number;
		try {
			this.state = 907;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 43:
			case 48:
			case 50:
			case 51:
			case 52:
			case 53:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 883;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 43:
				case 48:
				case 50:
				case 52:
				case 53:
					{
					this.state = 875;
					localctx._operator = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 1697) !== 0))) {
					    localctx._operator = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 51:
					{
					this.state = 876;
					localctx._operator = this.match(CSharpParser.GREATER);
					this.state = 880;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===51) {
						{
						{
						this.state = 877;
						localctx._GREATER = this.match(CSharpParser.GREATER);
						localctx._shifts.push(localctx._GREATER);
						}
						}
						this.state = 882;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 885;
				localctx._right = this.operand();
				}
				break;
			case 74:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 886;
				localctx._operator = this.match(CSharpParser.IS);
				this.state = 887;
				localctx._test = this.pattern();
				}
				break;
			case 57:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 888;
				localctx._operator = this.match(CSharpParser.AS);
				this.state = 889;
				localctx._type_ = this.type_();
				}
				break;
			case 83:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 890;
				localctx._operator = this.match(CSharpParser.SWITCH);
				this.state = 891;
				this.match(CSharpParser.OPEN_BRACE);
				this.state = 892;
				localctx._arm = this.arm();
				localctx._arms.push(localctx._arm);
				this.state = 899;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 893;
					this.match(CSharpParser.COMMA);
					this.state = 895;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2164261912) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 951317) !== 0) || ((((_la - 90)) & ~0x1F) === 0 && ((1 << (_la - 90)) & 223) !== 0)) {
						{
						this.state = 894;
						localctx._arm = this.arm();
						localctx._arms.push(localctx._arm);
						}
					}

					}
					}
					this.state = 901;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 902;
				this.match(CSharpParser.CLOSE_BRACE);
				}
				break;
			case 23:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 904;
				localctx._operator = this.match(CSharpParser.WITH);
				this.state = 905;
				this.initializer();
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 906;
				localctx._operator = this.match(CSharpParser.OPEN_RANGE);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public operand(): OperandContext {
		let localctx: OperandContext = new OperandContext(this, this._ctx, this.state);
		this.enterRule(localctx, 90, CSharpParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 912;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67371012) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 36961) !== 0)) {
				{
				{
				this.state = 909;
				localctx._prefix = this.prefix();
				localctx._prefixes.push(localctx._prefix);
				}
				}
				this.state = 914;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 972;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 92:
				{
				this.state = 915;
				localctx._token = this.match(CSharpParser.NAME);
				this.state = 917;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 916;
					localctx._types = this.typeArguments();
					}
				}

				}
				break;
			case 10:
			case 11:
			case 12:
			case 16:
			case 63:
			case 84:
			case 90:
			case 91:
			case 93:
			case 94:
			case 96:
			case 97:
				{
				this.state = 919;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 72704) !== 0) || ((((_la - 63)) & ~0x1F) === 0 && ((1 << (_la - 63)) & 3625975809) !== 0) || _la===96 || _la===97)) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 13:
				{
				this.state = 920;
				localctx._TEMPLATE_HEAD = this.match(CSharpParser.TEMPLATE_HEAD);
				localctx._pieces.push(localctx._TEMPLATE_HEAD);
				this.state = 921;
				localctx._expression = this.expression();
				localctx._holes.push(localctx._expression);
				this.state = 926;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 922;
					localctx._TEMPLATE_MIDDLE = this.match(CSharpParser.TEMPLATE_MIDDLE);
					localctx._pieces.push(localctx._TEMPLATE_MIDDLE);
					this.state = 923;
					localctx._expression = this.expression();
					localctx._holes.push(localctx._expression);
					}
					}
					this.state = 928;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 929;
				localctx._TEMPLATE_TAIL = this.match(CSharpParser.TEMPLATE_TAIL);
				localctx._pieces.push(localctx._TEMPLATE_TAIL);
				}
				break;
			case 35:
			case 61:
				{
				this.state = 932;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===61) {
					{
					this.state = 931;
					this.match(CSharpParser.CHECKED);
					}
				}

				this.state = 934;
				localctx._group = this.argumentList();
				}
				break;
			case 3:
				{
				this.state = 935;
				localctx._lambda = this.match(CSharpParser.OPEN_PARAMETERS);
				this.state = 944;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4 || _la===5 || ((((_la - 73)) & ~0x1F) === 0 && ((1 << (_la - 73)) & 788753) !== 0)) {
					{
					this.state = 936;
					localctx._lambdaParameter = this.lambdaParameter();
					localctx._parameterList.push(localctx._lambdaParameter);
					this.state = 941;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===38) {
						{
						{
						this.state = 937;
						this.match(CSharpParser.COMMA);
						this.state = 938;
						localctx._lambdaParameter = this.lambdaParameter();
						localctx._parameterList.push(localctx._lambdaParameter);
						}
						}
						this.state = 943;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 946;
				this.match(CSharpParser.CLOSE_PAREN);
				}
				break;
			case 87:
				{
				this.state = 947;
				localctx._keyword = this.match(CSharpParser.TYPEOF);
				this.state = 948;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 949;
				localctx._type_ = this.type_();
				this.state = 950;
				this.match(CSharpParser.CLOSE_PAREN);
				}
				break;
			case 64:
				{
				this.state = 952;
				localctx._keyword = this.match(CSharpParser.DELEGATE);
				this.state = 954;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===3 || _la===35) {
					{
					this.state = 953;
					this.parameters();
					}
				}

				this.state = 956;
				this.functionBody();
				}
				break;
			case 37:
				{
				this.state = 957;
				localctx._list = this.match(CSharpParser.DIMENSION);
				}
				break;
			case 33:
				{
				this.state = 958;
				localctx._list = this.match(CSharpParser.OPEN_BRACKET);
				this.state = 959;
				localctx._expression = this.expression();
				localctx._items.push(localctx._expression);
				this.state = 966;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 960;
					this.match(CSharpParser.COMMA);
					this.state = 962;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67451916) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 3527509013) !== 0) || ((((_la - 79)) & ~0x1F) === 0 && ((1 << (_la - 79)) & 456993) !== 0)) {
						{
						this.state = 961;
						localctx._expression = this.expression();
						localctx._items.push(localctx._expression);
						}
					}

					}
					}
					this.state = 968;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 969;
				this.match(CSharpParser.CLOSE_BRACKET);
				}
				break;
			case 79:
				{
				this.state = 971;
				localctx._created = this.creation();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 977;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===9 || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 773) !== 0)) {
				{
				{
				this.state = 974;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 979;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 981;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===55) {
				{
				this.state = 980;
				localctx._postfix = this.match(CSharpParser.INCREMENT);
				}
			}

			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public prefix(): PrefixContext {
		let localctx: PrefixContext = new PrefixContext(this, this._ctx, this.state);
		this.enterRule(localctx, 92, CSharpParser.RULE_prefix);
		let _la: number;
		try {
			this.state = 988;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 18:
			case 26:
			case 43:
			case 48:
			case 49:
			case 55:
			case 58:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 983;
				localctx._operator = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===18 || _la===26 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 36961) !== 0))) {
				    localctx._operator = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 984;
				this.match(CSharpParser.OPEN_CAST);
				this.state = 985;
				localctx._cast = this.type_();
				this.state = 986;
				this.match(CSharpParser.CLOSE_PAREN);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public lambdaParameter(): LambdaParameterContext {
		let localctx: LambdaParameterContext = new LambdaParameterContext(this, this._ctx, this.state);
		this.enterRule(localctx, 94, CSharpParser.RULE_lambdaParameter);
		try {
			this.state = 992;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 149, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 990;
				localctx._typed = this.parameter();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 991;
				localctx._name = this.match(CSharpParser.NAME);
				}
				break;
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public creation(): CreationContext {
		let localctx: CreationContext = new CreationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 96, CSharpParser.RULE_creation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 994;
			this.match(CSharpParser.NEW);
			this.state = 997;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
			case 91:
			case 92:
				{
				this.state = 995;
				localctx._type_ = this.type_();
				}
				break;
			case 37:
				{
				this.state = 996;
				localctx._implied = this.match(CSharpParser.DIMENSION);
				}
				break;
			case 31:
			case 33:
			case 35:
				break;
			default:
				break;
			}
			this.state = 1023;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 35:
				{
				this.state = 999;
				localctx._call = this.argumentList();
				this.state = 1001;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===31) {
					{
					this.state = 1000;
					localctx._filled = this.initializer();
					}
				}

				}
				break;
			case 33:
				{
				this.state = 1003;
				this.match(CSharpParser.OPEN_BRACKET);
				this.state = 1004;
				localctx._expression = this.expression();
				localctx._sizes.push(localctx._expression);
				this.state = 1009;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 1005;
					this.match(CSharpParser.COMMA);
					this.state = 1006;
					localctx._expression = this.expression();
					localctx._sizes.push(localctx._expression);
					}
					}
					this.state = 1011;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 1012;
				this.match(CSharpParser.CLOSE_BRACKET);
				this.state = 1016;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===37) {
					{
					{
					this.state = 1013;
					this.match(CSharpParser.DIMENSION);
					}
					}
					this.state = 1018;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 1020;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===31) {
					{
					this.state = 1019;
					localctx._filled = this.initializer();
					}
				}

				}
				break;
			case 31:
				{
				this.state = 1022;
				localctx._filled = this.initializer();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public initializer(): InitializerContext {
		let localctx: InitializerContext = new InitializerContext(this, this._ctx, this.state);
		this.enterRule(localctx, 98, CSharpParser.RULE_initializer);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 1025;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 1036;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2214935564) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 3527509013) !== 0) || ((((_la - 79)) & ~0x1F) === 0 && ((1 << (_la - 79)) & 456993) !== 0)) {
				{
				this.state = 1026;
				localctx._initialValue = this.initialValue();
				localctx._items.push(localctx._initialValue);
				this.state = 1033;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 1027;
					this.match(CSharpParser.COMMA);
					this.state = 1029;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2214935564) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 3527509013) !== 0) || ((((_la - 79)) & ~0x1F) === 0 && ((1 << (_la - 79)) & 456993) !== 0)) {
						{
						this.state = 1028;
						localctx._initialValue = this.initialValue();
						localctx._items.push(localctx._initialValue);
						}
					}

					}
					}
					this.state = 1035;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 1038;
			this.match(CSharpParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public initialValue(): InitialValueContext {
		let localctx: InitialValueContext = new InitialValueContext(this, this._ctx, this.state);
		this.enterRule(localctx, 100, CSharpParser.RULE_initialValue);
		try {
			this.state = 1042;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 31:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 1040;
				localctx._nested = this.initializer();
				}
				break;
			case 2:
			case 3:
			case 10:
			case 11:
			case 12:
			case 13:
			case 16:
			case 18:
			case 26:
			case 33:
			case 35:
			case 37:
			case 43:
			case 48:
			case 49:
			case 55:
			case 58:
			case 61:
			case 63:
			case 64:
			case 79:
			case 84:
			case 87:
			case 90:
			case 91:
			case 92:
			case 93:
			case 94:
			case 96:
			case 97:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 1041;
				localctx._value = this.expression();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public suffix(): SuffixContext {
		let localctx: SuffixContext = new SuffixContext(this, this._ctx, this.state);
		this.enterRule(localctx, 102, CSharpParser.RULE_suffix);
		let _la: number;
		try {
			this.state = 1064;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 41:
			case 42:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 1044;
				localctx._dot = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===41 || _la===42)) {
				    localctx._dot = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 1045;
				localctx._name = this.match(CSharpParser.NAME);
				this.state = 1047;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 1046;
					localctx._types = this.typeArguments();
					}
				}

				}
				break;
			case 35:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 1049;
				localctx._call = this.argumentList();
				}
				break;
			case 9:
			case 33:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 1051;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===9) {
					{
					this.state = 1050;
					localctx._optional = this.match(CSharpParser.OPTIONAL);
					}
				}

				this.state = 1053;
				this.match(CSharpParser.OPEN_BRACKET);
				this.state = 1054;
				localctx._expression = this.expression();
				localctx._keys.push(localctx._expression);
				this.state = 1059;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 1055;
					this.match(CSharpParser.COMMA);
					this.state = 1056;
					localctx._expression = this.expression();
					localctx._keys.push(localctx._expression);
					}
					}
					this.state = 1061;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 1062;
				this.match(CSharpParser.CLOSE_BRACKET);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public argumentList(): ArgumentListContext {
		let localctx: ArgumentListContext = new ArgumentListContext(this, this._ctx, this.state);
		this.enterRule(localctx, 104, CSharpParser.RULE_argumentList);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 1066;
			this.match(CSharpParser.OPEN_PAREN);
			this.state = 1075;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67451916) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 3527509013) !== 0) || ((((_la - 73)) & ~0x1F) === 0 && ((1 << (_la - 73)) & 29247809) !== 0)) {
				{
				this.state = 1067;
				localctx._argument = this.argument();
				localctx._items.push(localctx._argument);
				this.state = 1072;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===38) {
					{
					{
					this.state = 1068;
					this.match(CSharpParser.COMMA);
					this.state = 1069;
					localctx._argument = this.argument();
					localctx._items.push(localctx._argument);
					}
					}
					this.state = 1074;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 1077;
			this.match(CSharpParser.CLOSE_PAREN);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public argument(): ArgumentContext {
		let localctx: ArgumentContext = new ArgumentContext(this, this._ctx, this.state);
		this.enterRule(localctx, 106, CSharpParser.RULE_argument);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 1081;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 166, this._ctx) ) {
			case 1:
				{
				this.state = 1079;
				localctx._name = this.match(CSharpParser.NAME);
				this.state = 1080;
				this.match(CSharpParser.COLON);
				}
				break;
			}
			this.state = 1089;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 73:
			case 81:
				{
				this.state = 1083;
				localctx._passing = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===73 || _la===81)) {
				    localctx._passing = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 1084;
				this.type_();
				this.state = 1086;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===92) {
					{
					this.state = 1085;
					this.match(CSharpParser.NAME);
					}
				}

				}
				break;
			case 2:
			case 3:
			case 10:
			case 11:
			case 12:
			case 13:
			case 16:
			case 18:
			case 26:
			case 33:
			case 35:
			case 37:
			case 43:
			case 48:
			case 49:
			case 55:
			case 58:
			case 61:
			case 63:
			case 64:
			case 79:
			case 84:
			case 87:
			case 90:
			case 91:
			case 92:
			case 93:
			case 94:
			case 96:
			case 97:
				{
				this.state = 1088;
				localctx._value = this.expression();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}

	public static readonly _serializedATN: number[] = [4,1,99,1092,2,0,7,0,
	2,1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,
	2,10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,
	17,7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,
	7,24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,
	31,2,32,7,32,2,33,7,33,2,34,7,34,2,35,7,35,2,36,7,36,2,37,7,37,2,38,7,38,
	2,39,7,39,2,40,7,40,2,41,7,41,2,42,7,42,2,43,7,43,2,44,7,44,2,45,7,45,2,
	46,7,46,2,47,7,47,2,48,7,48,2,49,7,49,2,50,7,50,2,51,7,51,2,52,7,52,2,53,
	7,53,1,0,5,0,110,8,0,10,0,12,0,113,9,0,1,0,3,0,116,8,0,1,0,1,0,1,1,3,1,
	121,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
	1,1,1,1,1,1,5,1,142,8,1,10,1,12,1,145,9,1,1,1,3,1,148,8,1,1,1,1,1,1,1,1,
	1,1,1,3,1,155,8,1,1,1,1,1,1,1,1,1,1,1,3,1,162,8,1,1,1,1,1,3,1,166,8,1,1,
	1,1,1,1,1,1,1,3,1,172,8,1,5,1,174,8,1,10,1,12,1,177,9,1,3,1,179,8,1,1,1,
	1,1,3,1,183,8,1,1,2,1,2,5,2,187,8,2,10,2,12,2,190,9,2,1,2,1,2,1,3,1,3,5,
	3,196,8,3,10,3,12,3,199,9,3,1,3,1,3,1,4,1,4,1,5,4,5,206,8,5,11,5,12,5,207,
	1,5,1,5,3,5,212,8,5,1,5,3,5,215,8,5,1,6,5,6,218,8,6,10,6,12,6,221,9,6,1,
	6,3,6,224,8,6,1,6,1,6,1,6,3,6,229,8,6,1,6,3,6,232,8,6,1,7,1,7,1,7,1,7,1,
	7,3,7,239,8,7,1,7,1,7,5,7,243,8,7,10,7,12,7,246,9,7,1,7,1,7,1,7,1,7,1,7,
	1,7,1,7,1,7,1,7,5,7,257,8,7,10,7,12,7,260,9,7,1,7,1,7,1,7,1,7,1,7,1,7,5,
	7,268,8,7,10,7,12,7,271,9,7,1,7,1,7,1,7,1,7,1,7,3,7,278,8,7,1,7,1,7,5,7,
	282,8,7,10,7,12,7,285,9,7,1,7,3,7,288,8,7,3,7,290,8,7,3,7,292,8,7,1,8,1,
	8,3,8,296,8,8,1,8,1,8,1,8,3,8,301,8,8,5,8,303,8,8,10,8,12,8,306,9,8,1,9,
	1,9,1,9,3,9,311,8,9,1,10,1,10,1,10,1,10,3,10,317,8,10,1,10,1,10,1,10,5,
	10,322,8,10,10,10,12,10,325,9,10,1,10,1,10,3,10,329,8,10,1,11,1,11,3,11,
	333,8,11,1,12,1,12,1,12,1,12,1,12,3,12,340,8,12,1,12,1,12,1,13,1,13,1,13,
	4,13,347,8,13,11,13,12,13,348,3,13,351,8,13,1,13,1,13,1,13,1,14,1,14,1,
	14,3,14,359,8,14,1,14,3,14,362,8,14,1,15,1,15,4,15,366,8,15,11,15,12,15,
	367,1,15,1,15,1,15,1,15,1,15,3,15,375,8,15,1,15,1,15,1,15,1,15,3,15,381,
	8,15,1,16,5,16,384,8,16,10,16,12,16,387,9,16,1,16,1,16,1,16,1,17,1,17,1,
	17,3,17,395,8,17,3,17,397,8,17,1,17,1,17,3,17,401,8,17,1,17,3,17,404,8,
	17,1,17,1,17,1,17,3,17,409,8,17,1,17,1,17,5,17,413,8,17,10,17,12,17,416,
	9,17,3,17,418,8,17,1,17,5,17,421,8,17,10,17,12,17,424,9,17,1,17,1,17,5,
	17,428,8,17,10,17,12,17,431,9,17,1,17,1,17,3,17,435,8,17,1,17,1,17,1,17,
	1,17,3,17,441,8,17,1,17,1,17,1,17,1,17,3,17,447,8,17,5,17,449,8,17,10,17,
	12,17,452,9,17,3,17,454,8,17,1,17,3,17,457,8,17,1,18,5,18,460,8,18,10,18,
	12,18,463,9,18,1,18,1,18,1,18,3,18,468,8,18,1,19,1,19,1,19,1,19,1,19,1,
	19,5,19,476,8,19,10,19,12,19,479,9,19,1,20,1,20,1,20,3,20,484,8,20,1,20,
	1,20,1,20,1,20,3,20,490,8,20,1,21,1,21,1,21,1,21,5,21,496,8,21,10,21,12,
	21,499,9,21,3,21,501,8,21,1,21,1,21,1,22,5,22,506,8,22,10,22,12,22,509,
	9,22,1,22,5,22,512,8,22,10,22,12,22,515,9,22,1,22,1,22,1,22,1,22,3,22,521,
	8,22,1,23,1,23,1,23,3,23,526,8,23,1,23,1,23,1,23,3,23,531,8,23,5,23,533,
	8,23,10,23,12,23,536,9,23,1,23,3,23,539,8,23,1,23,5,23,542,8,23,10,23,12,
	23,545,9,23,1,24,1,24,1,24,3,24,550,8,24,1,24,1,24,1,24,3,24,555,8,24,4,
	24,557,8,24,11,24,12,24,558,1,24,1,24,1,25,1,25,3,25,565,8,25,1,25,3,25,
	568,8,25,1,25,1,25,3,25,572,8,25,1,25,3,25,575,8,25,5,25,577,8,25,10,25,
	12,25,580,9,25,1,25,1,25,1,26,1,26,1,26,1,26,1,26,1,26,1,26,3,26,591,8,
	26,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,
	3,27,607,8,27,1,28,1,28,1,28,1,28,1,28,1,28,5,28,615,8,28,10,28,12,28,618,
	9,28,3,28,620,8,28,1,28,1,28,3,28,624,8,28,1,28,1,28,1,28,1,28,5,28,630,
	8,28,10,28,12,28,633,9,28,3,28,635,8,28,1,28,1,28,1,28,1,29,1,29,1,29,1,
	29,1,29,3,29,645,8,29,1,29,1,29,1,29,1,29,1,29,1,30,1,30,1,30,1,30,5,30,
	656,8,30,10,30,12,30,659,9,30,1,31,1,31,1,31,1,31,3,31,665,8,31,1,31,1,
	31,1,31,1,31,1,31,3,31,672,8,31,1,31,1,31,3,31,676,8,31,1,31,3,31,679,8,
	31,1,31,1,31,3,31,683,8,31,1,32,1,32,1,32,5,32,688,8,32,10,32,12,32,691,
	9,32,1,32,1,32,3,32,695,8,32,1,33,1,33,1,33,1,33,3,33,701,8,33,1,33,1,33,
	3,33,705,8,33,1,33,1,33,1,33,1,33,1,33,3,33,712,8,33,1,33,1,33,1,34,1,34,
	1,34,1,34,5,34,720,8,34,10,34,12,34,723,9,34,1,34,1,34,1,35,1,35,1,35,1,
	35,3,35,731,8,35,1,35,3,35,734,8,35,1,35,1,35,5,35,738,8,35,10,35,12,35,
	741,9,35,1,36,1,36,1,36,3,36,746,8,36,1,36,1,36,1,36,1,37,1,37,1,37,5,37,
	754,8,37,10,37,12,37,757,9,37,1,38,5,38,760,8,38,10,38,12,38,763,9,38,1,
	38,1,38,1,38,3,38,768,8,38,1,38,1,38,1,38,3,38,773,8,38,1,38,3,38,776,8,
	38,1,38,3,38,779,8,38,1,38,3,38,782,8,38,1,38,1,38,3,38,786,8,38,1,38,1,
	38,1,38,1,38,5,38,792,8,38,10,38,12,38,795,9,38,1,38,1,38,1,38,1,38,1,38,
	3,38,802,8,38,1,38,3,38,805,8,38,3,38,807,8,38,1,39,1,39,1,39,1,39,5,39,
	813,8,39,10,39,12,39,816,9,39,1,39,1,39,1,40,1,40,1,40,1,40,3,40,824,8,
	40,5,40,826,8,40,10,40,12,40,829,9,40,3,40,831,8,40,1,40,1,40,1,41,1,41,
	1,41,5,41,838,8,41,10,41,12,41,841,9,41,1,41,3,41,844,8,41,1,41,1,41,1,
	42,1,42,5,42,850,8,42,10,42,12,42,853,9,42,1,42,1,42,1,42,1,42,1,42,1,42,
	1,42,1,42,1,42,1,42,3,42,865,8,42,3,42,867,8,42,1,43,1,43,5,43,871,8,43,
	10,43,12,43,874,9,43,1,44,1,44,1,44,5,44,879,8,44,10,44,12,44,882,9,44,
	3,44,884,8,44,1,44,1,44,1,44,1,44,1,44,1,44,1,44,1,44,1,44,1,44,3,44,896,
	8,44,5,44,898,8,44,10,44,12,44,901,9,44,1,44,1,44,1,44,1,44,1,44,3,44,908,
	8,44,1,45,5,45,911,8,45,10,45,12,45,914,9,45,1,45,1,45,3,45,918,8,45,1,
	45,1,45,1,45,1,45,1,45,5,45,925,8,45,10,45,12,45,928,9,45,1,45,1,45,1,45,
	3,45,933,8,45,1,45,1,45,1,45,1,45,1,45,5,45,940,8,45,10,45,12,45,943,9,
	45,3,45,945,8,45,1,45,1,45,1,45,1,45,1,45,1,45,1,45,1,45,3,45,955,8,45,
	1,45,1,45,1,45,1,45,1,45,1,45,3,45,963,8,45,5,45,965,8,45,10,45,12,45,968,
	9,45,1,45,1,45,1,45,3,45,973,8,45,1,45,5,45,976,8,45,10,45,12,45,979,9,
	45,1,45,3,45,982,8,45,1,46,1,46,1,46,1,46,1,46,3,46,989,8,46,1,47,1,47,
	3,47,993,8,47,1,48,1,48,1,48,3,48,998,8,48,1,48,1,48,3,48,1002,8,48,1,48,
	1,48,1,48,1,48,5,48,1008,8,48,10,48,12,48,1011,9,48,1,48,1,48,5,48,1015,
	8,48,10,48,12,48,1018,9,48,1,48,3,48,1021,8,48,1,48,3,48,1024,8,48,1,49,
	1,49,1,49,1,49,3,49,1030,8,49,5,49,1032,8,49,10,49,12,49,1035,9,49,3,49,
	1037,8,49,1,49,1,49,1,50,1,50,3,50,1043,8,50,1,51,1,51,1,51,3,51,1048,8,
	51,1,51,1,51,3,51,1052,8,51,1,51,1,51,1,51,1,51,5,51,1058,8,51,10,51,12,
	51,1061,9,51,1,51,1,51,3,51,1065,8,51,1,52,1,52,1,52,1,52,5,52,1071,8,52,
	10,52,12,52,1074,9,52,3,52,1076,8,52,1,52,1,52,1,53,1,53,3,53,1082,8,53,
	1,53,1,53,1,53,3,53,1087,8,53,1,53,3,53,1090,8,53,1,53,0,0,54,0,2,4,6,8,
	10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,
	58,60,62,64,66,68,70,72,74,76,78,80,82,84,86,88,90,92,94,96,98,100,102,
	104,106,0,16,2,0,82,82,85,85,2,0,1,1,40,40,2,0,82,82,92,92,3,0,48,53,55,
	55,90,90,2,0,8,8,45,45,2,0,3,3,35,35,3,0,73,73,81,81,84,84,2,0,8,8,37,37,
	2,0,73,73,81,81,1,0,50,52,3,0,90,90,93,94,96,97,2,0,47,47,54,54,4,0,43,
	43,48,48,50,50,52,53,7,0,10,12,16,16,63,63,84,84,90,91,93,94,96,97,6,0,
	18,18,26,26,43,43,48,49,55,55,58,58,1,0,41,42,1252,0,111,1,0,0,0,2,182,
	1,0,0,0,4,184,1,0,0,0,6,193,1,0,0,0,8,202,1,0,0,0,10,214,1,0,0,0,12,231,
	1,0,0,0,14,291,1,0,0,0,16,293,1,0,0,0,18,307,1,0,0,0,20,328,1,0,0,0,22,
	330,1,0,0,0,24,334,1,0,0,0,26,343,1,0,0,0,28,361,1,0,0,0,30,380,1,0,0,0,
	32,385,1,0,0,0,34,456,1,0,0,0,36,461,1,0,0,0,38,469,1,0,0,0,40,489,1,0,
	0,0,42,491,1,0,0,0,44,507,1,0,0,0,46,538,1,0,0,0,48,546,1,0,0,0,50,562,
	1,0,0,0,52,583,1,0,0,0,54,606,1,0,0,0,56,608,1,0,0,0,58,639,1,0,0,0,60,
	651,1,0,0,0,62,660,1,0,0,0,64,684,1,0,0,0,66,696,1,0,0,0,68,715,1,0,0,0,
	70,733,1,0,0,0,72,742,1,0,0,0,74,750,1,0,0,0,76,761,1,0,0,0,78,808,1,0,
	0,0,80,819,1,0,0,0,82,843,1,0,0,0,84,847,1,0,0,0,86,868,1,0,0,0,88,907,
	1,0,0,0,90,912,1,0,0,0,92,988,1,0,0,0,94,992,1,0,0,0,96,994,1,0,0,0,98,
	1025,1,0,0,0,100,1042,1,0,0,0,102,1064,1,0,0,0,104,1066,1,0,0,0,106,1081,
	1,0,0,0,108,110,3,2,1,0,109,108,1,0,0,0,110,113,1,0,0,0,111,109,1,0,0,0,
	111,112,1,0,0,0,112,115,1,0,0,0,113,111,1,0,0,0,114,116,5,1,0,0,115,114,
	1,0,0,0,115,116,1,0,0,0,116,117,1,0,0,0,117,118,5,0,0,1,118,1,1,0,0,0,119,
	121,5,61,0,0,120,119,1,0,0,0,120,121,1,0,0,0,121,122,1,0,0,0,122,183,3,
	4,2,0,123,183,3,52,26,0,124,183,3,54,27,0,125,183,3,56,28,0,126,183,3,58,
	29,0,127,183,3,64,32,0,128,183,3,68,34,0,129,183,3,62,31,0,130,131,5,76,
	0,0,131,132,5,35,0,0,132,133,3,84,42,0,133,134,5,36,0,0,134,135,3,8,4,0,
	135,183,1,0,0,0,136,137,5,78,0,0,137,147,3,46,23,0,138,148,5,40,0,0,139,
	143,5,31,0,0,140,142,3,2,1,0,141,140,1,0,0,0,142,145,1,0,0,0,143,141,1,
	0,0,0,143,144,1,0,0,0,144,146,1,0,0,0,145,143,1,0,0,0,146,148,5,32,0,0,
	147,138,1,0,0,0,147,139,1,0,0,0,148,183,1,0,0,0,149,150,5,92,0,0,150,183,
	5,39,0,0,151,183,3,10,5,0,152,154,7,0,0,0,153,155,3,84,42,0,154,153,1,0,
	0,0,154,155,1,0,0,0,155,179,1,0,0,0,156,179,5,75,0,0,157,161,5,20,0,0,158,
	159,5,82,0,0,159,162,3,84,42,0,160,162,5,75,0,0,161,158,1,0,0,0,161,160,
	1,0,0,0,162,179,1,0,0,0,163,165,5,71,0,0,164,166,5,59,0,0,165,164,1,0,0,
	0,165,166,1,0,0,0,166,167,1,0,0,0,167,179,3,84,42,0,168,175,3,84,42,0,169,
	171,5,38,0,0,170,172,3,84,42,0,171,170,1,0,0,0,171,172,1,0,0,0,172,174,
	1,0,0,0,173,169,1,0,0,0,174,177,1,0,0,0,175,173,1,0,0,0,175,176,1,0,0,0,
	176,179,1,0,0,0,177,175,1,0,0,0,178,152,1,0,0,0,178,156,1,0,0,0,178,157,
	1,0,0,0,178,163,1,0,0,0,178,168,1,0,0,0,179,180,1,0,0,0,180,183,7,1,0,0,
	181,183,5,40,0,0,182,120,1,0,0,0,182,123,1,0,0,0,182,124,1,0,0,0,182,125,
	1,0,0,0,182,126,1,0,0,0,182,127,1,0,0,0,182,128,1,0,0,0,182,129,1,0,0,0,
	182,130,1,0,0,0,182,136,1,0,0,0,182,149,1,0,0,0,182,151,1,0,0,0,182,178,
	1,0,0,0,182,181,1,0,0,0,183,3,1,0,0,0,184,188,5,31,0,0,185,187,3,2,1,0,
	186,185,1,0,0,0,187,190,1,0,0,0,188,186,1,0,0,0,188,189,1,0,0,0,189,191,
	1,0,0,0,190,188,1,0,0,0,191,192,5,32,0,0,192,5,1,0,0,0,193,197,5,31,0,0,
	194,196,3,2,1,0,195,194,1,0,0,0,196,199,1,0,0,0,197,195,1,0,0,0,197,198,
	1,0,0,0,198,200,1,0,0,0,199,197,1,0,0,0,200,201,5,32,0,0,201,7,1,0,0,0,
	202,203,3,2,1,0,203,9,1,0,0,0,204,206,3,20,10,0,205,204,1,0,0,0,206,207,
	1,0,0,0,207,205,1,0,0,0,207,208,1,0,0,0,208,211,1,0,0,0,209,212,3,24,12,
	0,210,212,3,14,7,0,211,209,1,0,0,0,211,210,1,0,0,0,212,215,1,0,0,0,213,
	215,3,14,7,0,214,205,1,0,0,0,214,213,1,0,0,0,215,11,1,0,0,0,216,218,3,20,
	10,0,217,216,1,0,0,0,218,221,1,0,0,0,219,217,1,0,0,0,219,220,1,0,0,0,220,
	228,1,0,0,0,221,219,1,0,0,0,222,224,5,49,0,0,223,222,1,0,0,0,223,224,1,
	0,0,0,224,225,1,0,0,0,225,229,3,24,12,0,226,229,3,14,7,0,227,229,3,26,13,
	0,228,223,1,0,0,0,228,226,1,0,0,0,228,227,1,0,0,0,229,232,1,0,0,0,230,232,
	5,40,0,0,231,219,1,0,0,0,231,230,1,0,0,0,232,13,1,0,0,0,233,292,3,34,17,
	0,234,235,5,64,0,0,235,236,3,46,23,0,236,238,5,92,0,0,237,239,3,50,25,0,
	238,237,1,0,0,0,238,239,1,0,0,0,239,240,1,0,0,0,240,244,3,42,21,0,241,243,
	3,38,19,0,242,241,1,0,0,0,243,246,1,0,0,0,244,242,1,0,0,0,244,245,1,0,0,
	0,245,247,1,0,0,0,246,244,1,0,0,0,247,248,5,40,0,0,248,292,1,0,0,0,249,
	289,3,46,23,0,250,290,3,26,13,0,251,252,5,84,0,0,252,253,5,33,0,0,253,258,
	3,44,22,0,254,255,5,38,0,0,255,257,3,44,22,0,256,254,1,0,0,0,257,260,1,
	0,0,0,258,256,1,0,0,0,258,259,1,0,0,0,259,261,1,0,0,0,260,258,1,0,0,0,261,
	262,5,34,0,0,262,263,3,30,15,0,263,290,1,0,0,0,264,287,3,16,8,0,265,269,
	3,42,21,0,266,268,3,38,19,0,267,266,1,0,0,0,268,271,1,0,0,0,269,267,1,0,
	0,0,269,270,1,0,0,0,270,272,1,0,0,0,271,269,1,0,0,0,272,273,3,28,14,0,273,
	288,1,0,0,0,274,288,3,30,15,0,275,276,5,47,0,0,276,278,3,100,50,0,277,275,
	1,0,0,0,277,278,1,0,0,0,278,283,1,0,0,0,279,280,5,38,0,0,280,282,3,18,9,
	0,281,279,1,0,0,0,282,285,1,0,0,0,283,281,1,0,0,0,283,284,1,0,0,0,284,286,
	1,0,0,0,285,283,1,0,0,0,286,288,7,1,0,0,287,265,1,0,0,0,287,274,1,0,0,0,
	287,277,1,0,0,0,288,290,1,0,0,0,289,250,1,0,0,0,289,251,1,0,0,0,289,264,
	1,0,0,0,290,292,1,0,0,0,291,233,1,0,0,0,291,234,1,0,0,0,291,249,1,0,0,0,
	292,15,1,0,0,0,293,295,5,92,0,0,294,296,3,50,25,0,295,294,1,0,0,0,295,296,
	1,0,0,0,296,304,1,0,0,0,297,298,5,41,0,0,298,300,5,92,0,0,299,301,3,50,
	25,0,300,299,1,0,0,0,300,301,1,0,0,0,301,303,1,0,0,0,302,297,1,0,0,0,303,
	306,1,0,0,0,304,302,1,0,0,0,304,305,1,0,0,0,305,17,1,0,0,0,306,304,1,0,
	0,0,307,310,5,92,0,0,308,309,5,47,0,0,309,311,3,100,50,0,310,308,1,0,0,
	0,310,311,1,0,0,0,311,19,1,0,0,0,312,329,5,77,0,0,313,316,5,5,0,0,314,315,
	7,2,0,0,315,317,5,39,0,0,316,314,1,0,0,0,316,317,1,0,0,0,317,318,1,0,0,
	0,318,323,3,22,11,0,319,320,5,38,0,0,320,322,3,22,11,0,321,319,1,0,0,0,
	322,325,1,0,0,0,323,321,1,0,0,0,323,324,1,0,0,0,324,326,1,0,0,0,325,323,
	1,0,0,0,326,327,5,34,0,0,327,329,1,0,0,0,328,312,1,0,0,0,328,313,1,0,0,
	0,329,21,1,0,0,0,330,332,3,46,23,0,331,333,3,104,52,0,332,331,1,0,0,0,332,
	333,1,0,0,0,333,23,1,0,0,0,334,335,5,92,0,0,335,339,3,42,21,0,336,337,5,
	39,0,0,337,338,5,84,0,0,338,340,3,104,52,0,339,336,1,0,0,0,339,340,1,0,
	0,0,340,341,1,0,0,0,341,342,3,28,14,0,342,25,1,0,0,0,343,350,5,80,0,0,344,
	351,3,46,23,0,345,347,7,3,0,0,346,345,1,0,0,0,347,348,1,0,0,0,348,346,1,
	0,0,0,348,349,1,0,0,0,349,351,1,0,0,0,350,344,1,0,0,0,350,346,1,0,0,0,351,
	352,1,0,0,0,352,353,3,42,21,0,353,354,3,28,14,0,354,27,1,0,0,0,355,362,
	3,6,3,0,356,357,5,46,0,0,357,359,3,84,42,0,358,356,1,0,0,0,358,359,1,0,
	0,0,359,360,1,0,0,0,360,362,7,1,0,0,361,355,1,0,0,0,361,358,1,0,0,0,362,
	29,1,0,0,0,363,365,5,31,0,0,364,366,3,32,16,0,365,364,1,0,0,0,366,367,1,
	0,0,0,367,365,1,0,0,0,367,368,1,0,0,0,368,369,1,0,0,0,369,374,5,32,0,0,
	370,371,5,47,0,0,371,372,3,100,50,0,372,373,7,1,0,0,373,375,1,0,0,0,374,
	370,1,0,0,0,374,375,1,0,0,0,375,381,1,0,0,0,376,377,5,46,0,0,377,378,3,
	84,42,0,378,379,7,1,0,0,379,381,1,0,0,0,380,363,1,0,0,0,380,376,1,0,0,0,
	381,31,1,0,0,0,382,384,3,20,10,0,383,382,1,0,0,0,384,387,1,0,0,0,385,383,
	1,0,0,0,385,386,1,0,0,0,386,388,1,0,0,0,387,385,1,0,0,0,388,389,5,92,0,
	0,389,390,3,28,14,0,390,33,1,0,0,0,391,397,5,62,0,0,392,394,5,19,0,0,393,
	395,5,62,0,0,394,393,1,0,0,0,394,395,1,0,0,0,395,397,1,0,0,0,396,391,1,
	0,0,0,396,392,1,0,0,0,397,398,1,0,0,0,398,400,5,92,0,0,399,401,3,50,25,
	0,400,399,1,0,0,0,400,401,1,0,0,0,401,403,1,0,0,0,402,404,3,42,21,0,403,
	402,1,0,0,0,403,404,1,0,0,0,404,417,1,0,0,0,405,406,5,39,0,0,406,408,3,
	46,23,0,407,409,3,104,52,0,408,407,1,0,0,0,408,409,1,0,0,0,409,414,1,0,
	0,0,410,411,5,38,0,0,411,413,3,46,23,0,412,410,1,0,0,0,413,416,1,0,0,0,
	414,412,1,0,0,0,414,415,1,0,0,0,415,418,1,0,0,0,416,414,1,0,0,0,417,405,
	1,0,0,0,417,418,1,0,0,0,418,422,1,0,0,0,419,421,3,38,19,0,420,419,1,0,0,
	0,421,424,1,0,0,0,422,420,1,0,0,0,422,423,1,0,0,0,423,434,1,0,0,0,424,422,
	1,0,0,0,425,429,5,31,0,0,426,428,3,12,6,0,427,426,1,0,0,0,428,431,1,0,0,
	0,429,427,1,0,0,0,429,430,1,0,0,0,430,432,1,0,0,0,431,429,1,0,0,0,432,435,
	5,32,0,0,433,435,5,40,0,0,434,425,1,0,0,0,434,433,1,0,0,0,435,457,1,0,0,
	0,436,437,5,67,0,0,437,440,5,92,0,0,438,439,5,39,0,0,439,441,3,46,23,0,
	440,438,1,0,0,0,440,441,1,0,0,0,441,442,1,0,0,0,442,453,5,31,0,0,443,450,
	3,36,18,0,444,446,5,38,0,0,445,447,3,36,18,0,446,445,1,0,0,0,446,447,1,
	0,0,0,447,449,1,0,0,0,448,444,1,0,0,0,449,452,1,0,0,0,450,448,1,0,0,0,450,
	451,1,0,0,0,451,454,1,0,0,0,452,450,1,0,0,0,453,443,1,0,0,0,453,454,1,0,
	0,0,454,455,1,0,0,0,455,457,5,32,0,0,456,396,1,0,0,0,456,436,1,0,0,0,457,
	35,1,0,0,0,458,460,3,20,10,0,459,458,1,0,0,0,460,463,1,0,0,0,461,459,1,
	0,0,0,461,462,1,0,0,0,462,464,1,0,0,0,463,461,1,0,0,0,464,467,5,92,0,0,
	465,466,5,47,0,0,466,468,3,84,42,0,467,465,1,0,0,0,467,468,1,0,0,0,468,
	37,1,0,0,0,469,470,5,22,0,0,470,471,5,92,0,0,471,472,5,39,0,0,472,477,3,
	40,20,0,473,474,5,38,0,0,474,476,3,40,20,0,475,473,1,0,0,0,476,479,1,0,
	0,0,477,475,1,0,0,0,477,478,1,0,0,0,478,39,1,0,0,0,479,477,1,0,0,0,480,
	490,3,46,23,0,481,483,5,62,0,0,482,484,7,4,0,0,483,482,1,0,0,0,483,484,
	1,0,0,0,484,490,1,0,0,0,485,490,5,63,0,0,486,487,5,79,0,0,487,488,5,35,
	0,0,488,490,5,36,0,0,489,480,1,0,0,0,489,481,1,0,0,0,489,485,1,0,0,0,489,
	486,1,0,0,0,490,41,1,0,0,0,491,500,7,5,0,0,492,497,3,44,22,0,493,494,5,
	38,0,0,494,496,3,44,22,0,495,493,1,0,0,0,496,499,1,0,0,0,497,495,1,0,0,
	0,497,498,1,0,0,0,498,501,1,0,0,0,499,497,1,0,0,0,500,492,1,0,0,0,500,501,
	1,0,0,0,501,502,1,0,0,0,502,503,5,36,0,0,503,43,1,0,0,0,504,506,3,20,10,
	0,505,504,1,0,0,0,506,509,1,0,0,0,507,505,1,0,0,0,507,508,1,0,0,0,508,513,
	1,0,0,0,509,507,1,0,0,0,510,512,7,6,0,0,511,510,1,0,0,0,512,515,1,0,0,0,
	513,511,1,0,0,0,513,514,1,0,0,0,514,516,1,0,0,0,515,513,1,0,0,0,516,517,
	3,46,23,0,517,520,5,92,0,0,518,519,5,47,0,0,519,521,3,84,42,0,520,518,1,
	0,0,0,520,521,1,0,0,0,521,45,1,0,0,0,522,539,5,91,0,0,523,525,5,92,0,0,
	524,526,3,50,25,0,525,524,1,0,0,0,525,526,1,0,0,0,526,534,1,0,0,0,527,528,
	5,41,0,0,528,530,5,92,0,0,529,531,3,50,25,0,530,529,1,0,0,0,530,531,1,0,
	0,0,531,533,1,0,0,0,532,527,1,0,0,0,533,536,1,0,0,0,534,532,1,0,0,0,534,
	535,1,0,0,0,535,539,1,0,0,0,536,534,1,0,0,0,537,539,3,48,24,0,538,522,1,
	0,0,0,538,523,1,0,0,0,538,537,1,0,0,0,539,543,1,0,0,0,540,542,7,7,0,0,541,
	540,1,0,0,0,542,545,1,0,0,0,543,541,1,0,0,0,543,544,1,0,0,0,544,47,1,0,
	0,0,545,543,1,0,0,0,546,547,5,4,0,0,547,549,3,46,23,0,548,550,5,92,0,0,
	549,548,1,0,0,0,549,550,1,0,0,0,550,556,1,0,0,0,551,552,5,38,0,0,552,554,
	3,46,23,0,553,555,5,92,0,0,554,553,1,0,0,0,554,555,1,0,0,0,555,557,1,0,
	0,0,556,551,1,0,0,0,557,558,1,0,0,0,558,556,1,0,0,0,558,559,1,0,0,0,559,
	560,1,0,0,0,560,561,5,36,0,0,561,49,1,0,0,0,562,564,5,6,0,0,563,565,7,8,
	0,0,564,563,1,0,0,0,564,565,1,0,0,0,565,567,1,0,0,0,566,568,3,46,23,0,567,
	566,1,0,0,0,567,568,1,0,0,0,568,578,1,0,0,0,569,571,5,38,0,0,570,572,7,
	8,0,0,571,570,1,0,0,0,571,572,1,0,0,0,572,574,1,0,0,0,573,575,3,46,23,0,
	574,573,1,0,0,0,574,575,1,0,0,0,575,577,1,0,0,0,576,569,1,0,0,0,577,580,
	1,0,0,0,578,576,1,0,0,0,578,579,1,0,0,0,579,581,1,0,0,0,580,578,1,0,0,0,
	581,582,5,7,0,0,582,51,1,0,0,0,583,584,5,72,0,0,584,585,5,35,0,0,585,586,
	3,84,42,0,586,587,5,36,0,0,587,590,3,8,4,0,588,589,5,66,0,0,589,591,3,8,
	4,0,590,588,1,0,0,0,590,591,1,0,0,0,591,53,1,0,0,0,592,593,5,89,0,0,593,
	594,5,35,0,0,594,595,3,84,42,0,595,596,5,36,0,0,596,597,3,8,4,0,597,607,
	1,0,0,0,598,599,5,65,0,0,599,600,3,8,4,0,600,601,5,89,0,0,601,602,5,35,
	0,0,602,603,3,84,42,0,603,604,5,36,0,0,604,605,7,1,0,0,605,607,1,0,0,0,
	606,592,1,0,0,0,606,598,1,0,0,0,607,55,1,0,0,0,608,609,5,69,0,0,609,619,
	5,35,0,0,610,620,3,60,30,0,611,616,3,84,42,0,612,613,5,38,0,0,613,615,3,
	84,42,0,614,612,1,0,0,0,615,618,1,0,0,0,616,614,1,0,0,0,616,617,1,0,0,0,
	617,620,1,0,0,0,618,616,1,0,0,0,619,610,1,0,0,0,619,611,1,0,0,0,619,620,
	1,0,0,0,620,621,1,0,0,0,621,623,5,40,0,0,622,624,3,84,42,0,623,622,1,0,
	0,0,623,624,1,0,0,0,624,625,1,0,0,0,625,634,5,40,0,0,626,631,3,84,42,0,
	627,628,5,38,0,0,628,630,3,84,42,0,629,627,1,0,0,0,630,633,1,0,0,0,631,
	629,1,0,0,0,631,632,1,0,0,0,632,635,1,0,0,0,633,631,1,0,0,0,634,626,1,0,
	0,0,634,635,1,0,0,0,635,636,1,0,0,0,636,637,5,36,0,0,637,638,3,8,4,0,638,
	57,1,0,0,0,639,640,5,70,0,0,640,641,5,35,0,0,641,644,3,46,23,0,642,645,
	5,92,0,0,643,645,3,104,52,0,644,642,1,0,0,0,644,643,1,0,0,0,644,645,1,0,
	0,0,645,646,1,0,0,0,646,647,5,73,0,0,647,648,3,84,42,0,648,649,5,36,0,0,
	649,650,3,8,4,0,650,59,1,0,0,0,651,652,3,46,23,0,652,657,3,18,9,0,653,654,
	5,38,0,0,654,656,3,18,9,0,655,653,1,0,0,0,656,659,1,0,0,0,657,655,1,0,0,
	0,657,658,1,0,0,0,658,61,1,0,0,0,659,657,1,0,0,0,660,682,5,88,0,0,661,664,
	5,35,0,0,662,665,3,60,30,0,663,665,3,84,42,0,664,662,1,0,0,0,664,663,1,
	0,0,0,665,666,1,0,0,0,666,667,5,36,0,0,667,668,3,8,4,0,668,683,1,0,0,0,
	669,679,3,60,30,0,670,672,5,77,0,0,671,670,1,0,0,0,671,672,1,0,0,0,672,
	675,1,0,0,0,673,674,5,92,0,0,674,676,5,47,0,0,675,673,1,0,0,0,675,676,1,
	0,0,0,676,677,1,0,0,0,677,679,3,46,23,0,678,669,1,0,0,0,678,671,1,0,0,0,
	679,680,1,0,0,0,680,681,7,1,0,0,681,683,1,0,0,0,682,661,1,0,0,0,682,678,
	1,0,0,0,683,63,1,0,0,0,684,685,5,86,0,0,685,689,3,4,2,0,686,688,3,66,33,
	0,687,686,1,0,0,0,688,691,1,0,0,0,689,687,1,0,0,0,689,690,1,0,0,0,690,694,
	1,0,0,0,691,689,1,0,0,0,692,693,5,68,0,0,693,695,3,4,2,0,694,692,1,0,0,
	0,694,695,1,0,0,0,695,65,1,0,0,0,696,704,5,60,0,0,697,698,5,35,0,0,698,
	700,3,46,23,0,699,701,5,92,0,0,700,699,1,0,0,0,700,701,1,0,0,0,701,702,
	1,0,0,0,702,703,5,36,0,0,703,705,1,0,0,0,704,697,1,0,0,0,704,705,1,0,0,
	0,705,711,1,0,0,0,706,707,5,21,0,0,707,708,5,35,0,0,708,709,3,84,42,0,709,
	710,5,36,0,0,710,712,1,0,0,0,711,706,1,0,0,0,711,712,1,0,0,0,712,713,1,
	0,0,0,713,714,3,4,2,0,714,67,1,0,0,0,715,716,5,83,0,0,716,717,3,104,52,
	0,717,721,5,31,0,0,718,720,3,70,35,0,719,718,1,0,0,0,720,723,1,0,0,0,721,
	719,1,0,0,0,721,722,1,0,0,0,722,724,1,0,0,0,723,721,1,0,0,0,724,725,5,32,
	0,0,725,69,1,0,0,0,726,727,5,59,0,0,727,730,3,74,37,0,728,729,5,21,0,0,
	729,731,3,86,43,0,730,728,1,0,0,0,730,731,1,0,0,0,731,734,1,0,0,0,732,734,
	5,17,0,0,733,726,1,0,0,0,733,732,1,0,0,0,734,735,1,0,0,0,735,739,5,39,0,
	0,736,738,3,2,1,0,737,736,1,0,0,0,738,741,1,0,0,0,739,737,1,0,0,0,739,740,
	1,0,0,0,740,71,1,0,0,0,741,739,1,0,0,0,742,745,3,74,37,0,743,744,5,21,0,
	0,744,746,3,86,43,0,745,743,1,0,0,0,745,746,1,0,0,0,746,747,1,0,0,0,747,
	748,5,46,0,0,748,749,3,84,42,0,749,73,1,0,0,0,750,755,3,76,38,0,751,752,
	5,25,0,0,752,754,3,76,38,0,753,751,1,0,0,0,754,757,1,0,0,0,755,753,1,0,
	0,0,755,756,1,0,0,0,756,75,1,0,0,0,757,755,1,0,0,0,758,760,5,24,0,0,759,
	758,1,0,0,0,760,763,1,0,0,0,761,759,1,0,0,0,761,762,1,0,0,0,762,806,1,0,
	0,0,763,761,1,0,0,0,764,765,7,9,0,0,765,807,3,90,45,0,766,768,5,48,0,0,
	767,766,1,0,0,0,767,768,1,0,0,0,768,769,1,0,0,0,769,807,7,10,0,0,770,772,
	3,46,23,0,771,773,3,78,39,0,772,771,1,0,0,0,772,773,1,0,0,0,773,776,1,0,
	0,0,774,776,3,78,39,0,775,770,1,0,0,0,775,774,1,0,0,0,776,778,1,0,0,0,777,
	779,3,80,40,0,778,777,1,0,0,0,778,779,1,0,0,0,779,781,1,0,0,0,780,782,5,
	92,0,0,781,780,1,0,0,0,781,782,1,0,0,0,782,807,1,0,0,0,783,785,3,80,40,
	0,784,786,5,92,0,0,785,784,1,0,0,0,785,786,1,0,0,0,786,807,1,0,0,0,787,
	788,5,33,0,0,788,793,3,82,41,0,789,790,5,38,0,0,790,792,3,82,41,0,791,789,
	1,0,0,0,792,795,1,0,0,0,793,791,1,0,0,0,793,794,1,0,0,0,794,796,1,0,0,0,
	795,793,1,0,0,0,796,797,5,34,0,0,797,802,1,0,0,0,798,802,5,37,0,0,799,802,
	5,43,0,0,800,802,5,10,0,0,801,787,1,0,0,0,801,798,1,0,0,0,801,799,1,0,0,
	0,801,800,1,0,0,0,802,804,1,0,0,0,803,805,5,92,0,0,804,803,1,0,0,0,804,
	805,1,0,0,0,805,807,1,0,0,0,806,764,1,0,0,0,806,767,1,0,0,0,806,775,1,0,
	0,0,806,783,1,0,0,0,806,801,1,0,0,0,807,77,1,0,0,0,808,809,7,5,0,0,809,
	814,3,82,41,0,810,811,5,38,0,0,811,813,3,82,41,0,812,810,1,0,0,0,813,816,
	1,0,0,0,814,812,1,0,0,0,814,815,1,0,0,0,815,817,1,0,0,0,816,814,1,0,0,0,
	817,818,5,36,0,0,818,79,1,0,0,0,819,830,5,31,0,0,820,827,3,82,41,0,821,
	823,5,38,0,0,822,824,3,82,41,0,823,822,1,0,0,0,823,824,1,0,0,0,824,826,
	1,0,0,0,825,821,1,0,0,0,826,829,1,0,0,0,827,825,1,0,0,0,827,828,1,0,0,0,
	828,831,1,0,0,0,829,827,1,0,0,0,830,820,1,0,0,0,830,831,1,0,0,0,831,832,
	1,0,0,0,832,833,5,32,0,0,833,81,1,0,0,0,834,839,5,92,0,0,835,836,5,41,0,
	0,836,838,5,92,0,0,837,835,1,0,0,0,838,841,1,0,0,0,839,837,1,0,0,0,839,
	840,1,0,0,0,840,842,1,0,0,0,841,839,1,0,0,0,842,844,5,39,0,0,843,834,1,
	0,0,0,843,844,1,0,0,0,844,845,1,0,0,0,845,846,3,74,37,0,846,83,1,0,0,0,
	847,851,3,90,45,0,848,850,3,88,44,0,849,848,1,0,0,0,850,853,1,0,0,0,851,
	849,1,0,0,0,851,852,1,0,0,0,852,866,1,0,0,0,853,851,1,0,0,0,854,855,5,45,
	0,0,855,856,3,84,42,0,856,857,5,39,0,0,857,858,3,84,42,0,858,867,1,0,0,
	0,859,860,7,11,0,0,860,867,3,100,50,0,861,864,5,46,0,0,862,865,3,6,3,0,
	863,865,3,84,42,0,864,862,1,0,0,0,864,863,1,0,0,0,865,867,1,0,0,0,866,854,
	1,0,0,0,866,859,1,0,0,0,866,861,1,0,0,0,866,867,1,0,0,0,867,85,1,0,0,0,
	868,872,3,90,45,0,869,871,3,88,44,0,870,869,1,0,0,0,871,874,1,0,0,0,872,
	870,1,0,0,0,872,873,1,0,0,0,873,87,1,0,0,0,874,872,1,0,0,0,875,884,7,12,
	0,0,876,880,5,51,0,0,877,879,5,51,0,0,878,877,1,0,0,0,879,882,1,0,0,0,880,
	878,1,0,0,0,880,881,1,0,0,0,881,884,1,0,0,0,882,880,1,0,0,0,883,875,1,0,
	0,0,883,876,1,0,0,0,884,885,1,0,0,0,885,908,3,90,45,0,886,887,5,74,0,0,
	887,908,3,74,37,0,888,889,5,57,0,0,889,908,3,46,23,0,890,891,5,83,0,0,891,
	892,5,31,0,0,892,899,3,72,36,0,893,895,5,38,0,0,894,896,3,72,36,0,895,894,
	1,0,0,0,895,896,1,0,0,0,896,898,1,0,0,0,897,893,1,0,0,0,898,901,1,0,0,0,
	899,897,1,0,0,0,899,900,1,0,0,0,900,902,1,0,0,0,901,899,1,0,0,0,902,903,
	5,32,0,0,903,908,1,0,0,0,904,905,5,23,0,0,905,908,3,98,49,0,906,908,5,10,
	0,0,907,883,1,0,0,0,907,886,1,0,0,0,907,888,1,0,0,0,907,890,1,0,0,0,907,
	904,1,0,0,0,907,906,1,0,0,0,908,89,1,0,0,0,909,911,3,92,46,0,910,909,1,
	0,0,0,911,914,1,0,0,0,912,910,1,0,0,0,912,913,1,0,0,0,913,972,1,0,0,0,914,
	912,1,0,0,0,915,917,5,92,0,0,916,918,3,50,25,0,917,916,1,0,0,0,917,918,
	1,0,0,0,918,973,1,0,0,0,919,973,7,13,0,0,920,921,5,13,0,0,921,926,3,84,
	42,0,922,923,5,14,0,0,923,925,3,84,42,0,924,922,1,0,0,0,925,928,1,0,0,0,
	926,924,1,0,0,0,926,927,1,0,0,0,927,929,1,0,0,0,928,926,1,0,0,0,929,930,
	5,15,0,0,930,973,1,0,0,0,931,933,5,61,0,0,932,931,1,0,0,0,932,933,1,0,0,
	0,933,934,1,0,0,0,934,973,3,104,52,0,935,944,5,3,0,0,936,941,3,94,47,0,
	937,938,5,38,0,0,938,940,3,94,47,0,939,937,1,0,0,0,940,943,1,0,0,0,941,
	939,1,0,0,0,941,942,1,0,0,0,942,945,1,0,0,0,943,941,1,0,0,0,944,936,1,0,
	0,0,944,945,1,0,0,0,945,946,1,0,0,0,946,973,5,36,0,0,947,948,5,87,0,0,948,
	949,5,35,0,0,949,950,3,46,23,0,950,951,5,36,0,0,951,973,1,0,0,0,952,954,
	5,64,0,0,953,955,3,42,21,0,954,953,1,0,0,0,954,955,1,0,0,0,955,956,1,0,
	0,0,956,973,3,6,3,0,957,973,5,37,0,0,958,959,5,33,0,0,959,966,3,84,42,0,
	960,962,5,38,0,0,961,963,3,84,42,0,962,961,1,0,0,0,962,963,1,0,0,0,963,
	965,1,0,0,0,964,960,1,0,0,0,965,968,1,0,0,0,966,964,1,0,0,0,966,967,1,0,
	0,0,967,969,1,0,0,0,968,966,1,0,0,0,969,970,5,34,0,0,970,973,1,0,0,0,971,
	973,3,96,48,0,972,915,1,0,0,0,972,919,1,0,0,0,972,920,1,0,0,0,972,932,1,
	0,0,0,972,935,1,0,0,0,972,947,1,0,0,0,972,952,1,0,0,0,972,957,1,0,0,0,972,
	958,1,0,0,0,972,971,1,0,0,0,973,977,1,0,0,0,974,976,3,102,51,0,975,974,
	1,0,0,0,976,979,1,0,0,0,977,975,1,0,0,0,977,978,1,0,0,0,978,981,1,0,0,0,
	979,977,1,0,0,0,980,982,5,55,0,0,981,980,1,0,0,0,981,982,1,0,0,0,982,91,
	1,0,0,0,983,989,7,14,0,0,984,985,5,2,0,0,985,986,3,46,23,0,986,987,5,36,
	0,0,987,989,1,0,0,0,988,983,1,0,0,0,988,984,1,0,0,0,989,93,1,0,0,0,990,
	993,3,44,22,0,991,993,5,92,0,0,992,990,1,0,0,0,992,991,1,0,0,0,993,95,1,
	0,0,0,994,997,5,79,0,0,995,998,3,46,23,0,996,998,5,37,0,0,997,995,1,0,0,
	0,997,996,1,0,0,0,997,998,1,0,0,0,998,1023,1,0,0,0,999,1001,3,104,52,0,
	1000,1002,3,98,49,0,1001,1000,1,0,0,0,1001,1002,1,0,0,0,1002,1024,1,0,0,
	0,1003,1004,5,33,0,0,1004,1009,3,84,42,0,1005,1006,5,38,0,0,1006,1008,3,
	84,42,0,1007,1005,1,0,0,0,1008,1011,1,0,0,0,1009,1007,1,0,0,0,1009,1010,
	1,0,0,0,1010,1012,1,0,0,0,1011,1009,1,0,0,0,1012,1016,5,34,0,0,1013,1015,
	5,37,0,0,1014,1013,1,0,0,0,1015,1018,1,0,0,0,1016,1014,1,0,0,0,1016,1017,
	1,0,0,0,1017,1020,1,0,0,0,1018,1016,1,0,0,0,1019,1021,3,98,49,0,1020,1019,
	1,0,0,0,1020,1021,1,0,0,0,1021,1024,1,0,0,0,1022,1024,3,98,49,0,1023,999,
	1,0,0,0,1023,1003,1,0,0,0,1023,1022,1,0,0,0,1024,97,1,0,0,0,1025,1036,5,
	31,0,0,1026,1033,3,100,50,0,1027,1029,5,38,0,0,1028,1030,3,100,50,0,1029,
	1028,1,0,0,0,1029,1030,1,0,0,0,1030,1032,1,0,0,0,1031,1027,1,0,0,0,1032,
	1035,1,0,0,0,1033,1031,1,0,0,0,1033,1034,1,0,0,0,1034,1037,1,0,0,0,1035,
	1033,1,0,0,0,1036,1026,1,0,0,0,1036,1037,1,0,0,0,1037,1038,1,0,0,0,1038,
	1039,5,32,0,0,1039,99,1,0,0,0,1040,1043,3,98,49,0,1041,1043,3,84,42,0,1042,
	1040,1,0,0,0,1042,1041,1,0,0,0,1043,101,1,0,0,0,1044,1045,7,15,0,0,1045,
	1047,5,92,0,0,1046,1048,3,50,25,0,1047,1046,1,0,0,0,1047,1048,1,0,0,0,1048,
	1065,1,0,0,0,1049,1065,3,104,52,0,1050,1052,5,9,0,0,1051,1050,1,0,0,0,1051,
	1052,1,0,0,0,1052,1053,1,0,0,0,1053,1054,5,33,0,0,1054,1059,3,84,42,0,1055,
	1056,5,38,0,0,1056,1058,3,84,42,0,1057,1055,1,0,0,0,1058,1061,1,0,0,0,1059,
	1057,1,0,0,0,1059,1060,1,0,0,0,1060,1062,1,0,0,0,1061,1059,1,0,0,0,1062,
	1063,5,34,0,0,1063,1065,1,0,0,0,1064,1044,1,0,0,0,1064,1049,1,0,0,0,1064,
	1051,1,0,0,0,1065,103,1,0,0,0,1066,1075,5,35,0,0,1067,1072,3,106,53,0,1068,
	1069,5,38,0,0,1069,1071,3,106,53,0,1070,1068,1,0,0,0,1071,1074,1,0,0,0,
	1072,1070,1,0,0,0,1072,1073,1,0,0,0,1073,1076,1,0,0,0,1074,1072,1,0,0,0,
	1075,1067,1,0,0,0,1075,1076,1,0,0,0,1076,1077,1,0,0,0,1077,1078,5,36,0,
	0,1078,105,1,0,0,0,1079,1080,5,92,0,0,1080,1082,5,39,0,0,1081,1079,1,0,
	0,0,1081,1082,1,0,0,0,1082,1089,1,0,0,0,1083,1084,7,8,0,0,1084,1086,3,46,
	23,0,1085,1087,5,92,0,0,1086,1085,1,0,0,0,1086,1087,1,0,0,0,1087,1090,1,
	0,0,0,1088,1090,3,84,42,0,1089,1083,1,0,0,0,1089,1088,1,0,0,0,1090,107,
	1,0,0,0,169,111,115,120,143,147,154,161,165,171,175,178,182,188,197,207,
	211,214,219,223,228,231,238,244,258,269,277,283,287,289,291,295,300,304,
	310,316,323,328,332,339,348,350,358,361,367,374,380,385,394,396,400,403,
	408,414,417,422,429,434,440,446,450,453,456,461,467,477,483,489,497,500,
	507,513,520,525,530,534,538,543,549,554,558,564,567,571,574,578,590,606,
	616,619,623,631,634,644,657,664,671,675,678,682,689,694,700,704,711,721,
	730,733,739,745,755,761,767,772,775,778,781,785,793,801,804,806,814,823,
	827,830,839,843,851,864,866,872,880,883,895,899,907,912,917,926,932,941,
	944,954,962,966,972,977,981,988,992,997,1001,1009,1016,1020,1023,1029,1033,
	1036,1042,1047,1051,1059,1064,1072,1075,1081,1086,1089];

	private static __ATN: ATN;
	public static get _ATN(): ATN {
		if (!CSharpParser.__ATN) {
			CSharpParser.__ATN = new ATNDeserializer().deserialize(CSharpParser._serializedATN);
		}

		return CSharpParser.__ATN;
	}


	static DecisionsToDFA = CSharpParser._ATN.decisionToState.map( (ds: DecisionState, index: number) => new DFA(ds, index) );

}

export class ScriptContext extends ParserRuleContext {
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EOF(): TerminalNode {
		return this.getToken(CSharpParser.EOF, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
	public END(): TerminalNode {
		return this.getToken(CSharpParser.END, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_script;
	}
}


export class StatementContext extends ParserRuleContext {
	public _nested!: BlockContext;
	public _choice!: IfStatementContext;
	public _loop!: WhileStatementContext;
	public _counted!: ForStatementContext;
	public _each!: ForeachStatementContext;
	public _attempt!: TryStatementContext;
	public _selection!: SwitchStatementContext;
	public _using!: UsingStatementContext;
	public _locked!: BranchContext;
	public _label!: Token;
	public _declaring!: DeclarationContext;
	public _keyword!: Token;
	public _value!: ExpressionContext;
	public _expression!: ExpressionContext;
	public _values: ExpressionContext[] = [];
	public _comma!: Token;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public block(): BlockContext {
		return this.getTypedRuleContext(BlockContext, 0) as BlockContext;
	}
	public CHECKED(): TerminalNode {
		return this.getToken(CSharpParser.CHECKED, 0);
	}
	public ifStatement(): IfStatementContext {
		return this.getTypedRuleContext(IfStatementContext, 0) as IfStatementContext;
	}
	public whileStatement(): WhileStatementContext {
		return this.getTypedRuleContext(WhileStatementContext, 0) as WhileStatementContext;
	}
	public forStatement(): ForStatementContext {
		return this.getTypedRuleContext(ForStatementContext, 0) as ForStatementContext;
	}
	public foreachStatement(): ForeachStatementContext {
		return this.getTypedRuleContext(ForeachStatementContext, 0) as ForeachStatementContext;
	}
	public tryStatement(): TryStatementContext {
		return this.getTypedRuleContext(TryStatementContext, 0) as TryStatementContext;
	}
	public switchStatement(): SwitchStatementContext {
		return this.getTypedRuleContext(SwitchStatementContext, 0) as SwitchStatementContext;
	}
	public usingStatement(): UsingStatementContext {
		return this.getTypedRuleContext(UsingStatementContext, 0) as UsingStatementContext;
	}
	public LOCK(): TerminalNode {
		return this.getToken(CSharpParser.LOCK, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public NAMESPACE(): TerminalNode {
		return this.getToken(CSharpParser.NAMESPACE, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACE, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(CSharpParser.COLON, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public declaration(): DeclarationContext {
		return this.getTypedRuleContext(DeclarationContext, 0) as DeclarationContext;
	}
	public END(): TerminalNode {
		return this.getToken(CSharpParser.END, 0);
	}
	public JUMP(): TerminalNode {
		return this.getToken(CSharpParser.JUMP, 0);
	}
	public YIELD(): TerminalNode {
		return this.getToken(CSharpParser.YIELD, 0);
	}
	public GOTO(): TerminalNode {
		return this.getToken(CSharpParser.GOTO, 0);
	}
	public RETURN(): TerminalNode {
		return this.getToken(CSharpParser.RETURN, 0);
	}
	public THROW(): TerminalNode {
		return this.getToken(CSharpParser.THROW, 0);
	}
	public CASE(): TerminalNode {
		return this.getToken(CSharpParser.CASE, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_statement;
	}
}


export class BlockContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACE, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_block;
	}
}


export class FunctionBodyContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACE, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_functionBody;
	}
}


export class BranchContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public statement(): StatementContext {
		return this.getTypedRuleContext(StatementContext, 0) as StatementContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_branch;
	}
}


export class DeclarationContext extends ParserRuleContext {
	public _modifier!: ModifierContext;
	public _modifiers: ModifierContext[] = [];
	public _creator!: ConstructorContext;
	public _rest!: DeclaredContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public constructor_(): ConstructorContext {
		return this.getTypedRuleContext(ConstructorContext, 0) as ConstructorContext;
	}
	public declared(): DeclaredContext {
		return this.getTypedRuleContext(DeclaredContext, 0) as DeclaredContext;
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_declaration;
	}
}


export class MemberContext extends ParserRuleContext {
	public _modifier!: ModifierContext;
	public _modifiers: ModifierContext[] = [];
	public _creator!: ConstructorContext;
	public _rest!: DeclaredContext;
	public _operator!: OperatorRestContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public constructor_(): ConstructorContext {
		return this.getTypedRuleContext(ConstructorContext, 0) as ConstructorContext;
	}
	public declared(): DeclaredContext {
		return this.getTypedRuleContext(DeclaredContext, 0) as DeclaredContext;
	}
	public operatorRest(): OperatorRestContext {
		return this.getTypedRuleContext(OperatorRestContext, 0) as OperatorRestContext;
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
	public NOT(): TerminalNode {
		return this.getToken(CSharpParser.NOT, 0);
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_member;
	}
}


export class DeclaredContext extends ParserRuleContext {
	public _definition!: ClassDeclarationContext;
	public _type_!: TypeContext;
	public _operator!: OperatorRestContext;
	public _name!: MemberNameContext;
	public _list!: ParametersContext;
	public _body!: MethodBodyContext;
	public _property!: PropertyBodyContext;
	public _value!: InitialValueContext;
	public _declarator!: DeclaratorContext;
	public _others: DeclaratorContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public classDeclaration(): ClassDeclarationContext {
		return this.getTypedRuleContext(ClassDeclarationContext, 0) as ClassDeclarationContext;
	}
	public DELEGATE(): TerminalNode {
		return this.getToken(CSharpParser.DELEGATE, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, 0);
	}
	public typeArguments(): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, 0) as TypeArgumentsContext;
	}
	public constraint_list(): ConstraintContext[] {
		return this.getTypedRuleContexts(ConstraintContext) as ConstraintContext[];
	}
	public constraint(i: number): ConstraintContext {
		return this.getTypedRuleContext(ConstraintContext, i) as ConstraintContext;
	}
	public THIS(): TerminalNode {
		return this.getToken(CSharpParser.THIS, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACKET, 0);
	}
	public parameter_list(): ParameterContext[] {
		return this.getTypedRuleContexts(ParameterContext) as ParameterContext[];
	}
	public parameter(i: number): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, i) as ParameterContext;
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACKET, 0);
	}
	public propertyBody(): PropertyBodyContext {
		return this.getTypedRuleContext(PropertyBodyContext, 0) as PropertyBodyContext;
	}
	public operatorRest(): OperatorRestContext {
		return this.getTypedRuleContext(OperatorRestContext, 0) as OperatorRestContext;
	}
	public memberName(): MemberNameContext {
		return this.getTypedRuleContext(MemberNameContext, 0) as MemberNameContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
	public methodBody(): MethodBodyContext {
		return this.getTypedRuleContext(MethodBodyContext, 0) as MethodBodyContext;
	}
	public END(): TerminalNode {
		return this.getToken(CSharpParser.END, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(CSharpParser.ASSIGN, 0);
	}
	public initialValue(): InitialValueContext {
		return this.getTypedRuleContext(InitialValueContext, 0) as InitialValueContext;
	}
	public declarator_list(): DeclaratorContext[] {
		return this.getTypedRuleContexts(DeclaratorContext) as DeclaratorContext[];
	}
	public declarator(i: number): DeclaratorContext {
		return this.getTypedRuleContext(DeclaratorContext, i) as DeclaratorContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_declared;
	}
}


export class MemberNameContext extends ParserRuleContext {
	public _last!: Token;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(CSharpParser.NAME, i);
	}
	public typeArguments_list(): TypeArgumentsContext[] {
		return this.getTypedRuleContexts(TypeArgumentsContext) as TypeArgumentsContext[];
	}
	public typeArguments(i: number): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, i) as TypeArgumentsContext;
	}
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(CSharpParser.DOT, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_memberName;
	}
}


export class DeclaratorContext extends ParserRuleContext {
	public _name!: Token;
	public _value!: InitialValueContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(CSharpParser.ASSIGN, 0);
	}
	public initialValue(): InitialValueContext {
		return this.getTypedRuleContext(InitialValueContext, 0) as InitialValueContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_declarator;
	}
}


export class ModifierContext extends ParserRuleContext {
	public _word!: Token;
	public _target!: Token;
	public _attribute!: AttributeContext;
	public _list: AttributeContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public MODIFIER(): TerminalNode {
		return this.getToken(CSharpParser.MODIFIER, 0);
	}
	public OPEN_ATTRIBUTES(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_ATTRIBUTES, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACKET, 0);
	}
	public attribute_list(): AttributeContext[] {
		return this.getTypedRuleContexts(AttributeContext) as AttributeContext[];
	}
	public attribute(i: number): AttributeContext {
		return this.getTypedRuleContext(AttributeContext, i) as AttributeContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(CSharpParser.COLON, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public RETURN(): TerminalNode {
		return this.getToken(CSharpParser.RETURN, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_modifier;
	}
}


export class AttributeContext extends ParserRuleContext {
	public _name!: TypeContext;
	public _call!: ArgumentListContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_attribute;
	}
}


export class ConstructorContext extends ParserRuleContext {
	public _name!: Token;
	public _list!: ParametersContext;
	public _chained!: Token;
	public _call!: ArgumentListContext;
	public _body!: MethodBodyContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
	}
	public methodBody(): MethodBodyContext {
		return this.getTypedRuleContext(MethodBodyContext, 0) as MethodBodyContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(CSharpParser.COLON, 0);
	}
	public THIS(): TerminalNode {
		return this.getToken(CSharpParser.THIS, 0);
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_constructor;
	}
}


export class OperatorRestContext extends ParserRuleContext {
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPERATOR_WORD(): TerminalNode {
		return this.getToken(CSharpParser.OPERATOR_WORD, 0);
	}
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
	}
	public methodBody(): MethodBodyContext {
		return this.getTypedRuleContext(MethodBodyContext, 0) as MethodBodyContext;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public SIGN_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.SIGN);
	}
	public SIGN(i: number): TerminalNode {
		return this.getToken(CSharpParser.SIGN, i);
	}
	public NOT_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NOT);
	}
	public NOT(i: number): TerminalNode {
		return this.getToken(CSharpParser.NOT, i);
	}
	public LESS_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.LESS);
	}
	public LESS(i: number): TerminalNode {
		return this.getToken(CSharpParser.LESS, i);
	}
	public GREATER_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.GREATER);
	}
	public GREATER(i: number): TerminalNode {
		return this.getToken(CSharpParser.GREATER, i);
	}
	public BOUND_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.BOUND);
	}
	public BOUND(i: number): TerminalNode {
		return this.getToken(CSharpParser.BOUND, i);
	}
	public OPERATOR_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.OPERATOR);
	}
	public OPERATOR(i: number): TerminalNode {
		return this.getToken(CSharpParser.OPERATOR, i);
	}
	public INCREMENT_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.INCREMENT);
	}
	public INCREMENT(i: number): TerminalNode {
		return this.getToken(CSharpParser.INCREMENT, i);
	}
	public CONSTANT_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.CONSTANT);
	}
	public CONSTANT(i: number): TerminalNode {
		return this.getToken(CSharpParser.CONSTANT, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_operatorRest;
	}
}


export class MethodBodyContext extends ParserRuleContext {
	public _statements!: FunctionBodyContext;
	public _result!: ExpressionContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, 0);
	}
	public END(): TerminalNode {
		return this.getToken(CSharpParser.END, 0);
	}
	public ARROW(): TerminalNode {
		return this.getToken(CSharpParser.ARROW, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_methodBody;
	}
}


export class PropertyBodyContext extends ParserRuleContext {
	public _accessor!: AccessorContext;
	public _accessors: AccessorContext[] = [];
	public _value!: InitialValueContext;
	public _result!: ExpressionContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACE, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(CSharpParser.ASSIGN, 0);
	}
	public accessor_list(): AccessorContext[] {
		return this.getTypedRuleContexts(AccessorContext) as AccessorContext[];
	}
	public accessor(i: number): AccessorContext {
		return this.getTypedRuleContext(AccessorContext, i) as AccessorContext;
	}
	public initialValue(): InitialValueContext {
		return this.getTypedRuleContext(InitialValueContext, 0) as InitialValueContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, 0);
	}
	public END(): TerminalNode {
		return this.getToken(CSharpParser.END, 0);
	}
	public ARROW(): TerminalNode {
		return this.getToken(CSharpParser.ARROW, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_propertyBody;
	}
}


export class AccessorContext extends ParserRuleContext {
	public _modifier!: ModifierContext;
	public _modifiers: ModifierContext[] = [];
	public _name!: Token;
	public _body!: MethodBodyContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public methodBody(): MethodBodyContext {
		return this.getTypedRuleContext(MethodBodyContext, 0) as MethodBodyContext;
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_accessor;
	}
}


export class ClassDeclarationContext extends ParserRuleContext {
	public _keyword!: Token;
	public _name!: Token;
	public _components!: ParametersContext;
	public _type_!: TypeContext;
	public _bases: TypeContext[] = [];
	public _call!: ArgumentListContext;
	public _member!: MemberContext;
	public _members: MemberContext[] = [];
	public _base!: TypeContext;
	public _enumConstant!: EnumConstantContext;
	public _constants: EnumConstantContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACE, 0);
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, 0);
	}
	public CLASS(): TerminalNode {
		return this.getToken(CSharpParser.CLASS, 0);
	}
	public RECORD(): TerminalNode {
		return this.getToken(CSharpParser.RECORD, 0);
	}
	public typeArguments(): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, 0) as TypeArgumentsContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(CSharpParser.COLON, 0);
	}
	public constraint_list(): ConstraintContext[] {
		return this.getTypedRuleContexts(ConstraintContext) as ConstraintContext[];
	}
	public constraint(i: number): ConstraintContext {
		return this.getTypedRuleContext(ConstraintContext, i) as ConstraintContext;
	}
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
	}
	public type__list(): TypeContext[] {
		return this.getTypedRuleContexts(TypeContext) as TypeContext[];
	}
	public type_(i: number): TypeContext {
		return this.getTypedRuleContext(TypeContext, i) as TypeContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
	public member_list(): MemberContext[] {
		return this.getTypedRuleContexts(MemberContext) as MemberContext[];
	}
	public member(i: number): MemberContext {
		return this.getTypedRuleContext(MemberContext, i) as MemberContext;
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public ENUM(): TerminalNode {
		return this.getToken(CSharpParser.ENUM, 0);
	}
	public enumConstant_list(): EnumConstantContext[] {
		return this.getTypedRuleContexts(EnumConstantContext) as EnumConstantContext[];
	}
	public enumConstant(i: number): EnumConstantContext {
		return this.getTypedRuleContext(EnumConstantContext, i) as EnumConstantContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_classDeclaration;
	}
}


export class EnumConstantContext extends ParserRuleContext {
	public _name!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(CSharpParser.ASSIGN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_enumConstant;
	}
}


export class ConstraintContext extends ParserRuleContext {
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public WHERE(): TerminalNode {
		return this.getToken(CSharpParser.WHERE, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(CSharpParser.COLON, 0);
	}
	public bound_list(): BoundContext[] {
		return this.getTypedRuleContexts(BoundContext) as BoundContext[];
	}
	public bound(i: number): BoundContext {
		return this.getTypedRuleContext(BoundContext, i) as BoundContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_constraint;
	}
}


export class BoundContext extends ParserRuleContext {
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public CLASS(): TerminalNode {
		return this.getToken(CSharpParser.CLASS, 0);
	}
	public NULLABLE(): TerminalNode {
		return this.getToken(CSharpParser.NULLABLE, 0);
	}
	public QUESTION(): TerminalNode {
		return this.getToken(CSharpParser.QUESTION, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(CSharpParser.DEFAULT, 0);
	}
	public NEW(): TerminalNode {
		return this.getToken(CSharpParser.NEW, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_bound;
	}
}


export class ParametersContext extends ParserRuleContext {
	public _parameter!: ParameterContext;
	public _items: ParameterContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public OPEN_PARAMETERS(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PARAMETERS, 0);
	}
	public parameter_list(): ParameterContext[] {
		return this.getTypedRuleContexts(ParameterContext) as ParameterContext[];
	}
	public parameter(i: number): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, i) as ParameterContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_parameters;
	}
}


export class ParameterContext extends ParserRuleContext {
	public _modifier!: ModifierContext;
	public _modifiers: ModifierContext[] = [];
	public _PASSING!: Token;
	public _passing: Token[] = [];
	public _IN!: Token;
	public _THIS!: Token;
	public __tset945!: Token;
	public _type_!: TypeContext;
	public _name!: Token;
	public _fallback!: ExpressionContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(CSharpParser.ASSIGN, 0);
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public PASSING_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.PASSING);
	}
	public PASSING(i: number): TerminalNode {
		return this.getToken(CSharpParser.PASSING, i);
	}
	public IN_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.IN);
	}
	public IN(i: number): TerminalNode {
		return this.getToken(CSharpParser.IN, i);
	}
	public THIS_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.THIS);
	}
	public THIS(i: number): TerminalNode {
		return this.getToken(CSharpParser.THIS, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_parameter;
	}
}


export class TypeContext extends ParserRuleContext {
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public PRIMITIVE(): TerminalNode {
		return this.getToken(CSharpParser.PRIMITIVE, 0);
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(CSharpParser.NAME, i);
	}
	public tupleType(): TupleTypeContext {
		return this.getTypedRuleContext(TupleTypeContext, 0) as TupleTypeContext;
	}
	public NULLABLE_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NULLABLE);
	}
	public NULLABLE(i: number): TerminalNode {
		return this.getToken(CSharpParser.NULLABLE, i);
	}
	public DIMENSION_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.DIMENSION);
	}
	public DIMENSION(i: number): TerminalNode {
		return this.getToken(CSharpParser.DIMENSION, i);
	}
	public typeArguments_list(): TypeArgumentsContext[] {
		return this.getTypedRuleContexts(TypeArgumentsContext) as TypeArgumentsContext[];
	}
	public typeArguments(i: number): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, i) as TypeArgumentsContext;
	}
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(CSharpParser.DOT, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_type;
	}
}


export class TupleTypeContext extends ParserRuleContext {
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_TUPLE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_TUPLE, 0);
	}
	public type__list(): TypeContext[] {
		return this.getTypedRuleContexts(TypeContext) as TypeContext[];
	}
	public type_(i: number): TypeContext {
		return this.getTypedRuleContext(TypeContext, i) as TypeContext;
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(CSharpParser.NAME, i);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_tupleType;
	}
}


export class TypeArgumentsContext extends ParserRuleContext {
	public _type_!: TypeContext;
	public _items: TypeContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_TYPES(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_TYPES, 0);
	}
	public CLOSE_TYPES(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_TYPES, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
	public PASSING_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.PASSING);
	}
	public PASSING(i: number): TerminalNode {
		return this.getToken(CSharpParser.PASSING, i);
	}
	public IN_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.IN);
	}
	public IN(i: number): TerminalNode {
		return this.getToken(CSharpParser.IN, i);
	}
	public type__list(): TypeContext[] {
		return this.getTypedRuleContexts(TypeContext) as TypeContext[];
	}
	public type_(i: number): TypeContext {
		return this.getTypedRuleContext(TypeContext, i) as TypeContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_typeArguments;
	}
}


export class IfStatementContext extends ParserRuleContext {
	public _test!: ExpressionContext;
	public _whenTrue!: BranchContext;
	public _whenFalse!: BranchContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public IF(): TerminalNode {
		return this.getToken(CSharpParser.IF, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public branch_list(): BranchContext[] {
		return this.getTypedRuleContexts(BranchContext) as BranchContext[];
	}
	public branch(i: number): BranchContext {
		return this.getTypedRuleContext(BranchContext, i) as BranchContext;
	}
	public ELSE(): TerminalNode {
		return this.getToken(CSharpParser.ELSE, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_ifStatement;
	}
}


export class WhileStatementContext extends ParserRuleContext {
	public _test!: ExpressionContext;
	public _body!: BranchContext;
	public _testsLast!: Token;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public WHILE(): TerminalNode {
		return this.getToken(CSharpParser.WHILE, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public DO(): TerminalNode {
		return this.getToken(CSharpParser.DO, 0);
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, 0);
	}
	public END(): TerminalNode {
		return this.getToken(CSharpParser.END, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_whileStatement;
	}
}


export class ForStatementContext extends ParserRuleContext {
	public _variables!: LocalVariablesContext;
	public _expression!: ExpressionContext;
	public _setUp: ExpressionContext[] = [];
	public _semicolon!: Token;
	public _test!: ExpressionContext;
	public _steps: ExpressionContext[] = [];
	public _body!: BranchContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public FOR(): TerminalNode {
		return this.getToken(CSharpParser.FOR, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, i);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public localVariables(): LocalVariablesContext {
		return this.getTypedRuleContext(LocalVariablesContext, 0) as LocalVariablesContext;
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_forStatement;
	}
}


export class ForeachStatementContext extends ParserRuleContext {
	public _type_!: TypeContext;
	public _name!: Token;
	public _parts!: ArgumentListContext;
	public _subject!: ExpressionContext;
	public _body!: BranchContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public FOREACH(): TerminalNode {
		return this.getToken(CSharpParser.FOREACH, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public IN(): TerminalNode {
		return this.getToken(CSharpParser.IN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_foreachStatement;
	}
}


export class LocalVariablesContext extends ParserRuleContext {
	public _type_!: TypeContext;
	public _declarator!: DeclaratorContext;
	public _variables: DeclaratorContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public declarator_list(): DeclaratorContext[] {
		return this.getTypedRuleContexts(DeclaratorContext) as DeclaratorContext[];
	}
	public declarator(i: number): DeclaratorContext {
		return this.getTypedRuleContext(DeclaratorContext, i) as DeclaratorContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_localVariables;
	}
}


export class UsingStatementContext extends ParserRuleContext {
	public _variables!: LocalVariablesContext;
	public _resource!: ExpressionContext;
	public _body!: BranchContext;
	public _isStatic!: Token;
	public _alias!: Token;
	public _imported!: TypeContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public USING(): TerminalNode {
		return this.getToken(CSharpParser.USING, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, 0);
	}
	public END(): TerminalNode {
		return this.getToken(CSharpParser.END, 0);
	}
	public localVariables(): LocalVariablesContext {
		return this.getTypedRuleContext(LocalVariablesContext, 0) as LocalVariablesContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(CSharpParser.ASSIGN, 0);
	}
	public MODIFIER(): TerminalNode {
		return this.getToken(CSharpParser.MODIFIER, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_usingStatement;
	}
}


export class TryStatementContext extends ParserRuleContext {
	public _body!: BlockContext;
	public _catchClause!: CatchClauseContext;
	public _handlers: CatchClauseContext[] = [];
	public _cleanUp!: BlockContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public TRY(): TerminalNode {
		return this.getToken(CSharpParser.TRY, 0);
	}
	public block_list(): BlockContext[] {
		return this.getTypedRuleContexts(BlockContext) as BlockContext[];
	}
	public block(i: number): BlockContext {
		return this.getTypedRuleContext(BlockContext, i) as BlockContext;
	}
	public FINALLY(): TerminalNode {
		return this.getToken(CSharpParser.FINALLY, 0);
	}
	public catchClause_list(): CatchClauseContext[] {
		return this.getTypedRuleContexts(CatchClauseContext) as CatchClauseContext[];
	}
	public catchClause(i: number): CatchClauseContext {
		return this.getTypedRuleContext(CatchClauseContext, i) as CatchClauseContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_tryStatement;
	}
}


export class CatchClauseContext extends ParserRuleContext {
	public _caught!: TypeContext;
	public _name!: Token;
	public _test!: ExpressionContext;
	public _body!: BlockContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CATCH(): TerminalNode {
		return this.getToken(CSharpParser.CATCH, 0);
	}
	public block(): BlockContext {
		return this.getTypedRuleContext(BlockContext, 0) as BlockContext;
	}
	public OPEN_PAREN_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.OPEN_PAREN);
	}
	public OPEN_PAREN(i: number): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, i);
	}
	public CLOSE_PAREN_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.CLOSE_PAREN);
	}
	public CLOSE_PAREN(i: number): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, i);
	}
	public WHEN(): TerminalNode {
		return this.getToken(CSharpParser.WHEN, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_catchClause;
	}
}


export class SwitchStatementContext extends ParserRuleContext {
	public _subject!: ArgumentListContext;
	public _switchCase!: SwitchCaseContext;
	public _cases: SwitchCaseContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public SWITCH(): TerminalNode {
		return this.getToken(CSharpParser.SWITCH, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACE, 0);
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public switchCase_list(): SwitchCaseContext[] {
		return this.getTypedRuleContexts(SwitchCaseContext) as SwitchCaseContext[];
	}
	public switchCase(i: number): SwitchCaseContext {
		return this.getTypedRuleContext(SwitchCaseContext, i) as SwitchCaseContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_switchStatement;
	}
}


export class SwitchCaseContext extends ParserRuleContext {
	public built: unknown;
	public _test!: PatternContext;
	public _guard!: ChainContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public COLON(): TerminalNode {
		return this.getToken(CSharpParser.COLON, 0);
	}
	public CASE(): TerminalNode {
		return this.getToken(CSharpParser.CASE, 0);
	}
	public DEFAULT_LABEL(): TerminalNode {
		return this.getToken(CSharpParser.DEFAULT_LABEL, 0);
	}
	public pattern(): PatternContext {
		return this.getTypedRuleContext(PatternContext, 0) as PatternContext;
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
	public WHEN(): TerminalNode {
		return this.getToken(CSharpParser.WHEN, 0);
	}
	public chain(): ChainContext {
		return this.getTypedRuleContext(ChainContext, 0) as ChainContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_switchCase;
	}
}


export class ArmContext extends ParserRuleContext {
	public _test!: PatternContext;
	public _guard!: ChainContext;
	public _result!: ExpressionContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public ARROW(): TerminalNode {
		return this.getToken(CSharpParser.ARROW, 0);
	}
	public pattern(): PatternContext {
		return this.getTypedRuleContext(PatternContext, 0) as PatternContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public WHEN(): TerminalNode {
		return this.getToken(CSharpParser.WHEN, 0);
	}
	public chain(): ChainContext {
		return this.getTypedRuleContext(ChainContext, 0) as ChainContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_arm;
	}
}


export class PatternContext extends ParserRuleContext {
	public _patternTerm!: PatternTermContext;
	public _terms: PatternTermContext[] = [];
	public _COMBINATOR!: Token;
	public _words: Token[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public patternTerm_list(): PatternTermContext[] {
		return this.getTypedRuleContexts(PatternTermContext) as PatternTermContext[];
	}
	public patternTerm(i: number): PatternTermContext {
		return this.getTypedRuleContext(PatternTermContext, i) as PatternTermContext;
	}
	public COMBINATOR_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMBINATOR);
	}
	public COMBINATOR(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMBINATOR, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_pattern;
	}
}


export class PatternTermContext extends ParserRuleContext {
	public _NEGATION!: Token;
	public _negations: Token[] = [];
	public _relation!: Token;
	public _limit!: OperandContext;
	public _sign!: Token;
	public _token!: Token;
	public _type_!: TypeContext;
	public _parts!: PartPatternsContext;
	public _fields!: FieldPatternsContext;
	public _name!: Token;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public fieldPatterns(): FieldPatternsContext {
		return this.getTypedRuleContext(FieldPatternsContext, 0) as FieldPatternsContext;
	}
	public NEGATION_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NEGATION);
	}
	public NEGATION(i: number): TerminalNode {
		return this.getToken(CSharpParser.NEGATION, i);
	}
	public LESS(): TerminalNode {
		return this.getToken(CSharpParser.LESS, 0);
	}
	public GREATER(): TerminalNode {
		return this.getToken(CSharpParser.GREATER, 0);
	}
	public BOUND(): TerminalNode {
		return this.getToken(CSharpParser.BOUND, 0);
	}
	public CONSTANT(): TerminalNode {
		return this.getToken(CSharpParser.CONSTANT, 0);
	}
	public INTEGER(): TerminalNode {
		return this.getToken(CSharpParser.INTEGER, 0);
	}
	public REAL(): TerminalNode {
		return this.getToken(CSharpParser.REAL, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(CSharpParser.STRING, 0);
	}
	public CHARACTER(): TerminalNode {
		return this.getToken(CSharpParser.CHARACTER, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACKET, 0);
	}
	public subpattern_list(): SubpatternContext[] {
		return this.getTypedRuleContexts(SubpatternContext) as SubpatternContext[];
	}
	public subpattern(i: number): SubpatternContext {
		return this.getTypedRuleContext(SubpatternContext, i) as SubpatternContext;
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACKET, 0);
	}
	public DIMENSION(): TerminalNode {
		return this.getToken(CSharpParser.DIMENSION, 0);
	}
	public RANGE(): TerminalNode {
		return this.getToken(CSharpParser.RANGE, 0);
	}
	public OPEN_RANGE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_RANGE, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public partPatterns(): PartPatternsContext {
		return this.getTypedRuleContext(PartPatternsContext, 0) as PartPatternsContext;
	}
	public SIGN(): TerminalNode {
		return this.getToken(CSharpParser.SIGN, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_patternTerm;
	}
}


export class PartPatternsContext extends ParserRuleContext {
	public _subpattern!: SubpatternContext;
	public _items: SubpatternContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public OPEN_PARAMETERS(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PARAMETERS, 0);
	}
	public subpattern_list(): SubpatternContext[] {
		return this.getTypedRuleContexts(SubpatternContext) as SubpatternContext[];
	}
	public subpattern(i: number): SubpatternContext {
		return this.getTypedRuleContext(SubpatternContext, i) as SubpatternContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_partPatterns;
	}
}


export class FieldPatternsContext extends ParserRuleContext {
	public _subpattern!: SubpatternContext;
	public _items: SubpatternContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACE, 0);
	}
	public subpattern_list(): SubpatternContext[] {
		return this.getTypedRuleContexts(SubpatternContext) as SubpatternContext[];
	}
	public subpattern(i: number): SubpatternContext {
		return this.getTypedRuleContext(SubpatternContext, i) as SubpatternContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_fieldPatterns;
	}
}


export class SubpatternContext extends ParserRuleContext {
	public _NAME!: Token;
	public _path: Token[] = [];
	public _test!: PatternContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public pattern(): PatternContext {
		return this.getTypedRuleContext(PatternContext, 0) as PatternContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(CSharpParser.COLON, 0);
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(CSharpParser.NAME, i);
	}
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(CSharpParser.DOT, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_subpattern;
	}
}


export class ExpressionContext extends ParserRuleContext {
	public _first!: OperandContext;
	public _operation!: OperationContext;
	public _rest: OperationContext[] = [];
	public _whenTrue!: ExpressionContext;
	public _whenFalse!: ExpressionContext;
	public _assignment!: Token;
	public _assigned!: InitialValueContext;
	public _arrow!: Token;
	public _body!: FunctionBodyContext;
	public _result!: ExpressionContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public QUESTION(): TerminalNode {
		return this.getToken(CSharpParser.QUESTION, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(CSharpParser.COLON, 0);
	}
	public operation_list(): OperationContext[] {
		return this.getTypedRuleContexts(OperationContext) as OperationContext[];
	}
	public operation(i: number): OperationContext {
		return this.getTypedRuleContext(OperationContext, i) as OperationContext;
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public initialValue(): InitialValueContext {
		return this.getTypedRuleContext(InitialValueContext, 0) as InitialValueContext;
	}
	public ARROW(): TerminalNode {
		return this.getToken(CSharpParser.ARROW, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(CSharpParser.ASSIGN, 0);
	}
	public COMPOUND_ASSIGN(): TerminalNode {
		return this.getToken(CSharpParser.COMPOUND_ASSIGN, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_expression;
	}
}


export class ChainContext extends ParserRuleContext {
	public _first!: OperandContext;
	public _operation!: OperationContext;
	public _rest: OperationContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public operation_list(): OperationContext[] {
		return this.getTypedRuleContexts(OperationContext) as OperationContext[];
	}
	public operation(i: number): OperationContext {
		return this.getTypedRuleContext(OperationContext, i) as OperationContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_chain;
	}
}


export class OperationContext extends ParserRuleContext {
	public _operator!: Token;
	public _GREATER!: Token;
	public _shifts: Token[] = [];
	public _right!: OperandContext;
	public _test!: PatternContext;
	public _type_!: TypeContext;
	public _arm!: ArmContext;
	public _arms: ArmContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public GREATER_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.GREATER);
	}
	public GREATER(i: number): TerminalNode {
		return this.getToken(CSharpParser.GREATER, i);
	}
	public SIGN(): TerminalNode {
		return this.getToken(CSharpParser.SIGN, 0);
	}
	public LESS(): TerminalNode {
		return this.getToken(CSharpParser.LESS, 0);
	}
	public BOUND(): TerminalNode {
		return this.getToken(CSharpParser.BOUND, 0);
	}
	public OPERATOR(): TerminalNode {
		return this.getToken(CSharpParser.OPERATOR, 0);
	}
	public RANGE(): TerminalNode {
		return this.getToken(CSharpParser.RANGE, 0);
	}
	public IS(): TerminalNode {
		return this.getToken(CSharpParser.IS, 0);
	}
	public pattern(): PatternContext {
		return this.getTypedRuleContext(PatternContext, 0) as PatternContext;
	}
	public AS(): TerminalNode {
		return this.getToken(CSharpParser.AS, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACE, 0);
	}
	public SWITCH(): TerminalNode {
		return this.getToken(CSharpParser.SWITCH, 0);
	}
	public arm_list(): ArmContext[] {
		return this.getTypedRuleContexts(ArmContext) as ArmContext[];
	}
	public arm(i: number): ArmContext {
		return this.getTypedRuleContext(ArmContext, i) as ArmContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
	public initializer(): InitializerContext {
		return this.getTypedRuleContext(InitializerContext, 0) as InitializerContext;
	}
	public WITH(): TerminalNode {
		return this.getToken(CSharpParser.WITH, 0);
	}
	public OPEN_RANGE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_RANGE, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_operation;
	}
}


export class OperandContext extends ParserRuleContext {
	public _prefix!: PrefixContext;
	public _prefixes: PrefixContext[] = [];
	public _token!: Token;
	public _types!: TypeArgumentsContext;
	public _TEMPLATE_HEAD!: Token;
	public _pieces: Token[] = [];
	public _expression!: ExpressionContext;
	public _holes: ExpressionContext[] = [];
	public _TEMPLATE_MIDDLE!: Token;
	public _TEMPLATE_TAIL!: Token;
	public _group!: ArgumentListContext;
	public _lambda!: Token;
	public _lambdaParameter!: LambdaParameterContext;
	public _parameterList: LambdaParameterContext[] = [];
	public _keyword!: Token;
	public _type_!: TypeContext;
	public _list!: Token;
	public _items: ExpressionContext[] = [];
	public _created!: CreationContext;
	public _suffix!: SuffixContext;
	public _suffixes: SuffixContext[] = [];
	public _postfix!: Token;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACKET, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public TEMPLATE_HEAD(): TerminalNode {
		return this.getToken(CSharpParser.TEMPLATE_HEAD, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public TEMPLATE_TAIL(): TerminalNode {
		return this.getToken(CSharpParser.TEMPLATE_TAIL, 0);
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public OPEN_PARAMETERS(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PARAMETERS, 0);
	}
	public TYPEOF(): TerminalNode {
		return this.getToken(CSharpParser.TYPEOF, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public DELEGATE(): TerminalNode {
		return this.getToken(CSharpParser.DELEGATE, 0);
	}
	public DIMENSION(): TerminalNode {
		return this.getToken(CSharpParser.DIMENSION, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACKET, 0);
	}
	public creation(): CreationContext {
		return this.getTypedRuleContext(CreationContext, 0) as CreationContext;
	}
	public prefix_list(): PrefixContext[] {
		return this.getTypedRuleContexts(PrefixContext) as PrefixContext[];
	}
	public prefix(i: number): PrefixContext {
		return this.getTypedRuleContext(PrefixContext, i) as PrefixContext;
	}
	public CONSTANT(): TerminalNode {
		return this.getToken(CSharpParser.CONSTANT, 0);
	}
	public THIS(): TerminalNode {
		return this.getToken(CSharpParser.THIS, 0);
	}
	public INTEGER(): TerminalNode {
		return this.getToken(CSharpParser.INTEGER, 0);
	}
	public REAL(): TerminalNode {
		return this.getToken(CSharpParser.REAL, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(CSharpParser.STRING, 0);
	}
	public RAW_STRING(): TerminalNode {
		return this.getToken(CSharpParser.RAW_STRING, 0);
	}
	public TEMPLATE(): TerminalNode {
		return this.getToken(CSharpParser.TEMPLATE, 0);
	}
	public CHARACTER(): TerminalNode {
		return this.getToken(CSharpParser.CHARACTER, 0);
	}
	public PRIMITIVE(): TerminalNode {
		return this.getToken(CSharpParser.PRIMITIVE, 0);
	}
	public QUERY(): TerminalNode {
		return this.getToken(CSharpParser.QUERY, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(CSharpParser.DEFAULT, 0);
	}
	public OPEN_RANGE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_RANGE, 0);
	}
	public suffix_list(): SuffixContext[] {
		return this.getTypedRuleContexts(SuffixContext) as SuffixContext[];
	}
	public suffix(i: number): SuffixContext {
		return this.getTypedRuleContext(SuffixContext, i) as SuffixContext;
	}
	public INCREMENT(): TerminalNode {
		return this.getToken(CSharpParser.INCREMENT, 0);
	}
	public CHECKED(): TerminalNode {
		return this.getToken(CSharpParser.CHECKED, 0);
	}
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
	public typeArguments(): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, 0) as TypeArgumentsContext;
	}
	public TEMPLATE_MIDDLE_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.TEMPLATE_MIDDLE);
	}
	public TEMPLATE_MIDDLE(i: number): TerminalNode {
		return this.getToken(CSharpParser.TEMPLATE_MIDDLE, i);
	}
	public lambdaParameter_list(): LambdaParameterContext[] {
		return this.getTypedRuleContexts(LambdaParameterContext) as LambdaParameterContext[];
	}
	public lambdaParameter(i: number): LambdaParameterContext {
		return this.getTypedRuleContext(LambdaParameterContext, i) as LambdaParameterContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_operand;
	}
}


export class PrefixContext extends ParserRuleContext {
	public _operator!: Token;
	public _cast!: TypeContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public SIGN(): TerminalNode {
		return this.getToken(CSharpParser.SIGN, 0);
	}
	public NOT(): TerminalNode {
		return this.getToken(CSharpParser.NOT, 0);
	}
	public INCREMENT(): TerminalNode {
		return this.getToken(CSharpParser.INCREMENT, 0);
	}
	public AWAIT(): TerminalNode {
		return this.getToken(CSharpParser.AWAIT, 0);
	}
	public RANGE(): TerminalNode {
		return this.getToken(CSharpParser.RANGE, 0);
	}
	public THROW_VALUE(): TerminalNode {
		return this.getToken(CSharpParser.THROW_VALUE, 0);
	}
	public LAMBDA_MODIFIER(): TerminalNode {
		return this.getToken(CSharpParser.LAMBDA_MODIFIER, 0);
	}
	public OPEN_CAST(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_CAST, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_prefix;
	}
}


export class LambdaParameterContext extends ParserRuleContext {
	public _typed!: ParameterContext;
	public _name!: Token;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public parameter(): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, 0) as ParameterContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_lambdaParameter;
	}
}


export class CreationContext extends ParserRuleContext {
	public _type_!: TypeContext;
	public _implied!: Token;
	public _call!: ArgumentListContext;
	public _filled!: InitializerContext;
	public _expression!: ExpressionContext;
	public _sizes: ExpressionContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NEW(): TerminalNode {
		return this.getToken(CSharpParser.NEW, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACKET, 0);
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public initializer(): InitializerContext {
		return this.getTypedRuleContext(InitializerContext, 0) as InitializerContext;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public DIMENSION_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.DIMENSION);
	}
	public DIMENSION(i: number): TerminalNode {
		return this.getToken(CSharpParser.DIMENSION, i);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_creation;
	}
}


export class InitializerContext extends ParserRuleContext {
	public _initialValue!: InitialValueContext;
	public _items: InitialValueContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACE, 0);
	}
	public initialValue_list(): InitialValueContext[] {
		return this.getTypedRuleContexts(InitialValueContext) as InitialValueContext[];
	}
	public initialValue(i: number): InitialValueContext {
		return this.getTypedRuleContext(InitialValueContext, i) as InitialValueContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_initializer;
	}
}


export class InitialValueContext extends ParserRuleContext {
	public _nested!: InitializerContext;
	public _value!: ExpressionContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public initializer(): InitializerContext {
		return this.getTypedRuleContext(InitializerContext, 0) as InitializerContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_initialValue;
	}
}


export class SuffixContext extends ParserRuleContext {
	public _dot!: Token;
	public _name!: Token;
	public _types!: TypeArgumentsContext;
	public _call!: ArgumentListContext;
	public _optional!: Token;
	public _expression!: ExpressionContext;
	public _keys: ExpressionContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public DOT(): TerminalNode {
		return this.getToken(CSharpParser.DOT, 0);
	}
	public OPTIONAL_DOT(): TerminalNode {
		return this.getToken(CSharpParser.OPTIONAL_DOT, 0);
	}
	public typeArguments(): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, 0) as TypeArgumentsContext;
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACKET, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
	public OPTIONAL(): TerminalNode {
		return this.getToken(CSharpParser.OPTIONAL, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_suffix;
	}
}


export class ArgumentListContext extends ParserRuleContext {
	public _argument!: ArgumentContext;
	public _items: ArgumentContext[] = [];
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public argument_list(): ArgumentContext[] {
		return this.getTypedRuleContexts(ArgumentContext) as ArgumentContext[];
	}
	public argument(i: number): ArgumentContext {
		return this.getTypedRuleContext(ArgumentContext, i) as ArgumentContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_argumentList;
	}
}


export class ArgumentContext extends ParserRuleContext {
	public _name!: Token;
	public _passing!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(CSharpParser.COLON, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(CSharpParser.NAME, i);
	}
	public PASSING(): TerminalNode {
		return this.getToken(CSharpParser.PASSING, 0);
	}
	public IN(): TerminalNode {
		return this.getToken(CSharpParser.IN, 0);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_argument;
	}
}
