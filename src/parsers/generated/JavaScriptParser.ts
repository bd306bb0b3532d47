// Generated from grammars/JavaScriptParser.g4 by "npm run grammars". Do not edit.
// @ts-nocheck
import { ParserRuleContext } from 'antlr4';
import { QueryParser } from '../query-parser';
import type { Token, TokenStream } from '../token-stream';

export default class JavaScriptParser extends QueryParser {
	public static readonly NEWLINE = 1;
	public static readonly BODY = 2;
	public static readonly EXTRA_COMMA = 3;
	public static readonly SPACE = 4;
	public static readonly LINE_BREAK = 5;
	public static readonly LINE_COMMENT = 6;
	public static readonly BLOCK_COMMENT = 7;
	public static readonly UNCLOSED_COMMENT = 8;
	public static readonly OPEN_BRACE = 9;
	public static readonly CLOSE_BRACE = 10;
	public static readonly OPEN_BRACKET = 11;
	public static readonly CLOSE_BRACKET = 12;
	public static readonly OPEN_PAREN = 13;
	public static readonly CLOSE_PAREN = 14;
	public static readonly COMMA = 15;
	public static readonly COLON = 16;
	public static readonly SEMICOLON = 17;
	public static readonly DOT = 18;
	public static readonly SPREAD = 19;
	public static readonly QUESTION = 20;
	public static readonly ARROW = 21;
	public static readonly ASSIGN = 22;
	public static readonly SIGN = 23;
	public static readonly NOT = 24;
	public static readonly STAR = 25;
	public static readonly SLASH = 26;
	public static readonly OPERATOR = 27;
	public static readonly MUTATION = 28;
	public static readonly ASYNC = 29;
	public static readonly AWAIT = 30;
	public static readonly CATCH = 31;
	public static readonly DECLARE = 32;
	public static readonly EXPORT = 33;
	public static readonly FINALLY = 34;
	public static readonly FOR = 35;
	public static readonly FUNCTION = 36;
	public static readonly IMPORT = 37;
	public static readonly NEW = 38;
	public static readonly RETURN = 39;
	public static readonly THROW = 40;
	public static readonly TRY = 41;
	public static readonly WHILE = 42;
	public static readonly KEYWORD = 43;
	public static readonly NAME = 44;
	public static readonly NUMBER = 45;
	public static readonly MALFORMED_NUMBER = 46;
	public static readonly STRING = 47;
	public static readonly TEMPLATE = 48;
	public static readonly TEMPLATE_HEAD = 49;
	public static readonly UNEXPECTED = 50;
	public static readonly TEMPLATE_MIDDLE = 51;
	public static readonly TEMPLATE_TAIL = 52;
	public static readonly REGEX = 53;
	public static readonly SHELL_COMMAND = 54;
	public static override readonly EOF = -1;
	public static readonly RULE_script = 0;
	public static readonly RULE_fields = 1;
	public static readonly RULE_arrowBody = 2;
	public static readonly RULE_statement = 3;
	public static readonly RULE_declarator = 4;
	public static readonly RULE_importDeclaration = 5;
	public static readonly RULE_importClause = 6;
	public static readonly RULE_bindings = 7;
	public static readonly RULE_binding = 8;
	public static readonly RULE_loopStatement = 9;
	public static readonly RULE_tryStatement = 10;
	public static readonly RULE_expression = 11;
	public static readonly RULE_operation = 12;
	public static readonly RULE_operand = 13;
	public static readonly RULE_suffix = 14;
	public static readonly RULE_parenthesized = 15;
	public static readonly RULE_argument = 16;
	public static readonly RULE_template = 17;
	public static readonly RULE_object = 18;
	public static readonly RULE_entry = 19;
	public static readonly RULE_array = 20;
	public static readonly RULE_element = 21;
	constructor(input: TokenStream) {
		super(input);
	}
	// @RuleVersion(0)
	public script(): ScriptContext {
		let localctx: ScriptContext = new ScriptContext(this, this._ctx, this.state);
		this.enterRule(localctx, 0, JavaScriptParser.RULE_script);
		let _la: number;
		try {
			{
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1635920386) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 6535163) !== 0)) {
				{
				switch (this._input.LA(1)) {
				case 9:
				case 11:
				case 13:
				case 23:
				case 24:
				case 29:
				case 30:
				case 32:
				case 33:
				case 35:
				case 36:
				case 37:
				case 38:
				case 39:
				case 40:
				case 41:
				case 42:
				case 44:
				case 45:
				case 47:
				case 48:
				case 49:
				case 53:
				case 54:
					{
					this.statement();
					}
					break;
				case 17:
					{
					this.match(JavaScriptParser.SEMICOLON);
					}
					break;
				case 1:
					{
					this.match(JavaScriptParser.NEWLINE);
					}
					break;
				default:
					this.fail();
				}
				}
				_la = this._input.LA(1);
			}
			this.match(JavaScriptParser.EOF);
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
			{
			this.entry();
			_la = this._input.LA(1);
			while (_la===15) {
				{
				{
				this.match(JavaScriptParser.COMMA);
				_la = this._input.LA(1);
				if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3758622720) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 49151) !== 0)) {
					{
					this.entry();
					}
				}

				}
				}
				_la = this._input.LA(1);
			}
			this.match(JavaScriptParser.NEWLINE);
			this.match(JavaScriptParser.EOF);
			}
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public arrowBody(): ArrowBodyContext {
		let localctx: ArrowBodyContext = new ArrowBodyContext(this, this._ctx, this.state);
		this.enterRule(localctx, 4, JavaScriptParser.RULE_arrowBody);
		try {
			{
			localctx._value = this.expression();
			this.match(JavaScriptParser.NEWLINE);
			this.match(JavaScriptParser.EOF);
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
		this.enterRule(localctx, 6, JavaScriptParser.RULE_statement);
		let _la: number;
		try {
			switch (this._input.LA(1)) {
			case 9:
			case 11:
			case 13:
			case 23:
			case 24:
			case 29:
			case 30:
			case 32:
			case 33:
			case 36:
			case 37:
			case 38:
			case 39:
			case 40:
			case 44:
			case 45:
			case 47:
			case 48:
			case 49:
			case 53:
			case 54:
				{
				switch (this._input.LA(1)) {
				case 54:
					{
					localctx._command = this.match(JavaScriptParser.SHELL_COMMAND);
					}
					break;
				case 37:
					{
					localctx._importing = this.importDeclaration();
					}
					break;
				case 40:
					{
					localctx._thrown = this.match(JavaScriptParser.THROW);
					this.expression();
					}
					break;
				case 39:
					{
					localctx._returned = this.match(JavaScriptParser.RETURN);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1635789312) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 146181) !== 0)) {
						{
						localctx._expression = this.expression();
						localctx._values.push(localctx._expression);
						}
					}

					}
					break;
				case 9:
				case 11:
				case 13:
				case 23:
				case 24:
				case 29:
				case 30:
				case 32:
				case 33:
				case 36:
				case 38:
				case 44:
				case 45:
				case 47:
				case 48:
				case 49:
				case 53:
					{
					_la = this._input.LA(1);
					if (_la===33) {
						{
						localctx._exported = this.match(JavaScriptParser.EXPORT);
						}
					}

					switch (this._input.LA(1)) {
					case 32:
						{
						this.match(JavaScriptParser.DECLARE);
						this.declarator();
						_la = this._input.LA(1);
						while (_la===15) {
							{
							{
							this.match(JavaScriptParser.COMMA);
							this.declarator();
							}
							}
							_la = this._input.LA(1);
						}
						}
						break;
					case 9:
					case 11:
					case 13:
					case 23:
					case 24:
					case 29:
					case 30:
					case 36:
					case 38:
					case 44:
					case 45:
					case 47:
					case 48:
					case 49:
					case 53:
						{
						localctx._expression = this.expression();
						localctx._values.push(localctx._expression);
						_la = this._input.LA(1);
						while (_la===15) {
							{
							{
							localctx._comma = this.match(JavaScriptParser.COMMA);
							_la = this._input.LA(1);
							if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1635789312) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 146181) !== 0)) {
								{
								localctx._expression = this.expression();
								localctx._values.push(localctx._expression);
								}
							}

							}
							}
							_la = this._input.LA(1);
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
				if(!(_la===1 || _la===17)) {
				this.fail();
				}
				else {
				    this.consume();
				}
				}
				break;
			case 35:
			case 42:
				{
				localctx._loop = this.loopStatement();
				}
				break;
			case 41:
				{
				localctx._attempt = this.tryStatement();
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
	public declarator(): DeclaratorContext {
		let localctx: DeclaratorContext = new DeclaratorContext(this, this._ctx, this.state);
		this.enterRule(localctx, 8, JavaScriptParser.RULE_declarator);
		let _la: number;
		try {
			switch (this._input.LA(1)) {
			case 44:
				{
				localctx._name = this.match(JavaScriptParser.NAME);
				_la = this._input.LA(1);
				if (_la===22) {
					{
					this.match(JavaScriptParser.ASSIGN);
					localctx._value = this.expression();
					}
				}

				}
				break;
			case 9:
				{
				localctx._pattern = this.bindings();
				this.match(JavaScriptParser.ASSIGN);
				localctx._value = this.expression();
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
	public importDeclaration(): ImportDeclarationContext {
		let localctx: ImportDeclarationContext = new ImportDeclarationContext(this, this._ctx, this.state);
		this.enterRule(localctx, 10, JavaScriptParser.RULE_importDeclaration);
		let _la: number;
		try {
			{
			this.match(JavaScriptParser.IMPORT);
			_la = this._input.LA(1);
			if (_la===9 || _la===25 || _la===44) {
				{
				localctx._importClause = this.importClause();
				localctx._clauses.push(localctx._importClause);
				_la = this._input.LA(1);
				while (_la===15) {
					{
					{
					this.match(JavaScriptParser.COMMA);
					localctx._importClause = this.importClause();
					localctx._clauses.push(localctx._importClause);
					}
					}
					_la = this._input.LA(1);
				}
				this.match(JavaScriptParser.NAME);
				}
			}

			localctx._specifier = this.match(JavaScriptParser.STRING);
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
		this.enterRule(localctx, 12, JavaScriptParser.RULE_importClause);
		try {
			switch (this._input.LA(1)) {
			case 44:
				{
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 25:
				{
				this.match(JavaScriptParser.STAR);
				this.match(JavaScriptParser.NAME);
				localctx._name = this.match(JavaScriptParser.NAME);
				}
				break;
			case 9:
				{
				localctx._pattern = this.bindings();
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
	public bindings(): BindingsContext {
		let localctx: BindingsContext = new BindingsContext(this, this._ctx, this.state);
		this.enterRule(localctx, 14, JavaScriptParser.RULE_bindings);
		let _la: number;
		try {
			{
			this.match(JavaScriptParser.OPEN_BRACE);
			_la = this._input.LA(1);
			if (_la===43 || _la===44) {
				{
				localctx._binding = this.binding();
				localctx._names.push(localctx._binding);
				_la = this._input.LA(1);
				while (_la===15) {
					{
					{
					this.match(JavaScriptParser.COMMA);
					_la = this._input.LA(1);
					if (_la===43 || _la===44) {
						{
						localctx._binding = this.binding();
						localctx._names.push(localctx._binding);
						}
					}

					}
					}
					_la = this._input.LA(1);
				}
				}
			}

			this.match(JavaScriptParser.CLOSE_BRACE);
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
		this.enterRule(localctx, 16, JavaScriptParser.RULE_binding);
		let _la: number;
		try {
			{
			localctx._name = this._input.LT(1);
			_la = this._input.LA(1);
			if(!(_la===43 || _la===44)) {
			    localctx._name = this.fail();
			}
			else {
			    this.consume();
			}
			_la = this._input.LA(1);
			if (_la===16 || _la===44) {
				{
				_la = this._input.LA(1);
				if(!(_la===16 || _la===44)) {
				this.fail();
				}
				else {
				    this.consume();
				}
				localctx._alias = this.match(JavaScriptParser.NAME);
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
	public loopStatement(): LoopStatementContext {
		let localctx: LoopStatementContext = new LoopStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 18, JavaScriptParser.RULE_loopStatement);
		let _la: number;
		try {
			{
			switch (this._input.LA(1)) {
			case 35:
				{
				this.match(JavaScriptParser.FOR);
				_la = this._input.LA(1);
				if (_la===30) {
					{
					this.match(JavaScriptParser.AWAIT);
					}
				}

				this.match(JavaScriptParser.OPEN_PAREN);
				_la = this._input.LA(1);
				if (_la===32) {
					{
					this.match(JavaScriptParser.DECLARE);
					}
				}

				localctx._item = this.match(JavaScriptParser.NAME);
				localctx._preposition = this.match(JavaScriptParser.NAME);
				}
				break;
			case 42:
				{
				this.match(JavaScriptParser.WHILE);
				this.match(JavaScriptParser.OPEN_PAREN);
				}
				break;
			default:
				this.fail();
			}
			localctx._subject = this.expression();
			this.match(JavaScriptParser.CLOSE_PAREN);
			_la = this._input.LA(1);
			if (_la===1) {
				{
				this.match(JavaScriptParser.NEWLINE);
				}
			}

			switch (this._input.LA(1)) {
			case 2:
				{
				localctx._body = this.match(JavaScriptParser.BODY);
				}
				break;
			case 9:
			case 11:
			case 13:
			case 23:
			case 24:
			case 29:
			case 30:
			case 36:
			case 38:
			case 44:
			case 45:
			case 47:
			case 48:
			case 49:
			case 53:
				{
				localctx._action = this.expression();
				_la = this._input.LA(1);
				if(!(_la===1 || _la===17)) {
				this.fail();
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
		}
		finally {
			this.exitRule();
		}
		return localctx;
	}
	// @RuleVersion(0)
	public tryStatement(): TryStatementContext {
		let localctx: TryStatementContext = new TryStatementContext(this, this._ctx, this.state);
		this.enterRule(localctx, 20, JavaScriptParser.RULE_tryStatement);
		let _la: number;
		try {
			{
			this.match(JavaScriptParser.TRY);
			localctx._body = this.match(JavaScriptParser.BODY);
			_la = this._input.LA(1);
			if (_la===31) {
				{
				this.match(JavaScriptParser.CATCH);
				_la = this._input.LA(1);
				if (_la===13) {
					{
					this.match(JavaScriptParser.OPEN_PAREN);
					this.match(JavaScriptParser.NAME);
					this.match(JavaScriptParser.CLOSE_PAREN);
					}
				}

				localctx._handler = this.match(JavaScriptParser.BODY);
				}
			}

			_la = this._input.LA(1);
			if (_la===34) {
				{
				this.match(JavaScriptParser.FINALLY);
				localctx._cleanUp = this.match(JavaScriptParser.BODY);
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
		this.enterRule(localctx, 22, JavaScriptParser.RULE_expression);
		let _la: number;
		try {
			{
			localctx._first = this.operand();
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 247463936) !== 0)) {
				{
				{
				localctx._operation = this.operation();
				localctx._rest.push(localctx._operation);
				}
				}
				_la = this._input.LA(1);
			}
			_la = this._input.LA(1);
			if (_la===20) {
				{
				this.match(JavaScriptParser.QUESTION);
				localctx._whenTrue = this.expression();
				this.match(JavaScriptParser.COLON);
				localctx._whenFalse = this.expression();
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
		this.enterRule(localctx, 24, JavaScriptParser.RULE_operation);
		let _la: number;
		try {
			{
			localctx._operator = this._input.LT(1);
			_la = this._input.LA(1);
			if(!((((_la) & ~0x1F) === 0 && ((1 << _la) & 247463936) !== 0))) {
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
		this.enterRule(localctx, 26, JavaScriptParser.RULE_operand);
		let _la: number;
		try {
			{
			_la = this._input.LA(1);
			while (((((_la - 23)) & ~0x1F) === 0 && ((1 << (_la - 23)) & 32963) !== 0)) {
				{
				{
				localctx.__tset482 = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 23)) & ~0x1F) === 0 && ((1 << (_la - 23)) & 32963) !== 0))) {
				    localctx.__tset482 = this.fail();
				}
				else {
				    this.consume();
				}
				localctx._prefixes.push(localctx.__tset482);
				}
				}
				_la = this._input.LA(1);
			}
			switch (this._input.LA(1)) {
			case 44:
			case 45:
			case 47:
			case 48:
			case 53:
				{
				localctx._token = this._input.LT(1);
				_la = this._input.LA(1);
				if(!(((((_la - 44)) & ~0x1F) === 0 && ((1 << (_la - 44)) & 539) !== 0))) {
				    localctx._token = this.fail();
				}
				else {
				    this.consume();
				}
				}
				break;
			case 9:
				{
				localctx._document = this.object();
				}
				break;
			case 11:
				{
				localctx._list = this.array();
				}
				break;
			case 13:
				{
				localctx._group = this.parenthesized();
				}
				break;
			case 49:
				{
				localctx._text = this.template();
				}
				break;
			case 36:
				{
				localctx._keyword = this.match(JavaScriptParser.FUNCTION);
				_la = this._input.LA(1);
				if (_la===44) {
					{
					localctx._functionName = this.match(JavaScriptParser.NAME);
					}
				}

				localctx._parameters = this.parenthesized();
				localctx._body = this.match(JavaScriptParser.BODY);
				}
				break;
			default:
				this.fail();
			}
			_la = this._input.LA(1);
			while ((((_la) & ~0x1F) === 0 && ((1 << _la) & 2369536) !== 0) || _la===48) {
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
		this.enterRule(localctx, 28, JavaScriptParser.RULE_suffix);
		try {
			switch (this._input.LA(1)) {
			case 18:
				{
				this.match(JavaScriptParser.DOT);
				localctx._member = this.match(JavaScriptParser.NAME);
				}
				break;
			case 11:
				{
				this.match(JavaScriptParser.OPEN_BRACKET);
				localctx._index = this.expression();
				this.match(JavaScriptParser.CLOSE_BRACKET);
				}
				break;
			case 13:
				{
				localctx._call = this.parenthesized();
				}
				break;
			case 48:
				{
				localctx._tagged = this.match(JavaScriptParser.TEMPLATE);
				}
				break;
			case 21:
				{
				this.match(JavaScriptParser.ARROW);
				localctx._body = this.match(JavaScriptParser.BODY);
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
	public parenthesized(): ParenthesizedContext {
		let localctx: ParenthesizedContext = new ParenthesizedContext(this, this._ctx, this.state);
		this.enterRule(localctx, 30, JavaScriptParser.RULE_parenthesized);
		let _la: number;
		try {
			{
			this.match(JavaScriptParser.OPEN_PAREN);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1636313600) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 146181) !== 0)) {
				{
				localctx._argument = this.argument();
				localctx._items.push(localctx._argument);
				_la = this._input.LA(1);
				while (_la===15) {
					{
					{
					localctx._comma = this.match(JavaScriptParser.COMMA);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1636313600) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 146181) !== 0)) {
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

			this.match(JavaScriptParser.CLOSE_PAREN);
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
		this.enterRule(localctx, 32, JavaScriptParser.RULE_argument);
		let _la: number;
		try {
			{
			_la = this._input.LA(1);
			if (_la===19) {
				{
				localctx._spread = this.match(JavaScriptParser.SPREAD);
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
	public template(): TemplateContext {
		let localctx: TemplateContext = new TemplateContext(this, this._ctx, this.state);
		this.enterRule(localctx, 34, JavaScriptParser.RULE_template);
		let _la: number;
		try {
			{
			localctx._TEMPLATE_HEAD = this.match(JavaScriptParser.TEMPLATE_HEAD);
			localctx._texts.push(localctx._TEMPLATE_HEAD);
			localctx._expression = this.expression();
			localctx._holes.push(localctx._expression);
			_la = this._input.LA(1);
			while (_la===51) {
				{
				{
				localctx._TEMPLATE_MIDDLE = this.match(JavaScriptParser.TEMPLATE_MIDDLE);
				localctx._texts.push(localctx._TEMPLATE_MIDDLE);
				localctx._expression = this.expression();
				localctx._holes.push(localctx._expression);
				}
				}
				_la = this._input.LA(1);
			}
			localctx._TEMPLATE_TAIL = this.match(JavaScriptParser.TEMPLATE_TAIL);
			localctx._texts.push(localctx._TEMPLATE_TAIL);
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
		this.enterRule(localctx, 36, JavaScriptParser.RULE_object);
		let _la: number;
		try {
			{
			this.match(JavaScriptParser.OPEN_BRACE);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3758622720) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 49151) !== 0)) {
				{
				this.entry();
				_la = this._input.LA(1);
				while (_la===15) {
					{
					{
					this.match(JavaScriptParser.COMMA);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 3758622720) !== 0) || ((((_la - 32)) & ~0x1F) === 0 && ((1 << (_la - 32)) & 49151) !== 0)) {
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

			this.match(JavaScriptParser.CLOSE_BRACE);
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
		this.enterRule(localctx, 38, JavaScriptParser.RULE_entry);
		let _la: number;
		try {
			switch (this._input.LA(1)) {
			case 19:
				{
				localctx._spread = this.match(JavaScriptParser.SPREAD);
				localctx._value = this.expression();
				}
				break;
			case 11:
			case 29:
			case 30:
			case 31:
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
			case 47:
				{
				switch (this._input.LA(1)) {
				case 29:
				case 30:
				case 31:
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
				case 47:
					{
					localctx._key = this._input.LT(1);
					_la = this._input.LA(1);
					if(!(((((_la - 29)) & ~0x1F) === 0 && ((1 << (_la - 29)) & 393215) !== 0))) {
					    localctx._key = this.fail();
					}
					else {
					    this.consume();
					}
					}
					break;
				case 11:
					{
					this.match(JavaScriptParser.OPEN_BRACKET);
					localctx._computed = this.expression();
					this.match(JavaScriptParser.CLOSE_BRACKET);
					}
					break;
				default:
					this.fail();
				}
				switch (this._input.LA(1)) {
				case 16:
					{
					this.match(JavaScriptParser.COLON);
					localctx._value = this.expression();
					}
					break;
				case 13:
					{
					localctx._parameters = this.parenthesized();
					localctx._body = this.match(JavaScriptParser.BODY);
					}
					break;
				case 1:
				case 10:
				case 15:
					break;
				default:
					break;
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
	public array(): ArrayContext {
		let localctx: ArrayContext = new ArrayContext(this, this._ctx, this.state);
		this.enterRule(localctx, 40, JavaScriptParser.RULE_array);
		let _la: number;
		try {
			{
			this.match(JavaScriptParser.OPEN_BRACKET);
			_la = this._input.LA(1);
			if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1636313600) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 146181) !== 0)) {
				{
				this.element();
				_la = this._input.LA(1);
				while (_la===15) {
					{
					{
					this.match(JavaScriptParser.COMMA);
					_la = this._input.LA(1);
					if ((((_la) & ~0x1F) === 0 && ((1 << _la) & 1636313600) !== 0) || ((((_la - 36)) & ~0x1F) === 0 && ((1 << (_la - 36)) & 146181) !== 0)) {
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

			this.match(JavaScriptParser.CLOSE_BRACKET);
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
		this.enterRule(localctx, 42, JavaScriptParser.RULE_element);
		let _la: number;
		try {
			{
			_la = this._input.LA(1);
			if (_la===19) {
				{
				localctx._spread = this.match(JavaScriptParser.SPREAD);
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
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_fields;
	}
}


export class ArrowBodyContext extends ParserRuleContext {
	public _value!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_arrowBody;
	}
}


export class StatementContext extends ParserRuleContext {
	public _command!: Token;
	public _importing!: ImportDeclarationContext;
	public _thrown!: Token;
	public _returned!: Token;
	public _expression!: ExpressionContext;
	public _values: ExpressionContext[] = [];
	public _exported!: Token;
	public _comma!: Token;
	public _loop!: LoopStatementContext;
	public _attempt!: TryStatementContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_statement;
	}
}


export class DeclaratorContext extends ParserRuleContext {
	public _name!: Token;
	public _value!: ExpressionContext;
	public _pattern!: BindingsContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_declarator;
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
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_binding;
	}
}


export class LoopStatementContext extends ParserRuleContext {
	public _item!: Token;
	public _preposition!: Token;
	public _subject!: ExpressionContext;
	public _body!: Token;
	public _action!: ExpressionContext;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
	}
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_loopStatement;
	}
}


export class TryStatementContext extends ParserRuleContext {
	public _body!: Token;
	public _handler!: Token;
	public _cleanUp!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
	public __tset482!: Token;
	public _token!: Token;
	public _document!: ObjectContext;
	public _list!: ArrayContext;
	public _group!: ParenthesizedContext;
	public _text!: TemplateContext;
	public _keyword!: Token;
	public _functionName!: Token;
	public _parameters!: ParenthesizedContext;
	public _body!: Token;
	public _suffix!: SuffixContext;
	public _suffixes: SuffixContext[] = [];
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
	public _body!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_object;
	}
}


export class EntryContext extends ParserRuleContext {
	public _spread!: Token;
	public _value!: ExpressionContext;
	public _key!: Token;
	public _computed!: ExpressionContext;
	public _parameters!: ParenthesizedContext;
	public _body!: Token;
	constructor(parser?: JavaScriptParser, parent?: ParserRuleContext, invokingState?: number) {
		super(parent, invokingState);
    	this.parser = parser;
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
    public get ruleIndex(): number {
    	return JavaScriptParser.RULE_element;
	}
}
