// Generated from grammars/JsonParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
import { ParserRuleContext } from 'antlr4';
import { QueryParser } from '../query-parser';
import type { Token, TokenStream } from '../token-stream';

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
	public static override readonly EOF = -1;
	public static readonly RULE_dump = 0;
	public static readonly RULE_value = 1;
	public static readonly RULE_entry = 2;
	public static readonly RULE_element = 3;
	constructor(input: TokenStream) {
		super(input);
	}
	// @RuleVersion(0)
	public dump(): DumpContext {
		let localctx: DumpContext = new DumpContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, JsonParser.RULE_dump);
		let _la: number;
		try {
			{
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 46868) !== 0)) {
				{
				{
				this.element();
				_la = this._input.LA(1);
				if (_la===6) {
					{
					this.match(JsonParser.COMMA);
					}
				}

				}
				}
				_la = this._input.LA(1);
			}
			this.match(JsonParser.EOF);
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
			switch (this._input.LA(1)) {
			case 8:
			case 9:
			case 10:
			case 12:
			case 13:
			case 15:
				{
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 46848) !== 0))) {
				    localctx._token = this.fail();
				}
				else {
				    this.consume();
				}
				}
				break;
			case 2:
				{
				this.match(JsonParser.OPEN_BRACE);
				_la = this._input.LA(1);
				if (_la===15) {
					{
					this.entry();
					_la = this._input.LA(1);
					while (_la===6) {
						{
						{
						this.match(JsonParser.COMMA);
						this.entry();
						}
						}
						_la = this._input.LA(1);
					}
					}
				}

				this.match(JsonParser.CLOSE_BRACE);
				}
				break;
			case 4:
				{
				this.match(JsonParser.OPEN_BRACKET);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 46868) !== 0)) {
					{
					this.element();
					_la = this._input.LA(1);
					while (_la===6) {
						{
						{
						this.match(JsonParser.COMMA);
						this.element();
						}
						}
						_la = this._input.LA(1);
					}
					}
				}

				this.match(JsonParser.CLOSE_BRACKET);
				}
				break;
			default:
				this.fail();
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
			{
			localctx._key = this.match(JsonParser.STRING);
			this.match(JsonParser.COLON);
			localctx._item = this.value();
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
			{
			localctx._item = this.value();
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}


}

export class DumpContext extends ParserRuleContext {
	constructor(parser?: JsonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
    public get ruleIndex(): number {
    	return JsonParser.RULE_element;
	}
}
