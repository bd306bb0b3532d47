// JSON, as one value or as the many of a dump. Extended JSON's wrappers are the visitor's to recognise.
// Entries and elements are visited as they end, then let go.
parser grammar JsonParser;

options { tokenVocab = JsonLexer; superClass = QueryParser; }

dump: (element COMMA?)* EOF;

value locals [unknown built]
  : token=(STRING | INTEGER | FLOAT | TRUE | FALSE | NULL)
  | OPEN_BRACE (entry (COMMA entry)*)? CLOSE_BRACE
  | OPEN_BRACKET (element (COMMA element)*)? CLOSE_BRACKET
  ;

entry: key=STRING COLON item=value;
element: item=value;
