// Generated from grammars/GoParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
// Generated from GoParser.g4 by ANTLR 4.13.2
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

export default class GoParser extends QueryParser {
	public static readonly OPEN_BLOCK = 1;
	public static readonly OPEN_BODY = 2;
	public static readonly DECLARE_FUNC = 3;
	public static readonly SPACE = 4;
	public static readonly COMMENT = 5;
	public static readonly UNCLOSED_COMMENT = 6;
	public static readonly OPEN_BRACE = 7;
	public static readonly CLOSE_BRACE = 8;
	public static readonly OPEN_BRACKET = 9;
	public static readonly CLOSE_BRACKET = 10;
	public static readonly OPEN_PAREN = 11;
	public static readonly CLOSE_PAREN = 12;
	public static readonly DIMENSION = 13;
	public static readonly COMMA = 14;
	public static readonly COLON = 15;
	public static readonly SEMICOLON = 16;
	public static readonly DOT = 17;
	public static readonly ELLIPSIS = 18;
	public static readonly ARROW = 19;
	public static readonly ASSIGN = 20;
	public static readonly DEFINE = 21;
	public static readonly SIGN = 22;
	public static readonly NOT = 23;
	public static readonly STAR = 24;
	public static readonly BAR = 25;
	public static readonly TILDE = 26;
	public static readonly OPERATOR = 27;
	public static readonly COMPOUND_ASSIGN = 28;
	public static readonly INCREMENT = 29;
	public static readonly CASE = 30;
	public static readonly CHAN = 31;
	public static readonly CONST = 32;
	public static readonly DEFAULT = 33;
	public static readonly ELSE = 34;
	public static readonly FALLTHROUGH = 35;
	public static readonly FOR = 36;
	public static readonly FUNC = 37;
	public static readonly GOTO = 38;
	public static readonly IF = 39;
	public static readonly IMPORT = 40;
	public static readonly INTERFACE = 41;
	public static readonly JUMP = 42;
	public static readonly LATER = 43;
	public static readonly MAP = 44;
	public static readonly PACKAGE = 45;
	public static readonly RANGE = 46;
	public static readonly RETURN = 47;
	public static readonly SELECT = 48;
	public static readonly STRUCT = 49;
	public static readonly SWITCH = 50;
	public static readonly TYPE = 51;
	public static readonly VAR = 52;
	public static readonly NAME = 53;
	public static readonly INTEGER = 54;
	public static readonly FLOAT = 55;
	public static readonly RARE_NUMBER = 56;
	public static readonly MALFORMED_NUMBER = 57;
	public static readonly STRING = 58;
	public static readonly RUNE = 59;
	public static readonly UNEXPECTED = 60;
	public static override readonly EOF = Token.EOF;
	public static readonly RULE_script = 0;
	public static readonly RULE_part = 1;
	public static readonly RULE_importSpec = 2;
	public static readonly RULE_statement = 3;
	public static readonly RULE_simple = 4;
	public static readonly RULE_valueSpec = 5;
	public static readonly RULE_typeSpec = 6;
	public static readonly RULE_statements = 7;
	public static readonly RULE_block = 8;
	public static readonly RULE_functionBody = 9;
	public static readonly RULE_ifStatement = 10;
	public static readonly RULE_forStatement = 11;
	public static readonly RULE_switchStatement = 12;
	public static readonly RULE_switchCase = 13;
	public static readonly RULE_type = 14;
	public static readonly RULE_bareType = 15;
	public static readonly RULE_typeLiteral = 16;
	public static readonly RULE_field = 17;
	public static readonly RULE_interfaceMember = 18;
	public static readonly RULE_constraint = 19;
	public static readonly RULE_typeParameters = 20;
	public static readonly RULE_typeParameter = 21;
	public static readonly RULE_signature = 22;
	public static readonly RULE_parameters = 23;
	public static readonly RULE_parameter = 24;
	public static readonly RULE_expressions = 25;
	public static readonly RULE_expression = 26;
	public static readonly RULE_operand = 27;
	public static readonly RULE_suffix = 28;
	public static readonly RULE_slice = 29;
	public static readonly RULE_argumentList = 30;
	public static readonly RULE_composite = 31;
	public static readonly RULE_element = 32;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            null, null, 
                                                            null, null, 
                                                            "'/*'", "'{'", 
                                                            "'}'", "'['", 
                                                            "']'", "'('", 
                                                            "')'", null, 
                                                            "','", "':'", 
                                                            "';'", "'.'", 
                                                            "'...'", "'<-'", 
                                                            "'='", "':='", 
                                                            null, "'!'", 
                                                            "'*'", "'|'", 
                                                            "'~'", null, 
                                                            null, null, 
                                                            "'case'", "'chan'", 
                                                            "'const'", "'default'", 
                                                            "'else'", "'fallthrough'", 
                                                            "'for'", "'func'", 
                                                            "'goto'", "'if'", 
                                                            "'import'", 
                                                            "'interface'", 
                                                            null, null, 
                                                            "'map'", "'package'", 
                                                            "'range'", "'return'", 
                                                            "'select'", 
                                                            "'struct'", 
                                                            "'switch'", 
                                                            "'type'", "'var'" ];
	public static readonly symbolicNames: (string | null)[] = [ null, "OPEN_BLOCK", 
                                                             "OPEN_BODY", 
                                                             "DECLARE_FUNC", 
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
                                                             "ARROW", "ASSIGN", 
                                                             "DEFINE", "SIGN", 
                                                             "NOT", "STAR", 
                                                             "BAR", "TILDE", 
                                                             "OPERATOR", 
                                                             "COMPOUND_ASSIGN", 
                                                             "INCREMENT", 
                                                             "CASE", "CHAN", 
                                                             "CONST", "DEFAULT", 
                                                             "ELSE", "FALLTHROUGH", 
                                                             "FOR", "FUNC", 
                                                             "GOTO", "IF", 
                                                             "IMPORT", "INTERFACE", 
                                                             "JUMP", "LATER", 
                                                             "MAP", "PACKAGE", 
                                                             "RANGE", "RETURN", 
                                                             "SELECT", "STRUCT", 
                                                             "SWITCH", "TYPE", 
                                                             "VAR", "NAME", 
                                                             "INTEGER", 
                                                             "FLOAT", "RARE_NUMBER", 
                                                             "MALFORMED_NUMBER", 
                                                             "STRING", "RUNE", 
                                                             "UNEXPECTED" ];
	// tslint:disable:no-trailing-whitespace
	public static readonly ruleNames: string[] = [
		"script", "part", "importSpec", "statement", "simple", "valueSpec", "typeSpec", 
		"statements", "block", "functionBody", "ifStatement", "forStatement", 
		"switchStatement", "switchCase", "type", "bareType", "typeLiteral", "field", 
		"interfaceMember", "constraint", "typeParameters", "typeParameter", "signature", 
		"parameters", "parameter", "expressions", "expression", "operand", "suffix", 
		"slice", "argumentList", "composite", "element",
	];
	public get grammarFileName(): string { return "GoParser.g4"; }
	public get literalNames(): (string | null)[] { return GoParser.literalNames; }
	public get symbolicNames(): (string | null)[] { return GoParser.symbolicNames; }
	public get ruleNames(): string[] { return GoParser.ruleNames; }
	public get serializedATN(): number[] { return GoParser._serializedATN; }

	protected createFailedPredicateException(predicate?: string, message?: string): FailedPredicateException {
		return new FailedPredicateException(this, predicate, message);
	}

	constructor(input: TokenStream) {
		super(input);
		this._interp = new ParserATNSimulator(this, GoParser._ATN, GoParser.DecisionsToDFA, new PredictionContextCache());
	}
	// @RuleVersion(0)
	public script(): ScriptContext {
		let localctx: ScriptContext = new ScriptContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, GoParser.RULE_script);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 67;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378826) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 234864633) !== 0)) {
				{
				this.state = 66;
				this.part();
				}
			}

			this.state = 75;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===16) {
				{
				{
				this.state = 69;
				this.match(GoParser.SEMICOLON);
				this.state = 71;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378826) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 234864633) !== 0)) {
					{
					this.state = 70;
					this.part();
					}
				}

				}
				}
				this.state = 77;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 78;
			this.match(GoParser.EOF);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public part(): PartContext {
		let localctx: PartContext = new PartContext(this, this._ctx, this.state);
		this.enterRule(localctx, 2, GoParser.RULE_part);
		let _la: number;
		try {
			let _alt: number;
			this.state = 114;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 45:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 80;
				this.match(GoParser.PACKAGE);
				this.state = 81;
				localctx._packageName = this.match(GoParser.NAME);
				}
				break;
			case 40:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 82;
				this.match(GoParser.IMPORT);
				this.state = 99;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 17:
				case 53:
				case 58:
					{
					this.state = 83;
					localctx._importSpec = this.importSpec();
					localctx._imports.push(localctx._importSpec);
					}
					break;
				case 11:
					{
					this.state = 84;
					this.match(GoParser.OPEN_PAREN);
					this.state = 96;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===17 || _la===53 || _la===58) {
						{
						this.state = 85;
						localctx._importSpec = this.importSpec();
						localctx._imports.push(localctx._importSpec);
						this.state = 90;
						this._errHandler.sync(this);
						_alt = this._interp.adaptivePredict(this._input, 3, this._ctx);
						while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
							if (_alt === 1) {
								{
								{
								this.state = 86;
								this.match(GoParser.SEMICOLON);
								this.state = 87;
								localctx._importSpec = this.importSpec();
								localctx._imports.push(localctx._importSpec);
								}
								}
							}
							this.state = 92;
							this._errHandler.sync(this);
							_alt = this._interp.adaptivePredict(this._input, 3, this._ctx);
						}
						this.state = 94;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===16) {
							{
							this.state = 93;
							this.match(GoParser.SEMICOLON);
							}
						}

						}
					}

					this.state = 98;
					this.match(GoParser.CLOSE_PAREN);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 3:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 101;
				this.match(GoParser.DECLARE_FUNC);
				this.state = 103;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===11) {
					{
					this.state = 102;
					localctx._receiver = this.parameters();
					}
				}

				this.state = 105;
				localctx._name = this.match(GoParser.NAME);
				this.state = 107;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===9) {
					{
					this.state = 106;
					this.typeParameters();
					}
				}

				this.state = 109;
				localctx._head = this.signature();
				this.state = 111;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===2) {
					{
					this.state = 110;
					localctx._body = this.functionBody();
					}
				}

				}
				break;
			case 1:
			case 9:
			case 11:
			case 13:
			case 19:
			case 22:
			case 23:
			case 24:
			case 31:
			case 32:
			case 35:
			case 36:
			case 37:
			case 38:
			case 39:
			case 41:
			case 42:
			case 43:
			case 44:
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
			case 58:
			case 59:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 113;
				localctx._other = this.statement();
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
	public importSpec(): ImportSpecContext {
		let localctx: ImportSpecContext = new ImportSpecContext(this, this._ctx, this.state);
		this.enterRule(localctx, 4, GoParser.RULE_importSpec);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 117;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===17 || _la===53) {
				{
				this.state = 116;
				localctx._alias = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===17 || _la===53)) {
				    localctx._alias = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
			}

			this.state = 119;
			localctx._path = this.match(GoParser.STRING);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 6, GoParser.RULE_statement);
		let _la: number;
		try {
			let _alt: number;
			this.state = 182;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 23, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 121;
				localctx._keyword = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===32 || _la===52)) {
				    localctx._keyword = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 138;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 53:
					{
					this.state = 122;
					localctx._valueSpec = this.valueSpec();
					localctx._values.push(localctx._valueSpec);
					}
					break;
				case 11:
					{
					this.state = 123;
					this.match(GoParser.OPEN_PAREN);
					this.state = 135;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===53) {
						{
						this.state = 124;
						localctx._valueSpec = this.valueSpec();
						localctx._values.push(localctx._valueSpec);
						this.state = 129;
						this._errHandler.sync(this);
						_alt = this._interp.adaptivePredict(this._input, 12, this._ctx);
						while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
							if (_alt === 1) {
								{
								{
								this.state = 125;
								this.match(GoParser.SEMICOLON);
								this.state = 126;
								localctx._valueSpec = this.valueSpec();
								localctx._values.push(localctx._valueSpec);
								}
								}
							}
							this.state = 131;
							this._errHandler.sync(this);
							_alt = this._interp.adaptivePredict(this._input, 12, this._ctx);
						}
						this.state = 133;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===16) {
							{
							this.state = 132;
							this.match(GoParser.SEMICOLON);
							}
						}

						}
					}

					this.state = 137;
					this.match(GoParser.CLOSE_PAREN);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 140;
				localctx._keyword = this.match(GoParser.TYPE);
				this.state = 157;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 53:
					{
					this.state = 141;
					localctx._typeSpec = this.typeSpec();
					localctx._types.push(localctx._typeSpec);
					}
					break;
				case 11:
					{
					this.state = 142;
					this.match(GoParser.OPEN_PAREN);
					this.state = 154;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===53) {
						{
						this.state = 143;
						localctx._typeSpec = this.typeSpec();
						localctx._types.push(localctx._typeSpec);
						this.state = 148;
						this._errHandler.sync(this);
						_alt = this._interp.adaptivePredict(this._input, 16, this._ctx);
						while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
							if (_alt === 1) {
								{
								{
								this.state = 144;
								this.match(GoParser.SEMICOLON);
								this.state = 145;
								localctx._typeSpec = this.typeSpec();
								localctx._types.push(localctx._typeSpec);
								}
								}
							}
							this.state = 150;
							this._errHandler.sync(this);
							_alt = this._interp.adaptivePredict(this._input, 16, this._ctx);
						}
						this.state = 152;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						if (_la===16) {
							{
							this.state = 151;
							this.match(GoParser.SEMICOLON);
							}
						}

						}
					}

					this.state = 156;
					this.match(GoParser.CLOSE_PAREN);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 3:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 159;
				localctx._keyword = this.match(GoParser.RETURN);
				this.state = 161;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378816) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 7278737) !== 0)) {
					{
					this.state = 160;
					localctx._results = this.expressions();
					}
				}

				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 163;
				localctx._keyword = this.match(GoParser.JUMP);
				this.state = 165;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===53) {
					{
					this.state = 164;
					localctx._label = this.match(GoParser.NAME);
					}
				}

				}
				break;
			case 5:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 167;
				localctx._keyword = this.match(GoParser.GOTO);
				this.state = 168;
				localctx._label = this.match(GoParser.NAME);
				}
				break;
			case 6:
				this.enterOuterAlt(localctx, 6);
				{
				this.state = 169;
				localctx._keyword = this.match(GoParser.FALLTHROUGH);
				}
				break;
			case 7:
				this.enterOuterAlt(localctx, 7);
				{
				this.state = 170;
				localctx._keyword = this.match(GoParser.LATER);
				this.state = 171;
				localctx._later = this.expression();
				}
				break;
			case 8:
				this.enterOuterAlt(localctx, 8);
				{
				this.state = 172;
				localctx._nested = this.block();
				}
				break;
			case 9:
				this.enterOuterAlt(localctx, 9);
				{
				this.state = 173;
				localctx._choice = this.ifStatement();
				}
				break;
			case 10:
				this.enterOuterAlt(localctx, 10);
				{
				this.state = 174;
				localctx._loop = this.forStatement();
				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 11);
				{
				this.state = 175;
				localctx._selection = this.switchStatement();
				}
				break;
			case 12:
				this.enterOuterAlt(localctx, 12);
				{
				this.state = 176;
				localctx._label = this.match(GoParser.NAME);
				this.state = 177;
				this.match(GoParser.COLON);
				this.state = 179;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378818) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 234856185) !== 0)) {
					{
					this.state = 178;
					localctx._labelled = this.statement();
					}
				}

				}
				break;
			case 13:
				this.enterOuterAlt(localctx, 13);
				{
				this.state = 181;
				localctx._plain = this.simple();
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
	public simple(): SimpleContext {
		let localctx: SimpleContext = new SimpleContext(this, this._ctx, this.state);
		this.enterRule(localctx, 8, GoParser.RULE_simple);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 184;
			localctx._left = this.expressions();
			this.state = 193;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 20:
			case 21:
				{
				this.state = 185;
				localctx._operator = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===20 || _la===21)) {
				    localctx._operator = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 187;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===46) {
					{
					this.state = 186;
					localctx._range = this.match(GoParser.RANGE);
					}
				}

				this.state = 189;
				localctx._right = this.expressions();
				}
				break;
			case 19:
			case 28:
				{
				this.state = 190;
				localctx._operator = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===19 || _la===28)) {
				    localctx._operator = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 191;
				localctx._right = this.expressions();
				}
				break;
			case 29:
				{
				this.state = 192;
				localctx._operator = this.match(GoParser.INCREMENT);
				}
				break;
			case -1:
			case 1:
			case 8:
			case 15:
			case 16:
			case 30:
			case 33:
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
	public valueSpec(): ValueSpecContext {
		let localctx: ValueSpecContext = new ValueSpecContext(this, this._ctx, this.state);
		this.enterRule(localctx, 10, GoParser.RULE_valueSpec);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 195;
			localctx._NAME = this.match(GoParser.NAME);
			localctx._names.push(localctx._NAME);
			this.state = 200;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 196;
				this.match(GoParser.COMMA);
				this.state = 197;
				localctx._NAME = this.match(GoParser.NAME);
				localctx._names.push(localctx._NAME);
				}
				}
				this.state = 202;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 204;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2164795904) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 69777) !== 0)) {
				{
				this.state = 203;
				localctx._type_ = this.type_();
				}
			}

			this.state = 208;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===20) {
				{
				this.state = 206;
				this.match(GoParser.ASSIGN);
				this.state = 207;
				localctx._values = this.expressions();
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
	public typeSpec(): TypeSpecContext {
		let localctx: TypeSpecContext = new TypeSpecContext(this, this._ctx, this.state);
		this.enterRule(localctx, 12, GoParser.RULE_typeSpec);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 210;
			localctx._name = this.match(GoParser.NAME);
			this.state = 212;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 29, this._ctx) ) {
			case 1:
				{
				this.state = 211;
				this.typeParameters();
				}
				break;
			}
			this.state = 215;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===20) {
				{
				this.state = 214;
				this.match(GoParser.ASSIGN);
				}
			}

			this.state = 217;
			localctx._type_ = this.type_();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public statements(): StatementsContext {
		let localctx: StatementsContext = new StatementsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 14, GoParser.RULE_statements);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 220;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378818) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 234856185) !== 0)) {
				{
				this.state = 219;
				localctx._statement = this.statement();
				localctx._items.push(localctx._statement);
				}
			}

			this.state = 228;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===16) {
				{
				{
				this.state = 222;
				this.match(GoParser.SEMICOLON);
				this.state = 224;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378818) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 234856185) !== 0)) {
					{
					this.state = 223;
					localctx._statement = this.statement();
					localctx._items.push(localctx._statement);
					}
				}

				}
				}
				this.state = 230;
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
	public block(): BlockContext {
		let localctx: BlockContext = new BlockContext(this, this._ctx, this.state);
		this.enterRule(localctx, 16, GoParser.RULE_block);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 231;
			this.match(GoParser.OPEN_BLOCK);
			this.state = 232;
			localctx._list = this.statements();
			this.state = 233;
			this.match(GoParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 18, GoParser.RULE_functionBody);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 235;
			this.match(GoParser.OPEN_BODY);
			this.state = 236;
			localctx._list = this.statements();
			this.state = 237;
			this.match(GoParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 20, GoParser.RULE_ifStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 239;
			this.match(GoParser.IF);
			this.state = 240;
			localctx._first = this.simple();
			this.state = 243;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===16) {
				{
				this.state = 241;
				this.match(GoParser.SEMICOLON);
				this.state = 242;
				localctx._test = this.expression();
				}
			}

			this.state = 245;
			localctx._whenTrue = this.block();
			this.state = 251;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===34) {
				{
				this.state = 246;
				this.match(GoParser.ELSE);
				this.state = 249;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 39:
					{
					this.state = 247;
					localctx._next = this.ifStatement();
					}
					break;
				case 1:
					{
					this.state = 248;
					localctx._whenFalse = this.block();
					}
					break;
				default:
					throw new NoViableAltException(this);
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
	public forStatement(): ForStatementContext {
		let localctx: ForStatementContext = new ForStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 22, GoParser.RULE_forStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 253;
			this.match(GoParser.FOR);
			this.state = 269;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 46:
				{
				this.state = 254;
				this.match(GoParser.RANGE);
				this.state = 255;
				localctx._subject = this.expression();
				}
				break;
			case 1:
			case 9:
			case 11:
			case 13:
			case 16:
			case 19:
			case 22:
			case 23:
			case 24:
			case 31:
			case 37:
			case 41:
			case 44:
			case 49:
			case 53:
			case 54:
			case 55:
			case 56:
			case 58:
			case 59:
				{
				this.state = 257;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378816) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 7278737) !== 0)) {
					{
					this.state = 256;
					localctx._first = this.simple();
					}
				}

				this.state = 267;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===16) {
					{
					this.state = 259;
					localctx._semicolon = this.match(GoParser.SEMICOLON);
					this.state = 261;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378816) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 7278737) !== 0)) {
						{
						this.state = 260;
						localctx._test = this.expression();
						}
					}

					this.state = 263;
					this.match(GoParser.SEMICOLON);
					this.state = 265;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378816) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 7278737) !== 0)) {
						{
						this.state = 264;
						localctx._step = this.simple();
						}
					}

					}
				}

				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 271;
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
	public switchStatement(): SwitchStatementContext {
		let localctx: SwitchStatementContext = new SwitchStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 24, GoParser.RULE_switchStatement);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 284;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 50:
				{
				this.state = 273;
				localctx._keyword = this.match(GoParser.SWITCH);
				this.state = 275;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378816) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 7278737) !== 0)) {
					{
					this.state = 274;
					localctx._first = this.simple();
					}
				}

				this.state = 281;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===16) {
					{
					this.state = 277;
					localctx._semicolon = this.match(GoParser.SEMICOLON);
					this.state = 279;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378816) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 7278737) !== 0)) {
						{
						this.state = 278;
						localctx._second = this.simple();
						}
					}

					}
				}

				}
				break;
			case 48:
				{
				this.state = 283;
				localctx._keyword = this.match(GoParser.SELECT);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 286;
			this.match(GoParser.OPEN_BLOCK);
			this.state = 290;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===30 || _la===33) {
				{
				{
				this.state = 287;
				localctx._switchCase = this.switchCase();
				localctx._cases.push(localctx._switchCase);
				}
				}
				this.state = 292;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 293;
			this.match(GoParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 26, GoParser.RULE_switchCase);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 298;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 30:
				{
				this.state = 295;
				this.match(GoParser.CASE);
				this.state = 296;
				localctx._labels = this.simple();
				}
				break;
			case 33:
				{
				this.state = 297;
				this.match(GoParser.DEFAULT);
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 300;
			this.match(GoParser.COLON);
			this.state = 301;
			localctx._list = this.statements();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 28, GoParser.RULE_type);
		try {
			this.state = 308;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 9:
			case 13:
			case 19:
			case 24:
			case 31:
			case 37:
			case 41:
			case 44:
			case 49:
			case 53:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 303;
				localctx._bare = this.bareType();
				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 304;
				this.match(GoParser.OPEN_PAREN);
				this.state = 305;
				localctx._inner = this.type_();
				this.state = 306;
				this.match(GoParser.CLOSE_PAREN);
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
	public bareType(): BareTypeContext {
		let localctx: BareTypeContext = new BareTypeContext(this, this._ctx, this.state);
		this.enterRule(localctx, 30, GoParser.RULE_bareType);
		let _la: number;
		try {
			this.state = 336;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 53:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 310;
				localctx._name = this.match(GoParser.NAME);
				this.state = 313;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===17) {
					{
					this.state = 311;
					this.match(GoParser.DOT);
					this.state = 312;
					localctx._member = this.match(GoParser.NAME);
					}
				}

				this.state = 326;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===9) {
					{
					this.state = 315;
					this.match(GoParser.OPEN_BRACKET);
					this.state = 316;
					this.type_();
					this.state = 321;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===14) {
						{
						{
						this.state = 317;
						this.match(GoParser.COMMA);
						this.state = 318;
						this.type_();
						}
						}
						this.state = 323;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					this.state = 324;
					this.match(GoParser.CLOSE_BRACKET);
					}
				}

				}
				break;
			case 24:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 328;
				this.match(GoParser.STAR);
				this.state = 329;
				localctx._pointed = this.type_();
				}
				break;
			case 9:
			case 13:
			case 31:
			case 41:
			case 44:
			case 49:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 330;
				localctx._literal = this.typeLiteral();
				}
				break;
			case 37:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 331;
				this.match(GoParser.FUNC);
				this.state = 332;
				this.signature();
				}
				break;
			case 19:
				this.enterOuterAlt(localctx, 5);
				{
				this.state = 333;
				this.match(GoParser.ARROW);
				this.state = 334;
				this.match(GoParser.CHAN);
				this.state = 335;
				this.type_();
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
	public typeLiteral(): TypeLiteralContext {
		let localctx: TypeLiteralContext = new TypeLiteralContext(this, this._ctx, this.state);
		this.enterRule(localctx, 32, GoParser.RULE_typeLiteral);
		let _la: number;
		try {
			let _alt: number;
			this.state = 390;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 9:
			case 13:
			case 44:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 350;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 13:
					{
					this.state = 338;
					this.match(GoParser.DIMENSION);
					}
					break;
				case 9:
					{
					this.state = 339;
					this.match(GoParser.OPEN_BRACKET);
					this.state = 342;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 9:
					case 11:
					case 13:
					case 19:
					case 22:
					case 23:
					case 24:
					case 31:
					case 37:
					case 41:
					case 44:
					case 49:
					case 53:
					case 54:
					case 55:
					case 56:
					case 58:
					case 59:
						{
						this.state = 340;
						localctx._size = this.expression();
						}
						break;
					case 18:
						{
						this.state = 341;
						this.match(GoParser.ELLIPSIS);
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					this.state = 344;
					this.match(GoParser.CLOSE_BRACKET);
					}
					break;
				case 44:
					{
					this.state = 345;
					this.match(GoParser.MAP);
					this.state = 346;
					this.match(GoParser.OPEN_BRACKET);
					this.state = 347;
					localctx._key = this.type_();
					this.state = 348;
					this.match(GoParser.CLOSE_BRACKET);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 352;
				localctx._item = this.type_();
				}
				break;
			case 31:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 353;
				this.match(GoParser.CHAN);
				this.state = 355;
				this._errHandler.sync(this);
				switch ( this._interp.adaptivePredict(this._input, 55, this._ctx) ) {
				case 1:
					{
					this.state = 354;
					this.match(GoParser.ARROW);
					}
					break;
				}
				this.state = 357;
				this.type_();
				}
				break;
			case 49:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 358;
				this.match(GoParser.STRUCT);
				this.state = 359;
				this.match(GoParser.OPEN_BRACE);
				this.state = 371;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2164793856) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 69777) !== 0)) {
					{
					this.state = 360;
					localctx._field = this.field();
					localctx._fields.push(localctx._field);
					this.state = 365;
					this._errHandler.sync(this);
					_alt = this._interp.adaptivePredict(this._input, 56, this._ctx);
					while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
						if (_alt === 1) {
							{
							{
							this.state = 361;
							this.match(GoParser.SEMICOLON);
							this.state = 362;
							localctx._field = this.field();
							localctx._fields.push(localctx._field);
							}
							}
						}
						this.state = 367;
						this._errHandler.sync(this);
						_alt = this._interp.adaptivePredict(this._input, 56, this._ctx);
					}
					this.state = 369;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===16) {
						{
						this.state = 368;
						this.match(GoParser.SEMICOLON);
						}
					}

					}
				}

				this.state = 373;
				this.match(GoParser.CLOSE_BRACE);
				}
				break;
			case 41:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 374;
				this.match(GoParser.INTERFACE);
				this.state = 375;
				this.match(GoParser.OPEN_BRACE);
				this.state = 387;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2231902720) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 69777) !== 0)) {
					{
					this.state = 376;
					this.interfaceMember();
					this.state = 381;
					this._errHandler.sync(this);
					_alt = this._interp.adaptivePredict(this._input, 59, this._ctx);
					while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
						if (_alt === 1) {
							{
							{
							this.state = 377;
							this.match(GoParser.SEMICOLON);
							this.state = 378;
							this.interfaceMember();
							}
							}
						}
						this.state = 383;
						this._errHandler.sync(this);
						_alt = this._interp.adaptivePredict(this._input, 59, this._ctx);
					}
					this.state = 385;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===16) {
						{
						this.state = 384;
						this.match(GoParser.SEMICOLON);
						}
					}

					}
				}

				this.state = 389;
				this.match(GoParser.CLOSE_BRACE);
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
	public field(): FieldContext {
		let localctx: FieldContext = new FieldContext(this, this._ctx, this.state);
		this.enterRule(localctx, 34, GoParser.RULE_field);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 400;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 64, this._ctx) ) {
			case 1:
				{
				this.state = 392;
				localctx._NAME = this.match(GoParser.NAME);
				localctx._names.push(localctx._NAME);
				this.state = 397;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while (_la===14) {
					{
					{
					this.state = 393;
					this.match(GoParser.COMMA);
					this.state = 394;
					localctx._NAME = this.match(GoParser.NAME);
					localctx._names.push(localctx._NAME);
					}
					}
					this.state = 399;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			}
			this.state = 402;
			localctx._type_ = this.bareType();
			this.state = 404;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===58) {
				{
				this.state = 403;
				localctx._tag = this.match(GoParser.STRING);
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
	public interfaceMember(): InterfaceMemberContext {
		let localctx: InterfaceMemberContext = new InterfaceMemberContext(this, this._ctx, this.state);
		this.enterRule(localctx, 36, GoParser.RULE_interfaceMember);
		try {
			this.state = 409;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 66, this._ctx) ) {
			case 1:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 406;
				this.match(GoParser.NAME);
				this.state = 407;
				this.signature();
				}
				break;
			case 2:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 408;
				this.constraint();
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
	public constraint(): ConstraintContext {
		let localctx: ConstraintContext = new ConstraintContext(this, this._ctx, this.state);
		this.enterRule(localctx, 38, GoParser.RULE_constraint);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 412;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===26) {
				{
				this.state = 411;
				this.match(GoParser.TILDE);
				}
			}

			this.state = 414;
			this.bareType();
			this.state = 422;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===25) {
				{
				{
				this.state = 415;
				this.match(GoParser.BAR);
				this.state = 417;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===26) {
					{
					this.state = 416;
					this.match(GoParser.TILDE);
					}
				}

				this.state = 419;
				this.bareType();
				}
				}
				this.state = 424;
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
	public typeParameters(): TypeParametersContext {
		let localctx: TypeParametersContext = new TypeParametersContext(this, this._ctx, this.state);
		this.enterRule(localctx, 40, GoParser.RULE_typeParameters);
		let _la: number;
		try {
			let _alt: number;
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 425;
			this.match(GoParser.OPEN_BRACKET);
			this.state = 426;
			this.typeParameter();
			this.state = 431;
			this._errHandler.sync(this);
			_alt = this._interp.adaptivePredict(this._input, 70, this._ctx);
			while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
				if (_alt === 1) {
					{
					{
					this.state = 427;
					this.match(GoParser.COMMA);
					this.state = 428;
					this.typeParameter();
					}
					}
				}
				this.state = 433;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 70, this._ctx);
			}
			this.state = 435;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===14) {
				{
				this.state = 434;
				this.match(GoParser.COMMA);
				}
			}

			this.state = 437;
			this.match(GoParser.CLOSE_BRACKET);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 42, GoParser.RULE_typeParameter);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 439;
			this.match(GoParser.NAME);
			this.state = 444;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 440;
				this.match(GoParser.COMMA);
				this.state = 441;
				this.match(GoParser.NAME);
				}
				}
				this.state = 446;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 447;
			this.constraint();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public signature(): SignatureContext {
		let localctx: SignatureContext = new SignatureContext(this, this._ctx, this.state);
		this.enterRule(localctx, 44, GoParser.RULE_signature);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 449;
			localctx._list = this.parameters();
			this.state = 452;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 73, this._ctx) ) {
			case 1:
				{
				this.state = 450;
				localctx._results = this.parameters();
				}
				break;
			case 2:
				{
				this.state = 451;
				localctx._result = this.bareType();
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
	public parameters(): ParametersContext {
		let localctx: ParametersContext = new ParametersContext(this, this._ctx, this.state);
		this.enterRule(localctx, 46, GoParser.RULE_parameters);
		let _la: number;
		try {
			let _alt: number;
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 454;
			this.match(GoParser.OPEN_PAREN);
			this.state = 466;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2165058048) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 69777) !== 0)) {
				{
				this.state = 455;
				localctx._parameter = this.parameter();
				localctx._items.push(localctx._parameter);
				this.state = 460;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 74, this._ctx);
				while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
					if (_alt === 1) {
						{
						{
						this.state = 456;
						this.match(GoParser.COMMA);
						this.state = 457;
						localctx._parameter = this.parameter();
						localctx._items.push(localctx._parameter);
						}
						}
					}
					this.state = 462;
					this._errHandler.sync(this);
					_alt = this._interp.adaptivePredict(this._input, 74, this._ctx);
				}
				this.state = 464;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===14) {
					{
					this.state = 463;
					this.match(GoParser.COMMA);
					}
				}

				}
			}

			this.state = 468;
			this.match(GoParser.CLOSE_PAREN);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 48, GoParser.RULE_parameter);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 471;
			this._errHandler.sync(this);
			switch ( this._interp.adaptivePredict(this._input, 77, this._ctx) ) {
			case 1:
				{
				this.state = 470;
				localctx._name = this.match(GoParser.NAME);
				}
				break;
			}
			this.state = 474;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===18) {
				{
				this.state = 473;
				localctx._rest = this.match(GoParser.ELLIPSIS);
				}
			}

			this.state = 476;
			localctx._type_ = this.type_();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public expressions(): ExpressionsContext {
		let localctx: ExpressionsContext = new ExpressionsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 50, GoParser.RULE_expressions);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 478;
			localctx._expression = this.expression();
			localctx._items.push(localctx._expression);
			this.state = 483;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while (_la===14) {
				{
				{
				this.state = 479;
				this.match(GoParser.COMMA);
				this.state = 480;
				localctx._expression = this.expression();
				localctx._items.push(localctx._expression);
				}
				}
				this.state = 485;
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
		this.enterRule(localctx, 52, GoParser.RULE_expression);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 486;
			localctx._operand = this.operand();
			localctx._operands.push(localctx._operand);
			this.state = 491;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 188743680) !== 0)) {
				{
				{
				this.state = 487;
				localctx.__tset998 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 188743680) !== 0))) {
				    localctx.__tset998 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._operators.push(localctx.__tset998);
				this.state = 488;
				localctx._operand = this.operand();
				localctx._operands.push(localctx._operand);
				}
				}
				this.state = 493;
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
		this.enterRule(localctx, 54, GoParser.RULE_operand);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 497;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 29884416) !== 0)) {
				{
				{
				this.state = 494;
				localctx.__tset1027 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 29884416) !== 0))) {
				    localctx.__tset1027 = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset1027);
				}
				}
				this.state = 499;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 540;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 53:
			case 54:
			case 55:
			case 56:
			case 58:
			case 59:
				{
				this.state = 500;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 53)) & ~0x1F) === 0 && ((1 << (_la - 53)) & 111) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				this.state = 504;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 133760) !== 0)) {
					{
					{
					this.state = 501;
					localctx._suffix = this.suffix();
					localctx._suffixes.push(localctx._suffix);
					}
					}
					this.state = 506;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 11:
				{
				this.state = 507;
				this.match(GoParser.OPEN_PAREN);
				this.state = 508;
				localctx._group = this.expression();
				this.state = 509;
				this.match(GoParser.CLOSE_PAREN);
				this.state = 513;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 133760) !== 0)) {
					{
					{
					this.state = 510;
					localctx._suffix = this.suffix();
					localctx._suffixes.push(localctx._suffix);
					}
					}
					this.state = 515;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				}
				break;
			case 37:
				{
				this.state = 516;
				localctx._keyword = this.match(GoParser.FUNC);
				this.state = 517;
				localctx._head = this.signature();
				this.state = 525;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===2) {
					{
					this.state = 518;
					localctx._body = this.functionBody();
					this.state = 522;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 133760) !== 0)) {
						{
						{
						this.state = 519;
						localctx._suffix = this.suffix();
						localctx._suffixes.push(localctx._suffix);
						}
						}
						this.state = 524;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				}
				break;
			case 9:
			case 13:
			case 31:
			case 41:
			case 44:
			case 49:
				{
				this.state = 527;
				localctx._literal = this.typeLiteral();
				this.state = 538;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===7 || _la===11) {
					{
					this.state = 530;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 7:
						{
						this.state = 528;
						localctx._content = this.composite();
						}
						break;
					case 11:
						{
						this.state = 529;
						localctx._converted = this.argumentList();
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					this.state = 535;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 133760) !== 0)) {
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
		this.enterRule(localctx, 56, GoParser.RULE_suffix);
		let _la: number;
		try {
			this.state = 571;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 17:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 542;
				this.match(GoParser.DOT);
				this.state = 550;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 53:
					{
					this.state = 543;
					localctx._name = this.match(GoParser.NAME);
					}
					break;
				case 11:
					{
					this.state = 544;
					this.match(GoParser.OPEN_PAREN);
					this.state = 547;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 9:
					case 11:
					case 13:
					case 19:
					case 24:
					case 31:
					case 37:
					case 41:
					case 44:
					case 49:
					case 53:
						{
						this.state = 545;
						localctx._asserted = this.type_();
						}
						break;
					case 51:
						{
						this.state = 546;
						this.match(GoParser.TYPE);
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					this.state = 549;
					this.match(GoParser.CLOSE_PAREN);
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				}
				break;
			case 11:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 552;
				localctx._call = this.argumentList();
				}
				break;
			case 7:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 553;
				localctx._content = this.composite();
				}
				break;
			case 9:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 554;
				this.match(GoParser.OPEN_BRACKET);
				this.state = 567;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 9:
				case 11:
				case 13:
				case 19:
				case 22:
				case 23:
				case 24:
				case 31:
				case 37:
				case 41:
				case 44:
				case 49:
				case 53:
				case 54:
				case 55:
				case 56:
				case 58:
				case 59:
					{
					this.state = 555;
					localctx._index = this.expression();
					this.state = 564;
					this._errHandler.sync(this);
					switch (this._input.LA(1)) {
					case 15:
						{
						this.state = 556;
						localctx._range = this.slice();
						}
						break;
					case 10:
					case 14:
						{
						this.state = 561;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===14) {
							{
							{
							this.state = 557;
							this.match(GoParser.COMMA);
							this.state = 558;
							this.expression();
							}
							}
							this.state = 563;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						}
						break;
					default:
						throw new NoViableAltException(this);
					}
					}
					break;
				case 15:
					{
					this.state = 566;
					localctx._range = this.slice();
					}
					break;
				default:
					throw new NoViableAltException(this);
				}
				this.state = 569;
				this.match(GoParser.CLOSE_BRACKET);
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
		this.enterRule(localctx, 58, GoParser.RULE_slice);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 573;
			this.match(GoParser.COLON);
			this.state = 579;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378816) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 7278737) !== 0)) {
				{
				this.state = 574;
				localctx._to = this.expression();
				this.state = 577;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 575;
					this.match(GoParser.COLON);
					this.state = 576;
					localctx._capacity = this.expression();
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
	public argumentList(): ArgumentListContext {
		let localctx: ArgumentListContext = new ArgumentListContext(this, this._ctx, this.state);
		this.enterRule(localctx, 60, GoParser.RULE_argumentList);
		let _la: number;
		try {
			let _alt: number;
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 581;
			this.match(GoParser.OPEN_PAREN);
			this.state = 596;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378816) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 7278737) !== 0)) {
				{
				this.state = 582;
				localctx._expression = this.expression();
				localctx._items.push(localctx._expression);
				this.state = 587;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 98, this._ctx);
				while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
					if (_alt === 1) {
						{
						{
						this.state = 583;
						this.match(GoParser.COMMA);
						this.state = 584;
						localctx._expression = this.expression();
						localctx._items.push(localctx._expression);
						}
						}
					}
					this.state = 589;
					this._errHandler.sync(this);
					_alt = this._interp.adaptivePredict(this._input, 98, this._ctx);
				}
				this.state = 591;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===18) {
					{
					this.state = 590;
					localctx._rest = this.match(GoParser.ELLIPSIS);
					}
				}

				this.state = 594;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===14) {
					{
					this.state = 593;
					this.match(GoParser.COMMA);
					}
				}

				}
			}

			this.state = 598;
			this.match(GoParser.CLOSE_PAREN);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public composite(): CompositeContext {
		let localctx: CompositeContext = new CompositeContext(this, this._ctx, this.state);
		this.enterRule(localctx, 62, GoParser.RULE_composite);
		let _la: number;
		try {
			let _alt: number;
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 600;
			this.match(GoParser.OPEN_BRACE);
			this.state = 612;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2177378944) !== 0) || ((((_la - 37)) & ~0x1F) === 0 && ((1 << (_la - 37)) & 7278737) !== 0)) {
				{
				this.state = 601;
				localctx._element = this.element();
				localctx._items.push(localctx._element);
				this.state = 606;
				this._errHandler.sync(this);
				_alt = this._interp.adaptivePredict(this._input, 102, this._ctx);
				while (_alt !== 2 && _alt !== ATN.INVALID_ALT_NUMBER) {
					if (_alt === 1) {
						{
						{
						this.state = 602;
						this.match(GoParser.COMMA);
						this.state = 603;
						localctx._element = this.element();
						localctx._items.push(localctx._element);
						}
						}
					}
					this.state = 608;
					this._errHandler.sync(this);
					_alt = this._interp.adaptivePredict(this._input, 102, this._ctx);
				}
				this.state = 610;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===14) {
					{
					this.state = 609;
					this.match(GoParser.COMMA);
					}
				}

				}
			}

			this.state = 614;
			this.match(GoParser.CLOSE_BRACE);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 64, GoParser.RULE_element);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 618;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 9:
			case 11:
			case 13:
			case 19:
			case 22:
			case 23:
			case 24:
			case 31:
			case 37:
			case 41:
			case 44:
			case 49:
			case 53:
			case 54:
			case 55:
			case 56:
			case 58:
			case 59:
				{
				this.state = 616;
				localctx._first = this.expression();
				}
				break;
			case 7:
				{
				this.state = 617;
				localctx._firstElided = this.composite();
				}
				break;
			default:
				throw new NoViableAltException(this);
			}
			this.state = 625;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			if (_la===15) {
				{
				this.state = 620;
				this.match(GoParser.COLON);
				this.state = 623;
				this._errHandler.sync(this);
				switch (this._input.LA(1)) {
				case 9:
				case 11:
				case 13:
				case 19:
				case 22:
				case 23:
				case 24:
				case 31:
				case 37:
				case 41:
				case 44:
				case 49:
				case 53:
				case 54:
				case 55:
				case 56:
				case 58:
				case 59:
					{
					this.state = 621;
					localctx._second = this.expression();
					}
					break;
				case 7:
					{
					this.state = 622;
					localctx._secondElided = this.composite();
					}
					break;
				default:
					throw new NoViableAltException(this);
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

	public static readonly _serializedATN: number[] = [4,1,60,628,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,2,4,7,4,2,5,7,5,2,6,7,6,2,7,7,7,2,8,7,8,2,9,7,9,2,
	10,7,10,2,11,7,11,2,12,7,12,2,13,7,13,2,14,7,14,2,15,7,15,2,16,7,16,2,17,
	7,17,2,18,7,18,2,19,7,19,2,20,7,20,2,21,7,21,2,22,7,22,2,23,7,23,2,24,7,
	24,2,25,7,25,2,26,7,26,2,27,7,27,2,28,7,28,2,29,7,29,2,30,7,30,2,31,7,31,
	2,32,7,32,1,0,3,0,68,8,0,1,0,1,0,3,0,72,8,0,5,0,74,8,0,10,0,12,0,77,9,0,
	1,0,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,5,1,89,8,1,10,1,12,1,92,9,1,1,1,
	3,1,95,8,1,3,1,97,8,1,1,1,3,1,100,8,1,1,1,1,1,3,1,104,8,1,1,1,1,1,3,1,108,
	8,1,1,1,1,1,3,1,112,8,1,1,1,3,1,115,8,1,1,2,3,2,118,8,2,1,2,1,2,1,3,1,3,
	1,3,1,3,1,3,1,3,5,3,128,8,3,10,3,12,3,131,9,3,1,3,3,3,134,8,3,3,3,136,8,
	3,1,3,3,3,139,8,3,1,3,1,3,1,3,1,3,1,3,1,3,5,3,147,8,3,10,3,12,3,150,9,3,
	1,3,3,3,153,8,3,3,3,155,8,3,1,3,3,3,158,8,3,1,3,1,3,3,3,162,8,3,1,3,1,3,
	3,3,166,8,3,1,3,1,3,1,3,1,3,1,3,1,3,1,3,1,3,1,3,1,3,1,3,1,3,3,3,180,8,3,
	1,3,3,3,183,8,3,1,4,1,4,1,4,3,4,188,8,4,1,4,1,4,1,4,1,4,3,4,194,8,4,1,5,
	1,5,1,5,5,5,199,8,5,10,5,12,5,202,9,5,1,5,3,5,205,8,5,1,5,1,5,3,5,209,8,
	5,1,6,1,6,3,6,213,8,6,1,6,3,6,216,8,6,1,6,1,6,1,7,3,7,221,8,7,1,7,1,7,3,
	7,225,8,7,5,7,227,8,7,10,7,12,7,230,9,7,1,8,1,8,1,8,1,8,1,9,1,9,1,9,1,9,
	1,10,1,10,1,10,1,10,3,10,244,8,10,1,10,1,10,1,10,1,10,3,10,250,8,10,3,10,
	252,8,10,1,11,1,11,1,11,1,11,3,11,258,8,11,1,11,1,11,3,11,262,8,11,1,11,
	1,11,3,11,266,8,11,3,11,268,8,11,3,11,270,8,11,1,11,1,11,1,12,1,12,3,12,
	276,8,12,1,12,1,12,3,12,280,8,12,3,12,282,8,12,1,12,3,12,285,8,12,1,12,
	1,12,5,12,289,8,12,10,12,12,12,292,9,12,1,12,1,12,1,13,1,13,1,13,3,13,299,
	8,13,1,13,1,13,1,13,1,14,1,14,1,14,1,14,1,14,3,14,309,8,14,1,15,1,15,1,
	15,3,15,314,8,15,1,15,1,15,1,15,1,15,5,15,320,8,15,10,15,12,15,323,9,15,
	1,15,1,15,3,15,327,8,15,1,15,1,15,1,15,1,15,1,15,1,15,1,15,1,15,3,15,337,
	8,15,1,16,1,16,1,16,1,16,3,16,343,8,16,1,16,1,16,1,16,1,16,1,16,1,16,3,
	16,351,8,16,1,16,1,16,1,16,3,16,356,8,16,1,16,1,16,1,16,1,16,1,16,1,16,
	5,16,364,8,16,10,16,12,16,367,9,16,1,16,3,16,370,8,16,3,16,372,8,16,1,16,
	1,16,1,16,1,16,1,16,1,16,5,16,380,8,16,10,16,12,16,383,9,16,1,16,3,16,386,
	8,16,3,16,388,8,16,1,16,3,16,391,8,16,1,17,1,17,1,17,5,17,396,8,17,10,17,
	12,17,399,9,17,3,17,401,8,17,1,17,1,17,3,17,405,8,17,1,18,1,18,1,18,3,18,
	410,8,18,1,19,3,19,413,8,19,1,19,1,19,1,19,3,19,418,8,19,1,19,5,19,421,
	8,19,10,19,12,19,424,9,19,1,20,1,20,1,20,1,20,5,20,430,8,20,10,20,12,20,
	433,9,20,1,20,3,20,436,8,20,1,20,1,20,1,21,1,21,1,21,5,21,443,8,21,10,21,
	12,21,446,9,21,1,21,1,21,1,22,1,22,1,22,3,22,453,8,22,1,23,1,23,1,23,1,
	23,5,23,459,8,23,10,23,12,23,462,9,23,1,23,3,23,465,8,23,3,23,467,8,23,
	1,23,1,23,1,24,3,24,472,8,24,1,24,3,24,475,8,24,1,24,1,24,1,25,1,25,1,25,
	5,25,482,8,25,10,25,12,25,485,9,25,1,26,1,26,1,26,5,26,490,8,26,10,26,12,
	26,493,9,26,1,27,5,27,496,8,27,10,27,12,27,499,9,27,1,27,1,27,5,27,503,
	8,27,10,27,12,27,506,9,27,1,27,1,27,1,27,1,27,5,27,512,8,27,10,27,12,27,
	515,9,27,1,27,1,27,1,27,1,27,5,27,521,8,27,10,27,12,27,524,9,27,3,27,526,
	8,27,1,27,1,27,1,27,3,27,531,8,27,1,27,5,27,534,8,27,10,27,12,27,537,9,
	27,3,27,539,8,27,3,27,541,8,27,1,28,1,28,1,28,1,28,1,28,3,28,548,8,28,1,
	28,3,28,551,8,28,1,28,1,28,1,28,1,28,1,28,1,28,1,28,5,28,560,8,28,10,28,
	12,28,563,9,28,3,28,565,8,28,1,28,3,28,568,8,28,1,28,1,28,3,28,572,8,28,
	1,29,1,29,1,29,1,29,3,29,578,8,29,3,29,580,8,29,1,30,1,30,1,30,1,30,5,30,
	586,8,30,10,30,12,30,589,9,30,1,30,3,30,592,8,30,1,30,3,30,595,8,30,3,30,
	597,8,30,1,30,1,30,1,31,1,31,1,31,1,31,5,31,605,8,31,10,31,12,31,608,9,
	31,1,31,3,31,611,8,31,3,31,613,8,31,1,31,1,31,1,32,1,32,3,32,619,8,32,1,
	32,1,32,1,32,3,32,624,8,32,3,32,626,8,32,1,32,0,0,33,0,2,4,6,8,10,12,14,
	16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,60,62,
	64,0,7,2,0,17,17,53,53,2,0,32,32,52,52,1,0,20,21,2,0,19,19,28,28,3,0,22,
	22,24,25,27,27,2,0,19,19,22,24,2,0,53,56,58,59,728,0,67,1,0,0,0,2,114,1,
	0,0,0,4,117,1,0,0,0,6,182,1,0,0,0,8,184,1,0,0,0,10,195,1,0,0,0,12,210,1,
	0,0,0,14,220,1,0,0,0,16,231,1,0,0,0,18,235,1,0,0,0,20,239,1,0,0,0,22,253,
	1,0,0,0,24,284,1,0,0,0,26,298,1,0,0,0,28,308,1,0,0,0,30,336,1,0,0,0,32,
	390,1,0,0,0,34,400,1,0,0,0,36,409,1,0,0,0,38,412,1,0,0,0,40,425,1,0,0,0,
	42,439,1,0,0,0,44,449,1,0,0,0,46,454,1,0,0,0,48,471,1,0,0,0,50,478,1,0,
	0,0,52,486,1,0,0,0,54,497,1,0,0,0,56,571,1,0,0,0,58,573,1,0,0,0,60,581,
	1,0,0,0,62,600,1,0,0,0,64,618,1,0,0,0,66,68,3,2,1,0,67,66,1,0,0,0,67,68,
	1,0,0,0,68,75,1,0,0,0,69,71,5,16,0,0,70,72,3,2,1,0,71,70,1,0,0,0,71,72,
	1,0,0,0,72,74,1,0,0,0,73,69,1,0,0,0,74,77,1,0,0,0,75,73,1,0,0,0,75,76,1,
	0,0,0,76,78,1,0,0,0,77,75,1,0,0,0,78,79,5,0,0,1,79,1,1,0,0,0,80,81,5,45,
	0,0,81,115,5,53,0,0,82,99,5,40,0,0,83,100,3,4,2,0,84,96,5,11,0,0,85,90,
	3,4,2,0,86,87,5,16,0,0,87,89,3,4,2,0,88,86,1,0,0,0,89,92,1,0,0,0,90,88,
	1,0,0,0,90,91,1,0,0,0,91,94,1,0,0,0,92,90,1,0,0,0,93,95,5,16,0,0,94,93,
	1,0,0,0,94,95,1,0,0,0,95,97,1,0,0,0,96,85,1,0,0,0,96,97,1,0,0,0,97,98,1,
	0,0,0,98,100,5,12,0,0,99,83,1,0,0,0,99,84,1,0,0,0,100,115,1,0,0,0,101,103,
	5,3,0,0,102,104,3,46,23,0,103,102,1,0,0,0,103,104,1,0,0,0,104,105,1,0,0,
	0,105,107,5,53,0,0,106,108,3,40,20,0,107,106,1,0,0,0,107,108,1,0,0,0,108,
	109,1,0,0,0,109,111,3,44,22,0,110,112,3,18,9,0,111,110,1,0,0,0,111,112,
	1,0,0,0,112,115,1,0,0,0,113,115,3,6,3,0,114,80,1,0,0,0,114,82,1,0,0,0,114,
	101,1,0,0,0,114,113,1,0,0,0,115,3,1,0,0,0,116,118,7,0,0,0,117,116,1,0,0,
	0,117,118,1,0,0,0,118,119,1,0,0,0,119,120,5,58,0,0,120,5,1,0,0,0,121,138,
	7,1,0,0,122,139,3,10,5,0,123,135,5,11,0,0,124,129,3,10,5,0,125,126,5,16,
	0,0,126,128,3,10,5,0,127,125,1,0,0,0,128,131,1,0,0,0,129,127,1,0,0,0,129,
	130,1,0,0,0,130,133,1,0,0,0,131,129,1,0,0,0,132,134,5,16,0,0,133,132,1,
	0,0,0,133,134,1,0,0,0,134,136,1,0,0,0,135,124,1,0,0,0,135,136,1,0,0,0,136,
	137,1,0,0,0,137,139,5,12,0,0,138,122,1,0,0,0,138,123,1,0,0,0,139,183,1,
	0,0,0,140,157,5,51,0,0,141,158,3,12,6,0,142,154,5,11,0,0,143,148,3,12,6,
	0,144,145,5,16,0,0,145,147,3,12,6,0,146,144,1,0,0,0,147,150,1,0,0,0,148,
	146,1,0,0,0,148,149,1,0,0,0,149,152,1,0,0,0,150,148,1,0,0,0,151,153,5,16,
	0,0,152,151,1,0,0,0,152,153,1,0,0,0,153,155,1,0,0,0,154,143,1,0,0,0,154,
	155,1,0,0,0,155,156,1,0,0,0,156,158,5,12,0,0,157,141,1,0,0,0,157,142,1,
	0,0,0,158,183,1,0,0,0,159,161,5,47,0,0,160,162,3,50,25,0,161,160,1,0,0,
	0,161,162,1,0,0,0,162,183,1,0,0,0,163,165,5,42,0,0,164,166,5,53,0,0,165,
	164,1,0,0,0,165,166,1,0,0,0,166,183,1,0,0,0,167,168,5,38,0,0,168,183,5,
	53,0,0,169,183,5,35,0,0,170,171,5,43,0,0,171,183,3,52,26,0,172,183,3,16,
	8,0,173,183,3,20,10,0,174,183,3,22,11,0,175,183,3,24,12,0,176,177,5,53,
	0,0,177,179,5,15,0,0,178,180,3,6,3,0,179,178,1,0,0,0,179,180,1,0,0,0,180,
	183,1,0,0,0,181,183,3,8,4,0,182,121,1,0,0,0,182,140,1,0,0,0,182,159,1,0,
	0,0,182,163,1,0,0,0,182,167,1,0,0,0,182,169,1,0,0,0,182,170,1,0,0,0,182,
	172,1,0,0,0,182,173,1,0,0,0,182,174,1,0,0,0,182,175,1,0,0,0,182,176,1,0,
	0,0,182,181,1,0,0,0,183,7,1,0,0,0,184,193,3,50,25,0,185,187,7,2,0,0,186,
	188,5,46,0,0,187,186,1,0,0,0,187,188,1,0,0,0,188,189,1,0,0,0,189,194,3,
	50,25,0,190,191,7,3,0,0,191,194,3,50,25,0,192,194,5,29,0,0,193,185,1,0,
	0,0,193,190,1,0,0,0,193,192,1,0,0,0,193,194,1,0,0,0,194,9,1,0,0,0,195,200,
	5,53,0,0,196,197,5,14,0,0,197,199,5,53,0,0,198,196,1,0,0,0,199,202,1,0,
	0,0,200,198,1,0,0,0,200,201,1,0,0,0,201,204,1,0,0,0,202,200,1,0,0,0,203,
	205,3,28,14,0,204,203,1,0,0,0,204,205,1,0,0,0,205,208,1,0,0,0,206,207,5,
	20,0,0,207,209,3,50,25,0,208,206,1,0,0,0,208,209,1,0,0,0,209,11,1,0,0,0,
	210,212,5,53,0,0,211,213,3,40,20,0,212,211,1,0,0,0,212,213,1,0,0,0,213,
	215,1,0,0,0,214,216,5,20,0,0,215,214,1,0,0,0,215,216,1,0,0,0,216,217,1,
	0,0,0,217,218,3,28,14,0,218,13,1,0,0,0,219,221,3,6,3,0,220,219,1,0,0,0,
	220,221,1,0,0,0,221,228,1,0,0,0,222,224,5,16,0,0,223,225,3,6,3,0,224,223,
	1,0,0,0,224,225,1,0,0,0,225,227,1,0,0,0,226,222,1,0,0,0,227,230,1,0,0,0,
	228,226,1,0,0,0,228,229,1,0,0,0,229,15,1,0,0,0,230,228,1,0,0,0,231,232,
	5,1,0,0,232,233,3,14,7,0,233,234,5,8,0,0,234,17,1,0,0,0,235,236,5,2,0,0,
	236,237,3,14,7,0,237,238,5,8,0,0,238,19,1,0,0,0,239,240,5,39,0,0,240,243,
	3,8,4,0,241,242,5,16,0,0,242,244,3,52,26,0,243,241,1,0,0,0,243,244,1,0,
	0,0,244,245,1,0,0,0,245,251,3,16,8,0,246,249,5,34,0,0,247,250,3,20,10,0,
	248,250,3,16,8,0,249,247,1,0,0,0,249,248,1,0,0,0,250,252,1,0,0,0,251,246,
	1,0,0,0,251,252,1,0,0,0,252,21,1,0,0,0,253,269,5,36,0,0,254,255,5,46,0,
	0,255,270,3,52,26,0,256,258,3,8,4,0,257,256,1,0,0,0,257,258,1,0,0,0,258,
	267,1,0,0,0,259,261,5,16,0,0,260,262,3,52,26,0,261,260,1,0,0,0,261,262,
	1,0,0,0,262,263,1,0,0,0,263,265,5,16,0,0,264,266,3,8,4,0,265,264,1,0,0,
	0,265,266,1,0,0,0,266,268,1,0,0,0,267,259,1,0,0,0,267,268,1,0,0,0,268,270,
	1,0,0,0,269,254,1,0,0,0,269,257,1,0,0,0,270,271,1,0,0,0,271,272,3,16,8,
	0,272,23,1,0,0,0,273,275,5,50,0,0,274,276,3,8,4,0,275,274,1,0,0,0,275,276,
	1,0,0,0,276,281,1,0,0,0,277,279,5,16,0,0,278,280,3,8,4,0,279,278,1,0,0,
	0,279,280,1,0,0,0,280,282,1,0,0,0,281,277,1,0,0,0,281,282,1,0,0,0,282,285,
	1,0,0,0,283,285,5,48,0,0,284,273,1,0,0,0,284,283,1,0,0,0,285,286,1,0,0,
	0,286,290,5,1,0,0,287,289,3,26,13,0,288,287,1,0,0,0,289,292,1,0,0,0,290,
	288,1,0,0,0,290,291,1,0,0,0,291,293,1,0,0,0,292,290,1,0,0,0,293,294,5,8,
	0,0,294,25,1,0,0,0,295,296,5,30,0,0,296,299,3,8,4,0,297,299,5,33,0,0,298,
	295,1,0,0,0,298,297,1,0,0,0,299,300,1,0,0,0,300,301,5,15,0,0,301,302,3,
	14,7,0,302,27,1,0,0,0,303,309,3,30,15,0,304,305,5,11,0,0,305,306,3,28,14,
	0,306,307,5,12,0,0,307,309,1,0,0,0,308,303,1,0,0,0,308,304,1,0,0,0,309,
	29,1,0,0,0,310,313,5,53,0,0,311,312,5,17,0,0,312,314,5,53,0,0,313,311,1,
	0,0,0,313,314,1,0,0,0,314,326,1,0,0,0,315,316,5,9,0,0,316,321,3,28,14,0,
	317,318,5,14,0,0,318,320,3,28,14,0,319,317,1,0,0,0,320,323,1,0,0,0,321,
	319,1,0,0,0,321,322,1,0,0,0,322,324,1,0,0,0,323,321,1,0,0,0,324,325,5,10,
	0,0,325,327,1,0,0,0,326,315,1,0,0,0,326,327,1,0,0,0,327,337,1,0,0,0,328,
	329,5,24,0,0,329,337,3,28,14,0,330,337,3,32,16,0,331,332,5,37,0,0,332,337,
	3,44,22,0,333,334,5,19,0,0,334,335,5,31,0,0,335,337,3,28,14,0,336,310,1,
	0,0,0,336,328,1,0,0,0,336,330,1,0,0,0,336,331,1,0,0,0,336,333,1,0,0,0,337,
	31,1,0,0,0,338,351,5,13,0,0,339,342,5,9,0,0,340,343,3,52,26,0,341,343,5,
	18,0,0,342,340,1,0,0,0,342,341,1,0,0,0,343,344,1,0,0,0,344,351,5,10,0,0,
	345,346,5,44,0,0,346,347,5,9,0,0,347,348,3,28,14,0,348,349,5,10,0,0,349,
	351,1,0,0,0,350,338,1,0,0,0,350,339,1,0,0,0,350,345,1,0,0,0,351,352,1,0,
	0,0,352,391,3,28,14,0,353,355,5,31,0,0,354,356,5,19,0,0,355,354,1,0,0,0,
	355,356,1,0,0,0,356,357,1,0,0,0,357,391,3,28,14,0,358,359,5,49,0,0,359,
	371,5,7,0,0,360,365,3,34,17,0,361,362,5,16,0,0,362,364,3,34,17,0,363,361,
	1,0,0,0,364,367,1,0,0,0,365,363,1,0,0,0,365,366,1,0,0,0,366,369,1,0,0,0,
	367,365,1,0,0,0,368,370,5,16,0,0,369,368,1,0,0,0,369,370,1,0,0,0,370,372,
	1,0,0,0,371,360,1,0,0,0,371,372,1,0,0,0,372,373,1,0,0,0,373,391,5,8,0,0,
	374,375,5,41,0,0,375,387,5,7,0,0,376,381,3,36,18,0,377,378,5,16,0,0,378,
	380,3,36,18,0,379,377,1,0,0,0,380,383,1,0,0,0,381,379,1,0,0,0,381,382,1,
	0,0,0,382,385,1,0,0,0,383,381,1,0,0,0,384,386,5,16,0,0,385,384,1,0,0,0,
	385,386,1,0,0,0,386,388,1,0,0,0,387,376,1,0,0,0,387,388,1,0,0,0,388,389,
	1,0,0,0,389,391,5,8,0,0,390,350,1,0,0,0,390,353,1,0,0,0,390,358,1,0,0,0,
	390,374,1,0,0,0,391,33,1,0,0,0,392,397,5,53,0,0,393,394,5,14,0,0,394,396,
	5,53,0,0,395,393,1,0,0,0,396,399,1,0,0,0,397,395,1,0,0,0,397,398,1,0,0,
	0,398,401,1,0,0,0,399,397,1,0,0,0,400,392,1,0,0,0,400,401,1,0,0,0,401,402,
	1,0,0,0,402,404,3,30,15,0,403,405,5,58,0,0,404,403,1,0,0,0,404,405,1,0,
	0,0,405,35,1,0,0,0,406,407,5,53,0,0,407,410,3,44,22,0,408,410,3,38,19,0,
	409,406,1,0,0,0,409,408,1,0,0,0,410,37,1,0,0,0,411,413,5,26,0,0,412,411,
	1,0,0,0,412,413,1,0,0,0,413,414,1,0,0,0,414,422,3,30,15,0,415,417,5,25,
	0,0,416,418,5,26,0,0,417,416,1,0,0,0,417,418,1,0,0,0,418,419,1,0,0,0,419,
	421,3,30,15,0,420,415,1,0,0,0,421,424,1,0,0,0,422,420,1,0,0,0,422,423,1,
	0,0,0,423,39,1,0,0,0,424,422,1,0,0,0,425,426,5,9,0,0,426,431,3,42,21,0,
	427,428,5,14,0,0,428,430,3,42,21,0,429,427,1,0,0,0,430,433,1,0,0,0,431,
	429,1,0,0,0,431,432,1,0,0,0,432,435,1,0,0,0,433,431,1,0,0,0,434,436,5,14,
	0,0,435,434,1,0,0,0,435,436,1,0,0,0,436,437,1,0,0,0,437,438,5,10,0,0,438,
	41,1,0,0,0,439,444,5,53,0,0,440,441,5,14,0,0,441,443,5,53,0,0,442,440,1,
	0,0,0,443,446,1,0,0,0,444,442,1,0,0,0,444,445,1,0,0,0,445,447,1,0,0,0,446,
	444,1,0,0,0,447,448,3,38,19,0,448,43,1,0,0,0,449,452,3,46,23,0,450,453,
	3,46,23,0,451,453,3,30,15,0,452,450,1,0,0,0,452,451,1,0,0,0,452,453,1,0,
	0,0,453,45,1,0,0,0,454,466,5,11,0,0,455,460,3,48,24,0,456,457,5,14,0,0,
	457,459,3,48,24,0,458,456,1,0,0,0,459,462,1,0,0,0,460,458,1,0,0,0,460,461,
	1,0,0,0,461,464,1,0,0,0,462,460,1,0,0,0,463,465,5,14,0,0,464,463,1,0,0,
	0,464,465,1,0,0,0,465,467,1,0,0,0,466,455,1,0,0,0,466,467,1,0,0,0,467,468,
	1,0,0,0,468,469,5,12,0,0,469,47,1,0,0,0,470,472,5,53,0,0,471,470,1,0,0,
	0,471,472,1,0,0,0,472,474,1,0,0,0,473,475,5,18,0,0,474,473,1,0,0,0,474,
	475,1,0,0,0,475,476,1,0,0,0,476,477,3,28,14,0,477,49,1,0,0,0,478,483,3,
	52,26,0,479,480,5,14,0,0,480,482,3,52,26,0,481,479,1,0,0,0,482,485,1,0,
	0,0,483,481,1,0,0,0,483,484,1,0,0,0,484,51,1,0,0,0,485,483,1,0,0,0,486,
	491,3,54,27,0,487,488,7,4,0,0,488,490,3,54,27,0,489,487,1,0,0,0,490,493,
	1,0,0,0,491,489,1,0,0,0,491,492,1,0,0,0,492,53,1,0,0,0,493,491,1,0,0,0,
	494,496,7,5,0,0,495,494,1,0,0,0,496,499,1,0,0,0,497,495,1,0,0,0,497,498,
	1,0,0,0,498,540,1,0,0,0,499,497,1,0,0,0,500,504,7,6,0,0,501,503,3,56,28,
	0,502,501,1,0,0,0,503,506,1,0,0,0,504,502,1,0,0,0,504,505,1,0,0,0,505,541,
	1,0,0,0,506,504,1,0,0,0,507,508,5,11,0,0,508,509,3,52,26,0,509,513,5,12,
	0,0,510,512,3,56,28,0,511,510,1,0,0,0,512,515,1,0,0,0,513,511,1,0,0,0,513,
	514,1,0,0,0,514,541,1,0,0,0,515,513,1,0,0,0,516,517,5,37,0,0,517,525,3,
	44,22,0,518,522,3,18,9,0,519,521,3,56,28,0,520,519,1,0,0,0,521,524,1,0,
	0,0,522,520,1,0,0,0,522,523,1,0,0,0,523,526,1,0,0,0,524,522,1,0,0,0,525,
	518,1,0,0,0,525,526,1,0,0,0,526,541,1,0,0,0,527,538,3,32,16,0,528,531,3,
	62,31,0,529,531,3,60,30,0,530,528,1,0,0,0,530,529,1,0,0,0,531,535,1,0,0,
	0,532,534,3,56,28,0,533,532,1,0,0,0,534,537,1,0,0,0,535,533,1,0,0,0,535,
	536,1,0,0,0,536,539,1,0,0,0,537,535,1,0,0,0,538,530,1,0,0,0,538,539,1,0,
	0,0,539,541,1,0,0,0,540,500,1,0,0,0,540,507,1,0,0,0,540,516,1,0,0,0,540,
	527,1,0,0,0,541,55,1,0,0,0,542,550,5,17,0,0,543,551,5,53,0,0,544,547,5,
	11,0,0,545,548,3,28,14,0,546,548,5,51,0,0,547,545,1,0,0,0,547,546,1,0,0,
	0,548,549,1,0,0,0,549,551,5,12,0,0,550,543,1,0,0,0,550,544,1,0,0,0,551,
	572,1,0,0,0,552,572,3,60,30,0,553,572,3,62,31,0,554,567,5,9,0,0,555,564,
	3,52,26,0,556,565,3,58,29,0,557,558,5,14,0,0,558,560,3,52,26,0,559,557,
	1,0,0,0,560,563,1,0,0,0,561,559,1,0,0,0,561,562,1,0,0,0,562,565,1,0,0,0,
	563,561,1,0,0,0,564,556,1,0,0,0,564,561,1,0,0,0,565,568,1,0,0,0,566,568,
	3,58,29,0,567,555,1,0,0,0,567,566,1,0,0,0,568,569,1,0,0,0,569,570,5,10,
	0,0,570,572,1,0,0,0,571,542,1,0,0,0,571,552,1,0,0,0,571,553,1,0,0,0,571,
	554,1,0,0,0,572,57,1,0,0,0,573,579,5,15,0,0,574,577,3,52,26,0,575,576,5,
	15,0,0,576,578,3,52,26,0,577,575,1,0,0,0,577,578,1,0,0,0,578,580,1,0,0,
	0,579,574,1,0,0,0,579,580,1,0,0,0,580,59,1,0,0,0,581,596,5,11,0,0,582,587,
	3,52,26,0,583,584,5,14,0,0,584,586,3,52,26,0,585,583,1,0,0,0,586,589,1,
	0,0,0,587,585,1,0,0,0,587,588,1,0,0,0,588,591,1,0,0,0,589,587,1,0,0,0,590,
	592,5,18,0,0,591,590,1,0,0,0,591,592,1,0,0,0,592,594,1,0,0,0,593,595,5,
	14,0,0,594,593,1,0,0,0,594,595,1,0,0,0,595,597,1,0,0,0,596,582,1,0,0,0,
	596,597,1,0,0,0,597,598,1,0,0,0,598,599,5,12,0,0,599,61,1,0,0,0,600,612,
	5,7,0,0,601,606,3,64,32,0,602,603,5,14,0,0,603,605,3,64,32,0,604,602,1,
	0,0,0,605,608,1,0,0,0,606,604,1,0,0,0,606,607,1,0,0,0,607,610,1,0,0,0,608,
	606,1,0,0,0,609,611,5,14,0,0,610,609,1,0,0,0,610,611,1,0,0,0,611,613,1,
	0,0,0,612,601,1,0,0,0,612,613,1,0,0,0,613,614,1,0,0,0,614,615,5,8,0,0,615,
	63,1,0,0,0,616,619,3,52,26,0,617,619,3,62,31,0,618,616,1,0,0,0,618,617,
	1,0,0,0,619,625,1,0,0,0,620,623,5,15,0,0,621,624,3,52,26,0,622,624,3,62,
	31,0,623,621,1,0,0,0,623,622,1,0,0,0,624,626,1,0,0,0,625,620,1,0,0,0,625,
	626,1,0,0,0,626,65,1,0,0,0,108,67,71,75,90,94,96,99,103,107,111,114,117,
	129,133,135,138,148,152,154,157,161,165,179,182,187,193,200,204,208,212,
	215,220,224,228,243,249,251,257,261,265,267,269,275,279,281,284,290,298,
	308,313,321,326,336,342,350,355,365,369,371,381,385,387,390,397,400,404,
	409,412,417,422,431,435,444,452,460,464,466,471,474,483,491,497,504,513,
	522,525,530,535,538,540,547,550,561,564,567,571,577,579,587,591,594,596,
	606,610,612,618,623,625];

	private static __ATN: ATN;
	public static get _ATN(): ATN {
		if (!GoParser.__ATN) {
			GoParser.__ATN = new ATNDeserializer().deserialize(GoParser._serializedATN);
		}

		return GoParser.__ATN;
	}


	static DecisionsToDFA = GoParser._ATN.decisionToState.map( (ds: DecisionState, index: number) => new DFA(ds, index) );

}

export class ScriptContext extends ParserRuleContext {
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EOF(): TerminalNode {
		return this.getToken(GoParser.EOF, 0);
	}
	public part_list(): PartContext[] {
		return this.getTypedRuleContexts(PartContext) as PartContext[];
	}
	public part(i: number): PartContext {
		return this.getTypedRuleContext(PartContext, i) as PartContext;
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(GoParser.SEMICOLON, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_script;
	}
}


export class PartContext extends ParserRuleContext {
	public _packageName!: Token;
	public _importSpec!: ImportSpecContext;
	public _imports: ImportSpecContext[] = [];
	public _receiver!: ParametersContext;
	public _name!: Token;
	public _head!: SignatureContext;
	public _body!: FunctionBodyContext;
	public _other!: StatementContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public PACKAGE(): TerminalNode {
		return this.getToken(GoParser.PACKAGE, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(GoParser.NAME, 0);
	}
	public IMPORT(): TerminalNode {
		return this.getToken(GoParser.IMPORT, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(GoParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(GoParser.CLOSE_PAREN, 0);
	}
	public importSpec_list(): ImportSpecContext[] {
		return this.getTypedRuleContexts(ImportSpecContext) as ImportSpecContext[];
	}
	public importSpec(i: number): ImportSpecContext {
		return this.getTypedRuleContext(ImportSpecContext, i) as ImportSpecContext;
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(GoParser.SEMICOLON, i);
	}
	public DECLARE_FUNC(): TerminalNode {
		return this.getToken(GoParser.DECLARE_FUNC, 0);
	}
	public signature(): SignatureContext {
		return this.getTypedRuleContext(SignatureContext, 0) as SignatureContext;
	}
	public typeParameters(): TypeParametersContext {
		return this.getTypedRuleContext(TypeParametersContext, 0) as TypeParametersContext;
	}
	public parameters(): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, 0) as ParametersContext;
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public statement(): StatementContext {
		return this.getTypedRuleContext(StatementContext, 0) as StatementContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_part;
	}
}


export class ImportSpecContext extends ParserRuleContext {
	public _alias!: Token;
	public _path!: Token;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public STRING(): TerminalNode {
		return this.getToken(GoParser.STRING, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(GoParser.NAME, 0);
	}
	public DOT(): TerminalNode {
		return this.getToken(GoParser.DOT, 0);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_importSpec;
	}
}


export class StatementContext extends ParserRuleContext {
	public _keyword!: Token;
	public _valueSpec!: ValueSpecContext;
	public _values: ValueSpecContext[] = [];
	public _typeSpec!: TypeSpecContext;
	public _types: TypeSpecContext[] = [];
	public _results!: ExpressionsContext;
	public _label!: Token;
	public _later!: ExpressionContext;
	public _nested!: BlockContext;
	public _choice!: IfStatementContext;
	public _loop!: ForStatementContext;
	public _selection!: SwitchStatementContext;
	public _labelled!: StatementContext;
	public _plain!: SimpleContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public VAR(): TerminalNode {
		return this.getToken(GoParser.VAR, 0);
	}
	public CONST(): TerminalNode {
		return this.getToken(GoParser.CONST, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(GoParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(GoParser.CLOSE_PAREN, 0);
	}
	public valueSpec_list(): ValueSpecContext[] {
		return this.getTypedRuleContexts(ValueSpecContext) as ValueSpecContext[];
	}
	public valueSpec(i: number): ValueSpecContext {
		return this.getTypedRuleContext(ValueSpecContext, i) as ValueSpecContext;
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(GoParser.SEMICOLON, i);
	}
	public TYPE(): TerminalNode {
		return this.getToken(GoParser.TYPE, 0);
	}
	public typeSpec_list(): TypeSpecContext[] {
		return this.getTypedRuleContexts(TypeSpecContext) as TypeSpecContext[];
	}
	public typeSpec(i: number): TypeSpecContext {
		return this.getTypedRuleContext(TypeSpecContext, i) as TypeSpecContext;
	}
	public RETURN(): TerminalNode {
		return this.getToken(GoParser.RETURN, 0);
	}
	public expressions(): ExpressionsContext {
		return this.getTypedRuleContext(ExpressionsContext, 0) as ExpressionsContext;
	}
	public JUMP(): TerminalNode {
		return this.getToken(GoParser.JUMP, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(GoParser.NAME, 0);
	}
	public GOTO(): TerminalNode {
		return this.getToken(GoParser.GOTO, 0);
	}
	public FALLTHROUGH(): TerminalNode {
		return this.getToken(GoParser.FALLTHROUGH, 0);
	}
	public LATER(): TerminalNode {
		return this.getToken(GoParser.LATER, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public block(): BlockContext {
		return this.getTypedRuleContext(BlockContext, 0) as BlockContext;
	}
	public ifStatement(): IfStatementContext {
		return this.getTypedRuleContext(IfStatementContext, 0) as IfStatementContext;
	}
	public forStatement(): ForStatementContext {
		return this.getTypedRuleContext(ForStatementContext, 0) as ForStatementContext;
	}
	public switchStatement(): SwitchStatementContext {
		return this.getTypedRuleContext(SwitchStatementContext, 0) as SwitchStatementContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(GoParser.COLON, 0);
	}
	public statement(): StatementContext {
		return this.getTypedRuleContext(StatementContext, 0) as StatementContext;
	}
	public simple(): SimpleContext {
		return this.getTypedRuleContext(SimpleContext, 0) as SimpleContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_statement;
	}
}


export class SimpleContext extends ParserRuleContext {
	public _left!: ExpressionsContext;
	public _operator!: Token;
	public _range!: Token;
	public _right!: ExpressionsContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public expressions_list(): ExpressionsContext[] {
		return this.getTypedRuleContexts(ExpressionsContext) as ExpressionsContext[];
	}
	public expressions(i: number): ExpressionsContext {
		return this.getTypedRuleContext(ExpressionsContext, i) as ExpressionsContext;
	}
	public INCREMENT(): TerminalNode {
		return this.getToken(GoParser.INCREMENT, 0);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(GoParser.ASSIGN, 0);
	}
	public DEFINE(): TerminalNode {
		return this.getToken(GoParser.DEFINE, 0);
	}
	public COMPOUND_ASSIGN(): TerminalNode {
		return this.getToken(GoParser.COMPOUND_ASSIGN, 0);
	}
	public ARROW(): TerminalNode {
		return this.getToken(GoParser.ARROW, 0);
	}
	public RANGE(): TerminalNode {
		return this.getToken(GoParser.RANGE, 0);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_simple;
	}
}


export class ValueSpecContext extends ParserRuleContext {
	public _NAME!: Token;
	public _names: Token[] = [];
	public _type_!: TypeContext;
	public _values!: ExpressionsContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(GoParser.NAME, i);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(GoParser.ASSIGN, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public expressions(): ExpressionsContext {
		return this.getTypedRuleContext(ExpressionsContext, 0) as ExpressionsContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_valueSpec;
	}
}


export class TypeSpecContext extends ParserRuleContext {
	public _name!: Token;
	public _type_!: TypeContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(GoParser.NAME, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public typeParameters(): TypeParametersContext {
		return this.getTypedRuleContext(TypeParametersContext, 0) as TypeParametersContext;
	}
	public ASSIGN(): TerminalNode {
		return this.getToken(GoParser.ASSIGN, 0);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_typeSpec;
	}
}


export class StatementsContext extends ParserRuleContext {
	public _statement!: StatementContext;
	public _items: StatementContext[] = [];
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(GoParser.SEMICOLON, i);
	}
	public statement_list(): StatementContext[] {
		return this.getTypedRuleContexts(StatementContext) as StatementContext[];
	}
	public statement(i: number): StatementContext {
		return this.getTypedRuleContext(StatementContext, i) as StatementContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_statements;
	}
}


export class BlockContext extends ParserRuleContext {
	public _list!: StatementsContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BLOCK(): TerminalNode {
		return this.getToken(GoParser.OPEN_BLOCK, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(GoParser.CLOSE_BRACE, 0);
	}
	public statements(): StatementsContext {
		return this.getTypedRuleContext(StatementsContext, 0) as StatementsContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_block;
	}
}


export class FunctionBodyContext extends ParserRuleContext {
	public refusal: unknown;
	public _list!: StatementsContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BODY(): TerminalNode {
		return this.getToken(GoParser.OPEN_BODY, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(GoParser.CLOSE_BRACE, 0);
	}
	public statements(): StatementsContext {
		return this.getTypedRuleContext(StatementsContext, 0) as StatementsContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_functionBody;
	}
}


export class IfStatementContext extends ParserRuleContext {
	public _first!: SimpleContext;
	public _test!: ExpressionContext;
	public _whenTrue!: BlockContext;
	public _next!: IfStatementContext;
	public _whenFalse!: BlockContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public IF(): TerminalNode {
		return this.getToken(GoParser.IF, 0);
	}
	public simple(): SimpleContext {
		return this.getTypedRuleContext(SimpleContext, 0) as SimpleContext;
	}
	public block_list(): BlockContext[] {
		return this.getTypedRuleContexts(BlockContext) as BlockContext[];
	}
	public block(i: number): BlockContext {
		return this.getTypedRuleContext(BlockContext, i) as BlockContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(GoParser.SEMICOLON, 0);
	}
	public ELSE(): TerminalNode {
		return this.getToken(GoParser.ELSE, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public ifStatement(): IfStatementContext {
		return this.getTypedRuleContext(IfStatementContext, 0) as IfStatementContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_ifStatement;
	}
}


export class ForStatementContext extends ParserRuleContext {
	public _subject!: ExpressionContext;
	public _first!: SimpleContext;
	public _semicolon!: Token;
	public _test!: ExpressionContext;
	public _step!: SimpleContext;
	public _body!: BlockContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public FOR(): TerminalNode {
		return this.getToken(GoParser.FOR, 0);
	}
	public block(): BlockContext {
		return this.getTypedRuleContext(BlockContext, 0) as BlockContext;
	}
	public RANGE(): TerminalNode {
		return this.getToken(GoParser.RANGE, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(GoParser.SEMICOLON, i);
	}
	public simple_list(): SimpleContext[] {
		return this.getTypedRuleContexts(SimpleContext) as SimpleContext[];
	}
	public simple(i: number): SimpleContext {
		return this.getTypedRuleContext(SimpleContext, i) as SimpleContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_forStatement;
	}
}


export class SwitchStatementContext extends ParserRuleContext {
	public _keyword!: Token;
	public _first!: SimpleContext;
	public _semicolon!: Token;
	public _second!: SimpleContext;
	public _switchCase!: SwitchCaseContext;
	public _cases: SwitchCaseContext[] = [];
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BLOCK(): TerminalNode {
		return this.getToken(GoParser.OPEN_BLOCK, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(GoParser.CLOSE_BRACE, 0);
	}
	public SWITCH(): TerminalNode {
		return this.getToken(GoParser.SWITCH, 0);
	}
	public SELECT(): TerminalNode {
		return this.getToken(GoParser.SELECT, 0);
	}
	public switchCase_list(): SwitchCaseContext[] {
		return this.getTypedRuleContexts(SwitchCaseContext) as SwitchCaseContext[];
	}
	public switchCase(i: number): SwitchCaseContext {
		return this.getTypedRuleContext(SwitchCaseContext, i) as SwitchCaseContext;
	}
	public simple_list(): SimpleContext[] {
		return this.getTypedRuleContexts(SimpleContext) as SimpleContext[];
	}
	public simple(i: number): SimpleContext {
		return this.getTypedRuleContext(SimpleContext, i) as SimpleContext;
	}
	public SEMICOLON(): TerminalNode {
		return this.getToken(GoParser.SEMICOLON, 0);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_switchStatement;
	}
}


export class SwitchCaseContext extends ParserRuleContext {
	public _labels!: SimpleContext;
	public _list!: StatementsContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public COLON(): TerminalNode {
		return this.getToken(GoParser.COLON, 0);
	}
	public statements(): StatementsContext {
		return this.getTypedRuleContext(StatementsContext, 0) as StatementsContext;
	}
	public CASE(): TerminalNode {
		return this.getToken(GoParser.CASE, 0);
	}
	public DEFAULT(): TerminalNode {
		return this.getToken(GoParser.DEFAULT, 0);
	}
	public simple(): SimpleContext {
		return this.getTypedRuleContext(SimpleContext, 0) as SimpleContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_switchCase;
	}
}


export class TypeContext extends ParserRuleContext {
	public _bare!: BareTypeContext;
	public _inner!: TypeContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public bareType(): BareTypeContext {
		return this.getTypedRuleContext(BareTypeContext, 0) as BareTypeContext;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(GoParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(GoParser.CLOSE_PAREN, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_type;
	}
}


export class BareTypeContext extends ParserRuleContext {
	public _name!: Token;
	public _member!: Token;
	public _pointed!: TypeContext;
	public _literal!: TypeLiteralContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(GoParser.NAME, i);
	}
	public DOT(): TerminalNode {
		return this.getToken(GoParser.DOT, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(GoParser.OPEN_BRACKET, 0);
	}
	public type__list(): TypeContext[] {
		return this.getTypedRuleContexts(TypeContext) as TypeContext[];
	}
	public type_(i: number): TypeContext {
		return this.getTypedRuleContext(TypeContext, i) as TypeContext;
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(GoParser.CLOSE_BRACKET, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
	public STAR(): TerminalNode {
		return this.getToken(GoParser.STAR, 0);
	}
	public typeLiteral(): TypeLiteralContext {
		return this.getTypedRuleContext(TypeLiteralContext, 0) as TypeLiteralContext;
	}
	public FUNC(): TerminalNode {
		return this.getToken(GoParser.FUNC, 0);
	}
	public signature(): SignatureContext {
		return this.getTypedRuleContext(SignatureContext, 0) as SignatureContext;
	}
	public ARROW(): TerminalNode {
		return this.getToken(GoParser.ARROW, 0);
	}
	public CHAN(): TerminalNode {
		return this.getToken(GoParser.CHAN, 0);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_bareType;
	}
}


export class TypeLiteralContext extends ParserRuleContext {
	public _size!: ExpressionContext;
	public _key!: TypeContext;
	public _item!: TypeContext;
	public _field!: FieldContext;
	public _fields: FieldContext[] = [];
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type__list(): TypeContext[] {
		return this.getTypedRuleContexts(TypeContext) as TypeContext[];
	}
	public type_(i: number): TypeContext {
		return this.getTypedRuleContext(TypeContext, i) as TypeContext;
	}
	public DIMENSION(): TerminalNode {
		return this.getToken(GoParser.DIMENSION, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(GoParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(GoParser.CLOSE_BRACKET, 0);
	}
	public MAP(): TerminalNode {
		return this.getToken(GoParser.MAP, 0);
	}
	public ELLIPSIS(): TerminalNode {
		return this.getToken(GoParser.ELLIPSIS, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public CHAN(): TerminalNode {
		return this.getToken(GoParser.CHAN, 0);
	}
	public ARROW(): TerminalNode {
		return this.getToken(GoParser.ARROW, 0);
	}
	public STRUCT(): TerminalNode {
		return this.getToken(GoParser.STRUCT, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(GoParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(GoParser.CLOSE_BRACE, 0);
	}
	public field_list(): FieldContext[] {
		return this.getTypedRuleContexts(FieldContext) as FieldContext[];
	}
	public field(i: number): FieldContext {
		return this.getTypedRuleContext(FieldContext, i) as FieldContext;
	}
	public SEMICOLON_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.SEMICOLON);
	}
	public SEMICOLON(i: number): TerminalNode {
		return this.getToken(GoParser.SEMICOLON, i);
	}
	public INTERFACE(): TerminalNode {
		return this.getToken(GoParser.INTERFACE, 0);
	}
	public interfaceMember_list(): InterfaceMemberContext[] {
		return this.getTypedRuleContexts(InterfaceMemberContext) as InterfaceMemberContext[];
	}
	public interfaceMember(i: number): InterfaceMemberContext {
		return this.getTypedRuleContext(InterfaceMemberContext, i) as InterfaceMemberContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_typeLiteral;
	}
}


export class FieldContext extends ParserRuleContext {
	public _NAME!: Token;
	public _names: Token[] = [];
	public _type_!: BareTypeContext;
	public _tag!: Token;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public bareType(): BareTypeContext {
		return this.getTypedRuleContext(BareTypeContext, 0) as BareTypeContext;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(GoParser.NAME, i);
	}
	public STRING(): TerminalNode {
		return this.getToken(GoParser.STRING, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_field;
	}
}


export class InterfaceMemberContext extends ParserRuleContext {
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME(): TerminalNode {
		return this.getToken(GoParser.NAME, 0);
	}
	public signature(): SignatureContext {
		return this.getTypedRuleContext(SignatureContext, 0) as SignatureContext;
	}
	public constraint(): ConstraintContext {
		return this.getTypedRuleContext(ConstraintContext, 0) as ConstraintContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_interfaceMember;
	}
}


export class ConstraintContext extends ParserRuleContext {
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public bareType_list(): BareTypeContext[] {
		return this.getTypedRuleContexts(BareTypeContext) as BareTypeContext[];
	}
	public bareType(i: number): BareTypeContext {
		return this.getTypedRuleContext(BareTypeContext, i) as BareTypeContext;
	}
	public TILDE_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.TILDE);
	}
	public TILDE(i: number): TerminalNode {
		return this.getToken(GoParser.TILDE, i);
	}
	public BAR_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.BAR);
	}
	public BAR(i: number): TerminalNode {
		return this.getToken(GoParser.BAR, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_constraint;
	}
}


export class TypeParametersContext extends ParserRuleContext {
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(GoParser.OPEN_BRACKET, 0);
	}
	public typeParameter_list(): TypeParameterContext[] {
		return this.getTypedRuleContexts(TypeParameterContext) as TypeParameterContext[];
	}
	public typeParameter(i: number): TypeParameterContext {
		return this.getTypedRuleContext(TypeParameterContext, i) as TypeParameterContext;
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(GoParser.CLOSE_BRACKET, 0);
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_typeParameters;
	}
}


export class TypeParameterContext extends ParserRuleContext {
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public NAME_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.NAME);
	}
	public NAME(i: number): TerminalNode {
		return this.getToken(GoParser.NAME, i);
	}
	public constraint(): ConstraintContext {
		return this.getTypedRuleContext(ConstraintContext, 0) as ConstraintContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_typeParameter;
	}
}


export class SignatureContext extends ParserRuleContext {
	public _list!: ParametersContext;
	public _results!: ParametersContext;
	public _result!: BareTypeContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public parameters_list(): ParametersContext[] {
		return this.getTypedRuleContexts(ParametersContext) as ParametersContext[];
	}
	public parameters(i: number): ParametersContext {
		return this.getTypedRuleContext(ParametersContext, i) as ParametersContext;
	}
	public bareType(): BareTypeContext {
		return this.getTypedRuleContext(BareTypeContext, 0) as BareTypeContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_signature;
	}
}


export class ParametersContext extends ParserRuleContext {
	public _parameter!: ParameterContext;
	public _items: ParameterContext[] = [];
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(GoParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(GoParser.CLOSE_PAREN, 0);
	}
	public parameter_list(): ParameterContext[] {
		return this.getTypedRuleContexts(ParameterContext) as ParameterContext[];
	}
	public parameter(i: number): ParameterContext {
		return this.getTypedRuleContext(ParameterContext, i) as ParameterContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_parameters;
	}
}


export class ParameterContext extends ParserRuleContext {
	public _name!: Token;
	public _rest!: Token;
	public _type_!: TypeContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(GoParser.NAME, 0);
	}
	public ELLIPSIS(): TerminalNode {
		return this.getToken(GoParser.ELLIPSIS, 0);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_parameter;
	}
}


export class ExpressionsContext extends ParserRuleContext {
	public _expression!: ExpressionContext;
	public _items: ExpressionContext[] = [];
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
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
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_expressions;
	}
}


export class ExpressionContext extends ParserRuleContext {
	public _operand!: OperandContext;
	public _operands: OperandContext[] = [];
	public _SIGN!: Token;
	public _operators: Token[] = [];
	public _STAR!: Token;
	public _BAR!: Token;
	public _OPERATOR!: Token;
	public __tset998!: Token;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public operand_list(): OperandContext[] {
		return this.getTypedRuleContexts(OperandContext) as OperandContext[];
	}
	public operand(i: number): OperandContext {
		return this.getTypedRuleContext(OperandContext, i) as OperandContext;
	}
	public SIGN_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.SIGN);
	}
	public SIGN(i: number): TerminalNode {
		return this.getToken(GoParser.SIGN, i);
	}
	public STAR_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.STAR);
	}
	public STAR(i: number): TerminalNode {
		return this.getToken(GoParser.STAR, i);
	}
	public BAR_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.BAR);
	}
	public BAR(i: number): TerminalNode {
		return this.getToken(GoParser.BAR, i);
	}
	public OPERATOR_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.OPERATOR);
	}
	public OPERATOR(i: number): TerminalNode {
		return this.getToken(GoParser.OPERATOR, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_expression;
	}
}


export class OperandContext extends ParserRuleContext {
	public _SIGN!: Token;
	public _prefixes: Token[] = [];
	public _NOT!: Token;
	public _STAR!: Token;
	public _ARROW!: Token;
	public __tset1027!: Token;
	public _token!: Token;
	public _suffix!: SuffixContext;
	public _suffixes: SuffixContext[] = [];
	public _group!: ExpressionContext;
	public _keyword!: Token;
	public _head!: SignatureContext;
	public _body!: FunctionBodyContext;
	public _literal!: TypeLiteralContext;
	public _content!: CompositeContext;
	public _converted!: ArgumentListContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(GoParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(GoParser.CLOSE_PAREN, 0);
	}
	public expression(): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, 0) as ExpressionContext;
	}
	public FUNC(): TerminalNode {
		return this.getToken(GoParser.FUNC, 0);
	}
	public signature(): SignatureContext {
		return this.getTypedRuleContext(SignatureContext, 0) as SignatureContext;
	}
	public typeLiteral(): TypeLiteralContext {
		return this.getTypedRuleContext(TypeLiteralContext, 0) as TypeLiteralContext;
	}
	public NAME(): TerminalNode {
		return this.getToken(GoParser.NAME, 0);
	}
	public INTEGER(): TerminalNode {
		return this.getToken(GoParser.INTEGER, 0);
	}
	public FLOAT(): TerminalNode {
		return this.getToken(GoParser.FLOAT, 0);
	}
	public RARE_NUMBER(): TerminalNode {
		return this.getToken(GoParser.RARE_NUMBER, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(GoParser.STRING, 0);
	}
	public RUNE(): TerminalNode {
		return this.getToken(GoParser.RUNE, 0);
	}
	public SIGN_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.SIGN);
	}
	public SIGN(i: number): TerminalNode {
		return this.getToken(GoParser.SIGN, i);
	}
	public NOT_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.NOT);
	}
	public NOT(i: number): TerminalNode {
		return this.getToken(GoParser.NOT, i);
	}
	public STAR_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.STAR);
	}
	public STAR(i: number): TerminalNode {
		return this.getToken(GoParser.STAR, i);
	}
	public ARROW_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.ARROW);
	}
	public ARROW(i: number): TerminalNode {
		return this.getToken(GoParser.ARROW, i);
	}
	public suffix_list(): SuffixContext[] {
		return this.getTypedRuleContexts(SuffixContext) as SuffixContext[];
	}
	public suffix(i: number): SuffixContext {
		return this.getTypedRuleContext(SuffixContext, i) as SuffixContext;
	}
	public functionBody(): FunctionBodyContext {
		return this.getTypedRuleContext(FunctionBodyContext, 0) as FunctionBodyContext;
	}
	public composite(): CompositeContext {
		return this.getTypedRuleContext(CompositeContext, 0) as CompositeContext;
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_operand;
	}
}


export class SuffixContext extends ParserRuleContext {
	public _name!: Token;
	public _asserted!: TypeContext;
	public _call!: ArgumentListContext;
	public _content!: CompositeContext;
	public _index!: ExpressionContext;
	public _range!: SliceContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public DOT(): TerminalNode {
		return this.getToken(GoParser.DOT, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(GoParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(GoParser.CLOSE_PAREN, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(GoParser.NAME, 0);
	}
	public TYPE(): TerminalNode {
		return this.getToken(GoParser.TYPE, 0);
	}
	public type_(): TypeContext {
		return this.getTypedRuleContext(TypeContext, 0) as TypeContext;
	}
	public argumentList(): ArgumentListContext {
		return this.getTypedRuleContext(ArgumentListContext, 0) as ArgumentListContext;
	}
	public composite(): CompositeContext {
		return this.getTypedRuleContext(CompositeContext, 0) as CompositeContext;
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(GoParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(GoParser.CLOSE_BRACKET, 0);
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
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_suffix;
	}
}


export class SliceContext extends ParserRuleContext {
	public _to!: ExpressionContext;
	public _capacity!: ExpressionContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public COLON_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.COLON);
	}
	public COLON(i: number): TerminalNode {
		return this.getToken(GoParser.COLON, i);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_slice;
	}
}


export class ArgumentListContext extends ParserRuleContext {
	public _expression!: ExpressionContext;
	public _items: ExpressionContext[] = [];
	public _rest!: Token;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(GoParser.OPEN_PAREN, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(GoParser.CLOSE_PAREN, 0);
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
	public ELLIPSIS(): TerminalNode {
		return this.getToken(GoParser.ELLIPSIS, 0);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_argumentList;
	}
}


export class CompositeContext extends ParserRuleContext {
	public _element!: ElementContext;
	public _items: ElementContext[] = [];
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(GoParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(GoParser.CLOSE_BRACE, 0);
	}
	public element_list(): ElementContext[] {
		return this.getTypedRuleContexts(ElementContext) as ElementContext[];
	}
	public element(i: number): ElementContext {
		return this.getTypedRuleContext(ElementContext, i) as ElementContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(GoParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(GoParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_composite;
	}
}


export class ElementContext extends ParserRuleContext {
	public _first!: ExpressionContext;
	public _firstElided!: CompositeContext;
	public _second!: ExpressionContext;
	public _secondElided!: CompositeContext;
	constructor(parser?: GoParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public expression_list(): ExpressionContext[] {
		return this.getTypedRuleContexts(ExpressionContext) as ExpressionContext[];
	}
	public expression(i: number): ExpressionContext {
		return this.getTypedRuleContext(ExpressionContext, i) as ExpressionContext;
	}
	public composite_list(): CompositeContext[] {
		return this.getTypedRuleContexts(CompositeContext) as CompositeContext[];
	}
	public composite(i: number): CompositeContext {
		return this.getTypedRuleContext(CompositeContext, i) as CompositeContext;
	}
	public COLON(): TerminalNode {
		return this.getToken(GoParser.COLON, 0);
	}
    public get ruleIndex(): number {
    	return GoParser.RULE_element;
	}
}
