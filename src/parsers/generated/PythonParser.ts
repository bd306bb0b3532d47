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
	public static readonly MUTATION = 25;
	public static readonly AS = 26;
	public static readonly ASYNC = 27;
	public static readonly AWAIT = 28;
	public static readonly CLASS = 29;
	public static readonly DEF = 30;
	public static readonly ELIF = 31;
	public static readonly ELSE = 32;
	public static readonly EXCEPT = 33;
	public static readonly FINALLY = 34;
	public static readonly FOR = 35;
	public static readonly FROM = 36;
	public static readonly GLOBAL = 37;
	public static readonly IF = 38;
	public static readonly IMPORT = 39;
	public static readonly IN = 40;
	public static readonly PASS = 41;
	public static readonly RAISE = 42;
	public static readonly RETURN = 43;
	public static readonly TRY = 44;
	public static readonly WITH = 45;
	public static readonly KEYWORD = 46;
	public static readonly NAME = 47;
	public static readonly INTEGER = 48;
	public static readonly FLOAT = 49;
	public static readonly MALFORMED_NUMBER = 50;
	public static readonly STRING = 51;
	public static readonly UNCLOSED_STRING = 52;
	public static readonly UNEXPECTED = 53;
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
                                                            "'as'", "'async'", 
                                                            "'await'", "'class'", 
                                                            "'def'", "'elif'", 
                                                            "'else'", "'except'", 
                                                            "'finally'", 
                                                            "'for'", "'from'", 
                                                            null, "'if'", 
                                                            "'import'", 
                                                            "'in'", "'pass'", 
                                                            "'raise'", "'return'", 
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
                                                             "NOT", "MUTATION", 
                                                             "AS", "ASYNC", 
                                                             "AWAIT", "CLASS", 
                                                             "DEF", "ELIF", 
                                                             "ELSE", "EXCEPT", 
                                                             "FINALLY", 
                                                             "FOR", "FROM", 
                                                             "GLOBAL", "IF", 
                                                             "IMPORT", "IN", 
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
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2031097090) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 96223) !== 0)) {
				{
				this.state = 54;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 8:
				case 10:
				case 12:
				case 20:
				case 24:
				case 27:
				case 28:
				case 29:
				case 30:
				case 35:
				case 36:
				case 37:
				case 38:
				case 39:
				case 41:
				case 42:
				case 43:
				case 44:
				case 45:
				case 47:
				case 48:
				case 49:
				case 51:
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
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 290460928) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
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
			case 28:
			case 36:
			case 37:
			case 39:
			case 41:
			case 42:
			case 43:
			case 47:
			case 48:
			case 49:
			case 51:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 78;
				this.simpleStatements();
				}
				break;
			case 27:
			case 29:
			case 30:
			case 35:
			case 38:
			case 44:
			case 45:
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
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 286266624) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 47339) !== 0)) {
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
			this.state = 145;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 36:
			case 39:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 94;
				localctx._importing = this.importStatement();
				}
				break;
			case 41:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 95;
				this.match(PythonParser.PASS);
				}
				break;
			case 37:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 96;
				localctx._outer = this.match(PythonParser.GLOBAL);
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
			case 42:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 105;
				localctx._raised = this.match(PythonParser.RAISE);
				this.state = 111;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 286266624) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
					{
					this.state = 106;
					this.expression();
					this.state = 109;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===36) {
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
			case 43:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 113;
				localctx._returned = this.match(PythonParser.RETURN);
				this.state = 115;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 286266624) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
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
			case 28:
			case 47:
			case 48:
			case 49:
			case 51:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 117;
				localctx._expression = this.expression();
				localctx._values.push(localctx._expression);
				this.state = 143;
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
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 286266624) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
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
				case 1:
				case 15:
				case 16:
				case 19:
					{
					this.state = 128;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 126;
						this.match(PythonParser.COLON);
						this.state = 127;
						localctx._annotation = this.expression();
						}
					}

					this.state = 141;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===19) {
						{
						this.state = 130;
						this.match(PythonParser.ASSIGN);
						this.state = 131;
						localctx._expression = this.expression();
						localctx._assigned.push(localctx._expression);
						this.state = 138;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===14) {
							{
							{
							this.state = 132;
							localctx._comma = this.match(PythonParser.COMMA);
							this.state = 134;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 286266624) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
								{
								this.state = 133;
								localctx._expression = this.expression();
								localctx._assigned.push(localctx._expression);
								}
							}

							}
							}
							this.state = 140;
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
			this.state = 228;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 27:
			case 30:
			case 35:
			case 45:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 148;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===27) {
					{
					this.state = 147;
					localctx._modifier = this.match(PythonParser.ASYNC);
					}
				}

				this.state = 191;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 35:
					{
					this.state = 150;
					localctx._keyword = this.match(PythonParser.FOR);
					this.state = 151;
					localctx._item = this.match(PythonParser.NAME);
					this.state = 152;
					this.match(PythonParser.IN);
					this.state = 153;
					localctx._subject = this.expression();
					this.state = 154;
					this.match(PythonParser.COLON);
					this.state = 155;
					localctx._body = this.suite();
					}
					break;
				case 45:
					{
					this.state = 157;
					localctx._keyword = this.match(PythonParser.WITH);
					this.state = 158;
					localctx._resource = this.resource();
					localctx._resources.push(localctx._resource);
					this.state = 163;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 159;
						this.match(PythonParser.COMMA);
						this.state = 160;
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						}
						}
						this.state = 165;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 166;
					this.match(PythonParser.COLON);
					this.state = 167;
					localctx._body = this.suite();
					}
					break;
				case 30:
					{
					this.state = 169;
					localctx._keyword = this.match(PythonParser.DEF);
					this.state = 170;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 171;
					this.match(PythonParser.OPEN_PAREN);
					this.state = 182;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===47) {
						{
						this.state = 172;
						localctx._parameter = this.parameter();
						localctx._parameters.push(localctx._parameter);
						this.state = 179;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===14) {
							{
							{
							this.state = 173;
							this.match(PythonParser.COMMA);
							this.state = 175;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							if (_la===47) {
								{
								this.state = 174;
								localctx._parameter = this.parameter();
								localctx._parameters.push(localctx._parameter);
								}
							}

							}
							}
							this.state = 181;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						}
					}

					this.state = 184;
					this.match(PythonParser.CLOSE_PAREN);
					this.state = 187;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===18) {
						{
						this.state = 185;
						this.match(PythonParser.ARROW);
						this.state = 186;
						this.expression();
						}
					}

					this.state = 189;
					this.match(PythonParser.COLON);
					this.state = 190;
					localctx._definition = this.functionBody();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 29:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 193;
				localctx._keyword = this.match(PythonParser.CLASS);
				this.state = 194;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 196;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===12) {
					{
					this.state = 195;
					localctx._bases = this.parentheses();
					}
				}

				this.state = 198;
				this.match(PythonParser.COLON);
				this.state = 199;
				localctx._definition = this.functionBody();
				}
				break;
			case 38:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 200;
				localctx._keyword = this.match(PythonParser.IF);
				this.state = 201;
				localctx._branch = this.branch();
				localctx._branches.push(localctx._branch);
				this.state = 206;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===31) {
					{
					{
					this.state = 202;
					this.match(PythonParser.ELIF);
					this.state = 203;
					localctx._branch = this.branch();
					localctx._branches.push(localctx._branch);
					}
					}
					this.state = 208;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 212;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===32) {
					{
					this.state = 209;
					this.match(PythonParser.ELSE);
					this.state = 210;
					this.match(PythonParser.COLON);
					this.state = 211;
					localctx._otherwise = this.suite();
					}
				}

				}
				break;
			case 44:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 214;
				localctx._keyword = this.match(PythonParser.TRY);
				this.state = 215;
				this.match(PythonParser.COLON);
				this.state = 216;
				localctx._body = this.suite();
				this.state = 220;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===33) {
					{
					{
					this.state = 217;
					localctx._handler = this.handler();
					localctx._handlers.push(localctx._handler);
					}
					}
					this.state = 222;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 226;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===34) {
					{
					this.state = 223;
					this.match(PythonParser.FINALLY);
					this.state = 224;
					this.match(PythonParser.COLON);
					this.state = 225;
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
			this.state = 240;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 8:
			case 10:
			case 12:
			case 20:
			case 24:
			case 28:
			case 36:
			case 37:
			case 39:
			case 41:
			case 42:
			case 43:
			case 47:
			case 48:
			case 49:
			case 51:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 230;
				this.simpleStatements();
				}
				break;
			case 1:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 231;
				this.match(PythonParser.NEWLINE);
				this.state = 232;
				this.match(PythonParser.INDENT);
				this.state = 234;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 233;
					this.statement();
					}
					}
					this.state = 236;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2031097088) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 96223) !== 0));
				this.state = 238;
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
			this.state = 242;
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
			this.state = 244;
			localctx._test = this.expression();
			this.state = 245;
			this.match(PythonParser.COLON);
			this.state = 246;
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
			this.state = 248;
			this.match(PythonParser.EXCEPT);
			this.state = 250;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 286266624) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
				{
				this.state = 249;
				localctx._caught = this.resource();
				}
			}

			this.state = 252;
			this.match(PythonParser.COLON);
			this.state = 253;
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
			this.state = 255;
			localctx._value = this.expression();
			this.state = 258;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===26) {
				{
				this.state = 256;
				this.match(PythonParser.AS);
				this.state = 257;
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
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 260;
			localctx._name = this.match(PythonParser.NAME);
			this.state = 263;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 261;
				this.match(PythonParser.COLON);
				this.state = 262;
				this.expression();
				}
			}

			this.state = 267;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===19) {
				{
				this.state = 265;
				this.match(PythonParser.ASSIGN);
				this.state = 266;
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
	public importStatement(): ImportStatementContext {
		let localctx: ImportStatementContext = new ImportStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 26, PythonParser.RULE_importStatement);
		let _la: number;
		try {
			this.state = 305;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 39:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 269;
				this.match(PythonParser.IMPORT);
				this.state = 270;
				localctx._importName = this.importName();
				localctx._names.push(localctx._importName);
				this.state = 275;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 271;
					this.match(PythonParser.COMMA);
					this.state = 272;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					}
					}
					this.state = 277;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 36:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 278;
				this.match(PythonParser.FROM);
				this.state = 279;
				localctx._origin = this.importName();
				this.state = 280;
				this.match(PythonParser.IMPORT);
				this.state = 303;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 21:
					{
					this.state = 281;
					this.match(PythonParser.STAR);
					}
					break;
				case 47:
					{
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
				case 12:
					{
					this.state = 290;
					this.match(PythonParser.OPEN_PAREN);
					this.state = 291;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 298;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 292;
						this.match(PythonParser.COMMA);
						this.state = 294;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===47) {
							{
							this.state = 293;
							localctx._importName = this.importName();
							localctx._names.push(localctx._importName);
							}
						}

						}
						}
						this.state = 300;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 301;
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
			this.state = 307;
			localctx._NAME = this.match(PythonParser.NAME);
			localctx._path.push(localctx._NAME);
			this.state = 312;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 308;
				this.match(PythonParser.DOT);
				this.state = 309;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._path.push(localctx._NAME);
				}
				}
				this.state = 314;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 317;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===26) {
				{
				this.state = 315;
				this.match(PythonParser.AS);
				this.state = 316;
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
			this.state = 319;
			localctx._first = this.operand();
			this.state = 323;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 15728640) !== 0)) {
				{
				{
				this.state = 320;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 325;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 337;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===38) {
				{
				this.state = 326;
				this.match(PythonParser.IF);
				this.state = 327;
				localctx._condition = this.operand();
				this.state = 331;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 15728640) !== 0)) {
					{
					{
					this.state = 328;
					localctx._operation = this.operation();
					localctx._tests.push(localctx._operation);
					}
					}
					this.state = 333;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 334;
				this.match(PythonParser.ELSE);
				this.state = 335;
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
			this.state = 339;
			localctx._operator = this._input.LT(1);
			_la = this._input.LA(1);
			if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 15728640) !== 0))) {
			    localctx._operator = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 340;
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
			this.state = 345;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 286261248) !== 0)) {
				{
				{
				this.state = 342;
				localctx.__tset669 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 286261248) !== 0))) {
				    localctx.__tset669 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset669);
				}
				}
				this.state = 347;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 357;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 47:
			case 48:
			case 49:
				{
				this.state = 348;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 7) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 51:
				{
				this.state = 350;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 349;
					localctx._STRING = this.match(PythonParser.STRING);
					localctx._strings.push(localctx._STRING);
					}
					}
					this.state = 352;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===51);
				}
				break;
			case 8:
				{
				this.state = 354;
				localctx._dict = this.braces();
				}
				break;
			case 10:
				{
				this.state = 355;
				localctx._list = this.brackets();
				}
				break;
			case 12:
				{
				this.state = 356;
				localctx._tuple = this.parentheses();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 362;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 136192) !== 0)) {
				{
				{
				this.state = 359;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 364;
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
			this.state = 392;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 17:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 365;
				this.match(PythonParser.DOT);
				this.state = 366;
				localctx._member = this.match(PythonParser.NAME);
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 367;
				this.match(PythonParser.OPEN_BRACKET);
				this.state = 368;
				localctx._index = this.expression();
				this.state = 373;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 369;
					this.match(PythonParser.COMMA);
					this.state = 370;
					localctx._expression = this.expression();
					localctx._moreIndexes.push(localctx._expression);
					}
					}
					this.state = 375;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 376;
				this.match(PythonParser.CLOSE_BRACKET);
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 378;
				localctx._call = this.match(PythonParser.OPEN_PAREN);
				this.state = 389;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 292558080) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
					{
					this.state = 379;
					localctx._argument = this.argument();
					localctx._items.push(localctx._argument);
					this.state = 386;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 380;
						this.match(PythonParser.COMMA);
						this.state = 382;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 292558080) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
							{
							this.state = 381;
							localctx._argument = this.argument();
							localctx._items.push(localctx._argument);
							}
						}

						}
						}
						this.state = 388;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 391;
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
			this.state = 401;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 394;
				localctx._spread = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===21 || _la===22)) {
				    localctx._spread = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 395;
				localctx._value = this.expression();
				}
				break;
			case 8:
			case 10:
			case 12:
			case 20:
			case 24:
			case 28:
			case 47:
			case 48:
			case 49:
			case 51:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 396;
				localctx._value = this.expression();
				this.state = 399;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===19) {
					{
					this.state = 397;
					this.match(PythonParser.ASSIGN);
					this.state = 398;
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
			this.state = 403;
			this.match(PythonParser.OPEN_BRACE);
			this.state = 414;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 290460928) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
				{
				this.state = 404;
				this.entry();
				this.state = 411;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 405;
					this.match(PythonParser.COMMA);
					this.state = 407;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 290460928) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
						{
						this.state = 406;
						this.entry();
						}
					}

					}
					}
					this.state = 413;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 416;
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
			this.state = 425;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 418;
				localctx._spread = this.match(PythonParser.POWER);
				this.state = 419;
				localctx._value = this.expression();
				}
				break;
			case 8:
			case 10:
			case 12:
			case 20:
			case 24:
			case 28:
			case 47:
			case 48:
			case 49:
			case 51:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 420;
				localctx._key = this.expression();
				this.state = 423;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 421;
					this.match(PythonParser.COLON);
					this.state = 422;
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
			this.state = 427;
			this.match(PythonParser.OPEN_BRACKET);
			this.state = 438;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 288363776) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
				{
				this.state = 428;
				this.element();
				this.state = 435;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 429;
					this.match(PythonParser.COMMA);
					this.state = 431;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 288363776) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
						{
						this.state = 430;
						this.element();
						}
					}

					}
					}
					this.state = 437;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 440;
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
			this.state = 443;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===21) {
				{
				this.state = 442;
				localctx._spread = this.match(PythonParser.STAR);
				}
			}

			this.state = 445;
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
			this.state = 447;
			this.match(PythonParser.OPEN_PAREN);
			this.state = 458;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 288363776) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
				{
				this.state = 448;
				localctx._tupleItem = this.tupleItem();
				localctx._items.push(localctx._tupleItem);
				this.state = 455;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 449;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 451;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 288363776) !== 0) || ((((_la - 47)) & ~0x1F) === 0 && ((1 << (_la - 47)) & 23) !== 0)) {
						{
						this.state = 450;
						localctx._tupleItem = this.tupleItem();
						localctx._items.push(localctx._tupleItem);
						}
					}

					}
					}
					this.state = 457;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 460;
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
			this.state = 463;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===21) {
				{
				this.state = 462;
				localctx._spread = this.match(PythonParser.STAR);
				}
			}

			this.state = 465;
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

	public static readonly _serializedATN: number[] = [4,1,53,468,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,1,0,1,0,5,0,55,8,0,10,0,12,0,58,9,0,1,0,1,0,1,1,1,1,1,1,3,
	1,65,8,1,5,1,67,8,1,10,1,12,1,70,9,1,1,1,1,1,1,1,1,2,1,2,1,2,1,2,1,3,1,
	3,3,3,81,8,3,1,4,1,4,1,4,3,4,86,8,4,5,4,88,8,4,10,4,12,4,91,9,4,1,4,1,4,
	1,5,1,5,1,5,1,5,1,5,1,5,5,5,101,8,5,10,5,12,5,104,9,5,1,5,1,5,1,5,1,5,3,
	5,110,8,5,3,5,112,8,5,1,5,1,5,3,5,116,8,5,1,5,1,5,1,5,3,5,121,8,5,4,5,123,
	8,5,11,5,12,5,124,1,5,1,5,3,5,129,8,5,1,5,1,5,1,5,1,5,3,5,135,8,5,5,5,137,
	8,5,10,5,12,5,140,9,5,3,5,142,8,5,3,5,144,8,5,3,5,146,8,5,1,6,3,6,149,8,
	6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,5,6,162,8,6,10,6,12,6,165,
	9,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,1,6,3,6,176,8,6,5,6,178,8,6,10,6,12,
	6,181,9,6,3,6,183,8,6,1,6,1,6,1,6,3,6,188,8,6,1,6,1,6,3,6,192,8,6,1,6,1,
	6,1,6,3,6,197,8,6,1,6,1,6,1,6,1,6,1,6,1,6,5,6,205,8,6,10,6,12,6,208,9,6,
	1,6,1,6,1,6,3,6,213,8,6,1,6,1,6,1,6,1,6,5,6,219,8,6,10,6,12,6,222,9,6,1,
	6,1,6,1,6,3,6,227,8,6,3,6,229,8,6,1,7,1,7,1,7,1,7,4,7,235,8,7,11,7,12,7,
	236,1,7,1,7,3,7,241,8,7,1,8,1,8,1,9,1,9,1,9,1,9,1,10,1,10,3,10,251,8,10,
	1,10,1,10,1,10,1,11,1,11,1,11,3,11,259,8,11,1,12,1,12,1,12,3,12,264,8,12,
	1,12,1,12,3,12,268,8,12,1,13,1,13,1,13,1,13,5,13,274,8,13,10,13,12,13,277,
	9,13,1,13,1,13,1,13,1,13,1,13,1,13,1,13,5,13,286,8,13,10,13,12,13,289,9,
	13,1,13,1,13,1,13,1,13,3,13,295,8,13,5,13,297,8,13,10,13,12,13,300,9,13,
	1,13,1,13,3,13,304,8,13,3,13,306,8,13,1,14,1,14,1,14,5,14,311,8,14,10,14,
	12,14,314,9,14,1,14,1,14,3,14,318,8,14,1,15,1,15,5,15,322,8,15,10,15,12,
	15,325,9,15,1,15,1,15,1,15,5,15,330,8,15,10,15,12,15,333,9,15,1,15,1,15,
	1,15,3,15,338,8,15,1,16,1,16,1,16,1,17,5,17,344,8,17,10,17,12,17,347,9,
	17,1,17,1,17,4,17,351,8,17,11,17,12,17,352,1,17,1,17,1,17,3,17,358,8,17,
	1,17,5,17,361,8,17,10,17,12,17,364,9,17,1,18,1,18,1,18,1,18,1,18,1,18,5,
	18,372,8,18,10,18,12,18,375,9,18,1,18,1,18,1,18,1,18,1,18,1,18,3,18,383,
	8,18,5,18,385,8,18,10,18,12,18,388,9,18,3,18,390,8,18,1,18,3,18,393,8,18,
	1,19,1,19,1,19,1,19,1,19,3,19,400,8,19,3,19,402,8,19,1,20,1,20,1,20,1,20,
	3,20,408,8,20,5,20,410,8,20,10,20,12,20,413,9,20,3,20,415,8,20,1,20,1,20,
	1,21,1,21,1,21,1,21,1,21,3,21,424,8,21,3,21,426,8,21,1,22,1,22,1,22,1,22,
	3,22,432,8,22,5,22,434,8,22,10,22,12,22,437,9,22,3,22,439,8,22,1,22,1,22,
	1,23,3,23,444,8,23,1,23,1,23,1,24,1,24,1,24,1,24,3,24,452,8,24,5,24,454,
	8,24,10,24,12,24,457,9,24,3,24,459,8,24,1,24,1,24,1,25,3,25,464,8,25,1,
	25,1,25,1,25,0,0,26,0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,
	38,40,42,44,46,48,50,0,4,1,0,20,23,3,0,20,20,24,24,28,28,1,0,47,49,1,0,
	21,22,526,0,56,1,0,0,0,2,61,1,0,0,0,4,74,1,0,0,0,6,80,1,0,0,0,8,82,1,0,
	0,0,10,145,1,0,0,0,12,228,1,0,0,0,14,240,1,0,0,0,16,242,1,0,0,0,18,244,
	1,0,0,0,20,248,1,0,0,0,22,255,1,0,0,0,24,260,1,0,0,0,26,305,1,0,0,0,28,
	307,1,0,0,0,30,319,1,0,0,0,32,339,1,0,0,0,34,345,1,0,0,0,36,392,1,0,0,0,
	38,401,1,0,0,0,40,403,1,0,0,0,42,425,1,0,0,0,44,427,1,0,0,0,46,443,1,0,
	0,0,48,447,1,0,0,0,50,463,1,0,0,0,52,55,3,6,3,0,53,55,5,1,0,0,54,52,1,0,
	0,0,54,53,1,0,0,0,55,58,1,0,0,0,56,54,1,0,0,0,56,57,1,0,0,0,57,59,1,0,0,
	0,58,56,1,0,0,0,59,60,5,0,0,1,60,1,1,0,0,0,61,68,3,42,21,0,62,64,5,14,0,
	0,63,65,3,42,21,0,64,63,1,0,0,0,64,65,1,0,0,0,65,67,1,0,0,0,66,62,1,0,0,
	0,67,70,1,0,0,0,68,66,1,0,0,0,68,69,1,0,0,0,69,71,1,0,0,0,70,68,1,0,0,0,
	71,72,5,1,0,0,72,73,5,0,0,1,73,3,1,0,0,0,74,75,3,30,15,0,75,76,5,1,0,0,
	76,77,5,0,0,1,77,5,1,0,0,0,78,81,3,8,4,0,79,81,3,12,6,0,80,78,1,0,0,0,80,
	79,1,0,0,0,81,7,1,0,0,0,82,89,3,10,5,0,83,85,5,16,0,0,84,86,3,10,5,0,85,
	84,1,0,0,0,85,86,1,0,0,0,86,88,1,0,0,0,87,83,1,0,0,0,88,91,1,0,0,0,89,87,
	1,0,0,0,89,90,1,0,0,0,90,92,1,0,0,0,91,89,1,0,0,0,92,93,5,1,0,0,93,9,1,
	0,0,0,94,146,3,26,13,0,95,146,5,41,0,0,96,97,5,37,0,0,97,102,5,47,0,0,98,
	99,5,14,0,0,99,101,5,47,0,0,100,98,1,0,0,0,101,104,1,0,0,0,102,100,1,0,
	0,0,102,103,1,0,0,0,103,146,1,0,0,0,104,102,1,0,0,0,105,111,5,42,0,0,106,
	109,3,30,15,0,107,108,5,36,0,0,108,110,3,30,15,0,109,107,1,0,0,0,109,110,
	1,0,0,0,110,112,1,0,0,0,111,106,1,0,0,0,111,112,1,0,0,0,112,146,1,0,0,0,
	113,115,5,43,0,0,114,116,3,30,15,0,115,114,1,0,0,0,115,116,1,0,0,0,116,
	146,1,0,0,0,117,143,3,30,15,0,118,120,5,14,0,0,119,121,3,30,15,0,120,119,
	1,0,0,0,120,121,1,0,0,0,121,123,1,0,0,0,122,118,1,0,0,0,123,124,1,0,0,0,
	124,122,1,0,0,0,124,125,1,0,0,0,125,144,1,0,0,0,126,127,5,15,0,0,127,129,
	3,30,15,0,128,126,1,0,0,0,128,129,1,0,0,0,129,141,1,0,0,0,130,131,5,19,
	0,0,131,138,3,30,15,0,132,134,5,14,0,0,133,135,3,30,15,0,134,133,1,0,0,
	0,134,135,1,0,0,0,135,137,1,0,0,0,136,132,1,0,0,0,137,140,1,0,0,0,138,136,
	1,0,0,0,138,139,1,0,0,0,139,142,1,0,0,0,140,138,1,0,0,0,141,130,1,0,0,0,
	141,142,1,0,0,0,142,144,1,0,0,0,143,122,1,0,0,0,143,128,1,0,0,0,144,146,
	1,0,0,0,145,94,1,0,0,0,145,95,1,0,0,0,145,96,1,0,0,0,145,105,1,0,0,0,145,
	113,1,0,0,0,145,117,1,0,0,0,146,11,1,0,0,0,147,149,5,27,0,0,148,147,1,0,
	0,0,148,149,1,0,0,0,149,191,1,0,0,0,150,151,5,35,0,0,151,152,5,47,0,0,152,
	153,5,40,0,0,153,154,3,30,15,0,154,155,5,15,0,0,155,156,3,14,7,0,156,192,
	1,0,0,0,157,158,5,45,0,0,158,163,3,22,11,0,159,160,5,14,0,0,160,162,3,22,
	11,0,161,159,1,0,0,0,162,165,1,0,0,0,163,161,1,0,0,0,163,164,1,0,0,0,164,
	166,1,0,0,0,165,163,1,0,0,0,166,167,5,15,0,0,167,168,3,14,7,0,168,192,1,
	0,0,0,169,170,5,30,0,0,170,171,5,47,0,0,171,182,5,12,0,0,172,179,3,24,12,
	0,173,175,5,14,0,0,174,176,3,24,12,0,175,174,1,0,0,0,175,176,1,0,0,0,176,
	178,1,0,0,0,177,173,1,0,0,0,178,181,1,0,0,0,179,177,1,0,0,0,179,180,1,0,
	0,0,180,183,1,0,0,0,181,179,1,0,0,0,182,172,1,0,0,0,182,183,1,0,0,0,183,
	184,1,0,0,0,184,187,5,13,0,0,185,186,5,18,0,0,186,188,3,30,15,0,187,185,
	1,0,0,0,187,188,1,0,0,0,188,189,1,0,0,0,189,190,5,15,0,0,190,192,3,16,8,
	0,191,150,1,0,0,0,191,157,1,0,0,0,191,169,1,0,0,0,192,229,1,0,0,0,193,194,
	5,29,0,0,194,196,5,47,0,0,195,197,3,48,24,0,196,195,1,0,0,0,196,197,1,0,
	0,0,197,198,1,0,0,0,198,199,5,15,0,0,199,229,3,16,8,0,200,201,5,38,0,0,
	201,206,3,18,9,0,202,203,5,31,0,0,203,205,3,18,9,0,204,202,1,0,0,0,205,
	208,1,0,0,0,206,204,1,0,0,0,206,207,1,0,0,0,207,212,1,0,0,0,208,206,1,0,
	0,0,209,210,5,32,0,0,210,211,5,15,0,0,211,213,3,14,7,0,212,209,1,0,0,0,
	212,213,1,0,0,0,213,229,1,0,0,0,214,215,5,44,0,0,215,216,5,15,0,0,216,220,
	3,14,7,0,217,219,3,20,10,0,218,217,1,0,0,0,219,222,1,0,0,0,220,218,1,0,
	0,0,220,221,1,0,0,0,221,226,1,0,0,0,222,220,1,0,0,0,223,224,5,34,0,0,224,
	225,5,15,0,0,225,227,3,14,7,0,226,223,1,0,0,0,226,227,1,0,0,0,227,229,1,
	0,0,0,228,148,1,0,0,0,228,193,1,0,0,0,228,200,1,0,0,0,228,214,1,0,0,0,229,
	13,1,0,0,0,230,241,3,8,4,0,231,232,5,1,0,0,232,234,5,2,0,0,233,235,3,6,
	3,0,234,233,1,0,0,0,235,236,1,0,0,0,236,234,1,0,0,0,236,237,1,0,0,0,237,
	238,1,0,0,0,238,239,5,3,0,0,239,241,1,0,0,0,240,230,1,0,0,0,240,231,1,0,
	0,0,241,15,1,0,0,0,242,243,3,14,7,0,243,17,1,0,0,0,244,245,3,30,15,0,245,
	246,5,15,0,0,246,247,3,14,7,0,247,19,1,0,0,0,248,250,5,33,0,0,249,251,3,
	22,11,0,250,249,1,0,0,0,250,251,1,0,0,0,251,252,1,0,0,0,252,253,5,15,0,
	0,253,254,3,14,7,0,254,21,1,0,0,0,255,258,3,30,15,0,256,257,5,26,0,0,257,
	259,5,47,0,0,258,256,1,0,0,0,258,259,1,0,0,0,259,23,1,0,0,0,260,263,5,47,
	0,0,261,262,5,15,0,0,262,264,3,30,15,0,263,261,1,0,0,0,263,264,1,0,0,0,
	264,267,1,0,0,0,265,266,5,19,0,0,266,268,3,30,15,0,267,265,1,0,0,0,267,
	268,1,0,0,0,268,25,1,0,0,0,269,270,5,39,0,0,270,275,3,28,14,0,271,272,5,
	14,0,0,272,274,3,28,14,0,273,271,1,0,0,0,274,277,1,0,0,0,275,273,1,0,0,
	0,275,276,1,0,0,0,276,306,1,0,0,0,277,275,1,0,0,0,278,279,5,36,0,0,279,
	280,3,28,14,0,280,303,5,39,0,0,281,304,5,21,0,0,282,287,3,28,14,0,283,284,
	5,14,0,0,284,286,3,28,14,0,285,283,1,0,0,0,286,289,1,0,0,0,287,285,1,0,
	0,0,287,288,1,0,0,0,288,304,1,0,0,0,289,287,1,0,0,0,290,291,5,12,0,0,291,
	298,3,28,14,0,292,294,5,14,0,0,293,295,3,28,14,0,294,293,1,0,0,0,294,295,
	1,0,0,0,295,297,1,0,0,0,296,292,1,0,0,0,297,300,1,0,0,0,298,296,1,0,0,0,
	298,299,1,0,0,0,299,301,1,0,0,0,300,298,1,0,0,0,301,302,5,13,0,0,302,304,
	1,0,0,0,303,281,1,0,0,0,303,282,1,0,0,0,303,290,1,0,0,0,304,306,1,0,0,0,
	305,269,1,0,0,0,305,278,1,0,0,0,306,27,1,0,0,0,307,312,5,47,0,0,308,309,
	5,17,0,0,309,311,5,47,0,0,310,308,1,0,0,0,311,314,1,0,0,0,312,310,1,0,0,
	0,312,313,1,0,0,0,313,317,1,0,0,0,314,312,1,0,0,0,315,316,5,26,0,0,316,
	318,5,47,0,0,317,315,1,0,0,0,317,318,1,0,0,0,318,29,1,0,0,0,319,323,3,34,
	17,0,320,322,3,32,16,0,321,320,1,0,0,0,322,325,1,0,0,0,323,321,1,0,0,0,
	323,324,1,0,0,0,324,337,1,0,0,0,325,323,1,0,0,0,326,327,5,38,0,0,327,331,
	3,34,17,0,328,330,3,32,16,0,329,328,1,0,0,0,330,333,1,0,0,0,331,329,1,0,
	0,0,331,332,1,0,0,0,332,334,1,0,0,0,333,331,1,0,0,0,334,335,5,32,0,0,335,
	336,3,30,15,0,336,338,1,0,0,0,337,326,1,0,0,0,337,338,1,0,0,0,338,31,1,
	0,0,0,339,340,7,0,0,0,340,341,3,34,17,0,341,33,1,0,0,0,342,344,7,1,0,0,
	343,342,1,0,0,0,344,347,1,0,0,0,345,343,1,0,0,0,345,346,1,0,0,0,346,357,
	1,0,0,0,347,345,1,0,0,0,348,358,7,2,0,0,349,351,5,51,0,0,350,349,1,0,0,
	0,351,352,1,0,0,0,352,350,1,0,0,0,352,353,1,0,0,0,353,358,1,0,0,0,354,358,
	3,40,20,0,355,358,3,44,22,0,356,358,3,48,24,0,357,348,1,0,0,0,357,350,1,
	0,0,0,357,354,1,0,0,0,357,355,1,0,0,0,357,356,1,0,0,0,358,362,1,0,0,0,359,
	361,3,36,18,0,360,359,1,0,0,0,361,364,1,0,0,0,362,360,1,0,0,0,362,363,1,
	0,0,0,363,35,1,0,0,0,364,362,1,0,0,0,365,366,5,17,0,0,366,393,5,47,0,0,
	367,368,5,10,0,0,368,373,3,30,15,0,369,370,5,14,0,0,370,372,3,30,15,0,371,
	369,1,0,0,0,372,375,1,0,0,0,373,371,1,0,0,0,373,374,1,0,0,0,374,376,1,0,
	0,0,375,373,1,0,0,0,376,377,5,11,0,0,377,393,1,0,0,0,378,389,5,12,0,0,379,
	386,3,38,19,0,380,382,5,14,0,0,381,383,3,38,19,0,382,381,1,0,0,0,382,383,
	1,0,0,0,383,385,1,0,0,0,384,380,1,0,0,0,385,388,1,0,0,0,386,384,1,0,0,0,
	386,387,1,0,0,0,387,390,1,0,0,0,388,386,1,0,0,0,389,379,1,0,0,0,389,390,
	1,0,0,0,390,391,1,0,0,0,391,393,5,13,0,0,392,365,1,0,0,0,392,367,1,0,0,
	0,392,378,1,0,0,0,393,37,1,0,0,0,394,395,7,3,0,0,395,402,3,30,15,0,396,
	399,3,30,15,0,397,398,5,19,0,0,398,400,3,30,15,0,399,397,1,0,0,0,399,400,
	1,0,0,0,400,402,1,0,0,0,401,394,1,0,0,0,401,396,1,0,0,0,402,39,1,0,0,0,
	403,414,5,8,0,0,404,411,3,42,21,0,405,407,5,14,0,0,406,408,3,42,21,0,407,
	406,1,0,0,0,407,408,1,0,0,0,408,410,1,0,0,0,409,405,1,0,0,0,410,413,1,0,
	0,0,411,409,1,0,0,0,411,412,1,0,0,0,412,415,1,0,0,0,413,411,1,0,0,0,414,
	404,1,0,0,0,414,415,1,0,0,0,415,416,1,0,0,0,416,417,5,9,0,0,417,41,1,0,
	0,0,418,419,5,22,0,0,419,426,3,30,15,0,420,423,3,30,15,0,421,422,5,15,0,
	0,422,424,3,30,15,0,423,421,1,0,0,0,423,424,1,0,0,0,424,426,1,0,0,0,425,
	418,1,0,0,0,425,420,1,0,0,0,426,43,1,0,0,0,427,438,5,10,0,0,428,435,3,46,
	23,0,429,431,5,14,0,0,430,432,3,46,23,0,431,430,1,0,0,0,431,432,1,0,0,0,
	432,434,1,0,0,0,433,429,1,0,0,0,434,437,1,0,0,0,435,433,1,0,0,0,435,436,
	1,0,0,0,436,439,1,0,0,0,437,435,1,0,0,0,438,428,1,0,0,0,438,439,1,0,0,0,
	439,440,1,0,0,0,440,441,5,11,0,0,441,45,1,0,0,0,442,444,5,21,0,0,443,442,
	1,0,0,0,443,444,1,0,0,0,444,445,1,0,0,0,445,446,3,30,15,0,446,47,1,0,0,
	0,447,458,5,12,0,0,448,455,3,50,25,0,449,451,5,14,0,0,450,452,3,50,25,0,
	451,450,1,0,0,0,451,452,1,0,0,0,452,454,1,0,0,0,453,449,1,0,0,0,454,457,
	1,0,0,0,455,453,1,0,0,0,455,456,1,0,0,0,456,459,1,0,0,0,457,455,1,0,0,0,
	458,448,1,0,0,0,458,459,1,0,0,0,459,460,1,0,0,0,460,461,5,13,0,0,461,49,
	1,0,0,0,462,464,5,21,0,0,463,462,1,0,0,0,463,464,1,0,0,0,464,465,1,0,0,
	0,465,466,3,30,15,0,466,51,1,0,0,0,73,54,56,64,68,80,85,89,102,109,111,
	115,120,124,128,134,138,141,143,145,148,163,175,179,182,187,191,196,206,
	212,220,226,228,236,240,250,258,263,267,275,287,294,298,303,305,312,317,
	323,331,337,345,352,357,362,373,382,386,389,392,399,401,407,411,414,423,
	425,431,435,438,443,451,455,458,463];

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
	public _annotation!: ExpressionContext;
	public _assigned: ExpressionContext[] = [];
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
	public GLOBAL(): TerminalNode {
		return this.getToken(PythonParser.GLOBAL, 0);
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
    public get ruleIndex(): number {
    	return PythonParser.RULE_parameter;
	}
}


export class ImportStatementContext extends ParserRuleContext {
	public _importName!: ImportNameContext;
	public _names: ImportNameContext[] = [];
	public _origin!: ImportNameContext;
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
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(PythonParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_PAREN, 0);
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
	public __tset669!: Token;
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
