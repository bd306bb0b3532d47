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
			this.state = 168;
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
				this.state = 166;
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

					this.state = 164;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===20) {
						{
						this.state = 162;
						this.match(PythonParser.ASSIGN);
						this.state = 163;
						localctx._assigned = this.expressionList();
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
			this.state = 170;
			localctx._expression = this.expression();
			localctx._items.push(localctx._expression);
			this.state = 177;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 171;
				localctx._comma = this.match(PythonParser.COMMA);
				this.state = 173;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 172;
					localctx._expression = this.expression();
					localctx._items.push(localctx._expression);
					}
				}

				}
				}
				this.state = 179;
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
			this.state = 298;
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
				this.state = 183;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 180;
					localctx._decorator = this.decorator();
					localctx._decorators.push(localctx._decorator);
					}
					}
					this.state = 185;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 256;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 30:
				case 33:
				case 39:
				case 52:
					{
					this.state = 187;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===30) {
						{
						this.state = 186;
						localctx._modifier = this.match(PythonParser.ASYNC);
						}
					}

					this.state = 234;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 39:
						{
						this.state = 189;
						localctx._keyword = this.match(PythonParser.FOR);
						this.state = 190;
						localctx._item = this.targets();
						this.state = 191;
						this.match(PythonParser.IN);
						this.state = 192;
						localctx._subject = this.expressionList();
						this.state = 193;
						this.match(PythonParser.COLON);
						this.state = 194;
						localctx._body = this.suite();
						this.state = 198;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===36) {
							{
							this.state = 195;
							this.match(PythonParser.ELSE);
							this.state = 196;
							this.match(PythonParser.COLON);
							this.state = 197;
							localctx._otherwise = this.suite();
							}
						}

						}
						break;
					case 52:
						{
						this.state = 200;
						localctx._keyword = this.match(PythonParser.WITH);
						this.state = 201;
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						this.state = 206;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===14) {
							{
							{
							this.state = 202;
							this.match(PythonParser.COMMA);
							this.state = 203;
							localctx._resource = this.resource();
							localctx._resources.push(localctx._resource);
							}
							}
							this.state = 208;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						this.state = 209;
						this.match(PythonParser.COLON);
						this.state = 210;
						localctx._body = this.suite();
						}
						break;
					case 33:
						{
						this.state = 212;
						localctx._keyword = this.match(PythonParser.DEF);
						this.state = 213;
						localctx._name = this.match(PythonParser.NAME);
						this.state = 214;
						this.match(PythonParser.OPEN_PAREN);
						this.state = 225;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 29360128) !== 0) || _la===54) {
							{
							this.state = 215;
							localctx._parameter = this.parameter();
							localctx._parameters.push(localctx._parameter);
							this.state = 222;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							while (_la===14) {
								{
								{
								this.state = 216;
								this.match(PythonParser.COMMA);
								this.state = 218;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
								if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 29360128) !== 0) || _la===54) {
									{
									this.state = 217;
									localctx._parameter = this.parameter();
									localctx._parameters.push(localctx._parameter);
									}
								}

								}
								}
								this.state = 224;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
							}
							}
						}

						this.state = 227;
						this.match(PythonParser.CLOSE_PAREN);
						this.state = 230;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===19) {
							{
							this.state = 228;
							this.match(PythonParser.ARROW);
							this.state = 229;
							this.expression();
							}
						}

						this.state = 232;
						this.match(PythonParser.COLON);
						this.state = 233;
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
					this.state = 236;
					localctx._keyword = this.match(PythonParser.CLASS);
					this.state = 237;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 252;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===12) {
						{
						this.state = 238;
						this.match(PythonParser.OPEN_PAREN);
						this.state = 249;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
							{
							this.state = 239;
							localctx._argument = this.argument();
							localctx._bases.push(localctx._argument);
							this.state = 246;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							while (_la===14) {
								{
								{
								this.state = 240;
								this.match(PythonParser.COMMA);
								this.state = 242;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
								if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
									{
									this.state = 241;
									localctx._argument = this.argument();
									localctx._bases.push(localctx._argument);
									}
								}

								}
								}
								this.state = 248;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
							}
							}
						}

						this.state = 251;
						this.match(PythonParser.CLOSE_PAREN);
						}
					}

					this.state = 254;
					this.match(PythonParser.COLON);
					this.state = 255;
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
				this.state = 258;
				localctx._keyword = this.match(PythonParser.IF);
				this.state = 259;
				localctx._branch = this.branch();
				localctx._branches.push(localctx._branch);
				this.state = 264;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===35) {
					{
					{
					this.state = 260;
					this.match(PythonParser.ELIF);
					this.state = 261;
					localctx._branch = this.branch();
					localctx._branches.push(localctx._branch);
					}
					}
					this.state = 266;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 270;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===36) {
					{
					this.state = 267;
					this.match(PythonParser.ELSE);
					this.state = 268;
					this.match(PythonParser.COLON);
					this.state = 269;
					localctx._otherwise = this.suite();
					}
				}

				}
				break;
			case 51:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 272;
				localctx._keyword = this.match(PythonParser.WHILE);
				this.state = 273;
				localctx._loop = this.branch();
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
			case 50:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 279;
				localctx._keyword = this.match(PythonParser.TRY);
				this.state = 280;
				this.match(PythonParser.COLON);
				this.state = 281;
				localctx._body = this.suite();
				this.state = 285;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===37) {
					{
					{
					this.state = 282;
					localctx._handler = this.handler();
					localctx._handlers.push(localctx._handler);
					}
					}
					this.state = 287;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 291;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===36) {
					{
					this.state = 288;
					this.match(PythonParser.ELSE);
					this.state = 289;
					this.match(PythonParser.COLON);
					this.state = 290;
					localctx._otherwise = this.suite();
					}
				}

				this.state = 296;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===38) {
					{
					this.state = 293;
					this.match(PythonParser.FINALLY);
					this.state = 294;
					this.match(PythonParser.COLON);
					this.state = 295;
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
			this.state = 300;
			this.match(PythonParser.AT);
			this.state = 301;
			localctx._value = this.expression();
			this.state = 302;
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
			this.state = 304;
			localctx._target = this.target();
			localctx._items.push(localctx._target);
			this.state = 311;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 305;
				localctx._comma = this.match(PythonParser.COMMA);
				this.state = 307;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===12 || _la===22 || _la===54) {
					{
					this.state = 306;
					localctx._target = this.target();
					localctx._items.push(localctx._target);
					}
				}

				}
				}
				this.state = 313;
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
			this.state = 322;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
			case 54:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 315;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===22) {
					{
					this.state = 314;
					localctx._spread = this.match(PythonParser.STAR);
					}
				}

				this.state = 317;
				localctx._name = this.match(PythonParser.NAME);
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 318;
				this.match(PythonParser.OPEN_PAREN);
				this.state = 319;
				localctx._inner = this.targets();
				this.state = 320;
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
			this.state = 334;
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
				this.state = 324;
				this.simpleStatements();
				}
				break;
			case 1:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 325;
				this.match(PythonParser.NEWLINE);
				this.state = 326;
				this.match(PythonParser.INDENT);
				this.state = 328;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 327;
					this.statement();
					}
					}
					this.state = 330;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3794015488) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 98563975) !== 0));
				this.state = 332;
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
			this.state = 336;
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
			this.state = 338;
			localctx._test = this.expression();
			this.state = 339;
			this.match(PythonParser.COLON);
			this.state = 340;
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
			this.state = 342;
			this.match(PythonParser.EXCEPT);
			this.state = 344;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 343;
				localctx._caught = this.resource();
				}
			}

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
	public resource(): ResourceContext {
		let localctx: ResourceContext = new ResourceContext(this, this._ctx, this.state);
		this.enterRule(localctx, 30, PythonParser.RULE_resource);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 349;
			localctx._value = this.expression();
			this.state = 352;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===28) {
				{
				this.state = 350;
				this.match(PythonParser.AS);
				this.state = 351;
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
			this.state = 372;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 54:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 354;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 357;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 355;
					this.match(PythonParser.COLON);
					this.state = 356;
					localctx._annotation = this.expression();
					}
				}

				this.state = 361;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===20) {
					{
					this.state = 359;
					this.match(PythonParser.ASSIGN);
					this.state = 360;
					localctx._fallback = this.expression();
					}
				}

				}
				break;
			case 22:
			case 23:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 363;
				localctx._rest = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===22 || _la===23)) {
				    localctx._rest = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 369;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===54) {
					{
					this.state = 364;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 367;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 365;
						this.match(PythonParser.COLON);
						this.state = 366;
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
				this.state = 371;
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
			this.state = 381;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 54:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 374;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 377;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===20) {
					{
					this.state = 375;
					this.match(PythonParser.ASSIGN);
					this.state = 376;
					localctx._fallback = this.expression();
					}
				}

				}
				break;
			case 22:
			case 23:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 379;
				localctx._rest = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===22 || _la===23)) {
				    localctx._rest = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 380;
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
			this.state = 429;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 42:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 383;
				this.match(PythonParser.IMPORT);
				this.state = 384;
				localctx._importName = this.importName();
				localctx._names.push(localctx._importName);
				this.state = 389;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 385;
					this.match(PythonParser.COMMA);
					this.state = 386;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					}
					}
					this.state = 391;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 40:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 392;
				this.match(PythonParser.FROM);
				this.state = 402;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 17:
					{
					this.state = 394;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					do {
						{
						{
						this.state = 393;
						localctx._DOT = this.match(PythonParser.DOT);
						localctx._dots.push(localctx._DOT);
						}
						}
						this.state = 396;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					} while (_la===17);
					this.state = 399;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===54) {
						{
						this.state = 398;
						localctx._origin = this.importName();
						}
					}

					}
					break;
				case 54:
					{
					this.state = 401;
					localctx._origin = this.importName();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 404;
				this.match(PythonParser.IMPORT);
				this.state = 427;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 22:
					{
					this.state = 405;
					localctx._everything = this.match(PythonParser.STAR);
					}
					break;
				case 54:
					{
					this.state = 406;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 411;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 407;
						this.match(PythonParser.COMMA);
						this.state = 408;
						localctx._importName = this.importName();
						localctx._names.push(localctx._importName);
						}
						}
						this.state = 413;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				case 12:
					{
					this.state = 414;
					this.match(PythonParser.OPEN_PAREN);
					this.state = 415;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 422;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 416;
						this.match(PythonParser.COMMA);
						this.state = 418;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===54) {
							{
							this.state = 417;
							localctx._importName = this.importName();
							localctx._names.push(localctx._importName);
							}
						}

						}
						}
						this.state = 424;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 425;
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
			this.state = 431;
			localctx._NAME = this.match(PythonParser.NAME);
			localctx._path.push(localctx._NAME);
			this.state = 436;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 432;
				this.match(PythonParser.DOT);
				this.state = 433;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._path.push(localctx._NAME);
				}
				}
				this.state = 438;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 441;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===28) {
				{
				this.state = 439;
				this.match(PythonParser.AS);
				this.state = 440;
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
			this.state = 464;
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
				this.state = 443;
				localctx._first = this.operand();
				this.state = 447;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194335) !== 0)) {
					{
					{
					this.state = 444;
					localctx._operation = this.operation();
					localctx._rest.push(localctx._operation);
					}
					}
					this.state = 449;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 461;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===41) {
					{
					this.state = 450;
					this.match(PythonParser.IF);
					this.state = 451;
					localctx._condition = this.operand();
					this.state = 455;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194335) !== 0)) {
						{
						{
						this.state = 452;
						localctx._operation = this.operation();
						localctx._tests.push(localctx._operation);
						}
						}
						this.state = 457;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 458;
					this.match(PythonParser.ELSE);
					this.state = 459;
					localctx._otherwise = this.expression();
					}
				}

				}
				break;
			case 45:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 463;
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
			this.state = 466;
			this.match(PythonParser.LAMBDA);
			this.state = 477;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===22 || _la===23 || _la===54) {
				{
				this.state = 467;
				localctx._lambdaParameter = this.lambdaParameter();
				localctx._parameters.push(localctx._lambdaParameter);
				this.state = 474;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 468;
					this.match(PythonParser.COMMA);
					this.state = 470;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===22 || _la===23 || _la===54) {
						{
						this.state = 469;
						localctx._lambdaParameter = this.lambdaParameter();
						localctx._parameters.push(localctx._lambdaParameter);
						}
					}

					}
					}
					this.state = 476;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 479;
			this.match(PythonParser.COLON);
			this.state = 480;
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
			this.state = 485;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
			case 22:
			case 23:
			case 24:
			case 43:
				{
				this.state = 482;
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
				this.state = 483;
				localctx._negation = this.match(PythonParser.NOT);
				this.state = 484;
				localctx._operator = this.match(PythonParser.IN);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 487;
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
			this.state = 490;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			do {
				{
				{
				this.state = 489;
				localctx._loopClause = this.loopClause();
				localctx._loops.push(localctx._loopClause);
				}
				}
				this.state = 492;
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
			this.state = 495;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===30) {
				{
				this.state = 494;
				this.match(PythonParser.ASYNC);
				}
			}

			this.state = 497;
			this.match(PythonParser.FOR);
			this.state = 498;
			localctx._item = this.targets();
			this.state = 499;
			this.match(PythonParser.IN);
			this.state = 500;
			localctx._subject = this.chain();
			this.state = 505;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===41) {
				{
				{
				this.state = 501;
				this.match(PythonParser.IF);
				this.state = 502;
				localctx._chain = this.chain();
				localctx._tests.push(localctx._chain);
				}
				}
				this.state = 507;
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
			this.state = 508;
			localctx._first = this.operand();
			this.state = 512;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194335) !== 0)) {
				{
				{
				this.state = 509;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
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
	public operand(): OperandContext {
		let localctx: OperandContext = new OperandContext(this, this._ctx, this.state);
		this.enterRule(localctx, 52, PythonParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 518;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183135232) !== 0)) {
				{
				{
				this.state = 515;
				localctx.__tset1036 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183135232) !== 0))) {
				    localctx.__tset1036 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset1036);
				}
				}
				this.state = 520;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 530;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 54:
			case 55:
			case 56:
				{
				this.state = 521;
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
				this.state = 523;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 522;
					localctx._STRING = this.match(PythonParser.STRING);
					localctx._strings.push(localctx._STRING);
					}
					}
					this.state = 525;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===58);
				}
				break;
			case 8:
				{
				this.state = 527;
				localctx._dict = this.braces();
				}
				break;
			case 10:
				{
				this.state = 528;
				localctx._list = this.brackets();
				}
				break;
			case 12:
				{
				this.state = 529;
				localctx._tuple = this.parentheses();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 535;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 136192) !== 0)) {
				{
				{
				this.state = 532;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 537;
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
			this.state = 571;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 17:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 538;
				this.match(PythonParser.DOT);
				this.state = 539;
				localctx._member = this.match(PythonParser.NAME);
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 540;
				this.match(PythonParser.OPEN_BRACKET);
				this.state = 546;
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
					this.state = 541;
					localctx._index = this.expression();
					this.state = 543;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 542;
						localctx._range = this.slice();
						}
					}

					}
					break;
				case 15:
					{
					this.state = 545;
					localctx._range = this.slice();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 552;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 548;
					this.match(PythonParser.COMMA);
					this.state = 549;
					localctx._expression = this.expression();
					localctx._moreIndexes.push(localctx._expression);
					}
					}
					this.state = 554;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 555;
				this.match(PythonParser.CLOSE_BRACKET);
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 557;
				localctx._call = this.match(PythonParser.OPEN_PAREN);
				this.state = 568;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 558;
					localctx._argument = this.argument();
					localctx._items.push(localctx._argument);
					this.state = 565;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 559;
						localctx._comma = this.match(PythonParser.COMMA);
						this.state = 561;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
							{
							this.state = 560;
							localctx._argument = this.argument();
							localctx._items.push(localctx._argument);
							}
						}

						}
						}
						this.state = 567;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 570;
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
			this.state = 573;
			this.match(PythonParser.COLON);
			this.state = 575;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 574;
				this.expression();
				}
			}

			this.state = 581;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 577;
				this.match(PythonParser.COLON);
				this.state = 579;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 578;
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
			this.state = 591;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
			case 23:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 583;
				localctx._spread = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===22 || _la===23)) {
				    localctx._spread = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 584;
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
				this.state = 585;
				localctx._value = this.expression();
				this.state = 589;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 20:
					{
					this.state = 586;
					this.match(PythonParser.ASSIGN);
					this.state = 587;
					localctx._keywordValue = this.expression();
					}
					break;
				case 30:
				case 39:
					{
					this.state = 588;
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
			this.state = 593;
			this.match(PythonParser.OPEN_BRACE);
			this.state = 604;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2191529216) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 594;
				this.entry();
				this.state = 601;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 595;
					this.match(PythonParser.COMMA);
					this.state = 597;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2191529216) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 596;
						this.entry();
						}
					}

					}
					}
					this.state = 603;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 606;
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
			this.state = 618;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 23:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 608;
				localctx._spread = this.match(PythonParser.POWER);
				this.state = 609;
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
				this.state = 610;
				localctx._key = this.expression();
				this.state = 613;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 611;
					this.match(PythonParser.COLON);
					this.state = 612;
					localctx._value = this.expression();
					}
				}

				this.state = 616;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===30 || _la===39) {
					{
					this.state = 615;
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
			this.state = 620;
			this.match(PythonParser.OPEN_BRACKET);
			this.state = 631;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 621;
				this.element();
				this.state = 628;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 622;
					this.match(PythonParser.COMMA);
					this.state = 624;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 623;
						this.element();
						}
					}

					}
					}
					this.state = 630;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 633;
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
			this.state = 641;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 635;
				localctx._spread = this.match(PythonParser.STAR);
				this.state = 636;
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
				this.state = 637;
				localctx._value = this.expression();
				this.state = 639;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===30 || _la===39) {
					{
					this.state = 638;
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
			this.state = 643;
			this.match(PythonParser.OPEN_PAREN);
			this.state = 654;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 644;
				localctx._tupleItem = this.tupleItem();
				localctx._items.push(localctx._tupleItem);
				this.state = 651;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 645;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 647;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 646;
						localctx._tupleItem = this.tupleItem();
						localctx._items.push(localctx._tupleItem);
						}
					}

					}
					}
					this.state = 653;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 656;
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
			this.state = 664;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 658;
				localctx._spread = this.match(PythonParser.STAR);
				this.state = 659;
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
				this.state = 660;
				localctx._value = this.expression();
				this.state = 662;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===30 || _la===39) {
					{
					this.state = 661;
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

	public static readonly _serializedATN: number[] = [4,1,60,667,2,0,7,0,2,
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
	8,5,10,5,12,5,155,9,5,1,5,1,5,1,5,1,5,3,5,161,8,5,1,5,1,5,3,5,165,8,5,3,
	5,167,8,5,3,5,169,8,5,1,6,1,6,1,6,3,6,174,8,6,5,6,176,8,6,10,6,12,6,179,
	9,6,1,7,5,7,182,8,7,10,7,12,7,185,9,7,1,7,3,7,188,8,7,1,7,1,7,1,7,1,7,1,
	7,1,7,1,7,1,7,1,7,3,7,199,8,7,1,7,1,7,1,7,1,7,5,7,205,8,7,10,7,12,7,208,
	9,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,3,7,219,8,7,5,7,221,8,7,10,7,12,
	7,224,9,7,3,7,226,8,7,1,7,1,7,1,7,3,7,231,8,7,1,7,1,7,3,7,235,8,7,1,7,1,
	7,1,7,1,7,1,7,1,7,3,7,243,8,7,5,7,245,8,7,10,7,12,7,248,9,7,3,7,250,8,7,
	1,7,3,7,253,8,7,1,7,1,7,3,7,257,8,7,1,7,1,7,1,7,1,7,5,7,263,8,7,10,7,12,
	7,266,9,7,1,7,1,7,1,7,3,7,271,8,7,1,7,1,7,1,7,1,7,1,7,3,7,278,8,7,1,7,1,
	7,1,7,1,7,5,7,284,8,7,10,7,12,7,287,9,7,1,7,1,7,1,7,3,7,292,8,7,1,7,1,7,
	1,7,3,7,297,8,7,3,7,299,8,7,1,8,1,8,1,8,1,8,1,9,1,9,1,9,3,9,308,8,9,5,9,
	310,8,9,10,9,12,9,313,9,9,1,10,3,10,316,8,10,1,10,1,10,1,10,1,10,1,10,3,
	10,323,8,10,1,11,1,11,1,11,1,11,4,11,329,8,11,11,11,12,11,330,1,11,1,11,
	3,11,335,8,11,1,12,1,12,1,13,1,13,1,13,1,13,1,14,1,14,3,14,345,8,14,1,14,
	1,14,1,14,1,15,1,15,1,15,3,15,353,8,15,1,16,1,16,1,16,3,16,358,8,16,1,16,
	1,16,3,16,362,8,16,1,16,1,16,1,16,1,16,3,16,368,8,16,3,16,370,8,16,1,16,
	3,16,373,8,16,1,17,1,17,1,17,3,17,378,8,17,1,17,1,17,3,17,382,8,17,1,18,
	1,18,1,18,1,18,5,18,388,8,18,10,18,12,18,391,9,18,1,18,1,18,4,18,395,8,
	18,11,18,12,18,396,1,18,3,18,400,8,18,1,18,3,18,403,8,18,1,18,1,18,1,18,
	1,18,1,18,5,18,410,8,18,10,18,12,18,413,9,18,1,18,1,18,1,18,1,18,3,18,419,
	8,18,5,18,421,8,18,10,18,12,18,424,9,18,1,18,1,18,3,18,428,8,18,3,18,430,
	8,18,1,19,1,19,1,19,5,19,435,8,19,10,19,12,19,438,9,19,1,19,1,19,3,19,442,
	8,19,1,20,1,20,5,20,446,8,20,10,20,12,20,449,9,20,1,20,1,20,1,20,5,20,454,
	8,20,10,20,12,20,457,9,20,1,20,1,20,1,20,3,20,462,8,20,1,20,3,20,465,8,
	20,1,21,1,21,1,21,1,21,3,21,471,8,21,5,21,473,8,21,10,21,12,21,476,9,21,
	3,21,478,8,21,1,21,1,21,1,21,1,22,1,22,1,22,3,22,486,8,22,1,22,1,22,1,23,
	4,23,491,8,23,11,23,12,23,492,1,24,3,24,496,8,24,1,24,1,24,1,24,1,24,1,
	24,1,24,5,24,504,8,24,10,24,12,24,507,9,24,1,25,1,25,5,25,511,8,25,10,25,
	12,25,514,9,25,1,26,5,26,517,8,26,10,26,12,26,520,9,26,1,26,1,26,4,26,524,
	8,26,11,26,12,26,525,1,26,1,26,1,26,3,26,531,8,26,1,26,5,26,534,8,26,10,
	26,12,26,537,9,26,1,27,1,27,1,27,1,27,1,27,3,27,544,8,27,1,27,3,27,547,
	8,27,1,27,1,27,5,27,551,8,27,10,27,12,27,554,9,27,1,27,1,27,1,27,1,27,1,
	27,1,27,3,27,562,8,27,5,27,564,8,27,10,27,12,27,567,9,27,3,27,569,8,27,
	1,27,3,27,572,8,27,1,28,1,28,3,28,576,8,28,1,28,1,28,3,28,580,8,28,3,28,
	582,8,28,1,29,1,29,1,29,1,29,1,29,1,29,3,29,590,8,29,3,29,592,8,29,1,30,
	1,30,1,30,1,30,3,30,598,8,30,5,30,600,8,30,10,30,12,30,603,9,30,3,30,605,
	8,30,1,30,1,30,1,31,1,31,1,31,1,31,1,31,3,31,614,8,31,1,31,3,31,617,8,31,
	3,31,619,8,31,1,32,1,32,1,32,1,32,3,32,625,8,32,5,32,627,8,32,10,32,12,
	32,630,9,32,3,32,632,8,32,1,32,1,32,1,33,1,33,1,33,1,33,3,33,640,8,33,3,
	33,642,8,33,1,34,1,34,1,34,1,34,3,34,648,8,34,5,34,650,8,34,10,34,12,34,
	653,9,34,3,34,655,8,34,1,34,1,34,1,35,1,35,1,35,1,35,3,35,663,8,35,3,35,
	665,8,35,1,35,0,0,36,0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,
	38,40,42,44,46,48,50,52,54,56,58,60,62,64,66,68,70,0,4,1,0,22,23,2,0,21,
	24,43,43,3,0,21,21,25,25,31,31,1,0,54,56,758,0,76,1,0,0,0,2,81,1,0,0,0,
	4,94,1,0,0,0,6,100,1,0,0,0,8,102,1,0,0,0,10,168,1,0,0,0,12,170,1,0,0,0,
	14,298,1,0,0,0,16,300,1,0,0,0,18,304,1,0,0,0,20,322,1,0,0,0,22,334,1,0,
	0,0,24,336,1,0,0,0,26,338,1,0,0,0,28,342,1,0,0,0,30,349,1,0,0,0,32,372,
	1,0,0,0,34,381,1,0,0,0,36,429,1,0,0,0,38,431,1,0,0,0,40,464,1,0,0,0,42,
	466,1,0,0,0,44,485,1,0,0,0,46,490,1,0,0,0,48,495,1,0,0,0,50,508,1,0,0,0,
	52,518,1,0,0,0,54,571,1,0,0,0,56,573,1,0,0,0,58,591,1,0,0,0,60,593,1,0,
	0,0,62,618,1,0,0,0,64,620,1,0,0,0,66,641,1,0,0,0,68,643,1,0,0,0,70,664,
	1,0,0,0,72,75,3,6,3,0,73,75,5,1,0,0,74,72,1,0,0,0,74,73,1,0,0,0,75,78,1,
	0,0,0,76,74,1,0,0,0,76,77,1,0,0,0,77,79,1,0,0,0,78,76,1,0,0,0,79,80,5,0,
	0,1,80,1,1,0,0,0,81,88,3,62,31,0,82,84,5,14,0,0,83,85,3,62,31,0,84,83,1,
	0,0,0,84,85,1,0,0,0,85,87,1,0,0,0,86,82,1,0,0,0,87,90,1,0,0,0,88,86,1,0,
	0,0,88,89,1,0,0,0,89,91,1,0,0,0,90,88,1,0,0,0,91,92,5,1,0,0,92,93,5,0,0,
	1,93,3,1,0,0,0,94,95,3,40,20,0,95,96,5,1,0,0,96,97,5,0,0,1,97,5,1,0,0,0,
	98,101,3,8,4,0,99,101,3,14,7,0,100,98,1,0,0,0,100,99,1,0,0,0,101,7,1,0,
	0,0,102,109,3,10,5,0,103,105,5,16,0,0,104,106,3,10,5,0,105,104,1,0,0,0,
	105,106,1,0,0,0,106,108,1,0,0,0,107,103,1,0,0,0,108,111,1,0,0,0,109,107,
	1,0,0,0,109,110,1,0,0,0,110,112,1,0,0,0,111,109,1,0,0,0,112,113,5,1,0,0,
	113,9,1,0,0,0,114,169,3,36,18,0,115,169,5,47,0,0,116,117,5,46,0,0,117,122,
	5,54,0,0,118,119,5,14,0,0,119,121,5,54,0,0,120,118,1,0,0,0,121,124,1,0,
	0,0,122,120,1,0,0,0,122,123,1,0,0,0,123,169,1,0,0,0,124,122,1,0,0,0,125,
	169,5,44,0,0,126,132,5,48,0,0,127,130,3,40,20,0,128,129,5,40,0,0,129,131,
	3,40,20,0,130,128,1,0,0,0,130,131,1,0,0,0,131,133,1,0,0,0,132,127,1,0,0,
	0,132,133,1,0,0,0,133,169,1,0,0,0,134,135,5,29,0,0,135,138,3,40,20,0,136,
	137,5,14,0,0,137,139,3,40,20,0,138,136,1,0,0,0,138,139,1,0,0,0,139,169,
	1,0,0,0,140,141,5,34,0,0,141,169,3,12,6,0,142,144,5,49,0,0,143,145,3,12,
	6,0,144,143,1,0,0,0,144,145,1,0,0,0,145,169,1,0,0,0,146,153,3,40,20,0,147,
	149,5,14,0,0,148,150,3,40,20,0,149,148,1,0,0,0,149,150,1,0,0,0,150,152,
	1,0,0,0,151,147,1,0,0,0,152,155,1,0,0,0,153,151,1,0,0,0,153,154,1,0,0,0,
	154,166,1,0,0,0,155,153,1,0,0,0,156,157,5,26,0,0,157,167,3,12,6,0,158,159,
	5,15,0,0,159,161,3,40,20,0,160,158,1,0,0,0,160,161,1,0,0,0,161,164,1,0,
	0,0,162,163,5,20,0,0,163,165,3,12,6,0,164,162,1,0,0,0,164,165,1,0,0,0,165,
	167,1,0,0,0,166,156,1,0,0,0,166,160,1,0,0,0,167,169,1,0,0,0,168,114,1,0,
	0,0,168,115,1,0,0,0,168,116,1,0,0,0,168,125,1,0,0,0,168,126,1,0,0,0,168,
	134,1,0,0,0,168,140,1,0,0,0,168,142,1,0,0,0,168,146,1,0,0,0,169,11,1,0,
	0,0,170,177,3,40,20,0,171,173,5,14,0,0,172,174,3,40,20,0,173,172,1,0,0,
	0,173,174,1,0,0,0,174,176,1,0,0,0,175,171,1,0,0,0,176,179,1,0,0,0,177,175,
	1,0,0,0,177,178,1,0,0,0,178,13,1,0,0,0,179,177,1,0,0,0,180,182,3,16,8,0,
	181,180,1,0,0,0,182,185,1,0,0,0,183,181,1,0,0,0,183,184,1,0,0,0,184,256,
	1,0,0,0,185,183,1,0,0,0,186,188,5,30,0,0,187,186,1,0,0,0,187,188,1,0,0,
	0,188,234,1,0,0,0,189,190,5,39,0,0,190,191,3,18,9,0,191,192,5,43,0,0,192,
	193,3,12,6,0,193,194,5,15,0,0,194,198,3,22,11,0,195,196,5,36,0,0,196,197,
	5,15,0,0,197,199,3,22,11,0,198,195,1,0,0,0,198,199,1,0,0,0,199,235,1,0,
	0,0,200,201,5,52,0,0,201,206,3,30,15,0,202,203,5,14,0,0,203,205,3,30,15,
	0,204,202,1,0,0,0,205,208,1,0,0,0,206,204,1,0,0,0,206,207,1,0,0,0,207,209,
	1,0,0,0,208,206,1,0,0,0,209,210,5,15,0,0,210,211,3,22,11,0,211,235,1,0,
	0,0,212,213,5,33,0,0,213,214,5,54,0,0,214,225,5,12,0,0,215,222,3,32,16,
	0,216,218,5,14,0,0,217,219,3,32,16,0,218,217,1,0,0,0,218,219,1,0,0,0,219,
	221,1,0,0,0,220,216,1,0,0,0,221,224,1,0,0,0,222,220,1,0,0,0,222,223,1,0,
	0,0,223,226,1,0,0,0,224,222,1,0,0,0,225,215,1,0,0,0,225,226,1,0,0,0,226,
	227,1,0,0,0,227,230,5,13,0,0,228,229,5,19,0,0,229,231,3,40,20,0,230,228,
	1,0,0,0,230,231,1,0,0,0,231,232,1,0,0,0,232,233,5,15,0,0,233,235,3,24,12,
	0,234,189,1,0,0,0,234,200,1,0,0,0,234,212,1,0,0,0,235,257,1,0,0,0,236,237,
	5,32,0,0,237,252,5,54,0,0,238,249,5,12,0,0,239,246,3,58,29,0,240,242,5,
	14,0,0,241,243,3,58,29,0,242,241,1,0,0,0,242,243,1,0,0,0,243,245,1,0,0,
	0,244,240,1,0,0,0,245,248,1,0,0,0,246,244,1,0,0,0,246,247,1,0,0,0,247,250,
	1,0,0,0,248,246,1,0,0,0,249,239,1,0,0,0,249,250,1,0,0,0,250,251,1,0,0,0,
	251,253,5,13,0,0,252,238,1,0,0,0,252,253,1,0,0,0,253,254,1,0,0,0,254,255,
	5,15,0,0,255,257,3,24,12,0,256,187,1,0,0,0,256,236,1,0,0,0,257,299,1,0,
	0,0,258,259,5,41,0,0,259,264,3,26,13,0,260,261,5,35,0,0,261,263,3,26,13,
	0,262,260,1,0,0,0,263,266,1,0,0,0,264,262,1,0,0,0,264,265,1,0,0,0,265,270,
	1,0,0,0,266,264,1,0,0,0,267,268,5,36,0,0,268,269,5,15,0,0,269,271,3,22,
	11,0,270,267,1,0,0,0,270,271,1,0,0,0,271,299,1,0,0,0,272,273,5,51,0,0,273,
	277,3,26,13,0,274,275,5,36,0,0,275,276,5,15,0,0,276,278,3,22,11,0,277,274,
	1,0,0,0,277,278,1,0,0,0,278,299,1,0,0,0,279,280,5,50,0,0,280,281,5,15,0,
	0,281,285,3,22,11,0,282,284,3,28,14,0,283,282,1,0,0,0,284,287,1,0,0,0,285,
	283,1,0,0,0,285,286,1,0,0,0,286,291,1,0,0,0,287,285,1,0,0,0,288,289,5,36,
	0,0,289,290,5,15,0,0,290,292,3,22,11,0,291,288,1,0,0,0,291,292,1,0,0,0,
	292,296,1,0,0,0,293,294,5,38,0,0,294,295,5,15,0,0,295,297,3,22,11,0,296,
	293,1,0,0,0,296,297,1,0,0,0,297,299,1,0,0,0,298,183,1,0,0,0,298,258,1,0,
	0,0,298,272,1,0,0,0,298,279,1,0,0,0,299,15,1,0,0,0,300,301,5,18,0,0,301,
	302,3,40,20,0,302,303,5,1,0,0,303,17,1,0,0,0,304,311,3,20,10,0,305,307,
	5,14,0,0,306,308,3,20,10,0,307,306,1,0,0,0,307,308,1,0,0,0,308,310,1,0,
	0,0,309,305,1,0,0,0,310,313,1,0,0,0,311,309,1,0,0,0,311,312,1,0,0,0,312,
	19,1,0,0,0,313,311,1,0,0,0,314,316,5,22,0,0,315,314,1,0,0,0,315,316,1,0,
	0,0,316,317,1,0,0,0,317,323,5,54,0,0,318,319,5,12,0,0,319,320,3,18,9,0,
	320,321,5,13,0,0,321,323,1,0,0,0,322,315,1,0,0,0,322,318,1,0,0,0,323,21,
	1,0,0,0,324,335,3,8,4,0,325,326,5,1,0,0,326,328,5,2,0,0,327,329,3,6,3,0,
	328,327,1,0,0,0,329,330,1,0,0,0,330,328,1,0,0,0,330,331,1,0,0,0,331,332,
	1,0,0,0,332,333,5,3,0,0,333,335,1,0,0,0,334,324,1,0,0,0,334,325,1,0,0,0,
	335,23,1,0,0,0,336,337,3,22,11,0,337,25,1,0,0,0,338,339,3,40,20,0,339,340,
	5,15,0,0,340,341,3,22,11,0,341,27,1,0,0,0,342,344,5,37,0,0,343,345,3,30,
	15,0,344,343,1,0,0,0,344,345,1,0,0,0,345,346,1,0,0,0,346,347,5,15,0,0,347,
	348,3,22,11,0,348,29,1,0,0,0,349,352,3,40,20,0,350,351,5,28,0,0,351,353,
	5,54,0,0,352,350,1,0,0,0,352,353,1,0,0,0,353,31,1,0,0,0,354,357,5,54,0,
	0,355,356,5,15,0,0,356,358,3,40,20,0,357,355,1,0,0,0,357,358,1,0,0,0,358,
	361,1,0,0,0,359,360,5,20,0,0,360,362,3,40,20,0,361,359,1,0,0,0,361,362,
	1,0,0,0,362,373,1,0,0,0,363,369,7,0,0,0,364,367,5,54,0,0,365,366,5,15,0,
	0,366,368,3,40,20,0,367,365,1,0,0,0,367,368,1,0,0,0,368,370,1,0,0,0,369,
	364,1,0,0,0,369,370,1,0,0,0,370,373,1,0,0,0,371,373,5,24,0,0,372,354,1,
	0,0,0,372,363,1,0,0,0,372,371,1,0,0,0,373,33,1,0,0,0,374,377,5,54,0,0,375,
	376,5,20,0,0,376,378,3,40,20,0,377,375,1,0,0,0,377,378,1,0,0,0,378,382,
	1,0,0,0,379,380,7,0,0,0,380,382,5,54,0,0,381,374,1,0,0,0,381,379,1,0,0,
	0,382,35,1,0,0,0,383,384,5,42,0,0,384,389,3,38,19,0,385,386,5,14,0,0,386,
	388,3,38,19,0,387,385,1,0,0,0,388,391,1,0,0,0,389,387,1,0,0,0,389,390,1,
	0,0,0,390,430,1,0,0,0,391,389,1,0,0,0,392,402,5,40,0,0,393,395,5,17,0,0,
	394,393,1,0,0,0,395,396,1,0,0,0,396,394,1,0,0,0,396,397,1,0,0,0,397,399,
	1,0,0,0,398,400,3,38,19,0,399,398,1,0,0,0,399,400,1,0,0,0,400,403,1,0,0,
	0,401,403,3,38,19,0,402,394,1,0,0,0,402,401,1,0,0,0,403,404,1,0,0,0,404,
	427,5,42,0,0,405,428,5,22,0,0,406,411,3,38,19,0,407,408,5,14,0,0,408,410,
	3,38,19,0,409,407,1,0,0,0,410,413,1,0,0,0,411,409,1,0,0,0,411,412,1,0,0,
	0,412,428,1,0,0,0,413,411,1,0,0,0,414,415,5,12,0,0,415,422,3,38,19,0,416,
	418,5,14,0,0,417,419,3,38,19,0,418,417,1,0,0,0,418,419,1,0,0,0,419,421,
	1,0,0,0,420,416,1,0,0,0,421,424,1,0,0,0,422,420,1,0,0,0,422,423,1,0,0,0,
	423,425,1,0,0,0,424,422,1,0,0,0,425,426,5,13,0,0,426,428,1,0,0,0,427,405,
	1,0,0,0,427,406,1,0,0,0,427,414,1,0,0,0,428,430,1,0,0,0,429,383,1,0,0,0,
	429,392,1,0,0,0,430,37,1,0,0,0,431,436,5,54,0,0,432,433,5,17,0,0,433,435,
	5,54,0,0,434,432,1,0,0,0,435,438,1,0,0,0,436,434,1,0,0,0,436,437,1,0,0,
	0,437,441,1,0,0,0,438,436,1,0,0,0,439,440,5,28,0,0,440,442,5,54,0,0,441,
	439,1,0,0,0,441,442,1,0,0,0,442,39,1,0,0,0,443,447,3,52,26,0,444,446,3,
	44,22,0,445,444,1,0,0,0,446,449,1,0,0,0,447,445,1,0,0,0,447,448,1,0,0,0,
	448,461,1,0,0,0,449,447,1,0,0,0,450,451,5,41,0,0,451,455,3,52,26,0,452,
	454,3,44,22,0,453,452,1,0,0,0,454,457,1,0,0,0,455,453,1,0,0,0,455,456,1,
	0,0,0,456,458,1,0,0,0,457,455,1,0,0,0,458,459,5,36,0,0,459,460,3,40,20,
	0,460,462,1,0,0,0,461,450,1,0,0,0,461,462,1,0,0,0,462,465,1,0,0,0,463,465,
	3,42,21,0,464,443,1,0,0,0,464,463,1,0,0,0,465,41,1,0,0,0,466,477,5,45,0,
	0,467,474,3,34,17,0,468,470,5,14,0,0,469,471,3,34,17,0,470,469,1,0,0,0,
	470,471,1,0,0,0,471,473,1,0,0,0,472,468,1,0,0,0,473,476,1,0,0,0,474,472,
	1,0,0,0,474,475,1,0,0,0,475,478,1,0,0,0,476,474,1,0,0,0,477,467,1,0,0,0,
	477,478,1,0,0,0,478,479,1,0,0,0,479,480,5,15,0,0,480,481,3,40,20,0,481,
	43,1,0,0,0,482,486,7,1,0,0,483,484,5,25,0,0,484,486,5,43,0,0,485,482,1,
	0,0,0,485,483,1,0,0,0,486,487,1,0,0,0,487,488,3,52,26,0,488,45,1,0,0,0,
	489,491,3,48,24,0,490,489,1,0,0,0,491,492,1,0,0,0,492,490,1,0,0,0,492,493,
	1,0,0,0,493,47,1,0,0,0,494,496,5,30,0,0,495,494,1,0,0,0,495,496,1,0,0,0,
	496,497,1,0,0,0,497,498,5,39,0,0,498,499,3,18,9,0,499,500,5,43,0,0,500,
	505,3,50,25,0,501,502,5,41,0,0,502,504,3,50,25,0,503,501,1,0,0,0,504,507,
	1,0,0,0,505,503,1,0,0,0,505,506,1,0,0,0,506,49,1,0,0,0,507,505,1,0,0,0,
	508,512,3,52,26,0,509,511,3,44,22,0,510,509,1,0,0,0,511,514,1,0,0,0,512,
	510,1,0,0,0,512,513,1,0,0,0,513,51,1,0,0,0,514,512,1,0,0,0,515,517,7,2,
	0,0,516,515,1,0,0,0,517,520,1,0,0,0,518,516,1,0,0,0,518,519,1,0,0,0,519,
	530,1,0,0,0,520,518,1,0,0,0,521,531,7,3,0,0,522,524,5,58,0,0,523,522,1,
	0,0,0,524,525,1,0,0,0,525,523,1,0,0,0,525,526,1,0,0,0,526,531,1,0,0,0,527,
	531,3,60,30,0,528,531,3,64,32,0,529,531,3,68,34,0,530,521,1,0,0,0,530,523,
	1,0,0,0,530,527,1,0,0,0,530,528,1,0,0,0,530,529,1,0,0,0,531,535,1,0,0,0,
	532,534,3,54,27,0,533,532,1,0,0,0,534,537,1,0,0,0,535,533,1,0,0,0,535,536,
	1,0,0,0,536,53,1,0,0,0,537,535,1,0,0,0,538,539,5,17,0,0,539,572,5,54,0,
	0,540,546,5,10,0,0,541,543,3,40,20,0,542,544,3,56,28,0,543,542,1,0,0,0,
	543,544,1,0,0,0,544,547,1,0,0,0,545,547,3,56,28,0,546,541,1,0,0,0,546,545,
	1,0,0,0,547,552,1,0,0,0,548,549,5,14,0,0,549,551,3,40,20,0,550,548,1,0,
	0,0,551,554,1,0,0,0,552,550,1,0,0,0,552,553,1,0,0,0,553,555,1,0,0,0,554,
	552,1,0,0,0,555,556,5,11,0,0,556,572,1,0,0,0,557,568,5,12,0,0,558,565,3,
	58,29,0,559,561,5,14,0,0,560,562,3,58,29,0,561,560,1,0,0,0,561,562,1,0,
	0,0,562,564,1,0,0,0,563,559,1,0,0,0,564,567,1,0,0,0,565,563,1,0,0,0,565,
	566,1,0,0,0,566,569,1,0,0,0,567,565,1,0,0,0,568,558,1,0,0,0,568,569,1,0,
	0,0,569,570,1,0,0,0,570,572,5,13,0,0,571,538,1,0,0,0,571,540,1,0,0,0,571,
	557,1,0,0,0,572,55,1,0,0,0,573,575,5,15,0,0,574,576,3,40,20,0,575,574,1,
	0,0,0,575,576,1,0,0,0,576,581,1,0,0,0,577,579,5,15,0,0,578,580,3,40,20,
	0,579,578,1,0,0,0,579,580,1,0,0,0,580,582,1,0,0,0,581,577,1,0,0,0,581,582,
	1,0,0,0,582,57,1,0,0,0,583,584,7,0,0,0,584,592,3,40,20,0,585,589,3,40,20,
	0,586,587,5,20,0,0,587,590,3,40,20,0,588,590,3,46,23,0,589,586,1,0,0,0,
	589,588,1,0,0,0,589,590,1,0,0,0,590,592,1,0,0,0,591,583,1,0,0,0,591,585,
	1,0,0,0,592,59,1,0,0,0,593,604,5,8,0,0,594,601,3,62,31,0,595,597,5,14,0,
	0,596,598,3,62,31,0,597,596,1,0,0,0,597,598,1,0,0,0,598,600,1,0,0,0,599,
	595,1,0,0,0,600,603,1,0,0,0,601,599,1,0,0,0,601,602,1,0,0,0,602,605,1,0,
	0,0,603,601,1,0,0,0,604,594,1,0,0,0,604,605,1,0,0,0,605,606,1,0,0,0,606,
	607,5,9,0,0,607,61,1,0,0,0,608,609,5,23,0,0,609,619,3,40,20,0,610,613,3,
	40,20,0,611,612,5,15,0,0,612,614,3,40,20,0,613,611,1,0,0,0,613,614,1,0,
	0,0,614,616,1,0,0,0,615,617,3,46,23,0,616,615,1,0,0,0,616,617,1,0,0,0,617,
	619,1,0,0,0,618,608,1,0,0,0,618,610,1,0,0,0,619,63,1,0,0,0,620,631,5,10,
	0,0,621,628,3,66,33,0,622,624,5,14,0,0,623,625,3,66,33,0,624,623,1,0,0,
	0,624,625,1,0,0,0,625,627,1,0,0,0,626,622,1,0,0,0,627,630,1,0,0,0,628,626,
	1,0,0,0,628,629,1,0,0,0,629,632,1,0,0,0,630,628,1,0,0,0,631,621,1,0,0,0,
	631,632,1,0,0,0,632,633,1,0,0,0,633,634,5,11,0,0,634,65,1,0,0,0,635,636,
	5,22,0,0,636,642,3,40,20,0,637,639,3,40,20,0,638,640,3,46,23,0,639,638,
	1,0,0,0,639,640,1,0,0,0,640,642,1,0,0,0,641,635,1,0,0,0,641,637,1,0,0,0,
	642,67,1,0,0,0,643,654,5,12,0,0,644,651,3,70,35,0,645,647,5,14,0,0,646,
	648,3,70,35,0,647,646,1,0,0,0,647,648,1,0,0,0,648,650,1,0,0,0,649,645,1,
	0,0,0,650,653,1,0,0,0,651,649,1,0,0,0,651,652,1,0,0,0,652,655,1,0,0,0,653,
	651,1,0,0,0,654,644,1,0,0,0,654,655,1,0,0,0,655,656,1,0,0,0,656,657,5,13,
	0,0,657,69,1,0,0,0,658,659,5,22,0,0,659,665,3,40,20,0,660,662,3,40,20,0,
	661,663,3,46,23,0,662,661,1,0,0,0,662,663,1,0,0,0,663,665,1,0,0,0,664,658,
	1,0,0,0,664,660,1,0,0,0,665,71,1,0,0,0,111,74,76,84,88,100,105,109,122,
	130,132,138,144,149,153,160,164,166,168,173,177,183,187,198,206,218,222,
	225,230,234,242,246,249,252,256,264,270,277,285,291,296,298,307,311,315,
	322,330,334,344,352,357,361,367,369,372,377,381,389,396,399,402,411,418,
	422,427,429,436,441,447,455,461,464,470,474,477,485,492,495,505,512,518,
	525,530,535,543,546,552,561,565,568,571,575,579,581,589,591,597,601,604,
	613,616,618,624,628,631,639,641,647,651,654,662,664];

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
	public expressionList(): ExpressionListContext {
		return this.getTypedRuleContext(ExpressionListContext, 0) as ExpressionListContext;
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
	public __tset1036!: Token;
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
