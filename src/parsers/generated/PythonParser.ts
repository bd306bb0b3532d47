// Generated from grammars/PythonParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
// Generated from PythonParser.g4 by ANTLR 4.13.2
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

export default class PythonParser extends QueryParser {
	public static readonly NEWLINE = 1;
	public static readonly INDENT = 2;
	public static readonly DEDENT = 3;
	public static readonly EXTRA_COMMA = 4;
	public static readonly SPACE = 5;
	public static readonly LINE_BREAK = 6;
	public static readonly LINE_COMMENT = 7;
	public static readonly OPEN_BRACE = 8;
	public static readonly CLOSE_BRACE = 9;
	public static readonly OPEN_BRACKET = 10;
	public static readonly CLOSE_BRACKET = 11;
	public static readonly OPEN_PAREN = 12;
	public static readonly CLOSE_PAREN = 13;
	public static readonly COMMA = 14;
	public static readonly COLON = 15;
	public static readonly SEMICOLON = 16;
	public static readonly DOT = 17;
	public static readonly ARROW = 18;
	public static readonly ASSIGN = 19;
	public static readonly SIGN = 20;
	public static readonly STAR = 21;
	public static readonly POWER = 22;
	public static readonly OPERATOR = 23;
	public static readonly NOT = 24;
	public static readonly COMPOUND_ASSIGN = 25;
	public static readonly MUTATION = 26;
	public static readonly AS = 27;
	public static readonly ASYNC = 28;
	public static readonly AWAIT = 29;
	public static readonly CLASS = 30;
	public static readonly DEF = 31;
	public static readonly ELIF = 32;
	public static readonly ELSE = 33;
	public static readonly EXCEPT = 34;
	public static readonly FINALLY = 35;
	public static readonly FOR = 36;
	public static readonly FROM = 37;
	public static readonly IF = 38;
	public static readonly IMPORT = 39;
	public static readonly IN = 40;
	public static readonly OUTER = 41;
	public static readonly PASS = 42;
	public static readonly RAISE = 43;
	public static readonly RETURN = 44;
	public static readonly TRY = 45;
	public static readonly WITH = 46;
	public static readonly KEYWORD = 47;
	public static readonly NAME = 48;
	public static readonly INTEGER = 49;
	public static readonly FLOAT = 50;
	public static readonly MALFORMED_NUMBER = 51;
	public static readonly STRING = 52;
	public static readonly UNCLOSED_STRING = 53;
	public static readonly UNEXPECTED = 54;
	public static override readonly EOF = Token.EOF;
	public static readonly RULE_script = 0;
	public static readonly RULE_fields = 1;
	public static readonly RULE_hole = 2;
	public static readonly RULE_statement = 3;
	public static readonly RULE_simpleStatements = 4;
	public static readonly RULE_simpleStatement = 5;
	public static readonly RULE_compoundStatement = 6;
	public static readonly RULE_suite = 7;
	public static readonly RULE_functionBody = 8;
	public static readonly RULE_branch = 9;
	public static readonly RULE_handler = 10;
	public static readonly RULE_resource = 11;
	public static readonly RULE_parameter = 12;
	public static readonly RULE_importStatement = 13;
	public static readonly RULE_importName = 14;
	public static readonly RULE_expression = 15;
	public static readonly RULE_operation = 16;
	public static readonly RULE_operand = 17;
	public static readonly RULE_suffix = 18;
	public static readonly RULE_argument = 19;
	public static readonly RULE_braces = 20;
	public static readonly RULE_entry = 21;
	public static readonly RULE_brackets = 22;
	public static readonly RULE_element = 23;
	public static readonly RULE_parentheses = 24;
	public static readonly RULE_tupleItem = 25;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            "'{'", "'}'", 
                                                            "'['", "']'", 
                                                            "'('", "')'", 
                                                            "','", "':'", 
                                                            "';'", "'.'", 
                                                            "'->'", "'='", 
                                                            null, "'*'", 
                                                            "'**'", null, 
                                                            null, null, 
                                                            "':='", "'as'", 
                                                            "'async'", "'await'", 
                                                            "'class'", "'def'", 
                                                            "'elif'", "'else'", 
                                                            "'except'", 
                                                            "'finally'", 
                                                            "'for'", "'from'", 
                                                            "'if'", "'import'", 
                                                            "'in'", null, 
                                                            "'pass'", "'raise'", 
                                                            "'return'", 
                                                            "'try'", "'with'" ];
	public static readonly symbolicNames: (string | null)[] = [ null, "NEWLINE", 
                                                             "INDENT", "DEDENT", 
                                                             "EXTRA_COMMA", 
                                                             "SPACE", "LINE_BREAK", 
                                                             "LINE_COMMENT", 
                                                             "OPEN_BRACE", 
                                                             "CLOSE_BRACE", 
                                                             "OPEN_BRACKET", 
                                                             "CLOSE_BRACKET", 
                                                             "OPEN_PAREN", 
                                                             "CLOSE_PAREN", 
                                                             "COMMA", "COLON", 
                                                             "SEMICOLON", 
                                                             "DOT", "ARROW", 
                                                             "ASSIGN", "SIGN", 
                                                             "STAR", "POWER", 
                                                             "OPERATOR", 
                                                             "NOT", "COMPOUND_ASSIGN", 
                                                             "MUTATION", 
                                                             "AS", "ASYNC", 
                                                             "AWAIT", "CLASS", 
                                                             "DEF", "ELIF", 
                                                             "ELSE", "EXCEPT", 
                                                             "FINALLY", 
                                                             "FOR", "FROM", 
                                                             "IF", "IMPORT", 
                                                             "IN", "OUTER", 
                                                             "PASS", "RAISE", 
                                                             "RETURN", "TRY", 
                                                             "WITH", "KEYWORD", 
                                                             "NAME", "INTEGER", 
                                                             "FLOAT", "MALFORMED_NUMBER", 
                                                             "STRING", "UNCLOSED_STRING", 
                                                             "UNEXPECTED" ];
	// tslint:disable:no-trailing-whitespace
	public static readonly ruleNames: string[] = [
		"script", "fields", "hole", "statement", "simpleStatements", "simpleStatement", 
		"compoundStatement", "suite", "functionBody", "branch", "handler", "resource", 
		"parameter", "importStatement", "importName", "expression", "operation", 
		"operand", "suffix", "argument", "braces", "entry", "brackets", "element", 
		"parentheses", "tupleItem",
	];
	public get grammarFileName(): string { return "PythonParser.g4"; }
	public get literalNames(): (string | null)[] { return PythonParser.literalNames; }
	public get symbolicNames(): (string | null)[] { return PythonParser.symbolicNames; }
	public get ruleNames(): string[] { return PythonParser.ruleNames; }
	public get serializedATN(): number[] { return PythonParser._serializedATN; }

	protected createFailedPredicateException(predicate?: string, message?: string): FailedPredicateException {
		return new FailedPredicateException(this, predicate, message);
	}

	constructor(input: TokenStream) {
		super(input);
		this._interp = new ParserATNSimulator(this, PythonParser._ATN, PythonParser.DecisionsToDFA, new PredictionContextCache());
	}
	// @RuleVersion(0)
	public script(): ScriptContext {
		let localctx: ScriptContext = new ScriptContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, PythonParser.RULE_script);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 56;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 4044363010) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 96239) !== 0)) {
				{
				this.state = 54;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 8:
				case 10:
				case 12:
				case 20:
				case 24:
				case 28:
				case 29:
				case 30:
				case 31:
				case 36:
				case 37:
				case 38:
				case 39:
				case 41:
				case 42:
				case 43:
				case 44:
				case 45:
				case 46:
				case 48:
				case 49:
				case 50:
				case 52:
					{
					this.state = 52;
					this.statement();
					}
					break;
				case 1:
					{
					this.state = 53;
					this.match(PythonParser.NEWLINE);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				this.state = 58;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 59;
			this.match(PythonParser.EOF);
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
	public fields(): FieldsContext {
		let localctx: FieldsContext = new FieldsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 2, PythonParser.RULE_fields);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 61;
			this.entry();
			this.state = 68;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 62;
				this.match(PythonParser.COMMA);
				this.state = 64;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 558896384) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
					{
					this.state = 63;
					this.entry();
					}
				}

				}
				}
				this.state = 70;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 71;
			this.match(PythonParser.NEWLINE);
			this.state = 72;
			this.match(PythonParser.EOF);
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
	public hole(): HoleContext {
		let localctx: HoleContext = new HoleContext(this, this._ctx, this.state);
		this.enterRule(localctx, 4, PythonParser.RULE_hole);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 74;
			localctx._value = this.expression();
			this.state = 75;
			this.match(PythonParser.NEWLINE);
			this.state = 76;
			this.match(PythonParser.EOF);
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
		this.enterRule(localctx, 6, PythonParser.RULE_statement);
		try {
			this.state = 80;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 8:
			case 10:
			case 12:
			case 20:
			case 24:
			case 29:
			case 37:
			case 39:
			case 41:
			case 42:
			case 43:
			case 44:
			case 48:
			case 49:
			case 50:
			case 52:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 78;
				this.simpleStatements();
				}
				break;
			case 28:
			case 30:
			case 31:
			case 36:
			case 38:
			case 45:
			case 46:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 79;
				this.compoundStatement();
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
	public simpleStatements(): SimpleStatementsContext {
		let localctx: SimpleStatementsContext = new SimpleStatementsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 8, PythonParser.RULE_simpleStatements);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 82;
			this.simpleStatement();
			this.state = 89;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===16) {
				{
				{
				this.state = 83;
				this.match(PythonParser.SEMICOLON);
				this.state = 85;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 554702080) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 47349) !== 0)) {
					{
					this.state = 84;
					this.simpleStatement();
					}
				}

				}
				}
				this.state = 91;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 92;
			this.match(PythonParser.NEWLINE);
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
	public simpleStatement(): SimpleStatementContext {
		let localctx: SimpleStatementContext = new SimpleStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 10, PythonParser.RULE_simpleStatement);
		let _la: number;
		try {
			this.state = 147;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 37:
			case 39:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 94;
				localctx._importing = this.importStatement();
				}
				break;
			case 42:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 95;
				this.match(PythonParser.PASS);
				}
				break;
			case 41:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 96;
				localctx._outer = this.match(PythonParser.OUTER);
				this.state = 97;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._names.push(localctx._NAME);
				this.state = 102;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 98;
					this.match(PythonParser.COMMA);
					this.state = 99;
					localctx._NAME = this.match(PythonParser.NAME);
					localctx._names.push(localctx._NAME);
					}
					}
					this.state = 104;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 43:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 105;
				localctx._raised = this.match(PythonParser.RAISE);
				this.state = 111;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 554702080) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
					{
					this.state = 106;
					this.expression();
					this.state = 109;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===37) {
						{
						this.state = 107;
						this.match(PythonParser.FROM);
						this.state = 108;
						this.expression();
						}
					}

					}
				}

				}
				break;
			case 44:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 113;
				localctx._returned = this.match(PythonParser.RETURN);
				this.state = 115;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 554702080) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
					{
					this.state = 114;
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					}
				}

				}
				break;
			case 8:
			case 10:
			case 12:
			case 20:
			case 24:
			case 29:
			case 48:
			case 49:
			case 50:
			case 52:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 117;
				localctx._expression = this.expression();
				localctx._values.push(localctx._expression);
				this.state = 145;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 14:
					{
					this.state = 122;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					do {
						{
						{
						this.state = 118;
						this.match(PythonParser.COMMA);
						this.state = 120;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 554702080) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
							{
							this.state = 119;
							localctx._expression = this.expression();
							localctx._values.push(localctx._expression);
							}
						}

						}
						}
						this.state = 124;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					} while (_la===14);
					}
					break;
				case 25:
					{
					this.state = 126;
					localctx._compound = this.match(PythonParser.COMPOUND_ASSIGN);
					this.state = 127;
					localctx._expression = this.expression();
					localctx._assigned.push(localctx._expression);
					}
					break;
				case 1:
				case 15:
				case 16:
				case 19:
					{
					this.state = 130;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 128;
						this.match(PythonParser.COLON);
						this.state = 129;
						localctx._annotation = this.expression();
						}
					}

					this.state = 143;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===19) {
						{
						this.state = 132;
						this.match(PythonParser.ASSIGN);
						this.state = 133;
						localctx._expression = this.expression();
						localctx._assigned.push(localctx._expression);
						this.state = 140;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===14) {
							{
							{
							this.state = 134;
							localctx._comma = this.match(PythonParser.COMMA);
							this.state = 136;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 554702080) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
								{
								this.state = 135;
								localctx._expression = this.expression();
								localctx._assigned.push(localctx._expression);
								}
							}

							}
							}
							this.state = 142;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						}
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
	public compoundStatement(): CompoundStatementContext {
		let localctx: CompoundStatementContext = new CompoundStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 12, PythonParser.RULE_compoundStatement);
		let _la: number;
		try {
			this.state = 230;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 28:
			case 31:
			case 36:
			case 46:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 150;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===28) {
					{
					this.state = 149;
					localctx._modifier = this.match(PythonParser.ASYNC);
					}
				}

				this.state = 193;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 36:
					{
					this.state = 152;
					localctx._keyword = this.match(PythonParser.FOR);
					this.state = 153;
					localctx._item = this.match(PythonParser.NAME);
					this.state = 154;
					this.match(PythonParser.IN);
					this.state = 155;
					localctx._subject = this.expression();
					this.state = 156;
					this.match(PythonParser.COLON);
					this.state = 157;
					localctx._body = this.suite();
					}
					break;
				case 46:
					{
					this.state = 159;
					localctx._keyword = this.match(PythonParser.WITH);
					this.state = 160;
					localctx._resource = this.resource();
					localctx._resources.push(localctx._resource);
					this.state = 165;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 161;
						this.match(PythonParser.COMMA);
						this.state = 162;
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						}
						}
						this.state = 167;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 168;
					this.match(PythonParser.COLON);
					this.state = 169;
					localctx._body = this.suite();
					}
					break;
				case 31:
					{
					this.state = 171;
					localctx._keyword = this.match(PythonParser.DEF);
					this.state = 172;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 173;
					this.match(PythonParser.OPEN_PAREN);
					this.state = 184;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 134217731) !== 0)) {
						{
						this.state = 174;
						localctx._parameter = this.parameter();
						localctx._parameters.push(localctx._parameter);
						this.state = 181;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===14) {
							{
							{
							this.state = 175;
							this.match(PythonParser.COMMA);
							this.state = 177;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							if (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 134217731) !== 0)) {
								{
								this.state = 176;
								localctx._parameter = this.parameter();
								localctx._parameters.push(localctx._parameter);
								}
							}

							}
							}
							this.state = 183;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						}
					}

					this.state = 186;
					this.match(PythonParser.CLOSE_PAREN);
					this.state = 189;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===18) {
						{
						this.state = 187;
						this.match(PythonParser.ARROW);
						this.state = 188;
						this.expression();
						}
					}

					this.state = 191;
					this.match(PythonParser.COLON);
					this.state = 192;
					localctx._definition = this.functionBody();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 30:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 195;
				localctx._keyword = this.match(PythonParser.CLASS);
				this.state = 196;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 198;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===12) {
					{
					this.state = 197;
					localctx._bases = this.parentheses();
					}
				}

				this.state = 200;
				this.match(PythonParser.COLON);
				this.state = 201;
				localctx._definition = this.functionBody();
				}
				break;
			case 38:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 202;
				localctx._keyword = this.match(PythonParser.IF);
				this.state = 203;
				localctx._branch = this.branch();
				localctx._branches.push(localctx._branch);
				this.state = 208;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===32) {
					{
					{
					this.state = 204;
					this.match(PythonParser.ELIF);
					this.state = 205;
					localctx._branch = this.branch();
					localctx._branches.push(localctx._branch);
					}
					}
					this.state = 210;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 214;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===33) {
					{
					this.state = 211;
					this.match(PythonParser.ELSE);
					this.state = 212;
					this.match(PythonParser.COLON);
					this.state = 213;
					localctx._otherwise = this.suite();
					}
				}

				}
				break;
			case 45:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 216;
				localctx._keyword = this.match(PythonParser.TRY);
				this.state = 217;
				this.match(PythonParser.COLON);
				this.state = 218;
				localctx._body = this.suite();
				this.state = 222;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===34) {
					{
					{
					this.state = 219;
					localctx._handler = this.handler();
					localctx._handlers.push(localctx._handler);
					}
					}
					this.state = 224;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 228;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===35) {
					{
					this.state = 225;
					this.match(PythonParser.FINALLY);
					this.state = 226;
					this.match(PythonParser.COLON);
					this.state = 227;
					localctx._cleanUp = this.suite();
					}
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
	public suite(): SuiteContext {
		let localctx: SuiteContext = new SuiteContext(this, this._ctx, this.state);
		this.enterRule(localctx, 14, PythonParser.RULE_suite);
		let _la: number;
		try {
			this.state = 242;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 8:
			case 10:
			case 12:
			case 20:
			case 24:
			case 29:
			case 37:
			case 39:
			case 41:
			case 42:
			case 43:
			case 44:
			case 48:
			case 49:
			case 50:
			case 52:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 232;
				this.simpleStatements();
				}
				break;
			case 1:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 233;
				this.match(PythonParser.NEWLINE);
				this.state = 234;
				this.match(PythonParser.INDENT);
				this.state = 236;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 235;
					this.statement();
					}
					}
					this.state = 238;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 4044363008) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 96239) !== 0));
				this.state = 240;
				this.match(PythonParser.DEDENT);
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
	public functionBody(): FunctionBodyContext {
		let localctx: FunctionBodyContext = new FunctionBodyContext(this, this._ctx, this.state);
		this.enterRule(localctx, 16, PythonParser.RULE_functionBody);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 244;
			this.suite();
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
		this.enterRule(localctx, 18, PythonParser.RULE_branch);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 246;
			localctx._test = this.expression();
			this.state = 247;
			this.match(PythonParser.COLON);
			this.state = 248;
			localctx._body = this.suite();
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
	public handler(): HandlerContext {
		let localctx: HandlerContext = new HandlerContext(this, this._ctx, this.state);
		this.enterRule(localctx, 20, PythonParser.RULE_handler);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 250;
			this.match(PythonParser.EXCEPT);
			this.state = 252;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 554702080) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
				{
				this.state = 251;
				localctx._caught = this.resource();
				}
			}

			this.state = 254;
			this.match(PythonParser.COLON);
			this.state = 255;
			localctx._body = this.suite();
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
	public resource(): ResourceContext {
		let localctx: ResourceContext = new ResourceContext(this, this._ctx, this.state);
		this.enterRule(localctx, 22, PythonParser.RULE_resource);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 257;
			localctx._value = this.expression();
			this.state = 260;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===27) {
				{
				this.state = 258;
				this.match(PythonParser.AS);
				this.state = 259;
				localctx._name = this.match(PythonParser.NAME);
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
	public parameter(): ParameterContext {
		let localctx: ParameterContext = new ParameterContext(this, this._ctx, this.state);
		this.enterRule(localctx, 24, PythonParser.RULE_parameter);
		let _la: number;
		try {
			this.state = 279;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 48:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 262;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 265;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 263;
					this.match(PythonParser.COLON);
					this.state = 264;
					this.expression();
					}
				}

				this.state = 269;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===19) {
					{
					this.state = 267;
					this.match(PythonParser.ASSIGN);
					this.state = 268;
					localctx._fallback = this.expression();
					}
				}

				}
				break;
			case 21:
			case 22:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 271;
				localctx._rest = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===21 || _la===22)) {
				    localctx._rest = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 277;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===48) {
					{
					this.state = 272;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 275;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 273;
						this.match(PythonParser.COLON);
						this.state = 274;
						this.expression();
						}
					}

					}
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
	public importStatement(): ImportStatementContext {
		let localctx: ImportStatementContext = new ImportStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 26, PythonParser.RULE_importStatement);
		let _la: number;
		try {
			this.state = 327;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 39:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 281;
				this.match(PythonParser.IMPORT);
				this.state = 282;
				localctx._importName = this.importName();
				localctx._names.push(localctx._importName);
				this.state = 287;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 283;
					this.match(PythonParser.COMMA);
					this.state = 284;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					}
					}
					this.state = 289;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 37:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 290;
				this.match(PythonParser.FROM);
				this.state = 300;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 17:
					{
					this.state = 292;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					do {
						{
						{
						this.state = 291;
						localctx._DOT = this.match(PythonParser.DOT);
						localctx._dots.push(localctx._DOT);
						}
						}
						this.state = 294;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					} while (_la===17);
					this.state = 297;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===48) {
						{
						this.state = 296;
						localctx._origin = this.importName();
						}
					}

					}
					break;
				case 48:
					{
					this.state = 299;
					localctx._origin = this.importName();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 302;
				this.match(PythonParser.IMPORT);
				this.state = 325;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 21:
					{
					this.state = 303;
					localctx._everything = this.match(PythonParser.STAR);
					}
					break;
				case 48:
					{
					this.state = 304;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 309;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 305;
						this.match(PythonParser.COMMA);
						this.state = 306;
						localctx._importName = this.importName();
						localctx._names.push(localctx._importName);
						}
						}
						this.state = 311;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				case 12:
					{
					this.state = 312;
					this.match(PythonParser.OPEN_PAREN);
					this.state = 313;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 320;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 314;
						this.match(PythonParser.COMMA);
						this.state = 316;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===48) {
							{
							this.state = 315;
							localctx._importName = this.importName();
							localctx._names.push(localctx._importName);
							}
						}

						}
						}
						this.state = 322;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 323;
					this.match(PythonParser.CLOSE_PAREN);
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
	public importName(): ImportNameContext {
		let localctx: ImportNameContext = new ImportNameContext(this, this._ctx, this.state);
		this.enterRule(localctx, 28, PythonParser.RULE_importName);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 329;
			localctx._NAME = this.match(PythonParser.NAME);
			localctx._path.push(localctx._NAME);
			this.state = 334;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 330;
				this.match(PythonParser.DOT);
				this.state = 331;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._path.push(localctx._NAME);
				}
				}
				this.state = 336;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 339;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===27) {
				{
				this.state = 337;
				this.match(PythonParser.AS);
				this.state = 338;
				localctx._alias = this.match(PythonParser.NAME);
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
	public expression(): ExpressionContext {
		let localctx: ExpressionContext = new ExpressionContext(this, this._ctx, this.state);
		this.enterRule(localctx, 30, PythonParser.RULE_expression);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 341;
			localctx._first = this.operand();
			this.state = 345;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 15728640) !== 0)) {
				{
				{
				this.state = 342;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 347;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 359;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===38) {
				{
				this.state = 348;
				this.match(PythonParser.IF);
				this.state = 349;
				localctx._condition = this.operand();
				this.state = 353;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 15728640) !== 0)) {
					{
					{
					this.state = 350;
					localctx._operation = this.operation();
					localctx._tests.push(localctx._operation);
					}
					}
					this.state = 355;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 356;
				this.match(PythonParser.ELSE);
				this.state = 357;
				localctx._otherwise = this.expression();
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
	public operation(): OperationContext {
		let localctx: OperationContext = new OperationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 32, PythonParser.RULE_operation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 361;
			localctx._operator = this._input.LT(1);
			_la = this._input.LA(1);
			if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 15728640) !== 0))) {
			    localctx._operator = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 362;
			localctx._right = this.operand();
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
		this.enterRule(localctx, 34, PythonParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 367;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 554696704) !== 0)) {
				{
				{
				this.state = 364;
				localctx.__tset721 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 554696704) !== 0))) {
				    localctx.__tset721 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset721);
				}
				}
				this.state = 369;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 379;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 48:
			case 49:
			case 50:
				{
				this.state = 370;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 7) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 52:
				{
				this.state = 372;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 371;
					localctx._STRING = this.match(PythonParser.STRING);
					localctx._strings.push(localctx._STRING);
					}
					}
					this.state = 374;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===52);
				}
				break;
			case 8:
				{
				this.state = 376;
				localctx._dict = this.braces();
				}
				break;
			case 10:
				{
				this.state = 377;
				localctx._list = this.brackets();
				}
				break;
			case 12:
				{
				this.state = 378;
				localctx._tuple = this.parentheses();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 384;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 136192) !== 0)) {
				{
				{
				this.state = 381;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 386;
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
	public suffix(): SuffixContext {
		let localctx: SuffixContext = new SuffixContext(this, this._ctx, this.state);
		this.enterRule(localctx, 36, PythonParser.RULE_suffix);
		let _la: number;
		try {
			this.state = 414;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 17:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 387;
				this.match(PythonParser.DOT);
				this.state = 388;
				localctx._member = this.match(PythonParser.NAME);
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 389;
				this.match(PythonParser.OPEN_BRACKET);
				this.state = 390;
				localctx._index = this.expression();
				this.state = 395;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 391;
					this.match(PythonParser.COMMA);
					this.state = 392;
					localctx._expression = this.expression();
					localctx._moreIndexes.push(localctx._expression);
					}
					}
					this.state = 397;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 398;
				this.match(PythonParser.CLOSE_BRACKET);
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 400;
				localctx._call = this.match(PythonParser.OPEN_PAREN);
				this.state = 411;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 560993536) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
					{
					this.state = 401;
					localctx._argument = this.argument();
					localctx._items.push(localctx._argument);
					this.state = 408;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 402;
						this.match(PythonParser.COMMA);
						this.state = 404;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 560993536) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
							{
							this.state = 403;
							localctx._argument = this.argument();
							localctx._items.push(localctx._argument);
							}
						}

						}
						}
						this.state = 410;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 413;
				this.match(PythonParser.CLOSE_PAREN);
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
	public argument(): ArgumentContext {
		let localctx: ArgumentContext = new ArgumentContext(this, this._ctx, this.state);
		this.enterRule(localctx, 38, PythonParser.RULE_argument);
		let _la: number;
		try {
			this.state = 423;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 416;
				localctx._spread = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===21 || _la===22)) {
				    localctx._spread = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 417;
				localctx._value = this.expression();
				}
				break;
			case 8:
			case 10:
			case 12:
			case 20:
			case 24:
			case 29:
			case 48:
			case 49:
			case 50:
			case 52:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 418;
				localctx._value = this.expression();
				this.state = 421;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===19) {
					{
					this.state = 419;
					this.match(PythonParser.ASSIGN);
					this.state = 420;
					localctx._keywordValue = this.expression();
					}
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
	public braces(): BracesContext {
		let localctx: BracesContext = new BracesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 40, PythonParser.RULE_braces);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 425;
			this.match(PythonParser.OPEN_BRACE);
			this.state = 436;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 558896384) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
				{
				this.state = 426;
				this.entry();
				this.state = 433;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 427;
					this.match(PythonParser.COMMA);
					this.state = 429;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 558896384) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
						{
						this.state = 428;
						this.entry();
						}
					}

					}
					}
					this.state = 435;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 438;
			this.match(PythonParser.CLOSE_BRACE);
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
	public entry(): EntryContext {
		let localctx: EntryContext = new EntryContext(this, this._ctx, this.state);
		this.enterRule(localctx, 42, PythonParser.RULE_entry);
		let _la: number;
		try {
			this.state = 447;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 440;
				localctx._spread = this.match(PythonParser.POWER);
				this.state = 441;
				localctx._value = this.expression();
				}
				break;
			case 8:
			case 10:
			case 12:
			case 20:
			case 24:
			case 29:
			case 48:
			case 49:
			case 50:
			case 52:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 442;
				localctx._key = this.expression();
				this.state = 445;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 443;
					this.match(PythonParser.COLON);
					this.state = 444;
					localctx._value = this.expression();
					}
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
	public brackets(): BracketsContext {
		let localctx: BracketsContext = new BracketsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 44, PythonParser.RULE_brackets);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 449;
			this.match(PythonParser.OPEN_BRACKET);
			this.state = 460;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 556799232) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
				{
				this.state = 450;
				this.element();
				this.state = 457;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 451;
					this.match(PythonParser.COMMA);
					this.state = 453;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 556799232) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
						{
						this.state = 452;
						this.element();
						}
					}

					}
					}
					this.state = 459;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 462;
			this.match(PythonParser.CLOSE_BRACKET);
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
	public element(): ElementContext {
		let localctx: ElementContext = new ElementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 46, PythonParser.RULE_element);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 465;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===21) {
				{
				this.state = 464;
				localctx._spread = this.match(PythonParser.STAR);
				}
			}

			this.state = 467;
			localctx._value = this.expression();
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
	public parentheses(): ParenthesesContext {
		let localctx: ParenthesesContext = new ParenthesesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 48, PythonParser.RULE_parentheses);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 469;
			this.match(PythonParser.OPEN_PAREN);
			this.state = 480;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 556799232) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
				{
				this.state = 470;
				localctx._tupleItem = this.tupleItem();
				localctx._items.push(localctx._tupleItem);
				this.state = 477;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 471;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 473;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 556799232) !== 0) || ((((_la - 48)) & ~0x1F) === 0 && ((1 << (_la - 48)) & 23) !== 0)) {
						{
						this.state = 472;
						localctx._tupleItem = this.tupleItem();
						localctx._items.push(localctx._tupleItem);
						}
					}

					}
					}
					this.state = 479;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 482;
			this.match(PythonParser.CLOSE_PAREN);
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
	public tupleItem(): TupleItemContext {
		let localctx: TupleItemContext = new TupleItemContext(this, this._ctx, this.state);
		this.enterRule(localctx, 50, PythonParser.RULE_tupleItem);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 485;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===21) {
				{
				this.state = 484;
				localctx._spread = this.match(PythonParser.STAR);
				}
			}

			this.state = 487;
			localctx._value = this.expression();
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

	public static readonly _serializedATN: number[] = [4,1,54,490,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,1,0,1,0,5,0,55,8,0,10,0,12,0,58,9,0,1,0,1,0,1,1,1,1,1,1,3,
	1,65,8,1,5,1,67,8,1,10,1,12,1,70,9,1,1,1,1,1,1,1,1,2,1,2,1,2,1,2,1,3,1,
	3,3,3,81,8,3,1,4,1,4,1,4,3,4,86,8,4,5,4,88,8,4,10,4,12,4,91,9,4,1,4,1,4,
	1,5,1,5,1,5,1,5,1,5,1,5,5,5,101,8,5,10,5,12,5,104,9,5,1,5,1,5,1,5,1,5,3,
	5,110,8,5,3,5,112,8,5,1,5,1,5,3,5,116,8,5,1,5,1,5,1,5,3,5,121,8,5,4,5,123,
	8,5,11,5,12,5,124,1,5,1,5,1,5,1,5,3,5,131,8,5,1,5,1,5,1,5,1,5,3,5,137,8,
	5,5,5,139,8,5,10,5,12,5,142,9,5,3,5,144,8,5,3,5,146,8,5,3,5,148,8,5,1,6,
	3,6,151,8,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,5,6,164,8,6,10,
	6,12,6,167,9,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,3,6,178,8,6,5,6,180,
	8,6,10,6,12,6,183,9,6,3,6,185,8,6,1,6,1,6,1,6,3,6,190,8,6,1,6,1,6,3,6,194,
	8,6,1,6,1,6,1,6,3,6,199,8,6,1,6,1,6,1,6,1,6,1,6,1,6,5,6,207,8,6,10,6,12,
	6,210,9,6,1,6,1,6,1,6,3,6,215,8,6,1,6,1,6,1,6,1,6,5,6,221,8,6,10,6,12,6,
	224,9,6,1,6,1,6,1,6,3,6,229,8,6,3,6,231,8,6,1,7,1,7,1,7,1,7,4,7,237,8,7,
	11,7,12,7,238,1,7,1,7,3,7,243,8,7,1,8,1,8,1,9,1,9,1,9,1,9,1,10,1,10,3,10,
	253,8,10,1,10,1,10,1,10,1,11,1,11,1,11,3,11,261,8,11,1,12,1,12,1,12,3,12,
	266,8,12,1,12,1,12,3,12,270,8,12,1,12,1,12,1,12,1,12,3,12,276,8,12,3,12,
	278,8,12,3,12,280,8,12,1,13,1,13,1,13,1,13,5,13,286,8,13,10,13,12,13,289,
	9,13,1,13,1,13,4,13,293,8,13,11,13,12,13,294,1,13,3,13,298,8,13,1,13,3,
	13,301,8,13,1,13,1,13,1,13,1,13,1,13,5,13,308,8,13,10,13,12,13,311,9,13,
	1,13,1,13,1,13,1,13,3,13,317,8,13,5,13,319,8,13,10,13,12,13,322,9,13,1,
	13,1,13,3,13,326,8,13,3,13,328,8,13,1,14,1,14,1,14,5,14,333,8,14,10,14,
	12,14,336,9,14,1,14,1,14,3,14,340,8,14,1,15,1,15,5,15,344,8,15,10,15,12,
	15,347,9,15,1,15,1,15,1,15,5,15,352,8,15,10,15,12,15,355,9,15,1,15,1,15,
	1,15,3,15,360,8,15,1,16,1,16,1,16,1,17,5,17,366,8,17,10,17,12,17,369,9,
	17,1,17,1,17,4,17,373,8,17,11,17,12,17,374,1,17,1,17,1,17,3,17,380,8,17,
	1,17,5,17,383,8,17,10,17,12,17,386,9,17,1,18,1,18,1,18,1,18,1,18,1,18,5,
	18,394,8,18,10,18,12,18,397,9,18,1,18,1,18,1,18,1,18,1,18,1,18,3,18,405,
	8,18,5,18,407,8,18,10,18,12,18,410,9,18,3,18,412,8,18,1,18,3,18,415,8,18,
	1,19,1,19,1,19,1,19,1,19,3,19,422,8,19,3,19,424,8,19,1,20,1,20,1,20,1,20,
	3,20,430,8,20,5,20,432,8,20,10,20,12,20,435,9,20,3,20,437,8,20,1,20,1,20,
	1,21,1,21,1,21,1,21,1,21,3,21,446,8,21,3,21,448,8,21,1,22,1,22,1,22,1,22,
	3,22,454,8,22,5,22,456,8,22,10,22,12,22,459,9,22,3,22,461,8,22,1,22,1,22,
	1,23,3,23,466,8,23,1,23,1,23,1,24,1,24,1,24,1,24,3,24,474,8,24,5,24,476,
	8,24,10,24,12,24,479,9,24,3,24,481,8,24,1,24,1,24,1,25,3,25,486,8,25,1,
	25,1,25,1,25,0,0,26,0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,
	38,40,42,44,46,48,50,0,4,1,0,21,22,1,0,20,23,3,0,20,20,24,24,29,29,1,0,
	48,50,555,0,56,1,0,0,0,2,61,1,0,0,0,4,74,1,0,0,0,6,80,1,0,0,0,8,82,1,0,
	0,0,10,147,1,0,0,0,12,230,1,0,0,0,14,242,1,0,0,0,16,244,1,0,0,0,18,246,
	1,0,0,0,20,250,1,0,0,0,22,257,1,0,0,0,24,279,1,0,0,0,26,327,1,0,0,0,28,
	329,1,0,0,0,30,341,1,0,0,0,32,361,1,0,0,0,34,367,1,0,0,0,36,414,1,0,0,0,
	38,423,1,0,0,0,40,425,1,0,0,0,42,447,1,0,0,0,44,449,1,0,0,0,46,465,1,0,
	0,0,48,469,1,0,0,0,50,485,1,0,0,0,52,55,3,6,3,0,53,55,5,1,0,0,54,52,1,0,
	0,0,54,53,1,0,0,0,55,58,1,0,0,0,56,54,1,0,0,0,56,57,1,0,0,0,57,59,1,0,0,
	0,58,56,1,0,0,0,59,60,5,0,0,1,60,1,1,0,0,0,61,68,3,42,21,0,62,64,5,14,0,
	0,63,65,3,42,21,0,64,63,1,0,0,0,64,65,1,0,0,0,65,67,1,0,0,0,66,62,1,0,0,
	0,67,70,1,0,0,0,68,66,1,0,0,0,68,69,1,0,0,0,69,71,1,0,0,0,70,68,1,0,0,0,
	71,72,5,1,0,0,72,73,5,0,0,1,73,3,1,0,0,0,74,75,3,30,15,0,75,76,5,1,0,0,
	76,77,5,0,0,1,77,5,1,0,0,0,78,81,3,8,4,0,79,81,3,12,6,0,80,78,1,0,0,0,80,
	79,1,0,0,0,81,7,1,0,0,0,82,89,3,10,5,0,83,85,5,16,0,0,84,86,3,10,5,0,85,
	84,1,0,0,0,85,86,1,0,0,0,86,88,1,0,0,0,87,83,1,0,0,0,88,91,1,0,0,0,89,87,
	1,0,0,0,89,90,1,0,0,0,90,92,1,0,0,0,91,89,1,0,0,0,92,93,5,1,0,0,93,9,1,
	0,0,0,94,148,3,26,13,0,95,148,5,42,0,0,96,97,5,41,0,0,97,102,5,48,0,0,98,
	99,5,14,0,0,99,101,5,48,0,0,100,98,1,0,0,0,101,104,1,0,0,0,102,100,1,0,
	0,0,102,103,1,0,0,0,103,148,1,0,0,0,104,102,1,0,0,0,105,111,5,43,0,0,106,
	109,3,30,15,0,107,108,5,37,0,0,108,110,3,30,15,0,109,107,1,0,0,0,109,110,
	1,0,0,0,110,112,1,0,0,0,111,106,1,0,0,0,111,112,1,0,0,0,112,148,1,0,0,0,
	113,115,5,44,0,0,114,116,3,30,15,0,115,114,1,0,0,0,115,116,1,0,0,0,116,
	148,1,0,0,0,117,145,3,30,15,0,118,120,5,14,0,0,119,121,3,30,15,0,120,119,
	1,0,0,0,120,121,1,0,0,0,121,123,1,0,0,0,122,118,1,0,0,0,123,124,1,0,0,0,
	124,122,1,0,0,0,124,125,1,0,0,0,125,146,1,0,0,0,126,127,5,25,0,0,127,146,
	3,30,15,0,128,129,5,15,0,0,129,131,3,30,15,0,130,128,1,0,0,0,130,131,1,
	0,0,0,131,143,1,0,0,0,132,133,5,19,0,0,133,140,3,30,15,0,134,136,5,14,0,
	0,135,137,3,30,15,0,136,135,1,0,0,0,136,137,1,0,0,0,137,139,1,0,0,0,138,
	134,1,0,0,0,139,142,1,0,0,0,140,138,1,0,0,0,140,141,1,0,0,0,141,144,1,0,
	0,0,142,140,1,0,0,0,143,132,1,0,0,0,143,144,1,0,0,0,144,146,1,0,0,0,145,
	122,1,0,0,0,145,126,1,0,0,0,145,130,1,0,0,0,146,148,1,0,0,0,147,94,1,0,
	0,0,147,95,1,0,0,0,147,96,1,0,0,0,147,105,1,0,0,0,147,113,1,0,0,0,147,117,
	1,0,0,0,148,11,1,0,0,0,149,151,5,28,0,0,150,149,1,0,0,0,150,151,1,0,0,0,
	151,193,1,0,0,0,152,153,5,36,0,0,153,154,5,48,0,0,154,155,5,40,0,0,155,
	156,3,30,15,0,156,157,5,15,0,0,157,158,3,14,7,0,158,194,1,0,0,0,159,160,
	5,46,0,0,160,165,3,22,11,0,161,162,5,14,0,0,162,164,3,22,11,0,163,161,1,
	0,0,0,164,167,1,0,0,0,165,163,1,0,0,0,165,166,1,0,0,0,166,168,1,0,0,0,167,
	165,1,0,0,0,168,169,5,15,0,0,169,170,3,14,7,0,170,194,1,0,0,0,171,172,5,
	31,0,0,172,173,5,48,0,0,173,184,5,12,0,0,174,181,3,24,12,0,175,177,5,14,
	0,0,176,178,3,24,12,0,177,176,1,0,0,0,177,178,1,0,0,0,178,180,1,0,0,0,179,
	175,1,0,0,0,180,183,1,0,0,0,181,179,1,0,0,0,181,182,1,0,0,0,182,185,1,0,
	0,0,183,181,1,0,0,0,184,174,1,0,0,0,184,185,1,0,0,0,185,186,1,0,0,0,186,
	189,5,13,0,0,187,188,5,18,0,0,188,190,3,30,15,0,189,187,1,0,0,0,189,190,
	1,0,0,0,190,191,1,0,0,0,191,192,5,15,0,0,192,194,3,16,8,0,193,152,1,0,0,
	0,193,159,1,0,0,0,193,171,1,0,0,0,194,231,1,0,0,0,195,196,5,30,0,0,196,
	198,5,48,0,0,197,199,3,48,24,0,198,197,1,0,0,0,198,199,1,0,0,0,199,200,
	1,0,0,0,200,201,5,15,0,0,201,231,3,16,8,0,202,203,5,38,0,0,203,208,3,18,
	9,0,204,205,5,32,0,0,205,207,3,18,9,0,206,204,1,0,0,0,207,210,1,0,0,0,208,
	206,1,0,0,0,208,209,1,0,0,0,209,214,1,0,0,0,210,208,1,0,0,0,211,212,5,33,
	0,0,212,213,5,15,0,0,213,215,3,14,7,0,214,211,1,0,0,0,214,215,1,0,0,0,215,
	231,1,0,0,0,216,217,5,45,0,0,217,218,5,15,0,0,218,222,3,14,7,0,219,221,
	3,20,10,0,220,219,1,0,0,0,221,224,1,0,0,0,222,220,1,0,0,0,222,223,1,0,0,
	0,223,228,1,0,0,0,224,222,1,0,0,0,225,226,5,35,0,0,226,227,5,15,0,0,227,
	229,3,14,7,0,228,225,1,0,0,0,228,229,1,0,0,0,229,231,1,0,0,0,230,150,1,
	0,0,0,230,195,1,0,0,0,230,202,1,0,0,0,230,216,1,0,0,0,231,13,1,0,0,0,232,
	243,3,8,4,0,233,234,5,1,0,0,234,236,5,2,0,0,235,237,3,6,3,0,236,235,1,0,
	0,0,237,238,1,0,0,0,238,236,1,0,0,0,238,239,1,0,0,0,239,240,1,0,0,0,240,
	241,5,3,0,0,241,243,1,0,0,0,242,232,1,0,0,0,242,233,1,0,0,0,243,15,1,0,
	0,0,244,245,3,14,7,0,245,17,1,0,0,0,246,247,3,30,15,0,247,248,5,15,0,0,
	248,249,3,14,7,0,249,19,1,0,0,0,250,252,5,34,0,0,251,253,3,22,11,0,252,
	251,1,0,0,0,252,253,1,0,0,0,253,254,1,0,0,0,254,255,5,15,0,0,255,256,3,
	14,7,0,256,21,1,0,0,0,257,260,3,30,15,0,258,259,5,27,0,0,259,261,5,48,0,
	0,260,258,1,0,0,0,260,261,1,0,0,0,261,23,1,0,0,0,262,265,5,48,0,0,263,264,
	5,15,0,0,264,266,3,30,15,0,265,263,1,0,0,0,265,266,1,0,0,0,266,269,1,0,
	0,0,267,268,5,19,0,0,268,270,3,30,15,0,269,267,1,0,0,0,269,270,1,0,0,0,
	270,280,1,0,0,0,271,277,7,0,0,0,272,275,5,48,0,0,273,274,5,15,0,0,274,276,
	3,30,15,0,275,273,1,0,0,0,275,276,1,0,0,0,276,278,1,0,0,0,277,272,1,0,0,
	0,277,278,1,0,0,0,278,280,1,0,0,0,279,262,1,0,0,0,279,271,1,0,0,0,280,25,
	1,0,0,0,281,282,5,39,0,0,282,287,3,28,14,0,283,284,5,14,0,0,284,286,3,28,
	14,0,285,283,1,0,0,0,286,289,1,0,0,0,287,285,1,0,0,0,287,288,1,0,0,0,288,
	328,1,0,0,0,289,287,1,0,0,0,290,300,5,37,0,0,291,293,5,17,0,0,292,291,1,
	0,0,0,293,294,1,0,0,0,294,292,1,0,0,0,294,295,1,0,0,0,295,297,1,0,0,0,296,
	298,3,28,14,0,297,296,1,0,0,0,297,298,1,0,0,0,298,301,1,0,0,0,299,301,3,
	28,14,0,300,292,1,0,0,0,300,299,1,0,0,0,301,302,1,0,0,0,302,325,5,39,0,
	0,303,326,5,21,0,0,304,309,3,28,14,0,305,306,5,14,0,0,306,308,3,28,14,0,
	307,305,1,0,0,0,308,311,1,0,0,0,309,307,1,0,0,0,309,310,1,0,0,0,310,326,
	1,0,0,0,311,309,1,0,0,0,312,313,5,12,0,0,313,320,3,28,14,0,314,316,5,14,
	0,0,315,317,3,28,14,0,316,315,1,0,0,0,316,317,1,0,0,0,317,319,1,0,0,0,318,
	314,1,0,0,0,319,322,1,0,0,0,320,318,1,0,0,0,320,321,1,0,0,0,321,323,1,0,
	0,0,322,320,1,0,0,0,323,324,5,13,0,0,324,326,1,0,0,0,325,303,1,0,0,0,325,
	304,1,0,0,0,325,312,1,0,0,0,326,328,1,0,0,0,327,281,1,0,0,0,327,290,1,0,
	0,0,328,27,1,0,0,0,329,334,5,48,0,0,330,331,5,17,0,0,331,333,5,48,0,0,332,
	330,1,0,0,0,333,336,1,0,0,0,334,332,1,0,0,0,334,335,1,0,0,0,335,339,1,0,
	0,0,336,334,1,0,0,0,337,338,5,27,0,0,338,340,5,48,0,0,339,337,1,0,0,0,339,
	340,1,0,0,0,340,29,1,0,0,0,341,345,3,34,17,0,342,344,3,32,16,0,343,342,
	1,0,0,0,344,347,1,0,0,0,345,343,1,0,0,0,345,346,1,0,0,0,346,359,1,0,0,0,
	347,345,1,0,0,0,348,349,5,38,0,0,349,353,3,34,17,0,350,352,3,32,16,0,351,
	350,1,0,0,0,352,355,1,0,0,0,353,351,1,0,0,0,353,354,1,0,0,0,354,356,1,0,
	0,0,355,353,1,0,0,0,356,357,5,33,0,0,357,358,3,30,15,0,358,360,1,0,0,0,
	359,348,1,0,0,0,359,360,1,0,0,0,360,31,1,0,0,0,361,362,7,1,0,0,362,363,
	3,34,17,0,363,33,1,0,0,0,364,366,7,2,0,0,365,364,1,0,0,0,366,369,1,0,0,
	0,367,365,1,0,0,0,367,368,1,0,0,0,368,379,1,0,0,0,369,367,1,0,0,0,370,380,
	7,3,0,0,371,373,5,52,0,0,372,371,1,0,0,0,373,374,1,0,0,0,374,372,1,0,0,
	0,374,375,1,0,0,0,375,380,1,0,0,0,376,380,3,40,20,0,377,380,3,44,22,0,378,
	380,3,48,24,0,379,370,1,0,0,0,379,372,1,0,0,0,379,376,1,0,0,0,379,377,1,
	0,0,0,379,378,1,0,0,0,380,384,1,0,0,0,381,383,3,36,18,0,382,381,1,0,0,0,
	383,386,1,0,0,0,384,382,1,0,0,0,384,385,1,0,0,0,385,35,1,0,0,0,386,384,
	1,0,0,0,387,388,5,17,0,0,388,415,5,48,0,0,389,390,5,10,0,0,390,395,3,30,
	15,0,391,392,5,14,0,0,392,394,3,30,15,0,393,391,1,0,0,0,394,397,1,0,0,0,
	395,393,1,0,0,0,395,396,1,0,0,0,396,398,1,0,0,0,397,395,1,0,0,0,398,399,
	5,11,0,0,399,415,1,0,0,0,400,411,5,12,0,0,401,408,3,38,19,0,402,404,5,14,
	0,0,403,405,3,38,19,0,404,403,1,0,0,0,404,405,1,0,0,0,405,407,1,0,0,0,406,
	402,1,0,0,0,407,410,1,0,0,0,408,406,1,0,0,0,408,409,1,0,0,0,409,412,1,0,
	0,0,410,408,1,0,0,0,411,401,1,0,0,0,411,412,1,0,0,0,412,413,1,0,0,0,413,
	415,5,13,0,0,414,387,1,0,0,0,414,389,1,0,0,0,414,400,1,0,0,0,415,37,1,0,
	0,0,416,417,7,0,0,0,417,424,3,30,15,0,418,421,3,30,15,0,419,420,5,19,0,
	0,420,422,3,30,15,0,421,419,1,0,0,0,421,422,1,0,0,0,422,424,1,0,0,0,423,
	416,1,0,0,0,423,418,1,0,0,0,424,39,1,0,0,0,425,436,5,8,0,0,426,433,3,42,
	21,0,427,429,5,14,0,0,428,430,3,42,21,0,429,428,1,0,0,0,429,430,1,0,0,0,
	430,432,1,0,0,0,431,427,1,0,0,0,432,435,1,0,0,0,433,431,1,0,0,0,433,434,
	1,0,0,0,434,437,1,0,0,0,435,433,1,0,0,0,436,426,1,0,0,0,436,437,1,0,0,0,
	437,438,1,0,0,0,438,439,5,9,0,0,439,41,1,0,0,0,440,441,5,22,0,0,441,448,
	3,30,15,0,442,445,3,30,15,0,443,444,5,15,0,0,444,446,3,30,15,0,445,443,
	1,0,0,0,445,446,1,0,0,0,446,448,1,0,0,0,447,440,1,0,0,0,447,442,1,0,0,0,
	448,43,1,0,0,0,449,460,5,10,0,0,450,457,3,46,23,0,451,453,5,14,0,0,452,
	454,3,46,23,0,453,452,1,0,0,0,453,454,1,0,0,0,454,456,1,0,0,0,455,451,1,
	0,0,0,456,459,1,0,0,0,457,455,1,0,0,0,457,458,1,0,0,0,458,461,1,0,0,0,459,
	457,1,0,0,0,460,450,1,0,0,0,460,461,1,0,0,0,461,462,1,0,0,0,462,463,5,11,
	0,0,463,45,1,0,0,0,464,466,5,21,0,0,465,464,1,0,0,0,465,466,1,0,0,0,466,
	467,1,0,0,0,467,468,3,30,15,0,468,47,1,0,0,0,469,480,5,12,0,0,470,477,3,
	50,25,0,471,473,5,14,0,0,472,474,3,50,25,0,473,472,1,0,0,0,473,474,1,0,
	0,0,474,476,1,0,0,0,475,471,1,0,0,0,476,479,1,0,0,0,477,475,1,0,0,0,477,
	478,1,0,0,0,478,481,1,0,0,0,479,477,1,0,0,0,480,470,1,0,0,0,480,481,1,0,
	0,0,481,482,1,0,0,0,482,483,5,13,0,0,483,49,1,0,0,0,484,486,5,21,0,0,485,
	484,1,0,0,0,485,486,1,0,0,0,486,487,1,0,0,0,487,488,3,30,15,0,488,51,1,
	0,0,0,79,54,56,64,68,80,85,89,102,109,111,115,120,124,130,136,140,143,145,
	147,150,165,177,181,184,189,193,198,208,214,222,228,230,238,242,252,260,
	265,269,275,277,279,287,294,297,300,309,316,320,325,327,334,339,345,353,
	359,367,374,379,384,395,404,408,411,414,421,423,429,433,436,445,447,453,
	457,460,465,473,477,480,485];

	private static __ATN: ATN;
	public static get _ATN(): ATN {
		if (!PythonParser.__ATN) {
			PythonParser.__ATN = new ATNDeserializer().deserialize(PythonParser._serializedATN);
		}

		return PythonParser.__ATN;
	}


	static DecisionsToDFA = PythonParser._ATN.decisionToState.map( (ds: DecisionState, index: number) => new DFA(ds, index) );

}

export class ScriptContext extends ParserRuleContext {
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EOF(): TerminalNode {
		return this.getToken(PythonParser.EOF, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
	public NEWLINE_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.NEWLINE);
	}
	public NEWLINE(i: number): TerminalNode {
		return this.getToken(PythonParser.NEWLINE, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_script;
	}
}


export class FieldsContext extends ParserRuleContext {
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public entry_list(): EntryContext[] {
		return this.getTypedRuleContexts(EntryContext) as EntryContext[];
	}
	public entry(i: number): EntryContext {
		return this.getTypedRuleContext(EntryContext, i) as EntryContext;
	}
	public NEWLINE(): TerminalNode {
		return this.getToken(PythonParser.NEWLINE, 0);
	}
	public EOF(): TerminalNode {
		return this.getToken(PythonParser.EOF, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_fields;
	}
}


export class HoleContext extends ParserRuleContext {
	public _value!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NEWLINE(): TerminalNode {
		return this.getToken(PythonParser.NEWLINE, 0);
	}
	public EOF(): TerminalNode {
		return this.getToken(PythonParser.EOF, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_hole;
	}
}


export class StatementContext extends ParserRuleContext {
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public simpleStatements(): SimpleStatementsContext {
		return this.getTypedRuleContext(SimpleStatementsContext, 0) as SimpleStatementsContext;
	}
	public compoundStatement(): CompoundStatementContext {
		return this.getTypedRuleContext(CompoundStatementContext, 0) as CompoundStatementContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_statement;
	}
}


export class SimpleStatementsContext extends ParserRuleContext {
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public simpleStatement_list(): SimpleStatementContext[] {
		return this.getTypedRuleContexts(SimpleStatementContext) as SimpleStatementContext[];
	}
	public simpleStatement(i: number): SimpleStatementContext {
		return this.getTypedRuleContext(SimpleStatementContext, i) as SimpleStatementContext;
	}
	public NEWLINE(): TerminalNode {
		return this.getToken(PythonParser.NEWLINE, 0);
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(PythonParser.SEMICOLON, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_simpleStatements;
	}
}


export class SimpleStatementContext extends ParserRuleContext {
	public _importing!: ImportStatementContext;
	public _outer!: Token;
	public _NAME!: Token;
	public _names: Token[] = [];
	public _raised!: Token;
	public _returned!: Token;
	public _expression!: ExpressionContext;
	public _values: ExpressionContext[] = [];
	public _compound!: Token;
	public _assigned: ExpressionContext[] = [];
	public _annotation!: ExpressionContext;
	public _comma!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public importStatement(): ImportStatementContext {
		return this.getTypedRuleContext(ImportStatementContext, 0) as ImportStatementContext;
	}
	public PASS(): TerminalNode {
		return this.getToken(PythonParser.PASS, 0);
	}
	public OUTER(): TerminalNode {
		return this.getToken(PythonParser.OUTER, 0);
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(PythonParser.NAME, i);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
	public RAISE(): TerminalNode {
		return this.getToken(PythonParser.RAISE, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public FROM(): TerminalNode {
		return this.getToken(PythonParser.FROM, 0);
	}
	public RETURN(): TerminalNode {
		return this.getToken(PythonParser.RETURN, 0);
	}
	public COMPOUND_ASSIGN(): TerminalNode {
		return this.getToken(PythonParser.COMPOUND_ASSIGN, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(PythonParser.ASSIGN, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_simpleStatement;
	}
}


export class CompoundStatementContext extends ParserRuleContext {
	public _modifier!: Token;
	public _keyword!: Token;
	public _item!: Token;
	public _subject!: ExpressionContext;
	public _body!: SuiteContext;
	public _resource!: ResourceContext;
	public _resources: ResourceContext[] = [];
	public _name!: Token;
	public _parameter!: ParameterContext;
	public _parameters: ParameterContext[] = [];
	public _definition!: FunctionBodyContext;
	public _bases!: ParenthesesContext;
	public _branch!: BranchContext;
	public _branches: BranchContext[] = [];
	public _otherwise!: SuiteContext;
	public _handler!: HandlerContext;
	public _handlers: HandlerContext[] = [];
	public _cleanUp!: SuiteContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public IN(): TerminalNode {
		return this.getToken(PythonParser.IN, 0);
	}
	public COLON_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COLON);
	}
	public COLON(i: number): TerminalNode {
		return this.getToken(PythonParser.COLON, i);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(PythonParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_PAREN, 0);
	}
	public FOR(): TerminalNode {
		return this.getToken(PythonParser.FOR, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(PythonParser.NAME, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public suite_list(): SuiteContext[] {
		return this.getTypedRuleContexts(SuiteContext) as SuiteContext[];
	}
	public suite(i: number): SuiteContext {
		return this.getTypedRuleContext(SuiteContext, i) as SuiteContext;
	}
	public WITH(): TerminalNode {
		return this.getToken(PythonParser.WITH, 0);
	}
	public resource_list(): ResourceContext[] {
		return this.getTypedRuleContexts(ResourceContext) as ResourceContext[];
	}
	public resource(i: number): ResourceContext {
		return this.getTypedRuleContext(ResourceContext, i) as ResourceContext;
	}
	public DEF(): TerminalNode {
		return this.getToken(PythonParser.DEF, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public ASYNC(): TerminalNode {
		return this.getToken(PythonParser.ASYNC, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
	public ARROW(): TerminalNode {
		return this.getToken(PythonParser.ARROW, 0);
	}
	public parameter_list(): ParameterContext[] {
		return this.getTypedRuleContexts(ParameterContext) as ParameterContext[];
	}
	public parameter(i: number): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, i) as ParameterContext;
	}
	public CLASS(): TerminalNode {
		return this.getToken(PythonParser.CLASS, 0);
	}
	public parentheses(): ParenthesesContext {
		return this.getTypedRuleContext(ParenthesesContext, 0) as ParenthesesContext;
	}
	public IF(): TerminalNode {
		return this.getToken(PythonParser.IF, 0);
	}
	public branch_list(): BranchContext[] {
		return this.getTypedRuleContexts(BranchContext) as BranchContext[];
	}
	public branch(i: number): BranchContext {
		return this.getTypedRuleContext(BranchContext, i) as BranchContext;
	}
	public ELIF_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.ELIF);
	}
	public ELIF(i: number): TerminalNode {
		return this.getToken(PythonParser.ELIF, i);
	}
	public ELSE(): TerminalNode {
		return this.getToken(PythonParser.ELSE, 0);
	}
	public TRY(): TerminalNode {
		return this.getToken(PythonParser.TRY, 0);
	}
	public FINALLY(): TerminalNode {
		return this.getToken(PythonParser.FINALLY, 0);
	}
	public handler_list(): HandlerContext[] {
		return this.getTypedRuleContexts(HandlerContext) as HandlerContext[];
	}
	public handler(i: number): HandlerContext {
		return this.getTypedRuleContext(HandlerContext, i) as HandlerContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_compoundStatement;
	}
}


export class SuiteContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public simpleStatements(): SimpleStatementsContext {
		return this.getTypedRuleContext(SimpleStatementsContext, 0) as SimpleStatementsContext;
	}
	public NEWLINE(): TerminalNode {
		return this.getToken(PythonParser.NEWLINE, 0);
	}
	public INDENT(): TerminalNode {
		return this.getToken(PythonParser.INDENT, 0);
	}
	public DEDENT(): TerminalNode {
		return this.getToken(PythonParser.DEDENT, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_suite;
	}
}


export class FunctionBodyContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public suite(): SuiteContext {
		return this.getTypedRuleContext(SuiteContext, 0) as SuiteContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_functionBody;
	}
}


export class BranchContext extends ParserRuleContext {
	public _test!: ExpressionContext;
	public _body!: SuiteContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public suite(): SuiteContext {
		return this.getTypedRuleContext(SuiteContext, 0) as SuiteContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_branch;
	}
}


export class HandlerContext extends ParserRuleContext {
	public _caught!: ResourceContext;
	public _body!: SuiteContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EXCEPT(): TerminalNode {
		return this.getToken(PythonParser.EXCEPT, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
	}
	public suite(): SuiteContext {
		return this.getTypedRuleContext(SuiteContext, 0) as SuiteContext;
	}
	public resource(): ResourceContext {
		return this.getTypedRuleContext(ResourceContext, 0) as ResourceContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_handler;
	}
}


export class ResourceContext extends ParserRuleContext {
	public _value!: ExpressionContext;
	public _name!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public AS(): TerminalNode {
		return this.getToken(PythonParser.AS, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(PythonParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_resource;
	}
}


export class ParameterContext extends ParserRuleContext {
	public _name!: Token;
	public _fallback!: ExpressionContext;
	public _rest!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(PythonParser.NAME, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(PythonParser.ASSIGN, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public POWER(): TerminalNode {
		return this.getToken(PythonParser.POWER, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_parameter;
	}
}


export class ImportStatementContext extends ParserRuleContext {
	public _importName!: ImportNameContext;
	public _names: ImportNameContext[] = [];
	public _DOT!: Token;
	public _dots: Token[] = [];
	public _origin!: ImportNameContext;
	public _everything!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public IMPORT(): TerminalNode {
		return this.getToken(PythonParser.IMPORT, 0);
	}
	public importName_list(): ImportNameContext[] {
		return this.getTypedRuleContexts(ImportNameContext) as ImportNameContext[];
	}
	public importName(i: number): ImportNameContext {
		return this.getTypedRuleContext(ImportNameContext, i) as ImportNameContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
	public FROM(): TerminalNode {
		return this.getToken(PythonParser.FROM, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(PythonParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_PAREN, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(PythonParser.DOT, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_importStatement;
	}
}


export class ImportNameContext extends ParserRuleContext {
	public _NAME!: Token;
	public _path: Token[] = [];
	public _alias!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(PythonParser.NAME, i);
	}
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(PythonParser.DOT, i);
	}
	public AS(): TerminalNode {
		return this.getToken(PythonParser.AS, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_importName;
	}
}


export class ExpressionContext extends ParserRuleContext {
	public _first!: OperandContext;
	public _operation!: OperationContext;
	public _rest: OperationContext[] = [];
	public _condition!: OperandContext;
	public _tests: OperationContext[] = [];
	public _otherwise!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand_list(): OperandContext[] {
		return this.getTypedRuleContexts(OperandContext) as OperandContext[];
	}
	public operand(i: number): OperandContext {
		return this.getTypedRuleContext(OperandContext, i) as OperandContext;
	}
	public IF(): TerminalNode {
		return this.getToken(PythonParser.IF, 0);
	}
	public ELSE(): TerminalNode {
		return this.getToken(PythonParser.ELSE, 0);
	}
	public operation_list(): OperationContext[] {
		return this.getTypedRuleContexts(OperationContext) as OperationContext[];
	}
	public operation(i: number): OperationContext {
		return this.getTypedRuleContext(OperationContext, i) as OperationContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_expression;
	}
}


export class OperationContext extends ParserRuleContext {
	public _operator!: Token;
	public _right!: OperandContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public SIGN(): TerminalNode {
		return this.getToken(PythonParser.SIGN, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public POWER(): TerminalNode {
		return this.getToken(PythonParser.POWER, 0);
	}
	public OPERATOR(): TerminalNode {
		return this.getToken(PythonParser.OPERATOR, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_operation;
	}
}


export class OperandContext extends ParserRuleContext {
	public _SIGN!: Token;
	public _prefixes: Token[] = [];
	public _NOT!: Token;
	public _AWAIT!: Token;
	public __tset721!: Token;
	public _token!: Token;
	public _STRING!: Token;
	public _strings: Token[] = [];
	public _dict!: BracesContext;
	public _list!: BracketsContext;
	public _tuple!: ParenthesesContext;
	public _suffix!: SuffixContext;
	public _suffixes: SuffixContext[] = [];
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public braces(): BracesContext {
		return this.getTypedRuleContext(BracesContext, 0) as BracesContext;
	}
	public brackets(): BracketsContext {
		return this.getTypedRuleContext(BracketsContext, 0) as BracketsContext;
	}
	public parentheses(): ParenthesesContext {
		return this.getTypedRuleContext(ParenthesesContext, 0) as ParenthesesContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(PythonParser.NAME, 0);
	}
	public INTEGER(): TerminalNode {
		return this.getToken(PythonParser.INTEGER, 0);
	}
	public FLOAT(): TerminalNode {
		return this.getToken(PythonParser.FLOAT, 0);
	}
	public suffix_list(): SuffixContext[] {
		return this.getTypedRuleContexts(SuffixContext) as SuffixContext[];
	}
	public suffix(i: number): SuffixContext {
		return this.getTypedRuleContext(SuffixContext, i) as SuffixContext;
	}
	public SIGN_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.SIGN);
	}
	public SIGN(i: number): TerminalNode {
		return this.getToken(PythonParser.SIGN, i);
	}
	public NOT_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.NOT);
	}
	public NOT(i: number): TerminalNode {
		return this.getToken(PythonParser.NOT, i);
	}
	public AWAIT_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.AWAIT);
	}
	public AWAIT(i: number): TerminalNode {
		return this.getToken(PythonParser.AWAIT, i);
	}
	public STRING_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.STRING);
	}
	public STRING(i: number): TerminalNode {
		return this.getToken(PythonParser.STRING, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_operand;
	}
}


export class SuffixContext extends ParserRuleContext {
	public _member!: Token;
	public _index!: ExpressionContext;
	public _expression!: ExpressionContext;
	public _moreIndexes: ExpressionContext[] = [];
	public _call!: Token;
	public _argument!: ArgumentContext;
	public _items: ArgumentContext[] = [];
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DOT(): TerminalNode {
		return this.getToken(PythonParser.DOT, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(PythonParser.NAME, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(PythonParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_BRACKET, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_PAREN, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(PythonParser.OPEN_PAREN, 0);
	}
	public argument_list(): ArgumentContext[] {
		return this.getTypedRuleContexts(ArgumentContext) as ArgumentContext[];
	}
	public argument(i: number): ArgumentContext {
		return this.getTypedRuleContext(ArgumentContext, i) as ArgumentContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_suffix;
	}
}


export class ArgumentContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	public _keywordValue!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public POWER(): TerminalNode {
		return this.getToken(PythonParser.POWER, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(PythonParser.ASSIGN, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_argument;
	}
}


export class BracesContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(PythonParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_BRACE, 0);
	}
	public entry_list(): EntryContext[] {
		return this.getTypedRuleContexts(EntryContext) as EntryContext[];
	}
	public entry(i: number): EntryContext {
		return this.getTypedRuleContext(EntryContext, i) as EntryContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_braces;
	}
}


export class EntryContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	public _key!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public POWER(): TerminalNode {
		return this.getToken(PythonParser.POWER, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_entry;
	}
}


export class BracketsContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(PythonParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_BRACKET, 0);
	}
	public element_list(): ElementContext[] {
		return this.getTypedRuleContexts(ElementContext) as ElementContext[];
	}
	public element(i: number): ElementContext {
		return this.getTypedRuleContext(ElementContext, i) as ElementContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_brackets;
	}
}


export class ElementContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_element;
	}
}


export class ParenthesesContext extends ParserRuleContext {
	public _tupleItem!: TupleItemContext;
	public _items: TupleItemContext[] = [];
	public _comma!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(PythonParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_PAREN, 0);
	}
	public tupleItem_list(): TupleItemContext[] {
		return this.getTypedRuleContexts(TupleItemContext) as TupleItemContext[];
	}
	public tupleItem(i: number): TupleItemContext {
		return this.getTypedRuleContext(TupleItemContext, i) as TupleItemContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_parentheses;
	}
}


export class TupleItemContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_tupleItem;
	}
}
