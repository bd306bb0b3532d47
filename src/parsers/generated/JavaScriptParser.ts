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
	public static readonly KEY = 10;
	public static readonly MODIFIER = 11;
	public static readonly PREPOSITION = 12;
	public static readonly ATTRIBUTES = 13;
	public static readonly ERASED = 14;
	public static readonly ENUM = 15;
	public static readonly NAMESPACE = 16;
	public static readonly CALLED_DECORATOR = 17;
	public static readonly DECORATED_VALUE = 18;
	public static readonly MARKUP = 19;
	public static readonly MARKUP_HEAD = 20;
	public static readonly MARKUP_MIDDLE = 21;
	public static readonly MARKUP_TAIL = 22;
	public static readonly SPACE = 23;
	public static readonly LINE_BREAK = 24;
	public static readonly LINE_COMMENT = 25;
	public static readonly BLOCK_COMMENT = 26;
	public static readonly UNCLOSED_COMMENT = 27;
	public static readonly OPEN_BRACE = 28;
	public static readonly CLOSE_BRACE = 29;
	public static readonly OPEN_BRACKET = 30;
	public static readonly CLOSE_BRACKET = 31;
	public static readonly OPEN_PAREN = 32;
	public static readonly CLOSE_PAREN = 33;
	public static readonly COMMA = 34;
	public static readonly COLON = 35;
	public static readonly SEMICOLON = 36;
	public static readonly DOT = 37;
	public static readonly SPREAD = 38;
	public static readonly QUESTION = 39;
	public static readonly ARROW = 40;
	public static readonly ASSIGN = 41;
	public static readonly SIGN = 42;
	public static readonly NOT = 43;
	public static readonly STAR = 44;
	public static readonly SLASH = 45;
	public static readonly OPERATOR = 46;
	public static readonly COMPOUND_ASSIGN = 47;
	public static readonly INCREMENT = 48;
	public static readonly ASYNC = 49;
	public static readonly AWAIT = 50;
	public static readonly CASE = 51;
	public static readonly CATCH = 52;
	public static readonly CLASS = 53;
	public static readonly DECLARE = 54;
	public static readonly DEFAULT = 55;
	public static readonly DO = 56;
	public static readonly ELSE = 57;
	public static readonly EXPORT = 58;
	public static readonly EXTENDS = 59;
	public static readonly FINALLY = 60;
	public static readonly FOR = 61;
	public static readonly FUNCTION = 62;
	public static readonly IF = 63;
	public static readonly IMPORT = 64;
	public static readonly JUMP = 65;
	public static readonly NEW = 66;
	public static readonly PREFIX = 67;
	public static readonly RELATION = 68;
	public static readonly RETURN = 69;
	public static readonly SWITCH = 70;
	public static readonly THROW = 71;
	public static readonly TRY = 72;
	public static readonly WHILE = 73;
	public static readonly YIELD = 74;
	public static readonly KEYWORD = 75;
	public static readonly NAME = 76;
	public static readonly PRIVATE_NAME = 77;
	public static readonly DECORATOR = 78;
	public static readonly NUMBER = 79;
	public static readonly MALFORMED_NUMBER = 80;
	public static readonly STRING = 81;
	public static readonly TEMPLATE = 82;
	public static readonly TEMPLATE_HEAD = 83;
	public static readonly UNEXPECTED = 84;
	public static readonly TEMPLATE_MIDDLE = 85;
	public static readonly TEMPLATE_TAIL = 86;
	public static readonly REGEX = 87;
	public static readonly CLOSING_HTML_COMMENT = 88;
	public static readonly SHELL_COMMAND = 89;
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
	public static readonly RULE_classExpression = 10;
	public static readonly RULE_classBody = 11;
	public static readonly RULE_classMember = 12;
	public static readonly RULE_preamble = 13;
	public static readonly RULE_decorator = 14;
	public static readonly RULE_enumDeclaration = 15;
	public static readonly RULE_enumMember = 16;
	public static readonly RULE_namespaceDeclaration = 17;
	public static readonly RULE_importDeclaration = 18;
	public static readonly RULE_importClause = 19;
	public static readonly RULE_bindings = 20;
	public static readonly RULE_binding = 21;
	public static readonly RULE_moduleName = 22;
	public static readonly RULE_exportDeclaration = 23;
	public static readonly RULE_ifStatement = 24;
	public static readonly RULE_switchStatement = 25;
	public static readonly RULE_switchCase = 26;
	public static readonly RULE_forStatement = 27;
	public static readonly RULE_testAndSteps = 28;
	public static readonly RULE_whileStatement = 29;
	public static readonly RULE_tryStatement = 30;
	public static readonly RULE_sequence = 31;
	public static readonly RULE_expression = 32;
	public static readonly RULE_operation = 33;
	public static readonly RULE_operand = 34;
	public static readonly RULE_suffix = 35;
	public static readonly RULE_parenthesized = 36;
	public static readonly RULE_argument = 37;
	public static readonly RULE_template = 38;
	public static readonly RULE_markup = 39;
	public static readonly RULE_object = 40;
	public static readonly RULE_entry = 41;
	public static readonly RULE_array = 42;
	public static readonly RULE_hole = 43;
	public static readonly RULE_element = 44;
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
                                                            null, "'/*'", 
                                                            "'{'", "'}'", 
                                                            "'['", "']'", 
                                                            "'('", "')'", 
                                                            "','", "':'", 
                                                            "';'", null, 
                                                            "'...'", "'?'", 
                                                            "'=>'", "'='", 
                                                            null, null, 
                                                            "'*'", "'/'", 
                                                            null, null, 
                                                            null, "'async'", 
                                                            "'await'", "'case'", 
                                                            "'catch'", "'class'", 
                                                            null, "'default'", 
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
                                                            "'while'", "'yield'" ];
	public static readonly symbolicNames: (string | null)[] = [ null, "NEWLINE", 
                                                             "OPEN_BLOCK", 
                                                             "CLOSE_BLOCK", 
                                                             "DECLARES_FUNCTION", 
                                                             "DECLARES_CLASS", 
                                                             "LABEL", "POSTFIX", 
                                                             "OPTIONAL", 
                                                             "EXTRA_COMMA", 
                                                             "KEY", "MODIFIER", 
                                                             "PREPOSITION", 
                                                             "ATTRIBUTES", 
                                                             "ERASED", "ENUM", 
                                                             "NAMESPACE", 
                                                             "CALLED_DECORATOR", 
                                                             "DECORATED_VALUE", 
                                                             "MARKUP", "MARKUP_HEAD", 
                                                             "MARKUP_MIDDLE", 
                                                             "MARKUP_TAIL", 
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
                                                             "WHILE", "YIELD", 
                                                             "KEYWORD", 
                                                             "NAME", "PRIVATE_NAME", 
                                                             "DECORATOR", 
                                                             "NUMBER", "MALFORMED_NUMBER", 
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
		"declarator", "functionDeclaration", "classDeclaration", "classExpression", 
		"classBody", "classMember", "preamble", "decorator", "enumDeclaration", 
		"enumMember", "namespaceDeclaration", "importDeclaration", "importClause", 
		"bindings", "binding", "moduleName", "exportDeclaration", "ifStatement", 
		"switchStatement", "switchCase", "forStatement", "testAndSteps", "whileStatement", 
		"tryStatement", "sequence", "expression", "operation", "operand", "suffix", 
		"parenthesized", "argument", "template", "markup", "object", "entry", 
		"array", "hole", "element",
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
			this.state = 93;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344258166) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 3848735761) !== 0) || ((((_la - 64)) & ~0x1F) === 0 && ((1 << (_la - 64)) & 42915823) !== 0)) {
				{
				{
				this.state = 90;
				this.statement();
				}
				}
				this.state = 95;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 96;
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
			this.state = 98;
			this.entry();
			this.state = 105;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===34) {
				{
				{
				this.state = 99;
				this.match(JavaScriptParser.COMMA);
				this.state = 101;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (((((_la - 10)) & ~0x1F) === 0 && ((1 << (_la - 10)) & 269484163) !== 0) || ((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 45) !== 0)) {
					{
					this.state = 100;
					this.entry();
					}
				}

				}
				}
				this.state = 107;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 108;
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
			this.state = 150;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 1:
			case 18:
			case 19:
			case 20:
			case 28:
			case 30:
			case 32:
			case 36:
			case 42:
			case 43:
			case 48:
			case 49:
			case 50:
			case 53:
			case 54:
			case 62:
			case 64:
			case 65:
			case 66:
			case 67:
			case 69:
			case 71:
			case 74:
			case 76:
			case 79:
			case 81:
			case 82:
			case 83:
			case 87:
			case 89:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 133;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 89:
					{
					this.state = 110;
					localctx._command = this.match(JavaScriptParser.SHELL_COMMAND);
					}
					break;
				case 64:
					{
					this.state = 111;
					localctx._importing = this.importDeclaration();
					}
					break;
				case 71:
					{
					this.state = 112;
					this.match(JavaScriptParser.THROW);
					this.state = 113;
					localctx._thrown = this.sequence();
					}
					break;
				case 65:
					{
					this.state = 114;
					localctx._jump = this.match(JavaScriptParser.JUMP);
					this.state = 116;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===76) {
						{
						this.state = 115;
						localctx._target = this.match(JavaScriptParser.NAME);
						}
					}

					}
					break;
				case 69:
					{
					this.state = 118;
					localctx._returned = this.match(JavaScriptParser.RETURN);
					this.state = 120;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344012288) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300801) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2336003) !== 0)) {
						{
						this.state = 119;
						localctx._result = this.sequence();
						}
					}

					}
					break;
				case 54:
					{
					this.state = 122;
					localctx._declaration = this.variables();
					}
					break;
				case 18:
				case 19:
				case 20:
				case 28:
				case 30:
				case 32:
				case 42:
				case 43:
				case 48:
				case 49:
				case 50:
				case 53:
				case 62:
				case 66:
				case 67:
				case 74:
				case 76:
				case 79:
				case 81:
				case 82:
				case 83:
				case 87:
					{
					this.state = 123;
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					this.state = 130;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===34) {
						{
						{
						this.state = 124;
						localctx._comma = this.match(JavaScriptParser.COMMA);
						this.state = 126;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344012288) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300801) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2336003) !== 0)) {
							{
							this.state = 125;
							localctx._expression = this.expression();
							localctx._values.push(localctx._expression);
							}
						}

						}
						}
						this.state = 132;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				case 1:
				case 36:
					break;
				default:
					break;
				}
				this.state = 135;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===36)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 58:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 136;
				localctx._exporting = this.exportDeclaration();
				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 137;
				localctx._declared = this.functionDeclaration();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 138;
				localctx._nested = this.block();
				}
				break;
			case 63:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 139;
				localctx._choice = this.ifStatement();
				}
				break;
			case 5:
			case 17:
			case 78:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 140;
				localctx._definition = this.classDeclaration();
				}
				break;
			case 70:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 141;
				localctx._selection = this.switchStatement();
				}
				break;
			case 61:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 142;
				localctx._counted = this.forStatement();
				}
				break;
			case 56:
			case 73:
				this.enterOuterAlt(localctx, 9);
				{
				this.state = 143;
				localctx._loop = this.whileStatement();
				}
				break;
			case 72:
				this.enterOuterAlt(localctx, 10);
				{
				this.state = 144;
				localctx._attempt = this.tryStatement();
				}
				break;
			case 6:
				this.enterOuterAlt(localctx, 11);
				{
				this.state = 145;
				localctx._label = this.match(JavaScriptParser.LABEL);
				this.state = 146;
				localctx._labelled = this.branch();
				}
				break;
			case 15:
				this.enterOuterAlt(localctx, 12);
				{
				this.state = 147;
				localctx._enumeration = this.enumDeclaration();
				}
				break;
			case 16:
				this.enterOuterAlt(localctx, 13);
				{
				this.state = 148;
				localctx._space = this.namespaceDeclaration();
				}
				break;
			case 14:
				this.enterOuterAlt(localctx, 14);
				{
				this.state = 149;
				this.match(JavaScriptParser.ERASED);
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
			this.state = 152;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 156;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344258166) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 3848735761) !== 0) || ((((_la - 64)) & ~0x1F) === 0 && ((1 << (_la - 64)) & 42915823) !== 0)) {
				{
				{
				this.state = 153;
				this.statement();
				}
				}
				this.state = 158;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 159;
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
			this.state = 161;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 165;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344258166) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 3848735761) !== 0) || ((((_la - 64)) & ~0x1F) === 0 && ((1 << (_la - 64)) & 42915823) !== 0)) {
				{
				{
				this.state = 162;
				this.statement();
				}
				}
				this.state = 167;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 168;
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
			this.state = 170;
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
			this.state = 172;
			localctx._keyword = this.match(JavaScriptParser.DECLARE);
			this.state = 173;
			localctx._declarator = this.declarator();
			localctx._declarators.push(localctx._declarator);
			this.state = 178;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===34) {
				{
				{
				this.state = 174;
				this.match(JavaScriptParser.COMMA);
				this.state = 175;
				localctx._declarator = this.declarator();
				localctx._declarators.push(localctx._declarator);
				}
				}
				this.state = 180;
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
			this.state = 184;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 76:
				{
				this.state = 181;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 28:
				{
				this.state = 182;
				localctx._members = this.object();
				}
				break;
			case 30:
				{
				this.state = 183;
				localctx._elements = this.array();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 188;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===41) {
				{
				this.state = 186;
				this.match(JavaScriptParser.ASSIGN);
				this.state = 187;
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
			this.state = 190;
			localctx._first = this.match(JavaScriptParser.DECLARES_FUNCTION);
			this.state = 192;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===62) {
				{
				this.state = 191;
				this.match(JavaScriptParser.FUNCTION);
				}
			}

			this.state = 195;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===44) {
				{
				this.state = 194;
				localctx._generator = this.match(JavaScriptParser.STAR);
				}
			}

			this.state = 198;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===76) {
				{
				this.state = 197;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
			}

			this.state = 200;
			localctx._parameters = this.parenthesized();
			this.state = 203;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 2:
				{
				this.state = 201;
				localctx._body = this.functionBody();
				}
				break;
			case 14:
				{
				this.state = 202;
				this.match(JavaScriptParser.ERASED);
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
	public classDeclaration(): ClassDeclarationContext {
		let localctx: ClassDeclarationContext = new ClassDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 18, JavaScriptParser.RULE_classDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 216;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===17 || _la===78) {
				{
				this.state = 206;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 205;
					localctx._decorator = this.decorator();
					localctx._decorators.push(localctx._decorator);
					}
					}
					this.state = 208;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===17 || _la===78);
				this.state = 214;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===58) {
					{
					this.state = 210;
					localctx._exported = this.match(JavaScriptParser.EXPORT);
					this.state = 212;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===55) {
						{
						this.state = 211;
						this.match(JavaScriptParser.DEFAULT);
						}
					}

					}
				}

				}
			}

			this.state = 218;
			this.match(JavaScriptParser.DECLARES_CLASS);
			this.state = 220;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===76) {
				{
				this.state = 219;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
			}

			this.state = 222;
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
	public classExpression(): ClassExpressionContext {
		let localctx: ClassExpressionContext = new ClassExpressionContext(this, this._ctx, this.state);
		this.enterRule(localctx, 20, JavaScriptParser.RULE_classExpression);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 230;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===18) {
				{
				this.state = 224;
				this.match(JavaScriptParser.DECORATED_VALUE);
				this.state = 226;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 225;
					localctx._decorator = this.decorator();
					localctx._decorators.push(localctx._decorator);
					}
					}
					this.state = 228;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===17 || _la===78);
				}
			}

			this.state = 232;
			this.match(JavaScriptParser.CLASS);
			this.state = 234;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===76) {
				{
				this.state = 233;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
			}

			this.state = 236;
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
		this.enterRule(localctx, 22, JavaScriptParser.RULE_classBody);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 240;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===59) {
				{
				this.state = 238;
				this.match(JavaScriptParser.EXTENDS);
				this.state = 239;
				localctx._base = this.expression();
				}
			}

			this.state = 242;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 248;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1073892358) !== 0) || _la===36 || ((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 45) !== 0)) {
				{
				this.state = 246;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 2:
				case 10:
				case 11:
				case 14:
				case 17:
				case 30:
				case 76:
				case 78:
				case 79:
				case 81:
					{
					this.state = 243;
					localctx._classMember = this.classMember();
					localctx._members.push(localctx._classMember);
					}
					break;
				case 36:
					{
					this.state = 244;
					this.match(JavaScriptParser.SEMICOLON);
					}
					break;
				case 1:
					{
					this.state = 245;
					this.match(JavaScriptParser.NEWLINE);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				this.state = 250;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 251;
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
		this.enterRule(localctx, 24, JavaScriptParser.RULE_classMember);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 254;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===11 || _la===17 || _la===78) {
				{
				this.state = 253;
				localctx._head = this.preamble();
				}
			}

			this.state = 277;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 10:
			case 30:
			case 76:
			case 79:
			case 81:
				{
				this.state = 261;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 10:
				case 76:
				case 79:
				case 81:
					{
					this.state = 256;
					localctx._key = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===10 || ((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 41) !== 0))) {
					    localctx._key = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 30:
					{
					this.state = 257;
					this.match(JavaScriptParser.OPEN_BRACKET);
					this.state = 258;
					localctx._computed = this.expression();
					this.state = 259;
					this.match(JavaScriptParser.CLOSE_BRACKET);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 273;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 32:
					{
					this.state = 263;
					localctx._parameters = this.parenthesized();
					this.state = 266;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 2:
						{
						this.state = 264;
						localctx._body = this.functionBody();
						}
						break;
					case 14:
						{
						this.state = 265;
						this.match(JavaScriptParser.ERASED);
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					}
					break;
				case 1:
				case 36:
				case 41:
					{
					this.state = 270;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===41) {
						{
						this.state = 268;
						this.match(JavaScriptParser.ASSIGN);
						this.state = 269;
						localctx._value = this.expression();
						}
					}

					this.state = 272;
					_la = this._input.LA(1);
					if(!(_la===1 || _la===36)) {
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
			case 2:
				{
				this.state = 275;
				localctx._setUp = this.functionBody();
				}
				break;
			case 14:
				{
				this.state = 276;
				this.match(JavaScriptParser.ERASED);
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
	public preamble(): PreambleContext {
		let localctx: PreambleContext = new PreambleContext(this, this._ctx, this.state);
		this.enterRule(localctx, 26, JavaScriptParser.RULE_preamble);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 281;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			do {
				{
				this.state = 281;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 17:
				case 78:
					{
					this.state = 279;
					localctx._decorator = this.decorator();
					localctx._decorators.push(localctx._decorator);
					}
					break;
				case 11:
					{
					this.state = 280;
					localctx._MODIFIER = this.match(JavaScriptParser.MODIFIER);
					localctx._modifiers.push(localctx._MODIFIER);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				this.state = 283;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			} while (_la===11 || _la===17 || _la===78);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 28, JavaScriptParser.RULE_decorator);
		try {
			this.state = 288;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 78:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 285;
				localctx._name = this.match(JavaScriptParser.DECORATOR);
				}
				break;
			case 17:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 286;
				localctx._name = this.match(JavaScriptParser.CALLED_DECORATOR);
				this.state = 287;
				localctx._call = this.parenthesized();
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
	public enumDeclaration(): EnumDeclarationContext {
		let localctx: EnumDeclarationContext = new EnumDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 30, JavaScriptParser.RULE_enumDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 290;
			this.match(JavaScriptParser.ENUM);
			this.state = 291;
			localctx._name = this.match(JavaScriptParser.NAME);
			this.state = 292;
			this.match(JavaScriptParser.OPEN_BRACE);
			this.state = 303;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===10 || _la===76 || _la===81) {
				{
				this.state = 293;
				localctx._enumMember = this.enumMember();
				localctx._members.push(localctx._enumMember);
				this.state = 300;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===34) {
					{
					{
					this.state = 294;
					this.match(JavaScriptParser.COMMA);
					this.state = 296;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===10 || _la===76 || _la===81) {
						{
						this.state = 295;
						localctx._enumMember = this.enumMember();
						localctx._members.push(localctx._enumMember);
						}
					}

					}
					}
					this.state = 302;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 305;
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
	public enumMember(): EnumMemberContext {
		let localctx: EnumMemberContext = new EnumMemberContext(this, this._ctx, this.state);
		this.enterRule(localctx, 32, JavaScriptParser.RULE_enumMember);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 307;
			localctx._key = this._input.LT(1);
			_la = this._input.LA(1);
			if(!(_la===10 || _la===76 || _la===81)) {
			    localctx._key = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 310;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===41) {
				{
				this.state = 308;
				this.match(JavaScriptParser.ASSIGN);
				this.state = 309;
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
	public namespaceDeclaration(): NamespaceDeclarationContext {
		let localctx: NamespaceDeclarationContext = new NamespaceDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 34, JavaScriptParser.RULE_namespaceDeclaration);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 312;
			localctx._head = this.match(JavaScriptParser.NAMESPACE);
			this.state = 313;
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
	public importDeclaration(): ImportDeclarationContext {
		let localctx: ImportDeclarationContext = new ImportDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 36, JavaScriptParser.RULE_importDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 315;
			this.match(JavaScriptParser.IMPORT);
			this.state = 326;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===28 || _la===44 || _la===76) {
				{
				this.state = 316;
				localctx._importClause = this.importClause();
				localctx._clauses.push(localctx._importClause);
				this.state = 321;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===34) {
					{
					{
					this.state = 317;
					this.match(JavaScriptParser.COMMA);
					this.state = 318;
					localctx._importClause = this.importClause();
					localctx._clauses.push(localctx._importClause);
					}
					}
					this.state = 323;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 324;
				this.match(JavaScriptParser.NAME);
				}
			}

			this.state = 328;
			localctx._source = this.moduleName();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 38, JavaScriptParser.RULE_importClause);
		try {
			this.state = 335;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 76:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 330;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 44:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 331;
				this.match(JavaScriptParser.STAR);
				this.state = 332;
				this.match(JavaScriptParser.NAME);
				this.state = 333;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 28:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 334;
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
		this.enterRule(localctx, 40, JavaScriptParser.RULE_bindings);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 337;
			this.match(JavaScriptParser.OPEN_BRACE);
			this.state = 348;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===76 || _la===81) {
				{
				this.state = 338;
				localctx._binding = this.binding();
				localctx._names.push(localctx._binding);
				this.state = 345;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===34) {
					{
					{
					this.state = 339;
					this.match(JavaScriptParser.COMMA);
					this.state = 341;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===76 || _la===81) {
						{
						this.state = 340;
						localctx._binding = this.binding();
						localctx._names.push(localctx._binding);
						}
					}

					}
					}
					this.state = 347;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 350;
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
		this.enterRule(localctx, 42, JavaScriptParser.RULE_binding);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 353;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			do {
				{
				{
				this.state = 352;
				localctx.__tset745 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===76 || _la===81)) {
				    localctx.__tset745 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._words.push(localctx.__tset745);
				}
				}
				this.state = 355;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			} while (_la===76 || _la===81);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public moduleName(): ModuleNameContext {
		let localctx: ModuleNameContext = new ModuleNameContext(this, this._ctx, this.state);
		this.enterRule(localctx, 44, JavaScriptParser.RULE_moduleName);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 357;
			localctx._specifier = this.match(JavaScriptParser.STRING);
			this.state = 360;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===13) {
				{
				this.state = 358;
				this.match(JavaScriptParser.ATTRIBUTES);
				this.state = 359;
				this.object();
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
		this.enterRule(localctx, 46, JavaScriptParser.RULE_exportDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 362;
			this.match(JavaScriptParser.EXPORT);
			this.state = 391;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
				{
				this.state = 363;
				localctx._declared = this.functionDeclaration();
				}
				break;
			case 5:
			case 17:
			case 78:
				{
				this.state = 364;
				localctx._definition = this.classDeclaration();
				}
				break;
			case 15:
				{
				this.state = 365;
				localctx._enumeration = this.enumDeclaration();
				}
				break;
			case 16:
				{
				this.state = 366;
				localctx._space = this.namespaceDeclaration();
				}
				break;
			case 28:
			case 44:
			case 54:
				{
				this.state = 379;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 54:
					{
					this.state = 367;
					localctx._declaration = this.variables();
					}
					break;
				case 28:
					{
					this.state = 368;
					localctx._names = this.bindings();
					this.state = 371;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===76) {
						{
						this.state = 369;
						this.match(JavaScriptParser.NAME);
						this.state = 370;
						localctx._source = this.moduleName();
						}
					}

					}
					break;
				case 44:
					{
					this.state = 373;
					localctx._all = this.match(JavaScriptParser.STAR);
					this.state = 374;
					localctx._whole = this.binding();
					this.state = 377;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===13) {
						{
						this.state = 375;
						this.match(JavaScriptParser.ATTRIBUTES);
						this.state = 376;
						this.object();
						}
					}

					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 381;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===36)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 55:
				{
				this.state = 383;
				this.match(JavaScriptParser.DEFAULT);
				this.state = 389;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 4:
					{
					this.state = 384;
					localctx._declared = this.functionDeclaration();
					}
					break;
				case 5:
				case 17:
				case 78:
					{
					this.state = 385;
					localctx._definition = this.classDeclaration();
					}
					break;
				case 18:
				case 19:
				case 20:
				case 28:
				case 30:
				case 32:
				case 42:
				case 43:
				case 48:
				case 49:
				case 50:
				case 53:
				case 62:
				case 66:
				case 67:
				case 74:
				case 76:
				case 79:
				case 81:
				case 82:
				case 83:
				case 87:
					{
					this.state = 386;
					localctx._value = this.expression();
					this.state = 387;
					_la = this._input.LA(1);
					if(!(_la===1 || _la===36)) {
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
		this.enterRule(localctx, 48, JavaScriptParser.RULE_ifStatement);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 393;
			this.match(JavaScriptParser.IF);
			this.state = 394;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 395;
			localctx._test = this.sequence();
			this.state = 396;
			this.match(JavaScriptParser.CLOSE_PAREN);
			this.state = 397;
			localctx._whenTrue = this.branch();
			this.state = 400;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 55, this._ctx) ) {
			case 1:
				{
				this.state = 398;
				this.match(JavaScriptParser.ELSE);
				this.state = 399;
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
		this.enterRule(localctx, 50, JavaScriptParser.RULE_switchStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 402;
			this.match(JavaScriptParser.SWITCH);
			this.state = 403;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 404;
			localctx._subject = this.sequence();
			this.state = 405;
			this.match(JavaScriptParser.CLOSE_PAREN);
			this.state = 406;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 410;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===51 || _la===55) {
				{
				{
				this.state = 407;
				localctx._switchCase = this.switchCase();
				localctx._cases.push(localctx._switchCase);
				}
				}
				this.state = 412;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 413;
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
		this.enterRule(localctx, 52, JavaScriptParser.RULE_switchCase);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 418;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 51:
				{
				this.state = 415;
				this.match(JavaScriptParser.CASE);
				this.state = 416;
				localctx._test = this.sequence();
				}
				break;
			case 55:
				{
				this.state = 417;
				this.match(JavaScriptParser.DEFAULT);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 420;
			this.match(JavaScriptParser.COLON);
			this.state = 424;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344258166) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 3848735761) !== 0) || ((((_la - 64)) & ~0x1F) === 0 && ((1 << (_la - 64)) & 42915823) !== 0)) {
				{
				{
				this.state = 421;
				this.statement();
				}
				}
				this.state = 426;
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
		this.enterRule(localctx, 54, JavaScriptParser.RULE_forStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 427;
			this.match(JavaScriptParser.FOR);
			this.state = 429;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===50) {
				{
				this.state = 428;
				localctx._awaited = this.match(JavaScriptParser.AWAIT);
				}
			}

			this.state = 431;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 449;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 18:
			case 19:
			case 20:
			case 28:
			case 30:
			case 32:
			case 42:
			case 43:
			case 48:
			case 49:
			case 50:
			case 53:
			case 54:
			case 62:
			case 66:
			case 67:
			case 74:
			case 76:
			case 79:
			case 81:
			case 82:
			case 83:
			case 87:
				{
				this.state = 441;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 54:
					{
					this.state = 432;
					localctx._declaration = this.variables();
					}
					break;
				case 18:
				case 19:
				case 20:
				case 28:
				case 30:
				case 32:
				case 42:
				case 43:
				case 48:
				case 49:
				case 50:
				case 53:
				case 62:
				case 66:
				case 67:
				case 74:
				case 76:
				case 79:
				case 81:
				case 82:
				case 83:
				case 87:
					{
					this.state = 433;
					localctx._expression = this.expression();
					localctx._setUp.push(localctx._expression);
					this.state = 438;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===34) {
						{
						{
						this.state = 434;
						this.match(JavaScriptParser.COMMA);
						this.state = 435;
						localctx._expression = this.expression();
						localctx._setUp.push(localctx._expression);
						}
						}
						this.state = 440;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 446;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 12:
					{
					this.state = 443;
					localctx._preposition = this.match(JavaScriptParser.PREPOSITION);
					this.state = 444;
					localctx._subject = this.sequence();
					}
					break;
				case 36:
					{
					this.state = 445;
					localctx._counting = this.testAndSteps();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 36:
				{
				this.state = 448;
				localctx._counting = this.testAndSteps();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 451;
			this.match(JavaScriptParser.CLOSE_PAREN);
			this.state = 452;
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
		this.enterRule(localctx, 56, JavaScriptParser.RULE_testAndSteps);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 454;
			this.match(JavaScriptParser.SEMICOLON);
			this.state = 456;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344012288) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300801) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2336003) !== 0)) {
				{
				this.state = 455;
				localctx._test = this.sequence();
				}
			}

			this.state = 458;
			this.match(JavaScriptParser.SEMICOLON);
			this.state = 467;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344012288) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300801) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2336003) !== 0)) {
				{
				this.state = 459;
				localctx._expression = this.expression();
				localctx._steps.push(localctx._expression);
				this.state = 464;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===34) {
					{
					{
					this.state = 460;
					this.match(JavaScriptParser.COMMA);
					this.state = 461;
					localctx._expression = this.expression();
					localctx._steps.push(localctx._expression);
					}
					}
					this.state = 466;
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
		this.enterRule(localctx, 58, JavaScriptParser.RULE_whileStatement);
		try {
			this.state = 482;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 73:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 469;
				this.match(JavaScriptParser.WHILE);
				this.state = 470;
				this.match(JavaScriptParser.OPEN_PAREN);
				this.state = 471;
				localctx._test = this.sequence();
				this.state = 472;
				this.match(JavaScriptParser.CLOSE_PAREN);
				this.state = 473;
				localctx._body = this.branch();
				}
				break;
			case 56:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 475;
				localctx._testsLast = this.match(JavaScriptParser.DO);
				this.state = 476;
				localctx._body = this.branch();
				this.state = 477;
				this.match(JavaScriptParser.WHILE);
				this.state = 478;
				this.match(JavaScriptParser.OPEN_PAREN);
				this.state = 479;
				localctx._test = this.sequence();
				this.state = 480;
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
		this.enterRule(localctx, 60, JavaScriptParser.RULE_tryStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 484;
			this.match(JavaScriptParser.TRY);
			this.state = 485;
			localctx._body = this.block();
			this.state = 494;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===52) {
				{
				this.state = 486;
				this.match(JavaScriptParser.CATCH);
				this.state = 491;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===32) {
					{
					this.state = 487;
					this.match(JavaScriptParser.OPEN_PAREN);
					this.state = 488;
					localctx._error = this.declarator();
					this.state = 489;
					this.match(JavaScriptParser.CLOSE_PAREN);
					}
				}

				this.state = 493;
				localctx._handler = this.block();
				}
			}

			this.state = 498;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===60) {
				{
				this.state = 496;
				this.match(JavaScriptParser.FINALLY);
				this.state = 497;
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
	public sequence(): SequenceContext {
		let localctx: SequenceContext = new SequenceContext(this, this._ctx, this.state);
		this.enterRule(localctx, 62, JavaScriptParser.RULE_sequence);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 500;
			localctx._expression = this.expression();
			localctx._items.push(localctx._expression);
			this.state = 505;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===34) {
				{
				{
				this.state = 501;
				this.match(JavaScriptParser.COMMA);
				this.state = 502;
				localctx._expression = this.expression();
				localctx._items.push(localctx._expression);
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
	public expression(): ExpressionContext {
		let localctx: ExpressionContext = new ExpressionContext(this, this._ctx, this.state);
		this.enterRule(localctx, 64, JavaScriptParser.RULE_expression);
		let _la: number;
		try {
			this.state = 534;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 18:
			case 19:
			case 20:
			case 28:
			case 30:
			case 32:
			case 42:
			case 43:
			case 48:
			case 49:
			case 50:
			case 53:
			case 62:
			case 66:
			case 67:
			case 76:
			case 79:
			case 81:
			case 82:
			case 83:
			case 87:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 508;
				localctx._first = this.operand();
				this.state = 512;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 67108893) !== 0)) {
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
				this.state = 527;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 39:
					{
					this.state = 515;
					this.match(JavaScriptParser.QUESTION);
					this.state = 516;
					localctx._whenTrue = this.expression();
					this.state = 517;
					this.match(JavaScriptParser.COLON);
					this.state = 518;
					localctx._whenFalse = this.expression();
					}
					break;
				case 41:
				case 47:
					{
					this.state = 520;
					localctx._assignment = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===41 || _la===47)) {
					    localctx._assignment = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 521;
					localctx._assigned = this.expression();
					}
					break;
				case 40:
					{
					this.state = 522;
					localctx._arrow = this.match(JavaScriptParser.ARROW);
					this.state = 525;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 2:
						{
						this.state = 523;
						localctx._body = this.functionBody();
						}
						break;
					case 18:
					case 19:
					case 20:
					case 28:
					case 30:
					case 32:
					case 42:
					case 43:
					case 48:
					case 49:
					case 50:
					case 53:
					case 62:
					case 66:
					case 67:
					case 74:
					case 76:
					case 79:
					case 81:
					case 82:
					case 83:
					case 87:
						{
						this.state = 524;
						localctx._result = this.expression();
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					}
					break;
				case -1:
				case 1:
				case 2:
				case 12:
				case 21:
				case 22:
				case 29:
				case 31:
				case 33:
				case 34:
				case 35:
				case 36:
				case 85:
				case 86:
					break;
				default:
					break;
				}
				}
				break;
			case 74:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 529;
				this.match(JavaScriptParser.YIELD);
				this.state = 531;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===44) {
					{
					this.state = 530;
					this.match(JavaScriptParser.STAR);
					}
				}

				this.state = 533;
				localctx._yielded = this.expression();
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
		this.enterRule(localctx, 66, JavaScriptParser.RULE_operation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 536;
			localctx._operator = this._input.LT(1);
			_la = this._input.LA(1);
			if(!(((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 67108893) !== 0))) {
			    localctx._operator = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 537;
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
		this.enterRule(localctx, 68, JavaScriptParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 542;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 50332099) !== 0)) {
				{
				{
				this.state = 539;
				localctx.__tset1267 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 50332099) !== 0))) {
				    localctx.__tset1267 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset1267);
				}
				}
				this.state = 544;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 562;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 19:
			case 76:
			case 79:
			case 81:
			case 82:
			case 87:
				{
				this.state = 545;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===19 || ((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 2153) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 28:
				{
				this.state = 546;
				localctx._document = this.object();
				}
				break;
			case 30:
				{
				this.state = 547;
				localctx._list = this.array();
				}
				break;
			case 32:
				{
				this.state = 548;
				localctx._group = this.parenthesized();
				}
				break;
			case 83:
				{
				this.state = 549;
				localctx._text = this.template();
				}
				break;
			case 20:
				{
				this.state = 550;
				localctx._tags = this.markup();
				}
				break;
			case 62:
				{
				this.state = 551;
				localctx._keyword = this.match(JavaScriptParser.FUNCTION);
				this.state = 553;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===44) {
					{
					this.state = 552;
					localctx._generator = this.match(JavaScriptParser.STAR);
					}
				}

				this.state = 556;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===76) {
					{
					this.state = 555;
					localctx._functionName = this.match(JavaScriptParser.NAME);
					}
				}

				this.state = 558;
				localctx._parameters = this.parenthesized();
				this.state = 559;
				localctx._body = this.functionBody();
				}
				break;
			case 18:
			case 53:
				{
				this.state = 561;
				localctx._definition = this.classExpression();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 567;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 8)) & ~0x1F) === 0 && ((1 << (_la - 8)) & 557842433) !== 0) || _la===82 || _la===83) {
				{
				{
				this.state = 564;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 569;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 571;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===7) {
				{
				this.state = 570;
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
		this.enterRule(localctx, 70, JavaScriptParser.RULE_suffix);
		try {
			this.state = 590;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 37:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 573;
				this.match(JavaScriptParser.DOT);
				this.state = 574;
				localctx._member = this.match(JavaScriptParser.NAME);
				}
				break;
			case 30:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 575;
				this.match(JavaScriptParser.OPEN_BRACKET);
				this.state = 576;
				localctx._index = this.sequence();
				this.state = 577;
				this.match(JavaScriptParser.CLOSE_BRACKET);
				}
				break;
			case 32:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 579;
				localctx._call = this.parenthesized();
				}
				break;
			case 8:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 580;
				localctx._optional = this.match(JavaScriptParser.OPTIONAL);
				this.state = 586;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 30:
					{
					this.state = 581;
					this.match(JavaScriptParser.OPEN_BRACKET);
					this.state = 582;
					localctx._index = this.sequence();
					this.state = 583;
					this.match(JavaScriptParser.CLOSE_BRACKET);
					}
					break;
				case 32:
					{
					this.state = 585;
					localctx._call = this.parenthesized();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 82:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 588;
				localctx._tagged = this.match(JavaScriptParser.TEMPLATE);
				}
				break;
			case 83:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 589;
				localctx._filled = this.template();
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
		this.enterRule(localctx, 72, JavaScriptParser.RULE_parenthesized);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 592;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 603;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344145408) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300865) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2340099) !== 0)) {
				{
				this.state = 593;
				localctx._argument = this.argument();
				localctx._items.push(localctx._argument);
				this.state = 600;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===34) {
					{
					{
					this.state = 594;
					localctx._comma = this.match(JavaScriptParser.COMMA);
					this.state = 596;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344145408) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300865) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2340099) !== 0)) {
						{
						this.state = 595;
						localctx._argument = this.argument();
						localctx._items.push(localctx._argument);
						}
					}

					}
					}
					this.state = 602;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 605;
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
		this.enterRule(localctx, 74, JavaScriptParser.RULE_argument);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 608;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===11 || _la===17 || _la===78) {
				{
				this.state = 607;
				localctx._head = this.preamble();
				}
			}

			this.state = 611;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===38) {
				{
				this.state = 610;
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				}
			}

			this.state = 613;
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
		this.enterRule(localctx, 76, JavaScriptParser.RULE_template);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 615;
			localctx._TEMPLATE_HEAD = this.match(JavaScriptParser.TEMPLATE_HEAD);
			localctx._texts.push(localctx._TEMPLATE_HEAD);
			this.state = 616;
			localctx._sequence = this.sequence();
			localctx._holes.push(localctx._sequence);
			this.state = 621;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===85) {
				{
				{
				this.state = 617;
				localctx._TEMPLATE_MIDDLE = this.match(JavaScriptParser.TEMPLATE_MIDDLE);
				localctx._texts.push(localctx._TEMPLATE_MIDDLE);
				this.state = 618;
				localctx._sequence = this.sequence();
				localctx._holes.push(localctx._sequence);
				}
				}
				this.state = 623;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 624;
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
	public markup(): MarkupContext {
		let localctx: MarkupContext = new MarkupContext(this, this._ctx, this.state);
		this.enterRule(localctx, 78, JavaScriptParser.RULE_markup);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 626;
			this.match(JavaScriptParser.MARKUP_HEAD);
			this.state = 631;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344012288) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300865) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2336003) !== 0)) {
				{
				this.state = 628;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===38) {
					{
					this.state = 627;
					this.match(JavaScriptParser.SPREAD);
					}
				}

				this.state = 630;
				localctx._sequence = this.sequence();
				localctx._holes.push(localctx._sequence);
				}
			}

			this.state = 642;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===21) {
				{
				{
				this.state = 633;
				this.match(JavaScriptParser.MARKUP_MIDDLE);
				this.state = 638;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344012288) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300865) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2336003) !== 0)) {
					{
					this.state = 635;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===38) {
						{
						this.state = 634;
						this.match(JavaScriptParser.SPREAD);
						}
					}

					this.state = 637;
					localctx._sequence = this.sequence();
					localctx._holes.push(localctx._sequence);
					}
				}

				}
				}
				this.state = 644;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 645;
			this.match(JavaScriptParser.MARKUP_TAIL);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 80, JavaScriptParser.RULE_object);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 647;
			this.match(JavaScriptParser.OPEN_BRACE);
			this.state = 658;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (((((_la - 10)) & ~0x1F) === 0 && ((1 << (_la - 10)) & 269484163) !== 0) || ((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 45) !== 0)) {
				{
				this.state = 648;
				this.entry();
				this.state = 655;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===34) {
					{
					{
					this.state = 649;
					this.match(JavaScriptParser.COMMA);
					this.state = 651;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (((((_la - 10)) & ~0x1F) === 0 && ((1 << (_la - 10)) & 269484163) !== 0) || ((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 45) !== 0)) {
						{
						this.state = 650;
						this.entry();
						}
					}

					}
					}
					this.state = 657;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 660;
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
		this.enterRule(localctx, 82, JavaScriptParser.RULE_entry);
		let _la: number;
		try {
			this.state = 683;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 38:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 662;
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				this.state = 663;
				localctx._value = this.expression();
				}
				break;
			case 10:
			case 11:
			case 17:
			case 30:
			case 76:
			case 78:
			case 79:
			case 81:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 665;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===11 || _la===17 || _la===78) {
					{
					this.state = 664;
					localctx._head = this.preamble();
					}
				}

				this.state = 672;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 10:
				case 76:
				case 79:
				case 81:
					{
					this.state = 667;
					localctx._key = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===10 || ((((_la - 76)) & ~0x1F) === 0 && ((1 << (_la - 76)) & 41) !== 0))) {
					    localctx._key = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 30:
					{
					this.state = 668;
					this.match(JavaScriptParser.OPEN_BRACKET);
					this.state = 669;
					localctx._computed = this.expression();
					this.state = 670;
					this.match(JavaScriptParser.CLOSE_BRACKET);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 681;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 35:
					{
					this.state = 674;
					this.match(JavaScriptParser.COLON);
					this.state = 675;
					localctx._value = this.expression();
					}
					break;
				case 41:
					{
					this.state = 676;
					localctx._equals = this.match(JavaScriptParser.ASSIGN);
					this.state = 677;
					localctx._fallback = this.expression();
					}
					break;
				case 32:
					{
					this.state = 678;
					localctx._parameters = this.parenthesized();
					this.state = 679;
					localctx._body = this.functionBody();
					}
					break;
				case -1:
				case 29:
				case 34:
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
		this.enterRule(localctx, 84, JavaScriptParser.RULE_array);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 685;
			this.match(JavaScriptParser.OPEN_BRACKET);
			this.state = 689;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===9) {
				{
				{
				this.state = 686;
				this.hole();
				}
				}
				this.state = 691;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 708;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344012288) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300865) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2336003) !== 0)) {
				{
				this.state = 692;
				this.element();
				this.state = 705;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===34) {
					{
					{
					this.state = 693;
					this.match(JavaScriptParser.COMMA);
					this.state = 697;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===9) {
						{
						{
						this.state = 694;
						this.hole();
						}
						}
						this.state = 699;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 701;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1344012288) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 1076300865) !== 0) || ((((_la - 66)) & ~0x1F) === 0 && ((1 << (_la - 66)) & 2336003) !== 0)) {
						{
						this.state = 700;
						this.element();
						}
					}

					}
					}
					this.state = 707;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 710;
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
	public hole(): HoleContext {
		let localctx: HoleContext = new HoleContext(this, this._ctx, this.state);
		this.enterRule(localctx, 86, JavaScriptParser.RULE_hole);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 712;
			this.match(JavaScriptParser.EXTRA_COMMA);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 88, JavaScriptParser.RULE_element);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 715;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===38) {
				{
				this.state = 714;
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				}
			}

			this.state = 717;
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

	public static readonly _serializedATN: number[] = [4,1,89,720,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,31,
	2,32,7,32,2,33,7,33,2,34,7,34,2,35,7,35,2,36,7,36,2,37,7,37,2,38,7,38,2,
	39,7,39,2,40,7,40,2,41,7,41,2,42,7,42,2,43,7,43,2,44,7,44,1,0,5,0,92,8,
	0,10,0,12,0,95,9,0,1,0,1,0,1,1,1,1,1,1,3,1,102,8,1,5,1,104,8,1,10,1,12,
	1,107,9,1,1,1,1,1,1,2,1,2,1,2,1,2,1,2,1,2,3,2,117,8,2,1,2,1,2,3,2,121,8,
	2,1,2,1,2,1,2,1,2,3,2,127,8,2,5,2,129,8,2,10,2,12,2,132,9,2,3,2,134,8,2,
	1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,3,2,151,8,2,
	1,3,1,3,5,3,155,8,3,10,3,12,3,158,9,3,1,3,1,3,1,4,1,4,5,4,164,8,4,10,4,
	12,4,167,9,4,1,4,1,4,1,5,1,5,1,6,1,6,1,6,1,6,5,6,177,8,6,10,6,12,6,180,
	9,6,1,7,1,7,1,7,3,7,185,8,7,1,7,1,7,3,7,189,8,7,1,8,1,8,3,8,193,8,8,1,8,
	3,8,196,8,8,1,8,3,8,199,8,8,1,8,1,8,1,8,3,8,204,8,8,1,9,4,9,207,8,9,11,
	9,12,9,208,1,9,1,9,3,9,213,8,9,3,9,215,8,9,3,9,217,8,9,1,9,1,9,3,9,221,
	8,9,1,9,1,9,1,10,1,10,4,10,227,8,10,11,10,12,10,228,3,10,231,8,10,1,10,
	1,10,3,10,235,8,10,1,10,1,10,1,11,1,11,3,11,241,8,11,1,11,1,11,1,11,1,11,
	5,11,247,8,11,10,11,12,11,250,9,11,1,11,1,11,1,12,3,12,255,8,12,1,12,1,
	12,1,12,1,12,1,12,3,12,262,8,12,1,12,1,12,1,12,3,12,267,8,12,1,12,1,12,
	3,12,271,8,12,1,12,3,12,274,8,12,1,12,1,12,3,12,278,8,12,1,13,1,13,4,13,
	282,8,13,11,13,12,13,283,1,14,1,14,1,14,3,14,289,8,14,1,15,1,15,1,15,1,
	15,1,15,1,15,3,15,297,8,15,5,15,299,8,15,10,15,12,15,302,9,15,3,15,304,
	8,15,1,15,1,15,1,16,1,16,1,16,3,16,311,8,16,1,17,1,17,1,17,1,18,1,18,1,
	18,1,18,5,18,320,8,18,10,18,12,18,323,9,18,1,18,1,18,3,18,327,8,18,1,18,
	1,18,1,19,1,19,1,19,1,19,1,19,3,19,336,8,19,1,20,1,20,1,20,1,20,3,20,342,
	8,20,5,20,344,8,20,10,20,12,20,347,9,20,3,20,349,8,20,1,20,1,20,1,21,4,
	21,354,8,21,11,21,12,21,355,1,22,1,22,1,22,3,22,361,8,22,1,23,1,23,1,23,
	1,23,1,23,1,23,1,23,1,23,1,23,3,23,372,8,23,1,23,1,23,1,23,1,23,3,23,378,
	8,23,3,23,380,8,23,1,23,1,23,1,23,1,23,1,23,1,23,1,23,1,23,3,23,390,8,23,
	3,23,392,8,23,1,24,1,24,1,24,1,24,1,24,1,24,1,24,3,24,401,8,24,1,25,1,25,
	1,25,1,25,1,25,1,25,5,25,409,8,25,10,25,12,25,412,9,25,1,25,1,25,1,26,1,
	26,1,26,3,26,419,8,26,1,26,1,26,5,26,423,8,26,10,26,12,26,426,9,26,1,27,
	1,27,3,27,430,8,27,1,27,1,27,1,27,1,27,1,27,5,27,437,8,27,10,27,12,27,440,
	9,27,3,27,442,8,27,1,27,1,27,1,27,3,27,447,8,27,1,27,3,27,450,8,27,1,27,
	1,27,1,27,1,28,1,28,3,28,457,8,28,1,28,1,28,1,28,1,28,5,28,463,8,28,10,
	28,12,28,466,9,28,3,28,468,8,28,1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,
	1,29,1,29,1,29,1,29,1,29,3,29,483,8,29,1,30,1,30,1,30,1,30,1,30,1,30,1,
	30,3,30,492,8,30,1,30,3,30,495,8,30,1,30,1,30,3,30,499,8,30,1,31,1,31,1,
	31,5,31,504,8,31,10,31,12,31,507,9,31,1,32,1,32,5,32,511,8,32,10,32,12,
	32,514,9,32,1,32,1,32,1,32,1,32,1,32,1,32,1,32,1,32,1,32,1,32,3,32,526,
	8,32,3,32,528,8,32,1,32,1,32,3,32,532,8,32,1,32,3,32,535,8,32,1,33,1,33,
	1,33,1,34,5,34,541,8,34,10,34,12,34,544,9,34,1,34,1,34,1,34,1,34,1,34,1,
	34,1,34,1,34,3,34,554,8,34,1,34,3,34,557,8,34,1,34,1,34,1,34,1,34,3,34,
	563,8,34,1,34,5,34,566,8,34,10,34,12,34,569,9,34,1,34,3,34,572,8,34,1,35,
	1,35,1,35,1,35,1,35,1,35,1,35,1,35,1,35,1,35,1,35,1,35,1,35,3,35,587,8,
	35,1,35,1,35,3,35,591,8,35,1,36,1,36,1,36,1,36,3,36,597,8,36,5,36,599,8,
	36,10,36,12,36,602,9,36,3,36,604,8,36,1,36,1,36,1,37,3,37,609,8,37,1,37,
	3,37,612,8,37,1,37,1,37,1,38,1,38,1,38,1,38,5,38,620,8,38,10,38,12,38,623,
	9,38,1,38,1,38,1,39,1,39,3,39,629,8,39,1,39,3,39,632,8,39,1,39,1,39,3,39,
	636,8,39,1,39,3,39,639,8,39,5,39,641,8,39,10,39,12,39,644,9,39,1,39,1,39,
	1,40,1,40,1,40,1,40,3,40,652,8,40,5,40,654,8,40,10,40,12,40,657,9,40,3,
	40,659,8,40,1,40,1,40,1,41,1,41,1,41,3,41,666,8,41,1,41,1,41,1,41,1,41,
	1,41,3,41,673,8,41,1,41,1,41,1,41,1,41,1,41,1,41,1,41,3,41,682,8,41,3,41,
	684,8,41,1,42,1,42,5,42,688,8,42,10,42,12,42,691,9,42,1,42,1,42,1,42,5,
	42,696,8,42,10,42,12,42,699,9,42,1,42,3,42,702,8,42,5,42,704,8,42,10,42,
	12,42,707,9,42,3,42,709,8,42,1,42,1,42,1,43,1,43,1,44,3,44,716,8,44,1,44,
	1,44,1,44,0,0,45,0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,
	40,42,44,46,48,50,52,54,56,58,60,62,64,66,68,70,72,74,76,78,80,82,84,86,
	88,0,8,2,0,1,1,36,36,4,0,10,10,76,76,79,79,81,81,3,0,10,10,76,76,81,81,
	2,0,76,76,81,81,2,0,41,41,47,47,3,0,42,42,44,46,68,68,3,0,42,43,48,50,66,
	67,5,0,19,19,76,76,79,79,81,82,87,87,825,0,93,1,0,0,0,2,98,1,0,0,0,4,150,
	1,0,0,0,6,152,1,0,0,0,8,161,1,0,0,0,10,170,1,0,0,0,12,172,1,0,0,0,14,184,
	1,0,0,0,16,190,1,0,0,0,18,216,1,0,0,0,20,230,1,0,0,0,22,240,1,0,0,0,24,
	254,1,0,0,0,26,281,1,0,0,0,28,288,1,0,0,0,30,290,1,0,0,0,32,307,1,0,0,0,
	34,312,1,0,0,0,36,315,1,0,0,0,38,335,1,0,0,0,40,337,1,0,0,0,42,353,1,0,
	0,0,44,357,1,0,0,0,46,362,1,0,0,0,48,393,1,0,0,0,50,402,1,0,0,0,52,418,
	1,0,0,0,54,427,1,0,0,0,56,454,1,0,0,0,58,482,1,0,0,0,60,484,1,0,0,0,62,
	500,1,0,0,0,64,534,1,0,0,0,66,536,1,0,0,0,68,542,1,0,0,0,70,590,1,0,0,0,
	72,592,1,0,0,0,74,608,1,0,0,0,76,615,1,0,0,0,78,626,1,0,0,0,80,647,1,0,
	0,0,82,683,1,0,0,0,84,685,1,0,0,0,86,712,1,0,0,0,88,715,1,0,0,0,90,92,3,
	4,2,0,91,90,1,0,0,0,92,95,1,0,0,0,93,91,1,0,0,0,93,94,1,0,0,0,94,96,1,0,
	0,0,95,93,1,0,0,0,96,97,5,0,0,1,97,1,1,0,0,0,98,105,3,82,41,0,99,101,5,
	34,0,0,100,102,3,82,41,0,101,100,1,0,0,0,101,102,1,0,0,0,102,104,1,0,0,
	0,103,99,1,0,0,0,104,107,1,0,0,0,105,103,1,0,0,0,105,106,1,0,0,0,106,108,
	1,0,0,0,107,105,1,0,0,0,108,109,5,0,0,1,109,3,1,0,0,0,110,134,5,89,0,0,
	111,134,3,36,18,0,112,113,5,71,0,0,113,134,3,62,31,0,114,116,5,65,0,0,115,
	117,5,76,0,0,116,115,1,0,0,0,116,117,1,0,0,0,117,134,1,0,0,0,118,120,5,
	69,0,0,119,121,3,62,31,0,120,119,1,0,0,0,120,121,1,0,0,0,121,134,1,0,0,
	0,122,134,3,12,6,0,123,130,3,64,32,0,124,126,5,34,0,0,125,127,3,64,32,0,
	126,125,1,0,0,0,126,127,1,0,0,0,127,129,1,0,0,0,128,124,1,0,0,0,129,132,
	1,0,0,0,130,128,1,0,0,0,130,131,1,0,0,0,131,134,1,0,0,0,132,130,1,0,0,0,
	133,110,1,0,0,0,133,111,1,0,0,0,133,112,1,0,0,0,133,114,1,0,0,0,133,118,
	1,0,0,0,133,122,1,0,0,0,133,123,1,0,0,0,133,134,1,0,0,0,134,135,1,0,0,0,
	135,151,7,0,0,0,136,151,3,46,23,0,137,151,3,16,8,0,138,151,3,6,3,0,139,
	151,3,48,24,0,140,151,3,18,9,0,141,151,3,50,25,0,142,151,3,54,27,0,143,
	151,3,58,29,0,144,151,3,60,30,0,145,146,5,6,0,0,146,151,3,10,5,0,147,151,
	3,30,15,0,148,151,3,34,17,0,149,151,5,14,0,0,150,133,1,0,0,0,150,136,1,
	0,0,0,150,137,1,0,0,0,150,138,1,0,0,0,150,139,1,0,0,0,150,140,1,0,0,0,150,
	141,1,0,0,0,150,142,1,0,0,0,150,143,1,0,0,0,150,144,1,0,0,0,150,145,1,0,
	0,0,150,147,1,0,0,0,150,148,1,0,0,0,150,149,1,0,0,0,151,5,1,0,0,0,152,156,
	5,2,0,0,153,155,3,4,2,0,154,153,1,0,0,0,155,158,1,0,0,0,156,154,1,0,0,0,
	156,157,1,0,0,0,157,159,1,0,0,0,158,156,1,0,0,0,159,160,5,3,0,0,160,7,1,
	0,0,0,161,165,5,2,0,0,162,164,3,4,2,0,163,162,1,0,0,0,164,167,1,0,0,0,165,
	163,1,0,0,0,165,166,1,0,0,0,166,168,1,0,0,0,167,165,1,0,0,0,168,169,5,3,
	0,0,169,9,1,0,0,0,170,171,3,4,2,0,171,11,1,0,0,0,172,173,5,54,0,0,173,178,
	3,14,7,0,174,175,5,34,0,0,175,177,3,14,7,0,176,174,1,0,0,0,177,180,1,0,
	0,0,178,176,1,0,0,0,178,179,1,0,0,0,179,13,1,0,0,0,180,178,1,0,0,0,181,
	185,5,76,0,0,182,185,3,80,40,0,183,185,3,84,42,0,184,181,1,0,0,0,184,182,
	1,0,0,0,184,183,1,0,0,0,185,188,1,0,0,0,186,187,5,41,0,0,187,189,3,64,32,
	0,188,186,1,0,0,0,188,189,1,0,0,0,189,15,1,0,0,0,190,192,5,4,0,0,191,193,
	5,62,0,0,192,191,1,0,0,0,192,193,1,0,0,0,193,195,1,0,0,0,194,196,5,44,0,
	0,195,194,1,0,0,0,195,196,1,0,0,0,196,198,1,0,0,0,197,199,5,76,0,0,198,
	197,1,0,0,0,198,199,1,0,0,0,199,200,1,0,0,0,200,203,3,72,36,0,201,204,3,
	8,4,0,202,204,5,14,0,0,203,201,1,0,0,0,203,202,1,0,0,0,204,17,1,0,0,0,205,
	207,3,28,14,0,206,205,1,0,0,0,207,208,1,0,0,0,208,206,1,0,0,0,208,209,1,
	0,0,0,209,214,1,0,0,0,210,212,5,58,0,0,211,213,5,55,0,0,212,211,1,0,0,0,
	212,213,1,0,0,0,213,215,1,0,0,0,214,210,1,0,0,0,214,215,1,0,0,0,215,217,
	1,0,0,0,216,206,1,0,0,0,216,217,1,0,0,0,217,218,1,0,0,0,218,220,5,5,0,0,
	219,221,5,76,0,0,220,219,1,0,0,0,220,221,1,0,0,0,221,222,1,0,0,0,222,223,
	3,22,11,0,223,19,1,0,0,0,224,226,5,18,0,0,225,227,3,28,14,0,226,225,1,0,
	0,0,227,228,1,0,0,0,228,226,1,0,0,0,228,229,1,0,0,0,229,231,1,0,0,0,230,
	224,1,0,0,0,230,231,1,0,0,0,231,232,1,0,0,0,232,234,5,53,0,0,233,235,5,
	76,0,0,234,233,1,0,0,0,234,235,1,0,0,0,235,236,1,0,0,0,236,237,3,22,11,
	0,237,21,1,0,0,0,238,239,5,59,0,0,239,241,3,64,32,0,240,238,1,0,0,0,240,
	241,1,0,0,0,241,242,1,0,0,0,242,248,5,2,0,0,243,247,3,24,12,0,244,247,5,
	36,0,0,245,247,5,1,0,0,246,243,1,0,0,0,246,244,1,0,0,0,246,245,1,0,0,0,
	247,250,1,0,0,0,248,246,1,0,0,0,248,249,1,0,0,0,249,251,1,0,0,0,250,248,
	1,0,0,0,251,252,5,3,0,0,252,23,1,0,0,0,253,255,3,26,13,0,254,253,1,0,0,
	0,254,255,1,0,0,0,255,277,1,0,0,0,256,262,7,1,0,0,257,258,5,30,0,0,258,
	259,3,64,32,0,259,260,5,31,0,0,260,262,1,0,0,0,261,256,1,0,0,0,261,257,
	1,0,0,0,262,273,1,0,0,0,263,266,3,72,36,0,264,267,3,8,4,0,265,267,5,14,
	0,0,266,264,1,0,0,0,266,265,1,0,0,0,267,274,1,0,0,0,268,269,5,41,0,0,269,
	271,3,64,32,0,270,268,1,0,0,0,270,271,1,0,0,0,271,272,1,0,0,0,272,274,7,
	0,0,0,273,263,1,0,0,0,273,270,1,0,0,0,274,278,1,0,0,0,275,278,3,8,4,0,276,
	278,5,14,0,0,277,261,1,0,0,0,277,275,1,0,0,0,277,276,1,0,0,0,278,25,1,0,
	0,0,279,282,3,28,14,0,280,282,5,11,0,0,281,279,1,0,0,0,281,280,1,0,0,0,
	282,283,1,0,0,0,283,281,1,0,0,0,283,284,1,0,0,0,284,27,1,0,0,0,285,289,
	5,78,0,0,286,287,5,17,0,0,287,289,3,72,36,0,288,285,1,0,0,0,288,286,1,0,
	0,0,289,29,1,0,0,0,290,291,5,15,0,0,291,292,5,76,0,0,292,303,5,28,0,0,293,
	300,3,32,16,0,294,296,5,34,0,0,295,297,3,32,16,0,296,295,1,0,0,0,296,297,
	1,0,0,0,297,299,1,0,0,0,298,294,1,0,0,0,299,302,1,0,0,0,300,298,1,0,0,0,
	300,301,1,0,0,0,301,304,1,0,0,0,302,300,1,0,0,0,303,293,1,0,0,0,303,304,
	1,0,0,0,304,305,1,0,0,0,305,306,5,29,0,0,306,31,1,0,0,0,307,310,7,2,0,0,
	308,309,5,41,0,0,309,311,3,64,32,0,310,308,1,0,0,0,310,311,1,0,0,0,311,
	33,1,0,0,0,312,313,5,16,0,0,313,314,3,6,3,0,314,35,1,0,0,0,315,326,5,64,
	0,0,316,321,3,38,19,0,317,318,5,34,0,0,318,320,3,38,19,0,319,317,1,0,0,
	0,320,323,1,0,0,0,321,319,1,0,0,0,321,322,1,0,0,0,322,324,1,0,0,0,323,321,
	1,0,0,0,324,325,5,76,0,0,325,327,1,0,0,0,326,316,1,0,0,0,326,327,1,0,0,
	0,327,328,1,0,0,0,328,329,3,44,22,0,329,37,1,0,0,0,330,336,5,76,0,0,331,
	332,5,44,0,0,332,333,5,76,0,0,333,336,5,76,0,0,334,336,3,40,20,0,335,330,
	1,0,0,0,335,331,1,0,0,0,335,334,1,0,0,0,336,39,1,0,0,0,337,348,5,28,0,0,
	338,345,3,42,21,0,339,341,5,34,0,0,340,342,3,42,21,0,341,340,1,0,0,0,341,
	342,1,0,0,0,342,344,1,0,0,0,343,339,1,0,0,0,344,347,1,0,0,0,345,343,1,0,
	0,0,345,346,1,0,0,0,346,349,1,0,0,0,347,345,1,0,0,0,348,338,1,0,0,0,348,
	349,1,0,0,0,349,350,1,0,0,0,350,351,5,29,0,0,351,41,1,0,0,0,352,354,7,3,
	0,0,353,352,1,0,0,0,354,355,1,0,0,0,355,353,1,0,0,0,355,356,1,0,0,0,356,
	43,1,0,0,0,357,360,5,81,0,0,358,359,5,13,0,0,359,361,3,80,40,0,360,358,
	1,0,0,0,360,361,1,0,0,0,361,45,1,0,0,0,362,391,5,58,0,0,363,392,3,16,8,
	0,364,392,3,18,9,0,365,392,3,30,15,0,366,392,3,34,17,0,367,380,3,12,6,0,
	368,371,3,40,20,0,369,370,5,76,0,0,370,372,3,44,22,0,371,369,1,0,0,0,371,
	372,1,0,0,0,372,380,1,0,0,0,373,374,5,44,0,0,374,377,3,42,21,0,375,376,
	5,13,0,0,376,378,3,80,40,0,377,375,1,0,0,0,377,378,1,0,0,0,378,380,1,0,
	0,0,379,367,1,0,0,0,379,368,1,0,0,0,379,373,1,0,0,0,380,381,1,0,0,0,381,
	382,7,0,0,0,382,392,1,0,0,0,383,389,5,55,0,0,384,390,3,16,8,0,385,390,3,
	18,9,0,386,387,3,64,32,0,387,388,7,0,0,0,388,390,1,0,0,0,389,384,1,0,0,
	0,389,385,1,0,0,0,389,386,1,0,0,0,390,392,1,0,0,0,391,363,1,0,0,0,391,364,
	1,0,0,0,391,365,1,0,0,0,391,366,1,0,0,0,391,379,1,0,0,0,391,383,1,0,0,0,
	392,47,1,0,0,0,393,394,5,63,0,0,394,395,5,32,0,0,395,396,3,62,31,0,396,
	397,5,33,0,0,397,400,3,10,5,0,398,399,5,57,0,0,399,401,3,10,5,0,400,398,
	1,0,0,0,400,401,1,0,0,0,401,49,1,0,0,0,402,403,5,70,0,0,403,404,5,32,0,
	0,404,405,3,62,31,0,405,406,5,33,0,0,406,410,5,2,0,0,407,409,3,52,26,0,
	408,407,1,0,0,0,409,412,1,0,0,0,410,408,1,0,0,0,410,411,1,0,0,0,411,413,
	1,0,0,0,412,410,1,0,0,0,413,414,5,3,0,0,414,51,1,0,0,0,415,416,5,51,0,0,
	416,419,3,62,31,0,417,419,5,55,0,0,418,415,1,0,0,0,418,417,1,0,0,0,419,
	420,1,0,0,0,420,424,5,35,0,0,421,423,3,4,2,0,422,421,1,0,0,0,423,426,1,
	0,0,0,424,422,1,0,0,0,424,425,1,0,0,0,425,53,1,0,0,0,426,424,1,0,0,0,427,
	429,5,61,0,0,428,430,5,50,0,0,429,428,1,0,0,0,429,430,1,0,0,0,430,431,1,
	0,0,0,431,449,5,32,0,0,432,442,3,12,6,0,433,438,3,64,32,0,434,435,5,34,
	0,0,435,437,3,64,32,0,436,434,1,0,0,0,437,440,1,0,0,0,438,436,1,0,0,0,438,
	439,1,0,0,0,439,442,1,0,0,0,440,438,1,0,0,0,441,432,1,0,0,0,441,433,1,0,
	0,0,442,446,1,0,0,0,443,444,5,12,0,0,444,447,3,62,31,0,445,447,3,56,28,
	0,446,443,1,0,0,0,446,445,1,0,0,0,447,450,1,0,0,0,448,450,3,56,28,0,449,
	441,1,0,0,0,449,448,1,0,0,0,450,451,1,0,0,0,451,452,5,33,0,0,452,453,3,
	10,5,0,453,55,1,0,0,0,454,456,5,36,0,0,455,457,3,62,31,0,456,455,1,0,0,
	0,456,457,1,0,0,0,457,458,1,0,0,0,458,467,5,36,0,0,459,464,3,64,32,0,460,
	461,5,34,0,0,461,463,3,64,32,0,462,460,1,0,0,0,463,466,1,0,0,0,464,462,
	1,0,0,0,464,465,1,0,0,0,465,468,1,0,0,0,466,464,1,0,0,0,467,459,1,0,0,0,
	467,468,1,0,0,0,468,57,1,0,0,0,469,470,5,73,0,0,470,471,5,32,0,0,471,472,
	3,62,31,0,472,473,5,33,0,0,473,474,3,10,5,0,474,483,1,0,0,0,475,476,5,56,
	0,0,476,477,3,10,5,0,477,478,5,73,0,0,478,479,5,32,0,0,479,480,3,62,31,
	0,480,481,5,33,0,0,481,483,1,0,0,0,482,469,1,0,0,0,482,475,1,0,0,0,483,
	59,1,0,0,0,484,485,5,72,0,0,485,494,3,6,3,0,486,491,5,52,0,0,487,488,5,
	32,0,0,488,489,3,14,7,0,489,490,5,33,0,0,490,492,1,0,0,0,491,487,1,0,0,
	0,491,492,1,0,0,0,492,493,1,0,0,0,493,495,3,6,3,0,494,486,1,0,0,0,494,495,
	1,0,0,0,495,498,1,0,0,0,496,497,5,60,0,0,497,499,3,6,3,0,498,496,1,0,0,
	0,498,499,1,0,0,0,499,61,1,0,0,0,500,505,3,64,32,0,501,502,5,34,0,0,502,
	504,3,64,32,0,503,501,1,0,0,0,504,507,1,0,0,0,505,503,1,0,0,0,505,506,1,
	0,0,0,506,63,1,0,0,0,507,505,1,0,0,0,508,512,3,68,34,0,509,511,3,66,33,
	0,510,509,1,0,0,0,511,514,1,0,0,0,512,510,1,0,0,0,512,513,1,0,0,0,513,527,
	1,0,0,0,514,512,1,0,0,0,515,516,5,39,0,0,516,517,3,64,32,0,517,518,5,35,
	0,0,518,519,3,64,32,0,519,528,1,0,0,0,520,521,7,4,0,0,521,528,3,64,32,0,
	522,525,5,40,0,0,523,526,3,8,4,0,524,526,3,64,32,0,525,523,1,0,0,0,525,
	524,1,0,0,0,526,528,1,0,0,0,527,515,1,0,0,0,527,520,1,0,0,0,527,522,1,0,
	0,0,527,528,1,0,0,0,528,535,1,0,0,0,529,531,5,74,0,0,530,532,5,44,0,0,531,
	530,1,0,0,0,531,532,1,0,0,0,532,533,1,0,0,0,533,535,3,64,32,0,534,508,1,
	0,0,0,534,529,1,0,0,0,535,65,1,0,0,0,536,537,7,5,0,0,537,538,3,68,34,0,
	538,67,1,0,0,0,539,541,7,6,0,0,540,539,1,0,0,0,541,544,1,0,0,0,542,540,
	1,0,0,0,542,543,1,0,0,0,543,562,1,0,0,0,544,542,1,0,0,0,545,563,7,7,0,0,
	546,563,3,80,40,0,547,563,3,84,42,0,548,563,3,72,36,0,549,563,3,76,38,0,
	550,563,3,78,39,0,551,553,5,62,0,0,552,554,5,44,0,0,553,552,1,0,0,0,553,
	554,1,0,0,0,554,556,1,0,0,0,555,557,5,76,0,0,556,555,1,0,0,0,556,557,1,
	0,0,0,557,558,1,0,0,0,558,559,3,72,36,0,559,560,3,8,4,0,560,563,1,0,0,0,
	561,563,3,20,10,0,562,545,1,0,0,0,562,546,1,0,0,0,562,547,1,0,0,0,562,548,
	1,0,0,0,562,549,1,0,0,0,562,550,1,0,0,0,562,551,1,0,0,0,562,561,1,0,0,0,
	563,567,1,0,0,0,564,566,3,70,35,0,565,564,1,0,0,0,566,569,1,0,0,0,567,565,
	1,0,0,0,567,568,1,0,0,0,568,571,1,0,0,0,569,567,1,0,0,0,570,572,5,7,0,0,
	571,570,1,0,0,0,571,572,1,0,0,0,572,69,1,0,0,0,573,574,5,37,0,0,574,591,
	5,76,0,0,575,576,5,30,0,0,576,577,3,62,31,0,577,578,5,31,0,0,578,591,1,
	0,0,0,579,591,3,72,36,0,580,586,5,8,0,0,581,582,5,30,0,0,582,583,3,62,31,
	0,583,584,5,31,0,0,584,587,1,0,0,0,585,587,3,72,36,0,586,581,1,0,0,0,586,
	585,1,0,0,0,587,591,1,0,0,0,588,591,5,82,0,0,589,591,3,76,38,0,590,573,
	1,0,0,0,590,575,1,0,0,0,590,579,1,0,0,0,590,580,1,0,0,0,590,588,1,0,0,0,
	590,589,1,0,0,0,591,71,1,0,0,0,592,603,5,32,0,0,593,600,3,74,37,0,594,596,
	5,34,0,0,595,597,3,74,37,0,596,595,1,0,0,0,596,597,1,0,0,0,597,599,1,0,
	0,0,598,594,1,0,0,0,599,602,1,0,0,0,600,598,1,0,0,0,600,601,1,0,0,0,601,
	604,1,0,0,0,602,600,1,0,0,0,603,593,1,0,0,0,603,604,1,0,0,0,604,605,1,0,
	0,0,605,606,5,33,0,0,606,73,1,0,0,0,607,609,3,26,13,0,608,607,1,0,0,0,608,
	609,1,0,0,0,609,611,1,0,0,0,610,612,5,38,0,0,611,610,1,0,0,0,611,612,1,
	0,0,0,612,613,1,0,0,0,613,614,3,64,32,0,614,75,1,0,0,0,615,616,5,83,0,0,
	616,621,3,62,31,0,617,618,5,85,0,0,618,620,3,62,31,0,619,617,1,0,0,0,620,
	623,1,0,0,0,621,619,1,0,0,0,621,622,1,0,0,0,622,624,1,0,0,0,623,621,1,0,
	0,0,624,625,5,86,0,0,625,77,1,0,0,0,626,631,5,20,0,0,627,629,5,38,0,0,628,
	627,1,0,0,0,628,629,1,0,0,0,629,630,1,0,0,0,630,632,3,62,31,0,631,628,1,
	0,0,0,631,632,1,0,0,0,632,642,1,0,0,0,633,638,5,21,0,0,634,636,5,38,0,0,
	635,634,1,0,0,0,635,636,1,0,0,0,636,637,1,0,0,0,637,639,3,62,31,0,638,635,
	1,0,0,0,638,639,1,0,0,0,639,641,1,0,0,0,640,633,1,0,0,0,641,644,1,0,0,0,
	642,640,1,0,0,0,642,643,1,0,0,0,643,645,1,0,0,0,644,642,1,0,0,0,645,646,
	5,22,0,0,646,79,1,0,0,0,647,658,5,28,0,0,648,655,3,82,41,0,649,651,5,34,
	0,0,650,652,3,82,41,0,651,650,1,0,0,0,651,652,1,0,0,0,652,654,1,0,0,0,653,
	649,1,0,0,0,654,657,1,0,0,0,655,653,1,0,0,0,655,656,1,0,0,0,656,659,1,0,
	0,0,657,655,1,0,0,0,658,648,1,0,0,0,658,659,1,0,0,0,659,660,1,0,0,0,660,
	661,5,29,0,0,661,81,1,0,0,0,662,663,5,38,0,0,663,684,3,64,32,0,664,666,
	3,26,13,0,665,664,1,0,0,0,665,666,1,0,0,0,666,672,1,0,0,0,667,673,7,1,0,
	0,668,669,5,30,0,0,669,670,3,64,32,0,670,671,5,31,0,0,671,673,1,0,0,0,672,
	667,1,0,0,0,672,668,1,0,0,0,673,681,1,0,0,0,674,675,5,35,0,0,675,682,3,
	64,32,0,676,677,5,41,0,0,677,682,3,64,32,0,678,679,3,72,36,0,679,680,3,
	8,4,0,680,682,1,0,0,0,681,674,1,0,0,0,681,676,1,0,0,0,681,678,1,0,0,0,681,
	682,1,0,0,0,682,684,1,0,0,0,683,662,1,0,0,0,683,665,1,0,0,0,684,83,1,0,
	0,0,685,689,5,30,0,0,686,688,3,86,43,0,687,686,1,0,0,0,688,691,1,0,0,0,
	689,687,1,0,0,0,689,690,1,0,0,0,690,708,1,0,0,0,691,689,1,0,0,0,692,705,
	3,88,44,0,693,697,5,34,0,0,694,696,3,86,43,0,695,694,1,0,0,0,696,699,1,
	0,0,0,697,695,1,0,0,0,697,698,1,0,0,0,698,701,1,0,0,0,699,697,1,0,0,0,700,
	702,3,88,44,0,701,700,1,0,0,0,701,702,1,0,0,0,702,704,1,0,0,0,703,693,1,
	0,0,0,704,707,1,0,0,0,705,703,1,0,0,0,705,706,1,0,0,0,706,709,1,0,0,0,707,
	705,1,0,0,0,708,692,1,0,0,0,708,709,1,0,0,0,709,710,1,0,0,0,710,711,5,31,
	0,0,711,85,1,0,0,0,712,713,5,9,0,0,713,87,1,0,0,0,714,716,5,38,0,0,715,
	714,1,0,0,0,715,716,1,0,0,0,716,717,1,0,0,0,717,718,3,64,32,0,718,89,1,
	0,0,0,109,93,101,105,116,120,126,130,133,150,156,165,178,184,188,192,195,
	198,203,208,212,214,216,220,228,230,234,240,246,248,254,261,266,270,273,
	277,281,283,288,296,300,303,310,321,326,335,341,345,348,355,360,371,377,
	379,389,391,400,410,418,424,429,438,441,446,449,456,464,467,482,491,494,
	498,505,512,525,527,531,534,542,553,556,562,567,571,586,590,596,600,603,
	608,611,621,628,631,635,638,642,651,655,658,665,672,681,683,689,697,701,
	705,708,715];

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
	public _thrown!: SequenceContext;
	public _jump!: Token;
	public _target!: Token;
	public _returned!: Token;
	public _result!: SequenceContext;
	public _declaration!: VariablesContext;
	public _expression!: ExpressionContext;
	public _values: ExpressionContext[] = [];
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
	public _label!: Token;
	public _labelled!: BranchContext;
	public _enumeration!: EnumDeclarationContext;
	public _space!: NamespaceDeclarationContext;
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
	public sequence(): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, 0) as SequenceContext;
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
	public forStatement(): ForStatementContext {
		return this.getTypedRuleContext(ForStatementContext, 0) as ForStatementContext;
	}
	public whileStatement(): WhileStatementContext {
		return this.getTypedRuleContext(WhileStatementContext, 0) as WhileStatementContext;
	}
	public tryStatement(): TryStatementContext {
		return this.getTypedRuleContext(TryStatementContext, 0) as TryStatementContext;
	}
	public LABEL(): TerminalNode {
		return this.getToken(JavaScriptParser.LABEL, 0);
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public enumDeclaration(): EnumDeclarationContext {
		return this.getTypedRuleContext(EnumDeclarationContext, 0) as EnumDeclarationContext;
	}
	public namespaceDeclaration(): NamespaceDeclarationContext {
		return this.getTypedRuleContext(NamespaceDeclarationContext, 0) as NamespaceDeclarationContext;
	}
	public ERASED(): TerminalNode {
		return this.getToken(JavaScriptParser.ERASED, 0);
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
	public parenthesized(): ParenthesizedContext {
		return this.getTypedRuleContext(ParenthesizedContext, 0) as ParenthesizedContext;
	}
	public ERASED(): TerminalNode {
		return this.getToken(JavaScriptParser.ERASED, 0);
	}
	public FUNCTION(): TerminalNode {
		return this.getToken(JavaScriptParser.FUNCTION, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public STAR(): TerminalNode {
		return this.getToken(JavaScriptParser.STAR, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_functionDeclaration;
	}
}


export class ClassDeclarationContext extends ParserRuleContext {
	public _decorator!: DecoratorContext;
	public _decorators: DecoratorContext[] = [];
	public _exported!: Token;
	public _name!: Token;
	public _definition!: ClassBodyContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DECLARES_CLASS(): TerminalNode {
		return this.getToken(JavaScriptParser.DECLARES_CLASS, 0);
	}
	public classBody(): ClassBodyContext {
		return this.getTypedRuleContext(ClassBodyContext, 0) as ClassBodyContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public decorator_list(): DecoratorContext[] {
		return this.getTypedRuleContexts(DecoratorContext) as DecoratorContext[];
	}
	public decorator(i: number): DecoratorContext {
		return this.getTypedRuleContext(DecoratorContext, i) as DecoratorContext;
	}
	public EXPORT(): TerminalNode {
		return this.getToken(JavaScriptParser.EXPORT, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaScriptParser.DEFAULT, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_classDeclaration;
	}
}


export class ClassExpressionContext extends ParserRuleContext {
	public built: unknown;
	public _decorator!: DecoratorContext;
	public _decorators: DecoratorContext[] = [];
	public _name!: Token;
	public _definition!: ClassBodyContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CLASS(): TerminalNode {
		return this.getToken(JavaScriptParser.CLASS, 0);
	}
	public classBody(): ClassBodyContext {
		return this.getTypedRuleContext(ClassBodyContext, 0) as ClassBodyContext;
	}
	public DECORATED_VALUE(): TerminalNode {
		return this.getToken(JavaScriptParser.DECORATED_VALUE, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public decorator_list(): DecoratorContext[] {
		return this.getTypedRuleContexts(DecoratorContext) as DecoratorContext[];
	}
	public decorator(i: number): DecoratorContext {
		return this.getTypedRuleContext(DecoratorContext, i) as DecoratorContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_classExpression;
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
	public _head!: PreambleContext;
	public _key!: Token;
	public _computed!: ExpressionContext;
	public _parameters!: ParenthesizedContext;
	public _body!: FunctionBodyContext;
	public _value!: ExpressionContext;
	public _setUp!: FunctionBodyContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public ERASED(): TerminalNode {
		return this.getToken(JavaScriptParser.ERASED, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public preamble(): PreambleContext {
		return this.getTypedRuleContext(PreambleContext, 0) as PreambleContext;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BRACKET, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public parenthesized(): ParenthesizedContext {
		return this.getTypedRuleContext(ParenthesizedContext, 0) as ParenthesizedContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaScriptParser.SEMICOLON, 0);
	}
	public NEWLINE(): TerminalNode {
		return this.getToken(JavaScriptParser.NEWLINE, 0);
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
	public KEY(): TerminalNode {
		return this.getToken(JavaScriptParser.KEY, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaScriptParser.ASSIGN, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_classMember;
	}
}


export class PreambleContext extends ParserRuleContext {
	public _decorator!: DecoratorContext;
	public _decorators: DecoratorContext[] = [];
	public _MODIFIER!: Token;
	public _modifiers: Token[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public decorator_list(): DecoratorContext[] {
		return this.getTypedRuleContexts(DecoratorContext) as DecoratorContext[];
	}
	public decorator(i: number): DecoratorContext {
		return this.getTypedRuleContext(DecoratorContext, i) as DecoratorContext;
	}
	public MODIFIER_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.MODIFIER);
	}
	public MODIFIER(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.MODIFIER, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_preamble;
	}
}


export class DecoratorContext extends ParserRuleContext {
	public _name!: Token;
	public _call!: ParenthesizedContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DECORATOR(): TerminalNode {
		return this.getToken(JavaScriptParser.DECORATOR, 0);
	}
	public CALLED_DECORATOR(): TerminalNode {
		return this.getToken(JavaScriptParser.CALLED_DECORATOR, 0);
	}
	public parenthesized(): ParenthesizedContext {
		return this.getTypedRuleContext(ParenthesizedContext, 0) as ParenthesizedContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_decorator;
	}
}


export class EnumDeclarationContext extends ParserRuleContext {
	public built: unknown;
	public _name!: Token;
	public _enumMember!: EnumMemberContext;
	public _members: EnumMemberContext[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public ENUM(): TerminalNode {
		return this.getToken(JavaScriptParser.ENUM, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaScriptParser.CLOSE_BRACE, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public enumMember_list(): EnumMemberContext[] {
		return this.getTypedRuleContexts(EnumMemberContext) as EnumMemberContext[];
	}
	public enumMember(i: number): EnumMemberContext {
		return this.getTypedRuleContext(EnumMemberContext, i) as EnumMemberContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_enumDeclaration;
	}
}


export class EnumMemberContext extends ParserRuleContext {
	public _key!: Token;
	public _value!: ExpressionContext;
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
	public KEY(): TerminalNode {
		return this.getToken(JavaScriptParser.KEY, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaScriptParser.ASSIGN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_enumMember;
	}
}


export class NamespaceDeclarationContext extends ParserRuleContext {
	public built: unknown;
	public _head!: Token;
	public _body!: BlockContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAMESPACE(): TerminalNode {
		return this.getToken(JavaScriptParser.NAMESPACE, 0);
	}
	public block(): BlockContext {
		return this.getTypedRuleContext(BlockContext, 0) as BlockContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_namespaceDeclaration;
	}
}


export class ImportDeclarationContext extends ParserRuleContext {
	public _importClause!: ImportClauseContext;
	public _clauses: ImportClauseContext[] = [];
	public _source!: ModuleNameContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public IMPORT(): TerminalNode {
		return this.getToken(JavaScriptParser.IMPORT, 0);
	}
	public moduleName(): ModuleNameContext {
		return this.getTypedRuleContext(ModuleNameContext, 0) as ModuleNameContext;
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
	public _NAME!: Token;
	public _words: Token[] = [];
	public _STRING!: Token;
	public __tset745!: Token;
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
	public STRING_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.STRING);
	}
	public STRING(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.STRING, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_binding;
	}
}


export class ModuleNameContext extends ParserRuleContext {
	public _specifier!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public STRING(): TerminalNode {
		return this.getToken(JavaScriptParser.STRING, 0);
	}
	public ATTRIBUTES(): TerminalNode {
		return this.getToken(JavaScriptParser.ATTRIBUTES, 0);
	}
	public object(): ObjectContext {
		return this.getTypedRuleContext(ObjectContext, 0) as ObjectContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_moduleName;
	}
}


export class ExportDeclarationContext extends ParserRuleContext {
	public _declared!: FunctionDeclarationContext;
	public _definition!: ClassDeclarationContext;
	public _enumeration!: EnumDeclarationContext;
	public _space!: NamespaceDeclarationContext;
	public _declaration!: VariablesContext;
	public _names!: BindingsContext;
	public _source!: ModuleNameContext;
	public _all!: Token;
	public _whole!: BindingContext;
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
	public enumDeclaration(): EnumDeclarationContext {
		return this.getTypedRuleContext(EnumDeclarationContext, 0) as EnumDeclarationContext;
	}
	public namespaceDeclaration(): NamespaceDeclarationContext {
		return this.getTypedRuleContext(NamespaceDeclarationContext, 0) as NamespaceDeclarationContext;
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
	public STAR(): TerminalNode {
		return this.getToken(JavaScriptParser.STAR, 0);
	}
	public binding(): BindingContext {
		return this.getTypedRuleContext(BindingContext, 0) as BindingContext;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public ATTRIBUTES(): TerminalNode {
		return this.getToken(JavaScriptParser.ATTRIBUTES, 0);
	}
	public object(): ObjectContext {
		return this.getTypedRuleContext(ObjectContext, 0) as ObjectContext;
	}
	public moduleName(): ModuleNameContext {
		return this.getTypedRuleContext(ModuleNameContext, 0) as ModuleNameContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_exportDeclaration;
	}
}


export class IfStatementContext extends ParserRuleContext {
	public _test!: SequenceContext;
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
	public sequence(): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, 0) as SequenceContext;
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
	public _subject!: SequenceContext;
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
	public sequence(): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, 0) as SequenceContext;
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
	public _test!: SequenceContext;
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
	public sequence(): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, 0) as SequenceContext;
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
	public _subject!: SequenceContext;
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
	public PREPOSITION(): TerminalNode {
		return this.getToken(JavaScriptParser.PREPOSITION, 0);
	}
	public sequence(): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, 0) as SequenceContext;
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
	public _test!: SequenceContext;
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
	public sequence(): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, 0) as SequenceContext;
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
	public _test!: SequenceContext;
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
	public sequence(): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, 0) as SequenceContext;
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
	public _error!: DeclaratorContext;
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
	public declarator(): DeclaratorContext {
		return this.getTypedRuleContext(DeclaratorContext, 0) as DeclaratorContext;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_tryStatement;
	}
}


export class SequenceContext extends ParserRuleContext {
	public _expression!: ExpressionContext;
	public _items: ExpressionContext[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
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
	    	return this.getTokens(JavaScriptParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_sequence;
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
	public _yielded!: ExpressionContext;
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
	public YIELD(): TerminalNode {
		return this.getToken(JavaScriptParser.YIELD, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(JavaScriptParser.STAR, 0);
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
	public __tset1267!: Token;
	public _token!: Token;
	public _document!: ObjectContext;
	public _list!: ArrayContext;
	public _group!: ParenthesizedContext;
	public _text!: TemplateContext;
	public _tags!: MarkupContext;
	public _keyword!: Token;
	public _generator!: Token;
	public _functionName!: Token;
	public _parameters!: ParenthesizedContext;
	public _body!: FunctionBodyContext;
	public _definition!: ClassExpressionContext;
	public _suffix!: SuffixContext;
	public _suffixes: SuffixContext[] = [];
	public _postfix!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
	public markup(): MarkupContext {
		return this.getTypedRuleContext(MarkupContext, 0) as MarkupContext;
	}
	public FUNCTION(): TerminalNode {
		return this.getToken(JavaScriptParser.FUNCTION, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public classExpression(): ClassExpressionContext {
		return this.getTypedRuleContext(ClassExpressionContext, 0) as ClassExpressionContext;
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
	public MARKUP(): TerminalNode {
		return this.getToken(JavaScriptParser.MARKUP, 0);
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
	public _index!: SequenceContext;
	public _call!: ParenthesizedContext;
	public _optional!: Token;
	public _tagged!: Token;
	public _filled!: TemplateContext;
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
	public sequence(): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, 0) as SequenceContext;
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
	public template(): TemplateContext {
		return this.getTypedRuleContext(TemplateContext, 0) as TemplateContext;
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
	public _head!: PreambleContext;
	public _spread!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public preamble(): PreambleContext {
		return this.getTypedRuleContext(PreambleContext, 0) as PreambleContext;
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
	public _sequence!: SequenceContext;
	public _holes: SequenceContext[] = [];
	public _TEMPLATE_MIDDLE!: Token;
	public _TEMPLATE_TAIL!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public TEMPLATE_HEAD(): TerminalNode {
		return this.getToken(JavaScriptParser.TEMPLATE_HEAD, 0);
	}
	public sequence_list(): SequenceContext[] {
		return this.getTypedRuleContexts(SequenceContext) as SequenceContext[];
	}
	public sequence(i: number): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, i) as SequenceContext;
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


export class MarkupContext extends ParserRuleContext {
	public _sequence!: SequenceContext;
	public _holes: SequenceContext[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public MARKUP_HEAD(): TerminalNode {
		return this.getToken(JavaScriptParser.MARKUP_HEAD, 0);
	}
	public MARKUP_TAIL(): TerminalNode {
		return this.getToken(JavaScriptParser.MARKUP_TAIL, 0);
	}
	public MARKUP_MIDDLE_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.MARKUP_MIDDLE);
	}
	public MARKUP_MIDDLE(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.MARKUP_MIDDLE, i);
	}
	public sequence_list(): SequenceContext[] {
		return this.getTypedRuleContexts(SequenceContext) as SequenceContext[];
	}
	public sequence(i: number): SequenceContext {
		return this.getTypedRuleContext(SequenceContext, i) as SequenceContext;
	}
	public SPREAD_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.SPREAD);
	}
	public SPREAD(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.SPREAD, i);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_markup;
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
	public _head!: PreambleContext;
	public _key!: Token;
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
	public COLON(): TerminalNode {
		return this.getToken(JavaScriptParser.COLON, 0);
	}
	public preamble(): PreambleContext {
		return this.getTypedRuleContext(PreambleContext, 0) as PreambleContext;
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
	public KEY(): TerminalNode {
		return this.getToken(JavaScriptParser.KEY, 0);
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
	public hole_list(): HoleContext[] {
		return this.getTypedRuleContexts(HoleContext) as HoleContext[];
	}
	public hole(i: number): HoleContext {
		return this.getTypedRuleContext(HoleContext, i) as HoleContext;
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


export class HoleContext extends ParserRuleContext {
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EXTRA_COMMA(): TerminalNode {
		return this.getToken(JavaScriptParser.EXTRA_COMMA, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_hole;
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
