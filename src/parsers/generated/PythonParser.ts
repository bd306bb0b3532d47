// Generated from grammars/PythonParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
import { ParserRuleContext } from 'antlr4';
import { QueryParser } from '../query-parser';
import type { Token, TokenStream } from '../token-stream';

export default class PythonParser extends QueryParser {
	public static readonly NEWLINE = 1;
	public static readonly EXTRA_COMMA = 2;
	public static readonly SPACE = 3;
	public static readonly LINE_BREAK = 4;
	public static readonly LINE_COMMENT = 5;
	public static readonly OPEN_BRACE = 6;
	public static readonly CLOSE_BRACE = 7;
	public static readonly OPEN_BRACKET = 8;
	public static readonly CLOSE_BRACKET = 9;
	public static readonly OPEN_PAREN = 10;
	public static readonly CLOSE_PAREN = 11;
	public static readonly COMMA = 12;
	public static readonly COLON = 13;
	public static readonly SEMICOLON = 14;
	public static readonly DOT = 15;
	public static readonly ARROW = 16;
	public static readonly ASSIGN = 17;
	public static readonly SIGN = 18;
	public static readonly STAR = 19;
	public static readonly POWER = 20;
	public static readonly OPERATOR = 21;
	public static readonly NOT = 22;
	public static readonly MUTATION = 23;
	public static readonly AS = 24;
	public static readonly ASYNC = 25;
	public static readonly AWAIT = 26;
	public static readonly CLASS = 27;
	public static readonly DEF = 28;
	public static readonly ELSE = 29;
	public static readonly EXCEPT = 30;
	public static readonly FINALLY = 31;
	public static readonly FOR = 32;
	public static readonly FROM = 33;
	public static readonly IF = 34;
	public static readonly IMPORT = 35;
	public static readonly IN = 36;
	public static readonly PASS = 37;
	public static readonly RAISE = 38;
	public static readonly RETURN = 39;
	public static readonly TRY = 40;
	public static readonly WITH = 41;
	public static readonly KEYWORD = 42;
	public static readonly NAME = 43;
	public static readonly INTEGER = 44;
	public static readonly FLOAT = 45;
	public static readonly MALFORMED_NUMBER = 46;
	public static readonly STRING = 47;
	public static readonly UNCLOSED_STRING = 48;
	public static readonly UNEXPECTED = 49;
	public static override readonly EOF = -1;
	public static readonly RULE_script = 0;
	public static readonly RULE_fields = 1;
	public static readonly RULE_hole = 2;
	public static readonly RULE_statement = 3;
	public static readonly RULE_header = 4;
	public static readonly RULE_resource = 5;
	public static readonly RULE_parameter = 6;
	public static readonly RULE_importStatement = 7;
	public static readonly RULE_importName = 8;
	public static readonly RULE_expression = 9;
	public static readonly RULE_operation = 10;
	public static readonly RULE_operand = 11;
	public static readonly RULE_suffix = 12;
	public static readonly RULE_argument = 13;
	public static readonly RULE_braces = 14;
	public static readonly RULE_entry = 15;
	public static readonly RULE_brackets = 16;
	public static readonly RULE_element = 17;
	public static readonly RULE_parentheses = 18;
	public static readonly RULE_tupleItem = 19;
	constructor(input: TokenStream) {
		super(input);
	}
	// @RuleVersion(0)
	public script(): ScriptContext {
		let localctx: ScriptContext = new ScriptContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, PythonParser.RULE_script);
		let _la: number;
		try {
			{
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3728999746) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 48111) !== 0)) {
				{
				switch (this._input.LA(1)) {
				case 6:
				case 8:
				case 10:
				case 18:
				case 22:
				case 25:
				case 26:
				case 27:
				case 28:
				case 30:
				case 31:
				case 32:
				case 33:
				case 34:
				case 35:
				case 37:
				case 38:
				case 39:
				case 40:
				case 41:
				case 43:
				case 44:
				case 45:
				case 47:
					{
					this.statement();
					}
					break;
				case 1:
					{
					this.match(PythonParser.NEWLINE);
					}
					break;
				default:
					this.fail();
				}
				}
				_la = this._input.LA(1);
			}
			this.match(PythonParser.EOF);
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
		this.enterRule(localctx, 2, PythonParser.RULE_fields);
		let _la: number;
		try {
			{
			this.entry();
			_la = this._input.LA(1);
			while (_la===12) {
				{
				{
				this.match(PythonParser.COMMA);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 72615232) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
					{
					this.entry();
					}
				}

				}
				}
				_la = this._input.LA(1);
			}
			this.match(PythonParser.NEWLINE);
			this.match(PythonParser.EOF);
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
		this.enterRule(localctx, 4, PythonParser.RULE_hole);
		try {
			{
			localctx._value = this.expression();
			this.match(PythonParser.NEWLINE);
			this.match(PythonParser.EOF);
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
		this.enterRule(localctx, 6, PythonParser.RULE_statement);
		let _la: number;
		try {
			switch (this._input.LA(1)) {
			case 6:
			case 8:
			case 10:
			case 18:
			case 22:
			case 26:
			case 33:
			case 35:
			case 37:
			case 38:
			case 39:
			case 43:
			case 44:
			case 45:
			case 47:
				{
				switch (this._input.LA(1)) {
				case 33:
				case 35:
					{
					localctx._importing = this.importStatement();
					}
					break;
				case 37:
					{
					this.match(PythonParser.PASS);
					}
					break;
				case 38:
					{
					localctx._raised = this.match(PythonParser.RAISE);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 71566656) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
						{
						this.expression();
						_la = this._input.LA(1);
						if (_la===33) {
							{
							this.match(PythonParser.FROM);
							this.expression();
							}
						}

						}
					}

					}
					break;
				case 39:
					{
					localctx._returned = this.match(PythonParser.RETURN);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 71566656) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
						{
						localctx._expression = this.expression();
						localctx._values.push(localctx._expression);
						}
					}

					}
					break;
				case 6:
				case 8:
				case 10:
				case 18:
				case 22:
				case 26:
				case 43:
				case 44:
				case 45:
				case 47:
					{
					localctx._expression = this.expression();
					localctx._values.push(localctx._expression);
					switch (this._input.LA(1)) {
					case 12:
						{
						_la = this._input.LA(1);
						do {
							{
							{
							this.match(PythonParser.COMMA);
							_la = this._input.LA(1);
							if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 71566656) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
								{
								localctx._expression = this.expression();
								localctx._values.push(localctx._expression);
								}
							}

							}
							}
							_la = this._input.LA(1);
						} while (_la===12);
						}
						break;
					case 1:
					case 13:
					case 14:
					case 17:
						{
						_la = this._input.LA(1);
						if (_la===13) {
							{
							this.match(PythonParser.COLON);
							localctx._annotation = this.expression();
							}
						}

						_la = this._input.LA(1);
						if (_la===17) {
							{
							this.match(PythonParser.ASSIGN);
							localctx._expression = this.expression();
							localctx._assigned.push(localctx._expression);
							_la = this._input.LA(1);
							while (_la===12) {
								{
								{
								localctx._comma = this.match(PythonParser.COMMA);
								_la = this._input.LA(1);
								if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 71566656) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
									{
									localctx._expression = this.expression();
									localctx._assigned.push(localctx._expression);
									}
								}

								}
								}
								_la = this._input.LA(1);
							}
							}
						}

						}
						break;
					default:
						this.fail();
					}
					}
					break;
				default:
					this.fail();
				}
				_la = this._input.LA(1);
				if(!(_la===1 || _la===14)) {
				this.fail();
				}
				else {
				    this.consume();
				}
				}
				break;
			case 25:
			case 27:
			case 28:
			case 30:
			case 31:
			case 32:
			case 34:
			case 40:
			case 41:
				{
				localctx._opening = this.header();
				this.match(PythonParser.COLON);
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
	public header(): HeaderContext {
		let localctx: HeaderContext = new HeaderContext(this, this._ctx, this.state);
		this.enterRule(localctx, 8, PythonParser.RULE_header);
		let _la: number;
		try {
			switch (this._input.LA(1)) {
			case 25:
			case 28:
			case 32:
			case 41:
				{
				_la = this._input.LA(1);
				if (_la===25) {
					{
					this.match(PythonParser.ASYNC);
					}
				}

				switch (this._input.LA(1)) {
				case 32:
					{
					localctx._keyword = this.match(PythonParser.FOR);
					localctx._item = this.match(PythonParser.NAME);
					this.match(PythonParser.IN);
					localctx._subject = this.expression();
					}
					break;
				case 41:
					{
					localctx._keyword = this.match(PythonParser.WITH);
					localctx._resource = this.resource();
					localctx._resources.push(localctx._resource);
					_la = this._input.LA(1);
					while (_la===12) {
						{
						{
						this.match(PythonParser.COMMA);
						localctx._resource = this.resource();
						localctx._resources.push(localctx._resource);
						}
						}
						_la = this._input.LA(1);
					}
					}
					break;
				case 28:
					{
					localctx._keyword = this.match(PythonParser.DEF);
					localctx._name = this.match(PythonParser.NAME);
					this.match(PythonParser.OPEN_PAREN);
					_la = this._input.LA(1);
					if (_la===43) {
						{
						localctx._parameter = this.parameter();
						localctx._parameters.push(localctx._parameter);
						_la = this._input.LA(1);
						while (_la===12) {
							{
							{
							this.match(PythonParser.COMMA);
							_la = this._input.LA(1);
							if (_la===43) {
								{
								localctx._parameter = this.parameter();
								localctx._parameters.push(localctx._parameter);
								}
							}

							}
							}
							_la = this._input.LA(1);
						}
						}
					}

					this.match(PythonParser.CLOSE_PAREN);
					_la = this._input.LA(1);
					if (_la===16) {
						{
						this.match(PythonParser.ARROW);
						this.expression();
						}
					}

					}
					break;
				default:
					this.fail();
				}
				}
				break;
			case 27:
				{
				localctx._keyword = this.match(PythonParser.CLASS);
				localctx._name = this.match(PythonParser.NAME);
				_la = this._input.LA(1);
				if (_la===10) {
					{
					localctx._bases = this.parentheses();
					}
				}

				}
				break;
			case 34:
				{
				localctx._keyword = this.match(PythonParser.IF);
				localctx._subject = this.expression();
				}
				break;
			case 30:
				{
				localctx._keyword = this.match(PythonParser.EXCEPT);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 71566656) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
					{
					this.resource();
					}
				}

				}
				break;
			case 31:
			case 40:
				{
				localctx._keyword = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===31 || _la===40)) {
				    localctx._keyword = this.fail();
				}
				else {
				    this.consume();
				}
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
	public resource(): ResourceContext {
		let localctx: ResourceContext = new ResourceContext(this, this._ctx, this.state);
		this.enterRule(localctx, 10, PythonParser.RULE_resource);
		let _la: number;
		try {
			{
			localctx._value = this.expression();
			_la = this._input.LA(1);
			if (_la===24) {
				{
				this.match(PythonParser.AS);
				localctx._name = this.match(PythonParser.NAME);
				}
			}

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
		this.enterRule(localctx, 12, PythonParser.RULE_parameter);
		let _la: number;
		try {
			{
			localctx._name = this.match(PythonParser.NAME);
			_la = this._input.LA(1);
			if (_la===13) {
				{
				this.match(PythonParser.COLON);
				this.expression();
				}
			}

			_la = this._input.LA(1);
			if (_la===17) {
				{
				this.match(PythonParser.ASSIGN);
				localctx._fallback = this.expression();
				}
			}

			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public importStatement(): ImportStatementContext {
		let localctx: ImportStatementContext = new ImportStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 14, PythonParser.RULE_importStatement);
		let _la: number;
		try {
			switch (this._input.LA(1)) {
			case 35:
				{
				this.match(PythonParser.IMPORT);
				localctx._importName = this.importName();
				localctx._names.push(localctx._importName);
				_la = this._input.LA(1);
				while (_la===12) {
					{
					{
					this.match(PythonParser.COMMA);
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					}
					}
					_la = this._input.LA(1);
				}
				}
				break;
			case 33:
				{
				this.match(PythonParser.FROM);
				localctx._origin = this.importName();
				this.match(PythonParser.IMPORT);
				switch (this._input.LA(1)) {
				case 19:
					{
					this.match(PythonParser.STAR);
					}
					break;
				case 43:
					{
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					_la = this._input.LA(1);
					while (_la===12) {
						{
						{
						this.match(PythonParser.COMMA);
						localctx._importName = this.importName();
						localctx._names.push(localctx._importName);
						}
						}
						_la = this._input.LA(1);
					}
					}
					break;
				case 10:
					{
					this.match(PythonParser.OPEN_PAREN);
					localctx._importName = this.importName();
					localctx._names.push(localctx._importName);
					_la = this._input.LA(1);
					while (_la===12) {
						{
						{
						this.match(PythonParser.COMMA);
						_la = this._input.LA(1);
						if (_la===43) {
							{
							localctx._importName = this.importName();
							localctx._names.push(localctx._importName);
							}
						}

						}
						}
						_la = this._input.LA(1);
					}
					this.match(PythonParser.CLOSE_PAREN);
					}
					break;
				default:
					this.fail();
				}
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
	public importName(): ImportNameContext {
		let localctx: ImportNameContext = new ImportNameContext(this, this._ctx, this.state);
		this.enterRule(localctx, 16, PythonParser.RULE_importName);
		let _la: number;
		try {
			{
			localctx._NAME = this.match(PythonParser.NAME);
			localctx._path.push(localctx._NAME);
			_la = this._input.LA(1);
			while (_la===15) {
				{
				{
				this.match(PythonParser.DOT);
				localctx._NAME = this.match(PythonParser.NAME);
				localctx._path.push(localctx._NAME);
				}
				}
				_la = this._input.LA(1);
			}
			_la = this._input.LA(1);
			if (_la===24) {
				{
				this.match(PythonParser.AS);
				localctx._alias = this.match(PythonParser.NAME);
				}
			}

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
		this.enterRule(localctx, 18, PythonParser.RULE_expression);
		let _la: number;
		try {
			{
			localctx._first = this.operand();
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3932160) !== 0)) {
				{
				{
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				_la = this._input.LA(1);
			}
			_la = this._input.LA(1);
			if (_la===34) {
				{
				this.match(PythonParser.IF);
				localctx._condition = this.operand();
				_la = this._input.LA(1);
				while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3932160) !== 0)) {
					{
					{
					localctx._operation = this.operation();
					localctx._tests.push(localctx._operation);
					}
					}
					_la = this._input.LA(1);
				}
				this.match(PythonParser.ELSE);
				localctx._otherwise = this.expression();
				}
			}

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
		this.enterRule(localctx, 20, PythonParser.RULE_operation);
		let _la: number;
		try {
			{
			localctx._operator = this._input.LT(1);
			_la = this._input.LA(1);
			if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 3932160) !== 0))) {
			    localctx._operator = this.fail();
			}
			else {
			    this.consume();
			}
			localctx._right = this.operand();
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
		this.enterRule(localctx, 22, PythonParser.RULE_operand);
		let _la: number;
		try {
			{
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 71565312) !== 0)) {
				{
				{
				localctx.__tset529 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 71565312) !== 0))) {
				    localctx.__tset529 = this.fail();
				}
				else {
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset529);
				}
				}
				_la = this._input.LA(1);
			}
			switch (this._input.LA(1)) {
			case 43:
			case 44:
			case 45:
				{
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 7) !== 0))) {
				    localctx._token = this.fail();
				}
				else {
				    this.consume();
				}
				}
				break;
			case 47:
				{
				_la = this._input.LA(1);
				do {
					{
					{
					localctx._STRING = this.match(PythonParser.STRING);
					localctx._strings.push(localctx._STRING);
					}
					}
					_la = this._input.LA(1);
				} while (_la===47);
				}
				break;
			case 6:
				{
				localctx._dict = this.braces();
				}
				break;
			case 8:
				{
				localctx._list = this.brackets();
				}
				break;
			case 10:
				{
				localctx._tuple = this.parentheses();
				}
				break;
			default:
				this.fail();
			}
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 34048) !== 0)) {
				{
				{
				localctx._suffix = this.suffix();
				localctx._suffixes.push(localctx._suffix);
				}
				}
				_la = this._input.LA(1);
			}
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
		this.enterRule(localctx, 24, PythonParser.RULE_suffix);
		let _la: number;
		try {
			switch (this._input.LA(1)) {
			case 15:
				{
				this.match(PythonParser.DOT);
				localctx._member = this.match(PythonParser.NAME);
				}
				break;
			case 8:
				{
				this.match(PythonParser.OPEN_BRACKET);
				localctx._index = this.expression();
				_la = this._input.LA(1);
				while (_la===12) {
					{
					{
					this.match(PythonParser.COMMA);
					localctx._expression = this.expression();
					localctx._moreIndexes.push(localctx._expression);
					}
					}
					_la = this._input.LA(1);
				}
				this.match(PythonParser.CLOSE_BRACKET);
				}
				break;
			case 10:
				{
				localctx._call = this.match(PythonParser.OPEN_PAREN);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 73139520) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
					{
					localctx._argument = this.argument();
					localctx._items.push(localctx._argument);
					_la = this._input.LA(1);
					while (_la===12) {
						{
						{
						this.match(PythonParser.COMMA);
						_la = this._input.LA(1);
						if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 73139520) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
							{
							localctx._argument = this.argument();
							localctx._items.push(localctx._argument);
							}
						}

						}
						}
						_la = this._input.LA(1);
					}
					}
				}

				this.match(PythonParser.CLOSE_PAREN);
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
	public argument(): ArgumentContext {
		let localctx: ArgumentContext = new ArgumentContext(this, this._ctx, this.state);
		this.enterRule(localctx, 26, PythonParser.RULE_argument);
		let _la: number;
		try {
			switch (this._input.LA(1)) {
			case 19:
			case 20:
				{
				localctx._spread = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(_la===19 || _la===20)) {
				    localctx._spread = this.fail();
				}
				else {
				    this.consume();
				}
				localctx._value = this.expression();
				}
				break;
			case 6:
			case 8:
			case 10:
			case 18:
			case 22:
			case 26:
			case 43:
			case 44:
			case 45:
			case 47:
				{
				localctx._value = this.expression();
				_la = this._input.LA(1);
				if (_la===17) {
					{
					this.match(PythonParser.ASSIGN);
					localctx._keywordValue = this.expression();
					}
				}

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
	public braces(): BracesContext {
		let localctx: BracesContext = new BracesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 28, PythonParser.RULE_braces);
		let _la: number;
		try {
			{
			this.match(PythonParser.OPEN_BRACE);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 72615232) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
				{
				this.entry();
				_la = this._input.LA(1);
				while (_la===12) {
					{
					{
					this.match(PythonParser.COMMA);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 72615232) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
						{
						this.entry();
						}
					}

					}
					}
					_la = this._input.LA(1);
				}
				}
			}

			this.match(PythonParser.CLOSE_BRACE);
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
		this.enterRule(localctx, 30, PythonParser.RULE_entry);
		let _la: number;
		try {
			switch (this._input.LA(1)) {
			case 20:
				{
				localctx._spread = this.match(PythonParser.POWER);
				localctx._value = this.expression();
				}
				break;
			case 6:
			case 8:
			case 10:
			case 18:
			case 22:
			case 26:
			case 43:
			case 44:
			case 45:
			case 47:
				{
				localctx._key = this.expression();
				_la = this._input.LA(1);
				if (_la===13) {
					{
					this.match(PythonParser.COLON);
					localctx._value = this.expression();
					}
				}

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
	public brackets(): BracketsContext {
		let localctx: BracketsContext = new BracketsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 32, PythonParser.RULE_brackets);
		let _la: number;
		try {
			{
			this.match(PythonParser.OPEN_BRACKET);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 72090944) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
				{
				this.element();
				_la = this._input.LA(1);
				while (_la===12) {
					{
					{
					this.match(PythonParser.COMMA);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 72090944) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
						{
						this.element();
						}
					}

					}
					}
					_la = this._input.LA(1);
				}
				}
			}

			this.match(PythonParser.CLOSE_BRACKET);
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
		this.enterRule(localctx, 34, PythonParser.RULE_element);
		let _la: number;
		try {
			{
			_la = this._input.LA(1);
			if (_la===19) {
				{
				localctx._spread = this.match(PythonParser.STAR);
				}
			}

			localctx._value = this.expression();
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public parentheses(): ParenthesesContext {
		let localctx: ParenthesesContext = new ParenthesesContext(this, this._ctx, this.state);
		this.enterRule(localctx, 36, PythonParser.RULE_parentheses);
		let _la: number;
		try {
			{
			this.match(PythonParser.OPEN_PAREN);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 72090944) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
				{
				localctx._tupleItem = this.tupleItem();
				localctx._items.push(localctx._tupleItem);
				_la = this._input.LA(1);
				while (_la===12) {
					{
					{
					localctx._comma = this.match(PythonParser.COMMA);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 72090944) !== 0) || ((((_la - 43)) & ~0x1F) === 0 && ((1 << (_la - 43)) & 23) !== 0)) {
						{
						localctx._tupleItem = this.tupleItem();
						localctx._items.push(localctx._tupleItem);
						}
					}

					}
					}
					_la = this._input.LA(1);
				}
				}
			}

			this.match(PythonParser.CLOSE_PAREN);
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public tupleItem(): TupleItemContext {
		let localctx: TupleItemContext = new TupleItemContext(this, this._ctx, this.state);
		this.enterRule(localctx, 38, PythonParser.RULE_tupleItem);
		let _la: number;
		try {
			{
			_la = this._input.LA(1);
			if (_la===19) {
				{
				localctx._spread = this.match(PythonParser.STAR);
				}
			}

			localctx._value = this.expression();
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}


}

export class ScriptContext extends ParserRuleContext {
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_script;
	}
}


export class FieldsContext extends ParserRuleContext {
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_fields;
	}
}


export class HoleContext extends ParserRuleContext {
	public _value!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_hole;
	}
}


export class StatementContext extends ParserRuleContext {
	public _importing!: ImportStatementContext;
	public _raised!: Token;
	public _returned!: Token;
	public _expression!: ExpressionContext;
	public _values: ExpressionContext[] = [];
	public _annotation!: ExpressionContext;
	public _assigned: ExpressionContext[] = [];
	public _comma!: Token;
	public _opening!: HeaderContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_statement;
	}
}


export class HeaderContext extends ParserRuleContext {
	public _keyword!: Token;
	public _item!: Token;
	public _subject!: ExpressionContext;
	public _resource!: ResourceContext;
	public _resources: ResourceContext[] = [];
	public _name!: Token;
	public _parameter!: ParameterContext;
	public _parameters: ParameterContext[] = [];
	public _bases!: ParenthesesContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_header;
	}
}


export class ResourceContext extends ParserRuleContext {
	public _value!: ExpressionContext;
	public _name!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_resource;
	}
}


export class ParameterContext extends ParserRuleContext {
	public _name!: Token;
	public _fallback!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_parameter;
	}
}


export class ImportStatementContext extends ParserRuleContext {
	public _importName!: ImportNameContext;
	public _names: ImportNameContext[] = [];
	public _origin!: ImportNameContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_importStatement;
	}
}


export class ImportNameContext extends ParserRuleContext {
	public _NAME!: Token;
	public _path: Token[] = [];
	public _alias!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_importName;
	}
}


export class ExpressionContext extends ParserRuleContext {
	public _first!: OperandContext;
	public _operation!: OperationContext;
	public _rest: OperationContext[] = [];
	public _condition!: OperandContext;
	public _tests: OperationContext[] = [];
	public _otherwise!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_expression;
	}
}


export class OperationContext extends ParserRuleContext {
	public _operator!: Token;
	public _right!: OperandContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_operation;
	}
}


export class OperandContext extends ParserRuleContext {
	public _SIGN!: Token;
	public _prefixes: Token[] = [];
	public _NOT!: Token;
	public _AWAIT!: Token;
	public __tset529!: Token;
	public _token!: Token;
	public _STRING!: Token;
	public _strings: Token[] = [];
	public _dict!: BracesContext;
	public _list!: BracketsContext;
	public _tuple!: ParenthesesContext;
	public _suffix!: SuffixContext;
	public _suffixes: SuffixContext[] = [];
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_operand;
	}
}


export class SuffixContext extends ParserRuleContext {
	public _member!: Token;
	public _index!: ExpressionContext;
	public _expression!: ExpressionContext;
	public _moreIndexes: ExpressionContext[] = [];
	public _call!: Token;
	public _argument!: ArgumentContext;
	public _items: ArgumentContext[] = [];
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_suffix;
	}
}


export class ArgumentContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	public _keywordValue!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_argument;
	}
}


export class BracesContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_braces;
	}
}


export class EntryContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	public _key!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_entry;
	}
}


export class BracketsContext extends ParserRuleContext {
	public built: unknown;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_brackets;
	}
}


export class ElementContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_element;
	}
}


export class ParenthesesContext extends ParserRuleContext {
	public _tupleItem!: TupleItemContext;
	public _items: TupleItemContext[] = [];
	public _comma!: Token;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_parentheses;
	}
}


export class TupleItemContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	constructor(parser?: PythonParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return PythonParser.RULE_tupleItem;
	}
}
