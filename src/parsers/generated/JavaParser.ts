// Generated from grammars/JavaParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
// Generated from JavaParser.g4 by ANTLR 4.13.2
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

export default class JavaParser extends QueryParser {
	public static readonly END = 1;
	public static readonly OPEN_CAST = 2;
	public static readonly OPEN_PARAMETERS = 3;
	public static readonly OPEN_TYPES = 4;
	public static readonly SWITCH_VALUE = 5;
	public static readonly RECORD = 6;
	public static readonly MODULE = 7;
	public static readonly YIELD = 8;
	public static readonly SPACE = 9;
	public static readonly COMMENT = 10;
	public static readonly UNCLOSED_COMMENT = 11;
	public static readonly OPEN_BRACE = 12;
	public static readonly CLOSE_BRACE = 13;
	public static readonly OPEN_BRACKET = 14;
	public static readonly CLOSE_BRACKET = 15;
	public static readonly OPEN_PAREN = 16;
	public static readonly CLOSE_PAREN = 17;
	public static readonly DIMENSION = 18;
	public static readonly COMMA = 19;
	public static readonly COLON = 20;
	public static readonly SEMICOLON = 21;
	public static readonly DOT = 22;
	public static readonly ELLIPSIS = 23;
	public static readonly REFERENCE = 24;
	public static readonly QUESTION = 25;
	public static readonly ARROW = 26;
	public static readonly AT = 27;
	public static readonly ASSIGN = 28;
	public static readonly SIGN = 29;
	public static readonly NOT = 30;
	public static readonly STAR = 31;
	public static readonly AMPERSAND = 32;
	public static readonly BAR = 33;
	public static readonly LESS = 34;
	public static readonly GREATER = 35;
	public static readonly OPERATOR = 36;
	public static readonly COMPOUND_ASSIGN = 37;
	public static readonly INCREMENT = 38;
	public static readonly ASSERT = 39;
	public static readonly CASE = 40;
	public static readonly CATCH = 41;
	public static readonly CLASS = 42;
	public static readonly DEFAULT = 43;
	public static readonly DO = 44;
	public static readonly ELSE = 45;
	public static readonly ENUM = 46;
	public static readonly EXTENDS = 47;
	public static readonly FINALLY = 48;
	public static readonly FOR = 49;
	public static readonly IF = 50;
	public static readonly IMPORT = 51;
	public static readonly INSTANCEOF = 52;
	public static readonly INTERFACE = 53;
	public static readonly JUMP = 54;
	public static readonly MODIFIER = 55;
	public static readonly NEW = 56;
	public static readonly PACKAGE = 57;
	public static readonly RETURN = 58;
	public static readonly SUPER = 59;
	public static readonly SWITCH = 60;
	public static readonly SYNCHRONIZED = 61;
	public static readonly THROW = 62;
	public static readonly THROWS = 63;
	public static readonly TRY = 64;
	public static readonly WHILE = 65;
	public static readonly CONSTANT = 66;
	public static readonly PRIMITIVE = 67;
	public static readonly RESERVED = 68;
	public static readonly NAME = 69;
	public static readonly INTEGER = 70;
	public static readonly FLOAT = 71;
	public static readonly HEX_FLOAT = 72;
	public static readonly MALFORMED_NUMBER = 73;
	public static readonly TEXT_BLOCK = 74;
	public static readonly STRING = 75;
	public static readonly CHARACTER = 76;
	public static readonly UNEXPECTED = 77;
	public static override readonly EOF = Token.EOF;
	public static readonly RULE_script = 0;
	public static readonly RULE_statement = 1;
	public static readonly RULE_block = 2;
	public static readonly RULE_functionBody = 3;
	public static readonly RULE_branch = 4;
	public static readonly RULE_declaration = 5;
	public static readonly RULE_typedDeclaration = 6;
	public static readonly RULE_member = 7;
	public static readonly RULE_modifier = 8;
	public static readonly RULE_annotation = 9;
	public static readonly RULE_annotationItem = 10;
	public static readonly RULE_annotationValue = 11;
	public static readonly RULE_classDeclaration = 12;
	public static readonly RULE_supertypes = 13;
	public static readonly RULE_classBody = 14;
	public static readonly RULE_enumConstant = 15;
	public static readonly RULE_methodRest = 16;
	public static readonly RULE_parameters = 17;
	public static readonly RULE_parameter = 18;
	public static readonly RULE_declarator = 19;
	public static readonly RULE_initializer = 20;
	public static readonly RULE_qualifiedName = 21;
	public static readonly RULE_type = 22;
	public static readonly RULE_elementType = 23;
	public static readonly RULE_typeArguments = 24;
	public static readonly RULE_typeArgument = 25;
	public static readonly RULE_typeParameters = 26;
	public static readonly RULE_typeParameter = 27;
	public static readonly RULE_ifStatement = 28;
	public static readonly RULE_whileStatement = 29;
	public static readonly RULE_forStatement = 30;
	public static readonly RULE_localVariables = 31;
	public static readonly RULE_tryStatement = 32;
	public static readonly RULE_resource = 33;
	public static readonly RULE_catchClause = 34;
	public static readonly RULE_switchBlock = 35;
	public static readonly RULE_switchCase = 36;
	public static readonly RULE_caseLabel = 37;
	public static readonly RULE_pattern = 38;
	public static readonly RULE_component = 39;
	public static readonly RULE_expression = 40;
	public static readonly RULE_operation = 41;
	public static readonly RULE_operand = 42;
	public static readonly RULE_prefix = 43;
	public static readonly RULE_lambdaParameter = 44;
	public static readonly RULE_creation = 45;
	public static readonly RULE_suffix = 46;
	public static readonly RULE_argumentList = 47;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, "'/*'", 
                                                            "'{'", "'}'", 
                                                            "'['", "']'", 
                                                            "'('", "')'", 
                                                            null, "','", 
                                                            "':'", "';'", 
                                                            "'.'", "'...'", 
                                                            "'::'", "'?'", 
                                                            "'->'", "'@'", 
                                                            "'='", null, 
                                                            null, "'*'", 
                                                            "'&'", "'|'", 
                                                            "'<'", "'>'", 
                                                            null, null, 
                                                            null, "'assert'", 
                                                            "'case'", "'catch'", 
                                                            "'class'", "'default'", 
                                                            "'do'", "'else'", 
                                                            "'enum'", null, 
                                                            "'finally'", 
                                                            "'for'", "'if'", 
                                                            "'import'", 
                                                            "'instanceof'", 
                                                            null, null, 
                                                            null, "'new'", 
                                                            "'package'", 
                                                            "'return'", 
                                                            "'super'", "'switch'", 
                                                            "'synchronized'", 
                                                            "'throw'", "'throws'", 
                                                            "'try'", "'while'" ];
	public static readonly symbolicNames: (string | null)[] = [ null, "END", 
                                                             "OPEN_CAST", 
                                                             "OPEN_PARAMETERS", 
                                                             "OPEN_TYPES", 
                                                             "SWITCH_VALUE", 
                                                             "RECORD", "MODULE", 
                                                             "YIELD", "SPACE", 
                                                             "COMMENT", 
                                                             "UNCLOSED_COMMENT", 
                                                             "OPEN_BRACE", 
                                                             "CLOSE_BRACE", 
                                                             "OPEN_BRACKET", 
                                                             "CLOSE_BRACKET", 
                                                             "OPEN_PAREN", 
                                                             "CLOSE_PAREN", 
                                                             "DIMENSION", 
                                                             "COMMA", "COLON", 
                                                             "SEMICOLON", 
                                                             "DOT", "ELLIPSIS", 
                                                             "REFERENCE", 
                                                             "QUESTION", 
                                                             "ARROW", "AT", 
                                                             "ASSIGN", "SIGN", 
                                                             "NOT", "STAR", 
                                                             "AMPERSAND", 
                                                             "BAR", "LESS", 
                                                             "GREATER", 
                                                             "OPERATOR", 
                                                             "COMPOUND_ASSIGN", 
                                                             "INCREMENT", 
                                                             "ASSERT", "CASE", 
                                                             "CATCH", "CLASS", 
                                                             "DEFAULT", 
                                                             "DO", "ELSE", 
                                                             "ENUM", "EXTENDS", 
                                                             "FINALLY", 
                                                             "FOR", "IF", 
                                                             "IMPORT", "INSTANCEOF", 
                                                             "INTERFACE", 
                                                             "JUMP", "MODIFIER", 
                                                             "NEW", "PACKAGE", 
                                                             "RETURN", "SUPER", 
                                                             "SWITCH", "SYNCHRONIZED", 
                                                             "THROW", "THROWS", 
                                                             "TRY", "WHILE", 
                                                             "CONSTANT", 
                                                             "PRIMITIVE", 
                                                             "RESERVED", 
                                                             "NAME", "INTEGER", 
                                                             "FLOAT", "HEX_FLOAT", 
                                                             "MALFORMED_NUMBER", 
                                                             "TEXT_BLOCK", 
                                                             "STRING", "CHARACTER", 
                                                             "UNEXPECTED" ];
	// tslint:disable:no-trailing-whitespace
	public static readonly ruleNames: string[] = [
		"script", "statement", "block", "functionBody", "branch", "declaration", 
		"typedDeclaration", "member", "modifier", "annotation", "annotationItem", 
		"annotationValue", "classDeclaration", "supertypes", "classBody", "enumConstant", 
		"methodRest", "parameters", "parameter", "declarator", "initializer", 
		"qualifiedName", "type", "elementType", "typeArguments", "typeArgument", 
		"typeParameters", "typeParameter", "ifStatement", "whileStatement", "forStatement", 
		"localVariables", "tryStatement", "resource", "catchClause", "switchBlock", 
		"switchCase", "caseLabel", "pattern", "component", "expression", "operation", 
		"operand", "prefix", "lambdaParameter", "creation", "suffix", "argumentList",
	];
	public get grammarFileName(): string { return "JavaParser.g4"; }
	public get literalNames(): (string | null)[] { return JavaParser.literalNames; }
	public get symbolicNames(): (string | null)[] { return JavaParser.symbolicNames; }
	public get ruleNames(): string[] { return JavaParser.ruleNames; }
	public get serializedATN(): number[] { return JavaParser._serializedATN; }

	protected createFailedPredicateException(predicate?: string, message?: string): FailedPredicateException {
		return new FailedPredicateException(this, predicate, message);
	}

	constructor(input: TokenStream) {
		super(input);
		this._interp = new ParserATNSimulator(this, JavaParser._ATN, JavaParser.DecisionsToDFA, new PredictionContextCache());
	}
	// @RuleVersion(0)
	public script(): ScriptContext {
		let localctx: ScriptContext = new ScriptContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, JavaParser.RULE_script);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 99;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1746997756) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 3187652979) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
				{
				{
				this.state = 96;
				this.statement();
				}
				}
				this.state = 101;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 103;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===1) {
				{
				this.state = 102;
				this.match(JavaParser.END);
				}
			}

			this.state = 105;
			this.match(JavaParser.EOF);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 2, JavaParser.RULE_statement);
		let _la: number;
		try {
			this.state = 186;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 13, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 107;
				localctx._nested = this.block();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 108;
				localctx._choice = this.ifStatement();
				}
				break;
			case 3:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 109;
				localctx._loop = this.whileStatement();
				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 110;
				localctx._counted = this.forStatement();
				}
				break;
			case 5:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 111;
				localctx._attempt = this.tryStatement();
				}
				break;
			case 6:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 112;
				this.match(JavaParser.SWITCH);
				this.state = 113;
				localctx._selection = this.switchBlock();
				}
				break;
			case 7:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 114;
				this.match(JavaParser.SYNCHRONIZED);
				this.state = 115;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 116;
				localctx._lock = this.expression();
				this.state = 117;
				this.match(JavaParser.CLOSE_PAREN);
				this.state = 118;
				localctx._nested = this.block();
				}
				break;
			case 8:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 120;
				localctx._label = this.match(JavaParser.NAME);
				this.state = 121;
				this.match(JavaParser.COLON);
				this.state = 122;
				localctx._labelled = this.branch();
				}
				break;
			case 9:
				this.enterOuterAlt(localctx, 9);
				{
				this.state = 123;
				localctx._declared = this.declaration();
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 10);
				{
				this.state = 127;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===27) {
					{
					{
					this.state = 124;
					this.annotation();
					}
					}
					this.state = 129;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 130;
				this.match(JavaParser.MODULE);
				this.state = 131;
				this.qualifiedName();
				this.state = 132;
				this.match(JavaParser.OPEN_BRACE);
				this.state = 136;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 4294959102) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 4294967295) !== 0) || ((((_la - 64)) & ~0x1F) === 0 && ((1 << (_la - 64)) & 16383) !== 0)) {
					{
					{
					this.state = 133;
					_la = this._input.LA(1);
					if(_la<=0 || _la===13) {
					this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					}
					this.state = 138;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 139;
				this.match(JavaParser.CLOSE_BRACE);
				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 11);
				{
				this.state = 182;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 27:
				case 57:
					{
					this.state = 144;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===27) {
						{
						{
						this.state = 141;
						this.annotation();
						}
						}
						this.state = 146;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 147;
					this.match(JavaParser.PACKAGE);
					this.state = 148;
					localctx._packageName = this.qualifiedName();
					}
					break;
				case 51:
					{
					this.state = 149;
					this.match(JavaParser.IMPORT);
					this.state = 151;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===7 || _la===55) {
						{
						this.state = 150;
						localctx._keyword = this._input.LT(1);
						_la = this._input.LA(1);
						if(!(_la===7 || _la===55)) {
						    localctx._keyword = this._errHandler.recoverInline(this);
						}
						else {
							this._errHandler.reportMatch(this);
						    this.consume();
						}
						}
					}

					this.state = 153;
					localctx._importing = this.qualifiedName();
					this.state = 156;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===22) {
						{
						this.state = 154;
						this.match(JavaParser.DOT);
						this.state = 155;
						localctx._everything = this.match(JavaParser.STAR);
						}
					}

					}
					break;
				case 8:
				case 39:
				case 62:
					{
					this.state = 158;
					localctx._keyword = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===8 || _la===39 || _la===62)) {
					    localctx._keyword = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 159;
					localctx._value = this.expression();
					this.state = 162;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===20) {
						{
						this.state = 160;
						this.match(JavaParser.COLON);
						this.state = 161;
						localctx._reason = this.expression();
						}
					}

					}
					break;
				case 58:
					{
					this.state = 164;
					localctx._keyword = this.match(JavaParser.RETURN);
					this.state = 166;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610678316) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
						{
						this.state = 165;
						localctx._value = this.expression();
						}
					}

					}
					break;
				case 54:
					{
					this.state = 168;
					localctx._keyword = this.match(JavaParser.JUMP);
					this.state = 170;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===69) {
						{
						this.state = 169;
						localctx._label = this.match(JavaParser.NAME);
						}
					}

					}
					break;
				case 2:
				case 3:
				case 5:
				case 16:
				case 29:
				case 30:
				case 38:
				case 56:
				case 59:
				case 66:
				case 67:
				case 69:
				case 70:
				case 71:
				case 72:
				case 74:
				case 75:
				case 76:
					{
					this.state = 172;
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					this.state = 179;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 173;
						localctx._comma = this.match(JavaParser.COMMA);
						this.state = 175;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610678316) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
							{
							this.state = 174;
							localctx._expression = this.expression();
							localctx._values.push(localctx._expression);
							}
						}

						}
						}
						this.state = 181;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 184;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===21)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 12);
				{
				this.state = 185;
				this.match(JavaParser.SEMICOLON);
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
		this.enterRule(localctx, 4, JavaParser.RULE_block);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 188;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 192;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1746997756) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 3187652979) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
				{
				{
				this.state = 189;
				this.statement();
				}
				}
				this.state = 194;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 195;
			this.match(JavaParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 6, JavaParser.RULE_functionBody);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 197;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 201;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1746997756) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 3187652979) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
				{
				{
				this.state = 198;
				this.statement();
				}
				}
				this.state = 203;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 204;
			this.match(JavaParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 8, JavaParser.RULE_branch);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 206;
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
		this.enterRule(localctx, 10, JavaParser.RULE_declaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 211;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===27 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 266241) !== 0)) {
				{
				{
				this.state = 208;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 213;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 219;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 6:
			case 42:
			case 46:
			case 53:
				{
				this.state = 214;
				localctx._definition = this.classDeclaration();
				}
				break;
			case 4:
			case 67:
			case 69:
				{
				this.state = 216;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4) {
					{
					this.state = 215;
					this.typeParameters();
					}
				}

				this.state = 218;
				localctx._typed = this.typedDeclaration();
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
	public typedDeclaration(): TypedDeclarationContext {
		let localctx: TypedDeclarationContext = new TypedDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 12, JavaParser.RULE_typedDeclaration);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 221;
			localctx._type_ = this.type_();
			this.state = 233;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 20, this._ctx) ) {
			case 1:
				{
				this.state = 222;
				localctx._method = this.methodRest();
				}
				break;
			case 2:
				{
				this.state = 223;
				localctx._declarator = this.declarator();
				localctx._variables.push(localctx._declarator);
				this.state = 228;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===19) {
					{
					{
					this.state = 224;
					this.match(JavaParser.COMMA);
					this.state = 225;
					localctx._declarator = this.declarator();
					localctx._variables.push(localctx._declarator);
					}
					}
					this.state = 230;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 231;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===21)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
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
	public member(): MemberContext {
		let localctx: MemberContext = new MemberContext(this, this._ctx, this.state);
		this.enterRule(localctx, 14, JavaParser.RULE_member);
		let _la: number;
		try {
			this.state = 256;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
			case 6:
			case 12:
			case 27:
			case 42:
			case 43:
			case 46:
			case 53:
			case 55:
			case 61:
			case 67:
			case 69:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 238;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===27 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 266241) !== 0)) {
					{
					{
					this.state = 235;
					localctx._modifier = this.modifier();
					localctx._modifiers.push(localctx._modifier);
					}
					}
					this.state = 240;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 253;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 25, this._ctx) ) {
				case 1:
					{
					this.state = 241;
					localctx._definition = this.classDeclaration();
					}
					break;
				case 2:
					{
					this.state = 243;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 242;
						this.typeParameters();
						}
					}

					this.state = 247;
					this._errHandler.sync(this);
					switch ( this._interp.adaptivePredict(this._input, 23, this._ctx) ) {
					case 1:
						{
						this.state = 245;
						localctx._creator = this.methodRest();
						}
						break;
					case 2:
						{
						this.state = 246;
						localctx._typed = this.typedDeclaration();
						}
						break;
					}
					}
					break;
				case 3:
					{
					this.state = 250;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===69) {
						{
						this.state = 249;
						localctx._compact = this.match(JavaParser.NAME);
						}
					}

					this.state = 252;
					localctx._body = this.functionBody();
					}
					break;
				}
				}
				break;
			case 21:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 255;
				this.match(JavaParser.SEMICOLON);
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
	public modifier(): ModifierContext {
		let localctx: ModifierContext = new ModifierContext(this, this._ctx, this.state);
		this.enterRule(localctx, 16, JavaParser.RULE_modifier);
		let _la: number;
		try {
			this.state = 260;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 43:
			case 55:
			case 61:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 258;
				localctx._word = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 266241) !== 0))) {
				    localctx._word = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 27:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 259;
				localctx._attribute = this.annotation();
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
	public annotation(): AnnotationContext {
		let localctx: AnnotationContext = new AnnotationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 18, JavaParser.RULE_annotation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 262;
			this.match(JavaParser.AT);
			this.state = 263;
			localctx._name = this.qualifiedName();
			this.state = 276;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===16) {
				{
				this.state = 264;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 273;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1744900140) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
					{
					this.state = 265;
					localctx._annotationItem = this.annotationItem();
					localctx._items.push(localctx._annotationItem);
					this.state = 270;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 266;
						this.match(JavaParser.COMMA);
						this.state = 267;
						localctx._annotationItem = this.annotationItem();
						localctx._items.push(localctx._annotationItem);
						}
						}
						this.state = 272;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 275;
				this.match(JavaParser.CLOSE_PAREN);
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
	public annotationItem(): AnnotationItemContext {
		let localctx: AnnotationItemContext = new AnnotationItemContext(this, this._ctx, this.state);
		this.enterRule(localctx, 20, JavaParser.RULE_annotationItem);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 280;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 31, this._ctx) ) {
			case 1:
				{
				this.state = 278;
				localctx._name = this.match(JavaParser.NAME);
				this.state = 279;
				this.match(JavaParser.ASSIGN);
				}
				break;
			}
			this.state = 282;
			localctx._value = this.annotationValue();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public annotationValue(): AnnotationValueContext {
		let localctx: AnnotationValueContext = new AnnotationValueContext(this, this._ctx, this.state);
		this.enterRule(localctx, 22, JavaParser.RULE_annotationValue);
		let _la: number;
		try {
			this.state = 300;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 27:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 284;
				localctx._inner = this.annotation();
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 285;
				localctx._list = this.match(JavaParser.OPEN_BRACE);
				this.state = 296;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1744900140) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
					{
					this.state = 286;
					localctx._annotationValue = this.annotationValue();
					localctx._items.push(localctx._annotationValue);
					this.state = 293;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 287;
						this.match(JavaParser.COMMA);
						this.state = 289;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1744900140) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
							{
							this.state = 288;
							localctx._annotationValue = this.annotationValue();
							localctx._items.push(localctx._annotationValue);
							}
						}

						}
						}
						this.state = 295;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 298;
				this.match(JavaParser.CLOSE_BRACE);
				}
				break;
			case 2:
			case 3:
			case 5:
			case 16:
			case 29:
			case 30:
			case 38:
			case 56:
			case 59:
			case 66:
			case 67:
			case 69:
			case 70:
			case 71:
			case 72:
			case 74:
			case 75:
			case 76:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 299;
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
	public classDeclaration(): ClassDeclarationContext {
		let localctx: ClassDeclarationContext = new ClassDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 24, JavaParser.RULE_classDeclaration);
		let _la: number;
		try {
			this.state = 353;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 6:
			case 42:
			case 53:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 313;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 42:
				case 53:
					{
					this.state = 302;
					localctx._keyword = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===42 || _la===53)) {
					    localctx._keyword = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 303;
					localctx._name = this.match(JavaParser.NAME);
					this.state = 305;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 304;
						this.typeParameters();
						}
					}

					}
					break;
				case 6:
					{
					this.state = 307;
					localctx._keyword = this.match(JavaParser.RECORD);
					this.state = 308;
					localctx._name = this.match(JavaParser.NAME);
					this.state = 310;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 309;
						this.typeParameters();
						}
					}

					this.state = 312;
					localctx._components = this.parameters();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 318;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===47) {
					{
					{
					this.state = 315;
					localctx._supertypes = this.supertypes();
					localctx._bases.push(localctx._supertypes);
					}
					}
					this.state = 320;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 321;
				localctx._body = this.classBody();
				}
				break;
			case 46:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 322;
				localctx._keyword = this.match(JavaParser.ENUM);
				this.state = 323;
				localctx._name = this.match(JavaParser.NAME);
				this.state = 327;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===47) {
					{
					{
					this.state = 324;
					localctx._supertypes = this.supertypes();
					localctx._bases.push(localctx._supertypes);
					}
					}
					this.state = 329;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 330;
				this.match(JavaParser.OPEN_BRACE);
				this.state = 341;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===27 || _la===69) {
					{
					this.state = 331;
					localctx._enumConstant = this.enumConstant();
					localctx._constants.push(localctx._enumConstant);
					this.state = 338;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 332;
						this.match(JavaParser.COMMA);
						this.state = 334;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===27 || _la===69) {
							{
							this.state = 333;
							localctx._enumConstant = this.enumConstant();
							localctx._constants.push(localctx._enumConstant);
							}
						}

						}
						}
						this.state = 340;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 350;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===21) {
					{
					this.state = 343;
					this.match(JavaParser.SEMICOLON);
					this.state = 347;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 136319056) !== 0) || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 168306707) !== 0)) {
						{
						{
						this.state = 344;
						localctx._member = this.member();
						localctx._members.push(localctx._member);
						}
						}
						this.state = 349;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 352;
				this.match(JavaParser.CLOSE_BRACE);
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
	public supertypes(): SupertypesContext {
		let localctx: SupertypesContext = new SupertypesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 26, JavaParser.RULE_supertypes);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 355;
			localctx._keyword = this.match(JavaParser.EXTENDS);
			this.state = 356;
			localctx._type_ = this.type_();
			localctx._types.push(localctx._type_);
			this.state = 361;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===19) {
				{
				{
				this.state = 357;
				this.match(JavaParser.COMMA);
				this.state = 358;
				localctx._type_ = this.type_();
				localctx._types.push(localctx._type_);
				}
				}
				this.state = 363;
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
	public classBody(): ClassBodyContext {
		let localctx: ClassBodyContext = new ClassBodyContext(this, this._ctx, this.state);
		this.enterRule(localctx, 28, JavaParser.RULE_classBody);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 364;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 368;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 136319056) !== 0) || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 168306707) !== 0)) {
				{
				{
				this.state = 365;
				localctx._member = this.member();
				localctx._members.push(localctx._member);
				}
				}
				this.state = 370;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 371;
			this.match(JavaParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 30, JavaParser.RULE_enumConstant);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 376;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===27) {
				{
				{
				this.state = 373;
				this.annotation();
				}
				}
				this.state = 378;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 379;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 381;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===16) {
				{
				this.state = 380;
				localctx._call = this.argumentList();
				}
			}

			this.state = 384;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===12) {
				{
				this.state = 383;
				localctx._body = this.classBody();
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
	public methodRest(): MethodRestContext {
		let localctx: MethodRestContext = new MethodRestContext(this, this._ctx, this.state);
		this.enterRule(localctx, 32, JavaParser.RULE_methodRest);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 386;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 387;
			localctx._list = this.parameters();
			this.state = 391;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 388;
				this.match(JavaParser.DIMENSION);
				}
				}
				this.state = 393;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 415;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===63) {
				{
				this.state = 394;
				this.match(JavaParser.THROWS);
				this.state = 398;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===27) {
					{
					{
					this.state = 395;
					this.annotation();
					}
					}
					this.state = 400;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 401;
				this.type_();
				this.state = 412;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===19) {
					{
					{
					this.state = 402;
					this.match(JavaParser.COMMA);
					this.state = 406;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===27) {
						{
						{
						this.state = 403;
						this.annotation();
						}
						}
						this.state = 408;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 409;
					this.type_();
					}
					}
					this.state = 414;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 423;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 12:
				{
				this.state = 417;
				localctx._body = this.functionBody();
				}
				break;
			case 1:
			case 21:
			case 43:
				{
				this.state = 420;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===43) {
					{
					this.state = 418;
					this.match(JavaParser.DEFAULT);
					this.state = 419;
					this.annotationValue();
					}
				}

				this.state = 422;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===21)) {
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
	public parameters(): ParametersContext {
		let localctx: ParametersContext = new ParametersContext(this, this._ctx, this.state);
		this.enterRule(localctx, 34, JavaParser.RULE_parameters);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 425;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 434;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===27 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 84152321) !== 0)) {
				{
				this.state = 426;
				localctx._parameter = this.parameter();
				localctx._items.push(localctx._parameter);
				this.state = 431;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===19) {
					{
					{
					this.state = 427;
					this.match(JavaParser.COMMA);
					this.state = 428;
					localctx._parameter = this.parameter();
					localctx._items.push(localctx._parameter);
					}
					}
					this.state = 433;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 436;
			this.match(JavaParser.CLOSE_PAREN);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 36, JavaParser.RULE_parameter);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 441;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===27 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 266241) !== 0)) {
				{
				{
				this.state = 438;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 443;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 444;
			localctx._type_ = this.type_();
			this.state = 446;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===23) {
				{
				this.state = 445;
				localctx._rest = this.match(JavaParser.ELLIPSIS);
				}
			}

			this.state = 448;
			localctx._name = this._input.LT(1);
			_la = this._input.LA(1);
			if(!(_la===66 || _la===69)) {
			    localctx._name = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 452;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 449;
				localctx._DIMENSION = this.match(JavaParser.DIMENSION);
				localctx._dimensions.push(localctx._DIMENSION);
				}
				}
				this.state = 454;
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
		this.enterRule(localctx, 38, JavaParser.RULE_declarator);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 455;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 459;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 456;
				localctx._DIMENSION = this.match(JavaParser.DIMENSION);
				localctx._dimensions.push(localctx._DIMENSION);
				}
				}
				this.state = 461;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 464;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===28) {
				{
				this.state = 462;
				this.match(JavaParser.ASSIGN);
				this.state = 463;
				localctx._value = this.initializer();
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
	public initializer(): InitializerContext {
		let localctx: InitializerContext = new InitializerContext(this, this._ctx, this.state);
		this.enterRule(localctx, 40, JavaParser.RULE_initializer);
		let _la: number;
		try {
			this.state = 481;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 12:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 466;
				localctx._list = this.match(JavaParser.OPEN_BRACE);
				this.state = 477;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610682412) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
					{
					this.state = 467;
					localctx._initializer = this.initializer();
					localctx._items.push(localctx._initializer);
					this.state = 474;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 468;
						this.match(JavaParser.COMMA);
						this.state = 470;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610682412) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
							{
							this.state = 469;
							localctx._initializer = this.initializer();
							localctx._items.push(localctx._initializer);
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
				this.match(JavaParser.CLOSE_BRACE);
				}
				break;
			case 2:
			case 3:
			case 5:
			case 16:
			case 29:
			case 30:
			case 38:
			case 56:
			case 59:
			case 66:
			case 67:
			case 69:
			case 70:
			case 71:
			case 72:
			case 74:
			case 75:
			case 76:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 480;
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
	public qualifiedName(): QualifiedNameContext {
		let localctx: QualifiedNameContext = new QualifiedNameContext(this, this._ctx, this.state);
		this.enterRule(localctx, 42, JavaParser.RULE_qualifiedName);
		try {
			let _alt: number;
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 483;
			localctx._NAME = this.match(JavaParser.NAME);
			localctx._parts.push(localctx._NAME);
			this.state = 488;
			this._errHandler.sync(this);
			_alt = this._interp.adaptivePredict(this._input, 70, this._ctx);
			while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
				if (_alt === 1) {
					{
					{
					this.state = 484;
					this.match(JavaParser.DOT);
					this.state = 485;
					localctx._NAME = this.match(JavaParser.NAME);
					localctx._parts.push(localctx._NAME);
					}
					}
				}
				this.state = 490;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 70, this._ctx);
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
		this.enterRule(localctx, 44, JavaParser.RULE_type);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 491;
			this.elementType();
			this.state = 495;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 492;
				this.match(JavaParser.DIMENSION);
				}
				}
				this.state = 497;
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
	public elementType(): ElementTypeContext {
		let localctx: ElementTypeContext = new ElementTypeContext(this, this._ctx, this.state);
		this.enterRule(localctx, 46, JavaParser.RULE_elementType);
		let _la: number;
		try {
			this.state = 513;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 67:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 498;
				this.match(JavaParser.PRIMITIVE);
				}
				break;
			case 69:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 499;
				localctx._NAME = this.match(JavaParser.NAME);
				localctx._parts.push(localctx._NAME);
				this.state = 501;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4) {
					{
					this.state = 500;
					this.typeArguments();
					}
				}

				this.state = 510;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===22) {
					{
					{
					this.state = 503;
					this.match(JavaParser.DOT);
					this.state = 504;
					localctx._NAME = this.match(JavaParser.NAME);
					localctx._parts.push(localctx._NAME);
					this.state = 506;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 505;
						this.typeArguments();
						}
					}

					}
					}
					this.state = 512;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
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
	public typeArguments(): TypeArgumentsContext {
		let localctx: TypeArgumentsContext = new TypeArgumentsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 48, JavaParser.RULE_typeArguments);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 515;
			this.match(JavaParser.OPEN_TYPES);
			this.state = 524;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===25 || _la===67 || _la===69) {
				{
				this.state = 516;
				this.typeArgument();
				this.state = 521;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===19) {
					{
					{
					this.state = 517;
					this.match(JavaParser.COMMA);
					this.state = 518;
					this.typeArgument();
					}
					}
					this.state = 523;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 526;
			this.match(JavaParser.GREATER);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public typeArgument(): TypeArgumentContext {
		let localctx: TypeArgumentContext = new TypeArgumentContext(this, this._ctx, this.state);
		this.enterRule(localctx, 50, JavaParser.RULE_typeArgument);
		let _la: number;
		try {
			this.state = 534;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 67:
			case 69:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 528;
				this.type_();
				}
				break;
			case 25:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 529;
				this.match(JavaParser.QUESTION);
				this.state = 532;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===47 || _la===59) {
					{
					this.state = 530;
					_la = this._input.LA(1);
					if(!(_la===47 || _la===59)) {
					this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 531;
					this.type_();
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
	public typeParameters(): TypeParametersContext {
		let localctx: TypeParametersContext = new TypeParametersContext(this, this._ctx, this.state);
		this.enterRule(localctx, 52, JavaParser.RULE_typeParameters);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 536;
			this.match(JavaParser.OPEN_TYPES);
			this.state = 537;
			this.typeParameter();
			this.state = 542;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===19) {
				{
				{
				this.state = 538;
				this.match(JavaParser.COMMA);
				this.state = 539;
				this.typeParameter();
				}
				}
				this.state = 544;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 545;
			this.match(JavaParser.GREATER);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 54, JavaParser.RULE_typeParameter);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 547;
			this.match(JavaParser.NAME);
			this.state = 557;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===47) {
				{
				this.state = 548;
				this.match(JavaParser.EXTENDS);
				this.state = 549;
				this.type_();
				this.state = 554;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===32) {
					{
					{
					this.state = 550;
					this.match(JavaParser.AMPERSAND);
					this.state = 551;
					this.type_();
					}
					}
					this.state = 556;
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
	public ifStatement(): IfStatementContext {
		let localctx: IfStatementContext = new IfStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 56, JavaParser.RULE_ifStatement);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 559;
			this.match(JavaParser.IF);
			this.state = 560;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 561;
			localctx._test = this.expression();
			this.state = 562;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 563;
			localctx._whenTrue = this.branch();
			this.state = 566;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 83, this._ctx) ) {
			case 1:
				{
				this.state = 564;
				this.match(JavaParser.ELSE);
				this.state = 565;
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
		this.enterRule(localctx, 58, JavaParser.RULE_whileStatement);
		let _la: number;
		try {
			this.state = 582;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 65:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 568;
				this.match(JavaParser.WHILE);
				this.state = 569;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 570;
				localctx._test = this.expression();
				this.state = 571;
				this.match(JavaParser.CLOSE_PAREN);
				this.state = 572;
				localctx._body = this.branch();
				}
				break;
			case 44:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 574;
				localctx._testsLast = this.match(JavaParser.DO);
				this.state = 575;
				localctx._body = this.branch();
				this.state = 576;
				this.match(JavaParser.WHILE);
				this.state = 577;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 578;
				localctx._test = this.expression();
				this.state = 579;
				this.match(JavaParser.CLOSE_PAREN);
				this.state = 580;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===21)) {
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
		this.enterRule(localctx, 60, JavaParser.RULE_forStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 584;
			this.match(JavaParser.FOR);
			this.state = 585;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 616;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 90, this._ctx) ) {
			case 1:
				{
				this.state = 586;
				localctx._item = this.parameter();
				this.state = 587;
				this.match(JavaParser.COLON);
				this.state = 588;
				localctx._subject = this.expression();
				}
				break;
			case 2:
				{
				this.state = 599;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 86, this._ctx) ) {
				case 1:
					{
					this.state = 590;
					localctx._variables = this.localVariables();
					}
					break;
				case 2:
					{
					this.state = 591;
					localctx._expression = this.expression();
					localctx._setUp.push(localctx._expression);
					this.state = 596;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 592;
						this.match(JavaParser.COMMA);
						this.state = 593;
						localctx._expression = this.expression();
						localctx._setUp.push(localctx._expression);
						}
						}
						this.state = 598;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				}
				this.state = 601;
				localctx._semicolon = this.match(JavaParser.SEMICOLON);
				this.state = 603;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610678316) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
					{
					this.state = 602;
					localctx._test = this.expression();
					}
				}

				this.state = 605;
				this.match(JavaParser.SEMICOLON);
				this.state = 614;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610678316) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
					{
					this.state = 606;
					localctx._expression = this.expression();
					localctx._steps.push(localctx._expression);
					this.state = 611;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 607;
						this.match(JavaParser.COMMA);
						this.state = 608;
						localctx._expression = this.expression();
						localctx._steps.push(localctx._expression);
						}
						}
						this.state = 613;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				}
				break;
			}
			this.state = 618;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 619;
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
		this.enterRule(localctx, 62, JavaParser.RULE_localVariables);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 624;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===27 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 266241) !== 0)) {
				{
				{
				this.state = 621;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 626;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 627;
			localctx._type_ = this.type_();
			this.state = 628;
			localctx._declarator = this.declarator();
			localctx._variables.push(localctx._declarator);
			this.state = 633;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===19) {
				{
				{
				this.state = 629;
				this.match(JavaParser.COMMA);
				this.state = 630;
				localctx._declarator = this.declarator();
				localctx._variables.push(localctx._declarator);
				}
				}
				this.state = 635;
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
	public tryStatement(): TryStatementContext {
		let localctx: TryStatementContext = new TryStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 64, JavaParser.RULE_tryStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 636;
			this.match(JavaParser.TRY);
			this.state = 650;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===16) {
				{
				this.state = 637;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 638;
				localctx._resource = this.resource();
				localctx._resources.push(localctx._resource);
				this.state = 645;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===21) {
					{
					{
					this.state = 639;
					this.match(JavaParser.SEMICOLON);
					this.state = 641;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1744896044) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2963669025) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
						{
						this.state = 640;
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						}
					}

					}
					}
					this.state = 647;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 648;
				this.match(JavaParser.CLOSE_PAREN);
				}
			}

			this.state = 652;
			localctx._body = this.block();
			this.state = 656;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===41) {
				{
				{
				this.state = 653;
				localctx._catchClause = this.catchClause();
				localctx._handlers.push(localctx._catchClause);
				}
				}
				this.state = 658;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 661;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===48) {
				{
				this.state = 659;
				this.match(JavaParser.FINALLY);
				this.state = 660;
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
	public resource(): ResourceContext {
		let localctx: ResourceContext = new ResourceContext(this, this._ctx, this.state);
		this.enterRule(localctx, 66, JavaParser.RULE_resource);
		try {
			this.state = 665;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 98, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 663;
				localctx._variables = this.localVariables();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 664;
				localctx._used = this.operand();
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
	public catchClause(): CatchClauseContext {
		let localctx: CatchClauseContext = new CatchClauseContext(this, this._ctx, this.state);
		this.enterRule(localctx, 68, JavaParser.RULE_catchClause);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 667;
			this.match(JavaParser.CATCH);
			this.state = 668;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 672;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===27 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 266241) !== 0)) {
				{
				{
				this.state = 669;
				this.modifier();
				}
				}
				this.state = 674;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 675;
			localctx._qualifiedName = this.qualifiedName();
			localctx._caught.push(localctx._qualifiedName);
			this.state = 680;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===33) {
				{
				{
				this.state = 676;
				this.match(JavaParser.BAR);
				this.state = 677;
				localctx._qualifiedName = this.qualifiedName();
				localctx._caught.push(localctx._qualifiedName);
				}
				}
				this.state = 682;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 683;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 684;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 685;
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
	public switchBlock(): SwitchBlockContext {
		let localctx: SwitchBlockContext = new SwitchBlockContext(this, this._ctx, this.state);
		this.enterRule(localctx, 70, JavaParser.RULE_switchBlock);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 687;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 688;
			localctx._subject = this.expression();
			this.state = 689;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 690;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 694;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===40 || _la===43) {
				{
				{
				this.state = 691;
				localctx._switchCase = this.switchCase();
				localctx._cases.push(localctx._switchCase);
				}
				}
				this.state = 696;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 697;
			this.match(JavaParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 72, JavaParser.RULE_switchCase);
		let _la: number;
		try {
			let _alt: number;
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 709;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 40:
				{
				this.state = 699;
				this.match(JavaParser.CASE);
				this.state = 700;
				localctx._caseLabel = this.caseLabel();
				localctx._labels.push(localctx._caseLabel);
				this.state = 705;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===19) {
					{
					{
					this.state = 701;
					this.match(JavaParser.COMMA);
					this.state = 702;
					localctx._caseLabel = this.caseLabel();
					localctx._labels.push(localctx._caseLabel);
					}
					}
					this.state = 707;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 43:
				{
				this.state = 708;
				this.match(JavaParser.DEFAULT);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 720;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 20:
				{
				this.state = 711;
				this.match(JavaParser.COLON);
				this.state = 715;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 104, this._ctx);
				while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
					if (_alt === 1) {
						{
						{
						this.state = 712;
						this.statement();
						}
						}
					}
					this.state = 717;
					this._errHandler.sync(this);
					_alt = this._interp.adaptivePredict(this._input, 104, this._ctx);
				}
				}
				break;
			case 26:
				{
				this.state = 718;
				localctx._arrow = this.match(JavaParser.ARROW);
				this.state = 719;
				this.statement();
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
	public caseLabel(): CaseLabelContext {
		let localctx: CaseLabelContext = new CaseLabelContext(this, this._ctx, this.state);
		this.enterRule(localctx, 74, JavaParser.RULE_caseLabel);
		let _la: number;
		try {
			this.state = 741;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 109, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 722;
				localctx._fallback = this.match(JavaParser.DEFAULT);
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 723;
				localctx._matched = this.pattern();
				this.state = 732;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===69) {
					{
					this.state = 724;
					this.match(JavaParser.NAME);
					this.state = 725;
					localctx._first = this.operand();
					this.state = 729;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 8388861) !== 0)) {
						{
						{
						this.state = 726;
						localctx._operation = this.operation();
						localctx._rest.push(localctx._operation);
						}
						}
						this.state = 731;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				}
				break;
			case 3:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 734;
				localctx._first = this.operand();
				this.state = 738;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 8388861) !== 0)) {
					{
					{
					this.state = 735;
					localctx._operation = this.operation();
					localctx._rest.push(localctx._operation);
					}
					}
					this.state = 740;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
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
	public pattern(): PatternContext {
		let localctx: PatternContext = new PatternContext(this, this._ctx, this.state);
		this.enterRule(localctx, 76, JavaParser.RULE_pattern);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 746;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===27 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 266241) !== 0)) {
				{
				{
				this.state = 743;
				this.modifier();
				}
				}
				this.state = 748;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 749;
			this.type_();
			this.state = 763;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 69:
				{
				this.state = 750;
				localctx._name = this.match(JavaParser.NAME);
				}
				break;
			case 16:
				{
				this.state = 751;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 760;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===27 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 84152321) !== 0)) {
					{
					this.state = 752;
					localctx._component = this.component();
					localctx._items.push(localctx._component);
					this.state = 757;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 753;
						this.match(JavaParser.COMMA);
						this.state = 754;
						localctx._component = this.component();
						localctx._items.push(localctx._component);
						}
						}
						this.state = 759;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 762;
				this.match(JavaParser.CLOSE_PAREN);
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
	public component(): ComponentContext {
		let localctx: ComponentContext = new ComponentContext(this, this._ctx, this.state);
		this.enterRule(localctx, 78, JavaParser.RULE_component);
		try {
			this.state = 767;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 114, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 765;
				localctx._inner = this.pattern();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 766;
				this.match(JavaParser.NAME);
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
	public expression(): ExpressionContext {
		let localctx: ExpressionContext = new ExpressionContext(this, this._ctx, this.state);
		this.enterRule(localctx, 80, JavaParser.RULE_expression);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 769;
			localctx._first = this.operand();
			this.state = 773;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 8388861) !== 0)) {
				{
				{
				this.state = 770;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 775;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 788;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 25:
				{
				this.state = 776;
				this.match(JavaParser.QUESTION);
				this.state = 777;
				localctx._whenTrue = this.expression();
				this.state = 778;
				this.match(JavaParser.COLON);
				this.state = 779;
				localctx._whenFalse = this.expression();
				}
				break;
			case 28:
			case 37:
				{
				this.state = 781;
				localctx._assignment = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===28 || _la===37)) {
				    localctx._assignment = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 782;
				localctx._assigned = this.expression();
				}
				break;
			case 26:
				{
				this.state = 783;
				localctx._arrow = this.match(JavaParser.ARROW);
				this.state = 786;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 12:
					{
					this.state = 784;
					localctx._body = this.functionBody();
					}
					break;
				case 2:
				case 3:
				case 5:
				case 16:
				case 29:
				case 30:
				case 38:
				case 56:
				case 59:
				case 66:
				case 67:
				case 69:
				case 70:
				case 71:
				case 72:
				case 74:
				case 75:
				case 76:
					{
					this.state = 785;
					localctx._result = this.expression();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 1:
			case 13:
			case 15:
			case 17:
			case 19:
			case 20:
			case 21:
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
		this.enterRule(localctx, 82, JavaParser.RULE_operation);
		let _la: number;
		try {
			this.state = 806;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 29:
			case 31:
			case 32:
			case 33:
			case 34:
			case 35:
			case 36:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 798;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 29:
				case 31:
				case 32:
				case 33:
				case 34:
				case 36:
					{
					this.state = 790;
					localctx._operator = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 189) !== 0))) {
					    localctx._operator = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 35:
					{
					this.state = 791;
					localctx._operator = this.match(JavaParser.GREATER);
					this.state = 795;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===35) {
						{
						{
						this.state = 792;
						localctx._GREATER = this.match(JavaParser.GREATER);
						localctx._shifts.push(localctx._GREATER);
						}
						}
						this.state = 797;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 800;
				localctx._right = this.operand();
				}
				break;
			case 52:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 801;
				localctx._operator = this.match(JavaParser.INSTANCEOF);
				this.state = 804;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 120, this._ctx) ) {
				case 1:
					{
					this.state = 802;
					localctx._tested = this.type_();
					}
					break;
				case 2:
					{
					this.state = 803;
					localctx._matched = this.pattern();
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
	public operand(): OperandContext {
		let localctx: OperandContext = new OperandContext(this, this._ctx, this.state);
		this.enterRule(localctx, 84, JavaParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 811;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610612740) !== 0) || _la===38) {
				{
				{
				this.state = 808;
				localctx._prefix = this.prefix();
				localctx._prefixes.push(localctx._prefix);
				}
				}
				this.state = 813;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 834;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 59:
			case 66:
			case 67:
			case 69:
			case 70:
			case 71:
			case 72:
			case 74:
			case 75:
			case 76:
				{
				this.state = 814;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 59)) & ~0x1F) === 0 && ((1 << (_la - 59)) & 245121) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 16:
				{
				this.state = 815;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 816;
				localctx._group = this.expression();
				this.state = 817;
				this.match(JavaParser.CLOSE_PAREN);
				}
				break;
			case 3:
				{
				this.state = 819;
				localctx._lambda = this.match(JavaParser.OPEN_PARAMETERS);
				this.state = 828;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===27 || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 84152321) !== 0)) {
					{
					this.state = 820;
					localctx._lambdaParameter = this.lambdaParameter();
					localctx._parameterList.push(localctx._lambdaParameter);
					this.state = 825;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 821;
						this.match(JavaParser.COMMA);
						this.state = 822;
						localctx._lambdaParameter = this.lambdaParameter();
						localctx._parameterList.push(localctx._lambdaParameter);
						}
						}
						this.state = 827;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 830;
				this.match(JavaParser.CLOSE_PAREN);
				}
				break;
			case 56:
				{
				this.state = 831;
				localctx._created = this.creation();
				}
				break;
			case 5:
				{
				this.state = 832;
				this.match(JavaParser.SWITCH_VALUE);
				this.state = 833;
				localctx._selection = this.switchBlock();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 839;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 21315600) !== 0)) {
				{
				{
				this.state = 836;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 841;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 843;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===38) {
				{
				this.state = 842;
				localctx._postfix = this.match(JavaParser.INCREMENT);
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
		this.enterRule(localctx, 86, JavaParser.RULE_prefix);
		let _la: number;
		try {
			this.state = 857;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 29:
			case 30:
			case 38:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 845;
				localctx._operator = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 515) !== 0))) {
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
				this.state = 846;
				this.match(JavaParser.OPEN_CAST);
				this.state = 847;
				localctx._cast = this.type_();
				this.state = 852;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===32) {
					{
					{
					this.state = 848;
					this.match(JavaParser.AMPERSAND);
					this.state = 849;
					this.type_();
					}
					}
					this.state = 854;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 855;
				this.match(JavaParser.CLOSE_PAREN);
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
		this.enterRule(localctx, 88, JavaParser.RULE_lambdaParameter);
		try {
			this.state = 861;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 130, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 859;
				localctx._typed = this.parameter();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 860;
				localctx._name = this.match(JavaParser.NAME);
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
		this.enterRule(localctx, 90, JavaParser.RULE_creation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 863;
			this.match(JavaParser.NEW);
			this.state = 865;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===4) {
				{
				this.state = 864;
				this.typeArguments();
				}
			}

			this.state = 867;
			localctx._type_ = this.elementType();
			this.state = 895;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 16:
				{
				this.state = 868;
				localctx._call = this.argumentList();
				this.state = 870;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===12) {
					{
					this.state = 869;
					localctx._body = this.classBody();
					}
				}

				}
				break;
			case 18:
				{
				this.state = 873;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 872;
					localctx._DIMENSION = this.match(JavaParser.DIMENSION);
					localctx._dimensions.push(localctx._DIMENSION);
					}
					}
					this.state = 875;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===18);
				this.state = 877;
				localctx._list = this.match(JavaParser.OPEN_BRACE);
				this.state = 888;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610682412) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
					{
					this.state = 878;
					localctx._initializer = this.initializer();
					localctx._items.push(localctx._initializer);
					this.state = 885;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===19) {
						{
						{
						this.state = 879;
						this.match(JavaParser.COMMA);
						this.state = 881;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610682412) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
							{
							this.state = 880;
							localctx._initializer = this.initializer();
							localctx._items.push(localctx._initializer);
							}
						}

						}
						}
						this.state = 887;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 890;
				this.match(JavaParser.CLOSE_BRACE);
				}
				break;
			case 14:
				{
				this.state = 891;
				this.match(JavaParser.OPEN_BRACKET);
				this.state = 892;
				localctx._size = this.expression();
				this.state = 893;
				this.match(JavaParser.CLOSE_BRACKET);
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
	public suffix(): SuffixContext {
		let localctx: SuffixContext = new SuffixContext(this, this._ctx, this.state);
		this.enterRule(localctx, 92, JavaParser.RULE_suffix);
		let _la: number;
		try {
			this.state = 927;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 22:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 897;
				this.match(JavaParser.DOT);
				this.state = 905;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 4:
				case 69:
					{
					this.state = 899;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 898;
						this.typeArguments();
						}
					}

					this.state = 901;
					localctx._name = this.match(JavaParser.NAME);
					}
					break;
				case 42:
					{
					this.state = 902;
					localctx._literal = this.match(JavaParser.CLASS);
					}
					break;
				case 59:
				case 66:
					{
					this.state = 903;
					localctx._self = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===59 || _la===66)) {
					    localctx._self = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 56:
					{
					this.state = 904;
					localctx._inner = this.creation();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 16:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 907;
				localctx._call = this.argumentList();
				}
				break;
			case 14:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 908;
				this.match(JavaParser.OPEN_BRACKET);
				this.state = 909;
				localctx._index = this.expression();
				this.state = 910;
				this.match(JavaParser.CLOSE_BRACKET);
				}
				break;
			case 18:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 912;
				localctx._dimension = this.match(JavaParser.DIMENSION);
				}
				break;
			case 4:
			case 24:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 920;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4) {
					{
					this.state = 913;
					this.typeArguments();
					this.state = 917;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 914;
						this.match(JavaParser.DIMENSION);
						}
						}
						this.state = 919;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 922;
				this.match(JavaParser.REFERENCE);
				this.state = 924;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4) {
					{
					this.state = 923;
					this.typeArguments();
					}
				}

				this.state = 926;
				localctx._reference = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===56 || _la===69)) {
				    localctx._reference = this._errHandler.recoverInline(this);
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
	public argumentList(): ArgumentListContext {
		let localctx: ArgumentListContext = new ArgumentListContext(this, this._ctx, this.state);
		this.enterRule(localctx, 94, JavaParser.RULE_argumentList);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 929;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 938;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1610678316) !== 0) || ((((_la - 38)) & ~0x1F) === 0 && ((1 << (_la - 38)) & 2955149313) !== 0) || ((((_la - 70)) & ~0x1F) === 0 && ((1 << (_la - 70)) & 119) !== 0)) {
				{
				this.state = 930;
				localctx._expression = this.expression();
				localctx._items.push(localctx._expression);
				this.state = 935;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===19) {
					{
					{
					this.state = 931;
					this.match(JavaParser.COMMA);
					this.state = 932;
					localctx._expression = this.expression();
					localctx._items.push(localctx._expression);
					}
					}
					this.state = 937;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 940;
			this.match(JavaParser.CLOSE_PAREN);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}

	public static readonly _serializedATN: number[] = [4,1,77,943,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,31,
	2,32,7,32,2,33,7,33,2,34,7,34,2,35,7,35,2,36,7,36,2,37,7,37,2,38,7,38,2,
	39,7,39,2,40,7,40,2,41,7,41,2,42,7,42,2,43,7,43,2,44,7,44,2,45,7,45,2,46,
	7,46,2,47,7,47,1,0,5,0,98,8,0,10,0,12,0,101,9,0,1,0,3,0,104,8,0,1,0,1,0,
	1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
	5,1,126,8,1,10,1,12,1,129,9,1,1,1,1,1,1,1,1,1,5,1,135,8,1,10,1,12,1,138,
	9,1,1,1,1,1,1,1,5,1,143,8,1,10,1,12,1,146,9,1,1,1,1,1,1,1,1,1,3,1,152,8,
	1,1,1,1,1,1,1,3,1,157,8,1,1,1,1,1,1,1,1,1,3,1,163,8,1,1,1,1,1,3,1,167,8,
	1,1,1,1,1,3,1,171,8,1,1,1,1,1,1,1,3,1,176,8,1,5,1,178,8,1,10,1,12,1,181,
	9,1,3,1,183,8,1,1,1,1,1,3,1,187,8,1,1,2,1,2,5,2,191,8,2,10,2,12,2,194,9,
	2,1,2,1,2,1,3,1,3,5,3,200,8,3,10,3,12,3,203,9,3,1,3,1,3,1,4,1,4,1,5,5,5,
	210,8,5,10,5,12,5,213,9,5,1,5,1,5,3,5,217,8,5,1,5,3,5,220,8,5,1,6,1,6,1,
	6,1,6,1,6,5,6,227,8,6,10,6,12,6,230,9,6,1,6,1,6,3,6,234,8,6,1,7,5,7,237,
	8,7,10,7,12,7,240,9,7,1,7,1,7,3,7,244,8,7,1,7,1,7,3,7,248,8,7,1,7,3,7,251,
	8,7,1,7,3,7,254,8,7,1,7,3,7,257,8,7,1,8,1,8,3,8,261,8,8,1,9,1,9,1,9,1,9,
	1,9,1,9,5,9,269,8,9,10,9,12,9,272,9,9,3,9,274,8,9,1,9,3,9,277,8,9,1,10,
	1,10,3,10,281,8,10,1,10,1,10,1,11,1,11,1,11,1,11,1,11,3,11,290,8,11,5,11,
	292,8,11,10,11,12,11,295,9,11,3,11,297,8,11,1,11,1,11,3,11,301,8,11,1,12,
	1,12,1,12,3,12,306,8,12,1,12,1,12,1,12,3,12,311,8,12,1,12,3,12,314,8,12,
	1,12,5,12,317,8,12,10,12,12,12,320,9,12,1,12,1,12,1,12,1,12,5,12,326,8,
	12,10,12,12,12,329,9,12,1,12,1,12,1,12,1,12,3,12,335,8,12,5,12,337,8,12,
	10,12,12,12,340,9,12,3,12,342,8,12,1,12,1,12,5,12,346,8,12,10,12,12,12,
	349,9,12,3,12,351,8,12,1,12,3,12,354,8,12,1,13,1,13,1,13,1,13,5,13,360,
	8,13,10,13,12,13,363,9,13,1,14,1,14,5,14,367,8,14,10,14,12,14,370,9,14,
	1,14,1,14,1,15,5,15,375,8,15,10,15,12,15,378,9,15,1,15,1,15,3,15,382,8,
	15,1,15,3,15,385,8,15,1,16,1,16,1,16,5,16,390,8,16,10,16,12,16,393,9,16,
	1,16,1,16,5,16,397,8,16,10,16,12,16,400,9,16,1,16,1,16,1,16,5,16,405,8,
	16,10,16,12,16,408,9,16,1,16,5,16,411,8,16,10,16,12,16,414,9,16,3,16,416,
	8,16,1,16,1,16,1,16,3,16,421,8,16,1,16,3,16,424,8,16,1,17,1,17,1,17,1,17,
	5,17,430,8,17,10,17,12,17,433,9,17,3,17,435,8,17,1,17,1,17,1,18,5,18,440,
	8,18,10,18,12,18,443,9,18,1,18,1,18,3,18,447,8,18,1,18,1,18,5,18,451,8,
	18,10,18,12,18,454,9,18,1,19,1,19,5,19,458,8,19,10,19,12,19,461,9,19,1,
	19,1,19,3,19,465,8,19,1,20,1,20,1,20,1,20,3,20,471,8,20,5,20,473,8,20,10,
	20,12,20,476,9,20,3,20,478,8,20,1,20,1,20,3,20,482,8,20,1,21,1,21,1,21,
	5,21,487,8,21,10,21,12,21,490,9,21,1,22,1,22,5,22,494,8,22,10,22,12,22,
	497,9,22,1,23,1,23,1,23,3,23,502,8,23,1,23,1,23,1,23,3,23,507,8,23,5,23,
	509,8,23,10,23,12,23,512,9,23,3,23,514,8,23,1,24,1,24,1,24,1,24,5,24,520,
	8,24,10,24,12,24,523,9,24,3,24,525,8,24,1,24,1,24,1,25,1,25,1,25,1,25,3,
	25,533,8,25,3,25,535,8,25,1,26,1,26,1,26,1,26,5,26,541,8,26,10,26,12,26,
	544,9,26,1,26,1,26,1,27,1,27,1,27,1,27,1,27,5,27,553,8,27,10,27,12,27,556,
	9,27,3,27,558,8,27,1,28,1,28,1,28,1,28,1,28,1,28,1,28,3,28,567,8,28,1,29,
	1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,3,29,583,
	8,29,1,30,1,30,1,30,1,30,1,30,1,30,1,30,1,30,1,30,1,30,5,30,595,8,30,10,
	30,12,30,598,9,30,3,30,600,8,30,1,30,1,30,3,30,604,8,30,1,30,1,30,1,30,
	1,30,5,30,610,8,30,10,30,12,30,613,9,30,3,30,615,8,30,3,30,617,8,30,1,30,
	1,30,1,30,1,31,5,31,623,8,31,10,31,12,31,626,9,31,1,31,1,31,1,31,1,31,5,
	31,632,8,31,10,31,12,31,635,9,31,1,32,1,32,1,32,1,32,1,32,3,32,642,8,32,
	5,32,644,8,32,10,32,12,32,647,9,32,1,32,1,32,3,32,651,8,32,1,32,1,32,5,
	32,655,8,32,10,32,12,32,658,9,32,1,32,1,32,3,32,662,8,32,1,33,1,33,3,33,
	666,8,33,1,34,1,34,1,34,5,34,671,8,34,10,34,12,34,674,9,34,1,34,1,34,1,
	34,5,34,679,8,34,10,34,12,34,682,9,34,1,34,1,34,1,34,1,34,1,35,1,35,1,35,
	1,35,1,35,5,35,693,8,35,10,35,12,35,696,9,35,1,35,1,35,1,36,1,36,1,36,1,
	36,5,36,704,8,36,10,36,12,36,707,9,36,1,36,3,36,710,8,36,1,36,1,36,5,36,
	714,8,36,10,36,12,36,717,9,36,1,36,1,36,3,36,721,8,36,1,37,1,37,1,37,1,
	37,1,37,5,37,728,8,37,10,37,12,37,731,9,37,3,37,733,8,37,1,37,1,37,5,37,
	737,8,37,10,37,12,37,740,9,37,3,37,742,8,37,1,38,5,38,745,8,38,10,38,12,
	38,748,9,38,1,38,1,38,1,38,1,38,1,38,1,38,5,38,756,8,38,10,38,12,38,759,
	9,38,3,38,761,8,38,1,38,3,38,764,8,38,1,39,1,39,3,39,768,8,39,1,40,1,40,
	5,40,772,8,40,10,40,12,40,775,9,40,1,40,1,40,1,40,1,40,1,40,1,40,1,40,1,
	40,1,40,1,40,3,40,787,8,40,3,40,789,8,40,1,41,1,41,1,41,5,41,794,8,41,10,
	41,12,41,797,9,41,3,41,799,8,41,1,41,1,41,1,41,1,41,3,41,805,8,41,3,41,
	807,8,41,1,42,5,42,810,8,42,10,42,12,42,813,9,42,1,42,1,42,1,42,1,42,1,
	42,1,42,1,42,1,42,1,42,5,42,824,8,42,10,42,12,42,827,9,42,3,42,829,8,42,
	1,42,1,42,1,42,1,42,3,42,835,8,42,1,42,5,42,838,8,42,10,42,12,42,841,9,
	42,1,42,3,42,844,8,42,1,43,1,43,1,43,1,43,1,43,5,43,851,8,43,10,43,12,43,
	854,9,43,1,43,1,43,3,43,858,8,43,1,44,1,44,3,44,862,8,44,1,45,1,45,3,45,
	866,8,45,1,45,1,45,1,45,3,45,871,8,45,1,45,4,45,874,8,45,11,45,12,45,875,
	1,45,1,45,1,45,1,45,3,45,882,8,45,5,45,884,8,45,10,45,12,45,887,9,45,3,
	45,889,8,45,1,45,1,45,1,45,1,45,1,45,3,45,896,8,45,1,46,1,46,3,46,900,8,
	46,1,46,1,46,1,46,1,46,3,46,906,8,46,1,46,1,46,1,46,1,46,1,46,1,46,1,46,
	1,46,5,46,916,8,46,10,46,12,46,919,9,46,3,46,921,8,46,1,46,1,46,3,46,925,
	8,46,1,46,3,46,928,8,46,1,47,1,47,1,47,1,47,5,47,934,8,47,10,47,12,47,937,
	9,47,3,47,939,8,47,1,47,1,47,1,47,0,0,48,0,2,4,6,8,10,12,14,16,18,20,22,
	24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,60,62,64,66,68,70,
	72,74,76,78,80,82,84,86,88,90,92,94,0,14,1,0,13,13,2,0,7,7,55,55,3,0,8,
	8,39,39,62,62,2,0,1,1,21,21,3,0,43,43,55,55,61,61,2,0,42,42,53,53,2,0,66,
	66,69,69,2,0,47,47,59,59,2,0,28,28,37,37,3,0,29,29,31,34,36,36,4,0,59,59,
	66,67,69,72,74,76,2,0,29,30,38,38,2,0,59,59,66,66,2,0,56,56,69,69,1069,
	0,99,1,0,0,0,2,186,1,0,0,0,4,188,1,0,0,0,6,197,1,0,0,0,8,206,1,0,0,0,10,
	211,1,0,0,0,12,221,1,0,0,0,14,256,1,0,0,0,16,260,1,0,0,0,18,262,1,0,0,0,
	20,280,1,0,0,0,22,300,1,0,0,0,24,353,1,0,0,0,26,355,1,0,0,0,28,364,1,0,
	0,0,30,376,1,0,0,0,32,386,1,0,0,0,34,425,1,0,0,0,36,441,1,0,0,0,38,455,
	1,0,0,0,40,481,1,0,0,0,42,483,1,0,0,0,44,491,1,0,0,0,46,513,1,0,0,0,48,
	515,1,0,0,0,50,534,1,0,0,0,52,536,1,0,0,0,54,547,1,0,0,0,56,559,1,0,0,0,
	58,582,1,0,0,0,60,584,1,0,0,0,62,624,1,0,0,0,64,636,1,0,0,0,66,665,1,0,
	0,0,68,667,1,0,0,0,70,687,1,0,0,0,72,709,1,0,0,0,74,741,1,0,0,0,76,746,
	1,0,0,0,78,767,1,0,0,0,80,769,1,0,0,0,82,806,1,0,0,0,84,811,1,0,0,0,86,
	857,1,0,0,0,88,861,1,0,0,0,90,863,1,0,0,0,92,927,1,0,0,0,94,929,1,0,0,0,
	96,98,3,2,1,0,97,96,1,0,0,0,98,101,1,0,0,0,99,97,1,0,0,0,99,100,1,0,0,0,
	100,103,1,0,0,0,101,99,1,0,0,0,102,104,5,1,0,0,103,102,1,0,0,0,103,104,
	1,0,0,0,104,105,1,0,0,0,105,106,5,0,0,1,106,1,1,0,0,0,107,187,3,4,2,0,108,
	187,3,56,28,0,109,187,3,58,29,0,110,187,3,60,30,0,111,187,3,64,32,0,112,
	113,5,60,0,0,113,187,3,70,35,0,114,115,5,61,0,0,115,116,5,16,0,0,116,117,
	3,80,40,0,117,118,5,17,0,0,118,119,3,4,2,0,119,187,1,0,0,0,120,121,5,69,
	0,0,121,122,5,20,0,0,122,187,3,8,4,0,123,187,3,10,5,0,124,126,3,18,9,0,
	125,124,1,0,0,0,126,129,1,0,0,0,127,125,1,0,0,0,127,128,1,0,0,0,128,130,
	1,0,0,0,129,127,1,0,0,0,130,131,5,7,0,0,131,132,3,42,21,0,132,136,5,12,
	0,0,133,135,8,0,0,0,134,133,1,0,0,0,135,138,1,0,0,0,136,134,1,0,0,0,136,
	137,1,0,0,0,137,139,1,0,0,0,138,136,1,0,0,0,139,140,5,13,0,0,140,187,1,
	0,0,0,141,143,3,18,9,0,142,141,1,0,0,0,143,146,1,0,0,0,144,142,1,0,0,0,
	144,145,1,0,0,0,145,147,1,0,0,0,146,144,1,0,0,0,147,148,5,57,0,0,148,183,
	3,42,21,0,149,151,5,51,0,0,150,152,7,1,0,0,151,150,1,0,0,0,151,152,1,0,
	0,0,152,153,1,0,0,0,153,156,3,42,21,0,154,155,5,22,0,0,155,157,5,31,0,0,
	156,154,1,0,0,0,156,157,1,0,0,0,157,183,1,0,0,0,158,159,7,2,0,0,159,162,
	3,80,40,0,160,161,5,20,0,0,161,163,3,80,40,0,162,160,1,0,0,0,162,163,1,
	0,0,0,163,183,1,0,0,0,164,166,5,58,0,0,165,167,3,80,40,0,166,165,1,0,0,
	0,166,167,1,0,0,0,167,183,1,0,0,0,168,170,5,54,0,0,169,171,5,69,0,0,170,
	169,1,0,0,0,170,171,1,0,0,0,171,183,1,0,0,0,172,179,3,80,40,0,173,175,5,
	19,0,0,174,176,3,80,40,0,175,174,1,0,0,0,175,176,1,0,0,0,176,178,1,0,0,
	0,177,173,1,0,0,0,178,181,1,0,0,0,179,177,1,0,0,0,179,180,1,0,0,0,180,183,
	1,0,0,0,181,179,1,0,0,0,182,144,1,0,0,0,182,149,1,0,0,0,182,158,1,0,0,0,
	182,164,1,0,0,0,182,168,1,0,0,0,182,172,1,0,0,0,183,184,1,0,0,0,184,187,
	7,3,0,0,185,187,5,21,0,0,186,107,1,0,0,0,186,108,1,0,0,0,186,109,1,0,0,
	0,186,110,1,0,0,0,186,111,1,0,0,0,186,112,1,0,0,0,186,114,1,0,0,0,186,120,
	1,0,0,0,186,123,1,0,0,0,186,127,1,0,0,0,186,182,1,0,0,0,186,185,1,0,0,0,
	187,3,1,0,0,0,188,192,5,12,0,0,189,191,3,2,1,0,190,189,1,0,0,0,191,194,
	1,0,0,0,192,190,1,0,0,0,192,193,1,0,0,0,193,195,1,0,0,0,194,192,1,0,0,0,
	195,196,5,13,0,0,196,5,1,0,0,0,197,201,5,12,0,0,198,200,3,2,1,0,199,198,
	1,0,0,0,200,203,1,0,0,0,201,199,1,0,0,0,201,202,1,0,0,0,202,204,1,0,0,0,
	203,201,1,0,0,0,204,205,5,13,0,0,205,7,1,0,0,0,206,207,3,2,1,0,207,9,1,
	0,0,0,208,210,3,16,8,0,209,208,1,0,0,0,210,213,1,0,0,0,211,209,1,0,0,0,
	211,212,1,0,0,0,212,219,1,0,0,0,213,211,1,0,0,0,214,220,3,24,12,0,215,217,
	3,52,26,0,216,215,1,0,0,0,216,217,1,0,0,0,217,218,1,0,0,0,218,220,3,12,
	6,0,219,214,1,0,0,0,219,216,1,0,0,0,220,11,1,0,0,0,221,233,3,44,22,0,222,
	234,3,32,16,0,223,228,3,38,19,0,224,225,5,19,0,0,225,227,3,38,19,0,226,
	224,1,0,0,0,227,230,1,0,0,0,228,226,1,0,0,0,228,229,1,0,0,0,229,231,1,0,
	0,0,230,228,1,0,0,0,231,232,7,3,0,0,232,234,1,0,0,0,233,222,1,0,0,0,233,
	223,1,0,0,0,234,13,1,0,0,0,235,237,3,16,8,0,236,235,1,0,0,0,237,240,1,0,
	0,0,238,236,1,0,0,0,238,239,1,0,0,0,239,253,1,0,0,0,240,238,1,0,0,0,241,
	254,3,24,12,0,242,244,3,52,26,0,243,242,1,0,0,0,243,244,1,0,0,0,244,247,
	1,0,0,0,245,248,3,32,16,0,246,248,3,12,6,0,247,245,1,0,0,0,247,246,1,0,
	0,0,248,254,1,0,0,0,249,251,5,69,0,0,250,249,1,0,0,0,250,251,1,0,0,0,251,
	252,1,0,0,0,252,254,3,6,3,0,253,241,1,0,0,0,253,243,1,0,0,0,253,250,1,0,
	0,0,254,257,1,0,0,0,255,257,5,21,0,0,256,238,1,0,0,0,256,255,1,0,0,0,257,
	15,1,0,0,0,258,261,7,4,0,0,259,261,3,18,9,0,260,258,1,0,0,0,260,259,1,0,
	0,0,261,17,1,0,0,0,262,263,5,27,0,0,263,276,3,42,21,0,264,273,5,16,0,0,
	265,270,3,20,10,0,266,267,5,19,0,0,267,269,3,20,10,0,268,266,1,0,0,0,269,
	272,1,0,0,0,270,268,1,0,0,0,270,271,1,0,0,0,271,274,1,0,0,0,272,270,1,0,
	0,0,273,265,1,0,0,0,273,274,1,0,0,0,274,275,1,0,0,0,275,277,5,17,0,0,276,
	264,1,0,0,0,276,277,1,0,0,0,277,19,1,0,0,0,278,279,5,69,0,0,279,281,5,28,
	0,0,280,278,1,0,0,0,280,281,1,0,0,0,281,282,1,0,0,0,282,283,3,22,11,0,283,
	21,1,0,0,0,284,301,3,18,9,0,285,296,5,12,0,0,286,293,3,22,11,0,287,289,
	5,19,0,0,288,290,3,22,11,0,289,288,1,0,0,0,289,290,1,0,0,0,290,292,1,0,
	0,0,291,287,1,0,0,0,292,295,1,0,0,0,293,291,1,0,0,0,293,294,1,0,0,0,294,
	297,1,0,0,0,295,293,1,0,0,0,296,286,1,0,0,0,296,297,1,0,0,0,297,298,1,0,
	0,0,298,301,5,13,0,0,299,301,3,80,40,0,300,284,1,0,0,0,300,285,1,0,0,0,
	300,299,1,0,0,0,301,23,1,0,0,0,302,303,7,5,0,0,303,305,5,69,0,0,304,306,
	3,52,26,0,305,304,1,0,0,0,305,306,1,0,0,0,306,314,1,0,0,0,307,308,5,6,0,
	0,308,310,5,69,0,0,309,311,3,52,26,0,310,309,1,0,0,0,310,311,1,0,0,0,311,
	312,1,0,0,0,312,314,3,34,17,0,313,302,1,0,0,0,313,307,1,0,0,0,314,318,1,
	0,0,0,315,317,3,26,13,0,316,315,1,0,0,0,317,320,1,0,0,0,318,316,1,0,0,0,
	318,319,1,0,0,0,319,321,1,0,0,0,320,318,1,0,0,0,321,354,3,28,14,0,322,323,
	5,46,0,0,323,327,5,69,0,0,324,326,3,26,13,0,325,324,1,0,0,0,326,329,1,0,
	0,0,327,325,1,0,0,0,327,328,1,0,0,0,328,330,1,0,0,0,329,327,1,0,0,0,330,
	341,5,12,0,0,331,338,3,30,15,0,332,334,5,19,0,0,333,335,3,30,15,0,334,333,
	1,0,0,0,334,335,1,0,0,0,335,337,1,0,0,0,336,332,1,0,0,0,337,340,1,0,0,0,
	338,336,1,0,0,0,338,339,1,0,0,0,339,342,1,0,0,0,340,338,1,0,0,0,341,331,
	1,0,0,0,341,342,1,0,0,0,342,350,1,0,0,0,343,347,5,21,0,0,344,346,3,14,7,
	0,345,344,1,0,0,0,346,349,1,0,0,0,347,345,1,0,0,0,347,348,1,0,0,0,348,351,
	1,0,0,0,349,347,1,0,0,0,350,343,1,0,0,0,350,351,1,0,0,0,351,352,1,0,0,0,
	352,354,5,13,0,0,353,313,1,0,0,0,353,322,1,0,0,0,354,25,1,0,0,0,355,356,
	5,47,0,0,356,361,3,44,22,0,357,358,5,19,0,0,358,360,3,44,22,0,359,357,1,
	0,0,0,360,363,1,0,0,0,361,359,1,0,0,0,361,362,1,0,0,0,362,27,1,0,0,0,363,
	361,1,0,0,0,364,368,5,12,0,0,365,367,3,14,7,0,366,365,1,0,0,0,367,370,1,
	0,0,0,368,366,1,0,0,0,368,369,1,0,0,0,369,371,1,0,0,0,370,368,1,0,0,0,371,
	372,5,13,0,0,372,29,1,0,0,0,373,375,3,18,9,0,374,373,1,0,0,0,375,378,1,
	0,0,0,376,374,1,0,0,0,376,377,1,0,0,0,377,379,1,0,0,0,378,376,1,0,0,0,379,
	381,5,69,0,0,380,382,3,94,47,0,381,380,1,0,0,0,381,382,1,0,0,0,382,384,
	1,0,0,0,383,385,3,28,14,0,384,383,1,0,0,0,384,385,1,0,0,0,385,31,1,0,0,
	0,386,387,5,69,0,0,387,391,3,34,17,0,388,390,5,18,0,0,389,388,1,0,0,0,390,
	393,1,0,0,0,391,389,1,0,0,0,391,392,1,0,0,0,392,415,1,0,0,0,393,391,1,0,
	0,0,394,398,5,63,0,0,395,397,3,18,9,0,396,395,1,0,0,0,397,400,1,0,0,0,398,
	396,1,0,0,0,398,399,1,0,0,0,399,401,1,0,0,0,400,398,1,0,0,0,401,412,3,44,
	22,0,402,406,5,19,0,0,403,405,3,18,9,0,404,403,1,0,0,0,405,408,1,0,0,0,
	406,404,1,0,0,0,406,407,1,0,0,0,407,409,1,0,0,0,408,406,1,0,0,0,409,411,
	3,44,22,0,410,402,1,0,0,0,411,414,1,0,0,0,412,410,1,0,0,0,412,413,1,0,0,
	0,413,416,1,0,0,0,414,412,1,0,0,0,415,394,1,0,0,0,415,416,1,0,0,0,416,423,
	1,0,0,0,417,424,3,6,3,0,418,419,5,43,0,0,419,421,3,22,11,0,420,418,1,0,
	0,0,420,421,1,0,0,0,421,422,1,0,0,0,422,424,7,3,0,0,423,417,1,0,0,0,423,
	420,1,0,0,0,424,33,1,0,0,0,425,434,5,16,0,0,426,431,3,36,18,0,427,428,5,
	19,0,0,428,430,3,36,18,0,429,427,1,0,0,0,430,433,1,0,0,0,431,429,1,0,0,
	0,431,432,1,0,0,0,432,435,1,0,0,0,433,431,1,0,0,0,434,426,1,0,0,0,434,435,
	1,0,0,0,435,436,1,0,0,0,436,437,5,17,0,0,437,35,1,0,0,0,438,440,3,16,8,
	0,439,438,1,0,0,0,440,443,1,0,0,0,441,439,1,0,0,0,441,442,1,0,0,0,442,444,
	1,0,0,0,443,441,1,0,0,0,444,446,3,44,22,0,445,447,5,23,0,0,446,445,1,0,
	0,0,446,447,1,0,0,0,447,448,1,0,0,0,448,452,7,6,0,0,449,451,5,18,0,0,450,
	449,1,0,0,0,451,454,1,0,0,0,452,450,1,0,0,0,452,453,1,0,0,0,453,37,1,0,
	0,0,454,452,1,0,0,0,455,459,5,69,0,0,456,458,5,18,0,0,457,456,1,0,0,0,458,
	461,1,0,0,0,459,457,1,0,0,0,459,460,1,0,0,0,460,464,1,0,0,0,461,459,1,0,
	0,0,462,463,5,28,0,0,463,465,3,40,20,0,464,462,1,0,0,0,464,465,1,0,0,0,
	465,39,1,0,0,0,466,477,5,12,0,0,467,474,3,40,20,0,468,470,5,19,0,0,469,
	471,3,40,20,0,470,469,1,0,0,0,470,471,1,0,0,0,471,473,1,0,0,0,472,468,1,
	0,0,0,473,476,1,0,0,0,474,472,1,0,0,0,474,475,1,0,0,0,475,478,1,0,0,0,476,
	474,1,0,0,0,477,467,1,0,0,0,477,478,1,0,0,0,478,479,1,0,0,0,479,482,5,13,
	0,0,480,482,3,80,40,0,481,466,1,0,0,0,481,480,1,0,0,0,482,41,1,0,0,0,483,
	488,5,69,0,0,484,485,5,22,0,0,485,487,5,69,0,0,486,484,1,0,0,0,487,490,
	1,0,0,0,488,486,1,0,0,0,488,489,1,0,0,0,489,43,1,0,0,0,490,488,1,0,0,0,
	491,495,3,46,23,0,492,494,5,18,0,0,493,492,1,0,0,0,494,497,1,0,0,0,495,
	493,1,0,0,0,495,496,1,0,0,0,496,45,1,0,0,0,497,495,1,0,0,0,498,514,5,67,
	0,0,499,501,5,69,0,0,500,502,3,48,24,0,501,500,1,0,0,0,501,502,1,0,0,0,
	502,510,1,0,0,0,503,504,5,22,0,0,504,506,5,69,0,0,505,507,3,48,24,0,506,
	505,1,0,0,0,506,507,1,0,0,0,507,509,1,0,0,0,508,503,1,0,0,0,509,512,1,0,
	0,0,510,508,1,0,0,0,510,511,1,0,0,0,511,514,1,0,0,0,512,510,1,0,0,0,513,
	498,1,0,0,0,513,499,1,0,0,0,514,47,1,0,0,0,515,524,5,4,0,0,516,521,3,50,
	25,0,517,518,5,19,0,0,518,520,3,50,25,0,519,517,1,0,0,0,520,523,1,0,0,0,
	521,519,1,0,0,0,521,522,1,0,0,0,522,525,1,0,0,0,523,521,1,0,0,0,524,516,
	1,0,0,0,524,525,1,0,0,0,525,526,1,0,0,0,526,527,5,35,0,0,527,49,1,0,0,0,
	528,535,3,44,22,0,529,532,5,25,0,0,530,531,7,7,0,0,531,533,3,44,22,0,532,
	530,1,0,0,0,532,533,1,0,0,0,533,535,1,0,0,0,534,528,1,0,0,0,534,529,1,0,
	0,0,535,51,1,0,0,0,536,537,5,4,0,0,537,542,3,54,27,0,538,539,5,19,0,0,539,
	541,3,54,27,0,540,538,1,0,0,0,541,544,1,0,0,0,542,540,1,0,0,0,542,543,1,
	0,0,0,543,545,1,0,0,0,544,542,1,0,0,0,545,546,5,35,0,0,546,53,1,0,0,0,547,
	557,5,69,0,0,548,549,5,47,0,0,549,554,3,44,22,0,550,551,5,32,0,0,551,553,
	3,44,22,0,552,550,1,0,0,0,553,556,1,0,0,0,554,552,1,0,0,0,554,555,1,0,0,
	0,555,558,1,0,0,0,556,554,1,0,0,0,557,548,1,0,0,0,557,558,1,0,0,0,558,55,
	1,0,0,0,559,560,5,50,0,0,560,561,5,16,0,0,561,562,3,80,40,0,562,563,5,17,
	0,0,563,566,3,8,4,0,564,565,5,45,0,0,565,567,3,8,4,0,566,564,1,0,0,0,566,
	567,1,0,0,0,567,57,1,0,0,0,568,569,5,65,0,0,569,570,5,16,0,0,570,571,3,
	80,40,0,571,572,5,17,0,0,572,573,3,8,4,0,573,583,1,0,0,0,574,575,5,44,0,
	0,575,576,3,8,4,0,576,577,5,65,0,0,577,578,5,16,0,0,578,579,3,80,40,0,579,
	580,5,17,0,0,580,581,7,3,0,0,581,583,1,0,0,0,582,568,1,0,0,0,582,574,1,
	0,0,0,583,59,1,0,0,0,584,585,5,49,0,0,585,616,5,16,0,0,586,587,3,36,18,
	0,587,588,5,20,0,0,588,589,3,80,40,0,589,617,1,0,0,0,590,600,3,62,31,0,
	591,596,3,80,40,0,592,593,5,19,0,0,593,595,3,80,40,0,594,592,1,0,0,0,595,
	598,1,0,0,0,596,594,1,0,0,0,596,597,1,0,0,0,597,600,1,0,0,0,598,596,1,0,
	0,0,599,590,1,0,0,0,599,591,1,0,0,0,599,600,1,0,0,0,600,601,1,0,0,0,601,
	603,5,21,0,0,602,604,3,80,40,0,603,602,1,0,0,0,603,604,1,0,0,0,604,605,
	1,0,0,0,605,614,5,21,0,0,606,611,3,80,40,0,607,608,5,19,0,0,608,610,3,80,
	40,0,609,607,1,0,0,0,610,613,1,0,0,0,611,609,1,0,0,0,611,612,1,0,0,0,612,
	615,1,0,0,0,613,611,1,0,0,0,614,606,1,0,0,0,614,615,1,0,0,0,615,617,1,0,
	0,0,616,586,1,0,0,0,616,599,1,0,0,0,617,618,1,0,0,0,618,619,5,17,0,0,619,
	620,3,8,4,0,620,61,1,0,0,0,621,623,3,16,8,0,622,621,1,0,0,0,623,626,1,0,
	0,0,624,622,1,0,0,0,624,625,1,0,0,0,625,627,1,0,0,0,626,624,1,0,0,0,627,
	628,3,44,22,0,628,633,3,38,19,0,629,630,5,19,0,0,630,632,3,38,19,0,631,
	629,1,0,0,0,632,635,1,0,0,0,633,631,1,0,0,0,633,634,1,0,0,0,634,63,1,0,
	0,0,635,633,1,0,0,0,636,650,5,64,0,0,637,638,5,16,0,0,638,645,3,66,33,0,
	639,641,5,21,0,0,640,642,3,66,33,0,641,640,1,0,0,0,641,642,1,0,0,0,642,
	644,1,0,0,0,643,639,1,0,0,0,644,647,1,0,0,0,645,643,1,0,0,0,645,646,1,0,
	0,0,646,648,1,0,0,0,647,645,1,0,0,0,648,649,5,17,0,0,649,651,1,0,0,0,650,
	637,1,0,0,0,650,651,1,0,0,0,651,652,1,0,0,0,652,656,3,4,2,0,653,655,3,68,
	34,0,654,653,1,0,0,0,655,658,1,0,0,0,656,654,1,0,0,0,656,657,1,0,0,0,657,
	661,1,0,0,0,658,656,1,0,0,0,659,660,5,48,0,0,660,662,3,4,2,0,661,659,1,
	0,0,0,661,662,1,0,0,0,662,65,1,0,0,0,663,666,3,62,31,0,664,666,3,84,42,
	0,665,663,1,0,0,0,665,664,1,0,0,0,666,67,1,0,0,0,667,668,5,41,0,0,668,672,
	5,16,0,0,669,671,3,16,8,0,670,669,1,0,0,0,671,674,1,0,0,0,672,670,1,0,0,
	0,672,673,1,0,0,0,673,675,1,0,0,0,674,672,1,0,0,0,675,680,3,42,21,0,676,
	677,5,33,0,0,677,679,3,42,21,0,678,676,1,0,0,0,679,682,1,0,0,0,680,678,
	1,0,0,0,680,681,1,0,0,0,681,683,1,0,0,0,682,680,1,0,0,0,683,684,5,69,0,
	0,684,685,5,17,0,0,685,686,3,4,2,0,686,69,1,0,0,0,687,688,5,16,0,0,688,
	689,3,80,40,0,689,690,5,17,0,0,690,694,5,12,0,0,691,693,3,72,36,0,692,691,
	1,0,0,0,693,696,1,0,0,0,694,692,1,0,0,0,694,695,1,0,0,0,695,697,1,0,0,0,
	696,694,1,0,0,0,697,698,5,13,0,0,698,71,1,0,0,0,699,700,5,40,0,0,700,705,
	3,74,37,0,701,702,5,19,0,0,702,704,3,74,37,0,703,701,1,0,0,0,704,707,1,
	0,0,0,705,703,1,0,0,0,705,706,1,0,0,0,706,710,1,0,0,0,707,705,1,0,0,0,708,
	710,5,43,0,0,709,699,1,0,0,0,709,708,1,0,0,0,710,720,1,0,0,0,711,715,5,
	20,0,0,712,714,3,2,1,0,713,712,1,0,0,0,714,717,1,0,0,0,715,713,1,0,0,0,
	715,716,1,0,0,0,716,721,1,0,0,0,717,715,1,0,0,0,718,719,5,26,0,0,719,721,
	3,2,1,0,720,711,1,0,0,0,720,718,1,0,0,0,721,73,1,0,0,0,722,742,5,43,0,0,
	723,732,3,76,38,0,724,725,5,69,0,0,725,729,3,84,42,0,726,728,3,82,41,0,
	727,726,1,0,0,0,728,731,1,0,0,0,729,727,1,0,0,0,729,730,1,0,0,0,730,733,
	1,0,0,0,731,729,1,0,0,0,732,724,1,0,0,0,732,733,1,0,0,0,733,742,1,0,0,0,
	734,738,3,84,42,0,735,737,3,82,41,0,736,735,1,0,0,0,737,740,1,0,0,0,738,
	736,1,0,0,0,738,739,1,0,0,0,739,742,1,0,0,0,740,738,1,0,0,0,741,722,1,0,
	0,0,741,723,1,0,0,0,741,734,1,0,0,0,742,75,1,0,0,0,743,745,3,16,8,0,744,
	743,1,0,0,0,745,748,1,0,0,0,746,744,1,0,0,0,746,747,1,0,0,0,747,749,1,0,
	0,0,748,746,1,0,0,0,749,763,3,44,22,0,750,764,5,69,0,0,751,760,5,16,0,0,
	752,757,3,78,39,0,753,754,5,19,0,0,754,756,3,78,39,0,755,753,1,0,0,0,756,
	759,1,0,0,0,757,755,1,0,0,0,757,758,1,0,0,0,758,761,1,0,0,0,759,757,1,0,
	0,0,760,752,1,0,0,0,760,761,1,0,0,0,761,762,1,0,0,0,762,764,5,17,0,0,763,
	750,1,0,0,0,763,751,1,0,0,0,764,77,1,0,0,0,765,768,3,76,38,0,766,768,5,
	69,0,0,767,765,1,0,0,0,767,766,1,0,0,0,768,79,1,0,0,0,769,773,3,84,42,0,
	770,772,3,82,41,0,771,770,1,0,0,0,772,775,1,0,0,0,773,771,1,0,0,0,773,774,
	1,0,0,0,774,788,1,0,0,0,775,773,1,0,0,0,776,777,5,25,0,0,777,778,3,80,40,
	0,778,779,5,20,0,0,779,780,3,80,40,0,780,789,1,0,0,0,781,782,7,8,0,0,782,
	789,3,80,40,0,783,786,5,26,0,0,784,787,3,6,3,0,785,787,3,80,40,0,786,784,
	1,0,0,0,786,785,1,0,0,0,787,789,1,0,0,0,788,776,1,0,0,0,788,781,1,0,0,0,
	788,783,1,0,0,0,788,789,1,0,0,0,789,81,1,0,0,0,790,799,7,9,0,0,791,795,
	5,35,0,0,792,794,5,35,0,0,793,792,1,0,0,0,794,797,1,0,0,0,795,793,1,0,0,
	0,795,796,1,0,0,0,796,799,1,0,0,0,797,795,1,0,0,0,798,790,1,0,0,0,798,791,
	1,0,0,0,799,800,1,0,0,0,800,807,3,84,42,0,801,804,5,52,0,0,802,805,3,44,
	22,0,803,805,3,76,38,0,804,802,1,0,0,0,804,803,1,0,0,0,805,807,1,0,0,0,
	806,798,1,0,0,0,806,801,1,0,0,0,807,83,1,0,0,0,808,810,3,86,43,0,809,808,
	1,0,0,0,810,813,1,0,0,0,811,809,1,0,0,0,811,812,1,0,0,0,812,834,1,0,0,0,
	813,811,1,0,0,0,814,835,7,10,0,0,815,816,5,16,0,0,816,817,3,80,40,0,817,
	818,5,17,0,0,818,835,1,0,0,0,819,828,5,3,0,0,820,825,3,88,44,0,821,822,
	5,19,0,0,822,824,3,88,44,0,823,821,1,0,0,0,824,827,1,0,0,0,825,823,1,0,
	0,0,825,826,1,0,0,0,826,829,1,0,0,0,827,825,1,0,0,0,828,820,1,0,0,0,828,
	829,1,0,0,0,829,830,1,0,0,0,830,835,5,17,0,0,831,835,3,90,45,0,832,833,
	5,5,0,0,833,835,3,70,35,0,834,814,1,0,0,0,834,815,1,0,0,0,834,819,1,0,0,
	0,834,831,1,0,0,0,834,832,1,0,0,0,835,839,1,0,0,0,836,838,3,92,46,0,837,
	836,1,0,0,0,838,841,1,0,0,0,839,837,1,0,0,0,839,840,1,0,0,0,840,843,1,0,
	0,0,841,839,1,0,0,0,842,844,5,38,0,0,843,842,1,0,0,0,843,844,1,0,0,0,844,
	85,1,0,0,0,845,858,7,11,0,0,846,847,5,2,0,0,847,852,3,44,22,0,848,849,5,
	32,0,0,849,851,3,44,22,0,850,848,1,0,0,0,851,854,1,0,0,0,852,850,1,0,0,
	0,852,853,1,0,0,0,853,855,1,0,0,0,854,852,1,0,0,0,855,856,5,17,0,0,856,
	858,1,0,0,0,857,845,1,0,0,0,857,846,1,0,0,0,858,87,1,0,0,0,859,862,3,36,
	18,0,860,862,5,69,0,0,861,859,1,0,0,0,861,860,1,0,0,0,862,89,1,0,0,0,863,
	865,5,56,0,0,864,866,3,48,24,0,865,864,1,0,0,0,865,866,1,0,0,0,866,867,
	1,0,0,0,867,895,3,46,23,0,868,870,3,94,47,0,869,871,3,28,14,0,870,869,1,
	0,0,0,870,871,1,0,0,0,871,896,1,0,0,0,872,874,5,18,0,0,873,872,1,0,0,0,
	874,875,1,0,0,0,875,873,1,0,0,0,875,876,1,0,0,0,876,877,1,0,0,0,877,888,
	5,12,0,0,878,885,3,40,20,0,879,881,5,19,0,0,880,882,3,40,20,0,881,880,1,
	0,0,0,881,882,1,0,0,0,882,884,1,0,0,0,883,879,1,0,0,0,884,887,1,0,0,0,885,
	883,1,0,0,0,885,886,1,0,0,0,886,889,1,0,0,0,887,885,1,0,0,0,888,878,1,0,
	0,0,888,889,1,0,0,0,889,890,1,0,0,0,890,896,5,13,0,0,891,892,5,14,0,0,892,
	893,3,80,40,0,893,894,5,15,0,0,894,896,1,0,0,0,895,868,1,0,0,0,895,873,
	1,0,0,0,895,891,1,0,0,0,896,91,1,0,0,0,897,905,5,22,0,0,898,900,3,48,24,
	0,899,898,1,0,0,0,899,900,1,0,0,0,900,901,1,0,0,0,901,906,5,69,0,0,902,
	906,5,42,0,0,903,906,7,12,0,0,904,906,3,90,45,0,905,899,1,0,0,0,905,902,
	1,0,0,0,905,903,1,0,0,0,905,904,1,0,0,0,906,928,1,0,0,0,907,928,3,94,47,
	0,908,909,5,14,0,0,909,910,3,80,40,0,910,911,5,15,0,0,911,928,1,0,0,0,912,
	928,5,18,0,0,913,917,3,48,24,0,914,916,5,18,0,0,915,914,1,0,0,0,916,919,
	1,0,0,0,917,915,1,0,0,0,917,918,1,0,0,0,918,921,1,0,0,0,919,917,1,0,0,0,
	920,913,1,0,0,0,920,921,1,0,0,0,921,922,1,0,0,0,922,924,5,24,0,0,923,925,
	3,48,24,0,924,923,1,0,0,0,924,925,1,0,0,0,925,926,1,0,0,0,926,928,7,13,
	0,0,927,897,1,0,0,0,927,907,1,0,0,0,927,908,1,0,0,0,927,912,1,0,0,0,927,
	920,1,0,0,0,928,93,1,0,0,0,929,938,5,16,0,0,930,935,3,80,40,0,931,932,5,
	19,0,0,932,934,3,80,40,0,933,931,1,0,0,0,934,937,1,0,0,0,935,933,1,0,0,
	0,935,936,1,0,0,0,936,939,1,0,0,0,937,935,1,0,0,0,938,930,1,0,0,0,938,939,
	1,0,0,0,939,940,1,0,0,0,940,941,5,17,0,0,941,95,1,0,0,0,146,99,103,127,
	136,144,151,156,162,166,170,175,179,182,186,192,201,211,216,219,228,233,
	238,243,247,250,253,256,260,270,273,276,280,289,293,296,300,305,310,313,
	318,327,334,338,341,347,350,353,361,368,376,381,384,391,398,406,412,415,
	420,423,431,434,441,446,452,459,464,470,474,477,481,488,495,501,506,510,
	513,521,524,532,534,542,554,557,566,582,596,599,603,611,614,616,624,633,
	641,645,650,656,661,665,672,680,694,705,709,715,720,729,732,738,741,746,
	757,760,763,767,773,786,788,795,798,804,806,811,825,828,834,839,843,852,
	857,861,865,870,875,881,885,888,895,899,905,917,920,924,927,935,938];

	private static __ATN: ATN;
	public static get _ATN(): ATN {
		if (!JavaParser.__ATN) {
			JavaParser.__ATN = new ATNDeserializer().deserialize(JavaParser._serializedATN);
		}

		return JavaParser.__ATN;
	}


	static DecisionsToDFA = JavaParser._ATN.decisionToState.map( (ds: DecisionState, index: number) => new DFA(ds, index) );

}

export class ScriptContext extends ParserRuleContext {
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EOF(): TerminalNode {
		return this.getToken(JavaParser.EOF, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
	public END(): TerminalNode {
		return this.getToken(JavaParser.END, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_script;
	}
}


export class StatementContext extends ParserRuleContext {
	public _nested!: BlockContext;
	public _choice!: IfStatementContext;
	public _loop!: WhileStatementContext;
	public _counted!: ForStatementContext;
	public _attempt!: TryStatementContext;
	public _selection!: SwitchBlockContext;
	public _lock!: ExpressionContext;
	public _label!: Token;
	public _labelled!: BranchContext;
	public _declared!: DeclarationContext;
	public _packageName!: QualifiedNameContext;
	public _keyword!: Token;
	public _importing!: QualifiedNameContext;
	public _everything!: Token;
	public _value!: ExpressionContext;
	public _reason!: ExpressionContext;
	public _expression!: ExpressionContext;
	public _values: ExpressionContext[] = [];
	public _comma!: Token;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public block(): BlockContext {
		return this.getTypedRuleContext(BlockContext, 0) as BlockContext;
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
	public tryStatement(): TryStatementContext {
		return this.getTypedRuleContext(TryStatementContext, 0) as TryStatementContext;
	}
	public SWITCH(): TerminalNode {
		return this.getToken(JavaParser.SWITCH, 0);
	}
	public switchBlock(): SwitchBlockContext {
		return this.getTypedRuleContext(SwitchBlockContext, 0) as SwitchBlockContext;
	}
	public SYNCHRONIZED(): TerminalNode {
		return this.getToken(JavaParser.SYNCHRONIZED, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(JavaParser.COLON, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public declaration(): DeclarationContext {
		return this.getTypedRuleContext(DeclarationContext, 0) as DeclarationContext;
	}
	public MODULE(): TerminalNode {
		return this.getToken(JavaParser.MODULE, 0);
	}
	public qualifiedName(): QualifiedNameContext {
		return this.getTypedRuleContext(QualifiedNameContext, 0) as QualifiedNameContext;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.CLOSE_BRACE);
	}
	public CLOSE_BRACE(i: number): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACE, i);
	}
	public annotation_list(): AnnotationContext[] {
		return this.getTypedRuleContexts(AnnotationContext) as AnnotationContext[];
	}
	public annotation(i: number): AnnotationContext {
		return this.getTypedRuleContext(AnnotationContext, i) as AnnotationContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaParser.SEMICOLON, 0);
	}
	public END(): TerminalNode {
		return this.getToken(JavaParser.END, 0);
	}
	public PACKAGE(): TerminalNode {
		return this.getToken(JavaParser.PACKAGE, 0);
	}
	public IMPORT(): TerminalNode {
		return this.getToken(JavaParser.IMPORT, 0);
	}
	public RETURN(): TerminalNode {
		return this.getToken(JavaParser.RETURN, 0);
	}
	public JUMP(): TerminalNode {
		return this.getToken(JavaParser.JUMP, 0);
	}
	public THROW(): TerminalNode {
		return this.getToken(JavaParser.THROW, 0);
	}
	public YIELD(): TerminalNode {
		return this.getToken(JavaParser.YIELD, 0);
	}
	public ASSERT(): TerminalNode {
		return this.getToken(JavaParser.ASSERT, 0);
	}
	public DOT(): TerminalNode {
		return this.getToken(JavaParser.DOT, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(JavaParser.STAR, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
	public MODIFIER(): TerminalNode {
		return this.getToken(JavaParser.MODIFIER, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_statement;
	}
}


export class BlockContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACE, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_block;
	}
}


export class FunctionBodyContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACE, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_functionBody;
	}
}


export class BranchContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public statement(): StatementContext {
		return this.getTypedRuleContext(StatementContext, 0) as StatementContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_branch;
	}
}


export class DeclarationContext extends ParserRuleContext {
	public _modifier!: ModifierContext;
	public _modifiers: ModifierContext[] = [];
	public _definition!: ClassDeclarationContext;
	public _typed!: TypedDeclarationContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public classDeclaration(): ClassDeclarationContext {
		return this.getTypedRuleContext(ClassDeclarationContext, 0) as ClassDeclarationContext;
	}
	public typedDeclaration(): TypedDeclarationContext {
		return this.getTypedRuleContext(TypedDeclarationContext, 0) as TypedDeclarationContext;
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
	public typeParameters(): TypeParametersContext {
		return this.getTypedRuleContext(TypeParametersContext, 0) as TypeParametersContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_declaration;
	}
}


export class TypedDeclarationContext extends ParserRuleContext {
	public _type_!: TypeContext;
	public _method!: MethodRestContext;
	public _declarator!: DeclaratorContext;
	public _variables: DeclaratorContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public methodRest(): MethodRestContext {
		return this.getTypedRuleContext(MethodRestContext, 0) as MethodRestContext;
	}
	public declarator_list(): DeclaratorContext[] {
		return this.getTypedRuleContexts(DeclaratorContext) as DeclaratorContext[];
	}
	public declarator(i: number): DeclaratorContext {
		return this.getTypedRuleContext(DeclaratorContext, i) as DeclaratorContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaParser.SEMICOLON, 0);
	}
	public END(): TerminalNode {
		return this.getToken(JavaParser.END, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_typedDeclaration;
	}
}


export class MemberContext extends ParserRuleContext {
	public _modifier!: ModifierContext;
	public _modifiers: ModifierContext[] = [];
	public _definition!: ClassDeclarationContext;
	public _creator!: MethodRestContext;
	public _typed!: TypedDeclarationContext;
	public _compact!: Token;
	public _body!: FunctionBodyContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public classDeclaration(): ClassDeclarationContext {
		return this.getTypedRuleContext(ClassDeclarationContext, 0) as ClassDeclarationContext;
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
	public typeParameters(): TypeParametersContext {
		return this.getTypedRuleContext(TypeParametersContext, 0) as TypeParametersContext;
	}
	public methodRest(): MethodRestContext {
		return this.getTypedRuleContext(MethodRestContext, 0) as MethodRestContext;
	}
	public typedDeclaration(): TypedDeclarationContext {
		return this.getTypedRuleContext(TypedDeclarationContext, 0) as TypedDeclarationContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaParser.SEMICOLON, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_member;
	}
}


export class ModifierContext extends ParserRuleContext {
	public _word!: Token;
	public _attribute!: AnnotationContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public MODIFIER(): TerminalNode {
		return this.getToken(JavaParser.MODIFIER, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaParser.DEFAULT, 0);
	}
	public SYNCHRONIZED(): TerminalNode {
		return this.getToken(JavaParser.SYNCHRONIZED, 0);
	}
	public annotation(): AnnotationContext {
		return this.getTypedRuleContext(AnnotationContext, 0) as AnnotationContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_modifier;
	}
}


export class AnnotationContext extends ParserRuleContext {
	public _name!: QualifiedNameContext;
	public _annotationItem!: AnnotationItemContext;
	public _items: AnnotationItemContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public AT(): TerminalNode {
		return this.getToken(JavaParser.AT, 0);
	}
	public qualifiedName(): QualifiedNameContext {
		return this.getTypedRuleContext(QualifiedNameContext, 0) as QualifiedNameContext;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public annotationItem_list(): AnnotationItemContext[] {
		return this.getTypedRuleContexts(AnnotationItemContext) as AnnotationItemContext[];
	}
	public annotationItem(i: number): AnnotationItemContext {
		return this.getTypedRuleContext(AnnotationItemContext, i) as AnnotationItemContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_annotation;
	}
}


export class AnnotationItemContext extends ParserRuleContext {
	public _name!: Token;
	public _value!: AnnotationValueContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public annotationValue(): AnnotationValueContext {
		return this.getTypedRuleContext(AnnotationValueContext, 0) as AnnotationValueContext;
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaParser.ASSIGN, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_annotationItem;
	}
}


export class AnnotationValueContext extends ParserRuleContext {
	public _inner!: AnnotationContext;
	public _list!: Token;
	public _annotationValue!: AnnotationValueContext;
	public _items: AnnotationValueContext[] = [];
	public _value!: ExpressionContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public annotation(): AnnotationContext {
		return this.getTypedRuleContext(AnnotationContext, 0) as AnnotationContext;
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACE, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACE, 0);
	}
	public annotationValue_list(): AnnotationValueContext[] {
		return this.getTypedRuleContexts(AnnotationValueContext) as AnnotationValueContext[];
	}
	public annotationValue(i: number): AnnotationValueContext {
		return this.getTypedRuleContext(AnnotationValueContext, i) as AnnotationValueContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_annotationValue;
	}
}


export class ClassDeclarationContext extends ParserRuleContext {
	public _keyword!: Token;
	public _name!: Token;
	public _components!: ParametersContext;
	public _supertypes!: SupertypesContext;
	public _bases: SupertypesContext[] = [];
	public _body!: ClassBodyContext;
	public _enumConstant!: EnumConstantContext;
	public _constants: EnumConstantContext[] = [];
	public _member!: MemberContext;
	public _members: MemberContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public classBody(): ClassBodyContext {
		return this.getTypedRuleContext(ClassBodyContext, 0) as ClassBodyContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public RECORD(): TerminalNode {
		return this.getToken(JavaParser.RECORD, 0);
	}
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
	}
	public CLASS(): TerminalNode {
		return this.getToken(JavaParser.CLASS, 0);
	}
	public INTERFACE(): TerminalNode {
		return this.getToken(JavaParser.INTERFACE, 0);
	}
	public supertypes_list(): SupertypesContext[] {
		return this.getTypedRuleContexts(SupertypesContext) as SupertypesContext[];
	}
	public supertypes(i: number): SupertypesContext {
		return this.getTypedRuleContext(SupertypesContext, i) as SupertypesContext;
	}
	public typeParameters(): TypeParametersContext {
		return this.getTypedRuleContext(TypeParametersContext, 0) as TypeParametersContext;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACE, 0);
	}
	public ENUM(): TerminalNode {
		return this.getToken(JavaParser.ENUM, 0);
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaParser.SEMICOLON, 0);
	}
	public enumConstant_list(): EnumConstantContext[] {
		return this.getTypedRuleContexts(EnumConstantContext) as EnumConstantContext[];
	}
	public enumConstant(i: number): EnumConstantContext {
		return this.getTypedRuleContext(EnumConstantContext, i) as EnumConstantContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
	public member_list(): MemberContext[] {
		return this.getTypedRuleContexts(MemberContext) as MemberContext[];
	}
	public member(i: number): MemberContext {
		return this.getTypedRuleContext(MemberContext, i) as MemberContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_classDeclaration;
	}
}


export class SupertypesContext extends ParserRuleContext {
	public _keyword!: Token;
	public _type_!: TypeContext;
	public _types: TypeContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EXTENDS(): TerminalNode {
		return this.getToken(JavaParser.EXTENDS, 0);
	}
	public type__list(): TypeContext[] {
		return this.getTypedRuleContexts(TypeContext) as TypeContext[];
	}
	public type_(i: number): TypeContext {
		return this.getTypedRuleContext(TypeContext, i) as TypeContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_supertypes;
	}
}


export class ClassBodyContext extends ParserRuleContext {
	public _member!: MemberContext;
	public _members: MemberContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACE, 0);
	}
	public member_list(): MemberContext[] {
		return this.getTypedRuleContexts(MemberContext) as MemberContext[];
	}
	public member(i: number): MemberContext {
		return this.getTypedRuleContext(MemberContext, i) as MemberContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_classBody;
	}
}


export class EnumConstantContext extends ParserRuleContext {
	public _name!: Token;
	public _call!: ArgumentListContext;
	public _body!: ClassBodyContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public annotation_list(): AnnotationContext[] {
		return this.getTypedRuleContexts(AnnotationContext) as AnnotationContext[];
	}
	public annotation(i: number): AnnotationContext {
		return this.getTypedRuleContext(AnnotationContext, i) as AnnotationContext;
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public classBody(): ClassBodyContext {
		return this.getTypedRuleContext(ClassBodyContext, 0) as ClassBodyContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_enumConstant;
	}
}


export class MethodRestContext extends ParserRuleContext {
	public _name!: Token;
	public _list!: ParametersContext;
	public _body!: FunctionBodyContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
	}
	public DIMENSION_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.DIMENSION);
	}
	public DIMENSION(i: number): TerminalNode {
		return this.getToken(JavaParser.DIMENSION, i);
	}
	public THROWS(): TerminalNode {
		return this.getToken(JavaParser.THROWS, 0);
	}
	public type__list(): TypeContext[] {
		return this.getTypedRuleContexts(TypeContext) as TypeContext[];
	}
	public type_(i: number): TypeContext {
		return this.getTypedRuleContext(TypeContext, i) as TypeContext;
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaParser.SEMICOLON, 0);
	}
	public END(): TerminalNode {
		return this.getToken(JavaParser.END, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaParser.DEFAULT, 0);
	}
	public annotationValue(): AnnotationValueContext {
		return this.getTypedRuleContext(AnnotationValueContext, 0) as AnnotationValueContext;
	}
	public annotation_list(): AnnotationContext[] {
		return this.getTypedRuleContexts(AnnotationContext) as AnnotationContext[];
	}
	public annotation(i: number): AnnotationContext {
		return this.getTypedRuleContext(AnnotationContext, i) as AnnotationContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_methodRest;
	}
}


export class ParametersContext extends ParserRuleContext {
	public _parameter!: ParameterContext;
	public _items: ParameterContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public parameter_list(): ParameterContext[] {
		return this.getTypedRuleContexts(ParameterContext) as ParameterContext[];
	}
	public parameter(i: number): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, i) as ParameterContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_parameters;
	}
}


export class ParameterContext extends ParserRuleContext {
	public _modifier!: ModifierContext;
	public _modifiers: ModifierContext[] = [];
	public _type_!: TypeContext;
	public _rest!: Token;
	public _name!: Token;
	public _DIMENSION!: Token;
	public _dimensions: Token[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public CONSTANT(): TerminalNode {
		return this.getToken(JavaParser.CONSTANT, 0);
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
	public ELLIPSIS(): TerminalNode {
		return this.getToken(JavaParser.ELLIPSIS, 0);
	}
	public DIMENSION_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.DIMENSION);
	}
	public DIMENSION(i: number): TerminalNode {
		return this.getToken(JavaParser.DIMENSION, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_parameter;
	}
}


export class DeclaratorContext extends ParserRuleContext {
	public _name!: Token;
	public _DIMENSION!: Token;
	public _dimensions: Token[] = [];
	public _value!: InitializerContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaParser.ASSIGN, 0);
	}
	public DIMENSION_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.DIMENSION);
	}
	public DIMENSION(i: number): TerminalNode {
		return this.getToken(JavaParser.DIMENSION, i);
	}
	public initializer(): InitializerContext {
		return this.getTypedRuleContext(InitializerContext, 0) as InitializerContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_declarator;
	}
}


export class InitializerContext extends ParserRuleContext {
	public _list!: Token;
	public _initializer!: InitializerContext;
	public _items: InitializerContext[] = [];
	public _value!: ExpressionContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACE, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACE, 0);
	}
	public initializer_list(): InitializerContext[] {
		return this.getTypedRuleContexts(InitializerContext) as InitializerContext[];
	}
	public initializer(i: number): InitializerContext {
		return this.getTypedRuleContext(InitializerContext, i) as InitializerContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_initializer;
	}
}


export class QualifiedNameContext extends ParserRuleContext {
	public _NAME!: Token;
	public _parts: Token[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(JavaParser.NAME, i);
	}
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(JavaParser.DOT, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_qualifiedName;
	}
}


export class TypeContext extends ParserRuleContext {
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public elementType(): ElementTypeContext {
		return this.getTypedRuleContext(ElementTypeContext, 0) as ElementTypeContext;
	}
	public DIMENSION_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.DIMENSION);
	}
	public DIMENSION(i: number): TerminalNode {
		return this.getToken(JavaParser.DIMENSION, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_type;
	}
}


export class ElementTypeContext extends ParserRuleContext {
	public _NAME!: Token;
	public _parts: Token[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public PRIMITIVE(): TerminalNode {
		return this.getToken(JavaParser.PRIMITIVE, 0);
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(JavaParser.NAME, i);
	}
	public typeArguments_list(): TypeArgumentsContext[] {
		return this.getTypedRuleContexts(TypeArgumentsContext) as TypeArgumentsContext[];
	}
	public typeArguments(i: number): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, i) as TypeArgumentsContext;
	}
	public DOT_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.DOT);
	}
	public DOT(i: number): TerminalNode {
		return this.getToken(JavaParser.DOT, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_elementType;
	}
}


export class TypeArgumentsContext extends ParserRuleContext {
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_TYPES(): TerminalNode {
		return this.getToken(JavaParser.OPEN_TYPES, 0);
	}
	public GREATER(): TerminalNode {
		return this.getToken(JavaParser.GREATER, 0);
	}
	public typeArgument_list(): TypeArgumentContext[] {
		return this.getTypedRuleContexts(TypeArgumentContext) as TypeArgumentContext[];
	}
	public typeArgument(i: number): TypeArgumentContext {
		return this.getTypedRuleContext(TypeArgumentContext, i) as TypeArgumentContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_typeArguments;
	}
}


export class TypeArgumentContext extends ParserRuleContext {
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public QUESTION(): TerminalNode {
		return this.getToken(JavaParser.QUESTION, 0);
	}
	public EXTENDS(): TerminalNode {
		return this.getToken(JavaParser.EXTENDS, 0);
	}
	public SUPER(): TerminalNode {
		return this.getToken(JavaParser.SUPER, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_typeArgument;
	}
}


export class TypeParametersContext extends ParserRuleContext {
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_TYPES(): TerminalNode {
		return this.getToken(JavaParser.OPEN_TYPES, 0);
	}
	public typeParameter_list(): TypeParameterContext[] {
		return this.getTypedRuleContexts(TypeParameterContext) as TypeParameterContext[];
	}
	public typeParameter(i: number): TypeParameterContext {
		return this.getTypedRuleContext(TypeParameterContext, i) as TypeParameterContext;
	}
	public GREATER(): TerminalNode {
		return this.getToken(JavaParser.GREATER, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_typeParameters;
	}
}


export class TypeParameterContext extends ParserRuleContext {
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public EXTENDS(): TerminalNode {
		return this.getToken(JavaParser.EXTENDS, 0);
	}
	public type__list(): TypeContext[] {
		return this.getTypedRuleContexts(TypeContext) as TypeContext[];
	}
	public type_(i: number): TypeContext {
		return this.getTypedRuleContext(TypeContext, i) as TypeContext;
	}
	public AMPERSAND_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.AMPERSAND);
	}
	public AMPERSAND(i: number): TerminalNode {
		return this.getToken(JavaParser.AMPERSAND, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_typeParameter;
	}
}


export class IfStatementContext extends ParserRuleContext {
	public _test!: ExpressionContext;
	public _whenTrue!: BranchContext;
	public _whenFalse!: BranchContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public IF(): TerminalNode {
		return this.getToken(JavaParser.IF, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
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
		return this.getToken(JavaParser.ELSE, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_ifStatement;
	}
}


export class WhileStatementContext extends ParserRuleContext {
	public _test!: ExpressionContext;
	public _body!: BranchContext;
	public _testsLast!: Token;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public WHILE(): TerminalNode {
		return this.getToken(JavaParser.WHILE, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public DO(): TerminalNode {
		return this.getToken(JavaParser.DO, 0);
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaParser.SEMICOLON, 0);
	}
	public END(): TerminalNode {
		return this.getToken(JavaParser.END, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_whileStatement;
	}
}


export class ForStatementContext extends ParserRuleContext {
	public _item!: ParameterContext;
	public _subject!: ExpressionContext;
	public _variables!: LocalVariablesContext;
	public _expression!: ExpressionContext;
	public _setUp: ExpressionContext[] = [];
	public _semicolon!: Token;
	public _test!: ExpressionContext;
	public _steps: ExpressionContext[] = [];
	public _body!: BranchContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public FOR(): TerminalNode {
		return this.getToken(JavaParser.FOR, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public branch(): BranchContext {
		return this.getTypedRuleContext(BranchContext, 0) as BranchContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(JavaParser.COLON, 0);
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(JavaParser.SEMICOLON, i);
	}
	public parameter(): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, 0) as ParameterContext;
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public localVariables(): LocalVariablesContext {
		return this.getTypedRuleContext(LocalVariablesContext, 0) as LocalVariablesContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_forStatement;
	}
}


export class LocalVariablesContext extends ParserRuleContext {
	public _modifier!: ModifierContext;
	public _modifiers: ModifierContext[] = [];
	public _type_!: TypeContext;
	public _declarator!: DeclaratorContext;
	public _variables: DeclaratorContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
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
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_localVariables;
	}
}


export class TryStatementContext extends ParserRuleContext {
	public _resource!: ResourceContext;
	public _resources: ResourceContext[] = [];
	public _body!: BlockContext;
	public _catchClause!: CatchClauseContext;
	public _handlers: CatchClauseContext[] = [];
	public _cleanUp!: BlockContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public TRY(): TerminalNode {
		return this.getToken(JavaParser.TRY, 0);
	}
	public block_list(): BlockContext[] {
		return this.getTypedRuleContexts(BlockContext) as BlockContext[];
	}
	public block(i: number): BlockContext {
		return this.getTypedRuleContext(BlockContext, i) as BlockContext;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public FINALLY(): TerminalNode {
		return this.getToken(JavaParser.FINALLY, 0);
	}
	public resource_list(): ResourceContext[] {
		return this.getTypedRuleContexts(ResourceContext) as ResourceContext[];
	}
	public resource(i: number): ResourceContext {
		return this.getTypedRuleContext(ResourceContext, i) as ResourceContext;
	}
	public catchClause_list(): CatchClauseContext[] {
		return this.getTypedRuleContexts(CatchClauseContext) as CatchClauseContext[];
	}
	public catchClause(i: number): CatchClauseContext {
		return this.getTypedRuleContext(CatchClauseContext, i) as CatchClauseContext;
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(JavaParser.SEMICOLON, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_tryStatement;
	}
}


export class ResourceContext extends ParserRuleContext {
	public _variables!: LocalVariablesContext;
	public _used!: OperandContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public localVariables(): LocalVariablesContext {
		return this.getTypedRuleContext(LocalVariablesContext, 0) as LocalVariablesContext;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_resource;
	}
}


export class CatchClauseContext extends ParserRuleContext {
	public _qualifiedName!: QualifiedNameContext;
	public _caught: QualifiedNameContext[] = [];
	public _name!: Token;
	public _body!: BlockContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CATCH(): TerminalNode {
		return this.getToken(JavaParser.CATCH, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public qualifiedName_list(): QualifiedNameContext[] {
		return this.getTypedRuleContexts(QualifiedNameContext) as QualifiedNameContext[];
	}
	public qualifiedName(i: number): QualifiedNameContext {
		return this.getTypedRuleContext(QualifiedNameContext, i) as QualifiedNameContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public block(): BlockContext {
		return this.getTypedRuleContext(BlockContext, 0) as BlockContext;
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
	public BAR_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.BAR);
	}
	public BAR(i: number): TerminalNode {
		return this.getToken(JavaParser.BAR, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_catchClause;
	}
}


export class SwitchBlockContext extends ParserRuleContext {
	public _subject!: ExpressionContext;
	public _switchCase!: SwitchCaseContext;
	public _cases: SwitchCaseContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACE, 0);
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
    	return JavaParser.RULE_switchBlock;
	}
}


export class SwitchCaseContext extends ParserRuleContext {
	public built: unknown;
	public _caseLabel!: CaseLabelContext;
	public _labels: CaseLabelContext[] = [];
	public _arrow!: Token;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CASE(): TerminalNode {
		return this.getToken(JavaParser.CASE, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaParser.DEFAULT, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(JavaParser.COLON, 0);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
	public caseLabel_list(): CaseLabelContext[] {
		return this.getTypedRuleContexts(CaseLabelContext) as CaseLabelContext[];
	}
	public caseLabel(i: number): CaseLabelContext {
		return this.getTypedRuleContext(CaseLabelContext, i) as CaseLabelContext;
	}
	public ARROW(): TerminalNode {
		return this.getToken(JavaParser.ARROW, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_switchCase;
	}
}


export class CaseLabelContext extends ParserRuleContext {
	public _fallback!: Token;
	public _matched!: PatternContext;
	public _first!: OperandContext;
	public _operation!: OperationContext;
	public _rest: OperationContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(JavaParser.DEFAULT, 0);
	}
	public pattern(): PatternContext {
		return this.getTypedRuleContext(PatternContext, 0) as PatternContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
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
    	return JavaParser.RULE_caseLabel;
	}
}


export class PatternContext extends ParserRuleContext {
	public _name!: Token;
	public _component!: ComponentContext;
	public _items: ComponentContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public modifier_list(): ModifierContext[] {
		return this.getTypedRuleContexts(ModifierContext) as ModifierContext[];
	}
	public modifier(i: number): ModifierContext {
		return this.getTypedRuleContext(ModifierContext, i) as ModifierContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public component_list(): ComponentContext[] {
		return this.getTypedRuleContexts(ComponentContext) as ComponentContext[];
	}
	public component(i: number): ComponentContext {
		return this.getTypedRuleContext(ComponentContext, i) as ComponentContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_pattern;
	}
}


export class ComponentContext extends ParserRuleContext {
	public _inner!: PatternContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public pattern(): PatternContext {
		return this.getTypedRuleContext(PatternContext, 0) as PatternContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_component;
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
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public QUESTION(): TerminalNode {
		return this.getToken(JavaParser.QUESTION, 0);
	}
	public COLON(): TerminalNode {
		return this.getToken(JavaParser.COLON, 0);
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
		return this.getToken(JavaParser.ARROW, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(JavaParser.ASSIGN, 0);
	}
	public COMPOUND_ASSIGN(): TerminalNode {
		return this.getToken(JavaParser.COMPOUND_ASSIGN, 0);
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_expression;
	}
}


export class OperationContext extends ParserRuleContext {
	public _operator!: Token;
	public _GREATER!: Token;
	public _shifts: Token[] = [];
	public _right!: OperandContext;
	public _tested!: TypeContext;
	public _matched!: PatternContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand(): OperandContext {
		return this.getTypedRuleContext(OperandContext, 0) as OperandContext;
	}
	public GREATER_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.GREATER);
	}
	public GREATER(i: number): TerminalNode {
		return this.getToken(JavaParser.GREATER, i);
	}
	public SIGN(): TerminalNode {
		return this.getToken(JavaParser.SIGN, 0);
	}
	public STAR(): TerminalNode {
		return this.getToken(JavaParser.STAR, 0);
	}
	public AMPERSAND(): TerminalNode {
		return this.getToken(JavaParser.AMPERSAND, 0);
	}
	public BAR(): TerminalNode {
		return this.getToken(JavaParser.BAR, 0);
	}
	public LESS(): TerminalNode {
		return this.getToken(JavaParser.LESS, 0);
	}
	public OPERATOR(): TerminalNode {
		return this.getToken(JavaParser.OPERATOR, 0);
	}
	public INSTANCEOF(): TerminalNode {
		return this.getToken(JavaParser.INSTANCEOF, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public pattern(): PatternContext {
		return this.getTypedRuleContext(PatternContext, 0) as PatternContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_operation;
	}
}


export class OperandContext extends ParserRuleContext {
	public _prefix!: PrefixContext;
	public _prefixes: PrefixContext[] = [];
	public _token!: Token;
	public _group!: ExpressionContext;
	public _lambda!: Token;
	public _lambdaParameter!: LambdaParameterContext;
	public _parameterList: LambdaParameterContext[] = [];
	public _created!: CreationContext;
	public _selection!: SwitchBlockContext;
	public _suffix!: SuffixContext;
	public _suffixes: SuffixContext[] = [];
	public _postfix!: Token;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public SWITCH_VALUE(): TerminalNode {
		return this.getToken(JavaParser.SWITCH_VALUE, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public OPEN_PARAMETERS(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PARAMETERS, 0);
	}
	public creation(): CreationContext {
		return this.getTypedRuleContext(CreationContext, 0) as CreationContext;
	}
	public switchBlock(): SwitchBlockContext {
		return this.getTypedRuleContext(SwitchBlockContext, 0) as SwitchBlockContext;
	}
	public prefix_list(): PrefixContext[] {
		return this.getTypedRuleContexts(PrefixContext) as PrefixContext[];
	}
	public prefix(i: number): PrefixContext {
		return this.getTypedRuleContext(PrefixContext, i) as PrefixContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public CONSTANT(): TerminalNode {
		return this.getToken(JavaParser.CONSTANT, 0);
	}
	public SUPER(): TerminalNode {
		return this.getToken(JavaParser.SUPER, 0);
	}
	public INTEGER(): TerminalNode {
		return this.getToken(JavaParser.INTEGER, 0);
	}
	public FLOAT(): TerminalNode {
		return this.getToken(JavaParser.FLOAT, 0);
	}
	public HEX_FLOAT(): TerminalNode {
		return this.getToken(JavaParser.HEX_FLOAT, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(JavaParser.STRING, 0);
	}
	public TEXT_BLOCK(): TerminalNode {
		return this.getToken(JavaParser.TEXT_BLOCK, 0);
	}
	public CHARACTER(): TerminalNode {
		return this.getToken(JavaParser.CHARACTER, 0);
	}
	public PRIMITIVE(): TerminalNode {
		return this.getToken(JavaParser.PRIMITIVE, 0);
	}
	public suffix_list(): SuffixContext[] {
		return this.getTypedRuleContexts(SuffixContext) as SuffixContext[];
	}
	public suffix(i: number): SuffixContext {
		return this.getTypedRuleContext(SuffixContext, i) as SuffixContext;
	}
	public INCREMENT(): TerminalNode {
		return this.getToken(JavaParser.INCREMENT, 0);
	}
	public lambdaParameter_list(): LambdaParameterContext[] {
		return this.getTypedRuleContexts(LambdaParameterContext) as LambdaParameterContext[];
	}
	public lambdaParameter(i: number): LambdaParameterContext {
		return this.getTypedRuleContext(LambdaParameterContext, i) as LambdaParameterContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_operand;
	}
}


export class PrefixContext extends ParserRuleContext {
	public _operator!: Token;
	public _cast!: TypeContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public SIGN(): TerminalNode {
		return this.getToken(JavaParser.SIGN, 0);
	}
	public NOT(): TerminalNode {
		return this.getToken(JavaParser.NOT, 0);
	}
	public INCREMENT(): TerminalNode {
		return this.getToken(JavaParser.INCREMENT, 0);
	}
	public OPEN_CAST(): TerminalNode {
		return this.getToken(JavaParser.OPEN_CAST, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public type__list(): TypeContext[] {
		return this.getTypedRuleContexts(TypeContext) as TypeContext[];
	}
	public type_(i: number): TypeContext {
		return this.getTypedRuleContext(TypeContext, i) as TypeContext;
	}
	public AMPERSAND_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.AMPERSAND);
	}
	public AMPERSAND(i: number): TerminalNode {
		return this.getToken(JavaParser.AMPERSAND, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_prefix;
	}
}


export class LambdaParameterContext extends ParserRuleContext {
	public _typed!: ParameterContext;
	public _name!: Token;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public parameter(): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, 0) as ParameterContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_lambdaParameter;
	}
}


export class CreationContext extends ParserRuleContext {
	public _type_!: ElementTypeContext;
	public _call!: ArgumentListContext;
	public _body!: ClassBodyContext;
	public _DIMENSION!: Token;
	public _dimensions: Token[] = [];
	public _list!: Token;
	public _initializer!: InitializerContext;
	public _items: InitializerContext[] = [];
	public _size!: ExpressionContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NEW(): TerminalNode {
		return this.getToken(JavaParser.NEW, 0);
	}
	public elementType(): ElementTypeContext {
		return this.getTypedRuleContext(ElementTypeContext, 0) as ElementTypeContext;
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACE, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACKET, 0);
	}
	public typeArguments(): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, 0) as TypeArgumentsContext;
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACE, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public classBody(): ClassBodyContext {
		return this.getTypedRuleContext(ClassBodyContext, 0) as ClassBodyContext;
	}
	public DIMENSION_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.DIMENSION);
	}
	public DIMENSION(i: number): TerminalNode {
		return this.getToken(JavaParser.DIMENSION, i);
	}
	public initializer_list(): InitializerContext[] {
		return this.getTypedRuleContexts(InitializerContext) as InitializerContext[];
	}
	public initializer(i: number): InitializerContext {
		return this.getTypedRuleContext(InitializerContext, i) as InitializerContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_creation;
	}
}


export class SuffixContext extends ParserRuleContext {
	public _name!: Token;
	public _literal!: Token;
	public _self!: Token;
	public _inner!: CreationContext;
	public _call!: ArgumentListContext;
	public _index!: ExpressionContext;
	public _dimension!: Token;
	public _reference!: Token;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DOT(): TerminalNode {
		return this.getToken(JavaParser.DOT, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
	}
	public CLASS(): TerminalNode {
		return this.getToken(JavaParser.CLASS, 0);
	}
	public creation(): CreationContext {
		return this.getTypedRuleContext(CreationContext, 0) as CreationContext;
	}
	public CONSTANT(): TerminalNode {
		return this.getToken(JavaParser.CONSTANT, 0);
	}
	public SUPER(): TerminalNode {
		return this.getToken(JavaParser.SUPER, 0);
	}
	public typeArguments_list(): TypeArgumentsContext[] {
		return this.getTypedRuleContexts(TypeArgumentsContext) as TypeArgumentsContext[];
	}
	public typeArguments(i: number): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, i) as TypeArgumentsContext;
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(JavaParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_BRACKET, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public DIMENSION_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.DIMENSION);
	}
	public DIMENSION(i: number): TerminalNode {
		return this.getToken(JavaParser.DIMENSION, i);
	}
	public REFERENCE(): TerminalNode {
		return this.getToken(JavaParser.REFERENCE, 0);
	}
	public NEW(): TerminalNode {
		return this.getToken(JavaParser.NEW, 0);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_suffix;
	}
}


export class ArgumentListContext extends ParserRuleContext {
	public _expression!: ExpressionContext;
	public _items: ExpressionContext[] = [];
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(JavaParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(JavaParser.CLOSE_PAREN, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JavaParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JavaParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_argumentList;
	}
}
