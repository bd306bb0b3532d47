// The JSON that the Java and C# drivers read from a string. Both take a comma at the end, and go on without one.
parser grammar ShellJsonParser;

options {
  tokenVocab = ShellJsonLexer;
  superClass = QueryParser;
}

text: whole=value EOF;

value
  : document=OPEN_BRACE (entries+=entry COMMA?)* CLOSE_BRACE
  | array=OPEN_BRACKET (elements+=value COMMA?)* CLOSE_BRACKET
  | token=(STRING | INTEGER | FLOAT | REGEX | PLACEHOLDER)
  | isNew=NEW? name=NAME (call=OPEN_PAREN (elements+=value (COMMA elements+=value)*)? CLOSE_PAREN)?
  ;

entry: key=(STRING | NAME | NEW | PLACEHOLDER) COLON item=value;
