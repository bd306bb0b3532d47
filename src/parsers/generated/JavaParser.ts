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
	public static readonly RULE_expression = 38;
	public static readonly RULE_operation = 39;
	public static readonly RULE_operand = 40;
	public static readonly RULE_prefix = 41;
	public static readonly RULE_lambdaParameter = 42;
	public static readonly RULE_creation = 43;
	public static readonly RULE_suffix = 44;
	public static readonly RULE_argumentList = 45;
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
		"switchCase", "caseLabel", "expression", "operation", "operand", "prefix", 
		"lambdaParameter", "creation", "suffix", "argumentList",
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
			this.state = 95;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 873498876) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 3187652979) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
				{
				{
				this.state = 92;
				this.statement();
				}
				}
				this.state = 97;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 99;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===1) {
				{
				this.state = 98;
				this.match(JavaParser.END);
				}
			}

			this.state = 101;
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
			this.state = 159;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 10, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 103;
				localctx._nested = this.block();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 104;
				localctx._choice = this.ifStatement();
				}
				break;
			case 3:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 105;
				localctx._loop = this.whileStatement();
				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 106;
				localctx._counted = this.forStatement();
				}
				break;
			case 5:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 107;
				localctx._attempt = this.tryStatement();
				}
				break;
			case 6:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 108;
				this.match(JavaParser.SWITCH);
				this.state = 109;
				localctx._selection = this.switchBlock();
				}
				break;
			case 7:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 110;
				this.match(JavaParser.SYNCHRONIZED);
				this.state = 111;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 112;
				localctx._lock = this.expression();
				this.state = 113;
				this.match(JavaParser.CLOSE_PAREN);
				this.state = 114;
				localctx._nested = this.block();
				}
				break;
			case 8:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 116;
				localctx._label = this.match(JavaParser.NAME);
				this.state = 117;
				this.match(JavaParser.COLON);
				this.state = 118;
				localctx._labelled = this.branch();
				}
				break;
			case 9:
				this.enterOuterAlt(localctx, 9);
				{
				this.state = 119;
				localctx._declared = this.declaration();
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 10);
				{
				this.state = 155;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 56:
					{
					this.state = 120;
					this.match(JavaParser.PACKAGE);
					this.state = 121;
					this.qualifiedName();
					}
					break;
				case 50:
					{
					this.state = 122;
					this.match(JavaParser.IMPORT);
					this.state = 124;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===54) {
						{
						this.state = 123;
						localctx._keyword = this.match(JavaParser.MODIFIER);
						}
					}

					this.state = 126;
					localctx._importing = this.qualifiedName();
					this.state = 129;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===21) {
						{
						this.state = 127;
						this.match(JavaParser.DOT);
						this.state = 128;
						localctx._everything = this.match(JavaParser.STAR);
						}
					}

					}
					break;
				case 7:
				case 38:
				case 61:
					{
					this.state = 131;
					localctx._keyword = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===7 || _la===38 || _la===61)) {
					    localctx._keyword = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 132;
					localctx._value = this.expression();
					this.state = 135;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===19) {
						{
						this.state = 133;
						this.match(JavaParser.COLON);
						this.state = 134;
						this.expression();
						}
					}

					}
					break;
				case 57:
					{
					this.state = 137;
					localctx._keyword = this.match(JavaParser.RETURN);
					this.state = 139;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
						{
						this.state = 138;
						localctx._value = this.expression();
						}
					}

					}
					break;
				case 53:
					{
					this.state = 141;
					localctx._keyword = this.match(JavaParser.JUMP);
					this.state = 143;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===68) {
						{
						this.state = 142;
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
					this.state = 145;
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					this.state = 152;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 146;
						localctx._comma = this.match(JavaParser.COMMA);
						this.state = 148;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
							{
							this.state = 147;
							localctx._expression = this.expression();
							localctx._values.push(localctx._expression);
							}
						}

						}
						}
						this.state = 154;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 157;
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
				this.state = 158;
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
			this.state = 161;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 165;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 873498876) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 3187652979) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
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
			this.state = 170;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 174;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 873498876) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 3187652979) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
				{
				{
				this.state = 171;
				this.statement();
				}
				}
				this.state = 176;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 177;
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
			this.state = 179;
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
			this.state = 184;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
				{
				{
				this.state = 181;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 186;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 192;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 6:
			case 41:
			case 45:
			case 52:
				{
				this.state = 187;
				localctx._definition = this.classDeclaration();
				}
				break;
			case 4:
			case 66:
			case 68:
				{
				this.state = 189;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4) {
					{
					this.state = 188;
					this.typeParameters();
					}
				}

				this.state = 191;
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
			this.state = 194;
			localctx._type_ = this.type_();
			this.state = 206;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 17, this._ctx) ) {
			case 1:
				{
				this.state = 195;
				localctx._method = this.methodRest();
				}
				break;
			case 2:
				{
				this.state = 196;
				localctx._declarator = this.declarator();
				localctx._variables.push(localctx._declarator);
				this.state = 201;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 197;
					this.match(JavaParser.COMMA);
					this.state = 198;
					localctx._declarator = this.declarator();
					localctx._variables.push(localctx._declarator);
					}
					}
					this.state = 203;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 204;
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
			this.state = 229;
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
				this.state = 211;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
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
				this.state = 226;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 22, this._ctx) ) {
				case 1:
					{
					this.state = 214;
					localctx._definition = this.classDeclaration();
					}
					break;
				case 2:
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

					this.state = 220;
					this._errHandler.sync(this);
					switch ( this._interp.adaptivePredict(this._input, 20, this._ctx) ) {
					case 1:
						{
						this.state = 218;
						localctx._creator = this.methodRest();
						}
						break;
					case 2:
						{
						this.state = 219;
						localctx._typed = this.typedDeclaration();
						}
						break;
					}
					}
					break;
				case 3:
					{
					this.state = 223;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===68) {
						{
						this.state = 222;
						localctx._compact = this.match(JavaParser.NAME);
						}
					}

					this.state = 225;
					localctx._body = this.functionBody();
					}
					break;
				}
				}
				break;
			case 20:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 228;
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
			this.state = 233;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 42:
			case 54:
			case 60:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 231;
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
				this.state = 232;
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
			this.state = 235;
			this.match(JavaParser.AT);
			this.state = 236;
			localctx._name = this.qualifiedName();
			this.state = 249;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 237;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 246;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 872450092) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 238;
					localctx._annotationItem = this.annotationItem();
					localctx._items.push(localctx._annotationItem);
					this.state = 243;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 239;
						this.match(JavaParser.COMMA);
						this.state = 240;
						localctx._annotationItem = this.annotationItem();
						localctx._items.push(localctx._annotationItem);
						}
						}
						this.state = 245;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 248;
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
			this.state = 253;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 28, this._ctx) ) {
			case 1:
				{
				this.state = 251;
				localctx._name = this.match(JavaParser.NAME);
				this.state = 252;
				this.match(JavaParser.ASSIGN);
				}
				break;
			}
			this.state = 255;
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
			this.state = 279;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 26:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 257;
				localctx._inner = this.annotation();
				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 258;
				localctx._list = this.match(JavaParser.OPEN_BRACE);
				this.state = 269;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 872450092) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 259;
					localctx._annotationValue = this.annotationValue();
					localctx._items.push(localctx._annotationValue);
					this.state = 266;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 260;
						this.match(JavaParser.COMMA);
						this.state = 262;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 872450092) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
							{
							this.state = 261;
							localctx._annotationValue = this.annotationValue();
							localctx._items.push(localctx._annotationValue);
							}
						}

						}
						}
						this.state = 268;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 271;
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
				this.state = 272;
				localctx._first = this.operand();
				this.state = 276;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (((((_la - 28)) & ~0x1F) === 0 && ((1 << (_la - 28)) & 8388861) !== 0)) {
					{
					{
					this.state = 273;
					localctx._operation = this.operation();
					localctx._rest.push(localctx._operation);
					}
					}
					this.state = 278;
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
	public classDeclaration(): ClassDeclarationContext {
		let localctx: ClassDeclarationContext = new ClassDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 24, JavaParser.RULE_classDeclaration);
		let _la: number;
		try {
			this.state = 332;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 6:
			case 41:
			case 52:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 292;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 41:
				case 52:
					{
					this.state = 281;
					localctx._keyword = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(_la===41 || _la===52)) {
					    localctx._keyword = this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 282;
					localctx._name = this.match(JavaParser.NAME);
					this.state = 284;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 283;
						this.typeParameters();
						}
					}

					}
					break;
				case 6:
					{
					this.state = 286;
					localctx._keyword = this.match(JavaParser.RECORD);
					this.state = 287;
					localctx._name = this.match(JavaParser.NAME);
					this.state = 289;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 288;
						this.typeParameters();
						}
					}

					this.state = 291;
					localctx._components = this.parameters();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 297;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===46) {
					{
					{
					this.state = 294;
					localctx._supertypes = this.supertypes();
					localctx._bases.push(localctx._supertypes);
					}
					}
					this.state = 299;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 300;
				localctx._body = this.classBody();
				}
				break;
			case 45:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 301;
				localctx._keyword = this.match(JavaParser.ENUM);
				this.state = 302;
				localctx._name = this.match(JavaParser.NAME);
				this.state = 306;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===46) {
					{
					{
					this.state = 303;
					localctx._supertypes = this.supertypes();
					localctx._bases.push(localctx._supertypes);
					}
					}
					this.state = 308;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 309;
				this.match(JavaParser.OPEN_BRACE);
				this.state = 320;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===26 || _la===68) {
					{
					this.state = 310;
					localctx._enumConstant = this.enumConstant();
					localctx._constants.push(localctx._enumConstant);
					this.state = 317;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 311;
						this.match(JavaParser.COMMA);
						this.state = 313;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===26 || _la===68) {
							{
							this.state = 312;
							localctx._enumConstant = this.enumConstant();
							localctx._constants.push(localctx._enumConstant);
							}
						}

						}
						}
						this.state = 319;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 329;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===20) {
					{
					this.state = 322;
					this.match(JavaParser.SEMICOLON);
					this.state = 326;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 68159568) !== 0) || ((((_la - 41)) & ~0x1F) === 0 && ((1 << (_la - 41)) & 168306707) !== 0)) {
						{
						{
						this.state = 323;
						localctx._member = this.member();
						localctx._members.push(localctx._member);
						}
						}
						this.state = 328;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 331;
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
			this.state = 334;
			localctx._keyword = this.match(JavaParser.EXTENDS);
			this.state = 335;
			localctx._type_ = this.type_();
			localctx._types.push(localctx._type_);
			this.state = 340;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 336;
				this.match(JavaParser.COMMA);
				this.state = 337;
				localctx._type_ = this.type_();
				localctx._types.push(localctx._type_);
				}
				}
				this.state = 342;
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
			this.state = 343;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 347;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 68159568) !== 0) || ((((_la - 41)) & ~0x1F) === 0 && ((1 << (_la - 41)) & 168306707) !== 0)) {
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
			this.state = 350;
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
			this.state = 355;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26) {
				{
				{
				this.state = 352;
				this.annotation();
				}
				}
				this.state = 357;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 358;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 360;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 359;
				this.argumentList();
				}
			}

			this.state = 363;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===11) {
				{
				this.state = 362;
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
			this.state = 365;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 366;
			localctx._list = this.parameters();
			this.state = 376;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===62) {
				{
				this.state = 367;
				this.match(JavaParser.THROWS);
				this.state = 368;
				this.type_();
				this.state = 373;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 369;
					this.match(JavaParser.COMMA);
					this.state = 370;
					this.type_();
					}
					}
					this.state = 375;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 384;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 11:
				{
				this.state = 378;
				localctx._body = this.functionBody();
				}
				break;
			case 1:
			case 20:
			case 42:
				{
				this.state = 381;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===42) {
					{
					this.state = 379;
					this.match(JavaParser.DEFAULT);
					this.state = 380;
					this.annotationValue();
					}
				}

				this.state = 383;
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
			this.state = 386;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 395;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 84152321) !== 0)) {
				{
				this.state = 387;
				localctx._parameter = this.parameter();
				localctx._items.push(localctx._parameter);
				this.state = 392;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 388;
					this.match(JavaParser.COMMA);
					this.state = 389;
					localctx._parameter = this.parameter();
					localctx._items.push(localctx._parameter);
					}
					}
					this.state = 394;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 397;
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
			this.state = 402;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
				{
				{
				this.state = 399;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 404;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 405;
			localctx._type_ = this.type_();
			this.state = 407;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===22) {
				{
				this.state = 406;
				localctx._rest = this.match(JavaParser.ELLIPSIS);
				}
			}

			this.state = 409;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 413;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 410;
				localctx._DIMENSION = this.match(JavaParser.DIMENSION);
				localctx._dimensions.push(localctx._DIMENSION);
				}
				}
				this.state = 415;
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
			this.state = 416;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 420;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 417;
				localctx._DIMENSION = this.match(JavaParser.DIMENSION);
				localctx._dimensions.push(localctx._DIMENSION);
				}
				}
				this.state = 422;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 425;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===27) {
				{
				this.state = 423;
				this.match(JavaParser.ASSIGN);
				this.state = 424;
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
			this.state = 442;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 11:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 427;
				localctx._list = this.match(JavaParser.OPEN_BRACE);
				this.state = 438;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805341228) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 428;
					localctx._initializer = this.initializer();
					localctx._items.push(localctx._initializer);
					this.state = 435;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 429;
						this.match(JavaParser.COMMA);
						this.state = 431;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805341228) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
							{
							this.state = 430;
							localctx._initializer = this.initializer();
							localctx._items.push(localctx._initializer);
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
				this.state = 441;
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
			this.state = 444;
			localctx._NAME = this.match(JavaParser.NAME);
			localctx._parts.push(localctx._NAME);
			this.state = 449;
			this._errHandler.sync(this);
			_alt = this._interp.adaptivePredict(this._input, 65, this._ctx);
			while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
				if (_alt === 1) {
					{
					{
					this.state = 445;
					this.match(JavaParser.DOT);
					this.state = 446;
					localctx._NAME = this.match(JavaParser.NAME);
					localctx._parts.push(localctx._NAME);
					}
					}
				}
				this.state = 451;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 65, this._ctx);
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
			this.state = 452;
			this.elementType();
			this.state = 456;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===17) {
				{
				{
				this.state = 453;
				this.match(JavaParser.DIMENSION);
				}
				}
				this.state = 458;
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
			this.state = 474;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 66:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 459;
				this.match(JavaParser.PRIMITIVE);
				}
				break;
			case 68:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 460;
				localctx._NAME = this.match(JavaParser.NAME);
				localctx._parts.push(localctx._NAME);
				this.state = 462;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===4) {
					{
					this.state = 461;
					this.typeArguments();
					}
				}

				this.state = 471;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===21) {
					{
					{
					this.state = 464;
					this.match(JavaParser.DOT);
					this.state = 465;
					localctx._NAME = this.match(JavaParser.NAME);
					localctx._parts.push(localctx._NAME);
					this.state = 467;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 466;
						this.typeArguments();
						}
					}

					}
					}
					this.state = 473;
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
			this.state = 476;
			this.match(JavaParser.OPEN_TYPES);
			this.state = 485;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===24 || _la===26 || _la===66 || _la===68) {
				{
				this.state = 477;
				this.typeArgument();
				this.state = 482;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 478;
					this.match(JavaParser.COMMA);
					this.state = 479;
					this.typeArgument();
					}
					}
					this.state = 484;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 487;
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
			this.state = 492;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26) {
				{
				{
				this.state = 489;
				this.annotation();
				}
				}
				this.state = 494;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 501;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 66:
			case 68:
				{
				this.state = 495;
				this.type_();
				}
				break;
			case 24:
				{
				this.state = 496;
				this.match(JavaParser.QUESTION);
				this.state = 499;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===46 || _la===58) {
					{
					this.state = 497;
					_la = this._input.LA(1);
					if(!(_la===46 || _la===58)) {
					this._errHandler.recoverInline(this);
					}
					else {
						this._errHandler.reportMatch(this);
					    this.consume();
					}
					this.state = 498;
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
			this.state = 503;
			this.match(JavaParser.OPEN_TYPES);
			this.state = 504;
			this.typeParameter();
			this.state = 509;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 505;
				this.match(JavaParser.COMMA);
				this.state = 506;
				this.typeParameter();
				}
				}
				this.state = 511;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 512;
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
			this.state = 514;
			this.match(JavaParser.NAME);
			this.state = 524;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===46) {
				{
				this.state = 515;
				this.match(JavaParser.EXTENDS);
				this.state = 516;
				this.type_();
				this.state = 521;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===31) {
					{
					{
					this.state = 517;
					this.match(JavaParser.AMPERSAND);
					this.state = 518;
					this.type_();
					}
					}
					this.state = 523;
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
			this.state = 526;
			this.match(JavaParser.IF);
			this.state = 527;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 528;
			localctx._test = this.expression();
			this.state = 529;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 530;
			localctx._whenTrue = this.branch();
			this.state = 533;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 79, this._ctx) ) {
			case 1:
				{
				this.state = 531;
				this.match(JavaParser.ELSE);
				this.state = 532;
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
			this.state = 549;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 64:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 535;
				this.match(JavaParser.WHILE);
				this.state = 536;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 537;
				localctx._test = this.expression();
				this.state = 538;
				this.match(JavaParser.CLOSE_PAREN);
				this.state = 539;
				localctx._body = this.branch();
				}
				break;
			case 43:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 541;
				localctx._testsLast = this.match(JavaParser.DO);
				this.state = 542;
				localctx._body = this.branch();
				this.state = 543;
				this.match(JavaParser.WHILE);
				this.state = 544;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 545;
				localctx._test = this.expression();
				this.state = 546;
				this.match(JavaParser.CLOSE_PAREN);
				this.state = 547;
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
			this.state = 551;
			this.match(JavaParser.FOR);
			this.state = 552;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 583;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 86, this._ctx) ) {
			case 1:
				{
				this.state = 553;
				localctx._item = this.parameter();
				this.state = 554;
				this.match(JavaParser.COLON);
				this.state = 555;
				localctx._subject = this.expression();
				}
				break;
			case 2:
				{
				this.state = 566;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 82, this._ctx) ) {
				case 1:
					{
					this.state = 557;
					localctx._variables = this.localVariables();
					}
					break;
				case 2:
					{
					this.state = 558;
					localctx._expression = this.expression();
					localctx._setUp.push(localctx._expression);
					this.state = 563;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 559;
						this.match(JavaParser.COMMA);
						this.state = 560;
						localctx._expression = this.expression();
						localctx._setUp.push(localctx._expression);
						}
						}
						this.state = 565;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				}
				this.state = 568;
				localctx._semicolon = this.match(JavaParser.SEMICOLON);
				this.state = 570;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 569;
					localctx._test = this.expression();
					}
				}

				this.state = 572;
				this.match(JavaParser.SEMICOLON);
				this.state = 581;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 573;
					localctx._expression = this.expression();
					localctx._steps.push(localctx._expression);
					this.state = 578;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 574;
						this.match(JavaParser.COMMA);
						this.state = 575;
						localctx._expression = this.expression();
						localctx._steps.push(localctx._expression);
						}
						}
						this.state = 580;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				}
				break;
			}
			this.state = 585;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 586;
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
			this.state = 591;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
				{
				{
				this.state = 588;
				localctx._modifier = this.modifier();
				localctx._modifiers.push(localctx._modifier);
				}
				}
				this.state = 593;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 594;
			localctx._type_ = this.type_();
			this.state = 595;
			localctx._declarator = this.declarator();
			localctx._variables.push(localctx._declarator);
			this.state = 600;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===18) {
				{
				{
				this.state = 596;
				this.match(JavaParser.COMMA);
				this.state = 597;
				localctx._declarator = this.declarator();
				localctx._variables.push(localctx._declarator);
				}
				}
				this.state = 602;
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
			this.state = 603;
			this.match(JavaParser.TRY);
			this.state = 617;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 604;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 605;
				localctx._resource = this.resource();
				localctx._resources.push(localctx._resource);
				this.state = 612;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===20) {
					{
					{
					this.state = 606;
					this.match(JavaParser.SEMICOLON);
					this.state = 608;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 84152321) !== 0)) {
						{
						this.state = 607;
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						}
					}

					}
					}
					this.state = 614;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 615;
				this.match(JavaParser.CLOSE_PAREN);
				}
			}

			this.state = 619;
			localctx._body = this.block();
			this.state = 623;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===40) {
				{
				{
				this.state = 620;
				localctx._catchClause = this.catchClause();
				localctx._handlers.push(localctx._catchClause);
				}
				}
				this.state = 625;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 628;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===47) {
				{
				this.state = 626;
				this.match(JavaParser.FINALLY);
				this.state = 627;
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
			this.state = 632;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 94, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 630;
				localctx._variables = this.localVariables();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 631;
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
			this.state = 634;
			this.match(JavaParser.CATCH);
			this.state = 635;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 639;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 266241) !== 0)) {
				{
				{
				this.state = 636;
				this.modifier();
				}
				}
				this.state = 641;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 642;
			localctx._qualifiedName = this.qualifiedName();
			localctx._caught.push(localctx._qualifiedName);
			this.state = 647;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===32) {
				{
				{
				this.state = 643;
				this.match(JavaParser.BAR);
				this.state = 644;
				localctx._qualifiedName = this.qualifiedName();
				localctx._caught.push(localctx._qualifiedName);
				}
				}
				this.state = 649;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 650;
			localctx._name = this.match(JavaParser.NAME);
			this.state = 651;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 652;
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
			this.state = 654;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 655;
			localctx._subject = this.expression();
			this.state = 656;
			this.match(JavaParser.CLOSE_PAREN);
			this.state = 657;
			this.match(JavaParser.OPEN_BRACE);
			this.state = 661;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===39 || _la===42) {
				{
				{
				this.state = 658;
				localctx._switchCase = this.switchCase();
				localctx._cases.push(localctx._switchCase);
				}
				}
				this.state = 663;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 664;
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
			this.state = 676;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 39:
				{
				this.state = 666;
				this.match(JavaParser.CASE);
				this.state = 667;
				localctx._caseLabel = this.caseLabel();
				localctx._labels.push(localctx._caseLabel);
				this.state = 672;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 668;
					this.match(JavaParser.COMMA);
					this.state = 669;
					localctx._caseLabel = this.caseLabel();
					localctx._labels.push(localctx._caseLabel);
					}
					}
					this.state = 674;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 42:
				{
				this.state = 675;
				this.match(JavaParser.DEFAULT);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 687;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 19:
				{
				this.state = 678;
				this.match(JavaParser.COLON);
				this.state = 682;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 100, this._ctx);
				while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
					if (_alt === 1) {
						{
						{
						this.state = 679;
						this.statement();
						}
						}
					}
					this.state = 684;
					this._errHandler.sync(this);
					_alt = this._interp.adaptivePredict(this._input, 100, this._ctx);
				}
				}
				break;
			case 25:
				{
				this.state = 685;
				localctx._arrow = this.match(JavaParser.ARROW);
				this.state = 686;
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
			this.state = 694;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 28:
			case 69:
			case 73:
			case 74:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 690;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===28) {
					{
					this.state = 689;
					localctx._sign = this.match(JavaParser.SIGN);
					}
				}

				this.state = 692;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 49) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 68:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 693;
				localctx._name = this.qualifiedName();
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
	public expression(): ExpressionContext {
		let localctx: ExpressionContext = new ExpressionContext(this, this._ctx, this.state);
		this.enterRule(localctx, 76, JavaParser.RULE_expression);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 696;
			localctx._first = this.operand();
			this.state = 700;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (((((_la - 28)) & ~0x1F) === 0 && ((1 << (_la - 28)) & 8388861) !== 0)) {
				{
				{
				this.state = 697;
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				this.state = 702;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 715;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 24:
				{
				this.state = 703;
				this.match(JavaParser.QUESTION);
				this.state = 704;
				localctx._whenTrue = this.expression();
				this.state = 705;
				this.match(JavaParser.COLON);
				this.state = 706;
				localctx._whenFalse = this.expression();
				}
				break;
			case 27:
			case 36:
				{
				this.state = 708;
				localctx._assignment = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===27 || _la===36)) {
				    localctx._assignment = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 709;
				localctx._assigned = this.expression();
				}
				break;
			case 25:
				{
				this.state = 710;
				localctx._arrow = this.match(JavaParser.ARROW);
				this.state = 713;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 11:
					{
					this.state = 711;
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
					this.state = 712;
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
		this.enterRule(localctx, 78, JavaParser.RULE_operation);
		let _la: number;
		try {
			this.state = 733;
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
				this.state = 725;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 28:
				case 30:
				case 31:
				case 32:
				case 33:
				case 35:
					{
					this.state = 717;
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
					this.state = 718;
					localctx._operator = this.match(JavaParser.GREATER);
					this.state = 722;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===34) {
						{
						{
						this.state = 719;
						localctx._GREATER = this.match(JavaParser.GREATER);
						localctx._shifts.push(localctx._GREATER);
						}
						}
						this.state = 724;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 727;
				localctx._right = this.operand();
				}
				break;
			case 51:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 728;
				localctx._operator = this.match(JavaParser.INSTANCEOF);
				this.state = 729;
				localctx._tested = this.type_();
				this.state = 731;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===68) {
					{
					this.state = 730;
					localctx._binding = this.match(JavaParser.NAME);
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
	public operand(): OperandContext {
		let localctx: OperandContext = new OperandContext(this, this._ctx, this.state);
		this.enterRule(localctx, 80, JavaParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 738;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805306372) !== 0) || _la===37) {
				{
				{
				this.state = 735;
				localctx._prefix = this.prefix();
				localctx._prefixes.push(localctx._prefix);
				}
				}
				this.state = 740;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 761;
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
				this.state = 741;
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
				this.state = 742;
				this.match(JavaParser.OPEN_PAREN);
				this.state = 743;
				localctx._group = this.expression();
				this.state = 744;
				this.match(JavaParser.CLOSE_PAREN);
				}
				break;
			case 3:
				{
				this.state = 746;
				localctx._lambda = this.match(JavaParser.OPEN_PARAMETERS);
				this.state = 755;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===26 || ((((_la - 42)) & ~0x1F) === 0 && ((1 << (_la - 42)) & 84152321) !== 0)) {
					{
					this.state = 747;
					localctx._lambdaParameter = this.lambdaParameter();
					localctx._parameterList.push(localctx._lambdaParameter);
					this.state = 752;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 748;
						this.match(JavaParser.COMMA);
						this.state = 749;
						localctx._lambdaParameter = this.lambdaParameter();
						localctx._parameterList.push(localctx._lambdaParameter);
						}
						}
						this.state = 754;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 757;
				this.match(JavaParser.CLOSE_PAREN);
				}
				break;
			case 55:
				{
				this.state = 758;
				localctx._created = this.creation();
				}
				break;
			case 5:
				{
				this.state = 759;
				this.match(JavaParser.SWITCH_VALUE);
				this.state = 760;
				localctx._selection = this.switchBlock();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 766;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 10657792) !== 0)) {
				{
				{
				this.state = 763;
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				this.state = 768;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 770;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===37) {
				{
				this.state = 769;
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
		this.enterRule(localctx, 82, JavaParser.RULE_prefix);
		let _la: number;
		try {
			this.state = 777;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 28:
			case 29:
			case 37:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 772;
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
				this.state = 773;
				this.match(JavaParser.OPEN_CAST);
				this.state = 774;
				localctx._cast = this.type_();
				this.state = 775;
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
		this.enterRule(localctx, 84, JavaParser.RULE_lambdaParameter);
		try {
			this.state = 781;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 118, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 779;
				localctx._typed = this.parameter();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 780;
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
		this.enterRule(localctx, 86, JavaParser.RULE_creation);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 783;
			this.match(JavaParser.NEW);
			this.state = 784;
			localctx._type_ = this.elementType();
			this.state = 812;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 15:
				{
				this.state = 785;
				localctx._call = this.argumentList();
				this.state = 787;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===11) {
					{
					this.state = 786;
					localctx._body = this.classBody();
					}
				}

				}
				break;
			case 17:
				{
				this.state = 790;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				do {
					{
					{
					this.state = 789;
					localctx._DIMENSION = this.match(JavaParser.DIMENSION);
					localctx._dimensions.push(localctx._DIMENSION);
					}
					}
					this.state = 792;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				} while (_la===17);
				this.state = 794;
				localctx._list = this.match(JavaParser.OPEN_BRACE);
				this.state = 805;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805341228) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
					{
					this.state = 795;
					localctx._initializer = this.initializer();
					localctx._items.push(localctx._initializer);
					this.state = 802;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===18) {
						{
						{
						this.state = 796;
						this.match(JavaParser.COMMA);
						this.state = 798;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805341228) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
							{
							this.state = 797;
							localctx._initializer = this.initializer();
							localctx._items.push(localctx._initializer);
							}
						}

						}
						}
						this.state = 804;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 807;
				this.match(JavaParser.CLOSE_BRACE);
				}
				break;
			case 13:
				{
				this.state = 808;
				this.match(JavaParser.OPEN_BRACKET);
				this.state = 809;
				localctx._size = this.expression();
				this.state = 810;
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
		this.enterRule(localctx, 88, JavaParser.RULE_suffix);
		let _la: number;
		try {
			this.state = 831;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 21:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 814;
				this.match(JavaParser.DOT);
				this.state = 821;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 4:
				case 68:
					{
					this.state = 816;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===4) {
						{
						this.state = 815;
						this.typeArguments();
						}
					}

					this.state = 818;
					localctx._name = this.match(JavaParser.NAME);
					}
					break;
				case 41:
					{
					this.state = 819;
					localctx._literal = this.match(JavaParser.CLASS);
					}
					break;
				case 65:
					{
					this.state = 820;
					localctx._self = this.match(JavaParser.CONSTANT);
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
				this.state = 823;
				localctx._call = this.argumentList();
				}
				break;
			case 13:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 824;
				this.match(JavaParser.OPEN_BRACKET);
				this.state = 825;
				localctx._index = this.expression();
				this.state = 826;
				this.match(JavaParser.CLOSE_BRACKET);
				}
				break;
			case 17:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 828;
				localctx._dimension = this.match(JavaParser.DIMENSION);
				}
				break;
			case 23:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 829;
				this.match(JavaParser.REFERENCE);
				this.state = 830;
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
		this.enterRule(localctx, 90, JavaParser.RULE_argumentList);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 833;
			this.match(JavaParser.OPEN_PAREN);
			this.state = 842;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 805339180) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 2955149313) !== 0) || ((((_la - 69)) & ~0x1F) === 0 && ((1 << (_la - 69)) & 59) !== 0)) {
				{
				this.state = 834;
				localctx._expression = this.expression();
				localctx._items.push(localctx._expression);
				this.state = 839;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===18) {
					{
					{
					this.state = 835;
					this.match(JavaParser.COMMA);
					this.state = 836;
					localctx._expression = this.expression();
					localctx._items.push(localctx._expression);
					}
					}
					this.state = 841;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
			}

			this.state = 844;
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

	public static readonly _serializedATN: number[] = [4,1,75,847,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,31,
	2,32,7,32,2,33,7,33,2,34,7,34,2,35,7,35,2,36,7,36,2,37,7,37,2,38,7,38,2,
	39,7,39,2,40,7,40,2,41,7,41,2,42,7,42,2,43,7,43,2,44,7,44,2,45,7,45,1,0,
	5,0,94,8,0,10,0,12,0,97,9,0,1,0,3,0,100,8,0,1,0,1,0,1,1,1,1,1,1,1,1,1,1,
	1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,125,
	8,1,1,1,1,1,1,1,3,1,130,8,1,1,1,1,1,1,1,1,1,3,1,136,8,1,1,1,1,1,3,1,140,
	8,1,1,1,1,1,3,1,144,8,1,1,1,1,1,1,1,3,1,149,8,1,5,1,151,8,1,10,1,12,1,154,
	9,1,3,1,156,8,1,1,1,1,1,3,1,160,8,1,1,2,1,2,5,2,164,8,2,10,2,12,2,167,9,
	2,1,2,1,2,1,3,1,3,5,3,173,8,3,10,3,12,3,176,9,3,1,3,1,3,1,4,1,4,1,5,5,5,
	183,8,5,10,5,12,5,186,9,5,1,5,1,5,3,5,190,8,5,1,5,3,5,193,8,5,1,6,1,6,1,
	6,1,6,1,6,5,6,200,8,6,10,6,12,6,203,9,6,1,6,1,6,3,6,207,8,6,1,7,5,7,210,
	8,7,10,7,12,7,213,9,7,1,7,1,7,3,7,217,8,7,1,7,1,7,3,7,221,8,7,1,7,3,7,224,
	8,7,1,7,3,7,227,8,7,1,7,3,7,230,8,7,1,8,1,8,3,8,234,8,8,1,9,1,9,1,9,1,9,
	1,9,1,9,5,9,242,8,9,10,9,12,9,245,9,9,3,9,247,8,9,1,9,3,9,250,8,9,1,10,
	1,10,3,10,254,8,10,1,10,1,10,1,11,1,11,1,11,1,11,1,11,3,11,263,8,11,5,11,
	265,8,11,10,11,12,11,268,9,11,3,11,270,8,11,1,11,1,11,1,11,5,11,275,8,11,
	10,11,12,11,278,9,11,3,11,280,8,11,1,12,1,12,1,12,3,12,285,8,12,1,12,1,
	12,1,12,3,12,290,8,12,1,12,3,12,293,8,12,1,12,5,12,296,8,12,10,12,12,12,
	299,9,12,1,12,1,12,1,12,1,12,5,12,305,8,12,10,12,12,12,308,9,12,1,12,1,
	12,1,12,1,12,3,12,314,8,12,5,12,316,8,12,10,12,12,12,319,9,12,3,12,321,
	8,12,1,12,1,12,5,12,325,8,12,10,12,12,12,328,9,12,3,12,330,8,12,1,12,3,
	12,333,8,12,1,13,1,13,1,13,1,13,5,13,339,8,13,10,13,12,13,342,9,13,1,14,
	1,14,5,14,346,8,14,10,14,12,14,349,9,14,1,14,1,14,1,15,5,15,354,8,15,10,
	15,12,15,357,9,15,1,15,1,15,3,15,361,8,15,1,15,3,15,364,8,15,1,16,1,16,
	1,16,1,16,1,16,1,16,5,16,372,8,16,10,16,12,16,375,9,16,3,16,377,8,16,1,
	16,1,16,1,16,3,16,382,8,16,1,16,3,16,385,8,16,1,17,1,17,1,17,1,17,5,17,
	391,8,17,10,17,12,17,394,9,17,3,17,396,8,17,1,17,1,17,1,18,5,18,401,8,18,
	10,18,12,18,404,9,18,1,18,1,18,3,18,408,8,18,1,18,1,18,5,18,412,8,18,10,
	18,12,18,415,9,18,1,19,1,19,5,19,419,8,19,10,19,12,19,422,9,19,1,19,1,19,
	3,19,426,8,19,1,20,1,20,1,20,1,20,3,20,432,8,20,5,20,434,8,20,10,20,12,
	20,437,9,20,3,20,439,8,20,1,20,1,20,3,20,443,8,20,1,21,1,21,1,21,5,21,448,
	8,21,10,21,12,21,451,9,21,1,22,1,22,5,22,455,8,22,10,22,12,22,458,9,22,
	1,23,1,23,1,23,3,23,463,8,23,1,23,1,23,1,23,3,23,468,8,23,5,23,470,8,23,
	10,23,12,23,473,9,23,3,23,475,8,23,1,24,1,24,1,24,1,24,5,24,481,8,24,10,
	24,12,24,484,9,24,3,24,486,8,24,1,24,1,24,1,25,5,25,491,8,25,10,25,12,25,
	494,9,25,1,25,1,25,1,25,1,25,3,25,500,8,25,3,25,502,8,25,1,26,1,26,1,26,
	1,26,5,26,508,8,26,10,26,12,26,511,9,26,1,26,1,26,1,27,1,27,1,27,1,27,1,
	27,5,27,520,8,27,10,27,12,27,523,9,27,3,27,525,8,27,1,28,1,28,1,28,1,28,
	1,28,1,28,1,28,3,28,534,8,28,1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,29,1,
	29,1,29,1,29,1,29,1,29,1,29,3,29,550,8,29,1,30,1,30,1,30,1,30,1,30,1,30,
	1,30,1,30,1,30,1,30,5,30,562,8,30,10,30,12,30,565,9,30,3,30,567,8,30,1,
	30,1,30,3,30,571,8,30,1,30,1,30,1,30,1,30,5,30,577,8,30,10,30,12,30,580,
	9,30,3,30,582,8,30,3,30,584,8,30,1,30,1,30,1,30,1,31,5,31,590,8,31,10,31,
	12,31,593,9,31,1,31,1,31,1,31,1,31,5,31,599,8,31,10,31,12,31,602,9,31,1,
	32,1,32,1,32,1,32,1,32,3,32,609,8,32,5,32,611,8,32,10,32,12,32,614,9,32,
	1,32,1,32,3,32,618,8,32,1,32,1,32,5,32,622,8,32,10,32,12,32,625,9,32,1,
	32,1,32,3,32,629,8,32,1,33,1,33,3,33,633,8,33,1,34,1,34,1,34,5,34,638,8,
	34,10,34,12,34,641,9,34,1,34,1,34,1,34,5,34,646,8,34,10,34,12,34,649,9,
	34,1,34,1,34,1,34,1,34,1,35,1,35,1,35,1,35,1,35,5,35,660,8,35,10,35,12,
	35,663,9,35,1,35,1,35,1,36,1,36,1,36,1,36,5,36,671,8,36,10,36,12,36,674,
	9,36,1,36,3,36,677,8,36,1,36,1,36,5,36,681,8,36,10,36,12,36,684,9,36,1,
	36,1,36,3,36,688,8,36,1,37,3,37,691,8,37,1,37,1,37,3,37,695,8,37,1,38,1,
	38,5,38,699,8,38,10,38,12,38,702,9,38,1,38,1,38,1,38,1,38,1,38,1,38,1,38,
	1,38,1,38,1,38,3,38,714,8,38,3,38,716,8,38,1,39,1,39,1,39,5,39,721,8,39,
	10,39,12,39,724,9,39,3,39,726,8,39,1,39,1,39,1,39,1,39,3,39,732,8,39,3,
	39,734,8,39,1,40,5,40,737,8,40,10,40,12,40,740,9,40,1,40,1,40,1,40,1,40,
	1,40,1,40,1,40,1,40,1,40,5,40,751,8,40,10,40,12,40,754,9,40,3,40,756,8,
	40,1,40,1,40,1,40,1,40,3,40,762,8,40,1,40,5,40,765,8,40,10,40,12,40,768,
	9,40,1,40,3,40,771,8,40,1,41,1,41,1,41,1,41,1,41,3,41,778,8,41,1,42,1,42,
	3,42,782,8,42,1,43,1,43,1,43,1,43,3,43,788,8,43,1,43,4,43,791,8,43,11,43,
	12,43,792,1,43,1,43,1,43,1,43,3,43,799,8,43,5,43,801,8,43,10,43,12,43,804,
	9,43,3,43,806,8,43,1,43,1,43,1,43,1,43,1,43,3,43,813,8,43,1,44,1,44,3,44,
	817,8,44,1,44,1,44,1,44,3,44,822,8,44,1,44,1,44,1,44,1,44,1,44,1,44,1,44,
	1,44,3,44,832,8,44,1,45,1,45,1,45,1,45,5,45,838,8,45,10,45,12,45,841,9,
	45,3,45,843,8,45,1,45,1,45,1,45,0,0,46,0,2,4,6,8,10,12,14,16,18,20,22,24,
	26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,60,62,64,66,68,70,72,
	74,76,78,80,82,84,86,88,90,0,11,3,0,7,7,38,38,61,61,2,0,1,1,20,20,3,0,42,
	42,54,54,60,60,2,0,41,41,52,52,2,0,46,46,58,58,2,0,69,69,73,74,2,0,27,27,
	36,36,3,0,28,28,30,33,35,35,4,0,58,58,65,66,68,70,72,74,2,0,28,29,37,37,
	2,0,55,55,68,68,956,0,95,1,0,0,0,2,159,1,0,0,0,4,161,1,0,0,0,6,170,1,0,
	0,0,8,179,1,0,0,0,10,184,1,0,0,0,12,194,1,0,0,0,14,229,1,0,0,0,16,233,1,
	0,0,0,18,235,1,0,0,0,20,253,1,0,0,0,22,279,1,0,0,0,24,332,1,0,0,0,26,334,
	1,0,0,0,28,343,1,0,0,0,30,355,1,0,0,0,32,365,1,0,0,0,34,386,1,0,0,0,36,
	402,1,0,0,0,38,416,1,0,0,0,40,442,1,0,0,0,42,444,1,0,0,0,44,452,1,0,0,0,
	46,474,1,0,0,0,48,476,1,0,0,0,50,492,1,0,0,0,52,503,1,0,0,0,54,514,1,0,
	0,0,56,526,1,0,0,0,58,549,1,0,0,0,60,551,1,0,0,0,62,591,1,0,0,0,64,603,
	1,0,0,0,66,632,1,0,0,0,68,634,1,0,0,0,70,654,1,0,0,0,72,676,1,0,0,0,74,
	694,1,0,0,0,76,696,1,0,0,0,78,733,1,0,0,0,80,738,1,0,0,0,82,777,1,0,0,0,
	84,781,1,0,0,0,86,783,1,0,0,0,88,831,1,0,0,0,90,833,1,0,0,0,92,94,3,2,1,
	0,93,92,1,0,0,0,94,97,1,0,0,0,95,93,1,0,0,0,95,96,1,0,0,0,96,99,1,0,0,0,
	97,95,1,0,0,0,98,100,5,1,0,0,99,98,1,0,0,0,99,100,1,0,0,0,100,101,1,0,0,
	0,101,102,5,0,0,1,102,1,1,0,0,0,103,160,3,4,2,0,104,160,3,56,28,0,105,160,
	3,58,29,0,106,160,3,60,30,0,107,160,3,64,32,0,108,109,5,59,0,0,109,160,
	3,70,35,0,110,111,5,60,0,0,111,112,5,15,0,0,112,113,3,76,38,0,113,114,5,
	16,0,0,114,115,3,4,2,0,115,160,1,0,0,0,116,117,5,68,0,0,117,118,5,19,0,
	0,118,160,3,8,4,0,119,160,3,10,5,0,120,121,5,56,0,0,121,156,3,42,21,0,122,
	124,5,50,0,0,123,125,5,54,0,0,124,123,1,0,0,0,124,125,1,0,0,0,125,126,1,
	0,0,0,126,129,3,42,21,0,127,128,5,21,0,0,128,130,5,30,0,0,129,127,1,0,0,
	0,129,130,1,0,0,0,130,156,1,0,0,0,131,132,7,0,0,0,132,135,3,76,38,0,133,
	134,5,19,0,0,134,136,3,76,38,0,135,133,1,0,0,0,135,136,1,0,0,0,136,156,
	1,0,0,0,137,139,5,57,0,0,138,140,3,76,38,0,139,138,1,0,0,0,139,140,1,0,
	0,0,140,156,1,0,0,0,141,143,5,53,0,0,142,144,5,68,0,0,143,142,1,0,0,0,143,
	144,1,0,0,0,144,156,1,0,0,0,145,152,3,76,38,0,146,148,5,18,0,0,147,149,
	3,76,38,0,148,147,1,0,0,0,148,149,1,0,0,0,149,151,1,0,0,0,150,146,1,0,0,
	0,151,154,1,0,0,0,152,150,1,0,0,0,152,153,1,0,0,0,153,156,1,0,0,0,154,152,
	1,0,0,0,155,120,1,0,0,0,155,122,1,0,0,0,155,131,1,0,0,0,155,137,1,0,0,0,
	155,141,1,0,0,0,155,145,1,0,0,0,156,157,1,0,0,0,157,160,7,1,0,0,158,160,
	5,20,0,0,159,103,1,0,0,0,159,104,1,0,0,0,159,105,1,0,0,0,159,106,1,0,0,
	0,159,107,1,0,0,0,159,108,1,0,0,0,159,110,1,0,0,0,159,116,1,0,0,0,159,119,
	1,0,0,0,159,155,1,0,0,0,159,158,1,0,0,0,160,3,1,0,0,0,161,165,5,11,0,0,
	162,164,3,2,1,0,163,162,1,0,0,0,164,167,1,0,0,0,165,163,1,0,0,0,165,166,
	1,0,0,0,166,168,1,0,0,0,167,165,1,0,0,0,168,169,5,12,0,0,169,5,1,0,0,0,
	170,174,5,11,0,0,171,173,3,2,1,0,172,171,1,0,0,0,173,176,1,0,0,0,174,172,
	1,0,0,0,174,175,1,0,0,0,175,177,1,0,0,0,176,174,1,0,0,0,177,178,5,12,0,
	0,178,7,1,0,0,0,179,180,3,2,1,0,180,9,1,0,0,0,181,183,3,16,8,0,182,181,
	1,0,0,0,183,186,1,0,0,0,184,182,1,0,0,0,184,185,1,0,0,0,185,192,1,0,0,0,
	186,184,1,0,0,0,187,193,3,24,12,0,188,190,3,52,26,0,189,188,1,0,0,0,189,
	190,1,0,0,0,190,191,1,0,0,0,191,193,3,12,6,0,192,187,1,0,0,0,192,189,1,
	0,0,0,193,11,1,0,0,0,194,206,3,44,22,0,195,207,3,32,16,0,196,201,3,38,19,
	0,197,198,5,18,0,0,198,200,3,38,19,0,199,197,1,0,0,0,200,203,1,0,0,0,201,
	199,1,0,0,0,201,202,1,0,0,0,202,204,1,0,0,0,203,201,1,0,0,0,204,205,7,1,
	0,0,205,207,1,0,0,0,206,195,1,0,0,0,206,196,1,0,0,0,207,13,1,0,0,0,208,
	210,3,16,8,0,209,208,1,0,0,0,210,213,1,0,0,0,211,209,1,0,0,0,211,212,1,
	0,0,0,212,226,1,0,0,0,213,211,1,0,0,0,214,227,3,24,12,0,215,217,3,52,26,
	0,216,215,1,0,0,0,216,217,1,0,0,0,217,220,1,0,0,0,218,221,3,32,16,0,219,
	221,3,12,6,0,220,218,1,0,0,0,220,219,1,0,0,0,221,227,1,0,0,0,222,224,5,
	68,0,0,223,222,1,0,0,0,223,224,1,0,0,0,224,225,1,0,0,0,225,227,3,6,3,0,
	226,214,1,0,0,0,226,216,1,0,0,0,226,223,1,0,0,0,227,230,1,0,0,0,228,230,
	5,20,0,0,229,211,1,0,0,0,229,228,1,0,0,0,230,15,1,0,0,0,231,234,7,2,0,0,
	232,234,3,18,9,0,233,231,1,0,0,0,233,232,1,0,0,0,234,17,1,0,0,0,235,236,
	5,26,0,0,236,249,3,42,21,0,237,246,5,15,0,0,238,243,3,20,10,0,239,240,5,
	18,0,0,240,242,3,20,10,0,241,239,1,0,0,0,242,245,1,0,0,0,243,241,1,0,0,
	0,243,244,1,0,0,0,244,247,1,0,0,0,245,243,1,0,0,0,246,238,1,0,0,0,246,247,
	1,0,0,0,247,248,1,0,0,0,248,250,5,16,0,0,249,237,1,0,0,0,249,250,1,0,0,
	0,250,19,1,0,0,0,251,252,5,68,0,0,252,254,5,27,0,0,253,251,1,0,0,0,253,
	254,1,0,0,0,254,255,1,0,0,0,255,256,3,22,11,0,256,21,1,0,0,0,257,280,3,
	18,9,0,258,269,5,11,0,0,259,266,3,22,11,0,260,262,5,18,0,0,261,263,3,22,
	11,0,262,261,1,0,0,0,262,263,1,0,0,0,263,265,1,0,0,0,264,260,1,0,0,0,265,
	268,1,0,0,0,266,264,1,0,0,0,266,267,1,0,0,0,267,270,1,0,0,0,268,266,1,0,
	0,0,269,259,1,0,0,0,269,270,1,0,0,0,270,271,1,0,0,0,271,280,5,12,0,0,272,
	276,3,80,40,0,273,275,3,78,39,0,274,273,1,0,0,0,275,278,1,0,0,0,276,274,
	1,0,0,0,276,277,1,0,0,0,277,280,1,0,0,0,278,276,1,0,0,0,279,257,1,0,0,0,
	279,258,1,0,0,0,279,272,1,0,0,0,280,23,1,0,0,0,281,282,7,3,0,0,282,284,
	5,68,0,0,283,285,3,52,26,0,284,283,1,0,0,0,284,285,1,0,0,0,285,293,1,0,
	0,0,286,287,5,6,0,0,287,289,5,68,0,0,288,290,3,52,26,0,289,288,1,0,0,0,
	289,290,1,0,0,0,290,291,1,0,0,0,291,293,3,34,17,0,292,281,1,0,0,0,292,286,
	1,0,0,0,293,297,1,0,0,0,294,296,3,26,13,0,295,294,1,0,0,0,296,299,1,0,0,
	0,297,295,1,0,0,0,297,298,1,0,0,0,298,300,1,0,0,0,299,297,1,0,0,0,300,333,
	3,28,14,0,301,302,5,45,0,0,302,306,5,68,0,0,303,305,3,26,13,0,304,303,1,
	0,0,0,305,308,1,0,0,0,306,304,1,0,0,0,306,307,1,0,0,0,307,309,1,0,0,0,308,
	306,1,0,0,0,309,320,5,11,0,0,310,317,3,30,15,0,311,313,5,18,0,0,312,314,
	3,30,15,0,313,312,1,0,0,0,313,314,1,0,0,0,314,316,1,0,0,0,315,311,1,0,0,
	0,316,319,1,0,0,0,317,315,1,0,0,0,317,318,1,0,0,0,318,321,1,0,0,0,319,317,
	1,0,0,0,320,310,1,0,0,0,320,321,1,0,0,0,321,329,1,0,0,0,322,326,5,20,0,
	0,323,325,3,14,7,0,324,323,1,0,0,0,325,328,1,0,0,0,326,324,1,0,0,0,326,
	327,1,0,0,0,327,330,1,0,0,0,328,326,1,0,0,0,329,322,1,0,0,0,329,330,1,0,
	0,0,330,331,1,0,0,0,331,333,5,12,0,0,332,292,1,0,0,0,332,301,1,0,0,0,333,
	25,1,0,0,0,334,335,5,46,0,0,335,340,3,44,22,0,336,337,5,18,0,0,337,339,
	3,44,22,0,338,336,1,0,0,0,339,342,1,0,0,0,340,338,1,0,0,0,340,341,1,0,0,
	0,341,27,1,0,0,0,342,340,1,0,0,0,343,347,5,11,0,0,344,346,3,14,7,0,345,
	344,1,0,0,0,346,349,1,0,0,0,347,345,1,0,0,0,347,348,1,0,0,0,348,350,1,0,
	0,0,349,347,1,0,0,0,350,351,5,12,0,0,351,29,1,0,0,0,352,354,3,18,9,0,353,
	352,1,0,0,0,354,357,1,0,0,0,355,353,1,0,0,0,355,356,1,0,0,0,356,358,1,0,
	0,0,357,355,1,0,0,0,358,360,5,68,0,0,359,361,3,90,45,0,360,359,1,0,0,0,
	360,361,1,0,0,0,361,363,1,0,0,0,362,364,3,28,14,0,363,362,1,0,0,0,363,364,
	1,0,0,0,364,31,1,0,0,0,365,366,5,68,0,0,366,376,3,34,17,0,367,368,5,62,
	0,0,368,373,3,44,22,0,369,370,5,18,0,0,370,372,3,44,22,0,371,369,1,0,0,
	0,372,375,1,0,0,0,373,371,1,0,0,0,373,374,1,0,0,0,374,377,1,0,0,0,375,373,
	1,0,0,0,376,367,1,0,0,0,376,377,1,0,0,0,377,384,1,0,0,0,378,385,3,6,3,0,
	379,380,5,42,0,0,380,382,3,22,11,0,381,379,1,0,0,0,381,382,1,0,0,0,382,
	383,1,0,0,0,383,385,7,1,0,0,384,378,1,0,0,0,384,381,1,0,0,0,385,33,1,0,
	0,0,386,395,5,15,0,0,387,392,3,36,18,0,388,389,5,18,0,0,389,391,3,36,18,
	0,390,388,1,0,0,0,391,394,1,0,0,0,392,390,1,0,0,0,392,393,1,0,0,0,393,396,
	1,0,0,0,394,392,1,0,0,0,395,387,1,0,0,0,395,396,1,0,0,0,396,397,1,0,0,0,
	397,398,5,16,0,0,398,35,1,0,0,0,399,401,3,16,8,0,400,399,1,0,0,0,401,404,
	1,0,0,0,402,400,1,0,0,0,402,403,1,0,0,0,403,405,1,0,0,0,404,402,1,0,0,0,
	405,407,3,44,22,0,406,408,5,22,0,0,407,406,1,0,0,0,407,408,1,0,0,0,408,
	409,1,0,0,0,409,413,5,68,0,0,410,412,5,17,0,0,411,410,1,0,0,0,412,415,1,
	0,0,0,413,411,1,0,0,0,413,414,1,0,0,0,414,37,1,0,0,0,415,413,1,0,0,0,416,
	420,5,68,0,0,417,419,5,17,0,0,418,417,1,0,0,0,419,422,1,0,0,0,420,418,1,
	0,0,0,420,421,1,0,0,0,421,425,1,0,0,0,422,420,1,0,0,0,423,424,5,27,0,0,
	424,426,3,40,20,0,425,423,1,0,0,0,425,426,1,0,0,0,426,39,1,0,0,0,427,438,
	5,11,0,0,428,435,3,40,20,0,429,431,5,18,0,0,430,432,3,40,20,0,431,430,1,
	0,0,0,431,432,1,0,0,0,432,434,1,0,0,0,433,429,1,0,0,0,434,437,1,0,0,0,435,
	433,1,0,0,0,435,436,1,0,0,0,436,439,1,0,0,0,437,435,1,0,0,0,438,428,1,0,
	0,0,438,439,1,0,0,0,439,440,1,0,0,0,440,443,5,12,0,0,441,443,3,76,38,0,
	442,427,1,0,0,0,442,441,1,0,0,0,443,41,1,0,0,0,444,449,5,68,0,0,445,446,
	5,21,0,0,446,448,5,68,0,0,447,445,1,0,0,0,448,451,1,0,0,0,449,447,1,0,0,
	0,449,450,1,0,0,0,450,43,1,0,0,0,451,449,1,0,0,0,452,456,3,46,23,0,453,
	455,5,17,0,0,454,453,1,0,0,0,455,458,1,0,0,0,456,454,1,0,0,0,456,457,1,
	0,0,0,457,45,1,0,0,0,458,456,1,0,0,0,459,475,5,66,0,0,460,462,5,68,0,0,
	461,463,3,48,24,0,462,461,1,0,0,0,462,463,1,0,0,0,463,471,1,0,0,0,464,465,
	5,21,0,0,465,467,5,68,0,0,466,468,3,48,24,0,467,466,1,0,0,0,467,468,1,0,
	0,0,468,470,1,0,0,0,469,464,1,0,0,0,470,473,1,0,0,0,471,469,1,0,0,0,471,
	472,1,0,0,0,472,475,1,0,0,0,473,471,1,0,0,0,474,459,1,0,0,0,474,460,1,0,
	0,0,475,47,1,0,0,0,476,485,5,4,0,0,477,482,3,50,25,0,478,479,5,18,0,0,479,
	481,3,50,25,0,480,478,1,0,0,0,481,484,1,0,0,0,482,480,1,0,0,0,482,483,1,
	0,0,0,483,486,1,0,0,0,484,482,1,0,0,0,485,477,1,0,0,0,485,486,1,0,0,0,486,
	487,1,0,0,0,487,488,5,34,0,0,488,49,1,0,0,0,489,491,3,18,9,0,490,489,1,
	0,0,0,491,494,1,0,0,0,492,490,1,0,0,0,492,493,1,0,0,0,493,501,1,0,0,0,494,
	492,1,0,0,0,495,502,3,44,22,0,496,499,5,24,0,0,497,498,7,4,0,0,498,500,
	3,44,22,0,499,497,1,0,0,0,499,500,1,0,0,0,500,502,1,0,0,0,501,495,1,0,0,
	0,501,496,1,0,0,0,502,51,1,0,0,0,503,504,5,4,0,0,504,509,3,54,27,0,505,
	506,5,18,0,0,506,508,3,54,27,0,507,505,1,0,0,0,508,511,1,0,0,0,509,507,
	1,0,0,0,509,510,1,0,0,0,510,512,1,0,0,0,511,509,1,0,0,0,512,513,5,34,0,
	0,513,53,1,0,0,0,514,524,5,68,0,0,515,516,5,46,0,0,516,521,3,44,22,0,517,
	518,5,31,0,0,518,520,3,44,22,0,519,517,1,0,0,0,520,523,1,0,0,0,521,519,
	1,0,0,0,521,522,1,0,0,0,522,525,1,0,0,0,523,521,1,0,0,0,524,515,1,0,0,0,
	524,525,1,0,0,0,525,55,1,0,0,0,526,527,5,49,0,0,527,528,5,15,0,0,528,529,
	3,76,38,0,529,530,5,16,0,0,530,533,3,8,4,0,531,532,5,44,0,0,532,534,3,8,
	4,0,533,531,1,0,0,0,533,534,1,0,0,0,534,57,1,0,0,0,535,536,5,64,0,0,536,
	537,5,15,0,0,537,538,3,76,38,0,538,539,5,16,0,0,539,540,3,8,4,0,540,550,
	1,0,0,0,541,542,5,43,0,0,542,543,3,8,4,0,543,544,5,64,0,0,544,545,5,15,
	0,0,545,546,3,76,38,0,546,547,5,16,0,0,547,548,7,1,0,0,548,550,1,0,0,0,
	549,535,1,0,0,0,549,541,1,0,0,0,550,59,1,0,0,0,551,552,5,48,0,0,552,583,
	5,15,0,0,553,554,3,36,18,0,554,555,5,19,0,0,555,556,3,76,38,0,556,584,1,
	0,0,0,557,567,3,62,31,0,558,563,3,76,38,0,559,560,5,18,0,0,560,562,3,76,
	38,0,561,559,1,0,0,0,562,565,1,0,0,0,563,561,1,0,0,0,563,564,1,0,0,0,564,
	567,1,0,0,0,565,563,1,0,0,0,566,557,1,0,0,0,566,558,1,0,0,0,566,567,1,0,
	0,0,567,568,1,0,0,0,568,570,5,20,0,0,569,571,3,76,38,0,570,569,1,0,0,0,
	570,571,1,0,0,0,571,572,1,0,0,0,572,581,5,20,0,0,573,578,3,76,38,0,574,
	575,5,18,0,0,575,577,3,76,38,0,576,574,1,0,0,0,577,580,1,0,0,0,578,576,
	1,0,0,0,578,579,1,0,0,0,579,582,1,0,0,0,580,578,1,0,0,0,581,573,1,0,0,0,
	581,582,1,0,0,0,582,584,1,0,0,0,583,553,1,0,0,0,583,566,1,0,0,0,584,585,
	1,0,0,0,585,586,5,16,0,0,586,587,3,8,4,0,587,61,1,0,0,0,588,590,3,16,8,
	0,589,588,1,0,0,0,590,593,1,0,0,0,591,589,1,0,0,0,591,592,1,0,0,0,592,594,
	1,0,0,0,593,591,1,0,0,0,594,595,3,44,22,0,595,600,3,38,19,0,596,597,5,18,
	0,0,597,599,3,38,19,0,598,596,1,0,0,0,599,602,1,0,0,0,600,598,1,0,0,0,600,
	601,1,0,0,0,601,63,1,0,0,0,602,600,1,0,0,0,603,617,5,63,0,0,604,605,5,15,
	0,0,605,612,3,66,33,0,606,608,5,20,0,0,607,609,3,66,33,0,608,607,1,0,0,
	0,608,609,1,0,0,0,609,611,1,0,0,0,610,606,1,0,0,0,611,614,1,0,0,0,612,610,
	1,0,0,0,612,613,1,0,0,0,613,615,1,0,0,0,614,612,1,0,0,0,615,616,5,16,0,
	0,616,618,1,0,0,0,617,604,1,0,0,0,617,618,1,0,0,0,618,619,1,0,0,0,619,623,
	3,4,2,0,620,622,3,68,34,0,621,620,1,0,0,0,622,625,1,0,0,0,623,621,1,0,0,
	0,623,624,1,0,0,0,624,628,1,0,0,0,625,623,1,0,0,0,626,627,5,47,0,0,627,
	629,3,4,2,0,628,626,1,0,0,0,628,629,1,0,0,0,629,65,1,0,0,0,630,633,3,62,
	31,0,631,633,5,68,0,0,632,630,1,0,0,0,632,631,1,0,0,0,633,67,1,0,0,0,634,
	635,5,40,0,0,635,639,5,15,0,0,636,638,3,16,8,0,637,636,1,0,0,0,638,641,
	1,0,0,0,639,637,1,0,0,0,639,640,1,0,0,0,640,642,1,0,0,0,641,639,1,0,0,0,
	642,647,3,42,21,0,643,644,5,32,0,0,644,646,3,42,21,0,645,643,1,0,0,0,646,
	649,1,0,0,0,647,645,1,0,0,0,647,648,1,0,0,0,648,650,1,0,0,0,649,647,1,0,
	0,0,650,651,5,68,0,0,651,652,5,16,0,0,652,653,3,4,2,0,653,69,1,0,0,0,654,
	655,5,15,0,0,655,656,3,76,38,0,656,657,5,16,0,0,657,661,5,11,0,0,658,660,
	3,72,36,0,659,658,1,0,0,0,660,663,1,0,0,0,661,659,1,0,0,0,661,662,1,0,0,
	0,662,664,1,0,0,0,663,661,1,0,0,0,664,665,5,12,0,0,665,71,1,0,0,0,666,667,
	5,39,0,0,667,672,3,74,37,0,668,669,5,18,0,0,669,671,3,74,37,0,670,668,1,
	0,0,0,671,674,1,0,0,0,672,670,1,0,0,0,672,673,1,0,0,0,673,677,1,0,0,0,674,
	672,1,0,0,0,675,677,5,42,0,0,676,666,1,0,0,0,676,675,1,0,0,0,677,687,1,
	0,0,0,678,682,5,19,0,0,679,681,3,2,1,0,680,679,1,0,0,0,681,684,1,0,0,0,
	682,680,1,0,0,0,682,683,1,0,0,0,683,688,1,0,0,0,684,682,1,0,0,0,685,686,
	5,25,0,0,686,688,3,2,1,0,687,678,1,0,0,0,687,685,1,0,0,0,688,73,1,0,0,0,
	689,691,5,28,0,0,690,689,1,0,0,0,690,691,1,0,0,0,691,692,1,0,0,0,692,695,
	7,5,0,0,693,695,3,42,21,0,694,690,1,0,0,0,694,693,1,0,0,0,695,75,1,0,0,
	0,696,700,3,80,40,0,697,699,3,78,39,0,698,697,1,0,0,0,699,702,1,0,0,0,700,
	698,1,0,0,0,700,701,1,0,0,0,701,715,1,0,0,0,702,700,1,0,0,0,703,704,5,24,
	0,0,704,705,3,76,38,0,705,706,5,19,0,0,706,707,3,76,38,0,707,716,1,0,0,
	0,708,709,7,6,0,0,709,716,3,76,38,0,710,713,5,25,0,0,711,714,3,6,3,0,712,
	714,3,76,38,0,713,711,1,0,0,0,713,712,1,0,0,0,714,716,1,0,0,0,715,703,1,
	0,0,0,715,708,1,0,0,0,715,710,1,0,0,0,715,716,1,0,0,0,716,77,1,0,0,0,717,
	726,7,7,0,0,718,722,5,34,0,0,719,721,5,34,0,0,720,719,1,0,0,0,721,724,1,
	0,0,0,722,720,1,0,0,0,722,723,1,0,0,0,723,726,1,0,0,0,724,722,1,0,0,0,725,
	717,1,0,0,0,725,718,1,0,0,0,726,727,1,0,0,0,727,734,3,80,40,0,728,729,5,
	51,0,0,729,731,3,44,22,0,730,732,5,68,0,0,731,730,1,0,0,0,731,732,1,0,0,
	0,732,734,1,0,0,0,733,725,1,0,0,0,733,728,1,0,0,0,734,79,1,0,0,0,735,737,
	3,82,41,0,736,735,1,0,0,0,737,740,1,0,0,0,738,736,1,0,0,0,738,739,1,0,0,
	0,739,761,1,0,0,0,740,738,1,0,0,0,741,762,7,8,0,0,742,743,5,15,0,0,743,
	744,3,76,38,0,744,745,5,16,0,0,745,762,1,0,0,0,746,755,5,3,0,0,747,752,
	3,84,42,0,748,749,5,18,0,0,749,751,3,84,42,0,750,748,1,0,0,0,751,754,1,
	0,0,0,752,750,1,0,0,0,752,753,1,0,0,0,753,756,1,0,0,0,754,752,1,0,0,0,755,
	747,1,0,0,0,755,756,1,0,0,0,756,757,1,0,0,0,757,762,5,16,0,0,758,762,3,
	86,43,0,759,760,5,5,0,0,760,762,3,70,35,0,761,741,1,0,0,0,761,742,1,0,0,
	0,761,746,1,0,0,0,761,758,1,0,0,0,761,759,1,0,0,0,762,766,1,0,0,0,763,765,
	3,88,44,0,764,763,1,0,0,0,765,768,1,0,0,0,766,764,1,0,0,0,766,767,1,0,0,
	0,767,770,1,0,0,0,768,766,1,0,0,0,769,771,5,37,0,0,770,769,1,0,0,0,770,
	771,1,0,0,0,771,81,1,0,0,0,772,778,7,9,0,0,773,774,5,2,0,0,774,775,3,44,
	22,0,775,776,5,16,0,0,776,778,1,0,0,0,777,772,1,0,0,0,777,773,1,0,0,0,778,
	83,1,0,0,0,779,782,3,36,18,0,780,782,5,68,0,0,781,779,1,0,0,0,781,780,1,
	0,0,0,782,85,1,0,0,0,783,784,5,55,0,0,784,812,3,46,23,0,785,787,3,90,45,
	0,786,788,3,28,14,0,787,786,1,0,0,0,787,788,1,0,0,0,788,813,1,0,0,0,789,
	791,5,17,0,0,790,789,1,0,0,0,791,792,1,0,0,0,792,790,1,0,0,0,792,793,1,
	0,0,0,793,794,1,0,0,0,794,805,5,11,0,0,795,802,3,40,20,0,796,798,5,18,0,
	0,797,799,3,40,20,0,798,797,1,0,0,0,798,799,1,0,0,0,799,801,1,0,0,0,800,
	796,1,0,0,0,801,804,1,0,0,0,802,800,1,0,0,0,802,803,1,0,0,0,803,806,1,0,
	0,0,804,802,1,0,0,0,805,795,1,0,0,0,805,806,1,0,0,0,806,807,1,0,0,0,807,
	813,5,12,0,0,808,809,5,13,0,0,809,810,3,76,38,0,810,811,5,14,0,0,811,813,
	1,0,0,0,812,785,1,0,0,0,812,790,1,0,0,0,812,808,1,0,0,0,813,87,1,0,0,0,
	814,821,5,21,0,0,815,817,3,48,24,0,816,815,1,0,0,0,816,817,1,0,0,0,817,
	818,1,0,0,0,818,822,5,68,0,0,819,822,5,41,0,0,820,822,5,65,0,0,821,816,
	1,0,0,0,821,819,1,0,0,0,821,820,1,0,0,0,822,832,1,0,0,0,823,832,3,90,45,
	0,824,825,5,13,0,0,825,826,3,76,38,0,826,827,5,14,0,0,827,832,1,0,0,0,828,
	832,5,17,0,0,829,830,5,23,0,0,830,832,7,10,0,0,831,814,1,0,0,0,831,823,
	1,0,0,0,831,824,1,0,0,0,831,828,1,0,0,0,831,829,1,0,0,0,832,89,1,0,0,0,
	833,842,5,15,0,0,834,839,3,76,38,0,835,836,5,18,0,0,836,838,3,76,38,0,837,
	835,1,0,0,0,838,841,1,0,0,0,839,837,1,0,0,0,839,840,1,0,0,0,840,843,1,0,
	0,0,841,839,1,0,0,0,842,834,1,0,0,0,842,843,1,0,0,0,843,844,1,0,0,0,844,
	845,5,16,0,0,845,91,1,0,0,0,130,95,99,124,129,135,139,143,148,152,155,159,
	165,174,184,189,192,201,206,211,216,220,223,226,229,233,243,246,249,253,
	262,266,269,276,279,284,289,292,297,306,313,317,320,326,329,332,340,347,
	355,360,363,373,376,381,384,392,395,402,407,413,420,425,431,435,438,442,
	449,456,462,467,471,474,482,485,492,499,501,509,521,524,533,549,563,566,
	570,578,581,583,591,600,608,612,617,623,628,632,639,647,661,672,676,682,
	687,690,694,700,713,715,722,725,731,733,738,752,755,761,766,770,777,781,
	787,792,798,802,805,812,816,821,831,839,842];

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
	public _first!: OperandContext;
	public _operation!: OperationContext;
	public _rest: OperationContext[] = [];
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
	public SIGN(): TerminalNode {
		return this.getToken(JavaParser.SIGN, 0);
	}
	public qualifiedName(): QualifiedNameContext {
		return this.getTypedRuleContext(QualifiedNameContext, 0) as QualifiedNameContext;
	}
    public get ruleIndex(): number {
    	return JavaParser.RULE_caseLabel;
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
	public _binding!: Token;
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
	public NAME(): TerminalNode {
		return this.getToken(JavaParser.NAME, 0);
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
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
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
	public CONSTANT(): TerminalNode {
		return this.getToken(JavaParser.CONSTANT, 0);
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
