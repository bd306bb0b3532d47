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
	public static readonly EXTRA_COMMA = 5;
	public static readonly SPACE = 6;
	public static readonly LINE_BREAK = 7;
	public static readonly LINE_COMMENT = 8;
	public static readonly BLOCK_COMMENT = 9;
	public static readonly UNCLOSED_COMMENT = 10;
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
	public static readonly SPREAD = 21;
	public static readonly QUESTION = 22;
	public static readonly ARROW = 23;
	public static readonly ASSIGN = 24;
	public static readonly SIGN = 25;
	public static readonly NOT = 26;
	public static readonly STAR = 27;
	public static readonly SLASH = 28;
	public static readonly OPERATOR = 29;
	public static readonly COMPOUND_ASSIGN = 30;
	public static readonly MUTATION = 31;
	public static readonly ASYNC = 32;
	public static readonly AWAIT = 33;
	public static readonly CATCH = 34;
	public static readonly DECLARE = 35;
	public static readonly DEFAULT = 36;
	public static readonly ELSE = 37;
	public static readonly EXPORT = 38;
	public static readonly FINALLY = 39;
	public static readonly FOR = 40;
	public static readonly FUNCTION = 41;
	public static readonly IF = 42;
	public static readonly IMPORT = 43;
	public static readonly NEW = 44;
	public static readonly RETURN = 45;
	public static readonly THROW = 46;
	public static readonly TRY = 47;
	public static readonly WHILE = 48;
	public static readonly KEYWORD = 49;
	public static readonly NAME = 50;
	public static readonly NUMBER = 51;
	public static readonly MALFORMED_NUMBER = 52;
	public static readonly STRING = 53;
	public static readonly TEMPLATE = 54;
	public static readonly TEMPLATE_HEAD = 55;
	public static readonly UNEXPECTED = 56;
	public static readonly TEMPLATE_MIDDLE = 57;
	public static readonly TEMPLATE_TAIL = 58;
	public static readonly REGEX = 59;
	public static readonly CLOSING_HTML_COMMENT = 60;
	public static readonly SHELL_COMMAND = 61;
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
	public static readonly RULE_importDeclaration = 9;
	public static readonly RULE_importClause = 10;
	public static readonly RULE_bindings = 11;
	public static readonly RULE_binding = 12;
	public static readonly RULE_exportDeclaration = 13;
	public static readonly RULE_ifStatement = 14;
	public static readonly RULE_loopStatement = 15;
	public static readonly RULE_tryStatement = 16;
	public static readonly RULE_expression = 17;
	public static readonly RULE_operation = 18;
	public static readonly RULE_operand = 19;
	public static readonly RULE_suffix = 20;
	public static readonly RULE_parenthesized = 21;
	public static readonly RULE_argument = 22;
	public static readonly RULE_template = 23;
	public static readonly RULE_object = 24;
	public static readonly RULE_entry = 25;
	public static readonly RULE_array = 26;
	public static readonly RULE_element = 27;
	public static readonly literalNames: (string | null)[] = [ null, null, 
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
                                                            "'catch'", null, 
                                                            "'default'", 
                                                            "'else'", "'export'", 
                                                            "'finally'", 
                                                            "'for'", "'function'", 
                                                            "'if'", "'import'", 
                                                            "'new'", "'return'", 
                                                            "'throw'", "'try'", 
                                                            "'while'" ];
	public static readonly symbolicNames: (string | null)[] = [ null, "NEWLINE", 
                                                             "OPEN_BLOCK", 
                                                             "CLOSE_BLOCK", 
                                                             "DECLARES_FUNCTION", 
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
                                                             "MUTATION", 
                                                             "ASYNC", "AWAIT", 
                                                             "CATCH", "DECLARE", 
                                                             "DEFAULT", 
                                                             "ELSE", "EXPORT", 
                                                             "FINALLY", 
                                                             "FOR", "FUNCTION", 
                                                             "IF", "IMPORT", 
                                                             "NEW", "RETURN", 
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
		"declarator", "functionDeclaration", "importDeclaration", "importClause", 
		"bindings", "binding", "exportDeclaration", "ifStatement", "loopStatement", 
		"tryStatement", "expression", "operation", "operand", "suffix", "parenthesized", 
		"argument", "template", "object", "entry", "array", "element",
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
			this.state = 59;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 101230614) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 686686027) !== 0)) {
				{
				{
				this.state = 56;
				this.statement();
				}
				}
				this.state = 61;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 62;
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
			this.state = 64;
			this.entry();
			this.state = 71;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 65;
				this.match(JavaScriptParser.COMMA);
				this.state = 67;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===13 || _la===21 || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 3145727) !== 0)) {
					{
					this.state = 66;
					this.entry();
					}
				}

				}
				}
				this.state = 73;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 74;
			this.match(JavaScriptParser.NEWLINE);
			this.state = 75;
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
			this.state = 105;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 1:
			case 11:
			case 13:
			case 15:
			case 19:
			case 25:
			case 26:
			case 32:
			case 33:
			case 35:
			case 41:
			case 43:
			case 44:
			case 45:
			case 46:
			case 50:
			case 51:
			case 53:
			case 54:
			case 55:
			case 59:
			case 61:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 96;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 61:
					{
					this.state = 77;
					localctx._command = this.match(JavaScriptParser.SHELL_COMMAND);
					}
					break;
				case 43:
					{
					this.state = 78;
					localctx._importing = this.importDeclaration();
					}
					break;
				case 46:
					{
					this.state = 79;
					localctx._thrown = this.match(JavaScriptParser.THROW);
					this.state = 80;
					this.expression();
					}
					break;
				case 45:
					{
					this.state = 81;
					localctx._returned = this.match(JavaScriptParser.RETURN);
					this.state = 83;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 100706304) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 149688835) !== 0)) {
						{
						this.state = 82;
						localctx._expression = this.expression();
						localctx._values.push(localctx._expression);
						}
					}

					}
					break;
				case 35:
					{
					this.state = 85;
					localctx._declaration = this.variables();
					}
					break;
				case 11:
				case 13:
				case 15:
				case 25:
				case 26:
				case 32:
				case 33:
				case 41:
				case 44:
				case 50:
				case 51:
				case 53:
				case 54:
				case 55:
				case 59:
					{
					this.state = 86;
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					this.state = 93;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===17) {
						{
						{
						this.state = 87;
						localctx._comma = this.match(JavaScriptParser.COMMA);
						this.state = 89;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 100706304) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 149688835) !== 0)) {
							{
							this.state = 88;
							localctx._expression = this.expression();
							localctx._values.push(localctx._expression);
							}
						}

						}
						}
						this.state = 95;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				case 1:
				case 19:
					break;
				default:
					break;
				}
				this.state = 98;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===19)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 38:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 99;
				localctx._exporting = this.exportDeclaration();
				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 100;
				localctx._declared = this.functionDeclaration();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 101;
				localctx._nested = this.block();
				}
				break;
			case 42:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 102;
				localctx._choice = this.ifStatement();
				}
				break;
			case 40:
			case 48:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 103;
				localctx._loop = this.loopStatement();
				}
				break;
			case 47:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 104;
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
			this.state = 107;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 111;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 101230614) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 686686027) !== 0)) {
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
			this.state = 114;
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
			this.state = 116;
			this.match(JavaScriptParser.OPEN_BLOCK);
			this.state = 120;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 101230614) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 686686027) !== 0)) {
				{
				{
				this.state = 117;
				this.statement();
				}
				}
				this.state = 122;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 123;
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
			this.state = 125;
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
			this.state = 127;
			localctx._keyword = this.match(JavaScriptParser.DECLARE);
			this.state = 128;
			localctx._declarator = this.declarator();
			localctx._declarators.push(localctx._declarator);
			this.state = 133;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 129;
				this.match(JavaScriptParser.COMMA);
				this.state = 130;
				localctx._declarator = this.declarator();
				localctx._declarators.push(localctx._declarator);
				}
				}
				this.state = 135;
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
			this.state = 145;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 50:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 136;
				localctx._name = this.match(JavaScriptParser.NAME);
				this.state = 139;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===24) {
					{
					this.state = 137;
					this.match(JavaScriptParser.ASSIGN);
					this.state = 138;
					localctx._value = this.expression();
					}
				}

				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 141;
				localctx._pattern = this.object();
				this.state = 142;
				this.match(JavaScriptParser.ASSIGN);
				this.state = 143;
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
	public functionDeclaration(): FunctionDeclarationContext {
		let localctx: FunctionDeclarationContext = new FunctionDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 16, JavaScriptParser.RULE_functionDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 147;
			localctx._first = this.match(JavaScriptParser.DECLARES_FUNCTION);
			this.state = 149;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===41) {
				{
				this.state = 148;
				this.match(JavaScriptParser.FUNCTION);
				}
			}

			this.state = 152;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===27) {
				{
				this.state = 151;
				localctx._generator = this.match(JavaScriptParser.STAR);
				}
			}

			this.state = 154;
			localctx._name = this.match(JavaScriptParser.NAME);
			this.state = 155;
			localctx._parameters = this.parenthesized();
			this.state = 156;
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
	public importDeclaration(): ImportDeclarationContext {
		let localctx: ImportDeclarationContext = new ImportDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 18, JavaScriptParser.RULE_importDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 158;
			this.match(JavaScriptParser.IMPORT);
			this.state = 169;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===11 || _la===27 || _la===50) {
				{
				this.state = 159;
				localctx._importClause = this.importClause();
				localctx._clauses.push(localctx._importClause);
				this.state = 164;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 160;
					this.match(JavaScriptParser.COMMA);
					this.state = 161;
					localctx._importClause = this.importClause();
					localctx._clauses.push(localctx._importClause);
					}
					}
					this.state = 166;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 167;
				this.match(JavaScriptParser.NAME);
				}
			}

			this.state = 171;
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
		this.enterRule(localctx, 20, JavaScriptParser.RULE_importClause);
		try {
			this.state = 178;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 50:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 173;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 27:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 174;
				this.match(JavaScriptParser.STAR);
				this.state = 175;
				this.match(JavaScriptParser.NAME);
				this.state = 176;
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 177;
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
		this.enterRule(localctx, 22, JavaScriptParser.RULE_bindings);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 180;
			this.match(JavaScriptParser.OPEN_BRACE);
			this.state = 191;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 24577) !== 0)) {
				{
				this.state = 181;
				localctx._binding = this.binding();
				localctx._names.push(localctx._binding);
				this.state = 188;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 182;
					this.match(JavaScriptParser.COMMA);
					this.state = 184;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 24577) !== 0)) {
						{
						this.state = 183;
						localctx._binding = this.binding();
						localctx._names.push(localctx._binding);
						}
					}

					}
					}
					this.state = 190;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 193;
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
		this.enterRule(localctx, 24, JavaScriptParser.RULE_binding);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 195;
			localctx._name = this._input.LT(1);
			_la = this._input.LA(1);
			if(!(((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 24577) !== 0))) {
			    localctx._name = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 198;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===50) {
				{
				this.state = 196;
				this.match(JavaScriptParser.NAME);
				this.state = 197;
				localctx._alias = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===36 || _la===50)) {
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
		this.enterRule(localctx, 26, JavaScriptParser.RULE_exportDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 200;
			this.match(JavaScriptParser.EXPORT);
			this.state = 215;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
				{
				this.state = 201;
				localctx._declared = this.functionDeclaration();
				}
				break;
			case 11:
			case 35:
				{
				this.state = 204;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 35:
					{
					this.state = 202;
					localctx._declaration = this.variables();
					}
					break;
				case 11:
					{
					this.state = 203;
					localctx._names = this.bindings();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 206;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===19)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 36:
				{
				this.state = 208;
				this.match(JavaScriptParser.DEFAULT);
				this.state = 213;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 4:
					{
					this.state = 209;
					localctx._declared = this.functionDeclaration();
					}
					break;
				case 11:
				case 13:
				case 15:
				case 25:
				case 26:
				case 32:
				case 33:
				case 41:
				case 44:
				case 50:
				case 51:
				case 53:
				case 54:
				case 55:
				case 59:
					{
					this.state = 210;
					localctx._value = this.expression();
					this.state = 211;
					_la = this._input.LA(1);
					if(!(_la===1 || _la===19)) {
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
		this.enterRule(localctx, 28, JavaScriptParser.RULE_ifStatement);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 217;
			this.match(JavaScriptParser.IF);
			this.state = 218;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 219;
			localctx._test = this.expression();
			this.state = 220;
			this.match(JavaScriptParser.CLOSE_PAREN);
			this.state = 221;
			localctx._whenTrue = this.branch();
			this.state = 224;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 25, this._ctx) ) {
			case 1:
				{
				this.state = 222;
				this.match(JavaScriptParser.ELSE);
				this.state = 223;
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
	public loopStatement(): LoopStatementContext {
		let localctx: LoopStatementContext = new LoopStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 30, JavaScriptParser.RULE_loopStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 238;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 40:
				{
				this.state = 226;
				this.match(JavaScriptParser.FOR);
				this.state = 228;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===33) {
					{
					this.state = 227;
					localctx._awaited = this.match(JavaScriptParser.AWAIT);
					}
				}

				this.state = 230;
				this.match(JavaScriptParser.OPEN_PAREN);
				this.state = 232;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===35) {
					{
					this.state = 231;
					localctx._keyword = this.match(JavaScriptParser.DECLARE);
					}
				}

				this.state = 234;
				localctx._item = this.match(JavaScriptParser.NAME);
				this.state = 235;
				localctx._preposition = this.match(JavaScriptParser.NAME);
				}
				break;
			case 48:
				{
				this.state = 236;
				this.match(JavaScriptParser.WHILE);
				this.state = 237;
				this.match(JavaScriptParser.OPEN_PAREN);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 240;
			localctx._subject = this.expression();
			this.state = 241;
			this.match(JavaScriptParser.CLOSE_PAREN);
			this.state = 242;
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
	public tryStatement(): TryStatementContext {
		let localctx: TryStatementContext = new TryStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 32, JavaScriptParser.RULE_tryStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 244;
			this.match(JavaScriptParser.TRY);
			this.state = 245;
			localctx._body = this.block();
			this.state = 253;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===34) {
				{
				this.state = 246;
				this.match(JavaScriptParser.CATCH);
				this.state = 250;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 247;
					this.match(JavaScriptParser.OPEN_PAREN);
					this.state = 248;
					localctx._error = this.match(JavaScriptParser.NAME);
					this.state = 249;
					this.match(JavaScriptParser.CLOSE_PAREN);
					}
				}

				this.state = 252;
				localctx._handler = this.block();
				}
			}

			this.state = 257;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===39) {
				{
				this.state = 255;
				this.match(JavaScriptParser.FINALLY);
				this.state = 256;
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
		this.enterRule(localctx, 34, JavaScriptParser.RULE_expression);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 259;
			localctx._first = this.operand();
			this.state = 263;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 973078528) !== 0)) {
				{
				{
				this.state = 260;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 265;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 278;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				{
				this.state = 266;
				this.match(JavaScriptParser.QUESTION);
				this.state = 267;
				localctx._whenTrue = this.expression();
				this.state = 268;
				this.match(JavaScriptParser.COLON);
				this.state = 269;
				localctx._whenFalse = this.expression();
				}
				break;
			case 24:
			case 30:
				{
				this.state = 271;
				localctx._assignment = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===24 || _la===30)) {
				    localctx._assignment = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 272;
				localctx._assigned = this.expression();
				}
				break;
			case 23:
				{
				this.state = 273;
				localctx._arrow = this.match(JavaScriptParser.ARROW);
				this.state = 276;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 2:
					{
					this.state = 274;
					localctx._body = this.functionBody();
					}
					break;
				case 11:
				case 13:
				case 15:
				case 25:
				case 26:
				case 32:
				case 33:
				case 41:
				case 44:
				case 50:
				case 51:
				case 53:
				case 54:
				case 55:
				case 59:
					{
					this.state = 275;
					localctx._result = this.expression();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 1:
			case 12:
			case 14:
			case 16:
			case 17:
			case 18:
			case 19:
			case 57:
			case 58:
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
		this.enterRule(localctx, 36, JavaScriptParser.RULE_operation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 280;
			localctx._operator = this._input.LT(1);
			_la = this._input.LA(1);
			if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 973078528) !== 0))) {
			    localctx._operator = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 281;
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
		this.enterRule(localctx, 38, JavaScriptParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 286;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 25)) & ~0x1F) === 0 && ((1 << (_la - 25)) & 524675) !== 0)) {
				{
				{
				this.state = 283;
				localctx.__tset674 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 25)) & ~0x1F) === 0 && ((1 << (_la - 25)) & 524675) !== 0))) {
				    localctx.__tset674 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset674);
				}
				}
				this.state = 288;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 304;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 50:
			case 51:
			case 53:
			case 54:
			case 59:
				{
				this.state = 289;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 50)) & ~0x1F) === 0 && ((1 << (_la - 50)) & 539) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 11:
				{
				this.state = 290;
				localctx._document = this.object();
				}
				break;
			case 13:
				{
				this.state = 291;
				localctx._list = this.array();
				}
				break;
			case 15:
				{
				this.state = 292;
				localctx._group = this.parenthesized();
				}
				break;
			case 55:
				{
				this.state = 293;
				localctx._text = this.template();
				}
				break;
			case 41:
				{
				this.state = 294;
				localctx._keyword = this.match(JavaScriptParser.FUNCTION);
				this.state = 296;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===27) {
					{
					this.state = 295;
					localctx._generator = this.match(JavaScriptParser.STAR);
					}
				}

				this.state = 299;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===50) {
					{
					this.state = 298;
					localctx._functionName = this.match(JavaScriptParser.NAME);
					}
				}

				this.state = 301;
				localctx._parameters = this.parenthesized();
				this.state = 302;
				localctx._body = this.functionBody();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 309;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1089536) !== 0) || _la===54) {
				{
				{
				this.state = 306;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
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
	public suffix(): SuffixContext {
		let localctx: SuffixContext = new SuffixContext(this, this._ctx, this.state);
		this.enterRule(localctx, 40, JavaScriptParser.RULE_suffix);
		try {
			this.state = 320;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 20:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 312;
				this.match(JavaScriptParser.DOT);
				this.state = 313;
				localctx._member = this.match(JavaScriptParser.NAME);
				}
				break;
			case 13:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 314;
				this.match(JavaScriptParser.OPEN_BRACKET);
				this.state = 315;
				localctx._index = this.expression();
				this.state = 316;
				this.match(JavaScriptParser.CLOSE_BRACKET);
				}
				break;
			case 15:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 318;
				localctx._call = this.parenthesized();
				}
				break;
			case 54:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 319;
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
		this.enterRule(localctx, 42, JavaScriptParser.RULE_parenthesized);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 322;
			this.match(JavaScriptParser.OPEN_PAREN);
			this.state = 333;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 102803456) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 149688835) !== 0)) {
				{
				this.state = 323;
				localctx._argument = this.argument();
				localctx._items.push(localctx._argument);
				this.state = 330;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 324;
					localctx._comma = this.match(JavaScriptParser.COMMA);
					this.state = 326;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 102803456) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 149688835) !== 0)) {
						{
						this.state = 325;
						localctx._argument = this.argument();
						localctx._items.push(localctx._argument);
						}
					}

					}
					}
					this.state = 332;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 335;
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
		this.enterRule(localctx, 44, JavaScriptParser.RULE_argument);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 338;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===21) {
				{
				this.state = 337;
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				}
			}

			this.state = 340;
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
		this.enterRule(localctx, 46, JavaScriptParser.RULE_template);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 342;
			localctx._TEMPLATE_HEAD = this.match(JavaScriptParser.TEMPLATE_HEAD);
			localctx._texts.push(localctx._TEMPLATE_HEAD);
			this.state = 343;
			localctx._expression = this.expression();
			localctx._holes.push(localctx._expression);
			this.state = 348;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===57) {
				{
				{
				this.state = 344;
				localctx._TEMPLATE_MIDDLE = this.match(JavaScriptParser.TEMPLATE_MIDDLE);
				localctx._texts.push(localctx._TEMPLATE_MIDDLE);
				this.state = 345;
				localctx._expression = this.expression();
				localctx._holes.push(localctx._expression);
				}
				}
				this.state = 350;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 351;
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
		this.enterRule(localctx, 48, JavaScriptParser.RULE_object);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 353;
			this.match(JavaScriptParser.OPEN_BRACE);
			this.state = 364;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===13 || _la===21 || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 3145727) !== 0)) {
				{
				this.state = 354;
				this.entry();
				this.state = 361;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 355;
					this.match(JavaScriptParser.COMMA);
					this.state = 357;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===13 || _la===21 || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 3145727) !== 0)) {
						{
						this.state = 356;
						this.entry();
						}
					}

					}
					}
					this.state = 363;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 366;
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
		this.enterRule(localctx, 50, JavaScriptParser.RULE_entry);
		let _la: number;
		try {
			this.state = 390;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 368;
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				this.state = 369;
				localctx._value = this.expression();
				}
				break;
			case 13:
			case 32:
			case 33:
			case 34:
			case 35:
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
			case 53:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 379;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 33:
				case 34:
				case 35:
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
				case 53:
					{
					this.state = 370;
					localctx._key = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(((((_la - 33)) & ~0x1F) === 0 && ((1 << (_la - 33)) & 1572863) !== 0))) {
					    localctx._key = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 32:
					{
					this.state = 371;
					localctx._modifier = this.match(JavaScriptParser.ASYNC);
					this.state = 373;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===50) {
						{
						this.state = 372;
						localctx._key = this.match(JavaScriptParser.NAME);
						}
					}

					}
					break;
				case 13:
					{
					this.state = 375;
					this.match(JavaScriptParser.OPEN_BRACKET);
					this.state = 376;
					localctx._computed = this.expression();
					this.state = 377;
					this.match(JavaScriptParser.CLOSE_BRACKET);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 388;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 18:
					{
					this.state = 381;
					this.match(JavaScriptParser.COLON);
					this.state = 382;
					localctx._value = this.expression();
					}
					break;
				case 24:
					{
					this.state = 383;
					localctx._fallback = this.match(JavaScriptParser.ASSIGN);
					this.state = 384;
					this.expression();
					}
					break;
				case 15:
					{
					this.state = 385;
					localctx._parameters = this.parenthesized();
					this.state = 386;
					localctx._body = this.functionBody();
					}
					break;
				case 1:
				case 12:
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
	public array(): ArrayContext {
		let localctx: ArrayContext = new ArrayContext(this, this._ctx, this.state);
		this.enterRule(localctx, 52, JavaScriptParser.RULE_array);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 392;
			this.match(JavaScriptParser.OPEN_BRACKET);
			this.state = 403;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 102803456) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 149688835) !== 0)) {
				{
				this.state = 393;
				this.element();
				this.state = 400;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===17) {
					{
					{
					this.state = 394;
					this.match(JavaScriptParser.COMMA);
					this.state = 396;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 102803456) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 149688835) !== 0)) {
						{
						this.state = 395;
						this.element();
						}
					}

					}
					}
					this.state = 402;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 405;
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
		this.enterRule(localctx, 54, JavaScriptParser.RULE_element);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 408;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===21) {
				{
				this.state = 407;
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				}
			}

			this.state = 410;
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

	public static readonly _serializedATN: number[] = [4,1,61,413,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,1,0,5,0,58,8,0,10,0,12,0,61,9,0,1,0,1,
	0,1,1,1,1,1,1,3,1,68,8,1,5,1,70,8,1,10,1,12,1,73,9,1,1,1,1,1,1,1,1,2,1,
	2,1,2,1,2,1,2,1,2,3,2,84,8,2,1,2,1,2,1,2,1,2,3,2,90,8,2,5,2,92,8,2,10,2,
	12,2,95,9,2,3,2,97,8,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,3,2,106,8,2,1,3,1,3,
	5,3,110,8,3,10,3,12,3,113,9,3,1,3,1,3,1,4,1,4,5,4,119,8,4,10,4,12,4,122,
	9,4,1,4,1,4,1,5,1,5,1,6,1,6,1,6,1,6,5,6,132,8,6,10,6,12,6,135,9,6,1,7,1,
	7,1,7,3,7,140,8,7,1,7,1,7,1,7,1,7,3,7,146,8,7,1,8,1,8,3,8,150,8,8,1,8,3,
	8,153,8,8,1,8,1,8,1,8,1,8,1,9,1,9,1,9,1,9,5,9,163,8,9,10,9,12,9,166,9,9,
	1,9,1,9,3,9,170,8,9,1,9,1,9,1,10,1,10,1,10,1,10,1,10,3,10,179,8,10,1,11,
	1,11,1,11,1,11,3,11,185,8,11,5,11,187,8,11,10,11,12,11,190,9,11,3,11,192,
	8,11,1,11,1,11,1,12,1,12,1,12,3,12,199,8,12,1,13,1,13,1,13,1,13,3,13,205,
	8,13,1,13,1,13,1,13,1,13,1,13,1,13,1,13,3,13,214,8,13,3,13,216,8,13,1,14,
	1,14,1,14,1,14,1,14,1,14,1,14,3,14,225,8,14,1,15,1,15,3,15,229,8,15,1,15,
	1,15,3,15,233,8,15,1,15,1,15,1,15,1,15,3,15,239,8,15,1,15,1,15,1,15,1,15,
	1,16,1,16,1,16,1,16,1,16,1,16,3,16,251,8,16,1,16,3,16,254,8,16,1,16,1,16,
	3,16,258,8,16,1,17,1,17,5,17,262,8,17,10,17,12,17,265,9,17,1,17,1,17,1,
	17,1,17,1,17,1,17,1,17,1,17,1,17,1,17,3,17,277,8,17,3,17,279,8,17,1,18,
	1,18,1,18,1,19,5,19,285,8,19,10,19,12,19,288,9,19,1,19,1,19,1,19,1,19,1,
	19,1,19,1,19,3,19,297,8,19,1,19,3,19,300,8,19,1,19,1,19,1,19,3,19,305,8,
	19,1,19,5,19,308,8,19,10,19,12,19,311,9,19,1,20,1,20,1,20,1,20,1,20,1,20,
	1,20,1,20,3,20,321,8,20,1,21,1,21,1,21,1,21,3,21,327,8,21,5,21,329,8,21,
	10,21,12,21,332,9,21,3,21,334,8,21,1,21,1,21,1,22,3,22,339,8,22,1,22,1,
	22,1,23,1,23,1,23,1,23,5,23,347,8,23,10,23,12,23,350,9,23,1,23,1,23,1,24,
	1,24,1,24,1,24,3,24,358,8,24,5,24,360,8,24,10,24,12,24,363,9,24,3,24,365,
	8,24,1,24,1,24,1,25,1,25,1,25,1,25,1,25,3,25,374,8,25,1,25,1,25,1,25,1,
	25,3,25,380,8,25,1,25,1,25,1,25,1,25,1,25,1,25,1,25,3,25,389,8,25,3,25,
	391,8,25,1,26,1,26,1,26,1,26,3,26,397,8,26,5,26,399,8,26,10,26,12,26,402,
	9,26,3,26,404,8,26,1,26,1,26,1,27,3,27,409,8,27,1,27,1,27,1,27,0,0,28,0,
	2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,
	52,54,0,8,2,0,1,1,19,19,2,0,36,36,49,50,2,0,36,36,50,50,2,0,24,24,30,30,
	2,0,25,25,27,29,3,0,25,26,32,33,44,44,3,0,50,51,53,54,59,59,2,0,33,51,53,
	53,464,0,59,1,0,0,0,2,64,1,0,0,0,4,105,1,0,0,0,6,107,1,0,0,0,8,116,1,0,
	0,0,10,125,1,0,0,0,12,127,1,0,0,0,14,145,1,0,0,0,16,147,1,0,0,0,18,158,
	1,0,0,0,20,178,1,0,0,0,22,180,1,0,0,0,24,195,1,0,0,0,26,200,1,0,0,0,28,
	217,1,0,0,0,30,238,1,0,0,0,32,244,1,0,0,0,34,259,1,0,0,0,36,280,1,0,0,0,
	38,286,1,0,0,0,40,320,1,0,0,0,42,322,1,0,0,0,44,338,1,0,0,0,46,342,1,0,
	0,0,48,353,1,0,0,0,50,390,1,0,0,0,52,392,1,0,0,0,54,408,1,0,0,0,56,58,3,
	4,2,0,57,56,1,0,0,0,58,61,1,0,0,0,59,57,1,0,0,0,59,60,1,0,0,0,60,62,1,0,
	0,0,61,59,1,0,0,0,62,63,5,0,0,1,63,1,1,0,0,0,64,71,3,50,25,0,65,67,5,17,
	0,0,66,68,3,50,25,0,67,66,1,0,0,0,67,68,1,0,0,0,68,70,1,0,0,0,69,65,1,0,
	0,0,70,73,1,0,0,0,71,69,1,0,0,0,71,72,1,0,0,0,72,74,1,0,0,0,73,71,1,0,0,
	0,74,75,5,1,0,0,75,76,5,0,0,1,76,3,1,0,0,0,77,97,5,61,0,0,78,97,3,18,9,
	0,79,80,5,46,0,0,80,97,3,34,17,0,81,83,5,45,0,0,82,84,3,34,17,0,83,82,1,
	0,0,0,83,84,1,0,0,0,84,97,1,0,0,0,85,97,3,12,6,0,86,93,3,34,17,0,87,89,
	5,17,0,0,88,90,3,34,17,0,89,88,1,0,0,0,89,90,1,0,0,0,90,92,1,0,0,0,91,87,
	1,0,0,0,92,95,1,0,0,0,93,91,1,0,0,0,93,94,1,0,0,0,94,97,1,0,0,0,95,93,1,
	0,0,0,96,77,1,0,0,0,96,78,1,0,0,0,96,79,1,0,0,0,96,81,1,0,0,0,96,85,1,0,
	0,0,96,86,1,0,0,0,96,97,1,0,0,0,97,98,1,0,0,0,98,106,7,0,0,0,99,106,3,26,
	13,0,100,106,3,16,8,0,101,106,3,6,3,0,102,106,3,28,14,0,103,106,3,30,15,
	0,104,106,3,32,16,0,105,96,1,0,0,0,105,99,1,0,0,0,105,100,1,0,0,0,105,101,
	1,0,0,0,105,102,1,0,0,0,105,103,1,0,0,0,105,104,1,0,0,0,106,5,1,0,0,0,107,
	111,5,2,0,0,108,110,3,4,2,0,109,108,1,0,0,0,110,113,1,0,0,0,111,109,1,0,
	0,0,111,112,1,0,0,0,112,114,1,0,0,0,113,111,1,0,0,0,114,115,5,3,0,0,115,
	7,1,0,0,0,116,120,5,2,0,0,117,119,3,4,2,0,118,117,1,0,0,0,119,122,1,0,0,
	0,120,118,1,0,0,0,120,121,1,0,0,0,121,123,1,0,0,0,122,120,1,0,0,0,123,124,
	5,3,0,0,124,9,1,0,0,0,125,126,3,4,2,0,126,11,1,0,0,0,127,128,5,35,0,0,128,
	133,3,14,7,0,129,130,5,17,0,0,130,132,3,14,7,0,131,129,1,0,0,0,132,135,
	1,0,0,0,133,131,1,0,0,0,133,134,1,0,0,0,134,13,1,0,0,0,135,133,1,0,0,0,
	136,139,5,50,0,0,137,138,5,24,0,0,138,140,3,34,17,0,139,137,1,0,0,0,139,
	140,1,0,0,0,140,146,1,0,0,0,141,142,3,48,24,0,142,143,5,24,0,0,143,144,
	3,34,17,0,144,146,1,0,0,0,145,136,1,0,0,0,145,141,1,0,0,0,146,15,1,0,0,
	0,147,149,5,4,0,0,148,150,5,41,0,0,149,148,1,0,0,0,149,150,1,0,0,0,150,
	152,1,0,0,0,151,153,5,27,0,0,152,151,1,0,0,0,152,153,1,0,0,0,153,154,1,
	0,0,0,154,155,5,50,0,0,155,156,3,42,21,0,156,157,3,8,4,0,157,17,1,0,0,0,
	158,169,5,43,0,0,159,164,3,20,10,0,160,161,5,17,0,0,161,163,3,20,10,0,162,
	160,1,0,0,0,163,166,1,0,0,0,164,162,1,0,0,0,164,165,1,0,0,0,165,167,1,0,
	0,0,166,164,1,0,0,0,167,168,5,50,0,0,168,170,1,0,0,0,169,159,1,0,0,0,169,
	170,1,0,0,0,170,171,1,0,0,0,171,172,5,53,0,0,172,19,1,0,0,0,173,179,5,50,
	0,0,174,175,5,27,0,0,175,176,5,50,0,0,176,179,5,50,0,0,177,179,3,22,11,
	0,178,173,1,0,0,0,178,174,1,0,0,0,178,177,1,0,0,0,179,21,1,0,0,0,180,191,
	5,11,0,0,181,188,3,24,12,0,182,184,5,17,0,0,183,185,3,24,12,0,184,183,1,
	0,0,0,184,185,1,0,0,0,185,187,1,0,0,0,186,182,1,0,0,0,187,190,1,0,0,0,188,
	186,1,0,0,0,188,189,1,0,0,0,189,192,1,0,0,0,190,188,1,0,0,0,191,181,1,0,
	0,0,191,192,1,0,0,0,192,193,1,0,0,0,193,194,5,12,0,0,194,23,1,0,0,0,195,
	198,7,1,0,0,196,197,5,50,0,0,197,199,7,2,0,0,198,196,1,0,0,0,198,199,1,
	0,0,0,199,25,1,0,0,0,200,215,5,38,0,0,201,216,3,16,8,0,202,205,3,12,6,0,
	203,205,3,22,11,0,204,202,1,0,0,0,204,203,1,0,0,0,205,206,1,0,0,0,206,207,
	7,0,0,0,207,216,1,0,0,0,208,213,5,36,0,0,209,214,3,16,8,0,210,211,3,34,
	17,0,211,212,7,0,0,0,212,214,1,0,0,0,213,209,1,0,0,0,213,210,1,0,0,0,214,
	216,1,0,0,0,215,201,1,0,0,0,215,204,1,0,0,0,215,208,1,0,0,0,216,27,1,0,
	0,0,217,218,5,42,0,0,218,219,5,15,0,0,219,220,3,34,17,0,220,221,5,16,0,
	0,221,224,3,10,5,0,222,223,5,37,0,0,223,225,3,10,5,0,224,222,1,0,0,0,224,
	225,1,0,0,0,225,29,1,0,0,0,226,228,5,40,0,0,227,229,5,33,0,0,228,227,1,
	0,0,0,228,229,1,0,0,0,229,230,1,0,0,0,230,232,5,15,0,0,231,233,5,35,0,0,
	232,231,1,0,0,0,232,233,1,0,0,0,233,234,1,0,0,0,234,235,5,50,0,0,235,239,
	5,50,0,0,236,237,5,48,0,0,237,239,5,15,0,0,238,226,1,0,0,0,238,236,1,0,
	0,0,239,240,1,0,0,0,240,241,3,34,17,0,241,242,5,16,0,0,242,243,3,10,5,0,
	243,31,1,0,0,0,244,245,5,47,0,0,245,253,3,6,3,0,246,250,5,34,0,0,247,248,
	5,15,0,0,248,249,5,50,0,0,249,251,5,16,0,0,250,247,1,0,0,0,250,251,1,0,
	0,0,251,252,1,0,0,0,252,254,3,6,3,0,253,246,1,0,0,0,253,254,1,0,0,0,254,
	257,1,0,0,0,255,256,5,39,0,0,256,258,3,6,3,0,257,255,1,0,0,0,257,258,1,
	0,0,0,258,33,1,0,0,0,259,263,3,38,19,0,260,262,3,36,18,0,261,260,1,0,0,
	0,262,265,1,0,0,0,263,261,1,0,0,0,263,264,1,0,0,0,264,278,1,0,0,0,265,263,
	1,0,0,0,266,267,5,22,0,0,267,268,3,34,17,0,268,269,5,18,0,0,269,270,3,34,
	17,0,270,279,1,0,0,0,271,272,7,3,0,0,272,279,3,34,17,0,273,276,5,23,0,0,
	274,277,3,8,4,0,275,277,3,34,17,0,276,274,1,0,0,0,276,275,1,0,0,0,277,279,
	1,0,0,0,278,266,1,0,0,0,278,271,1,0,0,0,278,273,1,0,0,0,278,279,1,0,0,0,
	279,35,1,0,0,0,280,281,7,4,0,0,281,282,3,38,19,0,282,37,1,0,0,0,283,285,
	7,5,0,0,284,283,1,0,0,0,285,288,1,0,0,0,286,284,1,0,0,0,286,287,1,0,0,0,
	287,304,1,0,0,0,288,286,1,0,0,0,289,305,7,6,0,0,290,305,3,48,24,0,291,305,
	3,52,26,0,292,305,3,42,21,0,293,305,3,46,23,0,294,296,5,41,0,0,295,297,
	5,27,0,0,296,295,1,0,0,0,296,297,1,0,0,0,297,299,1,0,0,0,298,300,5,50,0,
	0,299,298,1,0,0,0,299,300,1,0,0,0,300,301,1,0,0,0,301,302,3,42,21,0,302,
	303,3,8,4,0,303,305,1,0,0,0,304,289,1,0,0,0,304,290,1,0,0,0,304,291,1,0,
	0,0,304,292,1,0,0,0,304,293,1,0,0,0,304,294,1,0,0,0,305,309,1,0,0,0,306,
	308,3,40,20,0,307,306,1,0,0,0,308,311,1,0,0,0,309,307,1,0,0,0,309,310,1,
	0,0,0,310,39,1,0,0,0,311,309,1,0,0,0,312,313,5,20,0,0,313,321,5,50,0,0,
	314,315,5,13,0,0,315,316,3,34,17,0,316,317,5,14,0,0,317,321,1,0,0,0,318,
	321,3,42,21,0,319,321,5,54,0,0,320,312,1,0,0,0,320,314,1,0,0,0,320,318,
	1,0,0,0,320,319,1,0,0,0,321,41,1,0,0,0,322,333,5,15,0,0,323,330,3,44,22,
	0,324,326,5,17,0,0,325,327,3,44,22,0,326,325,1,0,0,0,326,327,1,0,0,0,327,
	329,1,0,0,0,328,324,1,0,0,0,329,332,1,0,0,0,330,328,1,0,0,0,330,331,1,0,
	0,0,331,334,1,0,0,0,332,330,1,0,0,0,333,323,1,0,0,0,333,334,1,0,0,0,334,
	335,1,0,0,0,335,336,5,16,0,0,336,43,1,0,0,0,337,339,5,21,0,0,338,337,1,
	0,0,0,338,339,1,0,0,0,339,340,1,0,0,0,340,341,3,34,17,0,341,45,1,0,0,0,
	342,343,5,55,0,0,343,348,3,34,17,0,344,345,5,57,0,0,345,347,3,34,17,0,346,
	344,1,0,0,0,347,350,1,0,0,0,348,346,1,0,0,0,348,349,1,0,0,0,349,351,1,0,
	0,0,350,348,1,0,0,0,351,352,5,58,0,0,352,47,1,0,0,0,353,364,5,11,0,0,354,
	361,3,50,25,0,355,357,5,17,0,0,356,358,3,50,25,0,357,356,1,0,0,0,357,358,
	1,0,0,0,358,360,1,0,0,0,359,355,1,0,0,0,360,363,1,0,0,0,361,359,1,0,0,0,
	361,362,1,0,0,0,362,365,1,0,0,0,363,361,1,0,0,0,364,354,1,0,0,0,364,365,
	1,0,0,0,365,366,1,0,0,0,366,367,5,12,0,0,367,49,1,0,0,0,368,369,5,21,0,
	0,369,391,3,34,17,0,370,380,7,7,0,0,371,373,5,32,0,0,372,374,5,50,0,0,373,
	372,1,0,0,0,373,374,1,0,0,0,374,380,1,0,0,0,375,376,5,13,0,0,376,377,3,
	34,17,0,377,378,5,14,0,0,378,380,1,0,0,0,379,370,1,0,0,0,379,371,1,0,0,
	0,379,375,1,0,0,0,380,388,1,0,0,0,381,382,5,18,0,0,382,389,3,34,17,0,383,
	384,5,24,0,0,384,389,3,34,17,0,385,386,3,42,21,0,386,387,3,8,4,0,387,389,
	1,0,0,0,388,381,1,0,0,0,388,383,1,0,0,0,388,385,1,0,0,0,388,389,1,0,0,0,
	389,391,1,0,0,0,390,368,1,0,0,0,390,379,1,0,0,0,391,51,1,0,0,0,392,403,
	5,13,0,0,393,400,3,54,27,0,394,396,5,17,0,0,395,397,3,54,27,0,396,395,1,
	0,0,0,396,397,1,0,0,0,397,399,1,0,0,0,398,394,1,0,0,0,399,402,1,0,0,0,400,
	398,1,0,0,0,400,401,1,0,0,0,401,404,1,0,0,0,402,400,1,0,0,0,403,393,1,0,
	0,0,403,404,1,0,0,0,404,405,1,0,0,0,405,406,5,14,0,0,406,53,1,0,0,0,407,
	409,5,21,0,0,408,407,1,0,0,0,408,409,1,0,0,0,409,410,1,0,0,0,410,411,3,
	34,17,0,411,55,1,0,0,0,57,59,67,71,83,89,93,96,105,111,120,133,139,145,
	149,152,164,169,178,184,188,191,198,204,213,215,224,228,232,238,250,253,
	257,263,276,278,286,296,299,304,309,320,326,330,333,338,348,357,361,364,
	373,379,388,390,396,400,403,408];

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
	public _thrown!: Token;
	public _returned!: Token;
	public _expression!: ExpressionContext;
	public _values: ExpressionContext[] = [];
	public _declaration!: VariablesContext;
	public _comma!: Token;
	public _exporting!: ExportDeclarationContext;
	public _declared!: FunctionDeclarationContext;
	public _nested!: BlockContext;
	public _choice!: IfStatementContext;
	public _loop!: LoopStatementContext;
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
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public SHELL_COMMAND(): TerminalNode {
		return this.getToken(JavaScriptParser.SHELL_COMMAND, 0);
	}
	public importDeclaration(): ImportDeclarationContext {
		return this.getTypedRuleContext(ImportDeclarationContext, 0) as ImportDeclarationContext;
	}
	public THROW(): TerminalNode {
		return this.getToken(JavaScriptParser.THROW, 0);
	}
	public RETURN(): TerminalNode {
		return this.getToken(JavaScriptParser.RETURN, 0);
	}
	public variables(): VariablesContext {
		return this.getTypedRuleContext(VariablesContext, 0) as VariablesContext;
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
	public loopStatement(): LoopStatementContext {
		return this.getTypedRuleContext(LoopStatementContext, 0) as LoopStatementContext;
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
	public _value!: ExpressionContext;
	public _pattern!: ObjectContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaScriptParser.ASSIGN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public object(): ObjectContext {
		return this.getTypedRuleContext(ObjectContext, 0) as ObjectContext;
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
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_binding;
	}
}


export class ExportDeclarationContext extends ParserRuleContext {
	public _declared!: FunctionDeclarationContext;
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


export class LoopStatementContext extends ParserRuleContext {
	public _awaited!: Token;
	public _keyword!: Token;
	public _item!: Token;
	public _preposition!: Token;
	public _subject!: ExpressionContext;
	public _body!: BranchContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
	public FOR(): TerminalNode {
		return this.getToken(JavaScriptParser.FOR, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaScriptParser.OPEN_PAREN, 0);
	}
	public WHILE(): TerminalNode {
		return this.getToken(JavaScriptParser.WHILE, 0);
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(JavaScriptParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(JavaScriptParser.NAME, i);
	}
	public AWAIT(): TerminalNode {
		return this.getToken(JavaScriptParser.AWAIT, 0);
	}
	public DECLARE(): TerminalNode {
		return this.getToken(JavaScriptParser.DECLARE, 0);
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_loopStatement;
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
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_operation;
	}
}


export class OperandContext extends ParserRuleContext {
	public _SIGN!: Token;
	public _prefixes: Token[] = [];
	public _NOT!: Token;
	public _NEW!: Token;
	public _AWAIT!: Token;
	public _ASYNC!: Token;
	public __tset674!: Token;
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
	public _suffix!: SuffixContext;
	public _suffixes: SuffixContext[] = [];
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
	public FUNCTION(): TerminalNode {
		return this.getToken(JavaScriptParser.FUNCTION, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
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
	public _fallback!: Token;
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
	public CATCH(): TerminalNode {
		return this.getToken(JavaScriptParser.CATCH, 0);
	}
	public DECLARE(): TerminalNode {
		return this.getToken(JavaScriptParser.DECLARE, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaScriptParser.DEFAULT, 0);
	}
	public ELSE(): TerminalNode {
		return this.getToken(JavaScriptParser.ELSE, 0);
	}
	public EXPORT(): TerminalNode {
		return this.getToken(JavaScriptParser.EXPORT, 0);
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
	public NEW(): TerminalNode {
		return this.getToken(JavaScriptParser.NEW, 0);
	}
	public RETURN(): TerminalNode {
		return this.getToken(JavaScriptParser.RETURN, 0);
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
