// Generated from grammars/ShellJsonParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
// Generated from ShellJsonParser.g4 by ANTLR 4.13.2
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

export default class ShellJsonParser extends QueryParser {
	public static readonly COMMENT = 1;
	public static readonly UNCLOSED_COMMENT = 2;
	public static readonly SPACE = 3;
	public static readonly OPEN_BRACE = 4;
	public static readonly CLOSE_BRACE = 5;
	public static readonly OPEN_BRACKET = 6;
	public static readonly CLOSE_BRACKET = 7;
	public static readonly OPEN_PAREN = 8;
	public static readonly CLOSE_PAREN = 9;
	public static readonly COMMA = 10;
	public static readonly COLON = 11;
	public static readonly NEW = 12;
	public static readonly NAME = 13;
	public static readonly INTEGER = 14;
	public static readonly FLOAT = 15;
	public static readonly MALFORMED_NUMBER = 16;
	public static readonly STRING = 17;
	public static readonly REGEX = 18;
	public static readonly PLACEHOLDER = 19;
	public static readonly UNEXPECTED = 20;
	public static override readonly EOF = Token.EOF;
	public static readonly RULE_text = 0;
	public static readonly RULE_value = 1;
	public static readonly RULE_entry = 2;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            null, null, 
                                                            "'{'", "'}'", 
                                                            "'['", "']'", 
                                                            "'('", "')'", 
                                                            "','", "':'", 
                                                            "'new'" ];
	public static readonly symbolicNames: (string | null)[] = [ null, "COMMENT", 
                                                             "UNCLOSED_COMMENT", 
                                                             "SPACE", "OPEN_BRACE", 
                                                             "CLOSE_BRACE", 
                                                             "OPEN_BRACKET", 
                                                             "CLOSE_BRACKET", 
                                                             "OPEN_PAREN", 
                                                             "CLOSE_PAREN", 
                                                             "COMMA", "COLON", 
                                                             "NEW", "NAME", 
                                                             "INTEGER", 
                                                             "FLOAT", "MALFORMED_NUMBER", 
                                                             "STRING", "REGEX", 
                                                             "PLACEHOLDER", 
                                                             "UNEXPECTED" ];
	// tslint:disable:no-trailing-whitespace
	public static readonly ruleNames: string[] = [
		"text", "value", "entry",
	];
	public get grammarFileName(): string { return "ShellJsonParser.g4"; }
	public get literalNames(): (string | null)[] { return ShellJsonParser.literalNames; }
	public get symbolicNames(): (string | null)[] { return ShellJsonParser.symbolicNames; }
	public get ruleNames(): string[] { return ShellJsonParser.ruleNames; }
	public get serializedATN(): number[] { return ShellJsonParser._serializedATN; }

	protected createFailedPredicateException(predicate?: string, message?: string): FailedPredicateException {
		return new FailedPredicateException(this, predicate, message);
	}

	constructor(input: TokenStream) {
		super(input);
		this._interp = new ParserATNSimulator(this, ShellJsonParser._ATN, ShellJsonParser.DecisionsToDFA, new PredictionContextCache());
	}
	// @RuleVersion(0)
	public text(): TextContext {
		let localctx: TextContext = new TextContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, ShellJsonParser.RULE_text);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 6;
			localctx._whole = this.value();
			this.state = 7;
			this.match(ShellJsonParser.EOF);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public value(): ValueContext {
		let localctx: ValueContext = new ValueContext(this, this._ctx, this.state);
		this.enterRule(localctx, 2, ShellJsonParser.RULE_value);
		let _la: number;
		try {
			this.state = 50;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 4:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 9;
				localctx._document = this.match(ShellJsonParser.OPEN_BRACE);
				this.state = 16;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 667648) !== 0)) {
					{
					{
					this.state = 10;
					localctx._entry = this.entry();
					localctx._entries.push(localctx._entry);
					this.state = 12;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===10) {
						{
						this.state = 11;
						this.match(ShellJsonParser.COMMA);
						}
					}

					}
					}
					this.state = 18;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 19;
				this.match(ShellJsonParser.CLOSE_BRACE);
				}
				break;
			case 6:
				this.enterOuterAlt(localctx, 2);
				{
				this.state = 20;
				localctx._array = this.match(ShellJsonParser.OPEN_BRACKET);
				this.state = 27;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 979024) !== 0)) {
					{
					{
					this.state = 21;
					localctx._value = this.value();
					localctx._elements.push(localctx._value);
					this.state = 23;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if (_la===10) {
						{
						this.state = 22;
						this.match(ShellJsonParser.COMMA);
						}
					}

					}
					}
					this.state = 29;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
				}
				this.state = 30;
				this.match(ShellJsonParser.CLOSE_BRACKET);
				}
				break;
			case 14:
			case 15:
			case 17:
			case 18:
			case 19:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 31;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 966656) !== 0))) {
				    localctx._token = this._errHandler.recoverInline(this);
				}
				else {
					this._errHandler.reportMatch(this);
				    this.consume();
				}
				}
				break;
			case 12:
			case 13:
				this.enterOuterAlt(localctx, 4);
				{
				this.state = 33;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===12) {
					{
					this.state = 32;
					localctx._isNew = this.match(ShellJsonParser.NEW);
					}
				}

				this.state = 35;
				localctx._name = this.match(ShellJsonParser.NAME);
				this.state = 48;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===8) {
					{
					this.state = 36;
					localctx._call = this.match(ShellJsonParser.OPEN_PAREN);
					this.state = 45;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 979024) !== 0)) {
						{
						this.state = 37;
						localctx._value = this.value();
						localctx._elements.push(localctx._value);
						this.state = 42;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
						while (_la===10) {
							{
							{
							this.state = 38;
							this.match(ShellJsonParser.COMMA);
							this.state = 39;
							localctx._value = this.value();
							localctx._elements.push(localctx._value);
							}
							}
							this.state = 44;
							this._errHandler.sync(this);
							_la = this._input.LA(1);
						}
						}
					}

					this.state = 47;
					this.match(ShellJsonParser.CLOSE_PAREN);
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
	public entry(): EntryContext {
		let localctx: EntryContext = new EntryContext(this, this._ctx, this.state);
		this.enterRule(localctx, 4, ShellJsonParser.RULE_entry);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 52;
			localctx._key = this._input.LT(1);
			_la = this._input.LA(1);
			if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 667648) !== 0))) {
			    localctx._key = this._errHandler.recoverInline(this);
			}
			else {
				this._errHandler.reportMatch(this);
			    this.consume();
			}
			this.state = 53;
			this.match(ShellJsonParser.COLON);
			this.state = 54;
			localctx._item = this.value();
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
				throw re;
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}

	public static readonly _serializedATN: number[] = [4,1,20,57,2,0,7,0,2,
	1,7,1,2,2,7,2,1,0,1,0,1,0,1,1,1,1,1,1,3,1,13,8,1,5,1,15,8,1,10,1,12,1,18,
	9,1,1,1,1,1,1,1,1,1,3,1,24,8,1,5,1,26,8,1,10,1,12,1,29,9,1,1,1,1,1,1,1,
	3,1,34,8,1,1,1,1,1,1,1,1,1,1,1,5,1,41,8,1,10,1,12,1,44,9,1,3,1,46,8,1,1,
	1,3,1,49,8,1,3,1,51,8,1,1,2,1,2,1,2,1,2,1,2,0,0,3,0,2,4,0,2,2,0,14,15,17,
	19,3,0,12,13,17,17,19,19,64,0,6,1,0,0,0,2,50,1,0,0,0,4,52,1,0,0,0,6,7,3,
	2,1,0,7,8,5,0,0,1,8,1,1,0,0,0,9,16,5,4,0,0,10,12,3,4,2,0,11,13,5,10,0,0,
	12,11,1,0,0,0,12,13,1,0,0,0,13,15,1,0,0,0,14,10,1,0,0,0,15,18,1,0,0,0,16,
	14,1,0,0,0,16,17,1,0,0,0,17,19,1,0,0,0,18,16,1,0,0,0,19,51,5,5,0,0,20,27,
	5,6,0,0,21,23,3,2,1,0,22,24,5,10,0,0,23,22,1,0,0,0,23,24,1,0,0,0,24,26,
	1,0,0,0,25,21,1,0,0,0,26,29,1,0,0,0,27,25,1,0,0,0,27,28,1,0,0,0,28,30,1,
	0,0,0,29,27,1,0,0,0,30,51,5,7,0,0,31,51,7,0,0,0,32,34,5,12,0,0,33,32,1,
	0,0,0,33,34,1,0,0,0,34,35,1,0,0,0,35,48,5,13,0,0,36,45,5,8,0,0,37,42,3,
	2,1,0,38,39,5,10,0,0,39,41,3,2,1,0,40,38,1,0,0,0,41,44,1,0,0,0,42,40,1,
	0,0,0,42,43,1,0,0,0,43,46,1,0,0,0,44,42,1,0,0,0,45,37,1,0,0,0,45,46,1,0,
	0,0,46,47,1,0,0,0,47,49,5,9,0,0,48,36,1,0,0,0,48,49,1,0,0,0,49,51,1,0,0,
	0,50,9,1,0,0,0,50,20,1,0,0,0,50,31,1,0,0,0,50,33,1,0,0,0,51,3,1,0,0,0,52,
	53,7,1,0,0,53,54,5,11,0,0,54,55,3,2,1,0,55,5,1,0,0,0,9,12,16,23,27,33,42,
	45,48,50];

	private static __ATN: ATN;
	public static get _ATN(): ATN {
		if (!ShellJsonParser.__ATN) {
			ShellJsonParser.__ATN = new ATNDeserializer().deserialize(ShellJsonParser._serializedATN);
		}

		return ShellJsonParser.__ATN;
	}


	static DecisionsToDFA = ShellJsonParser._ATN.decisionToState.map( (ds: DecisionState, index: number) => new DFA(ds, index) );

}

export class TextContext extends ParserRuleContext {
	public _whole!: ValueContext;
	constructor(parser?: ShellJsonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EOF(): TerminalNode {
		return this.getToken(ShellJsonParser.EOF, 0);
	}
	public value(): ValueContext {
		return this.getTypedRuleContext(ValueContext, 0) as ValueContext;
	}
    public get ruleIndex(): number {
    	return ShellJsonParser.RULE_text;
	}
}


export class ValueContext extends ParserRuleContext {
	public _document!: Token;
	public _entry!: EntryContext;
	public _entries: EntryContext[] = [];
	public _array!: Token;
	public _value!: ValueContext;
	public _elements: ValueContext[] = [];
	public _token!: Token;
	public _isNew!: Token;
	public _name!: Token;
	public _call!: Token;
	constructor(parser?: ShellJsonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(ShellJsonParser.CLOSE_BRACE, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(ShellJsonParser.OPEN_BRACE, 0);
	}
	public entry_list(): EntryContext[] {
		return this.getTypedRuleContexts(EntryContext) as EntryContext[];
	}
	public entry(i: number): EntryContext {
		return this.getTypedRuleContext(EntryContext, i) as EntryContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(ShellJsonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(ShellJsonParser.COMMA, i);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(ShellJsonParser.CLOSE_BRACKET, 0);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(ShellJsonParser.OPEN_BRACKET, 0);
	}
	public value_list(): ValueContext[] {
		return this.getTypedRuleContexts(ValueContext) as ValueContext[];
	}
	public value(i: number): ValueContext {
		return this.getTypedRuleContext(ValueContext, i) as ValueContext;
	}
	public STRING(): TerminalNode {
		return this.getToken(ShellJsonParser.STRING, 0);
	}
	public INTEGER(): TerminalNode {
		return this.getToken(ShellJsonParser.INTEGER, 0);
	}
	public FLOAT(): TerminalNode {
		return this.getToken(ShellJsonParser.FLOAT, 0);
	}
	public REGEX(): TerminalNode {
		return this.getToken(ShellJsonParser.REGEX, 0);
	}
	public PLACEHOLDER(): TerminalNode {
		return this.getToken(ShellJsonParser.PLACEHOLDER, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(ShellJsonParser.NAME, 0);
	}
	public CLOSE_PAREN(): TerminalNode {
		return this.getToken(ShellJsonParser.CLOSE_PAREN, 0);
	}
	public NEW(): TerminalNode {
		return this.getToken(ShellJsonParser.NEW, 0);
	}
	public OPEN_PAREN(): TerminalNode {
		return this.getToken(ShellJsonParser.OPEN_PAREN, 0);
	}
    public get ruleIndex(): number {
    	return ShellJsonParser.RULE_value;
	}
}


export class EntryContext extends ParserRuleContext {
	public _key!: Token;
	public _item!: ValueContext;
	constructor(parser?: ShellJsonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public COLON(): TerminalNode {
		return this.getToken(ShellJsonParser.COLON, 0);
	}
	public value(): ValueContext {
		return this.getTypedRuleContext(ValueContext, 0) as ValueContext;
	}
	public STRING(): TerminalNode {
		return this.getToken(ShellJsonParser.STRING, 0);
	}
	public NAME(): TerminalNode {
		return this.getToken(ShellJsonParser.NAME, 0);
	}
	public NEW(): TerminalNode {
		return this.getToken(ShellJsonParser.NEW, 0);
	}
	public PLACEHOLDER(): TerminalNode {
		return this.getToken(ShellJsonParser.PLACEHOLDER, 0);
	}
    public get ruleIndex(): number {
    	return ShellJsonParser.RULE_entry;
	}
}
