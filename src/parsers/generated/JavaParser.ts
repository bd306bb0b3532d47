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
	public static readonly YIELD = 7;
	public static readonly SPACE = 8;
	public static readonly COMMENT = 9;
	public static readonly UNCLOSED_COMMENT = 10;
	public static readonly OPEN_BRACE = 11;
	public static readonly CLOSE_BRACE = 12;
	public static readonly OPEN_BRACKET = 13;
	public static readonly CLOSE_BRACKET = 14;
	public static readonly OPEN_PAREN = 15;
	public static readonly CLOSE_PAREN = 16;
	public static readonly DIMENSION = 17;
	public static readonly COMMA = 18;
	public static readonly COLON = 19;
	public static readonly SEMICOLON = 20;
	public static readonly DOT = 21;
	public static readonly ELLIPSIS = 22;
	public static readonly REFERENCE = 23;
	public static readonly QUESTION = 24;
	public static readonly ARROW = 25;
	public static readonly AT = 26;
	public static readonly ASSIGN = 27;
	public static readonly SIGN = 28;
	public static readonly NOT = 29;
	public static readonly STAR = 30;
	public static readonly AMPERSAND = 31;
	public static readonly BAR = 32;
	public static readonly LESS = 33;
	public static readonly GREATER = 34;
	public static readonly OPERATOR = 35;
	public static readonly COMPOUND_ASSIGN = 36;
	public static readonly INCREMENT = 37;
	public static readonly ASSERT = 38;
	public static readonly CASE = 39;
	public static readonly CATCH = 40;
	public static readonly CLASS = 41;
	public static readonly DEFAULT = 42;
	public static readonly DO = 43;
	public static readonly ELSE = 44;
	public static readonly ENUM = 45;
	public static readonly EXTENDS = 46;
	public static readonly FINALLY = 47;
	public static readonly FOR = 48;
	public static readonly IF = 49;
	public static readonly IMPORT = 50;
	public static readonly INSTANCEOF = 51;
	public static readonly INTERFACE = 52;
	public static readonly JUMP = 53;
	public static readonly MODIFIER = 54;
	public static readonly NEW = 55;
	public static readonly PACKAGE = 56;
	public static readonly RETURN = 57;
	public static readonly SUPER = 58;
	public static readonly SWITCH = 59;
	public static readonly SYNCHRONIZED = 60;
	public static readonly THROW = 61;
	public static readonly THROWS = 62;
	public static readonly TRY = 63;
	public static readonly WHILE = 64;
	public static readonly CONSTANT = 65;
	public static readonly PRIMITIVE = 66;
	public static readonly RESERVED = 67;
	public static readonly NAME = 68;
	public static readonly INTEGER = 69;
	public static readonly FLOAT = 70;
	public static readonly MALFORMED_NUMBER = 71;
	public static readonly TEXT_BLOCK = 72;
	public static readonly STRING = 73;
	public static readonly CHARACTER = 74;
	public static readonly UNEXPECTED = 75;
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
	public static readonly RULE_expression = 39;
	public static readonly RULE_operation = 40;
	public static readonly RULE_operand = 41;
	public static readonly RULE_prefix = 42;
	public static readonly RULE_lambdaParameter = 43;
	public static readonly RULE_creation = 44;
	public static readonly RULE_suffix = 45;
	public static readonly RULE_argumentList = 46;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            "'/*'", "'{'", 
                                                            "'}'", "'['", 
                                                            "']'", "'('", 
                                                            "')'", null, 
                                                            "','", "':'", 
                                                            "';'", "'.'", 
                                                            "'...'", "'::'", 
                                                            "'?'", "'->'", 
                                                            "'@'", "'='", 
                                                            null, null, 
                                                            "'*'", "'&'", 
                                                            "'|'", "'<'", 
                                                            "'>'", null, 
                                                            null, null, 
                                                            "'assert'", 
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
                                                             "RECORD", "YIELD", 
                                                             "SPACE", "COMMENT", 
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
                                                             "FLOAT", "MALFORMED_NUMBER", 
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
		"switchCase", "caseLabel", "pattern", "expression", "operation", "operand", 
		"prefix", "lambdaParameter", "creation", "suffix", "argumentList",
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
			this.state = 97;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 873498876) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 3187652979) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
				{
				{
				this.state = 94;
				this.statement();
				}
				}
				this.state = 99;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 101;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===1) {
				{
				this.state = 100;
				this.match(JavaParser.END);
				}
			}

			this.state = 103;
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
			this.state = 161;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 10, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 105;
				localctx._nested = this.block();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 106;
				localctx._choice = this.ifStatement();
				}
				break;
			case 3:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 107;
				localctx._loop = this.whileStatement();
				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 108;
				localctx._counted = this.forStatement();
				}
				break;
			case 5:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 109;
				localctx._attempt = this.tryStatement();
				}
				break;
			case 6:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 110;
				this.match(JavaParser.SWITCH);
				this.state = 111;
				localctx._selection = this.switchBlock();
				}
				break;
			case 7:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 112;
				this.match(JavaParser.SYNCHRONIZED);
				this.state = 113;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 114;
				localctx._lock = this.expression();
				this.state = 115;
				this.match(JavaParser.CLOSE_PAREN);
				this.state = 116;
				localctx._nested = this.block();
				}
				break;
			case 8:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 118;
				localctx._label = this.match(JavaParser.NAME);
				this.state = 119;
				this.match(JavaParser.COLON);
				this.state = 120;
				localctx._labelled = this.branch();
				}
				break;
			case 9:
				this.enterOuterAlt(localctx, 9);
				{
				this.state = 121;
				localctx._declared = this.declaration();
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 10);
				{
				this.state = 157;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 56:
					{
					this.state = 122;
					this.match(JavaParser.PACKAGE);
					this.state = 123;
					this.qualifiedName();
					}
					break;
				case 50:
					{
					this.state = 124;
					this.match(JavaParser.IMPORT);
					this.state = 126;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===54) {
						{
						this.state = 125;
						localctx._keyword = this.match(JavaParser.MODIFIER);
						}
					}

					this.state = 128;
					localctx._importing = this.qualifiedName();
					this.state = 131;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===21) {
						{
						this.state = 129;
						this.match(JavaParser.DOT);
						this.state = 130;
						localctx._everything = this.match(JavaParser.STAR);
						}
					}

					}
					break;
				case 7:
				case 38:
				case 61:
					{
					this.state = 133;
					localctx._keyword = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===7 || _la===38 || _la===61)) {
					    localctx._keyword = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 134;
					localctx._value = this.expression();
					this.state = 137;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===19) {
						{
						this.state = 135;
						this.match(JavaParser.COLON);
						this.state = 136;
						this.expression();
						}
					}

					}
					break;
				case 57:
					{
					this.state = 139;
					localctx._keyword = this.match(JavaParser.RETURN);
					this.state = 141;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
						{
						this.state = 140;
						localctx._value = this.expression();
						}
					}

					}
					break;
				case 53:
					{
					this.state = 143;
					localctx._keyword = this.match(JavaParser.JUMP);
					this.state = 145;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===68) {
						{
						this.state = 144;
						localctx._label = this.match(JavaParser.NAME);
						}
					}

					}
					break;
				case 2:
				case 3:
				case 5:
				case 15:
				case 28:
				case 29:
				case 37:
				case 55:
				case 58:
				case 65:
				case 66:
				case 68:
				case 69:
				case 70:
				case 72:
				case 73:
				case 74:
					{
					this.state = 147;
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					this.state = 154;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 148;
						localctx._comma = this.match(JavaParser.COMMA);
						this.state = 150;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
							{
							this.state = 149;
							localctx._expression = this.expression();
							localctx._values.push(localctx._expression);
							}
						}

						}
						}
						this.state = 156;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 159;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===20)) {
				this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 11);
				{
				this.state = 160;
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
			this.state = 163;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 167;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 873498876) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 3187652979) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
				{
				{
				this.state = 164;
				this.statement();
				}
				}
				this.state = 169;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 170;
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
			this.state = 172;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 176;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 873498876) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 3187652979) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
				{
				{
				this.state = 173;
				this.statement();
				}
				}
				this.state = 178;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 179;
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
			this.state = 181;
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
			this.state = 186;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
				{
				{
				this.state = 183;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 188;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 194;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 6:
			case 41:
			case 45:
			case 52:
				{
				this.state = 189;
				localctx._definition = this.classDeclaration();
				}
				break;
			case 4:
			case 66:
			case 68:
				{
				this.state = 191;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4) {
					{
					this.state = 190;
					this.typeParameters();
					}
				}

				this.state = 193;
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
			this.state = 196;
			localctx._type_ = this.type_();
			this.state = 208;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 17, this._ctx) ) {
			case 1:
				{
				this.state = 197;
				localctx._method = this.methodRest();
				}
				break;
			case 2:
				{
				this.state = 198;
				localctx._declarator = this.declarator();
				localctx._variables.push(localctx._declarator);
				this.state = 203;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 199;
					this.match(JavaParser.COMMA);
					this.state = 200;
					localctx._declarator = this.declarator();
					localctx._variables.push(localctx._declarator);
					}
					}
					this.state = 205;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 206;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===20)) {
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
			this.state = 231;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
			case 6:
			case 11:
			case 26:
			case 41:
			case 42:
			case 45:
			case 52:
			case 54:
			case 60:
			case 66:
			case 68:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 213;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
					{
					{
					this.state = 210;
					localctx._modifier = this.modifier();
					localctx._modifiers.push(localctx._modifier);
					}
					}
					this.state = 215;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 228;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 22, this._ctx) ) {
				case 1:
					{
					this.state = 216;
					localctx._definition = this.classDeclaration();
					}
					break;
				case 2:
					{
					this.state = 218;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 217;
						this.typeParameters();
						}
					}

					this.state = 222;
					this._errHandler.sync(this);
					switch ( this._interp.adaptivePredict(this._input, 20, this._ctx) ) {
					case 1:
						{
						this.state = 220;
						localctx._creator = this.methodRest();
						}
						break;
					case 2:
						{
						this.state = 221;
						localctx._typed = this.typedDeclaration();
						}
						break;
					}
					}
					break;
				case 3:
					{
					this.state = 225;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===68) {
						{
						this.state = 224;
						localctx._compact = this.match(JavaParser.NAME);
						}
					}

					this.state = 227;
					localctx._body = this.functionBody();
					}
					break;
				}
				}
				break;
			case 20:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 230;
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
			this.state = 235;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 42:
			case 54:
			case 60:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 233;
				localctx._word = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0))) {
				    localctx._word = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 26:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 234;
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
			this.state = 237;
			this.match(JavaParser.AT);
			this.state = 238;
			localctx._name = this.qualifiedName();
			this.state = 251;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 239;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 248;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 872450092) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 240;
					localctx._annotationItem = this.annotationItem();
					localctx._items.push(localctx._annotationItem);
					this.state = 245;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 241;
						this.match(JavaParser.COMMA);
						this.state = 242;
						localctx._annotationItem = this.annotationItem();
						localctx._items.push(localctx._annotationItem);
						}
						}
						this.state = 247;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 250;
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
			this.state = 255;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 28, this._ctx) ) {
			case 1:
				{
				this.state = 253;
				localctx._name = this.match(JavaParser.NAME);
				this.state = 254;
				this.match(JavaParser.ASSIGN);
				}
				break;
			}
			this.state = 257;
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
			this.state = 275;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 26:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 259;
				localctx._inner = this.annotation();
				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 260;
				localctx._list = this.match(JavaParser.OPEN_BRACE);
				this.state = 271;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 872450092) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 261;
					localctx._annotationValue = this.annotationValue();
					localctx._items.push(localctx._annotationValue);
					this.state = 268;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 262;
						this.match(JavaParser.COMMA);
						this.state = 264;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 872450092) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
							{
							this.state = 263;
							localctx._annotationValue = this.annotationValue();
							localctx._items.push(localctx._annotationValue);
							}
						}

						}
						}
						this.state = 270;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 273;
				this.match(JavaParser.CLOSE_BRACE);
				}
				break;
			case 2:
			case 3:
			case 5:
			case 15:
			case 28:
			case 29:
			case 37:
			case 55:
			case 58:
			case 65:
			case 66:
			case 68:
			case 69:
			case 70:
			case 72:
			case 73:
			case 74:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 274;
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
			this.state = 328;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 6:
			case 41:
			case 52:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 288;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 41:
				case 52:
					{
					this.state = 277;
					localctx._keyword = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===41 || _la===52)) {
					    localctx._keyword = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 278;
					localctx._name = this.match(JavaParser.NAME);
					this.state = 280;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 279;
						this.typeParameters();
						}
					}

					}
					break;
				case 6:
					{
					this.state = 282;
					localctx._keyword = this.match(JavaParser.RECORD);
					this.state = 283;
					localctx._name = this.match(JavaParser.NAME);
					this.state = 285;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 284;
						this.typeParameters();
						}
					}

					this.state = 287;
					localctx._components = this.parameters();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 293;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===46) {
					{
					{
					this.state = 290;
					localctx._supertypes = this.supertypes();
					localctx._bases.push(localctx._supertypes);
					}
					}
					this.state = 295;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 296;
				localctx._body = this.classBody();
				}
				break;
			case 45:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 297;
				localctx._keyword = this.match(JavaParser.ENUM);
				this.state = 298;
				localctx._name = this.match(JavaParser.NAME);
				this.state = 302;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===46) {
					{
					{
					this.state = 299;
					localctx._supertypes = this.supertypes();
					localctx._bases.push(localctx._supertypes);
					}
					}
					this.state = 304;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 305;
				this.match(JavaParser.OPEN_BRACE);
				this.state = 316;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===26 || _la===68) {
					{
					this.state = 306;
					localctx._enumConstant = this.enumConstant();
					localctx._constants.push(localctx._enumConstant);
					this.state = 313;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 307;
						this.match(JavaParser.COMMA);
						this.state = 309;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===26 || _la===68) {
							{
							this.state = 308;
							localctx._enumConstant = this.enumConstant();
							localctx._constants.push(localctx._enumConstant);
							}
						}

						}
						}
						this.state = 315;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 325;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===20) {
					{
					this.state = 318;
					this.match(JavaParser.SEMICOLON);
					this.state = 322;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 68159568) !== 0) || ((((_la - 41)) & ~0x1F) === 0 && ((1 << (_la - 41)) & 168306707) !== 0)) {
						{
						{
						this.state = 319;
						localctx._member = this.member();
						localctx._members.push(localctx._member);
						}
						}
						this.state = 324;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 327;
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
			this.state = 330;
			localctx._keyword = this.match(JavaParser.EXTENDS);
			this.state = 331;
			localctx._type_ = this.type_();
			localctx._types.push(localctx._type_);
			this.state = 336;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 332;
				this.match(JavaParser.COMMA);
				this.state = 333;
				localctx._type_ = this.type_();
				localctx._types.push(localctx._type_);
				}
				}
				this.state = 338;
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
			this.state = 339;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 343;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 68159568) !== 0) || ((((_la - 41)) & ~0x1F) === 0 && ((1 << (_la - 41)) & 168306707) !== 0)) {
				{
				{
				this.state = 340;
				localctx._member = this.member();
				localctx._members.push(localctx._member);
				}
				}
				this.state = 345;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 346;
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
			this.state = 351;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26) {
				{
				{
				this.state = 348;
				this.annotation();
				}
				}
				this.state = 353;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 354;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 356;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 355;
				this.argumentList();
				}
			}

			this.state = 359;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===11) {
				{
				this.state = 358;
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
			this.state = 361;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 362;
			localctx._list = this.parameters();
			this.state = 384;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===62) {
				{
				this.state = 363;
				this.match(JavaParser.THROWS);
				this.state = 367;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===26) {
					{
					{
					this.state = 364;
					this.annotation();
					}
					}
					this.state = 369;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 370;
				this.type_();
				this.state = 381;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 371;
					this.match(JavaParser.COMMA);
					this.state = 375;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===26) {
						{
						{
						this.state = 372;
						this.annotation();
						}
						}
						this.state = 377;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 378;
					this.type_();
					}
					}
					this.state = 383;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 392;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 11:
				{
				this.state = 386;
				localctx._body = this.functionBody();
				}
				break;
			case 1:
			case 20:
			case 42:
				{
				this.state = 389;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===42) {
					{
					this.state = 387;
					this.match(JavaParser.DEFAULT);
					this.state = 388;
					this.annotationValue();
					}
				}

				this.state = 391;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===20)) {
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
			this.state = 394;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 403;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 84152321) !== 0)) {
				{
				this.state = 395;
				localctx._parameter = this.parameter();
				localctx._items.push(localctx._parameter);
				this.state = 400;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 396;
					this.match(JavaParser.COMMA);
					this.state = 397;
					localctx._parameter = this.parameter();
					localctx._items.push(localctx._parameter);
					}
					}
					this.state = 402;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 405;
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
			this.state = 410;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
				{
				{
				this.state = 407;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 412;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 413;
			localctx._type_ = this.type_();
			this.state = 415;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===22) {
				{
				this.state = 414;
				localctx._rest = this.match(JavaParser.ELLIPSIS);
				}
			}

			this.state = 417;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 421;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 418;
				localctx._DIMENSION = this.match(JavaParser.DIMENSION);
				localctx._dimensions.push(localctx._DIMENSION);
				}
				}
				this.state = 423;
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
			this.state = 424;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 428;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 425;
				localctx._DIMENSION = this.match(JavaParser.DIMENSION);
				localctx._dimensions.push(localctx._DIMENSION);
				}
				}
				this.state = 430;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 433;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===27) {
				{
				this.state = 431;
				this.match(JavaParser.ASSIGN);
				this.state = 432;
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
			this.state = 450;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 11:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 435;
				localctx._list = this.match(JavaParser.OPEN_BRACE);
				this.state = 446;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805341228) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 436;
					localctx._initializer = this.initializer();
					localctx._items.push(localctx._initializer);
					this.state = 443;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 437;
						this.match(JavaParser.COMMA);
						this.state = 439;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805341228) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
							{
							this.state = 438;
							localctx._initializer = this.initializer();
							localctx._items.push(localctx._initializer);
							}
						}

						}
						}
						this.state = 445;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 448;
				this.match(JavaParser.CLOSE_BRACE);
				}
				break;
			case 2:
			case 3:
			case 5:
			case 15:
			case 28:
			case 29:
			case 37:
			case 55:
			case 58:
			case 65:
			case 66:
			case 68:
			case 69:
			case 70:
			case 72:
			case 73:
			case 74:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 449;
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
			this.state = 452;
			localctx._NAME = this.match(JavaParser.NAME);
			localctx._parts.push(localctx._NAME);
			this.state = 457;
			this._errHandler.sync(this);
			_alt = this._interp.adaptivePredict(this._input, 66, this._ctx);
			while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
				if (_alt === 1) {
					{
					{
					this.state = 453;
					this.match(JavaParser.DOT);
					this.state = 454;
					localctx._NAME = this.match(JavaParser.NAME);
					localctx._parts.push(localctx._NAME);
					}
					}
				}
				this.state = 459;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 66, this._ctx);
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
			this.state = 460;
			this.elementType();
			this.state = 464;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 461;
				this.match(JavaParser.DIMENSION);
				}
				}
				this.state = 466;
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
			this.state = 482;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 66:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 467;
				this.match(JavaParser.PRIMITIVE);
				}
				break;
			case 68:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 468;
				localctx._NAME = this.match(JavaParser.NAME);
				localctx._parts.push(localctx._NAME);
				this.state = 470;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4) {
					{
					this.state = 469;
					this.typeArguments();
					}
				}

				this.state = 479;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===21) {
					{
					{
					this.state = 472;
					this.match(JavaParser.DOT);
					this.state = 473;
					localctx._NAME = this.match(JavaParser.NAME);
					localctx._parts.push(localctx._NAME);
					this.state = 475;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 474;
						this.typeArguments();
						}
					}

					}
					}
					this.state = 481;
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
			this.state = 484;
			this.match(JavaParser.OPEN_TYPES);
			this.state = 493;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===24 || _la===26 || _la===66 || _la===68) {
				{
				this.state = 485;
				this.typeArgument();
				this.state = 490;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 486;
					this.match(JavaParser.COMMA);
					this.state = 487;
					this.typeArgument();
					}
					}
					this.state = 492;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 495;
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
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 500;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26) {
				{
				{
				this.state = 497;
				this.annotation();
				}
				}
				this.state = 502;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 509;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 66:
			case 68:
				{
				this.state = 503;
				this.type_();
				}
				break;
			case 24:
				{
				this.state = 504;
				this.match(JavaParser.QUESTION);
				this.state = 507;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===46 || _la===58) {
					{
					this.state = 505;
					_la = this._input.LA(1);
					if(!(_la===46 || _la===58)) {
					this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 506;
					this.type_();
					}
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
	public typeParameters(): TypeParametersContext {
		let localctx: TypeParametersContext = new TypeParametersContext(this, this._ctx, this.state);
		this.enterRule(localctx, 52, JavaParser.RULE_typeParameters);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 511;
			this.match(JavaParser.OPEN_TYPES);
			this.state = 512;
			this.typeParameter();
			this.state = 517;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 513;
				this.match(JavaParser.COMMA);
				this.state = 514;
				this.typeParameter();
				}
				}
				this.state = 519;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 520;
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
			this.state = 525;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26) {
				{
				{
				this.state = 522;
				this.annotation();
				}
				}
				this.state = 527;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 528;
			this.match(JavaParser.NAME);
			this.state = 538;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===46) {
				{
				this.state = 529;
				this.match(JavaParser.EXTENDS);
				this.state = 530;
				this.type_();
				this.state = 535;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===31) {
					{
					{
					this.state = 531;
					this.match(JavaParser.AMPERSAND);
					this.state = 532;
					this.type_();
					}
					}
					this.state = 537;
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
			this.state = 540;
			this.match(JavaParser.IF);
			this.state = 541;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 542;
			localctx._test = this.expression();
			this.state = 543;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 544;
			localctx._whenTrue = this.branch();
			this.state = 547;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 81, this._ctx) ) {
			case 1:
				{
				this.state = 545;
				this.match(JavaParser.ELSE);
				this.state = 546;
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
			this.state = 563;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 64:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 549;
				this.match(JavaParser.WHILE);
				this.state = 550;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 551;
				localctx._test = this.expression();
				this.state = 552;
				this.match(JavaParser.CLOSE_PAREN);
				this.state = 553;
				localctx._body = this.branch();
				}
				break;
			case 43:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 555;
				localctx._testsLast = this.match(JavaParser.DO);
				this.state = 556;
				localctx._body = this.branch();
				this.state = 557;
				this.match(JavaParser.WHILE);
				this.state = 558;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 559;
				localctx._test = this.expression();
				this.state = 560;
				this.match(JavaParser.CLOSE_PAREN);
				this.state = 561;
				_la = this._input.LA(1);
				if(!(_la===1 || _la===20)) {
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
			this.state = 565;
			this.match(JavaParser.FOR);
			this.state = 566;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 597;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 88, this._ctx) ) {
			case 1:
				{
				this.state = 567;
				localctx._item = this.parameter();
				this.state = 568;
				this.match(JavaParser.COLON);
				this.state = 569;
				localctx._subject = this.expression();
				}
				break;
			case 2:
				{
				this.state = 580;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 84, this._ctx) ) {
				case 1:
					{
					this.state = 571;
					localctx._variables = this.localVariables();
					}
					break;
				case 2:
					{
					this.state = 572;
					localctx._expression = this.expression();
					localctx._setUp.push(localctx._expression);
					this.state = 577;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 573;
						this.match(JavaParser.COMMA);
						this.state = 574;
						localctx._expression = this.expression();
						localctx._setUp.push(localctx._expression);
						}
						}
						this.state = 579;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				}
				this.state = 582;
				localctx._semicolon = this.match(JavaParser.SEMICOLON);
				this.state = 584;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 583;
					localctx._test = this.expression();
					}
				}

				this.state = 586;
				this.match(JavaParser.SEMICOLON);
				this.state = 595;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 587;
					localctx._expression = this.expression();
					localctx._steps.push(localctx._expression);
					this.state = 592;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 588;
						this.match(JavaParser.COMMA);
						this.state = 589;
						localctx._expression = this.expression();
						localctx._steps.push(localctx._expression);
						}
						}
						this.state = 594;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				}
				break;
			}
			this.state = 599;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 600;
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
			this.state = 605;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
				{
				{
				this.state = 602;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 607;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 608;
			localctx._type_ = this.type_();
			this.state = 609;
			localctx._declarator = this.declarator();
			localctx._variables.push(localctx._declarator);
			this.state = 614;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 610;
				this.match(JavaParser.COMMA);
				this.state = 611;
				localctx._declarator = this.declarator();
				localctx._variables.push(localctx._declarator);
				}
				}
				this.state = 616;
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
			this.state = 617;
			this.match(JavaParser.TRY);
			this.state = 631;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 618;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 619;
				localctx._resource = this.resource();
				localctx._resources.push(localctx._resource);
				this.state = 626;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===20) {
					{
					{
					this.state = 620;
					this.match(JavaParser.SEMICOLON);
					this.state = 622;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 84152321) !== 0)) {
						{
						this.state = 621;
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						}
					}

					}
					}
					this.state = 628;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 629;
				this.match(JavaParser.CLOSE_PAREN);
				}
			}

			this.state = 633;
			localctx._body = this.block();
			this.state = 637;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===40) {
				{
				{
				this.state = 634;
				localctx._catchClause = this.catchClause();
				localctx._handlers.push(localctx._catchClause);
				}
				}
				this.state = 639;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 642;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===47) {
				{
				this.state = 640;
				this.match(JavaParser.FINALLY);
				this.state = 641;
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
			this.state = 646;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 96, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 644;
				localctx._variables = this.localVariables();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 645;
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
	public catchClause(): CatchClauseContext {
		let localctx: CatchClauseContext = new CatchClauseContext(this, this._ctx, this.state);
		this.enterRule(localctx, 68, JavaParser.RULE_catchClause);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 648;
			this.match(JavaParser.CATCH);
			this.state = 649;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 653;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
				{
				{
				this.state = 650;
				this.modifier();
				}
				}
				this.state = 655;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 656;
			localctx._qualifiedName = this.qualifiedName();
			localctx._caught.push(localctx._qualifiedName);
			this.state = 661;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===32) {
				{
				{
				this.state = 657;
				this.match(JavaParser.BAR);
				this.state = 658;
				localctx._qualifiedName = this.qualifiedName();
				localctx._caught.push(localctx._qualifiedName);
				}
				}
				this.state = 663;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 664;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 665;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 666;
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
			this.state = 668;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 669;
			localctx._subject = this.expression();
			this.state = 670;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 671;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 675;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===39 || _la===42) {
				{
				{
				this.state = 672;
				localctx._switchCase = this.switchCase();
				localctx._cases.push(localctx._switchCase);
				}
				}
				this.state = 677;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 678;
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
			this.state = 690;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 39:
				{
				this.state = 680;
				this.match(JavaParser.CASE);
				this.state = 681;
				localctx._caseLabel = this.caseLabel();
				localctx._labels.push(localctx._caseLabel);
				this.state = 686;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 682;
					this.match(JavaParser.COMMA);
					this.state = 683;
					localctx._caseLabel = this.caseLabel();
					localctx._labels.push(localctx._caseLabel);
					}
					}
					this.state = 688;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 42:
				{
				this.state = 689;
				this.match(JavaParser.DEFAULT);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 701;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 19:
				{
				this.state = 692;
				this.match(JavaParser.COLON);
				this.state = 696;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 102, this._ctx);
				while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
					if (_alt === 1) {
						{
						{
						this.state = 693;
						this.statement();
						}
						}
					}
					this.state = 698;
					this._errHandler.sync(this);
					_alt = this._interp.adaptivePredict(this._input, 102, this._ctx);
				}
				}
				break;
			case 25:
				{
				this.state = 699;
				localctx._arrow = this.match(JavaParser.ARROW);
				this.state = 700;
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
			this.state = 720;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 107, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 704;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===28) {
					{
					this.state = 703;
					localctx._sign = this.match(JavaParser.SIGN);
					}
				}

				this.state = 706;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 65)) & ~0x1F) === 0 && ((1 << (_la - 65)) & 785) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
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
				this.state = 707;
				localctx._name = this.qualifiedName();
				}
				break;
			case 3:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 708;
				localctx._fallback = this.match(JavaParser.DEFAULT);
				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 709;
				localctx._matched = this.pattern();
				this.state = 718;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===68) {
					{
					this.state = 710;
					this.match(JavaParser.NAME);
					this.state = 711;
					this.operand();
					this.state = 715;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (((((_la - 28)) & ~0x1F) === 0 && ((1 << (_la - 28)) & 8388861) !== 0)) {
						{
						{
						this.state = 712;
						this.operation();
						}
						}
						this.state = 717;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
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
			this.state = 725;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
				{
				{
				this.state = 722;
				this.modifier();
				}
				}
				this.state = 727;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 728;
			this.type_();
			this.state = 742;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 68:
				{
				this.state = 729;
				this.match(JavaParser.NAME);
				}
				break;
			case 15:
				{
				this.state = 730;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 739;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 84152321) !== 0)) {
					{
					this.state = 731;
					this.pattern();
					this.state = 736;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 732;
						this.match(JavaParser.COMMA);
						this.state = 733;
						this.pattern();
						}
						}
						this.state = 738;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 741;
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
	public expression(): ExpressionContext {
		let localctx: ExpressionContext = new ExpressionContext(this, this._ctx, this.state);
		this.enterRule(localctx, 78, JavaParser.RULE_expression);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 744;
			localctx._first = this.operand();
			this.state = 748;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 28)) & ~0x1F) === 0 && ((1 << (_la - 28)) & 8388861) !== 0)) {
				{
				{
				this.state = 745;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 750;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 763;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 24:
				{
				this.state = 751;
				this.match(JavaParser.QUESTION);
				this.state = 752;
				localctx._whenTrue = this.expression();
				this.state = 753;
				this.match(JavaParser.COLON);
				this.state = 754;
				localctx._whenFalse = this.expression();
				}
				break;
			case 27:
			case 36:
				{
				this.state = 756;
				localctx._assignment = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===27 || _la===36)) {
				    localctx._assignment = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 757;
				localctx._assigned = this.expression();
				}
				break;
			case 25:
				{
				this.state = 758;
				localctx._arrow = this.match(JavaParser.ARROW);
				this.state = 761;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 11:
					{
					this.state = 759;
					localctx._body = this.functionBody();
					}
					break;
				case 2:
				case 3:
				case 5:
				case 15:
				case 28:
				case 29:
				case 37:
				case 55:
				case 58:
				case 65:
				case 66:
				case 68:
				case 69:
				case 70:
				case 72:
				case 73:
				case 74:
					{
					this.state = 760;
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
			case 18:
			case 19:
			case 20:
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
		this.enterRule(localctx, 80, JavaParser.RULE_operation);
		let _la: number;
		try {
			this.state = 781;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 28:
			case 30:
			case 31:
			case 32:
			case 33:
			case 34:
			case 35:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 773;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 28:
				case 30:
				case 31:
				case 32:
				case 33:
				case 35:
					{
					this.state = 765;
					localctx._operator = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(((((_la - 28)) & ~0x1F) === 0 && ((1 << (_la - 28)) & 189) !== 0))) {
					    localctx._operator = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 34:
					{
					this.state = 766;
					localctx._operator = this.match(JavaParser.GREATER);
					this.state = 770;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===34) {
						{
						{
						this.state = 767;
						localctx._GREATER = this.match(JavaParser.GREATER);
						localctx._shifts.push(localctx._GREATER);
						}
						}
						this.state = 772;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 775;
				localctx._right = this.operand();
				}
				break;
			case 51:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 776;
				localctx._operator = this.match(JavaParser.INSTANCEOF);
				this.state = 779;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 117, this._ctx) ) {
				case 1:
					{
					this.state = 777;
					localctx._tested = this.type_();
					}
					break;
				case 2:
					{
					this.state = 778;
					this.pattern();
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
		this.enterRule(localctx, 82, JavaParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 786;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805306372) !== 0) || _la===37) {
				{
				{
				this.state = 783;
				localctx._prefix = this.prefix();
				localctx._prefixes.push(localctx._prefix);
				}
				}
				this.state = 788;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 809;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 58:
			case 65:
			case 66:
			case 68:
			case 69:
			case 70:
			case 72:
			case 73:
			case 74:
				{
				this.state = 789;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 58)) & ~0x1F) === 0 && ((1 << (_la - 58)) & 122241) !== 0))) {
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
				this.state = 790;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 791;
				localctx._group = this.expression();
				this.state = 792;
				this.match(JavaParser.CLOSE_PAREN);
				}
				break;
			case 3:
				{
				this.state = 794;
				localctx._lambda = this.match(JavaParser.OPEN_PARAMETERS);
				this.state = 803;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 84152321) !== 0)) {
					{
					this.state = 795;
					localctx._lambdaParameter = this.lambdaParameter();
					localctx._parameterList.push(localctx._lambdaParameter);
					this.state = 800;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 796;
						this.match(JavaParser.COMMA);
						this.state = 797;
						localctx._lambdaParameter = this.lambdaParameter();
						localctx._parameterList.push(localctx._lambdaParameter);
						}
						}
						this.state = 802;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 805;
				this.match(JavaParser.CLOSE_PAREN);
				}
				break;
			case 55:
				{
				this.state = 806;
				localctx._created = this.creation();
				}
				break;
			case 5:
				{
				this.state = 807;
				this.match(JavaParser.SWITCH_VALUE);
				this.state = 808;
				localctx._selection = this.switchBlock();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 814;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 10657808) !== 0)) {
				{
				{
				this.state = 811;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 816;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 818;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===37) {
				{
				this.state = 817;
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
		this.enterRule(localctx, 84, JavaParser.RULE_prefix);
		let _la: number;
		try {
			this.state = 832;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 28:
			case 29:
			case 37:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 820;
				localctx._operator = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 28)) & ~0x1F) === 0 && ((1 << (_la - 28)) & 515) !== 0))) {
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
				this.state = 821;
				this.match(JavaParser.OPEN_CAST);
				this.state = 822;
				localctx._cast = this.type_();
				this.state = 827;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===31) {
					{
					{
					this.state = 823;
					this.match(JavaParser.AMPERSAND);
					this.state = 824;
					this.type_();
					}
					}
					this.state = 829;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 830;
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
		this.enterRule(localctx, 86, JavaParser.RULE_lambdaParameter);
		try {
			this.state = 836;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 127, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 834;
				localctx._typed = this.parameter();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 835;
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
		this.enterRule(localctx, 88, JavaParser.RULE_creation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 838;
			this.match(JavaParser.NEW);
			this.state = 839;
			localctx._type_ = this.elementType();
			this.state = 867;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 15:
				{
				this.state = 840;
				localctx._call = this.argumentList();
				this.state = 842;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===11) {
					{
					this.state = 841;
					localctx._body = this.classBody();
					}
				}

				}
				break;
			case 17:
				{
				this.state = 845;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 844;
					localctx._DIMENSION = this.match(JavaParser.DIMENSION);
					localctx._dimensions.push(localctx._DIMENSION);
					}
					}
					this.state = 847;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===17);
				this.state = 849;
				localctx._list = this.match(JavaParser.OPEN_BRACE);
				this.state = 860;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805341228) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 850;
					localctx._initializer = this.initializer();
					localctx._items.push(localctx._initializer);
					this.state = 857;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 851;
						this.match(JavaParser.COMMA);
						this.state = 853;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805341228) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
							{
							this.state = 852;
							localctx._initializer = this.initializer();
							localctx._items.push(localctx._initializer);
							}
						}

						}
						}
						this.state = 859;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 862;
				this.match(JavaParser.CLOSE_BRACE);
				}
				break;
			case 13:
				{
				this.state = 863;
				this.match(JavaParser.OPEN_BRACKET);
				this.state = 864;
				localctx._size = this.expression();
				this.state = 865;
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
		this.enterRule(localctx, 90, JavaParser.RULE_suffix);
		let _la: number;
		try {
			this.state = 890;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 869;
				this.match(JavaParser.DOT);
				this.state = 877;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 4:
				case 68:
					{
					this.state = 871;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 870;
						this.typeArguments();
						}
					}

					this.state = 873;
					localctx._name = this.match(JavaParser.NAME);
					}
					break;
				case 41:
					{
					this.state = 874;
					localctx._literal = this.match(JavaParser.CLASS);
					}
					break;
				case 58:
				case 65:
					{
					this.state = 875;
					localctx._self = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===58 || _la===65)) {
					    localctx._self = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					}
					break;
				case 55:
					{
					this.state = 876;
					localctx._inner = this.creation();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 15:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 879;
				localctx._call = this.argumentList();
				}
				break;
			case 13:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 880;
				this.match(JavaParser.OPEN_BRACKET);
				this.state = 881;
				localctx._index = this.expression();
				this.state = 882;
				this.match(JavaParser.CLOSE_BRACKET);
				}
				break;
			case 17:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 884;
				localctx._dimension = this.match(JavaParser.DIMENSION);
				}
				break;
			case 4:
			case 23:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 886;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4) {
					{
					this.state = 885;
					this.typeArguments();
					}
				}

				this.state = 888;
				this.match(JavaParser.REFERENCE);
				this.state = 889;
				localctx._reference = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===55 || _la===68)) {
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
		this.enterRule(localctx, 92, JavaParser.RULE_argumentList);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 892;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 901;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
				{
				this.state = 893;
				localctx._expression = this.expression();
				localctx._items.push(localctx._expression);
				this.state = 898;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 894;
					this.match(JavaParser.COMMA);
					this.state = 895;
					localctx._expression = this.expression();
					localctx._items.push(localctx._expression);
					}
					}
					this.state = 900;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 903;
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

	public static readonly _serializedATN: number[] = [4,1,75,906,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,31,
	2,32,7,32,2,33,7,33,2,34,7,34,2,35,7,35,2,36,7,36,2,37,7,37,2,38,7,38,2,
	39,7,39,2,40,7,40,2,41,7,41,2,42,7,42,2,43,7,43,2,44,7,44,2,45,7,45,2,46,
	7,46,1,0,5,0,96,8,0,10,0,12,0,99,9,0,1,0,3,0,102,8,0,1,0,1,0,1,1,1,1,1,
	1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
	1,3,1,127,8,1,1,1,1,1,1,1,3,1,132,8,1,1,1,1,1,1,1,1,1,3,1,138,8,1,1,1,1,
	1,3,1,142,8,1,1,1,1,1,3,1,146,8,1,1,1,1,1,1,1,3,1,151,8,1,5,1,153,8,1,10,
	1,12,1,156,9,1,3,1,158,8,1,1,1,1,1,3,1,162,8,1,1,2,1,2,5,2,166,8,2,10,2,
	12,2,169,9,2,1,2,1,2,1,3,1,3,5,3,175,8,3,10,3,12,3,178,9,3,1,3,1,3,1,4,
	1,4,1,5,5,5,185,8,5,10,5,12,5,188,9,5,1,5,1,5,3,5,192,8,5,1,5,3,5,195,8,
	5,1,6,1,6,1,6,1,6,1,6,5,6,202,8,6,10,6,12,6,205,9,6,1,6,1,6,3,6,209,8,6,
	1,7,5,7,212,8,7,10,7,12,7,215,9,7,1,7,1,7,3,7,219,8,7,1,7,1,7,3,7,223,8,
	7,1,7,3,7,226,8,7,1,7,3,7,229,8,7,1,7,3,7,232,8,7,1,8,1,8,3,8,236,8,8,1,
	9,1,9,1,9,1,9,1,9,1,9,5,9,244,8,9,10,9,12,9,247,9,9,3,9,249,8,9,1,9,3,9,
	252,8,9,1,10,1,10,3,10,256,8,10,1,10,1,10,1,11,1,11,1,11,1,11,1,11,3,11,
	265,8,11,5,11,267,8,11,10,11,12,11,270,9,11,3,11,272,8,11,1,11,1,11,3,11,
	276,8,11,1,12,1,12,1,12,3,12,281,8,12,1,12,1,12,1,12,3,12,286,8,12,1,12,
	3,12,289,8,12,1,12,5,12,292,8,12,10,12,12,12,295,9,12,1,12,1,12,1,12,1,
	12,5,12,301,8,12,10,12,12,12,304,9,12,1,12,1,12,1,12,1,12,3,12,310,8,12,
	5,12,312,8,12,10,12,12,12,315,9,12,3,12,317,8,12,1,12,1,12,5,12,321,8,12,
	10,12,12,12,324,9,12,3,12,326,8,12,1,12,3,12,329,8,12,1,13,1,13,1,13,1,
	13,5,13,335,8,13,10,13,12,13,338,9,13,1,14,1,14,5,14,342,8,14,10,14,12,
	14,345,9,14,1,14,1,14,1,15,5,15,350,8,15,10,15,12,15,353,9,15,1,15,1,15,
	3,15,357,8,15,1,15,3,15,360,8,15,1,16,1,16,1,16,1,16,5,16,366,8,16,10,16,
	12,16,369,9,16,1,16,1,16,1,16,5,16,374,8,16,10,16,12,16,377,9,16,1,16,5,
	16,380,8,16,10,16,12,16,383,9,16,3,16,385,8,16,1,16,1,16,1,16,3,16,390,
	8,16,1,16,3,16,393,8,16,1,17,1,17,1,17,1,17,5,17,399,8,17,10,17,12,17,402,
	9,17,3,17,404,8,17,1,17,1,17,1,18,5,18,409,8,18,10,18,12,18,412,9,18,1,
	18,1,18,3,18,416,8,18,1,18,1,18,5,18,420,8,18,10,18,12,18,423,9,18,1,19,
	1,19,5,19,427,8,19,10,19,12,19,430,9,19,1,19,1,19,3,19,434,8,19,1,20,1,
	20,1,20,1,20,3,20,440,8,20,5,20,442,8,20,10,20,12,20,445,9,20,3,20,447,
	8,20,1,20,1,20,3,20,451,8,20,1,21,1,21,1,21,5,21,456,8,21,10,21,12,21,459,
	9,21,1,22,1,22,5,22,463,8,22,10,22,12,22,466,9,22,1,23,1,23,1,23,3,23,471,
	8,23,1,23,1,23,1,23,3,23,476,8,23,5,23,478,8,23,10,23,12,23,481,9,23,3,
	23,483,8,23,1,24,1,24,1,24,1,24,5,24,489,8,24,10,24,12,24,492,9,24,3,24,
	494,8,24,1,24,1,24,1,25,5,25,499,8,25,10,25,12,25,502,9,25,1,25,1,25,1,
	25,1,25,3,25,508,8,25,3,25,510,8,25,1,26,1,26,1,26,1,26,5,26,516,8,26,10,
	26,12,26,519,9,26,1,26,1,26,1,27,5,27,524,8,27,10,27,12,27,527,9,27,1,27,
	1,27,1,27,1,27,1,27,5,27,534,8,27,10,27,12,27,537,9,27,3,27,539,8,27,1,
	28,1,28,1,28,1,28,1,28,1,28,1,28,3,28,548,8,28,1,29,1,29,1,29,1,29,1,29,
	1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,3,29,564,8,29,1,30,1,30,1,
	30,1,30,1,30,1,30,1,30,1,30,1,30,1,30,5,30,576,8,30,10,30,12,30,579,9,30,
	3,30,581,8,30,1,30,1,30,3,30,585,8,30,1,30,1,30,1,30,1,30,5,30,591,8,30,
	10,30,12,30,594,9,30,3,30,596,8,30,3,30,598,8,30,1,30,1,30,1,30,1,31,5,
	31,604,8,31,10,31,12,31,607,9,31,1,31,1,31,1,31,1,31,5,31,613,8,31,10,31,
	12,31,616,9,31,1,32,1,32,1,32,1,32,1,32,3,32,623,8,32,5,32,625,8,32,10,
	32,12,32,628,9,32,1,32,1,32,3,32,632,8,32,1,32,1,32,5,32,636,8,32,10,32,
	12,32,639,9,32,1,32,1,32,3,32,643,8,32,1,33,1,33,3,33,647,8,33,1,34,1,34,
	1,34,5,34,652,8,34,10,34,12,34,655,9,34,1,34,1,34,1,34,5,34,660,8,34,10,
	34,12,34,663,9,34,1,34,1,34,1,34,1,34,1,35,1,35,1,35,1,35,1,35,5,35,674,
	8,35,10,35,12,35,677,9,35,1,35,1,35,1,36,1,36,1,36,1,36,5,36,685,8,36,10,
	36,12,36,688,9,36,1,36,3,36,691,8,36,1,36,1,36,5,36,695,8,36,10,36,12,36,
	698,9,36,1,36,1,36,3,36,702,8,36,1,37,3,37,705,8,37,1,37,1,37,1,37,1,37,
	1,37,1,37,1,37,5,37,714,8,37,10,37,12,37,717,9,37,3,37,719,8,37,3,37,721,
	8,37,1,38,5,38,724,8,38,10,38,12,38,727,9,38,1,38,1,38,1,38,1,38,1,38,1,
	38,5,38,735,8,38,10,38,12,38,738,9,38,3,38,740,8,38,1,38,3,38,743,8,38,
	1,39,1,39,5,39,747,8,39,10,39,12,39,750,9,39,1,39,1,39,1,39,1,39,1,39,1,
	39,1,39,1,39,1,39,1,39,3,39,762,8,39,3,39,764,8,39,1,40,1,40,1,40,5,40,
	769,8,40,10,40,12,40,772,9,40,3,40,774,8,40,1,40,1,40,1,40,1,40,3,40,780,
	8,40,3,40,782,8,40,1,41,5,41,785,8,41,10,41,12,41,788,9,41,1,41,1,41,1,
	41,1,41,1,41,1,41,1,41,1,41,1,41,5,41,799,8,41,10,41,12,41,802,9,41,3,41,
	804,8,41,1,41,1,41,1,41,1,41,3,41,810,8,41,1,41,5,41,813,8,41,10,41,12,
	41,816,9,41,1,41,3,41,819,8,41,1,42,1,42,1,42,1,42,1,42,5,42,826,8,42,10,
	42,12,42,829,9,42,1,42,1,42,3,42,833,8,42,1,43,1,43,3,43,837,8,43,1,44,
	1,44,1,44,1,44,3,44,843,8,44,1,44,4,44,846,8,44,11,44,12,44,847,1,44,1,
	44,1,44,1,44,3,44,854,8,44,5,44,856,8,44,10,44,12,44,859,9,44,3,44,861,
	8,44,1,44,1,44,1,44,1,44,1,44,3,44,868,8,44,1,45,1,45,3,45,872,8,45,1,45,
	1,45,1,45,1,45,3,45,878,8,45,1,45,1,45,1,45,1,45,1,45,1,45,1,45,3,45,887,
	8,45,1,45,1,45,3,45,891,8,45,1,46,1,46,1,46,1,46,5,46,897,8,46,10,46,12,
	46,900,9,46,3,46,902,8,46,1,46,1,46,1,46,0,0,47,0,2,4,6,8,10,12,14,16,18,
	20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,60,62,64,66,
	68,70,72,74,76,78,80,82,84,86,88,90,92,0,12,3,0,7,7,38,38,61,61,2,0,1,1,
	20,20,3,0,42,42,54,54,60,60,2,0,41,41,52,52,2,0,46,46,58,58,3,0,65,65,69,
	69,73,74,2,0,27,27,36,36,3,0,28,28,30,33,35,35,4,0,58,58,65,66,68,70,72,
	74,2,0,28,29,37,37,2,0,58,58,65,65,2,0,55,55,68,68,1027,0,97,1,0,0,0,2,
	161,1,0,0,0,4,163,1,0,0,0,6,172,1,0,0,0,8,181,1,0,0,0,10,186,1,0,0,0,12,
	196,1,0,0,0,14,231,1,0,0,0,16,235,1,0,0,0,18,237,1,0,0,0,20,255,1,0,0,0,
	22,275,1,0,0,0,24,328,1,0,0,0,26,330,1,0,0,0,28,339,1,0,0,0,30,351,1,0,
	0,0,32,361,1,0,0,0,34,394,1,0,0,0,36,410,1,0,0,0,38,424,1,0,0,0,40,450,
	1,0,0,0,42,452,1,0,0,0,44,460,1,0,0,0,46,482,1,0,0,0,48,484,1,0,0,0,50,
	500,1,0,0,0,52,511,1,0,0,0,54,525,1,0,0,0,56,540,1,0,0,0,58,563,1,0,0,0,
	60,565,1,0,0,0,62,605,1,0,0,0,64,617,1,0,0,0,66,646,1,0,0,0,68,648,1,0,
	0,0,70,668,1,0,0,0,72,690,1,0,0,0,74,720,1,0,0,0,76,725,1,0,0,0,78,744,
	1,0,0,0,80,781,1,0,0,0,82,786,1,0,0,0,84,832,1,0,0,0,86,836,1,0,0,0,88,
	838,1,0,0,0,90,890,1,0,0,0,92,892,1,0,0,0,94,96,3,2,1,0,95,94,1,0,0,0,96,
	99,1,0,0,0,97,95,1,0,0,0,97,98,1,0,0,0,98,101,1,0,0,0,99,97,1,0,0,0,100,
	102,5,1,0,0,101,100,1,0,0,0,101,102,1,0,0,0,102,103,1,0,0,0,103,104,5,0,
	0,1,104,1,1,0,0,0,105,162,3,4,2,0,106,162,3,56,28,0,107,162,3,58,29,0,108,
	162,3,60,30,0,109,162,3,64,32,0,110,111,5,59,0,0,111,162,3,70,35,0,112,
	113,5,60,0,0,113,114,5,15,0,0,114,115,3,78,39,0,115,116,5,16,0,0,116,117,
	3,4,2,0,117,162,1,0,0,0,118,119,5,68,0,0,119,120,5,19,0,0,120,162,3,8,4,
	0,121,162,3,10,5,0,122,123,5,56,0,0,123,158,3,42,21,0,124,126,5,50,0,0,
	125,127,5,54,0,0,126,125,1,0,0,0,126,127,1,0,0,0,127,128,1,0,0,0,128,131,
	3,42,21,0,129,130,5,21,0,0,130,132,5,30,0,0,131,129,1,0,0,0,131,132,1,0,
	0,0,132,158,1,0,0,0,133,134,7,0,0,0,134,137,3,78,39,0,135,136,5,19,0,0,
	136,138,3,78,39,0,137,135,1,0,0,0,137,138,1,0,0,0,138,158,1,0,0,0,139,141,
	5,57,0,0,140,142,3,78,39,0,141,140,1,0,0,0,141,142,1,0,0,0,142,158,1,0,
	0,0,143,145,5,53,0,0,144,146,5,68,0,0,145,144,1,0,0,0,145,146,1,0,0,0,146,
	158,1,0,0,0,147,154,3,78,39,0,148,150,5,18,0,0,149,151,3,78,39,0,150,149,
	1,0,0,0,150,151,1,0,0,0,151,153,1,0,0,0,152,148,1,0,0,0,153,156,1,0,0,0,
	154,152,1,0,0,0,154,155,1,0,0,0,155,158,1,0,0,0,156,154,1,0,0,0,157,122,
	1,0,0,0,157,124,1,0,0,0,157,133,1,0,0,0,157,139,1,0,0,0,157,143,1,0,0,0,
	157,147,1,0,0,0,158,159,1,0,0,0,159,162,7,1,0,0,160,162,5,20,0,0,161,105,
	1,0,0,0,161,106,1,0,0,0,161,107,1,0,0,0,161,108,1,0,0,0,161,109,1,0,0,0,
	161,110,1,0,0,0,161,112,1,0,0,0,161,118,1,0,0,0,161,121,1,0,0,0,161,157,
	1,0,0,0,161,160,1,0,0,0,162,3,1,0,0,0,163,167,5,11,0,0,164,166,3,2,1,0,
	165,164,1,0,0,0,166,169,1,0,0,0,167,165,1,0,0,0,167,168,1,0,0,0,168,170,
	1,0,0,0,169,167,1,0,0,0,170,171,5,12,0,0,171,5,1,0,0,0,172,176,5,11,0,0,
	173,175,3,2,1,0,174,173,1,0,0,0,175,178,1,0,0,0,176,174,1,0,0,0,176,177,
	1,0,0,0,177,179,1,0,0,0,178,176,1,0,0,0,179,180,5,12,0,0,180,7,1,0,0,0,
	181,182,3,2,1,0,182,9,1,0,0,0,183,185,3,16,8,0,184,183,1,0,0,0,185,188,
	1,0,0,0,186,184,1,0,0,0,186,187,1,0,0,0,187,194,1,0,0,0,188,186,1,0,0,0,
	189,195,3,24,12,0,190,192,3,52,26,0,191,190,1,0,0,0,191,192,1,0,0,0,192,
	193,1,0,0,0,193,195,3,12,6,0,194,189,1,0,0,0,194,191,1,0,0,0,195,11,1,0,
	0,0,196,208,3,44,22,0,197,209,3,32,16,0,198,203,3,38,19,0,199,200,5,18,
	0,0,200,202,3,38,19,0,201,199,1,0,0,0,202,205,1,0,0,0,203,201,1,0,0,0,203,
	204,1,0,0,0,204,206,1,0,0,0,205,203,1,0,0,0,206,207,7,1,0,0,207,209,1,0,
	0,0,208,197,1,0,0,0,208,198,1,0,0,0,209,13,1,0,0,0,210,212,3,16,8,0,211,
	210,1,0,0,0,212,215,1,0,0,0,213,211,1,0,0,0,213,214,1,0,0,0,214,228,1,0,
	0,0,215,213,1,0,0,0,216,229,3,24,12,0,217,219,3,52,26,0,218,217,1,0,0,0,
	218,219,1,0,0,0,219,222,1,0,0,0,220,223,3,32,16,0,221,223,3,12,6,0,222,
	220,1,0,0,0,222,221,1,0,0,0,223,229,1,0,0,0,224,226,5,68,0,0,225,224,1,
	0,0,0,225,226,1,0,0,0,226,227,1,0,0,0,227,229,3,6,3,0,228,216,1,0,0,0,228,
	218,1,0,0,0,228,225,1,0,0,0,229,232,1,0,0,0,230,232,5,20,0,0,231,213,1,
	0,0,0,231,230,1,0,0,0,232,15,1,0,0,0,233,236,7,2,0,0,234,236,3,18,9,0,235,
	233,1,0,0,0,235,234,1,0,0,0,236,17,1,0,0,0,237,238,5,26,0,0,238,251,3,42,
	21,0,239,248,5,15,0,0,240,245,3,20,10,0,241,242,5,18,0,0,242,244,3,20,10,
	0,243,241,1,0,0,0,244,247,1,0,0,0,245,243,1,0,0,0,245,246,1,0,0,0,246,249,
	1,0,0,0,247,245,1,0,0,0,248,240,1,0,0,0,248,249,1,0,0,0,249,250,1,0,0,0,
	250,252,5,16,0,0,251,239,1,0,0,0,251,252,1,0,0,0,252,19,1,0,0,0,253,254,
	5,68,0,0,254,256,5,27,0,0,255,253,1,0,0,0,255,256,1,0,0,0,256,257,1,0,0,
	0,257,258,3,22,11,0,258,21,1,0,0,0,259,276,3,18,9,0,260,271,5,11,0,0,261,
	268,3,22,11,0,262,264,5,18,0,0,263,265,3,22,11,0,264,263,1,0,0,0,264,265,
	1,0,0,0,265,267,1,0,0,0,266,262,1,0,0,0,267,270,1,0,0,0,268,266,1,0,0,0,
	268,269,1,0,0,0,269,272,1,0,0,0,270,268,1,0,0,0,271,261,1,0,0,0,271,272,
	1,0,0,0,272,273,1,0,0,0,273,276,5,12,0,0,274,276,3,78,39,0,275,259,1,0,
	0,0,275,260,1,0,0,0,275,274,1,0,0,0,276,23,1,0,0,0,277,278,7,3,0,0,278,
	280,5,68,0,0,279,281,3,52,26,0,280,279,1,0,0,0,280,281,1,0,0,0,281,289,
	1,0,0,0,282,283,5,6,0,0,283,285,5,68,0,0,284,286,3,52,26,0,285,284,1,0,
	0,0,285,286,1,0,0,0,286,287,1,0,0,0,287,289,3,34,17,0,288,277,1,0,0,0,288,
	282,1,0,0,0,289,293,1,0,0,0,290,292,3,26,13,0,291,290,1,0,0,0,292,295,1,
	0,0,0,293,291,1,0,0,0,293,294,1,0,0,0,294,296,1,0,0,0,295,293,1,0,0,0,296,
	329,3,28,14,0,297,298,5,45,0,0,298,302,5,68,0,0,299,301,3,26,13,0,300,299,
	1,0,0,0,301,304,1,0,0,0,302,300,1,0,0,0,302,303,1,0,0,0,303,305,1,0,0,0,
	304,302,1,0,0,0,305,316,5,11,0,0,306,313,3,30,15,0,307,309,5,18,0,0,308,
	310,3,30,15,0,309,308,1,0,0,0,309,310,1,0,0,0,310,312,1,0,0,0,311,307,1,
	0,0,0,312,315,1,0,0,0,313,311,1,0,0,0,313,314,1,0,0,0,314,317,1,0,0,0,315,
	313,1,0,0,0,316,306,1,0,0,0,316,317,1,0,0,0,317,325,1,0,0,0,318,322,5,20,
	0,0,319,321,3,14,7,0,320,319,1,0,0,0,321,324,1,0,0,0,322,320,1,0,0,0,322,
	323,1,0,0,0,323,326,1,0,0,0,324,322,1,0,0,0,325,318,1,0,0,0,325,326,1,0,
	0,0,326,327,1,0,0,0,327,329,5,12,0,0,328,288,1,0,0,0,328,297,1,0,0,0,329,
	25,1,0,0,0,330,331,5,46,0,0,331,336,3,44,22,0,332,333,5,18,0,0,333,335,
	3,44,22,0,334,332,1,0,0,0,335,338,1,0,0,0,336,334,1,0,0,0,336,337,1,0,0,
	0,337,27,1,0,0,0,338,336,1,0,0,0,339,343,5,11,0,0,340,342,3,14,7,0,341,
	340,1,0,0,0,342,345,1,0,0,0,343,341,1,0,0,0,343,344,1,0,0,0,344,346,1,0,
	0,0,345,343,1,0,0,0,346,347,5,12,0,0,347,29,1,0,0,0,348,350,3,18,9,0,349,
	348,1,0,0,0,350,353,1,0,0,0,351,349,1,0,0,0,351,352,1,0,0,0,352,354,1,0,
	0,0,353,351,1,0,0,0,354,356,5,68,0,0,355,357,3,92,46,0,356,355,1,0,0,0,
	356,357,1,0,0,0,357,359,1,0,0,0,358,360,3,28,14,0,359,358,1,0,0,0,359,360,
	1,0,0,0,360,31,1,0,0,0,361,362,5,68,0,0,362,384,3,34,17,0,363,367,5,62,
	0,0,364,366,3,18,9,0,365,364,1,0,0,0,366,369,1,0,0,0,367,365,1,0,0,0,367,
	368,1,0,0,0,368,370,1,0,0,0,369,367,1,0,0,0,370,381,3,44,22,0,371,375,5,
	18,0,0,372,374,3,18,9,0,373,372,1,0,0,0,374,377,1,0,0,0,375,373,1,0,0,0,
	375,376,1,0,0,0,376,378,1,0,0,0,377,375,1,0,0,0,378,380,3,44,22,0,379,371,
	1,0,0,0,380,383,1,0,0,0,381,379,1,0,0,0,381,382,1,0,0,0,382,385,1,0,0,0,
	383,381,1,0,0,0,384,363,1,0,0,0,384,385,1,0,0,0,385,392,1,0,0,0,386,393,
	3,6,3,0,387,388,5,42,0,0,388,390,3,22,11,0,389,387,1,0,0,0,389,390,1,0,
	0,0,390,391,1,0,0,0,391,393,7,1,0,0,392,386,1,0,0,0,392,389,1,0,0,0,393,
	33,1,0,0,0,394,403,5,15,0,0,395,400,3,36,18,0,396,397,5,18,0,0,397,399,
	3,36,18,0,398,396,1,0,0,0,399,402,1,0,0,0,400,398,1,0,0,0,400,401,1,0,0,
	0,401,404,1,0,0,0,402,400,1,0,0,0,403,395,1,0,0,0,403,404,1,0,0,0,404,405,
	1,0,0,0,405,406,5,16,0,0,406,35,1,0,0,0,407,409,3,16,8,0,408,407,1,0,0,
	0,409,412,1,0,0,0,410,408,1,0,0,0,410,411,1,0,0,0,411,413,1,0,0,0,412,410,
	1,0,0,0,413,415,3,44,22,0,414,416,5,22,0,0,415,414,1,0,0,0,415,416,1,0,
	0,0,416,417,1,0,0,0,417,421,5,68,0,0,418,420,5,17,0,0,419,418,1,0,0,0,420,
	423,1,0,0,0,421,419,1,0,0,0,421,422,1,0,0,0,422,37,1,0,0,0,423,421,1,0,
	0,0,424,428,5,68,0,0,425,427,5,17,0,0,426,425,1,0,0,0,427,430,1,0,0,0,428,
	426,1,0,0,0,428,429,1,0,0,0,429,433,1,0,0,0,430,428,1,0,0,0,431,432,5,27,
	0,0,432,434,3,40,20,0,433,431,1,0,0,0,433,434,1,0,0,0,434,39,1,0,0,0,435,
	446,5,11,0,0,436,443,3,40,20,0,437,439,5,18,0,0,438,440,3,40,20,0,439,438,
	1,0,0,0,439,440,1,0,0,0,440,442,1,0,0,0,441,437,1,0,0,0,442,445,1,0,0,0,
	443,441,1,0,0,0,443,444,1,0,0,0,444,447,1,0,0,0,445,443,1,0,0,0,446,436,
	1,0,0,0,446,447,1,0,0,0,447,448,1,0,0,0,448,451,5,12,0,0,449,451,3,78,39,
	0,450,435,1,0,0,0,450,449,1,0,0,0,451,41,1,0,0,0,452,457,5,68,0,0,453,454,
	5,21,0,0,454,456,5,68,0,0,455,453,1,0,0,0,456,459,1,0,0,0,457,455,1,0,0,
	0,457,458,1,0,0,0,458,43,1,0,0,0,459,457,1,0,0,0,460,464,3,46,23,0,461,
	463,5,17,0,0,462,461,1,0,0,0,463,466,1,0,0,0,464,462,1,0,0,0,464,465,1,
	0,0,0,465,45,1,0,0,0,466,464,1,0,0,0,467,483,5,66,0,0,468,470,5,68,0,0,
	469,471,3,48,24,0,470,469,1,0,0,0,470,471,1,0,0,0,471,479,1,0,0,0,472,473,
	5,21,0,0,473,475,5,68,0,0,474,476,3,48,24,0,475,474,1,0,0,0,475,476,1,0,
	0,0,476,478,1,0,0,0,477,472,1,0,0,0,478,481,1,0,0,0,479,477,1,0,0,0,479,
	480,1,0,0,0,480,483,1,0,0,0,481,479,1,0,0,0,482,467,1,0,0,0,482,468,1,0,
	0,0,483,47,1,0,0,0,484,493,5,4,0,0,485,490,3,50,25,0,486,487,5,18,0,0,487,
	489,3,50,25,0,488,486,1,0,0,0,489,492,1,0,0,0,490,488,1,0,0,0,490,491,1,
	0,0,0,491,494,1,0,0,0,492,490,1,0,0,0,493,485,1,0,0,0,493,494,1,0,0,0,494,
	495,1,0,0,0,495,496,5,34,0,0,496,49,1,0,0,0,497,499,3,18,9,0,498,497,1,
	0,0,0,499,502,1,0,0,0,500,498,1,0,0,0,500,501,1,0,0,0,501,509,1,0,0,0,502,
	500,1,0,0,0,503,510,3,44,22,0,504,507,5,24,0,0,505,506,7,4,0,0,506,508,
	3,44,22,0,507,505,1,0,0,0,507,508,1,0,0,0,508,510,1,0,0,0,509,503,1,0,0,
	0,509,504,1,0,0,0,510,51,1,0,0,0,511,512,5,4,0,0,512,517,3,54,27,0,513,
	514,5,18,0,0,514,516,3,54,27,0,515,513,1,0,0,0,516,519,1,0,0,0,517,515,
	1,0,0,0,517,518,1,0,0,0,518,520,1,0,0,0,519,517,1,0,0,0,520,521,5,34,0,
	0,521,53,1,0,0,0,522,524,3,18,9,0,523,522,1,0,0,0,524,527,1,0,0,0,525,523,
	1,0,0,0,525,526,1,0,0,0,526,528,1,0,0,0,527,525,1,0,0,0,528,538,5,68,0,
	0,529,530,5,46,0,0,530,535,3,44,22,0,531,532,5,31,0,0,532,534,3,44,22,0,
	533,531,1,0,0,0,534,537,1,0,0,0,535,533,1,0,0,0,535,536,1,0,0,0,536,539,
	1,0,0,0,537,535,1,0,0,0,538,529,1,0,0,0,538,539,1,0,0,0,539,55,1,0,0,0,
	540,541,5,49,0,0,541,542,5,15,0,0,542,543,3,78,39,0,543,544,5,16,0,0,544,
	547,3,8,4,0,545,546,5,44,0,0,546,548,3,8,4,0,547,545,1,0,0,0,547,548,1,
	0,0,0,548,57,1,0,0,0,549,550,5,64,0,0,550,551,5,15,0,0,551,552,3,78,39,
	0,552,553,5,16,0,0,553,554,3,8,4,0,554,564,1,0,0,0,555,556,5,43,0,0,556,
	557,3,8,4,0,557,558,5,64,0,0,558,559,5,15,0,0,559,560,3,78,39,0,560,561,
	5,16,0,0,561,562,7,1,0,0,562,564,1,0,0,0,563,549,1,0,0,0,563,555,1,0,0,
	0,564,59,1,0,0,0,565,566,5,48,0,0,566,597,5,15,0,0,567,568,3,36,18,0,568,
	569,5,19,0,0,569,570,3,78,39,0,570,598,1,0,0,0,571,581,3,62,31,0,572,577,
	3,78,39,0,573,574,5,18,0,0,574,576,3,78,39,0,575,573,1,0,0,0,576,579,1,
	0,0,0,577,575,1,0,0,0,577,578,1,0,0,0,578,581,1,0,0,0,579,577,1,0,0,0,580,
	571,1,0,0,0,580,572,1,0,0,0,580,581,1,0,0,0,581,582,1,0,0,0,582,584,5,20,
	0,0,583,585,3,78,39,0,584,583,1,0,0,0,584,585,1,0,0,0,585,586,1,0,0,0,586,
	595,5,20,0,0,587,592,3,78,39,0,588,589,5,18,0,0,589,591,3,78,39,0,590,588,
	1,0,0,0,591,594,1,0,0,0,592,590,1,0,0,0,592,593,1,0,0,0,593,596,1,0,0,0,
	594,592,1,0,0,0,595,587,1,0,0,0,595,596,1,0,0,0,596,598,1,0,0,0,597,567,
	1,0,0,0,597,580,1,0,0,0,598,599,1,0,0,0,599,600,5,16,0,0,600,601,3,8,4,
	0,601,61,1,0,0,0,602,604,3,16,8,0,603,602,1,0,0,0,604,607,1,0,0,0,605,603,
	1,0,0,0,605,606,1,0,0,0,606,608,1,0,0,0,607,605,1,0,0,0,608,609,3,44,22,
	0,609,614,3,38,19,0,610,611,5,18,0,0,611,613,3,38,19,0,612,610,1,0,0,0,
	613,616,1,0,0,0,614,612,1,0,0,0,614,615,1,0,0,0,615,63,1,0,0,0,616,614,
	1,0,0,0,617,631,5,63,0,0,618,619,5,15,0,0,619,626,3,66,33,0,620,622,5,20,
	0,0,621,623,3,66,33,0,622,621,1,0,0,0,622,623,1,0,0,0,623,625,1,0,0,0,624,
	620,1,0,0,0,625,628,1,0,0,0,626,624,1,0,0,0,626,627,1,0,0,0,627,629,1,0,
	0,0,628,626,1,0,0,0,629,630,5,16,0,0,630,632,1,0,0,0,631,618,1,0,0,0,631,
	632,1,0,0,0,632,633,1,0,0,0,633,637,3,4,2,0,634,636,3,68,34,0,635,634,1,
	0,0,0,636,639,1,0,0,0,637,635,1,0,0,0,637,638,1,0,0,0,638,642,1,0,0,0,639,
	637,1,0,0,0,640,641,5,47,0,0,641,643,3,4,2,0,642,640,1,0,0,0,642,643,1,
	0,0,0,643,65,1,0,0,0,644,647,3,62,31,0,645,647,5,68,0,0,646,644,1,0,0,0,
	646,645,1,0,0,0,647,67,1,0,0,0,648,649,5,40,0,0,649,653,5,15,0,0,650,652,
	3,16,8,0,651,650,1,0,0,0,652,655,1,0,0,0,653,651,1,0,0,0,653,654,1,0,0,
	0,654,656,1,0,0,0,655,653,1,0,0,0,656,661,3,42,21,0,657,658,5,32,0,0,658,
	660,3,42,21,0,659,657,1,0,0,0,660,663,1,0,0,0,661,659,1,0,0,0,661,662,1,
	0,0,0,662,664,1,0,0,0,663,661,1,0,0,0,664,665,5,68,0,0,665,666,5,16,0,0,
	666,667,3,4,2,0,667,69,1,0,0,0,668,669,5,15,0,0,669,670,3,78,39,0,670,671,
	5,16,0,0,671,675,5,11,0,0,672,674,3,72,36,0,673,672,1,0,0,0,674,677,1,0,
	0,0,675,673,1,0,0,0,675,676,1,0,0,0,676,678,1,0,0,0,677,675,1,0,0,0,678,
	679,5,12,0,0,679,71,1,0,0,0,680,681,5,39,0,0,681,686,3,74,37,0,682,683,
	5,18,0,0,683,685,3,74,37,0,684,682,1,0,0,0,685,688,1,0,0,0,686,684,1,0,
	0,0,686,687,1,0,0,0,687,691,1,0,0,0,688,686,1,0,0,0,689,691,5,42,0,0,690,
	680,1,0,0,0,690,689,1,0,0,0,691,701,1,0,0,0,692,696,5,19,0,0,693,695,3,
	2,1,0,694,693,1,0,0,0,695,698,1,0,0,0,696,694,1,0,0,0,696,697,1,0,0,0,697,
	702,1,0,0,0,698,696,1,0,0,0,699,700,5,25,0,0,700,702,3,2,1,0,701,692,1,
	0,0,0,701,699,1,0,0,0,702,73,1,0,0,0,703,705,5,28,0,0,704,703,1,0,0,0,704,
	705,1,0,0,0,705,706,1,0,0,0,706,721,7,5,0,0,707,721,3,42,21,0,708,721,5,
	42,0,0,709,718,3,76,38,0,710,711,5,68,0,0,711,715,3,82,41,0,712,714,3,80,
	40,0,713,712,1,0,0,0,714,717,1,0,0,0,715,713,1,0,0,0,715,716,1,0,0,0,716,
	719,1,0,0,0,717,715,1,0,0,0,718,710,1,0,0,0,718,719,1,0,0,0,719,721,1,0,
	0,0,720,704,1,0,0,0,720,707,1,0,0,0,720,708,1,0,0,0,720,709,1,0,0,0,721,
	75,1,0,0,0,722,724,3,16,8,0,723,722,1,0,0,0,724,727,1,0,0,0,725,723,1,0,
	0,0,725,726,1,0,0,0,726,728,1,0,0,0,727,725,1,0,0,0,728,742,3,44,22,0,729,
	743,5,68,0,0,730,739,5,15,0,0,731,736,3,76,38,0,732,733,5,18,0,0,733,735,
	3,76,38,0,734,732,1,0,0,0,735,738,1,0,0,0,736,734,1,0,0,0,736,737,1,0,0,
	0,737,740,1,0,0,0,738,736,1,0,0,0,739,731,1,0,0,0,739,740,1,0,0,0,740,741,
	1,0,0,0,741,743,5,16,0,0,742,729,1,0,0,0,742,730,1,0,0,0,743,77,1,0,0,0,
	744,748,3,82,41,0,745,747,3,80,40,0,746,745,1,0,0,0,747,750,1,0,0,0,748,
	746,1,0,0,0,748,749,1,0,0,0,749,763,1,0,0,0,750,748,1,0,0,0,751,752,5,24,
	0,0,752,753,3,78,39,0,753,754,5,19,0,0,754,755,3,78,39,0,755,764,1,0,0,
	0,756,757,7,6,0,0,757,764,3,78,39,0,758,761,5,25,0,0,759,762,3,6,3,0,760,
	762,3,78,39,0,761,759,1,0,0,0,761,760,1,0,0,0,762,764,1,0,0,0,763,751,1,
	0,0,0,763,756,1,0,0,0,763,758,1,0,0,0,763,764,1,0,0,0,764,79,1,0,0,0,765,
	774,7,7,0,0,766,770,5,34,0,0,767,769,5,34,0,0,768,767,1,0,0,0,769,772,1,
	0,0,0,770,768,1,0,0,0,770,771,1,0,0,0,771,774,1,0,0,0,772,770,1,0,0,0,773,
	765,1,0,0,0,773,766,1,0,0,0,774,775,1,0,0,0,775,782,3,82,41,0,776,779,5,
	51,0,0,777,780,3,44,22,0,778,780,3,76,38,0,779,777,1,0,0,0,779,778,1,0,
	0,0,780,782,1,0,0,0,781,773,1,0,0,0,781,776,1,0,0,0,782,81,1,0,0,0,783,
	785,3,84,42,0,784,783,1,0,0,0,785,788,1,0,0,0,786,784,1,0,0,0,786,787,1,
	0,0,0,787,809,1,0,0,0,788,786,1,0,0,0,789,810,7,8,0,0,790,791,5,15,0,0,
	791,792,3,78,39,0,792,793,5,16,0,0,793,810,1,0,0,0,794,803,5,3,0,0,795,
	800,3,86,43,0,796,797,5,18,0,0,797,799,3,86,43,0,798,796,1,0,0,0,799,802,
	1,0,0,0,800,798,1,0,0,0,800,801,1,0,0,0,801,804,1,0,0,0,802,800,1,0,0,0,
	803,795,1,0,0,0,803,804,1,0,0,0,804,805,1,0,0,0,805,810,5,16,0,0,806,810,
	3,88,44,0,807,808,5,5,0,0,808,810,3,70,35,0,809,789,1,0,0,0,809,790,1,0,
	0,0,809,794,1,0,0,0,809,806,1,0,0,0,809,807,1,0,0,0,810,814,1,0,0,0,811,
	813,3,90,45,0,812,811,1,0,0,0,813,816,1,0,0,0,814,812,1,0,0,0,814,815,1,
	0,0,0,815,818,1,0,0,0,816,814,1,0,0,0,817,819,5,37,0,0,818,817,1,0,0,0,
	818,819,1,0,0,0,819,83,1,0,0,0,820,833,7,9,0,0,821,822,5,2,0,0,822,827,
	3,44,22,0,823,824,5,31,0,0,824,826,3,44,22,0,825,823,1,0,0,0,826,829,1,
	0,0,0,827,825,1,0,0,0,827,828,1,0,0,0,828,830,1,0,0,0,829,827,1,0,0,0,830,
	831,5,16,0,0,831,833,1,0,0,0,832,820,1,0,0,0,832,821,1,0,0,0,833,85,1,0,
	0,0,834,837,3,36,18,0,835,837,5,68,0,0,836,834,1,0,0,0,836,835,1,0,0,0,
	837,87,1,0,0,0,838,839,5,55,0,0,839,867,3,46,23,0,840,842,3,92,46,0,841,
	843,3,28,14,0,842,841,1,0,0,0,842,843,1,0,0,0,843,868,1,0,0,0,844,846,5,
	17,0,0,845,844,1,0,0,0,846,847,1,0,0,0,847,845,1,0,0,0,847,848,1,0,0,0,
	848,849,1,0,0,0,849,860,5,11,0,0,850,857,3,40,20,0,851,853,5,18,0,0,852,
	854,3,40,20,0,853,852,1,0,0,0,853,854,1,0,0,0,854,856,1,0,0,0,855,851,1,
	0,0,0,856,859,1,0,0,0,857,855,1,0,0,0,857,858,1,0,0,0,858,861,1,0,0,0,859,
	857,1,0,0,0,860,850,1,0,0,0,860,861,1,0,0,0,861,862,1,0,0,0,862,868,5,12,
	0,0,863,864,5,13,0,0,864,865,3,78,39,0,865,866,5,14,0,0,866,868,1,0,0,0,
	867,840,1,0,0,0,867,845,1,0,0,0,867,863,1,0,0,0,868,89,1,0,0,0,869,877,
	5,21,0,0,870,872,3,48,24,0,871,870,1,0,0,0,871,872,1,0,0,0,872,873,1,0,
	0,0,873,878,5,68,0,0,874,878,5,41,0,0,875,878,7,10,0,0,876,878,3,88,44,
	0,877,871,1,0,0,0,877,874,1,0,0,0,877,875,1,0,0,0,877,876,1,0,0,0,878,891,
	1,0,0,0,879,891,3,92,46,0,880,881,5,13,0,0,881,882,3,78,39,0,882,883,5,
	14,0,0,883,891,1,0,0,0,884,891,5,17,0,0,885,887,3,48,24,0,886,885,1,0,0,
	0,886,887,1,0,0,0,887,888,1,0,0,0,888,889,5,23,0,0,889,891,7,11,0,0,890,
	869,1,0,0,0,890,879,1,0,0,0,890,880,1,0,0,0,890,884,1,0,0,0,890,886,1,0,
	0,0,891,91,1,0,0,0,892,901,5,15,0,0,893,898,3,78,39,0,894,895,5,18,0,0,
	895,897,3,78,39,0,896,894,1,0,0,0,897,900,1,0,0,0,898,896,1,0,0,0,898,899,
	1,0,0,0,899,902,1,0,0,0,900,898,1,0,0,0,901,893,1,0,0,0,901,902,1,0,0,0,
	902,903,1,0,0,0,903,904,5,16,0,0,904,93,1,0,0,0,140,97,101,126,131,137,
	141,145,150,154,157,161,167,176,186,191,194,203,208,213,218,222,225,228,
	231,235,245,248,251,255,264,268,271,275,280,285,288,293,302,309,313,316,
	322,325,328,336,343,351,356,359,367,375,381,384,389,392,400,403,410,415,
	421,428,433,439,443,446,450,457,464,470,475,479,482,490,493,500,507,509,
	517,525,535,538,547,563,577,580,584,592,595,597,605,614,622,626,631,637,
	642,646,653,661,675,686,690,696,701,704,715,718,720,725,736,739,742,748,
	761,763,770,773,779,781,786,800,803,809,814,818,827,832,836,842,847,853,
	857,860,867,871,877,886,890,898,901];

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
	public _keyword!: Token;
	public _importing!: QualifiedNameContext;
	public _everything!: Token;
	public _value!: ExpressionContext;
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
	public SEMICOLON(): TerminalNode {
		return this.getToken(JavaParser.SEMICOLON, 0);
	}
	public END(): TerminalNode {
		return this.getToken(JavaParser.END, 0);
	}
	public PACKAGE(): TerminalNode {
		return this.getToken(JavaParser.PACKAGE, 0);
	}
	public qualifiedName(): QualifiedNameContext {
		return this.getTypedRuleContext(QualifiedNameContext, 0) as QualifiedNameContext;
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
	public MODIFIER(): TerminalNode {
		return this.getToken(JavaParser.MODIFIER, 0);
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
	public annotation_list(): AnnotationContext[] {
		return this.getTypedRuleContexts(AnnotationContext) as AnnotationContext[];
	}
	public annotation(i: number): AnnotationContext {
		return this.getTypedRuleContext(AnnotationContext, i) as AnnotationContext;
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
	public annotation_list(): AnnotationContext[] {
		return this.getTypedRuleContexts(AnnotationContext) as AnnotationContext[];
	}
	public annotation(i: number): AnnotationContext {
		return this.getTypedRuleContext(AnnotationContext, i) as AnnotationContext;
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
	public _name!: Token;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public localVariables(): LocalVariablesContext {
		return this.getTypedRuleContext(LocalVariablesContext, 0) as LocalVariablesContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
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
	public _sign!: Token;
	public _token!: Token;
	public _name!: QualifiedNameContext;
	public _fallback!: Token;
	public _matched!: PatternContext;
	constructor(parser?: JavaParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public INTEGER(): TerminalNode {
		return this.getToken(JavaParser.INTEGER, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(JavaParser.STRING, 0);
	}
	public CHARACTER(): TerminalNode {
		return this.getToken(JavaParser.CHARACTER, 0);
	}
	public CONSTANT(): TerminalNode {
		return this.getToken(JavaParser.CONSTANT, 0);
	}
	public SIGN(): TerminalNode {
		return this.getToken(JavaParser.SIGN, 0);
	}
	public qualifiedName(): QualifiedNameContext {
		return this.getTypedRuleContext(QualifiedNameContext, 0) as QualifiedNameContext;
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
	public pattern_list(): PatternContext[] {
		return this.getTypedRuleContexts(PatternContext) as PatternContext[];
	}
	public pattern(i: number): PatternContext {
		return this.getTypedRuleContext(PatternContext, i) as PatternContext;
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
	public pattern(): PatternContext {
		return this.getTypedRuleContext(PatternContext, 0) as PatternContext;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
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
	public typeArguments(): TypeArgumentsContext {
		return this.getTypedRuleContext(TypeArgumentsContext, 0) as TypeArgumentsContext;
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
	public DIMENSION(): TerminalNode {
		return this.getToken(JavaParser.DIMENSION, 0);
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
