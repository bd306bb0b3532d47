// Generated from grammars/JavaScriptParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
// Generated from JavaScriptParser.g4 by ANTLR 4.13.2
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

export default class JavaScriptParser extends QueryParser {
	public static readonly NEWLINE = 1;
	public static readonly OPEN_BLOCK = 2;
	public static readonly CLOSE_BLOCK = 3;
	public static readonly DECLARES_FUNCTION = 4;
	public static readonly DECLARES_CLASS = 5;
	public static readonly LABEL = 6;
	public static readonly POSTFIX = 7;
	public static readonly OPTIONAL = 8;
	public static readonly EXTRA_COMMA = 9;
	public static readonly SPACE = 10;
	public static readonly LINE_BREAK = 11;
	public static readonly LINE_COMMENT = 12;
	public static readonly BLOCK_COMMENT = 13;
	public static readonly UNCLOSED_COMMENT = 14;
	public static readonly OPEN_BRACE = 15;
	public static readonly CLOSE_BRACE = 16;
	public static readonly OPEN_BRACKET = 17;
	public static readonly CLOSE_BRACKET = 18;
	public static readonly OPEN_PAREN = 19;
	public static readonly CLOSE_PAREN = 20;
	public static readonly COMMA = 21;
	public static readonly COLON = 22;
	public static readonly SEMICOLON = 23;
	public static readonly DOT = 24;
	public static readonly SPREAD = 25;
	public static readonly QUESTION = 26;
	public static readonly ARROW = 27;
	public static readonly ASSIGN = 28;
	public static readonly SIGN = 29;
	public static readonly NOT = 30;
	public static readonly STAR = 31;
	public static readonly SLASH = 32;
	public static readonly OPERATOR = 33;
	public static readonly COMPOUND_ASSIGN = 34;
	public static readonly INCREMENT = 35;
	public static readonly ASYNC = 36;
	public static readonly AWAIT = 37;
	public static readonly CASE = 38;
	public static readonly CATCH = 39;
	public static readonly CLASS = 40;
	public static readonly DECLARE = 41;
	public static readonly DEFAULT = 42;
	public static readonly DO = 43;
	public static readonly ELSE = 44;
	public static readonly EXPORT = 45;
	public static readonly EXTENDS = 46;
	public static readonly FINALLY = 47;
	public static readonly FOR = 48;
	public static readonly FUNCTION = 49;
	public static readonly IF = 50;
	public static readonly IMPORT = 51;
	public static readonly JUMP = 52;
	public static readonly NEW = 53;
	public static readonly PREFIX = 54;
	public static readonly RELATION = 55;
	public static readonly RETURN = 56;
	public static readonly SWITCH = 57;
	public static readonly THROW = 58;
	public static readonly TRY = 59;
	public static readonly WHILE = 60;
	public static readonly KEYWORD = 61;
	public static readonly NAME = 62;
	public static readonly NUMBER = 63;
	public static readonly MALFORMED_NUMBER = 64;
	public static readonly STRING = 65;
	public static readonly TEMPLATE = 66;
	public static readonly TEMPLATE_HEAD = 67;
	public static readonly UNEXPECTED = 68;
	public static readonly TEMPLATE_MIDDLE = 69;
	public static readonly TEMPLATE_TAIL = 70;
	public static readonly REGEX = 71;
	public static readonly CLOSING_HTML_COMMENT = 72;
	public static readonly SHELL_COMMAND = 73;
	public static override readonly EOF = Token.EOF;
	public static readonly RULE_script = 0;
	public static readonly RULE_fields = 1;
	public static readonly RULE_statement = 2;
	public static readonly RULE_block = 3;
	public static readonly RULE_functionBody = 4;
	public static readonly RULE_branch = 5;
	public static readonly RULE_variables = 6;
	public static readonly RULE_declarator = 7;
	public static readonly RULE_functionDeclaration = 8;
	public static readonly RULE_classDeclaration = 9;
	public static readonly RULE_classBody = 10;
	public static readonly RULE_classMember = 11;
	public static readonly RULE_word = 12;
	public static readonly RULE_importDeclaration = 13;
	public static readonly RULE_importClause = 14;
	public static readonly RULE_bindings = 15;
	public static readonly RULE_binding = 16;
	public static readonly RULE_exportDeclaration = 17;
	public static readonly RULE_ifStatement = 18;
	public static readonly RULE_switchStatement = 19;
	public static readonly RULE_switchCase = 20;
	public static readonly RULE_forStatement = 21;
	public static readonly RULE_testAndSteps = 22;
	public static readonly RULE_whileStatement = 23;
	public static readonly RULE_tryStatement = 24;
	public static readonly RULE_expression = 25;
	public static readonly RULE_operation = 26;
	public static readonly RULE_operand = 27;
	public static readonly RULE_suffix = 28;
	public static readonly RULE_parenthesized = 29;
	public static readonly RULE_argument = 30;
	public static readonly RULE_template = 31;
	public static readonly RULE_object = 32;
	public static readonly RULE_entry = 33;
	public static readonly RULE_array = 34;
	public static readonly RULE_element = 35;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            "'/*'", "'{'", 
                                                            "'}'", "'['", 
                                                            "']'", "'('", 
                                                            "')'", "','", 
                                                            "':'", "';'", 
                                                            null, "'...'", 
                                                            "'?'", "'=>'", 
                                                            "'='", null, 
                                                            null, "'*'", 
                                                            "'/'", null, 
                                                            null, null, 
                                                            "'async'", "'await'", 
                                                            "'case'", "'catch'", 
                                                            "'class'", null, 
                                                            "'default'", 
                                                            "'do'", "'else'", 
                                                            "'export'", 
                                                            "'extends'", 
                                                            "'finally'", 
                                                            "'for'", "'function'", 
                                                            "'if'", "'import'", 
                                                            null, "'new'", 
                                                            null, null, 
                                                            "'return'", 
                                                            "'switch'", 
                                                            "'throw'", "'try'", 
                                                            "'while'" ];
	public static readonly symbolicNames: (string | null)[] = [ null, "NEWLINE", 
                                                             "OPEN_BLOCK", 
                                                             "CLOSE_BLOCK", 
                                                             "DECLARES_FUNCTION", 
                                                             "DECLARES_CLASS", 
                                                             "LABEL", "POSTFIX", 
                                                             "OPTIONAL", 
                                                             "EXTRA_COMMA", 
                                                             "SPACE", "LINE_BREAK", 
                                                             "LINE_COMMENT", 
                                                             "BLOCK_COMMENT", 
                                                             "UNCLOSED_COMMENT", 
                                                             "OPEN_BRACE", 
                                                             "CLOSE_BRACE", 
                                                             "OPEN_BRACKET", 
                                                             "CLOSE_BRACKET", 
                                                             "OPEN_PAREN", 
                                                             "CLOSE_PAREN", 
                                                             "COMMA", "COLON", 
                                                             "SEMICOLON", 
                                                             "DOT", "SPREAD", 
                                                             "QUESTION", 
                                                             "ARROW", "ASSIGN", 
                                                             "SIGN", "NOT", 
                                                             "STAR", "SLASH", 
                                                             "OPERATOR", 
                                                             "COMPOUND_ASSIGN", 
                                                             "INCREMENT", 
                                                             "ASYNC", "AWAIT", 
                                                             "CASE", "CATCH", 
                                                             "CLASS", "DECLARE", 
                                                             "DEFAULT", 
                                                             "DO", "ELSE", 
                                                             "EXPORT", "EXTENDS", 
                                                             "FINALLY", 
                                                             "FOR", "FUNCTION", 
                                                             "IF", "IMPORT", 
                                                             "JUMP", "NEW", 
                                                             "PREFIX", "RELATION", 
                                                             "RETURN", "SWITCH", 
                                                             "THROW", "TRY", 
                                                             "WHILE", "KEYWORD", 
                                                             "NAME", "NUMBER", 
                                                             "MALFORMED_NUMBER", 
                                                             "STRING", "TEMPLATE", 
                                                             "TEMPLATE_HEAD", 
                                                             "UNEXPECTED", 
                                                             "TEMPLATE_MIDDLE", 
                                                             "TEMPLATE_TAIL", 
                                                             "REGEX", "CLOSING_HTML_COMMENT", 
                                                             "SHELL_COMMAND" ];
	// tslint:disable:no-trailing-whitespace
	public static readonly ruleNames: string[] = [
		"script", "fields", "statement", "block", "functionBody", "branch", "variables", 
		"declarator", "functionDeclaration", "classDeclaration", "classBody", 
		"classMember", "word", "importDeclaration", "importClause", "bindings", 
		"binding", "exportDeclaration", "ifStatement", "switchStatement", "switchCase", 
		"forStatement", "testAndSteps", "whileStatement", "tryStatement", "expression", 
		"operation", "operand", "suffix", "parenthesized", "argument", "template", 
		"object", "entry", "array", "element",
	];
	public get grammarFileName(): string { return "JavaScriptParser.g4"; }
	public get literalNames(): (string | null)[] { return JavaScriptParser.literalNames; }
	public get symbolicNames(): (string | null)[] { return JavaScriptParser.symbolicNames; }
	public get ruleNames(): string[] { return JavaScriptParser.ruleNames; }
	public get serializedATN(): number[] { return JavaScriptParser._serializedATN; }

	protected createFailedPredicateException(predicate?: string, message?: string): FailedPredicateException {
		return new FailedPredicateException(this, predicate, message);
	}

	constructor(input: TokenStream) {
		super(input);
		this._interp = new ParserATNSimulator(this, JavaScriptParser._ATN, JavaScriptParser.DecisionsToDFA, new PredictionContextCache());
	}
	// @RuleVersion(0)
	public script(): ScriptContext {
		let localctx: ScriptContext = new ScriptContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, JavaScriptParser.RULE_script);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 75;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1619689590) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 3689932135) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 81) !== 0)) {
				{
				{
				this.state = 72;
				this.statement();
				}
				}
				this.state = 77;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 78;
			this.match(JavaScriptParser.EOF);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 2, JavaScriptParser.RULE_fields);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 80;
			this.entry();
			this.state = 87;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===21) {
				{
				{
				this.state = 81;
				this.match(JavaScriptParser.COMMA);
				this.state = 83;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===17 || _la===25 || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 805306367) !== 0)) {
					{
					this.state = 82;
					this.entry();
					}
				}

				}
				}
				this.state = 89;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 90;
			this.match(JavaScriptParser.NEWLINE);
			this.state = 91;
			this.match(JavaScriptParser.EOF);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 4, JavaScriptParser.RULE_statement);
		let _la: number;
		try {
			this.state = 133;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 1:
			case 15:
			case 17:
			case 19:
			case 23:
			case 29:
			case 30:
			case 35:
			case 36:
			case 37:
			case 40:
			case 41:
			case 49:
			case 51:
			case 52:
			case 53:
			case 54:
			case 56:
			case 58:
			case 62:
			case 63:
			case 65:
			case 66:
			case 67:
			case 71:
			case 73:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 116;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 73:
					{
					this.state = 93;
					localctx._command = this.match(JavaScriptParser.SHELL_COMMAND);
					}
					break;
				case 51:
					{
					this.state = 94;
					localctx._importing = this.importDeclaration();
					}
					break;
				case 58:
					{
					this.state = 95;
					this.match(JavaScriptParser.THROW);
					this.state = 96;
					localctx._thrown = this.expression();
					}
					break;
				case 52:
					{
					this.state = 97;
					localctx._jump = this.match(JavaScriptParser.JUMP);
					this.state = 99;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===62) {
						{
						this.state = 98;
						localctx._target = this.match(JavaScriptParser.NAME);
						}
					}

					}
					break;
				case 56:
					{
					this.state = 101;
					localctx._returned = this.match(JavaScriptParser.RETURN);
					this.state = 103;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (((((_la - 15)) & ~0x1F) === 0 && ((1 << (_la - 15)) & 40943637) !== 0) || ((((_la - 49)) & ~0x1F) === 0 && ((1 << (_la - 49)) & 4677681) !== 0)) {
						{
						this.state = 102;
						localctx._expression = this.expression();
						localctx._values.push(localctx._expression);
						}
					}

					}
					break;
				case 41:
					{
					this.state = 105;
					localctx._declaration = this.variables();
					}
					break;
				case 15:
				case 17:
				case 19:
				case 29:
				case 30:
				case 35:
				case 36:
				case 37:
				case 40:
				case 49:
				case 53:
				case 54:
				case 62:
				case 63:
				case 65:
				case 66:
				case 67:
				case 71:
					{
					this.state = 106;
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					this.state = 113;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===21) {
						{
						{
						this.state = 107;
						localctx._comma = this.match(JavaScriptParser.COMMA);
						this.state = 109;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (((((_la - 15)) & ~0x1F) === 0 && ((1 << (_la - 15)) & 40943637) !== 0) || ((((_la - 49)) & ~0x1F) === 0 && ((1 << (_la - 49)) & 4677681) !== 0)) {
							{
							this.state = 108;
							localctx._expression = this.expression();
							localctx._values.push(localctx._expression);
							}
						}

						}
						}
						this.state = 115;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				case 1:
				case 23:
					break;
				default:
					break;
				}
				this.state = 118;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===23)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 45:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 119;
				localctx._exporting = this.exportDeclaration();
				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 120;
				localctx._declared = this.functionDeclaration();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 121;
				localctx._nested = this.block();
				}
				break;
			case 50:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 122;
				localctx._choice = this.ifStatement();
				}
				break;
			case 5:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 123;
				localctx._definition = this.classDeclaration();
				}
				break;
			case 57:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 124;
				localctx._selection = this.switchStatement();
				}
				break;
			case 6:
			case 43:
			case 48:
			case 60:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 126;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 125;
					this.match(JavaScriptParser.LABEL);
					}
				}

				this.state = 130;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 48:
					{
					this.state = 128;
					localctx._counted = this.forStatement();
					}
					break;
				case 43:
				case 60:
					{
					this.state = 129;
					localctx._loop = this.whileStatement();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 59:
				this.enterOuterAlt(localctx, 9);
				{
				this.state = 132;
				localctx._attempt = this.tryStatement();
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
	public block(): BlockContext {
		let localctx: BlockContext = new BlockContext(this, this._ctx, this.state);
		this.enterRule(localctx, 6, JavaScriptParser.RULE_block);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 135;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 139;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1619689590) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 3689932135) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 81) !== 0)) {
				{
				{
				this.state = 136;
				this.statement();
				}
				}
				this.state = 141;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 142;
			this.match(JavaScriptParser.CLOSE_BLOCK);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 8, JavaScriptParser.RULE_functionBody);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 144;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 148;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1619689590) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 3689932135) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 81) !== 0)) {
				{
				{
				this.state = 145;
				this.statement();
				}
				}
				this.state = 150;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 151;
			this.match(JavaScriptParser.CLOSE_BLOCK);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 10, JavaScriptParser.RULE_branch);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 153;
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
	public variables(): VariablesContext {
		let localctx: VariablesContext = new VariablesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 12, JavaScriptParser.RULE_variables);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 155;
			localctx._keyword = this.match(JavaScriptParser.DECLARE);
			this.state = 156;
			localctx._declarator = this.declarator();
			localctx._declarators.push(localctx._declarator);
			this.state = 161;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===21) {
				{
				{
				this.state = 157;
				this.match(JavaScriptParser.COMMA);
				this.state = 158;
				localctx._declarator = this.declarator();
				localctx._declarators.push(localctx._declarator);
				}
				}
				this.state = 163;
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
		this.enterRule(localctx, 14, JavaScriptParser.RULE_declarator);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 167;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 62:
				{
				this.state = 164;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 15:
				{
				this.state = 165;
				localctx._members = this.object();
				}
				break;
			case 17:
				{
				this.state = 166;
				localctx._elements = this.array();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 171;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===28) {
				{
				this.state = 169;
				this.match(JavaScriptParser.ASSIGN);
				this.state = 170;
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
	public functionDeclaration(): FunctionDeclarationContext {
		let localctx: FunctionDeclarationContext = new FunctionDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 16, JavaScriptParser.RULE_functionDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 173;
			localctx._first = this.match(JavaScriptParser.DECLARES_FUNCTION);
			this.state = 175;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===49) {
				{
				this.state = 174;
				this.match(JavaScriptParser.FUNCTION);
				}
			}

			this.state = 178;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===31) {
				{
				this.state = 177;
				localctx._generator = this.match(JavaScriptParser.STAR);
				}
			}

			this.state = 180;
			localctx._name = this.match(JavaScriptParser.NAME);
			this.state = 181;
			localctx._parameters = this.parenthesized();
			this.state = 182;
			localctx._body = this.functionBody();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 18, JavaScriptParser.RULE_classDeclaration);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 184;
			this.match(JavaScriptParser.DECLARES_CLASS);
			this.state = 185;
			localctx._name = this.match(JavaScriptParser.NAME);
			this.state = 186;
			localctx._definition = this.classBody();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public classBody(): ClassBodyContext {
		let localctx: ClassBodyContext = new ClassBodyContext(this, this._ctx, this.state);
		this.enterRule(localctx, 20, JavaScriptParser.RULE_classBody);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 190;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===46) {
				{
				this.state = 188;
				this.match(JavaScriptParser.EXTENDS);
				this.state = 189;
				localctx._base = this.expression();
				}
			}

			this.state = 192;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 198;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2155872258) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 671088639) !== 0)) {
				{
				this.state = 196;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 31:
				case 36:
				case 37:
				case 38:
				case 39:
				case 40:
				case 41:
				case 42:
				case 43:
				case 44:
				case 45:
				case 46:
				case 47:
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
				case 62:
				case 65:
					{
					this.state = 193;
					localctx._classMember = this.classMember();
					localctx._members.push(localctx._classMember);
					}
					break;
				case 23:
					{
					this.state = 194;
					this.match(JavaScriptParser.SEMICOLON);
					}
					break;
				case 1:
					{
					this.state = 195;
					this.match(JavaScriptParser.NEWLINE);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				this.state = 200;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 201;
			this.match(JavaScriptParser.CLOSE_BLOCK);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public classMember(): ClassMemberContext {
		let localctx: ClassMemberContext = new ClassMemberContext(this, this._ctx, this.state);
		this.enterRule(localctx, 22, JavaScriptParser.RULE_classMember);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 204;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			do {
				{
				{
				this.state = 203;
				localctx._word = this.word();
				localctx._words.push(localctx._word);
				}
				}
				this.state = 206;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			} while (((((_la - 31)) & ~0x1F) === 0 && ((1 << (_la - 31)) & 4294967265) !== 0) || _la===65);
			this.state = 216;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 19:
				{
				this.state = 208;
				localctx._parameters = this.parenthesized();
				this.state = 209;
				localctx._body = this.functionBody();
				}
				break;
			case 1:
			case 23:
			case 28:
				{
				this.state = 213;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===28) {
					{
					this.state = 211;
					this.match(JavaScriptParser.ASSIGN);
					this.state = 212;
					localctx._value = this.expression();
					}
				}

				this.state = 215;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===23)) {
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
	public word(): WordContext {
		let localctx: WordContext = new WordContext(this, this._ctx, this.state);
		this.enterRule(localctx, 24, JavaScriptParser.RULE_word);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 218;
			_la = this._input.LA(1);
			if(!(((((_la - 31)) & ~0x1F) === 0 && ((1 << (_la - 31)) & 4294967265) !== 0) || _la===65)) {
			this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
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
	public importDeclaration(): ImportDeclarationContext {
		let localctx: ImportDeclarationContext = new ImportDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 26, JavaScriptParser.RULE_importDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 220;
			this.match(JavaScriptParser.IMPORT);
			this.state = 231;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15 || _la===31 || _la===62) {
				{
				this.state = 221;
				localctx._importClause = this.importClause();
				localctx._clauses.push(localctx._importClause);
				this.state = 226;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===21) {
					{
					{
					this.state = 222;
					this.match(JavaScriptParser.COMMA);
					this.state = 223;
					localctx._importClause = this.importClause();
					localctx._clauses.push(localctx._importClause);
					}
					}
					this.state = 228;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 229;
				this.match(JavaScriptParser.NAME);
				}
			}

			this.state = 233;
			localctx._specifier = this.match(JavaScriptParser.STRING);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public importClause(): ImportClauseContext {
		let localctx: ImportClauseContext = new ImportClauseContext(this, this._ctx, this.state);
		this.enterRule(localctx, 28, JavaScriptParser.RULE_importClause);
		try {
			this.state = 240;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 62:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 235;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 31:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 236;
				this.match(JavaScriptParser.STAR);
				this.state = 237;
				this.match(JavaScriptParser.NAME);
				this.state = 238;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 15:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 239;
				localctx._pattern = this.bindings();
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
	public bindings(): BindingsContext {
		let localctx: BindingsContext = new BindingsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 30, JavaScriptParser.RULE_bindings);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 242;
			this.match(JavaScriptParser.OPEN_BRACE);
			this.state = 253;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 1576961) !== 0)) {
				{
				this.state = 243;
				localctx._binding = this.binding();
				localctx._names.push(localctx._binding);
				this.state = 250;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===21) {
					{
					{
					this.state = 244;
					this.match(JavaScriptParser.COMMA);
					this.state = 246;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 1576961) !== 0)) {
						{
						this.state = 245;
						localctx._binding = this.binding();
						localctx._names.push(localctx._binding);
						}
					}

					}
					}
					this.state = 252;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 255;
			this.match(JavaScriptParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public binding(): BindingContext {
		let localctx: BindingContext = new BindingContext(this, this._ctx, this.state);
		this.enterRule(localctx, 32, JavaScriptParser.RULE_binding);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 257;
			localctx._name = this._input.LT(1);
			_la = this._input.LA(1);
			if(!(((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 1576961) !== 0))) {
			    localctx._name = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 260;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===62) {
				{
				this.state = 258;
				this.match(JavaScriptParser.NAME);
				this.state = 259;
				localctx._alias = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===42 || _la===62)) {
				    localctx._alias = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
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
	public exportDeclaration(): ExportDeclarationContext {
		let localctx: ExportDeclarationContext = new ExportDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 34, JavaScriptParser.RULE_exportDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 262;
			this.match(JavaScriptParser.EXPORT);
			this.state = 279;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
				{
				this.state = 263;
				localctx._declared = this.functionDeclaration();
				}
				break;
			case 5:
				{
				this.state = 264;
				localctx._definition = this.classDeclaration();
				}
				break;
			case 15:
			case 41:
				{
				this.state = 267;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 41:
					{
					this.state = 265;
					localctx._declaration = this.variables();
					}
					break;
				case 15:
					{
					this.state = 266;
					localctx._names = this.bindings();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 269;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===23)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 42:
				{
				this.state = 271;
				this.match(JavaScriptParser.DEFAULT);
				this.state = 277;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 4:
					{
					this.state = 272;
					localctx._declared = this.functionDeclaration();
					}
					break;
				case 5:
					{
					this.state = 273;
					localctx._definition = this.classDeclaration();
					}
					break;
				case 15:
				case 17:
				case 19:
				case 29:
				case 30:
				case 35:
				case 36:
				case 37:
				case 40:
				case 49:
				case 53:
				case 54:
				case 62:
				case 63:
				case 65:
				case 66:
				case 67:
				case 71:
					{
					this.state = 274;
					localctx._value = this.expression();
					this.state = 275;
					_la = this._input.LA(1);
					if(!(_la===1 || _la===23)) {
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
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 36, JavaScriptParser.RULE_ifStatement);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 281;
			this.match(JavaScriptParser.IF);
			this.state = 282;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 283;
			localctx._test = this.expression();
			this.state = 284;
			this.match(JavaScriptParser.CLOSE_PAREN);
			this.state = 285;
			localctx._whenTrue = this.branch();
			this.state = 288;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 34, this._ctx) ) {
			case 1:
				{
				this.state = 286;
				this.match(JavaScriptParser.ELSE);
				this.state = 287;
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
	public switchStatement(): SwitchStatementContext {
		let localctx: SwitchStatementContext = new SwitchStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 38, JavaScriptParser.RULE_switchStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 290;
			this.match(JavaScriptParser.SWITCH);
			this.state = 291;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 292;
			localctx._subject = this.expression();
			this.state = 293;
			this.match(JavaScriptParser.CLOSE_PAREN);
			this.state = 294;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 298;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===38 || _la===42) {
				{
				{
				this.state = 295;
				localctx._switchCase = this.switchCase();
				localctx._cases.push(localctx._switchCase);
				}
				}
				this.state = 300;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 301;
			this.match(JavaScriptParser.CLOSE_BLOCK);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 40, JavaScriptParser.RULE_switchCase);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 306;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 38:
				{
				this.state = 303;
				this.match(JavaScriptParser.CASE);
				this.state = 304;
				localctx._test = this.expression();
				}
				break;
			case 42:
				{
				this.state = 305;
				this.match(JavaScriptParser.DEFAULT);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 308;
			this.match(JavaScriptParser.COLON);
			this.state = 312;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1619689590) !== 0) || ((((_la - 35)) & ~0x1F) === 0 && ((1 << (_la - 35)) & 3689932135) !== 0) || ((((_la - 67)) & ~0x1F) === 0 && ((1 << (_la - 67)) & 81) !== 0)) {
				{
				{
				this.state = 309;
				this.statement();
				}
				}
				this.state = 314;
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
	public forStatement(): ForStatementContext {
		let localctx: ForStatementContext = new ForStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 42, JavaScriptParser.RULE_forStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 315;
			this.match(JavaScriptParser.FOR);
			this.state = 317;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===37) {
				{
				this.state = 316;
				localctx._awaited = this.match(JavaScriptParser.AWAIT);
				}
			}

			this.state = 319;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 337;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 15:
			case 17:
			case 19:
			case 29:
			case 30:
			case 35:
			case 36:
			case 37:
			case 40:
			case 41:
			case 49:
			case 53:
			case 54:
			case 62:
			case 63:
			case 65:
			case 66:
			case 67:
			case 71:
				{
				this.state = 329;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 41:
					{
					this.state = 320;
					localctx._declaration = this.variables();
					}
					break;
				case 15:
				case 17:
				case 19:
				case 29:
				case 30:
				case 35:
				case 36:
				case 37:
				case 40:
				case 49:
				case 53:
				case 54:
				case 62:
				case 63:
				case 65:
				case 66:
				case 67:
				case 71:
					{
					this.state = 321;
					localctx._expression = this.expression();
					localctx._setUp.push(localctx._expression);
					this.state = 326;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===21) {
						{
						{
						this.state = 322;
						this.match(JavaScriptParser.COMMA);
						this.state = 323;
						localctx._expression = this.expression();
						localctx._setUp.push(localctx._expression);
						}
						}
						this.state = 328;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 334;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 62:
					{
					this.state = 331;
					localctx._preposition = this.match(JavaScriptParser.NAME);
					this.state = 332;
					localctx._subject = this.expression();
					}
					break;
				case 23:
					{
					this.state = 333;
					localctx._counting = this.testAndSteps();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 23:
				{
				this.state = 336;
				localctx._counting = this.testAndSteps();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 339;
			this.match(JavaScriptParser.CLOSE_PAREN);
			this.state = 340;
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
	public testAndSteps(): TestAndStepsContext {
		let localctx: TestAndStepsContext = new TestAndStepsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 44, JavaScriptParser.RULE_testAndSteps);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 342;
			this.match(JavaScriptParser.SEMICOLON);
			this.state = 344;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (((((_la - 15)) & ~0x1F) === 0 && ((1 << (_la - 15)) & 40943637) !== 0) || ((((_la - 49)) & ~0x1F) === 0 && ((1 << (_la - 49)) & 4677681) !== 0)) {
				{
				this.state = 343;
				localctx._test = this.expression();
				}
			}

			this.state = 346;
			this.match(JavaScriptParser.SEMICOLON);
			this.state = 355;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (((((_la - 15)) & ~0x1F) === 0 && ((1 << (_la - 15)) & 40943637) !== 0) || ((((_la - 49)) & ~0x1F) === 0 && ((1 << (_la - 49)) & 4677681) !== 0)) {
				{
				this.state = 347;
				localctx._expression = this.expression();
				localctx._steps.push(localctx._expression);
				this.state = 352;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===21) {
					{
					{
					this.state = 348;
					this.match(JavaScriptParser.COMMA);
					this.state = 349;
					localctx._expression = this.expression();
					localctx._steps.push(localctx._expression);
					}
					}
					this.state = 354;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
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
	public whileStatement(): WhileStatementContext {
		let localctx: WhileStatementContext = new WhileStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 46, JavaScriptParser.RULE_whileStatement);
		try {
			this.state = 370;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 60:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 357;
				this.match(JavaScriptParser.WHILE);
				this.state = 358;
				this.match(JavaScriptParser.OPEN_PAREN);
				this.state = 359;
				localctx._test = this.expression();
				this.state = 360;
				this.match(JavaScriptParser.CLOSE_PAREN);
				this.state = 361;
				localctx._body = this.branch();
				}
				break;
			case 43:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 363;
				localctx._testsLast = this.match(JavaScriptParser.DO);
				this.state = 364;
				localctx._body = this.branch();
				this.state = 365;
				this.match(JavaScriptParser.WHILE);
				this.state = 366;
				this.match(JavaScriptParser.OPEN_PAREN);
				this.state = 367;
				localctx._test = this.expression();
				this.state = 368;
				this.match(JavaScriptParser.CLOSE_PAREN);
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
	public tryStatement(): TryStatementContext {
		let localctx: TryStatementContext = new TryStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 48, JavaScriptParser.RULE_tryStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 372;
			this.match(JavaScriptParser.TRY);
			this.state = 373;
			localctx._body = this.block();
			this.state = 381;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===39) {
				{
				this.state = 374;
				this.match(JavaScriptParser.CATCH);
				this.state = 378;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===19) {
					{
					this.state = 375;
					this.match(JavaScriptParser.OPEN_PAREN);
					this.state = 376;
					localctx._error = this.match(JavaScriptParser.NAME);
					this.state = 377;
					this.match(JavaScriptParser.CLOSE_PAREN);
					}
				}

				this.state = 380;
				localctx._handler = this.block();
				}
			}

			this.state = 385;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===47) {
				{
				this.state = 383;
				this.match(JavaScriptParser.FINALLY);
				this.state = 384;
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
	public expression(): ExpressionContext {
		let localctx: ExpressionContext = new ExpressionContext(this, this._ctx, this.state);
		this.enterRule(localctx, 50, JavaScriptParser.RULE_expression);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 387;
			localctx._first = this.operand();
			this.state = 391;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 67108893) !== 0)) {
				{
				{
				this.state = 388;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 393;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 406;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 26:
				{
				this.state = 394;
				this.match(JavaScriptParser.QUESTION);
				this.state = 395;
				localctx._whenTrue = this.expression();
				this.state = 396;
				this.match(JavaScriptParser.COLON);
				this.state = 397;
				localctx._whenFalse = this.expression();
				}
				break;
			case 28:
			case 34:
				{
				this.state = 399;
				localctx._assignment = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===28 || _la===34)) {
				    localctx._assignment = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 400;
				localctx._assigned = this.expression();
				}
				break;
			case 27:
				{
				this.state = 401;
				localctx._arrow = this.match(JavaScriptParser.ARROW);
				this.state = 404;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 2:
					{
					this.state = 402;
					localctx._body = this.functionBody();
					}
					break;
				case 15:
				case 17:
				case 19:
				case 29:
				case 30:
				case 35:
				case 36:
				case 37:
				case 40:
				case 49:
				case 53:
				case 54:
				case 62:
				case 63:
				case 65:
				case 66:
				case 67:
				case 71:
					{
					this.state = 403;
					localctx._result = this.expression();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 1:
			case 2:
			case 16:
			case 18:
			case 20:
			case 21:
			case 22:
			case 23:
			case 62:
			case 69:
			case 70:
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
	public operation(): OperationContext {
		let localctx: OperationContext = new OperationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 52, JavaScriptParser.RULE_operation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 408;
			localctx._operator = this._input.LT(1);
			_la = this._input.LA(1);
			if(!(((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 67108893) !== 0))) {
			    localctx._operator = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 409;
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
		this.enterRule(localctx, 54, JavaScriptParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 414;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 50332099) !== 0)) {
				{
				{
				this.state = 411;
				localctx.__tset1083 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 50332099) !== 0))) {
				    localctx.__tset1083 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset1083);
				}
				}
				this.state = 416;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 437;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 62:
			case 63:
			case 65:
			case 66:
			case 71:
				{
				this.state = 417;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 62)) & ~0x1F) === 0 && ((1 << (_la - 62)) & 539) !== 0))) {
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
				this.state = 418;
				localctx._document = this.object();
				}
				break;
			case 17:
				{
				this.state = 419;
				localctx._list = this.array();
				}
				break;
			case 19:
				{
				this.state = 420;
				localctx._group = this.parenthesized();
				}
				break;
			case 67:
				{
				this.state = 421;
				localctx._text = this.template();
				}
				break;
			case 49:
				{
				this.state = 422;
				localctx._keyword = this.match(JavaScriptParser.FUNCTION);
				this.state = 424;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===31) {
					{
					this.state = 423;
					localctx._generator = this.match(JavaScriptParser.STAR);
					}
				}

				this.state = 427;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===62) {
					{
					this.state = 426;
					localctx._functionName = this.match(JavaScriptParser.NAME);
					}
				}

				this.state = 429;
				localctx._parameters = this.parenthesized();
				this.state = 430;
				localctx._body = this.functionBody();
				}
				break;
			case 40:
				{
				this.state = 432;
				this.match(JavaScriptParser.CLASS);
				this.state = 434;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===62) {
					{
					this.state = 433;
					this.match(JavaScriptParser.NAME);
					}
				}

				this.state = 436;
				localctx._definition = this.classBody();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 442;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 17432832) !== 0) || _la===66) {
				{
				{
				this.state = 439;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 444;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 446;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===7) {
				{
				this.state = 445;
				localctx._postfix = this.match(JavaScriptParser.POSTFIX);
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
	public suffix(): SuffixContext {
		let localctx: SuffixContext = new SuffixContext(this, this._ctx, this.state);
		this.enterRule(localctx, 56, JavaScriptParser.RULE_suffix);
		try {
			this.state = 464;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 24:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 448;
				this.match(JavaScriptParser.DOT);
				this.state = 449;
				localctx._member = this.match(JavaScriptParser.NAME);
				}
				break;
			case 17:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 450;
				this.match(JavaScriptParser.OPEN_BRACKET);
				this.state = 451;
				localctx._index = this.expression();
				this.state = 452;
				this.match(JavaScriptParser.CLOSE_BRACKET);
				}
				break;
			case 19:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 454;
				localctx._call = this.parenthesized();
				}
				break;
			case 8:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 455;
				localctx._optional = this.match(JavaScriptParser.OPTIONAL);
				this.state = 461;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 17:
					{
					this.state = 456;
					this.match(JavaScriptParser.OPEN_BRACKET);
					this.state = 457;
					localctx._index = this.expression();
					this.state = 458;
					this.match(JavaScriptParser.CLOSE_BRACKET);
					}
					break;
				case 19:
					{
					this.state = 460;
					localctx._call = this.parenthesized();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 66:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 463;
				localctx._tagged = this.match(JavaScriptParser.TEMPLATE);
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
	public parenthesized(): ParenthesizedContext {
		let localctx: ParenthesizedContext = new ParenthesizedContext(this, this._ctx, this.state);
		this.enterRule(localctx, 58, JavaScriptParser.RULE_parenthesized);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 466;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 477;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (((((_la - 15)) & ~0x1F) === 0 && ((1 << (_la - 15)) & 40944661) !== 0) || ((((_la - 49)) & ~0x1F) === 0 && ((1 << (_la - 49)) & 4677681) !== 0)) {
				{
				this.state = 467;
				localctx._argument = this.argument();
				localctx._items.push(localctx._argument);
				this.state = 474;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===21) {
					{
					{
					this.state = 468;
					localctx._comma = this.match(JavaScriptParser.COMMA);
					this.state = 470;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (((((_la - 15)) & ~0x1F) === 0 && ((1 << (_la - 15)) & 40944661) !== 0) || ((((_la - 49)) & ~0x1F) === 0 && ((1 << (_la - 49)) & 4677681) !== 0)) {
						{
						this.state = 469;
						localctx._argument = this.argument();
						localctx._items.push(localctx._argument);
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
			this.match(JavaScriptParser.CLOSE_PAREN);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 60, JavaScriptParser.RULE_argument);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 482;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===25) {
				{
				this.state = 481;
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				}
			}

			this.state = 484;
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
	public template(): TemplateContext {
		let localctx: TemplateContext = new TemplateContext(this, this._ctx, this.state);
		this.enterRule(localctx, 62, JavaScriptParser.RULE_template);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 486;
			localctx._TEMPLATE_HEAD = this.match(JavaScriptParser.TEMPLATE_HEAD);
			localctx._texts.push(localctx._TEMPLATE_HEAD);
			this.state = 487;
			localctx._expression = this.expression();
			localctx._holes.push(localctx._expression);
			this.state = 492;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===69) {
				{
				{
				this.state = 488;
				localctx._TEMPLATE_MIDDLE = this.match(JavaScriptParser.TEMPLATE_MIDDLE);
				localctx._texts.push(localctx._TEMPLATE_MIDDLE);
				this.state = 489;
				localctx._expression = this.expression();
				localctx._holes.push(localctx._expression);
				}
				}
				this.state = 494;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 495;
			localctx._TEMPLATE_TAIL = this.match(JavaScriptParser.TEMPLATE_TAIL);
			localctx._texts.push(localctx._TEMPLATE_TAIL);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public object(): ObjectContext {
		let localctx: ObjectContext = new ObjectContext(this, this._ctx, this.state);
		this.enterRule(localctx, 64, JavaScriptParser.RULE_object);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 497;
			this.match(JavaScriptParser.OPEN_BRACE);
			this.state = 508;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===17 || _la===25 || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 805306367) !== 0)) {
				{
				this.state = 498;
				this.entry();
				this.state = 505;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===21) {
					{
					{
					this.state = 499;
					this.match(JavaScriptParser.COMMA);
					this.state = 501;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===17 || _la===25 || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 805306367) !== 0)) {
						{
						this.state = 500;
						this.entry();
						}
					}

					}
					}
					this.state = 507;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 510;
			this.match(JavaScriptParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 66, JavaScriptParser.RULE_entry);
		let _la: number;
		try {
			this.state = 534;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 25:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 512;
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				this.state = 513;
				localctx._value = this.expression();
				}
				break;
			case 17:
			case 36:
			case 37:
			case 38:
			case 39:
			case 40:
			case 41:
			case 42:
			case 43:
			case 44:
			case 45:
			case 46:
			case 47:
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
			case 62:
			case 63:
			case 65:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 523;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 37:
				case 38:
				case 39:
				case 40:
				case 41:
				case 42:
				case 43:
				case 44:
				case 45:
				case 46:
				case 47:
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
				case 62:
				case 63:
				case 65:
					{
					this.state = 514;
					localctx._key = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 402653183) !== 0))) {
					    localctx._key = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 36:
					{
					this.state = 515;
					localctx._modifier = this.match(JavaScriptParser.ASYNC);
					this.state = 517;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===54 || _la===62) {
						{
						this.state = 516;
						localctx._key = this._input.LT(1);
						_la = this._input.LA(1);
						if(!(_la===54 || _la===62)) {
						    localctx._key = this._errHandler.recoverInline(this);
						}
						else {
							this._errHandler.reportMatch(this);
						    this.consume();
						}
						}
					}

					}
					break;
				case 17:
					{
					this.state = 519;
					this.match(JavaScriptParser.OPEN_BRACKET);
					this.state = 520;
					localctx._computed = this.expression();
					this.state = 521;
					this.match(JavaScriptParser.CLOSE_BRACKET);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 532;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 22:
					{
					this.state = 525;
					this.match(JavaScriptParser.COLON);
					this.state = 526;
					localctx._value = this.expression();
					}
					break;
				case 28:
					{
					this.state = 527;
					localctx._equals = this.match(JavaScriptParser.ASSIGN);
					this.state = 528;
					localctx._fallback = this.expression();
					}
					break;
				case 19:
					{
					this.state = 529;
					localctx._parameters = this.parenthesized();
					this.state = 530;
					localctx._body = this.functionBody();
					}
					break;
				case 1:
				case 16:
				case 21:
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
	public array(): ArrayContext {
		let localctx: ArrayContext = new ArrayContext(this, this._ctx, this.state);
		this.enterRule(localctx, 68, JavaScriptParser.RULE_array);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 536;
			this.match(JavaScriptParser.OPEN_BRACKET);
			this.state = 547;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (((((_la - 15)) & ~0x1F) === 0 && ((1 << (_la - 15)) & 40944661) !== 0) || ((((_la - 49)) & ~0x1F) === 0 && ((1 << (_la - 49)) & 4677681) !== 0)) {
				{
				this.state = 537;
				this.element();
				this.state = 544;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===21) {
					{
					{
					this.state = 538;
					this.match(JavaScriptParser.COMMA);
					this.state = 540;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (((((_la - 15)) & ~0x1F) === 0 && ((1 << (_la - 15)) & 40944661) !== 0) || ((((_la - 49)) & ~0x1F) === 0 && ((1 << (_la - 49)) & 4677681) !== 0)) {
						{
						this.state = 539;
						this.element();
						}
					}

					}
					}
					this.state = 546;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 549;
			this.match(JavaScriptParser.CLOSE_BRACKET);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 70, JavaScriptParser.RULE_element);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 552;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===25) {
				{
				this.state = 551;
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				}
			}

			this.state = 554;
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

	public static readonly _serializedATN: number[] = [4,1,73,557,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,31,
	2,32,7,32,2,33,7,33,2,34,7,34,2,35,7,35,1,0,5,0,74,8,0,10,0,12,0,77,9,0,
	1,0,1,0,1,1,1,1,1,1,3,1,84,8,1,5,1,86,8,1,10,1,12,1,89,9,1,1,1,1,1,1,1,
	1,2,1,2,1,2,1,2,1,2,1,2,3,2,100,8,2,1,2,1,2,3,2,104,8,2,1,2,1,2,1,2,1,2,
	3,2,110,8,2,5,2,112,8,2,10,2,12,2,115,9,2,3,2,117,8,2,1,2,1,2,1,2,1,2,1,
	2,1,2,1,2,1,2,3,2,127,8,2,1,2,1,2,3,2,131,8,2,1,2,3,2,134,8,2,1,3,1,3,5,
	3,138,8,3,10,3,12,3,141,9,3,1,3,1,3,1,4,1,4,5,4,147,8,4,10,4,12,4,150,9,
	4,1,4,1,4,1,5,1,5,1,6,1,6,1,6,1,6,5,6,160,8,6,10,6,12,6,163,9,6,1,7,1,7,
	1,7,3,7,168,8,7,1,7,1,7,3,7,172,8,7,1,8,1,8,3,8,176,8,8,1,8,3,8,179,8,8,
	1,8,1,8,1,8,1,8,1,9,1,9,1,9,1,9,1,10,1,10,3,10,191,8,10,1,10,1,10,1,10,
	1,10,5,10,197,8,10,10,10,12,10,200,9,10,1,10,1,10,1,11,4,11,205,8,11,11,
	11,12,11,206,1,11,1,11,1,11,1,11,1,11,3,11,214,8,11,1,11,3,11,217,8,11,
	1,12,1,12,1,13,1,13,1,13,1,13,5,13,225,8,13,10,13,12,13,228,9,13,1,13,1,
	13,3,13,232,8,13,1,13,1,13,1,14,1,14,1,14,1,14,1,14,3,14,241,8,14,1,15,
	1,15,1,15,1,15,3,15,247,8,15,5,15,249,8,15,10,15,12,15,252,9,15,3,15,254,
	8,15,1,15,1,15,1,16,1,16,1,16,3,16,261,8,16,1,17,1,17,1,17,1,17,1,17,3,
	17,268,8,17,1,17,1,17,1,17,1,17,1,17,1,17,1,17,1,17,3,17,278,8,17,3,17,
	280,8,17,1,18,1,18,1,18,1,18,1,18,1,18,1,18,3,18,289,8,18,1,19,1,19,1,19,
	1,19,1,19,1,19,5,19,297,8,19,10,19,12,19,300,9,19,1,19,1,19,1,20,1,20,1,
	20,3,20,307,8,20,1,20,1,20,5,20,311,8,20,10,20,12,20,314,9,20,1,21,1,21,
	3,21,318,8,21,1,21,1,21,1,21,1,21,1,21,5,21,325,8,21,10,21,12,21,328,9,
	21,3,21,330,8,21,1,21,1,21,1,21,3,21,335,8,21,1,21,3,21,338,8,21,1,21,1,
	21,1,21,1,22,1,22,3,22,345,8,22,1,22,1,22,1,22,1,22,5,22,351,8,22,10,22,
	12,22,354,9,22,3,22,356,8,22,1,23,1,23,1,23,1,23,1,23,1,23,1,23,1,23,1,
	23,1,23,1,23,1,23,1,23,3,23,371,8,23,1,24,1,24,1,24,1,24,1,24,1,24,3,24,
	379,8,24,1,24,3,24,382,8,24,1,24,1,24,3,24,386,8,24,1,25,1,25,5,25,390,
	8,25,10,25,12,25,393,9,25,1,25,1,25,1,25,1,25,1,25,1,25,1,25,1,25,1,25,
	1,25,3,25,405,8,25,3,25,407,8,25,1,26,1,26,1,26,1,27,5,27,413,8,27,10,27,
	12,27,416,9,27,1,27,1,27,1,27,1,27,1,27,1,27,1,27,3,27,425,8,27,1,27,3,
	27,428,8,27,1,27,1,27,1,27,1,27,1,27,3,27,435,8,27,1,27,3,27,438,8,27,1,
	27,5,27,441,8,27,10,27,12,27,444,9,27,1,27,3,27,447,8,27,1,28,1,28,1,28,
	1,28,1,28,1,28,1,28,1,28,1,28,1,28,1,28,1,28,1,28,3,28,462,8,28,1,28,3,
	28,465,8,28,1,29,1,29,1,29,1,29,3,29,471,8,29,5,29,473,8,29,10,29,12,29,
	476,9,29,3,29,478,8,29,1,29,1,29,1,30,3,30,483,8,30,1,30,1,30,1,31,1,31,
	1,31,1,31,5,31,491,8,31,10,31,12,31,494,9,31,1,31,1,31,1,32,1,32,1,32,1,
	32,3,32,502,8,32,5,32,504,8,32,10,32,12,32,507,9,32,3,32,509,8,32,1,32,
	1,32,1,33,1,33,1,33,1,33,1,33,3,33,518,8,33,1,33,1,33,1,33,1,33,3,33,524,
	8,33,1,33,1,33,1,33,1,33,1,33,1,33,1,33,3,33,533,8,33,3,33,535,8,33,1,34,
	1,34,1,34,1,34,3,34,541,8,34,5,34,543,8,34,10,34,12,34,546,9,34,3,34,548,
	8,34,1,34,1,34,1,35,3,35,553,8,35,1,35,1,35,1,35,0,0,36,0,2,4,6,8,10,12,
	14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,60,
	62,64,66,68,70,0,10,2,0,1,1,23,23,3,0,31,31,36,62,65,65,3,0,42,42,54,54,
	61,62,2,0,42,42,62,62,2,0,28,28,34,34,3,0,29,29,31,33,55,55,3,0,29,30,35,
	37,53,54,3,0,62,63,65,66,71,71,2,0,37,63,65,65,2,0,54,54,62,62,630,0,75,
	1,0,0,0,2,80,1,0,0,0,4,133,1,0,0,0,6,135,1,0,0,0,8,144,1,0,0,0,10,153,1,
	0,0,0,12,155,1,0,0,0,14,167,1,0,0,0,16,173,1,0,0,0,18,184,1,0,0,0,20,190,
	1,0,0,0,22,204,1,0,0,0,24,218,1,0,0,0,26,220,1,0,0,0,28,240,1,0,0,0,30,
	242,1,0,0,0,32,257,1,0,0,0,34,262,1,0,0,0,36,281,1,0,0,0,38,290,1,0,0,0,
	40,306,1,0,0,0,42,315,1,0,0,0,44,342,1,0,0,0,46,370,1,0,0,0,48,372,1,0,
	0,0,50,387,1,0,0,0,52,408,1,0,0,0,54,414,1,0,0,0,56,464,1,0,0,0,58,466,
	1,0,0,0,60,482,1,0,0,0,62,486,1,0,0,0,64,497,1,0,0,0,66,534,1,0,0,0,68,
	536,1,0,0,0,70,552,1,0,0,0,72,74,3,4,2,0,73,72,1,0,0,0,74,77,1,0,0,0,75,
	73,1,0,0,0,75,76,1,0,0,0,76,78,1,0,0,0,77,75,1,0,0,0,78,79,5,0,0,1,79,1,
	1,0,0,0,80,87,3,66,33,0,81,83,5,21,0,0,82,84,3,66,33,0,83,82,1,0,0,0,83,
	84,1,0,0,0,84,86,1,0,0,0,85,81,1,0,0,0,86,89,1,0,0,0,87,85,1,0,0,0,87,88,
	1,0,0,0,88,90,1,0,0,0,89,87,1,0,0,0,90,91,5,1,0,0,91,92,5,0,0,1,92,3,1,
	0,0,0,93,117,5,73,0,0,94,117,3,26,13,0,95,96,5,58,0,0,96,117,3,50,25,0,
	97,99,5,52,0,0,98,100,5,62,0,0,99,98,1,0,0,0,99,100,1,0,0,0,100,117,1,0,
	0,0,101,103,5,56,0,0,102,104,3,50,25,0,103,102,1,0,0,0,103,104,1,0,0,0,
	104,117,1,0,0,0,105,117,3,12,6,0,106,113,3,50,25,0,107,109,5,21,0,0,108,
	110,3,50,25,0,109,108,1,0,0,0,109,110,1,0,0,0,110,112,1,0,0,0,111,107,1,
	0,0,0,112,115,1,0,0,0,113,111,1,0,0,0,113,114,1,0,0,0,114,117,1,0,0,0,115,
	113,1,0,0,0,116,93,1,0,0,0,116,94,1,0,0,0,116,95,1,0,0,0,116,97,1,0,0,0,
	116,101,1,0,0,0,116,105,1,0,0,0,116,106,1,0,0,0,116,117,1,0,0,0,117,118,
	1,0,0,0,118,134,7,0,0,0,119,134,3,34,17,0,120,134,3,16,8,0,121,134,3,6,
	3,0,122,134,3,36,18,0,123,134,3,18,9,0,124,134,3,38,19,0,125,127,5,6,0,
	0,126,125,1,0,0,0,126,127,1,0,0,0,127,130,1,0,0,0,128,131,3,42,21,0,129,
	131,3,46,23,0,130,128,1,0,0,0,130,129,1,0,0,0,131,134,1,0,0,0,132,134,3,
	48,24,0,133,116,1,0,0,0,133,119,1,0,0,0,133,120,1,0,0,0,133,121,1,0,0,0,
	133,122,1,0,0,0,133,123,1,0,0,0,133,124,1,0,0,0,133,126,1,0,0,0,133,132,
	1,0,0,0,134,5,1,0,0,0,135,139,5,2,0,0,136,138,3,4,2,0,137,136,1,0,0,0,138,
	141,1,0,0,0,139,137,1,0,0,0,139,140,1,0,0,0,140,142,1,0,0,0,141,139,1,0,
	0,0,142,143,5,3,0,0,143,7,1,0,0,0,144,148,5,2,0,0,145,147,3,4,2,0,146,145,
	1,0,0,0,147,150,1,0,0,0,148,146,1,0,0,0,148,149,1,0,0,0,149,151,1,0,0,0,
	150,148,1,0,0,0,151,152,5,3,0,0,152,9,1,0,0,0,153,154,3,4,2,0,154,11,1,
	0,0,0,155,156,5,41,0,0,156,161,3,14,7,0,157,158,5,21,0,0,158,160,3,14,7,
	0,159,157,1,0,0,0,160,163,1,0,0,0,161,159,1,0,0,0,161,162,1,0,0,0,162,13,
	1,0,0,0,163,161,1,0,0,0,164,168,5,62,0,0,165,168,3,64,32,0,166,168,3,68,
	34,0,167,164,1,0,0,0,167,165,1,0,0,0,167,166,1,0,0,0,168,171,1,0,0,0,169,
	170,5,28,0,0,170,172,3,50,25,0,171,169,1,0,0,0,171,172,1,0,0,0,172,15,1,
	0,0,0,173,175,5,4,0,0,174,176,5,49,0,0,175,174,1,0,0,0,175,176,1,0,0,0,
	176,178,1,0,0,0,177,179,5,31,0,0,178,177,1,0,0,0,178,179,1,0,0,0,179,180,
	1,0,0,0,180,181,5,62,0,0,181,182,3,58,29,0,182,183,3,8,4,0,183,17,1,0,0,
	0,184,185,5,5,0,0,185,186,5,62,0,0,186,187,3,20,10,0,187,19,1,0,0,0,188,
	189,5,46,0,0,189,191,3,50,25,0,190,188,1,0,0,0,190,191,1,0,0,0,191,192,
	1,0,0,0,192,198,5,2,0,0,193,197,3,22,11,0,194,197,5,23,0,0,195,197,5,1,
	0,0,196,193,1,0,0,0,196,194,1,0,0,0,196,195,1,0,0,0,197,200,1,0,0,0,198,
	196,1,0,0,0,198,199,1,0,0,0,199,201,1,0,0,0,200,198,1,0,0,0,201,202,5,3,
	0,0,202,21,1,0,0,0,203,205,3,24,12,0,204,203,1,0,0,0,205,206,1,0,0,0,206,
	204,1,0,0,0,206,207,1,0,0,0,207,216,1,0,0,0,208,209,3,58,29,0,209,210,3,
	8,4,0,210,217,1,0,0,0,211,212,5,28,0,0,212,214,3,50,25,0,213,211,1,0,0,
	0,213,214,1,0,0,0,214,215,1,0,0,0,215,217,7,0,0,0,216,208,1,0,0,0,216,213,
	1,0,0,0,217,23,1,0,0,0,218,219,7,1,0,0,219,25,1,0,0,0,220,231,5,51,0,0,
	221,226,3,28,14,0,222,223,5,21,0,0,223,225,3,28,14,0,224,222,1,0,0,0,225,
	228,1,0,0,0,226,224,1,0,0,0,226,227,1,0,0,0,227,229,1,0,0,0,228,226,1,0,
	0,0,229,230,5,62,0,0,230,232,1,0,0,0,231,221,1,0,0,0,231,232,1,0,0,0,232,
	233,1,0,0,0,233,234,5,65,0,0,234,27,1,0,0,0,235,241,5,62,0,0,236,237,5,
	31,0,0,237,238,5,62,0,0,238,241,5,62,0,0,239,241,3,30,15,0,240,235,1,0,
	0,0,240,236,1,0,0,0,240,239,1,0,0,0,241,29,1,0,0,0,242,253,5,15,0,0,243,
	250,3,32,16,0,244,246,5,21,0,0,245,247,3,32,16,0,246,245,1,0,0,0,246,247,
	1,0,0,0,247,249,1,0,0,0,248,244,1,0,0,0,249,252,1,0,0,0,250,248,1,0,0,0,
	250,251,1,0,0,0,251,254,1,0,0,0,252,250,1,0,0,0,253,243,1,0,0,0,253,254,
	1,0,0,0,254,255,1,0,0,0,255,256,5,16,0,0,256,31,1,0,0,0,257,260,7,2,0,0,
	258,259,5,62,0,0,259,261,7,3,0,0,260,258,1,0,0,0,260,261,1,0,0,0,261,33,
	1,0,0,0,262,279,5,45,0,0,263,280,3,16,8,0,264,280,3,18,9,0,265,268,3,12,
	6,0,266,268,3,30,15,0,267,265,1,0,0,0,267,266,1,0,0,0,268,269,1,0,0,0,269,
	270,7,0,0,0,270,280,1,0,0,0,271,277,5,42,0,0,272,278,3,16,8,0,273,278,3,
	18,9,0,274,275,3,50,25,0,275,276,7,0,0,0,276,278,1,0,0,0,277,272,1,0,0,
	0,277,273,1,0,0,0,277,274,1,0,0,0,278,280,1,0,0,0,279,263,1,0,0,0,279,264,
	1,0,0,0,279,267,1,0,0,0,279,271,1,0,0,0,280,35,1,0,0,0,281,282,5,50,0,0,
	282,283,5,19,0,0,283,284,3,50,25,0,284,285,5,20,0,0,285,288,3,10,5,0,286,
	287,5,44,0,0,287,289,3,10,5,0,288,286,1,0,0,0,288,289,1,0,0,0,289,37,1,
	0,0,0,290,291,5,57,0,0,291,292,5,19,0,0,292,293,3,50,25,0,293,294,5,20,
	0,0,294,298,5,2,0,0,295,297,3,40,20,0,296,295,1,0,0,0,297,300,1,0,0,0,298,
	296,1,0,0,0,298,299,1,0,0,0,299,301,1,0,0,0,300,298,1,0,0,0,301,302,5,3,
	0,0,302,39,1,0,0,0,303,304,5,38,0,0,304,307,3,50,25,0,305,307,5,42,0,0,
	306,303,1,0,0,0,306,305,1,0,0,0,307,308,1,0,0,0,308,312,5,22,0,0,309,311,
	3,4,2,0,310,309,1,0,0,0,311,314,1,0,0,0,312,310,1,0,0,0,312,313,1,0,0,0,
	313,41,1,0,0,0,314,312,1,0,0,0,315,317,5,48,0,0,316,318,5,37,0,0,317,316,
	1,0,0,0,317,318,1,0,0,0,318,319,1,0,0,0,319,337,5,19,0,0,320,330,3,12,6,
	0,321,326,3,50,25,0,322,323,5,21,0,0,323,325,3,50,25,0,324,322,1,0,0,0,
	325,328,1,0,0,0,326,324,1,0,0,0,326,327,1,0,0,0,327,330,1,0,0,0,328,326,
	1,0,0,0,329,320,1,0,0,0,329,321,1,0,0,0,330,334,1,0,0,0,331,332,5,62,0,
	0,332,335,3,50,25,0,333,335,3,44,22,0,334,331,1,0,0,0,334,333,1,0,0,0,335,
	338,1,0,0,0,336,338,3,44,22,0,337,329,1,0,0,0,337,336,1,0,0,0,338,339,1,
	0,0,0,339,340,5,20,0,0,340,341,3,10,5,0,341,43,1,0,0,0,342,344,5,23,0,0,
	343,345,3,50,25,0,344,343,1,0,0,0,344,345,1,0,0,0,345,346,1,0,0,0,346,355,
	5,23,0,0,347,352,3,50,25,0,348,349,5,21,0,0,349,351,3,50,25,0,350,348,1,
	0,0,0,351,354,1,0,0,0,352,350,1,0,0,0,352,353,1,0,0,0,353,356,1,0,0,0,354,
	352,1,0,0,0,355,347,1,0,0,0,355,356,1,0,0,0,356,45,1,0,0,0,357,358,5,60,
	0,0,358,359,5,19,0,0,359,360,3,50,25,0,360,361,5,20,0,0,361,362,3,10,5,
	0,362,371,1,0,0,0,363,364,5,43,0,0,364,365,3,10,5,0,365,366,5,60,0,0,366,
	367,5,19,0,0,367,368,3,50,25,0,368,369,5,20,0,0,369,371,1,0,0,0,370,357,
	1,0,0,0,370,363,1,0,0,0,371,47,1,0,0,0,372,373,5,59,0,0,373,381,3,6,3,0,
	374,378,5,39,0,0,375,376,5,19,0,0,376,377,5,62,0,0,377,379,5,20,0,0,378,
	375,1,0,0,0,378,379,1,0,0,0,379,380,1,0,0,0,380,382,3,6,3,0,381,374,1,0,
	0,0,381,382,1,0,0,0,382,385,1,0,0,0,383,384,5,47,0,0,384,386,3,6,3,0,385,
	383,1,0,0,0,385,386,1,0,0,0,386,49,1,0,0,0,387,391,3,54,27,0,388,390,3,
	52,26,0,389,388,1,0,0,0,390,393,1,0,0,0,391,389,1,0,0,0,391,392,1,0,0,0,
	392,406,1,0,0,0,393,391,1,0,0,0,394,395,5,26,0,0,395,396,3,50,25,0,396,
	397,5,22,0,0,397,398,3,50,25,0,398,407,1,0,0,0,399,400,7,4,0,0,400,407,
	3,50,25,0,401,404,5,27,0,0,402,405,3,8,4,0,403,405,3,50,25,0,404,402,1,
	0,0,0,404,403,1,0,0,0,405,407,1,0,0,0,406,394,1,0,0,0,406,399,1,0,0,0,406,
	401,1,0,0,0,406,407,1,0,0,0,407,51,1,0,0,0,408,409,7,5,0,0,409,410,3,54,
	27,0,410,53,1,0,0,0,411,413,7,6,0,0,412,411,1,0,0,0,413,416,1,0,0,0,414,
	412,1,0,0,0,414,415,1,0,0,0,415,437,1,0,0,0,416,414,1,0,0,0,417,438,7,7,
	0,0,418,438,3,64,32,0,419,438,3,68,34,0,420,438,3,58,29,0,421,438,3,62,
	31,0,422,424,5,49,0,0,423,425,5,31,0,0,424,423,1,0,0,0,424,425,1,0,0,0,
	425,427,1,0,0,0,426,428,5,62,0,0,427,426,1,0,0,0,427,428,1,0,0,0,428,429,
	1,0,0,0,429,430,3,58,29,0,430,431,3,8,4,0,431,438,1,0,0,0,432,434,5,40,
	0,0,433,435,5,62,0,0,434,433,1,0,0,0,434,435,1,0,0,0,435,436,1,0,0,0,436,
	438,3,20,10,0,437,417,1,0,0,0,437,418,1,0,0,0,437,419,1,0,0,0,437,420,1,
	0,0,0,437,421,1,0,0,0,437,422,1,0,0,0,437,432,1,0,0,0,438,442,1,0,0,0,439,
	441,3,56,28,0,440,439,1,0,0,0,441,444,1,0,0,0,442,440,1,0,0,0,442,443,1,
	0,0,0,443,446,1,0,0,0,444,442,1,0,0,0,445,447,5,7,0,0,446,445,1,0,0,0,446,
	447,1,0,0,0,447,55,1,0,0,0,448,449,5,24,0,0,449,465,5,62,0,0,450,451,5,
	17,0,0,451,452,3,50,25,0,452,453,5,18,0,0,453,465,1,0,0,0,454,465,3,58,
	29,0,455,461,5,8,0,0,456,457,5,17,0,0,457,458,3,50,25,0,458,459,5,18,0,
	0,459,462,1,0,0,0,460,462,3,58,29,0,461,456,1,0,0,0,461,460,1,0,0,0,462,
	465,1,0,0,0,463,465,5,66,0,0,464,448,1,0,0,0,464,450,1,0,0,0,464,454,1,
	0,0,0,464,455,1,0,0,0,464,463,1,0,0,0,465,57,1,0,0,0,466,477,5,19,0,0,467,
	474,3,60,30,0,468,470,5,21,0,0,469,471,3,60,30,0,470,469,1,0,0,0,470,471,
	1,0,0,0,471,473,1,0,0,0,472,468,1,0,0,0,473,476,1,0,0,0,474,472,1,0,0,0,
	474,475,1,0,0,0,475,478,1,0,0,0,476,474,1,0,0,0,477,467,1,0,0,0,477,478,
	1,0,0,0,478,479,1,0,0,0,479,480,5,20,0,0,480,59,1,0,0,0,481,483,5,25,0,
	0,482,481,1,0,0,0,482,483,1,0,0,0,483,484,1,0,0,0,484,485,3,50,25,0,485,
	61,1,0,0,0,486,487,5,67,0,0,487,492,3,50,25,0,488,489,5,69,0,0,489,491,
	3,50,25,0,490,488,1,0,0,0,491,494,1,0,0,0,492,490,1,0,0,0,492,493,1,0,0,
	0,493,495,1,0,0,0,494,492,1,0,0,0,495,496,5,70,0,0,496,63,1,0,0,0,497,508,
	5,15,0,0,498,505,3,66,33,0,499,501,5,21,0,0,500,502,3,66,33,0,501,500,1,
	0,0,0,501,502,1,0,0,0,502,504,1,0,0,0,503,499,1,0,0,0,504,507,1,0,0,0,505,
	503,1,0,0,0,505,506,1,0,0,0,506,509,1,0,0,0,507,505,1,0,0,0,508,498,1,0,
	0,0,508,509,1,0,0,0,509,510,1,0,0,0,510,511,5,16,0,0,511,65,1,0,0,0,512,
	513,5,25,0,0,513,535,3,50,25,0,514,524,7,8,0,0,515,517,5,36,0,0,516,518,
	7,9,0,0,517,516,1,0,0,0,517,518,1,0,0,0,518,524,1,0,0,0,519,520,5,17,0,
	0,520,521,3,50,25,0,521,522,5,18,0,0,522,524,1,0,0,0,523,514,1,0,0,0,523,
	515,1,0,0,0,523,519,1,0,0,0,524,532,1,0,0,0,525,526,5,22,0,0,526,533,3,
	50,25,0,527,528,5,28,0,0,528,533,3,50,25,0,529,530,3,58,29,0,530,531,3,
	8,4,0,531,533,1,0,0,0,532,525,1,0,0,0,532,527,1,0,0,0,532,529,1,0,0,0,532,
	533,1,0,0,0,533,535,1,0,0,0,534,512,1,0,0,0,534,523,1,0,0,0,535,67,1,0,
	0,0,536,547,5,17,0,0,537,544,3,70,35,0,538,540,5,21,0,0,539,541,3,70,35,
	0,540,539,1,0,0,0,540,541,1,0,0,0,541,543,1,0,0,0,542,538,1,0,0,0,543,546,
	1,0,0,0,544,542,1,0,0,0,544,545,1,0,0,0,545,548,1,0,0,0,546,544,1,0,0,0,
	547,537,1,0,0,0,547,548,1,0,0,0,548,549,1,0,0,0,549,550,5,18,0,0,550,69,
	1,0,0,0,551,553,5,25,0,0,552,551,1,0,0,0,552,553,1,0,0,0,553,554,1,0,0,
	0,554,555,3,50,25,0,555,71,1,0,0,0,78,75,83,87,99,103,109,113,116,126,130,
	133,139,148,161,167,171,175,178,190,196,198,206,213,216,226,231,240,246,
	250,253,260,267,277,279,288,298,306,312,317,326,329,334,337,344,352,355,
	370,378,381,385,391,404,406,414,424,427,434,437,442,446,461,464,470,474,
	477,482,492,501,505,508,517,523,532,534,540,544,547,552];

	private static __ATN: ATN;
	public static get _ATN(): ATN {
		if (!JavaScriptParser.__ATN) {
			JavaScriptParser.__ATN = new ATNDeserializer().deserialize(JavaScriptParser._serializedATN);
		}

		return JavaScriptParser.__ATN;
	}


	static DecisionsToDFA = JavaScriptParser._ATN.decisionToState.map( (ds: DecisionState, index: number) => new DFA(ds, index) );

}

export class ScriptContext extends ParserRuleContext {
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EOF(): TerminalNode {
		return this.getToken(JavaScriptParser.EOF, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_script;
	}
}


export class FieldsContext extends ParserRuleContext {
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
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
		return this.getToken(JavaScriptParser.NEWLINE, 0);
	}
	public EOF(): TerminalNode {
		return this.getToken(JavaScriptParser.EOF, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_fields;
	}
}


export class StatementContext extends ParserRuleContext {
	public _command!: Token;
	public _importing!: ImportDeclarationContext;
	public _thrown!: ExpressionContext;
	public _jump!: Token;
	public _target!: Token;
	public _returned!: Token;
	public _expression!: ExpressionContext;
	public _values: ExpressionContext[] = [];
	public _declaration!: VariablesContext;
	public _comma!: Token;
	public _exporting!: ExportDeclarationContext;
	public _declared!: FunctionDeclarationContext;
	public _nested!: BlockContext;
	public _choice!: IfStatementContext;
	public _definition!: ClassDeclarationContext;
	public _selection!: SwitchStatementContext;
	public _counted!: ForStatementContext;
	public _loop!: WhileStatementContext;
	public _attempt!: TryStatementContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaScriptParser.SEMICOLON, 0);
	}
	public NEWLINE(): TerminalNode {
		return this.getToken(JavaScriptParser.NEWLINE, 0);
	}
	public THROW(): TerminalNode {
		return this.getToken(JavaScriptParser.THROW, 0);
	}
	public SHELL_COMMAND(): TerminalNode {
		return this.getToken(JavaScriptParser.SHELL_COMMAND, 0);
	}
	public importDeclaration(): ImportDeclarationContext {
		return this.getTypedRuleContext(ImportDeclarationContext, 0) as ImportDeclarationContext;
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public JUMP(): TerminalNode {
		return this.getToken(JavaScriptParser.JUMP, 0);
	}
	public RETURN(): TerminalNode {
		return this.getToken(JavaScriptParser.RETURN, 0);
	}
	public variables(): VariablesContext {
		return this.getTypedRuleContext(VariablesContext, 0) as VariablesContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
	public exportDeclaration(): ExportDeclarationContext {
		return this.getTypedRuleContext(ExportDeclarationContext, 0) as ExportDeclarationContext;
	}
	public functionDeclaration(): FunctionDeclarationContext {
		return this.getTypedRuleContext(FunctionDeclarationContext, 0) as FunctionDeclarationContext;
	}
	public block(): BlockContext {
		return this.getTypedRuleContext(BlockContext, 0) as BlockContext;
	}
	public ifStatement(): IfStatementContext {
		return this.getTypedRuleContext(IfStatementContext, 0) as IfStatementContext;
	}
	public classDeclaration(): ClassDeclarationContext {
		return this.getTypedRuleContext(ClassDeclarationContext, 0) as ClassDeclarationContext;
	}
	public switchStatement(): SwitchStatementContext {
		return this.getTypedRuleContext(SwitchStatementContext, 0) as SwitchStatementContext;
	}
	public LABEL(): TerminalNode {
		return this.getToken(JavaScriptParser.LABEL, 0);
	}
	public forStatement(): ForStatementContext {
		return this.getTypedRuleContext(ForStatementContext, 0) as ForStatementContext;
	}
	public whileStatement(): WhileStatementContext {
		return this.getTypedRuleContext(WhileStatementContext, 0) as WhileStatementContext;
	}
	public tryStatement(): TryStatementContext {
		return this.getTypedRuleContext(TryStatementContext, 0) as TryStatementContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_statement;
	}
}


export class BlockContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BLOCK(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BLOCK, 0);
	}
	public CLOSE_BLOCK(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BLOCK, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_block;
	}
}


export class FunctionBodyContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BLOCK(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BLOCK, 0);
	}
	public CLOSE_BLOCK(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BLOCK, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_functionBody;
	}
}


export class BranchContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public statement(): StatementContext {
		return this.getTypedRuleContext(StatementContext, 0) as StatementContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_branch;
	}
}


export class VariablesContext extends ParserRuleContext {
	public _keyword!: Token;
	public _declarator!: DeclaratorContext;
	public _declarators: DeclaratorContext[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DECLARE(): TerminalNode {
		return this.getToken(JavaScriptParser.DECLARE, 0);
	}
	public declarator_list(): DeclaratorContext[] {
		return this.getTypedRuleContexts(DeclaratorContext) as DeclaratorContext[];
	}
	public declarator(i: number): DeclaratorContext {
		return this.getTypedRuleContext(DeclaratorContext, i) as DeclaratorContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_variables;
	}
}


export class DeclaratorContext extends ParserRuleContext {
	public _name!: Token;
	public _members!: ObjectContext;
	public _elements!: ArrayContext;
	public _value!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public object(): ObjectContext {
		return this.getTypedRuleContext(ObjectContext, 0) as ObjectContext;
	}
	public array(): ArrayContext {
		return this.getTypedRuleContext(ArrayContext, 0) as ArrayContext;
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaScriptParser.ASSIGN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_declarator;
	}
}


export class FunctionDeclarationContext extends ParserRuleContext {
	public _first!: Token;
	public _generator!: Token;
	public _name!: Token;
	public _parameters!: ParenthesizedContext;
	public _body!: FunctionBodyContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DECLARES_FUNCTION(): TerminalNode {
		return this.getToken(JavaScriptParser.DECLARES_FUNCTION, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public parenthesized(): ParenthesizedContext {
		return this.getTypedRuleContext(ParenthesizedContext, 0) as ParenthesizedContext;
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public FUNCTION(): TerminalNode {
		return this.getToken(JavaScriptParser.FUNCTION, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(JavaScriptParser.STAR, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_functionDeclaration;
	}
}


export class ClassDeclarationContext extends ParserRuleContext {
	public _name!: Token;
	public _definition!: ClassBodyContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DECLARES_CLASS(): TerminalNode {
		return this.getToken(JavaScriptParser.DECLARES_CLASS, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public classBody(): ClassBodyContext {
		return this.getTypedRuleContext(ClassBodyContext, 0) as ClassBodyContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_classDeclaration;
	}
}


export class ClassBodyContext extends ParserRuleContext {
	public _base!: ExpressionContext;
	public _classMember!: ClassMemberContext;
	public _members: ClassMemberContext[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BLOCK(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BLOCK, 0);
	}
	public CLOSE_BLOCK(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BLOCK, 0);
	}
	public EXTENDS(): TerminalNode {
		return this.getToken(JavaScriptParser.EXTENDS, 0);
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.SEMICOLON, i);
	}
	public NEWLINE_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.NEWLINE);
	}
	public NEWLINE(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.NEWLINE, i);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public classMember_list(): ClassMemberContext[] {
		return this.getTypedRuleContexts(ClassMemberContext) as ClassMemberContext[];
	}
	public classMember(i: number): ClassMemberContext {
		return this.getTypedRuleContext(ClassMemberContext, i) as ClassMemberContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_classBody;
	}
}


export class ClassMemberContext extends ParserRuleContext {
	public built: unknown;
	public _word!: WordContext;
	public _words: WordContext[] = [];
	public _parameters!: ParenthesizedContext;
	public _body!: FunctionBodyContext;
	public _value!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public parenthesized(): ParenthesizedContext {
		return this.getTypedRuleContext(ParenthesizedContext, 0) as ParenthesizedContext;
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaScriptParser.SEMICOLON, 0);
	}
	public NEWLINE(): TerminalNode {
		return this.getToken(JavaScriptParser.NEWLINE, 0);
	}
	public word_list(): WordContext[] {
		return this.getTypedRuleContexts(WordContext) as WordContext[];
	}
	public word(i: number): WordContext {
		return this.getTypedRuleContext(WordContext, i) as WordContext;
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaScriptParser.ASSIGN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_classMember;
	}
}


export class WordContext extends ParserRuleContext {
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(JavaScriptParser.STRING, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(JavaScriptParser.STAR, 0);
	}
	public KEYWORD(): TerminalNode {
		return this.getToken(JavaScriptParser.KEYWORD, 0);
	}
	public ASYNC(): TerminalNode {
		return this.getToken(JavaScriptParser.ASYNC, 0);
	}
	public AWAIT(): TerminalNode {
		return this.getToken(JavaScriptParser.AWAIT, 0);
	}
	public CASE(): TerminalNode {
		return this.getToken(JavaScriptParser.CASE, 0);
	}
	public CATCH(): TerminalNode {
		return this.getToken(JavaScriptParser.CATCH, 0);
	}
	public CLASS(): TerminalNode {
		return this.getToken(JavaScriptParser.CLASS, 0);
	}
	public DECLARE(): TerminalNode {
		return this.getToken(JavaScriptParser.DECLARE, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaScriptParser.DEFAULT, 0);
	}
	public DO(): TerminalNode {
		return this.getToken(JavaScriptParser.DO, 0);
	}
	public ELSE(): TerminalNode {
		return this.getToken(JavaScriptParser.ELSE, 0);
	}
	public EXPORT(): TerminalNode {
		return this.getToken(JavaScriptParser.EXPORT, 0);
	}
	public EXTENDS(): TerminalNode {
		return this.getToken(JavaScriptParser.EXTENDS, 0);
	}
	public FINALLY(): TerminalNode {
		return this.getToken(JavaScriptParser.FINALLY, 0);
	}
	public FOR(): TerminalNode {
		return this.getToken(JavaScriptParser.FOR, 0);
	}
	public FUNCTION(): TerminalNode {
		return this.getToken(JavaScriptParser.FUNCTION, 0);
	}
	public IF(): TerminalNode {
		return this.getToken(JavaScriptParser.IF, 0);
	}
	public IMPORT(): TerminalNode {
		return this.getToken(JavaScriptParser.IMPORT, 0);
	}
	public JUMP(): TerminalNode {
		return this.getToken(JavaScriptParser.JUMP, 0);
	}
	public NEW(): TerminalNode {
		return this.getToken(JavaScriptParser.NEW, 0);
	}
	public PREFIX(): TerminalNode {
		return this.getToken(JavaScriptParser.PREFIX, 0);
	}
	public RELATION(): TerminalNode {
		return this.getToken(JavaScriptParser.RELATION, 0);
	}
	public RETURN(): TerminalNode {
		return this.getToken(JavaScriptParser.RETURN, 0);
	}
	public SWITCH(): TerminalNode {
		return this.getToken(JavaScriptParser.SWITCH, 0);
	}
	public THROW(): TerminalNode {
		return this.getToken(JavaScriptParser.THROW, 0);
	}
	public TRY(): TerminalNode {
		return this.getToken(JavaScriptParser.TRY, 0);
	}
	public WHILE(): TerminalNode {
		return this.getToken(JavaScriptParser.WHILE, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_word;
	}
}


export class ImportDeclarationContext extends ParserRuleContext {
	public _importClause!: ImportClauseContext;
	public _clauses: ImportClauseContext[] = [];
	public _specifier!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public IMPORT(): TerminalNode {
		return this.getToken(JavaScriptParser.IMPORT, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(JavaScriptParser.STRING, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public importClause_list(): ImportClauseContext[] {
		return this.getTypedRuleContexts(ImportClauseContext) as ImportClauseContext[];
	}
	public importClause(i: number): ImportClauseContext {
		return this.getTypedRuleContext(ImportClauseContext, i) as ImportClauseContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_importDeclaration;
	}
}


export class ImportClauseContext extends ParserRuleContext {
	public _name!: Token;
	public _pattern!: BindingsContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, i);
	}
	public STAR(): TerminalNode {
		return this.getToken(JavaScriptParser.STAR, 0);
	}
	public bindings(): BindingsContext {
		return this.getTypedRuleContext(BindingsContext, 0) as BindingsContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_importClause;
	}
}


export class BindingsContext extends ParserRuleContext {
	public _binding!: BindingContext;
	public _names: BindingContext[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BRACE, 0);
	}
	public binding_list(): BindingContext[] {
		return this.getTypedRuleContexts(BindingContext) as BindingContext[];
	}
	public binding(i: number): BindingContext {
		return this.getTypedRuleContext(BindingContext, i) as BindingContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_bindings;
	}
}


export class BindingContext extends ParserRuleContext {
	public _name!: Token;
	public _alias!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, i);
	}
	public KEYWORD(): TerminalNode {
		return this.getToken(JavaScriptParser.KEYWORD, 0);
	}
	public DEFAULT_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.DEFAULT);
	}
	public DEFAULT(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.DEFAULT, i);
	}
	public PREFIX(): TerminalNode {
		return this.getToken(JavaScriptParser.PREFIX, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_binding;
	}
}


export class ExportDeclarationContext extends ParserRuleContext {
	public _declared!: FunctionDeclarationContext;
	public _definition!: ClassDeclarationContext;
	public _declaration!: VariablesContext;
	public _names!: BindingsContext;
	public _value!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EXPORT(): TerminalNode {
		return this.getToken(JavaScriptParser.EXPORT, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaScriptParser.DEFAULT, 0);
	}
	public functionDeclaration(): FunctionDeclarationContext {
		return this.getTypedRuleContext(FunctionDeclarationContext, 0) as FunctionDeclarationContext;
	}
	public classDeclaration(): ClassDeclarationContext {
		return this.getTypedRuleContext(ClassDeclarationContext, 0) as ClassDeclarationContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaScriptParser.SEMICOLON, 0);
	}
	public NEWLINE(): TerminalNode {
		return this.getToken(JavaScriptParser.NEWLINE, 0);
	}
	public variables(): VariablesContext {
		return this.getTypedRuleContext(VariablesContext, 0) as VariablesContext;
	}
	public bindings(): BindingsContext {
		return this.getTypedRuleContext(BindingsContext, 0) as BindingsContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_exportDeclaration;
	}
}


export class IfStatementContext extends ParserRuleContext {
	public _test!: ExpressionContext;
	public _whenTrue!: BranchContext;
	public _whenFalse!: BranchContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public IF(): TerminalNode {
		return this.getToken(JavaScriptParser.IF, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_PAREN, 0);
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
		return this.getToken(JavaScriptParser.ELSE, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_ifStatement;
	}
}


export class SwitchStatementContext extends ParserRuleContext {
	public _subject!: ExpressionContext;
	public _switchCase!: SwitchCaseContext;
	public _cases: SwitchCaseContext[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public SWITCH(): TerminalNode {
		return this.getToken(JavaScriptParser.SWITCH, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_PAREN, 0);
	}
	public OPEN_BLOCK(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BLOCK, 0);
	}
	public CLOSE_BLOCK(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BLOCK, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public switchCase_list(): SwitchCaseContext[] {
		return this.getTypedRuleContexts(SwitchCaseContext) as SwitchCaseContext[];
	}
	public switchCase(i: number): SwitchCaseContext {
		return this.getTypedRuleContext(SwitchCaseContext, i) as SwitchCaseContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_switchStatement;
	}
}


export class SwitchCaseContext extends ParserRuleContext {
	public built: unknown;
	public _test!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public COLON(): TerminalNode {
		return this.getToken(JavaScriptParser.COLON, 0);
	}
	public CASE(): TerminalNode {
		return this.getToken(JavaScriptParser.CASE, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaScriptParser.DEFAULT, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_switchCase;
	}
}


export class ForStatementContext extends ParserRuleContext {
	public _awaited!: Token;
	public _declaration!: VariablesContext;
	public _expression!: ExpressionContext;
	public _setUp: ExpressionContext[] = [];
	public _preposition!: Token;
	public _subject!: ExpressionContext;
	public _counting!: TestAndStepsContext;
	public _body!: BranchContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public FOR(): TerminalNode {
		return this.getToken(JavaScriptParser.FOR, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_PAREN, 0);
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public testAndSteps(): TestAndStepsContext {
		return this.getTypedRuleContext(TestAndStepsContext, 0) as TestAndStepsContext;
	}
	public AWAIT(): TerminalNode {
		return this.getToken(JavaScriptParser.AWAIT, 0);
	}
	public variables(): VariablesContext {
		return this.getTypedRuleContext(VariablesContext, 0) as VariablesContext;
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_forStatement;
	}
}


export class TestAndStepsContext extends ParserRuleContext {
	public _test!: ExpressionContext;
	public _expression!: ExpressionContext;
	public _steps: ExpressionContext[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.SEMICOLON, i);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_testAndSteps;
	}
}


export class WhileStatementContext extends ParserRuleContext {
	public _test!: ExpressionContext;
	public _body!: BranchContext;
	public _testsLast!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public WHILE(): TerminalNode {
		return this.getToken(JavaScriptParser.WHILE, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_PAREN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public DO(): TerminalNode {
		return this.getToken(JavaScriptParser.DO, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_whileStatement;
	}
}


export class TryStatementContext extends ParserRuleContext {
	public _body!: BlockContext;
	public _error!: Token;
	public _handler!: BlockContext;
	public _cleanUp!: BlockContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public TRY(): TerminalNode {
		return this.getToken(JavaScriptParser.TRY, 0);
	}
	public block_list(): BlockContext[] {
		return this.getTypedRuleContexts(BlockContext) as BlockContext[];
	}
	public block(i: number): BlockContext {
		return this.getTypedRuleContext(BlockContext, i) as BlockContext;
	}
	public CATCH(): TerminalNode {
		return this.getToken(JavaScriptParser.CATCH, 0);
	}
	public FINALLY(): TerminalNode {
		return this.getToken(JavaScriptParser.FINALLY, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_PAREN, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_tryStatement;
	}
}


export class ExpressionContext extends ParserRuleContext {
	public _first!: OperandContext;
	public _operation!: OperationContext;
	public _rest: OperationContext[] = [];
	public _whenTrue!: ExpressionContext;
	public _whenFalse!: ExpressionContext;
	public _assignment!: Token;
	public _assigned!: ExpressionContext;
	public _arrow!: Token;
	public _body!: FunctionBodyContext;
	public _result!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public QUESTION(): TerminalNode {
		return this.getToken(JavaScriptParser.QUESTION, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(JavaScriptParser.COLON, 0);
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
	public ARROW(): TerminalNode {
		return this.getToken(JavaScriptParser.ARROW, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaScriptParser.ASSIGN, 0);
	}
	public COMPOUND_ASSIGN(): TerminalNode {
		return this.getToken(JavaScriptParser.COMPOUND_ASSIGN, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_expression;
	}
}


export class OperationContext extends ParserRuleContext {
	public _operator!: Token;
	public _right!: OperandContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public SIGN(): TerminalNode {
		return this.getToken(JavaScriptParser.SIGN, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(JavaScriptParser.STAR, 0);
	}
	public SLASH(): TerminalNode {
		return this.getToken(JavaScriptParser.SLASH, 0);
	}
	public OPERATOR(): TerminalNode {
		return this.getToken(JavaScriptParser.OPERATOR, 0);
	}
	public RELATION(): TerminalNode {
		return this.getToken(JavaScriptParser.RELATION, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_operation;
	}
}


export class OperandContext extends ParserRuleContext {
	public _SIGN!: Token;
	public _prefixes: Token[] = [];
	public _NOT!: Token;
	public _PREFIX!: Token;
	public _INCREMENT!: Token;
	public _NEW!: Token;
	public _AWAIT!: Token;
	public _ASYNC!: Token;
	public __tset1083!: Token;
	public _token!: Token;
	public _document!: ObjectContext;
	public _list!: ArrayContext;
	public _group!: ParenthesizedContext;
	public _text!: TemplateContext;
	public _keyword!: Token;
	public _generator!: Token;
	public _functionName!: Token;
	public _parameters!: ParenthesizedContext;
	public _body!: FunctionBodyContext;
	public _definition!: ClassBodyContext;
	public _suffix!: SuffixContext;
	public _suffixes: SuffixContext[] = [];
	public _postfix!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CLASS(): TerminalNode {
		return this.getToken(JavaScriptParser.CLASS, 0);
	}
	public object(): ObjectContext {
		return this.getTypedRuleContext(ObjectContext, 0) as ObjectContext;
	}
	public array(): ArrayContext {
		return this.getTypedRuleContext(ArrayContext, 0) as ArrayContext;
	}
	public parenthesized(): ParenthesizedContext {
		return this.getTypedRuleContext(ParenthesizedContext, 0) as ParenthesizedContext;
	}
	public template(): TemplateContext {
		return this.getTypedRuleContext(TemplateContext, 0) as TemplateContext;
	}
	public FUNCTION(): TerminalNode {
		return this.getToken(JavaScriptParser.FUNCTION, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public classBody(): ClassBodyContext {
		return this.getTypedRuleContext(ClassBodyContext, 0) as ClassBodyContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(JavaScriptParser.STRING, 0);
	}
	public NUMBER(): TerminalNode {
		return this.getToken(JavaScriptParser.NUMBER, 0);
	}
	public REGEX(): TerminalNode {
		return this.getToken(JavaScriptParser.REGEX, 0);
	}
	public TEMPLATE(): TerminalNode {
		return this.getToken(JavaScriptParser.TEMPLATE, 0);
	}
	public suffix_list(): SuffixContext[] {
		return this.getTypedRuleContexts(SuffixContext) as SuffixContext[];
	}
	public suffix(i: number): SuffixContext {
		return this.getTypedRuleContext(SuffixContext, i) as SuffixContext;
	}
	public POSTFIX(): TerminalNode {
		return this.getToken(JavaScriptParser.POSTFIX, 0);
	}
	public SIGN_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.SIGN);
	}
	public SIGN(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.SIGN, i);
	}
	public NOT_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.NOT);
	}
	public NOT(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.NOT, i);
	}
	public PREFIX_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.PREFIX);
	}
	public PREFIX(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.PREFIX, i);
	}
	public INCREMENT_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.INCREMENT);
	}
	public INCREMENT(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.INCREMENT, i);
	}
	public NEW_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.NEW);
	}
	public NEW(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.NEW, i);
	}
	public AWAIT_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.AWAIT);
	}
	public AWAIT(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.AWAIT, i);
	}
	public ASYNC_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.ASYNC);
	}
	public ASYNC(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.ASYNC, i);
	}
	public STAR(): TerminalNode {
		return this.getToken(JavaScriptParser.STAR, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_operand;
	}
}


export class SuffixContext extends ParserRuleContext {
	public _member!: Token;
	public _index!: ExpressionContext;
	public _call!: ParenthesizedContext;
	public _optional!: Token;
	public _tagged!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DOT(): TerminalNode {
		return this.getToken(JavaScriptParser.DOT, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BRACKET, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public parenthesized(): ParenthesizedContext {
		return this.getTypedRuleContext(ParenthesizedContext, 0) as ParenthesizedContext;
	}
	public OPTIONAL(): TerminalNode {
		return this.getToken(JavaScriptParser.OPTIONAL, 0);
	}
	public TEMPLATE(): TerminalNode {
		return this.getToken(JavaScriptParser.TEMPLATE, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_suffix;
	}
}


export class ParenthesizedContext extends ParserRuleContext {
	public _argument!: ArgumentContext;
	public _items: ArgumentContext[] = [];
	public _comma!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_PAREN, 0);
	}
	public argument_list(): ArgumentContext[] {
		return this.getTypedRuleContexts(ArgumentContext) as ArgumentContext[];
	}
	public argument(i: number): ArgumentContext {
		return this.getTypedRuleContext(ArgumentContext, i) as ArgumentContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_parenthesized;
	}
}


export class ArgumentContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public SPREAD(): TerminalNode {
		return this.getToken(JavaScriptParser.SPREAD, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_argument;
	}
}


export class TemplateContext extends ParserRuleContext {
	public _TEMPLATE_HEAD!: Token;
	public _texts: Token[] = [];
	public _expression!: ExpressionContext;
	public _holes: ExpressionContext[] = [];
	public _TEMPLATE_MIDDLE!: Token;
	public _TEMPLATE_TAIL!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public TEMPLATE_HEAD(): TerminalNode {
		return this.getToken(JavaScriptParser.TEMPLATE_HEAD, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public TEMPLATE_TAIL(): TerminalNode {
		return this.getToken(JavaScriptParser.TEMPLATE_TAIL, 0);
	}
	public TEMPLATE_MIDDLE_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.TEMPLATE_MIDDLE);
	}
	public TEMPLATE_MIDDLE(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.TEMPLATE_MIDDLE, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_template;
	}
}


export class ObjectContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BRACE, 0);
	}
	public entry_list(): EntryContext[] {
		return this.getTypedRuleContexts(EntryContext) as EntryContext[];
	}
	public entry(i: number): EntryContext {
		return this.getTypedRuleContext(EntryContext, i) as EntryContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_object;
	}
}


export class EntryContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	public _key!: Token;
	public _modifier!: Token;
	public _computed!: ExpressionContext;
	public _equals!: Token;
	public _fallback!: ExpressionContext;
	public _parameters!: ParenthesizedContext;
	public _body!: FunctionBodyContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public SPREAD(): TerminalNode {
		return this.getToken(JavaScriptParser.SPREAD, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BRACKET, 0);
	}
	public ASYNC(): TerminalNode {
		return this.getToken(JavaScriptParser.ASYNC, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(JavaScriptParser.COLON, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(JavaScriptParser.STRING, 0);
	}
	public NUMBER(): TerminalNode {
		return this.getToken(JavaScriptParser.NUMBER, 0);
	}
	public KEYWORD(): TerminalNode {
		return this.getToken(JavaScriptParser.KEYWORD, 0);
	}
	public AWAIT(): TerminalNode {
		return this.getToken(JavaScriptParser.AWAIT, 0);
	}
	public CASE(): TerminalNode {
		return this.getToken(JavaScriptParser.CASE, 0);
	}
	public CATCH(): TerminalNode {
		return this.getToken(JavaScriptParser.CATCH, 0);
	}
	public CLASS(): TerminalNode {
		return this.getToken(JavaScriptParser.CLASS, 0);
	}
	public DECLARE(): TerminalNode {
		return this.getToken(JavaScriptParser.DECLARE, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaScriptParser.DEFAULT, 0);
	}
	public DO(): TerminalNode {
		return this.getToken(JavaScriptParser.DO, 0);
	}
	public ELSE(): TerminalNode {
		return this.getToken(JavaScriptParser.ELSE, 0);
	}
	public EXPORT(): TerminalNode {
		return this.getToken(JavaScriptParser.EXPORT, 0);
	}
	public EXTENDS(): TerminalNode {
		return this.getToken(JavaScriptParser.EXTENDS, 0);
	}
	public FINALLY(): TerminalNode {
		return this.getToken(JavaScriptParser.FINALLY, 0);
	}
	public FOR(): TerminalNode {
		return this.getToken(JavaScriptParser.FOR, 0);
	}
	public FUNCTION(): TerminalNode {
		return this.getToken(JavaScriptParser.FUNCTION, 0);
	}
	public IF(): TerminalNode {
		return this.getToken(JavaScriptParser.IF, 0);
	}
	public IMPORT(): TerminalNode {
		return this.getToken(JavaScriptParser.IMPORT, 0);
	}
	public JUMP(): TerminalNode {
		return this.getToken(JavaScriptParser.JUMP, 0);
	}
	public NEW(): TerminalNode {
		return this.getToken(JavaScriptParser.NEW, 0);
	}
	public PREFIX(): TerminalNode {
		return this.getToken(JavaScriptParser.PREFIX, 0);
	}
	public RELATION(): TerminalNode {
		return this.getToken(JavaScriptParser.RELATION, 0);
	}
	public RETURN(): TerminalNode {
		return this.getToken(JavaScriptParser.RETURN, 0);
	}
	public SWITCH(): TerminalNode {
		return this.getToken(JavaScriptParser.SWITCH, 0);
	}
	public THROW(): TerminalNode {
		return this.getToken(JavaScriptParser.THROW, 0);
	}
	public TRY(): TerminalNode {
		return this.getToken(JavaScriptParser.TRY, 0);
	}
	public WHILE(): TerminalNode {
		return this.getToken(JavaScriptParser.WHILE, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaScriptParser.ASSIGN, 0);
	}
	public parenthesized(): ParenthesizedContext {
		return this.getTypedRuleContext(ParenthesizedContext, 0) as ParenthesizedContext;
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_entry;
	}
}


export class ArrayContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BRACKET, 0);
	}
	public element_list(): ElementContext[] {
		return this.getTypedRuleContexts(ElementContext) as ElementContext[];
	}
	public element(i: number): ElementContext {
		return this.getTypedRuleContext(ElementContext, i) as ElementContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_array;
	}
}


export class ElementContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public SPREAD(): TerminalNode {
		return this.getToken(JavaScriptParser.SPREAD, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_element;
	}
}
