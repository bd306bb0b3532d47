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
	public static readonly AT = 18;
	public static readonly ARROW = 19;
	public static readonly ASSIGN = 20;
	public static readonly SIGN = 21;
	public static readonly STAR = 22;
	public static readonly POWER = 23;
	public static readonly OPERATOR = 24;
	public static readonly NOT = 25;
	public static readonly COMPOUND_ASSIGN = 26;
	public static readonly MUTATION = 27;
	public static readonly AS = 28;
	public static readonly ASSERT = 29;
	public static readonly ASYNC = 30;
	public static readonly AWAIT = 31;
	public static readonly CLASS = 32;
	public static readonly DEF = 33;
	public static readonly DEL = 34;
	public static readonly ELIF = 35;
	public static readonly ELSE = 36;
	public static readonly EXCEPT = 37;
	public static readonly FINALLY = 38;
	public static readonly FOR = 39;
	public static readonly FROM = 40;
	public static readonly IF = 41;
	public static readonly IMPORT = 42;
	public static readonly IN = 43;
	public static readonly JUMP = 44;
	public static readonly LAMBDA = 45;
	public static readonly OUTER = 46;
	public static readonly PASS = 47;
	public static readonly RAISE = 48;
	public static readonly RETURN = 49;
	public static readonly TRY = 50;
	public static readonly WHILE = 51;
	public static readonly WITH = 52;
	public static readonly KEYWORD = 53;
	public static readonly NAME = 54;
	public static readonly INTEGER = 55;
	public static readonly FLOAT = 56;
	public static readonly MALFORMED_NUMBER = 57;
	public static readonly STRING = 58;
	public static readonly UNCLOSED_STRING = 59;
	public static readonly UNEXPECTED = 60;
	public static override readonly EOF = Token.EOF;
	public static readonly RULE_script = 0;
	public static readonly RULE_fields = 1;
	public static readonly RULE_hole = 2;
	public static readonly RULE_statement = 3;
	public static readonly RULE_simpleStatements = 4;
	public static readonly RULE_simpleStatement = 5;
	public static readonly RULE_expressionList = 6;
	public static readonly RULE_compoundStatement = 7;
	public static readonly RULE_decorator = 8;
	public static readonly RULE_targets = 9;
	public static readonly RULE_target = 10;
	public static readonly RULE_suite = 11;
	public static readonly RULE_functionBody = 12;
	public static readonly RULE_branch = 13;
	public static readonly RULE_handler = 14;
	public static readonly RULE_resource = 15;
	public static readonly RULE_parameter = 16;
	public static readonly RULE_lambdaParameter = 17;
	public static readonly RULE_importStatement = 18;
	public static readonly RULE_importName = 19;
	public static readonly RULE_expression = 20;
	public static readonly RULE_lambda = 21;
	public static readonly RULE_operation = 22;
	public static readonly RULE_clauses = 23;
	public static readonly RULE_loopClause = 24;
	public static readonly RULE_chain = 25;
	public static readonly RULE_operand = 26;
	public static readonly RULE_suffix = 27;
	public static readonly RULE_slice = 28;
	public static readonly RULE_argument = 29;
	public static readonly RULE_braces = 30;
	public static readonly RULE_entry = 31;
	public static readonly RULE_brackets = 32;
	public static readonly RULE_element = 33;
	public static readonly RULE_parentheses = 34;
	public static readonly RULE_tupleItem = 35;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            "'{'", "'}'", 
                                                            "'['", "']'", 
                                                            "'('", "')'", 
                                                            "','", "':'", 
                                                            "';'", "'.'", 
                                                            "'@'", "'->'", 
                                                            "'='", null, 
                                                            "'*'", "'**'", 
                                                            null, null, 
                                                            null, "':='", 
                                                            "'as'", "'assert'", 
                                                            "'async'", "'await'", 
                                                            "'class'", "'def'", 
                                                            "'del'", "'elif'", 
                                                            "'else'", "'except'", 
                                                            "'finally'", 
                                                            "'for'", "'from'", 
                                                            "'if'", "'import'", 
                                                            "'in'", null, 
                                                            "'lambda'", 
                                                            null, "'pass'", 
                                                            "'raise'", "'return'", 
                                                            "'try'", "'while'", 
                                                            "'with'", "'yield'" ];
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
                                                             "DOT", "AT", 
                                                             "ARROW", "ASSIGN", 
                                                             "SIGN", "STAR", 
                                                             "POWER", "OPERATOR", 
                                                             "NOT", "COMPOUND_ASSIGN", 
                                                             "MUTATION", 
                                                             "AS", "ASSERT", 
                                                             "ASYNC", "AWAIT", 
                                                             "CLASS", "DEF", 
                                                             "DEL", "ELIF", 
                                                             "ELSE", "EXCEPT", 
                                                             "FINALLY", 
                                                             "FOR", "FROM", 
                                                             "IF", "IMPORT", 
                                                             "IN", "JUMP", 
                                                             "LAMBDA", "OUTER", 
                                                             "PASS", "RAISE", 
                                                             "RETURN", "TRY", 
                                                             "WHILE", "WITH", 
                                                             "KEYWORD", 
                                                             "NAME", "INTEGER", 
                                                             "FLOAT", "MALFORMED_NUMBER", 
                                                             "STRING", "UNCLOSED_STRING", 
                                                             "UNEXPECTED" ];
	// tslint:disable:no-trailing-whitespace
	public static readonly ruleNames: string[] = [
		"script", "fields", "hole", "statement", "simpleStatements", "simpleStatement", 
		"expressionList", "compoundStatement", "decorator", "targets", "target", 
		"suite", "functionBody", "branch", "handler", "resource", "parameter", 
		"lambdaParameter", "importStatement", "importName", "expression", "lambda", 
		"operation", "clauses", "loopClause", "chain", "operand", "suffix", "slice", 
		"argument", "braces", "entry", "brackets", "element", "parentheses", "tupleItem",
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
			this.state = 76;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3794015490) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 98563975) !== 0)) {
				{
				this.state = 74;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 8:
				case 10:
				case 12:
				case 18:
				case 21:
				case 25:
				case 29:
				case 30:
				case 31:
				case 32:
				case 33:
				case 34:
				case 39:
				case 40:
				case 41:
				case 42:
				case 44:
				case 45:
				case 46:
				case 47:
				case 48:
				case 49:
				case 50:
				case 51:
				case 52:
				case 54:
				case 55:
				case 56:
				case 58:
					{
					this.state = 72;
					this.statement();
					}
					break;
				case 1:
					{
					this.state = 73;
					this.match(PythonParser.NEWLINE);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				this.state = 78;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 79;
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
			this.state = 81;
			this.entry();
			this.state = 88;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 82;
				this.match(PythonParser.COMMA);
				this.state = 84;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2191529216) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 83;
					this.entry();
					}
				}

				}
				}
				this.state = 90;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 91;
			this.match(PythonParser.NEWLINE);
			this.state = 92;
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
			this.state = 94;
			localctx._value = this.expression();
			this.state = 95;
			this.match(PythonParser.NEWLINE);
			this.state = 96;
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
			this.state = 100;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 8:
			case 10:
			case 12:
			case 21:
			case 25:
			case 29:
			case 31:
			case 34:
			case 40:
			case 42:
			case 44:
			case 45:
			case 46:
			case 47:
			case 48:
			case 49:
			case 54:
			case 55:
			case 56:
			case 58:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 98;
				this.simpleStatements();
				}
				break;
			case 18:
			case 30:
			case 32:
			case 33:
			case 39:
			case 41:
			case 50:
			case 51:
			case 52:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 99;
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
			this.state = 102;
			this.simpleStatement();
			this.state = 109;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===16) {
				{
				{
				this.state = 103;
				this.match(PythonParser.SEMICOLON);
				this.state = 105;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2720011520) !== 0) || ((((_la - 34)) & ~0x1F) === 0 && ((1 << (_la - 34)) & 24182081) !== 0)) {
					{
					this.state = 104;
					this.simpleStatement();
					}
				}

				}
				}
				this.state = 111;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 112;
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
			this.state = 175;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 40:
			case 42:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 114;
				localctx._importing = this.importStatement();
				}
				break;
			case 47:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 115;
				this.match(PythonParser.PASS);
				}
				break;
			case 46:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 116;
				localctx._outer = this.match(PythonParser.OUTER);
				this.state = 117;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._names.push(localctx._NAME);
				this.state = 122;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 118;
					this.match(PythonParser.COMMA);
					this.state = 119;
					localctx._NAME = this.match(PythonParser.NAME);
					localctx._names.push(localctx._NAME);
					}
					}
					this.state = 124;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 44:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 125;
				localctx._jump = this.match(PythonParser.JUMP);
				}
				break;
			case 48:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 126;
				localctx._raised = this.match(PythonParser.RAISE);
				this.state = 132;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 127;
					localctx._error = this.expression();
					this.state = 130;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===40) {
						{
						this.state = 128;
						this.match(PythonParser.FROM);
						this.state = 129;
						this.expression();
						}
					}

					}
				}

				}
				break;
			case 29:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 134;
				this.match(PythonParser.ASSERT);
				this.state = 135;
				localctx._asserted = this.expression();
				this.state = 138;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===14) {
					{
					this.state = 136;
					this.match(PythonParser.COMMA);
					this.state = 137;
					localctx._reason = this.expression();
					}
				}

				}
				break;
			case 34:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 140;
				this.match(PythonParser.DEL);
				this.state = 141;
				localctx._deleted = this.expressionList();
				}
				break;
			case 49:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 142;
				localctx._returned = this.match(PythonParser.RETURN);
				this.state = 144;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 143;
					localctx._result = this.expressionList();
					}
				}

				}
				break;
			case 8:
			case 10:
			case 12:
			case 21:
			case 25:
			case 31:
			case 45:
			case 54:
			case 55:
			case 56:
			case 58:
				this.enterOuterAlt(localctx, 9);
				{
				this.state = 146;
				localctx._expression = this.expression();
				localctx._values.push(localctx._expression);
				this.state = 153;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 147;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 149;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 148;
						localctx._expression = this.expression();
						localctx._values.push(localctx._expression);
						}
					}

					}
					}
					this.state = 155;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 173;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 26:
					{
					this.state = 156;
					localctx._compound = this.match(PythonParser.COMPOUND_ASSIGN);
					this.state = 157;
					localctx._assigned = this.expressionList();
					}
					break;
				case 1:
				case 15:
				case 16:
				case 20:
					{
					this.state = 160;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 158;
						this.match(PythonParser.COLON);
						this.state = 159;
						localctx._annotation = this.expression();
						}
					}

					this.state = 171;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===20) {
						{
						this.state = 162;
						this.match(PythonParser.ASSIGN);
						this.state = 163;
						localctx._assigned = this.expressionList();
						this.state = 168;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===20) {
							{
							{
							this.state = 164;
							this.match(PythonParser.ASSIGN);
							this.state = 165;
							localctx._expressionList = this.expressionList();
							localctx._chained.push(localctx._expressionList);
							}
							}
							this.state = 170;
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
	public expressionList(): ExpressionListContext {
		let localctx: ExpressionListContext = new ExpressionListContext(this, this._ctx, this.state);
		this.enterRule(localctx, 12, PythonParser.RULE_expressionList);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 177;
			localctx._expression = this.expression();
			localctx._items.push(localctx._expression);
			this.state = 184;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 178;
				localctx._comma = this.match(PythonParser.COMMA);
				this.state = 180;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 179;
					localctx._expression = this.expression();
					localctx._items.push(localctx._expression);
					}
				}

				}
				}
				this.state = 186;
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
	public compoundStatement(): CompoundStatementContext {
		let localctx: CompoundStatementContext = new CompoundStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 14, PythonParser.RULE_compoundStatement);
		let _la: number;
		try {
			this.state = 305;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 18:
			case 30:
			case 32:
			case 33:
			case 39:
			case 52:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 190;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 187;
					localctx._decorator = this.decorator();
					localctx._decorators.push(localctx._decorator);
					}
					}
					this.state = 192;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 263;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 30:
				case 33:
				case 39:
				case 52:
					{
					this.state = 194;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===30) {
						{
						this.state = 193;
						localctx._modifier = this.match(PythonParser.ASYNC);
						}
					}

					this.state = 241;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 39:
						{
						this.state = 196;
						localctx._keyword = this.match(PythonParser.FOR);
						this.state = 197;
						localctx._item = this.targets();
						this.state = 198;
						this.match(PythonParser.IN);
						this.state = 199;
						localctx._subject = this.expressionList();
						this.state = 200;
						this.match(PythonParser.COLON);
						this.state = 201;
						localctx._body = this.suite();
						this.state = 205;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===36) {
							{
							this.state = 202;
							this.match(PythonParser.ELSE);
							this.state = 203;
							this.match(PythonParser.COLON);
							this.state = 204;
							localctx._otherwise = this.suite();
							}
						}

						}
						break;
					case 52:
						{
						this.state = 207;
						localctx._keyword = this.match(PythonParser.WITH);
						this.state = 208;
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						this.state = 213;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===14) {
							{
							{
							this.state = 209;
							this.match(PythonParser.COMMA);
							this.state = 210;
							localctx._resource = this.resource();
							localctx._resources.push(localctx._resource);
							}
							}
							this.state = 215;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						this.state = 216;
						this.match(PythonParser.COLON);
						this.state = 217;
						localctx._body = this.suite();
						}
						break;
					case 33:
						{
						this.state = 219;
						localctx._keyword = this.match(PythonParser.DEF);
						this.state = 220;
						localctx._name = this.match(PythonParser.NAME);
						this.state = 221;
						this.match(PythonParser.OPEN_PAREN);
						this.state = 232;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 29360128) !== 0) || _la===54) {
							{
							this.state = 222;
							localctx._parameter = this.parameter();
							localctx._parameters.push(localctx._parameter);
							this.state = 229;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							while (_la===14) {
								{
								{
								this.state = 223;
								this.match(PythonParser.COMMA);
								this.state = 225;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
								if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 29360128) !== 0) || _la===54) {
									{
									this.state = 224;
									localctx._parameter = this.parameter();
									localctx._parameters.push(localctx._parameter);
									}
								}

								}
								}
								this.state = 231;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
							}
							}
						}

						this.state = 234;
						this.match(PythonParser.CLOSE_PAREN);
						this.state = 237;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===19) {
							{
							this.state = 235;
							this.match(PythonParser.ARROW);
							this.state = 236;
							this.expression();
							}
						}

						this.state = 239;
						this.match(PythonParser.COLON);
						this.state = 240;
						localctx._definition = this.functionBody();
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					}
					break;
				case 32:
					{
					this.state = 243;
					localctx._keyword = this.match(PythonParser.CLASS);
					this.state = 244;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 259;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===12) {
						{
						this.state = 245;
						this.match(PythonParser.OPEN_PAREN);
						this.state = 256;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
							{
							this.state = 246;
							localctx._argument = this.argument();
							localctx._bases.push(localctx._argument);
							this.state = 253;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							while (_la===14) {
								{
								{
								this.state = 247;
								this.match(PythonParser.COMMA);
								this.state = 249;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
								if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
									{
									this.state = 248;
									localctx._argument = this.argument();
									localctx._bases.push(localctx._argument);
									}
								}

								}
								}
								this.state = 255;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
							}
							}
						}

						this.state = 258;
						this.match(PythonParser.CLOSE_PAREN);
						}
					}

					this.state = 261;
					this.match(PythonParser.COLON);
					this.state = 262;
					localctx._definition = this.functionBody();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 41:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 265;
				localctx._keyword = this.match(PythonParser.IF);
				this.state = 266;
				localctx._branch = this.branch();
				localctx._branches.push(localctx._branch);
				this.state = 271;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===35) {
					{
					{
					this.state = 267;
					this.match(PythonParser.ELIF);
					this.state = 268;
					localctx._branch = this.branch();
					localctx._branches.push(localctx._branch);
					}
					}
					this.state = 273;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 277;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===36) {
					{
					this.state = 274;
					this.match(PythonParser.ELSE);
					this.state = 275;
					this.match(PythonParser.COLON);
					this.state = 276;
					localctx._otherwise = this.suite();
					}
				}

				}
				break;
			case 51:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 279;
				localctx._keyword = this.match(PythonParser.WHILE);
				this.state = 280;
				localctx._loop = this.branch();
				this.state = 284;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===36) {
					{
					this.state = 281;
					this.match(PythonParser.ELSE);
					this.state = 282;
					this.match(PythonParser.COLON);
					this.state = 283;
					localctx._otherwise = this.suite();
					}
				}

				}
				break;
			case 50:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 286;
				localctx._keyword = this.match(PythonParser.TRY);
				this.state = 287;
				this.match(PythonParser.COLON);
				this.state = 288;
				localctx._body = this.suite();
				this.state = 292;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===37) {
					{
					{
					this.state = 289;
					localctx._handler = this.handler();
					localctx._handlers.push(localctx._handler);
					}
					}
					this.state = 294;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 298;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===36) {
					{
					this.state = 295;
					this.match(PythonParser.ELSE);
					this.state = 296;
					this.match(PythonParser.COLON);
					this.state = 297;
					localctx._otherwise = this.suite();
					}
				}

				this.state = 303;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===38) {
					{
					this.state = 300;
					this.match(PythonParser.FINALLY);
					this.state = 301;
					this.match(PythonParser.COLON);
					this.state = 302;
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
	public decorator(): DecoratorContext {
		let localctx: DecoratorContext = new DecoratorContext(this, this._ctx, this.state);
		this.enterRule(localctx, 16, PythonParser.RULE_decorator);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 307;
			this.match(PythonParser.AT);
			this.state = 308;
			localctx._value = this.expression();
			this.state = 309;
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
	public targets(): TargetsContext {
		let localctx: TargetsContext = new TargetsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 18, PythonParser.RULE_targets);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 311;
			localctx._target = this.target();
			localctx._items.push(localctx._target);
			this.state = 318;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 312;
				localctx._comma = this.match(PythonParser.COMMA);
				this.state = 314;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===12 || _la===22 || _la===54) {
					{
					this.state = 313;
					localctx._target = this.target();
					localctx._items.push(localctx._target);
					}
				}

				}
				}
				this.state = 320;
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
	public target(): TargetContext {
		let localctx: TargetContext = new TargetContext(this, this._ctx, this.state);
		this.enterRule(localctx, 20, PythonParser.RULE_target);
		let _la: number;
		try {
			this.state = 329;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
			case 54:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 322;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===22) {
					{
					this.state = 321;
					localctx._spread = this.match(PythonParser.STAR);
					}
				}

				this.state = 324;
				localctx._name = this.match(PythonParser.NAME);
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 325;
				this.match(PythonParser.OPEN_PAREN);
				this.state = 326;
				localctx._inner = this.targets();
				this.state = 327;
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
	public suite(): SuiteContext {
		let localctx: SuiteContext = new SuiteContext(this, this._ctx, this.state);
		this.enterRule(localctx, 22, PythonParser.RULE_suite);
		let _la: number;
		try {
			this.state = 341;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 8:
			case 10:
			case 12:
			case 21:
			case 25:
			case 29:
			case 31:
			case 34:
			case 40:
			case 42:
			case 44:
			case 45:
			case 46:
			case 47:
			case 48:
			case 49:
			case 54:
			case 55:
			case 56:
			case 58:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 331;
				this.simpleStatements();
				}
				break;
			case 1:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 332;
				this.match(PythonParser.NEWLINE);
				this.state = 333;
				this.match(PythonParser.INDENT);
				this.state = 335;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 334;
					this.statement();
					}
					}
					this.state = 337;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3794015488) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 98563975) !== 0));
				this.state = 339;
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
		this.enterRule(localctx, 24, PythonParser.RULE_functionBody);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 343;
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
		this.enterRule(localctx, 26, PythonParser.RULE_branch);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 345;
			localctx._test = this.expression();
			this.state = 346;
			this.match(PythonParser.COLON);
			this.state = 347;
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
		this.enterRule(localctx, 28, PythonParser.RULE_handler);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 349;
			this.match(PythonParser.EXCEPT);
			this.state = 351;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 350;
				localctx._caught = this.resource();
				}
			}

			this.state = 353;
			this.match(PythonParser.COLON);
			this.state = 354;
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
		this.enterRule(localctx, 30, PythonParser.RULE_resource);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 356;
			localctx._value = this.expression();
			this.state = 359;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===28) {
				{
				this.state = 357;
				this.match(PythonParser.AS);
				this.state = 358;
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
		this.enterRule(localctx, 32, PythonParser.RULE_parameter);
		let _la: number;
		try {
			this.state = 379;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 54:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 361;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 364;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 362;
					this.match(PythonParser.COLON);
					this.state = 363;
					localctx._annotation = this.expression();
					}
				}

				this.state = 368;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===20) {
					{
					this.state = 366;
					this.match(PythonParser.ASSIGN);
					this.state = 367;
					localctx._fallback = this.expression();
					}
				}

				}
				break;
			case 22:
			case 23:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 370;
				localctx._rest = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===22 || _la===23)) {
				    localctx._rest = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 376;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===54) {
					{
					this.state = 371;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 374;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 372;
						this.match(PythonParser.COLON);
						this.state = 373;
						localctx._annotation = this.expression();
						}
					}

					}
				}

				}
				break;
			case 24:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 378;
				localctx._slash = this.match(PythonParser.OPERATOR);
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
		this.enterRule(localctx, 34, PythonParser.RULE_lambdaParameter);
		let _la: number;
		try {
			this.state = 388;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 54:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 381;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 384;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===20) {
					{
					this.state = 382;
					this.match(PythonParser.ASSIGN);
					this.state = 383;
					localctx._fallback = this.expression();
					}
				}

				}
				break;
			case 22:
			case 23:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 386;
				localctx._rest = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===22 || _la===23)) {
				    localctx._rest = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 387;
				localctx._name = this.match(PythonParser.NAME);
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
		this.enterRule(localctx, 36, PythonParser.RULE_importStatement);
		let _la: number;
		try {
			this.state = 436;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 42:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 390;
				this.match(PythonParser.IMPORT);
				this.state = 391;
				localctx._importName = this.importName();
				localctx._names.push(localctx._importName);
				this.state = 396;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 392;
					this.match(PythonParser.COMMA);
					this.state = 393;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					}
					}
					this.state = 398;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 40:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 399;
				this.match(PythonParser.FROM);
				this.state = 409;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 17:
					{
					this.state = 401;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					do {
						{
						{
						this.state = 400;
						localctx._DOT = this.match(PythonParser.DOT);
						localctx._dots.push(localctx._DOT);
						}
						}
						this.state = 403;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					} while (_la===17);
					this.state = 406;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===54) {
						{
						this.state = 405;
						localctx._origin = this.importName();
						}
					}

					}
					break;
				case 54:
					{
					this.state = 408;
					localctx._origin = this.importName();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 411;
				this.match(PythonParser.IMPORT);
				this.state = 434;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 22:
					{
					this.state = 412;
					localctx._everything = this.match(PythonParser.STAR);
					}
					break;
				case 54:
					{
					this.state = 413;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 418;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 414;
						this.match(PythonParser.COMMA);
						this.state = 415;
						localctx._importName = this.importName();
						localctx._names.push(localctx._importName);
						}
						}
						this.state = 420;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				case 12:
					{
					this.state = 421;
					this.match(PythonParser.OPEN_PAREN);
					this.state = 422;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 429;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 423;
						this.match(PythonParser.COMMA);
						this.state = 425;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===54) {
							{
							this.state = 424;
							localctx._importName = this.importName();
							localctx._names.push(localctx._importName);
							}
						}

						}
						}
						this.state = 431;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 432;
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
		this.enterRule(localctx, 38, PythonParser.RULE_importName);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 438;
			localctx._NAME = this.match(PythonParser.NAME);
			localctx._path.push(localctx._NAME);
			this.state = 443;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 439;
				this.match(PythonParser.DOT);
				this.state = 440;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._path.push(localctx._NAME);
				}
				}
				this.state = 445;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 448;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===28) {
				{
				this.state = 446;
				this.match(PythonParser.AS);
				this.state = 447;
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
		this.enterRule(localctx, 40, PythonParser.RULE_expression);
		let _la: number;
		try {
			this.state = 471;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 8:
			case 10:
			case 12:
			case 21:
			case 25:
			case 31:
			case 54:
			case 55:
			case 56:
			case 58:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 450;
				localctx._first = this.operand();
				this.state = 454;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194335) !== 0)) {
					{
					{
					this.state = 451;
					localctx._operation = this.operation();
					localctx._rest.push(localctx._operation);
					}
					}
					this.state = 456;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 468;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===41) {
					{
					this.state = 457;
					this.match(PythonParser.IF);
					this.state = 458;
					localctx._condition = this.operand();
					this.state = 462;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194335) !== 0)) {
						{
						{
						this.state = 459;
						localctx._operation = this.operation();
						localctx._tests.push(localctx._operation);
						}
						}
						this.state = 464;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 465;
					this.match(PythonParser.ELSE);
					this.state = 466;
					localctx._otherwise = this.expression();
					}
				}

				}
				break;
			case 45:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 470;
				localctx._anonymous = this.lambda();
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
	public lambda(): LambdaContext {
		let localctx: LambdaContext = new LambdaContext(this, this._ctx, this.state);
		this.enterRule(localctx, 42, PythonParser.RULE_lambda);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 473;
			this.match(PythonParser.LAMBDA);
			this.state = 484;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===22 || _la===23 || _la===54) {
				{
				this.state = 474;
				localctx._lambdaParameter = this.lambdaParameter();
				localctx._parameters.push(localctx._lambdaParameter);
				this.state = 481;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 475;
					this.match(PythonParser.COMMA);
					this.state = 477;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===22 || _la===23 || _la===54) {
						{
						this.state = 476;
						localctx._lambdaParameter = this.lambdaParameter();
						localctx._parameters.push(localctx._lambdaParameter);
						}
					}

					}
					}
					this.state = 483;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 486;
			this.match(PythonParser.COLON);
			this.state = 487;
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
	public operation(): OperationContext {
		let localctx: OperationContext = new OperationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 44, PythonParser.RULE_operation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 492;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
			case 22:
			case 23:
			case 24:
			case 43:
				{
				this.state = 489;
				localctx._operator = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194319) !== 0))) {
				    localctx._operator = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 25:
				{
				this.state = 490;
				localctx._negation = this.match(PythonParser.NOT);
				this.state = 491;
				localctx._operator = this.match(PythonParser.IN);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 494;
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
	public clauses(): ClausesContext {
		let localctx: ClausesContext = new ClausesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 46, PythonParser.RULE_clauses);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 497;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			do {
				{
				{
				this.state = 496;
				localctx._loopClause = this.loopClause();
				localctx._loops.push(localctx._loopClause);
				}
				}
				this.state = 499;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			} while (_la===30 || _la===39);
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
	public loopClause(): LoopClauseContext {
		let localctx: LoopClauseContext = new LoopClauseContext(this, this._ctx, this.state);
		this.enterRule(localctx, 48, PythonParser.RULE_loopClause);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 502;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===30) {
				{
				this.state = 501;
				this.match(PythonParser.ASYNC);
				}
			}

			this.state = 504;
			this.match(PythonParser.FOR);
			this.state = 505;
			localctx._item = this.targets();
			this.state = 506;
			this.match(PythonParser.IN);
			this.state = 507;
			localctx._subject = this.chain();
			this.state = 512;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===41) {
				{
				{
				this.state = 508;
				this.match(PythonParser.IF);
				this.state = 509;
				localctx._chain = this.chain();
				localctx._tests.push(localctx._chain);
				}
				}
				this.state = 514;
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
	public chain(): ChainContext {
		let localctx: ChainContext = new ChainContext(this, this._ctx, this.state);
		this.enterRule(localctx, 50, PythonParser.RULE_chain);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 515;
			localctx._first = this.operand();
			this.state = 519;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194335) !== 0)) {
				{
				{
				this.state = 516;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 521;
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
	public operand(): OperandContext {
		let localctx: OperandContext = new OperandContext(this, this._ctx, this.state);
		this.enterRule(localctx, 52, PythonParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 525;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183135232) !== 0)) {
				{
				{
				this.state = 522;
				localctx.__tset1045 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183135232) !== 0))) {
				    localctx.__tset1045 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset1045);
				}
				}
				this.state = 527;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 537;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 54:
			case 55:
			case 56:
				{
				this.state = 528;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 54)) & ~0x1F) === 0 && ((1 << (_la - 54)) & 7) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 58:
				{
				this.state = 530;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 529;
					localctx._STRING = this.match(PythonParser.STRING);
					localctx._strings.push(localctx._STRING);
					}
					}
					this.state = 532;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===58);
				}
				break;
			case 8:
				{
				this.state = 534;
				localctx._dict = this.braces();
				}
				break;
			case 10:
				{
				this.state = 535;
				localctx._list = this.brackets();
				}
				break;
			case 12:
				{
				this.state = 536;
				localctx._tuple = this.parentheses();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 542;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 136192) !== 0)) {
				{
				{
				this.state = 539;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 544;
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
		this.enterRule(localctx, 54, PythonParser.RULE_suffix);
		let _la: number;
		try {
			this.state = 578;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 17:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 545;
				this.match(PythonParser.DOT);
				this.state = 546;
				localctx._member = this.match(PythonParser.NAME);
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 547;
				this.match(PythonParser.OPEN_BRACKET);
				this.state = 553;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 8:
				case 10:
				case 12:
				case 21:
				case 25:
				case 31:
				case 45:
				case 54:
				case 55:
				case 56:
				case 58:
					{
					this.state = 548;
					localctx._index = this.expression();
					this.state = 550;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 549;
						localctx._range = this.slice();
						}
					}

					}
					break;
				case 15:
					{
					this.state = 552;
					localctx._range = this.slice();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 559;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 555;
					this.match(PythonParser.COMMA);
					this.state = 556;
					localctx._expression = this.expression();
					localctx._moreIndexes.push(localctx._expression);
					}
					}
					this.state = 561;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 562;
				this.match(PythonParser.CLOSE_BRACKET);
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 564;
				localctx._call = this.match(PythonParser.OPEN_PAREN);
				this.state = 575;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 565;
					localctx._argument = this.argument();
					localctx._items.push(localctx._argument);
					this.state = 572;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 566;
						localctx._comma = this.match(PythonParser.COMMA);
						this.state = 568;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
							{
							this.state = 567;
							localctx._argument = this.argument();
							localctx._items.push(localctx._argument);
							}
						}

						}
						}
						this.state = 574;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 577;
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
	public slice(): SliceContext {
		let localctx: SliceContext = new SliceContext(this, this._ctx, this.state);
		this.enterRule(localctx, 56, PythonParser.RULE_slice);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 580;
			this.match(PythonParser.COLON);
			this.state = 582;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 581;
				this.expression();
				}
			}

			this.state = 588;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 584;
				this.match(PythonParser.COLON);
				this.state = 586;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 585;
					this.expression();
					}
				}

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
	public argument(): ArgumentContext {
		let localctx: ArgumentContext = new ArgumentContext(this, this._ctx, this.state);
		this.enterRule(localctx, 58, PythonParser.RULE_argument);
		let _la: number;
		try {
			this.state = 598;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
			case 23:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 590;
				localctx._spread = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===22 || _la===23)) {
				    localctx._spread = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 591;
				localctx._value = this.expression();
				}
				break;
			case 8:
			case 10:
			case 12:
			case 21:
			case 25:
			case 31:
			case 45:
			case 54:
			case 55:
			case 56:
			case 58:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 592;
				localctx._value = this.expression();
				this.state = 596;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 20:
					{
					this.state = 593;
					this.match(PythonParser.ASSIGN);
					this.state = 594;
					localctx._keywordValue = this.expression();
					}
					break;
				case 30:
				case 39:
					{
					this.state = 595;
					localctx._generator = this.clauses();
					}
					break;
				case 13:
				case 14:
					break;
				default:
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
	public braces(): BracesContext {
		let localctx: BracesContext = new BracesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 60, PythonParser.RULE_braces);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 600;
			this.match(PythonParser.OPEN_BRACE);
			this.state = 611;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2191529216) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 601;
				this.entry();
				this.state = 608;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 602;
					this.match(PythonParser.COMMA);
					this.state = 604;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2191529216) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 603;
						this.entry();
						}
					}

					}
					}
					this.state = 610;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 613;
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
		this.enterRule(localctx, 62, PythonParser.RULE_entry);
		let _la: number;
		try {
			this.state = 625;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 23:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 615;
				localctx._spread = this.match(PythonParser.POWER);
				this.state = 616;
				localctx._value = this.expression();
				}
				break;
			case 8:
			case 10:
			case 12:
			case 21:
			case 25:
			case 31:
			case 45:
			case 54:
			case 55:
			case 56:
			case 58:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 617;
				localctx._key = this.expression();
				this.state = 620;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 618;
					this.match(PythonParser.COLON);
					this.state = 619;
					localctx._value = this.expression();
					}
				}

				this.state = 623;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===30 || _la===39) {
					{
					this.state = 622;
					localctx._generator = this.clauses();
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
		this.enterRule(localctx, 64, PythonParser.RULE_brackets);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 627;
			this.match(PythonParser.OPEN_BRACKET);
			this.state = 638;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 628;
				this.element();
				this.state = 635;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 629;
					this.match(PythonParser.COMMA);
					this.state = 631;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 630;
						this.element();
						}
					}

					}
					}
					this.state = 637;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 640;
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
		this.enterRule(localctx, 66, PythonParser.RULE_element);
		let _la: number;
		try {
			this.state = 648;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 642;
				localctx._spread = this.match(PythonParser.STAR);
				this.state = 643;
				localctx._value = this.expression();
				}
				break;
			case 8:
			case 10:
			case 12:
			case 21:
			case 25:
			case 31:
			case 45:
			case 54:
			case 55:
			case 56:
			case 58:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 644;
				localctx._value = this.expression();
				this.state = 646;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===30 || _la===39) {
					{
					this.state = 645;
					localctx._generator = this.clauses();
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
	public parentheses(): ParenthesesContext {
		let localctx: ParenthesesContext = new ParenthesesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 68, PythonParser.RULE_parentheses);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 650;
			this.match(PythonParser.OPEN_PAREN);
			this.state = 661;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 651;
				localctx._tupleItem = this.tupleItem();
				localctx._items.push(localctx._tupleItem);
				this.state = 658;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 652;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 654;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 653;
						localctx._tupleItem = this.tupleItem();
						localctx._items.push(localctx._tupleItem);
						}
					}

					}
					}
					this.state = 660;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 663;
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
		this.enterRule(localctx, 70, PythonParser.RULE_tupleItem);
		let _la: number;
		try {
			this.state = 671;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 665;
				localctx._spread = this.match(PythonParser.STAR);
				this.state = 666;
				localctx._value = this.expression();
				}
				break;
			case 8:
			case 10:
			case 12:
			case 21:
			case 25:
			case 31:
			case 45:
			case 54:
			case 55:
			case 56:
			case 58:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 667;
				localctx._value = this.expression();
				this.state = 669;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===30 || _la===39) {
					{
					this.state = 668;
					localctx._generator = this.clauses();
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

	public static readonly _serializedATN: number[] = [4,1,60,674,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,31,
	2,32,7,32,2,33,7,33,2,34,7,34,2,35,7,35,1,0,1,0,5,0,75,8,0,10,0,12,0,78,
	9,0,1,0,1,0,1,1,1,1,1,1,3,1,85,8,1,5,1,87,8,1,10,1,12,1,90,9,1,1,1,1,1,
	1,1,1,2,1,2,1,2,1,2,1,3,1,3,3,3,101,8,3,1,4,1,4,1,4,3,4,106,8,4,5,4,108,
	8,4,10,4,12,4,111,9,4,1,4,1,4,1,5,1,5,1,5,1,5,1,5,1,5,5,5,121,8,5,10,5,
	12,5,124,9,5,1,5,1,5,1,5,1,5,1,5,3,5,131,8,5,3,5,133,8,5,1,5,1,5,1,5,1,
	5,3,5,139,8,5,1,5,1,5,1,5,1,5,3,5,145,8,5,1,5,1,5,1,5,3,5,150,8,5,5,5,152,
	8,5,10,5,12,5,155,9,5,1,5,1,5,1,5,1,5,3,5,161,8,5,1,5,1,5,1,5,1,5,5,5,167,
	8,5,10,5,12,5,170,9,5,3,5,172,8,5,3,5,174,8,5,3,5,176,8,5,1,6,1,6,1,6,3,
	6,181,8,6,5,6,183,8,6,10,6,12,6,186,9,6,1,7,5,7,189,8,7,10,7,12,7,192,9,
	7,1,7,3,7,195,8,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,3,7,206,8,7,1,7,1,
	7,1,7,1,7,5,7,212,8,7,10,7,12,7,215,9,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,
	1,7,3,7,226,8,7,5,7,228,8,7,10,7,12,7,231,9,7,3,7,233,8,7,1,7,1,7,1,7,3,
	7,238,8,7,1,7,1,7,3,7,242,8,7,1,7,1,7,1,7,1,7,1,7,1,7,3,7,250,8,7,5,7,252,
	8,7,10,7,12,7,255,9,7,3,7,257,8,7,1,7,3,7,260,8,7,1,7,1,7,3,7,264,8,7,1,
	7,1,7,1,7,1,7,5,7,270,8,7,10,7,12,7,273,9,7,1,7,1,7,1,7,3,7,278,8,7,1,7,
	1,7,1,7,1,7,1,7,3,7,285,8,7,1,7,1,7,1,7,1,7,5,7,291,8,7,10,7,12,7,294,9,
	7,1,7,1,7,1,7,3,7,299,8,7,1,7,1,7,1,7,3,7,304,8,7,3,7,306,8,7,1,8,1,8,1,
	8,1,8,1,9,1,9,1,9,3,9,315,8,9,5,9,317,8,9,10,9,12,9,320,9,9,1,10,3,10,323,
	8,10,1,10,1,10,1,10,1,10,1,10,3,10,330,8,10,1,11,1,11,1,11,1,11,4,11,336,
	8,11,11,11,12,11,337,1,11,1,11,3,11,342,8,11,1,12,1,12,1,13,1,13,1,13,1,
	13,1,14,1,14,3,14,352,8,14,1,14,1,14,1,14,1,15,1,15,1,15,3,15,360,8,15,
	1,16,1,16,1,16,3,16,365,8,16,1,16,1,16,3,16,369,8,16,1,16,1,16,1,16,1,16,
	3,16,375,8,16,3,16,377,8,16,1,16,3,16,380,8,16,1,17,1,17,1,17,3,17,385,
	8,17,1,17,1,17,3,17,389,8,17,1,18,1,18,1,18,1,18,5,18,395,8,18,10,18,12,
	18,398,9,18,1,18,1,18,4,18,402,8,18,11,18,12,18,403,1,18,3,18,407,8,18,
	1,18,3,18,410,8,18,1,18,1,18,1,18,1,18,1,18,5,18,417,8,18,10,18,12,18,420,
	9,18,1,18,1,18,1,18,1,18,3,18,426,8,18,5,18,428,8,18,10,18,12,18,431,9,
	18,1,18,1,18,3,18,435,8,18,3,18,437,8,18,1,19,1,19,1,19,5,19,442,8,19,10,
	19,12,19,445,9,19,1,19,1,19,3,19,449,8,19,1,20,1,20,5,20,453,8,20,10,20,
	12,20,456,9,20,1,20,1,20,1,20,5,20,461,8,20,10,20,12,20,464,9,20,1,20,1,
	20,1,20,3,20,469,8,20,1,20,3,20,472,8,20,1,21,1,21,1,21,1,21,3,21,478,8,
	21,5,21,480,8,21,10,21,12,21,483,9,21,3,21,485,8,21,1,21,1,21,1,21,1,22,
	1,22,1,22,3,22,493,8,22,1,22,1,22,1,23,4,23,498,8,23,11,23,12,23,499,1,
	24,3,24,503,8,24,1,24,1,24,1,24,1,24,1,24,1,24,5,24,511,8,24,10,24,12,24,
	514,9,24,1,25,1,25,5,25,518,8,25,10,25,12,25,521,9,25,1,26,5,26,524,8,26,
	10,26,12,26,527,9,26,1,26,1,26,4,26,531,8,26,11,26,12,26,532,1,26,1,26,
	1,26,3,26,538,8,26,1,26,5,26,541,8,26,10,26,12,26,544,9,26,1,27,1,27,1,
	27,1,27,1,27,3,27,551,8,27,1,27,3,27,554,8,27,1,27,1,27,5,27,558,8,27,10,
	27,12,27,561,9,27,1,27,1,27,1,27,1,27,1,27,1,27,3,27,569,8,27,5,27,571,
	8,27,10,27,12,27,574,9,27,3,27,576,8,27,1,27,3,27,579,8,27,1,28,1,28,3,
	28,583,8,28,1,28,1,28,3,28,587,8,28,3,28,589,8,28,1,29,1,29,1,29,1,29,1,
	29,1,29,3,29,597,8,29,3,29,599,8,29,1,30,1,30,1,30,1,30,3,30,605,8,30,5,
	30,607,8,30,10,30,12,30,610,9,30,3,30,612,8,30,1,30,1,30,1,31,1,31,1,31,
	1,31,1,31,3,31,621,8,31,1,31,3,31,624,8,31,3,31,626,8,31,1,32,1,32,1,32,
	1,32,3,32,632,8,32,5,32,634,8,32,10,32,12,32,637,9,32,3,32,639,8,32,1,32,
	1,32,1,33,1,33,1,33,1,33,3,33,647,8,33,3,33,649,8,33,1,34,1,34,1,34,1,34,
	3,34,655,8,34,5,34,657,8,34,10,34,12,34,660,9,34,3,34,662,8,34,1,34,1,34,
	1,35,1,35,1,35,1,35,3,35,670,8,35,3,35,672,8,35,1,35,0,0,36,0,2,4,6,8,10,
	12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,
	60,62,64,66,68,70,0,4,1,0,22,23,2,0,21,24,43,43,3,0,21,21,25,25,31,31,1,
	0,54,56,766,0,76,1,0,0,0,2,81,1,0,0,0,4,94,1,0,0,0,6,100,1,0,0,0,8,102,
	1,0,0,0,10,175,1,0,0,0,12,177,1,0,0,0,14,305,1,0,0,0,16,307,1,0,0,0,18,
	311,1,0,0,0,20,329,1,0,0,0,22,341,1,0,0,0,24,343,1,0,0,0,26,345,1,0,0,0,
	28,349,1,0,0,0,30,356,1,0,0,0,32,379,1,0,0,0,34,388,1,0,0,0,36,436,1,0,
	0,0,38,438,1,0,0,0,40,471,1,0,0,0,42,473,1,0,0,0,44,492,1,0,0,0,46,497,
	1,0,0,0,48,502,1,0,0,0,50,515,1,0,0,0,52,525,1,0,0,0,54,578,1,0,0,0,56,
	580,1,0,0,0,58,598,1,0,0,0,60,600,1,0,0,0,62,625,1,0,0,0,64,627,1,0,0,0,
	66,648,1,0,0,0,68,650,1,0,0,0,70,671,1,0,0,0,72,75,3,6,3,0,73,75,5,1,0,
	0,74,72,1,0,0,0,74,73,1,0,0,0,75,78,1,0,0,0,76,74,1,0,0,0,76,77,1,0,0,0,
	77,79,1,0,0,0,78,76,1,0,0,0,79,80,5,0,0,1,80,1,1,0,0,0,81,88,3,62,31,0,
	82,84,5,14,0,0,83,85,3,62,31,0,84,83,1,0,0,0,84,85,1,0,0,0,85,87,1,0,0,
	0,86,82,1,0,0,0,87,90,1,0,0,0,88,86,1,0,0,0,88,89,1,0,0,0,89,91,1,0,0,0,
	90,88,1,0,0,0,91,92,5,1,0,0,92,93,5,0,0,1,93,3,1,0,0,0,94,95,3,40,20,0,
	95,96,5,1,0,0,96,97,5,0,0,1,97,5,1,0,0,0,98,101,3,8,4,0,99,101,3,14,7,0,
	100,98,1,0,0,0,100,99,1,0,0,0,101,7,1,0,0,0,102,109,3,10,5,0,103,105,5,
	16,0,0,104,106,3,10,5,0,105,104,1,0,0,0,105,106,1,0,0,0,106,108,1,0,0,0,
	107,103,1,0,0,0,108,111,1,0,0,0,109,107,1,0,0,0,109,110,1,0,0,0,110,112,
	1,0,0,0,111,109,1,0,0,0,112,113,5,1,0,0,113,9,1,0,0,0,114,176,3,36,18,0,
	115,176,5,47,0,0,116,117,5,46,0,0,117,122,5,54,0,0,118,119,5,14,0,0,119,
	121,5,54,0,0,120,118,1,0,0,0,121,124,1,0,0,0,122,120,1,0,0,0,122,123,1,
	0,0,0,123,176,1,0,0,0,124,122,1,0,0,0,125,176,5,44,0,0,126,132,5,48,0,0,
	127,130,3,40,20,0,128,129,5,40,0,0,129,131,3,40,20,0,130,128,1,0,0,0,130,
	131,1,0,0,0,131,133,1,0,0,0,132,127,1,0,0,0,132,133,1,0,0,0,133,176,1,0,
	0,0,134,135,5,29,0,0,135,138,3,40,20,0,136,137,5,14,0,0,137,139,3,40,20,
	0,138,136,1,0,0,0,138,139,1,0,0,0,139,176,1,0,0,0,140,141,5,34,0,0,141,
	176,3,12,6,0,142,144,5,49,0,0,143,145,3,12,6,0,144,143,1,0,0,0,144,145,
	1,0,0,0,145,176,1,0,0,0,146,153,3,40,20,0,147,149,5,14,0,0,148,150,3,40,
	20,0,149,148,1,0,0,0,149,150,1,0,0,0,150,152,1,0,0,0,151,147,1,0,0,0,152,
	155,1,0,0,0,153,151,1,0,0,0,153,154,1,0,0,0,154,173,1,0,0,0,155,153,1,0,
	0,0,156,157,5,26,0,0,157,174,3,12,6,0,158,159,5,15,0,0,159,161,3,40,20,
	0,160,158,1,0,0,0,160,161,1,0,0,0,161,171,1,0,0,0,162,163,5,20,0,0,163,
	168,3,12,6,0,164,165,5,20,0,0,165,167,3,12,6,0,166,164,1,0,0,0,167,170,
	1,0,0,0,168,166,1,0,0,0,168,169,1,0,0,0,169,172,1,0,0,0,170,168,1,0,0,0,
	171,162,1,0,0,0,171,172,1,0,0,0,172,174,1,0,0,0,173,156,1,0,0,0,173,160,
	1,0,0,0,174,176,1,0,0,0,175,114,1,0,0,0,175,115,1,0,0,0,175,116,1,0,0,0,
	175,125,1,0,0,0,175,126,1,0,0,0,175,134,1,0,0,0,175,140,1,0,0,0,175,142,
	1,0,0,0,175,146,1,0,0,0,176,11,1,0,0,0,177,184,3,40,20,0,178,180,5,14,0,
	0,179,181,3,40,20,0,180,179,1,0,0,0,180,181,1,0,0,0,181,183,1,0,0,0,182,
	178,1,0,0,0,183,186,1,0,0,0,184,182,1,0,0,0,184,185,1,0,0,0,185,13,1,0,
	0,0,186,184,1,0,0,0,187,189,3,16,8,0,188,187,1,0,0,0,189,192,1,0,0,0,190,
	188,1,0,0,0,190,191,1,0,0,0,191,263,1,0,0,0,192,190,1,0,0,0,193,195,5,30,
	0,0,194,193,1,0,0,0,194,195,1,0,0,0,195,241,1,0,0,0,196,197,5,39,0,0,197,
	198,3,18,9,0,198,199,5,43,0,0,199,200,3,12,6,0,200,201,5,15,0,0,201,205,
	3,22,11,0,202,203,5,36,0,0,203,204,5,15,0,0,204,206,3,22,11,0,205,202,1,
	0,0,0,205,206,1,0,0,0,206,242,1,0,0,0,207,208,5,52,0,0,208,213,3,30,15,
	0,209,210,5,14,0,0,210,212,3,30,15,0,211,209,1,0,0,0,212,215,1,0,0,0,213,
	211,1,0,0,0,213,214,1,0,0,0,214,216,1,0,0,0,215,213,1,0,0,0,216,217,5,15,
	0,0,217,218,3,22,11,0,218,242,1,0,0,0,219,220,5,33,0,0,220,221,5,54,0,0,
	221,232,5,12,0,0,222,229,3,32,16,0,223,225,5,14,0,0,224,226,3,32,16,0,225,
	224,1,0,0,0,225,226,1,0,0,0,226,228,1,0,0,0,227,223,1,0,0,0,228,231,1,0,
	0,0,229,227,1,0,0,0,229,230,1,0,0,0,230,233,1,0,0,0,231,229,1,0,0,0,232,
	222,1,0,0,0,232,233,1,0,0,0,233,234,1,0,0,0,234,237,5,13,0,0,235,236,5,
	19,0,0,236,238,3,40,20,0,237,235,1,0,0,0,237,238,1,0,0,0,238,239,1,0,0,
	0,239,240,5,15,0,0,240,242,3,24,12,0,241,196,1,0,0,0,241,207,1,0,0,0,241,
	219,1,0,0,0,242,264,1,0,0,0,243,244,5,32,0,0,244,259,5,54,0,0,245,256,5,
	12,0,0,246,253,3,58,29,0,247,249,5,14,0,0,248,250,3,58,29,0,249,248,1,0,
	0,0,249,250,1,0,0,0,250,252,1,0,0,0,251,247,1,0,0,0,252,255,1,0,0,0,253,
	251,1,0,0,0,253,254,1,0,0,0,254,257,1,0,0,0,255,253,1,0,0,0,256,246,1,0,
	0,0,256,257,1,0,0,0,257,258,1,0,0,0,258,260,5,13,0,0,259,245,1,0,0,0,259,
	260,1,0,0,0,260,261,1,0,0,0,261,262,5,15,0,0,262,264,3,24,12,0,263,194,
	1,0,0,0,263,243,1,0,0,0,264,306,1,0,0,0,265,266,5,41,0,0,266,271,3,26,13,
	0,267,268,5,35,0,0,268,270,3,26,13,0,269,267,1,0,0,0,270,273,1,0,0,0,271,
	269,1,0,0,0,271,272,1,0,0,0,272,277,1,0,0,0,273,271,1,0,0,0,274,275,5,36,
	0,0,275,276,5,15,0,0,276,278,3,22,11,0,277,274,1,0,0,0,277,278,1,0,0,0,
	278,306,1,0,0,0,279,280,5,51,0,0,280,284,3,26,13,0,281,282,5,36,0,0,282,
	283,5,15,0,0,283,285,3,22,11,0,284,281,1,0,0,0,284,285,1,0,0,0,285,306,
	1,0,0,0,286,287,5,50,0,0,287,288,5,15,0,0,288,292,3,22,11,0,289,291,3,28,
	14,0,290,289,1,0,0,0,291,294,1,0,0,0,292,290,1,0,0,0,292,293,1,0,0,0,293,
	298,1,0,0,0,294,292,1,0,0,0,295,296,5,36,0,0,296,297,5,15,0,0,297,299,3,
	22,11,0,298,295,1,0,0,0,298,299,1,0,0,0,299,303,1,0,0,0,300,301,5,38,0,
	0,301,302,5,15,0,0,302,304,3,22,11,0,303,300,1,0,0,0,303,304,1,0,0,0,304,
	306,1,0,0,0,305,190,1,0,0,0,305,265,1,0,0,0,305,279,1,0,0,0,305,286,1,0,
	0,0,306,15,1,0,0,0,307,308,5,18,0,0,308,309,3,40,20,0,309,310,5,1,0,0,310,
	17,1,0,0,0,311,318,3,20,10,0,312,314,5,14,0,0,313,315,3,20,10,0,314,313,
	1,0,0,0,314,315,1,0,0,0,315,317,1,0,0,0,316,312,1,0,0,0,317,320,1,0,0,0,
	318,316,1,0,0,0,318,319,1,0,0,0,319,19,1,0,0,0,320,318,1,0,0,0,321,323,
	5,22,0,0,322,321,1,0,0,0,322,323,1,0,0,0,323,324,1,0,0,0,324,330,5,54,0,
	0,325,326,5,12,0,0,326,327,3,18,9,0,327,328,5,13,0,0,328,330,1,0,0,0,329,
	322,1,0,0,0,329,325,1,0,0,0,330,21,1,0,0,0,331,342,3,8,4,0,332,333,5,1,
	0,0,333,335,5,2,0,0,334,336,3,6,3,0,335,334,1,0,0,0,336,337,1,0,0,0,337,
	335,1,0,0,0,337,338,1,0,0,0,338,339,1,0,0,0,339,340,5,3,0,0,340,342,1,0,
	0,0,341,331,1,0,0,0,341,332,1,0,0,0,342,23,1,0,0,0,343,344,3,22,11,0,344,
	25,1,0,0,0,345,346,3,40,20,0,346,347,5,15,0,0,347,348,3,22,11,0,348,27,
	1,0,0,0,349,351,5,37,0,0,350,352,3,30,15,0,351,350,1,0,0,0,351,352,1,0,
	0,0,352,353,1,0,0,0,353,354,5,15,0,0,354,355,3,22,11,0,355,29,1,0,0,0,356,
	359,3,40,20,0,357,358,5,28,0,0,358,360,5,54,0,0,359,357,1,0,0,0,359,360,
	1,0,0,0,360,31,1,0,0,0,361,364,5,54,0,0,362,363,5,15,0,0,363,365,3,40,20,
	0,364,362,1,0,0,0,364,365,1,0,0,0,365,368,1,0,0,0,366,367,5,20,0,0,367,
	369,3,40,20,0,368,366,1,0,0,0,368,369,1,0,0,0,369,380,1,0,0,0,370,376,7,
	0,0,0,371,374,5,54,0,0,372,373,5,15,0,0,373,375,3,40,20,0,374,372,1,0,0,
	0,374,375,1,0,0,0,375,377,1,0,0,0,376,371,1,0,0,0,376,377,1,0,0,0,377,380,
	1,0,0,0,378,380,5,24,0,0,379,361,1,0,0,0,379,370,1,0,0,0,379,378,1,0,0,
	0,380,33,1,0,0,0,381,384,5,54,0,0,382,383,5,20,0,0,383,385,3,40,20,0,384,
	382,1,0,0,0,384,385,1,0,0,0,385,389,1,0,0,0,386,387,7,0,0,0,387,389,5,54,
	0,0,388,381,1,0,0,0,388,386,1,0,0,0,389,35,1,0,0,0,390,391,5,42,0,0,391,
	396,3,38,19,0,392,393,5,14,0,0,393,395,3,38,19,0,394,392,1,0,0,0,395,398,
	1,0,0,0,396,394,1,0,0,0,396,397,1,0,0,0,397,437,1,0,0,0,398,396,1,0,0,0,
	399,409,5,40,0,0,400,402,5,17,0,0,401,400,1,0,0,0,402,403,1,0,0,0,403,401,
	1,0,0,0,403,404,1,0,0,0,404,406,1,0,0,0,405,407,3,38,19,0,406,405,1,0,0,
	0,406,407,1,0,0,0,407,410,1,0,0,0,408,410,3,38,19,0,409,401,1,0,0,0,409,
	408,1,0,0,0,410,411,1,0,0,0,411,434,5,42,0,0,412,435,5,22,0,0,413,418,3,
	38,19,0,414,415,5,14,0,0,415,417,3,38,19,0,416,414,1,0,0,0,417,420,1,0,
	0,0,418,416,1,0,0,0,418,419,1,0,0,0,419,435,1,0,0,0,420,418,1,0,0,0,421,
	422,5,12,0,0,422,429,3,38,19,0,423,425,5,14,0,0,424,426,3,38,19,0,425,424,
	1,0,0,0,425,426,1,0,0,0,426,428,1,0,0,0,427,423,1,0,0,0,428,431,1,0,0,0,
	429,427,1,0,0,0,429,430,1,0,0,0,430,432,1,0,0,0,431,429,1,0,0,0,432,433,
	5,13,0,0,433,435,1,0,0,0,434,412,1,0,0,0,434,413,1,0,0,0,434,421,1,0,0,
	0,435,437,1,0,0,0,436,390,1,0,0,0,436,399,1,0,0,0,437,37,1,0,0,0,438,443,
	5,54,0,0,439,440,5,17,0,0,440,442,5,54,0,0,441,439,1,0,0,0,442,445,1,0,
	0,0,443,441,1,0,0,0,443,444,1,0,0,0,444,448,1,0,0,0,445,443,1,0,0,0,446,
	447,5,28,0,0,447,449,5,54,0,0,448,446,1,0,0,0,448,449,1,0,0,0,449,39,1,
	0,0,0,450,454,3,52,26,0,451,453,3,44,22,0,452,451,1,0,0,0,453,456,1,0,0,
	0,454,452,1,0,0,0,454,455,1,0,0,0,455,468,1,0,0,0,456,454,1,0,0,0,457,458,
	5,41,0,0,458,462,3,52,26,0,459,461,3,44,22,0,460,459,1,0,0,0,461,464,1,
	0,0,0,462,460,1,0,0,0,462,463,1,0,0,0,463,465,1,0,0,0,464,462,1,0,0,0,465,
	466,5,36,0,0,466,467,3,40,20,0,467,469,1,0,0,0,468,457,1,0,0,0,468,469,
	1,0,0,0,469,472,1,0,0,0,470,472,3,42,21,0,471,450,1,0,0,0,471,470,1,0,0,
	0,472,41,1,0,0,0,473,484,5,45,0,0,474,481,3,34,17,0,475,477,5,14,0,0,476,
	478,3,34,17,0,477,476,1,0,0,0,477,478,1,0,0,0,478,480,1,0,0,0,479,475,1,
	0,0,0,480,483,1,0,0,0,481,479,1,0,0,0,481,482,1,0,0,0,482,485,1,0,0,0,483,
	481,1,0,0,0,484,474,1,0,0,0,484,485,1,0,0,0,485,486,1,0,0,0,486,487,5,15,
	0,0,487,488,3,40,20,0,488,43,1,0,0,0,489,493,7,1,0,0,490,491,5,25,0,0,491,
	493,5,43,0,0,492,489,1,0,0,0,492,490,1,0,0,0,493,494,1,0,0,0,494,495,3,
	52,26,0,495,45,1,0,0,0,496,498,3,48,24,0,497,496,1,0,0,0,498,499,1,0,0,
	0,499,497,1,0,0,0,499,500,1,0,0,0,500,47,1,0,0,0,501,503,5,30,0,0,502,501,
	1,0,0,0,502,503,1,0,0,0,503,504,1,0,0,0,504,505,5,39,0,0,505,506,3,18,9,
	0,506,507,5,43,0,0,507,512,3,50,25,0,508,509,5,41,0,0,509,511,3,50,25,0,
	510,508,1,0,0,0,511,514,1,0,0,0,512,510,1,0,0,0,512,513,1,0,0,0,513,49,
	1,0,0,0,514,512,1,0,0,0,515,519,3,52,26,0,516,518,3,44,22,0,517,516,1,0,
	0,0,518,521,1,0,0,0,519,517,1,0,0,0,519,520,1,0,0,0,520,51,1,0,0,0,521,
	519,1,0,0,0,522,524,7,2,0,0,523,522,1,0,0,0,524,527,1,0,0,0,525,523,1,0,
	0,0,525,526,1,0,0,0,526,537,1,0,0,0,527,525,1,0,0,0,528,538,7,3,0,0,529,
	531,5,58,0,0,530,529,1,0,0,0,531,532,1,0,0,0,532,530,1,0,0,0,532,533,1,
	0,0,0,533,538,1,0,0,0,534,538,3,60,30,0,535,538,3,64,32,0,536,538,3,68,
	34,0,537,528,1,0,0,0,537,530,1,0,0,0,537,534,1,0,0,0,537,535,1,0,0,0,537,
	536,1,0,0,0,538,542,1,0,0,0,539,541,3,54,27,0,540,539,1,0,0,0,541,544,1,
	0,0,0,542,540,1,0,0,0,542,543,1,0,0,0,543,53,1,0,0,0,544,542,1,0,0,0,545,
	546,5,17,0,0,546,579,5,54,0,0,547,553,5,10,0,0,548,550,3,40,20,0,549,551,
	3,56,28,0,550,549,1,0,0,0,550,551,1,0,0,0,551,554,1,0,0,0,552,554,3,56,
	28,0,553,548,1,0,0,0,553,552,1,0,0,0,554,559,1,0,0,0,555,556,5,14,0,0,556,
	558,3,40,20,0,557,555,1,0,0,0,558,561,1,0,0,0,559,557,1,0,0,0,559,560,1,
	0,0,0,560,562,1,0,0,0,561,559,1,0,0,0,562,563,5,11,0,0,563,579,1,0,0,0,
	564,575,5,12,0,0,565,572,3,58,29,0,566,568,5,14,0,0,567,569,3,58,29,0,568,
	567,1,0,0,0,568,569,1,0,0,0,569,571,1,0,0,0,570,566,1,0,0,0,571,574,1,0,
	0,0,572,570,1,0,0,0,572,573,1,0,0,0,573,576,1,0,0,0,574,572,1,0,0,0,575,
	565,1,0,0,0,575,576,1,0,0,0,576,577,1,0,0,0,577,579,5,13,0,0,578,545,1,
	0,0,0,578,547,1,0,0,0,578,564,1,0,0,0,579,55,1,0,0,0,580,582,5,15,0,0,581,
	583,3,40,20,0,582,581,1,0,0,0,582,583,1,0,0,0,583,588,1,0,0,0,584,586,5,
	15,0,0,585,587,3,40,20,0,586,585,1,0,0,0,586,587,1,0,0,0,587,589,1,0,0,
	0,588,584,1,0,0,0,588,589,1,0,0,0,589,57,1,0,0,0,590,591,7,0,0,0,591,599,
	3,40,20,0,592,596,3,40,20,0,593,594,5,20,0,0,594,597,3,40,20,0,595,597,
	3,46,23,0,596,593,1,0,0,0,596,595,1,0,0,0,596,597,1,0,0,0,597,599,1,0,0,
	0,598,590,1,0,0,0,598,592,1,0,0,0,599,59,1,0,0,0,600,611,5,8,0,0,601,608,
	3,62,31,0,602,604,5,14,0,0,603,605,3,62,31,0,604,603,1,0,0,0,604,605,1,
	0,0,0,605,607,1,0,0,0,606,602,1,0,0,0,607,610,1,0,0,0,608,606,1,0,0,0,608,
	609,1,0,0,0,609,612,1,0,0,0,610,608,1,0,0,0,611,601,1,0,0,0,611,612,1,0,
	0,0,612,613,1,0,0,0,613,614,5,9,0,0,614,61,1,0,0,0,615,616,5,23,0,0,616,
	626,3,40,20,0,617,620,3,40,20,0,618,619,5,15,0,0,619,621,3,40,20,0,620,
	618,1,0,0,0,620,621,1,0,0,0,621,623,1,0,0,0,622,624,3,46,23,0,623,622,1,
	0,0,0,623,624,1,0,0,0,624,626,1,0,0,0,625,615,1,0,0,0,625,617,1,0,0,0,626,
	63,1,0,0,0,627,638,5,10,0,0,628,635,3,66,33,0,629,631,5,14,0,0,630,632,
	3,66,33,0,631,630,1,0,0,0,631,632,1,0,0,0,632,634,1,0,0,0,633,629,1,0,0,
	0,634,637,1,0,0,0,635,633,1,0,0,0,635,636,1,0,0,0,636,639,1,0,0,0,637,635,
	1,0,0,0,638,628,1,0,0,0,638,639,1,0,0,0,639,640,1,0,0,0,640,641,5,11,0,
	0,641,65,1,0,0,0,642,643,5,22,0,0,643,649,3,40,20,0,644,646,3,40,20,0,645,
	647,3,46,23,0,646,645,1,0,0,0,646,647,1,0,0,0,647,649,1,0,0,0,648,642,1,
	0,0,0,648,644,1,0,0,0,649,67,1,0,0,0,650,661,5,12,0,0,651,658,3,70,35,0,
	652,654,5,14,0,0,653,655,3,70,35,0,654,653,1,0,0,0,654,655,1,0,0,0,655,
	657,1,0,0,0,656,652,1,0,0,0,657,660,1,0,0,0,658,656,1,0,0,0,658,659,1,0,
	0,0,659,662,1,0,0,0,660,658,1,0,0,0,661,651,1,0,0,0,661,662,1,0,0,0,662,
	663,1,0,0,0,663,664,5,13,0,0,664,69,1,0,0,0,665,666,5,22,0,0,666,672,3,
	40,20,0,667,669,3,40,20,0,668,670,3,46,23,0,669,668,1,0,0,0,669,670,1,0,
	0,0,670,672,1,0,0,0,671,665,1,0,0,0,671,667,1,0,0,0,672,71,1,0,0,0,112,
	74,76,84,88,100,105,109,122,130,132,138,144,149,153,160,168,171,173,175,
	180,184,190,194,205,213,225,229,232,237,241,249,253,256,259,263,271,277,
	284,292,298,303,305,314,318,322,329,337,341,351,359,364,368,374,376,379,
	384,388,396,403,406,409,418,425,429,434,436,443,448,454,462,468,471,477,
	481,484,492,499,502,512,519,525,532,537,542,550,553,559,568,572,575,578,
	582,586,588,596,598,604,608,611,620,623,625,631,635,638,646,648,654,658,
	661,669,671];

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
	public _jump!: Token;
	public _raised!: Token;
	public _error!: ExpressionContext;
	public _asserted!: ExpressionContext;
	public _reason!: ExpressionContext;
	public _deleted!: ExpressionListContext;
	public _returned!: Token;
	public _result!: ExpressionListContext;
	public _expression!: ExpressionContext;
	public _values: ExpressionContext[] = [];
	public _comma!: Token;
	public _compound!: Token;
	public _assigned!: ExpressionListContext;
	public _annotation!: ExpressionContext;
	public _expressionList!: ExpressionListContext;
	public _chained: ExpressionListContext[] = [];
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
	public JUMP(): TerminalNode {
		return this.getToken(PythonParser.JUMP, 0);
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
	public ASSERT(): TerminalNode {
		return this.getToken(PythonParser.ASSERT, 0);
	}
	public DEL(): TerminalNode {
		return this.getToken(PythonParser.DEL, 0);
	}
	public expressionList_list(): ExpressionListContext[] {
		return this.getTypedRuleContexts(ExpressionListContext) as ExpressionListContext[];
	}
	public expressionList(i: number): ExpressionListContext {
		return this.getTypedRuleContext(ExpressionListContext, i) as ExpressionListContext;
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
	public ASSIGN_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.ASSIGN);
	}
	public ASSIGN(i: number): TerminalNode {
		return this.getToken(PythonParser.ASSIGN, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_simpleStatement;
	}
}


export class ExpressionListContext extends ParserRuleContext {
	public _expression!: ExpressionContext;
	public _items: ExpressionContext[] = [];
	public _comma!: Token;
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
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_expressionList;
	}
}


export class CompoundStatementContext extends ParserRuleContext {
	public _decorator!: DecoratorContext;
	public _decorators: DecoratorContext[] = [];
	public _modifier!: Token;
	public _keyword!: Token;
	public _item!: TargetsContext;
	public _subject!: ExpressionListContext;
	public _body!: SuiteContext;
	public _otherwise!: SuiteContext;
	public _resource!: ResourceContext;
	public _resources: ResourceContext[] = [];
	public _name!: Token;
	public _parameter!: ParameterContext;
	public _parameters: ParameterContext[] = [];
	public _definition!: FunctionBodyContext;
	public _argument!: ArgumentContext;
	public _bases: ArgumentContext[] = [];
	public _branch!: BranchContext;
	public _branches: BranchContext[] = [];
	public _loop!: BranchContext;
	public _handler!: HandlerContext;
	public _handlers: HandlerContext[] = [];
	public _cleanUp!: SuiteContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public COLON_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COLON);
	}
	public COLON(i: number): TerminalNode {
		return this.getToken(PythonParser.COLON, i);
	}
	public CLASS(): TerminalNode {
		return this.getToken(PythonParser.CLASS, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(PythonParser.NAME, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public decorator_list(): DecoratorContext[] {
		return this.getTypedRuleContexts(DecoratorContext) as DecoratorContext[];
	}
	public decorator(i: number): DecoratorContext {
		return this.getTypedRuleContext(DecoratorContext, i) as DecoratorContext;
	}
	public IN(): TerminalNode {
		return this.getToken(PythonParser.IN, 0);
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
	public targets(): TargetsContext {
		return this.getTypedRuleContext(TargetsContext, 0) as TargetsContext;
	}
	public expressionList(): ExpressionListContext {
		return this.getTypedRuleContext(ExpressionListContext, 0) as ExpressionListContext;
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
	public ASYNC(): TerminalNode {
		return this.getToken(PythonParser.ASYNC, 0);
	}
	public ELSE(): TerminalNode {
		return this.getToken(PythonParser.ELSE, 0);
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
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public parameter_list(): ParameterContext[] {
		return this.getTypedRuleContexts(ParameterContext) as ParameterContext[];
	}
	public parameter(i: number): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, i) as ParameterContext;
	}
	public argument_list(): ArgumentContext[] {
		return this.getTypedRuleContexts(ArgumentContext) as ArgumentContext[];
	}
	public argument(i: number): ArgumentContext {
		return this.getTypedRuleContext(ArgumentContext, i) as ArgumentContext;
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
	public WHILE(): TerminalNode {
		return this.getToken(PythonParser.WHILE, 0);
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


export class DecoratorContext extends ParserRuleContext {
	public _value!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public AT(): TerminalNode {
		return this.getToken(PythonParser.AT, 0);
	}
	public NEWLINE(): TerminalNode {
		return this.getToken(PythonParser.NEWLINE, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_decorator;
	}
}


export class TargetsContext extends ParserRuleContext {
	public _target!: TargetContext;
	public _items: TargetContext[] = [];
	public _comma!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public target_list(): TargetContext[] {
		return this.getTypedRuleContexts(TargetContext) as TargetContext[];
	}
	public target(i: number): TargetContext {
		return this.getTypedRuleContext(TargetContext, i) as TargetContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_targets;
	}
}


export class TargetContext extends ParserRuleContext {
	public _spread!: Token;
	public _name!: Token;
	public _inner!: TargetsContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(PythonParser.NAME, 0);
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
	public targets(): TargetsContext {
		return this.getTypedRuleContext(TargetsContext, 0) as TargetsContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_target;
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
	public _annotation!: ExpressionContext;
	public _fallback!: ExpressionContext;
	public _rest!: Token;
	public _slash!: Token;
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
	public ASSIGN(): TerminalNode {
		return this.getToken(PythonParser.ASSIGN, 0);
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
	public OPERATOR(): TerminalNode {
		return this.getToken(PythonParser.OPERATOR, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_parameter;
	}
}


export class LambdaParameterContext extends ParserRuleContext {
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
	public ASSIGN(): TerminalNode {
		return this.getToken(PythonParser.ASSIGN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public POWER(): TerminalNode {
		return this.getToken(PythonParser.POWER, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_lambdaParameter;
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
	public _anonymous!: LambdaContext;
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
	public lambda(): LambdaContext {
		return this.getTypedRuleContext(LambdaContext, 0) as LambdaContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_expression;
	}
}


export class LambdaContext extends ParserRuleContext {
	public _lambdaParameter!: LambdaParameterContext;
	public _parameters: LambdaParameterContext[] = [];
	public _result!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public LAMBDA(): TerminalNode {
		return this.getToken(PythonParser.LAMBDA, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public lambdaParameter_list(): LambdaParameterContext[] {
		return this.getTypedRuleContexts(LambdaParameterContext) as LambdaParameterContext[];
	}
	public lambdaParameter(i: number): LambdaParameterContext {
		return this.getTypedRuleContext(LambdaParameterContext, i) as LambdaParameterContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_lambda;
	}
}


export class OperationContext extends ParserRuleContext {
	public _operator!: Token;
	public _negation!: Token;
	public _right!: OperandContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public NOT(): TerminalNode {
		return this.getToken(PythonParser.NOT, 0);
	}
	public IN(): TerminalNode {
		return this.getToken(PythonParser.IN, 0);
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


export class ClausesContext extends ParserRuleContext {
	public _loopClause!: LoopClauseContext;
	public _loops: LoopClauseContext[] = [];
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public loopClause_list(): LoopClauseContext[] {
		return this.getTypedRuleContexts(LoopClauseContext) as LoopClauseContext[];
	}
	public loopClause(i: number): LoopClauseContext {
		return this.getTypedRuleContext(LoopClauseContext, i) as LoopClauseContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_clauses;
	}
}


export class LoopClauseContext extends ParserRuleContext {
	public _item!: TargetsContext;
	public _subject!: ChainContext;
	public _chain!: ChainContext;
	public _tests: ChainContext[] = [];
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public FOR(): TerminalNode {
		return this.getToken(PythonParser.FOR, 0);
	}
	public IN(): TerminalNode {
		return this.getToken(PythonParser.IN, 0);
	}
	public targets(): TargetsContext {
		return this.getTypedRuleContext(TargetsContext, 0) as TargetsContext;
	}
	public chain_list(): ChainContext[] {
		return this.getTypedRuleContexts(ChainContext) as ChainContext[];
	}
	public chain(i: number): ChainContext {
		return this.getTypedRuleContext(ChainContext, i) as ChainContext;
	}
	public ASYNC(): TerminalNode {
		return this.getToken(PythonParser.ASYNC, 0);
	}
	public IF_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.IF);
	}
	public IF(i: number): TerminalNode {
		return this.getToken(PythonParser.IF, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_loopClause;
	}
}


export class ChainContext extends ParserRuleContext {
	public _first!: OperandContext;
	public _operation!: OperationContext;
	public _rest: OperationContext[] = [];
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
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
    	return PythonParser.RULE_chain;
	}
}


export class OperandContext extends ParserRuleContext {
	public _SIGN!: Token;
	public _prefixes: Token[] = [];
	public _NOT!: Token;
	public _AWAIT!: Token;
	public __tset1045!: Token;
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
	public _range!: SliceContext;
	public _expression!: ExpressionContext;
	public _moreIndexes: ExpressionContext[] = [];
	public _call!: Token;
	public _argument!: ArgumentContext;
	public _items: ArgumentContext[] = [];
	public _comma!: Token;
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
	public slice(): SliceContext {
		return this.getTypedRuleContext(SliceContext, 0) as SliceContext;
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


export class SliceContext extends ParserRuleContext {
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public COLON_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COLON);
	}
	public COLON(i: number): TerminalNode {
		return this.getToken(PythonParser.COLON, i);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_slice;
	}
}


export class ArgumentContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	public _keywordValue!: ExpressionContext;
	public _generator!: ClausesContext;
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
	public clauses(): ClausesContext {
		return this.getTypedRuleContext(ClausesContext, 0) as ClausesContext;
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
	public _generator!: ClausesContext;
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
	public clauses(): ClausesContext {
		return this.getTypedRuleContext(ClausesContext, 0) as ClausesContext;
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
	public _generator!: ClausesContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public clauses(): ClausesContext {
		return this.getTypedRuleContext(ClausesContext, 0) as ClausesContext;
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
	public _generator!: ClausesContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public clauses(): ClausesContext {
		return this.getTypedRuleContext(ClausesContext, 0) as ClausesContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_tupleItem;
	}
}
