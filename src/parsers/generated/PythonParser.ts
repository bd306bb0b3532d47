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
	public static readonly RULE_operation = 21;
	public static readonly RULE_clauses = 22;
	public static readonly RULE_loopClause = 23;
	public static readonly RULE_chain = 24;
	public static readonly RULE_operand = 25;
	public static readonly RULE_suffix = 26;
	public static readonly RULE_slice = 27;
	public static readonly RULE_argument = 28;
	public static readonly RULE_braces = 29;
	public static readonly RULE_entry = 30;
	public static readonly RULE_brackets = 31;
	public static readonly RULE_element = 32;
	public static readonly RULE_parentheses = 33;
	public static readonly RULE_tupleItem = 34;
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
		"lambdaParameter", "importStatement", "importName", "expression", "operation", 
		"clauses", "loopClause", "chain", "operand", "suffix", "slice", "argument", 
		"braces", "entry", "brackets", "element", "parentheses", "tupleItem",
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
			this.state = 74;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3794015490) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 98563975) !== 0)) {
				{
				this.state = 72;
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
					this.state = 70;
					this.statement();
					}
					break;
				case 1:
					{
					this.state = 71;
					this.match(PythonParser.NEWLINE);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				this.state = 76;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 77;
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
			this.state = 79;
			this.entry();
			this.state = 86;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 80;
				this.match(PythonParser.COMMA);
				this.state = 82;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2191529216) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 81;
					this.entry();
					}
				}

				}
				}
				this.state = 88;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 89;
			this.match(PythonParser.NEWLINE);
			this.state = 90;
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
			this.state = 92;
			localctx._value = this.expression();
			this.state = 93;
			this.match(PythonParser.NEWLINE);
			this.state = 94;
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
			this.state = 98;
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
				this.state = 96;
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
				this.state = 97;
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
			this.state = 100;
			this.simpleStatement();
			this.state = 107;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===16) {
				{
				{
				this.state = 101;
				this.match(PythonParser.SEMICOLON);
				this.state = 103;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2720011520) !== 0) || ((((_la - 34)) & ~0x1F) === 0 && ((1 << (_la - 34)) & 24182081) !== 0)) {
					{
					this.state = 102;
					this.simpleStatement();
					}
				}

				}
				}
				this.state = 109;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 110;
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
			this.state = 166;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 40:
			case 42:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 112;
				localctx._importing = this.importStatement();
				}
				break;
			case 47:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 113;
				this.match(PythonParser.PASS);
				}
				break;
			case 46:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 114;
				localctx._outer = this.match(PythonParser.OUTER);
				this.state = 115;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._names.push(localctx._NAME);
				this.state = 120;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 116;
					this.match(PythonParser.COMMA);
					this.state = 117;
					localctx._NAME = this.match(PythonParser.NAME);
					localctx._names.push(localctx._NAME);
					}
					}
					this.state = 122;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 44:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 123;
				localctx._jump = this.match(PythonParser.JUMP);
				}
				break;
			case 48:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 124;
				localctx._raised = this.match(PythonParser.RAISE);
				this.state = 130;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 125;
					localctx._error = this.expression();
					this.state = 128;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===40) {
						{
						this.state = 126;
						this.match(PythonParser.FROM);
						this.state = 127;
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
				this.state = 132;
				this.match(PythonParser.ASSERT);
				this.state = 133;
				localctx._asserted = this.expression();
				this.state = 136;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===14) {
					{
					this.state = 134;
					this.match(PythonParser.COMMA);
					this.state = 135;
					localctx._reason = this.expression();
					}
				}

				}
				break;
			case 34:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 138;
				this.match(PythonParser.DEL);
				this.state = 139;
				localctx._deleted = this.expressionList();
				}
				break;
			case 49:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 140;
				localctx._returned = this.match(PythonParser.RETURN);
				this.state = 142;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 141;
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
				this.state = 144;
				localctx._expression = this.expression();
				localctx._values.push(localctx._expression);
				this.state = 151;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 145;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 147;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 146;
						localctx._expression = this.expression();
						localctx._values.push(localctx._expression);
						}
					}

					}
					}
					this.state = 153;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 164;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 26:
					{
					this.state = 154;
					localctx._compound = this.match(PythonParser.COMPOUND_ASSIGN);
					this.state = 155;
					localctx._assigned = this.expressionList();
					}
					break;
				case 1:
				case 15:
				case 16:
				case 20:
					{
					this.state = 158;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 156;
						this.match(PythonParser.COLON);
						this.state = 157;
						localctx._annotation = this.expression();
						}
					}

					this.state = 162;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===20) {
						{
						this.state = 160;
						this.match(PythonParser.ASSIGN);
						this.state = 161;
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
			this.state = 168;
			localctx._expression = this.expression();
			localctx._items.push(localctx._expression);
			this.state = 175;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 169;
				localctx._comma = this.match(PythonParser.COMMA);
				this.state = 171;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 170;
					localctx._expression = this.expression();
					localctx._items.push(localctx._expression);
					}
				}

				}
				}
				this.state = 177;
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
			this.state = 296;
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
				this.state = 181;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 178;
					localctx._decorator = this.decorator();
					localctx._decorators.push(localctx._decorator);
					}
					}
					this.state = 183;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 254;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 30:
				case 33:
				case 39:
				case 52:
					{
					this.state = 185;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===30) {
						{
						this.state = 184;
						localctx._modifier = this.match(PythonParser.ASYNC);
						}
					}

					this.state = 232;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 39:
						{
						this.state = 187;
						localctx._keyword = this.match(PythonParser.FOR);
						this.state = 188;
						localctx._item = this.targets();
						this.state = 189;
						this.match(PythonParser.IN);
						this.state = 190;
						localctx._subject = this.expressionList();
						this.state = 191;
						this.match(PythonParser.COLON);
						this.state = 192;
						localctx._body = this.suite();
						this.state = 196;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===36) {
							{
							this.state = 193;
							this.match(PythonParser.ELSE);
							this.state = 194;
							this.match(PythonParser.COLON);
							this.state = 195;
							localctx._otherwise = this.suite();
							}
						}

						}
						break;
					case 52:
						{
						this.state = 198;
						localctx._keyword = this.match(PythonParser.WITH);
						this.state = 199;
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						this.state = 204;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===14) {
							{
							{
							this.state = 200;
							this.match(PythonParser.COMMA);
							this.state = 201;
							localctx._resource = this.resource();
							localctx._resources.push(localctx._resource);
							}
							}
							this.state = 206;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						this.state = 207;
						this.match(PythonParser.COLON);
						this.state = 208;
						localctx._body = this.suite();
						}
						break;
					case 33:
						{
						this.state = 210;
						localctx._keyword = this.match(PythonParser.DEF);
						this.state = 211;
						localctx._name = this.match(PythonParser.NAME);
						this.state = 212;
						this.match(PythonParser.OPEN_PAREN);
						this.state = 223;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 29360128) !== 0) || _la===54) {
							{
							this.state = 213;
							localctx._parameter = this.parameter();
							localctx._parameters.push(localctx._parameter);
							this.state = 220;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							while (_la===14) {
								{
								{
								this.state = 214;
								this.match(PythonParser.COMMA);
								this.state = 216;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
								if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 29360128) !== 0) || _la===54) {
									{
									this.state = 215;
									localctx._parameter = this.parameter();
									localctx._parameters.push(localctx._parameter);
									}
								}

								}
								}
								this.state = 222;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
							}
							}
						}

						this.state = 225;
						this.match(PythonParser.CLOSE_PAREN);
						this.state = 228;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===19) {
							{
							this.state = 226;
							this.match(PythonParser.ARROW);
							this.state = 227;
							this.expression();
							}
						}

						this.state = 230;
						this.match(PythonParser.COLON);
						this.state = 231;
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
					this.state = 234;
					localctx._keyword = this.match(PythonParser.CLASS);
					this.state = 235;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 250;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===12) {
						{
						this.state = 236;
						this.match(PythonParser.OPEN_PAREN);
						this.state = 247;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
							{
							this.state = 237;
							localctx._argument = this.argument();
							localctx._bases.push(localctx._argument);
							this.state = 244;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							while (_la===14) {
								{
								{
								this.state = 238;
								this.match(PythonParser.COMMA);
								this.state = 240;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
								if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
									{
									this.state = 239;
									localctx._argument = this.argument();
									localctx._bases.push(localctx._argument);
									}
								}

								}
								}
								this.state = 246;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
							}
							}
						}

						this.state = 249;
						this.match(PythonParser.CLOSE_PAREN);
						}
					}

					this.state = 252;
					this.match(PythonParser.COLON);
					this.state = 253;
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
				this.state = 256;
				localctx._keyword = this.match(PythonParser.IF);
				this.state = 257;
				localctx._branch = this.branch();
				localctx._branches.push(localctx._branch);
				this.state = 262;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===35) {
					{
					{
					this.state = 258;
					this.match(PythonParser.ELIF);
					this.state = 259;
					localctx._branch = this.branch();
					localctx._branches.push(localctx._branch);
					}
					}
					this.state = 264;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 268;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===36) {
					{
					this.state = 265;
					this.match(PythonParser.ELSE);
					this.state = 266;
					this.match(PythonParser.COLON);
					this.state = 267;
					localctx._otherwise = this.suite();
					}
				}

				}
				break;
			case 51:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 270;
				localctx._keyword = this.match(PythonParser.WHILE);
				this.state = 271;
				localctx._loop = this.branch();
				this.state = 275;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===36) {
					{
					this.state = 272;
					this.match(PythonParser.ELSE);
					this.state = 273;
					this.match(PythonParser.COLON);
					this.state = 274;
					localctx._otherwise = this.suite();
					}
				}

				}
				break;
			case 50:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 277;
				localctx._keyword = this.match(PythonParser.TRY);
				this.state = 278;
				this.match(PythonParser.COLON);
				this.state = 279;
				localctx._body = this.suite();
				this.state = 283;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===37) {
					{
					{
					this.state = 280;
					localctx._handler = this.handler();
					localctx._handlers.push(localctx._handler);
					}
					}
					this.state = 285;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 289;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===36) {
					{
					this.state = 286;
					this.match(PythonParser.ELSE);
					this.state = 287;
					this.match(PythonParser.COLON);
					this.state = 288;
					localctx._otherwise = this.suite();
					}
				}

				this.state = 294;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===38) {
					{
					this.state = 291;
					this.match(PythonParser.FINALLY);
					this.state = 292;
					this.match(PythonParser.COLON);
					this.state = 293;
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
			this.state = 298;
			this.match(PythonParser.AT);
			this.state = 299;
			localctx._value = this.expression();
			this.state = 300;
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
			this.state = 302;
			localctx._target = this.target();
			localctx._items.push(localctx._target);
			this.state = 309;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 303;
				localctx._comma = this.match(PythonParser.COMMA);
				this.state = 305;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===12 || _la===22 || _la===54) {
					{
					this.state = 304;
					localctx._target = this.target();
					localctx._items.push(localctx._target);
					}
				}

				}
				}
				this.state = 311;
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
			this.state = 320;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
			case 54:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 313;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===22) {
					{
					this.state = 312;
					localctx._spread = this.match(PythonParser.STAR);
					}
				}

				this.state = 315;
				localctx._name = this.match(PythonParser.NAME);
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 316;
				this.match(PythonParser.OPEN_PAREN);
				this.state = 317;
				localctx._inner = this.targets();
				this.state = 318;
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
			this.state = 332;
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
				this.state = 322;
				this.simpleStatements();
				}
				break;
			case 1:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 323;
				this.match(PythonParser.NEWLINE);
				this.state = 324;
				this.match(PythonParser.INDENT);
				this.state = 326;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 325;
					this.statement();
					}
					}
					this.state = 328;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3794015488) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 98563975) !== 0));
				this.state = 330;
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
			this.state = 334;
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
			this.state = 336;
			localctx._test = this.expression();
			this.state = 337;
			this.match(PythonParser.COLON);
			this.state = 338;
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
			this.state = 340;
			this.match(PythonParser.EXCEPT);
			this.state = 342;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 341;
				localctx._caught = this.resource();
				}
			}

			this.state = 344;
			this.match(PythonParser.COLON);
			this.state = 345;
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
			this.state = 347;
			localctx._value = this.expression();
			this.state = 350;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===28) {
				{
				this.state = 348;
				this.match(PythonParser.AS);
				this.state = 349;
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
			this.state = 370;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 54:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 352;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 355;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 353;
					this.match(PythonParser.COLON);
					this.state = 354;
					localctx._annotation = this.expression();
					}
				}

				this.state = 359;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===20) {
					{
					this.state = 357;
					this.match(PythonParser.ASSIGN);
					this.state = 358;
					localctx._fallback = this.expression();
					}
				}

				}
				break;
			case 22:
			case 23:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 361;
				localctx._rest = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===22 || _la===23)) {
				    localctx._rest = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 367;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===54) {
					{
					this.state = 362;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 365;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 363;
						this.match(PythonParser.COLON);
						this.state = 364;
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
				this.state = 369;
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
			this.state = 379;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 54:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 372;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 375;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===20) {
					{
					this.state = 373;
					this.match(PythonParser.ASSIGN);
					this.state = 374;
					localctx._fallback = this.expression();
					}
				}

				}
				break;
			case 22:
			case 23:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 377;
				localctx._rest = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===22 || _la===23)) {
				    localctx._rest = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 378;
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
			this.state = 427;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 42:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 381;
				this.match(PythonParser.IMPORT);
				this.state = 382;
				localctx._importName = this.importName();
				localctx._names.push(localctx._importName);
				this.state = 387;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 383;
					this.match(PythonParser.COMMA);
					this.state = 384;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					}
					}
					this.state = 389;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 40:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 390;
				this.match(PythonParser.FROM);
				this.state = 400;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 17:
					{
					this.state = 392;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					do {
						{
						{
						this.state = 391;
						localctx._DOT = this.match(PythonParser.DOT);
						localctx._dots.push(localctx._DOT);
						}
						}
						this.state = 394;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					} while (_la===17);
					this.state = 397;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===54) {
						{
						this.state = 396;
						localctx._origin = this.importName();
						}
					}

					}
					break;
				case 54:
					{
					this.state = 399;
					localctx._origin = this.importName();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 402;
				this.match(PythonParser.IMPORT);
				this.state = 425;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 22:
					{
					this.state = 403;
					localctx._everything = this.match(PythonParser.STAR);
					}
					break;
				case 54:
					{
					this.state = 404;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 409;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 405;
						this.match(PythonParser.COMMA);
						this.state = 406;
						localctx._importName = this.importName();
						localctx._names.push(localctx._importName);
						}
						}
						this.state = 411;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				case 12:
					{
					this.state = 412;
					this.match(PythonParser.OPEN_PAREN);
					this.state = 413;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 420;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 414;
						this.match(PythonParser.COMMA);
						this.state = 416;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===54) {
							{
							this.state = 415;
							localctx._importName = this.importName();
							localctx._names.push(localctx._importName);
							}
						}

						}
						}
						this.state = 422;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 423;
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
			this.state = 429;
			localctx._NAME = this.match(PythonParser.NAME);
			localctx._path.push(localctx._NAME);
			this.state = 434;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 430;
				this.match(PythonParser.DOT);
				this.state = 431;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._path.push(localctx._NAME);
				}
				}
				this.state = 436;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 439;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===28) {
				{
				this.state = 437;
				this.match(PythonParser.AS);
				this.state = 438;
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
			this.state = 476;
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
				this.state = 441;
				localctx._first = this.operand();
				this.state = 445;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194335) !== 0)) {
					{
					{
					this.state = 442;
					localctx._operation = this.operation();
					localctx._rest.push(localctx._operation);
					}
					}
					this.state = 447;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 459;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===41) {
					{
					this.state = 448;
					this.match(PythonParser.IF);
					this.state = 449;
					localctx._condition = this.operand();
					this.state = 453;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194335) !== 0)) {
						{
						{
						this.state = 450;
						localctx._operation = this.operation();
						localctx._tests.push(localctx._operation);
						}
						}
						this.state = 455;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 456;
					this.match(PythonParser.ELSE);
					this.state = 457;
					localctx._otherwise = this.expression();
					}
				}

				}
				break;
			case 45:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 461;
				this.match(PythonParser.LAMBDA);
				this.state = 472;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===22 || _la===23 || _la===54) {
					{
					this.state = 462;
					localctx._lambdaParameter = this.lambdaParameter();
					localctx._parameters.push(localctx._lambdaParameter);
					this.state = 469;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 463;
						this.match(PythonParser.COMMA);
						this.state = 465;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===22 || _la===23 || _la===54) {
							{
							this.state = 464;
							localctx._lambdaParameter = this.lambdaParameter();
							localctx._parameters.push(localctx._lambdaParameter);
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
				this.match(PythonParser.COLON);
				this.state = 475;
				localctx._result = this.expression();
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
	public operation(): OperationContext {
		let localctx: OperationContext = new OperationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 42, PythonParser.RULE_operation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 481;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
			case 22:
			case 23:
			case 24:
			case 43:
				{
				this.state = 478;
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
				this.state = 479;
				localctx._negation = this.match(PythonParser.NOT);
				this.state = 480;
				localctx._operator = this.match(PythonParser.IN);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 483;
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
		this.enterRule(localctx, 44, PythonParser.RULE_clauses);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 486;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			do {
				{
				{
				this.state = 485;
				localctx._loopClause = this.loopClause();
				localctx._loops.push(localctx._loopClause);
				}
				}
				this.state = 488;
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
		this.enterRule(localctx, 46, PythonParser.RULE_loopClause);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 491;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===30) {
				{
				this.state = 490;
				this.match(PythonParser.ASYNC);
				}
			}

			this.state = 493;
			this.match(PythonParser.FOR);
			this.state = 494;
			localctx._item = this.targets();
			this.state = 495;
			this.match(PythonParser.IN);
			this.state = 496;
			localctx._subject = this.chain();
			this.state = 501;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===41) {
				{
				{
				this.state = 497;
				this.match(PythonParser.IF);
				this.state = 498;
				localctx._chain = this.chain();
				localctx._tests.push(localctx._chain);
				}
				}
				this.state = 503;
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
		this.enterRule(localctx, 48, PythonParser.RULE_chain);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 504;
			localctx._first = this.operand();
			this.state = 508;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 21)) & ~0x1F) === 0 && ((1 << (_la - 21)) & 4194335) !== 0)) {
				{
				{
				this.state = 505;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 510;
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
		this.enterRule(localctx, 50, PythonParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 514;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183135232) !== 0)) {
				{
				{
				this.state = 511;
				localctx.__tset1028 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183135232) !== 0))) {
				    localctx.__tset1028 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset1028);
				}
				}
				this.state = 516;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 526;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 54:
			case 55:
			case 56:
				{
				this.state = 517;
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
				this.state = 519;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 518;
					localctx._STRING = this.match(PythonParser.STRING);
					localctx._strings.push(localctx._STRING);
					}
					}
					this.state = 521;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===58);
				}
				break;
			case 8:
				{
				this.state = 523;
				localctx._dict = this.braces();
				}
				break;
			case 10:
				{
				this.state = 524;
				localctx._list = this.brackets();
				}
				break;
			case 12:
				{
				this.state = 525;
				localctx._tuple = this.parentheses();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 531;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 136192) !== 0)) {
				{
				{
				this.state = 528;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 533;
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
		this.enterRule(localctx, 52, PythonParser.RULE_suffix);
		let _la: number;
		try {
			this.state = 567;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 17:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 534;
				this.match(PythonParser.DOT);
				this.state = 535;
				localctx._member = this.match(PythonParser.NAME);
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 536;
				this.match(PythonParser.OPEN_BRACKET);
				this.state = 542;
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
					this.state = 537;
					localctx._index = this.expression();
					this.state = 539;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 538;
						localctx._range = this.slice();
						}
					}

					}
					break;
				case 15:
					{
					this.state = 541;
					localctx._range = this.slice();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 548;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 544;
					this.match(PythonParser.COMMA);
					this.state = 545;
					localctx._expression = this.expression();
					localctx._moreIndexes.push(localctx._expression);
					}
					}
					this.state = 550;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 551;
				this.match(PythonParser.CLOSE_BRACKET);
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 553;
				localctx._call = this.match(PythonParser.OPEN_PAREN);
				this.state = 564;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
					{
					this.state = 554;
					localctx._argument = this.argument();
					localctx._items.push(localctx._argument);
					this.state = 561;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 555;
						localctx._comma = this.match(PythonParser.COMMA);
						this.state = 557;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2195723520) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
							{
							this.state = 556;
							localctx._argument = this.argument();
							localctx._items.push(localctx._argument);
							}
						}

						}
						}
						this.state = 563;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 566;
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
		this.enterRule(localctx, 54, PythonParser.RULE_slice);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 569;
			this.match(PythonParser.COLON);
			this.state = 571;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2183140608) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 570;
				this.expression();
				}
			}

			this.state = 577;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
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
		this.enterRule(localctx, 56, PythonParser.RULE_argument);
		let _la: number;
		try {
			this.state = 587;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
			case 23:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 579;
				localctx._spread = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===22 || _la===23)) {
				    localctx._spread = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 580;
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
				this.state = 581;
				localctx._value = this.expression();
				this.state = 585;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 20:
					{
					this.state = 582;
					this.match(PythonParser.ASSIGN);
					this.state = 583;
					localctx._keywordValue = this.expression();
					}
					break;
				case 30:
				case 39:
					{
					this.state = 584;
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
		this.enterRule(localctx, 58, PythonParser.RULE_braces);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 589;
			this.match(PythonParser.OPEN_BRACE);
			this.state = 600;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2191529216) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 590;
				this.entry();
				this.state = 597;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 591;
					this.match(PythonParser.COMMA);
					this.state = 593;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2191529216) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 592;
						this.entry();
						}
					}

					}
					}
					this.state = 599;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 602;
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
		this.enterRule(localctx, 60, PythonParser.RULE_entry);
		let _la: number;
		try {
			this.state = 614;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 23:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 604;
				localctx._spread = this.match(PythonParser.POWER);
				this.state = 605;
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
				this.state = 606;
				localctx._key = this.expression();
				this.state = 609;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 607;
					this.match(PythonParser.COLON);
					this.state = 608;
					localctx._value = this.expression();
					}
				}

				this.state = 612;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===30 || _la===39) {
					{
					this.state = 611;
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
		this.enterRule(localctx, 62, PythonParser.RULE_brackets);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 616;
			this.match(PythonParser.OPEN_BRACKET);
			this.state = 627;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 617;
				this.element();
				this.state = 624;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 618;
					this.match(PythonParser.COMMA);
					this.state = 620;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 619;
						this.element();
						}
					}

					}
					}
					this.state = 626;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 629;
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
		this.enterRule(localctx, 64, PythonParser.RULE_element);
		let _la: number;
		try {
			this.state = 637;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 631;
				localctx._spread = this.match(PythonParser.STAR);
				this.state = 632;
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
				this.state = 633;
				localctx._value = this.expression();
				this.state = 635;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===30 || _la===39) {
					{
					this.state = 634;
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
		this.enterRule(localctx, 66, PythonParser.RULE_parentheses);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 639;
			this.match(PythonParser.OPEN_PAREN);
			this.state = 650;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
				{
				this.state = 640;
				localctx._tupleItem = this.tupleItem();
				localctx._items.push(localctx._tupleItem);
				this.state = 647;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 641;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 643;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2187334912) !== 0) || ((((_la - 45)) & ~0x1F) === 0 && ((1 << (_la - 45)) & 11777) !== 0)) {
						{
						this.state = 642;
						localctx._tupleItem = this.tupleItem();
						localctx._items.push(localctx._tupleItem);
						}
					}

					}
					}
					this.state = 649;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 652;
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
		this.enterRule(localctx, 68, PythonParser.RULE_tupleItem);
		let _la: number;
		try {
			this.state = 660;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 654;
				localctx._spread = this.match(PythonParser.STAR);
				this.state = 655;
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
				this.state = 656;
				localctx._value = this.expression();
				this.state = 658;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===30 || _la===39) {
					{
					this.state = 657;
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

	public static readonly _serializedATN: number[] = [4,1,60,663,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,31,
	2,32,7,32,2,33,7,33,2,34,7,34,1,0,1,0,5,0,73,8,0,10,0,12,0,76,9,0,1,0,1,
	0,1,1,1,1,1,1,3,1,83,8,1,5,1,85,8,1,10,1,12,1,88,9,1,1,1,1,1,1,1,1,2,1,
	2,1,2,1,2,1,3,1,3,3,3,99,8,3,1,4,1,4,1,4,3,4,104,8,4,5,4,106,8,4,10,4,12,
	4,109,9,4,1,4,1,4,1,5,1,5,1,5,1,5,1,5,1,5,5,5,119,8,5,10,5,12,5,122,9,5,
	1,5,1,5,1,5,1,5,1,5,3,5,129,8,5,3,5,131,8,5,1,5,1,5,1,5,1,5,3,5,137,8,5,
	1,5,1,5,1,5,1,5,3,5,143,8,5,1,5,1,5,1,5,3,5,148,8,5,5,5,150,8,5,10,5,12,
	5,153,9,5,1,5,1,5,1,5,1,5,3,5,159,8,5,1,5,1,5,3,5,163,8,5,3,5,165,8,5,3,
	5,167,8,5,1,6,1,6,1,6,3,6,172,8,6,5,6,174,8,6,10,6,12,6,177,9,6,1,7,5,7,
	180,8,7,10,7,12,7,183,9,7,1,7,3,7,186,8,7,1,7,1,7,1,7,1,7,1,7,1,7,1,7,1,
	7,1,7,3,7,197,8,7,1,7,1,7,1,7,1,7,5,7,203,8,7,10,7,12,7,206,9,7,1,7,1,7,
	1,7,1,7,1,7,1,7,1,7,1,7,1,7,3,7,217,8,7,5,7,219,8,7,10,7,12,7,222,9,7,3,
	7,224,8,7,1,7,1,7,1,7,3,7,229,8,7,1,7,1,7,3,7,233,8,7,1,7,1,7,1,7,1,7,1,
	7,1,7,3,7,241,8,7,5,7,243,8,7,10,7,12,7,246,9,7,3,7,248,8,7,1,7,3,7,251,
	8,7,1,7,1,7,3,7,255,8,7,1,7,1,7,1,7,1,7,5,7,261,8,7,10,7,12,7,264,9,7,1,
	7,1,7,1,7,3,7,269,8,7,1,7,1,7,1,7,1,7,1,7,3,7,276,8,7,1,7,1,7,1,7,1,7,5,
	7,282,8,7,10,7,12,7,285,9,7,1,7,1,7,1,7,3,7,290,8,7,1,7,1,7,1,7,3,7,295,
	8,7,3,7,297,8,7,1,8,1,8,1,8,1,8,1,9,1,9,1,9,3,9,306,8,9,5,9,308,8,9,10,
	9,12,9,311,9,9,1,10,3,10,314,8,10,1,10,1,10,1,10,1,10,1,10,3,10,321,8,10,
	1,11,1,11,1,11,1,11,4,11,327,8,11,11,11,12,11,328,1,11,1,11,3,11,333,8,
	11,1,12,1,12,1,13,1,13,1,13,1,13,1,14,1,14,3,14,343,8,14,1,14,1,14,1,14,
	1,15,1,15,1,15,3,15,351,8,15,1,16,1,16,1,16,3,16,356,8,16,1,16,1,16,3,16,
	360,8,16,1,16,1,16,1,16,1,16,3,16,366,8,16,3,16,368,8,16,1,16,3,16,371,
	8,16,1,17,1,17,1,17,3,17,376,8,17,1,17,1,17,3,17,380,8,17,1,18,1,18,1,18,
	1,18,5,18,386,8,18,10,18,12,18,389,9,18,1,18,1,18,4,18,393,8,18,11,18,12,
	18,394,1,18,3,18,398,8,18,1,18,3,18,401,8,18,1,18,1,18,1,18,1,18,1,18,5,
	18,408,8,18,10,18,12,18,411,9,18,1,18,1,18,1,18,1,18,3,18,417,8,18,5,18,
	419,8,18,10,18,12,18,422,9,18,1,18,1,18,3,18,426,8,18,3,18,428,8,18,1,19,
	1,19,1,19,5,19,433,8,19,10,19,12,19,436,9,19,1,19,1,19,3,19,440,8,19,1,
	20,1,20,5,20,444,8,20,10,20,12,20,447,9,20,1,20,1,20,1,20,5,20,452,8,20,
	10,20,12,20,455,9,20,1,20,1,20,1,20,3,20,460,8,20,1,20,1,20,1,20,1,20,3,
	20,466,8,20,5,20,468,8,20,10,20,12,20,471,9,20,3,20,473,8,20,1,20,1,20,
	3,20,477,8,20,1,21,1,21,1,21,3,21,482,8,21,1,21,1,21,1,22,4,22,487,8,22,
	11,22,12,22,488,1,23,3,23,492,8,23,1,23,1,23,1,23,1,23,1,23,1,23,5,23,500,
	8,23,10,23,12,23,503,9,23,1,24,1,24,5,24,507,8,24,10,24,12,24,510,9,24,
	1,25,5,25,513,8,25,10,25,12,25,516,9,25,1,25,1,25,4,25,520,8,25,11,25,12,
	25,521,1,25,1,25,1,25,3,25,527,8,25,1,25,5,25,530,8,25,10,25,12,25,533,
	9,25,1,26,1,26,1,26,1,26,1,26,3,26,540,8,26,1,26,3,26,543,8,26,1,26,1,26,
	5,26,547,8,26,10,26,12,26,550,9,26,1,26,1,26,1,26,1,26,1,26,1,26,3,26,558,
	8,26,5,26,560,8,26,10,26,12,26,563,9,26,3,26,565,8,26,1,26,3,26,568,8,26,
	1,27,1,27,3,27,572,8,27,1,27,1,27,3,27,576,8,27,3,27,578,8,27,1,28,1,28,
	1,28,1,28,1,28,1,28,3,28,586,8,28,3,28,588,8,28,1,29,1,29,1,29,1,29,3,29,
	594,8,29,5,29,596,8,29,10,29,12,29,599,9,29,3,29,601,8,29,1,29,1,29,1,30,
	1,30,1,30,1,30,1,30,3,30,610,8,30,1,30,3,30,613,8,30,3,30,615,8,30,1,31,
	1,31,1,31,1,31,3,31,621,8,31,5,31,623,8,31,10,31,12,31,626,9,31,3,31,628,
	8,31,1,31,1,31,1,32,1,32,1,32,1,32,3,32,636,8,32,3,32,638,8,32,1,33,1,33,
	1,33,1,33,3,33,644,8,33,5,33,646,8,33,10,33,12,33,649,9,33,3,33,651,8,33,
	1,33,1,33,1,34,1,34,1,34,1,34,3,34,659,8,34,3,34,661,8,34,1,34,0,0,35,0,
	2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,
	52,54,56,58,60,62,64,66,68,0,4,1,0,22,23,2,0,21,24,43,43,3,0,21,21,25,25,
	31,31,1,0,54,56,755,0,74,1,0,0,0,2,79,1,0,0,0,4,92,1,0,0,0,6,98,1,0,0,0,
	8,100,1,0,0,0,10,166,1,0,0,0,12,168,1,0,0,0,14,296,1,0,0,0,16,298,1,0,0,
	0,18,302,1,0,0,0,20,320,1,0,0,0,22,332,1,0,0,0,24,334,1,0,0,0,26,336,1,
	0,0,0,28,340,1,0,0,0,30,347,1,0,0,0,32,370,1,0,0,0,34,379,1,0,0,0,36,427,
	1,0,0,0,38,429,1,0,0,0,40,476,1,0,0,0,42,481,1,0,0,0,44,486,1,0,0,0,46,
	491,1,0,0,0,48,504,1,0,0,0,50,514,1,0,0,0,52,567,1,0,0,0,54,569,1,0,0,0,
	56,587,1,0,0,0,58,589,1,0,0,0,60,614,1,0,0,0,62,616,1,0,0,0,64,637,1,0,
	0,0,66,639,1,0,0,0,68,660,1,0,0,0,70,73,3,6,3,0,71,73,5,1,0,0,72,70,1,0,
	0,0,72,71,1,0,0,0,73,76,1,0,0,0,74,72,1,0,0,0,74,75,1,0,0,0,75,77,1,0,0,
	0,76,74,1,0,0,0,77,78,5,0,0,1,78,1,1,0,0,0,79,86,3,60,30,0,80,82,5,14,0,
	0,81,83,3,60,30,0,82,81,1,0,0,0,82,83,1,0,0,0,83,85,1,0,0,0,84,80,1,0,0,
	0,85,88,1,0,0,0,86,84,1,0,0,0,86,87,1,0,0,0,87,89,1,0,0,0,88,86,1,0,0,0,
	89,90,5,1,0,0,90,91,5,0,0,1,91,3,1,0,0,0,92,93,3,40,20,0,93,94,5,1,0,0,
	94,95,5,0,0,1,95,5,1,0,0,0,96,99,3,8,4,0,97,99,3,14,7,0,98,96,1,0,0,0,98,
	97,1,0,0,0,99,7,1,0,0,0,100,107,3,10,5,0,101,103,5,16,0,0,102,104,3,10,
	5,0,103,102,1,0,0,0,103,104,1,0,0,0,104,106,1,0,0,0,105,101,1,0,0,0,106,
	109,1,0,0,0,107,105,1,0,0,0,107,108,1,0,0,0,108,110,1,0,0,0,109,107,1,0,
	0,0,110,111,5,1,0,0,111,9,1,0,0,0,112,167,3,36,18,0,113,167,5,47,0,0,114,
	115,5,46,0,0,115,120,5,54,0,0,116,117,5,14,0,0,117,119,5,54,0,0,118,116,
	1,0,0,0,119,122,1,0,0,0,120,118,1,0,0,0,120,121,1,0,0,0,121,167,1,0,0,0,
	122,120,1,0,0,0,123,167,5,44,0,0,124,130,5,48,0,0,125,128,3,40,20,0,126,
	127,5,40,0,0,127,129,3,40,20,0,128,126,1,0,0,0,128,129,1,0,0,0,129,131,
	1,0,0,0,130,125,1,0,0,0,130,131,1,0,0,0,131,167,1,0,0,0,132,133,5,29,0,
	0,133,136,3,40,20,0,134,135,5,14,0,0,135,137,3,40,20,0,136,134,1,0,0,0,
	136,137,1,0,0,0,137,167,1,0,0,0,138,139,5,34,0,0,139,167,3,12,6,0,140,142,
	5,49,0,0,141,143,3,12,6,0,142,141,1,0,0,0,142,143,1,0,0,0,143,167,1,0,0,
	0,144,151,3,40,20,0,145,147,5,14,0,0,146,148,3,40,20,0,147,146,1,0,0,0,
	147,148,1,0,0,0,148,150,1,0,0,0,149,145,1,0,0,0,150,153,1,0,0,0,151,149,
	1,0,0,0,151,152,1,0,0,0,152,164,1,0,0,0,153,151,1,0,0,0,154,155,5,26,0,
	0,155,165,3,12,6,0,156,157,5,15,0,0,157,159,3,40,20,0,158,156,1,0,0,0,158,
	159,1,0,0,0,159,162,1,0,0,0,160,161,5,20,0,0,161,163,3,12,6,0,162,160,1,
	0,0,0,162,163,1,0,0,0,163,165,1,0,0,0,164,154,1,0,0,0,164,158,1,0,0,0,165,
	167,1,0,0,0,166,112,1,0,0,0,166,113,1,0,0,0,166,114,1,0,0,0,166,123,1,0,
	0,0,166,124,1,0,0,0,166,132,1,0,0,0,166,138,1,0,0,0,166,140,1,0,0,0,166,
	144,1,0,0,0,167,11,1,0,0,0,168,175,3,40,20,0,169,171,5,14,0,0,170,172,3,
	40,20,0,171,170,1,0,0,0,171,172,1,0,0,0,172,174,1,0,0,0,173,169,1,0,0,0,
	174,177,1,0,0,0,175,173,1,0,0,0,175,176,1,0,0,0,176,13,1,0,0,0,177,175,
	1,0,0,0,178,180,3,16,8,0,179,178,1,0,0,0,180,183,1,0,0,0,181,179,1,0,0,
	0,181,182,1,0,0,0,182,254,1,0,0,0,183,181,1,0,0,0,184,186,5,30,0,0,185,
	184,1,0,0,0,185,186,1,0,0,0,186,232,1,0,0,0,187,188,5,39,0,0,188,189,3,
	18,9,0,189,190,5,43,0,0,190,191,3,12,6,0,191,192,5,15,0,0,192,196,3,22,
	11,0,193,194,5,36,0,0,194,195,5,15,0,0,195,197,3,22,11,0,196,193,1,0,0,
	0,196,197,1,0,0,0,197,233,1,0,0,0,198,199,5,52,0,0,199,204,3,30,15,0,200,
	201,5,14,0,0,201,203,3,30,15,0,202,200,1,0,0,0,203,206,1,0,0,0,204,202,
	1,0,0,0,204,205,1,0,0,0,205,207,1,0,0,0,206,204,1,0,0,0,207,208,5,15,0,
	0,208,209,3,22,11,0,209,233,1,0,0,0,210,211,5,33,0,0,211,212,5,54,0,0,212,
	223,5,12,0,0,213,220,3,32,16,0,214,216,5,14,0,0,215,217,3,32,16,0,216,215,
	1,0,0,0,216,217,1,0,0,0,217,219,1,0,0,0,218,214,1,0,0,0,219,222,1,0,0,0,
	220,218,1,0,0,0,220,221,1,0,0,0,221,224,1,0,0,0,222,220,1,0,0,0,223,213,
	1,0,0,0,223,224,1,0,0,0,224,225,1,0,0,0,225,228,5,13,0,0,226,227,5,19,0,
	0,227,229,3,40,20,0,228,226,1,0,0,0,228,229,1,0,0,0,229,230,1,0,0,0,230,
	231,5,15,0,0,231,233,3,24,12,0,232,187,1,0,0,0,232,198,1,0,0,0,232,210,
	1,0,0,0,233,255,1,0,0,0,234,235,5,32,0,0,235,250,5,54,0,0,236,247,5,12,
	0,0,237,244,3,56,28,0,238,240,5,14,0,0,239,241,3,56,28,0,240,239,1,0,0,
	0,240,241,1,0,0,0,241,243,1,0,0,0,242,238,1,0,0,0,243,246,1,0,0,0,244,242,
	1,0,0,0,244,245,1,0,0,0,245,248,1,0,0,0,246,244,1,0,0,0,247,237,1,0,0,0,
	247,248,1,0,0,0,248,249,1,0,0,0,249,251,5,13,0,0,250,236,1,0,0,0,250,251,
	1,0,0,0,251,252,1,0,0,0,252,253,5,15,0,0,253,255,3,24,12,0,254,185,1,0,
	0,0,254,234,1,0,0,0,255,297,1,0,0,0,256,257,5,41,0,0,257,262,3,26,13,0,
	258,259,5,35,0,0,259,261,3,26,13,0,260,258,1,0,0,0,261,264,1,0,0,0,262,
	260,1,0,0,0,262,263,1,0,0,0,263,268,1,0,0,0,264,262,1,0,0,0,265,266,5,36,
	0,0,266,267,5,15,0,0,267,269,3,22,11,0,268,265,1,0,0,0,268,269,1,0,0,0,
	269,297,1,0,0,0,270,271,5,51,0,0,271,275,3,26,13,0,272,273,5,36,0,0,273,
	274,5,15,0,0,274,276,3,22,11,0,275,272,1,0,0,0,275,276,1,0,0,0,276,297,
	1,0,0,0,277,278,5,50,0,0,278,279,5,15,0,0,279,283,3,22,11,0,280,282,3,28,
	14,0,281,280,1,0,0,0,282,285,1,0,0,0,283,281,1,0,0,0,283,284,1,0,0,0,284,
	289,1,0,0,0,285,283,1,0,0,0,286,287,5,36,0,0,287,288,5,15,0,0,288,290,3,
	22,11,0,289,286,1,0,0,0,289,290,1,0,0,0,290,294,1,0,0,0,291,292,5,38,0,
	0,292,293,5,15,0,0,293,295,3,22,11,0,294,291,1,0,0,0,294,295,1,0,0,0,295,
	297,1,0,0,0,296,181,1,0,0,0,296,256,1,0,0,0,296,270,1,0,0,0,296,277,1,0,
	0,0,297,15,1,0,0,0,298,299,5,18,0,0,299,300,3,40,20,0,300,301,5,1,0,0,301,
	17,1,0,0,0,302,309,3,20,10,0,303,305,5,14,0,0,304,306,3,20,10,0,305,304,
	1,0,0,0,305,306,1,0,0,0,306,308,1,0,0,0,307,303,1,0,0,0,308,311,1,0,0,0,
	309,307,1,0,0,0,309,310,1,0,0,0,310,19,1,0,0,0,311,309,1,0,0,0,312,314,
	5,22,0,0,313,312,1,0,0,0,313,314,1,0,0,0,314,315,1,0,0,0,315,321,5,54,0,
	0,316,317,5,12,0,0,317,318,3,18,9,0,318,319,5,13,0,0,319,321,1,0,0,0,320,
	313,1,0,0,0,320,316,1,0,0,0,321,21,1,0,0,0,322,333,3,8,4,0,323,324,5,1,
	0,0,324,326,5,2,0,0,325,327,3,6,3,0,326,325,1,0,0,0,327,328,1,0,0,0,328,
	326,1,0,0,0,328,329,1,0,0,0,329,330,1,0,0,0,330,331,5,3,0,0,331,333,1,0,
	0,0,332,322,1,0,0,0,332,323,1,0,0,0,333,23,1,0,0,0,334,335,3,22,11,0,335,
	25,1,0,0,0,336,337,3,40,20,0,337,338,5,15,0,0,338,339,3,22,11,0,339,27,
	1,0,0,0,340,342,5,37,0,0,341,343,3,30,15,0,342,341,1,0,0,0,342,343,1,0,
	0,0,343,344,1,0,0,0,344,345,5,15,0,0,345,346,3,22,11,0,346,29,1,0,0,0,347,
	350,3,40,20,0,348,349,5,28,0,0,349,351,5,54,0,0,350,348,1,0,0,0,350,351,
	1,0,0,0,351,31,1,0,0,0,352,355,5,54,0,0,353,354,5,15,0,0,354,356,3,40,20,
	0,355,353,1,0,0,0,355,356,1,0,0,0,356,359,1,0,0,0,357,358,5,20,0,0,358,
	360,3,40,20,0,359,357,1,0,0,0,359,360,1,0,0,0,360,371,1,0,0,0,361,367,7,
	0,0,0,362,365,5,54,0,0,363,364,5,15,0,0,364,366,3,40,20,0,365,363,1,0,0,
	0,365,366,1,0,0,0,366,368,1,0,0,0,367,362,1,0,0,0,367,368,1,0,0,0,368,371,
	1,0,0,0,369,371,5,24,0,0,370,352,1,0,0,0,370,361,1,0,0,0,370,369,1,0,0,
	0,371,33,1,0,0,0,372,375,5,54,0,0,373,374,5,20,0,0,374,376,3,40,20,0,375,
	373,1,0,0,0,375,376,1,0,0,0,376,380,1,0,0,0,377,378,7,0,0,0,378,380,5,54,
	0,0,379,372,1,0,0,0,379,377,1,0,0,0,380,35,1,0,0,0,381,382,5,42,0,0,382,
	387,3,38,19,0,383,384,5,14,0,0,384,386,3,38,19,0,385,383,1,0,0,0,386,389,
	1,0,0,0,387,385,1,0,0,0,387,388,1,0,0,0,388,428,1,0,0,0,389,387,1,0,0,0,
	390,400,5,40,0,0,391,393,5,17,0,0,392,391,1,0,0,0,393,394,1,0,0,0,394,392,
	1,0,0,0,394,395,1,0,0,0,395,397,1,0,0,0,396,398,3,38,19,0,397,396,1,0,0,
	0,397,398,1,0,0,0,398,401,1,0,0,0,399,401,3,38,19,0,400,392,1,0,0,0,400,
	399,1,0,0,0,401,402,1,0,0,0,402,425,5,42,0,0,403,426,5,22,0,0,404,409,3,
	38,19,0,405,406,5,14,0,0,406,408,3,38,19,0,407,405,1,0,0,0,408,411,1,0,
	0,0,409,407,1,0,0,0,409,410,1,0,0,0,410,426,1,0,0,0,411,409,1,0,0,0,412,
	413,5,12,0,0,413,420,3,38,19,0,414,416,5,14,0,0,415,417,3,38,19,0,416,415,
	1,0,0,0,416,417,1,0,0,0,417,419,1,0,0,0,418,414,1,0,0,0,419,422,1,0,0,0,
	420,418,1,0,0,0,420,421,1,0,0,0,421,423,1,0,0,0,422,420,1,0,0,0,423,424,
	5,13,0,0,424,426,1,0,0,0,425,403,1,0,0,0,425,404,1,0,0,0,425,412,1,0,0,
	0,426,428,1,0,0,0,427,381,1,0,0,0,427,390,1,0,0,0,428,37,1,0,0,0,429,434,
	5,54,0,0,430,431,5,17,0,0,431,433,5,54,0,0,432,430,1,0,0,0,433,436,1,0,
	0,0,434,432,1,0,0,0,434,435,1,0,0,0,435,439,1,0,0,0,436,434,1,0,0,0,437,
	438,5,28,0,0,438,440,5,54,0,0,439,437,1,0,0,0,439,440,1,0,0,0,440,39,1,
	0,0,0,441,445,3,50,25,0,442,444,3,42,21,0,443,442,1,0,0,0,444,447,1,0,0,
	0,445,443,1,0,0,0,445,446,1,0,0,0,446,459,1,0,0,0,447,445,1,0,0,0,448,449,
	5,41,0,0,449,453,3,50,25,0,450,452,3,42,21,0,451,450,1,0,0,0,452,455,1,
	0,0,0,453,451,1,0,0,0,453,454,1,0,0,0,454,456,1,0,0,0,455,453,1,0,0,0,456,
	457,5,36,0,0,457,458,3,40,20,0,458,460,1,0,0,0,459,448,1,0,0,0,459,460,
	1,0,0,0,460,477,1,0,0,0,461,472,5,45,0,0,462,469,3,34,17,0,463,465,5,14,
	0,0,464,466,3,34,17,0,465,464,1,0,0,0,465,466,1,0,0,0,466,468,1,0,0,0,467,
	463,1,0,0,0,468,471,1,0,0,0,469,467,1,0,0,0,469,470,1,0,0,0,470,473,1,0,
	0,0,471,469,1,0,0,0,472,462,1,0,0,0,472,473,1,0,0,0,473,474,1,0,0,0,474,
	475,5,15,0,0,475,477,3,40,20,0,476,441,1,0,0,0,476,461,1,0,0,0,477,41,1,
	0,0,0,478,482,7,1,0,0,479,480,5,25,0,0,480,482,5,43,0,0,481,478,1,0,0,0,
	481,479,1,0,0,0,482,483,1,0,0,0,483,484,3,50,25,0,484,43,1,0,0,0,485,487,
	3,46,23,0,486,485,1,0,0,0,487,488,1,0,0,0,488,486,1,0,0,0,488,489,1,0,0,
	0,489,45,1,0,0,0,490,492,5,30,0,0,491,490,1,0,0,0,491,492,1,0,0,0,492,493,
	1,0,0,0,493,494,5,39,0,0,494,495,3,18,9,0,495,496,5,43,0,0,496,501,3,48,
	24,0,497,498,5,41,0,0,498,500,3,48,24,0,499,497,1,0,0,0,500,503,1,0,0,0,
	501,499,1,0,0,0,501,502,1,0,0,0,502,47,1,0,0,0,503,501,1,0,0,0,504,508,
	3,50,25,0,505,507,3,42,21,0,506,505,1,0,0,0,507,510,1,0,0,0,508,506,1,0,
	0,0,508,509,1,0,0,0,509,49,1,0,0,0,510,508,1,0,0,0,511,513,7,2,0,0,512,
	511,1,0,0,0,513,516,1,0,0,0,514,512,1,0,0,0,514,515,1,0,0,0,515,526,1,0,
	0,0,516,514,1,0,0,0,517,527,7,3,0,0,518,520,5,58,0,0,519,518,1,0,0,0,520,
	521,1,0,0,0,521,519,1,0,0,0,521,522,1,0,0,0,522,527,1,0,0,0,523,527,3,58,
	29,0,524,527,3,62,31,0,525,527,3,66,33,0,526,517,1,0,0,0,526,519,1,0,0,
	0,526,523,1,0,0,0,526,524,1,0,0,0,526,525,1,0,0,0,527,531,1,0,0,0,528,530,
	3,52,26,0,529,528,1,0,0,0,530,533,1,0,0,0,531,529,1,0,0,0,531,532,1,0,0,
	0,532,51,1,0,0,0,533,531,1,0,0,0,534,535,5,17,0,0,535,568,5,54,0,0,536,
	542,5,10,0,0,537,539,3,40,20,0,538,540,3,54,27,0,539,538,1,0,0,0,539,540,
	1,0,0,0,540,543,1,0,0,0,541,543,3,54,27,0,542,537,1,0,0,0,542,541,1,0,0,
	0,543,548,1,0,0,0,544,545,5,14,0,0,545,547,3,40,20,0,546,544,1,0,0,0,547,
	550,1,0,0,0,548,546,1,0,0,0,548,549,1,0,0,0,549,551,1,0,0,0,550,548,1,0,
	0,0,551,552,5,11,0,0,552,568,1,0,0,0,553,564,5,12,0,0,554,561,3,56,28,0,
	555,557,5,14,0,0,556,558,3,56,28,0,557,556,1,0,0,0,557,558,1,0,0,0,558,
	560,1,0,0,0,559,555,1,0,0,0,560,563,1,0,0,0,561,559,1,0,0,0,561,562,1,0,
	0,0,562,565,1,0,0,0,563,561,1,0,0,0,564,554,1,0,0,0,564,565,1,0,0,0,565,
	566,1,0,0,0,566,568,5,13,0,0,567,534,1,0,0,0,567,536,1,0,0,0,567,553,1,
	0,0,0,568,53,1,0,0,0,569,571,5,15,0,0,570,572,3,40,20,0,571,570,1,0,0,0,
	571,572,1,0,0,0,572,577,1,0,0,0,573,575,5,15,0,0,574,576,3,40,20,0,575,
	574,1,0,0,0,575,576,1,0,0,0,576,578,1,0,0,0,577,573,1,0,0,0,577,578,1,0,
	0,0,578,55,1,0,0,0,579,580,7,0,0,0,580,588,3,40,20,0,581,585,3,40,20,0,
	582,583,5,20,0,0,583,586,3,40,20,0,584,586,3,44,22,0,585,582,1,0,0,0,585,
	584,1,0,0,0,585,586,1,0,0,0,586,588,1,0,0,0,587,579,1,0,0,0,587,581,1,0,
	0,0,588,57,1,0,0,0,589,600,5,8,0,0,590,597,3,60,30,0,591,593,5,14,0,0,592,
	594,3,60,30,0,593,592,1,0,0,0,593,594,1,0,0,0,594,596,1,0,0,0,595,591,1,
	0,0,0,596,599,1,0,0,0,597,595,1,0,0,0,597,598,1,0,0,0,598,601,1,0,0,0,599,
	597,1,0,0,0,600,590,1,0,0,0,600,601,1,0,0,0,601,602,1,0,0,0,602,603,5,9,
	0,0,603,59,1,0,0,0,604,605,5,23,0,0,605,615,3,40,20,0,606,609,3,40,20,0,
	607,608,5,15,0,0,608,610,3,40,20,0,609,607,1,0,0,0,609,610,1,0,0,0,610,
	612,1,0,0,0,611,613,3,44,22,0,612,611,1,0,0,0,612,613,1,0,0,0,613,615,1,
	0,0,0,614,604,1,0,0,0,614,606,1,0,0,0,615,61,1,0,0,0,616,627,5,10,0,0,617,
	624,3,64,32,0,618,620,5,14,0,0,619,621,3,64,32,0,620,619,1,0,0,0,620,621,
	1,0,0,0,621,623,1,0,0,0,622,618,1,0,0,0,623,626,1,0,0,0,624,622,1,0,0,0,
	624,625,1,0,0,0,625,628,1,0,0,0,626,624,1,0,0,0,627,617,1,0,0,0,627,628,
	1,0,0,0,628,629,1,0,0,0,629,630,5,11,0,0,630,63,1,0,0,0,631,632,5,22,0,
	0,632,638,3,40,20,0,633,635,3,40,20,0,634,636,3,44,22,0,635,634,1,0,0,0,
	635,636,1,0,0,0,636,638,1,0,0,0,637,631,1,0,0,0,637,633,1,0,0,0,638,65,
	1,0,0,0,639,650,5,12,0,0,640,647,3,68,34,0,641,643,5,14,0,0,642,644,3,68,
	34,0,643,642,1,0,0,0,643,644,1,0,0,0,644,646,1,0,0,0,645,641,1,0,0,0,646,
	649,1,0,0,0,647,645,1,0,0,0,647,648,1,0,0,0,648,651,1,0,0,0,649,647,1,0,
	0,0,650,640,1,0,0,0,650,651,1,0,0,0,651,652,1,0,0,0,652,653,5,13,0,0,653,
	67,1,0,0,0,654,655,5,22,0,0,655,661,3,40,20,0,656,658,3,40,20,0,657,659,
	3,44,22,0,658,657,1,0,0,0,658,659,1,0,0,0,659,661,1,0,0,0,660,654,1,0,0,
	0,660,656,1,0,0,0,661,69,1,0,0,0,111,72,74,82,86,98,103,107,120,128,130,
	136,142,147,151,158,162,164,166,171,175,181,185,196,204,216,220,223,228,
	232,240,244,247,250,254,262,268,275,283,289,294,296,305,309,313,320,328,
	332,342,350,355,359,365,367,370,375,379,387,394,397,400,409,416,420,425,
	427,434,439,445,453,459,465,469,472,476,481,488,491,501,508,514,521,526,
	531,539,542,548,557,561,564,567,571,575,577,585,587,593,597,600,609,612,
	614,620,624,627,635,637,643,647,650,658,660];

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
	public _lambdaParameter!: LambdaParameterContext;
	public _parameters: LambdaParameterContext[] = [];
	public _result!: ExpressionContext;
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
	public LAMBDA(): TerminalNode {
		return this.getToken(PythonParser.LAMBDA, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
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
    	return PythonParser.RULE_expression;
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
	public __tset1028!: Token;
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
