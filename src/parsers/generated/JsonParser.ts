// Generated from grammars/JsonParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
// Generated from JsonParser.g4 by ANTLR 4.13.2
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

export default class JsonParser extends QueryParser {
	public static readonly SPACE = 1;
	public static readonly OPEN_BRACE = 2;
	public static readonly CLOSE_BRACE = 3;
	public static readonly OPEN_BRACKET = 4;
	public static readonly CLOSE_BRACKET = 5;
	public static readonly COMMA = 6;
	public static readonly COLON = 7;
	public static readonly TRUE = 8;
	public static readonly FALSE = 9;
	public static readonly NULL = 10;
	public static readonly NAME = 11;
	public static readonly INTEGER = 12;
	public static readonly FLOAT = 13;
	public static readonly MALFORMED_NUMBER = 14;
	public static readonly STRING = 15;
	public static readonly UNEXPECTED = 16;
	public static override readonly EOF = Token.EOF;
	public static readonly RULE_dump = 0;
	public static readonly RULE_value = 1;
	public static readonly RULE_entry = 2;
	public static readonly RULE_element = 3;
	public static readonly literalNames: (string | null)[] = [ null, null, 
                                                            "'{'", "'}'", 
                                                            "'['", "']'", 
                                                            "','", "':'", 
                                                            "'true'", "'false'", 
                                                            "'null'" ];
	public static readonly symbolicNames: (string | null)[] = [ null, "SPACE", 
                                                             "OPEN_BRACE", 
                                                             "CLOSE_BRACE", 
                                                             "OPEN_BRACKET", 
                                                             "CLOSE_BRACKET", 
                                                             "COMMA", "COLON", 
                                                             "TRUE", "FALSE", 
                                                             "NULL", "NAME", 
                                                             "INTEGER", 
                                                             "FLOAT", "MALFORMED_NUMBER", 
                                                             "STRING", "UNEXPECTED" ];
	// tslint:disable:no-trailing-whitespace
	public static readonly ruleNames: string[] = [
		"dump", "value", "entry", "element",
	];
	public get grammarFileName(): string { return "JsonParser.g4"; }
	public get literalNames(): (string | null)[] { return JsonParser.literalNames; }
	public get symbolicNames(): (string | null)[] { return JsonParser.symbolicNames; }
	public get ruleNames(): string[] { return JsonParser.ruleNames; }
	public get serializedATN(): number[] { return JsonParser._serializedATN; }

	protected createFailedPredicateException(predicate?: string, message?: string): FailedPredicateException {
		return new FailedPredicateException(this, predicate, message);
	}

	constructor(input: TokenStream) {
		super(input);
		this._interp = new ParserATNSimulator(this, JsonParser._ATN, JsonParser.DecisionsToDFA, new PredictionContextCache());
	}
	// @RuleVersion(0)
	public dump(): DumpContext {
		let localctx: DumpContext = new DumpContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, JsonParser.RULE_dump);
		let _la: number;
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 14;
			this._errHandler.sync(this);
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 46868) !== 0)) {
				{
				{
				this.state = 8;
				this.element();
				this.state = 10;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.state = 9;
					this.match(JsonParser.COMMA);
					}
				}

				}
				}
				this.state = 16;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
			}
			this.state = 17;
			this.match(JsonParser.EOF);
			}
		}
		catch (re) {
			if (re instanceof RecognitionException) {
				localctx.exception = re;
				this._errHandler.reportError(this, re);
				this._errHandler.recover(this, re);
			} else {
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
		this.enterRule(localctx, 2, JsonParser.RULE_value);
		let _la: number;
		try {
			this.state = 44;
			this._errHandler.sync(this);
			switch (this._input.LA(1)) {
			case 8:
			case 9:
			case 10:
			case 12:
			case 13:
			case 15:
				this.enterOuterAlt(localctx, 1);
				{
				this.state = 19;
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 46848) !== 0))) {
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
				this.state = 20;
				this.match(JsonParser.OPEN_BRACE);
				this.state = 29;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.state = 21;
					this.entry();
					this.state = 26;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===6) {
						{
						{
						this.state = 22;
						this.match(JsonParser.COMMA);
						this.state = 23;
						this.entry();
						}
						}
						this.state = 28;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 31;
				this.match(JsonParser.CLOSE_BRACE);
				}
				break;
			case 4:
				this.enterOuterAlt(localctx, 3);
				{
				this.state = 32;
				this.match(JsonParser.OPEN_BRACKET);
				this.state = 41;
				this._errHandler.sync(this);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 46868) !== 0)) {
					{
					this.state = 33;
					this.element();
					this.state = 38;
					this._errHandler.sync(this);
					_la = this._input.LA(1);
					while (_la===6) {
						{
						{
						this.state = 34;
						this.match(JsonParser.COMMA);
						this.state = 35;
						this.element();
						}
						}
						this.state = 40;
						this._errHandler.sync(this);
						_la = this._input.LA(1);
					}
					}
				}

				this.state = 43;
				this.match(JsonParser.CLOSE_BRACKET);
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
		this.enterRule(localctx, 4, JsonParser.RULE_entry);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 46;
			localctx._key = this.match(JsonParser.STRING);
			this.state = 47;
			this.match(JsonParser.COLON);
			this.state = 48;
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
	// @RuleVersion(0)
	public element(): ElementContext {
		let localctx: ElementContext = new ElementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 6, JsonParser.RULE_element);
		try {
			this.enterOuterAlt(localctx, 1);
			{
			this.state = 50;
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

	public static readonly _serializedATN: number[] = [4,1,16,53,2,0,7,0,2,
	1,7,1,2,2,7,2,2,3,7,3,1,0,1,0,3,0,11,8,0,5,0,13,8,0,10,0,12,0,16,9,0,1,
	0,1,0,1,1,1,1,1,1,1,1,1,1,5,1,25,8,1,10,1,12,1,28,9,1,3,1,30,8,1,1,1,1,
	1,1,1,1,1,1,1,5,1,37,8,1,10,1,12,1,40,9,1,3,1,42,8,1,1,1,3,1,45,8,1,1,2,
	1,2,1,2,1,2,1,3,1,3,1,3,0,0,4,0,2,4,6,0,1,3,0,8,10,12,13,15,15,56,0,14,
	1,0,0,0,2,44,1,0,0,0,4,46,1,0,0,0,6,50,1,0,0,0,8,10,3,6,3,0,9,11,5,6,0,
	0,10,9,1,0,0,0,10,11,1,0,0,0,11,13,1,0,0,0,12,8,1,0,0,0,13,16,1,0,0,0,14,
	12,1,0,0,0,14,15,1,0,0,0,15,17,1,0,0,0,16,14,1,0,0,0,17,18,5,0,0,1,18,1,
	1,0,0,0,19,45,7,0,0,0,20,29,5,2,0,0,21,26,3,4,2,0,22,23,5,6,0,0,23,25,3,
	4,2,0,24,22,1,0,0,0,25,28,1,0,0,0,26,24,1,0,0,0,26,27,1,0,0,0,27,30,1,0,
	0,0,28,26,1,0,0,0,29,21,1,0,0,0,29,30,1,0,0,0,30,31,1,0,0,0,31,45,5,3,0,
	0,32,41,5,4,0,0,33,38,3,6,3,0,34,35,5,6,0,0,35,37,3,6,3,0,36,34,1,0,0,0,
	37,40,1,0,0,0,38,36,1,0,0,0,38,39,1,0,0,0,39,42,1,0,0,0,40,38,1,0,0,0,41,
	33,1,0,0,0,41,42,1,0,0,0,42,43,1,0,0,0,43,45,5,5,0,0,44,19,1,0,0,0,44,20,
	1,0,0,0,44,32,1,0,0,0,45,3,1,0,0,0,46,47,5,15,0,0,47,48,5,7,0,0,48,49,3,
	2,1,0,49,5,1,0,0,0,50,51,3,2,1,0,51,7,1,0,0,0,7,10,14,26,29,38,41,44];

	private static __ATN: ATN;
	public static get _ATN(): ATN {
		if (!JsonParser.__ATN) {
			JsonParser.__ATN = new ATNDeserializer().deserialize(JsonParser._serializedATN);
		}

		return JsonParser.__ATN;
	}


	static DecisionsToDFA = JsonParser._ATN.decisionToState.map( (ds: DecisionState, index: number) => new DFA(ds, index) );

}

export class DumpContext extends ParserRuleContext {
	constructor(parser?: JsonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public EOF(): TerminalNode {
		return this.getToken(JsonParser.EOF, 0);
	}
	public element_list(): ElementContext[] {
		return this.getTypedRuleContexts(ElementContext) as ElementContext[];
	}
	public element(i: number): ElementContext {
		return this.getTypedRuleContext(ElementContext, i) as ElementContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JsonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JsonParser.COMMA, i);
	}
    public get ruleIndex(): number {
    	return JsonParser.RULE_dump;
	}
}


export class ValueContext extends ParserRuleContext {
	public built: unknown;
	public _token!: Token;
	constructor(parser?: JsonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public STRING(): TerminalNode {
		return this.getToken(JsonParser.STRING, 0);
	}
	public INTEGER(): TerminalNode {
		return this.getToken(JsonParser.INTEGER, 0);
	}
	public FLOAT(): TerminalNode {
		return this.getToken(JsonParser.FLOAT, 0);
	}
	public TRUE(): TerminalNode {
		return this.getToken(JsonParser.TRUE, 0);
	}
	public FALSE(): TerminalNode {
		return this.getToken(JsonParser.FALSE, 0);
	}
	public NULL(): TerminalNode {
		return this.getToken(JsonParser.NULL, 0);
	}
	public OPEN_BRACE(): TerminalNode {
		return this.getToken(JsonParser.OPEN_BRACE, 0);
	}
	public CLOSE_BRACE(): TerminalNode {
		return this.getToken(JsonParser.CLOSE_BRACE, 0);
	}
	public entry_list(): EntryContext[] {
		return this.getTypedRuleContexts(EntryContext) as EntryContext[];
	}
	public entry(i: number): EntryContext {
		return this.getTypedRuleContext(EntryContext, i) as EntryContext;
	}
	public COMMA_list(): TerminalNode[] {
	    	return this.getTokens(JsonParser.COMMA);
	}
	public COMMA(i: number): TerminalNode {
		return this.getToken(JsonParser.COMMA, i);
	}
	public OPEN_BRACKET(): TerminalNode {
		return this.getToken(JsonParser.OPEN_BRACKET, 0);
	}
	public CLOSE_BRACKET(): TerminalNode {
		return this.getToken(JsonParser.CLOSE_BRACKET, 0);
	}
	public element_list(): ElementContext[] {
		return this.getTypedRuleContexts(ElementContext) as ElementContext[];
	}
	public element(i: number): ElementContext {
		return this.getTypedRuleContext(ElementContext, i) as ElementContext;
	}
    public get ruleIndex(): number {
    	return JsonParser.RULE_value;
	}
}


export class EntryContext extends ParserRuleContext {
	public _key!: Token;
	public _item!: ValueContext;
	constructor(parser?: JsonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public COLON(): TerminalNode {
		return this.getToken(JsonParser.COLON, 0);
	}
	public STRING(): TerminalNode {
		return this.getToken(JsonParser.STRING, 0);
	}
	public value(): ValueContext {
		return this.getTypedRuleContext(ValueContext, 0) as ValueContext;
	}
    public get ruleIndex(): number {
    	return JsonParser.RULE_entry;
	}
}


export class ElementContext extends ParserRuleContext {
	public _item!: ValueContext;
	constructor(parser?: JsonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
	public value(): ValueContext {
		return this.getTypedRuleContext(ValueContext, 0) as ValueContext;
	}
    public get ruleIndex(): number {
    	return JsonParser.RULE_element;
	}
}
