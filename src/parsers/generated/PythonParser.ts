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
	public static readonly MATCH = 5;
	public static readonly CASE = 6;
	public static readonly TYPE = 7;
	public static readonly SPACE = 8;
	public static readonly LINE_BREAK = 9;
	public static readonly LINE_COMMENT = 10;
	public static readonly OPEN_BRACE = 11;
	public static readonly CLOSE_BRACE = 12;
	public static readonly OPEN_BRACKET = 13;
	public static readonly CLOSE_BRACKET = 14;
	public static readonly OPEN_PAREN = 15;
	public static readonly CLOSE_PAREN = 16;
	public static readonly COMMA = 17;
	public static readonly COLON = 18;
	public static readonly SEMICOLON = 19;
	public static readonly DOT = 20;
	public static readonly ELLIPSIS = 21;
	public static readonly AT = 22;
	public static readonly ARROW = 23;
	public static readonly ASSIGN = 24;
	public static readonly SIGN = 25;
	public static readonly STAR = 26;
	public static readonly POWER = 27;
	public static readonly OPERATOR = 28;
	public static readonly NOT = 29;
	public static readonly COMPOUND_ASSIGN = 30;
	public static readonly MUTATION = 31;
	public static readonly AS = 32;
	public static readonly ASSERT = 33;
	public static readonly ASYNC = 34;
	public static readonly AWAIT = 35;
	public static readonly CLASS = 36;
	public static readonly DEF = 37;
	public static readonly DEL = 38;
	public static readonly ELIF = 39;
	public static readonly ELSE = 40;
	public static readonly EXCEPT = 41;
	public static readonly FINALLY = 42;
	public static readonly FOR = 43;
	public static readonly FROM = 44;
	public static readonly IF = 45;
	public static readonly IMPORT = 46;
	public static readonly IN = 47;
	public static readonly JUMP = 48;
	public static readonly LAMBDA = 49;
	public static readonly OUTER = 50;
	public static readonly PASS = 51;
	public static readonly RAISE = 52;
	public static readonly RETURN = 53;
	public static readonly TRY = 54;
	public static readonly WHILE = 55;
	public static readonly WITH = 56;
	public static readonly YIELD = 57;
	public static readonly NAME = 58;
	public static readonly INTEGER = 59;
	public static readonly FLOAT = 60;
	public static readonly IMAGINARY = 61;
	public static readonly MALFORMED_NUMBER = 62;
	public static readonly STRING = 63;
	public static readonly UNCLOSED_STRING = 64;
	public static readonly FORMAT_START = 65;
	public static readonly UNEXPECTED = 66;
	public static override readonly EOF = Token.EOF;
	public static readonly RULE_script = 0;
	public static readonly RULE_fields = 1;
	public static readonly RULE_hole = 2;
	public static readonly RULE_statement = 3;
	public static readonly RULE_simpleStatements = 4;
	public static readonly RULE_simpleStatement = 5;
	public static readonly RULE_expressionList = 6;
	public static readonly RULE_item = 7;
	public static readonly RULE_yieldValue = 8;
	public static readonly RULE_compoundStatement = 9;
	public static readonly RULE_decorator = 10;
	public static readonly RULE_targets = 11;
	public static readonly RULE_target = 12;
	public static readonly RULE_typeParameters = 13;
	public static readonly RULE_typeParameter = 14;
	public static readonly RULE_matchCase = 15;
	public static readonly RULE_pattern = 16;
	public static readonly RULE_patternTerm = 17;
	public static readonly RULE_subpatterns = 18;
	public static readonly RULE_subpattern = 19;
	public static readonly RULE_suite = 20;
	public static readonly RULE_functionBody = 21;
	public static readonly RULE_branch = 22;
	public static readonly RULE_handler = 23;
	public static readonly RULE_resource = 24;
	public static readonly RULE_parameter = 25;
	public static readonly RULE_lambdaParameter = 26;
	public static readonly RULE_importStatement = 27;
	public static readonly RULE_importName = 28;
	public static readonly RULE_expression = 29;
	public static readonly RULE_lambda = 30;
	public static readonly RULE_operation = 31;
	public static readonly RULE_clauses = 32;
	public static readonly RULE_loopClause = 33;
	public static readonly RULE_chain = 34;
	public static readonly RULE_operand = 35;
	public static readonly RULE_suffix = 36;
	public static readonly RULE_subscript = 37;
	public static readonly RULE_slice = 38;
	public static readonly RULE_argument = 39;
	public static readonly RULE_braces = 40;
	public static readonly RULE_entry = 41;
	public static readonly RULE_brackets = 42;
	public static readonly RULE_element = 43;
	public static readonly RULE_parentheses = 44;
	public static readonly RULE_tupleItem = 45;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, "'{'", 
                                                            "'}'", "'['", 
                                                            "']'", "'('", 
                                                            "')'", "','", 
                                                            "':'", "';'", 
                                                            "'.'", "'...'", 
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
                                                             "MATCH", "CASE", 
                                                             "TYPE", "SPACE", 
                                                             "LINE_BREAK", 
                                                             "LINE_COMMENT", 
                                                             "OPEN_BRACE", 
                                                             "CLOSE_BRACE", 
                                                             "OPEN_BRACKET", 
                                                             "CLOSE_BRACKET", 
                                                             "OPEN_PAREN", 
                                                             "CLOSE_PAREN", 
                                                             "COMMA", "COLON", 
                                                             "SEMICOLON", 
                                                             "DOT", "ELLIPSIS", 
                                                             "AT", "ARROW", 
                                                             "ASSIGN", "SIGN", 
                                                             "STAR", "POWER", 
                                                             "OPERATOR", 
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
                                                             "YIELD", "NAME", 
                                                             "INTEGER", 
                                                             "FLOAT", "IMAGINARY", 
                                                             "MALFORMED_NUMBER", 
                                                             "STRING", "UNCLOSED_STRING", 
                                                             "FORMAT_START", 
                                                             "UNEXPECTED" ];
	// tslint:disable:no-trailing-whitespace
	public static readonly ruleNames: string[] = [
		"script", "fields", "hole", "statement", "simpleStatements", "simpleStatement", 
		"expressionList", "item", "yieldValue", "compoundStatement", "decorator", 
		"targets", "target", "typeParameters", "typeParameter", "matchCase", "pattern", 
		"patternTerm", "subpatterns", "subpattern", "suite", "functionBody", "branch", 
		"handler", "resource", "parameter", "lambdaParameter", "importStatement", 
		"importName", "expression", "lambda", "operation", "clauses", "loopClause", 
		"chain", "operand", "suffix", "subscript", "slice", "argument", "braces", 
		"entry", "brackets", "element", "parentheses", "tupleItem",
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
			this.state = 96;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 643868834) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 1610595391) !== 0)) {
				{
				this.state = 94;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 5:
				case 7:
				case 11:
				case 13:
				case 15:
				case 21:
				case 22:
				case 25:
				case 26:
				case 29:
				case 33:
				case 34:
				case 35:
				case 36:
				case 37:
				case 38:
				case 43:
				case 44:
				case 45:
				case 46:
				case 48:
				case 49:
				case 50:
				case 51:
				case 52:
				case 53:
				case 54:
				case 55:
				case 56:
				case 57:
				case 58:
				case 59:
				case 60:
				case 61:
				case 63:
					{
					this.state = 92;
					this.statement();
					}
					break;
				case 1:
					{
					this.state = 93;
					this.match(PythonParser.NEWLINE);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				this.state = 98;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 99;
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
			this.state = 101;
			this.entry();
			this.state = 108;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 102;
				this.match(PythonParser.COMMA);
				this.state = 104;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 773892096) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
					{
					this.state = 103;
					this.entry();
					}
				}

				}
				}
				this.state = 110;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 111;
			this.match(PythonParser.NEWLINE);
			this.state = 112;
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
			this.state = 114;
			localctx._value = this.expressionList();
			this.state = 115;
			this.match(PythonParser.NEWLINE);
			this.state = 116;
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
			this.state = 120;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 7:
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 26:
			case 29:
			case 33:
			case 35:
			case 38:
			case 44:
			case 46:
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 57:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 118;
				this.simpleStatements();
				}
				break;
			case 5:
			case 22:
			case 34:
			case 36:
			case 37:
			case 43:
			case 45:
			case 54:
			case 55:
			case 56:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 119;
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
			this.state = 122;
			this.simpleStatement();
			this.state = 129;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===19) {
				{
				{
				this.state = 123;
				this.match(PythonParser.SEMICOLON);
				this.state = 125;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 639674496) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 1595910181) !== 0)) {
					{
					this.state = 124;
					this.simpleStatement();
					}
				}

				}
				}
				this.state = 131;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 132;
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
			this.state = 193;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 44:
			case 46:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 134;
				localctx._importing = this.importStatement();
				}
				break;
			case 51:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 135;
				this.match(PythonParser.PASS);
				}
				break;
			case 50:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 136;
				localctx._outer = this.match(PythonParser.OUTER);
				this.state = 137;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._names.push(localctx._NAME);
				this.state = 142;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 138;
					this.match(PythonParser.COMMA);
					this.state = 139;
					localctx._NAME = this.match(PythonParser.NAME);
					localctx._names.push(localctx._NAME);
					}
					}
					this.state = 144;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 48:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 145;
				localctx._jump = this.match(PythonParser.JUMP);
				}
				break;
			case 52:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 146;
				localctx._raised = this.match(PythonParser.RAISE);
				this.state = 152;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 572565504) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
					{
					this.state = 147;
					localctx._error = this.expression();
					this.state = 150;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===44) {
						{
						this.state = 148;
						this.match(PythonParser.FROM);
						this.state = 149;
						localctx._cause = this.expression();
						}
					}

					}
				}

				}
				break;
			case 33:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 154;
				this.match(PythonParser.ASSERT);
				this.state = 155;
				localctx._asserted = this.expression();
				this.state = 158;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===17) {
					{
					this.state = 156;
					this.match(PythonParser.COMMA);
					this.state = 157;
					localctx._reason = this.expression();
					}
				}

				}
				break;
			case 38:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 160;
				this.match(PythonParser.DEL);
				this.state = 161;
				localctx._deleted = this.expressionList();
				}
				break;
			case 53:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 162;
				localctx._returned = this.match(PythonParser.RETURN);
				this.state = 164;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 639674368) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 398475265) !== 0)) {
					{
					this.state = 163;
					localctx._result = this.expressionList();
					}
				}

				}
				break;
			case 7:
				this.enterOuterAlt(localctx, 9);
				{
				this.state = 166;
				this.match(PythonParser.TYPE);
				this.state = 167;
				localctx._alias = this.match(PythonParser.NAME);
				this.state = 169;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===13) {
					{
					this.state = 168;
					this.typeParameters();
					}
				}

				this.state = 171;
				this.match(PythonParser.ASSIGN);
				this.state = 172;
				localctx._aliased = this.expression();
				}
				break;
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 26:
			case 29:
			case 35:
			case 49:
			case 57:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 10);
				{
				this.state = 173;
				localctx._values = this.expressionList();
				this.state = 191;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 30:
					{
					this.state = 174;
					localctx._compound = this.match(PythonParser.COMPOUND_ASSIGN);
					this.state = 175;
					localctx._assigned = this.expressionList();
					}
					break;
				case 1:
				case 18:
				case 19:
				case 24:
					{
					this.state = 178;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===18) {
						{
						this.state = 176;
						this.match(PythonParser.COLON);
						this.state = 177;
						localctx._annotation = this.expression();
						}
					}

					this.state = 189;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===24) {
						{
						this.state = 180;
						this.match(PythonParser.ASSIGN);
						this.state = 181;
						localctx._assigned = this.expressionList();
						this.state = 186;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===24) {
							{
							{
							this.state = 182;
							this.match(PythonParser.ASSIGN);
							this.state = 183;
							localctx._expressionList = this.expressionList();
							localctx._chained.push(localctx._expressionList);
							}
							}
							this.state = 188;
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
			this.state = 206;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 26:
			case 29:
			case 35:
			case 49:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 195;
				localctx._item = this.item();
				localctx._items.push(localctx._item);
				this.state = 202;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 196;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 198;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 639674368) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
						{
						this.state = 197;
						localctx._item = this.item();
						localctx._items.push(localctx._item);
						}
					}

					}
					}
					this.state = 204;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 57:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 205;
				localctx._yielded = this.yieldValue();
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
	public item(): ItemContext {
		let localctx: ItemContext = new ItemContext(this, this._ctx, this.state);
		this.enterRule(localctx, 14, PythonParser.RULE_item);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 209;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===26) {
				{
				this.state = 208;
				localctx._spread = this.match(PythonParser.STAR);
				}
			}

			this.state = 211;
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
	public yieldValue(): YieldValueContext {
		let localctx: YieldValueContext = new YieldValueContext(this, this._ctx, this.state);
		this.enterRule(localctx, 16, PythonParser.RULE_yieldValue);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 213;
			this.match(PythonParser.YIELD);
			this.state = 217;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 44:
				{
				this.state = 214;
				this.match(PythonParser.FROM);
				this.state = 215;
				localctx._source = this.expression();
				}
				break;
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 26:
			case 29:
			case 35:
			case 49:
			case 57:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				{
				this.state = 216;
				localctx._values = this.expressionList();
				}
				break;
			case 1:
			case 16:
			case 18:
			case 19:
			case 24:
			case 30:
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
	public compoundStatement(): CompoundStatementContext {
		let localctx: CompoundStatementContext = new CompoundStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 18, PythonParser.RULE_compoundStatement);
		let _la: number;
		try {
			this.state = 355;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
			case 34:
			case 36:
			case 37:
			case 43:
			case 56:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 222;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===22) {
					{
					{
					this.state = 219;
					localctx._decorator = this.decorator();
					localctx._decorators.push(localctx._decorator);
					}
					}
					this.state = 224;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 301;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 34:
				case 37:
				case 43:
				case 56:
					{
					this.state = 226;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===34) {
						{
						this.state = 225;
						localctx._modifier = this.match(PythonParser.ASYNC);
						}
					}

					this.state = 276;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 43:
						{
						this.state = 228;
						localctx._keyword = this.match(PythonParser.FOR);
						this.state = 229;
						localctx._bound = this.targets();
						this.state = 230;
						this.match(PythonParser.IN);
						this.state = 231;
						localctx._subject = this.expressionList();
						this.state = 232;
						this.match(PythonParser.COLON);
						this.state = 233;
						localctx._body = this.suite();
						this.state = 237;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===40) {
							{
							this.state = 234;
							this.match(PythonParser.ELSE);
							this.state = 235;
							this.match(PythonParser.COLON);
							this.state = 236;
							localctx._otherwise = this.suite();
							}
						}

						}
						break;
					case 56:
						{
						this.state = 239;
						localctx._keyword = this.match(PythonParser.WITH);
						this.state = 240;
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						this.state = 245;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===17) {
							{
							{
							this.state = 241;
							this.match(PythonParser.COMMA);
							this.state = 242;
							localctx._resource = this.resource();
							localctx._resources.push(localctx._resource);
							}
							}
							this.state = 247;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						this.state = 248;
						this.match(PythonParser.COLON);
						this.state = 249;
						localctx._body = this.suite();
						}
						break;
					case 37:
						{
						this.state = 251;
						localctx._keyword = this.match(PythonParser.DEF);
						this.state = 252;
						localctx._name = this.match(PythonParser.NAME);
						this.state = 254;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===13) {
							{
							this.state = 253;
							this.typeParameters();
							}
						}

						this.state = 256;
						this.match(PythonParser.OPEN_PAREN);
						this.state = 267;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 469762048) !== 0) || _la===58) {
							{
							this.state = 257;
							localctx._parameter = this.parameter();
							localctx._parameters.push(localctx._parameter);
							this.state = 264;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							while (_la===17) {
								{
								{
								this.state = 258;
								this.match(PythonParser.COMMA);
								this.state = 260;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
								if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 469762048) !== 0) || _la===58) {
									{
									this.state = 259;
									localctx._parameter = this.parameter();
									localctx._parameters.push(localctx._parameter);
									}
								}

								}
								}
								this.state = 266;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
							}
							}
						}

						this.state = 269;
						this.match(PythonParser.CLOSE_PAREN);
						this.state = 272;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===23) {
							{
							this.state = 270;
							this.match(PythonParser.ARROW);
							this.state = 271;
							localctx._result = this.expression();
							}
						}

						this.state = 274;
						this.match(PythonParser.COLON);
						this.state = 275;
						localctx._definition = this.functionBody();
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					}
					break;
				case 36:
					{
					this.state = 278;
					localctx._keyword = this.match(PythonParser.CLASS);
					this.state = 279;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 281;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===13) {
						{
						this.state = 280;
						this.typeParameters();
						}
					}

					this.state = 297;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===15) {
						{
						this.state = 283;
						this.match(PythonParser.OPEN_PAREN);
						this.state = 294;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 773892096) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
							{
							this.state = 284;
							localctx._argument = this.argument();
							localctx._bases.push(localctx._argument);
							this.state = 291;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
							while (_la===17) {
								{
								{
								this.state = 285;
								this.match(PythonParser.COMMA);
								this.state = 287;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
								if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 773892096) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
									{
									this.state = 286;
									localctx._argument = this.argument();
									localctx._bases.push(localctx._argument);
									}
								}

								}
								}
								this.state = 293;
								this._errHandler.sync(this);
								_la = this._input.LA(1);
							}
							}
						}

						this.state = 296;
						this.match(PythonParser.CLOSE_PAREN);
						}
					}

					this.state = 299;
					this.match(PythonParser.COLON);
					this.state = 300;
					localctx._definition = this.functionBody();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 45:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 303;
				localctx._keyword = this.match(PythonParser.IF);
				this.state = 304;
				localctx._branch = this.branch();
				localctx._branches.push(localctx._branch);
				this.state = 309;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===39) {
					{
					{
					this.state = 305;
					this.match(PythonParser.ELIF);
					this.state = 306;
					localctx._branch = this.branch();
					localctx._branches.push(localctx._branch);
					}
					}
					this.state = 311;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 315;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===40) {
					{
					this.state = 312;
					this.match(PythonParser.ELSE);
					this.state = 313;
					this.match(PythonParser.COLON);
					this.state = 314;
					localctx._otherwise = this.suite();
					}
				}

				}
				break;
			case 55:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 317;
				localctx._keyword = this.match(PythonParser.WHILE);
				this.state = 318;
				localctx._loop = this.branch();
				this.state = 322;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===40) {
					{
					this.state = 319;
					this.match(PythonParser.ELSE);
					this.state = 320;
					this.match(PythonParser.COLON);
					this.state = 321;
					localctx._otherwise = this.suite();
					}
				}

				}
				break;
			case 54:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 324;
				localctx._keyword = this.match(PythonParser.TRY);
				this.state = 325;
				this.match(PythonParser.COLON);
				this.state = 326;
				localctx._body = this.suite();
				this.state = 330;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===41) {
					{
					{
					this.state = 327;
					localctx._handler = this.handler();
					localctx._handlers.push(localctx._handler);
					}
					}
					this.state = 332;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 336;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===40) {
					{
					this.state = 333;
					this.match(PythonParser.ELSE);
					this.state = 334;
					this.match(PythonParser.COLON);
					this.state = 335;
					localctx._otherwise = this.suite();
					}
				}

				this.state = 341;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===42) {
					{
					this.state = 338;
					this.match(PythonParser.FINALLY);
					this.state = 339;
					this.match(PythonParser.COLON);
					this.state = 340;
					localctx._cleanUp = this.suite();
					}
				}

				}
				break;
			case 5:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 343;
				localctx._keyword = this.match(PythonParser.MATCH);
				this.state = 344;
				localctx._subject = this.expressionList();
				this.state = 345;
				this.match(PythonParser.COLON);
				this.state = 346;
				this.match(PythonParser.NEWLINE);
				this.state = 347;
				this.match(PythonParser.INDENT);
				this.state = 349;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 348;
					localctx._matchCase = this.matchCase();
					localctx._cases.push(localctx._matchCase);
					}
					}
					this.state = 351;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===6);
				this.state = 353;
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
	public decorator(): DecoratorContext {
		let localctx: DecoratorContext = new DecoratorContext(this, this._ctx, this.state);
		this.enterRule(localctx, 20, PythonParser.RULE_decorator);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 357;
			this.match(PythonParser.AT);
			this.state = 358;
			localctx._value = this.expression();
			this.state = 359;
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
		this.enterRule(localctx, 22, PythonParser.RULE_targets);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 361;
			localctx._target = this.target();
			localctx._items.push(localctx._target);
			this.state = 368;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 362;
				localctx._comma = this.match(PythonParser.COMMA);
				this.state = 364;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 639674368) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394264577) !== 0)) {
					{
					this.state = 363;
					localctx._target = this.target();
					localctx._items.push(localctx._target);
					}
				}

				}
				}
				this.state = 370;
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
		this.enterRule(localctx, 24, PythonParser.RULE_target);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 372;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===26) {
				{
				this.state = 371;
				localctx._spread = this.match(PythonParser.STAR);
				}
			}

			this.state = 374;
			localctx._value = this.operand();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public typeParameters(): TypeParametersContext {
		let localctx: TypeParametersContext = new TypeParametersContext(this, this._ctx, this.state);
		this.enterRule(localctx, 26, PythonParser.RULE_typeParameters);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 376;
			this.match(PythonParser.OPEN_BRACKET);
			this.state = 377;
			this.typeParameter();
			this.state = 384;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 378;
				this.match(PythonParser.COMMA);
				this.state = 380;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===26 || _la===27 || _la===58) {
					{
					this.state = 379;
					this.typeParameter();
					}
				}

				}
				}
				this.state = 386;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 387;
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
	public typeParameter(): TypeParameterContext {
		let localctx: TypeParameterContext = new TypeParameterContext(this, this._ctx, this.state);
		this.enterRule(localctx, 28, PythonParser.RULE_typeParameter);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 390;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===26 || _la===27) {
				{
				this.state = 389;
				_la = this._input.LA(1);
				if(!(_la===26 || _la===27)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
			}

			this.state = 392;
			this.match(PythonParser.NAME);
			this.state = 395;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===18) {
				{
				this.state = 393;
				this.match(PythonParser.COLON);
				this.state = 394;
				this.expression();
				}
			}

			this.state = 399;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===24) {
				{
				this.state = 397;
				this.match(PythonParser.ASSIGN);
				this.state = 398;
				this.item();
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
	public matchCase(): MatchCaseContext {
		let localctx: MatchCaseContext = new MatchCaseContext(this, this._ctx, this.state);
		this.enterRule(localctx, 30, PythonParser.RULE_matchCase);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 401;
			this.match(PythonParser.CASE);
			this.state = 402;
			localctx._pattern = this.pattern();
			localctx._patterns.push(localctx._pattern);
			this.state = 409;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 403;
				this.match(PythonParser.COMMA);
				this.state = 405;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 234924032) !== 0) || ((((_la - 58)) & ~0x1F) === 0 && ((1 << (_la - 58)) & 47) !== 0)) {
					{
					this.state = 404;
					localctx._pattern = this.pattern();
					localctx._patterns.push(localctx._pattern);
					}
				}

				}
				}
				this.state = 411;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 414;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===45) {
				{
				this.state = 412;
				this.match(PythonParser.IF);
				this.state = 413;
				localctx._guard = this.expression();
				}
			}

			this.state = 416;
			this.match(PythonParser.COLON);
			this.state = 417;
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
	public pattern(): PatternContext {
		let localctx: PatternContext = new PatternContext(this, this._ctx, this.state);
		this.enterRule(localctx, 32, PythonParser.RULE_pattern);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 419;
			localctx._patternTerm = this.patternTerm();
			localctx._terms.push(localctx._patternTerm);
			this.state = 424;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===25 || _la===28) {
				{
				{
				this.state = 420;
				_la = this._input.LA(1);
				if(!(_la===25 || _la===28)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 421;
				localctx._patternTerm = this.patternTerm();
				localctx._terms.push(localctx._patternTerm);
				}
				}
				this.state = 426;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 429;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===32) {
				{
				this.state = 427;
				this.match(PythonParser.AS);
				this.state = 428;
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
	public patternTerm(): PatternTermContext {
		let localctx: PatternTermContext = new PatternTermContext(this, this._ctx, this.state);
		this.enterRule(localctx, 34, PythonParser.RULE_patternTerm);
		let _la: number;
		try {
			this.state = 462;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 26:
			case 27:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 431;
				_la = this._input.LA(1);
				if(!(_la===26 || _la===27)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 432;
				localctx._name = this.match(PythonParser.NAME);
				}
				break;
			case 25:
			case 59:
			case 60:
			case 61:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 434;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===25) {
					{
					this.state = 433;
					this.match(PythonParser.SIGN);
					}
				}

				this.state = 436;
				_la = this._input.LA(1);
				if(!(((((_la - 59)) & ~0x1F) === 0 && ((1 << (_la - 59)) & 7) !== 0))) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 63:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 438;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 437;
					this.match(PythonParser.STRING);
					}
					}
					this.state = 440;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===63);
				}
				break;
			case 58:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 442;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 447;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===20) {
					{
					{
					this.state = 443;
					this.match(PythonParser.DOT);
					this.state = 444;
					localctx._member = this.match(PythonParser.NAME);
					}
					}
					this.state = 449;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 455;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 450;
					localctx._call = this.match(PythonParser.OPEN_PAREN);
					this.state = 452;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 234924032) !== 0) || ((((_la - 58)) & ~0x1F) === 0 && ((1 << (_la - 58)) & 47) !== 0)) {
						{
						this.state = 451;
						localctx._inner = this.subpatterns();
						}
					}

					this.state = 454;
					this.match(PythonParser.CLOSE_PAREN);
					}
				}

				}
				break;
			case 11:
			case 13:
			case 15:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 457;
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 43008) !== 0))) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 459;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 234924032) !== 0) || ((((_la - 58)) & ~0x1F) === 0 && ((1 << (_la - 58)) & 47) !== 0)) {
					{
					this.state = 458;
					localctx._inner = this.subpatterns();
					}
				}

				this.state = 461;
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 86016) !== 0))) {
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
	public subpatterns(): SubpatternsContext {
		let localctx: SubpatternsContext = new SubpatternsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 36, PythonParser.RULE_subpatterns);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 464;
			localctx._subpattern = this.subpattern();
			localctx._items.push(localctx._subpattern);
			this.state = 471;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 465;
				this.match(PythonParser.COMMA);
				this.state = 467;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 234924032) !== 0) || ((((_la - 58)) & ~0x1F) === 0 && ((1 << (_la - 58)) & 47) !== 0)) {
					{
					this.state = 466;
					localctx._subpattern = this.subpattern();
					localctx._items.push(localctx._subpattern);
					}
				}

				}
				}
				this.state = 473;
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
	public subpattern(): SubpatternContext {
		let localctx: SubpatternContext = new SubpatternContext(this, this._ctx, this.state);
		this.enterRule(localctx, 38, PythonParser.RULE_subpattern);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 474;
			localctx._first = this.pattern();
			this.state = 477;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===18 || _la===24) {
				{
				this.state = 475;
				_la = this._input.LA(1);
				if(!(_la===18 || _la===24)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 476;
				localctx._second = this.pattern();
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
	public suite(): SuiteContext {
		let localctx: SuiteContext = new SuiteContext(this, this._ctx, this.state);
		this.enterRule(localctx, 40, PythonParser.RULE_suite);
		let _la: number;
		try {
			this.state = 489;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 7:
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 26:
			case 29:
			case 33:
			case 35:
			case 38:
			case 44:
			case 46:
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 57:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 479;
				this.simpleStatements();
				}
				break;
			case 1:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 480;
				this.match(PythonParser.NEWLINE);
				this.state = 481;
				this.match(PythonParser.INDENT);
				this.state = 483;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 482;
					this.statement();
					}
					}
					this.state = 485;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 643868832) !== 0) || ((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 1610595391) !== 0));
				this.state = 487;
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
		this.enterRule(localctx, 42, PythonParser.RULE_functionBody);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 491;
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
		this.enterRule(localctx, 44, PythonParser.RULE_branch);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 493;
			localctx._test = this.expression();
			this.state = 494;
			this.match(PythonParser.COLON);
			this.state = 495;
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
		this.enterRule(localctx, 46, PythonParser.RULE_handler);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 497;
			this.match(PythonParser.EXCEPT);
			this.state = 506;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 639674368) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
				{
				this.state = 499;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===26) {
					{
					this.state = 498;
					localctx._group = this.match(PythonParser.STAR);
					}
				}

				this.state = 501;
				localctx._caught = this.expression();
				this.state = 504;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===32) {
					{
					this.state = 502;
					this.match(PythonParser.AS);
					this.state = 503;
					localctx._name = this.match(PythonParser.NAME);
					}
				}

				}
			}

			this.state = 508;
			this.match(PythonParser.COLON);
			this.state = 509;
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
		this.enterRule(localctx, 48, PythonParser.RULE_resource);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 511;
			localctx._value = this.expression();
			this.state = 514;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===32) {
				{
				this.state = 512;
				this.match(PythonParser.AS);
				this.state = 513;
				localctx._bound = this.operand();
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
		this.enterRule(localctx, 50, PythonParser.RULE_parameter);
		let _la: number;
		try {
			this.state = 537;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 58:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 516;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 519;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===18) {
					{
					this.state = 517;
					this.match(PythonParser.COLON);
					this.state = 518;
					localctx._annotation = this.expression();
					}
				}

				this.state = 523;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===24) {
					{
					this.state = 521;
					this.match(PythonParser.ASSIGN);
					this.state = 522;
					localctx._fallback = this.expression();
					}
				}

				}
				break;
			case 26:
			case 27:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 525;
				localctx._rest = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===26 || _la===27)) {
				    localctx._rest = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 534;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===58) {
					{
					this.state = 526;
					localctx._name = this.match(PythonParser.NAME);
					this.state = 532;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===18) {
						{
						this.state = 527;
						this.match(PythonParser.COLON);
						this.state = 529;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===26) {
							{
							this.state = 528;
							this.match(PythonParser.STAR);
							}
						}

						this.state = 531;
						localctx._annotation = this.expression();
						}
					}

					}
				}

				}
				break;
			case 28:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 536;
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
		this.enterRule(localctx, 52, PythonParser.RULE_lambdaParameter);
		let _la: number;
		try {
			this.state = 549;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 58:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 539;
				localctx._name = this.match(PythonParser.NAME);
				this.state = 542;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===24) {
					{
					this.state = 540;
					this.match(PythonParser.ASSIGN);
					this.state = 541;
					localctx._fallback = this.expression();
					}
				}

				}
				break;
			case 26:
			case 27:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 544;
				localctx._rest = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===26 || _la===27)) {
				    localctx._rest = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 546;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===58) {
					{
					this.state = 545;
					localctx._name = this.match(PythonParser.NAME);
					}
				}

				}
				break;
			case 28:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 548;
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
	public importStatement(): ImportStatementContext {
		let localctx: ImportStatementContext = new ImportStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 54, PythonParser.RULE_importStatement);
		let _la: number;
		try {
			this.state = 597;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 46:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 551;
				this.match(PythonParser.IMPORT);
				this.state = 552;
				localctx._importName = this.importName();
				localctx._names.push(localctx._importName);
				this.state = 557;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 553;
					this.match(PythonParser.COMMA);
					this.state = 554;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					}
					}
					this.state = 559;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 44:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 560;
				this.match(PythonParser.FROM);
				this.state = 570;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 20:
				case 21:
					{
					this.state = 562;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					do {
						{
						{
						this.state = 561;
						localctx.__tset1140 = this._input.LT(1);
						_la = this._input.LA(1);
						if(!(_la===20 || _la===21)) {
						    localctx.__tset1140 = this._errHandler.recoverInline(this);
						}
						else {
							this._errHandler.reportMatch(this);
						    this.consume();
						}
						localctx._dots.push(localctx.__tset1140);
						}
						}
						this.state = 564;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					} while (_la===20 || _la===21);
					this.state = 567;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===58) {
						{
						this.state = 566;
						localctx._origin = this.importName();
						}
					}

					}
					break;
				case 58:
					{
					this.state = 569;
					localctx._origin = this.importName();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 572;
				this.match(PythonParser.IMPORT);
				this.state = 595;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 26:
					{
					this.state = 573;
					localctx._everything = this.match(PythonParser.STAR);
					}
					break;
				case 58:
					{
					this.state = 574;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 579;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===17) {
						{
						{
						this.state = 575;
						this.match(PythonParser.COMMA);
						this.state = 576;
						localctx._importName = this.importName();
						localctx._names.push(localctx._importName);
						}
						}
						this.state = 581;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				case 15:
					{
					this.state = 582;
					this.match(PythonParser.OPEN_PAREN);
					this.state = 583;
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					this.state = 590;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===17) {
						{
						{
						this.state = 584;
						this.match(PythonParser.COMMA);
						this.state = 586;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===58) {
							{
							this.state = 585;
							localctx._importName = this.importName();
							localctx._names.push(localctx._importName);
							}
						}

						}
						}
						this.state = 592;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 593;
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
		this.enterRule(localctx, 56, PythonParser.RULE_importName);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 599;
			localctx._NAME = this.match(PythonParser.NAME);
			localctx._path.push(localctx._NAME);
			this.state = 604;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===20) {
				{
				{
				this.state = 600;
				this.match(PythonParser.DOT);
				this.state = 601;
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._path.push(localctx._NAME);
				}
				}
				this.state = 606;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 609;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===32) {
				{
				this.state = 607;
				this.match(PythonParser.AS);
				this.state = 608;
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
		this.enterRule(localctx, 58, PythonParser.RULE_expression);
		let _la: number;
		try {
			this.state = 634;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 29:
			case 35:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 611;
				localctx._first = this.operand();
				this.state = 615;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (((((_la - 22)) & ~0x1F) === 0 && ((1 << (_la - 22)) & 33554681) !== 0)) {
					{
					{
					this.state = 612;
					localctx._operation = this.operation();
					localctx._rest.push(localctx._operation);
					}
					}
					this.state = 617;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 631;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 45:
					{
					this.state = 618;
					this.match(PythonParser.IF);
					this.state = 619;
					localctx._condition = this.operand();
					this.state = 623;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (((((_la - 22)) & ~0x1F) === 0 && ((1 << (_la - 22)) & 33554681) !== 0)) {
						{
						{
						this.state = 620;
						localctx._operation = this.operation();
						localctx._tests.push(localctx._operation);
						}
						}
						this.state = 625;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 626;
					this.match(PythonParser.ELSE);
					this.state = 627;
					localctx._otherwise = this.expression();
					}
					break;
				case 31:
					{
					this.state = 629;
					localctx._walrus = this.match(PythonParser.MUTATION);
					this.state = 630;
					localctx._assigned = this.expression();
					}
					break;
				case 1:
				case 12:
				case 14:
				case 16:
				case 17:
				case 18:
				case 19:
				case 24:
				case 30:
				case 32:
				case 34:
				case 43:
				case 44:
					break;
				default:
					break;
				}
				}
				break;
			case 49:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 633;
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
		this.enterRule(localctx, 60, PythonParser.RULE_lambda);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 636;
			this.match(PythonParser.LAMBDA);
			this.state = 647;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 469762048) !== 0) || _la===58) {
				{
				this.state = 637;
				localctx._lambdaParameter = this.lambdaParameter();
				localctx._parameters.push(localctx._lambdaParameter);
				this.state = 644;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 638;
					this.match(PythonParser.COMMA);
					this.state = 640;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 469762048) !== 0) || _la===58) {
						{
						this.state = 639;
						localctx._lambdaParameter = this.lambdaParameter();
						localctx._parameters.push(localctx._lambdaParameter);
						}
					}

					}
					}
					this.state = 646;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 649;
			this.match(PythonParser.COLON);
			this.state = 650;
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
		this.enterRule(localctx, 62, PythonParser.RULE_operation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 655;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
			case 25:
			case 26:
			case 27:
			case 28:
			case 47:
				{
				this.state = 652;
				localctx._operator = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 22)) & ~0x1F) === 0 && ((1 << (_la - 22)) & 33554553) !== 0))) {
				    localctx._operator = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 29:
				{
				this.state = 653;
				localctx._negation = this.match(PythonParser.NOT);
				this.state = 654;
				localctx._operator = this.match(PythonParser.IN);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 657;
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
		this.enterRule(localctx, 64, PythonParser.RULE_clauses);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 660;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			do {
				{
				{
				this.state = 659;
				localctx._loopClause = this.loopClause();
				localctx._loops.push(localctx._loopClause);
				}
				}
				this.state = 662;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			} while (_la===34 || _la===43);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 66, PythonParser.RULE_loopClause);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 665;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===34) {
				{
				this.state = 664;
				this.match(PythonParser.ASYNC);
				}
			}

			this.state = 667;
			this.match(PythonParser.FOR);
			this.state = 668;
			localctx._bound = this.targets();
			this.state = 669;
			this.match(PythonParser.IN);
			this.state = 670;
			localctx._subject = this.chain();
			this.state = 675;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===45) {
				{
				{
				this.state = 671;
				this.match(PythonParser.IF);
				this.state = 672;
				localctx._chain = this.chain();
				localctx._tests.push(localctx._chain);
				}
				}
				this.state = 677;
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
		this.enterRule(localctx, 68, PythonParser.RULE_chain);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 678;
			localctx._first = this.operand();
			this.state = 682;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 22)) & ~0x1F) === 0 && ((1 << (_la - 22)) & 33554681) !== 0)) {
				{
				{
				this.state = 679;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 684;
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
		this.enterRule(localctx, 70, PythonParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 688;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 25)) & ~0x1F) === 0 && ((1 << (_la - 25)) & 1041) !== 0)) {
				{
				{
				this.state = 685;
				localctx.__tset1416 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 25)) & ~0x1F) === 0 && ((1 << (_la - 25)) & 1041) !== 0))) {
				    localctx.__tset1416 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset1416);
				}
				}
				this.state = 690;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 700;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
			case 58:
			case 59:
			case 60:
			case 61:
				{
				this.state = 691;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===21 || ((((_la - 58)) & ~0x1F) === 0 && ((1 << (_la - 58)) & 15) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 63:
				{
				this.state = 693;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 692;
					localctx._STRING = this.match(PythonParser.STRING);
					localctx._strings.push(localctx._STRING);
					}
					}
					this.state = 695;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===63);
				}
				break;
			case 11:
				{
				this.state = 697;
				localctx._dict = this.braces();
				}
				break;
			case 13:
				{
				this.state = 698;
				localctx._list = this.brackets();
				}
				break;
			case 15:
				{
				this.state = 699;
				localctx._tuple = this.parentheses();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 705;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1089536) !== 0)) {
				{
				{
				this.state = 702;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 707;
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
		this.enterRule(localctx, 72, PythonParser.RULE_suffix);
		let _la: number;
		try {
			this.state = 737;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 20:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 708;
				this.match(PythonParser.DOT);
				this.state = 709;
				localctx._member = this.match(PythonParser.NAME);
				}
				break;
			case 13:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 710;
				this.match(PythonParser.OPEN_BRACKET);
				this.state = 711;
				localctx._subscript = this.subscript();
				localctx._keys.push(localctx._subscript);
				this.state = 718;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 712;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 714;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 639936512) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
						{
						this.state = 713;
						localctx._subscript = this.subscript();
						localctx._keys.push(localctx._subscript);
						}
					}

					}
					}
					this.state = 720;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 721;
				this.match(PythonParser.CLOSE_BRACKET);
				}
				break;
			case 15:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 723;
				localctx._call = this.match(PythonParser.OPEN_PAREN);
				this.state = 734;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 773892096) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
					{
					this.state = 724;
					localctx._argument = this.argument();
					localctx._items.push(localctx._argument);
					this.state = 731;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===17) {
						{
						{
						this.state = 725;
						localctx._comma = this.match(PythonParser.COMMA);
						this.state = 727;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 773892096) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
							{
							this.state = 726;
							localctx._argument = this.argument();
							localctx._items.push(localctx._argument);
							}
						}

						}
						}
						this.state = 733;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 736;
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
	public subscript(): SubscriptContext {
		let localctx: SubscriptContext = new SubscriptContext(this, this._ctx, this.state);
		this.enterRule(localctx, 74, PythonParser.RULE_subscript);
		let _la: number;
		try {
			this.state = 747;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 26:
			case 29:
			case 35:
			case 49:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 740;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===26) {
					{
					this.state = 739;
					localctx._spread = this.match(PythonParser.STAR);
					}
				}

				this.state = 742;
				localctx._value = this.expression();
				this.state = 744;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===18) {
					{
					this.state = 743;
					localctx._range = this.slice();
					}
				}

				}
				break;
			case 18:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 746;
				localctx._range = this.slice();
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
		this.enterRule(localctx, 76, PythonParser.RULE_slice);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 749;
			this.match(PythonParser.COLON);
			this.state = 751;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 572565504) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
				{
				this.state = 750;
				localctx._expression = this.expression();
				localctx._bounds.push(localctx._expression);
				}
			}

			this.state = 757;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===18) {
				{
				this.state = 753;
				this.match(PythonParser.COLON);
				this.state = 755;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 572565504) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
					{
					this.state = 754;
					localctx._expression = this.expression();
					localctx._bounds.push(localctx._expression);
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
		this.enterRule(localctx, 78, PythonParser.RULE_argument);
		let _la: number;
		try {
			this.state = 767;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 26:
			case 27:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 759;
				localctx._spread = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===26 || _la===27)) {
				    localctx._spread = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 760;
				localctx._value = this.expression();
				}
				break;
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 29:
			case 35:
			case 49:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 761;
				localctx._value = this.expression();
				this.state = 765;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 24:
					{
					this.state = 762;
					this.match(PythonParser.ASSIGN);
					this.state = 763;
					localctx._keywordValue = this.expression();
					}
					break;
				case 34:
				case 43:
					{
					this.state = 764;
					localctx._generator = this.clauses();
					}
					break;
				case 16:
				case 17:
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
		this.enterRule(localctx, 80, PythonParser.RULE_braces);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 769;
			this.match(PythonParser.OPEN_BRACE);
			this.state = 780;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 773892096) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
				{
				this.state = 770;
				this.entry();
				this.state = 777;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 771;
					this.match(PythonParser.COMMA);
					this.state = 773;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 773892096) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
						{
						this.state = 772;
						this.entry();
						}
					}

					}
					}
					this.state = 779;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 782;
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
		this.enterRule(localctx, 82, PythonParser.RULE_entry);
		let _la: number;
		try {
			this.state = 794;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 26:
			case 27:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 784;
				localctx._spread = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===26 || _la===27)) {
				    localctx._spread = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 785;
				localctx._value = this.expression();
				}
				break;
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 29:
			case 35:
			case 49:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 786;
				localctx._key = this.expression();
				this.state = 789;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===18) {
					{
					this.state = 787;
					this.match(PythonParser.COLON);
					this.state = 788;
					localctx._value = this.expression();
					}
				}

				this.state = 792;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===34 || _la===43) {
					{
					this.state = 791;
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
		this.enterRule(localctx, 84, PythonParser.RULE_brackets);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 796;
			this.match(PythonParser.OPEN_BRACKET);
			this.state = 807;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 639674368) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
				{
				this.state = 797;
				this.element();
				this.state = 804;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 798;
					this.match(PythonParser.COMMA);
					this.state = 800;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 639674368) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
						{
						this.state = 799;
						this.element();
						}
					}

					}
					}
					this.state = 806;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 809;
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
		this.enterRule(localctx, 86, PythonParser.RULE_element);
		let _la: number;
		try {
			this.state = 817;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 26:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 811;
				localctx._spread = this.match(PythonParser.STAR);
				this.state = 812;
				localctx._value = this.expression();
				}
				break;
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 29:
			case 35:
			case 49:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 813;
				localctx._value = this.expression();
				this.state = 815;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===34 || _la===43) {
					{
					this.state = 814;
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
		this.enterRule(localctx, 88, PythonParser.RULE_parentheses);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 819;
			this.match(PythonParser.OPEN_PAREN);
			this.state = 831;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 26:
			case 29:
			case 35:
			case 49:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				{
				this.state = 820;
				localctx._tupleItem = this.tupleItem();
				localctx._items.push(localctx._tupleItem);
				this.state = 827;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 821;
					localctx._comma = this.match(PythonParser.COMMA);
					this.state = 823;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 639674368) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 394280961) !== 0)) {
						{
						this.state = 822;
						localctx._tupleItem = this.tupleItem();
						localctx._items.push(localctx._tupleItem);
						}
					}

					}
					}
					this.state = 829;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 57:
				{
				this.state = 830;
				localctx._yielded = this.yieldValue();
				}
				break;
			case 16:
				break;
			default:
				break;
			}
			this.state = 833;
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
		this.enterRule(localctx, 90, PythonParser.RULE_tupleItem);
		try {
			this.state = 843;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 26:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 835;
				localctx._spread = this.match(PythonParser.STAR);
				this.state = 836;
				localctx._value = this.expression();
				}
				break;
			case 11:
			case 13:
			case 15:
			case 21:
			case 25:
			case 29:
			case 35:
			case 49:
			case 58:
			case 59:
			case 60:
			case 61:
			case 63:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 837;
				localctx._value = this.expression();
				this.state = 841;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 34:
				case 43:
					{
					this.state = 838;
					localctx._generator = this.clauses();
					}
					break;
				case 32:
					{
					this.state = 839;
					this.match(PythonParser.AS);
					this.state = 840;
					localctx._bound = this.operand();
					}
					break;
				case 16:
				case 17:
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

	public static readonly _serializedATN: number[] = [4,1,66,846,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,31,
	2,32,7,32,2,33,7,33,2,34,7,34,2,35,7,35,2,36,7,36,2,37,7,37,2,38,7,38,2,
	39,7,39,2,40,7,40,2,41,7,41,2,42,7,42,2,43,7,43,2,44,7,44,2,45,7,45,1,0,
	1,0,5,0,95,8,0,10,0,12,0,98,9,0,1,0,1,0,1,1,1,1,1,1,3,1,105,8,1,5,1,107,
	8,1,10,1,12,1,110,9,1,1,1,1,1,1,1,1,2,1,2,1,2,1,2,1,3,1,3,3,3,121,8,3,1,
	4,1,4,1,4,3,4,126,8,4,5,4,128,8,4,10,4,12,4,131,9,4,1,4,1,4,1,5,1,5,1,5,
	1,5,1,5,1,5,5,5,141,8,5,10,5,12,5,144,9,5,1,5,1,5,1,5,1,5,1,5,3,5,151,8,
	5,3,5,153,8,5,1,5,1,5,1,5,1,5,3,5,159,8,5,1,5,1,5,1,5,1,5,3,5,165,8,5,1,
	5,1,5,1,5,3,5,170,8,5,1,5,1,5,1,5,1,5,1,5,1,5,1,5,3,5,179,8,5,1,5,1,5,1,
	5,1,5,5,5,185,8,5,10,5,12,5,188,9,5,3,5,190,8,5,3,5,192,8,5,3,5,194,8,5,
	1,6,1,6,1,6,3,6,199,8,6,5,6,201,8,6,10,6,12,6,204,9,6,1,6,3,6,207,8,6,1,
	7,3,7,210,8,7,1,7,1,7,1,8,1,8,1,8,1,8,3,8,218,8,8,1,9,5,9,221,8,9,10,9,
	12,9,224,9,9,1,9,3,9,227,8,9,1,9,1,9,1,9,1,9,1,9,1,9,1,9,1,9,1,9,3,9,238,
	8,9,1,9,1,9,1,9,1,9,5,9,244,8,9,10,9,12,9,247,9,9,1,9,1,9,1,9,1,9,1,9,1,
	9,3,9,255,8,9,1,9,1,9,1,9,1,9,3,9,261,8,9,5,9,263,8,9,10,9,12,9,266,9,9,
	3,9,268,8,9,1,9,1,9,1,9,3,9,273,8,9,1,9,1,9,3,9,277,8,9,1,9,1,9,1,9,3,9,
	282,8,9,1,9,1,9,1,9,1,9,3,9,288,8,9,5,9,290,8,9,10,9,12,9,293,9,9,3,9,295,
	8,9,1,9,3,9,298,8,9,1,9,1,9,3,9,302,8,9,1,9,1,9,1,9,1,9,5,9,308,8,9,10,
	9,12,9,311,9,9,1,9,1,9,1,9,3,9,316,8,9,1,9,1,9,1,9,1,9,1,9,3,9,323,8,9,
	1,9,1,9,1,9,1,9,5,9,329,8,9,10,9,12,9,332,9,9,1,9,1,9,1,9,3,9,337,8,9,1,
	9,1,9,1,9,3,9,342,8,9,1,9,1,9,1,9,1,9,1,9,1,9,4,9,350,8,9,11,9,12,9,351,
	1,9,1,9,3,9,356,8,9,1,10,1,10,1,10,1,10,1,11,1,11,1,11,3,11,365,8,11,5,
	11,367,8,11,10,11,12,11,370,9,11,1,12,3,12,373,8,12,1,12,1,12,1,13,1,13,
	1,13,1,13,3,13,381,8,13,5,13,383,8,13,10,13,12,13,386,9,13,1,13,1,13,1,
	14,3,14,391,8,14,1,14,1,14,1,14,3,14,396,8,14,1,14,1,14,3,14,400,8,14,1,
	15,1,15,1,15,1,15,3,15,406,8,15,5,15,408,8,15,10,15,12,15,411,9,15,1,15,
	1,15,3,15,415,8,15,1,15,1,15,1,15,1,16,1,16,1,16,5,16,423,8,16,10,16,12,
	16,426,9,16,1,16,1,16,3,16,430,8,16,1,17,1,17,1,17,3,17,435,8,17,1,17,1,
	17,4,17,439,8,17,11,17,12,17,440,1,17,1,17,1,17,5,17,446,8,17,10,17,12,
	17,449,9,17,1,17,1,17,3,17,453,8,17,1,17,3,17,456,8,17,1,17,1,17,3,17,460,
	8,17,1,17,3,17,463,8,17,1,18,1,18,1,18,3,18,468,8,18,5,18,470,8,18,10,18,
	12,18,473,9,18,1,19,1,19,1,19,3,19,478,8,19,1,20,1,20,1,20,1,20,4,20,484,
	8,20,11,20,12,20,485,1,20,1,20,3,20,490,8,20,1,21,1,21,1,22,1,22,1,22,1,
	22,1,23,1,23,3,23,500,8,23,1,23,1,23,1,23,3,23,505,8,23,3,23,507,8,23,1,
	23,1,23,1,23,1,24,1,24,1,24,3,24,515,8,24,1,25,1,25,1,25,3,25,520,8,25,
	1,25,1,25,3,25,524,8,25,1,25,1,25,1,25,1,25,3,25,530,8,25,1,25,3,25,533,
	8,25,3,25,535,8,25,1,25,3,25,538,8,25,1,26,1,26,1,26,3,26,543,8,26,1,26,
	1,26,3,26,547,8,26,1,26,3,26,550,8,26,1,27,1,27,1,27,1,27,5,27,556,8,27,
	10,27,12,27,559,9,27,1,27,1,27,4,27,563,8,27,11,27,12,27,564,1,27,3,27,
	568,8,27,1,27,3,27,571,8,27,1,27,1,27,1,27,1,27,1,27,5,27,578,8,27,10,27,
	12,27,581,9,27,1,27,1,27,1,27,1,27,3,27,587,8,27,5,27,589,8,27,10,27,12,
	27,592,9,27,1,27,1,27,3,27,596,8,27,3,27,598,8,27,1,28,1,28,1,28,5,28,603,
	8,28,10,28,12,28,606,9,28,1,28,1,28,3,28,610,8,28,1,29,1,29,5,29,614,8,
	29,10,29,12,29,617,9,29,1,29,1,29,1,29,5,29,622,8,29,10,29,12,29,625,9,
	29,1,29,1,29,1,29,1,29,1,29,3,29,632,8,29,1,29,3,29,635,8,29,1,30,1,30,
	1,30,1,30,3,30,641,8,30,5,30,643,8,30,10,30,12,30,646,9,30,3,30,648,8,30,
	1,30,1,30,1,30,1,31,1,31,1,31,3,31,656,8,31,1,31,1,31,1,32,4,32,661,8,32,
	11,32,12,32,662,1,33,3,33,666,8,33,1,33,1,33,1,33,1,33,1,33,1,33,5,33,674,
	8,33,10,33,12,33,677,9,33,1,34,1,34,5,34,681,8,34,10,34,12,34,684,9,34,
	1,35,5,35,687,8,35,10,35,12,35,690,9,35,1,35,1,35,4,35,694,8,35,11,35,12,
	35,695,1,35,1,35,1,35,3,35,701,8,35,1,35,5,35,704,8,35,10,35,12,35,707,
	9,35,1,36,1,36,1,36,1,36,1,36,1,36,3,36,715,8,36,5,36,717,8,36,10,36,12,
	36,720,9,36,1,36,1,36,1,36,1,36,1,36,1,36,3,36,728,8,36,5,36,730,8,36,10,
	36,12,36,733,9,36,3,36,735,8,36,1,36,3,36,738,8,36,1,37,3,37,741,8,37,1,
	37,1,37,3,37,745,8,37,1,37,3,37,748,8,37,1,38,1,38,3,38,752,8,38,1,38,1,
	38,3,38,756,8,38,3,38,758,8,38,1,39,1,39,1,39,1,39,1,39,1,39,3,39,766,8,
	39,3,39,768,8,39,1,40,1,40,1,40,1,40,3,40,774,8,40,5,40,776,8,40,10,40,
	12,40,779,9,40,3,40,781,8,40,1,40,1,40,1,41,1,41,1,41,1,41,1,41,3,41,790,
	8,41,1,41,3,41,793,8,41,3,41,795,8,41,1,42,1,42,1,42,1,42,3,42,801,8,42,
	5,42,803,8,42,10,42,12,42,806,9,42,3,42,808,8,42,1,42,1,42,1,43,1,43,1,
	43,1,43,3,43,816,8,43,3,43,818,8,43,1,44,1,44,1,44,1,44,3,44,824,8,44,5,
	44,826,8,44,10,44,12,44,829,9,44,1,44,3,44,832,8,44,1,44,1,44,1,45,1,45,
	1,45,1,45,1,45,1,45,3,45,842,8,45,3,45,844,8,45,1,45,0,0,46,0,2,4,6,8,10,
	12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,
	60,62,64,66,68,70,72,74,76,78,80,82,84,86,88,90,0,10,1,0,26,27,2,0,25,25,
	28,28,1,0,59,61,3,0,11,11,13,13,15,15,3,0,12,12,14,14,16,16,2,0,18,18,24,
	24,1,0,20,21,3,0,22,22,25,28,47,47,3,0,25,25,29,29,35,35,2,0,21,21,58,61,
	968,0,96,1,0,0,0,2,101,1,0,0,0,4,114,1,0,0,0,6,120,1,0,0,0,8,122,1,0,0,
	0,10,193,1,0,0,0,12,206,1,0,0,0,14,209,1,0,0,0,16,213,1,0,0,0,18,355,1,
	0,0,0,20,357,1,0,0,0,22,361,1,0,0,0,24,372,1,0,0,0,26,376,1,0,0,0,28,390,
	1,0,0,0,30,401,1,0,0,0,32,419,1,0,0,0,34,462,1,0,0,0,36,464,1,0,0,0,38,
	474,1,0,0,0,40,489,1,0,0,0,42,491,1,0,0,0,44,493,1,0,0,0,46,497,1,0,0,0,
	48,511,1,0,0,0,50,537,1,0,0,0,52,549,1,0,0,0,54,597,1,0,0,0,56,599,1,0,
	0,0,58,634,1,0,0,0,60,636,1,0,0,0,62,655,1,0,0,0,64,660,1,0,0,0,66,665,
	1,0,0,0,68,678,1,0,0,0,70,688,1,0,0,0,72,737,1,0,0,0,74,747,1,0,0,0,76,
	749,1,0,0,0,78,767,1,0,0,0,80,769,1,0,0,0,82,794,1,0,0,0,84,796,1,0,0,0,
	86,817,1,0,0,0,88,819,1,0,0,0,90,843,1,0,0,0,92,95,3,6,3,0,93,95,5,1,0,
	0,94,92,1,0,0,0,94,93,1,0,0,0,95,98,1,0,0,0,96,94,1,0,0,0,96,97,1,0,0,0,
	97,99,1,0,0,0,98,96,1,0,0,0,99,100,5,0,0,1,100,1,1,0,0,0,101,108,3,82,41,
	0,102,104,5,17,0,0,103,105,3,82,41,0,104,103,1,0,0,0,104,105,1,0,0,0,105,
	107,1,0,0,0,106,102,1,0,0,0,107,110,1,0,0,0,108,106,1,0,0,0,108,109,1,0,
	0,0,109,111,1,0,0,0,110,108,1,0,0,0,111,112,5,1,0,0,112,113,5,0,0,1,113,
	3,1,0,0,0,114,115,3,12,6,0,115,116,5,1,0,0,116,117,5,0,0,1,117,5,1,0,0,
	0,118,121,3,8,4,0,119,121,3,18,9,0,120,118,1,0,0,0,120,119,1,0,0,0,121,
	7,1,0,0,0,122,129,3,10,5,0,123,125,5,19,0,0,124,126,3,10,5,0,125,124,1,
	0,0,0,125,126,1,0,0,0,126,128,1,0,0,0,127,123,1,0,0,0,128,131,1,0,0,0,129,
	127,1,0,0,0,129,130,1,0,0,0,130,132,1,0,0,0,131,129,1,0,0,0,132,133,5,1,
	0,0,133,9,1,0,0,0,134,194,3,54,27,0,135,194,5,51,0,0,136,137,5,50,0,0,137,
	142,5,58,0,0,138,139,5,17,0,0,139,141,5,58,0,0,140,138,1,0,0,0,141,144,
	1,0,0,0,142,140,1,0,0,0,142,143,1,0,0,0,143,194,1,0,0,0,144,142,1,0,0,0,
	145,194,5,48,0,0,146,152,5,52,0,0,147,150,3,58,29,0,148,149,5,44,0,0,149,
	151,3,58,29,0,150,148,1,0,0,0,150,151,1,0,0,0,151,153,1,0,0,0,152,147,1,
	0,0,0,152,153,1,0,0,0,153,194,1,0,0,0,154,155,5,33,0,0,155,158,3,58,29,
	0,156,157,5,17,0,0,157,159,3,58,29,0,158,156,1,0,0,0,158,159,1,0,0,0,159,
	194,1,0,0,0,160,161,5,38,0,0,161,194,3,12,6,0,162,164,5,53,0,0,163,165,
	3,12,6,0,164,163,1,0,0,0,164,165,1,0,0,0,165,194,1,0,0,0,166,167,5,7,0,
	0,167,169,5,58,0,0,168,170,3,26,13,0,169,168,1,0,0,0,169,170,1,0,0,0,170,
	171,1,0,0,0,171,172,5,24,0,0,172,194,3,58,29,0,173,191,3,12,6,0,174,175,
	5,30,0,0,175,192,3,12,6,0,176,177,5,18,0,0,177,179,3,58,29,0,178,176,1,
	0,0,0,178,179,1,0,0,0,179,189,1,0,0,0,180,181,5,24,0,0,181,186,3,12,6,0,
	182,183,5,24,0,0,183,185,3,12,6,0,184,182,1,0,0,0,185,188,1,0,0,0,186,184,
	1,0,0,0,186,187,1,0,0,0,187,190,1,0,0,0,188,186,1,0,0,0,189,180,1,0,0,0,
	189,190,1,0,0,0,190,192,1,0,0,0,191,174,1,0,0,0,191,178,1,0,0,0,192,194,
	1,0,0,0,193,134,1,0,0,0,193,135,1,0,0,0,193,136,1,0,0,0,193,145,1,0,0,0,
	193,146,1,0,0,0,193,154,1,0,0,0,193,160,1,0,0,0,193,162,1,0,0,0,193,166,
	1,0,0,0,193,173,1,0,0,0,194,11,1,0,0,0,195,202,3,14,7,0,196,198,5,17,0,
	0,197,199,3,14,7,0,198,197,1,0,0,0,198,199,1,0,0,0,199,201,1,0,0,0,200,
	196,1,0,0,0,201,204,1,0,0,0,202,200,1,0,0,0,202,203,1,0,0,0,203,207,1,0,
	0,0,204,202,1,0,0,0,205,207,3,16,8,0,206,195,1,0,0,0,206,205,1,0,0,0,207,
	13,1,0,0,0,208,210,5,26,0,0,209,208,1,0,0,0,209,210,1,0,0,0,210,211,1,0,
	0,0,211,212,3,58,29,0,212,15,1,0,0,0,213,217,5,57,0,0,214,215,5,44,0,0,
	215,218,3,58,29,0,216,218,3,12,6,0,217,214,1,0,0,0,217,216,1,0,0,0,217,
	218,1,0,0,0,218,17,1,0,0,0,219,221,3,20,10,0,220,219,1,0,0,0,221,224,1,
	0,0,0,222,220,1,0,0,0,222,223,1,0,0,0,223,301,1,0,0,0,224,222,1,0,0,0,225,
	227,5,34,0,0,226,225,1,0,0,0,226,227,1,0,0,0,227,276,1,0,0,0,228,229,5,
	43,0,0,229,230,3,22,11,0,230,231,5,47,0,0,231,232,3,12,6,0,232,233,5,18,
	0,0,233,237,3,40,20,0,234,235,5,40,0,0,235,236,5,18,0,0,236,238,3,40,20,
	0,237,234,1,0,0,0,237,238,1,0,0,0,238,277,1,0,0,0,239,240,5,56,0,0,240,
	245,3,48,24,0,241,242,5,17,0,0,242,244,3,48,24,0,243,241,1,0,0,0,244,247,
	1,0,0,0,245,243,1,0,0,0,245,246,1,0,0,0,246,248,1,0,0,0,247,245,1,0,0,0,
	248,249,5,18,0,0,249,250,3,40,20,0,250,277,1,0,0,0,251,252,5,37,0,0,252,
	254,5,58,0,0,253,255,3,26,13,0,254,253,1,0,0,0,254,255,1,0,0,0,255,256,
	1,0,0,0,256,267,5,15,0,0,257,264,3,50,25,0,258,260,5,17,0,0,259,261,3,50,
	25,0,260,259,1,0,0,0,260,261,1,0,0,0,261,263,1,0,0,0,262,258,1,0,0,0,263,
	266,1,0,0,0,264,262,1,0,0,0,264,265,1,0,0,0,265,268,1,0,0,0,266,264,1,0,
	0,0,267,257,1,0,0,0,267,268,1,0,0,0,268,269,1,0,0,0,269,272,5,16,0,0,270,
	271,5,23,0,0,271,273,3,58,29,0,272,270,1,0,0,0,272,273,1,0,0,0,273,274,
	1,0,0,0,274,275,5,18,0,0,275,277,3,42,21,0,276,228,1,0,0,0,276,239,1,0,
	0,0,276,251,1,0,0,0,277,302,1,0,0,0,278,279,5,36,0,0,279,281,5,58,0,0,280,
	282,3,26,13,0,281,280,1,0,0,0,281,282,1,0,0,0,282,297,1,0,0,0,283,294,5,
	15,0,0,284,291,3,78,39,0,285,287,5,17,0,0,286,288,3,78,39,0,287,286,1,0,
	0,0,287,288,1,0,0,0,288,290,1,0,0,0,289,285,1,0,0,0,290,293,1,0,0,0,291,
	289,1,0,0,0,291,292,1,0,0,0,292,295,1,0,0,0,293,291,1,0,0,0,294,284,1,0,
	0,0,294,295,1,0,0,0,295,296,1,0,0,0,296,298,5,16,0,0,297,283,1,0,0,0,297,
	298,1,0,0,0,298,299,1,0,0,0,299,300,5,18,0,0,300,302,3,42,21,0,301,226,
	1,0,0,0,301,278,1,0,0,0,302,356,1,0,0,0,303,304,5,45,0,0,304,309,3,44,22,
	0,305,306,5,39,0,0,306,308,3,44,22,0,307,305,1,0,0,0,308,311,1,0,0,0,309,
	307,1,0,0,0,309,310,1,0,0,0,310,315,1,0,0,0,311,309,1,0,0,0,312,313,5,40,
	0,0,313,314,5,18,0,0,314,316,3,40,20,0,315,312,1,0,0,0,315,316,1,0,0,0,
	316,356,1,0,0,0,317,318,5,55,0,0,318,322,3,44,22,0,319,320,5,40,0,0,320,
	321,5,18,0,0,321,323,3,40,20,0,322,319,1,0,0,0,322,323,1,0,0,0,323,356,
	1,0,0,0,324,325,5,54,0,0,325,326,5,18,0,0,326,330,3,40,20,0,327,329,3,46,
	23,0,328,327,1,0,0,0,329,332,1,0,0,0,330,328,1,0,0,0,330,331,1,0,0,0,331,
	336,1,0,0,0,332,330,1,0,0,0,333,334,5,40,0,0,334,335,5,18,0,0,335,337,3,
	40,20,0,336,333,1,0,0,0,336,337,1,0,0,0,337,341,1,0,0,0,338,339,5,42,0,
	0,339,340,5,18,0,0,340,342,3,40,20,0,341,338,1,0,0,0,341,342,1,0,0,0,342,
	356,1,0,0,0,343,344,5,5,0,0,344,345,3,12,6,0,345,346,5,18,0,0,346,347,5,
	1,0,0,347,349,5,2,0,0,348,350,3,30,15,0,349,348,1,0,0,0,350,351,1,0,0,0,
	351,349,1,0,0,0,351,352,1,0,0,0,352,353,1,0,0,0,353,354,5,3,0,0,354,356,
	1,0,0,0,355,222,1,0,0,0,355,303,1,0,0,0,355,317,1,0,0,0,355,324,1,0,0,0,
	355,343,1,0,0,0,356,19,1,0,0,0,357,358,5,22,0,0,358,359,3,58,29,0,359,360,
	5,1,0,0,360,21,1,0,0,0,361,368,3,24,12,0,362,364,5,17,0,0,363,365,3,24,
	12,0,364,363,1,0,0,0,364,365,1,0,0,0,365,367,1,0,0,0,366,362,1,0,0,0,367,
	370,1,0,0,0,368,366,1,0,0,0,368,369,1,0,0,0,369,23,1,0,0,0,370,368,1,0,
	0,0,371,373,5,26,0,0,372,371,1,0,0,0,372,373,1,0,0,0,373,374,1,0,0,0,374,
	375,3,70,35,0,375,25,1,0,0,0,376,377,5,13,0,0,377,384,3,28,14,0,378,380,
	5,17,0,0,379,381,3,28,14,0,380,379,1,0,0,0,380,381,1,0,0,0,381,383,1,0,
	0,0,382,378,1,0,0,0,383,386,1,0,0,0,384,382,1,0,0,0,384,385,1,0,0,0,385,
	387,1,0,0,0,386,384,1,0,0,0,387,388,5,14,0,0,388,27,1,0,0,0,389,391,7,0,
	0,0,390,389,1,0,0,0,390,391,1,0,0,0,391,392,1,0,0,0,392,395,5,58,0,0,393,
	394,5,18,0,0,394,396,3,58,29,0,395,393,1,0,0,0,395,396,1,0,0,0,396,399,
	1,0,0,0,397,398,5,24,0,0,398,400,3,14,7,0,399,397,1,0,0,0,399,400,1,0,0,
	0,400,29,1,0,0,0,401,402,5,6,0,0,402,409,3,32,16,0,403,405,5,17,0,0,404,
	406,3,32,16,0,405,404,1,0,0,0,405,406,1,0,0,0,406,408,1,0,0,0,407,403,1,
	0,0,0,408,411,1,0,0,0,409,407,1,0,0,0,409,410,1,0,0,0,410,414,1,0,0,0,411,
	409,1,0,0,0,412,413,5,45,0,0,413,415,3,58,29,0,414,412,1,0,0,0,414,415,
	1,0,0,0,415,416,1,0,0,0,416,417,5,18,0,0,417,418,3,40,20,0,418,31,1,0,0,
	0,419,424,3,34,17,0,420,421,7,1,0,0,421,423,3,34,17,0,422,420,1,0,0,0,423,
	426,1,0,0,0,424,422,1,0,0,0,424,425,1,0,0,0,425,429,1,0,0,0,426,424,1,0,
	0,0,427,428,5,32,0,0,428,430,5,58,0,0,429,427,1,0,0,0,429,430,1,0,0,0,430,
	33,1,0,0,0,431,432,7,0,0,0,432,463,5,58,0,0,433,435,5,25,0,0,434,433,1,
	0,0,0,434,435,1,0,0,0,435,436,1,0,0,0,436,463,7,2,0,0,437,439,5,63,0,0,
	438,437,1,0,0,0,439,440,1,0,0,0,440,438,1,0,0,0,440,441,1,0,0,0,441,463,
	1,0,0,0,442,447,5,58,0,0,443,444,5,20,0,0,444,446,5,58,0,0,445,443,1,0,
	0,0,446,449,1,0,0,0,447,445,1,0,0,0,447,448,1,0,0,0,448,455,1,0,0,0,449,
	447,1,0,0,0,450,452,5,15,0,0,451,453,3,36,18,0,452,451,1,0,0,0,452,453,
	1,0,0,0,453,454,1,0,0,0,454,456,5,16,0,0,455,450,1,0,0,0,455,456,1,0,0,
	0,456,463,1,0,0,0,457,459,7,3,0,0,458,460,3,36,18,0,459,458,1,0,0,0,459,
	460,1,0,0,0,460,461,1,0,0,0,461,463,7,4,0,0,462,431,1,0,0,0,462,434,1,0,
	0,0,462,438,1,0,0,0,462,442,1,0,0,0,462,457,1,0,0,0,463,35,1,0,0,0,464,
	471,3,38,19,0,465,467,5,17,0,0,466,468,3,38,19,0,467,466,1,0,0,0,467,468,
	1,0,0,0,468,470,1,0,0,0,469,465,1,0,0,0,470,473,1,0,0,0,471,469,1,0,0,0,
	471,472,1,0,0,0,472,37,1,0,0,0,473,471,1,0,0,0,474,477,3,32,16,0,475,476,
	7,5,0,0,476,478,3,32,16,0,477,475,1,0,0,0,477,478,1,0,0,0,478,39,1,0,0,
	0,479,490,3,8,4,0,480,481,5,1,0,0,481,483,5,2,0,0,482,484,3,6,3,0,483,482,
	1,0,0,0,484,485,1,0,0,0,485,483,1,0,0,0,485,486,1,0,0,0,486,487,1,0,0,0,
	487,488,5,3,0,0,488,490,1,0,0,0,489,479,1,0,0,0,489,480,1,0,0,0,490,41,
	1,0,0,0,491,492,3,40,20,0,492,43,1,0,0,0,493,494,3,58,29,0,494,495,5,18,
	0,0,495,496,3,40,20,0,496,45,1,0,0,0,497,506,5,41,0,0,498,500,5,26,0,0,
	499,498,1,0,0,0,499,500,1,0,0,0,500,501,1,0,0,0,501,504,3,58,29,0,502,503,
	5,32,0,0,503,505,5,58,0,0,504,502,1,0,0,0,504,505,1,0,0,0,505,507,1,0,0,
	0,506,499,1,0,0,0,506,507,1,0,0,0,507,508,1,0,0,0,508,509,5,18,0,0,509,
	510,3,40,20,0,510,47,1,0,0,0,511,514,3,58,29,0,512,513,5,32,0,0,513,515,
	3,70,35,0,514,512,1,0,0,0,514,515,1,0,0,0,515,49,1,0,0,0,516,519,5,58,0,
	0,517,518,5,18,0,0,518,520,3,58,29,0,519,517,1,0,0,0,519,520,1,0,0,0,520,
	523,1,0,0,0,521,522,5,24,0,0,522,524,3,58,29,0,523,521,1,0,0,0,523,524,
	1,0,0,0,524,538,1,0,0,0,525,534,7,0,0,0,526,532,5,58,0,0,527,529,5,18,0,
	0,528,530,5,26,0,0,529,528,1,0,0,0,529,530,1,0,0,0,530,531,1,0,0,0,531,
	533,3,58,29,0,532,527,1,0,0,0,532,533,1,0,0,0,533,535,1,0,0,0,534,526,1,
	0,0,0,534,535,1,0,0,0,535,538,1,0,0,0,536,538,5,28,0,0,537,516,1,0,0,0,
	537,525,1,0,0,0,537,536,1,0,0,0,538,51,1,0,0,0,539,542,5,58,0,0,540,541,
	5,24,0,0,541,543,3,58,29,0,542,540,1,0,0,0,542,543,1,0,0,0,543,550,1,0,
	0,0,544,546,7,0,0,0,545,547,5,58,0,0,546,545,1,0,0,0,546,547,1,0,0,0,547,
	550,1,0,0,0,548,550,5,28,0,0,549,539,1,0,0,0,549,544,1,0,0,0,549,548,1,
	0,0,0,550,53,1,0,0,0,551,552,5,46,0,0,552,557,3,56,28,0,553,554,5,17,0,
	0,554,556,3,56,28,0,555,553,1,0,0,0,556,559,1,0,0,0,557,555,1,0,0,0,557,
	558,1,0,0,0,558,598,1,0,0,0,559,557,1,0,0,0,560,570,5,44,0,0,561,563,7,
	6,0,0,562,561,1,0,0,0,563,564,1,0,0,0,564,562,1,0,0,0,564,565,1,0,0,0,565,
	567,1,0,0,0,566,568,3,56,28,0,567,566,1,0,0,0,567,568,1,0,0,0,568,571,1,
	0,0,0,569,571,3,56,28,0,570,562,1,0,0,0,570,569,1,0,0,0,571,572,1,0,0,0,
	572,595,5,46,0,0,573,596,5,26,0,0,574,579,3,56,28,0,575,576,5,17,0,0,576,
	578,3,56,28,0,577,575,1,0,0,0,578,581,1,0,0,0,579,577,1,0,0,0,579,580,1,
	0,0,0,580,596,1,0,0,0,581,579,1,0,0,0,582,583,5,15,0,0,583,590,3,56,28,
	0,584,586,5,17,0,0,585,587,3,56,28,0,586,585,1,0,0,0,586,587,1,0,0,0,587,
	589,1,0,0,0,588,584,1,0,0,0,589,592,1,0,0,0,590,588,1,0,0,0,590,591,1,0,
	0,0,591,593,1,0,0,0,592,590,1,0,0,0,593,594,5,16,0,0,594,596,1,0,0,0,595,
	573,1,0,0,0,595,574,1,0,0,0,595,582,1,0,0,0,596,598,1,0,0,0,597,551,1,0,
	0,0,597,560,1,0,0,0,598,55,1,0,0,0,599,604,5,58,0,0,600,601,5,20,0,0,601,
	603,5,58,0,0,602,600,1,0,0,0,603,606,1,0,0,0,604,602,1,0,0,0,604,605,1,
	0,0,0,605,609,1,0,0,0,606,604,1,0,0,0,607,608,5,32,0,0,608,610,5,58,0,0,
	609,607,1,0,0,0,609,610,1,0,0,0,610,57,1,0,0,0,611,615,3,70,35,0,612,614,
	3,62,31,0,613,612,1,0,0,0,614,617,1,0,0,0,615,613,1,0,0,0,615,616,1,0,0,
	0,616,631,1,0,0,0,617,615,1,0,0,0,618,619,5,45,0,0,619,623,3,70,35,0,620,
	622,3,62,31,0,621,620,1,0,0,0,622,625,1,0,0,0,623,621,1,0,0,0,623,624,1,
	0,0,0,624,626,1,0,0,0,625,623,1,0,0,0,626,627,5,40,0,0,627,628,3,58,29,
	0,628,632,1,0,0,0,629,630,5,31,0,0,630,632,3,58,29,0,631,618,1,0,0,0,631,
	629,1,0,0,0,631,632,1,0,0,0,632,635,1,0,0,0,633,635,3,60,30,0,634,611,1,
	0,0,0,634,633,1,0,0,0,635,59,1,0,0,0,636,647,5,49,0,0,637,644,3,52,26,0,
	638,640,5,17,0,0,639,641,3,52,26,0,640,639,1,0,0,0,640,641,1,0,0,0,641,
	643,1,0,0,0,642,638,1,0,0,0,643,646,1,0,0,0,644,642,1,0,0,0,644,645,1,0,
	0,0,645,648,1,0,0,0,646,644,1,0,0,0,647,637,1,0,0,0,647,648,1,0,0,0,648,
	649,1,0,0,0,649,650,5,18,0,0,650,651,3,58,29,0,651,61,1,0,0,0,652,656,7,
	7,0,0,653,654,5,29,0,0,654,656,5,47,0,0,655,652,1,0,0,0,655,653,1,0,0,0,
	656,657,1,0,0,0,657,658,3,70,35,0,658,63,1,0,0,0,659,661,3,66,33,0,660,
	659,1,0,0,0,661,662,1,0,0,0,662,660,1,0,0,0,662,663,1,0,0,0,663,65,1,0,
	0,0,664,666,5,34,0,0,665,664,1,0,0,0,665,666,1,0,0,0,666,667,1,0,0,0,667,
	668,5,43,0,0,668,669,3,22,11,0,669,670,5,47,0,0,670,675,3,68,34,0,671,672,
	5,45,0,0,672,674,3,68,34,0,673,671,1,0,0,0,674,677,1,0,0,0,675,673,1,0,
	0,0,675,676,1,0,0,0,676,67,1,0,0,0,677,675,1,0,0,0,678,682,3,70,35,0,679,
	681,3,62,31,0,680,679,1,0,0,0,681,684,1,0,0,0,682,680,1,0,0,0,682,683,1,
	0,0,0,683,69,1,0,0,0,684,682,1,0,0,0,685,687,7,8,0,0,686,685,1,0,0,0,687,
	690,1,0,0,0,688,686,1,0,0,0,688,689,1,0,0,0,689,700,1,0,0,0,690,688,1,0,
	0,0,691,701,7,9,0,0,692,694,5,63,0,0,693,692,1,0,0,0,694,695,1,0,0,0,695,
	693,1,0,0,0,695,696,1,0,0,0,696,701,1,0,0,0,697,701,3,80,40,0,698,701,3,
	84,42,0,699,701,3,88,44,0,700,691,1,0,0,0,700,693,1,0,0,0,700,697,1,0,0,
	0,700,698,1,0,0,0,700,699,1,0,0,0,701,705,1,0,0,0,702,704,3,72,36,0,703,
	702,1,0,0,0,704,707,1,0,0,0,705,703,1,0,0,0,705,706,1,0,0,0,706,71,1,0,
	0,0,707,705,1,0,0,0,708,709,5,20,0,0,709,738,5,58,0,0,710,711,5,13,0,0,
	711,718,3,74,37,0,712,714,5,17,0,0,713,715,3,74,37,0,714,713,1,0,0,0,714,
	715,1,0,0,0,715,717,1,0,0,0,716,712,1,0,0,0,717,720,1,0,0,0,718,716,1,0,
	0,0,718,719,1,0,0,0,719,721,1,0,0,0,720,718,1,0,0,0,721,722,5,14,0,0,722,
	738,1,0,0,0,723,734,5,15,0,0,724,731,3,78,39,0,725,727,5,17,0,0,726,728,
	3,78,39,0,727,726,1,0,0,0,727,728,1,0,0,0,728,730,1,0,0,0,729,725,1,0,0,
	0,730,733,1,0,0,0,731,729,1,0,0,0,731,732,1,0,0,0,732,735,1,0,0,0,733,731,
	1,0,0,0,734,724,1,0,0,0,734,735,1,0,0,0,735,736,1,0,0,0,736,738,5,16,0,
	0,737,708,1,0,0,0,737,710,1,0,0,0,737,723,1,0,0,0,738,73,1,0,0,0,739,741,
	5,26,0,0,740,739,1,0,0,0,740,741,1,0,0,0,741,742,1,0,0,0,742,744,3,58,29,
	0,743,745,3,76,38,0,744,743,1,0,0,0,744,745,1,0,0,0,745,748,1,0,0,0,746,
	748,3,76,38,0,747,740,1,0,0,0,747,746,1,0,0,0,748,75,1,0,0,0,749,751,5,
	18,0,0,750,752,3,58,29,0,751,750,1,0,0,0,751,752,1,0,0,0,752,757,1,0,0,
	0,753,755,5,18,0,0,754,756,3,58,29,0,755,754,1,0,0,0,755,756,1,0,0,0,756,
	758,1,0,0,0,757,753,1,0,0,0,757,758,1,0,0,0,758,77,1,0,0,0,759,760,7,0,
	0,0,760,768,3,58,29,0,761,765,3,58,29,0,762,763,5,24,0,0,763,766,3,58,29,
	0,764,766,3,64,32,0,765,762,1,0,0,0,765,764,1,0,0,0,765,766,1,0,0,0,766,
	768,1,0,0,0,767,759,1,0,0,0,767,761,1,0,0,0,768,79,1,0,0,0,769,780,5,11,
	0,0,770,777,3,82,41,0,771,773,5,17,0,0,772,774,3,82,41,0,773,772,1,0,0,
	0,773,774,1,0,0,0,774,776,1,0,0,0,775,771,1,0,0,0,776,779,1,0,0,0,777,775,
	1,0,0,0,777,778,1,0,0,0,778,781,1,0,0,0,779,777,1,0,0,0,780,770,1,0,0,0,
	780,781,1,0,0,0,781,782,1,0,0,0,782,783,5,12,0,0,783,81,1,0,0,0,784,785,
	7,0,0,0,785,795,3,58,29,0,786,789,3,58,29,0,787,788,5,18,0,0,788,790,3,
	58,29,0,789,787,1,0,0,0,789,790,1,0,0,0,790,792,1,0,0,0,791,793,3,64,32,
	0,792,791,1,0,0,0,792,793,1,0,0,0,793,795,1,0,0,0,794,784,1,0,0,0,794,786,
	1,0,0,0,795,83,1,0,0,0,796,807,5,13,0,0,797,804,3,86,43,0,798,800,5,17,
	0,0,799,801,3,86,43,0,800,799,1,0,0,0,800,801,1,0,0,0,801,803,1,0,0,0,802,
	798,1,0,0,0,803,806,1,0,0,0,804,802,1,0,0,0,804,805,1,0,0,0,805,808,1,0,
	0,0,806,804,1,0,0,0,807,797,1,0,0,0,807,808,1,0,0,0,808,809,1,0,0,0,809,
	810,5,14,0,0,810,85,1,0,0,0,811,812,5,26,0,0,812,818,3,58,29,0,813,815,
	3,58,29,0,814,816,3,64,32,0,815,814,1,0,0,0,815,816,1,0,0,0,816,818,1,0,
	0,0,817,811,1,0,0,0,817,813,1,0,0,0,818,87,1,0,0,0,819,831,5,15,0,0,820,
	827,3,90,45,0,821,823,5,17,0,0,822,824,3,90,45,0,823,822,1,0,0,0,823,824,
	1,0,0,0,824,826,1,0,0,0,825,821,1,0,0,0,826,829,1,0,0,0,827,825,1,0,0,0,
	827,828,1,0,0,0,828,832,1,0,0,0,829,827,1,0,0,0,830,832,3,16,8,0,831,820,
	1,0,0,0,831,830,1,0,0,0,831,832,1,0,0,0,832,833,1,0,0,0,833,834,5,16,0,
	0,834,89,1,0,0,0,835,836,5,26,0,0,836,844,3,58,29,0,837,841,3,58,29,0,838,
	842,3,64,32,0,839,840,5,32,0,0,840,842,3,70,35,0,841,838,1,0,0,0,841,839,
	1,0,0,0,841,842,1,0,0,0,842,844,1,0,0,0,843,835,1,0,0,0,843,837,1,0,0,0,
	844,91,1,0,0,0,142,94,96,104,108,120,125,129,142,150,152,158,164,169,178,
	186,189,191,193,198,202,206,209,217,222,226,237,245,254,260,264,267,272,
	276,281,287,291,294,297,301,309,315,322,330,336,341,351,355,364,368,372,
	380,384,390,395,399,405,409,414,424,429,434,440,447,452,455,459,462,467,
	471,477,485,489,499,504,506,514,519,523,529,532,534,537,542,546,549,557,
	564,567,570,579,586,590,595,597,604,609,615,623,631,634,640,644,647,655,
	662,665,675,682,688,695,700,705,714,718,727,731,734,737,740,744,747,751,
	755,757,765,767,773,777,780,789,792,794,800,804,807,815,817,823,827,831,
	841,843];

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
	public _value!: ExpressionListContext;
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
	public expressionList(): ExpressionListContext {
		return this.getTypedRuleContext(ExpressionListContext, 0) as ExpressionListContext;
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
	public _cause!: ExpressionContext;
	public _asserted!: ExpressionContext;
	public _reason!: ExpressionContext;
	public _deleted!: ExpressionListContext;
	public _returned!: Token;
	public _result!: ExpressionListContext;
	public _alias!: Token;
	public _aliased!: ExpressionContext;
	public _values!: ExpressionListContext;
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
	public TYPE(): TerminalNode {
		return this.getToken(PythonParser.TYPE, 0);
	}
	public ASSIGN_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.ASSIGN);
	}
	public ASSIGN(i: number): TerminalNode {
		return this.getToken(PythonParser.ASSIGN, i);
	}
	public typeParameters(): TypeParametersContext {
		return this.getTypedRuleContext(TypeParametersContext, 0) as TypeParametersContext;
	}
	public COMPOUND_ASSIGN(): TerminalNode {
		return this.getToken(PythonParser.COMPOUND_ASSIGN, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_simpleStatement;
	}
}


export class ExpressionListContext extends ParserRuleContext {
	public _item!: ItemContext;
	public _items: ItemContext[] = [];
	public _comma!: Token;
	public _yielded!: YieldValueContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public item_list(): ItemContext[] {
		return this.getTypedRuleContexts(ItemContext) as ItemContext[];
	}
	public item(i: number): ItemContext {
		return this.getTypedRuleContext(ItemContext, i) as ItemContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
	public yieldValue(): YieldValueContext {
		return this.getTypedRuleContext(YieldValueContext, 0) as YieldValueContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_expressionList;
	}
}


export class ItemContext extends ParserRuleContext {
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
    	return PythonParser.RULE_item;
	}
}


export class YieldValueContext extends ParserRuleContext {
	public _source!: ExpressionContext;
	public _values!: ExpressionListContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public YIELD(): TerminalNode {
		return this.getToken(PythonParser.YIELD, 0);
	}
	public FROM(): TerminalNode {
		return this.getToken(PythonParser.FROM, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public expressionList(): ExpressionListContext {
		return this.getTypedRuleContext(ExpressionListContext, 0) as ExpressionListContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_yieldValue;
	}
}


export class CompoundStatementContext extends ParserRuleContext {
	public _decorator!: DecoratorContext;
	public _decorators: DecoratorContext[] = [];
	public _modifier!: Token;
	public _keyword!: Token;
	public _bound!: TargetsContext;
	public _subject!: ExpressionListContext;
	public _body!: SuiteContext;
	public _otherwise!: SuiteContext;
	public _resource!: ResourceContext;
	public _resources: ResourceContext[] = [];
	public _name!: Token;
	public _parameter!: ParameterContext;
	public _parameters: ParameterContext[] = [];
	public _result!: ExpressionContext;
	public _definition!: FunctionBodyContext;
	public _argument!: ArgumentContext;
	public _bases: ArgumentContext[] = [];
	public _branch!: BranchContext;
	public _branches: BranchContext[] = [];
	public _loop!: BranchContext;
	public _handler!: HandlerContext;
	public _handlers: HandlerContext[] = [];
	public _cleanUp!: SuiteContext;
	public _matchCase!: MatchCaseContext;
	public _cases: MatchCaseContext[] = [];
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
	public typeParameters(): TypeParametersContext {
		return this.getTypedRuleContext(TypeParametersContext, 0) as TypeParametersContext;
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
	public parameter_list(): ParameterContext[] {
		return this.getTypedRuleContexts(ParameterContext) as ParameterContext[];
	}
	public parameter(i: number): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, i) as ParameterContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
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
	public NEWLINE(): TerminalNode {
		return this.getToken(PythonParser.NEWLINE, 0);
	}
	public INDENT(): TerminalNode {
		return this.getToken(PythonParser.INDENT, 0);
	}
	public DEDENT(): TerminalNode {
		return this.getToken(PythonParser.DEDENT, 0);
	}
	public MATCH(): TerminalNode {
		return this.getToken(PythonParser.MATCH, 0);
	}
	public matchCase_list(): MatchCaseContext[] {
		return this.getTypedRuleContexts(MatchCaseContext) as MatchCaseContext[];
	}
	public matchCase(i: number): MatchCaseContext {
		return this.getTypedRuleContext(MatchCaseContext, i) as MatchCaseContext;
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
	public _value!: OperandContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_target;
	}
}


export class TypeParametersContext extends ParserRuleContext {
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(PythonParser.OPEN_BRACKET, 0);
	}
	public typeParameter_list(): TypeParameterContext[] {
		return this.getTypedRuleContexts(TypeParameterContext) as TypeParameterContext[];
	}
	public typeParameter(i: number): TypeParameterContext {
		return this.getTypedRuleContext(TypeParameterContext, i) as TypeParameterContext;
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_BRACKET, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_typeParameters;
	}
}


export class TypeParameterContext extends ParserRuleContext {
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
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(PythonParser.ASSIGN, 0);
	}
	public item(): ItemContext {
		return this.getTypedRuleContext(ItemContext, 0) as ItemContext;
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public POWER(): TerminalNode {
		return this.getToken(PythonParser.POWER, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_typeParameter;
	}
}


export class MatchCaseContext extends ParserRuleContext {
	public _pattern!: PatternContext;
	public _patterns: PatternContext[] = [];
	public _guard!: ExpressionContext;
	public _body!: SuiteContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CASE(): TerminalNode {
		return this.getToken(PythonParser.CASE, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
	}
	public pattern_list(): PatternContext[] {
		return this.getTypedRuleContexts(PatternContext) as PatternContext[];
	}
	public pattern(i: number): PatternContext {
		return this.getTypedRuleContext(PatternContext, i) as PatternContext;
	}
	public suite(): SuiteContext {
		return this.getTypedRuleContext(SuiteContext, 0) as SuiteContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
	public IF(): TerminalNode {
		return this.getToken(PythonParser.IF, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_matchCase;
	}
}


export class PatternContext extends ParserRuleContext {
	public _patternTerm!: PatternTermContext;
	public _terms: PatternTermContext[] = [];
	public _alias!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public patternTerm_list(): PatternTermContext[] {
		return this.getTypedRuleContexts(PatternTermContext) as PatternTermContext[];
	}
	public patternTerm(i: number): PatternTermContext {
		return this.getTypedRuleContext(PatternTermContext, i) as PatternTermContext;
	}
	public AS(): TerminalNode {
		return this.getToken(PythonParser.AS, 0);
	}
	public OPERATOR_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.OPERATOR);
	}
	public OPERATOR(i: number): TerminalNode {
		return this.getToken(PythonParser.OPERATOR, i);
	}
	public SIGN_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.SIGN);
	}
	public SIGN(i: number): TerminalNode {
		return this.getToken(PythonParser.SIGN, i);
	}
	public NAME(): TerminalNode {
		return this.getToken(PythonParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_pattern;
	}
}


export class PatternTermContext extends ParserRuleContext {
	public _name!: Token;
	public _member!: Token;
	public _call!: Token;
	public _inner!: SubpatternsContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public POWER(): TerminalNode {
		return this.getToken(PythonParser.POWER, 0);
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(PythonParser.NAME, i);
	}
	public INTEGER(): TerminalNode {
		return this.getToken(PythonParser.INTEGER, 0);
	}
	public FLOAT(): TerminalNode {
		return this.getToken(PythonParser.FLOAT, 0);
	}
	public IMAGINARY(): TerminalNode {
		return this.getToken(PythonParser.IMAGINARY, 0);
	}
	public SIGN(): TerminalNode {
		return this.getToken(PythonParser.SIGN, 0);
	}
	public STRING_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.STRING);
	}
	public STRING(i: number): TerminalNode {
		return this.getToken(PythonParser.STRING, i);
	}
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(PythonParser.DOT, i);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_PAREN, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(PythonParser.OPEN_PAREN, 0);
	}
	public subpatterns(): SubpatternsContext {
		return this.getTypedRuleContext(SubpatternsContext, 0) as SubpatternsContext;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(PythonParser.OPEN_BRACKET, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(PythonParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_BRACKET, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(PythonParser.CLOSE_BRACE, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_patternTerm;
	}
}


export class SubpatternsContext extends ParserRuleContext {
	public _subpattern!: SubpatternContext;
	public _items: SubpatternContext[] = [];
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public subpattern_list(): SubpatternContext[] {
		return this.getTypedRuleContexts(SubpatternContext) as SubpatternContext[];
	}
	public subpattern(i: number): SubpatternContext {
		return this.getTypedRuleContext(SubpatternContext, i) as SubpatternContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(PythonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_subpatterns;
	}
}


export class SubpatternContext extends ParserRuleContext {
	public _first!: PatternContext;
	public _second!: PatternContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public pattern_list(): PatternContext[] {
		return this.getTypedRuleContexts(PatternContext) as PatternContext[];
	}
	public pattern(i: number): PatternContext {
		return this.getTypedRuleContext(PatternContext, i) as PatternContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(PythonParser.COLON, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(PythonParser.ASSIGN, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_subpattern;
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
	public _group!: Token;
	public _caught!: ExpressionContext;
	public _name!: Token;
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
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public AS(): TerminalNode {
		return this.getToken(PythonParser.AS, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(PythonParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_handler;
	}
}


export class ResourceContext extends ParserRuleContext {
	public _value!: ExpressionContext;
	public _bound!: OperandContext;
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
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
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
	public STAR_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.STAR);
	}
	public STAR(i: number): TerminalNode {
		return this.getToken(PythonParser.STAR, i);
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
	public _slash!: Token;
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
	public OPERATOR(): TerminalNode {
		return this.getToken(PythonParser.OPERATOR, 0);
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
	public _ELLIPSIS!: Token;
	public __tset1140!: Token;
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
	public ELLIPSIS_list(): TerminalNode[] {
	    	return this.getTokens(PythonParser.ELLIPSIS);
	}
	public ELLIPSIS(i: number): TerminalNode {
		return this.getToken(PythonParser.ELLIPSIS, i);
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
	public _walrus!: Token;
	public _assigned!: ExpressionContext;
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
	public MUTATION(): TerminalNode {
		return this.getToken(PythonParser.MUTATION, 0);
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
	public AT(): TerminalNode {
		return this.getToken(PythonParser.AT, 0);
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
	public _bound!: TargetsContext;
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
	public __tset1416!: Token;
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
	public IMAGINARY(): TerminalNode {
		return this.getToken(PythonParser.IMAGINARY, 0);
	}
	public ELLIPSIS(): TerminalNode {
		return this.getToken(PythonParser.ELLIPSIS, 0);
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
	public _subscript!: SubscriptContext;
	public _keys: SubscriptContext[] = [];
	public _comma!: Token;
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
	public subscript_list(): SubscriptContext[] {
		return this.getTypedRuleContexts(SubscriptContext) as SubscriptContext[];
	}
	public subscript(i: number): SubscriptContext {
		return this.getTypedRuleContext(SubscriptContext, i) as SubscriptContext;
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


export class SubscriptContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	public _range!: SliceContext;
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
	public slice(): SliceContext {
		return this.getTypedRuleContext(SliceContext, 0) as SliceContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_subscript;
	}
}


export class SliceContext extends ParserRuleContext {
	public _expression!: ExpressionContext;
	public _bounds: ExpressionContext[] = [];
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
	public isSet: boolean;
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
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public POWER(): TerminalNode {
		return this.getToken(PythonParser.POWER, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(PythonParser.STAR, 0);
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
	public _yielded!: YieldValueContext;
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
	public yieldValue(): YieldValueContext {
		return this.getTypedRuleContext(YieldValueContext, 0) as YieldValueContext;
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
	public _bound!: OperandContext;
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
	public AS(): TerminalNode {
		return this.getToken(PythonParser.AS, 0);
	}
	public clauses(): ClausesContext {
		return this.getTypedRuleContext(ClausesContext, 0) as ClausesContext;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_tupleItem;
	}
}
