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
	public static readonly OPEN_GLOBAL = 10;
	public static readonly REFERENCE = 11;
	public static readonly OPEN_RANGE = 12;
	public static readonly RAW_STRING = 13;
	public static readonly TEMPLATE = 14;
	public static readonly TEMPLATE_HEAD = 15;
	public static readonly TEMPLATE_MIDDLE = 16;
	public static readonly TEMPLATE_TAIL = 17;
	public static readonly QUERY = 18;
	public static readonly DEFAULT_LABEL = 19;
	public static readonly THROW_VALUE = 20;
	public static readonly RECORD = 21;
	public static readonly YIELD = 22;
	public static readonly WHEN = 23;
	public static readonly WHERE = 24;
	public static readonly WITH = 25;
	public static readonly NEGATION = 26;
	public static readonly COMBINATOR = 27;
	public static readonly LAMBDA_MODIFIER = 28;
	public static readonly SPACE = 29;
	public static readonly COMMENT = 30;
	public static readonly UNCLOSED_COMMENT = 31;
	public static readonly DIRECTIVE = 32;
	public static readonly OPEN_BRACE = 33;
	public static readonly CLOSE_BRACE = 34;
	public static readonly OPEN_BRACKET = 35;
	public static readonly CLOSE_BRACKET = 36;
	public static readonly OPEN_PAREN = 37;
	public static readonly CLOSE_PAREN = 38;
	public static readonly DIMENSION = 39;
	public static readonly COMMA = 40;
	public static readonly COLON = 41;
	public static readonly SEMICOLON = 42;
	public static readonly DOT = 43;
	public static readonly POINTER_DOT = 44;
	public static readonly OPTIONAL_DOT = 45;
	public static readonly RANGE = 46;
	public static readonly ELLIPSIS = 47;
	public static readonly QUESTION = 48;
	public static readonly ARROW = 49;
	public static readonly ASSIGN = 50;
	public static readonly SIGN = 51;
	public static readonly NOT = 52;
	public static readonly LESS = 53;
	public static readonly GREATER = 54;
	public static readonly BOUND = 55;
	public static readonly OPERATOR = 56;
	public static readonly COMPOUND_ASSIGN = 57;
	public static readonly INCREMENT = 58;
	public static readonly GLOBAL = 59;
	public static readonly AS = 60;
	public static readonly AWAIT = 61;
	public static readonly CASE = 62;
	public static readonly CATCH = 63;
	public static readonly CHECKED = 64;
	public static readonly CLASS = 65;
	public static readonly DEFAULT = 66;
	public static readonly DELEGATE = 67;
	public static readonly DO = 68;
	public static readonly ELSE = 69;
	public static readonly ENUM = 70;
	public static readonly FINALLY = 71;
	public static readonly FOR = 72;
	public static readonly FOREACH = 73;
	public static readonly GOTO = 74;
	public static readonly IF = 75;
	public static readonly IN = 76;
	public static readonly IS = 77;
	public static readonly JUMP = 78;
	public static readonly LOCK = 79;
	public static readonly MODIFIER = 80;
	public static readonly NAMESPACE = 81;
	public static readonly NEW = 82;
	public static readonly OPERATOR_WORD = 83;
	public static readonly PASSING = 84;
	public static readonly RETURN = 85;
	public static readonly SWITCH = 86;
	public static readonly THIS = 87;
	public static readonly THROW = 88;
	public static readonly TRY = 89;
	public static readonly TYPEOF = 90;
	public static readonly USING = 91;
	public static readonly WHILE = 92;
	public static readonly CONSTANT = 93;
	public static readonly PRIMITIVE = 94;
	public static readonly NAME = 95;
	public static readonly INTEGER = 96;
	public static readonly REAL = 97;
	public static readonly MALFORMED_NUMBER = 98;
	public static readonly STRING = 99;
	public static readonly CHARACTER = 100;
	public static readonly OPEN_STRING = 101;
	public static readonly UNEXPECTED = 102;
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
                                                            null, null, 
                                                            null, "'/*'", 
                                                            null, "'{'", 
                                                            "'}'", "'['", 
                                                            "']'", "'('", 
                                                            "')'", null, 
                                                            "','", "':'", 
                                                            "';'", null, 
                                                            "'->'", "'?.'", 
                                                            "'..'", "'...'", 
                                                            "'?'", "'=>'", 
                                                            "'='", null, 
                                                            null, "'<'", 
                                                            "'>'", null, 
                                                            null, null, 
                                                            null, "'global::'", 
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
                                                             "OPEN_GLOBAL", 
                                                             "REFERENCE", 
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
                                                             "DOT", "POINTER_DOT", 
                                                             "OPTIONAL_DOT", 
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
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 276102204) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 2450268757) !== 0) || ((((_la - 65)) & ~0x1F) === 0 && ((1 << (_la - 65)) & 4294174639) !== 0) || ((((_la - 97)) & ~0x1F) === 0 && ((1 << (_la - 97)) & 13) !== 0)) {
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
			this.state = 197;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 13, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 120;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===64) {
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
				localctx._lock = this.expression();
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
				case 42:
					{
					this.state = 138;
					this.match(CSharpParser.SEMICOLON);
					}
					break;
				case 33:
					{
					this.state = 139;
					this.match(CSharpParser.OPEN_BRACE);
					this.state = 143;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 276102204) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 2450268757) !== 0) || ((((_la - 65)) & ~0x1F) === 0 && ((1 << (_la - 65)) & 4294174639) !== 0) || ((((_la - 97)) & ~0x1F) === 0 && ((1 << (_la - 97)) & 13) !== 0)) {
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
				this.match(CSharpParser.OPEN_GLOBAL);
				this.state = 152;
				this.match(CSharpParser.NAME);
				this.state = 153;
				this.match(CSharpParser.COLON);
				this.state = 154;
				this.attribute();
				this.state = 161;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 155;
					this.match(CSharpParser.COMMA);
					this.state = 157;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4 || _la===94 || _la===95) {
						{
						this.state = 156;
						this.attribute();
						}
					}

					}
					}
					this.state = 163;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 164;
				this.match(CSharpParser.CLOSE_BRACKET);
				}
				break;
			case 13:
				this.enterOuterAlt(localctx, 13);
				{
				this.state = 166;
				localctx._declaring = this.declaration();
				}
				break;
			case 14:
				this.enterOuterAlt(localctx, 14);
				{
				this.state = 193;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 85:
				case 88:
					{
					this.state = 167;
					localctx._keyword = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===85 || _la===88)) {
					    localctx._keyword = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 169;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 269809692) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2760050709) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 2089844737) !== 0) || _la===99 || _la===100) {
						{
						this.state = 168;
						localctx._value = this.expression();
						}
					}

					}
					break;
				case 78:
					{
					this.state = 171;
					localctx._keyword = this.match(CSharpParser.JUMP);
					}
					break;
				case 22:
					{
					this.state = 172;
					localctx._keyword = this.match(CSharpParser.YIELD);
					this.state = 176;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 85:
						{
						this.state = 173;
						this.match(CSharpParser.RETURN);
						this.state = 174;
						localctx._value = this.expression();
						}
						break;
					case 78:
						{
						this.state = 175;
						this.match(CSharpParser.JUMP);
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					}
					break;
				case 74:
					{
					this.state = 178;
					localctx._keyword = this.match(CSharpParser.GOTO);
					this.state = 180;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===62) {
						{
						this.state = 179;
						this.match(CSharpParser.CASE);
						}
					}

					this.state = 182;
					this.expression();
					}
					break;
				case 2:
				case 3:
				case 4:
				case 11:
				case 12:
				case 13:
				case 14:
				case 15:
				case 18:
				case 20:
				case 28:
				case 35:
				case 37:
				case 39:
				case 46:
				case 51:
				case 52:
				case 58:
				case 61:
				case 64:
				case 66:
				case 67:
				case 82:
				case 87:
				case 90:
				case 93:
				case 94:
				case 95:
				case 96:
				case 97:
				case 99:
				case 100:
					{
					this.state = 183;
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					this.state = 190;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===40) {
						{
						{
						this.state = 184;
						localctx._comma = this.match(CSharpParser.COMMA);
						this.state = 186;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 269809692) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2760050709) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 2089844737) !== 0) || _la===99 || _la===100) {
							{
							this.state = 185;
							localctx._expression = this.expression();
							localctx._values.push(localctx._expression);
							}
						}

						}
						}
						this.state = 192;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 195;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===42)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 15:
				this.enterOuterAlt(localctx, 15);
				{
				this.state = 196;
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
			this.state = 199;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 203;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 276102204) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 2450268757) !== 0) || ((((_la - 65)) & ~0x1F) === 0 && ((1 << (_la - 65)) & 4294174639) !== 0) || ((((_la - 97)) & ~0x1F) === 0 && ((1 << (_la - 97)) & 13) !== 0)) {
				{
				{
				this.state = 200;
				this.statement();
				}
				}
				this.state = 205;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 206;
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
			this.state = 208;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 212;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 276102204) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 2450268757) !== 0) || ((((_la - 65)) & ~0x1F) === 0 && ((1 << (_la - 65)) & 4294174639) !== 0) || ((((_la - 97)) & ~0x1F) === 0 && ((1 << (_la - 97)) & 13) !== 0)) {
				{
				{
				this.state = 209;
				this.statement();
				}
				}
				this.state = 214;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 215;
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
			this.state = 217;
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
			this.state = 229;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 5:
			case 80:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 220;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 219;
					localctx._modifier = this.modifier();
					localctx._modifiers.push(localctx._modifier);
					}
					}
					this.state = 222;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===5 || _la===80);
				this.state = 226;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 17, this._ctx) ) {
				case 1:
					{
					this.state = 224;
					localctx._creator = this.constructor_();
					}
					break;
				case 2:
					{
					this.state = 225;
					localctx._rest = this.declared();
					}
					break;
				}
				}
				break;
			case 4:
			case 21:
			case 65:
			case 67:
			case 70:
			case 94:
			case 95:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 228;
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
			this.state = 246;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
			case 5:
			case 21:
			case 52:
			case 65:
			case 67:
			case 70:
			case 80:
			case 83:
			case 94:
			case 95:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 234;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===5 || _la===80) {
					{
					{
					this.state = 231;
					localctx._modifier = this.modifier();
					localctx._modifiers.push(localctx._modifier);
					}
					}
					this.state = 236;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 243;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 21, this._ctx) ) {
				case 1:
					{
					this.state = 238;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===52) {
						{
						this.state = 237;
						this.match(CSharpParser.NOT);
						}
					}

					this.state = 240;
					localctx._creator = this.constructor_();
					}
					break;
				case 2:
					{
					this.state = 241;
					localctx._rest = this.declared();
					}
					break;
				case 3:
					{
					this.state = 242;
					localctx._operator = this.operatorRest();
					}
					break;
				}
				}
				break;
			case 42:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 245;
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
			this.state = 316;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
			case 65:
			case 70:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 248;
				localctx._definition = this.classDeclaration();
				}
				break;
			case 67:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 249;
				this.match(CSharpParser.DELEGATE);
				this.state = 250;
				this.type_();
				this.state = 251;
				this.match(CSharpParser.NAME);
				this.state = 253;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 252;
					this.typeArguments();
					}
				}

				this.state = 255;
				this.parameters();
				this.state = 259;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===24) {
					{
					{
					this.state = 256;
					this.constraint();
					}
					}
					this.state = 261;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 262;
				this.match(CSharpParser.SEMICOLON);
				}
				break;
			case 4:
			case 94:
			case 95:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 264;
				localctx._type_ = this.type_();
				this.state = 314;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 32, this._ctx) ) {
				case 1:
					{
					this.state = 265;
					localctx._operator = this.operatorRest();
					}
					break;
				case 2:
					{
					this.state = 273;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===95) {
						{
						{
						this.state = 266;
						this.match(CSharpParser.NAME);
						this.state = 268;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===6) {
							{
							this.state = 267;
							this.typeArguments();
							}
						}

						this.state = 270;
						this.match(CSharpParser.DOT);
						}
						}
						this.state = 275;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 276;
					this.match(CSharpParser.THIS);
					this.state = 277;
					this.match(CSharpParser.OPEN_BRACKET);
					this.state = 278;
					localctx._parameter = this.parameter();
					localctx._keys.push(localctx._parameter);
					this.state = 283;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===40) {
						{
						{
						this.state = 279;
						this.match(CSharpParser.COMMA);
						this.state = 280;
						localctx._parameter = this.parameter();
						localctx._keys.push(localctx._parameter);
						}
						}
						this.state = 285;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 286;
					this.match(CSharpParser.CLOSE_BRACKET);
					this.state = 287;
					localctx._indexer = this.propertyBody();
					}
					break;
				case 3:
					{
					this.state = 289;
					localctx._name = this.memberName();
					this.state = 312;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 3:
					case 37:
						{
						this.state = 290;
						localctx._list = this.parameters();
						this.state = 294;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===24) {
							{
							{
							this.state = 291;
							this.constraint();
							}
							}
							this.state = 296;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						this.state = 297;
						localctx._body = this.methodBody();
						}
						break;
					case 33:
					case 49:
						{
						this.state = 299;
						localctx._property = this.propertyBody();
						}
						break;
					case 1:
					case 40:
					case 42:
					case 50:
						{
						this.state = 302;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===50) {
							{
							this.state = 300;
							this.match(CSharpParser.ASSIGN);
							this.state = 301;
							localctx._value = this.initialValue();
							}
						}

						this.state = 308;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===40) {
							{
							{
							this.state = 304;
							this.match(CSharpParser.COMMA);
							this.state = 305;
							localctx._declarator = this.declarator();
							localctx._others.push(localctx._declarator);
							}
							}
							this.state = 310;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						this.state = 311;
						_la = this._input.LA(1);
						if(!(_la===1 || _la===42)) {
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
			this.state = 318;
			localctx._last = this.match(CSharpParser.NAME);
			this.state = 320;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===6) {
				{
				this.state = 319;
				this.typeArguments();
				}
			}

			this.state = 329;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===43) {
				{
				{
				this.state = 322;
				this.match(CSharpParser.DOT);
				this.state = 323;
				localctx._last = this.match(CSharpParser.NAME);
				this.state = 325;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 324;
					this.typeArguments();
					}
				}

				}
				}
				this.state = 331;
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
			this.state = 332;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 335;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===50) {
				{
				this.state = 333;
				this.match(CSharpParser.ASSIGN);
				this.state = 334;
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
			this.state = 355;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 80:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 337;
				localctx._word = this.match(CSharpParser.MODIFIER);
				}
				break;
			case 5:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 338;
				this.match(CSharpParser.OPEN_ATTRIBUTES);
				this.state = 341;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 38, this._ctx) ) {
				case 1:
					{
					this.state = 339;
					localctx._target = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===85 || _la===95)) {
					    localctx._target = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 340;
					this.match(CSharpParser.COLON);
					}
					break;
				}
				this.state = 343;
				localctx._attribute = this.attribute();
				localctx._list.push(localctx._attribute);
				this.state = 350;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 344;
					this.match(CSharpParser.COMMA);
					this.state = 346;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4 || _la===94 || _la===95) {
						{
						this.state = 345;
						localctx._attribute = this.attribute();
						localctx._list.push(localctx._attribute);
						}
					}

					}
					}
					this.state = 352;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 353;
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
			this.state = 357;
			localctx._name = this.type_();
			this.state = 359;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===37) {
				{
				this.state = 358;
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
			this.state = 361;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 362;
			localctx._list = this.parameters();
			this.state = 366;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===41) {
				{
				this.state = 363;
				this.match(CSharpParser.COLON);
				this.state = 364;
				localctx._chained = this.match(CSharpParser.THIS);
				this.state = 365;
				localctx._call = this.argumentList();
				}
			}

			this.state = 368;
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
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 370;
			this.match(CSharpParser.OPERATOR_WORD);
			this.state = 371;
			localctx._list = this.parameters();
			this.state = 372;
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
	public methodBody(): MethodBodyContext {
		let localctx: MethodBodyContext = new MethodBodyContext(this, this._ctx, this.state);
		this.enterRule(localctx, 28, CSharpParser.RULE_methodBody);
		let _la: number;
		try {
			this.state = 380;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 33:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 374;
				localctx._statements = this.functionBody();
				}
				break;
			case 1:
			case 42:
			case 49:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 377;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===49) {
					{
					this.state = 375;
					this.match(CSharpParser.ARROW);
					this.state = 376;
					localctx._result = this.expression();
					}
				}

				this.state = 379;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===42)) {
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
			this.state = 399;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 33:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 382;
				this.match(CSharpParser.OPEN_BRACE);
				this.state = 384;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 383;
					localctx._accessor = this.accessor();
					localctx._accessors.push(localctx._accessor);
					}
					}
					this.state = 386;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===5 || _la===80 || _la===95);
				this.state = 388;
				this.match(CSharpParser.CLOSE_BRACE);
				this.state = 393;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===50) {
					{
					this.state = 389;
					this.match(CSharpParser.ASSIGN);
					this.state = 390;
					localctx._value = this.initialValue();
					this.state = 391;
					_la = this._input.LA(1);
					if(!(_la===1 || _la===42)) {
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
			case 49:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 395;
				this.match(CSharpParser.ARROW);
				this.state = 396;
				localctx._result = this.expression();
				this.state = 397;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===42)) {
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
			this.state = 404;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===5 || _la===80) {
				{
				{
				this.state = 401;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 406;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 407;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 408;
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
			this.state = 475;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
			case 65:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 415;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 65:
					{
					this.state = 410;
					localctx._keyword = this.match(CSharpParser.CLASS);
					}
					break;
				case 21:
					{
					this.state = 411;
					localctx._keyword = this.match(CSharpParser.RECORD);
					this.state = 413;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===65) {
						{
						this.state = 412;
						this.match(CSharpParser.CLASS);
						}
					}

					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 417;
				localctx._name = this.match(CSharpParser.NAME);
				this.state = 419;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 418;
					this.typeArguments();
					}
				}

				this.state = 422;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===3 || _la===37) {
					{
					this.state = 421;
					localctx._components = this.parameters();
					}
				}

				this.state = 436;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===41) {
					{
					this.state = 424;
					this.match(CSharpParser.COLON);
					this.state = 425;
					localctx._type_ = this.type_();
					localctx._bases.push(localctx._type_);
					this.state = 427;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===37) {
						{
						this.state = 426;
						localctx._call = this.argumentList();
						}
					}

					this.state = 433;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===40) {
						{
						{
						this.state = 429;
						this.match(CSharpParser.COMMA);
						this.state = 430;
						localctx._type_ = this.type_();
						localctx._bases.push(localctx._type_);
						}
						}
						this.state = 435;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 441;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===24) {
					{
					{
					this.state = 438;
					this.constraint();
					}
					}
					this.state = 443;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 453;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 33:
					{
					this.state = 444;
					this.match(CSharpParser.OPEN_BRACE);
					this.state = 448;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2097200) !== 0) || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 310379521) !== 0) || ((((_la - 80)) & ~0x1F) === 0 && ((1 << (_la - 80)) & 49161) !== 0)) {
						{
						{
						this.state = 445;
						localctx._member = this.member();
						localctx._members.push(localctx._member);
						}
						}
						this.state = 450;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 451;
					this.match(CSharpParser.CLOSE_BRACE);
					}
					break;
				case 42:
					{
					this.state = 452;
					this.match(CSharpParser.SEMICOLON);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 70:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 455;
				localctx._keyword = this.match(CSharpParser.ENUM);
				this.state = 456;
				localctx._name = this.match(CSharpParser.NAME);
				this.state = 459;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===41) {
					{
					this.state = 457;
					this.match(CSharpParser.COLON);
					this.state = 458;
					localctx._base = this.type_();
					}
				}

				this.state = 461;
				this.match(CSharpParser.OPEN_BRACE);
				this.state = 472;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===5 || _la===80 || _la===95) {
					{
					this.state = 462;
					localctx._enumConstant = this.enumConstant();
					localctx._constants.push(localctx._enumConstant);
					this.state = 469;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===40) {
						{
						{
						this.state = 463;
						this.match(CSharpParser.COMMA);
						this.state = 465;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===5 || _la===80 || _la===95) {
							{
							this.state = 464;
							localctx._enumConstant = this.enumConstant();
							localctx._constants.push(localctx._enumConstant);
							}
						}

						}
						}
						this.state = 471;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 474;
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
			this.state = 480;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===5 || _la===80) {
				{
				{
				this.state = 477;
				this.modifier();
				}
				}
				this.state = 482;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 483;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 486;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===50) {
				{
				this.state = 484;
				this.match(CSharpParser.ASSIGN);
				this.state = 485;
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
			this.state = 488;
			this.match(CSharpParser.WHERE);
			this.state = 489;
			this.match(CSharpParser.NAME);
			this.state = 490;
			this.match(CSharpParser.COLON);
			this.state = 491;
			this.bound();
			this.state = 496;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===40) {
				{
				{
				this.state = 492;
				this.match(CSharpParser.COMMA);
				this.state = 493;
				this.bound();
				}
				}
				this.state = 498;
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
			this.state = 508;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
			case 94:
			case 95:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 499;
				this.type_();
				}
				break;
			case 65:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 500;
				this.match(CSharpParser.CLASS);
				this.state = 502;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===8 || _la===48) {
					{
					this.state = 501;
					_la = this._input.LA(1);
					if(!(_la===8 || _la===48)) {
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
			case 66:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 504;
				this.match(CSharpParser.DEFAULT);
				}
				break;
			case 82:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 505;
				this.match(CSharpParser.NEW);
				this.state = 506;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 507;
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
			this.state = 510;
			_la = this._input.LA(1);
			if(!(_la===3 || _la===37)) {
			this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 519;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===4 || _la===5 || ((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 788753) !== 0)) {
				{
				this.state = 511;
				localctx._parameter = this.parameter();
				localctx._items.push(localctx._parameter);
				this.state = 516;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 512;
					this.match(CSharpParser.COMMA);
					this.state = 513;
					localctx._parameter = this.parameter();
					localctx._items.push(localctx._parameter);
					}
					}
					this.state = 518;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 521;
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
			this.state = 526;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===5 || _la===80) {
				{
				{
				this.state = 523;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 528;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 535;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 2305) !== 0)) {
				{
				{
				this.state = 529;
				localctx.__tset954 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 2305) !== 0))) {
				    localctx.__tset954 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._passing.push(localctx.__tset954);
				this.state = 531;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===80) {
					{
					this.state = 530;
					this.match(CSharpParser.MODIFIER);
					}
				}

				}
				}
				this.state = 537;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 538;
			localctx._type_ = this.type_();
			this.state = 539;
			localctx._name = this.match(CSharpParser.NAME);
			this.state = 542;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===50) {
				{
				this.state = 540;
				this.match(CSharpParser.ASSIGN);
				this.state = 541;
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
			this.state = 564;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 94:
				{
				this.state = 544;
				this.match(CSharpParser.PRIMITIVE);
				this.state = 547;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===43) {
					{
					this.state = 545;
					this.match(CSharpParser.DOT);
					this.state = 546;
					this.match(CSharpParser.NAME);
					}
				}

				}
				break;
			case 95:
				{
				this.state = 549;
				this.match(CSharpParser.NAME);
				this.state = 551;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 550;
					this.typeArguments();
					}
				}

				this.state = 560;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===43) {
					{
					{
					this.state = 553;
					this.match(CSharpParser.DOT);
					this.state = 554;
					this.match(CSharpParser.NAME);
					this.state = 556;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===6) {
						{
						this.state = 555;
						this.typeArguments();
						}
					}

					}
					}
					this.state = 562;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 4:
				{
				this.state = 563;
				localctx._tuple = this.tupleType();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 569;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===8 || _la===39) {
				{
				{
				this.state = 566;
				_la = this._input.LA(1);
				if(!(_la===8 || _la===39)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				}
				this.state = 571;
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
			this.state = 572;
			this.match(CSharpParser.OPEN_TUPLE);
			this.state = 573;
			this.type_();
			this.state = 575;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===95) {
				{
				this.state = 574;
				localctx._NAME = this.match(CSharpParser.NAME);
				localctx._names.push(localctx._NAME);
				}
			}

			this.state = 582;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			do {
				{
				{
				this.state = 577;
				this.match(CSharpParser.COMMA);
				this.state = 578;
				this.type_();
				this.state = 580;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===95) {
					{
					this.state = 579;
					localctx._NAME = this.match(CSharpParser.NAME);
					localctx._names.push(localctx._NAME);
					}
				}

				}
				}
				this.state = 584;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			} while (_la===40);
			this.state = 586;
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
			this.state = 588;
			this.match(CSharpParser.OPEN_TYPES);
			this.state = 590;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===76 || _la===84) {
				{
				this.state = 589;
				_la = this._input.LA(1);
				if(!(_la===76 || _la===84)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
			}

			this.state = 593;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===4 || _la===94 || _la===95) {
				{
				this.state = 592;
				localctx._type_ = this.type_();
				localctx._items.push(localctx._type_);
				}
			}

			this.state = 604;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===40) {
				{
				{
				this.state = 595;
				this.match(CSharpParser.COMMA);
				this.state = 597;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===76 || _la===84) {
					{
					this.state = 596;
					_la = this._input.LA(1);
					if(!(_la===76 || _la===84)) {
					this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
				}

				this.state = 600;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4 || _la===94 || _la===95) {
					{
					this.state = 599;
					localctx._type_ = this.type_();
					localctx._items.push(localctx._type_);
					}
				}

				}
				}
				this.state = 606;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 607;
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
			this.state = 609;
			this.match(CSharpParser.IF);
			this.state = 610;
			this.match(CSharpParser.OPEN_PAREN);
			this.state = 611;
			localctx._test = this.expression();
			this.state = 612;
			this.match(CSharpParser.CLOSE_PAREN);
			this.state = 613;
			localctx._whenTrue = this.branch();
			this.state = 616;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 90, this._ctx) ) {
			case 1:
				{
				this.state = 614;
				this.match(CSharpParser.ELSE);
				this.state = 615;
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
			this.state = 632;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 92:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 618;
				this.match(CSharpParser.WHILE);
				this.state = 619;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 620;
				localctx._test = this.expression();
				this.state = 621;
				this.match(CSharpParser.CLOSE_PAREN);
				this.state = 622;
				localctx._body = this.branch();
				}
				break;
			case 68:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 624;
				localctx._testsLast = this.match(CSharpParser.DO);
				this.state = 625;
				localctx._body = this.branch();
				this.state = 626;
				this.match(CSharpParser.WHILE);
				this.state = 627;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 628;
				localctx._test = this.expression();
				this.state = 629;
				this.match(CSharpParser.CLOSE_PAREN);
				this.state = 630;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===42)) {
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
			this.state = 634;
			this.match(CSharpParser.FOR);
			this.state = 635;
			this.match(CSharpParser.OPEN_PAREN);
			this.state = 645;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 93, this._ctx) ) {
			case 1:
				{
				this.state = 636;
				localctx._variables = this.localVariables();
				}
				break;
			case 2:
				{
				this.state = 637;
				localctx._expression = this.expression();
				localctx._setUp.push(localctx._expression);
				this.state = 642;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 638;
					this.match(CSharpParser.COMMA);
					this.state = 639;
					localctx._expression = this.expression();
					localctx._setUp.push(localctx._expression);
					}
					}
					this.state = 644;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			}
			this.state = 647;
			localctx._semicolon = this.match(CSharpParser.SEMICOLON);
			this.state = 649;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 269809692) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2760050709) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 2089844737) !== 0) || _la===99 || _la===100) {
				{
				this.state = 648;
				localctx._test = this.expression();
				}
			}

			this.state = 651;
			this.match(CSharpParser.SEMICOLON);
			this.state = 660;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 269809692) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2760050709) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 2089844737) !== 0) || _la===99 || _la===100) {
				{
				this.state = 652;
				localctx._expression = this.expression();
				localctx._steps.push(localctx._expression);
				this.state = 657;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 653;
					this.match(CSharpParser.COMMA);
					this.state = 654;
					localctx._expression = this.expression();
					localctx._steps.push(localctx._expression);
					}
					}
					this.state = 659;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 662;
			this.match(CSharpParser.CLOSE_PAREN);
			this.state = 663;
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
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 665;
			this.match(CSharpParser.FOREACH);
			this.state = 666;
			this.match(CSharpParser.OPEN_PAREN);
			this.state = 671;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===84) {
				{
				this.state = 667;
				this.match(CSharpParser.PASSING);
				this.state = 669;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===80) {
					{
					this.state = 668;
					this.match(CSharpParser.MODIFIER);
					}
				}

				}
			}

			this.state = 673;
			localctx._type_ = this.type_();
			this.state = 676;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 95:
				{
				this.state = 674;
				localctx._name = this.match(CSharpParser.NAME);
				}
				break;
			case 37:
				{
				this.state = 675;
				localctx._parts = this.argumentList();
				}
				break;
			case 76:
				break;
			default:
				break;
			}
			this.state = 678;
			this.match(CSharpParser.IN);
			this.state = 679;
			localctx._subject = this.expression();
			this.state = 680;
			this.match(CSharpParser.CLOSE_PAREN);
			this.state = 681;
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
			this.state = 683;
			localctx._type_ = this.type_();
			this.state = 684;
			localctx._declarator = this.declarator();
			localctx._variables.push(localctx._declarator);
			this.state = 689;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===40) {
				{
				{
				this.state = 685;
				this.match(CSharpParser.COMMA);
				this.state = 686;
				localctx._declarator = this.declarator();
				localctx._variables.push(localctx._declarator);
				}
				}
				this.state = 691;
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
			this.state = 692;
			this.match(CSharpParser.USING);
			this.state = 714;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 37:
				{
				this.state = 693;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 696;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 101, this._ctx) ) {
				case 1:
					{
					this.state = 694;
					localctx._variables = this.localVariables();
					}
					break;
				case 2:
					{
					this.state = 695;
					localctx._resource = this.expression();
					}
					break;
				}
				this.state = 698;
				this.match(CSharpParser.CLOSE_PAREN);
				this.state = 699;
				localctx._body = this.branch();
				}
				break;
			case 4:
			case 80:
			case 94:
			case 95:
				{
				this.state = 710;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 104, this._ctx) ) {
				case 1:
					{
					this.state = 701;
					localctx._variables = this.localVariables();
					}
					break;
				case 2:
					{
					this.state = 703;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===80) {
						{
						this.state = 702;
						localctx._isStatic = this.match(CSharpParser.MODIFIER);
						}
					}

					this.state = 707;
					this._errHandler.sync(this);
					switch ( this._interp.adaptivePredict(this._input, 103, this._ctx) ) {
					case 1:
						{
						this.state = 705;
						localctx._alias = this.match(CSharpParser.NAME);
						this.state = 706;
						this.match(CSharpParser.ASSIGN);
						}
						break;
					}
					this.state = 709;
					localctx._imported = this.type_();
					}
					break;
				}
				this.state = 712;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===42)) {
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
			this.state = 716;
			this.match(CSharpParser.TRY);
			this.state = 717;
			localctx._body = this.block();
			this.state = 721;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===63) {
				{
				{
				this.state = 718;
				localctx._catchClause = this.catchClause();
				localctx._handlers.push(localctx._catchClause);
				}
				}
				this.state = 723;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 726;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===71) {
				{
				this.state = 724;
				this.match(CSharpParser.FINALLY);
				this.state = 725;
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
			this.state = 728;
			this.match(CSharpParser.CATCH);
			this.state = 736;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===37) {
				{
				this.state = 729;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 730;
				localctx._caught = this.type_();
				this.state = 732;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===95) {
					{
					this.state = 731;
					localctx._name = this.match(CSharpParser.NAME);
					}
				}

				this.state = 734;
				this.match(CSharpParser.CLOSE_PAREN);
				}
			}

			this.state = 743;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===23) {
				{
				this.state = 738;
				this.match(CSharpParser.WHEN);
				this.state = 739;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 740;
				localctx._test = this.expression();
				this.state = 741;
				this.match(CSharpParser.CLOSE_PAREN);
				}
			}

			this.state = 745;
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
			this.state = 747;
			this.match(CSharpParser.SWITCH);
			this.state = 748;
			localctx._subject = this.argumentList();
			this.state = 749;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 753;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===19 || _la===62) {
				{
				{
				this.state = 750;
				localctx._switchCase = this.switchCase();
				localctx._cases.push(localctx._switchCase);
				}
				}
				this.state = 755;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 756;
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
			this.state = 765;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 62:
				{
				this.state = 758;
				this.match(CSharpParser.CASE);
				this.state = 759;
				localctx._test = this.pattern();
				this.state = 762;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===23) {
					{
					this.state = 760;
					this.match(CSharpParser.WHEN);
					this.state = 761;
					localctx._guard = this.chain();
					}
				}

				}
				break;
			case 19:
				{
				this.state = 764;
				this.match(CSharpParser.DEFAULT_LABEL);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 767;
			this.match(CSharpParser.COLON);
			this.state = 771;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 276102204) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 2450268757) !== 0) || ((((_la - 65)) & ~0x1F) === 0 && ((1 << (_la - 65)) & 4294174639) !== 0) || ((((_la - 97)) & ~0x1F) === 0 && ((1 << (_la - 97)) & 13) !== 0)) {
				{
				{
				this.state = 768;
				this.statement();
				}
				}
				this.state = 773;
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
			this.state = 774;
			localctx._test = this.pattern();
			this.state = 777;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===23) {
				{
				this.state = 775;
				this.match(CSharpParser.WHEN);
				this.state = 776;
				localctx._guard = this.chain();
				}
			}

			this.state = 779;
			this.match(CSharpParser.ARROW);
			this.state = 780;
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
			this.state = 782;
			localctx._patternTerm = this.patternTerm();
			localctx._terms.push(localctx._patternTerm);
			this.state = 787;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===27) {
				{
				{
				this.state = 783;
				localctx._COMBINATOR = this.match(CSharpParser.COMBINATOR);
				localctx._words.push(localctx._COMBINATOR);
				this.state = 784;
				localctx._patternTerm = this.patternTerm();
				localctx._terms.push(localctx._patternTerm);
				}
				}
				this.state = 789;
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
			this.state = 793;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26) {
				{
				{
				this.state = 790;
				localctx._NEGATION = this.match(CSharpParser.NEGATION);
				localctx._negations.push(localctx._NEGATION);
				}
				}
				this.state = 795;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 846;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 53:
			case 54:
			case 55:
				{
				this.state = 796;
				localctx._relation = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 53)) & ~0x1F) === 0 && ((1 << (_la - 53)) & 7) !== 0))) {
				    localctx._relation = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 797;
				localctx._limit = this.operand();
				}
				break;
			case 51:
			case 93:
			case 96:
			case 97:
			case 99:
			case 100:
				{
				this.state = 799;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===51) {
					{
					this.state = 798;
					localctx._sign = this.match(CSharpParser.SIGN);
					}
				}

				this.state = 801;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 93)) & ~0x1F) === 0 && ((1 << (_la - 93)) & 217) !== 0))) {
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
			case 37:
			case 94:
			case 95:
				{
				this.state = 807;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 4:
				case 94:
				case 95:
					{
					this.state = 802;
					localctx._type_ = this.type_();
					this.state = 804;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===3 || _la===37) {
						{
						this.state = 803;
						localctx._parts = this.partPatterns();
						}
					}

					}
					break;
				case 3:
				case 37:
					{
					this.state = 806;
					localctx._parts = this.partPatterns();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 810;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===33) {
					{
					this.state = 809;
					localctx._fields = this.fieldPatterns();
					}
				}

				this.state = 813;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===95) {
					{
					this.state = 812;
					localctx._name = this.match(CSharpParser.NAME);
					}
				}

				}
				break;
			case 33:
				{
				this.state = 815;
				localctx._fields = this.fieldPatterns();
				this.state = 817;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===95) {
					{
					this.state = 816;
					localctx._name = this.match(CSharpParser.NAME);
					}
				}

				}
				break;
			case 12:
			case 35:
			case 39:
				{
				this.state = 834;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 35:
					{
					this.state = 819;
					this.match(CSharpParser.OPEN_BRACKET);
					this.state = 820;
					localctx._subpattern = this.subpattern();
					localctx._items.push(localctx._subpattern);
					this.state = 827;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===40) {
						{
						{
						this.state = 821;
						this.match(CSharpParser.COMMA);
						this.state = 823;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67112988) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 7610453) !== 0) || ((((_la - 93)) & ~0x1F) === 0 && ((1 << (_la - 93)) & 223) !== 0)) {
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
					this.state = 830;
					this.match(CSharpParser.CLOSE_BRACKET);
					}
					break;
				case 39:
					{
					this.state = 832;
					this.match(CSharpParser.DIMENSION);
					}
					break;
				case 12:
					{
					this.state = 833;
					this.match(CSharpParser.OPEN_RANGE);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 837;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===95) {
					{
					this.state = 836;
					localctx._name = this.match(CSharpParser.NAME);
					}
				}

				}
				break;
			case 46:
				{
				this.state = 839;
				this.match(CSharpParser.RANGE);
				this.state = 840;
				localctx._slice = this.patternTerm();
				}
				break;
			case 2:
				{
				this.state = 841;
				this.match(CSharpParser.OPEN_CAST);
				this.state = 842;
				this.type_();
				this.state = 843;
				this.match(CSharpParser.CLOSE_PAREN);
				this.state = 844;
				localctx._limit = this.operand();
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
			this.state = 848;
			_la = this._input.LA(1);
			if(!(_la===3 || _la===37)) {
			this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 849;
			localctx._subpattern = this.subpattern();
			localctx._items.push(localctx._subpattern);
			this.state = 854;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===40) {
				{
				{
				this.state = 850;
				this.match(CSharpParser.COMMA);
				this.state = 851;
				localctx._subpattern = this.subpattern();
				localctx._items.push(localctx._subpattern);
				}
				}
				this.state = 856;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 857;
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
			this.state = 859;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 870;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67112988) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 7610453) !== 0) || ((((_la - 93)) & ~0x1F) === 0 && ((1 << (_la - 93)) & 223) !== 0)) {
				{
				this.state = 860;
				localctx._subpattern = this.subpattern();
				localctx._items.push(localctx._subpattern);
				this.state = 867;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 861;
					this.match(CSharpParser.COMMA);
					this.state = 863;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67112988) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 7610453) !== 0) || ((((_la - 93)) & ~0x1F) === 0 && ((1 << (_la - 93)) & 223) !== 0)) {
						{
						this.state = 862;
						localctx._subpattern = this.subpattern();
						localctx._items.push(localctx._subpattern);
						}
					}

					}
					}
					this.state = 869;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 872;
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
			this.state = 883;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 134, this._ctx) ) {
			case 1:
				{
				this.state = 874;
				localctx._NAME = this.match(CSharpParser.NAME);
				localctx._path.push(localctx._NAME);
				this.state = 879;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===43) {
					{
					{
					this.state = 875;
					this.match(CSharpParser.DOT);
					this.state = 876;
					localctx._NAME = this.match(CSharpParser.NAME);
					localctx._path.push(localctx._NAME);
					}
					}
					this.state = 881;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 882;
				this.match(CSharpParser.COLON);
				}
				break;
			}
			this.state = 885;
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
			this.state = 887;
			localctx._first = this.operand();
			this.state = 891;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===12 || _la===25 || ((((_la - 46)) & ~0x1F) === 0 && ((1 << (_la - 46)) & 2147501985) !== 0) || _la===86) {
				{
				{
				this.state = 888;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 893;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 906;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 48:
				{
				this.state = 894;
				this.match(CSharpParser.QUESTION);
				this.state = 895;
				localctx._whenTrue = this.expression();
				this.state = 896;
				this.match(CSharpParser.COLON);
				this.state = 897;
				localctx._whenFalse = this.expression();
				}
				break;
			case 50:
			case 57:
				{
				this.state = 899;
				localctx._assignment = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===50 || _la===57)) {
				    localctx._assignment = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 900;
				localctx._assigned = this.initialValue();
				}
				break;
			case 49:
				{
				this.state = 901;
				localctx._arrow = this.match(CSharpParser.ARROW);
				this.state = 904;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 33:
					{
					this.state = 902;
					localctx._body = this.functionBody();
					}
					break;
				case 2:
				case 3:
				case 4:
				case 11:
				case 12:
				case 13:
				case 14:
				case 15:
				case 18:
				case 20:
				case 28:
				case 35:
				case 37:
				case 39:
				case 46:
				case 51:
				case 52:
				case 58:
				case 61:
				case 64:
				case 66:
				case 67:
				case 82:
				case 87:
				case 90:
				case 93:
				case 94:
				case 95:
				case 96:
				case 97:
				case 99:
				case 100:
					{
					this.state = 903;
					localctx._result = this.expression();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 1:
			case 16:
			case 17:
			case 34:
			case 36:
			case 38:
			case 40:
			case 41:
			case 42:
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
			this.state = 908;
			localctx._first = this.operand();
			this.state = 912;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===12 || _la===25 || ((((_la - 46)) & ~0x1F) === 0 && ((1 << (_la - 46)) & 2147501985) !== 0) || _la===86) {
				{
				{
				this.state = 909;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 914;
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
			this.state = 947;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 46:
			case 51:
			case 53:
			case 54:
			case 55:
			case 56:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 923;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 46:
				case 51:
				case 53:
				case 55:
				case 56:
					{
					this.state = 915;
					localctx._operator = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(((((_la - 46)) & ~0x1F) === 0 && ((1 << (_la - 46)) & 1697) !== 0))) {
					    localctx._operator = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 54:
					{
					this.state = 916;
					localctx._operator = this.match(CSharpParser.GREATER);
					this.state = 920;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===54) {
						{
						{
						this.state = 917;
						localctx._GREATER = this.match(CSharpParser.GREATER);
						localctx._shifts.push(localctx._GREATER);
						}
						}
						this.state = 922;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 925;
				localctx._right = this.operand();
				}
				break;
			case 77:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 926;
				localctx._operator = this.match(CSharpParser.IS);
				this.state = 927;
				localctx._test = this.pattern();
				}
				break;
			case 60:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 928;
				localctx._operator = this.match(CSharpParser.AS);
				this.state = 929;
				localctx._type_ = this.type_();
				}
				break;
			case 86:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 930;
				localctx._operator = this.match(CSharpParser.SWITCH);
				this.state = 931;
				this.match(CSharpParser.OPEN_BRACE);
				this.state = 932;
				localctx._arm = this.arm();
				localctx._arms.push(localctx._arm);
				this.state = 939;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 933;
					this.match(CSharpParser.COMMA);
					this.state = 935;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 67112988) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 7610453) !== 0) || ((((_la - 93)) & ~0x1F) === 0 && ((1 << (_la - 93)) & 223) !== 0)) {
						{
						this.state = 934;
						localctx._arm = this.arm();
						localctx._arms.push(localctx._arm);
						}
					}

					}
					}
					this.state = 941;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 942;
				this.match(CSharpParser.CLOSE_BRACE);
				}
				break;
			case 25:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 944;
				localctx._operator = this.match(CSharpParser.WITH);
				this.state = 945;
				localctx._changes = this.initializer();
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 946;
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
			this.state = 952;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 269486084) !== 0) || ((((_la - 46)) & ~0x1F) === 0 && ((1 << (_la - 46)) & 36961) !== 0)) {
				{
				{
				this.state = 949;
				localctx._prefix = this.prefix();
				localctx._prefixes.push(localctx._prefix);
				}
				}
				this.state = 954;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 1013;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 95:
				{
				this.state = 955;
				localctx._token = this.match(CSharpParser.NAME);
				this.state = 957;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 956;
					localctx._types = this.typeArguments();
					}
				}

				}
				break;
			case 12:
			case 13:
			case 14:
			case 18:
			case 66:
			case 87:
			case 93:
			case 94:
			case 96:
			case 97:
			case 99:
			case 100:
				{
				this.state = 959;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 290816) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 3625975809) !== 0) || _la===99 || _la===100)) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 15:
				{
				this.state = 960;
				localctx._TEMPLATE_HEAD = this.match(CSharpParser.TEMPLATE_HEAD);
				localctx._pieces.push(localctx._TEMPLATE_HEAD);
				this.state = 961;
				localctx._expression = this.expression();
				localctx._holes.push(localctx._expression);
				this.state = 966;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===16) {
					{
					{
					this.state = 962;
					localctx._TEMPLATE_MIDDLE = this.match(CSharpParser.TEMPLATE_MIDDLE);
					localctx._pieces.push(localctx._TEMPLATE_MIDDLE);
					this.state = 963;
					localctx._expression = this.expression();
					localctx._holes.push(localctx._expression);
					}
					}
					this.state = 968;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 969;
				localctx._TEMPLATE_TAIL = this.match(CSharpParser.TEMPLATE_TAIL);
				localctx._pieces.push(localctx._TEMPLATE_TAIL);
				}
				break;
			case 37:
			case 64:
				{
				this.state = 972;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===64) {
					{
					this.state = 971;
					this.match(CSharpParser.CHECKED);
					}
				}

				this.state = 974;
				localctx._group = this.argumentList();
				}
				break;
			case 3:
				{
				this.state = 975;
				localctx._lambda = this.match(CSharpParser.OPEN_PARAMETERS);
				this.state = 984;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4 || _la===5 || ((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 788753) !== 0)) {
					{
					this.state = 976;
					localctx._lambdaParameter = this.lambdaParameter();
					localctx._parameterList.push(localctx._lambdaParameter);
					this.state = 981;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===40) {
						{
						{
						this.state = 977;
						this.match(CSharpParser.COMMA);
						this.state = 978;
						localctx._lambdaParameter = this.lambdaParameter();
						localctx._parameterList.push(localctx._lambdaParameter);
						}
						}
						this.state = 983;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 986;
				this.match(CSharpParser.CLOSE_PAREN);
				}
				break;
			case 90:
				{
				this.state = 987;
				localctx._keyword = this.match(CSharpParser.TYPEOF);
				this.state = 988;
				this.match(CSharpParser.OPEN_PAREN);
				this.state = 989;
				localctx._type_ = this.type_();
				this.state = 990;
				this.match(CSharpParser.CLOSE_PAREN);
				}
				break;
			case 67:
				{
				this.state = 992;
				localctx._keyword = this.match(CSharpParser.DELEGATE);
				this.state = 994;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===3 || _la===37) {
					{
					this.state = 993;
					localctx._signature = this.parameters();
					}
				}

				this.state = 996;
				localctx._body = this.functionBody();
				}
				break;
			case 4:
				{
				this.state = 997;
				localctx._declaring = this.tupleType();
				}
				break;
			case 39:
				{
				this.state = 998;
				localctx._list = this.match(CSharpParser.DIMENSION);
				}
				break;
			case 35:
				{
				this.state = 999;
				localctx._list = this.match(CSharpParser.OPEN_BRACKET);
				this.state = 1000;
				localctx._expression = this.expression();
				localctx._items.push(localctx._expression);
				this.state = 1007;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 1001;
					this.match(CSharpParser.COMMA);
					this.state = 1003;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 269809692) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2760050709) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 2089844737) !== 0) || _la===99 || _la===100) {
						{
						this.state = 1002;
						localctx._expression = this.expression();
						localctx._items.push(localctx._expression);
						}
					}

					}
					}
					this.state = 1009;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 1010;
				this.match(CSharpParser.CLOSE_BRACKET);
				}
				break;
			case 82:
				{
				this.state = 1012;
				localctx._created = this.creation();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 1018;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===9 || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 1797) !== 0)) {
				{
				{
				this.state = 1015;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 1020;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 1022;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===58) {
				{
				this.state = 1021;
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
			this.state = 1029;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 11:
			case 20:
			case 28:
			case 46:
			case 51:
			case 52:
			case 58:
			case 61:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 1024;
				localctx._operator = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 269486080) !== 0) || ((((_la - 46)) & ~0x1F) === 0 && ((1 << (_la - 46)) & 36961) !== 0))) {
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
				this.state = 1025;
				this.match(CSharpParser.OPEN_CAST);
				this.state = 1026;
				localctx._cast = this.type_();
				this.state = 1027;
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
			this.state = 1033;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 157, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 1031;
				localctx._typed = this.parameter();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 1032;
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
			this.state = 1035;
			this.match(CSharpParser.NEW);
			this.state = 1038;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
			case 94:
			case 95:
				{
				this.state = 1036;
				localctx._type_ = this.type_();
				}
				break;
			case 39:
				{
				this.state = 1037;
				localctx._implied = this.match(CSharpParser.DIMENSION);
				}
				break;
			case 33:
			case 35:
			case 37:
				break;
			default:
				break;
			}
			this.state = 1064;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 37:
				{
				this.state = 1040;
				localctx._call = this.argumentList();
				this.state = 1042;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===33) {
					{
					this.state = 1041;
					localctx._filled = this.initializer();
					}
				}

				}
				break;
			case 35:
				{
				this.state = 1044;
				this.match(CSharpParser.OPEN_BRACKET);
				this.state = 1045;
				localctx._expression = this.expression();
				localctx._sizes.push(localctx._expression);
				this.state = 1050;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 1046;
					this.match(CSharpParser.COMMA);
					this.state = 1047;
					localctx._expression = this.expression();
					localctx._sizes.push(localctx._expression);
					}
					}
					this.state = 1052;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 1053;
				this.match(CSharpParser.CLOSE_BRACKET);
				this.state = 1057;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===39) {
					{
					{
					this.state = 1054;
					this.match(CSharpParser.DIMENSION);
					}
					}
					this.state = 1059;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 1061;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===33) {
					{
					this.state = 1060;
					localctx._filled = this.initializer();
					}
				}

				}
				break;
			case 33:
				{
				this.state = 1063;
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
			this.state = 1066;
			this.match(CSharpParser.OPEN_BRACE);
			this.state = 1077;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 269809692) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 2450268245) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 4179689475) !== 0) || _la===99 || _la===100) {
				{
				this.state = 1067;
				localctx._initialValue = this.initialValue();
				localctx._items.push(localctx._initialValue);
				this.state = 1074;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 1068;
					this.match(CSharpParser.COMMA);
					this.state = 1070;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 269809692) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 2450268245) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 4179689475) !== 0) || _la===99 || _la===100) {
						{
						this.state = 1069;
						localctx._initialValue = this.initialValue();
						localctx._items.push(localctx._initialValue);
						}
					}

					}
					}
					this.state = 1076;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 1079;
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
			this.state = 1083;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 33:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 1081;
				localctx._nested = this.initializer();
				}
				break;
			case 2:
			case 3:
			case 4:
			case 11:
			case 12:
			case 13:
			case 14:
			case 15:
			case 18:
			case 20:
			case 28:
			case 35:
			case 37:
			case 39:
			case 46:
			case 51:
			case 52:
			case 58:
			case 61:
			case 64:
			case 66:
			case 67:
			case 82:
			case 87:
			case 90:
			case 93:
			case 94:
			case 95:
			case 96:
			case 97:
			case 99:
			case 100:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 1082;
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
			this.state = 1105;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 43:
			case 44:
			case 45:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 1085;
				localctx._dot = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 7) !== 0))) {
				    localctx._dot = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 1086;
				localctx._name = this.match(CSharpParser.NAME);
				this.state = 1088;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 1087;
					localctx._types = this.typeArguments();
					}
				}

				}
				break;
			case 37:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 1090;
				localctx._call = this.argumentList();
				}
				break;
			case 9:
			case 35:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 1092;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===9) {
					{
					this.state = 1091;
					localctx._optional = this.match(CSharpParser.OPTIONAL);
					}
				}

				this.state = 1094;
				this.match(CSharpParser.OPEN_BRACKET);
				this.state = 1095;
				localctx._expression = this.expression();
				localctx._keys.push(localctx._expression);
				this.state = 1100;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 1096;
					this.match(CSharpParser.COMMA);
					this.state = 1097;
					localctx._expression = this.expression();
					localctx._keys.push(localctx._expression);
					}
					}
					this.state = 1102;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 1103;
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
			this.state = 1107;
			this.match(CSharpParser.OPEN_PAREN);
			this.state = 1116;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 269809692) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 2760050709) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 2089976321) !== 0) || _la===99 || _la===100) {
				{
				this.state = 1108;
				localctx._argument = this.argument();
				localctx._items.push(localctx._argument);
				this.state = 1113;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===40) {
					{
					{
					this.state = 1109;
					this.match(CSharpParser.COMMA);
					this.state = 1110;
					localctx._argument = this.argument();
					localctx._items.push(localctx._argument);
					}
					}
					this.state = 1115;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 1118;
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
			this.state = 1122;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 174, this._ctx) ) {
			case 1:
				{
				this.state = 1120;
				localctx._name = this.match(CSharpParser.NAME);
				this.state = 1121;
				this.match(CSharpParser.COLON);
				}
				break;
			}
			this.state = 1132;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 76:
			case 84:
				{
				this.state = 1124;
				localctx._passing = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===76 || _la===84)) {
				    localctx._passing = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 1129;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 175, this._ctx) ) {
				case 1:
					{
					this.state = 1125;
					this.type_();
					this.state = 1126;
					localctx._variable = this.match(CSharpParser.NAME);
					}
					break;
				case 2:
					{
					this.state = 1128;
					localctx._value = this.expression();
					}
					break;
				}
				}
				break;
			case 2:
			case 3:
			case 4:
			case 11:
			case 12:
			case 13:
			case 14:
			case 15:
			case 18:
			case 20:
			case 28:
			case 35:
			case 37:
			case 39:
			case 46:
			case 51:
			case 52:
			case 58:
			case 61:
			case 64:
			case 66:
			case 67:
			case 82:
			case 87:
			case 90:
			case 93:
			case 94:
			case 95:
			case 96:
			case 97:
			case 99:
			case 100:
				{
				this.state = 1131;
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

	public static readonly _serializedATN: number[] = [4,1,102,1135,2,0,7,0,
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
	1,1,1,1,1,1,1,1,1,3,1,158,8,1,5,1,160,8,1,10,1,12,1,163,9,1,1,1,1,1,1,1,
	1,1,1,1,3,1,170,8,1,1,1,1,1,1,1,1,1,1,1,3,1,177,8,1,1,1,1,1,3,1,181,8,1,
	1,1,1,1,1,1,1,1,3,1,187,8,1,5,1,189,8,1,10,1,12,1,192,9,1,3,1,194,8,1,1,
	1,1,1,3,1,198,8,1,1,2,1,2,5,2,202,8,2,10,2,12,2,205,9,2,1,2,1,2,1,3,1,3,
	5,3,211,8,3,10,3,12,3,214,9,3,1,3,1,3,1,4,1,4,1,5,4,5,221,8,5,11,5,12,5,
	222,1,5,1,5,3,5,227,8,5,1,5,3,5,230,8,5,1,6,5,6,233,8,6,10,6,12,6,236,9,
	6,1,6,3,6,239,8,6,1,6,1,6,1,6,3,6,244,8,6,1,6,3,6,247,8,6,1,7,1,7,1,7,1,
	7,1,7,3,7,254,8,7,1,7,1,7,5,7,258,8,7,10,7,12,7,261,9,7,1,7,1,7,1,7,1,7,
	1,7,1,7,3,7,269,8,7,1,7,5,7,272,8,7,10,7,12,7,275,9,7,1,7,1,7,1,7,1,7,1,
	7,5,7,282,8,7,10,7,12,7,285,9,7,1,7,1,7,1,7,1,7,1,7,1,7,5,7,293,8,7,10,
	7,12,7,296,9,7,1,7,1,7,1,7,1,7,1,7,3,7,303,8,7,1,7,1,7,5,7,307,8,7,10,7,
	12,7,310,9,7,1,7,3,7,313,8,7,3,7,315,8,7,3,7,317,8,7,1,8,1,8,3,8,321,8,
	8,1,8,1,8,1,8,3,8,326,8,8,5,8,328,8,8,10,8,12,8,331,9,8,1,9,1,9,1,9,3,9,
	336,8,9,1,10,1,10,1,10,1,10,3,10,342,8,10,1,10,1,10,1,10,3,10,347,8,10,
	5,10,349,8,10,10,10,12,10,352,9,10,1,10,1,10,3,10,356,8,10,1,11,1,11,3,
	11,360,8,11,1,12,1,12,1,12,1,12,1,12,3,12,367,8,12,1,12,1,12,1,13,1,13,
	1,13,1,13,1,14,1,14,1,14,3,14,378,8,14,1,14,3,14,381,8,14,1,15,1,15,4,15,
	385,8,15,11,15,12,15,386,1,15,1,15,1,15,1,15,1,15,3,15,394,8,15,1,15,1,
	15,1,15,1,15,3,15,400,8,15,1,16,5,16,403,8,16,10,16,12,16,406,9,16,1,16,
	1,16,1,16,1,17,1,17,1,17,3,17,414,8,17,3,17,416,8,17,1,17,1,17,3,17,420,
	8,17,1,17,3,17,423,8,17,1,17,1,17,1,17,3,17,428,8,17,1,17,1,17,5,17,432,
	8,17,10,17,12,17,435,9,17,3,17,437,8,17,1,17,5,17,440,8,17,10,17,12,17,
	443,9,17,1,17,1,17,5,17,447,8,17,10,17,12,17,450,9,17,1,17,1,17,3,17,454,
	8,17,1,17,1,17,1,17,1,17,3,17,460,8,17,1,17,1,17,1,17,1,17,3,17,466,8,17,
	5,17,468,8,17,10,17,12,17,471,9,17,3,17,473,8,17,1,17,3,17,476,8,17,1,18,
	5,18,479,8,18,10,18,12,18,482,9,18,1,18,1,18,1,18,3,18,487,8,18,1,19,1,
	19,1,19,1,19,1,19,1,19,5,19,495,8,19,10,19,12,19,498,9,19,1,20,1,20,1,20,
	3,20,503,8,20,1,20,1,20,1,20,1,20,3,20,509,8,20,1,21,1,21,1,21,1,21,5,21,
	515,8,21,10,21,12,21,518,9,21,3,21,520,8,21,1,21,1,21,1,22,5,22,525,8,22,
	10,22,12,22,528,9,22,1,22,1,22,3,22,532,8,22,5,22,534,8,22,10,22,12,22,
	537,9,22,1,22,1,22,1,22,1,22,3,22,543,8,22,1,23,1,23,1,23,3,23,548,8,23,
	1,23,1,23,3,23,552,8,23,1,23,1,23,1,23,3,23,557,8,23,5,23,559,8,23,10,23,
	12,23,562,9,23,1,23,3,23,565,8,23,1,23,5,23,568,8,23,10,23,12,23,571,9,
	23,1,24,1,24,1,24,3,24,576,8,24,1,24,1,24,1,24,3,24,581,8,24,4,24,583,8,
	24,11,24,12,24,584,1,24,1,24,1,25,1,25,3,25,591,8,25,1,25,3,25,594,8,25,
	1,25,1,25,3,25,598,8,25,1,25,3,25,601,8,25,5,25,603,8,25,10,25,12,25,606,
	9,25,1,25,1,25,1,26,1,26,1,26,1,26,1,26,1,26,1,26,3,26,617,8,26,1,27,1,
	27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,3,27,633,
	8,27,1,28,1,28,1,28,1,28,1,28,1,28,5,28,641,8,28,10,28,12,28,644,9,28,3,
	28,646,8,28,1,28,1,28,3,28,650,8,28,1,28,1,28,1,28,1,28,5,28,656,8,28,10,
	28,12,28,659,9,28,3,28,661,8,28,1,28,1,28,1,28,1,29,1,29,1,29,1,29,3,29,
	670,8,29,3,29,672,8,29,1,29,1,29,1,29,3,29,677,8,29,1,29,1,29,1,29,1,29,
	1,29,1,30,1,30,1,30,1,30,5,30,688,8,30,10,30,12,30,691,9,30,1,31,1,31,1,
	31,1,31,3,31,697,8,31,1,31,1,31,1,31,1,31,1,31,3,31,704,8,31,1,31,1,31,
	3,31,708,8,31,1,31,3,31,711,8,31,1,31,1,31,3,31,715,8,31,1,32,1,32,1,32,
	5,32,720,8,32,10,32,12,32,723,9,32,1,32,1,32,3,32,727,8,32,1,33,1,33,1,
	33,1,33,3,33,733,8,33,1,33,1,33,3,33,737,8,33,1,33,1,33,1,33,1,33,1,33,
	3,33,744,8,33,1,33,1,33,1,34,1,34,1,34,1,34,5,34,752,8,34,10,34,12,34,755,
	9,34,1,34,1,34,1,35,1,35,1,35,1,35,3,35,763,8,35,1,35,3,35,766,8,35,1,35,
	1,35,5,35,770,8,35,10,35,12,35,773,9,35,1,36,1,36,1,36,3,36,778,8,36,1,
	36,1,36,1,36,1,37,1,37,1,37,5,37,786,8,37,10,37,12,37,789,9,37,1,38,5,38,
	792,8,38,10,38,12,38,795,9,38,1,38,1,38,1,38,3,38,800,8,38,1,38,1,38,1,
	38,3,38,805,8,38,1,38,3,38,808,8,38,1,38,3,38,811,8,38,1,38,3,38,814,8,
	38,1,38,1,38,3,38,818,8,38,1,38,1,38,1,38,1,38,3,38,824,8,38,5,38,826,8,
	38,10,38,12,38,829,9,38,1,38,1,38,1,38,1,38,3,38,835,8,38,1,38,3,38,838,
	8,38,1,38,1,38,1,38,1,38,1,38,1,38,1,38,3,38,847,8,38,1,39,1,39,1,39,1,
	39,5,39,853,8,39,10,39,12,39,856,9,39,1,39,1,39,1,40,1,40,1,40,1,40,3,40,
	864,8,40,5,40,866,8,40,10,40,12,40,869,9,40,3,40,871,8,40,1,40,1,40,1,41,
	1,41,1,41,5,41,878,8,41,10,41,12,41,881,9,41,1,41,3,41,884,8,41,1,41,1,
	41,1,42,1,42,5,42,890,8,42,10,42,12,42,893,9,42,1,42,1,42,1,42,1,42,1,42,
	1,42,1,42,1,42,1,42,1,42,3,42,905,8,42,3,42,907,8,42,1,43,1,43,5,43,911,
	8,43,10,43,12,43,914,9,43,1,44,1,44,1,44,5,44,919,8,44,10,44,12,44,922,
	9,44,3,44,924,8,44,1,44,1,44,1,44,1,44,1,44,1,44,1,44,1,44,1,44,1,44,3,
	44,936,8,44,5,44,938,8,44,10,44,12,44,941,9,44,1,44,1,44,1,44,1,44,1,44,
	3,44,948,8,44,1,45,5,45,951,8,45,10,45,12,45,954,9,45,1,45,1,45,3,45,958,
	8,45,1,45,1,45,1,45,1,45,1,45,5,45,965,8,45,10,45,12,45,968,9,45,1,45,1,
	45,1,45,3,45,973,8,45,1,45,1,45,1,45,1,45,1,45,5,45,980,8,45,10,45,12,45,
	983,9,45,3,45,985,8,45,1,45,1,45,1,45,1,45,1,45,1,45,1,45,1,45,3,45,995,
	8,45,1,45,1,45,1,45,1,45,1,45,1,45,1,45,3,45,1004,8,45,5,45,1006,8,45,10,
	45,12,45,1009,9,45,1,45,1,45,1,45,3,45,1014,8,45,1,45,5,45,1017,8,45,10,
	45,12,45,1020,9,45,1,45,3,45,1023,8,45,1,46,1,46,1,46,1,46,1,46,3,46,1030,
	8,46,1,47,1,47,3,47,1034,8,47,1,48,1,48,1,48,3,48,1039,8,48,1,48,1,48,3,
	48,1043,8,48,1,48,1,48,1,48,1,48,5,48,1049,8,48,10,48,12,48,1052,9,48,1,
	48,1,48,5,48,1056,8,48,10,48,12,48,1059,9,48,1,48,3,48,1062,8,48,1,48,3,
	48,1065,8,48,1,49,1,49,1,49,1,49,3,49,1071,8,49,5,49,1073,8,49,10,49,12,
	49,1076,9,49,3,49,1078,8,49,1,49,1,49,1,50,1,50,3,50,1084,8,50,1,51,1,51,
	1,51,3,51,1089,8,51,1,51,1,51,3,51,1093,8,51,1,51,1,51,1,51,1,51,5,51,1099,
	8,51,10,51,12,51,1102,9,51,1,51,1,51,3,51,1106,8,51,1,52,1,52,1,52,1,52,
	5,52,1112,8,52,10,52,12,52,1115,9,52,3,52,1117,8,52,1,52,1,52,1,53,1,53,
	3,53,1123,8,53,1,53,1,53,1,53,1,53,1,53,3,53,1130,8,53,1,53,3,53,1133,8,
	53,1,53,0,0,54,0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,
	42,44,46,48,50,52,54,56,58,60,62,64,66,68,70,72,74,76,78,80,82,84,86,88,
	90,92,94,96,98,100,102,104,106,0,15,2,0,85,85,88,88,2,0,1,1,42,42,2,0,85,
	85,95,95,2,0,8,8,48,48,2,0,3,3,37,37,3,0,76,76,84,84,87,87,2,0,8,8,39,39,
	2,0,76,76,84,84,1,0,53,55,3,0,93,93,96,97,99,100,2,0,50,50,57,57,4,0,46,
	46,51,51,53,53,55,56,7,0,12,14,18,18,66,66,87,87,93,94,96,97,99,100,7,0,
	11,11,20,20,28,28,46,46,51,52,58,58,61,61,1,0,43,45,1306,0,111,1,0,0,0,
	2,197,1,0,0,0,4,199,1,0,0,0,6,208,1,0,0,0,8,217,1,0,0,0,10,229,1,0,0,0,
	12,246,1,0,0,0,14,316,1,0,0,0,16,318,1,0,0,0,18,332,1,0,0,0,20,355,1,0,
	0,0,22,357,1,0,0,0,24,361,1,0,0,0,26,370,1,0,0,0,28,380,1,0,0,0,30,399,
	1,0,0,0,32,404,1,0,0,0,34,475,1,0,0,0,36,480,1,0,0,0,38,488,1,0,0,0,40,
	508,1,0,0,0,42,510,1,0,0,0,44,526,1,0,0,0,46,564,1,0,0,0,48,572,1,0,0,0,
	50,588,1,0,0,0,52,609,1,0,0,0,54,632,1,0,0,0,56,634,1,0,0,0,58,665,1,0,
	0,0,60,683,1,0,0,0,62,692,1,0,0,0,64,716,1,0,0,0,66,728,1,0,0,0,68,747,
	1,0,0,0,70,765,1,0,0,0,72,774,1,0,0,0,74,782,1,0,0,0,76,793,1,0,0,0,78,
	848,1,0,0,0,80,859,1,0,0,0,82,883,1,0,0,0,84,887,1,0,0,0,86,908,1,0,0,0,
	88,947,1,0,0,0,90,952,1,0,0,0,92,1029,1,0,0,0,94,1033,1,0,0,0,96,1035,1,
	0,0,0,98,1066,1,0,0,0,100,1083,1,0,0,0,102,1105,1,0,0,0,104,1107,1,0,0,
	0,106,1122,1,0,0,0,108,110,3,2,1,0,109,108,1,0,0,0,110,113,1,0,0,0,111,
	109,1,0,0,0,111,112,1,0,0,0,112,115,1,0,0,0,113,111,1,0,0,0,114,116,5,1,
	0,0,115,114,1,0,0,0,115,116,1,0,0,0,116,117,1,0,0,0,117,118,5,0,0,1,118,
	1,1,0,0,0,119,121,5,64,0,0,120,119,1,0,0,0,120,121,1,0,0,0,121,122,1,0,
	0,0,122,198,3,4,2,0,123,198,3,52,26,0,124,198,3,54,27,0,125,198,3,56,28,
	0,126,198,3,58,29,0,127,198,3,64,32,0,128,198,3,68,34,0,129,198,3,62,31,
	0,130,131,5,79,0,0,131,132,5,37,0,0,132,133,3,84,42,0,133,134,5,38,0,0,
	134,135,3,8,4,0,135,198,1,0,0,0,136,137,5,81,0,0,137,147,3,46,23,0,138,
	148,5,42,0,0,139,143,5,33,0,0,140,142,3,2,1,0,141,140,1,0,0,0,142,145,1,
	0,0,0,143,141,1,0,0,0,143,144,1,0,0,0,144,146,1,0,0,0,145,143,1,0,0,0,146,
	148,5,34,0,0,147,138,1,0,0,0,147,139,1,0,0,0,148,198,1,0,0,0,149,150,5,
	95,0,0,150,198,5,41,0,0,151,152,5,10,0,0,152,153,5,95,0,0,153,154,5,41,
	0,0,154,161,3,22,11,0,155,157,5,40,0,0,156,158,3,22,11,0,157,156,1,0,0,
	0,157,158,1,0,0,0,158,160,1,0,0,0,159,155,1,0,0,0,160,163,1,0,0,0,161,159,
	1,0,0,0,161,162,1,0,0,0,162,164,1,0,0,0,163,161,1,0,0,0,164,165,5,36,0,
	0,165,198,1,0,0,0,166,198,3,10,5,0,167,169,7,0,0,0,168,170,3,84,42,0,169,
	168,1,0,0,0,169,170,1,0,0,0,170,194,1,0,0,0,171,194,5,78,0,0,172,176,5,
	22,0,0,173,174,5,85,0,0,174,177,3,84,42,0,175,177,5,78,0,0,176,173,1,0,
	0,0,176,175,1,0,0,0,177,194,1,0,0,0,178,180,5,74,0,0,179,181,5,62,0,0,180,
	179,1,0,0,0,180,181,1,0,0,0,181,182,1,0,0,0,182,194,3,84,42,0,183,190,3,
	84,42,0,184,186,5,40,0,0,185,187,3,84,42,0,186,185,1,0,0,0,186,187,1,0,
	0,0,187,189,1,0,0,0,188,184,1,0,0,0,189,192,1,0,0,0,190,188,1,0,0,0,190,
	191,1,0,0,0,191,194,1,0,0,0,192,190,1,0,0,0,193,167,1,0,0,0,193,171,1,0,
	0,0,193,172,1,0,0,0,193,178,1,0,0,0,193,183,1,0,0,0,194,195,1,0,0,0,195,
	198,7,1,0,0,196,198,5,42,0,0,197,120,1,0,0,0,197,123,1,0,0,0,197,124,1,
	0,0,0,197,125,1,0,0,0,197,126,1,0,0,0,197,127,1,0,0,0,197,128,1,0,0,0,197,
	129,1,0,0,0,197,130,1,0,0,0,197,136,1,0,0,0,197,149,1,0,0,0,197,151,1,0,
	0,0,197,166,1,0,0,0,197,193,1,0,0,0,197,196,1,0,0,0,198,3,1,0,0,0,199,203,
	5,33,0,0,200,202,3,2,1,0,201,200,1,0,0,0,202,205,1,0,0,0,203,201,1,0,0,
	0,203,204,1,0,0,0,204,206,1,0,0,0,205,203,1,0,0,0,206,207,5,34,0,0,207,
	5,1,0,0,0,208,212,5,33,0,0,209,211,3,2,1,0,210,209,1,0,0,0,211,214,1,0,
	0,0,212,210,1,0,0,0,212,213,1,0,0,0,213,215,1,0,0,0,214,212,1,0,0,0,215,
	216,5,34,0,0,216,7,1,0,0,0,217,218,3,2,1,0,218,9,1,0,0,0,219,221,3,20,10,
	0,220,219,1,0,0,0,221,222,1,0,0,0,222,220,1,0,0,0,222,223,1,0,0,0,223,226,
	1,0,0,0,224,227,3,24,12,0,225,227,3,14,7,0,226,224,1,0,0,0,226,225,1,0,
	0,0,227,230,1,0,0,0,228,230,3,14,7,0,229,220,1,0,0,0,229,228,1,0,0,0,230,
	11,1,0,0,0,231,233,3,20,10,0,232,231,1,0,0,0,233,236,1,0,0,0,234,232,1,
	0,0,0,234,235,1,0,0,0,235,243,1,0,0,0,236,234,1,0,0,0,237,239,5,52,0,0,
	238,237,1,0,0,0,238,239,1,0,0,0,239,240,1,0,0,0,240,244,3,24,12,0,241,244,
	3,14,7,0,242,244,3,26,13,0,243,238,1,0,0,0,243,241,1,0,0,0,243,242,1,0,
	0,0,244,247,1,0,0,0,245,247,5,42,0,0,246,234,1,0,0,0,246,245,1,0,0,0,247,
	13,1,0,0,0,248,317,3,34,17,0,249,250,5,67,0,0,250,251,3,46,23,0,251,253,
	5,95,0,0,252,254,3,50,25,0,253,252,1,0,0,0,253,254,1,0,0,0,254,255,1,0,
	0,0,255,259,3,42,21,0,256,258,3,38,19,0,257,256,1,0,0,0,258,261,1,0,0,0,
	259,257,1,0,0,0,259,260,1,0,0,0,260,262,1,0,0,0,261,259,1,0,0,0,262,263,
	5,42,0,0,263,317,1,0,0,0,264,314,3,46,23,0,265,315,3,26,13,0,266,268,5,
	95,0,0,267,269,3,50,25,0,268,267,1,0,0,0,268,269,1,0,0,0,269,270,1,0,0,
	0,270,272,5,43,0,0,271,266,1,0,0,0,272,275,1,0,0,0,273,271,1,0,0,0,273,
	274,1,0,0,0,274,276,1,0,0,0,275,273,1,0,0,0,276,277,5,87,0,0,277,278,5,
	35,0,0,278,283,3,44,22,0,279,280,5,40,0,0,280,282,3,44,22,0,281,279,1,0,
	0,0,282,285,1,0,0,0,283,281,1,0,0,0,283,284,1,0,0,0,284,286,1,0,0,0,285,
	283,1,0,0,0,286,287,5,36,0,0,287,288,3,30,15,0,288,315,1,0,0,0,289,312,
	3,16,8,0,290,294,3,42,21,0,291,293,3,38,19,0,292,291,1,0,0,0,293,296,1,
	0,0,0,294,292,1,0,0,0,294,295,1,0,0,0,295,297,1,0,0,0,296,294,1,0,0,0,297,
	298,3,28,14,0,298,313,1,0,0,0,299,313,3,30,15,0,300,301,5,50,0,0,301,303,
	3,100,50,0,302,300,1,0,0,0,302,303,1,0,0,0,303,308,1,0,0,0,304,305,5,40,
	0,0,305,307,3,18,9,0,306,304,1,0,0,0,307,310,1,0,0,0,308,306,1,0,0,0,308,
	309,1,0,0,0,309,311,1,0,0,0,310,308,1,0,0,0,311,313,7,1,0,0,312,290,1,0,
	0,0,312,299,1,0,0,0,312,302,1,0,0,0,313,315,1,0,0,0,314,265,1,0,0,0,314,
	273,1,0,0,0,314,289,1,0,0,0,315,317,1,0,0,0,316,248,1,0,0,0,316,249,1,0,
	0,0,316,264,1,0,0,0,317,15,1,0,0,0,318,320,5,95,0,0,319,321,3,50,25,0,320,
	319,1,0,0,0,320,321,1,0,0,0,321,329,1,0,0,0,322,323,5,43,0,0,323,325,5,
	95,0,0,324,326,3,50,25,0,325,324,1,0,0,0,325,326,1,0,0,0,326,328,1,0,0,
	0,327,322,1,0,0,0,328,331,1,0,0,0,329,327,1,0,0,0,329,330,1,0,0,0,330,17,
	1,0,0,0,331,329,1,0,0,0,332,335,5,95,0,0,333,334,5,50,0,0,334,336,3,100,
	50,0,335,333,1,0,0,0,335,336,1,0,0,0,336,19,1,0,0,0,337,356,5,80,0,0,338,
	341,5,5,0,0,339,340,7,2,0,0,340,342,5,41,0,0,341,339,1,0,0,0,341,342,1,
	0,0,0,342,343,1,0,0,0,343,350,3,22,11,0,344,346,5,40,0,0,345,347,3,22,11,
	0,346,345,1,0,0,0,346,347,1,0,0,0,347,349,1,0,0,0,348,344,1,0,0,0,349,352,
	1,0,0,0,350,348,1,0,0,0,350,351,1,0,0,0,351,353,1,0,0,0,352,350,1,0,0,0,
	353,354,5,36,0,0,354,356,1,0,0,0,355,337,1,0,0,0,355,338,1,0,0,0,356,21,
	1,0,0,0,357,359,3,46,23,0,358,360,3,104,52,0,359,358,1,0,0,0,359,360,1,
	0,0,0,360,23,1,0,0,0,361,362,5,95,0,0,362,366,3,42,21,0,363,364,5,41,0,
	0,364,365,5,87,0,0,365,367,3,104,52,0,366,363,1,0,0,0,366,367,1,0,0,0,367,
	368,1,0,0,0,368,369,3,28,14,0,369,25,1,0,0,0,370,371,5,83,0,0,371,372,3,
	42,21,0,372,373,3,28,14,0,373,27,1,0,0,0,374,381,3,6,3,0,375,376,5,49,0,
	0,376,378,3,84,42,0,377,375,1,0,0,0,377,378,1,0,0,0,378,379,1,0,0,0,379,
	381,7,1,0,0,380,374,1,0,0,0,380,377,1,0,0,0,381,29,1,0,0,0,382,384,5,33,
	0,0,383,385,3,32,16,0,384,383,1,0,0,0,385,386,1,0,0,0,386,384,1,0,0,0,386,
	387,1,0,0,0,387,388,1,0,0,0,388,393,5,34,0,0,389,390,5,50,0,0,390,391,3,
	100,50,0,391,392,7,1,0,0,392,394,1,0,0,0,393,389,1,0,0,0,393,394,1,0,0,
	0,394,400,1,0,0,0,395,396,5,49,0,0,396,397,3,84,42,0,397,398,7,1,0,0,398,
	400,1,0,0,0,399,382,1,0,0,0,399,395,1,0,0,0,400,31,1,0,0,0,401,403,3,20,
	10,0,402,401,1,0,0,0,403,406,1,0,0,0,404,402,1,0,0,0,404,405,1,0,0,0,405,
	407,1,0,0,0,406,404,1,0,0,0,407,408,5,95,0,0,408,409,3,28,14,0,409,33,1,
	0,0,0,410,416,5,65,0,0,411,413,5,21,0,0,412,414,5,65,0,0,413,412,1,0,0,
	0,413,414,1,0,0,0,414,416,1,0,0,0,415,410,1,0,0,0,415,411,1,0,0,0,416,417,
	1,0,0,0,417,419,5,95,0,0,418,420,3,50,25,0,419,418,1,0,0,0,419,420,1,0,
	0,0,420,422,1,0,0,0,421,423,3,42,21,0,422,421,1,0,0,0,422,423,1,0,0,0,423,
	436,1,0,0,0,424,425,5,41,0,0,425,427,3,46,23,0,426,428,3,104,52,0,427,426,
	1,0,0,0,427,428,1,0,0,0,428,433,1,0,0,0,429,430,5,40,0,0,430,432,3,46,23,
	0,431,429,1,0,0,0,432,435,1,0,0,0,433,431,1,0,0,0,433,434,1,0,0,0,434,437,
	1,0,0,0,435,433,1,0,0,0,436,424,1,0,0,0,436,437,1,0,0,0,437,441,1,0,0,0,
	438,440,3,38,19,0,439,438,1,0,0,0,440,443,1,0,0,0,441,439,1,0,0,0,441,442,
	1,0,0,0,442,453,1,0,0,0,443,441,1,0,0,0,444,448,5,33,0,0,445,447,3,12,6,
	0,446,445,1,0,0,0,447,450,1,0,0,0,448,446,1,0,0,0,448,449,1,0,0,0,449,451,
	1,0,0,0,450,448,1,0,0,0,451,454,5,34,0,0,452,454,5,42,0,0,453,444,1,0,0,
	0,453,452,1,0,0,0,454,476,1,0,0,0,455,456,5,70,0,0,456,459,5,95,0,0,457,
	458,5,41,0,0,458,460,3,46,23,0,459,457,1,0,0,0,459,460,1,0,0,0,460,461,
	1,0,0,0,461,472,5,33,0,0,462,469,3,36,18,0,463,465,5,40,0,0,464,466,3,36,
	18,0,465,464,1,0,0,0,465,466,1,0,0,0,466,468,1,0,0,0,467,463,1,0,0,0,468,
	471,1,0,0,0,469,467,1,0,0,0,469,470,1,0,0,0,470,473,1,0,0,0,471,469,1,0,
	0,0,472,462,1,0,0,0,472,473,1,0,0,0,473,474,1,0,0,0,474,476,5,34,0,0,475,
	415,1,0,0,0,475,455,1,0,0,0,476,35,1,0,0,0,477,479,3,20,10,0,478,477,1,
	0,0,0,479,482,1,0,0,0,480,478,1,0,0,0,480,481,1,0,0,0,481,483,1,0,0,0,482,
	480,1,0,0,0,483,486,5,95,0,0,484,485,5,50,0,0,485,487,3,84,42,0,486,484,
	1,0,0,0,486,487,1,0,0,0,487,37,1,0,0,0,488,489,5,24,0,0,489,490,5,95,0,
	0,490,491,5,41,0,0,491,496,3,40,20,0,492,493,5,40,0,0,493,495,3,40,20,0,
	494,492,1,0,0,0,495,498,1,0,0,0,496,494,1,0,0,0,496,497,1,0,0,0,497,39,
	1,0,0,0,498,496,1,0,0,0,499,509,3,46,23,0,500,502,5,65,0,0,501,503,7,3,
	0,0,502,501,1,0,0,0,502,503,1,0,0,0,503,509,1,0,0,0,504,509,5,66,0,0,505,
	506,5,82,0,0,506,507,5,37,0,0,507,509,5,38,0,0,508,499,1,0,0,0,508,500,
	1,0,0,0,508,504,1,0,0,0,508,505,1,0,0,0,509,41,1,0,0,0,510,519,7,4,0,0,
	511,516,3,44,22,0,512,513,5,40,0,0,513,515,3,44,22,0,514,512,1,0,0,0,515,
	518,1,0,0,0,516,514,1,0,0,0,516,517,1,0,0,0,517,520,1,0,0,0,518,516,1,0,
	0,0,519,511,1,0,0,0,519,520,1,0,0,0,520,521,1,0,0,0,521,522,5,38,0,0,522,
	43,1,0,0,0,523,525,3,20,10,0,524,523,1,0,0,0,525,528,1,0,0,0,526,524,1,
	0,0,0,526,527,1,0,0,0,527,535,1,0,0,0,528,526,1,0,0,0,529,531,7,5,0,0,530,
	532,5,80,0,0,531,530,1,0,0,0,531,532,1,0,0,0,532,534,1,0,0,0,533,529,1,
	0,0,0,534,537,1,0,0,0,535,533,1,0,0,0,535,536,1,0,0,0,536,538,1,0,0,0,537,
	535,1,0,0,0,538,539,3,46,23,0,539,542,5,95,0,0,540,541,5,50,0,0,541,543,
	3,84,42,0,542,540,1,0,0,0,542,543,1,0,0,0,543,45,1,0,0,0,544,547,5,94,0,
	0,545,546,5,43,0,0,546,548,5,95,0,0,547,545,1,0,0,0,547,548,1,0,0,0,548,
	565,1,0,0,0,549,551,5,95,0,0,550,552,3,50,25,0,551,550,1,0,0,0,551,552,
	1,0,0,0,552,560,1,0,0,0,553,554,5,43,0,0,554,556,5,95,0,0,555,557,3,50,
	25,0,556,555,1,0,0,0,556,557,1,0,0,0,557,559,1,0,0,0,558,553,1,0,0,0,559,
	562,1,0,0,0,560,558,1,0,0,0,560,561,1,0,0,0,561,565,1,0,0,0,562,560,1,0,
	0,0,563,565,3,48,24,0,564,544,1,0,0,0,564,549,1,0,0,0,564,563,1,0,0,0,565,
	569,1,0,0,0,566,568,7,6,0,0,567,566,1,0,0,0,568,571,1,0,0,0,569,567,1,0,
	0,0,569,570,1,0,0,0,570,47,1,0,0,0,571,569,1,0,0,0,572,573,5,4,0,0,573,
	575,3,46,23,0,574,576,5,95,0,0,575,574,1,0,0,0,575,576,1,0,0,0,576,582,
	1,0,0,0,577,578,5,40,0,0,578,580,3,46,23,0,579,581,5,95,0,0,580,579,1,0,
	0,0,580,581,1,0,0,0,581,583,1,0,0,0,582,577,1,0,0,0,583,584,1,0,0,0,584,
	582,1,0,0,0,584,585,1,0,0,0,585,586,1,0,0,0,586,587,5,38,0,0,587,49,1,0,
	0,0,588,590,5,6,0,0,589,591,7,7,0,0,590,589,1,0,0,0,590,591,1,0,0,0,591,
	593,1,0,0,0,592,594,3,46,23,0,593,592,1,0,0,0,593,594,1,0,0,0,594,604,1,
	0,0,0,595,597,5,40,0,0,596,598,7,7,0,0,597,596,1,0,0,0,597,598,1,0,0,0,
	598,600,1,0,0,0,599,601,3,46,23,0,600,599,1,0,0,0,600,601,1,0,0,0,601,603,
	1,0,0,0,602,595,1,0,0,0,603,606,1,0,0,0,604,602,1,0,0,0,604,605,1,0,0,0,
	605,607,1,0,0,0,606,604,1,0,0,0,607,608,5,7,0,0,608,51,1,0,0,0,609,610,
	5,75,0,0,610,611,5,37,0,0,611,612,3,84,42,0,612,613,5,38,0,0,613,616,3,
	8,4,0,614,615,5,69,0,0,615,617,3,8,4,0,616,614,1,0,0,0,616,617,1,0,0,0,
	617,53,1,0,0,0,618,619,5,92,0,0,619,620,5,37,0,0,620,621,3,84,42,0,621,
	622,5,38,0,0,622,623,3,8,4,0,623,633,1,0,0,0,624,625,5,68,0,0,625,626,3,
	8,4,0,626,627,5,92,0,0,627,628,5,37,0,0,628,629,3,84,42,0,629,630,5,38,
	0,0,630,631,7,1,0,0,631,633,1,0,0,0,632,618,1,0,0,0,632,624,1,0,0,0,633,
	55,1,0,0,0,634,635,5,72,0,0,635,645,5,37,0,0,636,646,3,60,30,0,637,642,
	3,84,42,0,638,639,5,40,0,0,639,641,3,84,42,0,640,638,1,0,0,0,641,644,1,
	0,0,0,642,640,1,0,0,0,642,643,1,0,0,0,643,646,1,0,0,0,644,642,1,0,0,0,645,
	636,1,0,0,0,645,637,1,0,0,0,645,646,1,0,0,0,646,647,1,0,0,0,647,649,5,42,
	0,0,648,650,3,84,42,0,649,648,1,0,0,0,649,650,1,0,0,0,650,651,1,0,0,0,651,
	660,5,42,0,0,652,657,3,84,42,0,653,654,5,40,0,0,654,656,3,84,42,0,655,653,
	1,0,0,0,656,659,1,0,0,0,657,655,1,0,0,0,657,658,1,0,0,0,658,661,1,0,0,0,
	659,657,1,0,0,0,660,652,1,0,0,0,660,661,1,0,0,0,661,662,1,0,0,0,662,663,
	5,38,0,0,663,664,3,8,4,0,664,57,1,0,0,0,665,666,5,73,0,0,666,671,5,37,0,
	0,667,669,5,84,0,0,668,670,5,80,0,0,669,668,1,0,0,0,669,670,1,0,0,0,670,
	672,1,0,0,0,671,667,1,0,0,0,671,672,1,0,0,0,672,673,1,0,0,0,673,676,3,46,
	23,0,674,677,5,95,0,0,675,677,3,104,52,0,676,674,1,0,0,0,676,675,1,0,0,
	0,676,677,1,0,0,0,677,678,1,0,0,0,678,679,5,76,0,0,679,680,3,84,42,0,680,
	681,5,38,0,0,681,682,3,8,4,0,682,59,1,0,0,0,683,684,3,46,23,0,684,689,3,
	18,9,0,685,686,5,40,0,0,686,688,3,18,9,0,687,685,1,0,0,0,688,691,1,0,0,
	0,689,687,1,0,0,0,689,690,1,0,0,0,690,61,1,0,0,0,691,689,1,0,0,0,692,714,
	5,91,0,0,693,696,5,37,0,0,694,697,3,60,30,0,695,697,3,84,42,0,696,694,1,
	0,0,0,696,695,1,0,0,0,697,698,1,0,0,0,698,699,5,38,0,0,699,700,3,8,4,0,
	700,715,1,0,0,0,701,711,3,60,30,0,702,704,5,80,0,0,703,702,1,0,0,0,703,
	704,1,0,0,0,704,707,1,0,0,0,705,706,5,95,0,0,706,708,5,50,0,0,707,705,1,
	0,0,0,707,708,1,0,0,0,708,709,1,0,0,0,709,711,3,46,23,0,710,701,1,0,0,0,
	710,703,1,0,0,0,711,712,1,0,0,0,712,713,7,1,0,0,713,715,1,0,0,0,714,693,
	1,0,0,0,714,710,1,0,0,0,715,63,1,0,0,0,716,717,5,89,0,0,717,721,3,4,2,0,
	718,720,3,66,33,0,719,718,1,0,0,0,720,723,1,0,0,0,721,719,1,0,0,0,721,722,
	1,0,0,0,722,726,1,0,0,0,723,721,1,0,0,0,724,725,5,71,0,0,725,727,3,4,2,
	0,726,724,1,0,0,0,726,727,1,0,0,0,727,65,1,0,0,0,728,736,5,63,0,0,729,730,
	5,37,0,0,730,732,3,46,23,0,731,733,5,95,0,0,732,731,1,0,0,0,732,733,1,0,
	0,0,733,734,1,0,0,0,734,735,5,38,0,0,735,737,1,0,0,0,736,729,1,0,0,0,736,
	737,1,0,0,0,737,743,1,0,0,0,738,739,5,23,0,0,739,740,5,37,0,0,740,741,3,
	84,42,0,741,742,5,38,0,0,742,744,1,0,0,0,743,738,1,0,0,0,743,744,1,0,0,
	0,744,745,1,0,0,0,745,746,3,4,2,0,746,67,1,0,0,0,747,748,5,86,0,0,748,749,
	3,104,52,0,749,753,5,33,0,0,750,752,3,70,35,0,751,750,1,0,0,0,752,755,1,
	0,0,0,753,751,1,0,0,0,753,754,1,0,0,0,754,756,1,0,0,0,755,753,1,0,0,0,756,
	757,5,34,0,0,757,69,1,0,0,0,758,759,5,62,0,0,759,762,3,74,37,0,760,761,
	5,23,0,0,761,763,3,86,43,0,762,760,1,0,0,0,762,763,1,0,0,0,763,766,1,0,
	0,0,764,766,5,19,0,0,765,758,1,0,0,0,765,764,1,0,0,0,766,767,1,0,0,0,767,
	771,5,41,0,0,768,770,3,2,1,0,769,768,1,0,0,0,770,773,1,0,0,0,771,769,1,
	0,0,0,771,772,1,0,0,0,772,71,1,0,0,0,773,771,1,0,0,0,774,777,3,74,37,0,
	775,776,5,23,0,0,776,778,3,86,43,0,777,775,1,0,0,0,777,778,1,0,0,0,778,
	779,1,0,0,0,779,780,5,49,0,0,780,781,3,84,42,0,781,73,1,0,0,0,782,787,3,
	76,38,0,783,784,5,27,0,0,784,786,3,76,38,0,785,783,1,0,0,0,786,789,1,0,
	0,0,787,785,1,0,0,0,787,788,1,0,0,0,788,75,1,0,0,0,789,787,1,0,0,0,790,
	792,5,26,0,0,791,790,1,0,0,0,792,795,1,0,0,0,793,791,1,0,0,0,793,794,1,
	0,0,0,794,846,1,0,0,0,795,793,1,0,0,0,796,797,7,8,0,0,797,847,3,90,45,0,
	798,800,5,51,0,0,799,798,1,0,0,0,799,800,1,0,0,0,800,801,1,0,0,0,801,847,
	7,9,0,0,802,804,3,46,23,0,803,805,3,78,39,0,804,803,1,0,0,0,804,805,1,0,
	0,0,805,808,1,0,0,0,806,808,3,78,39,0,807,802,1,0,0,0,807,806,1,0,0,0,808,
	810,1,0,0,0,809,811,3,80,40,0,810,809,1,0,0,0,810,811,1,0,0,0,811,813,1,
	0,0,0,812,814,5,95,0,0,813,812,1,0,0,0,813,814,1,0,0,0,814,847,1,0,0,0,
	815,817,3,80,40,0,816,818,5,95,0,0,817,816,1,0,0,0,817,818,1,0,0,0,818,
	847,1,0,0,0,819,820,5,35,0,0,820,827,3,82,41,0,821,823,5,40,0,0,822,824,
	3,82,41,0,823,822,1,0,0,0,823,824,1,0,0,0,824,826,1,0,0,0,825,821,1,0,0,
	0,826,829,1,0,0,0,827,825,1,0,0,0,827,828,1,0,0,0,828,830,1,0,0,0,829,827,
	1,0,0,0,830,831,5,36,0,0,831,835,1,0,0,0,832,835,5,39,0,0,833,835,5,12,
	0,0,834,819,1,0,0,0,834,832,1,0,0,0,834,833,1,0,0,0,835,837,1,0,0,0,836,
	838,5,95,0,0,837,836,1,0,0,0,837,838,1,0,0,0,838,847,1,0,0,0,839,840,5,
	46,0,0,840,847,3,76,38,0,841,842,5,2,0,0,842,843,3,46,23,0,843,844,5,38,
	0,0,844,845,3,90,45,0,845,847,1,0,0,0,846,796,1,0,0,0,846,799,1,0,0,0,846,
	807,1,0,0,0,846,815,1,0,0,0,846,834,1,0,0,0,846,839,1,0,0,0,846,841,1,0,
	0,0,847,77,1,0,0,0,848,849,7,4,0,0,849,854,3,82,41,0,850,851,5,40,0,0,851,
	853,3,82,41,0,852,850,1,0,0,0,853,856,1,0,0,0,854,852,1,0,0,0,854,855,1,
	0,0,0,855,857,1,0,0,0,856,854,1,0,0,0,857,858,5,38,0,0,858,79,1,0,0,0,859,
	870,5,33,0,0,860,867,3,82,41,0,861,863,5,40,0,0,862,864,3,82,41,0,863,862,
	1,0,0,0,863,864,1,0,0,0,864,866,1,0,0,0,865,861,1,0,0,0,866,869,1,0,0,0,
	867,865,1,0,0,0,867,868,1,0,0,0,868,871,1,0,0,0,869,867,1,0,0,0,870,860,
	1,0,0,0,870,871,1,0,0,0,871,872,1,0,0,0,872,873,5,34,0,0,873,81,1,0,0,0,
	874,879,5,95,0,0,875,876,5,43,0,0,876,878,5,95,0,0,877,875,1,0,0,0,878,
	881,1,0,0,0,879,877,1,0,0,0,879,880,1,0,0,0,880,882,1,0,0,0,881,879,1,0,
	0,0,882,884,5,41,0,0,883,874,1,0,0,0,883,884,1,0,0,0,884,885,1,0,0,0,885,
	886,3,74,37,0,886,83,1,0,0,0,887,891,3,90,45,0,888,890,3,88,44,0,889,888,
	1,0,0,0,890,893,1,0,0,0,891,889,1,0,0,0,891,892,1,0,0,0,892,906,1,0,0,0,
	893,891,1,0,0,0,894,895,5,48,0,0,895,896,3,84,42,0,896,897,5,41,0,0,897,
	898,3,84,42,0,898,907,1,0,0,0,899,900,7,10,0,0,900,907,3,100,50,0,901,904,
	5,49,0,0,902,905,3,6,3,0,903,905,3,84,42,0,904,902,1,0,0,0,904,903,1,0,
	0,0,905,907,1,0,0,0,906,894,1,0,0,0,906,899,1,0,0,0,906,901,1,0,0,0,906,
	907,1,0,0,0,907,85,1,0,0,0,908,912,3,90,45,0,909,911,3,88,44,0,910,909,
	1,0,0,0,911,914,1,0,0,0,912,910,1,0,0,0,912,913,1,0,0,0,913,87,1,0,0,0,
	914,912,1,0,0,0,915,924,7,11,0,0,916,920,5,54,0,0,917,919,5,54,0,0,918,
	917,1,0,0,0,919,922,1,0,0,0,920,918,1,0,0,0,920,921,1,0,0,0,921,924,1,0,
	0,0,922,920,1,0,0,0,923,915,1,0,0,0,923,916,1,0,0,0,924,925,1,0,0,0,925,
	948,3,90,45,0,926,927,5,77,0,0,927,948,3,74,37,0,928,929,5,60,0,0,929,948,
	3,46,23,0,930,931,5,86,0,0,931,932,5,33,0,0,932,939,3,72,36,0,933,935,5,
	40,0,0,934,936,3,72,36,0,935,934,1,0,0,0,935,936,1,0,0,0,936,938,1,0,0,
	0,937,933,1,0,0,0,938,941,1,0,0,0,939,937,1,0,0,0,939,940,1,0,0,0,940,942,
	1,0,0,0,941,939,1,0,0,0,942,943,5,34,0,0,943,948,1,0,0,0,944,945,5,25,0,
	0,945,948,3,98,49,0,946,948,5,12,0,0,947,923,1,0,0,0,947,926,1,0,0,0,947,
	928,1,0,0,0,947,930,1,0,0,0,947,944,1,0,0,0,947,946,1,0,0,0,948,89,1,0,
	0,0,949,951,3,92,46,0,950,949,1,0,0,0,951,954,1,0,0,0,952,950,1,0,0,0,952,
	953,1,0,0,0,953,1013,1,0,0,0,954,952,1,0,0,0,955,957,5,95,0,0,956,958,3,
	50,25,0,957,956,1,0,0,0,957,958,1,0,0,0,958,1014,1,0,0,0,959,1014,7,12,
	0,0,960,961,5,15,0,0,961,966,3,84,42,0,962,963,5,16,0,0,963,965,3,84,42,
	0,964,962,1,0,0,0,965,968,1,0,0,0,966,964,1,0,0,0,966,967,1,0,0,0,967,969,
	1,0,0,0,968,966,1,0,0,0,969,970,5,17,0,0,970,1014,1,0,0,0,971,973,5,64,
	0,0,972,971,1,0,0,0,972,973,1,0,0,0,973,974,1,0,0,0,974,1014,3,104,52,0,
	975,984,5,3,0,0,976,981,3,94,47,0,977,978,5,40,0,0,978,980,3,94,47,0,979,
	977,1,0,0,0,980,983,1,0,0,0,981,979,1,0,0,0,981,982,1,0,0,0,982,985,1,0,
	0,0,983,981,1,0,0,0,984,976,1,0,0,0,984,985,1,0,0,0,985,986,1,0,0,0,986,
	1014,5,38,0,0,987,988,5,90,0,0,988,989,5,37,0,0,989,990,3,46,23,0,990,991,
	5,38,0,0,991,1014,1,0,0,0,992,994,5,67,0,0,993,995,3,42,21,0,994,993,1,
	0,0,0,994,995,1,0,0,0,995,996,1,0,0,0,996,1014,3,6,3,0,997,1014,3,48,24,
	0,998,1014,5,39,0,0,999,1000,5,35,0,0,1000,1007,3,84,42,0,1001,1003,5,40,
	0,0,1002,1004,3,84,42,0,1003,1002,1,0,0,0,1003,1004,1,0,0,0,1004,1006,1,
	0,0,0,1005,1001,1,0,0,0,1006,1009,1,0,0,0,1007,1005,1,0,0,0,1007,1008,1,
	0,0,0,1008,1010,1,0,0,0,1009,1007,1,0,0,0,1010,1011,5,36,0,0,1011,1014,
	1,0,0,0,1012,1014,3,96,48,0,1013,955,1,0,0,0,1013,959,1,0,0,0,1013,960,
	1,0,0,0,1013,972,1,0,0,0,1013,975,1,0,0,0,1013,987,1,0,0,0,1013,992,1,0,
	0,0,1013,997,1,0,0,0,1013,998,1,0,0,0,1013,999,1,0,0,0,1013,1012,1,0,0,
	0,1014,1018,1,0,0,0,1015,1017,3,102,51,0,1016,1015,1,0,0,0,1017,1020,1,
	0,0,0,1018,1016,1,0,0,0,1018,1019,1,0,0,0,1019,1022,1,0,0,0,1020,1018,1,
	0,0,0,1021,1023,5,58,0,0,1022,1021,1,0,0,0,1022,1023,1,0,0,0,1023,91,1,
	0,0,0,1024,1030,7,13,0,0,1025,1026,5,2,0,0,1026,1027,3,46,23,0,1027,1028,
	5,38,0,0,1028,1030,1,0,0,0,1029,1024,1,0,0,0,1029,1025,1,0,0,0,1030,93,
	1,0,0,0,1031,1034,3,44,22,0,1032,1034,5,95,0,0,1033,1031,1,0,0,0,1033,1032,
	1,0,0,0,1034,95,1,0,0,0,1035,1038,5,82,0,0,1036,1039,3,46,23,0,1037,1039,
	5,39,0,0,1038,1036,1,0,0,0,1038,1037,1,0,0,0,1038,1039,1,0,0,0,1039,1064,
	1,0,0,0,1040,1042,3,104,52,0,1041,1043,3,98,49,0,1042,1041,1,0,0,0,1042,
	1043,1,0,0,0,1043,1065,1,0,0,0,1044,1045,5,35,0,0,1045,1050,3,84,42,0,1046,
	1047,5,40,0,0,1047,1049,3,84,42,0,1048,1046,1,0,0,0,1049,1052,1,0,0,0,1050,
	1048,1,0,0,0,1050,1051,1,0,0,0,1051,1053,1,0,0,0,1052,1050,1,0,0,0,1053,
	1057,5,36,0,0,1054,1056,5,39,0,0,1055,1054,1,0,0,0,1056,1059,1,0,0,0,1057,
	1055,1,0,0,0,1057,1058,1,0,0,0,1058,1061,1,0,0,0,1059,1057,1,0,0,0,1060,
	1062,3,98,49,0,1061,1060,1,0,0,0,1061,1062,1,0,0,0,1062,1065,1,0,0,0,1063,
	1065,3,98,49,0,1064,1040,1,0,0,0,1064,1044,1,0,0,0,1064,1063,1,0,0,0,1065,
	97,1,0,0,0,1066,1077,5,33,0,0,1067,1074,3,100,50,0,1068,1070,5,40,0,0,1069,
	1071,3,100,50,0,1070,1069,1,0,0,0,1070,1071,1,0,0,0,1071,1073,1,0,0,0,1072,
	1068,1,0,0,0,1073,1076,1,0,0,0,1074,1072,1,0,0,0,1074,1075,1,0,0,0,1075,
	1078,1,0,0,0,1076,1074,1,0,0,0,1077,1067,1,0,0,0,1077,1078,1,0,0,0,1078,
	1079,1,0,0,0,1079,1080,5,34,0,0,1080,99,1,0,0,0,1081,1084,3,98,49,0,1082,
	1084,3,84,42,0,1083,1081,1,0,0,0,1083,1082,1,0,0,0,1084,101,1,0,0,0,1085,
	1086,7,14,0,0,1086,1088,5,95,0,0,1087,1089,3,50,25,0,1088,1087,1,0,0,0,
	1088,1089,1,0,0,0,1089,1106,1,0,0,0,1090,1106,3,104,52,0,1091,1093,5,9,
	0,0,1092,1091,1,0,0,0,1092,1093,1,0,0,0,1093,1094,1,0,0,0,1094,1095,5,35,
	0,0,1095,1100,3,84,42,0,1096,1097,5,40,0,0,1097,1099,3,84,42,0,1098,1096,
	1,0,0,0,1099,1102,1,0,0,0,1100,1098,1,0,0,0,1100,1101,1,0,0,0,1101,1103,
	1,0,0,0,1102,1100,1,0,0,0,1103,1104,5,36,0,0,1104,1106,1,0,0,0,1105,1085,
	1,0,0,0,1105,1090,1,0,0,0,1105,1092,1,0,0,0,1106,103,1,0,0,0,1107,1116,
	5,37,0,0,1108,1113,3,106,53,0,1109,1110,5,40,0,0,1110,1112,3,106,53,0,1111,
	1109,1,0,0,0,1112,1115,1,0,0,0,1113,1111,1,0,0,0,1113,1114,1,0,0,0,1114,
	1117,1,0,0,0,1115,1113,1,0,0,0,1116,1108,1,0,0,0,1116,1117,1,0,0,0,1117,
	1118,1,0,0,0,1118,1119,5,38,0,0,1119,105,1,0,0,0,1120,1121,5,95,0,0,1121,
	1123,5,41,0,0,1122,1120,1,0,0,0,1122,1123,1,0,0,0,1123,1132,1,0,0,0,1124,
	1129,7,7,0,0,1125,1126,3,46,23,0,1126,1127,5,95,0,0,1127,1130,1,0,0,0,1128,
	1130,3,84,42,0,1129,1125,1,0,0,0,1129,1128,1,0,0,0,1130,1133,1,0,0,0,1131,
	1133,3,84,42,0,1132,1124,1,0,0,0,1132,1131,1,0,0,0,1133,107,1,0,0,0,177,
	111,115,120,143,147,157,161,169,176,180,186,190,193,197,203,212,222,226,
	229,234,238,243,246,253,259,268,273,283,294,302,308,312,314,316,320,325,
	329,335,341,346,350,355,359,366,377,380,386,393,399,404,413,415,419,422,
	427,433,436,441,448,453,459,465,469,472,475,480,486,496,502,508,516,519,
	526,531,535,542,547,551,556,560,564,569,575,580,584,590,593,597,600,604,
	616,632,642,645,649,657,660,669,671,676,689,696,703,707,710,714,721,726,
	732,736,743,753,762,765,771,777,787,793,799,804,807,810,813,817,823,827,
	834,837,846,854,863,867,870,879,883,891,904,906,912,920,923,935,939,947,
	952,957,966,972,981,984,994,1003,1007,1013,1018,1022,1029,1033,1038,1042,
	1050,1057,1061,1064,1070,1074,1077,1083,1088,1092,1100,1105,1113,1116,1122,
	1129,1132];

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
	public _lock!: ExpressionContext;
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
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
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
	public OPEN_GLOBAL(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_GLOBAL, 0);
	}
	public attribute_list(): AttributeContext[] {
		return this.getTypedRuleContexts(AttributeContext) as AttributeContext[];
	}
	public attribute(i: number): AttributeContext {
		return this.getTypedRuleContext(AttributeContext, i) as AttributeContext;
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACKET, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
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
	public _parameter!: ParameterContext;
	public _keys: ParameterContext[] = [];
	public _indexer!: PropertyBodyContext;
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
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(CSharpParser.NAME, i);
	}
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(CSharpParser.SEMICOLON, 0);
	}
	public typeArguments_list(): TypeArgumentsContext[] {
		return this.getTypedRuleContexts(TypeArgumentsContext) as TypeArgumentsContext[];
	}
	public typeArguments(i: number): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, i) as TypeArgumentsContext;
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
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACKET, 0);
	}
	public operatorRest(): OperatorRestContext {
		return this.getTypedRuleContext(OperatorRestContext, 0) as OperatorRestContext;
	}
	public parameter_list(): ParameterContext[] {
		return this.getTypedRuleContexts(ParameterContext) as ParameterContext[];
	}
	public parameter(i: number): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, i) as ParameterContext;
	}
	public propertyBody(): PropertyBodyContext {
		return this.getTypedRuleContext(PropertyBodyContext, 0) as PropertyBodyContext;
	}
	public memberName(): MemberNameContext {
		return this.getTypedRuleContext(MemberNameContext, 0) as MemberNameContext;
	}
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(CSharpParser.DOT, i);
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
	public _list!: ParametersContext;
	public _body!: MethodBodyContext;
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
	public __tset954!: Token;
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
	public MODIFIER_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.MODIFIER);
	}
	public MODIFIER(i: number): TerminalNode {
		return this.getToken(CSharpParser.MODIFIER, i);
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_parameter;
	}
}


export class TypeContext extends ParserRuleContext {
	public _tuple!: TupleTypeContext;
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
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(CSharpParser.DOT, i);
	}
	public typeArguments_list(): TypeArgumentsContext[] {
		return this.getTypedRuleContexts(TypeArgumentsContext) as TypeArgumentsContext[];
	}
	public typeArguments(i: number): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, i) as TypeArgumentsContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_type;
	}
}


export class TupleTypeContext extends ParserRuleContext {
	public _NAME!: Token;
	public _names: Token[] = [];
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
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(CSharpParser.COMMA, i);
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(CSharpParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(CSharpParser.NAME, i);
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
	public PASSING(): TerminalNode {
		return this.getToken(CSharpParser.PASSING, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(CSharpParser.NAME, 0);
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public MODIFIER(): TerminalNode {
		return this.getToken(CSharpParser.MODIFIER, 0);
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
	public _subpattern!: SubpatternContext;
	public _items: SubpatternContext[] = [];
	public _slice!: PatternTermContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public RANGE(): TerminalNode {
		return this.getToken(CSharpParser.RANGE, 0);
	}
	public OPEN_CAST(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_CAST, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_PAREN, 0);
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public fieldPatterns(): FieldPatternsContext {
		return this.getTypedRuleContext(FieldPatternsContext, 0) as FieldPatternsContext;
	}
	public patternTerm(): PatternTermContext {
		return this.getTypedRuleContext(PatternTermContext, 0) as PatternTermContext;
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
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(CSharpParser.CLOSE_BRACKET, 0);
	}
	public DIMENSION(): TerminalNode {
		return this.getToken(CSharpParser.DIMENSION, 0);
	}
	public OPEN_RANGE(): TerminalNode {
		return this.getToken(CSharpParser.OPEN_RANGE, 0);
	}
	public partPatterns(): PartPatternsContext {
		return this.getTypedRuleContext(PartPatternsContext, 0) as PartPatternsContext;
	}
	public subpattern_list(): SubpatternContext[] {
		return this.getTypedRuleContexts(SubpatternContext) as SubpatternContext[];
	}
	public subpattern(i: number): SubpatternContext {
		return this.getTypedRuleContext(SubpatternContext, i) as SubpatternContext;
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
	public _changes!: InitializerContext;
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
	public WITH(): TerminalNode {
		return this.getToken(CSharpParser.WITH, 0);
	}
	public initializer(): InitializerContext {
		return this.getTypedRuleContext(InitializerContext, 0) as InitializerContext;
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
	public _signature!: ParametersContext;
	public _body!: FunctionBodyContext;
	public _declaring!: TupleTypeContext;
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
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public tupleType(): TupleTypeContext {
		return this.getTypedRuleContext(TupleTypeContext, 0) as TupleTypeContext;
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
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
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
	public REFERENCE(): TerminalNode {
		return this.getToken(CSharpParser.REFERENCE, 0);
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
	public POINTER_DOT(): TerminalNode {
		return this.getToken(CSharpParser.POINTER_DOT, 0);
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
	public _variable!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: CSharpParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
    public get ruleIndex(): number {
    	return CSharpParser.RULE_argument;
	}
}
